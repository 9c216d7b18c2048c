"""The badges, each with the feat that earns it. None comes by chance, or for turning up."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from app.engine.curriculum.domains import STRANDS
from app.engine.mastery.states import SkillState
from app.engine.messages import Text, _, pgettext
from app.engine.rewards.deeds import Deed, standard_of

HARD = 3
TABLES, HARD_TABLES = range(2, 13), (6, 7, 8, 9, 12)
WHOLE_TABLE = sum(1 << other for other in range(1, 13))
MOST_TROUBLES = 20
WITH_NO_HINT = _("In {game}, win a hard game with no hint.")


@dataclass
class Feats:
    """What a player has done toward the badges that take more than one move."""

    right: int = 0
    streak: int = 0
    """Right answers in a row, not counting easy ones or number facts."""
    troubles: list[str] = field(default_factory=list)
    """The skills that have most lately been weak."""
    tables: dict[str, int] = field(default_factory=dict)
    """For each times table, a bit for each fact whose latest answer was right and quick."""

    def add(self, deed: Deed) -> None:
        if answer := deed.fact:
            if answer.fact.sign == "×" and not deed.is_replay:
                self.note_fact(answer.fact.table, answer.fact.other, is_known=answer.is_quick)
        elif deed.is_answer and not deed.is_right:
            self.streak = 0
        elif deed.is_right and not deed.is_easy:
            self.streak += 1
            self.right += 1
        if deed.change.is_troubled and deed.move.skill not in self.troubles:
            self.troubles = [*self.troubles[1 - MOST_TROUBLES :], deed.move.skill]

    def note_fact(self, table: int, other: int, *, is_known: bool) -> None:
        for row, column in [(table, other), (other, table)]:
            others = self.tables.get(str(row), 0) & ~(1 << column)
            self.tables[str(row)] = others | is_known << column

    def knows_table(self, table: int) -> bool:
        return self.tables.get(str(table)) == WHOLE_TABLE


class Badge(NamedTuple):
    name: Text
    how: Text
    """What to do to earn it."""
    is_earned: Callable[[Deed, Feats], object]


def has_every_strand(deed: Deed, feats: Feats) -> bool:
    return len({each.strand for each in map(standard_of, deed.secure) if each}) == len(STRANDS)


def is_perfect(deed: Deed, feats: Feats) -> bool:
    if not (deed.game.quiz and deed.outcome and deed.number >= 10) or deed.is_replay:
        return False
    return deed.outcome.points == deed.outcome.maximum > 0


def has_won(deed: Deed, slug: str) -> bool:
    """Whether a move won this game, unaided and at the first sight of its deal."""
    return deed.is_win and deed.game.slug == slug and not (deed.is_replay or deed.hints)


BADGES: Mapping[str, Badge] = {
    "first-secure": Badge(
        pgettext("a badge", "Locked in"),
        _("Make a skill secure."),
        lambda deed, feats: deed.secure,
    ),
    "ten-secure": Badge(
        pgettext("a badge", "Shield wall"),
        _("Have 10 skills secure."),
        lambda deed, feats: len(deed.secure) >= 10,
    ),
    "forty-secure": Badge(
        pgettext("a badge", "Crowned"),
        _("Have 40 skills secure."),
        lambda deed, feats: len(deed.secure) >= 40,
    ),
    "comeback": Badge(
        pgettext("a badge", "Comeback"),
        _("Make a skill secure that you used to get wrong."),
        lambda deed, feats: deed.change.is_secured and deed.move.skill in feats.troubles,
    ),
    "memory": Badge(
        pgettext("a badge", "Never forgets"),
        _("Get a skill right when it is due for review."),
        lambda deed, feats: deed.is_right and deed.change.was is SkillState.DUE,
    ),
    "every-strand": Badge(
        pgettext("a badge", "Explorer"),
        _("Have a secure skill in numbers, fractions, algebra, shapes and data."),
        has_every_strand,
    ),
    "above-level": Badge(
        pgettext("a badge", "Liftoff"),
        _("Make a skill secure that is above your level."),
        lambda deed, feats: deed.change.is_secured and deed.grades_above > 0,
    ),
    "streak-10": Badge(
        pgettext("a badge", "On fire"),
        _("Get 10 right in a row, in skills that you are learning."),
        lambda deed, feats: feats.streak == 10,
    ),
    "streak-30": Badge(
        pgettext("a badge", "Meteor"),
        _("Get 30 right in a row, in skills that you are learning."),
        lambda deed, feats: feats.streak == 30,
    ),
    "perfect": Badge(
        pgettext("a badge", "Bullseye"),
        _("Get everything right in a quiz of 10 questions or more."),
        is_perfect,
    ),
    "right-500": Badge(
        pgettext("a badge", "Summit"),
        _("Get 500 right in all, in skills that you are learning."),
        lambda deed, feats: feats.right >= 500,
    ),
    "one-table": Badge(
        pgettext("a badge", "Table tamer"),
        _("In Facts sprint, be quick and right on all of the 6, 7, 8, 9 or 12 times table."),
        lambda deed, feats: "fact" in deed.move.data and any(map(feats.knows_table, HARD_TABLES)),
    ),
    "all-tables": Badge(
        pgettext("a badge", "Table wizard"),
        _("In Facts sprint, be quick and right on every times table."),
        lambda deed, feats: "fact" in deed.move.data and all(map(feats.knows_table, TABLES)),
    ),
    "sprint": Badge(
        pgettext("a badge", "Lightning"),
        _("Get 30 right a minute in Facts sprint."),
        lambda deed, feats: (
            "fact" in deed.move.data and deed.points == 30 * deed.settings["length"]
        ),
    ),
    "wordle": Badge(
        pgettext("a badge", "Bookworm"),
        _("Win Wordle in hard mode."),
        lambda deed, feats: has_won(deed, "wordle") and deed.settings.get("hard"),
    ),
    "sudoku": Badge(
        pgettext("a badge", "Grid ninja"),
        _("Solve a hard 9×9 Sudoku with no hint."),
        lambda deed, feats: (
            has_won(deed, "sudoku") and deed.level >= HARD and int(deed.settings["size"]) == 9
        ),
    ),
    "cages": Badge(
        pgettext("a badge", "Escape artist"),
        WITH_NO_HINT.format(game=_("Cages")),
        lambda deed, feats: has_won(deed, "cages") and deed.level >= HARD,
    ),
    "make-24": Badge(
        pgettext("a badge", "24 carat"),
        WITH_NO_HINT.format(game=_("Make 24")),
        lambda deed, feats: has_won(deed, "make-24") and deed.level >= HARD,
    ),
    "code-breaker": Badge(
        pgettext("a badge", "Safe cracker"),
        WITH_NO_HINT.format(game=_("Code breaker")),
        lambda deed, feats: has_won(deed, "code-breaker") and deed.level >= HARD,
    ),
    "program": Badge(
        pgettext("a badge", "Snake charmer"),
        _("Get full marks on a programming task in Python."),
        lambda deed, feats: deed.is_win and deed.game.task,
    ),
}
"""Every badge by its id, which is stored and names its drawing."""


def earned_by(deed: Deed, feats: Feats) -> list[str]:
    """Count a move toward the badges, and list those whose feat it is."""
    feats.add(deed)
    if not (deed.is_right or deed.is_win):
        return []
    return [key for key, badge in BADGES.items() if badge.is_earned(deed, feats)]
