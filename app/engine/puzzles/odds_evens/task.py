"""Odds and Evens as a programming task."""

from random import Random

from app.engine.coding.results import one_of
from app.engine.coding.spec import Function, FunctionTask, fault, fault_of, lists_of
from app.engine.messages import English, _
from app.engine.puzzles.odds_evens.skills import NEGATIVES, TOTALS, ZERO, by_totals
from app.engine.puzzles.odds_evens.worksheet import odd_even_counter


def draw(rng: Random) -> list[list[list[int]]]:
    odd, even = 2 * rng.randint(1, 9) + 1, 2 * rng.randint(30, 90)
    edges = [[odd, even, odd + 2], [even, odd], [0, 0, odd], [-odd, -odd - 2, even], [even], []]
    return [
        [each] for each in (*edges, *(rng.choices(range(-50, 1000), k=n) for n in range(6, 30)))
    ]


TASK = FunctionTask(
    functions=(
        Function(
            name="odd_even_counter",
            takes={
                "numbers": lists_of(
                    _("In this task {name} is a list of up to {most} whole numbers."),
                    lambda value: type(value) is int,
                )
            },
            about=_(
                "Count the odd and the even numbers in a list of whole numbers. The side with "
                "more numbers wins. Return {odds_win}, {evens_win} or {tie}",
                odds_win=English('"odds win"'),
                evens_win=English('"evens win"'),
                tie=English('"it\'s a tie!"'),
            ),
            right=odd_even_counter,
            draw=draw,
            replies=("odds win", "evens win", "it's a tie!"),
            read=one_of(tie=r"\btie", odds=r"\bodds? w[io]n", evens=r"\bevens? w[io]n"),
        ),
    ),
    examples=("assert odd_even_counter([1, 2, 3]) == 'odds win'",),
    hints=(
        _(
            "Imagine that someone reads the numbers out to you, one at a time. What would you "
            "keep track of?"
        ),
        _(
            "The % operator gives the remainder of a division. An even number leaves no remainder "
            "when it is divided by 2. That works for 0 and for negative numbers too."
        ),
        _(
            "Start two counts at 0, one for odds and one for evens.\n"
            "Go through the numbers, and add 1 to the right count for each.\n"
            "After the loop, compare the counts.\n"
            "Return one of the three replies."
        ),
    ),
    faults=(
        fault_of(
            TOTALS,
            _("Let the side with fewer numbers have the bigger ones."),
            advice=_("Add 1 for each number, and not the number itself."),
            odd_even_counter=by_totals,
        ),
        fault(
            "no-tie",
            _("A tie given to one side"),
            _("There are three results, so if and else are not enough."),
            _("Have you tested all three results?"),
            odd_even_counter=lambda numbers: odd_even_counter(numbers).replace(
                "it's a tie!", "evens win"
            ),
        ),
        fault_of(
            ZERO,
            _("One number is often forgotten. Let it decide who wins."),
            odd_even_counter=lambda numbers: odd_even_counter([n for n in numbers if n]),
        ),
        fault_of(
            NEGATIVES,
            _("Whole numbers go below zero too. Let those decide who wins."),
            odd_even_counter=lambda numbers: odd_even_counter([n for n in numbers if n >= 0]),
        ),
    ),
    shortcuts=("collections.Counter", "numpy.bincount", "statistics.mode", "statistics.multimode"),
)
