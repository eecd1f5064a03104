#!/usr/bin/env bash
# Runs one language's tests against a build. Python's use a wheel, installed as a user's would be.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd) build=$2
work=$build/tests/scratch/binding_$1
rm -rf "$work" && mkdir -p "$work" && cd "$work"
export HEDGEROW_HEADLESS=1 PYTHONDONTWRITEBYTECODE=1
case $1 in
python)
  HEDGEROW_LIBRARY=$build/lib/libhedgerow.so python3 -m pip wheel -q --no-build-isolation "$here/../.."
  python3 -m pip install -q --no-index --target site ./*.whl
  PYTHONPATH=site python3 "$here/python_binding.py"
  ;;
lua) LUA_PATH=$build/share/hedgerow/lua/?.lua luajit "$here/lua_binding.lua" ;;
csharp)
  mcs -warnaserror -out:test.exe "$here/CSharpBinding.cs" "$build"/share/hedgerow/csharp/*.cs
  LD_LIBRARY_PATH=$build/lib mono test.exe
  ;;
esac
cd .. && rm -rf "$work"
