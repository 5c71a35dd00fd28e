cancelled = Rien n'a été modifié.
cancel-button = Abandonner
board-key = ⏳ doit agir{ $gap }✅ a agi{ $gap }❗ doit se défendre{ $gap }❓ doit répondre à un 13
help-page =
    { $topic ->
        [settings]
            </table settings> les affiche, et ses options permettent au MJ de les modifier :
            `hide_foes` cache les caractéristiques des nouveaux ennemis.
            `cards:full` explique chaque jet.
            `pictures:False` dessine les jauges en texte.
            `language` est la langue que voit la table. Ce qui n'est visible que par toi suit la langue de ton Discord.
            `words_only` retire émojis et images, pour les lecteurs d'écran.
            `pings` et `remind_hours` appellent les joueurs attendus.
            `autopilot` joue les ennemis et tire les Tuiles.
            `real_dice:False` interdit la saisie de vrais dés.
            `doubles` signale les doubles, et avec `doubles_bonus` un double aux dégâts frappe deux fois.

            </table gm> passe la main, ou ajoute un co-MJ. Les MJ et les réglages valent pour un salon et tous ses fils. </table link> rattache un autre salon, ou détache un fil.
        [start]
            { "" }**Pour jouer,** appuie sur **Rejoindre** et choisis un archétype. Ensuite, tout passe par des boutons : **Attaquer**, **Se défendre**, et **Fiche** pour le reste.

            { "" }**Pour mener une campagne,** ceci suffit :
            </session start> ouvre une séance, et fait de toi le MJ.
            </narrate> raconte l'histoire, et </say> fait parler n'importe qui.
            </ask> demande un test au groupe.
            </encounter start> avec `foe:Scorpion` lance un combat.
            </foe add> fait entrer d'autres ennemis.
            </item add> distribue pièces ou expérience, à tous avec `le groupe`.
            </undo> annule une erreur.
            </session end> publie le résumé.
            </table settings> règle la langue, et `words_only`.

            { "" }**MJ…** propose presque tout cela en boutons. Sans partie en cours, </check> teste une compétence sur-le-champ.
            -# Unlucky 13 vient du blog Vagabond GM. Ce bot est une aide de jeu non officielle.
        [rules]
            { "" }**Tests.** Compétence supérieure à la difficulté : les deux plus hauts de 3d12. Égale : 2d12. Inférieure : les deux plus bas de 3d12.
            14 ou plus est une réussite, et 24 un critique. **13** est un échec, sauf si tu acceptes une Tuile, que le MJ décrit ensuite.
            { "" }**Combat.** Seuls les joueurs lancent les dés : Combat contre Agilité pour attaquer, Agilité contre Combat pour se défendre.
            { "" }**Dégâts.** Arme supérieure à l'armure : le plus bas de 2d12. Sinon, le plus bas de 3d12. Armes à feu et assimilées : 1d12.
            { "" }**La jauge.** Le jet désigne une case sur douze. Une blessure sur un crâne te met hors de combat.
        [meter]
            🛡️🛡️⬜⬜❌❌⬜⬜⬜⬜⬜💀
            Un jet de dégâts désigne une case. L'armure protège les cases jusqu'à sa valeur.
            Si la case est prise, la blessure monte à la prochaine case libre et garde sa valeur réelle : 6 (5) est un 5 en case 6.

            { "" }**Sur une jauge**
            { $meter }

            { "" }**Sur le tableau**
            { $board }
        [playing]
            { "" }**Attaquer** reprend ta dernière cible et ta dernière arme. **Viser…** permet d'en changer.
            { "" }**Se défendre** répond à toutes les attaques contre toi.
            { "" }**Autre…** te permet d'aider, d'utiliser un objet, d'attendre ou de fuir.
            { "" }**Fiche** regroupe tes tests, tes objets, tes pouvoirs et les soins.
            { "" }**Pourquoi ?** explique n'importe quel jet.

            Si tu préfères taper : </attack>, </defend>, </check>, </act>, </encounter join>, </encounter flee>.
            Saisis de vrais dés avec `dice:5 7 11`. Une attaque peut privilégier un point avec `favoring`, et un test s'opposer à quelqu'un avec `against`.
            </meter> montre tes blessures.
            </odds attack>, </odds defense> et </odds check> donnent tes chances, et </odds luck> évalue tes dés.
            </encounter leave> libère ta place.
        [sheets]
            </character create> crée ton personnage, avec des listes comme `weapons:Dague 1` et `armor:Cuir 2, Bouclier 1`.
            </character show> affiche la fiche. Modifie-la avec </character edit> ou </character skill>.
            Si tu en as plusieurs, utilise </character list> et </character use>.
            </character give> en cède un à un autre joueur, et </character delete> en supprime un.

            Armes et armures : </gear drop>, </gear take>, </gear give>.
            Torches, flèches et pièces : </item add>, </item use>, </item give>. Ces commandes acceptent une liste, `le groupe` ou `Coffre`, une `note`, et `secret`.
            { "" }**Butin**, sous un résumé, partage ce que portaient les vaincus.
            </character lend> laisse un ami jouer ton personnage le temps d'une séance. </character retire> déclare un personnage mort ou à la retraite.
        [powers]
            { "" }**Pouvoirs…** apparaît à côté du bouton **Attaquer** pour qui en possède, avec les chances de chacun. Entre deux combats, il est sur ta fiche.
            </power save> ouvre un formulaire, ou part d'un pouvoir suggéré avec `like:Boule de feu`. </power delete> en retire un, et </power use> en lance un sans bouton.
            Un pouvoir inflige des dégâts, guérit ou confère un état. Il peut coûter un objet, ou être limité par `uses` entre deux repos. Une fiche en contient 10 au plus.

            Le MJ donne des pouvoirs aux ennemis avec `character`, ou avec `powers:Étourdir` dans </foe add>. **Assaut ennemi** les utilise.
        [recovery]
            { "" }**Soigner**, ou </firstaid>, teste Premiers soins une fois par blessure pas encore soignée, à raison de 10 minutes chacune.
            Une réussite la réduit du plus bas des deux dés retenus, et un échec de 1. Aucune blessure n'est soignée deux fois.
            `limit` ne soigne que les plus graves. En combat, c'est le MJ qui décide.

            </rest> teste Santé pour chaque blessure, chaque jour. Une réussite la réduit de 1. Indique `days`, ou `until_healed`. Le MJ met tout le groupe au repos.

            Le MJ dispose de </heal> pour les potions et les sorts, et de `healer_level` pour le médecin du bourg.
        [gm]
            </encounter start> publie le tableau. Son bouton **MJ…** regroupe tes commandes.
            { "" }**Assaut ennemi** garde les cibles du round précédent, et **Cibles…** permet d'en changer.
            Le round se termine tout seul, ou avec </encounter next>. </encounter extra> accorde une autre attaque à quelqu'un.
            </odds encounter> dit si le combat est équilibré.
            </encounter show> republie le tableau et toutes les questions en suspens, et </encounter end> conclut.

            </undo> et </redo> se répètent à volonté, et </log> garde tout.
            Pour corriger une jauge : </wound add>, </wound remove>, </wound clear>.
        [foes]
            </foe add> avec `name:Sbire count:8` prend les caractéristiques dans le bestiaire, ou dans ses options.
            `hidden` les garde secrètes, et `attacks:Morsure, Morsure, Queue` donne plusieurs attaques par round.
            </foe attack> déclare une attaque, et </foe status> un repli ou une reddition. Il y a aussi </foe edit> et </foe remove>. Les `notes` d'un ennemi ne sont visibles que par toi.

            </bestiary save> garde tes propres ennemis, en privé. Voir </bestiary list>, </bestiary show> et </bestiary delete>.
        [post]
            Les boutons n'expirent jamais : un combat peut durer une semaine.
            </catchup> te dit ce que tu as manqué, avec le bouton pour ce qu'on attend de toi.
            </log> contient tout le récit, ou celui d'un seul personnage avec `character`.
            </table away> laisse le combat continuer sans toi.

            { "" }**Pour le MJ,** dans </table settings> :
            `pings:everyone` mentionne ceux dont c'est le tour.
            `remind_hours:24` leur envoie un rappel chaque jour, trois fois au plus.
            `autopilot:True` fait attaquer les ennemis sans toi.
            { "" }**Rappeler**, sous **MJ…**, mentionne ceux qu'on attend en ce moment.
        [dice]
            </roll> accepte `2d6+3` · `d%` · `4dF`
            Garder et écarter : `4d6kh3` · `2d20kl` · `4d6dl` · `1d20+5 adv` · `1d20+5 dis`
            Dés explosifs : `3d6!` · Relancer : `2d6r1` · Compter les réussites : `6d10>=7`
            Contre un seuil : `1d20+5>=15`
            Plusieurs résultats : `6x 4d6dl` · `1d20+5; 2d6+3`
            Commentaires et étiquettes : `8d6 boule de feu` · `1d8 [taille] + 2d6 [feu]`
            Les mots du jeu : `bonus` · `penalty` (malus) · `major` (majeurs) · `greater` (supérieurs) · `standard`
            Tape un mot d'un jet récent pour le retrouver. `secret` ne montre le jet qu'à toi et au MJ, jusqu'à ce que tu appuies sur Révéler.
        [data]
            </export> enregistre cette table, la campagne, tes personnages ou ton bestiaire, et </import> les relit sur n'importe quel serveur.
            Il lit aussi un bestiaire dans une feuille de calcul, dont les colonnes portent le nom des options de </foe add>.

            </privacy show>, </privacy export> et </privacy delete> couvrent tout ce qui est conservé à ton sujet.
            Le bot ne conserve aucun message de discussion.
        [plans]
            </plan save> `name:Cave foes:3 rats géants, Troll` garde une rencontre, visible seulement par toi.
            </plan show> en donne le pronostic face au groupe de cette table, avant même tout combat.
            </plan tune> propose de petits changements qui la rendent facile, équilibrée, difficile ou mortelle.
            </encounter start> `plan:Cave` la met sur la table, et te montre ses notes.
            Un plan suit les changements de ton bestiaire, et garde sa propre copie d'un ennemi que tu supprimes.
            </plan share> laisse les autres MJ de cette table utiliser ton bestiaire et tes plans.
            </plan list> montre tes plans, et </plan delete> en supprime un.
       *[story]
            </narrate> raconte un passage du récit, que le journal conserve. Tu peux y joindre une `image`. </say> fait parler ton personnage ou, pour le MJ, n'importe qui. </log> fouille le récit avec `search`.
            </session start> publie « Précédemment… », et </session end> un résumé que tu vois avant les autres.

            </ask> demande un test au groupe, avec un seul bouton **Lancer** pour tous. `against` en fait un test en opposition, `secret` cache les résultats, et `damage` blesse ceux qui échouent.

            </damage> sert aux chutes et aux pièges.
            </condition add> modifie l'avantage ou l'armure, fait perdre des tours ou inflige des dégâts à chaque round, jusqu'à son terme ou jusqu'à </condition remove>.
    }
