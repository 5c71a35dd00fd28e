edit-character-form = Modifier { $character }
spare-character-ready = La fiche est prête pour { $character }. Ici, tu joues toujours { $seated } : Rejoindre amène { $character } à la table.
only-the-player-deletes = Seule la personne qui joue { $character } peut supprimer ce personnage. /encounter leave le retire de la table.
character-deleted = Le personnage { $character } est supprimé.
not-a-character = { $combatant } n'est pas le personnage d'un joueur. Utilise /foe edit ou /foe remove.
edit-button = Modifier
delete-character = Supprimer { $character } de toutes les tables de ce serveur ? /export permet d'en garder d'abord une copie.
character-ready = La fiche est prête : { $character } est ton personnage dans ce salon.
character-updated = { $character } : fiche mise à jour.
character-in-use = { $character } est maintenant ton personnage dans ce salon.
notes-on = Tes notes sur { $who } : { $notes }
only-the-player-gives = Seule la personne à qui appartient { $character } peut céder ce personnage.
gives-character-to-self = { $character } est déjà à toi. Désigne l'autre joueur.
offer-is-closed = Cette offre ne tient plus. Le joueur du personnage peut en faire une autre avec /character give.
offer-is-for-another = C'est à { $to } d'accepter cette offre.
none-left-but = « { $name } » : { $bearer } n'en a plus. Voulais-tu dire { OR($near) } ?
same-coin = { $bearer } a déjà « { $coin } ». Est-ce la même monnaie que « { $name } » ?
same-money = « { $name } », est-ce la même monnaie que { $coin } ?
same-coin-button = Même chose : { $coin }
other-coin-button = Garder { $name } à part
did-that-use-an-item = Est-ce que cette action coûte un objet à { $actor } ?
spend-button = Utiliser 1 × { $item }
gear-is-no-item = { $name } est un équipement, pas un objet qui se compte. /gear give permet de le donner.
none-left =
    { $has_items ->
        [yes] « { $name } » : { $bearer } n'en a plus. Il lui reste { AND($items, most: 8) }.
       *[no] « { $name } » : { $bearer } n'en a plus, et n'a aucun objet. /item add en ajoute sur la fiche.
    }
add-or-replace = { $who } a aussi { AND($going, most: 12) }. Faut-il y ajouter ce que tu as saisi, ou tout remplacer ?
add-to-lists-button = Ajouter
replace-lists-button = Remplacer
changed-while-open = { $character } : le champ { $blank } a changé sur sa fiche pendant que ce formulaire était ouvert, et rien n'a été enregistré. Appuie sur Réessayer pour voir ta saisie avec ce changement.
now-on-the-sheet =
    { $has_value ->
        [yes] Modifié entre-temps : { $text }
       *[no] Vidé entre-temps.
    }
sheet-blank =
    { $field ->
        [name] Nom
        [fighting] Combat
        [agility] Agilité
        [levels] Combat et Agilité
        [weapons] Armes
        [armor] Armure
       *[skills] Autres compétences
    }
sheet-example =
    { $field ->
        [fighting] 0
        [agility] 0
        [levels] Combat 1, Agilité 0
        [weapons] Épée 4, Pistolet 3 majeur
        [armor] Cuir 2, Bouclier 1
        [skills] Premiers soins 1, Discrétion -1
       *[other] { "" }
    }
sheet-hint =
    { $field ->
        [name] { "" }
        [weapons] En général dague 1, gourdin 2, arc 3, épée 4, grande épée 5. Une arme à feu est majeure.
        [armor] En général bouclier 1, cuir 2, mailles 3, plates 4. Les pièces s'additionnent.
       *[other] -1 inapte, 0 moyen, 1 apprenti, 2 compagnon, 3 maître
    }
no-conditions = { $bearer } n'a aucun état. Désigne quelqu'un d'autre avec l'option who.
no-gear-to-move =
    { $dropping ->
        [yes] { $bearer } n'a aucun équipement à lâcher.
       *[no] { $bearer } n'a rien lâché. Pour un nouvel équipement, indique l'option new : weapon ou armor.
    }
giver-not-seated = { $giver } n'a pas rejoint cette table. Utilise /encounter join pour donner à quelqu'un ici.
ignores-armor-without-damage = Seuls des dégâts peuvent ignorer l'armure. Indique aussi l'option damage.
suit-not-worn = { $who } a { $suit } dans son sac, et porte { $worn }.
swap-suits-button = Porter { $suit } à la place
layer-suits-button = Porter { $suit } en plus
give-which-gear = { $giver } n'a aucun équipement nommé « { $typed } ». Voulais-tu dire { $name } ?
end-which-condition = Il n'y a aucun état « { $typed } » à retirer. Voulais-tu dire { $name } ?
weapon-or-armor = { $bearer } n'a pas « { $typed } » sur sa fiche. Est-ce une nouvelle arme, ou une nouvelle armure ?
new-weapon-button = Une arme
new-armor-button = Une armure
harm-outside-a-fight = L'état { $condition } inflige ses dégâts à chaque round, et aucun combat ne compte les rounds pour { $names }. Les lancer maintenant, ou le garder pour le prochain combat ?
condition-is-ready-made = { $condition } est un état prédéfini. Faut-il l'appliquer avec son effet habituel, ou seulement noter son nom ?
with-its-effect-button = Avec son effet
only-the-name-button = Seulement le nom
keep-condition-button = Garder pour le prochain combat
item-is-no-gear = « { $name } » est un objet qui se compte, pas un équipement. /item give permet de le donner.
roll-condition-now-button =
    { $timed ->
        [yes]
            { $rounds ->
                [one] Lancer { $rounds } round maintenant
               *[other] Lancer { $rounds } rounds maintenant
            }
       *[no] Lancer un round, et le garder
    }
