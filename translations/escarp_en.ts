<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>LevelSearch</name>
    <message numerus="yes">
        <source>%Ln tile(s)</source>
        <translation>
            <numerusform>%Ln tile</numerusform>
            <numerusform>%Ln tiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayLocalization</name>
    <message numerus="yes">
        <source>A draw at the limit of %n round(s)</source>
        <translation>
            <numerusform>A draw at the limit of %n round</numerusform>
            <numerusform>A draw at the limit of %n rounds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TileForm</name>
    <message numerus="yes">
        <source>%Ln tiles</source>
        <translation>
            <numerusform>%Ln tile</numerusform>
            <numerusform>%Ln tiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>escarp::ArtPanel</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>escarp::BalancePanel</name>
    <message numerus="yes">
        <source>One wave, which has no luck in it, of %1 s against %n tower(s): those of your last playtest, or else the best spots.</source>
        <translation>
            <numerusform>One wave, which has no luck in it, of %1 s against %n tower: that of your last playtest, or else the best spot.</numerusform>
            <numerusform>One wave, which has no luck in it, of %1 s against %n towers: those of your last playtest, or else the best spots.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>escarp::BoardOperation</name>
    <message numerus="yes">
        <source>%L1 of %Ln tiles.</source>
        <translation>
            <numerusform>%L1 of %Ln tile.</numerusform>
            <numerusform>%L1 of %Ln tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tiles</source>
        <translation>
            <numerusform>%Ln tile</numerusform>
            <numerusform>%Ln tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more things</source>
        <translation>
            <numerusform>%n more thing</numerusform>
            <numerusform>%n more things</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reshapes %Ln tiles.</source>
        <translation>
            <numerusform>Reshapes %Ln tile.</numerusform>
            <numerusform>Reshapes %Ln tiles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>escarp::ExportController</name>
    <message numerus="yes">
        <source>Exporting %n file(s)…</source>
        <translation>
            <numerusform>Exporting %n file…</numerusform>
            <numerusform>Exporting %n files…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>escarp::FindingList</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>escarp::Form</name>
    <message numerus="yes">
        <source>%1 × %2 hexes, %Ln tiles</source>
        <translation>
            <numerusform>%1 × %2 hexes, %Ln tile</numerusform>
            <numerusform>%1 × %2 hexes, %Ln tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 × %2 squares, %Ln tiles</source>
        <translation>
            <numerusform>%1 × %2 squares, %Ln tile</numerusform>
            <numerusform>%1 × %2 squares, %Ln tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Round %1: %n unit(s) of %2 will arrive</source>
        <translation>
            <numerusform>Round %1: %n unit of %2 will arrive</numerusform>
            <numerusform>Round %1: %n units of %2 will arrive</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln items</source>
        <translation>
            <numerusform>%Ln item</numerusform>
            <numerusform>%Ln items</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>escarp::LevelMigrator</name>
    <message numerus="yes">
        <source>Saved, and updated %n other level(s)</source>
        <translation>
            <numerusform>Saved, and updated %n other level</numerusform>
            <numerusform>Saved, and updated %n other levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restored %n other level(s)</source>
        <translation>
            <numerusform>Restored %n other level</numerusform>
            <numerusform>Restored %n other levels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>escarp::MapLinkController</name>
    <message numerus="yes">
        <source>%1 and the level here have both changed the same values, in %n place(s). All other changes have been merged.

The map is not written until these are decided.</source>
        <translation>
            <numerusform>%1 and the level here have both changed the same values, in %n place. All other changes have been merged.

The map is not written until these are decided.</numerusform>
            <numerusform>%1 and the level here have both changed the same values, in %n places. All other changes have been merged.

The map is not written until these are decided.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>escarp::ModelPanel</name>
    <message numerus="yes">
        <source>Added %n model(s)</source>
        <translation>
            <numerusform>Added %n model</numerusform>
            <numerusform>Added %n models</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>escarp::Notice</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>escarp::ProjectBrowser</name>
    <message numerus="yes">
        <source>Problems in %n saved level(s)</source>
        <translation>
            <numerusform>Problems in %n saved level</numerusform>
            <numerusform>Problems in %n saved levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is used in %n level(s)</source>
        <translation>
            <numerusform>%1 is used in %n level</numerusform>
            <numerusform>%1 is used in %n levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found in %n level(s)</source>
        <translation>
            <numerusform>Found in %n level</numerusform>
            <numerusform>Found in %n levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n level</numerusform>
            <numerusform>%n levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to export</source>
        <translation>
            <numerusform>%n to export</numerusform>
            <numerusform>%n to export</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>escarp::ProjectExporter</name>
    <message numerus="yes">
        <source>Exporting %n level(s)…</source>
        <translation>
            <numerusform>Exporting %n level…</numerusform>
            <numerusform>Exporting %n levels…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n file(s)</source>
        <translation>
            <numerusform>Exported %n file</numerusform>
            <numerusform>Exported %n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The exports of %n level(s) are out of date</source>
        <translation>
            <numerusform>The exports of %n level are out of date</numerusform>
            <numerusform>The exports of %n levels are out of date</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>escarp::RangeCards</name>
    <message numerus="yes">
        <source>%Ln tiles</source>
        <translation>
            <numerusform>%Ln tile</numerusform>
            <numerusform>%Ln tiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>escarp::RangePreview</name>
    <message numerus="yes">
        <source>%n ranges are pinned. Unpin one to see another.</source>
        <translation>
            <numerusform>%n range is pinned. Unpin it to see another.</numerusform>
            <numerusform>%n ranges are pinned. Unpin one to see another.</numerusform>
        </translation>
    </message>
</context>
</TS>
