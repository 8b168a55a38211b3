#pragma once

#include "core/formats/godot/text_resource.h"
#include "core/formats/read_context.h"
#include "core/model/art_tile.h"

#include <memory>

namespace escarp::godot {

/// Loads the files that a scene names, each once. All paths are absolute, with `/`.
class ResourceLoader {
public:
    /// `context` must outlive the loader.
    ResourceLoader(std::string sceneText, const ReadContext& context);

    const TextResource& getScene() const { return m_scene; }
    const ReadContext& getContext() const { return m_context; }

    /// The path of an `ext_resource`.
    std::string resolvePath(const Section& external);
    std::string getRelativePath(const std::string& path) const;
    /// The asset path of the file that `reference` names. Empty unless that is an `ExtResource`.
    std::string findAssetPath(const Section& owner, Variant reference);

    Result<const TextResource*> loadFile(const Section& external);
    /// The section with the properties of the resource that `reference` names, in any file. Null if `reference` is no
    /// reference; an error if its file cannot be read.
    Result<const Section*> loadResource(const Section& owner, Variant reference);
    /// Empty unless `assetPath` is a readable PNG file.
    PixelSize readImageSize(const std::string& assetPath);

private:
    const ReadContext& m_context;
    bool m_hasDirectory;
    std::string m_directory;
    TextResource m_scene;
    std::optional<std::string> m_projectDirectory;
    std::map<std::string, Result<std::unique_ptr<TextResource>>> m_files;
    std::map<std::string, PixelSize> m_imageSizes;
};

/// `directory` or its nearest ancestor that has the file `relativePath`. Empty if there is none. `readFile` takes a
/// path relative to `directory`.
std::string findAncestorWithFile(const std::string& directory, const std::string& relativePath,
                                 const std::function<Result<std::string>(const std::string&)>& readFile);
/// `field` for `res://maps/field.tres`.
std::string getFileStem(const std::string& path);

} // namespace escarp::godot
