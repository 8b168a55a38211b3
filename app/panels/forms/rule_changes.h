#pragma once

#include "app/documents/document_manager.h"

/// What the panels share when they change rules and settings.
namespace escarp {

/// One undo step, rejected if it would leave sound rules making no sense. Its label says if the rules are shared.
/// In a project, a change of shared definitions is committed after a review, and this returns false.
bool editRules(DocumentManager& documents, const UndoLabel& label, const LevelDocument::Edit& change);
/// The same for a change that goes over every tile. It may run in the background, so it owns what it reads.
void editRulesAndTiles(DocumentManager& documents, const UndoLabel& label, std::function<void(Transaction&)> change);
/// The same for a change that can fail, and that visits `tileCount` tiles.
void editRulesInArea(DocumentManager& documents, const UndoLabel& label, std::size_t tileCount,
                     std::function<Result<EditResult>(Transaction&)> change, std::function<void()> onCommitted = {});
bool changeRules(DocumentManager& documents, const UndoLabel& label, const std::function<Result<void>(Rules&)>& change);
bool changeSettings(DocumentManager& documents, const UndoLabel& label,
                    const std::function<Result<void>(LevelSettings&)>& change);

/// Says that changes to the rules reach other levels. Empty if the level has its own.
QString sharingNote(const Level& level);

/// Each reads what the designer typed, or says what was expected.
Result<Cost> readCost(const QString& text, bool zeroAllowed = false);
Result<int> readInteger(const QString& text, int min, int max);
/// From 0.01 up, with a decimal point or comma.
Result<double> readPositive(const QString& text, int max);
Result<std::string> readName(const QString& text);
Result<Colour> readColour(const QString& text);

} // namespace escarp
