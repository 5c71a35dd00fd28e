### What the rules refuse.

wounds-do-not-fit = { $name }'s wounds do not fit the meter: one to a box, at or above its value.
listed-twice = { $name } is listed twice. Give each its own name.
hidden-ally = { $name } is on the party's side and rolls in the open, so cannot be hidden. Leave out hidden, or ally.
routine-without-weapon = The attacks name { $name }, which is not one of its weapons. Use { OR($weapons, most: 8) }, or give attacks:none.
not-a-portrait-link = A portrait is a link to a picture, of up to { $most } characters. Paste the whole link, which starts with https.
out-of-action = Someone who is out of action takes no damage.
wrong-dice = This roll takes { $size } dice, each from 1 to { $most }.
unreadable-dice = Give up to three dice, each from 1 to { $most }, with spaces between them: 5 7 11.
out-of-range =
    { $what ->
        [tuning] The tuning of { $name } must be from { $low } to { $high }, not { $value }.
        [healing] The amount must be from { $low } to { $high }, not { $value }.
        [difficulty] The difficulty must be from { $low } to { $high }, not { $value }.
        [asked] A check can be asked of { $high } at most, not { $value }.
        [say] What is said can be { $high } characters long at most, not { $value }.
        [powers] A sheet holds { $high } powers at most. Make room with /power delete.
        [uses] The uses of { $name } must be from { $low } to { $high }, not { $value }.
        [armor-change] What { $name } does to armor must be from { $low } to { $high }, not { $value }.
        [loot] Loot holds { $high } kinds of thing at most. Have some taken first.
        [loans] A campaign has { $high } loans at most.
        [item-notes] The notes on a sheet's items can be { $high } characters long in all. Shorten one.
        [item-note] The note on { $name } can be { $high } characters long at most.
        [attacks] A routine has { $high } attacks at most, not { $value }.
        [items] A sheet holds { $high } kinds of item at most. Use one up or give it away first.
        [item-count] The count of { $name } must be from { $low } to { $high }, not { $value }.
        [notes] Notes can be { $high } characters long at most, not { $value }.
        [name] A name's length must be from { $low } to { $high }, not { $value }.
        [label] The length of the name “{ $name }” must be from { $low } to { $high }, not { $value }.
        [safe-boxes] Safe boxes must be from { $low } to { $high }, not { $value }.
        [doubled] That leaves { $value } doubled boxes and { $high } safe ones. Doubled boxes must be from { $low } to the number of safe ones: change either.
        [weapons] The number of weapons must be from { $low } to { $high }, not { $value }.
        [armor] The number of armor pieces must be from { $low } to { $high }, not { $value }.
        [skills] The number of skills must be from { $low } to { $high }, not { $value }.
        [conditions] The number of conditions must be from { $low } to { $high }, not { $value }.
        [value] The value of { $name } must be from { $low } to { $high }, not { $value }.
        [level] { $name } must be from { $low } to { $high }, not { $value }.
        [count] Count must be from { $low } to { $high }, not { $value }.
        [step] The edge step of { $name } must be from { $low } to { $high }, not { $value }.
        [rounds] The rounds of { $name } must be from { $low } to { $high }, not { $value }.
        [remind-hours] The hours between reminders must be from { $low } to { $high }, not { $value }.
       *[other] That must be from { $low } to { $high }, not { $value }.
    }
