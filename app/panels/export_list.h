#pragma once

#include "app/files/export_watch.h"
#include "app/panels/item_list_model.h"

namespace escarp {

class DocumentManager;
class ExportController;

struct ExportItem {
    Q_GADGET
    Q_CLASSINFO("VerbatimRoles", "notes")
    Q_PROPERTY(QString path MEMBER path)
    Q_PROPERTY(QString format MEMBER format)
    Q_PROPERTY(QString status MEMBER status)
    Q_PROPERTY(QString glyph MEMBER glyph)
    Q_PROPERTY(bool warning MEMBER warning)
    Q_PROPERTY(QString notes MEMBER notes)

public:
    QString path{};
    QString format{};
    QString status{};
    QString glyph{};
    bool warning = false;
    QString notes{}; ///< One line for each.

    bool operator==(const ExportItem&) const = default;
};

/// The open level's export targets, and whether each is up to date.
class ExportList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(escarp::ItemListModel* rows READ rows CONSTANT)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(QString icon READ icon NOTIFY changed)
    Q_PROPERTY(bool warning READ isWarning NOTIFY changed)

public:
    ExportList(DocumentManager& documents, ExportController& exports);

    TypedListModel<ExportItem>* rows() { return &m_rows; }
    /// These three are of the target that is worst off.
    QString summary() const;
    QString icon() const;
    bool isWarning() const { return m_worst > ExportWatch::State::Checking; }

    Q_INVOKABLE void remove(int row);
    Q_INVOKABLE void recheck() { m_watch.recheck(); }
    void reload();

signals:
    void changed();

private:
    DocumentManager& m_documents;
    ExportController& m_exports;
    ExportWatch m_watch;
    TypedListModel<ExportItem> m_rows;
    ExportWatch::State m_worst = ExportWatch::State::Current;
};

} // namespace escarp
