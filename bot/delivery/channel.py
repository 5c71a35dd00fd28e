"""Posting in a channel unasked. Unlike a reply that needs permissions, which are looked at first rather than tried."""

from contextlib import suppress
from dataclasses import dataclass, replace

import discord

from bot.delivery import failures, payload
from bot.render.message import Message


@dataclass(frozen=True)
class Access:
    """What the bot may do in a channel, as far as it knows. Knowing nothing, it assumes the best."""

    permissions: discord.Permissions = discord.Permissions.all()  # noqa: RUF009
    thread: bool = False
    locked: bool = False

    @classmethod
    def of(cls, interaction: discord.Interaction) -> "Access":
        if interaction.is_user_integration() and not interaction.is_guild_integration():
            # Someone has brought their own copy of the app, perhaps to a place where the bot is not.
            return cls() if interaction.context.dm_channel else cls(discord.Permissions.none())
        return cls._to(interaction.channel, interaction.app_permissions) if interaction.guild_id else cls()

    @classmethod
    def cached(cls, client: discord.Client, channel: int) -> "Access | None":
        known = client.get_channel(channel)
        if isinstance(known, discord.abc.GuildChannel | discord.Thread) and known.guild.me:
            with suppress(discord.ClientException):  # a thread whose parent is gone
                return cls._to(known, known.permissions_for(known.guild.me))
        return None

    @classmethod
    def _to(cls, channel: object, permissions: discord.Permissions) -> "Access":
        if isinstance(channel, discord.Thread):
            return cls(permissions, True, channel.locked and not permissions.manage_threads)
        return cls(permissions)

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
    def may_tidy(self) -> bool:
        """Whether the bot may delete its messages, or take buttons off them."""
        return self.permissions.view_channel and not self.locked

    @property
    def may_post(self) -> bool:
        return self.lacking in ([], ["Embed Links"]) and not self.locked


async def post(client: discord.Client, channel: int, access: Access, message: Message, nonce: str = "") -> int:
    """Send as much of a message as is permitted. Discord makes one message of two tries with the same nonce."""
    if not access.permissions.embed_links:
        message = replace(message, content=message.content or "…", panels=())
    if not access.permissions.attach_files:
        message = replace(message, panels=[replace(panel, picture=None) for panel in message.panels], files=())
    arguments = payload.for_sending(message, channel)
    if nonce:
        arguments["nonce"] = nonce
    return (await failures.bounded(client.get_partial_messageable(channel).send(**arguments))).id
