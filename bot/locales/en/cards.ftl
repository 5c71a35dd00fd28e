### The card that tells of an action, the line for each event, and the prompts for what comes next.

nothing-to-explain = That roll is secret, or no longer in the log.
why-button = Why?
back-button = I'm back
roll-again-button = Roll again
reveal-button = Reveal
look-button = GM: look
entry-by =
    { $for_others ->
        [yes] { $by } for { AND($others, most: 3) }
       *[no] { $by }
    }
days-in-all =
    { $days ->
        [one] **{ $days } day** in all.
       *[other] **{ $days } days** in all.
    }
full-stop = { $clause }.
rolls-in-secret = 🤫 { BOLD($who) } rolls in secret.
attack-was-changed = -# The GM has since changed an attack that was declared here.
accepts-briefly = { BOLD($who) } accepts a Bad Thing.
regenerates-briefly = { BOLD($who) } regenerates: { $wounds }
full-copy = your full copy: the table gets one without secrets
revealed-by = revealed by { $name }
undone-mark = undone
secret-mark =
    { $has_gm ->
        [yes] secret: only the roller and the GM can see this
       *[no] secret: only you can see this
    }
takes-damage =
    { $has_reason ->
        [yes] { $who } takes damage: { $reason }
       *[no] { $who } takes damage
    }
whose-meter =
    { $out ->
        [no] { BOLD($who) }: { $wounds }
       *[yes] { BOLD($who) } is **out of action**
    }
rolls-a-13 = { BOLD($who) } rolls an **Unlucky 13**
check-headline = { $deed }: { $total }, { $outcome }
several-defenses =
    { $count ->
        [one] { $who }: { $count } defense
       *[other] { $who }: { $count } defenses
    }
what-succeeds = It takes 14 or more.
called-shot-lands = 🎯 The called shot lands: the GM says how.
doubles-on-a-check = **Doubles**, should the GM want to make something of them.
doubles-on-damage = **Doubles** on the damage dice.
an-extra-attack = *An extra attack, given by the GM.*
done-for-someone-away = *Done for a player who is away.*
headline =
    { $purpose_and_outcome ->
        [attack-failure] { BOLD($who) } misses { BOLD($other) } with a total of { $total }
        [attack-success] { BOLD($who) } hits { BOLD($other) } with a total of { $total }
        [attack-critical] { BOLD($who) } critically hits { BOLD($other) } with a total of { $total }
        [defense-failure] { BOLD($who) } is hit by { BOLD($other) } on a total of { $total }
        [defense-success] { BOLD($who) } dodges { BOLD($other) } on a total of { $total }
       *[defense-critical] { BOLD($who) } dodges { BOLD($other) } on a total of { $total }
    }
favored =
    { $spot_named ->
        [yes] ⭐ **20+**: the blow finds { $spot }.
       *[no] ⭐ **20+**: the GM may grant the favored spot for free.
    }
armor-changed = { BOLD($who) } now has armor { $after }, from { $before }.
bad-thing-accepted = { BOLD($who) } accepts a Bad Thing, for the GM to name.
player-of = { $character }'s player
back = { BOLD($who) } is back.
healed = Box { $box } → { $after }.
afflicted = { BOLD($who) } has a condition: { $condition }.
rules-set = Table settings: { JOIN($settings, separator: "; ") }.
meter-changed =
    { $cause ->
        [first-aid] { BOLD($who) } gets { $spent } minutes of first aid: { $before } → { $after }.
        [rest]
            { $spent ->
                [one] { BOLD($who) } rests for { $spent } day: { $before } → { $after }.
               *[other] { BOLD($who) } rests for { $spent } days: { $before } → { $after }.
            }
        [rest-in-vain]
            { $spent ->
                [one] { BOLD($who) } rests for { $spent } day, but no Health check succeeds: still { $after }.
               *[other] { BOLD($who) } rests for { $spent } days, but no Health check succeeds: still { $after }.
            }
        [first-aid-so-far] { BOLD($who) } has had { $spent } minutes of first aid so far: { $before } → { $after }.
        [rest-so-far] { BOLD($who) }'s day of rest so far: { $before } → { $after }.
        [regeneration] { BOLD($who) } regenerates: { $before } → { $after }.
        [correction] { BOLD($who) } is corrected: { $before } → { $after }.
       *[healing] ✨ { BOLD($who) } is healed by { $spent }: { $before } → { $after }.
    }
declared =
    { $weapon_known ->
        [yes] { BOLD($who) } attacks { BOLD($target) } with { $weapon }.
       *[no] { BOLD($who) } attacks { BOLD($target) }.
    }
