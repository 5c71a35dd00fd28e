"""Rows and forms as discord.py objects.

They are only ever drawn: each is stopped before it is sent, so discord.py keeps nothing in memory and sets no timeout.
Presses are routed by their ids instead, which is why they work after a restart.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import discord
from discord import ComponentType, ui

from bot.controls import ids
from bot.controls.ids import Mode
from bot.game.requests import Request
from bot.game.results import Form
from bot.render.message import Menu, Message
from bot.render.text import clip
from bot.render.words import say


class _Drawn(ui.View):
    """Rows as Discord takes them. A tree of discord.py's items would only be turned into this, at some cost."""

    def __init__(self, rows: Iterable[list[Any]]) -> None:
        super().__init__(timeout=None)
        self._rows = [{"type": ComponentType.action_row.value, "components": row} for row in rows if row]
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return self._rows


def view(message: Message, channel: int) -> ui.View:
    mode = Mode.ONCE if message.once else Mode.PANEL if message.transient else Mode.CARD

    def control(kind: ComponentType, body: str, **fields: object) -> dict[str, object]:
        return {"type": kind.value, "custom_id": ids.custom_id(channel, mode, body), **fields}

    return _Drawn(
        [control(ComponentType.select, f"{ids.MENU}:{number}", **_menu(row))]
        if isinstance(row, Menu)
        else [
            control(ComponentType.button, ids.write(b.request), label=clip(b.label, 80), style=b.style.value)
            for b in row
        ]
        for number, row in enumerate(message.rows)
    )


def _menu(menu: Menu) -> dict[str, object]:
    options = [
        {
            "label": clip(say(choice.label), 100),
            "value": value,
            **({"description": clip(say(choice.detail), 100)} if choice.detail else {}),
        }
        for value, choice in {ids.write(choice.request): choice for choice in menu.choices}.items()
    ]
    return {"placeholder": clip(menu.placeholder, 150), "options": options, "min_values": 1, "max_values": 1}


def without(message: discord.Message, spent: Request) -> ui.View:
    """A message's controls, less those that answered the same question as this request."""

    def stays(control: Mapping[str, Any]) -> bool:
        body: str = control["options"][0]["value"] if "options" in control else control["custom_id"].split(":", 3)[-1]
        return body.split(":")[:2] != ids.subject(spent)

    rows = (row.to_dict()["components"] for row in message.components if isinstance(row, discord.ActionRow))
    return _Drawn([control for control in row if stays(control)] for row in rows)


def modal(form: Form, channel: int) -> ui.Modal:
    form_id = ids.custom_id(channel, Mode.CARD, ids.write(form.request))
    built = ui.Modal(title=clip(say(form.title), 45), custom_id=form_id, timeout=None)
    for blank in form.blanks:
        box: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id=blank.name,
            style=discord.TextStyle.paragraph if blank.longest > 1000 else discord.TextStyle.short,
            default=blank.default or None,
            placeholder=clip(say(blank.example), 100) or None,
            required=blank.required,
            max_length=blank.longest,
        )
        hint = clip(say(blank.hint), 100) or None
        built.add_item(ui.Label(text=clip(say(blank.label), 45), description=hint, component=box))
    built.stop()
    return built


def answers(components: Sequence[Mapping[str, Any]]) -> Iterator[tuple[str, str]]:
    """What was typed into each blank of a submitted form."""
    for component in components:
        if "value" in component:
            yield component["custom_id"], component["value"] or ""
        yield from answers([component["component"]] if "component" in component else component.get("components", ()))
