// The structs and constants of escarp.h. Each reader lists the fields in the header's order.

/** @import * as api from "./index.d.ts" */
/** @import { Cursor } from "./cursor.js" */
import {
    checkInteger, checkNumber, checkObject, checkOptions, createArgumentError, encodeEnum, encodeFlag,
} from "./arguments.js";

/** @template T @typedef {{ size: number, read: (cursor: Cursor) => T }} Struct */
/**
 * @typedef {api.MoverOptions & api.RangeOptions & Partial<api.PathOptions>
 *     & { afterMoving?: boolean, holes?: boolean, radius?: number }} Query
 */

export const entityKinds = /** @type {const} */ (["unit", "link", "region", "lane", "entity"]);
export const kinds = [...entityKinds, "terrain", "unitType", "team", "propType", "tile", "level", "entityType"];
export const accessKinds = /** @type {const} */ (["open", "pass-only", "closed"]);
const grids = /** @type {const} */ (["square", "hex-flat-odd", "hex-flat-even", "hex-pointy-odd", "hex-pointy-even"]);
const placements = /** @type {const} */ (["tile", "edge", "area", "path", "connection"]);
const stepKinds = /** @type {const} */ (["start", "walk", "over-hole", "leap", "link", "teleport"]);
const valueTypes = { none: 0, boolean: 1, integer: 2, number: 3, text: 4, colour: 5, position: 6, reference: 7, list: 8 };
const origin = { x: 0, y: 0 };
export const propertySize = 40;

/** @type {(c: Cursor) => api.LevelInfo} */
export const readLevelInfo = (c) => ({
    grid: grids[c.readInteger()], rows: c.readBoolean() ? "south" : "north",
    minX: c.readInteger(), minY: c.readInteger(), width: c.readInteger(), height: c.readInteger(),
    layerCount: c.readInteger(), tileCount: c.readInteger(), stepHeight: c.readDouble(),
    projection: c.readString() || null, renderOrder: c.readString() || null,
    cellWidth: c.readInteger(), cellHeight: c.readInteger(), hexSideLength: c.readInteger(), stepPixels: c.readInteger(),
});

/** @type {Struct<string>} */
export const id = { size: 4, read: (c) => c.readString() };

/** @type {Struct<api.Position>} */
export const position = { size: 12, read: (c) => c.readPosition() };

/** @type {Struct<api.Tile>} */
export const tile = {
    size: 40,
    read: (c) => ({
        x: c.readInteger(), y: c.readInteger(), layer: c.readInteger(),
        terrain: c.readString(), height: c.readInteger(), prop: c.readString() || null,
        rampSide: c.readInteger(), rampRise: c.readInteger(), wallSides: c.readInteger(), buildable: c.readBoolean(),
    }),
};

/** @type {(kind: api.EntityKind) => Struct<api.Entity>} */
export const getEntityStruct = (kind) => ({
    size: 40,
    read: (c) => ({
        kind, id: c.readString(), type: c.readString() || null, team: c.readString() || null,
        x: c.readInteger(), y: c.readInteger(), layer: c.readInteger(), side: c.readInteger(),
        placement: placements[c.readInteger()], onBoard: c.readBoolean(), artTile: c.readOptionalInteger(),
    }),
});

/** @type {Struct<api.FlowEntry>} */
export const flowEntry = {
    size: 32,
    read: (c) => ({
        x: c.readInteger(), y: c.readInteger(), layer: c.readInteger(), next: c.readPosition(), cost: c.readDouble(),
    }),
};

/** @type {Struct<api.ArtTile>} */
export const artTile = {
    size: 52,
    read: (c) => ({
        asset: c.readString() || null, tileset: c.readString(), tile: c.readInteger(),
        x: c.readInteger(), y: c.readInteger(), width: c.readInteger(), height: c.readInteger(),
        flipX: c.readBoolean(), rotation: c.readInteger(), offsetX: c.readInteger(), offsetY: c.readInteger(),
        scaling: c.readString(), transparentColour: c.readOptionalInteger(),
    }),
};

/** @type {Struct<api.ArtLayer>} */
export const artLayer = {
    size: 48,
    read: (c) => ({
        kind: c.readString(), id: c.readString(), name: c.readString(), visible: c.readBoolean(), tint: c.readInteger(),
        cellCount: c.readInteger(), opacity: c.readDouble(), offsetX: c.readDouble(), offsetY: c.readDouble(),
    }),
};

