powers-button = Pouvoirs…
whose-powers = Les pouvoirs de quel personnage ?
powers-of =
    { $any ->
        [yes] { BOLD($who) } : ses pouvoirs
       *[no] { BOLD($who) } n'a aucun pouvoir. Prends-en un tout fait, ou crée le tien.
    }
power-button =
    { $aimed ->
        [yes] { $power } → { $target }
       *[no] { $power }
    }
power-targets-menu = Choisir un autre ennemi
ready-made-powers-menu = Ajouter un pouvoir suggéré
change-a-power-menu = Créer ou modifier un pouvoir
own-power-button = Créer le mien…
gm-undo-button = MJ : annuler
power-chance =
    { $aimed ->
        [yes] { $chance } contre { $target }.
       *[no] { $chance } de réussite.
    }
in-stock = { $item } : il en reste { $count }.
power-on-whom = { $who } utilise { $power } : sur qui ?
target-and-chance =
    { $known ->
        [yes] { $target } · { $chance }
       *[no] { $target }
    }
every-foe = tous les ennemis
armor-change = { SIGNED($armor) } en armure
loses-turns = perd son tour
power-line = ✨ { BOLD($power) } : { $text }
power-reach =
    { $targets ->
        [foe] { $skill } contre un ennemi.
        [all-foes] { $skill } contre tous les ennemis.
        [friend] { $skill }, pour un ami.
        [all-friends] { $skill }, pour tous les amis.
        [self] { $skill }, pour toi-même.
        [friend-unchecked] Pour un ami, sans test.
        [all-friends-unchecked] Pour tous les amis, sans test.
       *[self-unchecked] Pour toi-même, sans test.
    }
power-damage =
    { $major ->
        [yes] Dégâts majeurs.
       *[no] Valeur d'arme { $value }.
    }
power-heals = Guérit de { $amount }.
power-gives =
    { $if_it_wounds ->
        [yes] Une blessure entraîne : { $condition }.
       *[no] État appliqué : { $condition }.
    }
power-lasts = L'état dure jusqu'à ce qu'on le retire.
power-costs = Coûte { $count } × { $item }.
power-uses =
    { $uses ->
        [one] Une fois entre deux repos.
       *[other] { $uses } utilisations entre deux repos.
    }
power-uses-left = Il en reste { $count }.
power-used =
    { $limited ->
        [yes] ✨ { BOLD($who) } utilise { BOLD($power) } ({ JOIN($left) })
       *[no] ✨ { BOLD($who) } utilise { BOLD($power) }
    }
uses-left =
    { $count ->
        [0] plus aucune utilisation
        [one] encore { $count } utilisation
       *[other] encore { $count } utilisations
    }
items-left-of = reste { $count } × { $item }
power-changed =
    { $change ->
        [new] ✨ { BOLD($who) } obtient { BOLD($power) } : { $text }
        [changed] ✨ { BOLD($who) } modifie { BOLD($power) } : { $text }
        [gone] { BOLD($who) } n'a plus { $power }.
       *[secret] { BOLD($who) } : fiche modifiée.
    }
secret-power-saved = 🤫 { BOLD($who) } a un secret, que le MJ peut lire avec /log.
item-is-a-power = { $power } est aussi un pouvoir. Veux-tu l'utiliser ?
use-its-power-button = Utiliser le pouvoir
only-spend-button = Seulement le retirer
only-act-button = Seulement jouer le tour
power-saved = Le pouvoir { $power } est enregistré pour { $who }.
power-deleted = Le pouvoir { $power } est retiré à { $who }.
power-form =
    { $part ->
        [main] Un pouvoir pour { $who }
        [cost] Son coût
       *[condition] L'état qu'il confère
    }
power-part-button =
    { $part ->
        [main] Modifier…
        [cost] Coût…
       *[condition] État…
    }
power-blank =
    { $field ->
        [name] Nom
        [targets] Cibles
        [skill] Compétence
        [amount] Valeur d'arme, ou guérison
        [condition] État
        [cost] Objets consommés
        [uses] Utilisations entre deux repos
        [condition-name] Nom de l'état
        [effects] Ses effets
        [armor] Modification de l'armure
       *[rounds] Rounds
    }
