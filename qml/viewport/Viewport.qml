pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import Escarp

Rectangle {
    id: root

    required property BoardScene scene
    readonly property BoardInput input: boardInput
    readonly property InputController controller: Editor.viewport.input

    function getCoveredArea(item: Item): rect {
        return Qt.rect(item.x, item.y, item.visible ? item.width : 0, item.height);
    }

    clip: true
    gradient: Theme.sky

    BoardView3D {
        anchors.fill: parent
        board: root.scene
        smooth: root.scene.style.fineGraphics // Its texture is drawn unscaled, and filtering is slow in software.
        focus: false // A View3D takes it when it is constructed, and the board is to have it.

        ReferenceImageNode {
            scene: Editor.viewport.referenceImage
            visible: scene.quad.filled && !Editor.play.on
        }
        Model {
            visible: Editor.viewport.skirmish.unitMesh.filled || Editor.viewport.wave.unitMesh.filled
            geometry: Editor.viewport.skirmish.unitMesh.filled ? Editor.viewport.skirmish.unitMesh
                                                               : Editor.viewport.wave.unitMesh
            materials: FigureMaterial {
                scene: root.scene.art
            }
        }
    }
    Item {
        children: [Editor.viewport.overlayLayer]
    }
    BoardInput {
        id: boardInput

        objectName: "board"
        anchors.fill: parent
        controller: root.controller
        focus: true
        activeFocusOnTab: true
        Accessible.role: Accessible.Canvas
        Accessible.name: qsTr("Board")
    }
    HeightHandle {
        input: root.controller
    }
    Binding {
        target: root.scene.rig
        property: "coveredAreas"
        // The first range card's space is always kept, so that the board does not move under a click that shows it.
        value: [Qt.rect(ranges.x, ranges.y, ranges.cardWidth, 66),
                root.getCoveredArea(overlayCard), root.getCoveredArea(options), root.getCoveredArea(controls),
                Qt.rect(stateBar.x, stateBar.anchorY - 34, Editor.previewBar.reservesSpace ? stateBar.maxWidth : 0, 34)]
    }
    Rectangle {
        objectName: "previewFrame"
        anchors.fill: parent
        visible: stateBar.visible && Editor.previewBar.active
        color: "transparent"
        border.color: Theme.marked
        border.width: 2
    }
    RangeLegend {
        id: ranges

        x: Theme.gap
        y: Theme.gap
        width: root.width - 2 * Theme.gap - overlayCard.width
    }
    OverlayCard {
        id: overlayCard

        objectName: "overlayCard"
        visible: !Editor.play.on || Editor.overlay.title !== ""
        anchors.top: parent.top
        anchors.right: parent.right
        anchors.margins: Theme.gap
    }
    Repeater {
        model: Editor.play.on ? 1 : 0

        PlayHud {
            width: root.width
            height: root.height
            aimPoint: Editor.viewport.skirmish.aimPoint
        }
    }
    BoardOptions {
        id: options

        visible: !Editor.play.on
        anchors.bottom: x + width < controls.x ? parent.bottom : controls.top
        anchors.left: parent.left
        anchors.margins: Theme.gap
    }
    ViewControls {
        id: controls

        anchors.bottom: parent.bottom
        anchors.right: parent.right
        anchors.margins: Theme.gap
        rig: root.scene.rig
    }
    StatePreviewBar {
        id: stateBar

        readonly property real anchorY: options.y - 4

        x: Theme.gap
        y: anchorY - height
        maxWidth: root.width - 2 * Theme.gap
    }
    WorkBanner {
        anchors.top: parent.top
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.margins: Theme.controlHeight + 2 * Theme.padding
    }
    Repeater {
        model: root.GraphicsInfo.api === GraphicsInfo.Software ? 1 : 0

        NoGraphics {
            width: root.width
            height: root.height
        }
    }
    NoticeBanner {
        anchors.bottom: stateBar.visible ? stateBar.top : options.top
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.margins: Theme.padding
        widest: Math.min(root.width - 2 * Theme.padding, 640)
    }
    Plate {
        visible: pickPrompt.text !== ""
        anchors.top: parent.top
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.margins: Theme.controlHeight + 2 * Theme.padding
        width: pickPrompt.width
        height: pickPrompt.height
        border.color: Theme.accent

        Caption {
            id: pickPrompt

            objectName: "boardPickPrompt"
            width: Math.min(implicitWidth, root.width - 2 * Theme.padding)
            padding: Theme.gap
            text: Editor.viewport.boardPickPrompt
        }
    }
    Plate {
        visible: root.controller.note !== ""
        x: Math.min(root.controller.notePosition.x + 20, root.width - width - 4)
        y: Math.min(root.controller.notePosition.y + 18, root.height - height - 4)
        width: note.width
        height: note.height
        border.color: root.controller.noteIsRejection ? Theme.danger : Theme.line

        Caption {
            id: note

            objectName: "pointerNote"
            width: Math.min(implicitWidth, 360, root.width - 8)
            wrapMode: Text.Wrap
            padding: Theme.gap
            topPadding: 4
            bottomPadding: 4
            text: root.controller.note
            font.pixelSize: Theme.smallText
            font.weight: Font.DemiBold
        }
    }
}
