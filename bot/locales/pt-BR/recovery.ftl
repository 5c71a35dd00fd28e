first-aid-in-a-fight = Durante um combate, é o Mestre quem decide sobre primeiros socorros. Peça que ele use /firstaid por você.
nobody-to-treat = Ninguém no grupo tem ferimentos não tratados.
medic-not-seated = { $medic } não entrou nesta mesa. Use /encounter join para tratar alguém aqui.
fighting-elsewhere = { $patient } está em um combate em outro canal. Enquanto não sair daquela mesa, é um Mestre quem decide se pode receber cura.
no-medic-standing = Ninguém no grupo tem condições de prestar primeiros socorros. Use /rest, ou o Mestre pode chamar um curandeiro com a opção healer_level de /firstaid.
no-part-in-first-aid = Você não tem aqui nenhum personagem que possa prestar ou receber primeiros socorros. Use /encounter join primeiro.
medic-or-healer = Informe um socorrista desta mesa ou o nível de um curandeiro, não os dois.
name-the-patient = Quem o curandeiro vai tratar: { OR($names) }? Informe a opção patient.
hidden-patient = { $patient } é um inimigo oculto, e o tratamento mostraria seus ferimentos. O Mestre pode usar /wound.
no-untreated-wounds =
    { $has_wounds ->
        [yes] { $patient } não tem ferimentos não tratados. Cada um só pode ser tratado uma vez, então o resto exige /rest.
       *[no] { $patient } não tem nenhum ferimento para tratar.
    }
treat-wounds-button = Tratar ferimentos
rest-button = Descansar
rest-until-healed-button = Descansar até sarar
patients-menu = Ser socorrista de…
treatments-menu = Quem trata quem
who-treats-whom = Cada ferimento pode ser tratado **uma única vez**. Quem vai tratar?
best-medic = 🩹 Melhor socorrista: { BOLD($medic) }, { $chance } por ferimento
no-medic-left = 🩹 Não há ninguém de pé para prestar primeiros socorros. O descanso também cura quem caiu.
healer-menu = Mestre: chamar um curandeiro…
healer-choice = Um curandeiro trata { $patient }
healer-level = Primeiros Socorros { $level }
treatment-line =
    { $wounds ->
        [one] { BOLD($patient) } tem { $wounds } ferimento para tratar. { BOLD($medic) } tem sucesso em { $chance } das vezes.
       *[other] { BOLD($patient) } tem { $wounds } ferimentos para tratar. { BOLD($medic) } tem sucesso em { $chance } das vezes.
    }
aid-wanted =
    { $wounds ->
        [one] { BOLD($patient) } pede primeiros socorros a { BOLD($medic) }: { $wounds } ferimento, com { $chance } de chance.
       *[other] { BOLD($patient) } pede primeiros socorros a { BOLD($medic) }: { $wounds } ferimentos, com { $chance } de chance em cada.
    }
treat-button = Tratar { $patient }
healer-treats = Um curandeiro (Primeiros Socorros { $level }) trata { $patient }
many-rested =
    { $days ->
        [one] ⛺ { $sleepers } integrantes do grupo descansam por { $days } dia.
       *[other] ⛺ { $sleepers } integrantes do grupo descansam por { $days } dias.
    }
rest-thirteens = { BOLD($who) }: saiu um 13 do Azar, e é preciso responder para continuar descansando.
bad-things-left = **Reveses a definir:** { AND($names, most: 12) }
roll-for-a-box = **Caixa { $box }** { $check }
thirteen-on-a-wound = { $deed }: um 13 do Azar no ferimento da caixa { $box }.
wounds-before = **Antes:** { $wounds }
wounds-left =
    { $wounds ->
        [one] { BOLD($who) } · fica com { $wounds } ferimento
       *[other] { BOLD($who) } · fica com { $wounds } ferimentos
    }
treatment-choice =
    { $who_treats ->
        [self] { $medic } trata os próprios ferimentos
        [ask] Pedir a { $medic } que trate { $patient }
       *[other] { $medic } trata { $patient }
    }
treatment-odds =
    { $best ->
        [yes] { $chance } por ferimento · a melhor opção aqui
       *[no] { $chance } por ferimento · há alguém melhor
    }
recap =
    { $named ->
        [yes]
            { $rounds ->
                [one] 🏁 { $name } · { $rounds } rodada
               *[other] 🏁 { $name } · { $rounds } rodadas
            }
       *[no]
            { $rounds ->
                [one] 🏁 Resumo · { $rounds } rodada
               *[other] 🏁 Resumo · { $rounds } rodadas
            }
    }
tally =
    { $deed ->
        [hits]
            { $times ->
                [one] { $times } acerto
               *[other] { $times } acertos
            }
        [felled] derrubou { $times }
        [dodges]
            { $times ->
                [one] { $times } esquiva
               *[other] { $times } esquivas
            }
       *[thirteens] { $times } × 13 do Azar
    }
fates =
    { $which_fate ->
        [out-of-action] **Fora de ação:** { AND($names, most: 12) }
        [active] **Ainda de pé:** { AND($names, most: 12) }
       *[other] **{ CAPITAL($fate) }:** { AND($names, most: 12) }
    }
how-it-heals =
    { $purpose ->
        [first-aid] *{ $edge } Um sucesso cura o valor do menor dado que conta, e uma falha cura 1.*
       *[rest] *{ $edge } Um sucesso cura 1.*
    }
wound-changes =
    { $cards ->
        [full] ↳ { $before } → { $after }: { $now }
       *[short] { $dice } · ferimento { $before } → { $after }: { $now }
    }
time-spent =
    { $paused ->
        [no] **Tempo:** { $minutes } minutos
       *[yes] **Tempo:** { $minutes } minutos até agora
    }
wounds-after =
    { $paused ->
        [no] **Depois:**
       *[yes] **Até agora:**
    }
