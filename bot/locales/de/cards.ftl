nothing-to-explain = Dieser Wurf ist geheim oder steht nicht mehr im Protokoll.
why-button = Warum?
back-button = Bin zurück
roll-again-button = Nochmal würfeln
reveal-button = Aufdecken
look-button = SL: ansehen
entry-by =
    { $for_others ->
        [yes] { $by } für { AND($others, most: 3) }
       *[no] { $by }
    }
days-in-all =
    { $days ->
        [one] Insgesamt **{ $days } Tag**.
       *[other] Insgesamt **{ $days } Tage**.
    }
full-stop = { $clause }.
rolls-in-secret = 🤫 { BOLD($who) } würfelt geheim.
attack-was-changed = -# Die SL hat einen hier angesagten Angriff inzwischen geändert.
accepts-briefly = { BOLD($who) } nimmt ein Übel an.
regenerates-briefly = { BOLD($who) } regeneriert: { $wounds }
full-copy = deine vollständige Fassung: Der Tisch bekommt eine ohne Geheimnisse
revealed-by = aufgedeckt von { $name }
undone-mark = rückgängig gemacht
secret-mark =
    { $has_gm ->
        [yes] geheim: Das sehen nur die SL und wer gewürfelt hat
       *[no] geheim: Das siehst nur du
    }
takes-damage =
    { $has_reason ->
        [yes] { $who } erleidet Schaden: { $reason }
       *[no] { $who } erleidet Schaden
    }
whose-meter =
    { $out ->
        [no] { BOLD($who) }: { $wounds }
       *[yes] { BOLD($who) } ist **kampfunfähig**
    }
rolls-a-13 = { BOLD($who) } würfelt eine **Unglücks-13**
check-headline = { $deed }: { $total }, { $outcome }
several-defenses =
    { $count ->
        [one] { $who }: { $count } Verteidigung
       *[other] { $who }: { $count } Verteidigungen
    }
what-succeeds = Nötig ist 14 oder mehr.
called-shot-lands = 🎯 Der gezielte Angriff sitzt: Die SL sagt, wie.
doubles-on-a-check = **Pasch**, falls die SL etwas daraus machen will.
doubles-on-damage = **Pasch** bei den Schadenswürfeln.
an-extra-attack = *Ein Zusatzangriff, gewährt von der SL.*
done-for-someone-away = *Stellvertretend für eine abwesende Person.*
headline =
    { $purpose_and_outcome ->
        [attack-failure] { BOLD($who) } verfehlt { BOLD($other) } mit einer { $total }
        [attack-success] { BOLD($who) } trifft { BOLD($other) } mit einer { $total }
        [attack-critical] { BOLD($who) } trifft { BOLD($other) } mit einer { $total } kritisch
        [defense-failure] { BOLD($who) } wird bei einer { $total } von { BOLD($other) } getroffen
        [defense-success] { BOLD($who) } weicht { BOLD($other) } mit einer { $total } aus
       *[defense-critical] { BOLD($who) } weicht { BOLD($other) } mit einer { $total } aus
    }
favored =
    { $spot_named ->
        [yes] ⭐ **20+**: Der Schlag trifft die Wunschstelle: { $spot }.
       *[no] ⭐ **20+**: Die SL kann die Wunschstelle ohne Abzug gewähren.
    }
armor-changed = { BOLD($who) } hat jetzt Rüstung { $after } statt { $before }.
bad-thing-accepted = { BOLD($who) } nimmt ein Übel an, das die SL benennt.
player-of = Die Person hinter { $character }
back = { BOLD($who) } ist zurück.
healed = Kästchen { $box } → { $after }.
afflicted = { BOLD($who) } hat einen Zustand: { $condition }.
rules-set = Einstellungen des Tisches: { JOIN($settings, separator: "; ") }.
meter-changed =
    { $cause ->
        [first-aid] { BOLD($who) } erhält { $spent } Minuten Erste Hilfe: { $before } → { $after }.
        [rest]
            { $spent ->
                [one] { BOLD($who) } rastet { $spent } Tag: { $before } → { $after }.
               *[other] { BOLD($who) } rastet { $spent } Tage: { $before } → { $after }.
            }
        [rest-in-vain]
            { $spent ->
                [one] { BOLD($who) } rastet { $spent } Tag, aber keine Probe auf Gesundheit gelingt: weiterhin { $after }.
               *[other] { BOLD($who) } rastet { $spent } Tage, aber keine Probe auf Gesundheit gelingt: weiterhin { $after }.
            }
        [first-aid-so-far] { BOLD($who) } hat bisher { $spent } Minuten Erste Hilfe erhalten: { $before } → { $after }.
        [rest-so-far] Der Rasttag von { BOLD($who) } bisher: { $before } → { $after }.
        [regeneration] { BOLD($who) } regeneriert: { $before } → { $after }.
        [correction] Korrektur bei { BOLD($who) }: { $before } → { $after }.
       *[healing] ✨ { BOLD($who) } wird um { $spent } geheilt: { $before } → { $after }.
    }
