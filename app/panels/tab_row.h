#pragma once

#include "app/panels/item_list_model.h"

namespace escarp {

class DocumentManager;
class FileController;

struct TabItem {
    Q_GADGET
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString path MEMBER path)
    Q_PROPERTY(bool modified MEMBER modified)

public:
    QString name{};
    QString path{};
    bool modified = false;

    bool operator==(const TabItem&) const = default;
};

/// The row of tabs, one for each open level.
class TabRow : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(escarp::ItemListModel* rows READ rows CONSTANT)
    Q_PROPERTY(QStringList names READ names NOTIFY namesChanged)
    Q_PROPERTY(int front READ front NOTIFY frontChanged)
    Q_PROPERTY(bool atStart READ isAtStart NOTIFY frontChanged)

public:
    TabRow(DocumentManager& documents, FileController& files);

    TypedListModel<TabItem>* rows() { return &m_rows; }
    QStringList names() const { return m_names; }
    /// -1 while the start page shows.
    int front() const { return m_front; }
    bool isAtStart() const { return m_front < 0; }

    Q_INVOKABLE void bringForward(int tab);
    Q_INVOKABLE void moveFrontTo(int tab);
    Q_INVOKABLE void close(int tab);

    void refresh();

signals:
    void frontChanged();
    void namesChanged();

private:
    DocumentManager& m_documents;
    FileController& m_files;
    QStringList m_names;
    int m_front = -1;
    TypedListModel<TabItem> m_rows;
};

} // namespace escarp
