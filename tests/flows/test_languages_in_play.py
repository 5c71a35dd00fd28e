"""Tables in other languages, mixed tables, and play in words alone."""

import re

import pytest

from bot.locales import LANGUAGES
from bot.ui import catalog
from tests.flows.test_campaign_memory import png
from tests.flows.test_powers import import_file, sheet
from tests.harness import HERO
from tests.test_languages import Parts

LOCALES = {"es": "es-419", "de": "de", "fr": "fr", "pt-BR": "pt-BR"}
EMOJI = re.compile("[\u21a9\u21aa\u2300-\u23ff\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001ffff\ufe0f]")


def speak(world, locale, *people):
    """Those people's Discord or, with nobody named, everyone's and the server's."""
    world.locales |= dict.fromkeys(
        [each.id for each in people] or [None, world.gm.id, world.ann.id, world.bob.id], locale
    )


def say(language, message, /, **arguments):
    return catalog.load(language).format(message, arguments)


def english_phrases(language):
    """Each run of words in the English catalog that is nowhere in this language's own."""

    texts = (Parts(message).text for key, message in catalog.load().messages.items() if "typed" not in key)
    phrases = {run.strip() for text in texts for run in re.findall(r"[A-Za-z][A-Za-z' ]{3,}", text)}
    own = "\n".join(Parts(message).text for message in catalog.load(language).messages.values()).lower()
    return {phrase for phrase in phrases if len(phrase) > 3 and phrase.lower() not in own}


@pytest.mark.parametrize("language", [each for each in LANGUAGES if each != "en"])
async def test_a_whole_evening_has_no_english(world, language):
    speak(world, LOCALES.get(language, language))
    gm, ann, bob, seen = world.gm, world.ann, world.bob, []
    world.dice.seed(3)

    async def do(person, command, **options):
        seen.append(await person.slash(command, **options))
        return seen[-1]

    async def press(person, key, on=None, **arguments):
        seen.append(await person.press(say(language, key, **arguments), on))
        return seen[-1]

    await do(gm, "session start")
    await do(gm, "narrate", text="1", image=("a.png", png()))
    for player, kit in ((ann, "mage"), (bob, "healer")):
        seen.append(await player.press(say(language, "ready-made-name", key=kit), await do(player, "encounter join")))
    await do(gm, "ask", skill="Stealth", damage="standard")
    await press(gm, "roll-the-rest-button")
    await do(gm, "plan save", name="X", foes="Scorpion, Troll")
    await do(gm, "encounter start", plan="X")
    await do(gm, "foe add", name="Dragon", hidden=True, powers="Stun")
    await do(gm, "table settings", autopilot=True)
    await press(ann, "powers-button", world.board)
    for _ in range(3):
        for thirteen in (await gm.export())["thirteens"]:
            assert thirteen
            await press(gm, "accept-bad-thing-button")
        await do(ann, "power use", name="Fireball")
        await do(bob, "attack", target="Troll")
        for player in (ann, bob):
            await do(player, "defend")
    await press(bob, "why-button")
    for command in (
        "odds attack",
        "catchup",
        "log",
        "undo",
        "redo",
        "help",
        "character show",
        "bestiary list",
        "meter",
    ):
        await do(ann, command)
    await do(ann, "roll", dice="2d6+")
    await do(gm, "encounter show")
    await press(gm, "gm-button", world.board)
    await do(gm, "undo")
    await do(gm, "item add", name="3 X", character="the party")
    await press(ann, "items-button", await press(ann, "sheet-button", world.board))
    await do(ann, "character edit")
    await do(ann, "power save")
    await press(gm, "post-recap-button", await do(gm, "session end"))
    await do(gm, "session start")
    log = await do(gm, "log", download=True)

    controls = [control for post in world.posts() for control in post.controls]
    forms = [field for answer in seen if answer.form for field in answer.form["components"]]
    shown = [post.text for post in world.posts()] + [answer.text for answer in seen]
    shown += [each.get(part) or "" for each in (*controls, *forms) for part in ("label", "placeholder", "description")]
    options = [
        option for each in (*controls, *(field["component"] for field in forms)) for option in each.get("options", ())
    ]
    shown += [option.get(part) or "" for option in options for part in ("label", "description")]
    shown += [file.get("description") or "" for post in world.posts() for file in post.stored.attachments]
    text = re.sub(r"</[a-z ]+:\d+>", "", "\n".join([*shown, *(data.decode() for data in log.files.values())]))
    assert len(text) > 10_000
    english = re.compile(rf"\b({'|'.join(map(re.escape, english_phrases(language)))})\b")
    assert not set(filter(english.search, text.splitlines()))


