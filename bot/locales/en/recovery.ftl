### First aid, healing and rest.

first-aid-in-a-fight = First aid during a fight is the GM's call. Ask them to use /firstaid for you.
nobody-to-treat = Nobody in the party has an untreated wound.
medic-not-seated = { $medic } has not joined this table. Use /encounter join to treat someone here.
fighting-elsewhere = { $patient } is in a fight in another channel. Healing now is a GM's call, unless they leave that table first.
no-medic-standing = Nobody in the party is able to give first aid. Use /rest, or the GM can bring in a healer with the healer_level option of /firstaid.
no-part-in-first-aid = You have no character here who could give or get first aid. Use /encounter join first.
medic-or-healer = Give either a medic from this table or a healer's level, not both.
name-the-patient = Whom does the healer treat: { OR($names) }? Give the patient option.
hidden-patient = { $patient } is hidden, and treatment would show its wounds. The GM can use /wound.
no-untreated-wounds =
    { $has_wounds ->
        [yes] { $patient } has no untreated wounds. Each can be treated only once, so the rest takes /rest.
       *[no] { $patient } has no untreated wounds. They are unhurt.
    }
treat-wounds-button = Treat wounds
rest-button = Rest
rest-until-healed-button = Rest until healed
patients-menu = Be the medic for…
treatments-menu = Who treats whom
who-treats-whom = Each wound can be treated **only once**. Who does it?
best-medic = 🩹 Best medic: { BOLD($medic) }, { $chance } a wound
no-medic-left = 🩹 Nobody is standing to give first aid. Rest heals the fallen too.
healer-menu = GM: bring in a healer…
healer-choice = A healer treats { $patient }
healer-level = First Aid { $level }
treatment-line =
    { $wounds ->
        [one] { BOLD($patient) } has { $wounds } wound to treat. { BOLD($medic) } succeeds { $chance } of the time.
       *[other] { BOLD($patient) } has { $wounds } wounds to treat. { BOLD($medic) } succeeds { $chance } of the time.
    }
aid-wanted =
    { $wounds ->
        [one] { BOLD($patient) } asks { BOLD($medic) } for first aid: { $wounds } wound, at { $chance }.
       *[other] { BOLD($patient) } asks { BOLD($medic) } for first aid: { $wounds } wounds, at { $chance } each.
    }
treat-button = Treat { $patient }
healer-treats = A healer (First Aid { $level }) treats { $patient }
many-rested =
    { $days ->
        [one] ⛺ { $sleepers } of the party rest for { $days } day.
       *[other] ⛺ { $sleepers } of the party rest for { $days } days.
    }
rest-thirteens = { BOLD($who) } rolled an Unlucky 13, and must answer it to rest on.
bad-things-left = **Bad Things still to name:** { AND($names, most: 12) }
roll-for-a-box = **Box { $box }** { $check }
thirteen-on-a-wound = { $deed }: an Unlucky 13 on the wound in box { $box }.
wounds-before = **Before:** { $wounds }
wounds-left =
    { $wounds ->
        [one] { BOLD($who) } · { $wounds } wound left
       *[other] { BOLD($who) } · { $wounds } wounds left
    }
treatment-choice =
    { $who_treats ->
        [self] { $medic } treats their own wounds
        [ask] Ask { $medic } to treat { $patient }
       *[other] { $medic } treats { $patient }
    }
treatment-odds =
    { $best ->
        [yes] { $chance } for each wound · the best here
       *[no] { $chance } for each wound · another is better
    }
recap =
    { $named ->
        [yes]
            { $rounds ->
                [one] 🏁 { $name } · { $rounds } round
               *[other] 🏁 { $name } · { $rounds } rounds
            }
       *[no]
            { $rounds ->
                [one] 🏁 Recap · { $rounds } round
               *[other] 🏁 Recap · { $rounds } rounds
            }
    }
tally =
    { $deed ->
        [hits]
            { $times ->
                [one] { $times } hit
               *[other] { $times } hits
            }
        [felled] { $times } felled
        [dodges]
            { $times ->
                [one] { $times } dodge
               *[other] { $times } dodges
            }
       *[thirteens]
            { $times ->
                [one] { $times } Unlucky 13
               *[other] { $times } Unlucky 13s
            }
    }
fates =
    { $which_fate ->
        [out-of-action] **Defeated:** { AND($names, most: 12) }
        [active] **Still standing:** { AND($names, most: 12) }
       *[other] **{ CAPITAL($fate) }:** { AND($names, most: 12) }
    }
how-it-heals =
    { $purpose ->
        [first-aid] *{ $edge } A success heals the lower die that counts, and a failure 1.*
       *[rest] *{ $edge } A success heals 1.*
    }
wound-changes =
    { $cards ->
        [full] ↳ { $before } → { $after }: { $now }
       *[short] { $dice } · wound { $before } → { $after }: { $now }
    }
time-spent =
    { $paused ->
        [no] **Time:** { $minutes } minutes
       *[yes] **Time:** { $minutes } minutes so far
    }
wounds-after =
    { $paused ->
        [no] **After:**
       *[yes] **So far:**
    }
