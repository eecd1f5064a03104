#!/usr/bin/env bash
# Makes the examples' sounds with SoX, in ../data.
set -euo pipefail
data=$(realpath "$(dirname "$0")/../data")
cd "$(mktemp -d)"
trap 'rm -r "$PWD"' EXIT
make() { sox -R -n -r 32000 -c 1 "$@"; }

make "$data/jump.ogg" synth 0.18 triangle 260/620 fade q 0.005 0.18 0.1 vol 0.35
make "$data/hurt.ogg" synth 0.35 sawtooth 300/70 vol 0.4 lowpass 1400 fade q 0.005 0.35 0.25
make low.wav synth 0.07 sine 988 fade 0.003 0.07 0.01
make high.wav synth 0.35 sine 1319 fade l 0.003 0.35 0.34
sox -R low.wav high.wav "$data/apple.ogg" vol 0.35

# voice NAME SECONDS NOTE...: plucked notes of one length, one after another.
voice() {
  local notes=() note
  for note in "${@:3}"; do
    make "$1$note.wav" synth "$2" pluck "$note" vol 0.8 fade 0.004 "$2" 0.08
    notes+=("$1$note.wav")
  done
  sox "${notes[@]}" "$1.wav"
}
voice tune 0.3 E4 G4 A4 G4 E4 D4 C4 D4 E4 G4 A4 C5 A4 G4 E4 G4 A4 C5 D5 C5 A4 G4 A4 F4 G4 E4 D4 E4 D4 B3 C4 D4
voice bass 0.6 C3 G2 C3 E3 A2 E3 A2 C3 F2 C3 F2 A2 G2 D3 G2 B2
sox -R -M tune.wav bass.wav -C 2 "$data/tune.ogg" remix 1v0.3,2v0.2 1v0.2,2v0.3 lowpass 3000
