"""Source that a student hands in with a programming task, and the teacher's mark for it."""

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
