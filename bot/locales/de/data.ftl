table-exported = Dieser Tisch, soweit du ihn sehen darfst. /import liest ihn wieder ein.
table-exported-with-veiled-foes = Dieser Tisch, soweit du ihn sehen darfst. Die Werte verdeckter Gegner fehlen, daher ist die Datei nur zum Lesen. Soll der Tisch umziehen, bitte die SL um einen Export.
characters-exported = Deine Charaktere auf diesem Server als Datei. /import liest sie wieder ein.
bestiary-exported = Dein Bestiarium und deine Pläne auf diesem Server als Datei. /import liest sie wieder ein.
exported-too-large = Diese Datei enthält alles, ist aber am Stück zu groß für /import. Verteile ihre Listen zum Importieren auf mehrere Dateien.
no-characters-to-export = Du hast auf diesem Server keine Charaktere. Erstelle einen mit /character create.
no-bestiary-to-export = Dein Bestiarium auf diesem Server ist leer. Fülle es mit /bestiary save.
file-no-longer-attached = Die Datei ist nicht mehr angehängt. Nutze /import noch einmal.
changed-since-the-import-asked = Was die Datei ersetzen würde, hat sich seit der Nachfrage geändert. Nutze /import noch einmal.
import-would-replace = Diese Datei würde { AND($things, most: 8) } ersetzen. Fortfahren?
replace-on-import = Ersetzen
this-table-and-its-encounter = diesen Tisch samt Begegnung
the-plan = den Plan { $name }
this-tables-party = die Gruppe dieses Tisches
this-tables-settings = die Einstellungen dieses Tisches
import-brought-settings = Der Tisch hat jetzt die Einstellungen aus der Datei: /table settings zeigt sie.
import-brought-an-encounter = Die Begegnung geht in Runde { $round } weiter. Offene 13er: { $thirteens }.
import-made-a-copy = Wer { $name } spielt, hat schon einen Charakter dieses Namens, daher heißt der aus der Datei { $copy }.
too-many-characters-by-import = Wer per Import einen Charakter erhält, darf höchstens { $most } haben. Wer { $name } spielt, muss erst welche löschen.
nothing-stored-about-you = Über dich ist nichts gespeichert.
stored-about-you =
    Unter deiner Discord-ID gespeichert, auf allen Servern und in DMs:
    Charaktere: { $characters }
    Einträge im Bestiarium: { $beasts }
    Anderes, was du gespeichert hast, etwa Pläne: { $others }
    Tische, an denen du mitspielst oder SL bist: { $tables }
    Protokolleinträge von dir oder über dich, mit Anzeigename und Zeitpunkt: { $entries }
    Diese Tische bewahren auch Zwischenstände zum Rückgängigmachen auf, die deine Charaktere enthalten können. Chatnachrichten werden nicht gespeichert.
    /privacy export gibt dir eine Kopie, und /privacy delete entfernt alles.
all-of-your-data = Alles, was über dich gespeichert ist.
part-of-your-data = Was über dich gespeichert ist, passt nicht in eine Datei. Dies ist ein Teil davon.
last-part-of-your-data = Dies ist der letzte Teil dessen, was über dich gespeichert ist.
next-part = Nächster Teil
confirm-deleting-your-data = Deine Charaktere, Bestiarien und Pläne auf allen Servern löschen und dich aus allen Tischen und Protokollen entfernen? Das lässt sich nicht rückgängig machen. Mit /privacy export sicherst du vorher eine Kopie.
delete-everything = Alles löschen
deletion-unfinished = Die Datenbank ist ausgefallen, bevor alle deine Daten gelöscht waren. Nutze /privacy delete noch einmal für den Rest.
your-data-is-deleted = Deine Daten sind gelöscht. Bereits in Discord gepostete Nachrichten bleiben. Backups enthalten eine Kopie, bis sie ablaufen, doch auch ihr Einspielen bringt die Daten nicht zurück.
imported = Importiert.
names-and-more = { $names } und { $more } weitere
import-added = Hinzugefügt: { $names }.
import-replaced = Ersetzt: { $names }.
import-left-unchanged = Schon vorhanden, unverändert: { $names }.
import-brought-foes = Gegner und Verbündete: { $names }.
campaign-exported =
    { $whole ->
        [yes] Die Kampagne: dieser Tisch, alle Charaktere, der Vorrat und die Geschichte. Sie enthält die Geheimnisse der SL. /import liest sie auf jedem Server ein.
       *[no] Die Kampagne: dieser Tisch, alle Charaktere, der Vorrat und die Geschichte. Sie enthält die Geheimnisse der SL. Damit sie in eine Datei passt, fehlen die ältesten Bilder ({ $pictures }) und Passagen ({ $passages }). Die bleiben hier, und mit /log lädst du jedes Wort herunter.
    }
import-brought-a-story = Passagen der Geschichte, jetzt in /log: { $passages }.
