skill-name =
    { $key ->
        [fighting] Lucha
        [agility] Agilidad
        [first-aid] Primeros auxilios
        [health] Salud
        [aiming] Puntería
        [animal-handling] Trato con animales
        [athletics] Atletismo
        [burglary] Latrocinio
        [driving] Conducción
        [magic] Magia
        [observation] Observación
        [persuasion] Persuasión
        [stealth] Sigilo
        [wilderness-survival] Supervivencia
       *[will-power] Voluntad
    }
condition-name =
    { $key ->
        [help] Ayuda
        [off-balance] Sin equilibrio
        [shaken] Conmoción
        [numb-arm] Brazo entumecido
        [knocked-down] Derribo
        [rattled] Nerviosismo
        [warded] Protección
        [stunned] Aturdimiento
        [poisoned] Envenenamiento
        [exhausted] Agotamiento
       *[feverish] Fiebre
    }
status-name =
    { $key ->
        [active] en activo
        [retreating] en retirada
        [fled] huida
        [surrendered] rendición
       *[captured] captura
    }
# Each follows “está”.
look-name =
    { $key ->
        [unhurt] sin heridas
        [bleeding] sangrando
        [badly-hurt] grave
        [barely-standing] a punto de caer
       *[out-of-action] fuera de combate
    }
damage-kind-name =
    { $key ->
        [major] masivo
        [greater] superior
       *[standard] estándar
    }
difficulty-name =
    { $key ->
        [easy] fácil
        [fair] equilibrado
        [hard] difícil
       *[deadly] mortal
    }
# No two skills, conditions or things may share a name, and none may hold a comma.
ready-made-name =
    { $key ->
        [alien] Alienígena
        [archer] Arquero
        [arrow] Flecha
        [big-sword] Mandoble
        [bite] Mordisco
        [bow] Arco
        [bow-shot] Flechazo
        [brute] Bruto
        [claw] Pinza
        [claws] Garras
        [club] Garrote
        [dagger] Daga
        [dragon] Dragón
        [fighter] Guerrero
        [fire] Fuego
        [fireball] Bola de fuego
        [firebolt] Saeta de fuego
        [giant-rat] Rata gigante
        [healer] Sanador
        [healing-potion] Poción de curación
        [healing-touch] Toque sanador
        [hide] Pellejo
        [leather] Cuero
        [mage] Mago
        [mail] Malla
        [minion] Esbirro
        [rat] Rata
        [scales] Escamas
        [scorpion] Escorpión
        [scout] Explorador
        [shell] Caparazón
        [shield] Escudo
        [staff] Bastón
        [stinger] Aguijón
        [stun] Aturdir
        [sword] Espada
        [talons] Zarpas
        [troll] Trol
        [unarmed] Puños
        [venomous-bite] Mordisco venenoso
        [villain] Villano
       *[ward] Barrera
    }
flag-name =
    { $key ->
        [major] masivo
       *[area] área
    }
