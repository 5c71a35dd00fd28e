scene-name =
    { $scene ->
        [scorpion] El escorpión
        [big] El gran combate
        [solo] Jugar a solas
        [evening] Una sesión corta
        [split] Dividir el grupo
        [powers] Hechizos y veneno
       *[campaign] La sesión pasada
    }
scene-steps =
    { $scene ->
        [scorpion]
            1. Como **Ann**, pulsa **{ attack-button }**. Cambia **Viewing as** (arriba) a **Bob** y ataca de nuevo.
            2. Como **GM**, pulsa **{ foes-attack-button }**. Quien reciba un ataque pulsa **{ defend-button }**.
        [big]
            1. **Ann** y **Bob** tienen dos personajes cada uno. Pulsa **{ attack-button }** por los cuatro, cambiando **Viewing as** (arriba).
            2. Como **GM**, pulsa **{ foes-attack-button }**. Quien reciba un ataque pulsa **{ defend-button }**.
        [solo]
            1. Eres **Ann**, y el piloto automático hace de DJ. Pulsa **{ attack-button }** y luego **{ defend-button }**.
            2. **{ why-button }** explica una tirada, y **{ other-button }** tiene todo lo demás que cabe en un turno.
        [evening]
            1. Como **Ann** y luego como **Bob** (**Viewing as**, arriba), pulsa **{ roll-button }**.
            2. Como **GM**, escribe `/encounter start plan:The lair`. En **{ other-button }** se puede ayudar, beber una poción o huir.
            3. El DJ lo termina en **{ gm-button }**. Prueba después **{ treat-wounds-button }**, **{ rest-button }** y `/log download:True`.
        [split]
            1. Eres **Bob**. Ve al hilo **crypt** (arriba a la izquierda) y pulsa **{ join-button }**. Jalice luchará allí a solas.
            2. De vuelta en **table**, cambia **Viewing as** a **Ann** y pulsa **{ attack-button }**. Cada lugar tiene su combate y su registro.
            3. Para reunir al grupo, **GM** escribe `/encounter join character:the party`.
        [powers]
            1. Eres **Ann**, con una maga y un guerrero. Pulsa **{ powers-button }** y prueba su bola de fuego, y luego **{ attack-button }**.
            2. **Bob** (**Viewing as**, arriba) tiene un sanador y una arquera. El piloto automático lleva a los enemigos.
       *[campaign]
            1. Eres **GM**. Pulsa **{ loot-button }** bajo el resumen y luego **{ split-button }**.
            2. En **{ gm-button }**, pulsa **{ end-session-button }** y **{ post-recap-button }**. En el hilo **crypt**, escribe `/session start`.
    }
playground-welcome =
    { "" }**Este es el bot real en un Discord simulado.** No se guarda nada.
    { $steps }

    -# El DJ (GM) puede pulsar por cualquiera. Escribe / para ver los comandos.
playground-thread =
    { "" }**Este es un hilo de #table**, con el mismo DJ, los mismos personajes y un combate propio.
    `/encounter join` trae aquí a tu personaje. El DJ empieza un combate con `/encounter start foe:Minion`.
playground-again = Sigue jugando, o empieza de cero con personajes nuevos:
start-the-scene = ¿Empezar { BOLD($scene) }? Se descartan este canal, su combate y sus personajes.
start-afresh-button = Empezar de cero
keep-playing-button = Seguir jugando
scene-menu = Empezar otra escena
voice-menu = Idioma, o solo palabras
language-in-words-only = { $language }, solo palabras
demo-presses = { $who } pulsa { $label }
demo-chooses = { $who } elige { $label }
demo-types = { $who } escribe { $command }
demo-over = La demostración terminó. Quedan en pie: { JOIN($standing) }.
demo-over-for-all = La demostración terminó. No queda nadie en pie.
