powers-button = Kräfte…
whose-powers = Wessen Kräfte?
powers-of =
    { $any ->
        [yes] Kräfte von { BOLD($who) }
       *[no] { BOLD($who) } hat keine Kräfte. Nimm eine vorgefertigte, oder erstelle eine eigene.
    }
power-button =
    { $aimed ->
        [yes] { $power } → { $target }
       *[no] { $power }
    }
power-targets-menu = Anderen Gegner wählen
ready-made-powers-menu = Vorgeschlagene Kraft hinzufügen
change-a-power-menu = Kraft erstellen oder ändern
own-power-button = Eigene Kraft…
gm-undo-button = SL: rückgängig
power-chance =
    { $aimed ->
        [yes] { $chance } gegen { $target }.
       *[no] { $chance } Chance auf Erfolg.
    }
in-stock = { $item }: noch { $count }.
power-on-whom = Auf wen setzt { $who } { $power } ein?
target-and-chance =
    { $known ->
        [yes] { $target } · { $chance }
       *[no] { $target }
    }
every-foe = alle Gegner
armor-change = { SIGNED($armor) } Rüstung
loses-turns = kein Zug
power-line = ✨ { BOLD($power) }: { $text }
power-reach =
    { $targets ->
        [foe] { $skill } gegen einen Gegner.
        [all-foes] { $skill } gegen alle Gegner.
        [friend] { $skill }, für einen Freund.
        [all-friends] { $skill }, für alle Freunde.
        [self] { $skill }, für dich selbst.
        [friend-unchecked] Für einen Freund, ohne Probe.
        [all-friends-unchecked] Für alle Freunde, ohne Probe.
       *[self-unchecked] Für dich selbst, ohne Probe.
    }
power-damage =
    { $major ->
        [yes] Verheerender Schaden.
       *[no] Waffenwert { $value }.
    }
power-heals = Heilt { $amount }.
power-gives =
    { $if_it_wounds ->
        [yes] Eine Wunde bewirkt: { $condition }.
       *[no] Bewirkt: { $condition }.
    }
power-lasts = Das hält an, bis es entfernt wird.
power-costs = Kostet { $count } × { $item }.
power-uses =
    { $uses ->
        [one] Einmal zwischen zwei Rasten.
       *[other] { $uses } Einsätze zwischen zwei Rasten.
    }
power-uses-left = Noch { $count }.
power-used =
    { $limited ->
        [yes] ✨ { BOLD($who) } setzt { BOLD($power) } ein ({ JOIN($left) })
       *[no] ✨ { BOLD($who) } setzt { BOLD($power) } ein
    }
uses-left =
    { $count ->
        [0] kein Einsatz mehr
        [one] noch { $count } Einsatz
       *[other] noch { $count } Einsätze
    }
items-left-of = noch { $count } × { $item }
power-changed =
    { $change ->
        [new] ✨ { BOLD($who) } erhält { BOLD($power) }: { $text }
        [changed] ✨ { BOLD($who) } ändert { BOLD($power) }: { $text }
        [gone] { BOLD($who) } hat { $power } nicht mehr.
       *[secret] { BOLD($who) } wurde bearbeitet.
    }
secret-power-saved = 🤫 { BOLD($who) } hat ein Geheimnis, das die SL mit /log lesen kann.
item-is-a-power = { $power } ist auch eine Kraft. Willst du sie einsetzen?
use-its-power-button = Kraft einsetzen
only-spend-button = Nur streichen
only-act-button = Nur den Zug machen
power-saved = { $power } ist für { $who } gespeichert.
power-deleted = { $power } ist bei { $who } gelöscht.
power-form =
    { $part ->
        [main] Eine Kraft für { $who }
        [cost] Was sie kostet
       *[condition] Ihr Zustand
    }
power-part-button =
    { $part ->
        [main] Ändern…
        [cost] Kosten…
       *[condition] Zustand…
    }
power-blank =
    { $field ->
        [name] Name
        [targets] Ziele
        [skill] Fertigkeit
        [amount] Waffenwert oder Heilung
        [condition] Zustand
        [cost] Gegenstände, die sie verbraucht
        [uses] Einsätze zwischen zwei Rasten
        [condition-name] Name des Zustands
        [effects] Was er bewirkt
        [armor] Änderung der Rüstung
       *[rounds] Runden
    }
