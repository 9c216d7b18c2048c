"""Choosing among a few options: the right one, any of the right ones, or all of them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from app.engine.errors import BadInput, BadSetting
from app.engine.formatting import clipped
from app.engine.quiz.kinds import Marked
from app.engine.quiz.kinds.listed import MAX_ANSWER_TEXT, Answer, Listed, verdict
from app.engine.quiz.question import Authored, Entry
from app.engine.sets.typed import comparable
from app.engine.spelling import Spelling

MAX_CHOICES = 6
STAYS_LAST = re.compile(r"(?i)(all|none|both|neither) of (the above|these|them)\W*")


class AnyChoice(Listed):
    """One pick among choices of which several may be right. Its look does not say how many."""

    label, about, seconds = "Any", "Any ticked one will do.", 20
    refusal = "Choose one of the answers."
    blank = Entry(template="choice", hint="Choose one.", prints_hint=False, is_one_tap=True)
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
            problem = f"It needs 2 to {MAX_CHOICES} choices, and has {len(texts)}."
            raise BadSetting("answers", problem)
        if twice := [text for text in texts if texts.count(text) > 1]:
            raise BadSetting("answers", f"Two choices are both “{clipped(twice[0], 60)}”.")
        if not self.right_answers:
            raise BadSetting("answers", "No choice is marked as right.")


class OneChoice(AnyChoice):
    label, about = "Choice", "One is right."

    def check(self) -> None:
        super().check()
        if len(self.right_answers) > 1:
            problem = "Mark only one choice as right, or make the kind Any or Several."
            raise BadSetting("answers", problem)


class Several(AnyChoice):
    """Choices of which all the right ones must be ticked. An answer has one on each line."""

    label, about, refusal = "Several", "Tap them all.", "Choose all that are right."
    blank = Entry(template="several", hint=refusal, prints_hint=False)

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
    if {each.text.lower() for each in mixed} == {"true", "false"}:
        mixed.sort(key=lambda each: each.text.lower(), reverse=True)
    return tuple(sorted(mixed, key=lambda each: bool(STAYS_LAST.fullmatch(each.text))))
