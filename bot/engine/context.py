"""One request's hold on a table: what was loaded, who may do what, and what has changed so far."""

from collections.abc import Awaitable, Callable, Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any, Concatenate, ParamSpec, TypeAlias, TypeVar

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine import awaited, quotas
from bot.engine.requests import Caller
from bot.engine.results import (
    Acted,
    AskShown,
    Board,
    Live,
    LogEntry,
    LootShown,
    Result,
    SecretOnASheet,
    SecretRollNotice,
    Waiting,
)
from bot.engine.secrecy import Audience, answers_for
from bot.locales import Voice, language_of
from bot.storage import campaigns, records, whereabouts
from bot.storage.codec import Journey, Link
from u13core import awaiting, moves, visibility
from u13core.awaiting import Wait
from u13core.combatant import Combatant
from u13core.dice import Dice
from u13core.errors import Phrase, RuleError
from u13core.events import Event, GmChanged, Handover, Said
from u13core.house_rules import AUTO
from u13core.moves import seating
from u13core.moves.asking import AskTold
from u13core.moves.loot import LootOffered
from u13core.moves.play import Play
from u13core.names import tidy
from u13core.pending import BadThing, OpenThirteen, Who
from u13core.table import Table
from u13core.visibility import View

P = ParamSpec("P")
T = TypeVar("T")
Changes: TypeAlias = dict[int, tuple[Combatant | None, Combatant | None]]
"""Characters as they were and as they are. None is one who does not exist."""


