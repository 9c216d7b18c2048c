"""A second way to solve each skill, from nothing but what the student is shown.

A solver takes a `Shown`, and returns one of these:

- the answer's value, in the form that the kind's slips take;
- a `str`, which is typed, or names an option where they have a fixed order;
- for other choices, a function that judges each option's text.
"""

from typing import NamedTuple

from tests.support.english import english
from tests.support.quiz import numbers

SOLVERS = {}


class Shown(NamedTuple):
    ask: str
    given: str
    figure: object
    """The question's own, or else the one that is tapped."""
    entry: object

    @classmethod
    def of(cls, question):
        figure = question.figure or getattr(question.entry, "figure", None)
        return cls(english(question.ask), english(question.given), figure, question.entry)

    @property
    def text(self):
        return f"{self.ask} {self.given}"

    @property
    def numbers(self):
        """Those in its words, without their signs. A fraction gives two."""
        return numbers(self.text)


def solves(skill_id, *variants):
    """Register a solver for some of a skill's variants, or for all the others."""

    def register(solver):
        SOLVERS.update({(skill_id, each): solver for each in variants or [None]})
        return solver

    return register
