// Plays the script that tests/runtime/README.md describes, through the public API.
#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using Escarp.Runtime;

sealed class ConformanceRunner : IDisposable
{
    readonly string directory;
    Queue<string> tokens = new();
    RuntimeLevel? level;

    public ConformanceRunner(string directory) => this.directory = directory;

    RuntimeLevel Level => level ?? throw new InvalidOperationException("The script has loaded no level.");

    public void Dispose() => level?.Dispose();

    public void PlayScript(TextWriter output)
    {
        foreach (string line in File.ReadLines(Path.Combine(directory, "script.txt")))
        {
            tokens = new Queue<string>(line.Split(' '));
            try
            {
                output.WriteLine(("ok " + Execute(ReadToken())).TrimEnd(' '));
            }
            catch (EscarpException exception)
            {
                output.WriteLine("error " + Format(exception.Status));
            }
        }
    }

    string Execute(string command)
    {
        switch (command)
        {
            case "load":
                RuntimeLevel loaded = RuntimeLevel.Load(ReadFile());
                level?.Dispose();
                level = loaded;
                return "";
            case "reload": Level.Reload(ReadFile(), ReadInteger() != 0); return "";
            case "info":
                LevelInfo info = Level.GetInfo();
                return Join(info.Grid, info.MinX, info.MinY, info.Width, info.Height, info.LayerCount, info.TileCount);
            case "tile":
                return Level.GetTile(ReadPosition()) is { } tile ? Join(tile.Terrain, tile.Height, tile.Prop, tile.RampSide, tile.RampRise, tile.WallSides) : "";
            case "set-tile":
                TilePosition position = ReadPosition();
                if (ReadId() is { } terrain)
                    Level.SetTile(new BoardTile(position, terrain, ReadInteger()) { Prop = ReadId(), RampSide = ReadInteger(), RampRise = ReadInteger(), WallSides = ReadInteger() });
                else
                    Level.RemoveTile(position);
                return "";
            case "entities": return JoinEach(Level.GetEntities(ReadKind()), entity => Join(entity.Id, entity.Type, entity.Team, entity.Position, entity.Side, entity.IsOnBoard));
            case "add-unit": Level.AddUnit(ReadId()!, ReadId()!, ReadId()!, ReadPosition()); return "";
            case "move-unit": Level.MoveUnit(ReadId()!, ReadPosition()); return "";
            case "remove": Level.RemoveEntity(ReadKind(), ReadId()!); return "";
            case "get": return FormatValue(Level.GetProperty(ReadKind(), ReadId(), ReadToken()));
            case "set": Level.SetProperty(ReadKind(), ReadId()!, ReadToken(), ParseValue(ReadToken())); return "";
            case "reach": return JoinEach(Level.FindReachableTiles(ReadQuery()), reached => Join(reached.Position, reached.Cost, reached.Turn, reached.Band, reached.CanStop));
            case "path":
                return Level.FindPath(ReadQuery(), tokens.Select(ParsePosition).ToArray()) is { } path
                    ? Join(path.Cost, path.Turns, JoinEach(path.Steps, step => Join(step.Position, step.Cost, step.Turn, step.Kind)))
                    : "";
            case "field": return JoinEach(Level.FindFlowField(ReadQuery(), ReadPosition()), entry => Join(entry.Position, entry.Next, entry.Cost));
            case "attackable": return string.Join(" ", Level.FindAttackableTiles(ReadQuery()));
            case "visible": return string.Join(" ", Level.FindVisibleTiles(ReadQuery(), ReadInteger()));
            case "target": return Format(Level.TestTarget(ReadQuery(), ReadPosition()));
            case "why": return Level.ExplainUnreachable(ReadQuery(), ReadPosition()) is { } obstacle ? Join(obstacle.Code, obstacle.From, obstacle.To, obstacle.Text) : "";
            case "art":
                ArtTile[] images = Level.GetArtTiles();
                return string.Join(" ", Level.GetArtLayers().SelectMany((layer, index) => Level.GetArtCells(index)
                    .Select(cell => Join(cell.Position, images[cell.ArtTileIndex].Asset, images[cell.ArtTileIndex].Tile)).Prepend(layer.Kind)));
            default: throw new InvalidDataException($"Unknown command '{command}'.");
        }
    }

    string ReadToken() => tokens.Dequeue();
    byte[] ReadFile() => File.ReadAllBytes(Path.Combine(directory, ReadToken()));
    string? ReadId() => ReadToken() is var token && token == "-" ? null : token;
    int ReadInteger() => (int)ParseInteger(ReadToken());
    IdKind ReadKind() => (IdKind)ReadInteger();
    TilePosition ReadPosition() => ParsePosition(ReadToken());

    UnitQuery ReadQuery()
    {
        var query = new UnitQuery { Unit = ReadId(), UnitType = ReadId(), Team = ReadId(), From = ReadPosition() };
        int flags = ReadInteger();
        query.From = query.Unit == null || (flags & 1) != 0 ? query.From : null;
        query.Options = (QueryOptions)(flags & ~1);
        (query.Turns, query.Move, query.Spent) = (ReadInteger(), ParseInteger(ReadToken()) / 1e6, ParseInteger(ReadToken()) / 1e6);
        query.Move = query.Move == 0 ? null : query.Move;
        return query;
    }

    static long ParseInteger(string token) => long.Parse(token, CultureInfo.InvariantCulture);

    static TilePosition ParsePosition(string token)
    {
        int[] parts = Array.ConvertAll(token.Split(','), part => (int)ParseInteger(part));
        return new TilePosition(parts[0], parts[1], parts[2]);
    }

    static object? ParseValue(string token)
    {
        string[] parts = token.Split(':');
        return parts[0] switch
        {
            "b" => parts[1] == "1",
            "n" => ParseInteger(parts[1]) / 1e6,
            "t" => token.Substring(2),
            "c" => new RgbColour((int)ParseInteger(parts[1])),
            "p" => ParsePosition(parts[1]),
            "r" => new EntityReference((IdKind)ParseInteger(parts[1]), parts[2]),
            _ => null,
        };
    }

    static string FormatValue(object? value) => value switch
    {
        bool boolean => "b:" + Format(boolean),
        long or double => "n:" + Format(Convert.ToDouble(value, null)),
        string text => "t:" + text,
        RgbColour colour => "c:" + Format(colour.Rgb),
        TilePosition position => "p:" + position,
        EntityReference reference => $"r:{Format(reference.Kind)}:{reference.Id}",
        object?[] items => string.Join(" ", items.Select(FormatValue).Prepend("l:" + Format(items.Length))),
        _ => "none",
    };

    static string Format(object? value) => value switch
    {
        null or "" => "-",
        double cost => ((long)Math.Round(cost * 1e6)).ToString(CultureInfo.InvariantCulture),
        bool or int or Enum => Convert.ToInt32(value, null).ToString(CultureInfo.InvariantCulture),
        _ => value.ToString()!,
    };

    static string Join(params object?[] values) => string.Join(" ", values.Select(Format));
    static string JoinEach<T>(IEnumerable<T> items, Func<T, string> format) => string.Join(" ", items.Select(format));
}
