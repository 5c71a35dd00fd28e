edit-character-form = Editar { $character }
spare-character-ready = A ficha de { $character } está pronta. Você ainda joga com { $seated } aqui: Entrar traz { $character } para a mesa.
only-the-player-deletes = Só quem joga com { $character } pode excluir a ficha. /encounter leave tira o personagem da mesa.
character-deleted = A ficha de { $character } foi excluída.
not-a-character = { $combatant } não é personagem de um jogador. Use /foe edit ou /foe remove.
edit-button = Editar
delete-character = Excluir { $character } de todas as mesas deste servidor? Se quiser, salve antes uma cópia com /export.
character-ready = Tudo pronto: você joga com { $character } neste canal.
character-updated = A ficha de { $character } foi atualizada.
character-in-use = Agora você joga com { $character } neste canal.
notes-on = Suas notas sobre { $who }: { $notes }
only-the-player-gives = Só o próprio jogador de { $character } pode passar a ficha adiante.
gives-character-to-self = { $character } já pertence a você. Indique o outro jogador.
offer-is-closed = Essa oferta não vale mais. O jogador do personagem pode fazer outra com /character give.
offer-is-for-another = Só { $to } pode aceitar essa oferta.
none-left-but = “{ $name }”: { $bearer } não tem mais. Você quis dizer { OR($near) }?
same-coin = “{ $name }” é o mesmo dinheiro que { $bearer } já tem como { $coin }?
same-money = “{ $name }” é o mesmo dinheiro que { $coin }?
same-coin-button = O mesmo que { $coin }
other-coin-button = Separar { $name }
did-that-use-an-item = { $actor } gastou alguma coisa?
spend-button = Usar 1 × { $item }
gear-is-no-item = { $name } é equipamento, e não um item que se conta. Entregue com /gear give.
none-left =
    { $has_items ->
        [yes] “{ $name }”: { $bearer } não tem mais. Tem { AND($items, most: 8) }.
       *[no] “{ $name }”: { $bearer } não tem mais, nem nenhum outro item. /item add põe itens na ficha.
    }
add-or-replace = { $who } também tem { AND($going, most: 12) }. Acrescentar o que você digitou ou substituir?
add-to-lists-button = Acrescentar
replace-lists-button = Substituir
changed-while-open = O campo { $blank } mudou na ficha de { $character } enquanto este formulário estava aberto, então nada foi salvo. Aperte Tentar de novo para ver o que você digitou junto com essa mudança.
now-on-the-sheet =
    { $has_value ->
        [yes] Nesse meio-tempo, mudou para: { $text }
       *[no] Foi esvaziado nesse meio-tempo.
    }
sheet-blank =
    { $field ->
        [name] Nome
        [fighting] Luta
        [agility] Agilidade
        [levels] Luta e Agilidade
        [weapons] Armas
        [armor] Armadura
       *[skills] Outras perícias
    }
sheet-example =
    { $field ->
        [fighting] 0
        [agility] 0
        [levels] Luta 1, Agilidade 0
        [weapons] Espada 4, Pistola 3 massivo
        [armor] Couro 2, Escudo 1
        [skills] Primeiros Socorros 1, Furtividade -1
       *[other] { "" }
    }
sheet-hint =
    { $field ->
        [name] { "" }
        [weapons] Em geral: adaga 1, clava 2, arco 3, espada 4, montante 5. Para arma de fogo, use “massivo”.
        [armor] Em geral: escudo 1, couro 2, cota de malha 3, placas 4. As peças se somam.
       *[other] -1 inepto, 0 mediano, 1 aprendiz, 2 veterano, 3 mestre
    }
no-conditions = { $bearer } não tem nenhuma condição na ficha. Indique outra pessoa com a opção who.
no-gear-to-move =
    { $dropping ->
        [yes] { $bearer } não tem equipamento para largar.
       *[no] { $bearer } não largou nada. Para um equipamento novo, informe a opção new: weapon ou armor.
    }
giver-not-seated = { $giver } não entrou nesta mesa. Use /encounter join para dar algo a alguém daqui.
ignores-armor-without-damage = Só o dano pode ignorar a armadura. Informe também a opção damage.
suit-not-worn = { $who } carrega { $suit } e veste { $worn }.
swap-suits-button = Trocar por { $suit }
layer-suits-button = Vestir { $suit } também
give-which-gear = { $giver } não tem nenhum equipamento chamado “{ $typed }”. Você quis dizer { $name }?
end-which-condition = Não há nenhuma condição chamada “{ $typed }” para encerrar. Você quis dizer { $name }?
weapon-or-armor = “{ $typed }” não está na ficha de { $bearer }. É uma arma nova ou uma armadura nova?
new-weapon-button = Arma
new-armor-button = Armadura
harm-outside-a-fight = { $condition } causa dano a cada rodada, e não há combate em andamento para contar as rodadas de { $names }. Rolar agora ou guardar para o próximo combate?
condition-is-ready-made = { $condition } é uma condição pronta. Aplicá-la com o efeito de costume, ou só anotar o nome?
with-its-effect-button = Com o efeito
only-the-name-button = Só o nome
keep-condition-button = Guardar para o combate
item-is-no-gear = “{ $name }” é um item que se conta, e não equipamento. Entregue com /item give.
roll-condition-now-button =
    { $timed ->
        [yes]
            { $rounds ->
                [one] Rolar { $rounds } rodada agora
               *[other] Rolar { $rounds } rodadas agora
            }
       *[no] Rolar uma rodada e manter
    }
