#include "app/tools/board_operation.h"

#include "app/localization/localization.h"

#include <utility>

namespace escarp {

BoardOperation::BoardOperation(DocumentManager& documents, ToolManager& tools)
    : m_documents(documents), m_tools(tools) {}

QString BoardOperation::title() const {
    return getLabel().toString();
}

UndoLabel BoardOperation::getLabel() const {
    const std::array labels{UndoLabel("Scatter"), UndoLabel("Generate landscape"), UndoLabel("Resize board"),
                            UndoLabel("Shift board")};
    return m_kind ? labels[static_cast<std::size_t>(*m_kind)] : UndoLabel();
}

void BoardOperation::open(OperationKind kind) {
    m_session = std::make_unique<EditSession>(m_documents.active(), [this] { end(); });
    m_kind = kind;
    m_tileCount = m_documents.level().board.tileCount();
    m_selection = std::make_shared<const Selection>(m_documents.selection());
    m_summary.clear();
    m_rejected = false;
    suggestSettings();
    adjust(m_settings);
}

void BoardOperation::suggestSettings() {
    const Level& level = m_documents.level();
    const auto& terrains = level.rules.terrains;
    const auto keepOrFind = [&](TerrainId& id, TerrainLook look) {
        if (const auto found = std::ranges::find(terrains, look, &Terrain::look); findById(terrains, id) == nullptr) {
            id = found != terrains.end() ? found->id : m_tools.brush().terrain;
        }
    };
    keepOrFind(m_settings.landscape.ground, TerrainLook::Plain);
    keepOrFind(m_settings.landscape.waterTerrain, TerrainLook::Water);
    keepOrFind(m_settings.landscape.woodsTerrain, TerrainLook::Woods);
    // The brush's terrain, unless that is the open ground, which scattering would not show.
    const bool brushIsGround = m_tools.brush().terrain == m_settings.landscape.ground;
    m_settings.scattered = brushIsGround ? m_settings.landscape.woodsTerrain : m_tools.brush().terrain;
    if (findById(level.rules.propTypes, m_settings.scatteredProp) == nullptr) {
        m_settings.scatteredProp = {};
    }
    m_settings.onto = findById(terrains, m_settings.onto) != nullptr ? m_settings.onto : TerrainId{};

    m_settings.bounds = m_selection->tiles.size() > 1 ? CellRect{} : level.board.bounds();
    for (const Place place : m_selection->tiles) {
        m_settings.bounds = m_settings.bounds.including(place.cell());
    }
    m_settings.filling = {};
    m_settings.shift = {};
    m_settings.lift = 0;
}

void BoardOperation::adjust(OperationSettings settings) {
    m_settings = std::move(settings);
    OperationEdit edit{*m_kind, m_settings, m_tools.brush(), m_selection};
    const std::size_t steps = edit.stepsOn(m_tileCount);
    m_session->replaceChanges({getLabel(), steps, std::move(edit)}, [this](const Result<EditResult>& outcome) {
        m_rejected = !outcome;
        m_summary = outcome ? outcome->remark : capitalised(messageOf(outcome.error()));
        m_session->publish();
        emit changed();
    });
    if (m_documents.tasks().isBusy()) {
        emit changed();
    }
}

void BoardOperation::apply() {
    m_applying = m_kind.has_value();
    m_documents.tasks().runWhenIdle([this] { commit(); });
}

void BoardOperation::end() {
    if (m_applying) {
        m_documents.tasks().waitForResult();
        commit();
    }
    cancel();
}

void BoardOperation::commit() {
    if (std::exchange(m_applying, false) && !m_rejected) {
        const UndoLabel label = getLabel();
        if (std::exchange(m_kind, std::nullopt) == OperationKind::Shift) {
            m_documents.active().select({});
            m_tools.setBrush(&Brush::symmetry, {}); // Its middle has stayed behind.
        }
        m_selection.reset();
        std::exchange(m_session, nullptr)->commit(label);
        emit changed();
    }
}

void BoardOperation::cancel() {
    m_applying = false;
    if (std::exchange(m_kind, std::nullopt)) {
        m_session.reset();
        m_documents.active().select(*std::exchange(m_selection, nullptr));
        emit changed();
    }
}

} // namespace escarp
