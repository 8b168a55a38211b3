#pragma once

#include "app/cli/move_commands.h"
#include "core/runtime/runtime_level.h"

namespace escarp::cli {

/// A level, and the unit that the options describe, ready for questions.
class MoveSetup {
public:
    MoveSetup(const LevelInput& input, const MoverOptions& options);
    MoveSetup(const MoveSetup&) = delete;
    MoveSetup& operator=(const MoveSetup&) = delete;

    const std::vector<Diagnostic>& warnings() const { return m_opened.warnings; }
    ResolvedMover resolveMover(Place start);
    /// Stops the command if there is no tile at `start`.
    void requireTile(Place start) const;

private:
    UnitType applyOverrides(const MoverOptions& options);
    template <typename Entry>
    const Entry& entryNamed(const std::vector<Entry>& list, const std::string& id, const char* option) const;

    std::string m_file;
    OpenedLevel m_opened;
    UnitType m_type;
    RuntimeLevel m_runtime; ///< After `m_type`, whose initializer also applies the overrides of the rules.
    MoverRequest m_request;
};

} // namespace escarp::cli
