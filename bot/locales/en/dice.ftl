### The results of /roll.

roll-not-in-the-log = That roll is no longer in the log. Type it again with /roll.
roll-is-secret = That roll is secret. Only whoever rolled it and the GM can see or reveal it.
roll-already-revealed = That roll has already been revealed.
roll-now-in-the-open = That roll has been revealed, so everyone can see it. It is #{ NUMBER($number, useGrouping: 0) } in /log.
roll-was-undone = That roll was undone. /log still shows it to you.
rolls = 🎲 { BOLD($who) } rolls
rolls-several-times = 🎲 { BOLD($who) } rolls { $times } times
roll-in-the-log = { BOLD($who) } rolls
more-dice = … { $count } more
die-succeeds = success
die-fails = failure
target-met =
    { $comparison ->
        [at-least] ✅ reaches { $number }
        [at-most] ✅ is { $number } or less
        [above] ✅ is above { $number }
        [below] ✅ is below { $number }
       *[exactly] ✅ is { $number }
    }
target-missed =
    { $comparison ->
        [at-least] ❌ falls short of { $number }
        [at-most] ❌ is above { $number }
        [above] ❌ is not above { $number }
        [below] ❌ is not below { $number }
       *[exactly] ❌ is not { $number }
    }
