"""One word's count, then how many words differ, then the whole tally."""

from collections.abc import Sequence
from random import Random

from app.engine import answers
from app.engine.puzzles.shared.levels import AnswerForm, Level, Question
from app.engine.puzzles.word_count import mistakes, solution
from app.engine.puzzles.word_count.worksheet import split_words, word_counter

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
SAME = "Capitals don't matter, and a plural is a different word"


def sentence(patterns: Sequence[str], rng: Random) -> str:
    a, b = rng.sample(ANIMALS, 2)
    return rng.choice(patterns).format(a=a, b=b, A=a.capitalize(), B=b.capitalize())


def draw_one(rng: Random) -> list[str]:
    """Draw a question about one word, and its count first, since most words come once."""
    text = sentence(SENTENCES, rng)
    counts = word_counter(text)
    wanted = rng.choice(sorted({count for _, count in counts}))
    return [text, rng.choice([word for word, count in counts if count == wanted])]


def pose_number(ask: str, text: str) -> Question:
    return Question(ask=ask, given=text, hint=f"Give one number. {SAME}.", form=AnswerForm(""))


def read_count(typed: str, *_: str) -> object:
    return answers.number(typed, whole=True, units=["times", "words", "different words"])


def pose_all(text: str) -> Question:
    return Question(
        ask="Count every word. An apostrophe inside a word is part of it, and a hyphen splits one.",
        given=text,
        hint="Give each word and then its count, like “fox 3, owl 1”.",
        form=AnswerForm(None),
    )


LEVELS = (
    Level(
        id="one-word",
        name="Count one word",
        draw=draw_one,
        pose=lambda text, word: pose_number(f"How many times is the word “{word}” here?", text),
        solve=solution.count_one,
        read=read_count,
        is_right=lambda given, text, word: given == split_words(text).count(word),
        slips=mistakes.ONE_WORD,
    ),
    Level(
        id="different-words",
        name="Count the different words",
        draw=lambda rng: [sentence(SENTENCES, rng) + rng.choice(ENDINGS)],
        pose=lambda text: pose_number("How many different words are here?", text),
        solve=solution.count_different,
        read=read_count,
        is_right=lambda given, text: given == len(word_counter(text)),
        slips=mistakes.DIFFERENT_WORDS,
    ),
    Level(
        id="every-word",
        name="Tally every word",
        draw=lambda rng: [sentence(SHORT_SENTENCES, rng)],
        pose=pose_all,
        solve=solution.count_all,
        read=lambda typed, text: solution.bare(answers.word_counts(typed)),
        is_right=lambda given, text: given == solution.bare(word_counter(text)),
        slips=mistakes.EVERY_WORD,
    ),
)
