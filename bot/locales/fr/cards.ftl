nothing-to-explain = Ce jet est secret, ou n'est plus dans le journal.
why-button = Pourquoi ?
back-button = Me revoilà
roll-again-button = Relancer
reveal-button = Révéler
look-button = MJ : voir
entry-by =
    { $for_others ->
        [yes] { $by } pour { AND($others, most: 3) }
       *[no] { $by }
    }
days-in-all =
    { $days ->
        [one] **{ $days } jour** en tout.
       *[other] **{ $days } jours** en tout.
    }
full-stop = { $clause }.
rolls-in-secret = 🤫 { BOLD($who) } fait un jet secret.
attack-was-changed = -# Le MJ a depuis modifié une attaque déclarée ici.
accepts-briefly = { BOLD($who) } accepte une Tuile.
regenerates-briefly = { BOLD($who) } se régénère : { $wounds }
full-copy = ta copie complète : la table en reçoit une sans les secrets
revealed-by = révélé par { $name }
undone-mark = annulé
secret-mark =
    { $has_gm ->
        [yes] secret : visible seulement par son auteur et le MJ
       *[no] secret : visible seulement par toi
    }
takes-damage =
    { $has_reason ->
        [yes] { $who } subit des dégâts : { $reason }
       *[no] { $who } subit des dégâts
    }
whose-meter =
    { $out ->
        [no] { BOLD($who) } : { $wounds }
       *[yes] { BOLD($who) } est **hors de combat**
    }
rolls-a-13 = { BOLD($who) } fait un **13 de malheur**
check-headline = { $deed } : { $total }, { $outcome }
several-defenses =
    { $count ->
        [one] { $who } : { $count } défense
       *[other] { $who } : { $count } défenses
    }
what-succeeds = Il faut 14 ou plus.
called-shot-lands = 🎯 Le coup ciblé porte : le MJ dit comment.
doubles-on-a-check = **Un double**, si le MJ veut en faire quelque chose.
doubles-on-damage = **Un double** aux dés de dégâts.
an-extra-attack = *Une attaque supplémentaire, accordée par le MJ.*
done-for-someone-away = *Joué à la place d'un joueur absent.*
headline =
    { $purpose_and_outcome ->
        [attack-failure] { BOLD($who) } rate { BOLD($other) } avec un total de { $total }
        [attack-success] { BOLD($who) } touche { BOLD($other) } avec un total de { $total }
        [attack-critical] { BOLD($who) } porte un coup critique à { BOLD($other) } avec un total de { $total }
        [defense-failure] { BOLD($who) } ne parvient pas à esquiver { BOLD($other) } avec un total de { $total }
        [defense-success] { BOLD($who) } esquive { BOLD($other) } avec un total de { $total }
       *[defense-critical] { BOLD($who) } esquive { BOLD($other) } avec un total de { $total }
    }
favored =
    { $spot_named ->
        [yes] ⭐ **20+** : le coup atteint { $spot }.
       *[no] ⭐ **20+** : le MJ peut accorder le point privilégié sans contrepartie.
    }
armor-changed = { BOLD($who) } a maintenant { $after } en armure, au lieu de { $before }.
bad-thing-accepted = { BOLD($who) } accepte une Tuile, que le MJ va décrire.
player-of = la personne qui joue { $character }
back = { BOLD($who) } est de retour.
healed = Case { $box } → { $after }.
afflicted = { BOLD($who) } reçoit un état : { $condition }.
rules-set = Réglages de la table : { JOIN($settings, separator: " ; ") }.
meter-changed =
    { $cause ->
        [first-aid] { BOLD($who) } reçoit { $spent } minutes de premiers soins : { $before } → { $after }.
        [rest]
            { $spent ->
                [one] { BOLD($who) } se repose { $spent } jour : { $before } → { $after }.
               *[other] { BOLD($who) } se repose { $spent } jours : { $before } → { $after }.
            }
        [rest-in-vain]
            { $spent ->
                [one] { BOLD($who) } se repose { $spent } jour, mais ne réussit aucun test de Santé : toujours { $after }.
               *[other] { BOLD($who) } se repose { $spent } jours, mais ne réussit aucun test de Santé : toujours { $after }.
            }
        [first-aid-so-far] { BOLD($who) } a reçu { $spent } minutes de premiers soins jusqu'ici : { $before } → { $after }.
        [rest-so-far] { BOLD($who) }, journée de repos en cours : { $before } → { $after }.
        [regeneration] { BOLD($who) } se régénère : { $before } → { $after }.
        [correction] Correction pour { BOLD($who) } : { $before } → { $after }.
       *[healing] ✨ { BOLD($who) } reçoit une guérison de { $spent } : { $before } → { $after }.
    }
