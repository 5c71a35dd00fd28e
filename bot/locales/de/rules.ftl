wounds-do-not-fit = Die Wunden von { $name } passen nicht in die Wundleiste: eine pro Kästchen, bei ihrem Wert oder darüber.
listed-twice = { $name } ist zweimal aufgeführt. Gib jedem Eintrag einen eigenen Namen.
hidden-ally = { $name } steht aufseiten der Gruppe, würfelt offen und kann daher nicht verdeckt sein. Lass hidden oder ally weg.
routine-without-weapon = { $name } steht in der Angriffsfolge, aber nicht bei den Waffen. Nimm { OR($weapons, most: 8) }, oder gib attacks:none an.
not-a-portrait-link = Ein Porträt ist ein Link zu einem Bild, mit bis zu { $most } Zeichen. Füge den ganzen Link ein, der mit https beginnt.
out-of-action = Wer kampfunfähig ist, erleidet keinen Schaden.
wrong-dice = Dieser Wurf braucht { $size } Würfel, jeweils von 1 bis { $most }.
unreadable-dice = Gib bis zu drei Würfel an, jeweils von 1 bis { $most }, mit Leerzeichen dazwischen: 5 7 11.
out-of-range =
    { $what ->
        [tuning] Die Anpassung von { $name } muss zwischen { $low } und { $high } liegen, nicht bei { $value }.
        [healing] Die Heilung muss zwischen { $low } und { $high } liegen, nicht bei { $value }.
        [difficulty] Die Schwierigkeit muss zwischen { $low } und { $high } liegen, nicht bei { $value }.
        [asked] Eine Probe lässt sich von höchstens { $high } Charakteren verlangen, nicht von { $value }.
        [say] Das Gesagte darf höchstens { $high } Zeichen lang sein, nicht { $value }.
        [powers] Ein Charakterbogen fasst höchstens { $high } Kräfte. Schaff Platz mit /power delete.
        [uses] Die Zahl der Einsätze von { $name } muss zwischen { $low } und { $high } liegen, nicht bei { $value }.
        [armor-change] Die Änderung der Rüstung durch { $name } muss zwischen { $low } und { $high } liegen, nicht bei { $value }.
        [loot] Beute fasst höchstens { $high } verschiedene Dinge. Lass zuerst etwas davon nehmen.
        [loans] In einer Kampagne sind höchstens { $high } Charaktere verliehen.
        [item-notes] Die Notizen zu den Gegenständen eines Charakterbogens dürfen zusammen höchstens { $high } Zeichen lang sein. Kürze eine.
        [item-note] Die Notiz zu { $name } darf höchstens { $high } Zeichen lang sein.
        [attacks] Eine Angriffsfolge hat höchstens { $high } Angriffe, nicht { $value }.
        [items] Ein Charakterbogen fasst höchstens { $high } verschiedene Gegenstände. Verbrauche zuerst einen, oder gib ihn ab.
        [item-count] Die Anzahl von { $name } muss zwischen { $low } und { $high } liegen, nicht bei { $value }.
        [notes] Notizen dürfen höchstens { $high } Zeichen lang sein, nicht { $value }.
        [name] Ein Name muss { $low } bis { $high } Zeichen lang sein, nicht { $value }.
        [label] Der Name „{ $name }“ muss { $low } bis { $high } Zeichen lang sein, nicht { $value }.
        [safe-boxes] Die Zahl sicherer Kästchen muss zwischen { $low } und { $high } liegen, nicht bei { $value }.
        [doubled] Das ergibt { $value } doppelte Kästchen und { $high } sichere. Die Zahl der doppelten muss zwischen { $low } und der Zahl der sicheren liegen: Ändere eine von beiden.
        [weapons] Die Zahl der Waffen muss zwischen { $low } und { $high } liegen, nicht bei { $value }.
        [armor] Die Zahl der Rüstungsteile muss zwischen { $low } und { $high } liegen, nicht bei { $value }.
        [skills] Die Zahl der Fertigkeiten muss zwischen { $low } und { $high } liegen, nicht bei { $value }.
        [conditions] Die Zahl der Zustände muss zwischen { $low } und { $high } liegen, nicht bei { $value }.
        [value] Der Wert von { $name } muss zwischen { $low } und { $high } liegen, nicht bei { $value }.
        [level] { $name } muss zwischen { $low } und { $high } liegen, nicht bei { $value }.
        [count] Die Anzahl muss zwischen { $low } und { $high } liegen, nicht bei { $value }.
        [step] Die Änderung der Wurfstufe durch { $name } muss zwischen { $low } und { $high } liegen, nicht bei { $value }.
        [rounds] Die Rundenzahl von { $name } muss zwischen { $low } und { $high } liegen, nicht bei { $value }.
        [remind-hours] Zwischen Erinnerungen müssen { $low } bis { $high } Stunden liegen, nicht { $value }.
       *[other] Das muss zwischen { $low } und { $high } liegen, nicht bei { $value }.
    }
