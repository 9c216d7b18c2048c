"""Stored sign-ins, quotas, and the log of changes that pages are told of."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "sign_ins",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("student_id", sa.Text, sa.ForeignKey("students.id", ondelete="CASCADE")),
        sa.Column("teacher_id", sa.Text, sa.ForeignKey("teachers.id", ondelete="CASCADE")),
        sa.Column("started_at", sa.Double, nullable=False),
        sa.Column("ended", sa.Boolean, nullable=False),
    )
    op.create_index("ix_sign_ins_student_id", "sign_ins", ["student_id"])
    op.create_index("ix_sign_ins_teacher_id", "sign_ins", ["teacher_id"])
    op.create_table(
        "quotas",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("used", sa.Integer, nullable=False),
        sa.Column("resets_at", sa.Double, nullable=False),
    )
    op.create_index("ix_quotas_resets_at", "quotas", ["resets_at"])
    serial = sa.BigInteger().with_variant(sa.Integer, "sqlite")
    op.create_table(
        "changes",
        sa.Column("id", serial, primary_key=True, autoincrement=False),
        sa.Column("topics", sa.Text, nullable=False),
    )
