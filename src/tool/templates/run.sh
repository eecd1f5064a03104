#!/bin/sh
set -e
sdk="@SDK@"
cd "$(dirname "$0")"
mcs -out:game.exe src/*.cs "$sdk"/share/hedgerow/csharp/*.cs
LD_LIBRARY_PATH=$sdk/lib exec mono game.exe
