foes-attack-button = Assaut ennemi
whom-to-attack = { $attacker } attaque : quelle cible ?
no-attack-waiting = Aucune attaque contre { $defender } n'est en attente ici. /encounter show liste ce qui est en suspens.
defend-against-one-more = Aucune attaque contre { $defender } n'est en attente, et { $foe } a déjà joué. Le MJ a-t-il annoncé une attaque de plus ?
not-the-declared-weapon = Ce n'est pas l'arme que le MJ a déclarée pour { $foe }. N'indique pas d'arme.
foe-is-armed = { $foe } a des armes. Désigne l'une d'elles, ou n'en indique aucune.
who-attacks = Qui attaque { $defender } ?
no-attacker = Aucun ennemi n'attaque. Le MJ peut en faire entrer un avec /foe add.
no-foe-standing = Aucun ennemi n'est debout. Le MJ peut en ajouter un avec /foe add, ou conclure avec /encounter end.
nobody-waiting =
    { $verb ->
        [act] Plus personne n'a de tour à jouer à ce round.
        [attack] Personne n'a d'attaque à faire.
       *[defend] Personne n'a à se défendre.
    }
who-acts =
    { $verb ->
        [act] Pour qui joues-tu ce tour ?
        [attack] Qui attaque ?
       *[defend] Qui se défend ?
    }
count-without-foe = count et hidden s'appliquent à un ennemi. Indique aussi l'option foe.
end-anyway-button = Terminer quand même
empty-table = Il n'y a encore personne à cette table. Un MJ commence avec /encounter start.
unknown-first-foe = { $why } Pour un nouveau type d'ennemi, commence sans ennemi et utilise /foe add.
open-thirteen = le 13 obtenu par { $who }
open-attack = une attaque contre { $target }
plan-and-foe = Un plan amène ses propres ennemis. N'indique ni foe ni count, et ajoutes-en ensuite avec /foe add.
end-the-encounter = Terminer la rencontre au round { $round } ? Les ennemis quittent la table, et /undo les fait revenir.
end-button = Terminer la rencontre
still-open =
    { $would_be_dropped ->
        [yes] Encore en suspens : { AND($things, most: 8) }. Les attaques, ainsi que les 13 en attaque et en défense, sont abandonnés si tu termines la rencontre.
       *[no] Encore en suspens : { AND($things, most: 8) }. Cela le restera si tu termines la rencontre.
    }
