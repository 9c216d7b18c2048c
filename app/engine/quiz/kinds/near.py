"""A number in any notation, which may be off by a tolerance."""

import re
from fractions import Fraction

from app.engine import answers
from app.engine.answers.numbers import ask_if_thousands
from app.engine.errors import BadInput, BadSetting
from app.engine.formatting import clipped
from app.engine.messages import Math, _, joined, pgettext
from app.engine.quiz.kinds import Marked
from app.engine.quiz.kinds.listed import Answer, Listed
from app.engine.quiz.question import Entry
from app.engine.sets.numerals import depends_on_style, may_be_thousands
from app.engine.spelling import Spelling

SWISS_THOUSANDS = re.compile(r"(?<=\d)['‘’ʼ](?=\d{3}(?!\d))")
"""What a stored 1'500 has. It was never a decimal, since those are stored with a point."""


class Near(Listed):
    """Its answers and its tolerance are `Math`, whichever style the teacher wrote them in."""

    label, about = (
        pgettext("kind of question", "Number"),
        _("7/8 is {decimal}.", decimal=Math("0.875")),
    )
    entry = Entry(hint=_("Type a number."), prints_hint=False, keys="-./")

    @property
    def right_answers(self) -> list[str]:
        return [Math(each.text) for each in self.answers if each.is_right]

    def mark(self, typed: str, spelling: Spelling) -> Marked:
        marked = super().mark(typed, spelling)
        return marked._replace(given=answers.as_given(marked.given, spelling))

    def match(self, typed: str, spelling: Spelling) -> tuple[str, list[Answer]]:
        values = {each: stored_number(each.text) for each in self.answers}
        tolerance = stored_number(self.tolerance or "0")
        has_thousandths = any(map(depends_on_style, self.right_answers))
        rights = (value for each, value in values.items() if each.is_right)
        if not has_thousandths and any(may_be_thousands(each, tolerance) for each in rights):
            ask_if_thousands(typed, spelling)
        is_whole = not tolerance and all(each.denominator == 1 for each in values.values())
        marks_thousands = is_whole and not (spelling.has_decimal_comma or has_thousandths)
        given = answers.number(typed, spelling, whole=marks_thousands)
        return str(given), [each for each in values if abs(given - values[each]) <= tolerance]

    def check(self) -> None:
        super().check()
        for each in self.answers:
            check_number(SWISS_THOUSANDS.sub("", each.text), "answers", Spelling())
        if check_number(self.tolerance or "0", "tolerance", Spelling()) < 0:
            raise BadSetting("tolerance", _("A tolerance can't be below 0."))


def stored_number(text: str) -> Fraction:
    """Read a number as it was read when it was stored, with no question about 1'500 or 1 500/3."""
    mixed = re.sub(r"(?<=\d)\s+(?=\d+\s*/)", " & ", text)
    return answers.number(SWISS_THOUSANDS.sub("", mixed), Spelling())


def check_number(text: str, field: str, spelling: Spelling) -> Fraction:
    """Read a teacher's number, or raise `BadSetting` for its field."""
    try:
        return answers.number(text, spelling)
    except BadInput as refusal:
        problem = _("“{text}” is not a number.", text=clipped(text, 40))
        raise BadSetting(field, joined([problem, refusal.message])) from None