counted-item = { $count } × „{ $name }“
counted-items = { JOIN($items) }
count-or-name = Ist die Zahl in „{ $entry }“ die Anzahl oder Teil des Namens?
count-given-twice = „{ $typed }“ beginnt mit einer Zahl, und die Option count hat auch eine. Gehört die erste zum Namen?
one-item-or-several = Ist „{ $typed }“ eine Art Gegenstand, oder sind es mehrere?
not-a-count = „{ $typed }“ beginnt nicht mit einer ganzen Zahl ab 1. /item add fügt Dinge hinzu, und /item use verbraucht sie. Ist das der Name, setze ihn in Anführungszeichen.
count-in-digits = Schreibe die Anzahl in „{ $typed }“ in Ziffern, etwa 25. Ist das der Name, setze ihn in Anführungszeichen.
no-item-named = Darin kommt kein Gegenstand vor. Gib einen an, etwa: 3 Fackeln.
no-free-box = Die Wundleiste hat ab { $lowest } kein freies Kästchen. Entferne zuerst eine Wunde.
no-such-box = Der Schaden bestimmt ein Kästchen, muss also zwischen 1 und { $last_box } liegen, nicht bei { $damage }.
foes-do-not-check = Gegner würfeln nicht. Lass stattdessen einen Charakter gegen { $roller } würfeln.
too-many-asks = { $most } Proben warten auf ihren Wurf. Lass eine würfeln oder schließe eine, um weitere zu verlangen.
cannot-be-asked = { $roller } ist kampfunfähig oder nicht an diesem Tisch. Lass den Namen in who weg.
nobody-to-ask = Niemand aus der Gruppe ist auf den Beinen, also kann niemand eine Probe würfeln. Mit /encounter join nimmt man am Tisch Platz.
opposes-self = { $roller } kann nicht gegen sich selbst würfeln. Nenne mit against jemand anderen, oder lass den Namen in who weg.
retreating = { $attacker } ist auf dem Rückzug und greift nicht an. Die SL kann das mit /foe status ändern.
weapon-dropped = { $attacker } hat diese Waffe fallen lassen. Wähle eine andere, oder heb sie mit /gear take auf.
foes-do-not-attack-by-rolling = Gegner würfeln nicht. Nutze /foe attack für { $fighter }, dann verteidigt sich das Ziel.
attacks-self = { $attacker } kann sich nicht selbst angreifen. Wähle ein anderes Ziel, oder nutze /damage.
target-away = Wer { $target } spielt, ist abwesend und wird übersprungen. Mit /table away lassen sich die Verteidigungen automatisch würfeln.
not-seated = { $combatant } ist nicht an diesem Tisch. Wer den Charakter spielt, kann /encounter join nutzen.
not-standing = { $combatant } ist kampfunfähig. Wähle jemanden, der noch steht.
out-of-the-fight =
    { $status ->
        [gone] { $combatant } ist aus diesem Kampf geflohen und beim nächsten wieder dabei. Die SL kann den Charakter mit /encounter extra früher zurückholen.
        [fled] { $combatant } ist geflohen. Die SL kann das mit /foe status ändern.
        [surrendered] { $combatant } hat sich ergeben. Die SL kann das mit /foe status ändern.
       *[captured] { $combatant } wurde gefangen genommen. Die SL kann das mit /foe status ändern.
    }
