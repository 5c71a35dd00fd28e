mistyped-modifier = Das sieht nach einem vertippten Modifikator wie kh3, dl1 oder r1 aus. Ist es ein Kommentar, setze # davor.
roll-in-a-comment = Diese Wörter scheinen noch zum Wurf zu gehören. Schreib zuerst den ganzen Wurf, wie in 4d6kh3, 1d20+5 adv oder 1d8 [Hieb] + 2d6 [Feuer]. Sind sie ein Kommentar, setze # davor.
nothing-to-roll = Es gibt nichts zu würfeln. Gib Würfel an, wie in 2d6 + 3.
roll-ends-too-soon = Der Wurf endet zu früh. Ergänze Würfel oder eine Zahl, wie in 2d6 + 3.
dice-or-number-missing = Hier gehören Würfel oder eine Zahl hin, wie in 2d6 + 3, 4d6kh3 oder bonus. Wörter kommen nach dem Wurf: 2d6 # Feuer.
not-dice-notation = Dieser Teil ist keine Würfelnotation. Ist es ein Kommentar, setze # davor.
sign-missing = Hiervor fehlt ein Rechenzeichen. Setze +, -, * oder / ein. Ist es ein Kommentar, setze # davor.
whole-roll-by-itself = „{ $word }“ ist schon ein ganzer Wurf. Nutze es allein, oder häng es mit + an. Ist es ein Kommentar, setze # davor.
modifier-out-of-place = „{ $word }“ steht direkt hinter den Würfeln, die es ändert, wie in 4d6{ $word } + 2. Ist es ein Kommentar, setze # davor.
computed-number-of-dice = Die Zahl der Würfel muss eine einfache Zahl sein, wie in 3d6. Verbinde Würfelgruppen mit +.
parenthesis-never-opened = Das schließt eine Klammer, die nie geöffnet wurde. Entferne sie, oder setze davor eine (.
sorting-not-supported = Sortieren und kritische Bereiche werden nicht unterstützt. Lass das weg.
powers-not-supported = Potenzen werden nicht unterstützt. Multipliziere mit *.
rolls-need-semicolons = Setze ; zwischen Würfe, wie in 1d20+5; 2d6+3. Eine Dezimalzahl hat einen Punkt: 1.5.
label-out-of-place = Eine Beschriftung steht in eckigen Klammern hinter ihren Würfeln oder ihrer Zahl, wie in 2d6 [Feuer] + 3.
target-out-of-place = Ein Wurf hat einen einzigen Zielwert für seine Summe, am Ende, wie in 1d20+5>=15.
not-equal-not-supported = Bei != sind sich Bots uneinig. Nenne die Augenzahlen darunter und darüber, wie in 4d6r<=4r6.
too-many-modifiers = Eine Würfelgruppe hat höchstens { $most } Modifikatoren. Nimm weniger.
sign-missing-before-dice = Vor diesen Würfeln fehlt ein Rechenzeichen. Verbinde Würfelgruppen mit +: 2d6 + d%.
keeps-no-dice = Behalte oder streiche mindestens einen Würfel, wie in 4d6kh3.
keeps-too-many-dice = Das behält { $count } Würfel von { $left }. Behalte weniger, oder wirf mehr.
drops-every-die = Das streicht alle Würfel. Streiche weniger, oder füge andere Würfel mit + hinzu: 2d6 + d8.
rerolls-every-face = Das würfelt jede Augenzahl neu und würde nie enden. Mit ro würfelst du einmal neu.
explodes-twice = Diese Würfel explodieren schon. Für mehr Augenzahlen schreib 3d6!5!6.
explodes-on-every-face = Das explodiert bei jeder Augenzahl und würde nie enden. Nenne weniger Augenzahlen.
bound-needs-a-number = Hinter { $word } gehört eine Zahl bis { $most }, wie in 4d6{ $word }3.
two-targets = Diese Würfel haben schon einen Zielwert. Gib nur einen an, wie in 6d10>=7f1.
failures-without-target = Fehlschläge werden von Erfolgen abgezogen, gib also auch einen Zielwert an: 6d10>=7f1.
target-out-of-reach = Dieser Zielwert gilt pro Würfel, nicht für die Summe, und kein Würfel hier kann ihn erreichen. Für die Summe schreib etwa (2d6)>=7.
face-never-shown = Das zeigen diese Würfel nie. Nenne eine Augenzahl, die sie haben.
modifier-needs-a-number = Hier fehlt eine Zahl, wie in 4d6{ $word }{ $typed }3.
target-needs-a-number = Ein Zielwert ist eine ganze Zahl bis { $most }, wie in 1d20+5>=15.
edge-alone = Gib auch die Würfel an, wie in 1d20 { $word }. Für die Wurfstufen dieses Spiels würfle bonus oder penalty.
edge-needs-a-d20 = Vorteil und Nachteil brauchen genau einen einfachen d20, wie in 1d20+5 adv. Bei anderen Würfeln wirf mehr und behalte einige: 3d12kh2.
sign-before-a-die = Ein Vorzeichen direkt vor einem Würfel kann eine Rechnung sein, oder Vorteil (2d20kh1) und Nachteil (2d20kl1).
too-many-results = Ein Wurf liefert 1 bis { $most } Ergebnisse, Listen und Wiederholungen eingeschlossen. Zum Multiplizieren nimm *.
divides-by-zero = Das teilt durch null. Teile durch etwas anderes.
total-too-large = Die Summe könnte { $most } übersteigen. Nimm kleinere Zahlen.
function-needs-parentheses = { $word } braucht Klammern, wie in { $word }(3d6 / 2).
parentheses-too-deep = Klammern lassen sich höchstens { $most } Ebenen tief verschachteln. Nimm weniger.
parenthesis-never-closed = Diese Klammer wird nie geschlossen. Ergänze eine ) dafür.
too-many-decimals = Eine Zahl hat höchstens { $most } Nachkommastellen. Schreib Tausender als 1000.
number-too-large = Eine Zahl darf höchstens { $most } sein. Nimm eine kleinere.
no-dice-at-all = Das sind gar keine Würfel. Wirf mindestens einen, wie in 1d6.
sides-missing = Gib hinter dem d die Zahl der Seiten an, wie in d12, d% oder dF.
sides-out-of-range = Ein Würfel hat 1 bis { $most } Seiten. Wähle eine Zahl in diesem Bereich.
too-many-dice = Ein Wurf hat höchstens { $most } Würfel, Listen und Wiederholungen eingeschlossen. Wirf weniger.
divisor-rolled-zero = Die Würfel haben zu einer Division durch null geführt. Nimm einen Teiler, der nicht 0 werden kann.
too-many-extra-dice = Durch Explodieren und Neuwürfeln kamen über { $most } Würfel dazu. Wirf weniger, oder nenne weniger Augenzahlen.
roll-too-long = Ein Wurf darf höchstens { $most } Zeichen lang sein. Teile ihn auf.
whole-number-needed = Das muss eine ganze Zahl sein. Lass den Dezimalpunkt weg.
braces-out-of-place = Geschweifte Klammern enthalten zwei oder mehr Würfe zur Auswahl, wie in { "{" }1d6, 1d8{ "}" }kh1. Behalte oder streiche einige davon, und setze das Ganze vor einem Zielwert in runde Klammern.
keeps-both-ends = Modifikatoren wirken nacheinander, daher sind die Würfel für diesen schon gestrichen. Willst du den höchsten und den niedrigsten, würfle ohne Behalten und lies sie ab.
roll-in-an-opening-label = Diese Wörter scheinen zum Wurf zu gehören. Schreib ihn in Würfelnotation, wie in 4d6kh3 oder 1d20+5 adv. Sind sie ein Kommentar, setze sie hinter den Wurf und ein #.
unclear-roll = { JOIN($causes, separator: " ") } Wähle, was gewürfelt wird.
instruction-or-comment = „{ $words }“ kann den Wurf ändern oder ein Kommentar hinter einem # sein.
drop-or-add = d{ $count } nach einem Leerzeichen kann die niedrigsten { $count } Würfel streichen (dl{ $count }) oder einen Würfel addieren (+ d{ $count }).
count-or-bonus = Die { $count } kann die Zahl der Würfel sein ({ $count }{ $die }) oder eine Zahl, die addiert wird ({ $count } + { $die }).
summed-or-separate = { $typed } kann eine Summe sein (2d20) oder einzelne Ergebnisse (2x d20).
digits-or-sides = d{ $sides } kann ein d6 pro Ziffer sein oder ein Würfel mit { $sides } Seiten, geschrieben d({ $sides }).
sides-or-dice-kept = In { $typed } kann das k für einen Würfel stehen (5d3) oder dafür, die höchsten von mehreren d10 zu behalten (5d10kh3).
total-or-each-die = Dieser Zielwert kann für die Summe gelten, wie in (2d6+1d8)>=7, oder die Würfel zählen, die ihn erreichen, wie in 1d8t7.
number-included-or-not = Manche Bots zählen bei { $sign }{ $number } die { $number } selbst mit, andere nicht. Mit { $sign }= zählt sie, und hinter Klammern gilt der Zielwert für die Summe.
reroll-one-face-or-several = r{ $number } kann jede { $number } neu würfeln (r={ $number }) oder einmal alles bis { $number } (ro<={ $number }).
explode-on-one-face-or-several = e{ $number } kann nur bei { $number } explodieren (e={ $number }) oder ab { $number } (e>={ $number }).
