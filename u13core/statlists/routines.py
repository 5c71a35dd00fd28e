"""A foe's routine: the weapons that it attacks with in one round."""

import re
from collections.abc import Iterable

from u13core import vocabulary
from u13core.combatant import Weapon
from u13core.errors import RuleError
from u13core.names import SEPARATORS, fold, singulars, tidy
from u13core.statlists.grammar import MAX_LENGTH, is_nothing, short
from u13core.statlists.writing import quote
from u13core.vocabulary import Kind

_ATTACK = re.compile(rf'\s*(?:"((?:[^"]|"")+)"|([^{SEPARATORS}]+))')
_AND_THEN = re.compile(r"\s*(?:\b(?:and then|and|then|plus)\s|[+&/·]\s*(?!\d+$))\s*", re.IGNORECASE)
_TIMES = {"a": 1, "an": 1, "one": 1, "two": 2, "twice": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_COUNTED = re.compile(
    rf"(\d\d?|(?:{'|'.join(_TIMES)})(?= ))(?: ?[x×*] |[x×*]| )(.+)"
    r"|(.+?)(?: \(?[x×*] ?|[x×*]| \(?(?=\d+[x×)]|twice))(\d\d?|twice)[x×]?\)?",
    re.IGNORECASE,
)
_PLAIN_NAME = re.compile(rf"(?!.*\b(?:and|then|plus|{'|'.join(_TIMES)})\b)[^\W\d]+(?:[ '-][^\W\d]+)*", re.IGNORECASE)


def read_routine(text: str, weapons: Iterable[Weapon] = ()) -> tuple[str, ...]:
    """`Bite, Bite, Tail`, `2 claws and a bite`, `Claw x2` or `none`, spelled as these weapons are where they match."""
    if is_nothing(text):
        return ()
    known = {fold(weapon.name): weapon.name for weapon in weapons}
    routine: list[str] = []
    for quoted, typed in _ATTACK.findall(tidy(",".join(text[:MAX_LENGTH].splitlines()))):
        if quoted or fold(typed) in known:
            name = quoted.replace('""', '"') or typed.strip()
            routine.append(known.get(fold(name), name))
            continue
        typed = vocabulary.in_english(Kind.AND, typed, before=" ", after=" ")
        for attack in filter(None, _AND_THEN.split(typed.strip(" ."))):
            attack = attack if fold(attack) in known else vocabulary.in_english(Kind.NUMBER, attack, "^", " ")
            counted = None if fold(attack) in known else _COUNTED.fullmatch(attack)
            times, name = (counted[1] or counted[4], counted[2] or counted[3]) if counted else ("1", attack)
            if not (count := _TIMES.get(fold(times)) or int(times)):
                raise RuleError("attack-made-no-times", attack=short(attack))
            forms = (*singulars(name), *(key for key in known if fold(name) in singulars(key)))
            routine += [next((known[form] for form in forms if form in known), name)] * count
    return tuple(routine)


def write_routine(names: Iterable[str]) -> str:
    return ", ".join(name if _PLAIN_NAME.fullmatch(name) and not is_nothing(name) else quote(name) for name in names)
