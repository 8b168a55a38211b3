// Loads Escarp's game export. Copy this file into a Unity project, or a Godot project that uses C#.
// The fields are those of docs/game-export.md. MIT licence.

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Runtime.Serialization;

namespace Escarp
{
    [Serializable]
    public class Level
    {
        public string format;
        public int version;
        public int minX, minY, width, height;
        public string grid, rows;
        public double stepHeight;
        public Team[] teams;
        [OptionalField] public Property[] properties;
        public Rules rules;
        public Unit[] units;
        public Link[] links;
        [OptionalField] public Region[] regions;
        [OptionalField] public Lane[] lanes;
        [OptionalField] public NextStepField[] nextSteps;
        public SurfaceRow[] surfaces;
        public TileKind[] tileKinds;
        [OptionalField] public StepGraph[] stepGraphs;
        [OptionalField] public Unit[] reinforcements;
        [OptionalField] public LevelEntityType[] entityTypes;
        [OptionalField] public LevelEntity[] entities;
        [OptionalField] public BaseTile[] baseTiles;
        [OptionalField] public LevelScenario scenario;
        [OptionalField] public LevelArt art;

        [NonSerialized] Dictionary<Place, SurfaceRow> rowsByPlace;

        /// <summary>Throws a FormatException if the text is not a game export of version 1.</summary>
        public static Level Parse(string json)
        {
            Level level;
            try
            {
                level = Deserialise(json.TrimStart('\uFEFF'));
            }
            catch (Exception cause)
            {
                throw new FormatException("This is not an Escarp game export of version 1: " + cause.Message, cause);
            }
            if (level == null || level.format != "escarp-game" || level.version != 1)
                throw new FormatException("This is not an Escarp game export of version 1.");
            level.ApplyDefaults();
            return level;
        }

        // Fills in the fields that older exports lack. A missing field is null, or for JsonUtility empty or zeroed.
        void ApplyDefaults()
        {
            properties = properties ?? new Property[0];
            regions = regions ?? new Region[0];
            lanes = lanes ?? new Lane[0];
            nextSteps = nextSteps ?? new NextStepField[0];
            stepGraphs = stepGraphs ?? new StepGraph[0];
            reinforcements = reinforcements ?? new Unit[0];
            entityTypes = entityTypes ?? new LevelEntityType[0];
            entities = entities ?? new LevelEntity[0];
            baseTiles = baseTiles ?? new BaseTile[0];
            if (scenario == null || scenario.events == null)
                scenario = new LevelScenario { conditions = new ScenarioCondition[0], events = new ScenarioEvent[0], waves = new ScheduledWave[0] };
            if (art == null || art.layers == null)
                art = new LevelArt { projection = "orthogonal", renderOrder = "right-down", layers = new LevelArtLayer[0], sprites = new LevelSprite[0], tiles = new LevelArtTile[0],
                                     modelRows = new LevelModelRow[0], modelBindings = new LevelModelBinding[0], modelPoses = new LevelModelPose[0], assets = new string[0] };
            rules.ApplyDefaults();
            foreach (Team team in teams)
                team.alliance = team.alliance ?? "";
            foreach (Unit unit in units)
                unit.ApplyDefaults(rules);
            foreach (Unit unit in reinforcements)
                unit.ApplyDefaults(rules);
            foreach (Region region in regions)
                region.properties = region.properties ?? new Property[0];
            foreach (Lane lane in lanes)
                lane.properties = lane.properties ?? new Property[0];
            foreach (LevelEntity entity in entities)
            {
                entity.name = entity.name ?? "";
                entity.sprite = entity.sprite ?? "";
            }
            foreach (TileKind kind in tileKinds)
            {
                kind.properties = kind.properties ?? new Property[0];
                kind.propType = string.IsNullOrEmpty(kind.propType) ? kind.prop : kind.propType;
            }
        }

