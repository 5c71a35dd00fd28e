reminder =
    { $last ->
        [no] La mesa te espera desde el <t:{ NUMBER($since, useGrouping: 0) }:f>.
       *[yes] La mesa te espera desde el <t:{ NUMBER($since, useGrouping: 0) }:f>. Este es el último recordatorio.
    }
