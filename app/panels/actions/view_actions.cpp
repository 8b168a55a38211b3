#include "app/documents/document_manager.h"
#include "app/panels/actions/action_groups.h"
#include "app/preview/view_options.h"
#include "app/tools/tool_manager.h"
#include "core/art/art_compositor.h"

namespace escarp {
namespace {

/// Steps through the ground, each deck layer that has been used, and then all layers.
void stepLayer(const DocumentManager& documents, ToolManager& tools, int by) {
    const int all = std::max(1, documents.level().board.layerCount());
    const int layer = std::clamp(tools.brush().activeLayer.value_or(all) + by, 0, all);
    tools.setBrush(&Brush::activeLayer, layer == all ? std::nullopt : std::optional(layer));
}

} // namespace

std::vector<ActionSpec> viewActions(const DocumentManager& documents, ToolManager& tools, ViewOptions& view) {
    const auto projection = [&view](ActionSpec spec, Projection requested) {
        spec.isChecked = [&view, requested] { return view.state().projection == requested; };
        spec.run = [&view, requested] {
            if (requested == Projection::Isometric && view.state().projection == requested) {
                view.requestTurn(1);
            }
            view.set(&ViewState::projection, requested);
        };
        return spec;
    };
    const auto toggle = [&view](ActionSpec spec, bool ViewState::* option) {
        spec.isChecked = [&view, option] { return view.state().*option; };
        spec.run = [&view, option] { view.set(option, !(view.state().*option)); };
        return spec;
    };
    const auto pan = [&view](double across, double down) {
        return [&view, across, down] { view.requestPan(across / 8, down / 8); };
    };
    const auto isNativeAvailable = [&] {
        return hasTileArt(documents.level()) || view.state().projection == Projection::Native;
    };
    const auto isArtAvailable = [&] { return hasArt(documents.level()) || hasTileArt(documents.level()); };
    // clang-format off
    return {
        projection({"view.perspective", ActionTable::tr("Perspective"), "panorama_horizontal", {"1"}}, Projection::Perspective),
        projection({"view.isometric", ActionTable::tr("Isometric"), "view_in_ar", {"2"}}, Projection::Isometric),
        projection({"view.top", ActionTable::tr("Top-Down"), "crop_square", {"3"}}, Projection::TopDown),
        projection({.id = "view.native", .text = ActionTable::tr("Native 2D View"), .icon = "videogame_asset", .keys = {"9"}, .isEnabled = isNativeAvailable}, Projection::Native),
        toggle({.id = "view.art", .text = ActionTable::tr("Show Art"), .icon = "palette", .keys = {"8"}, .isEnabled = isArtAvailable}, &ViewState::showsArt),
        {"view.turnLeft", ActionTable::tr("Turn Left"), "rotate_left", {","}, [&] { view.requestTurn(1); }},
        {"view.turnRight", ActionTable::tr("Turn Right"), "rotate_right", {"."}, [&] { view.requestTurn(-1); }},
        {"view.frame", ActionTable::tr("Frame the Board"), "fit_screen", {"Home", "0"}, [&] { view.requestFraming(); }},
        {"view.zoomIn", ActionTable::tr("Zoom In"), "zoom_in", {"+", "="}, [&] { view.requestZoom(2); }},
        {"view.zoomOut", ActionTable::tr("Zoom Out"), "zoom_out", {"-"}, [&] { view.requestZoom(-2); }},
        {"view.panLeft", ActionTable::tr("Pan Left"), {}, {"Left"}, pan(1, 0)},
        {"view.panRight", ActionTable::tr("Pan Right"), {}, {"Right"}, pan(-1, 0)},
        {"view.panUp", ActionTable::tr("Pan Up"), {}, {"Up"}, pan(0, 1)},
        {"view.panDown", ActionTable::tr("Pan Down"), {}, {"Down"}, pan(0, -1)},
        toggle({"view.grid", ActionTable::tr("Grid Lines"), "grid_4x4", {"G"}}, &ViewState::gridLines),
        toggle({"view.coordinates", ActionTable::tr("Coordinate Labels"), "pin", {"4"}}, &ViewState::coordinateLabels),
        toggle({"view.heights", ActionTable::tr("Height Labels"), "format_line_spacing", {"5"}}, &ViewState::heightLabels),
        toggle({"view.costs", ActionTable::tr("Range Cost Labels"), "toll", {"6"}}, &ViewState::costLabels),
        toggle({"view.references", ActionTable::tr("All Reference Arrows"), "call_made", {"7"}}, &ViewState::referenceArrows),
        toggle({"view.fine", ActionTable::tr("Antialiasing and Shadows"), "wb_sunny"}, &ViewState::fineGraphics),
        {"view.layerDown", ActionTable::tr("Layer Below"), "layers", {"PgDown"}, [&] { stepLayer(documents, tools, -1); }},
        {"view.layerUp", ActionTable::tr("Layer Above"), {}, {"PgUp"}, [&] { stepLayer(documents, tools, 1); }},
    };
    // clang-format on
}

} // namespace escarp
