#pragma once

#include "core/model/place_index.h"
#include "core/model/reference_index.h"

#include <initializer_list>
#include <iterator>
#include <span>
#include <stdexcept>
#include <vector>

namespace escarp {

/// One entity in two versions of a store. `before` is null if it was added, and `after` if it was removed.
struct EntityChange {
    Entity before{};
    Entity after{};

    /// Whichever is not null, for the type and the id.
    const Entity& getEither() const { return after ? after : before; }
};

/// The entities of one type, sorted by id: a copy-on-write B-tree. A copy takes constant time, and a modification
/// clones only the nodes from the root to one entity.
///
/// A modification invalidates iterators, so iterate over a copy while modifying. A reference to an entity's struct
/// stays valid until that entity is replaced or removed.
class EntityStore {
    struct Node;

public:
    class Iterator {
    public:
        using value_type = Entity;
        using difference_type = std::ptrdiff_t;

        Iterator() = default;
        Iterator(const Node* root, std::size_t index) : m_root(root), m_index(index) { seek(); }

        const Entity& operator*() const { return m_leafRemainder.front(); }
        Iterator& operator++() {
            ++m_index;
            m_leafRemainder = m_leafRemainder.subspan(1);
            if (m_leafRemainder.empty()) {
                seek();
            }
            return *this;
        }
        Iterator operator++(int) { return std::exchange(*this, ++Iterator(*this)); }
        bool operator==(const Iterator& other) const { return m_index == other.m_index; }

    private:
        void seek();

        const Node* m_root = nullptr;
        std::size_t m_index = 0;
        std::span<const Entity> m_leafRemainder;
    };

    explicit EntityStore(std::shared_ptr<const EntityDefinition> definition) : m_definition(std::move(definition)) {}

    /// An entity's own definition may have other geometry properties: see `GameObject::getDefinition`.
    const EntityDefinition& getDefinition() const { return *m_definition; }
    const std::shared_ptr<const EntityDefinition>& shareDefinition() const { return m_definition; }

    std::size_t size() const;
    bool empty() const { return m_root == nullptr; }
    Iterator begin() const { return {m_root.get(), 0}; }
    Iterator end() const { return {nullptr, size()}; }
    Iterator findIterator(std::string_view id) const;
    /// Null if there is no entity with `id`.
    const Entity* findEntity(std::string_view id) const;

    /// These three sort by id, and are valid until the next modification. Without `EntityDefinition::isIndexed` they
    /// return every entity, so that the caller's exact test decides.
    ///
    /// Each entity with a place in `cells`, and perhaps others.
    std::vector<const Entity*> findEntitiesNear(CellRect cells) const;
    /// Each entity with a position value in `cells`, and perhaps others.
    std::vector<const Entity*> findEntitiesPointingNear(CellRect cells) const;
    /// Each entity that refers to `target`, and perhaps others.
    std::vector<const Entity*> findReferrerCandidates(const EntityReference& target) const;

    /// Adds `entity`, or replaces the one with its id.
    void setEntity(Entity entity);
    /// False if there is no entity with `id`.
    bool removeEntity(std::string_view id);
    void clear() { *this = EntityStore(m_definition); }

    /// The entities that differ, sorted by id. Skips the subtrees that the two stores share.
    static std::vector<EntityChange> diff(const EntityStore& before, const EntityStore& after);
    bool operator==(const EntityStore& other) const;

protected:
    /// The store must contain `id`.
    Entity& detachEntity(std::string_view id);

private:
    class DiffCursor;

    std::vector<const Entity*> listEntities() const;
    /// Either of `change`'s entities may be null.
    void updateIndexes(const EntityChange& change);

    std::shared_ptr<const EntityDefinition> m_definition;
    std::shared_ptr<Node> m_root; ///< Null if the store is empty.
    PlaceIndex m_placeIndex;
    PlaceIndex m_positionValueIndex;
    ReferenceIndex m_referenceIndex;
};

/// The store of a built-in type, read like a `std::map` from id to struct.
/// A non-const reference from `operator[]` or `at` must not be written through once the store has been copied.
template <typename Value>
class TypedEntityStore : public EntityStore {
public:
    using key_type = decltype(Value::id);
    using value_type = Entity::Entry<Value>;

    class TypedIterator {
    public:
        using value_type = Entity::Entry<Value>;
        using difference_type = std::ptrdiff_t;

        TypedIterator() = default;
        explicit TypedIterator(Iterator base) : m_base(base) {}

        const value_type& operator*() const { return (*m_base).template asEntry<Value>(); }
        const value_type* operator->() const { return &**this; }
        TypedIterator& operator++() {
            ++m_base;
            return *this;
        }
        TypedIterator operator++(int) { return TypedIterator(m_base++); }
        bool operator==(const TypedIterator&) const = default;

    private:
        Iterator m_base;
    };

    TypedEntityStore() : EntityStore(Value::getDefinition()) {}
    TypedEntityStore(std::initializer_list<value_type> entries) : TypedEntityStore() {
        for (const value_type& entry : entries) {
            emplace(entry.first, entry.second);
        }
    }

    // NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): the base iterates over untyped entities
    TypedIterator begin() const { return TypedIterator(EntityStore::begin()); }
    TypedIterator end() const { return TypedIterator(EntityStore::end()); }
    // NOLINTEND(bugprone-derived-method-shadowing-base-method)
    TypedIterator find(const key_type& id) const { return TypedIterator(findIterator(id.text)); }
    bool contains(const key_type& id) const { return findEntity(id.text) != nullptr; }

    const Value& at(const key_type& id) const {
        const Entity* const entity = findEntity(id.text);
        if (entity == nullptr) {
            throw std::out_of_range("no entity has the id " + id.text);
        }
        return entity->as<Value>();
    }
    /// An indexed store has no mutable access, which would bypass its index.
    Value& at(const key_type& id)
        requires(!requires { Value::isIndexed; })
    {
        std::as_const(*this).at(id);
        return detachEntity(id.text).template asMutable<Value>();
    }
    Value& operator[](const key_type& id) {
        emplace(id, {});
        return at(id);
    }
    /// Does nothing if the store contains `id`.
    void emplace(const key_type& id, Value value) {
        if (!contains(id)) {
            if constexpr (requires { Value::isIndexed; }) {
                value.id = id;
                setEntity(Entity::from(std::move(value)));
            } else {
                setEntity({shareDefinition(), {id, std::move(value)}, std::type_identity<Value>()});
            }
        }
    }
    std::size_t erase(const key_type& id) { return removeEntity(id.text) ? 1 : 0; }

    /// Calls `modify(Value&)` for every entity, in id order.
    template <typename Modify>
    void modifyEach(const Modify& modify) {
        for (const value_type& entry : TypedEntityStore(*this)) {
            modify(at(entry.first));
        }
    }
};

} // namespace escarp
