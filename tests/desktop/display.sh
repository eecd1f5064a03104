#!/usr/bin/env bash
# Runs a command on an X display of its own, under a window manager.
set -euo pipefail
folder=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; rm -rf "$folder"' EXIT
mkfifo "$folder/number" "$folder/managed"
Xvfb -displayfd 3 -screen 0 1280x900x24 -nolisten tcp -noreset 3>"$folder/number" 2>/dev/null &
DISPLAY=:$(head -1 "$folder/number")
export DISPLAY SDL_VIDEODRIVER=x11
openbox --sm-disable --startup "dd if=/dev/null of=$folder/managed" >/dev/null 2>&1 &
cat "$folder/managed"
"$@"
