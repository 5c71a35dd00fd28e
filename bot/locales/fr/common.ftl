outdated-command = Cette commande a changé depuis que Discord l'a chargée. Redémarre Discord, puis réessaie.
earlier-board = Un ancien tableau
board-needs-permissions = Le bot ne peut pas tenir de tableau à jour ici. Accorde-lui { $names } dans ce salon, et le tableau reviendra tout seul. En attendant, joue avec les boutons sous chaque carte, ou avec /encounter show.
board-needs-a-mention = Le bot ne peut pas tenir de tableau à jour dans un fil privé tant qu'il n'en est pas membre. @mentionne le bot dans un message ici, et le tableau apparaîtra. En attendant, joue avec les boutons sous chaque carte, ou avec /encounter show.
uploads-limited = ⚠️ Discord a limité les envois sur ce serveur : le bot ne peut pas envoyer le fichier. Réessaie plus tard.
restarting = Le bot redémarre, et rien n'a été modifié. Réessaie dans un instant.
too-fast =
    { $seconds ->
        [one] C'est trop d'un coup. Réessaie dans { $seconds } seconde.
       *[other] C'est trop d'un coup. Réessaie dans { $seconds } secondes.
    }
pressed-twice = C'est déjà fait.
attachment-not-fetched = Discord n'a pas transmis le fichier, et rien n'a été modifié. Refais /import.
database-failed = { $cause } Référence : { $reference }
bot-failed = Le bot a rencontré un problème. Rien n'a été modifié. Son hébergeur peut rechercher cette référence : { $reference }
bot-failed-after-saving = Le bot a rencontré un problème. Ton action a été enregistrée, et figure dans /log. Son hébergeur peut rechercher cette référence : { $reference }
nameless-user = Quelqu'un
form-is-ready = Le formulaire est prêt.
open-the-form = Ouvrir le formulaire
try-the-form-again = Réessayer
blocked-by-automod = L'AutoMod de ce serveur a bloqué la réponse du bot. Les jets restent valables, et figurent dans /log.
reply-rejected = Discord a refusé la réponse du bot. Les jets restent valables, et figurent dans /log.
gm-only =
    { $deed ->
        [see-what-changed-meanwhile] Seul le MJ peut voir ce qui a changé entre-temps.
        [link-a-channel] Seul le MJ peut rattacher un salon à cette campagne.
        [ask-for-a-check] Seul le MJ peut demander un test.
        [roll-for-the-others] Seul le MJ peut lancer les dés pour les autres.
        [close-a-check] Seul le MJ peut clore un test.
        [see-the-results-of-a-secret-check] Seul le MJ peut voir les résultats d'un test secret.
        [run-a-session] Seul le MJ peut ouvrir ou clore une séance.
        [offer-loot] Seul le MJ peut proposer du butin.
        [export-the-campaign] Seul le MJ peut exporter la campagne.
        [narrate] Seul le MJ peut faire la narration.
        [use-those-controls] Seul le MJ peut utiliser ces commandes.
        [add-a-foe] Seul le MJ peut ajouter un ennemi.
        [change-a-foes-status] Seul le MJ peut changer le statut d'un ennemi.
        [change-the-tables-settings] Seul le MJ peut modifier les réglages de la table.
        [change-whom-the-foes-attack] Seul le MJ peut changer les cibles des ennemis.
        [correct-wounds] Seul le MJ peut corriger les blessures.
        [edit-a-foe] Seul le MJ peut modifier un ennemi.
        [end-the-encounter] Seul le MJ peut terminer la rencontre.
        [end-the-round] Seul le MJ peut terminer le round.
        [give-an-extra-attack] Seul le MJ peut accorder une attaque supplémentaire.
        [import-a-table-here] Seul le MJ peut importer une table ici.
        [make-a-foe-attack] Seul le MJ peut faire attaquer un ennemi.
        [make-the-foes-attack] Seul le MJ peut faire attaquer les ennemis.
        [name-a-bad-thing] Seul le MJ peut décrire une Tuile.
        [nudge-the-players] Seul le MJ peut envoyer un rappel aux joueurs.
        [redo] Seul le MJ peut rétablir une action.
        [remove-a-foe] Seul le MJ peut retirer un ennemi.
        [say-that-someone-else-is-away-or-back] Seul le MJ peut déclarer l'absence ou le retour de quelqu'un d'autre.
        [see-the-full-view] Seul le MJ a accès à la vue complète.
        [see-the-odds-of-the-encounter] Seul le MJ peut voir le pronostic de la rencontre.
        [start-an-encounter-at-this-table] Seul le MJ peut commencer une rencontre à cette table.
        [undo] Seul le MJ peut annuler une action.
       *[other] Seul le MJ peut faire cela.
        [share-plans] Seul le MJ peut partager un bestiaire et des plans avec les autres MJ de cette table.
        [heal] Seul le MJ peut accorder une guérison. Utilise la potion avec /item use, et le MJ dira de combien elle guérit.
        [bring-in-a-healer] Seul le MJ peut faire venir un guérisseur.
        [arm-a-foe] Seul le MJ peut donner de l'équipement à un ennemi.
        [give-to-a-hidden-foe] Seul le MJ peut donner quelque chose à un ennemi caché.
    }
