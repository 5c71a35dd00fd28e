"""A message as the arguments of one discord.py call."""

import io
from typing import Any

import discord

from bot.controls import components
from bot.game.results import File
from bot.render.message import Message
from bot.render.text import clip


def for_sending(message: Message, channel: int) -> dict[str, Any]:
    """Make these anew for each attempt, since sending uses up the files."""
    arguments = for_editing(message, channel)
    arguments |= {"files": arguments.pop("attachments"), "silent": message.silent}
    return {name: value for name, value in arguments.items() if value}


def for_editing(message: Message, channel: int) -> dict[str, Any]:
    embeds, files = [], {file.name: _upload(file) for file in message.files}
    for panel in message.panels:
        embed = discord.Embed(title=panel.title or None, description=panel.description or None, color=panel.color.value)
        if panel.picture:
            files[panel.picture.name] = _upload(panel.picture, panel.alt or panel.title)
            embed.set_image(url=f"attachment://{panel.picture.name}")
        if panel.thumbnail:
            embed.set_thumbnail(url=panel.thumbnail)
        embeds.append(embed.set_footer(text=panel.footer) if panel.footer else embed)
    users = [discord.Object(user) for user in sorted(message.pings)]
    return {
        "content": message.content or None,
        "embeds": embeds,
        "attachments": list(files.values()),
        "view": components.Rows(message, channel) if message.rows else None,
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, users=users or False, roles=False, replied_user=False
        ),
    }


def _upload(file: File, alt: str = "") -> discord.File:
    return discord.File(io.BytesIO(file.data), file.name, description=clip(alt, 1024) or None)
