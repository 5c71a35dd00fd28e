### Refusals, meters and the words for a roll, which all features share.

outdated-command = That command has changed since Discord loaded it. Restart Discord, and try again.
earlier-board = An earlier board
board-needs-permissions = The bot cannot keep a live board here. Grant it { $names } in this channel, and the board comes back by itself. Until then, play on with the buttons under each card, or with /encounter show.
board-needs-a-mention = The bot cannot keep a live board in a private thread until it is a member. @mention the bot in a message here, and the board appears. Until then, play on with the buttons under each card, or with /encounter show.
uploads-limited = ⚠️ Discord has limited uploads on this server, so the bot cannot send the file. Try again later.
restarting = The bot is restarting, and nothing was changed. Try again in a moment.
too-fast =
    { $seconds ->
        [one] That is too much too fast. Try again in { $seconds } second.
       *[other] That is too much too fast. Try again in { $seconds } seconds.
    }
pressed-twice = That has been done already.
attachment-not-fetched = Discord did not hand over the file, and nothing was changed. Use /import again.
database-failed = { $cause } Reference: { $reference }
bot-failed = Something went wrong in the bot. Nothing was changed. Its host can look up this reference: { $reference }
bot-failed-after-saving = Something went wrong in the bot. What you did was saved, and is in /log. Its host can look up this reference: { $reference }
nameless-user = Someone
form-is-ready = The form is ready.
open-the-form = Open the form
try-the-form-again = Try again
blocked-by-automod = This server's AutoMod blocked the bot's reply. Whatever was rolled stands, and is in /log.
reply-rejected = Discord would not take the bot's reply. Whatever was rolled stands, and is in /log.
gm-only =
    { $deed ->
        [see-what-changed-meanwhile] Only the GM can see what changed meanwhile.
        [link-a-channel] Only the GM can link a channel to this campaign.
        [ask-for-a-check] Only the GM can ask for a check.
        [roll-for-the-others] Only the GM can roll for the others.
        [close-a-check] Only the GM can close a check.
        [see-the-results-of-a-secret-check] Only the GM can see the results of a secret check.
        [run-a-session] Only the GM can start or end a session.
        [offer-loot] Only the GM can offer loot.
        [export-the-campaign] Only the GM can export the campaign.
        [narrate] Only the GM can narrate.
        [use-those-controls] Only the GM can use those controls.
        [add-a-foe] Only the GM can add a foe.
        [change-a-foes-status] Only the GM can change a foe's status.
        [change-the-tables-settings] Only the GM can change the table's settings.
        [change-whom-the-foes-attack] Only the GM can change whom the foes attack.
        [correct-wounds] Only the GM can correct wounds.
        [edit-a-foe] Only the GM can edit a foe.
        [end-the-encounter] Only the GM can end the encounter.
        [end-the-round] Only the GM can end the round.
        [give-an-extra-attack] Only the GM can give an extra attack.
        [import-a-table-here] Only the GM can import a table here.
        [make-a-foe-attack] Only the GM can make a foe attack.
        [make-the-foes-attack] Only the GM can make the foes attack.
        [name-a-bad-thing] Only the GM can name a Bad Thing.
        [nudge-the-players] Only the GM can nudge the players.
        [redo] Only the GM can redo.
        [remove-a-foe] Only the GM can remove a foe.
        [say-that-someone-else-is-away-or-back] Only the GM can say that someone else is away or back.
        [see-the-full-view] Only the GM can see the full view.
        [see-the-odds-of-the-encounter] Only the GM can see the odds of the encounter.
        [start-an-encounter-at-this-table] Only the GM can start an encounter at this table.
        [undo] Only the GM can undo.
       *[other] Only the GM can do that.
        [share-plans] Only the GM can share a bestiary and plans with this table's other GMs.
        [heal] Only the GM can heal. Use the potion with /item use, and they name the amount.
        [bring-in-a-healer] Only the GM can bring in a healer.
        [arm-a-foe] Only the GM can hand gear to a foe.
        [give-to-a-hidden-foe] Only the GM can hand something to a hidden foe.
    }
not-yours =
    { $has_player ->
        [yes] { $combatant } is not yours. Only their player or the GM can do that.
       *[no] { $combatant } is not yours. Only the GM can do that.
    }
