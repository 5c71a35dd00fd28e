"""Items as people type them: how many of what, and which item on a sheet that is.

`3 × gallon keg` has a count and `"3 gallon keg"` has none, so every reading has a spelling that needs no question.
"""

import re
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase

from u13core import vocabulary
from u13core.combatant import Item
from u13core.errors import Phrase, Reading, RuleError, Unclear
from u13core.names import SEPARATORS, fold, same_thing, singulars, tidy, with_usual_quotes
from u13core.vocabulary import Kind

_NOT_PLURALS = {"glasses", "irons", "arms"}  # each is another thing than its singular
_METALS = {"cp": "copper", "sp": "silver", "ep": "electrum", "gp": "gold", "pp": "platinum"}
_SMALL_WORDS = {"of", "the", "and", "for", "with"}

_UNITS = "one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: number for number, word in enumerate(f"{_UNITS} {_TEENS}".split(), 1)}
_NUMBERS |= {word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)}
_MULTIPLES = {"dozen": 12, "hundred": 100, "thousand": 1000, "k": 1000}


def _any_of(words: str) -> str:
    return f"(?:{words.replace(' ', '|')})"


_DIGITS = r"(?:[1-9]\d{0,2}(?:[,.'’ ]\d{3}){1,3}|\d{1,9})(?!\d)"
_SPELLED = rf"(?:{_any_of(_TENS)}(?:[ -]{_any_of(_UNITS)})?|{_any_of(_TEENS)}|{_any_of(_UNITS)})\b"
_COUNT = rf"(?:(?:{_DIGITS}|{_SPELLED}|an?) (?:dozen|hundred|thousand)\b|\d{{1,3}}k\b|{_DIGITS}|{_SPELLED})"
_QUOTED = r'"[^"]+"|[“„][^“”]+[”“]'
_ARTICLE = r"(?:an?|some) "
# A number before one of these is always part of the name.
_MEASURE = r"[ -]?(?:ft|feet|foot|[cm]?m|met(?:er|re)s?|lbs?|kg|oz|ml|handed|gauge|st|nd|rd|th)\b"
# A number before one of these may be.
_SIZE = r"(?:gallon|lit(?:er|re)|pint|quart|pound|ounce|inch|yard|mile|league|hour|day|man|person|sided|[cseg]p|pp) "

_MARKED_COUNTS = (
    rf"(?P<count>{_COUNT}) ?(?:× ?|x )(?P<name>.+)",
    rf"[x×] ?(?P<count>{_DIGITS}) (?P<name>.+)",
    rf"(?P<name>.+?)(?: x ?| ?× ?|: ?)(?P<count>{_DIGITS})",
    rf"(?P<name>.+?) ?\([x×]? ?(?P<count>{_DIGITS})\)",
)
_LEADING_COUNT = rf"(?P<count>(?>{_COUNT}))(?!{_MEASURE})(?: |(?=[cegps]p$))(?P<name>.+)"
_DOUBTFUL_COUNTS = (
    rf"\+ ?(?P<count>{_DIGITS}) ?(?P<name>\D.*)",
    rf"(?P<count>{_DIGITS})(?!{_MEASURE}|d\d)(?P<name>[^\W\d].*)",
    rf"(?P<name>.+?) \+?(?P<count>{_DIGITS})",
)
_NO_COUNT = rf"[-−–] ?\d|\d*d\d+\b|\d+(?:[.,/–-]\d|$)(?![\d.,]*{_MEASURE})"
_SEPARATOR = rf" ?(?!(?<=\d),\d)[{SEPARATORS}] ?(?:and |& )?"  # but not the comma in 1,000
_AND = r" (?:and|&|\+) "


def read(typed: str, carried: Sequence[Item] = (), count: int | None = None) -> list[Item]:
    """`20 arrows`, `Arrow x20`, `a torch` or `3 gp, 5 sp`. With a `count`, the text is one name."""
    typed = with_usual_quotes(tidy(typed))
    if count is not None:
        return [_with_count(typed, carried, count)]
    if held(carried, typed):
        return [Item(typed)]
    try:
        entries = _entries(_in_english(typed), carried)
    except Unclear as unclear:
        unclear.typed = typed
        raise
    items = []
    for place, entry in enumerate(entries):
        item, *others = readings = _readings(entry, carried)
        if others:
            spellings = (", ".join((*entries[:place], write([each]), *entries[place + 1 :])) for each in readings)
            offered = [Reading(_label([each]), text) for each, text in zip(readings, spellings, strict=True)]
            raise Unclear("count-or-name", typed=typed, readings=offered, entry=entry)
        items.append(item)
    return items


def _in_english(typed: str) -> str:
    """Other languages' "and" counts only before a number, and their numbers only at the start of an entry."""
    _refuse_large_numbers_in_words(typed)
    if re.search(_QUOTED, typed):
        return typed
    pieces = re.split(r"(?<= )([^\W\d]+)(?= )", typed)
    for place in range(1, len(pieces), 2):
        following = vocabulary.english(Kind.NUMBER, "".join(pieces[place + 1 :]).split()[0])
        if pieces[place].islower() and (following in _NUMBERS or following[0].isdigit()):
            pieces[place] = vocabulary.english(Kind.AND, pieces[place])
    return re.sub(rf"(^|[{SEPARATORS}] ?| and )([^\W\d]+)(?= )", lambda m: m[1] + _in_digits(m[2]), "".join(pieces))


