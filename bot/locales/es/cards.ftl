nothing-to-explain = Esa tirada es secreta o ya no está en el registro.
why-button = ¿Por qué?
back-button = He vuelto
roll-again-button = Tirar de nuevo
reveal-button = Revelar
look-button = DJ: mirar
entry-by =
    { $for_others ->
        [yes] { $by }, en nombre de { AND($others, most: 3) }
       *[no] { $by }
    }
days-in-all =
    { $days ->
        [one] **{ $days } día** en total.
       *[other] **{ $days } días** en total.
    }
full-stop = { $clause }.
rolls-in-secret = 🤫 { BOLD($who) } tira en secreto.
attack-was-changed = -# El DJ cambió después un ataque que se declaró aquí.
accepts-briefly = { BOLD($who) } acepta una Desgracia.
regenerates-briefly = { BOLD($who) } se regenera: { $wounds }
full-copy = tu copia completa: la mesa recibe una sin secretos
revealed-by = revelado por { $name }
undone-mark = deshecho
secret-mark =
    { $has_gm ->
        [yes] secreto: solo lo ven quien tira y el DJ
       *[no] secreto: solo lo ves tú
    }
takes-damage =
    { $has_reason ->
        [yes] { $who } sufre daño: { $reason }
       *[no] { $who } sufre daño
    }
whose-meter =
    { $out ->
        [no] { BOLD($who) }: { $wounds }
       *[yes] { BOLD($who) } está **fuera de combate**
    }
rolls-a-13 = { BOLD($who) } saca un **13 Fatídico**
check-headline = { $deed }: { $total }, { $outcome }
several-defenses =
    { $count ->
        [one] { $who }: { $count } defensa
       *[other] { $who }: { $count } defensas
    }
what-succeeds = Hace falta 14 o más.
called-shot-lands = 🎯 El golpe apuntado acierta: el DJ dice cómo.
doubles-on-a-check = **Dobles**, por si el DJ quiere aprovecharlos.
doubles-on-damage = **Dobles** en los dados de daño.
an-extra-attack = *Un ataque extra, concedido por el DJ.*
done-for-someone-away = *Hecho en nombre de un jugador ausente.*
headline =
    { $purpose_and_outcome ->
        [attack-failure] { BOLD($who) } falla contra { BOLD($other) } con un total de { $total }
        [attack-success] { BOLD($who) } golpea a { BOLD($other) } con un total de { $total }
        [attack-critical] { BOLD($who) } asesta un crítico a { BOLD($other) } con un total de { $total }
        [defense-failure] { BOLD($who) } recibe un golpe de { BOLD($other) } al sacar un total de { $total }
        [defense-success] { BOLD($who) } esquiva a { BOLD($other) } con un total de { $total }
       *[defense-critical] { BOLD($who) } esquiva a { BOLD($other) } con un total de { $total }
    }
favored =
    { $spot_named ->
        [yes] ⭐ **20+**: el golpe da en { $spot }.
       *[no] ⭐ **20+**: el DJ puede conceder gratis la zona preferida.
    }
armor-changed = La armadura de { BOLD($who) } pasa de { $before } a { $after }.
bad-thing-accepted = { BOLD($who) } acepta una Desgracia, que describirá el DJ.
player-of = El jugador de { $character }
back = { BOLD($who) } ha vuelto.
healed = Casilla { $box } → { $after }.
afflicted = { BOLD($who) } recibe un estado: { $condition }.
rules-set = Ajustes de la mesa: { JOIN($settings, separator: "; ") }.
meter-changed =
    { $cause ->
        [first-aid] { BOLD($who) } recibe { $spent } minutos de primeros auxilios: { $before } → { $after }.
        [rest]
            { $spent ->
                [one] { BOLD($who) } descansa { $spent } día: { $before } → { $after }.
               *[other] { BOLD($who) } descansa { $spent } días: { $before } → { $after }.
            }
        [rest-in-vain]
            { $spent ->
                [one] { BOLD($who) } descansa { $spent } día, pero no supera ninguna prueba de Salud. Sigue igual: { $after }.
               *[other] { BOLD($who) } descansa { $spent } días, pero no supera ninguna prueba de Salud. Sigue igual: { $after }.
            }
        [first-aid-so-far] { BOLD($who) } lleva { $spent } minutos de primeros auxilios: { $before } → { $after }.
        [rest-so-far] El día de descanso de { BOLD($who) }, hasta ahora: { $before } → { $after }.
        [regeneration] { BOLD($who) } se regenera: { $before } → { $after }.
        [correction] Se corrige el medidor de { BOLD($who) }: { $before } → { $after }.
       *[healing] ✨ { BOLD($who) } recibe { $spent } de curación: { $before } → { $after }.
    }
