"""How fair Treasure is, over many simulated games. The students are a model of ours.

python benchmarks/treasure.py [--games N]

Each game is five minutes long, in a class of 25 that is 75% right.
"""

import sys
from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from statistics import mean
from typing import Self

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from app.engine.modes.arcade.arcade import GO_ON
from app.engine.modes.arcade.habits import Habit
from app.engine.modes.arcade.treasure import Treasure
from app.engine.modes.arcade.treasure.hunter import Hunter, Upgrade
from benchmarks.simulation import (
    CAREFUL,
    LUCKY_TAPPER,
    TAPPER,
    a_class,
    games_asked_for,
    play,
    report,
)

SIZE, SECONDS, LATE = 25, 300, 120
USUAL = Habit(0.75, 12)
STUDIED = {
    "90% right": Habit(0.9, 12),
    "90% right, 1.5 times slower": Habit(0.9, 18),
    "90% right, choosing at random": Habit(0.9, 12, thinks=False),
    "90% right, never buying or banking": Habit(0.9, 12),
    "planner": USUAL,
    "never buys": USUAL,
    "buys only in the last minute": USUAL,
    "two minutes late": USUAL,
    "1.5 times slower": Habit(0.75, 18),
    "1.5 times quicker": Habit(0.75, 8),
    "twice as slow, with extra time": Habit(0.75, 24, time_factor=2),
    "careful": CAREFUL,
    "tapper": TAPPER,
    "tapper at true or false": LUCKY_TAPPER,
}
NAMES = list(STUDIED)


@dataclass(frozen=True)
class StudiedTreasure(Treasure):
    """The game, in which the first seats play as STUDIED names them, and the rest are the class."""

    scores: tuple[int, ...] = (0,) * SIZE
    leader: int = 0
    lead_changes: int = 0

    def on_choice(self, player: Hunter, choice: str) -> tuple[Self, Hunter]:
        game, after = super().on_choice(player, choice)
        if (n := player.seat - len(NAMES)) < 0 or after.score == player.score:
            return game, after
        scores = (*self.scores[:n], after.score, *self.scores[n + 1 :])
        leader = scores.index(max(scores))
        changes = self.lead_changes + (leader != self.leader and self.at > 60)
        return replace(game, scores=scores, leader=leader, lead_changes=changes), after

    def on_seat(self, player: Hunter) -> tuple[Self, Hunter]:
        is_late = player.seat == NAMES.index("two minutes late")
        return self, replace(player, since=LATE) if is_late else player

    def advice(self, player: Hunter, rng: Random) -> str:
        advised = super().advice(player, rng)
        if player.seat == NAMES.index("buys only in the last minute") and self.at > SECONDS - 60:
            return next((each for each in Upgrade if each in self.choices(player)), advised)
        if player.seat == NAMES.index("90% right, never buying or banking"):
            return self.choices(player)[0]
        saves = player.seat in map(NAMES.index, ["never buys", "buys only in the last minute"])
        return GO_ON if saves and isinstance(advised, Upgrade) else advised


def who_won(students: list[Habit], sides: list[Hunter]) -> dict[str, float]:
    by_score = sorted(range(SIZE), key=lambda n: -sides[n].score)
    by_accuracy = sorted(range(SIZE), key=lambda n: students[n].accuracy)
    weakest, most_right = set(by_accuracy[: SIZE // 3]), max(each.right for each in sides)
    return {
        "the most accurate student wins": by_score[0] == by_accuracy[-1],
        "whoever has most right answers wins": sides[by_score[0]].right == most_right,
        "one of the weakest third wins": by_score[0] in weakest,
        "one of the weakest third is on the podium": bool(weakest & set(by_score[:3])),
    }


def class_game(rng: Random) -> dict[str, float]:
    """Play with the studied students beside a class. Each is ranked in the place of one of it."""
    students = a_class(SIZE, rng)
    game, sides = play(StudiedTreasure, [*STUDIED.values(), *students], rng, SECONDS)
    score = {name: side.score for name, side in zip(NAMES, sides, strict=False)}
    others = [side.score for side in sides[len(NAMES) + 1 :]]
    found = who_won(students, sides[len(NAMES) :])
    found["changes of lead after the first minute"] = game.lead_changes
    for name, gold in score.items():
        place = 1 + sum(each > gold for each in others)
        found[f"{name}: gold"] = gold
        found[f"{name}: bottom quarter"] = place > 0.75 * SIZE
        found[f"{name}: podium"] = place <= 3
    for name in ("tapper", "tapper at true or false"):
        found[f"careful beats: {name}"] = score["careful"] > score[name]
    for name in ("never buys", "buys only in the last minute"):
        found[f"planner beats: {name}"] = score["planner"] > score[name]
    return found


def game_with_bots(rng: Random) -> dict[str, float]:
    game, [child] = play(Treasure, [Habit(0.85, 12)], rng, SECONDS, bots=3)
    return {
        "a child who is 85% right beats 3 bots": all(child.score > b.score for b in game.bot_sides)
    }


def measure(games: int, seed: int = 0) -> dict[str, float]:
    """Return the mean of each figure."""
    rng, found = Random(seed), defaultdict(list)
    for _game in range(games):
        for name, value in (class_game(rng) | game_with_bots(rng)).items():
            found[name].append(value)
    return {name: mean(values) for name, values in found.items()}


def main() -> None:
    figures = measure(games_asked_for(__doc__))
    usual = figures["planner: gold"]
    print(f"{'student':34}{'gold':>6}{'ratio':>7}{'bottom quarter':>16}{'podium':>8}")
    for name in NAMES:
        gold, low, high = (
            figures.pop(f"{name}: {x}") for x in ("gold", "bottom quarter", "podium")
        )
        print(f"{name:34}{gold:6.0f}{gold / usual:7.2f}{low:16.1%}{high:8.1%}")
    report({n: f"{x:.1f}" if n.startswith("changes") else f"{x:.1%}" for n, x in figures.items()})


if __name__ == "__main__":
    main()
