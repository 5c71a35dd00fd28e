"""Ids, menu values, forms and autocomplete values that the bot never offered."""

import random

import pytest
from simcord import actors

from bot.engine.requests import Caller
from bot.features.checks.actions.thirteens import Naming
from bot.ui import button_ids
from u13core.checks import Edge
from u13core.pending import Purpose

FOREIGN = ("Zanzibar", "Xyloth", "Quillblade")
ODD = ("-1", "-2", "9" * 15, str(2**53), "9" * 40, "1.5", "1e3", "٣", " 1", "1_0", "x", "\0", "None", "{0}", "%s")
WORDS = {
    "edge": list(Edge),
    "how": list(Naming),
    "purpose": list(Purpose),
    **dict.fromkeys(("dice", "damage_dice"), ("6.7", "1.6.7", "12", "0.13", "1.1.1.1.1")),
}
TYPED = ("", " ", "1", "-1", "Hero", "Sword 4", "9" * 4000, "\0", "a\0b", "\u202e@everyone", "x" * 4000, "1 2")
BLANKS = ("name", "fighting", "agility", "weapons", "armor", "levels", "skills", "text", "step", "rounds")


@pytest.fixture
async def tables(fight):
    """Besides the fight, the same GM runs one in another channel, and one on another server."""
    fight.dice.seed(13)
    other = fight.another_channel()
    away = [(fight.gm.at(other), fight.bob.at(other)), fight.another_server(fight.gm, fight.ann)]
    cards = []
    for gm, player in away:
        await gm.do("encounter start")
        await gm.do("foe add", name="Xyloth")
        await player.join(name="Zanzibar", weapons="Quillblade 4")
        cards.append(await player.do("attack", rolls=[6, 7]))
    return away, cards


async def others(world):
    """All that is stored about the other tables."""
    return [
        sorted(await world.sql(f"SELECT * FROM {table} WHERE {which}"))
        for table, which in (
            ("tables", f"channel_id <> {world.channel.id}"),
            ("log", f"channel_id <> {world.channel.id}"),
            ("characters", f"guild_id <> {world.guild.id} OR owner_id = {world.bob.id}"),
        )
    ]


def send_form(person, custom_id, answers):
    rows = [{"type": 1, "components": [{"type": 4, "custom_id": name, "value": answers[name]}]} for name in answers]
    data = {"custom_id": custom_id, "components": rows}
    return person._act(actors._dispatch_actor_interaction(person.actor, 5, person.channel, data), ())


async def test_another_tables_button_is_refused(fight, tables):
    before = await fight.dump()
    for card in tables[1]:
        assert "another table" in await fight.gm.send_id(card.buttons["Accept Bad Thing"], fight.board)
    assert await fight.dump() == before


async def test_an_id_outside_the_grammar_is_refused(fight):
    for tail in ("", "zz:c:next", "{}", "{}:c", "{}:x:next", "{}:c:", "{}:c:next:1:2", "{}:c:menu:0"):
        answer = await fight.gm.send_id(button_ids.PREFIX + tail.format(f"{fight.channel.id:x}"), fight.board)
        assert answer.refused
        assert "no longer in use" in answer


