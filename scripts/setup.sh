# Sourced by `play` and `test`: makes .venv and, on Debian and its kin, installs the system libraries.
# Everything that it says goes to standard error, because the game's own output is for scripts.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv="$root/.venv"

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

find_python() {
  local python
  for python in python3 python3.13 python3.12 python3.11; do
    if "$python" -c 'import sys; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, 13))' 2>/dev/null; then
      echo "$python"
      return
    fi
  done
  echo "Chromentum needs Python 3.11, 3.12 or 3.13, and found none of them." >&2
  return 1
}

# need_environment [EXTRA]: installs the project, again only when pyproject.toml or the folder has changed.
need_environment() {
  local extra=${1:-} python stamp
  stamp="$venv/installed-${extra:-game}-$({ echo "$root"; cat "$root/pyproject.toml"; } | cksum | cut -d' ' -f1)"
  [ ! -e "$stamp" ] || return 0
  echo "Setting up the Python environment in $venv" >&2
  if ! "$venv/bin/python" -m pip --version >/dev/null 2>&1; then
    python=$(find_python)
    "$python" -c 'import ensurepip' 2>/dev/null || need_packages "$python-venv"
    "$python" -m venv "$venv"
  fi
  "$venv/bin/python" -m pip install --quiet --disable-pip-version-check -e "$root${extra:+[$extra]}" >&2
  touch "$stamp"
}

graphics=(libgl1 libegl1 libgl1-mesa-dri libfontconfig1 libxrender1)
