#!/usr/bin/env bash
# Ports a tree with every obstacle that real cocos2d-x games have.
set -euo pipefail
tool=$1
rm -rf "$2" && mkdir -p "$2" && cd "$2"
put() { mkdir -p "$(dirname "$1")" && cat >"$1"; }

put game/cocos2dx/include/cocos2d.h <<<'#error the copy of the engine is used'
put game/proj.win32/main.cpp <<<'int main() { view->setFrameSize(480, 320); }'
put game/proj.tizen/Entry.cpp <<<'void start() { view->setFrameSize(1280, 720); }'
put game/proj.android/AndroidManifest.xml <<<'<activity android:screenOrientation="portrait"/>'
put game/Classes/Dead.cpp <<<'this was never finished'
put game/Classes/AppDelegate.cpp <<'END'
#include "Cocos2d.h"
#include "cocoa\CCNS.h"
#include "support/tinyxml2/tinyxml2.h"
USING_NS_CC;
namespace mine {
class Hero : CCObject {
public:
    CREATE_FUNC(Hero)
    bool init() { setHat(CCSprite::create("Hat.PNG")); }
    CC_SYNTHESIZE_RETAIN(CCSprite *, hat, Hat)
};
class App : private CCApplication {
    bool applicationDidFinishLaunching();
    void applicationDidEnterBackground() {}
    void applicationWillEnterForeground() {}
};
bool App::applicationDidFinishLaunching() {
    tinyxml2::XMLDocument document;
    document.Parse("<lives>3</lives>");
    BOOL isPhone = CC_TARGET_PLATFORM == CC_PLATFORM_IOS && getTargetPlatform() == kTargetIphone;
    int runs = CCUserDefault::sharedUserDefault()->getIntegerForKey("runs") + 1;
    CCUserDefault::sharedUserDefault()->setIntegerForKey("runs", runs);
    printf("%g %g %s %d %d", CCDirector::sharedDirector()->getWinSize().height, Hero::create()->getHat()->getContentSize().width,
           document.RootElement()->GetText(), isPhone, runs);
    CCDirector::sharedDirector()->end();
    return TRUE;
}
}
END
mkdir game/Resources && convert -size 5x5 xc:red game/Resources/hat.png

"$tool" port game --out out --platform ios
for run in 1 2; do [[ $(cd / && HEDGEROW_HEADLESS=1 "$OLDPWD/out/game") == "480 5 3 1 $run" ]]; done

put game/Classes/AppDelegate.cpp <<<$'#include "cocos2d.h"\n#include <spine/spine-cocos2dx.h>\nbool A::applicationDidFinishLaunching() {}'
if "$tool" port game --out out >said; then exit 1; fi
grep 'Spine' said
cd .. && rm -rf "$2"
