"""The words and marks that a list is made of."""

import re

from u13core.names import COMMAS, SEMICOLONS, SEPARATORS


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


def _label(words: str) -> re.Pattern[str]:
    """One of these words beside a number, which is group 1 or 2."""
    return _pattern(
        rf"\b(?:{words})[ :=(]*([+-]?\d+)|(?<![\w.])([+-]?\d+) ?(?:{words})(?![^\W\d]|[ :=(]*[+-]?\d)(?![\w.])"
    )


NEVER = "(?!)"
_WV, _AV = r"w\.?v\.?|weapon value", r"a\.?v\.?|armou?r value"
LABELS = {  # each list's own, and those that belong in another
    "Weapons": (_label(rf"{_WV}|(?<!major )damage|dmg"), _label(_AV)),
    "Armor": (_label(_AV), _label(_WV)),
    "Skills": (_label(r"(?:(?<!^ )|(?<=^ )(?=.*\D$))(?:level|lvl?\.?)"), _label(NEVER)),  # not in "Level 3 spells 2"
}
HEADING = _pattern(r"[\s*]*(?:(?:weapons|skills)\**\s*:|(?:weapon|armou?r)\**\s*:(?![\s*]*[-+(]?\d))[\s*]*")

# Where the words of other languages may stand.
OTHER_HEADING = _pattern(r"^[\s*]*([^\W\d]+)[\s*]*:(?![\s*]*[-+(]?\d)")
BEFORE_A_VALUE = _pattern(r"\b[^\W\d]+(?=[ :=]+[+-]?\d+(?!\d| [^\W\d]{4}))")  # not in `WW 2 rifle 5`
BEFORE_A_SHORT_WORD = _pattern(r"(?<= )([^\W\d]{4,}) ([^\W\d]{1,3})(?= )")
IN_QUOTES = _pattern(r'("[^"]*"|[“„][^“”„]*[”“])')

LEVELS = {"inept": -1, "average": 0, "apprentice": 1, "journeyman": 2, "master": 3}
LEVEL = _pattern(rf"\b(?:{'|'.join(LEVELS)})\b")
LEVEL_AT_AN_END = _pattern(rf"\D*{LEVEL.pattern}\W*|\W*{LEVEL.pattern}(?! of\b)\D*")
FIRST_AID = _pattern(r"1st[ -]?aid")

MARKS = ' :=+-()[]{}&.,;/*"“”'
# One character for one, so that a position in the plain text is the same in what was typed.
PLAIN = str.maketrans("−–—‐‑➕。", "-----+;") | {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}
PLAIN |= str.maketrans(COMMAS + SEMICOLONS, "," * len(COMMAS) + ";" * len(SEMICOLONS))
ESCAPE = _pattern(r"\\([^\w\s]|_)")
MARKUP = _pattern(r"~~|\*\*|\\(?=[^\w\s]|_)")
SIGN = _pattern(r"(?:(?P<minus>\bminus|\bnegative|➖\ufe0f?)|\bplus|\+\ufe0f) ?(?=\d)")

# Between entries. What stands in brackets is passed over, unless it has several numbers, and so is a decimal comma.
_PASSED = r"(?<=[\w ])[(\[][^()\[\]\d\n]*(?:\d+[^()\[\]\d\n]*)?[)\]]|(?<![\w.-])\d+[,/]\d+(?=\s*(?:$|[,;)]|mm))|\bw/"
_PASSED += r"|,(?= ?major\s*(?:$|[,;]))"
_BETWEEN = rf"[{SEPARATORS}]|(?<=major) (?:and|[+&]) |(?<=[\d)\]\s*])[/·]|/(?=\s)|\Z"
SEPARATOR = _pattern(rf"{_PASSED}|({_BETWEEN})")
NUMBERED = _pattern(r"\s*1[.)](?!\d)")
NUMBERED_SEPARATOR = _pattern(rf"{_PASSED}|({_BETWEEN}|(?:^|(?<=[\n,;])|(?<=[\d,;)] )|(?<=major ))\d\d?[.)](?!\d))")
QUOTED = _pattern(
    r'[\s~]*(?:"((?:[^"]|"")+)"|[“„]([^“”]+)[”“])(?=[\s:=(]*(?:[+-]?\d|[aw]v|major|level -?\d+\s*(?:$|[,;])))'
)
AND = _pattern(r"(?: major)? (?:and|[+&]) ")
JOINING = _pattern(r"^(?:[ :=\-)\]}&/*,;]|[.+](?!\d))*(?:(?:and|plus|with|or) |w/ ?)?")

