// The structs of escarp.h that hold interned ids. The others are public, and have the layout of their C equivalent.
#pragma warning disable CS0649 // The native library assigns these fields.

namespace Escarp.Runtime
{
    internal enum NativeValueType { None, Boolean, Integer, Number, Text, Colour, Position, Reference, List }

    internal struct NativeLevelInfo
    {
        public BoardGrid Grid;
        public int RowsRunSouth, MinX, MinY, Width, Height, LayerCount, TileCount;
        public double StepHeight;
        public int Projection, RenderOrder, CellWidth, CellHeight, HexSideLength, StepPixels;
    }

    internal struct NativePoint { public double X, Y; }
    internal struct NativeTile { public TilePosition Position; public int Terrain, Height, Prop, RampSide, RampRise, WallSides, Buildable; }
    internal struct NativeEntity { public int Id, Type, Team; public TilePosition Position; public int Side, Placement, OnBoard, ArtTile; }
    internal struct NativeOwner { public IdKind Kind; public int Id; public TilePosition Position; }
    internal struct NativeProperty { public int Name; public NativeValueType Type; public long Integer; public double Number; public int Text; public TilePosition Position; }
    internal struct NativeQuery { public int Unit, UnitType, Team; public TilePosition From; public int Flags, Turns; public double Move, Spent; }
    internal struct NativePath { public double Cost; public int Turns, StepCount; }
    internal struct NativeObstacle { public int Code; public TilePosition From, To; }
    internal struct NativeArtTile { public int Asset, Tileset, Tile, X, Y, Width, Height, FlipX, Rotation, OffsetX, OffsetY, Scaling, TransparentColour; }
    internal struct NativeArtLayer { public int Kind, Id, Name, Visible, Tint, CellCount; public double Opacity, OffsetX, OffsetY; }
    internal struct NativeModel { public TilePosition Position; public int Asset, Use, Entity; public float M0, M1, M2, M3, M4, M5, M6, M7, M8, M9, M10, M11; }
}
