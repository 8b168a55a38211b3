#include "app/documents/document_manager.h"
#include "app/panels/forms/definition_fields.h"
#include "app/panels/forms/fields.h"
#include "app/panels/forms/forms.h"
#include "app/panels/forms/member_fields.h"
#include "app/panels/forms/property_fields.h"
#include "app/panels/forms/tower_defence_forms.h"
#include "app/tools/tool_manager.h"
#include "core/edit/rule_edits.h"

#include <QRegularExpression>

namespace escarp {
namespace {

class UnitTypeForm {
    Q_DECLARE_TR_FUNCTIONS(UnitTypeForm)

public:
    UnitTypeForm(DocumentManager& documents, ToolManager& tools, const UnitType& type)
        : m_documents(documents), m_tools(tools), m_type(type),
          m_make(documents, UndoLabel("Edit unit type"),
                 [id = type.id](auto& rules) -> auto& { return *findById(rules.unitTypes, id); }) {}

    Form::Fields build() {
        const Rules& rules = m_documents.level().rules;
        m_fields = {heading(toQString(m_type.name))};
        addTyped({Form::Entry, "name", tr("Name"), tr("Its id in files stays “%1”").arg(toQString(m_type.id.text)),
                  toQString(m_type.name)},
                 &UnitType::name, readName);
        m_fields.append_range(createDefinitionIdFields(
            m_documents, RuleKind::UnitType, m_type.id.text,
            [&tools = m_tools](const std::string& id) { tools.setBrush(&Brush::unitType, UnitTypeId{id}); }));
        const QStringList styles{tr("Walk"), tr("Fly"), tr("Teleport")};
        addChoice({Form::Choice, "style", tr("Style"), tr("Only how it is drawn and animated")}, &UnitType::style,
                  styles);
        m_fields.push_back(
            {.kind = Form::Command,
             .key = "styleDefaults",
             .label = tr("Apply the defaults of a style"),
             .tip = tr("Sets the style, the height limits, blocking, and how towers and checks treat this type"),
             .choices = styles,
             .choose = m_make.setter<int>(
                 [](UnitType& type, int choice) { applyStyleDefaults(type, static_cast<MoveStyle>(choice)); })});
        m_fields.push_back(entryChoice(
            {Form::Choice, "movementType", tr("Pays as"), tr("Its movement type: the column of the cost table")},
            rules.movementTypes, m_type.movementType,
            m_make.setter<MovementTypeId>([](UnitType& type, const MovementTypeId& id) { type.movementType = id; })));
        addCost({Form::Stepper, "move", tr("Move"), tr("Points per turn")}, &UnitType::move, false);
        addBands();

        m_fields.push_back(heading(tr("Heights")));
        addLimit({Form::Stepper, "climb", tr("Climb"), tr("The most steps up at one edge. Empty: no limit")},
                 &UnitType::climb);
        addLimit({Form::Stepper, "drop", tr("Drop"), tr("The most steps down at one edge. Empty: no limit")},
                 &UnitType::drop);
        addCost({Form::Stepper, "climbCost", tr("Climb cost"), tr("Extra points for each step climbed")},
                &UnitType::climbCost, true);
        addInteger({Form::Stepper, "gapJump", tr("Gap jump"), tr("Holes or lower cells that it can leap over")},
                   &UnitType::gapJump, {0, limits::gapJump});
        if (m_type.gapJump > 0) {
            addChoice({Form::Choice, "leapStyle", tr("Leap"),
                       tr("A horizontal leap also clears difficult terrain at its own height. It never lands higher, "
                          "and units can block it")},
                      &UnitType::leapStyle, {tr("Over gaps"), tr("Horizontal")});
        }
        addInteger({Form::Stepper, "bodyHeight", tr("Body height"), tr("Steps of headroom that it needs under a deck")},
                   &UnitType::bodyHeight, {1, limits::height});
        addToggle("crossesHoles", tr("Crosses holes"), &UnitType::crossesHoles);

        m_fields.push_back(heading(tr("Other units")));
        addToggle("passesAllies", tr("Passes allies"), &UnitType::passesAllies);
        addToggle("passesEnemies", tr("Passes enemies"), &UnitType::passesEnemies);
        addToggle("hasZone", tr("Has a zone of control"), &UnitType::hasZone);
        addToggle("ignoresZones", tr("Ignores zones of control"), &UnitType::ignoresZones);

        m_fields.push_back(heading(tr("Size and reach")));
        if (!m_documents.level().grid().isHex()) {
            addInteger({Form::Stepper, "footprint", tr("Footprint"), tr("Cells a side")}, &UnitType::footprint,
                       {1, limits::footprint});
        }
        addChoice({Form::Choice, "reach", tr("Reaches")}, &UnitType::reach,
                  {tr("Along a path"), tr("By distance alone")});

        m_fields.push_back(heading(tr("Analysis")));
        addToggle("ignoresTowers", tr("Ignores towers"), &UnitType::ignoresTowers,
                  tr("As a creep, it passes through tiles that hold a tower"));
        addToggle("analysisBaseline", tr("Baseline for checks"), &UnitType::analysisBaseline,
                  tr("Cut-off areas, pits and chokepoints are found for baseline types"));
        m_fields.append_range(createCreepFields(m_documents, m_type));
        std::ranges::move(loadoutFields(m_documents, m_type), std::back_inserter(m_fields));
        addPropertyFields(m_fields, {.documents = m_documents, .tools = m_tools, .isInRules = true},
                          rules.unitTypeProperties, {{m_type.properties}},
                          [changeType = m_make.getChange()](const PropertiesChange& change) {
                              changeType([&](UnitType& type) { return change(type.properties); });
                          });
        addDeletion(m_fields, "delete", tr("Delete, and replace with"), rules.unitTypes, m_type.id,
                    [&documents = m_documents, &tools = m_tools, id = m_type.id](const UnitTypeId& replacement) {
                        editRules(documents, UndoLabel("Delete unit type"), [&](Transaction& edit) {
                            removeUnitType(edit, id, replacement);
                            return Result<void>{};
                        });
                        tools.setBrush(&Brush::unitType, replacement);
                    });
        return std::move(m_fields);
    }

private:
    template <typename Value, typename Read>
    void addTyped(Form::Field field, Value UnitType::* member, Read read) {
        m_fields.push_back(m_make.typed(std::move(field), member, read));
    }

