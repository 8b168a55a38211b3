import QtQuick
import Escarp

Item {
    id: root

    // The 16 rows shrink to fit. Margins, dividers and gaps take 51 pixels.
    readonly property int buttonHeight: Math.max(24, Math.min(32, (height - 51) / 16))

    implicitWidth: tools.width + 12

    Column {
        id: tools

        x: 6
        y: 6
        spacing: 3

        ToolGroup { id: firstGroup; buttonHeight: root.buttonHeight; tools: groups.selecting }
        Divider { width: firstGroup.width }
        ToolGroup { buttonHeight: root.buttonHeight; tools: groups.painting }
        Divider { width: firstGroup.width }
        ToolGroup { buttonHeight: root.buttonHeight; tools: groups.shaping }
        Divider { width: firstGroup.width }
        ToolGroup { buttonHeight: root.buttonHeight; tools: groups.building }
        Divider { width: firstGroup.width }
        ToolGroup { buttonHeight: root.buttonHeight; tools: [...groups.placing, "tool.preview"] }
    }
    ToolGroups {
        id: groups
    }
}
