"""What the measuring scripts share: the probe program, and handing results to bench-report."""

import json
import os
import platform
import re
import subprocess
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TARGET = ROOT / os.environ.get("CARGO_TARGET_DIR", "target")
PROBE = TARGET / "release" / "probe"


def output(*command, **options) -> str:
    """Runs a command in the workspace and returns its standard output."""
    done = subprocess.run([str(word) for word in command], cwd=ROOT, check=True, text=True, stdout=subprocess.PIPE, **options)
    return done.stdout


def build_probe() -> dict:
    """Builds the probe, and returns the description of this run, as `bench_report::Machine`."""
    # The same targets as `cargo bench`, so that the two share their builds.
    output("cargo", "bench", "--no-run", "--quiet")
    cpu = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    dirty = output("git", "status", "--porcelain", "--", "crates", "Cargo.toml", "Cargo.lock")
    return {
        "cpu": cpu[1] if cpu else platform.machine(),
        "cores": len(os.sched_getaffinity(0)),
        "compiler": output("rustc", "--version").strip(),
        "commit": output("git", "rev-parse", "--short", "HEAD").strip() + ("-dirty" if dirty else ""),
        "date": time.strftime("%Y-%m-%d %H:%M:%S UTC", time.gmtime()),
    }


def save(name: str, unit: str, machine: dict, records: list[dict]) -> None:
    """Leaves one section where `cargo run -p bench-report` looks for it."""
    inbox = TARGET / "measurements"
    inbox.mkdir(parents=True, exist_ok=True)
    section = {"name": name, "unit": unit, "machine": machine, "records": records}
    (inbox / f"{name}.json").write_text(json.dumps(section))
