"""An expression, with or without letters, in a form such as expanded or factored."""

from dataclasses import dataclass

from app.engine import answers
from app.engine.algebra.forms import Form
from app.engine.algebra.polynomials import Polynomial, Quotient
from app.engine.algebra.reading import expression, read_expression
from app.engine.algebra.tree import evaluate, letters_in
from app.engine.errors import BadInput
from app.engine.formatting import Exact
from app.engine.messages import Math
from app.engine.quiz.kinds import AnswerKind, Marked
from app.engine.quiz.question import Entry
from app.engine.spelling import Spelling


@dataclass(frozen=True)
class Expression(AnswerKind):
    """Any equal expression in this form is right. One in another form is sent back.

    A slip is a text, a polynomial or a number.

    >>> from app.engine.algebra.forms import EXPANDED
    >>> Expression("3x + 6", EXPANDED).mark("6+3X", Spelling()).is_right
    True
    """

    text: str
    """A right answer, in the form that is asked for."""
    form: Form
    letters: str = ""
    """The question's letters, if `text` may lack some of them."""

    @property
    def all_letters(self) -> str:
        return "".join(sorted({*self.letters, *letters_in(expression(self.text))}))

    @property
    def entry(self) -> Entry:
        form = self.form
        return Entry(
            hint=form.hint, prints_hint=form.prints_hint, keys=self.all_letters + form.keys
        )

    @property
    def right(self) -> str:
        return Math(self.text)

    def mark(self, typed: str, spelling: Spelling) -> Marked:
        answer, key = read_expression(typed, spelling, self.all_letters), expression(self.text)
        value = evaluate(answer)
        is_right = value == evaluate(key)
        if is_right and (objection := self.form.objection(answer, key)):
            raise BadInput(objection)
        return Marked(is_right, answers.as_given(typed, spelling), value)

    def is_same(self, given: Quotient, slipped: str | Polynomial | Quotient | Exact) -> bool:
        return given == (evaluate(expression(slipped)) if isinstance(slipped, str) else slipped)
