"""Reading a count that is typed with the thing that the question counts, as in 12 bags."""

import re

from app.engine.answers.options import renderings
from app.engine.answers.text import tidy
from app.engine.answers.typed_words import unaccented, wordings
from app.engine.messages import Text, pgettext
from app.engine.number_style import NumberStyle
from app.engine.spelling import Spelling

HOW_MANY = pgettext("typed: in a question, before what is counted", "how many|how many more")
WITH_WORDS = re.compile(r"(.*\d) ?([^\W\d]\D*)")


def stems(text: str) -> list[str]:
    """List a text's words, without accents or the ending of a plural."""
    words = re.findall(r"[^\W\d]+", unaccented(tidy(text)))
    return [re.sub(r"(?<=..)e?[sx]?$", "", re.sub(r"(?<=x)es$", "", each)) for each in words]


def holds(words: list[str], run: list[str]) -> bool:
    return any(words[start : start + len(run)] == run for start in range(len(words)))


def without_counted(typed: str, ask: Text, spelling: Spelling) -> str | None:
    """Return the number alone, if the words after it are those of the question's "how many".

    Any other word of the question could change the number, as "hundreds" does.

    >>> without_counted("12 bags", "How many bags hold 3 hundreds?", Spelling())
    '12'
    >>> without_counted("12 hundreds", "How many bags hold 3 hundreds?", Spelling())
    """
    if not (found := WITH_WORDS.fullmatch(tidy(typed))) or not (words := stems(found[2])):
        return None
    starts = [[*stems(each), words[0]] for each in wordings(HOW_MANY, spelling)]
    for asked in map(stems, renderings(ask, NumberStyle.POINT, spelling)):
        if set(words) <= set(asked) and any(holds(asked, each) for each in starts):
            return found[1]
    return None