declared =
    { $weapon_known ->
        [yes] { BOLD($who) } attaque { BOLD($target) } ({ $weapon }).
       *[no] { BOLD($who) } attaque { BOLD($target) }.
    }
round-began =
    { $dropped ->
        [0] Le **round { $round }** commence.
       *[other]
            { $dropped ->
                [one] Le **round { $round }** commence. { $dropped } attaque restée sans défense est abandonnée.
               *[other] Le **round { $round }** commence. { $dropped } attaques restées sans défense sont abandonnées.
            }
    }
made-or-unmade-elsewhere =
    { $exists ->
        [yes] { BOLD($who) } a changé hors de cette table : fiche rétablie.
       *[no] { BOLD($who) } a changé hors de cette table : fiche supprimée.
    }
encounter-ended =
    { $named ->
        [yes] { BOLD($name) } prend fin au round { $round }.
       *[no] La rencontre prend fin au round { $round }.
    }
away =
    { $mode_and_accepting ->
        [defend-yes] { BOLD($who) } s'absente : ses défenses sont lancées à sa place, et ses 13 acceptés.
        [defend-no] { BOLD($who) } s'absente : ses défenses sont lancées à sa place, et ses 13 refusés.
        [defend-none] { BOLD($who) } s'absente : ses défenses sont lancées à sa place, et ses 13 laissés en suspens.
        [skip-yes] { BOLD($who) } s'absente : les combats se jouent sans son personnage, et ses 13 sont acceptés.
        [skip-no] { BOLD($who) } s'absente : les combats se jouent sans son personnage, et ses 13 sont refusés.
       *[skip-none] { BOLD($who) } s'absente : les combats se jouent sans son personnage, et ses 13 restent en suspens.
    }
gm-changed =
    { $how ->
        [handed] { BOLD($who) } est maintenant MJ.
        [added] { BOLD($who) } est maintenant co-MJ.
        [removed] { BOLD($who) } n'est plus MJ.
       *[claimed] { BOLD($who) } prend cette table et en devient MJ.
    }
revisited =
    { $verb ->
        [undid] Action #{ NUMBER($entry, useGrouping: 0) } annulée.
        [redid] Action #{ NUMBER($entry, useGrouping: 0) } rétablie.
       *[revealed] Jet #{ NUMBER($entry, useGrouping: 0) } révélé.
    }
lapsed =
    { $reason ->
        [roller-gone] Le 13 ne compte plus pour { BOLD($who) }, qui n'est plus là.
        [roller-left] Le 13 ne compte plus pour { BOLD($who) }, qui a quitté le combat.
        [roller-out] Le 13 ne compte plus pour { BOLD($who) }, qui est hors de combat.
        [other-gone] Le 13 ne compte plus pour { BOLD($who) } : la personne concernée n'est plus là.
        [target-left] Le 13 ne compte plus pour { BOLD($who) } : la cible a quitté le combat, donc l'attaque n'est pas dépensée.
        [wound-changed] Le 13 ne compte plus pour { BOLD($who) } : la blessure a changé.
       *[other] Le 13 ne compte plus pour { BOLD($who) } : { $why }.
    }
trouble =
    { $trouble ->
        [cut-off] Impossible de rejoindre les autres
        [noise] Le bruit attire d'autres ennemis
        [cornered] Dos au mur
        [knocked-loose] Un objet précieux se décroche
        [delay] Cela prend bien plus de temps
        [noticed] Quelqu'un s'en aperçoit
        [broken-tool] Un outil se casse
        [no-bandages] Les derniers bandages y passent
        [scar] Il en reste une vilaine cicatrice
        [food-low] Les vivres viennent à manquer
       *[camp-found] Le camp est repéré
    }
