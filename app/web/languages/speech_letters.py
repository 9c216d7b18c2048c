"""The steps of `speech` that say letters: variables, absolute values and the names of points."""

import re

from app.web.languages import speech_words as words
from app.web.languages.current import translate

VARIABLES = "abcnpqxyz"
"""The letters that are seldom a unit, or the end of an ordinal."""
BARS = re.compile(r"((?<![\w)|])[-−])?\|([^|\s](?:[^|]{0,30}[^|\s])?)\|")


def bars(text: str) -> str:
    """Say an absolute value. A sum between the bars is said as if it were in parentheses."""

    def absolute(found: re.Match[str]) -> str:
        inside = f"({found[2]})" if re.search(r"[\w)] ?[-−+]", found[2]) else found[2]
        opposite = translate(words.OPPOSITE) if found[1] else ""
        return f" {opposite} {translate(words.ABSOLUTE)} {inside} "

    return BARS.sub(absolute, text)


NAMED_BY_POINTS = re.compile(r"(?<=[∠△]) ?(?:[A-Z][′″]?)+")
PRIME = re.compile(r"(?<=[A-Za-z])[′″]")


def points(text: str) -> str:
    """Spell out the points that name an angle or a triangle, and say a point's prime."""
    text = NAMED_BY_POINTS.sub(lambda name: re.sub("(?=[A-Z])", " ", name[0]), text)
    return PRIME.sub(lambda mark: f" {translate(words.PRIMES[mark[0]])} ", text)


AFTER_NUMBER = re.compile(rf"(?<=[\d²³])(?:[{VARIABLES}]{{1,3}}|(?!(?<=0)s)[a-df-z])(?![^\W²³])")
LONE_Y = re.compile(r"(?<=[\d)²³x] [−+×÷=<>≤≥] )y\b|\by(?=[²³^]| [−+×÷=<>≤≥] (?:[-\d(√]|[a-z]?x))")
"""Only within a calculation, since y is also a word in Spanish and in French."""


def variables(text: str) -> str:
    """Set each letter apart, or 4x would be said as "four times", and 4ac as "four ack"."""
    y = translate(words.Y)
    text = LONE_Y.sub(lambda letter: y, text)
    return AFTER_NUMBER.sub(lambda letters: " " + " ".join(letters[0]).replace("y", y), text)
