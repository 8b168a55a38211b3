/// <reference lib="esnext.disposable" />

/** A game export: its text, its UTF-8 bytes, or the result of `JSON.parse`. */
export type GameExport = string | Uint8Array | ArrayBuffer | { readonly format: string };

/** `escarp.wasm`: its URL, its bytes, or the compiled module. */
export type WasmSource = string | URL | Uint8Array | ArrayBuffer | WebAssembly.Module;

/**
 * Parses a game export. The first call also loads `escarp.wasm`, by default from beside this module.
 * @throws {EscarpError} `invalid-export` if the data is damaged, too new, or not a game export.
 */
export function loadLevel(gameExport: GameExport, options?: { wasm?: WasmSource }): Promise<Level>;

export type ErrorCode =
    "invalid-argument" | "invalid-export" | "unknown-id" | "no-tile" | "out-of-memory" | "internal" | "disposed";

/** A failed call, which left the level unchanged. A malformed argument throws a `TypeError` or `RangeError` instead. */
export class EscarpError extends Error {
    constructor(code: ErrorCode, message: string);
    readonly code: ErrorCode;
}

/** Column, row and layer. Layer 0 is the ground. */
export interface Position { x: number; y: number; layer: number }
/** `layer` defaults to 0. Other fields are ignored, so any tile, step or entity is a valid argument. */
export interface PositionInput { readonly x: number; readonly y: number; readonly layer?: number }
/** On the board's plan, with x along the columns and y along the rows. Adjacent centres are 1 apart. */
export interface Point { x: number; y: number }

export interface LevelInfo {
    grid: "square" | "hex-flat-odd" | "hex-flat-even" | "hex-pointy-odd" | "hex-pointy-even";
    /** The direction in which y rises. */
    rows: "north" | "south";
    /** The rectangle around all tiles. */
    minX: number; minY: number; width: number; height: number;
    layerCount: number;
    tileCount: number;
    /** World units per height step. */
    stepHeight: number;
    /** Of the 2D art, as in the export's `art`. Null without art. */
    projection: string | null; renderOrder: string | null;
    /** Of the 2D art, in pixels. */
    cellWidth: number; cellHeight: number; hexSideLength: number; stepPixels: number;
}

/** Without the effects of entities. Sides count from +x towards +y: 0 to 3 on squares, 0 to 5 on hexes. */
export interface Tile extends Position {
    terrain: string;
    /** In steps. Of a ramp, the low edge. */
    height: number;
    prop: string | null;
    /** The high side of a ramp, and its steps above `height`. A `rampRise` of 0 is flat. */
    rampSide: number; rampRise: number;
    /** Bit n is set if the tile has a wall on side n. */
    wallSides: number;
    buildable: boolean;
}
export type TileChanges = Partial<Omit<Tile, keyof Position | "buildable">>;

/** `entity` is of a type that the designer defines, such as a door. An id is unique only within its kind. */
export type EntityKind = "unit" | "link" | "region" | "lane" | "entity";
export type DefinitionKind = "terrain" | "unitType" | "team" | "propType" | "entityType";
export interface EntityReference { kind: EntityKind; id: string }
/** A string is short for `{ kind: "entity", id }`. */
export type EntityInput = string | Readonly<EntityReference>;

/** Its position is the first of its tiles. */
export interface Entity extends EntityReference, Position {
    /** Its unit type or entity type. Of a link or region, its `kind` in the export. */
    type: string | null;
    team: string | null;
    /** The edge that it is on, or the side that it faces. */
    side: number;
    placement: "tile" | "edge" | "area" | "path" | "connection";
    /** False for a reinforcement, and for an entity that has a holder. */
    onBoard: boolean;
    /** Its sprite: an index into `getArtTiles()`. */
    artTile: number | null;
}

export type PropertyOwner =
    | EntityInput
    | { readonly kind: DefinitionKind; readonly id: string }
    | ({ readonly kind: "tile" } & PositionInput)
    | { readonly kind: "level" };
/** An integer beyond 2^53 is a `bigint`, a `colour` is 0xRRGGBB, and an unset position or reference is null. */
export type PropertyItem = boolean | number | bigint | string | { colour: number } | PositionInput | EntityReference | null;
export type PropertyValue = PropertyItem | PropertyItem[];

