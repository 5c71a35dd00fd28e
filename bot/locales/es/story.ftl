narration =
    { $with_picture ->
        [yes] 📖 { $text } (con una imagen)
       *[no] 📖 { $text }
    }
typed-by = escrito por { $name }
scene-picture = Una imagen para la narración: { $text }
picture-left-out = Esto lleva una imagen, que puedes ver en /log.
pictures-menu = Ver una imagen
picture-too-large = Una imagen puede tener { $most } MiB y { $pixels } megapíxeles como máximo. Sube una copia más pequeña.
not-a-picture = Eso no es una imagen que el bot pueda leer. Sube un PNG, JPEG, WebP o GIF.
picture-not-kept = Esa imagen ya no se conserva. El bot guarda las últimas { $most } de cada servidor.
search-stands-alone = Usa search sin las demás opciones.
story-not-found = No hay nada con “{ $typed }” en la historia. Prueba con menos palabras.
story-found =
    { $more ->
        [yes] Los últimos { $count } pasajes con “{ $typed }”. Añade palabras para afinar la búsqueda.
       *[no] La historia, donde aparece “{ $typed }”:
    }
session-name =
    { $titled ->
        [yes] Sesión { $number }: { $title }
       *[no] Sesión { $number }
    }
session-heading =
    { $ended ->
        [yes] 🏁 Termina la { BOLD($name) }.
       *[no] 🎬 Empieza la { BOLD($name) }.
    }
previously = Anteriormente…
the-party-stands = **El grupo:** { JOIN($party) }
member-stands =
    { $noted ->
        [yes] { BOLD($who) } ({ JOIN($notes) })
       *[no] { BOLD($who) }
    }
wound-count =
    { $wounds ->
        [one] { $wounds } herida
       *[other] { $wounds } heridas
    }
draft =
    { $changed ->
        [yes] Se ha seguido jugando, así que aquí tienes de nuevo el resumen de la { BOLD($name) }. Aún no se ha publicado nada.
       *[no] El resumen de la { BOLD($name) }. Solo lo ves tú hasta que lo publiques.
    }
nothing-to-recap = Aún no contiene nada.
strike-menu = Tacha una línea o recupérala
strike-choice =
    { $struck ->
        [yes] Recuperar la línea { $number }
       *[no] Tachar la línea { $number }
    }
post-recap-button = Publicar
add-line-button = Añadir línea…
line-form = Añadir al resumen
line-blank = ¿Qué más pasó?
too-many-added-lines = A un resumen se le pueden añadir { $most } líneas como máximo. /undo quita la última.
session-has-ended = La sesión { $number } terminó, y desde entonces no ha habido narración ni combates. /session start empieza la siguiente.
session-has-not-ended = La última sesión no ha terminado. Con /session end puedes leer y cambiar antes su resumen. Si continúas, se publica el resumen entero y terminan los préstamos.
recap-heading = ### Resumen de la sesión
fight-against =
    { $any ->
        [yes] Contra { AND($foes, most: 2) }
       *[no] Un combate
    }
fight-in-brief =
    { $end ->
        [won] ⚔️ { BOLD($name) }: victoria en la ronda { $rounds }.
        [lost] ⚔️ { BOLD($name) }: derrota en la ronda { $rounds }.
       *[broken-off] ⚔️ { BOLD($name) }: se interrumpió en la ronda { $rounds }.
    }
a-plain-check = una prueba
moment =
    { $kind ->
        [loot] 🎒 Botín: { AND($people, most: 4) }.
        [fell] 🩹 Bajas en combate: { BOLD($people) }.
        [died] 💀 Muerte de { BOLD($people) }.
        [retired] Retiro de { BOLD($people) }.
        [owed] ❓ Aún pende una Desgracia sobre { BOLD($people) }.
        [luckiest-attack] ⭐ La tirada más afortunada: { BOLD($people) }, al atacar a { $about }.
        [luckiest-defense] ⭐ La tirada más afortunada: { BOLD($people) }, al esquivar a { $about }.
        [luckiest-check] ⭐ La tirada más afortunada: { BOLD($people) }, en { $about }.
       *[other] ⭐ { $count } enemigos cayeron ante { BOLD($people) }.
    }
