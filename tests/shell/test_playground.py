"""The playground, as a newcomer meets it in a real browser at a phone's width."""

import asyncio
import re
import shutil
import socket
import time
from contextlib import nullcontext

import pytest
from playwright.async_api import async_playwright, expect

from bot.playground import browsing
from bot.playground.scenes import SCENES, Scene
from bot.playground.simcord_internals import Pages
from bot.playground.simulated_discord import simulate
from tests.harness import Dice
from u13core.combatant import Side
from u13core.odds.clock import Clock, OutOfTime

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
OFFLINE = "gpu quic background-networking component-update sync"
IN_SIGHT = """buttons => buttons.map(button => {
    const box = button.getBoundingClientRect(), frame = button.closest("#channel-timeline").getBoundingClientRect();
    return box.top >= frame.top - 1 && box.bottom <= frame.bottom + 1;
})"""
expect.set_options(timeout=30_000)


def test_a_port_in_use_is_one_line(shell):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "Try another with --port" in shell("playground", "--no-browser", "--port", taken.getsockname()[1]).line


@pytest.mark.parametrize("key", SCENES)
async def test_the_bot_refuses_nothing_in_a_scene(key):
    async with simulate() as discord:
        await discord.begin(SCENES[key])
        assert [message.content for message in discord.messages if message.content.startswith("⚠")] == []
        assert (await discord.view()).figures


async def test_the_odds_time_runs_out_although_simcord_stops_the_bots_clock():
    stopped = []

    async def work_too_long(_interaction):
        clock = Clock(0.001)
        await asyncio.to_thread(time.sleep, 0.01)
        try:
            clock.tick()
        except OutOfTime:
            stopped.append(True)

    async with simulate() as discord:
        discord.bot.add_listener(work_too_long, "on_interaction")
        await discord.begin(Scene("A roll", "Ann: /roll 1d6"))
    assert stopped == [True]


class Tab:
    def __init__(self, page, discord, dice):
        self.page, self.discord, self.dice = page, discord, dice
        self.channel = page.locator("#channel-message-list")
        self.input, self.send = page.locator("#channel-composer-input"), page.locator("#send-message")
        self.viewer = page.get_by_label("Viewing as", exact=True)
        self.place, self.trouble = page.get_by_label("Channel", exact=True), page.locator("#trouble")

    async def ready(self):
        await self.page.wait_for_function("() => window.simcordPreview?.ready && !window.simcordPreview.pendingAction")

    def button(self, label):
        return self.channel.get_by_role("button", name=label, exact=True).last

    async def press(self, label):
        await self.ready()
        await self.button(label).click()
        await self.ready()

    async def press_in_sight(self, label, rolls=()):
        """A newcomer does not scroll to look for a button."""
        await self.ready()
        buttons = self.channel.get_by_role("button", name=label, exact=True)
        for _ in range(50):  # the page scrolls once the card's pictures have loaded
            if any(in_sight := await buttons.evaluate_all(IN_SIGHT)):
                break
            await self.page.wait_for_timeout(100)
        assert any(in_sight), f"{label} is out of sight"
        self.dice.loaded.clear()
        self.dice.loaded.extend(rolls)
        await buttons.nth(max(place for place, seen in enumerate(in_sight) if seen)).click()
        await self.ready()

    async def choose(self, label):
        await self.ready()
        await self.channel.get_by_role("combobox").last.click()
        await self.page.get_by_role("option", name=label).click()
        await self.ready()

    async def pick_scene(self, name):
        menu = self.channel.get_by_role("combobox", name="Start another scene").last
        await self.ready()
        await menu.click()
        await self.page.get_by_role("option", name=name).click()
        await self.ready()

    async def go_to(self, place):
        await self.ready()
        await self.place.select_option(place)
        await self.ready()

    async def type(self, line):
        await self.ready()
        await self.input.fill(line)
        await self.input.press("Enter")
        await self.ready()

    async def pick(self, command):
        await self.input.fill(f"/{command}")
        await self.page.locator(".command-entry-title").get_by_text(f"/{command}", exact=True).click()

    async def view_as(self, name):
        await self.ready()
        await self.viewer.select_option(label=name)
        await self.ready()

    async def foes(self):
        return (await self.discord.view()).side(Side.FOES)


