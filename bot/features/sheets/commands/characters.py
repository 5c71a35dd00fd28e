"""/character and /meter."""

from typing import Any, Literal

from discord import Member

from bot.engine.requests import Request
from bot.features.completers import Names
from bot.features.options import (
    CHARACTER_STATS,
    Cog,
    Label,
    Level,
    Name,
    NewName,
    Several,
    command,
    command_group,
    completing,
    person,
    with_stats,
)
from bot.features.sheets.actions import characters, giving
from bot.features.sheets.actions.stats import Stats
from u13core.combatant import Retirement


class CharactersCommands(Cog):
    character = command_group("character")

    @command(character)
    @with_stats(CHARACTER_STATS)
    def create(self, name: NewName, **stats: Any) -> Request:
        return characters.Create(Stats(name, **stats))

    @command(character)
    @with_stats(CHARACTER_STATS)
    @completing(character=Names.CHARACTERS)
    def edit(self, character: Name | None = None, name: NewName | None = None, **stats: Any) -> Request:
        return characters.Edit(character, Stats(name, **stats))

    @command(character)
    @completing(name=Names.SKILLS, character=Names.CHARACTERS)
    def skill(self, name: Label, level: Level, character: Name | None = None) -> Request:
        return characters.SetSkill(name, level, character)

    @command(character)
    @completing(character=Names.MINE)
    def give(self, user: Member, character: Name | None = None) -> Request:
        to = person(user)
        assert to
        return giving.Give(to, character)

    @command(character)
    @completing(character=Names.CHARACTERS)
    def lend(self, user: Member, character: Name | None = None) -> Request:
        return giving.Lend(character, person(user))

    @command(character)
    @completing(character=Names.CHARACTERS)
    def retire(self, how: Literal["dead", "retired", "back"], character: Name | None = None) -> Request:
        return giving.Retire(None if how == "back" else Retirement(how), character)

    @command(character)
    @completing(character=Names.ANYONE)
    def show(self, character: Name | None = None) -> Request:
        return characters.ShowSheet(character)

    @command(character)
    def list_(self) -> Request:
        return characters.ListCharacters()

    @command(character)
    @completing(character=Names.MINE)
    def use(self, character: Name) -> Request:
        return characters.Use(character)

    @command(character)
    @completing(character=Names.MINE)
    def delete(self, character: Name | None = None) -> Request:
        return characters.Delete(character)

    @command()
    @completing(who=Names.SEVERAL)
    def meter(self, who: Several | None = None) -> Request:
        return characters.ShowMeter(who)
