#pragma once

#include <memory>

namespace escarp {

struct ArtLibrary;
struct LevelArt;
struct MergeConflicts;

/// A copy-on-write value whose type may be incomplete, so that `level.h` does not depend on the art headers.
/// `shared_art.cpp` instantiates it for `ArtLibrary` (`art_library.h`), `LevelArt` (`level_art.h`) and `MergeConflicts`
/// (`merge_conflicts.h`).
template <typename Value>
class SharedArt {
public:
    const Value& operator*() const;
    const Value* operator->() const;
    /// Clones the value if a copy shares it. The reference must not be written through once this has been copied.
    Value& detach();

    /// Constant time if the two share their value.
    bool operator==(const SharedArt& other) const;

private:
    std::shared_ptr<Value> m_value; ///< Null for a default value.
};

} // namespace escarp
