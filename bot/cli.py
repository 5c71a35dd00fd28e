"""The `unlucky13` command. Each subcommand imports its own heavy parts, so that the others start quickly."""

import argparse
import asyncio
import io
import os
import signal
import sys
import traceback
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path

from pydantic import SecretStr, ValidationError

from bot.locales import LANGUAGES, Voice
from bot.operate import env_file, health, logs, stored
from bot.settings import Settings

_NO_TOKEN = (
    "DISCORD_TOKEN is not set. Get one at https://discord.com/developers/applications "
    "(New Application, Bot, Reset Token) and put DISCORD_TOKEN=... in a file named .env. See docs/hosting.md."
)
_PLAYGROUND_MODULES = ("simcord", "linkify_it", "markdown_it", "regex")
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace", line_buffering=True)
    parser = _parser()
    args = parser.parse_args(argv)
    if args.command is None:
        parser.print_help()
        return 0
    settings = None
    try:
        if "standalone" in args:  # these never read the settings, and so cannot touch the real database
            logs.configure("ERROR")
            return int(args.standalone(args))
        logs.configure("ERROR")  # until the settings have been read
        settings = _settings()
        logs.configure(settings.log_level, logs.secrets(settings))
        if args.command not in ("doctor", "health"):
            _refuse_mistakes(strict=getattr(args, "strict_environment", False))
        return int(args.handler(args, settings))
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except Exception as error:
        print(logs.redact(_explained(error), logs.secrets(settings) if settings else ()), file=sys.stderr)
        return 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="unlucky13",
        description="A Discord bot for the tabletop game Unlucky 13.",
        epilog="Settings come from the environment, or from a file named .env in the current folder.",
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version and exit")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    run = commands.add_parser("run", help="connect to Discord")
    run.add_argument("--or-playground", action="store_true", help="with no token, open the playground instead")
    run.add_argument(
        "--strict-environment", action="store_true", help="stop at a misspelled setting in the environment too"
    )
    run.set_defaults(handler=_run)

    playground = commands.add_parser("playground", help="play with the real bot in a local browser, with no token")
    playground.add_argument("--port", type=_port, default=0, help="the port on 127.0.0.1 (default: any free one)")
    playground.add_argument("--no-browser", action="store_true", help="only print the address")
    playground.set_defaults(standalone=lambda args: _playground(args.big, args.port, browser=not args.no_browser))

    demo = commands.add_parser("demo", help="play one fight with fresh dice, and print the channel")
    demo.add_argument("--language", choices=LANGUAGES, default="en", help="the language to play in (default: en)")
    demo.add_argument("--words-only", action="store_true", help="play with no emoji and no pictures")
    demo.set_defaults(standalone=_demo)
    for command in (playground, demo):
        command.add_argument("--big", action="store_true", help="four characters against eight minions and a troll")

    check = commands.add_parser("check-file", help="print what /import would read from a file")
    check.add_argument("file", type=Path, metavar="FILE")
    check.set_defaults(standalone=_check_file)

    health = commands.add_parser("health", help="exit with 0 if the running bot has Discord and its database")
    health.set_defaults(handler=_health)
    stored.add_commands(commands)
    return parser


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print("unlucky13", version("unlucky13"))
        parser.exit()


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("must be a number from 0 to 65535")
    return int(text)


def _refuse_mistakes(*, strict: bool) -> None:
    """A setting that is ignored could mean another database, or no backups."""
    mistakes = [text for level, text in env_file.findings() if level is env_file.Level.PROBLEM]
    for near_miss in env_file.in_environment():
        if strict:
            mistakes.append(near_miss)
        else:
            print(near_miss, file=sys.stderr)
    if mistakes:
        raise logs.Failure("\n".join(mistakes))


