#!/usr/bin/env bash
# Installs a build, moves the prefix, and builds and runs the first game in every way that a user can.
set -euo pipefail
build=$1 cargo_folder=$2
here=$(cd "$(dirname "$0")" && pwd)
project=$(cd "$here/../.." && pwd)
work=$build/tests/scratch/install
rm -rf "$work" && mkdir -p "$work" && cd "$work"
strict=(-Wall -Wextra -Werror -pedantic)

cmake --install "$build" --prefix "$work/first" >/dev/null
mv first prefix
export PKG_CONFIG_PATH=$work/prefix/lib/pkgconfig
read -ra shared < <(pkg-config --cflags --libs hedgerow)
read -ra system < <(pkg-config --static --libs-only-l hedgerow | sed 's/-lhedgerow//')

echo "The library has a SONAME, and exports exactly what the header and the JSON declare"
readelf -d prefix/lib/libhedgerow.so | grep -q 'SONAME.*libhedgerow\.so\.[0-9]'
nm -D --defined-only prefix/lib/libhedgerow.so | awk '{ print $3 }' | sort >exported
grep -v '^ *//' prefix/include/hedgerow.h | grep -oE 'hge_\w+\(' | tr -d '(' | sort | diff - exported
jq -r '.functions[].name' prefix/include/hedgerow_api.json | sort | diff - exported

echo "The header is C99 and C++11"
cc -std=c99 "${strict[@]}" -fsyntax-only -x c prefix/include/hedgerow.h
c++ -std=c++11 "${strict[@]}" -fsyntax-only -x c++ prefix/include/hedgerow.h

zip -qj -P secret data.zip "$project/c_examples/data/hero.png"
play() {
  cp data.zip "$(dirname "$1")/" 2>/dev/null || true
  HEDGEROW_HEADLESS=1 HEDGEROW_FRAMES=60 HEDGEROW_SCREENSHOT=seen.png "$1"
  cmp seen.png first.png
}

echo "pkg-config: after a second, the hero is at (100, 240)"
cc -std=c99 "${strict[@]}" "$project/c_examples/first_game.c" "${shared[@]}" -o game
HEDGEROW_HEADLESS=1 HEDGEROW_FRAMES=60 HEDGEROW_SCREENSHOT=first.png ./game
convert -size 200x200 'xc:#102030' "$project/c_examples/data/hero.png" -gravity center -composite wanted.png
compare -metric AE -fuzz 3% 'first.png[200x200+0+140]' wanted.png null: && echo

echo "The archive, beside another Rust static library"
echo '#[no_mangle] pub extern "C" fn other() -> usize { std::env::args().count() }' >other.rs
rustc --crate-type staticlib -C lto -O other.rs
cc -Iprefix/include "$project/c_examples/first_game.c" -Wl,-u,other libother.a prefix/lib/libhedgerow.a "${system[@]}" -o beside
play ./beside

echo "The tool, and the cocos2d-x layer"
prefix/bin/hedgerow check --quiet --password secret data.zip
echo -e '#include <cocos2d.h>\nint main() { return cocos2d::CCNode::create()->getTag() != -1; }' >cocos.cpp
read -ra cocos < <(pkg-config --cflags --libs hedgerow-cocos2d)
c++ -std=c++11 "${strict[@]}" cocos.cpp "${cocos[@]}" -o cocos
HEDGEROW_HEADLESS=1 ./cocos

echo "The HGE layer is C++98 to C++20"
read -ra hge < <(pkg-config --cflags --libs hedgerow-hge)
for header in prefix/include/hedgerow-hge/*.h tchar.h; do echo "#include <${header##*/}>"; done >hge.cpp
echo 'int WINAPI WinMain(HINSTANCE, HINSTANCE, LPSTR, int) { return hgeSprite(0, 0, 0, 3, 3).GetWidth() != 3; }' >>hge.cpp
for year in 98 20; do c++ -std=c++$year -Wall -Wextra -Werror hge.cpp "${hge[@]}" -o hge && ./hge; done

echo "The plugins, and one built from the template"
prefix/bin/hedgerow plugins prefix/lib/hedgerow/plugins | grep -q '^3 installed, 0 skipped'
mkdir mine && cc -std=c99 "${strict[@]}" -shared -fPIC -Iprefix/include prefix/share/doc/hedgerow/qoi.c -o mine/mine.so
prefix/bin/hedgerow plugins mine | grep -q '^qoi 1.0.0'

echo "The Rust plugin of the manual"
ln -s prefix sdk && mkdir -p dots/src
sed -n '/^```toml/,/^```$/{/^```/!p}' "$project/docs/plugins.md" >dots/Cargo.toml
sed -n '/^```rust/,/^```$/{/^```/!p}' "$project/docs/plugins.md" >dots/src/lib.rs
echo '[workspace]' >>dots/Cargo.toml
cp "$project/Cargo.lock" dots/
cargo build --quiet --offline --manifest-path dots/Cargo.toml --target-dir dots/target
prefix/bin/hedgerow plugins dots/target/debug | grep -q '^dots 1.0.0'

echo "find_package and add_subdirectory"
cmake -S "$here" -B found -DCMAKE_PREFIX_PATH="$work/prefix" >/dev/null
cmake -S "$here" -B nested -DSOURCE="$project" -DHEDGEROW_CARGO_DIR="$cargo_folder" >/dev/null
for way in found nested; do
  cmake --build $way >/dev/null
  play $way/shared
  play $way/static
done
cd .. && rm -rf "$work"
