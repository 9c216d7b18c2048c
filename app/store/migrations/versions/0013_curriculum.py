"""The grade of a class, and of a player."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    add_grades()


def add_grades() -> None:
    for table in ("classes", "players"):
        op.add_column(table, sa.Column("grade", sa.Integer))
    op.add_column("players", sa.Column("grade_given_at", sa.Double))
