#include "app/storage/content_hash.h"

#include "app/storage/files.h"

#include <QCryptographicHash>

#include <xxhash.h>

namespace escarp {

QByteArray computeContentHash(std::string_view bytes) {
    XXH128_canonical_t hash{};
    XXH128_canonicalFromHash(&hash, XXH3_128bits(std::to_address(bytes.begin()), bytes.size()));
    return bytes.empty() ? QByteArray() : QByteArrayView(hash.digest, sizeof(hash.digest)).toByteArray().toHex();
}

QByteArray computeDigest(std::string_view bytes) {
    return bytes.empty() ? QByteArray()
                         : QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha1).toHex();
}

QByteArray readRegularFile(const QString& path) {
    return checkRegularFile(path).value_or(0) > 0 ? readFile(path).value_or(QByteArray()) : QByteArray();
}

QByteArray computeFileHash(const QString& path) {
    return computeContentHash(viewOf(readRegularFile(path)));
}

} // namespace escarp