power-hint =
    { $field ->
        [amount] Sur un ennemi, des dégâts : dague 1, épée 4. Sur un ami, une guérison. Vide : ni l'un ni l'autre.
        [condition] Une fois le pouvoir enregistré, État… permet de créer ton propre état.
        [cost] Ex. : 2 Mana. Vide : aucun.
        [uses] Vide : aucune limite.
        [armor] Ex. : 2, ou -1.
        [rounds] Vide : jusqu'à son retrait.
       *[other] { "" }
    }
targets-choice =
    { $targets ->
        [foe] Un ennemi
        [all-foes] Tous les ennemis
        [friend] Un ami, ou toi-même
        [all-friends] Tous les amis
       *[self] Toi-même
    }
no-skill-choice = Aucune (Combat sur les ennemis)
no-condition-choice = Aucun
as-it-is = { $text }
table-or-bestiary = { $name } existe à cette table et dans le bestiaire. Duquel parles-tu ?
at-the-table-button = À la table
in-the-bestiary-button = Dans le bestiaire
delete-which-power = Aucun pouvoir ne s'appelle « { $typed } ». Voulais-tu dire { $name } ?
no-powers = { $who } n'a aucun pouvoir. /power save en crée un.
power-needs-a-name = Un pouvoir doit avoir un nom. Indique l'option name, ou pars d'un pouvoir tout fait avec like.
power-name-taken = { $who } a déjà un pouvoir nommé { $power }. Donne un autre nom à celui-ci.
power-form-is-for-one = Le formulaire ne sert que pour une fiche. Pour plusieurs à la fois, décris le pouvoir dans les options de cette commande.
power-unchanged = Cela ne change rien à { $power }.
power-has-changed-since = Cela a déjà été annulé, ou le pouvoir a encore changé. /power save et /power delete permettent de le modifier.
power-does-nothing = Le pouvoir { $power } n'aurait aucun effet. Donne-lui une valeur d'arme, une guérison ou un état.
power-hurts-friends = Le pouvoir { $power } blesserait des amis. Dirige-le contre les ennemis, ou retire sa valeur d'arme.
power-heals-foes = Le pouvoir { $power } guérirait des ennemis. Destine-le aux amis, ou retire sa guérison.
power-costs-one-item = Un pouvoir coûte un seul type d'objet, par exemple : 2 Mana.
power-among-weapons = Les pouvoirs d'une fiche vont sous powers, pas parmi ses armes.
one-step-and-one-damage = Un état a au plus un cran d'avantage et un type de dégâts. Choisis-en un de chaque.
no-uses-left = { $user } ne peut plus utiliser { $power }. Un jour de repos lui rend ce pouvoir.
cannot-pay = { $power } coûte { $cost } × { $item }, et { $user } en a { $count }. /item add en ajoute sur la fiche.
power-has-no-foe = Il faut un ennemi à viser pour utiliser { $power }.
power-helps-nobody =
    { $heals ->
        [yes] Il n'y a aucune blessure à guérir avec { $power }.
       *[no] Il n'y a personne debout à aider avec { $power }.
    }
not-a-target-of-the-power = { $power } n'a aucun effet sur { $target } pour l'instant. Ce pouvoir peut servir sur { OR($candidates) }.
power-needs-no-check = { $power } ne demande aucun test. N'indique ni dés ni avantage.
power-does-no-damage = { $power } n'inflige pas de dégâts. N'indique pas de dés de dégâts.
power-is-no-attack = Le pouvoir { $power } est destiné aux amis, et n'est pas une attaque. Utilise-le avec /power use.
damage-dice-for-several = Chaque ennemi subit son propre jet de dégâts, et c'est le bot qui les lance. N'indique pas de dés de dégâts.
turn-is-lost =
    { $secret ->
        [yes] { $actor } n'a pas de tour à ce round. Son joueur ou le MJ peut voir pourquoi sur la fiche.
       *[no] { $actor } n'a pas de tour tant que dure l'état { $condition }. /condition remove y met fin plus tôt.
    }
