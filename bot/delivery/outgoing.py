"""A message as the keyword arguments of discord.py's methods that send and edit."""

import io
import re
from typing import Any

import discord

from bot.controls import components
from bot.render.message import Message, Panel
from bot.render.text import clip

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
        "embeds": [_embed(panel) for panel in message.panels],
        "view": components.view(message, channel),
        "allowed_mentions": discord.AllowedMentions(everyone=False, roles=False, users=pinged or False),
    }


def _files(message: Message) -> list[discord.File]:
    """Sending uses a `discord.File` up, so each try needs new ones."""
    files = {file.name: discord.File(io.BytesIO(file.data), file.name) for file in message.files}
    for panel in message.panels:
        if picture := panel.picture:
            alt = clip(panel.alt or panel.title, 1024) or None
            files[picture.name] = discord.File(io.BytesIO(picture.data), picture.name, description=alt)
    return list(files.values())


def _embed(panel: Panel) -> discord.Embed:
    embed = discord.Embed(title=panel.title or None, description=panel.description or None, color=panel.color.value)
    if panel.picture:
        embed.set_image(url=f"attachment://{panel.picture.name}")
    if panel.thumbnail:
        embed.set_thumbnail(url=_unsigned(panel.thumbnail))
    if panel.footer:
        embed.set_footer(text=panel.footer)
    return embed


def _unsigned(link: str) -> str:
    """A link to a Discord attachment has a signature that expires. Given the link without it, Discord signs it anew."""
    attachment = _ATTACHMENT.match(link)
    return attachment[0] if attachment else link