declared =
    { $weapon_known ->
        [yes] { BOLD($who) } greift { BOLD($target) } mit { $weapon } an.
       *[no] { BOLD($who) } greift { BOLD($target) } an.
    }
round-began =
    { $dropped ->
        [0] **Runde { $round }** beginnt.
       *[other]
            { $dropped ->
                [one] **Runde { $round }** beginnt. { $dropped } Angriff, gegen den sich niemand verteidigt hatte, ist verfallen.
               *[other] **Runde { $round }** beginnt. { $dropped } Angriffe, gegen die sich niemand verteidigt hatte, sind verfallen.
            }
    }
made-or-unmade-elsewhere =
    { $exists ->
        [yes] { BOLD($who) } wurde abseits dieses Tisches geändert: zurückgeholt.
       *[no] { BOLD($who) } wurde abseits dieses Tisches geändert: gelöscht.
    }
encounter-ended =
    { $named ->
        [yes] { BOLD($name) } endet in Runde { $round }.
       *[no] Die Begegnung endet in Runde { $round }.
    }
away =
    { $mode_and_accepting ->
        [defend-yes] { BOLD($who) } ist abwesend: Verteidigungen werden automatisch gewürfelt, 13er werden angenommen.
        [defend-no] { BOLD($who) } ist abwesend: Verteidigungen werden automatisch gewürfelt, 13er werden abgelehnt.
        [defend-none] { BOLD($who) } ist abwesend: Verteidigungen werden automatisch gewürfelt, 13er bleiben offen.
        [skip-yes] { BOLD($who) } ist abwesend und wird im Kampf übersprungen. 13er werden angenommen.
        [skip-no] { BOLD($who) } ist abwesend und wird im Kampf übersprungen. 13er werden abgelehnt.
       *[skip-none] { BOLD($who) } ist abwesend und wird im Kampf übersprungen. 13er bleiben offen.
    }
gm-changed =
    { $how ->
        [handed] { BOLD($who) } ist jetzt die SL.
        [added] { BOLD($who) } ist jetzt Co-SL.
        [removed] { BOLD($who) } ist nicht mehr SL.
       *[claimed] { BOLD($who) } übernimmt diesen Tisch als SL.
    }
revisited =
    { $verb ->
        [undid] #{ NUMBER($entry, useGrouping: 0) } rückgängig gemacht.
        [redid] #{ NUMBER($entry, useGrouping: 0) } wiederhergestellt.
       *[revealed] #{ NUMBER($entry, useGrouping: 0) } aufgedeckt.
    }
lapsed =
    { $reason ->
        [roller-gone] Die 13 von { BOLD($who) } ist hinfällig: Der Charakter ist fort.
        [roller-left] Die 13 von { BOLD($who) } ist hinfällig: Der Charakter ist nicht mehr im Kampf.
        [roller-out] Die 13 von { BOLD($who) } ist hinfällig: Der Charakter ist kampfunfähig.
        [other-gone] Die 13 von { BOLD($who) } ist hinfällig: Das Gegenüber ist fort.
        [target-left] Die 13 von { BOLD($who) } ist hinfällig: Das Ziel ist nicht mehr im Kampf, der Angriff ist also nicht verbraucht.
        [wound-changed] Die 13 von { BOLD($who) } ist hinfällig: Die Wunde hat sich verändert.
       *[other] Die 13 von { BOLD($who) } ist hinfällig: { $why }.
    }
trouble =
    { $trouble ->
        [cut-off] Von den anderen abgeschnitten
        [noise] Der Lärm lockt weitere Gegner an
        [cornered] In die Ecke gedrängt
        [knocked-loose] Etwas Wertvolles wird losgerissen
        [delay] Es dauert viel länger
        [noticed] Jemand bemerkt es
        [broken-tool] Ein Werkzeug zerbricht
        [no-bandages] Die letzten Verbände sind aufgebraucht
        [scar] Es bleibt eine hässliche Narbe
        [food-low] Der Proviant wird knapp
       *[camp-found] Das Lager wird entdeckt
    }
