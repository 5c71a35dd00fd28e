"""How much one person or one server may store. Each is far above real play."""

from u13core.errors import RuleError

CHARACTERS_EACH = 50
CHARACTERS_EACH_BY_IMPORT = 25  # so that nobody else can use up a player's allowance
CHARACTERS_A_SERVER = 5_000
BEASTS_EACH = 500
BEASTS_A_SERVER = 20_000
PLANS_EACH = 100
PLANS_A_SERVER = 5_000
SHARED_WITH_EACH = {"beasts": 500, "plans": 100}  # from all of a table's other GMs together
TABLES_A_SERVER = 10_000
GMS_A_TABLE = 10


def require(count: int, most: int, what: str) -> None:
    if count > most:
        raise RuleError("limit", what=what, most=most)
