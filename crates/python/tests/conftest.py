"""The tests run on the installed package, in a copy of the manual's examples."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "docs/examples", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def command():
    """What the command prints."""

    def run(words):
        program = os.environ.get("TILEWRIGHT", ROOT / "target/debug/tilewright")
        done = subprocess.run([program, *words.split()], capture_output=True, encoding="utf-8", check=False)
        assert done.returncode in (0, 1, 3), done.stderr
        return done.stdout

    return run
