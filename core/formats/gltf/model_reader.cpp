#include "core/formats/gltf/model_reader.h"

#include "core/formats/gltf/gltf_materials.h"
#include "core/formats/gltf/gltf_scene.h"

#include <glm/gtc/matrix_inverse.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <cmath>

namespace escarp {
namespace {

constexpr int triangleListMode = 4;
constexpr int triangleStripMode = 5;
constexpr int triangleFanMode = 6;

int readPrimitiveMode(JsonObject& primitive) {
    const auto mode = primitive.find("mode");
    return mode ? mode->integer(0, triangleFanMode) : triangleListMode;
}

/// Reads no buffer. Points and lines have no triangles.
std::size_t countPrimitiveTriangles(GltfDocument& document, JsonObject primitive) {
    const auto positions = JsonObject(primitive.get("attributes")).find("POSITION");
    const int mode = readPrimitiveMode(primitive);
    if (!positions || mode < triangleListMode) {
        return 0;
    }
    const JsonValue& accessor = document.getEntry("accessors", primitive.find("indices").value_or(*positions));
    const int indexCount = JsonObject(accessor).get("count").integer(1);
    return mode == triangleListMode ? indexCount / 3 : std::max(indexCount - 2, 0);
}

JsonObject getNodeMesh(GltfDocument& document, std::size_t nodeIndex) {
    return JsonObject(document.getEntry("meshes", JsonObject(document.getList("nodes")[nodeIndex]).get("mesh")));
}

void checkModelSize(GltfDocument& document, const GltfScene& scene) {
    constexpr std::size_t maxPrimitiveCount = 32768;
    std::size_t triangleCount = 0;
    std::size_t primitiveCount = 0;
    for (const std::size_t nodeIndex : scene.getMeshNodes()) {
        for (const JsonValue& primitive : getNodeMesh(document, nodeIndex).get("primitives").list()) {
            triangleCount += countPrimitiveTriangles(document, JsonObject(primitive));
            if (++primitiveCount > maxPrimitiveCount) {
                throwFormatError("asset-limit", ESCARP_TR("the model has more than the limit of %1 primitives"),
                                 {std::to_string(maxPrimitiveCount)});
            }
        }
    }
    if (triangleCount > ModelData::maxTriangleCount) {
        throwFormatError("asset-limit", ESCARP_TR("the model has %1 triangles, and the limit is %2"),
                         {std::to_string(triangleCount), std::to_string(ModelData::maxTriangleCount)});
    }
    if (triangleCount == 0) {
        throwFormatError("empty-model", ESCARP_TR("the model's scene has no triangles"));
    }
}

Float3 toUnitNormal(glm::vec3 direction) {
    const glm::dvec3 unit = glm::normalize(glm::dvec3(direction));
    return std::isfinite(unit.x + unit.y + unit.z)
               ? Float3{static_cast<float>(unit.x), static_cast<float>(unit.y), static_cast<float>(unit.z)}
               : Float3{0, 1, 0};
}

/// Decodes the vertices of one primitive of one node, in world space.
class PrimitiveReader {
public:
    PrimitiveReader(GltfDocument& document, GltfScene& scene, std::size_t nodeIndex, const JsonValue& primitive,
                    const GltfMaterial& material)
        : m_document(document), m_primitive(primitive), m_material(material),
          m_worldMatrix(scene.getWorldMatrix(nodeIndex)) {
        JsonObject attributes(m_primitive.get("attributes"));
        m_positions = findAccessor(attributes, "POSITION");
        m_normals = findAccessor(attributes, "NORMAL");
        m_colours = findAccessor(attributes, "COLOR_0");
        m_uvs = findAccessor(attributes, "TEXCOORD_" + std::to_string(material.uvSet));
        m_joints = findAccessor(attributes, "JOINTS_0");
        m_weights = findAccessor(attributes, "WEIGHTS_0");
        JsonObject node(document.getList("nodes")[nodeIndex]);
        if (const auto skin = node.find("skin"); skin && m_joints != nullptr && m_weights != nullptr) {
            m_jointMatrices = &scene.getJointMatrices(*skin);
        }
        readMorphTargets(node.has("weights") ? node : getNodeMesh(document, nodeIndex));
    }

