wounds-do-not-fit = Os ferimentos de { $name } não cabem na trilha: é um por caixa, na do seu valor ou acima.
listed-twice = { $name } aparece duas vezes. Dê um nome diferente a cada um.
hidden-ally = { $name } está do lado do grupo e rola à vista de todos, então não dá para ocultar. Omita hidden ou ally.
routine-without-weapon = Os ataques citam { $name }, que não é uma das armas dele. Use { OR($weapons, most: 8) }, ou informe attacks:none.
not-a-portrait-link = Um retrato é um link para uma imagem, com até { $most } caracteres. Cole o link inteiro, que começa com https.
out-of-action = Quem está fora de ação não sofre dano.
wrong-dice = Esta rolagem usa { $size } dados, cada um de 1 a { $most }.
unreadable-dice = Informe até três dados, cada um de 1 a { $most }, separados por espaços: 5 7 11.
out-of-range =
    { $what ->
        [tuning] O ajuste de { $name } precisa ser de { $low } a { $high }, e não { $value }.
        [healing] A quantidade precisa ser de { $low } a { $high }, e não { $value }.
        [difficulty] A dificuldade precisa ser de { $low } a { $high }, e não { $value }.
        [asked] Um teste pode ser pedido a no máximo { $high } personagens, e não { $value }.
        [say] Uma fala pode ter no máximo { $high } caracteres, e não { $value }.
        [powers] Uma ficha comporta no máximo { $high } poderes. Abra espaço com /power delete.
        [uses] Os usos de { $name } precisam ser de { $low } a { $high }, e não { $value }.
        [armor-change] O efeito de { $name } na armadura precisa ser de { $low } a { $high }, e não { $value }.
        [loot] O espólio comporta no máximo { $high } tipos de coisa. Alguém precisa pegar algumas antes.
        [loans] Uma campanha tem no máximo { $high } empréstimos.
        [item-notes] As notas dos itens de uma ficha podem ter { $high } caracteres no total. Encurte alguma.
        [item-note] A nota de { $name } pode ter no máximo { $high } caracteres.
        [attacks] Uma sequência tem no máximo { $high } ataques, e não { $value }.
        [items] Uma ficha comporta no máximo { $high } tipos de item. Gaste ou entregue um deles antes.
        [item-count] A quantidade de { $name } precisa ser de { $low } a { $high }, e não { $value }.
        [notes] As notas podem ter no máximo { $high } caracteres, e não { $value }.
        [name] Um nome precisa ter de { $low } a { $high } caracteres, e não { $value }.
        [label] O nome “{ $name }” precisa ter de { $low } a { $high } caracteres, e não { $value }.
        [safe-boxes] O número de caixas seguras precisa ser de { $low } a { $high }, e não { $value }.
        [doubled] Isso deixa { $value } caixas duplas e { $high } seguras. As duplas precisam ir de { $low } até o número de seguras: altere um dos dois.
        [weapons] O número de armas precisa ser de { $low } a { $high }, e não { $value }.
        [armor] O número de peças de armadura precisa ser de { $low } a { $high }, e não { $value }.
        [skills] O número de perícias precisa ser de { $low } a { $high }, e não { $value }.
        [conditions] O número de condições precisa ser de { $low } a { $high }, e não { $value }.
        [value] O valor de { $name } precisa ser de { $low } a { $high }, e não { $value }.
        [level] { $name } precisa ser de { $low } a { $high }, e não { $value }.
        [count] A quantidade precisa ser de { $low } a { $high }, e não { $value }.
        [step] O passo de vantagem de { $name } precisa ser de { $low } a { $high }, e não { $value }.
        [rounds] O número de rodadas de { $name } precisa ser de { $low } a { $high }, e não { $value }.
        [remind-hours] O intervalo entre lembretes precisa ser de { $low } a { $high } horas, e não { $value }.
       *[other] Isso precisa ser de { $low } a { $high }, e não { $value }.
    }