/** @type {Struct<api.ArtCell>} */
export const artCell = {
    size: 16,
    read: (c) => ({ x: c.readInteger(), y: c.readInteger(), layer: c.readInteger(), artTile: c.readInteger() }),
};

/** @type {Struct<api.Model>} */
export const model = {
    size: 72,
    read: (c) => ({
        x: c.readInteger(), y: c.readInteger(), layer: c.readInteger(),
        asset: c.readString(), use: c.readString(), entity: c.readString() || null, transform: c.readFloats(12),
    }),
};

// Ranges and paths are the hot results, so their readers index the memory directly.

/** @type {(int32: Int32Array, float64: Float64Array, address: number, count: number) => api.ReachableTile[]} */
export const readReachableTiles = (int32, float64, address, count) => {
    const tiles = new Array(count);
    for (let index = 0, word = address >> 2; index < count; ++index, word += 8) {
        tiles[index] = {
            x: int32[word], y: int32[word + 1], layer: int32[word + 2], cost: float64[(word >> 1) + 2],
            turn: int32[word + 3], band: int32[word + 6], canStop: int32[word + 7] !== 0,
        };
    }
    return tiles;
};

/** @type {(int32: Int32Array, float64: Float64Array, address: number, count: number) => api.Step[]} */
export const readSteps = (int32, float64, address, count) => {
    const steps = new Array(count);
    for (let index = 0, word = address >> 2; index < count; ++index, word += 8) {
        steps[index] = {
            x: int32[word], y: int32[word + 1], layer: int32[word + 2], cost: float64[(word >> 1) + 2],
            turn: int32[word + 3], kind: stepKinds[int32[word + 6]], oddDiagonal: int32[word + 7] !== 0,
        };
    }
    return steps;
};

// Every query accepts the fields of the others, so that one object can serve for a range and a path.
const queryKeys = new Set([
    "unit", "unitType", "from", "team", "move", "spent", "ignoreUnits", "oddDiagonal", "turns", "bands", "passThrough",
    "unsorted", "to", "via", "approach", "thisTurn", "afterMoving", "holes", "radius",
]);

/**
 * Writes an `escarp_query`, and returns its address.
 * @type {(cursor: Cursor, query: Query, needsStart?: boolean) => number}
 */
export const writeQuery = (cursor, query, needsStart = true) => {
    const { unit, unitType, team, from, turns, move, spent } = checkOptions(query, "query", queryKeys);
    if (unit === undefined && (unitType === undefined || (from === undefined && needsStart))) {
        throw new TypeError(`query needs either "unit", or "unitType"${needsStart ? ' and "from"' : ""}`);
    }
    if (turns === 0) {
        throw createArgumentError(turns, "turns", "at least 1", RangeError);
    }
    const address = cursor.address;
    cursor.writeInteger(unit === undefined ? 0 : cursor.internId(unit, "unit"));
    cursor.writeInteger(unitType === undefined ? 0 : cursor.internId(unitType, "unitType"));
    cursor.writeInteger(team === undefined ? 0 : cursor.internId(team, "team"));
    cursor.writePosition(from === undefined ? origin : from, "from");
    cursor.writeInteger(
        (from === undefined ? 0 : 1) |
            encodeFlag(query.ignoreUnits, "ignoreUnits", 2) |
            encodeFlag(query.oddDiagonal, "oddDiagonal", 4) |
            encodeFlag(query.bands, "bands", 8) |
            encodeFlag(query.passThrough, "passThrough", 16) |
            encodeFlag(query.unsorted, "unsorted", 32) |
            encodeFlag(query.approach, "approach", 64) |
            encodeFlag(query.thisTurn, "thisTurn", 128) |
            encodeFlag(query.afterMoving, "afterMoving", 256) |
            encodeFlag(query.holes, "holes", 512),
    );
    cursor.writeInteger(turns === undefined ? 0 : checkInteger(turns, "turns"));
    // To escarp.h, a `move` of exactly 0 means the default. MIN_VALUE rounds to 0 points.
    cursor.writeDouble(move === undefined ? 0 : checkNumber(move, "move") || Number.MIN_VALUE);
    cursor.writeDouble(spent === undefined ? 0 : checkNumber(spent, "spent"));
    return address;
};

/**
 * The `escarp_kind` and the `escarp_id` of an entity.
 * @type {(cursor: Cursor, entity: api.EntityInput) => [number, number]}
 */