round-began =
    { $dropped ->
        [0] **Round { $round }** begins.
       *[other]
            { $dropped ->
                [one] **Round { $round }** begins. { $dropped } attack that nobody had defended against fell away.
               *[other] **Round { $round }** begins. { $dropped } attacks that nobody had defended against fell away.
            }
    }
made-or-unmade-elsewhere =
    { $exists ->
        [yes] { BOLD($who) } was changed outside this table: brought back.
       *[no] { BOLD($who) } was changed outside this table: deleted.
    }
encounter-ended =
    { $named ->
        [yes] { BOLD($name) } ends in round { $round }.
       *[no] The encounter ends in round { $round }.
    }
away =
    { $mode_and_accepting ->
        [defend-yes] { BOLD($who) } is away: defenses are rolled for them, and 13s are accepted.
        [defend-no] { BOLD($who) } is away: defenses are rolled for them, and 13s are refused.
        [defend-none] { BOLD($who) } is away: defenses are rolled for them, and 13s are left open.
        [skip-yes] { BOLD($who) } is away: skipped in fights, and 13s are accepted.
        [skip-no] { BOLD($who) } is away: skipped in fights, and 13s are refused.
       *[skip-none] { BOLD($who) } is away: skipped in fights, and 13s are left open.
    }
gm-changed =
    { $how ->
        [handed] { BOLD($who) } is now the GM.
        [added] { BOLD($who) } is now a co-GM.
        [removed] { BOLD($who) } is no longer a GM.
       *[claimed] This table is claimed: { BOLD($who) } is now its GM.
    }
revisited =
    { $verb ->
        [undid] Undid #{ NUMBER($entry, useGrouping: 0) }.
        [redid] Redid #{ NUMBER($entry, useGrouping: 0) }.
       *[revealed] Revealed #{ NUMBER($entry, useGrouping: 0) }.
    }
lapsed =
    { $reason ->
        [roller-gone] { BOLD($who) }'s 13 no longer matters: they are gone.
        [roller-left] { BOLD($who) }'s 13 no longer matters: they are no longer in the fight.
        [roller-out] { BOLD($who) }'s 13 no longer matters: they are out of action.
        [other-gone] { BOLD($who) }'s 13 no longer matters: the one it concerned is gone.
        [target-left] { BOLD($who) }'s 13 no longer matters: the target is no longer in the fight, so the attack is not used up.
        [wound-changed] { BOLD($who) }'s 13 no longer matters: the wound has changed.
       *[other] { BOLD($who) }'s 13 no longer matters: { $why }.
    }
trouble =
    { $trouble ->
        [cut-off] Cut off from the others
        [noise] The noise draws more foes
        [cornered] Driven into a corner
        [knocked-loose] Something precious is knocked loose
        [delay] It takes far longer
        [noticed] Someone notices
        [broken-tool] A tool breaks
        [no-bandages] The last bandages are used up
        [scar] It leaves an ugly scar
        [food-low] The food runs low
       *[camp-found] The camp is found
    }
note =
    { $note ->
        [began] { BOLD($detail) } begins.
        [joined] { BOLD($who) } joins the table.
        [left] { BOLD($who) } leaves the table.
        [foe-arrived] Enter { BOLD($who) }.
        [ally-arrived] Enter { BOLD($who) }, on the party's side.
        [removed] Removed from the table: { BOLD($who) }.
        [deleted] { BOLD($who) } is deleted.
        [status] { BOLD($who) }: { $detail }.
        [edited] { BOLD($who) } is edited: { $detail }.
        [elsewhere] { BOLD($who) } was changed outside this table: { $detail }.
        [imported] { BOLD($who) } is restored from a file: { $detail }.
        [dropped] { BOLD($who) } drops { $detail }.
        [took] { BOLD($who) } takes up { $detail }.
        [condition-ended] { $detail } ends for { BOLD($who) }.
        [extra-attack] { BOLD($who) } is back in the fight, with an attack this round.
        [paired] { BOLD($who) } has a new target or weapon: { $detail }.
        [held] { BOLD($who) } holds back this round.
        [named] { BOLD($who) }'s Bad Thing: { $detail }.
        [trouble] { BOLD($who) }'s Bad Thing: { $detail }.
        [lost] { BOLD($who) }'s Bad Thing: { $detail } is lost.
        [owed] { BOLD($who) } owes a Bad Thing for later.
        [waived] { BOLD($who) } is let off the Bad Thing.
        [unopposed] { BOLD($who) } may attack again, as the target has gone.
        [thwarted] { $detail }'s attack on { BOLD($who) } falls away undefended.
        [erased] Something here was deleted at a player's request.
        [skipped] { BOLD($who) } skips { $detail } this round.
        [died] 💀 { BOLD($who) } is dead.
        [retired] { BOLD($who) } retires.
        [returned] { BOLD($who) } is back, and can join again.
        [powers-restored] { BOLD($who) } can use every power again.
        [fled] { BOLD($who) } has left the fight.
       *[rolled-unseen] { BOLD($who) } rolls { $detail } for the GM's eyes.
    }
