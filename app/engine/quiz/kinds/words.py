"""Words that are typed, where case, spaces and the keyboard's habits don't count."""

from app.engine.answers.typed_words import unaccented
from app.engine.messages import _, pgettext
from app.engine.quiz.kinds.listed import Answer, Listed
from app.engine.quiz.question import Entry
from app.engine.sets.numerals import ask_if_unclear
from app.engine.sets.typed import comparable, is_spelled_as, means
from app.engine.spelling import Spelling


class Typed(Listed):
    label, about = pgettext("kind of question", "Typed"), _("In words.")
    entry = Entry(hint=_("Type your answer."), prints_hint=False)

    def match(self, typed: str, spelling: Spelling) -> tuple[str, list[Answer]]:
        """Find the answers that were typed. A wrong one that is listed is never waived."""
        accents = {"ignores_accents": self.ignores_accents}
        exact = [each for each in self.answers if is_spelled_as(typed, each.text, **accents)]
        styles = spelling.number_style, self.number_style
        met = exact or [each for each in self.answers if means(typed, each.text, styles, **accents)]
        if not met:
            ask_if_unclear(typed, spelling, self.right_answers, self.number_style)
        key = comparable(typed)
        return unaccented(key) if self.ignores_accents else key, met
