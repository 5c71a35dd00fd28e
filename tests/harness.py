"""The real bot on a simulated Discord, and the people who use it."""

import json
import random
from collections import deque

import discord
import simcord
from simcord import actors

import tests.simulator  # noqa: F401
from bot.client import create_bot
from bot.playground.simcord_internals import QuickEnv
from bot.playground.simulated_discord import is_board
from bot.settings import Settings

HERO = {"name": "Hero", "fighting": 1, "weapons": "Sword 4", "armor": "Leather 2, Shield 1"}
GM_CONTROLS = ("Foes attack", "Pairings…", "Next round", "Nudge", "Undo", "End", "GM view", "Bad Things…")
JALICE = {"name": "Jalice", "weapons": "Dagger 1", "armor": "Light armor 2, Shield 1", "skills": "First Aid 1"}


class Dice:
    """Gives the faces that a test has loaded. With none loaded it fails, unless it has been seeded."""

    def __init__(self):
        self.loaded = deque()
        self.source = None
        self.rolled = 0

    def seed(self, seed):
        self.source = random.Random(seed)

    def randint(self, low, high):
        self.rolled += 1
        if not self.loaded and self.source:
            return self.source.randint(low, high)
        assert self.loaded, "a die was rolled that the test did not expect"
        assert low <= self.loaded[0] <= high
        return self.loaded.popleft()


class Post:
    """One message as it stands now. `text` is all its words, and `plain` the same without emphasis."""

    def __init__(self, world, stored):
        self.world, self.stored, self.id, self.channel_id = world, stored, stored.id, stored.channel_id

    @property
    def text(self):
        parts = [self.stored.content or ""]
        for embed in self.stored.embeds:
            parts += [embed.get("title", ""), embed.get("description", ""), embed.get("footer", {}).get("text", "")]
        return "\n".join(filter(None, parts))

    @property
    def plain(self):
        return self.text.replace("**", "")

    @property
    def private(self):
        return bool(self.stored.flags & 64)

    @property
    def controls(self):
        return [control for row in self.stored.components for control in row["components"]]

    @property
    def buttons(self):
        return {control["label"]: control["custom_id"] for control in self.controls if control["type"] == 2}

    @property
    def options(self):
        return [option["label"] for control in self.controls for option in control.get("options", ())]

    @property
    def files(self):
        return {file["filename"]: self.world.env.backend.cdn.get(file["url"]) for file in self.stored.attachments}

    @property
    def pictures(self):
        return sum("image" in embed for embed in self.stored.embeds)

    @property
    def pings(self):
        return set(self.stored.ping_user_ids)

    @property
    def is_board(self):
        return is_board(self.stored)

    def __repr__(self):
        return f"<{'private' if self.private else 'public'} {self.text!r} {list(self.buttons)} {self.options}>"


class Answer:
    """Everything that the bot sent or changed in answer to one interaction, the live board aside."""

    def __init__(self, result, posts):
        self.result, self.posts = result, posts
        self.text = "\n".join(post.text for post in posts)
        self.plain = self.text.replace("**", "")
        self.public = [post for post in posts if not post.private]
        self.private = bool(posts) and not self.public
        self.refused = self.private and self.text.startswith("⚠️")
        self.buttons = {label: id_ for post in posts for label, id_ in post.buttons.items()}
        self.options = [label for post in posts for label in post.options]
        self.files = {name: data for post in posts for name, data in post.files.items()}
        self.pings = {user for post in posts for user in post.pings}
        self.form = result.modal
        self.why = ""  # what its Why? buttons say, if the world is `explained`

    def __contains__(self, words):
        return words in self.plain

    def __repr__(self):
        return f"Answer({self.posts!r})"