counted-item = { $count } × “{ $name }”
counted-items = { JOIN($items) }
count-or-name = Is the number in “{ $entry }” how many there are, or part of the name?
count-given-twice = “{ $typed }” starts with a number, and the count option has one too. Is the first part of the name?
one-item-or-several = Is “{ $typed }” one kind of item, or several?
not-a-count = “{ $typed }” does not start with a whole number from 1 up. /item add gains things, and /item use spends them. If that is its name, put it in quotes.
count-in-digits = Write the count of “{ $typed }” in digits, as in 25. If that is its name, put it in quotes.
no-item-named = That names no item. Type one, like: 3 torches.
no-free-box = The meter has no free box from { $lowest } up. Remove a wound first.
no-such-box = Damage names a box, so it must be from 1 to { $last_box }, not { $damage }.
foes-do-not-check = Foes do not roll. Have a character roll against { $roller } instead.
too-many-asks = { $most } checks are waiting to be rolled. Have one rolled, or close one, to ask for more.
cannot-be-asked = { $roller } is out of action, or has not joined this table. Leave them out of who.
nobody-to-ask = Nobody in the party is standing, so there is nobody to ask. Players take a seat with /encounter join.
opposes-self = { $roller } cannot roll against themselves. Name someone else with against, or leave them out of who.
retreating = { $attacker } is retreating and does not attack. The GM can change that with /foe status.
weapon-dropped = { $attacker } has dropped that weapon. Choose another, or pick it up with /gear take.
foes-do-not-attack-by-rolling = Foes do not roll. Use /foe attack for { $fighter }, and its target defends.
attacks-self = { $attacker } cannot attack themselves. Choose another target, or use /damage.
target-away = { $target }'s player is away and skipped. /table away can have their defenses rolled.
not-seated = { $combatant } has not joined this table. Their player can use /encounter join.
not-standing = { $combatant } is out of action. Choose someone who is standing.
out-of-the-fight =
    { $status ->
        [gone] { $combatant } has fled this fight, and is back for the next one. The GM can bring them back sooner with /encounter extra.
        [fled] { $combatant } has fled. The GM can change that with /foe status.
        [surrendered] { $combatant } has surrendered. The GM can change that with /foe status.
       *[captured] { $combatant } has been captured. The GM can change that with /foe status.
    }
already-attacked = { $attacker } has already attacked this round. The GM can give another attack with /encounter extra, or end the round with Next round.
target-out-of-action = { $target } is out of action and takes no damage. Leave them out.
called-and-favored = A spot is either called or favored. Give called_shot or favoring, not both.
too-many-attacks = That would leave more than { $most } attacks waiting. Have some defended first, or declare fewer with /foe attack.
no-foe-attack-left = No foe has an attack left this round. /foe attack gives one an extra attack.
party-away = Everyone who is standing is away. /table away can have their defenses rolled.
party-out-of-action = The whole party is out of action. Finish with /encounter end.
nobody-to-attack = There is nobody to attack. Players take part by pressing Join.
not-a-foe = { $foe } is on the party's side, and rolls its own attacks: use /attack.
foe-against-foe = { $target } is a foe too, and foes do not roll. Use /damage to hurt it.
no-such-part = { $foe }'s routine has changed. Open Pairings again.
too-few-items = { $bearer } has { $count } × { $item }, which is fewer than { $wanted }. Give a lower count.
count-below-one = The count must be at least 1.
gives-to-self = { $giver } cannot give to themselves. Name someone else in the option “to”.
has-such-gear = { $taker } already has gear called { $name }. Rename one of the two with /character edit first.
cannot-act = { $combatant } is out of action and cannot act. First aid or rest may bring them back.
no-real-dice = This table does not take real dice. Leave them out, or ask the GM for /table settings.
three-dice-needed = Against a hidden foe, give three dice in the order rolled. The first ones needed count.
not-a-face = Each die must be from 1 to { $most }.
wrong-number-of-dice =
    { $roll ->
        [bonus] A check with a bonus takes { $size }d12, and you gave { $given }. Give exactly { $size }.
        [normal] A normal check takes { $size }d12, and you gave { $given }. Give exactly { $size }.
        [penalty] A check with a penalty takes { $size }d12, and you gave { $given }. Give exactly { $size }.
        [major] Major damage takes { $size }d12, and you gave { $given }. Give exactly { $size }.
        [greater] Greater damage takes { $size }d12, and you gave { $given }. Give exactly { $size }.
       *[standard] Standard damage takes { $size }d12, and you gave { $given }. Give exactly { $size }.
    }
