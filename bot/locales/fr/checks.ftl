roll-for-whom = Pour qui lances-tu les dés ?
ask-is-over = Ce test est terminé, ou a été annulé. /log montre ce qu'il a donné.
not-asked =
    { $has_rolled ->
        [yes] Tu as déjà lancé les dés. Ce test attend { $names }.
       *[no] Ce test ne t'a pas été demandé. Il attend { $names }.
    }
ask-waits-for-a-13 = Tout le monde a lancé les dés. Ce test prendra fin une fois son 13 de malheur tranché.
nothing-to-answer = Rien n'attend ta réponse.
gear-is-gone = { $victim } n'a plus cela. /encounter show donne un menu à jour.
bad-thing-form = Décris la Tuile
the-edge-step = Le cran d'avantage
the-rounds = Le nombre de rounds
skill-without-opponent = L'option against_skill nécessite aussi against, qui désigne l'adversaire.
difficulty-and-opponent = Dans un test en opposition, le niveau de l'autre sert de difficulté. Indique against ou difficulty, pas les deux.
answered-unseen = Ta réponse est enregistrée. Seul le MJ en voit le résultat.
not-your-thirteen =
    { $secret ->
        [yes] Ce 13 appartient à quelqu'un d'autre. Seuls son joueur et le MJ peuvent y répondre.
       *[no] Ce 13 appartient à { $who }. Seuls son joueur et le MJ peuvent y répondre.
    }
blank =
    { $field ->
        [what] Que fais-tu ?
        [skill] Compétence, s'il faut un test
        [difficulty] Difficulté (vide : 0)
        [trouble] Qu'est-ce qui tourne mal ?
        [condition] État
        [step] Cran d'avantage (tous tests) : -1, 0 ou 1
        [rounds] Rounds (vide : jusqu'au retrait)
        [trouble-example] La torche s'éteint
       *[condition-example] Du sable dans les yeux
    }
healers-thirteen = Ce 13 est celui du guérisseur, et seul le MJ peut y répondre.
hidden-opponent-needs-a-seat = { $foe } est un ennemi caché : seul un personnage de cette table peut faire un test contre lui. Prends place avec /encounter join.
hidden-opponent-needs-own-level = { $foe } est un ennemi caché : tu fais le test au niveau inscrit sur ta fiche. N'indique pas level.
roll-the-rest-button = MJ : lancer le reste
close-button = MJ : clore
results-button = MJ : résultats
ask-taken-back = Le MJ a retiré cette demande de test.
damage-on-failing = Un échec inflige des dégâts { $damage }.
results-are-secret = Seul le MJ voit les résultats.
asked =
    { $manner ->
        [nobody] Le MJ demande un test en { BOLD($skill) }.
        [plain] Le MJ demande à { BOLD($names) } un test en { BOLD($skill) }.
        [difficulty] Le MJ demande à { BOLD($names) } un test en { BOLD($skill) }, de difficulté { $difficulty }.
        [opposed] Le MJ demande à { BOLD($names) } un test en { BOLD($skill) }, contre { BOLD($other) } ({ $their_skill }).
       *[opposed-in-secret] Le MJ demande à { BOLD($names) } un test en { BOLD($skill) }, contre { BOLD($other) }.
    }
ask-ended =
    { $passed_by ->
        [some] { BOLD($skill) } : réussite pour { BOLD($passed) }.
        [none] { BOLD($skill) } : personne n'a réussi.
        [secret] { BOLD($skill) } : seul le MJ sait qui a réussi.
        [open] { BOLD($skill) } : tous les jets sont faits, mais il reste un 13 à trancher.
       *[closed] { BOLD($skill) } : test clos sans aucun jet.
    }
asked-of-one =
    { $state ->
        [awaited] ⏳ { BOLD($who) }
        [away] ⏳ { BOLD($who) } n'est pas là : le MJ lance les dés, ou clôt le test
        [unseen] 🤫 { BOLD($who) } a lancé les dés
       *[excused] ➖ { BOLD($who) } n'a pas lancé les dés
    }
rolled-as-asked =
    { $passed ->
        [yes] ✅ { BOLD($who) } { $faces } = **{ $total }** · réussite
        [no] ❌ { BOLD($who) } { $faces } = **{ $total }** · échec
       *[none] ❓ { BOLD($who) } { $faces } = **{ $total }** · 13 de malheur
    }
beast-is-hidden-here = { $name } est un ennemi caché à cette table : tant qu'il y est, seul le MJ peut voir ses caractéristiques.
untold-bad-things =
    { $count ->
        [one] 🤫 Tuile acceptée par { BOLD($names) } sur un 13 secret. Elle attend sous **Tuiles…** dans /catchup.
       *[other] 🤫 Tuiles acceptées par { BOLD($names) } sur des 13 secrets. Elles attendent sous **Tuiles…** dans /catchup.
    }
which-skill = Voulais-tu dire { OR($skills) } ? « { $typed } » n'est pas sur la fiche, et le test se ferait à 0.
skill-as-typed-button = « { $name } », à 0
similar-skill = { $names } : la fiche indique { $similar }, mais pas { $skill }. Quelle compétence compte ?
asked-or-separate = Le MJ a demandé un test. Ce jet y répond-il, aux conditions du MJ ?
separate-check-button = Un test à part
asked-check-button =
    { $terms ->
        [plain] { $who } : { $skill }, comme demandé
        [difficulty] { $who } : { $skill }, difficulté { $difficulty }, comme demandé
       *[opposed] { $who } : { $skill } contre { $other }, comme demandé
    }
