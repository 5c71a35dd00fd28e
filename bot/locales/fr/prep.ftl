hidden-mark = caché
beast-saved = Ton bestiaire contient maintenant { $name }. Fais entrer cet ennemi dans un combat avec /foe add.
beast-updated = { $name } est à jour dans ton bestiaire. Fais entrer cet ennemi dans un combat avec /foe add.
beast-deleted = { $name } n'est plus dans ton bestiaire. Voici quelles étaient ses caractéristiques.
delete-beast = Supprimer { $name } de ton bestiaire ?
beast-is-built-in = Un ennemi fourni avec le bot ne peut pas être supprimé. /bestiary save sous le même nom met le tien à sa place.
boxes-past-12 = Attention : { $name } a des cases au-delà de 12, et ne peut donc pas tomber en un seul coup. Le jeu le déconseille : essaie plutôt davantage d'armure ou des cases doublées.
plans-follow = Le changement s'applique à ces plans, qui gardent leurs ajustements : { $plans }.
plans-keep-a-copy = Ces plans en gardent leur propre copie : { $plans }.
delete-button = Supprimer
no-plans = Tu n'as aucun plan sur ce serveur. Crées-en un ainsi : /plan save name:Cave foes:3 rats géants, Troll
plan-saved = Le plan { $name } est enregistré. /encounter start plan le met sur la table.
plan-updated = Le plan { $name } est mis à jour.
new-plan-needs-foes = Tu n'as aucun plan nommé { $name }. Pour en créer un, liste ses ennemis, par exemple : foes:3 rats géants, Troll
plan-shown = Voici le plan { $name }.
plan-changed =
    { $back ->
        [no] Le plan { $name } est modifié. Le bestiaire reste tel quel.
       *[yes] Le plan { $name } est redevenu comme avant.
    }
plan-copied = Une copie modifiée du plan { $name } est enregistrée parmi les tiens. Le plan partagé reste tel quel.
plan-has-changed = { $name } a changé depuis cette proposition. Refais /plan tune.
plan-is-not-yours = { $name } est le plan d'un autre MJ, qui seul peut le supprimer.
plan-deleted = Le plan { $name } est supprimé. Voici ce qu'il contenait.
delete-plan = Supprimer le plan { $name } ?
plan-begun = Le plan { $name } est sur la table. Ceci n'est visible que par toi.
tuning = Recherche d'ajustements pour { $name } : { NUMBER($done, style: "percent") }…
forecast-it = Pronostic
tune-to = Rendre { $goal }
change-it-back = Revenir en arrière
sharing = Les autres MJ de cette table peuvent maintenant voir et utiliser ici ton bestiaire et tes plans, notes comprises. Ils ne peuvent pas les modifier. /plan share on:False y met fin.
not-sharing = Ton bestiaire et tes plans sont privés à cette table. Les copies que d'autres ont enregistrées leur restent.
put-it-back-button = Restaurer
put-back =
    { $named ->
        [yes] De retour : { AND($names, most: 8) }.
       *[no] Tout est comme avant.
    }
already-put-back = C'est déjà restauré : il n'y a rien à changer.
bestiary-title = Bestiaire
your-bestiary =
    { $foes ->
        [one] Ton bestiaire compte { $foes } ennemi de ton cru. /bestiary save en ajoute un.
       *[other] Ton bestiaire compte { $foes } ennemis de ton cru. /bestiary save en ajoute un.
    }
built-in-stats = Les caractéristiques fournies sont en partie des suggestions : /bestiary show dit lesquelles
beast-shown = { BOLD($name) }, du bestiaire.
arrives = **Arrive :** { JOIN($habits) }
in-groups = par bandes de { $count }
as-an-ally = en allié
suggested-stats = *Suggestions, que le jeu ne donne pas : { AND($stats, most: 12) }.*
listed =
    { $source ->
        [own] { BOLD($name) }
        [shared] { BOLD($name) } (partagé avec toi)
       *[built-in] { BOLD($name) } (fourni)
    }
next-button = Suivant
plans-title = Plans
your-plans =
    { $count ->
        [one] Tu as { $count } plan sur ce serveur. /plan save en ajoute un.
       *[other] Tu as { $count } plans sur ce serveur. /plan save en ajoute un.
    }
left-out = { BOLD($name) } n'y figure pas
ally-mark = allié
tuned-by = { $stat } { SIGNED($by) }
as-it-stands = **En l'état**
goal = { CAPITAL($goal) } : le groupe l'emporte dans { NUMBER($win, style: "percent") } des cas, à { $leeway } points près
apply-button = Appliquer { $number }
plan-hides-foes =
    { $hidden ->
        [yes] Ses ennemis arrivent cachés
        [no] Ses ennemis arrivent à découvert
       *[none] { "" }
    }
planned-stats =
    { $has_routine ->
        [no] *{ $stats }*
       *[yes] *{ $stats } · attaques : { JOIN($attacks) }*
    }
tuned =
    { $reached ->
        [met] Le plan { BOLD($name) } est déjà { $goal }.
        [no-offers] Aucun petit changement ne rend le plan { BOLD($name) } { $goal }. Essaie d'autres ennemis.
        [yes] Pour rendre le plan { BOLD($name) } { $goal } :
       *[no] Aucun petit changement trouvé ne rend le plan { BOLD($name) } { $goal }. Voici ce qui s'en approche le plus :
    }
tuned-stat =
    { $stat ->
        [armor] armure
        [fighting] Combat
        [agility] Agilité
       *[safe-boxes] cases sûres
    }
tuning-change =
    { $change ->
        [stat] { $name } : { $stat } { $was } → { $now }
        [more] { $name } : { $by } de plus ({ $was } → { $now })
        [fewer] { $name } : { $by } de moins ({ $was } → { $now })
       *[none] Sans { $name }
    }
brief-forecast =
    { $endless ->
        [no]
            { $rounds ->
                [one]
                    Victoire du groupe : **{ $win }** ({ $margin })
                    Quelqu'un tombe : { $drop } · { $rounds } round
               *[other]
                    Victoire du groupe : **{ $win }** ({ $margin })
                    Quelqu'un tombe : { $drop } · { $rounds } rounds
            }
       *[yes]
            Victoire du groupe : **{ $win }** ({ $margin })
            Quelqu'un tombe : { $drop } · pourrait ne jamais finir
    }
reverse-that-button = Revenir en arrière