        static Level Deserialise(string json)
        {
#if UNITY_5_3_OR_NEWER
            return UnityEngine.JsonUtility.FromJson<Level>(json);
#else
            var reader = new System.Runtime.Serialization.Json.DataContractJsonSerializer(typeof(Level));
            using (var stream = new System.IO.MemoryStream(System.Text.Encoding.UTF8.GetBytes(json)))
                return (Level)reader.ReadObject(stream);
#endif
        }

        /// <summary>Null if there is no entity with this id.</summary>
        public LevelEntity FindEntity(string id)
        {
            return Array.Find(entities, entity => entity.id == id);
        }

        /// <summary>Every tile, by layer, row and column.</summary>
        public IEnumerable<Tile> Tiles()
        {
            foreach (SurfaceRow row in surfaces)
                for (int i = 0; i < row.kinds.Length; i++)
                    if (row.kinds[i] >= 0)
                        yield return TileOf(row, i);
        }

        /// <summary>Null for a hole.</summary>
        public Tile TileAt(Place place)
        {
            SurfaceRow row = Row.Find(surfaces, ref rowsByPlace, place);
            int i = row == null ? -1 : place.x - row.x;
            return i >= 0 && i < row.kinds.Length && row.kinds[i] >= 0 ? TileOf(row, i) : null;
        }

        Tile TileOf(SurfaceRow row, int i)
        {
            var place = new Place(row.x + i, row.y, row.layer);
            return new Tile { place = place, height = row.heights[i], kind = tileKinds[row.kinds[i]] };
        }

        /// <summary>
        /// The middle of a tile's top, with adjacent centres 1 apart. Unity: (east, up, north). Godot: (east, up, -north).
        /// </summary>
        public void Centre(Tile tile, out float east, out float up, out float north)
        {
            double x = tile.place.x, y = tile.place.y, pitch = Math.Sqrt(3) / 2;
            double shift = grid.EndsWith("even", StringComparison.Ordinal) ? -0.5 : 0.5;
            if (grid.StartsWith("hex-flat", StringComparison.Ordinal))
            {
                y += (tile.place.x & 1) * shift;
                x *= pitch;
            }
            else if (grid.StartsWith("hex-pointy", StringComparison.Ordinal))
            {
                x += (tile.place.y & 1) * shift;
                y *= pitch;
            }
            east = (float)x;
            up = (float)((tile.height + tile.kind.rise / 2.0) * stepHeight);
            north = (float)(rows == "north" ? y : -y);
        }
    }

    [Serializable]
    public struct Place : IEquatable<Place>
    {
        public int x, y, layer;

        public Place(int x, int y, int layer = 0) { this.x = x; this.y = y; this.layer = layer; }
        public bool Equals(Place other) { return x == other.x && y == other.y && layer == other.layer; }
        public override bool Equals(object other) { return other is Place && Equals((Place)other); }
        public override int GetHashCode() { return (layer * 4099 + y) * 4099 + x; }
        public override string ToString() { return FormattableString.Invariant($"{x},{y},{layer}"); }
    }

    public class Tile
    {
        public Place place;
        public int height;
        public TileKind kind;
    }

    /// <summary>
    /// The type is text, integer, number, flag or colour. A colour's value reads #rrggbb. A text may have a kind: multiline,
    /// enum, file, position (see at), reference (the value is an id in store), list (see items), none or json.
    /// </summary>
    [Serializable]
    public class PropertyItem
    {
        public string type, value;
        [OptionalField] public string kind, store;
        [OptionalField] public Place at;

        public long AsInteger() { return long.Parse(value, CultureInfo.InvariantCulture); }
        public double AsNumber() { return double.Parse(value, CultureInfo.InvariantCulture); }
        public bool AsFlag() { return bool.Parse(value); }
    }

    [Serializable]
    public class Property : PropertyItem
    {
        public string name;
        [OptionalField] public PropertyItem[] items;
    }

    [Serializable] public class Team { public string id, name, colour; [OptionalField] public string alliance; }
    [Serializable] public class MovementType { public string id, name; }
    [Serializable] public class Passage { public string movementType, access; public double cost; }
    [Serializable] public class Wall { public string side, direction; public Passage[] passages; [OptionalField] public int height; }
    [Serializable] public class RegionRow { public int y, layer; public int[] columns; }

