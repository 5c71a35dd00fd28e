wounds-do-not-fit = { $name } : ses blessures ne tiennent pas dans la jauge. Il en faut une seule par case, à sa valeur ou au-dessus.
listed-twice = { $name } figure deux fois. Donne à chacun son propre nom.
hidden-ally = { $name } est du côté du groupe et lance les dés à découvert : un allié ne peut pas être caché. Retire hidden, ou ally.
routine-without-weapon = Les attaques citent { $name }, qui n'est pas une de ses armes. Utilise { OR($weapons, most: 8) }, ou indique attacks:none.
not-a-portrait-link = Un portrait est un lien vers une image, de { $most } caractères au plus. Colle le lien entier, qui commence par https.
out-of-action = Quelqu'un qui est hors de combat ne subit pas de dégâts.
wrong-dice = Nombre de dés pour ce jet : { $size }, chacun de 1 à { $most }.
unreadable-dice = Indique jusqu'à trois dés, chacun de 1 à { $most }, séparés par des espaces : 5 7 11.
out-of-range =
    { $what ->
        [tuning] L'ajustement pour { $name } doit être entre { $low } et { $high }, et non { $value }.
        [healing] La guérison doit être entre { $low } et { $high }, et non { $value }.
        [difficulty] La difficulté doit être entre { $low } et { $high }, et non { $value }.
        [asked] Un test peut être demandé à { $high } personnages au plus, et non { $value }.
        [say] Une réplique compte { $high } caractères au plus, et non { $value }.
        [powers] Une fiche contient au plus { $high } pouvoirs. Fais de la place avec /power delete.
        [uses] Le nombre d'utilisations pour { $name } doit être entre { $low } et { $high }, et non { $value }.
        [armor-change] L'effet sur l'armure pour { $name } doit être entre { $low } et { $high }, et non { $value }.
        [loot] Le butin contient au plus { $high } types d'objets. Il faut d'abord en prendre.
        [loans] Une campagne compte au plus { $high } prêts.
        [item-notes] Les notes sur les objets d'une fiche ne peuvent pas dépasser { $high } caractères en tout. Raccourcis-en une.
        [item-note] La note sur { $name } ne peut pas dépasser { $high } caractères.
        [attacks] Un enchaînement compte { $high } attaques au plus, et non { $value }.
        [items] Une fiche contient au plus { $high } types d'objets. Consommes-en un ou donne-le d'abord.
        [item-count] La quantité pour { $name } doit être entre { $low } et { $high }, et non { $value }.
        [notes] Les notes comptent { $high } caractères au plus, et non { $value }.
        [name] La longueur d'un nom doit être entre { $low } et { $high }, et non { $value }.
        [label] La longueur du nom « { $name } » doit être entre { $low } et { $high }, et non { $value }.
        [safe-boxes] Le nombre de cases sûres doit être entre { $low } et { $high }, et non { $value }.
        [doubled] Cela donne { $value } pour les cases doublées et { $high } pour les cases sûres. Le nombre de cases doublées doit être entre { $low } et celui des cases sûres : change l'un ou l'autre.
        [weapons] Le nombre d'armes doit être entre { $low } et { $high }, et non { $value }.
        [armor] Le nombre de pièces d'armure doit être entre { $low } et { $high }, et non { $value }.
        [skills] Le nombre de compétences doit être entre { $low } et { $high }, et non { $value }.
        [conditions] Le nombre d'états doit être entre { $low } et { $high }, et non { $value }.
        [value] La valeur pour { $name } doit être entre { $low } et { $high }, et non { $value }.
        [level] { $name } doit être entre { $low } et { $high }, et non { $value }.
        [count] La quantité doit être entre { $low } et { $high }, et non { $value }.
        [step] Le cran d'avantage pour { $name } doit être entre { $low } et { $high }, et non { $value }.
        [rounds] Le nombre de rounds pour { $name } doit être entre { $low } et { $high }, et non { $value }.
        [remind-hours] Le nombre d'heures entre deux rappels doit être entre { $low } et { $high }, et non { $value }.
       *[other] Cette valeur doit être entre { $low } et { $high }, et non { $value }.
    }
