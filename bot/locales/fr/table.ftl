co-gm-or-hand-over = { $person } va mener la campagne : avec toi, ou à ta place ? Dans les deux cas, cette personne en verra les jets secrets et les ennemis cachés.
add-as-co-gm-button = Nommer co-MJ
hand-over-button = Passer la main
gm-is-senior = { $person } était MJ ici avant toi : tu ne peux pas lui retirer ce rôle. Cette personne peut se retirer, ou quelqu'un ayant la permission Gérer le serveur peut s'en charger.
threads-channel-has-no-gm = Le salon de ce fil n'a pas de MJ : chacun de ses fils est donc une campagne à part. Utilise d'abord /table gm dans le salon.
channel-linked-to-itself = C'est ce salon-ci. Désigne l'autre salon ou fil, pour le rattacher ou le détacher.
not-the-gm-of-both = Seul un MJ des deux salons peut les rattacher. Demande à l'autre MJ de t'ajouter avec /table gm.
cannot-write-in-that-channel = Tu ne peux pas écrire dans ce salon, ni donc y mener une table. Désignes-en un autre.
link-brings-other-gms = Ces deux salons n'ont pas les mêmes MJ. Une fois les salons rattachés, tous leurs MJ mènent la campagne entière et en voient les secrets. /table gm montre qui ils sont.
link-anyway-button = Les rattacher
claim-button = Prendre la table
not-yours-to-hand-over = Seul le MJ peut passer la main. S'il n'est plus là, la permission Gérer le serveur permet de reprendre la table.
already-a-gm = { $person } est déjà MJ de cette table.
run-by =
    { $has_gm ->
        [yes] Cette table est menée par { AND($gms, most: 12) }.
       *[no] Cette table n'a pas de MJ.
    }
gm-not-removed =
    { $is_gm ->
        [yes] { $person } est l'unique MJ. Passe plutôt la main.
       *[no] { $person } n'est pas MJ ici.
    }
new-character-form = Crée ton personnage
sits-with-another-gm =
    { $in_a_fight ->
        [no] { $character } est à la table d'un autre MJ. En venant ici, ce personnage la quitte avec ses blessures et son équipement, et pourra y retourner de la même façon. Une copie a la même fiche, sans blessure, et suit son propre chemin.
       *[yes] { $character } est en plein combat à la table d'un autre MJ. En venant ici, ce personnage quitte ce combat avec ses blessures et son équipement, et l'autre table en est avertie. Une copie a la même fiche, sans blessure, et suit son propre chemin.
    }
join-anyway-button = Rejoindre quand même
join-as-copy-button = Avec une copie
join-as-new-button = Nouveau perso…
who-joins = Qui rejoint la table ?
already-seated-name-another = { $character } est déjà à cette table. Désigne un autre personnage avec l'option character de /encounter join.
away-without-character =
    { $someone_else ->
        [yes] { $person } n'a aucun personnage à cette table : le combat continue de toute façon.
       *[no] Tu n'as aucun personnage à cette table : le combat continue de toute façon.
    }
category-linked = C'est une catégorie. Désigne un de ses salons.
linked =
    { $joined ->
        [yes] <#{ NUMBER($channel, useGrouping: 0) }> fait maintenant partie de la campagne, avec ses MJ et ses réglages.
       *[no] <#{ NUMBER($channel, useGrouping: 0) }> est détaché, et devient une campagne à part.
    }
choose-a-kit = Choisis un archétype pour rejoindre la table sous ton propre nom. Tu pourras le modifier plus tard.
kit =
    { BOLD($kit) } : { $gear }
    { "" }*{ $skills }*
kits-are-suggestions = Ces archétypes sont des suggestions du bot, et ne font pas partie du jeu.
giving =
    { $stage ->
        [offered] { BOLD($to) } se voit proposer de jouer { BOLD($who) } désormais.
        [accepted] { BOLD($to) } joue maintenant { BOLD($who) }.
        [called-off] { BOLD($who) } reste à son joueur, et ne passe pas à { BOLD($to) }.
       *[nameless] { BOLD($who) } a maintenant un autre joueur.
    }
own-character-button = Créer le mien…
accept-offer-button = Accepter
call-it-off-button = Renoncer
bring-the-party = Il n'y a encore aucun personnage ici. Faire venir { AND($names, most: 8) } ?
bring-the-party-button = Amener le groupe
leave-a-fight-to-join = Venir ici retire { AND($names, most: 8) } d'un combat en cours à une autre table. Celle-ci en est avertie, et le combat pourra reprendre en cas de retour.
leave-the-fight-button = Quitter ce combat
leave-button = Quitter l'autre table
left-elsewhere = C'est fait. /encounter join ramène { AND($names, most: 8) } à une table.
not-at-this-table = Pas à cette table : { AND($names, most: 8) }. Tu peux continuer : tout changement sera noté au journal de l'autre table, où ses joueurs pourront le lire. Sinon, utilise d'abord /encounter join pour les faire venir ici.
change-leaves-private-thread = Pas dans ce fil privé : { AND($names, most: 8) }. Le changement serait noté au journal de l'autre table, où ses joueurs pourraient le lire. Pour qu'il reste ici, utilise d'abord /encounter join.
place-in-a-fight = la place qu'occupe { $character } dans un combat en cours à une autre table
go-ahead-button = Continuer
gift-between-tables = { $giver } et { $taker } ne sont pas à la même table. Utilise d'abord /encounter join pour les réunir.
logged-elsewhere = Le changement concernant { AND($names, most: 8) } est noté au journal de l'autre table, où /undo peut l'annuler.
what-changed-button = MJ : changements
changed-meanwhile = Ce qui a changé pendant leur absence de cette table. Ceci n'est visible que par toi.
changes-of = { BOLD($who) } : { JOIN($changes, separator: " ; ") }
nothing-changed-meanwhile = Personne ici n'a changé depuis son dernier départ de cette table.
reserve-full = Une table garde au plus { $most } alliés qui l'ont quittée. Fais-en revenir un avec /encounter join, et retire-le pour de bon avec /foe remove.
name-in-reserve = Un autre allié nommé { $ally } a quitté cette table, et peut y revenir. Renomme d'abord celui-ci avec /foe edit.
no-party-to-bring =
    { $anyone_here ->
        [yes] Tous les personnages de la campagne sont déjà là. Un joueur en amène un nouveau avec /encounter join.
       *[no] Cette campagne n'a pas encore de personnages. Les joueurs utilisent /encounter join, ou tu peux citer par leur nom des personnages de tes autres tables.
    }
leave-another-table =
    { $in_a_fight ->
        [yes] Cela retire { AND($names, most: 8) } d'un combat en cours à une autre table. Celle-ci en est avertie.
       *[no] Cela retire { AND($names, most: 8) } d'une autre table.
    }
left-the-fight =
    { $count ->
        [one] { BOLD($names) } quitte le combat. (#{ NUMBER($number, useGrouping: 0) })
       *[other] { BOLD($names) } quittent le combat. (#{ NUMBER($number, useGrouping: 0) })
    }
came-back =
    { $count ->
        [one] -# { AND($names, most: 8) } a déjà joué à cette table.
       *[other] -# { AND($names, most: 8) } ont déjà joué à cette table.
    }
the-rest-button =
    { $verb ->
        [undid] Annuler le reste
       *[redid] Rétablir le reste
    }
kits-are-spent = Tu as créé { $character } depuis que ces archétypes ont été proposés. Pour un autre personnage, utilise /character create.
