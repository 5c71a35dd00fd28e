roll-for-whom = Für wen würfelst du?
ask-is-over = Diese Probe ist vorbei oder wurde rückgängig gemacht. /log zeigt, was daraus wurde.
not-asked =
    { $has_rolled ->
        [yes] Du hast schon gewürfelt. Diese Probe wartet auf { $names }.
       *[no] Von dir wurde keine Probe verlangt. Diese Probe wartet auf { $names }.
    }
ask-waits-for-a-13 = Alle haben gewürfelt. Diese Probe endet, sobald ihre Unglücks-13 beantwortet ist.
nothing-to-answer = Nichts wartet auf deine Antwort.
gear-is-gone = { $victim } hat das nicht mehr. Ein aktuelles Menü gibt es mit /encounter show.
bad-thing-form = Benenne das Übel
the-edge-step = Die Änderung der Wurfstufe
the-rounds = Die Rundenzahl
skill-without-opponent = Die Option against_skill braucht auch against, um die Gegenseite zu nennen.
difficulty-and-opponent = Bei einer vergleichenden Probe ist der Rang der Gegenseite die Schwierigkeit. Gib against oder difficulty an, nicht beides.
answered-unseen = Deine Antwort ist angekommen. Nur die SL sieht, was daraus wurde.
not-your-thirteen =
    { $secret ->
        [yes] Diese 13 gehört jemand anderem. Beantworten kann sie nur die SL oder wer den Charakter spielt.
       *[no] Diese 13 gehört { $who }. Beantworten kann sie nur die SL oder wer den Charakter spielt.
    }
blank =
    { $field ->
        [what] Was tust du?
        [skill] Fertigkeit, falls eine Probe nötig ist
        [difficulty] Schwierigkeit (leer: 0)
        [trouble] Was geht schief?
        [condition] Zustand
        [step] Wurfstufe bei allen Proben: -1, 0 oder 1
        [rounds] Runden (leer: bis er entfernt wird)
        [trouble-example] Die Fackel erlischt
       *[condition-example] Sand in den Augen
    }
healers-thirteen = Diese 13 gehört dem Heiler, und nur die SL kann sie beantworten.
hidden-opponent-needs-a-seat = { $foe } ist verdeckt, daher kann nur ein Charakter an diesem Tisch dagegen würfeln. Nimm mit /encounter join Platz.
hidden-opponent-needs-own-level = { $foe } ist verdeckt, daher würfelst du mit dem Rang auf deinem Charakterbogen. Lass level weg.
roll-the-rest-button = SL: Rest würfeln
close-button = SL: schließen
results-button = SL: Ergebnisse
ask-taken-back = Die SL verlangt diese Probe nicht mehr.
damage-on-failing = Wer scheitert, erleidet Schaden ({ $damage }).
results-are-secret = Nur die SL sieht die Ergebnisse.
asked =
    { $manner ->
        [nobody] Die SL verlangt eine Probe auf { BOLD($skill) }.
        [plain] Die SL verlangt von { BOLD($names) } eine Probe auf { BOLD($skill) }.
        [difficulty] Die SL verlangt von { BOLD($names) } eine Probe auf { BOLD($skill) } mit Schwierigkeit { $difficulty }.
        [opposed] Die SL verlangt von { BOLD($names) } eine Probe auf { BOLD($skill) } gegen { $their_skill } von { BOLD($other) }.
       *[opposed-in-secret] Die SL verlangt von { BOLD($names) } eine Probe auf { BOLD($skill) } gegen { BOLD($other) }.
    }
ask-ended =
    { $passed_by ->
        [some] { BOLD($skill) }: bestanden von { BOLD($passed) }.
        [none] { BOLD($skill) }: Niemand hat bestanden.
        [secret] { BOLD($skill) }: Nur die SL weiß, wer bestanden hat.
        [open] { BOLD($skill) }: Alle haben gewürfelt, eine 13 ist noch offen.
       *[closed] { BOLD($skill) }: ohne Wurf geschlossen.
    }
asked-of-one =
    { $state ->
        [awaited] ⏳ { BOLD($who) }
        [away] ⏳ { BOLD($who) } ist abwesend: Die SL würfelt oder schließt die Probe
        [unseen] 🤫 { BOLD($who) } hat gewürfelt
       *[excused] ➖ { BOLD($who) } hat nicht gewürfelt
    }
rolled-as-asked =
    { $passed ->
        [yes] ✅ { BOLD($who) } { $faces } = **{ $total }** · bestanden
        [no] ❌ { BOLD($who) } { $faces } = **{ $total }** · gescheitert
       *[none] ❓ { BOLD($who) } { $faces } = **{ $total }** · Unglücks-13
    }
beast-is-hidden-here = { $name } ist an diesem Tisch verdeckt. Bis dieser Gegner fort ist, kann nur die SL seine Werte ansehen.
untold-bad-things =
    { $count ->
        [one] 🤫 { BOLD($names) } hat bei einer geheimen 13 ein Übel angenommen. Es wartet unter **Übel…** in /catchup.
       *[other] 🤫 Bei geheimen 13ern wurden Übel angenommen, von { BOLD($names) }. Sie warten unter **Übel…** in /catchup.
    }
which-skill = Meintest du { OR($skills) }? „{ $typed }“ steht nicht auf dem Charakterbogen und würde mit Rang 0 gewürfelt.
skill-as-typed-button = „{ $name }“, Rang 0
similar-skill = { $names }: Auf dem Charakterbogen steht { $similar }, aber nicht { $skill }. Was zählt?
asked-or-separate = Die SL hat eine Probe verlangt. Soll dieser Wurf dafür gelten, zu den Bedingungen der SL?
separate-check-button = Separate Probe
asked-check-button =
    { $terms ->
        [plain] { $who }: { $skill }, wie verlangt
        [difficulty] { $who }: { $skill }, Schwierigkeit { $difficulty }, wie verlangt
       *[opposed] { $who }: { $skill } gegen { $other }, wie verlangt
    }