counted-item = { $count } × « { $name } »
counted-items = { JOIN($items) }
count-or-name = Le nombre dans « { $entry } » est-il une quantité, ou une partie du nom ?
count-given-twice = « { $typed } » commence par un nombre, et l'option count en donne un aussi. Le premier fait-il partie du nom ?
one-item-or-several = « { $typed } » désigne-t-il un seul type d'objet, ou plusieurs ?
not-a-count = « { $typed } » ne commence pas par un nombre entier d'au moins 1. /item add ajoute des objets, et /item use les dépense. Si c'est son nom, mets-le entre guillemets.
count-in-digits = Écris la quantité de « { $typed } » en chiffres, par exemple 25. Si c'est son nom, mets-le entre guillemets.
no-item-named = Cela ne désigne aucun objet. Saisis-en un, par exemple : 3 torches.
no-free-box = La jauge n'a aucune case libre à partir de { $lowest }. Retire d'abord une blessure.
no-such-box = Les dégâts désignent une case : ils doivent être entre 1 et { $last_box }, et non { $damage }.
foes-do-not-check = Les ennemis ne lancent pas les dés. Fais plutôt faire à un personnage un test contre { $roller }.
too-many-asks = { $most } tests attendent leurs jets. Pour en demander d'autres, il faut d'abord en résoudre ou en clore un.
cannot-be-asked = { $roller } est hors de combat, ou n'a pas rejoint cette table. Retire son nom de who.
nobody-to-ask = Personne n'est debout dans le groupe : il n'y a personne à qui demander un test. Les joueurs prennent place avec /encounter join.
opposes-self = { $roller } ne peut pas être son propre adversaire. Désigne quelqu'un d'autre avec against, ou retire son nom de who.
retreating = { $attacker } se replie et n'attaque pas. Le MJ peut changer cela avec /foe status.
weapon-dropped = { $attacker } a lâché cette arme. Choisis-en une autre, ou ramasse-la avec /gear take.
foes-do-not-attack-by-rolling = Les ennemis ne lancent pas les dés. Utilise /foe attack pour { $fighter }, et sa cible se défendra.
attacks-self = { $attacker } ne peut pas se prendre pour cible. Choisis-en une autre, ou utilise /damage.
target-away = La personne qui joue { $target } est absente, et le combat se joue sans elle. /table away permet de lancer ses défenses à sa place.
not-seated = { $combatant } n'a pas rejoint cette table. Son joueur peut utiliser /encounter join.
not-standing = { $combatant } est hors de combat. Choisis quelqu'un qui est debout.
out-of-the-fight =
    { $status ->
        [gone] { $combatant } a fui ce combat, et sera de retour au prochain. Le MJ peut avancer son retour avec /encounter extra.
        [fled] { $combatant } a fui. Le MJ peut changer cela avec /foe status.
        [surrendered] { $combatant } a rendu les armes. Le MJ peut changer cela avec /foe status.
       *[captured] { $combatant } est en captivité. Le MJ peut changer cela avec /foe status.
    }
