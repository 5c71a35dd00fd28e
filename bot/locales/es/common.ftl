outdated-command = Ese comando ha cambiado desde que Discord lo cargó. Reinicia Discord y vuelve a intentarlo.
earlier-board = Un tablero anterior
board-needs-permissions = El bot no puede mantener aquí un tablero actualizado. Concédele { $names } en este canal y el tablero volverá solo. Mientras tanto, sigue jugando con los botones de cada tarjeta o con /encounter show.
board-needs-a-mention = El bot no puede mantener un tablero actualizado en un hilo privado hasta que sea miembro. @menciona al bot en un mensaje aquí y aparecerá el tablero. Mientras tanto, sigue jugando con los botones de cada tarjeta o con /encounter show.
uploads-limited = ⚠️ Discord ha limitado las subidas en este servidor, así que el bot no puede enviar el archivo. Inténtalo más tarde.
restarting = El bot se está reiniciando y no se cambió nada. Inténtalo de nuevo en un momento.
too-fast =
    { $seconds ->
        [one] Vas demasiado rápido. Inténtalo de nuevo en { $seconds } segundo.
       *[other] Vas demasiado rápido. Inténtalo de nuevo en { $seconds } segundos.
    }
pressed-twice = Eso ya está hecho.
attachment-not-fetched = Discord no entregó el archivo y no se cambió nada. Vuelve a usar /import.
database-failed = { $cause } Referencia: { $reference }
bot-failed = Algo salió mal en el bot. No se cambió nada. Quien lo aloja puede buscar esta referencia: { $reference }
bot-failed-after-saving = Algo salió mal en el bot. Lo que hiciste se guardó y está en /log. Quien lo aloja puede buscar esta referencia: { $reference }
nameless-user = Alguien
form-is-ready = El formulario está listo.
open-the-form = Abrir formulario
try-the-form-again = Reintentar
blocked-by-automod = El AutoMod de este servidor bloqueó la respuesta del bot. Lo que se tiró es válido y está en /log.
reply-rejected = Discord no aceptó la respuesta del bot. Lo que se tiró es válido y está en /log.
gm-only =
    { $deed ->
        [see-what-changed-meanwhile] Solo el DJ puede ver qué cambió mientras tanto.
        [link-a-channel] Solo el DJ puede vincular un canal a esta campaña.
        [ask-for-a-check] Solo el DJ puede pedir una prueba.
        [roll-for-the-others] Solo el DJ puede tirar por los demás.
        [close-a-check] Solo el DJ puede cerrar una prueba.
        [see-the-results-of-a-secret-check] Solo el DJ puede ver los resultados de una prueba secreta.
        [run-a-session] Solo el DJ puede empezar o terminar una sesión.
        [offer-loot] Solo el DJ puede ofrecer botín.
        [export-the-campaign] Solo el DJ puede exportar la campaña.
        [narrate] Solo el DJ puede narrar.
        [use-those-controls] Solo el DJ puede usar esos controles.
        [add-a-foe] Solo el DJ puede añadir un enemigo.
        [change-a-foes-status] Solo el DJ puede cambiar la situación de un enemigo.
        [change-the-tables-settings] Solo el DJ puede cambiar los ajustes de la mesa.
        [change-whom-the-foes-attack] Solo el DJ puede cambiar a quién atacan los enemigos.
        [correct-wounds] Solo el DJ puede corregir heridas.
        [edit-a-foe] Solo el DJ puede editar un enemigo.
        [end-the-encounter] Solo el DJ puede terminar el encuentro.
        [end-the-round] Solo el DJ puede terminar la ronda.
        [give-an-extra-attack] Solo el DJ puede conceder un ataque extra.
        [import-a-table-here] Solo el DJ puede importar una mesa aquí.
        [make-a-foe-attack] Solo el DJ puede hacer que un enemigo ataque.
        [make-the-foes-attack] Solo el DJ puede hacer que los enemigos ataquen.
        [name-a-bad-thing] Solo el DJ puede describir una Desgracia.
        [nudge-the-players] Solo el DJ puede avisar a los jugadores.
        [redo] Solo el DJ puede rehacer.
        [remove-a-foe] Solo el DJ puede quitar un enemigo.
        [say-that-someone-else-is-away-or-back] Solo el DJ puede indicar que otra persona está ausente o ha vuelto.
        [see-the-full-view] Solo el DJ puede abrir la vista completa.
        [see-the-odds-of-the-encounter] Solo el DJ puede ver las probabilidades del encuentro.
        [start-an-encounter-at-this-table] Solo el DJ puede empezar un encuentro en esta mesa.
        [undo] Solo el DJ puede deshacer.
       *[other] Solo el DJ puede hacer eso.
        [share-plans] Solo el DJ puede compartir un bestiario y planes con los demás DJ de esta mesa.
        [heal] Solo el DJ puede curar. Usa la poción con /item use y te dirá cuánto cura.
        [bring-in-a-healer] Solo el DJ puede traer a un sanador.
        [arm-a-foe] Solo el DJ puede entregar equipo a un enemigo.
        [give-to-a-hidden-foe] Solo el DJ puede entregar algo a un enemigo oculto.
    }
