"""A text split into words, and their tallies."""

from collections.abc import Iterable, Sequence
from typing import Any

from app.engine.formatting import MAX_LISTED, clipped, counted, in_full, listed
from app.engine.puzzles.shared.charts import Bars
from app.engine.puzzles.word_count.worksheet import split_words, word_counter
from app.engine.workbench import Solution

MAX_BARS = 15


def bare(pairs: Iterable[Sequence[Any]]) -> list[tuple[str, int]]:
    """Normalize a tally for comparing. It drops apostrophes, which tablets make hard to type."""
    return sorted((word.replace("'", ""), count) for word, count in pairs)


def bars(text: str, marked: str | None = None) -> Bars:
    counts = word_counter(text)
    title = "How often each word appears"
    if len(counts) > MAX_BARS:
        title = f"The {MAX_BARS} most common of {len(counts):,} different words"
    tallest = sorted(counts, key=lambda pair: -pair[1])[:MAX_BARS]
    return Bars(title, dict(tallest), marked)


def splitting(text: str) -> str:
    words = [clipped(word, 30) for word in split_words(text)]
    shown = " · ".join(words[: 2 * MAX_LISTED]) + (" …" if words[2 * MAX_LISTED :] else "")
    return (
        f"In lower case and without punctuation, there are {counted(len(words), 'word')}: {shown}"
    )


def count_all(text: str) -> Solution:
    counts = word_counter(text)
    pairs = [f"{word} {count}" for word, count in counts]
    steps = (
        splitting(text),
        "Go along the words. A new one starts at 1, and one seen before goes up by 1.",
        f"That gives {listed(pairs)}",
    )
    note = f"{counted(sum(count for _, count in counts), 'word')}, {len(counts):,} different."
    return Solution(in_full(pairs), steps, (bars(text),), note)


def count_one(text: str, word: str) -> Solution:
    words = split_words(text)
    places = [place for place, each in enumerate(words, start=1) if each == word]
    steps = [splitting(text)]
    if longer := [each for each in dict.fromkeys(words) if word in each and each != word]:
        steps.append(
            f"These only have “{word}” inside them, so they don't count: {in_full(longer)}"
        )
    where = f"{'places' if places[1:] else 'place'} {in_full(places)}"
    steps.append(f"“{word}” is in {where}, so its count is {len(places)}")
    return Solution(str(len(places)), tuple(steps), (bars(text, word),))


def count_different(text: str) -> Solution:
    counts, total = word_counter(text), len(split_words(text))
    repeats = total - len(counts)
    again = in_full(f"{word} {count - 1}" for word, count in counts if count > 1)
    steps = (
        splitting(text),
        f"Some come again, this many more times: {again}. That is {counted(repeats, 'repeat')}.",
        f"Take the repeats away: {total} - {repeats} = {len(counts)}",
    )
    return Solution(str(len(counts)), steps, (bars(text),))
