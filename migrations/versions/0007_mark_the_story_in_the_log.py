"""Mark the story in the log, and keep its pictures"""

import json

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_BATCH = 1000


def upgrade() -> None:
    op.add_column("log", sa.Column("topic", sa.Text(), nullable=True))
    _mark_the_story()
    op.create_index(op.f("ix_log_channel_id_topic_number"), "log", ["channel_id", "topic", "number"])
    op.create_table(
        "pictures",
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("number", sa.BigInteger(), nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("owner_id", sa.BigInteger(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("image", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["channel_id"], ["tables.channel_id"], name=op.f("fk_pictures_channel_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("channel_id", "number", name=op.f("pk_pictures")),
    )
    op.create_index(op.f("ix_pictures_guild_id"), "pictures", ["guild_id"])
    op.create_index(op.f("ix_pictures_owner_id"), "pictures", ["owner_id"])


def _mark_the_story() -> None:
    log = sa.table(
        "log",
        sa.column("channel_id", sa.BigInteger()),
        sa.column("number", sa.BigInteger()),
        sa.column("events"),
        sa.column("topic"),
    )
    place = sa.tuple_(log.c.channel_id, log.c.number)
    rows = (
        sa.select(log.c.channel_id, log.c.number, log.c.events).order_by(log.c.channel_id, log.c.number).limit(_BATCH)
    )
    mark = sa.update(log).where(log.c.channel_id == sa.bindparam("channel"), log.c.number == sa.bindparam("entry"))
    connection, last = op.get_bind(), (-1, 0)
    while batch := connection.execute(
        rows.where(place > sa.tuple_(*(sa.literal(each, sa.BigInteger()) for each in last)))
    ).all():
        last = batch[-1].channel_id, batch[-1].number
        if story := [{"channel": row.channel_id, "entry": row.number} for row in batch if _is_story(row.events)]:
            connection.execute(mark.values(topic="story"), story)


def _is_story(events: str | None) -> bool:
    try:
        return any(event["type"] in ("said", "ended") for event in json.loads(events or "{}")["d"])
    except (ValueError, LookupError, TypeError):  # a private action has no events, and a damaged entry stays as it is
        return False
