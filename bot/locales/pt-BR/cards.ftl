nothing-to-explain = Essa rolagem é secreta ou não está mais no registro.
why-button = Por quê?
back-button = Voltei
roll-again-button = Rolar de novo
reveal-button = Revelar
look-button = Mestre: ver
entry-by =
    { $for_others ->
        [yes] { $by }, em nome de { AND($others, most: 3) }
       *[no] { $by }
    }
days-in-all =
    { $days ->
        [one] **{ $days } dia** no total.
       *[other] **{ $days } dias** no total.
    }
full-stop = { $clause }.
rolls-in-secret = 🤫 { BOLD($who) } rola em segredo.
attack-was-changed = -# Depois disso, o Mestre alterou um ataque declarado aqui.
accepts-briefly = { BOLD($who) } aceita um Revés.
regenerates-briefly = { BOLD($who) } se regenera: { $wounds }
full-copy = sua cópia completa: a mesa recebe uma sem segredos
revealed-by = revelado por { $name }
undone-mark = desfeito
secret-mark =
    { $has_gm ->
        [yes] secreto: só quem rolou e o Mestre veem isto
       *[no] secreto: só você vê isto
    }
takes-damage =
    { $has_reason ->
        [yes] { $who } sofre dano: { $reason }
       *[no] { $who } sofre dano
    }
whose-meter =
    { $out ->
        [no] { BOLD($who) }: { $wounds }
       *[yes] { BOLD($who) } está **fora de ação**
    }
rolls-a-13 = { BOLD($who) } tira um **13 do Azar**
check-headline = { $deed }: { $total }, { $outcome }
several-defenses =
    { $count ->
        [one] { $who }: { $count } defesa
       *[other] { $who }: { $count } defesas
    }
what-succeeds = É preciso tirar 14 ou mais.
called-shot-lands = 🎯 O ataque localizado acerta: o Mestre diz como.
doubles-on-a-check = **Dados iguais**, caso o Mestre queira aproveitar.
doubles-on-damage = **Dados iguais** no dano.
an-extra-attack = *Um ataque extra, concedido pelo Mestre.*
done-for-someone-away = *Feito em nome de um jogador ausente.*
headline =
    { $purpose_and_outcome ->
        [attack-failure] { BOLD($who) } erra { BOLD($other) } com um total de { $total }
        [attack-success] { BOLD($who) } acerta { BOLD($other) } com um total de { $total }
        [attack-critical] { BOLD($who) } acerta um crítico em { BOLD($other) } com um total de { $total }
        [defense-failure] { BOLD($who) } leva um golpe de { BOLD($other) } com um total de { $total }
        [defense-success] { BOLD($who) } se esquiva de { BOLD($other) } com um total de { $total }
       *[defense-critical] { BOLD($who) } se esquiva de { BOLD($other) } com um total de { $total }
    }
favored =
    { $spot_named ->
        [yes] ⭐ **20+**: o golpe atinge { $spot }.
       *[no] ⭐ **20+**: o Mestre pode conceder o ponto preferido de graça.
    }
armor-changed = A armadura de { BOLD($who) } passa de { $before } para { $after }.
bad-thing-accepted = { BOLD($who) } aceita um Revés, que o Mestre vai definir.
player-of = quem joga com { $character }
back = { BOLD($who) } está de volta.
healed = Caixa { $box } → { $after }.
afflicted = { BOLD($who) } recebe uma condição: { $condition }.
rules-set = Configurações da mesa: { JOIN($settings, separator: "; ") }.
meter-changed =
    { $cause ->
        [first-aid] { BOLD($who) } recebe { $spent } minutos de primeiros socorros: { $before } → { $after }.
        [rest]
            { $spent ->
                [one] { BOLD($who) } descansa por { $spent } dia: { $before } → { $after }.
               *[other] { BOLD($who) } descansa por { $spent } dias: { $before } → { $after }.
            }
        [rest-in-vain]
            { $spent ->
                [one] { BOLD($who) } descansa por { $spent } dia, mas não passa em nenhum teste de Saúde. Nada muda: { $after }.
               *[other] { BOLD($who) } descansa por { $spent } dias, mas não passa em nenhum teste de Saúde. Nada muda: { $after }.
            }
        [first-aid-so-far] { BOLD($who) } recebeu { $spent } minutos de primeiros socorros até agora: { $before } → { $after }.
        [rest-so-far] O dia de descanso de { BOLD($who) } até agora: { $before } → { $after }.
        [regeneration] { BOLD($who) } se regenera: { $before } → { $after }.
        [correction] Correção em { BOLD($who) }: { $before } → { $after }.
       *[healing] ✨ { BOLD($who) } recebe { $spent } de cura: { $before } → { $after }.
    }