power-hint =
    { $field ->
        [amount] Bei Gegnern Schaden: Ein Dolch hat 1, ein Schwert 4. Bei Freunden Heilung. Leer: weder noch.
        [condition] Ist die Kraft gespeichert, erstellst du mit „Zustand…“ einen eigenen.
        [cost] Etwa: 2 Mana. Leer: keine.
        [uses] Leer: unbegrenzt.
        [armor] Etwa: 2 oder -1.
        [rounds] Leer: bis er entfernt wird.
       *[other] { "" }
    }
targets-choice =
    { $targets ->
        [foe] Ein Gegner
        [all-foes] Alle Gegner
        [friend] Ein Freund oder du selbst
        [all-friends] Alle Freunde
       *[self] Du selbst
    }
no-skill-choice = Keine (gegen Gegner: Kämpfen)
no-condition-choice = Keiner
as-it-is = { $text }
table-or-bestiary = { $name } gibt es an diesem Tisch und im Bestiarium. Was meinst du?
at-the-table-button = Am Tisch
in-the-bestiary-button = Im Bestiarium
delete-which-power = Es gibt keine Kraft namens „{ $typed }“. Meintest du { $name }?
no-powers = { $who } hat keine Kräfte. /power save erstellt eine.
power-needs-a-name = Eine Kraft braucht einen Namen. Gib die Option name an, oder nimm mit like eine fertige als Vorlage.
power-name-taken = { $who } hat schon eine Kraft namens { $power }. Gib dieser einen anderen Namen.
power-form-is-for-one = Das Formular gilt für einen Charakterbogen. Für mehrere auf einmal gib die Kraft in den Optionen dieses Befehls an.
power-unchanged = Damit bleibt { $power } unverändert.
power-has-changed-since = Das wurde schon zurückgenommen, oder die Kraft hat sich wieder geändert. /power save und /power delete können sie ändern.
power-does-nothing = { $power } würde nichts bewirken. Gib der Kraft einen Waffenwert, Heilung oder einen Zustand.
power-hurts-friends = { $power } würde Freunden schaden. Richte die Kraft auf Gegner, oder nimm ihr den Waffenwert.
power-heals-foes = { $power } würde Gegner heilen. Richte die Kraft auf Freunde, oder nimm ihr die Heilung.
power-costs-one-item = Eine Kraft kostet nur eine Art Gegenstand, etwa: 2 Mana.
power-among-weapons = Die Kräfte eines Charakterbogens stehen unter powers, nicht bei den Waffen.
one-step-and-one-damage = Ein Zustand hat höchstens eine Änderung der Wurfstufe und eine Schadensart. Wähle je eine.
no-uses-left = { $user } hat keinen Einsatz von { $power } mehr. Ein Tag Rast bringt die Einsätze zurück.
cannot-pay = { $power } kostet { $cost } × { $item }, und { $user } hat { $count }. /item add schreibt mehr auf den Charakterbogen.
power-has-no-foe = { $power } braucht einen Gegner als Ziel.
power-helps-nobody =
    { $heals ->
        [yes] Es gibt keine Wunde, die { $power } heilen könnte.
       *[no] Es steht niemand mehr, dem { $power } helfen könnte.
    }
not-a-target-of-the-power = { $power } bringt { $target } gerade nichts. Die Kraft lässt sich auf { OR($candidates) } einsetzen.
power-needs-no-check = { $power } braucht keine Probe. Lass Würfel und Wurfstufe weg.
power-does-no-damage = { $power } macht keinen Schaden. Lass die Schadenswürfel weg.
power-is-no-attack = { $power } ist für Freunde und kein Angriff. Setze die Kraft mit /power use ein.
damage-dice-for-several = Jeder Gegner bekommt einen eigenen Schadenswurf, daher würfelt der Bot. Lass die Schadenswürfel weg.
turn-is-lost =
    { $secret ->
        [yes] { $actor } hat in dieser Runde keinen Zug. Den Grund sieht auf dem Charakterbogen die SL oder wer den Charakter spielt.
       *[no] { $actor } hat keinen Zug, solange der Zustand { $condition } anhält. /condition remove beendet ihn vorzeitig.
    }
