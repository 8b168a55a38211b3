#pragma once

#include "app/files/project_query.h"
#include "app/panels/item_list_model.h"

namespace escarp {

class ViewOptions;

struct FindingItem {
    Q_GADGET
    Q_CLASSINFO("VerbatimRoles", "text")
    Q_PROPERTY(QString text MEMBER text)
    Q_PROPERTY(QString detail MEMBER detail)
    Q_PROPERTY(QString glyph MEMBER glyph)
    /// The name of a colour of the theme.
    Q_PROPERTY(QString tint MEMBER tint)
    Q_PROPERTY(bool isHeading MEMBER isHeading)

public:
    QString text{};
    QString detail{};
    QString glyph{};
    QString tint = "muted";
    bool isHeading = false;

    bool operator==(const FindingItem&) const = default;
};

/// Findings in the levels of a project, under a heading for each level. Visiting a row opens its level there.
class FindingList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Panels own their lists")
    Q_PROPERTY(escarp::ItemListModel* rows READ getRows CONSTANT)

public:
    /// Lists at most `maxMatchCount` findings of the kind `Match` for one level.
    FindingList(DocumentManager& documents, FileController& files, ViewOptions& view, int maxMatchCount)
        : m_documents(documents), m_files(files), m_view(view), m_maxMatchCount(maxMatchCount) {}

    TypedListModel<FindingItem>* getRows() { return &m_rows; }
    /// `findings` has an entry for each of `levelPaths`.
    void setFindings(const QStringList& levelPaths, const std::vector<Findings>& findings);
    /// The number of levels with findings.
    int getLevelCount() const { return m_levelCount; }

    Q_INVOKABLE void visit(int row);

signals:
    void aboutToVisit();

private:
    DocumentManager& m_documents;
    FileController& m_files;
    ViewOptions& m_view;
    int m_maxMatchCount;
    int m_levelCount = 0;
    std::vector<std::pair<QString, LevelMatch>> m_destinations; ///< For each row.
    TypedListModel<FindingItem> m_rows;
};

} // namespace escarp
