narration =
    { $with_picture ->
        [yes] 📖 { $text } (avec une image)
       *[no] 📖 { $text }
    }
typed-by = saisi par { $name }
scene-picture = Une image pour le récit : { $text }
picture-left-out = Une image accompagne ce passage : /log peut l'afficher.
pictures-menu = Voir une image
picture-too-large = Une image ne peut pas dépasser { $most } Mio et { $pixels } mégapixels. Envoie une copie plus petite.
not-a-picture = Ce n'est pas une image que le bot sait lire. Envoie un PNG, un JPEG, un WebP ou un GIF.
picture-not-kept = Cette image n'est plus conservée. Le bot garde les { $most } dernières de chaque serveur.
search-stands-alone = Utilise search sans les autres options.
story-not-found = Rien dans le récit ne contient « { $typed } ». Essaie avec moins de mots.
story-found =
    { $more ->
        [yes] Les { $count } derniers passages contenant « { $typed } ». Ajoute des mots pour affiner.
       *[no] Les passages du récit contenant « { $typed } » :
    }
session-name =
    { $titled ->
        [yes] Séance { $number } : { $title }
       *[no] Séance { $number }
    }
session-heading =
    { $ended ->
        [yes] 🏁 { BOLD($name) } prend fin.
       *[no] 🎬 { BOLD($name) } commence.
    }
previously = Précédemment…
the-party-stands = **Le groupe :** { JOIN($party) }
member-stands =
    { $noted ->
        [yes] { BOLD($who) } ({ JOIN($notes) })
       *[no] { BOLD($who) }
    }
wound-count =
    { $wounds ->
        [one] { $wounds } blessure
       *[other] { $wounds } blessures
    }
draft =
    { $changed ->
        [yes] La partie a continué : revoici le résumé de la { BOLD($name) }. Rien n'est encore publié.
       *[no] Le résumé de la { BOLD($name) }. Il n'est visible que par toi tant que tu ne le publies pas.
    }
nothing-to-recap = Il est encore vide.
strike-menu = Rayer une ligne, ou la remettre
strike-choice =
    { $struck ->
        [yes] Remettre la ligne { $number }
       *[no] Rayer la ligne { $number }
    }
post-recap-button = Publier
add-line-button = Ajouter une ligne…
line-form = Compléter le résumé
line-blank = Que s'est-il passé d'autre ?
too-many-added-lines = Un résumé accepte au plus { $most } lignes ajoutées. /undo retire la dernière.
session-has-ended = La séance { $number } est close, et il n'y a eu ni récit ni combat depuis. /session start ouvre la suivante.
session-has-not-ended = La dernière séance n'est pas close. /session end te permet d'abord de lire et de modifier son résumé. Si tu continues, tout le résumé est publié et les prêts prennent fin.
recap-heading = ### La séance en bref
fight-against =
    { $any ->
        [yes] Contre { AND($foes, most: 2) }
       *[no] Un combat
    }
fight-in-brief =
    { $end ->
        [won] ⚔️ { BOLD($name) } : victoire au round { $rounds }.
        [lost] ⚔️ { BOLD($name) } : défaite au round { $rounds }.
       *[broken-off] ⚔️ { BOLD($name) } : combat interrompu au round { $rounds }.
    }
a-plain-check = un test
moment =
    { $kind ->
        [loot] 🎒 Butin : { AND($people, most: 4) }.
        [fell] 🩹 Hors de combat : { BOLD($people) }.
        [died] 💀 Décès : { BOLD($people) }.
        [retired] Départ à la retraite : { BOLD($people) }.
        [owed] ❓ Une Tuile menace toujours { BOLD($people) }.
        [luckiest-attack] ⭐ Jet le plus chanceux : { BOLD($people) }, en attaquant { $about }.
        [luckiest-defense] ⭐ Jet le plus chanceux : { BOLD($people) }, en esquivant { $about }.
        [luckiest-check] ⭐ Jet le plus chanceux : { BOLD($people) } ({ $about }).
       *[other] ⭐ { $count } ennemis terrassés par { BOLD($people) }.
    }
