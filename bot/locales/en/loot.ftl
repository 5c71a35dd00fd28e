### Loot and the party's stash.

loot-button = Loot
loot-form = Offer loot
loot-blank =
    { $field ->
        [carried] What the fallen carried
        [left] What the dead and the retired left
        [items] More items
        [weapons] More weapons
       *[armor] More armor
    }
loot-example =
    { $field ->
        [items] 50 coins, 2 torches
        [weapons] Axe 3
        [armor] Shield 1
       *[other] { "" }
    }
find =
    { $count ->
        [one] { $name }
       *[other] { $count } × { $name }
    }
loot-heading = 🎒 **Loot.** A tap takes one.
loot-all-gone = 🎒 No loot is left.
take-button = Take { $find }
take-menu = Take one…
take-all-menu = Take all of…
split-button = Split
split-what = What is to be shared out? What is left over goes to the stash.
split-everything = All of these
to-the-stash-button = The rest to the stash
leave-loot-button = GM: leave it
who-takes = Who takes { $find }?
loot-offered =
    { $any ->
        [yes] 🎒 Loot: { AND($finds, most: 25) }.
       *[no] 🎒 The rest of the loot is left behind.
    }
loot-taken =
    { $takers ->
        [one] { BOLD($who) } takes { $count } × { $name }.
       *[other] { BOLD($who) } each take { $count } × { $name }.
    }
loot-stashed = The stash gets { $count } × { $name }.
stash-holds =
    { $any ->
        [yes] **The party's stash:** { JOIN($things) }
       *[no] The party's stash is empty.
    }
stash-name = Stash
the-stash = the party's stash
no-loot-chosen = That offers nothing. Choose or type at least one thing.
loot-is-gone = That is no longer there: someone was quicker.
loot-needs-a-seat = Loot is for those at this table. Press Join first.
stash-needs-a-seat = The stash is for those at this table. Use /encounter join first.
nobody-to-split-among = No player's character is at this table to share it.
too-few-to-split = There is too little for everyone here to get a share. Take it instead.
nothing-to-stash = The stash has one of each of those already. Take them, or have the GM leave them.
no-secrets-in-the-stash = The whole party sees the stash, so it holds no secrets. Reveal the item from your sheet first.
link-would-lose-a-stash = That channel's party has things in its stash. Give them to a character there first, and then link it.
