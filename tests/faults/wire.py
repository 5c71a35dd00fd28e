"""The line between the bot and the simulated Discord: it records each call, and fails those that a test picks."""

import re
from dataclasses import dataclass

import discord
from simcord.backend.errors import BackendError
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from bot.engine import boards
from bot.ui import discord_objects
from bot.ui.rendering import render


@dataclass(frozen=True)
class Fault:
    """With no status it is a timeout, which may come after Discord has `acted`."""

    status: int = 0
    code: int = 0
    acted: bool = False

    def error(self):
        return BackendError(self.status, self.code, "Injected") if self.status else TimeoutError()


DOWN, LOST, UNHEARD = Fault(503), Fault(), Fault(acted=True)
PASSING = (DOWN, Fault(429), LOST, UNHEARD)
FORBIDDEN = Fault(403, 50013)

_KINDS = {
    "respond": r"POST /interactions/",
    "follow up": r"POST /webhooks/",
    "original": r"\w+ /webhooks/",
    "post": r"POST /channels/",
    "edit": r"PATCH /channels/",
    "delete": r"DELETE /channels/",
    "history": r"GET /channels/",
    "list commands": r"GET /applications/.*commands",
    "sync": r"PUT /applications/",
    "other": "",
}
CHANNEL_CALLS = ("post", "edit", "delete", "history")


class Wire:
    """Where the simulator is laxer than Discord, this is not: it knows nonces, and follow-ups need a first answer."""

    def __init__(self, dispatch):
        self._dispatch = dispatch
        self._nonces = {}
        self.knows_nonces = True
        self.calls = []
        self.fault_for = lambda kind: None

    def fail(self, fault, *kinds):
        self.calls.clear()
        self.fault_for = lambda kind: fault if kind in kinds or not kinds else None

    def fail_call(self, number, fault, *, onward=False):
        """Fail one of the calls to come, counting from 0, and perhaps all after it."""
        self.calls.clear()
        self.fault_for = lambda _: fault if len(self.calls) == number or (onward and len(self.calls) > number) else None

    def mend(self):
        self.fail(None)

    @property
    def channel_calls(self):
        return [kind for kind in self.calls if kind in CHANNEL_CALLS]

    def __call__(self, backend, method, path, **request):
        kind = next(kind for kind, pattern in _KINDS.items() if re.match(pattern, f"{method} {path}"))
        fault = self.fault_for(kind)
        self.calls.append(kind)
        if fault and not fault.acted:
            raise fault.error()
        if "/webhooks/" in path and not backend.interaction_by_token(path.split("/")[3]).responded:
            raise BackendError(404, 10015, "Unknown Webhook")
        nonce = (request["json"] or {}).get("nonce") if kind == "post" and self.knows_nonces else None
        result = self._nonces.get(nonce) or self._dispatch(backend, method, path, **request)
        if nonce:
            self._nonces[nonce] = result
        if fault:
            raise fault.error()
        return result


async def assert_board_is_right(world, channel=None):
    """One board that says what the database does, or none between fights."""
    channel = channel or world.channel
    board, posted = await boards.live(world.bot._game, world.guild.id, channel.id)
    shown = world.boards(channel)
    assert [post.id for post in shown] == ([posted.message] if board else [])
    if board:
        (message,) = render([board])
        assert shown[0].stored.content == message.content
        assert [embed["description"] for embed in shown[0].stored.embeds] == [p.description for p in message.embeds]
        rows = discord_objects.view(message, channel.id).to_components()
        assert [control["custom_id"] for control in shown[0].controls] == [
            control["custom_id"] for row in rows for control in row["components"]
        ]


async def deny(world, *names, channel=None):
    """Leave the bot without just these permissions in a channel."""
    denied = discord.Permissions(**dict.fromkeys(names, True)).value
    overwrite = Overwrite(world.bot.user.id, OverwriteType.MEMBER, deny=denied)
    await change(world, lambda backend: backend.set_overwrite((channel or world.channel).id, overwrite))


async def change(world, deed):
    """Do something to the server behind the bot's back, and let the bot react."""
    deed(world.env.backend)
    await world.env.settle()


async def entries(world):
    return (await world.sql("SELECT count(*) FROM log"))[0][0]