not-yours =
    { $has_player ->
        [yes] { $combatant } n'est pas à toi. Seuls son joueur et le MJ peuvent faire cela.
       *[no] { $combatant } n'est pas à toi. Seul le MJ peut faire cela.
    }
not-the-gm =
    { $remedy ->
        [ask] { $rule } Demande-lui, ou regarde qui c'est avec /table gm.
        [claim] { $rule } Cette table n'en a pas, et /table gm fait de toi son MJ.
       *[start] { $rule } Cette table n'en a pas, et /encounter start fait de toi son MJ.
    }
interaction-already-applied = C'est déjà fait. /log montre ce que cela a donné.
number-in-a-skill = N'indique ici que le nom de la compétence. Un nombre va dans l'option level ou difficulty.
no-longer-here = Ce personnage n'est plus à cette table. /encounter show montre qui s'y trouve.
not-a-foe-or-ally = { $found } est le personnage d'un joueur. Utilise plutôt /character ou /encounter leave.
names-nobody = Cela ne désigne personne qui soit debout ici. Indique un ou plusieurs noms, séparés par des virgules.
hidden-weapon = { $wielder } est un ennemi caché : c'est le MJ qui choisit son arme. N'indique pas d'arme.
named-weapon-is-dropped = { $wielder } a lâché { $found }. Ramasse cette arme avec /gear take, ou utilises-en une autre.
no-character = Tu n'as aucun personnage sur ce serveur. /encounter join en propose de tout prêts, et /character create crée le tien.
skill-near-miss = Voulais-tu dire { $skill } ? Si « { $typed } » est une autre compétence, mets-la entre guillemets.
which-character = Quel personnage : { OR($names) } ? Indique l'option { $option }, ou choisis-en un avec /character use.
name-someone = Précise de qui il s'agit avec l'option { $option }.
no-longer-there =
    { $what ->
        [weapon] Cette arme n'est plus là. Réessaie avec un bouton récent ou avec la commande.
        [plan] Ce plan n'est plus là. /plan list montre ceux que tu as.
       *[other] Ce n'est plus là. Réessaie avec un bouton récent ou avec la commande.
    }
limit =
    { $what ->
        [beasts-each] La limite est de { $most } ennemis par bestiaire. Fais de la place avec /bestiary delete.
        [beasts] La limite est de { $most } entrées de bestiaire par serveur. Fais de la place avec /bestiary delete.
        [gms] La limite est de { $most } MJ par table. Retires-en un avec /table gm.
        [characters-each] La limite est de { $most } personnages par joueur sur un serveur. Fais de la place avec /character delete.
        [characters] La limite est de { $most } personnages par serveur. Fais de la place avec /character delete.
        [plans-each] La limite est de { $most } plans par personne sur un serveur. Fais de la place avec /plan delete.
        [plans] La limite est de { $most } plans par serveur. Fais de la place avec /plan delete.
        [roster] Un fichier contient au plus { $most } personnages absents de sa table. Retires-en de la campagne avec /encounter leave.
       *[tables] La limite est de { $most } tables par serveur. Joue dans un salon déjà utilisé.
    }
