cancelled = Nichts wurde geändert.
cancel-button = Abbrechen
board-key = ⏳ Zug steht aus{ $gap }✅ hat gehandelt{ $gap }❗ muss sich verteidigen{ $gap }❓ muss eine 13 beantworten
help-page =
    { $topic ->
        [settings]
            </table settings> zeigt sie, und mit den Optionen ändert die SL sie:
            `hide_foes` verdeckt die Werte neuer Gegner.
            `cards:full` erklärt jeden Wurf.
            `pictures:False` zeigt Wundleisten als Text.
            `language` gilt für das, was der Tisch sieht. Was nur du siehst, erscheint in deiner Discord-Sprache.
            `words_only` lässt Emojis und Bilder weg, für Screenreader.
            `pings` und `remind_hours` rufen alle, auf die gewartet wird.
            `autopilot` führt die Gegner und lost Übel aus.
            `real_dice:False` verbietet eingetippte Würfel.
            `doubles` weist auf einen Pasch hin, und mit `doubles_bonus` trifft solcher Schaden doppelt.

            </table gm> übergibt die Kampagne oder fügt eine Co-SL hinzu. SL und Einstellungen gelten in einem Kanal und all seinen Threads. </table link> nimmt einen weiteren Kanal dazu oder macht einen Thread eigenständig.
        [start]
            { "" }**Zum Spielen** drück **Mitspielen** und wähle einen Archetyp. Ab da geht alles über Buttons: **Angreifen**, **Verteidigen** und für den Rest **Charakterbogen**.

            { "" }**Zum Leiten einer Kampagne** reicht das hier:
            </session start> beginnt einen Spielabend und macht dich zur Spielleitung (SL).
            </narrate> erzählt die Geschichte, und mit </say> sprichst du in jeder Rolle.
            </ask> lässt die Gruppe eine Probe würfeln.
            </encounter start> mit `foe:Skorpion` beginnt einen Kampf.
            </foe add> bringt weitere Gegner ins Spiel.
            </item add> verteilt Münzen oder Erfahrung an `die Gruppe`.
            </undo> nimmt einen Fehler zurück.
            </session end> postet den Rückblick.
            </table settings> regelt die Sprache und `words_only`.

            Unter **SL…** gibt es das meiste davon als Button. Auch ohne laufendes Spiel würfelt </check> sofort eine Probe.
            -# Unlucky 13 stammt aus dem Blog Vagabond GM. Dieser Bot ist eine inoffizielle Spielhilfe.
        [rules]
            { "" }**Proben.** Fertigkeit über der Schwierigkeit: die höchsten zwei von 3d12. Gleich: 2d12. Darunter: die niedrigsten zwei von 3d12.
            Ab 14 gelingt die Probe, 24 ist kritisch. Bei einer **13** scheiterst du, außer du nimmst ein Übel an, das die SL dann benennt.
            { "" }**Kampf.** Gegner würfeln nie. Du greifst mit Kämpfen gegen Gewandtheit an und verteidigst dich mit Gewandtheit gegen Kämpfen.
            { "" }**Schaden.** Waffe über Rüstung: der niedrigste von 2d12. Sonst der niedrigste von 3d12. Feuerwaffen und Ähnliches: 1d12.
            { "" }**Die Wundleiste.** Der Wurf bestimmt eines von zwölf Kästchen. Eine Wunde auf einem Schädel macht dich kampfunfähig.
        [meter]
            🛡️🛡️⬜⬜❌❌⬜⬜⬜⬜⬜💀
            Ein Schadenswurf bestimmt ein Kästchen. Rüstung schützt die Kästchen bis zu ihrem Wert.
            Ist das Kästchen belegt, rückt die Wunde ins nächste freie auf und behält ihren wahren Wert: 6 (5) ist eine 5 in Kästchen 6.

            { "" }**Auf einer Wundleiste**
            { $meter }

            { "" }**In der Übersicht**
            { $board }
        [playing]
            { "" }**Angreifen** nimmt dein letztes Ziel und deine letzte Waffe. **Zielen…** ändert beides.
            { "" }**Verteidigen** gilt für alle Angriffe auf dich.
            Mit **Anderes…** kannst du helfen, einen Gegenstand benutzen, abwarten oder fliehen.
            Unter **Charakterbogen** findest du Proben, Gegenstände, Kräfte und Heilung.
            { "" }**Warum?** erklärt jeden Wurf.

            Wenn du lieber tippst: </attack>, </defend>, </check>, </act>, </encounter join>, </encounter flee>.
            Echte Würfel gibst du als `dice:5 7 11` an. Ein Angriff kann mit `favoring` eine Wunschstelle haben, eine Probe mit `against` ein Gegenüber.
            </meter> zeigt deine Wunden.
            </odds attack>, </odds defense> und </odds check> nennen deine Chancen, und </odds luck> bewertet deine Würfel.
            Mit </encounter leave> räumst du deinen Platz.
        [sheets]
            </character create> erstellt deinen eigenen Charakter, mit Listen wie `weapons:Dolch 1` und `armor:Leder 2, Schild 1`.
            </character show> zeigt den Charakterbogen. Ändere ihn mit </character edit> oder </character skill>.
            Hast du mehrere, helfen </character list> und </character use>.
            </character give> gibt einen an jemand anderen ab, und </character delete> löscht einen.

            Waffen und Rüstung: </gear drop>, </gear take>, </gear give>.
            Fackeln, Pfeile und Münzen: </item add>, </item use>, </item give>. Sie verstehen eine Liste, `die Gruppe` oder `Vorrat`, dazu `note` und `secret`.
            { "" }**Beute** unter einem Rückblick verteilt, was die Besiegten bei sich trugen.
            Mit </character lend> spielt jemand anderes deinen Charakter eine Sitzung lang. </character retire> markiert einen als tot oder im Ruhestand.
        [powers]
            { "" }**Kräfte…** steht neben **Angreifen**, wenn du welche hast, und zeigt die Chance jeder Kraft. Zwischen den Kämpfen findest du es auf deinem Charakterbogen.
            </power save> öffnet ein Formular oder nimmt mit `like:Feuerball` eine vorgeschlagene Kraft als Vorlage. </power delete> entfernt eine, und </power use> setzt eine per Befehl ein.
            Eine Kraft macht Schaden, heilt oder bewirkt einen Zustand. Sie kann einen Gegenstand kosten oder mit `uses` begrenzte Einsätze zwischen zwei Rasten haben. Ein Charakterbogen fasst 10.

            Die SL gibt Gegnern Kräfte mit `character` oder mit `powers:Betäubung` in </foe add>. **Gegnerangriff** setzt sie ein.
        [recovery]
            { "" }**Wunden versorgen** oder </firstaid> würfelt für jede unversorgte Wunde einmal auf Erste Hilfe. Jede dauert 10 Minuten.
            Ein Erfolg senkt sie um den niedrigeren der zwei zählenden Würfel, ein Fehlschlag um 1. Keine Wunde wird zweimal versorgt.
            `limit` versorgt nur die schwersten. Im Kampf entscheidet die SL.

            </rest> würfelt pro Wunde und Tag auf Gesundheit. Ein Erfolg senkt sie um 1. Gib `days` oder `until_healed` an. Die SL lässt die ganze Gruppe rasten.

            Die SL hat </heal> für Tränke und Zauber und `healer_level` für den Arzt in der Stadt.
        [gm]
            </encounter start> postet die Übersicht. Dort findest du unter **SL…** deine Steuerung.
            { "" }**Gegnerangriff** behält die Ziele der letzten Runde bei, und **Zuordnung…** ändert sie.
            Die Runde endet von selbst oder mit </encounter next>. </encounter extra> gibt jemandem einen weiteren Angriff.
            </odds encounter> sagt, ob der Kampf fair ist.
            </encounter show> postet die Übersicht und alle offenen Fragen erneut, und </encounter end> schließt ab.

            </undo> und </redo> gehen beliebig viele Schritte, und in </log> steht alles.
            Eine Wundleiste korrigierst du mit </wound add>, </wound remove> und </wound clear>.
        [foes]
            </foe add> mit `name:Scherge count:8` nimmt die Werte aus dem Bestiarium oder aus den Optionen.
            `hidden` hält sie geheim, und `attacks:Biss, Biss, Schwanz` gibt mehrere Angriffe pro Runde.
            </foe attack> sagt einen Angriff an, und mit </foe status> zieht sich ein Gegner zurück oder ergibt sich. Dazu gibt es </foe edit> und </foe remove>. Die `notes` eines Gegners siehst nur du.

            </bestiary save> speichert deine eigenen Gegner, privat. Siehe </bestiary list>, </bestiary show> und </bestiary delete>.
        [post]
            Buttons laufen nie ab, ein Kampf darf also eine Woche dauern.
            </catchup> sagt dir, was du verpasst hast, samt Button für das, was du noch tun musst.
            </log> zeigt die ganze Geschichte, mit `character` die eines Charakters.
            </table away> lässt den Kampf ohne dich weiterlaufen.

            { "" }**Für die SL,** in </table settings>:
            `pings:everyone` pingt alle, die als Nächstes dran sind.
            `remind_hours:24` erinnert sie täglich, höchstens dreimal.
            `autopilot:True` lässt die Gegner ohne dich angreifen.
            { "" }**Anstupsen** unter **SL…** pingt alle, auf die gerade gewartet wird.
        [dice]
            </roll> versteht `2d6+3` · `d%` · `4dF`
            Behalten und streichen: `4d6kh3` · `2d20kl` · `4d6dl` · `1d20+5 adv` · `1d20+5 dis`
            Explodieren: `3d6!` · Neu würfeln: `2d6r1` · Erfolge zählen: `6d10>=7`
            Gegen einen Zielwert: `1d20+5>=15`
            Mehrere Ergebnisse: `6x 4d6dl` · `1d20+5; 2d6+3`
            Kommentare und Beschriftungen: `8d6 Feuerball` · `1d8 [Hieb] + 2d6 [Feuer]`
            Die Wörter des Spiels: `bonus` · `penalty` (Malus) · `major` (verheerend) · `greater` (erhöht) · `standard` (normal)
            Tippe ein Wort aus einem der letzten Würfe, um ihn wiederzufinden. `secret` zeigt den Wurf nur dir und der SL, bis du „Aufdecken“ drückst.
        [data]
            </export> speichert diesen Tisch, die Kampagne, deine Charaktere oder dein Bestiarium, und </import> liest sie auf jedem Server wieder ein.
            Es liest auch ein Bestiarium aus einer Tabelle, deren Spalten wie die Optionen von </foe add> heißen.

            </privacy show>, </privacy export> und </privacy delete> umfassen alles, was über dich gespeichert ist.
            Der Bot speichert keine Chatnachrichten.
        [plans]
            </plan save> `name:Keller foes:3 Riesenratten, Troll` speichert eine Begegnung. Nur du siehst sie.
            </plan show> gibt eine Prognose gegen die Gruppe dieses Tisches, noch bevor ein Kampf beginnt.
            </plan tune> schlägt kleine Änderungen vor, die sie leicht, fair, schwer oder tödlich machen.
            </encounter start> `plan:Keller` bringt sie auf den Tisch und zeigt dir ihre Notizen.
            Ein Plan folgt Änderungen an deinem Bestiarium und behält eine eigene Kopie eines Gegners, den du löschst.
            </plan share> lässt die anderen SL dieses Tisches dein Bestiarium und deine Pläne nutzen.
            </plan list> zeigt deine Pläne, und </plan delete> löscht einen.
       *[story]
            </narrate> erzählt ein Stück der Geschichte, das im Protokoll bleibt, mit `image` samt Bild. Mit </say> sprichst du als dein Charakter, die SL in jeder Rolle. </log> durchsucht die Geschichte mit `search`.
            </session start> postet „Was bisher geschah…“, und </session end> einen Rückblick, den du zuerst siehst.

            </ask> verlangt von der Gruppe eine Probe, mit einem Button **Würfeln** für alle. `against` macht sie vergleichend, `secret` verbirgt die Ergebnisse, und `damage` verletzt alle, die scheitern.

            </damage> ist für Stürze und Fallen.
            </condition add> ändert Wurfstufe oder Rüstung, kostet Züge oder macht jede Runde Schaden, bis der Zustand abläuft oder </condition remove> ihn beendet.
    }
