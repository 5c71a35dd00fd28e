deed =
    { $deed ->
        [attack] { $who } ataca { $other }
        [defense] { $who } se defende de { $other }
        [first-aid] { $who } trata { $other }
        [own-wounds] { $who } trata os próprios ferimentos
        [healer] Um curandeiro trata { $other }
        [rest] { $who } descansa
        [skill] { $who } testa { $skill }
        [skill-opposed] { $who } testa { $skill } contra { $other }
        [plain] { $who } faz um teste
       *[plain-opposed] { $who } faz um teste contra { $other }
    }
odds-need-a-character-and-a-foe = Só o grupo rola. Informe um personagem e um inimigo para ele enfrentar.
odds-would-reveal = { $name } é um inimigo oculto, e as chances entregariam seus atributos. /odds check continua funcionando.
odds-against-someone-out = { $name } está fora de ação e não pode sofrer ataques.
odds-need-the-foe-named = Contra quem: { OR($foes) }? Indique também o inimigo.
odds-need-a-server = Os combates acontecem no canal de um servidor, então pergunte lá. /odds check funciona em qualquer lugar.
odds-against-whom = Contra quem?
check-odds-title = Chances de um teste
chance-to =
    { $purpose ->
        [attack] **{ $outright }** de acertar, ou { $at_best } aceitando um Revés no 13.
        [defense] **{ $outright }** de se esquivar, ou { $at_best } aceitando um Revés no 13.
       *[other] **{ $outright }** de passar, ou { $at_best } aceitando um Revés no 13.
    }
chance-of =
    { $outcome ->
        [failure] Falha (2–12): **{ $chance }**
        [thirteen] 13 do Azar: **{ $chance }**
        [success] Sucesso (14–23): **{ $chance }**
       *[critical] Crítico (24): **{ $chance }**
    }
chance-of-20 = 20 ou mais: **{ $chance }**
chance-of-harm = **{ $chance }** de chance de { $attacker } ferir { $target }.
harm-odds = Sem dano **{ $unharmed }** · ferimento **{ $wounded }** · fora de ação **{ $out }**
how-harm-counts = No cálculo do dano, um 13 conta como recusado
called-shot-odds = Com ataque localizado
meter-now = *Agora: { $state }*
forecast-title = Chances do encontro
party-wins = O grupo vence { $win } das vezes.
wins-and-losses = Vitória do grupo: **{ $win }** ({ $margin }). Derrota: { $loss }.
exact = exato
margin =
    { $fights ->
        [one] ±{ NUMBER($points, minimumFractionDigits: 1, maximumFractionDigits: 1) } pontos, em { $fights } combate simulado
       *[other] ±{ NUMBER($points, minimumFractionDigits: 1, maximumFractionDigits: 1) } pontos, em { $fights } combates simulados
    }
nearly = quase { NUMBER($share, style: "percent") }
fights-length =
    { $rounds ->
        [one] Dura cerca de **{ $rounds } rodada**; 8 em cada 10 combates levam de { $low } a { $high }.
       *[other] Dura cerca de **{ $rounds } rodadas**; 8 em cada 10 combates levam de { $low } a { $high }.
    }
round-or-more = { $round } ou mais
may-never-end = **Este combate pode não acabar nunca:** em { $going } das vezes, ainda continua após { $rounds } rodadas.
someone-drops = Alguém cai em **{ $chance }** dos combates.
most-at-risk = Quem corre mais risco: { BOLD($who) }.
chance-of-dropping = **Chance de cair**
away-and-left-out = *Ausentes, fora do cálculo: { AND($names, most: 12) }.*
how-it-is-forecast = *Daqui em diante, todos apertam os botões básicos e recusam todo 13.*
how-powers-are-forecast = *Os poderes são usados enquanto der para pagar: cura em quem tem ferimentos graves, outras ajudas quando ninguém as tem, e ataques quando rendem mais que uma arma.*
length-chart = Um gráfico da rodada em que o combate termina: em geral, de { $low } a { $high }
luck-title =
    { $one_player ->
        [yes] A sorte de { $who }
       *[no] A sorte desta mesa
    }
luck-with-dice = { $dice } d12, com média **{ NUMBER($mean, minimumFractionDigits: 2, maximumFractionDigits: 2) }**; dados honestos tendem a 6,5.
luck-with-13s = 13 do Azar: **{ $thirteens }**, quando o esperado era { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) }. Testes rolados: { $checks }.
faces-fell = *As faces de 1 a 12 saíram { JOIN($counts) } vezes.*
how-luck-counts =
    { $entries ->
        [one] *Com base em { $entries } entrada recente desta mesa. Dados digitados não contam, nem os de um descanso de vários dias.*
       *[other] *Com base nas últimas { $entries } entradas desta mesa. Dados digitados não contam, nem os de um descanso de vários dias.*
    }
too-few-dice = Poucos dados para saber: { $dice } até agora, e são necessários pelo menos { $enough }.
usual-dice = Nada fora do comum: dados honestos costumam se afastar tanto assim da média.
unusual-dice = Incomum, mas não prova nada: dados honestos se afastam tanto assim cerca de 1 vez em { NUMBER($times, minimumFractionDigits: 0, maximumFractionDigits: 0) }.
very-unusual-dice = Muito incomum: dados honestos se afastam tanto assim menos de 1 vez em 1.000.
luck-chart = Um gráfico de quantas vezes cada face saiu

## These are drawn in a chart, whose font has no accents: choose words that need none.

length-chart-title =
    { $span ->
        [one] Rodadas para terminar
       *[other] Rodadas para terminar, { $span } por barra
    }
likely-rounds = 80% centrais
no-end = Sem fim em { $rounds } rodadas
unfinished = { $share } sem terminar
luck-chart-title = Faces roladas
fair-dice = esperado de dados honestos
no-dice-yet = Nenhum dado ainda

##

too-many-attacks-for-odds = São ataques demais para calcular juntos. Indique um inimigo ou uma arma.
chance-of-any-harm = **{ $chance }** de chance de os { $attacks } ataques ferirem { $who }.
defenses-title = { $who } se defende de { $attacks } ataques
one-of-the-attacks =
    { $times ->
        [one] { $foe } ({ $weapon }): **{ $dodge }** de se esquivar
       *[other] { $foe } ({ $weapon }), { $times } vezes: **{ $dodge }** de se esquivar a cada vez
    }
away-and-defending = *Ausentes, só se defendendo: { AND($names, most: 12) }.*
here-already = { $count } já na mesa
armed-with = { $who } com { JOIN($weapons) }
weapons-forecast = Isso vale para { AND($arms, most: 6) }.
with-worse-weapons = Contra { AND($arms, most: 6) }, a chance de vitória cai para **{ $win }** ({ $margin }).
weapon-mark =
    { $bare_hands ->
        [no] com { $weapon }
       *[yes] de mãos vazias
    }
