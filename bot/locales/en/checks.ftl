### Skill checks, the GM's requests for them, 13s and Bad Things.

roll-for-whom = For whom do you roll?
ask-is-over = That check is over, or was undone. /log shows what came of it.
not-asked =
    { $has_rolled ->
        [yes] You have rolled already. This check is waiting for { $names }.
       *[no] You were not asked. This check is waiting for { $names }.
    }
ask-waits-for-a-13 = Everyone has rolled. This check ends when its Unlucky 13 is answered.
nothing-to-answer = Nothing is waiting for your answer.
gear-is-gone = { $victim } no longer has that. /encounter show has a fresh menu.
bad-thing-form = Name the Bad Thing
the-edge-step = The edge step
the-rounds = The rounds
skill-without-opponent = The option against_skill needs against as well, which says who the other side is.
difficulty-and-opponent = In an opposed check the other's level is the difficulty. Give against or difficulty, not both.
answered-unseen = Your answer is in. Only the GM sees what came of it.
not-your-thirteen =
    { $secret ->
        [yes] That 13 belongs to someone else. Only their player or the GM can answer it.
       *[no] That 13 belongs to { $who }. Only their player or the GM can answer it.
    }
blank =
    { $field ->
        [what] What do you do?
        [skill] Skill, if it takes a check
        [difficulty] Difficulty (empty: 0)
        [trouble] What goes wrong?
        [condition] Condition
        [step] Edge step on all checks: -1, 0 or 1
        [rounds] Rounds (empty: until removed)
        [trouble-example] The torch goes out
       *[condition-example] Sand in the eyes
    }
healers-thirteen = That 13 is the healer's, and only the GM can answer it.
hidden-opponent-needs-a-seat = { $foe } is hidden, so only a character at this table can roll against it. Take a seat with /encounter join.
hidden-opponent-needs-own-level = { $foe } is hidden, so you roll against it at the level on your sheet. Leave out level.
roll-the-rest-button = GM: roll the rest
close-button = GM: close
results-button = GM: results
ask-taken-back = The GM has taken back this request for a check.
damage-on-failing = Whoever fails takes { $damage } damage.
results-are-secret = Only the GM sees the results.
asked =
    { $manner ->
        [nobody] The GM asks for { BOLD($skill) }.
        [plain] The GM asks { BOLD($names) } for { BOLD($skill) }.
        [difficulty] The GM asks { BOLD($names) } for { BOLD($skill) }, at difficulty { $difficulty }.
        [opposed] The GM asks { BOLD($names) } for { BOLD($skill) }, against { BOLD($other) }'s { $their_skill }.
       *[opposed-in-secret] The GM asks { BOLD($names) } for { BOLD($skill) }, against { BOLD($other) }.
    }
ask-ended =
    { $passed_by ->
        [some] { BOLD($skill) }: { BOLD($passed) } passed.
        [none] { BOLD($skill) }: nobody passed.
        [secret] { BOLD($skill) }: only the GM knows who passed.
        [open] { BOLD($skill) }: all have rolled, and a 13 is still to be answered.
       *[closed] { BOLD($skill) }: closed with no roll.
    }
asked-of-one =
    { $state ->
        [awaited] ⏳ { BOLD($who) }
        [away] ⏳ { BOLD($who) } is away: the GM rolls, or closes
        [unseen] 🤫 { BOLD($who) } has rolled
       *[excused] ➖ { BOLD($who) } did not roll
    }
rolled-as-asked =
    { $passed ->
        [yes] ✅ { BOLD($who) } { $faces } = **{ $total }** · passed
        [no] ❌ { BOLD($who) } { $faces } = **{ $total }** · failed
       *[none] ❓ { BOLD($who) } { $faces } = **{ $total }** · Unlucky 13
    }
beast-is-hidden-here = { $name } is hidden at this table, so only the GM can look at its stats until it has gone.
untold-bad-things =
    { $count ->
        [one] 🤫 { BOLD($names) } accepted a Bad Thing on a secret 13. It waits under **Bad Things…** in /catchup.
       *[other] 🤫 { BOLD($names) } accepted Bad Things on secret 13s. They wait under **Bad Things…** in /catchup.
    }
which-skill = Did you mean { OR($skills) }? “{ $typed }” is not on the sheet, and would be rolled at 0.
skill-as-typed-button = “{ $name }”, at 0
similar-skill = { $names }: the sheet has { $similar }, and no { $skill }. Which counts?
asked-or-separate = The GM has asked for a check. Does this roll answer that, on the GM's terms?
separate-check-button = A separate check
asked-check-button =
    { $terms ->
        [plain] { $who }: { $skill }, as asked
        [difficulty] { $who }: { $skill } at difficulty { $difficulty }, as asked
       *[opposed] { $who }: { $skill } against { $other }, as asked
    }
