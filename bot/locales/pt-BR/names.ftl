skill-name =
    { $key ->
        [fighting] Luta
        [agility] Agilidade
        [first-aid] Primeiros Socorros
        [health] Saúde
        [aiming] Pontaria
        [animal-handling] Lidar com Animais
        [athletics] Atletismo
        [burglary] Arrombamento
        [driving] Condução
        [magic] Magia
        [observation] Observação
        [persuasion] Persuasão
        [stealth] Furtividade
        [wilderness-survival] Sobrevivência
       *[will-power] Força de Vontade
    }
condition-name =
    { $key ->
        [help] Ajuda
        [off-balance] Desequilíbrio
        [shaken] Abalo
        [numb-arm] Braço dormente
        [knocked-down] No chão
        [rattled] Nervosismo
        [warded] Sob proteção
        [stunned] Atordoamento
        [poisoned] Envenenamento
        [exhausted] Exaustão
       *[feverish] Febre
    }
status-name =
    { $key ->
        [active] em combate
        [retreating] recuando
        [fled] fugiu
        [surrendered] rendido
       *[captured] capturado
    }
# Each follows “está”.
look-name =
    { $key ->
        [unhurt] sem ferimentos
        [bleeding] sangrando
        [badly-hurt] com ferimentos graves
        [barely-standing] por um fio
       *[out-of-action] fora de ação
    }
damage-kind-name =
    { $key ->
        [major] massivo
        [greater] elevado
       *[standard] padrão
    }
difficulty-name =
    { $key ->
        [easy] fácil
        [fair] justo
        [hard] difícil
       *[deadly] mortal
    }
ready-made-name =
    { $key ->
        [alien] Alienígena
        [archer] Arqueiro
        [arrow] Flecha
        [big-sword] Montante
        [bite] Mordida
        [bow] Arco
        [bow-shot] Flechada
        [brute] Brutamontes
        [claw] Pinça
        [claws] Garras
        [club] Clava
        [dagger] Adaga
        [dragon] Dragão
        [fighter] Guerreiro
        [fire] Fogo
        [fireball] Bola de fogo
        [firebolt] Raio de fogo
        [giant-rat] Rato gigante
        [healer] Curandeiro
        [healing-potion] Poção de cura
        [healing-touch] Toque de cura
        [hide] Pele grossa
        [leather] Couro
        [mage] Mago
        [mail] Cota de malha
        [minion] Lacaio
        [rat] Rato
        [scales] Escamas
        [scorpion] Escorpião
        [scout] Batedor
        [shell] Carapaça
        [shield] Escudo
        [staff] Cajado
        [stinger] Ferrão
        [stun] Atordoar
        [sword] Espada
        [talons] Garras afiadas
        [troll] Troll
        [unarmed] Mãos vazias
        [venomous-bite] Mordida venenosa
        [villain] Vilão
       *[ward] Proteção
    }
flag-name =
    { $key ->
        [major] massivo
       *[area] área
    }
