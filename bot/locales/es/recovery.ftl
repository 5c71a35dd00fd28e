first-aid-in-a-fight = Durante un combate, los primeros auxilios los decide el DJ. Pídele que use /firstaid por ti.
nobody-to-treat = Nadie del grupo tiene heridas sin tratar.
medic-not-seated = { $medic } no se ha unido a esta mesa. Usa /encounter join para tratar a alguien aquí.
fighting-elsewhere = { $patient } está en un combate en otro canal. Mientras no deje esa mesa, es un DJ quien decide si puede recibir curación.
no-medic-standing = Nadie del grupo puede dar primeros auxilios. Usa /rest, o el DJ puede traer a un sanador con la opción healer_level de /firstaid.
no-part-in-first-aid = No tienes aquí ningún personaje que pueda dar o recibir primeros auxilios. Usa primero /encounter join.
medic-or-healer = Indica un socorrista de esta mesa o el nivel de un sanador, no ambos.
name-the-patient = ¿A quién trata el sanador: { OR($names) }? Indica la opción patient.
hidden-patient = { $patient } es un enemigo oculto, y el tratamiento mostraría sus heridas. El DJ puede usar /wound.
no-untreated-wounds =
    { $has_wounds ->
        [yes] { $patient } no tiene heridas sin tratar. Cada una se trata una sola vez, así que lo que queda se cura con /rest.
       *[no] { $patient } no tiene ninguna herida que tratar.
    }
treat-wounds-button = Tratar heridas
rest-button = Descansar
rest-until-healed-button = Descansar hasta sanar
patients-menu = Hacer de socorrista para…
treatments-menu = Quién trata a quién
who-treats-whom = Cada herida se puede tratar **una sola vez**. ¿Quién lo hace?
best-medic = 🩹 Mejor socorrista: { BOLD($medic) }, { $chance } por herida
no-medic-left = 🩹 No queda nadie en pie para dar primeros auxilios. El descanso también cura a los caídos.
healer-menu = DJ: traer a un sanador…
healer-choice = Un sanador trata a { $patient }
healer-level = Primeros auxilios { $level }
treatment-line =
    { $wounds ->
        [one] { BOLD($patient) } tiene { $wounds } herida por tratar. { BOLD($medic) } tiene éxito el { $chance } de las veces.
       *[other] { BOLD($patient) } tiene { $wounds } heridas por tratar. { BOLD($medic) } tiene éxito el { $chance } de las veces.
    }
aid-wanted =
    { $wounds ->
        [one] { BOLD($patient) } pide primeros auxilios a { BOLD($medic) }: { $wounds } herida, con un { $chance } de éxito.
       *[other] { BOLD($patient) } pide primeros auxilios a { BOLD($medic) }: { $wounds } heridas, con un { $chance } de éxito en cada una.
    }
treat-button = Tratar a { $patient }
healer-treats = Un sanador (Primeros auxilios { $level }) trata a { $patient }
many-rested =
    { $days ->
        [one] ⛺ { $sleepers } miembros del grupo descansan { $days } día.
       *[other] ⛺ { $sleepers } miembros del grupo descansan { $days } días.
    }
rest-thirteens = 13 Fatídico de { BOLD($who) }: hay que responder para seguir descansando.
bad-things-left = **Desgracias por describir:** { AND($names, most: 12) }
roll-for-a-box = **Casilla { $box }** { $check }
thirteen-on-a-wound = { $deed }: un 13 Fatídico en la herida de la casilla { $box }.
wounds-before = **Antes:** { $wounds }
wounds-left =
    { $wounds ->
        [one] { BOLD($who) } · le queda { $wounds } herida
       *[other] { BOLD($who) } · le quedan { $wounds } heridas
    }
treatment-choice =
    { $who_treats ->
        [self] { $medic } trata sus propias heridas
        [ask] Pedir a { $medic } que trate a { $patient }
       *[other] { $medic } trata a { $patient }
    }
treatment-odds =
    { $best ->
        [yes] { $chance } por herida · la mejor opción aquí
       *[no] { $chance } por herida · hay alguien mejor
    }
recap =
    { $named ->
        [yes]
            { $rounds ->
                [one] 🏁 { $name } · { $rounds } ronda
               *[other] 🏁 { $name } · { $rounds } rondas
            }
       *[no]
            { $rounds ->
                [one] 🏁 Resumen · { $rounds } ronda
               *[other] 🏁 Resumen · { $rounds } rondas
            }
    }
tally =
    { $deed ->
        [hits]
            { $times ->
                [one] { $times } impacto
               *[other] { $times } impactos
            }
        [felled]
            { $times ->
                [one] { $times } abatido
               *[other] { $times } abatidos
            }
        [dodges]
            { $times ->
                [one] { $times } esquiva
               *[other] { $times } esquivas
            }
       *[thirteens]
            { $times ->
                [one] { $times } vez el 13 Fatídico
               *[other] { $times } veces el 13 Fatídico
            }
    }
fates =
    { $which_fate ->
        [out-of-action] **Fuera de combate:** { AND($names, most: 12) }
        [active] **Aún en pie:** { AND($names, most: 12) }
       *[other] **{ CAPITAL($fate) }:** { AND($names, most: 12) }
    }
how-it-heals =
    { $purpose ->
        [first-aid] *{ $edge } Un éxito cura el menor de los dados que cuentan, y un fallo cura 1.*
       *[rest] *{ $edge } Un éxito cura 1.*
    }
wound-changes =
    { $cards ->
        [full] ↳ { $before } → { $after }: { $now }
       *[short] { $dice } · herida { $before } → { $after }: { $now }
    }
time-spent =
    { $paused ->
        [no] **Tiempo:** { $minutes } minutos
       *[yes] **Tiempo:** { $minutes } minutos hasta ahora
    }
wounds-after =
    { $paused ->
        [no] **Después:**
       *[yes] **Hasta ahora:**
    }
