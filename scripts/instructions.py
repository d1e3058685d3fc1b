#!/usr/bin/env python3
"""Counts each solver's instructions with iai-callgrind, and fails on a rise above 5%.

    scripts/instructions.py            compare with the committed baseline
    scripts/instructions.py --renew    make these counts the baseline

Counts also depend on the compiler, the C library and the processor. Where those are not the
baseline's, its commit is built and counted here, and the comparison is with that.

Needs valgrind. Installs the matching iai-callgrind runner into the build folder.
"""

import json
import os
import platform
import shutil
import sys
import tomllib
from pathlib import Path

from measure import ROOT, TARGET, output

BASELINE = "crates/bench/instructions.json"
ALLOWED_RISE = 0.05

# The instructions of each case, by its id.
Counts = dict[str, int]


def runner(tree: Path) -> Path:
    """The runner for the source in `tree`. Its version has to equal the library's."""
    packages = tomllib.loads((tree / "Cargo.lock").read_text())["package"]
    version = next(package["version"] for package in packages if package["name"] == "iai-callgrind")
    home = TARGET / "tools" / f"iai-callgrind-{version}"
    path = home / "bin" / "iai-callgrind-runner"
    if not path.exists():
        install = ["cargo", "install", "--quiet", "--debug", "--version", version]
        output(*install, "--root", home, "iai-callgrind-runner")
    return path


def conditions() -> dict[str, str]:
    """What the counts depend on, apart from the code. Valgrind hides AVX-512 from its programs."""
    flags = Path("/proc/cpuinfo").read_text().split()
    return {
        "compiler": output("rustc", "--version").strip(),
        "architecture": platform.machine(),
        "CPU dispatch": " ".join(flag for flag in ("avx2", "fma") if flag in flags),
        "C library": " ".join(platform.libc_ver()),
        "RUSTFLAGS": os.environ.get("RUSTFLAGS", ""),
    }


def count(tree: Path, target: Path) -> Counts:
    """Builds the source in `tree` into `target`, and counts each of its cases."""
    env = {"IAI_CALLGRIND_RUNNER": str(runner(tree)), "CARGO_TARGET_DIR": str(target)}
    bench = ["cargo", "bench", "--quiet", "--bench", "instructions"]
    # This builds the probe too.
    output(*bench, "--no-run", cwd=tree, env=env)
    counts = {}
    for case in output(target / "release" / "probe", "instruction-cases").splitlines():
        report = output(*bench, "--", "--output-format=json", cwd=tree, env=env | {"TILEWRIGHT_CASE": case})
        summary = json.loads(report)["profiles"][0]["summaries"]["total"]["summary"]
        metric = summary["Callgrind"]["Ir"]["metrics"]
        counts[case] = (metric["Left"] if "Left" in metric else metric["Both"][0])["Int"]
    return counts


def count_baseline_commit() -> Counts:
    """The counts, on this machine, of the last commit that changed the baseline."""
    # In a shallow clone, the oldest commit would seem to have added the file.
    if output("git", "rev-parse", "--is-shallow-repository").strip() == "true":
        output("git", "fetch", "--quiet", "--unshallow")
    commit = output("git", "log", "-1", "--format=%h", "--", BASELINE).strip()
    print(f"Building the baseline's commit, {commit}, to compare with.", flush=True)
    work = TARGET / "instruction-baseline"
    tree = work / commit
    if not tree.exists():
        # Cargo judges freshness by dates, so nothing of another commit may be left.
        shutil.rmtree(work, ignore_errors=True)
        work.mkdir(parents=True)
        output("git", "archive", "--output", work / "source.zip", commit)
        shutil.unpack_archive(work / "source.zip", tree)
    return count(tree, work / "target")


def compare(now: Counts, baseline: Counts) -> bool:
    """Prints the comparison, and returns whether the guard passes."""
    passed = True
    for case in sorted(now | baseline):
        if case in now and case in baseline:
            rise = now[case] / baseline[case] - 1
            is_fine, change = rise <= ALLOWED_RISE, f"{now[case]:>13,} {rise:+7.1%}"
        else:
            is_fine, change = False, "in only one of the baseline and this run"
        print(f"{'ok  ' if is_fine else 'FAIL'} {case:50} {change}")
        passed &= is_fine
    return passed


def baseline_counts() -> Counts:
    """The stored counts if they hold here, and else those of their commit."""
    stored = json.loads((ROOT / BASELINE).read_text())
    differences = [
        f"  {name}: {value!r} here, {stored['conditions'].get(name)!r} in the baseline"
        for name, value in conditions().items()
        if value != stored["conditions"].get(name)
    ]
    if not differences:
        return dict(stored["counts"])
    print("The stored counts do not hold here:", *differences, sep="\n")
    return count_baseline_commit()


def main() -> None:
    if sys.argv[1:] not in ([], ["--renew"]):
        sys.exit(__doc__)
    if not shutil.which("valgrind"):
        sys.exit("valgrind is missing; install it, for example with `apt-get install valgrind`")
    counts = count(ROOT, TARGET)
    if sys.argv[1:]:
        renewed = {"conditions": conditions(), "counts": counts}
        (ROOT / BASELINE).write_text(json.dumps(renewed, indent=2) + "\n")
    elif not compare(counts, baseline_counts()):
        sys.exit("If that is intended, run scripts/instructions.py --renew and commit the baseline.")


if __name__ == "__main__":
    main()
