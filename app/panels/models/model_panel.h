#pragma once

#include "app/panels/forms/form.h"
#include "app/tasks/task_queue.h"
#include "core/model/model_art.h"

namespace escarp {

class AssetCache;
class DocumentManager;
class FileController;
struct KitImport;

struct ModelItem {
    Q_GADGET
    Q_CLASSINFO("VerbatimRoles", "key")
    Q_PROPERTY(QString key MEMBER key)
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(bool used MEMBER isUsed)
    Q_PROPERTY(bool current MEMBER isCurrent)

public:
    QString key{};
    QString name{};
    bool isUsed = false;
    bool isCurrent = false;

    bool operator==(const ModelItem&) const = default;
};

/// The 3D models of the active level's rules: their import, their thumbnails, and the form of the current one.
class ModelPanel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(bool open READ isOpen WRITE setOpen NOTIFY changed)
    Q_PROPERTY(QString currentId READ getCurrentId WRITE setCurrentId NOTIFY changed)
    Q_PROPERTY(QString filter MEMBER m_filter WRITE setFilter NOTIFY changed)
    Q_PROPERTY(escarp::ItemListModel* items READ getItems CONSTANT)
    Q_PROPERTY(escarp::Form* form READ getForm CONSTANT)
    /// The id of the model that best shows each subject, by `terrain:ID`, `unitType:ID` or `entityType:ID`.
    Q_PROPERTY(QVariantMap subjectModels MEMBER m_subjectModels NOTIFY modelsChanged)

public:
    ModelPanel(DocumentManager& documents, AssetCache& assets, FileController& files);

    bool isOpen() const { return m_isOpen; }
    void setOpen(bool isOpen);
    QString getCurrentId() const { return m_currentId; }
    void setCurrentId(const QString& id);
    void setFilter(const QString& filter);
    ItemListModel* getItems() { return &m_items; }
    Form* getForm() { return &m_form; }

    AssetCache& getAssetCache() { return m_assets; }
    TaskQueue& getThumbnailTasks() { return m_thumbnailTasks; }
    /// Null if the active level has no such model.
    const ModelAsset* findAsset(const QString& id) const;
    /// That of the piece, or else of the active level's grid.
    int getSideCount(const ModelAsset& asset) const;

    /// Imports model files, and the models under directories, as one kit and one undo step. Long work goes on in the
    /// background. `refits` is as for `readKit`.
    void addPaths(const QStringList& paths, bool refits = false);
    /// Asks for a model file, and offers to add the others in its directory too.
    Q_INVOKABLE void askAndAdd();

    void refresh();

signals:
    void changed();
    /// The models, their bindings or a file may have changed.
    void modelsChanged();

private:
    void finishImport(const KitImport& imported);
    void refreshModels();

    DocumentManager& m_documents;
    AssetCache& m_assets;
    FileController& m_files;
    bool m_isOpen = false;
    QString m_currentId;
    QString m_filter;
    TypedListModel<ModelItem> m_items;
    Form m_form;
    QVariantMap m_subjectModels;
    TaskQueue m_thumbnailTasks;
};

} // namespace escarp
