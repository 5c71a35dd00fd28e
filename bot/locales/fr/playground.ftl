scene-name =
    { $scene ->
        [scorpion] Le scorpion
        [big] Le grand combat
        [solo] Jouer en solo
        [evening] Une courte soirée
        [split] Séparer le groupe
        [powers] Sorts et venin
       *[campaign] La dernière séance
    }
scene-steps =
    { $scene ->
        [scorpion]
            1. En tant qu'**Ann**, appuie sur **{ attack-button }**. Règle **Viewing as** (en haut) sur **Bob**, puis attaque encore.
            2. En tant que **GM**, appuie sur **{ foes-attack-button }**. Qui est attaqué appuie sur **{ defend-button }**.
        [big]
            1. **Ann** et **Bob** ont deux personnages chacun. Appuie sur **{ attack-button }** pour les quatre, en changeant **Viewing as** (en haut).
            2. En tant que **GM**, appuie sur **{ foes-attack-button }**. Qui est attaqué appuie sur **{ defend-button }**.
        [solo]
            1. Tu es **Ann**, et le pilote automatique fait le MJ. Appuie sur **{ attack-button }**, puis sur **{ defend-button }**.
            2. **{ why-button }** explique un jet, et **{ other-button }** propose tout ce qu'un tour peut être d'autre.
        [evening]
            1. En tant qu'**Ann**, puis que **Bob** (**Viewing as**, en haut), appuie sur **{ roll-button }**.
            2. En tant que **GM**, tape `/encounter start plan:The lair`. Sous **{ other-button }**, on peut aider, boire une potion ou fuir.
            3. Le MJ y met fin sous **{ gm-button }**. Essaie ensuite **{ treat-wounds-button }**, **{ rest-button }** et `/log download:True`.
        [split]
            1. Tu es **Bob**. Va dans le fil **crypt** (en haut à gauche) et appuie sur **{ join-button }**. Jalice y combat alors en solo.
            2. De retour dans **table**, règle **Viewing as** sur **Ann** et appuie sur **{ attack-button }**. Chaque lieu a son combat et son journal.
            3. Pour réunir le groupe, **GM** tape `/encounter join character:the party`.
        [powers]
            1. Tu es **Ann**, avec une mage et un guerrier. Appuie sur **{ powers-button }** et essaie sa boule de feu, puis sur **{ attack-button }**.
            2. **Bob** (**Viewing as**, en haut) a un guérisseur et une archère. Le pilote automatique joue les ennemis.
       *[campaign]
            1. Tu es **GM**. Appuie sur **{ loot-button }** sous le résumé, puis sur **{ split-button }**.
            2. Sous **{ gm-button }**, appuie sur **{ end-session-button }** et **{ post-recap-button }**. Dans le fil **crypt**, tape `/session start`.
    }
playground-welcome =
    { "" }**Voici le vrai bot sur un faux Discord.** Rien n'est conservé.
    { $steps }

    -# Le MJ (GM) peut appuyer pour tout le monde. Tape / pour voir les commandes.
playground-thread =
    { "" }**Ceci est un fil de #table**, avec le même MJ, les mêmes personnages et son propre combat.
    `/encounter join` y amène ton personnage. Le MJ lance un combat avec `/encounter start foe:Minion`.
playground-again = Continue, ou recommence avec de nouveaux personnages :
start-the-scene = Commencer { BOLD($scene) } ? Ce salon, son combat et ses personnages seront jetés.
start-afresh-button = Recommencer
keep-playing-button = Continuer
scene-menu = Commencer une autre scène
voice-menu = Langue, ou texte seul
language-in-words-only = { $language }, texte seul
demo-presses = { $who } appuie sur { $label }
demo-chooses = { $who } choisit { $label }
demo-types = { $who } tape { $command }
demo-over = La démo est finie. Encore debout : { JOIN($standing) }.
demo-over-for-all = La démo est finie. Personne n'est plus debout.
