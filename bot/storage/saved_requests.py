"""The requests behind buttons whose ids are too short to hold them."""

import secrets
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from sqlalchemy import delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.schema import saved_requests

MOST_KEPT = 200
"""For each person on a server: this many answers to questions, and this many things to put back."""

_ID_BITS = 52  # random, so that no old button names a new row after a backup is restored


@dataclass(frozen=True)
class SavedRequest:
    kind: str
    state: str
    question_id: int | None
    about_id: int | None


async def add(connection: AsyncConnection, guild: int, owner: int, at: int, new: Sequence[SavedRequest]) -> list[int]:
    """Save requests that are all answers, or all things to put back, and drop the oldest of their sort."""
    theirs = {"guild_id": guild, "owner_id": owner}
    same_sort = saved_requests.c.question_id.is_(None) == (new[0].question_id is None)
    newest_first = select(saved_requests.c.id).filter_by(**theirs).where(same_sort).order_by(saved_requests.c.at.desc())
    too_old = newest_first.offset(MOST_KEPT - len(new)).correlate(None)
    await connection.execute(delete(saved_requests).where(saved_requests.c.id.in_(too_old)))
    ids = [secrets.randbits(_ID_BITS) for _ in new]
    rows = [{"id": id_, "at": at, **theirs, **asdict(request)} for id_, request in zip(ids, new, strict=True)]
    await connection.execute(insert(saved_requests), rows)
    return ids


async def get(connection: AsyncConnection, guild: int, owner: int, id_: int) -> SavedRequest | None:
    columns = saved_requests.c["kind", "state", "question_id", "about_id"]
    row = (await connection.execute(select(*columns).filter_by(id=id_, guild_id=guild, owner_id=owner))).first()
    return SavedRequest(*row) if row else None