/** Who moves, attacks or looks: a unit of the level, or a unit type at a position. */
export type Mover = ({ unit: string } | { unitType: string; from: PositionInput }) & MoverOptions;
export interface MoverOptions {
    /** Gives the type, team, start and stats. Without it, the unit at `from`, if any, is the mover. */
    unit?: string;
    /** Replaces the type of `unit`. */
    unitType?: string;
    /** Replaces the position of `unit`. */
    from?: PositionInput;
    /** Defaults to that of the mover. Without either, every unit is an enemy. */
    team?: string;
    /** Points per turn, from 0 to 10000. Defaults to those of the unit or its type. */
    move?: number;
    /** Points already spent in this turn. */
    spent?: number;
    /** Other units neither block nor have zones of control. */
    ignoreUnits?: boolean;
    /** Where diagonals alternate, the next one costs double. */
    oddDiagonal?: boolean;
}

export interface RangeOptions {
    /** How many turns to search, from 1 (the default) to 10000. */
    turns?: number;
    /** Also lists the tiles of further bands (a dash). */
    bands?: boolean;
    /** Also lists the tiles that the unit can pass but not stop on. */
    passThrough?: boolean;
    /** Leaves the order unspecified, which is faster. */
    unsorted?: boolean;
}
export interface ReachableTile extends Position {
    cost: number;
    /** From 1. */
    turn: number;
    /** 0 for the ordinary move, 1 for the first further band, and so on. */
    band: number;
    /** False only with `passThrough`. */
    canStop: boolean;
}

export interface PathOptions {
    to: PositionInput;
    /** Up to 255 stops before `to`, in order. */
    via?: readonly PositionInput[];
    /** If the unit cannot stop on `to`, ends next to it. */
    approach?: boolean;
    /** Accepts only a path that fits in this turn, further bands included. */
    thisTurn?: boolean;
}
export interface Step extends Position {
    /** Since the start. */
    cost: number;
    /** In which the unit arrives, from 1. */
    turn: number;
    kind: "start" | "walk" | "over-hole" | "leap" | "link" | "teleport";
    /** Pass it to a query that continues from this step. */
    oddDiagonal: boolean;
}
/** The first step is the start. */
export interface Path { cost: number; turns: number; steps: Step[] }
/** `cost` is from this position to the target, where `next` is the position itself. */
export interface FlowEntry extends Position { next: Position; cost: number }
export interface Obstacle {
    /** For programs, such as "climb". */
    code: string;
    /** In English, such as "climb 4, limit 3". */
    message: string;
    /** The step that fails. They are equal if the tile itself is the obstacle. */
    from: Position; to: Position;
}

/** An image, or a part of one. */
export interface ArtTile {
    /** A path from the export's directory. Null if the image is missing. */
    asset: string | null;
    tileset: string; tile: number;
    /** In pixels from the top left. A `width` of 0 is the whole image. */
    x: number; y: number; width: number; height: number;
    /** Flip first, then rotate clockwise by `rotation` degrees. */
    flipX: boolean; rotation: number;
    offsetX: number; offsetY: number;
    /** "none", "stretch" or "fit". */
    scaling: string;
    transparentColour: number | null;
}
export interface ArtLayer {
    /** "side", "top", "autotile" or "painted". */
    kind: string;
    id: string; name: string; visible: boolean; tint: number; cellCount: number;
    opacity: number; offsetX: number; offsetY: number;
}
/** `artTile` is an index into `getArtTiles()`. */
export interface ArtCell extends Position { artTile: number }
export interface Model extends Position {
    /** A path from the export's directory. */
    asset: string;
    /** "surface", "column", "scenery", "prop", "wall", "entity" or "unit". */
    use: string;
    /** The id of its entity or unit. */
    entity: string | null;
    /** Three rows of four: from the file's space to an offset from the tile's centre. */
    transform: number[];
}

