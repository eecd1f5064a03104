#!/usr/bin/env bash
# Plays a game in a real window while recording, and replays that headless. The last frames must be the same.
set -euo pipefail
game=$1
mkdir -p scratch/recording && cd scratch/recording && rm -rf ./*
export XDG_DATA_HOME=$PWD/saves SDL_AUDIODRIVER=dummy

HEDGEROW_RECORD=play.txt HEDGEROW_SCREENSHOT=played.png timeout 60 "$game" &
window=$(xdotool search --sync --onlyvisible --name Windfall)
until [[ -s play.txt ]]; do sleep 0.1; done
xdotool windowactivate --sync "$window" key Return sleep 1 keydown Right sleep 0.5 keyup Right windowsize --sync "$window" 1000 640 \
  mousemove --window "$window" 250 300 mousedown 1 sleep 1 mouseup 1 key Escape sleep 1 key Escape
wait $!
grep -q '^key_down right' play.txt && grep -q '^resize 1000 640' play.txt && grep -q '^mouse_down left' play.txt

rm -rf saves
env -u DISPLAY HEDGEROW_HEADLESS=1 HEDGEROW_REPLAY=play.txt HEDGEROW_SCREENSHOT=replayed.png "$game"
cmp played.png replayed.png
