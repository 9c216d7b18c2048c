"""The keypad under each question, on a touch screen."""

import re
from functools import cache

import pytest

from app.engine.catalog import SKILLS
from app.engine.spelling import Spelling
from tests.support.english import english
from tests.support.quiz import sample

IN_ALGEBRA = str.maketrans({"-": "−", "²": "^2", "³": "^3", "[": "(", "]": ")", " ": ""})


def keys_on(page):
    return {key["data-key"] for key in page.html.select(".keypad [data-key]")}


@pytest.mark.parametrize("level", "234")
def test_a_mixed_number_can_be_typed_wherever_a_fraction_is_worked_out(player, level):
    assert keys_on(player.start("fractions", levels=[level]).page) >= set("1 3/8")


@pytest.mark.slow
def test_every_keypad_can_type_its_answer(app):
    kinds = [exercise.answer for skill_id in SKILLS for _, exercise in sample(skill_id, 24)]
    answers = english([each.right for each in kinds])  # which is refused during a request
    with app.test_request_context():
        keypad = cache(app.jinja_env.get_template("fields.html").module.keypad)
        for kind, answer in zip(kinds, answers, strict=True):
            entry = kind.entry
            if entry.keys is None or entry.template == "pad" or entry.label_of(answer):
                continue
            keys = set(re.findall('data-key="(.)"', keypad(entry.keys)))
            if "−" in keys:  # algebra, whose minus key changes no number's sign
                answer = answer.translate(IN_ALGEBRA)
            if entry.side:
                assert set(re.sub(r"[][, ]", "", answer)) <= keys
                continue
            # A semicolon stands for the brackets, and a comma's key types a space after it.
            groups = re.sub(r" ?(%|°.|moves?)$", "", answer).replace("], [", "; ").strip("[] ")
            assert set(re.sub("(?<=[,;]) ", "", groups)) <= keys, answer
            assert kind.mark(groups, Spelling()).is_right