bare-note =
    { $note ->
        [began] An encounter begins.
        [extra-attack] { BOLD($who) } gets another attack this round.
        [edited] { BOLD($who) } is edited.
        [elsewhere] { BOLD($who) } was changed outside this table.
        [imported] { BOLD($who) } is restored from a file.
        [table-imported] The table is restored from a file.
        [dropped] { BOLD($who) } drops something.
        [took] { BOLD($who) } takes up something.
        [paired] { BOLD($who) } has a new target or weapon.
       *[skipped] { BOLD($who) } skips an attack this round.
    }
checked =
    { $manner ->
        [plain] { $deed }: { $check }
        [plain-away] { $deed }: { $check } (player away)
        [favoring] { $deed }, favoring { $spot }: { $check }
       *[favoring-away] { $deed }, favoring { $spot }: { $check } (player away)
    }
hurt =
    { $has_reason ->
        [no] Damage: { $amount }. { $fate }
       *[yes] Damage ({ $reason }): { $amount }. { $fate }
    }
damage-dealt =
    { $source ->
        [dice] { $kind } { $dice }
        [0] none rolled
        [none] none rolled
       *[other] { $amount }
    }
wound-after-healing =
    { $result ->
        [gone] healed
        [same] unchanged
       *[lower] box { $box }
    }
out-or-back =
    { $out ->
        [yes] Out of action.
       *[no] Back in action!
    }
victor =
    { $side ->
        [party] The party wins.
       *[foes] The foes win.
    }
setting =
    { $setting_and_value ->
        [real-dice-yes] real dice allowed
        [real-dice-no] real dice forbidden
        [doubles-yes] doubles pointed out
        [doubles-no] doubles not pointed out
        [hide-foes-yes] new foes hidden
        [hide-foes-no] new foes shown
        [pictures-yes] meters as pictures
        [pictures-no] meters as text only
        [cards-short] short cards
        [cards-full] full cards
        [pings-defense] pings for defenses
        [pings-everyone] pings for everyone who is awaited
        [pings-nobody] no pings
        [remind-hours-0] no reminders
        [remind-hours]
            { $value ->
                [one] reminders after { $value } hour
               *[other] reminders after { $value } hours
            }
        [doubles-bonus-yes] doubles on damage land twice
        [doubles-bonus-no] no bonus for doubles
        [language-auto] the server's language
        [language] language { $value }
        [words-only-yes] words only
        [words-only-no] emoji and pictures
        [autopilot-yes] autopilot on
       *[autopilot-no] autopilot off
    }
healer-accepts = The healer accepts a Bad Thing, for the GM to name.
nobody-to-nudge = No player is awaited: the next move is the GM's.
nudge = { JOIN($calls, separator: " ") } The table is waiting for { JOIN($awaited, separator: "; ") }.
thirteen-to-answer = { BOLD($who) } has an Unlucky 13 to answer.
risks-by-kind = *Taking the hit, by kind of damage: no harm · a wound · out of action*
risks-of-a-kind = *{ CAPITAL($kind) }: { JOIN($chances, separator: " · ") }*
next =
    { $anyone_awaited ->
        [yes] Next: { JOIN($awaited, separator: "; ") }
       *[no] Next: anyone
    }
must-defend =
    { $cards ->
        [short] { BOLD($who) } faces { $foes }
       *[full] { BOLD($who) } must defend against { $foes }.
    }
offer =
    { $purpose ->
        [attack] **Accept a Bad Thing** and hit, or miss? The GM names it after.
        [defense] **Accept a Bad Thing** and dodge, or be hit? The GM names it after.
       *[other] **Accept a Bad Thing** and succeed, or fail? The GM names it after.
    }
short-offer =
    { $purpose ->
        [attack] Accept a Bad Thing to hit?
        [defense] Accept a Bad Thing to dodge?
       *[other] Accept a Bad Thing to succeed?
    }
risks =
    { $cards ->
        [short] *A hit: { $wounded } a wound, { $out } out*
       *[full] *Taking the hit: { $unharmed } no harm, { $wounded } a wound, { $out } out of action.*
    }
whose-bad-thing =
    { $owed ->
        [no] { $who }
       *[yes] { $who } (owed)
    }
bad-things-waiting =
    { $all_drawn ->
        [no]
            { $count ->
                [one] { $count } Bad Thing for the GM to name: { AND($names, most: 12) }.
               *[other] { $count } Bad Things for the GM to name: { AND($names, most: 12) }.
            }
       *[yes]
            { $count ->
                [one] { $count } Bad Thing for the GM to change: { AND($names, most: 12) }.
               *[other] { $count } Bad Things for the GM to change: { AND($names, most: 12) }.
            }
    }
