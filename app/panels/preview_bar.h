#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace escarp {

class DocumentManager;
class RangePreview;
class ToolManager;

/// The turn stepper, and the notice that the viewport shows a previewed state instead of the level as it is edited.
class PreviewBar : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(bool timed READ isTimed NOTIFY changed)
    Q_PROPERTY(bool active READ isActive NOTIFY changed)
    /// A click may show the bar, so the board is framed clear of it beforehand.
    Q_PROPERTY(bool reservesSpace READ reservesSpace NOTIFY changed)
    Q_PROPERTY(bool hasMoves READ hasMoves NOTIFY changed)
    Q_PROPERTY(QString turnText READ getTurnText NOTIFY changed)
    Q_PROPERTY(QString summary READ getSummary NOTIFY changed)
    Q_PROPERTY(QString error READ getError NOTIFY changed)

public:
    PreviewBar(const DocumentManager& documents, const ToolManager& tools, const RangePreview& preview);

    bool isTimed() const;
    bool isActive() const;
    bool reservesSpace() const;
    bool hasMoves() const;
    QString getTurnText() const;
    /// How the previewed state differs from the level.
    QString getSummary() const;
    /// The message of a cycle of events. Empty if there is none.
    QString getError() const;

    void refresh() { emit changed(); }

signals:
    void changed();

private:
    const DocumentManager& m_documents;
    const ToolManager& m_tools;
    const RangePreview& m_preview;
};

} // namespace escarp
