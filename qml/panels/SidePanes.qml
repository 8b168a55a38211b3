import QtQuick
import QtQuick.Templates as T
import Escarp

ThemedSplitView {
    id: root

    // What the lists may take from the properties.
    readonly property int room: height - (Editor.operation.open ? 300 : 180) - (Editor.balance.open ? 96 : 0)

    orientation: Qt.Vertical
    onResizingChanged: {
        if (problems.active)
            Editor.layout.problemsHeight = problems.height;
        if (outline.active)
            Editor.layout.outlineHeight = outline.height;
        if (history.active)
            Editor.layout.historyHeight = history.height;
    }

    Item {
        T.SplitView.fillHeight: true

        PropertyPane {
            anchors.fill: parent
            visible: !scenario.active && !modelForm.active
        }
        Loader {
            id: scenario

            anchors.fill: parent
            active: Editor.scenario.open && !Editor.operation.open
            sourceComponent: ScenarioPane {}
        }
        Loader {
            id: modelForm

            anchors.fill: parent
            active: Editor.models.open && Editor.models.currentId !== "" && !scenario.active && !Editor.operation.open
            sourceComponent: ModelFormPane {}
        }
    }
    Loader {
        T.SplitView.minimumHeight: 60
        T.SplitView.maximumHeight: Math.max(60, root.room - (problems.active ? problems.height : 0)
            - (outline.active ? outline.height : 0) - (history.active ? history.height : 0))
        active: Editor.analysis.shown && Editor.analysis.turns.count > 0
        visible: active
        sourceComponent: TurnPane {}
    }
    Loader {
        T.SplitView.preferredHeight: implicitHeight
        T.SplitView.minimumHeight: 96
        T.SplitView.maximumHeight: 96 + Math.max(0, root.room - (problems.active ? problems.height : 0)
            - (outline.active ? outline.height : 0) - (history.active ? history.height : 0))
        active: Editor.balance.open
        visible: active
        sourceComponent: BalancePane {}
    }
    Loader {
        T.SplitView.preferredHeight: root.height * 0.5
        T.SplitView.minimumHeight: 96
        T.SplitView.maximumHeight: Math.max(96, root.room - (problems.active ? problems.height : 0)
            - (outline.active ? outline.height : 0) - (history.active ? history.height : 0))
        active: Editor.review.open
        visible: active
        sourceComponent: ReviewPane {}
    }
    Loader {
        id: problems

        T.SplitView.preferredHeight: Editor.layout.problemsHeight
        T.SplitView.minimumHeight: 96
        T.SplitView.maximumHeight: root.room - (outline.active ? outline.height : 0) - (history.active ? history.height : 0)
        active: Editor.layout.problemsOpen
        visible: active
        sourceComponent: ProblemPane {}
    }
    Loader {
        id: outline

        T.SplitView.preferredHeight: Editor.layout.outlineHeight
        T.SplitView.minimumHeight: 96
        T.SplitView.maximumHeight: root.room - (history.active ? history.height : 0) - (problems.active ? 96 : 0)
        active: Editor.layout.outlineOpen
        visible: active
        sourceComponent: OutlinePane {}
    }
    Loader {
        id: history

        T.SplitView.preferredHeight: Editor.layout.historyHeight
        T.SplitView.minimumHeight: 96
        T.SplitView.maximumHeight: root.room - (outline.active ? 96 : 0) - (problems.active ? 96 : 0)
        active: Editor.layout.historyOpen
        visible: active
        sourceComponent: FilterListPane {
            name: "history"
            listModel: Editor.history
        }
    }
}
