// What the conformance script leaves out: argument checks, memory, and the readers of the remaining structs.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempDisposableSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { EscarpError, loadLevel } from "escarp";
import { createBoardExport } from "./board_export.js";

const { ESCARP_CLI: cli = "", ESCARP_SOURCE_DIR: sourceDirectory = "" } = process.env;
const levelPath = join(import.meta.dirname, "example/levels/keep.escarp");
const gameExport = readFileSync(join(import.meta.dirname, "example/levels/keep.json"), "utf8");

/** @param {string[]} parameters */
const runCli = (...parameters) => JSON.parse(execFileSync(cli, [...parameters, "--json"], { encoding: "utf8" }));

/** @param {string} name */
function exportSample(name) {
    using directory = mkdtempDisposableSync(join(tmpdir(), "escarp-"));
    const path = join(directory.path, "sample.json");
    execFileSync(cli, ["convert", join(sourceDirectory, "resources/samples", name), path]);
    return JSON.parse(readFileSync(path, "utf8"));
}

// This test comes first, because only the first successful call loads the module.
test("a failure to load escarp.wasm is explained, and does not affect the next call", async () => {
    await assert.rejects(loadLevel(gameExport, { wasm: new URL("missing.wasm", import.meta.url) }), /missing\.wasm.*option "wasm"/);
    await assert.rejects(loadLevel(gameExport, { wasm: Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0) }), /not have ABI version/);
    await loadLevel(gameExport, { wasm: readFileSync(new URL(import.meta.resolve("escarp/escarp.wasm"))) });
});

test("ranges and paths equal those of escarp-cli, from every form of export", async () => {
    const { tiles } = runCli("reach", levelPath, "--type", "soldier", "--from", "6,3");
    const path = runCli("path", levelPath, "--type", "soldier", "--from", "6,3", "--to", "0,2");
    const bytes = new TextEncoder().encode(gameExport);
    for (const source of [gameExport, bytes, bytes.buffer, JSON.parse(gameExport)]) {
        using level = await loadLevel(source);
        const mover = { unitType: "soldier", from: { x: 6, y: 3 } };
        assert.partialDeepStrictEqual(level.findReachableTiles(mover), tiles);
        assert.equal(level.findReachableTiles(mover).length, tiles.length);
        assert.partialDeepStrictEqual(level.findPath({ ...mover, to: { x: 0, y: 2 } }), path);
        assert.equal(level.findPath({ ...mover, to: { x: 10, y: 4 } }), null);
        assert.equal(level.findReachableTiles({ ...mover, move: 0 }).length, 1);
    }
});

test("a bad argument throws an error that names it, and changes nothing", async () => {
    /** @type {any} */
    const level = await loadLevel(gameExport);
    const [tiles, units] = [level.getTiles(), level.getUnits()];
    const [unit, at] = ["hero", { x: 1, y: 1 }];
    /** @type {[() => unknown, RegExp][]} */
    const cases = [
        [() => level.findReachableTiles(), /TypeError: query must be an object, but is undefined/],
        [() => level.findReachableTiles({ unitType: "soldier" }), /TypeError: query needs .* "from"/],
        [() => level.findReachableTiles({ unit, turn: 2 }), /TypeError: query has the unknown field "turn"/],
        [() => level.findReachableTiles({ unit, turns: 0 }), /RangeError: turns must be at least 1/],
        [() => level.findReachableTiles({ unit, move: NaN }), /RangeError: move must be a finite number, but is NaN/],
        [() => level.findReachableTiles({ unit, spent: -1 }), /EscarpError: spent is not/],
        [() => level.findReachableTiles({ unit, bands: "no" }), /TypeError: bands must be a boolean, but is "no"/],
        [() => level.findReachableTiles({ unit: 7 }), /TypeError: unit must be a .*string/],
        [() => level.findReachableTiles({ unit: "hero\0x" }), /TypeError: unit must be .* without null/],
        [() => level.findReachableTiles({ unit: "héros" }), /EscarpError: .*"héros"/],
        [() => level.findPath({ unit }), /TypeError: to must be an object/],
        [() => level.findPath({ unit, to: { x: "3", y: 1 } }), /TypeError: to\.x must be a 32-bit integer, but is "3"/],
        [() => level.findPath({ unit, to: at, via: [at, { x: 1 }] }), /TypeError: via\[1\]\.y .* undefined/],
        [() => level.findPath({ unit, to: at, via: Array(256).fill(at) }), /via must be an array of at most 255/],
        [() => level.findVisibleTiles({ unit }), /TypeError: radius/],
        [() => level.moveUnit(unit, { x: 1.5, y: 1 }), /RangeError: to\.x .* 1\.5/],
        [() => level.moveUnit(unit, { x: 2 ** 32 + 1, y: 1 }), /RangeError: to\.x/],
        [() => level.addUnit({ id: "new", unitType: "soldier", at }), /TypeError: team must be a non-empty string/],
        [() => level.setTile({ x: -1, y: 0 }, { height: 1 }), /TypeError: terrain/],
        [() => level.setTile(at, { height: null }), /TypeError: height/],
        [() => level.getEntities("units"), /TypeError: kind must be one of "unit", /],
        [() => level.setProperty("gate", "open", undefined), /TypeError: value must be a boolean, /],
        [() => level.setProperty("gate", "open", "yes"), /EscarpError: .*open/],
        [() => level.reload(new Response(gameExport)), /TypeError: gameExport .* Response/],
        [() => level.reload(gameExport.slice(0, 5000)), /EscarpError: .*cut short/],
    ];
    for (const [call, expected] of cases) {
        assert.throws(call, expected);
    }
    assert.deepEqual([level.getTiles(), level.getUnits()], [tiles, units]);
    await assert.rejects(loadLevel(""), (error) => error instanceof EscarpError && error.code === "invalid-export");
});

