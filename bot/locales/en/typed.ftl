### The words that people may type. Each variant is a list, with commas between and the usual word first.
### Letter case and accents do not matter. The words of all languages are understood at once, so leave out any that
### means something else in English. English needs no list: this file is the pattern for the others.

# Between the entries of a list. One word.
typed-and =
    { $key ->
       *[and] and
    }
# After a value, before the next entry. One word each.
typed-joiner =
    { $key ->
        [with] with
       *[or] or
    }
# Before an item or a foe. One word each, with the indefinite articles under “one”.
typed-number =
    { $key ->
        [one] one
        [two] two
        [three] three
        [four] four
        [five] five
        [six] six
        [seven] seven
        [eight] eight
        [nine] nine
       *[ten] ten
    }
# Skill levels. One word each.
typed-level =
    { $key ->
        [inept] inept
        [average] average
        [apprentice] apprentice
        [journeyman] journeyman
       *[master] master
    }
# After a weapon's value. One word each.
typed-flag =
    { $key ->
        [major] major
       *[area] area
    }
# Before a number, in a list of weapons, armor or skills. One word each.
typed-mark =
    { $key ->
        [wv] WV
        [av] AV
        [value] value
        [level] level
        [minus] minus
       *[plus] plus
    }
# In place of a name. “all” also stands before a kind of foe, as in “all Goblin”, and is one or two words.
typed-group =
    { $key ->
        [the-party] the party
        [all-foes] all foes
        [everyone] everyone
        [all] all
        [me] me
       *[stash] stash
    }
# For an empty list.
typed-nothing =
    { $key ->
       *[none] none
    }
# These count only for people who use this language. An item's count above ten is asked for in digits, and there * stands
# for any letters and ? for one.
typed-own =
    { $key ->
        [the] the
       *[large-number] { "" }
    }
# The headers of a spreadsheet.
typed-header =
    { $key ->
        [name] name
        [count] count
        [fighting] fighting
        [agility] agility
        [weapons] weapons
        [armor] armor
        [skills] skills
        [safe-boxes] safe boxes
        [doubled] doubled
        [regenerates] regenerates
        [hidden] hidden
        [ally] ally
        [attacks] attacks
        [notes] notes
        [portrait] portrait
        [powers] powers
        [hp] HP
        [ac] AC
        [cr] CR
        [power-skill] power skill
        [power-targets] power targets
        [power-value] power value
        [power-heal] power heal
        [power-cost] power cost
        [power-uses] power uses
       *[power] power
    }
# Endings of plurals, such as “s, n, en”. With “ões=ão”, the singular has another ending in its place.
typed-plural =
    { $key ->
       *[endings] { "" }
    }
# Of the items that ready-made powers cost.
typed-ready-made-plural =
    { $key ->
        [arrow] Arrows
       *[healing-potion] Healing potions
    }
