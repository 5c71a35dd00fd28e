"""A message as the body of a call, written straight as Discord's JSON. discord.py's objects cost several times more."""

import io
import json
from dataclasses import dataclass, field
from typing import Any, Self

import discord
from discord.http import MultipartParameters

from bot.controls import components
from bot.game.results import File
from bot.render.message import Message, Panel
from bot.render.text import clip

EPHEMERAL = discord.MessageFlags.ephemeral.flag
_SILENT = discord.MessageFlags.suppress_notifications.flag


@dataclass(slots=True)
class Payload:
    fields: dict[str, Any]
    uploads: list[File] = field(default_factory=list)

    @classmethod
    def edit(cls, message: Message, channel: int, **more: object) -> Self:
        """Every part is given, since an edit keeps those that are not."""
        uploads = {file.name: (file, "") for file in message.files}
        uploads |= {p.picture.name: (p.picture, clip(p.alt or p.title, 1024)) for p in message.panels if p.picture}
        fields: dict[str, Any] = {
            "content": message.content or None,
            "embeds": list(map(_embed, message.panels)),
            "components": components.rows(message, channel),
            "attachments": [
                {"id": number, "filename": file.name} | ({"description": alt} if alt else {})
                for number, (file, alt) in enumerate(uploads.values())
            ],
            "allowed_mentions": {"parse": []} | ({"users": sorted(message.pings)} if message.pings else {}),
        }
        return cls(fields | more, [file for file, _ in uploads.values()])

    @classmethod
    def new(cls, message: Message, channel: int, **more: object) -> Self:
        return cls.edit(message, channel, flags=EPHEMERAL * message.private | _SILENT * message.silent, **more)

    def parameters(self) -> MultipartParameters:
        """As discord.py's HTTP clients take it."""
        if not self.uploads:
            return MultipartParameters(self.fields, None, None)
        files = [discord.File(io.BytesIO(file.data), file.name) for file in self.uploads]
        parts: list[dict[str, Any]] = [{"name": "payload_json", "value": json.dumps(self.fields)}]
        parts += (
            {"name": f"files[{n}]", "value": f.fp, "filename": f.filename, "content_type": "application/octet-stream"}
            for n, f in enumerate(files)
        )
        return MultipartParameters(None, parts, files)


def _embed(panel: Panel) -> dict[str, Any]:
    parts = {
        "title": panel.title,
        "description": panel.description,
        "color": panel.color.value,
        "image": panel.picture and {"url": f"attachment://{panel.picture.name}"},
        "thumbnail": panel.thumbnail and {"url": panel.thumbnail},
        "footer": panel.footer and {"text": panel.footer},
    }
    return {name: part for name, part in parts.items() if part}
