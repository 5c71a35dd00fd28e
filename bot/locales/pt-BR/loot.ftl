loot-button = Espólio
loot-form = Oferecer espólio
loot-blank =
    { $field ->
        [carried] O que os derrotados carregavam
        [left] O que os mortos e os aposentados deixaram
        [items] Mais itens
        [weapons] Mais armas
       *[armor] Mais armaduras
    }
loot-example =
    { $field ->
        [items] 50 moedas, 2 tochas
        [weapons] Machado 3
        [armor] Escudo 1
       *[other] { "" }
    }
find =
    { $count ->
        [one] { $name }
       *[other] { $count } × { $name }
    }
loot-heading = 🎒 **Espólio.** Cada toque pega uma unidade.
loot-all-gone = 🎒 Não sobrou nada do espólio.
take-button = Pegar { $find }
take-menu = Pegar uma unidade…
take-all-menu = Pegar tudo de…
split-button = Dividir
split-what = O que vai ser dividido? O que sobrar vai para o baú.
split-everything = Tudo isso
to-the-stash-button = Resto para o baú
leave-loot-button = Mestre: abandonar
who-takes = Quem pega { $find }?
loot-offered =
    { $any ->
        [yes] 🎒 Espólio: { AND($finds, most: 25) }.
       *[no] 🎒 O resto do espólio fica para trás.
    }
loot-taken =
    { $takers ->
        [one] { BOLD($who) } pega { $count } × { $name }.
       *[other] { BOLD($who) } pegam { $count } × { $name } cada.
    }
loot-stashed = O baú recebe { $count } × { $name }.
stash-holds =
    { $any ->
        [yes] **O baú do grupo:** { JOIN($things) }
       *[no] O baú do grupo está vazio.
    }
stash-name = Baú
the-stash = o baú do grupo
no-loot-chosen = Assim nada é oferecido. Escolha ou digite pelo menos uma coisa.
loot-is-gone = Isso não está mais lá: alguém foi mais rápido.
loot-needs-a-seat = O espólio é para quem está nesta mesa. Aperte Entrar primeiro.
stash-needs-a-seat = O baú é para quem está nesta mesa. Use /encounter join primeiro.
nobody-to-split-among = Não há nenhum personagem de jogador nesta mesa para dividir.
too-few-to-split = Não há o bastante para todos aqui receberem uma parte. Pegue em vez de dividir.
nothing-to-stash = O baú já tem um de cada. Pegue-os ou peça ao Mestre que os abandone.
no-secrets-in-the-stash = O grupo todo vê o baú, então ele não guarda segredos. Revele o item na sua ficha primeiro.
link-would-lose-a-stash = O grupo daquele canal tem coisas no baú. Primeiro entregue-as a um personagem de lá, e depois vincule o canal.
