"""Each person's language, a class's number style, reading supports, and titles as data."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

PROGRAMMED = {
    "higher-lower": "Higher or Lower",
    "hot-cold": "Hot or Cold",
    "wordle": "Wordle",
    "temperature": "Temperature",
    "factors": "Factors",
    "odds-evens": "Odds and Evens",
    "first-digits": "First Digits",
    "bishop": "Bishop",
    "knight": "Knight",
    "rotations": "Rotations",
    "word-count": "Word Count",
    "sublists": "Sublists",
    "pi": "Pi",
    "quadratics": "Quadratics",
    "matrices": "Matrices",
}
TITLES = {
    **PROGRAMMED,
    **{f"{game}-code": f"{title} in Python" for game, title in PROGRAMMED.items()},
    "math-contest": "Math Contest",
    "math-contest-code": "MathContest.py",
    "the-game": "The GAME",
    "facts": "Facts sprint",
    "fractions": "Fractions",
    "decimals": "Decimals",
    "percents": "Percents",
    "ratios": "Ratios",
    "negatives": "Negatives",
    "order-of-operations": "Order of operations",
    "equations": "Equations",
    "practice": "Practice",
    "own-questions": "Own questions",
}
"""What an activity of each game was called, if its teacher typed no title."""
WORKSHEETS = {
    "Unit": "",
    **{f"Worksheet {n}": f"worksheet-{n}" for n in (1, 2, 3)},
    **{f"Worksheet {n} in Python": f"worksheet-{n}-code" for n in (1, 2, 3)},
}
"""The titles that units were given or offered, each with the ready-made unit that had it."""


def upgrade() -> None:
    add_languages()
    keep_only_typed_titles()


def add_languages() -> None:
    for table in ("teachers", "classes", "students"):
        op.add_column(table, sa.Column("language", sa.Text))
    op.add_column(
        "classes", sa.Column("number_style", sa.Text, nullable=False, server_default="point")
    )
    for table in ("teachers", "students"):
        op.add_column(table, sa.Column("aids", sa.Text, nullable=False, server_default=""))


def keep_only_typed_titles() -> None:
    """Empty each title that is just the usual one, so that it reads in the viewer's language."""
    op.add_column("units", sa.Column("worksheet", sa.Text, nullable=False, server_default=""))
    activities = sa.table("activities", sa.column("title", sa.Text), sa.column("game", sa.Text))
    units = sa.table("units", sa.column("title", sa.Text), sa.column("worksheet", sa.Text))
    is_usual = activities.c.title == sa.case(TITLES, value=activities.c.game)
    op.execute(activities.update().where(is_usual).values(title=""))
    for title, worksheet in WORKSHEETS.items():
        op.execute(units.update().filter_by(title=title).values(title="", worksheet=worksheet))
