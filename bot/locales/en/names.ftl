### The names of things that the rules know by a key.

skill-name =
    { $key ->
        [fighting] Fighting
        [agility] Agility
        [first-aid] First Aid
        [health] Health
        [aiming] Aiming
        [animal-handling] Animal Handling
        [athletics] Athletics
        [burglary] Burglary
        [driving] Driving
        [magic] Magic
        [observation] Observation
        [persuasion] Persuasion
        [stealth] Stealth
        [wilderness-survival] Wilderness Survival
       *[will-power] Will-Power
    }
condition-name =
    { $key ->
        [help] Help
        [off-balance] Off balance
        [shaken] Shaken
        [numb-arm] Numb arm
        [knocked-down] Knocked down
        [rattled] Rattled
        [warded] Warded
        [stunned] Stunned
        [poisoned] Poisoned
        [exhausted] Exhausted
       *[feverish] Feverish
    }
status-name =
    { $key ->
        [active] active
        [retreating] retreating
        [fled] fled
        [surrendered] surrendered
       *[captured] captured
    }
# How a hidden foe looks to players.
look-name =
    { $key ->
        [unhurt] unhurt
        [bleeding] bleeding
        [badly-hurt] badly hurt
        [barely-standing] barely standing
       *[out-of-action] out of action
    }
damage-kind-name =
    { $key ->
        [major] major
        [greater] greater
       *[standard] standard
    }
difficulty-name =
    { $key ->
        [easy] easy
        [fair] fair
        [hard] hard
       *[deadly] deadly
    }
# Foes, kits, gear and powers. No two skills, conditions or things may share a name, and none may hold a comma.
ready-made-name =
    { $key ->
        [alien] Alien
        [archer] Archer
        [arrow] Arrow
        [big-sword] Big sword
        [bite] Bite
        [bow] Bow
        [bow-shot] Bow shot
        [brute] Brute
        [claw] Claw
        [claws] Claws
        [club] Club
        [dagger] Dagger
        [dragon] Dragon
        [fighter] Fighter
        [fire] Fire
        [fireball] Fireball
        [firebolt] Firebolt
        [giant-rat] Giant rat
        [healer] Healer
        [healing-potion] Healing potion
        [healing-touch] Healing touch
        [hide] Hide
        [leather] Leather
        [mage] Mage
        [mail] Mail
        [minion] Minion
        [rat] Rat
        [scales] Scales
        [scorpion] Scorpion
        [scout] Scout
        [shell] Shell
        [shield] Shield
        [staff] Staff
        [stinger] Stinger
        [stun] Stun
        [sword] Sword
        [talons] Talons
        [troll] Troll
        [unarmed] Unarmed
        [venomous-bite] Venomous bite
        [villain] Villain
       *[ward] Ward
    }
# After a weapon's value, as in “Fire 6 major area”. Each is one word, and the first of typed-flag.
flag-name =
    { $key ->
        [major] major
       *[area] area
    }
