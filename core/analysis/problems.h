#pragma once

#include "core/analysis/overlay.h"
#include "core/base/progress.h"
#include "core/edit/transaction.h"

#include <span>

namespace escarp {

/// The code of the error that stands for each of a level's `MergeConflicts`.
constexpr std::string_view unresolvedConflict = "unresolved-conflict";

enum class Severity : std::uint8_t { Error, Warning };

/// For the level that the problem was found in.
struct Fix {
    Diagnostic label{};
    std::function<void(Transaction&)> apply{};
};

class TileArea;

struct Problem {
    Diagnostic what{};
    Severity severity = Severity::Warning;
    Place at{};
    std::vector<Place> places{}; ///< All that it covers, sorted; `at` is one of them. Empty if `area` is set.
    std::optional<Fix> fix{};
    std::optional<Diagnostic> cause{};
    std::string subject{}; ///< The ids of what it is about, which tell it from others of its code in one place.
    bool dismissed = false;
    EventId event{};                             ///< The scenario's event that it is about, if any.
    std::optional<std::size_t> conditionIndex{}; ///< Likewise, an index into the scenario's conditions.
    std::shared_ptr<const TileArea> area{};      ///< A `ProblemFinder` gives this for what may cover much of the board.

    /// These three read `places` or `area`.
    std::vector<Place> listPlaces() const;
    std::size_t getPlaceCount() const;
    bool covers(Place place) const;

    /// What it is and then its cause, each as `wording` gives it.
    template <typename Wording>
    auto message(const Wording& wording) const {
        auto text = std::invoke(wording, what);
        if (cause) {
            text += ": " + std::invoke(wording, *cause);
        }
        return text;
    }
};

/// Appends the problems that it finds in `level`. Each has at least one place.
using LevelCheck = std::function<void(const Level& level, std::vector<Problem>& problems)>;

struct ProblemListing {
    /// Errors first, then the larger of a kind, and last what the designer has dismissed.
    std::vector<Problem> problems{};
    std::array<int, 2> counts{}; ///< By severity: all but the dismissed, whether they are listed or not.
};

/// Finds what is wrong with a level, as docs/analysis.md lists it. It keeps what it has learnt about each chunk, so a
/// later version of the level costs work only near its changes. Use it from one thread at a time.
class ProblemFinder {
public:
    ProblemFinder();
    ~ProblemFinder();

    /// Lists the first `maxCount` problems. Those of `extraCheck`, if it is set, are sorted and dismissed with the
    /// others. After a cancelled call, the next one resumes its work.
    ProblemListing find(const Level& level, WorkProgress& progress, const LevelCheck& extraCheck = {},
                        std::size_t maxCount = SIZE_MAX);
    /// The tiles that it has visited so far, for tests and profiles.
    std::size_t getWorkCount() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// All problems, by a new `ProblemFinder`, each with its `places`.
std::vector<Problem> findProblems(const Level& level, WorkProgress& progress, const LevelCheck& extraCheck = {});
inline std::vector<Problem> findProblems(const Level& level) {
    WorkProgress progress;
    return findProblems(level, progress);
}

/// Marks problems as intended, or takes that back.
void setDismissed(Transaction& edit, std::span<const Problem> problems, bool dismissed);

} // namespace escarp
