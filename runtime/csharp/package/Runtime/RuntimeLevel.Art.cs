#nullable enable
using System;
using static Escarp.Runtime.NativeMethods;

namespace Escarp.Runtime
{
    /// <summary>An image, or a rectangle of one in pixels from its top left.</summary>
    public readonly struct ArtTile
    {
        readonly NativeArtTile native;

        internal ArtTile(in NativeArtTile tile, StringTable strings) =>
            (native, Asset, Tileset, Scaling) = (tile, strings.GetStringOrNull(tile.Asset), strings.GetString(tile.Tileset), strings.GetString(tile.Scaling));

        /// <summary>A path from the export's directory, or null if the image is missing.</summary>
        public string? Asset { get; }
        public string Tileset { get; }
        public int Tile => native.Tile;
        public int X => native.X;
        public int Y => native.Y;
        /// <summary>0 means the whole image.</summary>
        public int Width => native.Width;
        public int Height => native.Height;
        public bool FlipX => native.FlipX != 0;
        /// <summary>Degrees clockwise, applied after FlipX.</summary>
        public int Rotation => native.Rotation;
        public int OffsetX => native.OffsetX;
        public int OffsetY => native.OffsetY;
        /// <summary>"none", "stretch" or "fit".</summary>
        public string Scaling { get; }
        public RgbColour? TransparentColour => native.TransparentColour < 0 ? null : new RgbColour(native.TransparentColour);
    }

    public readonly struct ArtLayer
    {
        readonly NativeArtLayer native;

        internal ArtLayer(in NativeArtLayer layer, StringTable strings) =>
            (native, Kind, Id, Name) = (layer, strings.GetString(layer.Kind), strings.GetString(layer.Id), strings.GetString(layer.Name));

        /// <summary>"side", "top", "autotile" or "painted".</summary>
        public string Kind { get; }
        public string Id { get; }
        public string Name { get; }
        public bool IsVisible => native.Visible != 0;
        public RgbColour Tint => new(native.Tint);
        public int CellCount => native.CellCount;
        public double Opacity => native.Opacity;
        public double OffsetX => native.OffsetX;
        public double OffsetY => native.OffsetY;
    }

    public readonly struct ArtCell
    {
        public TilePosition Position { get; }
        /// <summary>An index into GetArtTiles.</summary>
        public int ArtTileIndex { get; }
    }

    public readonly struct ModelInstance
    {
        internal ModelInstance(in NativeModel model, StringTable strings)
        {
            (Position, Asset, Use, Entity) = (model.Position, strings.GetString(model.Asset), strings.GetString(model.Use), strings.GetStringOrNull(model.Entity));
            Transform = new[] { model.M0, model.M1, model.M2, model.M3, model.M4, model.M5, model.M6, model.M7, model.M8, model.M9, model.M10, model.M11 };
        }

        public TilePosition Position { get; }
        /// <summary>A path from the export's directory.</summary>
        public string Asset { get; }
        /// <summary>"surface", "column", "scenery", "prop", "wall", "entity" or "unit".</summary>
        public string Use { get; }
        /// <summary>The id of the entity or unit, or null.</summary>
        public string? Entity { get; }
        /// <summary>Three rows of four, from the file's space to an offset from the tile's centre.</summary>
        public float[] Transform { get; }
    }

    public sealed partial class RuntimeLevel
    {
        public ArtTile[] GetArtTiles()
        {
            NativeArtTile[] tiles = Array.Empty<NativeArtTile>();
            while (GrowBuffer(escarp_get_art_tiles(handle, tiles, tiles.Length, out int count), ref tiles, count)) { }
            return Array.ConvertAll(tiles, tile => new ArtTile(tile, strings));
        }

        /// <summary>The sprite of a prop type, as an index into GetArtTiles, or null if it has none.</summary>
        public int? GetPropSprite(string prop)
        {
            ThrowOnError(escarp_get_prop_sprite(handle, strings.Intern(prop), out int index));
            return index < 0 ? null : index;
        }

        /// <summary>From the bottom up.</summary>
        public ArtLayer[] GetArtLayers()
        {
            NativeArtLayer[] layers = Array.Empty<NativeArtLayer>();
            while (GrowBuffer(escarp_get_art_layers(handle, layers, layers.Length, out int count), ref layers, count)) { }
            return Array.ConvertAll(layers, layer => new ArtLayer(layer, strings));
        }

        /// <summary>The non-empty cells of one of GetArtLayers, as exported: edits do not change them.</summary>
        public ArtCell[] GetArtCells(int layerIndex)
        {
            ArtCell[] cells = Array.Empty<ArtCell>();
            while (GrowBuffer(escarp_get_art_cells(handle, layerIndex, cells, cells.Length, out int count), ref cells, count)) { }
            return cells;
        }

        /// <summary>The models of the terrain, props and walls, then those of the units and entities in their current state.</summary>
        public ModelInstance[] GetModels()
        {
            NativeModel[] models = Array.Empty<NativeModel>();
            while (GrowBuffer(escarp_get_models(handle, models, models.Length, out int count), ref models, count)) { }
            return Array.ConvertAll(models, model => new ModelInstance(model, strings));
        }
    }
}
