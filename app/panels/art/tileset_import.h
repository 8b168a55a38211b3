#pragma once

#include "app/panels/forms/form.h"
#include "core/art/image.h"
#include "core/base/diagnostic.h"
#include "core/model/tileset.h"

namespace escarp {

class DocumentManager;
class FileController;

/// Adds tilesets from files, and is the dialog in which an image gets its grid.
class TilesetImport : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The Art panel has one")
    Q_PROPERTY(bool open READ isOpen NOTIFY changed)
    Q_PROPERTY(QString title READ getTitle NOTIFY changed)
    Q_PROPERTY(QString summary READ getSummary NOTIFY changed)
    Q_PROPERTY(bool hasTiles READ hasTiles NOTIFY changed)
    Q_PROPERTY(bool isPng READ isPng NOTIFY changed)
    Q_PROPERTY(escarp::Form* form READ form CONSTANT)

public:
    TilesetImport(DocumentManager& documents, FileController& files);

    /// Adds the Tiled tilesets among `paths`. Several images become a collection, and a single one opens the dialog.
    /// Returns the other paths.
    QStringList addFiles(const QStringList& paths);
    /// Reads a Tiled tileset, which replaces any that came from the same file.
    void addTilesetFile(const QString& path);
    void askAndAdd();

    bool isOpen() const { return m_image != nullptr; }
    QString getTitle() const;
    QString getSummary() const;
    bool hasTiles() const { return m_sheet.hasTile(0); }
    bool isPng() const;
    Form* form() { return &m_form; }
    /// Null while the dialog is closed.
    const std::shared_ptr<const Image>& getImage() const { return m_image; }
    const Tileset& getSheet() const { return m_sheet; }

    Q_INVOKABLE void accept();
    Q_INVOKABLE void cancel();
    Q_INVOKABLE void openAsHeightMap();

signals:
    void changed();
    void tilesetAdded(const escarp::TilesetId& id);

private:
    void openSheet(const QString& path);
    void addCollection(QStringList paths);
    /// Runs `read` in the background, and stores what it returns.
    void readAndStore(std::function<Result<Tileset>()> read);
    void storeTileset(const Tileset& tileset);
    void refresh();

    DocumentManager& m_documents;
    FileController& m_files;
    std::shared_ptr<const Image> m_image;
    Tileset m_sheet;
    Form m_form;
};

} // namespace escarp
