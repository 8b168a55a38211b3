#pragma once

#include "core/model/entity_reference.h"
#include "core/model/unknown_fields.h"

#include <memory>
#include <utility>

namespace escarp {

struct EntityDefinition;

/// An entity of any type, or null. Copies share their values until one of them is modified.
/// `PropertyDefinition` reads and writes the values by name, and `as` gives the struct of a built-in type.
class Entity {
public:
    /// The element type of a `TypedEntityStore`.
    template <typename Value>
    using Entry = std::pair<decltype(Value::id), Value>;

    Entity() = default;
    template <typename Value>
    Entity(std::shared_ptr<const EntityDefinition> definition, Entry<Value> entry, std::type_identity<Value> /*tag*/)
        : m_record(std::make_shared<TypedRecord<Value>>(std::move(definition), std::move(entry))) {}
    /// From the struct of a built-in type.
    template <typename Value>
    static Entity from(Value value) {
        auto id = value.id;
        auto definition = Value::getDefinition();
        if constexpr (requires { value.placement; }) {
            definition = Value::getDefinition(value.placement);
        }
        return {std::move(definition), {std::move(id), std::move(value)}, std::type_identity<Value>()};
    }

    explicit operator bool() const { return m_record != nullptr; }
    const EntityDefinition& getDefinition() const { return *m_record->definition; }
    const std::shared_ptr<const EntityDefinition>& shareDefinition() const { return m_record->definition; }
    const std::string& getId() const { return m_record->getId(); }
    void setId(std::string id) { detach().setId(std::move(id)); }
    EntityReference getReference() const;
    const UnknownFields& getUnknownFields() const { return m_record->getUnknownFields(); }
    void setUnknownFields(UnknownFields fields) { detach().getUnknownFields() = std::move(fields); }

    /// In these three, `Value` must be the struct that the entity's definition stores.
    template <typename Value>
    const Entry<Value>& asEntry() const {
        return static_cast<const TypedRecord<Value>&>(*m_record).entry;
    }
    template <typename Value>
    const Value& as() const {
        return asEntry<Value>().second;
    }
    template <typename Value>
    Value& asMutable() {
        return static_cast<TypedRecord<Value>&>(detach()).entry.second;
    }

    bool operator==(const Entity& other) const;

private:
    friend class EntityStore;

    struct Record {
        explicit Record(std::shared_ptr<const EntityDefinition> type) : definition(std::move(type)) {}
        virtual ~Record() = default;
        virtual std::shared_ptr<Record> clone() const = 0;
        /// `other` has the same type.
        virtual bool equals(const Record& other) const = 0;
        virtual const std::string& getId() const = 0;
        virtual void setId(std::string id) = 0;
        virtual UnknownFields& getUnknownFields() = 0;

        std::shared_ptr<const EntityDefinition> definition;
    };

    template <typename Value>
    struct TypedRecord final : Record {
        TypedRecord(std::shared_ptr<const EntityDefinition> type, Entry<Value> value)
            : Record(std::move(type)), entry(std::move(value)) {}
        std::shared_ptr<Record> clone() const override { return std::make_shared<TypedRecord>(definition, entry); }
        bool equals(const Record& other) const override {
            return entry == static_cast<const TypedRecord&>(other).entry;
        }
        const std::string& getId() const override { return entry.first.text; }
        void setId(std::string id) override { entry.second.id = entry.first = {std::move(id)}; }
        UnknownFields& getUnknownFields() override { return entry.second.unknownFields; }

        Entry<Value> entry;
    };

    /// Clones the record if another entity shares it.
    Record& detach();

    std::shared_ptr<Record> m_record;
};

} // namespace escarp
