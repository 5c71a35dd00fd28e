### Characters and their sheets.

edit-character-form = Edit { $character }
spare-character-ready = { $character } is ready. You still play { $seated } here: Join brings { $character } to the table.
only-the-player-deletes = Only { $character }'s player can delete them. /encounter leave takes them off the table.
character-deleted = { $character } is deleted.
not-a-character = { $combatant } is not a player's character. Use /foe edit or /foe remove.
edit-button = Edit
delete-character = Delete { $character } from every table on this server? /export can save a copy first.
character-ready = { $character } is ready, and is your character in this channel.
character-updated = { $character } is updated.
character-in-use = { $character } is now your character in this channel.
notes-on = Your notes on { $who }: { $notes }
only-the-player-gives = Only { $character }'s own player can give them away.
gives-character-to-self = { $character } is yours already. Name the other player.
offer-is-closed = That offer no longer stands. The character's player can make another with /character give.
offer-is-for-another = That offer is for { $to } to accept.
none-left-but = “{ $name }”: { $bearer } has none left. Did you mean { OR($near) }?
same-coin = Is “{ $name }” the same money as the { $coin } that { $bearer } has?
same-money = Is “{ $name }” the same money as { $coin }?
same-coin-button = Same as { $coin }
other-coin-button = Keep { $name } apart
did-that-use-an-item = Did { $actor } use something up?
spend-button = Use 1 × { $item }
gear-is-no-item = { $name } is gear, not a counted item. /gear give hands it over.
none-left =
    { $has_items ->
        [yes] “{ $name }”: { $bearer } has none left. They have { AND($items, most: 8) }.
       *[no] “{ $name }”: { $bearer } has none left, and has no items at all. /item add puts some on the sheet.
    }
add-or-replace = { $who } also has { AND($going, most: 12) }. Add what you typed to that, or replace it?
add-to-lists-button = Add
replace-lists-button = Replace
changed-while-open = { $blank } changed on { $character }'s sheet while this form was open, so nothing was saved. Press Try again to see what you typed with that change.
now-on-the-sheet =
    { $has_value ->
        [yes] Changed meanwhile to: { $text }
       *[no] Emptied meanwhile.
    }
sheet-blank =
    { $field ->
        [name] Name
        [fighting] Fighting
        [agility] Agility
        [levels] Fighting and Agility
        [weapons] Weapons
        [armor] Armor
       *[skills] Other skills
    }
sheet-example =
    { $field ->
        [fighting] 0
        [agility] 0
        [levels] Fighting 1, Agility 0
        [weapons] Sword 4, Pistol 3 major
        [armor] Leather 2, Shield 1
        [skills] First Aid 1, Stealth -1
       *[other] { "" }
    }
sheet-hint =
    { $field ->
        [name] { "" }
        [weapons] Usually dagger 1, club 2, bow 3, sword 4, big sword 5. A firearm is major.
        [armor] Usually shield 1, leather 2, mail 3, plate 4. The pieces add up.
       *[other] -1 inept, 0 average, 1 apprentice, 2 journeyman, 3 master
    }
no-conditions = { $bearer } has no conditions. Name someone else with the who option.
no-gear-to-move =
    { $dropping ->
        [yes] { $bearer } has no gear to drop.
       *[no] { $bearer } has dropped nothing. For new gear, give the new option: weapon or armor.
    }
giver-not-seated = { $giver } has not joined this table. Use /encounter join to give to someone here.
ignores-armor-without-damage = Only damage can ignore armor. Give the damage option too.
suit-not-worn = { $who } carries { $suit }, and wears { $worn }.
swap-suits-button = Wear { $suit } instead
layer-suits-button = Wear { $suit } as well
give-which-gear = { $giver } has no gear called “{ $typed }”. Did you mean { $name }?
end-which-condition = There is no condition called “{ $typed }” to end. Did you mean { $name }?
weapon-or-armor = “{ $typed }” is not on { $bearer }'s sheet. Is it a new weapon, or new armor?
new-weapon-button = A weapon
new-armor-button = Armor
harm-outside-a-fight = { $condition } does its damage each round, and no fight is counting rounds for { $names }. Roll it now, or keep it for the next fight?
condition-is-ready-made = { $condition } is a ready-made condition. Give it with its usual effect, or only note the name?
with-its-effect-button = With its effect
only-the-name-button = Only the name
keep-condition-button = Keep it for the next fight
item-is-no-gear = “{ $name }” is a counted item, not gear. /item give hands it over.
roll-condition-now-button =
    { $timed ->
        [yes]
            { $rounds ->
                [one] Roll { $rounds } round now
               *[other] Roll { $rounds } rounds now
            }
       *[no] Roll one round now, and keep it
    }
