# shellcheck shell=bash
# Finds or installs the tools that the scripts need, and puts them on PATH.
# Installs go to the user's cache folder, keyed by version, so that every clone shares them.

CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/noughts"
CONDA_RUST=1.96.0
TRUNK=0.21.14
# As in Trunk.toml.
WASM_OPT=121
NTFY=2.21.0
NODE_BIN=tests/browser/node_modules/.bin

# By convention any value but an empty one turns colour off. Trunk takes only true or false.
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi

say() { echo "noughts: $*" >&2; }
die() {
  say "$*"
  exit 1
}
has() { command -v "$1" >/dev/null; }

# Puts the cached tool $1 on PATH, if it was installed to the end.
use_cached() { [ -f "$CACHE/$1/.installed" ] && export PATH="$CACHE/$1/bin:$PATH"; }

# Marks the cached tool $1 as whole, and uses it.
finish_install() { touch "$CACHE/$1/.installed" && use_cached "$1"; }

# conda_install NAME PACKAGE...
conda_install() {
  local name=$1 manager
  shift
  use_cached "$name" && return
  for manager in micromamba mamba conda; do
    has "$manager" || continue
    say "installing $* from conda-forge"
    rm -rf "${CACHE:?}/$name"
    # Without --override-channels, Miniconda stops to ask about its own channels' terms.
    "$manager" create -q -y -p "$CACHE/$name" --override-channels -c conda-forge "$@" >&2 &&
      finish_install "$name" && return
  done
  return 1
}

# cargo_install CRATE VERSION [CARGO OPTION...]
cargo_install() {
  local crate=$1 version=$2
  shift 2
  use_cached "$crate-$version" && return
  say "building $crate $version, which takes a few minutes once"
  cargo install -q --force "$crate" --version "$version" --root "$CACHE/$crate-$version" "$@" &&
    finish_install "$crate-$version"
}

# pip_install PACKAGE VERSION, in an environment of its own.
pip_install() {
  use_cached "$1-$2" && return
  say "installing $1 $2 with pip"
  python3 -m venv --clear "$CACHE/$1-$2" && "$CACHE/$1-$2/bin/pip" install -q "$1==$2" && finish_install "$1-$2"
}

# apt_install PACKAGE...; only where that needs no password.
apt_install() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  has apt-get || return 1
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    as_root=(sudo "${as_root[@]}")
  fi
  say "installing $* with apt"
  "${as_root[@]}" apt-get update -qq >&2 && "${as_root[@]}" apt-get install -qq -y "$@" >/dev/null
}

has_wasm_target() {
  has cargo && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null)" ]
}

need_wasm_rust() {
  has_wasm_target && return
  use_cached "rust-$CONDA_RUST" && return
  if has rustup; then
    say "adding Rust's wasm32 target with rustup"
    rustup target add wasm32-unknown-unknown 2>/dev/null && has_wasm_target && return
    say "rustup could not add it"
  fi
  conda_install "rust-$CONDA_RUST" "rust=$CONDA_RUST" "rust-std-wasm32-unknown-unknown=$CONDA_RUST" \
    "trunk=$TRUNK" "binaryen=$WASM_OPT" ||
    die "install Rust from https://rustup.rs, then run: rustup target add wasm32-unknown-unknown"
}

# Trunk downloads wasm-opt unless the one on PATH is exactly the version that it wants. Not every
# machine that reaches a package index reaches GitHub, so a later version or conda-forge's comes first.
need_wasm_opt() {
  local version
  version=$(wasm-opt --version 2>/dev/null | sed -n 's/^wasm-opt version \([0-9]*\).*/\1/p') || true
  if [ "${version:-0}" -ge "$WASM_OPT" ]; then
    export TRUNK_TOOLS_WASM_OPT=version_$version
  else
    conda_install "binaryen-$WASM_OPT" "binaryen=$WASM_OPT" || true
  fi
}

# The program must match the library's version exactly.
need_wasm_bindgen() {
  local version crate options=(--bin wasm-bindgen)
  version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] && return
  # These crates run after every edit. The rest are left unoptimised, which saves minutes of building.
  for crate in wasm-bindgen-cli-support walrus wasmparser wasm-encoder rustc-demangle; do
    options+=(--config "profile.release.package.$crate.opt-level=2")
  done
  CARGO_PROFILE_RELEASE_OPT_LEVEL=0 cargo_install wasm-bindgen-cli "$version" "${options[@]}" ||
    die "install wasm-bindgen: cargo install wasm-bindgen-cli --version $version"
}

need_web_tools() {
  need_wasm_rust
  # conda-forge's Trunk takes seconds, where building it takes many minutes.
  has trunk || conda_install "trunk-$TRUNK" "trunk=$TRUNK" ||
    cargo_install trunk "$TRUNK" --locked || die "install Trunk: cargo install trunk --locked"
  need_wasm_opt
  need_wasm_bindgen
}

# need_node_packages FOLDER
need_node_packages() {
  has npm || conda_install node-20 nodejs=20 || die "install Node.js 20 or later"
  cmp -s "$1/package-lock.json" "$1/node_modules/.installed-lock" && return
  say "installing Node packages"
  (cd "$1" && npm ci --silent && cp package-lock.json node_modules/.installed-lock)
}

# Sets CHROMIUM, or leaves it empty when Playwright has its own.
need_chromium() {
  local name
  [ -n "${CHROMIUM:-}" ] && return
  for name in google-chrome chromium chromium-browser; do
    CHROMIUM=$(command -v "$name") && export CHROMIUM && return
  done
  apt_install chromium && CHROMIUM=$(command -v chromium) && export CHROMIUM && return
  say "installing Playwright's Chromium"
  "$NODE_BIN/playwright" install chromium || die "install Chromium, or set CHROMIUM to its path"
}

# The relay for playing far away. Only tests and benchmarks run it, on loopback.
need_ntfy() { conda_install "ntfy-$NTFY" "ntfy=$NTFY" || has ntfy; }
