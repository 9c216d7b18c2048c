"""In the pseudo-language, no English is left."""

from random import Random
from unittest.mock import patch

import pytest

from app.engine.catalog import CATALOG
from app.engine.messages import as_math
from app.engine.number_style import NumberStyle
from app.play import dealing
from app.web.languages.catalogs import find_languages
from app.web.languages.translator import Translator
from tests.support import pages, pseudo
from tests.support.classroom import Student

# What the people on those pages have typed.
TYPED = set("Ann Friend Student Period Ms Lee".split())


@pytest.fixture(scope="module")
def languages(tmp_path_factory):
    return find_languages(pseudo.write_catalog(tmp_path_factory.mktemp("translations")))


@pytest.mark.slow
def test_on_any_page(app, languages, room, join, peek, monkeypatch):
    monkeypatch.setattr(dealing, "STARTS", dealing.STARTS._replace(limit=1000))
    player = Student(room.teacher.client)
    urls, found = pages.every_page(player, room, join, peek), {}
    with patch.dict(app.extensions, languages=languages):
        for url in urls:
            html = player.open(url, {"Accept-Language": pseudo.CODE}).html
            assert (html.html["lang"], html.html["dir"]) == (pseudo.CODE, "rtl")
            for text in pseudo.texts_on(html):
                if set(pseudo.english_in(text)) - TYPED:
                    found.setdefault(text, url)
    assert found == {}


@pytest.mark.slow
def test_in_any_skills_question_steps_or_mistakes(languages):
    write, found = Translator(languages[pseudo.CODE], NumberStyle.POINT).text, {}
    quizzes = [game.quiz for game in CATALOG.values() if game.quiz and game.quiz.levels]
    for skill in {each for quiz in quizzes for each in quiz.skills.values()}:
        texts = [
            skill.name,
            *(text for each in skill.mistakes for text in (each.name, each.advice)),
        ]
        for seed in range(100):
            one = skill.exercise(skill.deal(Random(seed)))
            entry, figures = one.answer.entry, filter(None, [one.figure, *one.step_figures])
            texts += [one.ask, one.ask_on_paper, one.given, one.note, *one.steps, one.answer.right]
            texts += [entry.hint, entry.unit, *(each.label for each in entry.buttons)]
            texts += [each.alt for each in figures]
        found |= {
            skill.id: text for each in texts if pseudo.english_in(text := write(as_math(each)))
        }
    assert found == {}


def test_english_would_be_found(player):
    texts = pseudo.texts_on(player.open("/join").html)
    assert {"games", "Language"} <= set(pseudo.english_in(" ".join(texts)))
    assert pseudo.english_in(pseudo.pseudo("All games")) == []
