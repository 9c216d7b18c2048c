"""A class's goal for the week: so many coins for each student, earned together."""

from datetime import date, timedelta
from typing import NamedTuple

FOR_EACH = 40
"""About one lesson's coins."""
MOST_FROM_ONE = 60
"""So it takes two thirds of the class, and can be reached with some away."""
STEPS = 4


def week_of(day: date) -> str:
    """Name a week by its Monday.

    >>> week_of(date(2027, 3, 7)), week_of(date(2027, 3, 8))
    ('2027-03-01', '2027-03-08')
    """
    return str(day - timedelta(day.weekday()))


class ClassGoal(NamedTuple):
    """How far a class has got.

    >>> goal = ClassGoal(coins=450, students=20)
    >>> goal.target, goal.step, goal.next_step, goal.is_reached
    (800, 2, 600, False)
    """

    coins: int
    students: int

    @property
    def target(self) -> int:
        return FOR_EACH * max(self.students, 1)

    @property
    def is_reached(self) -> bool:
        return self.coins >= self.target

    @property
    def step(self) -> int:
        """The quarters that are done."""
        return min(STEPS * self.coins // self.target, STEPS)

    @property
    def next_step(self) -> int:
        """The coins at the next quarter. They go on past the end, as the count does."""
        quarter = self.target // STEPS
        return quarter * (self.coins // quarter + 1)