not-yours =
    { $has_player ->
        [yes] { $combatant } no te pertenece. Solo pueden hacer eso su jugador o el DJ.
       *[no] { $combatant } no te pertenece. Solo el DJ puede hacer eso.
    }
not-the-gm =
    { $remedy ->
        [ask] { $rule } Pídeselo, o mira quién es con /table gm.
        [claim] { $rule } Esta mesa no tiene DJ, y con /table gm pasas a serlo tú.
       *[start] { $rule } Esta mesa no tiene DJ, y con /encounter start pasas a serlo tú.
    }
interaction-already-applied = Eso ya está hecho. /log muestra el resultado.
number-in-a-skill = Escribe ahí solo el nombre de la habilidad. El número va en la opción level o difficulty.
no-longer-here = Ya no está en esta mesa. /encounter show muestra quién está.
not-a-foe-or-ally = { $found } es el personaje de un jugador. Usa /character o /encounter leave.
names-nobody = Eso no corresponde a nadie que siga en pie aquí. Indica uno o más nombres, separados por comas.
hidden-weapon = { $wielder } es un enemigo oculto, así que el DJ elige su arma. Omite el arma.
named-weapon-is-dropped = { $wielder } ha soltado { $found }. Recoge esa arma con /gear take, o usa otra.
no-character = No tienes ningún personaje en este servidor. /encounter join ofrece algunos ya hechos, y con /character create creas el tuyo.
skill-near-miss = ¿Quisiste decir { $skill }? Si “{ $typed }” es otra habilidad, ponla entre comillas.
which-character = ¿Qué personaje: { OR($names) }? Indica la opción { $option }, o elige uno con /character use.
name-someone = Indica a quién te refieres con la opción { $option }.
no-longer-there =
    { $what ->
        [weapon] Esa arma ya no está. Inténtalo desde un botón reciente o con el comando.
        [plan] Ese plan ya no está. /plan list muestra los que tienes.
       *[other] Eso ya no está. Inténtalo desde un botón reciente o con el comando.
    }
limit =
    { $what ->
        [beasts-each] El límite es de { $most } enemigos por bestiario. Libera espacio con /bestiary delete.
        [beasts] El límite es de { $most } entradas de bestiario por servidor. Libera espacio con /bestiary delete.
        [gms] El límite es de { $most } DJ por mesa. Quita a uno con /table gm.
        [characters-each] El límite es de { $most } personajes por jugador en un servidor. Libera espacio con /character delete.
        [characters] El límite es de { $most } personajes por servidor. Libera espacio con /character delete.
        [plans-each] El límite es de { $most } planes por persona en un servidor. Libera espacio con /plan delete.
        [plans] El límite es de { $most } planes por servidor. Libera espacio con /plan delete.
        [roster] En un archivo caben { $most } personajes que no estén en su mesa. Quita algunos del elenco con /encounter leave.
       *[tables] El límite es de { $most } mesas por servidor. Juega en un canal que ya se haya usado.
    }