class Context:
    def __init__(self, connection: AsyncConnection, caller: Caller, stored: records.Stored, dice: Dice) -> None:
        self.connection = connection
        self.caller = caller
        self.stored = stored
        self.dice = dice
        self.table = moves.tidied(stored.table, dice)
        self.loaded = self.table
        self.meta = stored.meta
        self.campaign = stored.campaign
        self.link: Link | None = None  # a table that joins or leaves a campaign
        self.claimed = False  # whether the caller became the GM along the way
        self.number = stored.meta.entries + 1  # of this request's entry in the log
        self.events: list[Event] = []
        self.step = False  # whether /undo can take this back
        self.secret = False
        self.rows = {character.id: character for character in stored.table.characters}  # as the database has them
        self.places = dict(stored.places)  # the channel of each of them who is at a table, as the database has it
        self.sent_back: dict[int, int | None] = {}  # where an undo puts those who are not to be here
        self.leaving: set[int] = set()  # those who leave another table, for none
        self.reach: set[int] = set()  # those elsewhere whom the GM may act on
        self.created: dict[int, str] = {}  # as they were stored
        self.undo_creation = False  # whether an undo also unmakes the characters that were created
        self.libraries: dict[tuple[str, int], list[Any]] = {}  # bestiaries and plans that were read, by kind and owner
        self.has_card = False  # whether a card tells of this as done
        self.brought = 0  # entries that go into the log just before this one, and are undone with it
        self.once_saved: list[Callable[[], Awaitable[None]]] = []  # writes that need the table to be stored
        self._viewed: tuple[Table, View] | None = None

    # Who may do what.

    @property
    def is_gm(self) -> bool:
        return self.caller.user in self.campaign.gms

    @property
    def audience(self) -> Audience:
        return Audience(self.caller.user, self.is_gm, self.meta.gm_since)

    @property
    def voice(self) -> Voice:
        """In which the whole table is told things."""
        rules, servers = self.table.rules, self.caller.server_language or self.meta.server_language
        return Voice(language_of(servers if rules.language == AUTO else rules.language), rules.words_only)

    @property
    def me(self) -> Who:
        return Who(0, self.caller.name, self.caller.user)

    @property
    def mine(self) -> list[Combatant]:
        return [character for character in self.table.characters if character.owner == self.caller.user]

    @property
    def in_play(self) -> list[Combatant]:
        """The caller's characters, but for the dead and the retired."""
        return [character for character in self.mine if not character.retirement]

    def owes(self) -> tuple[Wait, ...]:
        """What the table is waiting for from the caller."""
        waits = awaiting.waits(self.view.public)
        return tuple(w for w in waits if (w.for_the_gm and self.is_gm) or (w.who and w.who.owner == self.caller.user))

    def require_gm(self, deed: str) -> None:
        if not self.is_gm:
            way = "ask" if self.campaign.gms else "claim" if self.table.encounter else "start"
            raise RuleError("not-the-gm", remedy=way, rule=Phrase("gm-only", deed=deed))

    def require_gm_or_vacancy(self, deed: str) -> None:
        """Where there is no GM, whoever does this becomes the GM, and the card says so."""
        if not self.campaign.gms:
            self.set_gms((self.caller.user,))
            self.claimed = True
        self.require_gm(deed)

    def set_gms(self, gms: tuple[int, ...]) -> None:
        quotas.require(len(gms), quotas.GMS_A_TABLE, "gms")
        if not self.campaign.gms:
            self.meta = replace(self.meta, gm_since=self.number)
        self.campaign = replace(self.campaign, id=self.campaign.id or campaigns.new_id(), gms=gms)

    def may_answer(self, thirteen: OpenThirteen) -> bool:
        borrower = not thirteen.secret and self.table.player_of(thirteen.who) == self.caller.user
        return self.is_gm or borrower or thirteen.who.owner == self.caller.user

    def keeps(self, combatant: Combatant) -> bool:
        """Whether the caller may change their sheet, give their things away and read their secrets."""
        within_reach = self.table.is_present(combatant.id) or combatant.id in self.reach
        return combatant.owner == self.caller.user or (self.is_gm and within_reach)

    def controls(self, combatant: Combatant) -> bool:
        """Whether the caller may play them, as a borrower may too."""
        borrowed = self.table.player_of(combatant) == self.caller.user and self.table.is_present(combatant.id)
        return borrowed or self.keeps(combatant)

    def require_control(self, combatant: Combatant) -> Combatant:
        if not self.controls(combatant):
            raise RuleError("not-yours", has_player=bool(combatant.owner), combatant=combatant)
        return combatant

    def require_keeper(self, combatant: Combatant) -> Combatant:
        if not self.keeps(self.require_control(combatant)):
            raise RuleError("only-borrowed", who=combatant)
        return combatant

    def readable(self, combatant: Combatant) -> Combatant:
        """For looking up a typed name on a sheet, so that a refusal or a suggestion gives away no secret."""
        return combatant if self.is_gm else combatant.seen_by(self.caller.user)

    # Changing things.

    def play(self, move: Callable[Concatenate[Play, P], object], *args: P.args, **kwargs: P.kwargs) -> None:
        """Make a move. Nothing follows by itself from a secret one, since that would have to be public."""

        def made(play: Play) -> None:
            move(play, *args, **kwargs)
            if play.table.away and not self.secret:
                seating.back_if_rolling(play, self.me)

        self.table, events = moves.apply(
            self.table,
            made,
            self.dice,
            then_settle=not self.secret,
            place=self.caller.channel,
            private=self.caller.private_thread,
        )
        self.events.extend(events)
        self.step = True

    def play_each(self, move: Callable[[Play, int, T], object], each: Iterable[tuple[int, T]]) -> None:
        """One move for several combatants at once, so that the round cannot end between two of them."""
        self.play(lambda play: [move(play, combatant_id, argument) for combatant_id, argument in each])

    def play_for(self, move: Callable[[Play, int], object], ids: Sequence[int]) -> None:
        """The same, for a move that takes nothing more."""
        self.play(lambda play: [move(play, combatant_id) for combatant_id in ids])

    def learn_from_the_caller(self) -> None:
        """Only an interaction tells the bot a player's name, the server's language, and whether a thread is private."""
        user, name = self.caller.user, self.caller.name
        place = not self.caller.private_thread, self.caller.server_language or self.meta.server_language
        if (self.meta.open_to_all, self.meta.server_language) != place:
            self.meta = replace(self.meta, open_to_all=place[0], server_language=place[1])
        if self.meta.names.get(user) != name and any(member.owner == user for member in self.table.present):
            self.meta = replace(self.meta, names={**self.meta.names, user: name})

    def say(self, who: Who, text: str) -> None:
        """The words that go with an action, if there are any."""
        if text := tidy(text):
            self.events.append(Said(who, text, written_by=self.writer_for(who)))

    def writer_for(self, who: Who | Combatant) -> int | None:
        """The caller, where they speak for someone else's character. Their words are erased with their data."""
        return None if who.owner == self.caller.user else self.caller.user

    def skip_log(self) -> None:
        """Keep what was done out of the log and out of undo: it concerns nobody at this table."""
        self.events.clear()
        self.step = False

    def activate(self, character: Combatant) -> None:
        if character.owner == self.caller.user:
            self.meta = replace(self.meta, active={**self.meta.active, self.caller.user: character.id})

    async def create(self, characters: Sequence[Combatant]) -> list[Combatant]:
        """The same characters, loaded, with all who have no id stored at once."""
        if new := [character for character in characters if not character.id]:
            owned = len(self.mine) + sum(character.owner == self.caller.user for character in new)
            quotas.require(owned, quotas.CHARACTERS_EACH, "characters each")
            on_server = await records.count_characters(self.connection, self.caller.guild)
            quotas.require(on_server + len(new), quotas.CHARACTERS_A_SERVER, "characters")
        added = await records.add_characters(self.connection, self.caller.guild, new)
        self.created |= added
        made = [replace(character, id=id_) for character, id_ in zip(new, added, strict=True)]
        self._hold(made)
        stored = [character if character.id else made.pop(0) for character in characters]
        await self.bring([character.id for character in stored])
        return stored

    async def bring(self, ids: Collection[int]) -> None:
        """Load more of this server's characters, as far as they exist."""
        if missing := set(ids) - self.rows.keys():
            self._hold(await records.find_characters(self.connection, self.caller.guild, ids=missing))
            self.places |= await whereabouts.of(self.connection, missing)

    async def gm_character_ids(self) -> list[int]:
        """The ids of the characters of all the caller's campaigns: this one's, and then from the last played on."""
        connection, guild = self.connection, self.caller.guild
        theirs = [campaign.id for campaign in await campaigns.run_by(connection, guild, self.caller.user)]
        ours = await whereabouts.roster(connection, guild, [self.campaign.id]) if self.is_gm else []
        return list(dict.fromkeys([*ours, *await whereabouts.roster(connection, guild, theirs)]))

    def _hold(self, stored: Sequence[Combatant]) -> None:
        self.rows.update({character.id: character for character in stored})
        self.table = replace(self.table, characters=(*self.table.characters, *stored))

    # What is to be saved.

    @property
    def changes(self) -> Changes:
        now = {character.id: character for character in self.table.characters}
        pairs = {id_: (self.rows.get(id_), now.get(id_)) for id_ in self.rows.keys() | now.keys()}
        return {id_: (old, new) for id_, (old, new) in pairs.items() if old is not new and old != new}

    @property
    def journeys(self) -> dict[int, Journey]:
        """Those who come or go. The party says who is here now."""
        here = self.caller.channel
        after: dict[int, int | None] = {id_: None for id_, place in self.places.items() if place == here}
        after |= self.sent_back | dict.fromkeys(self.table.party, here)
        return {id_: (self.places.get(id_), to) for id_, to in after.items() if to != self.places.get(id_)}

    @property
    def reaches_elsewhere(self) -> bool:
        """Whether any character who was loaded is at another table."""
        return any(place != self.caller.channel for place in self.places.values())

    def elsewhere(self, character_id: int) -> int | None:
        """The other table that a character is at, unless this request moves them."""
        place = self.places.get(character_id)
        stays = place != self.caller.channel and character_id not in (*self.table.party, *self.sent_back)
        return place if stays else None

    # Telling of it.

    @property
    def entry(self) -> LogEntry:
        caller = self.caller
        events = (*self.events, GmChanged(self.me, Handover.CLAIMED)) if self.claimed else tuple(self.events)
        return LogEntry(self.number, caller.user, caller.name, caller.at, events, self.secret)

    @property
    def view(self) -> View:
        """The whole table, secrets included, for a result to carry."""
        if self._viewed is None or self._viewed[0] is not self.table:
            self._viewed = self.table, visibility.view(self.table, gm=True)
        return self._viewed[1]

    @property
    def live(self) -> Live:
        return Board(self.view, self.meta.names, voice=self.voice) if self.table.encounter else None, self.stored.posted

    def secrets_waiting(self, wanted: Callable[[OpenThirteen | BadThing], bool] = bool) -> Waiting:
        """The secret 13s and Bad Things that are the caller's to see, in private."""
        secrets: list[OpenThirteen | BadThing] = [*self.table.open_thirteens, *self.table.bad_things]
        ids = [each.id for each in self.audience.sees(secrets) if each.secret and wanted(each)]
        return Waiting(self.view, ids, private=True)

    def acted(self, *sheets: Combatant, private_copy: bool = False) -> tuple[Result, ...]:
        """The card for what was done. Ask for a private copy where the caller typed a secret.

        Discord lets everyone read the options of a command whose reply is public. So such a command is answered
        privately, in full, and the table's card follows.
        """
        entry = self.entry
        if self.secret:
            card = self.secret_card(entry)
            # A second notice, for the answer, would tell the table that the roll was a 13.
            announced = self.campaign.gms and not self.is_gm and not answers_for(entry)
            return (card, SecretRollNotice(entry.number, entry.at, entry.user_name)) if announced else (card,)
        if entry.events and all(event.in_on_it and not event.public() for event in entry.events):
            others = {user for event in entry.events for user in event.in_on_it} - {None, self.caller.user}
            hint = (SecretOnASheet(private=not self.caller.private_thread),) if others else ()
            return Acted(entry, self.view, private=True, playable=False), *hint
        if private_copy:
            return Acted(entry, self.view, private=True, sheets=sheets, playable=False), self.card(*sheets)
        return (self.card(*sheets),)

    def secret_card(self, entry: LogEntry) -> Acted:
        return Acted(entry, self.view, private=True, has_gm=bool(self.campaign.gms))

    def card(self, *sheets: Combatant) -> Acted:
        self.has_card = True
        return Acted(self.entry, self.view, sheets=sheets, pings=self.pings())

    def pings(self, before: View | None = None) -> frozenset[int]:
        def earlier() -> View:
            return before.public if before else visibility.view(self.loaded)

        return awaited.pings(self.view.public, earlier, self.events, self.caller.user, self.campaign.gms)

    def amended_cards(self) -> dict[str, Result]:
        """The cards of the loot and the Asks that this has changed or undone, by their keys."""
        before, now = ({ask.id: ask.shown() for ask in table.asks} for table in (self.stored.table, self.table))
        told = {event.ask.id for event in self.events if isinstance(event, AskTold)} - before.keys()
        still_open = {id_ for id_, ask in (*before.items(), *now.items()) if not ask.ended}
        cards = (AskShown(id_, self.view) for id_ in sorted(still_open - told))
        amended: dict[str, Result] = {card.key: card for card in cards if now.get(card.id) != before.get(card.id)}
        if self.table.loot != self.stored.table.loot and not any(
            isinstance(e, LootOffered) and e.finds for e in self.events
        ):
            amended[LootShown.key] = LootShown(self.table.loot)
        return amended