declared =
    { $weapon_known ->
        [yes] { BOLD($who) } ataca a { BOLD($target) } con { $weapon }.
       *[no] { BOLD($who) } ataca a { BOLD($target) }.
    }
round-began =
    { $dropped ->
        [0] Empieza la **ronda { $round }**.
       *[other]
            { $dropped ->
                [one] Empieza la **ronda { $round }**. Se descarta { $dropped } ataque del que nadie se había defendido.
               *[other] Empieza la **ronda { $round }**. Se descartan { $dropped } ataques de los que nadie se había defendido.
            }
    }
made-or-unmade-elsewhere =
    { $exists ->
        [yes] { BOLD($who) } cambió fuera de esta mesa: se recuperó su ficha.
       *[no] { BOLD($who) } cambió fuera de esta mesa: se borró su ficha.
    }
encounter-ended =
    { $named ->
        [yes] { BOLD($name) } termina en la ronda { $round }.
       *[no] El encuentro termina en la ronda { $round }.
    }
away =
    { $mode_and_accepting ->
        [defend-yes] { BOLD($who) } está ausente: sus defensas se tiran solas y sus 13 se aceptan.
        [defend-no] { BOLD($who) } está ausente: sus defensas se tiran solas y sus 13 se rechazan.
        [defend-none] { BOLD($who) } está ausente: sus defensas se tiran solas y sus 13 quedan pendientes.
        [skip-yes] { BOLD($who) } está ausente: no participa en los combates y sus 13 se aceptan.
        [skip-no] { BOLD($who) } está ausente: no participa en los combates y sus 13 se rechazan.
       *[skip-none] { BOLD($who) } está ausente: no participa en los combates y sus 13 quedan pendientes.
    }
gm-changed =
    { $how ->
        [handed] { BOLD($who) } es ahora DJ.
        [added] { BOLD($who) } es ahora co-DJ.
        [removed] { BOLD($who) } ya no es DJ.
       *[claimed] { BOLD($who) } reclama esta mesa y ahora es su DJ.
    }
revisited =
    { $verb ->
        [undid] Deshizo #{ NUMBER($entry, useGrouping: 0) }.
        [redid] Rehízo #{ NUMBER($entry, useGrouping: 0) }.
       *[revealed] Reveló #{ NUMBER($entry, useGrouping: 0) }.
    }
lapsed =
    { $reason ->
        [roller-gone] El 13 de { BOLD($who) } ya no importa: se ha ido.
        [roller-left] El 13 de { BOLD($who) } ya no importa: ha dejado el combate.
        [roller-out] El 13 de { BOLD($who) } ya no importa: está fuera de combate.
        [other-gone] El 13 de { BOLD($who) } ya no importa: la otra parte se ha ido.
        [target-left] El 13 de { BOLD($who) } ya no importa: el objetivo ya no está en el combate, así que el ataque no se gasta.
        [wound-changed] El 13 de { BOLD($who) } ya no importa: la herida ha cambiado.
       *[other] El 13 de { BOLD($who) } ya no importa: { $why }.
    }
trouble =
    { $trouble ->
        [cut-off] Acaba separándose de los demás
        [noise] El ruido atrae a más enemigos
        [cornered] Acaba en un rincón, sin salida
        [knocked-loose] Se le cae algo valioso
        [delay] Lleva mucho más tiempo
        [noticed] Alguien se da cuenta
        [broken-tool] Se rompe una herramienta
        [no-bandages] Se acaban las vendas
        [scar] Queda una fea cicatriz
        [food-low] Escasea la comida
       *[camp-found] Descubren el campamento
    }
