"""Running a student's file in this process, and marking pastes with the engine alone."""

import io
import sys
import traceback
from contextlib import redirect_stdout
from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from app.engine.catalog import CATALOG
from app.engine.coding.verdicts import Finding, PartVerdict
from tests.support.coding import filled_in
from tests.support.english import english
from tests.support.moves import dealt
from tests.support.solutions import SOLUTIONS, edited

SAMPLES = Path(__file__).parent.parent / "engine" / "samples"


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


@cache
def started(slug, number):
    game = CATALOG[f"{slug}-code"]
    return game, game.start(dealt(game, number, None))


def in_english(verdict):
    found = PartVerdict(*english(verdict))
    return found._replace(checks=[Finding(*each) for each in found.checks])


def marked(slug, part, text, number=1):
    """The move of a first paste, with the part's own verdict in English as its data."""
    game, state = started(slug, number)
    move = game.read(state._replace(chosen=part), text, None)
    return replace(
        move, data=in_english(PartVerdict.from_data(move.data["verdicts"][part]))._asdict()
    )


def said_in(move):
    """All the text of a paste's verdict."""
    data = move.data
    lines = [*data["shown"], *((each.label, each.note) for each in data["checks"]), data["notes"]]
    return " ".join([data["headline"], *(text for line in lines for text in line)])


def changed(slug, *edits):
    """The task's right solution, with each pair of edits made to it."""
    code = SOLUTIONS[slug].code
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        code = edited(code, old, new)
    return code


@cache
def starter_of(slug, number=1):
    game, state = started(slug, number)
    return game.task.starter(state.inputs, str)


def shown_by(source, *typed, echo=True):
    """All that a terminal shows of a file's run. It echoes what is typed, and a pipe does not."""

    def echoing(prompt=""):
        print(prompt + (line := sys.stdin.readline()[:-1]))
        return line

    keyboard = io.StringIO("".join(f"{line}\n" for line in typed))
    names = {"__name__": "__main__"} | ({"input": echoing} if typed and echo else {})
    with TemporaryDirectory() as folder, patch("sys.stdin", keyboard):
        (path := Path(folder, "program.py")).write_text(source, encoding="utf-8")
        with redirect_stdout(io.StringIO()) as screen:
            try:
                exec(compile(source, path, "exec"), names)
            except Exception:
                traceback.print_exc(file=screen)
    return screen.getvalue()


def printed_by(slug, code, tests="", number=1):
    """What the starter file prints, with this code and these tests added to it."""
    return shown_by(filled_in(starter_of(slug, number), f"\n{code}", tests))
