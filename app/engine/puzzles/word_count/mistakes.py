"""Slips in counting words."""

import re
from collections import Counter

from app.engine.mistakes import Mistake
from app.engine.puzzles.word_count.solution import bare
from app.engine.puzzles.word_count.worksheet import split_words, word_counter


def with_capitals(text: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:'[^\W_]+)*", text)


CAPITALS = Mistake("capitals-apart", "Capitals counted apart", "“The” and “the” are the same word.")
APOSTROPHE = Mistake(
    "apostrophe-split",
    "Split at an apostrophe",
    "An apostrophe inside a word is part of it, so “don't” is one word.",
)
HYPHEN = Mistake(
    "hyphen-kept", "A hyphen kept in a word", "A hyphen splits words: “well-known” is two."
)

ONE_WORD = (
    CAPITALS.giving(lambda text, word: with_capitals(text).count(word)),
    Mistake(
        "inside-other-words",
        "Counted inside longer words",
        "Only whole words count: “then” has “the” in it, but is another word.",
    ).when(
        lambda given, text, word: split_words(text).count(word) < given <= text.lower().count(word)
    ),
)
DIFFERENT_WORDS = (
    CAPITALS.giving(lambda text: len(set(with_capitals(text)))),
    Mistake(
        "repeats-counted", "Repeats counted again", "A word counts once, however often it comes."
    ).giving(lambda text: len(split_words(text))),
    Mistake(
        "repeated-words-left-out",
        "Repeated words left out",
        "A word that comes again is still one of the different words.",
    ).giving(lambda text: sum(count == 1 for _, count in word_counter(text))),
)
EVERY_WORD = (
    CAPITALS.giving(
        lambda text: bare((w.lower(), count) for w, count in Counter(with_capitals(text)).items())
    ),
    APOSTROPHE.giving(lambda text: bare(word_counter(text.replace("'", " ")))),
    HYPHEN.when(lambda given, text: any("-" in word and word in text for word, _ in given)),
)