    void appendTriangles(ModelPart& part) {
        const GltfAccessor* const indices = findAccessor(m_primitive, "indices");
        const int mode = readPrimitiveMode(m_primitive);
        const std::size_t triangleCount = countPrimitiveTriangles(m_document, m_primitive);
        std::unordered_map<std::size_t, std::uint32_t> partIndices; // By the index in the accessors.
        for (std::size_t triangle = 0; triangle < triangleCount; ++triangle) {
            std::array corners = getCorners(mode, triangle);
            for (std::size_t& corner : corners) {
                corner = indices != nullptr ? indices->readIndex(corner, 0, m_positions->getCount()) : corner;
            }
            if (glm::determinant(glm::mat3(getVertexMatrix(corners[0]))) < 0) {
                std::swap(corners[1], corners[2]);
            }
            for (const std::size_t corner : corners) {
                const auto [entry, isNew] = partIndices.try_emplace(corner, part.vertices.size());
                if (isNew) {
                    part.vertices.push_back(readVertex(corner));
                }
                part.indices.push_back(entry->second);
            }
            if (m_normals == nullptr) {
                setFlatNormal(part);
                partIndices.clear();
            }
        }
    }

private:
    static std::array<std::size_t, 3> getCorners(int mode, std::size_t triangle) {
        if (mode == triangleFanMode) {
            return {0, triangle + 1, triangle + 2};
        }
        if (mode == triangleStripMode) {
            return {triangle, triangle + 1 + triangle % 2, triangle + 2 - triangle % 2};
        }
        return {3 * triangle, 3 * triangle + 1, 3 * triangle + 2};
    }

    static void setFlatNormal(ModelPart& part) {
        const auto corners = std::span(part.indices).last<3>();
        const auto getPosition = [&](int corner) {
            return glm::make_vec3(part.vertices[corners[corner]].position.data());
        };
        const Float3 normal =
            toUnitNormal(glm::cross(getPosition(1) - getPosition(0), getPosition(2) - getPosition(0)));
        for (const std::uint32_t index : corners) {
            part.vertices[index].normal = normal;
        }
    }

    /// `object` is a copy because it keeps a view of `name`.
    const GltfAccessor* findAccessor(JsonObject object, const std::string& name) {
        const auto index = object.find(name);
        return index ? &m_document.getAccessor(*index) : nullptr;
    }

    void readMorphTargets(JsonObject weightOwner) {
        constexpr std::size_t maxActiveTargetCount = 8;
        const std::vector<JsonValue> targets = m_primitive.listOrNone("targets");
        const std::vector<JsonValue> weights = weightOwner.listOrNone("weights");
        m_document.chargeBytes(weightOwner.value(), (targets.size() + weights.size()) * sizeof(JsonValue));
        for (std::size_t index = 0; index < std::min(targets.size(), weights.size()); ++index) {
            if (const double weight = weights[index].number(); weight != 0 && m_morphs.size() < maxActiveTargetCount) {
                if (const GltfAccessor* const offsets = findAccessor(JsonObject(targets[index]), "POSITION")) {
                    m_morphs.emplace_back(offsets, static_cast<float>(std::clamp(weight, -1e6, 1e6)));
                }
            }
        }
    }

    glm::mat4 getVertexMatrix(std::size_t index) const {
        if (m_jointMatrices == nullptr) {
            return m_worldMatrix;
        }
        glm::mat4 matrix(0);
        const Float4 weights = m_weights->readVector(index);
        for (int slot = 0; slot < 4; ++slot) {
            if (weights[slot] != 0) {
                matrix += (*m_jointMatrices)[m_joints->readIndex(index, slot, m_jointMatrices->size())] * weights[slot];
            }
        }
        return matrix[3][3] > 0 ? matrix / matrix[3][3] : m_worldMatrix;
    }

