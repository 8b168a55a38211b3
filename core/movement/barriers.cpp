#include "core/movement/barriers.h"

#include "core/model/object_queries.h"
#include "core/movement/barrier_text.h"
#include "core/movement/natural_path.h"

namespace escarp::movement {
namespace {

/// None if there is no effect, or if it leaves the access of a tile as it is.
std::optional<Access> getEffectAccess(const std::optional<ObjectEffect>& effect, const GameObject& object,
                                      const MovementTypeId& type) {
    if (!effect) {
        return std::nullopt;
    }
    const std::optional<Access> own = effect->traversal.entry(type).access;
    const std::optional<Access> access = own ? own : effect->traversal.everyone.access;
    return object.placement == Placement::Edge ? access.value_or(Access::Open) : access;
}

std::vector<const GameObject*> findRejectionCandidates(const Level& level, const StepRejection& rejection) {
    if (rejection.reason == RejectionReason::Wall) {
        return findObjectsOnEdge(level, rejection.at, rejection.side);
    }
    std::vector<const GameObject*> objects;
    if (rejection.reason == RejectionReason::Closed || rejection.reason == RejectionReason::PassOnly ||
        rejection.reason == RejectionReason::Corner) {
        objects = findObjectsAt(level, rejection.at);
        std::erase_if(objects, [](const GameObject* object) { return object->placement == Placement::Edge; });
    }
    return objects;
}

/// Null if `graph` has the step, or if no object rejects it.
const GameObject* findStepBarrier(StepGraph& graph, Place from, Place to) {
    const Node target = graph.nodeAt(to);
    bool hasArc = false;
    graph.forEachArcFrom(graph.nodeAt(from), [&](const Arc& arc) { hasArc = hasArc || arc.other == target; });
    if (hasArc) {
        return nullptr;
    }
    // A leap onto a closed tile is not listed among the steps.
    const GameObject* object = findRejectingObject(graph.rule(), graph.rule().getFootprintStatusAt(to).entryRejection);
    for (const Step& step : listStepsAmongUnits(graph, from)) {
        object = object == nullptr && step.to == to ? findRejectingObject(graph.rule(), step.rejection) : object;
    }
    return object;
}

} // namespace

const GameObject* findRejectingObject(const StepRule& rule, const StepRejection& rejection) {
    const Level& level = rule.level();
    if (level.objects.empty()) {
        return nullptr;
    }
    const MovementTypeId& type = rule.type().movementType;
    const Access rejectedAccess = rejection.reason == RejectionReason::PassOnly ? Access::PassOnly : Access::Closed;
    const GameObject* opener = nullptr;
    for (const GameObject* const object : findRejectionCandidates(level, rejection)) {
        const std::optional<Access> access =
            getEffectAccess(selectEffect(level, *object, rule.getSelector()), *object, type);
        if (access == rejectedAccess) {
            return object;
        }
        if (opener == nullptr && !access &&
            getEffectAccess(resolveOpenEffect(level, *object), *object, type) == Access::Open) {
            opener = object;
        }
    }
    return opener;
}

std::vector<Barrier> listBarriers(StepGraph& graph, std::span<const RouteStep> path, std::size_t maxCount) {
    std::vector<Barrier> barriers;
    for (std::size_t index = 1; index < path.size() && barriers.size() < maxCount; ++index) {
        const Place from = path[index - 1].state.place;
        const Place to = path[index].state.place;
        const GameObject* const object = findStepBarrier(graph, from, to);
        if (object != nullptr && !std::ranges::contains(barriers, object->id, &Barrier::object)) {
            const Diagnostic reason = describeBarrier(graph.rule().level(), *object, graph.occupancyFilter().getTeam());
            barriers.push_back({object->id, {reason, from, to}});
        }
    }
    return barriers;
}

std::optional<Barrier> findDecisiveBarrier(StepGraph& graph, const CostSearch& search,
                                           std::span<const RouteStep> path) {
    std::size_t lastReached = 0;
    for (std::size_t index = 1; index + 1 < path.size(); ++index) {
        const Node node = graph.nodeAt(path[index].state.place);
        for (const bool isOdd : {false, true}) {
            lastReached = search.costOf(search.states().of(node, isOdd)) != CostSearch::unreached ? index : lastReached;
        }
    }
    std::vector<Barrier> barriers = listBarriers(graph, path.subspan(lastReached), 1);
    return barriers.empty() ? std::nullopt : std::optional(std::move(barriers.front()));
}

} // namespace escarp::movement