test("every method throws after dispose", async () => {
    /** @type {any} */
    const level = await loadLevel(gameExport);
    level[Symbol.dispose]();
    level.dispose();
    for (const name of Object.getOwnPropertyNames(Object.getPrototypeOf(level))) {
        if (name !== "constructor" && name !== "dispose") {
            assert.throws(() => level[name]({}, {}), { code: "disposed" }, name);
        }
    }
});

test("tiles, cells, entities and properties", async () => {
    const source = JSON.parse(gameExport);
    source.properties = [{ name: "seed", type: "integer", value: "-9007199254740993" }, { name: "__proto__", type: "text", value: "森" }];
    using level = await loadLevel(source);
    assert.deepEqual(Object.entries(level.getProperties({ kind: "level" })), [["__proto__", "森"], ["seed", -9007199254740993n]]);
    assert.deepEqual(level.getIds("team"), ["player", "enemy"]);
    assert.deepEqual(level.getProperty({ kind: "team", id: "enemy" }, "colour"), { colour: 0xe0483e });
    assert.deepEqual(level.findCell(level.getCellCentre({ x: -3, y: 7 })), { x: -3, y: 7, layer: 0 });

    const at = { x: 0, y: 0, layer: 0 };
    level.setTile(at, { height: 3 });
    assert.deepEqual(level.getTiles()[0], { ...at, terrain: "forest", height: 3, prop: null, rampSide: 0, rampRise: 0, wallSides: 0, buildable: false });
    assert.deepEqual(level.getTileCost(at, "cavalier"), { cost: 3, access: "open" });
    assert.equal(level.getTileCost(level.getEntity("gate"), "soldier").access, "closed");

    assert.equal(level.findUnit(at), null);
    level.moveUnit("hero", at);
    assert.equal(level.findUnit(at)?.id, "hero");
    assert.deepEqual(level.getEntityTiles({ kind: "unit", id: "hero" }), [at]);
    level.removeUnit("hero");
    assert.equal(level.findUnit(at), null);
});

test("art, models, events and lists match the export", async () => {
    const valley = exportSample("windmill-valley.escarp");
    valley.art.sprites = [{ kind: "prop", id: "rock", tile: 2 }];
    using level = await loadLevel(valley);
    const { projection, cellWidth, stepPixels, assets, tiles, layers } = valley.art;
    assert.partialDeepStrictEqual(level.getInfo(), { projection, cellWidth, stepPixels, rows: valley.rows, stepHeight: valley.stepHeight });
    assert.deepEqual(level.getArtTiles(), tiles.map((/** @type {any} */ tile) => ({ ...tile, asset: assets[tile.asset], transparentColour: null })));
    assert.partialDeepStrictEqual(level.getArtLayers(), layers.map((/** @type {any} */ { kind, name, visible, opacity, offsetY }) => ({ kind, name, visible, opacity, offsetY })));
    assert.deepEqual([level.getPropSprite("rock"), level.getPropSprite("crate")], [2, null]);

    const castle = exportSample("campaign/castle-siege.escarp");
    level.reload(castle);
    assert.match(level.explainUnreachable({ unit: "aldric", to: { x: 13, y: 16 } })?.message ?? "", /the event "alarm" opens it/);
    const { y, layer, columns, poses } = castle.art.modelRows[0];
    const { asset, use, transform } = castle.art.modelPoses[poses[0]];
    assert.deepEqual(level.getModels()[0], { x: columns[0], y, layer, asset: castle.art.assets[asset], use, entity: null, transform: transform.map(Math.fround) });
    const [lever] = level.getEntities().filter(({ type }) => type === "switch");
    const doors = level.getEntities().filter(({ type }) => type === "door");
    level.setProperty(lever, "targets", doors);
    assert.deepEqual(level.getProperties(lever).targets, doors.map(({ kind, id }) => ({ kind, id })));
});

test("dispose and garbage collection both free a level", async (context) => {
    const grow = context.mock.method(WebAssembly.Memory.prototype, "grow");
    const longId = "e".repeat(1e6);
    for (let iteration = 0; iteration < 20; ++iteration) {
        const level = await loadLevel(gameExport);
        assert.throws(() => level.getEntity(longId), { code: "unknown-id" }); // The level keeps the megabyte.
        if (iteration % 2 === 0) {
            level.dispose();
        }
        /** @type {() => void} */ (globalThis.gc)();
        await setImmediate();
    }
    const size = /** @type {WebAssembly.Memory} */ (grow.mock.calls[0].this).buffer.byteLength;
    assert.ok(size < 11e6, `the memory has ${size} bytes`);
});

test("results and other levels survive the growth of memory", async () => {
    using small = await loadLevel(gameExport);
    const range = small.findReachableTiles({ unit: "hero" });
    const expected = structuredClone(range);
    using large = await loadLevel(createBoardExport(Array(300).fill(Array(300).fill("grass"))));
    const field = large.findFlowField({ unitType: "soldier", to: { x: 0, y: 0 } });
    assert.equal(field.length, 300 * 300);
    assert.ok(field.every(({ x, y, cost }) => cost === x + y));
    // Interning this id grows the memory in the middle of writing a query.
    const unit = "u".repeat(12e6);
    assert.throws(() => small.findReachableTiles({ unit }), { code: "unknown-id" });
    assert.deepEqual([range, small.findReachableTiles({ unit: "hero" })], [expected, expected]);
});
