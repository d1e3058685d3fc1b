#!/usr/bin/env bash
# Programs that were written against a release must keep working. Each release's own command,
# benchmarks, tests and examples are such programs. So they are compiled against today's libraries
# and run, and its tests of the command, the Python package and the page's links are run on today's.
# Needs the git history, and whatever check-python.sh and check-page.sh need.
#
#     scripts/check-release.sh [RELEASE...]      the default is all of them
set -euo pipefail
[ $# -gt 0 ] || set -- f34ef51 cb97a62
root=$(cd "$(dirname "$0")/.." && pwd)
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$root/target}
# One fixed place for all releases, so that today's libraries are built once. It has its own workspace.
tree=$CARGO_TARGET_DIR/release-check/tree

unpack() {
  rm -rf "$tree"
  mkdir -p "$tree"
  git -C "$root" cat-file -e "$1" 2>/dev/null || git -C "$root" fetch --quiet --unshallow
  # The files get today's date, or cargo would take them for those of the release before.
  git -C "$root" archive "$1" | tar -xm -C "$tree"
  cd "$tree"
  cp -p "$root/Cargo.lock" .
  # The build folder is shared, which spares building other people's crates again. With a version
  # of their own, cargo cannot take any of these packages for today's, or the reverse.
  sed -e 's/^version = "\(.*\)"/version = "\1+release-check"/' \
    -e 's|^members = .*|members = ["crates/*"]\nexclude = ["crates/python", "crates/web"]|' \
    "$root/Cargo.toml" >Cargo.toml
}

# Replaces a library's code with today's, and keeps the release's tests, examples and README examples.
renew_library() {
  local old=crates/$1 new=$root/crates/$1
  rm -rf "$old/src"
  mkdir -p "$old"
  touch "$old/README.md"
  mv "$old/README.md" "$old/RELEASED.md"
  cp -pR "$new/src" "$new/Cargo.toml" "$new/README.md" "$old"
  echo '#[cfg(doctest)] #[doc = include_str!("../RELEASED.md")] struct Released;' >>"$old/src/lib.rs"
  touch -r "$new/src/lib.rs" "$old/src/lib.rs"
}

renew_command() {
  rm -rf crates/cli/src
  cp -R "$root/crates/cli/src" "$root/crates/cli/Cargo.toml" crates/cli
}

# Takes out what a release expects but did not promise, and names the tests that its own command skips.
excuse() {
  skipped=()
  case $1 in
    f34ef51)
      # Drawings now label their pieces.
      sed -i '/^\$ tilewright shapes 3x5/,/plate 2x3/d' README.md
      # Two tests expect the libraries' messages to name flags of the command. The first has a twin
      # in later tests, and the second runs on today's command. A third expects 700×700 to be too
      # large to count.
      skipped=(--skip faults_name_their_place --skip mistakes_exit_with_2)
      skipped+=(--skip a_count_past_the_limit_is_refused)
      ;;
    cb97a62)
      # It read this L as a domino.
      sed -i "/'###', '#\.\.'/d" crates/formats/tests/pieces.rs
      # The picture of a chessboard is higher, since it has the numbers of cells under it.
      skipped=(--skip a_no_by_the_numbers_of_black_and_white_is_chequered)
      # It expects 2000×2000 to be too large to sample.
      sed -i '/"sample 2000x2000 --samples 5"/d' crates/cli/tests/research.rs
      # Which of several covers is found may change, and the method is now the one that ran.
      sed -i -e '/^\$ tilewright shapes \(4550x6020\|terrace\|7x10\)/,+1d' docs/recipes.md
      # The page's messages now name its controls.
      sed -i -e 's/`hole`: /“Gaps”: /' -e 's/`method`: /“Method”: /' \
        -e 's/`steps`: /“Show the steps”: /' crates/web/tests/page.test.js
      ;;
  esac
}

for release in "$@"; do
  unpack "$release"
  excuse "$release"
  for crate in "$root"/crates/*; do
    case $(basename "$crate") in
      cli | bench | bench-report | python | web) ;;
      *) renew_library "$(basename "$crate")" ;;
    esac
  done
  products=(--quiet --workspace --exclude tilewright-bench --exclude bench-report)

  echo "[${SECONDS}s] the programs of $release, against today's libraries"
  cargo check --quiet --workspace --all-targets
  # The libraries' unit tests are today's, so those are left out.
  cargo test "${products[@]}" --test '*' --examples -- "${skipped[@]}"
  cargo test "${products[@]}" --doc

  echo "[${SECONDS}s] the tests of $release's command, on today's command"
  renew_command
  tests=(crates/cli/tests/*.rs)
  tests=("${tests[@]##*/}")
  tests=("${tests[@]%.rs}")
  cargo test "${products[@]}" "${tests[@]/#/--test=}"

  if [ -d crates/python ]; then
    echo "[${SECONDS}s] the Python programs and the links of $release, on today's package and page"
    "$root/scripts/check-python.sh" "$tree"
    "$root/scripts/check-page.sh" "$tree"
  fi
done