@pytest.fixture
async def tab(monkeypatch, request):
    """A phone's browser on the scorpion scene, or on the one that the test names."""
    if CHROMIUM is None:
        pytest.skip("the playground's browser tests need chromium on PATH")
    dice, stop, loop = Dice(), asyncio.Event(), asyncio.get_running_loop()
    opened = loop.create_future()
    monkeypatch.setattr("webbrowser.open", lambda url: loop.call_soon_threadsafe(opened.set_result, url))
    async with simulate(dice) as discord, async_playwright() as playwright:
        monkeypatch.setattr(browsing, "simulate", lambda: nullcontext(discord))
        serving = asyncio.create_task(browsing.serve(SCENES[getattr(request, "param", "scorpion")], 0, True, stop))
        flags = ["--no-first-run", *(f"--disable-{feature}" for feature in OFFLINE.split())]
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=flags)
        await asyncio.wait([opened, serving], return_when=asyncio.FIRST_COMPLETED)
        if opened.done():
            assert re.match(r"http://127\.0\.0\.1:\d+/", opened.result())
            phone = await browser.new_context(viewport={"width": 360, "height": 640})
            tab = Tab(await phone.new_page(), discord, dice)
            await tab.page.goto(opened.result())
            await tab.ready()
            yield tab
        await browser.close()
        stop.set()
        await serving


@pytest.mark.parametrize("tab", ["solo"], indirect=True)
async def test_a_newcomer_plays_the_opening_scene_to_its_recap_first_aid_and_rest(tab):
    await tab.press_in_sight("Attack", [1, 2, 3])
    await tab.press_in_sight("Defend", [2, 3, 4, 9, 9, 9])
    await tab.press_in_sight("Attack", [1, 6, 7])
    await tab.press_in_sight("Accept Bad Thing", [12, 12])
    await expect(tab.channel.get_by_text("The party wins.").last).to_be_visible()
    await tab.press_in_sight("Treat wounds", [1, 2])
    await expect(tab.channel.get_by_text("gets 10 minutes of first aid")).to_be_in_viewport()
    await tab.press_in_sight("Rest", [9, 9])
    await tab.press_in_sight("Rest until healed", [9, 9] * 7)
    await expect(tab.channel.get_by_text("rests for 7 days")).to_be_in_viewport()

    assert [hero.wounds for hero in (await tab.discord.view()).figures] == [()]
    assert [message.content for message in tab.discord.messages if message.content.startswith("⚠")] == []
    await expect(tab.viewer.locator("option:checked")).to_have_text("Ann")
    await expect(tab.trouble).to_be_hidden()


@pytest.mark.parametrize("tab", ["solo"], indirect=True)
async def test_a_press_is_answered_when_all_that_follows_from_it_is_drawn(tab, monkeypatch):
    """A page that is redrawn later would refuse the next press, if that came before the browser had looked."""
    answer, calls_by_then = Pages._action, []

    async def counting(*request):
        receipt = await answer(*request)
        calls_by_then.append(len(tab.discord.env.http_requests))
        return receipt

    monkeypatch.setattr(Pages, "_action", counting)
    await tab.press_in_sight("Attack", [1, 9, 9, 12, 12])
    await expect(tab.channel).to_contain_text("Play on, or start afresh")
    assert calls_by_then[0] == len(tab.discord.env.http_requests)