meter-help-in-words =
    Une jauge a douze cases, et un jet de dégâts en désigne une. L'armure protège les cases jusqu'à sa valeur.
    Si la case est prise, la blessure monte à la prochaine case libre et garde sa valeur réelle : 6 (5) est un 5 en case 6.
    « Tombe à 12 » signifie qu'une blessure en case 12 ou au-delà te met hors de combat.
welcome =
    🎲 **Unlucky 13** est prêt : à tes dés !
    Pour mener une partie dans n'importe quel salon : </encounter start>. Les joueurs appuient ensuite sur **Rejoindre**.
    Tu débutes ? </help> te guide jusqu'à ton premier jet.
more-topics = Autres sujets
help-button = Premiers pas
privacy-policy = Politique de confidentialité :
help-title =
    { $topic ->
        [start] Premiers pas
        [rules] Les règles en bref
        [meter] Lire les jauges et le tableau
        [playing] Jouer un personnage
        [sheets] Fiches, équipement et objets
        [powers] Pouvoirs
        [recovery] Premiers soins et repos
        [gm] Mener une table
        [foes] Ennemis et bestiaire
        [story] Récit, tests et dangers
        [settings] Réglages et MJ
        [post] Jouer sur plusieurs jours
        [dice] Notation des dés
        [data] Tes données
       *[plans] Préparer des combats
    }