note =
    { $note ->
        [began] Empieza { BOLD($detail) }.
        [joined] { BOLD($who) } se une a la mesa.
        [left] { BOLD($who) } deja la mesa.
        [foe-arrived] En escena: { BOLD($who) }.
        [ally-arrived] En escena, del lado del grupo: { BOLD($who) }.
        [removed] Se quita de la mesa a { BOLD($who) }.
        [deleted] Se borra la ficha de { BOLD($who) }.
        [status] { BOLD($who) }: { $detail }.
        [edited] Se edita la ficha de { BOLD($who) }: { $detail }.
        [elsewhere] { BOLD($who) } cambió fuera de esta mesa: { $detail }.
        [imported] Se restaura la ficha de { BOLD($who) } desde un archivo: { $detail }.
        [dropped] { BOLD($who) } suelta { $detail }.
        [took] { BOLD($who) } recoge { $detail }.
        [condition-ended] { BOLD($who) } ya no tiene { $detail }.
        [extra-attack] { BOLD($who) } vuelve al combate, con un ataque en esta ronda.
        [paired] { BOLD($who) } cambia de objetivo o de arma: { $detail }.
        [held] { BOLD($who) } no ataca en esta ronda.
        [named] Desgracia de { BOLD($who) }: { $detail }.
        [trouble] Desgracia de { BOLD($who) }: { $detail }.
        [lost] Desgracia de { BOLD($who) }: pierde { $detail }.
        [owed] { BOLD($who) } debe una Desgracia para más adelante.
        [waived] { BOLD($who) } se libra de la Desgracia.
        [unopposed] { BOLD($who) } puede volver a atacar, porque su objetivo ya no está.
        [thwarted] El ataque de { $detail } contra { BOLD($who) } se descarta sin defensa.
        [erased] Aquí se borró algo a petición de un jugador.
        [skipped] { BOLD($who) } no usa { $detail } en esta ronda.
        [died] 💀 { BOLD($who) } ha muerto.
        [retired] { BOLD($who) } se retira de la aventura.
        [returned] { BOLD($who) } ha vuelto y puede unirse de nuevo.
        [powers-restored] { BOLD($who) } puede volver a usar todos sus poderes.
        [fled] { BOLD($who) } ha dejado el combate.
       *[rolled-unseen] { BOLD($who) } tira { $detail } solo para el DJ.
    }
bare-note =
    { $note ->
        [began] Empieza un encuentro.
        [extra-attack] { BOLD($who) } obtiene otro ataque en esta ronda.
        [edited] Se edita la ficha de { BOLD($who) }.
        [elsewhere] { BOLD($who) } cambió fuera de esta mesa.
        [imported] Se restaura la ficha de { BOLD($who) } desde un archivo.
        [table-imported] Se restaura la mesa desde un archivo.
        [dropped] { BOLD($who) } suelta algo.
        [took] { BOLD($who) } recoge algo.
        [paired] { BOLD($who) } cambia de objetivo o de arma.
       *[skipped] { BOLD($who) } omite un ataque en esta ronda.
    }
checked =
    { $manner ->
        [plain] { $deed }: { $check }
        [plain-away] { $deed }: { $check } (jugador ausente)
        [favoring] { $deed }, buscando { $spot }: { $check }
       *[favoring-away] { $deed }, buscando { $spot }: { $check } (jugador ausente)
    }
hurt =
    { $has_reason ->
        [no] Daño: { $amount }. { $fate }
       *[yes] Daño ({ $reason }): { $amount }. { $fate }
    }
damage-dealt =
    { $source ->
        [dice] { $kind } { $dice }
        [0] no se tira
        [none] no se tira
       *[other] { $amount }
    }
wound-after-healing =
    { $result ->
        [gone] curada
        [same] sin cambios
       *[lower] casilla { $box }
    }
out-or-back =
    { $out ->
        [yes] Fuera de combate.
       *[no] ¡De nuevo en pie!
    }
victor =
    { $side ->
        [party] Gana el grupo.
       *[foes] Ganan los enemigos.
    }
