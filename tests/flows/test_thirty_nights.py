"""A campaign with a thread for each game night, and one night on which the party splits."""

import sqlite3

import pytest

from tests.harness import HERO, JALICE

NIGHTS = 30
NIGHT_OF_THE_SPLIT = 15
SECRETS = ("Moonstone", "Marked", "Wight", "treachery", "The crypt")


class Campaign:
    def __init__(self, world):
        self.world, self.places, self.told = world, [world.channel], []

    def open(self, name, **options):
        self.places.append(self.world.thread(name, **options))
        return self.places[-1]

    async def act(self, place, action):
        """Notes whatever the action posts outside its table."""
        before = {post.id for other in self.places for post in self.world.posts(other)}
        answer = await action
        assert not answer.refused, answer
        for other in self.places:
            new = [post for post in self.world.posts(other) if post.id not in before and not post.is_board]
            self.told += [(other, post.plain) for post in new if other is not place]
        return answer

    async def do(self, person, place, command, **options):
        return await self.act(place, person.at(place).do(command, **options))

    async def press(self, person, place, label, on=None, **options):
        return await self.act(place, person.at(place).press(label, on, **options))


async def party(person):
    return [each["name"] for each in (await person.export())["combatants"] if each["player"]]


async def split_up(campaign, night):
    world = campaign.world
    gm, ann, bob = world.gm, world.ann, world.bob
    crypt = campaign.open("crypt", private=True)
    asked = await campaign.do(gm, crypt, "encounter join", character="Jalice")
    assert asked.private
    assert await party(gm.at(night)) == ["Hero", "Jalice"]
    await campaign.press(gm, crypt, "Leave that fight", asked)
    assert (await party(gm.at(night)), await party(gm.at(crypt))) == (["Hero"], ["Jalice"])
    assert "Jalice" not in world.boards(night)[-1].text

    await campaign.do(gm, crypt, "encounter start", name="The crypt")
    await campaign.do(gm, crypt, "foe add", name="Wight", weapons="Touch 1")
    await campaign.do(gm, crypt, "item add", name="Moonstone", character="Jalice")
    await campaign.do(gm, crypt, "condition add", name="Marked", who="Jalice")
    await campaign.do(bob, crypt, "roll", dice="d6", comment="treachery")
    for place, attacked, spared in ((night, "Hero", "Jalice"), (crypt, "Jalice", "Hero")):
        card = await campaign.do(gm, place, "foe attack", foe="all foes")
        assert attacked in card
        assert spared not in card
    await campaign.do(ann, night, "defend", dice="12 12")
    await campaign.do(bob, crypt, "defend", dice="12 12")
    await campaign.do(gm, crypt, "condition remove", name="Marked", who="Jalice")
    await campaign.do(gm, crypt, "encounter end")

    regrouped = await campaign.do(gm, night, "encounter join", character="the party")
    assert await party(gm.at(night)) == ["Hero", "Jalice"]
    assert ["Moonstone" in post.text for post in regrouped.posts if post.private] == [True]
    return crypt


@pytest.fixture
def statements(monkeypatch):
    """Each statement that reaches SQLite, by whichever path. The checkpoint, which runs on a timer, is put off."""
    monkeypatch.setattr("bot.storage.database.CHECKPOINT_SECONDS", 3600)
    made, connect = [], sqlite3.connect

    def traced(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(made.append)
        return connection

    monkeypatch.setattr(sqlite3, "connect", traced)
    return made


@pytest.mark.sqlite
async def test_thirty_nights(statements, world):
    gm, ann, bob, campaign = world.gm, world.ann, world.bob, Campaign(world)
    world.dice.seed(13)
    await gm.do("table gm", user=gm)
    await ann.join(**HERO)
    await bob.join(**JALICE)
    queries = []
    for number in range(1, NIGHTS + 1):
        night = campaign.open(f"night {number}")
        started = await campaign.do(gm, night, "encounter start")
        await campaign.press(gm, night, "Bring the party", started)
        await campaign.do(gm, night, "foe add", name="Ogre", safe_boxes=19)
        await campaign.do(ann, night, "item add", name="Torch")
        statements.clear()
        await campaign.do(ann, night, "attack", dice="1 2 3")
        queries.append(len(statements))
        if number == NIGHT_OF_THE_SPLIT:
            await campaign.do(gm, night, "encounter next")
            crypt, left = await split_up(campaign, night), night
        await campaign.do(gm, night, "encounter end")

    assert 0 < queries[-1] <= queries[0]
    ((place, line),) = campaign.told
    assert place is left
    assert line.startswith("Jalice leaves the fight.")
    assert "Torch ×30" in await ann.at(night).do("character show")
    for place in campaign.places:
        logged = str(await world.sql(f"SELECT events FROM log WHERE channel_id = {place.id}"))
        posted = "".join(post.text for post in world.posts(place) if not post.private)
        assert [secret in logged + posted for secret in SECRETS] == [place is crypt] * len(SECRETS)
