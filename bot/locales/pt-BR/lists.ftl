example-of-weapons = Escreva a lista assim: Espada 4, Pistola 3 massivo.
example-of-armor = Escreva a lista assim: Couro 2, Escudo 1.
example-of-skills = Escreva a lista assim: Primeiros Socorros 1, Furtividade -1.
usual-weapon-values = Os valores comuns são adaga 1, clava 2, arco 3, espada 4 e montante 5, e para arma de fogo usa-se “massivo”.
usual-armor-values = Os valores comuns são escudo 1, couro 2, cota de malha 3 e placas 4.
usual-skill-levels = Os níveis de -1 a 3 são inepto, mediano, aprendiz, veterano e mestre.
stat-list-too-long = Essa lista tem mais de { $most } caracteres. { $example }
too-many-entries = Essa lista tem coisas demais. { $example }
entry-without-value = “{ $name }” precisa de um número. { $usual } { $example }
value-without-name = O { $value } precisa de um nome. { $example }
not-a-value = “{ $typed }” não é um único número inteiro pequeno. Se fizer parte de um nome, ponha o nome entre aspas duplas. { $usual } { $example }
count-for-value = “{ $typed }” diz quantos são. Informe o valor de um só, depois do nome. Coisas que se contam, como flechas, vão em /item add. { $usual } { $example }
two-numbers-in-a-row = “{ $typed }” tem dois números seguidos. Se um fizer parte do nome, ponha o nome entre aspas duplas. { $example }
one-entry-or-several = “{ $typed }” pode ser uma coisa ou várias. Separe as coisas com vírgulas ou ponha o nome entre aspas. { $example }
major-in-the-middle = “{ $typed }” tem “massivo” (major) no meio. Separe as coisas com vírgulas ou ponha o nome entre aspas. { $example }
flag-denied = “{ $typed }”: uma arma só é de dano massivo ou de área se isso estiver escrito, então omita essa parte. { $example }
wrong-list = “{ $typed }” está na lista errada: WV (valor de arma) é para armas, e AV (valor de armadura), para armaduras. { $example }
armor-class = “{ $typed }” informa uma classe de armadura, que é de outro jogo. { $usual } { $example }
armor-total-disagrees = As peças vestidas somam { $worn }, e não { $total }. Corrija-as ou omita o total. { $example }
total-among-pieces = Omita o total: o bot soma as peças para você. { $example }
attack-made-no-times = “{ $attack }” não dá ataque nenhum. Omita-o ou escreva a sequência assim: 2 garras, mordida.
unclear-list = { $cause }
list-cannot-be-settled = { $cause } { $example }
leave-it-out-button = Deixar de fora
one-thing-or-two = “{ $name }” pode ser um nome ou duas coisas. Ponha o nome entre aspas duplas ou separe as coisas com vírgula.
remark-may-count = “{ $remark }” faz parte de { $name }? Ponha antes do valor para manter no nome, ou deixe de fora.
dash-or-minus = { $name } vale -{ $value } ou { $value }? Escreva o sinal de menos colado ao número ou tire o traço.
count-or-value = { $value } é a quantidade de { $name } ou um valor de arma? Coisas que se contam vão em /item add. Para um valor, escreva { $mark } { $value }.
how-many-or-value = { $value } é a quantidade de “{ $name }” ou o valor? Escreva o valor depois do nome.
name-or-value = { $value } faz parte do nome “{ $value } { $name }” ou é o valor? Ponha o nome entre aspas duplas, ou o valor depois dele.
high-value = { $value } é muito alto para “{ $name }”. { $usual } Se for { $value } mesmo, escreva { $mark } { $value }.
bonus-or-value =
    { $list ->
        [weapons] +{ $value } é um bônus de “{ $name }” ou todo o seu valor de arma? Ponha o valor total no fim, como em +1 Espada 5, ou tire o sinal de mais.
       *[armor] +{ $value } é um bônus de “{ $name }” ou todo o seu valor de armadura? Ponha o valor total no fim, como em +1 Cota de malha 4, ou tire o sinal de mais.
    }
several-faults =
    { $cut_short ->
        [no]
            Há { $count } coisas para corrigir.
            { JOIN($faults, separator: "\u000A") }
       *[yes]
            Há { $count } coisas para corrigir.
            { JOIN($faults, separator: "\u000A") }
            Além dessas, mais { $more }.
    }
