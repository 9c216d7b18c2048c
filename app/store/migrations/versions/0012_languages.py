"""Each person's language, a class's number style, and a student's reading supports."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    for table in ("teachers", "classes", "students"):
        op.add_column(table, sa.Column("language", sa.Text))
    op.add_column(
        "classes", sa.Column("number_style", sa.Text, nullable=False, server_default="point")
    )
    op.add_column("students", sa.Column("aids", sa.Text, nullable=False, server_default=""))
