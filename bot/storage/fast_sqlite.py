"""The few statements that every action runs.

On SQLite, SQLAlchemy crosses to the driver's thread three or four times for a statement, and each crossing costs more
than the statement does. Here SQLAlchemy writes the SQL, and it runs in one crossing. Inside a transaction it takes
none, since the lock is held and only the commit waits for the disk. So each must touch only a few rows, by an index.
A statement for which SQLAlchemy would do more than write the SQL is refused, on either kind of database.
"""

import sqlite3
from collections.abc import Sequence
from typing import Any

from sqlalchemy import BigInteger, Boolean, Integer, LargeBinary, String, Text
from sqlalchemy.dialects import sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

_COME_OUT_AS_THEY_ARE = {Integer, BigInteger, String, Text, LargeBinary}
_GO_IN_AS_THEY_ARE = {*_COME_OUT_AS_THEY_ARE, Boolean}


class FastStatement:
    def __init__(self, statement: Any, *columns: str) -> None:
        """Make it once, at import. `columns` are those that an INSERT or UPDATE sets."""
        compiled = statement.compile(dialect=sqlite.dialect(), column_keys=list(columns))
        binds, results = compiled.binds.values(), getattr(statement, "exported_columns", ())
        if compiled.prefetch or compiled.post_compile_params or not all(bind.required for bind in binds):
            raise TypeError("A fast statement takes no default, constant or list. Use connection.execute.")
        if {type(b.type) for b in binds} - _GO_IN_AS_THEY_ARE or {
            type(c.type) for c in results
        } - _COME_OUT_AS_THEY_ARE:
            raise TypeError("A fast statement converts no type. Use connection.execute.")
        self._statement, self._sql = statement, str(compiled)
        self._order: list[str] = compiled.positiontup
        self._names = set(self._order)

    async def run(self, connection: AsyncConnection, **values: int | str | bytes | None) -> Sequence[Sequence[Any]]:
        if values.keys() != self._names:
            raise TypeError(f"This statement takes {sorted(self._names)}, not {sorted(values)}.")
        if connection.dialect.name != "sqlite":
            result = await connection.execute(self._statement, values)
            return result.all() if result.returns_rows else ()
        pooled: Any = connection.sync_connection.connection  # type: ignore[union-attr]
        direct: sqlite3.Connection = pooled.info["sqlite3"]
        given = [values[name] for name in self._order]
        if direct.in_transaction:
            return direct.execute(self._sql, given).fetchall()
        return list(await pooled.driver_connection.execute_fetchall(self._sql, given))
