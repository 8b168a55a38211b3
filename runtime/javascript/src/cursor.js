/** @import { Position, PositionInput } from "./index.d.ts" */
/** @import { Runtime } from "./runtime.js" */
import { checkInteger, checkObject, createArgumentError, encodeString } from "./arguments.js";

/** Reads and writes the fields of escarp.h's structs in order, which works because they have no padding. */
export class Cursor {
    #runtime;
    #handle;
    /** In 32-bit words. */
    #index = 0;
    /** @type {Map<string, number>} */
    #idsByString = new Map();
    /** @type {string[]} */
    #stringsById = [""];

    /**
     * @param {Runtime} runtime
     * @param {number} handle The level that interns the strings.
     */
    constructor(runtime, handle) {
        this.#runtime = runtime;
        this.#handle = handle;
    }

    get address() {
        return this.#index << 2;
    }

    /** @param {number} address */
    seek(address) {
        this.#index = address >> 2;
        return this;
    }

    readInteger() {
        return this.#runtime.int32[this.#index++];
    }

    readBoolean() {
        return this.readInteger() !== 0;
    }

    /** Null for -1. */
    readOptionalInteger() {
        const value = this.readInteger();
        return value < 0 ? null : value;
    }

    readInteger64() {
        return BigInt(this.readInteger() >>> 0) | (BigInt(this.readInteger()) << 32n);
    }

    readDouble() {
        return this.#runtime.float64[((this.#index += 2) >> 1) - 1];
    }

    /** @param {number} count */
    readFloats(count) {
        const floats = new Float32Array(this.#runtime.int32.buffer, this.address, count);
        this.#index += count;
        return Array.from(floats);
    }

    readString() {
        const id = this.readInteger();
        return (this.#stringsById[id] ??= this.#runtime.readString(this.#runtime.abi.escarp_get_string(this.#handle, id)));
    }

    /** @returns {Position} */
    readPosition() {
        return { x: this.readInteger(), y: this.readInteger(), layer: this.readInteger() };
    }

    /** @param {number} value */
    writeInteger(value) {
        this.#runtime.int32[this.#index++] = value;
        return this;
    }

    /** @param {bigint} value */
    writeInteger64(value) {
        return this.writeInteger(Number(BigInt.asIntN(32, value))).writeInteger(Number(value >> 32n));
    }

    /** @param {number} value */
    writeDouble(value) {
        this.#runtime.float64[((this.#index += 2) >> 1) - 1] = value;
        return this;
    }

    /**
     * Returns the address of the position.
     * @param {PositionInput | undefined} position
     * @param {string} name For error messages, here and below.
     */
    writePosition(position, name) {
        const { x, y, layer = 0 } = checkObject(position, name);
        const address = this.address;
        this.writeInteger(checkInteger(x, name, ".x"));
        this.writeInteger(checkInteger(y, name, ".y"));
        this.writeInteger(checkInteger(layer, name, ".layer"));
        return address;
    }

    /**
     * @param {string} text
     * @param {string} name
     */
    internString(text, name) {
        return this.#idsByString.get(text) ?? this.#addString(text, name);
    }

    /**
     * As `internString`, but rejects the empty string, which escarp.h takes to mean "none".
     * @param {string | undefined} id
     * @param {string} name
     */
    internId(id, name) {
        if (!id) {
            throw createArgumentError(id, name, "a non-empty string");
        }
        return this.internString(id, name);
    }

    /**
     * @param {string} text
     * @param {string} name
     */
    #addString(text, name) {
        const runtime = this.#runtime;
        const id = runtime.withBytes(encodeString(text, name), (address) => runtime.abi.escarp_intern_string(this.#handle, address));
        runtime.checkStatus(id < 0 ? 6 : 0); // With valid arguments, only ESCARP_ERROR_OUT_OF_MEMORY is possible.
        this.#idsByString.set(text, id);
        return id;
    }
}