export const encodeEntity = (cursor, entity) => {
    const reference = typeof entity === "string" ? { kind: "entity", id: entity } : checkObject(entity, "entity");
    return [encodeEnum(reference.kind, "entity.kind", entityKinds), cursor.internId(reference.id, "entity.id")];
};

/** @type {(cursor: Cursor, owner: api.PropertyOwner) => void} */
export const writeOwner = (cursor, input) => {
    /** @type {Exclude<api.PropertyOwner, string>} */
    const owner = typeof input === "string" ? { kind: "entity", id: input } : checkObject(input, "owner");
    cursor.writeInteger(encodeEnum(owner.kind, "owner.kind", kinds));
    cursor.writeInteger(owner.kind === "tile" || owner.kind === "level" ? 0 : cursor.internId(owner.id, "owner.id"));
    cursor.writePosition(owner.kind === "tile" ? owner : origin, "owner");
};

/**
 * Reads one `escarp_property`, and after a list also its items.
 * @type {(cursor: Cursor) => [string, api.PropertyValue]}
 */
export const readProperty = (cursor) => {
    const [name, type, integer] = [cursor.readString(), cursor.readInteger(), cursor.readInteger64()];
    const [number, text, cell] = [cursor.readDouble(), cursor.readString(), cursor.readPosition()];
    switch (type) {
        case valueTypes.boolean:
            return [name, integer !== 0n];
        case valueTypes.integer:
            return [name, Number.isSafeInteger(Number(integer)) ? Number(integer) : integer];
        case valueTypes.number:
            return [name, number];
        case valueTypes.text:
            return [name, text];
        case valueTypes.colour:
            return [name, { colour: Number(integer) }];
        case valueTypes.position:
            return [name, cell];
        case valueTypes.reference:
            return [name, { kind: entityKinds[Number(integer)], id: text }];
        case valueTypes.list:
            return [name, Array.from({ length: Number(integer) }, () => /** @type {api.PropertyItem} */ (readProperty(cursor)[1]))];
        default:
            return [name, null];
    }
};

/** @typedef {{ type: number, integer?: bigint, number?: number, text?: number, cell?: api.PositionInput }} PropertyFields */

/** @type {(cursor: Cursor, value: api.PropertyItem) => PropertyFields} */
const encodePropertyItem = (cursor, value) => {
    if (value === null) {
        return { type: valueTypes.none };
    }
    if (typeof value === "boolean") {
        return { type: valueTypes.boolean, integer: BigInt(value) };
    }
    if (typeof value === "number") {
        return { type: valueTypes.number, number: checkNumber(value, "value") };
    }
    if (typeof value === "bigint" && BigInt.asIntN(64, value) === value) {
        return { type: valueTypes.integer, integer: value };
    }
    if (typeof value === "string") {
        return { type: valueTypes.text, text: cursor.internString(value, "value") };
    }
    // An entity has a position too, so the test for a reference comes first.
    if (typeof value === "object" && "id" in value) {
        const [kind, text] = encodeEntity(cursor, value);
        return { type: valueTypes.reference, integer: BigInt(kind), text };
    }
    if (typeof value === "object" && "x" in value) {
        return { type: valueTypes.position, cell: value };
    }
    if (typeof value === "object" && "colour" in value) {
        return { type: valueTypes.colour, integer: BigInt(checkInteger(value.colour, "value.colour")) };
    }
    throw createArgumentError(value, "value", "a boolean, number, 64-bit bigint, string, { colour }, { x, y }, { kind, id } or null");
};

/**
 * Writes one `escarp_property`, and after a list also its items.
 * @type {(cursor: Cursor, name: string, value: api.PropertyValue) => void}
 */
export const writeProperty = (cursor, name, value) => {
    /** @type {PropertyFields[]} */
    const entries = Array.isArray(value)
        ? [{ type: valueTypes.list, integer: BigInt(value.length) }, ...Array.from(value, (item) => encodePropertyItem(cursor, item))]
        : [encodePropertyItem(cursor, value)];
    for (const [index, { type, integer = 0n, number = 0, text = 0, cell = origin }] of entries.entries()) {
        cursor.writeInteger(index === 0 ? cursor.internId(name, "name") : 0).writeInteger(type);
        cursor.writeInteger64(integer).writeDouble(number).writeInteger(text).writePosition(cell, "value");
    }
};
