import QtQuick
import QtQuick.Layouts
import Escarp

Item {
    id: root

    required property BoardInput board

    ColumnLayout {
        y: 4
        width: parent.width
        height: Math.min(implicitHeight, parent.height - 8)
        spacing: 4

        PaletteShelf {
            shelf: PalettePanel.Terrains
            title: qsTr("Terrain")
            addTip: qsTr("Add a terrain")
            board: root.board
        }
        PaletteShelf {
            shelf: PalettePanel.UnitTypes
            title: qsTr("Units")
            addTip: qsTr("Add a unit type, as a copy of the current one")
            board: root.board
        }
        PaletteShelf {
            shelf: PalettePanel.EntityTypes
            title: qsTr("Entities")
            addTip: qsTr("Add an entity type")
            editTip: qsTr("Edit the entity types")
            isCompact: true
            board: root.board
            onEditRequested: Editor.shelves.editEntityType()
        }
        PaletteShelf {
            shelf: PalettePanel.Teams
            title: qsTr("Teams")
            addTip: qsTr("Add a team")
            board: root.board
        }
    }
}