not-one-skill = Indique ici le nom d'une seule compétence, et son niveau dans l'option level. Si « { $typed } » est un seul nom, mets-le entre guillemets.
name-length = Un nom doit compter de 1 à { $most } caractères visibles.
number-out-of-range = { $what } doit être un entier entre { $low } et { $high }, et non « { $typed } ».
level-given-twice = { $skill } figure deux fois, à { $first } et à { $second }. Ne l'indique qu'une fois. Son nom dans une autre langue compte aussi, sauf entre guillemets.
neither-fighting-nor-agility = « { $name } », est-ce Combat ou Agilité ? Écris les deux ainsi : Combat 1, Agilité 0. Tout le reste va dans les autres compétences.
days-or-until-healed = Indique soit un nombre de jours, soit until_healed, pas les deux.
characters-menu = Incarner ici…
suits-stacked = { BOLD($who) } porte plusieurs armures, et elles s'additionnent : { $suits }.
suit-carried = { BOLD($who) } a { $suit } dans son sac, et porte { $worn }.
conditions = **États :** { JOIN($conditions) }
bad-things-owed = **Tuiles en sursis :** { $count }
boxes-treated = **Soins déjà reçus :** case { JOIN($boxes) }
meters-title = Jauges
meters-shown = Les jauges de { $count } combattants.
your-characters =
    { $count ->
        [one] Tu as { $count } personnage sur ce serveur.
       *[other] Tu as { $count } personnages sur ce serveur.
    }
active-mark = actif ici
seated-mark = à cette table
sheet-title =
    { $hidden ->
        [no] { $who }
       *[yes] { $who } (fiche cachée aux joueurs)
    }
counted =
    { $change ->
        [gained] 🎒 { BOLD($who) } obtient { $count } × { $name } ({ $left } en tout).
        [used] 🎒 { BOLD($who) } utilise { $count } × { $name } (il en reste { $left }).
        [used-up] 🎒 { BOLD($who) } utilise { $count } × { $name } (il n'en reste plus).
       *[secret] 🎒 { BOLD($who) } fouille dans ses affaires.
    }
gave =
    { $what ->
        [items] 🎒 { BOLD($who) } donne { $count } × { $name } à { BOLD($to) }.
        [gear] 🎒 { BOLD($who) } donne { $name } à { BOLD($to) }.
       *[secret] 🎒 { BOLD($who) } donne quelque chose à { BOLD($to) }.
    }
in-secret = { $line } *(secret)*
secret-note = secret
a-secret-cause = quelque chose
item-on-a-sheet =
    { $noted ->
        [yes] { $name } ×{ $count } ({ $notes })
       *[no] { $name } ×{ $count }
    }
secrets-of = 🤫 Seuls le MJ et la personne qui joue { BOLD($who) } voient : { JOIN($secrets) }
reveal-a-secret-menu = Révéler à tout le monde…
secret-on-a-sheet =
    { $to_the_giver ->
        [yes] La table n'en sait rien. Son propriétaire le voit sous **Fiche**.
       *[no] 🤫 Une fiche a changé en secret. Regarde la tienne.
    }
lent =
    { $over ->
        [yes] Le prêt prend fin pour { BOLD($who) }.
       *[no] { BOLD($to) } joue { BOLD($who) } jusqu'à la fin de la séance.
    }
lent-mark = en prêt chez { $to }
take-back-button = Fin du prêt
only-borrowed = Tu n'as fait qu'emprunter { $who }. Son propre joueur ou le MJ peut faire cela.
foes-are-not-lent = { $foe } est un ennemi. Fais-en d'abord un allié avec /foe edit.
loan-unchanged =
    { $lent ->
        [yes] Cette personne a déjà emprunté { $who }.
       *[no] Personne n'a emprunté { $who }. Désigne le joueur à qui prêter ce personnage.
    }
new-character-button = Nouveau perso
retirement-name =
    { $how ->
        [dead] décès
       *[retired] retraite
    }
retirement-mark =
    { $how ->
        [dead] **A péri**
       *[retired] **À la retraite**
    }
no-longer-plays =
    { $how ->
        [dead] { $who } a péri. /encounter join propose un nouveau personnage, et /character retire peut faire revenir celui-ci.
       *[retired] { $who } a pris sa retraite. /encounter join propose un nouveau personnage, et /character retire peut faire revenir celui-ci.
    }
retirement-unchanged =
    { $how ->
        [dead] { $who } figure déjà parmi les morts.
        [retired] { $who } a déjà pris sa retraite.
       *[none] { $who } n'a ni péri ni pris sa retraite.
    }
foes-do-not-retire = { $foe } est un ennemi. Utilise /foe status ou /foe remove.
sheet-button = Fiche
check-button = Test…
items-button = Objets…
other-sheets-menu = Une autre fiche
which-check = Quel test pour { BOLD($who) } ?
skills-menu = Choisis une compétence
skill-level = Niveau { $level }
things-of =
    { $any ->
        [yes] { BOLD($who) } possède { JOIN($items) }.
       *[no] { BOLD($who) } n'a aucun objet.
    }
things-menu = Utiliser, lâcher ou ramasser…
move-gear =
    { $dropped ->
        [yes] Ramasser { $piece }
       *[no] Lâcher { $piece }
    }
add-items-button = Ajouter…
give-button = Donner…
from-the-stash-button = Puiser au coffre…
add-items-form =
    { $to_all ->
        [yes] Donner à chaque membre du groupe
       *[no] Ajouter des objets
    }
hand-over-form = Donner quelque chose
thing-blank =
    { $field ->
        [name] Quoi, et combien
        [note] Une note
        [thing] Quoi
        [to] À qui
       *[count] Combien
    }
nothing-to-hand-over = { $who } n'a rien à donner.
