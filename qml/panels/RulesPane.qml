import QtQuick
import QtQuick.Layouts
import Escarp

Rectangle {
    id: root

    readonly property list<string> notes: [qsTr("x is closed, (2) is pass only, and an empty cell follows Everyone"),
                                           qsTr("Health and weapons are on the Unit type page")]

    color: Theme.panel

    ColumnLayout {
        anchors.fill: parent
        anchors.topMargin: 2
        spacing: 0

        RowLayout {
            Layout.leftMargin: Theme.padding
            Layout.rightMargin: 6
            Layout.fillHeight: false
            spacing: 0

            PageTabs {
                // In the order of RulesEditor::Page.
                titles: [qsTr("Cost to enter"), qsTr("Combat"), qsTr("Entities"), qsTr("Props"), qsTr("Properties")]
                names: ["rules.costs", "rules.combat", "rules.entities", "rules.props", "rules.properties"]
                currentIndex: Editor.rules.page
                onChosen: index => Editor.rules.page = index
            }
            Item {
                Layout.fillWidth: true
            }
            FlatButton {
                glyph: "close"
                tip: qsTr("Close the rules")
                onClicked: Editor.rules.open = false
            }
        }
        RowLayout {
            Layout.leftMargin: Theme.padding
            Layout.rightMargin: 6
            Layout.fillHeight: false
            visible: note.text !== ""
            spacing: 2

            Caption {
                id: note

                objectName: "rulesNote"
                Layout.fillWidth: true
                text: Editor.rules.sharing || root.notes[Editor.rules.page] || ""
                color: Editor.rules.sharing ? Theme.marked : Theme.muted
                font.pixelSize: Theme.smallText
                wrapMode: Text.Wrap
            }
            ActionButton {
                actionId: "rules.impact"
                visible: Editor.project.name !== ""
                text: root.width > 640 ? entry.text : ""
                solid: true
            }
            ActionButton { actionId: "rules.share" }
            ActionButton { actionId: "rules.use" }
        }
        FormGroupView {
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: Editor.rules.page === RulesEditor.CombatPage
            forms: [Editor.rules.weaponKinds, Editor.rules.battle, Editor.rules.towers]
            minimumFormWidth: 220
        }
        TypeEditorView {
            visible: Editor.rules.page >= RulesEditor.EntityPage
            editor: Editor.rules.types
            title: qsTr("Types")
            newTypeText: Editor.rules.page === RulesEditor.EntityPage ? qsTr("New entity type")
                       : Editor.rules.page === RulesEditor.PropPage ? qsTr("New prop type") : ""
        }
        RowLayout {
            visible: Editor.rules.page === RulesEditor.CostPage
            spacing: 0

            CostSheetView {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.margins: Theme.padding
                Layout.topMargin: 4
                Layout.rightMargin: 0
                sheet: Editor.rules.sheet
            }
            FormView {
                Layout.preferredWidth: 244
                Layout.fillHeight: true
                Layout.topMargin: -Theme.gap
                form: Editor.rules.form
            }
        }
    }
}
