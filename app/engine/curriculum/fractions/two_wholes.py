"""Comparing parts of two wholes, which the numbers alone settle only if the wholes are equal."""

from fractions import Fraction

from app.engine.curriculum.fractions.mistakes import SIGN_TURNED, WHOLES_IGNORED
from app.engine.curriculum.fractions.writing import THE_ANSWER
from app.engine.messages import Math, Text, _, joined
from app.engine.quiz.figures.tapes import Tape, TapeDiagram
from app.engine.quiz.kinds.choose import Choose, sign_between
from app.engine.quiz.question import Figure
from app.engine.quiz.skill import Exercise

KNOWN = {
    "same": _("Ropes A and B are the same length."),
    "A": _("Rope A is longer than rope B."),
    "B": _("Rope A is shorter than rope B."),
    "unknown": _("You don't know how long ropes A and B are."),
}
LENGTHS = ("same", "same", "A", "B", "unknown")
"""The keys of `KNOWN`, as often as they are drawn."""
OPTIONS = {
    ">": _("The piece of A"),
    "<": _("The piece of B"),
    "=": _("They are the same length"),
    "?": _("You can't tell"),
}


def ropes_cut(longer: str, share: Fraction) -> TapeDiagram:
    lengths = {name: 3 if name == longer else 2 for name in "AB"}
    return TapeDiagram(
        [
            Tape(["", ""], name=name, shaded=1, sizes=[share * long, (1 - share) * long])
            for name, long in lengths.items()
        ]
    )


def of_two_ropes(lengths: str, first: str, second: str, compared: Exercise) -> Exercise:
    """Ask about parts of two ropes. Where one rope is longer, both parts are the `first`.

    `compared` asks for the sign between the two numbers, which are less than 1.
    """
    sign: str = sign_between(Fraction(first), Fraction(second))
    steps: list[Text]
    figures: list[Figure] = []
    if lengths == "same":
        steps = [_("The wholes are the same size."), *compared.steps]
        wrong = {made: each for made, [each] in compared.every_slip.items() if made != SIGN_TURNED}
        figures += compared.step_figures
    elif lengths == "unknown":
        steps = [_("A small part of a long rope can be longer than a large part of a short one.")]
        sign, wrong = "?", {WHOLES_IGNORED: sign}
    else:
        steps = [_("The same part of a longer rope is a longer piece.")]
        second, sign, wrong = first, ">" if lengths == "A" else "<", {WHOLES_IGNORED: "="}
        figures.append(ropes_cut(lengths, Fraction(first)))
    ask = _("Which is longer: {first} of rope A, or {second} of rope B?")
    answer = Choose(OPTIONS[sign], {made: OPTIONS[each] for made, each in wrong.items()})
    return Exercise(
        ask=joined([KNOWN[lengths], ask.format(first=Math(first), second=Math(second))]),
        answer=answer.among(*OPTIONS.values()),
        steps=[*steps, THE_ANSWER.format(answer=answer.right)],
        step_figures=figures,
    )
