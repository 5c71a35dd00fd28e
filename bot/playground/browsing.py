"""`unlucky13 playground`: the simulated Discord in a browser."""

import asyncio
import threading
import webbrowser
from contextlib import AsyncExitStack
from importlib import import_module
from typing import Any, cast

import discord
import simcord
from babel import Locale

from bot.locales import LANGUAGES, Voice
from bot.playground.scenes import SCENES, Scene
from bot.playground.simcord_internals import Pages
from bot.playground.simulated_discord import SimulatedDiscord, simulate
from bot.ui import catalog
from bot.ui.voice import speaking
from bot.ui.words import marked, plain


class PortError(Exception):
    pass


async def serve(scene: Scene, port: int, browser: bool, stop: asyncio.Event) -> None:
    for module in ("linkify_it", "markdown_it", "regex"):  # simcord's own message would name a far larger extra
        import_module(module)
    async with simulate() as simulated, AsyncExitStack() as stack:
        guide = Guide(simulated)
        await guide.begin(scene)
        pages = Pages(simulated, port, guide.follow_up)
        try:
            await stack.enter_async_context(pages)
        except (OSError, simcord.SetupError) as error:
            raise PortError(f"The playground cannot open port {port}. Try another with --port. ({error})") from error
        print(f"The playground is at {pages.url}\nOnly this computer can reach it. Ctrl-C ends it.")
        if browser:  # some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=(pages.url,), daemon=True).start()
        await stop.wait()


class Guide:
    """Welcomes the visitor, and sets up the scenes they ask for."""

    _scene: Scene

    def __init__(self, simulated: SimulatedDiscord) -> None:
        self._discord = simulated
        self._wanted: Scene | None = None
        self._wanted_voice: Voice | None = None
        self._fighting = False
        simulated.bot.add_listener(self._on_interaction, "on_interaction")

    async def begin(self, scene: Scene) -> None:
        await self._discord.begin(scene)
        self._scene = scene
        await self._welcome()
        self._fighting = (await self._discord.view()).encounter is not None

    async def _welcome(self) -> None:
        with speaking(self._discord.voice):
            thread = self._discord.bot.get_partial_messageable(self._discord.channels["crypt"].id)
            await thread.send(marked("playground-thread"))
            await self._offer(marked("playground-welcome", steps=marked("scene-steps", scene=self._scene.key)))

    async def follow_up(self, pages: Pages) -> None:
        """After a press, do what the visitor wished for, and offer another scene if the fight has ended."""
        if scene := self._wanted:
            self._wanted = None
            await self.begin(scene)
            pages.move(self._discord.people.get(scene.viewer))
        if voice := self._wanted_voice:
            self._wanted_voice = None
            await self._discord.speak(voice)
            await self._welcome()
        was_fighting, self._fighting = self._fighting, (await self._discord.view()).encounter is not None
        if was_fighting and not self._fighting:
            with speaking(self._discord.voice):
                again = await self._offer(marked("playground-again"))
            self._discord.asides.add(again)  # so that the recap stays in sight

    async def _offer(self, text: str) -> int:
        view = _buttons({}, _scene_menu(), _voice_menu())
        sent: discord.Message = await self._discord.bot.get_partial_messageable(self._discord.channel.id).send(
            text, view=view
        )
        return sent.id

    async def _on_interaction(self, interaction: discord.Interaction) -> None:
        """The simulated people cannot be moved from inside the bot, so the wish is left for `follow_up`."""
        match (interaction.custom_id or "").split(":"):
            case ["voice"]:
                await interaction.response.defer()
                language, _, words_only = cast(Any, interaction.data)["values"][0].partition(":")
                self._wanted_voice = Voice(language, bool(words_only))
            case ["scene"]:
                (key,) = cast(Any, interaction.data)["values"]
                with speaking(self._discord.voice):
                    question = marked("start-the-scene", scene=plain("scene-name", scene=key))
                    yes, no = plain("start-afresh-button"), plain("keep-playing-button")
                view = _buttons({f"scene:{key}:yes": yes, f"scene:{key}:no": no})
                await interaction.response.send_message(question, view=view, ephemeral=True)
            case ["scene", key, answer]:
                await interaction.response.defer()
                await interaction.delete_original_response()
                self._wanted = SCENES[key] if answer == "yes" else None


def _scene_menu() -> discord.ui.Select[discord.ui.View]:
    options = [discord.SelectOption(label=plain("scene-name", scene=key), value=key) for key in SCENES]
    return discord.ui.Select(custom_id="scene", placeholder=plain("scene-menu"), options=options)


def _voice_menu() -> discord.ui.Select[discord.ui.View]:
    names = {code: Locale.parse(code, sep="-").display_name or code for code in LANGUAGES}
    options = [discord.SelectOption(label=name, value=code) for code, name in names.items()]
    options += [
        discord.SelectOption(label=_words_only(code, name), value=f"{code}:words") for code, name in names.items()
    ]
    return discord.ui.Select(custom_id="voice", placeholder=plain("voice-menu"), options=options[:25])


def _words_only(code: str, name: str) -> str:
    """In that language itself. Loading its whole catalog for one label would slow the playground's start."""
    words = catalog.Catalog(code, ("playground.ftl",))
    if "language-in-words-only" in words.messages:
        return words.format("language-in-words-only", {"language": name})
    with speaking(Voice()):
        return plain("language-in-words-only", language=name)


def _buttons(labels: dict[str, str], *more: discord.ui.Item[discord.ui.View]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for custom_id, label in labels.items():
        view.add_item(discord.ui.Button(label=label, custom_id=custom_id))
    for item in more:
        view.add_item(item)
    view.stop()  # presses are heard by the listener
    return view
