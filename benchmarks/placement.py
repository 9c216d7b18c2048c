"""How near Find my level comes to the levels of simulated students.

python benchmarks/placement.py [--students 300] [--seed 1]

Each plays the real game, by typing. They are not the estimator's model of a student: theirs is a
point anywhere in a grade, each standard is harder or easier for each of them, they know nothing
whose prerequisites are far beyond them, and they have forgotten some of what they learned.
"""

import argparse
import sys
import time
from collections import Counter
from contextlib import suppress
from datetime import date
from itertools import product
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from app.engine.catalog import PLACEMENT
from app.engine.curriculum.domains import GRADES, STRANDS
from app.engine.curriculum.prerequisites import prerequisites
from app.engine.curriculum.standards import STANDARDS
from app.engine.errors import BadInput
from app.engine.game import Context, Game, Move
from app.engine.placement import NOT_LEARNED
from app.engine.quiz.skill import Exercise
from app.engine.quiz.state import State

SLIP, FORGOTTEN = 0.1, 0.03
SPREAD = {"even": 0.0, "uneven": 1.0}
"""The standard deviation of a student's strands around their general level, in grades."""
STATED = ("right", "wrong", "none")
CONTEXT = Context(date(2027, 1, 1))


class SimulatedStudent:
    """One who is at a point in each strand, such as 5.5 for halfway through grade 5."""

    def __init__(self, rng: Random, spread: float, stated: str) -> None:
        self.rng, general = rng, rng.uniform(GRADES.start, GRADES.stop)
        self.points = {
            strand: min(max(rng.gauss(general, spread), GRADES.start), GRADES.stop - 0.01)
            for strand in STRANDS
        }
        far = [each for each in GRADES if abs(each - int(general)) >= 2]
        self.grade = {"right": int(general), "wrong": rng.choice(far), "none": ""}[stated]
        self.knows = {code: self.has_learned(code) for code in STANDARDS}
        self.owns_up = rng.choice([0, 0.4, 0.8])  # how often they say "I haven't learned this yet"

    def lead(self, code: str) -> float:
        """By how many grades they are past the start of a standard's grade."""
        return self.points[STANDARDS[code].strand] - STANDARDS[code].grade

    def has_learned(self, code: str) -> bool:
        taught_at = self.rng.random() + self.rng.gauss(0, 0.25)
        is_ready = all(self.lead(each) > -1 for each in prerequisites(code))
        return self.lead(code) > taught_at and is_ready and self.rng.random() > FORGOTTEN

    def level(self, strand: str) -> int:
        return int(self.points[strand])

    def answer(self, game: Game[State], state: State) -> Move:
        assert game.quiz, "it is a quiz"
        exercise = game.quiz.exercise(state.current)
        if self.knows[game.quiz.skills[state.current[0]].standard]:
            return move_that_is(game, state, exercise, right=self.rng.random() >= SLIP)
        if self.rng.random() < self.owns_up:
            return game.read(state, NOT_LEARNED, CONTEXT)
        choices = offered(exercise)
        if choices:
            return game.read(state, self.rng.choice(choices), CONTEXT)
        return move_that_is(game, state, exercise, right=False)


def offered(exercise: Exercise) -> list[str]:
    """List what can be chosen, if the answer is a choice."""
    entry = exercise.answer.entry
    buttons = entry.buttons if entry.keys is None else ()
    return list(entry.options) or [each.value for each in buttons]


def move_that_is(game: Game[State], state: State, exercise: Exercise, *, right: bool) -> Move:
    """Type the right answer, or else another choice, or the right one with its digits changed."""
    answer = str(exercise.answer.right)
    if right:
        return game.read(state, answer, CONTEXT)
    changed = [
        answer[:place] + digit + answer[place + 1 :]
        for place in reversed(range(len(answer)))
        if answer[place].isdigit()
        for digit in "127"
    ]
    backwards = [mark.join(answer.split(mark)[::-1]) for mark in (", ", "; ", " ", "\n")]
    for typed in [*offered(exercise), *changed, *backwards, "97", "x + 97"]:
        with suppress(BadInput):
            if not (move := game.read(state, typed, CONTEXT)).right:
                return move
    raise ValueError(f"no wrong answer was found for {state.current}")


def place(game: Game[State], student: SimulatedStudent, number: int) -> State:
    """Play a game to its end."""
    state = game.start(game.deal(number, {"grade": str(student.grade)}, CONTEXT))
    while not game.outcome(state):
        state = game.play(state, student.answer(game, state))
    return state


def trial(
    game: Game[State], count: int, spread: float, stated: str, rng: Random
) -> dict[str, float]:
    """Find the share who are placed within a grade: in each strand, in any one, and in all."""
    near, questions, exact = Counter[str](), 0, 0.0
    for _ in range(count):
        student = SimulatedStudent(rng, spread, stated)
        state = place(game, student, rng.getrandbits(30))
        levels = state.done[-1].move.data["levels"]
        errors = {strand: abs(level - student.level(strand)) for strand, level in levels.items()}
        near.update({strand: int(error <= 1) for strand, error in errors.items()})
        near["all"] += max(errors.values()) <= 1
        exact += [*errors.values()].count(0) / len(errors)
        questions += len(state.done)
    shares = {strand: near[strand] / count for strand in STRANDS if strand in near}
    overall = {"mean": sum(shares.values()) / len(shares), "all": near["all"] / count}
    return shares | overall | {"exact": exact / count, "asked": questions / count}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=300, help="in each row")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng, began = Random(options.seed), time.process_time()
    rows = {
        f"{profile}, {stated}": trial(PLACEMENT, options.students, SPREAD[profile], stated, rng)
        for profile, stated in product(SPREAD, STATED)
    }
    columns = list(next(iter(rows.values())))
    rows["everyone"] = {
        name: sum(row[name] for row in rows.values()) / len(rows) for name in columns
    }
    print("Within one grade: in each strand, on average, and in all at once. Then exactly right.")
    print(f"{'profile, grade':15}", *(f"{name:>9}" for name in columns))
    for label, row in rows.items():
        print(f"{label:15}", *(f"{row[e]:9.1{'f' if e == 'asked' else '%'}}" for e in columns))
    print(f"{time.process_time() - began:.1f} s")


if __name__ == "__main__":
    main()