already-attacked = { $attacker } hat in dieser Runde schon angegriffen. Die SL kann mit /encounter extra einen weiteren Angriff geben oder die Runde mit „Nächste Runde“ beenden.
target-out-of-action = { $target } ist kampfunfähig und erleidet keinen Schaden. Lass den Namen weg.
called-and-favored = Eine Stelle wird entweder gezielt angegriffen oder ist die Wunschstelle. Gib called_shot oder favoring an, nicht beides.
too-many-attacks = Damit wären mehr als { $most } Angriffe offen. Lass erst einige Verteidigungen würfeln, oder sag mit /foe attack weniger an.
no-foe-attack-left = Kein Gegner hat in dieser Runde noch einen Angriff. Mit /foe attack bekommt ein Gegner einen Zusatzangriff.
party-away = Alle, die noch stehen, sind abwesend. Mit /table away lassen sich ihre Verteidigungen automatisch würfeln.
party-out-of-action = Die ganze Gruppe ist kampfunfähig. Schließe mit /encounter end ab.
nobody-to-attack = Es gibt niemanden anzugreifen. Wer dabei sein will, drückt „Mitspielen“.
not-a-foe = { $foe } steht aufseiten der Gruppe und würfelt eigene Angriffe: Nutze /attack.
foe-against-foe = { $target } ist auch ein Gegner, und Gegner würfeln nicht. Füge den Schaden mit /damage zu.
no-such-part = Die Angriffsfolge von { $foe } hat sich geändert. Öffne „Zuordnung…“ noch einmal.
too-few-items = { $bearer } hat { $count } × { $item }, also weniger als { $wanted }. Gib eine kleinere Anzahl an.
count-below-one = Die Anzahl muss mindestens 1 sein.
gives-to-self = { $giver } kann sich nicht selbst etwas geben. Nenne in der Option „to“ jemand anderen.
has-such-gear = { $taker } hat schon Ausrüstung namens { $name }. Benenne zuerst eines der beiden Stücke mit /character edit um.
cannot-act = { $combatant } ist kampfunfähig und kann nicht handeln. Erste Hilfe oder eine Rast kann das ändern.
no-real-dice = An diesem Tisch gelten keine echten Würfel. Lass sie weg, oder bitte die SL, das in /table settings zu ändern.
three-dice-needed = Gib gegen einen verdeckten Gegner drei Würfel in der geworfenen Reihenfolge an. Es zählen die ersten, so viele wie nötig.
not-a-face = Jeder Würfel muss zwischen 1 und { $most } liegen.
wrong-number-of-dice =
    { $roll ->
        [bonus] Eine Probe mit Bonus braucht { $size }d12, du hast { $given } angegeben. Gib genau { $size } an.
        [normal] Eine normale Probe braucht { $size }d12, du hast { $given } angegeben. Gib genau { $size } an.
        [penalty] Eine Probe mit Malus braucht { $size }d12, du hast { $given } angegeben. Gib genau { $size } an.
        [major] Verheerender Schaden braucht { $size }d12, du hast { $given } angegeben. Gib genau { $size } an.
        [greater] Erhöhter Schaden braucht { $size }d12, du hast { $given } angegeben. Gib genau { $size } an.
       *[standard] Normaler Schaden braucht { $size }d12, du hast { $given } angegeben. Gib genau { $size } an.
    }
unhurt = { $patient } hat keine Wunden zu heilen.
medic-out-of-action = { $medic } ist kampfunfähig, daher muss jemand anderes Erste Hilfe leisten: /firstaid mit patient.
foe-as-medic = Gegner würfeln nicht, daher kann { $medic } keine Erste Hilfe leisten. Die SL kann /wound nutzen.
limit-below-one = Das Limit muss mindestens 1 Wunde sein. Lass es weg, um alle zu versorgen.
rest-in-a-fight = Im Kampf kann niemand rasten. Die SL beendet ihn mit /encounter end.
days-out-of-range = Eine Rast dauert 1 bis { $most } Tage, nicht { $days }.
no-wounds-to-heal = Es gibt keine Wunden zu heilen, also auch nichts zu würfeln.
encounter-running = Hier läuft schon eine Begegnung. Ergänze sie mit /foe add, oder nutze zuerst /encounter end.
attack-not-used = { $combatant } hat in dieser Runde noch einen Angriff. Gewähre einen weiteren, sobald dieser verbraucht ist.
already-seated = { $character } ist schon an diesem Tisch.
nothing-to-leave = { $character } ist nicht an diesem Tisch und kann ihn daher nicht verlassen.
same-status = { $npc } hat schon den Status „{ $status }“.
party-full = Eine Gruppe fasst { $most } Mitglieder, Verbündete eingeschlossen. Schaff Platz mit /encounter leave oder /foe remove.
table-full = Ein Tisch fasst { $most } Kampfteilnehmer, und dieser hat { $count }. Die SL kann mit /foe remove Platz schaffen.
away-unchanged =
    { $away ->
        [yes] Das ändert nichts: { $player } ist schon zu diesen Bedingungen abwesend.
       *[no] Das ändert nichts: { $player } ist nicht abwesend.
    }
