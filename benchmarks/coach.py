"""How many guesses the Wordle coach needs, over every answer of a list.

python benchmarks/coach.py [ANSWERS GUESSES] [--hard]

Each file has one word on a line. With none, it plays as in a review: with Recess's answers alone.
"""

import argparse
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from app.engine import Mark, WordleCoach
from app.engine.games.wordle.marks import marks_for
from app.play.words import shipped

History = list[tuple[str, tuple[Mark, ...]]]


def guesses_taken(
    coach: WordleCoach, answers: Sequence[str], *, hard: bool = False
) -> dict[str, list[str]]:
    """The coach's game for each answer. Games that have had the same marks are played as one."""
    games = {}
    open_games: list[tuple[History, Sequence[str]]] = [([], answers)]
    for history, secrets in open_games:
        guess, groups = coach.best_guess(history, hard=hard), defaultdict(list)
        for secret in secrets:
            if secret == guess:
                games[secret] = [*(word for word, _ in history), guess]
            else:
                groups[tuple(marks_for(guess, secret))].append(secret)
        open_games += [([*history, (guess, marks)], group) for marks, group in groups.items()]
    return games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lists", nargs="*", type=Path, metavar="ANSWERS GUESSES")
    parser.add_argument("--hard", action="store_true")
    options = parser.parse_args()
    if len(options.lists) not in {0, 2}:
        parser.error("give both lists, or neither")
    given = [path.read_text().lower().split() for path in options.lists]
    answers, guesses = given or (shipped("answers"), shipped("answers"))
    began = time.perf_counter()
    games = guesses_taken(WordleCoach(answers, guesses), answers, hard=options.hard)
    lengths = Counter(map(len, games.values()))
    print(f"{len(games):,} answers, {len(guesses):,} guesses, opening with {games[answers[0]][0]}")
    print(f"average {sum(lengths.elements()) / len(games):.4f}, worst {max(lengths)}")
    print("games by guesses:", dict(sorted(lengths.items())))
    print(f"{time.perf_counter() - began:.1f} s")


if __name__ == "__main__":
    main()