thirteen-of-another = { $why } Son joueur ou le MJ peut y répondre.
button-too-old = Ce bouton est trop ancien. Refais la commande.
character-name-taken =
    { $yours ->
        [yes] Tu as déjà un personnage nommé { $name }. Chacun doit avoir son propre nom : voir /character edit.
       *[no] Ce joueur a déjà un personnage nommé { $name }. Chacun doit avoir son propre nom : voir /character edit.
    }
bot-is-busy = Le bot est occupé par un autre calcul. Réessaie dans quelques secondes.
encounter-over = Cette rencontre est terminée, ou son début a été annulé. /encounter show montre la table telle qu'elle est.
closed = { $why } /encounter show liste ce qui reste en suspens.
waits-for-their-return = { $who } est à une autre table. Cela attend son retour avec /encounter join.
other-round =
    { $earlier ->
        [yes] Ce bouton date d'un round précédent. On en est au round { $round }.
       *[no] Ce bouton date d'un round annulé. On en est au round { $round }.
    }
again-in-round =
    { $button ->
        [attack] Attaquer au round { $round }
        [powers] Pouvoirs au round { $round }
        [aim] Viser au round { $round }
        [defend] Se défendre au round { $round }
        [foes-attack] Assaut ennemi au round { $round }
        [pairings] Cibles au round { $round }
       *[other] Refaire au round { $round }
    }
fate =
    { $thing_and_fate ->
        [thirteen-answered] Ce 13 est déjà tranché.
        [thirteen-gone] Ce 13 ne tient plus : il a été modifié, ou l'un des intéressés a quitté le combat.
        [thirteen-encounter-ended] Ce 13 a été abandonné à la fin de la rencontre.
        [thirteen-long-ago] Ce 13 a été réglé ou annulé il y a longtemps.
        [thirteen-undone] Ce 13 a été annulé.
        [attack-answered] Cette attaque est déjà résolue.
        [attack-gone] Cette attaque ne tient plus : elle a été modifiée, ou l'un des intéressés a quitté le combat.
        [attack-round-ended] Cette attaque a été abandonnée quand le MJ a terminé le round.
        [attack-encounter-ended] Cette attaque a été abandonnée à la fin de la rencontre.
        [attack-long-ago] Cette attaque a été réglée ou annulée il y a longtemps.
        [attack-undone] Cette attaque a été annulée.
        [bad-thing-answered] Cette Tuile est déjà réglée.
        [bad-thing-gone] Cette Tuile ne tient plus : elle a été modifiée, ou l'un des intéressés a quitté le combat.
        [bad-thing-long-ago] Cette Tuile a été réglée ou annulée il y a longtemps.
        [bad-thing-undone] Cette Tuile a été annulée.
       *[other] Ce n'est plus en suspens.
    }
meter-key = 🛡️ armure{ $gap }⬜ libre{ $gap }❌ blessure{ $gap }🩹 blessure sous l'armure{ $gap }💀 met hors de combat
join-button = Rejoindre
is-out = **hors de combat**
not-a-person = C'est un bot. Choisis une personne.
stat-label =
    { $field ->
        [name] Nom
        [fighting] Combat
        [agility] Agilité
        [weapons] Armes
        [armor] Armure
        [skills] Compétences
        [safe-boxes] Cases sûres
        [doubled] Cases doublées
        [regenerates] Régénération
        [attacks] Attaques
        [items] Objets
        [powers] Pouvoirs
        [retirement] Décès ou retraite
        [notes] Notes
        [portrait] Portrait
        [owner] Joueur
        [status] Statut
        [hidden] Caché
        [wounds] Blessures
        [conditions] États
       *[wields] Arme en main
    }