already-attacked = { $attacker } a déjà attaqué à ce round. Le MJ peut accorder une autre attaque avec /encounter extra, ou terminer le round avec Round suivant.
target-out-of-action = { $target } est hors de combat et ne subit pas de dégâts. Retire son nom.
called-and-favored = Un point est soit ciblé, soit privilégié. Indique called_shot ou favoring, pas les deux.
too-many-attacks = Cela laisserait plus de { $most } attaques en attente. Fais d'abord lancer des défenses, ou déclare moins d'attaques avec /foe attack.
no-foe-attack-left = Plus aucun ennemi n'a d'attaque à ce round. /foe attack en accorde une supplémentaire.
party-away = Tous ceux qui sont debout sont absents. /table away permet de lancer leurs défenses à leur place.
party-out-of-action = Tout le groupe est hors de combat. Conclus avec /encounter end.
nobody-to-attack = Il n'y a personne à attaquer. Les joueurs participent en appuyant sur Rejoindre.
not-a-foe = { $foe } est du côté du groupe, et lance ses propres attaques : utilise /attack.
foe-against-foe = { $target } est aussi un ennemi, et les ennemis ne lancent pas les dés. Utilise /damage pour le blesser.
no-such-part = { $foe } a changé d'enchaînement. Rouvre le menu Cibles…
too-few-items = { $bearer } a { $count } × { $item }, soit moins de { $wanted }. Indique une quantité plus faible.
count-below-one = La quantité doit être d'au moins 1.
gives-to-self = { $giver } ne peut pas se faire un don. Désigne quelqu'un d'autre dans l'option « to ».
has-such-gear = { $taker } a déjà un équipement nommé { $name }. Renomme d'abord l'un des deux avec /character edit.
cannot-act = { $combatant } est hors de combat et ne peut pas agir. Les premiers soins ou le repos peuvent y remédier.
no-real-dice = Cette table n'accepte pas les vrais dés. Ne les indique pas, ou demande au MJ de changer /table settings.
three-dice-needed = Contre un ennemi caché, indique trois dés dans l'ordre du lancer. Seuls comptent les premiers, autant qu'il en faut.
not-a-face = Chaque dé doit être entre 1 et { $most }.
wrong-number-of-dice =
    { $roll ->
        [bonus] Un test avec bonus demande { $size }d12, et tu en as indiqué { $given }. Il en faut exactement { $size }.
        [normal] Un test normal demande { $size }d12, et tu en as indiqué { $given }. Il en faut exactement { $size }.
        [penalty] Un test avec malus demande { $size }d12, et tu en as indiqué { $given }. Il en faut exactement { $size }.
        [major] Les dégâts majeurs demandent { $size }d12, et tu en as indiqué { $given }. Il en faut exactement { $size }.
        [greater] Les dégâts supérieurs demandent { $size }d12, et tu en as indiqué { $given }. Il en faut exactement { $size }.
       *[standard] Les dégâts standard demandent { $size }d12, et tu en as indiqué { $given }. Il en faut exactement { $size }.
    }
unhurt = { $patient } n'a aucune blessure à guérir.
medic-out-of-action = { $medic } est hors de combat, et quelqu'un d'autre doit donner les soins : /firstaid avec patient.
foe-as-medic = Les ennemis ne lancent pas les dés : { $medic } ne peut pas donner les premiers soins. Le MJ peut utiliser /wound.
limit-below-one = La limite doit être d'au moins 1 blessure. Ne l'indique pas pour toutes les soigner.
rest-in-a-fight = Personne ne peut se reposer pendant un combat. Le MJ y met fin avec /encounter end.
days-out-of-range = Un repos dure de 1 à { $most } jours, et non { $days }.
no-wounds-to-heal = Il n'y a aucune blessure à guérir, donc rien à lancer.
encounter-running = Une rencontre est déjà en cours ici. Complète-la avec /foe add, ou utilise d'abord /encounter end.
attack-not-used = { $combatant } a encore son attaque de ce round. Accordes-en une autre une fois celle-ci utilisée.
already-seated = { $character } est déjà à cette table.
nothing-to-leave = { $character } n'est pas à cette table, et ne peut donc pas la quitter.
same-status = { $npc } a déjà le statut « { $status } ».
party-full = Un groupe compte au plus { $most } membres, alliés compris. Fais de la place avec /encounter leave ou /foe remove.
table-full = Une table accueille au plus { $most } combattants, et celle-ci en a { $count }. Le MJ peut faire de la place avec /foe remove.
away-unchanged =
    { $away ->
        [yes] Cela ne change rien : { $player } a déjà déclaré son absence à ces conditions.
       *[no] Cela ne change rien : { $player } n'a pas déclaré d'absence.
    }
nothing-edited = Cela ne change rien pour { $before }. Indique les caractéristiques à modifier.
name-taken = Quelqu'un à cette table s'appelle déjà { $combatant }. Renomme d'abord l'un des deux.
box-not-free = Il faut une case libre entre { $value } et { $last_box }. N'indique pas de case, et le bot en cherchera une.
box-is-empty = { $combatant } n'a pas de blessure en case { $box }. /meter montre les cases.
no-wounds-to-clear = { $combatant } n'a aucune blessure à effacer.
wounds-would-not-fit = Les blessures ne tiendraient pas dans cette jauge. Retires-en d'abord avec /wound remove.
gear-unchanged =
    { $dropped ->
        [yes] { $bearer } a déjà lâché { $item }. /character show liste son équipement.
       *[no] { $bearer } a déjà { $item }. /character show liste son équipement.
    }
