### Powers: spells, potions and monsters' gifts.

powers-button = Powers…
whose-powers = Whose powers?
powers-of =
    { $any ->
        [yes] { BOLD($who) }'s powers
       *[no] { BOLD($who) } has no powers. Take a ready-made one, or make your own.
    }
power-button =
    { $aimed ->
        [yes] { $power } → { $target }
       *[no] { $power }
    }
power-targets-menu = Choose another foe
ready-made-powers-menu = Add a suggested power
change-a-power-menu = Make or change a power
own-power-button = Make your own…
gm-undo-button = GM: undo
power-chance =
    { $aimed ->
        [yes] { $chance } against { $target }.
       *[no] { $chance } to succeed.
    }
in-stock = { $item }: { $count } left.
power-on-whom = On whom does { $who } use { $power }?
target-and-chance =
    { $known ->
        [yes] { $target } · { $chance }
       *[no] { $target }
    }
every-foe = every foe
armor-change = { SIGNED($armor) } armor
loses-turns = no turn

## A power, read back. These sentences follow each other.

power-line = ✨ { BOLD($power) }: { $text }
power-reach =
    { $targets ->
        [foe] { $skill } against one foe.
        [all-foes] { $skill } against every foe.
        [friend] { $skill }, for one friend.
        [all-friends] { $skill }, for every friend.
        [self] { $skill }, for yourself.
        [friend-unchecked] For one friend, with no check.
        [all-friends-unchecked] For every friend, with no check.
       *[self-unchecked] For yourself, with no check.
    }
power-damage =
    { $major ->
        [yes] Major damage.
       *[no] Weapon value { $value }.
    }
power-heals = Heals { $amount }.
power-gives =
    { $if_it_wounds ->
        [yes] A wound brings: { $condition }.
       *[no] Brings: { $condition }.
    }
power-lasts = That lasts until it is removed.
power-costs = Costs { $count } { $item }.
power-uses =
    { $uses ->
        [one] Once between rests.
       *[other] { $uses } uses between rests.
    }
power-uses-left = { $count } left.

## What happened.

power-used =
    { $limited ->
        [yes] ✨ { BOLD($who) } uses { BOLD($power) } ({ JOIN($left) })
       *[no] ✨ { BOLD($who) } uses { BOLD($power) }
    }
uses-left =
    { $count ->
        [0] no use left
        [one] { $count } use left
       *[other] { $count } uses left
    }
items-left-of = { $count } × { $item } left
power-changed =
    { $change ->
        [new] ✨ { BOLD($who) } gains { BOLD($power) }: { $text }
        [changed] ✨ { BOLD($who) } changes { BOLD($power) }: { $text }
        [gone] { BOLD($who) } no longer has { $power }.
       *[secret] { BOLD($who) } is edited.
    }
secret-power-saved = 🤫 { BOLD($who) } has a secret, which the GM can read in /log.
item-is-a-power = { $power } is also a power. Do you mean to use that?
use-its-power-button = Use the power
only-spend-button = Only take it off
only-act-button = Only take the turn
power-saved = { $power } is saved for { $who }.
power-deleted = { $power } is deleted from { $who }.

## The forms.

power-form =
    { $part ->
        [main] A power for { $who }
        [cost] What it costs
       *[condition] Its condition
    }
power-part-button =
    { $part ->
        [main] Change…
        [cost] Cost…
       *[condition] Condition…
    }
power-blank =
    { $field ->
        [name] Name
        [targets] Targets
        [skill] Skill
        [amount] Weapon value, or healing
        [condition] Condition
        [cost] Items that it uses up
        [uses] Uses between rests
        [condition-name] Name of the condition
        [effects] What it does
        [armor] Change to armor
       *[rounds] Rounds
    }
power-hint =
    { $field ->
        [amount] At foes it does damage: a dagger is 1, a sword 4. At friends it heals. Empty for neither.
        [condition] Once the power is saved, Condition… makes one of your own.
        [cost] Like: 2 Mana. Empty for none.
        [uses] Empty for no limit.
        [armor] Like: 2, or -1.
        [rounds] Empty: until it is removed.
       *[other] { "" }
    }
targets-choice =
    { $targets ->
        [foe] One foe
        [all-foes] Every foe
        [friend] One friend, or yourself
        [all-friends] Every friend
       *[self] Yourself
    }
no-skill-choice = None (at foes, Fighting)
no-condition-choice = None
as-it-is = { $text }

## Refusals and questions.

table-or-bestiary = There is a { $name } at this table, and one in the bestiary. Which do you mean?
at-the-table-button = At the table
in-the-bestiary-button = In the bestiary
delete-which-power = There is no power called “{ $typed }”. Did you mean { $name }?
no-powers = { $who } has no powers. /power save makes one.
power-needs-a-name = A power needs a name. Give the name option, or start from a ready-made one with like.
power-name-taken = { $who } already has a power called { $power }. Give this one another name.
power-form-is-for-one = The form is for one sheet. For several at once, give the power in this command's options.
power-unchanged = That leaves { $power } just as it is.
power-has-changed-since = That has been undone, or the power has changed again. /power save and /power delete can change it.
power-does-nothing = { $power } would do nothing. Give it a weapon value, healing or a condition.
power-hurts-friends = { $power } would do damage to friends. Aim it at foes, or take its weapon value away.
power-heals-foes = { $power } would heal foes. Aim it at friends, or take its healing away.
power-costs-one-item = A power costs one kind of item, like: 2 Mana.
power-among-weapons = A sheet's powers are listed under powers, not among its weapons.
one-step-and-one-damage = A condition has at most one step on the edge, and one kind of damage. Choose one of each.
no-uses-left = { $user } has no use of { $power } left. A day's rest brings it back.
cannot-pay = { $power } costs { $cost } × { $item }, and { $user } has { $count }. /item add puts more on the sheet.
power-has-no-foe = { $power } needs a foe to aim at.
power-helps-nobody =
    { $heals ->
        [yes] There is no wound for { $power } to heal.
       *[no] There is nobody standing for { $power } to help.
    }
not-a-target-of-the-power = { $power } does nothing for { $target } now. It can be used on { OR($candidates) }.
power-needs-no-check = { $power } takes no check. Leave the dice and the edge out.
power-does-no-damage = { $power } does no damage. Leave the damage dice out.
power-is-no-attack = { $power } is for friends, and is no attack. Use it with /power use.
damage-dice-for-several = Each foe takes a damage roll of its own, so the bot rolls those. Leave the damage dice out.
turn-is-lost =
    { $secret ->
        [yes] { $actor } has no turn this round. Their player or the GM can see why on the sheet.
       *[no] { $actor } has no turn while { $condition } lasts. /condition remove ends it early.
    }
