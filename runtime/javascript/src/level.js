/** @import * as api from "./index.d.ts" */
/** @import { Runtime } from "./runtime.js" */
import {
    checkInteger, checkNumber, checkObject, checkOptions, createArgumentError, encodeEnum, encodeFlag, encodeGameExport,
} from "./arguments.js";
import { Cursor } from "./cursor.js";
import { EscarpError } from "./runtime.js";
import * as structs from "./structs.js";

const maxViaCount = 255;
const reloadKeys = new Set(["keepUnits"]);
// All fields of a Tile, so that a result of getTile is a valid argument.
const tileKeys = new Set(["terrain", "height", "prop", "rampSide", "rampRise", "wallSides", "buildable", "x", "y", "layer"]);
const emptyTile = { terrain: "", height: 0, prop: null, rampSide: 0, rampRise: 0, wallSides: 0 };
/** `Runtime.arguments` starts with this many bytes for output parameters. */
const outputSize = 64;

/** @type {FinalizationRegistry<{ runtime: Runtime, handle: number }>} */
const finalizer = new FinalizationRegistry(({ runtime, handle }) => runtime.abi.escarp_destroy_level(handle));

/**
 * Marshals each call to the function of escarp.h with the same name. index.d.ts documents the methods.
 * @implements {api.Level}
 */
export class Level {
    #runtime;
    #abi;
    #handle;
    #cursor;
    /** The address for output parameters. */
    #output;

