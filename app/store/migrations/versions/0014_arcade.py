"""Each member's side of an arcade game, and what players keep: coins, badges and a character."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"

MOST_CREDITED = 200


def upgrade() -> None:
    add_sides()
    add_rewards()
    credit_earlier_work()


def add_sides() -> None:
    for name in ("side", "last_answer", "drill"):
        op.add_column("room_members", sa.Column(name, sa.JSON))


def add_rewards() -> None:
    op.add_column("players", sa.Column("character", sa.Text))
    op.add_column(
        "classes", sa.Column("has_rewards", sa.Boolean, nullable=False, server_default=sa.true())
    )
    add_table("purses", "players", ["player_id"], {"earned": sa.Integer, "record": sa.JSON})
    add_table(
        "earnings",
        "players",
        ["player_id", "play_id"],
        {"position": sa.Integer, "coins": sa.Integer, "latest": sa.Integer},
        sqlite_with_rowid=False,
    )
    add_table("purchases", "players", ["player_id", "part"], {"price": sa.Integer})
    add_table(
        "badges", "players", ["player_id", "badge"], {"play_id": sa.Text, "is_seen": sa.Boolean}
    )
    add_table(
        "class_goals",
        "classes",
        ["class_id"],
        {"week": sa.Text, "coins": sa.Integer, "next_step": sa.Integer, "reached_by": sa.Integer},
    )


def add_table(
    name: str, parent: str, key: list[str], columns: dict[str, Any], **options: Any
) -> None:
    """Add a table whose key begins with the id of a row with which its own are deleted."""
    op.create_table(
        name,
        *(sa.Column(each, sa.Text, nullable=False) for each in key),
        *(sa.Column(each, kind, nullable=False) for each, kind in columns.items()),
        sa.PrimaryKeyConstraint(*key, name=f"pk_{name}"),
        sa.ForeignKeyConstraint(
            key[:1], [f"{parent}.id"], name=f"fk_{name}_{key[0]}", ondelete="CASCADE"
        ),
        **options,
    )


def credit_earlier_work() -> None:
    """Give a coin for each right answer so far, up to a limit that leaves something to save for.

    Work in an open activity is left out, since its verdicts may be withheld.
    """
    op.execute(
        "INSERT INTO purses (player_id, earned, record) SELECT moves.player_id, "
        f"CASE WHEN count(*) < {MOST_CREDITED} THEN count(*) ELSE {MOST_CREDITED} END, '{{}}' "
        "FROM moves JOIN plays ON plays.id = play_id "
        "LEFT JOIN activities ON activities.id = activity_id "
        "WHERE is_right AND moves.player_id IS NOT NULL AND is_open IS NOT TRUE "
        "GROUP BY moves.player_id"
    )
