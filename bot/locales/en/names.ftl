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
