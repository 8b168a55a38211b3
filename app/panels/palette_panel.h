#pragma once

#include "app/panels/property_panel.h"

#include <QColor>

namespace escarp {

class DocumentManager;
class RangePreview;
class ToolManager;

struct PaletteItem {
    Q_GADGET
    Q_CLASSINFO("VerbatimRoles", "key")
    Q_PROPERTY(QString key MEMBER key)
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString detail MEMBER detail)
    Q_PROPERTY(QColor colour MEMBER colour)
    Q_PROPERTY(QString glyph MEMBER glyph)
    Q_PROPERTY(bool current MEMBER current)
    Q_PROPERTY(QString initials MEMBER initials)

public:
    QString key{};
    QString name{};
    QString detail{};
    QColor colour{};
    QString glyph{}; ///< An icon's name, or empty for a swatch.
    bool current = false;
    QString initials{}; ///< Of a unit type, in place of `glyph`.

    bool operator==(const PaletteItem&) const = default;
};

/// The terrains, unit types, entity types and teams that can be chosen, added, or dragged onto the board.
class PalettePanel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")

public:
    enum Shelf { Terrains, UnitTypes, Teams, EntityTypes };
    Q_ENUM(Shelf)

    PalettePanel(DocumentManager& documents, ToolManager& tools, const RangePreview& preview,
                 PropertyPanel& properties);

    Q_INVOKABLE escarp::ItemListModel* entries(escarp::PalettePanel::Shelf shelf) { return &m_shelves[shelf]; }
    Q_INVOKABLE void choose(escarp::PalettePanel::Shelf shelf, const QString& key);
    Q_INVOKABLE void add(escarp::PalettePanel::Shelf shelf, const QString& name);
    /// Starts a drag onto the board. A team carries a unit of the current type.
    Q_INVOKABLE void carry(escarp::PalettePanel::Shelf shelf, const QString& key);

    Q_INVOKABLE void editEntityType();

    void refresh();

signals:
    /// For the form that defines the brush's entity type.
    void entityTypeEditRequested();

private:
    DocumentManager& m_documents;
    ToolManager& m_tools;
    PropertyPanel& m_properties;
    std::array<TypedListModel<PaletteItem>, 4> m_shelves;
};

} // namespace escarp
