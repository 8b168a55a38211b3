#pragma once

#include "app/files/project_scanner.h"
#include "app/panels/finding_list.h"

namespace escarp {

struct LevelCardItem {
    Q_GADGET
    Q_CLASSINFO("VerbatimRoles", "thumbnail")
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString tip MEMBER tip)
    Q_PROPERTY(QString thumbnail MEMBER thumbnail)
    Q_PROPERTY(int errorCount MEMBER errorCount)
    Q_PROPERTY(int warningCount MEMBER warningCount)
    Q_PROPERTY(QString exportText MEMBER exportText)
    Q_PROPERTY(bool needsExport MEMBER needsExport)
    Q_PROPERTY(bool isScanned MEMBER isScanned)
    Q_PROPERTY(bool isUnreadable MEMBER isUnreadable)
    Q_PROPERTY(bool isModified MEMBER isModified)
    Q_PROPERTY(bool isActive MEMBER isActive)

public:
    QString name{};
    QString tip{};
    QString thumbnail{}; ///< A PNG file in Base64.
    int errorCount = 0;
    int warningCount = 0;
    QString exportText{}; ///< Empty if the level has no targets.
    bool needsExport = false;
    bool isScanned = false;
    bool isUnreadable = false;
    bool isModified = false;
    bool isActive = false;

    bool operator==(const LevelCardItem&) const = default;
};

/// The project's levels as cards, or a list of what was found in them: problems, notes, text or usages.
class ProjectBrowser : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    /// Empty if no project is open.
    Q_PROPERTY(QString name READ getName NOTIFY changed)
    /// Whether it shows under the board. It also replaces the start page.
    Q_PROPERTY(bool paneOpen READ isPaneOpen WRITE setPaneOpen NOTIFY changed)
    Q_PROPERTY(Mode mode READ getMode WRITE setMode NOTIFY changed)
    Q_PROPERTY(QString searchText READ getSearchText WRITE search NOTIFY changed)
    Q_PROPERTY(QString summary READ getSummary NOTIFY changed)
    /// From 0 to 1, or -1 when nothing is running.
    Q_PROPERTY(double progress READ getProgress NOTIFY changed)
    Q_PROPERTY(bool needsExport READ needsExport NOTIFY changed)
    Q_PROPERTY(escarp::ItemListModel* cards READ getCards CONSTANT)
    Q_PROPERTY(escarp::FindingList* findings READ getFindings CONSTANT)

public:
    enum class Mode { Levels, Problems, Notes, Search, Usages };
    Q_ENUM(Mode)

    ProjectBrowser(DocumentManager& documents, FileController& files, ViewOptions& view, ProjectController& projects,
                   const ProjectScanner& scanner);

    QString getName() const;
    bool isPaneOpen() const { return m_isPaneOpen && m_projects.getProject() != nullptr; }
    void setPaneOpen(bool isOpen);
    Mode getMode() const { return m_mode; }
    /// For `Levels`, `Problems` and `Notes`.
    void setMode(Mode mode);
    QString getSearchText() const { return m_searchText; }
    void search(const QString& text);
    void showUsages(RuleKind kind, const std::string& id);
    QString getSummary() const;
    double getProgress() const;
    bool needsExport() const;
    TypedListModel<LevelCardItem>* getCards() { return &m_cards; }
    FindingList* getFindings() { return &m_findings; }

    Q_INVOKABLE void openLevel(int index);
    /// The names of the terrains, unit types, entity types, prop types or assets, for `category` 0 to 4.
    Q_INVOKABLE QStringList listUsageChoices(int category);
    /// `index` is into the last result of `listUsageChoices`.
    Q_INVOKABLE void chooseUsage(int index);
    /// Opens the pane unless the browser fills the window.
    void reveal();
    void requestSearchFocus();
    void refresh();

signals:
    void changed();
    void searchFocusRequested();

private:
    struct UsageChoice {
        QString name{};
        std::optional<RuleKind> kind{}; ///< None for an asset.
        std::string id{};               ///< Or the path of the asset.
    };

    void startQuery(Mode mode, ProjectQuery::Evaluate evaluate);
    void showUsages(const UsageChoice& choice);
    Rules getProjectRules() const;
    std::vector<UsageChoice> listAssetChoices(const Rules& rules) const;
    /// The paths of the open levels with unsaved changes, after that of the active level.
    QStringList listOpenStates() const;
    LevelCardItem createCard(const QString& path) const;
    void refreshFindings();

    DocumentManager& m_documents;
    FileController& m_files;
    ProjectController& m_projects;
    const ProjectScanner& m_scanner;
    bool m_isPaneOpen = false;
    Mode m_mode = Mode::Levels;
    QString m_projectPath;
    QString m_searchText;
    QString m_usageName;
    QStringList m_openStates;
    std::vector<UsageChoice> m_usageChoices;
    ProjectQuery m_query;
    TypedListModel<LevelCardItem> m_cards;
    FindingList m_findings;
};

} // namespace escarp
