"""Posting and editing in a channel. Unlike a reply, this needs permissions, which are looked at before it is tried."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TypeVar

import discord

from bot.delivery import failures
from bot.ui import discord_objects
from bot.ui.message import Message
from bot.ui.words import plain

T = TypeVar("T")

_AS_A_REPLY = discord.Permissions(view_channel=True, send_messages=True, embed_links=True, attach_files=True)
_UPLOADS_RETRIED_AFTER = 600


@dataclass(frozen=True)
class Access:
    """What the bot may do in a channel, as far as it knows. Knowing nothing, it assumes the best."""

    permissions: discord.Permissions = discord.Permissions.all()  # noqa: RUF009
    guild: int = 0
    thread: bool = False
    locked: bool = False
    uninvited: bool = False  # a private thread that the bot has not been added to
    through: discord.Interaction | None = None  # the only way in, on a server that has the commands but not the bot

    @classmethod
    def of(cls, interaction: discord.Interaction) -> "Access":
        client, guild = interaction.client, interaction.guild_id or 0
        if not guild:  # of all direct messages, the bot can post only in its own
            return cls(discord.Permissions.none()) if interaction.context.private_channel else cls()
        if client.get_guild(guild):
            return cls._to(client, guild, interaction.channel, interaction.app_permissions)
        if interaction.is_guild_integration():
            return cls(_AS_A_REPLY, guild, through=interaction)
        return cls(discord.Permissions.none(), guild)  # someone has brought their own copy of the app

    @classmethod
    def from_cache(cls, client: discord.Client, guild: int, channel: int, last: "Access | None" = None) -> "Access":
        """With no interaction to tell: from discord.py's cache, or else as it `last` was."""
        known = client.get_channel(channel)
        if isinstance(known, discord.abc.GuildChannel | discord.Thread) and known.guild.me:
            with suppress(discord.ClientException):  # a thread whose parent is gone
                return cls._to(client, guild, known, known.permissions_for(known.guild.me))
        if last and not (last.through and last.through.is_expired()):
            return last
        return cls(guild=guild) if client.get_guild(guild) or not guild else cls(discord.Permissions.none(), guild)

    @classmethod
    def _to(cls, client: discord.Client, guild: int, channel: object, permissions: discord.Permissions) -> "Access":
        if not isinstance(channel, discord.Thread):
            return cls(permissions, guild)
        member = getattr(client.get_channel(channel.id), "me", None)
        locked = channel.locked and not permissions.manage_threads
        return cls(permissions, guild, True, locked, uninvited=channel.is_private() and not member)

    @property
    def needs(self) -> dict[str, bool]:
        """What a board takes, as Discord's settings name it, and whether each is granted."""
        granted = self.permissions
        sending = {"Send Messages": granted.send_messages}
        if self.thread:
            sending = {"Send Messages in Threads": granted.send_messages_in_threads}
        return {"View Channel": granted.view_channel, **sending, "Embed Links": granted.embed_links}

    @property
    def lacking(self) -> list[str]:
        return [name for name, granted in self.needs.items() if not granted]

    @property
    def may_edit(self) -> bool:
        return self.permissions.view_channel and not self.locked

    @property
    def may_post(self) -> bool:
        return self.lacking in ([], ["Embed Links"]) and not self.locked

    @property
    def may_post_anything(self) -> bool:
        """Whether a post on a server can show all that a reply would."""
        return (
            bool(self.guild) and self.permissions.attach_files and not (self.lacking or self.locked or self.uninvited)
        )


class Channels:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._replies: dict[int, discord.Interaction] = {}  # for each message that only its interaction can edit
        self._uploads_refused: dict[int, float] = {}  # when, for each server

    def message(self, channel: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel).get_partial_message(message_id)

    async def post(self, channel: int, access: Access, message: Message, nonce: str | None = None) -> int:
        """Send as much of a message as is permitted. Discord makes one message of two tries with the same nonce."""

        async def send(message: Message) -> int:
            if access.through:
                return await failures.bounded(follow_up(access.through, message))
            place = self._client.get_partial_messageable(channel)
            arguments = {**discord_objects.post(message, channel), "nonce": nonce}
            return (await failures.shielded(place.send(**arguments))).id

        sent = await self.uploading(access.guild, send, _permitted(message, access))
        self.note(sent, access)
        return sent

    async def edit(self, channel: int, access: Access, message_id: int, message: Message) -> bool:
        """Says whether the message was still there, and within reach."""
        reply = self._replies.get(message_id) if access.through else None
        if access.through and (not reply or reply.is_expired()):
            return False

        async def send(message: Message) -> object:
            changes = discord_objects.edit(message, channel)
            if not reply:
                return await failures.shielded(self.message(channel, message_id).edit(**changes))
            if reply.message and reply.message.id == message_id:
                return await failures.bounded(reply.edit_original_response(**changes))
            return await failures.bounded(reply.followup.edit_message(message_id, **changes))

        try:
            await self.uploading(access.guild, send, _permitted(message, access))
        except discord.HTTPException as error:
            if error.code not in (failures.UNKNOWN_MESSAGE, *failures.EXPIRED):
                raise
            return False
        return True

    def left_open(self, channel: int) -> Access | None:
        """The way into a channel on a server without the bot, for as long as its last reply can be followed up."""
        reply = next((each for each in reversed(self._replies.values()) if each.channel_id == channel), None)
        return Access.of(reply) if reply and not reply.is_expired() else None

    def note(self, message_id: int, access: Access) -> None:
        """Keep the means to edit a message that was just sent, or pressed."""
        if access.through:
            self._replies.pop(message_id, None)  # the newest goes last
            self._replies[message_id] = access.through
            while self._replies and self._replies[oldest := next(iter(self._replies))].is_expired():
                del self._replies[oldest]

    async def uploading(self, guild: int, send: Callable[[Message], Awaitable[T]], message: Message) -> T:
        """Send a message whole or, where Discord has limited uploads, without them. Refusals count toward a ban."""
        now = discord.utils.utcnow().timestamp()
        if now > self._uploads_refused.get(guild, 0) + _UPLOADS_RETRIED_AFTER:
            try:
                return await send(message)
            except discord.HTTPException as error:
                if error.code != failures.UPLOADS_LIMITED:
                    raise
            if guild:
                self._uploads_refused[guild] = now
        if message.files:
            message = Message(plain("uploads-limited"), private=message.private)
        return await send(message.without_uploads())


async def follow_up(interaction: discord.Interaction, message: Message) -> int:
    arguments = discord_objects.reply(message, interaction.channel_id or 0)
    sent: discord.WebhookMessage = await interaction.followup.send(**arguments, wait=True)
    return sent.id


def _permitted(message: Message, access: Access) -> Message:
    if not access.permissions.embed_links:
        message = replace(message, content=message.content or "…", embeds=())
    return message if access.permissions.attach_files else message.without_uploads()
