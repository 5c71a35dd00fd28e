### The GM's bestiary and plans.

hidden-mark = hidden
beast-saved = Saved { $name } in your bestiary. Bring it into a fight with /foe add.
beast-updated = Updated { $name } in your bestiary. Bring it into a fight with /foe add.
beast-deleted = Deleted { $name } from your bestiary. These were its stats.
delete-beast = Delete { $name } from your bestiary?
beast-is-built-in = A built-in foe cannot be deleted. /bestiary save under its name puts yours in its place.
boxes-past-12 = Warning: { $name } has boxes past 12, so no single blow can drop it. The game discourages that: try more armor or doubled boxes instead.
plans-follow = The change reaches these plans of yours, which keep their tuning: { $plans }.
plans-keep-a-copy = These plans of yours keep their own copy of it: { $plans }.
delete-button = Delete
no-plans = You have no plans on this server. Make one like this: /plan save name:Cellar foes:3 giant rats, Troll
plan-saved = Saved the plan { $name }. /encounter start plan puts it on the table.
plan-updated = Updated the plan { $name }.
new-plan-needs-foes = You have no plan called { $name }. For a new one, list its foes, like: foes:3 giant rats, Troll
plan-shown = This is the plan { $name }.
plan-changed =
    { $back ->
        [no] Changed the plan { $name }. The bestiary is as it was.
       *[yes] Changed the plan { $name } back.
    }
plan-copied = Saved a changed copy of { $name } among your own plans. The shared one is as it was.
plan-has-changed = { $name } has changed since that was offered. Use /plan tune again.
plan-is-not-yours = { $name } is another GM's plan, and only they can delete it.
plan-deleted = Deleted the plan { $name }. This is what it held.
delete-plan = Delete the plan { $name }?
plan-begun = The plan { $name } is on the table. Only you see this.
tuning = Trying changes to { $name }: { NUMBER($done, style: "percent") } done…
forecast-it = Forecast
tune-to = Make it { $goal }
change-it-back = Change it back
sharing = This table's other GMs can now see and use your bestiary and plans here, notes included. They cannot change them. /plan share on:False stops it.
not-sharing = Your bestiary and plans are private at this table. Copies that others have saved stay theirs.
put-it-back-button = Put it back
put-back =
    { $named ->
        [yes] Put back: { AND($names, most: 8) }.
       *[no] That is as it was before.
    }
already-put-back = That is back already, so there is nothing to change.
bestiary-title = Bestiary
your-bestiary =
    { $foes ->
        [one] Your bestiary has { $foes } foe of your own. /bestiary save adds one.
       *[other] Your bestiary has { $foes } foes of your own. /bestiary save adds one.
    }
built-in-stats = Built-in stats are partly suggestions: /bestiary show says which
beast-shown = { BOLD($name) }, from the bestiary.
arrives = **Arrives:** { JOIN($habits) }
in-groups = in groups of { $count }
as-an-ally = as an ally
suggested-stats = *Suggestions, which the game does not give: { AND($stats, most: 12) }.*
listed =
    { $source ->
        [own] { BOLD($name) }
        [shared] { BOLD($name) } (shared with you)
       *[built-in] { BOLD($name) } (built in)
    }
next-button = Next
plans-title = Plans
your-plans =
    { $count ->
        [one] You have { $count } plan on this server. /plan save adds one.
       *[other] You have { $count } plans on this server. /plan save adds one.
    }
left-out = { BOLD($name) } is left out
ally-mark = ally
tuned-by = { $stat } { SIGNED($by) }
as-it-stands = **As it stands**
goal = { CAPITAL($goal) }: the party wins { NUMBER($win, style: "percent") } of the time, give or take { $leeway } points
apply-button = Apply { $number }
plan-hides-foes =
    { $hidden ->
        [yes] Its foes arrive hidden
        [no] Its foes arrive in the open
       *[none] { "" }
    }
planned-stats =
    { $has_routine ->
        [no] *{ $stats }*
       *[yes] *{ $stats } · attacks: { JOIN($attacks) }*
    }
tuned =
    { $reached ->
        [met] { BOLD($name) } is { $goal } already.
        [no-offers] No small change makes { BOLD($name) } { $goal }. Try other foes.
        [yes] To make { BOLD($name) } { $goal }:
       *[no] No small change was found that makes { BOLD($name) } { $goal }. This comes nearest:
    }
tuned-stat =
    { $stat ->
        [armor] armor
        [fighting] Fighting
        [agility] Agility
       *[safe-boxes] safe boxes
    }
tuning-change =
    { $change ->
        [stat] { $name }: { $stat } { $was } → { $now }
        [more] { $name }: { $by } more ({ $was } → { $now })
        [fewer] { $name }: { $by } fewer ({ $was } → { $now })
       *[none] No { $name }
    }
brief-forecast =
    { $endless ->
        [no]
            { $rounds ->
                [one]
                    The party wins **{ $win }** ({ $margin })
                    Someone drops { $drop } · { $rounds } round
               *[other]
                    The party wins **{ $win }** ({ $margin })
                    Someone drops { $drop } · { $rounds } rounds
            }
       *[yes]
            The party wins **{ $win }** ({ $margin })
            Someone drops { $drop } · may never end
    }
reverse-that-button = Reverse that
