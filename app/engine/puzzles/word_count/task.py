"""Word Count as a programming task."""

import re
from collections import Counter
from random import Random
from typing import Any

from app.engine.coding.results import any_order, as_lists
from app.engine.coding.spec import Domain, Function, FunctionTask, fault, fault_of
from app.engine.formatting import with_thousands
from app.engine.messages import English, _
from app.engine.puzzles.word_count.skills import (
    ANIMALS,
    APOSTROPHE,
    CAPITALS,
    SENTENCES,
    SHORT_SENTENCES,
    sentence,
    with_capitals,
)
from app.engine.puzzles.word_count.worksheet import word_counter

LONGEST = 1000
PRINTED_PAIR = re.compile(r"(?m)^([\w']{1,40})[ \t:,=-]{1,40}(\d{1,9}) ?$")


def tally(words: list[str]) -> list[list[Any]]:
    return [[word, count] for word, count in Counter(words).items()]


def pairs(answer: Any) -> Any:
    """Read word counts in any order, with a word in whichever case it was first seen."""
    if isinstance(answer, str):  # printed, as in "the: 3"
        answer = [[word, int(count)] for word, count in PRINTED_PAIR.findall(answer)] or answer
    found = list(map(list, answer.items())) if isinstance(answer, dict) else as_lists(answer)
    if isinstance(found, list) and all(isinstance(each, list) and each for each in found):
        return any_order([[str(word).lower(), *rest] for word, *rest in found])
    return found


def empty_words(text: str) -> list[list[Any]]:
    gaps = text.split(" ").count("")
    return [*word_counter(text), *([["", gaps]] if gaps else [])]


def draw(rng: Random) -> list[list[str]]:
    a, b = rng.sample(ANIMALS, 2)
    edges = [f"{a} {b} {a}", f"{a.title()} {a}", f"{a}, {b}, {a}!", f"{a} {a}s", f"the {a}'s {b}"]
    patterns = [*rng.sample(SENTENCES, 8), *SHORT_SENTENCES]
    long = " ".join(sentence(SENTENCES, rng) for _ in range(6))
    texts = (
        *edges,
        f"{a}  {b} ",
        "",
        f"2 {a}s in room 2b",
        *(sentence([each], rng) for each in patterns),
        long,
    )
    return [[text] for text in texts]


TASK = FunctionTask(
    functions=(
        Function(
            name="word_counter",
            takes={
                "text": Domain(
                    _(
                        "In this task {name} is a text of up to {most} characters.",
                        most=with_thousands(LONGEST),
                    ),
                    lambda value: isinstance(value, str) and len(value) <= LONGEST,
                )
            },
            about=_(
                "Return a list of [word, count] for every different word of the text, in lower "
                "case and in any order. A word is letters and digits, with any apostrophes inside "
                "it, as in {example}. Everything else, hyphens and quotes too, separates words.",
                example=English("don't"),
            ),
            right=word_counter,
            draw=draw,
            read=pairs,
        ),
    ),
    examples=(
        "assert sorted(word_counter('It is my lady, O, it is my love!')) == "
        "[['is', 2], ['it', 2], ['lady', 1], ['love', 1], ['my', 2], ['o', 1]]",
    ),
    hints=(
        _(
            "Split the job in two: turning the text into a list of clean words, and counting "
            "them. Print the list of words before you go on to count."
        ),
        _(
            "If you turn everything that can't be part of a word into a space, split() finds the "
            "words for you. isalnum() tells you whether a character is a letter or a digit."
        ),
        _(
            "Put the text in lower case.\n"
            "Build a new text, one character at a time. Keep letters and digits, and an "
            "apostrophe that has one on each side. Put a space in place of anything else.\n"
            "Split the new text into words.\n"
            "For each word, look through your pairs so far. If it is there, add 1 to its count. "
            "If not, add a new pair with a count of 1.\n"
            "Return the pairs."
        ),
    ),
    faults=(
        fault_of(
            CAPITALS,
            _("Try one word written in two ways."),
            advice=_("Put the text in lower case before you count."),
            word_counter=lambda text: tally(with_capitals(text)),
        ),
        fault(
            "punctuation-kept",
            _("Punctuation kept on words"),
            _("split() cuts only at spaces, so “lady,” keeps its comma."),
            _("Try a text with commas in it."),
            word_counter=lambda text: tally(text.lower().split()),
        ),
        fault(
            "inside-other-words",
            _("Counted inside longer words"),
            _("text.count(word) also finds “the” in “then”. Count in the list of words."),
            _("Try a word that is part of another."),
            word_counter=lambda text: [[w, text.lower().count(w)] for w, _ in word_counter(text)],
        ),
        fault_of(
            APOSTROPHE,
            _("One punctuation mark can be part of a word."),
            word_counter=lambda text: word_counter(text.replace("'", " ")),
        ),
        fault(
            "empty-words",
            _("Empty words counted"),
            _(
                "{code} gives an empty word for each extra space. Plain split() doesn't.",
                code=English("split(' ')"),
            ),
            _("Try extra spaces, or no text at all."),
            word_counter=empty_words,
        ),
    ),
    shortcuts=("collections.Counter", "nltk.FreqDist", "numpy.unique"),
    no_dictionaries=True,
)
