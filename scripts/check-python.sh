#!/usr/bin/env bash
# Builds the wheel, and tests it in a fresh environment outside the checkout. The tests run the
# READMEs' examples, and compare with the command.
#
#     scripts/check-python.sh [TREE]      takes the tests from another checkout, such as a release
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
tests=$(cd "${1:-$root}" && pwd)/crates/python/tests
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$root"
# This builds the command too, and has nothing to do after `cargo test`.
cargo test --quiet --no-run
TILEWRIGHT=$(realpath "${CARGO_TARGET_DIR:-target}/debug/tilewright")
export TILEWRIGHT PIP_DISABLE_PIP_VERSION_CHECK=1 PYTHONDONTWRITEBYTECODE=1

# This one stays in its place, since PyO3 is built again for each new path of Python.
builder=${CARGO_TARGET_DIR:-target}/tools/wheel
[ -x "$builder/bin/pip" ] || python3 -m venv "$builder"
# The tests' profile builds sooner than the default, and checks for overflow.
MATURIN_PEP517_ARGS="--profile dev" "$builder/bin/pip" wheel --quiet --no-deps -w "$work" ./crates/python

cd "$work"
python3 -m venv env
python=$work/env/bin/python
"$python" -m pip install --quiet tilewright-*-abi3-*.whl 'pytest~=9.0' 'mypy~=2.5.0'
"$python" -m zipfile --list tilewright-*-abi3-*.whl | grep -c licenses/LICENSE- | grep -qx 2
"$python" -m pytest --quiet -p no:cacheprovider "$tests"
"$python" -m mypy --strict "$tests/typed_use.py"
if [ $# -eq 0 ]; then
  "$python" "$root/scripts/keywords.py" | diff "$root/crates/python/python/tilewright/_keywords.py" -
  "$python" -m mypy --strict --package tilewright
  "$python" -m mypy --strict "$root/scripts/keywords.py"
  "$python" -m mypy.stubtest tilewright._native
fi
