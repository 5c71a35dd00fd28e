co-gm-or-hand-over = Soll { $person } die Kampagne mit dir oder statt dir leiten? In beiden Fällen sieht { $person } die geheimen Würfe und verdeckten Gegner.
add-as-co-gm-button = Als Co-SL
hand-over-button = Übergeben
gm-is-senior = { $person } war hier vor dir SL und lässt sich daher nicht von dir entfernen. Die Person kann selbst zurücktreten, oder jemand mit „Server verwalten“ entfernt sie.
threads-channel-has-no-gm = Der Kanal dieses Threads hat keine SL, daher ist jeder seiner Threads eine eigene Kampagne. Nutze zuerst /table gm im Kanal.
channel-linked-to-itself = Das ist dieser Kanal. Nenne den anderen Kanal oder Thread, um ihn zu verknüpfen oder eigenständig zu machen.
not-the-gm-of-both = Verknüpfen kann sie nur, wer in beiden SL ist. Bitte die andere SL, dich mit /table gm hinzuzufügen.
cannot-write-in-that-channel = Du kannst in dem Kanal nicht schreiben, also dort auch keinen Tisch leiten. Nenne einen anderen.
link-brings-other-gms = Die beiden haben nicht dieselben SL. Sind sie verknüpft, leiten die SL beider die ganze Kampagne und sehen ihre Geheimnisse. /table gm zeigt, wer das ist.
link-anyway-button = Verknüpfen
claim-button = Tisch übernehmen
not-yours-to-hand-over = Nur die SL kann diesen Tisch übergeben. Ist sie fort, kann ihn jemand mit „Server verwalten“ übernehmen.
already-a-gm = { $person } ist schon SL dieses Tisches.
run-by =
    { $has_gm ->
        [yes] Dieser Tisch wird von { AND($gms, most: 12) } geleitet.
       *[no] Dieser Tisch hat keine SL.
    }
gm-not-removed =
    { $is_gm ->
        [yes] { $person } ist die einzige SL. Übergib den Tisch stattdessen.
       *[no] { $person } ist hier nicht SL.
    }
new-character-form = Erstelle deinen Charakter
sits-with-another-gm =
    { $in_a_fight ->
        [no] { $character } ist am Tisch einer anderen SL. Kommt der Charakter hierher, verlässt er den anderen Tisch, bringt Wunden und Ausrüstung mit und kann ebenso zurückkehren. Eine Kopie hat denselben Charakterbogen, ist unverletzt und geht eigene Wege.
       *[yes] { $character } kämpft gerade am Tisch einer anderen SL. Kommt der Charakter hierher, verlässt er den anderen Kampf, was dort gemeldet wird, und bringt Wunden und Ausrüstung mit. Eine Kopie hat denselben Charakterbogen, ist unverletzt und geht eigene Wege.
    }
join-anyway-button = Trotzdem mitspielen
join-as-copy-button = Mit einer Kopie
join-as-new-button = Neuer Charakter…
who-joins = Wer spielt mit?
already-seated-name-another = { $character } ist schon an diesem Tisch. Nenne mit der Option character von /encounter join jemand anderen.
away-without-character =
    { $someone_else ->
        [yes] { $person } hat keinen Charakter an diesem Tisch, der Kampf läuft also ohnehin weiter.
       *[no] Du hast keinen Charakter an diesem Tisch, der Kampf läuft also ohnehin weiter.
    }
category-linked = Das ist eine Kategorie. Nenne einen ihrer Kanäle.
linked =
    { $joined ->
        [yes] <#{ NUMBER($channel, useGrouping: 0) }> gehört jetzt zur Kampagne und hat deren SL und Einstellungen.
       *[no] <#{ NUMBER($channel, useGrouping: 0) }> ist jetzt eine eigenständige Kampagne.
    }
choose-a-kit = Wähle einen Archetyp, um unter deinem eigenen Namen mitzuspielen. Du kannst ihn später bearbeiten.
kit =
    { BOLD($kit) }: { $gear }
    { "" }*{ $skills }*
