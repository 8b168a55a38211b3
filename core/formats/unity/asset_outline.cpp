#include "core/formats/unity/asset_outline.h"

#include "core/formats/merge_conflict.h"
#include "core/formats/text_lines.h"
#include "core/model/board.h"

#include <fast_float/fast_float.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <cmath>
#include <sstream>
#include <utility>

namespace escarp {
namespace {

bool takeFloat(std::string_view& text, float& value) {
    const auto [stop, error] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
    text.remove_prefix(stop - text.data());
    return error == std::errc{};
}

std::optional<Vector3> vectorOnLine(std::string_view line) {
    constexpr std::array<std::string_view, 3> leads{"- {x: ", ", y: ", ", z: "};
    std::string_view rest = trimmed(line);
    Vector3 value{};
    for (std::size_t axis = 0; axis < leads.size(); ++axis) {
        if (!rest.starts_with(leads[axis])) {
            return std::nullopt;
        }
        rest.remove_prefix(leads[axis].size());
        if (!takeFloat(rest, value[axis])) {
            return std::nullopt;
        }
    }
    return rest == "}" ? std::optional(value) : std::nullopt;
}

/// A line that the parser sees: where it was in the file, and the vector lines that it stands for.
struct ShownLine {
    int line = 0;
    std::uint32_t firstVector = 0;
    std::uint32_t vectorCount = 0;
};

[[noreturn]] void rejectNesting(int line) {
    throwFormatError("nesting-limit", ESCARP_TR("lists and objects are nested more than %1 deep"),
                     {std::to_string(limits::nesting)}, {.line = line});
}

/// Stops the reading at a line that is sure to be rejected later, when the whole file would have taken its memory.
class LimitWatch {
public:
    void see(std::string_view line, const std::optional<Vector3>& value, int number) {
        if (value) {
            seeVector(*value, number);
            return;
        }
        m_inTiles = line.starts_with("  tiles:") && trimmed(line) == "tiles:";
        // yaml-cpp holds back all that is in open brackets. Text may have a few that are never closed.
        constexpr int mostOpenBrackets = 100'000;
        for (const char letter : line) {
            m_openBrackets += (letter == '[' || letter == '{' ? 1 : 0) - (letter == ']' || letter == '}' ? 1 : 0);
            m_openBrackets = std::max(m_openBrackets, 0);
            if (m_openBrackets > mostOpenBrackets) {
                rejectNesting(number);
            }
        }
    }

private:
    void seeVector(const Vector3& value, int number) {
        const auto isCoordinate = [](float part) { return std::abs(part) <= limits::coordinate; };
        if (m_inTiles && isCoordinate(value[0]) && isCoordinate(value[2])) {
            includeTile(m_extent, {static_cast<int>(value[0]), static_cast<int>(value[2])}, number);
        }
    }

    bool m_inTiles = false;
    CellRect m_extent;
    int m_openBrackets = 0;
};

class OutlineBuilder final : public YAML::EventHandler {
public:
    OutlineBuilder(std::span<const ShownLine> lines, std::span<const VectorLine> vectors)
        : m_lines(lines), m_vectors(vectors) {}

    AssetNode takeRoot() { return std::move(m_root); }
    const ShownLine& lineAt(const YAML::Mark& mark) const {
        return m_lines[std::clamp<std::ptrdiff_t>(mark.line, 0, std::ssize(m_lines) - 1)];
    }