/** A level in play. Every result is plain data that the caller owns. */
export interface Level extends Disposable {
    /** Frees the level's memory now instead of at garbage collection. It may be called again; other methods then throw. */
    dispose(): void;
    /** Replaces the content, discarding the game's edits. `keepUnits` keeps those whose type, team and tile remain. */
    reload(gameExport: GameExport, options?: { keepUnits?: boolean }): void;
    getInfo(): LevelInfo;
    /** Entities sort by id, and definitions are in the designer's order. */
    getIds(kind: EntityKind | DefinitionKind): string[];
    getCellCentre(position: PositionInput): Point;
    /** The cell that contains `point`, on layer 0, whether or not it has a tile. */
    findCell(point: Readonly<Point>): Position;

    /** By layer, row and column. */
    getTiles(): Tile[];
    getTile(position: PositionInput): Tile | null;
    /** Changes the given fields of a tile. A new tile needs a `terrain`. */
    setTile(position: PositionInput, changes: TileChanges): void;
    removeTile(position: PositionInput): void;
    /** With the tile's prop and entities applied. */
    getTileCost(position: PositionInput, unitType: string): { cost: number; access: "open" | "pass-only" | "closed" };

    /** Sorted by id. `kind` defaults to "entity". */
    getEntities(kind?: EntityKind): Entity[];
    getEntity(entity: EntityInput): Entity;
    /** Its footprint or area, the stops of its path, or the ends of a link. */
    getEntityTiles(entity: EntityInput): Position[];
    /** Properties that refer to it keep its id. */
    removeEntity(entity: EntityInput): void;
    /** Sorted by id, reinforcements included. */
    getUnits(): Entity[];
    /** The unit on the board whose footprint covers `position`. */
    findUnit(position: PositionInput): Entity | null;
    /** `id` must be new, and `at` must have a tile. */
    addUnit(unit: { id: string; unitType: string; team: string; at: PositionInput }): void;
    /** Does not test for a path. A reinforcement arrives. */
    moveUnit(id: string, to: PositionInput): void;
    removeUnit(id: string): void;

    /** With defaults resolved. Simple built-in fields count too, such as a unit's `move` and a team's `colour`. */
    getProperties(owner: PropertyOwner): Record<string, PropertyValue>;
    getProperty(owner: PropertyOwner, name: string): PropertyValue;
    /** Sets an existing property: `setProperty("gate", "open", true)` opens a door. */
    setProperty(entity: EntityInput, name: string, value: PropertyValue): void;

    /** As `escarp-cli reach`: sorted by turn, cost, layer, row and column. Empty if the unit cannot stand at its start. */
    findReachableTiles(query: Mover & RangeOptions): ReachableTile[];
    /** As `escarp-cli path`. Null if there is none. */
    findPath(query: Mover & PathOptions): Path | null;
    /** The next step from every tile that has a path to `to`, nearest first. `holes` adds those that the unit can cross. */
    findFlowField(query: ({ unit: string } | { unitType: string }) & MoverOptions & { to: PositionInput; holes?: boolean }): FlowEntry[];
    /** What any of the mover's weapons can hit, from its start or `afterMoving`. Omits tiles that are closed to every enemy. */
    findAttackableTiles(query: Mover & { afterMoving?: boolean }): Position[];
    /** Within `radius` (0 to 64) cells. Units hide nothing. */
    findVisibleTiles(query: Mover & { radius: number }): Position[];
    /** Whether the mover sees the tile at `to`, at any distance, and can hit it. */
    testTarget(query: Mover & { to: PositionInput }): { visible: boolean; attackable: boolean };
    /** Why the mover cannot end this turn on `to`, further bands included. Null if it can. */
    explainUnreachable(query: Mover & { to: PositionInput }): Obstacle | null;

    /** The 2D art is as exported: edits do not change it. */
    getArtTiles(): ArtTile[];
    /** The sprite of a prop type: an index into `getArtTiles()`. */
    getPropSprite(prop: string): number | null;
    /** From the bottom up. */
    getArtLayers(): ArtLayer[];
    /** The non-empty cells of the layer at `layerIndex` in `getArtLayers()`, after autotiling. */
    getArtCells(layerIndex: number): ArtCell[];
    /** The 3D models of the terrain, props and walls, then those of the units and entities in their current state. */
    getModels(): Model[];
}
