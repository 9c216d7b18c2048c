"""One word's count, then how many words differ, then the whole tally."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from app.engine import answers
from app.engine.formatting import MAX_LISTED, clipped, counted, in_full, listed
from app.engine.messages import pgettext
from app.engine.mistakes import Mistake
from app.engine.puzzles.word_count.worksheet import split_words, word_counter
from app.engine.quiz.figures.counts import Bars
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.kinds.parsed import Parsed
from app.engine.quiz.question import Entry
from app.engine.quiz.skill import Exercise, skill

CAPITALS = Mistake("capitals-apart", "Capitals counted apart", "“The” and “the” are the same word.")
APOSTROPHE = Mistake(
    "apostrophe-split",
    "Split at an apostrophe",
    "An apostrophe inside a word is part of it, so “don't” is one word.",
)
HYPHEN = Mistake(
    "hyphen-kept", "A hyphen kept in a word", "A hyphen splits words: “well-known” is two."
)
INSIDE = Mistake(
    "inside-other-words",
    "Counted inside longer words",
    "Only whole words count: “then” has “the” in it, but is another word.",
)
REPEATS_COUNTED = Mistake(
    "repeats-counted", "Repeats counted again", "A word counts once, however often it comes."
)
REPEATED_LEFT_OUT = Mistake(
    "repeated-words-left-out",
    "Repeated words left out",
    "A word that comes again is still one of the different words.",
)

ANIMALS = ["cat", "dog", "hen", "ram", "yak", "bee", "frog", "goat", "duck", "crab", "seal", "moth"]
# Each has capitals, and words that hide inside other words.
SENTENCES = [
    "The {a} saw the {b}, and then the {b} saw the other {a}.",
    "Can a {a} catch a {b}? A {a} can, but a {b} can't!",
    "One {a}, two {a}s, one {b}, and not one {b} more.",
    "Is this his {a}? It is his {a}, and this is his {b}.",
    "If the {a} sings, the {b} sings. If the {b} stops, the song stops.",
    "No {a} knows a {b}, no {b} knows a {a}, and now no one knows.",
    "We see a {a}. We see a {b}. We were seen!",
    "In came the {a}, in came the {b}, and in the inn they sat.",
    "Go, {a}, go! Good {a}. Go, {b}, go, go!",
    "My {a} and your {a} and my {b} stand on sand.",
    "So many {a}s! So many {b}s! So, so many.",
    "You feed your {a}, you feed your {b}, and they feed you too.",
]
# The sentences alone nearly all have seven or eight different words.
ENDINGS = ["", " Wow!", " The end.", " What a day!", " Is that not odd?", " What a very long day!"]
SHORT_SENTENCES = [
    "Run, {a}, run! Don't stop, {a}, don't!",
    "It's a {a}! It's a {b}! It's a {a}-{b}!",
    "My {a}'s {b} is my {b}.",
    "'{A}!' said {B}. '{A}, {a}!'",
    "Two {a}s, two {b}s, one {a}.",
    "{A} sees {b}; {b} sees {a}'s {b}.",
]
WORDS = COUNT._replace(
    hint="Give one number. Capitals don't matter, and a plural is a different word.",
    units=[pgettext("typed: unit", "time|times|word|words|different word|different words")],
)
TALLY = Entry(hint="Give each word and then its count, like “fox 3, owl 1”.")
MAX_BARS = 15


def with_capitals(text: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:'[^\W_]+)*", text)


def bare(pairs: Iterable[Sequence[Any]]) -> list[tuple[str, int]]:
    """Normalize a tally for comparing. It drops apostrophes, which tablets make hard to type."""
    return sorted((word.replace("'", ""), count) for word, count in pairs)


def bars(counts: list[list[Any]], marked: str | None = None) -> Bars:
    title = "How often each word appears"
    if len(counts) > MAX_BARS:
        title = f"The {MAX_BARS} most common of {len(counts):,} different words"
    tallest = sorted(counts, key=lambda pair: -pair[1])[:MAX_BARS]
    return Bars(title, dict(tallest), marked)


def splitting(words: Sequence[str]) -> str:
    shown = " · ".join(clipped(word, 30) for word in words[: 2 * MAX_LISTED])
    shown += " …" if words[2 * MAX_LISTED :] else ""
    return (
        f"In lower case and without punctuation, there are {counted(len(words), 'word')}: {shown}"
    )


def sentence(patterns: Sequence[str], rng: Random) -> str:
    a, b = rng.sample(ANIMALS, 2)
    return rng.choice(patterns).format(a=a, b=b, A=a.capitalize(), B=b.capitalize())


def draw_one(rng: Random) -> list[str]:
    """Draw a question about one word, and its count first, since most words come once."""
    text = sentence(SENTENCES, rng)
    counts = word_counter(text)
    wanted = rng.choice(sorted({count for _, count in counts}))
    return [text, rng.choice([word for word, count in counts if count == wanted])]


@skill("word-count/one-word", "Count one word", draw_one, [CAPITALS, INSIDE])
def one_word(text: str, word: str) -> Exercise:
    words = split_words(text)
    places = [place for place, each in enumerate(words, start=1) if each == word]
    steps = [splitting(words)]
    if longer := [each for each in dict.fromkeys(words) if word in each and each != word]:
        steps.append(
            f"These only have “{word}” inside them, so they don't count: {in_full(longer)}"
        )
    where = f"{'places' if places[1:] else 'place'} {in_full(places)}"
    return Exercise(
        ask=f"How many times is the word “{word}” here?",
        given=text,
        answer=Number(len(places), WORDS),
        steps=[*steps, f"“{word}” is in {where}, so its count is {len(places)}"],
        step_figures=[bars(word_counter(text), word)],
        slips={
            CAPITALS: with_capitals(text).count(word),
            INSIDE: lambda given: len(places) < given <= text.lower().count(word),
        },
    )


@skill(
    "word-count/different-words",
    "Count the different words",
    lambda rng: [sentence(SENTENCES, rng) + rng.choice(ENDINGS)],
    [CAPITALS, REPEATS_COUNTED, REPEATED_LEFT_OUT],
)
def different_words(text: str) -> Exercise:
    words, counts = split_words(text), word_counter(text)
    repeats = len(words) - len(counts)
    again = in_full(f"{word} {count - 1}" for word, count in counts if count > 1)
    return Exercise(
        ask="How many different words are here?",
        given=text,
        answer=Number(len(counts), WORDS),
        steps=[
            splitting(words),
            f"Some come again, this many more times: {again}. "
            f"That is {counted(repeats, 'repeat')}.",
            f"Take the repeats away: {len(words)} - {repeats} = {len(counts)}",
        ],
        step_figures=[bars(counts)],
        slips={
            CAPITALS: len(set(with_capitals(text))),
            REPEATS_COUNTED: len(words),
            REPEATED_LEFT_OUT: sum(count == 1 for _, count in counts),
        },
    )


@skill(
    "word-count/every-word",
    "Tally every word",
    lambda rng: [sentence(SHORT_SENTENCES, rng)],
    [CAPITALS, APOSTROPHE, HYPHEN],
)
def every_word(text: str) -> Exercise:
    words, counts = split_words(text), word_counter(text)
    pairs = [f"{word} {count}" for word, count in counts]
    return Exercise(
        ask="Count every word. An apostrophe inside a word is part of it, and a hyphen splits one.",
        given=text,
        answer=Parsed(
            in_full(pairs),
            TALLY,
            lambda typed, spelling: bare(answers.word_counts(typed, spelling)),
            [bare(counts)],
        ),
        steps=[
            splitting(words),
            "Go along the words. A new one starts at 1, and one seen before goes up by 1.",
            f"That gives {listed(pairs)}",
        ],
        step_figures=[bars(counts)],
        note=f"{counted(len(words), 'word')}, {len(counts):,} different.",
        slips=lambda: {
            CAPITALS: bare((word.lower(), n) for word, n in Counter(with_capitals(text)).items()),
            APOSTROPHE: bare(word_counter(text.replace("'", " "))),
            HYPHEN: lambda given: any("-" in word and word in text for word, _ in given),
        },
    )


SKILLS = (one_word, different_words, every_word)