no-such-gear = { $bearer } n'a plus { $name }. /character show liste son équipement.
thirteen-closed = Ce 13 de malheur n'est plus en suspens. /log montre ce qu'il est devenu.
already-owed = { $who } a déjà cette Tuile en sursis. Décris-la le moment venu.
not-a-friend = { $actor } ne peut aider qu'un autre membre du groupe.
turn-is-spent = { $actor } a déjà joué son tour à ce round. Le MJ peut en accorder un autre avec /encounter extra.
no-such-name =
    { $what ->
        [character-to-join] Personne du nom de « { $typed } » ne peut rejoindre la table. Les joueurs viennent avec leurs personnages, et un MJ peut citer par leur nom ceux de ses autres tables.
        [plan] Aucun plan ne s'appelle « { $typed } ».
        [one-at-this-table] Personne à cette table ne s'appelle « { $typed } ».
        [one-in-this-fight] Personne dans ce combat ne s'appelle « { $typed } ».
        [character-here] Aucun personnage ici ne s'appelle « { $typed } ».
        [character-of-yours] Aucun de tes personnages ne s'appelle « { $typed } ».
        [foe-or-ally-here] Aucun ennemi ni allié ici ne s'appelle « { $typed } ».
        [foe-in-the-bestiary] Aucun ennemi du bestiaire ne s'appelle « { $typed } ».
        [foe-in-your-bestiary] Aucun ennemi de ton bestiaire ne s'appelle « { $typed } ».
        [piece-of-gear] Aucun équipement ne s'appelle « { $typed } ».
        [condition-on-them] Il n'y a aucun état « { $typed } » à retirer.
        [skill] Aucune compétence ne s'appelle « { $typed } ».
        [weapon] Aucune arme ne s'appelle « { $typed } ».
       *[other] Rien ne s'appelle « { $typed } ».
    }
ambiguous-name = « { $typed } » peut désigner { OR($names) }. Que choisis-tu ?
near-name = { $problem } Voulais-tu dire { OR($names) } ?
too-many-names = Une liste compte au plus { $most } noms. Mets-en moins, ou désigne un ensemble, par exemple : tous les Gobelins.
not-found =
    { $suggestions ->
        [any] { $problem } Choisis { OR($names, most: 8) }.
       *[none] { $problem }
    }
no-party-to-forecast = Personne n'est debout dans le groupe : aucun pronostic n'est possible. Rejoins la table ou guéris quelqu'un.
nobody-seated-to-forecast = Il n'y a personne à cette table : aucun pronostic n'est possible. Les joueurs doivent d'abord la rejoindre, avec /encounter join.
no-foe-to-forecast = Aucun ennemi n'est debout : aucun pronostic n'est possible. Ajoute d'abord un ennemi.
all-away-to-forecast = Tous ceux qui sont debout sont absents : aucun pronostic n'est possible. Voir /table away.
plan-needs-a-name = Le nom d'un plan doit compter de 1 à { $most } caractères.
plans-notes-too-long = Les notes d'un plan ne peuvent pas dépasser { $most } caractères. Raccourcis-les.
too-many-kinds-in-a-plan = Un plan contient au plus { $most } types d'ennemis. Coupe-le en deux plans.
plans-size = Un plan doit compter de 1 à { $most } ennemis en tout, par exemple : 3 rats géants, Troll.
plans-count-is-no-number = Dans « { $typed } », indique la quantité par un seul nombre, par exemple : 3 rats géants.
plans-count = La quantité dans « { $typed } » doit être d'au moins 1. Retire cet ennemi, ou indique un nombre.
no-encounter = Il n'y a pas de rencontre ici. Le MJ en commence une avec /encounter start.
thirteen-first = { $who } doit d'abord répondre à un 13 de malheur.