counted-item = { $count } × “{ $name }”
counted-items = { JOIN($items) }
count-or-name = O número em “{ $entry }” é a quantidade ou faz parte do nome?
count-given-twice = “{ $typed }” começa com um número, e a opção count também tem um. O primeiro faz parte do nome?
one-item-or-several = “{ $typed }” é um tipo de item ou são vários?
not-a-count = “{ $typed }” não começa com um número inteiro de 1 para cima. /item add acrescenta coisas, e /item use as gasta. Se esse for o nome, ponha-o entre aspas.
count-in-digits = Escreva a quantidade de “{ $typed }” em algarismos, como 25. Se esse for o nome, ponha-o entre aspas.
no-item-named = Isso não indica nenhum item. Digite um, como: 3 tochas.
no-free-box = A trilha não tem caixa livre de { $lowest } para cima. Remova um ferimento antes.
no-such-box = O dano indica uma caixa, então precisa ser de 1 a { $last_box }, e não { $damage }.
foes-do-not-check = Inimigos não rolam. Em vez disso, faça um personagem rolar contra { $roller }.
too-many-asks = Há { $most } testes esperando rolagem. Para pedir outro, um deles precisa ser rolado ou encerrado.
cannot-be-asked = { $roller } está fora de ação ou não entrou nesta mesa. Tire esse nome da opção who.
nobody-to-ask = Ninguém do grupo está de pé, então não há a quem pedir. Os jogadores entram com /encounter join.
opposes-self = { $roller } não pode ser o próprio oponente. Indique outra pessoa em against ou tire esse nome da opção who.
retreating = { $attacker } está recuando e não ataca. O Mestre pode mudar isso com /foe status.
weapon-dropped = { $attacker } largou essa arma. Escolha outra ou pegue-a com /gear take.
foes-do-not-attack-by-rolling = Inimigos não rolam. Use /foe attack para { $fighter }, e o alvo se defende.
attacks-self = { $attacker } não pode se atacar. Escolha outro alvo ou use /damage.
target-away = Quem joga com { $target } está ausente e fica de fora. /table away pode tornar automáticas as defesas desse personagem.
not-seated = { $combatant } não entrou nesta mesa. Quem joga com esse personagem pode usar /encounter join.
not-standing = { $combatant } está fora de ação. Escolha alguém que esteja de pé.
out-of-the-fight =
    { $status ->
        [gone] { $combatant } fugiu deste combate e volta no próximo. O Mestre pode antecipar a volta com /encounter extra.
        [fled] { $combatant } fugiu. O Mestre pode mudar isso com /foe status.
        [surrendered] { $combatant } se rendeu. O Mestre pode mudar isso com /foe status.
       *[captured] Capturaram { $combatant }. O Mestre pode mudar isso com /foe status.
    }
