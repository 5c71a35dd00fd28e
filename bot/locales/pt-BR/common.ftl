outdated-command = Esse comando mudou desde que o Discord o carregou. Reinicie o Discord e tente de novo.
earlier-board = Um painel anterior
board-needs-permissions = O bot não consegue manter um painel atualizado aqui. Conceda a ele { $names } neste canal, e o painel volta sozinho. Até lá, continue jogando com os botões de cada cartão ou com /encounter show.
board-needs-a-mention = O bot só consegue manter um painel atualizado em um tópico privado se for membro dele. @mencione o bot em uma mensagem aqui, e o painel aparece. Até lá, continue jogando com os botões de cada cartão ou com /encounter show.
uploads-limited = ⚠️ O Discord limitou o envio de arquivos neste servidor, então o bot não consegue enviar este. Tente de novo mais tarde.
restarting = O bot está reiniciando, e nada foi alterado. Tente de novo daqui a pouco.
too-fast =
    { $seconds ->
        [one] É muita coisa em pouco tempo. Tente de novo em { $seconds } segundo.
       *[other] É muita coisa em pouco tempo. Tente de novo em { $seconds } segundos.
    }
pressed-twice = Isso já foi feito.
attachment-not-fetched = O Discord não entregou o arquivo, e nada foi alterado. Use /import de novo.
database-failed = { $cause } Referência: { $reference }
bot-failed = Algo deu errado no bot. Nada foi alterado. Quem o hospeda pode consultar esta referência: { $reference }
bot-failed-after-saving = Algo deu errado no bot. O que você fez foi salvo e está em /log. Quem o hospeda pode consultar esta referência: { $reference }
nameless-user = Alguém
form-is-ready = O formulário está pronto.
open-the-form = Abrir formulário
try-the-form-again = Tentar de novo
blocked-by-automod = O AutoMod deste servidor bloqueou a resposta do bot. O que foi rolado vale e está em /log.
reply-rejected = O Discord não aceitou a resposta do bot. O que foi rolado vale e está em /log.
gm-only =
    { $deed ->
        [see-what-changed-meanwhile] Só o Mestre pode ver o que mudou nesse meio-tempo.
        [link-a-channel] Só o Mestre pode vincular um canal a esta campanha.
        [ask-for-a-check] Só o Mestre pode pedir um teste.
        [roll-for-the-others] Só o Mestre pode rolar pelos outros.
        [close-a-check] Só o Mestre pode encerrar um teste.
        [see-the-results-of-a-secret-check] Só o Mestre pode ver os resultados de um teste secreto.
        [run-a-session] Só o Mestre pode iniciar ou encerrar uma sessão.
        [offer-loot] Só o Mestre pode oferecer espólio.
        [export-the-campaign] Só o Mestre pode exportar a campanha.
        [narrate] Só o Mestre pode narrar.
        [use-those-controls] Só o Mestre pode usar esses controles.
        [add-a-foe] Só o Mestre pode adicionar um inimigo.
        [change-a-foes-status] Só o Mestre pode mudar a situação de um inimigo.
        [change-the-tables-settings] Só o Mestre pode alterar as configurações da mesa.
        [change-whom-the-foes-attack] Só o Mestre pode mudar os alvos dos inimigos.
        [correct-wounds] Só o Mestre pode corrigir ferimentos.
        [edit-a-foe] Só o Mestre pode editar um inimigo.
        [end-the-encounter] Só o Mestre pode encerrar o encontro.
        [end-the-round] Só o Mestre pode encerrar a rodada.
        [give-an-extra-attack] Só o Mestre pode dar um ataque extra.
        [import-a-table-here] Só o Mestre pode importar uma mesa aqui.
        [make-a-foe-attack] Só o Mestre pode fazer um inimigo atacar.
        [make-the-foes-attack] Só o Mestre pode fazer os inimigos atacarem.
        [name-a-bad-thing] Só o Mestre pode definir um Revés.
        [nudge-the-players] Só o Mestre pode cutucar os jogadores.
        [redo] Só o Mestre pode refazer.
        [remove-a-foe] Só o Mestre pode remover um inimigo.
        [say-that-someone-else-is-away-or-back] Só o Mestre pode dizer que outra pessoa está ausente ou voltou.
        [see-the-full-view] Só o Mestre tem a visão completa.
        [see-the-odds-of-the-encounter] Só o Mestre pode ver as chances do encontro.
        [start-an-encounter-at-this-table] Só o Mestre pode iniciar um encontro nesta mesa.
        [undo] Só o Mestre pode desfazer.
       *[other] Só o Mestre pode fazer isso.
        [share-plans] Só o Mestre pode compartilhar bestiário e planos com os outros Mestres desta mesa.
        [heal] Só o Mestre pode curar. Use a poção com /item use, e o Mestre diz quanto ela cura.
        [bring-in-a-healer] Só o Mestre pode chamar um curandeiro.
        [arm-a-foe] Só o Mestre pode entregar equipamento a um inimigo.
        [give-to-a-hidden-foe] Só o Mestre pode entregar algo a um inimigo oculto.
    }
