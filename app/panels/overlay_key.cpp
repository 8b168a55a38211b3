#include "app/panels/overlay_key.h"

#include "app/localization/display_text.h"
#include "app/localization/localization.h"
#include "app/preview/tile_overlay.h"

#include <QColor>

namespace escarp {

OverlayKey::OverlayKey(const TileOverlay& overlay) : m_overlay(overlay) {
    connect(&overlay, &TileOverlay::changed, this, &OverlayKey::refresh);
}

bool OverlayKey::isShown() const {
    return m_overlay.shown() != nullptr;
}

QString OverlayKey::title() const {
    return isShown() ? toSingleLine(messageOf(m_overlay.shown()->title)) : QString();
}

QString OverlayKey::summary() const {
    return isShown() ? toSingleLine(messageOf(m_overlay.shown()->summary)) : QString();
}

void OverlayKey::refresh() {
    std::vector<LegendItem> rows;
    for (const LegendEntry& entry : isShown() ? m_overlay.shown()->legend : std::vector<LegendEntry>{}) {
        QColor colour(entry.colour);
        colour.setAlphaF(std::clamp(entry.opacity, 0.4F, 1.F));
        rows.push_back({colour, messageOf(entry.meaning)});
    }
    m_entries.setItems(rows);
    emit changed();
}

} // namespace escarp
