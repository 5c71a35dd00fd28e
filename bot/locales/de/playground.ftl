scene-name =
    { $scene ->
        [scorpion] Der Skorpion
        [big] Der große Kampf
        [solo] Allein spielen
        [evening] Ein kurzer Abend
        [split] Die Gruppe trennt sich
        [powers] Zauber und Gift
       *[campaign] Die letzte Sitzung
    }
scene-steps =
    { $scene ->
        [scorpion]
            1. Drücke als **Ann** auf **{ attack-button }**. Stelle **Viewing as** (oben) auf **Bob** und greife noch einmal an.
            2. Drücke als **GM** auf **{ foes-attack-button }**. Wer angegriffen wird, drückt **{ defend-button }**.
        [big]
            1. **Ann** und **Bob** haben je zwei Charaktere. Drücke **{ attack-button }** für alle vier, und wechsle dazu **Viewing as** (oben).
            2. Drücke als **GM** auf **{ foes-attack-button }**. Wer angegriffen wird, drückt **{ defend-button }**.
        [solo]
            1. Du bist **Ann**, und der Autopilot ist die SL. Drücke **{ attack-button }** und dann **{ defend-button }**.
            2. **{ why-button }** erklärt einen Wurf, und unter **{ other-button }** steht, was ein Zug sonst sein kann.
        [evening]
            1. Drücke als **Ann** und dann als **Bob** (**Viewing as**, oben) auf **{ roll-button }**.
            2. Tippe als **GM** `/encounter start plan:The lair`. Unter **{ other-button }** kann man helfen, einen Trank trinken oder fliehen.
            3. Die SL beendet den Kampf unter **{ gm-button }**. Probiere danach **{ treat-wounds-button }**, **{ rest-button }** und `/log download:True`.
        [split]
            1. Du bist **Bob**. Geh in den Thread **crypt** (oben links) und drücke **{ join-button }**. Jalice kämpft dort dann allein.
            2. Zurück in **table**: Stelle **Viewing as** auf **Ann** und drücke **{ attack-button }**. Jeder Ort hat seinen Kampf und sein Protokoll.
            3. Zum Sammeln tippt **GM** `/encounter join character:the party`.
        [powers]
            1. Du bist **Ann**, mit einer Magierin und einem Kämpfer. Drücke **{ powers-button }** und probiere ihren Feuerball, danach **{ attack-button }**.
            2. **Bob** (**Viewing as**, oben) hat einen Heiler und eine Schützin. Der Autopilot spielt die Gegner.
       *[campaign]
            1. Du bist **GM**. Drücke unter dem Rückblick auf **{ loot-button }** und dann auf **{ split-button }**.
            2. Drücke unter **{ gm-button }** auf **{ end-session-button }** und **{ post-recap-button }**. Tippe im Thread **crypt** `/session start`.
    }
playground-welcome =
    { "" }**Das ist der echte Bot auf einem nachgebauten Discord.** Nichts wird gespeichert.
    { $steps }

    -# Die SL (GM) darf für alle drücken. Tippe / für die Befehle.
playground-thread =
    { "" }**Das ist ein Thread von #table**, mit derselben SL, denselben Charakteren und einem eigenen Kampf.
    `/encounter join` holt deinen Charakter her. Die SL beginnt einen Kampf mit `/encounter start foe:Minion`.
playground-again = Spiel weiter, oder fang mit neuen Charakteren von vorn an:
start-the-scene = { BOLD($scene) } beginnen? Dieser Kanal, sein Kampf und seine Charaktere werden verworfen.
start-afresh-button = Neu anfangen
keep-playing-button = Weiterspielen
scene-menu = Andere Szene beginnen
voice-menu = Sprache, oder nur Worte
language-in-words-only = { $language }, nur Worte
demo-presses = { $who } drückt { $label }
demo-chooses = { $who } wählt { $label }
demo-types = { $who } tippt { $command }
demo-over = Die Demo ist zu Ende. Noch auf den Beinen: { JOIN($standing) }.
demo-over-for-all = Die Demo ist zu Ende. Niemand ist mehr auf den Beinen.