attack-button = Attack
defend-button = Defend
roll-button = Roll
other-button = Other…
pairings-button = Pairings…
next-round-button = Next round
short-end-button = End
answer-13-button = Answer 13
accept-bad-thing-button = Accept Bad Thing
refuse-button =
    { $purpose ->
        [defense] Take the hit
       *[other] Take the failure
    }
bad-things-button = Bad Things…
bad-things-menu = GM: choose a Bad Thing to name
came-of =
    { $purpose ->
        [attack] From an attack
        [defense] From a defense
        [skill] From a check
        [first-aid] From first aid
       *[rest] From a rest
    }
naming-menu =
    { $drawn ->
        [no] GM: name { $who }'s Bad Thing
       *[yes] GM: change { $who }'s Bad Thing
    }
lose-armor = Lose { $piece }
armor-left = Armor { $before } → { $after }
drop-weapon = Drop { $weapon }
something-else = Something else…
in-your-own-words = In your own words
another-condition = Another condition…
owe-it = Owe it for later
it-stays-listed = It stays listed until you name it
let-it-go = Let it go
awaited =
    { $due ->
        [bare] { AND($names, most: 4) }
        [turn] { AND($names, most: 4) } to attack
        [thirteen] { AND($names, most: 4) } to answer a 13
        [defense] { AND($names, most: 4) } to defend
        [roll] { AND($names, most: 4) } to roll
        [foes] the GM, for the foes
        [naming] the GM, for a Bad Thing
        [ending] the GM, to end the fight
        [joining] players to press Join
        [returning] a player to come back: all who can fight are away
        [adding] the GM to use /foe add
       *[next-round] the GM, to press Next round
    }
short-check = { $deed }: **{ CAPITAL($outcome) }**
short-damage = damage { $faces }
favored-briefly = ⭐ The blow finds { $spot }.
favored-mark = 20 or more
real-dice-mark = real dice
called-shot-mark = called shot
helped-mark = helped
doubles-mark = doubles
extra-attack-mark = extra attack
player-away-mark = player away
short-headline =
    { $purpose_and_outcome ->
        [attack-failure] ⚔️ { BOLD($who) } misses { BOLD($other) }
        [attack-thirteen] ⚔️ { BOLD($who) } attacks { BOLD($other) }
        [attack-success] ⚔️ { BOLD($who) } hits { BOLD($other) }
        [attack-critical] ⚔️ { BOLD($who) } critically hits { BOLD($other) }
        [attack-success-fells] ⚔️ { BOLD($who) } hits
        [attack-critical-fells] ⚔️ { BOLD($who) } critically hits
        [defense-failure] 🛡️ { BOLD($other) } hits { BOLD($who) }
        [defense-failure-fells] 🛡️ { BOLD($other) } hits
        [defense-thirteen] 🛡️ { BOLD($other) } attacks { BOLD($who) }
        [defense-success] 🛡️ { BOLD($who) } dodges { BOLD($other) }
       *[defense-critical] 🛡️ { BOLD($who) } dodges { BOLD($other) }
    }
short-total =
    { $open_thirteen ->
        [no] { $faces } = **{ $total }**
       *[yes] { $faces } = **Unlucky { $total }**
    }
bad-thing-mark =
    { $accepted ->
        [yes] Bad Thing
       *[no] no Bad Thing
    }
defenses-with-no-hit =
    { $open_thirteen ->
        [yes] 🛡️ { BOLD($who) } defends
       *[no] 🛡️ { BOLD($who) } dodges { $attacks } attacks
    }
defenses =
    { $result ->
        [fells]
            { $hits ->
                [one] 🛡️ { $hits } hit
               *[other] 🛡️ { $hits } hits
            }
        [one] 🛡️ { BOLD($who) } is hit
       *[other] 🛡️ { BOLD($who) } is hit { $hits } times
    }
several-hits =
    { $armor_stopped ->
        [all-stopped] 🛡️ { BOLD($who) }'s armor stops { $hits } hits
        [some-stopped] 🛡️ { BOLD($who) } is hit { $hits } times: armor stops { $stopped }, { $wounds }
       *[none-stopped] 🛡️ { BOLD($who) } is hit { $hits } times: { $wounds }
    }
one-of-the-defenses =
    { $result ->
        [dice-only] { $foe }: { $dice }
        [with-its-effect] { $foe }: { $dice } · { $effect }
       *[dodged] { $foe }: { $dice } · dodged
    }
landing =
    { $count ->
        [0] armor stops it
        [one] wound in box { $boxes }
       *[other] wounds in boxes { $boxes }
    }
