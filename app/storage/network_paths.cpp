#include "app/storage/network_paths.h"

#include <QSet>

#include <mutex>
#include <optional>

namespace escarp {
namespace {

struct AllowedHosts {
    std::mutex mutex{};
    QSet<QString> names{};
};

AllowedHosts& getAllowedHosts() {
    static AllowedHosts hosts;
    return hosts;
}

/// The host is `.`, `?` or `??` for a path in the device namespace, which can reach any share.
std::optional<QString> findNetworkHost(const QString& path) {
    const QString normalized = QString(path).replace('\\', '/');
    if (!normalized.startsWith("//") && !normalized.startsWith("/?"
                                                               "?/")) {
        return std::nullopt;
    }
    return normalized.section('/', 0, 0, QString::SectionSkipEmpty).toLower();
}

} // namespace

void allowNetworkHost(const QString& path) {
    if (const auto host = findNetworkHost(path); host && *host != "." && !host->contains('?')) {
        const std::scoped_lock lock(getAllowedHosts().mutex);
        getAllowedHosts().names.insert(*host);
    }
}

bool namesUnknownHost(const QString& path) {
    const auto host = findNetworkHost(path);
    if (!host) {
        return false;
    }
    const std::scoped_lock lock(getAllowedHosts().mutex);
    return !getAllowedHosts().names.contains(*host);
}

Diagnostic createUnknownHostError() {
    return {"network-share", ESCARP_TR("the path names a network share on another host than the level's; map the share "
                                       "to a drive letter and use that")};
}

} // namespace escarp
