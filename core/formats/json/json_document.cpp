#include "core/formats/json/json_document.h"

#include "core/base/limits.h"
#include "core/formats/json/json_cursor.h"
#include "core/formats/json/json_reading.h"
#include "core/formats/merge_conflict.h"

#include <nlohmann/json.hpp>

#include <utility>

namespace escarp {
namespace {

using Json = nlohmann::json;

/// Builds the tree as the library would, with the checks that it lacks.
class CheckedTreeBuilder final : public nlohmann::json_sax<Json> {
public:
    CheckedTreeBuilder(std::string_view text, Json& root, std::unordered_map<const void*, int>& lines,
                       const JsonDocument& document, const PassingList& passing,
                       const std::vector<ListLimit>& listLimits)
        : m_text(text), m_slot(&root), m_lines(lines), m_document(document), m_passing(passing),
          m_listLimits(listLimits) {}

    void build() { m_cursor.parseWith<Json>(*this); }

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
    bool string(string_t& value) override { return m_taken.empty() ? add(value) : add(std::exchange(m_taken, {})); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool end_array() override { return close(); }
    bool end_object() override { return close(); }

    bool start_array(std::size_t /*size*/) override {
        open(Json::array());
        for (const ListLimit& limit : m_listLimits) {
            m_open.back().most = isAt(limit.path) ? limit.most : m_open.back().most;
        }
        if (m_passing.take && m_open.size() == 2 && isAt(m_passing.name)) {
            if (JsonObject root{JsonValue(m_document)}; m_passing.prepare(root)) {
                m_passingList = root.get(m_passing.name);
            }
        }
        return true;
    }

    bool start_object(std::size_t /*size*/) override {
        open(Json::object());
        if (m_open.size() > 1) {
            // An entry that was passed on leaves its addresses to later ones.
            m_lines[m_slot->get_ptr<const Json::object_t*>()] = line();
        }
        return true;
    }

    bool key(string_t& name) override {
        const auto [entry, isNew] = m_open.back().value->get_ref<Json::object_t&>().try_emplace(name);
        if (!isNew) {
            throwFormatError("duplicate-key", ESCARP_TR("the field \"%1\" is given twice"), {name}, {.line = line()});
        }
        m_slot = &entry->second;
        m_open.back().key = entry->first;
        m_taken = m_cursor.takeValue('"', '"', isVerbatimInJson);
        m_hiddenLetters += m_taken.size();
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& error) override {
        rejectConflictMarkers(m_text);
        if (position + m_hiddenLetters > m_text.size()) {
            throwFormatError("truncated",
                             ESCARP_TR("the file ends before its JSON is complete; it may have been cut short"), {},
                             {.line = line()});
        }
        // The library's text is "[id] place - cause; last read: 'input of any length'".
        std::string_view cause = error.what();
        cause = cause.substr(0, std::min<std::size_t>(cause.find("; last read"), 300));
        const std::size_t dash = cause.find(" - ");
        cause.remove_prefix(dash == std::string_view::npos ? cause.find(' ') + 1 : dash + 3);
        throwFormatError("bad-json", ESCARP_TR("this is not valid JSON: %1"), {std::string(cause)}, {.line = line()});
    }

private:
    struct Container {
        Json* value = nullptr;
        std::string_view key{}; ///< Of an object: that of the field that is being read.
        int most = limits::listEntries;
        int count = 0;
    };

    int line() {
        const std::string_view text(m_counted, m_cursor.reached());
        for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n', end + 1)) {
            ++m_line;
        }
        m_counted = m_cursor.reached();
        return m_line;
    }

    std::string path() const {
        std::string keys;
        for (const Container& container : m_open) {
            keys.append(keys.empty() || container.key.empty() ? "" : ".").append(container.key);
        }
        return keys;
    }

    /// For the list that has just opened.
    bool isAt(std::string_view wanted) const {
        const std::string_view key = m_open.size() > 1 ? m_open[m_open.size() - 2].key : "";
        return !key.empty() && wanted.ends_with(key) && path() == wanted;
    }

    bool isInPassingList() const { return m_passingList && m_open.size() == 2; }

    bool add(Json value) {
        put(std::move(value));
        return passEntryOn();
    }

    void put(Json value) {
        if (isInPassingList()) {
            m_entryLine = line();
        } else if (!m_open.empty() && m_open.back().count >= m_open.back().most) {
            throwFormatError("count-limit", ESCARP_TR("a list has more than %1 entries"),
                             {std::to_string(m_open.back().most)}, {.line = line(), .field = path()});
        }
        if (!m_open.empty()) {
            ++m_open.back().count;
            if (m_open.back().value->is_array()) {
                m_slot = &m_open.back().value->get_ref<Json::array_t&>().emplace_back();
            }
        }
        *m_slot = std::move(value);
    }

    bool passEntryOn() {
        if (isInPassingList()) {
            Json& list = *m_open[1].value;
            m_passing.take(m_passingList->entry(list.back(), m_open[1].count - 1, m_entryLine));
            list.clear();
        }
        return true;
    }

    void open(Json container) {
        if (m_open.size() >= limits::nesting) {
            throwFormatError("nesting-limit", ESCARP_TR("lists and objects are nested more than %1 deep"),
                             {std::to_string(limits::nesting)}, {.line = line()});
        }
        put(std::move(container));
        m_open.push_back({m_slot});
    }

    bool close() {
        m_open.pop_back();
        if (m_open.size() < 2) {
            m_passingList.reset();
        }
        return passEntryOn();
    }

    std::string_view m_text;
    JsonCursor m_cursor{m_text};
    Json* m_slot; ///< Takes the next value, unless a list is open.
    std::vector<Container> m_open;
    std::unordered_map<const void*, int>& m_lines;
    const JsonDocument& m_document;
    const PassingList& m_passing;
    const std::vector<ListLimit>& m_listLimits;
    std::optional<JsonValue> m_passingList; ///< While it is open.
    int m_entryLine = 0;
    std::string_view m_taken; ///< The next string, where the parser will find an empty one.
    std::size_t m_hiddenLetters = 0;
    const char* m_counted = m_cursor.reached();
    int m_line = 1;
};

/// The library's destructor takes memory, and would end the program when there is none left. This takes none.
void emptyOut(Json& value) {
    if (value.is_structured()) {
        for (Json& part : value) {
            emptyOut(part);
        }
        value.clear();
    }
}

} // namespace

JsonDocument::JsonDocument(std::string_view bytes, const PassingList& passing, const std::vector<ListLimit>& listLimits)
    : m_root(new Json, [](Json* root) { emptyOut(*std::unique_ptr<Json>(root)); }) {
    CheckedTreeBuilder(bytes, *m_root, m_lines, *this, passing, listLimits).build();
}

int JsonDocument::lineOf(const Json& value) const {
    const auto found = m_lines.find(value.get_ptr<const Json::object_t*>());
    return found == m_lines.end() ? 0 : found->second;
}

} // namespace escarp
