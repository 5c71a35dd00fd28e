roll-not-in-the-log = Essa rolagem não está mais no registro. Digite-a de novo com /roll.
roll-is-secret = Essa rolagem é secreta. Só quem rolou e o Mestre podem vê-la ou revelá-la.
roll-already-revealed = Essa rolagem já foi revelada.
roll-now-in-the-open = Essa rolagem foi revelada, e todos podem vê-la. É a #{ NUMBER($number, useGrouping: 0) } em /log.
roll-was-undone = Essa rolagem foi desfeita. Você ainda pode vê-la em /log.
rolls = 🎲 { BOLD($who) } rola
rolls-several-times = 🎲 { BOLD($who) } rola { $times } vezes
roll-in-the-log = { BOLD($who) } rola
more-dice = … mais { $count }
die-succeeds = sucesso
die-fails = falha
target-met =
    { $comparison ->
        [at-least] ✅ alcança { $number }
        [at-most] ✅ é { $number } ou menos
        [above] ✅ é maior que { $number }
        [below] ✅ é menor que { $number }
       *[exactly] ✅ é { $number }
    }
target-missed =
    { $comparison ->
        [at-least] ❌ não alcança { $number }
        [at-most] ❌ é maior que { $number }
        [above] ❌ não é maior que { $number }
        [below] ❌ não é menor que { $number }
       *[exactly] ❌ não é { $number }
    }
