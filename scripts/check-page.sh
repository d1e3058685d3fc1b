#!/usr/bin/env bash
# Builds the page, lints and type-checks it, and drives it in Chromium. Needs Node.js and Chromium.
#
#     scripts/check-page.sh [TREE]      instead runs the tests of links that a release's checkout has
set -euo pipefail
released=${1:+$(cd "$1" && pwd)}
cd "$(dirname "$0")/.."
# This builds the command too, and has nothing to do after `cargo test`.
cargo test --quiet --no-run
TILEWRIGHT=$(realpath "${CARGO_TARGET_DIR:-target}/debug/tilewright")
export TILEWRIGHT
# This profile checks for overflow, which a 32-bit `usize` makes more likely.
PROFILE=dev scripts/build-page.sh
cd crates/web
npm ci --silent
if [ -z "$released" ]; then
  npm run --silent lint
  npm test --silent
  exit
fi

# Those tests serve the page from their own tree.
ln -sfn "$PWD/node_modules" "$released/crates/web/node_modules"
mkdir -p "$released/target"
ln -sfn "$PWD/../../target/page" "$released/target/page"
cd "$released/crates/web"
node --test --test-name-pattern='link|same JSON' tests/page.test.js