async def test_at_a_mixed_table_each_reads_the_same_roll_in_their_own_words(world):
    await world.scorpion_fight()
    card = await world.ann.do("attack", rolls=[5, 7, 11, 4, 7])
    speak(world, "de", world.ann)
    speak(world, "ja", world.bob)
    assert say("de", "skill-name", key="agility") in await world.ann.press("Why?", card)
    assert "Fighting 1 is above Agility 0" in await world.bob.press("Why?", card)
    await world.gm.do("table settings", language="fr")
    assert say("fr", "foes-attack-button") in world.board.buttons
    assert say("de", "log-button") in (await world.ann.press(say("fr", "catch-up-button"), world.board)).buttons
    await world.restart()
    await world.gm.do("damage", target="Hero", amount=5)
    assert say("fr", "foes-attack-button") in world.board.buttons


async def test_people_type_in_their_language(world):
    speak(world, "de", world.ann)
    stats = {"weapons": "Schwert 4 und Bogen 3", "skills": "Erste Hilfe 2 und Reiten 1"}
    await world.scorpion_fight()
    await world.bob.join(name="Osk", **stats)
    osk = await sheet(world.gm, "Osk")
    assert [weapon["name"] for weapon in osk["weapons"]] == ["Schwert", "Bogen"]
    assert osk["skills"] == [{"name": "First Aid", "level": 2}, {"name": "Reiten", "level": 1}]
    await world.ann.do("item add", name="drei Fackeln und 2 Seile")
    await world.ann.do("item use", name="Fackel")
    assert [(item["name"], item["count"]) for item in (await sheet(world.gm, "Hero"))["items"]] == [
        ("Fackeln", 2),
        ("Seile", 2),
    ]


@pytest.mark.parametrize("language", [each for each in LANGUAGES if each != "en"])
async def test_each_languages_own_words_are_understood(world, language):
    def word(kind, key):
        return say(language, f"typed-{kind}", key=key).split(",")[0]

    gm, first_aid = world.gm, say(language, "skill-name", key="first-aid")
    await world.scorpion_fight()
    await world.bob.join(name="Osk", skills=f"{first_aid} {word('level', 'master')}")
    assert (await sheet(gm, "Osk"))["skills"] == [{"name": "First Aid", "level": 3}]
    for names in (word("group", "the-party"), f"Hero {word('and', 'and')} Osk"):
        await gm.do("item add", name=f"{word('number', 'three')} XP", character=names)
    assert (await sheet(gm, "Osk"))["items"][0]["count"] == 6
    await gm.do("damage", target=word("group", "all-foes"), amount=5)
    assert await gm.wounds("Scorpion") == "5:5"
    headers = ",".join(word("header", key) for key in ("name", "fighting", "weapons"))
    await import_file(gm, f"{headers}\nOgre,2,Maul 5 {word('flag', 'major')}\n".encode(), "foes.csv")
    (ogre,) = (await gm.export(what="bestiary"))["beasts"]
    assert (ogre["fighting"], ogre["weapons"][0]["name"], ogre["weapons"][0]["major"]) == (2, "Maul", True)


