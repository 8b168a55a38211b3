pragma Singleton
import QtQuick

QtObject {
    id: root

    property bool light: false
    // The window's scale factor.
    property real pixelRatio: 1
    // Native glyphs are distorted where they start between two device pixels, as they do at 125% or 150%.
    readonly property int textRenderType: Number.isInteger(pixelRatio) ? Text.NativeRendering : Text.QtRendering

    readonly property color sunken: light ? "#ffffff" : "#14171c"
    readonly property color panel: light ? "#f3f4f7" : "#1e222a"
    readonly property color raised: light ? "#e4e7ec" : "#2b303a"
    readonly property color hover: light ? "#d3d8e0" : "#363c48"
    readonly property color line: light ? "#cdd2db" : "#343a46"
    readonly property color popup: light ? "#ffffff" : "#2b303a"
    readonly property color floating: light ? "#f2f8f9fb" : "#ee1e222a"
    readonly property color scrim: light ? "#66303846" : "#99000000"
    readonly property Gradient sky: Gradient {
        GradientStop { position: 0; color: root.light ? "#e3ebf5" : "#2b333f" }
        GradientStop { position: 1; color: root.light ? "#b4c0d0" : "#15181e" }
    }

    readonly property color text: light ? "#1b2029" : "#e8eaee"
    readonly property color muted: light ? "#515a69" : "#a2aab8"
    readonly property color faint: light ? "#858d9b" : "#6b7382"

    readonly property color accent: light ? "#1560bd" : "#5aa9ff"
    readonly property color accentText: light ? "#ffffff" : "#0b1420"
    readonly property color accentWash: light ? "#d3e4fa" : "#2a4260"
    readonly property color marked: light ? "#9a5f00" : "#ffd34d"
    readonly property color danger: light ? "#c62f2f" : "#ff6b6b"

    readonly property list<color> swatches: [
        "#86b562", "#4f8a4b", "#2f6b45", "#b5c96a", "#dcc88a", "#b08d5f", "#7d5a3c", "#c9705a",
        "#4f94cf", "#2f5f9e", "#7cc7d9", "#5bb8a8", "#8f7bc9", "#c76f9e", "#e0483e", "#e8a23d",
        "#f2f4f7", "#c9ccd1", "#9a9ea6", "#6c717a", "#444953", "#e8c547", "#3d7dea", "#4cc38a"
    ]

    readonly property int gap: 8
    readonly property int padding: 12
    readonly property int radius: 5
    readonly property int controlHeight: 28
    readonly property int smallText: 12
    readonly property int titleText: 18

    // For text or an icon on a patch of a level's own colour.
    function inkOn(patch: color): color {
        return patch.hslLightness > 0.58 ? "#0b1420" : "#ffffff";
    }
    // A level's own colour, made fit for text on a panel.
    function legible(own: color): color {
        return light && own.hslLightness > 0.36 ? Qt.hsla(own.hslHue, own.hslSaturation, 0.3, 1) : own;
    }
}
