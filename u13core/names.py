"""Names as people type them: tidied, compared and looked up in one way everywhere."""

import difflib
import functools
import heapq
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import accumulate, compress, takewhile
from typing import Protocol, TypeVar

from u13core import vocabulary
from u13core.errors import Phrase, Reading, RuleError, Unclear
from u13core.vocabulary import Kind


class Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)

MAX_LISTED = 60

COMMAS = ",،、，､﹐﹑፣"
SEMICOLONS = ";؛；﹔፤\u037e"
SEPARATORS = COMMAS + SEMICOLONS + "|｜•\n\r"
"""The marks that stand between the entries of every list."""

BETWEEN = re.compile(rf"(\s*(?:[{SEPARATORS}&+]|/(?!\d+\b(?! ?\w))|(?<=\s)·)\s*(?:and\s+)?|\s+and\s+)", re.IGNORECASE)
"""Those marks, and the joining words and signs that can also be part of a name."""

_MOST_COMPARED = 50  # in full, which is slow
_LONGEST = 100  # of a name with its count
_PLURAL = re.compile(r"(?:[iv]?e)?s\b|men\b|eeth?\b")
_SINGULARS = {"es": ("e", ""), "ves": ("ve", "f", "fe"), "ies": ("ie", "y", "i"), "s": ("",), "men": ("man",)}
_SINGULARS |= {"eet": ("oot",), "eeth": ("ooth",)}
_JOINERS = "\u200c\u200d"  # part of the spelling in Persian, Indic scripts and emoji
_BLANKS = "\u2800\u3164\u115f\u1160\uffa0"  # letters by category, but drawn as nothing
_CONTROLS = frozenset(("Cc", "Cf", "Cs"))  # Unicode's categories
_NUMBERED = re.compile(r" (\d+)$")
_PUNCTUATION = str.maketrans("’‘ʼ`“”–—−ı", "''''\"\"---i")


def tidy(text: str) -> str:
    """One line of visible text: no control characters, direction overrides or runs of spaces."""
    if not (text.isascii() and text.isprintable()):
        controls = compress(text, map(_CONTROLS.__contains__, map(unicodedata.category, text)))
        for char in {*controls, *_BLANKS}.difference(_JOINERS):
            text = text.replace(char, " " * char.isspace())
        text = unicodedata.normalize("NFC", text)
    return " ".join(text.split()).strip(_JOINERS + " ")


@functools.lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """The form in which names are compared: any letter case, width, accents and curly quotes."""
    # Styled letters (𝐉, ℍ) have no case until they are decomposed, and folding can compose others again.
    plain = unicodedata.normalize("NFKD", tidy(name)).translate(_PUNCTUATION)
    letters = unicodedata.normalize("NFKD", plain.casefold())
    # Only accents on Latin and Greek letters go: elsewhere (й, が, कि) a mark makes another letter.
    return unicodedata.normalize("NFC", re.sub(r"(?<=[a-zα-ω])[\u0300-\u036f]+", "", letters))


def stem(name: str) -> str:
    """The name without its number in the group."""
    return _NUMBERED.sub("", name)


def number_in(name: str) -> int | None:
    """Its number in the group. Agent 007 has none, since that would be written back as 7."""
    match = _NUMBERED.search(name)
    return int(match[1]) if match and str(int(match[1])) == match[1] else None


def kind_of(named: Named) -> str:
    return stem(fold(named.name))


def singulars(name: str) -> list[str]:
    """The folded name, and then whatever it may be the plural of, as `wolves` and `men at arms` are."""
    key = fold(name)
    english = (key[: m.start()] + end + key[m.end() :] for m in _PLURAL.finditer(key) for end in _SINGULARS[m[0]])
    others = _without_an_ending(key)
    others += [twice for once in others for twice in _without_an_ending(once)]  # a noun and its adjective may differ
    return [key, *english, *others]


def _without_an_ending(key: str) -> list[str]:
    shortened = (re.sub(rf"(?<=\w\w){fold(end)}\b", fold(one), key) for end, one in vocabulary.plurals())
    return [each for each in shortened if each != key]


def same_thing(one: str, other: str) -> bool:
    """Whether two names are alike, or are those of one built-in thing in two languages."""
    return fold(vocabulary.english(Kind.NAME, one)) == fold(vocabulary.english(Kind.NAME, other))


def listed(typed: str, is_whole: Callable[[str], object]) -> Iterator[str]:
    """The names in a list. A name may itself hold a comma or an "and", so the longest stretch that is whole wins."""
    pieces = _cut_at_other_ands(BETWEEN.split(tidy(",".join(typed.splitlines()))))
    if len(pieces) > 2 * MAX_LISTED:
        raise RuleError("too-many-names", most=MAX_LISTED)
    while pieces:
        stretches = list(takewhile(lambda stretch: len(stretch) <= _LONGEST, accumulate(pieces)))
        last = max((at for at in range(2, len(stretches), 2) if is_whole(stretches[at])), default=0)
        if name := "".join(pieces[: last + 1]):
            yield name
        del pieces[: last + 2]


