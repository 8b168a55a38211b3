#include "core/formats/unity/asset_update.h"

#include "core/formats/board_rows.h"
#include "core/formats/format_error.h"
#include "core/formats/text_lines.h"

namespace escarp {
namespace {

/// How the new tiles differ from the asset's.
struct TileChanges {
    std::size_t oldCount = 0;
    bool cellsChanged = false;
    std::vector<Vector3> outdated{}; ///< Sorted: the old entries that change height or go.
};

/// Unity writes a list of bools, enums or integers as one string of hex digits.
bool isPackedList(const std::string& text, std::size_t count) {
    constexpr std::size_t longestNumber = 10;
    const bool couldBeNumber = text.size() <= longestNumber && !text.starts_with('0') &&
                               text.find_first_not_of("0123456789") == std::string::npos;
    return !couldBeNumber && text.find_first_not_of("0123456789abcdef") == std::string::npos &&
           std::ranges::any_of(std::array{2U, 4U, 8U, 16U}, [&](auto digits) { return text.size() == digits * count; });
}

bool namesOutdatedTile(const AssetNode& node, const TileChanges& changes) {
    const auto isOutdated = [&](const Vector3& value) { return std::ranges::binary_search(changes.outdated, value); };
    const auto value = node.vector();
    return (value && isOutdated(*value)) || std::ranges::any_of(node.run, isOutdated, &VectorLine::value) ||
           std::ranges::any_of(node.children, [&](const AssetNode& part) { return namesOutdatedTile(part, changes); });
}

void checkStaysInStep(const AssetNode& field, const std::string& name, const TileChanges& changes,
                      std::vector<Diagnostic>& warnings);

/// Applies `checkStaysInStep` to the lists, plain or packed, at any depth inside one entry of a list.
void checkNestedLists(const AssetNode& node, const std::string& name, const TileChanges& changes) {
    if (node.kind == AssetNode::Kind::Map && !node.vector()) {
        for (const AssetNode& part : node.children) {
            checkNestedLists(part, name + '.' + part.key, changes);
        }
    } else if (node.kind == AssetNode::Kind::List || (node.kind == AssetNode::Kind::Scalar && !node.key.empty())) {
        std::vector<Diagnostic> ignoredWarnings; // The enclosing field gives the same ones.
        checkStaysInStep(node, name, changes, ignoredWarnings);
    }
}

/// `name` is the path of `field` from the script's own field, such as `tileSkins.keys`.
void checkStaysInStep(const AssetNode& field, const std::string& name, const TileChanges& changes,
                      std::vector<Diagnostic>& warnings) {
    if (field.kind == AssetNode::Kind::Map && !field.vector()) {
        for (const AssetNode& part : field.children) {
            checkStaysInStep(part, name + '.' + part.key, changes, warnings);
        }
        return;
    }
    if (field.kind == AssetNode::Kind::List) {
        for (std::size_t index = 0; index < field.children.size(); ++index) {
            checkNestedLists(field.children[index], name + '[' + std::to_string(index) + ']', changes);
        }
    }
    const bool matchesCount = field.kind == AssetNode::Kind::List
                                  ? field.entryCount() == changes.oldCount
                                  : field.children.empty() && isPackedList(field.text, changes.oldCount);
    // With no tiles, every empty list matches, and only its name tells.
    const bool perTile = matchesCount && (changes.oldCount > 0 || lowered(name).contains("tile"));
    if (perTile && changes.cellsChanged) {
        throwFormatError(
            "list-out-of-step",
            ESCARP_TR("\"%1\" has one entry per tile, and would fall out of step because tiles were added or "
                      "removed"),
            {name}, {.line = field.line});
    }
    if (!namesOutdatedTile(field, changes)) {
        return;
    }
    const bool isLookup =
        field.kind == AssetNode::Kind::List && (lowered(field.key).contains("key") || lowered(name).contains("tile") ||
                                                field.children[0].find("key") != nullptr);
    if (perTile || isLookup) {
        throwFormatError(
            "list-out-of-step",
            ESCARP_TR("\"%1\" finds tiles by position and height, and would fall out of step because some have "
                      "changed"),
            {name}, {.line = field.line});
    }
    warnings.push_back({"field-outdated",
                        ESCARP_TR("\"%1\" was kept, but holds the old position of a tile that has changed"),
                        {name},
                        {.line = field.line}});
}

/// The whole of line `number` of `text`; empty, at the end, if there is no such line.
std::string_view lineNumbered(std::string_view text, int number) {
    for (; number > 1 && !text.empty(); --number) {
        takeLine(text);
    }
    return takeLine(text);
}

std::string_view lineEndingOf(std::string_view line) {
    return line.substr(line.find_last_not_of("\r\n") + 1);
}

std::string_view indentOf(std::string_view line) {
    return line.substr(0, line.find_first_not_of(' '));
}

std::string withHeight(std::string_view line, int height) {
    constexpr std::string_view lead = ", y: ";
    return std::string(line.substr(0, line.find(lead) + lead.size()))
        .append(std::to_string(height))
        .append(line.substr(line.find(", z: ")));
}

/// Copies `bytes` with some stretches replaced, which come in order.
class Splicer {
public:
    explicit Splicer(std::string_view bytes) : m_rest(bytes) { m_text.reserve(bytes.size()); }

