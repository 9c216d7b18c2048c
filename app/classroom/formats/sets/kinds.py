"""Making a question of what a file gave. A new kind needs its row in `NAMES`."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from random import Random
from typing import cast
from unicodedata import normalize

from app.classroom.formats.vocabulary import Vocabulary, key, words_of
from app.engine.errors import BadInput
from app.engine.messages import Message, _, pgettext
from app.engine.quiz.kinds.listed import Answer
from app.engine.sets.questions import Kind, SetQuestion
from app.web.languages.catalogs import languages
from app.web.languages.current import spelling, translator

MAX_DRAFT = 10_000  # characters, which is more than a question can have
BLANK = "_____"
TRUE = pgettext("in a file: answer to a statement", "True|T")
FALSE = pgettext("in a file: answer to a statement", "False|F")
TRUTH_WORDS = Vocabulary(TRUE, FALSE)
TRUTHS = {"true": True, "t": True, "false": False, "f": False}
EITHER = pgettext("in a file: kind of question", "true or false|true/false")
TRUE_OR_FALSE = r"true(or)?false|tf"
# What tables call each kind, in letters alone.
NAMES = {
    Kind.CHOICE: rf"(multiple|single|multi)?(choice)?|mcq?|quiz|singleselect|{TRUE_OR_FALSE}",
    Kind.ANY: r"any",
    Kind.SEVERAL: r"several|checkbox(es)?|multi(ple)?(select|answers?|response)|msq",
    Kind.TYPED: r"typed|typing|fill(in|inthe)?blanks?|fib|(short|type)answer|text(input)?",
    Kind.NUMBER: r"number|numeric(al)?",
}
KIND_WORDS = Vocabulary(
    *(cast(Message, kind.rules.label) for kind in Kind),
    EITHER,
    pgettext("in a file: kind of question", "multiple choice|single choice"),
    pgettext("in a file: kind of question", "checkboxes|multiple answers"),
    pgettext("in a file: kind of question", "short answer|fill in the blank"),
    pgettext("in a file: kind of question", "numerical|numeric"),
)


def type_name(cell: str) -> str:
    """Reduce the name of a type of question to its letters, in English."""
    name = KIND_WORDS.in_english(cell[:100])
    return name and re.sub(r"[\W_]", "", normalize("NFKC", name).casefold())


@lru_cache(256)
def named(name: str) -> Kind | None:
    return next((kind for kind, names in NAMES.items() if re.fullmatch(names, name)), None)


def made(
    text: str, answers: Sequence[Answer], kind: Kind = Kind.CHOICE, *, needs_all: bool = False
) -> SetQuestion:
    """Make a question. Of a Choice's several right answers a student needs all, or else any one."""
    if kind is Kind.CHOICE and sum(each.is_right for each in answers) > 1:
        kind = Kind.SEVERAL if needs_all else Kind.ANY
    return SetQuestion(kind, text, answers)


def draft(text: str, answers: Iterable[str] = ()) -> SetQuestion:
    """Start a question whose key is not known. Of several answers, none is ticked."""
    given = [each[:MAX_DRAFT] for each in answers if each]
    kind = Kind.CHOICE if given[1:] else Kind.TYPED
    return made(text[:MAX_DRAFT], [Answer(each, not given[1:]) for each in given], kind)


def truth(word: str) -> bool | None:
    """Read "true" or "false", or its initial, in any language."""
    return TRUTHS.get(TRUTH_WORDS.in_english(word).casefold()) if word[:1].isalpha() else None


def truth_words(like: str = "") -> dict[bool, str]:
    """Return "True" and "False" in a word's own language. An initial's is the teacher's."""
    own = translator().language
    spoken = (
        each
        for each in (own, *languages().values())
        if like[1:] and key(like) in map(key, words_of(TRUE, each) + words_of(FALSE, each))
    )
    language = next(spoken, own)
    return {True: words_of(TRUE, language)[0], False: words_of(FALSE, language)[0]}


def true_or_false(text: str, answer: str, if_wrong: str = "", if_right: str = "") -> SetQuestion:
    """Make a Choice of a statement, whose answer `truth` can read."""
    marks = {word: value == truth(answer) for value, word in truth_words(answer).items()}
    whys = {True: if_right, False: if_wrong}
    return made(text, [Answer(each, is_right, whys[is_right]) for each, is_right in marks.items()])


def right_first(
    text: str, right: Iterable[str], wrong: Sequence[str] = (), *, needs_all: bool = False
) -> SetQuestion:
    """Make a Choice whose order tells nothing, or with no wrong answers a Typed question."""
    if not (answers := [Answer(each) for each in right if each]):
        raise BadInput(_("It has no right answer."))
    if not any(wrong):
        return made(text, answers, Kind.TYPED)
    answers += [Answer(each, False) for each in wrong if each]
    return made(text, answers, needs_all=needs_all).shuffled(Random(text), spelling())
