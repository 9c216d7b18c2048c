"""Choosing among a few options: the right one, any of the right ones, or all of them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random

from app.engine.answers.typed_words import pattern, unaccented
from app.engine.errors import BadInput, BadSetting
from app.engine.formatting import clipped
from app.engine.messages import _, pgettext
from app.engine.quiz.kinds import Marked
from app.engine.quiz.kinds.listed import MAX_ANSWER_TEXT, Answer, Listed, verdict
from app.engine.quiz.question import Authored, Entry
from app.engine.sets.typed import comparable
from app.engine.spelling import Spelling

MAX_CHOICES = 6
TRUE = pgettext("typed: a choice that comes before false", "true")
FALSE = pgettext("typed: a choice that comes after true", "false")
ALL_OR_NONE = pgettext("typed: the start of None of the above", "all|none|both|neither")
OF_THE_ABOVE = pgettext("typed: the end of None of the above", "of the above|of these|of them")


class AnyChoice(Listed):
    """One pick among choices of which several may be right. Its look does not say how many."""

    label, about, seconds = pgettext("kind of question", "Any"), _("Any ticked one will do."), 20
    refusal = _("Choose one of the answers.")
    blank = Entry(template="choice", hint=_("Choose one."), prints_hint=False, is_one_tap=True)
    """Its entry, before the choices are put in."""

    @property
    def entry(self) -> Entry:
        return replace(self.blank, options=[Authored(each.text) for each in self.answers])

    def named(self, text: str) -> Answer:
        exact = [each for each in self.answers if each.text == " ".join(text.split())]
        near = exact or [each for each in self.answers if comparable(each.text) == comparable(text)]
        if len(near) != 1:
            raise BadInput(self.refusal)
        return near[0]

    def match(self, typed: str, spelling: Spelling) -> tuple[str, list[Answer]]:
        return (chosen := self.named(typed)).text, [chosen]

    def is_right(self, chosen: Sequence[Answer]) -> bool:
        return chosen[0].is_right

    def mark(self, typed: str, spelling: Spelling) -> Marked:
        if not typed.strip() or len(typed) > 2 * MAX_CHOICES * MAX_ANSWER_TEXT:
            raise BadInput(self.refusal)
        key, chosen = self.match(typed, spelling)
        return verdict(self.is_right(chosen), "\n".join(each.text for each in chosen), key, chosen)

    def check(self) -> None:
        texts = [each.text for each in self.answers]
        if not 2 <= len(texts) <= MAX_CHOICES:
            problem = _(
                "It needs 2 to {most} choices, and has {number}.",
                most=MAX_CHOICES,
                number=len(texts),
            )
            raise BadSetting("answers", problem)
        if twice := [text for text in texts if texts.count(text) > 1]:
            raise BadSetting(
                "answers", _("Two choices are both “{text}”.", text=clipped(twice[0], 60))
            )
        if not self.right_answers:
            raise BadSetting("answers", _("No choice is marked as right."))


class OneChoice(AnyChoice):
    label, about = pgettext("kind of question", "Choice"), _("One is right.")

    def check(self) -> None:
        super().check()
        if len(self.right_answers) > 1:
            problem = _("Mark only one choice as right, or make the kind Any or Several.")
            raise BadSetting("answers", problem)


class Several(AnyChoice):
    """Choices of which all the right ones must be ticked. An answer has one on each line."""

    label, about, refusal = (
        pgettext("kind of question", "Several"),
        _("Tap them all."),
        _("Choose all that are right."),
    )
    blank = Entry(template="several", hint=refusal, prints_hint=False, takes_several=True)

    @property
    def right(self) -> str:
        return "\n".join(self.right_answers)

    def match(self, typed: str, spelling: Spelling) -> tuple[str, list[Answer]]:
        ticked = {self.named(line) for line in typed.splitlines() if line.strip()}
        key = "\n".join(sorted(each.text for each in ticked))
        return key, [each for each in self.answers if each in ticked]

    def is_right(self, chosen: Sequence[Answer]) -> bool:
        return [each.text for each in chosen] == self.right_answers


def shuffled(choices: Sequence[Answer], rng: Random, spelling: Spelling) -> tuple[Answer, ...]:
    """Shuffle some choices. True comes before False, and "None of the above" last."""
    mixed = rng.sample(choices, len(choices))
    placed = special_choices(spelling)
    roles = {
        each: found.lastgroup if (found := placed.fullmatch(unaccented(each.text))) else None
        for each in mixed
    }
    if len(mixed) == 2 and set(roles.values()) == {"true", "false"}:
        mixed.sort(key=lambda each: roles[each] == "false")
    return tuple(sorted(mixed, key=lambda each: roles[each] == "last"))


@lru_cache(8)
def special_choices(spelling: Spelling) -> re.Pattern[str]:
    """Match, in any language, the choices that have a place of their own."""
    true, false, start, end = (
        pattern([each], spelling) for each in (TRUE, FALSE, ALL_OR_NONE, OF_THE_ABOVE)
    )
    return re.compile(rf"(?i)(?P<true>{true})|(?P<false>{false})|(?P<last>{start} {end}\W*)")
