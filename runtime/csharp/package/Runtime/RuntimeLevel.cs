#nullable enable
using System;
using System.Collections.Generic;
using System.Text;
using static Escarp.Runtime.NativeMethods;

namespace Escarp.Runtime
{
    /// <summary>
    /// A loaded game export, with the editor's own movement, attack and sight rules. Use it from one thread at a time, also for
    /// queries. A call that fails throws an EscarpException and changes nothing.
    /// A method with a `results` parameter clears that list, fills it and returns it, and allocates nothing once its buffers have grown.
    /// </summary>
    public sealed partial class RuntimeLevel : IDisposable
    {
        readonly LevelHandle handle;
        readonly StringTable strings;
        TilePosition[] positionBuffer = new TilePosition[256];
        NativeEntity[] entityBuffer = new NativeEntity[64];

        RuntimeLevel(IntPtr level)
        {
            handle = new LevelHandle(level);
            strings = new StringTable(handle);
        }

        /// <summary>Parses the text of a game export.</summary>
        public static RuntimeLevel Load(string json) => Load(Encoding.UTF8.GetBytes(json));

        /// <summary>Parses the UTF-8 bytes of a game export, such as TextAsset.bytes.</summary>
        public static RuntimeLevel Load(byte[] json)
        {
            CheckAbiVersion();
            ThrowOnError(escarp_load_level(json, json?.Length ?? 0, out IntPtr level));
            return new RuntimeLevel(level);
        }

        /// <summary>Reads a game export from a file, which ReloadIfChanged then watches.</summary>
        public static RuntimeLevel LoadFile(string path)
        {
            CheckAbiVersion();
            ThrowOnError(escarp_load_level_file(EncodeString(path), out IntPtr level));
            return new RuntimeLevel(level);
        }

        public void Dispose() => handle.Dispose();

        /// <summary>Replaces the level's content, and discards the game's edits, except the units if keepUnits is true.</summary>
        public void Reload(string json, bool keepUnits = false) => Reload(Encoding.UTF8.GetBytes(json), keepUnits);

        public void Reload(byte[] json, bool keepUnits = false) =>
            ThrowOnError(escarp_reload_level(handle, json, json?.Length ?? 0, keepUnits ? 1 : 0));

        /// <summary>Reloads a level from LoadFile if its file has changed. It can run every frame. A damaged file throws once per change.</summary>
        public bool ReloadIfChanged(bool keepUnits = false)
        {
            ThrowOnError(escarp_reload_level_if_changed(handle, keepUnits ? 1 : 0, out int reloaded));
            return reloaded != 0;
        }

        public LevelInfo GetInfo()
        {
            ThrowOnError(escarp_get_level_info(handle, out NativeLevelInfo info));
            return new LevelInfo(info, strings);
        }

        /// <summary>The ids of a kind up to PropType. Entities sort by id, and the rest are in the designer's order.</summary>
        public string[] GetIds(IdKind kind)
        {
            int[] ids = Array.Empty<int>();
            while (GrowBuffer(escarp_get_ids(handle, kind, ids, ids.Length, out int count), ref ids, count)) { }
            return Array.ConvertAll(ids, strings.GetString);
        }

        /// <summary>X is along the columns and Y along the rows. Adjacent centres are 1 apart, on hexes too.</summary>
        public (double X, double Y) GetCellCentre(TilePosition position)
        {
            ThrowOnError(escarp_get_cell_centre(handle, position, out NativePoint centre));
            return (centre.X, centre.Y);
        }

        /// <summary>The inverse of GetCellCentre, on layer 0, whether or not the cell has a tile.</summary>
        public TilePosition FindCell(double x, double y)
        {
            ThrowOnError(escarp_find_cell(handle, new NativePoint { X = x, Y = y }, out TilePosition position));
            return position;
        }

        /// <summary>Every tile, by layer, row and column.</summary>
        public BoardTile[] GetTiles()
        {
            var tiles = new NativeTile[GetInfo().TileCount];
            ThrowOnError(escarp_get_tiles(handle, tiles, tiles.Length, out _));
            return Array.ConvertAll(tiles, tile => new BoardTile(tile, strings));
        }

        /// <summary>Null where there is no tile.</summary>
        public BoardTile? GetTile(TilePosition position)
        {
            ThrowOnError(escarp_get_tile(handle, position, out NativeTile tile));
            return tile.Terrain == 0 ? null : new BoardTile(tile, strings);
        }

