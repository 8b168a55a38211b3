#include "app/panels/models/model_panel.h"

#include "app/assets/asset_cache.h"
#include "app/files/file_controller.h"
#include "app/panels/forms/fields.h"
#include "app/panels/forms/rule_changes.h"
#include "app/panels/models/model_form.h"
#include "app/storage/model_import.h"
#include "core/art/model_bindings.h"
#include "core/base/id_index.h"
#include "core/formats/level/model_json.h"
#include "core/model/art_library.h"

#include <QDir>

#include <utility>

namespace escarp {
namespace {

/// What stands on a terrain says most about it. Failing that, a straight piece of a path, or plain ground.
ModelId findRepresentativeModel(const IdIndex<ModelAsset>& assets, const ModelBinding& binding) {
    const auto getRank = [&](const ModelId& id) {
        const ModelAsset* const asset = assets.find(id);
        if (asset == nullptr || asset->role == ModelRole::Ramp || asset->role == ModelRole::Column) {
            return std::tuple(-1, false, std::ptrdiff_t{0}, 0);
        }
        const auto& sides = asset->sides;
        const bool isStraight = !sides.empty() && sides[0] == binding.connection && sides[sides.size() / 2] == sides[0];
        return std::tuple(asset->role == ModelRole::Top ? 0 : 1, isStraight,
                          std::ranges::count(sides, "") - std::ssize(asset->corners), asset->weight);
    };
    return binding.models.empty() ? ModelId() : std::ranges::max(binding.models, {}, getRank);
}

} // namespace

ModelPanel::ModelPanel(DocumentManager& documents, AssetCache& assets, FileController& files)
    : m_documents(documents), m_assets(assets), m_files(files), m_thumbnailTasks(documents, QThread::LowPriority) {
    connect(&documents, &DocumentManager::activeDocumentChanged, this, [this] {
        m_isOpen = m_isOpen && !m_documents.level().rules.art->models.assets.empty();
        refreshModels();
    });
    connect(&documents, &DocumentManager::levelChanged, this, [this](const ChangeSet& changes) {
        if (changes.art || changes.rules || changes.teams || changes.geometry) {
            refreshModels();
        }
    });
    connect(&assets, &AssetCache::assetsChanged, this, &ModelPanel::refreshModels);
    refreshModels();
}

void ModelPanel::setOpen(bool isOpen) {
    m_isOpen = isOpen;
    refresh();
}

void ModelPanel::setCurrentId(const QString& id) {
    if (std::exchange(m_currentId, id) != id) {
        m_form.setFields({});
        refresh();
    }
}

void ModelPanel::setFilter(const QString& filter) {
    m_filter = filter;
    refresh();
}

const ModelAsset* ModelPanel::findAsset(const QString& id) const {
    return findById(m_documents.level().rules.art->models.assets, ModelId{id.toStdString()});
}

int ModelPanel::getSideCount(const ModelAsset& asset) const {
    return asset.sides.empty() ? m_documents.level().grid().sideCount() : static_cast<int>(asset.sides.size());
}

void ModelPanel::askAndAdd() {
    Prompts& prompts = m_files.prompts();
    const QString path = prompts.askForFileToRead(tr("Add Models"), m_files.getDialogDirectory(),
                                                  {tr("glTF models") + " (*.glb *.gltf)"});
    if (path.isEmpty()) {
        return;
    }
    const QFileInfo file(path);
    int answer = 1;
    if (file.dir().entryList({"*.glb", "*.gltf"}, QDir::Files).size() > 1) {
        answer = prompts.chooseHarmless(
            tr("There are more models in “%1”. Add them all, as a kit?").arg(file.dir().dirName()),
            {tr("Add All"), tr("Only This One"), tr("Cancel")});
    }
    if (answer != 2) {
        addPaths({answer == 0 ? file.absolutePath() : file.absoluteFilePath()});
    }
}

void ModelPanel::addPaths(const QStringList& paths, bool refits) {
    if (m_documents.isStartPageShown()) {
        m_documents.reportError(tr("Open or create a level first, and then add the models to it"));
        return;
    }
    m_documents.active().endInteraction();
    m_documents.tasks().runInteractive(
        tr("Adding models"), std::numeric_limits<std::size_t>::max(),
        [paths, refits, existing = m_documents.level().rules.art->models](WorkProgress& progress) {
            return readKit(paths, existing, refits, progress);
        },
        [this, documentId = m_documents.active().id()](const KitImport& imported) {
            if (m_documents.active().id() == documentId) {
                finishImport(imported);
            }
        });
}

void ModelPanel::finishImport(const KitImport& imported) {
    QStringList warnings;
    std::ranges::transform(imported.errors, std::back_inserter(warnings), textOf);
    if (imported.assets.empty()) {
        m_files.reportOutcome(tr("No model was added"), warnings);
        return;
    }
    const Grid grid = m_documents.level().grid();
    std::vector<ModelId> ids;
    if (!changeRules(m_documents, UndoLabel("Add models"), [&](Rules& rules) {
            ids = addKit(rules, grid, m_documents.level().settings.teams, imported);
            return Result<void>{};
        })) {
        return;
    }
    if (std::ranges::any_of(imported.assets,
                            [&](const ModelAsset& asset) { return getSideCount(asset) != grid.sideCount(); })) {
        warnings << (grid.isHex() ? tr("The kit's tile pieces are square, so they cannot be used on this hex board")
                                  : tr("The kit's tile pieces are hexes, so they cannot be used on this square board"));
    }
    m_isOpen = true;
    m_filter.clear();
    m_currentId = toQString(ids.front().text);
    refresh();
    m_files.reportOutcome(tr("Added %n model(s)", nullptr, static_cast<int>(ids.size())), warnings);
}

void ModelPanel::refreshModels() {
    const ModelArt& art = m_documents.level().rules.art->models;
    const IdIndex<ModelAsset> assets(art.assets);
    m_subjectModels.clear();
    for (const ModelBinding& binding : art.bindings) {
        const QString key = toQString(std::string(nameOf(binding.subject)) + ':' + binding.subjectId);
        if (!m_subjectModels.contains(key) || (binding.team.empty() && binding.conditionKey.empty())) {
            m_subjectModels[key] = toQString(findRepresentativeModel(assets, binding).text);
        }
    }
    emit modelsChanged();
    refresh();
}

void ModelPanel::refresh() {
    const ModelArt& art = m_documents.level().rules.art->models;
    if (findAsset(m_currentId) == nullptr) {
        m_currentId = art.assets.empty() ? QString() : toQString(art.assets.front().id.text);
    }
    std::vector<ModelItem> items;
    Form::Fields fields;
    if (const ModelAsset* const current = m_isOpen ? findAsset(m_currentId) : nullptr) {
        std::set<ModelId> usedIds;
        for (const ModelBinding& binding : art.bindings) {
            usedIds.insert(binding.models.begin(), binding.models.end());
        }
        for (const ModelAsset& asset : art.assets) {
            if (toQString(asset.kit + ' ' + asset.name).contains(m_filter, Qt::CaseInsensitive)) {
                items.push_back(
                    {toQString(asset.id.text), toQString(asset.name), usedIds.contains(asset.id), &asset == current});
            }
        }
        fields = createModelFields(m_documents, *this, *current);
    }
    m_items.setItems(items);
    m_form.setFields(std::move(fields));
    emit changed();
}

} // namespace escarp