stat = **{ $label } :** { $value }
button-of-another-table = Ce bouton appartient à une autre table. /encounter show donne ceux de celle-ci.
unknown-button = Ce bouton n'est plus en service. /encounter show en donne de nouveaux.
one-of-the-menus =
    { $of ->
        [one] { $menu }
       *[other] { $menu } ({ $number } sur { $of })
    }
meter-picture = Une jauge de santé : { $wounds }, armure { $armor }, tombe à { $box }
portrait-of = Un portrait : { $who }
meter-in-words =
    { $has_meter ->
        [yes] Armure { $armor }, tombe à { $box }.
       *[no] Tombe au moindre coup.
    }
out-in-a-menu = { $wounds } · hors de combat
rounds =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
doubled-boxes = doublées jusqu'à { $box }
regenerates = se régénère
levels = Combat **{ $fighting }** · Agilité **{ $agility }**
meters-shape = **Jauge :** { $shape }
dropped-gear = { $piece } (au sol)
treated-wound = { $box } soignée
none = néant
wounds =
    { $count ->
        [0] indemne
        [no-meter] au tapis
        [one] blessure en { JOIN($boxes) }
       *[other] blessures en { JOIN($boxes) }
    }
meter-state =
    { $state ->
        [standing] { $wounds } · armure { $armor } · tombe à { $box }
        [no-meter] { $wounds } · armure { $armor } · tombe au moindre coup
       *[out] { $wounds } · **hors de combat**
    }
step =
    { $scope ->
        [attack] { $sign }1 cran en attaque
        [defense] { $sign }1 cran en défense
       *[all] { $sign }1 cran à tous les tests
    }
step-briefly =
    { $scope ->
        [attack] { $sign }1 attaque
        [defense] { $sign }1 défense
       *[all] { $sign }1 tous tests
    }
damage-each-round =
    { $ignores_armor ->
        [no] dégâts { $damage }
       *[yes] dégâts { $damage }, ignorant l'armure
    }
piece-of-gear =
    { $dropped ->
        [no] { $piece }
       *[yes] ~~{ $piece }~~ (au sol)
    }
safe-boxes =
    { $boxes ->
        [0] tombe au moindre coup
        [one] { $boxes } case sûre
       *[other] { $boxes } cases sûres
    }
weapons =
    { $has_weapons ->
        [yes] **Armes :** { JOIN($weapons) }
       *[no] **Armes :** aucune (valeur 0)
    }
armor =
    { $has_armor ->
        [yes] **Armure :** { JOIN($armor) } (total { $value })
       *[no] **Armure :** aucune (total { $value })
    }
stats-in-a-line =
    { $has_weapons ->
        [yes] Combat { $fighting } · Agilité { $agility } · { JOIN($weapons) } · armure { $armor } · { $shape }
       *[no] Combat { $fighting } · Agilité { $agility } · armure { $armor } · { $shape }
    }
yes-or-no =
    { $value ->
        [yes] oui
       *[no] non
    }
choose-menu = Choisis
settings-shown = Les réglages de cette table :
how-to-change-settings = Le MJ les modifie avec les options de cette commande.
what-you-typed =
    Tu as saisi :
    { JOIN($answers, separator: "\u000A") }
some-dice-dropped =
    { $any_counted ->
        [yes] { $counted } (sans { $dropped })
       *[no] sans { $dropped }
    }
with-its-effect = { $headline } : { $effect }
unnamed-skill = niveau
called-shot-step = le coup ciblé retire un cran
damage = Dégâts { $amount } · **{ CAPITAL($landing) }**
unseen-damage = Dégâts { $dice }
no-damage = Pas de jet de dégâts.
armor-guards = L'armure protège les cases jusqu'à { $box }.
armor-is-changed-unseen = Quelque chose change ce que l'armure arrête.
any-hit-drops-it = Sans jauge, la cible tombe au moindre coup.
wound-moves-up = La case { $value } est prise : la blessure monte, mais sa valeur reste { $value }.
lands-twice = Les deux dés les plus bas sont égaux : selon la règle maison, le coup porte deux fois.
it-looks = l'ennemi est { $look }
they-look =
    { $healed ->
        [no] { BOLD($who) } est { $look }
       *[yes] ✨ { BOLD($who) } reprend des forces et paraît maintenant { $look }
    }
