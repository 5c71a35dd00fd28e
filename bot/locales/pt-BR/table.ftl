co-gm-or-hand-over = { $person } vai mestrar a campanha com você ou no seu lugar? De um jeito ou de outro, verá as rolagens secretas e os inimigos ocultos.
add-as-co-gm-button = Mestre auxiliar
hand-over-button = Passar adiante
gm-is-senior = { $person } já era Mestre aqui antes de você, então você não pode remover essa pessoa. Ela pode deixar o posto, ou alguém com a permissão Gerenciar servidor pode removê-la.
threads-channel-has-no-gm = O canal deste tópico não tem Mestre, então cada tópico dele é uma campanha à parte. Use /table gm no canal primeiro.
channel-linked-to-itself = Esse é este mesmo canal. Indique o outro canal ou tópico, para vinculá-lo ou deixá-lo seguir por conta própria.
not-the-gm-of-both = Só quem é Mestre dos dois pode vinculá-los. Peça ao outro Mestre que adicione você com /table gm.
cannot-write-in-that-channel = Você não pode escrever nesse canal, então não pode mestrar lá. Indique outro.
link-brings-other-gms = Os dois não têm os mesmos Mestres. Depois de vinculados, os Mestres de ambos conduzem a campanha inteira e veem seus segredos. /table gm mostra quem são.
link-anyway-button = Vincular
claim-button = Assumir a mesa
not-yours-to-hand-over = Só o Mestre pode passar esta mesa adiante. Se ele sumiu, alguém com a permissão Gerenciar servidor pode assumi-la.
already-a-gm = { $person } já é Mestre desta mesa.
run-by =
    { $has_gm ->
        [yes] Esta mesa é mestrada por { AND($gms, most: 12) }.
       *[no] Esta mesa não tem Mestre.
    }
gm-not-removed =
    { $is_gm ->
        [yes] Só { $person } é Mestre aqui. Em vez disso, passe a mesa adiante.
       *[no] { $person } não é Mestre aqui.
    }
new-character-form = Crie seu personagem
sits-with-another-gm =
    { $in_a_fight ->
        [no] { $character } está na mesa de outro Mestre. Se entrar aqui, sai de lá trazendo seus ferimentos e equipamento, e pode voltar do mesmo jeito. Uma cópia tem a mesma ficha, sem ferimentos, e segue por conta própria.
       *[yes] { $character } está em um combate na mesa de outro Mestre. Se entrar aqui, sai daquele combate trazendo seus ferimentos e equipamento, e a outra mesa é avisada. Uma cópia tem a mesma ficha, sem ferimentos, e segue por conta própria.
    }
join-anyway-button = Entrar mesmo assim
join-as-copy-button = Entrar com cópia
join-as-new-button = Novo personagem…
who-joins = Quem vai entrar?
already-seated-name-another = { $character } já está nesta mesa. Indique outro personagem com a opção character de /encounter join.
away-without-character =
    { $someone_else ->
        [yes] { $person } não tem personagem nesta mesa, então o combate segue de qualquer forma.
       *[no] Você não tem personagem nesta mesa, então o combate segue de qualquer forma.
    }
category-linked = Isso é uma categoria. Indique um dos canais dela.
linked =
    { $joined ->
        [yes] <#{ NUMBER($channel, useGrouping: 0) }> agora faz parte da campanha, com os mesmos Mestres e configurações.
       *[no] <#{ NUMBER($channel, useGrouping: 0) }> segue por conta própria, como uma campanha à parte.
    }
choose-a-kit = Escolha um kit para entrar com seu próprio nome. Você pode editá-lo depois.
kit =
    { BOLD($kit) }: { $gear }
    { "" }*{ $skills }*
kits-are-suggestions = Estes kits são sugestões deste bot e não fazem parte do jogo.
giving =
    { $stage ->
        [offered] A ficha de { BOLD($who) } foi oferecida a { BOLD($to) }, para jogar de agora em diante.
        [accepted] { BOLD($to) } agora joga com { BOLD($who) }.
        [called-off] { BOLD($who) } continua com seu jogador e não vai para { BOLD($to) }.
       *[nameless] { BOLD($who) } agora tem outro jogador.
    }
own-character-button = Criar o meu…
accept-offer-button = Aceitar
call-it-off-button = Desistir
bring-the-party = Ainda não há personagens aqui. Trazer { AND($names, most: 8) }?
bring-the-party-button = Trazer o grupo
leave-a-fight-to-join = Vir para cá tira { AND($names, most: 8) } de um combate em andamento em outra mesa. Aquela mesa é avisada, e o combate pode continuar na volta.
leave-the-fight-button = Sair do combate
leave-button = Sair daquela mesa
left-elsewhere = Pronto. /encounter join traz { AND($names, most: 8) } para uma mesa de novo.
not-at-this-table = Esta mesa não tem { OR($names, most: 8) }. Você pode continuar, e qualquer mudança fica registrada na mesa em que cada um está, à vista dos jogadores de lá. Ou use /encounter join antes, para trazer quem falta.
change-leaves-private-thread = Este tópico privado não tem { AND($names, most: 8) }. A mudança ficaria registrada na mesa em que cada um está, à vista dos jogadores de lá. Para que ela fique só aqui, use /encounter join antes.
place-in-a-fight = o lugar de { $character } em um combate em andamento em outra mesa
go-ahead-button = Continuar
gift-between-tables = { $giver } e { $taker } não estão na mesma mesa. Use /encounter join antes, para que fiquem na mesma.
logged-elsewhere = A mudança em { AND($names, most: 8) } foi registrada na mesa em que cada um está, e /undo lá a desfaz.
what-changed-button = Mestre: o que mudou?
changed-meanwhile = O que mudou enquanto estavam longe desta mesa. Só você vê isto.
changes-of = { BOLD($who) }: { JOIN($changes, separator: "; ") }
nothing-changed-meanwhile = Todos aqui estão como estavam quando saíram desta mesa pela última vez.
reserve-full = Uma mesa guarda { $most } aliados que saíram. Traga um de volta com /encounter join e use /foe remove para tirá-lo de vez.
name-in-reserve = Outro aliado chamado { $ally } saiu desta mesa e pode voltar. Renomeie este antes, com /foe edit.
no-party-to-bring =
    { $anyone_here ->
        [yes] Todos da campanha já estão aqui. Um jogador traz um novo personagem com /encounter join.
       *[no] Esta campanha ainda não tem personagens. Os jogadores usam /encounter join, ou você pode listar pelo nome personagens das suas outras mesas.
    }
leave-another-table =
    { $in_a_fight ->
        [yes] Isso tira { AND($names, most: 8) } de um combate em andamento em outra mesa. Aquela mesa é avisada.
       *[no] Isso tira { AND($names, most: 8) } de outra mesa.
    }
left-the-fight =
    { $count ->
        [one] { BOLD($names) } sai do combate. (#{ NUMBER($number, useGrouping: 0) })
       *[other] { BOLD($names) } saem do combate. (#{ NUMBER($number, useGrouping: 0) })
    }
came-back =
    { $count ->
        [one] -# { AND($names, most: 8) } já esteve nesta mesa.
       *[other] -# { AND($names, most: 8) } já estiveram nesta mesa.
    }
the-rest-button =
    { $verb ->
        [undid] Desfazer o resto
       *[redid] Refazer o resto
    }
kits-are-spent = Você criou { $character } depois que estes kits foram oferecidos. Para outro personagem, use /character create.
