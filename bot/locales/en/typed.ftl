### The words that people may type. Each variant is a list, with commas between and the usual word first.
### Letter case and accents do not matter. The words of all languages are understood at once, so leave out any that
### means something else in English. English needs no list: this file is the pattern for the others.

# Between the entries of a list. One word.
typed-and =
    { $key ->
       *[and] and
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
       *[power] power
    }
# Endings of plurals, such as “s, n, en”. With “ões=ão”, the singular has another ending in its place.
typed-plural =
    { $key ->
       *[endings] { "" }
    }
