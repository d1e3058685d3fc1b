#!/usr/bin/env python3
"""Times other programs beside Tilewright on the same boards, and checks that the answers agree.

    scripts/peers.py [domino] [command] [count] [product] [squares] [cheapest] [puzzles] [puzzle-counts]

Installs LEMON, igraph and SuiteSparse from Debian's packages, and SciPy, FLINT, OR-Tools and HiGHS
into a Python environment in the build folder. Set TILEWRIGHT_MAPS to a folder of MovingAI maps to
add them, and TILEWRIGHT_PUZZLES to a folder of puzzles for the last two.
`cargo run -p bench-report` then charts the results.
"""

import os
import resource
import subprocess
import sys

from measure import ROOT, TARGET, output

WORK = TARGET / "peers"
PYTHON = WORK / "venv" / "bin" / "python"
MEMORY_CAP = 12 << 30
PROBLEMS = ["domino", "command", "count", "product", "squares", "cheapest", "puzzles", "puzzle-counts"]
DEBIAN = ["g++", "pkg-config", "liblemon-dev", "libigraph-dev", "libsuitesparse-dev", "python3-venv"]
PYPI = ["scipy~=1.17", "python-flint~=0.9", "ortools~=9.15", "highspy~=1.16"]


def install() -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    if subprocess.run(["dpkg", "-s", *DEBIAN], capture_output=True, check=False).returncode:
        sudo = ["sudo"] if os.geteuid() else []
        output(*sudo, "apt-get", "update")
        output(*sudo, "apt-get", "install", "-y", *DEBIAN)
    libraries = [*output("pkg-config", "--cflags", "--libs", "igraph").split(), "-lbtf", "-llemon"]
    source = ROOT / "scripts" / "peers" / "matchers.cpp"
    output("g++", "-O3", "-std=c++17", "-w", source, "-o", WORK / "matchers", *libraries)
    if not PYTHON.exists():
        output(sys.executable, "-m", "venv", WORK / "venv")
    output(PYTHON, "-m", "pip", "install", "--quiet", *PYPI)


def main() -> None:
    problems = sys.argv[1:] or PROBLEMS
    if not set(problems) <= set(PROBLEMS):
        sys.exit(__doc__)
    install()
    # Every process that is started from here inherits this.
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    command = ["cargo", "bench", "--bench", "peers", "--", f"^peers-({'|'.join(problems)})/"]
    sys.exit(subprocess.run(command, cwd=ROOT, check=False).returncode)


if __name__ == "__main__":
    main()
