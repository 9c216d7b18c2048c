"""Every kind of page beside another checkout's: its CPU time, and the weight of its first load.

python benchmarks/pages.py OTHER_CHECKOUT

A process for each checkout makes the same pages, and the two then serve each page in turn.
"""

import argparse
import multiprocessing
import re
import statistics
import sys
import tempfile
import time
from datetime import date
from multiprocessing.connection import Connection
from pathlib import Path

GZIP = {"Accept-Encoding": "gzip"}
ASSET = re.compile(r'<(?:script src|link rel="\w+" href)="([^"]+)"')


def serve(checkout: Path, pipe: Connection) -> None:
    """Make a checkout's pages, and then measure each one that is asked for by its place."""
    sys.path.insert(0, str(checkout))
    from app import create_app
    from app.engine.game import Context
    from app.engine.games.wordle.words import WordLists
    from app.play import dealing, words
    from tests.support import classroom, pages

    dealing.STARTS = dealing.STARTS._replace(limit=1000)
    with tempfile.TemporaryDirectory() as folder:
        app = create_app({"DATA_DIR": folder, "TESTING": True})
        context = Context(date.today(), {WordLists: words.with_imported()})
        room = classroom.Teacher.stored(app).stored_class()
        player = classroom.Student(room.teacher.client)
        peek = classroom.Peek(app.extensions["database"], context)
        urls = pages.every_page(
            player, room, lambda name: classroom.Student.stored(app, room, name), peek
        )
        pipe.send(urls)
        for place, weigh in iter(pipe.recv, None):
            began = time.process_time()
            response = player.client.get(urls[place], headers={} if weigh else GZIP)
            if weigh:
                needed = [urls[place], *ASSET.findall(response.text)]
                pipe.send(sum(len(player.client.get(each, headers=GZIP).data) for each in needed))
            else:
                pipe.send(time.process_time() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path)
    parser.add_argument("--runs", type=int, default=9)
    options, pipes = parser.parse_args(), []
    for checkout in (options.other.resolve(), Path(__file__).resolve().parent.parent):
        ours, theirs = multiprocessing.Pipe()
        multiprocessing.get_context("spawn").Process(target=serve, args=[checkout, theirs]).start()
        pipes.append(ours)

    def measure(place: int, *, weigh: bool = False) -> list[float]:
        found = []
        for pipe in pipes:
            pipe.send((place, weigh))
            found.append(pipe.recv())
        return found

    rows, (_, urls) = [], [pipe.recv() for pipe in pipes]
    for place, url in enumerate(urls):
        old, new = measure(place, weigh=True)
        runs = [measure(place) for _ in range(options.runs)]
        slower = statistics.median(after / before for before, after in runs)
        rows.append((slower, new / old, 1000 * min(after for _, after in runs), url[:70]))
    for pipe in pipes:
        pipe.send(None)
    for row in sorted(rows):
        print("{:.2f}x time  {:.2f}x weight  {:5.1f} ms  {}".format(*row))
    for column, name in enumerate(["time", "weight"]):
        ratios = [float(row[column]) for row in rows]
        over = sum(each > 1.1 for each in ratios)
        print(f"{name}: median {statistics.median(ratios):.2f}x, most {max(ratios):.2f}x, ", end="")
        print(f"{over} of {len(rows)} pages over 1.10x")


if __name__ == "__main__":
    main()