thirteen-of-another = { $why } Pueden responder su jugador o el DJ.
button-too-old = Ese botón es demasiado antiguo. Vuelve a usar el comando.
character-name-taken =
    { $yours ->
        [yes] Ya tienes un personaje llamado { $name }. Cada uno necesita un nombre distinto: usa /character edit.
       *[no] Ese jugador ya tiene un personaje llamado { $name }. Cada uno necesita un nombre distinto: usa /character edit.
    }
bot-is-busy = El bot está ocupado con otro cálculo. Inténtalo de nuevo en unos segundos.
encounter-over = Ese encuentro terminó, o se deshizo su inicio. /encounter show muestra la mesa tal como está.
closed = { $why } /encounter show muestra lo que sigue pendiente.
waits-for-their-return = { $who } está en otra mesa. Eso espera hasta que vuelva con /encounter join.
other-round =
    { $earlier ->
        [yes] Ese botón es de una ronda anterior. Ahora es la ronda { $round }.
       *[no] Ese botón es de una ronda que se deshizo. Ahora es la ronda { $round }.
    }
again-in-round =
    { $button ->
        [attack] Atacar en la ronda { $round }
        [powers] Poderes en la ronda { $round }
        [aim] Apuntar en la ronda { $round }
        [defend] Defender en la ronda { $round }
        [foes-attack] Ataque enemigo en la ronda { $round }
        [pairings] Objetivos en la ronda { $round }
       *[other] Repetir en la ronda { $round }
    }
fate =
    { $thing_and_fate ->
        [thirteen-answered] Ya se respondió a ese 13.
        [thirteen-gone] Ese 13 ya no vale: se cambió, o alguien implicado dejó el combate.
        [thirteen-encounter-ended] Ese 13 se descartó al terminar el encuentro.
        [thirteen-long-ago] Ese 13 se resolvió o se deshizo hace mucho.
        [thirteen-undone] Ese 13 se deshizo.
        [attack-answered] Ya se respondió a ese ataque.
        [attack-gone] Ese ataque ya no vale: se cambió, o alguien implicado dejó el combate.
        [attack-round-ended] Ese ataque se descartó cuando el DJ terminó la ronda.
        [attack-encounter-ended] Ese ataque se descartó al terminar el encuentro.
        [attack-long-ago] Ese ataque se resolvió o se deshizo hace mucho.
        [attack-undone] Ese ataque se deshizo.
        [bad-thing-answered] Esa Desgracia ya se resolvió.
        [bad-thing-gone] Esa Desgracia ya no vale: se cambió, o alguien implicado dejó el combate.
        [bad-thing-long-ago] Esa Desgracia se resolvió o se deshizo hace mucho.
        [bad-thing-undone] Esa Desgracia se deshizo.
       *[other] Eso ya no está pendiente.
    }
meter-key = 🛡️ armadura{ $gap }⬜ libre{ $gap }❌ herida{ $gap }🩹 herida bajo la armadura{ $gap }💀 te deja fuera de combate
join-button = Unirse
is-out = **fuera de combate**
not-a-person = Eso es un bot. Elige a una persona.
stat-label =
    { $field ->
        [name] Nombre
        [fighting] Lucha
        [agility] Agilidad
        [weapons] Armas
        [armor] Armadura
        [skills] Habilidades
        [safe-boxes] Casillas seguras
        [doubled] Casillas dobles
        [regenerates] Se regenera
        [attacks] Ataques
        [items] Objetos
        [powers] Poderes
        [retirement] Muerte o retiro
        [notes] Notas
        [portrait] Retrato
        [owner] Jugador
        [status] Situación
        [hidden] Oculto
        [wounds] Heridas
        [conditions] Estados
       *[wields] Arma en mano
    }
stat = **{ $label }:** { $value }
button-of-another-table = Ese botón es de otra mesa. /encounter show trae los de esta.
unknown-button = Ese botón ya no se usa. /encounter show trae botones nuevos.
one-of-the-menus =
    { $of ->
        [one] { $menu }
       *[other] { $menu } ({ $number } de { $of })
    }