already-attacked = { $attacker } já atacou nesta rodada. O Mestre pode dar outro ataque com /encounter extra ou encerrar a rodada com Próxima rodada.
target-out-of-action = { $target } está fora de ação e não sofre dano. Omita esse nome.
called-and-favored = Ou o ataque é localizado, ou tem um ponto preferido. Informe called_shot ou favoring, não os dois.
too-many-attacks = Isso deixaria mais de { $most } ataques pendentes. Resolva algumas defesas antes ou declare menos ataques com /foe attack.
no-foe-attack-left = Nenhum inimigo tem ataque sobrando nesta rodada. /foe attack dá um ataque extra a um deles.
party-away = Todos os que estão de pé estão ausentes. /table away pode tornar as defesas deles automáticas.
party-out-of-action = O grupo todo está fora de ação. Encerre com /encounter end.
nobody-to-attack = Não há ninguém para atacar. Os jogadores participam apertando Entrar.
not-a-foe = { $foe } está do lado do grupo e rola os próprios ataques: use /attack.
foe-against-foe = { $target } também é um inimigo, e inimigos não rolam. Use /damage para feri-lo.
no-such-part = A sequência de { $foe } mudou. Abra Alvos… de novo.
too-few-items = { $bearer } tem { $count } × { $item }, que é menos que { $wanted }. Informe uma quantidade menor.
count-below-one = A quantidade precisa ser pelo menos 1.
gives-to-self = { $giver } não pode dar e receber ao mesmo tempo. Indique outra pessoa na opção “to”.
has-such-gear = { $taker } já tem um equipamento chamado { $name }. Renomeie um dos dois antes, com /character edit.
cannot-act = { $combatant } está fora de ação e não pode agir. Com primeiros socorros ou descanso, pode se recuperar.
no-real-dice = Esta mesa não aceita dados físicos. Omita-os ou peça ao Mestre que mude isso em /table settings.
three-dice-needed = Contra um inimigo oculto, informe três dados na ordem em que saíram. Contam os primeiros que forem necessários.
not-a-face = Cada dado precisa ser de 1 a { $most }.
wrong-number-of-dice =
    { $roll ->
        [bonus] Um teste com bônus usa { $size }d12, e você informou { $given }. Informe exatamente { $size }.
        [normal] Um teste normal usa { $size }d12, e você informou { $given }. Informe exatamente { $size }.
        [penalty] Um teste com penalidade usa { $size }d12, e você informou { $given }. Informe exatamente { $size }.
        [major] O dano massivo usa { $size }d12, e você informou { $given }. Informe exatamente { $size }.
        [greater] O dano elevado usa { $size }d12, e você informou { $given }. Informe exatamente { $size }.
       *[standard] O dano padrão usa { $size }d12, e você informou { $given }. Informe exatamente { $size }.
    }
unhurt = { $patient } não tem ferimentos para curar.
medic-out-of-action = { $medic } está fora de ação, então outra pessoa precisa ser socorrista: /firstaid com patient.
foe-as-medic = Inimigos não rolam, então { $medic } não pode prestar primeiros socorros. O Mestre pode usar /wound.
limit-below-one = O limite precisa ser de pelo menos 1 ferimento. Omita-o para tratar todos.
rest-in-a-fight = Ninguém pode descansar durante um combate. O Mestre o encerra com /encounter end.
days-out-of-range = Um descanso dura de 1 a { $most } dias, e não { $days }.
no-wounds-to-heal = Não há ferimentos para curar, então não há nada para rolar.
encounter-running = Já há um encontro em andamento aqui. Traga mais inimigos com /foe add ou use /encounter end antes.
attack-not-used = { $combatant } ainda tem o ataque desta rodada. Dê outro depois que ele for usado.
already-seated = { $character } já está nesta mesa.
nothing-to-leave = { $character } não está nesta mesa, então não tem de onde sair.
same-status = A situação de { $npc } já é essa: { $status }.
party-full = Um grupo comporta { $most } integrantes, contando os aliados. Abra espaço com /encounter leave ou /foe remove.
table-full = Uma mesa comporta { $most } combatentes, e esta tem { $count }. O Mestre pode abrir espaço com /foe remove.
away-unchanged =
    { $away ->
        [yes] Isso não muda nada: { $player } já está ausente nesses termos.
       *[no] Isso não muda nada: { $player } não está ausente.
    }
nothing-edited = Isso deixa { $before } exatamente como está. Informe os atributos que devem mudar.
name-taken = Já há alguém com o nome { $combatant } nessa mesa. Renomeie um dos dois antes.
box-not-free = Isso precisa de uma caixa livre de { $value } a { $last_box }. Omita a caixa para o bot achar uma.
box-is-empty = { $combatant } não tem ferimento na caixa { $box }. /meter mostra as caixas.
no-wounds-to-clear = { $combatant } não tem ferimentos para apagar.
wounds-would-not-fit = Os ferimentos não caberiam nessa trilha. Tire alguns antes, com /wound remove.
gear-unchanged =
    { $dropped ->
        [yes] { $bearer } já largou { $item }. /character show lista o equipamento.
       *[no] { $bearer } já tem { $item }. /character show lista o equipamento.
    }
