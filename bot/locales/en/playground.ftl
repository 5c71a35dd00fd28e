### The playground's guide, and what the demo says between cards.
### Ann, Bob, GM, table, crypt and "Viewing as" are on the page in English, so keep them as they are.

scene-name =
    { $scene ->
        [scorpion] The scorpion
        [big] The big fight
        [solo] Play alone
        [evening] A short evening
        [split] Split the party
        [powers] Spells and venom
       *[campaign] Last week's session
    }
scene-steps =
    { $scene ->
        [scorpion]
            1. As **Ann**, press **{ attack-button }**. Set **Viewing as** (at the top) to **Bob**, and attack again.
            2. As the **GM**, press **{ foes-attack-button }**. Whoever is attacked presses **{ defend-button }**.
        [big]
            1. **Ann** and **Bob** have two characters each. Press **{ attack-button }** for all four, with **Viewing as** (at the top).
            2. As the **GM**, press **{ foes-attack-button }**. Whoever is attacked presses **{ defend-button }**.
        [solo]
            1. You are **Ann**, and the autopilot is the GM. Press **{ attack-button }**, and then **{ defend-button }**.
            2. **{ why-button }** explains a roll, and **{ other-button }** has whatever else a turn can be.
        [evening]
            1. As **Ann** and then as **Bob** (**Viewing as**, at the top), press **{ roll-button }**.
            2. As the **GM**, type `/encounter start plan:The lair`. Under **{ other-button }** players can help, drink a potion or flee.
            3. The GM ends it under **{ gm-button }**. Then try **{ treat-wounds-button }**, **{ rest-button }** and `/log download:True`.
        [split]
            1. You are **Bob**. Go to the thread **crypt** (top left) and press **{ join-button }**. Jalice then fights there alone.
            2. Back in **table**, set **Viewing as** to **Ann** and press **{ attack-button }**. Each place has its own fight and log.
            3. To regroup, the **GM** types `/encounter join character:the party`.
        [powers]
            1. You are **Ann**, with a mage and a fighter. Press **{ powers-button }** and try **Fireball**, and then **{ attack-button }**.
            2. **Bob** (**Viewing as**, at the top) has a healer and an archer. The autopilot plays the foes.
       *[campaign]
            1. You are the **GM**. Press **{ loot-button }** under the recap, and then **{ split-button }**.
            2. Under **{ gm-button }**, press **{ end-session-button }** and **{ post-recap-button }**. In the thread **crypt**, type `/session start`.
    }
playground-welcome =
    { "" }**This is the real bot on a pretend Discord.** Nothing is kept.
    { $steps }

    -# The GM may press for anyone. Type / for the commands.
playground-thread =
    { "" }**This is a thread of #table**, with the same GM and characters, and a fight of its own.
    `/encounter join` brings your character here. The GM starts a fight with `/encounter start foe:Minion`.
playground-again = Play on, or start afresh with new characters:
start-the-scene = Start { BOLD($scene) }? This channel, its fight and its characters are thrown away.
start-afresh-button = Start afresh
keep-playing-button = Keep playing
scene-menu = Start another scene
voice-menu = Language, or words only
language-in-words-only = { $language }, words only
demo-presses = { $who } presses { $label }
demo-chooses = { $who } chooses { $label }
demo-types = { $who } types { $command }
demo-over = The demo is over. Left standing: { JOIN($standing) }.
demo-over-for-all = The demo is over. Left standing: nobody.
