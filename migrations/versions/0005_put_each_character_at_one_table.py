"""Put each character at one table"""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("characters", sa.Column("channel_id", sa.BigInteger(), nullable=True))
    op.add_column("characters", sa.Column("roster_channel_id", sa.BigInteger(), nullable=True))
    absences = op.create_table(
        "absences",
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("character_id", sa.BigInteger(), nullable=False),
        sa.Column("left_as", sa.Text(), nullable=False),
        sa.Column("returned_as", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(
            ["channel_id"], ["tables.channel_id"], name=op.f("fk_absences_channel_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["character_id"], ["characters.id"], name=op.f("fk_absences_character_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("channel_id", "character_id", name=op.f("pk_absences")),
    )
    op.create_index(op.f("ix_absences_character_id"), "absences", ["character_id"])

    # A character is at the table with a running fight, or else the one last played. The others keep their seat.
    connection, metadata = op.get_bind(), sa.MetaData()
    tables, characters = (sa.Table(name, metadata, autoload_with=connection) for name in ("tables", "characters"))
    order = tables.c.fighting.desc(), tables.c.played_at.desc(), tables.c.channel_id.desc()
    placed: set[int] = set()
    for channel, fighting in connection.execute(
        sa.select(tables.c.channel_id, tables.c.fighting).order_by(*order)
    ).all():
        table = _document(connection, tables.c.state, tables.c.channel_id == channel)
        party = set(table["d"].get("party", ())) if table else set()
        arriving = characters.update().where(characters.c.id.in_(party - placed))
        connection.execute(arriving.values(channel_id=channel, roster_channel_id=channel))
        for id_ in party & placed:
            if sheet := _document(connection, characters.c.state, characters.c.id == id_):
                sheet["d"].pop("owner", None)
                connection.execute(
                    absences.insert().values(channel_id=channel, character_id=id_, left_as=json.dumps(sheet))
                )
        if fighting and party & placed:
            _outdate_board(connection, tables, channel)
        placed |= party


def _outdate_board(connection: sa.Connection, tables: sa.Table, channel: int) -> None:
    if board := _document(connection, tables.c.board, tables.c.channel_id == channel):
        board["d"]["stale"] = True
        connection.execute(tables.update().where(tables.c.channel_id == channel).values(board=json.dumps(board)))


def _document(connection: sa.Connection, column: sa.Column[str], row: sa.ColumnElement[bool]) -> dict[str, Any] | None:
    """None for a record that is missing or damaged. SQLite's driver fails at text that is not UTF-8."""
    stored: Any = sa.cast(column, sa.LargeBinary) if connection.dialect.name == "sqlite" else column
    try:
        document = json.loads(connection.scalar(sa.select(stored).where(row)) or "")
        return {"v": document["v"], "d": dict(document["d"])}
    except (ValueError, LookupError, TypeError):
        return None
