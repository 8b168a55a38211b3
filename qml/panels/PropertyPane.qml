pragma ComponentBehavior: Bound
import QtQuick
import Escarp

Item {
    PageTabs {
        id: tabs

        visible: !Editor.operation.open
        x: 6
        y: 6
        width: parent.width - 12
        stretches: true
        titles: [qsTr("Selection"), qsTr("Terrain"), qsTr("Unit type"), qsTr("Level")]
        names: [...titles].map(title => "page." + title)
        currentIndex: Editor.properties.page
        onChosen: index => Editor.properties.page = index
    }
    Divider {
        id: divider

        anchors.top: tabs.bottom
        anchors.topMargin: 6
        width: parent.width
    }
    FormView {
        anchors.top: divider.bottom
        anchors.bottom: parent.bottom
        width: parent.width
        visible: !Editor.operation.open
        enabled: Editor.status.work === ""
        form: Editor.properties.form
    }
    Repeater {
        model: Editor.operation.open ? 1 : 0

        OperationPane {
            anchors.fill: parent
        }
    }
}
