import QtQuick

// The tools' action ids, in the groups of the tool rail and of the Tools menu.
QtObject {
    readonly property list<string> selecting: ["tool.select", "tool.move", "tool.selectBrush", "tool.wand",
                                               "tool.sameTerrain", "tool.selectEntities"]
    readonly property list<string> painting: ["tool.terrain", "tool.fill", "tool.line", "tool.rectangle", "tool.circle",
                                              "tool.replace", "tool.add", "tool.erase", "tool.stamp", "tool.pick"]
    readonly property list<string> shaping: ["tool.raise", "tool.lower", "tool.height", "tool.flatten", "tool.smooth",
                                             "tool.ramp"]
    readonly property list<string> building: ["tool.deck", "tool.wall", "tool.link", "tool.prop"]
    readonly property list<string> placing: ["tool.unit", "tool.entity", "tool.region", "tool.lane", "tool.buildable"]
}
