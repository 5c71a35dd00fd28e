no-entries = Le journal de cette table est encore vide.
no-more-entries = Il n'y a plus d'entrées dans ce sens.
no-step =
    { $verb ->
        [undo] Il n'y a rien à annuler à cette table.
       *[redo] Il n'y a rien à rétablir à cette table.
    }
step-button =
    { $verb ->
        [undo] Annuler #{ NUMBER($number, useGrouping: 0) }
       *[redo] Rétablir #{ NUMBER($number, useGrouping: 0) }
    }
moved-on =
    { $verb ->
        [undo] La partie a avancé depuis l'envoi de ce bouton. L'action à annuler est maintenant la #{ NUMBER($number, useGrouping: 0) }.
       *[redo] La partie a avancé depuis l'envoi de ce bouton. L'action à rétablir est maintenant la #{ NUMBER($number, useGrouping: 0) }.
    }
step-too-old =
    { $verb ->
        [undo] L'action #{ NUMBER($number, useGrouping: 0) } est trop ancienne pour être annulée. Corrige plutôt avec /wound, /gear ou /condition.
       *[redo] L'action #{ NUMBER($number, useGrouping: 0) } est trop ancienne pour être rétablie. Corrige plutôt avec /wound, /gear ou /condition.
    }
changed-since =
    { $verb ->
        [undid] L'action #{ NUMBER($number, useGrouping: 0) } ne peut pas être entièrement annulée : ce qu'elle a modifié chez { AND($names, most: 8) } a encore changé depuis. Tu peux laisser cela tel quel et annuler le reste, puis corriger les fiches avec /wound, /gear, /item ou /condition.
       *[redid] L'action #{ NUMBER($number, useGrouping: 0) } ne peut pas être entièrement rétablie : ce qu'elle a modifié chez { AND($names, most: 8) } a encore changé depuis. Tu peux laisser cela tel quel et rétablir le reste, puis corriger les fiches avec /wound, /gear, /item ou /condition.
    }
no-entries-about-them = Le journal ne contient encore rien à son sujet. N'indique pas de personnage pour le voir en entier.
log-button = Journal
it-is-round = On en est au round { $round }.
a-hazard = un danger
blows-stopped =
    { $stopped ->
        [one] L'armure a arrêté { $stopped } coup.
       *[other] L'armure a arrêté { $stopped } coups.
    }
blows-dodged =
    { $dodged ->
        [one] { $dodged } attaque esquivée.
       *[other] { $dodged } attaques esquivées.
    }
more-in-the-log = Le reste est dans le journal.
you-are-away = Ton absence est enregistrée.
caught-up =
    { $missed_any ->
        [yes] Depuis ta dernière action, <t:{ NUMBER($since, useGrouping: 0) }:R> :
        [no] Rien ne s'est passé depuis ta dernière action, <t:{ NUMBER($since, useGrouping: 0) }:R>.
       *[never] Dernièrement à cette table :
    }
story =
    { $narrated ->
        [yes] 📖 { $text }
       *[no] 💬 { BOLD($who) } : { $text }
    }
blows-taken =
    { $hits ->
        [one] Un coup reçu, porté par { AND($by, most: 2) }.
       *[other] { $hits } coups reçus, portés par { AND($by, most: 2) }.
    }
foes-hit =
    { $out ->
        [yes] Hors de combat : { AND($who, most: 3) }.
       *[no] Encore debout malgré les coups : { AND($who, most: 3) }.
    }
older-button = Plus ancien
newer-button = Plus récent
download-button = Télécharger
someone-who-left = quelqu'un qui est parti
a-former-player = un ancien joueur
entry-secret = secret
entry-undone = ↩️ annulé
entry-abridged =
    { $more ->
        [one] … et { $more } autre ligne, dans la transcription.
       *[other] … et { $more } autres lignes, dans la transcription.
    }
entry-unseen =
    { $secret ->
        [yes] Un jet secret.
       *[no] Rien qui puisse être montré.
    }
log-heading =
    { $about_one ->
        [yes] Le journal pour { BOLD($name) }, de #{ NUMBER($first, useGrouping: 0) } à #{ NUMBER($last, useGrouping: 0) }.
       *[no] Le journal, de #{ NUMBER($first, useGrouping: 0) } à #{ NUMBER($last, useGrouping: 0) }.
    }
log-gaps =
    { $about_one ->
        [yes] Les numéros manquants concernent d'autres personnages, ou étaient privés.
       *[no] Les numéros manquants étaient des actions privées, comme la création d'un personnage, ou ont été sautés.
    }
rewound =
    { $undone ->
        [yes] ↩️ { BOLD($by) } a annulé l'action #{ NUMBER($number, useGrouping: 0) } :
       *[no] ↪️ { BOLD($by) } a rétabli l'action #{ NUMBER($number, useGrouping: 0) } :
    }
undo-next =
    { $just_undone ->
        [yes] Annuler encore
       *[no] Annuler
    }
redo-next =
    { $just_undone ->
        [yes] Rétablir
       *[no] Rétablir encore
    }
earlier-entries-button = Entrées antérieures
transcript-sent =
    { $version ->
        [whole]
            { $entries ->
                [one] La transcription : { $entries } entrée, à partir de #{ NUMBER($first, useGrouping: 0) }.
               *[other] La transcription : { $entries } entrées, à partir de #{ NUMBER($first, useGrouping: 0) }.
            }
        [without-secrets]
            { $entries ->
                [one] La transcription : { $entries } entrée, à partir de #{ NUMBER($first, useGrouping: 0) }. Elle ne contient aucun secret : tu peux la publier.
               *[other] La transcription : { $entries } entrées, à partir de #{ NUMBER($first, useGrouping: 0) }. Elle ne contient aucun secret : tu peux la publier.
            }
       *[with-secrets]
            { $entries ->
                [one] La transcription, avec tous les secrets que tu as le droit de voir : { $entries } entrée, à partir de #{ NUMBER($first, useGrouping: 0) }.
               *[other] La transcription, avec tous les secrets que tu as le droit de voir : { $entries } entrées, à partir de #{ NUMBER($first, useGrouping: 0) }.
            }
    }
with-secrets-button = Avec les secrets
transcript-title =
    # Transcription Unlucky 13

    Les dates et les heures sont en UTC.
day-heading = ## { DATETIME($when, dateStyle: "full") }
encounter-heading =
    { $named ->
        [yes] ### { $name }
       *[no] ### Une rencontre
    }
round-heading = #### Round { $round }
afterwards-heading = ### Après le combat
undone-heading = ## Actions annulées ou rétablies
card-undone = ↩️ **Annulé** par { $by }. Ceci ne compte plus :
