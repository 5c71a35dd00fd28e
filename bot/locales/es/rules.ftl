wounds-do-not-fit = Las heridas de { $name } no caben en el medidor: una por casilla, en la de su valor o más arriba.
listed-twice = { $name } aparece dos veces. Usa nombres distintos.
hidden-ally = { $name } está del lado del grupo y tira a la vista, así que no puede ocultarse. Omite hidden o ally.
routine-without-weapon = Los ataques incluyen { $name }, que no es una de sus armas. Usa { OR($weapons, most: 8) }, o indica attacks:none.
not-a-portrait-link = Un retrato es un enlace a una imagen, de hasta { $most } caracteres. Pega el enlace entero, que empieza por https.
out-of-action = Quien está fuera de combate no sufre daño.
wrong-dice = Esta tirada lleva { $size } dados, cada uno de 1 a { $most }.
unreadable-dice = Indica hasta tres dados, cada uno de 1 a { $most }, separados por espacios: 5 7 11.
out-of-range =
    { $what ->
        [tuning] El ajuste de { $name } debe estar entre { $low } y { $high }, y es { $value }.
        [healing] La cantidad debe estar entre { $low } y { $high }, y es { $value }.
        [difficulty] La dificultad debe estar entre { $low } y { $high }, y es { $value }.
        [asked] Una prueba se puede pedir a { $high } como máximo, no a { $value }.
        [say] Lo que se dice puede tener { $high } caracteres como máximo, no { $value }.
        [powers] En una ficha caben { $high } poderes como máximo. Libera espacio con /power delete.
        [uses] Los usos de { $name } deben estar entre { $low } y { $high }, y son { $value }.
        [armor-change] El efecto de { $name } en la armadura debe estar entre { $low } y { $high }, y es { $value }.
        [loot] En el botín caben { $high } tipos de cosas como máximo. Haz que tomen algunas primero.
        [loans] Una campaña admite { $high } préstamos como máximo.
        [item-notes] Las notas de los objetos de una ficha pueden tener { $high } caracteres en total. Acorta alguna.
        [item-note] La nota de { $name } puede tener { $high } caracteres como máximo.
        [attacks] Una rutina tiene { $high } ataques como máximo, no { $value }.
        [items] En una ficha caben { $high } tipos de objeto como máximo. Gasta o entrega uno primero.
        [item-count] La cantidad de { $name } debe estar entre { $low } y { $high }, y es { $value }.
        [notes] Las notas pueden tener { $high } caracteres como máximo, no { $value }.
        [name] Un nombre debe tener de { $low } a { $high } caracteres, no { $value }.
        [label] El nombre “{ $name }” debe tener de { $low } a { $high } caracteres, no { $value }.
        [safe-boxes] Debe haber de { $low } a { $high } casillas seguras, no { $value }.
        [doubled] Eso deja { $value } casillas dobles y { $high } seguras. Las dobles deben estar entre { $low } y el número de seguras: cambia unas u otras.
        [weapons] El número de armas debe estar entre { $low } y { $high }, y es { $value }.
        [armor] El número de piezas de armadura debe estar entre { $low } y { $high }, y es { $value }.
        [skills] El número de habilidades debe estar entre { $low } y { $high }, y es { $value }.
        [conditions] El número de estados debe estar entre { $low } y { $high }, y es { $value }.
        [value] El valor de { $name } debe estar entre { $low } y { $high }, y es { $value }.
        [level] El nivel de { $name } debe estar entre { $low } y { $high }, y es { $value }.
        [count] La cantidad debe estar entre { $low } y { $high }, y es { $value }.
        [step] El paso de ventaja de { $name } debe estar entre { $low } y { $high }, y es { $value }.
        [rounds] { $name } debe durar de { $low } a { $high } rondas, no { $value }.
        [remind-hours] Entre recordatorios deben pasar de { $low } a { $high } horas, no { $value }.
       *[other] Eso debe estar entre { $low } y { $high }, y es { $value }.
    }
