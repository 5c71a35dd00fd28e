outdated-command = Dieser Befehl hat sich geändert, seit Discord ihn geladen hat. Starte Discord neu und versuch es noch einmal.
earlier-board = Eine frühere Übersicht
board-needs-permissions = Der Bot kann hier keine Übersicht aktuell halten. Gib ihm in diesem Kanal { $names }, dann kommt die Übersicht von selbst zurück. Spiel bis dahin mit den Buttons unter jeder Karte oder mit /encounter show weiter.
board-needs-a-mention = In einem privaten Thread kann der Bot die Übersicht erst aktuell halten, wenn er Mitglied ist. @erwähne ihn hier in einer Nachricht, dann erscheint sie. Spiel bis dahin mit den Buttons unter jeder Karte oder mit /encounter show weiter.
uploads-limited = ⚠️ Discord hat Uploads auf diesem Server eingeschränkt, daher kann der Bot die Datei nicht senden. Versuch es später noch einmal.
restarting = Der Bot startet neu, und nichts wurde geändert. Versuch es gleich noch einmal.
too-fast =
    { $seconds ->
        [one] Das ist zu viel auf einmal. Versuch es in { $seconds } Sekunde noch einmal.
       *[other] Das ist zu viel auf einmal. Versuch es in { $seconds } Sekunden noch einmal.
    }
pressed-twice = Das ist schon erledigt.
attachment-not-fetched = Discord hat die Datei nicht übermittelt, und nichts wurde geändert. Nutze /import noch einmal.
database-failed = { $cause } Referenz: { $reference }
bot-failed = Im Bot ist etwas schiefgegangen. Nichts wurde geändert. Der Betreiber des Bots kann diese Referenz nachschlagen: { $reference }
bot-failed-after-saving = Im Bot ist etwas schiefgegangen. Deine Aktion wurde gespeichert und steht in /log. Der Betreiber des Bots kann diese Referenz nachschlagen: { $reference }
nameless-user = Jemand
form-is-ready = Das Formular ist bereit.
open-the-form = Formular öffnen
try-the-form-again = Noch einmal
blocked-by-automod = AutoMod hat auf diesem Server die Antwort des Bots blockiert. Was gewürfelt wurde, gilt und steht in /log.
reply-rejected = Discord hat die Antwort des Bots nicht angenommen. Was gewürfelt wurde, gilt und steht in /log.
gm-only =
    { $deed ->
        [see-what-changed-meanwhile] Nur die SL kann sehen, was sich inzwischen geändert hat.
        [link-a-channel] Nur die SL kann einen Kanal mit dieser Kampagne verknüpfen.
        [ask-for-a-check] Nur die SL kann eine Probe verlangen.
        [roll-for-the-others] Nur die SL kann für die anderen würfeln.
        [close-a-check] Nur die SL kann eine Probe schließen.
        [see-the-results-of-a-secret-check] Nur die SL kann die Ergebnisse einer geheimen Probe sehen.
        [run-a-session] Nur die SL kann eine Sitzung beginnen oder beenden.
        [offer-loot] Nur die SL kann Beute anbieten.
        [export-the-campaign] Nur die SL kann die Kampagne exportieren.
        [narrate] Nur die SL kann erzählen.
        [use-those-controls] Nur die SL kann diese Steuerung nutzen.
        [add-a-foe] Nur die SL kann einen Gegner hinzufügen.
        [change-a-foes-status] Nur die SL kann den Status eines Gegners ändern.
        [change-the-tables-settings] Nur die SL kann die Einstellungen des Tisches ändern.
        [change-whom-the-foes-attack] Nur die SL kann ändern, wen die Gegner angreifen.
        [correct-wounds] Nur die SL kann Wunden korrigieren.
        [edit-a-foe] Nur die SL kann einen Gegner bearbeiten.
        [end-the-encounter] Nur die SL kann die Begegnung beenden.
        [end-the-round] Nur die SL kann die Runde beenden.
        [give-an-extra-attack] Nur die SL kann einen Zusatzangriff gewähren.
        [import-a-table-here] Nur die SL kann hier einen Tisch importieren.
        [make-a-foe-attack] Nur die SL kann einen Gegner angreifen lassen.
        [make-the-foes-attack] Nur die SL kann die Gegner angreifen lassen.
        [name-a-bad-thing] Nur die SL kann ein Übel benennen.
        [nudge-the-players] Nur die SL kann die Mitspielenden anstupsen.
        [redo] Nur die SL kann etwas wiederherstellen.
        [remove-a-foe] Nur die SL kann einen Gegner entfernen.
        [say-that-someone-else-is-away-or-back] Nur die SL kann andere als abwesend oder zurück melden.
        [see-the-full-view] Nur die SL kann die vollständige Ansicht sehen.
        [see-the-odds-of-the-encounter] Nur die SL kann die Chancen der Begegnung sehen.
        [start-an-encounter-at-this-table] Nur die SL kann an diesem Tisch eine Begegnung beginnen.
        [undo] Nur die SL kann etwas rückgängig machen.
       *[other] Das kann nur die SL.
        [share-plans] Nur die SL kann Bestiarium und Pläne mit den anderen SL dieses Tisches teilen.
        [heal] Nur die SL kann heilen. Verbrauche den Trank mit /item use, dann sagt sie, wie viel er heilt.
        [bring-in-a-healer] Nur die SL kann einen Heiler hinzuziehen.
        [arm-a-foe] Nur die SL kann einem Gegner Ausrüstung geben.
        [give-to-a-hidden-foe] Nur die SL kann einem verdeckten Gegner etwas geben.
    }
