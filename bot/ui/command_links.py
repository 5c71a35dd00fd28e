"""Commands that can be clicked."""

IDS: dict[str, int] = {}
"""Discord's id for each top-level command, as the bot learns them when it starts."""


def command(name: str) -> str:
    """`command("encounter start")`. It is markup, so it goes in after any escaping."""
    id_ = IDS.get(name.split()[0])
    return f"</{name}:{id_}>" if id_ else f"`/{name}`"
