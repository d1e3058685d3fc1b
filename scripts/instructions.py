#!/usr/bin/env python3
"""Counts each solver's instructions with iai-callgrind, and fails on a rise above 5%.

    scripts/instructions.py            compare with the committed baseline
    scripts/instructions.py --renew    make these counts the baseline

Needs valgrind. Installs the matching iai-callgrind runner into the build folder.
"""

import json
import os
import platform
import re
import shutil
import sys
from pathlib import Path

from measure import PROBE, ROOT, TARGET, build_probe, output, save

BASELINE = ROOT / "crates" / "bench" / "instructions.json"
ALLOWED_RISE = 0.05


def runner() -> Path:
    """The runner, whose version has to equal the library's."""
    version = re.search(r'name = "iai-callgrind"\nversion = "(.*)"', (ROOT / "Cargo.lock").read_text())[1]
    home = TARGET / "tools" / f"iai-callgrind-{version}"
    path = home / "bin" / "iai-callgrind-runner"
    if not path.exists():
        output("cargo", "install", "--quiet", "--debug", "--root", home, "--version", version, "iai-callgrind-runner")
    return path


def conditions(machine: dict) -> dict:
    """What the counts depend on, apart from the code. Valgrind hides AVX-512 from its programs."""
    flags = Path("/proc/cpuinfo").read_text().split()
    return {
        "compiler": machine["compiler"],
        "architecture": platform.machine(),
        "CPU dispatch": " ".join(flag for flag in ("avx2", "fma") if flag in flags),
        "C library": " ".join(platform.libc_ver()),
        "RUSTFLAGS": os.environ.get("RUSTFLAGS", ""),
    }


def count(case: str, runner_path: Path) -> int:
    environment = os.environ | {"IAI_CALLGRIND_RUNNER": str(runner_path), "TILEWRIGHT_CASE": case}
    command = "cargo bench --quiet --bench instructions -- --output-format=json".split()
    summary = json.loads(output(*command, env=environment))
    metric = summary["profiles"][0]["summaries"]["total"]["summary"]["Callgrind"]["Ir"]["metrics"]
    return (metric["Left"] if "Left" in metric else metric["Both"][0])["Int"]


def compare(now: dict, baseline: dict) -> bool:
    """Prints the comparison, and returns whether the guard passes."""
    differences = [
        f"  {name}: {value!r} here, {baseline['conditions'].get(name)!r} in the baseline"
        for name, value in now["conditions"].items()
        if value != baseline["conditions"].get(name)
    ]
    if differences:
        print("Not compared, since instruction counts also depend on these:", *differences, sep="\n")
        return True
    passed = True
    for case in sorted(now["counts"] | baseline["counts"]):
        new, old = now["counts"].get(case), baseline["counts"].get(case)
        fine = bool(new and old) and new <= old * (1 + ALLOWED_RISE)
        change = f"{new:>13,} {new / old - 1:+7.1%}" if new and old else "in only one of the baseline and this run"
        print(f"{'ok  ' if fine else 'FAIL'} {case:50} {change}")
        passed &= fine
    if not passed:
        print("If that is intended, run scripts/instructions.py --renew and commit the baseline.")
    return passed


def main() -> None:
    if sys.argv[1:] not in ([], ["--renew"]):
        sys.exit(__doc__)
    if not shutil.which("valgrind"):
        sys.exit("valgrind is missing; install it, for example with `apt-get install valgrind`")
    machine, runner_path = build_probe(), runner()
    counts = {case: count(case, runner_path) for case in output(PROBE, "instruction-cases").splitlines()}
    records = []
    for case, value in counts.items():
        group, strategy, board = case.split("/")
        records.append({"strategy": f"{group} {strategy}", "input": board, "value": [value] * 3})
    save("instructions", "", machine, records)
    now = {"conditions": conditions(machine), "counts": counts}
    if sys.argv[1:]:
        BASELINE.write_text(json.dumps(now, indent=2) + "\n")
    elif not compare(now, json.loads(BASELINE.read_text())):
        sys.exit(1)


if __name__ == "__main__":
    main()
