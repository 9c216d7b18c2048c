"""The words in the home page's pictures."""

import pytest
from bs4 import BeautifulSoup

from app.engine.games.wordle.marks import Mark, marks_for


@pytest.mark.parametrize(
    ("tag", "guess", "answer", "phrase"),
    [
        ("en", "CRANE", "PLAYS", "TEG?ME"),
        ("es", "CLASE", "BRAVO", "ER?TO"),
        ("fr", "PLAGE", "BRAVO", "LJ?U"),
    ],
)
def test_posters_spell_the_readers_words_in_true_colors(player, tag, guess, answer, phrase):
    home = player.client.get("/", headers={"Accept-Language": tag}).text
    page = BeautifulSoup(home, "html.parser")
    wordle, the_game = (page.select_one(f"[data-game={n}] .poster") for n in ("wordle", "the-game"))
    assert "".join(wordle.stripped_strings) == guess + answer
    marks = [Mark.CORRECT if "solid" in n["class"] else Mark.ABSENT for n in wordle.select("rect")]
    assert marks == marks_for(guess, answer) + marks_for(answer, answer)
    assert "".join(the_game.stripped_strings) == phrase
