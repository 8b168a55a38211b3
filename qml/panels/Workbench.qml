import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Escarp

// The board and the panes around it.
ColumnLayout {
    id: root

    required property BoardScene scene

    spacing: 0

    ToolOptionsBar {
        visible: !Editor.play.on
        Layout.fillWidth: true
    }
    RowLayout {
        spacing: 0

        ToolRail {
            visible: !Editor.play.on
            Layout.fillHeight: true
        }
        Divider {
            visible: !Editor.play.on
            Layout.fillHeight: true
        }
        ThemedSplitView {
            Layout.fillWidth: true
            Layout.fillHeight: true
            onResizingChanged: {
                Editor.layout.paletteWidth = shelves.width;
                Editor.layout.propertiesWidth = side.width;
            }

            PalettePane {
                id: shelves

                T.SplitView.preferredWidth: Editor.layout.paletteWidth
                T.SplitView.minimumWidth: 150
                T.SplitView.maximumWidth: root.width * 0.22
                visible: !Editor.play.on
                board: viewport.input
            }
            ThemedSplitView {
                T.SplitView.fillWidth: true
                orientation: Qt.Vertical
                onResizingChanged: Editor.layout.rulesHeight = rules.height

                Viewport {
                    id: viewport

                    T.SplitView.fillHeight: true
                    scene: root.scene
                }
                Loader {
                    T.SplitView.preferredHeight: 224
                    T.SplitView.minimumHeight: 124
                    T.SplitView.maximumHeight: root.height * 0.6
                    active: Editor.project.paneOpen && !Editor.tabs.atStart && !Editor.play.on
                    visible: active
                    sourceComponent: ProjectBrowserView {}
                }
                Loader {
                    T.SplitView.preferredHeight: 208
                    T.SplitView.minimumHeight: 124
                    T.SplitView.maximumHeight: root.height * 0.6
                    active: Editor.models.open && !Editor.play.on
                    visible: active
                    sourceComponent: ModelPane {}
                }
                Loader {
                    T.SplitView.preferredHeight: 250
                    T.SplitView.minimumHeight: 140
                    T.SplitView.maximumHeight: root.height * 0.6
                    active: Editor.art.open && !Editor.play.on
                    visible: active
                    sourceComponent: ArtPane {}
                }
                Loader {
                    id: rules

                    T.SplitView.preferredHeight: Editor.layout.rulesHeight
                    T.SplitView.minimumHeight: Editor.rules.page === RulesEditor.EntityPage ? Math.min(380, root.height * 0.55) : 140
                    T.SplitView.maximumHeight: root.height * 0.6
                    active: Editor.rules.open && !Editor.play.on
                    visible: active
                    sourceComponent: RulesPane {}
                }
            }
            SidePanes {
                id: side

                objectName: "sidePanes"
                visible: !Editor.play.on
                T.SplitView.preferredWidth: Editor.layout.propertiesWidth
                T.SplitView.minimumWidth: 290
                T.SplitView.maximumWidth: root.width * 0.32
            }
        }
        Divider {
            visible: Editor.play.on
            Layout.fillHeight: true
        }
        Loader {
            Layout.preferredWidth: 300
            Layout.fillHeight: true
            active: Editor.play.on
            visible: active
            sourceComponent: PlayPane {}
        }
    }
}
