### The words that people may type. Each variant is a list, with commas between and the usual word first.

typed-and =
    { $key ->
       *[and] und, sowie
    }
typed-joiner =
    { $key ->
        [with] mit
       *[or] oder
    }
typed-number =
    { $key ->
        [one] ein, eine, einen, einem, einer, eins
        [two] zwei
        [three] drei
        [four] vier
        [five] fünf, fuenf
        [six] sechs
        [seven] sieben
        [eight] acht
        [nine] neun
       *[ten] zehn
    }
typed-level =
    { $key ->
        [inept] unfähig, unfaehig, ungeschickt, unbegabt
        [average] Durchschnitt, durchschnittlich
        [apprentice] Lehrling
        [journeyman] Geselle, Gesellin
       *[master] Meister, Meisterin, meisterlich, meisterhaft
    }
typed-flag =
    { $key ->
        [major] verheerend, verheerender
       *[area] Fläche, Flaeche, Flächenangriff, Flächenschaden, flächig
    }
typed-mark =
    { $key ->
        [wv] WW, Waffenwert
        [av] RW, Rüstungswert
        [value] Wert
        [level] Stufe
        [minus] minus
       *[plus] plus
    }
# A word has one meaning, so “alle” stands under “all” alone.
typed-group =
    { $key ->
        [the-party] die Gruppe, Gruppe, der Gruppe, die ganze Gruppe, ganze Gruppe, Heldengruppe, die Heldengruppe, die Helden, alle Helden, alle Charaktere, alle Spieler
        [all-foes] alle Gegner, allen Gegnern, die Gegner, Gegner, alle Feinde, die Feinde, Feinde
        [everyone] alle zusammen, alle Anwesenden, jeder, jeden, jedem
        [all] alle, allen, sämtliche
        [me] ich, mich, mir
       *[stash] Vorrat, der Vorrat, den Vorrat, Gruppenvorrat, Gruppenkasse, Gruppeninventar
    }
typed-nothing =
    { $key ->
       *[none] keine, kein, keiner, keinen, keins, keines, nichts, nein, ohne
    }
typed-own =
    { $key ->
        [the] der, die, das, den
       *[large-number] elf, zwölf, ?*zehn, *zwanzig, *dreißig, *vierzig, *fünfzig, *sechzig, *siebzig, *achtzig, *neunzig, *hundert, *tausend, Dutzend
    }
typed-header =
    { $key ->
        [name] Name, Bezeichnung, Gegner, Kreatur
        [count] Anzahl, Menge
        [fighting] Kämpfen, Kaempfen, Kampf
        [agility] Gewandtheit, Beweglichkeit, Agilität, Geschicklichkeit
        [weapons] Waffen, Waffe, Bewaffnung
        [armor] Rüstung, Ruestung, Rüstungen, Panzerung, Rüstungswert, RW
        [skills] Fertigkeiten, Fertigkeit, weitere Fertigkeiten, Talente
        [safe-boxes] sichere Kästchen, sichere Kaestchen, Kästchen, sichere Felder
        [doubled] doppelte Kästchen, doppelte Kaestchen, doppelt, verdoppelt
        [regenerates] regeneriert, Regeneration
        [hidden] verdeckt, versteckt, verborgen
        [ally] verbündet, Verbündeter, Verbündete
        [attacks] Angriffe, Angriffsfolge, Attacken
        [notes] Notizen, Notiz, Anmerkungen, Bemerkungen
        [portrait] Porträt, Bild
        [powers] Kräfte, Kraefte
        [hp] TP, LP, LeP, Trefferpunkte, Lebenspunkte
        [ac] RK, Rüstungsklasse
        [cr] HG, Herausforderungsgrad
        [power-skill] Kraft Fertigkeit
        [power-targets] Kraft Ziele
        [power-value] Kraft Wert
        [power-heal] Kraft Heilung
        [power-cost] Kraft Kosten
        [power-uses] Kraft Anwendungen
       *[power] Kraft
    }
typed-plural =
    { $key ->
       *[endings] n, en, e, er, innen=in
    }
typed-ready-made-plural =
    { $key ->
        [arrow] Pfeile
       *[healing-potion] Heiltränke
    }
