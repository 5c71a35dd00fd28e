"""Keep GMs and settings by campaign"""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_UNKNOWN_PARENT = 0


def upgrade() -> None:
    campaigns = op.create_table(
        "campaigns",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), autoincrement=False, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_campaigns")),
    )
    op.create_index(op.f("ix_campaigns_guild_id"), "campaigns", ["guild_id"])
    for column in ("campaign_id", "parent_id"):
        op.add_column("tables", sa.Column(column, sa.BigInteger(), nullable=True))
        op.create_index(op.f(f"ix_tables_{column}"), "tables", [column])

    # Each table that has GMs becomes a campaign. Which channel a thread is in is learned when it is next used.
    connection = op.get_bind()
    tables = sa.Table("tables", sa.MetaData(), autoload_with=connection)
    for channel, guild in connection.execute(sa.select(tables.c.channel_id, tables.c.guild_id)).all():
        this = tables.c.channel_id == channel
        desk = _data(connection, tables.c.desk, this)
        if gms := desk.get("gms"):
            rules = _data(connection, tables.c.state, this).get("rules", {})
            state = json.dumps({"v": 1, "d": {"gms": gms, "sharing": desk.get("sharing", []), "rules": rules}})
            connection.execute(campaigns.insert().values(id=channel, guild_id=guild, state=state))
            parent = _UNKNOWN_PARENT if desk.get("follows") else None
            connection.execute(tables.update().where(this).values(campaign_id=channel, parent_id=parent))


def _data(connection: sa.Connection, column: sa.Column[str], row: sa.ColumnElement[bool]) -> dict[str, Any]:
    """Nothing for a damaged record, which is left as it is. SQLite's driver fails at text that is not UTF-8."""
    stored: Any = sa.cast(column, sa.LargeBinary) if connection.dialect.name == "sqlite" else column
    try:
        return dict(json.loads(connection.execute(sa.select(stored).where(row)).scalar_one())["d"])
    except (ValueError, LookupError, TypeError):
        return {}