counted-item = { $count } × “{ $name }”
counted-items = { JOIN($items) }
count-or-name = ¿El número de “{ $entry }” es la cantidad, o parte del nombre?
count-given-twice = “{ $typed }” empieza por un número, y la opción count tiene otro. ¿El primero es parte del nombre?
one-item-or-several = ¿“{ $typed }” es un tipo de objeto, o varios?
not-a-count = “{ $typed }” no empieza por un número entero mayor que 0. /item add añade cosas, e /item use las gasta. Si ese es su nombre, ponlo entre comillas.
count-in-digits = Escribe la cantidad de “{ $typed }” en cifras, como 25. Si ese es su nombre, ponlo entre comillas.
no-item-named = Ahí no hay ningún objeto. Escribe uno, ej.: 3 antorchas.
no-free-box = El medidor no tiene casillas libres a partir de la { $lowest }. Quita antes una herida.
no-such-box = El daño señala una casilla, así que debe ser de 1 a { $last_box }, no { $damage }.
foes-do-not-check = Los enemigos no tiran. Haz que un personaje tire contra { $roller }.
too-many-asks = Hay { $most } pruebas pendientes. Para pedir más, haz que se tire alguna, o ciérrala.
cannot-be-asked = { $roller } está fuera de combate o no se ha unido a esta mesa. Quita su nombre de who.
nobody-to-ask = No hay nadie del grupo en pie a quien pedírsela. Los jugadores se unen con /encounter join.
opposes-self = { $roller } no puede ser su propio rival. Nombra a otra persona en against, o quita su nombre de who.
retreating = { $attacker } está en retirada y no ataca. El DJ puede cambiarlo con /foe status.
weapon-dropped = { $attacker } ha soltado esa arma. Elige otra o recógela con /gear take.
foes-do-not-attack-by-rolling = Los enemigos no tiran. Usa /foe attack para { $fighter }, y su objetivo se defenderá.
attacks-self = { $attacker } no puede atacarse. Elige otro objetivo o usa /damage.
target-away = El jugador de { $target } está ausente y no participa. Con /table away sus defensas pueden tirarse solas.
not-seated = { $combatant } no se ha unido a esta mesa. Su jugador puede usar /encounter join.
not-standing = { $combatant } está fuera de combate. Elige a alguien que esté en pie.
out-of-the-fight =
    { $status ->
        [gone] { $combatant } ha huido de este combate y volverá para el siguiente. El DJ puede hacer que vuelva antes con /encounter extra.
        [fled] { $combatant } ha huido. El DJ puede cambiarlo con /foe status.
        [surrendered] { $combatant } se ha rendido. El DJ puede cambiarlo con /foe status.
       *[captured] Han capturado a { $combatant }. El DJ puede cambiarlo con /foe status.
    }
