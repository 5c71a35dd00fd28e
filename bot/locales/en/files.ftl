### What can be wrong with an imported file.

formula-error = { $cell } is a formula's error. Write what it should say in its place.
cell-is-no-number = { $cell } is not a small whole number. Write one like 2, or leave the cell empty.
unclear-safe-boxes = { $cell } could mean no meter or a full one. Write 0 for no meter, or 11 for a full one.
unclear-doubled-boxes = { $cell } does not say how many boxes. Write 3 for 1 1 2 2 3 3 4 5…
cell-is-neither-yes-nor-no = { $cell } is neither yes nor no. Write one of those, or leave the cell empty.
list-from-another-game = That list has another game's stats ({ $stats }) and no Unlucky 13 stats, and one cannot be worked out from the other. Import a spreadsheet with the columns Name, Fighting, Agility, Weapons, Armor and Safe boxes, and a row for each foe, like: Goblin, -1, 1, Spear 2, Leather 1, 4. /bestiary show has examples.
not-an-export = That is not an Unlucky 13 file: it lacks "format": "{ $format }". Use a file from /export.
personal-export = That file is from /privacy export, and is only for reading. Make one to import with /export.
newer-format = That file is version { $version } of the format, and this bot reads up to version { $newest }. Ask whoever runs the bot to upgrade it.
export-with-veiled-foes = That is a player's export, which leaves out the stats of hidden foes. To move the table, ask the GM to export it.
no-characters-in-the-file = That file holds no characters, so there is nothing to import.
empty-bestiary-in-the-file = That bestiary is empty, so there is nothing to import.
too-many-values = That file holds more than { $most } values, which no export does. Split it up.
nested-too-deep = That file is nested more than { $most } levels deep, which no export is. Use a file from /export.
broken-json = The JSON is broken or cut short at line { $line }, column { $column } ({ $detail }). Correct the file, or export it again.
endless-number = A number in that file is thousands of digits long. Correct the file, or export it again.
key-given-twice = The key { $key } is given twice in one object. Correct the file, or export it again.
no-such-version = There is no version { $version } of the format.
missing-key = { $key } is missing.
not-one-of-the-words = { $key } should be { OR($words, most: 12) }.
file-too-large = That file is over { $most } MB, which no export or bestiary needs. Is it the right one?
empty-file = That file is empty. Save it again, or make one with /export.
not-a-text-file = That is not a plain text file or a workbook. Import a JSON file from /export, or a bestiary as .xlsx, .ods, CSV or TSV.
unknown-encoding = That file is not text in an encoding that the bot knows. Save it as UTF-8 (in Excel, “CSV UTF-8”).
unreadable-workbook = That is not an .xlsx or .ods workbook that the bot can open: it may be damaged, locked with a password, or of another kind. Save the sheet as CSV and import that: File > Save As > CSV UTF-8 in Excel, File > Save As > Text CSV in LibreOffice, File > Download > CSV in Google Sheets, or File > Export To > CSV in Numbers.
fault-at-a-place = { $place }: { $why }
faulty-export = { $cause } Correct the file, or export it again.
place-of-a-row = Row { $row }
place-of-a-cell = Row { $row }, { $title }
column = column { $number }
a-tab = a tab
no-header-row = No row of headers with a Name column was found. Above the foes, add a row like: Name, Fighting, Agility, Weapons, Armor, Safe boxes.
nothing-under-the-headers = There is nothing under the headers in row { $row }. Give each foe a row.
too-many-foes-in-a-sheet = Row { $row }: A bestiary holds { $most } entries. Remove some rows.
stats-down-the-side = Row { $row }: The stats run down the side. Give each foe a row, and each stat a column.
name-in-two-rows = Row { $row }: { $name } is in row { $first } too. Rename or remove one.
row-too-long = Row { $row } is over { $most } characters long. Remove what is not a stat.
open-quotation-mark = Row { $row }: A quotation mark is never closed. Close it, or take it out.
too-many-rows = That sheet has more than { $most } rows. Copy the bestiary to a new sheet.
endless-cell = Row { $row }: A cell runs on and on. Look for an unclosed quotation mark.
too-many-columns = Row { $row } has more than { $most } columns. Remove those that are not stats.
two-columns-of-weapons = Row { $row }: The columns { $both } both give Weapons. Put it all in one, like: Sword 4, Dagger 1.
two-columns-for-a-stat = Row { $row }: The columns { $both } both give { $title }. Keep one.
more-cells-than-headers = Row { $row } has more cells than there are headers. Give every column a header, and put quotation marks around a cell that holds { $mark }.
one-list-or-two-cells = Row { $row }: { $typed } could be one list or two cells. Put quotation marks around a list, or take the space out between cells.
cell-too-long = The cell is over { $most } characters long. Shorten it.
row-without-a-name = There is no name. Give it one, or remove the row.
row-without-stats = { $name } has no stats, so it could be a foe, a heading or a note. Give it a stat, such as Fighting 0, or remove the row.
totals-left-out = Row { $row } was left out, as a row of totals.
header-corrected = The column { $header } was read as { $title }.
columns-ignored = Ignored columns: { AND($titles, most: 10) }.
hit-points-ignored = The game has no hit points. For toughness use a column Safe boxes: 4 is a minion, 11 a hero.
name-in-the-file-twice = { $name } is in the file twice. Rename or remove one of them.
place-of-a-13 = Open 13 number { $number }
place-of-a-bad-thing = Bad Thing number { $number }
place-of-a-role = Role number { $number }
place-of-an-attack = Attack number { $number }
list-too-long = { $key } holds more than the { $most } allowed.
not-a-number-in-range = { $key } should be from { $low } to { $high }.
id-given-twice = Two combatants have the id { $id }.
unknown-combatant-id = No combatant has the id { $id }.
party-too-large-in-a-file = A party holds { $most }, allies included.
idle-bystander = The bystander { $name } must be a player's character with a part in something that is still open.
character-with-a-foes-meter = { $name } is a player's character, and so has 11 plain safe boxes, not a foe's meter.
character-out-of-the-party = { $name } has a player, and so must be in the party, active and not hidden.
foes-without-an-encounter = There are foes, but no encounter.
two-open-13s-in-a-file = Someone has two open 13s.
two-asks-with-one-id = Two asks have the same id.
thirteen-of-an-unknown-ask = No ask has the id that it names.
asked-twice = Someone is listed twice in one ask.
away-twice = A player is listed as away twice.
attack-declared-by-the-party = Only a foe declares an attack.
attack-without-a-weapon = It needs a weapon.
impossible-target = { $attacker } cannot attack { $target }.
guest-in-a-fight = A guest can roll only a skill check or first aid.
thirteen-with-a-stray-key = A 13 on { $purpose } takes no “{ $key }”.
thirteen-lacks-a-key = A 13 on { $purpose } needs “{ $key }”.
wound-below-its-value = A wound sits in a box below its value.
check-without-its-numbers = Its check needs a level and a difficulty.
check-is-no-open-13 = Its dice make { $total }, not 13, or it has been answered.
rest-for-another = Rest heals only the one who rolls.
thirteen-without-its-encounter = A 13 on { $purpose } needs an encounter.
thirteen-from-a-later-round = Its round has not been played yet.
thirteen-of-a-foe = Foes do not roll.
defense-against-a-friend = A defense is against a foe.
ally-imported-in-the-open = { $name } is a hidden ally in the file. Allies roll in the open, so it is no longer hidden.
fault-in-an-export = In { $place }: { $why }
path-in-a-file = { $outer } > { $inner }
number-in-a-list = number { $number }
unknown-key = { $key } is not a key of this format.
not-a-list = { $key } should be a list in square brackets.
not-an-object = { $key } should be an object in curly brackets.
list-of-a-wrong-length =
    { $length ->
        [one] It should hold { $length } value.
       *[other] It should hold { $length } values.
    }
