"""The bot with its long waits cut short, for the tests that must sit them out."""

from bot import cli
from bot.delivery import failures
from bot.operate import running


def main(argv):
    failures.CALL_SECONDS = 0.7
    running.RESTORE_SECONDS = 0.1
    return cli.main(argv)
