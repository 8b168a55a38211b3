#pragma once

#include "core/art/asset_source.h"
#include "core/art/model_resolver.h"
#include "core/formats/gltf/glb_file.h"

namespace escarp {

/// Adds a node for each placement of a model. All nodes of one model share its mesh.
class GlbModelNodes {
public:
    /// All arguments must outlive this. A file that does not load adds a warning, and becomes a placeholder.
    GlbModelNodes(GlbFile& file, const ModelArt& art, const AssetSource& assets, std::vector<Diagnostic>& warnings)
        : m_file(file), m_art(art), m_assets(assets), m_warnings(warnings), m_meshes(art.assets.size()) {}

    /// The node's +z is the model's front.
    void addNode(int parent, const std::string& name, const ModelPlacement& placement, Properties extras = {});

private:
    int getMesh(int assetIndex);

    GlbFile& m_file;
    const ModelArt& m_art;
    const AssetSource& m_assets;
    std::vector<Diagnostic>& m_warnings;
    std::vector<std::optional<int>> m_meshes; ///< By asset.
};

} // namespace escarp
