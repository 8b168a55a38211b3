#include "core/formats/godot/resource_loader.h"

#include "core/base/cause.h"
#include "core/formats/text_lines.h"
#include "core/model/asset_path.h"

namespace escarp::godot {

ResourceLoader::ResourceLoader(std::string sceneText, const ReadContext& context)
    : m_context(context), m_hasDirectory(!context.resolveDirectory({}).empty()),
      m_directory(m_hasDirectory ? context.resolveDirectory({}) : "/"),
      m_scene(std::move(sceneText), toAbsoluteAssetPath("scene", m_directory), {}) {}

std::string ResourceLoader::resolvePath(const Section& external) {
    constexpr std::string_view scheme = "res://";
    const std::string path = external.getAttribute("path").toString();
    if (!path.starts_with(scheme)) {
        return toAbsoluteAssetPath(path, toAbsoluteAssetPath("..", external.file->getPath()));
    }
    const std::string projectPath = path.substr(scheme.size());
    if (!m_projectDirectory) {
        m_projectDirectory = findAncestorWithFile(m_directory, "project.godot", m_context.resolve);
    }
    // Without project.godot, as in a partial copy of a project, the first file that is found determines the root.
    if (m_projectDirectory->empty()) {
        m_projectDirectory = findAncestorWithFile(m_directory, projectPath, m_context.resolve);
    }
    return toAbsoluteAssetPath(projectPath, m_projectDirectory->empty() ? m_directory : *m_projectDirectory);
}

std::string ResourceLoader::getRelativePath(const std::string& path) const {
    return toRelativeAssetPath(path, m_directory);
}

std::string ResourceLoader::findAssetPath(const Section& owner, Variant reference) {
    const Section* const external = owner.file->findResource(reference);
    if (external == nullptr || external->tag != "ext_resource") {
        return {};
    }
    return m_hasDirectory ? resolvePath(*external) : getRelativePath(resolvePath(*external));
}

Result<const TextResource*> ResourceLoader::loadFile(const Section& external) {
    const std::string name = external.getAttribute("path").toString();
    const std::string path = resolvePath(external);
    const auto [entry, isNew] = m_files.try_emplace(path);
    if (const std::string lowerName = lowered(name);
        !lowerName.ends_with(".tres") && !lowerName.ends_with(".tscn") && !lowerName.ends_with(".escn")) {
        entry->second = std::unexpected(describeBinaryResource(name));
        entry->second.error().location = external.getLocation();
    } else if (isNew) {
        Result<std::string> text = m_context.resolve(getRelativePath(path));
        if (text) {
            entry->second =
                catchFormatError([&] { return std::make_unique<TextResource>(std::move(*text), path, name); });
        } else {
            text.error().location = {};
            const bool lacksProject = m_projectDirectory && m_projectDirectory->empty();
            entry->second = std::unexpected(withCause(
                {"godot-missing-resource",
                 lacksProject ? ESCARP_TR("\"%1\" cannot be read, and no directory above the scene has project.godot")
                              : ESCARP_TR("\"%1\" cannot be read"),
                 {name},
                 external.getLocation()},
                text.error()));
        }
    }
    return entry->second.transform([](const auto& file) -> const TextResource* { return file.get(); });
}

Result<const Section*> ResourceLoader::loadResource(const Section& owner, Variant reference) {
    const Section* const section = owner.file->findResource(reference);
    if (section == nullptr && reference.getConstructor().ends_with("Resource")) {
        return failure("godot-missing-resource", ESCARP_TR("%1 is not defined in this file"),
                       {excerpt(reference.getText())}, owner.getLocation());
    }
    if (section == nullptr || section->tag == "sub_resource") {
        return section;
    }
    return loadFile(*section).transform([](const TextResource* file) {
        const auto body = std::ranges::find(file->getSections(), "resource", &Section::tag);
        return body != file->getSections().end() ? &*body : &file->getSections().front();
    });
}

PixelSize ResourceLoader::readImageSize(const std::string& assetPath) {
    const auto [entry, isNew] = m_imageSizes.try_emplace(assetPath);
    if (!isNew || !lowered(assetPath).ends_with(".png")) {
        return entry->second;
    }
    const std::string bytes = m_context.resolve(getRelativePath(assetPath)).value_or(std::string());
    const auto readLength = [&](std::size_t offset) {
        std::uint32_t length = 0;
        for (const unsigned char byte : bytes.substr(offset, 4)) {
            length = length << 8U | byte;
        }
        return length <= limits::artPixels ? static_cast<int>(length) : 0;
    };
    if (bytes.size() >= 24 && bytes.starts_with("\x89PNG")) {
        entry->second = {readLength(16), readLength(20)};
    }
    return entry->second;
}

std::string findAncestorWithFile(const std::string& directory, const std::string& relativePath,
                                 const std::function<Result<std::string>(const std::string&)>& readFile) {
    std::string prefix;
    for (std::string ancestor = directory, previous; ancestor != previous; prefix += "../") {
        const Result<std::string> text = readFile(prefix + relativePath);
        if (text ? !text->empty() : text.error().code == "empty-file") {
            return ancestor;
        }
        previous = std::exchange(ancestor, toAbsoluteAssetPath("..", ancestor));
    }
    return {};
}

std::string getFileStem(const std::string& path) {
    const std::string name = path.substr(path.rfind('/') + 1);
    return name.substr(0, name.rfind('.'));
}

} // namespace escarp::godot
