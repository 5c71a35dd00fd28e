edit-character-form = { $character } bearbeiten
spare-character-ready = { $character } ist bereit. Hier spielst du weiter { $seated }: „Mitspielen“ holt { $character } an den Tisch.
only-the-player-deletes = Nur wer { $character } spielt, kann den Charakter löschen. /encounter leave nimmt ihn vom Tisch.
character-deleted = { $character } wurde gelöscht.
not-a-character = { $combatant } ist kein Spielercharakter. Nutze /foe edit oder /foe remove.
edit-button = Bearbeiten
delete-character = { $character } von allen Tischen dieses Servers löschen? Mit /export sicherst du vorher eine Kopie.
character-ready = { $character } ist bereit und in diesem Kanal dein Charakter.
character-updated = { $character } ist aktualisiert.
character-in-use = { $character } ist jetzt dein Charakter in diesem Kanal.
notes-on = Deine Notizen zu { $who }: { $notes }
only-the-player-gives = Abgeben kann { $character } nur die Person, der der Charakter gehört.
gives-character-to-self = { $character } gehört dir schon. Nenne die andere Person.
offer-is-closed = Dieses Angebot gilt nicht mehr. Wer den Charakter spielt, kann mit /character give ein neues machen.
offer-is-for-another = Dieses Angebot kann nur { $to } annehmen.
none-left-but = „{ $name }“: { $bearer } hat nichts mehr davon. Meintest du { OR($near) }?
same-coin = Ist „{ $name }“ dasselbe Geld wie „{ $coin }“ bei { $bearer }?
same-money = Ist „{ $name }“ dasselbe Geld wie { $coin }?
same-coin-button = Dasselbe wie { $coin }
other-coin-button = { $name } getrennt führen
did-that-use-an-item = Hat { $actor } dabei etwas verbraucht?
spend-button = 1 × { $item } verbrauchen
gear-is-no-item = { $name } ist Ausrüstung, kein gezählter Gegenstand. Übergib sie mit /gear give.
none-left =
    { $has_items ->
        [yes] „{ $name }“: { $bearer } hat nichts mehr davon, aber { AND($items, most: 8) }.
       *[no] „{ $name }“: { $bearer } hat nichts mehr davon und überhaupt keine Gegenstände. /item add schreibt welche auf den Charakterbogen.
    }
add-or-replace = { $who } hat außerdem { AND($going, most: 12) }. Soll deine Eingabe das ergänzen oder ersetzen?
add-to-lists-button = Ergänzen
replace-lists-button = Ersetzen
changed-while-open = „{ $blank }“ hat sich auf dem Charakterbogen von { $character } geändert, während dieses Formular offen war, daher wurde nichts gespeichert. Drück „Noch einmal“, um deine Eingabe samt dieser Änderung zu sehen.
now-on-the-sheet =
    { $has_value ->
        [yes] Inzwischen geändert zu: { $text }
       *[no] Inzwischen geleert.
    }
sheet-blank =
    { $field ->
        [name] Name
        [fighting] Kämpfen
        [agility] Gewandtheit
        [levels] Kämpfen und Gewandtheit
        [weapons] Waffen
        [armor] Rüstung
       *[skills] Weitere Fertigkeiten
    }
sheet-example =
    { $field ->
        [fighting] 0
        [agility] 0
        [levels] Kämpfen 1, Gewandtheit 0
        [weapons] Schwert 4, Pistole 3 verheerend
        [armor] Leder 2, Schild 1
        [skills] Erste Hilfe 1, Heimlichkeit -1
       *[other] { "" }
    }
sheet-hint =
    { $field ->
        [name] { "" }
        [weapons] Üblich: Dolch 1, Keule 2, Bogen 3, Schwert 4, Zweihänder 5. Feuerwaffen sind verheerend.
        [armor] Üblich: Schild 1, Leder 2, Kettenhemd 3, Platte 4. Die Teile werden addiert.
       *[other] -1 unfähig, 0 Durchschnitt, 1 Lehrling, 2 Geselle, 3 Meister
    }
