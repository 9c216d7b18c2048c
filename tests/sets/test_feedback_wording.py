"""How a student's own answer is quoted back."""

from types import SimpleNamespace

import pytest
from flask import get_template_attribute

from app.engine.quiz.kinds.words import Typed


@pytest.mark.parametrize(("typed", "end"), [("I am cold", "."), ("I am cold!", ""), ("Cold.", "")])
def test_a_quoted_answer_has_one_mark_at_its_end(app, typed, end):
    answered = SimpleNamespace(exercise=SimpleNamespace(answer=Typed([])), given=typed)
    with app.test_request_context():
        said = get_template_attribute("play/quiz/pieces.html", "said")(answered)
    assert said == f"You said <bdi>{typed}</bdi>{end}"
