"""A message as the keyword arguments of discord.py's methods that send and edit."""

import io
import re
from typing import Any

import discord

from bot.ui import components
from bot.ui.message import Embed, Message
from bot.ui.text import clip

_ATTACHMENT = re.compile(r"https://(cdn\.discordapp\.com|media\.discordapp\.net)/(ephemeral-)?attachments/[^?]+", re.I)


def post(message: Message, channel: int) -> dict[str, Any]:
    return {**_contents(message, channel), "files": _files(message), "silent": message.silent}


def reply(message: Message, channel: int) -> dict[str, Any]:
    return {**post(message, channel), "ephemeral": message.private}


def edit(message: Message, channel: int) -> dict[str, Any]:
    """Every part is given, since an edit keeps those that are not."""
    return {**_contents(message, channel), "attachments": _files(message)}


def _contents(message: Message, channel: int) -> dict[str, Any]:
    pinged = [discord.Object(user) for user in sorted(message.pings)]
    return {
        "content": message.content or None,
        "embeds": [_embed(embed) for embed in message.embeds],
        "view": components.view(message, channel),
        "allowed_mentions": discord.AllowedMentions(everyone=False, roles=False, users=pinged or False),
    }


def _files(message: Message) -> list[discord.File]:
    """Sending uses a `discord.File` up, so each try needs new ones."""
    files = {file.name: discord.File(io.BytesIO(file.data), file.name) for file in message.files}
    for embed in message.embeds:
        if picture := embed.picture:
            alt = clip(embed.alt or embed.title, 1024) or None
            files[picture.name] = discord.File(io.BytesIO(picture.data), picture.name, description=alt)
    return list(files.values())


def _embed(embed: Embed) -> discord.Embed:
    built = discord.Embed(title=embed.title or None, description=embed.description or None, color=embed.color.value)
    if embed.picture:
        built.set_image(url=f"attachment://{embed.picture.name}")
    if embed.thumbnail:
        built.set_thumbnail(url=_unsigned(embed.thumbnail))
    if embed.footer:
        built.set_footer(text=embed.footer)
    return built


def _unsigned(link: str) -> str:
    """A link to a Discord attachment has a signature that expires. Given the link without it, Discord signs it anew."""
    attachment = _ATTACHMENT.match(link)
    return attachment[0] if attachment else link
