### What can be wrong with a list of weapons, armor or skills.

example-of-weapons = Write the list like: Sword 4, Pistol 3 major.
example-of-armor = Write the list like: Leather 2, Shield 1.
example-of-skills = Write the list like: First Aid 1, Stealth -1.
usual-weapon-values = Usual values are dagger 1, club 2, bow 3, sword 4 and big sword 5, and a firearm is major.
usual-armor-values = Usual values are shield 1, leather 2, mail 3 and plate 4.
usual-skill-levels = The levels from -1 to 3 are inept, average, apprentice, journeyman and master.
stat-list-too-long = That list is over { $most } characters long. { $example }
too-many-entries = That list has too many things in it. { $example }
entry-without-value = “{ $name }” needs a number. { $usual } { $example }
value-without-name = The { $value } needs a name. { $example }
not-a-value = “{ $typed }” is not one small whole number. If it is part of a name, put the name in double quotes. { $usual } { $example }
count-for-value = “{ $typed }” says how many there are, so give the value of one, after its name. Things that are counted, such as arrows, go in /item add. { $usual } { $example }
two-numbers-in-a-row = “{ $typed }” has two numbers in a row. If one is part of the name, put the name in double quotes. { $example }
one-entry-or-several = “{ $typed }” could be one thing or several. Put commas between things, or quotes around a name. { $example }
major-in-the-middle = “{ $typed }” has “major” in the middle. Put commas between things, or quote the name. { $example }
flag-denied = “{ $typed }”: a weapon is not major or area unless it says so, so leave that out. { $example }
wrong-list = “{ $typed }” is in the wrong list: WV is for weapons, and AV for armor. { $example }
armor-class = “{ $typed }” gives an armor class, which is another game's. { $usual } { $example }
armor-total-disagrees = The pieces that are worn add up to { $worn }, not { $total }. Correct them, or leave out the total. { $example }
total-among-pieces = Leave out the total: the pieces are added up for you. { $example }
attack-made-no-times = “{ $attack }” is no attack at all. Leave it out, or write the routine like: 2 claws, bite.
unclear-list = { $cause }
list-cannot-be-settled = { $cause } { $example }
leave-it-out-button = Leave it out
one-thing-or-two = “{ $name }” could be one name, or two things. Put double quotes around a name, or a comma between things.
remark-may-count = Does “{ $remark }” belong to { $name }? Put it before the value to keep it in the name, or leave it out.
dash-or-minus = Is { $name } at -{ $value } or at { $value }? Write the minus sign right before the number, or leave out the dash.
count-or-value = Is { $value } how many { $name } there are, or a weapon value? Things that are counted go in /item add. For a value, write { $mark } { $value }.
how-many-or-value = Is { $value } how many of “{ $name }” there are, or its value? Write the value after the name.
name-or-value = Is { $value } part of the name “{ $value } { $name }”, or its value? Put the name in double quotes, or the value after it.
high-value = { $value } is very high for “{ $name }”. { $usual } If you do mean { $value }, write { $mark } { $value }.
bonus-or-value =
    { $list ->
        [weapons] Is +{ $value } a bonus on “{ $name }”, or its whole weapon value? Put the whole value last, as in +1 Sword 5, or leave out the plus.
       *[armor] Is +{ $value } a bonus on “{ $name }”, or its whole armor value? Put the whole value last, as in +1 Mail 4, or leave out the plus.
    }
several-faults =
    { $cut_short ->
        [no]
            There are { $count } things to fix.
            { JOIN($faults, separator: "\u000A") }
       *[yes]
            There are { $count } things to fix.
            { JOIN($faults, separator: "\u000A") }
            After those, { $more } more.
    }
