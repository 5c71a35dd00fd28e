### Undo, the log, its transcript and catching up.

no-entries = Nothing is logged here yet.
no-more-entries = There are no more entries that way.
no-step =
    { $verb ->
        [undo] There is nothing to undo at this table.
       *[redo] There is nothing to redo at this table.
    }
step-button =
    { $verb ->
        [undo] Undo #{ NUMBER($number, useGrouping: 0) }
       *[redo] Redo #{ NUMBER($number, useGrouping: 0) }
    }
moved-on =
    { $verb ->
        [undo] The table has moved on since that button. The step to undo is now #{ NUMBER($number, useGrouping: 0) }.
       *[redo] The table has moved on since that button. The step to redo is now #{ NUMBER($number, useGrouping: 0) }.
    }
step-too-old =
    { $verb ->
        [undo] #{ NUMBER($number, useGrouping: 0) } is too old to undo. Correct it with /wound, /gear or /condition instead.
       *[redo] #{ NUMBER($number, useGrouping: 0) } is too old to redo. Correct it with /wound, /gear or /condition instead.
    }
changed-since =
    { $verb ->
        [undid] #{ NUMBER($number, useGrouping: 0) } cannot be undone in full: what it changed of { AND($names, most: 8) } has changed again since. You can leave them as they are and undo the rest, then correct their sheet with /wound, /gear, /item or /condition.
       *[redid] #{ NUMBER($number, useGrouping: 0) } cannot be redone in full: what it changed of { AND($names, most: 8) } has changed again since. You can leave them as they are and redo the rest, then correct their sheet with /wound, /gear, /item or /condition.
    }
no-entries-about-them = Nothing about them is logged here yet. Leave out the character to see the whole log.
log-button = Log
it-is-round = It is round { $round }.
a-hazard = a hazard
blows-stopped =
    { $stopped ->
        [one] Armor stopped { $stopped } hit.
       *[other] Armor stopped { $stopped } hits.
    }
blows-dodged =
    { $dodged ->
        [one] Dodged { $dodged } attack.
       *[other] Dodged { $dodged } attacks.
    }
more-in-the-log = The log has more.
you-are-away = You are marked as away.
caught-up =
    { $missed_any ->
        [yes] Since you last acted <t:{ NUMBER($since, useGrouping: 0) }:R>:
        [no] Nothing has happened since you last acted <t:{ NUMBER($since, useGrouping: 0) }:R>.
       *[never] Lately at this table:
    }
story =
    { $narrated ->
        [yes] 📖 { $text }
       *[no] 💬 { BOLD($who) }: { $text }
    }
blows-taken =
    { $hits ->
        [one] Hit by { AND($by, most: 2) }.
       *[other] Hit { $hits } times, by { AND($by, most: 2) }.
    }
foes-hit =
    { $out ->
        [yes] Out of action: { AND($who, most: 3) }.
       *[no] Hit, but not out: { AND($who, most: 3) }.
    }
older-button = Older
newer-button = Newer
download-button = Download
someone-who-left = someone who has left
a-former-player = a former player
entry-secret = secret
entry-undone = ↩️ undone
entry-abridged =
    { $more ->
        [one] … and { $more } more line, in the transcript.
       *[other] … and { $more } more lines, in the transcript.
    }
entry-unseen =
    { $secret ->
        [yes] A secret roll.
       *[no] Nothing that can be shown.
    }
log-heading =
    { $about_one ->
        [yes] The log of { BOLD($name) }, from #{ NUMBER($first, useGrouping: 0) } to #{ NUMBER($last, useGrouping: 0) }.
       *[no] The log, from #{ NUMBER($first, useGrouping: 0) } to #{ NUMBER($last, useGrouping: 0) }.
    }
log-gaps =
    { $about_one ->
        [yes] The missing numbers concern others, or were private.
       *[no] The missing numbers were private actions, such as making a character, or were skipped.
    }
rewound =
    { $undone ->
        [yes] ↩️ { BOLD($by) } undid #{ NUMBER($number, useGrouping: 0) }:
       *[no] ↪️ { BOLD($by) } redid #{ NUMBER($number, useGrouping: 0) }:
    }
undo-next =
    { $just_undone ->
        [yes] Undo more
       *[no] Undo
    }
redo-next =
    { $just_undone ->
        [yes] Redo
       *[no] Redo more
    }
earlier-entries-button = Earlier entries
transcript-sent =
    { $version ->
        [whole]
            { $entries ->
                [one] The transcript: { $entries } entry, from #{ NUMBER($first, useGrouping: 0) }.
               *[other] The transcript: { $entries } entries, from #{ NUMBER($first, useGrouping: 0) }.
            }
        [without-secrets]
            { $entries ->
                [one] The transcript: { $entries } entry, from #{ NUMBER($first, useGrouping: 0) }. It has no secrets, so you can post it.
               *[other] The transcript: { $entries } entries, from #{ NUMBER($first, useGrouping: 0) }. It has no secrets, so you can post it.
            }
       *[with-secrets]
            { $entries ->
                [one] The transcript with every secret that you may see: { $entries } entry, from #{ NUMBER($first, useGrouping: 0) }.
               *[other] The transcript with every secret that you may see: { $entries } entries, from #{ NUMBER($first, useGrouping: 0) }.
            }
    }
with-secrets-button = With secrets
transcript-title =
    # Unlucky 13 transcript

    Dates and times are in UTC.
day-heading = ## { DATETIME($when, dateStyle: "full") }
encounter-heading =
    { $named ->
        [yes] ### { $name }
       *[no] ### An encounter
    }
round-heading = #### Round { $round }
afterwards-heading = ### Afterwards
undone-heading = ## Steps that were undone or redone
card-undone = ↩️ **Undone** by { $by }. This no longer counts:
