"""All that the playground takes from simcord's private parts, which is why simcord is pinned.

simcord's preview is a developer's tool: one fixed channel, redrawn on request, with no hook for a script or a style.
Each override says what a visitor would lack without it. tests/shell/test_simcord_internals.py fails if one no longer
fits the library.
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from importlib import resources
from typing import TYPE_CHECKING, Any, ClassVar

import discord
import simcord
from simcord.preview import Preview
from simcord.preview._server import PreviewServer

from bot.playground.typed_commands import Mistyped

if TYPE_CHECKING:
    from bot.playground.simulated_discord import SimulatedDiscord

FollowUp = Callable[["Pages"], Awaitable[None]]


def _asset(name: str) -> str:
    return resources.files("bot.playground").joinpath(name).read_text(encoding="utf-8")


# The file, a text that it holds once, and what takes its place.
PATCHES = (
    ("/", "<title>SimCord Preview</title>", "<title>Unlucky 13 playground</title>"),
    ("/", "</body>", f"{_asset('page.html')}</body>"),
    # A change of viewer redraws the page from nothing, which is just what a change of channel needs.
    ("/app.js", "viewer_id: ui.viewer.value", 'viewer_id: ui.viewer.value, channel: $("channel-picker").value'),
    # Of a card taller than the screen, the buttons matter more than the beginning.
    (
        "/timeline.js",
        "ui.timeline.scrollTop += rect.bottom - bounds.bottom;",
        "ui.timeline.scrollTop += rect.bottom - bounds.bottom;"
        'target.querySelector(".component-button")?.scrollIntoView({ block: "nearest" });',
    ),
    # A menu's entry can be picked twice in a row, as after cancelling the form that it opened.
    ("/select-drafts.js", "&& changed) dispatch(", "&& (changed || !dropdown.multi)) dispatch("),
    # An empty option asks for its suggestions before any letter is typed.
    (
        "/commands.js",
        'const current = String(field.value || "");',
        'const current = String(field.value || "");'
        'if (!current && !autocompleteResults.has(autocompleteKey(currentDraft(), option.name, "")))'
        ' queryAutocomplete(option, "");',
    ),
)


class QuickEnv(simcord.Env):
    async def _settle_internal(self, **options: Any) -> None:
        """simcord looks every 50 ms for whether the bot has finished, which is far longer than an action takes.

        It also gives a bot only 5 s to start, whatever `settle_timeout` says, and a busy machine can need more.
        """
        options.update(idle=0.001, timeout=self.settle_timeout)
        await super()._settle_internal(**options)

    def set_locale(self, locale: Callable[[], str]) -> None:
        """simcord gives every interaction the locale en-US, so a visitor could try no other language."""
        emit = self.backend.emit

        def localized(event: str, data: dict[str, Any]) -> None:
            emit(
                event, data | {"locale": locale(), "guild_locale": locale()} if event == "INTERACTION_CREATE" else data
            )

        self.backend.emit = localized  # type: ignore[method-assign, assignment]


class _Server(PreviewServer):
    # simcord's pages may load scripts only from its own routes. This one reads some file, whose text is then replaced.
    _STATIC_FILES: ClassVar[dict[str, str]] = {**PreviewServer._STATIC_FILES, "/page.js": "app.js"}

    async def _static(self, request: Any) -> Any:
        response = await super()._static(request)
        if request.path == "/page.js":
            response.text = _asset("page.js")
        elif request.path == "/preview.css":
            response.text += _asset("page.css")
        for path, old, new in PATCHES:
            if path == request.path:
                response.text = response.text.replace(old, new)
        return response


class Pages(Preview):
    """The browser tabs that are open on the playground. Each shows one channel, as one person sees it."""

    def __init__(self, simulated: "SimulatedDiscord", port: int, follow_up: FollowUp) -> None:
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
        self._follow_up = follow_up
        self._turn = asyncio.Lock()  # simcord does one thing at a time, and refuses a second
        self._last_viewer: int | None = None
        # For each page, as of when it was last drawn: its newest card, and how many calls the bot had made.
        self._newest: dict[str, int] = {}
        self._calls: dict[str, int] = {}

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        """Answer a press only when all that follows from it is drawn.

        simcord refuses a press on a page that has been redrawn since the browser last read it.
        """
        async with self._turn:
            receipt = await super()._action(context_id, body)
            if receipt["dispatched"]:
                await self._follow_up(self)
                self._catch_up()
            return receipt

    def _catch_up(self) -> None:
        """Not `refresh()`: redrawing a page that is current voids a press that is on its way from it."""
        for page in list(self._pages.values()):
            if page.id in self._pages and self._calls[page.id] != self._changes():
                self._publish(page, reason="refresh")

    def move(self, viewer: simcord.MemberActor | None) -> None:
        """Take every page to the first channel of a new scene, as `viewer` or else as the same person."""
        self.channel, self.viewers = self._discord.channel, tuple(self._discord.people.values())
        self._last_viewer = viewer.id if viewer else self._last_viewer
        for page in self._pages.values():
            page.channel_id, page.viewer = self.channel.id, viewer or self._viewer(page.viewer.id)
            page.target_id = page.window_end_id = page.modal = page.modal_handle = None
            page.generation += 1

    def _changes(self) -> int:
        """The bot's calls so far, but for suggestions, which change no message and come just before a Send."""
        suggestions = discord.InteractionResponseType.autocomplete_result.value
        return sum(
            not (isinstance(call.json, dict) and call.json.get("type") == suggestions)
            for call in self.env.http_requests
        )

    def _channel_of(self, page: Any) -> simcord.ChannelHandle:
        return next(channel for channel in self._discord.channels.values() if channel.id == page.channel_id)

    def _open_page(self, viewer_id: Any = None, target_id: Any = None) -> Any:
        """A page that is reloaded is a new one, and opens as whoever acted last."""
        return super()._open_page(viewer_id or self._last_viewer, target_id)

    def _publish(self, page: Any, **how: Any) -> None:
        """Scroll a page that is about to be drawn to its newest card. Left alone, it would stay where it was."""
        newest = self._discord.newest_card(self._channel_of(page), page.viewer)
        if newest > self._newest.get(page.id, 0):
            page.target_id, page.window_end_id = newest, None
            self._newest[page.id] = newest
        self._calls[page.id] = self._changes()
        if self._action_page:
            self._last_viewer = self._action_page.viewer.id
        super()._publish(page, **how)

    def _prepare_action(self, page: Any, kind: str, body: Mapping[str, Any]) -> Any:
        """simcord would act in its one channel, and post a command that is typed on one line as chat."""
        if kind == "viewer" and body.get("channel") in tuple(self._discord.channels):
            page.channel_id = self._discord.channels[body["channel"]].id
            self._newest.pop(page.id, None)
        self.channel = self._channel_of(page)
        line = str(body.get("content")).strip()
        if kind != "send_message" or not line.startswith("/"):
            return super()._prepare_action(page, kind, body)

        async def run(action: Any, cursor: int) -> dict[str, Any]:
            try:
                typed = self._discord.type(page.viewer, line, self.channel)
                return await self._run_interaction_action(page, action, cursor, typed, republish_all=True)
            except Mistyped as error:
                self._discord.whisper(page.viewer, f"⚠️ {error}", self.channel)
                failed = self._finish_action(page, action, "failed", cursor)  # so the line stays, to be mended
                self._publish(page)
                return failed

        return run
