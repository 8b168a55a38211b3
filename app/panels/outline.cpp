#include "app/panels/outline.h"

#include "app/documents/document_manager.h"
#include "app/localization/entity_text.h"
#include "app/localization/localization.h"
#include "app/preview/view_options.h"
#include "app/tools/tool_manager.h"

namespace escarp {
namespace {

/// With the icon and the colour of `kind`.
OutlineItem createKindItem(const Level& level, const EntityKind& kind) {
    if (const ObjectType* const type = findById(level.rules.objectTypes, kind.objectType)) {
        return {.glyph = toQString(type->icon), .colour = QColor(type->colour)};
    }
    return {.glyph = kind.objectType.empty() ? toQString(level.findEntityStore(kind.store)->getDefinition().icon)
                                             : QString("help")};
}

void describeEntity(const Level& level, const Entity& entity, OutlineItem& item) {
    const EntityDefinition& definition = entity.getDefinition();
    const PropertyDefinition* const enumProperty = definition.findProperty(PropertyType::Enum);
    const EnumOption option =
        enumProperty != nullptr ? enumProperty->options.at(enumProperty->get<int>(entity)) : EnumOption();
    const PropertyDefinition* const teamProperty = definition.findTeamProperty();
    item.key = toQString(entity.getId());
    item.name = getEntityName(level, entity);
    item.detail = (getEntityTeamName(level, entity) + "  " + getEntityLocationText(entity)).trimmed();
    item.glyph = option.icon.empty() ? item.glyph : toQString(option.icon);
    if (const auto* const object = castEntity<GameObject>(entity)) {
        const QString signText = getSignText(level, *object).left(200);
        item.name = signText.isEmpty() ? item.name : signText;
        item.name = hasGeneratedId(entity) ? item.name : item.key;
        return;
    }
    item.detail = definition.placement == Placement::Area ? coreText(option.label) : item.detail;
    if (const Team* const team = teamProperty != nullptr
                                     ? findById(level.settings.teams, TeamId{teamProperty->get<std::string>(entity)})
                                     : nullptr) {
        item.colour = QColor(team->colour);
    }
}

} // namespace

Outline::Outline(DocumentManager& documents, ToolManager& tools, ViewOptions& view)
    : ItemListModel(OutlineItem::staticMetaObject), m_documents(documents), m_tools(tools), m_view(view) {
    connect(&documents, &DocumentManager::activeDocumentChanged, this, &Outline::rebuild);
    connect(&documents, &DocumentManager::levelChanged, this, &Outline::onLevelChanged);
    connect(&documents, &DocumentManager::selectionChanged, this, &Outline::onSelectionChanged);
    connect(&tools, &ToolManager::brushChanged, this, &Outline::refreshRows);
}

void Outline::setWatched(bool isWatched) {
    m_isWatched = isWatched;
    setFilter({});
}

void Outline::setFilter(const QString& filter) {
    m_filter = filter;
    rebuild();
    emit changed();
    const int selectedRow = findRow(m_documents.selection().entity);
    if (rowCount() > 1) {
        emit currentMoved(filter.isEmpty() && selectedRow >= 0 ? selectedRow : 1);
    }
}

OutlineItem Outline::createItem(int row) const {
    const Level& level = m_documents.level();
    const auto [group, entity] = m_index.getRow(row);
    const EntityKind& kind = group->kind;
    OutlineItem item = createKindItem(level, kind);
    item.isHidden = m_tools.brush().kinds.hidden.contains(kind);
    item.isLocked = m_tools.brush().kinds.locked.contains(kind);
    if (entity != nullptr) {
        describeEntity(level, *entity, item);
        item.isSelected = m_documents.selection().containsEntity(entity->getReference()) ||
                          m_documents.selection() == Selection::ofEntity(*entity);
        return item;
    }
    item.key = "kind." + toQString(kind.objectType.empty() ? kind.store.text : kind.objectType.text);
    item.name = getEntityKindName(level, kind);
    item.detail = QString("%L1").arg(group->entities.size());
    item.isHeader = true;
    item.isCollapsed = group->isCollapsed;
    return item;
}

const void* Outline::getItemAddress(int row) const {
    if (std::exchange(m_itemRow, row) != row) {
        m_item = createItem(row);
    }
    return &m_item;
}

void Outline::pick(int row, int modifiers) {
    if (row < 0 || row >= rowCount()) {
        return;
    }
    const auto [group, entity] = m_index.getRow(row);
    if (m_tools.getBoardPick() != nullptr) {
        if (entity != nullptr) {
            m_tools.completeBoardPick(*entity);
        }
        return;
    }
    const Selection& selection = m_documents.selection();
    const bool isToggle = (modifiers & Qt::ControlModifier) != 0;
    const bool isRange = (modifiers & Qt::ShiftModifier) != 0;
    std::vector<EntityReference> references = isToggle || isRange ? selection.entities : std::vector<EntityReference>();
    if (entity == nullptr) {
        std::ranges::transform(group->entities, std::back_inserter(references), &Entity::getReference);
    } else if (const int anchorRow = findRow(selection.entity); isRange && anchorRow >= 0) {
        references.append_range(listRowEntities(anchorRow, row));
    } else if (!isToggle || std::erase(references, entity->getReference()) == 0) {
        references.push_back(entity->getReference());
    }
    if (entity == nullptr || isToggle || isRange) {
        m_documents.active().select(Selection::ofEntities(std::move(references)));
        return;
    }
    const std::vector<Place> places = getEntityPlaces(*entity);
    m_documents.active().select(Selection::ofEntity(*entity));
    m_view.requestReveal(places);
}

std::vector<EntityReference> Outline::listRowEntities(int firstRow, int lastRow) const {
    std::vector<EntityReference> references;
    const int step = firstRow <= lastRow ? 1 : -1;
    for (int row = firstRow; row != lastRow + step; row += step) {
        if (const Entity* const entity = m_index.getRow(row).entity) {
            references.push_back(entity->getReference());
        }
    }
    return references;
}

void Outline::toggleCollapsed(int row) {
    if (row >= 0 && row < rowCount()) {
        if (const EntityKind& kind = m_index.getRow(row).group->kind; m_collapsedKinds.erase(kind) == 0) {
            m_collapsedKinds.insert(kind);
        }
        rebuild();
        emit currentMoved(std::min(row, rowCount() - 1));
    }
}

void Outline::toggleHidden(int row) {
    toggleKind(row, &EntityKindFilter::hidden);
}

void Outline::toggleLocked(int row) {
    toggleKind(row, &EntityKindFilter::locked);
}

void Outline::toggleKind(int row, std::set<EntityKind> EntityKindFilter::* kinds) {
    if (row < 0 || row >= rowCount()) {
        return;
    }
    const EntityKind kind = m_index.getRow(row).group->kind;
    EntityKindFilter filter = m_tools.brush().kinds;
    if ((filter.*kinds).erase(kind) == 0) {
        (filter.*kinds).insert(kind);
        if (Selection selection = m_documents.selection(); !selection.entities.empty()) {
            std::erase_if(selection.entities, [&](const EntityReference& reference) {
                return getEntityKind(*m_documents.level().findEntity(reference)) == kind;
            });
            m_documents.active().select(Selection::ofEntities(std::move(selection.entities)));
        }
    }
    m_tools.setBrush(&Brush::kinds, std::move(filter));
}

void Outline::refreshRows() {
    m_itemRow = -1;
    if (rowCount() > 0) {
        emit dataChanged(index(0), index(rowCount() - 1));
    }
}

void Outline::rebuild() {
    beginResetModel();
    m_itemRow = -1;
    m_index = {};
    if (m_isWatched) {
        m_index.rebuild(m_documents.level(), m_filter, m_collapsedKinds);
    }
    storeIndexedEntities();
    endResetModel();
    emit countChanged();
}

void Outline::storeIndexedEntities() {
    m_indexedEntities = {};
    if (const Level& level = m_documents.level(); m_isWatched) {
        m_indexedEntities.units = level.units;
        m_indexedEntities.links = level.links;
        m_indexedEntities.regions = level.regions;
        m_indexedEntities.lanes = level.lanes;
        m_indexedEntities.objects = level.objects;
    }
}

void Outline::onLevelChanged(const ChangeSet& changes) {
    constexpr std::size_t maxIncrementalCount = 256;
    if (!m_isWatched || (!changes.affectsEntities() && !changes.rules && !changes.teams)) {
        return;
    }
    const std::vector<EntityChange> entityChanges = diffEntities(m_indexedEntities, m_documents.level());
    if (changes.rules || (changes.teams && !m_filter.isEmpty()) || entityChanges.size() > maxIncrementalCount ||
        !std::ranges::all_of(entityChanges, std::bind_front(&Outline::applyChange, this))) {
        rebuild();
        return;
    }
    storeIndexedEntities();
    refreshRows();
    emit countChanged();
}

bool Outline::applyChange(const EntityChange& change) {
    const bool isListed = change.after && m_index.matches(m_documents.level(), change.after);
    std::optional<OutlineIndex::Position> target = isListed ? m_index.findPosition(change.after) : std::nullopt;
    if (isListed && !target) {
        return false;
    }
    // The rows that come or go with an entity: its own unless it is collapsed, and the header with the only one.
    const auto getRows = [this](const OutlineIndex::Position& position, std::size_t countWithEntity) {
        const int entityRow = position.headerRow + 1 + static_cast<int>(position.entityIndex);
        const bool isCollapsed = m_index.getGroup(position).isCollapsed;
        return std::pair(countWithEntity == 1 ? position.headerRow : entityRow, entityRow - (isCollapsed ? 1 : 0));
    };
    const auto source = change.before ? m_index.findPosition(change.before) : std::nullopt;
    m_itemRow = -1;
    if (source && source->isPresent) {
        if (target && target->groupIndex == source->groupIndex && target->entityIndex == source->entityIndex) {
            m_index.replace(*source, change.after);
            return true;
        }
        const auto [first, last] = getRows(*source, m_index.getGroup(*source).entities.size());
        first <= last ? beginRemoveRows({}, first, last) : void();
        m_index.erase(*source);
        m_itemRow = -1;
        first <= last ? endRemoveRows() : void();
        target = isListed ? m_index.findPosition(change.after) : std::nullopt;
    }
    if (target) {
        const auto [first, last] = getRows(*target, m_index.getGroup(*target).entities.size() + 1);
        first <= last ? beginInsertRows({}, first, last) : void();
        m_index.insert(*target, change.after);
        m_itemRow = -1;
        first <= last ? endInsertRows() : void();
    }
    return true;
}

void Outline::onSelectionChanged() {
    refreshRows();
    if (const int row = findRow(m_documents.selection().entity); row >= 0) {
        emit currentMoved(row);
    }
}

int Outline::findRow(const EntityReference& reference) const {
    const Entity* const entity = m_indexedEntities.findEntity(reference);
    const auto position = entity != nullptr ? m_index.findPosition(*entity) : std::nullopt;
    return position && position->isPresent && !m_index.getGroup(*position).isCollapsed
               ? position->headerRow + 1 + static_cast<int>(position->entityIndex)
               : -1;
}

} // namespace escarp