    [Serializable]
    public class Rules
    {
        public string diagonals, corners, leftover;
        [OptionalField] public string difficultDiagonals;
        [OptionalField] public CombatRules combat;
        [OptionalField] public TowerRules towers;
        [OptionalField] public TowerType[] towerTypes;
        /// <summary>Empty if the rules have only tree, rock and crate.</summary>
        [OptionalField] public PropType[] propTypes;
        [OptionalField] public PropertyDeclaration[] terrainProperties, unitTypeProperties, levelProperties;
        public MovementType[] movementTypes;
        public TerrainType[] terrains;
        public UnitType[] unitTypes;

        internal void ApplyDefaults()
        {
            if (combat == null || combat.turnLimit == 0)
                combat = new CombatRules { advantageDamage = 1, advantageHitChance = 15, turnLimit = 50, weaponKinds = new WeaponKind[0] };
            if (towers == null || towers.cap == 0)
                towers = new TowerRules { range = 2.5, damage = 5, reload = 1, cap = 5 };
            if (towerTypes == null || towerTypes.Length == 0)
                towerTypes = new[] { new TowerType { id = "tower", name = "Tower", targets = "all", range = towers.range, damage = towers.damage, reload = towers.reload, cap = towers.cap } };
            propTypes = propTypes ?? new PropType[0];
            terrainProperties = terrainProperties ?? new PropertyDeclaration[0];
            unitTypeProperties = unitTypeProperties ?? new PropertyDeclaration[0];
            levelProperties = levelProperties ?? new PropertyDeclaration[0];
            // In an export without difficultDiagonals, look and style imply the fields that were added with it.
            bool infersFromAppearance = string.IsNullOrEmpty(difficultDiagonals);
            if (infersFromAppearance)
                difficultDiagonals = "alternating";
            foreach (TerrainType terrain in terrains)
            {
                terrain.look = string.IsNullOrEmpty(terrain.look) ? "plain" : terrain.look;
                terrain.properties = terrain.properties ?? new Property[0];
                if (infersFromAppearance)
                {
                    terrain.objective = terrain.look == "village";
                    terrain.blocksCorners = true;
                }
            }
            foreach (UnitType type in unitTypes)
            {
                type.properties = type.properties ?? new Property[0];
                if (type.combat == null || type.combat.health == 0)
                {
                    var weapon = new LoadoutItem { name = "Weapon", use = "weapon", kind = "", amount = 4, hitChance = 85, leastRange = 1, mostRange = 1 };
                    type.combat = new Loadout { health = 12, items = new[] { weapon } };
                }
                if (infersFromAppearance)
                {
                    type.leapStyle = "gap";
                    type.ignoresTowers = type.style == "fly";
                    type.analysisBaseline = type.style == "walk";
                }
            }
        }
    }

    [Serializable]
    public class TerrainType
    {
        public string id, name, colour;
        [OptionalField] public string look;
        [OptionalField] public int defence;
        [OptionalField] public bool buildable, objective, blocksCorners;
        public Passage[] passages;
        [OptionalField] public Property[] properties;
    }

    [Serializable]
    public class UnitType
    {
        public string id, name, movementType, style, reach;
        public double move, climbCost;
        public double[] bands;
        public int climb, drop, gapJump, bodyHeight, footprint;
        public bool crossesHoles, passesAllies, passesEnemies, hasZone, ignoresZones;
        [OptionalField] public string leapStyle;
        [OptionalField] public bool ignoresTowers, analysisBaseline;
        [OptionalField] public Loadout combat;
        [OptionalField] public Property[] properties;
        /// <summary>As a creep. 0: that of its lane.</summary>
        [OptionalField] public int creepHealth;
        [OptionalField] public double creepSpeed;
    }

    [Serializable]
    public class Unit
    {
        public string id, type, team, facing;
        [OptionalField] public string orders, goal;
        public Place at;
        [OptionalField] public Property[] properties;
        [OptionalField] public string name, group;
        [OptionalField] public int arrivalTurn;
        /// <summary>Its own, or else those of its type.</summary>
        [OptionalField] public UnitStats stats;