note =
    { $note ->
        [began] { BOLD($detail) } beginnt.
        [joined] { BOLD($who) } kommt an den Tisch.
        [left] { BOLD($who) } verlässt den Tisch.
        [foe-arrived] Auftritt: { BOLD($who) }.
        [ally-arrived] Auftritt aufseiten der Gruppe: { BOLD($who) }.
        [removed] Vom Tisch entfernt: { BOLD($who) }.
        [deleted] { BOLD($who) } wurde gelöscht.
        [status] { BOLD($who) }: { $detail }.
        [edited] { BOLD($who) } wurde bearbeitet: { $detail }.
        [elsewhere] { BOLD($who) } wurde abseits dieses Tisches geändert: { $detail }.
        [imported] { BOLD($who) } wurde aus einer Datei wiederhergestellt: { $detail }.
        [dropped] { BOLD($who) } lässt { $detail } fallen.
        [took] { BOLD($who) } nimmt { $detail } auf.
        [condition-ended] { $detail } endet für { BOLD($who) }.
        [extra-attack] { BOLD($who) } ist zurück im Kampf und hat in dieser Runde einen Angriff.
        [paired] { BOLD($who) } wechselt Ziel oder Waffe: { $detail }.
        [held] { BOLD($who) } hält sich in dieser Runde zurück.
        [named] Übel für { BOLD($who) }: { $detail }.
        [trouble] Übel für { BOLD($who) }: { $detail }.
        [lost] Übel für { BOLD($who) }: { $detail } geht verloren.
        [owed] Das Übel für { BOLD($who) } wird aufgeschoben.
        [waived] { BOLD($who) } bleibt vom Übel verschont.
        [unopposed] { BOLD($who) } darf erneut angreifen, da das Ziel fort ist.
        [thwarted] Der Angriff von { $detail } auf { BOLD($who) } verfällt, bevor die Verteidigung gewürfelt wurde.
        [erased] Hier wurde etwas auf Wunsch eines Mitglieds gelöscht.
        [skipped] { BOLD($who) } lässt { $detail } in dieser Runde aus.
        [died] 💀 { BOLD($who) } ist tot.
        [retired] { BOLD($who) } setzt sich zur Ruhe.
        [returned] { BOLD($who) } ist zurück und kann wieder mitspielen.
        [powers-restored] { BOLD($who) } kann wieder alle Kräfte einsetzen.
        [fled] { BOLD($who) } hat den Kampf verlassen.
       *[rolled-unseen] { BOLD($who) } würfelt { $detail }, nur für die Augen der SL.
    }
bare-note =
    { $note ->
        [began] Eine Begegnung beginnt.
        [extra-attack] { BOLD($who) } erhält in dieser Runde einen weiteren Angriff.
        [edited] { BOLD($who) } wurde bearbeitet.
        [elsewhere] { BOLD($who) } wurde abseits dieses Tisches geändert.
        [imported] { BOLD($who) } wurde aus einer Datei wiederhergestellt.
        [table-imported] Der Tisch wurde aus einer Datei wiederhergestellt.
        [dropped] { BOLD($who) } lässt etwas fallen.
        [took] { BOLD($who) } nimmt etwas auf.
        [paired] { BOLD($who) } wechselt Ziel oder Waffe.
       *[skipped] { BOLD($who) } lässt in dieser Runde einen Angriff aus.
    }
checked =
    { $manner ->
        [plain] { $deed }: { $check }
        [plain-away] { $deed }: { $check } (in Abwesenheit)
        [favoring] { $deed } (Wunschstelle: { $spot }): { $check }
       *[favoring-away] { $deed } (Wunschstelle: { $spot }): { $check } (in Abwesenheit)
    }
hurt =
    { $has_reason ->
        [no] Schaden: { $amount }. { $fate }
       *[yes] Schaden ({ $reason }): { $amount }. { $fate }
    }
damage-dealt =
    { $source ->
        [dice] { $kind } { $dice }
        [0] nicht gewürfelt
        [none] nicht gewürfelt
       *[other] { $amount }
    }
wound-after-healing =
    { $result ->
        [gone] geheilt
        [same] unverändert
       *[lower] Kästchen { $box }
    }
