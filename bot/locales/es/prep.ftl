hidden-mark = oculto
beast-saved = Se guardó { $name } en tu bestiario. Añade este enemigo a un combate con /foe add.
beast-updated = Se actualizó { $name } en tu bestiario. Añade este enemigo a un combate con /foe add.
beast-deleted = Se borró { $name } de tu bestiario. Estas eran sus estadísticas.
delete-beast = ¿Borrar { $name } de tu bestiario?
beast-is-built-in = Un enemigo predefinido no se puede borrar. Usa /bestiary save con su nombre para poner el tuyo en su lugar.
boxes-past-12 = Atención: { $name } tiene casillas más allá de la 12, así que no puede caer de un solo golpe. El juego lo desaconseja: prueba con más armadura o casillas dobles.
plans-follow = El cambio afecta a estos planes tuyos, que conservan sus ajustes: { $plans }.
plans-keep-a-copy = Estos planes tuyos conservan su propia copia: { $plans }.
delete-button = Borrar
no-plans = No tienes planes en este servidor. Crea uno así: /plan save name:Sótano foes:3 ratas gigantes, Trol
plan-saved = Se guardó el plan { $name }. /encounter start plan lo pone en la mesa.
plan-updated = Se actualizó el plan { $name }.
new-plan-needs-foes = No tienes ningún plan llamado { $name }. Para crearlo, indica sus enemigos, así: foes:3 ratas gigantes, Trol
plan-shown = Este es el plan { $name }.
plan-changed =
    { $back ->
        [no] Se cambió el plan { $name }. El bestiario sigue igual.
       *[yes] El plan { $name } vuelve a estar como antes.
    }
plan-copied = Se guardó una copia modificada de { $name } entre tus planes. El compartido sigue igual.
plan-has-changed = { $name } ha cambiado desde esa propuesta. Vuelve a usar /plan tune.
plan-is-not-yours = { $name } es un plan de otro DJ, y solo esa persona puede borrarlo.
plan-deleted = Se borró el plan { $name }. Esto es lo que contenía.
delete-plan = ¿Borrar el plan { $name }?
plan-begun = El plan { $name } está en la mesa. Esto solo lo ves tú.
tuning = Probando cambios en { $name }: { NUMBER($done, style: "percent") } completado…
forecast-it = Pronóstico
tune-to = Hacerlo { $goal }
change-it-back = Revertir
sharing = Los demás DJ de esta mesa ya pueden ver y usar aquí tu bestiario y tus planes, notas incluidas. No pueden cambiarlos. /plan share on:False deja de compartirlos.
not-sharing = Tu bestiario y tus planes son privados en esta mesa. Las copias que otros hayan guardado siguen siendo suyas.
put-it-back-button = Restaurar
put-back =
    { $named ->
        [yes] Restaurado: { AND($names, most: 8) }.
       *[no] Vuelve a estar como antes.
    }
already-put-back = Eso ya se restauró, así que no hay nada que cambiar.
bestiary-title = Bestiario
your-bestiary =
    { $foes ->
        [one] Tu bestiario tiene { $foes } enemigo propio. /bestiary save añade uno.
       *[other] Tu bestiario tiene { $foes } enemigos propios. /bestiary save añade uno.
    }
built-in-stats = Algunas estadísticas predefinidas son sugerencias: /bestiary show dice cuáles
beast-shown = { BOLD($name) }, del bestiario.
arrives = **Llega:** { JOIN($habits) }
in-groups = en grupos de { $count }
as-an-ally = como aliado
suggested-stats = *Sugerencias, que no vienen en el juego: { AND($stats, most: 12) }.*
listed =
    { $source ->
        [own] { BOLD($name) }
        [shared] { BOLD($name) } (compartido contigo)
       *[built-in] { BOLD($name) } (predefinido)
    }
next-button = Siguiente
plans-title = Planes
your-plans =
    { $count ->
        [one] Tienes { $count } plan en este servidor. /plan save añade uno.
       *[other] Tienes { $count } planes en este servidor. /plan save añade uno.
    }
left-out = { BOLD($name) } queda fuera
ally-mark = aliado
tuned-by = { $stat } { SIGNED($by) }
as-it-stands = **Tal como está**
goal = { CAPITAL($goal) }: el grupo gana el { NUMBER($win, style: "percent") } de las veces, con un margen de { $leeway } puntos
apply-button = Aplicar { $number }
plan-hides-foes =
    { $hidden ->
        [yes] Sus enemigos llegan ocultos
        [no] Sus enemigos llegan a la vista
       *[none] { "" }
    }
planned-stats =
    { $has_routine ->
        [no] *{ $stats }*
       *[yes] *{ $stats } · ataques: { JOIN($attacks) }*
    }
tuned =
    { $reached ->
        [met] El plan { BOLD($name) } ya es { $goal }.
        [no-offers] Ningún cambio pequeño hace que el plan { BOLD($name) } sea { $goal }. Prueba con otros enemigos.
        [yes] Para que el plan { BOLD($name) } sea { $goal }:
       *[no] No se encontró ningún cambio pequeño para que el plan { BOLD($name) } sea { $goal }. Esto es lo más cercano:
    }
tuned-stat =
    { $stat ->
        [armor] armadura
        [fighting] Lucha
        [agility] Agilidad
       *[safe-boxes] casillas seguras
    }
tuning-change =
    { $change ->
        [stat] { $name }: { $stat } { $was } → { $now }
        [more] { $name }: { $by } más ({ $was } → { $now })
        [fewer] { $name }: { $by } menos ({ $was } → { $now })
       *[none] Sin { $name }
    }
brief-forecast =
    { $endless ->
        [no]
            { $rounds ->
                [one]
                    Victoria del grupo: **{ $win }** ({ $margin })
                    Alguien cae: { $drop } · { $rounds } ronda
               *[other]
                    Victoria del grupo: **{ $win }** ({ $margin })
                    Alguien cae: { $drop } · { $rounds } rondas
            }
       *[yes]
            Victoria del grupo: **{ $win }** ({ $margin })
            Alguien cae: { $drop } · puede no terminar nunca
    }
reverse-that-button = Revertir eso