not-yours =
    { $has_player ->
        [yes] { $combatant } não pertence a você. Só quem joga com esse personagem ou o Mestre pode fazer isso.
       *[no] { $combatant } não pertence a você. Só o Mestre pode fazer isso.
    }
not-the-gm =
    { $remedy ->
        [ask] { $rule } Peça a ele, ou veja quem é com /table gm.
        [claim] { $rule } Esta mesa não tem Mestre, e você pode assumi-la com /table gm.
       *[start] { $rule } Esta mesa não tem Mestre, e você pode assumi-la com /encounter start.
    }
interaction-already-applied = Isso já foi feito. /log mostra no que deu.
number-in-a-skill = Informe aí só o nome da perícia. O número vai na opção level ou difficulty.
no-longer-here = Esse personagem não está mais nesta mesa. /encounter show lista quem está.
not-a-foe-or-ally = { $found } é personagem de um jogador. Nesse caso, use /character ou /encounter leave.
names-nobody = Isso não indica ninguém que esteja de pé aqui. Informe um ou mais nomes, separados por vírgula.
hidden-weapon = { $wielder } é um inimigo oculto, então o Mestre escolhe a arma dele. Omita a arma.
named-weapon-is-dropped = { $wielder } largou { $found }. Pegue a arma com /gear take ou use outra.
no-character = Você não tem personagem neste servidor. /encounter join oferece personagens prontos, e /character create cria o seu.
skill-near-miss = Você quis dizer { $skill }? Se “{ $typed }” for outra perícia, ponha o nome entre aspas.
which-character = Qual personagem: { OR($names) }? Informe a opção { $option } ou escolha um com /character use.
name-someone = Diga de quem se trata com a opção { $option }.
no-longer-there =
    { $what ->
        [weapon] Essa arma não está mais lá. Tente de novo com um botão recente ou com o comando.
        [plan] Esse plano não existe mais. /plan list mostra os que você tem.
       *[other] Isso não está mais lá. Tente de novo com um botão recente ou com o comando.
    }
limit =
    { $what ->
        [beasts-each] O limite é de { $most } inimigos por bestiário. Abra espaço com /bestiary delete.
        [beasts] O limite é de { $most } entradas de bestiário por servidor. Abra espaço com /bestiary delete.
        [gms] O limite é de { $most } Mestres por mesa. Remova um com /table gm.
        [characters-each] O limite é de { $most } personagens por jogador em um servidor. Abra espaço com /character delete.
        [characters] O limite é de { $most } personagens por servidor. Abra espaço com /character delete.
        [plans-each] O limite é de { $most } planos por pessoa em um servidor. Abra espaço com /plan delete.
        [plans] O limite é de { $most } planos por servidor. Abra espaço com /plan delete.
        [roster] Um arquivo comporta { $most } personagens que não estão na mesa dele. Tire alguns do elenco com /encounter leave.
       *[tables] O limite é de { $most } mesas por servidor. Jogue em um canal já usado antes.
    }
