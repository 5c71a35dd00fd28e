powers-button = Poderes…
whose-powers = ¿Los poderes de quién?
powers-of =
    { $any ->
        [yes] Poderes de { BOLD($who) }
       *[no] { BOLD($who) } no tiene poderes. Elige uno predefinido o crea el tuyo.
    }
power-button =
    { $aimed ->
        [yes] { $power } → { $target }
       *[no] { $power }
    }
power-targets-menu = Elige otro enemigo
ready-made-powers-menu = Añade un poder sugerido
change-a-power-menu = Crea o cambia un poder
own-power-button = Crear uno…
gm-undo-button = DJ: deshacer
power-chance =
    { $aimed ->
        [yes] { $chance } contra { $target }.
       *[no] { $chance } de éxito.
    }
in-stock = { $item }: tienes { $count }.
power-on-whom = ¿Sobre quién usa { $who } el poder { $power }?
target-and-chance =
    { $known ->
        [yes] { $target } · { $chance }
       *[no] { $target }
    }
every-foe = todos los enemigos
armor-change = { SIGNED($armor) } de armadura
loses-turns = sin turno
power-line = ✨ { BOLD($power) }: { $text }
power-reach =
    { $targets ->
        [foe] { $skill } contra un enemigo.
        [all-foes] { $skill } contra todos los enemigos.
        [friend] { $skill }, para un amigo.
        [all-friends] { $skill }, para todos los amigos.
        [self] { $skill }, para ti.
        [friend-unchecked] Para un amigo, sin prueba.
        [all-friends-unchecked] Para todos los amigos, sin prueba.
       *[self-unchecked] Para ti, sin prueba.
    }
power-damage =
    { $major ->
        [yes] Daño masivo.
       *[no] Valor de arma { $value }.
    }
power-heals = Cura { $amount }.
power-gives =
    { $if_it_wounds ->
        [yes] Si hiere, aplica: { $condition }.
       *[no] Aplica: { $condition }.
    }
power-lasts = Dura hasta que se quite.
power-costs = Cuesta { $count } × { $item }.
power-uses =
    { $uses ->
        [one] Una vez entre descansos.
       *[other] { $uses } usos entre descansos.
    }
power-uses-left =
    { $count ->
        [one] Queda { $count }.
       *[other] Quedan { $count }.
    }
power-used =
    { $limited ->
        [yes] ✨ { BOLD($who) } usa { BOLD($power) } ({ JOIN($left) })
       *[no] ✨ { BOLD($who) } usa { BOLD($power) }
    }
uses-left =
    { $count ->
        [0] no quedan usos
        [one] queda { $count } uso
       *[other] quedan { $count } usos
    }
items-left-of =
    { $count ->
        [one] queda { $count } × { $item }
       *[other] quedan { $count } × { $item }
    }
power-changed =
    { $change ->
        [new] ✨ { BOLD($who) } obtiene { BOLD($power) }: { $text }
        [changed] ✨ { BOLD($who) } cambia { BOLD($power) }: { $text }
        [gone] { BOLD($who) } ya no tiene { $power }.
       *[secret] Se edita la ficha de { BOLD($who) }.
    }
secret-power-saved = 🤫 { BOLD($who) } tiene un secreto, que el DJ puede leer en /log.
item-is-a-power = { $power } también es un poder. ¿Quieres usarlo?
use-its-power-button = Usar el poder
only-spend-button = Solo quitarlo
only-act-button = Solo actuar
power-saved = Se guardó { $power } para { $who }.
power-deleted = Se quitó { $power } a { $who }.
power-form =
    { $part ->
        [main] Un poder para { $who }
        [cost] Lo que cuesta
       *[condition] Su estado
    }
power-part-button =
    { $part ->
        [main] Cambiar…
        [cost] Costo…
       *[condition] Estado…
    }