not-yours =
    { $has_player ->
        [yes] { $combatant } gehört nicht dir. Das kann nur die SL oder wer den Charakter spielt.
       *[no] { $combatant } gehört nicht dir. Das kann nur die SL.
    }
not-the-gm =
    { $remedy ->
        [ask] { $rule } Frag sie, oder sieh mit /table gm nach, wer das ist.
        [claim] { $rule } Dieser Tisch hat keine, aber mit /table gm übernimmst du ihn.
       *[start] { $rule } Dieser Tisch hat keine, aber mit /encounter start übernimmst du ihn.
    }
interaction-already-applied = Das ist schon erledigt. /log zeigt, was daraus wurde.
number-in-a-skill = Gib dort nur den Namen der Fertigkeit an. Eine Zahl gehört in die Option level oder difficulty.
no-longer-here = Dieser Charakter ist nicht mehr am Tisch. /encounter show zeigt, wer da ist.
not-a-foe-or-ally = { $found } ist ein Spielercharakter. Nutze dafür /character oder /encounter leave.
names-nobody = Das passt auf niemanden, der hier noch auf den Beinen ist. Gib einen oder mehrere Namen an, mit Kommas dazwischen.
hidden-weapon = { $wielder } ist verdeckt, daher wählt die SL die Waffe. Lass die Waffe weg.
named-weapon-is-dropped = { $wielder } hat { $found } fallen lassen. Heb die Waffe mit /gear take auf, oder nimm eine andere.
no-character = Du hast auf diesem Server keinen Charakter. /encounter join bietet fertige an, und mit /character create erstellst du deinen eigenen.
skill-near-miss = Meintest du { $skill }? Ist „{ $typed }“ eine andere Fertigkeit, setze sie in Anführungszeichen.
which-character = Welcher Charakter: { OR($names) }? Gib die Option { $option } an, oder wähle einen mit /character use.
name-someone = Gib mit der Option { $option } an, wen du meinst.
no-longer-there =
    { $what ->
        [weapon] Diese Waffe ist nicht mehr da. Versuch es mit einem aktuellen Button oder dem Befehl noch einmal.
        [plan] Dieser Plan ist nicht mehr da. /plan list zeigt deine Pläne.
       *[other] Das ist nicht mehr da. Versuch es mit einem aktuellen Button oder dem Befehl noch einmal.
    }
limit =
    { $what ->
        [beasts-each] Ein Bestiarium fasst höchstens { $most } Gegner. Schaff Platz mit /bestiary delete.
        [beasts] Ein Server fasst höchstens { $most } Einträge in Bestiarien. Schaff Platz mit /bestiary delete.
        [gms] Ein Tisch hat höchstens { $most } SL. Entferne eine mit /table gm.
        [characters-each] Pro Person und Server sind höchstens { $most } Charaktere möglich. Schaff Platz mit /character delete.
        [characters] Ein Server fasst höchstens { $most } Charaktere. Schaff Platz mit /character delete.
        [plans-each] Pro Person und Server sind höchstens { $most } Pläne möglich. Schaff Platz mit /plan delete.
        [plans] Ein Server fasst höchstens { $most } Pläne. Schaff Platz mit /plan delete.
        [roster] Eine Datei fasst { $most } Charaktere, die nicht an ihrem Tisch sind. Nimm einige mit /encounter leave aus der Kampagne.
       *[tables] Ein Server fasst höchstens { $most } Tische. Spiel in einem Kanal, der schon benutzt wurde.
    }