kits-are-suggestions = Diese Archetypen sind Vorschläge dieses Bots und nicht Teil des Spiels.
giving =
    { $stage ->
        [offered] { BOLD($to) } bekommt das Angebot, { BOLD($who) } von nun an zu spielen.
        [accepted] { BOLD($to) } spielt jetzt { BOLD($who) }.
        [called-off] { BOLD($who) } bleibt in denselben Händen und geht nicht an { BOLD($to) }.
       *[nameless] { BOLD($who) } wird jetzt von jemand anderem gespielt.
    }
own-character-button = Selbst erstellen…
accept-offer-button = Annehmen
call-it-off-button = Absagen
bring-the-party = Hier ist noch kein Charakter. { AND($names, most: 8) } herholen?
bring-the-party-button = Gruppe holen
leave-a-fight-to-join = Der Wechsel hierher holt { AND($names, most: 8) } aus einem laufenden Kampf an einem anderen Tisch. Das wird dort gemeldet, und nach einer Rückkehr kann der Kampf weitergehen.
leave-the-fight-button = Kampf verlassen
leave-button = Tisch verlassen
left-elsewhere = Erledigt. /encounter join holt { AND($names, most: 8) } wieder an einen Tisch.
not-at-this-table = Nicht an diesem Tisch: { AND($names, most: 8) }. Du kannst fortfahren: Jede Änderung steht dann im Protokoll des anderen Tisches, wo alle sie lesen können. Oder nutze zuerst /encounter join für den Wechsel hierher.
change-leaves-private-thread = Nicht in diesem privaten Thread: { AND($names, most: 8) }. Die Änderung stünde im Protokoll des anderen Tisches, wo alle sie lesen können. Damit sie hier bleibt, nutze zuerst /encounter join.
place-in-a-fight = den Platz von { $character } in einem laufenden Kampf an einem anderen Tisch
go-ahead-button = Fortfahren
gift-between-tables = { $giver } und { $taker } sind nicht am selben Tisch. Bring sie zuerst mit /encounter join zusammen.
logged-elsewhere = Die Änderung an { AND($names, most: 8) } steht im Protokoll des anderen Tisches, und /undo nimmt sie dort zurück.
what-changed-button = SL: Was ist neu?
changed-meanwhile = Was sich abseits dieses Tisches geändert hat. Das siehst nur du.
changes-of = { BOLD($who) }: { JOIN($changes, separator: "; ") }
nothing-changed-meanwhile = Alle hier sind so, wie sie diesen Tisch zuletzt verlassen haben.
reserve-full = Ein Tisch behält { $most } Verbündete, die gegangen sind. Hol einen mit /encounter join zurück, und entferne ihn mit /foe remove endgültig.
name-in-reserve = Ein anderer Verbündeter namens { $ally } hat diesen Tisch verlassen und kann zurückkehren. Benenne diesen hier zuerst mit /foe edit um.
no-party-to-bring =
    { $anyone_here ->
        [yes] Alle aus der Kampagne sind schon hier. Einen neuen Charakter bringt man mit /encounter join mit.
       *[no] Diese Kampagne hat noch keine Charaktere. Die Mitspielenden nutzen /encounter join, oder du nennst Charaktere von deinen anderen Tischen mit Namen.
    }
leave-another-table =
    { $in_a_fight ->
        [yes] Das holt { AND($names, most: 8) } aus einem laufenden Kampf an einem anderen Tisch. Das wird dort gemeldet.
       *[no] Das holt { AND($names, most: 8) } von einem anderen Tisch weg.
    }
left-the-fight =
    { $count ->
        [one] { BOLD($names) } verlässt den Kampf. (#{ NUMBER($number, useGrouping: 0) })
       *[other] { BOLD($names) } verlassen den Kampf. (#{ NUMBER($number, useGrouping: 0) })
    }
came-back =
    { $count ->
        [one] -# { AND($names, most: 8) } war schon einmal an diesem Tisch.
       *[other] -# { AND($names, most: 8) } waren schon einmal an diesem Tisch.
    }
the-rest-button =
    { $verb ->
        [undid] Rest rückgängig
       *[redid] Rest wiederherstellen
    }
kits-are-spent = Du hast { $character } erstellt, seit diese Archetypen angeboten wurden. Für einen weiteren Charakter nutze /character create.