not-one-skill = Informe aí o nome de uma só perícia, e o nível na opção level. Se “{ $typed }” for um nome só, ponha-o entre aspas.
name-length = Um nome precisa ter de 1 a { $most } caracteres visíveis.
number-out-of-range = { $what } precisa ser um número inteiro de { $low } a { $high }, e não “{ $typed }”.
level-given-twice = { $skill } aparece duas vezes, como { $first } e { $second }. Informe uma vez só. O nome em outro idioma também conta, a menos que esteja entre aspas.
neither-fighting-nor-agility = “{ $name }” é Luta ou Agilidade? Escreva as duas assim: Luta 1, Agilidade 0. O resto vai em outras perícias.
days-or-until-healed = Informe um número de dias ou until_healed, não os dois.
characters-menu = Jogar aqui com…
suits-stacked = { BOLD($who) } veste mais de uma armadura, e elas se somam: { $suits }.
suit-carried = { BOLD($who) } carrega { $suit } e veste { $worn }.
conditions = **Condições:** { JOIN($conditions) }
bad-things-owed = **Reveses que está devendo:** { $count }
boxes-treated = **Caixas já tratadas:** { JOIN($boxes) }
meters-title = Trilhas
meters-shown = As trilhas de { $count } combatentes.
your-characters = Seus personagens neste servidor: { $count }.
active-mark = em uso aqui
seated-mark = nesta mesa
sheet-title =
    { $hidden ->
        [no] { $who }
       *[yes] { $who } (ficha oculta dos jogadores)
    }
counted =
    { $change ->
        [gained] 🎒 { BOLD($who) } ganha { $count } × { $name } (agora tem { $left }).
        [used] 🎒 { BOLD($who) } usa { $count } × { $name } (fica com { $left }).
        [used-up] 🎒 { BOLD($who) } usa { $count } × { $name } (acabou).
       *[secret] 🎒 { BOLD($who) } remexe na mochila.
    }
gave =
    { $what ->
        [items] 🎒 { BOLD($who) } dá { $count } × { $name } para { BOLD($to) }.
        [gear] 🎒 { BOLD($who) } dá { $name } para { BOLD($to) }.
       *[secret] 🎒 { BOLD($who) } dá algo para { BOLD($to) }.
    }
in-secret = { $line } *(em segredo)*
secret-note = em segredo
a-secret-cause = algo
item-on-a-sheet =
    { $noted ->
        [yes] { $name } ×{ $count } ({ $notes })
       *[no] { $name } ×{ $count }
    }
secrets-of = 🤫 Só quem joga com { BOLD($who) } e o Mestre veem: { JOIN($secrets) }
reveal-a-secret-menu = Revelar a todos…
secret-on-a-sheet =
    { $to_the_giver ->
        [yes] A mesa não foi avisada. O dono vê isso em **Ficha**.
       *[no] 🤫 A ficha de alguém mudou em segredo. Confira a sua.
    }
lent =
    { $over ->
        [yes] O empréstimo de { BOLD($who) } terminou.
       *[no] { BOLD($to) } joga com { BOLD($who) } até o fim da sessão.
    }
lent-mark = nas mãos de { $to }
take-back-button = Encerrar empréstimo
only-borrowed = { $who } só está com você por empréstimo. O dono do personagem ou o Mestre pode fazer isso.
foes-are-not-lent = { $foe } é um inimigo. Torne-o um aliado antes, com /foe edit.
loan-unchanged =
    { $lent ->
        [yes] { $who } já está com essa pessoa por empréstimo.
       *[no] Ninguém está com { $who } por empréstimo. Indique o jogador que vai receber a ficha.
    }
new-character-button = Novo personagem
retirement-name =
    { $how ->
        [dead] morreu
       *[retired] aposentou-se
    }
retirement-mark =
    { $how ->
        [dead] **Morreu**
       *[retired] **Aposentou-se**
    }
no-longer-plays =
    { $how ->
        [dead] { $who } morreu. /encounter join oferece um novo personagem, e /character retire pode trazer este de volta.
       *[retired] { $who } se aposentou. /encounter join oferece um novo personagem, e /character retire pode trazer este de volta.
    }
retirement-unchanged =
    { $how ->
        [dead] A morte de { $who } já está registrada.
        [retired] { $who } já se aposentou.
       *[none] { $who } não morreu nem se aposentou.
    }
foes-do-not-retire = { $foe } é um inimigo. Use /foe status ou /foe remove.
sheet-button = Ficha
check-button = Teste…
items-button = Itens…
other-sheets-menu = Outra ficha
which-check = O que { BOLD($who) } vai rolar?
skills-menu = Escolha uma perícia
skill-level = Nível { $level }
things-of =
    { $any ->
        [yes] { BOLD($who) } tem { JOIN($items) }.
       *[no] { BOLD($who) } não tem itens.
    }
things-menu = Usar, largar ou pegar…
move-gear =
    { $dropped ->
        [yes] Pegar { $piece }
       *[no] Largar { $piece }
    }
add-items-button = Adicionar…
give-button = Dar…
from-the-stash-button = Do baú…
add-items-form =
    { $to_all ->
        [yes] Dar a cada um do grupo
       *[no] Adicionar itens
    }
hand-over-form = Entregar algo
thing-blank =
    { $field ->
        [name] O quê, e quantos
        [note] Uma nota
        [thing] O quê
        [to] Para quem
       *[count] Quantos
    }
nothing-to-hand-over = { $who } não tem nada para entregar.
