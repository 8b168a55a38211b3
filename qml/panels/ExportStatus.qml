pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Escarp

// Says whether the level's exports are up to date, and opens the list of them.
FlatButton {
    id: root

    readonly property ExportList exports: Editor.exports

    objectName: "exportStatus"
    visible: exports.rows.count > 0
    glyph: exports.icon
    tint: exports.warning ? Theme.marked : Theme.muted
    tip: qsTr("Exports: %1").arg(exports.summary)
    solid: true
    lit: targets.visible
    onClicked: targets.visible = !targets.visible
    onVisibleChanged: targets.close()

    Popup {
        id: targets

        x: root.width - width
        y: root.height + Theme.gap
        width: 440
        margins: Theme.gap
        padding: Theme.padding
        focus: true
        closePolicy: Popup.CloseOnEscape | Popup.CloseOnPressOutsideParent
        onOpened: root.exports.recheck()
        background: Plate {
            color: Theme.popup
        }

        ColumnLayout {
            width: targets.availableWidth
            spacing: Theme.padding

            Caption {
                text: qsTr("Written whenever you save or export")
                color: Theme.muted
                font.pixelSize: Theme.smallText
            }
            ListView {
                Layout.fillWidth: true
                Layout.preferredHeight: Math.min(contentHeight, 460)
                model: root.exports.rows
                spacing: Theme.padding
                clip: true
                boundsBehavior: Flickable.StopAtBounds
                ScrollBar.vertical: ThemedScrollBar {}

                delegate: RowLayout {
                    id: target

                    required property int index
                    required property string path
                    required property string format
                    required property string status
                    required property string glyph
                    required property bool warning
                    required property string notes

                    width: targets.availableWidth
                    spacing: Theme.gap

                    Glyph {
                        Layout.alignment: Qt.AlignTop
                        text: target.glyph
                        color: target.warning ? Theme.marked : Theme.muted
                    }
                    ColumnLayout {
                        spacing: 2

                        Caption {
                            objectName: "export." + target.index + ".path"
                            Layout.fillWidth: true
                            text: target.path
                            elide: Text.ElideMiddle
                            font.weight: Font.DemiBold
                        }
                        Caption {
                            objectName: "export." + target.index + ".status"
                            Layout.fillWidth: true
                            text: target.status + " · " + target.format
                            color: target.warning ? Theme.marked : Theme.muted
                            font.pixelSize: Theme.smallText
                        }
                        Caption {
                            objectName: "export." + target.index + ".notes"
                            Layout.fillWidth: true
                            visible: text !== ""
                            text: target.notes
                            color: Theme.muted
                            font.pixelSize: Theme.smallText
                            wrapMode: Text.Wrap
                            elide: Text.ElideNone
                        }
                    }
                    FlatButton {
                        objectName: "export." + target.index + ".remove"
                        Layout.alignment: Qt.AlignTop
                        glyph: "close"
                        tip: qsTr("Stop exporting here; the file stays")
                        onClicked: root.exports.remove(target.index)
                    }
                }
            }
            FlatButton {
                objectName: "export.add"
                glyph: "add"
                text: qsTr("Add a Target…")
                tint: Theme.accent
                onClicked: {
                    targets.close();
                    Editor.actions.find("file.exportAs").trigger();
                }
            }
        }
    }
}
