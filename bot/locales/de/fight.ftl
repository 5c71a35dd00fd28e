foes-attack-button = Gegnerangriff
whom-to-attack = Wen soll { $attacker } angreifen?
no-attack-waiting = Dort wartet kein Angriff auf { $defender }. /encounter show zeigt, was offen ist.
defend-against-one-more = Kein Angriff auf { $defender } ist offen, und { $foe } war schon am Zug. Hat die SL einen weiteren Angriff angesagt?
not-the-declared-weapon = Das ist nicht die Waffe, die die SL für { $foe } angesagt hat. Lass die Waffe weg.
foe-is-armed = { $foe } ist bewaffnet. Nenne eine Waffe dieses Gegners, oder lass die Waffe weg.
who-attacks = Von wem wird { $defender } angegriffen?
no-attacker = Kein Gegner greift an. Die SL kann mit /foe add einen ins Spiel bringen.
no-foe-standing = Kein Gegner steht mehr. Die SL kann mit /foe add einen hinzufügen oder mit /encounter end abschließen.
nobody-waiting =
    { $verb ->
        [act] In dieser Runde hat niemand mehr einen Zug.
        [attack] Niemand ist mit einem Angriff dran.
       *[defend] Niemand muss sich gerade verteidigen.
    }
who-acts =
    { $verb ->
        [act] Für wen handelst du?
        [attack] Wer soll angreifen?
       *[defend] Wer soll sich verteidigen?
    }
count-without-foe = count und hidden brauchen einen Gegner. Gib auch die Option foe an.
end-anyway-button = Trotzdem beenden
empty-table = An diesem Tisch ist noch niemand. Eine SL beginnt mit /encounter start.
unknown-first-foe = { $why } Für einen neuen Gegnertyp beginne ohne Gegner und nutze dann /foe add.
open-thirteen = die 13 von { $who }
open-attack = ein Angriff auf { $target }
plan-and-foe = Ein Plan bringt seine eigenen Gegner mit. Lass foe und count weg, und füge weitere danach mit /foe add hinzu.
end-the-encounter = Die Begegnung in Runde { $round } beenden? Die Gegner verlassen den Tisch, und /undo holt sie zurück.
end-button = Begegnung beenden
still-open =
    { $would_be_dropped ->
        [yes] Noch offen: { AND($things, most: 8) }. Angriffe sowie 13er bei Angriff und Verteidigung verfallen, wenn du die Begegnung beendest.
       *[no] Noch offen: { AND($things, most: 8) }. Das bleibt offen, wenn du die Begegnung beendest.
    }
ally-attacks-by-itself = { $foe } ist verbündet und würfelt eigene Angriffe: Nutze /attack mit der Option character.
nothing-to-hold = { $foe } hat in dieser Runde keinen Angriff mehr, der sich zurückhalten ließe.
no-foe-to-pair = Kein Gegner greift an. Bring mit /foe add einen ins Spiel.
one-more-attack = Ein Angriff von { $foe } war schon offen, dieser kommt also dazu. Um stattdessen den ersten zu ändern, nutze /undo und dann „Zuordnung…“.
hidden-foe-uses = { $foe } benutzt { $weapon }.
for-your-eyes = Nur für dich: { JOIN($told, separator: " ") }
foe-has-no-stats = { $name } steht nicht im Bestiarium, ist daher unbewaffnet und hat 11 sichere Kästchen. /foe edit ändert das.
which-foe = In deinem Bestiarium gibt es keinen Gegner namens { $name }. Was meintest du?
add-plan-button = Plan { $name }
add-unarmed-button = { $name }, unbewaffnet
difficulty-without-skill = Eine Schwierigkeit braucht eine Probe. Gib auch eine Fertigkeit an, oder lass die Schwierigkeit weg.
the-difficulty = Die Schwierigkeit
turn-form = Zug von { $actor }
nothing-to-narrate = Dieser Text ist leer. Schreib, was geschieht.
aiming =
    { $called_shot ->
        [no] { BOLD($who) } greift mit { BOLD($weapon) } an. Sobald du ein Ziel wählst, wird gewürfelt.
       *[yes] { BOLD($who) } führt mit { BOLD($weapon) } einen **gezielten Angriff** aus (eine Stufe schlechter). Sobald du ein Ziel wählst, wird gewürfelt.
    }
attack-them-button = { $who } angreifen
called-shot-button =
    { $called_shot ->
        [no] Gezielter Angriff
       *[yes] Nicht gezielt
    }
targets-menu = Angreifen…
weapons-menu = Waffe wechseln
weapon-value =
    { $major ->
        [no] WW { $value }
       *[yes] Verheerender Schaden
    }
