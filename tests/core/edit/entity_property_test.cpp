#include "core/edit/area_edits.h"
#include "core/edit/clip.h"
#include "core/edit/entity_search.h"
#include "core/edit/symmetry.h"
#include "core/edit/tile_edits.h"
#include "tests/core/edit/random_entities.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace escarp::test {

/// Seeded edits of levels with every placement, compared with plain scans.
class EntityPropertyTest : public QObject {
    Q_OBJECT

    static constexpr unsigned seedCount = 20;

    static GridShape getShape(unsigned seed) { return static_cast<GridShape>(seed % 5); }

    /// Every reference and position value of a level, in an order that does not depend on ids or places.
    struct ValueList {
        std::multiset<EntityReference> references{};
        std::multiset<Place> positions{};

        void addValue(const PropertyValue& value) {
            if (const auto* const list = std::get_if<PropertyList>(&value)) {
                std::ranges::for_each(list->items, std::bind_front(&ValueList::addValue, this));
            } else if (const auto* const reference = std::get_if<EntityReference>(&value)) {
                references.insert(*reference);
            } else if (const auto* const position = std::get_if<Place>(&value)) {
                positions.insert(*position);
            }
        }
        void addValues(const Properties& values) {
            for (const auto& [key, value] : values) {
                addValue(value);
            }
        }
        void addReference(const EntityReference& reference) { reference.empty() ? void() : addValue(reference); }
    };

    static ValueList listValues(const Level& level) {
        ValueList values;
        for (const auto& [id, object] : level.objects) {
            values.addValues(object.properties);
        }
        for (const auto& [id, unit] : level.units) {
            values.addReference(EntityReference::to<Region>(unit.goal));
        }
        level.board.forEachTile([&](Place, Tile tile) { values.addValues(level.board.detail(tile).properties); });
        values.addValues(level.settings.properties);
        for (const ScenarioEvent& event : level.settings.scenario.events) {
            values.addReference(event.trigger.target);
            values.addReference(EntityReference::to<Unit>(event.trigger.unit));
            for (const EventAction& action : event.actions) {
                values.addReference(action.target);
                values.addValue(action.value);
            }
        }
        return values;
    }

    static bool hasDanglingReference(const Level& level) {
        return std::ranges::any_of(listValues(level).references,
                                   [&](const EntityReference& target) { return level.findEntity(target) == nullptr; });
    }

    /// The ids of the entities of `candidates` that satisfy `matches`.
    static std::vector<std::string> listIds(const std::vector<const Entity*>& candidates,
                                            const std::function<bool(const Entity&)>& matches) {
        std::vector<std::string> ids;
        for (const Entity* const entity : candidates) {
            if (matches(*entity)) {
                ids.push_back(entity->getId());
            }
        }
        return ids;
    }

    static void compareIndexesWithScan(const Level& level, CellRect cells, const EntityReference& target) {
        std::vector<const Entity*> all;
        for (const Entity& entity : static_cast<const EntityStore&>(level.objects)) {
            all.push_back(&entity);
        }
        const auto isInside = [cells](Place place) { return cells.contains(place.cell()); };
        const auto liesInside = [&](const Entity& entity) {
            return std::ranges::any_of(entity.as<GameObject>().places, isInside);
        };
        const auto getValues = [](const Entity& entity) {
            ValueList values;
            values.addValues(entity.as<GameObject>().properties);
            return values;
        };
        const auto pointsInside = [&](const Entity& entity) {
            return std::ranges::any_of(getValues(entity).positions, isInside);
        };
        QCOMPARE(listIds(level.objects.findEntitiesNear(cells), liesInside), listIds(all, liesInside));
        QCOMPARE(listIds(level.objects.findEntitiesPointingNear(cells), pointsInside), listIds(all, pointsInside));
        QCOMPARE(listIds(level.objects.findReferrerCandidates(target), [](const Entity&) { return true; }),
                 listIds(all, [&](const Entity& entity) { return getValues(entity).references.contains(target); }));
        for (const Entity* const entity : level.objects.findEntitiesNear(cells)) {
            QVERIFY(*entity == *level.objects.findEntity(entity->getId()));
        }
    }

