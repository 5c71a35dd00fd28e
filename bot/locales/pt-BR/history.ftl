no-entries = Ainda não há nada registrado aqui.
no-more-entries = Não há mais entradas nessa direção.
no-step =
    { $verb ->
        [undo] Não há nada para desfazer nesta mesa.
       *[redo] Não há nada para refazer nesta mesa.
    }
step-button =
    { $verb ->
        [undo] Desfazer #{ NUMBER($number, useGrouping: 0) }
       *[redo] Refazer #{ NUMBER($number, useGrouping: 0) }
    }
moved-on =
    { $verb ->
        [undo] A mesa avançou desde esse botão. Agora o passo a desfazer é o #{ NUMBER($number, useGrouping: 0) }.
       *[redo] A mesa avançou desde esse botão. Agora o passo a refazer é o #{ NUMBER($number, useGrouping: 0) }.
    }
step-too-old =
    { $verb ->
        [undo] #{ NUMBER($number, useGrouping: 0) } é antigo demais para desfazer. Corrija com /wound, /gear ou /condition.
       *[redo] #{ NUMBER($number, useGrouping: 0) } é antigo demais para refazer. Corrija com /wound, /gear ou /condition.
    }
changed-since =
    { $verb ->
        [undid] #{ NUMBER($number, useGrouping: 0) } não pode ser desfeito por inteiro: o que ele mudou em { AND($names, most: 8) } voltou a mudar depois. Você pode deixar essa parte como está e desfazer o resto, e então corrigir a ficha com /wound, /gear, /item ou /condition.
       *[redid] #{ NUMBER($number, useGrouping: 0) } não pode ser refeito por inteiro: o que ele mudou em { AND($names, most: 8) } voltou a mudar depois. Você pode deixar essa parte como está e refazer o resto, e então corrigir a ficha com /wound, /gear, /item ou /condition.
    }
no-entries-about-them = Ainda não há nada registrado aqui sobre esse personagem. Omita character para ver o registro inteiro.
log-button = Registro
it-is-round = Estamos na rodada { $round }.
a-hazard = um perigo
blows-stopped =
    { $stopped ->
        [one] A armadura segurou { $stopped } golpe.
       *[other] A armadura segurou { $stopped } golpes.
    }
blows-dodged =
    { $dodged ->
        [one] Esquivou-se de { $dodged } ataque.
       *[other] Esquivou-se de { $dodged } ataques.
    }
more-in-the-log = Há mais no registro.
you-are-away = Você consta como ausente.
caught-up =
    { $missed_any ->
        [yes] Desde sua última ação, <t:{ NUMBER($since, useGrouping: 0) }:R>:
        [no] Nada aconteceu desde sua última ação, <t:{ NUMBER($since, useGrouping: 0) }:R>.
       *[never] Ultimamente nesta mesa:
    }
story =
    { $narrated ->
        [yes] 📖 { $text }
       *[no] 💬 { BOLD($who) }: { $text }
    }
blows-taken =
    { $hits ->
        [one] Levou um golpe de { AND($by, most: 2) }.
       *[other] Levou { $hits } golpes, de { AND($by, most: 2) }.
    }
foes-hit =
    { $out ->
        [yes] Fora de ação: { AND($who, most: 3) }.
       *[no] Ainda de pé, apesar dos golpes: { AND($who, most: 3) }.
    }
older-button = Mais antigas
newer-button = Mais recentes
download-button = Baixar
someone-who-left = alguém que saiu
a-former-player = um ex-jogador
entry-secret = secreto
entry-undone = ↩️ desfeito
entry-abridged =
    { $more ->
        [one] … e mais { $more } linha, na transcrição.
       *[other] … e mais { $more } linhas, na transcrição.
    }
entry-unseen =
    { $secret ->
        [yes] Uma rolagem secreta.
       *[no] Nada que possa ser mostrado.
    }
log-heading =
    { $about_one ->
        [yes] O registro de { BOLD($name) }, de #{ NUMBER($first, useGrouping: 0) } a #{ NUMBER($last, useGrouping: 0) }.
       *[no] O registro, de #{ NUMBER($first, useGrouping: 0) } a #{ NUMBER($last, useGrouping: 0) }.
    }
log-gaps =
    { $about_one ->
        [yes] Os números que faltam dizem respeito a outros ou eram privados.
       *[no] Os números que faltam eram ações privadas, como criar um personagem, ou foram pulados.
    }
rewound =
    { $undone ->
        [yes] ↩️ { BOLD($by) } desfez #{ NUMBER($number, useGrouping: 0) }:
       *[no] ↪️ { BOLD($by) } refez #{ NUMBER($number, useGrouping: 0) }:
    }
undo-next =
    { $just_undone ->
        [yes] Desfazer mais
       *[no] Desfazer
    }
redo-next =
    { $just_undone ->
        [yes] Refazer
       *[no] Refazer mais
    }
earlier-entries-button = Entradas anteriores
transcript-sent =
    { $version ->
        [whole]
            { $entries ->
                [one] A transcrição: { $entries } entrada, a partir de #{ NUMBER($first, useGrouping: 0) }.
               *[other] A transcrição: { $entries } entradas, a partir de #{ NUMBER($first, useGrouping: 0) }.
            }
        [without-secrets]
            { $entries ->
                [one] A transcrição: { $entries } entrada, a partir de #{ NUMBER($first, useGrouping: 0) }. Não tem segredos, então você pode publicá-la.
               *[other] A transcrição: { $entries } entradas, a partir de #{ NUMBER($first, useGrouping: 0) }. Não tem segredos, então você pode publicá-la.
            }
       *[with-secrets]
            { $entries ->
                [one] A transcrição com todos os segredos que você pode ver: { $entries } entrada, a partir de #{ NUMBER($first, useGrouping: 0) }.
               *[other] A transcrição com todos os segredos que você pode ver: { $entries } entradas, a partir de #{ NUMBER($first, useGrouping: 0) }.
            }
    }
with-secrets-button = Com segredos
transcript-title =
    # Transcrição de Unlucky 13

    As datas e os horários estão em UTC.
day-heading = ## { DATETIME($when, dateStyle: "full") }
encounter-heading =
    { $named ->
        [yes] ### { $name }
       *[no] ### Um encontro
    }
round-heading = #### Rodada { $round }
afterwards-heading = ### Depois
undone-heading = ## Passos desfeitos ou refeitos
card-undone = ↩️ **Desfeito** por { $by }. Isto não vale mais:
