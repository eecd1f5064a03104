#!/usr/bin/env bash
# Runs an example of embedding. It must show orange at (320, 340) on dark blue, with something else drawn over
# (300, 240), and end at a click there.
set -euo pipefail
timeout 60 "$1" &
program=$!
window=$(timeout 30 xdotool search --sync --onlyvisible --name '^Host$')
colors() { import -window "$window" "$1.png" && convert "$1.png" -depth 8 -alpha off -format '%[hex:p{320,340}] %[hex:p{630,9}] %[hex:p{300,240}]' info:; }
for _ in {1..100}; do
  seen=$(colors "$1")
  [[ $seen == "FF9900 000033 "* && $seen != *" FF9900" && $seen != *" 000033" ]] && break
  seen="" && sleep 0.1
done
[[ -n $seen ]] || { echo "the picture is wrong: $(colors "$1")" && exit 1; }
xdotool mousemove --window "$window" 300 240 sleep 0.2 mousedown 1 sleep 0.2 mouseup 1
wait $program
