"""How many of the project's files one landed attack and its board run through."""

import asyncio
import sys
import threading
from pathlib import Path
from types import FrameType

import bot
from bot.playground.scenes import SCENES
from bot.playground.simulated_discord import simulate

MOST = 55
ROOT = Path(bot.__file__).parents[1]


async def main() -> None:
    entered: set[str] = set()

    def note(frame: FrameType, event: str, _: object) -> None:
        if event == "call":
            entered.add(frame.f_code.co_filename)

    async with simulate() as discord:
        await discord.begin(SCENES["scorpion"])
        threading.setprofile(note)
        sys.setprofile(note)
        await discord.type(discord.people["Ann"], "/attack dice:5 7 11 damage_dice:4 7")
        sys.setprofile(None)
    paths = (Path(name).relative_to(ROOT) for name in entered if Path(name).is_relative_to(ROOT))
    files = sorted(path for path in paths if path.parts[0] in ("bot", "u13core") and "playground" not in path.parts)
    print(*files, sep="\n")
    print(f"{len(files)} files, for a target of {MOST}: {'met' if len(files) <= MOST else 'MISSED'}")


if __name__ == "__main__":
    asyncio.run(main())
