#include "core/model/entity.h"

#include "core/model/entity_definition.h"

namespace escarp {

EntityReference Entity::getReference() const {
    return {getDefinition().id, getId()};
}

bool Entity::operator==(const Entity& other) const {
    return m_record == other.m_record ||
           (*this && other && getDefinition().id == other.getDefinition().id && m_record->equals(*other.m_record));
}

Entity::Record& Entity::detach() {
    if (m_record.use_count() > 1) {
        m_record = m_record->clone();
    }
    return *m_record;
}

} // namespace escarp
