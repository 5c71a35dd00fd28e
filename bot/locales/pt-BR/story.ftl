narration =
    { $with_picture ->
        [yes] 📖 { $text } (com imagem)
       *[no] 📖 { $text }
    }
typed-by = digitado por { $name }
scene-picture = Uma imagem para a narração: { $text }
picture-left-out = Isto vem com uma imagem, que /log pode mostrar.
pictures-menu = Ver uma imagem
picture-too-large = Uma imagem pode ter no máximo { $most } MiB e { $pixels } megapixels. Envie uma cópia menor.
not-a-picture = Essa não é uma imagem que o bot consiga ler. Envie um PNG, JPEG, WebP ou GIF.
picture-not-kept = Essa imagem não está mais guardada. O bot guarda as últimas { $most } de cada servidor.
search-stands-alone = Use search sem as outras opções.
story-not-found = A história não tem nada com “{ $typed }”. Tente com menos palavras.
story-found =
    { $more ->
        [yes] Os últimos { $count } trechos com “{ $typed }”. Use mais palavras para refinar a busca.
       *[no] Os trechos da história com “{ $typed }”:
    }
session-name =
    { $titled ->
        [yes] Sessão { $number }: { $title }
       *[no] Sessão { $number }
    }
session-heading =
    { $ended ->
        [yes] 🏁 Terminou a { BOLD($name) }.
       *[no] 🎬 Começa a { BOLD($name) }.
    }
previously = Anteriormente…
the-party-stands = **O grupo:** { JOIN($party) }
member-stands =
    { $noted ->
        [yes] { BOLD($who) } ({ JOIN($notes) })
       *[no] { BOLD($who) }
    }
wound-count =
    { $wounds ->
        [one] { $wounds } ferimento
       *[other] { $wounds } ferimentos
    }
draft =
    { $changed ->
        [yes] O jogo continuou, então aqui está de novo o resumo da { BOLD($name) }. Nada foi publicado ainda.
       *[no] O resumo da { BOLD($name) }. Só você o vê até publicá-lo.
    }
nothing-to-recap = Ainda não há nada nele.
strike-menu = Riscar uma linha ou trazê-la de volta
strike-choice =
    { $struck ->
        [yes] Trazer de volta a linha { $number }
       *[no] Riscar a linha { $number }
    }
post-recap-button = Publicar
add-line-button = Incluir linha…
line-form = Incluir no resumo
line-blank = O que mais aconteceu?
too-many-added-lines = Um resumo aceita no máximo { $most } linhas extras. /undo desfaz a última.
session-has-ended = A sessão { $number } terminou, e desde então não houve narração nem combate. /session start começa a próxima.
session-has-not-ended = A última sessão não terminou. Com /session end você pode ler e mudar o resumo dela antes. Se continuar, o resumo inteiro é publicado e os empréstimos terminam.
recap-heading = ### Resumo da sessão
fight-against =
    { $any ->
        [yes] Contra { AND($foes, most: 2) }
       *[no] Um combate
    }
fight-in-brief =
    { $end ->
        [won] ⚔️ { BOLD($name) }: vitória na rodada { $rounds }.
        [lost] ⚔️ { BOLD($name) }: derrota na rodada { $rounds }.
       *[broken-off] ⚔️ { BOLD($name) }: combate interrompido na rodada { $rounds }.
    }
a-plain-check = um teste
moment =
    { $kind ->
        [loot] 🎒 Espólio: { AND($people, most: 4) }.
        [fell] 🩹 Quem caiu em combate: { BOLD($people) }.
        [died] 💀 Quem morreu: { BOLD($people) }.
        [retired] Quem se aposentou: { BOLD($people) }.
        [owed] ❓ Um Revés ainda paira sobre { BOLD($people) }.
        [luckiest-attack] ⭐ Rolagem de mais sorte: { BOLD($people) }, ao atacar { $about }.
        [luckiest-defense] ⭐ Rolagem de mais sorte: { BOLD($people) }, ao se esquivar de { $about }.
        [luckiest-check] ⭐ Rolagem de mais sorte: { BOLD($people) }, em { $about }.
       *[other] ⭐ { $count } inimigos derrubados por { BOLD($people) }.
    }
