mistyped-modifier = Cela ressemble à un modificateur mal tapé, comme kh3, dl1 ou r1. Si c'est un commentaire, mets # devant.
roll-in-a-comment = Ces mots semblent faire partie du jet. Écris-le d'abord en entier, comme dans 4d6kh3, 1d20+5 adv ou 1d8 [taille] + 2d6 [feu]. Si c'est un commentaire, mets # devant.
nothing-to-roll = Il n'y a rien à lancer. Indique des dés, comme dans 2d6 + 3.
roll-ends-too-soon = Le jet s'arrête trop tôt. Ajoute des dés ou un nombre, comme dans 2d6 + 3.
dice-or-number-missing = Il faut ici des dés ou un nombre, comme dans 2d6 + 3, 4d6kh3 ou bonus. Les mots vont après le jet : 2d6 # feu.
not-dice-notation = Cette partie n'est pas une notation de dés. Si c'est un commentaire, mets # devant.
sign-missing = Il manque un signe juste avant. Mets-y +, -, * ou /. Si c'est un commentaire, mets # devant.
whole-roll-by-itself = « { $word } » est un jet complet à lui seul. Utilise-le seul, ou ajoute-le avec +. Si c'est un commentaire, mets # devant.
modifier-out-of-place = « { $word } » se place juste après les dés qu'il modifie, comme dans 4d6{ $word } + 2. Si c'est un commentaire, mets # devant.
computed-number-of-dice = Le nombre de dés doit être un simple nombre, comme dans 3d6. Relie les groupes de dés avec +.
parenthesis-never-opened = Cette parenthèse fermante n'a pas de parenthèse ouvrante. Retire-la, ou ajoute une ( avant.
sorting-not-supported = Le tri et les plages de critique ne sont pas pris en charge. Retire cela.
powers-not-supported = Les puissances ne sont pas prises en charge. Multiplie avec *.
rolls-need-semicolons = Sépare les jets par un point-virgule, comme dans 1d20+5; 2d6+3. Un nombre décimal prend un point : 1.5.
label-out-of-place = Une étiquette se met entre crochets après ses dés ou son nombre, comme dans 2d6 [feu] + 3.
target-out-of-place = Un jet n'a qu'un seuil pour son total, placé à la fin, comme dans 1d20+5>=15.
not-equal-not-supported = Les bots ne s'accordent pas sur !=. Indique les faces de part et d'autre, comme dans 4d6r<=4r6.
too-many-modifiers = Un groupe de dés accepte au plus { $most } modificateurs. Mets-en moins.
sign-missing-before-dice = Il manque un signe avant ces dés. Relie les groupes de dés avec + : 2d6 + d%.
keeps-no-dice = Garde ou écarte au moins un dé, comme dans 4d6kh3.
keeps-too-many-dice = Cela garde { $count } dés sur { $left }. Gardes-en moins, ou lances-en plus.
drops-every-die = Cela écarte tous les dés. Écartes-en moins, ou ajoute d'autres dés avec + : 2d6 + d8.
rerolls-every-face = Cela relance toutes les faces, et ne s'arrêterait jamais. Utilise ro pour ne relancer qu'une fois.
explodes-twice = Ces dés explosent déjà. Pour indiquer d'autres faces, écris 3d6!5!6.
explodes-on-every-face = Cela explose sur toutes les faces, et ne s'arrêterait jamais. Indique moins de faces.
bound-needs-a-number = { $word } doit être suivi d'un nombre jusqu'à { $most }, comme dans 4d6{ $word }3.
two-targets = Ces dés ont déjà un seuil. N'en donne qu'un, comme dans 6d10>=7f1.
failures-without-target = Les échecs se retranchent des réussites : donne aussi un seuil, comme dans 6d10>=7f1.
target-out-of-reach = Ce seuil vaut pour chaque dé, pas pour le total, et aucun dé ici ne peut l'atteindre. Pour le total, écris par exemple (2d6)>=7.
face-never-shown = Ces dés ne donnent jamais ce résultat. Indique une de leurs faces.
modifier-needs-a-number = Il manque un nombre ici, comme dans 4d6{ $word }{ $typed }3.
target-needs-a-number = Un seuil est un nombre entier jusqu'à { $most }, comme dans 1d20+5>=15.
edge-alone = Indique aussi les dés, comme dans 1d20 { $word }. Pour le bonus et le malus de ce jeu, lance bonus ou penalty.
edge-needs-a-d20 = L'avantage et le désavantage demandent un simple d20, comme dans 1d20+5 adv. Pour d'autres dés, lances-en plus et gardes-en une partie : 3d12kh2.
sign-before-a-die = Un signe collé devant un dé peut être un calcul, ou bien l'avantage (2d20kh1) et le désavantage (2d20kl1).
too-many-results = Un jet donne de 1 à { $most } résultats, listes et répétitions comprises. Pour multiplier, utilise *.
divides-by-zero = C'est une division par zéro. Divise par autre chose.
total-too-large = Le total pourrait dépasser { $most }. Utilise de plus petits nombres.
function-needs-parentheses = { $word } demande des parenthèses, comme dans { $word }(3d6 / 2).
parentheses-too-deep = Les parenthèses s'imbriquent sur { $most } niveaux au plus. Mets-en moins.
parenthesis-never-closed = Cette parenthèse n'est jamais refermée. Ajoute une ).
too-many-decimals = Un nombre a au plus { $most } décimales. Écris les milliers ainsi : 1000.
number-too-large = Un nombre ne peut pas dépasser { $most }. Prends-en un plus petit.
no-dice-at-all = Cela ne fait aucun dé. Lances-en au moins un, comme dans 1d6.
sides-missing = Indique le nombre de faces après le d, comme dans d12, d% ou dF.
sides-out-of-range = Un dé a de 1 à { $most } faces. Choisis un nombre dans cette plage.
too-many-dice = Un jet compte au plus { $most } dés, listes et répétitions comprises. Lances-en moins.
divisor-rolled-zero = Les dés ont donné une division par zéro. Utilise un diviseur qui ne peut pas valoir 0.
too-many-extra-dice = Les explosions et les relances ont ajouté plus de { $most } dés. Lances-en moins, ou indique moins de faces.
roll-too-long = Un jet ne peut pas dépasser { $most } caractères. Découpe-le.
whole-number-needed = Il faut ici un nombre entier. Retire le point décimal.
braces-out-of-place = Les accolades contiennent au moins deux jets parmi lesquels choisir, comme dans { "{" }1d6, 1d8{ "}" }kh1. Gardes-en ou écartes-en certains, et mets le tout entre parenthèses avant un seuil.
keeps-both-ends = Les modificateurs s'appliquent l'un après l'autre : les dés visés par celui-ci sont déjà écartés. Pour garder le plus haut et le plus bas, lance sans rien garder et lis-les dans le résultat.
roll-in-an-opening-label = Ces mots semblent faire partie du jet. Écris-le en notation, comme dans 4d6kh3 ou 1d20+5 adv. Si c'est un commentaire, mets-le après le jet et un #.
unclear-roll = { JOIN($causes, separator: " ") } Choisis quoi lancer.
instruction-or-comment = « { $words } » peut modifier le jet, ou être un commentaire après un #.
drop-or-add = d{ $count } après une espace peut écarter les dés les plus bas, au nombre de { $count } (dl{ $count }), ou ajouter un dé (+ d{ $count }).
count-or-bonus = Le { $count } peut être le nombre de dés ({ $count }{ $die }), ou un nombre à ajouter ({ $count } + { $die }).
summed-or-separate = { $typed } peut être une somme (2d20), ou des résultats séparés (2x d20).
digits-or-sides = d{ $sides } peut être un d6 par chiffre, ou un seul dé à { $sides } faces, qui s'écrit d({ $sides }).
sides-or-dice-kept = Dans { $typed }, le k peut désigner un dé (5d3), ou le fait de garder les plus hauts de plusieurs d10 (5d10kh3).
total-or-each-die = Ce seuil peut valoir pour le total, comme dans (2d6+1d8)>=7, ou compter les dés qui l'atteignent, comme dans 1d8t7.
number-included-or-not = Certains bots comptent { $number } lui-même dans { $sign }{ $number }, et d'autres non. Avec { $sign }= il compte, et après des parenthèses le seuil vaut pour le total.
reroll-one-face-or-several = r{ $number } peut relancer chaque { $number } (r={ $number }), ou relancer une fois { $number } ou moins (ro<={ $number }).
explode-on-one-face-or-several = e{ $number } peut exploser sur { $number } seulement (e={ $number }), ou sur { $number } ou plus (e>={ $number }).
