"""The slips in the last step of a question that asks for rounding."""

from collections.abc import Callable, Collection
from fractions import Fraction
from functools import partial

from app.engine.formatting import rounded
from app.engine.messages import _
from app.engine.mistakes import Mistake
from app.engine.quiz.skill import Slips

NOT_ROUNDED = {
    1: _("Your working is right. The last step is to round to the nearest tenth."),
    2: _("Your working is right. The last step is to round to the nearest hundredth."),
}
TOO_FAR = {
    1: _("That is close, but keep more decimals: round to the nearest tenth."),
    2: _("That is close, but keep more decimals: round to the nearest hundredth."),
}


def rounding_mistakes(places: int) -> tuple[Mistake, Mistake]:
    return (
        Mistake("not-rounded", _("Right, but not rounded"), NOT_ROUNDED[places]),
        Mistake("rounded-too-far", _("Rounded too far"), TOO_FAR[places]),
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
