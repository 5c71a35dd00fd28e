roll-not-in-the-log = Dieser Wurf steht nicht mehr im Protokoll. Gib ihn mit /roll neu ein.
roll-is-secret = Dieser Wurf ist geheim. Sehen oder aufdecken kann ihn nur die SL oder wer ihn gewürfelt hat.
roll-already-revealed = Dieser Wurf wurde schon aufgedeckt.
roll-now-in-the-open = Dieser Wurf wurde aufgedeckt, alle können ihn sehen. Er ist #{ NUMBER($number, useGrouping: 0) } in /log.
roll-was-undone = Dieser Wurf wurde rückgängig gemacht. /log zeigt ihn dir weiterhin.
rolls = 🎲 { BOLD($who) } würfelt
rolls-several-times = 🎲 { BOLD($who) } würfelt { $times }-mal
roll-in-the-log = { BOLD($who) } würfelt
more-dice = … { $count } weitere
die-succeeds = Erfolg
die-fails = Fehlschlag
target-met =
    { $comparison ->
        [at-least] ✅ erreicht { $number }
        [at-most] ✅ ist höchstens { $number }
        [above] ✅ liegt über { $number }
        [below] ✅ liegt unter { $number }
       *[exactly] ✅ ist { $number }
    }
target-missed =
    { $comparison ->
        [at-least] ❌ bleibt unter { $number }
        [at-most] ❌ liegt über { $number }
        [above] ❌ liegt nicht über { $number }
        [below] ❌ liegt nicht unter { $number }
       *[exactly] ❌ ist nicht { $number }
    }
