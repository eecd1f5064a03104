#!/usr/bin/env bash
# `hedgerow pack`, `list` and `unpack`.
set -euo pipefail
tool=$1
rm -rf "$2" && mkdir -p "$2" && cd "$2"
fails() {
  local code=0
  "$tool" "${@:3}" >said 2>&1 || code=$?
  [[ $code == "$1" ]] && grep -q -e "$2" said || { cat said && false; }
}

mkdir -p data/Карты data/.git && seq 400000 >data/Карты/big.txt && : >data/empty && echo no >data/.git/secret
for number in $(seq 600); do echo "$number" >"data/$number.png"; done
"$tool" pack data plain.zip
touch -d 2001-01-01 data/1.png && taskset -c 0 "$tool" pack data data/again.zip && "$tool" pack data data/again.zip
cmp plain.zip data/again.zip && rm -r data/again.zip data/.git
python3 -m zipfile --test plain.zip
[[ $("$tool" list plain.zip | wc -l) == 602 ]]
"$tool" list plain.zip | grep -q '^ *2688895 Карты/big.txt$'

"$tool" pack data aes.zip --password 'pä ss' && "$tool" pack data old.zip --password secret --zipcrypto
python3 -c 'import zipfile; assert zipfile.ZipFile("old.zip").read("7.png", b"secret") == b"7\n"'
python3 -c 'import zipfile; assert zipfile.ZipFile("aes.zip").getinfo("7.png").compress_type == 99'
"$tool" unpack aes.zip out --password 'pä ss' && diff -r data out
fails 1 'password is wrong' unpack aes.zip other --password no
echo mine >out/1.png && fails 1 'there already' unpack plain.zip out && [[ $(cat out/1.png) == mine ]]
"$tool" unpack plain.zip out --force && diff -r data out
fails 1 'missing' pack missing plain.zip && python3 -m zipfile --test plain.zip
fails 2 '--password' pack data x.zip --zipcrypto

mkdir -p inner/out elsewhere && ln -s ../../elsewhere inner/out/link
python3 - <<'END'
import zipfile
with zipfile.ZipFile("odd.zip", "w") as pack:
    for name in "../up.txt", "a/../../up.txt", "..\\up.txt", "link/through.txt", "fine.txt", "hurt.txt":
        pack.writestr(name, name.upper())
whole = open("odd.zip", "rb").read()
open("odd.zip", "wb").write(whole.replace(b"HURT", b"hurt"))
END
fails 1 'would lead out' unpack odd.zip inner/out
grep -q 'hurt.txt' said
[[ $(find inner elsewhere -type f) == inner/out/fine.txt ]]
cd .. && rm -rf "$2"