async def test_french_quotation_marks_and_plurals(world):
    speak(world, "fr")
    await world.scorpion_fight()
    await world.bob.join(name="Osk", weapons="« Colt 45 » 3")
    await world.bob.do("item add", name="« 5 litres »")
    await world.bob.do("item add", name="3 chapeaux verts")
    await world.bob.do("item use", name="chapeau vert")
    osk = await sheet(world.gm, "Osk")
    assert [(weapon["name"], weapon["value"]) for weapon in osk["weapons"]] == [("Colt 45", 3)]
    assert [(item["name"], item["count"]) for item in osk["items"]] == [("5 litres", 1), ("chapeaux verts", 2)]


async def test_commands_are_described_in_each_language_and_named_in_english(world):
    tree = world.bot.tree
    payloads = [await command.get_translated_payload(tree, tree.translator) for command in tree.get_commands()]

    def length(node):
        assert not node.get("name_localizations")
        assert {"de", "fr", "es-ES", "es-419", "pt-BR"} <= node["description_localizations"].keys()
        longest = max(map(len, (node["description"], *node["description_localizations"].values())))
        choices = sum(len(choice["name"] + choice["value"]) for choice in node.get("choices", ()))
        return len(node["name"]) + longest + choices + sum(map(length, node.get("options", ())))

    assert max(map(length, payloads)) <= 8000


async def test_a_message_that_a_language_lacks_falls_back_to_english(world, monkeypatch):
    speak(world, "de")
    monkeypatch.delitem(catalog.load("de").messages, "no-entries")
    assert "Nothing is logged here yet." in await world.ann.refused("log")


async def test_a_words_only_fight_can_be_played_from_its_text_alone(world):
    gm, ann = world.gm, world.ann
    await gm.do("encounter start")
    await gm.do("table settings", words_only=True)
    start = world.posts()[-1].id
    await gm.do("foe add", name="Scorpion", safe_boxes=11, portrait="https://a.org/s.png")
    await ann.join(**HERO)
    world.dice.seed(5)
    steps = 0
    while "one side is out" not in (board := world.board.plain):
        for each in (await gm.export())["combatants"]:
            line = next(line for line in board.splitlines() if line.startswith(each["name"]))
            said = re.search(r"wounds? in ([\d, ()]+)", line)
            assert re.findall(r"(?<!\()\b\d+", said[1] if said else "") == [str(w["box"]) for w in each["wounds"]]
            assert said or "unhurt" in line
            assert f"Armor {each['armor_value']}, out on {each['safe_boxes'] + 1}." in board
        if "Hero to answer a 13" in board:
            answer = await ann.press("Accept Bad Thing")
        elif "Hero to defend" in board:
            answer = await ann.press("Defend", world.board)
        elif "Hero to attack" in board:
            answer = await ann.press("Attack", world.board)
        else:
            answer = await gm.press("Foes attack", world.board)
        assert answer.public
        steps += 1
    assert steps > 6
    await gm.press("End")
    await ann.do("help", topic="meter")
    await ann.slash("attack", dice="99")
    await ann.do("roll", dice="4d6kh3")
    for post in (post for post in world.posts() if post.id > start):
        assert not (EMOJI.search(post.text + "".join(post.buttons)) or "~~" in post.text or post.pictures), post
        assert not any("thumbnail" in embed for embed in post.stored.embeds)


async def test_every_picture_is_described_on_its_file_and_on_its_embed(world):
    await world.scorpion_fight(portrait="https://a.org/s.png")
    await world.ann.do("attack", rolls=[5, 7, 11, 4, 7])
    await world.gm.do("narrate", text="A cave.", image=("a.png", png()))
    for command in ("odds encounter", "odds luck"):
        await world.gm.do(command)
    embeds = [embed for post in world.posts() for embed in post.stored.embeds]
    pictures = [embed[part] for embed in embeds for part in ("image", "thumbnail") if part in embed]
    files = [file for post in world.posts() for file in post.stored.attachments]
    assert len(files) >= 5
    assert all(len(each["description"]) > 15 for each in (*pictures, *files))
