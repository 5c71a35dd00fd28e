"""Keep plans, and when reminders are due"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "plans",
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("owner_id", sa.BigInteger(), nullable=False),
        sa.Column("name_key", sa.Text(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", "owner_id", "name_key", name=op.f("pk_plans")),
    )
    op.create_index(op.f("ix_plans_owner_id"), "plans", ["owner_id"])
    op.add_column("tables", sa.Column("remind_at", sa.BigInteger(), nullable=True))
    op.create_index(op.f("ix_tables_remind_at"), "tables", ["remind_at"])