    void OnDocumentStart(const YAML::Mark& mark) override {
        if (std::exchange(m_started, true)) {
            throwFormatError("not-a-level-asset",
                             ESCARP_TR("the asset holds several objects, and a level asset has one"), {},
                             {.line = lineAt(mark).line});
        }
    }
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override { add({.line = lineAt(mark).line}); }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override {
        throwFormatError("bad-yaml", ESCARP_TR("this is a YAML alias, which Unity does not read"), {},
                         {.line = lineAt(mark).line});
    }
    void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                  const std::string& value) override {
        add({.line = lineAt(mark).line, .text = value});
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                         YAML::EmitterStyle::value /*style*/) override {
        open(AssetNode::Kind::List, mark);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                    YAML::EmitterStyle::value /*style*/) override {
        open(AssetNode::Kind::Map, mark).run = m_vectors.subspan(lineAt(mark).firstVector, lineAt(mark).vectorCount);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    struct OpenNode {
        AssetNode node;
        std::optional<AssetNode> key{};
    };

    AssetNode& open(AssetNode::Kind kind, const YAML::Mark& mark) {
        if (m_open.size() >= limits::nesting) {
            rejectNesting(lineAt(mark).line);
        }
        return m_open.emplace_back(OpenNode{{kind, lineAt(mark).line}}).node;
    }

    void close() {
        AssetNode node = std::move(m_open.back().node);
        m_open.pop_back();
        add(std::move(node));
    }

    void add(AssetNode node) {
        if (m_open.empty()) {
            m_root = std::move(node);
            return;
        }
        auto& [parent, key] = m_open.back();
        if (parent.kind == AssetNode::Kind::Map) {
            if (!key) {
                key = std::move(node);
                return;
            }
            node.key = std::move(key->text);
            node.line = key->line;
            key.reset();
        }
        parent.children.push_back(std::move(node));
    }

    std::span<const ShownLine> m_lines;
    std::span<const VectorLine> m_vectors;
    std::vector<OpenNode> m_open;
    AssetNode m_root;
    bool m_started = false;
};

} // namespace

void includeTile(CellRect& extent, Cell cell, int line) {
    if (!extent.contains(cell)) {
        extent = extent.including(cell);
        if (auto fits = checkExtent(extent); !fits) {
            fits.error().location.line = line;
            valueOrThrow(fits);
        }
    }
}

const AssetNode* AssetNode::find(std::string_view name) const {
    const auto found = std::ranges::find(children, name, &AssetNode::key);
    return found == children.end() ? nullptr : &*found;
}

std::size_t AssetNode::entryCount() const {
    std::size_t count = 0;
    for (const AssetNode& entry : children) {
        count += std::max<std::size_t>(entry.run.size(), 1);
    }
    return count;
}

std::optional<Vector3> AssetNode::vector() const {
    constexpr std::array<std::string_view, 3> axes{"x", "y", "z"};
    Vector3 value{};
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        const AssetNode* const part = children.size() == axes.size() ? find(axes[axis]) : nullptr;
        std::string_view digits = part != nullptr ? part->text : std::string_view("");
        if (!takeFloat(digits, value[axis]) || !digits.empty()) {
            return std::nullopt;
        }
    }
    return value;
}

AssetOutline::AssetOutline(std::string_view bytes) {
    if (bytes.contains('\0')) {
        throwFormatError("binary-asset",
                         ESCARP_TR("this asset is binary; in Unity, set Project Settings > Editor > Asset "
                                   "Serialization to Force Text, and save the project"));
    }
    rejectConflictMarkers(bytes);

    std::stringstream shown;
    std::vector<ShownLine> lines{};
    std::size_t runIndent = std::string_view::npos;
    LimitWatch watch;
    for (int number = 1; !bytes.empty() || lines.empty(); ++number) {
        const std::string_view line = takeLine(bytes);
        const auto value = vectorOnLine(line);
        watch.see(line, value, number);
        const std::size_t indent = value ? line.find('-') : std::string_view::npos;
        if (!value || indent != runIndent) {
            shown << line.substr(0, line.find_first_of("\r\n")) << '\n';
            lines.push_back({number, static_cast<std::uint32_t>(m_vectorLines.size())});
        }
        if (value) {
            m_vectorLines.push_back({line, *value});
            ++lines.back().vectorCount;
        }
        runIndent = indent;
    }

    OutlineBuilder builder(lines, m_vectorLines);
    try {
        YAML::Parser parser(shown);
        while (parser.HandleNextDocument(builder)) {
        }
    } catch (const YAML::Exception& error) {
        throwFormatError("bad-yaml", ESCARP_TR("this is not valid YAML: %1"), {error.msg},
                         {.line = builder.lineAt(error.mark).line});
    }
    m_root = builder.takeRoot();
}

} // namespace escarp
