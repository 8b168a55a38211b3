#pragma once

#include <initializer_list>
#include <memory>
#include <utility>
#include <vector>

namespace escarp {

/// A copy-on-write `std::vector`: copies share their elements until one of them calls a non-const member.
/// A non-const reference or iterator must not be written through once the list has been copied.
template <typename Value>
class SharedList {
    using Vector = std::vector<Value>;

public:
    using value_type = Value;
    using iterator = Vector::iterator;
    using const_iterator = Vector::const_iterator;

    SharedList() = default;
    SharedList(Vector values) : m_values(std::make_shared<Vector>(std::move(values))) {}
    SharedList(std::initializer_list<Value> values) : SharedList(Vector(values)) {}

    const Vector& getValues() const {
        static const Vector none;
        return m_values ? *m_values : none;
    }
    /// Clones the elements if another list shares them.
    Vector& detach() {
        if (m_values.use_count() != 1) {
            m_values = std::make_shared<Vector>(getValues());
        }
        return *m_values;
    }
    operator const Vector&() const { return getValues(); }

    std::size_t size() const { return m_values ? m_values->size() : 0; }
    bool empty() const { return size() == 0; }
    const_iterator begin() const { return getValues().begin(); }
    const_iterator end() const { return getValues().end(); }
    const Value& operator[](std::size_t index) const { return getValues()[index]; }
    const Value& at(std::size_t index) const { return getValues().at(index); }
    const Value* data() const { return getValues().data(); }
    const Value& front() const { return getValues().front(); }
    const Value& back() const { return getValues().back(); }

    iterator begin() { return detach().begin(); }
    iterator end() { return detach().end(); }
    Value& operator[](std::size_t index) { return detach()[index]; }
    Value& at(std::size_t index) { return detach().at(index); }
    Value& front() { return detach().front(); }
    Value& back() { return detach().back(); }
    // NOLINTBEGIN(readability-identifier-naming): the names that std::back_inserter and vector's users expect
    void push_back(Value value) { detach().push_back(std::move(value)); }
    Value& emplace_back(Value value = {}) { return detach().emplace_back(std::move(value)); }
    // NOLINTEND(readability-identifier-naming)
    void clear() { m_values.reset(); }

    bool operator==(const SharedList& other) const {
        return m_values == other.m_values || getValues() == other.getValues();
    }

private:
    std::shared_ptr<Vector> m_values;
};

} // namespace escarp
