"""What a round of four characters against eight minions and a troll leaves in a channel that is 40 characters wide."""

import asyncio
import itertools
import re
import statistics
import textwrap
from collections import Counter

import simcord
from simcord.backend.models import Message

from benchmarks.rig import Rig, rigged
from bot.engine.requests import Caller
from bot.playground.simulated_discord import buttons, is_board
from u13core import awaiting
from u13core.awaiting import Due

WIDTH = 40
FIGHTS = {"the first round": (40, 1), "whole fights": (5, 100)}
NAMES = ("Osk", "Tamsin", "Ulla", "Vik")
_LABELS = {Due.THIRTEEN: "Accept Bad Thing", Due.DEFENSE: "Defend", Due.TURN: "Attack", Due.FOES: "Foes attack"}


def text_lines(message: Message) -> int:
    """As it is seen: no markup, a mention as a short name, and an emoji two characters wide."""
    parts = [message.content or ""]
    for embed in message.embeds:
        parts += [embed.get("title", ""), embed.get("description", ""), embed.get("footer", {}).get("text", "")]
    seen = re.sub(r"\*|~~|-# |\ufe0f|\\", "", re.sub(r"<@\d+>", "@player", "\n".join(filter(None, parts))))
    wide = re.sub(r"[\u2300-\u2bff\U0001f000-\U0001faff]", "##", seen)
    return sum(len(textwrap.wrap(line, WIDTH)) or 1 for line in wide.splitlines())


async def fight(rig: Rig, cards: str, most_rounds: int) -> tuple[int, Counter[str], list[int]]:
    """Played by buttons, with every 13 accepted and its Bad Thing named. Gives the rounds and the counts."""
    env, guild = rig.env, rig.env.create_guild()
    seats = await rig.table(guild, len(NAMES), foe="Troll")
    channel, people = seats.channel, {person.id: person for person in (seats.gm, *seats.players)}
    await seats.gm.slash(channel, "foe add", name="Minion", count=8)
    await seats.gm.slash(channel, "table settings", cards=cards)
    for player, name in zip(seats.players, NAMES, strict=True):
        await player.slash(channel, "character edit", name=name)
    messages = env.backend.messages[channel.id]
    before, boards = set(messages), []

    async def choose(person: simcord.MemberActor, message: Message, option: int) -> None:
        menu = next(c for row in message.components for c in row["components"] if "options" in c)
        await person.select(
            simcord.ResponseMessage(env, message), [menu["options"][option]["value"]], custom_id=menu["custom_id"]
        )

    while True:
        async with rig.game.look(Caller(guild.id, channel.id, 0)) as ctx:
            wait = awaiting.waits(ctx.view.public)[0]
        if wait.due is Due.ENDING or ctx.table.fight.round > most_rounds:
            break
        boards += [text_lines(message) for message in messages.values() if is_board(message)]
        person, label = people[wait.who.owner if wait.who and wait.who.owner else seats.gm.id], _LABELS[wait.due]
        on = next(m for m in reversed(messages.values()) if label in buttons(m) and not m.is_ephemeral)
        reply = (await person.click(simcord.ResponseMessage(env, on), label=label)).response
        if reply and reply.ephemeral:  # a new target
            await choose(person, messages[reply.id], -1)
        elif reply and wait.due is Due.THIRTEEN:
            await choose(seats.gm, messages[reply.id], -5)  # a trouble, which changes no later roll

    counts: Counter[str] = Counter()
    for message in (m for id_, m in messages.items() if id_ not in before and not m.is_ephemeral and not is_board(m)):
        counts.update(
            text=text_lines(message), rows=len(message.components), pictures=len(message.attachments), messages=1
        )
    return min(ctx.table.fight.round, most_rounds), counts, boards


async def main() -> None:
    for cards, (what, (number, most_rounds)) in itertools.product(("short", "full"), FIGHTS.items()):
        async with rigged() as rig:
            fights = [await fight(rig, cards, most_rounds) for _ in range(number)]
        rounds, total = sum(each for each, _, _ in fights), sum((each for _, each, _ in fights), Counter[str]())
        text, rows, pictures, messages = (total[kind] / rounds for kind in ("text", "rows", "pictures", "messages"))
        boards = [lines for _, _, each in fights for lines in each]
        print(
            f"{cards} cards, {what} ({rounds} rounds):\n "
            f" {text + rows:.1f} lines a round ({text:.1f} of text, {rows:.1f} rows of "
            f"buttons) and {pictures:.1f} pictures in {messages:.1f} messages; "
            f"the board has {statistics.median(boards):.0f} lines, and {max(boards)} at most"
        )


if __name__ == "__main__":
    asyncio.run(main())
