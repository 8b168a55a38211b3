import QtQuick
import Escarp

// It uses no layouts: those of Qt 6.4 misplace wrapped text when one notice replaces another.
Plate {
    id: root

    required property real widest
    readonly property int sideWidth: 38
    readonly property bool hasDetails: Editor.notice.details !== ""
    readonly property int buttonsWidth: sideWidth + (hasDetails ? 24 : 0)
    // A warning stays until it is dismissed, but its details soon stop covering the board.
    property bool folded: false

    visible: Editor.notice.headline !== ""
    width: Math.min(Math.ceil(Math.max(unwrappedHeadline.width, folded ? 0 : unwrappedDetails.width))
                    + sideWidth + buttonsWidth, widest)
    height: Math.max(lines.height, 24) + 12
    border.color: Editor.notice.warning ? Theme.marked : Theme.line

    Connections {
        target: Editor.notice

        function onChanged(): void {
            root.folded = false;
            foldTimer.restart();
        }
    }
    Timer {
        id: foldTimer

        interval: Math.max(10000, 60 * Editor.notice.details.length)
        onTriggered: root.folded = true
    }
    Glyph {
        anchors.verticalCenter: parent.verticalCenter
        x: Theme.padding
        text: Editor.notice.warning ? "warning" : "check_circle"
        color: Editor.notice.warning ? Theme.marked : Theme.accent
    }
    // The implicit width of a wrapped text changes during its layout, which would make `width` loop.
    Caption {
        id: unwrappedHeadline

        visible: false
        text: Editor.notice.headline
    }
    Caption {
        id: unwrappedDetails

        visible: false
        text: Editor.notice.details
        font.pixelSize: Theme.smallText
    }
    Column {
        id: lines

        anchors.verticalCenter: parent.verticalCenter
        x: root.sideWidth
        width: root.width - root.sideWidth - root.buttonsWidth
        spacing: 2

        Caption {
            objectName: "notice"
            width: lines.width
            text: Editor.notice.headline
            wrapMode: Text.Wrap
        }
        Caption {
            width: lines.width
            visible: root.hasDetails && !root.folded
            text: Editor.notice.details
            color: Theme.muted
            wrapMode: Text.Wrap
            font.pixelSize: Theme.smallText
        }
    }
    FlatButton {
        objectName: "notice.fold"
        anchors.verticalCenter: parent.verticalCenter
        x: root.width - 2 * width - 6
        visible: root.hasDetails
        implicitHeight: 24
        glyph: root.folded ? "expand_less" : "expand_more"
        tint: Theme.muted
        tip: root.folded ? qsTr("Show the details") : qsTr("Hide the details")
        onClicked: {
            foldTimer.stop();
            root.folded = !root.folded;
        }
    }
    FlatButton {
        anchors.verticalCenter: parent.verticalCenter
        x: root.width - width - 6
        implicitHeight: 24
        glyph: "close"
        glyphSize: 15
        tint: Theme.muted
        Accessible.name: qsTr("Dismiss")
        onClicked: Editor.notice.dismiss()
    }
}
