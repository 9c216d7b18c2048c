"""Plain numbers, then zero, negatives and long ones, then sums that need not be worked out."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from app.engine import answers
from app.engine.formatting import Exact, formula, in_full, listed
from app.engine.messages import pgettext
from app.engine.mistakes import Mistake
from app.engine.puzzles.odds_evens.worksheet import odd_even_counter
from app.engine.quiz.figures.counts import Pile, Piles
from app.engine.quiz.kinds.parsed import Parsed
from app.engine.quiz.question import Button, Entry
from app.engine.quiz.skill import Exercise, drawn, skill
from app.engine.spelling import Spelling

TOTALS = Mistake(
    "totals-compared", "Sizes compared", "It is how many there are that counts, not how big."
)
ZERO = Mistake("zero-not-even", "Zero not counted as even", "Zero is even: it is 2 × 0.")
NEGATIVES = Mistake(
    "negatives-left-out",
    "Negative numbers left out",
    "A minus sign changes nothing: -3 is odd, and -4 is even.",
)
PRODUCT_AS_SUM = Mistake(
    "product-as-sum",
    "A product judged like a sum",
    "A product is odd only when both numbers are. One even number makes it even.",
)
TWO_ODDS = Mistake(
    "two-odds",
    "Two odds taken to make an odd",
    "Adding or subtracting two odd numbers gives an even one, as 3 + 5 gives 8.",
)

SPELLINGS = {
    "odds win": pgettext("typed: the odd numbers win", "odd|odds"),
    "evens win": pgettext("typed: the even numbers win", "even|evens"),
    "it's a tie!": pgettext("typed: a tie", "tie|tied|draw|equal|neither|same"),
}
AROUND = pgettext(
    "typed: single words around odds, evens or tie",
    "the|more|numbers|ones|win|wins|won|its|it|is|they|are|theyre|a",
)
LABELS = {
    "odds win": pgettext("answer", "odds win"),
    "evens win": pgettext("answer", "evens win"),
    "it's a tie!": pgettext("answer", "it's a tie!"),
}
HOW = "Answer odds, evens or tie."
LINE = Entry(hint=HOW, buttons=[Button(*each) for each in LABELS.items()])
PARITY = ("even", "odd")

Sum = Sequence[Any]
"""Two numbers, with a sign between them."""


def read_winner(typed: str, spelling: Spelling) -> str:
    return answers.one_of(typed, spelling, SPELLINGS, HOW, ignoring=AROUND)


def tally(labeled: Sequence[tuple[str, int]], reasons: Sequence[str]) -> Exercise:
    """Find the winner, from each item as it was written and its value."""
    winner = odd_even_counter([value for _, value in labeled])
    odd, even = ([label for label, value in labeled if value % 2 == left] for left in (1, 0))
    return Exercise(
        ask="Which win, odds or evens?",
        answer=Parsed(LABELS[winner], LINE, read_winner, [winner]),
        steps=[
            *reasons,
            f"Odd: {listed(odd) or 'none'}.",
            f"Even: {listed(even) or 'none'}.",
            f"That is {len(odd):,} odd and {len(even):,} even, so {winner}",
        ],
        step_figures=[Piles((Pile(f"{len(odd):,} odd", odd), Pile(f"{len(even):,} even", even)))],
    )


def solve(numbers: Sequence[Exact]) -> Exercise:
    reasons = ["Only the last digit matters: 0, 2, 4, 6 and 8 are even."]
    if min(numbers) <= 0:
        reasons.append("Zero is even, and a minus sign changes nothing.")
    return tally([(str(number), int(number)) for number in numbers], reasons)


def fairly(
    draw: Callable[[Random], list[Any]], value: Callable[[Any], int], rng: Random
) -> list[Any]:
    """Draw a question's items, and its result first, or ties would be rare."""
    wanted = rng.choice([*SPELLINGS])
    return drawn(
        lambda: [draw(rng)], lambda items: odd_even_counter([*map(value, items)]) == wanted
    )


def draw_plain(rng: Random) -> list[int]:
    return rng.sample(range(1, 100), rng.choice([6, 8]))


def draw_awkward(rng: Random) -> list[int]:
    numbers = [0, *rng.sample(range(-99, 0), 3), *rng.sample(range(1000, 100_000), 4)]
    return rng.sample(numbers, len(numbers))


def draw_sums(rng: Random) -> list[list[Any]]:
    signs = rng.sample("++--××", rng.choice([4, 6]))
    return [[rng.randint(100, 999), sign, rng.randint(11, 99)] for sign in signs]


def by_totals(numbers: Sequence[int]) -> str:
    lead = sum(n if n % 2 else -n for n in numbers)
    return odd_even_counter([1 if lead > 0 else 0] if lead else [])


def worked(each: Sum) -> int:
    a, sign, b = each
    return int({"+": a + b, "-": a - b, "×": a * b}[sign])


@skill("odds-evens/plain-numbers", "Plain numbers", partial(fairly, draw_plain, int), [TOTALS])
def plain_numbers(numbers: list[int]) -> Exercise:
    return replace(solve(numbers), given=in_full(numbers), slips={TOTALS: by_totals(numbers)})


@skill(
    "odds-evens/zero-and-negatives",
    "Zero, negatives and big ones",
    partial(fairly, draw_awkward, int),
    [ZERO, NEGATIVES],
)
def awkward_numbers(numbers: list[int]) -> Exercise:
    without_zero, zero_as_odd = [n for n in numbers if n], [n or 1 for n in numbers]
    return replace(
        solve(numbers),
        given=in_full(numbers),
        slips=lambda: {
            ZERO: lambda given: given in map(odd_even_counter, [without_zero, zero_as_odd]),
            NEGATIVES: odd_even_counter([n for n in numbers if n >= 0]),
        },
    )


@skill(
    "odds-evens/parity-rules",
    "Sums you needn't work out",
    partial(fairly, draw_sums, worked),
    [PRODUCT_AS_SUM, TWO_ODDS],
)
def parity_rules(sums: list[Sum]) -> Exercise:
    labeled = [("{} {} {}".format(*each), worked(each)) for each in sums]
    reasons = [
        f"{text} is {PARITY[a % 2]} {sign} {PARITY[b % 2]}, which is always {PARITY[value % 2]}."
        for (text, value), (a, sign, b) in zip(labeled, sums, strict=True)
    ]
    return replace(
        tally(labeled, reasons),
        given=in_full(formula(f"({text})") for text, _ in labeled),
        slips=lambda: {
            PRODUCT_AS_SUM: odd_even_counter([a + b for a, _, b in sums]),
            TWO_ODDS: odd_even_counter([a * b if sign == "×" else a | b for a, sign, b in sums]),
        },
    )


SKILLS = (plain_numbers, awkward_numbers, parity_rules)
