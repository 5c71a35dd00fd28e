"""A refused form can be opened again, filled in. What was typed is kept in the private refusal, and nowhere else."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, cast

import discord

from bot.controls import components, ids
from bot.game.requests import Pressable
from bot.game.results import Form
from bot.render.message import MAX_EMBEDDED, Button, Color, Message, Panel
from bot.render.text import clip
from bot.render.words import plain
from u13core.errors import RuleError

_PIECE = 1000  # characters that a footer is sure to hold
_ROOM = MAX_EMBEDDED - 500  # the rest is for quotation marks


def with_retry(refusal: Message, interaction: discord.Interaction) -> Message:
    """If a form was submitted, the refusal gains what was typed and a button that asks for the form again."""
    if interaction.type is not discord.InteractionType.modal_submit:
        return refusal
    data: Mapping[str, Any] = interaction.data or {}
    try:
        request = cast(Pressable, ids.read(data["custom_id"], interaction.channel_id or 0).request)
    except RuleError:
        return refusal
    rows = [*refusal.rows, [Button.saying("try the form again", request)]]
    return replace(refusal, panels=_panels(dict(components.answers(data["components"]))), rows=rows)


def refilled(form: Form, pressed: discord.Message | None) -> Form:
    if not (answers := _carried_over(form, pressed)):
        return form
    return replace(form, blanks=tuple(replace(blank, default=answers.get(blank.name, "")) for blank in form.blanks))


def offer(form: Form, pressed: discord.Message | None) -> Message:
    """For a form that came too late to be the first answer, which is the only one that can open it."""
    rows = [[Button.saying("open the form", form.request)]]
    return Message(plain("form is ready"), _panels(_carried_over(form, pressed)), rows, private=True)


def typed(message: discord.Message | None) -> dict[str, str]:
    copies = (embed for embed in (message.embeds if message else ()) if embed.color == discord.Color(Color.TYPED))
    whole = "".join((embed.footer.text or "")[1:-1] for embed in copies)
    lines = (line.partition(": ") for line in re.split(r"\n(?! )", whole) if line)
    return {name.lower(): text.replace("\n ", "\n") for name, _, text in lines}


def _carried_over(form: Form, pressed: discord.Message | None) -> Mapping[str, str]:
    answers = typed(pressed)
    return form.retyped(answers) if answers else answers


def _panels(answers: Mapping[str, str]) -> list[Panel]:
    """A line for each answer, with any further lines of it indented. Only a very long form takes a second panel.

    Footers show no markup, so they need no escaping. The quotation marks keep Discord from trimming spaces.
    """
    lines = (f"{name.capitalize()}: {text}".replace("\n", "\n ") for name, text in answers.items() if text)
    whole = clip("\n".join(lines), _ROOM)
    return [Panel(color=Color.TYPED, footer=f"“{whole[i : i + _PIECE]}”") for i in range(0, len(whole), _PIECE)]
