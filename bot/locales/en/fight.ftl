### Encounters, attacks, foes and the board.

foes-attack-button = Foes attack
whom-to-attack = Whom does { $attacker } attack?
no-attack-waiting = No attack on { $defender } is waiting there. /encounter show lists what is open.
defend-against-one-more = No attack on { $defender } is waiting, and { $foe } has had its turn. Did the GM tell of one more attack?
not-the-declared-weapon = That is not the weapon that the GM declared for { $foe }. Leave the weapon out.
foe-is-armed = { $foe } is armed. Name one of its weapons, or leave the weapon out.
who-attacks = Who attacks { $defender }?
no-attacker = No foe is attacking. The GM can bring one in with /foe add.
no-foe-standing = No foe is standing. The GM can add one with /foe add, or finish with /encounter end.
nobody-waiting =
    { $verb ->
        [act] Nobody has a turn left this round.
        [attack] Nobody is waiting to attack.
       *[defend] Nobody is waiting to defend.
    }
who-acts =
    { $verb ->
        [act] Whose turn do you take?
        [attack] Who is to attack?
       *[defend] Who is to defend?
    }
count-without-foe = count and hidden need a foe to go with them. Give the foe option too.
end-anyway-button = End anyway
empty-table = Nobody is at this table yet. A GM begins with /encounter start.
unknown-first-foe = { $why } For a new kind of foe, start without one and use /foe add.
open-thirteen = { $who }'s 13
open-attack = an attack on { $target }
plan-and-foe = A plan brings its own foes. Leave out foe and count, and add more afterwards with /foe add.
end-the-encounter = End the encounter in round { $round }? The foes leave the table, and /undo brings them back.
end-button = End the encounter
still-open =
    { $would_be_dropped ->
        [yes] Still open: { AND($things, most: 8) }. Attacks, and 13s on attacks and defenses, are dropped if you end the encounter.
       *[no] Still open: { AND($things, most: 8) }. That stays open if you end the encounter.
    }
ally-attacks-by-itself = { $foe } is an ally, and rolls its own attacks: use /attack with the character option.
nothing-to-hold = { $foe } has no attack left to hold this round.
no-foe-to-pair = No foe is attacking. Bring one in with /foe add.
one-more-attack = { $foe } had an attack waiting already, so this is one more. To change the first one instead, use /undo and then Pairings…
hidden-foe-uses = { $foe } uses { $weapon }.
for-your-eyes = For your eyes: { JOIN($told, separator: " ") }
foe-has-no-stats = { $name } is not in the bestiary, so it is unarmed, with 11 safe boxes. /foe edit changes that.
which-foe = Your bestiary has no foe called { $name }. Which did you mean?
add-plan-button = The plan { $name }
add-unarmed-button = An unarmed { $name }
difficulty-without-skill = A difficulty needs a check to go with it. Give a skill too, or leave it out.
the-difficulty = The difficulty
turn-form = { $actor }'s turn
nothing-to-narrate = There is nothing in that text. Write what happens.
aiming =
    { $called_shot ->
        [no] { BOLD($who) } will attack with { BOLD($weapon) }. Choosing a target rolls it.
       *[yes] { BOLD($who) } will attack with { BOLD($weapon) }, as a **called shot** (one step down on the edge). Choosing a target rolls it.
    }
attack-them-button = Attack { $who }
called-shot-button =
    { $called_shot ->
        [no] Call a shot
       *[yes] No called shot
    }
targets-menu = Attack…
weapons-menu = Change the weapon
weapon-value =
    { $major ->
        [no] WV { $value }
       *[yes] Major damage
    }
pairing =
    { $state ->
        [due] { BOLD($foe) } → { $target } ({ $weapon })
        [skipped] { BOLD($foe) } → { $target } ({ $weapon }) · skipped
       *[done] { BOLD($foe) } → { $target } ({ $weapon }) · done this round
    }
everyone = everyone
foes-menu = Choose a foe to change
routine-menu = Change or skip one attack
their-target-menu = { $name }'s target
their-weapon-menu =
    { $in_routine ->
        [no] { $name }'s weapon
       *[yes] Instead of { $name }
    }
let-it-choose = Let it choose
hold-button =
    { $in_routine ->
        [no] { $name } holds
       *[yes] Skip { $name }
    }
between-fights = Between fights
waiting-for = Waiting for { JOIN($awaited, separator: "; ") }.
bad-things-on-the-board =
    { $count ->
        [one] -# { $count } Bad Thing for the GM to name: { AND($names, most: 3) }.
       *[other] -# { $count } Bad Things for the GM to name: { AND($names, most: 3) }.
    }
foes-gone = *{ CAPITAL($fate) }: { $names }*
# At a words-only table, in place of the sign before a name on the board.
turn-state =
    { $state ->
        [turn] yet to act
        [defense] must defend
        [thirteen] has a 13 to answer
       *[next-round] has acted
    }
away-mark = away
gm-controls = The GM's controls.
phase =
    { $phase ->
        [opening] **Round { $round }** · either side may go first
        [attack] **Round { $round }** · attack phase
        [defense] **Round { $round }** · defense phase
       *[decided] **Round { $round }** · one side is out
    }
side =
    { $side ->
        [party] Party · { $standing } of { $of } standing
        [foes] Foes · { $standing } of { $of } standing
        [party-of-one] Party
       *[foes-of-one] Foes
    }
page = Page { $page } of { $pages }
previous-button = Previous
more-button = More
aim-button = Aim…
catch-up-button = Catch up
gm-button = GM…
nudge-button = Nudge
undo-button = Undo
gm-view-button = GM view
which-turn = What does { BOLD($who) } do instead of attacking? **Aim…** picks another target or weapon.
turn-menu = This turn…
do-something = Do something…
with-or-without-a-check = In your own words, with or without a check
help-a-friend = Help { $friend }
what-help-does = Their next check is a step up
use-an-item = Use { $item }
items-left = You have { $count }
pick-up = Pick up { $piece }
wait = Wait
flee = Flee
what-fleeing-risks = You can still be attacked this round
help-does-not-stack = Help does not stack.
turn =
    { $deed ->
        [act-bare] { BOLD($who) } takes a turn.
        [help] { BOLD($who) } helps { BOLD($friend) }: { $what }
        [help-bare] { BOLD($who) } helps { BOLD($friend) }.
        [wait-bare] { BOLD($who) } waits.
        [flee-bare] { BOLD($who) } flees, and is gone when the round ends.
       *[other] { BOLD($who) } acts: { $what }
    }
fleeing = { $attacker } is fleeing and does not attack. The GM can keep them in the fight with /encounter extra.
already-helped = { $friend } has help already, and a second helper adds nothing. Help someone else, or take another turn.
name-or-plan = Give the name of a foe, or a plan.
plan-and-stats = A plan brings its own foes. Leave out the name and the stats, and add more afterwards.
changed-sides =
    { $side ->
        [party] { BOLD($who) } goes over to the party.
       *[other] { BOLD($who) } turns against the party.
    }
errand-button =
    { $errand ->
        [start] Start a fight…
        [add] Add foes…
        [ask] Ask for a check…
       *[narrate] Narrate…
    }
errand-form =
    { $errand ->
        [start] Start a fight
        [add] Add foes
        [ask] Ask the party for a check
       *[narrate] Narrate
    }
errand-blank =
    { $field ->
        [foes] A plan, or a foe from the bestiary
        [count] How many (empty: as usual)
        [skill] Skill
        [text] What happens, or what is said
       *[speaker] Who says it (empty: nobody)
    }
give-to-all-button = Give to all…
start-session-button = Start session
end-session-button = End session…
