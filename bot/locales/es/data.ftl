table-exported = Esta mesa, tal como puedes verla. Se carga con /import.
table-exported-with-veiled-foes = Esta mesa, tal como puedes verla. Omite las estadísticas de los enemigos ocultos, así que solo sirve para leerla. Para trasladar la mesa, pide al DJ que la exporte.
characters-exported = Tus personajes de este servidor, en un archivo. Se carga con /import.
bestiary-exported = Tu bestiario y tus planes de este servidor, en un archivo. Se carga con /import.
exported-too-large = Este archivo lo contiene todo, pero es demasiado grande para cargarlo entero con /import. Para importarlo, reparte sus listas entre varios archivos.
no-characters-to-export = No tienes personajes en este servidor. Crea uno con /character create.
no-bestiary-to-export = Tu bestiario de este servidor está vacío. Añade enemigos con /bestiary save.
file-no-longer-attached = El archivo ya no está adjunto. Vuelve a usar /import.
changed-since-the-import-asked = Lo que el archivo iba a reemplazar ha cambiado desde que se te preguntó. Vuelve a usar /import.
import-would-replace = Este archivo reemplazaría { AND($things, most: 8) }. ¿Continuar?
replace-on-import = Reemplazar
this-table-and-its-encounter = esta mesa y su encuentro
the-plan = el plan { $name }
this-tables-party = el grupo de esta mesa
this-tables-settings = los ajustes de esta mesa
import-brought-settings = La mesa tiene ahora los ajustes del archivo: /table settings los muestra.
import-brought-an-encounter = El encuentro sigue en la ronda { $round }. Tiradas de 13 pendientes: { $thirteens }.
import-made-a-copy = El jugador de { $name } ya tiene a alguien con ese nombre, así que el personaje del archivo se llama { $copy }.
too-many-characters-by-import = El límite es de { $most } personajes para un jugador que recibe uno por importación. El jugador de { $name } debe borrar algunos.
nothing-stored-about-you = No se guarda nada sobre ti.
stored-about-you =
    Guardado con tu id de Discord, en todos los servidores y mensajes directos:
    Personajes: { $characters }
    Entradas de bestiario: { $beasts }
    Otras cosas que guardaste, como planes: { $others }
    Mesas que te conocen, como jugador o DJ: { $tables }
    Entradas del registro tuyas o sobre ti, con tu nombre visible y la hora: { $entries }
    Esas mesas también guardan copias para deshacer, que pueden incluir tus personajes. No se guarda ningún mensaje del chat.
    /privacy export te da una copia, y /privacy delete lo borra todo.
all-of-your-data = Todo lo que se guarda sobre ti.
part-of-your-data = Lo que se guarda sobre ti no cabe en un solo archivo. Esta es una parte.
last-part-of-your-data = Esta es la última parte de lo que se guarda sobre ti.
next-part = Siguiente parte
confirm-deleting-your-data = ¿Borrar tus personajes, bestiarios y planes de todos los servidores, y quitarte de todas las mesas y registros? No se puede deshacer. Con /privacy export puedes guardar antes una copia.
delete-everything = Borrar todo
deletion-unfinished = La base de datos falló antes de que se borraran todos tus datos. Vuelve a usar /privacy delete para terminar.
your-data-is-deleted = Tus datos se han borrado. Los mensajes ya publicados en Discord permanecen. Las copias de seguridad conservan tus datos hasta que caducan, pero restaurar una no los recupera.
imported = Importado.
names-and-more = { $names } y { $more } más
import-added = Añadido: { $names }.
import-replaced = Reemplazado: { $names }.
import-left-unchanged = Ya aquí, sin cambios: { $names }.
import-brought-foes = Enemigos y aliados: { $names }.
campaign-exported =
    { $whole ->
        [yes] La campaña: esta mesa, el elenco, el alijo y la historia. Contiene los secretos del DJ. /import la carga en cualquier servidor.
       *[no] La campaña: esta mesa, el elenco, el alijo y la historia. Contiene los secretos del DJ. Para caber en un archivo, omite las imágenes ({ $pictures }) y los pasajes ({ $passages }) más antiguos. Siguen aquí, y /log descarga todo el texto.
    }
import-brought-a-story = Pasajes de la historia, ahora en /log: { $passages }.