not-the-gm =
    { $remedy ->
        [ask] { $rule } Ask them, or see who that is with /table gm.
        [claim] { $rule } This table has none, and /table gm makes you its GM.
       *[start] { $rule } This table has none, and /encounter start makes you its GM.
    }
interaction-already-applied = That has been done already. /log shows what came of it.
number-in-a-skill = Give only the skill's name there. A number goes in the level or the difficulty option.
no-longer-here = They are no longer at this table. /encounter show lists who is.
not-a-foe-or-ally = { $found } is a player's character. Use /character or /encounter leave for them.
names-nobody = That names nobody who is standing here. Give one or more names, with commas between them.
hidden-weapon = { $wielder } is hidden, so the GM chooses its weapon. Leave the weapon out.
named-weapon-is-dropped = { $wielder } has dropped { $found }. Pick it up with /gear take, or use another weapon.
no-character = You have no character on this server. /encounter join offers ready-made ones, and /character create makes your own.
skill-near-miss = Did you mean { $skill }? If “{ $typed }” is another skill, put it in quotes.
which-character = Which character: { OR($names) }? Give the { $option } option, or choose one with /character use.
name-someone = Say whom you mean with the { $option } option.
no-longer-there =
    { $what ->
        [weapon] That weapon is no longer there. Try again from a fresh button or the command.
        [plan] That plan is no longer there. /plan list shows the ones you have.
       *[other] That is no longer there. Try again from a fresh button or the command.
    }
limit =
    { $what ->
        [beasts-each] The limit is { $most } foes in a bestiary. Make room with /bestiary delete.
        [beasts] The limit is { $most } bestiary entries on a server. Make room with /bestiary delete.
        [gms] The limit is { $most } GMs at a table. Remove one with /table gm.
        [characters-each] The limit is { $most } characters for each player on a server. Make room with /character delete.
        [characters] The limit is { $most } characters on a server. Make room with /character delete.
        [plans-each] The limit is { $most } plans each on a server. Make room with /plan delete.
        [plans] The limit is { $most } plans on a server. Make room with /plan delete.
        [roster] A file holds { $most } characters who are not at its table. Take some off the roster with /encounter leave.
       *[tables] The limit is { $most } tables on a server. Play in a channel used before.
    }
thirteen-of-another = { $why } Their player or the GM can answer it.
button-too-old = That button is too old to use. Use the command again.
character-name-taken =
    { $yours ->
        [yes] You already have a character called { $name }. Each needs a name of their own: see /character edit.
       *[no] That player already has a character called { $name }. Each needs a name of their own: see /character edit.
    }
bot-is-busy = The bot is busy working out something else. Try again in a few seconds.
encounter-over = That encounter has ended, or its start was undone. /encounter show has the table as it is now.
closed = { $why } /encounter show lists what is still open.
waits-for-their-return = { $who } is at another table. That waits until they come back with /encounter join.
other-round =
    { $earlier ->
        [yes] That button is from an earlier round. It is now round { $round }.
       *[no] That button is from a round that was undone. It is now round { $round }.
    }
again-in-round =
    { $button ->
        [attack] Attack in round { $round }
        [powers] Powers in round { $round }
        [aim] Aim in round { $round }
        [defend] Defend in round { $round }
        [foes-attack] Foes attack in round { $round }
        [pairings] Pairings in round { $round }
       *[other] Again in round { $round }
    }
fate =
    { $thing_and_fate ->
        [thirteen-answered] That 13 has already been answered.
        [thirteen-gone] That 13 no longer stands: it was changed, or someone in it has left the fight.
        [thirteen-encounter-ended] That 13 was dropped when the encounter ended.
        [thirteen-long-ago] That 13 was settled or undone long ago.
        [thirteen-undone] That 13 was undone.
        [attack-answered] That attack has already been answered.
        [attack-gone] That attack no longer stands: it was changed, or someone in it has left the fight.
        [attack-round-ended] That attack was dropped when the GM ended the round.
        [attack-encounter-ended] That attack was dropped when the encounter ended.
        [attack-long-ago] That attack was settled or undone long ago.
        [attack-undone] That attack was undone.
        [bad-thing-answered] That Bad Thing has already been answered.
        [bad-thing-gone] That Bad Thing no longer stands: it was changed, or someone in it has left the fight.
        [bad-thing-long-ago] That Bad Thing was settled or undone long ago.
        [bad-thing-undone] That Bad Thing was undone.
       *[other] That is no longer open.
    }
