deed =
    { $deed ->
        [attack] { $who } greift { $other } an
        [defense] { $who } verteidigt sich gegen { $other }
        [first-aid] { $who } versorgt { $other }
        [own-wounds] { $who } versorgt die eigenen Wunden
        [healer] Ein Heiler versorgt { $other }
        [rest] { $who } rastet
        [skill] { $who } würfelt auf { $skill }
        [skill-opposed] { $who } würfelt auf { $skill } gegen { $other }
        [plain] { $who } würfelt eine Probe
       *[plain-opposed] { $who } würfelt eine Probe gegen { $other }
    }
odds-need-a-character-and-a-foe = Nur die Gruppe würfelt. Gib einen Charakter an und einen Gegner für ihn.
odds-would-reveal = { $name } ist verdeckt, und die Chancen würden die Werte verraten. /odds check geht trotzdem.
odds-against-someone-out = { $name } ist kampfunfähig und kann nicht angegriffen werden.
odds-need-the-foe-named = Gegen wen: { OR($foes) }? Nenne auch den Gegner.
odds-need-a-server = Gekämpft wird im Kanal eines Servers, frag also dort. /odds check geht überall.
odds-against-whom = Gegen wen?
check-odds-title = Chancen einer Probe
chance-to =
    { $purpose ->
        [attack] **{ $outright }** Chance zu treffen, oder { $at_best } mit einem Übel bei einer 13.
        [defense] **{ $outright }** Chance auszuweichen, oder { $at_best } mit einem Übel bei einer 13.
       *[other] **{ $outright }** Chance auf Erfolg, oder { $at_best } mit einem Übel bei einer 13.
    }
chance-of =
    { $outcome ->
        [failure] Fehlschlag (2–12): **{ $chance }**
        [thirteen] Unglücks-13: **{ $chance }**
        [success] Erfolg (14–23): **{ $chance }**
       *[critical] Kritisch (24): **{ $chance }**
    }
chance-of-20 = 20 oder mehr: **{ $chance }**
chance-of-harm = Zu **{ $chance }** wird { $target } von { $attacker } verletzt.
harm-odds = Kein Schaden **{ $unharmed }** · Wunde **{ $wounded }** · kampfunfähig **{ $out }**
how-harm-counts = Beim Schaden gilt eine 13 als abgelehnt
called-shot-odds = Als gezielter Angriff
meter-now = *Jetzt: { $state }*
forecast-title = Chancen der Begegnung
party-wins = Die Gruppe siegt in { $win } der Fälle.
wins-and-losses = Die Gruppe siegt zu **{ $win }** ({ $margin }) und verliert zu { $loss }.
exact = exakt
margin =
    { $fights ->
        [one] ±{ NUMBER($points, minimumFractionDigits: 1, maximumFractionDigits: 1) } Punkte, aus { $fights } simuliertem Kampf
       *[other] ±{ NUMBER($points, minimumFractionDigits: 1, maximumFractionDigits: 1) } Punkte, aus { $fights } simulierten Kämpfen
    }
nearly = fast { NUMBER($share, style: "percent") }
fights-length =
    { $rounds ->
        [one] Der Kampf dauert etwa **{ $rounds } Runde**; 8 von 10 Kämpfen dauern { $low } bis { $high }.
       *[other] Der Kampf dauert etwa **{ $rounds } Runden**; 8 von 10 Kämpfen dauern { $low } bis { $high }.
    }
