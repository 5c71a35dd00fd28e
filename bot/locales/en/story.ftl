### Narration, speech, sessions and their recaps.

narration =
    { $with_picture ->
        [yes] 📖 { $text } (with a picture)
       *[no] 📖 { $text }
    }
typed-by = typed by { $name }
scene-picture = A picture for the narration: { $text }
picture-left-out = There is a picture with this, which /log can show.
pictures-menu = See a picture
picture-too-large = A picture can be { $most } MiB and { $pixels } megapixels at most. Upload a smaller copy.
not-a-picture = That is not a picture that the bot can read. Upload a PNG, JPEG, WebP or GIF.
picture-not-kept = That picture is no longer kept. The bot keeps a server's last { $most }.
search-stands-alone = Use search without the other options.
story-not-found = The story has nothing with “{ $typed }” in it. Try fewer words.
story-found =
    { $more ->
        [yes] The last { $count } places with “{ $typed }”. More words narrow it down.
       *[no] The story, where it has “{ $typed }”:
    }

## Sessions.

session-name =
    { $titled ->
        [yes] Session { $number }: { $title }
       *[no] Session { $number }
    }
session-heading =
    { $ended ->
        [yes] 🏁 { BOLD($name) } has ended.
       *[no] 🎬 { BOLD($name) } begins.
    }
previously = Previously…
the-party-stands = **The party:** { JOIN($party) }
member-stands =
    { $noted ->
        [yes] { BOLD($who) } ({ JOIN($notes) })
       *[no] { BOLD($who) }
    }
wound-count =
    { $wounds ->
        [one] { $wounds } wound
       *[other] { $wounds } wounds
    }
draft =
    { $changed ->
        [yes] There has been more play, so here is the recap of { BOLD($name) } again. Nothing is posted yet.
       *[no] The recap of { BOLD($name) }. Only you see it until you post it.
    }
nothing-to-recap = There is nothing in it yet.
strike-menu = Strike a line, or bring it back
strike-choice =
    { $struck ->
        [yes] Bring back line { $number }
       *[no] Strike line { $number }
    }
post-recap-button = Post it
add-line-button = Add a line…
line-form = Add to the recap
line-blank = What else happened?
too-many-added-lines = A recap takes { $most } added lines at most. /undo takes back the last one.
session-has-ended = Session { $number } has ended, and nothing has been told or fought since. /session start begins the next.
session-has-not-ended = The last session has not ended. /session end lets you read and change its recap first. If you go ahead, all of the recap is posted, and any loans end.
recap-heading = ### The session in brief
fight-against =
    { $any ->
        [yes] Against { AND($foes, most: 2) }
       *[no] A fight
    }
fight-in-brief =
    { $end ->
        [won] ⚔️ { BOLD($name) }: won in round { $rounds }.
        [lost] ⚔️ { BOLD($name) }: lost in round { $rounds }.
       *[broken-off] ⚔️ { BOLD($name) }: broken off in round { $rounds }.
    }
a-plain-check = a check
moment =
    { $kind ->
        [loot] 🎒 Loot: { AND($people, most: 4) }.
        [fell] 🩹 Fell in a fight: { BOLD($people) }.
        [died] 💀 Died: { BOLD($people) }.
        [retired] Retired: { BOLD($people) }.
        [owed] ❓ A Bad Thing still hangs over { BOLD($people) }.
        [luckiest-attack] ⭐ Luckiest roll: { BOLD($people) }, attacking { $about }.
        [luckiest-defense] ⭐ Luckiest roll: { BOLD($people) }, dodging { $about }.
        [luckiest-check] ⭐ Luckiest roll: { BOLD($people) }, at { $about }.
       *[other] ⭐ { BOLD($people) } felled { $count } foes.
    }
