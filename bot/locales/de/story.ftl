narration =
    { $with_picture ->
        [yes] 📖 { $text } (mit Bild)
       *[no] 📖 { $text }
    }
typed-by = geschrieben von { $name }
scene-picture = Ein Bild zur Erzählung: { $text }
picture-left-out = Dazu gehört ein Bild, das /log zeigen kann.
pictures-menu = Ein Bild ansehen
picture-too-large = Ein Bild darf höchstens { $most } MiB und { $pixels } Megapixel haben. Lade eine kleinere Fassung hoch.
not-a-picture = Das ist kein Bild, das der Bot lesen kann. Lade ein PNG, JPEG, WebP oder GIF hoch.
picture-not-kept = Dieses Bild ist nicht mehr gespeichert. Der Bot behält pro Server die letzten { $most }.
search-stands-alone = Nutze search ohne die anderen Optionen.
story-not-found = In der Geschichte kommt „{ $typed }“ nicht vor. Versuch es mit weniger Wörtern.
story-found =
    { $more ->
        [yes] Die letzten { $count } Stellen mit „{ $typed }“. Mehr Wörter grenzen die Suche ein.
       *[no] Die Stellen der Geschichte mit „{ $typed }“:
    }
session-name =
    { $titled ->
        [yes] Sitzung { $number }: { $title }
       *[no] Sitzung { $number }
    }
session-heading =
    { $ended ->
        [yes] 🏁 { BOLD($name) } ist zu Ende.
       *[no] 🎬 { BOLD($name) } beginnt.
    }
previously = Was bisher geschah…
the-party-stands = **Die Gruppe:** { JOIN($party) }
member-stands =
    { $noted ->
        [yes] { BOLD($who) } ({ JOIN($notes) })
       *[no] { BOLD($who) }
    }
wound-count =
    { $wounds ->
        [one] { $wounds } Wunde
       *[other] { $wounds } Wunden
    }
draft =
    { $changed ->
        [yes] Es wurde weitergespielt, daher hier noch einmal der Rückblick auf { BOLD($name) }. Gepostet ist noch nichts.
       *[no] Der Rückblick auf { BOLD($name) }. Nur du siehst ihn, bis du ihn postest.
    }
nothing-to-recap = Er ist noch leer.
strike-menu = Eine Zeile streichen oder zurückholen
strike-choice =
    { $struck ->
        [yes] Zeile { $number } zurückholen
       *[no] Zeile { $number } streichen
    }
post-recap-button = Posten
add-line-button = Zeile ergänzen…
line-form = Den Rückblick ergänzen
line-blank = Was ist sonst geschehen?
too-many-added-lines = Ein Rückblick fasst höchstens { $most } ergänzte Zeilen. /undo nimmt die letzte zurück.
session-has-ended = Sitzung { $number } ist zu Ende, und seitdem wurde weder erzählt noch gekämpft. /session start beginnt die nächste.
session-has-not-ended = Die letzte Sitzung ist nicht beendet. Mit /session end kannst du ihren Rückblick erst lesen und ändern. Wenn du fortfährst, wird er vollständig gepostet, und alle Leihen enden.
recap-heading = ### Die Sitzung in Kürze
fight-against =
    { $any ->
        [yes] Gegen { AND($foes, most: 2) }
       *[no] Ein Kampf
    }
fight-in-brief =
    { $end ->
        [won] ⚔️ { BOLD($name) }: gewonnen in Runde { $rounds }.
        [lost] ⚔️ { BOLD($name) }: verloren in Runde { $rounds }.
       *[broken-off] ⚔️ { BOLD($name) }: abgebrochen in Runde { $rounds }.
    }
a-plain-check = einer Probe
moment =
    { $kind ->
        [loot] 🎒 Beute: { AND($people, most: 4) }.
        [fell] 🩹 Im Kampf zu Boden gegangen: { BOLD($people) }.
        [died] 💀 Gestorben: { BOLD($people) }.
        [retired] Im Ruhestand: { BOLD($people) }.
        [owed] ❓ Über { BOLD($people) } schwebt noch ein Übel.
        [luckiest-attack] ⭐ Glücklichster Wurf: { BOLD($people) }, beim Angriff auf { $about }.
        [luckiest-defense] ⭐ Glücklichster Wurf: { BOLD($people) }, beim Ausweichen vor { $about }.
        [luckiest-check] ⭐ Glücklichster Wurf: { BOLD($people) }, bei { $about }.
       *[other] ⭐ { $count } Gegner niedergestreckt: { BOLD($people) }.
    }
