# Sourced by the other scripts: finds each tool, or installs it into the user's cache.
# shellcheck shell=bash

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

readonly TOOLS="${PATIENCE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/patience}"
readonly TRUNK_VERSION=0.21.14
readonly CONDA_RUST=1.96.0
readonly BINARYEN=121
readonly WASM=wasm32-unknown-unknown
# The release that benchmarks compare with.
export BASELINE_COMMIT=65484c1
# Tools of our own, if there had to be any, go before a system's that were not good enough.
export PATH="$TOOLS/rust/bin:$TOOLS/bin:$TOOLS/conda/bin:$PATH:${CARGO_HOME:-$HOME/.cargo}/bin:/usr/sbin"
# Anything in NO_COLOR means yes, but Trunk accepts only "true" and "false".
if [[ -n ${NO_COLOR:-} ]]; then NO_COLOR=true; else unset NO_COLOR; fi

has() { command -v "$1" >/dev/null; }

fail() {
  echo "error: $*" >&2
  exit 1
}

# from_conda PREFIX PACKAGE...; fails where there is no micromamba.
from_conda() {
  local prefix="$TOOLS/$1" verb=create
  shift
  has micromamba || return 1
  [[ -d "$prefix/conda-meta" ]] && verb=install
  echo "Installing $* into $prefix" >&2
  micromamba "$verb" --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 || return
  hash -r
}

# Unoptimised, because these tools then build in a fraction of the time and still run quickly enough.
from_cargo() {
  echo "Building $1 into $TOOLS; this takes a few minutes, once" >&2
  CARGO_PROFILE_DEV_DEBUG=false cargo install --quiet --debug --force --root "$TOOLS" "$@" || return
  hash -r
}

from_npm() {
  has npm || return 1
  echo "Installing $1 into $TOOLS" >&2
  npm install --silent --global --prefix "$TOOLS" "$1" || return
  hash -r
}

from_debian() {
  has apt-get && ((EUID == 0)) || return 1
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

# checkout_of COMMIT; prints the folder that holds its files.
checkout_of() {
  local commit checkout
  commit=$(git rev-parse --short=7 --verify --quiet "$1^{commit}") || fail "there is no commit $1"
  checkout="$TOOLS/baseline-$commit"
  [[ -f $checkout/Cargo.toml ]] || { mkdir -p "$checkout" && git archive "$commit" | tar -x -C "$checkout"; }
  echo "$checkout"
}

need_rust() {
  local oldest
  oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  is_recent() { has rustc && printf '%s\n' "$oldest" "$(rustc --version | cut -d' ' -f2)" | sort -C -V; }
  is_recent && [[ -d "$(rustc --print sysroot)/lib/rustlib/$WASM" ]] && return
  from_conda rust "rust=$CONDA_RUST" "rust-std-$WASM=$CONDA_RUST" && return
  has rustup || fail "this needs Rust $oldest or newer: install rustup (https://rustup.rs) or micromamba"
  is_recent || fail "this needs Rust $oldest or newer: run 'rustup update'"
  has cc || fail "this needs a C compiler, as cc"
  rustup target add "$WASM"
}

has_wasm_opt() { [[ $(wasm-opt --version 2>/dev/null) =~ version[\ _]([0-9]+) ]] && ((BASH_REMATCH[1] >= BINARYEN)); }

# Its locked libdeflate asks for a kind of AVX-512 that GCC 16 has dropped; these flags leave those parts out.
trunk_from_cargo() {
  CFLAGS="${CFLAGS:-} -DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_AVX512VNNI -DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_VPCLMULQDQ" \
    from_cargo trunk --version "$TRUNK_VERSION" --locked
}

# Offline, Trunk takes its tools from PATH instead of downloading others; so Cargo fetches first.
trunk_release() {
  cargo fetch --locked
  has_wasm_opt && set -- "$@" --offline
  exec trunk "$@" --release --locked
}

need_build_tools() {
  need_rust
  [[ "$(trunk --version 2>/dev/null)" == "trunk $TRUNK_VERSION" ]] || from_conda conda "trunk=$TRUNK_VERSION" || trunk_from_cargo
  # The wasm-opt on crates.io is too old to read what wasm-bindgen writes.
  has_wasm_opt || from_conda conda "binaryen=$BINARYEN" || from_npm "binaryen@$BINARYEN" ||
    echo "Trunk will download wasm-opt" >&2
  # It has to match the library exactly.
  local bindgen
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [[ "$(wasm-bindgen --version 2>/dev/null)" == "wasm-bindgen $bindgen"* ]] && return
  from_cargo wasm-bindgen-cli --version "$bindgen" --bin wasm-bindgen --locked && return
  echo "warning: the registry lacks a version in wasm-bindgen-cli's lock file; trying the newest that it has" >&2
  from_cargo wasm-bindgen-cli --version "$bindgen" --bin wasm-bindgen
}

need_node_packages() {
  { has npm && [[ $(node --version) =~ [0-9]+ ]] && ((BASH_REMATCH[0] >= 20)); } || from_conda conda "nodejs>=20" || fail "the browser tests need Node.js 20 or newer"
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund
}

need_chromium() {
  [[ -n "${CHROMIUM:-}" ]] || has chromium-headless-shell || from_debian chromium-headless-shell ||
    has chromium || has chromium-browser || has google-chrome || from_debian chromium ||
    fail "install Chromium, or set CHROMIUM to the path of a Chrome or Chromium program"
}

need_nginx() {
  has nginx || from_debian nginx-light || fail "install nginx, on which one test serves the site"
}

need_linters() {
  has shellcheck || from_conda conda shellcheck || from_debian shellcheck || fail "install shellcheck"
  has actionlint || from_conda conda actionlint || true
}
