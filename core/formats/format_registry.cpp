#include "core/formats/format_registry.h"

#include "core/formats/names.h"
#include "core/formats/text_lines.h"

namespace escarp {
namespace {

/// `escarp (.escarp), unity (.asset)`
std::string describeFormats(const std::vector<const Format*>& formats) {
    std::vector<std::string> descriptions;
    descriptions.reserve(formats.size());
    for (const Format* const format : formats) {
        descriptions.push_back(format->id + " (" + format->extensions.front() + ')');
    }
    return commaList(descriptions);
}

bool isValidExtension(const std::string& extension) {
    return extension.size() > 1 && extension.starts_with('.') && extension == lowered(extension) &&
           extension.find_first_of("./\\ *", 1) == std::string::npos;
}

} // namespace

Result<void> FormatRegistry::registerFormat(Format format) {
    const auto makeError = [&](const char* messageTemplate) {
        return failure("bad-format", messageTemplate, {format.id});
    };
    if (format.id.empty() || findFormat(format.id) != nullptr) {
        return makeError(ESCARP_TR("the format id \"%1\" is empty or already registered"));
    }
    if (format.extensions.empty() || !std::ranges::all_of(format.extensions, isValidExtension)) {
        return makeError(ESCARP_TR("the format \"%1\" needs extensions in lower case with one dot, such as \".map\""));
    }
    if (!format.read && !format.write) {
        return makeError(ESCARP_TR("the format \"%1\" has neither a reader nor a writer"));
    }
    if (format.name.empty()) {
        format.name = format.id;
    }
    m_formats.push_back(std::make_shared<const Format>(std::move(format)));
    return {};
}

std::vector<const Format*> FormatRegistry::listFormats() const {
    std::vector<const Format*> formats(m_formats.size());
    std::ranges::transform(m_formats, formats.begin(), [](const auto& format) { return format.get(); });
    return formats;
}

std::vector<const Format*> FormatRegistry::listReaders() const {
    std::vector<const Format*> formats = listFormats();
    std::erase_if(formats, [](const Format* format) { return !format->read; });
    return formats;
}

std::vector<const Format*> FormatRegistry::listWriters() const {
    std::vector<const Format*> formats = listFormats();
    std::erase_if(formats, [](const Format* format) { return !format->write; });
    return formats;
}

const Format* FormatRegistry::findFormat(std::string_view id) const {
    const auto found = std::ranges::find_if(m_formats, [&](const auto& format) { return format->id == id; });
    return found == m_formats.end() ? nullptr : found->get();
}

Result<const Format*> FormatRegistry::findReader(std::string_view bytes, std::string_view extension) const {
    if (bytes.empty()) {
        return failure("empty-file", ESCARP_TR("the file is empty"));
    }
    const std::vector<const Format*> readers = listReaders();
    const Format* byExtension = nullptr;
    for (const Format* const format : readers) {
        if (format->hasExtension(extension)) {
            if (!format->matchesContent || format->matchesContent(bytes)) {
                return format;
            }
            byExtension = format;
        }
    }
    for (const Format* const format : readers) {
        if (format->matchesContent && format->matchesContent(bytes)) {
            return format;
        }
    }
    if (byExtension == nullptr) {
        return failure("unknown-format", ESCARP_TR("this is not a kind of level that Escarp reads: %1"),
                       {describeFormats(readers)});
    }
    return byExtension;
}

Result<const Format*> FormatRegistry::findWriter(std::string_view id, std::string_view extension) const {
    const std::vector<const Format*> writers = listWriters();
    for (const Format* const format : writers) {
        if (id.empty() ? format->hasExtension(extension) : format->id == id) {
            return format;
        }
    }
    return failure("unknown-format", ESCARP_TR("\"%1\" is not a kind of file that Escarp writes: %2"),
                   {std::string(id.empty() ? extension : id), describeFormats(writers)});
}

} // namespace escarp
