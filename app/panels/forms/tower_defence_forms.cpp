#include "app/panels/forms/tower_defence_forms.h"

#include "app/panels/forms/fields.h"
#include "app/panels/forms/member_fields.h"
#include "core/model/wave_schedule.h"

namespace escarp {
namespace {

/// A stepper for a number from 0 to `max`.
template <typename Part>
Form::Field createNonNegativeField(const MemberFields<Part>& make, Form::Field field, double Part::* member,
                                   double value, int max, double step) {
    field.text = QString::number(value);
    field.choose = make.template setter<int>(
        [=](Part& part, int direction) { part.*member = std::clamp<double>(part.*member + direction * step, 0, max); });
    return make.typed(std::move(field), member, [max](const QString& text) {
        return readInteger(text, 0, 0) ? Result<double>(0) : readPositive(text, max);
    });
}

void addTowerTypeFields(Form::Fields& fields, DocumentManager& documents, std::ptrdiff_t index) {
    const std::vector<TowerType>& types = documents.level().rules.towerTypes;
    const TowerType& type = types[index];
    const MemberFields<TowerType> make(documents, UndoLabel("Edit tower type"),
                                       [index](auto& rules) -> auto& { return rules.towerTypes[index]; });
    const QString key = index == 0 ? QString("tower") : QString("tower%1").arg(index);
    const QString name = toQString(type.name);
    fields.insert(
        fields.end(),
        {heading(types.size() == 1 ? Form::tr("Towers") : name),
         make.typed({Form::Entry, key + "Name", Form::tr("Name"),
                     Form::tr("Its id in files stays “%1”").arg(toQString(type.id.text)), name},
                    &TowerType::name, readName),
         make.positive({Form::Stepper, key + "Range", Form::tr("Range"), Form::tr("In tiles, from centre to centre")},
                       &TowerType::range, limits::attackRange, 0.5),
         make.integer({Form::Stepper, key + "Damage", Form::tr("Damage")}, &TowerType::damage, 0, limits::health),
         make.positive({Form::Stepper, key + "Reload", Form::tr("Reload"), Form::tr("Seconds between two shots")},
                       &TowerType::reload, limits::points, 0.1),
         createNonNegativeField(make,
                                {Form::Stepper, key + "Splash", Form::tr("Splash"),
                                 Form::tr("A shot also damages the creeps within this many tiles of its target")},
                                &TowerType::splash, type.splash, limits::attackRange, 0.5),
         {.kind = Form::Choice,
          .key = key + "Targets",
          .label = Form::tr("Fires at"),
          .tip = Form::tr("A creep is in the air if its type ignores towers"),
          .choices = {Form::tr("All creeps"), Form::tr("Ground creeps"), Form::tr("Air creeps")},
          .choice = std::to_underlying(type.targets),
          .choose = make.setter<int>(
              [](TowerType& changed, int choice) { changed.targets = static_cast<TowerTargets>(choice); })},
         make.integer({Form::Stepper, key + "Cap", Form::tr("At most"),
                       Form::tr("Trial towers at once. One more moves the oldest")},
                      &TowerType::cap, 1, limits::towers)});
    if (types.size() > 1) {
        const MemberFields<Rules> all(documents, UndoLabel("Remove tower type"), std::identity());
        fields.push_back({.kind = Form::Command,
                          .key = key + "Remove",
                          .label = Form::tr("Remove %1").arg(name),
                          .choose = all.setter<int>([index](Rules& rules, int) {
                              rules.towerTypes.erase(rules.towerTypes.begin() + index);
                          })});
    }
}

void addTowerType(Rules& rules, int /*choice*/) {
    const std::string name = Form::tr("Tower %1").arg(rules.towerTypes.size() + 1).toStdString();
    const auto isTaken = [&](const TowerTypeId& id) { return findById(rules.towerTypes, id) != nullptr; };
    rules.towerTypes.push_back({.id = generateUniqueId<TowerTypeId>("tower", isTaken), .name = name});
}

/// An entry whose empty text unsets `member`.
template <typename Value, typename Read>
Form::Field createOptionalCreepField(const MemberFields<UnitType>& make, Form::Field field, const UnitType& type,
                                     std::optional<Value> UnitType::* member, Read read) {
    field.text = type.*member ? QString::number(*(type.*member)) : QString();
    field.placeholder = Form::tr("The lane's");
    return make.typed(std::move(field), member, [read](const QString& text) -> Result<std::optional<Value>> {
        if (text.trimmed().isEmpty()) {
            return std::nullopt;
        }
        return read(text).transform([](Value value) { return std::optional(value); });
    });
}

/// The unit types that some lane lists, or all of them if no lane lists any.
std::vector<UnitType> listCreepTypes(const Level& level, const UnitTypeId& current) {
    std::vector<UnitType> types = level.rules.unitTypes;
    std::erase_if(types, [&](const UnitType& type) {
        return type.id != current && std::ranges::none_of(level.lanes, [&](const auto& entry) {
                   return std::ranges::contains(entry.second.creeps, type.id);
               });
    });
    return types.empty() ? level.rules.unitTypes.getValues() : types;
}

/// Calls `change` on the schedule, as one undo step.
void changeSchedule(DocumentManager& documents, const UndoLabel& label,
                    const std::function<Result<void>(std::vector<ScheduledWave>&)>& change) {
    changeSettings(documents, label, [&](LevelSettings& settings) { return change(settings.scenario.waves); });
}

void addScheduledWaveFields(Form::Fields& fields, DocumentManager& documents, int index, bool sendsCreeps) {
    const Level& level = documents.level();
    const ScheduledWave& wave = level.settings.scenario.waves[index];
    const MemberFields<ScheduledWave> make(wave, [&documents, index](const auto& change) {
        changeSchedule(documents, UndoLabel("Edit wave"), [&](auto& waves) { return change(waves[index]); });
    });
    std::vector<Lane> lanes{{.name = Form::tr("Each lane of that creep").toStdString()}};
    for (const auto& [id, lane] : level.lanes) {
        lanes.push_back({.id = id, .name = lane.name});
    }
    const QString key = QString("wave%1.").arg(index);
    fields.insert(
        fields.end(),
        {heading(Form::tr("Wave %1").arg(index + 1)),
         createNonNegativeField(make, {Form::Stepper, key + "start", Form::tr("Starts at"), Form::tr("In seconds")},
                                &ScheduledWave::start, wave.start, limits::waveStart, 5),
         entryChoice({Form::Choice, key + "creep", Form::tr("Creep")}, listCreepTypes(level, wave.creep), wave.creep,
                     make.setter<UnitTypeId>([](ScheduledWave& changed, const UnitTypeId& id) { changed.creep = id; })),
         entryChoice({Form::Choice, key + "lane", Form::tr("Lane")}, lanes, wave.lane,
                     make.setter<LaneId>([](ScheduledWave& changed, const LaneId& id) { changed.lane = id; })),
         make.integer({Form::Stepper, key + "count", Form::tr("Count"), Form::tr("Creeps on each lane")},
                      &ScheduledWave::count, 0, limits::waveCreeps),
         make.positive({Form::Stepper, key + "spacing", Form::tr("Spacing"), Form::tr("Seconds between two creeps")},
                       &ScheduledWave::spacing, limits::points, 0.1)});
    if (!sendsCreeps) {
        fields.push_back(
            note(Form::tr("This wave sends nothing. Select its lane and switch this creep on."), Form::Warning));
    }
    fields.push_back({.kind = Form::Command,
                      .key = key + "remove",
                      .label = Form::tr("Remove wave %1").arg(index + 1),
                      .choose = [&documents, index](int) {
                          changeSchedule(documents, UndoLabel("Remove wave"), [index](auto& waves) {
                              waves.erase(waves.begin() + index);
                              return Result<void>{};
                          });
                      }});
}

} // namespace

Form::Fields createTowerTypeFields(DocumentManager& documents) {
    Form::Fields fields;
    const std::ptrdiff_t typeCount = std::ssize(documents.level().rules.towerTypes);
    for (std::ptrdiff_t index = 0; index < typeCount; ++index) {
        addTowerTypeFields(fields, documents, index);
    }
    if (typeCount < limits::towerTypes) {
        const MemberFields<Rules> all(documents, UndoLabel("Add tower type"), std::identity());
        fields.push_back({.kind = Form::Command,
                          .key = "addTowerType",
                          .label = Form::tr("Add a tower type"),
                          .choose = all.setter<int>(addTowerType)});
    }
    return fields;
}

Form::Fields createCreepFields(DocumentManager& documents, const UnitType& type) {
    if (documents.level().lanes.empty() && !type.creepHealth && !type.creepSpeed) {
        return {};
    }
    const MemberFields<UnitType> make(documents, UndoLabel("Edit unit type"),
                                      [id = type.id](auto& rules) -> auto& { return *findById(rules.unitTypes, id); });
    return {heading(Form::tr("As a creep")),
            createOptionalCreepField(make, {Form::Entry, "creepHealth", Form::tr("Health")}, type,
                                     &UnitType::creepHealth,
                                     [](const QString& text) { return readInteger(text, 1, limits::health); }),
            createOptionalCreepField(
                make, {Form::Entry, "creepSpeed", Form::tr("Speed"), Form::tr("Movement points a second")}, type,
                &UnitType::creepSpeed, [](const QString& text) { return readPositive(text, limits::points); })};
}

Form::Fields createWaveScheduleFields(DocumentManager& documents) {
    const Level& level = documents.level();
    const auto waveCount = static_cast<int>(level.settings.scenario.waves.size());
    Form::Fields fields{heading(Form::tr("Schedule of waves")),
                        note(waveCount == 0 ? Form::tr("Without a schedule, each lane sends its own wave at once.")
                                            : Form::tr("The schedule replaces the count and spacing of each lane."))};
    const std::vector<WaveDispatch> dispatches = resolveWaveSchedule(level);
    for (int index = 0; index < waveCount; ++index) {
        addScheduledWaveFields(fields, documents, index,
                               std::ranges::contains(dispatches, index, &WaveDispatch::waveIndex));
    }
    if (waveCount < limits::waves) {
        fields.push_back(
            {.kind = Form::Command, .key = "addWave", .label = Form::tr("Add a wave"), .choose = [&documents](int) {
                 changeSchedule(documents, UndoLabel("Add wave"), [&](auto& waves) {
                     waves = extendWaveSchedule(documents.level());
                     return Result<void>{};
                 });
             }});
    }
    return fields;
}

} // namespace escarp
