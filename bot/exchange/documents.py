"""JSON text read as one of the documents of the format."""

import json
import re
from dataclasses import replace
from typing import Any

from bot.exchange import tables
from bot.exchange.columns import of_another_game
from bot.exchange.contents import FileContents
from bot.exchange.layout import FORMAT, VERSION, BestiaryFile, CampaignFile, CharactersFile, Shape, TableFile
from bot.exchange.limits import MAX_DEPTH, MAX_VALUES
from bot.exchange.refusals import quoted, require
from bot.exchange.values import Reader, keyword
from u13core.errors import Phrase, RuleError

_KEY = re.compile(r'"([\w ]+)"\s*:')


def read_document(text: str) -> FileContents:
    data = _parsed(text)
    if not isinstance(data, dict) or data.pop("format", None) != FORMAT:
        if theirs := [quoted(key) for key in dict.fromkeys(_KEY.findall(text[:20_000])) if of_another_game(key)]:
            raise RuleError("list-from-another-game", stats=theirs)
        raise RuleError("not-an-export", format=FORMAT)
    kind = keyword(data.pop("kind", "table"))
    if kind == "personal":
        raise RuleError("personal-export")
    require("version" in data, Phrase("missing-key", key="version"))
    version = Reader().value(Shape(int), data.pop("version"), "version")
    if version > VERSION:
        raise RuleError("newer-format", version=version, newest=VERSION)
    require(version >= 1, Phrase("no-such-version", version=version))

    reader = Reader(version, seated=kind in ("table", "campaign"))
    if reader.seated:
        listed = data.get("combatants")
        if isinstance(listed, list) and any(isinstance(entry, dict) and entry.get("veiled") for entry in listed):
            raise RuleError("export-with-veiled-foes")
        besides = {key: data.pop(key) for key in ("roster", "story") if key in data and kind == "campaign"}
        campaign = Reader(version).document(CampaignFile, besides)
        table = tables.restored(reader.document(TableFile, data))
        roster = tuple(replace(member.character, owner=member.player) for member in campaign.roster)
        tables.require_human(roster)
        for owner in {character.owner for character in roster}:
            tables.require_distinct(each for each in (*table.characters, *roster) if each.owner == owner)
        return FileContents(table, notes=tuple(reader.notes), roster=roster, story=campaign.story)
    if kind == "characters":
        characters = reader.document(CharactersFile, data).characters
        if not characters:
            raise RuleError("no-characters-in-the-file")
        tables.require_distinct(characters)
        tables.require_human(characters)
        return FileContents(characters=characters)
    require(
        kind == "bestiary",
        Phrase("not-one-of-the-words", key="kind", words=["table", "campaign", "characters", "bestiary"]),
    )
    bestiary = reader.document(BestiaryFile, data)
    if not bestiary.beasts and not bestiary.plans:
        raise RuleError("empty-bestiary-in-the-file")
    tables.require_distinct(bestiary.beasts)
    tables.require_distinct(bestiary.plans)
    return FileContents(beasts=bestiary.beasts, plans=bestiary.plans, notes=tuple(reader.notes))


def _parsed(text: str) -> Any:
    if sum(map(text.count, ",[{")) > MAX_VALUES:
        raise RuleError("too-many-values", most=MAX_VALUES)
    try:
        data = json.loads(text, object_pairs_hook=_object, strict=False)
    except json.JSONDecodeError as error:
        raise RuleError("broken-json", line=error.lineno, column=error.colno, detail=error.msg) from None
    except RecursionError:
        raise RuleError("nested-too-deep", most=MAX_DEPTH) from None
    except RuleError:
        raise
    except ValueError:
        raise RuleError("endless-number") from None
    level = [data]
    for _ in range(MAX_DEPTH + 1):
        nests = [value for value in level if isinstance(value, dict | list)]
        level = [inner for nest in nests for inner in (nest.values() if isinstance(nest, dict) else nest)]
    if nests:
        raise RuleError("nested-too-deep", most=MAX_DEPTH)
    return data


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    made: dict[str, Any] = {}
    for key, value in pairs:
        if key in made:
            raise RuleError("key-given-twice", key=quoted(key))
        made[key] = value
    return made
