#nullable enable
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Escarp.Runtime
{
    internal sealed class LevelHandle : SafeHandle
    {
        // Constructed here and not by the marshaller, whose reflection does not survive IL2CPP's code stripping.
        public LevelHandle(IntPtr level) : base(IntPtr.Zero, true) => SetHandle(level);

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            NativeMethods.escarp_destroy_level(handle);
            return true;
        }
    }

    /// <summary>The functions of escarp.h. Every struct is blittable, so a call pins its arguments and copies nothing.</summary>
    internal static class NativeMethods
    {
        public const int AbiVersion = 1;
        const string Library = "escarp";

#if NET
        // Godot loads a game's assembly from memory, so .NET does not probe the assembly's directory for the library.
        static NativeMethods()
        {
            System.Runtime.Loader.AssemblyLoadContext.GetLoadContext(typeof(NativeMethods).Assembly)!.ResolvingUnmanagedDll += (_, name) =>
            {
                string fileName = OperatingSystem.IsWindows() ? "escarp.dll" : OperatingSystem.IsMacOS() ? "libescarp.dylib" : "libescarp.so";
                string path = System.IO.Path.Combine(AppContext.BaseDirectory, fileName);
                return name == Library && NativeLibrary.TryLoad(path, out IntPtr library) ? library : IntPtr.Zero;
            };
        }
#endif

        public static byte[] EncodeString(string text)
        {
            foreach (char character in text ?? throw new ArgumentNullException(nameof(text)))
                if (character == '\0')
                    throw new ArgumentException("An id, text or path cannot contain U+0000.", nameof(text));
            return Encoding.UTF8.GetBytes(text + '\0');
        }

        public static string DecodeString(IntPtr text)
        {
            int length = 0;
            while (Marshal.ReadByte(text, length) != 0)
                length++;
            var bytes = new byte[length];
            Marshal.Copy(text, bytes, 0, length);
            return Encoding.UTF8.GetString(bytes);
        }

        public static void ThrowOnError(EscarpStatus status)
        {
            if (status != EscarpStatus.Ok)
                throw new EscarpException(status, DecodeString(escarp_get_error_message()));
        }

        [DllImport(Library)] public static extern int escarp_get_abi_version();
        [DllImport(Library)] public static extern IntPtr escarp_get_error_message();
        [DllImport(Library)] public static extern EscarpStatus escarp_load_level(byte[] json, int size, out IntPtr level);
        [DllImport(Library)] public static extern EscarpStatus escarp_load_level_file(byte[] path, out IntPtr level);
        [DllImport(Library)] public static extern void escarp_destroy_level(IntPtr level);
        [DllImport(Library)] public static extern EscarpStatus escarp_reload_level(LevelHandle level, byte[] json, int size, int flags);
        [DllImport(Library)] public static extern EscarpStatus escarp_reload_level_if_changed(LevelHandle level, int flags, out int reloaded);
        [DllImport(Library)] public static extern int escarp_intern_string(LevelHandle level, byte[] text);
        [DllImport(Library)] public static extern IntPtr escarp_get_string(LevelHandle level, int id);
        [DllImport(Library)] public static extern EscarpStatus escarp_get_ids(LevelHandle level, IdKind kind, [Out] int[] ids, int capacity, out int count);
        [DllImport(Library)] public static extern EscarpStatus escarp_get_level_info(LevelHandle level, out NativeLevelInfo info);
        [DllImport(Library)] public static extern EscarpStatus escarp_get_cell_centre(LevelHandle level, in TilePosition position, out NativePoint centre);
        [DllImport(Library)] public static extern EscarpStatus escarp_find_cell(LevelHandle level, in NativePoint point, out TilePosition position);

        [DllImport(Library)] public static extern EscarpStatus escarp_get_tiles(LevelHandle level, [Out] NativeTile[] tiles, int capacity, out int count);
        [DllImport(Library)] public static extern EscarpStatus escarp_get_tile(LevelHandle level, in TilePosition position, out NativeTile tile);
        [DllImport(Library)] public static extern EscarpStatus escarp_set_tile(LevelHandle level, in NativeTile tile);
        [DllImport(Library)] public static extern EscarpStatus escarp_get_tile_cost(LevelHandle level, in TilePosition position, int unitType, out double cost, out TileAccess access);

        [DllImport(Library)] public static extern EscarpStatus escarp_get_entities(LevelHandle level, IdKind kind, [Out] NativeEntity[] entities, int capacity, out int count);
        [DllImport(Library)] public static extern EscarpStatus escarp_get_entity(LevelHandle level, IdKind kind, int id, out NativeEntity entity);
        [DllImport(Library)] public static extern EscarpStatus escarp_get_entity_tiles(LevelHandle level, IdKind kind, int id, [Out] TilePosition[] positions, int capacity, out int count);
        [DllImport(Library)] public static extern EscarpStatus escarp_find_unit(LevelHandle level, in TilePosition position, out int unit);
        [DllImport(Library)] public static extern EscarpStatus escarp_add_unit(LevelHandle level, int unit, int unitType, int team, in TilePosition position);
        [DllImport(Library)] public static extern EscarpStatus escarp_move_unit(LevelHandle level, int unit, in TilePosition position);
        [DllImport(Library)] public static extern EscarpStatus escarp_remove_entity(LevelHandle level, IdKind kind, int id);
        [DllImport(Library)] public static extern EscarpStatus escarp_get_properties(LevelHandle level, in NativeOwner owner, int name, [Out] NativeProperty[] properties, int capacity, out int count);
        [DllImport(Library)] public static extern EscarpStatus escarp_set_property(LevelHandle level, IdKind kind, int id, NativeProperty[] property, int count);

        [DllImport(Library)] public static extern EscarpStatus escarp_find_reachable_tiles(LevelHandle level, in NativeQuery query, [Out] ReachableTile[] tiles, int capacity, out int count);
        [DllImport(Library)] public static extern EscarpStatus escarp_find_path(LevelHandle level, in NativeQuery query, TilePosition[] stops, int stopCount, [Out] PathStep[] steps, int capacity, out NativePath path);
        [DllImport(Library)] public static extern EscarpStatus escarp_find_flow_field(LevelHandle level, in NativeQuery query, in TilePosition target, [Out] FlowEntry[] entries, int capacity, out int count);
        [DllImport(Library)] public static extern EscarpStatus escarp_find_attackable_tiles(LevelHandle level, in NativeQuery query, [Out] TilePosition[] tiles, int capacity, out int count);
        [DllImport(Library)] public static extern EscarpStatus escarp_find_visible_tiles(LevelHandle level, in NativeQuery query, int radius, [Out] TilePosition[] tiles, int capacity, out int count);
        [DllImport(Library)] public static extern EscarpStatus escarp_test_target(LevelHandle level, in NativeQuery query, in TilePosition target, out TargetResult result);
        [DllImport(Library)] public static extern EscarpStatus escarp_explain_unreachable(LevelHandle level, in NativeQuery query, in TilePosition target, out NativeObstacle obstacle, [Out] byte[] text, int capacity, out int count);

        [DllImport(Library)] public static extern EscarpStatus escarp_get_art_tiles(LevelHandle level, [Out] NativeArtTile[] tiles, int capacity, out int count);
        [DllImport(Library)] public static extern EscarpStatus escarp_get_prop_sprite(LevelHandle level, int prop, out int artTile);
        [DllImport(Library)] public static extern EscarpStatus escarp_get_art_layers(LevelHandle level, [Out] NativeArtLayer[] layers, int capacity, out int count);
        [DllImport(Library)] public static extern EscarpStatus escarp_get_art_cells(LevelHandle level, int layerIndex, [Out] ArtCell[] cells, int capacity, out int count);
        [DllImport(Library)] public static extern EscarpStatus escarp_get_models(LevelHandle level, [Out] NativeModel[] models, int capacity, out int count);
    }
}
