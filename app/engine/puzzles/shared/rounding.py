"""The slips in the last step of a question that asks for rounding."""

from collections.abc import Callable, Collection
from fractions import Fraction
from functools import partial

from app.engine.formatting import rounded
from app.engine.mistakes import Mistake
from app.engine.quiz.skill import Slips

PLACES = {1: "tenth", 2: "hundredth"}


def rounding_mistakes(places: int) -> tuple[Mistake, Mistake]:
    place = PLACES[places]
    not_rounded = f"Your working is right. The last step is to round to the nearest {place}."
    too_far = f"That is close, but keep more decimals: round to the nearest {place}."
    return (
        Mistake("not-rounded", "Right, but not rounded", not_rounded),
        Mistake("rounded-too-far", "Rounded too far", too_far),
    )


def rounding_slips(places: int, results: Collection[Fraction]) -> Slips:
    """Make the tests of a wrong number, or of a set of them, against the exact results."""

    def unrounded(given: Fraction, exact: Fraction) -> bool:
        # Working by hand can leave the next decimal a little off.
        near = abs(given - exact) < Fraction(2, 10 ** (places + 1))
        return near and given != rounded(given, places) and exact != rounded(exact, places)

    def too_short(given: Fraction, exact: Fraction) -> bool:
        return any(given == rounded(exact, fewer) for fewer in range(places))

    def fits(explains: Callable[..., bool], answer: Fraction | set[Fraction]) -> bool:
        numbers = sorted(answer) if isinstance(answer, set) else [answer]
        pairs = zip(numbers, sorted(results), strict=True) if len(numbers) == len(results) else []
        wrong = [(given, exact) for given, exact in pairs if given != rounded(exact, places)]
        return bool(wrong) and all(explains(*pair) for pair in wrong)

    not_rounded, too_far = rounding_mistakes(places)
    return {not_rounded: partial(fits, unrounded), too_far: partial(fits, too_short)}
