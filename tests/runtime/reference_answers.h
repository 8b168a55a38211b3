#pragma once

#include "core/model/level.h"

// The expected answers of the conformance script, in the format of README.md. They come from the level as the editor
// has it, never from its export, and from a new navigator for each query.
namespace escarp::test {

/// The tokens of a line or an answer, each after a space.
struct Tokens {
    std::string text{};

    Tokens& operator<<(std::string_view token) {
        text.append(" ").append(token.empty() ? "-" : token);
        return *this;
    }
    Tokens& operator<<(std::int64_t number) { return *this << std::to_string(number); }
    Tokens& operator<<(Cost cost) { return *this << cost.millionths; }
    Tokens& operator<<(Place place);
};

/// An `escarp_query`.
struct ScriptQuery {
    UnitId unit{};
    UnitTypeId unitType{};
    TeamId team{};
    Place from{};
    int flags = 0;
    int turns = 0;
    Cost move{};
    Cost spent{};

    Place getStart(const Level& level) const;
    std::string format() const;
};

std::string formatValue(const PropertyValue& value);
std::string answerInfo(const Level& level);
std::string answerTile(const Level& level, Place place);
std::string answerEntities(const Level& level, bool listsUnits);
std::string answerArt(const Level& level);

/// In these, the start of `query` has a tile.
std::string answerReach(const Level& level, const ScriptQuery& query);
std::string answerPath(const Level& level, const ScriptQuery& query, const std::vector<Place>& stops);
std::string answerField(const Level& level, const ScriptQuery& query, Place target);
std::string answerAttackable(const Level& level, const ScriptQuery& query);
std::string answerVisible(const Level& level, const ScriptQuery& query, int radius);
std::string answerTarget(const Level& level, const ScriptQuery& query, Place target);
std::string answerWhy(const Level& level, const ScriptQuery& query, Place target);

} // namespace escarp::test
