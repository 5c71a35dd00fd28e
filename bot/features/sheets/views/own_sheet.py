"""The private panels of a player's own sheet."""

from bot.engine.requests import key
from bot.engine.results import Choice
from bot.features.powers.actions.using import ShowPowers
from bot.features.recovery.actions.recovering import FirstAid, Rest
from bot.features.sheets.actions.characters import Edit
from bot.features.sheets.actions.items import SpendItem
from bot.features.sheets.actions.own_sheet import (
    AddFromSheet,
    CheckFromSheet,
    HandOver,
    OwnSheet,
    ShowOwnSheet,
    ShowThings,
    SkillsOffered,
    ThingsOffered,
    ToggleGear,
)
from bot.features.sheets.views import sheets
from bot.features.table.actions.joining import Join
from bot.ui import meters
from bot.ui.drawing import draw
from bot.ui.message import Button, Message, Row, in_rows, menus
from bot.ui.words import built_in, marked, plain
from u13core.errors import Phrase
from u13core.moves.recovering import needs_rest


@draw.register
def own_sheet(result: OwnSheet) -> Message:
    character, id_ = result.character, result.character.id
    buttons = [
        *[Button.saying("join-button", Join(id_))] * (not result.seated and not character.retirement),
        Button.saying("check-button", CheckFromSheet(id_)),
        Button.saying("items-button", ShowThings(id_)),
        Button.saying("powers-button", ShowPowers(who=id_)),
        *[Button.saying("treat-wounds-button", FirstAid(pressed=True))] * (result.seated and not result.fighting),
        *[Button.saying("rest-button", Rest(who=id_))] * (needs_rest(character) and not result.fighting),
        *[Button.saying("edit-button", Edit(id_))] * bool(result.keeps and character.owner),
    ]
    others = menus(plain("other-sheets-menu"), [Choice(each.name, ShowOwnSheet(each.id)) for each in result.others])
    rows = [*in_rows(buttons, 3), *others, *sheets.reveal_menu(character)]
    return Message(sheets.in_words(character), [sheets.embed(character, result.rules)], rows)


@draw.register
def skills(result: SkillsOffered) -> Message:
    who = result.character
    choices = [
        Choice(built_in(skill.name), CheckFromSheet(who.id, key(skill)), Phrase("skill-level", level=skill.level))
        for skill in result.skills
    ]
    return Message(marked("which-check", who=who), rows=menus(plain("skills-menu"), choices), transient=True, once=True)


@draw.register
def things(result: ThingsOffered) -> Message:
    who = result.character
    choices = [
        Choice(Phrase("spend-button", item=item), SpendItem(key(item), who=who.id), meters.written(item))
        for item in who.items
    ]
    choices += [
        Choice(
            Phrase("move-gear", dropped=piece.dropped, piece=piece), ToggleGear(who.id, key(piece), not piece.dropped)
        )
        for piece in who.gear
    ]
    buttons = [
        Button.saying("add-items-button", AddFromSheet(who.id)),
        Button.saying("give-button", HandOver(who.id)),
    ]
    stash = [Button.saying("from-the-stash-button", HandOver(result.stash.id))] * bool(
        result.stash.items or result.stash.gear
    )
    rows: list[Row] = [*menus(plain("things-menu"), choices), buttons * result.keeps + stash]
    lines = [marked("things-of", any=bool(who.items), who=who, items=list(map(meters.written, who.items)))]
    return Message("\n".join([*lines, sheets.stash_line(result.stash)]), rows=rows, transient=True)