def _in_digits(word: str) -> str:
    """Another language's number. Any other word comes back as it is."""
    english = vocabulary.english(Kind.NUMBER, word)
    return word if english == fold(word) else str(_NUMBERS.get(english, word))


def _refuse_large_numbers_in_words(typed: str) -> None:
    """Only English ones are read. The others would become part of a name."""
    patterns = [fold(each) for each in vocabulary.own_words("large number")]
    for entry in _split(typed, _SEPARATOR) if patterns else ():
        words = fold(entry).split()
        for before, word in zip(["and", *words], words[:-1], strict=False):
            opens = vocabulary.english(Kind.AND, before) == "and" or vocabulary.english(Kind.NUMBER, before) in _NUMBERS
            if opens and not re.search(_QUOTED, entry) and any(fnmatchcase(word, each) for each in patterns):
                raise RuleError("count-in-digits", typed=entry)


def write(items: Iterable[Item]) -> str:
    """The list in a form that reads back without a question."""
    return ", ".join(f"{item.count} × {quote(item.name)}" for item in items)


def quote(name: str) -> str:
    return '"' + name.replace('"', "”") + '"'


def held(carried: Sequence[Item], name: str) -> Item | None:
    """The item of that name: singular or plural, with or without an article, or by a name agreed to mean it."""
    exact = (item for item in carried if fold(item.name) == fold(name))
    alike = (item for item in carried if any(_forms(each) & _forms(name) for each in (item.name, *item.aliases)))
    return next(exact, None) or next(alike, None) or next((i for i in carried if same_thing(i.name, name)), None)


def to_draw_on(carried: Sequence[Item], name: str, count: int) -> Item | None:
    """Of an item that is held both openly and in secret, the open ones, unless only the secret ones are enough."""
    piles = [pile for secret in (False, True) if (pile := held([i for i in carried if i.secret is secret], name))]
    return min(piles, key=lambda pile: pile.count < count, default=None)


def drawn(carried: Sequence[Item], wanted: Item) -> list[Item]:
    """How many come off each pile: off one if it can be, and else off the open one first. None if there is no pile."""
    if not (pile := to_draw_on(carried, wanted.name, wanted.count)):
        return []
    other = held([each for each in carried if each.secret is not pile.secret], wanted.name)
    if other and pile.count < wanted.count <= pile.count + other.count:
        rest = Item(other.name, wanted.count - pile.count, secret=other.secret)
        return [Item(pile.name, pile.count, secret=pile.secret), rest]
    return [Item(pile.name, wanted.count, secret=pile.secret)]


def same_coin(carried: Sequence[Item], name: str) -> Item | None:
    """For a name that is not on the sheet, the item that may be the same money, as Gold is for `gp`."""
    if held(carried, name) or not _metal(name):
        return None
    return next((item for item in carried if _metal(item.name) == _metal(name)), None)


def read_beside(typed: str, carried: Sequence[Item]) -> list[Item]:
    """Items that are to join those `carried`. Money under another name, and not in quotes, is asked about."""
    items = read(typed, carried)
    coins = {item: coin for item in items if (coin := same_coin(carried, item.name))}
    if coins and not re.search(_QUOTED, typed):
        alike = [Item(coins.get(item, item).name, item.count) for item in items]
        readings = [Reading(_label(each), write(each)) for each in (alike, items)]
        item, coin = next(iter(coins.items()))
        raise Unclear("same-money", typed=typed, readings=readings, name=item.name, coin=coin)
    return items


def mentioned(carried: Sequence[Item], sentence: str) -> list[Item]:
    """The items that a sentence names. Of those that it names in part, the ones with the most words in it."""
    said = {form for word in _words(sentence) for form in _forms(word)}
    found = {item: [bool(_forms(word) & said) for word in _words(item.name)] for item in carried}
    whole = [item for item, words in found.items() if words and all(words)]
    most = max(map(sum, found.values()), default=0)
    return [item for item, words in found.items() if item in whole or sum(words) == most > 0]


def _with_count(typed: str, carried: Sequence[Item], count: int) -> Item:
    match = None if held(carried, typed) else re.fullmatch(_LEADING_COUNT, typed, re.IGNORECASE)
    if match and (_number(match["count"]) == count > 1 or _plainly_counted(match["name"], carried)):
        names = [_name(match["name"]), typed]
        readings = [Reading(_label([Item(name, count)]), quote(name)) for name in names]
        raise Unclear("count-given-twice", typed=typed, readings=readings)
    return Item(_name(typed), count)


