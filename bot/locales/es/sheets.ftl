edit-character-form = Editar a { $character }
spare-character-ready = Ya tienes a { $character }. Aquí sigues jugando con { $seated }: Unirse trae a { $character } a la mesa.
only-the-player-deletes = Solo su jugador puede borrar a { $character }. Con /encounter leave sale de la mesa.
character-deleted = Se borró la ficha de { $character }.
not-a-character = { $combatant } no es el personaje de un jugador. Usa /foe edit o /foe remove.
edit-button = Editar
delete-character = ¿Borrar a { $character } de todas las mesas de este servidor? Con /export puedes guardar antes una copia.
character-ready = Ya tienes a { $character }, que es tu personaje en este canal.
character-updated = Se actualizó la ficha de { $character }.
character-in-use = { $character } es ahora tu personaje en este canal.
notes-on = Tus notas sobre { $who }: { $notes }
only-the-player-gives = Solo su propio jugador puede ceder a { $character }.
gives-character-to-self = { $character } ya te pertenece. Nombra al otro jugador.
offer-is-closed = Esa oferta ya no está en pie. El jugador del personaje puede hacer otra con /character give.
offer-is-for-another = Esa oferta solo la puede aceptar { $to }.
none-left-but = “{ $name }”: a { $bearer } no le queda. ¿Quisiste decir { OR($near) }?
same-coin = ¿“{ $name }” es el mismo dinero que { $bearer } ya tiene como { $coin }?
same-money = ¿“{ $name }” es el mismo dinero que { $coin }?
same-coin-button = Igual que { $coin }
other-coin-button = { $name } aparte
did-that-use-an-item = ¿{ $actor } gastó algo?
spend-button = Usar 1 × { $item }
gear-is-no-item = { $name } es equipo, no un objeto que se cuenta. Se entrega con /gear give.
none-left =
    { $has_items ->
        [yes] “{ $name }”: a { $bearer } no le queda. Tiene { AND($items, most: 8) }.
       *[no] “{ $name }”: a { $bearer } no le queda, ni tiene ningún otro objeto. /item add los añade a la ficha.
    }
add-or-replace = { $who } también tiene { AND($going, most: 12) }. ¿Añadir a eso lo que escribiste, o reemplazarlo?
add-to-lists-button = Añadir
replace-lists-button = Reemplazar
changed-while-open = El campo { $blank } cambió en la ficha de { $character } mientras este formulario estaba abierto, así que no se guardó nada. Pulsa Reintentar para ver lo que escribiste junto con ese cambio.
now-on-the-sheet =
    { $has_value ->
        [yes] Entretanto cambió a: { $text }
       *[no] Entretanto se vació.
    }
sheet-blank =
    { $field ->
        [name] Nombre
        [fighting] Lucha
        [agility] Agilidad
        [levels] Lucha y Agilidad
        [weapons] Armas
        [armor] Armadura
       *[skills] Otras habilidades
    }
sheet-example =
    { $field ->
        [fighting] 0
        [agility] 0
        [levels] Lucha 1, Agilidad 0
        [weapons] Espada 4, Pistola 3 masivo
        [armor] Cuero 2, Escudo 1
        [skills] Primeros auxilios 1, Sigilo -1
       *[other] { "" }
    }
sheet-hint =
    { $field ->
        [name] { "" }
        [weapons] Lo usual: daga 1, garrote 2, arco 3, espada 4, mandoble 5. Un arma de fuego lleva “masivo”.
        [armor] Lo usual: escudo 1, cuero 2, malla 3, placas 4. Las piezas se suman.
       *[other] -1 inepto, 0 medio, 1 aprendiz, 2 experto, 3 maestro
    }
no-conditions = { $bearer } no tiene ningún estado. Nombra a otra persona con la opción who.
no-gear-to-move =
    { $dropping ->
        [yes] { $bearer } no tiene equipo que soltar.
       *[no] { $bearer } no ha soltado nada. Para equipo nuevo, indica la opción new: weapon o armor.
    }
giver-not-seated = { $giver } no se ha unido a esta mesa. Usa /encounter join para dar algo a alguien de aquí.
ignores-armor-without-damage = Solo el daño puede ignorar la armadura. Indica también la opción damage.
suit-not-worn = { $who } carga con { $suit } y viste { $worn }.
swap-suits-button = Cambiar a { $suit }
layer-suits-button = Vestir también { $suit }
give-which-gear = { $giver } no tiene ninguna pieza de equipo llamada “{ $typed }”. ¿Quisiste decir { $name }?
end-which-condition = No hay ningún estado llamado “{ $typed }” que quitar. ¿Quisiste decir { $name }?
weapon-or-armor = “{ $typed }” no está en la ficha de { $bearer }. ¿Es un arma nueva o una armadura nueva?
new-weapon-button = Un arma
new-armor-button = Armadura
harm-outside-a-fight = { $condition } causa su daño cada ronda, y no hay un combate en curso que cuente las rondas de { $names }. ¿Tirarlo ahora, o dejarlo para el próximo combate?
condition-is-ready-made = { $condition } es un estado predefinido. ¿Aplicarlo con su efecto habitual, o solo anotar el nombre?
with-its-effect-button = Con su efecto
only-the-name-button = Solo el nombre
keep-condition-button = Para el próximo combate
item-is-no-gear = “{ $name }” es un objeto que se cuenta, no equipo. Se entrega con /item give.
roll-condition-now-button =
    { $timed ->
        [yes]
            { $rounds ->
                [one] Tirar { $rounds } ronda ya
               *[other] Tirar { $rounds } rondas ya
            }
       *[no] Tirar una ronda y mantenerlo
    }