meter-picture = Un medidor de salud: { $wounds }, armadura { $armor }, cae con { $box }
portrait-of = Un retrato de { $who }
meter-in-words =
    { $has_meter ->
        [yes] Armadura { $armor }, cae con { $box }.
       *[no] Cae con cualquier golpe.
    }
out-in-a-menu = { $wounds } · fuera de combate
rounds =
    { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
doubled-boxes = dobles hasta la { $box }
regenerates = se regenera
levels = Lucha **{ $fighting }** · Agilidad **{ $agility }**
meters-shape = **Medidor:** { $shape }
dropped-gear = { $piece } (en el suelo)
treated-wound = { $box } tratada
none = nada
wounds =
    { $count ->
        [0] sin heridas
        [no-meter] ha caído
        [one] herida en { JOIN($boxes) }
       *[other] heridas en { JOIN($boxes) }
    }
meter-state =
    { $state ->
        [standing] { $wounds } · armadura { $armor } · cae con { $box }
        [no-meter] { $wounds } · armadura { $armor } · cae con cualquier golpe
       *[out] { $wounds } · **fuera de combate**
    }
step =
    { $scope ->
        [attack] { $sign }1 de ventaja en ataques
        [defense] { $sign }1 de ventaja en defensa
       *[all] { $sign }1 de ventaja en todas las pruebas
    }
step-briefly =
    { $scope ->
        [attack] { $sign }1 en ataques
        [defense] { $sign }1 en defensa
       *[all] { $sign }1 en toda prueba
    }
damage-each-round =
    { $ignores_armor ->
        [no] daño { $damage }
       *[yes] daño { $damage }, ignora la armadura
    }
piece-of-gear =
    { $dropped ->
        [no] { $piece }
       *[yes] ~~{ $piece }~~ (en el suelo)
    }
safe-boxes =
    { $boxes ->
        [0] cae con cualquier golpe
        [one] { $boxes } casilla segura
       *[other] { $boxes } casillas seguras
    }
weapons =
    { $has_weapons ->
        [yes] **Armas:** { JOIN($weapons) }
       *[no] **Armas:** ninguna (valor 0)
    }
armor =
    { $has_armor ->
        [yes] **Armadura:** { JOIN($armor) } (total { $value })
       *[no] **Armadura:** ninguna (total { $value })
    }
stats-in-a-line =
    { $has_weapons ->
        [yes] Lucha { $fighting } · Agilidad { $agility } · { JOIN($weapons) } · Armadura { $armor } · { $shape }
       *[no] Lucha { $fighting } · Agilidad { $agility } · Armadura { $armor } · { $shape }
    }
yes-or-no =
    { $value ->
        [yes] sí
       *[no] no
    }
choose-menu = Elige
settings-shown = Ajustes de esta mesa:
how-to-change-settings = El DJ los cambia con las opciones de este comando.
what-you-typed =
    Escribiste:
    { JOIN($answers, separator: "\u000A") }
some-dice-dropped =
    { $any_counted ->
        [yes] { $counted } (sin contar { $dropped })
       *[no] sin contar { $dropped }
    }
with-its-effect = { $headline }: { $effect }
unnamed-skill = nivel
called-shot-step = un golpe apuntado baja un paso
damage = Daño { $amount } · **{ CAPITAL($landing) }**
unseen-damage = Daño { $dice }
no-damage = No se tira daño.
armor-guards = La armadura protege las casillas hasta la { $box }.
armor-is-changed-unseen = Algo cambia lo que la armadura detiene.
any-hit-drops-it = No tiene medidor, así que cae con cualquier golpe.
wound-moves-up = La casilla { $value } está ocupada, así que la herida sube, pero su valor sigue siendo { $value }.
lands-twice = Los dos dados más bajos coinciden, así que, por la regla de la casa, el daño se aplica dos veces.
it-looks = está { $look }
they-look =
    { $healed ->
        [no] { BOLD($who) } está { $look }
       *[yes] ✨ { BOLD($who) } recibe curación y está { $look }
    }
dice-rolled =
    { $real_dice ->
        [no] 🎲 { $faces } = **{ $total }**
       *[yes] 🎲 { $faces } = **{ $total }** (dados reales)
    }
check =
    { $accepted ->
        [none] { $dice } · **{ CAPITAL($outcome) }**
        [yes] { $dice } · **{ CAPITAL($outcome) }**, Desgracia aceptada
       *[no] { $dice } · **{ CAPITAL($outcome) }**, sin Desgracia
    }
outcome =
    { $purpose_and_outcome ->
        [attack-failure] fallo
        [attack-thirteen] 13 Fatídico
        [attack-success] impacto
        [attack-critical] impacto crítico
        [defense-failure] recibe el golpe
        [defense-thirteen] 13 Fatídico
        [defense-success] esquiva
        [defense-critical] esquiva
        [skill-failure] fallo
        [skill-thirteen] 13 Fatídico
        [skill-success] éxito
       *[skill-critical] éxito crítico
    }
why-this-edge =
    { $edge ->
        [bonus] Bonificación (los dos mayores de 3d12): { JOIN($reasons, separator: "; ") }.
        [normal] Normal (2d12): { JOIN($reasons, separator: "; ") }.
       *[penalty] Penalización (los dos menores de 3d12): { JOIN($reasons, separator: "; ") }.
    }
edge =
    { $comparison ->
        [chosen] elegida a mano
        [hidden] { $skill } { $level } contra un enemigo oculto
        [equal] { $skill } { $level } es igual a { $against } { $difficulty }
        [above] { $skill } { $level } es mayor que { $against } { $difficulty }
        [below] { $skill } { $level } es menor que { $against } { $difficulty }
        [equal-theirs] { $skill } { $level } es igual a { $against } { $difficulty } del rival
        [above-theirs] { $skill } { $level } es mayor que { $against } { $difficulty } del rival
        [below-theirs] { $skill } { $level } es menor que { $against } { $difficulty } del rival
        [equal-difficulty] { $skill } { $level } es igual a la dificultad { $difficulty }
        [above-difficulty] { $skill } { $level } es mayor que la dificultad { $difficulty }
       *[below-difficulty] { $skill } { $level } es menor que la dificultad { $difficulty }
    }
edge-step =
    { $up ->
        [yes] sube un paso por { $cause }
       *[no] baja un paso por { $cause }
    }
opponents-edge-step =
    { $up ->
        [yes] sube un paso por { $cause } del rival
       *[no] baja un paso por { $cause } del rival
    }
kind-of-damage =
    { $kind ->
        [major] Daño masivo (1d12)
        [greater] Daño superior (el menor de 2d12)
       *[standard] Daño estándar (el menor de 3d12)
    }
why-this-damage =
    { $reason ->
        [unknown] { $kind }.
        [major] { $kind }: { $weapon } es un arma de daño masivo, sea cual sea la armadura.
        [greater] { $kind }: { $weapon } { $value } supera la armadura { $armor }.
       *[standard] { $kind }: { $weapon } { $value } no supera la armadura { $armor }.
    }
why-no-damage =
    { $has_meter ->
        [yes] Un crítico cuando no quedan casillas libres: no se tira daño.
       *[no] No tiene medidor, así que cae con cualquier golpe: no se tira daño.
    }
past-armor =
    { $ignores_armor ->
        [yes] Ignora la armadura.
       *[no] Un crítico atraviesa la armadura, hasta la casilla libre más baja.
    }
befell =
    { $wounds ->
        [out] { BOLD($who) } queda fuera de combate
        [0] La armadura de { BOLD($who) } lo detiene
        [one] { BOLD($who) } sufre una herida en la casilla { $boxes }
       *[other] { BOLD($who) } sufre heridas en las casillas { $boxes }
    }
folded-spoiler = <details><summary>Spoiler</summary>{ $spoiler }</details>
more = { $more } más