out-or-back =
    { $out ->
        [yes] Kampfunfähig.
       *[no] Wieder auf den Beinen!
    }
victor =
    { $side ->
        [party] Die Gruppe siegt.
       *[foes] Die Gegner siegen.
    }
setting =
    { $setting_and_value ->
        [real-dice-yes] echte Würfel erlaubt
        [real-dice-no] echte Würfel verboten
        [doubles-yes] Hinweis bei Pasch
        [doubles-no] kein Hinweis bei Pasch
        [hide-foes-yes] neue Gegner verdeckt
        [hide-foes-no] neue Gegner offen
        [pictures-yes] Wundleisten als Bild
        [pictures-no] Wundleisten nur als Text
        [cards-short] kurze Karten
        [cards-full] ausführliche Karten
        [pings-defense] Pings bei Verteidigungen
        [pings-everyone] Pings für alle, auf die gewartet wird
        [pings-nobody] keine Pings
        [remind-hours-0] keine Erinnerungen
        [remind-hours]
            { $value ->
                [one] Erinnerungen nach { $value } Stunde
               *[other] Erinnerungen nach { $value } Stunden
            }
        [doubles-bonus-yes] Schadenspasch trifft doppelt
        [doubles-bonus-no] kein Bonus für Pasch
        [language-auto] Sprache des Servers
        [language] Sprache { $value }
        [words-only-yes] nur Text
        [words-only-no] Emojis und Bilder
        [autopilot-yes] Autopilot an
       *[autopilot-no] Autopilot aus
    }
healer-accepts = Der Heiler nimmt ein Übel an, das die SL benennt.
nobody-to-nudge = Von den Mitspielenden ist niemand dran: Die SL ist am Zug.
nudge = { JOIN($calls, separator: " ") } Der Tisch wartet auf { JOIN($awaited, separator: "; ") }.
thirteen-to-answer = { BOLD($who) } muss eine Unglücks-13 beantworten.
risks-by-kind = *Beim Einstecken, je nach Schadensart: kein Schaden · Wunde · kampfunfähig*
risks-of-a-kind = *{ CAPITAL($kind) }: { JOIN($chances, separator: " · ") }*
next =
    { $anyone_awaited ->
        [yes] Als Nächstes: { JOIN($awaited, separator: "; ") }
       *[no] Als Nächstes: wer mag
    }
must-defend =
    { $cards ->
        [short] { BOLD($who) } wird angegriffen: { $foes }
       *[full] { BOLD($who) } muss sich gegen { $foes } verteidigen.
    }
offer =
    { $purpose ->
        [attack] **Ein Übel annehmen** und treffen, oder verfehlen? Die SL benennt es danach.
        [defense] **Ein Übel annehmen** und ausweichen, oder getroffen werden? Die SL benennt es danach.
       *[other] **Ein Übel annehmen** und es schaffen, oder scheitern? Die SL benennt es danach.
    }
short-offer =
    { $purpose ->
        [attack] Ein Übel annehmen, um zu treffen?
        [defense] Ein Übel annehmen, um auszuweichen?
       *[other] Ein Übel annehmen, um es zu schaffen?
    }
risks =
    { $cards ->
        [short] *Bei Treffer: { $wounded } Wunde, { $out } kampfunfähig*
       *[full] *Beim Einstecken: { $unharmed } kein Schaden, { $wounded } Wunde, { $out } kampfunfähig.*
    }
whose-bad-thing =
    { $owed ->
        [no] { $who }
       *[yes] { $who } (aufgeschoben)
    }
bad-things-waiting =
    { $all_drawn ->
        [no] Die SL hat noch { $count } Übel zu benennen: { AND($names, most: 12) }.
       *[yes] Die SL kann { $count } Übel ändern: { AND($names, most: 12) }.
    }
attack-button = Angreifen
defend-button = Verteidigen
roll-button = Würfeln
other-button = Anderes…
pairings-button = Zuordnung…
next-round-button = Nächste Runde
short-end-button = Beenden
answer-13-button = 13 beantworten
accept-bad-thing-button = Übel annehmen
refuse-button =
    { $purpose ->
        [defense] Einstecken
       *[other] Scheitern
    }
bad-things-button = Übel…
bad-things-menu = SL: ein Übel zum Benennen wählen
came-of =
    { $purpose ->
        [attack] Aus einem Angriff
        [defense] Aus einer Verteidigung
        [skill] Aus einer Probe
        [first-aid] Aus Erster Hilfe
       *[rest] Aus einer Rast
    }
