"""Messages and forms as the objects and arguments that discord.py takes.

Controls are only ever drawn: a view is stopped before it is sent, so discord.py keeps none in memory.
Presses are routed by their ids instead, which is why they work after a restart.
"""

import io
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import discord
from discord import ui

from bot.engine.requests import Request
from bot.engine.results import Form, FormField
from bot.ui import button_ids
from bot.ui.button_ids import Mode
from bot.ui.message import Button, Embed, Menu, Message
from bot.ui.text import clip
from bot.ui.words import say


def view(message: Message, channel: int) -> ui.View:
    prefix = button_ids.prefix(channel, _mode(message))
    built = ui.View(timeout=None)
    for number, row in enumerate(message.rows):
        if isinstance(row, Menu):
            built.add_item(_menu(row, f"{prefix}{button_ids.MENU}:{number}", number))
        else:
            for button in row:
                built.add_item(_button(button, prefix + button_ids.write(button.request), number))
    built.stop()
    return built


def _mode(message: Message) -> Mode:
    if message.phase_key is not None:
        return Mode.BOARD
    return Mode.ONCE if message.once else Mode.PANEL if message.transient else Mode.CARD


def is_board(message: discord.Message) -> bool:
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    return any(button_ids.is_on_a_board(control.custom_id or "") for row in rows for control in row.children)


def _button(button: Button, custom_id: str, row: int) -> ui.Button[ui.View]:
    return ui.Button(style=button.style, label=clip(button.label, 80), custom_id=custom_id, row=row)


def _menu(menu: Menu, custom_id: str, row: int) -> ui.Select[ui.View]:
    options = [
        discord.SelectOption(label=clip(say(c.label), 100), value=value, description=clip(say(c.detail), 100))
        for value, c in {button_ids.write(choice.request): choice for choice in menu.choices}.items()
    ]
    return ui.Select(custom_id=custom_id, placeholder=clip(menu.placeholder, 150), options=options, row=row)


def without(message: discord.Message, spent: Request) -> ui.View:
    """A message's controls, less those that answered the same question as this request."""
    built = ui.View.from_message(message, timeout=None)
    for control in built.children:
        id_: str = getattr(control, "custom_id", "")
        body = control.options[0].value if isinstance(control, ui.Select) else id_.split(":", 3)[-1]
        if body.split(":")[:2] == button_ids.subject(spent):
            built.remove_item(control)
    built.stop()
    return built


def modal(form: Form, channel: int, opened_from: Mode) -> ui.Modal:
    """A private panel that opens a form gives way to what comes of the form."""
    form_id = button_ids.prefix(channel, opened_from if opened_from.gives_way else Mode.CARD) + button_ids.write(
        form.request
    )
    built = ui.Modal(title=clip(say(form.title), 45), custom_id=form_id, timeout=None)
    for blank in form.blanks:
        box = _chooser(blank) if blank.options else _text_box(blank)
        hint = clip(say(blank.hint), 100) or None
        built.add_item(ui.Label(text=clip(say(blank.label), 45), description=hint, component=box))
    built.stop()
    return built


def _text_box(blank: FormField) -> ui.Item[ui.Modal]:
    return ui.TextInput(
        custom_id=blank.name,
        style=discord.TextStyle.paragraph if blank.longest > 1000 else discord.TextStyle.short,
        default=blank.default or None,
        placeholder=clip(say(blank.example), 100) or None,
        required=blank.required,
        max_length=blank.longest,
    )


def _chooser(blank: FormField) -> ui.Item[ui.Modal]:
    options = [
        discord.SelectOption(label=clip(say(label), 100), value=str(value), default=value in blank.default.split("\n"))
        for value, label in blank.options
    ]
    least = int(blank.required)
    return ui.Select(
        custom_id=blank.name, options=options, required=blank.required, min_values=least, max_values=blank.most_chosen
    )


def answers(components: Sequence[Mapping[str, Any]]) -> Iterator[tuple[str, str]]:
    """What was typed into each blank of a submitted form."""
    for component in components:
        if "value" in component:
            yield component["custom_id"], component["value"] or ""
        if "values" in component:
            yield component["custom_id"], "\n".join(component["values"])
        yield from answers([component["component"]] if "component" in component else component.get("components", ()))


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
        "view": view(message, channel),
        "allowed_mentions": discord.AllowedMentions(everyone=False, roles=False, users=pinged or False),
    }


def _files(message: Message) -> list[discord.File]:
    """Sending uses a `discord.File` up, so each try needs new ones."""
    files = {file.name: discord.File(io.BytesIO(file.data), file.name) for file in message.files}
    for embed in message.embeds:
        if picture := embed.picture:
            files[picture.name] = discord.File(io.BytesIO(picture.data), picture.name, description=_described(embed))
    return list(files.values())


def _embed(embed: Embed) -> discord.Embed:
    """discord.py's `set_image` takes no description, so the pictures go in as data."""
    pictures = {}
    if embed.picture:
        pictures["image"] = {"url": f"attachment://{embed.picture.name}", "description": _described(embed)}
    if embed.thumbnail:
        pictures["thumbnail"] = {"url": _unsigned(embed.thumbnail), "description": clip(embed.thumbnail_alt, 1024)}
    built = discord.Embed.from_dict({"type": "rich", "color": embed.color.value, **pictures})
    built.title, built.description = embed.title or None, embed.description or None
    if embed.footer:
        built.set_footer(text=embed.footer)
    return built


def _described(embed: Embed) -> str:
    return clip(embed.alt or embed.title, 1024)


def _unsigned(link: str) -> str:
    """A link to a Discord attachment has a signature that expires. Given the link without it, Discord signs it anew."""
    attachment = _ATTACHMENT.match(link)
    return attachment[0] if attachment else link
