#pragma once

#include "runtime/godot/escarp_query.h"

#include <memory>
#include <vector>

namespace escarp::gdextension {

using godot::Dictionary;
using godot::Error;
using godot::String;
using godot::TypedArray;
using godot::Variant;
using godot::Vector2i;
using godot::Vector3i;

/// Forwards to escarp.h. EscarpLevel.xml documents the methods.
class EscarpLevel : public godot::RefCounted {
    GDCLASS(EscarpLevel, godot::RefCounted) // NOLINT(modernize-use-auto): in the macro.

public:
    using Query = godot::Ref<EscarpQuery>;

    Error getError() const { return m_error; }
    String getErrorMessage() const { return m_errorMessage; }

    Error loadFile(const String& path);
    Error loadBytes(const godot::PackedByteArray& json);
    Error reloadBytes(const godot::PackedByteArray& json, bool keepUnits);
    bool reloadIfChanged(bool keepUnits);
    Dictionary getInfo();
    godot::PackedStringArray getIds(int kind);
    godot::Vector2 getCellCentre(const Vector2i& cell);
    Vector2i findCell(const godot::Vector2& point);

    Dictionary getTiles();
    Dictionary getTile(const Vector3i& position);
    Error setTile(const Vector3i& position, const Dictionary& changes);
    Error removeTile(const Vector3i& position);
    Dictionary getTileCost(const Vector3i& position, const String& unitType);

    TypedArray<Dictionary> getEntities(int kind);
    Dictionary getEntity(int kind, const String& id);
    TypedArray<Vector3i> getEntityTiles(int kind, const String& id);
    String findUnit(const Vector3i& position);
    Error addUnit(const String& id, const String& unitType, const String& team, const Vector3i& position);
    Error moveUnit(const String& id, const Vector3i& position);
    Error removeEntity(int kind, const String& id);

    Variant getProperty(int kind, const String& id, const String& name);
    Dictionary getProperties(int kind, const String& id);
    Dictionary getTileProperties(const Vector3i& position);
    Error setProperty(int kind, const String& id, const String& name, const Variant& value);

    TypedArray<Dictionary> getArtTiles();
    int getPropSprite(const String& prop);
    TypedArray<Dictionary> getArtLayers();
    Dictionary getArtCells(int layerIndex);
    TypedArray<Dictionary> getModels();

    Dictionary findReachableTiles(const Query& query);
    Dictionary findPath(const Query& query, const Vector3i& target, const godot::Array& via);
    TypedArray<Vector2i> findCellPath(const Query& query, const Vector2i& target);
    Dictionary findFlowField(const Query& query, const Vector3i& target);
    TypedArray<Vector3i> findAttackableTiles(const Query& query);
    TypedArray<Vector3i> findVisibleTiles(const Query& query, int radius);
    int testTarget(const Query& query, const Vector3i& target);
    Dictionary explainUnreachable(const Query& query, const Vector3i& target);

protected:
    static void _bind_methods(); // NOLINT(readability-identifier-naming): GDCLASS calls it by this name.

private:
    escarp_level* getHandle() const { return m_level.get(); }
    escarp_id intern(const String& text) const { return internString(getHandle(), text); }
    /// Records the result of a call for getError, and prints a failure.
    Error report(escarp_status status, const String& message);
    Error report(escarp_status status);
    Error adoptLevel(escarp_status status, escarp_level* level, bool isFile);
    /// Reports an error, and gives nothing, if `query` is null or has no start when it needs one.
    std::optional<escarp_query> convertQuery(const Query& query, bool needsStart = true);
    Dictionary readProperties(const escarp_owner& owner, escarp_id name);
    std::span<const escarp_step> readPath(const Query& query, std::span<const escarp_position> stops,
                                          escarp_path& path);
    TypedArray<Vector3i> toPositionArray(std::span<const escarp_position> positions) const;

    /// Calls `function(level, arguments..., items, capacity, &count)`, again if the buffer was too small. The result is
    /// empty after an error, and valid until the next call.
    template <class Item>
    std::span<const Item> readArray(auto function, const auto&... arguments) {
        while (true) {
            auto* const items = reinterpret_cast<Item*>(m_buffer.data());
            const auto capacity = static_cast<std::int32_t>(m_buffer.size() / sizeof(Item));
            std::int32_t count = 0;
            const escarp_status status = function(getHandle(), arguments..., items, capacity, &count);
            if (status != ESCARP_ERROR_BUFFER_TOO_SMALL) {
                return {items, report(status) == godot::OK ? static_cast<std::size_t>(count) : 0};
            }
            m_buffer.resize(static_cast<std::size_t>(count) * sizeof(Item) * 5 / 4);
        }
    }

    std::unique_ptr<escarp_level, decltype(&escarp_destroy_level)> m_level{nullptr, escarp_destroy_level};
    bool m_isFile = false;
    std::vector<std::byte> m_buffer = std::vector<std::byte>(65536);
    Error m_error = godot::OK;
    String m_errorMessage{};
};

} // namespace escarp::gdextension
