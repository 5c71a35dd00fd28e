roll-not-in-the-log = Ce jet n'est plus dans le journal. Retape-le avec /roll.
roll-is-secret = Ce jet est secret. Seuls son auteur et le MJ peuvent le voir ou le révéler.
roll-already-revealed = Ce jet a déjà été révélé.
roll-now-in-the-open = Ce jet a été révélé : tout le monde peut le voir. C'est le #{ NUMBER($number, useGrouping: 0) } dans /log.
roll-was-undone = Ce jet a été annulé. /log te le montre encore.
rolls = 🎲 { BOLD($who) } lance
rolls-several-times = 🎲 { BOLD($who) } lance { $times } fois
roll-in-the-log = { BOLD($who) } lance
more-dice = … { $count } de plus
die-succeeds = succès
die-fails = échec
target-met =
    { $comparison ->
        [at-least] ✅ atteint { $number }
        [at-most] ✅ vaut { $number } ou moins
        [above] ✅ dépasse { $number }
        [below] ✅ est inférieur à { $number }
       *[exactly] ✅ vaut { $number }
    }
target-missed =
    { $comparison ->
        [at-least] ❌ n'atteint pas { $number }
        [at-most] ❌ dépasse { $number }
        [above] ❌ ne dépasse pas { $number }
        [below] ❌ n'est pas inférieur à { $number }
       *[exactly] ❌ ne vaut pas { $number }
    }
