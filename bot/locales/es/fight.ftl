foes-attack-button = Ataque enemigo
whom-to-attack = ¿A quién ataca { $attacker }?
no-attack-waiting = Ahí no hay ningún ataque pendiente contra { $defender }. /encounter show muestra lo pendiente.
defend-against-one-more = No hay ningún ataque pendiente contra { $defender }, y { $foe } ya tuvo su turno. ¿Narró el DJ un ataque más?
not-the-declared-weapon = Esa no es el arma que el DJ declaró para { $foe }. Omite el arma.
foe-is-armed = { $foe } tiene armas. Nombra una de ellas u omite el arma.
who-attacks = ¿Quién ataca a { $defender }?
no-attacker = No ataca ningún enemigo. El DJ puede añadir uno con /foe add.
no-foe-standing = No hay enemigos en pie. El DJ puede añadir uno con /foe add, o terminar con /encounter end.
nobody-waiting =
    { $verb ->
        [act] A nadie le queda turno en esta ronda.
        [attack] Nadie tiene pendiente su ataque.
       *[defend] Nadie tiene pendiente su defensa.
    }
who-acts =
    { $verb ->
        [act] ¿De quién es el turno que juegas?
        [attack] ¿Quién ataca?
       *[defend] ¿Quién se defiende?
    }
count-without-foe = count y hidden necesitan un enemigo. Indica también la opción foe.
end-anyway-button = Sí, terminar
empty-table = Aún no hay nadie en esta mesa. El DJ empieza con /encounter start.
unknown-first-foe = { $why } Para un tipo de enemigo nuevo, empieza sin ninguno y usa /foe add.
open-thirteen = el 13 de { $who }
open-attack = un ataque contra { $target }
plan-and-foe = Un plan trae sus propios enemigos. Omite foe y count, y añade más después con /foe add.
end-the-encounter = ¿Terminar el encuentro en la ronda { $round }? Los enemigos dejan la mesa, y /undo los trae de vuelta.
end-button = Terminar encuentro
still-open =
    { $would_be_dropped ->
        [yes] Aún pendiente: { AND($things, most: 8) }. Si terminas el encuentro, se descartan los ataques y los 13 de ataques y defensas.
       *[no] Aún pendiente: { AND($things, most: 8) }. Seguirá pendiente si terminas el encuentro.
    }
ally-attacks-by-itself = { $foe } es un aliado y tira sus propios ataques: usa /attack con la opción character.
nothing-to-hold = A { $foe } no le queda ningún ataque que omitir en esta ronda.
no-foe-to-pair = No ataca ningún enemigo. Añade uno con /foe add.
one-more-attack = { $foe } ya tenía un ataque pendiente, así que este es uno más. Si querías cambiar el primero, usa /undo y luego Objetivos…
hidden-foe-uses = { $foe } usa { $weapon }.
for-your-eyes = Solo para ti: { JOIN($told, separator: " ") }
foe-has-no-stats = { $name } no está en el bestiario, así que va sin armas y con 11 casillas seguras. Puedes cambiarlo con /foe edit.
which-foe = En tu bestiario no hay ningún enemigo llamado { $name }. ¿A cuál te refieres?
add-plan-button = El plan { $name }
add-unarmed-button = { $name } sin armas
difficulty-without-skill = Una dificultad necesita una prueba. Indica también una habilidad, u omite la dificultad.
the-difficulty = La dificultad
turn-form = Turno de { $actor }
nothing-to-narrate = Ese texto está vacío. Escribe qué sucede.
aiming =
    { $called_shot ->
        [no] { BOLD($who) } atacará con { BOLD($weapon) }. Al elegir un objetivo se hace la tirada.
       *[yes] { BOLD($who) } atacará con { BOLD($weapon) } e intentará un **golpe apuntado** (la ventaja baja un paso). Al elegir un objetivo se hace la tirada.
    }
attack-them-button = Atacar a { $who }
called-shot-button =
    { $called_shot ->
        [no] Golpe apuntado
       *[yes] Golpe normal
    }
targets-menu = Atacar a…
weapons-menu = Cambiar de arma
weapon-value =
    { $major ->
        [no] Valor de arma { $value }
       *[yes] Daño masivo
    }
pairing =
    { $state ->
        [due] { BOLD($foe) } → { $target } ({ $weapon })
        [skipped] { BOLD($foe) } → { $target } ({ $weapon }) · omitido
       *[done] { BOLD($foe) } → { $target } ({ $weapon }) · hecho en esta ronda
    }