setting =
    { $setting_and_value ->
        [real-dice-yes] dados reales permitidos
        [real-dice-no] dados reales prohibidos
        [doubles-yes] se señalan los dobles
        [doubles-no] no se señalan los dobles
        [hide-foes-yes] enemigos nuevos ocultos
        [hide-foes-no] enemigos nuevos visibles
        [pictures-yes] medidores como imagen
        [pictures-no] medidores solo como texto
        [cards-short] tarjetas breves
        [cards-full] tarjetas completas
        [pings-defense] menciones para las defensas
        [pings-everyone] menciones para todo el que deba actuar
        [pings-nobody] sin menciones
        [remind-hours-0] sin recordatorios
        [remind-hours]
            { $value ->
                [one] recordatorios tras { $value } hora
               *[other] recordatorios tras { $value } horas
            }
        [doubles-bonus-yes] con dobles, el daño se aplica dos veces
        [doubles-bonus-no] sin efecto extra por dobles
        [language-auto] el idioma del servidor
        [language] idioma { $value }
        [words-only-yes] solo palabras
        [words-only-no] emojis e imágenes
        [autopilot-yes] piloto automático activado
       *[autopilot-no] piloto automático desactivado
    }
healer-accepts = El sanador acepta una Desgracia, que describirá el DJ.
nobody-to-nudge = No se espera a ningún jugador: le toca al DJ.
nudge = { JOIN($calls, separator: " ") } La mesa espera. Turno de: { JOIN($awaited, separator: "; ") }.
thirteen-to-answer = { BOLD($who) } tiene un 13 Fatídico por responder.
risks-by-kind = *Si recibes el golpe, por tipo de daño: sin daño · una herida · fuera de combate*
risks-of-a-kind = *{ CAPITAL($kind) }: { JOIN($chances, separator: " · ") }*
next =
    { $anyone_awaited ->
        [yes] Turno de: { JOIN($awaited, separator: "; ") }
       *[no] Turno de: cualquiera
    }
must-defend =
    { $cards ->
        [short] { BOLD($who) } se enfrenta a { $foes }
       *[full] { BOLD($who) } debe defenderse de { $foes }.
    }
offer =
    { $purpose ->
        [attack] ¿**Aceptas una Desgracia** y aciertas, o fallas? El DJ la describe después.
        [defense] ¿**Aceptas una Desgracia** y esquivas, o recibes el golpe? El DJ la describe después.
       *[other] ¿**Aceptas una Desgracia** y lo logras, o fallas? El DJ la describe después.
    }
short-offer =
    { $purpose ->
        [attack] ¿Aceptas una Desgracia para acertar?
        [defense] ¿Aceptas una Desgracia para esquivar?
       *[other] ¿Aceptas una Desgracia para lograrlo?
    }
risks =
    { $cards ->
        [short] *Si te golpea: { $wounded } de herida, { $out } de caer*
       *[full] *Si recibes el golpe: { $unharmed } sin daño, { $wounded } una herida, { $out } fuera de combate.*
    }
whose-bad-thing =
    { $owed ->
        [no] { $who }
       *[yes] { $who } (la debe)
    }
bad-things-waiting =
    { $all_drawn ->
        [no]
            { $count ->
                [one] { $count } Desgracia que el DJ debe describir: { AND($names, most: 12) }.
               *[other] { $count } Desgracias que el DJ debe describir: { AND($names, most: 12) }.
            }
       *[yes]
            { $count ->
                [one] { $count } Desgracia que el DJ puede cambiar: { AND($names, most: 12) }.
               *[other] { $count } Desgracias que el DJ puede cambiar: { AND($names, most: 12) }.
            }
    }
attack-button = Atacar
defend-button = Defender
roll-button = Tirar
other-button = Otra acción…
pairings-button = Objetivos…
next-round-button = Siguiente ronda
short-end-button = Terminar
answer-13-button = Responder al 13
accept-bad-thing-button = Aceptar Desgracia
refuse-button =
    { $purpose ->
        [defense] Recibir el golpe
       *[other] Fallar
    }
bad-things-button = Desgracias…
bad-things-menu = DJ: elige qué Desgracia describir
came-of =
    { $purpose ->
        [attack] Por un ataque
        [defense] Por una defensa
        [skill] Por una prueba
        [first-aid] Por primeros auxilios
       *[rest] Por un descanso
    }
naming-menu =
    { $drawn ->
        [no] DJ: describe la Desgracia de { $who }
       *[yes] DJ: otra Desgracia, { $who }
    }
