"""Where the live boards and the cards that get edited are, and which boards may be wrong."""

from collections.abc import Mapping

from bot.engine.game import Game
from bot.engine.requests import Caller
from bot.engine.results import Live
from bot.storage import records
from bot.storage.codec import Posted as Posted

GONE = "gone"
"""The `phase_key` of a board whose channel has been deleted."""

CARDS_KEPT = 50
_RECENT_SECONDS = 600


async def live(game: Game, guild: int, channel: int) -> Live:
    async with game.look(Caller(guild, channel, 0)) as ctx:
        return ctx.live


async def remember(game: Game, guild: int, channel: int, **changes: object) -> None:
    async with game.database.write(guild) as connection:
        await records.change_posted(connection, channel, **changes)


async def cards(game: Game, guild: int, channel: int) -> dict[str, int]:
    """The message of each card that has a key, from the oldest to the newest."""
    async with game.database.read() as connection:
        return dict((await records.posted(connection, channel)).cards)


async def remember_cards(game: Game, guild: int, channel: int, sent: Mapping[str, int]) -> None:
    async with game.database.write(guild) as connection:
        earlier = (card for card in (await records.posted(connection, channel)).cards if card[0] not in sent)
        await records.change_posted(connection, channel, cards=(*earlier, *sent.items())[-CARDS_KEPT:])


async def doubtful(game: Game, *, restarted: bool) -> list[tuple[int, int]]:
    """The server and channel of each board that may be wrong.

    Recording each edit would cost a second commit for every action. So after a restart, the boards of a server's last
    minutes of play count as having missed theirs.
    """
    async with game.database.read() as connection:
        boards = await records.boards(connection)
    last_played: dict[int, int] = {}
    for guild, _, played_at, _ in boards:
        last_played[guild] = max(played_at, last_played.get(guild, 0))
    return [
        (guild, channel)
        for guild, channel, played_at, posted in boards
        if posted.phase_key != GONE
        and (posted.stale or not posted.phase_key or (restarted and played_at >= last_played[guild] - _RECENT_SECONDS))
    ]
