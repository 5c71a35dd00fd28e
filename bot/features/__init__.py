"""What people do with the bot. Each feature has its slash `commands`, the `actions` that they request, and the
`views` that draw the results. Any `tasks` run unprompted."""
