"""What to tell someone whose text stops making sense."""

from u13core.errors import Phrase
from u13core.notation.tokens import END, GAME_WORDS, NotationError, Tokens, is_number

_HINTS = {
    **dict.fromkeys(("cs", "cf", "s", "sa", "sd"), Phrase("sorting-not-supported")),
    **dict.fromkeys(("{", "}"), Phrase("braces-out-of-place")),
    ",": Phrase("rolls-need-semicolons"),
    **dict.fromkeys(("[", "]"), Phrase("label-out-of-place")),
    **dict.fromkeys(("<", ">", "<=", ">=", "=", "=="), Phrase("target-out-of-place")),
    "^": Phrase("powers-not-supported"),
}
_MISPLACED = frozenset(("k", "kh", "kl", "dh", "dl", "ph", "pl", "r", "ro", "rr", "!", "!!", "!p"))
NOTATION = frozenset((*_HINTS, *_MISPLACED, "d"))


def _hint(token: str) -> Phrase | None:
    return _HINTS.get("[" if token.startswith("[") else token)


def leftover(tokens: Tokens) -> NotationError:
    """The roll could have ended here, but the text goes on."""
    token = tokens.next
    if hint := _hint(token):
        return tokens.error(hint)
    if token in GAME_WORDS:
        return tokens.error(Phrase("whole-roll-by-itself", word=token))
    if token in _MISPLACED or (token == "t" and is_number(tokens.ahead(1))):
        number = tokens.ahead(1) if is_number(tokens.ahead(1)) else ""
        return tokens.error(Phrase("modifier-out-of-place", word=token + number))
    if token == "d":
        return tokens.error(Phrase("computed-number-of-dice"))
    if token == ")":
        return tokens.error(Phrase("parenthesis-never-opened"))
    if token == "(" or is_number(token):
        return tokens.error(Phrase("sign-missing"))
    return tokens.error(Phrase("not-dice-notation"))


def missing_value(tokens: Tokens) -> NotationError:
    """Dice or a number must come next, and do not."""
    if tokens.next == END:
        return tokens.error(Phrase("roll-ends-too-soon") if tokens.at else Phrase("nothing-to-roll"))
    return tokens.error(_hint(tokens.next) or Phrase("dice-or-number-missing"))