unhurt = { $patient } has no wounds to heal.
medic-out-of-action = { $medic } is out of action, so someone else must be the medic: /firstaid with patient.
foe-as-medic = Foes do not roll, so { $medic } cannot give first aid. The GM can use /wound.
limit-below-one = The limit must be at least 1 wound. Leave it out to treat them all.
rest-in-a-fight = Nobody can rest during a fight. The GM ends it with /encounter end.
days-out-of-range = A rest lasts from 1 to { $most } days, not { $days }.
no-wounds-to-heal = There are no wounds to heal, so there is nothing to roll.
encounter-running = An encounter is already running here. Add to it with /foe add, or use /encounter end first.
attack-not-used = { $combatant } still has this round's attack. Give another once it is used.
already-seated = { $character } is already at this table.
nothing-to-leave = { $character } is not at this table, so there is nothing to leave.
same-status = { $npc } is already marked { $status }.
party-full = A party holds { $most }, allies included. Make room with /encounter leave or /foe remove.
table-full = A table holds { $most } combatants, and this one has { $count }. The GM can make room with /foe remove.
away-unchanged =
    { $away ->
        [yes] That changes nothing: { $player } is already away on those terms.
       *[no] That changes nothing: { $player } is not away.
    }
nothing-edited = That leaves { $before } just as they are. Give the stats that should change.
name-taken = Someone called { $combatant } is already at that table. Rename one of them first.
box-not-free = That needs a free box from { $value } to { $last_box }. Leave the box out to find one.
box-is-empty = { $combatant } has no wound in box { $box }. /meter shows the boxes.
no-wounds-to-clear = { $combatant } has no wounds to clear.
wounds-would-not-fit = The wounds would not fit that meter. Take some off with /wound remove first.
gear-unchanged =
    { $dropped ->
        [yes] { $bearer } has already dropped { $item }. /character show lists their gear.
       *[no] { $bearer } already has { $item }. /character show lists their gear.
    }
no-such-gear = { $bearer } no longer has { $name }. /character show lists their gear.
thirteen-closed = That Unlucky 13 is no longer open. /log shows what became of it.
already-owed = { $who } already owes that Bad Thing. Name it when the time comes.
not-a-friend = { $actor } can help only someone else in the party.
turn-is-spent = { $actor } has already had a turn this round. The GM can give another with /encounter extra.
no-such-name =
    { $what ->
        [character-to-join] There is nothing called “{ $typed }” that can join. Players join with their own, and a GM can list characters from their other tables by name.
        [plan] There is no plan called “{ $typed }”.
        [one-at-this-table] There is no one at this table called “{ $typed }”.
        [one-in-this-fight] There is no one in this fight called “{ $typed }”.
        [character-here] There is no character here called “{ $typed }”.
        [character-of-yours] There is no character of yours called “{ $typed }”.
        [foe-or-ally-here] There is no foe or ally here called “{ $typed }”.
        [foe-in-the-bestiary] There is no foe in the bestiary called “{ $typed }”.
        [foe-in-your-bestiary] There is no foe in your bestiary called “{ $typed }”.
        [piece-of-gear] There is no piece of gear called “{ $typed }”.
        [condition-on-them] There is no condition called “{ $typed }” to end.
        [skill] There is no skill called “{ $typed }”.
        [weapon] There is no weapon called “{ $typed }”.
       *[other] There is nothing called “{ $typed }”.
    }
ambiguous-name = “{ $typed }” could be { OR($names) }. Which is it?
near-name = { $problem } Did you mean { OR($names) }?
too-many-names = A list can have { $most } names at most. Give fewer, or name a group, like: all Goblin.
not-found =
    { $suggestions ->
        [any] { $problem } Choose { OR($names, most: 8) }.
       *[none] { $problem }
    }
no-party-to-forecast = Nobody in the party is standing, so there is no fight to forecast. Join or heal someone.
nobody-seated-to-forecast = Nobody sits at this table, so there is no fight to forecast. Players must first join, with /encounter join.
no-foe-to-forecast = No foe is standing, so there is no fight to forecast. Add a foe first.
all-away-to-forecast = Everyone who is standing is away, so there is no fight to forecast. See /table away.
plan-needs-a-name = A plan's name needs from 1 to { $most } characters.
plans-notes-too-long = A plan's notes can have { $most } characters at most. Shorten them.
too-many-kinds-in-a-plan = A plan holds { $most } kinds of foe at most. Split it into two plans.
plans-size = A plan needs from 1 to { $most } foes in all, like: 3 giant rats, Troll.
plans-count-is-no-number = Say how many with one number in “{ $typed }”, like: 3 giant rats.
plans-count = The count in “{ $typed }” must be 1 or more. Leave that foe out, or give a number.
no-encounter = There is no encounter here. The GM begins one with /encounter start.
thirteen-first = { $who } has an Unlucky 13 to answer first.
