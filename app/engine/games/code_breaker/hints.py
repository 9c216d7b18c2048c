"""Hints: what follows from the clues so far, and from which of them. None looks at the secret."""

from collections.abc import Collection, Iterator, Mapping
from functools import cache
from itertools import combinations
from typing import NamedTuple

from app.engine.errors import BadInput
from app.engine.games.code_breaker.codes import PLACES, SHAPES, Clue, Code, fitting
from app.engine.messages import Text, _, all_of, joined

CLAIMS = {
    "here": _("This shape is in place {place}."),
    "absent": _("This shape is not in the code."),
    "present": _("This shape is in the code."),
    "not-here": _("This shape is not in place {place}."),
}
"""Each kind of deduction, the most useful first."""


class Claim(NamedTuple):
    """A statement about one shape in the secret code."""

    kind: str
    shape: str
    place: int = 0
    """From 1, or 0 if it is about the whole code."""

    def holds_for(self, codes: Collection[Code]) -> bool:
        wanted = self.kind in {"here", "present"}
        looked_at = (code[self.place - 1] if self.place else code for code in codes)
        return all((self.shape in each) == wanted for each in looked_at)


class Proof(NamedTuple):
    """What a hint tells: a claim, and the clues that prove it."""

    deduction: Claim
    turns: tuple[int, ...]
    """The guesses from which it follows, counting from 1."""


def deductions(left: Collection[Code]) -> Iterator[Claim]:
    """Find what is true of every code that is left, without saying one thing in two ways."""
    places = range(1, PLACES + 1)
    settled = {place for place in places if len({code[place - 1] for code in left}) == 1}
    for shape in SHAPES:
        if (absent := Claim("absent", shape)).holds_for(left):
            yield absent
            continue
        here = [Claim("here", shape, place) for place in sorted(settled)]
        found = [each for each in here if each.holds_for(left)] or [Claim("present", shape)]
        found += [Claim("not-here", shape, place) for place in places if place not in settled]
        yield from (each for each in found if each.holds_for(left))


def next_hint(codes: Collection[Code], clues: Mapping[int, Clue], told: Collection[Claim]) -> Proof:
    """Choose a useful deduction that takes few clues. `clues` are by their turns."""
    if not clues:
        raise BadInput(_("Make a guess first. A hint explains what your clues tell you."))

    @cache
    def left(turns: tuple[int, ...]) -> frozenset[Code]:
        return frozenset(codes).intersection(*(fitting(clues[turn]) for turn in turns))

    def proof(deduction: Claim) -> tuple[int, ...]:
        for turns in (*combinations(clues, 1), *combinations(clues, 2)):
            if deduction.holds_for(left(turns)):
                return turns
        needed = tuple(clues)
        for spare in clues:
            fewer = tuple(turn for turn in needed if turn != spare)
            needed = fewer if deduction.holds_for(left(fewer)) else needed
        return needed

    hints = [
        Proof(each, proof(each)) for each in deductions(left(tuple(clues))) if each not in told
    ]
    if not hints:
        raise BadInput(_("Your clues prove nothing new yet. Try a guess that fits all of them."))

    def effort(hint: Proof) -> tuple[bool, int, int]:
        kind = hint.deduction.kind
        return kind == "not-here", len(hint.turns), list(CLAIMS).index(kind)

    return min(hints, key=effort)


def reason(hint: Proof, clues: Mapping[int, Clue]) -> Text:
    if len(hint.turns) > 1:
        return _("Otherwise the clues in rows {rows} can't all be true.", rows=all_of(hint.turns))
    [row], (kind, shape, place) = hint.turns, hint.deduction
    code, exact, misplaced = clues[row]
    if kind == "absent" and shape in code and not exact + misplaced:
        return _("It is in row {row}, where no shape is right.", row=row)
    if kind in {"absent", "present"} and exact + misplaced == PLACES:
        return _("Row {row} has all four of the code's shapes.", row=row)
    if kind == "not-here" and code[place - 1] == shape and not exact:
        return _("It is there in row {row}, where nothing is in the right place.", row=row)
    if kind == "present" and shape not in code:
        return _("Too few shapes are right in row {row} to fill the code without it.", row=row)
    return _("Otherwise the clue in row {row} can't be true.", row=row)


def explained(hint: Proof, clues: Mapping[int, Clue]) -> Text:
    claim = CLAIMS[hint.deduction.kind].format(place=hint.deduction.place)
    return joined([claim, reason(hint, clues)])
