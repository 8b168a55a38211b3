#include "core/formats/csv/cost_csv.h"

#include "core/base/cause.h"
#include "core/edit/rule_edits.h"
#include "core/formats/csv/cost_cells.h"
#include "core/formats/format_error.h"
#include "core/formats/names.h"
#include "core/formats/text_lines.h"
#include "core/model/validation.h"
#include "core/text/name_matching.h"

#include <iterator>
#include <set>

namespace escarp {
namespace {

constexpr std::string_view costHeading = "Terrain,Everyone";

bool isName(std::string_view cell) {
    return !cell.empty() && !Cost::parse(cell) && !readPassageCell(cell);
}

/// The row with the most names after its first cell, so that a title above it is passed over. `end` if none has any.
CsvSheet::const_iterator headerOf(const CsvSheet& sheet) {
    auto header = sheet.end();
    int most = 0;
    for (auto row = sheet.begin(); row != sheet.end(); ++row) {
        int names = 0;
        for (int column = 1; column < row->size(); ++column) {
            names += isName((*row)[column]) ? 1 : 0;
        }
        if (names > most) {
            most = names;
            header = row;
        }
    }
    return header;
}

/// A name of the table, with the cells of its row or column.
struct CostLine {
    std::string name;
    Location location;
    int index = 0; ///< Of the row in the sheet, or of the column.
    bool hasCosts = false;
};

/// Finds terrains or movement types by name or id: as spelled, then case-folded, then with any word separator. Gives
/// each out once.
template <typename Entry>
std::vector<const Entry*> matchByName(const std::vector<CostLine>& lines, const SharedList<Entry>& entries) {
    std::vector<const Entry*> matches(lines.size());
    std::set<const Entry*> taken;
    const std::array keyFunctions{+[](std::string_view name) { return std::string(name); },
                                  +[](std::string_view name) { return foldName(onOneLine(name)); },
                                  +[](std::string_view name) { return makeNameKey(onOneLine(name)); }};
    for (const auto makeKey : keyFunctions) {
        std::multimap<std::string, const Entry*> byKey;
        for (const Entry& entry : entries) {
            byKey.emplace(makeKey(entry.name), &entry);
        }
        for (const Entry& entry : entries) {
            byKey.emplace(makeKey(entry.id.text), &entry);
        }
        for (std::size_t index = 0; index < lines.size(); ++index) {
            for (auto [at, end] = byKey.equal_range(makeKey(lines[index].name)); matches[index] == nullptr && at != end;
                 ++at) {
                matches[index] = taken.insert(at->second).second ? at->second : nullptr;
            }
        }
    }
    return matches;
}

class CostImporter {
public:
    CostImporter(const Rules& rules, CsvSheet sheet) : m_sheet(std::move(sheet)), m_result{rules} {}

