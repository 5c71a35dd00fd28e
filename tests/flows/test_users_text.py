"""Whatever people type comes out as they typed it: no markup, no link, no ping."""

import re

import pytest
from markdown_it import MarkdownIt

from bot.ui.text import esc

NASTY = [
    "@everyone",
    "<@&1234567890123456789>",
    "<t:1:R> <#1> <:x:1>",
    "**b** _i_ ||s|| `c` ~~x~~",
    "# Big",
    "-# small",
    "> quote",
    "- item",
    "1. one",
    "[a](https://a.example) *x* https://b.example",
    "discord.gg/abc",
    "ends with \\",
    "{who} {0} %s",
]


@pytest.mark.parametrize("text", NASTY)
def test_escaped_text_reads_back_as_plain_text(text):
    (_, inline, _) = MarkdownIt("gfm-like").parse(esc(text))
    assert [token.type for token in inline.children] == ["text"]
    assert inline.children[0].content.replace("\u200b", "") == text
    assert not re.search(r"@\w|<[@#t:]|://|\.gg/|^-#|\|\|", esc(text))


@pytest.mark.parametrize("text", ["@everyone **<@123456789012345678>**", "{who} \u202egnp.exe [a](https://a.b)"])
async def test_no_reply_passes_typed_text_on_raw(world, text):
    world.dice.seed(4)
    label = text[:40]
    player = world.person(label[:32])
    await world.gm.do("encounter start", name=text)
    await world.gm.do("foe add", name=text, weapons="__Fang__ 2")
    await world.gm.do("bestiary save", name=text)
    await player.join(name=f"x{text}", armor="__Hide__ 1", skills="__Lore__ 1")
    await player.do("condition add", name=label, step=1)
    await player.do("check", skill=label, dice="6 7 1")
    accepted = await player.press("Accept Bad Thing")
    await world.gm.submit(await world.gm.choose("Something else…", accepted), text=text)
    await player.do("roll", dice="d6", comment=text)
    await player.do("damage", target=f"x{text}", amount=5, reason=text)
    await player.do("gear drop", item="__Hide__")
    await player.refused("attack", target=f"no {text}")
    await player.refused("roll", dice=text)
    await player.press("Aim…", world.board)
    await world.gm.press("Pairings…", world.board)
    await world.gm.press("Foes attack", world.board)
    await world.gm.press("Nudge", world.board)
    for command in ("odds attack", "odds defense", "character list", "character show", "meter", "table away", "log"):
        await player.do(command)
    for command in ("bestiary list", "undo", "encounter show", "encounter end"):
        await world.gm.do(command)
    for post in world.posts():
        shown = [
            post.stored.content or "",
            *(e.get(part, "") for e in post.stored.embeds for part in ("title", "description")),
        ]
        outside_code = re.sub(r"```.*?```", "", "\n".join(shown), flags=re.DOTALL).replace("\\](<https://a.b>)", "")
        assert not re.search(r"@everyone|<@1234|://|\u202e|__|\[a\]\(", outside_code), post
        assert post.pings <= {player.id}
