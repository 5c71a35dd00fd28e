"""The tables. Columns hold what is searched by; the rest is versioned JSON (see `codec`)."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.functions import FunctionElement

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
    }
)

# SQLite's INTEGER holds 64 bits, and only a key of exactly that type is the row id.
_KEY = BigInteger().with_variant(Integer(), "sqlite")


def _channel() -> Column[int]:
    return Column("channel_id", BigInteger, ForeignKey("tables.channel_id", ondelete="CASCADE"), primary_key=True)


tables = Table(
    "tables",
    metadata,
    Column("channel_id", _KEY, primary_key=True, autoincrement=False),
    Column("guild_id", BigInteger, nullable=False, index=True),  # 0 in a DM
    Column("state", Text, nullable=False),  # what undo restores
    Column("meta", Text, nullable=False),  # what undo leaves alone
    Column("board", Text),
    Column("fighting", Boolean, nullable=False),
    Column("played_at", BigInteger, nullable=False),
    Column("remind_at", BigInteger, index=True),  # when the next reminder is due
    Column("campaign_id", BigInteger, index=True),  # NULL with no GM, and in a thread that follows its channel
    Column("parent_id", BigInteger, index=True),  # a thread's channel
)

campaigns = Table(
    "campaigns",
    metadata,
    Column("id", _KEY, primary_key=True, autoincrement=False),
    Column("guild_id", BigInteger, nullable=False, index=True),
    Column("state", Text, nullable=False),
)

characters = Table(
    "characters",
    metadata,
    Column("id", _KEY, primary_key=True),
    Column("guild_id", BigInteger, nullable=False),
    Column("owner_id", BigInteger, nullable=False, index=True),
    Column("state", Text, nullable=False),
    Column("channel_id", BigInteger),  # the one table that they are at
    Column("roster_channel_id", BigInteger),  # the same, or the thread that they last left: its campaign is theirs
    Index(None, "guild_id", "owner_id"),
    sqlite_autoincrement=True,  # an old button must never reach a new character
)

# The characters that each table refers to. A link outlives a deleted character, whom an undo may bring back.
links = Table("links", metadata, _channel(), Column("character_id", BigInteger, primary_key=True, index=True))

# A character's sheet when they last left a table, and when they came back to it.
absences = Table(
    "absences",
    metadata,
    _channel(),
    Column("character_id", BigInteger, ForeignKey("characters.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("left_as", Text, nullable=False),
    Column("returned_as", Text),
)

# Everyone whom a table has ever mentioned, so that their data can be found.
people = Table("people", metadata, _channel(), Column("user_id", BigInteger, primary_key=True, index=True))

log = Table(
    "log",
    metadata,
    _channel(),
    Column("number", BigInteger, primary_key=True),
    Column("interaction_id", BigInteger),
    Column("user_id", BigInteger, nullable=False),
    Column("user_name", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("events", Text),  # NULL for a private action, kept only so that it cannot be applied twice
    Column("secret", Boolean, nullable=False),
    Column("undone", Boolean, nullable=False),
    Column("topic", Text),  # why it matters to the story, if it does
    UniqueConstraint("interaction_id"),
    Index(None, "channel_id", "topic", "number"),
)

# The pictures that go with narration, as WebP in base64.
pictures = Table(
    "pictures",
    metadata,
    _channel(),
    Column("number", BigInteger, primary_key=True),  # of the entry in the log
    Column("guild_id", BigInteger, nullable=False, index=True),
    Column("owner_id", BigInteger, nullable=False, index=True),
    Column("at", BigInteger, nullable=False),
    Column("image", Text, nullable=False),
)

undo_images = Table(
    "undo_images",
    metadata,
    _channel(),
    Column("number", BigInteger, primary_key=True),
    Column("parent", BigInteger, nullable=False),  # the step before this one, or 0
    Column("at", BigInteger, nullable=False),
    Column("images", LargeBinary, nullable=False),
)


def _kept_by_name(name: str) -> Table:
    return Table(
        name,
        metadata,
        Column("guild_id", BigInteger, primary_key=True),
        Column("owner_id", BigInteger, primary_key=True, index=True),
        Column("name_key", Text, primary_key=True),
        Column("state", Text, nullable=False),
    )


beasts = _kept_by_name("beasts")
plans = _kept_by_name("plans")

# The requests behind buttons whose ids cannot hold them: answers to a question, and Put it back.
saved_requests = Table(
    "saved_requests",
    metadata,
    Column("id", _KEY, primary_key=True, autoincrement=False),
    Column("guild_id", BigInteger, nullable=False),
    Column("owner_id", BigInteger, nullable=False, index=True),
    Column("about_id", BigInteger, index=True),  # another person whom the request names
    Column("question_id", BigInteger),  # the interaction that was asked about, or NULL for Put it back
    Column("at", BigInteger, nullable=False),
    Column("kind", Text, nullable=False),
    Column("state", Text, nullable=False),
)

removed_guilds = Table(
    "removed_guilds",
    metadata,
    Column("guild_id", _KEY, primary_key=True, autoincrement=False),
    Column("removed_at", BigInteger, nullable=False),
)

notes = Table("notes", metadata, Column("key", Text, primary_key=True), Column("value", Text, nullable=False))


class Utf8(FunctionElement[bytes]):
    """A column of text as bytes, which are quicker to fetch, and which pydantic reads as they are."""

    type = LargeBinary()
    inherit_cache = True


@compiles(Utf8)
def _utf8(element: Utf8, compiler: Any, **options: Any) -> str:
    form = "CAST({} AS BLOB)" if compiler.dialect.name == "sqlite" else "convert_to({}, 'UTF8')"
    return form.format(compiler.process(element.clauses, **options))