        internal void ApplyDefaults(Rules rules)
        {
            orders = string.IsNullOrEmpty(orders) ? "attack" : orders;
            goal = goal ?? "";
            properties = properties ?? new Property[0];
            name = name ?? "";
            group = group ?? "";
            arrivalTurn = Math.Max(arrivalTurn, 1);
            UnitType unitType = Array.Find(rules.unitTypes, candidate => candidate.id == type);
            if ((stats == null || stats.health == 0) && unitType != null)
                stats = new UnitStats { health = unitType.combat.health, move = unitType.move, items = unitType.combat.items };
        }
    }

    [Serializable] public class UnitStats { public int health, attack, defence; public double move; public LoadoutItem[] items; }

    /// <summary>A door, a chest, or any other object of a type that the designer has defined.</summary>
    [Serializable]
    public class LevelEntity
    {
        public string id, type, placement, side, team;
        /// <summary>Empty if the entity has the name or the sprite of its type.</summary>
        [OptionalField] public string name, sprite;
        public Place at;
        public Place[] tiles;
        /// <summary>Every declared property, with defaults resolved.</summary>
        public Property[] properties;

        /// <summary>Null if the entity has no such property.</summary>
        public Property FindProperty(string name) { return Array.Find(properties, property => property.name == name); }
    }

    [Serializable]
    public class LevelEntityType
    {
        public string id, name, icon, colour, shape, placement;
        public int footprint;
        public PropertyDeclaration[] properties;
        public EntityEffect[] effects;
        public EntityInteraction interaction;
    }

    [Serializable]
    public class PropertyDeclaration
    {
        public string name, type, target;
        public bool list, hasMin, hasMax;
        public double min, max;
        public string[] options;
        public Property defaultValue;
    }

    /// <summary>A condition with an empty name always holds. A cost of -1 and the access "inherit" leave the tile's own.</summary>
    [Serializable] public class EntityEffect { public Property condition; public Passage[] passages; public bool blocksSight; }

    [Serializable]
    public class EntityInteraction
    {
        public string kind, stateProperty, lockProperty, sealedProperty, targetsProperty, healthProperty, holderProperty;
    }

    /// <summary>The index in tileKinds that a tile would have without the entities that affect it.</summary>
    [Serializable] public class BaseTile { public int x, y, layer, kind; }

    [Serializable] public class LevelScenario { public ScenarioCondition[] conditions; public ScenarioEvent[] events; public ScheduledWave[] waves; }
    [Serializable] public class ScenarioCondition { public string kind, team, unit, target, targetStore; public int turn, count; }
    [Serializable] public class ScenarioEvent { public string id; public bool repeats; public ScenarioTrigger trigger; public ScenarioAction[] actions; }
    [Serializable] public class ScenarioTrigger { public string kind, team, unit, target, targetStore; public int turn; public Property property; }
    [Serializable] public class ScheduledWave { public string creep, lane; public double start, spacing; public int count; }

    [Serializable]
    public class ScenarioAction
    {
        public string kind, target, targetStore, terrain, group, team;
        public Property property;
        public bool hasHeight;
        public int height;
    }

    [Serializable]
    public class Link
    {
        public string id, kind;
        public Place from, to;
        public bool twoWay;
        public double cost;
        public string[] allowed;
    }

    [Serializable]
    public class Region
    {
        public string id, name, kind, team;
        [OptionalField] public int party;
        [OptionalField] public Property[] properties;
        public RegionRow[] rows;

        public IEnumerable<Place> Places()
        {
            foreach (RegionRow row in rows)
                foreach (int x in row.columns)
                    yield return new Place(x, row.y, row.layer);
        }
    }

    [Serializable] public class Loadout { public int health; public LoadoutItem[] items; }
    [Serializable] public class WeaponKind { public string id, name; public string[] beats; }
    [Serializable] public class TowerRules { public double range, reload; public int damage, cap; }
    [Serializable] public class PropType { public string id, name, colour, shape; public Passage[] passages; public bool blocksSight; }
    [Serializable] public class TowerType : TowerRules { public string id, name, targets; public double splash; }

