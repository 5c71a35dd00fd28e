"""`unlucky13 demo`: simulated people do what the table waits for, and the channel is printed as it fills."""

import itertools
import re
import sys
import textwrap
from collections.abc import Iterator
from typing import NamedTuple

import simcord
from simcord.backend.models import Message

from bot.locales import Voice
from bot.playground.scenes import Scene
from bot.playground.simulated_discord import SimulatedDiscord, controls, is_board, simulate
from bot.ui.voice import speaking
from bot.ui.words import plain
from u13core.combatant import Side
from u13core.dice import Dice
from u13core.encounter import Phase
from u13core.visibility import View

_MOST_PRESSES = 3000
_WIDTH = 100
_PLAIN = {"⬜": "[ ]", "❌": "[X]", "🛡": "[A]", "🩹": "[x]", "💀": "[!]", "·": "|", "→": "->", "…": "...", "×": "x"}
_PLAIN |= dict.fromkeys("–—−", "-") | dict.fromkeys("“”", '"') | {"’": "'"}


class _Offer(NamedTuple):
    """A button or a menu's option. `request` is the code and the fields from its id, such as `answer:7:1`."""

    message: Message
    custom_id: str
    label: str
    request: str
    menu: bool


async def play(scene: Scene, dice: Dice | None = None, voice: Voice | None = None) -> None:
    async with simulate(dice) as discord:
        discord.voice = voice or Voice()
        await discord.begin(scene)
        with speaking(discord.voice):
            await _Demo(discord).play()


class _Demo:
    def __init__(self, discord: SimulatedDiscord) -> None:
        self._discord = discord
        self._gm = discord.people["GM"]
        self._printed: dict[int, list[str]] = {}
        self._boards: set[int] = set()
        self._accepting = itertools.cycle((":1", ""))

    async def play(self) -> None:
        self._print_news()
        self._print_board()
        for _ in range(_MOST_PRESSES):
            view = await self._discord.view()
            if not (move := self._next_move(view)):
                break
            player = next((person for person in self._discord.people.values() if person.id == move[0]), self._gm)
            await self._press(player, self._find(move[1]), view)
        else:
            raise RuntimeError(f"The fight did not end within {_MOST_PRESSES} presses.")
        self._print_board()
        _say("> " + plain("demo-types", who=self._gm, command="/encounter end"))
        await self._follow(self._gm, await self._discord.type(self._gm, "/encounter end"), view)
        standing = [figure.name for figure in view.figures if figure.standing]
        _say(plain("demo-over", standing=standing) if standing else plain("demo-over-for-all"))

    def _next_move(self, view: View) -> tuple[int | None, str] | None:
        """The player who is awaited, or None for the GM, and a pattern for the request that they should make."""
        if view.open_thirteens:
            return view.open_thirteens[0].who.owner, f"answer:{view.open_thirteens[0].id}{next(self._accepting)}"
        if view.bad_things:
            return None, f"name:{view.bad_things[0].id}:.*"
        if view.phase is Phase.DECIDED:
            return None
        if view.attacks:
            return view.by_id[view.attacks[0].target].owner, "defend:.*"
        attackers = [figure for figure in view.side(Side.PARTY) if figure.id in view.yet_to_attack]
        if attackers and view.phase is not Phase.DEFENSE:
            return attackers[0].owner, "attack:.*"
        return None, "foes:.*"

    def _find(self, pattern: str) -> _Offer:
        """On the board if it is there, and otherwise on the newest card that has it."""
        public = [message for message in reversed(self._discord.messages) if not message.is_ephemeral]
        offers = (offer for message in (*filter(is_board, public), *public) for offer in _offers(message))
        return next(offer for offer in offers if re.fullmatch(pattern, offer.request))

    async def _press(self, who: simcord.MemberActor, offer: _Offer, before: View) -> None:
        _say("> " + plain("demo-chooses" if offer.menu else "demo-presses", who=who, label=offer.label))
        on = simcord.ResponseMessage(self._discord.env, offer.message)
        if offer.menu:
            await self._follow(who, await who.select(on, [offer.request], custom_id=offer.custom_id), before)
        else:
            await self._follow(who, await who.click(on, custom_id=offer.custom_id), before)

    async def _follow(self, who: simcord.MemberActor, result: simcord.InteractionResult, before: View) -> None:
        """Print what came of a press. If nothing did, the bot has asked something: take its first offer."""
        self._print_news()
        if await self._discord.view() != before:
            return
        reply = next(m for m in self._discord.messages if result.response and m.id == result.response.id)
        if reply.content.startswith("⚠") or not reply.components:
            raise RuntimeError(f"The bot refused what the table was waiting for: {reply.content}")
        await self._press(who, next(_offers(reply)), before)

    def _print_news(self) -> None:
        """Print the public messages that are new, or whose words have changed. The board would repeat them all."""
        self._boards |= {message.id for message in self._discord.messages if is_board(message)}
        for message in self._discord.messages:
            if not message.is_ephemeral and message.id not in self._boards:
                self._print(message)

    def _print_board(self) -> None:
        if board := self._discord.board:
            self._print(board)

    def _print(self, message: Message) -> None:
        lines = message.content.splitlines()
        for embed in message.embeds:
            parts = embed.get("title"), embed.get("description"), embed.get("footer", {}).get("text")
            lines += [f"| {line}" for line in "\n".join(filter(None, parts)).splitlines()]
        if self._printed.get(message.id) == lines:
            return
        self._printed[message.id] = lines
        offers = [f"[{control.get('label') or control['placeholder']}]" for control in controls(message)]
        names = {str(person.id): person.name for person in self._discord.people.values()}
        for line in filter(None, [*lines, " ".join(offers)]):
            _say(re.sub(r"<@(\d+)>", lambda match: f"@{names[match[1]]}", line), indent="    ")
        print()


def _offers(message: Message) -> Iterator[_Offer]:
    """Each button of a message, and each option of its menus."""
    for control in controls(message):
        id_ = control["custom_id"]
        if "options" in control:
            yield from (_Offer(message, id_, each["label"], each["value"], menu=True) for each in control["options"])
        else:
            yield _Offer(message, id_, control["label"], id_.split(":", 3)[-1], menu=False)


def _say(line: str, indent: str = "") -> None:
    """Print without Discord's markup, and in plain characters where the console has no others."""
    line = re.sub(r"(?<!\\)\*|~~|-# |\u200b|\\(?=\W)", "", line)
    encoding = sys.stdout.encoding or "utf-8"
    line = "".join(char if char.encode(encoding, "ignore") else _PLAIN.get(char, "") for char in line)
    hanging = indent + ("|   " if line.startswith("|") else "  ")
    print(textwrap.fill(" ".join(line.split()), _WIDTH, initial_indent=indent, subsequent_indent=hanging))