thirteen-of-another = { $why } Beantworten kann sie die SL oder wer den Charakter spielt.
button-too-old = Dieser Button ist zu alt. Nutze den Befehl noch einmal.
character-name-taken =
    { $yours ->
        [yes] Du hast schon einen Charakter namens { $name }. Jeder braucht einen eigenen Namen: siehe /character edit.
       *[no] Diese Person hat schon einen Charakter namens { $name }. Jeder braucht einen eigenen Namen: siehe /character edit.
    }
bot-is-busy = Der Bot rechnet gerade an etwas anderem. Versuch es in ein paar Sekunden noch einmal.
encounter-over = Diese Begegnung ist vorbei, oder ihr Beginn wurde rückgängig gemacht. /encounter show zeigt den Tisch, wie er jetzt ist.
closed = { $why } /encounter show zeigt, was noch offen ist.
waits-for-their-return = { $who } ist an einem anderen Tisch. Das wartet bis zur Rückkehr mit /encounter join.
other-round =
    { $earlier ->
        [yes] Dieser Button stammt aus einer früheren Runde. Jetzt läuft Runde { $round }.
       *[no] Dieser Button stammt aus einer Runde, die rückgängig gemacht wurde. Jetzt läuft Runde { $round }.
    }
again-in-round =
    { $button ->
        [attack] Angreifen in Runde { $round }
        [powers] Kräfte in Runde { $round }
        [aim] Zielen in Runde { $round }
        [defend] Verteidigen in Runde { $round }
        [foes-attack] Gegnerangriff in Runde { $round }
        [pairings] Zuordnung in Runde { $round }
       *[other] Erneut in Runde { $round }
    }
fate =
    { $thing_and_fate ->
        [thirteen-answered] Diese 13 wurde schon beantwortet.
        [thirteen-gone] Diese 13 gilt nicht mehr: Sie wurde geändert, oder jemand, den sie betrifft, hat den Kampf verlassen.
        [thirteen-encounter-ended] Diese 13 ist mit dem Ende der Begegnung verfallen.
        [thirteen-long-ago] Diese 13 wurde längst erledigt oder rückgängig gemacht.
        [thirteen-undone] Diese 13 wurde rückgängig gemacht.
        [attack-answered] Dieser Angriff wurde schon abgehandelt.
        [attack-gone] Dieser Angriff gilt nicht mehr: Er wurde geändert, oder jemand, den er betrifft, hat den Kampf verlassen.
        [attack-round-ended] Dieser Angriff ist verfallen, als die SL die Runde beendet hat.
        [attack-encounter-ended] Dieser Angriff ist mit dem Ende der Begegnung verfallen.
        [attack-long-ago] Dieser Angriff wurde längst erledigt oder rückgängig gemacht.
        [attack-undone] Dieser Angriff wurde rückgängig gemacht.
        [bad-thing-answered] Dieses Übel wurde schon abgehandelt.
        [bad-thing-gone] Dieses Übel gilt nicht mehr: Es wurde geändert, oder jemand, den es betrifft, hat den Kampf verlassen.
        [bad-thing-long-ago] Dieses Übel wurde längst erledigt oder rückgängig gemacht.
        [bad-thing-undone] Dieses Übel wurde rückgängig gemacht.
       *[other] Das ist nicht mehr offen.
    }
meter-key = 🛡️ Rüstung{ $gap }⬜ frei{ $gap }❌ Wunde{ $gap }🩹 Wunde unter Rüstung{ $gap }💀 macht kampfunfähig
join-button = Mitspielen
is-out = **kampfunfähig**
not-a-person = Das ist ein Bot. Wähle eine Person.
stat-label =
    { $field ->
        [name] Name
        [fighting] Kämpfen
        [agility] Gewandtheit
        [weapons] Waffen
        [armor] Rüstung
        [skills] Fertigkeiten
        [safe-boxes] Sichere Kästchen
        [doubled] Doppelte Kästchen
        [regenerates] Regeneriert
        [attacks] Angriffe
        [items] Gegenstände
        [powers] Kräfte
        [retirement] Tot oder im Ruhestand
        [notes] Notizen
        [portrait] Porträt
        [owner] Gespielt von
        [status] Status
        [hidden] Verdeckt
        [wounds] Wunden
        [conditions] Zustände
       *[wields] Waffe in der Hand
    }