declared =
    { $weapon_known ->
        [yes] { BOLD($who) } ataca { BOLD($target) } com { $weapon }.
       *[no] { BOLD($who) } ataca { BOLD($target) }.
    }
round-began =
    { $dropped ->
        [0] Começa a **rodada { $round }**.
       *[other]
            { $dropped ->
                [one] Começa a **rodada { $round }**. { $dropped } ataque ainda sem defesa foi descartado.
               *[other] Começa a **rodada { $round }**. { $dropped } ataques ainda sem defesa foram descartados.
            }
    }
made-or-unmade-elsewhere =
    { $exists ->
        [yes] A ficha de { BOLD($who) } foi restaurada fora desta mesa.
       *[no] A ficha de { BOLD($who) } foi excluída fora desta mesa.
    }
encounter-ended =
    { $named ->
        [yes] { BOLD($name) } termina na rodada { $round }.
       *[no] O encontro termina na rodada { $round }.
    }
away =
    { $mode_and_accepting ->
        [defend-yes] { BOLD($who) } está ausente: suas defesas são automáticas, e os 13 são aceitos.
        [defend-no] { BOLD($who) } está ausente: suas defesas são automáticas, e os 13 são recusados.
        [defend-none] { BOLD($who) } está ausente: suas defesas são automáticas, e os 13 ficam em aberto.
        [skip-yes] { BOLD($who) } está ausente: fica de fora dos combates, e os 13 são aceitos.
        [skip-no] { BOLD($who) } está ausente: fica de fora dos combates, e os 13 são recusados.
       *[skip-none] { BOLD($who) } está ausente: fica de fora dos combates, e os 13 ficam em aberto.
    }
gm-changed =
    { $how ->
        [handed] { BOLD($who) } agora é Mestre.
        [added] { BOLD($who) } agora é Mestre auxiliar.
        [removed] { BOLD($who) } não é mais Mestre.
       *[claimed] { BOLD($who) } assumiu esta mesa e agora é Mestre dela.
    }
revisited =
    { $verb ->
        [undid] Desfez #{ NUMBER($entry, useGrouping: 0) }.
        [redid] Refez #{ NUMBER($entry, useGrouping: 0) }.
       *[revealed] Revelou #{ NUMBER($entry, useGrouping: 0) }.
    }
lapsed =
    { $reason ->
        [roller-gone] O 13 de { BOLD($who) } não importa mais: quem o rolou foi embora.
        [roller-left] O 13 de { BOLD($who) } não importa mais: quem o rolou saiu do combate.
        [roller-out] O 13 de { BOLD($who) } não importa mais: quem o rolou está fora de ação.
        [other-gone] O 13 de { BOLD($who) } não importa mais: a outra parte foi embora.
        [target-left] O 13 de { BOLD($who) } não importa mais: o alvo saiu do combate, então o ataque não foi gasto.
        [wound-changed] O 13 de { BOLD($who) } não importa mais: o ferimento mudou.
       *[other] O 13 de { BOLD($who) } não importa mais: { $why }.
    }
trouble =
    { $trouble ->
        [cut-off] Acaba se separando dos outros
        [noise] O barulho atrai mais inimigos
        [cornered] Fica sem saída, contra a parede
        [knocked-loose] Algo precioso se solta e cai
        [delay] Demora muito mais
        [noticed] Alguém percebe
        [broken-tool] Uma ferramenta quebra
        [no-bandages] As últimas ataduras acabam
        [scar] Fica uma cicatriz feia
        [food-low] A comida está acabando
       *[camp-found] O acampamento é descoberto
    }
