# SPDX-License-Identifier: MIT
# shellcheck shell=bash disable=SC2034
#
# Sourced by the other scripts: the packages that each job needs, and the way to build.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build_dir=${SABERPLAN_BUILD_DIR:-$root/build}

# Debian's and Ubuntu's names.
build_packages=(
  gcc libc6-dev meson ninja-build pkg-config gettext libxml2-utils libglib2.0-dev
  libglib2.0-dev-bin libglib2.0-bin libjson-glib-dev libvterm-dev libgtk-4-dev libadwaita-1-dev
  libgtk-4-bin adwaita-icon-theme librsvg2-common fonts-cantarell shared-mime-info
)
test_packages=(
  "${build_packages[@]}"
  xvfb xauth dbus xdotool at-spi2-core python3 python3-pyatspi python3-jsonschema
  desktop-file-utils appstream mandoc
)
lint_packages=(clang-format clang-tidy shellcheck git)

say() {
  printf '%s\n' "$*" >&2
}

is_debian_like() {
  grep -Eqs '^ID(_LIKE)?=.*(debian|ubuntu)' /etc/os-release && command -v apt-get >/dev/null
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

install_missing() {
  local package missing=()

  for package; do
    [[ $(dpkg-query --show --showformat='${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  if ((EUID != 0)) && ! command -v sudo >/dev/null; then
    say "Packages are missing, and there is no sudo. As root, run:"
    say "  apt-get install ${missing[*]}"
    return 1
  fi
  say "Installing ${missing[*]}"
  # One broken source fails the update, but seldom the install.
  as_root apt-get update -qq >&2 || true
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Installs the packages given, where it knows how, and names them elsewhere.
need_packages() {
  if is_debian_like; then
    install_missing "$@"
  else
    say "Packages are installed for you only on Debian and Ubuntu. This needs your system's"
    say "equivalents of these, with GTK 4.8 and libadwaita 1.2 or later:"
    say "$(printf '%s ' "$@" | fold -s -w 76 | sed 's/^/  /')"
    command -v meson >/dev/null
  fi
}

# Runs a command, and shows what it printed only if it fails.
quietly() {
  local output

  output=$("$@" 2>&1) || {
    say "$output"
    return 1
  }
}

# configure FOLDER SOURCES [MESON OPTION...]
configure() {
  local folder=$1 sources=$2
  shift 2

  if [[ ! -e $folder/build.ninja ]]; then
    quietly meson setup "$folder" "$sources" "$@"
  elif (($# > 0)); then
    quietly meson setup --reconfigure "$folder" "$sources" "$@"
  fi
}

# Builds the targets given. Progress shows only on a terminal.
compile() {
  if [[ -t 2 ]]; then
    ninja -C "$build_dir" "$@" >&2
  else
    say "Building in $build_dir"
    quietly ninja -C "$build_dir" "$@"
  fi
}
