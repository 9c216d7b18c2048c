"""How long `recess` takes to answer its first request, against one bare Flask route on Granian.

python benchmarks/startup.py [--runs N]
"""

import argparse
import statistics
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.loopback import ROOT, recess, serving

BARE_FLASK = """
from flask import Flask
app = Flask(__name__)
app.add_url_rule("/healthz", "healthz", lambda: "ok")
"""


def seconds_to_answer(arguments: list[str], cwd: Path) -> float:
    with serving(arguments, cwd) as server:
        return server.seconds_to_start


def one_round(folder: Path) -> dict[str, float]:
    (folder / "bare.py").write_text(BARE_FLASK)
    bare = ["-m", "granian", "--interface=wsgi", "--workers-kill-timeout=2", "--no-log", "bare:app"]
    return {
        "bare Flask": seconds_to_answer(bare, folder),
        "Recess, first start": seconds_to_answer(recess(folder / "data"), ROOT),
        "Recess, later start": seconds_to_answer(recess(folder / "data"), ROOT),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=9)
    rounds = []
    for _ in range(parser.parse_args().runs):
        with tempfile.TemporaryDirectory() as folder:
            rounds.append(one_round(Path(folder)))
    medians = {name: statistics.median(each[name] for each in rounds) for name in rounds[0]}
    for name, seconds in medians.items():
        print(f"{name:20} {seconds:5.2f} s  {seconds / medians['bare Flask']:4.1f}x")


if __name__ == "__main__":
    main()
