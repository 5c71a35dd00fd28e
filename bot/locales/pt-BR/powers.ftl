powers-button = Poderes…
whose-powers = Os poderes de quem?
powers-of =
    { $any ->
        [yes] Poderes de { BOLD($who) }
       *[no] { BOLD($who) } não tem poderes. Pegue um pronto ou crie o seu.
    }
power-button =
    { $aimed ->
        [yes] { $power } → { $target }
       *[no] { $power }
    }
power-targets-menu = Escolher outro inimigo
ready-made-powers-menu = Adicionar um poder sugerido
change-a-power-menu = Criar ou alterar um poder
own-power-button = Criar o meu…
gm-undo-button = Mestre: desfazer
power-chance =
    { $aimed ->
        [yes] { $chance } contra { $target }.
       *[no] { $chance } de sucesso.
    }
in-stock = { $item }: ainda há { $count }.
power-on-whom = Em quem { $who } usa { $power }?
target-and-chance =
    { $known ->
        [yes] { $target } · { $chance }
       *[no] { $target }
    }
every-foe = todos os inimigos
armor-change = { SIGNED($armor) } de armadura
loses-turns = sem turno
power-line = ✨ { BOLD($power) }: { $text }
power-reach =
    { $targets ->
        [foe] { $skill } contra um inimigo.
        [all-foes] { $skill } contra todos os inimigos.
        [friend] { $skill }, em um amigo.
        [all-friends] { $skill }, em todos os amigos.
        [self] { $skill }, em você.
        [friend-unchecked] Em um amigo, sem teste.
        [all-friends-unchecked] Em todos os amigos, sem teste.
       *[self-unchecked] Em você, sem teste.
    }
power-damage =
    { $major ->
        [yes] Dano massivo.
       *[no] Valor de arma { $value }.
    }
power-heals = Cura { $amount }.
power-gives =
    { $if_it_wounds ->
        [yes] Se ferir, causa: { $condition }.
       *[no] Causa: { $condition }.
    }
power-lasts = A condição dura até ser removida.
power-costs = Custa { $count } × { $item }.
power-uses =
    { $uses ->
        [one] Uma vez entre descansos.
       *[other] { $uses } usos entre descansos.
    }
power-uses-left = Restantes: { $count }.
power-used =
    { $limited ->
        [yes] ✨ { BOLD($who) } usa { BOLD($power) } ({ JOIN($left) })
       *[no] ✨ { BOLD($who) } usa { BOLD($power) }
    }
uses-left =
    { $count ->
        [0] não restam usos
        [one] resta { $count } uso
       *[other] restam { $count } usos
    }
items-left-of = fica com { $count } × { $item }
power-changed =
    { $change ->
        [new] ✨ { BOLD($who) } ganha { BOLD($power) }: { $text }
        [changed] ✨ { BOLD($who) } altera { BOLD($power) }: { $text }
        [gone] { BOLD($who) } não tem mais { $power }.
       *[secret] A ficha de { BOLD($who) } foi editada.
    }
secret-power-saved = 🤫 { BOLD($who) } tem um segredo, que o Mestre pode ler em /log.
item-is-a-power = { $power } também é um poder. Quer usá-lo?
use-its-power-button = Usar o poder
only-spend-button = Só tirar
only-act-button = Só agir
power-saved = O poder { $power } foi salvo para { $who }.
power-deleted = O poder { $power } foi excluído de { $who }.
power-form =
    { $part ->
        [main] Um poder para { $who }
        [cost] Quanto custa
       *[condition] A condição do poder
    }
power-part-button =
    { $part ->
        [main] Alterar…
        [cost] Custo…
       *[condition] Condição…
    }
power-blank =
    { $field ->
        [name] Nome
        [targets] Alvos
        [skill] Perícia
        [amount] Valor de arma ou cura
        [condition] Condição
        [cost] Itens que consome
        [uses] Usos entre descansos
        [condition-name] Nome da condição
        [effects] O que ela faz
        [armor] Mudança na armadura
       *[rounds] Rodadas
    }
power-hint =
    { $field ->
        [amount] Em inimigos, causa dano: adaga é 1, espada é 4. Em amigos, cura. Vazio: nenhum dos dois.
        [condition] Depois de salvar o poder, use Condição… para criar a sua.
        [cost] Ex.: 2 Mana. Vazio: nenhum.
        [uses] Vazio: sem limite.
        [armor] Ex.: 2 ou -1.
        [rounds] Vazio: até ser removida.
       *[other] { "" }
    }
targets-choice =
    { $targets ->
        [foe] Um inimigo
        [all-foes] Todos os inimigos
        [friend] Um amigo ou você
        [all-friends] Todos os amigos
       *[self] Você
    }
no-skill-choice = Nenhuma (contra inimigos, Luta)
no-condition-choice = Nenhuma
as-it-is = { $text }
table-or-bestiary = Há { $name } nesta mesa e também no bestiário. De qual você está falando?
at-the-table-button = Na mesa
in-the-bestiary-button = No bestiário
delete-which-power = Não há nenhum poder chamado “{ $typed }”. Você quis dizer { $name }?
no-powers = { $who } não tem poderes. /power save cria um.
power-needs-a-name = Um poder precisa de um nome. Informe a opção name ou parta de um poder pronto com like.
power-name-taken = { $who } já tem um poder chamado { $power }. Dê outro nome a este.
power-form-is-for-one = O formulário serve para uma só ficha. Para várias de uma vez, descreva o poder nas opções deste comando.
power-unchanged = Isso deixa { $power } exatamente como está.
power-has-changed-since = Isso já foi desfeito, ou o poder mudou de novo. /power save e /power delete podem alterá-lo.
power-does-nothing = { $power } não faria nada. Dê ao poder um valor de arma, cura ou uma condição.
power-hurts-friends = { $power } causaria dano a amigos. Escolha inimigos como alvo ou tire o valor de arma.
power-heals-foes = { $power } curaria inimigos. Escolha amigos como alvo ou tire a cura.
power-costs-one-item = Um poder custa um só tipo de item, como: 2 Mana.
power-among-weapons = Os poderes de uma ficha ficam em powers, e não entre as armas.
one-step-and-one-damage = Uma condição tem no máximo um passo de vantagem e um tipo de dano. Escolha um de cada.
no-uses-left = { $user } não tem mais usos de { $power }. Um dia de descanso os recupera.
cannot-pay = { $power } custa { $cost } × { $item }, e { $user } tem { $count }. /item add põe mais na ficha.
power-has-no-foe = { $power } precisa de um inimigo como alvo.
power-helps-nobody =
    { $heals ->
        [yes] Não há ferimento para curar com { $power }.
       *[no] Não há ninguém de pé para ajudar com { $power }.
    }
not-a-target-of-the-power = { $power } não tem efeito em { $target } agora. Dá para usar em { OR($candidates) }.
power-needs-no-check = { $power } não exige teste. Omita os dados e a vantagem.
power-does-no-damage = { $power } não causa dano. Omita os dados de dano.
power-is-no-attack = { $power } é para amigos e não é um ataque. Use com /power use.
damage-dice-for-several = Cada inimigo tem sua própria rolagem de dano, então quem rola é o bot. Omita os dados de dano.
turn-is-lost =
    { $secret ->
        [yes] { $actor } não tem turno nesta rodada. Quem joga com esse personagem ou o Mestre pode ver o motivo na ficha.
       *[no] { $actor } não tem turno enquanto durar a condição { $condition }. /condition remove a encerra antes.
    }
