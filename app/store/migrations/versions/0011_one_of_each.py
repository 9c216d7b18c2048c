"""One of each thing that there were two of, and nothing that only old releases needed."""

from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    forget_ended_sign_ins()


def forget_ended_sign_ins() -> None:
    """Drop the rows that marked a cookie of format 0003 as signed out. None is accepted now."""
    op.execute("DELETE FROM sign_ins WHERE ended")
    with op.batch_alter_table("sign_ins") as sign_ins:
        sign_ins.drop_column("ended")
