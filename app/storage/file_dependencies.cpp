#include "app/storage/file_dependencies.h"

#include <xxhash.h>

#include <utility>

namespace escarp {
namespace {

thread_local DependencyRecorder* activeRecorder = nullptr;

} // namespace

quint64 computeDependencyHash(std::string_view bytes) {
    return bytes.empty() ? 0 : XXH3_64bits(bytes.data(), bytes.size());
}

DependencyRecorder::DependencyRecorder() : m_outer(std::exchange(activeRecorder, this)) {}

DependencyRecorder::~DependencyRecorder() {
    activeRecorder = m_outer;
    if (m_outer != nullptr) {
        m_outer->m_dependencies.merge(m_dependencies);
    }
}

void DependencyRecorder::recordRead(const QString& path, std::string_view bytes) {
    if (activeRecorder != nullptr) {
        activeRecorder->m_dependencies.try_emplace(path, computeDependencyHash(bytes));
    }
}

void DependencyRecorder::recordWrite(const QString& path, std::string_view bytes) {
    if (activeRecorder != nullptr) {
        activeRecorder->m_dependencies[path] = computeDependencyHash(bytes);
    }
}

void DependencyRecorder::recordDependencies(const FileDependencies& dependencies) {
    if (activeRecorder != nullptr) {
        activeRecorder->m_dependencies.insert(dependencies.begin(), dependencies.end());
    }
}

} // namespace escarp
