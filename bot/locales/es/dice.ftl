roll-not-in-the-log = Esa tirada ya no está en el registro. Vuelve a escribirla con /roll.
roll-is-secret = Esa tirada es secreta. Solo quien la hizo y el DJ pueden verla o revelarla.
roll-already-revealed = Esa tirada ya se reveló.
roll-now-in-the-open = Esa tirada se reveló, así que todos pueden verla. Es la #{ NUMBER($number, useGrouping: 0) } en /log.
roll-was-undone = Esa tirada se deshizo. Aún puedes verla en /log.
rolls = 🎲 { BOLD($who) } tira
rolls-several-times = 🎲 { BOLD($who) } tira { $times } veces
roll-in-the-log = { BOLD($who) } tira
more-dice = … { $count } más
die-succeeds = éxito
die-fails = fallo
target-met =
    { $comparison ->
        [at-least] ✅ llega a { $number }
        [at-most] ✅ es { $number } o menos
        [above] ✅ es mayor que { $number }
        [below] ✅ es menor que { $number }
       *[exactly] ✅ es { $number }
    }
target-missed =
    { $comparison ->
        [at-least] ❌ no llega a { $number }
        [at-most] ❌ es mayor que { $number }
        [above] ❌ no es mayor que { $number }
        [below] ❌ no es menor que { $number }
       *[exactly] ❌ no es { $number }
    }
