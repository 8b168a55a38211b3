#nullable enable
using System;
using System.Collections.Generic;
using System.Text;
using static Escarp.Runtime.NativeMethods;

namespace Escarp.Runtime
{
    public sealed partial class RuntimeLevel
    {
        ReachableTile[] reachableBuffer = new ReachableTile[256];
        PathStep[] stepBuffer = new PathStep[256];
        FlowEntry[] flowBuffer = new FlowEntry[256];
        byte[] textBuffer = new byte[256];

        /// <summary>Sorted by turn, cost, layer, row and column. Empty if the unit cannot stand at its start.</summary>
        public List<ReachableTile> FindReachableTiles(in UnitQuery query, List<ReachableTile>? results = null)
        {
            int count;
            while (GrowBuffer(escarp_find_reachable_tiles(handle, ToNative(query), reachableBuffer, reachableBuffer.Length, out count), ref reachableBuffer, count)) { }
            return CopyToList(reachableBuffer, count, results);
        }

        /// <summary>The best path, or null if there is none. Its Steps are `results`, if given.</summary>
        public UnitPath? FindPath(in UnitQuery query, TilePosition target, List<PathStep>? results = null)
        {
            positionBuffer[0] = target;
            return FindPath(query, positionBuffer, 1, results);
        }

        /// <summary>The best path through 1 to 256 stops in order, of which the last is the target.</summary>
        public UnitPath? FindPath(in UnitQuery query, TilePosition[] stops, List<PathStep>? results = null) =>
            FindPath(query, stops, stops?.Length ?? 0, results);

        /// <summary>The next step towards the target from every tile that has a path to it, nearest first. The query needs no From.</summary>
        public List<FlowEntry> FindFlowField(in UnitQuery query, TilePosition target, List<FlowEntry>? results = null)
        {
            NativeQuery native = ToNative(query, needsStart: false);
            int count;
            while (GrowBuffer(escarp_find_flow_field(handle, native, target, flowBuffer, flowBuffer.Length, out count), ref flowBuffer, count)) { }
            return CopyToList(flowBuffer, count, results);
        }

        /// <summary>The tiles that any of the unit's weapons can hit, by layer, row and column, except those closed to every enemy.</summary>
        public List<TilePosition> FindAttackableTiles(in UnitQuery query, List<TilePosition>? results = null)
        {
            int count;
            while (GrowBuffer(escarp_find_attackable_tiles(handle, ToNative(query), positionBuffer, positionBuffer.Length, out count), ref positionBuffer, count)) { }
            return CopyToList(positionBuffer, count, results);
        }

        /// <summary>The tiles that the unit sees within a radius of 0 to 64 cells, by layer, row and column.</summary>
        public List<TilePosition> FindVisibleTiles(in UnitQuery query, int radius, List<TilePosition>? results = null)
        {
            int count;
            while (GrowBuffer(escarp_find_visible_tiles(handle, ToNative(query), radius, positionBuffer, positionBuffer.Length, out count), ref positionBuffer, count)) { }
            return CopyToList(positionBuffer, count, results);
        }

        /// <summary>Whether the unit sees the target, at any distance, and can hit it.</summary>
        public TargetResult TestTarget(in UnitQuery query, TilePosition target)
        {
            ThrowOnError(escarp_test_target(handle, ToNative(query), target, out TargetResult result));
            return result;
        }

        /// <summary>Why the unit cannot end this turn on the target, or null if it can.</summary>
        public MoveObstacle? ExplainUnreachable(in UnitQuery query, TilePosition target)
        {
            int count;
            NativeObstacle obstacle;
            while (GrowBuffer(escarp_explain_unreachable(handle, ToNative(query), target, out obstacle, textBuffer, textBuffer.Length, out count), ref textBuffer, count)) { }
            return obstacle.Code == 0
                ? null
                : new MoveObstacle(strings.GetString(obstacle.Code), obstacle.From, obstacle.To, Encoding.UTF8.GetString(textBuffer, 0, count - 1));
        }

        UnitPath? FindPath(in UnitQuery query, TilePosition[] stops, int stopCount, List<PathStep>? results)
        {
            NativePath path;
            while (GrowBuffer(escarp_find_path(handle, ToNative(query), stops, stopCount, stepBuffer, stepBuffer.Length, out path), ref stepBuffer, path.StepCount)) { }
            results?.Clear();
            return path.StepCount == 0 ? null : new UnitPath(path, CopyToList(stepBuffer, path.StepCount, results));
        }

        NativeQuery ToNative(in UnitQuery query, bool needsStart = true)
        {
            const int fromFlag = 1;
            const double noPoints = 1e-300; // A native move of 0 selects the default; this rounds to 0 points.
            if (needsStart && query.Unit == null && query.From == null)
                throw new ArgumentException("query has no start: set Unit or From.", nameof(query));
            return new NativeQuery
            {
                Unit = strings.Intern(query.Unit), UnitType = strings.Intern(query.UnitType), Team = strings.Intern(query.Team),
                From = query.From.GetValueOrDefault(), Flags = (int)query.Options | (query.From.HasValue ? fromFlag : 0),
                Turns = query.Turns, Move = query.Move == 0 ? noPoints : query.Move.GetValueOrDefault(), Spent = query.Spent,
            };
        }
    }
}
