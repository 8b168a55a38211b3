// LoaderCheck ranges FILE... searches each step graph and compares with the expected ranges.
// LoaderCheck lanes FILE... follows the next-step fields and compares with the routes.
// LoaderCheck list FILE prints what the loader finds in a level.
// LoaderCheck dump FILE prints every field of a level.

using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using Escarp;

static class LoaderCheck
{
    static int Main(string[] arguments)
    {
        CultureInfo.CurrentCulture = new CultureInfo("de-DE"); // With a decimal comma.
        CheckSuitsUnity(typeof(Level), 0);
        try
        {
            Level[] levels = arguments.Skip(1).Select(file => Level.Parse(File.ReadAllText(file))).ToArray();
            if (arguments[0] == "dump")
            {
                DumpFields("level", levels[0]);
                return 0;
            }
            return arguments[0] == "ranges" ? CheckRanges(levels) : arguments[0] == "lanes" ? CheckLanes(levels) : List(levels[0]);
        }
        catch (FormatException error)
        {
            Console.WriteLine(error.Message);
            return 2;
        }
    }

    // JsonUtility silently skips a field that breaks one of these rules.
    static void CheckSuitsUnity(Type type, int depth)
    {
        if (type.IsPrimitive || type == typeof(string))
            return;
        if (!type.IsSerializable || type.IsArray || type.IsGenericType || type.IsAbstract || depth > 7)
            throw new Exception("JsonUtility cannot read " + type);
        foreach (FieldInfo field in type.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic))
        {
            if (field.IsNotSerialized)
                continue;
            if (!field.IsPublic || field.IsInitOnly)
                throw new Exception("JsonUtility cannot set " + field);
            CheckSuitsUnity(field.FieldType.IsArray ? field.FieldType.GetElementType() : field.FieldType, depth + 1);
        }
    }

    static void DumpFields(string path, object value)
    {
        if (value == null || value is string || value.GetType().IsPrimitive)
            Console.WriteLine(FormattableString.Invariant($"{path}={value ?? "(null)"}"));
        else if (value is Array array)
            for (int i = 0; i < array.Length; i++)
                DumpFields($"{path}[{i}]", array.GetValue(i));
        else
            foreach (FieldInfo field in value.GetType().GetFields(BindingFlags.Instance | BindingFlags.Public))
                DumpFields(path + "." + field.Name, field.GetValue(value));
    }

    static int CheckRanges(Level[] levels)
    {
        int agreeing = 0, differing = 0;
        foreach (Level level in levels)
            foreach (StepGraph graph in level.stepGraphs)
                foreach (ExpectedRange expected in graph.expectedRanges.Where(range => !range.amongUnits))
                {
                    var found = graph.Range(expected.from, level.rules.unitTypes.Single(type => type.id == graph.unitType).move);
                    bool agrees = found.Count == expected.tiles.Length && expected.tiles.All(tile =>
                        found.TryGetValue(new Place(tile.x, tile.y, tile.layer), out double cost) &&
                        StepGraph.Millionths(cost) == StepGraph.Millionths(tile.cost));
                    agreeing += agrees ? found.Count : 0;
                    differing += agrees ? 0 : 1;
                    if (!agrees)
                        Console.WriteLine($"level {Array.IndexOf(levels, level)}: {graph.unitType} from {expected.from} differs");
                }
        Console.WriteLine(agreeing);
        return differing == 0 ? 0 : 1;
    }

    static int CheckLanes(Level[] levels)
    {
        int agreeing = 0;
        foreach (Level level in levels)
            foreach (Lane lane in level.lanes)
                foreach (LaneRoute route in lane.routes)
                    for (int i = 1; i < route.steps.Length; i++, agreeing++)
                    {
                        LaneStep from = route.steps[i - 1], to = route.steps[i];
                        NextStepField field = level.nextSteps.Single(each => each.creep == route.creep && each.stop.Equals(lane.stops[from.nextStop]));
                        if (!field.Next(new Place(from.x, from.y, from.layer)).Equals(new Place(to.x, to.y, to.layer)))
                            return 1;
                    }
        Console.WriteLine(agreeing);
        return 0;
    }

    static int List(Level level)
    {
        foreach (Tile listed in level.Tiles())
        {
            level.Centre(level.TileAt(listed.place), out float east, out float up, out float north);
            Console.WriteLine(FormattableString.Invariant($"{listed.place} {listed.kind.terrain} {east * 100:0} {up * 100:0} {north * 100:0}"));
        }
        foreach (Region region in level.regions)
            Console.WriteLine(region.name + " " + string.Join(" ", region.Places().Select(place => level.TileAt(place) == null ? "hole" : place.ToString())));
        foreach (Property property in level.properties)
        {
            object value = property.type == "integer" ? property.AsInteger() : property.type == "number" ? property.AsNumber()
                : property.type == "flag" ? property.AsFlag() : (object)property.value;
            Console.WriteLine(FormattableString.Invariant($"{property.name}={value}"));
        }
        return 0;
    }
}
