no-entries = Aún no hay nada registrado aquí.
no-more-entries = No hay más entradas en esa dirección.
no-step =
    { $verb ->
        [undo] No hay nada que deshacer en esta mesa.
       *[redo] No hay nada que rehacer en esta mesa.
    }
step-button =
    { $verb ->
        [undo] Deshacer #{ NUMBER($number, useGrouping: 0) }
       *[redo] Rehacer #{ NUMBER($number, useGrouping: 0) }
    }
moved-on =
    { $verb ->
        [undo] La mesa ha avanzado desde ese botón. Ahora el paso que se deshace es el #{ NUMBER($number, useGrouping: 0) }.
       *[redo] La mesa ha avanzado desde ese botón. Ahora el paso que se rehace es el #{ NUMBER($number, useGrouping: 0) }.
    }
step-too-old =
    { $verb ->
        [undo] El #{ NUMBER($number, useGrouping: 0) } es demasiado antiguo para deshacerlo. Corrígelo con /wound, /gear o /condition.
       *[redo] El #{ NUMBER($number, useGrouping: 0) } es demasiado antiguo para rehacerlo. Corrígelo con /wound, /gear o /condition.
    }
changed-since =
    { $verb ->
        [undid] El #{ NUMBER($number, useGrouping: 0) } no se puede deshacer del todo: lo que cambió de { AND($names, most: 8) } ha vuelto a cambiar. Puedes dejar eso como está, deshacer el resto y luego corregir la ficha con /wound, /gear, /item o /condition.
       *[redid] El #{ NUMBER($number, useGrouping: 0) } no se puede rehacer del todo: lo que cambió de { AND($names, most: 8) } ha vuelto a cambiar. Puedes dejar eso como está, rehacer el resto y luego corregir la ficha con /wound, /gear, /item o /condition.
    }
no-entries-about-them = Aún no hay nada registrado aquí sobre ese personaje. Omítelo para ver todo el registro.
log-button = Registro
it-is-round = Es la ronda { $round }.
a-hazard = un peligro
blows-stopped =
    { $stopped ->
        [one] La armadura detuvo { $stopped } golpe.
       *[other] La armadura detuvo { $stopped } golpes.
    }
blows-dodged =
    { $dodged ->
        [one] Esquivó { $dodged } ataque.
       *[other] Esquivó { $dodged } ataques.
    }
more-in-the-log = Hay más en el registro.
you-are-away = Figuras como ausente.
caught-up =
    { $missed_any ->
        [yes] Desde tu última acción, <t:{ NUMBER($since, useGrouping: 0) }:R>:
        [no] No ha pasado nada desde tu última acción, <t:{ NUMBER($since, useGrouping: 0) }:R>.
       *[never] Últimamente en esta mesa:
    }
story =
    { $narrated ->
        [yes] 📖 { $text }
       *[no] 💬 { BOLD($who) }: { $text }
    }
blows-taken =
    { $hits ->
        [one] Recibió un golpe de { AND($by, most: 2) }.
       *[other] Recibió { $hits } golpes de { AND($by, most: 2) }.
    }
foes-hit =
    { $out ->
        [yes] Fuera de combate: { AND($who, most: 3) }.
       *[no] En pie pese a los golpes: { AND($who, most: 3) }.
    }
older-button = Anteriores
newer-button = Posteriores
download-button = Descargar
someone-who-left = alguien que se fue
a-former-player = un antiguo jugador
entry-secret = secreto
entry-undone = ↩️ deshecho
entry-abridged =
    { $more ->
        [one] … y { $more } línea más, en la transcripción.
       *[other] … y { $more } líneas más, en la transcripción.
    }
entry-unseen =
    { $secret ->
        [yes] Una tirada secreta.
       *[no] Nada que se pueda mostrar.
    }
log-heading =
    { $about_one ->
        [yes] El registro de { BOLD($name) }, del #{ NUMBER($first, useGrouping: 0) } al #{ NUMBER($last, useGrouping: 0) }.
       *[no] El registro, del #{ NUMBER($first, useGrouping: 0) } al #{ NUMBER($last, useGrouping: 0) }.
    }
log-gaps =
    { $about_one ->
        [yes] Los números que faltan son de otros, o eran privados.
       *[no] Los números que faltan eran acciones privadas, como crear un personaje, o se saltaron.
    }
rewound =
    { $undone ->
        [yes] ↩️ { BOLD($by) } deshizo el #{ NUMBER($number, useGrouping: 0) }:
       *[no] ↪️ { BOLD($by) } rehízo el #{ NUMBER($number, useGrouping: 0) }:
    }
undo-next =
    { $just_undone ->
        [yes] Deshacer más
       *[no] Deshacer
    }
redo-next =
    { $just_undone ->
        [yes] Rehacer
       *[no] Rehacer más
    }
earlier-entries-button = Entradas previas
transcript-sent =
    { $version ->
        [whole]
            { $entries ->
                [one] La transcripción: { $entries } entrada, desde el #{ NUMBER($first, useGrouping: 0) }.
               *[other] La transcripción: { $entries } entradas, desde el #{ NUMBER($first, useGrouping: 0) }.
            }
        [without-secrets]
            { $entries ->
                [one] La transcripción: { $entries } entrada, desde el #{ NUMBER($first, useGrouping: 0) }. No tiene secretos, así que puedes publicarla.
               *[other] La transcripción: { $entries } entradas, desde el #{ NUMBER($first, useGrouping: 0) }. No tiene secretos, así que puedes publicarla.
            }
       *[with-secrets]
            { $entries ->
                [one] La transcripción con todos los secretos que puedes ver: { $entries } entrada, desde el #{ NUMBER($first, useGrouping: 0) }.
               *[other] La transcripción con todos los secretos que puedes ver: { $entries } entradas, desde el #{ NUMBER($first, useGrouping: 0) }.
            }
    }
with-secrets-button = Con secretos
transcript-title =
    # Transcripción de Unlucky 13

    Las fechas y las horas están en UTC.
day-heading = ## { DATETIME($when, dateStyle: "full") }
encounter-heading =
    { $named ->
        [yes] ### { $name }
       *[no] ### Un encuentro
    }
round-heading = #### Ronda { $round }
afterwards-heading = ### Después
undone-heading = ## Pasos que se deshicieron o se rehicieron
card-undone = ↩️ **Deshecho** por { $by }. Esto ya no cuenta:
