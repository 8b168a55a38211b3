#pragma once

#include "app/panels/forms/form.h"
#include "core/formats/read_context.h"

#include <QUrl>

#include <set>

namespace escarp {

class FileController;
class MapPreview;

/// The Import dialog: the choices that a file's reader offers, and the level that they give.
class LevelImport : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(bool open MEMBER m_open NOTIFY changed)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(QUrl picture MEMBER m_picture NOTIFY changed)
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY changed)
    Q_PROPERTY(QString remarks MEMBER m_remarks NOTIFY changed)
    Q_PROPERTY(bool ready MEMBER m_ready NOTIFY changed)
    Q_PROPERTY(bool hasMap READ hasMap NOTIFY changed)
    /// The choices are those of the active level's linked map, and accepting them changes that level.
    Q_PROPERTY(bool isLinked MEMBER m_isLinked NOTIFY changed)
    Q_PROPERTY(escarp::Form* form READ form CONSTANT)

public:
    explicit LevelImport(FileController& files);

    Form* form() { return &m_form; }

    bool hasMap() const { return m_map != nullptr; }
    /// Null unless the file is a tile map that can be read.
    const MapPreview* getMapPreview() const { return m_map.get(); }
    const std::set<ArtTile>& getSelectedTiles() const { return m_selectedTiles; }
    /// The layer from which the pointer selects tiles. None: the topmost visible one of each cell.
    std::optional<std::size_t> getPickLayerIndex() const { return m_pickLayerIndex; }
    /// Shift adds `tiles` to the selection, and Ctrl removes them.
    void selectTiles(const std::set<ArtTile>& tiles, Qt::KeyboardModifiers modifiers);

    bool hasLinkedMap() const;
    /// Shows the choices of the active level's linked map, if it has one.
    void openLinkedMap();
    Q_INVOKABLE void accept();
    Q_INVOKABLE void loadMapping();
    Q_INVOKABLE void saveMapping();

signals:
    void changed();

private:
    struct Preview;

    void begin(const QString& path, Mapping mapping, bool isLinked);
    /// Moves the answers that have a file beside their tileset from the mapping to that file.
    void storeAnswers();
    /// Reads the file again in the background.
    void refresh();
    void show(Preview preview);
    void showChoices();
    Form::Field fieldFor(const ImportOption& choice);
    void addSelectionFields(Form::Fields& fields);

    FileController& m_files;
    QString m_path;
    Mapping m_mapping;
    std::vector<ImportOption> m_choices;
    std::shared_ptr<const MapPreview> m_map;
    std::set<ArtTile> m_selectedTiles;
    std::optional<std::size_t> m_pickLayerIndex;
    bool m_storesAnswers = true;
    bool m_isLinked = false;
    bool m_open = false;
    bool m_ready = false;
    QString m_title;
    QUrl m_picture;
    QString m_summary;
    QString m_remarks; ///< The warnings, or why the file cannot be read like this.
    Form m_form;
};

} // namespace escarp
