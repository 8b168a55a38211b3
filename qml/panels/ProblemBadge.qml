import QtQuick
import Escarp

// How many problems there are, or how far their check has come.
Row {
    id: root

    readonly property bool checking: Editor.problems.progress >= 0
    readonly property bool unknown: checking || Editor.problems.cancelled

    FlatButton {
        objectName: "problemBadge"
        implicitHeight: 22
        glyph: root.unknown ? "hourglass_empty" : Editor.problems.errors > 0 ? "error"
             : Editor.problems.warnings > 0 ? "warning" : "check_circle"
        glyphSize: 15
        tint: root.unknown ? Theme.muted : Editor.problems.errors > 0 ? Theme.danger
            : Editor.problems.warnings > 0 ? Theme.marked : Theme.muted
        text: Editor.problems.summary
        tip: qsTr("Show or hide the problem list")
        onClicked: Editor.layout.problemsOpen = !Editor.layout.problemsOpen

        Rectangle {
            anchors.bottom: parent.bottom
            visible: root.checking
            width: parent.width * Editor.problems.progress
            height: 2
            color: Theme.accent
        }
    }
    FlatButton {
        objectName: "problemBadge.cancel"
        implicitHeight: 22
        visible: root.unknown
        glyph: root.checking ? "close" : "refresh"
        glyphSize: 15
        tint: Theme.muted
        tip: root.checking ? qsTr("Stop checking until the next edit") : qsTr("Check now")
        onClicked: Editor.problems.cancelOrResume()
    }
}
