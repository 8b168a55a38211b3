#include "app/panels/level_import.h"

#include "app/files/file_controller.h"
#include "app/files/file_filters.h"
#include "app/files/overwrite_prompt.h"
#include "app/localization/display_text.h"
#include "app/panels/forms/fields.h"
#include "app/panels/import/map_preview.h"
#include "app/storage/files.h"
#include "app/storage/level_files.h"
#include "app/storage/paths.h"
#include "app/storage/system_fonts.h"
#include "core/formats/image/image_formats.h"

#include <QDir>
#include <QFileInfo>

namespace escarp {
namespace {

QStringList mappingFilters() {
    return {LevelImport::tr("Import mapping") + " (*.json)"};
}

/// A key with a colon is about something that the file names, such as a layer, and that name is the label.
QString labelOf(const ImportOption& choice) {
    if (choice.key.starts_with("missing:")) {
        return toQString(choice.key).section(':', 1);
    }
    return !choice.key.contains(':') ? coreText(choice.label) : toQString(choice.label);
}

QStringList alternativesOf(const ImportOption& choice) {
    QStringList labels;
    for (const auto& [value, label] : choice.alternatives) {
        labels << (label == value ? toQString(label) : choice.key == "preset" ? builtInText(label) : coreText(label));
    }
    return labels;
}

/// A reader that fails for want of an answer quotes its last choice. This has it do so in the dialog's words.
QString failureText(Diagnostic error, const std::vector<ImportOption>& choices) {
    if (error.code == choiceNeeded && !choices.empty()) {
        const ImportOption& choice = choices.back();
        if (!choice.key.contains(':')) {
            std::ranges::replace(error.arguments, choice.label, labelOf(choice).toStdString());
        }
        std::ranges::replace(error.arguments, listOfAlternatives(choice),
                             alternativesOf(choice).join(" / ").toStdString());
    }
    return textOf(error);
}

/// Omits the counts that are 0.
QString summarizeImportedLevel(const Level& level) {
    const CellRect bounds = level.board.bounds();
    QStringList parts{LevelImport::tr("Size: %1 × %2").arg(bounds.width()).arg(bounds.height())};
    const std::initializer_list<std::pair<QString, std::size_t>> counts{
        {LevelImport::tr("Tiles: %1"), level.board.tileCount()},
        {LevelImport::tr("Units: %1"), level.units.size()},
        {LevelImport::tr("Entities: %1"), level.objects.size()},
        {LevelImport::tr("Regions: %1"), level.regions.size()},
        {LevelImport::tr("Lanes: %1"), level.lanes.size()}};
    for (const auto& [pattern, count] : counts) {
        if (count > 0) {
            parts << pattern.arg(count);
        }
    }
    return parts.join("    ");
}

} // namespace

struct LevelImport::Preview {
    std::vector<ImportOption> choices{};
    bool ready = false;
    QUrl picture{};
    std::shared_ptr<const MapPreview> map{};
    QString summary{};
    QString remarks{};
};

LevelImport::LevelImport(FileController& files) : m_files(files) {
    connect(this, &LevelImport::changed, this, [this] {
        if (!m_open) {
            m_files.tasks().cancel(FileTasks::Kind::Preview);
        }
    });
    connect(&files.tasks(), &FileTasks::failed, this, [this](FileTasks::Kind kind) {
        if (kind == FileTasks::Kind::Preview) {
            show({.remarks = tr("The file could not be read.")});
        }
    });
    connect(&files, &FileController::importRequested, this, [this](const QString& path) { begin(path, {}, false); });
}

void LevelImport::begin(const QString& path, Mapping mapping, bool isLinked) {
    m_path = path;
    m_title = (isLinked ? tr("How %1 Plays") : tr("Import %1")).arg(toSingleLine(QFileInfo(path).fileName()));
    m_mapping = std::move(mapping);
    m_isLinked = isLinked;
    m_selectedTiles.clear();
    m_pickLayerIndex.reset();
    m_open = true;
    show({});
    refresh();
}

bool LevelImport::hasLinkedMap() const {
    return m_files.mapLinks().getActiveMap() != nullptr;
}

void LevelImport::openLinkedMap() {
    if (const auto map = m_files.mapLinks().getActiveMap()) {
        begin(map->getPath(), map->link.choices, true);
    }
}

void LevelImport::accept() {
    if (m_storesAnswers) {
        storeAnswers();
    }
    m_open = false;
    emit changed();
    if (m_isLinked) {
        m_files.mapLinks().setChoices(m_mapping);
    } else {
        m_files.open(m_path, false, m_mapping);
    }
}

void LevelImport::storeAnswers() {
    std::map<std::string, Mapping> answersByPath;
    for (const ImportOption& choice : m_choices) {
        // A deck is chosen before any tileset is read.
        if (const auto answer = m_mapping.find(choice.key); answer != m_mapping.end() && !choice.answersPath.empty() &&
                                                            answer->second != choice.usual &&
                                                            !answer->second.starts_with("deck-")) {
            answersByPath[choice.answersPath].insert(*answer);
        }
    }
    for (const auto& [relativePath, answers] : answersByPath) {
        const QString path = QDir::cleanPath(joinPath(QFileInfo(m_path).dir(), toQString(relativePath)));
        const auto write = [&](OverwriteOptions options) {
            ExistingFile existing(path);
            const Result<Mapping> stored =
                existing.read() ? readMappingFile(existing.read()->toStdString()) : Mapping();
            if (stored && existing.read()) {
                options.sourceHash = existing.getContentHash();
            }
            Mapping merged = answers;
            merged.merge(stored.value_or(Mapping()));
            return writeOutput(path, writeMappingFile(merged), makeDocumentFormat(), options);
        };
        if (writeWithConsent(m_files.prompts(), tr("The answers apply only to this map."), write)) {
            std::erase_if(m_mapping, [&](const auto& entry) { return answers.contains(entry.first); });
        }
    }
}

void LevelImport::selectTiles(const std::set<ArtTile>& tiles, Qt::KeyboardModifiers modifiers) {
    if (!modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)) {
        m_selectedTiles.clear();
    }
    for (const ImportOption& choice : m_choices) {
        if (choice.tile.empty() || !tiles.contains(choice.tile)) {
            continue;
        }
        if (modifiers.testFlag(Qt::ControlModifier)) {
            m_selectedTiles.erase(choice.tile);
        } else {
            m_selectedTiles.insert(choice.tile);
        }
    }
    showChoices();
    emit changed();
}

