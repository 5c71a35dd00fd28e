scene-name =
    { $scene ->
        [scorpion] O escorpião
        [big] O grande combate
        [solo] Jogar solo
        [evening] Uma sessão curta
        [split] Dividir o grupo
        [powers] Magias e veneno
       *[campaign] A sessão passada
    }
scene-steps =
    { $scene ->
        [scorpion]
            1. Como **Ann**, aperte **{ attack-button }**. Mude **Viewing as** (no alto) para **Bob** e ataque de novo.
            2. Como **GM**, aperte **{ foes-attack-button }**. Quem sofrer um ataque aperta **{ defend-button }**.
        [big]
            1. **Ann** e **Bob** têm dois personagens cada. Aperte **{ attack-button }** pelos quatro, mudando **Viewing as** (no alto).
            2. Como **GM**, aperte **{ foes-attack-button }**. Quem sofrer um ataque aperta **{ defend-button }**.
        [solo]
            1. Você é **Ann**, e o piloto automático é o Mestre. Aperte **{ attack-button }** e depois **{ defend-button }**.
            2. **{ why-button }** explica uma rolagem, e **{ other-button }** tem tudo o mais que cabe em um turno.
        [evening]
            1. Como **Ann** e depois como **Bob** (**Viewing as**, no alto), aperte **{ roll-button }**.
            2. Como **GM**, digite `/encounter start plan:The lair`. Em **{ other-button }** dá para ajudar, beber uma poção ou fugir.
            3. O Mestre encerra em **{ gm-button }**. Depois experimente **{ treat-wounds-button }**, **{ rest-button }** e `/log download:True`.
        [split]
            1. Você é **Bob**. Vá ao tópico **crypt** (no alto, à esquerda) e aperte **{ join-button }**. Jalice passa a lutar lá sem o grupo.
            2. De volta a **table**, mude **Viewing as** para **Ann** e aperte **{ attack-button }**. Cada lugar tem seu combate e seu registro.
            3. Para reunir o grupo, **GM** digita `/encounter join character:the party`.
        [powers]
            1. Você é **Ann**, com uma maga e um guerreiro. Aperte **{ powers-button }** e experimente a bola de fogo dela, e depois **{ attack-button }**.
            2. **Bob** (**Viewing as**, no alto) tem um curandeiro e uma arqueira. O piloto automático controla os inimigos.
       *[campaign]
            1. Você é **GM**. Aperte **{ loot-button }** sob o resumo e depois **{ split-button }**.
            2. Em **{ gm-button }**, aperte **{ end-session-button }** e **{ post-recap-button }**. No tópico **crypt**, digite `/session start`.
    }
playground-welcome =
    { "" }**Este é o bot de verdade em um Discord simulado.** Nada fica guardado.
    { $steps }

    -# O Mestre (GM) pode apertar por qualquer um. Digite / para ver os comandos.
playground-thread =
    { "" }**Este é um tópico de #table**, com o mesmo Mestre, os mesmos personagens e um combate próprio.
    `/encounter join` traz seu personagem para cá. O Mestre começa um combate com `/encounter start foe:Minion`.
playground-again = Continue jogando, ou recomece com personagens novos:
start-the-scene = Começar { BOLD($scene) }? Este canal, seu combate e seus personagens serão descartados.
start-afresh-button = Recomeçar
keep-playing-button = Continuar jogando
scene-menu = Começar outra cena
voice-menu = Idioma, ou só palavras
language-in-words-only = { $language }, só palavras
demo-presses = { $who } aperta { $label }
demo-chooses = { $who } escolhe { $label }
demo-types = { $who } digita { $command }
demo-over = A demonstração acabou. Continuam de pé: { JOIN($standing) }.
demo-over-for-all = A demonstração acabou. Ninguém continua de pé.