thirteen-of-another = { $why } Quem joga com esse personagem ou o Mestre pode responder.
button-too-old = Esse botão é antigo demais. Use o comando de novo.
character-name-taken =
    { $yours ->
        [yes] Você já tem um personagem chamado { $name }. Cada um precisa de um nome só seu: veja /character edit.
       *[no] Esse jogador já tem um personagem chamado { $name }. Cada um precisa de um nome só seu: veja /character edit.
    }
bot-is-busy = O bot está ocupado calculando outra coisa. Tente de novo em alguns segundos.
encounter-over = Esse encontro terminou, ou o início dele foi desfeito. /encounter show mostra a mesa como está agora.
closed = { $why } /encounter show lista o que ainda está em aberto.
waits-for-their-return = { $who } está em outra mesa. Isso espera até a volta com /encounter join.
other-round =
    { $earlier ->
        [yes] Esse botão é de uma rodada anterior. Estamos na rodada { $round }.
       *[no] Esse botão é de uma rodada que foi desfeita. Estamos na rodada { $round }.
    }
again-in-round =
    { $button ->
        [attack] Atacar na rodada { $round }
        [powers] Poderes na rodada { $round }
        [aim] Mirar na rodada { $round }
        [defend] Defender na rodada { $round }
        [foes-attack] Inimigos atacam na rodada { $round }
        [pairings] Alvos na rodada { $round }
       *[other] De novo na rodada { $round }
    }
fate =
    { $thing_and_fate ->
        [thirteen-answered] Esse 13 já foi respondido.
        [thirteen-gone] Esse 13 não vale mais: foi alterado, ou alguém envolvido saiu do combate.
        [thirteen-encounter-ended] Esse 13 foi descartado quando o encontro terminou.
        [thirteen-long-ago] Esse 13 foi resolvido ou desfeito há muito tempo.
        [thirteen-undone] Esse 13 foi desfeito.
        [attack-answered] Esse ataque já foi respondido.
        [attack-gone] Esse ataque não vale mais: foi alterado, ou alguém envolvido saiu do combate.
        [attack-round-ended] Esse ataque foi descartado quando o Mestre encerrou a rodada.
        [attack-encounter-ended] Esse ataque foi descartado quando o encontro terminou.
        [attack-long-ago] Esse ataque foi resolvido ou desfeito há muito tempo.
        [attack-undone] Esse ataque foi desfeito.
        [bad-thing-answered] Esse Revés já foi resolvido.
        [bad-thing-gone] Esse Revés não vale mais: foi alterado, ou alguém envolvido saiu do combate.
        [bad-thing-long-ago] Esse Revés foi resolvido ou desfeito há muito tempo.
        [bad-thing-undone] Esse Revés foi desfeito.
       *[other] Isso não está mais em aberto.
    }
meter-key = 🛡️ armadura{ $gap }⬜ livre{ $gap }❌ ferimento{ $gap }🩹 ferimento sob a armadura{ $gap }💀 tira você de ação
join-button = Entrar
is-out = **fora de ação**
not-a-person = Isso é um bot. Escolha uma pessoa.
stat-label =
    { $field ->
        [name] Nome
        [fighting] Luta
        [agility] Agilidade
        [weapons] Armas
        [armor] Armadura
        [skills] Perícias
        [safe-boxes] Caixas seguras
        [doubled] Caixas duplas
        [regenerates] Regenera
        [attacks] Ataques
        [items] Itens
        [powers] Poderes
        [retirement] Morte ou aposentadoria
        [notes] Notas
        [portrait] Retrato
        [owner] Jogador
        [status] Situação
        [hidden] Oculto
        [wounds] Ferimentos
        [conditions] Condições
       *[wields] Arma em punho
    }
stat = **{ $label }:** { $value }
button-of-another-table = Esse botão é de outra mesa. /encounter show traz os desta.
unknown-button = Esse botão não está mais em uso. /encounter show traz botões novos.
one-of-the-menus =
    { $of ->
        [one] { $menu }
       *[other] { $menu } ({ $number } de { $of })
    }