        /// <summary>Adds or changes the tile at tile.Position. An existing tile keeps its own costs and properties.</summary>
        public void SetTile(in BoardTile tile)
        {
            if (string.IsNullOrEmpty(tile.Terrain))
                throw new ArgumentException("tile.Terrain is empty. To remove a tile, call RemoveTile.", nameof(tile));
            ThrowOnError(escarp_set_tile(handle, new NativeTile
            {
                Position = tile.Position, Terrain = strings.Intern(tile.Terrain), Height = tile.Height, Prop = strings.Intern(tile.Prop),
                RampSide = tile.RampSide, RampRise = tile.RampRise, WallSides = tile.WallSides,
            }));
        }

        public void RemoveTile(TilePosition position) => ThrowOnError(escarp_set_tile(handle, new NativeTile { Position = position }));

        /// <summary>With the tile's prop and entities applied.</summary>
        public (double Cost, TileAccess Access) GetTileCost(TilePosition position, string unitType)
        {
            ThrowOnError(escarp_get_tile_cost(handle, position, strings.Intern(unitType), out double cost, out TileAccess access));
            return (cost, access);
        }

        /// <summary>Sorted by id.</summary>
        public List<EntityInfo> GetEntities(IdKind kind, List<EntityInfo>? results = null)
        {
            int count;
            while (GrowBuffer(escarp_get_entities(handle, kind, entityBuffer, entityBuffer.Length, out count), ref entityBuffer, count)) { }
            results = ResetList(results, count);
            for (int index = 0; index < count; index++)
                results.Add(new EntityInfo(entityBuffer[index], strings));
            return results;
        }

        public EntityInfo GetEntity(IdKind kind, string id)
        {
            ThrowOnError(escarp_get_entity(handle, kind, strings.Intern(id), out NativeEntity entity));
            return new EntityInfo(entity, strings);
        }

        /// <summary>The positions of its footprint or area, the stops of its path, or the ends of a link.</summary>
        public List<TilePosition> GetEntityTiles(IdKind kind, string id, List<TilePosition>? results = null)
        {
            int count;
            while (GrowBuffer(escarp_get_entity_tiles(handle, kind, strings.Intern(id), positionBuffer, positionBuffer.Length, out count), ref positionBuffer, count)) { }
            return CopyToList(positionBuffer, count, results);
        }

        /// <summary>The id of the unit whose footprint covers the position, or null.</summary>
        public string? FindUnit(TilePosition position)
        {
            ThrowOnError(escarp_find_unit(handle, position, out int unit));
            return strings.GetStringOrNull(unit);
        }

        public void AddUnit(string id, string unitType, string team, TilePosition position) =>
            ThrowOnError(escarp_add_unit(handle, strings.Intern(id), strings.Intern(unitType), strings.Intern(team), position));

        /// <summary>Does not test for a path. A reinforcement arrives on the board.</summary>
        public void MoveUnit(string id, TilePosition position) => ThrowOnError(escarp_move_unit(handle, strings.Intern(id), position));

        /// <summary>Removes a unit or any other entity.</summary>
        public void RemoveEntity(IdKind kind, string id) => ThrowOnError(escarp_remove_entity(handle, kind, strings.Intern(id)));

        static void CheckAbiVersion()
        {
            int version = escarp_get_abi_version();
            if (version != AbiVersion)
                throw new EscarpException(EscarpStatus.Internal, $"The native library has ABI version {version}; expected {AbiVersion}.");
        }

        /// <summary>Returns true if the call that gave `status` must be repeated with the grown buffer. An empty buffer grows to exactly `count`.</summary>
        static bool GrowBuffer<T>(EscarpStatus status, ref T[] buffer, int count)
        {
            if (status != EscarpStatus.BufferTooSmall)
            {
                ThrowOnError(status);
                return false;
            }
            buffer = new T[Math.Max(count, 2 * buffer.Length)];
            return true;
        }

        static List<T> ResetList<T>(List<T>? list, int capacity)
        {
            list?.Clear();
            return list ?? new List<T>(capacity);
        }

        static List<T> CopyToList<T>(T[] buffer, int count, List<T>? results)
        {
            results = ResetList(results, count);
            for (int index = 0; index < count; index++)
                results.Add(buffer[index]);
            return results;
        }
    }
}
