"""Plain numbers, then zero, negatives and long ones, then sums that need not be worked out."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from app.engine import answers
from app.engine.formatting import Exact, formula, in_full, listed, with_thousands
from app.engine.messages import Text, _, all_of, ngettext, pgettext
from app.engine.mistakes import Mistake
from app.engine.puzzles.odds_evens.worksheet import odd_even_counter
from app.engine.quiz.figures.counts import Pile, Piles
from app.engine.quiz.kinds.parsed import Parsed
from app.engine.quiz.question import Button, Entry
from app.engine.quiz.skill import Exercise, drawn, skill
from app.engine.spelling import Spelling

TOTALS = Mistake(
    "totals-compared", _("Sizes compared"), _("It is how many there are that counts, not how big.")
)
ZERO = Mistake("zero-not-even", _("Zero not counted as even"), _("Zero is even: it is 2 × 0."))
NEGATIVES = Mistake(
    "negatives-left-out",
    _("Negative numbers left out"),
    _("A minus sign changes nothing: -3 is odd, and -4 is even."),
)
PRODUCT_AS_SUM = Mistake(
    "product-as-sum",
    _("A product judged like a sum"),
    _("A product is odd only when both numbers are. One even number makes it even."),
)
TWO_ODDS = Mistake(
    "two-odds",
    _("Two odds taken to make an odd"),
    _("Adding or subtracting two odd numbers gives an even one, as 3 + 5 gives 8."),
)

# These three tables are keyed by what the worksheet's function returns, which is also stored.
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
VERDICTS = {
    "odds win": _("That is {odd} odd and {even} even, so odds win"),
    "evens win": _("That is {odd} odd and {even} even, so evens win"),
    "it's a tie!": _("That is {odd} odd and {even} even, so it's a tie!"),
}
HOW = _("Answer odds, evens or tie.")
LINE = Entry(hint=HOW, buttons=[Button(*each) for each in LABELS.items()])
RULES = {
    (0, 0, 0): _("{sum} is even {sign} even, which is always even."),
    (0, 1, 0): _("{sum} is even {sign} odd, which is always even."),
    (0, 1, 1): _("{sum} is even {sign} odd, which is always odd."),
    (1, 0, 0): _("{sum} is odd {sign} even, which is always even."),
    (1, 0, 1): _("{sum} is odd {sign} even, which is always odd."),
    (1, 1, 0): _("{sum} is odd {sign} odd, which is always even."),
    (1, 1, 1): _("{sum} is odd {sign} odd, which is always odd."),
}
"""By what is left of each number, and of the result, after halving."""

Sum = Sequence[Any]
"""Two numbers, with a sign between them."""


def read_winner(typed: str, spelling: Spelling) -> str:
    return answers.one_of(typed, spelling, SPELLINGS, HOW, ignoring=AROUND)


def tally(labeled: Sequence[tuple[str, int]], reasons: Sequence[Text]) -> Exercise:
    """Find the winner, from each item as it was written and its value."""
    winner = odd_even_counter([value for label, value in labeled])
    odd, even = ([label for label, value in labeled if value % 2 == left] for left in (1, 0))
    piles = (
        Pile(ngettext("{count} odd", "{count} odd", len(odd)), odd),
        Pile(ngettext("{count} even", "{count} even", len(even)), even),
    )
    return Exercise(
        ask=_("Which win, odds or evens?"),
        answer=Parsed(LABELS[winner], LINE, read_winner, [winner]),
        steps=[
            *reasons,
            _("Odd: {numbers}.", numbers=listed(odd)) if odd else _("Odd: none."),
            _("Even: {numbers}.", numbers=listed(even)) if even else _("Even: none."),
            VERDICTS[winner].format(odd=with_thousands(len(odd)), even=with_thousands(len(even))),
        ],
        step_figures=[Piles(piles)],
    )


def solve(numbers: Sequence[Exact]) -> Exercise:
    reasons = [
        _(
            "Only the last digit matters: {digits} are even.",
            digits=all_of([in_full([0, 2, 4, 6]), 8]),
        )
    ]
    if min(numbers) <= 0:
        reasons.append(_("Zero is even, and a minus sign changes nothing."))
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


@skill("odds-evens/plain-numbers", _("Plain numbers"), partial(fairly, draw_plain, int), [TOTALS])
def plain_numbers(numbers: list[int]) -> Exercise:
    return replace(solve(numbers), given=in_full(numbers), slips={TOTALS: by_totals(numbers)})


@skill(
    "odds-evens/zero-and-negatives",
    _("Zero, negatives and big ones"),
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
    _("Sums you needn't work out"),
    partial(fairly, draw_sums, worked),
    [PRODUCT_AS_SUM, TWO_ODDS],
)
def parity_rules(sums: list[Sum]) -> Exercise:
    labeled = [("{} {} {}".format(*each), worked(each)) for each in sums]
    reasons = [
        RULES[a % 2, b % 2, value % 2].format(sum=text, sign=sign)
        for (text, value), (a, sign, b) in zip(labeled, sums, strict=True)
    ]
    return replace(
        tally(labeled, reasons),
        given=in_full(formula(f"({text})") for text, value in labeled),
        slips=lambda: {
            PRODUCT_AS_SUM: odd_even_counter([a + b for a, sign, b in sums]),
            TWO_ODDS: odd_even_counter([a * b if sign == "×" else a | b for a, sign, b in sums]),
        },
    )


SKILLS = (plain_numbers, awkward_numbers, parity_rules)
