#pragma once

#include "core/analysis/overlay.h"

#include <QObject>

#include <memory>

namespace escarp {

/// The colours that lie over the board. Several parts of the editor can offer some, and the last that does is shown,
/// with its legend.
class TileOverlay : public QObject {
    Q_OBJECT

public:
    enum class Source : std::uint8_t { Review, Analysis, Intents, Heat, Playtest };

    /// Null takes the offer back.
    void offer(Source source, std::shared_ptr<const Overlay> overlay) {
        const std::shared_ptr<const Overlay> before = shown();
        m_offers[static_cast<std::size_t>(source)] = std::move(overlay);
        if (shown() != before) {
            emit changed();
        }
    }
    /// Null if there is none.
    const std::shared_ptr<const Overlay>& shown() const {
        std::size_t last = m_offers.size() - 1;
        while (last > 0 && !m_offers[last]) {
            --last;
        }
        return m_offers[last];
    }

signals:
    void changed();

private:
    std::array<std::shared_ptr<const Overlay>, 5> m_offers;
};

} // namespace escarp