note =
    { $note ->
        [began] { BOLD($detail) } commence.
        [joined] { BOLD($who) } rejoint la table.
        [left] { BOLD($who) } quitte la table.
        [foe-arrived] Entrée en scène : { BOLD($who) }.
        [ally-arrived] Entrée en scène, du côté du groupe : { BOLD($who) }.
        [removed] Retrait de la table : { BOLD($who) }.
        [deleted] { BOLD($who) } : fiche supprimée.
        [status] { BOLD($who) } : { $detail }.
        [edited] { BOLD($who) }, fiche modifiée : { $detail }.
        [elsewhere] { BOLD($who) } a changé hors de cette table : { $detail }.
        [imported] { BOLD($who) }, fiche restaurée depuis un fichier : { $detail }.
        [dropped] { BOLD($who) } lâche { $detail }.
        [took] { BOLD($who) } prend { $detail }.
        [condition-ended] L'état { $detail } prend fin pour { BOLD($who) }.
        [extra-attack] { BOLD($who) } revient dans le combat, avec une attaque à ce round.
        [paired] { BOLD($who) } change de cible ou d'arme : { $detail }.
        [held] { BOLD($who) } n'attaque pas à ce round.
        [named] Tuile pour { BOLD($who) } : { $detail }.
        [trouble] Tuile pour { BOLD($who) } : { $detail }.
        [lost] Tuile : { BOLD($who) } perd { $detail }.
        [owed] { BOLD($who) } a une Tuile en sursis.
        [waived] { BOLD($who) } échappe à la Tuile.
        [unopposed] La cible n'est plus là : nouvelle attaque possible pour { BOLD($who) }.
        [thwarted] L'attaque lancée par { $detail } contre { BOLD($who) } est abandonnée avant tout jet de défense.
        [erased] Un élément a été supprimé ici à la demande d'un joueur.
        [skipped] { BOLD($who) } n'utilise pas { $detail } à ce round.
        [died] 💀 { BOLD($who) } meurt.
        [retired] { BOLD($who) } prend sa retraite.
        [returned] { BOLD($who) } est de retour, et peut de nouveau rejoindre une table.
        [powers-restored] { BOLD($who) } peut de nouveau utiliser tous ses pouvoirs.
        [fled] { BOLD($who) } a quitté le combat.
       *[rolled-unseen] { BOLD($who) } fait un test en { $detail }, dont seul le MJ voit le résultat.
    }
bare-note =
    { $note ->
        [began] Une rencontre commence.
        [extra-attack] { BOLD($who) } obtient une autre attaque à ce round.
        [edited] { BOLD($who) } : fiche modifiée.
        [elsewhere] { BOLD($who) } a changé hors de cette table.
        [imported] { BOLD($who) } : fiche restaurée depuis un fichier.
        [table-imported] La table est restaurée depuis un fichier.
        [dropped] { BOLD($who) } lâche quelque chose.
        [took] { BOLD($who) } prend quelque chose.
        [paired] { BOLD($who) } change de cible ou d'arme.
       *[skipped] { BOLD($who) } renonce à une attaque à ce round.
    }
checked =
    { $manner ->
        [plain] { $deed } : { $check }
        [plain-away] { $deed } : { $check } (joueur absent)
        [favoring] { $deed }, en privilégiant { $spot } : { $check }
       *[favoring-away] { $deed }, en privilégiant { $spot } : { $check } (joueur absent)
    }
hurt =
    { $has_reason ->
        [no] Dégâts : { $amount }. { $fate }
       *[yes] Dégâts ({ $reason }) : { $amount }. { $fate }
    }
damage-dealt =
    { $source ->
        [dice] { $kind } { $dice }
        [0] aucun jet
        [none] aucun jet
       *[other] { $amount }
    }
wound-after-healing =
    { $result ->
        [gone] guérie
        [same] inchangée
       *[lower] case { $box }
    }
out-or-back =
    { $out ->
        [yes] Hors de combat.
       *[no] De nouveau sur pied !
    }
victor =
    { $side ->
        [party] Le groupe l'emporte.
       *[foes] Les ennemis l'emportent.
    }
