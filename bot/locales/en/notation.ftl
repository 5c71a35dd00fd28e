### What can be wrong with the dice typed into /roll.

mistyped-modifier = This looks like a mistyped modifier, such as kh3, dl1 or r1. If it is a comment, put # before it.
roll-in-a-comment = These words look like more of the roll. Write all of it first, as in 4d6kh3, 1d20+5 adv or 1d8 [cut] + 2d6 [fire]. If they are a comment, put # before them.
nothing-to-roll = There is nothing to roll. Give dice, as in 2d6 + 3.
roll-ends-too-soon = The roll ends too soon. Add dice or a number, as in 2d6 + 3.
dice-or-number-missing = Dice or a number should be here, as in 2d6 + 3, 4d6kh3 or bonus. Words go after the roll: 2d6 # fire.
not-dice-notation = This part is not dice notation. If it is a comment, put # before it.
sign-missing = A sign is missing before this. Put +, -, * or / there. If it is a comment, put # before it.
whole-roll-by-itself = “{ $word }” is a whole roll by itself. Use it alone, or join it on with +. If it is a comment, put # before it.
modifier-out-of-place = “{ $word }” goes right after the dice it changes, as in 4d6{ $word } + 2. If it is a comment, put # before it.
computed-number-of-dice = The number of dice must be a plain number, as in 3d6. Join groups of dice with +.
parenthesis-never-opened = This closes a parenthesis that was never opened. Remove it, or add a ( before it.
sorting-not-supported = Sorting and critical ranges are not supported. Leave that out.
powers-not-supported = Powers are not supported. Multiply with *.
rolls-need-semicolons = Put ; between rolls, as in 1d20+5; 2d6+3. A decimal takes a point: 1.5.
label-out-of-place = A label goes in square brackets after its dice or number, as in 2d6 [fire] + 3.
target-out-of-place = A roll takes one target for its total, at its end, as in 1d20+5>=15.
not-equal-not-supported = Bots disagree on !=. Name the faces on each side of it, as in 4d6r<=4r6.
too-many-modifiers = One group of dice takes { $most } modifiers at most. Use fewer.
sign-missing-before-dice = A sign is missing before these dice. Join groups of dice with +: 2d6 + d%.
keeps-no-dice = Keep or drop at least one die, as in 4d6kh3.
keeps-too-many-dice = That keeps { $count } dice out of { $left }. Keep fewer, or roll more.
drops-every-die = That drops every die. Drop fewer, or add other dice with +: 2d6 + d8.
rerolls-every-face = That rerolls every face, so it would never stop. Use ro to reroll once.
explodes-twice = These dice already explode. To name more faces, write 3d6!5!6.
explodes-on-every-face = That explodes on every face, so it would never stop. Name fewer faces.
bound-needs-a-number = { $word } needs a number up to { $most } after it, as in 4d6{ $word }3.
two-targets = These dice already have a target. Give one, as in 6d10>=7f1.
failures-without-target = Failures are taken from successes, so give a target too: 6d10>=7f1.
target-out-of-reach = This target is for each die, not the total, and no die here can meet it. For the total, write it like (2d6)>=7.
face-never-shown = These dice never show that. Name a face that they have.
modifier-needs-a-number = A number is missing here, as in 4d6{ $word }{ $typed }3.
target-needs-a-number = A target is a whole number up to { $most }, as in 1d20+5>=15.
edge-alone = Give the dice too, as in 1d20 { $word }. For this game's own edges, roll bonus or penalty.
edge-needs-a-d20 = Advantage and disadvantage need one plain d20, as in 1d20+5 adv. For other dice, roll more and keep some: 3d12kh2.
sign-before-a-die = A sign right before a die can be arithmetic, or advantage (2d20kh1) and disadvantage (2d20kl1).
too-many-results = A roll gives from 1 to { $most } results, lists and repeats included. To multiply, use *.
divides-by-zero = That divides by zero. Divide by something else.
total-too-large = The total could pass { $most }. Use smaller numbers.
function-needs-parentheses = { $word } needs parentheses, as in { $word }(3d6 / 2).
parentheses-too-deep = Parentheses can nest { $most } deep at most. Use fewer.
parenthesis-never-closed = This parenthesis is never closed. Add a ) for it.
too-many-decimals = A number takes { $most } decimals at most. Write thousands as 1000.
number-too-large = A number can be { $most } at most. Use a smaller one.
no-dice-at-all = That is no dice at all. Roll at least one, as in 1d6.
sides-missing = Give the number of sides after the d, as in d12, d% or dF.
sides-out-of-range = A die has from 1 to { $most } sides. Pick a number in that range.
too-many-dice = One roll takes { $most } dice at most, lists and repeats included. Roll fewer.
divisor-rolled-zero = The dice made this divide by zero. Use a divisor that cannot be 0.
too-many-extra-dice = Explosions and rerolls added over { $most } dice. Roll fewer, or name fewer faces.
roll-too-long = A roll can be { $most } characters long at most. Split it up.
whole-number-needed = This must be a whole number. Leave out the decimal point.
braces-out-of-place = Braces hold two or more rolls to choose from, as in { "{" }1d6, 1d8{ "}" }kh1. Keep or drop some of them, and put the whole in parentheses before a target.
keeps-both-ends = Modifiers apply one after the other, so the dice for this one are already dropped. To keep the highest and the lowest, roll without keeping and read them off.
roll-in-an-opening-label = These words look like part of the roll. Write it as notation, as in 4d6kh3 or 1d20+5 adv. If they are a comment, put them after the roll and a #.
unclear-roll = { JOIN($causes, separator: " ") } Choose what to roll.
instruction-or-comment = “{ $words }” can change the roll, or be a comment after a #.
drop-or-add = d{ $count } after a space can drop the lowest { $count } dice (dl{ $count }), or add a die (+ d{ $count }).
count-or-bonus = The { $count } can be how many dice there are ({ $count }{ $die }), or a number to add ({ $count } + { $die }).
summed-or-separate = { $typed } can be one sum (2d20), or separate results (2x d20).
digits-or-sides = d{ $sides } can be one d6 for each digit, or one die with { $sides } sides, written d({ $sides }).
sides-or-dice-kept = In { $typed }, the k can stand for a die (5d3), or for keeping the highest of some d10s (5d10kh3).
total-or-each-die = This target can be for the total, as in (2d6+1d8)>=7, or count the dice that meet it, as in 1d8t7.
number-included-or-not = Some bots count { $number } itself in { $sign }{ $number }, and some do not. With { $sign }= it counts, and after parentheses the target is for the total.
reroll-one-face-or-several = r{ $number } can reroll every { $number } (r={ $number }), or reroll { $number } or less once (ro<={ $number }).
explode-on-one-face-or-several = e{ $number } can explode on { $number } alone (e={ $number }), or on { $number } or more (e>={ $number }).
