"""The keypad under each question, on a touch screen."""

import re

import pytest

from app.engine.catalog import CATALOG, QUIZZES
from tests.support.moves import dealt

LEVELS = [
    (game.slug, level)
    for game in QUIZZES
    if game.layout == "quiz"
    for level in range(len(game.quiz.skills))
]


def keys_on(page):
    return {key["data-key"] for key in page.html.select(".keypad [data-key]")}


@pytest.mark.parametrize("level", "234")
def test_a_mixed_number_can_be_typed_wherever_a_fraction_is_worked_out(player, level):
    assert keys_on(player.start("fractions", levels=[level]).page) >= set("1 3/8")


@pytest.mark.parametrize(("slug", "level"), LEVELS)
def test_every_keypad_can_type_its_answer(app, context, slug, level):
    game = CATALOG[slug]
    with app.test_request_context():
        keypad = app.jinja_env.get_template("play/quiz/pieces.html").module.keys
        for number in range(25):
            exercise = game.quiz.exercise(
                dealt(game, number, context, rounds=1)["questions"][0][level]
            )
            form, answer = exercise.answer.entry, exercise.answer.right
            if form.keys is None or answer in form.buttons:
                continue
            keys = set(re.findall('data-key="(.)"', keypad(form)))
            if form.side:
                assert set(re.sub(r"[][, ]", "", answer)) <= keys
                continue
            # A semicolon stands for the brackets, and a comma's key types a space after it.
            groups = re.sub(r" ?(%|°.|moves?)$", "", answer).replace("], [", "; ").strip("[] ")
            assert set(re.sub("(?<=[,;]) ", "", groups)) <= keys, answer
            assert exercise.answer.mark(groups).is_right
