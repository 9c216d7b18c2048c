"""The grade of a class and of a player, and what each player's answers in a skill add up to."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date, timedelta
from functools import cache
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"

QUIZZES = (
    *("math-contest", "fractions", "decimals", "percents", "ratios", "negatives", "equations"),
    *("order-of-operations", "temperature", "factors", "odds-evens", "first-digits", "bishop"),
    *("knight", "rotations", "word-count", "sublists", "pi", "quadratics", "matrices", "practice"),
)
IN_A_ROW, FIRST_GAP, LONGEST_GAP, RECENT = 4, 7, 112, 6
QUARTER_HOUR = 15 * 60  # which no time zone's midnight falls inside


def upgrade() -> None:
    add_grades()
    fill_masteries(add_masteries())


def add_grades() -> None:
    for table in ("classes", "players"):
        op.add_column(table, sa.Column("grade", sa.Integer))
    op.add_column("players", sa.Column("grade_given_at", sa.Double))


def add_masteries() -> sa.Table:
    return op.create_table(
        "masteries",
        sa.Column("player_id", sa.Text, nullable=False),
        sa.Column("skill", sa.Text, nullable=False),
        sa.Column("turns", sa.Text, nullable=False),
        sa.Column("due_on", sa.Text),
        sa.Column("weak_on", sa.Text),
        sa.Column("recent", sa.Text, nullable=False),
        sa.Column("streak", sa.Integer, nullable=False),
        sa.Column("streak_began", sa.Text, nullable=False),
        sa.Column("last_day", sa.Text, nullable=False),
        sa.Column("level", sa.Integer, nullable=False),
        sa.Column("mistake", sa.Text),
        sa.Column("answered_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("player_id", "skill", name="pk_masteries"),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_masteries_player_id", ondelete="CASCADE"
        ),
        sqlite_with_rowid=False,
    )


def fill_masteries(masteries: sa.Table) -> None:
    """Add up each player's answers so far, one player at a time."""
    connection = op.get_bind()
    answers = sa.text(
        "SELECT skill, made_at, play_id, position, is_right, level, mistake "
        "FROM plays JOIN moves ON play_id = plays.id "
        "WHERE plays.player_id = :player AND game IN :games AND typed != ''"
    ).bindparams(sa.bindparam("games", QUIZZES, expanding=True))
    day_of = cache(lambda quarter: date.fromtimestamp(quarter * QUARTER_HOUR))
    for player in connection.scalars(sa.text("SELECT id FROM players")).all():
        by_skill = defaultdict(list)
        for skill, at, *rest in connection.execute(answers, {"player": player}).all():
            by_skill[skill].append((at, *rest, day_of(at // QUARTER_HOUR)))
        rows = [
            {"player_id": player, "skill": skill, **added_up(sorted(some))}
            for skill, some in by_skill.items()
        ]
        if rows:
            connection.execute(masteries.insert(), rows)


def added_up(answers: Sequence[Sequence[Any]]) -> dict[str, Any]:
    """Apply this release's rules of mastery to one skill's answers, oldest first."""
    streak = gap = level = 0
    began, last_day, mistake, turns = date.min, date.min, None, [answers[0][-1]]
    for _at, _play, _position, is_right, asked_at, named, day in answers:
        if not is_right:
            if gap:
                turns.append(day)
            streak = gap = 0
        else:
            began = began if streak else day
            streak += 1
            if gap and (day - last_day).days >= gap:
                gap = min(2 * gap, LONGEST_GAP)
            elif not gap and streak >= IN_A_ROW and day > began:
                gap = FIRST_GAP
                turns.append(day)
        mistake = None if gap else named or mistake
        level = level if asked_at is None else asked_at
        last_day = day
    recent = "".join("+" if each[3] else "-" for each in answers[-RECENT:])
    return {
        "turns": " ".join(map(str, turns)),
        "due_on": str(last_day + timedelta(gap)) if gap else None,
        "weak_on": str(last_day) if not gap and 3 * recent.count("-") >= len(recent) else None,
        "recent": recent,
        "streak": streak,
        "streak_began": str(began),
        "last_day": str(last_day),
        "level": level,
        "mistake": mistake,
        "answered_at": answers[-1][0],
    }