nothing-edited = Damit bleibt { $before } unverändert. Gib die Werte an, die sich ändern sollen.
name-taken = An dem Tisch gibt es schon jemanden namens { $combatant }. Ändere zuerst einen der beiden Namen.
box-not-free = Dafür ist ein freies Kästchen von { $value } bis { $last_box } nötig. Lass box weg, dann wird eines gesucht.
box-is-empty = { $combatant } hat keine Wunde in Kästchen { $box }. /meter zeigt die Kästchen.
no-wounds-to-clear = { $combatant } hat keine Wunden zu entfernen.
wounds-would-not-fit = Die Wunden würden nicht in diese Wundleiste passen. Entferne zuerst einige mit /wound remove.
gear-unchanged =
    { $dropped ->
        [yes] { $bearer } hat { $item } schon fallen lassen. /character show zeigt die Ausrüstung.
       *[no] { $bearer } hat { $item } schon. /character show zeigt die Ausrüstung.
    }
no-such-gear = { $bearer } hat { $name } nicht mehr. /character show zeigt die Ausrüstung.
thirteen-closed = Diese Unglücks-13 ist nicht mehr offen. /log zeigt, was aus ihr wurde.
already-owed = Dieses Übel für { $who } ist schon aufgeschoben. Benenne es, wenn es so weit ist.
not-a-friend = { $actor } kann nur jemand anderem aus der Gruppe helfen.
turn-is-spent = { $actor } war in dieser Runde schon am Zug. Die SL kann mit /encounter extra einen weiteren Zug geben.
no-such-name =
    { $what ->
        [character-to-join] Niemand namens „{ $typed }“ kann an den Tisch kommen. Wer mitspielt, bringt eigene Charaktere mit, und eine SL kann Charaktere von ihren anderen Tischen mit Namen nennen.
        [plan] Es gibt keinen Plan namens „{ $typed }“.
        [one-at-this-table] An diesem Tisch gibt es niemanden namens „{ $typed }“.
        [one-in-this-fight] In diesem Kampf gibt es niemanden namens „{ $typed }“.
        [character-here] Hier gibt es keinen Charakter namens „{ $typed }“.
        [character-of-yours] Du hast keinen Charakter namens „{ $typed }“.
        [foe-or-ally-here] Hier gibt es keinen Gegner oder Verbündeten namens „{ $typed }“.
        [foe-in-the-bestiary] Im Bestiarium gibt es keinen Gegner namens „{ $typed }“.
        [foe-in-your-bestiary] In deinem Bestiarium gibt es keinen Gegner namens „{ $typed }“.
        [piece-of-gear] Es gibt keine Ausrüstung namens „{ $typed }“.
        [condition-on-them] Es gibt keinen Zustand namens „{ $typed }“ zu beenden.
        [skill] Es gibt keine Fertigkeit namens „{ $typed }“.
        [weapon] Es gibt keine Waffe namens „{ $typed }“.
       *[other] Es gibt nichts namens „{ $typed }“.
    }
ambiguous-name = „{ $typed }“ kann { OR($names) } sein. Was meinst du?
near-name = { $problem } Meintest du { OR($names) }?
too-many-names = Eine Liste hat höchstens { $most } Namen. Gib weniger an, oder fasse sie zusammen, etwa: alle Goblins.
not-found =
    { $suggestions ->
        [any] { $problem } Wähle { OR($names, most: 8) }.
       *[none] { $problem }
    }
no-party-to-forecast = Niemand aus der Gruppe ist auf den Beinen, daher ist keine Prognose möglich. Spiel mit, oder heile jemanden.
nobody-seated-to-forecast = Niemand sitzt an diesem Tisch, daher ist keine Prognose möglich. Zuerst muss jemand mit /encounter join dazukommen.
no-foe-to-forecast = Kein Gegner ist auf den Beinen, daher ist keine Prognose möglich. Füge zuerst einen Gegner hinzu.
all-away-to-forecast = Alle, die noch stehen, sind abwesend, daher ist keine Prognose möglich. Siehe /table away.
plan-needs-a-name = Der Name eines Plans braucht 1 bis { $most } Zeichen.
plans-notes-too-long = Die Notizen eines Plans dürfen höchstens { $most } Zeichen haben. Kürze sie.
too-many-kinds-in-a-plan = Ein Plan fasst höchstens { $most } Arten von Gegnern. Teile ihn in zwei Pläne auf.
plans-size = Ein Plan braucht insgesamt 1 bis { $most } Gegner, etwa: 3 Riesenratten, Troll.
plans-count-is-no-number = Gib die Anzahl in „{ $typed }“ mit einer einzigen Zahl an, etwa: 3 Riesenratten.
plans-count = Die Anzahl in „{ $typed }“ muss mindestens 1 sein. Lass diesen Gegner weg, oder gib eine Zahl an.
no-encounter = Hier läuft keine Begegnung. Die SL beginnt eine mit /encounter start.
thirteen-first = { $who } muss zuerst eine Unglücks-13 beantworten.
