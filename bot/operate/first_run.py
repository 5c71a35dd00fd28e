"""Taking a token at the terminal, and keeping it in `.env`."""

import base64
import getpass
import re
from pathlib import Path

import discord
import dotenv

from bot.operate.logs import Failure
from bot.operate.running import PERMISSIONS

_HOW = (
    "The bot needs a token. Get one at https://discord.com/developers/applications (New Application, Bot, Reset Token)."
)
_NOT_A_TOKEN = "That is not a bot's token, which has three parts with dots between. Look under Bot, not under OAuth2."
# The classic Windows console passes Ctrl+V and Shift+Insert to a hidden prompt as these keys, and pastes nothing.
_PASTE_KEYS = re.compile("\x16|[\x00\xe0]R")
_PASTE_AGAIN = "This console cannot paste with that key into a hidden prompt. Paste it again (this time it is shown): "
_PASTED = re.compile(r"(?:DISCORD_TOKEN\s*=\s*)?['\"]?(?:Bot )?([\w-]+\.[\w-]+\.[\w-]+)['\"]?", re.ASCII)


def ask_for_token(otherwise: str) -> str | None:
    """The token, once it is saved, or None if Enter alone was pressed."""
    print(_HOW)
    while True:
        try:
            typed = getpass.getpass(f"Paste it here (it is not shown), or press Enter to {otherwise}: ").strip()
            if _PASTE_KEYS.search(typed):
                typed = _PASTE_KEYS.sub("", typed) or input(_PASTE_AGAIN).strip()
        except EOFError:
            return None
        except UnicodeError:
            print(_NOT_A_TOKEN)
            continue
        if not typed:
            return None
        if pasted := _PASTED.fullmatch(typed):
            _save(pasted[1])
            _invite(pasted[1])
            return pasted[1]
        print(_NOT_A_TOKEN)


def _save(token: str) -> None:
    file = Path(".env").resolve()
    try:
        file.touch(0o600)
        file.chmod(0o600)
        dotenv.set_key(file, "DISCORD_TOKEN", token, quote_mode="never")
    except OSError as error:
        raise Failure(f"{file} cannot be written: {error.strerror}. Set DISCORD_TOKEN in the environment.") from None
    print(f"Saved in {file}. To change the token, edit that file.")


def _invite(token: str) -> None:
    """A token begins with the bot's id, in base64."""
    head = token.partition(".")[0]
    if len(head) % 4 != 1 and (id_ := base64.urlsafe_b64decode(f"{head}==")).isdigit():
        print(f"Invite the bot to your server:\n  {discord.utils.oauth_url(int(id_), permissions=PERMISSIONS)}")
