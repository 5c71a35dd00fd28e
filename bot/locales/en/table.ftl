### Campaigns, GMs, joining and leaving.

co-gm-or-hand-over = Should { $person } run the campaign with you, or instead of you? Either way they will see its secret rolls and hidden foes.
add-as-co-gm-button = Add as co-GM
hand-over-button = Hand over
gm-is-senior = { $person } was a GM here before you, so you cannot remove them. They can step down, or someone with Manage Server can do it.
threads-channel-has-no-gm = This thread's channel has no GM, so each of its threads is a campaign of its own. Use /table gm in the channel first.
channel-linked-to-itself = That is this channel. Name the other channel or thread, to link it or to let it go its own way.
not-the-gm-of-both = Only a GM of both can link them. Ask the other GM to add you with /table gm.
cannot-write-in-that-channel = You cannot write in that channel, so you cannot run a table there. Name another.
link-brings-other-gms = Those two do not have the same GMs. Once they are linked, the GMs of both run the whole campaign and see its secrets. /table gm shows who they are.
link-anyway-button = Link them
claim-button = Claim this table
not-yours-to-hand-over = Only the GM can hand this table over. If they are gone, Manage Server lets someone claim it.
already-a-gm = { $person } is already a GM of this table.
run-by =
    { $has_gm ->
        [yes] This table is run by { AND($gms, most: 12) }.
       *[no] This table has no GM.
    }
gm-not-removed =
    { $is_gm ->
        [yes] { $person } is the only GM. Hand the table over instead.
       *[no] { $person } is no GM here.
    }
new-character-form = Make your character
sits-with-another-gm =
    { $in_a_fight ->
        [no] { $character } is at another GM's table. If they join, they leave it and bring their wounds and gear, and can go back the same way. A copy has the same sheet, unhurt, and goes its own way.
       *[yes] { $character } is in a fight at another GM's table. If they join, they leave that fight, which is told, and bring their wounds and gear. A copy has the same sheet, unhurt, and goes its own way.
    }
join-anyway-button = Join anyway
join-as-copy-button = Join with a copy
join-as-new-button = New character…
who-joins = Who joins?
already-seated-name-another = { $character } is already at this table. Name another with the character option of /encounter join.
away-without-character =
    { $someone_else ->
        [yes] { $person } has no character at this table, so the fight goes on anyway.
       *[no] You have no character at this table, so the fight goes on anyway.
    }
category-linked = That is a category. Name one of its channels.
linked =
    { $joined ->
        [yes] <#{ NUMBER($channel, useGrouping: 0) }> is now part of the campaign, and has its GMs and settings.
       *[no] <#{ NUMBER($channel, useGrouping: 0) }> goes its own way, as a campaign of its own.
    }
choose-a-kit = Pick a kit to join under your own name. You can edit it later.
kit =
    { BOLD($kit) }: { $gear }
    { "" }*{ $skills }*
kits-are-suggestions = These kits are this bot's suggestions, not part of the game.
giving =
    { $stage ->
        [offered] { BOLD($who) } is offered to { BOLD($to) }, to play from now on.
        [accepted] { BOLD($to) } now plays { BOLD($who) }.
        [called-off] { BOLD($who) } stays with their player, and does not go to { BOLD($to) }.
       *[nameless] { BOLD($who) } has another player now.
    }
own-character-button = Make my own…
accept-offer-button = Accept
call-it-off-button = Call it off
bring-the-party = No character is here yet. Bring { AND($names, most: 8) }?
bring-the-party-button = Bring the party
leave-a-fight-to-join = Coming here takes { AND($names, most: 8) } out of a running fight at another table. That fight is told, and can go on if they return.
leave-the-fight-button = Leave that fight
leave-button = Leave that table
left-elsewhere = Done. /encounter join brings { AND($names, most: 8) } to a table again.
not-at-this-table = This table does not have { OR($names, most: 8) }. You can go ahead, and any change is logged at the table where they are, for its players to read. Or use /encounter join to bring them here first.
change-leaves-private-thread = This private thread does not have { AND($names, most: 8) }. The change would be logged at the table where they are, for its players to read. To keep it in here, use /encounter join first.
place-in-a-fight = { $character }'s place in a running fight at another table
go-ahead-button = Go ahead
gift-between-tables = { $giver } and { $taker } are not at the same table. Use /encounter join to bring them together first.
logged-elsewhere = The change to { AND($names, most: 8) } is logged at the table where they are, and /undo there takes it back.
what-changed-button = GM: what changed?
changed-meanwhile = What changed while they were away from this table. Only you see this.
changes-of = { BOLD($who) }: { JOIN($changes, separator: "; ") }
nothing-changed-meanwhile = Everyone here is as they were when they last left this table.
reserve-full = A table keeps { $most } allies who have left. Bring one back with /encounter join, and use /foe remove to drop them for good.
name-in-reserve = Another ally called { $ally } has left this table, and may join again. Rename this one with /foe edit first.
no-party-to-bring =
    { $anyone_here ->
        [yes] Everyone in the campaign is here already. A player brings a new character with /encounter join.
       *[no] This campaign has no characters yet. Players use /encounter join, or you can list characters from your other tables by name.
    }
leave-another-table =
    { $in_a_fight ->
        [yes] That takes { AND($names, most: 8) } out of a running fight at another table. That fight is told.
       *[no] That takes { AND($names, most: 8) } away from another table, where they are now.
    }
left-the-fight =
    { $count ->
        [one] { BOLD($names) } leaves the fight. (#{ NUMBER($number, useGrouping: 0) })
       *[other] { BOLD($names) } leave the fight. (#{ NUMBER($number, useGrouping: 0) })
    }
came-back =
    { $count ->
        [one] -# { AND($names, most: 8) } has been at this table before.
       *[other] -# { AND($names, most: 8) } have been at this table before.
    }
the-rest-button =
    { $verb ->
        [undid] Undo the rest
       *[redid] Redo the rest
    }
kits-are-spent = You have made { $character } since these kits were offered. For another character, use /character create.
