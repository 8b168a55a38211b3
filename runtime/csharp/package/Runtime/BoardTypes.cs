#nullable enable
using System;

namespace Escarp.Runtime
{
    /// <summary>A column, a row and a layer, of which 0 is the ground.</summary>
    public readonly struct TilePosition : IEquatable<TilePosition>
    {
        public TilePosition(int x, int y, int layer = 0) => (X, Y, Layer) = (x, y, layer);

        public int X { get; }
        public int Y { get; }
        public int Layer { get; }

        public static bool operator ==(TilePosition left, TilePosition right) => left.Equals(right);
        public static bool operator !=(TilePosition left, TilePosition right) => !left.Equals(right);
        public void Deconstruct(out int x, out int y, out int layer) => (x, y, layer) = (X, Y, Layer);
        public bool Equals(TilePosition other) => X == other.X && Y == other.Y && Layer == other.Layer;
        public override bool Equals(object? obj) => obj is TilePosition other && Equals(other);
        public override int GetHashCode() => unchecked((Layer * 4099 + Y) * 4099 + X);
        public override string ToString() => FormattableString.Invariant($"{X},{Y},{Layer}");
    }

    /// <summary>What an id names. The kinds up to Entity, which is of a type that the designer defines, are entities.</summary>
    public enum IdKind { Unit, Link, Region, Lane, Entity, Terrain, UnitType, Team, PropType, Tile, Level, EntityType }
    public enum BoardGrid { Square, HexFlatOdd, HexFlatEven, HexPointyOdd, HexPointyEven }
    public enum TileAccess { Open, PassOnly, Closed }
    public enum EntityPlacement { Tile, Edge, Area, Path, Connection }

    public readonly struct LevelInfo
    {
        readonly NativeLevelInfo native;

        internal LevelInfo(in NativeLevelInfo info, StringTable strings) =>
            (native, Projection, RenderOrder) = (info, strings.GetStringOrNull(info.Projection), strings.GetStringOrNull(info.RenderOrder));

        public BoardGrid Grid => native.Grid;
        /// <summary>Whether y rises towards the south.</summary>
        public bool RowsRunSouth => native.RowsRunSouth != 0;
        public int MinX => native.MinX;
        public int MinY => native.MinY;
        public int Width => native.Width;
        public int Height => native.Height;
        public int LayerCount => native.LayerCount;
        public int TileCount => native.TileCount;
        /// <summary>World units per height step; adjacent tiles are 1 apart.</summary>
        public double StepHeight => native.StepHeight;
        /// <summary>Of the 2D art: "orthogonal", "isometric" or "staggered". Null without art.</summary>
        public string? Projection { get; }
        public string? RenderOrder { get; }
        /// <summary>In pixels, as are CellHeight, HexSideLength and StepPixels.</summary>
        public int CellWidth => native.CellWidth;
        public int CellHeight => native.CellHeight;
        public int HexSideLength => native.HexSideLength;
        public int StepPixels => native.StepPixels;
    }

    /// <summary>A tile, without the effects of entities. Sides count from +x towards +y.</summary>
    public struct BoardTile
    {
        public BoardTile(TilePosition position, string terrain, int height = 0) : this() => (Position, Terrain, Height) = (position, terrain, height);

        internal BoardTile(in NativeTile tile, StringTable strings) : this(tile.Position, strings.GetString(tile.Terrain), tile.Height) =>
            (Prop, RampSide, RampRise, WallSides, IsBuildable) = (strings.GetStringOrNull(tile.Prop), tile.RampSide, tile.RampRise, tile.WallSides, tile.Buildable != 0);

        public TilePosition Position { get; set; }
        public string Terrain { get; set; }
        /// <summary>In steps. Of a ramp, the low edge.</summary>
        public int Height { get; set; }
        /// <summary>The id of a prop type, or null.</summary>
        public string? Prop { get; set; }
        /// <summary>The high side, if RampRise is not 0.</summary>
        public int RampSide { get; set; }
        public int RampRise { get; set; }
        /// <summary>Bit n is set if there is a wall on side n.</summary>
        public int WallSides { get; set; }
        public bool IsBuildable { get; }
    }

    /// <summary>A snapshot of a unit, link, region, lane or designer-defined entity.</summary>
    public readonly struct EntityInfo
    {
        readonly NativeEntity native;

        internal EntityInfo(in NativeEntity entity, StringTable strings) =>
            (native, Id, Type, Team) = (entity, strings.GetString(entity.Id), strings.GetString(entity.Type), strings.GetStringOrNull(entity.Team));

        public string Id { get; }
        /// <summary>Its unit type or entity type, or the kind of a link or region.</summary>
        public string Type { get; }
        public string? Team { get; }
        /// <summary>The first of its tiles.</summary>
        public TilePosition Position => native.Position;
        /// <summary>The edge that it is on, or the side that it faces.</summary>
        public int Side => native.Side;
        public EntityPlacement Placement => (EntityPlacement)native.Placement;
        /// <summary>False for a reinforcement, and for an entity that has a holder.</summary>
        public bool IsOnBoard => native.OnBoard != 0;
        /// <summary>Its sprite, as an index into GetArtTiles.</summary>
        public int? ArtTileIndex => native.ArtTile < 0 ? null : native.ArtTile;
    }
}
