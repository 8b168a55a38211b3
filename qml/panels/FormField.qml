pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Escarp

// One field of a Form, with the control that its kind calls for.
FormRow {
    id: root

    // A Repeater, because the Loader of Qt 6.4 cannot make bound components.
    Repeater {
        model: 1
        delegate: {
            switch (root.kind) {
            case Form.Entry: case Form.File: return entryComponent;
            case Form.Stepper: return stepperComponent;
            case Form.Swatch: return swatchComponent;
            case Form.Choice: return choiceComponent;
            case Form.Menu: return menuComponent;
            case Form.Section: return sectionComponent;
            case Form.Multiline: return multilineComponent;
            case Form.Icon: return iconComponent;
            case Form.Summary: return summaryComponent;
            case Form.Toggle: return toggleComponent;
            case Form.TraversalRule: case Form.Property: case Form.Declaration: return pairComponent;
            case Form.Command: return commandComponent;
            default: return null;
            }
        }
    }
    Item {
        Layout.fillWidth: true
        visible: root.kind === Form.Toggle && !root.isLabelWide
    }
    FormRowButtons {
        field: root
    }

    Component {
        id: entryComponent

        EntryBox {
            Layout.fillWidth: true
            objectName: "field." + root.key
            Accessible.name: root.label
            value: root.text
            placeholderText: root.placeholder
            dimmed: root.isInherited
            advancesFocus: root.hasNextFocus
            onEntered: text => root.form.enter(root.key, text)
            onAdvanced: text => root.form.advanceFocus(root.key, text)
            // Long work disables the form, and the request then outlasts it.
            onActiveFocusChanged: if (!activeFocus && enabled) root.form.focusKey = ""
        }
    }
    Component {
        id: stepperComponent

        StepperBox {
            Layout.fillWidth: true
            objectName: "field." + root.key
            Accessible.name: root.label
            value: root.text
            placeholderText: root.placeholder
            dimmed: root.isInherited
            onEntered: text => root.form.enter(root.key, text)
            onStepped: by => root.form.choose(root.key, by)
        }
    }
    Component {
        id: swatchComponent

        SwatchBox {
            Layout.fillWidth: true
            objectName: "field." + root.key
            Accessible.name: root.label
            value: root.kind === Form.Swatch ? root.text : ""
            placeholderText: root.placeholder
            dimmed: root.isInherited
            onEntered: text => root.form.enter(root.key, text)
        }
    }
    Component {
        id: choiceComponent

        ChoiceBox {
            Layout.fillWidth: true
            objectName: "field." + root.key
            Accessible.name: root.label
            choices: root.choices
            choice: root.choice
            placeholder: root.placeholder
            dimmed: root.isInherited
            onChosen: index => root.form.choose(root.key, index)
        }
    }
    Component {
        id: menuComponent

        ChoiceBox {
            Layout.fillWidth: true
            objectName: "field." + root.key
            Accessible.name: root.label
            choices: []
            choice: -1
            value: root.text
            placeholder: root.placeholder
            dimmed: root.isInherited
            onAboutToOpen: choices = root.form.openMenu(root.key)
            onChosen: index => root.form.chooseMenuItem(index)
        }
    }
    Component {
        id: sectionComponent

        SectionHeader {
            Layout.fillWidth: true
            objectName: "field." + root.key
            title: root.label
            summary: root.text
            isOpen: root.choice === 1
            onClicked: root.form.setSectionOpen(root.key, !isOpen)
        }
    }
    Component {
        id: multilineComponent

        MultilineBox {
            Layout.fillWidth: true
            objectName: "field." + root.key
            Accessible.name: root.label
            value: root.text
            placeholderText: root.placeholder
            dimmed: root.isInherited
            onEntered: text => root.form.enter(root.key, text)
        }
    }
    Component {
        id: iconComponent

        IconBox {
            Layout.fillWidth: true
            objectName: "field." + root.key
            Accessible.name: root.label
            value: root.text
            icons: root.choices
            onEntered: text => root.form.enter(root.key, text)
        }
    }
    Component {
        id: summaryComponent

        Caption {
            Layout.fillWidth: true
            objectName: "field." + root.key
            text: root.text
            color: Theme.muted
        }
    }
    Component {
        id: toggleComponent

        OnOff {
            objectName: "field." + root.key
            Accessible.name: root.label
            lit: root.choice === 1
            mixed: root.choice < 0
            onClicked: root.form.choose(root.key, lit ? 0 : 1)
        }
    }
    Component {
        id: pairComponent

        FormValuePair {
            field: root
        }
    }
    Component {
        id: commandComponent

        FlatButton {
            Layout.fillWidth: true
            Layout.topMargin: root.labelWidth < 0 ? 0 : 6
            objectName: "field." + root.key
            solid: true
            label: root.choices.length > 0 ? root.label + "…" : root.label
            onPressed: {
                if (!activeFocus)
                    Editor.actions.commitPendingInput();
            }
            onClicked: root.choices.length > 0 ? menu.open() : root.form.choose(root.key, 0)

            ChoiceMenu {
                id: menu

                choices: root.choices
                onChosen: index => root.form.choose(root.key, index)
            }
        }
    }
}
