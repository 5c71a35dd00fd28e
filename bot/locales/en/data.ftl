### Export, import and privacy.

table-exported = This table, as you may see it. /import reads it back.
table-exported-with-veiled-foes = This table, as you may see it. It leaves out the stats of hidden foes, so it is only for reading. To move the table, ask the GM to export it.
characters-exported = Your characters on this server, as a file. /import reads it back.
bestiary-exported = Your bestiary and plans on this server, as a file. /import reads it back.
exported-too-large = This file holds everything, but it is too large for /import in one piece. To import it, split its lists between several files.
no-characters-to-export = You have no characters on this server. Make one with /character create.
no-bestiary-to-export = Your bestiary on this server is empty. Add to it with /bestiary save.
file-no-longer-attached = The file is no longer attached. Use /import again.
changed-since-the-import-asked = What the file would replace has changed since you were asked. Use /import again.
import-would-replace = This file would replace { AND($things, most: 8) }. Go ahead?
replace-on-import = Replace
this-table-and-its-encounter = this table and its encounter
the-plan = the plan { $name }
this-tables-party = this table's party
this-tables-settings = this table's settings
import-brought-settings = The table has the file's settings now: /table settings shows them.
import-brought-an-encounter = The encounter goes on in round { $round }. Open 13s: { $thirteens }.
import-made-a-copy = { $name }'s player already has someone of that name, so the file's one is { $copy }.
too-many-characters-by-import = The limit is { $most } characters for a player who is given one by an import. { $name }'s player must delete some.
nothing-stored-about-you = Nothing is stored about you.
stored-about-you =
    Stored under your Discord id, on all servers and in DMs:
    Characters: { $characters }
    Bestiary entries: { $beasts }
    Other things that you saved, such as plans: { $others }
    Tables that know you, as player or GM: { $tables }
    Log entries by or about you, with your display name and the time: { $entries }
    Those tables also keep undo images, which may hold your characters. No chat message is stored.
    /privacy export gives you a copy, and /privacy delete removes it all.
all-of-your-data = Everything that is stored about you.
part-of-your-data = What is stored about you is too large for one file. This is one part of it.
last-part-of-your-data = This is the last part of what is stored about you.
next-part = Next part
confirm-deleting-your-data = Delete your characters, bestiaries and plans on every server, and take you out of every table and log? This cannot be undone. /privacy export saves a copy first.
delete-everything = Delete everything
deletion-unfinished = The database failed before all of your data was deleted. Use /privacy delete again to finish.
your-data-is-deleted = Your data is deleted. Messages already posted in Discord stay. Backups keep a copy until they expire, but restoring one does not bring it back.
imported = Imported.
names-and-more = { $names } and { $more } more
import-added = Added: { $names }.
import-replaced = Replaced: { $names }.
import-left-unchanged = Already here, unchanged: { $names }.
import-brought-foes = Foes and allies: { $names }.
campaign-exported =
    { $whole ->
        [yes] The campaign: this table, the roster, the stash and the story. It has the GM's secrets. /import reads it on any server.
       *[no] The campaign: this table, the roster, the stash and the story. It has the GM's secrets. To fit in a file, it leaves out the oldest pictures ({ $pictures }) and passages ({ $passages }). They stay here, and /log downloads every word.
    }
import-brought-a-story = Passages of the story, now in /log: { $passages }.