no-such-gear = { $bearer } não tem mais { $name }. /character show lista o equipamento.
thirteen-closed = Esse 13 do Azar não está mais em aberto. /log mostra no que deu.
already-owed = { $who } já está devendo esse Revés. Defina-o quando chegar a hora.
not-a-friend = { $actor } só pode ajudar outra pessoa do grupo.
turn-is-spent = { $actor } já usou o turno nesta rodada. O Mestre pode dar outro com /encounter extra.
no-such-name =
    { $what ->
        [character-to-join] Não há ninguém com o nome “{ $typed }” que possa entrar. Os jogadores entram com os próprios personagens, e um Mestre pode listar pelo nome personagens de suas outras mesas.
        [plan] Não há nenhum plano chamado “{ $typed }”.
        [one-at-this-table] Não há ninguém nesta mesa com o nome “{ $typed }”.
        [one-in-this-fight] Não há ninguém neste combate com o nome “{ $typed }”.
        [character-here] Não há nenhum personagem aqui com o nome “{ $typed }”.
        [character-of-yours] Você não tem nenhum personagem com o nome “{ $typed }”.
        [foe-or-ally-here] Não há nenhum inimigo ou aliado aqui com o nome “{ $typed }”.
        [foe-in-the-bestiary] Não há nenhum inimigo no bestiário com o nome “{ $typed }”.
        [foe-in-your-bestiary] Não há nenhum inimigo no seu bestiário com o nome “{ $typed }”.
        [piece-of-gear] Não há nenhum equipamento chamado “{ $typed }”.
        [condition-on-them] Não há nenhuma condição chamada “{ $typed }” para encerrar.
        [skill] Não há nenhuma perícia chamada “{ $typed }”.
        [weapon] Não há nenhuma arma chamada “{ $typed }”.
       *[other] Não há nada com o nome “{ $typed }”.
    }
ambiguous-name = “{ $typed }” pode ser { OR($names) }. Qual é?
near-name = { $problem } Você quis dizer { OR($names) }?
too-many-names = Uma lista pode ter no máximo { $most } nomes. Informe menos ou indique um conjunto, como: todos os Goblins.
not-found =
    { $suggestions ->
        [any] { $problem } Escolha { OR($names, most: 8) }.
       *[none] { $problem }
    }
no-party-to-forecast = Ninguém do grupo está de pé, então não há combate para prever. Entre na mesa ou cure alguém.
nobody-seated-to-forecast = Não há ninguém nesta mesa, então não há combate para prever. Os jogadores precisam entrar antes, com /encounter join.
no-foe-to-forecast = Nenhum inimigo está de pé, então não há combate para prever. Adicione um inimigo antes.
all-away-to-forecast = Todos os que estão de pé estão ausentes, então não há combate para prever. Veja /table away.
plan-needs-a-name = O nome de um plano precisa ter de 1 a { $most } caracteres.
plans-notes-too-long = As notas de um plano podem ter no máximo { $most } caracteres. Encurte-as.
too-many-kinds-in-a-plan = Um plano comporta no máximo { $most } tipos de inimigo. Divida-o em dois planos.
plans-size = Um plano precisa de 1 a { $most } inimigos no total, como: 3 ratos gigantes, Troll.
plans-count-is-no-number = Diga a quantidade com um só número em “{ $typed }”, como: 3 ratos gigantes.
plans-count = A quantidade em “{ $typed }” precisa ser 1 ou mais. Omita esse inimigo ou informe um número.
no-encounter = Não há nenhum encontro aqui. O Mestre começa um com /encounter start.
thirteen-first = { $who } precisa responder a um 13 do Azar antes.
