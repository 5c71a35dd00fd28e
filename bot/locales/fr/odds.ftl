deed =
    { $deed ->
        [attack] { $who } attaque { $other }
        [defense] { $who } se défend contre { $other }
        [first-aid] { $who } soigne { $other }
        [own-wounds] { $who } soigne ses propres blessures
        [healer] Un guérisseur soigne { $other }
        [rest] { $who } se repose
        [skill] { $who } teste { $skill }
        [skill-opposed] { $who } teste { $skill } contre { $other }
        [plain] { $who } fait un test
       *[plain-opposed] { $who } fait un test contre { $other }
    }
odds-need-a-character-and-a-foe = Seul le groupe lance les dés. Indique un personnage, et un ennemi à affronter.
odds-would-reveal = { $name } est un ennemi caché, et les probabilités trahiraient ses caractéristiques. /odds check reste disponible.
odds-against-someone-out = { $name } est hors de combat : impossible de l'attaquer.
odds-need-the-foe-named = Contre qui : { OR($foes) } ? Indique aussi l'ennemi.
odds-need-a-server = Les combats se jouent dans un salon de serveur : pose la question là-bas. /odds check fonctionne partout.
odds-against-whom = Contre qui ?
check-odds-title = Chances d'un test
chance-to =
    { $purpose ->
        [attack] **{ $outright }** de chances de toucher, ou { $at_best } avec une Tuile sur un 13.
        [defense] **{ $outright }** de chances d'esquiver, ou { $at_best } avec une Tuile sur un 13.
       *[other] **{ $outright }** de chances de réussir, ou { $at_best } avec une Tuile sur un 13.
    }
chance-of =
    { $outcome ->
        [failure] Échec (2–12) : **{ $chance }**
        [thirteen] 13 de malheur : **{ $chance }**
        [success] Réussite (14–23) : **{ $chance }**
       *[critical] Critique (24) : **{ $chance }**
    }
chance-of-20 = 20 ou plus : **{ $chance }**
chance-of-harm = { $attacker } a **{ $chance }** de chances de blesser { $target }.
harm-odds = Rien **{ $unharmed }** · une blessure **{ $wounded }** · hors de combat **{ $out }**
how-harm-counts = Pour les dégâts, un 13 compte comme refusé
called-shot-odds = Avec un coup ciblé
meter-now = *Actuellement : { $state }*
forecast-title = Pronostic de la rencontre
party-wins = Le groupe l'emporte dans { $win } des cas.
wins-and-losses = Le groupe l'emporte dans **{ $win }** des cas ({ $margin }) et perd dans { $loss } des cas.
exact = exact
margin =
    { $fights ->
        [one] ±{ NUMBER($points, minimumFractionDigits: 1, maximumFractionDigits: 1) } pt, sur { $fights } combat simulé
       *[other] ±{ NUMBER($points, minimumFractionDigits: 1, maximumFractionDigits: 1) } pt, sur { $fights } combats simulés
    }
nearly = près de { NUMBER($share, style: "percent") }
fights-length =
    { $rounds ->
        [one] Le combat dure environ **{ $rounds } round** ; 8 fois sur 10, de { $low } à { $high }.
       *[other] Le combat dure environ **{ $rounds } rounds** ; 8 fois sur 10, de { $low } à { $high }.
    }
round-or-more = { $round } ou plus
may-never-end = **Ce combat pourrait ne jamais finir :** dans { $going } des cas, il dure encore après { $rounds } rounds.
someone-drops = Quelqu'un tombe dans **{ $chance }** des combats.
most-at-risk = C'est { BOLD($who) } qui risque le plus.
chance-of-dropping = **Risque de tomber**
away-and-left-out = *Joueurs absents, hors du calcul : { AND($names, most: 12) }.*
how-it-is-forecast = *À partir d'ici, tout le monde s'en tient aux boutons de base et refuse chaque 13.*
how-powers-are-forecast = *Les pouvoirs servent tant qu'on peut les payer : la guérison pour les blessés graves, les autres aides quand personne n'en profite déjà, et les attaques quand elles font mieux qu'une arme.*
length-chart = Un graphique du round où le combat prend fin : le plus souvent de { $low } à { $high }
luck-title =
    { $one_player ->
        [yes] La chance aux dés : { $who }
       *[no] La chance de cette table
    }
luck-with-dice =
    { $dice ->
        [one] { $dice } d12, pour une moyenne de **{ NUMBER($mean, minimumFractionDigits: 2, maximumFractionDigits: 2) }**, quand des dés équilibrés tendent vers 6,5.
       *[other] { $dice } d12, pour une moyenne de **{ NUMBER($mean, minimumFractionDigits: 2, maximumFractionDigits: 2) }**, quand des dés équilibrés tendent vers 6,5.
    }
luck-with-13s =
    { $checks ->
        [one] 13 de malheur : **{ $thirteens }** sur { $checks } test, contre { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) } en théorie.
       *[other] 13 de malheur : **{ $thirteens }** sur { $checks } tests, contre { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) } en théorie.
    }
faces-fell = *Les faces 1 à 12 sont sorties { JOIN($counts) } fois.*
how-luck-counts =
    { $entries ->
        [one] *D'après { $entries } entrée, la dernière de cette table. Les dés saisis à la main ne comptent pas, ni ceux d'un repos de plusieurs jours.*
       *[other] *D'après les { $entries } dernières entrées de cette table. Les dés saisis à la main ne comptent pas, ni ceux d'un repos de plusieurs jours.*
    }
too-few-dice = Trop peu de dés pour conclure : { $dice } jusqu'ici, et il en faut au moins { $enough }.
usual-dice = Rien d'inhabituel : des dés équilibrés s'écartent souvent autant de la moyenne.
unusual-dice = Inhabituel, mais cela ne prouve rien : des dés équilibrés s'écartent autant environ 1 fois sur { NUMBER($times, minimumFractionDigits: 0, maximumFractionDigits: 0) }.
very-unusual-dice = Très inhabituel : des dés équilibrés s'écartent autant moins d'une fois sur mille.
luck-chart = Un graphique de la fréquence de chaque face

## These are drawn in a chart, whose font has no accents: plain ASCII only.

length-chart-title =
    { $span ->
        [one] Rounds avant la fin
       *[other] Rounds avant la fin, { $span } par barre
    }
likely-rounds = 80% des cas
no-end = Pas de fin en { $rounds } rounds
unfinished = { $share } sans issue
luck-chart-title = Faces obtenues
fair-dice = attendu en moyenne
no-dice-yet = Pas encore de jet

##

too-many-attacks-for-odds = Il y a trop d'attaques pour les calculer ensemble. Indique un seul ennemi, ou une seule arme.
chance-of-any-harm = **{ $chance }** de risque que les { $attacks } attaques blessent { $who }.
defenses-title = { $who } se défend contre { $attacks } attaques
one-of-the-attacks =
    { $times ->
        [one] { $foe } ({ $weapon }) : **{ $dodge }** de chances d'esquiver
       *[other] { $foe } ({ $weapon }), { $times } fois : **{ $dodge }** de chances d'esquiver chaque attaque
    }
away-and-defending = *Joueurs absents, en défense seulement : { AND($names, most: 12) }.*
here-already = { $count } déjà à la table
armed-with = { $who } avec { JOIN($weapons) }
weapons-forecast = Cela vaut pour { AND($arms, most: 6) }.
with-worse-weapons = Contre { AND($arms, most: 6) }, le groupe ne l'emporte que dans **{ $win }** des cas ({ $margin }).
weapon-mark =
    { $bare_hands ->
        [no] avec { $weapon }
       *[yes] à mains nues
    }
