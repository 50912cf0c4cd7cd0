"""One solve on several worker processes."""

import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from divisor_nim import solve

HERE = Path(__file__).parent


def test_workers_give_the_plain_answer_after_a_restart_and_a_kill(monkeypatch, tmp_path):
    monkeypatch.setenv("PYTHONPATH", str(HERE / "loopback_only"))
    script = [sys.executable, str(HERE / "shared_solve.py"), str(tmp_path)]
    output = subprocess.run(script, stdout=subprocess.PIPE, text=True, check=True, timeout=110)
    assert output.stdout.splitlines() == [
        "stopped",
        "killed",
        "equal: True",
        "kept: True",
        "deleted: True",
        "stored: atlas",
        "out of time",
    ]


def test_dask_is_optional_and_a_client_needs_a_folder():
    check = "import sys, divisor_nim; sys.exit('dask' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)
    with pytest.raises(ValueError, match="checkpoint"):
        solve(720, client=Mock())