note =
    { $note ->
        [began] { BOLD($detail) } começa.
        [joined] { BOLD($who) } entra na mesa.
        [left] { BOLD($who) } sai da mesa.
        [foe-arrived] Em cena: { BOLD($who) }.
        [ally-arrived] Em cena, do lado do grupo: { BOLD($who) }.
        [removed] Fora da mesa: { BOLD($who) }.
        [deleted] A ficha de { BOLD($who) } foi excluída.
        [status] { BOLD($who) }: { $detail }.
        [edited] A ficha de { BOLD($who) } foi editada: { $detail }.
        [elsewhere] A ficha de { BOLD($who) } mudou fora desta mesa: { $detail }.
        [imported] A ficha de { BOLD($who) } foi restaurada de um arquivo: { $detail }.
        [dropped] { BOLD($who) } larga { $detail }.
        [took] { BOLD($who) } pega { $detail }.
        [condition-ended] A condição { $detail } termina para { BOLD($who) }.
        [extra-attack] { BOLD($who) } volta ao combate, com um ataque nesta rodada.
        [paired] { BOLD($who) } muda de alvo ou de arma: { $detail }.
        [held] { BOLD($who) } não ataca nesta rodada.
        [named] Revés de { BOLD($who) }: { $detail }.
        [trouble] Revés de { BOLD($who) }: { $detail }.
        [lost] Revés de { BOLD($who) }: perde { $detail }.
        [owed] { BOLD($who) } fica devendo um Revés.
        [waived] { BOLD($who) } se livra do Revés.
        [unopposed] { BOLD($who) } pode atacar de novo, pois o alvo se foi.
        [thwarted] O ataque de { $detail } contra { BOLD($who) } é descartado sem defesa.
        [erased] Algo aqui foi excluído a pedido de um jogador.
        [skipped] { BOLD($who) } não usa { $detail } nesta rodada.
        [died] 💀 { BOLD($who) } morreu.
        [retired] { BOLD($who) } se aposenta.
        [returned] { BOLD($who) } está de volta e pode entrar de novo.
        [powers-restored] { BOLD($who) } pode usar todos os poderes de novo.
        [fled] { BOLD($who) } saiu do combate.
       *[rolled-unseen] { BOLD($who) } rola { $detail } só para o Mestre ver.
    }
bare-note =
    { $note ->
        [began] Começa um encontro.
        [extra-attack] { BOLD($who) } ganha mais um ataque nesta rodada.
        [edited] A ficha de { BOLD($who) } foi editada.
        [elsewhere] A ficha de { BOLD($who) } mudou fora desta mesa.
        [imported] A ficha de { BOLD($who) } foi restaurada de um arquivo.
        [table-imported] A mesa foi restaurada de um arquivo.
        [dropped] { BOLD($who) } larga algo.
        [took] { BOLD($who) } pega algo.
        [paired] { BOLD($who) } muda de alvo ou de arma.
       *[skipped] { BOLD($who) } pula um ataque nesta rodada.
    }
checked =
    { $manner ->
        [plain] { $deed }: { $check }
        [plain-away] { $deed }: { $check } (jogador ausente)
        [favoring] { $deed }, visando { $spot }: { $check }
       *[favoring-away] { $deed }, visando { $spot }: { $check } (jogador ausente)
    }
hurt =
    { $has_reason ->
        [no] Dano: { $amount }. { $fate }
       *[yes] Dano ({ $reason }): { $amount }. { $fate }
    }
damage-dealt =
    { $source ->
        [dice] { $kind } { $dice }
        [0] sem rolagem
        [none] sem rolagem
       *[other] { $amount }
    }
wound-after-healing =
    { $result ->
        [gone] curado
        [same] sem mudança
       *[lower] caixa { $box }
    }
out-or-back =
    { $out ->
        [yes] Fora de ação.
       *[no] De volta à ação!
    }
victor =
    { $side ->
        [party] O grupo vence.
       *[foes] Os inimigos vencem.
    }
