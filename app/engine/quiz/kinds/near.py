"""A number in any notation, which may be off by a tolerance."""

from app.engine import answers
from app.engine.errors import BadInput, BadSetting
from app.engine.formatting import clipped
from app.engine.quiz.kinds.listed import Answer, Listed
from app.engine.quiz.question import Entry
from app.engine.spelling import Spelling


class Near(Listed):
    label, about = "Number", "7/8 is 0.875."
    entry = Entry(hint="Type a number.", prints_hint=False, keys="-./")

    def match(self, typed: str, spelling: Spelling) -> tuple[str, list[Answer]]:
        values = {each: answers.number(each.text, Spelling()) for each in self.answers}
        tolerance = answers.number(self.tolerance or "0", Spelling())
        is_whole = not tolerance and all(each.denominator == 1 for each in values.values())
        given = answers.number(typed, spelling, whole=is_whole)
        return str(given), [each for each in values if abs(given - values[each]) <= tolerance]

    def check(self) -> None:
        super().check()
        for each in self.answers:
            check_number(each.text, "answers")
        check_number(self.tolerance or "0", "tolerance")
        if answers.number(self.tolerance or "0", Spelling()) < 0:
            raise BadSetting("tolerance", "A tolerance can't be below 0.")


def check_number(text: str, field: str) -> None:
    try:
        answers.number(text, Spelling())
    except BadInput as refusal:
        raise BadSetting(field, f"“{clipped(text, 40)}” is not a number. {refusal}") from None
