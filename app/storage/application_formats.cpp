#include "app/storage/application_formats.h"

#include "core/formats/builtin_formats.h"

#include <mutex>
#include <utility>

namespace escarp {
namespace {

struct SharedFormatRegistry {
    std::mutex mutex;
    FormatRegistry permanent = makeBuiltInFormatRegistry();
    std::vector<Format> projectFormats;
    FormatRegistry registry = permanent;
    std::vector<FormatRegistry> retired; ///< Keeps the `Format` pointers of earlier project formats valid.

    void rebuildRegistry() {
        retired.push_back(std::exchange(registry, permanent));
        // A project format whose id has been registered since is dropped.
        std::erase_if(projectFormats, [this](const Format& format) { return !registry.registerFormat(format); });
    }
};

SharedFormatRegistry& getSharedFormatRegistry() {
    static SharedFormatRegistry shared;
    return shared;
}

} // namespace

FormatRegistry getApplicationFormats() {
    SharedFormatRegistry& shared = getSharedFormatRegistry();
    const std::scoped_lock lock(shared.mutex);
    return shared.registry;
}

Result<void> registerApplicationFormat(Format format) {
    SharedFormatRegistry& shared = getSharedFormatRegistry();
    const std::scoped_lock lock(shared.mutex);
    return shared.permanent.registerFormat(std::move(format)).transform([&] { shared.rebuildRegistry(); });
}

void setProjectFormats(std::vector<Format> formats) {
    SharedFormatRegistry& shared = getSharedFormatRegistry();
    const std::scoped_lock lock(shared.mutex);
    if (!formats.empty() || !shared.projectFormats.empty()) {
        shared.projectFormats = std::move(formats);
        shared.rebuildRegistry();
    }
}

} // namespace escarp
