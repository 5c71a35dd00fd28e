no-entries = Hier steht noch nichts im Protokoll.
no-more-entries = In dieser Richtung gibt es keine Einträge mehr.
no-step =
    { $verb ->
        [undo] An diesem Tisch gibt es nichts rückgängig zu machen.
       *[redo] An diesem Tisch gibt es nichts wiederherzustellen.
    }
step-button =
    { $verb ->
        [undo] #{ NUMBER($number, useGrouping: 0) } rückgängig
       *[redo] #{ NUMBER($number, useGrouping: 0) } wiederherstellen
    }
moved-on =
    { $verb ->
        [undo] Das Spiel ist inzwischen weitergegangen. Rückgängig machen lässt sich jetzt #{ NUMBER($number, useGrouping: 0) }.
       *[redo] Das Spiel ist inzwischen weitergegangen. Wiederherstellen lässt sich jetzt #{ NUMBER($number, useGrouping: 0) }.
    }
step-too-old =
    { $verb ->
        [undo] #{ NUMBER($number, useGrouping: 0) } ist zu alt zum Rückgängigmachen. Korrigiere es stattdessen mit /wound, /gear oder /condition.
       *[redo] #{ NUMBER($number, useGrouping: 0) } ist zu alt zum Wiederherstellen. Korrigiere es stattdessen mit /wound, /gear oder /condition.
    }
changed-since =
    { $verb ->
        [undid] #{ NUMBER($number, useGrouping: 0) } lässt sich nicht ganz rückgängig machen: Was es bei { AND($names, most: 8) } geändert hat, wurde seitdem erneut geändert. Du kannst das so lassen, den Rest rückgängig machen und den Charakterbogen dann mit /wound, /gear, /item oder /condition korrigieren.
       *[redid] #{ NUMBER($number, useGrouping: 0) } lässt sich nicht ganz wiederherstellen: Was es bei { AND($names, most: 8) } geändert hat, wurde seitdem erneut geändert. Du kannst das so lassen, den Rest wiederherstellen und den Charakterbogen dann mit /wound, /gear, /item oder /condition korrigieren.
    }
no-entries-about-them = Zu diesem Charakter steht hier noch nichts im Protokoll. Lass character weg, um das ganze Protokoll zu sehen.
log-button = Protokoll
it-is-round = Es läuft Runde { $round }.
a-hazard = einer Gefahr
blows-stopped = Die Rüstung hat { $stopped } Treffer abgefangen.
blows-dodged =
    { $dodged ->
        [one] { $dodged } Angriff ausgewichen.
       *[other] { $dodged } Angriffen ausgewichen.
    }
more-in-the-log = Mehr steht im Protokoll.
you-are-away = Du bist als abwesend gemeldet.
caught-up =
    { $missed_any ->
        [yes] Seit deiner letzten Aktion <t:{ NUMBER($since, useGrouping: 0) }:R>:
        [no] Seit deiner letzten Aktion <t:{ NUMBER($since, useGrouping: 0) }:R> ist nichts geschehen.
       *[never] Zuletzt an diesem Tisch:
    }
story =
    { $narrated ->
        [yes] 📖 { $text }
       *[no] 💬 { BOLD($who) }: { $text }
    }
blows-taken =
    { $hits ->
        [one] Getroffen von { AND($by, most: 2) }.
       *[other] { $hits }-mal getroffen, von { AND($by, most: 2) }.
    }
foes-hit =
    { $out ->
        [yes] Kampfunfähig: { AND($who, most: 3) }.
       *[no] Getroffen, aber nicht kampfunfähig: { AND($who, most: 3) }.
    }
older-button = Ältere
newer-button = Neuere
download-button = Herunterladen
someone-who-left = Unbekannt (nicht mehr dabei)
a-former-player = ein ehemaliges Mitglied
entry-secret = geheim
entry-undone = ↩️ rückgängig gemacht
entry-abridged =
    { $more ->
        [one] … und { $more } weitere Zeile in der Mitschrift.
       *[other] … und { $more } weitere Zeilen in der Mitschrift.
    }
entry-unseen =
    { $secret ->
        [yes] Ein geheimer Wurf.
       *[no] Nichts, was sich zeigen lässt.
    }
log-heading =
    { $about_one ->
        [yes] Das Protokoll zu { BOLD($name) }, von #{ NUMBER($first, useGrouping: 0) } bis #{ NUMBER($last, useGrouping: 0) }.
       *[no] Das Protokoll, von #{ NUMBER($first, useGrouping: 0) } bis #{ NUMBER($last, useGrouping: 0) }.
    }
log-gaps =
    { $about_one ->
        [yes] Die fehlenden Nummern betreffen andere oder waren privat.
       *[no] Die fehlenden Nummern waren private Aktionen, etwa das Erstellen eines Charakters, oder wurden übersprungen.
    }
rewound =
    { $undone ->
        [yes] ↩️ { BOLD($by) } hat #{ NUMBER($number, useGrouping: 0) } rückgängig gemacht:
       *[no] ↪️ { BOLD($by) } hat #{ NUMBER($number, useGrouping: 0) } wiederhergestellt:
    }
undo-next =
    { $just_undone ->
        [yes] Weiter zurück
       *[no] Rückgängig
    }
redo-next =
    { $just_undone ->
        [yes] Wiederherstellen
       *[no] Weiter wiederherstellen
    }
earlier-entries-button = Frühere Einträge
transcript-sent =
    { $version ->
        [whole]
            { $entries ->
                [one] Die Mitschrift: { $entries } Eintrag, ab #{ NUMBER($first, useGrouping: 0) }.
               *[other] Die Mitschrift: { $entries } Einträge, ab #{ NUMBER($first, useGrouping: 0) }.
            }
        [without-secrets]
            { $entries ->
                [one] Die Mitschrift: { $entries } Eintrag, ab #{ NUMBER($first, useGrouping: 0) }. Sie enthält keine Geheimnisse, du kannst sie also posten.
               *[other] Die Mitschrift: { $entries } Einträge, ab #{ NUMBER($first, useGrouping: 0) }. Sie enthält keine Geheimnisse, du kannst sie also posten.
            }
       *[with-secrets]
            { $entries ->
                [one] Die Mitschrift mit allen Geheimnissen, die du sehen darfst: { $entries } Eintrag, ab #{ NUMBER($first, useGrouping: 0) }.
               *[other] Die Mitschrift mit allen Geheimnissen, die du sehen darfst: { $entries } Einträge, ab #{ NUMBER($first, useGrouping: 0) }.
            }
    }
with-secrets-button = Mit Geheimnissen
transcript-title =
    # Unlucky 13: Mitschrift

    Datum und Uhrzeit sind in UTC angegeben.
day-heading = ## { DATETIME($when, dateStyle: "full") }
encounter-heading =
    { $named ->
        [yes] ### { $name }
       *[no] ### Eine Begegnung
    }
round-heading = #### Runde { $round }
afterwards-heading = ### Danach
undone-heading = ## Rückgängig gemachte oder wiederhergestellte Schritte
card-undone = ↩️ **Rückgängig gemacht** von { $by }. Das zählt nicht mehr:
