#include "core/formats/report/report_page.h"

#include "core/analysis/problems.h"
#include "core/analysis/report.h"
#include "core/formats/base64.h"
#include "core/formats/format_error.h"
#include "core/formats/image/image_formats.h"
#include "core/formats/image/plan_frame.h"
#include "core/formats/json/json_writing.h"

#include <pugixml.hpp>

#include <sstream>

namespace escarp {
namespace {

constexpr std::string_view pageGenerator = "Escarp report";
// It has no character that markup would escape, since a style element is never unescaped.
constexpr const char* pageStyle = R"(
body { font: 15px/1.45 system-ui, sans-serif; color: #1d2026; background: #f7f6f2; margin: 24px auto; padding: 0 24px; max-width: 1280px }
h2 { font-size: 17px; margin: 26px 0 8px }
table { border-collapse: collapse } th, td { text-align: left; padding: 3px 20px 3px 0; border-bottom: 1px solid #d8d6cf }
input { position: absolute; opacity: 0 }
label { display: inline-block; margin: 0 6px 6px 0; padding: 4px 12px; border-radius: 5px; background: #e4e2db; cursor: pointer }
input:checked + label { background: #1560bd; color: #fff } input:focus-visible + label { outline: 2px solid #1d2026 }
.map { position: relative; width: fit-content } .map img { display: block; max-width: 100% }
.map .over, .map svg { position: absolute; left: 0; top: 0; width: 100%; height: 100% }
.map .over, .key { display: none } .key { min-height: 52px; margin: 4px 0 }
.key span { white-space: nowrap; margin-right: 16px }
.key i { display: inline-block; width: 13px; height: 13px; margin-right: 6px; border: 1px solid #888; vertical-align: -2px }
polyline { fill: none; stroke-linejoin: round } text { font: bold 12px sans-serif; text-anchor: middle }
)";

std::string dataUrl(std::string_view png) {
    return "data:image/png;base64," + encodeBase64(png);
}

std::string cssColour(Colour colour) {
    return colourJson(colour).text.substr(1, 7);
}

/// Users' text goes in only through pugixml, which escapes it.
pugi::xml_node addElement(pugi::xml_node parent, const char* name, const std::string& text = {},
                          std::initializer_list<std::pair<const char*, std::string>> attributes = {}) {
    pugi::xml_node element = parent.append_child(name);
    for (const auto& [attribute, value] : attributes) {
        element.append_attribute(attribute) = value.c_str();
    }
    if (const std::string_view tag = name; tag != "img" && tag != "input" && tag != "meta" && tag != "br") {
        element.append_child(pugi::node_pcdata).set_value(text.c_str()); // HTML has no short form for the others.
    }
    return element;
}

void addTable(pugi::xml_node body, const Table& table) {
    addElement(body, "h2", table.title);
    const pugi::xml_node rows = addElement(body, "table");
    for (const auto& cells : table.rows) {
        const pugi::xml_node row = addElement(rows, "tr");
        for (const std::string& cell : cells) {
            addElement(row, &cells == table.rows.data() ? "th" : "td", cell);
        }
    }
}

std::vector<Overlay> overlaysOf(const Level& level, const Report& report) {
    constexpr std::size_t mostThreats = 8;
    std::vector<Overlay> overlays;
    for (const AnalysisEndpoint& side : sidesOf(level)) {
        if (!side.team.empty() && overlays.size() < mostThreats) {
            overlays.push_back(threatView(level, side.team));
        }
    }
    if (!report.cuts.empty()) {
        const UnitType& type = getDefaultUnitType(level);
        overlays.push_back(arrivalView(computeArrivals(level, type)));
        overlays.back().summary = phrase("%1", {type.name});
        const Report::Cut& cut = report.cuts.front();
        overlays.push_back(chokepointView(type, cut.from, cut.to, cut.chokepoint));
        overlays.push_back(asymmetryView(level));
    }
    overlays.push_back(towerView(level));
    std::erase_if(overlays, [](const Overlay& overlay) { return overlay.legend.empty(); });
    return overlays;
}

/// A cell shows the tint of its highest surface that has one, and is veiled if none has.
Image pictureOf(const Overlay& overlay, const Level& level, const PlanFrame& frame, PictureSize size) {
    Image image{size.width, size.height};
    std::pair<Cell, Image::Pixel> last{{INT32_MIN, 0}, {}};
    frame.forEachPixel([&](int x, int y, Cell cell) {
        if (cell != last.first) {
            last = {cell, {247, 246, 242, 150}};
            for (int layer = 0; layer < level.board.layerCount(); ++layer) {
                if (const Overlay::Tint tint = overlay.tints.at(Place::at(cell, layer)); tint != 0) {
                    const auto byte = [&](unsigned shift) {
                        return static_cast<std::uint8_t>(overlay.legend[tint - 1].colour >> shift);
                    };
                    last.second = {byte(16), byte(8), byte(0), 170};
                }
            }
        }
        image.at(x, y) = last.second;
    });
    return image;
}

void addMarker(pugi::xml_node svg, Dot at, Colour colour, const std::string& label) {
    const auto whole = [](double value) { return std::to_string(static_cast<int>(value)); };
    addElement(
        svg, "circle", {},
        {{"cx", whole(at.x)}, {"cy", whole(at.y)}, {"r", "11"}, {"fill", cssColour(colour)}, {"stroke", "#1d2026"}});
    addElement(svg, "text", label, {{"x", whole(at.x)}, {"y", whole(at.y + 4)}});
}

void addLaneMarks(pugi::xml_node svg, const Level& level, const Report& report, const PlanFrame& frame) {
    for (const LaneRoute& route : report.routes) {
        std::string points;
        for (const LaneStep& step : route.steps) {
            const Dot at = frame.centre(step.place.cell());
            points += std::to_string(static_cast<int>(at.x)) + ',' + std::to_string(static_cast<int>(at.y)) + ' ';
        }
        const std::string dashes = findById(level.rules.unitTypes, route.creep)->ignoresTowers ? "6 6" : "none";
        addElement(svg, "polyline", {},
                   {{"points", points}, {"stroke", "#1d2026"}, {"stroke-width", "6"}, {"stroke-dasharray", dashes}});
        addElement(svg, "polyline", {},
                   {{"points", points},
                    {"stroke", cssColour(laneColour(level, route.lane))},
                    {"stroke-width", "3"},
                    {"stroke-dasharray", dashes}});
    }
    for (const auto& [id, lane] : level.lanes) {
        for (std::size_t index = 0; index < lane.stops.size(); ++index) {
            const std::string label = index + 1 == lane.stops.size() ? "■" : std::to_string(index);
            addMarker(svg, frame.centre(lane.stops[index].cell()), laneColour(level, id), index == 0 ? "▶" : label);
        }
    }
}

/// Radio buttons choose the overlay, by style alone. Gives the drawing that lies over them all.
pugi::xml_node addMap(pugi::xml_node body, const Level& level, const Report& report, std::string_view plan) {
    const PlanFrame frame(level);
    const PictureSize size = planPictureSize(level, frame);
    std::vector<Overlay> overlays = overlaysOf(level, report);
    overlays.insert(
        overlays.begin(),
        {phrase("Map"),
         phrase(level.lanes.empty() ? "" : "A lane runs from ▶ by its numbered waypoints to ■, dashed in the air.")});
    std::string style;
    for (std::size_t index = 0; index < overlays.size(); ++index) {
        const std::string id = 'o' + std::to_string(index);
        pugi::xml_node button = addElement(body, "input", {}, {{"type", "radio"}, {"name", "overlay"}, {"id", id}});
        if (index == 0) {
            button.append_attribute("checked") = "checked";
        }
        addElement(body, "label", overlays[index].title.message(), {{"for", id}});
        style.append("#").append(id).append(":checked ~ div .").append(id).append(" { display: block }\n");
    }
    addElement(body.parent().child("head"), "style", style);
    const pugi::xml_node keys = addElement(body, "div");
    const pugi::xml_node map = addElement(body, "div", {}, {{"class", "map"}});
    addElement(map, "img", {}, {{"alt", "The board from above"}, {"src", dataUrl(plan)}});
    for (std::size_t index = 0; index < overlays.size(); ++index) {
        const Overlay& overlay = overlays[index];
        const std::string id = 'o' + std::to_string(index);
        const pugi::xml_node key = addElement(keys, "p", overlay.summary.message(), {{"class", "key " + id}});
        addElement(key, "br");
        for (const LegendEntry& entry : overlay.legend) {
            pugi::xml_node item = addElement(key, "span");
            addElement(item, "i", {}, {{"style", "background: " + cssColour(entry.colour)}});
            item.append_child(pugi::node_pcdata).set_value((entry.meaning.message() + ' ').c_str());
        }
        if (index > 0) {
            addElement(map, "img", {},
                       {{"class", "over " + id},
                        {"alt", overlay.title.message()},
                        {"src", dataUrl(valueOrThrow(encodePng(pictureOf(overlay, level, frame, size))))}});
        }
    }
    const pugi::xml_node svg = addElement(
        map, "svg", {}, {{"viewBox", "0 0 " + std::to_string(size.width) + ' ' + std::to_string(size.height)}});
    addLaneMarks(svg, level, report, frame);
    return svg;
}

void addProblems(pugi::xml_node body, pugi::xml_node svg, const Level& level, const LevelCheck& extraCheck) {
    constexpr std::size_t mostListed = 99;
    WorkProgress progress;
    std::vector<Problem> problems = findProblems(level, progress, extraCheck);
    std::erase_if(problems, [](const Problem& problem) { return problem.dismissed; });
    Table table{"Problems: " + std::to_string(problems.size())};
    const PlanFrame frame(level);
    for (const Problem& problem : std::span(problems).first(std::min(problems.size(), mostListed))) {
        table.rows.resize(std::max<std::size_t>(table.rows.size(), 1), {"On the map", "Kind", "Tile", "Problem"});
        const bool isError = problem.severity == Severity::Error;
        const std::string label = '!' + std::to_string(table.rows.size());
        addMarker(svg, frame.centre(problem.at.cell()), isError ? 0xff8a80 : 0xffd34d, label);
        table.rows.push_back(
            {label, isError ? "error" : "warning", problem.at.toString(), problem.message(&Diagnostic::message)});
    }
    addTable(body, table);
}

} // namespace

bool isReportPage(std::string_view bytes) {
    return bytes.substr(0, 256).contains(pageGenerator);
}

Result<WrittenLevel> writeReportPage(const Level& level, const WriteContext& destination) {
    return catchFormatError([&] {
        const Report report = reportOn(level);
        pugi::xml_document page;
        page.append_child(pugi::node_doctype).set_value("html");
        const pugi::xml_node html = addElement(page.root(), "html", {}, {{"lang", "en"}});
        const pugi::xml_node head = addElement(html, "head");
        addElement(head, "meta", {}, {{"charset", "utf-8"}});
        addElement(head, "meta", {}, {{"name", "generator"}, {"content", std::string(pageGenerator)}});
        addElement(head, "title", destination.name);
        addElement(head, "style", pageStyle);
        const pugi::xml_node body = addElement(html, "body");
        std::vector<Diagnostic> assetWarnings;
        if (level.board.tileCount() > 0) {
            const WrittenLevel plan = valueOrThrow(writePlanPicture(level, destination));
            addProblems(body, addMap(body, level, report, plan.bytes), level, destination.runProjectChecks);
            // Of the image's warnings, only those about an asset name a file.
            std::ranges::copy_if(plan.warnings, std::back_inserter(assetWarnings),
                                 [](const Diagnostic& warning) { return !warning.location.file.empty(); });
        }
        const std::vector<Table> tables = tablesOf(level, report);
        for (const Table& table : tables) {
            addTable(body, table);
        }
        addElement(body, "p", tables.empty() ? emptyReport : "");
        std::ostringstream text;
        page.save(text, "", pugi::format_raw | pugi::format_no_declaration);
        return WrittenLevel{std::move(text).str() + '\n', std::move(assetWarnings)};
    });
}

} // namespace escarp