no-conditions = { $bearer } hat keine Zustände. Nenne mit der Option who jemand anderen.
no-gear-to-move =
    { $dropping ->
        [yes] { $bearer } hat keine Ausrüstung zum Fallenlassen.
       *[no] { $bearer } hat nichts fallen lassen. Für neue Ausrüstung gib die Option new an: weapon oder armor.
    }
giver-not-seated = { $giver } ist nicht an diesem Tisch. Nutze /encounter join, um hier jemandem etwas zu geben.
ignores-armor-without-damage = Nur Schaden kann Rüstung ignorieren. Gib auch die Option damage an.
suit-not-worn = { $who } hat { $suit } im Gepäck und trägt { $worn }.
swap-suits-button = Stattdessen { $suit } tragen
layer-suits-button = Zusätzlich { $suit } tragen
give-which-gear = { $giver } hat keine Ausrüstung namens „{ $typed }“. Meintest du { $name }?
end-which-condition = Es gibt keinen Zustand namens „{ $typed }“ zu beenden. Meintest du { $name }?
weapon-or-armor = „{ $typed }“ steht nicht auf dem Charakterbogen von { $bearer }. Ist es eine neue Waffe oder neue Rüstung?
new-weapon-button = Waffe
new-armor-button = Rüstung
harm-outside-a-fight = { $condition } macht jede Runde Schaden, doch für { $names } zählt gerade kein Kampf die Runden. Jetzt würfeln oder für den nächsten Kampf aufheben?
condition-is-ready-made = { $condition } ist ein fertiger Zustand. Soll er wie üblich wirken, oder soll nur der Name notiert werden?
with-its-effect-button = Mit Wirkung
only-the-name-button = Nur den Namen
keep-condition-button = Für den nächsten Kampf
item-is-no-gear = „{ $name }“ ist ein gezählter Gegenstand, keine Ausrüstung. Übergib ihn mit /item give.
roll-condition-now-button =
    { $timed ->
        [yes]
            { $rounds ->
                [one] Jetzt { $rounds } Runde würfeln
               *[other] Jetzt { $rounds } Runden würfeln
            }
       *[no] Eine Runde würfeln, Zustand behalten
    }
not-one-skill = Gib dort den Namen einer einzigen Fertigkeit an und ihren Rang in der Option level. Ist „{ $typed }“ ein einziger Name, setze ihn in Anführungszeichen.
name-length = Ein Name braucht 1 bis { $most } sichtbare Zeichen.
number-out-of-range = { $what } muss eine ganze Zahl von { $low } bis { $high } sein, nicht „{ $typed }“.
level-given-twice = { $skill } ist zweimal angegeben, als { $first } und { $second }. Gib es nur einmal an. Auch der Name in einer anderen Sprache zählt, außer in Anführungszeichen.
neither-fighting-nor-agility = Ist „{ $name }“ Kämpfen oder Gewandtheit? Schreib beide so: Kämpfen 1, Gewandtheit 0. Alles andere gehört unter „Weitere Fertigkeiten“.
days-or-until-healed = Gib entweder days oder until_healed an, nicht beides.
characters-menu = Hier spielen als…
suits-stacked = { BOLD($who) } trägt mehrere Rüstungen übereinander, und sie addieren sich: { $suits }.
suit-carried = { BOLD($who) } hat { $suit } im Gepäck und trägt { $worn }.
conditions = **Zustände:** { JOIN($conditions) }
bad-things-owed = **Aufgeschobene Übel:** { $count }
boxes-treated = **Schon versorgt:** Kästchen { JOIN($boxes) }
meters-title = Wundleisten
meters-shown = Die Wundleisten von { $count } Kampfteilnehmern.
your-characters =
    { $count ->
        [one] Du hast { $count } Charakter auf diesem Server.
       *[other] Du hast { $count } Charaktere auf diesem Server.
    }
active-mark = hier aktiv
seated-mark = an diesem Tisch
sheet-title =
    { $hidden ->
        [no] { $who }
       *[yes] { $who } (für Mitspielende verdeckt)
    }