setting =
    { $setting_and_value ->
        [real-dice-yes] vrais dés autorisés
        [real-dice-no] vrais dés interdits
        [doubles-yes] doubles signalés
        [doubles-no] doubles non signalés
        [hide-foes-yes] nouveaux ennemis cachés
        [hide-foes-no] nouveaux ennemis visibles
        [pictures-yes] jauges en images
        [pictures-no] jauges en texte seul
        [cards-short] cartes courtes
        [cards-full] cartes complètes
        [pings-defense] mentions pour les défenses
        [pings-everyone] mentions pour toute personne attendue
        [pings-nobody] aucune mention
        [remind-hours-0] aucun rappel
        [remind-hours]
            { $value ->
                [one] rappels après { $value } heure
               *[other] rappels après { $value } heures
            }
        [doubles-bonus-yes] un double aux dégâts frappe deux fois
        [doubles-bonus-no] aucun bonus pour les doubles
        [language-auto] langue du serveur
        [language] langue { $value }
        [words-only-yes] texte seul
        [words-only-no] émojis et images
        [autopilot-yes] pilote automatique activé
       *[autopilot-no] pilote automatique désactivé
    }
healer-accepts = Le guérisseur accepte une Tuile, que le MJ va décrire.
nobody-to-nudge = Aucun joueur n'est attendu : c'est au MJ de jouer.
nudge = { JOIN($calls, separator: " ") } La table attend { JOIN($awaited, separator: " ; ") }.
thirteen-to-answer = { BOLD($who) } doit répondre à un 13 de malheur.
risks-by-kind = *Si tu encaisses, selon le type de dégâts : rien · une blessure · hors de combat*
risks-of-a-kind = *{ CAPITAL($kind) } : { JOIN($chances, separator: " · ") }*
next =
    { $anyone_awaited ->
        [yes] On attend { JOIN($awaited, separator: " ; ") }
       *[no] Tout le monde peut agir
    }
must-defend =
    { $cards ->
        [short] { BOLD($who) } fait face à { $foes }
       *[full] { BOLD($who) } doit se défendre contre { $foes }.
    }
offer =
    { $purpose ->
        [attack] **Accepter la Tuile** et toucher, ou rater ? Le MJ la décrit ensuite.
        [defense] **Accepter la Tuile** et esquiver, ou encaisser ? Le MJ la décrit ensuite.
       *[other] **Accepter la Tuile** et réussir, ou échouer ? Le MJ la décrit ensuite.
    }
short-offer =
    { $purpose ->
        [attack] Accepter une Tuile pour toucher ?
        [defense] Accepter une Tuile pour esquiver ?
       *[other] Accepter une Tuile pour réussir ?
    }
risks =
    { $cards ->
        [short] *Si le coup porte : blessure { $wounded }, hors de combat { $out }*
       *[full] *Si tu encaisses : rien { $unharmed }, blessure { $wounded }, hors de combat { $out }.*
    }
whose-bad-thing =
    { $owed ->
        [no] { $who }
       *[yes] { $who } (en sursis)
    }
bad-things-waiting =
    { $all_drawn ->
        [no]
            { $count ->
                [one] { $count } Tuile à décrire par le MJ : { AND($names, most: 12) }.
               *[other] { $count } Tuiles à décrire par le MJ : { AND($names, most: 12) }.
            }
       *[yes]
            { $count ->
                [one] { $count } Tuile que le MJ peut changer : { AND($names, most: 12) }.
               *[other] { $count } Tuiles que le MJ peut changer : { AND($names, most: 12) }.
            }
    }
attack-button = Attaquer
defend-button = Se défendre
roll-button = Lancer
other-button = Autre…
pairings-button = Cibles…
next-round-button = Round suivant
short-end-button = Terminer
answer-13-button = Répondre au 13
accept-bad-thing-button = Accepter la Tuile
refuse-button =
    { $purpose ->
        [defense] Encaisser
       *[other] Garder l'échec
    }
bad-things-button = Tuiles…
bad-things-menu = MJ : choisis une Tuile à décrire
came-of =
    { $purpose ->
        [attack] Suite à une attaque
        [defense] Suite à une défense
        [skill] Suite à un test
        [first-aid] Suite aux premiers soins
       *[rest] Suite à un repos
    }
naming-menu =
    { $drawn ->
        [no] MJ : décris la Tuile pour { $who }
       *[yes] MJ : change la Tuile pour { $who }
    }
