"""A character is at one table at a time. The tables that they have left keep their seat and whatever awaited them."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from u13core.events import Note
from u13core.moves import sheets
from u13core.moves.play import Play
from u13core.pending import Absentee, Ask, BadThing, Visit, Who
from u13core.table import Table


def depart(play: Play, character_id: int) -> None:
    """Go to another table. Nothing is given up: a fight can go on when they return."""
    play.note(Note.LEFT, play.table.get(character_id))
    play.table = _without(play.table, character_id)


def bring_debts(play: Play, character_id: int, earlier: Sequence[Table]) -> None:
    """Owed Bad Things go along from the last of the campaign's `earlier` tables, in place of any that were left here.

    That table keeps its own, for an undo that sends the character back.
    """

    def visit(table: Table) -> int:
        return next((each.number for each in table.visits if each.character == character_id), 0)

    last = max((play.table, *earlier), key=lambda table: (visit(table), bool(_debts(table, character_id))))
    if last is play.table:
        return
    kept = [thing for thing in play.table.bad_things if thing not in _debts(play.table, character_id)]
    brought = [replace(debt, id=play.new_id()) for debt in _debts(last, character_id)]
    visits = (
        *(each for each in play.table.visits if each.character != character_id),
        Visit(character_id, visit(last) + 1),
    )
    play.table = replace(play.table, bad_things=(*kept, *brought), visits=visits)


def _debts(table: Table, character_id: int) -> list[BadThing]:
    return [thing for thing in table.all_bad_things if thing.owed and thing.who.id == character_id]


def as_placed(table: Table, here: Collection[int]) -> Table:
    """The table with only those in its party who are `here`, and with every character's present name and player."""
    for character_id in table.party:
        if character_id not in here and character_id in table.by_id:
            table = _without(table, character_id)
    for character_id in here:
        if character_id not in table.party:
            table = returned(table, character_id)
    if any(absentee.id not in table.by_id for absentee in table.elsewhere):
        table = replace(table, elsewhere=tuple(each for each in table.elsewhere if each.id in table.by_id))
    for who in [each.who for each in table.open_thirteens] + [each.who for each in (*table.bad_things, *table.drawn)]:
        if who.id > 0 and who.id in table.by_id and who != Who.of(table.get(who.id)):
            table = sheets.known_as(table, Who.of(table.get(who.id)))
    return table


def returned(table: Table, character_id: int) -> Table:
    """With the character in the party, and with what they left open, unless its round or its fight is over."""
    absentee = next((each for each in table.elsewhere if each.id == character_id), Absentee(character_id))
    fight = table.encounter
    same_fight = fight is not None and fight.id == absentee.encounter_id
    if fight and fight.round_id == absentee.round_id:
        fight = replace(fight, attacks=(*fight.attacks, *absentee.attacks))
    open_thirteens = (thirteen for thirteen in absentee.open_thirteens if same_fight or not thirteen.purpose.in_combat)
    table = replace(
        table,
        elsewhere=tuple(each for each in table.elsewhere if each.id != character_id),
        party=(*table.party, character_id),
        encounter=fight,
        open_thirteens=(*table.open_thirteens, *open_thirteens),
        bad_things=(*table.bad_things, *absentee.bad_things),
        asks=tuple(_asked_again(ask, character_id) for ask in table.asks),
    )
    return sheets.known_as(table, Who.of(table.get(character_id)))


def _asked_again(ask: Ask, character_id: int) -> Ask:
    """They were let off only while they were gone."""
    asked = (replace(each, excused=False) if each.who.id == character_id else each for each in ask.asked)
    return ask if ask.ended else replace(ask, asked=tuple(asked))


def _without(table: Table, character_id: int) -> Table:
    fight = table.encounter
    absentee = Absentee(
        character_id,
        open_thirteens=tuple(thirteen for thirteen in table.open_thirteens if thirteen.who.id == character_id),
        bad_things=tuple(thing for thing in table.bad_things if thing.who.id == character_id),
        attacks=tuple(table.attacks_on(character_id)),
        encounter_id=fight.id if fight else 0,
        round_id=fight.round_id if fight else 0,
    )
    return replace(
        table,
        party=tuple(id_ for id_ in table.party if id_ != character_id),
        elsewhere=(*table.elsewhere, absentee),
        encounter=fight and replace(fight, attacks=tuple(a for a in fight.attacks if a not in absentee.attacks)),
        open_thirteens=tuple(thirteen for thirteen in table.open_thirteens if thirteen not in absentee.open_thirteens),
        bad_things=tuple(thing for thing in table.bad_things if thing not in absentee.bad_things),
    )