setting =
    { $setting_and_value ->
        [real-dice-yes] dados físicos permitidos
        [real-dice-no] dados físicos proibidos
        [doubles-yes] dados iguais destacados
        [doubles-no] dados iguais sem destaque
        [hide-foes-yes] novos inimigos ocultos
        [hide-foes-no] novos inimigos à mostra
        [pictures-yes] trilhas como imagens
        [pictures-no] trilhas só em texto
        [cards-short] cartões curtos
        [cards-full] cartões completos
        [pings-defense] menções para defesas
        [pings-everyone] menções para todos que precisam agir
        [pings-nobody] sem menções
        [remind-hours-0] sem lembretes
        [remind-hours]
            { $value ->
                [one] lembretes após { $value } hora
               *[other] lembretes após { $value } horas
            }
        [doubles-bonus-yes] dados iguais aplicam o dano duas vezes
        [doubles-bonus-no] sem bônus por dados iguais
        [language-auto] idioma do servidor
        [language] idioma { $value }
        [words-only-yes] só palavras
        [words-only-no] emojis e imagens
        [autopilot-yes] piloto automático ligado
       *[autopilot-no] piloto automático desligado
    }
healer-accepts = O curandeiro aceita um Revés, que o Mestre vai definir.
nobody-to-nudge = A mesa não espera por nenhum jogador: é a vez do Mestre.
nudge = { JOIN($calls, separator: " ") } A mesa está esperando { JOIN($awaited, separator: "; ") }.
thirteen-to-answer = { BOLD($who) } tem um 13 do Azar para responder.
risks-by-kind = *Se levar o golpe, por tipo de dano: sem dano · ferimento · fora de ação*
risks-of-a-kind = *{ CAPITAL($kind) }: { JOIN($chances, separator: " · ") }*
next =
    { $anyone_awaited ->
        [yes] A seguir: { JOIN($awaited, separator: "; ") }
       *[no] A seguir: qualquer um
    }
must-defend =
    { $cards ->
        [short] { BOLD($who) } enfrenta { $foes }
       *[full] { BOLD($who) } precisa se defender de { $foes }.
    }
offer =
    { $purpose ->
        [attack] **Aceitar um Revés** e acertar, ou errar? O Mestre o define depois.
        [defense] **Aceitar um Revés** e se esquivar, ou levar o golpe? O Mestre o define depois.
       *[other] **Aceitar um Revés** e passar, ou falhar? O Mestre o define depois.
    }
short-offer =
    { $purpose ->
        [attack] Aceitar um Revés para acertar?
        [defense] Aceitar um Revés para se esquivar?
       *[other] Aceitar um Revés para passar?
    }
risks =
    { $cards ->
        [short] *Se levar o golpe: { $wounded } ferimento, { $out } fora de ação*
       *[full] *Se levar o golpe: { $unharmed } sem dano, { $wounded } ferimento, { $out } fora de ação.*
    }
whose-bad-thing =
    { $owed ->
        [no] { $who }
       *[yes] { $who } (devendo)
    }
bad-things-waiting =
    { $all_drawn ->
        [no]
            { $count ->
                [one] { $count } Revés para o Mestre definir: { AND($names, most: 12) }.
               *[other] { $count } Reveses para o Mestre definir: { AND($names, most: 12) }.
            }
       *[yes]
            { $count ->
                [one] { $count } Revés que o Mestre pode trocar: { AND($names, most: 12) }.
               *[other] { $count } Reveses que o Mestre pode trocar: { AND($names, most: 12) }.
            }
    }
attack-button = Atacar
defend-button = Defender
roll-button = Rolar
other-button = Outra ação…
pairings-button = Alvos…
next-round-button = Próxima rodada
short-end-button = Encerrar
answer-13-button = Responder ao 13
accept-bad-thing-button = Aceitar Revés
refuse-button =
    { $purpose ->
        [defense] Levar o golpe
       *[other] Ficar com a falha
    }
bad-things-button = Reveses…
bad-things-menu = Mestre: escolha um Revés para definir
came-of =
    { $purpose ->
        [attack] De um ataque
        [defense] De uma defesa
        [skill] De um teste
        [first-aid] De primeiros socorros
       *[rest] De um descanso
    }
naming-menu =
    { $drawn ->
        [no] Mestre: defina o Revés de { $who }
       *[yes] Mestre: troque o Revés de { $who }
    }