round-or-more = { $round } oder mehr
may-never-end = **Dieser Kampf endet vielleicht nie:** { $going } laufen nach { $rounds } Runden noch.
someone-drops = In **{ $chance }** der Kämpfe geht jemand zu Boden.
most-at-risk = Am meisten gefährdet: { BOLD($who) }.
chance-of-dropping = **Risiko, zu Boden zu gehen**
away-and-left-out = *Abwesend und nicht eingerechnet: { AND($names, most: 12) }.*
how-it-is-forecast = *Von hier an drücken alle nur die einfachen Buttons und lehnen jede 13 ab.*
how-powers-are-forecast = *Kräfte werden eingesetzt, solange sie bezahlbar sind: Heilung bei Schwerverletzten, andere Hilfe, wenn niemand sie hat, und Angriffe, wenn sie mehr ausrichten als eine Waffe.*
length-chart = Ein Diagramm der Runde, in der der Kampf endet: meist { $low } bis { $high }
luck-title =
    { $one_player ->
        [yes] Das Würfelglück von { $who }
       *[no] Das Würfelglück dieses Tisches
    }
luck-with-dice = { $dice } d12, im Schnitt **{ NUMBER($mean, minimumFractionDigits: 2, maximumFractionDigits: 2) }**. Faire Würfel nähern sich 6,5.
luck-with-13s =
    { $checks ->
        [one] Unglücks-13er: **{ $thirteens }** in { $checks } Probe, erwartet wären { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
       *[other] Unglücks-13er: **{ $thirteens }** in { $checks } Proben, erwartet wären { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }.
    }
faces-fell = *So oft fielen die Augenzahlen 1 bis 12: { JOIN($counts) }.*
how-luck-counts =
    { $entries ->
        [one] *Aus { $entries } Eintrag, dem letzten dieses Tisches. Von Hand eingegebene Würfel zählen nicht, die einer mehrtägigen Rast auch nicht.*
       *[other] *Aus den letzten { $entries } Einträgen dieses Tisches. Von Hand eingegebene Würfel zählen nicht, die einer mehrtägigen Rast auch nicht.*
    }
too-few-dice = Zu wenige Würfel für eine Aussage: bisher { $dice }, nötig sind mindestens { $enough }.
usual-dice = Nichts Ungewöhnliches: Faire Würfel weichen oft so weit vom Schnitt ab.
unusual-dice = Ungewöhnlich, aber kein Beweis: Faire Würfel weichen in etwa 1 von { NUMBER($times, minimumFractionDigits: 0, maximumFractionDigits: 0) } Fällen so weit ab.
very-unusual-dice = Sehr ungewöhnlich: Faire Würfel weichen in weniger als 1 von 1.000 Fällen so weit ab.
luck-chart = Ein Diagramm, wie oft jede Augenzahl fiel

## These are drawn in a chart, whose font has no accents: choose words that need none.

length-chart-title =
    { $span ->
        [one] Runden bis zum Ende
       *[other] Runden bis zum Ende, { $span } pro Balken
    }
likely-rounds = mittlere 80%
no-end = Kein Ende in { $rounds } Runden
unfinished = { $share } ohne Ende
luck-chart-title = Geworfene Augenzahlen
fair-dice = statistisch erwartet
no-dice-yet = Noch kein Wurf

##

too-many-attacks-for-odds = Das sind zu viele Angriffe, um sie zusammen zu berechnen. Nenne einen Gegner oder eine Waffe.
chance-of-any-harm = Zu **{ $chance }** wird { $who } von den { $attacks } Angriffen verletzt.
defenses-title = { $who } verteidigt sich gegen { $attacks } Angriffe
one-of-the-attacks =
    { $times ->
        [one] { $foe } ({ $weapon }): **{ $dodge }** Chance auszuweichen
       *[other] { $foe } ({ $weapon }), { $times }-mal: je **{ $dodge }** Chance auszuweichen
    }
away-and-defending = *Abwesend, nur Verteidigung: { AND($names, most: 12) }.*
here-already = { $count } schon am Tisch
armed-with = { $who } mit { JOIN($weapons) }
weapons-forecast = Das gilt für { AND($arms, most: 6) }.
with-worse-weapons = Gegen { AND($arms, most: 6) } siegt die Gruppe nur zu **{ $win }** ({ $margin }).
weapon-mark =
    { $bare_hands ->
        [no] mit { $weapon }
       *[yes] mit bloßen Händen
    }
