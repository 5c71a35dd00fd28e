example-of-weapons = Écris la liste ainsi : Épée 4, Pistolet 3 majeur.
example-of-armor = Écris la liste ainsi : Cuir 2, Bouclier 1.
example-of-skills = Écris la liste ainsi : Premiers soins 1, Discrétion -1.
usual-weapon-values = Les valeurs habituelles sont dague 1, gourdin 2, arc 3, épée 4 et grande épée 5, et une arme à feu est majeure.
usual-armor-values = Les valeurs habituelles sont bouclier 1, cuir 2, mailles 3 et plates 4.
usual-skill-levels = Les niveaux de -1 à 3 sont inapte, moyen, apprenti, compagnon et maître.
stat-list-too-long = Cette liste dépasse { $most } caractères. { $example }
too-many-entries = Cette liste contient trop d'éléments. { $example }
entry-without-value = Il manque un nombre à « { $name } ». { $usual } { $example }
value-without-name = Il manque un nom pour le { $value }. { $example }
not-a-value = « { $typed } » n'est pas un simple petit nombre entier. Si cela fait partie d'un nom, mets le nom entre guillemets. { $usual } { $example }
count-for-value = « { $typed } » indique une quantité : donne la valeur d'un seul exemplaire, après son nom. Ce qui se compte, comme les flèches, va dans /item add. { $usual } { $example }
two-numbers-in-a-row = « { $typed } » contient deux nombres à la suite. Si l'un fait partie du nom, mets le nom entre guillemets. { $example }
one-entry-or-several = « { $typed } » peut être un élément ou plusieurs. Sépare les éléments par des virgules, ou mets un nom entre guillemets. { $example }
major-in-the-middle = « { $typed } » contient « majeur » au milieu. Sépare les éléments par des virgules, ou mets le nom entre guillemets. { $example }
flag-denied = « { $typed } » : une arme n'est majeure ou de zone que si c'est précisé, donc retire cette mention. { $example }
wrong-list = « { $typed } » n'est pas dans la bonne liste : WV désigne une valeur d'arme, et AV une valeur d'armure. { $example }
armor-class = « { $typed } » donne une classe d'armure, qui vient d'un autre jeu. { $usual } { $example }
armor-total-disagrees = Les pièces portées totalisent { $worn }, et non { $total }. Corrige-les, ou retire le total. { $example }
total-among-pieces = Retire le total : les pièces sont additionnées pour toi. { $example }
attack-made-no-times = « { $attack } » ne fait aucune attaque. Retire cela, ou écris l'enchaînement ainsi : 2 griffes, morsure.
unclear-list = { $cause }
list-cannot-be-settled = { $cause } { $example }
leave-it-out-button = Le retirer
one-thing-or-two = « { $name } » peut être un seul nom, ou deux éléments. Mets un nom entre guillemets, ou une virgule entre les éléments.
remark-may-count = « { $remark } » va-t-il avec { $name } ? Mets-le avant la valeur pour le garder dans le nom, ou retire-le.
dash-or-minus = { $name } : -{ $value } ou { $value } ? Colle le signe moins au nombre, ou retire le tiret.
count-or-value = Pour { $name }, { $value } est-il une quantité ou une valeur d'arme ? Ce qui se compte va dans /item add. Pour une valeur, écris { $mark } { $value }.
how-many-or-value = Pour « { $name } », { $value } est-il la quantité ou la valeur ? Écris la valeur après le nom.
name-or-value = { $value } fait-il partie du nom « { $value } { $name } », ou est-ce sa valeur ? Mets le nom entre guillemets, ou la valeur après lui.
high-value = { $value }, c'est très élevé pour « { $name } ». { $usual } Si c'est bien { $value }, écris { $mark } { $value }.
bonus-or-value =
    { $list ->
        [weapons] +{ $value } est-il un bonus sur « { $name } », ou sa valeur d'arme totale ? Mets la valeur totale à la fin, comme dans +1 Épée 5, ou retire le plus.
       *[armor] +{ $value } est-il un bonus sur « { $name } », ou sa valeur d'armure totale ? Mets la valeur totale à la fin, comme dans +1 Mailles 4, ou retire le plus.
    }
several-faults =
    { $cut_short ->
        [no]
            Il y a { $count } points à corriger.
            { JOIN($faults, separator: "\u000A") }
       *[yes]
            Il y a { $count } points à corriger.
            { JOIN($faults, separator: "\u000A") }
            Après ceux-là, il en reste { $more }.
    }
