#pragma once

#include "core/formats/format.h"

#include <memory>

namespace escarp {

/// A set of formats, which can grow at run time. Copies are cheap and share their formats, so a `Format` pointer is
/// valid for as long as any registry holds that format.
class FormatRegistry {
public:
    /// Fails if the id is empty or taken, if an extension is not a dot and lower-case text, or if the format can
    /// neither read nor write. Among formats that share an extension, the one registered first is the default.
    Result<void> registerFormat(Format format);

    /// In the order of registration.
    std::vector<const Format*> listFormats() const;
    std::vector<const Format*> listReaders() const;
    std::vector<const Format*> listWriters() const;

    /// Null if no format has this id.
    const Format* findFormat(std::string_view id) const;
    /// The format that reads a file, by its content and then by its `extension` (lower case, with the dot).
    Result<const Format*> findReader(std::string_view bytes, std::string_view extension) const;
    /// The format that writes under this `id`, or the default for `extension` if `id` is empty.
    Result<const Format*> findWriter(std::string_view id, std::string_view extension = {}) const;

private:
    std::vector<std::shared_ptr<const Format>> m_formats;
};

} // namespace escarp
