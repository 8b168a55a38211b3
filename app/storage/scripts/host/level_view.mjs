// Turns a game export into the `Level` of resources/scripts/escarp.d.ts.

/** @typedef {import("../../../../resources/scripts/escarp.d.ts").Level} Level */
/** @typedef {import("../../../../resources/scripts/escarp.d.ts").Tile} Tile */

/**
 * @param {any} property An entry of a `properties` list, or of its `items`.
 * @returns {unknown}
 */
function decodeValue(property) {
    switch (property.kind || property.type) {
        case "integer":
        case "number":
            return Number(property.value);
        case "flag":
            return property.value === "true";
        case "position":
            return property.at;
        case "reference":
            return { id: property.value, store: property.store };
        case "list":
            return property.items.map(decodeValue);
        case "none":
            return null;
        case "json":
            return JSON.parse(property.value);
        default:
            return property.value;
    }
}

/**
 * Replaces each `properties` list below `value` with an object.
 * @param {any} value
 */
function decodeProperties(value) {
    if (typeof value !== "object" || typeof value[0] === "number") {
        return;
    }
    for (const key of Object.keys(value)) {
        if (key === "properties") {
            const properties = Object.create(null);
            for (const property of value.properties) {
                properties[property.name] = decodeValue(property);
            }
            value.properties = properties;
        } else if (key !== "entityTypes") {
            decodeProperties(value[key]); // The `properties` of an entity type are declarations.
        }
    }
}

/**
 * Qt 6.4 still allows some writes to a frozen array. They change only this process's copy of the level.
 * @param {any} value
 */
function freezeDeeply(value) {
    if (typeof value === "object" && value !== null) {
        const children = Array.isArray(value) ? value : Object.keys(value).map((key) => value[key]);
        if (typeof children[0] !== "number" || children !== value) {
            children.forEach(freezeDeeply);
        }
        Object.freeze(value);
    }
}

/**
 * @param {string} gameExport
 * @returns {Level}
 */
export function createLevelView(gameExport) {
    const level = JSON.parse(gameExport);
    decodeProperties(level);
    delete level.stepGraphs;
    for (const key of ["entities", "entityTypes", "reinforcements", "baseTiles", "lanes", "nextSteps"]) {
        level[key] = level[key] || [];
    }
    level.scenario = level.scenario || { conditions: [], events: [], waves: [] };

    const rows = Object.create(null);
    for (const row of level.surfaces) {
        rows[`${row.y},${row.layer}`] = row;
    }
    /** @type {(row: any, index: number) => Tile} */
    const createTile = (row, index) => {
        const kind = level.tileKinds[row.kinds[index]];
        const height = row.heights[index];
        return { x: row.x + index, y: row.y, layer: row.layer, height, terrain: kind.terrain, kind };
    };
    /** @type {Level["getTile"]} */
    level.getTile = (x, y, layer = 0) => {
        const row = rows[`${y},${layer}`];
        return row !== undefined && row.kinds[x - row.x] >= 0 ? createTile(row, x - row.x) : null;
    };
    /** @type {Level["listTiles"]} */
    level.listTiles = () => {
        const tiles = [];
        for (const row of level.surfaces) {
            for (let index = 0; index < row.kinds.length; ++index) {
                if (row.kinds[index] >= 0) {
                    tiles.push(createTile(row, index));
                }
            }
        }
        return tiles;
    };
    freezeDeeply(level);
    return level;
}
