foes-attack-button = Inimigos atacam
whom-to-attack = Qual é o alvo de { $attacker }?
no-attack-waiting = Não há ataque pendente contra { $defender } aí. /encounter show lista o que está em aberto.
defend-against-one-more = Não há ataque pendente contra { $defender }, e { $foe } já teve seu turno. O Mestre narrou mais um ataque?
not-the-declared-weapon = Essa não é a arma que o Mestre declarou para { $foe }. Omita a arma.
foe-is-armed = { $foe } tem armas. Indique uma delas ou omita a arma.
who-attacks = Quem está atacando { $defender }?
no-attacker = Nenhum inimigo está atacando. O Mestre pode trazer um com /foe add.
no-foe-standing = Nenhum inimigo está de pé. O Mestre pode adicionar um com /foe add ou encerrar com /encounter end.
nobody-waiting =
    { $verb ->
        [act] Ninguém mais tem turno nesta rodada.
        [attack] Ninguém está esperando para atacar.
       *[defend] Ninguém está esperando para se defender.
    }
who-acts =
    { $verb ->
        [act] Você vai jogar o turno de quem?
        [attack] Quem vai atacar?
       *[defend] Quem vai se defender?
    }
count-without-foe = count e hidden precisam de um inimigo. Informe também a opção foe.
end-anyway-button = Encerrar mesmo assim
empty-table = Ainda não há ninguém nesta mesa. Um Mestre começa com /encounter start.
unknown-first-foe = { $why } Para um novo tipo de inimigo, comece sem nenhum e use /foe add.
open-thirteen = o 13 de { $who }
open-attack = um ataque contra { $target }
plan-and-foe = Um plano traz seus próprios inimigos. Omita foe e count, e adicione outros depois com /foe add.
end-the-encounter = Encerrar o encontro na rodada { $round }? Os inimigos saem da mesa, e /undo os traz de volta.
end-button = Encerrar encontro
still-open =
    { $would_be_dropped ->
        [yes] Ainda em aberto: { AND($things, most: 8) }. Os ataques, e os 13 de ataques e defesas, são descartados se você encerrar o encontro.
       *[no] Ainda em aberto: { AND($things, most: 8) }. Isso continua em aberto se você encerrar o encontro.
    }
ally-attacks-by-itself = { $foe } é um aliado e rola os próprios ataques: use /attack com a opção character.
nothing-to-hold = { $foe } não tem mais nenhum ataque para pular nesta rodada.
no-foe-to-pair = Nenhum inimigo está atacando. Traga um com /foe add.
one-more-attack = { $foe } já tinha um ataque pendente, então este é mais um. Se a ideia era alterar o primeiro, use /undo e depois Alvos…
hidden-foe-uses = { $foe } usa { $weapon }.
for-your-eyes = Só para você: { JOIN($told, separator: " ") }
foe-has-no-stats = { $name } não está no bestiário, então vem sem armas e com 11 caixas seguras. /foe edit muda isso.
which-foe = Seu bestiário não tem nenhum inimigo chamado { $name }. Qual você quis dizer?
add-plan-button = O plano { $name }
add-unarmed-button = { $name } sem armas
difficulty-without-skill = Uma dificuldade precisa de um teste. Informe também uma perícia ou omita a dificuldade.
the-difficulty = A dificuldade
turn-form = Turno de { $actor }
nothing-to-narrate = Esse texto está vazio. Escreva o que acontece.
aiming =
    { $called_shot ->
        [no] { BOLD($who) } vai atacar com { BOLD($weapon) }. Escolha um alvo para rolar.
       *[yes] { BOLD($who) } vai atacar com { BOLD($weapon) }, em um **ataque localizado** (vantagem um passo abaixo). Escolha um alvo para rolar.
    }
attack-them-button = Atacar { $who }
called-shot-button =
    { $called_shot ->
        [no] Ataque localizado
       *[yes] Ataque comum
    }
targets-menu = Atacar…
weapons-menu = Trocar de arma
weapon-value =
    { $major ->
        [no] Valor de arma { $value }
       *[yes] Dano massivo
    }
pairing =
    { $state ->
        [due] { BOLD($foe) } → { $target } ({ $weapon })
        [skipped] { BOLD($foe) } → { $target } ({ $weapon }) · pulado
       *[done] { BOLD($foe) } → { $target } ({ $weapon }) · feito nesta rodada
    }
