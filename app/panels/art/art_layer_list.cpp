#include "app/panels/art/art_layer_list.h"

#include "app/documents/edit_session.h"
#include "app/localization/localization.h"
#include "app/panels/art/art_changes.h"
#include "app/tools/art_painter.h"
#include "app/tools/tool_manager.h"

#include <cmath>
#include <ranges>
#include <utility>

namespace escarp {

ArtLayerList::ArtLayerList(DocumentManager& documents, ToolManager& tools) : m_documents(documents), m_tools(tools) {
    connect(&documents, &DocumentManager::activeDocumentChanged, this, &ArtLayerList::refresh);
    connect(&tools, &ToolManager::brushChanged, this, &ArtLayerList::refresh);
    connect(&documents, &DocumentManager::levelChanged, this, [this](const ChangeSet& changes) {
        if (changes.art) {
            refresh();
        }
    });
    refresh();
}

ArtLayerList::~ArtLayerList() = default;

void ArtLayerList::refresh() {
    const ArtBrush& brush = m_tools.brush().art;
    std::vector<ArtLayerItem> items;
    m_isBoardActive = !brush.isActive;
    m_activeIndex = -1;
    m_opacity = 1;
    for (const ArtLayer& layer : m_documents.level().art->layers | std::views::reverse) {
        const bool isActive = brush.getActiveLayer() == layer.id;
        if (isActive) {
            m_activeIndex = static_cast<int>(items.size());
            m_opacity = layer.settings.opacity;
        }
        items.push_back({toQString(layer.id.text), toQString(layer.settings.name), layer.settings.isVisible,
                         layer.settings.isLocked, isActive});
    }
    m_rows.setItems(items);
    emit changed();
}

void ArtLayerList::activateLayer(const QString& key) {
    ArtBrush brush = m_tools.brush().art;
    brush.isActive = !key.isEmpty();
    brush.layer = key.isEmpty() ? brush.layer : ArtLayerId{key.toStdString()};
    m_tools.setBrush(&Brush::art, brush);
}

void ArtLayerList::changeSettings(const QString& key, const std::function<void(ArtLayerSettings&)>& change) {
    changeLevelArt(m_documents, UndoLabel("Change art layer"), [&](LevelArt& art) {
        if (ArtLayer* const layer = art.findLayer({key.toStdString()})) {
            change(layer->settings);
        }
    });
}

void ArtLayerList::setLayerVisible(const QString& key, bool isVisible) {
    changeSettings(key, [isVisible](ArtLayerSettings& settings) { settings.isVisible = isVisible; });
}

void ArtLayerList::setLayerLocked(const QString& key, bool isLocked) {
    changeSettings(key, [isLocked](ArtLayerSettings& settings) { settings.isLocked = isLocked; });
}

void ArtLayerList::renameLayer(const QString& key, const QString& name) {
    if (const Result<std::string> validName = readName(name)) {
        changeSettings(key, [&](ArtLayerSettings& settings) { settings.name = *validName; });
    } else {
        m_documents.reportError(capitalised(messageOf(validName.error())));
    }
}

void ArtLayerList::addLayer() {
    ArtLayerId id;
    const auto add = [&](Transaction& edit) {
        id = addArtLayer(edit, ArtPainter::getDefaultLayerName(edit.level()),
                         m_activeIndex >= 0 ? std::optional<std::size_t>(getActiveLayerIndex() + 1) : std::nullopt);
        return Result<void>{};
    };
    if (m_documents.active().edit(UndoLabel("Add art layer"), add)) {
        activateLayer(toQString(id.text));
    }
}

void ArtLayerList::removeActiveLayer() {
    changeLevelArt(m_documents, UndoLabel("Delete art layer"), [this](LevelArt& art) {
        if (m_activeIndex >= 0) {
            art.layers.erase(art.layers.begin() + getActiveLayerIndex());
        }
    });
}

void ArtLayerList::moveActiveLayer(int offset) {
    changeLevelArt(m_documents, UndoLabel("Reorder art layers"), [&](LevelArt& art) {
        if (const int target = getActiveLayerIndex() + offset;
            m_activeIndex >= 0 && target >= 0 && target < std::ssize(art.layers)) {
            std::swap(art.layers[getActiveLayerIndex()], art.layers[target]);
        }
    });
}

void ArtLayerList::previewOpacity(double opacity) {
    if (!m_opacitySession) {
        m_opacitySession = std::make_unique<EditSession>(m_documents.active(), [this] { commitOpacity(); });
    }
    LevelArt art = *m_documents.level().art;
    if (m_activeIndex >= 0) {
        art.layers[getActiveLayerIndex()].settings.opacity = std::round(std::clamp(opacity, 0.0, 1.0) * 100) / 100;
    }
    m_opacitySession->transaction().setArt(std::move(art));
    m_opacitySession->publish();
}

void ArtLayerList::commitOpacity() {
    if (m_opacitySession) {
        std::exchange(m_opacitySession, nullptr)->commit(UndoLabel("Change art layer"));
    }
}

} // namespace escarp