lose-armor = Pierde { $piece }
armor-left = Armadura { $before } → { $after }
drop-weapon = Suelta { $weapon }
something-else = Otra cosa…
in-your-own-words = Con tus propias palabras
another-condition = Otro estado…
owe-it = Dejarla para después
it-stays-listed = Sigue en la lista hasta que la describas
let-it-go = Perdonarla
awaited =
    { $due ->
        [bare] { AND($names, most: 4) }
        [turn] { AND($names, most: 4) }, para atacar
        [thirteen] { AND($names, most: 4) }, para responder a un 13
        [defense] { AND($names, most: 4) }, para defenderse
        [roll] { AND($names, most: 4) }, para tirar
        [foes] DJ, con los enemigos
        [naming] DJ, para describir una Desgracia
        [ending] DJ, para terminar el combate
        [joining] los jugadores, para pulsar Unirse
        [returning] el primer jugador que vuelva (quienes pueden luchar están ausentes)
        [adding] DJ, para usar /foe add
       *[next-round] DJ, para pulsar Siguiente ronda
    }
short-check = { $deed }: **{ CAPITAL($outcome) }**
short-damage = daño { $faces }
favored-briefly = ⭐ El golpe da en { $spot }.
favored-mark = 20 o más
real-dice-mark = dados reales
called-shot-mark = golpe apuntado
helped-mark = con ayuda
doubles-mark = dobles
extra-attack-mark = ataque extra
player-away-mark = jugador ausente
short-headline =
    { $purpose_and_outcome ->
        [attack-failure] ⚔️ { BOLD($who) } falla contra { BOLD($other) }
        [attack-thirteen] ⚔️ { BOLD($who) } ataca a { BOLD($other) }
        [attack-success] ⚔️ { BOLD($who) } golpea a { BOLD($other) }
        [attack-critical] ⚔️ { BOLD($who) } asesta un crítico a { BOLD($other) }
        [attack-success-fells] ⚔️ { BOLD($who) } acierta
        [attack-critical-fells] ⚔️ { BOLD($who) } asesta un crítico
        [defense-failure] 🛡️ { BOLD($other) } golpea a { BOLD($who) }
        [defense-failure-fells] 🛡️ { BOLD($other) } acierta
        [defense-thirteen] 🛡️ { BOLD($other) } ataca a { BOLD($who) }
        [defense-success] 🛡️ { BOLD($who) } esquiva a { BOLD($other) }
       *[defense-critical] 🛡️ { BOLD($who) } esquiva a { BOLD($other) }
    }
short-total =
    { $open_thirteen ->
        [no] { $faces } = **{ $total }**
       *[yes] { $faces } = **{ $total } Fatídico**
    }
bad-thing-mark =
    { $accepted ->
        [yes] Desgracia
       *[no] sin Desgracia
    }
defenses-with-no-hit =
    { $open_thirteen ->
        [yes] 🛡️ { BOLD($who) } se defiende
       *[no] 🛡️ { BOLD($who) } esquiva { $attacks } ataques
    }
defenses =
    { $result ->
        [fells]
            { $hits ->
                [one] 🛡️ { $hits } impacto
               *[other] 🛡️ { $hits } impactos
            }
        [one] 🛡️ { BOLD($who) } recibe un golpe
       *[other] 🛡️ { BOLD($who) } recibe { $hits } golpes
    }
several-hits =
    { $armor_stopped ->
        [all-stopped] 🛡️ La armadura de { BOLD($who) } detiene { $hits } golpes
        [some-stopped] 🛡️ { BOLD($who) } recibe { $hits } golpes: la armadura detiene { $stopped }, { $wounds }
       *[none-stopped] 🛡️ { BOLD($who) } recibe { $hits } golpes: { $wounds }
    }
one-of-the-defenses =
    { $result ->
        [dice-only] { $foe }: { $dice }
        [with-its-effect] { $foe }: { $dice } · { $effect }
       *[dodged] { $foe }: { $dice } · esquivado
    }
landing =
    { $count ->
        [0] la armadura lo detiene
        [one] herida en la casilla { $boxes }
       *[other] heridas en las casillas { $boxes }
    }