meter-key = 🛡️ armor{ $gap }⬜ free{ $gap }❌ wound{ $gap }🩹 wound under armor{ $gap }💀 takes you out
join-button = Join
is-out = **out of action**
not-a-person = That is a bot. Choose a person.
stat-label =
    { $field ->
        [name] Name
        [fighting] Fighting
        [agility] Agility
        [weapons] Weapons
        [armor] Armor
        [skills] Skills
        [safe-boxes] Safe boxes
        [doubled] Doubled boxes
        [regenerates] Regenerates
        [attacks] Attacks
        [items] Items
        [powers] Powers
        [retirement] Dead or retired
        [notes] Notes
        [portrait] Portrait
        [owner] Player
        [status] Status
        [hidden] Hidden
        [wounds] Wounds
        [conditions] Conditions
       *[wields] Weapon in hand
    }
stat = **{ $label }:** { $value }
button-of-another-table = That button belongs to another table. /encounter show has this table's own.
unknown-button = That button is no longer in use. /encounter show has fresh ones.
one-of-the-menus =
    { $of ->
        [one] { $menu }
       *[other] { $menu } ({ $number } of { $of })
    }
meter-picture = A health meter: { $wounds }, armor { $armor }, out on { $box }
portrait-of = A portrait of { $who }
# At a words-only table, this takes the place of a meter's row of boxes.
meter-in-words =
    { $has_meter ->
        [yes] Armor { $armor }, out on { $box }.
       *[no] Any hit drops it.
    }
out-in-a-menu = { $wounds } · out of action
rounds =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
doubled-boxes = doubled up to { $box }
regenerates = regenerates
levels = Fighting **{ $fighting }** · Agility **{ $agility }**
meters-shape = **Meter:** { $shape }
dropped-gear = { $piece } (dropped)
treated-wound = { $box } treated
none = none
wounds =
    { $count ->
        [0] unhurt
        [no-meter] felled
        [one] wound in { JOIN($boxes) }
       *[other] wounds in { JOIN($boxes) }
    }
meter-state =
    { $state ->
        [standing] { $wounds } · armor { $armor } · out on { $box }
        [no-meter] { $wounds } · armor { $armor } · any hit drops it
       *[out] { $wounds } · **out of action**
    }
step =
    { $scope ->
        [attack] { $sign }1 edge on attacks
        [defense] { $sign }1 edge on defense
       *[all] { $sign }1 edge on all checks
    }
step-briefly =
    { $scope ->
        [attack] { $sign }1 attacks
        [defense] { $sign }1 defense
       *[all] { $sign }1 all checks
    }
damage-each-round =
    { $ignores_armor ->
        [no] { $damage } damage
       *[yes] { $damage } damage, past armor
    }
piece-of-gear =
    { $dropped ->
        [no] { $piece }
       *[yes] ~~{ $piece }~~ (dropped)
    }
safe-boxes =
    { $boxes ->
        [0] any hit drops it
        [one] { $boxes } safe box
       *[other] { $boxes } safe boxes
    }
weapons =
    { $has_weapons ->
        [yes] **Weapons:** { JOIN($weapons) }
       *[no] **Weapons:** none (WV 0)
    }
armor =
    { $has_armor ->
        [yes] **Armor:** { JOIN($armor) } (AV { $value })
       *[no] **Armor:** none (AV { $value })
    }
stats-in-a-line =
    { $has_weapons ->
        [yes] Fighting { $fighting } · Agility { $agility } · { JOIN($weapons) } · AV { $armor } · { $shape }
       *[no] Fighting { $fighting } · Agility { $agility } · AV { $armor } · { $shape }
    }
yes-or-no =
    { $value ->
        [yes] yes
       *[no] no
    }
choose-menu = Choose
settings-shown = This table's settings:
how-to-change-settings = The GM changes them with this command's options.
what-you-typed =
    You typed:
    { JOIN($answers, separator: "\u000A") }
some-dice-dropped =
    { $any_counted ->
        [yes] { $counted } (not { $dropped })
       *[no] not { $dropped }
    }
