import QtQuick
import QtQuick.Controls.Basic
import Escarp

ApplicationWindow {
    id: root

    required property BoardScene scene
    // For the file and message dialogs, which are widgets.
    readonly property QtObject theme: Theme
    // Set once the first levels are open, so that no start page is made in vain.
    property bool started: false
    readonly property bool atStart: started && Editor.tabs.atStart

    minimumWidth: 1100
    minimumHeight: 640
    title: Editor.status.title
    // The background of the permanent panels. Clearing costs less than drawing a rectangle behind each.
    color: Theme.panel
    menuBar: MainMenus {}
    header: TopBar {}
    footer: StatusBar {
        visible: !root.atStart || Editor.status.fileWork !== ""
    }

    Binding {
        target: Theme
        property: "light"
        value: Editor.layout.light
    }
    Binding {
        target: Theme
        property: "pixelRatio"
        value: root.contentItem.Screen.devicePixelRatio
    }
    Workbench {
        anchors.fill: parent
        visible: !root.atStart
        scene: root.scene
    }
    Loader {
        anchors.fill: parent
        active: root.atStart && Editor.project.name === ""
        sourceComponent: StartPage {}
    }
    Loader {
        anchors.fill: parent
        active: root.atStart && Editor.project.name !== ""
        sourceComponent: ProjectBrowserView {
            isPage: true
        }
    }
    Loader {
        active: Editor.impact.open
        sourceComponent: ImpactDialog {}
        // The focus goes to the board, and not back to the field that started the change, where Undo would not work.
        onActiveChanged: if (!active) Qt.callLater(() => Editor.actions.commitPendingInput()) // qmllint disable type
    }
    Loader {
        active: Editor.projectSettings.open
        sourceComponent: ProjectSettingsDialog {}
    }
    Loader {
        active: Editor.layout.commandsOpen
        sourceComponent: CommandPalette {}
    }
    Loader {
        active: Editor.layout.shortcutsOpen
        sourceComponent: ShortcutsDialog {}
    }
    Loader {
        active: Editor.newLevel.open
        sourceComponent: NewLevelDialog {}
    }
    Loader {
        active: Editor.levelImport.open
        sourceComponent: ImportDialog {}
    }
    Loader {
        active: Editor.art.tilesetImport.open
        sourceComponent: TilesetDialog {}
    }
    Loader {
        active: Editor.layout.backupsOpen
        sourceComponent: BackupsDialog {}
    }
    Loader {
        active: Editor.review.picker.open
        sourceComponent: CompareDialog {}
    }
    Loader {
        active: Editor.gameSetup.open
        sourceComponent: GameSetupDialog {}
    }
    Loader {
        active: Editor.sweep.open
        sourceComponent: SweepDialog {}
    }
    Instantiator {
        model: Editor.actions.all

        Shortcut {
            required property EditorAction entry

            sequences: [...entry.keys]
            enabled: Editor.actions.keysLive
            onActivated: entry.trigger()
        }
    }
}