def _cut_at_other_ands(pieces: list[str]) -> list[str]:
    """Names and the marks between them, cut further at the "and" of other languages. In capitals, `E` is an initial."""
    cut: list[str] = []
    for place, piece in enumerate(pieces):
        words, start = piece.split(" "), 0
        for at, word in enumerate(words[:-1] if place % 2 == 0 else ()):
            if at > start and word.islower() and vocabulary.english(Kind.AND, word) == "and":
                cut += [" ".join(words[start:at]), f" {word} "]
                start = at + 1
        cut.append(" ".join(words[start:]))
    return cut


def matching(typed: str, candidates: Iterable[N]) -> list[N]:
    """An exact match if there is one, or else all that begin with what was typed."""
    key, pool = _squeezed(typed), list(candidates)
    begun = [c for c in pool if _squeezed(c.name).startswith(key)]
    exact = [c for c in begun if fold(c.name) == fold(typed)] or [c for c in begun if _squeezed(c.name) == key]
    return exact or (begun if key else []) or _translated(typed, pool)


def _translated(typed: str, pool: list[N]) -> list[N]:
    """A built-in name in another language, perhaps with its number in a group."""
    name = tidy(typed)
    alike = [c for c in pool if name and same_thing(stem(c.name), stem(name))]
    return [c for c in alike if number_in(c.name) == number_in(name)] or ([] if number_in(name) else alike)


def find(typed: str, candidates: Iterable[N], what: str, fitting: Iterable[Named] | None = None) -> N:
    """An exact match wins, then a unique prefix. Near names are asked about, and else the `fitting` ones are listed."""
    pool = list(candidates)
    found = matching(typed, pool)
    if len(found) == 1:
        return found[0]
    if found:
        raise Unclear("ambiguous-name", typed=tidy(typed), readings=_as_readings(found), names=[c.name for c in found])
    named = {fold(c.name): c for c in pool}
    near = [named[key] for key in [key for key in named if fold(typed) in key] or closest(fold(typed), named)]
    problem = Phrase("no-such-name", what=what, typed=tidy(typed))
    if near:
        raise Unclear("near-name", typed=typed, readings=_as_readings(near), problem=problem, names=near)
    offered = [*dict.fromkeys(c.name for c in (pool if fitting is None else fitting))]
    raise RuleError("not-found", suggestions="any" if offered else "none", problem=problem, names=offered)


@contextmanager
def entry_of(typed: str, entries: Sequence[str], place: int) -> Iterator[None]:
    """Around the reading of one entry, so that a question about it is answered with the whole list."""
    try:
        yield
    except Unclear as unclear:
        match = re.search(re.escape(unclear.typed), entries[place], re.IGNORECASE)  # a count may stand beside it
        head, tail = (match.string[: match.start()], match.string[match.end() :]) if match else ("", "")
        unclear.typed = typed
        unclear.readings = [
            Reading(reading.label, ", ".join((*entries[:place], head + reading.text + tail, *entries[place + 1 :])))
            for reading in unclear.readings
        ]
        raise


def completions(typed: str, names: Iterable[str]) -> list[str]:
    """The names that contain what was typed, those that begin with it first."""
    key = _squeezed(typed)
    found = [name for name in dict.fromkeys(names) if key in _squeezed(name)]
    return sorted(found, key=lambda name: not _squeezed(name).startswith(key))


def closest(typed: str, keys: Iterable[str], cutoff: float = 0.6) -> list[str]:
    """Up to three, best first, and those that are equally close in the order given."""
    matcher = difflib.SequenceMatcher(b=typed)

    def likeness(key: str, measure: Callable[[], float] = matcher.ratio) -> float:
        matcher.set_seq1(key)
        return measure()

    likely = heapq.nlargest(_MOST_COMPARED, keys := list(keys), lambda key: likeness(key, matcher.quick_ratio))
    return heapq.nlargest(3, (key for key in keys if key in likely and likeness(key) >= cutoff), likeness)


def _as_readings(candidates: Iterable[Named]) -> list[Reading]:
    return [Reading(name, name) for name in dict.fromkeys(c.name for c in candidates)]


def _squeezed(name: str) -> str:
    return fold(name).replace(" ", "")


def with_usual_quotes(text: str) -> str:
    """A French phone turns typed quotation marks into guillemets."""
    return re.sub(r"«\s*([^«»\s][^«»]*?)\s*»", r"“\1”", text) if "«" in text else text


def unquoted(typed: str) -> str | None:
    """What stands between the quotation marks of a wholly quoted name, or else None."""
    quoted = re.fullmatch(r'["“„«](.+)["”“»]', tidy(typed))
    return quoted[1].strip() if quoted else None