@pytest.mark.parametrize(("who", "seed"), [("eve", 1), ("ann", 2), ("gm", 3)])
async def test_forged_ids_reach_nothing_beyond_their_table(fight, tables, who, seed):
    person, rng = getattr(fight, who), random.Random(seed)
    await fight.gm.do("foe add", name="Shade", weapons="Chillfang 7", hidden=True)
    await fight.gm.do("check", skill="Skulduggery", secret=True, rolls=[6, 7])
    await fight.ann.press("Accept Bad Thing", await fight.ann.do("attack", target="Scorpion", rolls=[1, 6, 7]))
    sources = [(await fight.gm.do("foe attack", foe="Scorpion")).posts[0], (await person.do("help")).posts[0]]
    before, foes = await others(fight), [npc.id for npc in (await table_of(fight)).npcs]
    unseen = (*FOREIGN, *(() if who == "gm" else ("Chillfang", "Skulduggery")))

    def field(name):
        likely = WORDS.get(name) or ("0", "1", "1", *map(str, foes), str(rng.randrange(12)), str(rng.randrange(12)))
        return rng.choice(rng.choices([[""], likely, ODD], [8, 11, 1])[0])

    applied = 0
    for code in rng.choices(
        [code for code in button_ids.codes() if code != "erase"], k=200
    ):  # erasing is meant to reach far
        body = ":".join([code, *map(field, button_ids.codes()[code].button.split()[1:])])
        custom_id = button_ids.prefix(fight.channel.id, rng.choice("ccccpo")) + body
        as_they_were = set(map(repr, sources))
        if code in ("join", "edit", "name") and rng.random() < 0.6:
            answers = {name: rng.choice(TYPED) for name in rng.sample(BLANKS, 3)}
            answer = await send_form(person, custom_id, answers)
        elif rng.random() < 0.3:
            answer = await person.send_id(custom_id.replace(body, "menu:0"), rng.choice(sources), value=body)
        else:
            answer = await person.send_id(custom_id, rng.choice(sources))
        new = [post for post in answer.posts if repr(post) not in as_they_were]
        files = [data for post in new for name, data in post.files.items() if ".png" not in name]
        shown = f"{new} {answer.form} {files}"
        own = FOREIGN if code == "mydata" and who != "eve" else ()  # a person's data spans the tables they play at
        assert not [word for word in unseen if word in shown and word not in own], (body, answer)
        applied += bool(answer.public)
        if who == "gm" and answer.public and code in ("end", "undo"):
            await person.do("undo" if code == "end" else "redo")
    assert await others(fight) == before
    assert applied or who == "eve"


async def table_of(world):
    async with world.bot._game.look(Caller(world.guild.id, world.channel.id, 0)) as ctx:
        return ctx.table


async def test_a_bystanders_forged_ids_change_nothing(fight):
    fight.dice.seed(1)
    await fight.ann.press("Accept Bad Thing", await fight.ann.do("attack", rolls=[1, 6, 7]))
    await fight.gm.do("foe attack", foe="Scorpion")
    await fight.ann.do("check", rolls=[6, 7])
    before = await fight.dump()
    for code, kind in button_ids.codes().items():
        for value in range(8) if kind.writes and kind.button != code else [""]:
            await fight.eve.send_id(
                button_ids.prefix(fight.channel.id, "c") + f"{code}:{value}".rstrip(":"), fight.board
            )
    assert await fight.dump() == before


async def test_names_from_elsewhere_are_neither_offered_nor_taken(fight, tables):
    before = await others(fight)
    for command in fight.bot.tree.walk_commands():
        completed = [option.display_name for option in getattr(command, "parameters", ()) if option.autocomplete]
        for name in completed:
            given = {other: "Xyloth" if other in ("foe", "attacker") else "Zanzibar" for other in completed}
            del given[name]
            # A GM may bring in characters from another table that they run, so there a player asks.
            person = fight.ann if command.qualified_name == "encounter join" else fight.gm
            offered = await person.complete(command.qualified_name, name, "", **given)
            offered += await person.complete(command.qualified_name, name, "\0%_, ;" * 3)
            assert not set(FOREIGN) & set(offered)
    await fight.gm.refused("attack", target="Xyloth", character="Hero")
    await fight.gm.refused("damage", target="Zanzibar", amount=5)
    await fight.ann.refused("encounter join", character="Zanzibar")
    await fight.ann.refused("meter", who="2")
    assert await others(fight) == before


async def test_a_command_that_the_bot_does_not_have_is_refused(fight):
    data = {"id": "1", "name": "retired", "type": 1}
    call = actors._dispatch_actor_interaction(fight.ann.actor, 2, fight.channel, data)
    assert "has changed" in await fight.ann._act(call, ())
    fight.env._errors.clear()
