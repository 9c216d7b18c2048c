"""Reading the names of squares, and one of a few words."""

import re
from collections.abc import Mapping

from app.engine.answers.text import tidy
from app.engine.answers.typed_words import bare, bare_wordings, is_nothing, says, without_lead_in
from app.engine.errors import BadInput
from app.engine.messages import Message, Text, _
from app.engine.spelling import Spelling

SQUARE = re.compile("([a-h]) ?0*([1-8])")


def square(typed: str) -> str:
    """Read the name of a chess square.

    >>> square(" A 8 ")
    'a8'
    """
    match = SQUARE.fullmatch(tidy(typed))
    if not match:
        raise BadInput(
            _("Name a square with a letter from a to h and a number from 1 to 8, like e4.")
        )
    return match[1] + match[2]


def square_or_none(typed: str, spelling: Spelling) -> str | None:
    """Read a square, or return None for "impossible" and -1."""
    text = tidy(typed)
    if text == "-1" or is_nothing(text, spelling):
        return None
    return square(text if SQUARE.fullmatch(text) else without_lead_in(text, spelling))


def one_of(
    typed: str,
    spelling: Spelling,
    meanings: Mapping[str, Message],
    otherwise: Text,
    *,
    ignoring: Message | None = None,
) -> str:
    """Return the key of the words that were typed, or refuse with `otherwise`.

    `ignoring` lists single words that may stand around them, such as "the".

    >>> one_of("Yep!", Spelling(), {"y": Message("yes|yep"), "n": Message("no")}, "Yes or no?")
    'y'
    """
    text, idle = bare(tidy(typed)), bare_wordings(ignoring, spelling) if ignoring else ()
    for said in (text, " ".join(word for word in text.split() if word not in idle)):
        found = [key for key, words in meanings.items() if says(said, words, spelling)]
        if len(found) == 1:
            return found[0]
    raise BadInput(otherwise)
