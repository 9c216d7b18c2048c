"""A character: one part of each kind. Its code is stored, and is the address of its picture."""

import hashlib
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from app.engine.characters.parts import KIND_OF, PAINTS, PARTS, Part

STARTERS = (
    ("fox", "frog", "cat", "owl", "bear"),
    ("coral", "yellow", "green", "blue", "violet", "pink"),
    ("round", "bright", "chill", "fierce"),
    ("smile", "laugh", "smirk", "grin"),
    ("", "cap", "beanie", "flower"),
    ("", "scarf", "stripes", "hoodie"),
    ("", "", "", "pencil"),
)
"""Listed apart from the racks, so that a new free part changes nobody's starter."""


class Character(NamedTuple):
    """The id of its part of each kind. The last three may be empty."""

    body: str
    color: str
    eyes: str
    mouth: str
    hat: str = ""
    outfit: str = ""
    held: str = ""

    @property
    def code(self) -> str:
        return "-".join(filter(None, self))

    @property
    def paint(self) -> str:
        return PAINTS[self.color]

    def locked(self, bought: Collection[str]) -> list[Part]:
        """List its parts that are neither free nor bought."""
        return [PARTS[each] for each in self if PARTS[each].price and each not in bought]

    def unlocked(self, bought: Collection[str], before: "Character") -> "Character":
        """Put back what was worn before, in place of each part that is still locked."""
        kinds = [KIND_OF[part.id] for part in self.locked(bought)]
        return self._replace(**{kind: getattr(before, kind) for kind in kinds})


def from_code(code: str) -> Character | None:
    """Read a character's code, if it is exactly one.

    >>> from_code("fox-blue-round-smile-cape").outfit, from_code("fox-blue-round")
    ('cape', None)
    """
    parts = {KIND_OF.get(each): each for each in code.split("-")}
    found = Character(*(parts.get(kind, "") for kind in Character._fields))
    is_whole = found.body and found.color and found.eyes and found.mouth
    return found if is_whole and found.code == code else None


@lru_cache(4096)
def starter(player: str) -> Character:
    """Make the character that a player has until they choose. It follows from their id."""
    digest = hashlib.sha256(player.encode()).digest()
    return Character(*(ids[n % len(ids)] for ids, n in zip(STARTERS, digest, strict=False)))


def worn(player: str, stored: str | None) -> str:
    """Give the code of a player's character, which is their starter's until one is stored."""
    return starter(player).code if stored is None else stored
