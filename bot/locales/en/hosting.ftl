### What can go wrong with the database.

record-unreadable = The stored { $what } cannot be read. Nothing was changed. Other channels still work. The bot's host can find it with `unlucky13 doctor`.
database-cannot-be-reached = The database cannot be reached. Check /log before you try again, and tell the bot's host if it lasts.
disk-full = The bot's disk is full. Nothing was changed. Its host must free some space.
database-locked = The database is locked by another program. Nothing was changed. Try again soon.
database-read-only = The database is read-only. Nothing was changed. The bot's host must make it writable.
database-damaged = The database is damaged. Nothing was changed. The bot's host must restore a backup.
database-cannot-be-opened = The database file cannot be opened. Nothing was changed. The bot's host must check its folder and permissions.
disk-failing = The bot's disk is full or failing. Check /log before you try again, and tell the bot's host.
database-login-refused = The database server refused the user, the password or the database's name. Nothing was changed. The bot's host must check DATABASE_URL.