    void addCost(Form::Field field, Cost UnitType::* member, bool zeroAllowed) {
        field.text = toQString((m_type.*member).toString());
        field.choose = m_make.setter<int>([member, zeroAllowed](UnitType& type, int by) {
            const Cost stepped = std::clamp(type.*member + Cost::points(by), Cost{}, Cost::points(limits::points));
            type.*member = stepped > Cost{} || zeroAllowed ? stepped : type.*member;
        });
        addTyped(std::move(field), member, [zeroAllowed](const QString& text) { return readCost(text, zeroAllowed); });
    }

    void addInteger(Form::Field field, int UnitType::* member, HeightRange allowed) {
        m_fields.push_back(m_make.integer(std::move(field), member, allowed.min, allowed.max));
    }

    void addLimit(Form::Field field, std::optional<int> UnitType::* member) {
        field.text = m_type.*member ? QString::number(*(m_type.*member)) : QString();
        field.placeholder = tr("No limit");
        field.choose = m_make.setter<int>([member](UnitType& type, int by) {
            type.*member = type.*member ? std::clamp(*(type.*member) + by, 0, limits::height) : 1;
        });
        addTyped(std::move(field), member, [](const QString& text) -> Result<std::optional<int>> {
            if (text.trimmed().isEmpty()) {
                return std::nullopt;
            }
            return readInteger(text, 0, limits::height).transform([](int steps) { return std::optional(steps); });
        });
    }

    void addBands() {
        QStringList bands;
        for (const Cost band : m_type.bands) {
            bands << toQString(band.toString());
        }
        addTyped({Form::Entry, "bands", tr("Dash"),
                  tr("Further points in the same turn. For several bands, write 4 + 2"), bands.join(" + "), tr("None")},
                 &UnitType::bands, [](const QString& text) -> Result<std::vector<Cost>> {
                     std::vector<Cost> typed;
                     for (const QString& part : text.split(QRegularExpression(R"([+;\s]+)"), Qt::SkipEmptyParts)) {
                         const Result<Cost> band = readCost(part);
                         if (!band) {
                             return std::unexpected(band.error());
                         }
                         typed.push_back(*band);
                     }
                     return typed;
                 });
    }

    void addToggle(const QString& key, const QString& label, bool UnitType::* member, const QString& tip = {}) {
        m_fields.push_back(m_make.toggle({Form::Toggle, key, label, tip}, member));
    }

    template <typename Enum>
    void addChoice(Form::Field field, Enum UnitType::* member, QStringList choices) {
        field.choices = std::move(choices);
        m_fields.push_back(m_make.choice(std::move(field), member));
    }

    DocumentManager& m_documents;
    ToolManager& m_tools;
    const UnitType& m_type;
    MemberFields<UnitType> m_make;
    Form::Fields m_fields;
};

} // namespace

Form::Fields unitTypeFields(DocumentManager& documents, ToolManager& tools) {
    const UnitType* const type = findById(documents.level().rules.unitTypes, tools.brush().unitType);
    if (type == nullptr) {
        return {note(UnitTypeForm::tr("There is no unit type yet. Add one in the palette."))};
    }
    return UnitTypeForm(documents, tools, *type).build();
}

} // namespace escarp