    void replace(std::string_view stretch, std::string_view with) {
        const auto before = static_cast<std::size_t>(stretch.data() - m_rest.data());
        m_text.append(m_rest.substr(0, before)).append(with);
        m_rest.remove_prefix(before + stretch.size());
    }
    /// Adds whole lines at the empty stretch `at`, also after a last line that has no ending.
    void insertLines(std::string_view at, std::string_view lines, std::string_view lineEnding) {
        replace(at, "");
        m_text.append(lineEndingOf(m_text).empty() && !lines.empty() ? lineEnding : "").append(lines);
    }
    std::string finish() { return std::move(m_text.append(m_rest)); }

private:
    std::string_view m_rest;
    std::string m_text;
};

/// The line that names the list, and the line after which new tiles go.
std::pair<std::string_view, std::string_view> listBounds(std::string_view bytes, const LevelAsset& asset) {
    if (asset.list() == nullptr) {
        return {bytes.substr(bytes.size()), bytes.substr(bytes.size())};
    }
    const std::string_view heading = lineNumbered(bytes, asset.list()->line);
    const std::string plain = asset.list()->key + ':';
    const auto odd = std::ranges::find(asset.tiles(), nullptr, &AssetTile::source);
    if (odd != asset.tiles().end() || (trimmed(heading) != plain && trimmed(heading) != plain + " []")) {
        throwFormatError("unusual-asset",
                         ESCARP_TR("the tiles are not laid out as Unity writes them, one {x, y, z} a line"), {},
                         {.line = odd != asset.tiles().end() ? odd->line : asset.list()->line});
    }
    return {heading, asset.tiles().empty() ? heading : asset.tiles().back().source->text};
}

} // namespace

std::string GroundInUnity::linesMissingFrom(const Board& present, std::string_view indent,
                                            std::string_view lineEnding) const {
    std::string lines;
    forEachRow(m_board, [&](Place first, std::span<const Tile> tiles) {
        const std::string tail = ", z: " + std::to_string(first.y * m_rowSign) + '}' + std::string(lineEnding);
        Place place{first.x, first.y * m_rowSign, 0};
        for (const Tile tile : tiles) {
            if (tile.exists() && !present.at(place).exists()) {
                lines.append(indent).append("- {x: ").append(std::to_string(place.x));
                lines.append(", y: ").append(std::to_string(tile.height)).append(tail);
            }
            ++place.x;
        }
    });
    return lines;
}

WrittenLevel updateAsset(std::string_view bytes, const LevelAsset& asset, const GroundInUnity& ground) {
    const auto [heading, last] = listBounds(bytes, asset);
    const std::string_view lineEnding = lineEndingOf(lineNumbered(bytes, 1));
    const std::string_view indent = last.empty() ? "  " : indentOf(last);
    const std::string added = ground.linesMissingFrom(asset.board(), indent, lineEnding);
    const auto isKept = [&](const AssetTile& tile) { return ground.at(tile.cell).exists(); };
    const bool becomesEmpty = added.empty() && std::ranges::none_of(asset.tiles(), isKept);

    Splicer splicer(bytes);
    if (asset.tiles().empty() != becomesEmpty) {
        const std::string name = heading.empty() ? std::string(indent).append(LevelAsset::usualListName)
                                                 : std::string(indentOf(heading)).append(asset.list()->key);
        splicer.insertLines(heading.substr(0, 0), name + (becomesEmpty ? ": []" : ":") + std::string(lineEnding),
                            lineEnding);
        splicer.replace(heading, "");
    }
    TileChanges changes{asset.tiles().size(), !added.empty()};
    for (const AssetTile& old : asset.tiles()) {
        const Tile now = ground.at(old.cell);
        if (!now.exists() || now.height != old.height) {
            splicer.replace(old.source->text, now.exists() ? withHeight(old.source->text, now.height) : "");
            changes.cellsChanged = changes.cellsChanged || !now.exists();
            changes.outdated.push_back(old.source->value);
        }
    }
    splicer.insertLines(last.substr(last.size()), added, lineEnding);

    WrittenLevel written{splicer.finish()};
    // With no tiles to go by, the place for new ones is a guess: it may lie inside a quote that is never closed.
    if (asset.tiles().empty() && !added.empty() && LevelAsset(written.bytes).tiles().empty()) {
        throwFormatError("unusual-asset",
                         ESCARP_TR("the tiles are not laid out as Unity writes them, one {x, y, z} a line"));
    }
    std::ranges::sort(changes.outdated);
    for (const AssetNode* const field : asset.otherFields()) {
        checkStaysInStep(*field, field->key, changes, written.warnings);
    }
    return written;
}

} // namespace escarp