@pytest.mark.parametrize("tab", ["solo"], indirect=True)
async def test_the_guide_follows_the_chosen_language_and_names_its_buttons(tab):
    await tab.choose("Deutsch, nur Worte")
    await expect(tab.channel).to_contain_text("Drücke Angreifen und dann Verteidigen.")
    tab.dice.loaded.extend([1, 2, 3])
    await tab.press("Angreifen")
    await expect(tab.button("Verteidigen")).to_be_visible()
    await expect(tab.channel.get_by_role("combobox", name="Andere Szene beginnen")).to_have_count(1)
    await expect(tab.channel).not_to_contain_text("🎲")


async def test_a_newcomer_splits_the_party_and_regroups(tab):
    async def party(place):
        return [member.name for member in (await tab.discord.view(tab.discord.channels[place])).side(Side.PARTY)]

    await tab.pick_scene("Split the party")
    await tab.press("Start afresh")
    await expect(tab.channel).to_contain_text("Go to the thread crypt")
    await tab.go_to("crypt")
    await tab.press_in_sight("Join")
    await tab.press_in_sight("Leave that fight")
    assert (await party("table"), await party("crypt")) == (["Hero"], ["Jalice"])
    await tab.press_in_sight("Attack", [2, 3])
    await expect(tab.channel).to_contain_text("Jalice misses Scorpion")
    await tab.page.reload()
    await expect(tab.place).to_have_value("crypt")

    await tab.go_to("table")
    await expect(tab.channel).to_contain_text("Jalice leaves the fight")
    await expect(tab.channel).not_to_contain_text("Scorpion", ignore_case=False)
    await tab.view_as("GM")
    await tab.type("/encounter join character:the party")
    await tab.press_in_sight("Leave that fight")
    assert (await party("table"), await party("crypt")) == (["Hero", "Jalice"], [])


async def test_the_page_says_what_went_wrong_and_recovers(tab, monkeypatch):
    page, address = tab.page, tab.page.url
    await tab.view_as("Bob")
    await tab.input.fill("half a thought")
    await page.context.set_offline(True)
    await tab.button("Attack").click()  # lost on the way
    await expect(tab.trouble).to_contain_text("does not answer")
    await page.context.set_offline(False)
    await expect(tab.trouble).to_contain_text("The connection was cut, and is back")
    await expect(tab.input).to_have_value("half a thought")
    tab.dice.loaded.extend([1, 2, 3])
    await tab.press("Attack")
    await expect(tab.channel).to_contain_text("Jalice misses Scorpion")
    await expect(tab.trouble).to_be_hidden()

    with monkeypatch.context() as asleep:  # simcord forgets a page that has not called for this long
        asleep.setattr(Pages, "_PAGE_LEASE_SECONDS", -1)
        await page.wait_for_function("() => !window.simcordPreview.authorized")
    await expect(tab.trouble).to_contain_text("was asleep")
    await expect(tab.channel).to_contain_text("Jalice misses Scorpion")

    await page.goto(address.partition("#")[0])
    await expect(tab.trouble).to_contain_text("the last one was used")
    await expect(tab.channel).to_contain_text("Jalice misses Scorpion")
    await page.goto(f"{address}x")
    await expect(tab.trouble).to_contain_text("from an earlier run")
    await page.evaluate("localStorage.clear()")
    await page.goto(address.partition("#")[0])
    await expect(tab.trouble).to_contain_text("Open the whole address")
    await page.goto(address)
    await expect(tab.channel).to_contain_text("Jalice misses Scorpion")


async def test_forms_panels_and_suggestions_work_as_in_discord(tab):
    await tab.view_as("GM")
    await tab.pick("bestiary save")
    await expect(tab.page.locator(".command-suggestion").get_by_text("Minion").first).to_be_visible()
    await tab.page.locator(".command-context-close").click()

    await tab.view_as("Bob")
    await tab.press("Other…")
    for _ in range(2):
        await tab.choose("Do something…")
        await tab.page.get_by_role("dialog").get_by_role("button", name="Cancel").click()

    await tab.type("/help topic:start")
    await tab.choose("Your data")
    await tab.choose("Dice notation")
    await expect(tab.channel.get_by_role("heading", name="Dice notation")).to_be_in_viewport()

    await tab.pick_scene("Play alone")
    await tab.press("Start afresh")
    await expect(tab.channel).to_contain_text("the autopilot is the GM")
    await expect(tab.viewer.locator("option:checked")).to_have_text("Ann")


