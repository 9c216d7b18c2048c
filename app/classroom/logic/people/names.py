"""Names, join codes and PINs: how each is made, read and compared."""

import re
import secrets
import unicodedata
from collections import Counter
from collections.abc import Iterable

from app.engine.answers.text import plain
from app.engine.errors import BadInput
from app.engine.messages import _

MAX_NAME = 60
CODE_LENGTH = 6
PIN_LENGTH = 4
# No pair that looks alike (0 O, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V), and no vowels to spell words with.
CODE_ALPHABET = "3479CDFHJKMNPRTWX"
JOINERS = "\u200c\u200d"  # invisible, but part of the spelling in Persian and Indic scripts
BLANKS = "\u115f\u1160\u2800\u3164\uffa0\ufffe\uffff"
APOSTROPHES = str.maketrans("\u2018\u2019\u02bc", "'''")


def tidy_name(typed: str) -> str:
    """Remove control and direction-changing characters from a name, and extra spaces."""
    kept = (
        each
        for each in re.sub(r"\s", " ", typed)
        if each in JOINERS
        or (unicodedata.category(each) not in {"Cc", "Cf", "Cs"} and each not in BLANKS)
    )
    return " ".join(unicodedata.normalize("NFC", "".join(kept)).split()).strip(f" {JOINERS}")


def name_key(name: str) -> str:
    """Two names are the same if their keys are."""
    bare = re.sub(f"[{JOINERS}\ufe0e\ufe0f]", "", name.translate(APOSTROPHES))
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", bare).casefold())
    return " ".join(folded.split())


def read_name(typed: str) -> str:
    # Clipped first, since normalizing a megabyte of accents takes minutes.
    name = tidy_name(typed.strip()[: 10 * MAX_NAME])
    if len(name) > MAX_NAME or len(typed.strip()) > 10 * MAX_NAME:
        raise BadInput(
            _("That is too long. A name can have up to {most} characters.", most=MAX_NAME)
        )
    if not name_key(name):
        raise BadInput(_("Type a name."))
    return name


def told_apart(names: Iterable[str]) -> list[str]:
    """Number repeated names, so that the second Sam Lee becomes Sam Lee (2)."""
    found: dict[str, str] = {}
    copies: Counter[str] = Counter()
    for name in names:
        unique, key = name, name_key(name)
        while name_key(unique) in found:
            copies[key] += 1
            suffix = f" ({copies[key] + 1})"
            unique = name[: MAX_NAME - len(suffix)] + suffix
        found[name_key(unique)] = unique
    return list(found.values())


def new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


def new_pin() -> str:
    return f"{secrets.randbelow(10**PIN_LENGTH):0{PIN_LENGTH}}"


def squeezed(typed: str) -> str:
    return re.sub(r"[\s-]", "", "".join(map(plain, typed[:100]))).upper()


def read_code(typed: str) -> str:
    if not re.fullmatch(f"[A-Z0-9]{{{CODE_LENGTH}}}", code := squeezed(typed)):
        raise BadInput(_("A class code has six letters and digits. Look for it on the board."))
    return code


def read_pin(typed: str) -> str:
    if not re.fullmatch(f"[0-9]{{{PIN_LENGTH}}}", pin := squeezed(typed)):
        raise BadInput(_("A PIN has four digits. If you forgot yours, ask your teacher."))
    return pin
