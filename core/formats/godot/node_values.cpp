#include "core/formats/godot/node_values.h"

#include "core/formats/godot/metadata_keys.h"
#include "core/formats/names.h"

namespace escarp::godot {
namespace {

/// The file does not distinguish these from the variables of a script, in a node that instances a scene.
constexpr auto builtInProperties =
    wordList("visible", "rotation", "skew", "modulate", "self_modulate", "z_index", "z_as_relative", "y_sort_enabled",
             "top_level", "show_behind_parent", "unique_name_in_owner", "process_mode", "process_priority",
             "editor_description", "light_mask", "visibility_layer", "texture_filter", "texture_repeat",
             "use_parent_material", "collision_layer", "collision_mask", "input_pickable", "gizmo_extents", "format",
             "collision_enabled", "navigation_enabled", "enabled");

/// The name of each value of `readNodeValues`, with the property that holds it.
std::map<std::string, const Assignment*> findValueProperties(const Node& node) {
    std::map<std::string, const Assignment*> properties;
    for (const Section* const section : node.sections) {
        // Godot writes the variables of a script after the script.
        bool isScriptPart = !section->getAttribute("type").exists();
        for (const Assignment& property : section->properties) {
            const bool isMetadata = property.key.starts_with(metadata::prefix);
            const std::string name(isMetadata ? splitKey(property.key).second : property.key);
            if (isMetadataName(name) &&
                (isMetadata || (isScriptPart && !std::ranges::contains(builtInProperties, name)))) {
                properties[name] = &property;
            }
            isScriptPart = isScriptPart || property.key == "script";
        }
    }
    return properties;
}

} // namespace

Properties readNodeValues(const Node& node) {
    Properties values;
    for (const auto& [name, property] : findValueProperties(node)) {
        if (auto value = property->value.toPropertyValue()) {
            values[name] = std::move(*value);
        }
    }
    return values;
}

void updateNodeValues(const Node& node, const Properties& original, const Properties& edited, SceneEditor& editor) {
    const auto properties = findValueProperties(node);
    const auto setValue = [&](const std::string& name, std::string text) {
        if (const auto match = properties.find(name); match != properties.end()) {
            // The variable of a typed array rejects an untyped one.
            if (const std::string_view old = match->second->value.getText();
                old.starts_with("Array[") && text.starts_with('[')) {
                text = std::string(old.substr(0, old.find("](") + 2)) + text + ')';
            }
            editor.setProperty(node, match->second->key, std::move(text));
        } else if (isMetadataName(name)) {
            editor.setProperty(node, metadata::prefix + name, std::move(text));
        }
    };
    for (const auto& [name, value] : original) {
        if (!edited.contains(name)) {
            setValue(name, {});
        }
    }
    for (const auto& [name, value] : edited) {
        if (!original.contains(name) || original.at(name) != value) {
            setValue(name, formatPropertyValue(value));
        }
    }
}

std::string getValueKey(const Node& node, const std::string& name) {
    const auto properties = findValueProperties(node);
    if (const auto match = properties.find(name); match != properties.end()) {
        return match->second->key;
    }
    return isMetadataName(name) ? metadata::prefix + name : std::string();
}

bool isMetadataName(const std::string& key) {
    constexpr std::string_view characters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_";
    return !key.empty() && characters.find(key.front()) < characters.find('0') &&
           key.find_first_not_of(characters) == std::string::npos && !key.starts_with("escarp_");
}

} // namespace escarp::godot
