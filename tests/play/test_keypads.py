"""The keypad under each question, on a touch screen."""

import re
from contextlib import suppress
from functools import cache
from html import unescape

import pytest

from app.engine.catalog import SKILLS
from app.engine.errors import BadInput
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
    """What a keypad lacks, such as a unit or the mark of thousands, can be left out."""
    kinds = [exercise.answer for skill_id in SKILLS for _, exercise in sample(skill_id, 24)]
    with app.test_request_context():
        keypad = cache(app.jinja_env.get_template("fields.html").module.keypad)
        pads = {each.entry.keys for each in kinds} - {None}
        keys_of = {each: set(re.findall('data-key="(.)"', unescape(keypad(each)))) for each in pads}
    wrong = []
    for kind in kinds:
        entry, answer = kind.entry, english(kind.right)
        is_tapped = entry.template == "pad" or answer in english([b.label for b in entry.buttons])
        if entry.keys is None or entry.word_keys or is_tapped:
            continue
        keys = keys_of[entry.keys]
        answer = answer.translate(IN_ALGEBRA) if "−" in keys else answer.replace("−", "-")
        answer = answer if "÷" in keys else answer.replace("÷", "/")
        # A semicolon stands for the brackets, and a comma's key types a space after it.
        typed = "".join(each for each in answer.replace("], [", "; ") if each in keys | {" "})
        with suppress(BadInput):
            if kind.mark(typed, Spelling()).is_right:
                continue
        wrong.append((type(kind).__name__, entry.keys, answer, typed))
    assert list({each[:2]: each for each in wrong}.values()) == []
