// What the conformance script does not reach. Usage: `conformance DIRECTORY`, or `binding DIRECTORY` with the exports of the samples.
#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Escarp;
using Escarp.Runtime;

static class BindingTests
{
    static void Main(string[] args)
    {
        if (args[0] == "conformance")
        {
            using var runner = new ConformanceRunner(args[1]);
            using var output = new StreamWriter(Console.OpenStandardOutput());
            runner.PlayScript(output);
            return;
        }
        Directory.SetCurrentDirectory(args[1]);
        TestEveryFunctionIsBound(File.ReadAllText("escarp.h"));
        TestWarmQueriesAllocateNothing();
        TestAgreesWithLoader("castle-siege.json");
        TestAgreesWithLoader("valley.json");
        TestProperties();
        TestErrors();
    }

    static void TestEveryFunctionIsBound(string header)
    {
        Type[] types = typeof(RuntimeLevel).Assembly.GetTypes().Where(type => type.Namespace == "Escarp.Runtime").ToArray();
        Type methods = types.Single(type => type.Name == "NativeMethods");
        MatchCollection functions = Regex.Matches(header, @"ESCARP_API [^(;]* (escarp_\w+)\(([^)]*)\)");
        CheckEqual(functions.Count, methods.GetMethods().Count(method => method.Name.StartsWith("escarp_", StringComparison.Ordinal)));
        foreach (Match function in functions)
            CheckEqual(function.Groups[2].Value.Split(',').Count(parameter => parameter != "void"), methods.GetMethod(function.Groups[1].Value)?.GetParameters().Length);

        var names = new Dictionary<string, string> { ["Position"] = "TilePosition", ["Step"] = "PathStep" };
        MatchCollection structs = Regex.Matches(header, @"(\d+) bytes\. \*/\s*typedef struct escarp_(\w+)");
        CheckEqual(true, structs.Count > 10);
        foreach (Match match in structs)
        {
            string name = string.Concat(match.Groups[2].Value.Split('_').Select(word => char.ToUpperInvariant(word[0]) + word.Substring(1)));
            name = names.GetValueOrDefault(name, name);
            Type type = types.SingleOrDefault(type => type.Name == "Native" + name) ?? types.Single(type => type.Name == name);
            CheckEqual($"{name} {match.Groups[1]}", $"{name} {Marshal.SizeOf(type)}");
        }

        // A file may import both namespaces.
        IEnumerable<string> loaderNames = typeof(Level).Assembly.GetTypes().Where(type => type.Namespace == "Escarp").Select(type => type.Name);
        CheckEqual("", string.Join(" ", types.Where(type => type.IsPublic).Select(type => type.Name).Intersect(loaderNames)));
    }

    static void TestWarmQueriesAllocateNothing()
    {
        using RuntimeLevel level = RuntimeLevel.LoadFile("hex-skirmish.json");
        List<EntityInfo> units = level.GetEntities(IdKind.Unit);
        var (range, steps, field, tiles) = (new List<ReachableTile>(), new List<PathStep>(), new List<FlowEntry>(), new List<TilePosition>());
        RunQueries();
        long before = GC.GetAllocatedBytesForCurrentThread();
        RunQueries();
        CheckEqual(0, GC.GetAllocatedBytesForCurrentThread() - before);
        // The initial buffers hold 256 items, so they have grown.
        CheckEqual(true, range.Count > 256 && field.Count > 256 && steps.Count > 1 && tiles.Count > 0);
        CheckEqual(range.Count, level.FindReachableTiles(new UnitQuery(units.Last().Id) { Turns = 20 }).Count);
        CheckEqual(true, GC.GetAllocatedBytesForCurrentThread() > before);

        void RunQueries()
        {
            level.ReloadIfChanged();
            foreach (EntityInfo unit in level.GetEntities(IdKind.Unit, units))
            {
                level.FindReachableTiles(new UnitQuery(unit.Id) { Turns = 20 }, range);
                level.FindPath(new UnitQuery(unit.Type, unit.Position), range[range.Count / 2].Position, steps);
                level.FindFlowField(new UnitQuery(unit.Id), unit.Position, field);
                level.FindAttackableTiles(new UnitQuery(unit.Id), tiles);
                level.FindVisibleTiles(new UnitQuery(unit.Id), 5, tiles);
            }
        }
    }

