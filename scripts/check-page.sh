#!/usr/bin/env bash
# Builds the page, lints and type-checks it, and drives it in Chromium. Needs Node.js and Chromium.
set -euo pipefail
cd "$(dirname "$0")/.."
# This builds the command too, and has nothing to do after `cargo test`.
cargo test --quiet --no-run
TILEWRIGHT=$(realpath "${CARGO_TARGET_DIR:-target}/debug/tilewright")
export TILEWRIGHT
# This profile checks for overflow, which a 32-bit `usize` makes more likely.
PROFILE=dev scripts/build-page.sh
cd crates/web
npm ci --silent
npm run --silent lint
npm test --silent
