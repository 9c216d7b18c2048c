"""Turns a calculation with two numbers into a word problem."""

from dataclasses import replace
from typing import NamedTuple

from app.engine.measures.measure import Measure
from app.engine.measures.units import HOUR
from app.engine.messages import Math, Message
from app.engine.quiz.kinds.quantity import Quantity
from app.engine.quiz.skill import Exercise

SECONDS = 90


class FractionStory(NamedTuple):
    """A word problem. Its key in its table is stored."""

    text: Message
    """Has {first} and {second}, which are numbered as in the calculation."""
    why: Message
    """The step that says why it is that calculation, which is its {sum}."""
    units: tuple[Measure | None, Measure | None, Measure | None]
    """Of the first number, the second and the answer. A plain count has none."""

    def suits(self, first_bottom: int, second_bottom: int) -> bool:
        """Whether any time that has one of these denominators comes to whole minutes."""
        bottoms = zip(self.units, (first_bottom, second_bottom), strict=False)
        return all(60 % bottom == 0 for unit, bottom in bottoms if unit is HOUR)

    def asked(self, first: str, second: str) -> Message:
        amounts = zip(self.units, (first, second), strict=False)
        one, other = (unit.of(number) if unit else Math(number) for unit, number in amounts)
        return self.text.format(first=one, second=other)

    def told(self, first: str, second: str, worked: Exercise) -> Exercise:
        """Ask the story in place of a calculation, whose steps and slips it keeps."""
        unit = self.units[-1]
        return replace(
            worked,
            ask=self.asked(first, second),
            given="",
            answer=Quantity(worked.answer, unit) if unit else worked.answer,
            steps=[self.why.format(sum=worked.given), *worked.steps],
            seconds=SECONDS,
        )
