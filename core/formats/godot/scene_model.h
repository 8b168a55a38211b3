#pragma once

#include "core/formats/format.h"
#include "core/formats/godot/entity_nodes.h"
#include "core/formats/godot/tile_set_reader.h"

namespace escarp::godot {

/// Identifies a `TileMapLayer` or a `GridMap` of an exported scene, whatever its name and parent.
struct ScenePart {
    std::string kind{}; ///< `board`, `cliff`, `top`, `autotile` or `art`.
    int deck = 0;
    int height = 0;       ///< Of its tiles, where the projection raises them. Otherwise 0.
    ArtLayerId layerId{}; ///< For `art`.

    static std::optional<ScenePart> parse(std::string_view text);
    /// `art/0/2/walls`
    std::string toString() const;
    auto operator<=>(const ScenePart&) const = default;
};

/// What an exported scene has decided already, so that a model of it agrees with what was added in Godot.
struct SceneBindings {
    const TextResource* file = nullptr;
    bool is3d = false;
    bool showsArt = true;
    std::map<ScenePart, const Node*> partNodes{};
    TileCatalogue tiles{};
    std::map<std::string, int> itemIds{}; ///< Of the `MeshLibrary`, by the name that Escarp gives the item.
    std::map<EntityReference, std::string> entityPaths{};
};

/// The nodes and resources that depict a level in an exported scene. The nodes of entities are not among them.
class SceneModel {
public:
    static constexpr std::size_t maxNodeCount = 250'000;

    struct Entry {
        std::string type{}; ///< A class, or the reference to a scene.
        PropertyTexts properties{};
        std::string parentPath{}; ///< Empty for a resource.
        std::string name{};       ///< Of a node. The id of a resource.
        std::optional<ScenePart> part{};
        /// Of a node: it is added again if it was removed in Godot. Of a resource: an update must be able to change it.
        bool isRequired = false;
    };

    /// The arguments must outlive the model. `projectDirectory` is empty if the scene is in no project.
    SceneModel(const Level& level, const WriteContext& context, const SceneBindings& bindings,
               std::string projectDirectory);

    /// Writes into the scene how this differs from `exported`, the model of the level that was last written, and from
    /// `original`, that of the level as the scene reads now. What was changed in Godot stays otherwise.
    void applyTo(const SceneTree& tree, const SceneModel& exported, const SceneModel& original,
                 SceneEditor& editor) const;

    const Level& getLevel() const { return m_level; }
    const WriteContext& getContext() const { return m_context; }
    const SceneBindings& getBindings() const { return m_bindings; }
    const std::vector<Diagnostic>& getWarnings() const { return m_warnings; }

    /// These return the reference to the resource. The first call for an id or a path applies.
    std::string addResource(const std::string& type, const std::string& key, PropertyTexts properties,
                            bool isRequired = false);
    std::string addExternal(const std::string& type, const std::string& assetPath);
    void addNode(Entry entry);
    /// Keeps the first warning of each code.
    void addWarning(Diagnostic warning);

private:
    class Patcher;

    const Level& m_level;
    const WriteContext& m_context;
    const SceneBindings& m_bindings;
    std::string m_projectDirectory;
    std::vector<Entry> m_entries;
    std::map<std::string, std::size_t> m_indexByKey;                        ///< By reference, part or node path.
    std::map<std::string, std::pair<std::string, std::string>> m_externals; ///< The type and the path, by reference.
    std::map<std::string, std::string> m_referenceByAsset;
    std::vector<Diagnostic> m_warnings;
};

/// In the name of an item, it separates the terrain from a variant: one with no mesh, or one that is several cells
/// tall.
constexpr const char* itemVariantSeparator = " #";

/// These fill `model` for a scene of two and of three dimensions.
void buildTileScene(SceneModel& model);
void buildGridScene(SceneModel& model);
/// Its lattice gives x and z of the cells of a `GridMap`.
TileGeometry getGridMapGeometry(const Level& level);
/// The point of that lattice that is cell 0,0 of the `GridMap`. It is 0,0 unless a hex board is far from there.
Cell getGridMapOrigin(const Level& level);

} // namespace escarp::godot