power-blank =
    { $field ->
        [name] Nombre
        [targets] Objetivos
        [skill] Habilidad
        [amount] Valor de arma, o curación
        [condition] Estado
        [cost] Objetos que gasta
        [uses] Usos entre descansos
        [condition-name] Nombre del estado
        [effects] Qué hace
        [armor] Cambio en la armadura
       *[rounds] Rondas
    }
power-hint =
    { $field ->
        [amount] Daña a los enemigos (daga 1, espada 4) o cura a los amigos. Vacío: ni daña ni cura.
        [condition] Una vez guardado el poder, con Estado… creas uno propio.
        [cost] Ej.: 2 Maná. Vacío: nada.
        [uses] Vacío: sin límite.
        [armor] Ej.: 2 o -1.
        [rounds] Vacío: hasta que se quite.
       *[other] { "" }
    }
targets-choice =
    { $targets ->
        [foe] Un enemigo
        [all-foes] Todos los enemigos
        [friend] Un amigo, o tú
        [all-friends] Todos los amigos
       *[self] Tú
    }
no-skill-choice = Ninguna (contra enemigos, Lucha)
no-condition-choice = Ninguno
as-it-is = { $text }
table-or-bestiary = { $name } está en esta mesa y también en el bestiario. ¿A cuál te refieres?
at-the-table-button = En la mesa
in-the-bestiary-button = En el bestiario
delete-which-power = No hay ningún poder llamado “{ $typed }”. ¿Quisiste decir { $name }?
no-powers = { $who } no tiene poderes. Crea uno con /power save.
power-needs-a-name = Un poder necesita un nombre. Indica la opción name, o parte de uno predefinido con like.
power-name-taken = { $who } ya tiene un poder llamado { $power }. Ponle otro nombre a este.
power-form-is-for-one = El formulario es para una sola ficha. Para varias a la vez, define el poder con las opciones de este comando.
power-unchanged = Eso deja { $power } tal como está.
power-has-changed-since = Eso ya se deshizo, o el poder volvió a cambiar. /power save y /power delete pueden cambiarlo.
power-does-nothing = { $power } no haría nada. Dale un valor de arma, curación o un estado.
power-hurts-friends = { $power } dañaría a los amigos. Dirige el poder a los enemigos o quítale el valor de arma.
power-heals-foes = { $power } curaría a los enemigos. Dirige el poder a los amigos o quítale la curación.
power-costs-one-item = Un poder cuesta un solo tipo de objeto, ej.: 2 Maná.
power-among-weapons = Los poderes de una ficha van en powers, no entre sus armas.
one-step-and-one-damage = Un estado tiene como máximo un paso de ventaja y un tipo de daño. Elige uno de cada.
no-uses-left = A { $user } no le quedan usos de { $power }. Se recuperan con un día de descanso.
cannot-pay = { $power } cuesta { $cost } × { $item }, y { $user } tiene { $count }. /item add añade más a la ficha.
power-has-no-foe = { $power } necesita un enemigo como objetivo.
power-helps-nobody =
    { $heals ->
        [yes] No hay ninguna herida que curar con { $power }.
       *[no] No hay nadie en pie a quien ayudar con { $power }.
    }
not-a-target-of-the-power = { $power } no le sirve de nada a { $target } ahora. Se puede usar sobre { OR($candidates) }.
power-needs-no-check = { $power } no requiere prueba. Omite los dados y la ventaja.
power-does-no-damage = { $power } no causa daño. Omite los dados de daño.
power-is-no-attack = { $power } es para amigos, no un ataque. Usa /power use.
damage-dice-for-several = Cada enemigo recibe su propia tirada de daño, así que las hace el bot. Omite los dados de daño.
turn-is-lost =
    { $secret ->
        [yes] { $actor } no tiene turno en esta ronda. Su jugador o el DJ pueden ver el motivo en la ficha.
       *[no] { $actor } no tiene turno mientras dure el estado { $condition }. /condition remove lo quita antes.
    }
