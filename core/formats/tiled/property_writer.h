#pragma once

#include "core/formats/tiled/document_editor.h"
#include "core/formats/tiled/property_values.h"

namespace escarp::tiled {

/// Edits the typed properties of an element. A property keeps its Tiled type, its custom type and the alpha of its
/// colour as long as the new value allows.
class PropertyWriter {
public:
    struct Options {
        bool supportsLists = false; ///< False for a map from before Tiled 1.12, which would drop a new list.
        /// Rejects numbers with more than the 15 digits that Tiled writes to JSON.
        bool requiresExactNumbers = false;
        /// The id of an entity's object, or 0 if it has none.
        std::function<int(const EntityReference&)> findObjectId{};
    };

    PropertyWriter(DocumentEditor& editor, PropertyContext context, Options options)
        : m_editor(editor), m_context(std::move(context)), m_options(std::move(options)) {}

    /// `inherited` are the template, tile and class of `owner`, which give a new property its type. So does
    /// `declaration`, which may be null. Returns false, and changes nothing, if Tiled has no type for `value`.
    bool setProperty(Element owner, const std::string& key, const PropertyValue& value,
                     std::span<const Element> inherited = {}, const PropertyDeclaration* declaration = nullptr);
    /// Does nothing if `owner` itself lacks `key`.
    void removeProperty(Element owner, const std::string& key);

private:
    struct EncodedValue {
        std::string type{};
        std::string customType{};
        std::string text{};
    };

    /// `model` is the existing or inherited property. Its element need not exist.
    std::optional<EncodedValue> encodeValue(const PropertyValue& value, const TypedProperty& model,
                                            const PropertyDeclaration* declaration) const;
    /// The item of `list` that has `value`. It need not exist.
    Element findItem(Element list, const PropertyValue& value) const;
    Element ensureProperty(Element owner, const std::string& name);
    void writeValue(Element property, const EncodedValue& encoded);
    void writeItems(Element property, const PropertyList& list, Element model, const PropertyDeclaration* declaration);

    DocumentEditor& m_editor;
    PropertyContext m_context;
    Options m_options;
};

/// Whether Tiled saves `text` unchanged. XML cannot hold most control characters.
bool isStorableText(std::string_view text);

} // namespace escarp::tiled