not-one-skill = Escribe ahí el nombre de una sola habilidad, y su nivel en la opción level. Si “{ $typed }” es un solo nombre, ponlo entre comillas.
name-length = Un nombre debe tener de 1 a { $most } caracteres visibles.
number-out-of-range = { $what } debe ser un número entero de { $low } a { $high }, no “{ $typed }”.
level-given-twice = { $skill } aparece dos veces, con { $first } y con { $second }. Deja solo una. Su nombre en otro idioma también cuenta, salvo entre comillas dobles.
neither-fighting-nor-agility = ¿“{ $name }” es Lucha o Agilidad? Escribe ambas así: Lucha 1, Agilidad 0. Lo demás va en Otras habilidades.
days-or-until-healed = Indica un número de días o until_healed, no ambos.
characters-menu = Jugar aquí con…
suits-stacked = { BOLD($who) } viste más de una armadura, y se suman: { $suits }.
suit-carried = { BOLD($who) } carga con { $suit } y viste { $worn }.
conditions = **Estados:** { JOIN($conditions) }
bad-things-owed = **Desgracias que debe:** { $count }
boxes-treated = **Casillas ya tratadas:** { JOIN($boxes) }
meters-title = Medidores
meters-shown = Los medidores de { $count } combatientes.
your-characters =
    { $count ->
        [one] Tienes { $count } personaje en este servidor.
       *[other] Tienes { $count } personajes en este servidor.
    }
active-mark = en uso aquí
seated-mark = en esta mesa
sheet-title =
    { $hidden ->
        [no] { $who }
       *[yes] { $who } (oculto a los jugadores)
    }
counted =
    { $change ->
        [gained] 🎒 { BOLD($who) } obtiene { $count } × { $name } (ahora tiene { $left }).
        [used] 🎒 { BOLD($who) } usa { $count } × { $name } (aún tiene { $left }).
        [used-up] 🎒 { BOLD($who) } usa { $count } × { $name } (no le queda más).
       *[secret] 🎒 { BOLD($who) } rebusca entre sus cosas.
    }
gave =
    { $what ->
        [items] 🎒 { BOLD($who) } da { $count } × { $name } a { BOLD($to) }.
        [gear] 🎒 { BOLD($who) } da { $name } a { BOLD($to) }.
       *[secret] 🎒 { BOLD($who) } da algo a { BOLD($to) }.
    }
in-secret = { $line } *(secreto)*
secret-note = secreto
a-secret-cause = algo
item-on-a-sheet =
    { $noted ->
        [yes] { $name } ×{ $count } ({ $notes })
       *[no] { $name } ×{ $count }
    }
secrets-of = 🤫 Solo lo ven el jugador de { BOLD($who) } y el DJ: { JOIN($secrets) }
reveal-a-secret-menu = Revelar a todos…
secret-on-a-sheet =
    { $to_the_giver ->
        [yes] La mesa no se ha enterado. Su dueño lo ve en **Ficha**.
       *[no] 🤫 La ficha de alguien ha cambiado en secreto. Mira la tuya.
    }
lent =
    { $over ->
        [yes] Termina el préstamo de { BOLD($who) }.
       *[no] { BOLD($to) } lleva a { BOLD($who) } hasta el final de la sesión.
    }
lent-mark = en manos de { $to }
take-back-button = Fin del préstamo
only-borrowed = Solo tienes a { $who } en préstamo. Eso pueden hacerlo su propio jugador o el DJ.
foes-are-not-lent = { $foe } es un enemigo. Conviértelo antes en aliado con /foe edit.
loan-unchanged =
    { $lent ->
        [yes] Esa persona ya tiene a { $who } en préstamo.
       *[no] { $who } no está en préstamo. Nombra al jugador al que se lo prestas.
    }
new-character-button = Nuevo personaje
retirement-name =
    { $how ->
        [dead] ha muerto
       *[retired] se ha retirado
    }
retirement-mark =
    { $how ->
        [dead] **Ha muerto**
       *[retired] **Se ha retirado**
    }
no-longer-plays =
    { $how ->
        [dead] { $who } ha muerto. /encounter join ofrece un personaje nuevo, y /character retire puede traer de vuelta al anterior.
       *[retired] { $who } se ha retirado. /encounter join ofrece un personaje nuevo, y /character retire puede traer de vuelta al anterior.
    }
retirement-unchanged =
    { $how ->
        [dead] Ya consta que { $who } ha muerto.
        [retired] { $who } ya se ha retirado.
       *[none] { $who } no ha muerto ni se ha retirado.
    }
foes-do-not-retire = { $foe } es un enemigo. Usa /foe status o /foe remove.
sheet-button = Ficha
check-button = Prueba…
items-button = Objetos…
other-sheets-menu = Otra ficha
which-check = ¿Qué tira { BOLD($who) }?
skills-menu = Elige una habilidad
skill-level = Nivel { $level }
things-of =
    { $any ->
        [yes] { BOLD($who) } tiene { JOIN($items) }.
       *[no] { BOLD($who) } no tiene objetos.
    }
things-menu = Usar, soltar o recoger…
move-gear =
    { $dropped ->
        [yes] Recoger { $piece }
       *[no] Soltar { $piece }
    }
add-items-button = Añadir…
give-button = Dar…
from-the-stash-button = Del alijo…
add-items-form =
    { $to_all ->
        [yes] Dar a cada miembro del grupo
       *[no] Añadir objetos
    }
hand-over-form = Entregar algo
thing-blank =
    { $field ->
        [name] Qué y cuántos
        [note] Una nota
        [thing] Qué
        [to] A quién
       *[count] Cuántos
    }
nothing-to-hand-over = { $who } no tiene nada que entregar.