    /// An object with no id, and with its references replaced by their targets' types and places.
    static std::string describeObject(const Level& level, const Entity& entity, const Isometry& isometry) {
        const auto describeLocation = [&](const Entity& located) {
            const Entity image = transformEntity(located, level, isometry);
            PlaceList places = getEntityPlaces(image);
            if (image.getDefinition().placement == Placement::Edge) {
                const Place place = places.front();
                places.push_back(Place::at(level.grid().neighbour(place.cell(), image.as<GameObject>().side), 0));
                std::ranges::sort(places);
            }
            std::string text = getEntityKind(image).objectType.text;
            for (const Place place : places) {
                text += ' ' + place.toString();
            }
            return text;
        };
        std::string text = describeLocation(entity);
        for (const EntityReference& target : getReferencedEntities(entity)) {
            text += " -> " + describeLocation(*level.findEntity(target));
        }
        for (const Place position : getPositionValues(entity)) {
            text += " @ " + isometry.apply(level.grid(), position).toString();
        }
        return text;
    }

    static std::multiset<std::string> describeObjects(const Level& level, const Isometry& isometry) {
        std::multiset<std::string> descriptions;
        for (const Entity& entity : static_cast<const EntityStore&>(level.objects)) {
            descriptions.insert(describeObject(level, entity, isometry));
        }
        return descriptions;
    }

private slots:
    void indexesMatchAScanInEverySnapshot() {
        for (unsigned seed = 0; seed < 6; ++seed) {
            RandomEntities random(seed);
            Level level = random.createLevel(40, getShape(seed), 20);
            std::vector<Level> snapshots;
            for (int step = 0; step < 120; ++step) {
                GameObject object = random.createObject(level.grid(), 40);
                for (Place& place : object.places) {
                    place = {place.x * 9 - 180, place.y * 9 - 180}; // Across zero and several levels of the tree.
                }
                object.id = {std::to_string(random.pickIndex(40))};
                object.properties = random.createValues(level, 40);
                random.pickIndex(4) == 0 ? void(level.objects.erase(object.id))
                                         : level.objects.setEntity(Entity::from(object));
                snapshots.insert(snapshots.end(), step % 10 == 0 ? 1 : 0, level);
            }
            for (const Level& snapshot : snapshots) {
                for (const int offset : {0, 180}) {
                    const Place corner = random.pickPlace(40 + 2 * offset);
                    const Place opposite = random.pickPlace(40 + 2 * offset);
                    compareIndexesWithScan(snapshot,
                                           CellRect::between({corner.x - offset, corner.y - offset},
                                                             {opposite.x - offset, opposite.y - offset}),
                                           random.pickEntity(snapshot).getReference());
                }
            }
        }
    }

    void everyReferenceFollowsARename() {
        for (unsigned seed = 0; seed < seedCount; ++seed) {
            RandomEntities random(seed);
            Level level = random.createLevel(6, getShape(seed), 6);
            const Level original = level;
            Transaction edit(level);
            for (const Entity& entity : RandomEntities::listEntities(original)) {
                const auto renamed = renameEntity(edit, entity.getReference(), "new_" + entity.getId());
                QCOMPARE(listValues(level).references.count(*renamed),
                         listValues(original).references.count(entity.getReference()));
                QVERIFY(!hasDanglingReference(level));
            }
            edit.commit().swapWith(level);
            QVERIFY(level == original);
        }
    }

    void erasingAndCroppingLeaveNothingDangling() {
        for (unsigned seed = 0; seed < seedCount; ++seed) {
            RandomEntities random(seed);
            Level level = random.createLevel(6, getShape(seed), 12);
            Transaction edit(level);
            eraseTiles(edit, std::array{random.pickPlace(6), random.pickPlace(6), random.pickPlace(6)});
            QVERIFY(!hasDanglingReference(level));
            const CellRect bounds{{1, 1}, {4, 4}};
            QVERIFY(resizeBoard(edit, bounds, {}));
            QVERIFY(!hasDanglingReference(level));
            QVERIFY(std::ranges::all_of(listValues(level).positions,
                                        [&](Place position) { return bounds.contains(position.cell()); }));
            for (const auto& [id, object] : level.objects) {
                QVERIFY(!object.places.empty());
                QVERIFY(std::ranges::all_of(object.places, [&](Place place) { return bounds.contains(place.cell()); }));
            }
        }
    }

