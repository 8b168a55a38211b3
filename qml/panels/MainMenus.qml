import QtQuick
import QtQuick.Controls.Basic
import Escarp

MenuBar {
    id: root

    readonly property ToolGroups groups: ToolGroups {}

    leftPadding: 4
    topPadding: 3
    background: null
    delegate: MenuBarItem {
        id: title

        // The click or key that closes a menu leaves the focus on its title.
        function releaseFocus(): void {
            if (activeFocus && !menu.visible)
                Editor.actions.commitPendingInput();
        }

        objectName: "menu." + text
        implicitHeight: 24
        padding: 0
        leftPadding: 10
        rightPadding: 10
        // Qt keeps the menu bar in popup mode if a menu closes while its title is hovered.
        hoverEnabled: !menu?.visible
        Accessible.name: text.replace("&", "")
        onTriggered: Qt.callLater(releaseFocus) // qmllint disable type
        contentItem: Caption {
            text: title.text.replace("&", "")
        }
        background: Rectangle {
            radius: Theme.radius
            // Qt leaves `highlighted` set if a key closes a menu that the pointer has opened.
            color: title.highlighted && (title.hovered || title.visualFocus || title.menu.visible) ? Theme.hover : "transparent"
            border.color: Theme.accent
            border.width: title.visualFocus ? 1 : 0
        }

        FontMetrics {
            id: letters

            font: title.font
        }
        // Marks the letter that goes with Alt.
        Divider {
            x: title.leftPadding + letters.advanceWidth(title.text.split("&")[0])
            y: title.height - 5
            width: letters.advanceWidth(title.text.charAt(title.text.indexOf("&") + 1))
            color: Theme.faint
        }
    }

    ThemedMenu {
        id: file

        title: qsTr("&File")

        ActionItems { menu: file; ids: ["file.new", "file.open"] }
        ThemedMenu {
            id: recent

            title: qsTr("Open Recent")
            width: 460
            enabled: Editor.actions.recentIds.length > 0

            ActionItems { menu: recent; ids: [...Editor.actions.recentIds] }
        }
        ThemedMenu {
            id: samples

            title: qsTr("Open Sample")

            ActionItems { menu: samples; ids: [...Editor.actions.sampleIds] }
        }
        ActionItems {
            menu: file
            ids: ["file.openBackup", "-",
                  "file.save", "file.saveAs", "file.export", "file.exportAs", "-",
                  "art.addTileset", "art.addModels", "-",
                  "file.linkMap", "file.unlinkMap", "file.importChoices", "-"]
        }
        ThemedMenu {
            id: review

            title: qsTr("Review")

            ActionItems {
                menu: review
                ids: ["review.compare", "review.before", "review.revertSelection", "-",
                      "review.theirs", "review.after", "review.setUpGit"]
            }
        }
        ActionItems { menu: file; ids: ["-", "file.close", "file.quit"] }
    }
    ThemedMenu {
        id: edit

        title: qsTr("&Edit")

        ActionItems {
            menu: edit
            ids: ["edit.undo", "edit.redo", "-",
                  "edit.cut", "edit.copy", "edit.paste", "edit.duplicate", "edit.delete", "-",
                  "edit.selectAll", "edit.invert", "edit.escape", "-",
                  "edit.flipX", "edit.flipY", "edit.rotate", "edit.rotateBack"]
        }
    }
    ThemedMenu {
        id: board

        title: qsTr("&Board")

        ActionItems { menu: board; ids: ["board.generate", "board.scatter", "-", "board.resize", "board.shift"] }
    }
    ThemedMenu {
        id: tools

        title: qsTr("&Tools")

        ThemedMenu {
            id: selecting

            title: qsTr("Select")

            ActionItems { menu: selecting; ids: root.groups.selecting }
        }
        ThemedMenu {
            id: painting

            title: qsTr("Paint")

            ActionItems { menu: painting; ids: root.groups.painting }
        }
        ThemedMenu {
            id: shaping

            title: qsTr("Height")

            ActionItems { menu: shaping; ids: root.groups.shaping }
        }
        ThemedMenu {
            id: building

            title: qsTr("Build")

            ActionItems { menu: building; ids: root.groups.building }
        }
        ThemedMenu {
            id: placing

            title: qsTr("Place")

            ActionItems { menu: placing; ids: root.groups.placing }
        }
        ActionItems { menu: tools; ids: ["-", "brush.smaller", "brush.larger"] }
    }
    ThemedMenu {
        id: view

        title: qsTr("&View")

        ActionItems { menu: view; ids: ["view.perspective", "view.isometric", "view.top", "view.native"] }
        ThemedMenu {
            id: camera

            title: qsTr("Camera")

            ActionItems {
                menu: camera
                ids: ["view.turnLeft", "view.turnRight", "view.zoomIn", "view.zoomOut", "view.frame"]
            }
        }
        ActionItems { menu: view; ids: ["-", "view.art", "view.grid", "view.references", "view.fine"] }
        ThemedMenu {
            id: labels

            title: qsTr("Labels")

            ActionItems { menu: labels; ids: ["view.coordinates", "view.heights", "view.costs"] }
        }
        ActionItems {
            menu: view
            ids: ["-",
                  "view.chooseReferenceImage", "view.referenceImage", "-",
                  "view.layerUp", "view.layerDown"]
        }
    }
    ThemedMenu {
        id: preview

        title: qsTr("&Preview")

        ActionItems {
            menu: preview
            ids: ["tool.preview", "preview.pin", "-",
                  "preview.nextTurn", "preview.previousTurn", "preview.reset", "preview.resetState", "-",
                  "preview.bands", "preview.explored", "preview.nextSteps"]
        }
    }
    ThemedMenu {
        id: analysis

        title: qsTr("&Analysis")

        ActionItems {
            menu: analysis
            ids: ["panel.problems", "-",
                  "analysis.threat", "analysis.sight", "analysis.race", "analysis.mirror", "analysis.chokepoints",
                  "analysis.towers"]
        }
    }
    ThemedMenu {
        id: play

        title: qsTr("P&lay")

        ActionItems { menu: play; ids: ["play.toggle", "play.restart", "play.pause"] }
        ThemedMenu {
            id: turns

            title: qsTr("Turns")

            ActionItems {
                menu: turns
                ids: ["play.next", "play.wait", "play.endTurn", "-",
                      "play.back", "play.forward", "play.turnBack", "play.turnForward"]
            }
        }
        ActionItems {
            menu: play
            ids: ["preview.intents", "-",
                  "play.game", "play.stopGame", "play.setUpGame", "-",
                  "play.battles", "play.pinBalance", "play.setBaseline", "play.sweep"]
        }
    }
    ThemedMenu {
        id: rules

        title: qsTr("&Rules")

        ActionItems {
            menu: rules
            ids: ["rules.edit", "rules.editCombat", "rules.editEntityTypes", "rules.editPropTypes",
                  "rules.editProperties", "-",
                  "rules.importCosts", "rules.exportCosts", "-",
                  "rules.share", "rules.use", "rules.own"]
        }
    }
    ThemedMenu {
        id: project

        title: qsTr("Pr&oject")

        ActionItems {
            menu: project
            ids: ["project.new", "project.open", "-",
                  "panel.project", "project.search", "rules.impact", "-",
                  "project.check", "project.export", "project.runScripts", "-",
                  "project.addLevel", "project.settings", "project.close"]
        }
    }
    ThemedMenu {
        id: panes

        title: qsTr("&Window")

        ActionItems {
            menu: panes
            ids: ["window.start", "window.nextTab", "window.previousTab", "-",
                  "panel.art", "panel.models", "-",
                  "panel.scenario", "panel.outline", "panel.history", "panel.review", "-",
                  "window.commands", "window.shortcuts", "-",
                  "window.reset", "window.light"]
        }
        ThemedMenu {
            id: languages

            //: Keep the English word too, for someone who cannot read the present language.
            title: qsTr("Language")

            ActionItems { menu: languages; ids: [...Editor.actions.languageIds] }
        }
    }
    ThemedMenu {
        id: help

        title: qsTr("&Help")

        ActionItems { menu: help; ids: ["help.manual", "help.shortcuts", "-", "help.about"] }
    }
}
