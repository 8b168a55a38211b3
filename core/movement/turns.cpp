#include "core/movement/turns.h"

namespace escarp::movement {

int Turns::turnPaying(int turn, Cost spent) const {
    if (spent <= points) {
        return turn;
    }
    const std::int64_t more = points > Cost{} ? (spent.millionths - 1) / points.millionths : unlimited;
    return static_cast<int>(std::min<std::int64_t>(turn + more, unlimited + 1));
}

void Turns::waitForPoints(Progress& progress, bool wasHalted) const {
    const int turn = std::max(turnPaying(progress.turn, progress.spent), progress.turn + (wasHalted ? 1 : 0));
    progress.spent = progress.spent - points * (turn - progress.turn);
    progress.turn = turn;
}

Cost pointsWithBands(const UnitType& type, std::size_t bands) {
    Cost points = type.move;
    for (std::size_t band = 0; band < std::min(bands, type.bands.size()); ++band) {
        points += std::max(type.bands[band], Cost{});
    }
    return points;
}

} // namespace escarp::movement