    void positionsFollowMovedTiles() {
        for (unsigned seed = 0; seed < seedCount; ++seed) {
            RandomEntities random(seed);
            Level level = random.createLevel(6, getShape(seed), 10);
            const Grid grid = level.grid();
            std::vector<Place> moved = placesOf(level.board);
            std::erase_if(moved, [&](Place) { return random.pickIndex(2) == 0; });
            const Isometry isometry = Isometry::turn(grid, random.pickIndex(4)).taking(grid, {}, {40, 41});
            std::multiset<Place> expected;
            for (const Place position : listValues(level).positions) {
                expected.insert(std::ranges::contains(moved, position) ? isometry.apply(grid, position) : position);
            }
            Transaction edit(level);
            QVERIFY(moveTiles(edit, moved, {isometry}));
            QVERIFY(listValues(level).positions == expected);
        }
    }

    void aPasteIsTheImageOfItsClip() {
        for (unsigned seed = 0; seed < seedCount; ++seed) {
            RandomEntities random(seed);
            const Level source = random.createLevel(6, getShape(seed), 10);
            const Grid grid = source.grid();
            const Isometry isometry =
                Isometry::turn(grid, random.pickIndex(4)).then(Isometry::flipX(grid)).taking(grid, {}, {40, 41});
            Level level = flatLevel(1, 1, getShape(seed));
            Transaction edit(level);
            QVERIFY(pasteClip(edit, clipOf(source, placesOf(source.board)), {isometry}));
            QVERIFY(!hasDanglingReference(level));
            const auto countReferences = [](const Level& counted) {
                Level stripped = counted;
                stripped.settings.properties.clear();
                stripped.settings.scenario = {};
                return listValues(stripped).references.size();
            };
            QCOMPARE(countReferences(level), countReferences(source));
            QVERIFY(std::ranges::all_of(listValues(level).positions, [](Place position) { return position.x > 20; }));
            QCOMPARE(level.objects.size(), source.objects.size());
        }
    }

    void objectEditsKeepABoardSymmetric() {
        for (unsigned seed = 0; seed < seedCount; ++seed) {
            RandomEntities random(seed);
            Level level = flatLevel(8, 8, seed % 3 == 0 ? GridShape::HexFlatOdd : GridShape::Square);
            const Symmetry symmetry = symmetriesOf(level).front();
            const Isometry& isometry = symmetry.images.front();
            // Every edit is in one half, away from the axis, and no two objects of one type share a tile.
            const auto createFreeObject = [&] {
                while (true) {
                    const GameObject object = random.createObject(level.grid(), 3);
                    if (object.placement != Placement::Area &&
                        std::ranges::none_of(level.objects, [&](const auto& entry) {
                            return entry.second.type == object.type && entry.second.placement == object.placement;
                        })) {
                        return object;
                    }
                }
            };
            std::vector<ObjectId> ids;
            for (int step = 0; step < 20; ++step) {
                Transaction edit(level);
                const int action = ids.size() < 2 ? 0 : random.pickIndex(4);
                const std::size_t index = ids.empty() ? 0 : random.pickIndex(ids.size());
                if (action == 0 && ids.size() < 8) {
                    const ObjectId target = addEntity(edit, createFreeObject());
                    GameObject source = createFreeObject();
                    source.properties = {{"key", EntityReference::to<GameObject>(target)}, {"at", random.pickPlace(8)}};
                    ids.append_range(std::array{target, addEntity(edit, source)});
                } else if (action <= 1) {
                    deleteEntity(edit, EntityReference::to<GameObject>(ids[index]));
                    std::erase(ids, ObjectId(ids[index]));
                } else if (action == 2) {
                    GameObject changed = createFreeObject();
                    changed.id = ids[index];
                    changed.properties = level.objects.at(changed.id).properties;
                    edit.setEntity(changed);
                } else {
                    GameObject changed = level.objects.at(ids[index]);
                    changed.properties["key"] = EntityReference::to<GameObject>(ids[random.pickIndex(ids.size())]);
                    edit.setEntity(changed);
                }
                mirrorEdit(edit, symmetry);
                mirrorEdit(edit, symmetry);
                edit.commit();
                QCOMPARE(level.objects.size(), 2 * ids.size());
                QVERIFY2(describeObjects(level, {}) == describeObjects(level, isometry),
                         qPrintable(QString("seed %1, step %2, action %3").arg(seed).arg(step).arg(action)));
            }
        }
    }
};

ESCARP_TEST(EntityPropertyTest)

} // namespace escarp::test

#include "entity_property_test.moc"
