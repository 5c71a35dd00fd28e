"""Writes docs/commands.md from the commands that the bot registers: `python -m tests.command_list`."""

import asyncio
from pathlib import Path

from bot.playground.simulated_discord import simulate

PAGE = Path(__file__).parents[1] / "docs" / "commands.md"
HEAD = """# Commands

Every command, with its options. **Bold** options are required. The [GM's guide](gm.md) has the few that a campaign
needs. This page is generated from the code by `python -m tests.command_list`.
"""


def walk(command, path=()):
    path = (*path, command["name"])
    subcommands = [option for option in command.get("options", ()) if option["type"] in (1, 2)]
    if not subcommands:
        yield " ".join(path), command
    for subcommand in subcommands:
        yield from walk(subcommand, path)


def page(tree):
    commands = dict(pair for command in tree.get_commands() for pair in walk(command.to_dict(tree)))
    return "\n".join([HEAD, *(_section(name, commands[name]) for name in sorted(commands))])


def _section(name, command):
    lines = [f"## /{name}", "", f"{command['description']}.", ""]
    if command["options"]:
        lines += ["| Option | Means |", "|---|---|", *map(_row, command["options"]), ""]
    return "\n".join(lines)


def _row(option):
    name = f"**`{option['name']}`**" if option["required"] else f"`{option['name']}`"
    choices = ", ".join(sorted(f"`{choice['value']}`" for choice in option.get("choices", ())))
    means = option["description"].replace("|", r"\|")
    return f"| {name} | {means}{f'. One of {choices}' if choices else ''} |"


async def _write():
    async with simulate() as discord:
        PAGE.write_text(page(discord.bot.tree), encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(_write())
