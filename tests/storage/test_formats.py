"""Stored JSON, and the database of each release."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from bot.storage import bestiaries, codec, engines
from bot.storage.errors import Unreadable
from tests.conftest import POSTGRES
from tests.harness import World
from tests.storage.support import command, contents, pin
from u13core.events import HiddenHurt
from u13core.moves.suits import SuitsStacked

RELEASES = sorted(
    (Path(__file__).parents[1] / "fixtures" / "databases").glob("*.db"),
    key=lambda file: [int(part) for part in file.stem.split(".")],
)


def holds(whole, part):
    """A later release may add keys to an export, but not lose or change any."""
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


@pytest.mark.parametrize("release", RELEASES, ids=lambda file: file.stem)
async def test_a_released_database_opens_renders_and_undoes(release, empty_url, tmp_path):
    file = shutil.copy(release, tmp_path / "u13.db")
    if POSTGRES:
        assert await command(engines.file_url(file), "copy-to-postgres", empty_url) == 0
    async with World(empty_url) as world:
        await pin(world)
        world.env.backend.advance_clock(3600)  # or the interactions would have the ids of those in the log
        gm, ann = world.gm, world.ann
        assert await command(empty_url, "doctor") == 0
        exported = await gm.export()
        assert holds(exported, json.loads(release.with_suffix(".json").read_bytes()) | {"version": exported["version"]})
        assert "Tail" in await gm.do("bestiary show", name="Lurker")

        for reader in (gm, ann):
            page = await reader.do("log")
            while "Older" in page.buttons:
                page = await reader.press("Older", page)
            download = await reader.do("log", download=True)
            if "With secrets" in download.buttons:
                download = await reader.press("With secrets", download)
            (transcript,) = download.files.values()
            assert all(words in transcript.decode() for words in ("The cellar", "Café Übel", "a fall", "loot"))
            assert (b"Notice" in transcript) == (reader is gm)
        assert b"Tail" not in await ann.export_file()

        shown = await ann.do("encounter show")
        assert "Lurker 1" in world.board.text
        await gm.do("redo")
        assert await gm.wounds("Hero") == "6:6 7:7"
        await gm.do("undo")
        assert "Hero accepts a Bad Thing" in await ann.press("Accept Bad Thing", shown)

        steps = 0
        while not (answer := await gm.slash("undo")).refused:
            steps += 1
        assert "nothing to undo" in answer
        start = await gm.export()
        assert (start["encounter"], start["combatants"]) == (None, [])
        for _ in range(steps - 1):
            await gm.do("redo")
        assert (await gm.export())["combatants"] == exported["combatants"]


async def test_the_newest_fixture_has_every_kind_of_event_and_the_current_versions():
    stored = await contents(RELEASES[-1])
    entries = [row["events"] for row in stored["log"] if row["events"]]
    kinds = {type(event) for entry in entries for event in codec.EVENTS.load(entry)}
    # The first is worked out for players and never stored, and the second is only in the logs of release 1.1.0.
    assert kinds == set(codec.EVENT_KINDS) - {HiddenHurt, SuitsStacked}

    texts = [(codec.EVENTS, entry) for entry in entries]
    for table, column, reader in (
        ("tables", "state", codec.TABLE),
        ("tables", "meta", codec.META),
        ("characters", "state", codec.CHARACTER),
        ("beasts", "state", codec.BEAST),
        ("plans", "state", bestiaries.PLANS.codec),
    ):
        texts += [(reader, row[column]) for row in stored[table]]
    for reader, text in texts:
        assert json.loads(reader.dump(reader.load(text)))["v"] == json.loads(text)["v"], "make a new fixture"


@dataclass(frozen=True)
class Sheet:
    name: str
    levels: tuple[int, ...] = ()


THIRD = codec.Codec(
    "sheet",
    TypeAdapter(Sheet),
    [
        lambda data: {"name": data["called"], "level": data["level"]},
        lambda data: {"name": data["name"], "levels": [data["level"]]},
    ],
)


@pytest.mark.parametrize(
    "text",
    [
        '{"v":1,"d":{"called":"Ann","level":2}}',
        '{"v":2,"d":{"name":"Ann","level":2}}',
        '{"v":3,"d":{"name":"Ann","levels":[2]}}',
        ' { "d": {"name": "Ann", "levels": [2]}, "v": 3 }\n',
    ],
)
def test_upgraders_run_in_order_from_the_stored_version(text):
    assert THIRD.dump(THIRD.load(text)) == '{"v":3,"d":{"name":"Ann","levels":[2]}}'


@pytest.mark.parametrize(
    "text",
    [
        '{"v":4,"d":{"name":"Ann"}}',
        '{"v":0,"d":{"name":"Ann"}}',
        '{"v":"1","d":{}}',
        '{"v":1,"d":{}}',
        '{"v":3,"d":{"name":7}}',
        '{"v":3,"d":{"name":"An',
        "[]",
        "[" * 5000,
        "",
        b"\xff",
    ],
    ids=lambda text: repr(text[:30]),
)
def test_anything_else_is_unreadable(text):
    with pytest.raises(Unreadable, match="record unreadable"):
        THIRD.load(text)


async def test_what_each_release_stored_reads_the_same_through_the_upgraders():
    """An upgraded record is validated from Python's values rather than from JSON, which must make no difference."""
    stored = await contents(RELEASES[-1])
    texts = [(codec.EVENTS, row["events"]) for row in stored["log"] if row["events"]]
    texts += [(codec.TABLE, row["state"]) for row in stored["tables"]]
    texts += [(codec.META, row["meta"]) for row in stored["tables"]]
    texts += [(codec.CHARACTER, row["state"]) for row in stored["characters"]]
    assert [reader.load(f" {text}") for reader, text in texts] == [reader.load(text) for reader, text in texts]
