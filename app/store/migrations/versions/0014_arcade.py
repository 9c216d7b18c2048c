"""Each member's side of an arcade game."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    add_sides()


def add_sides() -> None:
    for name in ("side", "last_answer", "drill"):
        op.add_column("room_members", sa.Column(name, sa.JSON))
