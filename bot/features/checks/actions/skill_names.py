"""Which skill is meant. Any skill may be rolled at 0, so what looks like a slip is asked about."""

import difflib
import re
from collections.abc import Callable, Sequence

from bot.engine.requests import Request
from bot.engine.results import Choice, Clarify, NeedsInput
from u13core import names, vocabulary
from u13core.built_in import skill_name
from u13core.combatant import Sheet, Skill
from u13core.errors import Phrase, Reading, RuleError, Unclear
from u13core.names import fold


def read(sheets: Sequence[Sheet], typed: str) -> str:
    """The skill's name, as one of the sheets has it. In quotes, it is taken as it is."""
    typed = names.tidy(typed)
    if (name := names.unquoted(typed)) is not None:
        return name
    if found := next(filter(None, (sheet.skill(typed) for sheet in sheets)), None):
        return found.name
    typed = skill_name(typed)
    known = _known(sheets)
    if names.matching(typed, known.values()):
        return names.find(typed, known.values(), "skill").name
    if re.search(r"\s[+−-]?\d+$", typed):
        raise RuleError("number-in-a-skill")
    if near := _similar(sheets, typed):
        readings = [Reading(vocabulary.named(each.name), each.name) for each in near]
        readings.append(Reading(Phrase("skill-as-typed-button", name=typed), f'"{typed}"'))
        raise Unclear(
            "which-skill", typed=typed, readings=readings, skills=[vocabulary.named(each.name) for each in near]
        )
    return typed


def is_quoted(typed: str) -> bool:
    return names.unquoted(typed) is not None


def require_no_similar(sheets: Sequence[Sheet], skill: str, again: Callable[[list[Sheet], str], Request]) -> None:
    """Ask before anyone counts as 0 at a skill that their sheet seems to have under another name.

    `again` makes the request anew, with the skill that is to count for those sheets.
    """
    doubts = [
        (sheet, near[0].name) for sheet in sheets if not sheet.skill(skill) and (near := _similar([sheet], skill))
    ]
    if doubts:
        similar = doubts[0][1]
        alike = [sheet for sheet, name in doubts if name == similar]
        choices = (
            Choice(vocabulary.named(similar), again(alike, similar)),
            Choice(Phrase("skill-as-typed-button", name=skill), again(alike, skill)),
        )
        raise NeedsInput(
            Clarify(Phrase("similar-skill", names=alike, similar=vocabulary.named(similar), skill=skill), choices)
        )


def _known(sheets: Sequence[Sheet]) -> dict[str, Skill]:
    return {fold(each.name): each for sheet in sheets for each in sheet.all_skills}


def _similar(sheets: Sequence[Sheet], typed: str) -> list[Skill]:
    known, word = _known(sheets), fold(typed)
    known |= {fold(vocabulary.named(each.name)): each for each in known.values()}
    related = [
        name for name in known if len(name) > 3 and (name in word or word in name.split() or name[:5] == word[:5])
    ]
    near = related or difflib.get_close_matches(word, known, 3, cutoff=0.8)
    return list(dict.fromkeys(known[name] for name in near))
