// Prints a board with the range of its first unit, and prints it again when Escarp saves the level.
// Usage: dotnet run --project Samples~/Console -- EXPORT.json
using System;
using System.Linq;
using System.Threading;
using Escarp.Runtime;

if (args.Length != 1)
{
    Console.Error.WriteLine("Usage: LevelViewer EXPORT.json");
    return 2;
}

RuntimeLevel level;
try
{
    level = RuntimeLevel.LoadFile(args[0]);
}
catch (EscarpException exception)
{
    Console.Error.WriteLine(exception.Message);
    return 1;
}

PrintBoard(level);
while (true)
{
    Thread.Sleep(100);
    try
    {
        if (level.ReloadIfChanged())
            PrintBoard(level);
    }
    catch (EscarpException exception)
    {
        Console.Error.WriteLine($"The previous level stays loaded: {exception.Message}");
    }
}

static void PrintBoard(RuntimeLevel level)
{
    LevelInfo info = level.GetInfo();
    string? unit = level.GetEntities(IdKind.Unit).Where(entity => entity.IsOnBoard).Select(entity => entity.Id).FirstOrDefault();
    var range = (unit == null ? [] : level.FindReachableTiles(new UnitQuery(unit))).Select(tile => tile.Position).ToHashSet();
    for (int row = 0; row < info.Height; row++)
    {
        int y = info.MinY + (info.RowsRunSouth ? row : info.Height - 1 - row);
        Console.WriteLine(string.Join(' ', Enumerable.Range(info.MinX, info.Width).Select(x => GetSymbol(new TilePosition(x, y)))));
    }
    Console.WriteLine($"{info.TileCount} tiles; {unit ?? "no unit"} reaches {range.Count}");

    char GetSymbol(TilePosition position) =>
        level.GetTile(position) == null ? ' ' : level.FindUnit(position) != null ? '@' : range.Contains(position) ? '*' : '.';
}
