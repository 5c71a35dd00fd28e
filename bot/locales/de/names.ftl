skill-name =
    { $key ->
        [fighting] Kämpfen
        [agility] Gewandtheit
        [first-aid] Erste Hilfe
        [health] Gesundheit
        [aiming] Zielen
        [animal-handling] Umgang mit Tieren
        [athletics] Athletik
        [burglary] Einbrechen
        [driving] Fahren
        [magic] Magie
        [observation] Wahrnehmung
        [persuasion] Überreden
        [stealth] Heimlichkeit
        [wilderness-survival] Wildnisleben
       *[will-power] Willenskraft
    }
condition-name =
    { $key ->
        [help] Hilfe
        [off-balance] Aus dem Gleichgewicht
        [shaken] Erschüttert
        [numb-arm] Tauber Arm
        [knocked-down] Niedergeworfen
        [rattled] Verunsichert
        [warded] Geschützt
        [stunned] Betäubt
        [poisoned] Vergiftet
        [exhausted] Erschöpft
       *[feverish] Fiebrig
    }
status-name =
    { $key ->
        [active] aktiv
        [retreating] auf dem Rückzug
        [fled] geflohen
        [surrendered] kapituliert
       *[captured] gefangen
    }
look-name =
    { $key ->
        [unhurt] unverletzt
        [bleeding] angeschlagen
        [badly-hurt] schwer verletzt
        [barely-standing] kaum noch auf den Beinen
       *[out-of-action] kampfunfähig
    }
damage-kind-name =
    { $key ->
        [major] verheerend
        [greater] erhöht
       *[standard] normal
    }
difficulty-name =
    { $key ->
        [easy] leicht
        [fair] fair
        [hard] schwer
       *[deadly] tödlich
    }
ready-made-name =
    { $key ->
        [alien] Alien
        [archer] Bogenschütze
        [arrow] Pfeil
        [big-sword] Zweihänder
        [bite] Biss
        [bow] Bogen
        [bow-shot] Bogenschuss
        [brute] Haudrauf
        [claw] Klaue
        [claws] Klauen
        [club] Keule
        [dagger] Dolch
        [dragon] Drache
        [fighter] Krieger
        [fire] Feuer
        [fireball] Feuerball
        [firebolt] Feuerpfeil
        [giant-rat] Riesenratte
        [healer] Heiler
        [healing-potion] Heiltrank
        [healing-touch] Handauflegen
        [hide] Dicke Haut
        [leather] Leder
        [mage] Magier
        [mail] Kettenhemd
        [minion] Scherge
        [rat] Ratte
        [scales] Schuppen
        [scorpion] Skorpion
        [scout] Späher
        [shell] Panzer
        [shield] Schild
        [staff] Stab
        [stinger] Stachel
        [stun] Betäubung
        [sword] Schwert
        [talons] Krallen
        [troll] Troll
        [unarmed] Waffenlos
        [venomous-bite] Giftbiss
        [villain] Bösewicht
       *[ward] Schutzzauber
    }
flag-name =
    { $key ->
        [major] verheerend
       *[area] Fläche
    }