    CostImport run() {
        findLines();
        const bool terrainsAcross = runsTerrainsAcross();
        std::vector<CostLine>& typeLines = terrainsAcross ? m_rows : m_columns;
        std::vector<CostLine>& terrainLines = terrainsAcross ? m_columns : m_rows;
        const auto types = typesOf(typeLines);
        const auto terrains = idsFor(terrainLines, m_result.rules.terrains, addTerrain, ESCARP_TR("new terrains: %1"));
        valueOrThrow(checkRules(m_result.rules));
        if (types.empty() || terrains.empty()) {
            throwFormatError("no-costs", ESCARP_TR("the table has no costs under its header"), {},
                             {.line = m_header->line});
        }
        for (const auto& [terrainId, terrainLine] : terrains) {
            Terrain& terrain = *findById(m_result.rules.terrains, terrainId);
            for (const auto& [type, typeLine] : types) {
                const SheetRow& row = m_sheet[(terrainsAcross ? typeLine : terrainLine).index];
                enter(terrain, type, typeLine.name, row, (terrainsAcross ? terrainLine : typeLine).index);
            }
        }
        return std::move(m_result);
    }

private:
    void findLines() {
        m_header = headerOf(m_sheet);
        if (m_header == m_sheet.end()) {
            throwFormatError(
                "no-header",
                ESCARP_TR("a cost table has a row that names the movement types, and then a row for each terrain"));
        }
        const int names = nameColumn();
        for (int column = 0; column < m_header->size(); ++column) {
            m_columns.push_back(
                {column == names ? "" : std::string((*m_header)[column]), m_header->locationOf(column), column});
        }
        for (auto row = m_header + 1; row != m_sheet.end(); ++row) {
            CostLine line{std::string((*row)[names]), row->locationOf(names), static_cast<int>(row - m_sheet.begin())};
            for (int column = 0; column < row->size(); ++column) {
                const std::string_view cell = (*row)[column];
                if (column > names && !cell.empty() && (line.name.empty() || (*m_header)[column].empty())) {
                    throwFormatError("unnamed-cell", ESCARP_TR("“%1” has no name beside it or above it"),
                                     {excerpt(cell)}, row->locationOf(column));
                }
                if (column != names && !cell.empty() && !isName(cell)) {
                    line.hasCosts = m_columns[column].hasCosts = true;
                }
            }
            m_rows.push_back(line);
        }
        for (std::vector<CostLine>* lines : {&m_rows, &m_columns}) {
            std::erase_if(*lines, [](const CostLine& line) { return line.name.empty(); });
        }
    }

    /// The first, unless that has numbers and the header calls another "Terrain" or "Name".
    int nameColumn() const {
        for (int column = 1; !isName(m_sheet.back()[0]) && column < m_header->size(); ++column) {
            if (const std::string heading = makeNameKey((*m_header)[column]);
                heading == "terrain" || heading == "name") {
                return column;
            }
        }
        return 0;
    }

    bool runsTerrainsAcross() const {
        const auto fit = [&](const std::vector<CostLine>& terrains, const std::vector<CostLine>& types) {
            return -std::ranges::count(matchByName(terrains, m_result.rules.terrains), nullptr) -
                   std::ranges::count(matchByName(types, m_result.rules.movementTypes), nullptr);
        };
        if (const auto lead = fit(m_columns, m_rows) - fit(m_rows, m_columns); lead != 0) {
            return lead > 0;
        }
        const std::string corner = lowered((*m_header)[0]);
        return corner.starts_with("mov") || corner.starts_with("unit") || corner.starts_with("class");
    }

    /// Everyone's column comes first, since the others are told from it.
    std::vector<std::pair<MovementTypeId, CostLine>> typesOf(std::vector<CostLine> lines) {
        std::optional<CostLine> everyone;
        const auto found = std::ranges::find_if(lines, [](const CostLine& line) {
            return std::ranges::count(wordList("everyone", "default", "all", "cost", "move-cost"),
                                      makeNameKey(line.name)) != 0;
        });
        if (found != lines.end() &&
            (found == lines.begin() || matchByName({*found}, m_result.rules.movementTypes)[0] == nullptr)) {
            everyone = *found;
            lines.erase(found);
        }
        auto types = idsFor(lines, m_result.rules.movementTypes, addMovementType, ESCARP_TR("new movement types: %1"));
        if (everyone) {
            types.emplace(types.begin(), MovementTypeId{}, *everyone);
        }
        return types;
    }

