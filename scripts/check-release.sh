#!/usr/bin/env bash
# Programs that were written against the last release must keep working. That release's own command,
# benchmarks, tests and examples are such programs, so they are compiled against today's libraries,
# and the tests are run. Then its tests of the command are run on today's command. Needs the git history.
set -euo pipefail
release=f34ef51
root=$(cd "$(dirname "$0")/.." && pwd)
target=${CARGO_TARGET_DIR:-$root/target}
# A fixed place, so that a second run rebuilds little. It has its own workspace.
tree=$target/release-check/tree
rm -rf "$tree"
mkdir -p "$tree"
git -C "$root" cat-file -e "$release" 2>/dev/null || git -C "$root" fetch --quiet --unshallow
git -C "$root" archive "$release" | tar -x -C "$tree"
cd "$tree"
# Drawings now label their pieces, so the one that the release's README shows is left out.
sed -i '/^\$ tilewright shapes 3x5/,/plate 2x3/d' README.md

# Replaces a crate's code with today's, and keeps the release's tests and examples.
renew() {
  rm -rf "crates/$1/src"
  mkdir -p "crates/$1"
  cp -pR "$root/crates/$1/src" "$root/crates/$1/Cargo.toml" "crates/$1"
  # The release's README stays, since its example is a doc test.
  [ -e "crates/$1/README.md" ] || cp -p "$root/crates/$1/README.md" "crates/$1"
}
cp -p "$root/Cargo.lock" .
# The build folder is shared, which spares building other people's crates again. With a version
# of their own, cargo cannot take any of these packages for today's, or the reverse.
sed -e 's/^version = "\(.*\)"/version = "\1+release-check"/' -e 's|, "crates/web/bind"||' \
  "$root/Cargo.toml" >Cargo.toml
for crate in "$root"/crates/*; do
  case $(basename "$crate") in
    cli | bench | bench-report | python | web) ;;
    *) renew "$(basename "$crate")" ;;
  esac
done

export CARGO_TARGET_DIR=$target
products=(--quiet --workspace --exclude tilewright-bench --exclude bench-report)
echo "the programs of $release, against today's libraries"
cargo check --quiet --workspace --all-targets
# Two tests are left out because they expect the libraries' messages to name flags of the command.
# The first has a twin in today's tests, and the second runs below. A third expects 700×700 to be too
# large to count.
cargo test "${products[@]}" -- --skip faults_name_their_place --skip mistakes_exit_with_2 \
  --skip a_count_past_the_limit_is_refused

echo "the tests of $release's command, on today's command"
renew cli
cargo test "${products[@]}" --test command