counted =
    { $change ->
        [gained] 🎒 { BOLD($who) } erhält { $count } × { $name } (jetzt { $left }).
        [used] 🎒 { BOLD($who) } verbraucht { $count } × { $name } (noch { $left }).
        [used-up] 🎒 { BOLD($who) } verbraucht { $count } × { $name } (nichts mehr übrig).
       *[secret] 🎒 { BOLD($who) } kramt nach etwas.
    }
gave =
    { $what ->
        [items] 🎒 { BOLD($who) } gibt { $count } × { $name } an { BOLD($to) }.
        [gear] 🎒 { BOLD($who) } gibt { $name } an { BOLD($to) }.
       *[secret] 🎒 { BOLD($who) } gibt etwas an { BOLD($to) }.
    }
in-secret = { $line } *(geheim)*
secret-note = geheim
a-secret-cause = etwas Geheimes
item-on-a-sheet =
    { $noted ->
        [yes] { $name } ×{ $count } ({ $notes })
       *[no] { $name } ×{ $count }
    }
secrets-of = 🤫 Das sehen nur die SL und wer { BOLD($who) } spielt: { JOIN($secrets) }
reveal-a-secret-menu = Für alle aufdecken…
secret-on-a-sheet =
    { $to_the_giver ->
        [yes] Der Tisch hat nichts davon erfahren. Wer es erhalten hat, sieht es unter **Charakterbogen**.
       *[no] 🤫 Ein Charakterbogen hat sich heimlich geändert. Sieh auf deinem nach.
    }
lent =
    { $over ->
        [yes] { BOLD($who) } ist nicht mehr verliehen.
       *[no] { BOLD($to) } spielt { BOLD($who) } bis zum Ende der Sitzung.
    }
lent-mark = gespielt von { $to }
take-back-button = Leihe beenden
only-borrowed = Du hast dir { $who } nur geliehen. Das kann nur die SL oder die Person, der der Charakter gehört.
foes-are-not-lent = { $foe } ist ein Gegner. Mach ihn zuerst mit /foe edit zum Verbündeten.
loan-unchanged =
    { $lent ->
        [yes] { $who } ist schon an diese Person verliehen.
       *[no] { $who } ist nicht verliehen. Nenne die Person, der du den Charakter leihen willst.
    }
new-character-button = Neuer Charakter
retirement-name =
    { $how ->
        [dead] tot
       *[retired] im Ruhestand
    }
retirement-mark =
    { $how ->
        [dead] **Tot**
       *[retired] **Im Ruhestand**
    }
no-longer-plays =
    { $how ->
        [dead] { $who } ist tot. /encounter join bietet einen neuen Charakter an, und /character retire kann den alten zurückholen.
       *[retired] { $who } ist im Ruhestand. /encounter join bietet einen neuen Charakter an, und /character retire kann den alten zurückholen.
    }
retirement-unchanged =
    { $how ->
        [dead] { $who } ist schon als tot markiert.
        [retired] { $who } ist schon im Ruhestand.
       *[none] { $who } ist weder tot noch im Ruhestand.
    }
foes-do-not-retire = { $foe } ist ein Gegner. Nutze /foe status oder /foe remove.
sheet-button = Charakterbogen
check-button = Probe…
items-button = Gegenstände…
other-sheets-menu = Anderer Charakterbogen
which-check = Worauf würfelt { BOLD($who) }?
skills-menu = Fertigkeit wählen
skill-level = Rang { $level }
things-of =
    { $any ->
        [yes] { BOLD($who) } hat { JOIN($items) }.
       *[no] { BOLD($who) } hat keine Gegenstände.
    }
things-menu = Benutzen, fallen lassen oder aufheben…
move-gear =
    { $dropped ->
        [yes] { $piece } aufheben
       *[no] { $piece } fallen lassen
    }
add-items-button = Hinzufügen…
give-button = Geben…
from-the-stash-button = Aus dem Vorrat…
add-items-form =
    { $to_all ->
        [yes] Allen in der Gruppe geben
       *[no] Gegenstände hinzufügen
    }
hand-over-form = Etwas übergeben
thing-blank =
    { $field ->
        [name] Was und wie viele
        [note] Eine Notiz
        [thing] Was
        [to] An wen
       *[count] Wie viele
    }
nothing-to-hand-over = { $who } hat nichts zu übergeben.
