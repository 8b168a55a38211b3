#pragma once

#include "app/panels/item_list_model.h"
#include "core/model/level.h"

#include <QColor>

namespace escarp {

/// One row of the Scenario panel.
struct ScenarioRow {
    Q_GADGET
    Q_PROPERTY(QString key MEMBER key)
    Q_PROPERTY(bool isHeading READ isHeading)
    Q_PROPERTY(bool isNote READ isNote)
    Q_PROPERTY(QString text MEMBER text)
    Q_PROPERTY(QString detail MEMBER detail)
    Q_PROPERTY(QString glyph MEMBER glyph)
    Q_PROPERTY(QColor colour MEMBER colour)
    Q_PROPERTY(QStringList additions MEMBER additions)
    Q_PROPERTY(QString problem MEMBER problem)
    Q_PROPERTY(bool current MEMBER current)

public:
    enum class Section : std::uint8_t { Conditions, Events, Reinforcements, Waves };
    static constexpr int headingIndex = -1;
    static constexpr int noteIndex = -2;

    Section section = Section::Conditions;
    int entryIndex = headingIndex; ///< In its section's list, or one of the two constants.
    QString key{};                 ///< Made from those two: `events`, `events.note`, `events.0`.
    QString text{};
    QString detail{};
    QString glyph{};
    QColor colour = Qt::transparent;
    QStringList additions{}; ///< Of a heading: the kinds of entry that can be added.
    QString problem{};
    bool current = false;

    bool isHeading() const { return entryIndex == headingIndex; }
    bool isNote() const { return entryIndex == noteIndex; }
    bool hasSameIdentity(const ScenarioRow& other) const { return key == other.key; }
    bool operator==(const ScenarioRow&) const = default;
};

/// Every row, with no `problem` and none `current`.
std::vector<ScenarioRow> listScenarioRows(const Level& level);

} // namespace escarp
