"""PIN cards, missing work, time zones, outages in live rounds and races, and rechecks."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def switch(name: str, *, on: bool = False) -> sa.Column[bool]:
    default = sa.true() if on else sa.false()
    return sa.Column(name, sa.Boolean, nullable=False, server_default=default)


def upgrade() -> None:
    protect_names()
    count_missing_work()
    keep_times()
    keep_code()


def protect_names() -> None:
    op.add_column("students", switch("has_card"))
    op.create_table(
        "join_requests",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("visitor", sa.Text, nullable=False, unique=True),
        sa.Column(
            "student_id", sa.Text, sa.ForeignKey("students.id", ondelete="CASCADE"), nullable=False
        ),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
        sa.Column("is_granted", sa.Boolean, nullable=False),
    )
    op.create_index("ix_join_requests_student_id", "join_requests", ["student_id"])


def count_missing_work() -> None:
    """Work that students have already been set does not count as missing, so no average moves."""
    op.add_column("activities", switch("counts_missing", on=True))
    op.execute("UPDATE activities SET counts_missing = false WHERE NOT is_planned")
    op.add_column("assignments", sa.Column("set_at", sa.Double))
    op.add_column("students", sa.Column("joined_at", sa.Double, nullable=False, server_default="0"))
    op.execute(
        "UPDATE students SET joined_at = (SELECT created_at FROM players WHERE id = students.id)"
    )
    # When an activity closed was not stored. The last move in it is the nearest thing.
    op.add_column("activities", sa.Column("closed_at", sa.Double))
    op.execute(
        """UPDATE activities SET closed_at = coalesce(
            (
                SELECT max(made_at) FROM moves JOIN plays ON plays.id = play_id
                WHERE activity_id = activities.id AND made_at > activities.opened_at
            ),
            opened_at
        ) WHERE NOT is_open AND NOT is_planned"""
    )


def keep_times() -> None:
    op.add_column("activities", sa.Column("ran_out_at", sa.Double))
    op.add_column("activities", sa.Column("closed_spans", sa.JSON))
    op.add_column("activities", sa.Column("own_terms", sa.Text, nullable=False, server_default=""))
    op.add_column("activities", sa.Column("held_opens_at", sa.Double))
    op.add_column("activities", sa.Column("time_zone", sa.Text))
    op.add_column("activities", switch("is_revealed"))
    op.add_column(
        "plays", sa.Column("spare_seconds", sa.Double, nullable=False, server_default="0")
    )
    op.add_column("plays", sa.Column("used_seconds", sa.Double, nullable=False, server_default="0"))
    op.add_column("live_rounds", switch("is_interrupted"))
    op.add_column(
        "live_answers", sa.Column("worth", sa.Integer, nullable=False, server_default="800")
    )
    op.add_column("race_rooms", sa.Column("held_until", sa.Double))


def keep_code() -> None:
    op.add_column("drafts", sa.Column("writers", sa.JSON))
    op.create_table(
        "rechecks",
        sa.Column(
            "play_id", sa.Text, sa.ForeignKey("plays.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("points", sa.Integer, nullable=False),
        sa.Column("code_at", sa.Double, nullable=False),
        sa.Column("agreement", sa.Text, nullable=False),
        sa.Column("found", sa.JSON, nullable=False),
    )
