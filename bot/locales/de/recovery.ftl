first-aid-in-a-fight = Über Erste Hilfe im Kampf entscheidet die SL. Bitte sie, /firstaid für dich zu nutzen.
nobody-to-treat = Niemand in der Gruppe hat eine unversorgte Wunde.
medic-not-seated = { $medic } ist nicht an diesem Tisch. Nutze /encounter join, um hier jemanden zu versorgen.
fighting-elsewhere = { $patient } kämpft gerade in einem anderen Kanal. Über Heilung entscheidet jetzt eine SL, außer der Charakter verlässt den anderen Tisch zuerst.
no-medic-standing = Niemand in der Gruppe kann Erste Hilfe leisten. Nutze /rest, oder die SL zieht mit der Option healer_level von /firstaid einen Heiler hinzu.
no-part-in-first-aid = Du hast hier keinen Charakter, der Erste Hilfe leisten oder erhalten könnte. Nutze zuerst /encounter join.
medic-or-healer = Gib entweder mit medic jemanden von diesem Tisch an oder den Rang eines Heilers, nicht beides.
name-the-patient = Wen versorgt der Heiler: { OR($names) }? Gib die Option patient an.
hidden-patient = { $patient } ist verdeckt, und das Versorgen würde die Wunden zeigen. Die SL kann /wound nutzen.
no-untreated-wounds =
    { $has_wounds ->
        [yes] { $patient } hat keine unversorgten Wunden. Jede lässt sich nur einmal versorgen, danach hilft /rest.
       *[no] { $patient } ist unverletzt und hat keine Wunden zu versorgen.
    }
treat-wounds-button = Wunden versorgen
rest-button = Rasten
rest-until-healed-button = Auskurieren
patients-menu = Erste Hilfe leisten bei…
treatments-menu = Wer versorgt wen
who-treats-whom = Jede Wunde lässt sich **nur einmal** versorgen. Wer übernimmt das?
best-medic = 🩹 Beste Erste Hilfe: { BOLD($medic) }, { $chance } pro Wunde
no-medic-left = 🩹 Niemand steht mehr, um Erste Hilfe zu leisten. Eine Rast heilt auch Kampfunfähige.
healer-menu = SL: einen Heiler hinzuziehen…
healer-choice = Ein Heiler versorgt { $patient }
healer-level = Erste Hilfe { $level }
treatment-line =
    { $wounds ->
        [one] { BOLD($patient) } hat { $wounds } unversorgte Wunde. { BOLD($medic) } hat in { $chance } der Fälle Erfolg.
       *[other] { BOLD($patient) } hat { $wounds } unversorgte Wunden. { BOLD($medic) } hat in { $chance } der Fälle Erfolg.
    }
aid-wanted =
    { $wounds ->
        [one] { BOLD($patient) } bittet { BOLD($medic) } um Erste Hilfe: { $wounds } Wunde, Chance { $chance }.
       *[other] { BOLD($patient) } bittet { BOLD($medic) } um Erste Hilfe: { $wounds } Wunden, Chance je { $chance }.
    }
treat-button = { $patient } versorgen
healer-treats = Ein Heiler (Erste Hilfe { $level }) versorgt { $patient }
many-rested =
    { $days ->
        [one] ⛺ { $sleepers } aus der Gruppe rasten { $days } Tag.
       *[other] ⛺ { $sleepers } aus der Gruppe rasten { $days } Tage.
    }
rest-thirteens = Unglücks-13 bei { BOLD($who) }: Die Rast geht erst nach der Antwort weiter.
bad-things-left = **Noch zu benennende Übel:** { AND($names, most: 12) }
roll-for-a-box = **Kästchen { $box }** { $check }
thirteen-on-a-wound = { $deed }: eine Unglücks-13 bei der Wunde in Kästchen { $box }.
wounds-before = **Vorher:** { $wounds }
wounds-left =
    { $wounds ->
        [one] { BOLD($who) } · noch { $wounds } Wunde
       *[other] { BOLD($who) } · noch { $wounds } Wunden
    }
treatment-choice =
    { $who_treats ->
        [self] { $medic } versorgt die eigenen Wunden
        [ask] { $medic } bitten, { $patient } zu versorgen
       *[other] { $medic } versorgt { $patient }
    }
treatment-odds =
    { $best ->
        [yes] { $chance } pro Wunde · die beste Chance hier
       *[no] { $chance } pro Wunde · jemand anderes ist besser
    }
recap =
    { $named ->
        [yes]
            { $rounds ->
                [one] 🏁 { $name } · { $rounds } Runde
               *[other] 🏁 { $name } · { $rounds } Runden
            }
       *[no]
            { $rounds ->
                [one] 🏁 Rückblick · { $rounds } Runde
               *[other] 🏁 Rückblick · { $rounds } Runden
            }
    }
tally =
    { $deed ->
        [hits] { $times } Treffer
        [felled] { $times } niedergestreckt
        [dodges] { $times }-mal ausgewichen
       *[thirteens] { $times } × Unglücks-13
    }
fates =
    { $which_fate ->
        [out-of-action] **Besiegt:** { AND($names, most: 12) }
        [active] **Noch auf den Beinen:** { AND($names, most: 12) }
       *[other] **{ CAPITAL($fate) }:** { AND($names, most: 12) }
    }
how-it-heals =
    { $purpose ->
        [first-aid] *{ $edge } Ein Erfolg heilt um den niedrigeren zählenden Würfel, ein Fehlschlag um 1.*
       *[rest] *{ $edge } Ein Erfolg heilt um 1.*
    }
wound-changes =
    { $cards ->
        [full] ↳ { $before } → { $after }: { $now }
       *[short] { $dice } · Wunde { $before } → { $after }: { $now }
    }
time-spent =
    { $paused ->
        [no] **Dauer:** { $minutes } Minuten
       *[yes] **Dauer:** bisher { $minutes } Minuten
    }
wounds-after =
    { $paused ->
        [no] **Nachher:**
       *[yes] **Bisher:**
    }