already-attacked = { $attacker } ya ha atacado en esta ronda. El DJ puede concederle otro ataque con /encounter extra, o terminar la ronda con Siguiente ronda.
target-out-of-action = { $target } está fuera de combate y no sufre daño. Quita su nombre.
called-and-favored = O haces un golpe apuntado o eliges una zona preferida. Indica called_shot o favoring, no ambas.
too-many-attacks = Eso dejaría más de { $most } ataques pendientes. Espera a que se resuelvan algunos, o declara menos con /foe attack.
no-foe-attack-left = A ningún enemigo le quedan ataques en esta ronda. /foe attack le da a uno un ataque extra.
party-away = Todos los que siguen en pie están ausentes. Con /table away sus defensas pueden tirarse solas.
party-out-of-action = Todo el grupo está fuera de combate. Termina con /encounter end.
nobody-to-attack = No hay nadie a quien atacar. Los jugadores participan pulsando Unirse.
not-a-foe = { $foe } está del lado del grupo y tira sus propios ataques: usa /attack.
foe-against-foe = { $target } también es un enemigo, y los enemigos no tiran. Usa /damage para causarle daño.
no-such-part = La rutina de { $foe } ha cambiado. Vuelve a abrir Objetivos…
too-few-items = { $bearer } tiene { $count } × { $item }, que es menos de { $wanted }. Indica una cantidad menor.
count-below-one = La cantidad debe ser al menos 1.
gives-to-self = { $giver } no puede dar y recibir a la vez. Nombra a otra persona en la opción “to”.
has-such-gear = { $taker } ya tiene una pieza de equipo llamada { $name }. Cambia antes el nombre de una de las dos con /character edit.
cannot-act = { $combatant } está fuera de combate y no puede actuar. Puede recuperarse con primeros auxilios o descanso.
no-real-dice = Esta mesa no admite dados reales. Omítelos, o pide al DJ que lo cambie en /table settings.
three-dice-needed = Contra un enemigo oculto, indica tres dados en el orden en que salieron. Cuentan los primeros que hagan falta.
not-a-face = Cada dado debe estar entre 1 y { $most }.
wrong-number-of-dice =
    { $roll ->
        [bonus] Una prueba con bonificación lleva { $size }d12, e indicaste { $given }. Indica exactamente { $size }.
        [normal] Una prueba normal lleva { $size }d12, e indicaste { $given }. Indica exactamente { $size }.
        [penalty] Una prueba con penalización lleva { $size }d12, e indicaste { $given }. Indica exactamente { $size }.
        [major] El daño masivo lleva { $size }d12, e indicaste { $given }. Indica exactamente { $size }.
        [greater] El daño superior lleva { $size }d12, e indicaste { $given }. Indica exactamente { $size }.
       *[standard] El daño estándar lleva { $size }d12, e indicaste { $given }. Indica exactamente { $size }.
    }
unhurt = { $patient } no tiene heridas que curar.
medic-out-of-action = { $medic } está fuera de combate, así que otra persona debe hacer de socorrista: /firstaid con patient.
foe-as-medic = Los enemigos no tiran, así que { $medic } no puede dar primeros auxilios. El DJ puede usar /wound.
limit-below-one = El límite debe ser de al menos 1 herida. Omítelo para tratarlas todas.
rest-in-a-fight = Nadie puede descansar durante un combate. El DJ lo termina con /encounter end.
days-out-of-range = Un descanso dura de 1 a { $most } días, no { $days }.
no-wounds-to-heal = No hay heridas que curar, así que no hay nada que tirar.
encounter-running = Ya hay un encuentro en curso aquí. Añádele enemigos con /foe add, o usa antes /encounter end.
attack-not-used = { $combatant } aún tiene su ataque de esta ronda. Concédele otro cuando lo haya usado.
already-seated = { $character } ya está en esta mesa.
nothing-to-leave = { $character } no está en esta mesa, así que no puede dejarla.
same-status = { $npc } ya tiene esa situación: { $status }.
party-full = En un grupo caben { $most }, aliados incluidos. Libera espacio con /encounter leave o /foe remove.
table-full = En una mesa caben { $most } combatientes, y esta tiene { $count }. El DJ puede liberar espacio con /foe remove.
away-unchanged =
    { $away ->
        [yes] Eso no cambia nada: { $player } ya está ausente con esas condiciones.
       *[no] Eso no cambia nada: { $player } no está ausente.
    }
nothing-edited = Eso deja a { $before } tal como está. Indica las estadísticas que deben cambiar.
name-taken = Ya hay alguien con el nombre { $combatant } en esa mesa. Cambia antes uno de los dos nombres.
box-not-free = Hace falta una casilla libre de la { $value } a la { $last_box }. Omite la casilla y se buscará una.
box-is-empty = { $combatant } no tiene ninguna herida en la casilla { $box }. /meter muestra las casillas.
no-wounds-to-clear = { $combatant } no tiene heridas que quitar.
wounds-would-not-fit = Las heridas no cabrían en ese medidor. Quita antes algunas con /wound remove.
gear-unchanged =
    { $dropped ->
        [yes] { $bearer } ya ha soltado { $item }. /character show muestra su equipo.
       *[no] { $bearer } ya tiene { $item }. /character show muestra su equipo.
    }
