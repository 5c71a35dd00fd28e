"""Any run of commands and presses: nothing breaks, and it undoes to each earlier state and redoes to the last.

The table that it leaves also goes through export, import and export unchanged.
"""

import asyncio
import json

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from tests.harness import HERO, JALICE, World

ANYONE = st.sampled_from(["Hero", "Jalice", "Troll", "Minion 1", "Minion 2", "Dog"])
PARTY = st.sampled_from(["Hero", "Jalice", "Dog"])
FOES = st.sampled_from(["Troll", "Minion 1", "Minion 2"])
COMMANDS = {
    "attack": {"character": PARTY, "target": FOES},
    "defend": {"character": PARTY, "attacker": FOES},
    "check": {"character": PARTY, "secret": st.booleans()},
    "damage": {"target": ANYONE, "amount": st.sampled_from([4, 5, 6, 12])},
    "foe add": {"name": st.sampled_from(["Minion", "Troll", "Dragon"]), "hidden": st.booleans()},
    "foe attack": {"foe": FOES, "target": PARTY},
    "foe edit": {"foe": FOES, "safe_boxes": st.integers(0, 13)},
    "foe status": {"foe": FOES, "status": st.sampled_from(["active", "retreating", "fled"])},
    "foe remove": {"foe": FOES},
    "gear drop": {"character": st.just("Hero"), "item": st.sampled_from(["Sword", "Shield"])},
    "gear take": {"character": st.just("Hero"), "item": st.sampled_from(["Sword", "Shield"])},
    "condition add": {
        "who": ANYONE,
        "name": st.just("Prone"),
        "step": st.just(-1),
        "rounds": st.integers(1, 2),
        "damage": st.just("standard"),
    },
    "character edit": {"character": PARTY, "agility": st.integers(-1, 1)},
    "wound clear": {"who": ANYONE},
    "firstaid": {"patient": PARTY, "medic": PARTY},
    "rest": {"days": st.integers(1, 2)},
    "table settings": {"doubles_bonus": st.booleans(), "autopilot": st.booleans()},
    "ask": {"skill": st.just("Swim"), "secret": st.booleans(), "damage": st.just("major"), "against": ANYONE},
    "act": {"character": PARTY, "help": PARTY},
    "encounter flee": {"character": PARTY},
    "narrate": {"text": st.just("Rain")},
    "encounter leave": {"character": PARTY},
    "encounter start": {"foe": st.just("Troll")},
    **{f"encounter {name}": {} for name in ("next", "end", "show")},
}
TYPED = st.one_of(st.tuples(st.just(name), st.fixed_dictionaries(options)) for name, options in COMMANDS.items())


class Unlucky:
    """Dice that make a 13 far more often than fair ones do."""

    def __init__(self, random):
        self.random = random

    def randint(self, low, high):
        return self.random.choice([6, 7]) if self.random.random() < 0.5 else self.random.randint(low, high)


class AnyRun(RuleBasedStateMachine):
    """`past` is the state after each step that stands, and `future` those of the steps that were undone."""

    def __init__(self, new_database, undone):
        super().__init__()
        self.runner, self.undone = asyncio.Runner(), undone
        self.world = World(self.runner.run(new_database()))
        self.runner.run(self.world.__aenter__())

    @initialize(random=st.randoms(use_true_random=True))
    def set_up(self, random):
        async def seat():
            world = self.world
            world.dice.source = Unlucky(random)
            await world.gm.do("encounter start", foe="Troll")
            await world.gm.do("foe add", name="Minion", count=2)
            await world.gm.do("foe add", name="Dog", ally=True)
            await world.ann.join(**HERO)
            await world.bob.join(**JALICE)
            self.past, self.future = [await self.state()], []

        self.runner.run(seat())

    async def state(self):
        """The last step, what the GM can export, and every character as stored."""
        ((meta,),) = await self.world.sql("SELECT meta FROM tables")
        characters = sorted(await self.world.sql("SELECT id, state FROM characters"))
        return json.loads(meta)["d"]["undo"], await self.world.gm.export(), characters

    def act(self, call):
        async def acting():
            answer = await call
            state = await self.state()
            if state[0] != self.past[-1][0]:
                self.past.append(state)
                self.future.clear()
            elif answer.refused:
                assert state == self.past[-1]

        self.runner.run(acting())

    @rule(typed=TYPED)
    def type_a_command(self, typed):
        self.act(self.world.gm.slash(typed[0], **typed[1]))

    @rule(who=st.sampled_from(["gm", "gm", "ann", "bob"]), picks=st.lists(st.integers(0, 99), min_size=3, max_size=3))
    def press_things(self, who, picks):
        person = getattr(self.world, who)
        for pick in picks:
            controls = [
                (press, label, post)
                for post in person.seen[-8:]
                for press, labels in ((person.press, post.buttons), (person.choose, post.options))
                for label in labels
                if not label.startswith(("Undo", "Redo", "Reveal", "Edit"))
            ]
            if controls:
                press, label, post = controls[pick % len(controls)]
                self.act(press(label, post))

    @rule(mode=st.sampled_from(["skip", "defend", "back"]), thirteens=st.sampled_from(["accept", "leave open"]))
    def go_away(self, mode, thirteens):
        self.act(self.world.bob.slash("table away", mode=mode, thirteens=thirteens))

    @rule(steps=st.integers(1, 3), back=st.booleans())
    def travel(self, steps, back):
        self.runner.run(self.rewind(steps, back))

    async def rewind(self, steps, back):
        for _ in range(min(steps, len(self.past) - 1 if back else len(self.future))):
            await self.world.gm.do("undo" if back else "redo")
            if back:
                self.future.append(self.past.pop())
                self.undone.append(self.future[-1])
            else:
                self.past.append(self.future.pop())
            assert await self.state() == self.past[-1]

    def teardown(self):
        async def to_the_start_and_back():
            try:
                if hasattr(self, "past"):
                    await self.rewind(len(self.past), back=True)
                    await self.world.restart()
                    await self.rewind(len(self.future), back=False)
                    await self.world.ann.do("log", download=True)
                    exported = await self.world.gm.export_file()
                    (abroad,) = self.world.another_server(self.world.gm)
                    await abroad.do("import", file=("table.json", exported))
                    assert await abroad.export_file() == exported
            finally:
                await self.world.__aexit__()

        with self.runner:
            self.runner.run(to_the_start_and_back())


def test_any_run_undoes_and_redoes(new_database):
    undone = []
    quick = settings(
        max_examples=8,
        stateful_step_count=25,
        derandomize=True,
        deadline=None,
        suppress_health_check=list(HealthCheck),
        phases=[Phase.generate],
    )
    run_state_machine_as_test(lambda: AnyRun(new_database, undone), settings=quick)
    assert len(undone) >= 40
