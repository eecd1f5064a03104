# Shared by the scripts beside it, which run from the project's root.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
BUILD_PACKAGES=(build-essential cmake pkg-config libsdl2-dev libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri)
TEST_PACKAGES=(libgl-dev libglfw3-dev libtinyxml2-dev python3-venv luajit mono-mcs imagemagick jq patch zip pigz zstd
  sox libsox-fmt-mp3 lame locales fonts-dejavu-core fonts-wqy-microhei openbox x11-utils x11-xkb-utils xclip xdotool xvfb)

# Installs the Debian packages that are missing. On another system, lists them and goes on.
need() {
  if ! command -v apt-get >/dev/null; then
    echo "This needs your system's equivalents of these Debian packages: $*"
    return
  fi
  local missing=() package as_root=()
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing ${missing[*]}"
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}" >/dev/null
}

# build FOLDER TARGET [CMAKE OPTION...]. Every folder shares one cargo build.
build() {
  cmake -S . -B "$1" -DHEDGEROW_CARGO_DIR="$PWD/target" --log-level=WARNING -DCMAKE_RULE_MESSAGES=OFF \
    -DCMAKE_TARGET_MESSAGES=OFF "${@:3}" >/dev/null
  cmake --build "$1" --target "$2" --parallel "$(getconf _NPROCESSORS_ONLN)"
}

# Puts a Python with these packages first on the path.
python_tools() {
  [[ -e build/python/bin/pip ]] || python3 -m venv build/python
  PATH=$PWD/build/python/bin:$PATH
  pip install --quiet --disable-pip-version-check "$@"
}
