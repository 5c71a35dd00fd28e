first-aid-in-a-fight = En combat, les premiers soins sont à la discrétion du MJ. Demande-lui d'utiliser /firstaid pour toi.
nobody-to-treat = Personne dans le groupe n'a de blessure à soigner.
medic-not-seated = { $medic } n'a pas rejoint cette table. Utilise /encounter join pour soigner quelqu'un ici.
fighting-elsewhere = { $patient } est en plein combat dans un autre salon. Les soins sont à la discrétion d'un MJ, sauf si ce personnage quitte d'abord cette autre table.
no-medic-standing = Personne dans le groupe ne peut donner les premiers soins. Utilise /rest, ou le MJ peut faire venir un guérisseur avec l'option healer_level de /firstaid.
no-part-in-first-aid = Tu n'as ici aucun personnage qui puisse donner ou recevoir les premiers soins. Utilise d'abord /encounter join.
medic-or-healer = Indique soit un secouriste de cette table, soit le niveau d'un guérisseur, pas les deux.
name-the-patient = Qui le guérisseur soigne-t-il : { OR($names) } ? Indique l'option patient.
hidden-patient = { $patient } est un ennemi caché, et les soins dévoileraient ses blessures. Le MJ peut utiliser /wound.
no-untreated-wounds =
    { $has_wounds ->
        [yes] { $patient } n'a plus de blessure à soigner. Chacune ne se soigne qu'une fois : pour le reste, il faut /rest.
       *[no] { $patient } est indemne, et n'a aucune blessure à soigner.
    }
treat-wounds-button = Soigner
rest-button = Repos
rest-until-healed-button = Repos jusqu'à guérison
patients-menu = Donner les premiers soins à…
treatments-menu = Qui soigne qui
who-treats-whom = Chaque blessure ne se soigne **qu'une seule fois**. Qui s'en charge ?
best-medic = 🩹 Secouriste le plus fiable : { BOLD($medic) }, { $chance } par blessure
no-medic-left = 🩹 Personne n'est debout pour donner les premiers soins. Le repos guérit aussi ceux qui sont tombés.
healer-menu = MJ : faire venir un guérisseur…
healer-choice = Un guérisseur soigne { $patient }
healer-level = Premiers soins { $level }
treatment-line =
    { $wounds ->
        [one] { BOLD($patient) } a { $wounds } blessure à soigner. { BOLD($medic) } réussit dans { $chance } des cas.
       *[other] { BOLD($patient) } a { $wounds } blessures à soigner. { BOLD($medic) } réussit dans { $chance } des cas.
    }
aid-wanted =
    { $wounds ->
        [one] { BOLD($patient) } demande les premiers soins à { BOLD($medic) } : { $wounds } blessure, à { $chance }.
       *[other] { BOLD($patient) } demande les premiers soins à { BOLD($medic) } : { $wounds } blessures, à { $chance } chacune.
    }
treat-button = Soigner { $patient }
healer-treats = Un guérisseur (Premiers soins { $level }) soigne { $patient }
many-rested =
    { $days ->
        [one] ⛺ { $sleepers } membres du groupe se reposent { $days } jour.
       *[other] ⛺ { $sleepers } membres du groupe se reposent { $days } jours.
    }
rest-thirteens = 13 de malheur pour { BOLD($who) } : il faut y répondre pour poursuivre le repos.
bad-things-left = **Tuiles encore à décrire :** { AND($names, most: 12) }
roll-for-a-box = **Case { $box }** { $check }
thirteen-on-a-wound = { $deed } : un 13 de malheur sur la blessure en case { $box }.
wounds-before = **Avant :** { $wounds }
wounds-left =
    { $wounds ->
        [one] { BOLD($who) } · { $wounds } blessure restante
       *[other] { BOLD($who) } · { $wounds } blessures restantes
    }
treatment-choice =
    { $who_treats ->
        [self] { $medic } soigne ses propres blessures
        [ask] Demander à { $medic } de soigner { $patient }
       *[other] { $medic } soigne { $patient }
    }
treatment-odds =
    { $best ->
        [yes] { $chance } par blessure · le meilleur choix ici
       *[no] { $chance } par blessure · quelqu'un fait mieux
    }
recap =
    { $named ->
        [yes]
            { $rounds ->
                [one] 🏁 { $name } · { $rounds } round
               *[other] 🏁 { $name } · { $rounds } rounds
            }
       *[no]
            { $rounds ->
                [one] 🏁 Résumé · { $rounds } round
               *[other] 🏁 Résumé · { $rounds } rounds
            }
    }
tally =
    { $deed ->
        [hits]
            { $times ->
                [one] { $times } coup porté
               *[other] { $times } coups portés
            }
        [felled]
            { $times ->
                [one] { $times } adversaire terrassé
               *[other] { $times } adversaires terrassés
            }
        [dodges]
            { $times ->
                [one] { $times } esquive
               *[other] { $times } esquives
            }
       *[thirteens] { $times } × 13 de malheur
    }
fates =
    { $which_fate ->
        [out-of-action] **Vaincus :** { AND($names, most: 12) }
        [active] **Encore debout :** { AND($names, most: 12) }
       *[other] **{ CAPITAL($fate) } :** { AND($names, most: 12) }
    }
how-it-heals =
    { $purpose ->
        [first-aid] *{ $edge } Une réussite réduit la blessure du plus bas des dés retenus, et un échec de 1.*
       *[rest] *{ $edge } Une réussite réduit la blessure de 1.*
    }
wound-changes =
    { $cards ->
        [full] ↳ { $before } → { $after } : { $now }
       *[short] { $dice } · blessure { $before } → { $after } : { $now }
    }
time-spent =
    { $paused ->
        [no] **Durée :** { $minutes } minutes
       *[yes] **Durée :** { $minutes } minutes jusqu'ici
    }
wounds-after =
    { $paused ->
        [no] **Après :**
       *[yes] **Jusqu'ici :**
    }
