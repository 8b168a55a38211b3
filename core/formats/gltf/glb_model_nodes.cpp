#include "core/formats/gltf/glb_model_nodes.h"

#include <numbers>

namespace escarp {

void GlbModelNodes::addNode(int parent, const std::string& name, const ModelPlacement& placement, Properties extras) {
    const auto [x, y, z] = placement.position;
    m_file.addNode(parent, {name,
                            getMesh(placement.assetIndex),
                            {static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)},
                            placement.yaw + std::numbers::pi / 2,
                            {placement.scale[2], placement.scale[1], placement.scale[0]},
                            std::move(extras)});
}

int GlbModelNodes::getMesh(int assetIndex) {
    std::optional<int>& mesh = m_meshes[assetIndex];
    if (!mesh) {
        ModelAsset asset = m_art.assets[assetIndex];
        const AssetResult<ModelData> loaded = m_assets.loadModel(asset.path);
        if (!loaded) {
            m_warnings.push_back({"model-not-written",
                                  ESCARP_TR("the model \"%1\" is written as a placeholder: %2"),
                                  {asset.name, loaded.error().text()}});
        }
        asset.rotation -= 90; // The front is +x in tile space, and +z in glTF.
        mesh = m_file.addMesh(asset.id.text, {},
                              applyFit(loaded && *loaded ? **loaded : createPlaceholderModel(asset), asset));
    }
    return *mesh;
}

} // namespace escarp
