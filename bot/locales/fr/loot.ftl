loot-button = Butin
loot-form = Proposer du butin
loot-blank =
    { $field ->
        [carried] Ce que portaient les vaincus
        [left] Ce que laissent les morts et les retraités
        [items] Autres objets
        [weapons] Autres armes
       *[armor] Autres armures
    }
loot-example =
    { $field ->
        [items] 50 pièces, 2 torches
        [weapons] Hache 3
        [armor] Bouclier 1
       *[other] { "" }
    }
find =
    { $count ->
        [one] { $name }
       *[other] { $count } × { $name }
    }
loot-heading = 🎒 **Butin.** Appuie pour prendre un exemplaire.
loot-all-gone = 🎒 Il ne reste plus de butin.
take-button = Prendre { $find }
take-menu = Prendre un exemplaire…
take-all-menu = Prendre tout un lot…
split-button = Partager
split-what = Que faut-il partager ? Le reste va dans le coffre.
split-everything = Tout cela
to-the-stash-button = Le reste au coffre
leave-loot-button = MJ : laisser
who-takes = Qui prend { $find } ?
loot-offered =
    { $any ->
        [yes] 🎒 Butin : { AND($finds, most: 25) }.
       *[no] 🎒 Le reste du butin est laissé sur place.
    }
loot-taken =
    { $takers ->
        [one] { BOLD($who) } prend { $count } × { $name }.
       *[other] { BOLD($who) } prennent chacun { $count } × { $name }.
    }
loot-stashed = Le coffre reçoit { $count } × { $name }.
stash-holds =
    { $any ->
        [yes] **Le coffre du groupe :** { JOIN($things) }
       *[no] Le coffre du groupe est vide.
    }
stash-name = Coffre
the-stash = le coffre du groupe
no-loot-chosen = Il n'y a rien à proposer. Choisis ou saisis au moins un élément.
loot-is-gone = Ce n'est plus là : quelqu'un a été plus rapide.
loot-needs-a-seat = Le butin est réservé aux personnages de cette table. Appuie d'abord sur Rejoindre.
stash-needs-a-seat = Le coffre est réservé aux personnages de cette table. Utilise d'abord /encounter join.
nobody-to-split-among = Aucun personnage de joueur n'est à cette table pour le partage.
too-few-to-split = Il n'y en a pas assez pour que chacun ici ait une part. Prends-le plutôt.
nothing-to-stash = Le coffre contient déjà un exemplaire de chacun. Prends-les, ou demande au MJ de les laisser.
no-secrets-in-the-stash = Tout le groupe voit le coffre : il ne contient donc aucun secret. Révèle d'abord l'objet depuis ta fiche.
link-would-lose-a-stash = Le groupe de ce salon a des affaires dans son coffre. Donne-les d'abord à un personnage là-bas, puis rattache le salon.