pairing =
    { $state ->
        [due] { BOLD($foe) } → { $target } ({ $weapon })
        [skipped] { BOLD($foe) } → { $target } ({ $weapon }) · ausgelassen
       *[done] { BOLD($foe) } → { $target } ({ $weapon }) · in dieser Runde erledigt
    }
everyone = alle
foes-menu = Einen Gegner zum Ändern wählen
routine-menu = Einen Angriff ändern oder auslassen
their-target-menu = Ziel von { $name }
their-weapon-menu =
    { $in_routine ->
        [no] Waffe von { $name }
       *[yes] Statt { $name }
    }
let-it-choose = Selbst wählen lassen
hold-button =
    { $in_routine ->
        [no] { $name } wartet ab
       *[yes] { $name } auslassen
    }
between-fights = Zwischen den Kämpfen
waiting-for = Warten auf { JOIN($awaited, separator: "; ") }.
bad-things-on-the-board = -# Die SL hat noch { $count } Übel zu benennen: { AND($names, most: 3) }.
foes-gone = *{ CAPITAL($fate) }: { $names }*
turn-state =
    { $state ->
        [turn] Zug steht aus
        [defense] muss sich verteidigen
        [thirteen] muss eine 13 beantworten
       *[next-round] hat gehandelt
    }
away-mark = abwesend
gm-controls = Die Steuerung der SL.
phase =
    { $phase ->
        [opening] **Runde { $round }** · jede Seite darf beginnen
        [attack] **Runde { $round }** · Angriffsphase
        [defense] **Runde { $round }** · Verteidigungsphase
       *[decided] **Runde { $round }** · eine Seite ist besiegt
    }
side =
    { $side ->
        [party] Gruppe · { $standing } von { $of } auf den Beinen
        [foes] Gegner · { $standing } von { $of } auf den Beinen
        [party-of-one] Gruppe
       *[foes-of-one] Gegner
    }
page = Seite { $page } von { $pages }
previous-button = Zurück
more-button = Mehr
aim-button = Zielen…
catch-up-button = Nachlesen
gm-button = SL…
nudge-button = Anstupsen
undo-button = Rückgängig
gm-view-button = SL-Ansicht
which-turn = Was tut { BOLD($who) }, statt anzugreifen? Mit **Zielen…** wählst du ein anderes Ziel oder eine andere Waffe.
turn-menu = In diesem Zug…
do-something = Etwas tun…
with-or-without-a-check = In deinen eigenen Worten, mit oder ohne Probe
help-a-friend = { $friend } helfen
what-help-does = Die nächste Probe ist eine Stufe besser
use-an-item = { $item } benutzen
items-left = Du hast { $count }
pick-up = { $piece } aufheben
wait = Abwarten
flee = Fliehen
what-fleeing-risks = In dieser Runde kannst du noch angegriffen werden
help-does-not-stack = Mehrfache Hilfe addiert sich nicht.
turn =
    { $deed ->
        [act-bare] { BOLD($who) } macht einen Zug.
        [help] { BOLD($who) } hilft { BOLD($friend) }: { $what }
        [help-bare] { BOLD($who) } hilft { BOLD($friend) }.
        [wait-bare] { BOLD($who) } wartet ab.
        [flee-bare] { BOLD($who) } flieht und ist am Ende der Runde fort.
       *[other] { BOLD($who) } handelt: { $what }
    }
fleeing = { $attacker } flieht und greift nicht an. Die SL kann den Charakter mit /encounter extra im Kampf halten.
already-helped = { $friend } hat schon Hilfe, und weitere bringt nichts. Hilf jemand anderem, oder nutze deinen Zug anders.
name-or-plan = Gib den Namen eines Gegners oder einen Plan an.
plan-and-stats = Ein Plan bringt seine eigenen Gegner mit. Lass Namen und Werte weg, und füge weitere danach hinzu.
changed-sides =
    { $side ->
        [party] { BOLD($who) } läuft zur Gruppe über.
       *[other] { BOLD($who) } wendet sich gegen die Gruppe.
    }
errand-button =
    { $errand ->
        [start] Kampf beginnen…
        [add] Neue Gegner…
        [ask] Probe verlangen…
       *[narrate] Erzählen…
    }
errand-form =
    { $errand ->
        [start] Einen Kampf beginnen
        [add] Gegner hinzufügen
        [ask] Von der Gruppe eine Probe verlangen
       *[narrate] Erzählen
    }
errand-blank =
    { $field ->
        [foes] Ein Plan oder ein Gegner aus dem Bestiarium
        [count] Wie viele (leer: wie üblich)
        [skill] Fertigkeit
        [text] Was geschieht oder was gesagt wird
       *[speaker] Wer es sagt (leer: niemand)
    }
give-to-all-button = Allen geben…
start-session-button = Sitzung beginnen
end-session-button = Sitzung beenden…
