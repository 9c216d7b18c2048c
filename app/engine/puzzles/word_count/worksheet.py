"""Count the words of a text. The worksheet allows no dictionary."""

import unicodedata
from bisect import bisect_left
from typing import Any

from app.engine.puzzles.shared import require

STRAIGHTEN = str.maketrans("‘’ʼ", "'''")


def word_counter(text: str) -> list[list[Any]]:
    """List each [word, count], in lower case and in the order that the words first appear.

    >>> word_counter("It is my lady, O, it is my love!")
    [['it', 2], ['is', 2], ['my', 2], ['lady', 1], ['o', 1], ['love', 1]]
    """
    counts: list[list[Any]] = []
    alphabetical: list[list[Any]] = []  # the very same pairs, so that halving can find one
    for word in split_words(require.text(text)):
        place = bisect_left(alphabetical, [word])
        if place == len(alphabetical) or alphabetical[place][0] != word:
            counts.append([word, 0])
            alphabetical.insert(place, counts[-1])
        alphabetical[place][1] += 1
    return counts


def split_words(text: str) -> list[str]:
    """Split text into words: letters and digits of any script, with the apostrophes inside them.

    >>> split_words("'Don’t,' said Zoë-2.")
    ["don't", 'said', 'zoë', '2']
    """
    text = unicodedata.normalize("NFC", text.lower()).translate(STRAIGHTEN)
    words, word = [], ""
    for character, following in zip(f"{text} ", f"{text[1:]}  ", strict=False):
        # Many scripts write their vowels as marks on the letter before.
        is_mark = unicodedata.category(character).startswith("M")
        joins = character == "'" and following.isalnum()
        if character.isalnum() or (word and (is_mark or joins)):
            word += character
        elif word:
            words.append(word)
            word = ""
    return words