def _entries(typed: str, carried: Sequence[Item]) -> list[str]:
    """The text of each item in a list. Where it may just as well be one name, this asks."""
    separators = [_SEPARATOR, _AND]
    if re.match(r"\d", typed):  # as in `3 gp 5 sp`
        separators.append(rf"(?<=[^\W\d])(?<!\bx) (?={_DIGITS}(?!{_MEASURE}) ?[^\W\d])")
    entries = _split(typed, "|".join(separators))
    if not entries:
        raise RuleError("no-item-named")
    if len(entries) == 1 or all(_has_count(entry) or held(carried, entry) for entry in entries[1:]):
        punctuated = entries == _split(typed, f"{_SEPARATOR}|{_AND}")
        if punctuated or all(_plainly_counted(_readings(entry, carried)[0].name, carried) for entry in entries):
            return entries
    whole = _readings(typed, carried)[0]
    if held(carried, whole.name):
        return [typed]
    if not re.search(_SEPARATOR, typed) and not any(_has_count(each) or held(carried, each) for each in entries):
        return [typed]  # such as `flint and steel`
    several = [_readings(entry, carried)[0] for entry in entries]
    readings = [Reading(_label(items), write(items)) for items in (several, [whole])]
    raise Unclear("one-item-or-several", typed=typed, readings=readings)


def _split(typed: str, separator: str) -> list[str]:
    """Nothing is split inside quotes or brackets."""
    entries, start = [], 0
    for match in re.finditer(rf"{_QUOTED}|\([^()]*\)|(?P<separator>{separator})", typed, re.IGNORECASE):
        if match["separator"]:
            entries.append(typed[start : match.start()])
            start = match.end()
    return [entry.strip() for entry in (*entries, typed[start:]) if entry.strip()]


def _readings(entry: str, carried: Sequence[Item]) -> list[Item]:
    """What one entry may mean, the likeliest first."""
    uncounted = Item(_name(entry))
    if held(carried, entry) or re.fullmatch(_QUOTED, entry):
        return [uncounted]
    if marked := _counted(entry, _MARKED_COUNTS):
        return [marked]
    if match := re.fullmatch(_LEADING_COUNT, entry, re.IGNORECASE):
        counted = Item(_name(match["name"]), _number(match["count"]))
        if _plainly_counted(match["name"], carried):
            return [counted]
        first, _, rest = entry.partition(" ")
        # `2 100 gp gems` may be two gems, and `1 healing potion` is no potion called that.
        if re.fullmatch(r"\d+ [1-9]\d+", match["count"]):
            return [Item(rest, int(first)), counted]
        sized = re.match(_SIZE, match["name"], re.IGNORECASE)
        plural = any(singulars(word)[1:] for word in _words(counted.name))
        return [counted, uncounted] if sized or not (plural or first == "1") else [counted]
    if doubtful := _counted(entry, _DOUBTFUL_COUNTS):
        return [doubtful, uncounted]
    if re.match(_NO_COUNT, entry, re.IGNORECASE):
        raise RuleError("not-a-count", typed=entry)
    return [uncounted]


def _counted(entry: str, patterns: Iterable[str]) -> Item | None:
    for pattern in patterns:
        if match := re.fullmatch(pattern, entry, re.IGNORECASE):
            return Item(_name(match["name"]), _number(match["count"]))
    return None


def _has_count(entry: str) -> bool:
    return bool(_counted(entry, (*_MARKED_COUNTS, _LEADING_COUNT)) or re.match(f'{_ARTICLE}|["“„]', entry, re.I))


def _plainly_counted(name: str, carried: Sequence[Item]) -> bool:
    """Whether a number before this name can only be its count."""
    return bool(" " not in name or re.fullmatch(_QUOTED, name) or _metal(name) or held(carried, name))


def _number(count: str) -> int:
    number = int(digits) if (digits := re.sub(r"\D", "", count)) else 0
    words = re.findall(r"[a-z]+", fold(count))
    number += sum(_NUMBERS.get(word, 0) for word in words) + (words[:1] in (["a"], ["an"]))
    return number * _MULTIPLES.get(words[-1], 1) if words else number


def _name(text: str) -> str:
    if re.fullmatch(_QUOTED, text):
        return text[1:-1].strip()
    return re.sub(f"^{_ARTICLE}", "", text, flags=re.IGNORECASE)


def _forms(name: str) -> set[str]:
    bare = re.sub(r"^(?:an?|some|the) (?!dozen|hundred|thousand)", "", fold(name))
    for article in vocabulary.own_words("the"):
        bare = bare.removeprefix(article if article.endswith("'") else f"{article} ")
    return {bare} if bare in _NOT_PLURALS else set(singulars(bare))


def _metal(name: str) -> str | None:
    word = re.sub(r" (?:coin|piece)s?$|\.$", "", fold(name))
    return word if word in _METALS.values() else _METALS.get(word)


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"\w{2,}", fold(text)) if word not in _SMALL_WORDS]


def _label(items: Sequence[Item]) -> Phrase:
    counted = [Phrase("counted-item", count=item.count, name=item.name) for item in items]
    return Phrase("counted-items", items=counted)
