#pragma once

#include "core/model/level.h"

#include <QString>

namespace escarp {

struct LaneRoute;

inline QString toQString(const std::string& text) {
    return QString::fromStdString(text);
}

/// Text that core has marked with `ESCARP_TR`, in the designer's language.
QString coreText(const std::string& text);
/// The same for the names and summaries of presets and samples.
QString builtInText(const std::string& text);
/// For a sample, or a new level from a preset. Ids stay as they are.
Level withTranslatedNames(Level level);

/// The message in the designer's language, without its location.
QString messageOf(const Diagnostic& diagnostic);
/// The location, then the message, in the designer's language.
QString textOf(const Diagnostic& diagnostic);
/// Core's messages are fragments. This gives one a capital letter, for showing on its own.
QString capitalised(QString text);

/// A cost for reading at a glance: at most two decimals.
QString costText(Cost cost);
/// `North`, `South-east` ...
QString compassName(const LevelSettings& settings, Side side);

/// `Creep: 31.4 tiles, 16.2 s`, or why there is no route.
QString routeTitle(const Level& level, const LaneRoute& route);

/// The name of the entry of `list` with this id, or the id itself if there is none.
template <typename List, typename IdType>
QString nameOf(const List& list, const IdType& id) {
    const auto* const entry = findById(list, id);
    return toQString(entry != nullptr ? entry->name : id.text);
}

} // namespace escarp