meter-picture = Uma trilha de saúde: { $wounds }, armadura { $armor }, cai com { $box }
portrait-of = Um retrato de { $who }
meter-in-words =
    { $has_meter ->
        [yes] Armadura { $armor }, cai com { $box }.
       *[no] Cai com qualquer golpe.
    }
out-in-a-menu = { $wounds } · fora de ação
rounds =
    { $rounds ->
        [one] { $rounds } rodada
       *[other] { $rounds } rodadas
    }
doubled-boxes = duplas até { $box }
regenerates = regenera
levels = Luta **{ $fighting }** · Agilidade **{ $agility }**
meters-shape = **Trilha:** { $shape }
dropped-gear = { $piece } (no chão)
treated-wound = { $box } tratado
none = nada
wounds =
    { $count ->
        [0] sem ferimentos
        [no-meter] caiu
        [one] ferimento em { JOIN($boxes) }
       *[other] ferimentos em { JOIN($boxes) }
    }
meter-state =
    { $state ->
        [standing] { $wounds } · armadura { $armor } · cai com { $box }
        [no-meter] { $wounds } · armadura { $armor } · cai com qualquer golpe
       *[out] { $wounds } · **fora de ação**
    }
step =
    { $scope ->
        [attack] { $sign }1 de vantagem nos ataques
        [defense] { $sign }1 de vantagem na defesa
       *[all] { $sign }1 de vantagem em todos os testes
    }
step-briefly =
    { $scope ->
        [attack] { $sign }1 nos ataques
        [defense] { $sign }1 na defesa
       *[all] { $sign }1 nos testes
    }
damage-each-round =
    { $ignores_armor ->
        [no] dano { $damage }
       *[yes] dano { $damage }, ignora armadura
    }
piece-of-gear =
    { $dropped ->
        [no] { $piece }
       *[yes] ~~{ $piece }~~ (no chão)
    }
safe-boxes =
    { $boxes ->
        [0] cai com qualquer golpe
        [one] { $boxes } caixa segura
       *[other] { $boxes } caixas seguras
    }
weapons =
    { $has_weapons ->
        [yes] **Armas:** { JOIN($weapons) }
       *[no] **Armas:** nenhuma (valor 0)
    }
armor =
    { $has_armor ->
        [yes] **Armadura:** { JOIN($armor) } (total { $value })
       *[no] **Armadura:** nenhuma (total { $value })
    }
stats-in-a-line =
    { $has_weapons ->
        [yes] Luta { $fighting } · Agilidade { $agility } · { JOIN($weapons) } · armadura { $armor } · { $shape }
       *[no] Luta { $fighting } · Agilidade { $agility } · armadura { $armor } · { $shape }
    }
yes-or-no =
    { $value ->
        [yes] sim
       *[no] não
    }
choose-menu = Escolha
settings-shown = As configurações desta mesa:
how-to-change-settings = O Mestre as altera com as opções deste comando.
what-you-typed =
    Você digitou:
    { JOIN($answers, separator: "\u000A") }
some-dice-dropped =
    { $any_counted ->
        [yes] { $counted } (sem contar { $dropped })
       *[no] sem contar { $dropped }
    }
with-its-effect = { $headline }: { $effect }
unnamed-skill = nível
called-shot-step = um passo abaixo por ataque localizado
damage = Dano { $amount } · **{ CAPITAL($landing) }**
unseen-damage = Dano { $dice }
no-damage = Não se rola dano.
armor-guards = A armadura protege as caixas até a { $box }.
armor-is-changed-unseen = Algo muda o que a armadura detém.
any-hit-drops-it = Não há trilha, então qualquer golpe derruba.
wound-moves-up = A caixa { $value } está ocupada, então o ferimento sobe, mas seu valor continua { $value }.
lands-twice = Os dois menores dados são iguais, então, pela regra da casa, o golpe acerta duas vezes.
it-looks = está { $look }
they-look =
    { $healed ->
        [no] { BOLD($who) } está { $look }
       *[yes] ✨ { BOLD($who) } recebe cura e está { $look }
    }