lose-armor = Perder { $piece }
armor-left = Armadura { $before } → { $after }
drop-weapon = Largar { $weapon }
something-else = Outra coisa…
in-your-own-words = Com suas palavras
another-condition = Outra condição…
owe-it = Deixar para depois
it-stays-listed = Fica na lista até você definir
let-it-go = Deixar para lá
awaited =
    { $due ->
        [bare] { AND($names, most: 4) }
        [turn] o ataque de { AND($names, most: 4) }
        [thirteen] a resposta de { AND($names, most: 4) } a um 13
        [defense] a defesa de { AND($names, most: 4) }
        [roll] a rolagem de { AND($names, most: 4) }
        [foes] o Mestre, pelos inimigos
        [naming] o Mestre, para definir um Revés
        [ending] o Mestre, para encerrar o combate
        [joining] os jogadores, para apertar Entrar
        [returning] a volta de um jogador: quem pode lutar está ausente
        [adding] o Mestre, para usar /foe add
       *[next-round] o Mestre, para apertar Próxima rodada
    }
short-check = { $deed }: **{ CAPITAL($outcome) }**
short-damage = dano { $faces }
favored-briefly = ⭐ O golpe atinge { $spot }.
favored-mark = 20 ou mais
real-dice-mark = dados físicos
called-shot-mark = ataque localizado
helped-mark = com ajuda
doubles-mark = dados iguais
extra-attack-mark = ataque extra
player-away-mark = jogador ausente
short-headline =
    { $purpose_and_outcome ->
        [attack-failure] ⚔️ { BOLD($who) } erra { BOLD($other) }
        [attack-thirteen] ⚔️ { BOLD($who) } ataca { BOLD($other) }
        [attack-success] ⚔️ { BOLD($who) } acerta { BOLD($other) }
        [attack-critical] ⚔️ { BOLD($who) } acerta um crítico em { BOLD($other) }
        [attack-success-fells] ⚔️ { BOLD($who) } acerta
        [attack-critical-fells] ⚔️ { BOLD($who) } acerta um crítico
        [defense-failure] 🛡️ { BOLD($other) } acerta { BOLD($who) }
        [defense-failure-fells] 🛡️ { BOLD($other) } acerta
        [defense-thirteen] 🛡️ { BOLD($other) } ataca { BOLD($who) }
        [defense-success] 🛡️ { BOLD($who) } se esquiva de { BOLD($other) }
       *[defense-critical] 🛡️ { BOLD($who) } se esquiva de { BOLD($other) }
    }
short-total =
    { $open_thirteen ->
        [no] { $faces } = **{ $total }**
       *[yes] { $faces } = **{ $total } do Azar**
    }
bad-thing-mark =
    { $accepted ->
        [yes] Revés
       *[no] sem Revés
    }
defenses-with-no-hit =
    { $open_thirteen ->
        [yes] 🛡️ { BOLD($who) } se defende
       *[no] 🛡️ { BOLD($who) } se esquiva de { $attacks } ataques
    }
defenses =
    { $result ->
        [fells]
            { $hits ->
                [one] 🛡️ { $hits } golpe
               *[other] 🛡️ { $hits } golpes
            }
        [one] 🛡️ { BOLD($who) } leva um golpe
       *[other] 🛡️ { BOLD($who) } leva { $hits } golpes
    }
several-hits =
    { $armor_stopped ->
        [all-stopped] 🛡️ A armadura de { BOLD($who) } segura { $hits } golpes
        [some-stopped] 🛡️ { BOLD($who) } leva { $hits } golpes: a armadura segura { $stopped }, { $wounds }
       *[none-stopped] 🛡️ { BOLD($who) } leva { $hits } golpes: { $wounds }
    }
one-of-the-defenses =
    { $result ->
        [dice-only] { $foe }: { $dice }
        [with-its-effect] { $foe }: { $dice } · { $effect }
       *[dodged] { $foe }: { $dice } · esquiva
    }
landing =
    { $count ->
        [0] a armadura segura o golpe
        [one] ferimento na caixa { $boxes }
       *[other] ferimentos nas caixas { $boxes }
    }
