"""How much a file may hold. The limits of a sheet and of a table are the rules' own, in u13core."""

MAX_BYTES = 4 * 1024 * 1024
MAX_BEASTS = 500
MAX_CHARACTERS = 50
MAX_ROSTER = 100

MAX_DEPTH = 20
MAX_VALUES = 250_000
MAX_NUMBER = 999_999
MAX_TITLE = 100
MAX_TEXT = 2000
MAX_LISTED = 200
MAX_GROUPS = 1000
MAX_GROUP_NUMBER = 9999

MAX_ROWS = 5000
MAX_COLUMNS = 100
MAX_TITLE_ROWS = 50

MAX_UNPACKED = 20 * 2**20
MAX_SHEETS = 20
WORKBOOK_MEMORY = 512 * 2**20
WORKBOOK_SECONDS = 5


def fits(export: bytes) -> bool:
    """Whether JSON is small enough to be imported."""
    return len(export) <= MAX_BYTES and sum(map(export.count, b",[{")) <= MAX_VALUES