    ModelVertex readVertex(std::size_t index) const {
        const glm::mat4 matrix = getVertexMatrix(index);
        glm::vec3 position = glm::make_vec3(m_positions->readVector(index).data());
        for (const auto& [offsets, weight] : m_morphs) {
            position += glm::make_vec3(offsets->readVector(index).data()) * weight;
        }
        position = matrix * glm::vec4(position, 1);
        ModelVertex vertex{{position.x, position.y, position.z}};
        if (m_normals != nullptr) {
            vertex.normal = toUnitNormal(glm::inverseTranspose(glm::mat3(matrix)) *
                                         glm::make_vec3(m_normals->readVector(index).data()));
        }
        if (m_uvs != nullptr) {
            const Float4 uv = m_uvs->readVector(index);
            vertex.uv = m_material.transformUv({uv[0], uv[1]});
        }
        if (m_colours != nullptr) {
            std::ranges::transform(m_colours->readVector(index, vertex.colour), vertex.colour.begin(),
                                   [](float channel) { return channel > 0 ? std::min(channel, 1.F) : 0.F; });
        }
        const auto isInRange = [](float coordinate) { return std::abs(coordinate) <= 1e8F; };
        if (!std::ranges::all_of(vertex.position, isInRange) || !std::ranges::all_of(vertex.uv, isInRange)) {
            m_primitive.value().throwFormatError(
                "bad-model", ESCARP_TR("vertex %1 has a coordinate that is not a number or exceeds 100 million"),
                {std::to_string(index)});
        }
        return vertex;
    }

    GltfDocument& m_document;
    JsonObject m_primitive;
    const GltfMaterial& m_material;
    glm::mat4 m_worldMatrix;
    const std::vector<glm::mat4>* m_jointMatrices = nullptr;
    const GltfAccessor* m_positions = nullptr;
    const GltfAccessor* m_normals = nullptr;
    const GltfAccessor* m_colours = nullptr;
    const GltfAccessor* m_uvs = nullptr;
    const GltfAccessor* m_joints = nullptr;
    const GltfAccessor* m_weights = nullptr;
    std::vector<std::pair<const GltfAccessor*, float>> m_morphs;
};

ModelData readSceneMeshes(GltfDocument& document, GltfScene& scene, ModelImageCache& images) {
    ModelData model;
    GltfMaterialReader materialReader(document, images);
    std::map<int, std::pair<GltfMaterial, std::size_t>> materials; // With the index of its part. -1: the default.
    for (const std::size_t nodeIndex : scene.getMeshNodes()) {
        for (const JsonValue& primitive : getNodeMesh(document, nodeIndex).get("primitives").list()) {
            if (countPrimitiveTriangles(document, JsonObject(primitive)) == 0) {
                continue;
            }
            const auto materialIndex = JsonObject(primitive).find("material");
            const auto [entry, isNew] = materials.try_emplace(materialIndex ? materialIndex->integer(0) : -1);
            auto& [material, partIndex] = entry->second;
            if (materials.size() > ModelData::maxPartCount) {
                throwFormatError("asset-limit", ESCARP_TR("the model has more than the limit of %1 materials"),
                                 {std::to_string(ModelData::maxPartCount)});
            }
            if (isNew) {
                material = materialIndex ? materialReader.readMaterial(*materialIndex) : GltfMaterial();
                partIndex = model.parts.size();
                model.parts.push_back({material.material});
            }
            PrimitiveReader(document, scene, nodeIndex, primitive, material).appendTriangles(model.parts[partIndex]);
        }
    }
    return model;
}

} // namespace

Result<ModelData> readModel(std::string_view bytes, const ModelResourceReader& readResource, ModelImageCache& images) {
    return catchFormatError([&] {
        GltfDocument document(bytes, readResource);
        GltfScene scene(document);
        checkModelSize(document, scene);
        return readSceneMeshes(document, scene, images);
    });
}

} // namespace escarp