class Person:
    """Someone in one channel. `rolls` are the dice that an action must use, all of them."""

    def __init__(self, world, actor, channel):
        self.world, self.actor, self.channel, self.id = world, actor, channel, actor.id
        self.taps = 0

    def at(self, channel):
        return Person(self.world, self.actor, channel)

    async def slash(self, command, /, rolls=(), **options):
        """Use a command, whatever comes of it."""
        options = {name: value.actor if isinstance(value, Person) else value for name, value in options.items()}
        where = () if isinstance(self.actor, simcord.UserHandle) else (self.channel,)
        return await self._act(self.actor.slash(*where, command, **options), rolls)

    async def do(self, command, /, rolls=(), **options):
        """Use a command that must work."""
        answer = await self.slash(command, rolls, **options)
        assert not answer.refused, answer
        return answer

    async def refused(self, command, /, **options):
        """Use a command that must be refused in private, and change nothing."""
        before = await self.world.dump()
        answer = await self.slash(command, **options)
        assert answer.refused, answer
        assert await self.world.dump() == before
        return answer

    async def press(self, label, on=None, rolls=()):
        """Press a button on a post or an answer, or else the newest one with that label, or the one behind GM…"""
        if label in GM_CONTROLS and (on is None or getattr(on, "is_board", False)) and not self._has(on, label):
            on = await self.press("GM…", on)
            if on.refused:
                return on
        if label == "Aim…" and getattr(on, "is_board", False) and label not in on.buttons:
            on = await self.press("Other…", on)
        self.taps += 1
        post = self._find(on, lambda post: label in post.buttons, label)
        return await self._act(self.actor.click(self._handle(post), label=label), rolls)

    async def choose(self, label, on=None, rolls=(), menu=""):
        """Choose from a menu. `menu` is part of its placeholder, where two have such an option."""
        self.taps += 1
        post = self._find(on, lambda post: label in post.options, label)
        control, option = next(
            (control, option)
            for control in post.controls
            for option in control.get("options", ())
            if option["label"] == label and menu in control["placeholder"]
        )
        chosen = self.actor.select(self._handle(post), [option["value"]], custom_id=control["custom_id"])
        return await self._act(chosen, rolls)

    async def send_id(self, custom_id, on, rolls=(), value=None):
        """Press a button that is no longer on a post, or never was."""
        post = on.posts[0] if isinstance(on, Answer) else on
        data = {"custom_id": custom_id, "component_type": 3 if value else 2} | ({"values": [value]} if value else {})
        return await self._act(actors._component_interaction(self.actor, post.stored, data), rolls)

    async def submit(self, form, rolls=(), **answers):
        return await self._act(self.actor.submit_modal(form.result, answers), rolls)

    async def complete(self, command, option, typed="", **given):
        choices = await self.actor.autocomplete(self.channel, command, option, typed, **given)
        assert len(choices) <= 25
        assert all(1 <= len(choice["name"]) <= 100 for choice in choices)
        return [choice["value"] for choice in choices]

    async def export(self, **options):
        return json.loads(await self.export_file(**options))

    async def export_file(self, **options):
        (data,) = (await self.do("export", **options)).files.values()
        return data

    async def wounds(self, name):
        """Someone's wounds as `box:value`, read from an export."""
        combatant = next(each for each in (await self.export())["combatants"] if each["name"] == name)
        return " ".join(f"{wound['box']}:{wound['value']}" for wound in combatant["wounds"])

    async def join(self, **sheet):
        await self.do("character create", **sheet)
        return await self.do("encounter join")

    @property
    def seen(self):
        """The channel as this person sees it."""
        visible = {message.id for message in self.channel.history(viewer=self.actor)}
        return [post for post in self.world.posts(self.channel) if post.id in visible]

    def _has(self, on, label):
        """Whether it is on that post, or on the board or a card below it."""
        posts = [on] if on else self.seen
        start = max((place for place, post in enumerate(posts) if post.is_board), default=None)
        return start is None or any(label in post.buttons and not post.private for post in posts[start:])

    def _handle(self, post):
        return simcord.ResponseMessage(self.world.env, post.stored)

    def _find(self, on, fits, label):
        posts = on.posts if isinstance(on, Answer) else [on] if on else self.world.posts(self.channel)
        mine = self.world.private_to
        found = [post for post in posts if fits(post) and mine.get(post.id, self.id) == self.id]
        assert found, f"no {label!r} in {posts[-4:]}"
        return found[-1]

    async def _act(self, call, rolls):
        world = self.world
        world.dice.loaded.extend(rolls)
        result = await call
        assert not world.dice.loaded, f"dice were left over: {list(world.dice.loaded)}"
        assert result.acknowledged or world.may_go_unanswered
        replies = [reply for reply in (result.response, *result.followups) if reply]
        posts = [Post(world, reply._message) for reply in replies]
        world.private_to.update({post.id: self.id for post in posts if post.private})
        answer = Answer(result, posts)
        assert all(len(data) <= 10 * 2**20 for data in answer.files.values())
        if world.explained:
            for post in (post for post in posts if "Why?" in post.buttons):
                why = await self.actor.click(self._handle(post), label="Why?")
                texts = (Post(world, reply._message).plain for reply in (why.response, *why.followups))
                answer.why = "\n".join((answer.why, *texts))
        return answer


