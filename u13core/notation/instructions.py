"""Words that say how to roll, such as "drop the lowest" and "plus three". They must never pass for a comment."""

import re

from u13core.notation.tokens import Tokens

_COUNTING = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_NUMBERS = {word: str(number) for number, word in enumerate(_COUNTING, 1)}
_NUMBER = rf"(?:\d+|(?:{'|'.join(_NUMBERS)}|twenty)\b)"
_KEEP = "keep|take|taking|keeping|pick|choose|use|count|only"
_DROP = "drop|dropping|remove|discard|ignore|reject|lose|without|minus|less"
_HIGH = "highest|higher|high|best|better|top|largest|larger|biggest|bigger|greatest|max"
_LOW = "lowest|lower|low|worst|worse|bottom|smallest|smaller|min"
_PLUS = "plus|add|m[aá]s|mais|pi[uù]|плюс"
_MINUS = "minus|subtract|less|moins|menos?|минус"

_ARITHMETIC = re.compile(
    r"^(?:keep|drop|highest|lowest|best\b|worst\b|times\b|half\b|double\b|triple\b|(?:max|min|average|avg)$)"
    r"|\b(?:re-?roll|explod|twice|thrice|halved|doubled|tripled|divided|multiplied|m(?:ax|in)imi[sz]ed)"
    rf"|(?:[+*/<>=]| -|\b[kd][hl]) ?\d|\b(?:x|{_PLUS}|{_MINUS}|times|mal|fois|m(?:ax|in)(?:imum)?) ?{_NUMBER}"
    rf"|\b{_NUMBER} (?:times|mal|fois|veces)\b|\broll(?:ed)? (?:it )?again"
    r"|\b(?:adv|dis|disadv|(?:dis)?adva(?!nc)\w*|(?:dis|des|s)?v[ae]nta[jg]\w+|(?:dés)?avantage|(?:vor|nach)teil)\b"
)
_CHOICE_OF_DICE = re.compile(
    r"\b(?:highest|lowest|success(?:es)?|separately|individually)\b"
    r"|\b(?:höchste|niedrigste|(?:plus|m[aá]s|mais) (?:haut|bas|alt|baj|baix)|лучши|худши)"
    rf"|\b(?:{_KEEP}|{_DROP}) (?:the |any |all )?(?:(?:{_HIGH}|{_LOW}|middle|ones)\b|{_NUMBER}(?! damage))"
    rf"|\b(?:{_HIGH}|{_LOW}|middle|above|over|below|under|at least|at most) (?:of )?(?:{_NUMBER}|die\b|dice\b)"
    rf"|\b{_NUMBER} (?:or )?(?:{_HIGH}|{_LOW}|more|less)\b|\d\+|^(?:{_HIGH}|{_LOW})$"
)

# These two are matched against tokens, each with a space after it.
_LEAD = r"(?:[,:] )?(?P<bracket>\( )?(?:(?:and|then) )?"
_END = r"(?(bracket)\) )"
_RANKING = re.compile(
    rf"{_LEAD}(?:(?:{_KEEP}) |(?P<drop>{_DROP}) )?(?:the )?(?:(?P<before>{_NUMBER}) )?"
    rf"(?:(?P<high>{_HIGH}) |(?P<low>{_LOW}) )?(?:(?P<after>{_NUMBER}) )?(?:(?:die|dice|rolls?|results?) )?{_END}"
)
_SUM = re.compile(rf"{_LEAD}(?:(?P<plus>{_PLUS})|{_MINUS}) (?P<number>{_NUMBER}) (?!(?:{_HIGH}|{_LOW}) ){_END}")


def found_in(words: str, *, several_dice: bool) -> bool:
    """With one die there is nothing to choose among, so `d20 climb the highest tower` has an ordinary comment."""
    return bool(_ARITHMETIC.search(words) or (several_dice and _CHOICE_OF_DICE.search(words)))


def obeyed(tokens: Tokens, start: int, end: int, dice_end: int) -> str | None:
    """The whole text with the instruction at `start` turned into notation, if it is one of the common ones."""
    words = "".join(f"{token} " for token in tokens.all[start:end])
    if found := _SUM.match(words):
        roll = f"{tokens.before(start).rstrip()} {'+' if found['plus'] else '-'} {_digits(found['number'])}"
    elif (found := _RANKING.match(words)) and any(found.group("before", "high", "low", "after")):
        highest = not found["low"] if found["high"] or found["low"] else not found["drop"]
        count = _digits(found["before"] or found["after"] or "1")
        modifier = f"{'d' if found['drop'] else 'k'}{'h' if highest else 'l'}{count}"
        dice = tokens.before(dice_end).rstrip()
        roll = dice + modifier + tokens.before(start).rstrip().removeprefix(dice)
    else:
        return None
    return f"{roll} {tokens.text[tokens.position(start + found[0].count(' ')) :]}".rstrip()


def _digits(number: str) -> str:
    return (_NUMBERS | {"twenty": "20"}).get(number, number)
