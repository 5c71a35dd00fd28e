loot-button = Botín
loot-form = Ofrecer botín
loot-blank =
    { $field ->
        [carried] Lo que llevaban los caídos
        [left] Lo que dejaron los muertos y los retirados
        [items] Más objetos
        [weapons] Más armas
       *[armor] Más armadura
    }
loot-example =
    { $field ->
        [items] 50 monedas, 2 antorchas
        [weapons] Hacha 3
        [armor] Escudo 1
       *[other] { "" }
    }
find =
    { $count ->
        [one] { $name }
       *[other] { $count } × { $name }
    }
loot-heading = 🎒 **Botín.** Pulsa para tomar uno.
loot-all-gone = 🎒 No queda botín.
take-button = Tomar { $find }
take-menu = Tomar uno…
take-all-menu = Tomar todas las unidades de…
split-button = Repartir
split-what = ¿Qué se reparte? Lo que sobre va al alijo.
split-everything = Todo esto
to-the-stash-button = El resto al alijo
leave-loot-button = DJ: dejarlo
who-takes = ¿Quién toma { $find }?
loot-offered =
    { $any ->
        [yes] 🎒 Botín: { AND($finds, most: 25) }.
       *[no] 🎒 El resto del botín queda abandonado.
    }
loot-taken =
    { $takers ->
        [one] { BOLD($who) } toma { $count } × { $name }.
       *[other] { BOLD($who) } toman { $count } × { $name } cada cual.
    }
loot-stashed = El alijo recibe { $count } × { $name }.
stash-holds =
    { $any ->
        [yes] **El alijo del grupo:** { JOIN($things) }
       *[no] El alijo del grupo está vacío.
    }
stash-name = Alijo
the-stash = el alijo del grupo
no-loot-chosen = Así no ofreces nada. Elige o escribe al menos una cosa.
loot-is-gone = Eso ya no está: alguien se te adelantó.
loot-needs-a-seat = El botín es para quienes están en esta mesa. Pulsa primero Unirse.
stash-needs-a-seat = El alijo es para quienes están en esta mesa. Usa primero /encounter join.
nobody-to-split-among = No hay personajes de jugadores en esta mesa para repartirlo.
too-few-to-split = No alcanza para que todos los presentes reciban una parte. Tómalo en vez de repartirlo.
nothing-to-stash = El alijo ya tiene una de cada una de esas cosas. Tómalas, o pide al DJ que las deje.
no-secrets-in-the-stash = Todo el grupo ve el alijo, así que no guarda secretos. Revela antes el objeto desde tu ficha.
link-would-lose-a-stash = El grupo de ese canal tiene cosas en su alijo. Dáselas primero a un personaje de allí y luego vincúlalo.