lose-armor = Perdre { $piece }
armor-left = Armure { $before } → { $after }
drop-weapon = Lâcher { $weapon }
something-else = Autre chose…
in-your-own-words = Avec tes propres mots
another-condition = Un autre état…
owe-it = La remettre à plus tard
it-stays-listed = Elle reste dans la liste jusqu'à ce que tu la décrives
let-it-go = Laisser passer
awaited =
    { $due ->
        [bare] { AND($names, most: 4) }
        [turn] { AND($names, most: 4) } (attaque)
        [thirteen] { AND($names, most: 4) } (réponse à un 13)
        [defense] { AND($names, most: 4) } (défense)
        [roll] { AND($names, most: 4) } (jet de dés)
        [foes] le MJ (tour des ennemis)
        [naming] le MJ (Tuile à décrire)
        [ending] le MJ (fin du combat)
        [joining] des joueurs (bouton Rejoindre)
        [returning] le retour d'un joueur (ceux qui peuvent se battre sont absents)
        [adding] le MJ (/foe add)
       *[next-round] le MJ (bouton Round suivant)
    }
short-check = { $deed } : **{ CAPITAL($outcome) }**
short-damage = dégâts { $faces }
favored-briefly = ⭐ Le coup atteint { $spot }.
favored-mark = 20 ou plus
real-dice-mark = vrais dés
called-shot-mark = coup ciblé
helped-mark = avec de l'aide
doubles-mark = double
extra-attack-mark = attaque supplémentaire
player-away-mark = joueur absent
short-headline =
    { $purpose_and_outcome ->
        [attack-failure] ⚔️ { BOLD($who) } rate { BOLD($other) }
        [attack-thirteen] ⚔️ { BOLD($who) } attaque { BOLD($other) }
        [attack-success] ⚔️ { BOLD($who) } touche { BOLD($other) }
        [attack-critical] ⚔️ { BOLD($who) } porte un coup critique à { BOLD($other) }
        [attack-success-fells] ⚔️ { BOLD($who) } touche
        [attack-critical-fells] ⚔️ { BOLD($who) } porte un coup critique
        [defense-failure] 🛡️ { BOLD($other) } touche { BOLD($who) }
        [defense-failure-fells] 🛡️ { BOLD($other) } touche
        [defense-thirteen] 🛡️ { BOLD($other) } attaque { BOLD($who) }
        [defense-success] 🛡️ { BOLD($who) } esquive { BOLD($other) }
       *[defense-critical] 🛡️ { BOLD($who) } esquive { BOLD($other) }
    }
short-total =
    { $open_thirteen ->
        [no] { $faces } = **{ $total }**
       *[yes] { $faces } = **{ $total } de malheur**
    }
bad-thing-mark =
    { $accepted ->
        [yes] Tuile
       *[no] sans Tuile
    }
defenses-with-no-hit =
    { $open_thirteen ->
        [yes] 🛡️ { BOLD($who) } se défend
       *[no] 🛡️ { BOLD($who) } esquive { $attacks } attaques
    }
defenses =
    { $result ->
        [fells]
            { $hits ->
                [one] 🛡️ { $hits } coup reçu
               *[other] 🛡️ { $hits } coups reçus
            }
        [one] 🛡️ { BOLD($who) } reçoit un coup
       *[other] 🛡️ { BOLD($who) } reçoit { $hits } coups
    }
several-hits =
    { $armor_stopped ->
        [all-stopped] 🛡️ { BOLD($who) } reçoit { $hits } coups : son armure les arrête
        [some-stopped] 🛡️ { BOLD($who) } reçoit { $hits } coups : l'armure en arrête { $stopped }, { $wounds }
       *[none-stopped] 🛡️ { BOLD($who) } reçoit { $hits } coups : { $wounds }
    }
one-of-the-defenses =
    { $result ->
        [dice-only] { $foe } : { $dice }
        [with-its-effect] { $foe } : { $dice } · { $effect }
       *[dodged] { $foe } : { $dice } · esquive
    }
landing =
    { $count ->
        [0] l'armure arrête le coup
        [one] blessure en case { $boxes }
       *[other] blessures en cases { $boxes }
    }
