#!/usr/bin/env bash
# Builds the library without SDL and OpenGL, and runs the windowless example against it.
set -euo pipefail
project=$(cd "$(dirname "$0")/.." && pwd)
build=$1/tests/windowless
cmake -S "$project" -B "$build" -DHEDGEROW_WINDOW=OFF -DHEDGEROW_CARGO_PROFILE=dev -DHEDGEROW_CARGO_DIR="$2" >/dev/null
cmake --build "$build" --target example_windowless >/dev/null
if ldd "$build/c_examples/windowless" | grep -E 'SDL|libE?GL|X11'; then exit 1; fi
env -u DISPLAY "$build/c_examples/windowless" | grep 'the hero has moved by 50$'