    /// <summary>The loader reads the same export with its own JSON parser.</summary>
    static void TestAgreesWithLoader(string path)
    {
        Level expected = Level.Parse(File.ReadAllText(path));
        using RuntimeLevel level = RuntimeLevel.Load(File.ReadAllText(path));
        LevelInfo info = level.GetInfo();
        CheckEqual((expected.stepHeight, expected.rows == "south"), (info.StepHeight, info.RowsRunSouth));
        CheckSequence(expected.rules.unitTypes.Select(type => type.id), level.GetIds(IdKind.UnitType));
        CheckSequence(expected.Tiles().Select(tile => (tile.place.ToString(), tile.kind.terrain, tile.height, tile.kind.buildable)),
            level.GetTiles().Select(tile => (tile.Position.ToString(), tile.Terrain, tile.Height, tile.IsBuildable)));
        CheckSequence(expected.art.tiles.Select(tile => (tile.x, tile.y, tile.width, tile.height, tile.rotation, tile.flipX, tile.scaling)),
            level.GetArtTiles().Select(tile => (tile.X, tile.Y, tile.Width, tile.Height, tile.Rotation, tile.FlipX, tile.Scaling)));
        CheckSequence(expected.art.layers.Select(layer => (layer.name, layer.visible, layer.opacity, layer.offsetY)),
            level.GetArtLayers().Select(layer => (layer.Name, layer.IsVisible, layer.Opacity, layer.OffsetY)));
        foreach (string prop in level.GetIds(IdKind.PropType))
            CheckEqual(Array.Find(expected.art.sprites, sprite => sprite.kind == "prop" && sprite.id == prop)?.tile, level.GetPropSprite(prop));
        var poses = expected.art.modelPoses.Select(pose => (expected.art.assets[pose.asset], string.Join(" ", pose.transform))).ToHashSet();
        ModelInstance[] models = level.GetModels();
        CheckEqual(poses.Count > 0, models.Length > 0);
        CheckEqual(0, models.Count(model => model.Entity == null && !poses.Contains((model.Asset, string.Join(" ", model.Transform)))));

        EntityInfo unit = level.GetEntity(IdKind.Unit, expected.units[0].id);
        CheckEqual(unit.Id, level.FindUnit(level.GetEntityTiles(IdKind.Unit, unit.Id)[0]));
        CheckEqual(TileAccess.Open, level.GetTileCost(unit.Position, unit.Type).Access);
        (double x, double y) = level.GetCellCentre(new TilePosition(3, 5));
        CheckEqual(new TilePosition(3, 5), level.FindCell(x + 0.2, y - 0.2));
    }

    static void TestProperties()
    {
        using RuntimeLevel level = RuntimeLevel.LoadFile("castle-siege.json");
        string door = level.GetEntities(IdKind.Entity).First(entity => entity.Type == "door").Id;
        level.SetProperty(IdKind.Entity, door, "open", true);
        CheckEqual(true, level.GetProperty<bool>(IdKind.Entity, door, "open"));

        string unit = level.GetIds(IdKind.Unit)[0];
        level.SetProperty(IdKind.Unit, unit, "health", 7);
        CheckEqual(7, level.GetProperty<int>(IdKind.Unit, unit, "health"));
        CheckEqual(7L, level.GetProperties(IdKind.Unit, unit)["health"]);

        string lever = level.GetIds(IdKind.Entity).First(id => level.GetProperties(IdKind.Entity, id).ContainsKey("targets"));
        level.SetProperty(IdKind.Entity, lever, "targets", new[] { new EntityReference(IdKind.Entity, door) });
        CheckEqual(door, ((EntityReference)level.GetProperty<object[]>(IdKind.Entity, lever, "targets").Single()).Id);

        level.AddUnit("騎士ä", level.GetEntity(IdKind.Unit, unit).Type, level.GetIds(IdKind.Team)[0], level.GetTiles()[0].Position);
        CheckEqual(true, level.GetIds(IdKind.Unit).Contains("騎士ä"));
    }

    static void TestErrors()
    {
        CheckEqual(EscarpStatus.File, CheckThrows<EscarpException>(() => RuntimeLevel.LoadFile("missing.json")).Status);
        CheckEqual(EscarpStatus.InvalidArgument, CheckThrows<EscarpException>(() => RuntimeLevel.Load((byte[])null!)).Status);
        RuntimeLevel level = RuntimeLevel.LoadFile("hex-skirmish.json");
        CheckEqual(true, CheckThrows<EscarpException>(() => level.FindReachableTiles(new UnitQuery("ghost"))).Message.Contains("ghost"));
        CheckEqual(1, level.FindReachableTiles(new UnitQuery("rider-6-17") { Move = 0 }).Count);
        CheckThrows<ArgumentException>(() => level.FindReachableTiles(new UnitQuery { UnitType = "rider" }));
        CheckThrows<ArgumentException>(() => level.MoveUnit("rider-6-17\0suffix", new TilePosition(7, 17)));
        CheckThrows<ArgumentException>(() => level.SetTile(default));
        CheckThrows<ArgumentException>(() => level.SetProperty(IdKind.Unit, "rider-6-17", "health", DateTime.MinValue));
        level.Dispose();
        level.Dispose();
        CheckThrows<ObjectDisposedException>(() => level.GetInfo());
    }

    static void CheckEqual<T>(T expected, T actual, [CallerLineNumber] int line = 0)
    {
        if (!EqualityComparer<T>.Default.Equals(expected, actual))
            throw new InvalidOperationException($"Line {line}: expected '{expected}', but got '{actual}'.");
    }

    static void CheckSequence<T>(IEnumerable<T> expected, IEnumerable<T> actual, [CallerLineNumber] int line = 0) =>
        CheckEqual(string.Join("\n", expected), string.Join("\n", actual), line);

    static T CheckThrows<T>(Action action, [CallerLineNumber] int line = 0) where T : Exception
    {
        try
        {
            action();
        }
        catch (T exception)
        {
            return exception;
        }
        throw new InvalidOperationException($"Line {line}: expected a {typeof(T).Name}.");
    }
}
