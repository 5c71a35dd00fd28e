typed-and =
    { $key ->
       *[and] et
    }
typed-joiner =
    { $key ->
        [with] avec
       *[or] ou
    }
typed-number =
    { $key ->
        [one] un, une
        [two] deux
        [three] trois
        [four] quatre
        [five] cinq
        [six] six
        [seven] sept
        [eight] huit
        [nine] neuf
       *[ten] dix
    }
typed-level =
    { $key ->
        [inept] inapte, incompétent, incompétente
        [average] moyen, moyenne
        [apprentice] apprenti, apprentie
        [journeyman] compagnon, compagnonne
       *[master] maître, maîtresse
    }
typed-flag =
    { $key ->
        [major] majeur, majeure, majeurs, majeures
       *[area] zone
    }
typed-mark =
    { $key ->
        [wv] { "" }
        [av] { "" }
        [value] valeur
        [level] niveau
        [minus] moins
       *[plus] plus
    }
typed-group =
    { $key ->
        [the-party] le groupe, groupe, tout le groupe, l'équipe, équipe, toute l'équipe, les PJ, tous les PJ, les joueurs, tous les joueurs
        [all-foes] tous les ennemis, les ennemis, ennemis, tous les adversaires, les adversaires, adversaires
        [everyone] tout le monde
        [all] tous les, toutes les, tous, toutes, chaque
        [me] moi, moi-même
       *[stash] coffre, le coffre, coffre du groupe, le coffre du groupe
    }
typed-nothing =
    { $key ->
       *[none] aucun, aucune, rien, néant, sans arme, sans armes, sans armure, aucune arme, aucune armure, aucune compétence, pas d'arme, pas d'armure
    }
typed-own =
    { $key ->
        [the] le, la, les, l'
       *[large-number] onze, douze, treize, quatorze, quinze, seize, dix-*, vingt, vingt-*, trente, trente-*, quarante, quarante-*, cinquante, cinquante-*, soixante, soixante-*, quatre-vingt*, cent, cents, mille, douzaine, douzaines
    }
# “Nombre” is left out of count: it is the Spanish for name.
typed-header =
    { $key ->
        [name] nom, ennemi, monstre, créature
        [count] quantité, qté, effectif, nb
        [fighting] combat
        [agility] agilité
        [weapons] armes, arme
        [armor] armure, armures
        [skills] compétences, compétence, autres compétences
        [safe-boxes] cases sûres, cases
        [doubled] cases doublées, doublées, doublé
        [regenerates] régénération, régénère, se régénère
        [hidden] caché, cachée, cachés
        [ally] allié, alliée, alliés
        [attacks] attaques, enchaînement
        [notes] notes, remarques
        [portrait] portrait
        [powers] pouvoirs
        [hp] PV, points de vie
        [ac] CA, classe d'armure
        [cr] FP, facteur de puissance
        [power-skill] pouvoir compétence, compétence du pouvoir
        [power-targets] pouvoir cibles, cibles du pouvoir
        [power-value] pouvoir valeur, valeur du pouvoir
        [power-heal] pouvoir soins, soins du pouvoir
        [power-cost] pouvoir coût, coût du pouvoir
        [power-uses] pouvoir utilisations, utilisations du pouvoir
       *[power] pouvoir
    }
# With “s”, every word loses its ending at once, as in “rats géants”.
typed-plural =
    { $key ->
       *[endings] s, x, aux=al, aux=ail
    }
typed-ready-made-plural =
    { $key ->
        [arrow] Flèches
       *[healing-potion] Potions de soins
    }
