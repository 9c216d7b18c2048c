"""The order of names in a list. It is worked out here so that every database agrees."""

import re
import unicodedata
from functools import lru_cache

# Latin letters that Unicode does not write as a plain letter and an accent.
PLAIN = str.maketrans(
    {"æ": "ae", "œ": "oe", "þ": "th", "ð": "d", "đ": "d", "ħ": "h", "ı": "i", "ł": "l", "ø": "o"}
)
NUMBER_WIDTH = 20


@lru_cache(maxsize=4096)  # a board sorts its class at every change
def sort_key(name: str) -> tuple[str, str]:
    """Order names by their letters, whatever the case or accents, and numbers by their value."""
    apart = unicodedata.normalize("NFKD", name.casefold()).replace("n\u0303", "n~")  # Ñ follows N
    bare = "".join(each for each in apart if not unicodedata.combining(each)).translate(PLAIN)
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(NUMBER_WIDTH), bare), name