not-one-skill = Give one skill's name there, and its level in the level option. If “{ $typed }” is one name, put it in quotes.
name-length = A name needs from 1 to { $most } visible characters.
number-out-of-range = { $what } must be a whole number from { $low } to { $high }, not “{ $typed }”.
level-given-twice = { $skill } is given twice, as { $first } and { $second }. Give it once. Its name in another language counts too, unless that is in double quotes.
neither-fighting-nor-agility = Is “{ $name }” Fighting or Agility? Write both like: Fighting 1, Agility 0. Anything else goes under other skills.
days-or-until-healed = Give either a number of days or until healed, not both.
characters-menu = Play here as…
suits-stacked = { BOLD($who) } wears more than one suit of armor, and they add up: { $suits }.
suit-carried = { BOLD($who) } carries { $suit }, and wears { $worn }.
conditions = **Conditions:** { JOIN($conditions) }
bad-things-owed = **Bad Things owed:** { $count }
boxes-treated = **Already treated:** box { JOIN($boxes) }
meters-title = Meters
meters-shown = The meters of { $count } combatants.
your-characters =
    { $count ->
        [one] You have { $count } character on this server.
       *[other] You have { $count } characters on this server.
    }
active-mark = active here
seated-mark = at this table
sheet-title =
    { $hidden ->
        [no] { $who }
       *[yes] { $who } (hidden from players)
    }
counted =
    { $change ->
        [gained] 🎒 { BOLD($who) } gains { $count } × { $name } (now { $left }).
        [used] 🎒 { BOLD($who) } uses { $count } × { $name } ({ $left } left).
        [used-up] 🎒 { BOLD($who) } uses { $count } × { $name } (none left).
       *[secret] 🎒 { BOLD($who) } rummages for something.
    }
gave =
    { $what ->
        [items] 🎒 { BOLD($who) } gives { $count } × { $name } to { BOLD($to) }.
        [gear] 🎒 { BOLD($who) } gives { $name } to { BOLD($to) }.
       *[secret] 🎒 { BOLD($who) } gives something to { BOLD($to) }.
    }

## Secrets on a sheet.

in-secret = { $line } *(secret)*
secret-note = secret
a-secret-cause = something
item-on-a-sheet =
    { $noted ->
        [yes] { $name } ×{ $count } ({ $notes })
       *[no] { $name } ×{ $count }
    }
secrets-of = 🤫 Only { BOLD($who) }'s player and the GM see: { JOIN($secrets) }
reveal-a-secret-menu = Let everyone know of…
secret-on-a-sheet =
    { $to_the_giver ->
        [yes] The table has not been told. Its owner sees it under **Sheet**.
       *[no] 🤫 Someone's sheet has changed in secret. Look at yours.
    }

## Loans and farewells.

lent =
    { $over ->
        [yes] { BOLD($who) } is no longer on loan.
       *[no] { BOLD($to) } plays { BOLD($who) } until the session ends.
    }
lent-mark = played by { $to }
take-back-button = End the loan
only-borrowed = You have only borrowed { $who }. Their own player or the GM can do that.
foes-are-not-lent = { $foe } is a foe. Make it an ally with /foe edit first.
loan-unchanged =
    { $lent ->
        [yes] { $who } is lent to them already.
       *[no] { $who } is not on loan. Name the player who is to borrow them.
    }
new-character-button = New character
retirement-name =
    { $how ->
        [dead] dead
       *[retired] retired
    }
retirement-mark =
    { $how ->
        [dead] **Dead**
       *[retired] **Retired**
    }
no-longer-plays =
    { $how ->
        [dead] { $who } is dead. /encounter join offers a new character, and /character retire can bring them back.
       *[retired] { $who } has retired. /encounter join offers a new character, and /character retire can bring them back.
    }
retirement-unchanged =
    { $how ->
        [dead] { $who } is marked as dead already.
        [retired] { $who } has retired already.
       *[none] { $who } is neither dead nor retired.
    }
foes-do-not-retire = { $foe } is a foe. Use /foe status or /foe remove.

## A player's own sheet, and its buttons.

sheet-button = Sheet
check-button = Check…
items-button = Items…
other-sheets-menu = Another sheet
which-check = What does { BOLD($who) } roll?
skills-menu = Choose a skill
skill-level = Level { $level }
things-of =
    { $any ->
        [yes] { BOLD($who) } has { JOIN($items) }.
       *[no] { BOLD($who) } has no items.
    }
things-menu = Use, drop or pick up…
move-gear =
    { $dropped ->
        [yes] Pick up { $piece }
       *[no] Drop { $piece }
    }
add-items-button = Add…
give-button = Give…
from-the-stash-button = From the stash…
add-items-form =
    { $to_all ->
        [yes] Give to each of the party
       *[no] Add items
    }
hand-over-form = Hand something over
thing-blank =
    { $field ->
        [name] What, and how many
        [note] A note
        [thing] What
        [to] To whom
       *[count] How many
    }
nothing-to-hand-over = { $who } has nothing to hand over.
