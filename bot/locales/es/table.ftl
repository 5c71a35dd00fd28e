co-gm-or-hand-over = ¿{ $person } dirigirá la campaña contigo, o en tu lugar? En ambos casos verá las tiradas secretas y los enemigos ocultos.
add-as-co-gm-button = Añadir como co-DJ
hand-over-button = Ceder
gm-is-senior = { $person } era DJ aquí antes que tú, así que no puedes quitarle el puesto. Puede renunciar, o puede quitárselo alguien con el permiso Gestionar servidor.
threads-channel-has-no-gm = El canal de este hilo no tiene DJ, así que cada uno de sus hilos es una campaña aparte. Usa antes /table gm en el canal.
channel-linked-to-itself = Ese es este mismo canal. Nombra el otro canal o hilo, para vincularlo o separarlo.
not-the-gm-of-both = Solo quien sea DJ de ambos puede vincularlos. Pide al otro DJ que te añada con /table gm.
cannot-write-in-that-channel = No puedes escribir en ese canal, así que no puedes dirigir una mesa allí. Nombra otro.
link-brings-other-gms = Esos dos no tienen los mismos DJ. Una vez vinculados, los DJ de ambos dirigen toda la campaña y ven sus secretos. /table gm muestra quiénes son.
link-anyway-button = Vincularlos
claim-button = Reclamar la mesa
not-yours-to-hand-over = Solo el DJ puede ceder esta mesa. Si ya no está, alguien con el permiso Gestionar servidor puede reclamarla.
already-a-gm = { $person } ya es DJ de esta mesa.
run-by =
    { $has_gm ->
        [yes] Esta mesa está a cargo de { AND($gms, most: 12) }.
       *[no] Esta mesa no tiene DJ.
    }
gm-not-removed =
    { $is_gm ->
        [yes] No hay más DJ que { $person }. Lo que puedes hacer es ceder la mesa.
       *[no] { $person } no es DJ aquí.
    }
new-character-form = Crea tu personaje
sits-with-another-gm =
    { $in_a_fight ->
        [no] { $character } está en la mesa de otro DJ. Si se une, la deja y trae sus heridas y su equipo, y puede volver del mismo modo. Una copia tiene la misma ficha, sin heridas, y sigue su propio camino.
       *[yes] { $character } está en un combate en la mesa de otro DJ. Si se une, deja ese combate, donde se avisará, y trae sus heridas y su equipo. Una copia tiene la misma ficha, sin heridas, y sigue su propio camino.
    }
join-anyway-button = Sí, unirse
join-as-copy-button = Unirse con copia
join-as-new-button = Nuevo personaje…
who-joins = ¿Quién se une?
already-seated-name-another = { $character } ya está en esta mesa. Nombra a otro personaje con la opción character de /encounter join.
away-without-character =
    { $someone_else ->
        [yes] { $person } no tiene personaje en esta mesa, así que el combate sigue de todos modos.
       *[no] No tienes personaje en esta mesa, así que el combate sigue de todos modos.
    }
category-linked = Eso es una categoría. Nombra uno de sus canales.
linked =
    { $joined ->
        [yes] <#{ NUMBER($channel, useGrouping: 0) }> es ahora parte de la campaña, y comparte sus DJ y sus ajustes.
       *[no] <#{ NUMBER($channel, useGrouping: 0) }> se separa y pasa a ser una campaña aparte.
    }
choose-a-kit = Elige un arquetipo para unirte con tu propio nombre. Puedes editarlo después.
kit =
    { BOLD($kit) }: { $gear }
    { "" }*{ $skills }*
kits-are-suggestions = Estos arquetipos son sugerencias de este bot, no parte del juego.
giving =
    { $stage ->
        [offered] Se ofrece a { BOLD($to) } llevar a { BOLD($who) } de ahora en adelante.
        [accepted] { BOLD($to) } lleva ahora a { BOLD($who) }.
        [called-off] { BOLD($who) } se queda con su jugador y no pasa a { BOLD($to) }.
       *[nameless] { BOLD($who) } tiene ahora otro jugador.
    }
own-character-button = Crear el mío…
accept-offer-button = Aceptar
call-it-off-button = Anular
bring-the-party = Aún no hay ningún personaje aquí. ¿Traer a { AND($names, most: 8) }?
bring-the-party-button = Traer al grupo
leave-a-fight-to-join = Venir aquí saca a { AND($names, most: 8) } de un combate en curso en otra mesa. Allí se avisará, y el combate podrá seguir a su regreso.
leave-the-fight-button = Dejar ese combate
leave-button = Dejar esa mesa
left-elsewhere = Hecho. /encounter join vuelve a traer a { AND($names, most: 8) } a una mesa.
not-at-this-table = Esta mesa no tiene a { OR($names, most: 8) }. Puedes continuar, y cualquier cambio se registrará en su mesa actual, donde lo leerán sus jugadores. O usa antes /encounter join para que se unan a esta.
change-leaves-private-thread = Este hilo privado no tiene a { AND($names, most: 8) }. El cambio se registraría en su mesa actual, donde lo leerían sus jugadores. Para que no salga de aquí, usa antes /encounter join.
place-in-a-fight = el puesto de { $character } en un combate en curso en otra mesa
go-ahead-button = Continuar
gift-between-tables = { $giver } y { $taker } no están en la misma mesa. Usa antes /encounter join para que coincidan.
logged-elsewhere = El cambio de { AND($names, most: 8) } se registra en su mesa actual, y allí se deshace con /undo.
what-changed-button = DJ: ¿qué cambió?
changed-meanwhile = Lo que cambió durante su ausencia de esta mesa. Esto solo lo ves tú.
changes-of = { BOLD($who) }: { JOIN($changes, separator: "; ") }
nothing-changed-meanwhile = Todos están igual que la última vez que dejaron esta mesa.
reserve-full = Una mesa conserva { $most } aliados que se han ido. Trae a uno de vuelta con /encounter join y quítalo para siempre con /foe remove.
name-in-reserve = Otro aliado llamado { $ally } dejó esta mesa y puede volver a unirse. Cambia antes el nombre de este con /foe edit.
no-party-to-bring =
    { $anyone_here ->
        [yes] Todos los de la campaña ya están aquí. Un jugador trae un personaje nuevo con /encounter join.
       *[no] Esta campaña aún no tiene personajes. Los jugadores usan /encounter join, o puedes nombrar personajes de tus otras mesas.
    }
leave-another-table =
    { $in_a_fight ->
        [yes] Eso saca a { AND($names, most: 8) } de un combate en curso en otra mesa. Allí se avisará.
       *[no] Eso saca a { AND($names, most: 8) } de su mesa actual, que no es esta.
    }
left-the-fight =
    { $count ->
        [one] { BOLD($names) } deja el combate. (#{ NUMBER($number, useGrouping: 0) })
       *[other] { BOLD($names) } dejan el combate. (#{ NUMBER($number, useGrouping: 0) })
    }
came-back =
    { $count ->
        [one] -# { AND($names, most: 8) } ya estuvo en esta mesa.
       *[other] -# { AND($names, most: 8) } ya estuvieron en esta mesa.
    }
the-rest-button =
    { $verb ->
        [undid] Deshacer el resto
       *[redid] Rehacer el resto
    }
kits-are-spent = Has creado a { $character } después de que se ofrecieran estos arquetipos. Para otro personaje, usa /character create.
