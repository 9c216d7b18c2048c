"""One word's count, then how many words differ, then the whole tally.

The quiz's texts are English for every reader. A translation would have other counts, and a class
that plays one question in several languages must be marked alike.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from app.engine import answers
from app.engine.formatting import MAX_LISTED, clipped, in_full, listed, with_thousands
from app.engine.messages import English, Message, _, ngettext, pgettext
from app.engine.mistakes import Mistake
from app.engine.puzzles.word_count.worksheet import split_words, word_counter
from app.engine.quiz.figures.counts import Bars
from app.engine.quiz.kinds.number import COUNT, Number
from app.engine.quiz.kinds.parsed import Parsed
from app.engine.quiz.question import Entry
from app.engine.quiz.skill import Exercise, skill

EXAMPLES = {
    "The": English("The"),
    "the": English("the"),
    "then": English("then"),
    "dont": English("don't"),
    "hyphenated": English("well-known"),
}
"""For the rules and the advice, which are about those English texts."""
CAPITALS = Mistake(
    "capitals-apart",
    _("Capitals counted apart"),
    _("“{The}” and “{the}” are the same word.", **EXAMPLES),
)
APOSTROPHE = Mistake(
    "apostrophe-split",
    _("Split at an apostrophe"),
    _("An apostrophe inside a word is part of it, so “{dont}” is one word.", **EXAMPLES),
)
HYPHEN = Mistake(
    "hyphen-kept",
    _("A hyphen kept in a word"),
    _("A hyphen splits words: “{hyphenated}” is two.", **EXAMPLES),
)
INSIDE = Mistake(
    "inside-other-words",
    _("Counted inside longer words"),
    _("Only whole words count: “{then}” has “{the}” in it, but is another word.", **EXAMPLES),
)
REPEATS_COUNTED = Mistake(
    "repeats-counted", _("Repeats counted again"), _("A word counts once, however often it comes.")
)
REPEATED_LEFT_OUT = Mistake(
    "repeated-words-left-out",
    _("Repeated words left out"),
    _("A word that comes again is still one of the different words."),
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
    hint=_("Give one number. Capitals don't matter, and a plural is a different word."),
    units=[pgettext("typed: unit", "time|times|word|words|different word|different words")],
)
TALLY = Entry(
    hint=_("Give each word and then its count, like “{example}”.", example=English("fox 3, owl 1"))
)
MAX_BARS = 15


def with_capitals(text: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:'[^\W_]+)*", text)


def bare(pairs: Iterable[Sequence[Any]]) -> list[tuple[str, int]]:
    """Normalize a tally for comparing. It drops apostrophes, which tablets make hard to type."""
    return sorted((word.replace("'", ""), count) for word, count in pairs)


def quoted(text: str, words: str) -> str:
    """Mark some of a text's words as English, if the text is."""
    return English(words) if isinstance(text, English) else words


def bars(text: str, counts: list[list[Any]], marked: str | None = None) -> Bars:
    title = _("How often each word appears")
    if len(counts) > MAX_BARS:
        title = _(
            "The {shown} most common of {total} different words",
            shown=MAX_BARS,
            total=with_thousands(len(counts)),
        )
    tallest = sorted(counts, key=lambda pair: -pair[1])[:MAX_BARS]
    return Bars(title, {quoted(text, word): count for word, count in tallest}, marked)