    [Serializable]
    public class LoadoutItem
    {
        public string name, use, kind;
        public int amount, hitChance, leastRange, mostRange;
        public bool needsSight;
    }

    [Serializable]
    public class CombatRules
    {
        public int advantageDamage, advantageHitChance, turnLimit;
        public bool pincer;
        [OptionalField] public bool counterattacks;
        public WeaponKind[] weaponKinds;
    }

    [Serializable]
    public class Lane
    {
        public string id, name;
        public Place[] stops;
        public int count, health;
        public double spacing, speed;
        public LaneRoute[] routes;
        [OptionalField] public Property[] properties;
    }

    [Serializable]
    public class LaneRoute
    {
        public string creep;
        public bool complete;
        public double length, seconds;
        public LaneStep[] steps;
    }

    [Serializable] public class LaneStep { public int x, y, layer, nextStop; public double cost; }
    [Serializable] public class FieldStep { public int dx, dy, layer; }
    [Serializable] public class FieldRow : Row { public int[] next; }

    /// <summary>The way on towards one stop, for one creep type, from everywhere.</summary>
    [Serializable]
    public class NextStepField
    {
        public string creep;
        public Place stop;
        public FieldRow[] rows;
        public FieldStep[] steps;

        [NonSerialized] Dictionary<Place, FieldRow> rowsByPlace;

        /// <summary>The place itself at the stop, and null where there is no way.</summary>
        public Place? Next(Place from)
        {
            FieldRow row = Row.Find(rows, ref rowsByPlace, from);
            int i = row == null ? -1 : from.x - row.x;
            if (i < 0 || i >= row.next.Length || row.next[i] < 0)
                return null;
            FieldStep step = steps[row.next[i]];
            return new Place(from.x + step.dx, from.y + step.dy, step.layer);
        }
    }

    [Serializable]
    public class TileKind
    {
        public string terrain, ramp, prop;
        /// <summary>The id of its prop, of which prop is the nearest of none, tree, rock and crate.</summary>
        [OptionalField] public string propType;
        public int rise, thickness;
        [OptionalField] public bool buildable;
        public Passage[] passages;
        public Wall[] walls;
        [OptionalField] public Property[] properties;
    }

    /// <summary>Entry i of a row's lists is the cell x + i.</summary>
    [Serializable]
    public class Row
    {
        public int x, y, layer;

        internal static T Find<T>(T[] rows, ref Dictionary<Place, T> index, Place place) where T : Row
        {
            if (index == null)
            {
                var filled = new Dictionary<Place, T>();
                foreach (T row in rows)
                    filled[new Place(0, row.y, row.layer)] = row;
                index = filled;
            }
            T found;
            return index.TryGetValue(new Place(0, place.y, place.layer), out found) ? found : null;
        }
    }

    /// <summary>The resolved art of each cell. Its lists are empty for a level without art.</summary>
    [Serializable]
    public class LevelArt
    {
        public string projection, renderOrder;
        public int cellWidth, cellHeight, hexSideLength, stepPixels;
        public LevelArtLayer[] layers;
        public LevelSprite[] sprites;
        public LevelArtTile[] tiles;
        public LevelModelRow[] modelRows;
        public LevelModelBinding[] modelBindings;
        public LevelModelPose[] modelPoses;
        public string[] assets;

        /// <summary>Null if the layer has no tile at this place.</summary>
        public LevelArtTile GetTile(LevelArtLayer layer, Place place)
        {
            LevelArtRow row = Row.Find(layer.rows, ref layer.rowsByPlace, place);
            int i = row == null ? -1 : place.x - row.x;
            return i >= 0 && i < row.tiles.Length && row.tiles[i] >= 0 ? tiles[row.tiles[i]] : null;
        }

        /// <summary>The kind is unitType, entityType or prop. Null if the type with this id has no sprite.</summary>
        public LevelArtTile FindSprite(string kind, string id)
        {
            LevelSprite found = Array.Find(sprites, sprite => sprite.kind == kind && sprite.id == id);
            return found == null ? null : tiles[found.tile];
        }
    }

