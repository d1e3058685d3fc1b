#!/usr/bin/env bash
# Uses Tilewright from outside the checkout, as its users will: installs the command from the packaged
# crates and from a git URL, and builds each solver's README example against that crate alone.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
# One unoptimised build folder serves every step.
export CARGO_TARGET_DIR="$work/target" CARGO_PROFILE_DEV_OPT_LEVEL=0 CARGO_PROFILE_DEV_DEBUG=false

cd "$root"
# The steps below build every packaged crate, so packaging need not.
cargo package --quiet --allow-dirty --no-verify
mkdir "$work/crates"
echo '[patch.crates-io]' >"$work/patch.toml"
for archive in "$CARGO_TARGET_DIR"/package/tilewright*.crate; do
  name=$(basename "${archive%-*}")
  [ "$name" != tilewright-bench ] || continue
  mkdir "$work/crates/$name"
  tar -xzmf "$archive" -C "$work/crates/$name" --strip-components=1
  [ -f "$work/crates/$name/LICENSE-MIT" ] && [ -f "$work/crates/$name/LICENSE-APACHE" ] ||
    { echo "$name is packaged without the licences" >&2; exit 1; }
  echo "$name = { path = '$work/crates/$name' }" >>"$work/patch.toml"
done

cd "$work"
try_command() {
  "$1/bin/tilewright" domino 8x8 --format json | "$1/bin/tilewright" verify -
  "$1/bin/tilewright" count 8x8 | grep 12988816
}
echo "installing from the packaged crates"
cargo install --quiet --debug --config patch.toml --path crates/tilewright --root from-crates
try_command from-crates
echo "installing from git"
# The workspace's own profile would optimise the solvers.
sed -n 's/^\(tilewright-[a-z-]*\) = { opt-level.*/profile.dev.package.\1.opt-level = 0/p' \
  "$root/Cargo.toml" >unoptimised.toml
cargo install --quiet --debug --locked --config unoptimised.toml --git "file://$root" --root from-git tilewright
try_command from-git

for crate in crates/tilewright-*; do
  name=$(basename "$crate")
  for features in true false; do
    echo "a program against $name alone, default-features = $features"
    mkdir -p user/src
    cat >user/Cargo.toml <<TOML
[package]
name = "user"
edition = "2024"

[dependencies]
$name = { version = "*", default-features = $features }
TOML
    example=$(sed -n '/^```rust/,/^```$/{p;/^```$/q}' "$crate/README.md" | grep -v -e '^```' -e '^# ')
    # A solver's example is a whole program.
    grep -q '^fn main' <<<"$example" ||
      example="fn main() -> Result<(), Box<dyn std::error::Error>> { $example"$'\n'"Ok(()) }"
    echo "$example" >user/src/main.rs
    # Cargo warns of every patch that this program does not use, so its output is shown only on failure.
    cargo run --quiet --config patch.toml --manifest-path user/Cargo.toml >log 2>&1 || { cat log; exit 1; }
    unwanted='clap|plotters|criterion'
    [[ "$name" =~ ^tilewright-(formats|engine)$ ]] || unwanted+='|image|serde'
    [ "$name" != tilewright-rectangles ] || unwanted+='|petgraph'
    [ "$features" = true ] || unwanted+='|rayon'
    if grep -E "^name = \"($unwanted)\"" user/Cargo.lock; then
      echo "$name pulls in a crate that it should not need" >&2
      exit 1
    fi
  done
done
