#!/usr/bin/env bash
# Ports a tree with every obstacle that real HGE games have, and then ones that cannot be built.
set -euo pipefail
tool=$1
rm -rf "$2" && mkdir -p "$2" && cd "$2"
put() { mkdir -p "$(dirname "$1")" && sed 's/$/\r/' >"$1"; }

put "My Game/Game/Game.vcxproj" <<'END'
<Project><ItemDefinitionGroup><ClCompile><PreprocessorDefinitions>WIN32;LIVES=3;%(PreprocessorDefinitions)</PreprocessorDefinitions>
</ClCompile></ItemDefinitionGroup><ItemGroup><ClCompile Include="MAIN.cpp" /><ClCompile Include="Sub\wide.cpp" />
<ClCompile Include="dead.cpp" /><ClCompile Include="gone.cpp" /><ClCompile Include="..\hge\hgesprite.cpp" /></ItemGroup></Project>
END
put "My Game/hge/hge.h" <<<'#error the copy of the engine is used'
put "My Game/hge/hgesprite.cpp" <<<'#error the copy of the engine is used'
put "My Game/Game/dead.cpp" <<<'this was never finished'
put "My Game/Game/unlisted.cpp" <<<'int unlisted() { return 5; }'
put "My Game/Tools/editor.cpp" <<<'int main() { return 1; }'
put "My Game/Game/Sub/Actor.h" <<'END'
#include "..\..\HGE\hge.h"
#include <hgeVector.h>
#include <Math.h>
extern enum Mood;
typedef unsigned long DWORD;
class Actor {
public:
    Mood mood;
    void Actor::push(hgeVector &by) { y1 += by.y; }
    virtual void idle() = NULL;
    float y1;
    friend static bool FrameFunc();
};
enum Mood { CALM, CROSS };
END
mkdir -p "My Game/Game/Sub"
iconv -t UTF-16 >"My Game/Game/Sub/wide.cpp" <<<'const char *wide() { return "Ж"; }'
iconv -t CP1251 <<'END' | put "My Game/Game/main.cpp"
#include "sub\actor.h"
#include <Windows.h>
#include <fstream>
using namespace std;
const char *wide();
int unlisted();
float time = 1, y1, index;
int count;
HGE *hge;
struct Hero : Actor { void idle() {} };
bool FrameFunc() {
    if (++count == 3) return true;
}
int __stdcall WinMain(HINSTANCE, HINSTANCE, char *line, int) {
    hge = hgeCreate(0x181);
    hge->System_SetState(HGE_FRAMEFUNC, FrameFunc);
    Hero *hero = new Hero;
    if (hero > 0) hero->push(hgeVector(0, 2));
    int sum = unsigned int(time) + std::max(1, 2) + max(1, 2.0f);
    for (int i = 0; i < 2; i++) sum++;
    for (i = 0; i < 2; i++) sum++;
    string map;
    ifstream in("..\\LEVELS\\one.txt");
    getline(in, map);
    if (!hge->System_Initiate() || !hge->Texture_Load("Pictures\\герой.png") || !hge->System_Start()) return 1;
    ofstream("score.txt") << map << line << LIVES << hero->y1 << sum << count << unlisted() << (wide() == string("Ж"));
    return 0;
}
END
put "My Game/Levels/One.txt" <<<'#'
mkdir -p "My Game/Release/pictures" && convert -size 3x3 xc:red "My Game/Release/pictures/Герой.png"
touch "My Game/Release/hge.dll"
listing() { find "My Game" -type f -exec md5sum {} + | sort; }
listing >before

"$tool" port "My Game" --out out --codepage 1251 | tee said
grep -q 'Left out.*dead.cpp' said && grep -q '%\] main.cpp' said
(cd / && HEDGEROW_HEADLESS=1 "$OLDPWD/out/game" word)
[[ $(cat out/assets/Release/score.txt) == '#word329351' ]]
listing | diff - before

refuses() { ! "$tool" port "${@:2}" >said 2>&1 && grep -q "$1" said || { cat said && false; }; }
refuses 'must be apart' "My Game" --out "My Game/../My Game/out"
refuses 'includes hge.h or cocos2d.h' "My Game/Tools" --out other
mkdir mine && touch mine/CMakeLists.txt && refuses 'not from an earlier port' "My Game" --out mine

put broken/a.cpp <<<$'#include <hge.h>\nint main() {\n  hgeCreate(0)->Gfx_Bloom();\n  int 3;\n}'
put broken/b.cpp <<<'#include <Box2D/Box2D.h>'
put broken/c.cpp <<<''
refuses 'It needs Box2D' broken --out other
grep -A1 'A missing call' said | grep -q 'Gfx_Bloom (a.cpp:3)' && grep -A1 'A source error' said | grep -q 'a.cpp:4'
put broken/second/main.cpp <<<$'#include <hge.h>\nvoid main() { hgeCreate(0); }'
refuses 'choose one with --main' broken --out other
"$tool" port broken --out other --main second/main.cpp --exclude 'b.*' >said && other/game
cd .. && rm -rf "$2"
