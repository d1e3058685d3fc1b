"""What the measuring scripts share: running commands, and handing results to bench-report."""

import json
import os
import platform
import re
import subprocess
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TARGET = ROOT / os.environ.get("CARGO_TARGET_DIR", "target")


def output(*command: str | Path, cwd: Path = ROOT, env: dict[str, str] | None = None) -> str:
    """Runs a command, with `env` added to its environment, and returns its standard output."""
    environment = os.environ | (env or {})
    return subprocess.run(
        command, cwd=cwd, env=environment, check=True, text=True, stdout=subprocess.PIPE
    ).stdout


def machine() -> dict[str, str | int]:
    """The description of this run, as `bench_report::Machine`."""
    cpu = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    dirty = output("git", "status", "--porcelain", "--", "crates", "Cargo.toml", "Cargo.lock")
    return {
        "cpu": cpu[1] if cpu else platform.machine(),
        "cores": len(os.sched_getaffinity(0)),
        "compiler": output("rustc", "--version").strip(),
        "commit": output("git", "rev-parse", "--short", "HEAD").strip() + ("-dirty" if dirty else ""),
        "date": time.strftime("%Y-%m-%d %H:%M:%S UTC", time.gmtime()),
    }


def save(name: str, unit: str, records: list[dict[str, object]]) -> None:
    """Leaves one section where `cargo run -p bench-report` looks for it."""
    inbox = TARGET / "measurements"
    inbox.mkdir(parents=True, exist_ok=True)
    section = {"name": name, "unit": unit, "machine": machine(), "records": records}
    (inbox / f"{name}.json").write_text(json.dumps(section))
