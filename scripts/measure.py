"""What the measuring scripts share: the probe program, and handing results to bench-report."""

import json
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TARGET = ROOT / os.environ.get("CARGO_TARGET_DIR", "target")
PROBE = TARGET / "release" / "probe"


def output(*command, **options) -> str:
    """Runs a command in the workspace and returns its standard output."""
    done = subprocess.run([str(word) for word in command], cwd=ROOT, check=True, text=True, stdout=subprocess.PIPE, **options)
    return done.stdout


def build_probe() -> dict:
    """Builds the probe, and returns the description of this run."""
    # The same targets as `cargo bench`, so that the two share their builds.
    output("cargo", "bench", "--no-run", "--quiet")
    return json.loads(output(PROBE, "machine"))


def save(name: str, unit: str, machine: dict, records: list[dict]) -> None:
    """Leaves one section where `cargo run -p bench-report` looks for it."""
    inbox = TARGET / "measurements"
    inbox.mkdir(parents=True, exist_ok=True)
    section = {"name": name, "unit": unit, "machine": machine, "records": records}
    (inbox / f"{name}.json").write_text(json.dumps(section))
