example-of-weapons = Schreib die Liste so: Schwert 4, Pistole 3 verheerend.
example-of-armor = Schreib die Liste so: Leder 2, Schild 1.
example-of-skills = Schreib die Liste so: Erste Hilfe 1, Heimlichkeit -1.
usual-weapon-values = Übliche Werte sind Dolch 1, Keule 2, Bogen 3, Schwert 4 und Zweihänder 5, und eine Feuerwaffe ist verheerend.
usual-armor-values = Übliche Werte sind Schild 1, Leder 2, Kettenhemd 3 und Platte 4.
usual-skill-levels = Die Ränge von -1 bis 3 heißen unfähig, Durchschnitt, Lehrling, Geselle und Meister.
stat-list-too-long = Diese Liste ist länger als { $most } Zeichen. { $example }
too-many-entries = Diese Liste hat zu viele Einträge. { $example }
entry-without-value = „{ $name }“ braucht eine Zahl. { $usual } { $example }
value-without-name = Die { $value } braucht einen Namen. { $example }
not-a-value = „{ $typed }“ ist keine einzelne kleine ganze Zahl. Gehört es zu einem Namen, setze den Namen in doppelte Anführungszeichen. { $usual } { $example }
count-for-value = „{ $typed }“ nennt eine Anzahl. Gib den Wert eines Stücks hinter seinem Namen an. Was gezählt wird, etwa Pfeile, gehört in /item add. { $usual } { $example }
two-numbers-in-a-row = In „{ $typed }“ folgen zwei Zahlen aufeinander. Gehört eine zum Namen, setze ihn in doppelte Anführungszeichen. { $example }
one-entry-or-several = „{ $typed }“ kann ein Eintrag sein oder mehrere. Setze Kommas zwischen Einträge oder Anführungszeichen um einen Namen. { $example }
major-in-the-middle = In „{ $typed }“ steht „verheerend“ (major) in der Mitte. Setze Kommas zwischen Einträge oder Anführungszeichen um den Namen. { $example }
flag-denied = „{ $typed }“: „verheerend“ und „Fläche“ gelten nur, wenn sie bei der Waffe stehen, lass das also weg. { $example }
wrong-list = „{ $typed }“ steht in der falschen Liste: WV ist für Waffen, AV für Rüstung. { $example }
armor-class = „{ $typed }“ nennt eine Rüstungsklasse, und die gehört zu einem anderen Spiel. { $usual } { $example }
armor-total-disagrees = Die getragenen Teile ergeben { $worn }, nicht { $total }. Korrigiere sie, oder lass die Summe weg. { $example }
total-among-pieces = Lass die Summe weg: Die Teile werden für dich addiert. { $example }
attack-made-no-times = „{ $attack }“ ist gar kein Angriff. Lass es weg, oder schreib die Angriffsfolge so: 2 Klauen, Biss.
unclear-list = { $cause }
list-cannot-be-settled = { $cause } { $example }
leave-it-out-button = Weglassen
one-thing-or-two = „{ $name }“ kann ein Name sein oder zwei Einträge. Setze doppelte Anführungszeichen um einen Namen oder ein Komma zwischen Einträge.
remark-may-count = Gehört „{ $remark }“ zu { $name }? Setze es vor den Wert, damit es im Namen bleibt, oder lass es weg.
dash-or-minus = Hat { $name } den Wert -{ $value } oder { $value }? Schreib das Minus direkt vor die Zahl, oder lass den Strich weg.
count-or-value = Ist { $value } bei { $name } die Anzahl oder ein Waffenwert? Was gezählt wird, gehört in /item add. Für einen Wert schreib { $mark } { $value }.
how-many-or-value = Ist { $value } bei „{ $name }“ die Anzahl oder der Wert? Schreib den Wert hinter den Namen.
name-or-value = Ist { $value } Teil des Namens „{ $value } { $name }“ oder der Wert? Setze den Namen in doppelte Anführungszeichen oder den Wert dahinter.
high-value = { $value } ist sehr hoch für „{ $name }“. { $usual } Meinst du wirklich { $value }, schreib { $mark } { $value }.
bonus-or-value =
    { $list ->
        [weapons] Ist +{ $value } ein Bonus auf „{ $name }“ oder der ganze Waffenwert? Setze den ganzen Wert ans Ende, wie in +1 Schwert 5, oder lass das Plus weg.
       *[armor] Ist +{ $value } ein Bonus auf „{ $name }“ oder der ganze Rüstungswert? Setze den ganzen Wert ans Ende, wie in +1 Kettenhemd 4, oder lass das Plus weg.
    }
several-faults =
    { $cut_short ->
        [no]
            Es gibt { $count } Dinge zu korrigieren.
            { JOIN($faults, separator: "\u000A") }
       *[yes]
            Es gibt { $count } Dinge zu korrigieren.
            { JOIN($faults, separator: "\u000A") }
            Danach noch { $more }.
    }
