roll-for-whom = Por quem você vai rolar?
ask-is-over = Esse teste terminou ou foi desfeito. /log mostra no que deu.
not-asked =
    { $has_rolled ->
        [yes] Você já rolou. Este teste está esperando { $names }.
       *[no] O pedido não foi para você. Este teste está esperando { $names }.
    }
ask-waits-for-a-13 = Todos já rolaram. Este teste termina quando o 13 do Azar for respondido.
nothing-to-answer = Não há nada esperando sua resposta.
gear-is-gone = { $victim } não tem mais isso. /encounter show traz um menu atualizado.
bad-thing-form = Defina o Revés
the-edge-step = O passo de vantagem
the-rounds = O número de rodadas
skill-without-opponent = A opção against_skill também precisa de against, que diz quem é o outro lado.
difficulty-and-opponent = Em um teste resistido, o nível do outro é a dificuldade. Informe against ou difficulty, não os dois.
answered-unseen = Sua resposta foi recebida. Só o Mestre vê no que deu.
not-your-thirteen =
    { $secret ->
        [yes] Esse 13 é de outro personagem. Só quem joga com esse personagem ou o Mestre pode responder.
       *[no] Esse 13 é de { $who }. Só quem joga com esse personagem ou o Mestre pode responder.
    }
blank =
    { $field ->
        [what] O que você faz?
        [skill] Perícia, se exigir um teste
        [difficulty] Dificuldade (vazio: 0)
        [trouble] O que dá errado?
        [condition] Condição
        [step] Passo de vantagem nos testes: -1, 0 ou 1
        [rounds] Rodadas (vazio: até ser removida)
        [trouble-example] A tocha se apaga
       *[condition-example] Areia nos olhos
    }
healers-thirteen = Esse 13 é do curandeiro, e só o Mestre pode responder.
hidden-opponent-needs-a-seat = { $foe } é um inimigo oculto, então só um personagem desta mesa pode rolar contra ele. Entre com /encounter join.
hidden-opponent-needs-own-level = { $foe } é um inimigo oculto, então você rola contra ele com o nível da sua ficha. Omita level.
roll-the-rest-button = Mestre: rolar o resto
close-button = Mestre: encerrar
results-button = Mestre: resultados
ask-taken-back = O Mestre retirou este pedido de teste.
damage-on-failing = Quem falhar sofre dano { $damage }.
results-are-secret = Só o Mestre vê os resultados.
asked =
    { $manner ->
        [nobody] O Mestre pede um teste de { BOLD($skill) }.
        [plain] O Mestre pede a { BOLD($names) } um teste de { BOLD($skill) }.
        [difficulty] O Mestre pede a { BOLD($names) } um teste de { BOLD($skill) }, com dificuldade { $difficulty }.
        [opposed] O Mestre pede a { BOLD($names) } um teste de { BOLD($skill) }, contra { $their_skill } de { BOLD($other) }.
       *[opposed-in-secret] O Mestre pede a { BOLD($names) } um teste de { BOLD($skill) }, contra { BOLD($other) }.
    }
ask-ended =
    { $passed_by ->
        [some] { BOLD($skill) }: sucesso de { BOLD($passed) }.
        [none] { BOLD($skill) }: ninguém passou.
        [secret] { BOLD($skill) }: só o Mestre sabe quem passou.
        [open] { BOLD($skill) }: todos rolaram, e falta responder a um 13.
       *[closed] { BOLD($skill) }: teste encerrado sem rolagem.
    }
asked-of-one =
    { $state ->
        [awaited] ⏳ { BOLD($who) }
        [away] ⏳ { BOLD($who) } está ausente: o Mestre rola ou encerra
        [unseen] 🤫 { BOLD($who) } já rolou
       *[excused] ➖ { BOLD($who) } não rolou
    }
rolled-as-asked =
    { $passed ->
        [yes] ✅ { BOLD($who) } { $faces } = **{ $total }** · passou
        [no] ❌ { BOLD($who) } { $faces } = **{ $total }** · falhou
       *[none] ❓ { BOLD($who) } { $faces } = **{ $total }** · 13 do Azar
    }
beast-is-hidden-here = { $name } é um inimigo oculto nesta mesa, então só o Mestre pode ver seus atributos até ele sair.
untold-bad-things =
    { $count ->
        [one] 🤫 { BOLD($names) } aceitou um Revés em um 13 secreto. Ele espera em **Reveses…**, no /catchup.
       *[other] 🤫 Há Reveses de { BOLD($names) }, aceitos em 13 secretos. Eles esperam em **Reveses…**, no /catchup.
    }
which-skill = Você quis dizer { OR($skills) }? “{ $typed }” não está na ficha, e a rolagem seria com nível 0.
skill-as-typed-button = “{ $name }”, nível 0
similar-skill = { $names }: a ficha tem { $similar }, mas não { $skill }. Qual vale?
asked-or-separate = O Mestre pediu um teste. Esta rolagem responde ao pedido, nos termos do Mestre?
separate-check-button = Um teste à parte
asked-check-button =
    { $terms ->
        [plain] { $who }: { $skill }, como pedido
        [difficulty] { $who }: { $skill } com dificuldade { $difficulty }, como pedido
       *[opposed] { $who }: { $skill } contra { $other }, como pedido
    }
