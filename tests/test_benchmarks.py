"""The benchmarks that set their data up through the app's own code still run. Nothing is timed."""

import subprocess
import sys
from pathlib import Path

import pytest

FOLDER = Path(__file__).parent.parent / "benchmarks"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "says"),
    [
        ("lesson.py --runs 1", "report, 300 students"),
        ("sets.py --runs 1", "answer, and the next page"),
        ("school.py --students 30 --bell 1 --seconds 10", "none failed"),
    ],
)
def test_a_benchmark_runs_to_its_end(command, says):
    script, *options = command.split()
    done = subprocess.run(
        [sys.executable, FOLDER / script, *options], capture_output=True, text=True, check=False
    )
    assert says in done.stdout, done.stderr
