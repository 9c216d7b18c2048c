"""Picks: one text that names a game, or the quiz on one set, as in a list of problems or items."""

from collections.abc import Sequence

from app.engine.coding.task import TASK_SUFFIX
from app.engine.settings import Picks, SetChoice, Setting, Settings


def pick_of(slug: str, settings: Settings) -> str:
    """Name a game, with its set if it is played on one.

    >>> pick_of("pi", {"rounds": 5}), pick_of("own-questions", {"set": "sample"})
    ('pi', 'own-questions:sample')
    """
    return f"{slug}:{settings['set']}" if settings.get("set") else slug


def picked(pick: str) -> tuple[str, dict[str, str]]:
    """Return a pick's slug, and the settings that it names."""
    slug, _, set_id = pick.partition(":")
    return slug, {"set": set_id} if set_id else {}


def by_hand(pick: str) -> str:
    """Name the game that a programming task is about. Any other pick stays as it is."""
    return pick.removesuffix(TASK_SUFFIX)


def sets_in(declared: Sequence[Setting], chosen: Settings) -> dict[str, str]:
    """Find the ids of the sets that some settings name, each with the name of its setting."""
    found = {}
    for setting in declared:
        value = chosen.get(setting.name, setting.default)
        if isinstance(setting, SetChoice):
            found[value] = setting.name
        elif isinstance(setting, Picks):
            found |= {each: setting.name for pick in value for each in picked(pick)[1].values()}
    return found
