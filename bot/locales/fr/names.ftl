skill-name =
    { $key ->
        [fighting] Combat
        [agility] Agilité
        [first-aid] Premiers soins
        [health] Santé
        [aiming] Visée
        [animal-handling] Dressage
        [athletics] Athlétisme
        [burglary] Cambriolage
        [driving] Conduite
        [magic] Magie
        [observation] Observation
        [persuasion] Persuasion
        [stealth] Discrétion
        [wilderness-survival] Survie
       *[will-power] Volonté
    }
condition-name =
    { $key ->
        [help] Aide
        [off-balance] Déséquilibre
        [shaken] Sous le choc
        [numb-arm] Bras engourdi
        [knocked-down] À terre
        [rattled] Désarroi
        [warded] Sous protection
        [stunned] Étourdissement
        [poisoned] Empoisonnement
        [exhausted] Épuisement
       *[feverish] Fièvre
    }
status-name =
    { $key ->
        [active] en lice
        [retreating] en repli
        [fled] en fuite
        [surrendered] reddition
       *[captured] en captivité
    }
look-name =
    { $key ->
        [unhurt] indemne
        [bleeding] en sang
        [badly-hurt] très mal en point
        [barely-standing] à peine debout
       *[out-of-action] hors de combat
    }
# These agree with “dégâts”.
damage-kind-name =
    { $key ->
        [major] majeurs
        [greater] supérieurs
       *[standard] standard
    }
# These agree with “plan”.
difficulty-name =
    { $key ->
        [easy] facile
        [fair] équilibré
        [hard] difficile
       *[deadly] mortel
    }
ready-made-name =
    { $key ->
        [alien] Extraterrestre
        [archer] Archer
        [arrow] Flèche
        [big-sword] Grande épée
        [bite] Morsure
        [bow] Arc
        [bow-shot] Tir à l'arc
        [brute] Brute
        [claw] Pince
        [claws] Griffes
        [club] Gourdin
        [dagger] Dague
        [dragon] Dragon
        [fighter] Guerrier
        [fire] Feu
        [fireball] Boule de feu
        [firebolt] Trait de feu
        [giant-rat] Rat géant
        [healer] Guérisseur
        [healing-potion] Potion de soins
        [healing-touch] Toucher guérisseur
        [hide] Peau épaisse
        [leather] Cuir
        [mage] Mage
        [mail] Mailles
        [minion] Sbire
        [rat] Rat
        [scales] Écailles
        [scorpion] Scorpion
        [scout] Éclaireur
        [shell] Carapace
        [shield] Bouclier
        [staff] Bâton
        [stinger] Dard
        [stun] Étourdir
        [sword] Épée
        [talons] Serres
        [troll] Troll
        [unarmed] Mains nues
        [venomous-bite] Morsure venimeuse
        [villain] Grand méchant
       *[ward] Protection
    }
flag-name =
    { $key ->
        [major] majeur
       *[area] zone
    }
