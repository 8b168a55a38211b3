#include "app/panels/sweep_panel.h"

#include "app/localization/entity_text.h"
#include "app/localization/localization.h"
#include "app/panels/forms/fields.h"
#include "app/panels/forms/rule_changes.h"
#include "app/playtest/playtest.h"
#include "core/model/entity_definition.h"

#include <QLocale>
#include <QScopedValueRollback>

#include <ranges>

namespace escarp {
namespace {

using playtest::SweepParameter;
using playtest::SweepPoint;

/// With the options of built-in enums in the designer's language.
std::vector<SweepParameter> listLocalizedParameters(const Level& level, const Entity& entity) {
    std::vector<SweepParameter> parameters = playtest::listEntityParameters(level, entity);
    for (SweepParameter& parameter : parameters) {
        const std::string propertyKey = parameter.key.substr(parameter.key.rfind('.') + 1);
        if (const PropertyDefinition* const field = entity.getDefinition().findProperty(propertyKey)) {
            for (auto&& [text, option] : std::views::zip(parameter.options, field->options)) {
                text = coreText(option.label).toStdString();
            }
        }
    }
    return parameters;
}

/// Those of the selected entities, of the level, and of other entities, as far as a list can usefully hold them.
std::vector<SweepParameter> listOfferedParameters(const Level& level, const Selection& selection) {
    constexpr std::size_t maxEntityCount = 100; // Of the selection, and of each store.
    std::vector<SweepParameter> parameters;
    for (const EntityReference& reference : selection.entities | std::views::take(maxEntityCount)) {
        parameters.append_range(listLocalizedParameters(level, *level.findEntity(reference)));
    }
    parameters.append_range(playtest::listLevelParameters(level));
    for (const EntityStore* const store :
         std::array<const EntityStore*, 4>{&level.objects, &level.units, &level.links, &level.regions}) {
        for (const Entity& entity : *store | std::views::take(maxEntityCount)) {
            if (!selection.containsEntity(entity.getReference())) {
                parameters.append_range(listLocalizedParameters(level, entity));
            }
        }
    }
    return parameters;
}

/// The key of a reinforcement changes with its turn.
bool isSameParameter(const SweepParameter& first, const SweepParameter& second) {
    return first.kind == SweepParameter::Kind::Scenario && !first.entity.empty()
               ? first.kind == second.kind && first.entity == second.entity
               : first.key == second.key;
}

} // namespace

SweepPanel::SweepPanel(DocumentManager& documents, const Playtest& playtest)
    : m_documents(documents), m_playtest(playtest), m_task(documents) {
    connect(&m_task, &StreamingTask::progressed, this, &SweepPanel::refreshRates);
    connect(&m_task.getQueue(), &TaskQueue::changed, this, &SweepPanel::progressChanged);
    connect(&documents, &DocumentManager::activeDocumentChanged, this, [this] { setOpen(false); });
    connect(&documents, &DocumentManager::levelChanged, this, [this] {
        if (m_isOpen && !m_isApplying) { // As when the rules file is reloaded: the parameter may be gone.
            selectParameter({});
        }
    });
}

void SweepPanel::setOpen(bool isOpen) {
    if (std::exchange(m_isOpen, isOpen) != isOpen) {
        m_parameters.setFilter({});
        selectParameter({});
    }
}

QString SweepPanel::describeParameter(const SweepParameter& parameter) const {
    const Level& level = m_documents.level();
    const Entity* const entity =
        parameter.kind == SweepParameter::Kind::Entity ? level.findEntity(parameter.entity) : nullptr;
    return tr("%1: %2").arg(entity != nullptr ? getEntityTitle(level, *entity) : messageOf(parameter.ownerName),
                            messageOf(parameter.label));
}

QString SweepPanel::getTitle() const {
    return m_parameter ? describeParameter(*m_parameter) : QString();
}

FilterListModel::Entries SweepPanel::createEntries() {
    // In the order of `SweepParameter::Kind`.
    constexpr std::array glyphs{"terrain", "groups", "schedule", "place"};
    FilterListModel::Entries entries;
    for (const SweepParameter& parameter : listOfferedParameters(m_documents.level(), m_documents.selection())) {
        entries.push_back({.name = describeParameter(parameter),
                           .detail = toQString(parameter.formatValue(parameter.value)),
                           .glyph = glyphs.at(std::to_underlying(parameter.kind)),
                           .current = m_parameter && isSameParameter(parameter, *m_parameter),
                           .keywords = toQString(parameter.key),
                           .pick = [this, parameter] { selectParameter(parameter); }});
    }
    return entries;
}

void SweepPanel::selectParameter(std::optional<SweepParameter> parameter) {
    m_parameter = std::move(parameter);
    m_range = m_parameter ? playtest::suggestSweepRange(*m_parameter) : playtest::SweepRange();
    m_parameters.invalidate();
    restart();
}

void SweepPanel::restart() {
    m_task.cancel();
    m_points.clear();
    m_error.clear();
    m_highlightedIndex = 0;
    const auto values = m_parameter ? playtest::listSweepValues(*m_parameter, m_range) : std::vector<double>();
    if (!values) {
        m_error = capitalised(messageOf(values.error()));
    } else if (m_parameter) {
        m_points.resize(values->size());
        std::ranges::transform(*values, m_points.begin(), [](double value) { return SweepPoint{value}; });
        const auto nearest = std::ranges::min_element(
            *values, {}, [this](double value) { return std::abs(value - m_parameter->value); });
        m_highlightedIndex = static_cast<int>(nearest - values->begin());
        const playtest::SweepRequest request{
            *m_parameter, *values, {static_cast<std::uint64_t>(m_playtest.seed()), m_runCount}, true};
        m_task.restart([this, request, level = m_documents.level()](WorkProgress& progress,
                                                                    const StreamingTask::Publish& publish) {
            const auto publishPoint = [&](std::size_t index, const SweepPoint& point) {
                publish([this, index, point] { m_points.at(index) = point; });
            };
            if (const auto points = playtest::runSweep(level, request, progress, publishPoint); !points) {
                publish([this, error = points.error()] { m_error = Playtest::lackText(error); });
            }
        });
    }
    refreshForm();
    refreshRates();
}

void SweepPanel::refreshForm() {
    Form::Fields fields;
    const auto addBound = [&](const QString& key, const QString& label, double& bound) {
        const auto enter = [this, &bound](const QString& text) {
            const std::optional<double> number = decimalNumber(text.trimmed().toStdString());
            if (number) {
                bound = *number;
                restart();
            } else {
                m_documents.reportError(tr("\"%1\" is not a number.").arg(text));
            }
        };
        fields.push_back(
            {.kind = Form::Entry, .key = key, .label = label, .text = QString::number(bound, 'g', 12), .enter = enter});
    };
    if (m_parameter && m_parameter->options.empty()) {
        addBound("sweep.from", tr("From"), m_range.from);
        addBound("sweep.to", tr("To"), m_range.to);
        addBound("sweep.step", tr("Step"), m_range.step);
    }
    if (m_parameter) {
        static constexpr std::array runCounts{60, 240, 1000, 5000};
        Form::Field field{
            .kind = Form::Choice, .key = "sweep.runs", .label = tr("Battles"), .tip = tr("For each value")};
        for (const int count : runCounts) {
            field.choice = count == m_runCount ? static_cast<int>(field.choices.size()) : field.choice;
            field.choices << QLocale().toString(count);
        }
        field.choose = [this](int index) {
            m_runCount = runCounts.at(index);
            restart();
        };
        fields.push_back(std::move(field));
    }
    m_form.setFields(std::move(fields));
}

void SweepPanel::refreshRates() {
    std::vector<RateItem> rows;
    if (!m_points.empty() && m_points[m_highlightedIndex].runCount > 0) {
        const SweepPoint& point = m_points[m_highlightedIndex];
        for (const playtest::TeamRecord& record : point.teams) {
            rows.push_back(RateItem::create(BalancePanel::tr("%1 wins").arg(toQString(record.team.name)), record.wins,
                                            point.runCount, record.team.colour));
        }
        if (std::ranges::any_of(m_points, &SweepPoint::drawCount)) {
            rows.push_back(
                RateItem::create(BalancePanel::tr("Drawn"), point.drawCount, point.runCount, RateItem::neutralColour));
        }
    }
    m_rates.setItems(rows);
    emit changed();
    emit progressChanged();
}

double SweepPanel::getFraction() const {
    const auto completeCount = static_cast<double>(std::ranges::count(m_points, m_runCount, &SweepPoint::runCount));
    return m_points.empty()
               ? 0
               : std::min((completeCount + m_task.getQueue().progress()) / static_cast<double>(m_points.size()), 1.0);
}

QString SweepPanel::getPointText() const {
    if (m_points.empty()) {
        return {};
    }
    const SweepPoint& point = m_points[m_highlightedIndex];
    return tr("At %1").arg(toQString(m_parameter->formatValue(point.value)));
}

void SweepPanel::setHighlightedIndex(int index) {
    if (index >= 0 && index < std::ssize(m_points) && std::exchange(m_highlightedIndex, index) != index) {
        refreshRates();
    }
}

void SweepPanel::applyHighlightedValue() {
    if (m_points.empty() || m_points[m_highlightedIndex].value == m_parameter->value) {
        return;
    }
    const double value = m_points[m_highlightedIndex].value;
    const UndoLabel label = UndoLabel("Set %1 to %2").arg(getTitle()).arg(toQString(m_parameter->formatValue(value)));
    const QScopedValueRollback applying(m_isApplying, true);
    if (editRules(m_documents, label, [&](Transaction& edit) { return m_parameter->apply(edit, value); })) {
        m_parameter->value = value;
        m_parameters.invalidate();
        emit changed();
    }
}

} // namespace escarp
