#!/usr/bin/env bash
# A new project in each language runs as its README says, and the same play gives the same picture and sound.
set -euo pipefail
tool=$1 tutorial=$(realpath "$(dirname "$0")/../../docs/first-game.md")
rm -rf "$2" && mkdir -p "$2" && cd "$2"
printf 'key_down right\nframes 20 0.015625\nkey_up right\nframes 130 0.015625\n' >play.txt
export HEDGEROW_HEADLESS=1 HEDGEROW_REPLAY=$PWD/play.txt CFLAGS='-Wall -Wextra -Werror' CXXFLAGS='-Wall -Wextra -Werror' PYTHONDONTWRITEBYTECODE=1

for language in c cpp python lua csharp; do
  "$tool" new "my $language" --lang $language >/dev/null
  (cd "my $language" && HEDGEROW_SCREENSHOT=$OLDPWD/$language.png HEDGEROW_AUDIO=$OLDPWD/$language.wav sh -c "$(tail -n 1 README.md)" >/dev/null)
  cmp c.png $language.png
  cmp c.wav $language.wav
done

# The hero has moved 150 to the right, and has been heard to catch the apple.
convert -size 96x64 'xc:#305878' 'my c/resources/hero.png' -composite wanted.png
compare -metric AE -fuzz 3% 'c.png[96x64+422+408]' wanted.png null:
sox c.wav -n stat 2>&1 | grep -q 'Maximum amplitude: *0\.[1-9]'

# The tutorial's change applies, and keeps the score.
sed -n '/^```diff/,/^```$/p' "$tutorial" | patch --quiet -d 'my c' -p0
"$tool" pack 'my c/resources' 'my c/build/data.zip' >/dev/null
cmake --build 'my c/build' >/dev/null && XDG_DATA_HOME=$PWD 'my c/build/game'
[[ $(jq .values.best apples/store.json) == 1 ]]

if "$tool" new 'my c' 2>said; then exit 1; fi
grep -q 'not an empty folder' said
cd .. && rm -rf "$2"