_UNITS = r"[ -]?(?:gauge|ga|bore|handed|mm|cm|cal|calib(?:er|re)|inch|ft|met(?:er|re)|lb|pounder|kg)s?\b"
_UNITS += r"|(?:(?<=[5-9])|(?<=\d\d)) (?:foot|feet|shot)\b"  # but `Fist 1 Foot 2` is two weapons
UNIT = _pattern(_UNITS)
GRADE = _pattern(r"(?:\b(?:level|lvl|class|type|tier|grade|mark|mk|model|gen|no)\.?[ -]?|#)$")
MODEL = re.compile(r"(?:\b[A-Z]{1,2}|\d[A-Za-z]+)$")
SHORT_WORD = _pattern(r"\b[a-z]{1,3}$")
_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff"  # scripts that put no space between words
# It stands apart from other digits and is not the start of a word, as in "9mm" or "10-foot pole".
NUMBER = _pattern(
    r"(?<![\d.])(?P<sign>[+-]?)(?P<digits>\d+(?=(?:\.0+)?(?!\d|[.,]\d|-?[^\W\d_]))"
    rf"|(?<=[{_UNSPACED}])\d+(?=[{_UNSPACED}]+[ :]?[+-]?\d))(?:\.0+)?"
)
NOT_A_VALUE = _pattern(
    rf"(?<!\d)\d+\.[1-9](?!\d|{_UNITS})|(?<![^\s:=(])\d*d\d+\b|\d{{5,}}"  # 2.5 and 1d8
    r"|(?<![\w.-])\d+(?:[,/]\d+(?=\s*(?:$|\)))|[+-]\d+(?![\w-]))"  # 2,5 and 4/2, 2+1 and 4-6
    r"|(?P<count>(?<![^\s(])[x×]\s?\d+\b|\b\d+\s?[x×](?![\w-]))"
)
# A name does not end in one of these, so the number after it may be part of the name.
LITTLE_WORD = _pattern(r"(?<![\w'’-])(?:of|the|o'?|an?|à|de|del|des|di|mit|der|con|com|из|с)\s*$")
ENDS_A_NAME = re.compile(r"\s*(?:hands|[a-z]{3,}ed)[ :=(]*$")  # Sword 2 hands 5, Axe 2 headed 5
GUN = _pattern(
    r"\b(?:glock|colt|beretta|walther|sig|luger|mauser|ruger|remington|winchester|mossberg|magnum|special|cz|fn|hk"
    r"|ak|ar|mp|mg|stg|mac|tec|m)\b"
)
AMMUNITION = _pattern(r"(?:crossbow )?(?:arrows|bolts|quarrels|bullets|rounds|shells|cartridges|ammo|ammunition)")
SUIT = _pattern(r"mail\b|plate\b|\b(?:leather|chain|scale|splint|hide|armou?r)\b")
DESCRIPTION = _pattern(rf"\s*(?:(?:range|reach|reload)\D*\d+\D*|\d+(?:{_UNITS}))\s*")  # a remark that changes no stat
PLURAL = _pattern(r"(?:[^\Wsui]s|\bammo)(?: of .*| \(.*)?$")
# Brackets whose numbers are no values: (20 arrows), (+1 at night), (1d8), (range 10).
ASIDE = _pattern(
    r"(?<=\S) ?[(\[](?:[+-]?\d+(?! ?major| ?area)[ -]?[^\W\d](?![^()]* \d+\))"
    r"|[x×] ?\d|range|reach|reload|ammo)[^()\[\]]*[)\]]"
    r"|(?<=\d) ?\([+-]\d+\)(?![ :]*\d)"
)

MAJOR = _pattern(r"\b(?:does )?major(?: damage)?\b(?!['’-])")
NOT_MAJOR = _pattern(r"\b(?:not?|non)[ -](?:major|area)\b")
FLAGS = {"major": MAJOR.pattern, "area": r"\b(?:area(?: of effect| attack)?|aoe)\b(?!['’-])", "dropped": r"\bdropped\b"}
CLOSING = r'[ :=\-)\]}*"”,!]|\.(?!\d)'
REMARK = r"\([^()]*\)|\[[^\[\]]*\]|[,;][^()]*\)"

_SUM = rf"(?:total|sum|{_AV})"
TOTAL_LAST = _pattern(rf"(?:[=(]|\b(?={_SUM}))[ =(]*(?:(?:{_SUM}|armou?r)[ :=]*)*(\d+)(?: ?{_SUM})*\)?\.?\s*$")
TOTAL_FIRST = _pattern(rf"\s*(?:(?:{_SUM}|armou?r)[ :=]*)*(\d+)(?: ?{_SUM})* ?[(:=](?=.*[^\W\d])")
ARMOR_CLASS = _label(r"a\.?c\.?|armou?r class(?![ :=]*\d+\D+\d)")
