#!/usr/bin/env bash
# Fills the working folder with a small file of each format that the engine has a parser of its own for.
set -euo pipefail
cp "$(dirname "$0")"/seeds/* .
words() { for word; do printf "$(printf '\\x%02x' $((word & 255)) $((word >> 8 & 255)) $((word >> 16 & 255)) $((word >> 24)))"; done; }

convert -size 16x16 gradient:red-blue \( -size 16x16 gradient:black-lime -rotate 90 \) -compose plus -composite -depth 8 art.png
convert art.png -define dds:compression=dxt5 image.dds
{ words 0x03525650 0 0x61626772 0x08080808 0 0 16 16 1 1 1 1 0 && convert art.png rgba:-; } >image.pvr
{ printf 'CCZ!\0\0\0\2\0\0\0\0\0\0\4\x34' && pigz -z <image.pvr; } >image.pvr.ccz
one=0x3F800000
words 0 60 0xBF800000 $one $one 0 $one 0 $one 0x42000000 0 0 0 0 0 0 $one $one 0 0 0 0 $one $one $one $one $one 0 0 $one 0 0 >particles.psi
{ printf 'BMF\3\2\17\0\0\0\14\0\11\0\20\0\20\0\1\0\0\0\0\0\0\3\10\0\0\0art.png\0\4\24\0\0\0' && words 65 0 0x80008 0 0x0F000008; } >font_in_binary.fnt
sox -n -r 8000 -e mu-law sound.au synth 0.02 sine 440
zip -q pack.zip font.fnt && zip -q -P secret pack_with_password.zip font.fnt
python3 "$(dirname "$0")/binary_seeds.py"
mkdir -p saved
