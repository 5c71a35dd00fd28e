"""Story on cards and in the log: narration, speech, recaps and what a search finds."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.engine.results import Choice, LogEntry
from bot.features.cards.views import narration, prompts
from bot.features.story.actions.sessions import AddLine, Draft, EndSession, SessionPosted, ShowDraft
from bot.features.story.actions.telling import ShowPicture, StoryFound
from bot.ui.drawing import draw, line
from bot.ui.message import Button, Color, Embed, Menu, Message, menus
from bot.ui.story import story, unspoiled
from bot.ui.text import bold, clip
from bot.ui.words import built_in, marked, plain
from u13core.chronicle import Kind, Moment, Remembered, SessionMarked
from u13core.combatant import Combatant
from u13core.errors import Phrase
from u13core.events import Event, Said

_BRIEF = 110  # characters of story in a recap, which is three lines on a phone
_FOUND = 3_000  # characters, shared by all that a search finds


@line.register
def _said(event: Said) -> str:
    text = story(event.text)
    if event.narrated:
        return marked("narration", with_picture=event.has_picture, text=text)
    return marked("story", narrated=False, who=event.who, text=text)


@line.register
def _remembered(event: Remembered) -> str:
    return moment(event.moment, None)


@line.register
def _session_marked(event: SessionMarked) -> str:
    return _heading(event)


def _heading(mark: SessionMarked) -> str:
    return marked("session-heading", ended=mark.ended, name=session_name(mark.number, mark.title))


def session_name(number: int, title: str) -> str:
    return plain("session-name", titled=bool(title), number=number, title=title)


def moment(each: Moment, most: int | None = _BRIEF) -> str:
    if each.kind in (Kind.NARRATION, Kind.SPEECH, Kind.ADDED):
        text = story(each.text, None if each.kind is Kind.ADDED else most)
        return marked("story", narrated=not each.people, who=each.people, text=text)
    if each.kind in (Kind.WON, Kind.LOST, Kind.BROKEN_OFF):
        name = each.text or Phrase("fight-against", any=bool(each.people), foes=each.people)
        return marked("fight-in-brief", end=each.kind, name=name, rounds=each.number)
    about = built_in(each.text) or Phrase("a-plain-check")
    return marked(
        "moment", kind=each.kind, people=each.people or Phrase("someone-who-left"), about=about, count=each.number
    )


@draw.register
def draft(result: Draft) -> Message:
    lines, choices = [], []
    for place, each in enumerate(result.moments):
        struck = bool(result.struck >> place & 1)
        lines += [] if struck else [f"{place + 1}\\. {moment(each)}"]
        label = Phrase("strike-choice", struck=struck, number=place + 1)
        detail = each.text or ", ".join(person.name for person in each.people)
        choices.append(Choice(label, ShowDraft(result.struck ^ 1 << place), detail))
    buttons = [
        Button.saying("post-recap-button", EndSession(result.struck, result.head), ButtonStyle.primary),
        Button.saying("add-line-button", AddLine(result.struck)),
    ]
    content = marked("draft", changed=result.changed, name=session_name(result.number, result.title))
    embed = Embed(lines=lines or [marked("nothing-to-recap")], color=Color.BOARD)
    return Message(content, [embed], [*menus(plain("strike-menu"), choices), buttons], transient=True)


@draw.register
def session_posted(result: SessionPosted) -> Message:
    mark = result.mark
    title = "" if mark.ended else plain("previously")
    embeds = [Embed(title, list(map(moment, mark.recap)), Color.BOARD)] if mark.recap else []
    if party := [*map(_as_they_stand, result.party), *map(bold, result.apart)]:
        embeds.append(Embed(lines=[marked("the-party-stands", party=party)], color=Color.GOOD))
    return Message(_heading(mark), embeds, [[*[prompts.join_button()] * (not mark.ended), *prompts.between_fights()]])


def _as_they_stand(member: Combatant) -> str:
    notes: list[str] = (
        [marked("is-out")] if member.out else [marked("wound-count", wounds=len(member.wounds))] * bool(member.wounds)
    )
    notes += [built_in(condition.name) for condition in member.conditions[:2]]
    return marked("member-stands", noted=bool(notes), who=member, notes=notes)


@draw.register
def story_found(result: StoryFound) -> Message:
    lines = []
    for channel, entry in result.found:
        where = "" if channel == result.here else f" · <#{channel}>"
        heading = " · ".join([f"#{entry.number}", f"<t:{entry.at}:d>", *typists(entry.events)])
        lines += [f"*{heading}*{where}", clip(" ".join(narration.lines(entry.events)), _FOUND // len(result.found))]
    here = [entry for channel, entry in result.found if channel == result.here]
    content = marked("story-found", more=result.more, count=len(result.found), typed=result.typed)
    return Message(content, [Embed(lines=lines)], pictures_menu(here))


def typists(events: Sequence[Event]) -> list[str]:
    """Who typed words that are not their own character's."""
    said = (event for event in events if isinstance(event, Said))
    return [
        marked("typed-by", name=each.typed_by)
        for each in said
        if each.typed_by and not (each.who.id and each.who.owner == each.typed_by.owner)
    ]


def pictures_menu(entries: Sequence[LogEntry]) -> list[Menu]:
    pictured = [
        Choice(f"#{entry.number}", ShowPicture(entry.number), unspoiled(said.text))
        for entry in entries
        for said in entry.events
        if isinstance(said, Said) and said.has_picture
    ]
    return menus(plain("pictures-menu"), pictured)