dice-rolled =
    { $real_dice ->
        [no] 🎲 { $faces } = **{ $total }**
       *[yes] 🎲 { $faces } = **{ $total }** (dados físicos)
    }
check =
    { $accepted ->
        [none] { $dice } · **{ CAPITAL($outcome) }**
        [yes] { $dice } · **{ CAPITAL($outcome) }**, Revés aceito
       *[no] { $dice } · **{ CAPITAL($outcome) }**, sem Revés
    }
outcome =
    { $purpose_and_outcome ->
        [attack-failure] errou
        [attack-thirteen] 13 do Azar
        [attack-success] acertou
        [attack-critical] acerto crítico
        [defense-failure] levou o golpe
        [defense-thirteen] 13 do Azar
        [defense-success] esquiva
        [defense-critical] esquiva
        [skill-failure] falha
        [skill-thirteen] 13 do Azar
        [skill-success] sucesso
       *[skill-critical] sucesso crítico
    }
why-this-edge =
    { $edge ->
        [bonus] Bônus (os dois maiores de 3d12): { JOIN($reasons, separator: "; ") }.
        [normal] Normal (2d12): { JOIN($reasons, separator: "; ") }.
       *[penalty] Penalidade (os dois menores de 3d12): { JOIN($reasons, separator: "; ") }.
    }
edge =
    { $comparison ->
        [chosen] escolha manual
        [hidden] { $skill } { $level } contra um inimigo oculto
        [equal] { $skill } { $level } é igual a { $against } { $difficulty }
        [above] { $skill } { $level } é maior que { $against } { $difficulty }
        [below] { $skill } { $level } é menor que { $against } { $difficulty }
        [equal-theirs] { $skill } { $level } é igual a { $against } { $difficulty } do oponente
        [above-theirs] { $skill } { $level } é maior que { $against } { $difficulty } do oponente
        [below-theirs] { $skill } { $level } é menor que { $against } { $difficulty } do oponente
        [equal-difficulty] { $skill } { $level } é igual à dificuldade { $difficulty }
        [above-difficulty] { $skill } { $level } é maior que a dificuldade { $difficulty }
       *[below-difficulty] { $skill } { $level } é menor que a dificuldade { $difficulty }
    }
edge-step =
    { $up ->
        [yes] um passo acima por { $cause }
       *[no] um passo abaixo por { $cause }
    }
opponents-edge-step =
    { $up ->
        [yes] um passo acima por { $cause } (no oponente)
       *[no] um passo abaixo por { $cause } (no oponente)
    }
kind-of-damage =
    { $kind ->
        [major] Dano massivo (1d12)
        [greater] Dano elevado (o menor de 2d12)
       *[standard] Dano padrão (o menor de 3d12)
    }
why-this-damage =
    { $reason ->
        [unknown] { $kind }.
        [major] { $kind }: { $weapon } é uma arma de dano massivo, seja qual for a armadura.
        [greater] { $kind }: { $weapon } { $value } supera a armadura { $armor }.
       *[standard] { $kind }: { $weapon } { $value } não supera a armadura { $armor }.
    }
why-no-damage =
    { $has_meter ->
        [yes] Um crítico sem nenhuma caixa livre: não se rola dano.
       *[no] Não há trilha, então qualquer golpe derruba: não se rola dano.
    }
past-armor =
    { $ignores_armor ->
        [yes] O dano ignora a armadura.
       *[no] Um crítico atravessa a armadura e vai para a menor caixa livre.
    }
befell =
    { $wounds ->
        [out] { BOLD($who) } está fora de ação
        [0] A armadura de { BOLD($who) } segura o golpe
        [one] { BOLD($who) } sofre um ferimento na caixa { $boxes }
       *[other] { BOLD($who) } sofre ferimentos nas caixas { $boxes }
    }
folded-spoiler = <details><summary>Spoiler</summary>{ $spoiler }</details>
more = mais { $more }