ally-attacks-by-itself = { $foe } est du côté du groupe, et lance ses propres attaques : utilise /attack avec l'option character.
nothing-to-hold = { $foe } n'a plus d'attaque à laquelle renoncer à ce round.
no-foe-to-pair = Aucun ennemi n'attaque. Fais-en entrer un avec /foe add.
one-more-attack = { $foe } avait déjà une attaque en attente : celle-ci s'y ajoute. Pour modifier plutôt la première, utilise /undo puis Cibles…
hidden-foe-uses = { $foe } utilise { $weapon }.
for-your-eyes = Rien que pour toi : { JOIN($told, separator: " ") }
foe-has-no-stats = { $name } n'est pas dans le bestiaire, et arrive donc sans arme, avec 11 cases sûres. /foe edit permet de changer cela.
which-foe = Ton bestiaire n'a aucun ennemi nommé { $name }. Que voulais-tu dire ?
add-plan-button = Le plan { $name }
add-unarmed-button = { $name } sans arme
difficulty-without-skill = Une difficulté s'applique à un test. Indique aussi une compétence, ou retire la difficulté.
the-difficulty = La difficulté
turn-form = À { $actor } de jouer
nothing-to-narrate = Ce texte est vide. Écris ce qui se passe.
aiming =
    { $called_shot ->
        [no] { BOLD($who) } va attaquer avec { BOLD($weapon) }. Choisir une cible lance les dés.
       *[yes] { BOLD($who) } va attaquer avec { BOLD($weapon) }, en **coup ciblé** (un cran d'avantage en moins). Choisir une cible lance les dés.
    }
attack-them-button = Attaquer { $who }
called-shot-button =
    { $called_shot ->
        [no] Coup ciblé
       *[yes] Sans coup ciblé
    }
targets-menu = Attaquer…
weapons-menu = Changer d'arme
weapon-value =
    { $major ->
        [no] Valeur d'arme { $value }
       *[yes] Dégâts majeurs
    }
pairing =
    { $state ->
        [due] { BOLD($foe) } → { $target } ({ $weapon })
        [skipped] { BOLD($foe) } → { $target } ({ $weapon }) · passe
       *[done] { BOLD($foe) } → { $target } ({ $weapon }) · déjà fait à ce round
    }
everyone = tout le monde
foes-menu = Choisis un ennemi à modifier
routine-menu = Modifier ou passer une attaque
their-target-menu = { $name } : sa cible
their-weapon-menu =
    { $in_routine ->
        [no] { $name } : son arme
       *[yes] Remplacer { $name }
    }
let-it-choose = Le laisser choisir
hold-button =
    { $in_routine ->
        [no] { $name } attend
       *[yes] Passer { $name }
    }
between-fights = Entre deux combats
waiting-for = On attend { JOIN($awaited, separator: " ; ") }.
bad-things-on-the-board =
    { $count ->
        [one] -# { $count } Tuile à décrire par le MJ : { AND($names, most: 3) }.
       *[other] -# { $count } Tuiles à décrire par le MJ : { AND($names, most: 3) }.
    }
foes-gone = *{ CAPITAL($fate) } : { $names }*
turn-state =
    { $state ->
        [turn] doit agir
        [defense] doit se défendre
        [thirteen] doit répondre à un 13
       *[next-round] a agi
    }
away-mark = joueur absent
gm-controls = Les commandes du MJ.
phase =
    { $phase ->
        [opening] **Round { $round }** · l'un ou l'autre camp peut commencer
        [attack] **Round { $round }** · phase d'attaque
        [defense] **Round { $round }** · phase de défense
       *[decided] **Round { $round }** · un camp est hors de combat
    }
side =
    { $side ->
        [party] Groupe · { $standing } sur { $of } debout
        [foes] Ennemis · { $standing } sur { $of } debout
        [party-of-one] Groupe
       *[foes-of-one] Ennemis
    }
page = Page { $page } sur { $pages }
previous-button = Précédent
more-button = Suite
aim-button = Viser…
catch-up-button = Rattrapage
gm-button = MJ…
nudge-button = Rappeler
undo-button = Annuler
gm-view-button = Vue du MJ
which-turn = Que fait { BOLD($who) } au lieu d'attaquer ? **Viser…** permet de changer de cible ou d'arme.
turn-menu = À ce tour…
do-something = Faire quelque chose…
with-or-without-a-check = Avec tes propres mots, avec ou sans test
help-a-friend = Aider { $friend }
what-help-does = Son prochain test gagne un cran
use-an-item = Utiliser { $item }
items-left = Tu en as { $count }
pick-up = Ramasser { $piece }
wait = Attendre
flee = Fuir
what-fleeing-risks = On peut encore t'attaquer à ce round
help-does-not-stack = Les aides ne se cumulent pas.
turn =
    { $deed ->
        [act-bare] { BOLD($who) } joue son tour.
        [help] { BOLD($who) } aide { BOLD($friend) } : { $what }
        [help-bare] { BOLD($who) } aide { BOLD($friend) }.
        [wait-bare] { BOLD($who) } attend.
        [flee-bare] { BOLD($who) } s'enfuit, et ne sera plus là à la fin du round.
       *[other] { BOLD($who) } agit : { $what }
    }
fleeing = { $attacker } s'enfuit et n'attaque pas. Le MJ peut annuler sa fuite avec /encounter extra.
already-helped = { $friend } a déjà de l'aide, et une seconde n'apporte rien. Aide quelqu'un d'autre, ou fais autre chose de ton tour.
name-or-plan = Indique le nom d'un ennemi, ou un plan.
plan-and-stats = Un plan amène ses propres ennemis. N'indique ni nom ni caractéristiques, et ajoute d'autres ennemis ensuite.
changed-sides =
    { $side ->
        [party] { BOLD($who) } se rallie au groupe.
       *[other] { BOLD($who) } se retourne contre le groupe.
    }
errand-button =
    { $errand ->
        [start] Lancer un combat…
        [add] Ajouter des ennemis…
        [ask] Demander un test…
       *[narrate] Raconter…
    }
errand-form =
    { $errand ->
        [start] Lancer un combat
        [add] Ajouter des ennemis
        [ask] Demander un test au groupe
       *[narrate] Raconter
    }
errand-blank =
    { $field ->
        [foes] Un plan, ou un ennemi du bestiaire
        [count] Combien (vide : comme d'habitude)
        [skill] Compétence
        [text] Ce qui se passe, ou ce qui est dit
       *[speaker] Qui le dit (vide : personne)
    }
give-to-all-button = Donner à tous…
start-session-button = Ouvrir la séance
end-session-button = Clore la séance…
