"""From a typed name, a button's id or nothing at all, to the one who is meant. It never looks past this table."""

import re
from collections.abc import Callable, Iterable, Sequence

from bot.engine.context import Context
from bot.engine.requests import Ref, Request, key
from bot.engine.results import Choice, ChooseOne, NeedsInput
from u13core import names, vocabulary
from u13core.belongings import STASH_ID
from u13core.combatant import Combatant, Side, Weapon
from u13core.errors import Phrase, RuleError
from u13core.names import N, fold, kind_of
from u13core.vocabulary import Kind

GROUPS = {"All foes": (Side.FOES,), "The party": (Side.PARTY,), "Everyone": tuple(Side)}
_GROUP_WORDS = {"foes": "All foes", "party": "The party", "all": "Everyone"} | {fold(name): name for name in GROUPS}
_STASH_WORDS = ("stash", "the stash", "party stash")


def known(ctx: Context) -> list[Combatant]:
    """Everyone at the table, the caller's other characters, and any others who are within the GM's reach."""
    taken = {fold(combatant.name) for combatant in ctx.table.present}
    others = (each for each in ctx.table.characters if each.owner == ctx.caller.user or each.id in ctx.reach)
    return [*ctx.table.present, *(each for each in others if fold(each.name) not in taken)]


def among(ref: int | str, pool: Iterable[Combatant], what: str = "one at this table") -> Combatant:
    if isinstance(ref, str):
        return names.find(ref, pool, what)
    for combatant in pool:
        if combatant.id == ref:
            return combatant
    raise RuleError("no-longer-here")


def preferring(ref: int | str, likely: Sequence[Combatant], others: Iterable[Combatant], what: str) -> Combatant:
    """An exact name wins wherever it is. Short of that, a beginning that fits a likely one does."""
    taken = {fold(combatant.name) for combatant in likely}
    pool = [*likely, *(other for other in others if isinstance(ref, int) or fold(other.name) not in taken)]
    if isinstance(ref, str) and all(fold(c.name) != fold(ref) for c in pool) and names.matching(ref, likely):
        return names.find(ref, likely, what)
    return names.find(ref, pool, what, likely) if isinstance(ref, str) else among(ref, pool, what)


def npc(ctx: Context, ref: int | str) -> Combatant:
    found = preferring(ref, ctx.table.npcs, ctx.table.present, "foe or ally here")
    if found.owner:
        raise RuleError("not-a-foe-or-ally", found=found)
    return found


def controlled(ctx: Context, ref: int | str) -> Combatant:
    """Someone whom the caller may act for."""
    likely = (
        [c for c in known(ctx) if ctx.controls(c) and c.side is Side.PARTY]
        if ctx.is_gm
        else [*ctx.mine, *borrowed(ctx)]
    )
    return ctx.require_control(preferring(ref, likely, (*ctx.mine, *ctx.table.present), "character here"))


def active(ctx: Context) -> Combatant | None:
    """The caller's character at this table: the one they chose, or else the only one it can be."""
    chosen = [mine for mine in ctx.in_play if mine.id == ctx.meta.active.get(ctx.caller.user)]
    if chosen and seated(ctx) and any(absentee.id == chosen[0].id for absentee in ctx.table.elsewhere):
        chosen = []  # that one has gone on to another table, and another has stayed
    candidates = chosen or [each for each in seated(ctx) if each in ctx.mine] or seated(ctx) or ctx.in_play
    return candidates[0] if len(candidates) == 1 else None


def seated(ctx: Context) -> list[Combatant]:
    """Those whom the caller plays at this table. One who is lent out counts only if the caller has no other."""
    own = [mine for mine in ctx.mine if mine.id in ctx.table.party]
    return [mine for mine in own if ctx.table.player_of(mine) == ctx.caller.user] + borrowed(ctx) or own


def borrowed(ctx: Context) -> list[Combatant]:
    lent = {loan.combatant for loan in ctx.table.loans if loan.user == ctx.caller.user}
    return [each for each in ctx.table.present if each.id in lent]


def kept(ctx: Context, ref: Ref) -> Combatant:
    """The one named, or the caller's own, for a change that a borrower may not make."""
    return ctx.require_keeper(character(ctx, ref))


