"""A number in any notation, which may be off by a tolerance."""

from app.engine import answers
from app.engine.errors import BadInput, BadSetting
from app.engine.formatting import clipped
from app.engine.messages import Math, _, joined, pgettext
from app.engine.quiz.kinds import Marked
from app.engine.quiz.kinds.listed import Answer, Listed
from app.engine.quiz.question import Entry
from app.engine.spelling import Spelling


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
        values = {each: answers.number(each.text, Spelling()) for each in self.answers}
        tolerance = answers.number(self.tolerance or "0", Spelling())
        is_whole = not tolerance and all(each.denominator == 1 for each in values.values())
        given = answers.number(typed, spelling, whole=is_whole and not spelling.has_decimal_comma)
        return str(given), [each for each in values if abs(given - values[each]) <= tolerance]

    def check(self) -> None:
        super().check()
        for each in self.answers:
            check_number(each.text, "answers", Spelling())
        check_number(self.tolerance or "0", "tolerance", Spelling())
        if answers.number(self.tolerance or "0", Spelling()) < 0:
            raise BadSetting("tolerance", _("A tolerance can't be below 0."))


def check_number(text: str, field: str, spelling: Spelling) -> None:
    try:
        answers.number(text, spelling)
    except BadInput as refusal:
        problem = _("“{text}” is not a number.", text=clipped(text, 40))
        raise BadSetting(field, joined([problem, refusal.message])) from None