    /**
     * @param {Runtime} runtime
     * @param {api.GameExport} gameExport
     */
    constructor(runtime, gameExport) {
        this.#runtime = runtime;
        this.#abi = runtime.abi;
        this.#output = runtime.arguments;
        const bytes = encodeGameExport(gameExport);
        runtime.checkStatus(runtime.withBytes(bytes, (json) => this.#abi.escarp_load_level(json, bytes.length, this.#output)));
        this.#handle = runtime.int32[this.#output >> 2];
        this.#cursor = new Cursor(runtime, this.#handle);
        finalizer.register(this, { runtime, handle: this.#handle }, this);
    }

    dispose() {
        finalizer.unregister(this);
        this.#abi.escarp_destroy_level(this.#handle);
        this.#handle = 0;
    }

    [Symbol.dispose]() {
        this.dispose();
    }

    /** Returns the cursor at the start of the call's arguments. */
    #beginCall() {
        if (this.#handle === 0) {
            throw new EscarpError("disposed", "the level is used after dispose()");
        }
        return this.#cursor.seek(this.#output + outputSize);
    }

    /**
     * Throws for a failed call, and otherwise returns the cursor at the output parameters.
     * @param {number} status
     */
    #endCall(status) {
        this.#runtime.checkStatus(status);
        return this.#cursor.seek(this.#output);
    }

    /**
     * @template T
     * @param {structs.Struct<T>} struct
     * @param {(items: number, capacity: number, count: number) => number} call
     * @returns {T[]}
     */
    #readArray({ size, read }, call) {
        const items = new Array(this.#runtime.fillResults(size, call, this.#output));
        const cursor = this.#cursor.seek(this.#runtime.results);
        for (let index = 0; index < items.length; ++index) {
            items[index] = read(cursor);
        }
        return items;
    }

    /** @type {api.Level["reload"]} */
    reload(gameExport, options = {}) {
        const flags = encodeFlag(checkOptions(options, "options", reloadKeys).keepUnits, "keepUnits", 1);
        const bytes = encodeGameExport(gameExport);
        this.#beginCall();
        this.#endCall(this.#runtime.withBytes(bytes, (json) => this.#abi.escarp_reload_level(this.#handle, json, bytes.length, flags)));
    }

    getInfo() {
        this.#beginCall();
        return structs.readLevelInfo(this.#endCall(this.#abi.escarp_get_level_info(this.#handle, this.#output)));
    }

    /** @type {api.Level["getIds"]} */
    getIds(kind) {
        this.#beginCall();
        const code = encodeEnum(kind, "kind", structs.kinds);
        return this.#readArray(structs.id, (...array) => this.#abi.escarp_get_ids(this.#handle, code, ...array));
    }

    /** @type {api.Level["getCellCentre"]} */
    getCellCentre(position) {
        const address = this.#beginCall().writePosition(position, "position");
        const output = this.#endCall(this.#abi.escarp_get_cell_centre(this.#handle, address, this.#output));
        return { x: output.readDouble(), y: output.readDouble() };
    }

    /** @type {api.Level["findCell"]} */
    findCell(point) {
        const { x, y } = checkObject(point, "point");
        const address = this.#beginCall().address;
        this.#cursor.writeDouble(checkNumber(x, "point.x")).writeDouble(checkNumber(y, "point.y"));
        return this.#endCall(this.#abi.escarp_find_cell(this.#handle, address, this.#output)).readPosition();
    }

    getTiles() {
        this.#beginCall();
        return this.#readArray(structs.tile, (...array) => this.#abi.escarp_get_tiles(this.#handle, ...array));
    }

    /** @type {api.Level["getTile"]} */
    getTile(position) {
        const address = this.#beginCall().writePosition(position, "position");
        const tile = structs.tile.read(this.#endCall(this.#abi.escarp_get_tile(this.#handle, address, this.#output)));
        return tile.terrain === "" ? null : tile;
    }

    /** @type {api.Level["setTile"]} */
    setTile(position, changes) {
        const old = this.getTile(position) ?? emptyTile;
        const { terrain = old.terrain || undefined, prop = old.prop } = checkOptions(changes, "changes", tileKeys);
        /** @param {"height" | "rampSide" | "rampRise" | "wallSides"} key */
        const getInteger = (key) => checkInteger(changes[key] === undefined ? old[key] : changes[key], key);
        const cursor = this.#beginCall();
        const address = cursor.writePosition(position, "position");
        cursor.writeInteger(cursor.internId(terrain, "terrain")).writeInteger(getInteger("height"));
        cursor.writeInteger(prop === null ? 0 : cursor.internId(prop, "prop"));
        cursor.writeInteger(getInteger("rampSide")).writeInteger(getInteger("rampRise")).writeInteger(getInteger("wallSides"));
        this.#endCall(this.#abi.escarp_set_tile(this.#handle, address));
    }

    /** @type {api.Level["removeTile"]} */
    removeTile(position) {
        const address = this.#beginCall().writePosition(position, "position");
        this.#runtime.int32.fill(0, this.#cursor.address >> 2, (address + structs.tile.size) >> 2);
        this.#endCall(this.#abi.escarp_set_tile(this.#handle, address));
    }

    /** @type {api.Level["getTileCost"]} */
    getTileCost(position, unitType) {
        const address = this.#beginCall().writePosition(position, "position");
        const type = this.#cursor.internId(unitType, "unitType");
        const output = this.#endCall(this.#abi.escarp_get_tile_cost(this.#handle, address, type, this.#output, this.#output + 8));
        return { cost: output.readDouble(), access: structs.accessKinds[output.readInteger()] };
    }

    /** @param {api.EntityKind} kind */
    getEntities(kind = "entity") {
        this.#beginCall();
        const code = encodeEnum(kind, "kind", structs.entityKinds);
        return this.#readArray(structs.getEntityStruct(kind), (...array) => this.#abi.escarp_get_entities(this.#handle, code, ...array));
    }

    /** @type {api.Level["getEntity"]} */
    getEntity(entity) {
        const [kind, id] = structs.encodeEntity(this.#beginCall(), entity);
        const output = this.#endCall(this.#abi.escarp_get_entity(this.#handle, kind, id, this.#output));
        return structs.getEntityStruct(structs.entityKinds[kind]).read(output);
    }

    /** @type {api.Level["getEntityTiles"]} */
    getEntityTiles(entity) {
        const [kind, id] = structs.encodeEntity(this.#beginCall(), entity);
        return this.#readArray(structs.position, (...array) => this.#abi.escarp_get_entity_tiles(this.#handle, kind, id, ...array));
    }

    /** @type {api.Level["removeEntity"]} */
    removeEntity(entity) {
        this.#endCall(this.#abi.escarp_remove_entity(this.#handle, ...structs.encodeEntity(this.#beginCall(), entity)));
    }

    getUnits() {
        return this.getEntities("unit");
    }

    /** @type {api.Level["findUnit"]} */
    findUnit(position) {
        const address = this.#beginCall().writePosition(position, "position");
        const id = this.#endCall(this.#abi.escarp_find_unit(this.#handle, address, this.#output)).readString();
        return id === "" ? null : this.getEntity({ kind: "unit", id });
    }

    /** @type {api.Level["addUnit"]} */
    addUnit(unit) {
        const { id, unitType, team, at } = checkObject(unit, "unit");
        const cursor = this.#beginCall();
        const ids = [cursor.internId(id, "id"), cursor.internId(unitType, "unitType"), cursor.internId(team, "team")];
        this.#endCall(this.#abi.escarp_add_unit(this.#handle, ...ids, cursor.writePosition(at, "at")));
    }

    /** @type {api.Level["moveUnit"]} */
    moveUnit(id, to) {
        const cursor = this.#beginCall();
        this.#endCall(this.#abi.escarp_move_unit(this.#handle, cursor.internId(id, "id"), cursor.writePosition(to, "to")));
    }

    /** @type {api.Level["removeUnit"]} */
    removeUnit(id) {
        this.removeEntity({ kind: "unit", id });
    }

    /**
     * @param {api.PropertyOwner} owner
     * @param {number} name An `escarp_id`, or 0 for all.
     */
    #readProperties(owner, name) {
        const address = this.#beginCall().address;
        structs.writeOwner(this.#cursor, owner);
        const count = this.#runtime.fillResults(structs.propertySize,
            (...array) => this.#abi.escarp_get_properties(this.#handle, address, name, ...array), this.#output);
        const cursor = this.#cursor.seek(this.#runtime.results);
        const entries = [];
        for (const end = cursor.address + count * structs.propertySize; cursor.address < end; ) {
            entries.push(structs.readProperty(cursor));
        }
        return entries;
    }

    /** @type {api.Level["getProperties"]} */
    getProperties(owner) {
        return Object.fromEntries(this.#readProperties(owner, 0));
    }

    /** @type {api.Level["getProperty"]} */
    getProperty(owner, name) {
        return this.#readProperties(owner, this.#beginCall().internId(name, "name"))[0][1];
    }

    /** @type {api.Level["setProperty"]} */
    setProperty(entity, name, value) {
        const [kind, id] = structs.encodeEntity(this.#beginCall(), entity);
        const count = 1 + (Array.isArray(value) ? value.length : 0);
        this.#endCall(this.#runtime.withBytes(new Uint8Array(count * structs.propertySize), (address) => {
            structs.writeProperty(this.#cursor.seek(address), name, value);
            return this.#abi.escarp_set_property(this.#handle, kind, id, address, count);
        }));
    }

    /** @type {api.Level["findReachableTiles"]} */
    findReachableTiles(query) {
        const runtime = this.#runtime;
        const address = structs.writeQuery(this.#beginCall(), query);
        const count = runtime.fillResults(32, (tiles, capacity, countAddress) =>
            this.#abi.escarp_find_reachable_tiles(this.#handle, address, tiles, capacity, countAddress), this.#output);
        return structs.readReachableTiles(runtime.int32, runtime.float64, runtime.results, count);
    }

    /** @type {api.Level["findPath"]} */
    findPath(query) {
        const runtime = this.#runtime;
        const cursor = this.#beginCall();
        const address = structs.writeQuery(cursor, query);
        const { via = [], to } = query;
        if (!Array.isArray(via) || via.length > maxViaCount) {
            throw createArgumentError(via, "via", `an array of at most ${maxViaCount} positions`);
        }
        const stops = cursor.address;
        for (let index = 0; index < via.length; ++index) {
            cursor.writePosition(via[index], `via[${index}]`);
        }
        cursor.writePosition(to, "to");
        const stepCountAddress = this.#output + 12;
        const count = runtime.fillResults(32, (steps, capacity) =>
            this.#abi.escarp_find_path(this.#handle, address, stops, via.length + 1, steps, capacity, this.#output), stepCountAddress);
        cursor.seek(this.#output);
        return count === 0 ? null : {
            cost: cursor.readDouble(),
            turns: cursor.readInteger(),
            steps: structs.readSteps(runtime.int32, runtime.float64, runtime.results, count),
        };
    }

    /** @type {api.Level["findFlowField"]} */
    findFlowField(query) {
        const address = structs.writeQuery(this.#beginCall(), query, false);
        const target = this.#cursor.writePosition(query.to, "to");
        return this.#readArray(structs.flowEntry, (...array) => this.#abi.escarp_find_flow_field(this.#handle, address, target, ...array));
    }

    /** @type {api.Level["findAttackableTiles"]} */
    findAttackableTiles(query) {
        const address = structs.writeQuery(this.#beginCall(), query);
        return this.#readArray(structs.position, (...array) => this.#abi.escarp_find_attackable_tiles(this.#handle, address, ...array));
    }

    /** @type {api.Level["findVisibleTiles"]} */
    findVisibleTiles(query) {
        const address = structs.writeQuery(this.#beginCall(), query);
        const radius = checkInteger(query.radius, "radius");
        return this.#readArray(structs.position, (...array) => this.#abi.escarp_find_visible_tiles(this.#handle, address, radius, ...array));
    }

    /** @type {api.Level["testTarget"]} */
    testTarget(query) {
        const address = structs.writeQuery(this.#beginCall(), query);
        const target = this.#cursor.writePosition(query.to, "to");
        const bits = this.#endCall(this.#abi.escarp_test_target(this.#handle, address, target, this.#output)).readInteger();
        return { visible: (bits & 1) !== 0, attackable: (bits & 2) !== 0 };
    }

    /** @type {api.Level["explainUnreachable"]} */
    explainUnreachable(query) {
        const runtime = this.#runtime;
        const address = structs.writeQuery(this.#beginCall(), query);
        const target = this.#cursor.writePosition(query.to, "to");
        const obstacle = this.#output + 4;
        runtime.fillResults(1, (...text) => this.#abi.escarp_explain_unreachable(this.#handle, address, target, obstacle, ...text), this.#output);
        const cursor = this.#cursor.seek(obstacle);
        const code = cursor.readString();
        return code === "" ? null : { code, message: runtime.readString(runtime.results), from: cursor.readPosition(), to: cursor.readPosition() };
    }

    getArtTiles() {
        this.#beginCall();
        return this.#readArray(structs.artTile, (...array) => this.#abi.escarp_get_art_tiles(this.#handle, ...array));
    }

    /** @type {api.Level["getPropSprite"]} */
    getPropSprite(prop) {
        const id = this.#beginCall().internId(prop, "prop");
        return this.#endCall(this.#abi.escarp_get_prop_sprite(this.#handle, id, this.#output)).readOptionalInteger();
    }

    getArtLayers() {
        this.#beginCall();
        return this.#readArray(structs.artLayer, (...array) => this.#abi.escarp_get_art_layers(this.#handle, ...array));
    }

    /** @type {api.Level["getArtCells"]} */
    getArtCells(layerIndex) {
        this.#beginCall();
        checkInteger(layerIndex, "layerIndex");
        return this.#readArray(structs.artCell, (...array) => this.#abi.escarp_get_art_cells(this.#handle, layerIndex, ...array));
    }

    getModels() {
        this.#beginCall();
        return this.#readArray(structs.model, (...array) => this.#abi.escarp_get_models(this.#handle, ...array));
    }
}
