#nullable enable
using System.Collections.Generic;
using System.IO;
using Escarp.Runtime;
using UnityEngine;

/// <summary>
/// Add this to a GameObject and press Play. It draws the board, the first unit's range and its path to `target` as gizmos,
/// and reloads the export when Escarp saves the level.
/// </summary>
public sealed class EscarpLiveReload : MonoBehaviour
{
    [Tooltip("A game export: an absolute path, or a path in StreamingAssets.")]
    [SerializeField] string exportPath = "level.json";
    [SerializeField] Vector2Int target = new(5, 5);

    readonly List<ReachableTile> range = new();
    readonly List<PathStep> steps = new();
    RuntimeLevel? level;
    BoardTile[]? tiles;
    LevelInfo info;
    string? unit;

    void OnEnable()
    {
        level = RuntimeLevel.LoadFile(Path.Combine(Application.streamingAssetsPath, exportPath));
        tiles = null;
    }

    void OnDisable()
    {
        level?.Dispose();
        level = null;
    }

    void Update()
    {
        // A damaged export throws once, and the previous level stays loaded.
        if (level == null)
            return;
        if (level.ReloadIfChanged() || tiles == null)
        {
            info = level.GetInfo();
            tiles = level.GetTiles();
            unit = level.GetEntities(IdKind.Unit).Find(entity => entity.IsOnBoard).Id;
        }
        range.Clear();
        steps.Clear();
        if (unit == null)
            return;
        // These allocate nothing, so they can run every frame.
        level.FindReachableTiles(new UnitQuery(unit), range);
        var targetPosition = new TilePosition(target.x, target.y);
        if (level.GetTile(targetPosition) != null)
            level.FindPath(new UnitQuery(unit), targetPosition, steps);
    }

    void OnDrawGizmos()
    {
        if (level == null || tiles == null)
            return;
        var size = new Vector3(0.9f, 0.05f, 0.9f);
        Gizmos.color = Color.gray;
        foreach (BoardTile tile in tiles)
            Gizmos.DrawWireCube(ToWorld(level, tile.Position), size);
        Gizmos.color = Color.cyan;
        foreach (ReachableTile tile in range)
            Gizmos.DrawCube(ToWorld(level, tile.Position), size);
        Gizmos.color = Color.yellow;
        for (int index = 1; index < steps.Count; index++)
            Gizmos.DrawLine(ToWorld(level, steps[index - 1].Position), ToWorld(level, steps[index].Position));
    }

    Vector3 ToWorld(RuntimeLevel loadedLevel, TilePosition position)
    {
        (double x, double y) = loadedLevel.GetCellCentre(position);
        double height = (loadedLevel.GetTile(position)?.Height ?? 0) * info.StepHeight;
        return transform.TransformPoint((float)x, (float)height, (float)(info.RowsRunSouth ? -y : y));
    }
}
