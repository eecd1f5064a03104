#!/usr/bin/env bash
# Runs an example headless, through any emulator named after it.
# It must succeed, log nothing, and either print something or draw a picture.
set -euo pipefail
picture=$(dirname "$1")/screenshots/$(basename "$1").png
mkdir -p "$(dirname "$picture")"
export XDG_DATA_HOME=$1.saves
rm -rf "$picture" "$XDG_DATA_HOME"
printed=$(HEDGEROW_HEADLESS=1 HEDGEROW_FRAMES=90 HEDGEROW_SCREENSHOT="$picture" "${@:2}" "$1" 2>"$1.log")
if [[ -s $1.log ]]; then
  cat "$1.log"
  exit 1
elif [[ -e $picture ]]; then
  (($(identify -format %k "$picture") > 2)) || { echo "$picture is blank" && exit 1; }
else
  [[ -n $printed ]] || { echo "$1 showed nothing" && exit 1; }
fi
