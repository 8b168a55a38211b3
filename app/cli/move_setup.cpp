#include "app/cli/move_setup.h"

#include "core/formats/names.h"
#include "core/formats/text_lines.h"
#include "core/model/validation.h"

#include <charconv>

namespace escarp::cli {
namespace {

std::optional<int> heightLimitFrom(const std::string& text, const char* option) {
    if (lowered(text) == "unlimited") {
        return std::nullopt;
    }
    int steps = -1;
    const char* const end = text.data() + text.size();
    if (std::from_chars(text.data(), end, steps).ptr != end || steps < 0) {
        throwFormatError("bad-value", R"("%1" is not a number of height steps or "unlimited")", {text},
                         {.field = option});
    }
    return steps;
}

Cost moveFrom(const std::string& text) {
    const auto points = Cost::parse(text);
    if (!points || *points < Cost{}) {
        throwFormatError("bad-value", "\"%1\" is not a number of points from 0 to %2",
                         {text, std::to_string(limits::points)}, {.field = "--move"});
    }
    return *points;
}

} // namespace

template <typename Entry>
const Entry& MoveSetup::entryNamed(const std::vector<Entry>& list, const std::string& id, const char* option) const {
    const Entry* const found = findById(list, decltype(Entry::id){id});
    if (found == nullptr) {
        throwFormatError("unknown-id", "\"%1\" is not one of: %2", {id, commaList(idsOf(list))},
                         {.file = m_file, .field = option});
    }
    return *found;
}

MoveSetup::MoveSetup(const LevelInput& input, const MoverOptions& options)
    : m_file(input.file), m_opened(openInput(input, RulesNeed::Complete)), m_type(applyOverrides(options)),
      m_runtime(m_opened.level), m_request{.type = &m_type} {
    if (options.move) {
        m_request.move = m_type.move;
    }
    if (options.team) {
        m_request.team = &entryNamed(m_opened.level.settings.teams, *options.team, "--team");
    }
}

UnitType MoveSetup::applyOverrides(const MoverOptions& options) {
    Rules& rules = m_opened.level.rules;
    if (rules.unitTypes.empty()) {
        throwFormatError("no-unit-type", "the rules have no unit type to move", {}, {.file = m_file});
    }
    if (options.diagonal) {
        const auto& names = enumNames<Diagonals>;
        rules.diagonals = static_cast<Diagonals>(std::ranges::find(names, *options.diagonal) - names.begin());
    }
    UnitType type =
        options.type ? entryNamed(rules.unitTypes.getValues(), *options.type, "--type") : rules.unitTypes.front();
    type.move = options.move ? moveFrom(*options.move) : type.move;
    type.climb = options.climb ? heightLimitFrom(*options.climb, "--climb") : type.climb;
    type.drop = options.drop ? heightLimitFrom(*options.drop, "--drop") : type.drop;
    valueOrThrow(checkRules({.movementTypes = rules.movementTypes, .unitTypes = {type}}));
    return type;
}

ResolvedMover MoveSetup::resolveMover(Place start) {
    m_request.start = {start};
    return m_runtime.resolveMover(m_request);
}

void MoveSetup::requireTile(Place start) const {
    if (!m_opened.level.board.at(start).exists()) {
        throwFormatError("no-tile", "there is no tile at %1", {start.toString()}, {.file = m_file, .field = "--from"});
    }
}

} // namespace escarp::cli