dice-rolled =
    { $real_dice ->
        [no] 🎲 { $faces } = **{ $total }**
       *[yes] 🎲 { $faces } = **{ $total }** (vrais dés)
    }
check =
    { $accepted ->
        [none] { $dice } · **{ CAPITAL($outcome) }**
        [yes] { $dice } · **{ CAPITAL($outcome) }**, Tuile acceptée
       *[no] { $dice } · **{ CAPITAL($outcome) }**, sans Tuile
    }
outcome =
    { $purpose_and_outcome ->
        [attack-failure] raté
        [attack-thirteen] 13 de malheur
        [attack-success] touché
        [attack-critical] coup critique
        [defense-failure] coup reçu
        [defense-thirteen] 13 de malheur
        [defense-success] esquive
        [defense-critical] esquive
        [skill-failure] échec
        [skill-thirteen] 13 de malheur
        [skill-success] réussite
       *[skill-critical] réussite critique
    }
why-this-edge =
    { $edge ->
        [bonus] Bonus (les deux plus hauts de 3d12) : { JOIN($reasons, separator: " ; ") }.
        [normal] Normal (2d12) : { JOIN($reasons, separator: " ; ") }.
       *[penalty] Malus (les deux plus bas de 3d12) : { JOIN($reasons, separator: " ; ") }.
    }
edge =
    { $comparison ->
        [chosen] choisi à la main
        [hidden] { $skill } { $level } contre un ennemi caché
        [equal] { $skill } { $level } égale { $against } { $difficulty }
        [above] { $skill } { $level } dépasse { $against } { $difficulty }
        [below] { $skill } { $level } n'atteint pas { $against } { $difficulty }
        [equal-theirs] { $skill } { $level } égale { $against } { $difficulty } de l'adversaire
        [above-theirs] { $skill } { $level } dépasse { $against } { $difficulty } de l'adversaire
        [below-theirs] { $skill } { $level } n'atteint pas { $against } { $difficulty } de l'adversaire
        [equal-difficulty] { $skill } { $level } égale la difficulté { $difficulty }
        [above-difficulty] { $skill } { $level } dépasse la difficulté { $difficulty }
       *[below-difficulty] { $skill } { $level } n'atteint pas la difficulté { $difficulty }
    }
edge-step =
    { $up ->
        [yes] { $cause } ajoute un cran
       *[no] { $cause } retire un cran
    }
opponents-edge-step =
    { $up ->
        [yes] { $cause } chez l'adversaire ajoute un cran
       *[no] { $cause } chez l'adversaire retire un cran
    }
kind-of-damage =
    { $kind ->
        [major] Dégâts majeurs (1d12)
        [greater] Dégâts supérieurs (le plus bas de 2d12)
       *[standard] Dégâts standard (le plus bas de 3d12)
    }
why-this-damage =
    { $reason ->
        [unknown] { $kind }.
        [major] { $kind } : { $weapon } est une arme majeure, quelle que soit l'armure.
        [greater] { $kind } : { $weapon } { $value } dépasse l'armure { $armor }.
       *[standard] { $kind } : { $weapon } { $value } ne dépasse pas l'armure { $armor }.
    }
why-no-damage =
    { $has_meter ->
        [yes] Un critique alors qu'il ne reste aucune case libre : pas de jet de dégâts.
       *[no] Sans jauge, la cible tombe au moindre coup : pas de jet de dégâts.
    }
past-armor =
    { $ignores_armor ->
        [yes] L'armure est ignorée.
       *[no] Un critique passe l'armure, et va dans la plus basse case libre.
    }
befell =
    { $wounds ->
        [out] { BOLD($who) } est hors de combat
        [0] { BOLD($who) } s'en tire grâce à son armure
        [one] { BOLD($who) } subit une blessure en case { $boxes }
       *[other] { BOLD($who) } subit des blessures en cases { $boxes }
    }
folded-spoiler = <details><summary>Spoiler</summary>{ $spoiler }</details>
more = { $more } autres
