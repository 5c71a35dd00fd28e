reminder =
    { $last ->
        [no] A mesa está esperando você desde <t:{ NUMBER($since, useGrouping: 0) }:f>.
       *[yes] A mesa está esperando você desde <t:{ NUMBER($since, useGrouping: 0) }:f>. Este é o último lembrete.
    }
