"""How long a grid takes to deal, at each size and level, in CPU time.

python benchmarks/grids.py [--deals 200]

"Unluckiest" is a deal in which every attempt is as slow as the slowest that was seen, and fails.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from app.engine.games.grids import CAGES_DEALER, SUDOKU_DEALER, dealing
from app.engine.games.grids.dealing import Dealer, Solved
from app.engine.games.grids.solver import level_needed
from app.engine.games.grids.techniques import LEVELS


def milliseconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return 1000 * (time.process_time() - began)


def measure(dealer: Dealer, size: int, level: int, deals: int) -> str:
    attempts = []

    def timed_attempt(size: int, level: int, rng: Random) -> Solved:
        began = time.process_time()
        solved = dealer.attempt(size, level, rng)
        attempts.append(1000 * (time.process_time() - began))
        return solved

    timed, times = dealer._replace(attempt=timed_attempt), []
    for number in range(deals):
        dealing.spare.cache_clear()
        times.append(milliseconds(partial(timed.deal, size, level, Random(number))))
    allowance = dealer.allowances.get((size, level))
    grading = milliseconds(partial(level_needed, dealer.deal(size, level, Random(0)).puzzle))
    bound = (1 + (allowance.attempts if allowance else 0)) * (max(attempts) + grading)
    return f"{statistics.mean(times):6.0f} {max(times):8.0f} {bound:11.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200)
    deals = parser.parse_args().deals
    print("milliseconds           mean  slowest  unluckiest")
    games = ("Sudoku", SUDOKU_DEALER, (4, 6, 9)), ("Cages", CAGES_DEALER, (4, 5, 6))
    for name, dealer, sizes in games:
        for size in sizes:
            for level in LEVELS:
                print(
                    f"{name:6} {size}×{size}, level {level} ", measure(dealer, size, level, deals)
                )


if __name__ == "__main__":
    main()
