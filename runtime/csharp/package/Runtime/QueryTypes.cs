#nullable enable
using System;
using System.Collections.Generic;

#pragma warning disable CS0649 // The native library assigns the fields of the result structs.

namespace Escarp.Runtime
{
    /// <summary>A query ignores the options of other queries.</summary>
    [Flags]
    public enum QueryOptions
    {
        None = 0,
        /// <summary>Other units neither block nor have zones of control.</summary>
        IgnoreUnits = 2,
        /// <summary>Where diagonals alternate, the next one costs double.</summary>
        OddDiagonal = 4,
        /// <summary>Reachable tiles: also those of further bands, such as a dash.</summary>
        Bands = 8,
        /// <summary>Reachable tiles: also those that the unit can pass but not stop on.</summary>
        PassThrough = 16,
        /// <summary>Reachable tiles: in an unspecified order, which is faster.</summary>
        Unsorted = 32,
        /// <summary>Path: if the unit cannot stop on the target, end next to it.</summary>
        Approach = 64,
        /// <summary>Path: only one that fits in this turn.</summary>
        ThisTurn = 128,
        /// <summary>Attackable tiles: from every tile where an ordinary move can end.</summary>
        AfterMoving = 256,
        /// <summary>Flow field: also the holes that the unit can cross.</summary>
        Holes = 512,
    }

    /// <summary>Who moves, attacks or looks. Set either Unit, or UnitType and From.</summary>
    public struct UnitQuery
    {
        public UnitQuery(string unit) : this() => Unit = unit;
        public UnitQuery(string unitType, TilePosition from) : this() => (UnitType, From) = (unitType, from);

        /// <summary>Gives the type, team, start and stats. If null, the unit at From, if any, is the mover.</summary>
        public string? Unit { get; set; }
        /// <summary>Replaces the type of Unit.</summary>
        public string? UnitType { get; set; }
        /// <summary>Replaces the team of the mover. Without either, every unit is an enemy.</summary>
        public string? Team { get; set; }
        /// <summary>Replaces the position of Unit.</summary>
        public TilePosition? From { get; set; }
        public QueryOptions Options { get; set; }
        /// <summary>The number of turns that FindReachableTiles searches. 0 means 1.</summary>
        public int Turns { get; set; }
        /// <summary>Points per turn. Null means those of the unit or its type.</summary>
        public double? Move { get; set; }
        /// <summary>Points already spent in this turn.</summary>
        public double Spent { get; set; }
    }

    public readonly struct ReachableTile
    {
        readonly TilePosition position;
        readonly int turn;
        readonly double cost;
        readonly int band, canStop;

        public TilePosition Position => position;
        /// <summary>From 1.</summary>
        public int Turn => turn;
        public double Cost => cost;
        /// <summary>0 for the ordinary move, 1 for the first further band, and so on.</summary>
        public int Band => band;
        /// <summary>False only with QueryOptions.PassThrough.</summary>
        public bool CanStop => canStop != 0;
    }

    public enum StepKind { Start, Walk, OverHole, Leap, Link, Teleport }

    public readonly struct PathStep
    {
        readonly TilePosition position;
        readonly int turn;
        readonly double cost;
        readonly int kind, oddDiagonal;

        public TilePosition Position => position;
        /// <summary>The turn in which the unit arrives, from 1.</summary>
        public int Turn => turn;
        /// <summary>Since the start.</summary>
        public double Cost => cost;
        public StepKind Kind => (StepKind)kind;
        /// <summary>Whether a query that continues from here needs QueryOptions.OddDiagonal.</summary>
        public bool IsOddDiagonal => oddDiagonal != 0;
    }

    public readonly struct UnitPath
    {
        internal UnitPath(in NativePath path, List<PathStep> steps) => (Cost, Turns, Steps) = (path.Cost, path.Turns, steps);

        public double Cost { get; }
        /// <summary>0 for a path that stays at its start.</summary>
        public int Turns { get; }
        /// <summary>The first is the start.</summary>
        public List<PathStep> Steps { get; }
    }

    public readonly struct FlowEntry
    {
        public TilePosition Position { get; }
        /// <summary>Equals Position at the target.</summary>
        public TilePosition Next { get; }
        /// <summary>From Position to the target.</summary>
        public double Cost { get; }
    }

    [Flags]
    public enum TargetResult { None = 0, Visible = 1, Attackable = 2 }

    /// <summary>Why a tile is unreachable.</summary>
    public readonly struct MoveObstacle
    {
        internal MoveObstacle(string code, TilePosition from, TilePosition to, string text) => (Code, From, To, Text) = (code, from, to, text);

        /// <summary>For programs, such as "climb".</summary>
        public string Code { get; }
        /// <summary>The start of the step that fails. It equals To if the tile itself is the obstacle.</summary>
        public TilePosition From { get; }
        public TilePosition To { get; }
        /// <summary>In English, such as "climb 4, limit 3".</summary>
        public string Text { get; }
    }
}