with-its-effect = { $headline }: { $effect }
unnamed-skill = level
called-shot-step = a called shot is a step down
damage = Damage { $amount } · **{ CAPITAL($landing) }**
unseen-damage = Damage { $dice }
no-damage = No damage is rolled.
armor-guards = Armor guards the boxes up to { $box }.
armor-is-changed-unseen = Something changes what the armor stops.
any-hit-drops-it = There is no meter, so any hit drops it.
wound-moves-up = Box { $value } is full, so it moves up, but its value stays { $value }.
lands-twice = The two lowest dice match, so by the house rule the blow lands twice.
it-looks = it is { $look }
they-look =
    { $healed ->
        [no] { BOLD($who) } is { $look }
       *[yes] ✨ { BOLD($who) } is healed, and is { $look }
    }
dice-rolled =
    { $real_dice ->
        [no] 🎲 { $faces } = **{ $total }**
       *[yes] 🎲 { $faces } = **{ $total }** (real dice)
    }
check =
    { $accepted ->
        [none] { $dice } · **{ CAPITAL($outcome) }**
        [yes] { $dice } · **{ CAPITAL($outcome) }**, Bad Thing accepted
       *[no] { $dice } · **{ CAPITAL($outcome) }**, no Bad Thing
    }
outcome =
    { $purpose_and_outcome ->
        [attack-failure] miss
        [attack-thirteen] Unlucky 13
        [attack-success] hit
        [attack-critical] critical hit
        [defense-failure] hit
        [defense-thirteen] Unlucky 13
        [defense-success] dodged
        [defense-critical] dodged
        [skill-failure] failure
        [skill-thirteen] Unlucky 13
        [skill-success] success
       *[skill-critical] critical success
    }
why-this-edge =
    { $edge ->
        [bonus] Bonus (highest two of 3d12): { JOIN($reasons, separator: "; ") }.
        [normal] Normal (2d12): { JOIN($reasons, separator: "; ") }.
       *[penalty] Penalty (lowest two of 3d12): { JOIN($reasons, separator: "; ") }.
    }
edge =
    { $comparison ->
        [chosen] chosen by hand
        [hidden] { $skill } { $level } against a hidden foe
        [equal] { $skill } { $level } equals { $against } { $difficulty }
        [above] { $skill } { $level } is above { $against } { $difficulty }
        [below] { $skill } { $level } is below { $against } { $difficulty }
        [equal-theirs] { $skill } { $level } equals their { $against } { $difficulty }
        [above-theirs] { $skill } { $level } is above their { $against } { $difficulty }
        [below-theirs] { $skill } { $level } is below their { $against } { $difficulty }
        [equal-difficulty] { $skill } { $level } equals difficulty { $difficulty }
        [above-difficulty] { $skill } { $level } is above difficulty { $difficulty }
       *[below-difficulty] { $skill } { $level } is below difficulty { $difficulty }
    }
edge-step =
    { $up ->
        [yes] { $cause } is a step up
       *[no] { $cause } is a step down
    }
opponents-edge-step =
    { $up ->
        [yes] opponent { $cause } is a step up
       *[no] opponent { $cause } is a step down
    }
kind-of-damage =
    { $kind ->
        [major] Major damage (1d12)
        [greater] Greater damage (lowest of 2d12)
       *[standard] Standard damage (lowest of 3d12)
    }
why-this-damage =
    { $reason ->
        [unknown] { $kind }.
        [major] { $kind }: { $weapon } is a major weapon, whatever the armor.
        [greater] { $kind }: { $weapon } { $value } is above armor { $armor }.
       *[standard] { $kind }: { $weapon } { $value } is not above armor { $armor }.
    }
why-no-damage =
    { $has_meter ->
        [yes] A critical with no free box left: no damage is rolled.
       *[no] There is no meter, so any hit drops it: no damage is rolled.
    }
past-armor =
    { $ignores_armor ->
        [yes] It ignores armor.
       *[no] A critical gets past armor, to the lowest free box.
    }
befell =
    { $wounds ->
        [out] { BOLD($who) } is out of action
        [0] { BOLD($who) }'s armor stops it
        [one] { BOLD($who) } takes a wound in box { $boxes }
       *[other] { BOLD($who) } takes wounds in boxes { $boxes }
    }
folded-spoiler = <details><summary>Spoiler</summary>{ $spoiler }</details>
more = { $more } more