void LevelImport::loadMapping() {
    const QString path =
        m_files.prompts().askForFileToRead(tr("Load Mapping"), QFileInfo(m_path).path(), mappingFilters());
    if (path.isEmpty()) {
        return;
    }
    if (const auto mapping = openMapping(path)) {
        m_mapping = *mapping;
        refresh();
    } else {
        m_files.prompts().showError(tr("The mapping was not loaded."), textOf(mapping.error()));
    }
}

void LevelImport::saveMapping() {
    const QString suggestion = QFileInfo(m_path).path() + '/' + QFileInfo(m_path).completeBaseName() + "-mapping.json";
    const QString path = m_files.prompts().askForFileToWrite(tr("Save Mapping"), suggestion, mappingFilters());
    if (!path.isEmpty()) {
        writeWithConsent(m_files.prompts(), tr("The mapping was not saved."), [&](const OverwriteOptions& options) {
            return writeOutput(path, writeMappingFile(m_mapping), makeDocumentFormat(), options);
        });
    }
}

Form::Field LevelImport::fieldFor(const ImportOption& choice) {
    const auto given = m_mapping.find(choice.key);
    const QString answer = toQString(given != m_mapping.end() ? given->second : choice.usual);
    const auto set = [this, key = choice.key](const std::string& value) {
        m_mapping[key] = value;
        refresh();
    };
    Form::Field field{choice.alternatives.empty() ? Form::Entry : Form::Choice, toQString(choice.key), labelOf(choice),
                      labelOf(choice)};
    // A choice has no use for its text, which carries its swatch to the dialog.
    const QString swatch = choice.swatch ? colourText(*choice.swatch) : QString();
    field.text = field.kind == Form::Entry ? answer : swatch;
    field.placeholder = tr("Choose…");
    field.marked = answer != toQString(choice.usual);
    field.choices = alternativesOf(choice);
    for (int index = 0; index < field.choices.size(); ++index) {
        if (answer.compare(toQString(choice.alternatives[index].value), Qt::CaseInsensitive) == 0) {
            field.choice = index;
        }
    }
    field.enter = [set](const QString& text) { set(text.toStdString()); };
    field.choose = [set, alternatives = choice.alternatives](int index) { set(alternatives[index].value); };
    return field;
}

void LevelImport::refresh() {
    const auto work = [path = m_path, mapping = m_mapping](const WorkProgress& progress) {
        Preview preview;
        const auto opened = openLevel(path, mapping, &preview.choices);
        preview.ready = opened.has_value();
        preview.remarks =
            opened ? toSingleLines(textsOf(opened->warnings)).join('\n') : failureText(opened.error(), preview.choices);
        if (opened && !progress.cancelled()) {
            const Level& level = opened->level;
            preview.summary = summarizeImportedLevel(level);
            if (std::ranges::any_of(preview.choices, [](const ImportOption& choice) { return !choice.tile.empty(); })) {
                preview.map = std::make_shared<MapPreview>(level, preview.choices);
            } else if (const auto plan = writePlanPicture(level, {.findFont = findSystemFont})) {
                preview.picture = QUrl("data:image/png;base64," + QByteArray::fromStdString(plan->bytes).toBase64());
            }
        }
        return preview;
    };
    FileTasks& files = m_files.tasks();
    files.cancel(FileTasks::Kind::Preview);
    files.run(FileTasks::Kind::Preview, {}, work, [this](Preview preview) {
        show(std::move(preview));
        return true;
    });
    if (files.isBusy(FileTasks::Kind::Preview)) {
        m_summary = tr("Reading…");
        showChoices();
        emit changed();
    }
}

