"""Rows and forms as discord.py objects.

They are only ever drawn: each is stopped before it is sent, so discord.py keeps nothing in memory and sets no timeout.
Presses are routed by their ids instead, which is why they work after a restart.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import discord
from discord import ui

from bot.controls import ids
from bot.controls.ids import Mode
from bot.game.requests import Request
from bot.game.results import Form
from bot.render.message import Button, Menu, Message
from bot.render.text import clip
from bot.render.words import say

_ROW, _BUTTON = discord.ComponentType.action_row.value, discord.ComponentType.button.value


class Rows(ui.View):
    """A message's controls, written straight as Discord's JSON. As discord.py's items they cost four times as much."""

    def __init__(self, message: Message, channel: int) -> None:
        super().__init__(timeout=None)
        self.stop()
        mode = Mode.ONCE if message.once else Mode.PANEL if message.transient else Mode.CARD
        self._rows, self._prefix = message.rows, ids.prefix(channel, mode)

    def to_components(self) -> list[dict[str, Any]]:
        rows = ([self._menu(r, n)] if isinstance(r, Menu) else map(self._button, r) for n, r in enumerate(self._rows))
        return [{"type": _ROW, "components": list(row)} for row in rows]

    def _button(self, button: Button) -> dict[str, Any]:
        custom_id = self._prefix + ids.write(button.request)
        return {"type": _BUTTON, "style": button.style.value, "label": clip(button.label, 80), "custom_id": custom_id}

    def _menu(self, menu: Menu, row: int) -> dict[str, Any]:
        options = [
            discord.SelectOption(label=clip(say(c.label), 100), value=value, description=clip(say(c.detail), 100))
            for value, c in {ids.write(choice.request): choice for choice in menu.choices}.items()
        ]
        custom_id = f"{self._prefix}{ids.MENU}:{row}"
        select: ui.Select[Rows] = ui.Select(
            custom_id=custom_id, placeholder=clip(menu.placeholder, 150), options=options
        )
        return dict(select.to_component_dict())


def without(message: discord.Message, spent: Request) -> ui.View:
    """A message's controls, less those that answered the same question as this request."""
    built = ui.View.from_message(message, timeout=None)
    for control in built.children:
        id_: str = getattr(control, "custom_id", "")
        body = control.options[0].value if isinstance(control, ui.Select) else id_.split(":", 3)[-1]
        if body.split(":")[:2] == ids.subject(spent):
            built.remove_item(control)
    built.stop()
    return built


def modal(form: Form, channel: int, opened_from: Mode) -> ui.Modal:
    """A private panel that opens a form gives way to what comes of the form."""
    form_id = ids.prefix(channel, Mode.CARD if opened_from is Mode.CARD else Mode.PANEL) + ids.write(form.request)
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
