#include "core/formats/godot/mesh_library.h"

#include "core/base/cause.h"

namespace escarp::godot {
namespace {

using MeshBox = std::array<double, 6>; ///< The position and the size, as in `AABB`.

/// The bounds of a mesh, or of a collision shape.
std::vector<MeshBox> readBounds(const Section& mesh) {
    const std::string type = mesh.getType();
    std::vector<double> size;
    if (type == "BoxMesh" || type == "PrismMesh" || type == "BoxShape3D") {
        size = mesh.getProperty("size").toNumbers({1, 1, 1});
    } else if (type == "PlaneMesh") {
        size = {1, 0, 1};
    } else if (type == "CylinderMesh" || type == "CapsuleMesh" || type == "SphereMesh") {
        size = {1, mesh.getProperty("height").toNumber(type == "SphereMesh" ? 1 : 2), 1};
    }
    if (!size.empty()) {
        return {{-size[0] / 2, -size[1] / 2, -size[2] / 2, size[0], size[1], size[2]}};
    }
    std::vector<MeshBox> boxes;
    mesh.getProperty("_surfaces").forEachItem([&](Variant surface) {
        std::ranges::copy(surface.findMember("aabb").toNumbers({0, 0, 0, 0, 0, 0}), boxes.emplace_back().begin());
    });
    return boxes;
}

void includeBounds(MeshItem& item, const Section& mesh, Variant transformValue) {
    const glm::dmat4 transform = parseTransform(transformValue);
    for (const MeshBox& box : readBounds(mesh)) {
        double top = transform[3].y;
        for (int axis = 0; axis < 3; ++axis) {
            top += std::max(transform[axis].y * box.at(axis), transform[axis].y * (box.at(axis) + box.at(axis + 3)));
        }
        item.top = std::max(item.top.value_or(top), top);
    }
}

std::optional<Colour> readMeshColour(ResourceLoader& loader, const Section& mesh) {
    const std::vector<Variant> surfaces = mesh.getProperty("_surfaces").getItems();
    const Variant reference = surfaces.empty() ? mesh.getProperty("material") : surfaces.front().findMember("material");
    const Section* const material = loader.loadResource(mesh, reference).value_or(nullptr);
    if (material == nullptr || material->getProperty("albedo_texture").exists() ||
        !material->getProperty("albedo_color").exists()) {
        return std::nullopt;
    }
    return material->getProperty("albedo_color").toColour(0xffffff).first;
}

} // namespace

std::map<int, MeshItem> readMeshLibrary(SceneTree& tree, const Node& node, std::vector<Diagnostic>& warnings) {
    const Result<const Section*> library = tree.loadResource(node, "mesh_library");
    if (!library) {
        warnings.push_back(
            withCause({"library-not-read", ESCARP_TR("the items of \"%1\" are shown as numbered blocks"), {node.path}},
                      library.error()));
    }
    std::map<int, std::map<std::string_view, Variant>> properties;
    for (const Assignment& property :
         library && *library != nullptr ? std::span((*library)->properties) : std::span<const Assignment>()) {
        const auto [index, name] = splitKey(splitKey(property.key).second);
        if (const auto id = parseKeyIndex(index); id && property.key.starts_with("item/")) {
            properties[*id][name] = property.value;
        }
    }
    ResourceLoader& loader = tree.getLoader();
    std::map<int, MeshItem> items;
    std::optional<Diagnostic> meshError;
    for (auto& [id, values] : properties) {
        MeshItem& item = items[id] = {values["name"].toString()};
        const Result<const Section*> mesh = loader.loadResource(**library, values["mesh"]);
        if (mesh && *mesh != nullptr) {
            includeBounds(item, **mesh, values["mesh_transform"]);
            item.colour = readMeshColour(loader, **mesh);
        }
        const std::vector<Variant> shapes = item.top ? std::vector<Variant>() : values["shapes"].getItems();
        for (std::size_t index = 0; index + 1 < shapes.size(); index += 2) {
            if (const Section* const shape = loader.loadResource(**library, shapes[index]).value_or(nullptr)) {
                includeBounds(item, *shape, shapes[index + 1]);
            }
        }
        if (!mesh && !item.top && !meshError) {
            meshError = mesh.error();
        }
    }
    if (meshError) {
        warnings.push_back(withCause({"mesh-not-read",
                                      ESCARP_TR("items of \"%1\" whose mesh cannot be read count as one cell high"),
                                      {node.path}},
                                     *meshError));
    }
    return items;
}

} // namespace escarp::godot