void LevelImport::show(Preview preview) {
    m_choices = std::move(preview.choices);
    m_ready = preview.ready;
    m_picture = preview.picture;
    m_map = std::move(preview.map);
    m_summary = preview.summary;
    m_remarks = preview.remarks;
    showChoices();
    emit changed();
}

void LevelImport::addSelectionFields(Form::Fields& fields) {
    fields.push_back(heading(tr("Selected tiles")));
    Form::Field layerField{Form::Choice, "pickLayer", tr("Select from"), tr("The layer whose tiles a click selects")};
    layerField.choices << tr("Topmost visible layer");
    for (const ArtLayer& layer : m_map->getLevel().art->layers) {
        layerField.choices << toSingleLine(toQString(layer.settings.name));
    }
    layerField.choice = m_pickLayerIndex ? static_cast<int>(*m_pickLayerIndex) + 1 : 0;
    layerField.choose = [this](int index) {
        m_pickLayerIndex = index > 0 ? std::optional<std::size_t>(index - 1) : std::nullopt;
        selectTiles({}, {});
    };
    fields.push_back(std::move(layerField));

    std::vector<std::string> keys;
    std::set<std::string> answers;
    const ImportOption* first = nullptr;
    for (const ImportOption& choice : m_choices) {
        if (m_selectedTiles.contains(choice.tile)) {
            first = first != nullptr ? first : &choice;
            keys.push_back(choice.key);
            answers.insert(m_mapping.contains(choice.key) ? m_mapping.at(choice.key) : choice.usual);
        }
    }
    if (first == nullptr) {
        fields.push_back(note(tr("Click or box tiles on the map to say what they are. Shift adds, Ctrl removes.")));
    } else {
        Form::Field field = fieldFor(*first);
        field.key = "selectedTiles";
        field.label = keys.size() == 1 ? field.label : tr("These %1 tiles are").arg(keys.size());
        field.text = keys.size() == 1 ? field.text : QString();
        field.choice = answers.size() == 1 ? field.choice : -1;
        field.choose = [this, keys, alternatives = first->alternatives](int index) {
            for (const std::string& key : keys) {
                m_mapping[key] = alternatives[index].value;
            }
            m_selectedTiles.clear(); // The highlight would hide the result.
            refresh();
        };
        fields.push_back(std::move(field));
    }
    fields.push_back({.kind = Form::Toggle,
                      .key = "storesAnswers",
                      .label = tr("Keep answers for every map with this tileset"),
                      .tip = tr("They are saved in a file beside the tileset, which the command line reads too"),
                      .choice = m_storesAnswers ? 1 : 0,
                      .choose = [this](int isOn) {
                          m_storesAnswers = isOn != 0;
                          showChoices();
                      }});
}

void LevelImport::showChoices() {
    constexpr std::size_t maxListedTileCount = 1000;
    Form::Fields fields;
    if (m_map) {
        addSelectionFields(fields);
    }
    // Tiles can run to hundreds, so they come last.
    std::vector<std::string> groups;
    std::vector<const ImportOption*> tiles;
    for (const ImportOption& choice : m_choices) {
        if (choice.key.starts_with("tile:")) {
            tiles.push_back(&choice);
        } else if (!std::ranges::contains(groups, choice.group)) {
            groups.push_back(choice.group);
        }
    }
    const auto addChoice = [&](const ImportOption& choice) {
        fields.push_back(fieldFor(choice));
        if (!choice.reasons.empty()) {
            fields.push_back(note(describeReasons(choice)));
            fields.back().key = "reasons." + toQString(choice.key);
            fields.back().isIndented = true;
        }
    };
    for (const std::string& group : groups) {
        if (!group.empty()) {
            fields.push_back(heading(coreText(group)));
        }
        for (const ImportOption& choice : m_choices) {
            if (choice.group == group && !choice.key.starts_with("tile:")) {
                addChoice(choice);
            }
        }
    }
    if (!tiles.empty()) {
        fields.push_back({.kind = Form::Section,
                          .key = "tiles",
                          .label = coreText(tiles.front()->group),
                          .text = QString::number(tiles.size()),
                          .choice = m_map ? 0 : 1});
        for (const ImportOption* const choice : std::span(tiles).first(std::min(tiles.size(), maxListedTileCount))) {
            addChoice(*choice);
        }
    }
    m_form.setFields(std::move(fields));
}

} // namespace escarp
