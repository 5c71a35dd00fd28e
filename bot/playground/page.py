"""simcord's preview page, made fit for a visitor. This relies on simcord's internals, which is why it is pinned."""

from collections.abc import Mapping
from importlib import resources
from typing import Any

import discord
from simcord.preview import Preview
from simcord.preview._server import PreviewServer

from bot.playground import typed_commands
from bot.playground.simulated_discord import SimulatedDiscord, is_board

_STYLE = resources.files("bot.playground").joinpath("page.css").read_text(encoding="utf-8")


class _Server(PreviewServer):
    async def _static(self, request: Any) -> Any:
        response = await super()._static(request)
        if request.path == "/preview.css":
            response.text += _STYLE
        elif request.path == "/":
            response.text = response.text.replace("SimCord Preview", "Unlucky 13 playground")
        return response


class Pages(Preview):
    """The channel, in each browser tab that is open on it."""

    def __init__(self, simulated: SimulatedDiscord, port: int) -> None:
        super().__init__(
            simulated.env,
            simulated.channel,
            tuple(simulated.people.values()),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=port,
        )
        self._server = _Server(self, port)
        self._discord = simulated
        self._last_viewer: str | None = None
        # For each page, as of when it was last drawn: the newest message, and how many calls the bot had made.
        self._newest: dict[str, int] = {}
        self._calls: dict[str, int] = {}

    def catch_up(self) -> None:
        """Not `refresh()`: redrawing a page that is current voids a press that is on its way from it."""
        for page in list(self._pages.values()):
            if page.id in self._pages and self._calls[page.id] != self._changes():
                self._publish(page, reason="refresh")

    def _changes(self) -> int:
        """The bot's calls so far, but for suggestions, which change no message and come just before a Send."""
        suggestions = discord.InteractionResponseType.autocomplete_result.value
        return sum(
            not (isinstance(call.json, dict) and call.json.get("type") == suggestions)
            for call in self.env.http_requests
        )

    def move(self) -> None:
        """Take every page to the channel of a new scene, each as the same person."""
        self.channel, self.viewers = self._discord.channel, tuple(self._discord.people.values())
        for page in self._pages.values():
            page.channel_id, page.viewer = self.channel.id, self._viewer(page.viewer.id)
            page.target_id = self._initial_target(page.viewer, page.channel_id)
            page.window_end_id = page.modal = page.modal_handle = None
            page.generation += 1

    def _open_page(self, viewer_id: Any = None, target_id: Any = None) -> Any:
        """A page that is reloaded is a new one, and opens as whoever acted last."""
        return super()._open_page(viewer_id or self._last_viewer, target_id)

    def _publish(self, page: Any, **how: Any) -> None:
        """Scroll a page that is about to be drawn to its newest card. Left alone, it would stay where it was."""
        messages = self._discord.messages
        cards = [message.id for message in messages if message.visible_to(page.viewer.id) and not is_board(message)]
        if cards and cards[-1] > self._newest.get(page.id, 0):
            page.target_id, page.window_end_id = cards[-1], None
        self._newest[page.id] = max((message.id for message in messages), default=0)
        self._calls[page.id] = self._changes()
        if self._action_page:
            self._last_viewer = str(self._action_page.viewer.id)
        super()._publish(page, **how)

    def _prepare_action(self, page: Any, kind: str, body: Mapping[str, Any]) -> Any:
        """simcord would post a command that is typed on one line as chat."""
        line = str(body.get("content")).strip()
        if kind != "send_message" or not line.startswith("/"):
            return super()._prepare_action(page, kind, body)

        async def run(action: Any, cursor: int) -> dict[str, Any]:
            try:
                typed = self._discord.type(page.viewer, line)
                return await self._run_interaction_action(page, action, cursor, typed, republish_all=True)
            except typed_commands.Mistyped as error:
                self._whisper(page.viewer.id, f"⚠️ {error}")
                failed = self._finish_action(page, action, "failed", cursor)  # so the line stays, to be mended
                self._publish(page)
                return failed

        return run

    def _whisper(self, user: int, text: str) -> None:
        backend, private = self.env.backend, discord.MessageFlags(ephemeral=True).value
        to = {"user": {"id": str(user)}}
        backend.create_message(
            self.channel.id, backend.bot_user.id, text, flags=private, interaction_metadata=to, broadcast=False
        )
