#include "core/model/shared_art.h"

#include "core/model/art_library.h"
#include "core/model/level_art.h"
#include "core/model/merge_conflicts.h"

namespace escarp {

template <typename Value>
const Value& SharedArt<Value>::operator*() const {
    static const Value defaultValue{};
    return m_value ? *m_value : defaultValue;
}

template <typename Value>
const Value* SharedArt<Value>::operator->() const {
    return &**this;
}

template <typename Value>
Value& SharedArt<Value>::detach() {
    if (m_value.use_count() != 1) {
        m_value = std::make_shared<Value>(**this);
    }
    return *m_value;
}

template <typename Value>
bool SharedArt<Value>::operator==(const SharedArt& other) const {
    return m_value == other.m_value || **this == *other;
}

template class SharedArt<ArtLibrary>;
template class SharedArt<LevelArt>;
template class SharedArt<MergeConflicts>;

} // namespace escarp