    /// Adds the entries that are missing. A line of no costs under an unknown name is a heading or a note, and
    /// row numbers and totals are no costs either.
    template <typename Entry, typename IdType>
    std::vector<std::pair<IdType, CostLine>>
    idsFor(const std::vector<CostLine>& lines, const SharedList<Entry>& entries,
           IdType (*add)(Rules&, const std::string&), const char* addedMessage) {
        // Ids, because adding an entry moves the others.
        std::vector<IdType> matches;
        std::ranges::transform(matchByName(lines, entries), std::back_inserter(matches),
                               [](const Entry* entry) { return entry != nullptr ? entry->id : IdType(); });
        std::vector<std::pair<IdType, CostLine>> ids;
        std::vector<std::string> added;
        std::map<std::string, int> uses;
        for (const CostLine& line : lines) {
            ++uses[foldName(line.name)];
        }
        for (std::size_t index = 0; index < lines.size(); ++index) {
            const CostLine& line = lines[index];
            if (!matches[index].empty()) {
                ids.emplace_back(matches[index], line);
            } else if (!line.hasCosts ||
                       std::ranges::contains(wordList("#", "id", "no", "no.", "total", "sum", "average"),
                                             makeNameKey(line.name))) {
                m_result.notes.push_back({"costs-skipped",
                                          ESCARP_TR("“%1” has no costs, and was skipped"),
                                          {excerpt(line.name)},
                                          line.location});
            } else if (uses[foldName(line.name)] > 1) {
                throwFormatError("duplicate-name", ESCARP_TR("“%1” is in the table twice"), {excerpt(line.name)},
                                 line.location);
            } else {
                ids.emplace_back(add(m_result.rules, added.emplace_back(onOneLine(line.name))), line);
            }
        }
        if (!added.empty()) {
            m_result.notes.push_back({"costs-added", addedMessage, {commaList(added)}});
        }
        return ids;
    }

    static void enter(Terrain& terrain, const MovementTypeId& type, const std::string& typeName, const SheetRow& row,
                      int column) {
        // A cell that says what holds already leaves the type following everyone, if it did.
        const auto traversalRule = readPassageCell(row[column]);
        if (traversalRule && passageCell(*traversalRule) == passageCell(terrain.traversalRule(type))) {
            return;
        }
        if (const auto entered = enterPassageCell(terrain, type, row[column]); !entered) {
            throw FormatError{withCause(
                {entered.error().code, ESCARP_TR("%1 for %2"), {terrain.name, typeName}, row.locationOf(column)},
                entered.error())};
        }
    }

    const CsvSheet m_sheet;
    CsvSheet::const_iterator m_header;
    std::vector<CostLine> m_rows;
    std::vector<CostLine> m_columns;
    CostImport m_result;
};

Result<CsvSheet> costSheetOf(std::string_view text) {
    return readSheet(text, separatorOf(text)).transform(withoutMargins);
}

} // namespace

bool hasCostHeadings(std::string_view text) {
    const CsvSheet sheet = costSheetOf(text).value_or(CsvSheet());
    const auto header = headerOf(sheet);
    return header != sheet.end() &&
           std::any_of(header + 1, sheet.end(), [](const SheetRow& row) { return isName(row[0]); });
}

Result<CostImport> importCosts(const Rules& rules, std::string_view text) {
    return catchFormatError([&] { return CostImporter(rules, valueOrThrow(costSheetOf(text))).run(); });
}

std::string costTableCsv(const Rules& rules) {
    const auto nameCell = [](const auto& entry) {
        return sheetCell(trimmed(entry.name).empty() ? entry.id.text : entry.name);
    };
    std::string text(costHeading);
    for (const MovementType& type : rules.movementTypes) {
        text += ',' + nameCell(type);
    }
    for (const Terrain& terrain : rules.terrains) {
        text += '\n' + nameCell(terrain) + ',' + passageCell(terrain.traversalRule({}));
        for (const MovementType& type : rules.movementTypes) {
            text += ',' + passageCell(terrain.traversalRule(type.id));
        }
    }
    // Excel reads UTF-8 only after a byte order mark.
    const bool isAscii = std::ranges::all_of(text, [](unsigned char letter) { return letter < 0x80; });
    return (isAscii ? "" : "\xEF\xBB\xBF") + text + '\n';
}

bool isCostTableCsv(std::string_view bytes) {
    return bytes.starts_with(costHeading);
}

Result<WrittenLevel> writeCostTableCsv(const Level& level, const WriteContext& /*destination*/) {
    return WrittenLevel{costTableCsv(level.rules),
                        {{"board-not-written",
                          ESCARP_TR("this is the terrains' costs alone; the board and the unit types are left out")}}};
}

} // namespace escarp
