#include "core/edit/transaction.h"

#include "core/model/art_validation.h"
#include "core/model/entity_definition.h"
#include "core/model/entity_validation.h"
#include "core/model/level_art.h"
#include "core/model/validation.h"

#include <tuple>
#include <utility>

namespace escarp {
namespace {

Result<void> checkLayer(int layer) {
    if (layer < 0 || layer >= limits::layers) {
        return failure("layer-limit", ESCARP_TR("a board has at most %1 layers"), {std::to_string(limits::layers)});
    }
    return {};
}

} // namespace

Transaction::Transaction(Level& level) : m_level(level), m_before(level) {}

Transaction::Transaction(Level& level, WorkProgress& progress, std::size_t steps)
    : m_level(level), m_before(level), m_progress(&progress), m_stepsExpected(std::max<std::size_t>(steps, 1)) {}

Transaction::~Transaction() {
    if (!m_committed) {
        rollBack();
    }
}

Result<void> Transaction::setTile(Place place, Tile tile) {
    countStep();
    const Tile old = m_level.board.at(place);
    if (old == tile) {
        return {};
    }
    if (tile.exists() && !old.exists()) {
        if (auto fits = checkLayer(place.layer); !fits) {
            return fits;
        }
        m_extent = m_extent ? *m_extent : m_level.board.bounds();
        if (!m_extent->contains(place.cell())) {
            const CellRect grown = m_extent->including(place.cell());
            if (auto fits = checkExtent(grown); !fits) {
                return fits;
            }
            m_extent = grown;
        }
    }
    if (!tile.exists()) {
        m_extent.reset();
    }
    m_level.board.set(place, tile);
    m_changes.addTile(place);
    return {};
}

void Transaction::replaceTile(Place place, Tile tile) {
    std::ignore = setTile(place, m_level.board.at(place).exists() ? tile : Tile{});
}

void Transaction::countStep() {
    constexpr std::size_t stepsPerReport = 4096;
    if (m_progress != nullptr && ++m_steps % stepsPerReport == 0) {
        if (m_progress->cancelled()) {
            throw Abandoned();
        }
        m_progress->setFraction(std::min(static_cast<double>(m_steps) / static_cast<double>(m_stepsExpected), 1.0));
    }
}

void Transaction::replaceLevel(Level draft) {
    m_level = std::move(draft);
    m_changes = ChangeSet::ofEverything();
    m_extent.reset();
}

void Transaction::setEntity(Entity entity) {
    EntityStore& store = m_level.getStore(entity);
    if (const Entity* const current = store.findEntity(entity.getId()); current == nullptr || *current != entity) {
        m_changes.addEntityChange({current != nullptr ? *current : Entity(), entity});
        store.setEntity(std::move(entity));
    }
}

void Transaction::removeEntity(const EntityReference& reference) {
    if (const Entity* const entity = m_level.findEntity(reference)) {
        m_changes.addEntityChange({.before = *entity});
        m_level.getStore(*entity).removeEntity(reference.id);
    }
}

void Transaction::setRules(Rules rules) {
    if (rules != m_level.rules) {
        m_changes.addRules(m_level.rules, rules);
        m_level.rules = std::move(rules);
    }
}

void Transaction::setSettings(LevelSettings settings) {
    m_changes.addSettings(m_level.settings, settings);
    m_level.settings = std::move(settings);
}

void Transaction::setArt(LevelArt art) {
    m_changes.addArt(*m_level.art, art);
    m_level.art.detach() = std::move(art);
}

Result<void> Transaction::setArtTile(std::size_t layerIndex, Place place, const ArtTile& tile) {
    countStep();
    if (layerIndex >= m_level.art->layers.size() || m_level.art->layers[layerIndex].tiles.getTile(place) == tile) {
        return {};
    }
    return checkLayer(place.layer).and_then([&] { return checkExtent({place.cell(), place.cell()}); }).transform([&] {
        m_level.art.detach().layers[layerIndex].tiles.setTile(place, tile);
        m_changes.addArtTile(place);
    });
}

Result<void> Transaction::checkLimits() const {
    // Rules that are invalid already, such as those of a missing rules file, must not block other edits.
    Result<void> result =
        m_level.rules == m_before.rules || !checkRules(m_before.rules) ? Result<void>() : checkRules(m_level.rules);
    if (result && m_level.settings != m_before.settings) {
        result = checkSettings(m_level.settings);
    }
    if (result && m_level.board.terrainKeyCount() > limits::terrains + 1) {
        result = checkBoard(m_level.board, m_level.grid());
    }
    if (result && m_level.art != m_before.art) {
        result = checkLevelArt(*m_level.art);
    }
    Validator validator;
    const EntityStore* checkedStore = nullptr;
    for (const EntityChange& change : diffEntities(m_before, m_level)) {
        if (!result || !change.after) {
            continue;
        }
        validateEntity(validator, change.after, m_level.grid());
        const EntityStore* const store = m_level.findEntityStore(change.after.getDefinition().id);
        if (std::exchange(checkedStore, store) != store) {
            result = checkEntityCount(*store).and_then([store] { return checkAreaTotal(*store); });
        }
    }
    return result.and_then([&] { return validator.getResult(); });
}

ChangeSet Transaction::takeChanges() {
    return std::exchange(m_changes, {});
}

void Transaction::rollBack() {
    m_changes.merge(Patch::between(m_before, m_level).swapWith(m_level));
    m_extent.reset();
}

Patch Transaction::commit() {
    m_committed = true;
    return Patch::between(m_before, m_level);
}

} // namespace escarp