everyone = todos
foes-menu = Escolha um inimigo para alterar
routine-menu = Alterar ou pular um ataque
their-target-menu = Alvo de { $name }
their-weapon-menu =
    { $in_routine ->
        [no] Arma de { $name }
       *[yes] Em vez de { $name }
    }
let-it-choose = Deixar que escolha
hold-button =
    { $in_routine ->
        [no] { $name } não ataca
       *[yes] Pular { $name }
    }
between-fights = Entre combates
waiting-for = Esperando { JOIN($awaited, separator: "; ") }.
bad-things-on-the-board =
    { $count ->
        [one] -# { $count } Revés para o Mestre definir: { AND($names, most: 3) }.
       *[other] -# { $count } Reveses para o Mestre definir: { AND($names, most: 3) }.
    }
foes-gone = *{ CAPITAL($fate) }: { $names }*
turn-state =
    { $state ->
        [turn] falta agir
        [defense] precisa se defender
        [thirteen] tem um 13 para responder
       *[next-round] já agiu
    }
away-mark = ausente
gm-controls = Os controles do Mestre.
phase =
    { $phase ->
        [opening] **Rodada { $round }** · qualquer lado pode começar
        [attack] **Rodada { $round }** · fase de ataque
        [defense] **Rodada { $round }** · fase de defesa
       *[decided] **Rodada { $round }** · um dos lados caiu
    }
side =
    { $side ->
        [party] Grupo · { $standing } de { $of } de pé
        [foes] Inimigos · { $standing } de { $of } de pé
        [party-of-one] Grupo
       *[foes-of-one] Inimigos
    }
page = Página { $page } de { $pages }
previous-button = Anterior
more-button = Mais
aim-button = Mirar…
catch-up-button = O que perdi?
gm-button = Mestre…
nudge-button = Cutucar
undo-button = Desfazer
gm-view-button = Visão do Mestre
which-turn = O que { BOLD($who) } faz em vez de atacar? **Mirar…** escolhe outro alvo ou outra arma.
turn-menu = Neste turno…
do-something = Fazer algo…
with-or-without-a-check = Com suas palavras, com ou sem teste
help-a-friend = Ajudar { $friend }
what-help-does = O próximo teste de quem você ajuda fica um passo acima
use-an-item = Usar { $item }
items-left = Você tem { $count }
pick-up = Pegar { $piece }
wait = Esperar
flee = Fugir
what-fleeing-risks = Você ainda pode sofrer ataques nesta rodada
help-does-not-stack = Ajudas não se acumulam.
turn =
    { $deed ->
        [act-bare] { BOLD($who) } usa o turno.
        [help] { BOLD($who) } ajuda { BOLD($friend) }: { $what }
        [help-bare] { BOLD($who) } ajuda { BOLD($friend) }.
        [wait-bare] { BOLD($who) } espera.
        [flee-bare] { BOLD($who) } foge e sai de cena no fim da rodada.
       *[other] { BOLD($who) } age: { $what }
    }
fleeing = { $attacker } está fugindo e não ataca. O Mestre pode cancelar a fuga com /encounter extra.
already-helped = { $friend } já tem ajuda, e uma segunda não acrescenta nada. Ajude outra pessoa ou faça outra coisa.
name-or-plan = Informe o nome de um inimigo ou um plano.
plan-and-stats = Um plano traz seus próprios inimigos. Omita o nome e os atributos, e adicione outros depois.
changed-sides =
    { $side ->
        [party] { BOLD($who) } passa para o lado do grupo.
       *[other] { BOLD($who) } se volta contra o grupo.
    }
errand-button =
    { $errand ->
        [start] Iniciar combate…
        [add] Trazer inimigos…
        [ask] Pedir teste…
       *[narrate] Narrar…
    }
errand-form =
    { $errand ->
        [start] Iniciar um combate
        [add] Trazer inimigos
        [ask] Pedir um teste ao grupo
       *[narrate] Narrar
    }
errand-blank =
    { $field ->
        [foes] Um plano ou um inimigo do bestiário
        [count] Quantos (vazio: o de costume)
        [skill] Perícia
        [text] O que acontece ou o que é dito
       *[speaker] Quem fala (vazio: ninguém)
    }
give-to-all-button = Dar a todos…
start-session-button = Iniciar sessão
end-session-button = Encerrar sessão…
