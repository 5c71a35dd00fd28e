"""The files of /export and /import: tables, characters and bestiaries as JSON, and bestiaries from spreadsheets."""

from bot.exchange.contents import FileContents
from bot.exchange.limits import MAX_BEASTS, MAX_BYTES, MAX_CHARACTERS, fits
from bot.exchange.reading import read_file, require_size
from bot.exchange.tables import renumbered
from bot.exchange.writing import alike, describe, write_bestiary, write_campaign, write_characters, write_table

__all__ = [
    "MAX_BEASTS",
    "MAX_BYTES",
    "MAX_CHARACTERS",
    "FileContents",
    "alike",
    "describe",
    "fits",
    "read_file",
    "renumbered",
    "require_size",
    "write_bestiary",
    "write_campaign",
    "write_characters",
    "write_table",
]
