#!/usr/bin/env bash
# Under Wine: the tests, a program linked to the archive, and a game that `hedgerow port` has prepared.
set -euo pipefail
sdk=$1 project=$PWD
wineboot --init 2>/dev/null
cp /usr/share/fonts/truetype/{dejavu,wqy}/* "$WINEPREFIX/drive_c/windows/Fonts/"
ctest --test-dir "$sdk" --parallel "$(getconf _NPROCESSORS_ONLN)" --timeout 900 --output-on-failure "${@:2}"

work=$sdk/tests/scratch/sdk
rm -rf "$work" && mkdir -p "$work/orchard" && cd "$work"
cmake --install "$sdk" --prefix "$work/prefix" >/dev/null
cross() { cmake -S "$1" -B "$2" --toolchain "$project/cmake/MinGW.cmake" -DHedgerow_DIR="$work/prefix/lib/cmake/Hedgerow" >/dev/null && cmake --build "$2" >/dev/null; }
export HEDGEROW_HEADLESS=1 HEDGEROW_FRAMES=90

cross "$project/tests/install" linked
wine prefix/bin/hedgerow.exe pack "$project/c_examples/data" linked/data.zip --password secret
for way in shared static; do HEDGEROW_SCREENSHOT=$way.png wine linked/$way.exe; done
cmp shared.png static.png

# The same port, built for both systems, shows the same picture.
cp "$project/cpp_examples/hge_orchard.cpp" orchard/ && mkdir orchard/c_examples && cp "$sdk/c_examples/data.zip" orchard/c_examples/
"$project/build/bin/hedgerow" port orchard --out ported >/dev/null
cross ported ported/windows
HEDGEROW_SCREENSHOT=$work/linux.png ported/game
HEDGEROW_SCREENSHOT=$work/windows.png wine ported/game.exe
compare -metric AE -fuzz 3% linux.png windows.png null:
