// node conformance_runner.js DIRECTORY: plays the script that tests/runtime/README.md describes.
/** @import { EntityKind, Level, Position, PropertyValue } from "escarp" */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { EscarpError, loadLevel } from "escarp";

const directory = process.argv[2];
const kinds = /** @type {EntityKind[]} */ (["unit", "link", "region", "lane", "entity", "terrain", "unitType", "team", "propType", "tile", "level"]);
const grids = ["square", "hex-flat-odd", "hex-flat-even", "hex-pointy-odd", "hex-pointy-even"];
const stepKinds = ["start", "walk", "over-hole", "leap", "link", "teleport"];
const statuses = ["ok", "invalid-argument", "invalid-export", "unknown-id", "no-tile"];
const flagNames = ["ignoreUnits", "oddDiagonal", "bands", "passThrough", "unsorted", "approach", "thisTurn", "afterMoving", "holes"];

/** @type {Level} */
let level;
/** The rest of the current line. @type {string[]} */
let tokens = [];

const readToken = () => tokens.shift() ?? "";
const readNumber = () => Number(readToken());
const readId = () => readToken().replace(/^-$/, "");
const readFile = () => readFileSync(join(directory, readToken()));
const readEntity = () => ({ kind: kinds[readNumber()], id: readId() });
const readPosition = (token = readToken()) => {
    const [x, y, layer] = token.split(",").map(Number);
    return { x, y, layer };
};

function readQuery() {
    const [unit, unitType, team] = [readId() || undefined, readId() || undefined, readId() || undefined];
    const [from, flags, turns, move, spent] = [readPosition(), readNumber(), readNumber(), readNumber(), readNumber()];
    return {
        ...Object.fromEntries(flagNames.map((name, index) => [name, (flags & (2 << index)) !== 0])),
        unit: /** @type {string} */ (unit), unitType, team, from: unit === undefined || flags & 1 ? from : undefined,
        turns: turns || undefined, move: move / 1e6 || undefined, spent: spent / 1e6,
    };
}

/** @returns {PropertyValue} */
function readValue() {
    const [type, text, id] = readToken().split(":");
    /** @type {Record<string, PropertyValue>} */
    const values = {
        none: null, b: text === "1", n: Number(text) / 1e6, t: text, c: { colour: Number(text) },
        p: readPosition(text ?? ""), r: { kind: kinds[Number(text)], id },
    };
    return values[type];
}

/** @param {number} cost */
const formatCost = (cost) => Math.round(cost * 1e6);
/** @param {import("escarp").PositionInput} position */
const formatPosition = ({ x, y, layer }) => `${x},${y},${layer}`;

/** @type {(value: PropertyValue) => unknown} */
const formatValue = (value) => {
    if (value === null) {
        return "none";
    }
    if (Array.isArray(value)) {
        return [`l:${value.length}`, value.map(formatValue)];
    }
    if (typeof value !== "object") {
        return { boolean: `b:${Number(value)}`, string: `t:${value}` }[String(typeof value)] ?? `n:${formatCost(Number(value))}`;
    }
    if ("id" in value) {
        return `r:${kinds.indexOf(value.kind)}:${value.id}`;
    }
    return "colour" in value ? `c:${value.colour}` : `p:${formatPosition(value)}`;
};

/** Each returns the tokens of its answer, in nested arrays. @type {Record<string, () => unknown>} */
const commands = {
    load: async () => {
        const loaded = await loadLevel(readFile());
        level?.dispose();
        level = loaded;
    },
    reload: () => level.reload(readFile(), { keepUnits: readNumber() === 1 }),
    info: () => {
        const { grid, minX, minY, width, height, layerCount, tileCount } = level.getInfo();
        return [grids.indexOf(grid), minX, minY, width, height, layerCount, tileCount];
    },
    tile: () => {
        const tile = level.getTile(readPosition());
        return tile && [tile.terrain, tile.height, tile.prop ?? "-", tile.rampSide, tile.rampRise, tile.wallSides];
    },
    "set-tile": () => {
        const [position, terrain, height, prop] = [readPosition(), readId(), readNumber(), readId() || null];
        const changes = { terrain, height, prop, rampSide: readNumber(), rampRise: readNumber(), wallSides: readNumber() };
        return terrain === "" ? level.removeTile(position) : level.setTile(position, changes);
    },
    entities: () => level.getEntities(kinds[readNumber()]).map((entity) =>
        [entity.id, entity.type ?? "-", entity.team ?? "-", formatPosition(entity), entity.side, Number(entity.onBoard)]),
    "add-unit": () => level.addUnit({ id: readId(), unitType: readId(), team: readId(), at: readPosition() }),
    "move-unit": () => level.moveUnit(readId(), readPosition()),
    remove: () => level.removeEntity(readEntity()),
    get: () => formatValue(level.getProperty(readEntity(), readId())),
    set: () => level.setProperty(readEntity(), readId(), readValue()),
    reach: () => level.findReachableTiles(readQuery()).map((tile) =>
        [formatPosition(tile), formatCost(tile.cost), tile.turn, tile.band, Number(tile.canStop)]),
    path: () => {
        const query = readQuery();
        const via = tokens.map((token) => readPosition(token));
        const path = level.findPath({ ...query, to: /** @type {Position} */ (via.pop()), via });
        return path && [formatCost(path.cost), path.turns, path.steps.map((step) =>
            [formatPosition(step), formatCost(step.cost), step.turn, stepKinds.indexOf(step.kind)])];
    },
    field: () => level.findFlowField({ ...readQuery(), to: readPosition() }).map((entry) =>
        [formatPosition(entry), formatPosition(entry.next), formatCost(entry.cost)]),
    attackable: () => level.findAttackableTiles(readQuery()).map(formatPosition),
    visible: () => level.findVisibleTiles({ ...readQuery(), radius: readNumber() }).map(formatPosition),
    target: () => {
        const { visible, attackable } = level.testTarget({ ...readQuery(), to: readPosition() });
        return Number(visible) + 2 * Number(attackable);
    },
    why: () => {
        const obstacle = level.explainUnreachable({ ...readQuery(), to: readPosition() });
        return obstacle && [obstacle.code, formatPosition(obstacle.from), formatPosition(obstacle.to), obstacle.message];
    },
    art: () => {
        const tiles = level.getArtTiles();
        return level.getArtLayers().map(({ kind }, index) => [kind, level.getArtCells(index).map((cell) =>
            [formatPosition(cell), tiles[cell.artTile].asset ?? "-", tiles[cell.artTile].tile])]);
    },
};

const answers = [];
for (const line of readFileSync(join(directory, "script.txt"), "utf8").trimEnd().split("\n")) {
    tokens = line.split(" ");
    const command = commands[readToken()];
    try {
        answers.push(["ok", (await command()) ?? []].flat(Infinity).join(" "));
    } catch (error) {
        // The binding's own argument checks stand for ESCARP_ERROR_INVALID_ARGUMENT.
        const isArgumentError = /must be|needs either/.test(String(error));
        answers.push(error instanceof EscarpError ? `error ${statuses.indexOf(error.code)}` : isArgumentError ? "error 1" : String(error));
    }
}
console.log(answers.join("\n"));