async def test_a_fight_by_buttons_and_then_the_big_one(tab):
    await expect(tab.channel).to_contain_text("As Ann, press Attack")
    await expect(tab.page.locator("#toolbar :is(button, select, summary):visible")).to_have_count(2)

    tab.dice.loaded.extend([1, 6, 7, 4, 7])
    await tab.press("Attack")
    await expect(tab.button("Accept Bad Thing")).to_be_in_viewport()
    await tab.press("Accept Bad Thing")
    assert [wound.box for foe in await tab.foes() for wound in foe.meter.wounds] == [4]

    await tab.view_as("Bob")
    await tab.pick_scene("The big fight")
    await tab.press("Keep playing")
    tab.dice.loaded.extend([9, 9, 12, 12])
    await tab.press("Attack")
    assert [foe.out for foe in await tab.foes()] == [True]

    await tab.pick_scene("The big fight")
    await tab.press("Start afresh")
    await expect(tab.channel).to_contain_text("have two characters each")
    await expect(tab.channel).to_contain_text("Troll")
    assert len(await tab.foes()) == 9
    await expect(tab.viewer.locator("option:checked")).to_have_text("Bob")
    await tab.page.reload()
    await expect(tab.viewer.locator("option:checked")).to_have_text("Bob")


async def test_commands_are_typed_on_one_line_or_picked(tab):
    await tab.view_as("GM")
    await tab.type("/foe add name:Minion cuont:8")
    await expect(tab.channel.get_by_text("Did you mean")).to_be_in_viewport()
    await expect(tab.input).to_have_value("/foe add name:Minion cuont:8")
    await tab.type("/foe add name:Minion count:8")
    await expect(tab.input).to_have_value("")
    assert len(await tab.foes()) == 9
    await tab.type("and/or chat")
    said = [m.content for m in tab.discord.messages if m.author_id == tab.discord.people["GM"].id]
    assert said == ["and/or chat"]

    await tab.pick("bestiary save")
    async with tab.page.expect_response("**/api/action"):  # the suggestions, which would replace the list of options
        await tab.page.keyboard.insert_text("Rat")
    await tab.ready()
    await tab.page.locator(".command-ghost").click()
    await tab.page.locator(".command-suggestion").get_by_text("count", exact=True).click()
    await tab.page.keyboard.type("2")
    fields = tab.page.locator(".command-option-input")
    assert await fields.evaluate_all("all => all.map(field => field.scrollWidth <= field.clientWidth)") == [True, True]
    await tab.ready()
    await tab.send.click()
    await expect(tab.input).to_have_value("")
    await expect(tab.channel).to_contain_text("Rat")


async def test_send_is_on_the_screen_for_every_command(tab):
    commands = tab.discord.people["Ann"].available_commands(tab.discord.channel)
    assert len(commands) > 40
    await tab.input.fill("/")
    await expect(tab.page.locator(".command-entry").first).to_be_visible()
    off_screen = await tab.page.evaluate(
        """commands => commands.filter(command => {
            const input = document.querySelector("#channel-composer-input");
            input.value = "/" + command;
            input.dispatchEvent(new Event("input"));
            [...document.querySelectorAll(".command-entry strong")].find(e => e.textContent == input.value).click();
            const box = document.querySelector("#send-message").getBoundingClientRect();
            document.querySelector(".command-context-close").click();
            return !box.width || box.right > innerWidth || box.bottom > innerHeight;
        })""",
        list(commands),
    )
    assert off_screen == []