class World:
    """One server with a GM, two players and a bystander, all in one channel."""

    def __init__(self, database_url, **settings):
        self.settings = {"database_url": database_url, "board_delay": 0, "rate_limit": 0, "_env_file": None} | settings
        self.dice = Dice()
        self.private_to = {}
        self.may_go_unanswered = False
        self.locales = {}  # of those people whose Discord is not in English, by id, and of the server, under None
        self.explained = False  # whether each Why? button is pressed, to fill in `Answer.why`

    async def __aenter__(self):
        self.bot = create_bot(Settings(**self.settings), dice=self.dice)
        self.env = QuickEnv(self.bot, settle_timeout=30)
        await self.env.start()
        self.env.backend.locales = self.locales
        self.guild = self.env.create_guild()
        self.channel = self.guild.create_text_channel("table")
        self.gm, self.ann, self.bob, self.eve = (self.person(name) for name in ("gm", "ann", "bob", "eve"))
        await self.env.settle()
        return self

    async def __aexit__(self, *_):
        await self.env.shutdown()
        await self.database.close()

    @property
    def database(self):
        return self.bot._game.database

    def person(self, name, **membership):
        return Person(self, self.guild.add_member(self.env.create_user(name), **membership), self.channel)

    def in_dm(self, person):
        return Person(self, person.actor.user, person.actor.user.dm_channel)

    def remove_bot_user(self):
        """The server keeps the commands."""
        del self.env.backend.get_guild(self.guild.id).members[self.env.backend.bot_user.id]
        self.env.backend.emit("GUILD_DELETE", {"id": str(self.guild.id)})

    def another_channel(self, name="other"):
        return self.guild.create_text_channel(name)

    def thread(self, name="thread", under=None, *, private=False):
        kind = discord.ChannelType.private_thread if private else discord.ChannelType.public_thread
        stored = self.env.backend.create_thread((under or self.channel).id, name, self.gm.id, type=kind.value)
        for member in self.env.backend.get_guild(self.guild.id).members if private else ():
            self.env.backend.add_thread_member(stored.id, member)
        return simcord.ChannelHandle(self.env, self.guild, stored)

    def another_server(self, *people):
        """The same people, in a channel of a new server."""
        guild = self.env.create_guild("Elsewhere")
        channel = guild.create_text_channel("table")
        return [Person(self, guild.add_member(person.actor.user), channel) for person in people]

    async def restart(self, **settings):
        old = self.database
        self.settings |= settings
        self.bot = create_bot(Settings(**self.settings), dice=self.dice)
        await self.env.restart_bot(self.bot)
        await old.close()

    def posts(self, channel=None):
        return [
            Post(self, stored) for stored in self.env.backend.messages.get((channel or self.channel).id, {}).values()
        ]

    def boards(self, channel=None):
        return [post for post in self.posts(channel) if post.is_board]

    @property
    def board(self):
        (board,) = self.boards()
        return board

    async def scorpion_fight(self, **foe):
        """The GM's scorpion against Ann's Hero."""
        await self.gm.do("encounter start")
        await self.gm.do("foe add", name="Scorpion", **foe)
        await self.ann.join(**HERO)

    async def sql(self, statement):
        async with self.database.write(0) as connection:
            result = await connection.exec_driver_sql(statement)
            return [tuple(row) for row in result] if result.returns_rows else None

    async def dump(self):
        """Everything stored about play."""
        tables = (
            "channel_id, state, meta FROM tables",
            "* FROM campaigns",
            "* FROM characters",
            "* FROM beasts",
            "* FROM plans",
            "count(*) FROM log",
        )
        async with self.database.read() as connection:
            return [sorted(map(tuple, await connection.exec_driver_sql(f"SELECT {table}"))) for table in tables]

    async def at_once(self, *calls, twice=False):
        """Make interactions that all reach the bot in the same instant, each `twice` if asked."""
        backend, held = self.env.backend, []
        emit = backend.emit
        backend.emit = lambda event, data: held.append(data) if event == "INTERACTION_CREATE" else emit(event, data)
        allowed, self.may_go_unanswered = self.may_go_unanswered, True
        try:
            results = [(await call).result for call in calls]
        finally:
            backend.emit, self.may_go_unanswered = emit, allowed
        for data in held * (1 + twice):
            emit("INTERACTION_CREATE", data)
        await self.env.settle()
        assert allowed or all(result.acknowledged for result in results)
        replies = [[reply for reply in (result.response, *result.followups) if reply] for result in results]
        return [
            Answer(result, [Post(self, reply._message) for reply in each])
            for result, each in zip(results, replies, strict=True)
        ]