no-such-gear = { $bearer } ya no tiene { $name }. /character show muestra su equipo.
thirteen-closed = Ese 13 Fatídico ya no está pendiente. /log muestra en qué quedó.
already-owed = { $who } ya debe esa Desgracia. Descríbela cuando llegue el momento.
not-a-friend = { $actor } solo puede ayudar a otro miembro del grupo.
turn-is-spent = { $actor } ya ha tenido su turno en esta ronda. El DJ puede concederle otro con /encounter extra.
no-such-name =
    { $what ->
        [character-to-join] No hay nadie con el nombre “{ $typed }” que pueda unirse. Los jugadores se unen con sus personajes, y un DJ puede nombrar personajes de sus otras mesas.
        [plan] No hay ningún plan llamado “{ $typed }”.
        [one-at-this-table] Nadie se llama “{ $typed }” en esta mesa.
        [one-in-this-fight] Nadie se llama “{ $typed }” en este combate.
        [character-here] Aquí no hay ningún personaje llamado “{ $typed }”.
        [character-of-yours] No tienes ningún personaje llamado “{ $typed }”.
        [foe-or-ally-here] Aquí no hay ningún enemigo ni aliado llamado “{ $typed }”.
        [foe-in-the-bestiary] En el bestiario no hay ningún enemigo llamado “{ $typed }”.
        [foe-in-your-bestiary] En tu bestiario no hay ningún enemigo llamado “{ $typed }”.
        [piece-of-gear] No hay ninguna pieza de equipo llamada “{ $typed }”.
        [condition-on-them] No hay ningún estado llamado “{ $typed }” que quitar.
        [skill] No hay ninguna habilidad llamada “{ $typed }”.
        [weapon] No hay ningún arma llamada “{ $typed }”.
       *[other] No hay nada llamado “{ $typed }”.
    }
ambiguous-name = “{ $typed }” puede ser { OR($names) }. ¿Cuál es?
near-name = { $problem } ¿Quisiste decir { OR($names) }?
too-many-names = Una lista puede tener { $most } nombres como máximo. Indica menos, o nombra un conjunto, ej.: todos los Goblin.
not-found =
    { $suggestions ->
        [any] { $problem } Elige { OR($names, most: 8) }.
       *[none] { $problem }
    }
no-party-to-forecast = No hay nadie del grupo en pie, así que no hay combate que pronosticar. Únete o cura a alguien.
nobody-seated-to-forecast = No hay nadie en esta mesa, así que no hay combate que pronosticar. Antes deben unirse los jugadores, con /encounter join.
no-foe-to-forecast = No hay enemigos en pie, así que no hay combate que pronosticar. Añade antes un enemigo.
all-away-to-forecast = Todos los que siguen en pie están ausentes, así que no hay combate que pronosticar. Mira /table away.
plan-needs-a-name = El nombre de un plan debe tener de 1 a { $most } caracteres.
plans-notes-too-long = Las notas de un plan pueden tener { $most } caracteres como máximo. Acórtalas.
too-many-kinds-in-a-plan = En un plan caben { $most } tipos de enemigo como máximo. Divídelo en dos planes.
plans-size = Un plan necesita de 1 a { $most } enemigos en total, ej.: 3 ratas gigantes, Trol.
plans-count-is-no-number = Indica cuántos con un solo número en “{ $typed }”, ej.: 3 ratas gigantes.
plans-count = La cantidad en “{ $typed }” debe ser 1 o más. Omite ese enemigo o indica un número.
no-encounter = Aquí no hay ningún encuentro. El DJ empieza uno con /encounter start.
thirteen-first = { $who } tiene que responder antes a un 13 Fatídico.
