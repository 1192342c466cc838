# Sourced by `play`, `test` and `bundle`: finds uv and, on Debian and its kin, installs the system libraries.
# Everything that it says goes to standard error, because the game's own output is for scripts.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# need_packages PACKAGE...: installs those that are missing if that is permitted, and otherwise names them.
need_packages() {
  command -v dpkg-query >/dev/null || return 0
  local package missing=() as_root=()
  for package in "$@"; do
    dpkg-query -W -f='${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  if [ "$(id -u)" -ne 0 ]; then
    as_root=(sudo -n)
    if ! sudo -n true 2>/dev/null; then
      echo "Some system packages are missing. Install them with: sudo apt-get install ${missing[*]}" >&2
      return 1
    fi
  fi
  echo "Installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}" >/dev/null
}

# in_environment [OPTION...] COMMAND...: runs it with `uv run`, which fetches a Python if none fits, and installs
# the versions in uv.lock. A machine without uv gets a copy in .uv, through whatever Python it has.
in_environment() {
  local uv python own="$root/.uv/bin"
  case $OSTYPE in msys* | cygwin*) own="$root/.uv/Scripts" ;; esac
  if ! uv=$(command -v uv || command -v "$own/uv"); then
    if ! python=$(command -v python3 || command -v python); then
      echo "Install uv, from https://docs.astral.sh/uv/, and run this again." >&2
      return 1
    fi
    echo "Installing uv in $root/.uv" >&2
    "$python" -c 'import ensurepip' 2>/dev/null || need_packages python3-venv
    "$python" -m venv "$root/.uv"
    "$own/python" -m pip install --quiet --disable-pip-version-check uv >&2
    uv="$own/uv"
  fi
  exec "$uv" run --project "$root" --frozen "$@"
}

graphics=(libgl1 libegl1 libgl1-mesa-dri libfontconfig1 libxrender1)
