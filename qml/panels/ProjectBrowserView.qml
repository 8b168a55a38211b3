pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Escarp

// The project's levels: as a pane under the board, or as the page that replaces the start page.
Rectangle {
    id: root

    property bool isPage: false
    readonly property ProjectBrowser browser: Editor.project
    readonly property bool showsCards: browser.mode === ProjectBrowser.Levels

    objectName: "projectBrowser"
    color: Theme.panel
    Component.onCompleted: if (isPage) cards.forceActiveFocus()

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: root.isPage ? 24 : 6
        anchors.topMargin: root.isPage ? 20 : 2
        anchors.bottomMargin: 0
        spacing: root.isPage ? Theme.gap : 2

        RowLayout {
            Layout.fillHeight: false
            spacing: Theme.gap

            Heading {
                Layout.leftMargin: 6
                Layout.maximumWidth: root.isPage ? 360 : 170
                text: root.browser.name
                font.pixelSize: root.isPage ? 24 : 13
            }
            Caption {
                objectName: "project.summary"
                Layout.fillWidth: true
                // A height that followed the wrapping would make the layout loop.
                Layout.fillHeight: true
                Layout.preferredHeight: 0
                Layout.preferredWidth: 0
                text: root.browser.summary
                color: Theme.muted
                wrapMode: Text.Wrap
                maximumLineCount: 2
                font.pixelSize: Theme.smallText
            }
            ActionButton {
                objectName: "project.newLevel"
                actionId: "file.new"
                text: root.isPage ? entry.text : ""
                solid: root.isPage
            }
            ActionButton {
                actionId: "project.export"
                text: entry.text
                primary: root.browser.needsExport
                solid: true
            }
            ActionButton { actionId: "project.settings" }
            FlatButton {
                visible: !root.isPage
                glyph: "close"
                tip: qsTr("Close the project browser")
                onClicked: root.browser.paneOpen = false
            }
        }
        RowLayout {
            id: trustBanner

            readonly property EditorAction runScripts: Editor.actions.find("project.runScripts")

            visible: runScripts.enabled && !runScripts.checked
            spacing: Theme.gap

            Caption {
                Layout.leftMargin: 6
                Layout.fillWidth: true
                Layout.maximumWidth: Math.ceil(implicitWidth)
                text: qsTr("The formats and checks of this project's scripts are off until you trust it.")
                color: Theme.marked
                wrapMode: Text.Wrap
            }
            FlatButton {
                objectName: "project.trust"
                text: qsTr("Trust…")
                solid: true
                onClicked: trustBanner.runScripts.trigger()
            }
        }
        RowLayout {
            spacing: 2

            PageTabs {
                Layout.fillWidth: false
                // In the order of ProjectBrowser::Mode.
                titles: [qsTr("Levels"), qsTr("Problems"), qsTr("Notes")]
                names: ["project.levels", "project.problems", "project.notes"]
                currentIndex: root.browser.mode
                onChosen: index => root.browser.mode = index
            }
            FlatButton {
                objectName: "project.usages"
                text: qsTr("Find Usages…")
                lit: root.browser.mode === ProjectBrowser.Usages
                onClicked: categories.open()

                ChoiceMenu {
                    id: categories

                    choices: [qsTr("Terrain"), qsTr("Unit type"), qsTr("Entity type"), qsTr("Prop type"), qsTr("Asset")]
                    onChosen: index => {
                        const names = [...root.browser.listUsageChoices(index)];
                        definitions.choices = names.length > 0 ? names : [qsTr("There are none")];
                        definitions.open();
                    }
                }
                ChoiceMenu {
                    id: definitions

                    choices: []
                    onChosen: index => root.browser.chooseUsage(index)
                }
            }
            SearchField {
                id: search

                Layout.fillWidth: true
                Layout.maximumWidth: 420
                Layout.leftMargin: Theme.gap
                view: results
                placeholderText: root.width > 600 ? qsTr("Search all levels") : qsTr("Search")
                text: root.browser.searchText
                onTextEdited: root.browser.searchText = text
                onAccepted: results.visit(results.currentIndex)
            }
        }
        Meter {
            Layout.fillWidth: true
            implicitHeight: 2
            opacity: root.browser.progress >= 0 ? 1 : 0
            share: Math.max(0, root.browser.progress)
        }
        GridView {
            id: cards

            objectName: "project.cards"
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: root.showsCards
            cellWidth: Math.floor(width / Math.max(1, Math.floor(width / (root.isPage ? 220 : 160))))
            cellHeight: root.isPage ? 220 : 150
            cacheBuffer: 0
            clip: true
            boundsBehavior: Flickable.StopAtBounds
            activeFocusOnTab: true
            highlightMoveDuration: 0
            model: root.browser.cards
            ScrollBar.vertical: ThemedScrollBar {}
            Accessible.role: Accessible.List
            Accessible.name: qsTr("Levels")
            Keys.onReturnPressed: if (count > 0) root.browser.openLevel(currentIndex)
            Keys.onEnterPressed: if (count > 0) root.browser.openLevel(currentIndex)

            delegate: LevelCard {
                id: card

                width: cards.cellWidth - Theme.gap
                height: cards.cellHeight - Theme.gap
                hasCursor: cards.activeFocus && index === cards.currentIndex
                onPressed: Editor.actions.commitPendingInput()
                onClicked: root.isPage ? openDelay.restart() : root.browser.openLevel(index)

                // The second click of a double click must not paint on the board that replaces the page.
                Timer {
                    id: openDelay

                    interval: card.down ? 60000 : 250
                    onTriggered: root.browser.openLevel(card.index)
                }
            }

            Caption {
                padding: 6
                visible: cards.count === 0
                text: qsTr("The project has no levels yet. Start with New Level.")
                color: Theme.muted
            }
        }
        FindingListView {
            id: results

            objectName: "project.findings"
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: !root.showsCards
            findings: root.browser.findings
            title: root.browser.summary
            emptyText: root.browser.progress < 0 ? qsTr("Nothing was found.") : ""
        }
    }
    Repeater {
        model: root.isPage ? 1 : 0

        NoticeBanner {
            x: Math.round((root.width - width) / 2)
            y: root.height - height - Theme.padding
            widest: 640
        }
    }
    Connections {
        target: root.browser
        enabled: root.visible

        function onSearchFocusRequested(): void {
            search.forceActiveFocus();
            search.selectAll();
        }
    }
}