everyone = todos
foes-menu = Elige qué enemigo cambiar
routine-menu = Cambia u omite un ataque
their-target-menu = Objetivo de { $name }
their-weapon-menu =
    { $in_routine ->
        [no] Arma de { $name }
       *[yes] En vez de { $name }
    }
let-it-choose = Que elija por su cuenta
hold-button =
    { $in_routine ->
        [no] { $name } no ataca
       *[yes] Omitir { $name }
    }
between-fights = Entre combates
waiting-for = Turno de: { JOIN($awaited, separator: "; ") }.
bad-things-on-the-board =
    { $count ->
        [one] -# { $count } Desgracia que el DJ debe describir: { AND($names, most: 3) }.
       *[other] -# { $count } Desgracias que el DJ debe describir: { AND($names, most: 3) }.
    }
foes-gone = *{ CAPITAL($fate) }: { $names }*
turn-state =
    { $state ->
        [turn] por actuar
        [defense] debe defenderse
        [thirteen] tiene un 13 por responder
       *[next-round] ya actuó
    }
away-mark = ausente
gm-controls = Los controles del DJ.
phase =
    { $phase ->
        [opening] **Ronda { $round }** · puede empezar cualquier bando
        [attack] **Ronda { $round }** · fase de ataque
        [defense] **Ronda { $round }** · fase de defensa
       *[decided] **Ronda { $round }** · un bando ha caído
    }
side =
    { $side ->
        [party] Grupo · { $standing } de { $of } en pie
        [foes] Enemigos · { $standing } de { $of } en pie
        [party-of-one] Grupo
       *[foes-of-one] Enemigos
    }
page = Página { $page } de { $pages }
previous-button = Anterior
more-button = Más
aim-button = Apuntar…
catch-up-button = Ponerse al día
gm-button = DJ…
nudge-button = Avisar
undo-button = Deshacer
gm-view-button = Vista del DJ
which-turn = ¿Qué hace { BOLD($who) } en vez de atacar? Con **Apuntar…** eliges otro objetivo u otra arma.
turn-menu = En este turno…
do-something = Hacer algo…
with-or-without-a-check = Con tus propias palabras, con o sin prueba
help-a-friend = Ayudar a { $friend }
what-help-does = Su próxima prueba sube un paso
use-an-item = Usar { $item }
items-left = Tienes { $count }
pick-up = Recoger { $piece }
wait = Esperar
flee = Huir
what-fleeing-risks = Aún pueden atacarte en esta ronda
help-does-not-stack = La ayuda no se acumula.
turn =
    { $deed ->
        [act-bare] { BOLD($who) } usa su turno.
        [help] { BOLD($who) } ayuda a { BOLD($friend) }: { $what }
        [help-bare] { BOLD($who) } ayuda a { BOLD($friend) }.
        [wait-bare] { BOLD($who) } espera.
        [flee-bare] { BOLD($who) } huye, y se habrá ido al final de la ronda.
       *[other] { BOLD($who) } actúa: { $what }
    }
fleeing = { $attacker } está huyendo y no ataca. El DJ puede hacer que siga en el combate con /encounter extra.
already-helped = { $friend } ya tiene ayuda, y una segunda no aporta nada. Ayuda a otra persona o haz otra cosa.
name-or-plan = Indica el nombre de un enemigo, o un plan.
plan-and-stats = Un plan trae sus propios enemigos. Omite el nombre y las estadísticas, y añade más después.
changed-sides =
    { $side ->
        [party] { BOLD($who) } se pasa al bando del grupo.
       *[other] { BOLD($who) } se vuelve contra el grupo.
    }
errand-button =
    { $errand ->
        [start] Empezar combate…
        [add] Añadir enemigos…
        [ask] Pedir prueba…
       *[narrate] Narrar…
    }
errand-form =
    { $errand ->
        [start] Empezar un combate
        [add] Añadir enemigos
        [ask] Pedir una prueba al grupo
       *[narrate] Narrar
    }
errand-blank =
    { $field ->
        [foes] Un plan o un enemigo del bestiario
        [count] Cuántos (vacío: lo habitual)
        [skill] Habilidad
        [text] Qué sucede o qué se dice
       *[speaker] Quién lo dice (vacío: nadie)
    }
give-to-all-button = Dar a todos…
start-session-button = Empezar sesión
end-session-button = Terminar sesión…
