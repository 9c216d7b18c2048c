"""Every programming task's hints."""

import re

import pytest

from app.engine.catalog import TASKS

CODE = re.compile(r"\w +[-+*/]?= +\w|\w\[|\w\([^)]|^ *(def|for|if|while|return|import) ", re.M)


@pytest.mark.parametrize("game", TASKS, ids=lambda game: game.slug)
def test_three_hints_end_in_an_outline_and_hold_no_code(game):
    nudge, idea, outline = map(str, game.task.hints)
    assert "\n" not in nudge + idea
    assert len(outline.splitlines()) >= 3
    assert [hint for hint in (nudge, idea, outline) if CODE.search(hint)] == []