not-a-user-id = { $key } should be a Discord user id in quotes.
not-true-or-false = { $key } should be true or false.
not-a-whole-number = { $key } should be a whole number.
not-text = { $key } should be text in quotes.
text-too-long = { $key } is longer than { $most } characters.
broken-character = { $key } holds a broken character.
blank-text = { $key } should not be blank.
combatant-listed-twice = The combatant { $id } is listed twice.
neither-combatant-nor-guest = It needs either a combatant or a guest.
armor-disagrees = armor_value is { $given }, but the armor worn adds up to { $worn }.
out-disagrees = out does not agree with the wounds.
impossible-roll = A roll has one to three dice from 1 to 12, and dropped gives the places, from 0, of those that do not count.
workbook-too-slow = That workbook takes over { $seconds } seconds to open. Copy the bestiary to a new workbook, or save the sheet as CSV.
workbook-too-large = That workbook is too large to open: the limits are { $size } MB unpacked, { $sheets } sheets and { $rows } rows, with no stray cell far from the rest. Copy the bestiary to a new workbook, or save the sheet as CSV.
place-of-a-sheet = Sheet { $name }
one-sheet-read = Only the sheet { $name } was read, and not { OR($others) }.
file-holds-a-table = A table.
file-holds-characters =
    { $count ->
        [one] { $count } character:
       *[other] { $count } characters:
    }
file-holds-a-bestiary =
    { $count ->
        [one] A bestiary of { $count } entry:
       *[other] A bestiary of { $count } entries:
    }
file-holds-a-plan = Plan { $plan }
note-on-a-file = Note: { $note }
names-may-be-misread = This file does not say which alphabet it uses, so the bot had to guess these names: { AND($names, most: 30) }. If they look right, press Import. If not, save the file as a workbook or as UTF-8 (in Excel, “CSV UTF-8”), and import that.
import-button = Import
no-ally-in-reserve = { $name } is in the reserve, which holds only allies.
cell-is-none-of = { $cell } must be { OR($words) }.
foe-on-loan = only a member of the party can be lent
