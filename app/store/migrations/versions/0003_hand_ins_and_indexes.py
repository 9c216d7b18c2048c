"""Handed-in source and teachers' marks, a count of rewrites, and indexes for a school year."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "hand_ins",
        sa.Column(
            "play_id", sa.Text, sa.ForeignKey("plays.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("mark", sa.Integer),
        sa.Column("comment", sa.Text, nullable=False),
        sa.Column("marked_at", sa.Double),
        sa.Column("handed_at", sa.Double),
        sa.Column("notes", sa.JSON, nullable=False),
        sa.Column("source", sa.Text, nullable=False),
    )
    op.add_column("plays", sa.Column("rewrites", sa.Integer, nullable=False, server_default="0"))
    for table, old, *more in [
        ("plays", "activity_id", "player_id"),
        ("activities", "class_id", "is_open", "created_at"),
    ]:
        op.create_index("_".join(["ix", table, old, *more]), table, [old, *more])
        op.drop_index(f"ix_{table}_{old}", table)