def stash(ctx: Context, ref: Ref) -> Combatant | None:
    """The party's stash, if that is what is named. Whoever plays at the table may use it."""
    named = (
        isinstance(ref, str)
        and vocabulary.english(Kind.GROUP, fold(ref)) in _STASH_WORDS
        and all(fold(c.name) != fold(ref) for c in known(ctx))
    )
    if not (named or ref == STASH_ID):
        return None
    if not (ctx.is_gm or seated(ctx)):
        raise RuleError("stash-needs-a-seat")
    return ctx.table.get(STASH_ID)


def character(ctx: Context, ref: Ref, option: str = "character") -> Combatant:
    """The one named, or the caller's own."""
    if ref is not None:
        return controlled(ctx, ref)
    if found := active(ctx):
        return found
    if len(ctx.mine) == 1:
        return ctx.mine[0]  # who is dead or retired, which the rules will say
    if ctx.mine or borrowed(ctx):
        raise RuleError("which-character", names=[*(ctx.in_play or ctx.mine), *borrowed(ctx)], option=option)
    raise RuleError("name-someone", option=option) if ctx.is_gm else RuleError("no-character")


def ask(text: Phrase, candidates: Iterable[Combatant], request: Callable[[Combatant], Request]) -> NeedsInput:
    return NeedsInput(ChooseOne(text, tuple(Choice(c.name, request(c), about=c) for c in candidates)))


def several(
    ctx: Context, typed: str, likely: Sequence[Combatant] = (), fits: Callable[[Combatant], bool] = lambda c: c.standing
) -> list[Combatant]:
    """Each one named, once. `all foes`, `the party`, `all Goblin` and `Goblin 1–3` stand for those that `fits`."""
    pool, members = known(ctx), list(filter(fits, ctx.table.present))
    exact = {fold(combatant.name): combatant for combatant in pool}
    found: list[Combatant] = []
    entries = list(names.listed(typed, lambda stretch: fold(stretch) in exact))
    for place, name in enumerate(entries):
        if (word := fold(name)) in exact:
            found.append(exact[word])
        elif (word := vocabulary.english(Kind.GROUP, word)) in _GROUP_WORDS:
            found += [c for side in GROUPS[_GROUP_WORDS[word]] for c in members if c.side is side]
        elif word == "me":
            found.append(character(ctx, None, "name"))
        elif group := _group(members, word) or _numbered(members, word, kind_of(found[-1]) if found else ""):
            found += group
        else:
            with names.entry_of(typed, entries, place):
                found.append(preferring(name, likely or pool, pool, "one at this table"))
    if not found:
        raise RuleError("names-nobody")
    return list({combatant.id: combatant for combatant in found}.values())


def _group(members: Iterable[Combatant], word: str) -> list[Combatant]:
    for length in (2, 1):  # as in `tous les gobelins`
        *opening, rest = word.split(" ", length)
        if opening and vocabulary.english(Kind.GROUP, " ".join(opening)) == "all":
            word = f"all {rest}"
    kinds = names.singulars(word.removeprefix("all "))
    return [c for c in members if kind_of(c) in kinds] if word.startswith("all ") or kinds[1:] else []


def _numbered(members: Iterable[Combatant], word: str, last_kind: str) -> list[Combatant]:
    """`Goblin 1–3, 5` as the board writes it: numbers with no name go on with the kind before them."""
    if not (match := re.fullmatch(r"(?:(.*\D) ?(?=\d+ ?-))?(\d{1,4})(?: ?- ?(\d{1,4}))?", word)):
        return []
    kind, first, last = (match[1] or last_kind).strip(), int(match[2]), int(match[3] or match[2])
    numbered = ((c, names.number_in(fold(c.name))) for c in members if kind_of(c) == kind)
    return [c for c, number in numbered if number is not None and first <= number <= last]


def keyed(ref: int | str, pool: Iterable[N], what: str) -> N:
    if isinstance(ref, str):
        return names.find(ref, pool, what)
    for named in pool:
        if key(named) == ref:
            return named
    raise RuleError("no-longer-there", what=what)


def weapon(ctx: Context, wielder: Combatant, ref: Ref) -> Weapon | None:
    """None leaves the choice to the rules."""
    if ref is None:
        return None
    if wielder.hidden and not ctx.is_gm:
        raise RuleError("hidden-weapon", wielder=wielder)
    found = keyed(ref, (*wielder.arsenal, *map(Weapon.of, ctx.readable(wielder).powers)), "weapon")
    if found.dropped:
        raise RuleError("named-weapon-is-dropped", wielder=wielder, found=found)
    return found
