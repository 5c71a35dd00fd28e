hidden-mark = oculto
beast-saved = Você salvou { $name } no seu bestiário. Use /foe add para pôr esse inimigo em um combate.
beast-updated = Você atualizou { $name } no seu bestiário. Use /foe add para pôr esse inimigo em um combate.
beast-deleted = Você excluiu { $name } do seu bestiário. Estes eram os atributos.
delete-beast = Excluir { $name } do seu bestiário?
beast-is-built-in = Um inimigo que vem com o bot não pode ser excluído. /bestiary save com o mesmo nome põe o seu no lugar.
boxes-past-12 = Atenção: { $name } tem caixas acima de 12, então não cai com um único golpe. O jogo desaconselha isso: experimente mais armadura ou caixas duplas.
plans-follow = A mudança vale para estes planos seus, que mantêm os ajustes: { $plans }.
plans-keep-a-copy = Estes planos seus guardam uma cópia própria dele: { $plans }.
delete-button = Excluir
no-plans = Você não tem planos neste servidor. Crie um assim: /plan save name:Porão foes:3 ratos gigantes, Troll
plan-saved = O plano { $name } foi salvo. /encounter start plan o põe na mesa.
plan-updated = O plano { $name } foi atualizado.
new-plan-needs-foes = Você não tem nenhum plano chamado { $name }. Para criar um, liste os inimigos, assim: foes:3 ratos gigantes, Troll
plan-shown = Este é o plano { $name }.
plan-changed =
    { $back ->
        [no] O plano { $name } foi alterado. O bestiário continua como estava.
       *[yes] O plano { $name } voltou ao que era.
    }
plan-copied = Uma cópia alterada de { $name } foi salva entre os seus planos. O compartilhado continua como estava.
plan-has-changed = { $name } mudou desde essa sugestão. Use /plan tune de novo.
plan-is-not-yours = { $name } é um plano de outro Mestre, e só ele pode excluí-lo.
plan-deleted = O plano { $name } foi excluído. Isto é o que ele continha.
delete-plan = Excluir o plano { $name }?
plan-begun = O plano { $name } está na mesa. Só você vê isto.
tuning = Testando ajustes em { $name }: { NUMBER($done, style: "percent") } concluído…
forecast-it = Previsão
tune-to = Deixar { $goal }
change-it-back = Reverter
sharing = Os outros Mestres desta mesa agora podem ver e usar aqui seu bestiário e seus planos, inclusive as notas, mas não alterá-los. /plan share on:False encerra o compartilhamento.
not-sharing = Seu bestiário e seus planos são privados nesta mesa. As cópias que outros salvaram continuam com eles.
put-it-back-button = Restaurar
put-back =
    { $named ->
        [yes] De volta: { AND($names, most: 8) }.
       *[no] Ficou como estava antes.
    }
already-put-back = Isso já foi restaurado, então não há nada a mudar.
bestiary-title = Bestiário
your-bestiary = Inimigos seus no bestiário: { $foes }. /bestiary save adiciona um.
built-in-stats = Os atributos que vêm com o bot são, em parte, sugestões: /bestiary show diz quais
beast-shown = { BOLD($name) }, do bestiário.
arrives = **Chega:** { JOIN($habits) }
in-groups = em grupos de { $count }
as-an-ally = como aliado
suggested-stats = *Sugestões, que não vêm do jogo: { AND($stats, most: 12) }.*
listed =
    { $source ->
        [own] { BOLD($name) }
        [shared] { BOLD($name) } (compartilhado com você)
       *[built-in] { BOLD($name) } (vem com o bot)
    }
next-button = Próxima
plans-title = Planos
your-plans = Seus planos neste servidor: { $count }. /plan save adiciona um.
left-out = { BOLD($name) } fica de fora
ally-mark = aliado
tuned-by = { $stat } { SIGNED($by) }
as-it-stands = **Como está**
goal = { CAPITAL($goal) }: o grupo vence { NUMBER($win, style: "percent") } das vezes, com margem de { $leeway } pontos
apply-button = Aplicar { $number }
plan-hides-foes =
    { $hidden ->
        [yes] Os inimigos chegam ocultos
        [no] Os inimigos chegam à mostra
       *[none] { "" }
    }
planned-stats =
    { $has_routine ->
        [no] *{ $stats }*
       *[yes] *{ $stats } · ataques: { JOIN($attacks) }*
    }
tuned =
    { $reached ->
        [met] O plano { BOLD($name) } já é { $goal }.
        [no-offers] Nenhum pequeno ajuste deixa o plano { BOLD($name) } { $goal }. Experimente outros inimigos.
        [yes] Para deixar o plano { BOLD($name) } { $goal }:
       *[no] Não foi encontrado um pequeno ajuste que deixe o plano { BOLD($name) } { $goal }. Isto é o que chega mais perto:
    }
tuned-stat =
    { $stat ->
        [armor] armadura
        [fighting] Luta
        [agility] Agilidade
       *[safe-boxes] caixas seguras
    }
tuning-change =
    { $change ->
        [stat] { $name }: { $stat } { $was } → { $now }
        [more] { $name }: { $by } a mais ({ $was } → { $now })
        [fewer] { $name }: { $by } a menos ({ $was } → { $now })
       *[none] Sem { $name }
    }
brief-forecast =
    { $endless ->
        [no]
            { $rounds ->
                [one]
                    Vitória do grupo: **{ $win }** ({ $margin })
                    Alguém cai: { $drop } · { $rounds } rodada
               *[other]
                    Vitória do grupo: **{ $win }** ({ $margin })
                    Alguém cai: { $drop } · { $rounds } rodadas
            }
       *[yes]
            Vitória do grupo: **{ $win }** ({ $margin })
            Alguém cai: { $drop } · pode não acabar nunca
    }
reverse-that-button = Reverter isso