naming-menu =
    { $drawn ->
        [no] SL: Übel für { $who } benennen
       *[yes] SL: Übel für { $who } ändern
    }
lose-armor = { $piece } verlieren
armor-left = Rüstung { $before } → { $after }
drop-weapon = { $weapon } fallen lassen
something-else = Etwas anderes…
in-your-own-words = In deinen eigenen Worten
another-condition = Anderer Zustand…
owe-it = Aufschieben
it-stays-listed = Es bleibt in der Liste, bis du es benennst
let-it-go = Erlassen
awaited =
    { $due ->
        [bare] { AND($names, most: 4) }
        [turn] { AND($names, most: 4) } (Angriff)
        [thirteen] { AND($names, most: 4) } (Antwort auf eine 13)
        [defense] { AND($names, most: 4) } (Verteidigung)
        [roll] { AND($names, most: 4) } (Wurf)
        [foes] die SL (Zug der Gegner)
        [naming] die SL (Übel benennen)
        [ending] die SL (Kampf beenden)
        [joining] Mitspielende („Mitspielen“ drücken)
        [returning] eine Rückkehr (wer noch steht, ist abwesend)
        [adding] die SL (/foe add)
       *[next-round] die SL („Nächste Runde“ drücken)
    }
short-check = { $deed }: **{ CAPITAL($outcome) }**
short-damage = Schaden { $faces }
favored-briefly = ⭐ Wunschstelle getroffen: { $spot }.
favored-mark = 20 oder mehr
real-dice-mark = echte Würfel
called-shot-mark = gezielter Angriff
helped-mark = mit Hilfe
doubles-mark = Pasch
extra-attack-mark = Zusatzangriff
player-away-mark = in Abwesenheit
short-headline =
    { $purpose_and_outcome ->
        [attack-failure] ⚔️ { BOLD($who) } verfehlt { BOLD($other) }
        [attack-thirteen] ⚔️ { BOLD($who) } greift { BOLD($other) } an
        [attack-success] ⚔️ { BOLD($who) } trifft { BOLD($other) }
        [attack-critical] ⚔️ { BOLD($who) } trifft { BOLD($other) } kritisch
        [attack-success-fells] ⚔️ { BOLD($who) } trifft
        [attack-critical-fells] ⚔️ { BOLD($who) } trifft kritisch
        [defense-failure] 🛡️ { BOLD($other) } trifft { BOLD($who) }
        [defense-failure-fells] 🛡️ { BOLD($other) } trifft
        [defense-thirteen] 🛡️ { BOLD($other) } greift { BOLD($who) } an
        [defense-success] 🛡️ { BOLD($who) } weicht { BOLD($other) } aus
       *[defense-critical] 🛡️ { BOLD($who) } weicht { BOLD($other) } aus
    }
short-total =
    { $open_thirteen ->
        [no] { $faces } = **{ $total }**
       *[yes] { $faces } = **Unglücks-{ $total }**
    }
bad-thing-mark =
    { $accepted ->
        [yes] Übel
       *[no] kein Übel
    }
defenses-with-no-hit =
    { $open_thirteen ->
        [yes] 🛡️ { BOLD($who) } verteidigt sich
       *[no] 🛡️ { BOLD($who) } weicht { $attacks } Angriffen aus
    }
defenses =
    { $result ->
        [fells] 🛡️ { $hits } Treffer
        [one] 🛡️ { BOLD($who) } wird getroffen
       *[other] 🛡️ { BOLD($who) } wird { $hits }-mal getroffen
    }
several-hits =
    { $armor_stopped ->
        [all-stopped] 🛡️ Die Rüstung von { BOLD($who) } fängt { $hits } Treffer ab
        [some-stopped] 🛡️ { BOLD($who) } wird { $hits }-mal getroffen: Rüstung fängt { $stopped } ab, { $wounds }
       *[none-stopped] 🛡️ { BOLD($who) } wird { $hits }-mal getroffen: { $wounds }
    }
one-of-the-defenses =
    { $result ->
        [dice-only] { $foe }: { $dice }
        [with-its-effect] { $foe }: { $dice } · { $effect }
       *[dodged] { $foe }: { $dice } · ausgewichen
    }
landing =
    { $count ->
        [0] Rüstung hält
        [one] Wunde in Kästchen { $boxes }
       *[other] Wunden in Kästchen { $boxes }
    }
