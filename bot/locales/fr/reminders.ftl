reminder =
    { $last ->
        [no] La table t'attend depuis le <t:{ NUMBER($since, useGrouping: 0) }:f>.
       *[yes] La table t'attend depuis le <t:{ NUMBER($since, useGrouping: 0) }:f>. Ceci est le dernier rappel.
    }
