table-exported = Cette table, telle que tu as le droit de la voir. /import peut la relire.
table-exported-with-veiled-foes = Cette table, telle que tu as le droit de la voir. Les caractéristiques des ennemis cachés n'y sont pas : ce fichier sert seulement à la lecture. Pour déplacer la table, demande au MJ de l'exporter.
characters-exported = Tes personnages sur ce serveur, dans un fichier. /import peut le relire.
bestiary-exported = Ton bestiaire et tes plans sur ce serveur, dans un fichier. /import peut le relire.
exported-too-large = Ce fichier contient tout, mais il est trop gros pour passer d'un bloc dans /import. Pour l'importer, répartis ses listes entre plusieurs fichiers.
no-characters-to-export = Tu n'as aucun personnage sur ce serveur. Crées-en un avec /character create.
no-bestiary-to-export = Ton bestiaire sur ce serveur est vide. Remplis-le avec /bestiary save.
file-no-longer-attached = Le fichier n'est plus joint. Refais /import.
changed-since-the-import-asked = Ce que le fichier remplacerait a changé depuis la demande de confirmation. Refais /import.
import-would-replace = Ce fichier remplacerait { AND($things, most: 8) }. Continuer ?
replace-on-import = Remplacer
this-table-and-its-encounter = cette table et sa rencontre
the-plan = le plan { $name }
this-tables-party = le groupe de cette table
this-tables-settings = les réglages de cette table
import-brought-settings = La table a maintenant les réglages du fichier : /table settings les affiche.
import-brought-an-encounter = La rencontre reprend au round { $round }. Nombre de 13 en suspens : { $thirteens }.
import-made-a-copy = La personne qui joue { $name } a déjà un personnage de ce nom : celui du fichier devient { $copy }.
too-many-characters-by-import = La limite est de { $most } personnages pour un joueur qui en reçoit un par import. La personne qui joue { $name } doit en supprimer.
nothing-stored-about-you = Rien n'est conservé à ton sujet.
stored-about-you =
    Conservé sous ton identifiant Discord, sur tous les serveurs et en MP :
    Personnages : { $characters }
    Entrées de bestiaire : { $beasts }
    Autres éléments que tu as enregistrés, comme les plans : { $others }
    Tables qui te connaissent, comme joueur ou MJ : { $tables }
    Entrées de journal venant de toi ou te concernant, avec ton nom d'affichage et l'heure : { $entries }
    Ces tables gardent aussi des instantanés pour l'annulation, où tes personnages peuvent figurer. Aucun message de discussion n'est conservé.
    /privacy export t'en donne une copie, et /privacy delete efface tout.
all-of-your-data = Tout ce qui est conservé à ton sujet.
part-of-your-data = Ce qui est conservé à ton sujet ne tient pas dans un seul fichier. En voici une partie.
last-part-of-your-data = Voici la dernière partie de ce qui est conservé à ton sujet.
next-part = Partie suivante
confirm-deleting-your-data = Supprimer tes personnages, tes bestiaires et tes plans sur tous les serveurs, et te retirer de chaque table et de chaque journal ? C'est irréversible. /privacy export permet d'en garder d'abord une copie.
delete-everything = Tout supprimer
deletion-unfinished = La base de données est tombée en panne avant que toutes tes données soient supprimées. Refais /privacy delete pour finir.
your-data-is-deleted = Tes données sont supprimées. Les messages déjà publiés sur Discord restent. Les sauvegardes en gardent une copie jusqu'à leur expiration, mais en restaurer une ne fait pas revenir tes données.
imported = Import terminé.
names-and-more = { $names } et { $more } de plus
import-added = Ajouts : { $names }.
import-replaced = Remplacements : { $names }.
import-left-unchanged = Déjà là, sans changement : { $names }.
import-brought-foes = Ennemis et alliés : { $names }.
campaign-exported =
    { $whole ->
        [yes] La campagne : cette table, les personnages, le coffre et le récit. Le fichier contient les secrets du MJ. /import le lit sur n'importe quel serveur.
       *[no] La campagne : cette table, les personnages, le coffre et le récit. Le fichier contient les secrets du MJ. Faute de place, il omet les images ({ $pictures }) et les passages ({ $passages }) les plus anciens. Ils restent ici, et /log télécharge le texte entier.
    }
import-brought-a-story = Passages du récit, désormais dans /log : { $passages }.