    /// <summary>The kind is side, top, autotile or painted.</summary>
    [Serializable]
    public class LevelArtLayer
    {
        public string kind, id, name, tint;
        public bool visible;
        public double opacity, offsetX, offsetY;
        public LevelArtRow[] rows;

        [NonSerialized] internal Dictionary<Place, LevelArtRow> rowsByPlace;
    }

    /// <summary>A rectangle of an image, flipped and then rotated clockwise by degrees. A width of 0 is the whole image.</summary>
    [Serializable]
    public class LevelArtTile
    {
        public int asset, tile, rotation, x, y, width, height, offsetX, offsetY;
        public string tileset, scaling, transparentColour;
        public bool flipX;
    }

    [Serializable] public class LevelModelRow { public int y, layer; public int[] columns, poses; }
    [Serializable] public class LevelModelBinding { public string kind, id, team, property, value; public int pose; }
    [Serializable] public class LevelModelPose { public int asset; public string model, use; public float[] transform; }
    [Serializable] public class LevelSprite { public string kind, id; public int tile; }
    [Serializable] public class LevelArtRow : Row { public int[] tiles; }
    [Serializable] public class SurfaceRow : Row { public int[] kinds, heights; }
    [Serializable] public class NodeRow : Row { public int[] nodes; }
    [Serializable] public class NodeKind { public bool canStop; public int[] steps; }
    [Serializable] public class Step { public int dx, dy, layer; public string kind; public double cost, extra; }
    [Serializable] public class ReachedTile { public int x, y, layer; public double cost; }

    [Serializable]
    public class ExpectedRange
    {
        public Place from;
        public bool amongUnits;
        public string unit;
        public ReachedTile[] tiles;
    }

    [Serializable]
    public class StepGraph
    {
        public string unitType;
        public NodeRow[] rows;
        public NodeKind[] nodeKinds;
        public Step[] steps;
        public ExpectedRange[] expectedRanges;

        [NonSerialized] Dictionary<Place, NodeRow> rowsByPlace;

        /// <summary>Null where the graph has no node.</summary>
        public NodeKind NodeAt(Place place)
        {
            NodeRow row = Row.Find(rows, ref rowsByPlace, place);
            int i = row == null ? -1 : place.x - row.x;
            return i >= 0 && i < row.nodes.Length && row.nodes[i] >= 0 ? nodeKinds[row.nodes[i]] : null;
        }

        /// <summary>Where a unit with these points can stop on an empty board, and at what cost: Dijkstra's search.</summary>
        public Dictionary<Place, double> Range(Place from, double points)
        {
            var range = new Dictionary<Place, double>();
            if (NodeAt(from) == null)
                return range;
            // A state is a place, and whether the next alternating diagonal costs its extra.
            var settled = new HashSet<(Place, bool)>();
            var open = new SortedSet<(long cost, int x, int y, int layer, bool odd)> { (0, from.x, from.y, from.layer, false) };
            while (open.Count > 0)
            {
                var next = open.Min;
                open.Remove(next);
                var place = new Place(next.x, next.y, next.layer);
                if (!settled.Add((place, next.odd)))
                    continue;
                NodeKind node = NodeAt(place);
                if ((node.canStop || place.Equals(from)) && !range.ContainsKey(place))
                    range[place] = next.cost / 1e6;
                foreach (int index in node.steps)
                {
                    Step step = steps[index];
                    long cost = next.cost + Millionths(step.cost) + (next.odd ? Millionths(step.extra) : 0);
                    if (cost <= Millionths(points))
                        open.Add((cost, next.x + step.dx, next.y + step.dy, step.layer, next.odd != (step.extra > 0)));
                }
            }
            return range;
        }

        /// <summary>Costs are exact in millionths of a point. Sums of doubles would miss the edge of a range.</summary>
        public static long Millionths(double points) { return (long)Math.Round(points * 1e6); }
    }
}
