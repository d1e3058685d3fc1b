#!/usr/bin/env bash
# Draws the README's pictures again.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --quiet --release
tilewright="${CARGO_TARGET_DIR:-target}/release/tilewright"
board() { "${CARGO_TARGET_DIR:-target}/release/probe" board "$@"; }
out=docs/gallery

"$tilewright" tromino 16x16 --hole 5,10 -o $out/tromino.svg
"$tilewright" sample aztec:64 --seed 1 -o $out/aztec.png
"$tilewright" domino docs/examples/room.txt -o $out/impossible.svg || [ $? = 1 ]
"$tilewright" squares 61x59 -o $out/squares.svg
board caves 32 | "$tilewright" rectangles - -o $out/rectangles.svg
"$tilewright" shapes 8x8 --hole 3,3 --hole 3,4 --hole 4,3 --hole 4,4 --pieces pentominoes -o $out/pentominoes.svg