stat = **{ $label }:** { $value }
button-of-another-table = Dieser Button gehört zu einem anderen Tisch. Die für diesen Tisch zeigt /encounter show.
unknown-button = Dieser Button wird nicht mehr verwendet. Aktuelle gibt es mit /encounter show.
one-of-the-menus =
    { $of ->
        [one] { $menu }
       *[other] { $menu } ({ $number } von { $of })
    }
meter-picture = Eine Wundleiste: { $wounds }, Rüstung { $armor }, kampfunfähig ab { $box }
portrait-of = Ein Porträt von { $who }
meter-in-words =
    { $has_meter ->
        [yes] Rüstung { $armor }, kampfunfähig ab { $box }.
       *[no] Fällt beim ersten Treffer.
    }
out-in-a-menu = { $wounds } · kampfunfähig
rounds =
    { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }
doubled-boxes = doppelt bis { $box }
regenerates = regeneriert
levels = Kämpfen **{ $fighting }** · Gewandtheit **{ $agility }**
meters-shape = **Wundleiste:** { $shape }
dropped-gear = { $piece } (am Boden)
treated-wound = { $box } versorgt
none = keine
wounds =
    { $count ->
        [0] unverletzt
        [no-meter] niedergestreckt
        [one] Wunde in { JOIN($boxes) }
       *[other] Wunden in { JOIN($boxes) }
    }
meter-state =
    { $state ->
        [standing] { $wounds } · Rüstung { $armor } · kampfunfähig ab { $box }
        [no-meter] { $wounds } · Rüstung { $armor } · fällt beim ersten Treffer
       *[out] { $wounds } · **kampfunfähig**
    }
step =
    { $scope ->
        [attack] { $sign }1 Wurfstufe auf Angriffe
        [defense] { $sign }1 Wurfstufe auf Verteidigung
       *[all] { $sign }1 Wurfstufe auf alle Proben
    }
step-briefly =
    { $scope ->
        [attack] { $sign }1 Angriffe
        [defense] { $sign }1 Verteidigung
       *[all] { $sign }1 alle Proben
    }
damage-each-round =
    { $ignores_armor ->
        [no] Schaden: { $damage }
       *[yes] Schaden: { $damage }, ignoriert Rüstung
    }
piece-of-gear =
    { $dropped ->
        [no] { $piece }
       *[yes] ~~{ $piece }~~ (am Boden)
    }
safe-boxes =
    { $boxes ->
        [0] fällt beim ersten Treffer
        [one] { $boxes } sicheres Kästchen
       *[other] { $boxes } sichere Kästchen
    }
weapons =
    { $has_weapons ->
        [yes] **Waffen:** { JOIN($weapons) }
       *[no] **Waffen:** keine (WW 0)
    }
armor =
    { $has_armor ->
        [yes] **Rüstung:** { JOIN($armor) } (RW { $value })
       *[no] **Rüstung:** keine (RW { $value })
    }
stats-in-a-line =
    { $has_weapons ->
        [yes] Kämpfen { $fighting } · Gewandtheit { $agility } · { JOIN($weapons) } · RW { $armor } · { $shape }
       *[no] Kämpfen { $fighting } · Gewandtheit { $agility } · RW { $armor } · { $shape }
    }
yes-or-no =
    { $value ->
        [yes] ja
       *[no] nein
    }
choose-menu = Auswählen
settings-shown = Die Einstellungen dieses Tisches:
how-to-change-settings = Die SL ändert sie mit den Optionen dieses Befehls.
what-you-typed =
    Deine Eingabe:
    { JOIN($answers, separator: "\u000A") }
some-dice-dropped =
    { $any_counted ->
        [yes] { $counted } (ohne { $dropped })
       *[no] ohne { $dropped }
    }
with-its-effect = { $headline }: { $effect }
unnamed-skill = Rang
called-shot-step = gezielter Angriff: eine Stufe schlechter
damage = Schaden { $amount } · **{ CAPITAL($landing) }**
unseen-damage = Schaden { $dice }
no-damage = Es wird kein Schaden gewürfelt.
armor-guards = Die Rüstung schützt die Kästchen bis { $box }.
armor-is-changed-unseen = Etwas Geheimes ändert, was die Rüstung aufhält.
any-hit-drops-it = Ohne Wundleiste genügt jeder Treffer.
wound-moves-up = Kästchen { $value } ist belegt, daher rückt die Wunde auf, behält aber den Wert { $value }.
lands-twice = Die zwei niedrigsten Würfel sind gleich, nach der Hausregel trifft der Schlag also doppelt.
it-looks = das Ziel ist { $look }
they-look =
    { $healed ->
        [no] { BOLD($who) } ist { $look }
       *[yes] ✨ { BOLD($who) } wird geheilt und ist { $look }
    }
