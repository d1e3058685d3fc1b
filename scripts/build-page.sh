#!/usr/bin/env bash
# Builds the page into a folder that any file server can serve. Needs only Rust.
#
#     scripts/build-page.sh [FOLDER]      the default is target/page
#     scripts/build-page.sh --serve       builds that, and serves it on this machine with Python
#
# PROFILE=dev builds sooner, and makes a page that is larger and slower.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
out=$root/target/page
case ${1:-} in
  "" | --serve) ;;
  -*) echo "usage: $0 [FOLDER | --serve]" >&2 && exit 2 ;;
  *) mkdir -p "$1" && out=$(cd "$1" && pwd) ;;
esac
profile=${PROFILE:-release}
wasm=wasm32-unknown-unknown
cd "$root"

[ -d "$(rustc --print target-libdir --target $wasm)" ] || rustup target add $wasm
# The stack is as large as the command's. The default of 1 MiB would overflow sooner.
cargo rustc --locked -p tilewright-web --target $wasm --profile "$profile" \
  -- -C link-arg=-zstack-size=8388608
module=${CARGO_TARGET_DIR:-target}/$wasm/${profile/#dev/debug}/tilewright_web.wasm
cargo run --quiet --locked -p tilewright-bind -- "$module" "$out/wasm"
cp crates/web/page/* "$out"
echo "The page is in $out"
if [ "${1:-}" = --serve ]; then
  exec python3 -m http.server --bind 127.0.0.1 --directory "$out"
fi
