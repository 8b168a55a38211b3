#include "app/cli/move_commands.h"

#include "app/cli/move_setup.h"
#include "app/storage/files.h"
#include "core/formats/json/json_writing.h"
#include "core/formats/positions.h"
#include "core/runtime/queries.h"

#include <charconv>
#include <cstring>
#include <utility>

namespace escarp::cli {
namespace {

constexpr int shownDecimals = 3;

std::vector<Place> positionsFrom(const std::vector<std::string>& texts, const char* option) {
    std::vector<Place> places;
    std::ranges::transform(texts, std::back_inserter(places),
                           [&](const std::string& text) { return valueOrThrow(readPosition(text, option)); });
    return places;
}

/// More characters than `writeVisit` writes, with a separator.
constexpr std::size_t maxVisitLength = 160;

char* writeText(char* out, std::string_view text) {
    return std::ranges::copy(text, out).out;
}

char* writeInteger(char* out, int number) {
    struct Digits {
        std::array<char, 3> text{};
        std::uint8_t length = 0;
    };
    static constexpr auto smallNumbers = [] {
        std::array<Digits, 1000> table{};
        for (int value = 0; auto& [text, length] : table) {
            length = static_cast<std::uint8_t>(std::to_chars(text.data(), text.data() + text.size(), value++).ptr -
                                               text.data());
        }
        return table;
    }();
    if (number < 0 || number >= std::ssize(smallNumbers)) {
        constexpr int maxLength = 11; // Of an int.
        return std::to_chars(out, out + maxLength, number).ptr;
    }
    std::memcpy(out, &smallNumbers[number], sizeof(Digits));
    return out + smallNumbers[number].length;
}

/// Writes a JSON object and leaves it open. Answers can have millions, so it spares `JsonLine`'s escaping.
char* writeVisit(char* out, Place place, Cost cost, int turn) {
    const std::string costText = toJson(cost);
    out = writeInteger(writeText(out, "{\"x\": "), place.x);
    out = writeInteger(writeText(out, ", \"y\": "), place.y);
    out = writeInteger(writeText(out, ", \"layer\": "), place.layer);
    out = writeText(writeText(out, ", \"cost\": "), costText);
    return writeInteger(writeText(out, ", \"turn\": "), turn);
}

/// `  3,4         cost 2  turn 2`
std::string visitText(Place place, Cost cost, int turn) {
    constexpr std::size_t placeWidth = 12;
    std::string text = place.toString();
    text.resize(std::max(text.size() + 1, placeWidth), ' ');
    return "  " + text + "cost " + cost.toString(shownDecimals) + (turn > 1 ? "  turn " + std::to_string(turn) : "");
}

/// `climb 4, limit 3 (from 2,0 to 3,0)`. Empty if nothing keeps the unit from ending this turn on `target`.
std::string obstacleText(Navigator& navigator, const Mover& mover, Place target) {
    const std::optional<Obstacle> obstacle = explainUnreachable(navigator, mover, target);
    if (!obstacle) {
        return {};
    }
    const std::string where = obstacle->from == obstacle->to ? "at " : "from " + obstacle->from.toString() + " to ";
    return obstacle->reason.message() + " (" + where + obstacle->to.toString() + ')';
}

/// Empty if the unit can stand at its start.
std::string startObstacleText(Navigator& navigator, const Mover& mover) {
    const auto stands = navigator.canStand(mover);
    return stands ? "" : "the unit cannot stand at " + mover.start.place.toString() + ": " + stands.error().message();
}

struct PathAnswer {
    std::optional<Route> route{};
    std::string reason{}; ///< Why there is no route.
};

PathAnswer findPath(Navigator& navigator, const Mover& mover, std::span<const Place> stops, bool approach) {
    PathAnswer answer{.reason = startObstacleText(navigator, mover)};
    if (!answer.reason.empty()) {
        return answer;
    }
    answer.route = navigator.route(mover, stops, {.approach = approach});
    if (answer.route) {
        return answer;
    }
    // The first leg that fails is the one to explain.
    Mover leg = mover;
    std::size_t stop = 0;
    for (; stop + 1 < stops.size() && navigator.route(mover, stops.first(stop + 1)); ++stop) {
        leg.start = {stops[stop]};
    }
    answer.reason = obstacleText(navigator, leg, stops[stop]);
    return answer;
}

/// An object that is left open.
std::string openSummary(RouteSummary summary) {
    return "{\"cost\": " + toJson(summary.cost) + ", \"turns\": " + toJson(summary.turnCount);
}

/// `text` is scratch space, which a long list of queries reuses.
void printPathJson(const PathAnswer& answer, bool withSteps, std::string& text) {
    if (!answer.route) {
        JsonLine line;
        line.add("cost", RawJson{"null"}).add("turns", RawJson{"null"}).add("reason", answer.reason);
        printLine(toJson(withSteps ? line.add("steps", RawJson{"[]"}) : line));
        return;
    }
    text.assign(std::string_view(openSummary({answer.route->cost(), answer.route->turns()})));
    if (withSteps) {
        text += ", \"steps\": [";
        const std::vector<RouteStep>& steps = answer.route->steps;
        const std::size_t start = text.size();
        text.resize_and_overwrite(start + steps.size() * maxVisitLength, [&](char* data, std::size_t /*capacity*/) {
            char* end = data + start;
            for (const RouteStep& step : steps) {
                end = writeText(writeVisit(end, step.state.place, step.total, step.turn), "}, ");
            }
            return end - data - 2; // A route has at least one step, and the last needs no separator.
        });
        text += ']';
    }
    printLine(text += '}');
}

void printRoute(const Route& route, bool withSteps) {
    constexpr auto kindNotes = wordList("", "", "  over a hole", "  leap", "  link", "  teleport");
    printLine("Cost " + route.cost().toString(shownDecimals) + ", " + counted(route.turns(), "turn") + ", " +
              counted(route.steps.size() - 1, "step"));
    for (const RouteStep& step : std::span(route.steps).first(withSteps ? route.steps.size() : 0)) {
        printLine(visitText(step.state.place, step.total, step.turn).append(kindNotes[static_cast<int>(step.kind)]));
    }
}

ExitStatus runQueries(const LevelInput& input, const MoverOptions& options, const PathRequest& request) {
    const QString path = QString::fromStdString(*request.queries);
    const std::vector<Query> queries =
        valueOrThrow(readQueries(viewOf(valueOrThrow(readTextFile(path)))).transform_error([&](Diagnostic error) {
            return inFile(std::move(error), path);
        }));
    MoveSetup setup(input, options);
    printWarnings(setup.warnings());
    if (queries.empty()) {
        printWarnings({inFile({"no-queries", "the list has no queries"}, path)});
    }
    std::string text;
    for (const Query& query : queries) {
        const auto [navigator, mover, unit] = setup.resolveMover(query.from);
        const auto summary = request.noSteps && navigator.canStand(mover)
                                 ? navigator.findRouteSummary(mover, query.to, {.approach = request.approach})
                                 : std::nullopt;
        if (summary) {
            printLine(openSummary(*summary) += '}');
        } else {
            printPathJson(findPath(navigator, mover, {&query.to, 1}, request.approach), !request.noSteps, text);
        }
    }
    return ExitStatus::Done;
}

} // namespace

ExitStatus runReach(const LevelInput& input, const MoverOptions& options, const ReachRequest& request, bool json) {
    const Place from = valueOrThrow(readPosition(request.from, "--from"));
    const std::vector<Place> asked = positionsFrom(request.why, "--why");
    MoveSetup setup(input, options);
    setup.requireTile(from);
    printWarnings(setup.warnings());
    const auto [navigator, mover, unit] = setup.resolveMover(from);
    if (const std::string reason = startObstacleText(navigator, mover); !reason.empty()) {
        printLine(json ? toJson(JsonLine().add("tiles", RawJson{"[]"}).add("reason", reason)) : "No range: " + reason);
        return ExitStatus::No;
    }

    std::vector<Reached> range = navigator.range(mover, {request.bands, request.turns});
    removePassOnlyTiles(range);
    sortRange(range);
    if (!json) {
        printLine(navigator.type().name + " reaches " + counted(range.size(), "tile") + " from " + from.toString());
    }
    std::string tiles = R"({"tiles": [)";
    for (const Reached& tile : range) {
        if (json) {
            if (constexpr std::size_t longestPiece = 65536; tiles.size() > longestPiece) {
                printText(std::exchange(tiles, {}));
            }
            std::array<char, maxVisitLength> visit;
            tiles.append(&tile == range.data() ? "" : ", ");
            tiles.append(visit.data(), writeVisit(visit.data(), tile.place, tile.cost, tile.turn));
            tiles.append(", \"band\": ").append(toJson(tile.band)).append("}");
        } else {
            printLine(visitText(tile.place, tile.cost, tile.turn) +
                      (tile.band > 0 ? "  band " + std::to_string(tile.band) : ""));
        }
    }
    std::vector<JsonLine> reasons;
    for (const Place place : asked) {
        const bool reached = std::ranges::contains(range, place, &Reached::place);
        std::string reason = reached ? "in range" : obstacleText(navigator, mover, place);
        reason = reason.empty() ? "only a further band reaches it; see --bands" : reason;
        reasons.emplace_back().add("x", place.x).add("y", place.y).add("layer", place.layer).add("reason", reason);
        if (!json) {
            printLine(place.toString() + ": " + reason);
        }
    }
    if (json) {
        printLine(tiles.append(asked.empty() ? "]" : "], \"why\": " + toJson(reasons)) += '}');
    }
    return ExitStatus::Done;
}

ExitStatus runPath(const LevelInput& input, const MoverOptions& options, const PathRequest& request, bool json) {
    if (request.queries) {
        return runQueries(input, options, request);
    }
    if (request.from.empty() || request.to.empty()) {
        throwFormatError("missing-option", "path needs --from and --to, or --queries");
    }
    const Place from = valueOrThrow(readPosition(request.from, "--from"));
    std::vector<Place> stops = positionsFrom(request.via, "--via");
    stops.push_back(valueOrThrow(readPosition(request.to, "--to")));
    MoveSetup setup(input, options);
    setup.requireTile(from);
    printWarnings(setup.warnings());

    const ResolvedMover resolved = setup.resolveMover(from);
    const PathAnswer answer = findPath(resolved.navigator, resolved.mover, stops, request.approach);
    if (json) {
        std::string text;
        printPathJson(answer, !request.noSteps, text);
    } else if (answer.route) {
        printRoute(*answer.route, !request.noSteps);
    } else {
        printLine(answer.reason.empty() ? "No path" : "No path: " + answer.reason);
    }
    return answer.route ? ExitStatus::Done : ExitStatus::No;
}

} // namespace escarp::cli