meter-help-in-words =
    Eine Wundleiste hat zwölf Kästchen, und ein Schadenswurf bestimmt eines davon. Rüstung schützt die Kästchen bis zu ihrem Wert.
    Ist das Kästchen belegt, rückt die Wunde ins nächste freie auf und behält ihren wahren Wert: 6 (5) ist eine 5 in Kästchen 6.
    „Kampfunfähig ab 12“ heißt, dass dich eine Wunde in Kästchen 12 oder höher kampfunfähig macht.
welcome =
    🎲 **Unlucky 13** ist bereit zum Würfeln.
    Ein Spiel leitest du in einem beliebigen Kanal mit </encounter start>. Die anderen drücken dann **Mitspielen**.
    Neu hier? </help> führt dich zu deinem ersten Wurf.
more-topics = Weitere Themen
help-button = Erste Schritte
privacy-policy = Datenschutzerklärung:
help-title =
    { $topic ->
        [start] Erste Schritte
        [rules] Die Regeln in Kürze
        [meter] Wundleisten und Übersicht lesen
        [playing] Einen Charakter spielen
        [sheets] Charakterbögen, Ausrüstung und Gegenstände
        [powers] Kräfte
        [recovery] Erste Hilfe und Rast
        [gm] Einen Tisch leiten
        [foes] Gegner und Bestiarium
        [story] Geschichte, Proben und Gefahren
        [settings] Einstellungen und SL
        [post] Über Tage hinweg spielen
        [dice] Würfelnotation
        [data] Deine Daten
       *[plans] Kämpfe vorbereiten
    }
