### Reminders for those who have long been awaited.

reminder =
    { $last ->
        [no] The table has been waiting for you since <t:{ NUMBER($since, useGrouping: 0) }:f>.
       *[yes] The table has been waiting for you since <t:{ NUMBER($since, useGrouping: 0) }:f>. This is the last reminder.
    }
