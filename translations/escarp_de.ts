<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>ArtLayerRow</name>
    <message>
        <source>Hide the layer</source>
        <translation>Ebene ausblenden</translation>
    </message>
    <message>
        <source>Show the layer</source>
        <translation>Ebene zeigen</translation>
    </message>
    <message>
        <source>Layer name</source>
        <translation>Name der Ebene</translation>
    </message>
    <message>
        <source>Unlock the layer</source>
        <translation>Ebene entsperren</translation>
    </message>
    <message>
        <source>Lock the layer</source>
        <translation>Ebene sperren</translation>
    </message>
</context>
<context>
    <name>ArtLayersView</name>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Move the layer up</source>
        <translation>Ebene nach oben</translation>
    </message>
    <message>
        <source>Move the layer down</source>
        <translation>Ebene nach unten</translation>
    </message>
    <message>
        <source>Delete the layer</source>
        <translation>Ebene löschen</translation>
    </message>
    <message>
        <source>Add a layer</source>
        <translation>Ebene hinzufügen</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Spielfeld</translation>
    </message>
    <message>
        <source>The tools change terrain and heights, and the art moves with the ground</source>
        <translation>Die Werkzeuge ändern Gelände und Höhen, und die Grafik wandert mit dem Boden</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>ArtPainter</name>
    <message>
        <source>Layer %1</source>
        <translation>Ebene %1</translation>
    </message>
</context>
<context>
    <name>ArtPane</name>
    <message>
        <source>Tileset</source>
        <translation>Kachelsatz</translation>
    </message>
    <message>
        <source>No tileset</source>
        <translation>Kein Kachelsatz</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Zuweisen</translation>
    </message>
    <message>
        <source>Autotile</source>
        <translation>Autotile</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Close the Art panel</source>
        <translation>Grafik schließen</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Drop an image or a Tiled tileset on the window to add it.</source>
        <translation>Ein Bild oder einen Tiled-Kachelsatz auf das Fenster ziehen, um ihn hinzuzufügen.</translation>
    </message>
    <message>
        <source>Zoom in  (Ctrl+wheel)</source>
        <translation>Vergrößern  (Strg+Mausrad)</translation>
    </message>
    <message>
        <source>Zoom out  (Ctrl+wheel)</source>
        <translation>Verkleinern  (Strg+Mausrad)</translation>
    </message>
    <message>
        <source>Paint each cell with one of the selected tiles, at random. Ctrl+click adds a tile</source>
        <translation>Jede Zelle zufällig mit einer der gewählten Kacheln malen. Strg+Klick fügt eine Kachel hinzu</translation>
    </message>
</context>
<context>
    <name>BackupsDialog</name>
    <message>
        <source>Open Backup</source>
        <translation>Sicherung öffnen</translation>
    </message>
    <message>
        <source>A level opens as a copy, and its file stays as it is. Shared rules replace those of the level in front, as a step that you can undo.</source>
        <translation>Ein Level öffnet sich als Kopie, seine Datei bleibt unverändert. Gemeinsame Regeln ersetzen die des vorderen Levels; das lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Search by name, folder or date</source>
        <translation>Nach Name, Ordner oder Datum suchen</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sicherungen</translation>
    </message>
    <message>
        <source>There are no backups yet. Each save makes one.</source>
        <translation>Es gibt noch keine Sicherungen. Jedes Speichern legt eine an.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>BalancePane</name>
    <message>
        <source>Balance</source>
        <translation>Balance</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Erneut ausführen</translation>
    </message>
    <message>
        <source>Close, and hide the heat map</source>
        <translation>Schließen und Heatmap ausblenden</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Keep the balance live while you paint</source>
        <translation>Die Balance beim Malen laufend aktualisieren</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Set to current</source>
        <translation>Neu setzen</translation>
    </message>
    <message>
        <source>Compare later edits with the level as it is now</source>
        <translation>Spätere Änderungen mit dem jetzigen Stand des Levels vergleichen</translation>
    </message>
</context>
<context>
    <name>BrushOperation</name>
    <message>
        <source>Area</source>
        <translation>Gebiet</translation>
    </message>
    <message>
        <source>Deployment</source>
        <translation>Startzone</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>CommandPalette</name>
    <message>
        <source>Search commands, tools and files</source>
        <translation>Befehle, Werkzeuge und Dateien suchen</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
</context>
<context>
    <name>CompareDialog</name>
    <message>
        <source>Compare With</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Search commits, branches and backups</source>
        <translation>Commits, Branches und Sicherungen durchsuchen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>Compass</name>
    <message>
        <source>East</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>North-east</source>
        <translation>Nordosten</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>North-west</source>
        <translation>Nordwesten</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>South-west</source>
        <translation>Südwesten</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>South-east</source>
        <translation>Südosten</translation>
    </message>
</context>
<context>
    <name>CostSheetView</name>
    <message>
        <source>Cost to enter</source>
        <translation>Kosten fürs Betreten</translation>
    </message>
</context>
<context>
    <name>CostTable</name>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
</context>
<context>
    <name>DeckDrag</name>
    <message>
        <source>Height %1, layer %2</source>
        <translation>Höhe %1, Ebene %2</translation>
    </message>
</context>
<context>
    <name>DeclarationForm</name>
    <message>
        <source>%1 list</source>
        <translation>%1-Liste</translation>
    </message>
    <message>
        <source>Hide the details</source>
        <translation>Details ausblenden</translation>
    </message>
    <message>
        <source>Default, range and other details</source>
        <translation>Vorgabe, Bereich und weitere Details</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>It holds any number of values</source>
        <translation>Enthält beliebig viele Werte</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Tooltip</source>
        <translation>Tooltip</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Values of “%1” that do not convert are kept, and the default applies there: %2</source>
        <translation>Werte von „%1“, die sich nicht umwandeln lassen, bleiben erhalten; dort gilt die Vorgabe: %2</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>New option</source>
        <translation>Neue Option</translation>
    </message>
    <message>
        <source>Any entity</source>
        <translation>Jedes Objekt</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Lane</translation>
    </message>
    <message>
        <source>Refers to</source>
        <translation>Verweist auf</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Applies wherever no value is set</source>
        <translation>Gilt überall, wo kein Wert gesetzt ist</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Property name</source>
        <translation>Name der Eigenschaft</translation>
    </message>
</context>
<context>
    <name>DialogPrompts</name>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>A level editor for grid tactics games.</source>
        <translation>Ein Level-Editor für Taktikspiele auf einem Raster.</translation>
    </message>
    <message>
        <source>Escarp&apos;s source is under the MIT licence. This program includes Qt Quick 3D, so it is under the GNU GPL, version 3, and comes with no warranty. Your levels are your own.</source>
        <translation>Der Quelltext von Escarp steht unter der MIT-Lizenz. Dieses Programm enthält Qt Quick 3D und steht deshalb unter der GNU GPL, Version 3, ohne jede Gewährleistung. Ihre Level gehören Ihnen.</translation>
    </message>
    <message>
        <source>It runs on Qt %1.</source>
        <translation>Es läuft mit Qt %1.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
</context>
<context>
    <name>ExportStatus</name>
    <message>
        <source>Exports: %1</source>
        <translation>Exporte: %1</translation>
    </message>
    <message>
        <source>Written whenever you save or export</source>
        <translation>Wird bei jedem Speichern und Exportieren geschrieben</translation>
    </message>
    <message>
        <source>Stop exporting here; the file stays</source>
        <translation>Nicht mehr hierher exportieren; die Datei bleibt</translation>
    </message>
    <message>
        <source>Add a Target…</source>
        <translation>Exportziel hinzufügen…</translation>
    </message>
</context>
<context>
    <name>FileProgress</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>FilterListPane</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
</context>
<context>
    <name>FilterListView</name>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
</context>
<context>
    <name>FormRowButtons</name>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
</context>
<context>
    <name>FormValuePair</name>
    <message>
        <source>Cost for %1</source>
        <translation>Kosten für %1</translation>
    </message>
    <message>
        <source>Type of %1</source>
        <translation>Typ von %1</translation>
    </message>
    <message>
        <source>Passability for %1</source>
        <translation>Passierbarkeit für %1</translation>
    </message>
</context>
<context>
    <name>GameSetupDialog</name>
    <message>
        <source>Run in Game</source>
        <translation>Im Spiel ausführen</translation>
    </message>
    <message>
        <source>Escarp exports the level and starts this command. Each save then updates the export.</source>
        <translation>Escarp exportiert das Level und startet diesen Befehl. Danach aktualisiert jedes Speichern den Export.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>The exported level, in the game format</source>
        <translation>Das exportierte Level im Spielformat</translation>
    </message>
    <message>
        <source>The directory of the project, or of the level</source>
        <translation>Das Verzeichnis des Projekts oder des Levels</translation>
    </message>
    <message>
        <source>The level&apos;s own file</source>
        <translation>Die Datei des Levels</translation>
    </message>
    <message>
        <source>The level&apos;s name</source>
        <translation>Der Name des Levels</translation>
    </message>
    <message>
        <source>Start in</source>
        <translation>Starten in</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>Exportieren nach</translation>
    </message>
    <message>
        <source>A private file, unless the game needs a fixed path</source>
        <translation>Eine interne Datei, sofern das Spiel keinen festen Pfad braucht</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Running again restarts the game</source>
        <translation>Erneutes Ausführen startet das Spiel neu</translation>
    </message>
    <message>
        <source>Running again only updates the export</source>
        <translation>Erneutes Ausführen aktualisiert nur den Export</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save and Run</source>
        <translation>Speichern und ausführen</translation>
    </message>
</context>
<context>
    <name>HeightHandleDrag</name>
    <message>
        <source>Height %1</source>
        <translation>Höhe %1</translation>
    </message>
</context>
<context>
    <name>IconBox</name>
    <message>
        <source>Pick an icon</source>
        <translation>Symbol wählen</translation>
    </message>
</context>
<context>
    <name>ImpactDialog</name>
    <message>
        <source>No level gains or loses a problem, and no objective is reached sooner or later.</source>
        <translation>In keinem Level entsteht oder entfällt ein Problem, und kein Ziel wird früher oder später erreicht.</translation>
    </message>
    <message>
        <source>All these levels change together when you save, closed ones too. Undo takes it back.</source>
        <translation>Alle diese Level ändern sich beim Speichern gemeinsam, auch geschlossene. Rückgängig nimmt das zurück.</translation>
    </message>
    <message>
        <source>Each level is compared as it is saved.</source>
        <translation>Jedes Level wird im gespeicherten Stand verglichen.</translation>
    </message>
    <message>
        <source>Revert Rules</source>
        <translation>Regeln zurücksetzen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Change All</source>
        <translation>Alle ändern</translation>
    </message>
    <message>
        <source>Keep and Save</source>
        <translation>Behalten und speichern</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Load Mapping…</source>
        <translation>Zuordnung laden…</translation>
    </message>
    <message>
        <source>Save Mapping…</source>
        <translation>Zuordnung speichern…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Red cells are closed, and amber ones cost more. Point at a cell to see why. The wheel zooms, and the middle button pans.</source>
        <translation>Rote Zellen sind gesperrt, gelbe kosten mehr. Zeigen Sie auf eine Zelle, um den Grund zu sehen. Das Mausrad zoomt, die mittlere Taste verschiebt.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
</context>
<context>
    <name>Lane</name>
    <message>
        <source>%1: no route</source>
        <translation>%1: keine Route</translation>
    </message>
    <message>
        <source>%1: %2 tiles, %3 s</source>
        <translation>%1: %2 Felder, %3 s</translation>
    </message>
</context>
<context>
    <name>LaneTool</name>
    <message>
        <source>Spawn of a new lane</source>
        <translation>Spawn einer neuen Lane</translation>
    </message>
    <message>
        <source>Next stop of %1</source>
        <translation>Nächster Punkt von %1</translation>
    </message>
    <message>
        <source>Waypoint of %1</source>
        <translation>Wegpunkt von %1</translation>
    </message>
    <message>
        <source>Click to go on along %1</source>
        <translation>Klicken, um %1 fortzusetzen</translation>
    </message>
    <message>
        <source>Drag to move this stop</source>
        <translation>Ziehen, um diesen Punkt zu verschieben</translation>
    </message>
    <message>
        <source>Remove this stop</source>
        <translation>Diesen Punkt entfernen</translation>
    </message>
</context>
<context>
    <name>LevelCard</name>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>Errors: %1, warnings: %2</source>
        <translation>Fehler: %1, Warnungen: %2</translation>
    </message>
</context>
<context>
    <name>LevelSearch</name>
    <message>
        <source>Own cost</source>
        <translation>Eigene Kosten</translation>
    </message>
    <message>
        <source>Reference image</source>
        <translation>Vorlagenbild</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Mauern</translation>
    </message>
    <message>
        <source>Tile properties</source>
        <translation>Feldeigenschaften</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tile(s)</source>
        <translation>
            <numerusform>%Ln Feld</numerusform>
            <numerusform>%Ln Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>Event %1</source>
        <translation>Ereignis %1</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Welle %1</translation>
    </message>
</context>
<context>
    <name>ListPaneHeader</name>
    <message>
        <source>Close %1</source>
        <translation>%1 schließen</translation>
    </message>
</context>
<context>
    <name>Location</name>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>Spalte %1</translation>
    </message>
</context>
<context>
    <name>MainMenus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Open Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open Sample</source>
        <translation>Beispiel öffnen</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>&amp;Spielfeld</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platzieren</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Preview</source>
        <translation>&amp;Vorschau</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Regeln</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Fenster</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>Ana&amp;lyse</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>Keep the English word too, for someone who cannot read the present language.</extracomment>
        <translation>Sprache (Language)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>P&amp;lay</source>
        <translation>&amp;Testspiel</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Änderungen prüfen</translation>
    </message>
    <message>
        <source>Pr&amp;oject</source>
        <translation>Pr&amp;ojekt</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Beschriftungen</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Züge</translation>
    </message>
</context>
<context>
    <name>MapPreview</name>
    <message>
        <source>cost %1</source>
        <translation>Kosten %1</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>gesperrt</translation>
    </message>
    <message>
        <source>closed by an object</source>
        <translation>durch ein Objekt gesperrt</translation>
    </message>
    <message>
        <source>height %1</source>
        <translation>Höhe %1</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>Loch</translation>
    </message>
</context>
<context>
    <name>ModelPane</name>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Close the models</source>
        <translation>Modelle schließen</translation>
    </message>
    <message>
        <source>Drop .glb or .gltf files, or a kit&apos;s directory, on the window.</source>
        <translation>Dateien (.glb oder .gltf) oder den Ordner eines Bausatzes auf das Fenster ziehen.</translation>
    </message>
</context>
<context>
    <name>NewLevelDialog</name>
    <message>
        <source>How does your game play?</source>
        <translation>Wie spielt sich Ihr Spiel?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Create Level</source>
        <translation>Level erstellen</translation>
    </message>
    <message>
        <source>New level in %1</source>
        <translation>Neues Level in %1</translation>
    </message>
</context>
<context>
    <name>NoGraphics</name>
    <message>
        <source>The board cannot be drawn on this computer</source>
        <translation>Das Spielfeld lässt sich auf diesem Computer nicht darstellen</translation>
    </message>
    <message>
        <source>Escarp found no usable 3D graphics. It needs OpenGL 3.0 or later. Install or update your graphics driver; on Linux, Mesa&apos;s software driver is enough (libgl1-mesa-dri on Debian).</source>
        <translation>Escarp hat keine nutzbare 3D-Grafik gefunden. Es braucht OpenGL 3.0 oder neuer. Bitte den Grafiktreiber installieren oder aktualisieren; unter Linux genügt Mesas Softwaretreiber (libgl1-mesa-dri unter Debian).</translation>
    </message>
    <message>
        <source>You can still open, recover, save and export levels, and edit their rules.</source>
        <translation>Level lassen sich trotzdem öffnen, wiederherstellen, speichern und exportieren, und ihre Regeln bearbeiten.</translation>
    </message>
</context>
<context>
    <name>NoticeBanner</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Show the details</source>
        <translation>Details anzeigen</translation>
    </message>
    <message>
        <source>Hide the details</source>
        <translation>Details ausblenden</translation>
    </message>
</context>
<context>
    <name>OperationForm</name>
    <message>
        <source>A share, such as 20% or 1/6</source>
        <translation>Ein Anteil, etwa 20% oder 1/6</translation>
    </message>
    <message>
        <source>Lays</source>
        <translation>Streut</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Any terrain</source>
        <translation>Jedes Gelände</translation>
    </message>
    <message>
        <source>Onto</source>
        <translation>Auf</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Gleichmäßig</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Clumped</source>
        <translation>In Gruppen</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Hill height</source>
        <translation>Hügelhöhe</translation>
    </message>
    <message>
        <source>Hill width</source>
        <translation>Hügelbreite</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Water share</source>
        <translation>Wasseranteil</translation>
    </message>
    <message>
        <source>Woods</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>Woods share</source>
        <translation>Waldanteil</translation>
    </message>
    <message>
        <source>First column</source>
        <translation>Erste Spalte</translation>
    </message>
    <message>
        <source>Last column</source>
        <translation>Letzte Spalte</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Erste Zeile</translation>
    </message>
    <message>
        <source>Last row</source>
        <translation>Letzte Zeile</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Fill with</source>
        <translation>Füllen mit</translation>
    </message>
    <message>
        <source>As the edge</source>
        <translation>Wie der Rand</translation>
    </message>
</context>
<context>
    <name>OperationPane</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
</context>
<context>
    <name>OutlinePane</name>
    <message>
        <source>Id, name or value</source>
        <translation>Id, Name oder Wert</translation>
    </message>
    <message>
        <source>Units, entities, links, regions and lanes are listed here as you place them.</source>
        <translation>Einheiten, Objekte, Verbindungen, Regionen und Lanes erscheinen hier, sobald sie platziert sind.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
</context>
<context>
    <name>OutlineRow</name>
    <message>
        <source>Expand</source>
        <translation>Aufklappen</translation>
    </message>
    <message>
        <source>Collapse</source>
        <translation>Zuklappen</translation>
    </message>
    <message>
        <source>Show on the board</source>
        <translation>Auf dem Spielfeld zeigen</translation>
    </message>
    <message>
        <source>Hide from the board</source>
        <translation>Auf dem Spielfeld ausblenden</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Lock against picking, moving and erasing</source>
        <translation>Gegen Auswählen, Verschieben und Löschen sperren</translation>
    </message>
</context>
<context>
    <name>OverlayCard</name>
    <message>
        <source>Show the legend</source>
        <translation>Legende zeigen</translation>
    </message>
    <message>
        <source>Hide the legend</source>
        <translation>Legende ausblenden</translation>
    </message>
</context>
<context>
    <name>PalettePane</name>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Add a terrain</source>
        <translation>Gelände hinzufügen</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Add a unit type, as a copy of the current one</source>
        <translation>Einheitentyp hinzufügen, als Kopie des aktuellen</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>Add a team</source>
        <translation>Team hinzufügen</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Add an entity type</source>
        <translation>Objekttyp hinzufügen</translation>
    </message>
    <message>
        <source>Edit the entity types</source>
        <translation>Objekttypen bearbeiten</translation>
    </message>
</context>
<context>
    <name>PaletteShelf</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
</context>
<context>
    <name>PlayHud</name>
    <message>
        <source>End turn</source>
        <translation>Zug beenden</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Back to editing</source>
        <translation>Zurück zum Editor</translation>
    </message>
</context>
<context>
    <name>PlayLocalization</name>
    <message>
        <source>%1 of %2, health %3 of %4, %5</source>
        <translation>%1 (%2), LP %3 von %4, %5</translation>
    </message>
    <message>
        <source>no weapon</source>
        <translation>keine Waffe</translation>
    </message>
    <message>
        <source>heals %1</source>
        <translation>heilt %1</translation>
    </message>
    <message>
        <source>%1 at %2%</source>
        <translation>%1 zu %2%</translation>
    </message>
    <message>
        <source>range %1</source>
        <translation>Reichweite %1</translation>
    </message>
    <message>
        <source>range %1–%2</source>
        <translation>Reichweite %1–%2</translation>
    </message>
    <message>
        <source>Disadvantage</source>
        <translation>Nachteil</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Ausgeglichen</translation>
    </message>
    <message>
        <source>Advantage</source>
        <translation>Vorteil</translation>
    </message>
    <message>
        <source>Attacks %1</source>
        <translation>Greift %1 an</translation>
    </message>
    <message>
        <source>Heals</source>
        <translation>Heilt</translation>
    </message>
    <message>
        <source>Steps back</source>
        <translation>Weicht zurück</translation>
    </message>
    <message>
        <source>Advances</source>
        <translation>Rückt vor</translation>
    </message>
    <message>
        <source>Hangs back</source>
        <translation>Wartet ab</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>Stürmt vor</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Hält Stellung</translation>
    </message>
    <message>
        <source>To objective</source>
        <translation>Zum Ziel</translation>
    </message>
    <message>
        <source>Keeps objective</source>
        <translation>Hält das Ziel</translation>
    </message>
    <message>
        <source>Has no way</source>
        <translation>Hat keinen Weg</translation>
    </message>
    <message>
        <source>Unarmed</source>
        <translation>Unbewaffnet</translation>
    </message>
    <message>
        <source>The target is in reach, and %1 beats its weapon.</source>
        <translation>Der Gegner ist in Reichweite, und %1 schlägt seine Waffe.</translation>
    </message>
    <message>
        <source>%1 beats no weapon in reach, and this target is the most promising.</source>
        <translation>%1 schlägt keine Waffe in Reichweite, und dieser Gegner lohnt am meisten.</translation>
    </message>
    <message>
        <source>It is hurt, and has no target in reach.</source>
        <translation>Sie ist verletzt und hat keinen Gegner in Reichweite.</translation>
    </message>
    <message>
        <source>It is threatened and has no target, so it steps just out of reach.</source>
        <translation>Sie ist bedroht und kann niemanden angreifen, also weicht sie knapp außer Reichweite.</translation>
    </message>
    <message>
        <source>It has no target, so it nears the nearest enemy and keeps out of reach.</source>
        <translation>Sie kann niemanden angreifen, also nähert sie sich dem nächsten Gegner und bleibt außer Reichweite.</translation>
    </message>
    <message>
        <source>Every step nearer is taken, or in an enemy&apos;s reach.</source>
        <translation>Jedes nähere Feld ist besetzt oder in Reichweite eines Gegners.</translation>
    </message>
    <message>
        <source>It has no target, and can no longer keep out of reach or wait.</source>
        <translation>Sie kann niemanden angreifen und nicht länger ausweichen oder warten.</translation>
    </message>
    <message>
        <source>Its orders are to hold its ground, and nobody is in range.</source>
        <translation>Sie soll die Stellung halten, und niemand ist in Reichweite.</translation>
    </message>
    <message>
        <source>Its orders are to make for an objective.</source>
        <translation>Sie soll zu einem Ziel vorrücken.</translation>
    </message>
    <message>
        <source>It is at its objective, and stays there.</source>
        <translation>Sie ist an ihrem Ziel und bleibt dort.</translation>
    </message>
    <message>
        <source>It has no way to any tile from which it could hit an enemy.</source>
        <translation>Sie erreicht kein Feld, von dem aus sie einen Gegner treffen könnte.</translation>
    </message>
    <message>
        <source>It has no weapon.</source>
        <translation>Sie hat keine Waffe.</translation>
    </message>
    <message>
        <source>%1 hits %2 for %3.</source>
        <translation>%1 trifft %2: %3 Schaden.</translation>
    </message>
    <message>
        <source>%1 misses %2.</source>
        <translation>%1 verfehlt %2.</translation>
    </message>
    <message>
        <source>%1 falls.</source>
        <translation>%1 fällt.</translation>
    </message>
    <message>
        <source>%1 heals by %2.</source>
        <translation>%1 heilt sich um %2.</translation>
    </message>
    <message>
        <source>%1 waits.</source>
        <translation>%1 wartet.</translation>
    </message>
    <message>
        <source>%1 moves to %2.</source>
        <translation>%1 zieht nach %2.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 killed, %2 leaked</source>
        <translation>%1 tot, %2 durch</translation>
    </message>
    <message>
        <source>%1 breaks %2.</source>
        <translation>%1 zerstört %2.</translation>
    </message>
    <message>
        <source>%1 visits %2.</source>
        <translation>%1 besucht %2.</translation>
    </message>
    <message>
        <source>%1 uses %2.</source>
        <translation>%1 benutzt %2.</translation>
    </message>
    <message>
        <source>Uses %1</source>
        <translation>Benutzt %1</translation>
    </message>
    <message>
        <source>To victory</source>
        <translation>Zum Sieg</translation>
    </message>
    <message>
        <source>Opens a path</source>
        <translation>Öffnet einen Weg</translation>
    </message>
    <message>
        <source>Awaits an opening</source>
        <translation>Wartet auf Öffnung</translation>
    </message>
    <message>
        <source>To a reward</source>
        <translation>Zur Belohnung</translation>
    </message>
    <message>
        <source>Guards</source>
        <translation>Bewacht</translation>
    </message>
    <message>
        <source>Defends</source>
        <translation>Verteidigt</translation>
    </message>
    <message>
        <source>Retreats</source>
        <translation>Weicht zurück</translation>
    </message>
    <message>
        <source>Is interrupted</source>
        <translation>Wird unterbrochen</translation>
    </message>
    <message>
        <source>It makes for what wins the battle.</source>
        <translation>Sie strebt zu dem, was die Schlacht gewinnt.</translation>
    </message>
    <message>
        <source>The next step of its side&apos;s plan is %1.</source>
        <translation>Der nächste Schritt im Plan ihrer Seite ist %1.</translation>
    </message>
    <message>
        <source>Its path leads through %1, which an ally or an event will open.</source>
        <translation>Ihr Weg führt durch %1, was ein Verbündeter oder ein Ereignis öffnen wird.</translation>
    </message>
    <message>
        <source>It has no target, and is the nearest free unit to %1.</source>
        <translation>Sie hat kein Ziel und ist die nächste freie Einheit bei %1.</translation>
    </message>
    <message>
        <source>It guards %1.</source>
        <translation>Sie bewacht %1.</translation>
    </message>
    <message>
        <source>Its side wins by surviving, so it does not advance.</source>
        <translation>Ihre Seite gewinnt durch Überleben, daher rückt sie nicht vor.</translation>
    </message>
    <message>
        <source>Its side cannot afford to lose it, so it leaves a tile on which it could fall.</source>
        <translation>Ihre Seite darf sie nicht verlieren, daher verlässt sie ein Feld, auf dem sie fallen könnte.</translation>
    </message>
    <message>
        <source>Its move set off something that made its action impossible.</source>
        <translation>Ihre Bewegung löste etwas aus, das ihre Aktion unmöglich machte.</translation>
    </message>
    <message>
        <source>%1 strikes back for %2.</source>
        <translation>%1 schlägt zurück und verursacht %2.</translation>
    </message>
    <message>
        <source>%1 strikes back and misses.</source>
        <translation>%1 schlägt zurück und verfehlt.</translation>
    </message>
    <message>
        <source>Event: %1.</source>
        <translation>Ereignis: %1.</translation>
    </message>
    <message>
        <source>Reinforcements for %1: %2.</source>
        <translation>Verstärkung für %1: %2.</translation>
    </message>
    <message>
        <source>%1 finds no room to arrive, and waits a round.</source>
        <translation>%1 findet keinen Platz und wartet eine Runde.</translation>
    </message>
    <message>
        <source>%1 escapes.</source>
        <translation>%1 entkommt.</translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1 nimmt %2.</translation>
    </message>
    <message>
        <source>%1 wins in round %2</source>
        <translation>%1 gewinnt in Runde %2</translation>
    </message>
    <message numerus="yes">
        <source>A draw at the limit of %n round(s)</source>
        <translation>
            <numerusform>Unentschieden beim Limit von %n Runde</numerusform>
            <numerusform>Unentschieden beim Limit von %n Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>The battle was stopped in round %1</source>
        <translation>Die Schlacht wurde in Runde %1 abgebrochen</translation>
    </message>
    <message>
        <source>A draw in round %1</source>
        <translation>Unentschieden in Runde %1</translation>
    </message>
    <message>
        <source>%1, health %2 of %3</source>
        <translation>%1, Lebenspunkte %2 von %3</translation>
    </message>
    <message>
        <source>Attack %1: health %2 → %3</source>
        <translation>%1 angreifen: Lebenspunkte %2 → %3</translation>
    </message>
    <message>
        <source>Visit %1</source>
        <translation>%1 besuchen</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 benutzen</translation>
    </message>
</context>
<context>
    <name>PlayPane</name>
    <message>
        <source>Playtest</source>
        <translation>Testspiel</translation>
    </message>
    <message>
        <source>What has happened</source>
        <translation>Was bisher geschah</translation>
    </message>
</context>
<context>
    <name>ProblemBadge</name>
    <message>
        <source>Show or hide the problem list</source>
        <translation>Problemliste ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Stop checking until the next edit</source>
        <translation>Bis zur nächsten Änderung nicht weiter prüfen</translation>
    </message>
    <message>
        <source>Check now</source>
        <translation>Jetzt prüfen</translation>
    </message>
</context>
<context>
    <name>ProblemPane</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>%1 schließen</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wieder melden</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>Count it as a problem again</source>
        <translation>Wieder als Problem zählen</translation>
    </message>
    <message>
        <source>It is intended. This is saved with the level</source>
        <translation>Das ist beabsichtigt. Wird mit dem Level gespeichert</translation>
    </message>
    <message>
        <source>Nothing is wrong. Units, deployment zones, objectives and lanes are checked as you place them.</source>
        <translation>Alles in Ordnung. Auch Einheiten, Startzonen, Ziele und Lanes werden geprüft, sobald sie platziert sind.</translation>
    </message>
    <message>
        <source>Dismiss every listed warning as intended</source>
        <translation>Alle aufgeführten Warnungen als beabsichtigt ignorieren</translation>
    </message>
</context>
<context>
    <name>ProjectBrowserView</name>
    <message>
        <source>Close the project browser</source>
        <translation>Projektübersicht schließen</translation>
    </message>
    <message>
        <source>The formats and checks of this project&apos;s scripts are off until you trust it.</source>
        <translation>Die Formate und Prüfungen aus den Skripten dieses Projekts sind aus, bis Sie ihm vertrauen.</translation>
    </message>
    <message>
        <source>Trust…</source>
        <translation>Vertrauen…</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Find Usages…</source>
        <translation>Verwendungen suchen…</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Unit type</source>
        <translation>Einheitentyp</translation>
    </message>
    <message>
        <source>Entity type</source>
        <translation>Objekttyp</translation>
    </message>
    <message>
        <source>Prop type</source>
        <translation>Hindernistyp</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>Asset</translation>
    </message>
    <message>
        <source>There are none</source>
        <translation>Keine vorhanden</translation>
    </message>
    <message>
        <source>Search all levels</source>
        <translation>Alle Level durchsuchen</translation>
    </message>
    <message>
        <source>The project has no levels yet. Start with New Level.</source>
        <translation>Das Projekt hat noch keine Level. Beginnen Sie mit „Neues Level“.</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Nichts gefunden.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
</context>
<context>
    <name>ProjectSettingsDialog</name>
    <message>
        <source>Project Settings</source>
        <translation>Projekteinstellungen</translation>
    </message>
    <message>
        <source>Paths start from the project file. Each change is saved at once.</source>
        <translation>Pfade gehen von der Projektdatei aus. Jede Änderung wird sofort gespeichert.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Replace %1?

%2.

The present version is kept under File &gt; Open Backup.</source>
        <translation>%1 ersetzen?

%2.

Die jetzige Fassung bleibt unter Datei &gt; Sicherung öffnen erhalten.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>PropertyPane</name>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Unit type</source>
        <translation>Einheitentyp</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
</context>
<context>
    <name>RampDrag</name>
    <message>
        <source>Rises %1 over %2</source>
        <translation>Steigt um %1 auf Länge %2</translation>
    </message>
</context>
<context>
    <name>RangeLegend</name>
    <message>
        <source>Pin</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Keep this range live while you paint</source>
        <translation>Diese Reichweite beim Malen weiter anzeigen</translation>
    </message>
    <message>
        <source>Hide this range</source>
        <translation>Diese Reichweite ausblenden</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Zurückstellen</translation>
    </message>
</context>
<context>
    <name>RectangleDrag</name>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
</context>
<context>
    <name>ReviewPane</name>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Ours</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>Fremde</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Änderungen prüfen</translation>
    </message>
</context>
<context>
    <name>ReviewRow</name>
    <message>
        <source>Keep All Ours</source>
        <translation>Alle eigenen behalten</translation>
    </message>
    <message>
        <source>Keep Ours</source>
        <translation>Eigene behalten</translation>
    </message>
    <message>
        <source>Mark as resolved, with what the level has now</source>
        <translation>Mit dem jetzigen Stand des Levels als gelöst markieren</translation>
    </message>
    <message>
        <source>Take All Theirs</source>
        <translation>Alle fremden nehmen</translation>
    </message>
    <message>
        <source>Take Theirs</source>
        <translation>Fremde nehmen</translation>
    </message>
    <message>
        <source>Revert this change</source>
        <translation>Diese Änderung zurücknehmen</translation>
    </message>
</context>
<context>
    <name>RulesPane</name>
    <message>
        <source>Cost to enter</source>
        <translation>Kosten fürs Betreten</translation>
    </message>
    <message>
        <source>x is closed, (2) is pass only, and an empty cell follows Everyone</source>
        <translation>x: gesperrt, (2): Durchgang, leer: wie „Alle“</translation>
    </message>
    <message>
        <source>Close the rules</source>
        <translation>Regeln schließen</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Health and weapons are on the Unit type page</source>
        <translation>LP und Waffen: Seite „Einheitentyp“</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>Hindernisse</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
    <message>
        <source>New entity type</source>
        <translation>Neuer Objekttyp</translation>
    </message>
    <message>
        <source>New prop type</source>
        <translation>Neuer Hindernistyp</translation>
    </message>
</context>
<context>
    <name>ScenarioEntryForm</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Show the board after this event. The level does not change</source>
        <translation>Zeigt das Spielfeld nach diesem Ereignis. Das Level ändert sich nicht</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>ScenarioPane</name>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>%1 schließen</translation>
    </message>
</context>
<context>
    <name>ScenarioRowView</name>
    <message>
        <source>Add to %1</source>
        <translation>Zu „%1“ hinzufügen</translation>
    </message>
</context>
<context>
    <name>ScenarioText</name>
    <message>
        <source>a unit</source>
        <translation>eine Einheit</translation>
    </message>
    <message>
        <source>a unit of %1</source>
        <translation>eine Einheit von %1</translation>
    </message>
    <message>
        <source>When %1 collects %2</source>
        <translation>Wenn %1 %2 aufnimmt</translation>
    </message>
    <message>
        <source>When %1 visits %2</source>
        <translation>Wenn %1 %2 besucht</translation>
    </message>
    <message>
        <source>When %1 breaks %2</source>
        <translation>Wenn %1 %2 zerstört</translation>
    </message>
    <message>
        <source>When %1 uses %2</source>
        <translation>Wenn %1 %2 benutzt</translation>
    </message>
    <message>
        <source>On every turn from %1</source>
        <translation>In jedem Zug ab %1</translation>
    </message>
    <message>
        <source>When turn %1 starts</source>
        <translation>Wenn Zug %1 beginnt</translation>
    </message>
    <message>
        <source>When %1 enters %2</source>
        <translation>Wenn %1 %2 betritt</translation>
    </message>
    <message>
        <source>When %1 defeats %2</source>
        <translation>Wenn %1 %2 besiegt</translation>
    </message>
    <message>
        <source>When %1 becomes %2</source>
        <translation>Wenn %1 zu %2 wird</translation>
    </message>
    <message>
        <source>When “%1” of %2 becomes %3</source>
        <translation>Wenn „%1“ von %2 zu %3 wird</translation>
    </message>
    <message>
        <source>change the tiles of %1 to %2</source>
        <translation>Felder von %1 in %2 ändern</translation>
    </message>
    <message>
        <source>set the tiles of %1 to height %2</source>
        <translation>Felder von %1 auf Höhe %2 setzen</translation>
    </message>
    <message>
        <source>change the tiles of %1 to %2 at height %3</source>
        <translation>Felder von %1 in %2 auf Höhe %3 ändern</translation>
    </message>
    <message>
        <source>set %1 to %2</source>
        <translation>%1 auf %2 setzen</translation>
    </message>
    <message>
        <source>set “%1” of %2 to %3</source>
        <translation>„%1“ von %2 auf %3 setzen</translation>
    </message>
    <message>
        <source>spawn group %1</source>
        <translation>Gruppe %1 erscheinen lassen</translation>
    </message>
    <message>
        <source>end in a draw</source>
        <translation>unentschieden enden</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>%1 wins when %2 escapes at %3</source>
        <translation>%1 gewinnt, wenn %2 bei %3 entkommt</translation>
    </message>
    <message>
        <source>%1 wins when all its units escape at %2</source>
        <translation>%1 gewinnt, wenn alle seine Einheiten bei %2 entkommen</translation>
    </message>
    <message>
        <source>%1 wins by escaping at %2 with %3 of its units</source>
        <translation>%1 gewinnt, wenn %3 seiner Einheiten bei %2 entkommen</translation>
    </message>
    <message>
        <source>%1 loses if an enemy enters %2</source>
        <translation>%1 verliert, wenn ein Gegner %2 betritt</translation>
    </message>
    <message>
        <source>%1 loses if an enemy uses %2</source>
        <translation>%1 verliert, wenn ein Gegner %2 benutzt</translation>
    </message>
    <message>
        <source>%1 loses if %2 is defeated</source>
        <translation>%1 verliert, wenn %2 besiegt wird</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>nicht %1</translation>
    </message>
    <message>
        <source>%1, %2 (every time)</source>
        <translation>%1: %2 (jedes Mal)</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>do nothing</source>
        <translation>nichts tun</translation>
    </message>
    <message>
        <source>, then </source>
        <translation>, dann </translation>
    </message>
    <message>
        <source>%1 wins by defeating every enemy</source>
        <translation>%1 gewinnt durch den Sieg über alle Gegner</translation>
    </message>
    <message>
        <source>%1 wins by defeating %2</source>
        <translation>%1 gewinnt durch den Sieg über %2</translation>
    </message>
    <message>
        <source>%1 wins by seizing %2</source>
        <translation>%1 gewinnt durch die Einnahme von %2</translation>
    </message>
    <message>
        <source>%1 wins when %2 seizes %3</source>
        <translation>%1 gewinnt, wenn %2 %3 einnimmt</translation>
    </message>
    <message>
        <source>%1 wins by surviving turn %2</source>
        <translation>%1 gewinnt, wenn es Zug %2 überlebt</translation>
    </message>
</context>
<context>
    <name>ShapeDrag</name>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Search commands and keys</source>
        <translation>Befehle und Tasten suchen</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Take the Key</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>No Key</source>
        <translation>Keine Taste</translation>
    </message>
    <message>
        <source>Default Key</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>Alle zurücksetzen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>StartPage</name>
    <message>
        <source>Build a board, and see where units can go.</source>
        <translation>Ein Spielfeld bauen und sehen, wohin Einheiten kommen.</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>None yet. To open a level, a map or a spreadsheet, you can also drop it on this window.</source>
        <translation>Noch nichts. Level, Karten und Tabellen lassen sich auch öffnen, indem man sie in dieses Fenster zieht.</translation>
    </message>
    <message>
        <source>Look at a sample</source>
        <translation>Ein Beispiel ansehen</translation>
    </message>
    <message>
        <source>Or start a level from the way your game plays</source>
        <translation>Oder ein Level mit passenden Spielregeln beginnen</translation>
    </message>
</context>
<context>
    <name>StatePreviewBar</name>
    <message>
        <source>Preview only</source>
        <translation>Nur Vorschau</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
</context>
<context>
    <name>StepperBox</name>
    <message>
        <source>Less</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
</context>
<context>
    <name>StopDrag</name>
    <message>
        <source>Lane %1</source>
        <translation>Lane %1</translation>
    </message>
</context>
<context>
    <name>SwatchBox</name>
    <message>
        <source>Pick a colour</source>
        <translation>Farbe wählen</translation>
    </message>
</context>
<context>
    <name>SweepDialog</name>
    <message>
        <source>Sweep a Value</source>
        <translation>Wert variieren</translation>
    </message>
    <message>
        <source>Search costs, stats and turns</source>
        <translation>Kosten, Werte und Züge suchen</translation>
    </message>
    <message>
        <source>Pick a value to see how it changes the win rate.</source>
        <translation>Wählen Sie einen Wert, um zu sehen, wie er die Siegquote ändert.</translation>
    </message>
    <message>
        <source>Click a value to apply it. Every value plays the same seeds; the ranges have 95% confidence.</source>
        <translation>Klicken Sie auf einen Wert, um ihn zu übernehmen. Jeder Wert spielt dieselben Startwerte; die Bereiche haben 95 % Konfidenz.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>TabStrip</name>
    <message>
        <source>Open levels</source>
        <translation>Geöffnete Level</translation>
    </message>
    <message>
        <source>%1, changed</source>
        <translation>%1, geändert</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>%1 schließen</translation>
    </message>
</context>
<context>
    <name>ThemedScrollBar</name>
    <message>
        <source>Scroll</source>
        <translation>Scrollen</translation>
    </message>
</context>
<context>
    <name>TileForm</name>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Unknown: %1</source>
        <translation>Unbekannt: %1</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>Height steps from the deck&apos;s top to its underside</source>
        <translation>Höhenstufen von der Ober- zur Unterseite der Plattform</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>Hindernis</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Ramp up to</source>
        <translation>Rampe nach</translation>
    </message>
    <message>
        <source>No ramp</source>
        <translation>Keine Rampe</translation>
    </message>
    <message>
        <source>Ramp rise</source>
        <translation>Anstieg</translation>
    </message>
    <message>
        <source>Cost and passability</source>
        <translation>Kosten und Passierbarkeit</translation>
    </message>
    <message>
        <source>A change here overrides the terrain on these tiles alone, and marks them with a diamond.</source>
        <translation>Eine Änderung hier gilt nur für diese Felder, statt der Werte ihres Geländes, und markiert sie mit einer Raute.</translation>
    </message>
    <message>
        <source>Keep as a stamp</source>
        <translation>Als Stempel behalten</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern als</translation>
    </message>
    <message>
        <source>Stamps are offered by the Stamp tool, in every level</source>
        <translation>Das Stempel-Werkzeug bietet Stempel in jedem Level an</translation>
    </message>
    <message>
        <source>Stamp name</source>
        <translation>Name des Stempels</translation>
    </message>
    <message>
        <source>Wall: %1</source>
        <translation>Mauer: %1</translation>
    </message>
    <message>
        <source>Acts on</source>
        <translation>Gilt für</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>Beide Richtungen</translation>
    </message>
    <message>
        <source>Leaving this tile</source>
        <translation>Verlassen des Felds</translation>
    </message>
    <message>
        <source>Entering this tile</source>
        <translation>Betreten des Felds</translation>
    </message>
    <message>
        <source>Remove wall</source>
        <translation>Mauer entfernen</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>Feld %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tiles</source>
        <translation>
            <numerusform>%Ln Feld</numerusform>
            <numerusform>%Ln Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>Its type, in the rules, says whether it blocks the tile</source>
        <translation>Sein Typ in den Regeln bestimmt, ob es das Feld sperrt</translation>
    </message>
    <message>
        <source>In height steps. A wall with a height hides what is below its top</source>
        <translation>In Stufen. Eine Mauer mit Höhe verdeckt, was unter ihrer Oberkante liegt</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Vorgabe</translation>
    </message>
</context>
<context>
    <name>TilesetDialog</name>
    <message>
        <source>Open as Height Map</source>
        <translation>Als Höhenkarte öffnen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Add Tileset</source>
        <translation>Kachelsatz hinzufügen</translation>
    </message>
</context>
<context>
    <name>Tool</name>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Drag to select, Shift adds, Ctrl subtracts. Drag a selection to move it, or its handle to change height.</source>
        <translation>Ziehen wählt aus, Umschalt fügt hinzu, Strg zieht ab. Auswahl ziehen verschiebt sie, ihr Griff ändert die Höhe.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Select by brush</source>
        <translation>Mit Pinsel auswählen</translation>
    </message>
    <message>
        <source>Drag over tiles to select them. Shift adds, Ctrl subtracts.</source>
        <translation>Über Felder ziehen, um sie auszuwählen. Umschalt fügt hinzu, Strg zieht ab.</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>Zauberstab</translation>
    </message>
    <message>
        <source>Click to select a joined patch of one terrain. Shift adds, Ctrl subtracts.</source>
        <translation>Ein Klick wählt eine zusammenhängende Fläche eines Geländes. Umschalt fügt hinzu, Strg zieht ab.</translation>
    </message>
    <message>
        <source>Select same terrain</source>
        <translation>Gleiches Gelände auswählen</translation>
    </message>
    <message>
        <source>Click to select every tile of a terrain. Shift adds, Ctrl subtracts.</source>
        <translation>Ein Klick wählt alle Felder eines Geländes. Umschalt fügt hinzu, Strg zieht ab.</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Pipette</translation>
    </message>
    <message>
        <source>Click to take up a tile&apos;s terrain and height. A right click does this with any tool.</source>
        <translation>Ein Klick übernimmt Gelände und Höhe eines Felds. Ein Rechtsklick tut das mit jedem Werkzeug.</translation>
    </message>
    <message>
        <source>Paint terrain</source>
        <translation>Gelände malen</translation>
    </message>
    <message>
        <source>Drag to paint, past the edge to grow the board. Shift draws a line, right click picks.</source>
        <translation>Ziehen malt, über den Rand hinaus wächst das Spielfeld. Umschalt zieht eine Linie, Rechtsklick nimmt auf.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Click to fill a joined patch, or a hole. Inside a selection, the fill keeps to it.</source>
        <translation>Ein Klick füllt eine zusammenhängende Fläche oder ein Loch. In einer Auswahl wird nur diese gefüllt.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Drag from one end to the other.</source>
        <translation>Von einem Ende zum anderen ziehen.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Drag from corner to corner.</source>
        <translation>Von Ecke zu Ecke ziehen.</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Drag from the centre outwards.</source>
        <translation>Von der Mitte nach außen ziehen.</translation>
    </message>
    <message>
        <source>Replace terrain</source>
        <translation>Gelände ersetzen</translation>
    </message>
    <message>
        <source>Click a tile to repaint every tile of its terrain. Inside a selection, this keeps to it.</source>
        <translation>Ein Klick übermalt alle Felder desselben Geländes. In einer Auswahl gilt das nur für diese.</translation>
    </message>
    <message>
        <source>Add tile</source>
        <translation>Feld hinzufügen</translation>
    </message>
    <message>
        <source>Drag over holes or past the edge to add tiles. Right click picks a terrain and a height.</source>
        <translation>Über Löcher oder den Rand ziehen, um Felder hinzuzufügen. Rechtsklick nimmt Gelände und Höhe auf.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Drag to cut tiles away, with whatever stands on them.</source>
        <translation>Ziehen entfernt Felder samt allem, was darauf steht.</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Anheben</translation>
    </message>
    <message>
        <source>Each stroke lifts tiles by one step. Ctrl lowers.</source>
        <translation>Jeder Strich hebt Felder um eine Stufe. Strg senkt ab.</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Absenken</translation>
    </message>
    <message>
        <source>Each stroke lowers tiles by one step. Ctrl raises.</source>
        <translation>Jeder Strich senkt Felder um eine Stufe. Strg hebt an.</translation>
    </message>
    <message>
        <source>Set height</source>
        <translation>Höhe setzen</translation>
    </message>
    <message>
        <source>Drag to level tiles to the chosen height. Right click picks a height.</source>
        <translation>Ziehen bringt Felder auf die gewählte Höhe. Rechtsklick nimmt eine Höhe auf.</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Einebnen</translation>
    </message>
    <message>
        <source>Drag to level tiles with the one that you start on.</source>
        <translation>Ziehen bringt Felder auf die Höhe des ersten.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>Each stroke brings tiles towards the height of their neighbours.</source>
        <translation>Jeder Strich gleicht Felder der Höhe ihrer Nachbarn an.</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Stempel</translation>
    </message>
    <message>
        <source>Click to lay what you pasted, or a saved stamp. X and Y flip it, Z turns it, Esc puts it away.</source>
        <translation>Ein Klick legt das Eingefügte oder einen Stempel ab. X und Y spiegeln, Z dreht, Esc legt ihn weg.</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Plattform</translation>
    </message>
    <message>
        <source>Drag from a bank to lay a bridge, or over even ground to lay an upper floor.</source>
        <translation>Vom Ufer aus ziehen ergibt eine Brücke, über ebenem Boden ein Obergeschoss.</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Rampe</translation>
    </message>
    <message>
        <source>Drag from a low tile to a high one. Ctrl flattens a ramp.</source>
        <translation>Von einem niedrigen zu einem hohen Feld ziehen. Strg ebnet eine Rampe ein.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>Click an edge, or drag from corner to corner. Ctrl removes.</source>
        <translation>Eine Kante anklicken oder von Ecke zu Ecke ziehen. Strg entfernt.</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Drag from one tile to another. Ctrl removes a tile&apos;s links.</source>
        <translation>Von einem Feld zu einem anderen ziehen. Strg entfernt die Verbindungen eines Felds.</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>Hindernis</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Drag to mark a deployment zone, an objective or an area. Ctrl unmarks.</source>
        <translation>Ziehen markiert eine Startzone, ein Ziel oder ein Gebiet. Strg hebt die Markierung auf.</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Lane</translation>
    </message>
    <message>
        <source>Click the spawn, each waypoint, then the exit. Shift starts another lane, Ctrl removes a stop.</source>
        <translation>Den Spawn, jeden Wegpunkt und dann den Ausgang anklicken. Umschalt beginnt eine neue Lane, Strg entfernt einen Punkt.</translation>
    </message>
    <message>
        <source>Buildable</source>
        <translation>Bebaubar</translation>
    </message>
    <message>
        <source>Drag to mark where towers may stand. Ctrl unmarks.</source>
        <translation>Ziehen markiert, wo Türme stehen dürfen. Strg hebt die Markierung auf.</translation>
    </message>
    <message>
        <source>Place unit</source>
        <translation>Einheit setzen</translation>
    </message>
    <message>
        <source>Click to place a unit, and drag on to turn it. Drag a unit to move it.</source>
        <translation>Ein Klick setzt eine Einheit, Weiterziehen dreht sie. Eine Einheit ziehen verschiebt sie.</translation>
    </message>
    <message>
        <source>Preview range</source>
        <translation>Reichweite zeigen</translation>
    </message>
    <message>
        <source>Click a unit or a dark tile for its range, a lit tile to go there. Shift sets a waypoint, Ctrl tries from any tile.</source>
        <translation>Einheit oder dunkles Feld anklicken: Reichweite. Helles Feld: hingehen. Umschalt setzt Wegpunkte, Strg probiert jedes Feld.</translation>
    </message>
    <message>
        <source>%1: click an entity on the board or in the outline. Esc cancels.</source>
        <translation>%1: ein Objekt auf dem Spielfeld oder in der Übersicht anklicken. Esc bricht ab.</translation>
    </message>
    <message>
        <source>%1: click a tile. Esc cancels.</source>
        <translation>%1: ein Feld anklicken. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Selected: %L1</source>
        <translation>Ausgewählt: %L1</translation>
    </message>
    <message>
        <source>Drag out an area. Shift adds to the selected one, Ctrl subtracts.</source>
        <translation>Eine Fläche aufziehen. Umschalt ergänzt die gewählte, Strg zieht ab.</translation>
    </message>
    <message>
        <source>Click each stop in turn. Shift starts another path, Ctrl removes a stop, a drag moves one.</source>
        <translation>Jeden Halt der Reihe nach anklicken. Umschalt beginnt einen neuen Pfad, Strg entfernt einen Halt, Ziehen verschiebt ihn.</translation>
    </message>
    <message>
        <source>Click a tile or a wall; Shift takes an edge that has no wall. Drag one to move it, Ctrl removes.</source>
        <translation>Ein Feld oder eine Mauer anklicken; Umschalt nimmt eine Kante ohne Mauer. Ziehen verschiebt, Strg entfernt.</translation>
    </message>
    <message>
        <source>Click a tile, or the unit or chest that holds it. Drag one to move it, Ctrl removes.</source>
        <translation>Ein Feld anklicken, oder die Einheit oder Truhe, die es hält. Ziehen verschiebt, Strg entfernt.</translation>
    </message>
    <message>
        <source>Drag out a new area</source>
        <translation>Neue Fläche aufziehen</translation>
    </message>
    <message>
        <source>Start a path</source>
        <translation>Pfad beginnen</translation>
    </message>
    <message>
        <source>Add to the area</source>
        <translation>Zur Fläche hinzufügen</translation>
    </message>
    <message>
        <source>Remove from the area</source>
        <translation>Aus der Fläche entfernen</translation>
    </message>
    <message>
        <source>Add a stop</source>
        <translation>Halt hinzufügen</translation>
    </message>
    <message>
        <source>Drag to move this stop</source>
        <translation>Ziehen, um diesen Punkt zu verschieben</translation>
    </message>
    <message>
        <source>Remove this stop</source>
        <translation>Diesen Punkt entfernen</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Held by %1</source>
        <translation>Gehalten von %1</translation>
    </message>
    <message>
        <source>Drag a tile, a unit or an entity to another cell. Shift keeps a tile&apos;s height.</source>
        <translation>Ein Feld, eine Einheit oder ein Objekt in eine andere Zelle ziehen. Umschalt behält die Höhe eines Felds.</translation>
    </message>
    <message>
        <source>Drag to place props, such as trees and rocks. Ctrl removes.</source>
        <translation>Ziehen setzt Hindernisse wie Bäume und Felsen. Strg entfernt.</translation>
    </message>
    <message>
        <source>Place entity</source>
        <translation>Objekt platzieren</translation>
    </message>
    <message>
        <source>Click to place an entity, and drag on to turn it. Drag one to move it, Ctrl removes.</source>
        <translation>Klicken platziert ein Objekt, Weiterziehen dreht es. Ziehen verschiebt, Strg entfernt.</translation>
    </message>
    <message>
        <source>Select entities</source>
        <translation>Objekte auswählen</translation>
    </message>
    <message>
        <source>Click entities and units or drag a box, Shift adds, Ctrl subtracts. Drag them to move them.</source>
        <translation>Objekte und Einheiten anklicken oder einen Rahmen ziehen; Umschalt ergänzt, Strg zieht ab. Ziehen verschiebt sie.</translation>
    </message>
    <message>
        <source>Click to preview %1 as %2</source>
        <translation>Klicken zeigt %1 als %2 in der Vorschau</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>All open levels</source>
        <translation>Alle geöffneten Level</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
</context>
<context>
    <name>UndoLabel</name>
    <message>
        <source>%1 (shared rules)</source>
        <translation>%1 (gemeinsame Regeln)</translation>
    </message>
    <message>
        <source>Add export target</source>
        <translation>Exportziel hinzufügen</translation>
    </message>
    <message>
        <source>Remove export target</source>
        <translation>Exportziel entfernen</translation>
    </message>
    <message>
        <source>Leave export targets with the original</source>
        <translation>Exportziele beim Original lassen</translation>
    </message>
    <message>
        <source>Reload rules</source>
        <translation>Regeln neu laden</translation>
    </message>
    <message>
        <source>Restore rules</source>
        <translation>Regeln wiederherstellen</translation>
    </message>
    <message>
        <source>Share rules</source>
        <translation>Regeln teilen</translation>
    </message>
    <message>
        <source>Use shared rules</source>
        <translation>Gemeinsame Regeln verwenden</translation>
    </message>
    <message>
        <source>Stop sharing rules</source>
        <translation>Regeln nicht mehr teilen</translation>
    </message>
    <message>
        <source>Import cost table</source>
        <translation>Kostentabelle importieren</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Edit cost table</source>
        <translation>Kostentabelle bearbeiten</translation>
    </message>
    <message>
        <source>Paste into cost table</source>
        <translation>In Kostentabelle einfügen</translation>
    </message>
    <message>
        <source>Paste cost table</source>
        <translation>Kostentabelle einfügen</translation>
    </message>
    <message>
        <source>Edit unit type</source>
        <translation>Einheitentyp bearbeiten</translation>
    </message>
    <message>
        <source>Edit weapon triangle</source>
        <translation>Waffendreieck bearbeiten</translation>
    </message>
    <message>
        <source>Edit combat rules</source>
        <translation>Kampfregeln bearbeiten</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Edit rules</source>
        <translation>Regeln bearbeiten</translation>
    </message>
    <message>
        <source>Edit team</source>
        <translation>Team bearbeiten</translation>
    </message>
    <message>
        <source>Delete team</source>
        <translation>Team löschen</translation>
    </message>
    <message>
        <source>Set row direction</source>
        <translation>Zeilenrichtung setzen</translation>
    </message>
    <message>
        <source>Set step height</source>
        <translation>Stufenhöhe setzen</translation>
    </message>
    <message>
        <source>Edit properties</source>
        <translation>Eigenschaften bearbeiten</translation>
    </message>
    <message>
        <source>Rename terrain</source>
        <translation>Gelände umbenennen</translation>
    </message>
    <message>
        <source>Recolour terrain</source>
        <translation>Gelände umfärben</translation>
    </message>
    <message>
        <source>Set terrain look</source>
        <translation>Aussehen des Geländes setzen</translation>
    </message>
    <message>
        <source>Set terrain buildable</source>
        <translation>Bebaubarkeit des Geländes setzen</translation>
    </message>
    <message>
        <source>Set terrain cost</source>
        <translation>Geländekosten setzen</translation>
    </message>
    <message>
        <source>Set terrain defence</source>
        <translation>Geländeverteidigung setzen</translation>
    </message>
    <message>
        <source>Delete terrain</source>
        <translation>Gelände löschen</translation>
    </message>
    <message>
        <source>Set terrain</source>
        <translation>Gelände setzen</translation>
    </message>
    <message>
        <source>Set height</source>
        <translation>Höhe setzen</translation>
    </message>
    <message>
        <source>Set thickness</source>
        <translation>Dicke setzen</translation>
    </message>
    <message>
        <source>Set prop</source>
        <translation>Hindernis setzen</translation>
    </message>
    <message>
        <source>Set ramp</source>
        <translation>Rampe setzen</translation>
    </message>
    <message>
        <source>Override terrain</source>
        <translation>Geländewerte überschreiben</translation>
    </message>
    <message>
        <source>Edit wall</source>
        <translation>Mauer bearbeiten</translation>
    </message>
    <message>
        <source>Remove wall</source>
        <translation>Mauer entfernen</translation>
    </message>
    <message>
        <source>Delete unit type</source>
        <translation>Einheitentyp löschen</translation>
    </message>
    <message>
        <source>Add terrain</source>
        <translation>Gelände hinzufügen</translation>
    </message>
    <message>
        <source>Add unit type</source>
        <translation>Einheitentyp hinzufügen</translation>
    </message>
    <message>
        <source>Add team</source>
        <translation>Team hinzufügen</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>Beheben: %1</translation>
    </message>
    <message>
        <source>Dismiss problem</source>
        <translation>Problem ignorieren</translation>
    </message>
    <message>
        <source>Restore problem</source>
        <translation>Problem wieder melden</translation>
    </message>
    <message>
        <source>Dismiss warnings</source>
        <translation>Warnungen ignorieren</translation>
    </message>
    <message>
        <source>Add movement type</source>
        <translation>Bewegungsart hinzufügen</translation>
    </message>
    <message>
        <source>Delete movement type</source>
        <translation>Bewegungsart löschen</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Streuen</translation>
    </message>
    <message>
        <source>Generate landscape</source>
        <translation>Landschaft erzeugen</translation>
    </message>
    <message>
        <source>Resize board</source>
        <translation>Spielfeldgröße ändern</translation>
    </message>
    <message>
        <source>Shift board</source>
        <translation>Spielfeld versetzen</translation>
    </message>
    <message>
        <source>Paint terrain</source>
        <translation>Gelände malen</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Anheben</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Absenken</translation>
    </message>
    <message>
        <source>Add tiles</source>
        <translation>Felder hinzufügen</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Paint props</source>
        <translation>Hindernisse malen</translation>
    </message>
    <message>
        <source>Paint region</source>
        <translation>Region malen</translation>
    </message>
    <message>
        <source>Mark buildable</source>
        <translation>Als bebaubar markieren</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Einebnen</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>Lay deck</source>
        <translation>Plattform legen</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Replace terrain</source>
        <translation>Gelände ersetzen</translation>
    </message>
    <message>
        <source>Add lane</source>
        <translation>Lane hinzufügen</translation>
    </message>
    <message>
        <source>Move stop</source>
        <translation>Punkt verschieben</translation>
    </message>
    <message>
        <source>Add stop</source>
        <translation>Punkt hinzufügen</translation>
    </message>
    <message>
        <source>Remove stop</source>
        <translation>Punkt entfernen</translation>
    </message>
    <message>
        <source>Add link</source>
        <translation>Verbindung hinzufügen</translation>
    </message>
    <message>
        <source>Remove links</source>
        <translation>Verbindungen entfernen</translation>
    </message>
    <message>
        <source>Remove ramp</source>
        <translation>Rampe entfernen</translation>
    </message>
    <message>
        <source>Lay ramp</source>
        <translation>Rampe legen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Place tile</source>
        <translation>Feld setzen</translation>
    </message>
    <message>
        <source>Move tile</source>
        <translation>Feld verschieben</translation>
    </message>
    <message>
        <source>Move tiles</source>
        <translation>Felder verschieben</translation>
    </message>
    <message>
        <source>Change height</source>
        <translation>Höhe ändern</translation>
    </message>
    <message>
        <source>Move unit</source>
        <translation>Einheit verschieben</translation>
    </message>
    <message>
        <source>Place unit</source>
        <translation>Einheit setzen</translation>
    </message>
    <message>
        <source>Remove walls</source>
        <translation>Mauern entfernen</translation>
    </message>
    <message>
        <source>Build walls</source>
        <translation>Mauern bauen</translation>
    </message>
    <message>
        <source>Set terrain objective</source>
        <translation>Gelände als Ziel festlegen</translation>
    </message>
    <message>
        <source>Edit terrain</source>
        <translation>Gelände bearbeiten</translation>
    </message>
    <message>
        <source>Relink art</source>
        <translation>Grafik neu verknüpfen</translation>
    </message>
    <message>
        <source>Edit entity type</source>
        <translation>Objekttyp bearbeiten</translation>
    </message>
    <message>
        <source>Edit condition</source>
        <translation>Bedingung bearbeiten</translation>
    </message>
    <message>
        <source>Edit property</source>
        <translation>Eigenschaft bearbeiten</translation>
    </message>
    <message>
        <source>Rename property</source>
        <translation>Eigenschaft umbenennen</translation>
    </message>
    <message>
        <source>Remove property</source>
        <translation>Eigenschaft entfernen</translation>
    </message>
    <message>
        <source>Change property type</source>
        <translation>Typ der Eigenschaft ändern</translation>
    </message>
    <message>
        <source>Reorder properties</source>
        <translation>Eigenschaften umordnen</translation>
    </message>
    <message>
        <source>Rename option</source>
        <translation>Option umbenennen</translation>
    </message>
    <message>
        <source>Add option</source>
        <translation>Option hinzufügen</translation>
    </message>
    <message>
        <source>Add property</source>
        <translation>Eigenschaft hinzufügen</translation>
    </message>
    <message>
        <source>Edit entities</source>
        <translation>Objekte bearbeiten</translation>
    </message>
    <message>
        <source>Change id</source>
        <translation>Id ändern</translation>
    </message>
    <message>
        <source>Edit event</source>
        <translation>Ereignis bearbeiten</translation>
    </message>
    <message>
        <source>Edit alliance</source>
        <translation>Bündnis bearbeiten</translation>
    </message>
    <message>
        <source>Rename group</source>
        <translation>Gruppe umbenennen</translation>
    </message>
    <message>
        <source>Set arrival turn</source>
        <translation>Ankunftszug setzen</translation>
    </message>
    <message>
        <source>Edit tower type</source>
        <translation>Turmtyp bearbeiten</translation>
    </message>
    <message>
        <source>Remove tower type</source>
        <translation>Turmtyp entfernen</translation>
    </message>
    <message>
        <source>Edit wave</source>
        <translation>Welle bearbeiten</translation>
    </message>
    <message>
        <source>Remove wave</source>
        <translation>Welle entfernen</translation>
    </message>
    <message>
        <source>Add tower type</source>
        <translation>Turmtyp hinzufügen</translation>
    </message>
    <message>
        <source>Add wave</source>
        <translation>Welle hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate type</source>
        <translation>Typ duplizieren</translation>
    </message>
    <message>
        <source>Restore entity type</source>
        <translation>Objekttyp wiederherstellen</translation>
    </message>
    <message>
        <source>Delete entity type</source>
        <translation>Objekttyp löschen</translation>
    </message>
    <message>
        <source>Edit prop type</source>
        <translation>Hindernistyp bearbeiten</translation>
    </message>
    <message>
        <source>Delete prop type</source>
        <translation>Hindernistyp löschen</translation>
    </message>
    <message>
        <source>Edit unit</source>
        <translation>Einheit bearbeiten</translation>
    </message>
    <message>
        <source>Drop key</source>
        <translation>Schlüssel ablegen</translation>
    </message>
    <message>
        <source>Give key</source>
        <translation>Schlüssel geben</translation>
    </message>
    <message>
        <source>Add entity type</source>
        <translation>Objekttyp hinzufügen</translation>
    </message>
    <message>
        <source>Add event</source>
        <translation>Ereignis hinzufügen</translation>
    </message>
    <message>
        <source>Add condition</source>
        <translation>Bedingung hinzufügen</translation>
    </message>
    <message>
        <source>Move event</source>
        <translation>Ereignis verschieben</translation>
    </message>
    <message>
        <source>Move condition</source>
        <translation>Bedingung verschieben</translation>
    </message>
    <message>
        <source>Duplicate event</source>
        <translation>Ereignis duplizieren</translation>
    </message>
    <message>
        <source>Duplicate condition</source>
        <translation>Bedingung duplizieren</translation>
    </message>
    <message>
        <source>Delete event</source>
        <translation>Ereignis löschen</translation>
    </message>
    <message>
        <source>Delete condition</source>
        <translation>Bedingung löschen</translation>
    </message>
    <message>
        <source>Add prop type</source>
        <translation>Hindernistyp hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Move entity</source>
        <translation>Objekt verschieben</translation>
    </message>
    <message>
        <source>Move entities</source>
        <translation>Objekte verschieben</translation>
    </message>
    <message>
        <source>Place entity</source>
        <translation>Objekt platzieren</translation>
    </message>
    <message>
        <source>Remove entity</source>
        <translation>Objekt entfernen</translation>
    </message>
    <message>
        <source>Edit area</source>
        <translation>Fläche bearbeiten</translation>
    </message>
    <message>
        <source>Edit path</source>
        <translation>Pfad bearbeiten</translation>
    </message>
    <message>
        <source>Change art layer</source>
        <translation>Grafikebene ändern</translation>
    </message>
    <message>
        <source>Add art layer</source>
        <translation>Grafikebene hinzufügen</translation>
    </message>
    <message>
        <source>Delete art layer</source>
        <translation>Grafikebene löschen</translation>
    </message>
    <message>
        <source>Reorder art layers</source>
        <translation>Grafikebenen umordnen</translation>
    </message>
    <message>
        <source>Mark tiles</source>
        <translation>Kacheln markieren</translation>
    </message>
    <message>
        <source>Add terrain set</source>
        <translation>Geländesatz hinzufügen</translation>
    </message>
    <message>
        <source>Change terrain set</source>
        <translation>Geländesatz ändern</translation>
    </message>
    <message>
        <source>Change terrain art</source>
        <translation>Geländegrafik ändern</translation>
    </message>
    <message>
        <source>Delete terrain set</source>
        <translation>Geländesatz löschen</translation>
    </message>
    <message>
        <source>Change sprite</source>
        <translation>Sprite ändern</translation>
    </message>
    <message>
        <source>Change tiles</source>
        <translation>Felder ändern</translation>
    </message>
    <message>
        <source>Change tileset</source>
        <translation>Kachelsatz ändern</translation>
    </message>
    <message>
        <source>Delete tileset</source>
        <translation>Kachelsatz löschen</translation>
    </message>
    <message>
        <source>Change projection</source>
        <translation>Projektion ändern</translation>
    </message>
    <message>
        <source>Change seed</source>
        <translation>Seed ändern</translation>
    </message>
    <message>
        <source>Add tileset</source>
        <translation>Kachelsatz hinzufügen</translation>
    </message>
    <message>
        <source>Remove models</source>
        <translation>Modelle entfernen</translation>
    </message>
    <message>
        <source>Edit model</source>
        <translation>Modell bearbeiten</translation>
    </message>
    <message>
        <source>Add models</source>
        <translation>Modelle hinzufügen</translation>
    </message>
    <message>
        <source>Assign model</source>
        <translation>Modell zuweisen</translation>
    </message>
    <message>
        <source>Unassign model</source>
        <translation>Modellzuweisung aufheben</translation>
    </message>
    <message>
        <source>Erase art</source>
        <translation>Grafik löschen</translation>
    </message>
    <message>
        <source>Paint art</source>
        <translation>Grafik malen</translation>
    </message>
    <message>
        <source>Add to shared rules</source>
        <translation>Zu gemeinsamen Regeln hinzufügen</translation>
    </message>
    <message>
        <source>Revert rules</source>
        <translation>Regeln zurücksetzen</translation>
    </message>
    <message>
        <source>Link to map</source>
        <translation>Mit Karte verknüpfen</translation>
    </message>
    <message>
        <source>Read map again</source>
        <translation>Karte neu lesen</translation>
    </message>
    <message>
        <source>Merge changes from the map</source>
        <translation>Änderungen der Karte übernehmen</translation>
    </message>
    <message>
        <source>Resolve conflicts with the map</source>
        <translation>Konflikte mit der Karte lösen</translation>
    </message>
    <message>
        <source>Update from the saved map</source>
        <translation>Aus der gespeicherten Karte aktualisieren</translation>
    </message>
    <message>
        <source>Reload tileset</source>
        <translation>Kachelsatz neu laden</translation>
    </message>
    <message>
        <source>Edit reference image</source>
        <translation>Vorlagenbild bearbeiten</translation>
    </message>
    <message>
        <source>Remove reference image</source>
        <translation>Vorlagenbild entfernen</translation>
    </message>
    <message>
        <source>Set reference image</source>
        <translation>Vorlagenbild festlegen</translation>
    </message>
    <message>
        <source>Revert change</source>
        <translation>Änderung zurücknehmen</translation>
    </message>
    <message>
        <source>Resolve conflict</source>
        <translation>Konflikt lösen</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>%1 auf %2 setzen</translation>
    </message>
</context>
<context>
    <name>UnitCard</name>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>UnitTypeForm</name>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Further points in the same turn. For several bands, write 4 + 2</source>
        <translation>Weitere Punkte im selben Zug. Für mehrere Stufen 4 + 2 schreiben</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>There is no unit type yet. Add one in the palette.</source>
        <translation>Es gibt noch keinen Einheitentyp. In der Palette lässt sich einer hinzufügen.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Its id in files stays “%1”</source>
        <translation>Die ID in Dateien bleibt „%1“</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>Fliegen</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>Teleport</translation>
    </message>
    <message>
        <source>Pays as</source>
        <translation>Zahlt wie</translation>
    </message>
    <message>
        <source>Its movement type: the column of the cost table</source>
        <translation>Die Bewegungsart: die Spalte der Kostentabelle</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Points per turn</source>
        <translation>Punkte pro Zug</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>Höhen</translation>
    </message>
    <message>
        <source>Climb</source>
        <translation>Aufstieg</translation>
    </message>
    <message>
        <source>The most steps up at one edge. Empty: no limit</source>
        <translation>Höchstens so viele Stufen aufwärts an einer Kante. Leer: unbegrenzt</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Abstieg</translation>
    </message>
    <message>
        <source>The most steps down at one edge. Empty: no limit</source>
        <translation>Höchstens so viele Stufen abwärts an einer Kante. Leer: unbegrenzt</translation>
    </message>
    <message>
        <source>Climb cost</source>
        <translation>Kletterkosten</translation>
    </message>
    <message>
        <source>Extra points for each step climbed</source>
        <translation>Zusätzliche Punkte pro erstiegener Stufe</translation>
    </message>
    <message>
        <source>Gap jump</source>
        <translation>Sprungweite</translation>
    </message>
    <message>
        <source>Holes or lower cells that it can leap over</source>
        <translation>So viele Löcher oder tiefere Zellen kann sie überspringen</translation>
    </message>
    <message>
        <source>Body height</source>
        <translation>Körperhöhe</translation>
    </message>
    <message>
        <source>Steps of headroom that it needs under a deck</source>
        <translation>So viele Stufen Platz braucht sie unter einer Plattform</translation>
    </message>
    <message>
        <source>Crosses holes</source>
        <translation>Überquert Löcher</translation>
    </message>
    <message>
        <source>Other units</source>
        <translation>Andere Einheiten</translation>
    </message>
    <message>
        <source>Passes allies</source>
        <translation>Passiert Verbündete</translation>
    </message>
    <message>
        <source>Passes enemies</source>
        <translation>Passiert Gegner</translation>
    </message>
    <message>
        <source>Has a zone of control</source>
        <translation>Hat eine Kontrollzone</translation>
    </message>
    <message>
        <source>Ignores zones of control</source>
        <translation>Ignoriert Kontrollzonen</translation>
    </message>
    <message>
        <source>Size and reach</source>
        <translation>Größe und Reichweite</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>Grundfläche</translation>
    </message>
    <message>
        <source>Cells a side</source>
        <translation>Zellen pro Seite</translation>
    </message>
    <message>
        <source>Reaches</source>
        <translation>Erreicht Felder</translation>
    </message>
    <message>
        <source>Along a path</source>
        <translation>Über einen Weg</translation>
    </message>
    <message>
        <source>By distance alone</source>
        <translation>Nur nach Entfernung</translation>
    </message>
    <message>
        <source>Delete, and replace with</source>
        <translation>Löschen und ersetzen durch</translation>
    </message>
    <message>
        <source>Only how it is drawn and animated</source>
        <translation>Nur Darstellung und Animation</translation>
    </message>
    <message>
        <source>Apply the defaults of a style</source>
        <translation>Vorgaben eines Stils übernehmen</translation>
    </message>
    <message>
        <source>Sets the style, the height limits, blocking, and how towers and checks treat this type</source>
        <translation>Setzt Stil, Höhengrenzen, Blockieren und wie Türme und Prüfungen diesen Typ behandeln</translation>
    </message>
    <message>
        <source>Leap</source>
        <translation>Sprung</translation>
    </message>
    <message>
        <source>A horizontal leap also clears difficult terrain at its own height. It never lands higher, and units can block it</source>
        <translation>Ein waagerechter Sprung überwindet auch schwieriges Gelände auf gleicher Höhe. Er landet nie höher, und Einheiten können ihn blockieren</translation>
    </message>
    <message>
        <source>Over gaps</source>
        <translation>Über Lücken</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>Waagerecht</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Ignores towers</source>
        <translation>Ignoriert Türme</translation>
    </message>
    <message>
        <source>As a creep, it passes through tiles that hold a tower</source>
        <translation>Als Creep durchquert er Felder mit einem Turm</translation>
    </message>
    <message>
        <source>Baseline for checks</source>
        <translation>Maßstab für Prüfungen</translation>
    </message>
    <message>
        <source>Cut-off areas, pits and chokepoints are found for baseline types</source>
        <translation>Abgeschnittene Gebiete, Gruben und Engstellen werden für diese Typen gesucht</translation>
    </message>
</context>
<context>
    <name>ViewControls</name>
    <message>
        <source>North</source>
        <translation>Norden</translation>
    </message>
</context>
<context>
    <name>Viewport</name>
    <message>
        <source>Board</source>
        <translation>Spielfeld</translation>
    </message>
</context>
<context>
    <name>WorkBanner</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>built-in</name>
    <message>
        <source>First skirmish</source>
        <translation>Erstes Gefecht</translation>
    </message>
    <message>
        <source>Hex skirmish</source>
        <translation>Hex-Gefecht</translation>
    </message>
    <message>
        <source>River crossing</source>
        <translation>Flussübergang</translation>
    </message>
    <message>
        <source>Tower lane</source>
        <translation>Tower-Lane</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Each class pays its own price for terrain; height does not count, allies let each other pass, and walls stop even fliers.</source>
        <translation>Jede Klasse hat eigene Geländekosten; Höhe zählt nicht, Verbündete lassen einander durch, und Mauern halten selbst Flieger auf.</translation>
    </message>
    <message>
        <source>Fire Emblem: The Sacred Stones</source>
        <translation>Fire Emblem: The Sacred Stones</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Schwert</translation>
    </message>
    <message>
        <source>Axe</source>
        <translation>Axt</translation>
    </message>
    <message>
        <source>Lance</source>
        <translation>Lanze</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>Zu Fuß</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Gepanzert</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Reiterei</translation>
    </message>
    <message>
        <source>Mage</source>
        <translation>Magier</translation>
    </message>
    <message>
        <source>Flier</source>
        <translation>Flieger</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>Wüste</translation>
    </message>
    <message>
        <source>Mountain</source>
        <translation>Berg</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Meer</translation>
    </message>
    <message>
        <source>Fort</source>
        <translation>Fort</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Fußboden</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>Soldier</source>
        <translation>Soldat</translation>
    </message>
    <message>
        <source>Iron sword</source>
        <translation>Eisenschwert</translation>
    </message>
    <message>
        <source>Hand axe</source>
        <translation>Wurfaxt</translation>
    </message>
    <message>
        <source>Vial</source>
        <translation>Heiltrank</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Ritter</translation>
    </message>
    <message>
        <source>Iron axe</source>
        <translation>Eisenaxt</translation>
    </message>
    <message>
        <source>Cavalier</source>
        <translation>Kavalier</translation>
    </message>
    <message>
        <source>Iron lance</source>
        <translation>Eisenlanze</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Slim lance</source>
        <translation>Leichte Lanze</translation>
    </message>
    <message>
        <source>Javelin</source>
        <translation>Wurfspeer</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Four neighbours and one point a step; walkers climb and drop one step, fliers and teleporters ignore height and units.</source>
        <translation>Vier Nachbarn, ein Punkt pro Schritt; Läufer schaffen eine Stufe auf und ab, Flieger und Teleporter ignorieren Höhen und Einheiten.</translation>
    </message>
    <message>
        <source>The Liquid Fire&apos;s Tactics RPG tutorial</source>
        <translation>das Tactics-RPG-Tutorial von The Liquid Fire</translation>
    </message>
    <message>
        <source>Abilities, status effects and turn order by speed.</source>
        <translation>Fähigkeiten, Statuseffekte und Zugfolge nach Tempo.</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>Fliegen</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>Teleport</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>Erde</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Stein</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sand</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Läufer</translation>
    </message>
    <message>
        <source>Bow</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>Teleporter</source>
        <translation>Teleporter</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>Höhen</translation>
    </message>
    <message>
        <source>Short moves over steep ground, where a unit&apos;s jump decides what it can climb and which gaps it can leap.</source>
        <translation>Kurze Züge über steiles Gelände; die Sprungkraft entscheidet, was eine Einheit erklimmt und welche Lücken sie überspringt.</translation>
    </message>
    <message>
        <source>Final Fantasy Tactics</source>
        <translation>Final Fantasy Tactics</translation>
    </message>
    <message>
        <source>Water depth, stepping on other units, teleports that can fail, and movement abilities.</source>
        <translation>Wassertiefe, Steigen auf andere Einheiten, Teleports, die scheitern können, und Bewegungsfähigkeiten.</translation>
    </message>
    <message>
        <source>Planks</source>
        <translation>Planken</translation>
    </message>
    <message>
        <source>Roof</source>
        <translation>Dach</translation>
    </message>
    <message>
        <source>Deep water</source>
        <translation>Tiefes Wasser</translation>
    </message>
    <message>
        <source>Squire (jump 3)</source>
        <translation>Knappe (Sprung 3)</translation>
    </message>
    <message>
        <source>Potion</source>
        <translation>Trank</translation>
    </message>
    <message>
        <source>Lancer (jump 4)</source>
        <translation>Lanzer (Sprung 4)</translation>
    </message>
    <message>
        <source>Spear</source>
        <translation>Speer</translation>
    </message>
    <message>
        <source>Hexes with zones of control that only skirmishers slip through; points left at the end of a turn are lost.</source>
        <translation>Hexfelder mit Kontrollzonen, durch die nur Plänkler schlüpfen; übrige Punkte verfallen am Ende des Zugs.</translation>
    </message>
    <message>
        <source>The Battle for Wesnoth</source>
        <translation>The Battle for Wesnoth</translation>
    </message>
    <message>
        <source>Pike</source>
        <translation>Pike</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Sturmangriff</translation>
    </message>
    <message>
        <source>Blade</source>
        <translation>Klinge</translation>
    </message>
    <message>
        <source>Mounted</source>
        <translation>Beritten</translation>
    </message>
    <message>
        <source>Woodland</source>
        <translation>Waldgänger</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>Mountains</source>
        <translation>Gebirge</translation>
    </message>
    <message>
        <source>Shallows</source>
        <translation>Flachwasser</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Dorf</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Burg</translation>
    </message>
    <message>
        <source>Spearman</source>
        <translation>Speerträger</translation>
    </message>
    <message>
        <source>Rider</source>
        <translation>Reiter</translation>
    </message>
    <message>
        <source>Ranger</source>
        <translation>Waldläufer</translation>
    </message>
    <message>
        <source>Skirmisher</source>
        <translation>Plänkler</translation>
    </message>
    <message>
        <source>Sabre</source>
        <translation>Säbel</translation>
    </message>
    <message>
        <source>Talons</source>
        <translation>Krallen</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Lanes</translation>
    </message>
    <message>
        <source>Tower defence games such as Kingdom Rush and Desktop Tower Defense</source>
        <translation>Tower-Defense-Spiele wie Kingdom Rush und Desktop Tower Defense</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Luft</translation>
    </message>
    <message>
        <source>Mud</source>
        <translation>Schlamm</translation>
    </message>
    <message>
        <source>Tower plot</source>
        <translation>Bauplatz</translation>
    </message>
    <message>
        <source>Ground creep</source>
        <translation>Boden-Creep</translation>
    </message>
    <message>
        <source>Air creep</source>
        <translation>Luft-Creep</translation>
    </message>
    <message>
        <source>Squad</source>
        <translation>Trupp</translation>
    </message>
    <message>
        <source>Eight neighbours at their true distance, walls on edges and ladders between floors; a dash doubles the move.</source>
        <translation>Acht Nachbarn in echter Entfernung, Mauern an Kanten und Leitern zwischen Etagen; ein Sprint verdoppelt die Bewegung.</translation>
    </message>
    <message>
        <source>XCOM: Enemy Unknown</source>
        <translation>XCOM: Enemy Unknown</translation>
    </message>
    <message>
        <source>Cover, overwatch, concealment and walls that can be destroyed.</source>
        <translation>Deckung, Feuerschutz, Tarnung und zerstörbare Mauern.</translation>
    </message>
    <message>
        <source>Drone</source>
        <translation>Drohne</translation>
    </message>
    <message>
        <source>Pavement</source>
        <translation>Pflaster</translation>
    </message>
    <message>
        <source>Rubble</source>
        <translation>Schutt</translation>
    </message>
    <message>
        <source>Rifle</source>
        <translation>Gewehr</translation>
    </message>
    <message>
        <source>Pistol</source>
        <translation>Pistole</translation>
    </message>
    <message>
        <source>Medikit</source>
        <translation>Medikit</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Grenadier</translation>
    </message>
    <message>
        <source>Cannon</source>
        <translation>Kanone</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>Strahl</translation>
    </message>
    <message>
        <source>Tabletop</source>
        <translation>Tabletop</translation>
    </message>
    <message>
        <source>Every second diagonal costs double, difficult ground costs twice as much, and large creatures cover several squares.</source>
        <translation>Jede zweite Diagonale kostet doppelt, schwieriges Gelände ebenso, und große Kreaturen belegen mehrere Felder.</translation>
    </message>
    <message>
        <source>Dungeons &amp; Dragons 3.5 and Pathfinder</source>
        <translation>Dungeons &amp; Dragons 3.5 und Pathfinder</translation>
    </message>
    <message>
        <source>Undergrowth</source>
        <translation>Unterholz</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Lava</translation>
    </message>
    <message>
        <source>Medium creature</source>
        <translation>Mittelgroße Kreatur</translation>
    </message>
    <message>
        <source>Longsword</source>
        <translation>Langschwert</translation>
    </message>
    <message>
        <source>Shortbow</source>
        <translation>Kurzbogen</translation>
    </message>
    <message>
        <source>Small creature</source>
        <translation>Kleine Kreatur</translation>
    </message>
    <message>
        <source>Dagger</source>
        <translation>Dolch</translation>
    </message>
    <message>
        <source>Sling</source>
        <translation>Schleuder</translation>
    </message>
    <message>
        <source>Large creature</source>
        <translation>Große Kreatur</translation>
    </message>
    <message>
        <source>Greatclub</source>
        <translation>Zweihandkeule</translation>
    </message>
    <message>
        <source>Huge creature</source>
        <translation>Riesige Kreatur</translation>
    </message>
    <message>
        <source>Slam</source>
        <translation>Hieb</translation>
    </message>
    <message>
        <source>Claws</source>
        <translation>Klauen</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutral</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Bergfried</translation>
    </message>
    <message>
        <source>Ford</source>
        <translation>Furt</translation>
    </message>
    <message>
        <source>Deployment</source>
        <translation>Startzone</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Waffe</translation>
    </message>
    <message>
        <source>South lane</source>
        <translation>Südweg</translation>
    </message>
    <message>
        <source>North lane</source>
        <translation>Nordweg</translation>
    </message>
    <message>
        <source>Kinds of tower, upgrades, money, and more than one wave.</source>
        <translation>Turmarten, Upgrades, Geld und mehr als eine Welle.</translation>
    </message>
    <message>
        <source>Ground creeps keep to open ground and roads while air creeps fly over everything; tower plots are closed to walkers.</source>
        <translation>Boden-Creeps bleiben auf freiem Boden und Straßen, Luft-Creeps fliegen über alles hinweg; Bauplätze sind für Läufer gesperrt.</translation>
    </message>
    <message>
        <source>Elusive</source>
        <translation>Flink</translation>
    </message>
    <message>
        <source>Squeezing, attacks of opportunity, skill checks, running, flight manoeuvres, and passing through a much larger or smaller enemy.</source>
        <translation>Hindurchzwängen, Gelegenheitsangriffe, Fertigkeitswürfe, Rennen, Flugmanöver und das Passieren viel größerer oder kleinerer Gegner.</translation>
    </message>
    <message>
        <source>Windmill valley</source>
        <translation>Windmühlental</translation>
    </message>
    <message>
        <source>Weather, fog of war, rescuing, follow-up attacks, critical hits, and moving again after an action.</source>
        <translation>Wetter, Nebel des Krieges, Retten, Folgeangriffe, kritische Treffer und erneutes Bewegen nach einer Aktion.</translation>
    </message>
    <message>
        <source>Mixed terrain, fog, ambushes, several strikes in one attack, and the stop on capturing a village.</source>
        <translation>Gemischtes Gelände, Nebel, Hinterhalte, mehrere Schläge pro Angriff und der Halt beim Einnehmen eines Dorfs.</translation>
    </message>
    <message>
        <source>Archer</source>
        <translation>Bogenschütze</translation>
    </message>
    <message>
        <source>Brute</source>
        <translation>Koloss</translation>
    </message>
    <message>
        <source>Wheat</source>
        <translation>Weizen</translation>
    </message>
    <message>
        <source>Paving</source>
        <translation>Pflaster</translation>
    </message>
    <message>
        <source>Goblin</source>
        <translation>Goblin</translation>
    </message>
    <message>
        <source>Knife</source>
        <translation>Messer</translation>
    </message>
    <message>
        <source>Orc</source>
        <translation>Ork</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Skelett</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Maple</source>
        <translation>Ahorn</translation>
    </message>
    <message>
        <source>Pine</source>
        <translation>Kiefer</translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation>Hütte</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Haus</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Windmühle</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Haystack</source>
        <translation>Heuhaufen</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Brunnen</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Kiste</translation>
    </message>
    <message>
        <source>Castle siege</source>
        <translation>Burgbelagerung</translation>
    </message>
    <message>
        <source>Valley</source>
        <translation>Tal</translation>
    </message>
    <message>
        <source>Militia</source>
        <translation>Miliz</translation>
    </message>
    <message>
        <source>Rapier</source>
        <translation>Rapier</translation>
    </message>
    <message>
        <source>Drawbridge</source>
        <translation>Zugbrücke</translation>
    </message>
    <message>
        <source>Great hall</source>
        <translation>Großer Saal</translation>
    </message>
    <message>
        <source>Tomahawk</source>
        <translation>Wurfaxt</translation>
    </message>
    <message>
        <source>Throne</source>
        <translation>Thron</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Acker</translation>
    </message>
    <message>
        <source>Moat</source>
        <translation>Burggraben</translation>
    </message>
    <message>
        <source>Cobbles</source>
        <translation>Kopfsteinpflaster</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Battlement</source>
        <translation>Wehrgang</translation>
    </message>
    <message>
        <source>Carpet</source>
        <translation>Teppich</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>Fass</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>Säule</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Truhe</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>Breakable wall</source>
        <translation>Brüchige Mauer</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Portcullis</source>
        <translation>Fallgitter</translation>
    </message>
    <message>
        <source>Millbrook</source>
        <translation>Mühlbach</translation>
    </message>
    <message>
        <source>Toll pass</source>
        <translation>Zollpass</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>North road</source>
        <translation>Nordstraße</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Bach</translation>
    </message>
    <message>
        <source>Rapids</source>
        <translation>Stromschnellen</translation>
    </message>
    <message>
        <source>Tent</source>
        <translation>Zelt</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>it belongs to the level that this is a copy of</source>
        <translation>es gehört zu dem Level, von dem dieses eine Kopie ist</translation>
    </message>
    <message>
        <source>a board needs at least one column and one row</source>
        <translation>ein Spielfeld braucht mindestens eine Spalte und eine Zeile</translation>
    </message>
    <message>
        <source>the rules have no terrain</source>
        <translation>die Regeln haben kein Gelände</translation>
    </message>
    <message>
        <source>%1 rows of %2 cells do not fit from here; add terrains or movement types first</source>
        <translation>der Block (Zeilen: %1, Spalten: %2) passt ab hier nicht; zuerst Gelände oder Bewegungsarten hinzufügen</translation>
    </message>
    <message>
        <source>“%1” is not a whole number</source>
        <translation>„%1“ ist keine ganze Zahl</translation>
    </message>
    <message>
        <source>“%1” is not a number</source>
        <translation>„%1“ ist keine Zahl</translation>
    </message>
    <message>
        <source>“%1” is neither yes nor no</source>
        <translation>„%1“ ist weder ja noch nein</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3</source>
        <translation>„%1“ ist keine ganze Zahl von %2 bis %3</translation>
    </message>
    <message>
        <source>a name cannot be empty</source>
        <translation>ein Name darf nicht leer sein</translation>
    </message>
    <message>
        <source>“%1” is not a colour, such as #4f94cf</source>
        <translation>„%1“ ist keine Farbe wie #4f94cf</translation>
    </message>
    <message>
        <source>a level file cannot be an export target</source>
        <translation>eine Leveldatei kann kein Exportziel sein</translation>
    </message>
    <message>
        <source>it is outside the level&apos;s folder</source>
        <translation>es liegt außerhalb des Levelordners</translation>
    </message>
    <message>
        <source>it is hidden, or in a hidden folder</source>
        <translation>es ist versteckt oder liegt in einem versteckten Ordner</translation>
    </message>
    <message>
        <source>its name has the ending of another kind of file</source>
        <translation>sein Name hat die Endung einer anderen Dateiart</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>die Datei ist größer als die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>cannot read the file: %1</source>
        <translation>die Datei lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>cannot write the file: %1</source>
        <translation>die Datei lässt sich nicht schreiben: %1</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>the files that one level names may have %1 MiB in all</source>
        <translation>die Dateien, auf die ein Level verweist, dürfen zusammen %1 MiB haben</translation>
    </message>
    <message>
        <source>there is a stamp called “%1” already</source>
        <translation>es gibt schon einen Stempel namens „%1“</translation>
    </message>
    <message>
        <source>%1 has no guid, so the script&apos;s guid has to be given</source>
        <translation>%1 hat keine GUID, daher muss die des Skripts angegeben werden</translation>
    </message>
    <message>
        <source>%1 and %2 have different guids, so one has to be given</source>
        <translation>%1 und %2 haben verschiedene GUIDs, daher muss eine angegeben werden</translation>
    </message>
    <message>
        <source>a fill outside the board would pass the limit of %1 by %1 cells</source>
        <translation>Füllen außerhalb des Spielfelds würde die Grenze von %1 × %1 Zellen überschreiten</translation>
    </message>
    <message>
        <source>a unit stands at %1</source>
        <translation>auf %1 steht eine Einheit</translation>
    </message>
    <message>
        <source>these tiles are linked already</source>
        <translation>diese Felder sind schon verbunden</translation>
    </message>
    <message>
        <source>drag between a low tile and a higher one</source>
        <translation>zwischen einem niedrigen und einem höheren Feld ziehen</translation>
    </message>
    <message>
        <source>a ramp rises at most %1 steps per tile</source>
        <translation>eine Rampe steigt höchstens %1 Stufen pro Feld</translation>
    </message>
    <message>
        <source>ramps need a square board</source>
        <translation>Rampen brauchen ein Quadratraster</translation>
    </message>
    <message>
        <source>the rules have no unit type “%1”</source>
        <translation>die Regeln haben keinen Einheitentyp „%1“</translation>
    </message>
    <message>
        <source>no way leads from %1 to %2</source>
        <translation>kein Weg führt von %1 nach %2</translation>
    </message>
    <message>
        <source>this piece is made of hexes, and the board of squares</source>
        <translation>dieses Stück besteht aus Hexfeldern, das Spielfeld aus Quadraten</translation>
    </message>
    <message>
        <source>this piece is made of squares, and the board of hexes</source>
        <translation>dieses Stück besteht aus Quadraten, das Spielfeld aus Hexfeldern</translation>
    </message>
    <message>
        <source>a level has at most %1 lanes</source>
        <translation>ein Level hat höchstens %1 Lanes</translation>
    </message>
    <message>
        <source>a lane has at most %1 stops</source>
        <translation>eine Lane hat höchstens %1 Punkte</translation>
    </message>
    <message>
        <source>heights stop at ±%1</source>
        <translation>Höhen reichen nur bis ±%1</translation>
    </message>
    <message>
        <source>it would cut into another surface at %1</source>
        <translation>das würde bei %1 in eine andere Fläche ragen</translation>
    </message>
    <message>
        <source>a board has at most %1 layers</source>
        <translation>ein Spielfeld hat höchstens %1 Ebenen</translation>
    </message>
    <message>
        <source>a terrain id cannot be empty</source>
        <translation>eine Gelände-ID darf nicht leer sein</translation>
    </message>
    <message>
        <source>the board has more than %1 terrains</source>
        <translation>das Spielfeld hat mehr als %1 Geländearten</translation>
    </message>
    <message>
        <source>row %1 of layer %2 is listed twice</source>
        <translation>Zeile %1 der Ebene %2 ist doppelt aufgeführt</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Quadrate</translation>
    </message>
    <message>
        <source>Flat hexes, odd columns shifted</source>
        <translation>Hex flach, ungerade Spalten versetzt</translation>
    </message>
    <message>
        <source>Flat hexes, even columns shifted</source>
        <translation>Hex flach, gerade Spalten versetzt</translation>
    </message>
    <message>
        <source>Pointy hexes, odd rows shifted</source>
        <translation>Hex spitz, ungerade Zeilen versetzt</translation>
    </message>
    <message>
        <source>Pointy hexes, even rows shifted</source>
        <translation>Hex spitz, gerade Zeilen versetzt</translation>
    </message>
    <message>
        <source>At the bottom, as in Unity</source>
        <translation>Unten, wie in Unity</translation>
    </message>
    <message>
        <source>At the top, as in Godot</source>
        <translation>Oben, wie in Godot</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Row 0</source>
        <translation>Zeile 0</translation>
    </message>
    <message>
        <source>“%1” is not a number from 0 to %2, such as 2, 1.5 or 1/3</source>
        <translation>„%1“ ist keine Zahl von 0 bis %2, wie 2, 1.5 oder 1/3</translation>
    </message>
    <message>
        <source>“%1” is not a number above 0 and up to %2, such as 2, 1.5 or 1/3</source>
        <translation>„%1“ ist keine Zahl über 0 und bis %2, wie 2, 1.5 oder 1/3</translation>
    </message>
    <message>
        <source>“%1” is not a number above 0; write x for closed, or “2 pass” for passing only</source>
        <translation>„%1“ ist keine Zahl über 0; x steht für gesperrt, „2 pass“ für nur Durchgang</translation>
    </message>
    <message>
        <source>new terrains: %1</source>
        <translation>neue Geländearten: %1</translation>
    </message>
    <message>
        <source>the table has no costs under its header</source>
        <translation>unter der Kopfzeile der Tabelle stehen keine Kosten</translation>
    </message>
    <message>
        <source>a cost table has a row that names the movement types, and then a row for each terrain</source>
        <translation>eine Kostentabelle hat eine Zeile mit den Bewegungsarten und dann eine Zeile pro Gelände</translation>
    </message>
    <message>
        <source>“%1” has no name beside it or above it</source>
        <translation>neben oder über „%1“ steht kein Name</translation>
    </message>
    <message>
        <source>new movement types: %1</source>
        <translation>neue Bewegungsarten: %1</translation>
    </message>
    <message>
        <source>“%1” has no costs, and was skipped</source>
        <translation>„%1“ hat keine Kosten und wurde übersprungen</translation>
    </message>
    <message>
        <source>“%1” is in the table twice</source>
        <translation>„%1“ steht zweimal in der Tabelle</translation>
    </message>
    <message>
        <source>this is the terrains&apos; costs alone; the board and the unit types are left out</source>
        <translation>das sind nur die Geländekosten; Spielfeld und Einheitentypen entfallen</translation>
    </message>
    <message>
        <source>The cells are</source>
        <translation>Die Zellen enthalten</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>Höhen</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>One step, in the file&apos;s numbers</source>
        <translation>Eine Stufe, in den Zahlen der Datei</translation>
    </message>
    <message>
        <source>Rows above the grid</source>
        <translation>Zeilen über dem Raster</translation>
    </message>
    <message>
        <source>the grid starts here; what is above it was taken for a title</source>
        <translation>das Raster beginnt hier; was darüber steht, gilt als Titel</translation>
    </message>
    <message>
        <source>They number the cells</source>
        <translation>Sie nummerieren die Zellen</translation>
    </message>
    <message>
        <source>They are tiles</source>
        <translation>Sie sind Felder</translation>
    </message>
    <message>
        <source>Empty rows inside the grid</source>
        <translation>Leere Zeilen im Raster</translation>
    </message>
    <message>
        <source>A gap in the board</source>
        <translation>Eine Lücke im Spielfeld</translation>
    </message>
    <message>
        <source>Only spacing</source>
        <translation>Nur Abstand</translation>
    </message>
    <message>
        <source>“%1” is one cell; put commas, semicolons or tabs between cells</source>
        <translation>„%1“ ist eine einzige Zelle; zwischen Zellen gehören Kommas, Semikolons oder Tabulatoren</translation>
    </message>
    <message>
        <source>this row has %1 cells and the longest has %2; what is missing became holes</source>
        <translation>diese Zeile hat die Länge %1, die längste %2; was fehlt, wurde zu Löchern</translation>
    </message>
    <message>
        <source>the height is %1, and heights stop at ±%2</source>
        <translation>die Höhe ist %1, Höhen reichen aber nur bis ±%2</translation>
    </message>
    <message>
        <source>“%1” is not a whole number of steps; this file needs a choice of &quot;step&quot;, to which heights are rounded</source>
        <translation>„%1“ ist keine ganze Zahl von Stufen; diese Datei braucht eine Angabe für eine Stufe („step“), auf die Höhen gerundet werden</translation>
    </message>
    <message>
        <source>this is a cost table, not a level; import it into a level&apos;s rules</source>
        <translation>das ist eine Kostentabelle, kein Level; sie lässt sich in die Regeln eines Levels importieren</translation>
    </message>
    <message>
        <source>north is at the top, so the first cell is %1 and row numbers fall from there</source>
        <translation>Norden ist oben, daher ist die erste Zelle %1, und die Zeilennummern fallen von dort</translation>
    </message>
    <message>
        <source>coordinates are left out; the first cell is %1</source>
        <translation>die Koordinaten entfallen; die erste Zelle ist %1</translation>
    </message>
    <message>
        <source>the file does not say that the cells are hexes; its grid is %1</source>
        <translation>die Datei vermerkt nicht, dass die Zellen Hexfelder sind; ihr Raster ist %1</translation>
    </message>
    <message>
        <source>the level has no ground to write</source>
        <translation>das Level hat keinen Boden, der sich schreiben ließe</translation>
    </message>
    <message>
        <source>a quote opens here and is never closed</source>
        <translation>hier beginnt ein Anführungszeichen, das nie geschlossen wird</translation>
    </message>
    <message>
        <source>this is not a table in plain text; save it as &quot;CSV UTF-8&quot;</source>
        <translation>das ist keine Tabelle in reinem Text; bitte als „CSV UTF-8“ speichern</translation>
    </message>
    <message>
        <source>a letter here is not in UTF-8; save the table as &quot;CSV UTF-8&quot;</source>
        <translation>ein Zeichen hier ist nicht in UTF-8; bitte die Tabelle als „CSV UTF-8“ speichern</translation>
    </message>
    <message>
        <source>the row is longer than the limit of 1 MiB</source>
        <translation>die Zeile ist länger als die Grenze von 1 MiB</translation>
    </message>
    <message>
        <source>the table has more than %1 rows or columns; a board has at most %2</source>
        <translation>die Tabelle hat mehr als %1 Zeilen oder Spalten; ein Spielfeld hat höchstens %2</translation>
    </message>
    <message>
        <source>the comma in “%1” may mark decimals or thousands; write a point for decimals, and nothing for thousands</source>
        <translation>das Komma in „%1“ kann Dezimalstellen oder Tausender trennen; bitte einen Punkt für Dezimalstellen und nichts für Tausender schreiben</translation>
    </message>
    <message>
        <source>Escarp level</source>
        <translation>Escarp-Level</translation>
    </message>
    <message>
        <source>Game export</source>
        <translation>Spielexport</translation>
    </message>
    <message>
        <source>Game export with step graphs and test data</source>
        <translation>Spielexport mit Schrittgraphen und Testdaten</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled-Karte</translation>
    </message>
    <message>
        <source>Tiled map in JSON</source>
        <translation>Tiled-Karte in JSON</translation>
    </message>
    <message>
        <source>Moving AI map</source>
        <translation>Moving-AI-Karte</translation>
    </message>
    <message>
        <source>Picture from above</source>
        <translation>Bild von oben</translation>
    </message>
    <message>
        <source>Height map</source>
        <translation>Heightmap</translation>
    </message>
    <message>
        <source>Grid of heights</source>
        <translation>Höhenraster</translation>
    </message>
    <message>
        <source>Grid of terrain</source>
        <translation>Geländeraster</translation>
    </message>
    <message>
        <source>Cost table</source>
        <translation>Kostentabelle</translation>
    </message>
    <message>
        <source>this is not a kind of level that Escarp reads: %1</source>
        <translation>das ist keine Art von Level, die Escarp liest: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a kind of file that Escarp writes: %2</source>
        <translation>„%1“ ist keine Dateiart, die Escarp schreibt: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the type %2</source>
        <translation>„%1“ ist nicht vom Typ %2</translation>
    </message>
    <message>
        <source>the property &quot;%1&quot; is listed twice</source>
        <translation>die Eigenschaft „%1“ ist doppelt aufgeführt</translation>
    </message>
    <message>
        <source>the row has %1 kinds but %2 heights</source>
        <translation>Arten (%1) und Höhen (%2) der Zeile sind nicht gleich viele</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; is used twice</source>
        <translation>die ID „%1“ ist doppelt vergeben</translation>
    </message>
    <message>
        <source>the step graphs of this level are too large for one file; use the game export without them</source>
        <translation>die Schrittgraphen dieses Levels sind zu groß für eine Datei; bitte den Spielexport ohne sie verwenden</translation>
    </message>
    <message>
        <source>the expected ranges of &quot;%1&quot; that would take them past %2 tiles in all are left out; its step graph is whole</source>
        <translation>die erwarteten Reichweiten von „%1“ entfallen, soweit sie zusammen %2 Felder überschreiten; der Schrittgraph ist vollständig</translation>
    </message>
    <message>
        <source>the model of this level would take more than %1 MB</source>
        <translation>das Modell dieses Levels wäre größer als %1 MB</translation>
    </message>
    <message>
        <source>there is not enough memory for this file</source>
        <translation>der Arbeitsspeicher reicht für diese Datei nicht</translation>
    </message>
    <message>
        <source>a step height of more than a million is too much for a model</source>
        <translation>eine Stufenhöhe über einer Million ist zu viel für ein Modell</translation>
    </message>
    <message>
        <source>a property is called &quot;%1&quot;, like a field of the format; rename it</source>
        <translation>eine Eigenschaft heißt „%1“, wie ein Datenfeld des Formats; bitte umbenennen</translation>
    </message>
    <message>
        <source>cell %1 is listed twice</source>
        <translation>Zelle %1 ist doppelt aufgeführt</translation>
    </message>
    <message>
        <source>this is another kind of JSON: it is no game export, and it has no Godot &quot;tiles&quot;</source>
        <translation>das ist eine andere Art von JSON: kein Spielexport, und ohne Godots „tiles“</translation>
    </message>
    <message>
        <source>the level&apos;s rows run north and Godot&apos;s z runs south, so z is the row number negated</source>
        <translation>die Zeilen des Levels laufen nach Norden, Godots z nach Süden; z ist daher die negierte Zeilennummer</translation>
    </message>
    <message>
        <source>this is a picture that Escarp drew, not a height map</source>
        <translation>das ist ein von Escarp gezeichnetes Bild, keine Heightmap</translation>
    </message>
    <message>
        <source>Pixels across a tile</source>
        <translation>Pixel pro Feldbreite</translation>
    </message>
    <message>
        <source>Height of the darkest grey</source>
        <translation>Höhe des dunkelsten Graus</translation>
    </message>
    <message>
        <source>Height of the lightest grey</source>
        <translation>Höhe des hellsten Graus</translation>
    </message>
    <message>
        <source>the picture is in colour, and only its brightness was read</source>
        <translation>das Bild ist farbig; nur seine Helligkeit wurde gelesen</translation>
    </message>
    <message>
        <source>the level has no tiles to draw</source>
        <translation>das Level hat keine Felder zum Zeichnen</translation>
    </message>
    <message>
        <source>this is not a whole, valid PNG picture: %1</source>
        <translation>das ist kein vollständiges, gültiges PNG-Bild: %1</translation>
    </message>
    <message>
        <source>the picture is %1 by %2 pixels, and the limit is %3 a side</source>
        <translation>das Bild hat %1 × %2 Pixel, die Grenze liegt bei %3 pro Seite</translation>
    </message>
    <message>
        <source>the rules have no terrain for the level&apos;s open ground</source>
        <translation>die Regeln haben kein Gelände für den freien Boden des Levels</translation>
    </message>
    <message>
        <source>the field &quot;%1&quot; is given twice</source>
        <translation>das Datenfeld „%1“ ist doppelt angegeben</translation>
    </message>
    <message>
        <source>the file ends before its JSON is complete; it may have been cut short</source>
        <translation>die Datei endet, bevor ihr JSON vollständig ist; sie wurde vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>das ist kein gültiges JSON: %1</translation>
    </message>
    <message>
        <source>a list has more than %1 entries</source>
        <translation>eine Liste hat mehr als %1 Einträge</translation>
    </message>
    <message>
        <source>lists and objects are nested more than %1 deep</source>
        <translation>Listen und Objekte sind mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>%1 is not text in quotes</source>
        <translation>%1 ist kein Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>%1 is not true or false</source>
        <translation>%1 ist weder true noch false</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 ist keine Zahl</translation>
    </message>
    <message>
        <source>%1 is not a whole number from %2 to %3</source>
        <translation>%1 ist keine ganze Zahl von %2 bis %3</translation>
    </message>
    <message>
        <source>%1 is not a list</source>
        <translation>%1 ist keine Liste</translation>
    </message>
    <message>
        <source>%1 is beyond the limit of %2 points</source>
        <translation>%1 liegt über der Grenze von %2 Punkten</translation>
    </message>
    <message>
        <source>%1 is not a colour such as &quot;#86b562&quot;</source>
        <translation>%1 ist keine Farbe wie &quot;#86b562&quot;</translation>
    </message>
    <message>
        <source>%1 is not one of: %2</source>
        <translation>%1 ist keines von: %2</translation>
    </message>
    <message>
        <source>%1 is not an object with fields</source>
        <translation>%1 ist kein Objekt mit Datenfeldern</translation>
    </message>
    <message>
        <source>the field &quot;%1&quot; is missing</source>
        <translation>das Datenfeld „%1“ fehlt</translation>
    </message>
    <message>
        <source>this is another kind of JSON: its &quot;format&quot; is not &quot;%1&quot;</source>
        <translation>das ist eine andere Art von JSON: Sein „format“ ist nicht „%1“</translation>
    </message>
    <message>
        <source>a newer Escarp wrote this in format version %1, and this one reads up to version %2</source>
        <translation>ein neueres Escarp hat dies in Formatversion %1 geschrieben; dieses liest bis Version %2</translation>
    </message>
    <message>
        <source>a place is [x, y] or [x, y, layer]</source>
        <translation>eine Position ist [x, y] oder [x, y, Ebene]</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; is used twice, so this one is now &quot;%2&quot;</source>
        <translation>die ID „%1“ ist doppelt vergeben, daher heißt diese jetzt „%2“</translation>
    </message>
    <message>
        <source>the level has both &quot;rules&quot; and a &quot;rulesFile&quot;; remove one</source>
        <translation>das Level hat sowohl „rules“ als auch „rulesFile“; bitte eines entfernen</translation>
    </message>
    <message>
        <source>a span is [first column, last column]</source>
        <translation>ein Abschnitt ist [erste Spalte, letzte Spalte]</translation>
    </message>
    <message>
        <source>the regions have more than %1 tiles in all</source>
        <translation>die Regionen haben zusammen mehr als %1 Felder</translation>
    </message>
    <message>
        <source>a region&apos;s row has no field &quot;%1&quot;</source>
        <translation>die Zeile einer Region kennt kein Datenfeld „%1“</translation>
    </message>
    <message>
        <source>there is no tile at %1 to have these details</source>
        <translation>bei %1 gibt es kein Feld für diese Details</translation>
    </message>
    <message>
        <source>tile %1 has details twice</source>
        <translation>Feld %1 hat zweimal Details</translation>
    </message>
    <message>
        <source>this side has a wall already</source>
        <translation>diese Seite hat schon eine Mauer</translation>
    </message>
    <message>
        <source>a movement type id cannot be empty</source>
        <translation>die ID einer Bewegungsart darf nicht leer sein</translation>
    </message>
    <message>
        <source>the key&apos;s symbol &quot;%1&quot; is not 1 to 8 letters from a to z</source>
        <translation>das Symbol „%1“ der Legende besteht nicht aus 1 bis 8 Buchstaben von a bis z</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not begin with a symbol of this row&apos;s key</source>
        <translation>„%1“ beginnt mit keinem Symbol aus der Legende dieser Zeile</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a symbol and a height, such as &quot;gr2&quot;</source>
        <translation>„%1“ ist kein Symbol mit Höhe, wie „gr2“</translation>
    </message>
    <message>
        <source>the row is longer than the limit of %1 cells</source>
        <translation>die Zeile ist länger als die Grenze von %1 Zellen</translation>
    </message>
    <message>
        <source>heights are left out (tiles not at 0: %1, the first at %2)</source>
        <translation>Höhen entfallen (Felder nicht auf 0: %1, das erste bei %2)</translation>
    </message>
    <message>
        <source>terrain is left out (tiles other than grass: %1, the first at %2)</source>
        <translation>Gelände entfällt (Felder ohne Gras: %1, das erste bei %2)</translation>
    </message>
    <message>
        <source>decks are left out (tiles: %1, the first at %2)</source>
        <translation>Plattformen entfallen (Felder: %1, das erste bei %2)</translation>
    </message>
    <message>
        <source>ramps are left out (%1, the first at %2)</source>
        <translation>Rampen entfallen (%1, die erste bei %2)</translation>
    </message>
    <message>
        <source>walls are left out (%1, the first at %2)</source>
        <translation>Mauern entfallen (%1, die erste bei %2)</translation>
    </message>
    <message>
        <source>props are left out (%1, the first at %2)</source>
        <translation>Hindernisse entfallen (%1, das erste bei %2)</translation>
    </message>
    <message>
        <source>the tiles&apos; own costs are left out (tiles: %1, the first at %2)</source>
        <translation>eigene Kosten der Felder entfallen (Felder: %1, das erste bei %2)</translation>
    </message>
    <message>
        <source>the tiles&apos; properties are left out (tiles: %1, the first at %2)</source>
        <translation>Eigenschaften der Felder entfallen (Felder: %1, das erste bei %2)</translation>
    </message>
    <message>
        <source>units are left out (%1, the first at %2)</source>
        <translation>Einheiten entfallen (%1, die erste bei %2)</translation>
    </message>
    <message>
        <source>the units&apos; properties are left out (units: %1, the first at %2)</source>
        <translation>Eigenschaften der Einheiten entfallen (Einheiten: %1, die erste bei %2)</translation>
    </message>
    <message>
        <source>links are left out (%1, the first at %2)</source>
        <translation>Verbindungen entfallen (%1, die erste bei %2)</translation>
    </message>
    <message>
        <source>regions are left out (%1)</source>
        <translation>Regionen entfallen (%1)</translation>
    </message>
    <message>
        <source>the regions&apos; properties are left out (regions: %1)</source>
        <translation>Eigenschaften der Regionen entfallen (Regionen: %1)</translation>
    </message>
    <message>
        <source>the level&apos;s properties are left out (%1)</source>
        <translation>Eigenschaften des Levels entfallen (%1)</translation>
    </message>
    <message>
        <source>the rules are left out: costs, unit types and the terrains&apos; properties</source>
        <translation>die Regeln entfallen: Kosten, Einheitentypen und Eigenschaften der Geländearten</translation>
    </message>
    <message>
        <source>the step height is left out, and is not the usual 0.25</source>
        <translation>die Stufenhöhe entfällt und ist nicht die übliche 0.25</translation>
    </message>
    <message>
        <source>this format holds only square boards, and the level has hexes</source>
        <translation>dieses Format kennt nur Quadratraster, das Level hat Hexfelder</translation>
    </message>
    <message>
        <source>this format holds one tile a cell, and there is a deck at %1</source>
        <translation>dieses Format kennt nur ein Feld pro Zelle, und bei %1 liegt eine Plattform</translation>
    </message>
    <message>
        <source>a merge left conflict markers here; resolve the conflict first</source>
        <translation>ein Merge hat hier Konfliktmarkierungen hinterlassen; bitte zuerst den Konflikt lösen</translation>
    </message>
    <message>
        <source>the map has more rows than its height of %1</source>
        <translation>die Karte hat mehr Zeilen als ihre Höhe von %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size from 1 to %2</source>
        <translation>„%1“ ist keine Größe von 1 bis %2</translation>
    </message>
    <message>
        <source>a Moving AI map begins with the lines &quot;type octile&quot;, &quot;height H&quot;, &quot;width W&quot; and &quot;map&quot;</source>
        <translation>eine Moving-AI-Karte beginnt mit den Zeilen „type octile“, „height H“, „width W“ und „map“</translation>
    </message>
    <message>
        <source>the header lacks the height or the width</source>
        <translation>im Kopf fehlt die Höhe oder die Breite</translation>
    </message>
    <message>
        <source>the map ends after %1 of its %2 rows</source>
        <translation>die Karte endet nach %1 von %2 Zeilen</translation>
    </message>
    <message>
        <source>this row has %1 cells, and the width is %2</source>
        <translation>diese Zeile hat die Länge %1, die Breite ist aber %2</translation>
    </message>
    <message>
        <source>cell %1 is not one of the characters . G S T W @ O</source>
        <translation>Zelle %1 ist keines der Zeichen . G S T W @ O</translation>
    </message>
    <message>
        <source>this file needs a choice of &quot;%1&quot; (%2): %3</source>
        <translation>diese Datei braucht eine Angabe zu „%2“ (%1): %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be &quot;%2&quot;; it can be: %3</source>
        <translation>„%1“ kann nicht „%2“ sein; möglich sind: %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be &quot;%2&quot;; it is a number from %3 to %4</source>
        <translation>„%1“ kann nicht „%2“ sein; es ist eine Zahl von %3 bis %4</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regionen</translation>
    </message>
    <message>
        <source>Deployment zones</source>
        <translation>Startzonen</translation>
    </message>
    <message>
        <source>Objectives</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Mauern</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Bäume</translation>
    </message>
    <message>
        <source>Rocks</source>
        <translation>Felsen</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>Kisten</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>the map uses more than %1 different tiles</source>
        <translation>die Karte verwendet mehr als %1 verschiedene Kacheln</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>a level has at most %1 terrains, so further tiles keep their costs and look like &quot;%2&quot;</source>
        <translation>ein Level hat höchstens %1 Geländearten; weitere Kacheln behalten ihre Kosten und sehen aus wie „%2“</translation>
    </message>
    <message>
        <source>groups are nested more than %1 deep</source>
        <translation>Gruppen sind mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>a layer&apos;s name is longer than %1 letters</source>
        <translation>der Name einer Ebene ist länger als %1 Zeichen</translation>
    </message>
    <message>
        <source>entry %1 of the tiles is not a tile&apos;s number followed by a comma</source>
        <translation>Eintrag %1 der Kacheln ist keine Kachelnummer mit folgendem Komma</translation>
    </message>
    <message>
        <source>the tiles are not in base64</source>
        <translation>die Kacheln sind nicht in base64</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2</source>
        <translation>„%1“ ist keines von: %2</translation>
    </message>
    <message>
        <source>the tiles are damaged, or unpack to more than the %1 that fit</source>
        <translation>die Kacheln sind beschädigt oder ergeben entpackt mehr als die %1, die hineinpassen</translation>
    </message>
    <message>
        <source>there are only %3 tiles for %1 by %2 cells</source>
        <translation>für %1 × %2 Zellen gibt es zu wenige Kacheln (%3)</translation>
    </message>
    <message>
        <source>there are too many tiles for %1 by %2 cells</source>
        <translation>für %1 × %2 Zellen gibt es zu viele Kacheln</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a point such as 32,16</source>
        <translation>„%1“ ist kein Punkt wie 32,16</translation>
    </message>
    <message>
        <source>the map spans %1 by %2 cells, and a board at most %3 a side</source>
        <translation>die Karte umfasst %1 × %2 Zellen, ein Spielfeld höchstens %3 pro Seite</translation>
    </message>
    <message>
        <source>the layers have more than %1 cells in all</source>
        <translation>die Ebenen haben zusammen mehr als %1 Zellen</translation>
    </message>
    <message>
        <source>the layers combine their tiles in more than %1 ways</source>
        <translation>die Ebenen kombinieren ihre Kacheln auf mehr als %1 Arten</translation>
    </message>
    <message>
        <source>classes are nested more than %1 deep</source>
        <translation>Klassen sind mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a usable number</source>
        <translation>%1 ist „%2“, und das ist keine brauchbare Zahl</translation>
    </message>
    <message>
        <source>%1 is %2, and must be from %3 to %4</source>
        <translation>%1 ist %2 und muss zwischen %3 und %4 liegen</translation>
    </message>
    <message>
        <source>this is not valid XML: %1</source>
        <translation>das ist kein gültiges XML: %1</translation>
    </message>
    <message>
        <source>Go on without its properties</source>
        <translation>Ohne ihre Eigenschaften fortfahren</translation>
    </message>
    <message>
        <source>Missing files</source>
        <translation>Fehlende Dateien</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not one of: %3</source>
        <translation>%1 ist „%2“, und das ist keines von: %3</translation>
    </message>
    <message>
        <source>Units move as in</source>
        <translation>Einheiten ziehen wie in</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>the map has new terrain, so the level has its own copy of the rules in &quot;%1&quot;</source>
        <translation>die Karte hat neues Gelände, daher hat das Level eine eigene Kopie der Regeln aus „%1“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read, so the level has the map&apos;s copy of those rules</source>
        <translation>„%1“ lässt sich nicht lesen, daher nutzt das Level die Kopie dieser Regeln aus der Karte</translation>
    </message>
    <message>
        <source>this is not a Tiled map: it has no map with an orientation</source>
        <translation>das ist keine Tiled-Karte: Es fehlt eine „map“ mit „orientation“</translation>
    </message>
    <message>
        <source>every name for the tileset&apos;s image, from &quot;%1.png&quot; on, is taken</source>
        <translation>alle Namen für das Bild des Tilesets, ab „%1.png“, sind vergeben</translation>
    </message>
    <message>
        <source>this is not a tileset</source>
        <translation>das ist kein Tileset</translation>
    </message>
    <message>
        <source>the map uses tile %1, and has no tileset for it</source>
        <translation>die Karte verwendet Kachel %1, hat aber kein Tileset dafür</translation>
    </message>
    <message>
        <source>this is not valid JSON</source>
        <translation>das ist kein gültiges JSON</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>Wie gezeichnet</translation>
    </message>
    <message>
        <source>Open ground</source>
        <translation>Freier Boden</translation>
    </message>
    <message>
        <source>Costs 2</source>
        <translation>Kostet 2</translation>
    </message>
    <message>
        <source>Costs 3</source>
        <translation>Kostet 3</translation>
    </message>
    <message>
        <source>A step higher</source>
        <translation>Eine Stufe höher</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Löcher</translation>
    </message>
    <message>
        <source>the asset holds several objects, and a level asset has one</source>
        <translation>das Asset enthält mehrere Objekte, ein Level-Asset nur eines</translation>
    </message>
    <message>
        <source>this is a YAML alias, which Unity does not read</source>
        <translation>das ist ein YAML-Alias, den Unity nicht liest</translation>
    </message>
    <message>
        <source>this asset is binary; in Unity, set Project Settings &gt; Editor &gt; Asset Serialization to Force Text, and save the project</source>
        <translation>dieses Asset ist binär; in Unity bitte Project Settings &gt; Editor &gt; Asset Serialization auf Force Text stellen und das Projekt speichern</translation>
    </message>
    <message>
        <source>this is not valid YAML: %1</source>
        <translation>das ist kein gültiges YAML: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was kept, but holds the old position of a tile that has changed</source>
        <translation>„%1“ blieb erhalten, enthält aber die alte Position eines geänderten Felds</translation>
    </message>
    <message>
        <source>the tiles are not laid out as Unity writes them, one {x, y, z} a line</source>
        <translation>die Felder stehen nicht so da, wie Unity sie schreibt: ein {x, y, z} pro Zeile</translation>
    </message>
    <message>
        <source>no list is named &quot;tiles&quot;, and any of these could be the tiles: %1</source>
        <translation>keine Liste heißt „tiles“, und jede von diesen könnte die Felder enthalten: %1</translation>
    </message>
    <message>
        <source>the asset has no list of {x, y, z} tiles, so it is not a level</source>
        <translation>das Asset hat keine Liste von {x, y, z}-Feldern und ist daher kein Level</translation>
    </message>
    <message>
        <source>this tile is a record of %1, where the tutorial has {x, y, z}</source>
        <translation>dieses Feld ist ein Datensatz aus %1, wo das Tutorial {x, y, z} hat</translation>
    </message>
    <message>
        <source>this tile is not three numbers of the form {x: 1, y: 3, z: 5}</source>
        <translation>dieses Feld besteht nicht aus drei Zahlen der Form {x: 1, y: 3, z: 5}</translation>
    </message>
    <message>
        <source>this is not a level asset: it has no MonoBehaviour with an m_Script</source>
        <translation>das ist kein Level-Asset: Es hat kein MonoBehaviour mit m_Script</translation>
    </message>
    <message>
        <source>some lines are not part of the MonoBehaviour; check the quotes and indents</source>
        <translation>einige Zeilen gehören nicht zum MonoBehaviour; bitte Anführungszeichen und Einrückung prüfen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of {x, y, z} tiles</source>
        <translation>„%1“ ist keine Liste von {x, y, z}-Feldern</translation>
    </message>
    <message>
        <source>this tile&apos;s %1 is not within ±%2</source>
        <translation>%1 dieses Felds liegt nicht innerhalb von ±%2</translation>
    </message>
    <message>
        <source>cell %1 is listed twice, first on line %2; no cell would repeat with the axes swapped, so this game may use y for the row and z for the height</source>
        <translation>Zelle %1 ist doppelt aufgeführt, zuerst in Zeile %2; mit vertauschten Achsen käme keine Zelle doppelt vor, vielleicht nutzt dieses Spiel also y für die Zeile und z für die Höhe</translation>
    </message>
    <message>
        <source>cell %1 is listed twice, first on line %2; a cell can have only one tile</source>
        <translation>Zelle %1 ist doppelt aufgeführt, zuerst in Zeile %2; eine Zelle kann nur ein Feld haben</translation>
    </message>
    <message>
        <source>the asset has no list of tiles, so the level is empty</source>
        <translation>das Asset hat keine Liste von Feldern, daher ist das Level leer</translation>
    </message>
    <message>
        <source>no list is named &quot;tiles&quot;, so the tiles were read from &quot;%1&quot;</source>
        <translation>keine Liste heißt „tiles“, daher wurden die Felder aus „%1“ gelesen</translation>
    </message>
    <message>
        <source>fractions, the first of them here, were cut off as the game does it</source>
        <translation>Nachkommastellen, die ersten hier, wurden abgeschnitten, wie es das Spiel tut</translation>
    </message>
    <message>
        <source>these fields were not imported, so ranges do not take them into account: %1</source>
        <translation>diese Datenfelder wurden nicht importiert und zählen für Reichweiten nicht: %1</translation>
    </message>
    <message>
        <source>The tiles are</source>
        <translation>Die Felder sind</translation>
    </message>
    <message>
        <source>Records of a point and a height</source>
        <translation>Datensätze aus Punkt und Höhe</translation>
    </message>
    <message>
        <source>Column x, row y, height z</source>
        <translation>Spalte x, Zeile y, Höhe z</translation>
    </message>
    <message>
        <source>Stacked blocks, y in world units</source>
        <translation>Gestapelte Blöcke, y in Welteinheiten</translation>
    </message>
    <message>
        <source>Terrain from</source>
        <translation>Gelände aus</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>only the point and height of each record were imported, so ranges do not take its other fields, such as walls, into account</source>
        <translation>von jedem Datensatz wurden nur Punkt und Höhe importiert; andere Datenfelder, etwa Mauern, zählen für Reichweiten nicht</translation>
    </message>
    <message>
        <source>the level&apos;s rows run south and Unity&apos;s z runs north, so z is the row number negated</source>
        <translation>die Zeilen des Levels laufen nach Süden, Unitys z nach Norden; z ist daher die negierte Zeilennummer</translation>
    </message>
    <message>
        <source>a new asset needs the guid of the game&apos;s LevelData script, and there is no LevelData.cs.meta beside it or under an Assets folder around it</source>
        <translation>ein neues Asset braucht die GUID des LevelData-Skripts im Spiel, und weder daneben noch in einem umgebenden Assets-Ordner liegt eine LevelData.cs.meta</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a guid of 32 hex digits</source>
        <translation>„%1“ ist keine GUID aus 32 Hexadezimalziffern</translation>
    </message>
    <message>
        <source>the asset has no list named &quot;tiles&quot;, and belongs to a script other than LevelData</source>
        <translation>das Asset hat keine Liste namens „tiles“ und gehört zu einem anderen Skript als LevelData</translation>
    </message>
    <message>
        <source>the board would reach %1, and coordinates stop at ±%2</source>
        <translation>das Spielfeld würde bis %1 reichen, Koordinaten aber nur bis ±%2</translation>
    </message>
    <message>
        <source>the board would be %1 by %2 cells, and the limit is %3 by %3</source>
        <translation>das Spielfeld hätte %1 × %2 Zellen, die Grenze liegt bei %3 × %3</translation>
    </message>
    <message>
        <source>%1 must be from 0.01 to %2</source>
        <translation>%1 muss zwischen 0.01 und %2 liegen</translation>
    </message>
    <message>
        <source>there are %1, and the limit is %2</source>
        <translation>es sind %1, die Grenze liegt bei %2</translation>
    </message>
    <message>
        <source>%1 is %2, and must be from 0 to %3</source>
        <translation>%1 ist %2 und muss zwischen 0 und %3 liegen</translation>
    </message>
    <message>
        <source>%1 is %2, and must be more than 0 and at most %3</source>
        <translation>%1 ist %2 und muss über 0 und höchstens %3 sein</translation>
    </message>
    <message>
        <source>the property &quot;%1&quot; is not a finite number</source>
        <translation>die Eigenschaft „%1“ ist keine endliche Zahl</translation>
    </message>
    <message>
        <source>the rules have no movement type &quot;%1&quot;</source>
        <translation>die Regeln haben keine Bewegungsart „%1“</translation>
    </message>
    <message>
        <source>its tiles are out of order, or one is listed twice</source>
        <translation>die Felder sind nicht in Reihenfolge, oder eines ist doppelt aufgeführt</translation>
    </message>
    <message>
        <source>%1 must be more than 0</source>
        <translation>%1 muss über 0 sein</translation>
    </message>
    <message>
        <source>tile %1 names the unknown movement type &quot;%2&quot;</source>
        <translation>Feld %1 nennt die unbekannte Bewegungsart „%2“</translation>
    </message>
    <message>
        <source>tile %1 has the terrain &quot;%2&quot;, which the rules do not have</source>
        <translation>Feld %1 hat das Gelände „%2“, das in den Regeln fehlt</translation>
    </message>
    <message>
        <source>unit &quot;%1&quot; has the type &quot;%2&quot;, which the rules do not have</source>
        <translation>Einheit „%1“ hat den Typ „%2“, der in den Regeln fehlt</translation>
    </message>
    <message>
        <source>unit &quot;%1&quot; is in the unknown team &quot;%2&quot;</source>
        <translation>Einheit „%1“ gehört zum unbekannten Team „%2“</translation>
    </message>
    <message>
        <source>unit &quot;%1&quot; stands at %2, where there is no tile</source>
        <translation>Einheit „%1“ steht auf %2, wo kein Feld ist</translation>
    </message>
    <message>
        <source>link &quot;%1&quot; ends at %2, where there is no tile</source>
        <translation>Verbindung „%1“ endet bei %2, wo kein Feld ist</translation>
    </message>
    <message>
        <source>link &quot;%1&quot; names the unknown movement type &quot;%2&quot;</source>
        <translation>Verbindung „%1“ nennt die unbekannte Bewegungsart „%2“</translation>
    </message>
    <message>
        <source>region &quot;%1&quot; belongs to the unknown team &quot;%2&quot;</source>
        <translation>Region „%1“ gehört zum unbekannten Team „%2“</translation>
    </message>
    <message>
        <source>region &quot;%1&quot; includes %2, where there is no tile</source>
        <translation>Region „%1“ umfasst %2, wo kein Feld ist</translation>
    </message>
    <message>
        <source>lane &quot;%1&quot; sends the type &quot;%2&quot;, which the rules do not have</source>
        <translation>Lane „%1“ schickt den Typ „%2“, der in den Regeln fehlt</translation>
    </message>
    <message>
        <source>cannot stop on this tile</source>
        <translation>kein Halt auf diesem Feld</translation>
    </message>
    <message>
        <source>this tile is impassable</source>
        <translation>dieses Feld ist unpassierbar</translation>
    </message>
    <message>
        <source>blocked by a tree</source>
        <translation>ein Baum steht im Weg</translation>
    </message>
    <message>
        <source>blocked by a rock</source>
        <translation>ein Fels liegt im Weg</translation>
    </message>
    <message>
        <source>blocked by a crate</source>
        <translation>eine Kiste steht im Weg</translation>
    </message>
    <message>
        <source>unknown terrain %1</source>
        <translation>unbekanntes Gelände %1</translation>
    </message>
    <message>
        <source>no headroom</source>
        <translation>die Decke ist zu niedrig</translation>
    </message>
    <message>
        <source>too uneven for its size</source>
        <translation>zu uneben für ihre Größe</translation>
    </message>
    <message>
        <source>climb %1, limit %2</source>
        <translation>Aufstieg %1, Grenze %2</translation>
    </message>
    <message>
        <source>drop %1, limit %2</source>
        <translation>Abstieg %1, Grenze %2</translation>
    </message>
    <message>
        <source>wall in the way</source>
        <translation>eine Mauer ist im Weg</translation>
    </message>
    <message>
        <source>cannot cut the corner</source>
        <translation>die Ecke lässt sich nicht schneiden</translation>
    </message>
    <message>
        <source>stopped by a zone of control</source>
        <translation>von einer Kontrollzone gestoppt</translation>
    </message>
    <message>
        <source>no ground</source>
        <translation>kein Boden</translation>
    </message>
    <message>
        <source>costs at least %1, has %2</source>
        <translation>kostet mindestens %1, hat %2</translation>
    </message>
    <message>
        <source>costs %1, has %2</source>
        <translation>kostet %1, hat %2</translation>
    </message>
    <message>
        <source>gap %1, limit %2</source>
        <translation>Lücke %1, Grenze %2</translation>
    </message>
    <message>
        <source>no way there</source>
        <translation>kein Weg dorthin</translation>
    </message>
    <message>
        <source>no team &quot;%1&quot; has units to move first</source>
        <translation>es gibt kein Team „%1“ mit Einheiten, das beginnen könnte</translation>
    </message>
    <message>
        <source>the number of battles must be from 1 to %1</source>
        <translation>die Zahl der Kämpfe muss zwischen 1 und %1 liegen</translation>
    </message>
    <message>
        <source>the battles were cancelled</source>
        <translation>die Kämpfe wurden abgebrochen</translation>
    </message>
    <message>
        <source>there is nothing to play: place units of two teams, or lay a lane</source>
        <translation>es gibt nichts zu spielen; bitte Einheiten zweier Teams setzen oder eine Lane legen</translation>
    </message>
    <message>
        <source>only the team &quot;%1&quot; has units: place a unit of another team</source>
        <translation>nur das Team „%1“ hat Einheiten; bitte eine Einheit eines anderen Teams setzen</translation>
    </message>
    <message>
        <source>the unit at %1 needs a type: the rules have no &quot;%2&quot;</source>
        <translation>die Einheit auf %1 braucht einen Typ; „%2“ fehlt in den Regeln</translation>
    </message>
    <message>
        <source>the unit at %1 has no tile to stand on</source>
        <translation>die Einheit auf %1 steht auf keinem Feld</translation>
    </message>
    <message>
        <source>two units stand on %1: move one of them</source>
        <translation>auf %1 stehen zwei Einheiten; bitte eine verschieben</translation>
    </message>
    <message>
        <source>no unit has a weapon: give one to a unit type</source>
        <translation>keine Einheit hat eine Waffe; bitte einem Einheitentyp eine geben</translation>
    </message>
    <message>
        <source>this unit cannot act now</source>
        <translation>diese Einheit kann jetzt nicht handeln</translation>
    </message>
    <message>
        <source>this unit cannot move now</source>
        <translation>diese Einheit kann sich jetzt nicht bewegen</translation>
    </message>
    <message>
        <source>%1 is out of this unit&apos;s range</source>
        <translation>%1 liegt außerhalb der Reichweite dieser Einheit</translation>
    </message>
    <message>
        <source>this unit has no such weapon</source>
        <translation>diese Einheit hat diese Waffe nicht</translation>
    </message>
    <message>
        <source>there is no such enemy in range of this unit&apos;s weapon</source>
        <translation>dieser Gegner ist nicht in Reichweite der Waffe</translation>
    </message>
    <message>
        <source>this unit has no such vial left</source>
        <translation>diese Einheit hat diesen Heiltrank nicht mehr</translation>
    </message>
    <message>
        <source>this unit is not hurt</source>
        <translation>diese Einheit ist unverletzt</translation>
    </message>
    <message>
        <source>the lane &quot;%1&quot; has a spawn but no exit</source>
        <translation>die Lane „%1“ hat einen Spawn, aber keinen Ausgang</translation>
    </message>
    <message>
        <source>no lane sends any creeps: give one a creep type and a count</source>
        <translation>keine Lane schickt Creeps; bitte einer Lane Creep-Typ und Anzahl geben</translation>
    </message>
    <message>
        <source>a tower there would seal the lane &quot;%1&quot;</source>
        <translation>ein Turm dort würde die Lane „%1“ versperren</translation>
    </message>
    <message>
        <source>a tower there would shut in the creep at %1</source>
        <translation>ein Turm dort würde den Creep auf %1 einschließen</translation>
    </message>
    <message>
        <source>%1 is not buildable</source>
        <translation>%1 ist nicht bebaubar</translation>
    </message>
    <message>
        <source>there is a tower on %1 already</source>
        <translation>auf %1 steht schon ein Turm</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>The rules have no unit type yet.</source>
        <translation>Die Regeln haben noch keinen Einheitentyp.</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>Add a ladder</source>
        <translation>Leiter hinzufügen</translation>
    </message>
    <message>
        <source>this area is cut off from the rest (tiles: %1)</source>
        <translation>dieses Gebiet ist vom Rest abgeschnitten (Felder: %1)</translation>
    </message>
    <message>
        <source>%1 can get in here, but not out (tiles: %2)</source>
        <translation>%1 kommt hier hinein, aber nicht wieder heraus (Felder: %2)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be reached by %2</source>
        <translation>„%1“ ist für %2 unerreichbar</translation>
    </message>
    <message>
        <source>%1 (%2) can shoot from here, where no melee unit can strike back (tiles: %3)</source>
        <translation>%1 (%2) kann von hier schießen, ohne dass ein Nahkämpfer zurückschlagen kann (Felder: %3)</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Nach %1 verschieben</translation>
    </message>
    <message>
        <source>Enlarge it</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>%1 cannot stand here</source>
        <translation>%1 kann hier nicht stehen</translation>
    </message>
    <message>
        <source>%1 stands on %2</source>
        <translation>%1 steht auf %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too small: tiles to stand on %2, needed %3</source>
        <translation>„%1“ ist zu klein (Stellplätze: %2, nötig: %3)</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>the link from %1 to %2 has an end on no tile</source>
        <translation>ein Ende der Verbindung von %1 nach %2 liegt auf keinem Feld</translation>
    </message>
    <message>
        <source>no unit type can take the link from %1 to %2</source>
        <translation>kein Einheitentyp kann die Verbindung von %1 nach %2 nutzen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; sends no creeps</source>
        <translation>„%1“ schickt keine Creeps</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no exit</source>
        <translation>„%1“ hat keinen Ausgang</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no route for %2</source>
        <translation>„%1“ hat keine Route für %2</translation>
    </message>
    <message>
        <source>Trim it</source>
        <translation>Zuschneiden</translation>
    </message>
    <message>
        <source>Threat from %1</source>
        <translation>Bedrohung durch %1</translation>
    </message>
    <message>
        <source>Hit by %1</source>
        <translation>Angreifer: %1</translation>
    </message>
    <message>
        <source>Hit by %1 to %2</source>
        <translation>Angreifer: %1 bis %2</translation>
    </message>
    <message>
        <source>Place armed units for %1 to see what they can hit next turn.</source>
        <translation>Bewaffnete Einheiten für %1 setzen, um zu sehen, was sie im nächsten Zug treffen können.</translation>
    </message>
    <message>
        <source>How many units of %1 can hit each tile next turn.</source>
        <translation>Wie viele Einheiten von %1 jedes Feld im nächsten Zug treffen können.</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>Place or select a unit to see what it sees.</source>
        <translation>Eine Einheit setzen oder auswählen, um zu sehen, was sie sieht.</translation>
    </message>
    <message>
        <source>%1 at %2. Select another unit to follow it.</source>
        <translation>%1 auf %2. Eine andere Einheit auswählen, um ihr zu folgen.</translation>
    </message>
    <message>
        <source>In sight</source>
        <translation>In Sicht</translation>
    </message>
    <message>
        <source>Can be hit without moving</source>
        <translation>Ohne Bewegung zu treffen</translation>
    </message>
    <message>
        <source>Who arrives first</source>
        <translation>Wer zuerst ankommt</translation>
    </message>
    <message>
        <source>Place units or deployment zones for 2 to %1 teams to see who arrives first.</source>
        <translation>Einheiten oder Startzonen für 2 bis %1 Teams setzen, um zu sehen, wer zuerst ankommt.</translation>
    </message>
    <message>
        <source>The contested line</source>
        <translation>Die umkämpfte Linie</translation>
    </message>
    <message>
        <source>%1 first (tiles: %2)</source>
        <translation>%1 zuerst (Felder: %2)</translation>
    </message>
    <message>
        <source>%1, but in the same turn</source>
        <translation>%1, aber im selben Zug</translation>
    </message>
    <message>
        <source>This board&apos;s outline has no mirror image or turn that fits its grid.</source>
        <translation>Zum Umriss dieses Spielfelds gibt es keine Spiegelung oder Drehung, die in sein Raster passt.</translation>
    </message>
    <message>
        <source>Mirrored east to west, the tiles that differ are %1 of %2.</source>
        <translation>Ost-West gespiegelt weichen ab: %1 von %2 Feldern.</translation>
    </message>
    <message>
        <source>Mirrored north to south, the tiles that differ are %1 of %2.</source>
        <translation>Nord-Süd gespiegelt weichen ab: %1 von %2 Feldern.</translation>
    </message>
    <message>
        <source>After a half turn, the tiles that differ are %1 of %2.</source>
        <translation>Nach einer halben Drehung weichen ab: %1 von %2 Feldern.</translation>
    </message>
    <message>
        <source>After quarter turns, the tiles that differ are %1 of %2.</source>
        <translation>Nach Vierteldrehungen weichen ab: %1 von %2 Feldern.</translation>
    </message>
    <message>
        <source>After sixth turns, the tiles that differ are %1 of %2.</source>
        <translation>Nach Sechsteldrehungen weichen ab: %1 von %2 Feldern.</translation>
    </message>
    <message>
        <source>Mirror differences</source>
        <translation>Symmetrieabweichungen</translation>
    </message>
    <message>
        <source>The ground differs</source>
        <translation>Der Boden weicht ab</translation>
    </message>
    <message>
        <source>Chokepoints</source>
        <translation>Engstellen</translation>
    </message>
    <message>
        <source>Place two teams, or a team and an objective, to see the fewest tiles that part them.</source>
        <translation>Zwei Teams oder ein Team und ein Ziel setzen, um die wenigsten Felder zu sehen, die sie trennen.</translation>
    </message>
    <message>
        <source>The fewest tiles that stop %1: %2.</source>
        <translation>Kleinste Zahl von Feldern, die %1 aufhält: %2.</translation>
    </message>
    <message>
        <source>%1 has no way there even now.</source>
        <translation>%1 hat schon jetzt keinen Weg dorthin.</translation>
    </message>
    <message>
        <source>No chokepoint: no %3 tiles or fewer would stop %1.</source>
        <translation>Keine Engstelle: %3 Felder oder weniger halten %1 nicht auf.</translation>
    </message>
    <message>
        <source>Chokepoint from %1 to %2</source>
        <translation>Engstelle von %1 nach %2</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>Close these to cut the way</source>
        <translation>Diese sperren, um den Weg abzuschneiden</translation>
    </message>
    <message>
        <source>Tower spots</source>
        <translation>Turmplätze</translation>
    </message>
    <message>
        <source>Lay a lane with the Lane tool, and mark where towers may stand with the Buildable tool.</source>
        <translation>Mit dem Werkzeug „Lane“ eine Lane legen und mit „Bebaubar“ markieren, wo Türme stehen dürfen.</translation>
    </message>
    <message>
        <source>Mark where towers may stand with the Buildable tool, or make a terrain buildable.</source>
        <translation>Mit dem Werkzeug „Bebaubar“ markieren, wo Türme stehen dürfen, oder ein Gelände bebaubar machen.</translation>
    </message>
    <message>
        <source>Buildable, but out of range</source>
        <translation>Bebaubar, aber außer Reichweite</translation>
    </message>
    <message>
        <source>Lay a lane with the Lane tool to see what towers would cover.</source>
        <translation>Mit dem Lane-Werkzeug eine Lane legen, um zu sehen, was Türme abdecken würden.</translation>
    </message>
    <message>
        <source>Tiles of route that a tower with range %1 would cover.</source>
        <translation>Felder der Route, die ein Turm mit Reichweite %1 abdecken würde.</translation>
    </message>
    <message>
        <source>Covers %1</source>
        <translation>Deckt %1 ab</translation>
    </message>
    <message>
        <source>Covers %1 to %2</source>
        <translation>Deckt %1 bis %2 ab</translation>
    </message>
    <message>
        <source>Would seal a lane</source>
        <translation>Würde eine Lane versperren</translation>
    </message>
    <message>
        <source>: </source>
        <translation>: </translation>
    </message>
    <message>
        <source>Report as a web page</source>
        <translation>Bericht als Webseite</translation>
    </message>
    <message>
        <source>the next-step fields of this level&apos;s lanes are too large for one file; use fewer stops</source>
        <translation>die Flow-Fields der Lanes dieses Levels sind zu groß für eine Datei; bitte weniger Punkte verwenden</translation>
    </message>
    <message>
        <source>the shared rules in &quot;%1&quot; cannot be used</source>
        <translation>die gemeinsamen Regeln in „%1“ sind nicht verwendbar</translation>
    </message>
    <message>
        <source>lanes are left out (%1, the first at %2)</source>
        <translation>Lanes entfallen (%1, die erste bei %2)</translation>
    </message>
    <message>
        <source>where towers may stand is left out (tiles: %1, the first at %2)</source>
        <translation>wo Türme stehen dürfen, entfällt (Felder: %1, das erste bei %2)</translation>
    </message>
    <message>
        <source>the map&apos;s property &quot;escarp&quot; is damaged</source>
        <translation>die Eigenschaft „escarp“ der Karte ist beschädigt</translation>
    </message>
    <message>
        <source>the tiles of &quot;%1&quot; have made-up colours</source>
        <translation>die Kacheln von „%1“ haben Ersatzfarben</translation>
    </message>
    <message>
        <source>the property &quot;escarp&quot; of the tile &quot;%1&quot; is damaged</source>
        <translation>die Eigenschaft „escarp“ der Kachel „%1“ ist beschädigt</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>cannot stop on %l1</source>
        <translation>kein Halt auf „%1“</translation>
    </message>
    <message>
        <source>%l1 is impassable</source>
        <translation>%1 ist unpassierbar</translation>
    </message>
    <message>
        <source>occupied by the %l1</source>
        <translation>besetzt: %1</translation>
    </message>
    <message>
        <source>blocked by the %l1</source>
        <translation>%1 steht im Weg</translation>
    </message>
    <message>
        <source>zone of control of the %l1</source>
        <translation>Kontrollzone: %1</translation>
    </message>
    <message>
        <source>the lane &quot;%1&quot; has no route for %2</source>
        <translation>die Lane „%1“ hat keine Route für %2</translation>
    </message>
    <message>
        <source>another program has changed the file</source>
        <translation>ein anderes Programm hat die Datei geändert</translation>
    </message>
    <message>
        <source>the export was cancelled</source>
        <translation>der Export wurde abgebrochen</translation>
    </message>
    <message>
        <source>a letter here is not in UTF-8; save the file in that encoding</source>
        <translation>ein Zeichen hier ist nicht in UTF-8; bitte die Datei in dieser Kodierung speichern</translation>
    </message>
    <message>
        <source>Where units die</source>
        <translation>Wo Einheiten fallen</translation>
    </message>
    <message>
        <source>Where units walk</source>
        <translation>Wo Einheiten laufen</translation>
    </message>
    <message>
        <source>Nobody died.</source>
        <translation>Niemand ist gefallen.</translation>
    </message>
    <message>
        <source>Nobody moved.</source>
        <translation>Niemand hat sich bewegt.</translation>
    </message>
    <message>
        <source>Deaths: %1</source>
        <translation>Gefallen: %1</translation>
    </message>
    <message>
        <source>Deaths: %1 to %2</source>
        <translation>Gefallen: %1 bis %2</translation>
    </message>
    <message>
        <source>Steps: %1</source>
        <translation>Schritte: %1</translation>
    </message>
    <message>
        <source>Steps: %1 to %2</source>
        <translation>Schritte: %1 bis %2</translation>
    </message>
    <message>
        <source>Enemy intents</source>
        <translation>Absichten der Gegner</translation>
    </message>
    <message>
        <source>Attacks: a target is in reach</source>
        <translation>Greift an: Ein Gegner ist in Reichweite</translation>
    </message>
    <message>
        <source>Advances: no target, and it keeps out of reach</source>
        <translation>Rückt vor: niemand in Reichweite, bleibt sicher</translation>
    </message>
    <message>
        <source>Charges: no target, and it cannot get out of reach</source>
        <translation>Stürmt vor: niemand in Reichweite, kein Ausweichen</translation>
    </message>
    <message>
        <source>Keeps back: no target, and nearer is not safe</source>
        <translation>Bleibt zurück: niemand in Reichweite, näher ist unsicher</translation>
    </message>
    <message>
        <source>Follows its orders</source>
        <translation>Folgt ihrem Befehl</translation>
    </message>
    <message>
        <source>Cannot fight: no weapon, or no way to an enemy</source>
        <translation>Kann nicht kämpfen: keine Waffe oder kein Weg zum Gegner</translation>
    </message>
    <message>
        <source>Their first turn, if %1 stands still. Point at a unit for its reason.</source>
        <translation>Ihr erster Zug, wenn %1 stillsteht. Auf eine Einheit zeigen, um den Grund zu sehen.</translation>
    </message>
    <message>
        <source>Can move here</source>
        <translation>Kann hierher ziehen</translation>
    </message>
    <message>
        <source>Can dash here, and do no more</source>
        <translation>Kann hierher sprinten, aber nichts weiter tun</translation>
    </message>
    <message>
        <source>Can hit this</source>
        <translation>Kann hier treffen</translation>
    </message>
    <message>
        <source>Trial towers</source>
        <translation>Testtürme</translation>
    </message>
    <message>
        <source>Buildable</source>
        <translation>Bebaubar</translation>
    </message>
    <message>
        <source>No tile is buildable. Make a terrain buildable on its page.</source>
        <translation>Kein Feld ist bebaubar. Ein Gelände lässt sich auf seiner Seite bebaubar machen.</translation>
    </message>
    <message>
        <source>“%1” is not a number from 0.01 to %2</source>
        <translation>„%1“ ist keine Zahl von 0.01 bis %2</translation>
    </message>
    <message>
        <source>it has no exit</source>
        <translation>sie hat keinen Ausgang</translation>
    </message>
    <message>
        <source>%1 is sent to an objective, but has none</source>
        <translation>%1 soll zu einem Ziel, hat aber keines</translation>
    </message>
    <message>
        <source>%1 cannot reach where it is sent</source>
        <translation>%1 kann das befohlene Ziel nicht erreichen</translation>
    </message>
    <message>
        <source>%1 has no units, so stand-ins play from its deployment zone: %2</source>
        <translation>%1 hat keine Einheiten, daher spielen Stellvertreter aus der Startzone: %2</translation>
    </message>
    <message>
        <source>the file has been edited since Escarp wrote it</source>
        <translation>die Datei wurde bearbeitet, seit Escarp sie geschrieben hat</translation>
    </message>
    <message>
        <source>the file is an export in another format than &quot;%1&quot;</source>
        <translation>die Datei ist ein Export in einem anderen Format als „%1“</translation>
    </message>
    <message>
        <source>the file cannot be updated in place</source>
        <translation>die Datei lässt sich nicht direkt aktualisieren</translation>
    </message>
    <message>
        <source>the file is a game&apos;s own map, and this level was not imported from it</source>
        <translation>die Datei ist eine Karte des Spiels, und dieses Level wurde nicht aus ihr importiert</translation>
    </message>
    <message>
        <source>the file exists with different content, which would be lost</source>
        <translation>die Datei existiert mit anderem Inhalt, der verloren ginge</translation>
    </message>
    <message>
        <source>the file has no checksum to show that it is an unedited export in the format &quot;%1&quot;</source>
        <translation>die Datei hat keine Prüfsumme, die sie als unveränderten Export im Format „%1“ ausweist</translation>
    </message>
    <message>
        <source>the file was kept, as its backup failed</source>
        <translation>die Datei blieb erhalten, weil ihre Sicherung fehlschlug</translation>
    </message>
    <message>
        <source>the previous content is kept as %1</source>
        <translation>der bisherige Inhalt bleibt als %1 erhalten</translation>
    </message>
    <message>
        <source>no backup was kept</source>
        <translation>es wurde keine Sicherung angelegt</translation>
    </message>
    <message>
        <source>the path &quot;%1&quot; is not valid UTF-8; rename the file or directory</source>
        <translation>der Pfad „%1“ ist kein gültiges UTF-8; Datei oder Ordner umbenennen</translation>
    </message>
    <message>
        <source>no installed font has this character</source>
        <translation>keine installierte Schrift enthält dieses Zeichen</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>der Arbeitsspeicher reicht nicht aus</translation>
    </message>
    <message>
        <source>an internal error occurred (%1)</source>
        <translation>ein interner Fehler ist aufgetreten (%1)</translation>
    </message>
    <message>
        <source>an internal error occurred</source>
        <translation>ein interner Fehler ist aufgetreten</translation>
    </message>
    <message>
        <source>Tiles that stop %1: at most %2. Fewer may be enough.</source>
        <translation>Felder, die %1 aufhalten: höchstens %2. Weniger können genügen.</translation>
    </message>
    <message>
        <source>Not determined: the search for tiles that stop %1 reached its limit. There may be a chokepoint.</source>
        <translation>Unbestimmt: Die Suche nach Feldern, die %1 aufhalten, hat ihre Grenze erreicht. Es kann eine Engstelle geben.</translation>
    </message>
    <message>
        <source>Other cuts of this size (the best %1)</source>
        <translation>Weitere gleich große Sperren (die besten %1)</translation>
    </message>
    <message>
        <source>Other cuts of this size (%1)</source>
        <translation>Weitere gleich große Sperren (%1)</translation>
    </message>
    <message>
        <source>the terrain &quot;%1&quot; was deleted from the shared rules, so this level now uses &quot;%2&quot;</source>
        <translation>das Gelände „%1“ wurde aus den gemeinsamen Regeln gelöscht, daher verwendet dieses Level jetzt „%2“</translation>
    </message>
    <message>
        <source>the movement type &quot;%1&quot; was deleted from the shared rules, so this level now uses &quot;%2&quot;</source>
        <translation>die Bewegungsart „%1“ wurde aus den gemeinsamen Regeln gelöscht, daher verwendet dieses Level jetzt „%2“</translation>
    </message>
    <message>
        <source>the unit type &quot;%1&quot; was deleted from the shared rules, so this level now uses &quot;%2&quot;</source>
        <translation>der Einheitentyp „%1“ wurde aus den gemeinsamen Regeln gelöscht, daher verwendet dieses Level jetzt „%2“</translation>
    </message>
    <message>
        <source>tile %1 is in use by &quot;%2&quot;</source>
        <translation>Feld %1 ist durch „%2“ belegt</translation>
    </message>
    <message>
        <source>Rows below the grid</source>
        <translation>Zeilen unter dem Raster</translation>
    </message>
    <message>
        <source>the grid ends here; the rows below it were read as notes</source>
        <translation>das Raster endet hier; die Zeilen darunter wurden als Notizen gelesen</translation>
    </message>
    <message>
        <source>The cells along the edge form a sequence</source>
        <translation>Die Zellen am Rand bilden eine Folge</translation>
    </message>
    <message>
        <source>a row or column that counts was skipped as labels; if it holds tiles, set &quot;numbering&quot; to &quot;tiles&quot;</source>
        <translation>eine durchgezählte Zeile oder Spalte wurde als Beschriftung übersprungen; enthält sie Felder, &quot;numbering&quot; auf &quot;tiles&quot; setzen</translation>
    </message>
    <message>
        <source>the first row or column counts up, and was read as tiles; if it holds labels, set &quot;numbering&quot; to &quot;skip&quot;</source>
        <translation>die erste Zeile oder Spalte zählt aufwärts und wurde als Felder gelesen; ist sie eine Beschriftung, &quot;numbering&quot; auf &quot;skip&quot; setzen</translation>
    </message>
    <message>
        <source>the numbers may be heights, or tile ids with -1 for no tile as Tiled exports them; this file needs a choice of &quot;cells&quot;: %1</source>
        <translation>die Zahlen können Höhen sein oder Kachel-IDs mit -1 für kein Feld, wie Tiled sie exportiert; diese Datei braucht eine Angabe für &quot;cells&quot;: %1</translation>
    </message>
    <message>
        <source>the numbers were read as heights; if they are tile ids, as Tiled exports them, set &quot;cells&quot; to &quot;terrain&quot;</source>
        <translation>die Zahlen wurden als Höhen gelesen; sind es Kachel-IDs, wie Tiled sie exportiert, &quot;cells&quot; auf &quot;terrain&quot; setzen</translation>
    </message>
    <message>
        <source>rows with no height were read at height 0; this is the first</source>
        <translation>Zeilen ohne Höhe wurden mit Höhe 0 gelesen; dies ist die erste</translation>
    </message>
    <message>
        <source>rows that lack their terrain or height were read as holes; this is the first</source>
        <translation>Zeilen ohne Gelände oder Höhe wurden als Löcher gelesen; dies ist die erste</translation>
    </message>
    <message>
        <source>the list has no tiles below its header</source>
        <translation>die Liste hat unter ihrer Kopfzeile keine Felder</translation>
    </message>
    <message>
        <source>its cells are not those that the level was imported from</source>
        <translation>ihre Zellen sind nicht die, aus denen das Level importiert wurde</translation>
    </message>
    <message>
        <source>the file has no costs; these were taken from the presets: %1</source>
        <translation>die Datei enthält keine Kosten; diese wurden aus den Vorlagen übernommen: %1</translation>
    </message>
    <message>
        <source>the file has no costs; these terrains are open at cost 1: %1</source>
        <translation>die Datei enthält keine Kosten; diese Gelände sind frei mit Kosten 1: %1</translation>
    </message>
    <message>
        <source>“%1” is not a height; if the cells are terrain codes, set &quot;cells&quot; to &quot;terrain&quot;</source>
        <translation>„%1“ ist keine Höhe; sind die Zellen Geländekürzel, &quot;cells&quot; auf &quot;terrain&quot; setzen</translation>
    </message>
    <message>
        <source>%1 was read as tile %2, flipped; flips are kept only when this file is updated</source>
        <translation>%1 wurde als gespiegelte Kachel %2 gelesen; Spiegelungen bleiben nur erhalten, wenn diese Datei aktualisiert wird</translation>
    </message>
    <message>
        <source>Codes that differ only in case</source>
        <translation>Kürzel, die sich nur in der Groß- und Kleinschreibung unterscheiden</translation>
    </message>
    <message>
        <source>One terrain</source>
        <translation>Ein Gelände</translation>
    </message>
    <message>
        <source>Different terrains</source>
        <translation>Verschiedene Gelände</translation>
    </message>
    <message>
        <source>“%1” was read as “%2”; to keep such codes apart, set &quot;case&quot; to &quot;match&quot;</source>
        <translation>„%1“ wurde als „%2“ gelesen; um solche Kürzel zu trennen, &quot;case&quot; auf &quot;match&quot; setzen</translation>
    </message>
    <message>
        <source>The height is in</source>
        <translation>Die Höhe steht in</translation>
    </message>
    <message>
        <source>Column z</source>
        <translation>Spalte z</translation>
    </message>
    <message>
        <source>Column y</source>
        <translation>Spalte y</translation>
    </message>
    <message>
        <source>Each row is</source>
        <translation>Jede Zeile ist</translation>
    </message>
    <message>
        <source>One tile, with its x and y</source>
        <translation>Ein Feld mit x und y</translation>
    </message>
    <message>
        <source>A row of tiles</source>
        <translation>Eine Reihe von Feldern</translation>
    </message>
    <message>
        <source>these columns were not imported: %1</source>
        <translation>diese Spalten wurden nicht importiert: %1</translation>
    </message>
    <message>
        <source>“%1” is not a coordinate; expected an integer within ±%2</source>
        <translation>„%1“ ist keine Koordinate; erwartet wird eine ganze Zahl innerhalb von ±%2</translation>
    </message>
    <message>
        <source>these names cannot be drawn with the installed fonts: %1</source>
        <translation>diese Namen lassen sich mit den installierten Schriften nicht darstellen: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has one entry per tile, and would fall out of step because tiles were added or removed</source>
        <translation>„%1“ hat einen Eintrag je Feld und würde nicht mehr passen, weil Felder hinzugefügt oder entfernt wurden</translation>
    </message>
    <message>
        <source>&quot;%1&quot; finds tiles by position and height, and would fall out of step because some have changed</source>
        <translation>„%1“ findet Felder über Position und Höhe und würde nicht mehr passen, weil sich einige geändert haben</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Blickrichtung</translation>
    </message>
    <message>
        <source>Z turns the unit</source>
        <translation>Z dreht die Einheit</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>What it does when the computer plays it</source>
        <translation>Was sie tut, wenn der Computer sie spielt</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angreifen</translation>
    </message>
    <message>
        <source>Hold its ground</source>
        <translation>Stellung halten</translation>
    </message>
    <message>
        <source>Make for an objective</source>
        <translation>Zu einem Ziel vorrücken</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Its team&apos;s nearest</source>
        <translation>Das nächste des Teams</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Absprung</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>Leads</source>
        <translation>Führt</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Open to %1</source>
        <translation>Frei für %1</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Gebiet</translation>
    </message>
    <message>
        <source>Deployment zone</source>
        <translation>Startzone</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>How many must fit. 0: as many as its team has on the board</source>
        <translation>So viele müssen Platz finden. 0: so viele, wie das Team auf dem Spielfeld hat</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Lane</translation>
    </message>
    <message>
        <source>Creeps</source>
        <translation>Creeps</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Creeps of each type</source>
        <translation>Creeps pro Typ</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Welle</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Seconds between two creeps</source>
        <translation>Sekunden zwischen zwei Creeps</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Movement points a second</source>
        <translation>Bewegungspunkte pro Sekunde</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Lebenspunkte</translation>
    </message>
    <message>
        <source>a level cannot hold more than %1 entities of the type &quot;%2&quot;</source>
        <translation>ein Level kann nicht mehr als %1 Objekte des Typs „%2“ enthalten</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is at %2, where there is no tile</source>
        <translation>„%1“ liegt auf %2, wo kein Feld ist</translation>
    </message>
    <message>
        <source>cannot leap upwards</source>
        <translation>kann nicht aufwärts springen</translation>
    </message>
    <message>
        <source>the format id &quot;%1&quot; is empty or already registered</source>
        <translation>die Format-ID „%1“ ist leer oder bereits registriert</translation>
    </message>
    <message>
        <source>the format &quot;%1&quot; needs extensions in lower case with one dot, such as &quot;.map&quot;</source>
        <translation>das Format „%1“ braucht Endungen in Kleinbuchstaben mit einem Punkt, etwa „.map“</translation>
    </message>
    <message>
        <source>the format &quot;%1&quot; has neither a reader nor a writer</source>
        <translation>das Format „%1“ kann weder lesen noch schreiben</translation>
    </message>
    <message>
        <source>this machine&apos;s OpenGL could not draw the picture</source>
        <translation>das OpenGL dieses Rechners konnte das Bild nicht zeichnen</translation>
    </message>
    <message>
        <source>the native view is %1 by %2 pixels, and the limit is %3 pixels; use --size</source>
        <translation>die native Ansicht hat %1 × %2 Pixel, die Grenze liegt bei %3 Pixeln; --size verwenden</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Lanes</translation>
    </message>
    <message>
        <source>another event is named “%1”</source>
        <translation>ein anderes Ereignis heißt „%1“</translation>
    </message>
    <message>
        <source>the name “%1” is in use</source>
        <translation>der Name „%1“ ist vergeben</translation>
    </message>
    <message>
        <source>“%1” is not the name of a Material icon, such as vpn_key</source>
        <translation>„%1“ ist nicht der Name eines Material-Symbols wie vpn_key</translation>
    </message>
    <message>
        <source>Follows the scenario: a win, a guard post, a key or a door</source>
        <translation>Folgt dem Szenario: Sieg, Wachposten, Schlüssel oder Tür</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is out of this unit&apos;s reach</source>
        <translation>„%1“ ist außer Reichweite dieser Einheit</translation>
    </message>
    <message>
        <source>the image is %1 by %2 pixels, and the other images that are loaded leave room for %4 pixels</source>
        <translation>das Bild hat %1 × %2 Pixel, und die anderen geladenen Bilder lassen Platz für %4 Pixel</translation>
    </message>
    <message>
        <source>at most %1 models, among %2 files, can be added at once</source>
        <translation>höchstens %1 Modelle aus %2 Dateien lassen sich auf einmal hinzufügen</translation>
    </message>
    <message>
        <source>there is no .glb or .gltf file here</source>
        <translation>hier gibt es keine .glb- oder .gltf-Datei</translation>
    </message>
    <message>
        <source>models with at most %1 triangles in all can be added at once</source>
        <translation>auf einmal lassen sich Modelle mit insgesamt höchstens %1 Dreiecken hinzufügen</translation>
    </message>
    <message>
        <source>there is no room for a copy beside the selection; copy and paste it</source>
        <translation>neben der Auswahl ist kein Platz für eine Kopie; stattdessen kopieren und einfügen</translation>
    </message>
    <message>
        <source>&quot;%1&quot;, of the same type, is already at %2</source>
        <translation>„%1“ vom selben Typ steht schon auf %2</translation>
    </message>
    <message>
        <source>the rules have no entity type; add one in the palette</source>
        <translation>die Regeln haben keinen Objekttyp; in der Palette einen hinzufügen</translation>
    </message>
    <message>
        <source>after opening %1</source>
        <translation>nach dem Öffnen von %1</translation>
    </message>
    <message>
        <source>after the event %1</source>
        <translation>nach dem Ereignis %1</translation>
    </message>
    <message>
        <source>once the route is open</source>
        <translation>sobald der Weg frei ist</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>it waits for turn %1, and the battle ends by turn %2</source>
        <translation>es wartet auf Zug %1, und die Schlacht endet bis Zug %2</translation>
    </message>
    <message>
        <source>nothing changes &quot;%2&quot; of &quot;%1&quot; to the value that it waits for</source>
        <translation>nichts ändert „%2“ von „%1“ auf den erwarteten Wert</translation>
    </message>
    <message>
        <source>no unit can enter &quot;%1&quot;</source>
        <translation>keine Einheit kann „%1“ betreten</translation>
    </message>
    <message>
        <source>no unit can use &quot;%1&quot;</source>
        <translation>keine Einheit kann „%1“ benutzen</translation>
    </message>
    <message>
        <source>no unit can defeat &quot;%1&quot;</source>
        <translation>keine Einheit kann „%1“ besiegen</translation>
    </message>
    <message>
        <source>%2 cannot enter &quot;%1&quot;</source>
        <translation>%2 kann „%1“ nicht betreten</translation>
    </message>
    <message>
        <source>%2 cannot use &quot;%1&quot;</source>
        <translation>%2 kann „%1“ nicht benutzen</translation>
    </message>
    <message>
        <source>%2 cannot defeat &quot;%1&quot;</source>
        <translation>%2 kann „%1“ nicht besiegen</translation>
    </message>
    <message>
        <source>%1 never arrives</source>
        <translation>%1 trifft nie ein</translation>
    </message>
    <message>
        <source>the group &quot;%1&quot; never arrives</source>
        <translation>die Gruppe „%1“ trifft nie ein</translation>
    </message>
    <message>
        <source>no event spawns it</source>
        <translation>kein Ereignis lässt sie erscheinen</translation>
    </message>
    <message>
        <source>the event &quot;%1&quot;, which spawns it, can never fire</source>
        <translation>das Ereignis „%1“, das sie erscheinen lässt, kann nie eintreten</translation>
    </message>
    <message>
        <source>the event &quot;%1&quot; cannot set the height to %2</source>
        <translation>das Ereignis „%1“ kann die Höhe nicht auf %2 setzen</translation>
    </message>
    <message>
        <source>the event &quot;%1&quot; can never fire</source>
        <translation>das Ereignis „%1“ kann nie eintreten</translation>
    </message>
    <message>
        <source>fewer than %2 of its units can enter &quot;%1&quot;</source>
        <translation>weniger als %2 seiner Einheiten können „%1“ betreten</translation>
    </message>
    <message>
        <source>none of its units can enter &quot;%1&quot;</source>
        <translation>keine seiner Einheiten kann „%1“ betreten</translation>
    </message>
    <message>
        <source>no unit can attack %1 at %2</source>
        <translation>keine Einheit kann %1 auf %2 angreifen</translation>
    </message>
    <message>
        <source>%1 cannot meet a win condition by itself</source>
        <translation>%1 kann allein keine Siegbedingung erfüllen</translation>
    </message>
    <message>
        <source>%1 cannot reach &quot;%2&quot; by itself</source>
        <translation>%1 kann „%2“ nicht allein erreichen</translation>
    </message>
    <message>
        <source>every order of actions ends behind a one-way step, or after an event that closes the route or ends the battle</source>
        <translation>jede Abfolge von Aktionen endet hinter einem Schritt ohne Rückweg oder nach einem Ereignis, das den Weg sperrt oder die Schlacht beendet</translation>
    </message>
    <message>
        <source>%1 can never meet a win condition</source>
        <translation>%1 kann nie eine Siegbedingung erfüllen</translation>
    </message>
    <message>
        <source>%1 can meet a win condition only if another team helps</source>
        <translation>%1 kann eine Siegbedingung nur mit Hilfe eines anderen Teams erfüllen</translation>
    </message>
    <message>
        <source>%1 can reach &quot;%2&quot; only if another team helps</source>
        <translation>%1 kann „%2“ nur mit Hilfe eines anderen Teams erreichen</translation>
    </message>
    <message>
        <source>the %l1 &quot;%2&quot; never opens</source>
        <translation>%1 „%2“ öffnet sich nie</translation>
    </message>
    <message>
        <source>but that is out of reach</source>
        <translation>aber das ist unerreichbar</translation>
    </message>
    <message>
        <source>the key to the %l1 &quot;%2&quot; is behind it</source>
        <translation>der Schlüssel zu %1 „%2“ liegt dahinter</translation>
    </message>
    <message>
        <source>what opens the %l1 &quot;%2&quot; is behind it</source>
        <translation>was %1 „%2“ öffnet, liegt dahinter</translation>
    </message>
    <message>
        <source>the cycle also has %1</source>
        <translation>zum Zyklus gehört auch %1</translation>
    </message>
    <message>
        <source>no unit can attack the %l1 &quot;%2&quot;</source>
        <translation>keine Einheit kann %1 „%2“ angreifen</translation>
    </message>
    <message>
        <source>no unit can get to the %l1 &quot;%2&quot;</source>
        <translation>keine Einheit gelangt zu %1 „%2“</translation>
    </message>
    <message>
        <source>%1 arrives there at the same time</source>
        <translation>%1 trifft dort zur selben Zeit ein</translation>
    </message>
    <message>
        <source>%1 stands there and does not move</source>
        <translation>%1 steht dort und bewegt sich nicht</translation>
    </message>
    <message>
        <source>%1 cannot arrive here</source>
        <translation>%1 kann hier nicht eintreffen</translation>
    </message>
    <message>
        <source>An entity has no counterpart</source>
        <translation>Ein Objekt hat kein Gegenstück</translation>
    </message>
    <message>
        <source>the image is %1 by %2 pixels, and its tiles need %3 by %4</source>
        <translation>das Bild hat %1 × %2 Pixel, seine Kacheln brauchen %3 × %4</translation>
    </message>
    <message>
        <source>the art file &quot;%1&quot; cannot be used</source>
        <translation>die Grafikdatei „%1“ ist nicht verwendbar</translation>
    </message>
    <message>
        <source>the level has no art layer yet</source>
        <translation>das Level hat noch keine Grafikebene</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is locked</source>
        <translation>die Ebene „%1“ ist gesperrt</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is hidden</source>
        <translation>die Ebene „%1“ ist ausgeblendet</translation>
    </message>
    <message>
        <source>the property “%1” is not declared</source>
        <translation>die Eigenschaft „%1“ ist nicht deklariert</translation>
    </message>
    <message>
        <source>“%1” was renamed to “%2” in the shared rules, and other levels may still use the old name; choose another</source>
        <translation>„%1“ wurde in den gemeinsamen Regeln in „%2“ umbenannt, und andere Level nutzen vielleicht noch den alten Namen; einen anderen wählen</translation>
    </message>
    <message>
        <source>the rules have no entity type “%1”</source>
        <translation>die Regeln haben keinen Objekttyp „%1“</translation>
    </message>
    <message>
        <source>a custom property is named “%1” already; remove it first</source>
        <translation>eine eigene Eigenschaft heißt bereits „%1“; zuerst entfernen</translation>
    </message>
    <message>
        <source>“%1” is not an option of “%2”</source>
        <translation>„%1“ ist keine Option von „%2“</translation>
    </message>
    <message>
        <source>an id must have 1 to %1 bytes</source>
        <translation>eine Id muss 1 bis %1 Bytes haben</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; may have only letters, digits, &quot;-&quot; and &quot;_&quot;</source>
        <translation>die Id „%1“ darf nur Buchstaben, Ziffern, „-“ und „_“ enthalten</translation>
    </message>
    <message>
        <source>another entity has the id &quot;%1&quot;</source>
        <translation>ein anderes Objekt hat die Id „%1“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is locked; unlock its type in the outline</source>
        <translation>„%1“ ist gesperrt; seinen Typ in der Übersicht entsperren</translation>
    </message>
    <message>
        <source>there is no tile at %1</source>
        <translation>auf %1 gibt es kein Feld</translation>
    </message>
    <message>
        <source>the entity type &quot;%1&quot; was deleted from the shared rules, so this level now uses &quot;%2&quot;</source>
        <translation>der Objekttyp „%1“ wurde aus den gemeinsamen Regeln gelöscht, daher verwendet dieses Level jetzt „%2“</translation>
    </message>
    <message>
        <source>the prop type &quot;%1&quot; was deleted from the shared rules, so this level now uses &quot;%2&quot;</source>
        <translation>der Hindernistyp „%1“ wurde aus den gemeinsamen Regeln gelöscht, daher verwendet dieses Level jetzt „%2“</translation>
    </message>
    <message>
        <source>the property &quot;%1&quot; was renamed in the shared rules, so this level now uses &quot;%2&quot;</source>
        <translation>die Eigenschaft „%1“ wurde in den gemeinsamen Regeln umbenannt, daher verwendet dieses Level jetzt „%2“</translation>
    </message>
    <message>
        <source>the option &quot;%1&quot; of &quot;%3&quot; was renamed in the shared rules, so this level now uses &quot;%2&quot;</source>
        <translation>die Option „%1“ von „%3“ wurde in den gemeinsamen Regeln umbenannt, daher verwendet dieses Level jetzt „%2“</translation>
    </message>
    <message>
        <source>the type of &quot;%3&quot; was changed from %1 to %2 in the shared rules, so its values were converted</source>
        <translation>der Typ von „%3“ wurde in den gemeinsamen Regeln von %1 in %2 geändert, daher wurden die Werte umgewandelt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be held</source>
        <translation>„%1“ kann nicht getragen werden</translation>
    </message>
    <message>
        <source>“%1” is not a position, such as 3,4</source>
        <translation>„%1“ ist keine Position wie 3,4</translation>
    </message>
    <message>
        <source>no entity has the id “%1”</source>
        <translation>kein Objekt hat die Id „%1“</translation>
    </message>
    <message>
        <source>no entity of the type “%2” has the id “%1”</source>
        <translation>kein Objekt des Typs „%2“ hat die Id „%1“</translation>
    </message>
    <message>
        <source>“%1” is outside the range %2 to %3</source>
        <translation>„%1“ liegt außerhalb des Bereichs %2 bis %3</translation>
    </message>
    <message>
        <source>“%1” is less than the minimum %2</source>
        <translation>„%1“ ist kleiner als das Minimum %2</translation>
    </message>
    <message>
        <source>“%1” is more than the maximum %2</source>
        <translation>„%1“ ist größer als das Maximum %2</translation>
    </message>
    <message>
        <source>the rules have no tile %1 of the tileset &quot;%2&quot;, so it has no asset</source>
        <translation>die Regeln haben keine Kachel %1 im Kachelsatz „%2“, daher hat sie keine Grafik</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not entity, unit, link, region or lane</source>
        <translation>„%1“ ist nicht entity, unit, link, region oder lane</translation>
    </message>
    <message>
        <source>the model &quot;%1&quot; is written as a placeholder: %2</source>
        <translation>das Modell „%1“ wird als Platzhalter geschrieben: %2</translation>
    </message>
    <message>
        <source>the file ends inside a chunk; it may have been cut short</source>
        <translation>die Datei endet mitten in einem Block; sie ist vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>the data URI is empty or not in base64</source>
        <translation>die Daten-URI ist leer oder nicht in Base64</translation>
    </message>
    <message>
        <source>this is glTF version %1; expected version 2</source>
        <translation>dies ist glTF-Version %1; erwartet wird Version 2</translation>
    </message>
    <message>
        <source>the model requires the extension %1, which is not supported; export it without that option</source>
        <translation>das Modell braucht die nicht unterstützte Erweiterung %1; ohne diese Option exportieren</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a relative path, so it is not opened</source>
        <translation>„%1“ ist kein relativer Pfad und wird nicht geöffnet</translation>
    </message>
    <message>
        <source>the file &quot;%1&quot;, which the model names, cannot be read: %2</source>
        <translation>die Datei „%1“, die das Modell nennt, ist nicht lesbar: %2</translation>
    </message>
    <message>
        <source>the model&apos;s buffers and images exceed the limit of %1 MiB</source>
        <translation>die Puffer und Bilder des Modells überschreiten die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>index %1 is out of range for %2 elements</source>
        <translation>Index %1 liegt außerhalb von %2 Elementen</translation>
    </message>
    <message>
        <source>%1 bytes at offset %2 exceed the %3 bytes of the data</source>
        <translation>%1 Bytes ab Offset %2 überschreiten die %3 Bytes der Daten</translation>
    </message>
    <message>
        <source>the list has %1 numbers; expected %2</source>
        <translation>die Liste hat %1 Zahlen; erwartet werden %2</translation>
    </message>
    <message>
        <source>glTF model</source>
        <translation>glTF-Modell</translation>
    </message>
    <message>
        <source>the model&apos;s textures exceed the limit of %1 pixels</source>
        <translation>die Texturen des Modells überschreiten die Grenze von %1 Pixeln</translation>
    </message>
    <message>
        <source>node %1 has more than one parent</source>
        <translation>Knoten %1 hat mehr als einen Elternknoten</translation>
    </message>
    <message>
        <source>the node hierarchy contains a cycle</source>
        <translation>die Knotenhierarchie enthält einen Zyklus</translation>
    </message>
    <message>
        <source>isometric art is left out, as it does not fit the columns</source>
        <translation>isometrische Grafik entfällt, da sie nicht auf die Säulen passt</translation>
    </message>
    <message>
        <source>the model has more than the limit of %1 primitives</source>
        <translation>das Modell überschreitet die Grenze von %1 Primitiven</translation>
    </message>
    <message>
        <source>the model has %1 triangles, and the limit is %2</source>
        <translation>das Modell hat %1 Dreiecke, die Grenze liegt bei %2</translation>
    </message>
    <message>
        <source>the model&apos;s scene has no triangles</source>
        <translation>die Szene des Modells hat keine Dreiecke</translation>
    </message>
    <message>
        <source>vertex %1 has a coordinate that is not a number or exceeds 100 million</source>
        <translation>Eckpunkt %1 hat eine Koordinate, die keine Zahl ist oder 100 Millionen übersteigt</translation>
    </message>
    <message>
        <source>the model has more than the limit of %1 materials</source>
        <translation>das Modell überschreitet die Grenze von %1 Materialien</translation>
    </message>
    <message>
        <source>the image is %1 by %2 pixels; the limits are %3 a side and %4 pixels in all</source>
        <translation>das Bild hat %1 × %2 Pixel; die Grenzen sind %3 pro Seite und %4 Pixel insgesamt</translation>
    </message>
    <message>
        <source>this is not a complete, valid JPEG image: %1</source>
        <translation>dies ist kein vollständiges, gültiges JPEG-Bild: %1</translation>
    </message>
    <message>
        <source>this is not a PNG or JPEG image</source>
        <translation>dies ist kein PNG- oder JPEG-Bild</translation>
    </message>
    <message>
        <source>Picture from above, without art</source>
        <translation>Bild von oben, ohne Grafik</translation>
    </message>
    <message>
        <source>%1 is not a reference such as {&quot;entity&quot;: &quot;gate&quot;} or {&quot;unit&quot;: &quot;boss&quot;}</source>
        <translation>%1 ist kein Verweis wie {&quot;entity&quot;: &quot;gate&quot;} oder {&quot;unit&quot;: &quot;boss&quot;}</translation>
    </message>
    <message>
        <source>%1 is not a number of up to 18 digits</source>
        <translation>%1 ist keine Zahl mit bis zu 18 Stellen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tile reference; expected a form like &quot;%2&quot;</source>
        <translation>„%1“ ist kein Kachelverweis; erwartet wird eine Form wie „%2“</translation>
    </message>
    <message>
        <source>a layer needs from 1 to %1 tileset ids that are not empty</source>
        <translation>eine Ebene braucht 1 bis %1 nicht leere Kachelsatz-Ids</translation>
    </message>
    <message>
        <source>a row of art cannot have the field &quot;%1&quot;</source>
        <translation>eine Grafikzeile darf das Feld „%1“ nicht haben</translation>
    </message>
    <message>
        <source>row %1 is listed twice</source>
        <translation>Zeile %1 steht doppelt in der Liste</translation>
    </message>
    <message>
        <source>this is not a row, a unit, a link, a region, a lane or an entity; it is kept, but not used</source>
        <translation>dies ist keine Zeile, Einheit, Verbindung, Region, Lane und kein Objekt; es bleibt erhalten, wird aber nicht verwendet</translation>
    </message>
    <message>
        <source>entities are left out (%1, the first at %2)</source>
        <translation>Objekte entfallen (%1, das erste auf %2)</translation>
    </message>
    <message>
        <source>reinforcements are written as if they were on the board (%1, the first at %2)</source>
        <translation>Verstärkungen werden geschrieben, als stünden sie auf dem Spielfeld (%1, die erste auf %2)</translation>
    </message>
    <message>
        <source>events, win conditions and scheduled waves are left out (%1)</source>
        <translation>Ereignisse, Siegbedingungen und geplante Wellen entfallen (%1)</translation>
    </message>
    <message>
        <source>art is left out: tiles, sprites and models</source>
        <translation>Grafik entfällt: Kacheln, Sprites und Modelle</translation>
    </message>
    <message>
        <source>Report as a web page, without art</source>
        <translation>Bericht als Webseite, ohne Grafik</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;; expected %3 numbers from %4 to %5</source>
        <translation>%1 ist „%2“; erwartet werden %3 Zahlen von %4 bis %5</translation>
    </message>
    <message>
        <source>Tiled shows this map without its art, which only Escarp reads back</source>
        <translation>Tiled zeigt diese Karte ohne ihre Grafik, die nur Escarp wieder liest</translation>
    </message>
    <message>
        <source>tile %1 has no tileset id</source>
        <translation>Kachel %1 hat keine Kachelsatz-Id</translation>
    </message>
    <message>
        <source>the model has %1 sides and %2 corners; expected 4 or 6 of each</source>
        <translation>das Modell hat %1 Seiten und %2 Ecken; erwartet werden je 4 oder 6</translation>
    </message>
    <message>
        <source>Own stats</source>
        <translation>Eigene Werte</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Attack bonus</source>
        <translation>Angriffsbonus</translation>
    </message>
    <message>
        <source>Added to the damage of its hits</source>
        <translation>Wird zum Schaden ihrer Treffer addiert</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Verteidigung</translation>
    </message>
    <message>
        <source>Taken off the damage of each hit on it</source>
        <translation>Wird vom Schaden jedes Treffers auf sie abgezogen</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Gegenstände</translation>
    </message>
    <message>
        <source>Arrives on turn</source>
        <translation>Ankunft in Zug</translation>
    </message>
    <message>
        <source>Reinforcement</source>
        <translation>Verstärkung</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>It arrives when an event spawns this group</source>
        <translation>Sie trifft ein, wenn ein Ereignis diese Gruppe erscheinen lässt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no property &quot;%2&quot;</source>
        <translation>„%1“ hat keine Eigenschaft „%2“</translation>
    </message>
    <message>
        <source>the value for the property &quot;%2&quot; of &quot;%1&quot; has the wrong type or is out of range</source>
        <translation>der Wert für die Eigenschaft „%2“ von „%1“ hat den falschen Typ oder liegt außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>entity &quot;%1&quot; has the type &quot;%2&quot;, which the rules do not have</source>
        <translation>Objekt „%1“ hat den Typ „%2“, den die Regeln nicht kennen</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Usable by</source>
        <translation>Nutzbar für</translation>
    </message>
    <message>
        <source>entity &quot;%1&quot; belongs to the unknown team &quot;%2&quot;</source>
        <translation>Objekt „%1“ gehört zum unbekannten Team „%2“</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>the art layers would cover more than %1 blocks of 32 by 32 cells</source>
        <translation>die Grafikebenen würden mehr als %1 Blöcke von 32 × 32 Zellen bedecken</translation>
    </message>
    <message>
        <source>The key that a team must hold to open it</source>
        <translation>Der Schlüssel, den ein Team zum Öffnen braucht</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Only a switch or an event opens it</source>
        <translation>Nur ein Schalter oder ein Ereignis öffnet sie</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>The unit, chest or village that holds it</source>
        <translation>Die Einheit, Truhe oder das Dorf, das ihn hält</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Truhe</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>What it opens</source>
        <translation>Was er öffnet</translation>
    </message>
    <message>
        <source>Breakable wall</source>
        <translation>Brüchige Mauer</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Dorf</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>a property has no name</source>
        <translation>eine Eigenschaft hat keinen Namen</translation>
    </message>
    <message>
        <source>min and max must be finite, and min at most max</source>
        <translation>min und max müssen endlich sein, und min höchstens max</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; is reserved</source>
        <translation>die Id „%1“ ist reserviert</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Kiste</translation>
    </message>
    <message>
        <source>Unknown prop</source>
        <translation>Unbekanntes Hindernis</translation>
    </message>
    <message>
        <source>no target is set</source>
        <translation>kein Ziel ist gesetzt</translation>
    </message>
    <message>
        <source>the level has no entity &quot;%1&quot;</source>
        <translation>das Level hat kein Objekt „%1“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a unit</source>
        <translation>„%1“ ist keine Einheit</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be used</source>
        <translation>„%1“ lässt sich nicht benutzen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a unit, a link or a lane, which has no tiles of its own</source>
        <translation>„%1“ ist eine Einheit, Verbindung oder Lane und hat keine eigenen Felder</translation>
    </message>
    <message>
        <source>the level has no team &quot;%1&quot;</source>
        <translation>das Level hat kein Team „%1“</translation>
    </message>
    <message>
        <source>it changes tiles, but sets neither terrain nor height</source>
        <translation>es ändert Felder, setzt aber weder Gelände noch Höhe</translation>
    </message>
    <message>
        <source>the rules have no terrain &quot;%1&quot;</source>
        <translation>die Regeln haben kein Gelände „%1“</translation>
    </message>
    <message>
        <source>no unit is in the group &quot;%1&quot;</source>
        <translation>keine Einheit ist in der Gruppe „%1“</translation>
    </message>
    <message>
        <source>the event &quot;%1&quot;</source>
        <translation>das Ereignis „%1“</translation>
    </message>
    <message>
        <source>condition %1</source>
        <translation>Bedingung %1</translation>
    </message>
    <message>
        <source>no team is set</source>
        <translation>kein Team ist gesetzt</translation>
    </message>
    <message>
        <source>tile %1 has the prop &quot;%2&quot;, which the rules do not have</source>
        <translation>Feld %1 hat das Hindernis „%2“, das die Regeln nicht kennen</translation>
    </message>
    <message>
        <source>%1 must be from 0 to %2</source>
        <translation>%1 muss zwischen 0 und %2 liegen</translation>
    </message>
    <message>
        <source>entry %1 has no id</source>
        <translation>Eintrag %1 hat keine Id</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of the type %2, so its default applies</source>
        <translation>„%1“ ist keine Liste vom Typ %2, daher gilt die Vorgabe</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the type %2, so its default applies</source>
        <translation>„%1“ ist nicht vom Typ %2, daher gilt die Vorgabe</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is none of its options, so its default applies</source>
        <translation>„%1“ ist keine der Optionen, daher gilt die Vorgabe</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is outside the range %2 to %3, so its default applies</source>
        <translation>„%1“ liegt außerhalb des Bereichs %2 bis %3, daher gilt die Vorgabe</translation>
    </message>
    <message>
        <source>&quot;%1&quot; refers to &quot;%2&quot;, which the level does not have</source>
        <translation>„%1“ verweist auf „%2“, das es im Level nicht gibt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; refers to &quot;%2&quot;, which is not of the type &quot;%3&quot;</source>
        <translation>„%1“ verweist auf „%2“, das nicht vom Typ „%3“ ist</translation>
    </message>
    <message>
        <source>the default of &quot;%1&quot; has the wrong type or is out of range</source>
        <translation>die Vorgabe von „%1“ hat den falschen Typ oder liegt außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>an effect waits for a value that &quot;%1&quot; cannot have</source>
        <translation>ein Effekt wartet auf einen Wert, den „%1“ nicht haben kann</translation>
    </message>
    <message>
        <source>its interaction or an effect names &quot;%1&quot;, which it does not declare</source>
        <translation>seine Interaktion oder ein Effekt nennt „%1“, was nicht deklariert ist</translation>
    </message>
    <message>
        <source>its interaction needs &quot;%1&quot; to be of the type %2</source>
        <translation>seine Interaktion braucht „%1“ vom Typ %2</translation>
    </message>
    <message>
        <source>the terrain &quot;%1&quot;</source>
        <translation>das Gelände „%1“</translation>
    </message>
    <message>
        <source>the unit type &quot;%1&quot;</source>
        <translation>der Einheitentyp „%1“</translation>
    </message>
    <message>
        <source>the entity &quot;%1&quot;</source>
        <translation>das Objekt „%1“</translation>
    </message>
    <message>
        <source>the entity type &quot;%1&quot;</source>
        <translation>der Objekttyp „%1“</translation>
    </message>
    <message>
        <source>the unit &quot;%1&quot;</source>
        <translation>die Einheit „%1“</translation>
    </message>
    <message>
        <source>the region &quot;%1&quot;</source>
        <translation>die Region „%1“</translation>
    </message>
    <message>
        <source>the level&apos;s %1</source>
        <translation>%1 des Levels</translation>
    </message>
    <message>
        <source>tile %1</source>
        <translation>Feld %1</translation>
    </message>
    <message>
        <source>which lies at %1</source>
        <translation>liegt auf %1</translation>
    </message>
    <message>
        <source>which is in the %l1 &quot;%2&quot; at %3</source>
        <translation>liegt in %1 „%2“ auf %3</translation>
    </message>
    <message>
        <source>which is held by the unknown entity &quot;%1&quot;</source>
        <translation>gehalten vom unbekannten Objekt „%1“</translation>
    </message>
    <message>
        <source>which %1 holds at %2</source>
        <translation>gehalten von %1 auf %2</translation>
    </message>
    <message>
        <source>which %1 holds, a reinforcement at %2</source>
        <translation>gehalten von %1, einer Verstärkung auf %2</translation>
    </message>
    <message>
        <source>it needs the key &quot;%1&quot;, which the level does not have</source>
        <translation>nötig ist der Schlüssel „%1“, den es im Level nicht gibt</translation>
    </message>
    <message>
        <source>it needs the %l1 &quot;%2&quot;</source>
        <translation>nötig ist %1 „%2“</translation>
    </message>
    <message>
        <source>only %1 can open it</source>
        <translation>nur %1 kann öffnen</translation>
    </message>
    <message>
        <source>a unit beside it can open it</source>
        <translation>eine Einheit daneben kann öffnen</translation>
    </message>
    <message>
        <source>it can be broken (health %1)</source>
        <translation>zerstörbar (Lebenspunkte %1)</translation>
    </message>
    <message>
        <source>the %l1 &quot;%2&quot; at %3 opens it</source>
        <translation>%1 „%2“ auf %3 öffnet</translation>
    </message>
    <message>
        <source>the event &quot;%1&quot; opens it in turn %2</source>
        <translation>das Ereignis „%1“ öffnet in Zug %2</translation>
    </message>
    <message>
        <source>the event &quot;%1&quot; opens it</source>
        <translation>das Ereignis „%1“ öffnet</translation>
    </message>
    <message>
        <source>the event &quot;%1&quot; unseals it</source>
        <translation>das Ereignis „%1“ entriegelt</translation>
    </message>
    <message>
        <source>; or </source>
        <translation>; oder </translation>
    </message>
    <message>
        <source>nothing opens it</source>
        <translation>lässt sich durch nichts öffnen</translation>
    </message>
    <message>
        <source>blocked by the %l1 &quot;%2&quot;</source>
        <translation>versperrt durch %1 „%2“</translation>
    </message>
    <message>
        <source>blocked by %l1</source>
        <translation>versperrt durch %1</translation>
    </message>
    <message>
        <source>cannot stop on the %l1 &quot;%2&quot;</source>
        <translation>kein Halt auf %1 „%2“</translation>
    </message>
    <message>
        <source>occupied by %1</source>
        <translation>besetzt von %1</translation>
    </message>
    <message>
        <source>blocked by %1</source>
        <translation>blockiert von %1</translation>
    </message>
    <message>
        <source>zone of control of %1</source>
        <translation>Kontrollzone von %1</translation>
    </message>
    <message>
        <source>%1 is seized</source>
        <translation>%1 ist eingenommen</translation>
    </message>
    <message>
        <source>The escape at %1 succeeds</source>
        <translation>Die Flucht bei %1 gelingt</translation>
    </message>
    <message>
        <source>Round %1 is survived</source>
        <translation>Runde %1 ist überstanden</translation>
    </message>
    <message>
        <source>%1 is lost</source>
        <translation>%1 ist verloren</translation>
    </message>
    <message>
        <source>%1 is defeated</source>
        <translation>%1 ist besiegt</translation>
    </message>
    <message>
        <source>The turn limit is reached</source>
        <translation>Das Zuglimit ist erreicht</translation>
    </message>
    <message>
        <source>No enemy is left</source>
        <translation>Kein Gegner ist übrig</translation>
    </message>
    <message>
        <source>The event &quot;%1&quot; ends the battle</source>
        <translation>Das Ereignis „%1“ beendet die Schlacht</translation>
    </message>
    <message>
        <source>The events %1 trigger each other without end</source>
        <translation>Die Ereignisse %1 lösen einander endlos aus</translation>
    </message>
    <message>
        <source>all teams that have units are allies: place a unit of an enemy team</source>
        <translation>alle Teams mit Einheiten sind verbündet: eine Einheit eines gegnerischen Teams platzieren</translation>
    </message>
    <message>
        <source>it takes a weapon to break &quot;%1&quot;</source>
        <translation>um „%1“ zu zerstören, braucht es eine Waffe</translation>
    </message>
    <message>
        <source>the rules have no tower type &quot;%1&quot;</source>
        <translation>die Regeln haben keinen Turmtyp „%1“</translation>
    </message>
    <message>
        <source>the events %1 trigger each other without end</source>
        <translation>die Ereignisse %1 lösen einander endlos aus</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has been used</source>
        <translation>„%1“ wurde schon benutzt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is held by &quot;%2&quot;</source>
        <translation>„%1“ wird von „%2“ gehalten</translation>
    </message>
    <message>
        <source>only a switch or an event opens &quot;%1&quot;</source>
        <translation>nur ein Schalter oder ein Ereignis öffnet „%1“</translation>
    </message>
    <message>
        <source>only the team &quot;%2&quot; can use &quot;%1&quot;</source>
        <translation>nur das Team „%2“ kann „%1“ benutzen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs the key &quot;%2&quot;</source>
        <translation>„%1“ braucht den Schlüssel „%2“</translation>
    </message>
    <message>
        <source>select a tile in the Art panel first</source>
        <translation>zuerst unter Grafik eine Kachel wählen</translation>
    </message>
    <message>
        <source>the art layer &quot;%1&quot; uses the tileset &quot;%2&quot;, which the rules do not have</source>
        <translation>die Grafikebene „%1“ verwendet den Kachelsatz „%2“, den die Regeln nicht kennen</translation>
    </message>
    <message>
        <source>the images and models that are loaded may take %1 MiB in all</source>
        <translation>die geladenen Bilder und Modelle dürfen zusammen %1 MiB belegen</translation>
    </message>
    <message>
        <source>the level or its rules have changed meanwhile; try again</source>
        <translation>das Level oder seine Regeln wurden inzwischen geändert; versuchen Sie es erneut</translation>
    </message>
    <message>
        <source>definitions were added, renamed or deleted; use Undo instead</source>
        <translation>Definitionen wurden hinzugefügt, umbenannt oder gelöscht; verwenden Sie stattdessen Rückgängig</translation>
    </message>
    <message>
        <source>reading the map was interrupted</source>
        <translation>das Lesen der Karte wurde unterbrochen</translation>
    </message>
    <message>
        <source>only a Tiled map or a Godot scene can be linked, and not one that is an unedited export</source>
        <translation>nur eine Tiled-Karte oder eine Godot-Szene lässt sich verknüpfen, und kein unbearbeiteter Export</translation>
    </message>
    <message>
        <source>there is a level with this name already</source>
        <translation>es gibt bereits ein Level mit diesem Namen</translation>
    </message>
    <message>
        <source>its shared rules must be saved first</source>
        <translation>seine gemeinsamen Regeln müssen zuerst gespeichert werden</translation>
    </message>
    <message>
        <source>this file holds no level</source>
        <translation>diese Datei enthält kein Level</translation>
    </message>
    <message>
        <source>“%1” is not a number from %2 to %3</source>
        <translation>„%1“ ist keine Zahl von %2 bis %3</translation>
    </message>
    <message>
        <source>that version is linked to another map; link the level to it instead</source>
        <translation>jene Version ist mit einer anderen Karte verknüpft; verknüpfen Sie das Level stattdessen mit dieser</translation>
    </message>
    <message>
        <source>other levels may use this entry of the shared rules; delete it in the Rules panel</source>
        <translation>andere Level können diesen Eintrag der gemeinsamen Regeln verwenden; löschen Sie ihn im Bereich Regeln</translation>
    </message>
    <message>
        <source>it is a directory or a device</source>
        <translation>es ist ein Verzeichnis oder ein Gerät</translation>
    </message>
    <message>
        <source>cannot write here: it is a directory or a device</source>
        <translation>hier kann nicht geschrieben werden: es ist ein Verzeichnis oder ein Gerät</translation>
    </message>
    <message>
        <source>git is not installed, or is not on the PATH</source>
        <translation>git ist nicht installiert oder nicht im PATH</translation>
    </message>
    <message>
        <source>git took more than %1 seconds, or printed more than %2 MiB</source>
        <translation>git brauchte mehr als %1 Sekunden oder gab mehr als %2 MiB aus</translation>
    </message>
    <message>
        <source>git failed: %1</source>
        <translation>git ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>it is a symbolic link, which git ignores</source>
        <translation>es ist ein symbolischer Link, den git ignoriert</translation>
    </message>
    <message>
        <source>the level has unresolved conflicts (%1); resolve them in the Review panel</source>
        <translation>das Level hat ungelöste Konflikte (%1); lösen Sie sie unter „Änderungen prüfen“</translation>
    </message>
    <message>
        <source>this is neither a level file nor a rules file</source>
        <translation>dies ist weder eine Leveldatei noch eine Regeldatei</translation>
    </message>
    <message>
        <source>a level file cannot be merged with a rules file</source>
        <translation>eine Leveldatei lässt sich nicht mit einer Regeldatei zusammenführen</translation>
    </message>
    <message>
        <source>the format &quot;%1&quot; cannot be edited in place</source>
        <translation>das Format &quot;%1&quot; lässt sich nicht direkt bearbeiten</translation>
    </message>
    <message>
        <source>the level and its map &quot;%1&quot; have conflicting changes, where the level&apos;s values are used: %2</source>
        <translation>das Level und seine Karte &quot;%1&quot; haben widersprüchliche Änderungen, bei denen die Werte des Levels gelten: %2</translation>
    </message>
    <message>
        <source>the level is as it was last saved, because its linked map &quot;%1&quot; cannot be read</source>
        <translation>das Level hat den zuletzt gespeicherten Stand, weil seine verknüpfte Karte &quot;%1&quot; nicht lesbar ist</translation>
    </message>
    <message>
        <source>art layers</source>
        <translation>Grafikebenen</translation>
    </message>
    <message>
        <source>terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>heights</source>
        <translation>Höhen</translation>
    </message>
    <message>
        <source>tile details</source>
        <translation>Felddetails</translation>
    </message>
    <message>
        <source>entities</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>level settings</source>
        <translation>Leveleinstellungen</translation>
    </message>
    <message>
        <source>export targets</source>
        <translation>Exportziele</translation>
    </message>
    <message>
        <source>import choices</source>
        <translation>Importoptionen</translation>
    </message>
    <message>
        <source>the name does not have the extension of the map&apos;s format</source>
        <translation>der Name hat nicht die Endung des Kartenformats</translation>
    </message>
    <message>
        <source>the linked map &quot;%1&quot; cannot be read</source>
        <translation>die verknüpfte Karte &quot;%1&quot; ist nicht lesbar</translation>
    </message>
    <message>
        <source>the updated map would not be readable</source>
        <translation>die aktualisierte Karte wäre nicht lesbar</translation>
    </message>
    <message>
        <source>both %1 and %2 export to this file</source>
        <translation>sowohl %1 als auch %2 exportieren in diese Datei</translation>
    </message>
    <message>
        <source>it has been edited since, and keeps the replacement</source>
        <translation>es wurde seitdem bearbeitet und behält den Ersatz</translation>
    </message>
    <message>
        <source>&quot;levels&quot; covers too many directories; list those that hold levels</source>
        <translation>&quot;levels&quot; umfasst zu viele Verzeichnisse; nennen Sie die, die Level enthalten</translation>
    </message>
    <message>
        <source>there is no directory &quot;%1&quot;</source>
        <translation>es gibt kein Verzeichnis &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the project has %1 levels, and the limit is %2</source>
        <translation>das Projekt hat %1 Level, die Grenze liegt bei %2</translation>
    </message>
    <message>
        <source>the project&apos;s scripts do not run until it is trusted</source>
        <translation>die Skripte des Projekts laufen erst, wenn ihm vertraut wird</translation>
    </message>
    <message>
        <source>the format &quot;%1&quot; is not available</source>
        <translation>das Format &quot;%1&quot; ist nicht verfügbar</translation>
    </message>
    <message>
        <source>the script is larger than %1 MiB</source>
        <translation>das Skript ist größer als %1 MiB</translation>
    </message>
    <message>
        <source>the extension &quot;%1&quot; of the format &quot;%2&quot; is reserved</source>
        <translation>die Endung &quot;%1&quot; des Formats &quot;%2&quot; ist reserviert</translation>
    </message>
    <message>
        <source>a script of the project failed</source>
        <translation>ein Skript des Projekts ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>the project&apos;s checks cannot run</source>
        <translation>die Prüfungen des Projekts können nicht laufen</translation>
    </message>
    <message>
        <source>the project has more than %1 scripts</source>
        <translation>das Projekt hat mehr als %1 Skripte</translation>
    </message>
    <message>
        <source>the script host cannot be started: %1</source>
        <translation>der Skript-Host lässt sich nicht starten: %1</translation>
    </message>
    <message>
        <source>the script was cancelled</source>
        <translation>das Skript wurde abgebrochen</translation>
    </message>
    <message>
        <source>the script&apos;s output is larger than %1 MiB</source>
        <translation>die Ausgabe des Skripts ist größer als %1 MiB</translation>
    </message>
    <message>
        <source>the script was stopped at the time limit of %1 s</source>
        <translation>das Skript wurde nach dem Zeitlimit von %1 s beendet</translation>
    </message>
    <message>
        <source>the script host ended with status %1; it may be out of memory</source>
        <translation>der Skript-Host endete mit Status %1; vielleicht fehlt Arbeitsspeicher</translation>
    </message>
    <message>
        <source>the script host&apos;s response is not a JSON object</source>
        <translation>die Antwort des Skript-Hosts ist kein JSON-Objekt</translation>
    </message>
    <message>
        <source>the settings cannot be written</source>
        <translation>die Einstellungen lassen sich nicht schreiben</translation>
    </message>
    <message>
        <source>Merge conflicts</source>
        <translation>Merge-Konflikte</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>Konflikt</translation>
    </message>
    <message>
        <source>%1 from %2 no longer reaches %3 (was turn %5)</source>
        <translation>%1 von %2 erreicht %3 nicht mehr (vorher Zug %5)</translation>
    </message>
    <message>
        <source>%1 from %2 now reaches %3, on turn %4</source>
        <translation>%1 von %2 erreicht jetzt %3, in Zug %4</translation>
    </message>
    <message>
        <source>%1 from %2 reaches %3 a turn sooner (turn %4, was %5)</source>
        <translation>%1 von %2 erreicht %3 einen Zug früher (Zug %4, vorher %5)</translation>
    </message>
    <message>
        <source>%1 from %2 reaches %3 %6 turns sooner (turn %4, was %5)</source>
        <translation>%1 von %2 erreicht %3 %6 Züge früher (Zug %4, vorher %5)</translation>
    </message>
    <message>
        <source>%1 from %2 reaches %3 a turn later (turn %4, was %5)</source>
        <translation>%1 von %2 erreicht %3 einen Zug später (Zug %4, vorher %5)</translation>
    </message>
    <message>
        <source>%1 from %2 reaches %3 %6 turns later (turn %4, was %5)</source>
        <translation>%1 von %2 erreicht %3 %6 Züge später (Zug %4, vorher %5)</translation>
    </message>
    <message>
        <source>%1 takes %3 seconds for %2 (was %4)</source>
        <translation>%1 braucht %3 Sekunden für %2 (vorher %4)</translation>
    </message>
    <message>
        <source>%1 no longer has a route along %2</source>
        <translation>%1 hat keine Route mehr entlang %2</translation>
    </message>
    <message>
        <source>%1 now has a route along %2, of %3 seconds</source>
        <translation>%1 hat jetzt eine Route entlang %2, von %3 Sekunden</translation>
    </message>
    <message>
        <source>unresolved merge conflict</source>
        <translation>ungelöster Merge-Konflikt</translation>
    </message>
    <message>
        <source>The whole level</source>
        <translation>Das ganze Level</translation>
    </message>
    <message>
        <source>that version uses the shared rules &quot;%1&quot;; switch the level to them first</source>
        <translation>jene Version verwendet die gemeinsamen Regeln &quot;%1&quot;; stellen Sie das Level zuerst darauf um</translation>
    </message>
    <message>
        <source>both sides changed it</source>
        <translation>beide Seiten haben es geändert</translation>
    </message>
    <message>
        <source>one side deleted what the other changed or uses</source>
        <translation>eine Seite hat gelöscht, was die andere geändert hat oder verwendet</translation>
    </message>
    <message>
        <source>the two sides put different units on one tile</source>
        <translation>die beiden Seiten haben verschiedene Einheiten auf ein Feld gestellt</translation>
    </message>
    <message>
        <source>the changes of the two sides are not valid together</source>
        <translation>die Änderungen beider Seiten sind zusammen ungültig</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; is reserved, or another definition has or had it</source>
        <translation>die ID &quot;%1&quot; ist reserviert, oder eine andere Definition hat oder hatte sie</translation>
    </message>
    <message>
        <source>Terrain &quot;%1&quot;</source>
        <translation>Gelände &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Unit type &quot;%1&quot;</source>
        <translation>Einheitentyp &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Movement type &quot;%1&quot;</source>
        <translation>Bewegungsart &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Entity type &quot;%1&quot;</source>
        <translation>Objekttyp &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Prop type &quot;%1&quot;</source>
        <translation>Hindernistyp &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Tileset &quot;%1&quot;</source>
        <translation>Kachelsatz &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Team &quot;%1&quot;</source>
        <translation>Team &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Event &quot;%1&quot;</source>
        <translation>Ereignis &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Art layer &quot;%1&quot;</source>
        <translation>Grafikebene &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Level settings</source>
        <translation>Leveleinstellungen</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>Grafik</translation>
    </message>
    <message>
        <source>Art cell %1 on &quot;%2&quot;</source>
        <translation>Grafikzelle %1 auf &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1 art cells at %2 on &quot;%3&quot;</source>
        <translation>%1 Grafikzellen bei %2 auf &quot;%3&quot;</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>Feld %1</translation>
    </message>
    <message>
        <source>%1 tiles at %2</source>
        <translation>%1 Felder bei %2</translation>
    </message>
    <message>
        <source>Unit &quot;%1&quot;</source>
        <translation>Einheit &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Link &quot;%1&quot;</source>
        <translation>Verbindung &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Region &quot;%1&quot;</source>
        <translation>Region &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Lane &quot;%1&quot;</source>
        <translation>Lane &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Entity &quot;%1&quot;</source>
        <translation>Objekt &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the entity type &quot;%1&quot; was deleted from the shared rules, together with its entities</source>
        <translation>der Objekttyp &quot;%1&quot; wurde samt seinen Objekten aus den gemeinsamen Regeln gelöscht</translation>
    </message>
    <message>
        <source>the cell data is damaged; expected a packed array of 12 bytes per cell</source>
        <translation>die Zelldaten sind beschädigt; erwartet wird ein gepacktes Array mit 12 Byte je Zelle</translation>
    </message>
    <message>
        <source>the cell data has version %1; expected version 0</source>
        <translation>die Zelldaten haben Version %1; erwartet wird Version 0</translation>
    </message>
    <message>
        <source>a Godot node has more than %1 cells</source>
        <translation>ein Godot-Node hat mehr als %1 Zellen</translation>
    </message>
    <message>
        <source>the metadata &quot;escarp_entity&quot; is damaged</source>
        <translation>die Metadaten &quot;escarp_entity&quot; sind beschädigt</translation>
    </message>
    <message>
        <source>expected a unit, a link, a region, a lane or an entity</source>
        <translation>erwartet wird eine Einheit, eine Verbindung, eine Region, eine Lane oder ein Objekt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stays in the scene, as it comes from another scene or has other entities as children; remove it in Godot</source>
        <translation>&quot;%1&quot; bleibt in der Szene, da es aus einer anderen Szene stammt oder andere Objekte als Kinder hat; entfernen Sie es in Godot</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not shown, as it is not a part of the exported level</source>
        <translation>&quot;%1&quot; wird nicht angezeigt, da es nicht zum exportierten Level gehört</translation>
    </message>
    <message>
        <source>the metadata &quot;escarp_level&quot; is damaged</source>
        <translation>die Metadaten &quot;escarp_level&quot; sind beschädigt</translation>
    </message>
    <message>
        <source>Godot 4 scene</source>
        <translation>Godot-4-Szene</translation>
    </message>
    <message>
        <source>Godot 4 scene, without art</source>
        <translation>Godot-4-Szene, ohne Grafik</translation>
    </message>
    <message>
        <source>Tactics RPG tutorial level for Godot</source>
        <translation>Level des Tactics-RPG-Tutorials für Godot</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not shown, as its tile shape, size or scale differs from that of &quot;%2&quot;</source>
        <translation>&quot;%1&quot; wird nicht angezeigt, da Kachelform, Größe oder Maßstab von &quot;%2&quot; abweichen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>GridMap items</source>
        <translation>GridMap-Elemente</translation>
    </message>
    <message>
        <source>columns of which only the lowest %1 surfaces are shown: %2</source>
        <translation>Säulen, von denen nur die untersten %1 Flächen angezeigt werden: %2</translation>
    </message>
    <message>
        <source>the terrain &quot;%1&quot; is not written, as no MeshLibrary of the scene has an item of that name</source>
        <translation>das Gelände &quot;%1&quot; wird nicht geschrieben, da keine MeshLibrary der Szene ein Element dieses Namens hat</translation>
    </message>
    <message>
        <source>the items of &quot;%1&quot; are shown as numbered blocks</source>
        <translation>die Elemente von &quot;%1&quot; werden als nummerierte Blöcke angezeigt</translation>
    </message>
    <message>
        <source>items of &quot;%1&quot; whose mesh cannot be read count as one cell high</source>
        <translation>Elemente von &quot;%1&quot;, deren Mesh nicht lesbar ist, gelten als eine Zelle hoch</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read, and no directory above the scene has project.godot</source>
        <translation>&quot;%1&quot; ist nicht lesbar, und kein Verzeichnis über der Szene enthält project.godot</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read</source>
        <translation>&quot;%1&quot; ist nicht lesbar</translation>
    </message>
    <message>
        <source>%1 is not defined in this file</source>
        <translation>%1 ist in dieser Datei nicht definiert</translation>
    </message>
    <message>
        <source>the scene has no GridMap, and no TileMapLayer or TileMap with a TileSet</source>
        <translation>die Szene hat keine GridMap und keine TileMapLayer oder TileMap mit einem TileSet</translation>
    </message>
    <message>
        <source>the level&apos;s grid or row direction differs from the scene&apos;s; restore it, or export a new scene</source>
        <translation>Raster oder Zeilenrichtung des Levels weichen von der Szene ab; stellen Sie sie wieder her oder exportieren Sie eine neue Szene</translation>
    </message>
    <message>
        <source>the scene is outside a Godot project, so its res:// paths cannot be resolved there</source>
        <translation>die Szene liegt außerhalb eines Godot-Projekts, daher lassen sich ihre res://-Pfade dort nicht auflösen</translation>
    </message>
    <message>
        <source>the edit needs new tiles, and the scene&apos;s TileSet was moved to a file; in Godot, choose Make Unique on it</source>
        <translation>die Änderung braucht neue Kacheln, und das TileSet der Szene wurde in eine Datei verschoben; wählen Sie dafür in Godot „Make Unique“</translation>
    </message>
    <message>
        <source>Godot loads art only from inside its project, and &quot;%1&quot; is outside; move the art or the scene</source>
        <translation>Godot lädt Grafik nur aus seinem Projekt, und &quot;%1&quot; liegt außerhalb; verschieben Sie die Grafik oder die Szene</translation>
    </message>
    <message>
        <source>the scene has more than %1 nodes</source>
        <translation>die Szene hat mehr als %1 Nodes</translation>
    </message>
    <message>
        <source>the file has no root node; expected a Godot scene</source>
        <translation>die Datei hat keinen Wurzel-Node; erwartet wird eine Godot-Szene</translation>
    </message>
    <message>
        <source>scenes instance each other more than %1 levels deep</source>
        <translation>Szenen instanziieren einander mehr als %1 Ebenen tief</translation>
    </message>
    <message>
        <source>the node has no valid parent</source>
        <translation>der Node hat keinen gültigen Eltern-Node</translation>
    </message>
    <message>
        <source>expected a Godot text file, which starts with %1</source>
        <translation>erwartet wird eine Godot-Textdatei, die mit %1 beginnt</translation>
    </message>
    <message>
        <source>expected a name and &quot;=&quot; at &quot;%1&quot;</source>
        <translation>bei &quot;%1&quot; werden ein Name und &quot;=&quot; erwartet</translation>
    </message>
    <message>
        <source>the value at &quot;%1&quot; is missing, or has an unmatched bracket or quote</source>
        <translation>der Wert bei &quot;%1&quot; fehlt oder hat eine offene Klammer oder ein offenes Anführungszeichen</translation>
    </message>
    <message>
        <source>the file has format %1, of Godot 3; open and save it in Godot 4</source>
        <translation>die Datei hat Format %1 von Godot 3; öffnen und speichern Sie sie in Godot 4</translation>
    </message>
    <message>
        <source>the file has format %1; expected format 3 or 4, of Godot 4</source>
        <translation>die Datei hat Format %1; erwartet wird Format 3 oder 4 von Godot 4</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a binary Godot file. In Godot, open it and choose Save As with the extension .tres, or .tscn for a scene; then assign the new file in place of the old one</source>
        <translation>&quot;%1&quot; ist eine binäre Godot-Datei. Öffnen Sie sie in Godot und wählen Sie „Speichern unter“ mit der Endung .tres, bei einer Szene .tscn; weisen Sie dann die neue Datei anstelle der alten zu</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no TileSet, so its tiles are not shown</source>
        <translation>&quot;%1&quot; hat kein TileSet, daher werden seine Kacheln nicht angezeigt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not shown, as a level has at most %2 art layers</source>
        <translation>&quot;%1&quot; wird nicht angezeigt, da ein Level höchstens %2 Grafikebenen hat</translation>
    </message>
    <message>
        <source>cells of &quot;%1&quot; whose tile is not in its TileSet: %2</source>
        <translation>Zellen von &quot;%1&quot;, deren Kachel nicht im TileSet ist: %2</translation>
    </message>
    <message>
        <source>cells of &quot;%1&quot; that are not written, as their tile is not in its TileSet: %2; add the tiles in Godot</source>
        <translation>Zellen von &quot;%1&quot;, die nicht geschrieben werden, da ihre Kachel nicht im TileSet ist: %2; fügen Sie die Kacheln in Godot hinzu</translation>
    </message>
    <message>
        <source>the new layer &quot;%1&quot; is not written, as its TileSet is built into another scene; add the layer in Godot</source>
        <translation>die neue Ebene &quot;%1&quot; wird nicht geschrieben, da ihr TileSet in eine andere Szene eingebettet ist; fügen Sie die Ebene in Godot hinzu</translation>
    </message>
    <message>
        <source>Godot draws the tileset &quot;%1&quot; with no transparent colour and no scaling</source>
        <translation>Godot zeichnet den Kachelsatz &quot;%1&quot; ohne transparente Farbe und ohne Skalierung</translation>
    </message>
    <message>
        <source>Godot rotates tiles only by quarter turns, so other angles are rounded down</source>
        <translation>Godot dreht Kacheln nur um Vierteldrehungen, daher werden andere Winkel abgerundet</translation>
    </message>
    <message>
        <source>the answers in &quot;%1&quot; are not applied</source>
        <translation>die Antworten in &quot;%1&quot; werden nicht angewendet</translation>
    </message>
    <message>
        <source>answered in %1</source>
        <translation>beantwortet in %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be &quot;%2&quot; in this map, so that answer in &quot;%3&quot; is not applied</source>
        <translation>&quot;%1&quot; kann in dieser Karte nicht &quot;%2&quot; sein, daher wird diese Antwort in &quot;%3&quot; nicht angewendet</translation>
    </message>
    <message>
        <source>closed: its name marks collision</source>
        <translation>gesperrt: der Name steht für Kollision</translation>
    </message>
    <message>
        <source>closed: its name suggests walls, and nothing else in the map marks collision</source>
        <translation>gesperrt: der Name deutet auf Mauern, und nichts anderes in der Karte markiert Kollision</translation>
    </message>
    <message>
        <source>all other cells are closed: its name marks the walkable ones</source>
        <translation>alle anderen Zellen sind gesperrt: der Name markiert die begehbaren</translation>
    </message>
    <message>
        <source>only properties apply: it is a hidden layer of data</source>
        <translation>nur Eigenschaften gelten: es ist eine ausgeblendete Datenebene</translation>
    </message>
    <message>
        <source>ignored: it is hidden</source>
        <translation>ignoriert: sie ist ausgeblendet</translation>
    </message>
    <message>
        <source>The only walkable cells</source>
        <translation>Die einzigen begehbaren Zellen</translation>
    </message>
    <message>
        <source>Properties only</source>
        <translation>Nur Eigenschaften</translation>
    </message>
    <message>
        <source>floor %1: from its vertical offset</source>
        <translation>Stockwerk %1: aus dem senkrechten Versatz</translation>
    </message>
    <message>
        <source>shifted by %1 cells: from its offset</source>
        <translation>um %1 Zellen verschoben: aus dem Versatz</translation>
    </message>
    <message>
        <source>open: it is the background of a collision layer that fills the map</source>
        <translation>frei: es ist der Hintergrund einer Kollisionsebene, die die Karte füllt</translation>
    </message>
    <message>
        <source>Height of a step</source>
        <translation>Höhe einer Stufe</translation>
    </message>
    <message>
        <source>the largest step that fits the map&apos;s heights</source>
        <translation>die größte Stufe, die zu den Höhen der Karte passt</translation>
    </message>
    <message>
        <source>Cells with no tile</source>
        <translation>Zellen ohne Kachel</translation>
    </message>
    <message>
        <source>%1% of the tiles were read as closed; if the game differs, the import choices can open a layer or the cells with no tile</source>
        <translation>%1 % der Felder wurden als gesperrt gelesen; weicht das Spiel ab, können die Importoptionen eine Ebene oder die Zellen ohne Kachel freigeben</translation>
    </message>
    <message>
        <source>nothing in this map was recognised as an obstacle, so every tile is open; the import choices can mark the layers, terrains or tiles that block</source>
        <translation>in dieser Karte wurde nichts als Hindernis erkannt, daher ist jedes Feld frei; die Importoptionen können sperrende Ebenen, Gelände oder Kacheln markieren</translation>
    </message>
    <message>
        <source>closed: the name &quot;%1&quot; marks collision</source>
        <translation>gesperrt: der Name &quot;%1&quot; steht für Kollision</translation>
    </message>
    <message>
        <source>closed: %1 is %2</source>
        <translation>gesperrt: %1 ist %2</translation>
    </message>
    <message>
        <source>open: %1 is %2</source>
        <translation>frei: %1 ist %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 &quot;%3&quot;, which is not true or false</source>
        <translation>&quot;%1&quot; hat %2 &quot;%3&quot;, was weder true noch false ist</translation>
    </message>
    <message>
        <source>cost: %1 is %2</source>
        <translation>Kosten: %1 ist %2</translation>
    </message>
    <message>
        <source>cost not applied: %1 is %2</source>
        <translation>Kosten nicht angewendet: %1 ist %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 &quot;%3&quot;, and a cost must be a number of at most %4</source>
        <translation>&quot;%1&quot; hat %2 &quot;%3&quot;, und Kosten müssen eine Zahl von höchstens %4 sein</translation>
    </message>
    <message>
        <source>height: %1 is %2</source>
        <translation>Höhe: %1 ist %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 &quot;%3&quot;, and a height must be a number within ±%5</source>
        <translation>&quot;%1&quot; hat %2 &quot;%3&quot;, und eine Höhe muss eine Zahl innerhalb von ±%5 sein</translation>
    </message>
    <message>
        <source>terrain: %1 is %2</source>
        <translation>Gelände: %1 ist %2</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>no terrain: it covers less than half of a cell</source>
        <translation>kein Gelände: sie bedeckt weniger als die Hälfte einer Zelle</translation>
    </message>
    <message>
        <source>terrain %1: from its terrain set</source>
        <translation>Gelände %1: aus dem Geländesatz</translation>
    </message>
    <message>
        <source>terrain %1: from its class</source>
        <translation>Gelände %1: aus der Klasse</translation>
    </message>
    <message>
        <source>closed: its collision shapes cover %1% of the cell</source>
        <translation>gesperrt: die Kollisionsformen bedecken %1 % der Zelle</translation>
    </message>
    <message>
        <source>open: its collision shapes cover only %1% of the cell</source>
        <translation>frei: die Kollisionsformen bedecken nur %1 % der Zelle</translation>
    </message>
    <message>
        <source>a run of cells is [y, first x, last x, layer], in ascending order</source>
        <translation>eine Zellfolge ist [y, erstes x, letztes x, Ebene], in aufsteigender Reihenfolge</translation>
    </message>
    <message>
        <source>the conflicts have more than %1 cells in all</source>
        <translation>die Konflikte haben zusammen mehr als %1 Zellen</translation>
    </message>
    <message>
        <source>a conflict has no paths</source>
        <translation>ein Konflikt hat keine Pfade</translation>
    </message>
    <message>
        <source>the entry &quot;%1&quot; is nested too deeply</source>
        <translation>der Eintrag &quot;%1&quot; ist zu tief verschachtelt</translation>
    </message>
    <message>
        <source>traits cannot have the field &quot;%1&quot;</source>
        <translation>&quot;traits&quot; kann das Feld &quot;%1&quot; nicht haben</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a path relative to the project file</source>
        <translation>&quot;%1&quot; ist kein Pfad relativ zur Projektdatei</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs {name} or {path}, so that each level has its own file</source>
        <translation>&quot;%1&quot; braucht {name} oder {path}, damit jedes Level eine eigene Datei hat</translation>
    </message>
    <message>
        <source>the custom types in &quot;%1&quot; cannot be read</source>
        <translation>die eigenen Typen in &quot;%1&quot; sind nicht lesbar</translation>
    </message>
    <message>
        <source>the map&apos;s tilesets have more than %1 tiles in all</source>
        <translation>die Kachelsätze der Karte haben zusammen mehr als %1 Kacheln</translation>
    </message>
    <message>
        <source>the objects cover too many cells, so some are shown on one tile</source>
        <translation>die Objekte bedecken zu viele Zellen, daher werden einige auf einem Feld angezeigt</translation>
    </message>
    <message>
        <source>%1 has no equivalent for these parts of the map: %2</source>
        <translation>%1 hat keine Entsprechung für diese Teile der Karte: %2</translation>
    </message>
    <message>
        <source>elements are nested more than %1 deep</source>
        <translation>Elemente sind mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>the level&apos;s grid is no longer that of the map; export the level as a new map</source>
        <translation>das Raster des Levels ist nicht mehr das der Karte; exportieren Sie das Level als neue Karte</translation>
    </message>
    <message>
        <source>Tiled rotates tiles in steps of %1 degrees, so tiles with other angles are written without their rotation</source>
        <translation>Tiled dreht Kacheln in Schritten von %1 Grad, daher werden Kacheln mit anderen Winkeln ohne Drehung geschrieben</translation>
    </message>
    <message>
        <source>the object&apos;s property &quot;escarp&quot; is damaged</source>
        <translation>die Eigenschaft &quot;escarp&quot; des Objekts ist beschädigt</translation>
    </message>
    <message>
        <source>Entities, with paths as lanes</source>
        <translation>Objekte, mit Pfaden als Lanes</translation>
    </message>
    <message>
        <source>Obstacles</source>
        <translation>Hindernisse</translation>
    </message>
    <message>
        <source>a tile layer of a map lies on one deck, so &quot;%1&quot; is written without its tiles on other decks; use an art layer for each deck</source>
        <translation>eine Kachelebene einer Karte liegt auf einer Plattform, daher wird &quot;%1&quot; ohne die Kacheln auf anderen Plattformen geschrieben; verwenden Sie je Plattform eine Grafikebene</translation>
    </message>
    <message>
        <source>the map does not embed the tileset that Escarp generated, so it cannot get tiles for new terrains, heights and details</source>
        <translation>die Karte bettet den von Escarp erzeugten Kachelsatz nicht ein, daher kann sie keine Kacheln für neue Gelände, Höhen und Details erhalten</translation>
    </message>
    <message>
        <source>Tactics RPG tutorial level for Unity</source>
        <translation>Level des Tactics-RPG-Tutorials für Unity</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>That of its type</source>
        <translation>Wie beim Typ</translation>
    </message>
    <message>
        <source>the lane &quot;%1&quot;</source>
        <translation>die Lane &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the %l1 &quot;%2&quot; at %3 is on already, and opens it only when it is turned on</source>
        <translation>%l1 &quot;%2&quot; bei %3 ist bereits an und öffnet es nur beim Einschalten</translation>
    </message>
    <message>
        <source>%1 is not a placeholder here; expected one of %2</source>
        <translation>%1 ist hier kein Platzhalter; erwartet wird einer von %2</translation>
    </message>
    <message>
        <source>%1 has no value until the level is saved</source>
        <translation>%1 hat erst einen Wert, wenn das Level gespeichert ist</translation>
    </message>
    <message>
        <source>the program &quot;%1&quot; is not on the PATH; enter its full path</source>
        <translation>das Programm „%1“ liegt nicht im PATH; geben Sie seinen vollständigen Pfad ein</translation>
    </message>
    <message>
        <source>%1 does not exist or is not executable</source>
        <translation>%1 existiert nicht oder ist nicht ausführbar</translation>
    </message>
    <message>
        <source>the program would read &quot;%1&quot; as an option or a command; rename the level</source>
        <translation>das Programm würde „%1“ als Option oder Befehl lesen; benennen Sie das Level um</translation>
    </message>
    <message>
        <source>enter the command that starts your game</source>
        <translation>geben Sie den Befehl ein, der Ihr Spiel startet</translation>
    </message>
    <message>
        <source>the working directory %1 does not exist</source>
        <translation>das Arbeitsverzeichnis %1 existiert nicht</translation>
    </message>
    <message>
        <source>the step must be more than 0, and the range must not end before it starts</source>
        <translation>die Schrittweite muss größer als 0 sein, und der Bereich darf nicht vor seinem Anfang enden</translation>
    </message>
    <message>
        <source>a sweep has at most %1 values; use a larger step</source>
        <translation>eine Messreihe hat höchstens %1 Werte; wählen Sie eine größere Schrittweite</translation>
    </message>
    <message>
        <source>Cost for %1</source>
        <translation>Kosten für %1</translation>
    </message>
    <message>
        <source>Climb</source>
        <translation>Aufstieg</translation>
    </message>
    <message>
        <source>Damage of %1</source>
        <translation>Schaden von %1</translation>
    </message>
    <message>
        <source>Healing of %1</source>
        <translation>Heilung von %1</translation>
    </message>
    <message>
        <source>Hit chance of %1</source>
        <translation>Trefferchance von %1</translation>
    </message>
    <message>
        <source>Range of %1</source>
        <translation>Reichweite von %1</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Reinforcement with %1</source>
        <translation>Verstärkung mit %1</translation>
    </message>
    <message>
        <source>Event %1</source>
        <translation>Ereignis %1</translation>
    </message>
    <message>
        <source>Survival condition</source>
        <translation>Überlebensbedingung</translation>
    </message>
    <message>
        <source>the level has no value &quot;%1&quot; to vary</source>
        <translation>das Level hat keinen Wert „%1“, der sich variieren ließe</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is ambiguous; write &quot;%2&quot; or &quot;%3&quot;</source>
        <translation>„%1“ ist mehrdeutig; schreiben Sie „%2“ oder „%3“</translation>
    </message>
    <message>
        <source>each value must be an integer from %1 to %2</source>
        <translation>jeder Wert muss eine ganze Zahl von %1 bis %2 sein</translation>
    </message>
    <message>
        <source>each value must be a number from %1 to %2</source>
        <translation>jeder Wert muss eine Zahl von %1 bis %2 sein</translation>
    </message>
    <message>
        <source>this is not the path of a local file; URIs and shares on other hosts are not opened</source>
        <translation>dies ist kein Pfad einer lokalen Datei; URIs und Freigaben auf anderen Hosts werden nicht geöffnet</translation>
    </message>
    <message>
        <source>another program has the file open; close it there and try again</source>
        <translation>ein anderes Programm hat die Datei geöffnet; dort schließen und erneut versuchen</translation>
    </message>
    <message>
        <source>the path names a network share on another host than the level&apos;s; map the share to a drive letter and use that</source>
        <translation>der Pfad nennt eine Netzwerkfreigabe auf einem anderen Host als dem des Levels; die Freigabe einem Laufwerksbuchstaben zuordnen und diesen verwenden</translation>
    </message>
</context>
<context>
    <name>escarp::ActionTable</name>
    <message>
        <source>Import Cost Table</source>
        <translation>Kostentabelle importieren</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>The cost table was not imported.</source>
        <translation>Die Kostentabelle wurde nicht importiert.</translation>
    </message>
    <message>
        <source>Imported %1</source>
        <translation>%1 importiert</translation>
    </message>
    <message>
        <source>Export Cost Table</source>
        <translation>Kostentabelle exportieren</translation>
    </message>
    <message>
        <source>Cost table</source>
        <translation>Kostentabelle</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>The cost table was not exported.</source>
        <translation>Die Kostentabelle wurde nicht exportiert.</translation>
    </message>
    <message>
        <source>Import Cost Table…</source>
        <translation>Kostentabelle importieren…</translation>
    </message>
    <message>
        <source>Export Cost Table…</source>
        <translation>Kostentabelle exportieren…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Edit Rules…</source>
        <translation>Regeln bearbeiten…</translation>
    </message>
    <message>
        <source>Share Rules in a File…</source>
        <translation>Regeln in einer Datei teilen…</translation>
    </message>
    <message>
        <source>Use Shared Rules…</source>
        <translation>Gemeinsame Regeln verwenden…</translation>
    </message>
    <message>
        <source>Keep Own Copy of Rules</source>
        <translation>Eigene Kopie der Regeln behalten</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>Kleinerer Pinsel</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>Größerer Pinsel</translation>
    </message>
    <message>
        <source>New Level…</source>
        <translation>Neues Level…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export As…</source>
        <translation>Exportieren als…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Pin Range</source>
        <translation>Reichweite anheften</translation>
    </message>
    <message>
        <source>Next Turn</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Put Units Back</source>
        <translation>Einheiten zurückstellen</translation>
    </message>
    <message>
        <source>Show Dash</source>
        <translation>Sprint anzeigen</translation>
    </message>
    <message>
        <source>Search: Explored Cells</source>
        <translation>Suche: Untersuchte Zellen</translation>
    </message>
    <message>
        <source>Search: Next Steps</source>
        <translation>Suche: Nächste Schritte</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Invert Selection</source>
        <translation>Auswahl umkehren</translation>
    </message>
    <message>
        <source>Cancel or Deselect</source>
        <translation>Abbrechen oder abwählen</translation>
    </message>
    <message>
        <source>Flip East to West</source>
        <translation>Ost-West spiegeln</translation>
    </message>
    <message>
        <source>Flip North to South</source>
        <translation>Nord-Süd spiegeln</translation>
    </message>
    <message>
        <source>Rotate Clockwise</source>
        <translation>Nach rechts drehen</translation>
    </message>
    <message>
        <source>Rotate Anticlockwise</source>
        <translation>Nach links drehen</translation>
    </message>
    <message>
        <source>Scatter…</source>
        <translation>Streuen…</translation>
    </message>
    <message>
        <source>Generate Landscape…</source>
        <translation>Landschaft erzeugen…</translation>
    </message>
    <message>
        <source>Resize or Crop…</source>
        <translation>Größe ändern oder zuschneiden…</translation>
    </message>
    <message>
        <source>Shift…</source>
        <translation>Versetzen…</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>Perspektive</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>Isometrisch</translation>
    </message>
    <message>
        <source>Top-Down</source>
        <translation>Draufsicht</translation>
    </message>
    <message>
        <source>Turn Left</source>
        <translation>Ansicht nach links drehen</translation>
    </message>
    <message>
        <source>Turn Right</source>
        <translation>Ansicht nach rechts drehen</translation>
    </message>
    <message>
        <source>Frame the Board</source>
        <translation>Ganzes Spielfeld zeigen</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Pan Left</source>
        <translation>Nach links schwenken</translation>
    </message>
    <message>
        <source>Pan Right</source>
        <translation>Nach rechts schwenken</translation>
    </message>
    <message>
        <source>Pan Up</source>
        <translation>Nach oben schwenken</translation>
    </message>
    <message>
        <source>Pan Down</source>
        <translation>Nach unten schwenken</translation>
    </message>
    <message>
        <source>Grid Lines</source>
        <translation>Rasterlinien</translation>
    </message>
    <message>
        <source>Coordinate Labels</source>
        <translation>Koordinaten anzeigen</translation>
    </message>
    <message>
        <source>Height Labels</source>
        <translation>Höhen anzeigen</translation>
    </message>
    <message>
        <source>Range Cost Labels</source>
        <translation>Wegkosten anzeigen</translation>
    </message>
    <message>
        <source>Antialiasing and Shadows</source>
        <translation>Kantenglättung und Schatten</translation>
    </message>
    <message>
        <source>Layer Below</source>
        <translation>Ebene darunter</translation>
    </message>
    <message>
        <source>Layer Above</source>
        <translation>Ebene darüber</translation>
    </message>
    <message>
        <source>Start Page</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Previous Level</source>
        <translation>Voriges Level</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Light Theme</source>
        <translation>Helles Design</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>Layout zurücksetzen</translation>
    </message>
    <message>
        <source>Search Commands…</source>
        <translation>Befehle suchen…</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts…</source>
        <translation>Tastenkürzel…</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Bedrohung</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>Who Arrives First</source>
        <translation>Wer zuerst ankommt</translation>
    </message>
    <message>
        <source>Mirror Differences</source>
        <translation>Symmetrieabweichungen</translation>
    </message>
    <message>
        <source>Chokepoints</source>
        <translation>Engstellen</translation>
    </message>
    <message>
        <source>Tower Spots</source>
        <translation>Turmplätze</translation>
    </message>
    <message>
        <source>System Language</source>
        <translation>Systemsprache</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch (Englisch)</translation>
    </message>
    <message>
        <source>Tools and Shortcuts</source>
        <translation>Werkzeuge und Tastenkürzel</translation>
    </message>
    <message>
        <source>About Escarp</source>
        <translation>Über Escarp</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Open Backup…</source>
        <translation>Sicherung öffnen…</translation>
    </message>
    <message>
        <source>Start the Wave</source>
        <translation>Welle starten</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Stop Playing</source>
        <translation>Testspiel beenden</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Noch einmal spielen</translation>
    </message>
    <message>
        <source>Next Unit</source>
        <translation>Nächste Einheit</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>End Turn</source>
        <translation>Zug beenden</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>A Turn Back</source>
        <translation>Zug zurück</translation>
    </message>
    <message>
        <source>A Turn Forward</source>
        <translation>Zug vor</translation>
    </message>
    <message>
        <source>Show Enemy Intents</source>
        <translation>Absichten der Gegner zeigen</translation>
    </message>
    <message>
        <source>Run 1,000 Battles</source>
        <translation>1.000 Kämpfe simulieren</translation>
    </message>
    <message>
        <source>Edit Combat Rules…</source>
        <translation>Kampfregeln bearbeiten…</translation>
    </message>
    <message>
        <source>Edit Entity Types…</source>
        <translation>Objekttypen bearbeiten…</translation>
    </message>
    <message>
        <source>Edit Prop Types…</source>
        <translation>Hindernistypen bearbeiten…</translation>
    </message>
    <message>
        <source>Declare Properties…</source>
        <translation>Eigenschaften deklarieren…</translation>
    </message>
    <message>
        <source>Previous Turn</source>
        <translation>Voriger Zug</translation>
    </message>
    <message>
        <source>Reset Previewed State</source>
        <translation>Vorschauzustand zurücksetzen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Native 2D View</source>
        <translation>Native 2D-Ansicht</translation>
    </message>
    <message>
        <source>Show Art</source>
        <translation>Grafik zeigen</translation>
    </message>
    <message>
        <source>All Reference Arrows</source>
        <translation>Alle Verweispfeile</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>Grafik</translation>
    </message>
    <message>
        <source>Add Tileset…</source>
        <translation>Kachelsatz hinzufügen…</translation>
    </message>
    <message>
        <source>Add Models…</source>
        <translation>Modelle hinzufügen…</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>How the Map Plays…</source>
        <translation>Wie die Karte spielt…</translation>
    </message>
    <message>
        <source>Link to Map…</source>
        <translation>Mit Karte verknüpfen…</translation>
    </message>
    <message>
        <source>Unlink from Map</source>
        <translation>Von Karte lösen</translation>
    </message>
    <message>
        <source>Unlink from %1</source>
        <translation>Von %1 lösen</translation>
    </message>
    <message>
        <source>New Project…</source>
        <translation>Neues Projekt…</translation>
    </message>
    <message>
        <source>Open Project…</source>
        <translation>Projekt öffnen…</translation>
    </message>
    <message>
        <source>Project Browser</source>
        <translation>Projektübersicht</translation>
    </message>
    <message>
        <source>Search All Levels</source>
        <translation>Alle Level durchsuchen</translation>
    </message>
    <message>
        <source>Check All</source>
        <translation>Alle prüfen</translation>
    </message>
    <message>
        <source>Export All</source>
        <translation>Alle exportieren</translation>
    </message>
    <message>
        <source>Effect on the Campaign…</source>
        <translation>Auswirkung auf die Kampagne…</translation>
    </message>
    <message>
        <source>Add This Level</source>
        <translation>Dieses Level hinzufügen</translation>
    </message>
    <message>
        <source>Run Scripts</source>
        <translation>Skripte ausführen</translation>
    </message>
    <message>
        <source>Project Settings…</source>
        <translation>Projekteinstellungen…</translation>
    </message>
    <message>
        <source>Close Project</source>
        <translation>Projekt schließen</translation>
    </message>
    <message>
        <source>Reference Image</source>
        <translation>Vorlagenbild</translation>
    </message>
    <message>
        <source>Images (*.png *.jpg *.jpeg)</source>
        <translation>Bilder (*.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>Reference Image…</source>
        <translation>Vorlagenbild…</translation>
    </message>
    <message>
        <source>Show Reference Image</source>
        <translation>Vorlagenbild anzeigen</translation>
    </message>
    <message>
        <source>Compare With…</source>
        <translation>Vergleichen mit…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Änderungen prüfen</translation>
    </message>
    <message>
        <source>Show Before</source>
        <translation>Vorher anzeigen</translation>
    </message>
    <message>
        <source>Show Current</source>
        <translation>Aktuellen Stand anzeigen</translation>
    </message>
    <message>
        <source>Show Their Side of Conflicts</source>
        <translation>Fremde Seite der Konflikte anzeigen</translation>
    </message>
    <message>
        <source>Revert Selection</source>
        <translation>Auswahl zurücksetzen</translation>
    </message>
    <message>
        <source>Set Up Git Merging…</source>
        <translation>Git-Merge einrichten…</translation>
    </message>
    <message>
        <source>Pin the Balance</source>
        <translation>Balance anheften</translation>
    </message>
    <message>
        <source>Set the Balance Baseline</source>
        <translation>Vergleichsbasis der Balance setzen</translation>
    </message>
    <message>
        <source>Sweep a Value…</source>
        <translation>Wert variieren…</translation>
    </message>
    <message>
        <source>Run in Game</source>
        <translation>Im Spiel ausführen</translation>
    </message>
    <message>
        <source>Stop the Game</source>
        <translation>Spiel beenden</translation>
    </message>
    <message>
        <source>Set Up the Game…</source>
        <translation>Spiel einrichten…</translation>
    </message>
</context>
<context>
    <name>escarp::AnalysisCard</name>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Turns to</source>
        <translation>Züge bis</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>Cut</source>
        <extracomment>One of several sets of tiles that would block a unit, not the clipboard command.</extracomment>
        <translation>Sperre</translation>
    </message>
</context>
<context>
    <name>escarp::ArtPanel</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n weiteres</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Add the terrains that these tiles show.</source>
        <translation>Die Gelände hinzufügen, die diese Kacheln zeigen.</translation>
    </message>
    <message>
        <source>Click or drag where tiles show %1. Shift marks a whole tile, a right click clears.</source>
        <translation>Klicken oder ziehen, wo Kacheln %1 zeigen. Umschalt markiert eine ganze Kachel, Rechtsklick löscht.</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Satz %1</translation>
    </message>
    <message>
        <source>Joins at</source>
        <translation>Verbindet an</translation>
    </message>
    <message>
        <source>Corners suit shores, edges suit roads, and both suit a 47-tile blob</source>
        <translation>Ecken passen zu Ufern, Kanten zu Straßen und beide zu einem Satz aus 47 Kacheln</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Kanten</translation>
    </message>
    <message>
        <source>Corners and edges</source>
        <translation>Ecken und Kanten</translation>
    </message>
    <message>
        <source>No terrain</source>
        <translation>Kein Gelände</translation>
    </message>
    <message>
        <source>Mark tiles with this</source>
        <translation>Kacheln damit markieren</translation>
    </message>
    <message>
        <source>Remove from the set</source>
        <translation>Aus dem Satz entfernen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Missing pieces</source>
        <translation>Fehlende Teile</translation>
    </message>
    <message>
        <source>Rotate other tiles</source>
        <translation>Andere Kacheln drehen</translation>
    </message>
    <message>
        <source>Flip left to right</source>
        <translation>Waagerecht spiegeln</translation>
    </message>
    <message>
        <source>Flip top to bottom</source>
        <translation>Senkrecht spiegeln</translation>
    </message>
    <message>
        <source>Delete terrain set</source>
        <translation>Geländesatz löschen</translation>
    </message>
    <message>
        <source>A terrain set says which tiles join up, so that painting a terrain draws its shore or its road.</source>
        <translation>Ein Geländesatz legt fest, welche Kacheln zusammenpassen, sodass das Malen eines Geländes sein Ufer oder seine Straße zeichnet.</translation>
    </message>
    <message>
        <source>Add terrain set</source>
        <translation>Geländesatz hinzufügen</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Satz</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Use the tiles that are selected in the Art panel</source>
        <translation>Die unter Grafik gewählten Kacheln verwenden</translation>
    </message>
    <message>
        <source>Select a tile in the Art panel first.</source>
        <translation>Zuerst unter Grafik eine Kachel wählen.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Terrain set</source>
        <translation>Geländesatz</translation>
    </message>
    <message>
        <source>Its tiles join up with those of the other terrains of the set</source>
        <translation>Seine Kacheln schließen an die der anderen Gelände des Satzes an</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Vorrang</translation>
    </message>
    <message>
        <source>Where two terrains of a set meet, the higher priority spreads onto the other</source>
        <translation>Wo zwei Gelände eines Satzes aneinanderstoßen, greift das mit höherem Vorrang auf das andere über</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Implies</source>
        <translation>Bedeutet</translation>
    </message>
    <message>
        <source>Painting the tile also paints this terrain</source>
        <translation>Das Malen der Kachel malt auch dieses Gelände</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>How often it is chosen among variants: a tile of weight 2 comes twice as often as one of 1</source>
        <translation>Wie oft sie unter den Varianten gewählt wird: Gewicht 2 kommt doppelt so oft wie 1</translation>
    </message>
    <message>
        <source>Top of</source>
        <translation>Oberseite von</translation>
    </message>
    <message>
        <source>Side of</source>
        <translation>Seite von</translation>
    </message>
    <message>
        <source>Sprite of</source>
        <translation>Sprite von</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oberseite</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>Select tiles to use them for a terrain or as a sprite. Ctrl adds a variant.</source>
        <translation>Kacheln wählen, um sie für ein Gelände oder als Sprite zu verwenden. Strg fügt eine Variante hinzu.</translation>
    </message>
    <message>
        <source>The image is now %1 × %2 pixels. The tiles keep the numbers that they had at %3 × %4; for added columns, add the image again.</source>
        <translation>Das Bild hat jetzt %1 × %2 Pixel. Die Kacheln behalten ihre Nummern von %3 × %4; für neue Spalten das Bild erneut hinzufügen.</translation>
    </message>
    <message>
        <source>Use the added rows</source>
        <translation>Neue Zeilen verwenden</translation>
    </message>
    <message>
        <source>Offset right</source>
        <translation>Versatz rechts</translation>
    </message>
    <message>
        <source>Offset down</source>
        <translation>Versatz unten</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>Kachelsatz</translation>
    </message>
    <message>
        <source>%1: tiles of %2 × %3, margin %4, spacing %5</source>
        <translation>%1: Kacheln von %2 × %3, Rand %4, Abstand %5</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Kachelgröße</translation>
    </message>
    <message>
        <source>Own pixels</source>
        <translation>Eigene Pixel</translation>
    </message>
    <message>
        <source>Stretch to cell</source>
        <translation>Auf Zelle dehnen</translation>
    </message>
    <message>
        <source>Fit in cell</source>
        <translation>In Zelle einpassen</translation>
    </message>
    <message>
        <source>Reload from Tiled</source>
        <translation>Aus Tiled neu laden</translation>
    </message>
    <message>
        <source>Delete tileset</source>
        <translation>Kachelsatz löschen</translation>
    </message>
    <message>
        <source>Delete it, and erase its tiles from this level</source>
        <translation>Samt Kacheln in diesem Level löschen</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Projection</source>
        <translation>Projektion</translation>
    </message>
    <message>
        <source>Orthogonal</source>
        <translation>Orthogonal</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>Isometrisch</translation>
    </message>
    <message>
        <source>Staggered</source>
        <translation>Versetzt</translation>
    </message>
    <message>
        <source>Cell width</source>
        <translation>Zellbreite</translation>
    </message>
    <message>
        <source>Cell height</source>
        <translation>Zellhöhe</translation>
    </message>
    <message>
        <source>Hex side</source>
        <translation>Hex-Seite</translation>
    </message>
    <message>
        <source>In pixels. 0 means half of the cell</source>
        <translation>In Pixeln. 0 bedeutet die halbe Zelle</translation>
    </message>
    <message>
        <source>Height step</source>
        <translation>Höhenstufe</translation>
    </message>
    <message>
        <source>How many pixels one step of height lifts a tile in the native view</source>
        <translation>Um wie viele Pixel eine Stufe eine Kachel in der nativen Ansicht anhebt</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Decides which variant of a terrain each cell shows</source>
        <translation>Bestimmt, welche Variante eines Geländes jede Zelle zeigt</translation>
    </message>
    <message>
        <source>Add terrain</source>
        <translation>Gelände hinzufügen</translation>
    </message>
    <message>
        <source>Use as top of</source>
        <translation>Als Oberseite von</translation>
    </message>
    <message>
        <source>Use as side of</source>
        <translation>Als Seite von</translation>
    </message>
    <message>
        <source>Use as sprite of</source>
        <translation>Als Sprite von</translation>
    </message>
</context>
<context>
    <name>escarp::BalancePanel</name>
    <message>
        <source>%1% (%2 to %3)</source>
        <translation>%1% (%2 bis %3)</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>Drawn at round %1</source>
        <translation>Remis in Runde %1</translation>
    </message>
    <message>
        <source>First to move wins</source>
        <translation>Wer beginnt, gewinnt</translation>
    </message>
    <message>
        <source>%1 reaches its goal</source>
        <translation>%1 erreicht das Ziel</translation>
    </message>
    <message>
        <source>The level has changed since this run.</source>
        <translation>Das Level wurde seit diesem Durchlauf geändert.</translation>
    </message>
    <message>
        <source>%L1 battles of %2 to %3 rounds, %4 on average. The teams took it in turn to move first. In brackets: 95% confidence.</source>
        <translation>Kämpfe: %L1, mit %2 bis %3 Runden, im Mittel %4. Die Teams begannen abwechselnd. In Klammern: 95%-Konfidenzintervall.</translation>
    </message>
    <message numerus="yes">
        <source>One wave, which has no luck in it, of %1 s against %n tower(s): those of your last playtest, or else the best spots.</source>
        <translation>
            <numerusform>Eine Welle ohne Zufall, %1 s lang, gegen %n Turm: den des letzten Testspiels oder sonst auf dem besten Platz.</numerusform>
            <numerusform>Eine Welle ohne Zufall, %1 s lang, gegen %n Türme: die des letzten Testspiels oder sonst auf den besten Plätzen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Where units walk</source>
        <translation>Wo Einheiten laufen</translation>
    </message>
    <message>
        <source>Where units die</source>
        <translation>Wo Einheiten fallen</translation>
    </message>
    <message>
        <source>How the battles ended</source>
        <translation>Wie die Schlachten endeten</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>%1 × %2: %3</source>
        <translation>%1 × %2: %3</translation>
    </message>
    <message>
        <source>Not in the baseline</source>
        <translation>Nicht in der Vergleichsbasis</translation>
    </message>
    <message>
        <source>No change in any battle</source>
        <translation>In keinem Kampf eine Änderung</translation>
    </message>
    <message>
        <source>Within noise: %1 (%2 to %3)</source>
        <translation>Im Rauschen: %1 (%2 bis %3)</translation>
    </message>
    <message>
        <source>Within noise so far: %1 (%2 to %3)</source>
        <translation>Bisher im Rauschen: %1 (%2 bis %3)</translation>
    </message>
    <message>
        <source>%1 points (%2 to %3)</source>
        <translation>%1 Punkte (%2 bis %3)</translation>
    </message>
    <message>
        <source>Killed: %1, leaked: %2</source>
        <translation>Besiegt: %1, durchgekommen: %2</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Keine Änderung</translation>
    </message>
</context>
<context>
    <name>escarp::BaselinePicker</name>
    <message>
        <source>The saved file</source>
        <translation>Die gespeicherte Datei</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Andere Datei…</translation>
    </message>
    <message>
        <source>Another git revision…</source>
        <translation>Andere git-Revision…</translation>
    </message>
    <message>
        <source>Backup of %1</source>
        <translation>Sicherung von %1</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>A commit, branch or tag, such as HEAD~2</source>
        <translation>Ein Commit, Branch oder Tag, etwa HEAD~2</translation>
    </message>
    <message>
        <source>Cannot compare with %1: %2</source>
        <translation>Vergleich mit %1 nicht möglich: %2</translation>
    </message>
    <message>
        <source>Git merging was not set up</source>
        <translation>Git-Merge wurde nicht eingerichtet</translation>
    </message>
    <message>
        <source>escarp-cli is neither beside the editor nor on the PATH.</source>
        <translation>escarp-cli liegt weder neben dem Editor noch im PATH.</translation>
    </message>
    <message>
        <source>Let git merge levels and rules with Escarp in %1? This changes the repository&apos;s configuration and its .gitattributes.</source>
        <translation>Soll git in %1 Level und Regeln mit Escarp zusammenführen? Das ändert die Konfiguration des Repositorys und seine .gitattributes.</translation>
    </message>
    <message>
        <source>Set Up</source>
        <translation>Einrichten</translation>
    </message>
    <message>
        <source>Git now merges levels with Escarp. Commit %1, and repeat this in every other clone.</source>
        <translation>Git führt Level jetzt mit Escarp zusammen. Committen Sie %1 und wiederholen Sie dies in jedem anderen Klon.</translation>
    </message>
    <message>
        <source>The level is not in a git repository, so there are no commits to list.</source>
        <translation>Das Level liegt in keinem Git-Repository, daher gibt es keine Commits.</translation>
    </message>
</context>
<context>
    <name>escarp::BoardOperation</name>
    <message>
        <source>%1 at %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>all of %1</source>
        <translation>%1 ganz</translation>
    </message>
    <message>
        <source>part of %1</source>
        <translation>%1 teilweise</translation>
    </message>
    <message>
        <source>%1 × %2 cells.</source>
        <translation>%1 × %2 Zellen.</translation>
    </message>
    <message>
        <source>%1 Removes %2.</source>
        <translation>%1 Entfernt wird: %2.</translation>
    </message>
    <message>
        <source>The board starts at %1. Everything on it moves along.</source>
        <translation>Das Spielfeld beginnt bei %1. Alles darauf wandert mit.</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln tiles.</source>
        <translation>
            <numerusform>%L1 von %Ln Feld.</numerusform>
            <numerusform>%L1 von %Ln Feldern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tiles</source>
        <translation>
            <numerusform>%Ln Feld</numerusform>
            <numerusform>%Ln Felder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more things</source>
        <translation>
            <numerusform>%n weiteres Element</numerusform>
            <numerusform>%n weitere Elemente</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reshapes %Ln tiles.</source>
        <translation>
            <numerusform>Formt %Ln Feld um.</numerusform>
            <numerusform>Formt %Ln Felder um.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>escarp::CampaignImpact</name>
    <message>
        <source>Its stored values change</source>
        <translation>Seine gespeicherten Werte ändern sich</translation>
    </message>
</context>
<context>
    <name>escarp::CostSheet</name>
    <message>
        <source>Pasted the cost table by its names</source>
        <translation>Kostentabelle anhand ihrer Namen eingefügt</translation>
    </message>
</context>
<context>
    <name>escarp::EditorPanels</name>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>escarp::ExportController</name>
    <message>
        <source>The level was not exported.</source>
        <translation>Das Level wurde nicht exportiert.</translation>
    </message>
    <message>
        <source>A level has at most %1 export targets.</source>
        <translation>Ein Level hat höchstens %1 Exportziele.</translation>
    </message>
    <message>
        <source>Export Level</source>
        <translation>Level exportieren</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Es wurde nichts exportiert</translation>
    </message>
    <message>
        <source>The export targets stay with %1.</source>
        <translation>Die Exportziele bleiben bei %1.</translation>
    </message>
    <message>
        <source>%1 was not written: %2</source>
        <translation>%1 wurde nicht geschrieben: %2</translation>
    </message>
    <message>
        <source>%1 asks to export to files that you have not chosen on this computer:

%2

Write them now, and whenever the level is saved?</source>
        <translation>%1 möchte in Dateien exportieren, die Sie auf diesem Computer nicht gewählt haben:

%2

Jetzt und bei jedem Speichern des Levels schreiben?</translation>
    </message>
    <message>
        <source>Write Them</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Export to Unity</source>
        <translation>Nach Unity exportieren</translation>
    </message>
    <message>
        <source>Enter the guid from your project&apos;s LevelData.cs.meta:</source>
        <translation>GUID aus der LevelData.cs.meta des Projekts:</translation>
    </message>
    <message>
        <source>The export was cancelled</source>
        <translation>Der Export wurde abgebrochen</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>%1 wird exportiert…</translation>
    </message>
    <message numerus="yes">
        <source>Exporting %n file(s)…</source>
        <translation>
            <numerusform>%n Datei wird exportiert…</numerusform>
            <numerusform>%n Dateien werden exportiert…</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was left as it is.</source>
        <translation>%1 blieb unverändert.</translation>
    </message>
    <message>
        <source>%1 is the level&apos;s linked map. File &gt; Save updates it in place.</source>
        <translation>%1 ist die verknüpfte Karte des Levels. Datei &gt; Speichern aktualisiert sie direkt.</translation>
    </message>
</context>
<context>
    <name>escarp::ExportList</name>
    <message>
        <source>Up to date</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Needs your consent</source>
        <translation>Braucht Zustimmung</translation>
    </message>
    <message>
        <source>Cannot be written</source>
        <translation>Nicht schreibbar</translation>
    </message>
</context>
<context>
    <name>escarp::ExternalChangeMonitor</name>
    <message>
        <source>%1 has been moved or deleted</source>
        <translation>%1 wurde verschoben oder gelöscht</translation>
    </message>
    <message>
        <source>Saving writes it again.</source>
        <translation>Speichern legt die Datei neu an.</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and cannot be reloaded</source>
        <translation>%1 wurde von einem anderen Programm geändert und lässt sich nicht neu laden</translation>
    </message>
    <message>
        <source>It is no longer a level file.</source>
        <translation>Es ist keine Leveldatei mehr.</translation>
    </message>
    <message>
        <source>%1 has been changed by another program, and has unsaved changes here.

If you reload it, your version is kept under File &gt; Open Backup.</source>
        <translation>%1 wurde von einem anderen Programm geändert und hat hier ungespeicherte Änderungen.

Beim Neuladen bleibt Ihre Fassung unter Datei &gt; Sicherung öffnen erhalten.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>%1 neu geladen</translation>
    </message>
    <message>
        <source>Reloading %1…</source>
        <translation>%1 wird neu geladen…</translation>
    </message>
    <message>
        <source>The level was not reloaded, because your version could not be kept.</source>
        <translation>Das Level wurde nicht neu geladen, weil sich Ihre Fassung nicht sichern ließ.</translation>
    </message>
    <message>
        <source>%1 cannot be reloaded, so the rules here stay as they are</source>
        <translation>%1 lässt sich nicht neu laden, daher bleiben die Regeln hier unverändert</translation>
    </message>
    <message>
        <source>The shared rules in %1 have been changed, in a way that clashes with your unsaved changes to them.

If you reload them, Undo brings yours back.</source>
        <translation>Die gemeinsamen Regeln in %1 wurden so geändert, dass sie Ihren ungespeicherten Änderungen widersprechen.

Nach dem Neuladen holt „Rückgängig“ Ihre zurück.</translation>
    </message>
</context>
<context>
    <name>escarp::FileController</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>Unbenannt %1</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Alle Level</translation>
    </message>
    <message>
        <source>Open Level</source>
        <translation>Level öffnen</translation>
    </message>
    <message>
        <source>%1 could not be opened.</source>
        <translation>%1 ließ sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Opened %1</source>
        <translation>%1 geöffnet</translation>
    </message>
    <message>
        <source>Save Level</source>
        <translation>Level speichern</translation>
    </message>
    <message>
        <source>The level was not saved.</source>
        <translation>Das Level wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>A level file&apos;s name ends in .escarp. For other formats, use File &gt; Export As.</source>
        <translation>Der Name einer Leveldatei endet auf .escarp. Für andere Formate gibt es Datei &gt; Exportieren als.</translation>
    </message>
    <message>
        <source>%1 is open in another tab. Close that first, or choose another name.</source>
        <translation>%1 ist in einem anderen Tab geöffnet. Bitte diesen zuerst schließen oder einen anderen Namen wählen.</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>%1 (backup %2).escarp</source>
        <translation>%1 (Sicherung %2).escarp</translation>
    </message>
    <message>
        <source>The rules could not be read.</source>
        <translation>Die Regeln ließen sich nicht lesen.</translation>
    </message>
    <message>
        <source>Restored the rules of %1</source>
        <translation>Regeln von %1 wiederhergestellt</translation>
    </message>
    <message>
        <source>Restore Backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The backup was not restored.</source>
        <translation>Die Sicherung wurde nicht wiederhergestellt.</translation>
    </message>
    <message>
        <source>Restored %1</source>
        <translation>%1 wiederhergestellt</translation>
    </message>
    <message>
        <source>Keep %1 linked to %2?

A linked level writes its changes to that map, now and at each save. An unlinked one is a complete copy, and leaves the map as it is.</source>
        <translation>Soll %1 mit %2 verknüpft bleiben?

Ein verknüpftes Level schreibt seine Änderungen in diese Karte, jetzt und bei jedem Speichern. Ein gelöstes ist eine vollständige Kopie und lässt die Karte unverändert.</translation>
    </message>
    <message>
        <source>Keep Linked</source>
        <translation>Verknüpft lassen</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>escarp::FilterListModel</name>
    <message>
        <source>As opened</source>
        <translation>Wie geöffnet</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>gespeichert</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
</context>
<context>
    <name>escarp::FindingList</name>
    <message>
        <source>New problem: %1</source>
        <translation>Neues Problem: %1</translation>
    </message>
    <message>
        <source>No longer a problem: %1</source>
        <translation>Kein Problem mehr: %1</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weiteres</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>escarp::Form</name>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Pass only</source>
        <translation>Durchgang</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Diagonalen</translation>
    </message>
    <message>
        <source>What a diagonal step costs, against a straight one</source>
        <translation>Was ein diagonaler Schritt kostet, verglichen mit einem geraden</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>Gleich</translation>
    </message>
    <message>
        <source>× 1.5</source>
        <translation>× 1,5</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>Euklidisch</translation>
    </message>
    <message>
        <source>Alternating 1, 2</source>
        <translation>Abwechselnd 1, 2</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>Which cells beside a diagonal step must be free</source>
        <translation>Welche Zellen neben einem diagonalen Schritt frei sein müssen</translation>
    </message>
    <message>
        <source>Both sides free</source>
        <translation>Beide frei</translation>
    </message>
    <message>
        <source>One side free</source>
        <translation>Eine Seite frei</translation>
    </message>
    <message>
        <source>Cut freely</source>
        <translation>Immer erlaubt</translation>
    </message>
    <message>
        <source>Leftover</source>
        <translation>Restpunkte</translation>
    </message>
    <message>
        <source>What becomes of points that are left at the end of a turn</source>
        <translation>Was mit Punkten geschieht, die am Ende eines Zugs übrig sind</translation>
    </message>
    <message>
        <source>Points are kept</source>
        <translation>Bleiben erhalten</translation>
    </message>
    <message>
        <source>Points are lost</source>
        <translation>Verfallen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>With the Lane tool, click each waypoint in turn, and last the exit.</source>
        <translation>Mit dem Lane-Werkzeug der Reihe nach jeden Wegpunkt und zuletzt den Ausgang anklicken.</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Welle</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Lebenspunkte</translation>
    </message>
    <message>
        <source>Swap spawn and exit</source>
        <translation>Spawn und Ausgang tauschen</translation>
    </message>
    <message>
        <source>Team: %1</source>
        <translation>Team: %1</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Delete, and move its units to</source>
        <translation>Löschen und Einheiten übergeben an</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Spielfeld</translation>
    </message>
    <message>
        <source>Rows run</source>
        <translation>Zeilen nach</translation>
    </message>
    <message>
        <source>Match your game, so that the board does not look mirrored</source>
        <translation>Passend zum Spiel wählen, damit das Spielfeld nicht gespiegelt erscheint</translation>
    </message>
    <message>
        <source>North (Unity)</source>
        <translation>Norden (Unity)</translation>
    </message>
    <message>
        <source>South (Godot, Tiled)</source>
        <translation>Süden (Godot, Tiled)</translation>
    </message>
    <message>
        <source>Step height</source>
        <translation>Stufenhöhe</translation>
    </message>
    <message>
        <source>World units per height step; a tile is 1 across</source>
        <translation>Welteinheiten pro Höhenstufe; ein Feld ist 1 breit</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>Beide Richtungen</translation>
    </message>
    <message>
        <source>Only to %1</source>
        <translation>Nur nach %1</translation>
    </message>
    <message>
        <source>There are more links. Select fewer tiles to see them.</source>
        <translation>Es gibt weitere Verbindungen. Mit weniger ausgewählten Feldern erscheinen sie.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>Eigene Eigenschaften</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>Ganzzahl</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Yes/no</source>
        <translation>Ja/Nein</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>A value of your own, which exports carry to the game</source>
        <translation>Ein eigener Wert, den Exporte ins Spiel mitnehmen</translation>
    </message>
    <message>
        <source>Property name</source>
        <translation>Name der Eigenschaft</translation>
    </message>
    <message>
        <source>Tiles: %L1</source>
        <translation>Felder: %L1</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Paint it</source>
        <translation>Region malen</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>There is no terrain yet. Add one in the palette.</source>
        <translation>Es gibt noch kein Gelände. In der Palette lässt sich eines hinzufügen.</translation>
    </message>
    <message>
        <source>Its id in files stays “%1”</source>
        <translation>Die ID in Dateien bleibt „%1“</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Only how the editor draws it</source>
        <translation>Nur wie der Editor es zeichnet</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Schlicht</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Woods</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>Dorf</translation>
    </message>
    <message>
        <source>Buildable</source>
        <translation>Bebaubar</translation>
    </message>
    <message>
        <source>Towers may stand on it. The Buildable tool marks single tiles</source>
        <translation>Türme dürfen darauf stehen. Das Werkzeug „Bebaubar“ markiert einzelne Felder</translation>
    </message>
    <message>
        <source>Cost and passability</source>
        <translation>Kosten und Passierbarkeit</translation>
    </message>
    <message>
        <source>Paid on entering a tile. A movement type follows Everyone until it has a value of its own.</source>
        <translation>Fällig beim Betreten eines Felds. Eine Bewegungsart folgt „Alle“, bis sie einen eigenen Wert hat.</translation>
    </message>
    <message>
        <source>Delete, and replace with</source>
        <translation>Löschen und ersetzen durch</translation>
    </message>
    <message>
        <source>It could not stop here: %1.</source>
        <translation>Hier könnte sie nicht halten: %1.</translation>
    </message>
    <message>
        <source>Pin its range</source>
        <translation>Reichweite anheften</translation>
    </message>
    <message numerus="yes">
        <source>%1 × %2 hexes, %Ln tiles</source>
        <translation>
            <numerusform>%1 × %2 Hexfelder, %Ln Feld</numerusform>
            <numerusform>%1 × %2 Hexfelder, %Ln Felder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 × %2 squares, %Ln tiles</source>
        <translation>
            <numerusform>%1 × %2 Quadrate, %Ln Feld</numerusform>
            <numerusform>%1 × %2 Quadrate, %Ln Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Hit chance</source>
        <translation>Trefferchance</translation>
    </message>
    <message>
        <source>In percent</source>
        <translation>In Prozent</translation>
    </message>
    <message>
        <source>Its corner of the weapon triangle, which is under Rules, Combat</source>
        <translation>Ihre Ecke im Waffendreieck, zu finden unter Regeln, Kampf</translation>
    </message>
    <message>
        <source>Most range</source>
        <translation>Reichweite bis</translation>
    </message>
    <message>
        <source>In cells; 1 is adjacent</source>
        <translation>In Zellen; 1 ist angrenzend</translation>
    </message>
    <message>
        <source>Least range</source>
        <translation>Reichweite ab</translation>
    </message>
    <message>
        <source>With 2, it cannot hit an adjacent unit</source>
        <translation>Mit 2 trifft sie keine angrenzende Einheit</translation>
    </message>
    <message>
        <source>Needs line of sight</source>
        <translation>Braucht Sichtlinie</translation>
    </message>
    <message>
        <source>Higher ground, walls and props block it</source>
        <translation>Höherer Boden, Mauern und Hindernisse versperren sie</translation>
    </message>
    <message>
        <source>%1 (equipped)</source>
        <translation>%1 (ausgerüstet)</translation>
    </message>
    <message>
        <source>Heals</source>
        <translation>Heilt</translation>
    </message>
    <message>
        <source>Once in a battle</source>
        <translation>Einmal pro Kampf</translation>
    </message>
    <message>
        <source>Equip at the start</source>
        <translation>Zu Beginn ausrüsten</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation>Gegenstand hinzufügen</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Waffe</translation>
    </message>
    <message>
        <source>Healing vial</source>
        <translation>Heiltrank</translation>
    </message>
    <message>
        <source>Vial</source>
        <translation>Heiltrank</translation>
    </message>
    <message>
        <source>Weapon triangle</source>
        <translation>Waffendreieck</translation>
    </message>
    <message>
        <source>%1 beats %2</source>
        <translation>%1 schlägt %2</translation>
    </message>
    <message>
        <source>New kind</source>
        <translation>Neue Art</translation>
    </message>
    <message>
        <source>Sword, say</source>
        <translation>Etwa Schwert</translation>
    </message>
    <message>
        <source>Delete a kind</source>
        <translation>Eine Art löschen</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>± damage</source>
        <translation>± Schaden</translation>
    </message>
    <message>
        <source>Added when a weapon beats the target&apos;s, and taken off when it is beaten</source>
        <translation>Kommt hinzu, wenn eine Waffe die des Gegners schlägt, und wird abgezogen, wenn sie unterliegt</translation>
    </message>
    <message>
        <source>± hit chance</source>
        <translation>± Treffer</translation>
    </message>
    <message>
        <source>In percent: added when a weapon beats the target&apos;s, and taken off when it is beaten</source>
        <translation>In Prozent: kommt hinzu, wenn eine Waffe die des Gegners schlägt, und wird abgezogen, wenn sie unterliegt</translation>
    </message>
    <message>
        <source>Turn limit</source>
        <translation>Rundenlimit</translation>
    </message>
    <message>
        <source>Rounds after which a battle is a draw</source>
        <translation>Nach so vielen Runden endet ein Kampf remis</translation>
    </message>
    <message>
        <source>Pincer attacks</source>
        <translation>Zangenangriffe</translation>
    </message>
    <message>
        <source>An ally on the target&apos;s far side strikes too</source>
        <translation>Ein Verbündeter auf der anderen Seite des Gegners schlägt mit zu</translation>
    </message>
    <message>
        <source>Towers</source>
        <translation>Türme</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>In tiles, from centre to centre</source>
        <translation>In Feldern, von Mitte zu Mitte</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Nachladen</translation>
    </message>
    <message>
        <source>Seconds between two shots</source>
        <translation>Sekunden zwischen zwei Schüssen</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Trial towers at once. One more moves the oldest</source>
        <translation>Testtürme zugleich. Ein weiterer versetzt den ältesten</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>The same seed gives the same luck. Another starts the battle again</source>
        <translation>Derselbe Seed ergibt dasselbe Glück. Ein anderer startet den Kampf neu</translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation>Wer spielt</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>Der Computer</translation>
    </message>
    <message>
        <source>A change here is for this trial only. Select a lane while editing to keep one.</source>
        <translation>Eine Änderung hier gilt nur für diesen Test. Um sie zu behalten, beim Bearbeiten eine Lane auswählen.</translation>
    </message>
    <message>
        <source>Fill the best spots</source>
        <translation>Beste Plätze besetzen</translation>
    </message>
    <message>
        <source>Remove all</source>
        <translation>Alle entfernen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>The skirmish</source>
        <translation>Das Gefecht</translation>
    </message>
    <message>
        <source>The wave</source>
        <translation>Die Welle</translation>
    </message>
    <message>
        <source>Game speed</source>
        <translation>Spieltempo</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>× %1</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Verteidigung</translation>
    </message>
    <message>
        <source>Taken off the damage of each hit on a unit that stands here</source>
        <translation>Wird vom Schaden jedes Treffers auf eine Einheit abgezogen, die hier steht</translation>
    </message>
    <message>
        <source>It has nowhere to go, so it will attack. Mark an objective with the Region tool.</source>
        <translation>Sie hat kein Ziel und wird daher angreifen. Ein Ziel lässt sich mit dem Region-Werkzeug markieren.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 von %2 nach %3</translation>
    </message>
    <message>
        <source>Difficult</source>
        <translation>Schwierig</translation>
    </message>
    <message>
        <source>What a diagonal step into terrain that costs more than 1 costs, against a straight one</source>
        <translation>Was ein diagonaler Schritt in Gelände mit Kosten über 1 kostet, verglichen mit einem geraden</translation>
    </message>
    <message>
        <source>Solids block</source>
        <translation>Festes blockiert</translation>
    </message>
    <message>
        <source>Analysis treats each tile as an objective that all teams contest</source>
        <translation>Die Analyse behandelt jedes Feld als Ziel, um das alle Teams kämpfen</translation>
    </message>
    <message>
        <source>Blocks corners</source>
        <translation>Blockiert Ecken</translation>
    </message>
    <message>
        <source>Where it is closed, no diagonal step or horizontal leap passes it. Turn it off for lava or water</source>
        <translation>Wo es gesperrt ist, führt kein diagonaler Schritt und kein waagerechter Sprung daran vorbei. Für Lava oder Wasser ausschalten</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Setzt</translation>
    </message>
    <message>
        <source>A yes/no property. Using the entity sets it, and it cannot be used again</source>
        <translation>Eine Ja/Nein-Eigenschaft. Das Benutzen setzt sie; danach ist das Objekt nicht mehr nutzbar</translation>
    </message>
    <message>
        <source>A whole number: the damage that breaks it</source>
        <translation>Eine ganze Zahl: der Schaden, der es zerstört</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Gehalten von</translation>
    </message>
    <message>
        <source>A reference to the unit or entity that holds it</source>
        <translation>Ein Verweis auf die Einheit oder das Objekt, das es hält</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Braucht</translation>
    </message>
    <message>
        <source>A reference to an entity that the unit or an ally must hold</source>
        <translation>Ein Verweis auf ein Objekt, das die Einheit oder ein Verbündeter halten muss</translation>
    </message>
    <message>
        <source>Sealed by</source>
        <translation>Verriegelt durch</translation>
    </message>
    <message>
        <source>A yes/no property. While it is set, only another entity or an event can use it</source>
        <translation>Eine Ja/Nein-Eigenschaft. Solange sie gesetzt ist, kann nur ein anderes Objekt oder ein Ereignis es auslösen</translation>
    </message>
    <message>
        <source>Also triggers</source>
        <translation>Löst auch aus</translation>
    </message>
    <message>
        <source>References to the entities that are used along with it</source>
        <translation>Verweise auf die Objekte, die mit ihm ausgelöst werden</translation>
    </message>
    <message>
        <source>New property</source>
        <translation>Neue Eigenschaft</translation>
    </message>
    <message>
        <source>“%1” is not a property of the type that “%2” needs.</source>
        <translation>„%1“ ist keine Eigenschaft des Typs, den „%2“ braucht.</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>Im Spiel</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>How units act on it in a playtest, and what the checks assume</source>
        <translation>Wie Einheiten im Testspiel damit umgehen, und was die Prüfungen annehmen</translation>
    </message>
    <message>
        <source>Ignore it</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>Collect it</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>Use it from beside</source>
        <translation>Von nebenan benutzen</translation>
    </message>
    <message>
        <source>Visit it</source>
        <translation>Besuchen</translation>
    </message>
    <message>
        <source>Attack it</source>
        <translation>Angreifen</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>The first effect whose condition holds applies</source>
        <translation>Es gilt der erste Effekt, dessen Bedingung erfüllt ist</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Is</source>
        <translation>Ist</translation>
    </message>
    <message>
        <source>Effect %1</source>
        <translation>Effekt %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Blocks sight</source>
        <translation>Versperrt die Sicht</translation>
    </message>
    <message>
        <source>Add an effect on movement or sight</source>
        <translation>Effekt auf Bewegung oder Sicht</translation>
    </message>
    <message>
        <source>Counterattacks</source>
        <translation>Gegenangriffe</translation>
    </message>
    <message>
        <source>A target that survives strikes back, if it has a weapon in range</source>
        <translation>Ein Ziel, das überlebt, schlägt zurück, wenn es eine Waffe in Reichweite hat</translation>
    </message>
    <message>
        <source>Rout the enemy</source>
        <translation>Gegner aufreiben</translation>
    </message>
    <message>
        <source>Defeat a unit</source>
        <translation>Einheit besiegen</translation>
    </message>
    <message>
        <source>Seize</source>
        <translation>Einnehmen</translation>
    </message>
    <message>
        <source>Escape</source>
        <comment>win condition</comment>
        <translation>Entkommen</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Überleben</translation>
    </message>
    <message>
        <source>Protect</source>
        <translation>Beschützen</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Must</source>
        <translation>Muss</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Mit</translation>
    </message>
    <message>
        <source>How many must escape. 0 is all that are alive</source>
        <translation>Wie viele entkommen müssen. 0 sind alle Lebenden</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>It wins when this turn ends</source>
        <translation>Es gewinnt, wenn dieser Zug endet</translation>
    </message>
    <message>
        <source>%1: %L2 selected</source>
        <translation>%1: %L2 ausgewählt</translation>
    </message>
    <message>
        <source>Entities: %L1 selected</source>
        <translation>Objekte: %L1 ausgewählt</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>The name that your game and the command line know it by. References follow a change</source>
        <translation>Der Name, unter dem das Spiel und die Kommandozeile es kennen. Verweise folgen einer Änderung</translation>
    </message>
    <message>
        <source>The schedule replaces the count and spacing of each lane.</source>
        <translation>Der Zeitplan ersetzt Anzahl und Abstand jeder Lane.</translation>
    </message>
    <message>
        <source>The rules have no type “%1”. Its values are kept, and it has no effect.</source>
        <translation>Die Regeln haben keinen Typ „%1“. Seine Werte bleiben erhalten, und es hat keine Wirkung.</translation>
    </message>
    <message>
        <source>Stops: %L1</source>
        <translation>Halte: %L1</translation>
    </message>
    <message>
        <source>Edit its tiles</source>
        <translation>Felder bearbeiten</translation>
    </message>
    <message>
        <source>Edit its stops</source>
        <translation>Halte bearbeiten</translation>
    </message>
    <message>
        <source>Referred to by</source>
        <translation>Verwiesen von</translation>
    </message>
    <message>
        <source>And %L1 more. Search the outline for its id to list them.</source>
        <translation>Und %L1 weitere. Die Suche nach der Id in der Übersicht listet sie auf.</translation>
    </message>
    <message>
        <source>Of</source>
        <comment>a property of an entity</comment>
        <translation>Von</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>Set a property</source>
        <translation>Eigenschaft setzen</translation>
    </message>
    <message>
        <source>Change tiles</source>
        <translation>Felder ändern</translation>
    </message>
    <message>
        <source>Spawn a group</source>
        <translation>Gruppe erscheint</translation>
    </message>
    <message>
        <source>End the battle</source>
        <translation>Schlacht beenden</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Wird zu</translation>
    </message>
    <message>
        <source>By team</source>
        <translation>Durch Team</translation>
    </message>
    <message>
        <source>Any team</source>
        <translation>Jedes Team</translation>
    </message>
    <message>
        <source>By unit</source>
        <translation>Durch Einheit</translation>
    </message>
    <message>
        <source>Of</source>
        <comment>the tiles of a region</comment>
        <translation>Von</translation>
    </message>
    <message>
        <source>A region, or an entity for the tiles under it</source>
        <translation>Eine Region, oder ein Objekt für die Felder darunter</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>There is no group yet. Select units, and name their group under Arrival.</source>
        <translation>Es gibt noch keine Gruppe. Einheiten auswählen und unter Ankunft ihre Gruppe benennen.</translation>
    </message>
    <message>
        <source>Run this action earlier</source>
        <translation>Diese Aktion früher ausführen</translation>
    </message>
    <message>
        <source>Remove this action</source>
        <translation>Diese Aktion entfernen</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Dann</translation>
    </message>
    <message>
        <source>To</source>
        <comment>set a property to a value</comment>
        <translation>Auf</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>A turn starts</source>
        <translation>Ein Zug beginnt</translation>
    </message>
    <message>
        <source>A unit enters</source>
        <translation>Einheit betritt</translation>
    </message>
    <message>
        <source>A unit uses</source>
        <translation>Einheit benutzt</translation>
    </message>
    <message>
        <source>A unit defeats</source>
        <translation>Einheit besiegt</translation>
    </message>
    <message>
        <source>A property changes</source>
        <translation>Wert ändert sich</translation>
    </message>
    <message>
        <source>And on every later turn</source>
        <translation>Und in jedem weiteren Zug</translation>
    </message>
    <message>
        <source>Every time, not just once</source>
        <translation>Jedes Mal, nicht nur einmal</translation>
    </message>
    <message>
        <source>Add an action</source>
        <translation>Aktion hinzufügen</translation>
    </message>
    <message>
        <source>Cost and passability. One that is not set stays that of the tile</source>
        <translation>Kosten und Passierbarkeit. Was nicht gesetzt ist, bleibt wie auf dem Feld</translation>
    </message>
    <message>
        <source>Except</source>
        <translation>Außer</translation>
    </message>
    <message>
        <source>Movement type</source>
        <translation>Bewegungsart</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Allied with %1</source>
        <translation>Verbündet mit %1</translation>
    </message>
    <message>
        <source>Allies do not fight each other, share keys, and win or lose together</source>
        <translation>Verbündete bekämpfen einander nicht, teilen Schlüssel und gewinnen oder verlieren gemeinsam</translation>
    </message>
    <message>
        <source>%1 of %2 holds %3</source>
        <translation>%1 von %2 hält %3</translation>
    </message>
    <message numerus="yes">
        <source>Round %1: %n unit(s) of %2 will arrive</source>
        <translation>
            <numerusform>Runde %1: %n Einheit von %2 trifft ein</numerusform>
            <numerusform>Runde %1: %n Einheiten von %2 treffen ein</numerusform>
        </translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>A click places</source>
        <translation>Ein Klick setzt</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Select its units</source>
        <translation>Ihre Einheiten auswählen</translation>
    </message>
    <message>
        <source>Any unit</source>
        <translation>Jede Einheit</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>Streuradius</translation>
    </message>
    <message>
        <source>A shot also damages the creeps within this many tiles of its target</source>
        <translation>Ein Schuss trifft auch die Creeps, die höchstens so viele Felder vom Ziel entfernt sind</translation>
    </message>
    <message>
        <source>Fires at</source>
        <translation>Schießt auf</translation>
    </message>
    <message>
        <source>A creep is in the air if its type ignores towers</source>
        <translation>Ein Creep ist in der Luft, wenn sein Typ Türme ignoriert</translation>
    </message>
    <message>
        <source>All creeps</source>
        <translation>Alle Creeps</translation>
    </message>
    <message>
        <source>Ground creeps</source>
        <translation>Boden-Creeps</translation>
    </message>
    <message>
        <source>Air creeps</source>
        <translation>Luft-Creeps</translation>
    </message>
    <message>
        <source>Tower %1</source>
        <translation>Turm %1</translation>
    </message>
    <message>
        <source>The lane&apos;s</source>
        <translation>Wie die Lane</translation>
    </message>
    <message>
        <source>Each lane of that creep</source>
        <translation>Jede Lane dieses Creeps</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Welle %1</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Beginnt bei</translation>
    </message>
    <message>
        <source>In seconds</source>
        <translation>In Sekunden</translation>
    </message>
    <message>
        <source>Creep</source>
        <translation>Creep</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Lane</translation>
    </message>
    <message>
        <source>Creeps on each lane</source>
        <translation>Creeps auf jeder Lane</translation>
    </message>
    <message>
        <source>Seconds between two creeps</source>
        <translation>Sekunden zwischen zwei Creeps</translation>
    </message>
    <message>
        <source>This wave sends nothing. Select its lane and switch this creep on.</source>
        <translation>Diese Welle schickt nichts. Ihre Lane auswählen und diesen Creep einschalten.</translation>
    </message>
    <message>
        <source>Remove wave %1</source>
        <translation>Welle %1 entfernen</translation>
    </message>
    <message>
        <source>Add a tower type</source>
        <translation>Turmtyp hinzufügen</translation>
    </message>
    <message>
        <source>As a creep</source>
        <translation>Als Creep</translation>
    </message>
    <message>
        <source>Movement points a second</source>
        <translation>Bewegungspunkte pro Sekunde</translation>
    </message>
    <message>
        <source>Schedule of waves</source>
        <translation>Zeitplan der Wellen</translation>
    </message>
    <message>
        <source>Without a schedule, each lane sends its own wave at once.</source>
        <translation>Ohne Zeitplan schickt jede Lane sofort ihre eigene Welle.</translation>
    </message>
    <message>
        <source>Add a wave</source>
        <translation>Welle hinzufügen</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 Kopie</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Replace with %1</source>
        <translation>Ersetzen durch %1</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Platzierung</translation>
    </message>
    <message>
        <source>Of new entities. Those on the board keep theirs</source>
        <translation>Für neue Objekte. Die auf dem Spielfeld behalten ihre</translation>
    </message>
    <message>
        <source>On a tile</source>
        <translation>Auf einem Feld</translation>
    </message>
    <message>
        <source>On an edge</source>
        <translation>Auf einer Kante</translation>
    </message>
    <message>
        <source>An area</source>
        <translation>Eine Fläche</translation>
    </message>
    <message>
        <source>A path</source>
        <translation>Ein Pfad</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>Grundfläche</translation>
    </message>
    <message>
        <source>Cells a side</source>
        <translation>Zellen pro Seite</translation>
    </message>
    <message>
        <source>Snaps into walls</source>
        <translation>Rastet in Mauern ein</translation>
    </message>
    <message>
        <source>One that is dropped on a wall takes that edge</source>
        <translation>Auf einer Mauer abgelegt, nimmt es diese Kante ein</translation>
    </message>
    <message>
        <source>Restore the built-in definition</source>
        <translation>Eingebaute Definition wiederherstellen</translation>
    </message>
    <message>
        <source>Delete with its entities in this level</source>
        <translation>Samt Objekten in diesem Level löschen</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>Pick one, or type the name of any Material icon</source>
        <translation>Eines wählen oder den Namen eines Material-Symbols eingeben</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Markierung</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Truhe</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>Hebel</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Haus</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>In the game export</source>
        <translation>Im Spielexport</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Kiste</translation>
    </message>
    <message>
        <source>Bush</source>
        <translation>Busch</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>Fass</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>Säule</translation>
    </message>
    <message>
        <source>Delete, and clear its tiles</source>
        <translation>Löschen und Felder räumen</translation>
    </message>
    <message>
        <source>Movement and sight</source>
        <translation>Bewegung und Sicht</translation>
    </message>
    <message>
        <source>A cost or passability that is not set is that of the terrain.</source>
        <translation>Nicht gesetzte Kosten oder Passierbarkeit sind die des Geländes.</translation>
    </message>
    <message>
        <source>Attack bonus</source>
        <translation>Angriffsbonus</translation>
    </message>
    <message>
        <source>Added to the damage of its hits</source>
        <translation>Wird zum Schaden ihrer Treffer addiert</translation>
    </message>
    <message>
        <source>Taken off the damage of each hit on it</source>
        <translation>Wird vom Schaden jedes Treffers auf sie abgezogen</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Gegenstände</translation>
    </message>
    <message>
        <source>Its own</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Those of its type</source>
        <translation>Die ihres Typs</translation>
    </message>
    <message>
        <source>On turn</source>
        <translation>In Zug</translation>
    </message>
    <message>
        <source>With 1, it is there from the start</source>
        <translation>Mit 1 ist sie von Anfang an da</translation>
    </message>
    <message>
        <source>In group</source>
        <translation>In Gruppe</translation>
    </message>
    <message>
        <source>It arrives when an event spawns this group</source>
        <translation>Sie trifft ein, wenn ein Ereignis diese Gruppe erscheinen lässt</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Own items</source>
        <translation>Eigene Gegenstände</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Hält</translation>
    </message>
    <message>
        <source>Leave it on the board</source>
        <translation>Auf dem Spielfeld ablegen</translation>
    </message>
    <message>
        <source>Give a key</source>
        <translation>Schlüssel geben</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Pick on the board</source>
        <translation>Auf dem Spielfeld wählen</translation>
    </message>
    <message>
        <source>Own stats</source>
        <translation>Eigene Werte</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>Inventar</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation>Ankunft</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>Fehlt: %1</translation>
    </message>
    <message>
        <source>Pick another on the board…</source>
        <translation>Anderes auf dem Spielfeld wählen…</translation>
    </message>
    <message>
        <source>No options</source>
        <translation>Keine Optionen</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 bis %2</translation>
    </message>
    <message>
        <source>At least %1</source>
        <translation>Mindestens %1</translation>
    </message>
    <message>
        <source>At most %1</source>
        <translation>Höchstens %1</translation>
    </message>
    <message>
        <source>Multi-line</source>
        <translation>Mehrzeilig</translation>
    </message>
    <message>
        <source>Enum</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Verweis</translation>
    </message>
    <message numerus="yes">
        <source>%Ln items</source>
        <translation>
            <numerusform>%Ln Eintrag</numerusform>
            <numerusform>%Ln Einträge</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the first %1 items are shown.</source>
        <translation>Nur die ersten %1 Einträge werden gezeigt.</translation>
    </message>
    <message>
        <source>The stored value “%1” has the wrong type or is out of range. It has no effect, and is kept until you edit this field.</source>
        <translation>Der gespeicherte Wert „%1“ hat den falschen Typ oder liegt außerhalb des Bereichs. Er hat keine Wirkung und bleibt erhalten, bis dieses Feld bearbeitet wird.</translation>
    </message>
    <message>
        <source>Winning and losing</source>
        <translation>Sieg und Niederlage</translation>
    </message>
    <message>
        <source>Each team wins by defeating every enemy.</source>
        <translation>Jedes Team gewinnt durch den Sieg über alle Gegner.</translation>
    </message>
    <message>
        <source>A team loses when it and its allies have no units left.</source>
        <translation>Ein Team verliert, wenn es und seine Verbündeten keine Einheiten mehr haben.</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>An event opens a door, changes tiles, spawns a group or ends the battle.</source>
        <translation>Ein Ereignis öffnet eine Tür, ändert Felder, lässt eine Gruppe erscheinen oder beendet die Schlacht.</translation>
    </message>
    <message>
        <source>No units</source>
        <translation>Keine Einheiten</translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation>Verstärkungen</translation>
    </message>
    <message>
        <source>Select units, and give them a turn or a group under Arrival.</source>
        <translation>Einheiten auswählen und ihnen unter Ankunft einen Zug oder eine Gruppe geben.</translation>
    </message>
    <message>
        <source>Tower defence</source>
        <translation>Tower Defense</translation>
    </message>
    <message>
        <source>Scheduled waves: %1</source>
        <translation>Geplante Wellen: %1</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassung</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Stands on a tile</source>
        <translation>Steht auf einem Feld</translation>
    </message>
    <message>
        <source>Top of a tile</source>
        <translation>Oberseite eines Felds</translation>
    </message>
    <message>
        <source>Column under a tile</source>
        <translation>Säule unter einem Feld</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Rampe</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Tiles per unit of the file</source>
        <translation>Felder pro Einheit der Datei</translation>
    </message>
    <message>
        <source>Kit scale</source>
        <translation>Bausatz-Maßstab</translation>
    </message>
    <message>
        <source>Scales every model of the kit in proportion</source>
        <translation>Skaliert alle Modelle des Bausatzes im selben Verhältnis</translation>
    </message>
    <message>
        <source>Degrees anticlockwise. A figure faces side 1, and a ramp rises towards it</source>
        <translation>Grad gegen den Uhrzeigersinn. Eine Figur blickt zu Seite 1, und eine Rampe steigt dorthin an</translation>
    </message>
    <message>
        <source>Pivot %1</source>
        <translation>Drehpunkt %1</translation>
    </message>
    <message>
        <source>The point of the file that lies at the centre of the tile&apos;s surface</source>
        <translation>Der Punkt der Datei, der in der Mitte der Feldoberfläche liegt</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>How often it is chosen among the models that fit equally well</source>
        <translation>Wie oft es unter gleich gut passenden Modellen gewählt wird</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Anschlüsse</translation>
    </message>
    <message>
        <source>Side %1</source>
        <translation>Seite %1</translation>
    </message>
    <message>
        <source>Between %1 and %2</source>
        <translation>Zwischen %1 und %2</translation>
    </message>
    <message>
        <source>Kit: %1</source>
        <translation>Bausatz: %1</translation>
    </message>
    <message>
        <source>Fit the kit again</source>
        <translation>Bausatz neu einpassen</translation>
    </message>
    <message>
        <source>Measures the files afresh, and replaces your changes to fits and connections</source>
        <translation>Vermisst die Dateien neu und ersetzt eigene Änderungen an Einpassung und Anschlüssen</translation>
    </message>
    <message>
        <source>This model</source>
        <translation>Dieses Modell</translation>
    </message>
    <message>
        <source>The whole kit</source>
        <translation>Den ganzen Bausatz</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>Hindernis</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Mauern</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Massiv</translation>
    </message>
    <message>
        <source>That can be crossed</source>
        <translation>Überwindbar</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>A new terrain</source>
        <translation>Ein neues Gelände</translation>
    </message>
    <message>
        <source>Connects as</source>
        <translation>Schließt an als</translation>
    </message>
    <message>
        <source>The connection that tiles of this terrain show towards each other</source>
        <translation>Der Anschluss, den Felder dieses Geländes zueinander zeigen</translation>
    </message>
    <message>
        <source>Runs into</source>
        <translation>Mündet in</translation>
    </message>
    <message>
        <source>Other terrains that it connects to, as a river does to the sea</source>
        <translation>Andere Gelände, an die es anschließt, wie ein Fluss ans Meer</translation>
    </message>
    <message>
        <source>Return it to the greybox</source>
        <translation>Zurück zur Greybox</translation>
    </message>
    <message>
        <source>Use it for</source>
        <translation>Verwenden für</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>How level files and your game name it</source>
        <translation>So nennen es Leveldateien und Ihr Spiel</translation>
    </message>
    <message>
        <source>Find usages in the project</source>
        <translation>Verwendungen im Projekt suchen</translation>
    </message>
    <message>
        <source>Reference image</source>
        <translation>Vorlagenbild</translation>
    </message>
    <message>
        <source>A PNG or JPEG sketch to trace. It is not exported</source>
        <translation>Eine PNG- oder JPEG-Skizze zum Nachzeichnen. Sie wird nicht exportiert</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Opacity (%)</source>
        <translation>Deckkraft (%)</translation>
    </message>
    <message>
        <source>Width in tiles</source>
        <translation>Breite in Feldern</translation>
    </message>
    <message>
        <source>Centre X</source>
        <translation>Mitte X</translation>
    </message>
    <message>
        <source>Centre Y</source>
        <translation>Mitte Y</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>Höhenlage</translation>
    </message>
    <message>
        <source>In height steps. Higher tiles cover the image</source>
        <translation>In Höhenstufen. Höhere Felder verdecken das Bild</translation>
    </message>
    <message>
        <source>Fit to the board</source>
        <translation>Ans Spielfeld anpassen</translation>
    </message>
    <message>
        <source>Remove the image</source>
        <translation>Bild entfernen</translation>
    </message>
    <message>
        <source>Delete with its entities</source>
        <translation>Samt Objekten löschen</translation>
    </message>
</context>
<context>
    <name>escarp::GameLauncher</name>
    <message>
        <source>The game was not started: the export failed</source>
        <translation>Das Spiel wurde nicht gestartet: Der Export ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>Exporting for the game…</source>
        <translation>Export für das Spiel…</translation>
    </message>
    <message>
        <source>Exported to the running game</source>
        <translation>In das laufende Spiel exportiert</translation>
    </message>
    <message>
        <source>Started %1. Each save updates its export.</source>
        <translation>%1 gestartet. Jedes Speichern aktualisiert den Export.</translation>
    </message>
    <message>
        <source>The level was saved, but the game&apos;s export was not updated</source>
        <translation>Das Level wurde gespeichert, aber der Export für das Spiel nicht aktualisiert</translation>
    </message>
</context>
<context>
    <name>escarp::GameProcess</name>
    <message>
        <source>The game could not be started</source>
        <translation>Das Spiel konnte nicht gestartet werden</translation>
    </message>
    <message>
        <source>It printed nothing.</source>
        <translation>Es hat nichts ausgegeben.</translation>
    </message>
    <message>
        <source>Full output: %1</source>
        <translation>Vollständige Ausgabe: %1</translation>
    </message>
    <message>
        <source>The game crashed</source>
        <translation>Das Spiel ist abgestürzt</translation>
    </message>
    <message>
        <source>The game exited with code %1</source>
        <translation>Das Spiel wurde mit Code %1 beendet</translation>
    </message>
</context>
<context>
    <name>escarp::GameSetup</name>
    <message>
        <source>Kept on this computer only, for levels that have not been saved.</source>
        <translation>Nur auf diesem Computer gespeichert, für noch nicht gespeicherte Level.</translation>
    </message>
    <message>
        <source>Kept on this computer only, for %1</source>
        <translation>Nur auf diesem Computer gespeichert, für %1</translation>
    </message>
    <message>
        <source>Choose the Game</source>
        <translation>Spiel auswählen</translation>
    </message>
</context>
<context>
    <name>escarp::ImpactPanel</name>
    <message>
        <source>Rename “%1” to “%2”?</source>
        <translation>„%1“ in „%2“ umbenennen?</translation>
    </message>
    <message>
        <source>Change the type of “%1”?</source>
        <translation>Den Typ von „%1“ ändern?</translation>
    </message>
    <message>
        <source>Replace “%1” with “%2”?</source>
        <translation>„%1“ durch „%2“ ersetzen?</translation>
    </message>
    <message>
        <source>Delete “%1” wherever it is used?</source>
        <translation>„%1“ überall löschen, wo es verwendet wird?</translation>
    </message>
    <message>
        <source>Effect of the unsaved rule changes</source>
        <translation>Auswirkung der ungespeicherten Regeländerungen</translation>
    </message>
    <message>
        <source>Levels affected: %1 of %2</source>
        <translation>Betroffene Level: %1 von %2</translation>
    </message>
    <message>
        <source>problems gained: %1</source>
        <translation>neue Probleme: %1</translation>
    </message>
    <message>
        <source>problems lost: %1</source>
        <translation>entfallene Probleme: %1</translation>
    </message>
    <message>
        <source>travel times changed: %1</source>
        <translation>geänderte Wegzeiten: %1</translation>
    </message>
</context>
<context>
    <name>escarp::IntentOverlay</name>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>escarp::LevelDocument</name>
    <message>
        <source>%1 uses a terrain or a type that the shared rules no longer have. Its Problems list shows where.</source>
        <translation>%1 verwendet ein Gelände oder einen Typ, den die gemeinsamen Regeln nicht mehr enthalten. Seine Problemliste zeigt, wo.</translation>
    </message>
    <message>
        <source>The shared rules stay as they are: another level or program has changed the same setting since, or uses what this step would remove.</source>
        <translation>Die gemeinsamen Regeln bleiben unverändert: Ein anderes Level oder Programm hat dieselbe Einstellung inzwischen geändert oder verwendet, was dieser Schritt entfernen würde.</translation>
    </message>
    <message>
        <source>These rules are shared. A change affects every level that uses %1.</source>
        <translation>Diese Regeln sind gemeinsam. Eine Änderung betrifft jedes Level, das %1 verwendet.</translation>
    </message>
    <message>
        <source>This removed a terrain or a type that %1 has. Once you save, a closed level that uses it will not know it.</source>
        <translation>Damit wurde ein Gelände oder Typ entfernt, den %1 enthält. Nach dem Speichern kennt ein geschlossenes Level, das ihn verwendet, ihn nicht mehr.</translation>
    </message>
    <message>
        <source>%1 keeps the replacement on tiles that were edited or shifted since: %2. Undo there to get the original back.</source>
        <translation>%1 behält den Ersatz auf Feldern, die seither bearbeitet oder verschoben wurden: %2. Dort rückgängig machen, um das Original zurückzuholen.</translation>
    </message>
</context>
<context>
    <name>escarp::LevelImport</name>
    <message>
        <source>Import mapping</source>
        <translation>Importzuordnung</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Load Mapping</source>
        <translation>Zuordnung laden</translation>
    </message>
    <message>
        <source>The mapping was not loaded.</source>
        <translation>Die Zuordnung wurde nicht geladen.</translation>
    </message>
    <message>
        <source>Save Mapping</source>
        <translation>Zuordnung speichern</translation>
    </message>
    <message>
        <source>The mapping was not saved.</source>
        <translation>Die Zuordnung wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>The file could not be read.</source>
        <translation>Die Datei konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>How %1 Plays</source>
        <translation>Wie %1 spielt</translation>
    </message>
    <message>
        <source>The answers apply only to this map.</source>
        <translation>Die Antworten gelten nur für diese Karte.</translation>
    </message>
    <message>
        <source>Selected tiles</source>
        <translation>Ausgewählte Kacheln</translation>
    </message>
    <message>
        <source>Select from</source>
        <translation>Auswählen aus</translation>
    </message>
    <message>
        <source>The layer whose tiles a click selects</source>
        <translation>Die Ebene, deren Kacheln ein Klick auswählt</translation>
    </message>
    <message>
        <source>Topmost visible layer</source>
        <translation>Oberste sichtbare Ebene</translation>
    </message>
    <message>
        <source>Click or box tiles on the map to say what they are. Shift adds, Ctrl removes.</source>
        <translation>Klicken oder umrahmen Sie Kacheln auf der Karte, um anzugeben, was sie sind. Umschalt fügt hinzu, Strg entfernt.</translation>
    </message>
    <message>
        <source>These %1 tiles are</source>
        <translation>Diese %1 Kacheln sind</translation>
    </message>
    <message>
        <source>Keep answers for every map with this tileset</source>
        <translation>Antworten für jede Karte mit diesem Kachelsatz behalten</translation>
    </message>
    <message>
        <source>They are saved in a file beside the tileset, which the command line reads too</source>
        <translation>Sie werden in einer Datei neben dem Kachelsatz gespeichert, die auch die Kommandozeile liest</translation>
    </message>
    <message>
        <source>Size: %1 × %2</source>
        <translation>Größe: %1 × %2</translation>
    </message>
    <message>
        <source>Tiles: %1</source>
        <translation>Kacheln: %1</translation>
    </message>
    <message>
        <source>Units: %1</source>
        <translation>Einheiten: %1</translation>
    </message>
    <message>
        <source>Entities: %1</source>
        <translation>Objekte: %1</translation>
    </message>
    <message>
        <source>Regions: %1</source>
        <translation>Regionen: %1</translation>
    </message>
    <message>
        <source>Lanes: %1</source>
        <translation>Lanes: %1</translation>
    </message>
</context>
<context>
    <name>escarp::LevelMigrator</name>
    <message>
        <source>Updating levels…</source>
        <translation>Level werden aktualisiert…</translation>
    </message>
    <message numerus="yes">
        <source>Saved, and updated %n other level(s)</source>
        <translation>
            <numerusform>Gespeichert und %n weiteres Level aktualisiert</numerusform>
            <numerusform>Gespeichert und %n weitere Level aktualisiert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restored %n other level(s)</source>
        <translation>
            <numerusform>%n weiteres Level wiederhergestellt</numerusform>
            <numerusform>%n weitere Level wiederhergestellt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>escarp::ManualWindow</name>
    <message>
        <source>Escarp Manual</source>
        <translation>Escarp-Handbuch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
</context>
<context>
    <name>escarp::MapLinkController</name>
    <message>
        <source>Saved %1, but did not write %2</source>
        <translation>%1 gespeichert, aber %2 nicht geschrieben</translation>
    </message>
    <message>
        <source>The level file keeps your changes until a save writes the map.</source>
        <translation>Die Leveldatei behält Ihre Änderungen, bis ein Speichern die Karte schreibt.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>%1 is up to date</source>
        <translation>%1 ist aktuell</translation>
    </message>
    <message>
        <source>Saved %1 and %2</source>
        <translation>%1 und %2 gespeichert</translation>
    </message>
    <message>
        <source>Saved %1; %2 is up to date</source>
        <translation>%1 gespeichert; %2 ist aktuell</translation>
    </message>
    <message>
        <source>%1 is a new file beside the map, for what the map cannot hold: %2. Commit both files. Opening either one opens the whole level.</source>
        <translation>%1 ist eine neue Datei neben der Karte, für das, was die Karte nicht aufnehmen kann: %2. Committen Sie beide Dateien. Jede von beiden öffnet das ganze Level.</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>Link to Map</source>
        <translation>Mit Karte verknüpfen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The level was not linked.</source>
        <translation>Das Level wurde nicht verknüpft.</translation>
    </message>
    <message>
        <source>Linked to %1</source>
        <translation>Mit %1 verknüpft</translation>
    </message>
    <message>
        <source>Unlink the level from %1?

The level keeps everything that it has now. Save will no longer write the map, and changes to the map will no longer reach the level.</source>
        <translation>Das Level von %1 lösen?

Das Level behält alles, was es jetzt hat. Speichern schreibt die Karte nicht mehr, und Änderungen an der Karte erreichen das Level nicht mehr.</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Unlinked from %1</source>
        <translation>Von %1 gelöst</translation>
    </message>
    <message>
        <source>%1 could not be read.</source>
        <translation>%1 konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Read %1 again</source>
        <translation>%1 neu gelesen</translation>
    </message>
    <message>
        <source>Merged the changes from %1</source>
        <translation>Änderungen aus %1 übernommen</translation>
    </message>
    <message>
        <source>%1 was changed by another program, and cannot be read</source>
        <translation>%1 wurde von einem anderen Programm geändert und ist nicht lesbar</translation>
    </message>
    <message>
        <source>%1 has been moved or deleted</source>
        <translation>%1 wurde verschoben oder gelöscht</translation>
    </message>
    <message>
        <source>File &gt; Link to Map finds it in its new location. Until then, Save keeps your changes in the level file.</source>
        <translation>Datei &gt; Mit Karte verknüpfen findet sie am neuen Ort. Bis dahin behält Speichern Ihre Änderungen in der Leveldatei.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and the level here have both changed the same values, in %n place(s). All other changes have been merged.

The map is not written until these are decided.</source>
        <translation>
            <numerusform>%1 und das Level hier haben an %n Stelle dasselbe geändert. Alle anderen Änderungen wurden zusammengeführt.

Die Karte wird erst geschrieben, wenn das entschieden ist.</numerusform>
            <numerusform>%1 und das Level hier haben an %n Stellen dasselbe geändert. Alle anderen Änderungen wurden zusammengeführt.

Die Karte wird erst geschrieben, wenn das entschieden ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>Use the Map&apos;s</source>
        <translation>Die der Karte verwenden</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Änderungen prüfen</translation>
    </message>
    <message>
        <source>The conflicts were not resolved.</source>
        <translation>Die Konflikte wurden nicht gelöst.</translation>
    </message>
    <message>
        <source>Undid changes that came from %1</source>
        <translation>Änderungen aus %1 rückgängig gemacht</translation>
    </message>
    <message>
        <source>Saving now would remove them from the map. Redo brings them back.</source>
        <translation>Jetzt zu speichern würde sie aus der Karte entfernen. Wiederholen bringt sie zurück.</translation>
    </message>
    <message>
        <source>The level has conflicts. Decide them in the Review panel, and save again.</source>
        <translation>Das Level hat Konflikte. Entscheiden Sie sie unter „Änderungen prüfen“ und speichern Sie erneut.</translation>
    </message>
    <message>
        <source>%1 is linked to a map outside its own directory:

%2

Write your changes there now, and whenever the level is saved?</source>
        <translation>%1 ist mit einer Karte außerhalb des eigenen Ordners verknüpft:

%2

Ihre Änderungen jetzt und bei jedem Speichern des Levels dorthin schreiben?</translation>
    </message>
    <message>
        <source>Write Them</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>You did not allow it to be written.</source>
        <translation>Sie haben das Schreiben nicht erlaubt.</translation>
    </message>
</context>
<context>
    <name>escarp::ModelPanel</name>
    <message>
        <source>Add Models</source>
        <translation>Modelle hinzufügen</translation>
    </message>
    <message>
        <source>glTF models</source>
        <translation>glTF-Modelle</translation>
    </message>
    <message>
        <source>There are more models in “%1”. Add them all, as a kit?</source>
        <translation>In „%1“ liegen weitere Modelle. Alle als Bausatz hinzufügen?</translation>
    </message>
    <message>
        <source>Add All</source>
        <translation>Alle hinzufügen</translation>
    </message>
    <message>
        <source>Only This One</source>
        <translation>Nur dieses</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Open or create a level first, and then add the models to it</source>
        <translation>Zuerst ein Level öffnen oder anlegen, dann die Modelle hinzufügen</translation>
    </message>
    <message>
        <source>Adding models</source>
        <translation>Modelle werden hinzugefügt</translation>
    </message>
    <message>
        <source>No model was added</source>
        <translation>Kein Modell wurde hinzugefügt</translation>
    </message>
    <message>
        <source>The kit&apos;s tile pieces are square, so they cannot be used on this hex board</source>
        <translation>Die Feldteile des Bausatzes sind quadratisch und passen nicht auf dieses Hex-Spielfeld</translation>
    </message>
    <message>
        <source>The kit&apos;s tile pieces are hexes, so they cannot be used on this square board</source>
        <translation>Die Feldteile des Bausatzes sind Hexfelder und passen nicht auf dieses quadratische Spielfeld</translation>
    </message>
    <message numerus="yes">
        <source>Added %n model(s)</source>
        <translation>
            <numerusform>%n Modell hinzugefügt</numerusform>
            <numerusform>%n Modelle hinzugefügt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>escarp::NewLevel</name>
    <message>
        <source>Like: %1
Leaves out: %2</source>
        <translation>Ähnlich: %1
Es fehlen: %2</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Quadrate</translation>
    </message>
    <message>
        <source>Flat hexes, odd columns shifted</source>
        <translation>Hex flach, ungerade Spalten versetzt</translation>
    </message>
    <message>
        <source>Flat hexes, even columns shifted</source>
        <translation>Hex flach, gerade Spalten versetzt</translation>
    </message>
    <message>
        <source>Pointy hexes, odd rows shifted</source>
        <translation>Hex spitz, ungerade Zeilen versetzt</translation>
    </message>
    <message>
        <source>Pointy hexes, even rows shifted</source>
        <translation>Hex spitz, gerade Zeilen versetzt</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>The level was not created.</source>
        <translation>Das Level wurde nicht erstellt.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>In the project</source>
        <translation>Im Projekt</translation>
    </message>
    <message>
        <source>It shares the rules in %1, and starts with the teams of the project&apos;s levels.</source>
        <translation>Es teilt die Regeln in %1 und beginnt mit den Teams der Level des Projekts.</translation>
    </message>
</context>
<context>
    <name>escarp::Notice</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weiterer Hinweis</numerusform>
            <numerusform>und %n weitere Hinweise</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>escarp::PalettePanel</name>
    <message>
        <source>move %1</source>
        <translation>Bew. %1</translation>
    </message>
</context>
<context>
    <name>escarp::PlayPanel</name>
    <message>
        <source>Round %1: %2</source>
        <translation>Runde %1: %2</translation>
    </message>
    <message>
        <source>Step back to try another way, or press Esc to go on editing.</source>
        <translation>Zurückgehen, um etwas anderes zu versuchen, oder mit Esc weiter bearbeiten.</translation>
    </message>
    <message>
        <source>Paused. Step through the turn, or resume.</source>
        <translation>Pausiert. Den Zug schrittweise durchgehen oder fortsetzen.</translation>
    </message>
    <message>
        <source>A click skips an animation.</source>
        <translation>Ein Klick überspringt eine Animation.</translation>
    </message>
    <message>
        <source>Click one of your units. Click an enemy to see its range.</source>
        <translation>Eine eigene Einheit anklicken. Ein Klick auf einen Gegner zeigt seine Reichweite.</translation>
    </message>
    <message>
        <source>Click an enemy to attack it, use an item, or wait.</source>
        <translation>Einen Gegner anklicken, um anzugreifen, einen Gegenstand benutzen oder warten.</translation>
    </message>
    <message>
        <source>Click a blue tile to move, or an enemy to go and attack it.</source>
        <translation>Ein blaues Feld anklicken, um zu ziehen, oder einen Gegner, um ihn anzugreifen.</translation>
    </message>
    <message>
        <source>Kills %1  ·  Leaks %2  ·  Left %3  ·  Towers %4 of %5  ·  %6 s</source>
        <translation>Besiegt %1  ·  Durch %2  ·  Übrig %3  ·  Türme %4 von %5  ·  %6 s</translation>
    </message>
    <message>
        <source>Click a buildable tile to place a tower, and a tower to remove it.</source>
        <translation>Ein Klick auf ein bebaubares Feld setzt einen Turm, ein Klick auf einen Turm entfernt ihn.</translation>
    </message>
    <message>
        <source>The wave was stopped after an hour</source>
        <translation>Die Welle wurde nach einer Stunde gestoppt</translation>
    </message>
    <message>
        <source>The towers held: no creep leaked</source>
        <translation>Die Türme haben gehalten: Kein Creep kam durch</translation>
    </message>
    <message>
        <source>%1 of %2 creeps leaked</source>
        <translation>Durchgekommene Creeps: %1 von %2</translation>
    </message>
    <message>
        <source>Move %1  ·  %2, defence %3</source>
        <translation>Bewegung %1  ·  %2, Verteidigung %3</translation>
    </message>
    <message>
        <source>used</source>
        <translation>verbraucht</translation>
    </message>
    <message>
        <source>%1 damage, %2% to hit</source>
        <translation>%1 Schaden, trifft zu %2%</translation>
    </message>
    <message>
        <source>Pincer: %1 more, %2% to hit</source>
        <translation>Zange: %1 mehr, trifft zu %2%</translation>
    </message>
    <message>
        <source>Its terrain takes off %1</source>
        <translation>Das Gelände fängt %1 ab</translation>
    </message>
    <message>
        <source>Health %1 → %2</source>
        <translation>LP %1 → %2</translation>
    </message>
    <message>
        <source>Health %1 → 0: it falls</source>
        <translation>LP %1 → 0: besiegt</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Use it, and end this unit&apos;s turn</source>
        <translation>Benutzen und den Zug dieser Einheit beenden</translation>
    </message>
    <message>
        <source>Swap to this weapon</source>
        <translation>Zu dieser Waffe wechseln</translation>
    </message>
    <message>
        <source>Click an entity with a gold ring to use or attack it.</source>
        <translation>Ein Objekt mit goldenem Ring anklicken, um es zu benutzen oder anzugreifen.</translation>
    </message>
    <message>
        <source>held</source>
        <translation>gehalten</translation>
    </message>
    <message>
        <source>own attack %1, own defence %2</source>
        <translation>eigener Angriff %1, eigene Verteidigung %2</translation>
    </message>
    <message>
        <source>Counterattack: %1 damage, %2% to hit</source>
        <translation>Gegenangriff: %1 Schaden, %2% Trefferchance</translation>
    </message>
    <message>
        <source>Counterattack, if it survives: %1 damage, %2% to hit</source>
        <translation>Gegenangriff, falls es überlebt: %1 Schaden, %2% Trefferchance</translation>
    </message>
    <message>
        <source>Your health %1 → %2</source>
        <translation>Eigene Lebenspunkte %1 → %2</translation>
    </message>
    <message>
        <source>No counterattack</source>
        <translation>Kein Gegenangriff</translation>
    </message>
</context>
<context>
    <name>escarp::Playtest</name>
    <message>
        <source>This level cannot be played yet: %1.</source>
        <translation>Dieses Level ist noch nicht spielbar: %1.</translation>
    </message>
</context>
<context>
    <name>escarp::PreviewBar</name>
    <message>
        <source>Setup</source>
        <translation>Aufstellung</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>unentschieden</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>units arrived: %L1</source>
        <translation>eingetroffene Einheiten: %L1</translation>
    </message>
    <message>
        <source>events fired: %L1</source>
        <translation>ausgelöste Ereignisse: %L1</translation>
    </message>
    <message>
        <source>Nothing has happened yet</source>
        <translation>Noch ist nichts geschehen</translation>
    </message>
</context>
<context>
    <name>escarp::ProblemList</name>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Errors: %L1</source>
        <translation>Fehler: %L1</translation>
    </message>
    <message>
        <source>Warnings: %L1</source>
        <translation>Warnungen: %L1</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Keine Probleme</translation>
    </message>
    <message>
        <source>Relink…</source>
        <translation>Neu verknüpfen…</translation>
    </message>
    <message>
        <source>3D models</source>
        <translation>3D-Modelle</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Relink %1</source>
        <translation>%1 neu verknüpfen</translation>
    </message>
</context>
<context>
    <name>escarp::ProjectBrowser</name>
    <message>
        <source>%1 cannot be exported: %2</source>
        <translation>%1 lässt sich nicht exportieren: %2</translation>
    </message>
    <message numerus="yes">
        <source>Problems in %n saved level(s)</source>
        <translation>
            <numerusform>Probleme in %n gespeicherten Level</numerusform>
            <numerusform>Probleme in %n gespeicherten Leveln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is used in %n level(s)</source>
        <translation>
            <numerusform>%1 wird in %n Level verwendet</numerusform>
            <numerusform>%1 wird in %n Leveln verwendet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found in %n level(s)</source>
        <translation>
            <numerusform>In %n Level gefunden</numerusform>
            <numerusform>In %n Leveln gefunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n Level</numerusform>
            <numerusform>%n Level</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to export</source>
        <translation>
            <numerusform>%n zu exportieren</numerusform>
            <numerusform>%n zu exportieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Export is stale</source>
        <translation>Export veraltet</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Exportiert</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>Export nicht möglich</translation>
    </message>
    <message>
        <source>Name of the level</source>
        <translation>Name des Levels</translation>
    </message>
</context>
<context>
    <name>escarp::ProjectController</name>
    <message>
        <source>Escarp project</source>
        <translation>Escarp-Projekt</translation>
    </message>
    <message>
        <source>The project could not be opened.</source>
        <translation>Das Projekt konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>The project was not created.</source>
        <translation>Das Projekt wurde nicht erstellt.</translation>
    </message>
    <message>
        <source>The level was not added to the project.</source>
        <translation>Das Level wurde dem Projekt nicht hinzugefügt.</translation>
    </message>
    <message>
        <source>The level was not created.</source>
        <translation>Das Level wurde nicht erstellt.</translation>
    </message>
    <message>
        <source>The project file cannot be reloaded</source>
        <translation>Die Projektdatei lässt sich nicht neu laden</translation>
    </message>
</context>
<context>
    <name>escarp::ProjectExporter</name>
    <message>
        <source>The unsaved changes in %1 were not exported.</source>
        <translation>Die ungespeicherten Änderungen in %1 wurden nicht exportiert.</translation>
    </message>
    <message numerus="yes">
        <source>Exporting %n level(s)…</source>
        <translation>
            <numerusform>%n Level wird exportiert…</numerusform>
            <numerusform>%n Level werden exportiert…</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 asks to export to directories outside its own:

%2

Write there now, and whenever its levels are saved or exported?</source>
        <translation>%1 möchte in Verzeichnisse außerhalb des eigenen exportieren:

%2

Jetzt und bei jedem Speichern oder Exportieren seiner Level dorthin schreiben?</translation>
    </message>
    <message>
        <source>Write There</source>
        <translation>Dorthin schreiben</translation>
    </message>
    <message>
        <source>These files have been edited, or are not exports of Escarp:

%1

Replace them? Their present content is kept under File &gt; Open Backup.</source>
        <translation>Diese Dateien wurden bearbeitet oder sind keine Exporte von Escarp:

%1

Ersetzen? Ihr jetziger Inhalt bleibt unter Datei &gt; Sicherung öffnen erhalten.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n file(s)</source>
        <translation>
            <numerusform>%n Datei exportiert</numerusform>
            <numerusform>%n Dateien exportiert</numerusform>
        </translation>
    </message>
    <message>
        <source>The exports are up to date</source>
        <translation>Die Exporte sind aktuell</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Es wurde nichts exportiert</translation>
    </message>
    <message numerus="yes">
        <source>The exports of %n level(s) are out of date</source>
        <translation>
            <numerusform>Die Exporte von %n Level sind veraltet</numerusform>
            <numerusform>Die Exporte von %n Leveln sind veraltet</numerusform>
        </translation>
    </message>
    <message>
        <source>The shared rules have changed. Project &gt; Export All updates them.</source>
        <translation>Die gemeinsamen Regeln haben sich geändert. Projekt &gt; Alle exportieren aktualisiert die Exporte.</translation>
    </message>
</context>
<context>
    <name>escarp::ProjectQuery</name>
    <message>
        <source>Cannot be read: %1</source>
        <translation>Nicht lesbar: %1</translation>
    </message>
</context>
<context>
    <name>escarp::ProjectSettings</name>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Remove from the project; the files stay</source>
        <translation>Aus dem Projekt entfernen; die Dateien bleiben</translation>
    </message>
    <message>
        <source>Stop exporting here; the files stay</source>
        <translation>Nicht mehr hierhin exportieren; die Dateien bleiben</translation>
    </message>
    <message>
        <source>Add a target</source>
        <translation>Ziel hinzufügen</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>The shared rules that a new level starts from</source>
        <translation>Die gemeinsamen Regeln, mit denen ein neues Level beginnt</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>A level file, or a directory of them</source>
        <translation>Eine Leveldatei oder ein Verzeichnis mit Leveln</translation>
    </message>
    <message>
        <source>Default export targets</source>
        <translation>Standard-Exportziele</translation>
    </message>
    <message>
        <source>{name} is the level&apos;s name, and {path} includes its directory. A level&apos;s own target replaces the default of the same format.</source>
        <translation>{name} ist der Name des Levels, {path} enthält auch sein Verzeichnis. Ein eigenes Ziel eines Levels ersetzt den Standard desselben Formats.</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Assets</translation>
    </message>
    <message>
        <source>A directory of images and models</source>
        <translation>Ein Verzeichnis mit Bildern und Modellen</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>Skripte</translation>
    </message>
    <message>
        <source>A JavaScript module</source>
        <translation>Ein JavaScript-Modul</translation>
    </message>
</context>
<context>
    <name>escarp::PropertyPanel</name>
    <message>
        <source>Nothing selected</source>
        <translation>Nichts ausgewählt</translation>
    </message>
    <message>
        <source>With the Select tool (R), click a tile, a unit or an entity, or drag over several tiles.</source>
        <translation>Mit dem Auswahlwerkzeug (R) ein Feld, eine Einheit oder ein Objekt anklicken oder über mehrere Felder ziehen.</translation>
    </message>
</context>
<context>
    <name>escarp::RangeCards</name>
    <message>
        <source>move %1</source>
        <translation>Bewegung %1</translation>
    </message>
    <message>
        <source>%1 of %2 left</source>
        <translation>%1 von %2 übrig</translation>
    </message>
    <message>
        <source>There is no tile under it</source>
        <translation>Unter ihr ist kein Feld</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Ab %1</translation>
    </message>
    <message>
        <source>Only %1: %2</source>
        <translation>Nur %1: %2</translation>
    </message>
    <message>
        <source>Both: %1</source>
        <translation>Beide: %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tiles</source>
        <translation>
            <numerusform>%Ln Feld</numerusform>
            <numerusform>%Ln Felder</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>escarp::RangePreview</name>
    <message>
        <source>The rules have no unit type “%1”.</source>
        <translation>Die Regeln haben keinen Einheitentyp „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>%n ranges are pinned. Unpin one to see another.</source>
        <translation>
            <numerusform>%n Reichweite ist angeheftet. Für eine weitere bitte diese lösen.</numerusform>
            <numerusform>%n Reichweiten sind angeheftet. Für eine weitere bitte eine lösen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>escarp::Recovery</name>
    <message>
        <source>Unsaved changes would not survive a crash</source>
        <translation>Ungespeicherte Änderungen würden einen Absturz nicht überstehen</translation>
    </message>
    <message>
        <source>%1, as of %2</source>
        <translation>%1, Stand %2</translation>
    </message>
    <message>
        <source>Escarp was stopped before these levels were saved:

%1

Recovering opens them with their changes. It writes over nothing until you save.</source>
        <translation>Escarp wurde beendet, bevor diese Level gespeichert waren:

%1

Wiederherstellen öffnet sie mit ihren Änderungen. Bis zum Speichern wird nichts überschrieben.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Recovering %1…</source>
        <translation>%1 wird wiederhergestellt…</translation>
    </message>
    <message>
        <source>%1 could not be recovered.</source>
        <translation>%1 ließ sich nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>%1 now has its own copy of the rules</source>
        <translation>%1 hat jetzt eine eigene Kopie der Regeln</translation>
    </message>
    <message>
        <source>Its recovered changes to the shared rules clash with those of another open level.</source>
        <translation>Seine wiederhergestellten Änderungen an den gemeinsamen Regeln widersprechen denen eines anderen offenen Levels.</translation>
    </message>
</context>
<context>
    <name>escarp::ReferenceImageScene</name>
    <message>
        <source>The reference image cannot be shown: %1</source>
        <translation>Das Vorlagenbild lässt sich nicht anzeigen: %1</translation>
    </message>
</context>
<context>
    <name>escarp::ReviewPanel</name>
    <message>
        <source>Not listed: %L1</source>
        <translation>Nicht aufgeführt: %L1</translation>
    </message>
    <message>
        <source>Conflicts: %L1</source>
        <translation>Konflikte: %L1</translation>
    </message>
    <message>
        <source>present → deleted</source>
        <translation>vorhanden → gelöscht</translation>
    </message>
    <message>
        <source>deleted → %1</source>
        <translation>gelöscht → %1</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>Konflikt</translation>
    </message>
    <message>
        <source>The level now has their version.</source>
        <translation>Das Level hat jetzt die fremde Version.</translation>
    </message>
    <message>
        <source>Ours → theirs: %1</source>
        <translation>Eigene → fremde: %1</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>Im Spiel</translation>
    </message>
    <message>
        <source>New problem: %1</source>
        <translation>Neues Problem: %1</translation>
    </message>
    <message>
        <source>Solved: %1</source>
        <translation>Behoben: %1</translation>
    </message>
    <message>
        <source>The problems and arrival times are the same.</source>
        <translation>Probleme und Ankunftszeiten sind gleich.</translation>
    </message>
    <message>
        <source>No changes</source>
        <translation>Keine Änderungen</translation>
    </message>
    <message>
        <source>Changes: %L1</source>
        <translation>Änderungen: %L1</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
</context>
<context>
    <name>escarp::RouteProbe</name>
    <message>
        <source>Costs %1, in turn %2</source>
        <translation>Kostet %1, in Zug %2</translation>
    </message>
    <message>
        <source>Costs %1, with a dash</source>
        <translation>Kostet %1, mit Sprint</translation>
    </message>
    <message>
        <source>Costs %1</source>
        <translation>Kostet %1</translation>
    </message>
    <message>
        <source>Needs a dash</source>
        <translation>Braucht einen Sprint</translation>
    </message>
    <message>
        <source>Too far by these waypoints</source>
        <translation>Über diese Wegpunkte zu weit</translation>
    </message>
    <message>
        <source>No way there</source>
        <translation>Kein Weg dorthin</translation>
    </message>
    <message>
        <source>There in turn %1, for %2</source>
        <translation>Dort in Zug %1, für %2</translation>
    </message>
    <message>
        <source>Next to it in turn %1, for %2</source>
        <translation>Daneben in Zug %1, für %2</translation>
    </message>
</context>
<context>
    <name>escarp::RulesEditor</name>
    <message>
        <source>New column</source>
        <translation>Neue Spalte</translation>
    </message>
    <message>
        <source>Adds a movement type</source>
        <translation>Fügt eine Bewegungsart hinzu</translation>
    </message>
    <message>
        <source>Movement type</source>
        <translation>Bewegungsart</translation>
    </message>
    <message>
        <source>Replace %1 with</source>
        <translation>%1 ersetzen durch</translation>
    </message>
</context>
<context>
    <name>escarp::SaveController</name>
    <message>
        <source>Saving %1…</source>
        <translation>%1 wird gespeichert…</translation>
    </message>
    <message>
        <source>%1 has been changed by another program since you opened or saved it. Replace it with the level here?

The other version is kept under File &gt; Open Backup.</source>
        <translation>%1 wurde seit dem Öffnen oder Speichern von einem anderen Programm geändert. Durch das Level hier ersetzen?

Die andere Fassung bleibt unter Datei &gt; Sicherung öffnen erhalten.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>The level was not saved.</source>
        <translation>Das Level wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Your changes to the shared rules are not saved yet.</source>
        <translation>Ihre Änderungen an den gemeinsamen Regeln sind noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>The shared rules were not saved.</source>
        <translation>Die gemeinsamen Regeln wurden nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>escarp::ScenarioPanel</name>
    <message>
        <source>When</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Durch</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Dann</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Mit</translation>
    </message>
    <message>
        <source>Preview this turn</source>
        <translation>Vorschau dieses Zugs</translation>
    </message>
</context>
<context>
    <name>escarp::ScriptController</name>
    <message>
        <source>The project is not trusted</source>
        <translation>Dem Projekt wird nicht vertraut</translation>
    </message>
    <message>
        <source>Its formats and checks are off until you choose Project &gt; Run Scripts.</source>
        <translation>Seine Formate und Prüfungen sind aus, bis Sie Projekt &gt; Skripte ausführen wählen.</translation>
    </message>
    <message>
        <source>Trust the project “%1” on this computer?

Its scripts will add export formats and checks, also after someone changes them. They get the level, and no access to files, programs or the network.</source>
        <translation>Dem Projekt „%1“ auf diesem Computer vertrauen?

Seine Skripte fügen Exportformate und Prüfungen hinzu, auch nachdem jemand sie geändert hat. Sie erhalten das Level, aber keinen Zugriff auf Dateien, Programme oder das Netzwerk.</translation>
    </message>
    <message>
        <source>Trust and Run Scripts</source>
        <translation>Vertrauen und Skripte ausführen</translation>
    </message>
</context>
<context>
    <name>escarp::SharedRulesController</name>
    <message>
        <source>Escarp rules</source>
        <translation>Escarp-Regeln</translation>
    </message>
    <message>
        <source>The shared rules in %1 cannot be merged with the ones here: the same entry was changed in both, or the file is missing or cannot be read. Replace it with the rules here?</source>
        <translation>Die gemeinsamen Regeln in %1 lassen sich nicht mit denen hier zusammenführen: Derselbe Eintrag wurde in beiden geändert, oder die Datei fehlt oder ist unlesbar. Durch die Regeln hier ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Share These Rules</source>
        <translation>Diese Regeln teilen</translation>
    </message>
    <message>
        <source>The rules were not shared.</source>
        <translation>Die Regeln wurden nicht geteilt.</translation>
    </message>
    <message>
        <source>Use Shared Rules</source>
        <translation>Gemeinsame Regeln verwenden</translation>
    </message>
    <message>
        <source>The rules could not be read.</source>
        <translation>Die Regeln ließen sich nicht lesen.</translation>
    </message>
    <message>
        <source>These rules have no terrain called %1. Such tiles keep their terrain, and are closed to every unit until the rules have it or you repaint them.</source>
        <translation>Diese Regeln haben kein Gelände namens %1. Solche Felder behalten ihr Gelände und sind für jede Einheit gesperrt, bis die Regeln es enthalten oder die Felder übermalt werden.</translation>
    </message>
    <message>
        <source>Use the Rules</source>
        <translation>Regeln verwenden</translation>
    </message>
    <message>
        <source>%1 shares its rules through a file outside its own folder:

%2

Write your changes to the rules there now, and whenever the level is saved?</source>
        <translation>%1 teilt seine Regeln über eine Datei außerhalb des eigenen Ordners:

%2

Ihre Regeländerungen jetzt und bei jedem Speichern des Levels dorthin schreiben?</translation>
    </message>
    <message>
        <source>Write Them</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Another open level uses %1. Close that first, or choose another name.</source>
        <translation>Ein anderes offenes Level verwendet %1. Zuerst dieses schließen oder einen anderen Namen wählen.</translation>
    </message>
    <message>
        <source>Add Them</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Leave Them Out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>This level has terrains, types or art that these rules lack. Adding them affects every level that uses the rules.</source>
        <translation>Dieses Level hat Gelände, Typen oder Grafik, die diesen Regeln fehlen. Das Hinzufügen betrifft jedes Level, das die Regeln verwendet.</translation>
    </message>
</context>
<context>
    <name>escarp::ShortcutEditor</name>
    <message>
        <source>  or  </source>
        <translation>  oder  </translation>
    </message>
    <message>
        <source>Press the new key for “%1”.</source>
        <translation>Neue Taste für „%1“ drücken.</translation>
    </message>
    <message>
        <source>%1 is kept for menus, buttons and panning. Press another key.</source>
        <translation>%1 ist für Menüs, Schaltflächen und Schwenken reserviert. Bitte eine andere Taste drücken.</translation>
    </message>
    <message>
        <source>%1 is the key for “%2”. Take it for “%3”, or press another.</source>
        <translation>%1 ist die Taste für „%2“. Für „%3“ übernehmen oder eine andere drücken.</translation>
    </message>
    <message>
        <source>Pick a command to change its key.</source>
        <translation>Einen Befehl wählen, um seine Taste zu ändern.</translation>
    </message>
</context>
<context>
    <name>escarp::SkirmishPlay</name>
    <message>
        <source>The battle begins.</source>
        <translation>Der Kampf beginnt.</translation>
    </message>
    <message>
        <source>%1 takes up %2.</source>
        <translation>%1 greift zu: %2.</translation>
    </message>
    <message>
        <source>%1 ends its turn.</source>
        <translation>%1 beendet den Zug.</translation>
    </message>
    <message>
        <source>Out of range. Swap to %1 to attack</source>
        <translation>Außer Reichweite. Zum Angreifen zu %1 wechseln</translation>
    </message>
    <message>
        <source>No weapon to attack with</source>
        <translation>Keine Waffe zum Angreifen</translation>
    </message>
    <message>
        <source>Out of range</source>
        <translation>Außer Reichweite</translation>
    </message>
    <message>
        <source>Defence %1</source>
        <translation>Verteidigung %1</translation>
    </message>
    <message>
        <source>A dash ends its turn</source>
        <translation>Ein Sprint beendet den Zug</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 überlegt…</translation>
    </message>
</context>
<context>
    <name>escarp::SkirmishView</name>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>−%1</source>
        <translation>−%1</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Daneben</translation>
    </message>
</context>
<context>
    <name>escarp::StatusLine</name>
    <message>
        <source>%1%2 — Escarp</source>
        <translation>%1%2 — Escarp</translation>
    </message>
    <message>
        <source>deck %1</source>
        <translation>Plattform %1</translation>
    </message>
    <message>
        <source>no tile</source>
        <translation>kein Feld</translation>
    </message>
    <message>
        <source>height %1 to %2</source>
        <translation>Höhe %1 bis %2</translation>
    </message>
    <message>
        <source>height %1</source>
        <translation>Höhe %1</translation>
    </message>
    <message>
        <source>closed to %1</source>
        <translation>gesperrt für %1</translation>
    </message>
    <message>
        <source>cost %1 for %2, pass only</source>
        <translation>Kosten %1 für %2, nur Durchgang</translation>
    </message>
    <message>
        <source>cost %1 for %2</source>
        <translation>Kosten %1 für %2</translation>
    </message>
    <message>
        <source>overridden</source>
        <translation>überschrieben</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>properties: %1</source>
        <translation>Eigenschaften: %1</translation>
    </message>
</context>
<context>
    <name>escarp::SweepPanel</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schrittweite</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Kämpfe</translation>
    </message>
    <message>
        <source>For each value</source>
        <translation>Für jeden Wert</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>Bei %1</translation>
    </message>
</context>
<context>
    <name>escarp::SweepPlot</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Aktuell</translation>
    </message>
</context>
<context>
    <name>escarp::TabRow</name>
    <message>
        <source>%1, linked to %2</source>
        <translation>%1, verknüpft mit %2</translation>
    </message>
</context>
<context>
    <name>escarp::TaskQueue</name>
    <message>
        <source>A background task failed: %1.</source>
        <translation>Eine Hintergrundaufgabe ist fehlgeschlagen: %1.</translation>
    </message>
</context>
<context>
    <name>escarp::TilesetImport</name>
    <message>
        <source>“%1” is a tileset.</source>
        <translation>„%1“ ist ein Kachelsatz.</translation>
    </message>
    <message>
        <source>Open or create a level, and then add the tileset to it.</source>
        <translation>Ein Level öffnen oder anlegen, dann den Kachelsatz hinzufügen.</translation>
    </message>
    <message>
        <source>Add Tileset</source>
        <translation>Kachelsatz hinzufügen</translation>
    </message>
    <message>
        <source>Tilesets and images</source>
        <translation>Kachelsätze und Bilder</translation>
    </message>
    <message>
        <source>Add “%1” as a tileset</source>
        <translation>„%1“ als Kachelsatz hinzufügen</translation>
    </message>
    <message>
        <source>No tile of this size fits in %1 × %2 pixels.</source>
        <translation>Keine Kachel dieser Größe passt in %1 × %2 Pixel.</translation>
    </message>
    <message>
        <source>%1 × %2 tiles in %3 × %4 pixels</source>
        <translation>%1 × %2 Kacheln in %3 × %4 Pixeln</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>Kachelbreite</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>Kachelhöhe</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>It is one tile</source>
        <translation>Es ist eine einzige Kachel</translation>
    </message>
</context>
<context>
    <name>escarp::TilesetReloader</name>
    <message>
        <source>The file&apos;s weights, terrain sets or settings differ from those here, and will replace them.</source>
        <translation>Gewichte, Geländesätze oder Einstellungen der Datei weichen von denen hier ab und ersetzen sie.</translation>
    </message>
    <message>
        <source>The sheet now has %1 columns instead of %2, so tiles that are in use will show other images.</source>
        <translation>Das Bild hat jetzt %1 statt %2 Spalten, daher zeigen verwendete Kacheln andere Bilder.</translation>
    </message>
    <message>
        <source>The tileset “%1” has changed.</source>
        <translation>Der Kachelsatz „%1“ wurde geändert.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
</context>
<context>
    <name>escarp::ToolManager</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>The clipboard holds no tiles or entities. Select some and copy them first.</source>
        <translation>Die Zwischenablage enthält keine Felder oder Objekte. Zuerst welche auswählen und kopieren.</translation>
    </message>
</context>
<context>
    <name>escarp::ToolOptions</name>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Does</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Paint terrain</source>
        <translation>Gelände malen</translation>
    </message>
    <message>
        <source>Set height</source>
        <translation>Höhe setzen</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Anheben</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Absenken</translation>
    </message>
    <message>
        <source>Add tiles</source>
        <translation>Felder hinzufügen</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Place props</source>
        <translation>Hindernisse setzen</translation>
    </message>
    <message>
        <source>Mark region</source>
        <translation>Region markieren</translation>
    </message>
    <message>
        <source>Mark buildable</source>
        <translation>Als bebaubar markieren</translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation>Nur Umriss</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Absprung</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>Hindernis</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>A new deployment zone belongs to the team chosen in the palette</source>
        <translation>Eine neue Startzone gehört dem Team, das in der Palette gewählt ist</translation>
    </message>
    <message>
        <source>New area</source>
        <translation>Neues Gebiet</translation>
    </message>
    <message>
        <source>New deployment</source>
        <translation>Neue Startzone</translation>
    </message>
    <message>
        <source>New objective</source>
        <translation>Neues Ziel</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Stempel</translation>
    </message>
    <message>
        <source>To make one, select tiles and name it at the end of the Selection page</source>
        <translation>Für einen neuen Stempel Felder auswählen und ihn unten auf der Seite „Auswahl“ benennen</translation>
    </message>
    <message>
        <source>Pasted piece</source>
        <translation>Eingefügtes Stück</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>Follow ground</source>
        <translation>Dem Boden folgen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation>„%1“ löschen</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symmetrie</translation>
    </message>
    <message>
        <source>Repeats your edits. Only symmetries that are exact for this board are offered</source>
        <translation>Wiederholt jede Änderung. Angeboten wird nur, was auf diesem Spielfeld genau aufgeht</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Mirror east-west</source>
        <translation>Spiegelung Ost-West</translation>
    </message>
    <message>
        <source>Mirror north-south</source>
        <translation>Spiegelung Nord-Süd</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Halbe Drehung</translation>
    </message>
    <message>
        <source>Quarter turns</source>
        <translation>Vierteldrehungen</translation>
    </message>
    <message>
        <source>Sixth turns</source>
        <translation>Sechsteldrehungen</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Decks above the active layer turn see-through, so that you can work under them</source>
        <translation>Plattformen über der aktiven Ebene werden durchsichtig, damit man darunter arbeiten kann</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Deck %1</source>
        <translation>Plattform %1</translation>
    </message>
    <message>
        <source>In height steps. At 0, a wall under a deck reaches the deck, and others have the default height</source>
        <translation>In Stufen. Bei 0 reicht eine Mauer unter einer Plattform bis an diese, andere haben die Standardhöhe</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Paint art</source>
        <translation>Grafik malen</translation>
    </message>
    <message>
        <source>Erases tiles from the art layer, and leaves the board as it is.</source>
        <translation>Löscht Kacheln von der Grafikebene und lässt das Spielfeld, wie es ist.</translation>
    </message>
    <message>
        <source>Paints the art layer. X and Y flip the tiles, Z turns them, Ctrl erases, right click picks.</source>
        <translation>Malt auf die Grafikebene. X und Y spiegeln die Kacheln, Z dreht sie, Strg löscht, Rechtsklick nimmt auf.</translation>
    </message>
</context>
<context>
    <name>escarp::TypeEditor</name>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Every terrain has these properties. Set their values on the Terrain page. A selected tile can override the values of its terrain.</source>
        <translation>Jedes Gelände hat diese Eigenschaften. Ihre Werte stehen auf der Seite Gelände. Ein gewähltes Feld kann die Werte seines Geländes überschreiben.</translation>
    </message>
    <message>
        <source>Unit types</source>
        <translation>Einheitentypen</translation>
    </message>
    <message>
        <source>Every unit type has these properties. Set their values on the Unit type page. A selected unit can override the values of its type.</source>
        <translation>Jeder Einheitentyp hat diese Eigenschaften. Ihre Werte stehen auf der Seite Einheitentyp. Eine gewählte Einheit kann die Werte ihres Typs überschreiben.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Every level with these rules has these properties. Set their values on the Level page.</source>
        <translation>Jedes Level mit diesen Regeln hat diese Eigenschaften. Ihre Werte stehen auf der Seite Level.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>There is no type yet. Enter a name under the list to add one.</source>
        <translation>Es gibt noch keinen Typ. Unter der Liste einen Namen eingeben, um einen anzulegen.</translation>
    </message>
</context>
<context>
    <name>escarp::UnitLabels</name>
    <message>
        <source>Turn %1</source>
        <translation>Zug %1</translation>
    </message>
</context>
<context>
    <name>escarp::WavePlay</name>
    <message>
        <source>Click to remove this tower</source>
        <translation>Klicken, um diesen Turm zu entfernen</translation>
    </message>
    <message>
        <source>A tower here would seal a lane</source>
        <translation>Ein Turm hier würde eine Lane versperren</translation>
    </message>
    <message>
        <source>The oldest tower moves here</source>
        <translation>Der älteste Turm zieht hierher um</translation>
    </message>
    <message>
        <source>Finding the routes…</source>
        <translation>Routen werden gesucht…</translation>
    </message>
</context>
</TS>
