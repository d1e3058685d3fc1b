#!/usr/bin/env python3
"""Times other programs beside Tilewright on the same boards, and checks that the answers agree.

    scripts/peers.py [domino] [count] [squares] [cheapest]

Installs LEMON, igraph and SuiteSparse from Debian's packages, and SciPy, FLINT and OR-Tools into a
Python environment in the build folder. Set TILEWRIGHT_MAPS to a folder of MovingAI maps to add them.
`cargo run -p bench-report` then charts the results.
"""

import os
import resource
import subprocess
import sys
from pathlib import Path

from measure import PROBE, ROOT, TARGET, build_probe, output, save

HERE = ROOT / "scripts" / "peers"
WORK = TARGET / "peers"
MATCHERS = WORK / "matchers"
PYTHON = WORK / "venv" / "bin" / "python"
MEMORY_CAP = 12 << 30
FAMILIES = "full mutilated aztec far snake holes planted caves".split()


def install() -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    packages = ["g++", "pkg-config", "liblemon-dev", "libigraph-dev", "libsuitesparse-dev", "python3-venv"]
    if subprocess.run(["dpkg", "-s", *packages], capture_output=True).returncode:
        sudo = ["sudo"] if os.geteuid() else []
        output(*sudo, "apt-get", "update")
        output(*sudo, "apt-get", "install", "-y", *packages)
    igraph = output("pkg-config", "--cflags", "--libs", "igraph").split()
    output("g++", "-O3", "-std=c++17", "-w", HERE / "matchers.cpp", "-o", MATCHERS, *igraph, "-lbtf", "-llemon")
    if not PYTHON.exists():
        output(sys.executable, "-m", "venv", WORK / "venv")
    output(PYTHON, "-m", "pip", "install", "--quiet", "scipy~=1.17", "python-flint~=0.9", "ortools~=9.15")


def run(name: str, board: str, command: list, seconds: int) -> dict:
    """One record. The command prints a line for each run or for the best: its time, then its answer."""
    record = {"strategy": name, "input": board}

    def cap_memory() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))

    try:
        done = subprocess.run([str(word) for word in command], capture_output=True, timeout=seconds, preexec_fn=cap_memory)
        printed, failure = done.stdout, f"failed with status {done.returncode}"
        if done.returncode:
            print(done.stderr.decode(errors="replace")[-400:], file=sys.stderr)
    except subprocess.TimeoutExpired as expired:
        printed, failure = expired.stdout or b"", f"timed out at {seconds}s"
    lines = [line.split(maxsplit=1) for line in printed.decode().splitlines()]
    if lines:
        record |= {"value": [min(float(time) for time, _ in lines)] * 3, "runs": 1, "answer": lines[0][1]}
    else:
        record["failure"] = failure
    print(f"{board:32} {name:14}", record.get("failure") or f"{record['value'][0]:.4f} s", flush=True)
    return record


def exact(records: list[dict]) -> list[dict]:
    """Checks that all who finished gave one answer."""
    answers = {record.pop("answer") for record in records if "answer" in record}
    if len(answers) > 1:
        sys.exit(f"the programs disagree on {records[0]['input']}: {answers}")
    return records


def bounded(records: list[dict]) -> list[dict]:
    """Checks that nobody's cover beats anybody's bound. An open gap counts as a time-out."""
    ranges = [(record, *map(float, record["answer"].split())) for record in records if "answer" in record]
    if max(bound for _, _, bound in ranges) > min(best for _, best, _ in ranges):
        sys.exit(f"the programs disagree on {records[0]['input']}: {records}")
    for record, best, bound in ranges:
        record["answer"] = f"{best:g}" if best == bound else f"best {best:g}, bound {bound:g}"
        if best != bound:
            del record["value"]
            record["failure"] = "timed out at 10s"
    return records


def board_file(rows: list[str]) -> Path:
    path = WORK / "board.txt"
    path.write_text("\n".join(rows) + "\n")
    return path


def generated(family: str, side: int) -> list[str]:
    return output(PROBE, "board", family, side).split()


def domino_boards():
    boards = [(f"{family} 1024", generated(family, 1024)) for family in FAMILIES]
    if folder := os.environ.get("TILEWRIGHT_MAPS"):
        for path in sorted((ROOT / folder).glob("*.map")):
            rows = path.read_text().split("map\n", 1)[1].split()
            boards.append((path.stem, ["".join("." if c in ".G" else "#" for c in row) for row in rows]))
    for name, rows in boards:
        yield name, rows
        # Turning a random board only gives another random board.
        if name.split()[0] not in ("full", "mutilated", "aztec", "holes", "planted", "caves"):
            yield f"{name} transposed", ["".join(column) for column in zip(*rows)]
            yield f"{name} mirrored", [row[::-1] for row in rows]


def domino() -> list[dict]:
    records = []
    for name, rows in domino_boards():
        path, seconds = board_file(rows), 6 if len(rows) * len(rows[0]) > 500_000 else 2
        programs = {"tilewright": [PROBE, "domino", path], "tilewright t1": ["env", "RAYON_NUM_THREADS=1", PROBE, "domino", path]}
        programs |= {peer: [MATCHERS, peer, path] for peer in ("LEMON", "igraph", "BTF")}
        programs["SciPy"] = [PYTHON, HERE / "solvers.py", "scipy", path]
        records += exact([run(peer, name, command, seconds) for peer, command in programs.items()])
    path = board_file(generated("holes", 4096))
    programs = {"tilewright": [PROBE, "domino", path], "LEMON": [MATCHERS, "LEMON", path]}
    return records + exact([run(peer, "holes 4096", command, 90) for peer, command in programs.items()])


def beside(peer: str, name: str, problem: str, arguments: list, seconds: int) -> list[dict]:
    ours = run("tilewright", name, [PROBE, problem, *arguments], seconds)
    return [ours, run(peer, name, [PYTHON, HERE / "solvers.py", problem, *arguments], seconds)]


def count() -> list[dict]:
    boards = [("full", 32), ("planted", 48), ("full", 64)]
    return [r for board in boards for r in exact(beside("FLINT", "%s %d" % board, "count", [board_file(generated(*board))], 90))]


def squares() -> list[dict]:
    sizes = [(13, 11), (19, 17), (31, 29)]
    return [r for size in sizes for r in bounded(beside("CP-SAT", "%dx%d" % size, "squares", list(size), 30))]


def cheapest() -> list[dict]:
    (WORK / "plates.txt").write_text(output(PROBE, "plates"))
    boards = [("caves", 24), ("caves", 48), ("caves", 96)]
    return [r for board in boards for r in bounded(beside("CP-SAT", "%s %d" % board, "cheapest", [board_file(generated(*board))], 40))]


def main() -> None:
    problems = {problem.__name__: problem for problem in (domino, count, squares, cheapest)}
    if not set(sys.argv[1:]) <= set(problems):
        sys.exit(__doc__)
    install()
    machine = build_probe()
    for name in sys.argv[1:] or problems:
        save(f"peers-{name}", "s", machine, problems[name]())


if __name__ == "__main__":
    main()