dice-rolled =
    { $real_dice ->
        [no] 🎲 { $faces } = **{ $total }**
       *[yes] 🎲 { $faces } = **{ $total }** (echte Würfel)
    }
check =
    { $accepted ->
        [none] { $dice } · **{ CAPITAL($outcome) }**
        [yes] { $dice } · **{ CAPITAL($outcome) }**, Übel angenommen
       *[no] { $dice } · **{ CAPITAL($outcome) }**, kein Übel
    }
outcome =
    { $purpose_and_outcome ->
        [attack-failure] verfehlt
        [attack-thirteen] Unglücks-13
        [attack-success] Treffer
        [attack-critical] kritischer Treffer
        [defense-failure] getroffen
        [defense-thirteen] Unglücks-13
        [defense-success] ausgewichen
        [defense-critical] ausgewichen
        [skill-failure] Fehlschlag
        [skill-thirteen] Unglücks-13
        [skill-success] Erfolg
       *[skill-critical] kritischer Erfolg
    }
why-this-edge =
    { $edge ->
        [bonus] Bonus (die höchsten zwei von 3d12): { JOIN($reasons, separator: "; ") }.
        [normal] Normal (2d12): { JOIN($reasons, separator: "; ") }.
       *[penalty] Malus (die niedrigsten zwei von 3d12): { JOIN($reasons, separator: "; ") }.
    }
edge =
    { $comparison ->
        [chosen] von Hand gewählt
        [hidden] { $skill } { $level } gegen einen verdeckten Gegner
        [equal] { $skill } { $level } ist gleich { $against } { $difficulty }
        [above] { $skill } { $level } liegt über { $against } { $difficulty }
        [below] { $skill } { $level } liegt unter { $against } { $difficulty }
        [equal-theirs] { $skill } { $level } ist gleich { $against } { $difficulty } der Gegenseite
        [above-theirs] { $skill } { $level } liegt über { $against } { $difficulty } der Gegenseite
        [below-theirs] { $skill } { $level } liegt unter { $against } { $difficulty } der Gegenseite
        [equal-difficulty] { $skill } { $level } ist gleich Schwierigkeit { $difficulty }
        [above-difficulty] { $skill } { $level } liegt über Schwierigkeit { $difficulty }
       *[below-difficulty] { $skill } { $level } liegt unter Schwierigkeit { $difficulty }
    }
edge-step =
    { $up ->
        [yes] { $cause }: eine Stufe besser
       *[no] { $cause }: eine Stufe schlechter
    }
opponents-edge-step =
    { $up ->
        [yes] { $cause } bei der Gegenseite: eine Stufe besser
       *[no] { $cause } bei der Gegenseite: eine Stufe schlechter
    }
kind-of-damage =
    { $kind ->
        [major] Verheerender Schaden (1d12)
        [greater] Erhöhter Schaden (der niedrigste von 2d12)
       *[standard] Normaler Schaden (der niedrigste von 3d12)
    }
why-this-damage =
    { $reason ->
        [unknown] { $kind }.
        [major] { $kind }: { $weapon } ist eine verheerende Waffe, egal bei welcher Rüstung.
        [greater] { $kind }: { $weapon } { $value } liegt über Rüstung { $armor }.
       *[standard] { $kind }: { $weapon } { $value } liegt nicht über Rüstung { $armor }.
    }
why-no-damage =
    { $has_meter ->
        [yes] Ein kritischer Treffer, und kein Kästchen ist mehr frei: Es wird kein Schaden gewürfelt.
       *[no] Ohne Wundleiste genügt jeder Treffer: Es wird kein Schaden gewürfelt.
    }
past-armor =
    { $ignores_armor ->
        [yes] Der Schaden ignoriert Rüstung.
       *[no] Ein kritischer Treffer geht an der Rüstung vorbei ins niedrigste freie Kästchen.
    }
befell =
    { $wounds ->
        [out] { BOLD($who) } ist kampfunfähig
        [0] Die Rüstung von { BOLD($who) } hält
        [one] { BOLD($who) } erleidet eine Wunde in Kästchen { $boxes }
       *[other] { BOLD($who) } erleidet Wunden in Kästchen { $boxes }
    }
folded-spoiler = <details><summary>Spoiler</summary>{ $spoiler }</details>
more = { $more } weitere
