reminder =
    { $last ->
        [no] Der Tisch wartet seit <t:{ NUMBER($since, useGrouping: 0) }:f> auf dich.
       *[yes] Der Tisch wartet seit <t:{ NUMBER($since, useGrouping: 0) }:f> auf dich. Das ist die letzte Erinnerung.
    }