def splitting(text: str, words: Sequence[str]) -> Message:
    shown = " · ".join(clipped(word, 30) for word in words[: 2 * MAX_LISTED])
    shown += " …" if words[2 * MAX_LISTED :] else ""
    return ngettext(
        "In lower case and without punctuation, there is {count} word: {words}",
        "In lower case and without punctuation, there are {count} words: {words}",
        len(words),
        words=quoted(text, shown),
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


@skill("word-count/one-word", _("Count one word"), draw_one, [CAPITALS, INSIDE])
def one_word(text: str, word: str) -> Exercise:
    text, word, words = English(text), English(word), split_words(text)
    places = [place for place, each in enumerate(words, start=1) if each == word]
    steps = [splitting(text, words)]
    if longer := [each for each in dict.fromkeys(words) if word in each and each != word]:
        inside = _("These only have “{word}” inside them, so they don't count: {words}")
        steps.append(inside.format(word=word, words=English(in_full(longer))))
    where = ngettext(
        "“{word}” is in place {places}, so its count is {count}",
        "“{word}” is in places {places}, so its count is {count}",
        len(places),
    )
    return Exercise(
        # Translators: the text is English for every reader, so say that in this question.
        ask=_("How many times is the word “{word}” here?", word=word),
        given=text,
        answer=Number(len(places), WORDS),
        steps=[*steps, where.format(word=word, places=in_full(places))],
        step_figures=[bars(text, word_counter(text), word)],
        slips={
            CAPITALS: with_capitals(text).count(word),
            INSIDE: lambda given: len(places) < given <= text.lower().count(word),
        },
    )


@skill(
    "word-count/different-words",
    _("Count the different words"),
    lambda rng: [sentence(SENTENCES, rng) + rng.choice(ENDINGS)],
    [CAPITALS, REPEATS_COUNTED, REPEATED_LEFT_OUT],
)
def different_words(text: str) -> Exercise:
    text, words, counts = English(text), split_words(text), word_counter(text)
    repeats = len(words) - len(counts)
    again = in_full(f"{word} {count - 1}" for word, count in counts if count > 1)
    return Exercise(
        # Translators: the text is English for every reader, so say that in this question.
        ask=_("How many different words are here?"),
        given=text,
        answer=Number(len(counts), WORDS),
        steps=[
            splitting(text, words),
            ngettext(
                "Some come again, this many more times: {tally}. That is {count} repeat.",
                "Some come again, this many more times: {tally}. That is {count} repeats.",
                repeats,
                tally=English(again),
            ),
            _("Take the repeats away: {sum}", sum=f"{len(words)} - {repeats} = {len(counts)}"),
        ],
        step_figures=[bars(text, counts)],
        slips={
            CAPITALS: len(set(with_capitals(text))),
            REPEATS_COUNTED: len(words),
            REPEATED_LEFT_OUT: sum(count == 1 for word, count in counts),
        },
    )


def tallied(text: str) -> Exercise:
    words, counts = split_words(text), word_counter(text)
    pairs = [f"{word} {count}" for word, count in counts]
    right = quoted(text, in_full(pairs))
    return Exercise(
        answer=Parsed(
            right,
            TALLY,
            lambda typed, spelling: bare(answers.word_counts(typed, spelling)),
            [bare(counts)],
        ),
        steps=[
            splitting(text, words),
            _("Go along the words. A new one starts at 1, and one seen before goes up by 1."),
            _("That gives {tally}", tally=listed(pairs) if pairs[MAX_LISTED:] else right),
        ],
        step_figures=[bars(text, counts)],
        note=ngettext(
            "{count} word, {different} different.",
            "{count} words, {different} different.",
            len(words),
            different=with_thousands(len(counts)),
        ),
    )


@skill(
    "word-count/every-word",
    _("Tally every word"),
    lambda rng: [sentence(SHORT_SENTENCES, rng)],
    [CAPITALS, APOSTROPHE, HYPHEN],
)
def every_word(text: str) -> Exercise:
    return replace(
        tallied(English(text)),
        # Translators: the text is English for every reader, so say that in this question.
        ask=_(
            "Count every word. An apostrophe inside a word is part of it, and a hyphen splits one."
        ),
        given=English(text),
        slips=lambda: {
            CAPITALS: bare((word.lower(), n) for word, n in Counter(with_capitals(text)).items()),
            APOSTROPHE: bare(word_counter(text.replace("'", " "))),
            HYPHEN: lambda given: any("-" in word and word in text for word, count in given),
        },
    )


SKILLS = (one_word, different_words, every_word)
