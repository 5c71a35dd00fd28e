### Odds, forecasts and luck.

deed =
    { $deed ->
        [attack] { $who } attacks { $other }
        [defense] { $who } defends against { $other }
        [first-aid] { $who } treats { $other }
        [own-wounds] { $who } treats their own wounds
        [healer] A healer treats { $other }
        [rest] { $who } rests
        [skill] { $who } checks { $skill }
        [skill-opposed] { $who } checks { $skill } against { $other }
        [plain] { $who } makes a check
       *[plain-opposed] { $who } makes a check against { $other }
    }
odds-need-a-character-and-a-foe = Only the party rolls. Give a character, and a foe for them to face.
odds-would-reveal = { $name } is hidden, and odds would give its stats away. /odds check still works.
odds-against-someone-out = { $name } is out of action and cannot be attacked.
odds-need-the-foe-named = Against whom: { OR($foes) }? Name the foe as well.
odds-need-a-server = Fights are played in a server's channel, so ask there. /odds check works anywhere.
odds-against-whom = Against whom?
check-odds-title = Odds of a check
chance-to =
    { $purpose ->
        [attack] **{ $outright }** to hit, or { $at_best } with a Bad Thing on a 13.
        [defense] **{ $outright }** to dodge, or { $at_best } with a Bad Thing on a 13.
       *[other] **{ $outright }** to succeed, or { $at_best } with a Bad Thing on a 13.
    }
chance-of =
    { $outcome ->
        [failure] Failure (2–12): **{ $chance }**
        [thirteen] Unlucky 13: **{ $chance }**
        [success] Success (14–23): **{ $chance }**
       *[critical] Critical (24): **{ $chance }**
    }
chance-of-20 = 20 or more: **{ $chance }**
chance-of-harm = **{ $chance }** that { $attacker } hurts { $target }.
harm-odds = No harm **{ $unharmed }** · a wound **{ $wounded }** · out of action **{ $out }**
how-harm-counts = Harm counts a 13 as refused
called-shot-odds = With a called shot
meter-now = *Now: { $state }*
forecast-title = Odds of the encounter
party-wins = The party wins { $win } of the time.
wins-and-losses = The party wins **{ $win }** ({ $margin }) and loses { $loss }.
exact = exact
margin =
    { $fights ->
        [one] ±{ NUMBER($points, minimumFractionDigits: 1, maximumFractionDigits: 1) } points, from { $fights } simulated fight
       *[other] ±{ NUMBER($points, minimumFractionDigits: 1, maximumFractionDigits: 1) } points, from { $fights } simulated fights
    }
nearly = nearly { NUMBER($share, style: "percent") }
fights-length =
    { $rounds ->
        [one] It lasts about **{ $rounds } round**; 8 fights in 10 take { $low } to { $high }.
       *[other] It lasts about **{ $rounds } rounds**; 8 fights in 10 take { $low } to { $high }.
    }
round-or-more = { $round } or more
may-never-end = **This fight may never end:** { $going } are still going after { $rounds } rounds.
someone-drops = Someone drops in **{ $chance }** of fights.
most-at-risk = Most at risk: { BOLD($who) }.
chance-of-dropping = **Chance of dropping**
away-and-left-out = *Away, and left out: { AND($names, most: 12) }.*
how-it-is-forecast = *From here on, everyone presses the plain buttons and refuses every 13.*
how-powers-are-forecast = *Powers are used while they can be paid for: healing on the badly hurt, other help when nobody has it, and attacks when they do more than a weapon.*
length-chart = A chart of the round in which the fight ends: mostly from { $low } to { $high }
luck-title =
    { $one_player ->
        [yes] { $who }'s luck
       *[no] This table's luck
    }
luck-with-dice =
    { $dice ->
        [one] { $dice } d12, averaging **{ NUMBER($mean, minimumFractionDigits: 2, maximumFractionDigits: 2) }** where fair dice tend to 6.5.
       *[other] { $dice } d12s, averaging **{ NUMBER($mean, minimumFractionDigits: 2, maximumFractionDigits: 2) }** where fair dice tend to 6.5.
    }
luck-with-13s =
    { $checks ->
        [one] Unlucky 13s: **{ $thirteens }** in { $checks } check, against { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) } expected.
       *[other] Unlucky 13s: **{ $thirteens }** in { $checks } checks, against { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) } expected.
    }
faces-fell = *Faces 1 to 12 fell { JOIN($counts) } times.*
how-luck-counts =
    { $entries ->
        [one] *From this table's last { $entries } entry. Dice entered by hand do not count, nor do those of a rest of several days.*
       *[other] *From this table's last { $entries } entries. Dice entered by hand do not count, nor do those of a rest of several days.*
    }
too-few-dice = Too few dice to tell: { $dice } so far, and it takes at least { $enough }.
usual-dice = Nothing unusual: fair dice often stray this far from the average.
unusual-dice = Unusual, but no proof: fair dice stray this far about 1 time in { NUMBER($times, minimumFractionDigits: 0, maximumFractionDigits: 0) }.
very-unusual-dice = Very unusual: fair dice stray this far less than 1 time in 1,000.
luck-chart = A chart of how often each face fell

## These are drawn in a chart, whose font has no accents: choose words that need none.

length-chart-title =
    { $span ->
        [one] Rounds until it ends
       *[other] Rounds until it ends, { $span } to a bar
    }
likely-rounds = middle 80%
no-end = No end in { $rounds } rounds
unfinished = { $share } unfinished
luck-chart-title = Faces rolled
fair-dice = expected of fair dice
no-dice-yet = No dice yet

##

too-many-attacks-for-odds = There are too many attacks to work out together. Name one foe, or one weapon.
chance-of-any-harm = **{ $chance }** that the { $attacks } attacks hurt { $who }.
defenses-title = { $who } defends against { $attacks } attacks
one-of-the-attacks =
    { $times ->
        [one] { $foe } ({ $weapon }): **{ $dodge }** to dodge
       *[other] { $foe } ({ $weapon }), { $times } times: **{ $dodge }** to dodge each
    }
away-and-defending = *Away, and only defending: { AND($names, most: 12) }.*
here-already = { $count } at the table already
armed-with = { $who } with { JOIN($weapons) }
weapons-forecast = That is for { AND($arms, most: 6) }.
with-worse-weapons = Against { AND($arms, most: 6) }, the party wins only **{ $win }** ({ $margin }).
weapon-mark =
    { $bare_hands ->
        [no] with { $weapon }
       *[yes] bare hands
    }
