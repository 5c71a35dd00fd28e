loot-button = Beute
loot-form = Beute anbieten
loot-blank =
    { $field ->
        [carried] Was die Besiegten bei sich trugen
        [left] Was Tote und Ausgeschiedene hinterließen
        [items] Weitere Gegenstände
        [weapons] Weitere Waffen
       *[armor] Weitere Rüstung
    }
loot-example =
    { $field ->
        [items] 50 Münzen, 2 Fackeln
        [weapons] Axt 3
        [armor] Schild 1
       *[other] { "" }
    }
find =
    { $count ->
        [one] { $name }
       *[other] { $count } × { $name }
    }
loot-heading = 🎒 **Beute.** Mit jedem Klick nimmst du ein Stück.
loot-all-gone = 🎒 Es ist keine Beute mehr übrig.
take-button = { $find } nehmen
take-menu = Ein Stück nehmen…
take-all-menu = Alles nehmen von…
split-button = Aufteilen
split-what = Was soll aufgeteilt werden? Was übrig bleibt, kommt in den Vorrat.
split-everything = Alles davon
to-the-stash-button = Rest in den Vorrat
leave-loot-button = SL: liegen lassen
who-takes = Wer nimmt { $find }?
loot-offered =
    { $any ->
        [yes] 🎒 Beute: { AND($finds, most: 25) }.
       *[no] 🎒 Der Rest der Beute bleibt liegen.
    }
loot-taken =
    { $takers ->
        [one] { BOLD($who) } nimmt { $count } × { $name }.
       *[other] { BOLD($who) } nehmen je { $count } × { $name }.
    }
loot-stashed = In den Vorrat: { $count } × { $name }.
stash-holds =
    { $any ->
        [yes] **Vorrat der Gruppe:** { JOIN($things) }
       *[no] Der Vorrat der Gruppe ist leer.
    }
stash-name = Vorrat
the-stash = den Vorrat der Gruppe
no-loot-chosen = So wird nichts angeboten. Wähle oder tippe mindestens eine Sache.
loot-is-gone = Das ist nicht mehr da: Jemand war schneller.
loot-needs-a-seat = Beute bekommt nur, wer an diesem Tisch sitzt. Drück zuerst „Mitspielen“.
stash-needs-a-seat = An den Vorrat kommt nur, wer an diesem Tisch sitzt. Nutze zuerst /encounter join.
nobody-to-split-among = An diesem Tisch ist kein Spielercharakter, der etwas abbekommen könnte.
too-few-to-split = Es reicht nicht für einen Anteil für alle hier. Nimm es stattdessen.
nothing-to-stash = Von jedem dieser Dinge liegt schon eines im Vorrat. Nimm sie, oder die SL lässt sie liegen.
no-secrets-in-the-stash = Die ganze Gruppe sieht den Vorrat, er enthält also keine Geheimnisse. Decke den Gegenstand zuerst auf deinem Charakterbogen auf.
link-would-lose-a-stash = Die Gruppe des anderen Kanals hat noch etwas im Vorrat. Gib es zuerst dort einem Charakter, und verknüpfe den Kanal dann.
