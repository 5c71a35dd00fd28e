hidden-mark = verdeckt
beast-saved = { $name } ist in deinem Bestiarium gespeichert. Mit /foe add bringst du diesen Gegner in einen Kampf.
beast-updated = { $name } ist in deinem Bestiarium aktualisiert. Mit /foe add bringst du diesen Gegner in einen Kampf.
beast-deleted = { $name } ist aus deinem Bestiarium gelöscht. Das waren die Werte.
delete-beast = { $name } aus deinem Bestiarium löschen?
beast-is-built-in = Ein mitgelieferter Gegner lässt sich nicht löschen. /bestiary save unter seinem Namen setzt deinen an seine Stelle.
boxes-past-12 = Achtung: { $name } hat Kästchen über 12 und fällt daher durch keinen einzelnen Schlag. Das Spiel rät davon ab: Versuch es lieber mit mehr Rüstung oder doppelten Kästchen.
plans-follow = Die Änderung gilt auch für deine folgenden Pläne, die ihre Anpassungen behalten: { $plans }.
plans-keep-a-copy = Deine folgenden Pläne behalten eine eigene Kopie davon: { $plans }.
delete-button = Löschen
no-plans = Du hast auf diesem Server keine Pläne. So erstellst du einen: /plan save name:Keller foes:3 Riesenratten, Troll
plan-saved = Der Plan { $name } ist gespeichert. /encounter start plan bringt ihn auf den Tisch.
plan-updated = Der Plan { $name } ist aktualisiert.
new-plan-needs-foes = Du hast keinen Plan namens { $name }. Für einen neuen nenne seine Gegner, etwa: foes:3 Riesenratten, Troll
plan-shown = Das ist der Plan { $name }.
plan-changed =
    { $back ->
        [no] Der Plan { $name } ist geändert. Das Bestiarium bleibt, wie es war.
       *[yes] Der Plan { $name } ist wieder wie zuvor.
    }
plan-copied = Eine geänderte Kopie von { $name } ist bei deinen eigenen Plänen gespeichert. Der geteilte Plan bleibt, wie er war.
plan-has-changed = { $name } hat sich seit diesem Vorschlag geändert. Nutze /plan tune noch einmal.
plan-is-not-yours = { $name } ist der Plan einer anderen SL, und nur sie kann ihn löschen.
plan-deleted = Der Plan { $name } ist gelöscht. Das war sein Inhalt.
delete-plan = Den Plan { $name } löschen?
plan-begun = Der Plan { $name } ist auf dem Tisch. Das siehst nur du.
tuning = Änderungen an { $name } werden ausprobiert: { NUMBER($done, style: "percent") } erledigt…
forecast-it = Prognose
tune-to = Ziel: { $goal }
change-it-back = Zurücksetzen
sharing = Die anderen SL dieses Tisches können hier jetzt dein Bestiarium und deine Pläne samt Notizen sehen und nutzen, aber nicht ändern. /plan share on:False beendet das.
not-sharing = Dein Bestiarium und deine Pläne sind an diesem Tisch privat. Kopien, die andere gespeichert haben, bleiben ihnen.
put-it-back-button = Zurückholen
put-back =
    { $named ->
        [yes] Zurückgeholt: { AND($names, most: 8) }.
       *[no] Das ist wieder wie zuvor.
    }
already-put-back = Das ist schon wieder da, es gibt also nichts zu ändern.
bestiary-title = Bestiarium
your-bestiary =
    { $foes ->
        [one] Dein Bestiarium hat { $foes } eigenen Gegner. /bestiary save fügt einen hinzu.
       *[other] Dein Bestiarium hat { $foes } eigene Gegner. /bestiary save fügt einen hinzu.
    }
built-in-stats = Mitgelieferte Werte sind teils Vorschläge: /bestiary show sagt, welche
beast-shown = { BOLD($name) }, aus dem Bestiarium.
arrives = **Erscheint:** { JOIN($habits) }
in-groups = in Trupps zu je { $count }
as-an-ally = aufseiten der Gruppe
suggested-stats = *Vorschläge, die nicht aus dem Spiel stammen: { AND($stats, most: 12) }.*
listed =
    { $source ->
        [own] { BOLD($name) }
        [shared] { BOLD($name) } (mit dir geteilt)
       *[built-in] { BOLD($name) } (mitgeliefert)
    }
next-button = Weiter
plans-title = Pläne
your-plans =
    { $count ->
        [one] Du hast { $count } Plan auf diesem Server. /plan save fügt einen hinzu.
       *[other] Du hast { $count } Pläne auf diesem Server. /plan save fügt einen hinzu.
    }
left-out = { BOLD($name) } entfällt
ally-mark = verbündet
tuned-by = { $stat } { SIGNED($by) }
as-it-stands = **Jetziger Stand**
goal = { CAPITAL($goal) }: Die Gruppe siegt in { NUMBER($win, style: "percent") } der Fälle, plus/minus { $leeway } Prozentpunkte
apply-button = { $number } übernehmen
plan-hides-foes =
    { $hidden ->
        [yes] Seine Gegner erscheinen verdeckt
        [no] Seine Gegner erscheinen offen
       *[none] { "" }
    }
planned-stats =
    { $has_routine ->
        [no] *{ $stats }*
       *[yes] *{ $stats } · Angriffe: { JOIN($attacks) }*
    }
tuned =
    { $reached ->
        [met] { BOLD($name) } ist schon { $goal }.
        [no-offers] Keine kleine Änderung macht { BOLD($name) } { $goal }. Versuch es mit anderen Gegnern.
        [yes] So wird { BOLD($name) } { $goal }:
       *[no] Es fand sich keine kleine Änderung, die { BOLD($name) } { $goal } macht. Das kommt dem am nächsten:
    }
tuned-stat =
    { $stat ->
        [armor] Rüstung
        [fighting] Kämpfen
        [agility] Gewandtheit
       *[safe-boxes] sichere Kästchen
    }
tuning-change =
    { $change ->
        [stat] { $name }: { $stat } { $was } → { $now }
        [more] { $name }: { $by } mehr ({ $was } → { $now })
        [fewer] { $name }: { $by } weniger ({ $was } → { $now })
       *[none] Ohne { $name }
    }
brief-forecast =
    { $endless ->
        [no]
            { $rounds ->
                [one]
                    Die Gruppe siegt zu **{ $win }** ({ $margin })
                    Jemand geht zu Boden: { $drop } · { $rounds } Runde
               *[other]
                    Die Gruppe siegt zu **{ $win }** ({ $margin })
                    Jemand geht zu Boden: { $drop } · { $rounds } Runden
            }
       *[yes]
            Die Gruppe siegt zu **{ $win }** ({ $margin })
            Jemand geht zu Boden: { $drop } · endet vielleicht nie
    }
reverse-that-button = Zurücknehmen
