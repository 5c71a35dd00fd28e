"""The skills and conditions that the game or this project names.

Each member's name is its key, by which the catalogs translate it. Its value is how sheets, logs and exports store it.
"""

from enum import StrEnum

from u13core import vocabulary
from u13core.names import fold
from u13core.vocabulary import Kind


class BuiltInSkill(StrEnum):
    FIGHTING = "Fighting"
    AGILITY = "Agility"
    FIRST_AID = "First Aid"
    HEALTH = "Health"
    AIMING = "Aiming"
    ANIMAL_HANDLING = "Animal Handling"
    ATHLETICS = "Athletics"
    BURGLARY = "Burglary"
    DRIVING = "Driving"
    MAGIC = "Magic"
    OBSERVATION = "Observation"
    PERSUASION = "Persuasion"
    STEALTH = "Stealth"
    WILDERNESS_SURVIVAL = "Wilderness Survival"
    WILL_POWER = "Will-Power"


class BuiltInCondition(StrEnum):
    HELP = "Help"
    OFF_BALANCE = "Off balance"
    SHAKEN = "Shaken"
    NUMB_ARM = "Numb arm"
    KNOCKED_DOWN = "Knocked down"
    RATTLED = "Rattled"
    EXHAUSTED = "Exhausted"
    FEVERISH = "Feverish"
    WARDED = "Warded"
    STUNNED = "Stunned"
    POISONED = "Poisoned"


_BY_NAME = {fold(member): member for member in (*BuiltInSkill, *BuiltInCondition)}


def stored_as(name: str) -> BuiltInSkill | BuiltInCondition | None:
    """None for a name of someone's own, even if another language has that word for a built-in one."""
    return _BY_NAME.get(fold(name))


def skill_name(typed: str) -> str:
    """A built-in skill is stored in English, in whichever language it was typed."""
    member = stored_as(vocabulary.english(Kind.NAME, typed))
    return member.value if isinstance(member, BuiltInSkill) and fold(member) != fold(typed) else typed
