"""An equation or an inequality that the student writes. `solving` is for one that they solve."""

import re
from dataclasses import dataclass
from typing import ClassVar

from app.engine import answers
from app.engine.algebra.forms import has_like_terms, is_bare, not_expanded
from app.engine.algebra.reading import read_statement, statement
from app.engine.algebra.statements import Relation, Statement
from app.engine.algebra.tree import Letter, letters_in
from app.engine.errors import BadInput
from app.engine.messages import Math, Message, Text, _
from app.engine.quiz.kinds import AnswerKind, Marked
from app.engine.quiz.question import Entry
from app.engine.spelling import Spelling


@dataclass(frozen=True)
class Equation(AnswerKind):
    """Any equation that is this one rearranged, or times a number, is right. A slip is a text.

    The key sets the form. If it starts with a letter alone, as y = 2x + 3 does, that letter must be
    alone and the other side simplified. If not, it models a story, and x = 7 is sent back.

    >>> Equation("3x + 5 = 26").mark("26 = 5 + 3x", Spelling()).is_right
    True
    """

    text: str
    letters: str = ""
    """The question's letters, if `text` may lack some of them."""
    any_form: bool = False
    """Whether a key such as c = 5n also takes c/n = 5."""

    signs: ClassVar[str] = "="
    keys: ClassVar[str] = "+−×÷/()."
    prints_hint: ClassVar[bool] = True
    hint: ClassVar[Message] = _("Give an equation, with an = sign.")
    solved_hint: ClassVar[Message] = _("Give an equation, with {letter} alone on one side.")

    @property
    def all_letters(self) -> str:
        return "".join(sorted({*self.letters, *statement(self.text).letters}))

    @property
    def subject(self) -> Letter | None:
        """The letter that must be alone on its side, if any."""
        left, _sign, right = statement(self.text)
        is_solved = isinstance(left, Letter) and left.name not in letters_in(right)
        return left if isinstance(left, Letter) and is_solved and not self.any_form else None

    @property
    def entry(self) -> Entry:
        hint = self.solved_hint.format(letter=self.subject.name) if self.subject else self.hint
        power = "^" if re.search("[²³^]", self.text) else ""
        keys = f"{self.all_letters}{self.signs}{self.keys}{power}"
        return Entry(hint=hint, prints_hint=self.prints_hint, keys=keys)

    @property
    def right(self) -> str:
        return Math(self.text)

    def mark(self, typed: str, spelling: Spelling) -> Marked:
        answer, key = read_statement(typed, spelling, self.all_letters), statement(self.text)
        if not answer or answer.sign not in self.signs:
            raise BadInput(self.entry.hint)
        if key.letters and not answer.letters:
            raise BadInput(_("Use a letter for the number that is not known."))
        if is_bare(answer) and not (self.subject or is_bare(key) or self.all_letters[1:]):
            raise BadInput(_("Don't solve it yet. Write what the question says, with its numbers."))
        is_right = answer.relation == key.relation
        if is_right and (objection := self.objection(answer)):
            raise BadInput(objection)
        return Marked(is_right, answers.as_given(typed, spelling), answer.relation)

    def objection(self, answer: Statement) -> Text | None:
        """Say what is still to be done to an answer that is equivalent to the key."""
        if not self.subject:
            return None
        left, _sign, right = answer if answer.left == self.subject else answer.turned
        if left != self.subject or self.subject.name in letters_in(right):
            alone = _("That says the same. Now get {letter} alone on one side.")
            return alone.format(letter=self.subject.name)
        key = statement(self.text).right
        is_key_simple = not (not_expanded(key, key) or has_like_terms(key))
        if is_key_simple and (not_expanded(right, key) or has_like_terms(right)):
            return _("That says the same. Now simplify it.")
        return None

    def is_same(self, given: Relation, slipped: str | Relation) -> bool:
        return given == (statement(slipped).relation if isinstance(slipped, str) else slipped)


@dataclass(frozen=True)
class Inequality(Equation):
    """The same for an inequality: x > 3 asks for the solved form, and 2x + 1 > 7 for a model.

    >>> Inequality("x ≥ 3").mark("3 <= x", Spelling()).is_right
    True
    """

    signs = "<>≤≥"
    keys = "+−/()."
    prints_hint = False
    hint = _("Give an inequality, with <, >, ≤ or ≥. You can type <= and >=.")
    solved_hint = _("Give an inequality, with {letter} alone on one side. You can type <= and >=.")
