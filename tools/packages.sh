# shellcheck shell=bash
# What ./run and ./check need, by Debian's names, and how to get it.

build_packages=(g++ cmake make pkg-config libasio-dev libtclap-dev libsodium-dev libfmt-dev
  nlohmann-json3-dev libncurses-dev libicu-dev libmicrohttpd-dev libqrcodegencpp-dev libsqlite3-dev
  libkainjow-mustache-dev node-tweetnacl bubblewrap)
site_packages=(cmake make libsodium-dev libfmt-dev nlohmann-json3-dev libkainjow-mustache-dev emscripten
  nodejs librsvg2-bin)
# Debian's nodejs lacks npm, and other builds of it bring their own.
command -v npm >/dev/null || site_packages+=(npm)
# shellcheck disable=SC2034  # ./check uses it
check_packages=("${build_packages[@]}" "${site_packages[@]}" libgtest-dev libbenchmark-dev clang libclang-rt-dev
  clang-format clang-tidy shellcheck flake8 mypy python3 python3-venv python3-dev git curl tmux chromium fonts-dejavu-core parallel
  firefox-esr webkit2gtk-driver xvfb iproute2 procps dpkg-dev file zsh man-db zbar-tools grhino
  libfaketime nginx caddy openssl systemd strace rsync)
command -v javac >/dev/null || check_packages+=(default-jdk-headless)

# Installs those of the named packages that are missing. Elsewhere than on Debian and its kin it
# can only list them.
install_missing() {
  if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
    echo "This is not Debian. If the build fails, install your system's counterparts of: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  if ((EUID != 0)); then
    command -v sudo >/dev/null || {
      echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    }
    as_root=(sudo)
  fi
  echo "Installing missing packages${as_root:+ through sudo}: ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq </dev/null >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
  # Debian starts these on port 80, and the tests run their own on the loopback.
  for package in "${missing[@]}"; do
    if [[ $package =~ ^(nginx|caddy)$ && -d /run/systemd/system ]]; then
      "${as_root[@]}" systemctl disable --now "$package" >&2
    fi
  done
}

cores() { getconf _NPROCESSORS_ONLN; }
