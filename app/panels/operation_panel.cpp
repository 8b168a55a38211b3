#include "app/panels/operation_panel.h"

#include "app/documents/document_manager.h"
#include "app/localization/rule_text.h"
#include "app/panels/forms/fields.h"
#include "app/tools/board_operation.h"

#include <cmath>

namespace escarp {
namespace {

class OperationForm {
    Q_DECLARE_TR_FUNCTIONS(OperationForm)

public:
    OperationForm(BoardOperation& operation, const Rules& rules)
        : m_operation(operation), m_rules(rules), m_settings(m_operation.settings()) {}

    Form::Fields build() {
        m_fields = {heading(m_operation.title())};
        const HeightRange coordinates{-limits::coordinate, limits::coordinate};
        switch (m_operation.kind().value()) {
        case OperationKind::Scatter:
            addScatter();
            break;
        case OperationKind::Generate:
            addLandscape();
            break;
        case OperationKind::Resize:
            addNumber(
                "firstColumn", tr("First column"), [](auto& all) -> auto& { return all.bounds.min.x; }, coordinates);
            addNumber(
                "lastColumn", tr("Last column"), [](auto& all) -> auto& { return all.bounds.max.x; }, coordinates);
            addNumber("firstRow", tr("First row"), [](auto& all) -> auto& { return all.bounds.min.y; }, coordinates);
            addNumber("lastRow", tr("Last row"), [](auto& all) -> auto& { return all.bounds.max.y; }, coordinates);
            addTerrain(
                "filling", tr("Fill with"), [](auto& all) -> auto& { return all.filling; },
                terrainsOr(tr("As the edge")));
            break;
        case OperationKind::Shift:
            addNumber("shiftX", tr("Columns"), [](auto& all) -> auto& { return all.shift.x; }, coordinates);
            addNumber("shiftY", tr("Rows"), [](auto& all) -> auto& { return all.shift.y; }, coordinates);
            addNumber("lift", tr("Height"), [](auto& all) -> auto& { return all.lift; },
                      {-limits::height, limits::height});
            break;
        }
        m_fields.push_back(note(m_operation.summary(), m_operation.isRejected() ? Form::Warning : Form::Note));
        return std::move(m_fields);
    }

private:
    static constexpr HeightRange seeds{0, 999999};

    /// `setting` picks one of the settings out; the result sets it.
    template <typename Setting>
    auto setter(Setting setting) const {
        return [&operation = m_operation, setting](const auto& value) {
            OperationSettings settings = operation.settings();
            setting(settings) = static_cast<std::remove_cvref_t<decltype(setting(settings))>>(value);
            operation.adjust(std::move(settings));
        };
    }

    template <typename Setting>
    void addNumber(const QString& key, const QString& label, Setting setting, HeightRange allowed) {
        m_fields.push_back(numberOption(
            key, label, static_cast<int>(setting(m_settings)),
            [set = setter(setting), allowed](int value) { set(std::clamp(value, allowed.min, allowed.max)); }));
    }

    template <typename Setting>
    void addShare(const QString& key, const QString& label, Setting setting) {
        const double share = setting(m_settings);
        const auto set = setter(setting);
        m_fields.push_back(
            {.kind = Form::Stepper,
             .key = key,
             .label = label,
             .tip = tr("A share, such as 20% or 1/6"),
             .text = QString::number(share * 100, 'g', 3) + '%',
             .enter =
                 [set](QString text) {
                     const bool isPercentage = text.contains('%');
                     if (const auto typed = Cost::parse(text.remove('%').toStdString())) {
                         // A typed fraction is rounded down to millionths; this puts it back in the middle.
                         const double number = typed->toNumber() + (text.contains('/') ? 5e-7 : 0);
                         set(std::clamp(isPercentage || number > 1 ? number / 100 : number, 0.0, 1.0));
                     }
                 },
             .choose = [set, share](int by) { set(std::clamp(std::round(share * 20 + by) / 20, 0.0, 1.0)); }});
    }