def _run(args: argparse.Namespace, settings: Settings) -> int:
    at_terminal = sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()
    token = settings.discord_token.get_secret_value().strip() if settings.discord_token else None
    if not token and at_terminal:
        from bot.operate import first_run

        if token := first_run.ask_for_token("open the playground" if args.or_playground else "stop"):
            settings.discord_token = SecretStr(token)
            logs.configure(settings.log_level, logs.secrets(settings))
    elif not token and args.or_playground:
        print(_NO_TOKEN)
    if token:
        from bot.operate import running

        running.require_plain(token)
        if at_terminal:
            running.ask_before_starting_afresh(settings, token)
        return _until_stopped(lambda stop: running.run(settings, token, stop))
    if not args.or_playground:
        raise logs.Failure(f"{_NO_TOKEN} To try the bot without one, use `unlucky13 playground`.")
    print("Until there is a token, here is the playground.\n")
    logs.configure("ERROR")
    return _playground(big=False, port=0, browser=True)


def _playground(big: bool, port: int, *, browser: bool) -> int:
    from bot.playground import browsing, scenes

    scene = scenes.SCENES["big" if big else "solo"]
    try:
        return _until_stopped(lambda stop: browsing.serve(scene, port, browser, stop))
    except browsing.PortError as error:
        raise logs.Failure(str(error)) from None


def _demo(args: argparse.Namespace) -> int:
    from bot.playground import demo, scenes

    asyncio.run(
        demo.play(scenes.SCENES["big" if args.big else "scorpion"], voice=Voice(args.language, args.words_only))
    )
    return 0


def _check_file(args: argparse.Namespace) -> int:
    from bot import exchange
    from bot.ui.words import say
    from u13core.errors import RuleError

    try:
        with args.file.open("rb") as file:
            contents = exchange.read_file(file.read(exchange.MAX_BYTES + 1), args.file.name)
    except OSError as error:
        raise logs.Failure(f"{args.file} cannot be read: {error.strerror}.") from None
    except RuleError as error:
        raise logs.Failure(say(error)) from None
    print(*map(say, exchange.describe(contents)), sep="\n")
    return 0


def _health(_args: argparse.Namespace, settings: Settings) -> int:
    print(health.check(settings.health_file))
    return 0


def _settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        faults = [
            "".join(_named(str(name).upper()) for name in fault["loc"][:1]) + fault["msg"].removeprefix("Value error, ")
            for fault in error.errors()
        ]
        raise logs.Failure(f"A setting is wrong. {'; '.join(dict.fromkeys(faults))}.") from None
    except UnicodeError:
        raise logs.Failure("The .env file cannot be read. Save it as UTF-8.") from None
    except OSError as error:
        raise logs.Failure(f"The .env file cannot be read: {error.strerror}.") from None


def _named(setting: str) -> str:
    line = env_file.line_of(setting)
    return f"Line {line} of .env, {setting}: " if line else f"{setting}: "


def _until_stopped(work: Callable[[asyncio.Event], Awaitable[None]]) -> int:
    """Run `work` with an event that Ctrl-C and SIGTERM set, so that it can finish in its own way."""

    async def watched() -> None:
        loop, stop = asyncio.get_running_loop(), asyncio.Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            try:
                loop.add_signal_handler(number, stop.set)
            except NotImplementedError:  # Windows
                signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        await work(stop)

    asyncio.run(watched())
    return 0


def _explained(error: Exception) -> str:
    """One line for what the host can put right, and a traceback for a bug."""
    if isinstance(error, logs.Failure):
        return str(error)
    if isinstance(error, ModuleNotFoundError) and error.name in _PLAYGROUND_MODULES:
        return 'This needs the playground extra. In the checkout, run: pip install ".[playground]"'
    if isinstance(error, ModuleNotFoundError):
        return f"{error.name} is not installed. In the checkout, run: pip install -c constraints.txt -e ."

    from bot.storage.errors import StorageError
    from bot.ui.words import say

    if isinstance(error, StorageError):
        cause = str(getattr(error.__cause__, "orig", error.__cause__) or "").partition("\n")[0]
        return f"{say(error.why)} ({cause})" if cause else say(error.why)
    return "".join(traceback.format_exception(error)).rstrip()
