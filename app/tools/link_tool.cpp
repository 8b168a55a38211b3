#include "app/tools/link_tool.h"

#include "app/tools/entity_lookup.h"
#include "core/model/entity_references.h"

namespace escarp {
namespace {

class LinkDrag : public Drag {
    Q_DECLARE_TR_FUNCTIONS(LinkDrag)

public:
    LinkDrag(const ToolContext& toolContext, Place start)
        : m_toolContext(toolContext), m_link{.kind = toolContext.brush.link,
                                             .from = start,
                                             .to = start,
                                             .twoWay = toolContext.brush.link != LinkKind::Drop} {}

    UndoLabel label() const override { return UndoLabel("Add link"); }

    ToolPreview move(Transaction& edit, const Pointer& pointer) override {
        const auto hit = pickSurface(edit.level(), pointer.ray, m_toolContext.brush.topLayer());
        m_link.to = hit ? hit->place : m_link.from;
        ToolPreview toolPreview{.pointed = m_link.to, .outlined = {m_link.from, m_link.to}};
        if (m_link.to != m_link.from) {
            toolPreview.ghostLink = m_link;
            toolPreview.judge(check(edit.level()));
        }
        return toolPreview;
    }

    void drop(Transaction& edit) override {
        if (m_link.to != m_link.from) {
            m_link.id = generateEntityId(edit.level(), m_link);
            edit.setEntity(m_link);
        }
        m_toolContext.select(Selection::ofTile(m_link.from));
    }

private:
    Result<void> check(const Level& level) const {
        for (const Entity* const entity : lookUpEntitiesNear(level.links, {m_link.from.cell(), m_link.from.cell()})) {
            const auto& link = entity->as<Link>();
            if ((link.from == m_link.from && link.to == m_link.to) ||
                (link.twoWay && link.from == m_link.to && link.to == m_link.from)) {
                return failure("linked", ESCARP_TR("these tiles are linked already"));
            }
        }
        return {};
    }

    const ToolContext& m_toolContext;
    Link m_link;
};

class UnlinkDrag : public Drag {
    Q_DECLARE_TR_FUNCTIONS(UnlinkDrag)

public:
    explicit UnlinkDrag(const Brush& brush) : m_brush(brush) {}

    UndoLabel label() const override { return UndoLabel("Remove links"); }

    ToolPreview move(Transaction& edit, const Pointer& pointer) override {
        const auto hit = pickSurface(edit.level(), pointer.ray, m_brush.topLayer());
        if (!hit) {
            return {};
        }
        for (const auto& [id, link] : edit.before().links) {
            if (link.from == hit->place || link.to == hit->place) {
                edit.removeEntity(EntityReference::to<Link>(id));
            }
        }
        return ToolPreview::on(hit->place);
    }

private:
    const Brush& m_brush;
};

} // namespace

std::unique_ptr<Drag> LinkTool::press(const Pointer& pointer) {
    if (pointer.control) {
        return std::make_unique<UnlinkDrag>(toolContext().brush);
    }
    const auto hit = surfaceUnder(pointer);
    return hit ? std::make_unique<LinkDrag>(toolContext(), hit->place) : nullptr;
}

} // namespace escarp