    template <typename Setting>
    void addTerrain(const QString& key, const QString& label, Setting setting, const std::vector<Terrain>& terrains) {
        m_fields.push_back(entryChoice({Form::Choice, key, label}, terrains, setting(m_settings), setter(setting)));
    }

    /// The first has no id.
    std::vector<Terrain> terrainsOr(const QString& other) const {
        std::vector<Terrain> terrains{{.name = other.toStdString()}};
        terrains.append_range(m_rules.terrains);
        return terrains;
    }

    void addScatter() {
        std::vector<PropType> types{{.name = tr("Terrain").toStdString()}};
        types.append_range(translateBuiltinNames(m_rules.propTypes));
        m_fields.push_back(entryChoice({Form::Choice, "scatters", tr("Lays")}, types, m_settings.scatteredProp,
                                       setter([](auto& all) -> auto& { return all.scatteredProp; })));
        if (m_settings.scatteredProp.empty()) {
            addTerrain("scattered", tr("Terrain"), [](auto& all) -> auto& { return all.scattered; }, m_rules.terrains);
        }
        addTerrain("onto", tr("Onto"), [](auto& all) -> auto& { return all.onto; }, terrainsOr(tr("Any terrain")));
        addShare("share", tr("Share"), [](auto& all) -> auto& { return all.scatter.share; });
        m_fields.push_back({.kind = Form::Choice,
                            .key = "spacing",
                            .label = tr("Spacing"),
                            .choices = {tr("Spread"), tr("Random"), tr("Clumped")},
                            .choice = static_cast<int>(m_settings.scatter.spacing),
                            .choose = setter([](auto& all) -> auto& { return all.scatter.spacing; })});
        addNumber("seed", tr("Seed"), [](auto& all) -> auto& { return all.scatter.seed; }, seeds);
    }

    void addLandscape() {
        addNumber("hills", tr("Hill height"), [](auto& all) -> auto& { return all.landscape.hills; }, {0, 200});
        addNumber("hillWidth", tr("Hill width"), [](auto& all) -> auto& { return all.landscape.hillWidth; }, {2, 500});
        addTerrain("ground", tr("Ground"), [](auto& all) -> auto& { return all.landscape.ground; }, m_rules.terrains);
        addTerrain(
            "waterTerrain", tr("Water"), [](auto& all) -> auto& { return all.landscape.waterTerrain; },
            m_rules.terrains);
        addShare("water", tr("Water share"), [](auto& all) -> auto& { return all.landscape.water; });
        addTerrain(
            "woodsTerrain", tr("Woods"), [](auto& all) -> auto& { return all.landscape.woodsTerrain; },
            m_rules.terrains);
        addShare("woods", tr("Woods share"), [](auto& all) -> auto& { return all.landscape.woods; });
        addNumber("seed", tr("Seed"), [](auto& all) -> auto& { return all.landscape.seed; }, seeds);
    }

    BoardOperation& m_operation;
    const Rules& m_rules;
    const OperationSettings& m_settings;
    Form::Fields m_fields;
};

} // namespace

OperationPanel::OperationPanel(const DocumentManager& documents, BoardOperation& operation)
    : m_documents(documents), m_operation(operation) {
    connect(&operation, &BoardOperation::changed, this, &OperationPanel::refresh);
}

bool OperationPanel::isOpen() const {
    return m_operation.kind().has_value();
}

bool OperationPanel::isRejected() const {
    return m_operation.isRejected();
}

void OperationPanel::apply() {
    m_operation.apply();
}

void OperationPanel::cancel() {
    m_operation.cancel();
}

void OperationPanel::refresh() {
    m_form.setFields(isOpen() ? OperationForm(m_operation, m_documents.level().rules).build() : Form::Fields{});
    emit changed();
}

} // namespace escarp
