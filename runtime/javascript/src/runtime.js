/** @import { ErrorCode, WasmSource } from "./index.d.ts" */

const abiVersion = 1;
const bufferTooSmall = 5;
const pageSize = 65536;
/** @type {Record<number, ErrorCode>} */
const errorCodes = { 1: "invalid-argument", 2: "invalid-export", 3: "unknown-id", 4: "no-tile", 6: "out-of-memory" };
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export class EscarpError extends Error {
    /**
     * @param {ErrorCode} code
     * @param {string} message
     */
    constructor(code, message) {
        super(message);
        this.name = "EscarpError";
        this.code = code;
    }
}

/** The WebAssembly instance that all levels share, with its memory. Addresses are byte offsets below 2 GiB. */
export class Runtime {
    /** @type {WebAssembly.Memory} */
    #memory;
    #resultsSize = 0;

    /** @param {WebAssembly.Instance} instance */
    constructor(instance) {
        this.#memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
        /** The functions of escarp.h, `malloc` and `free`. */
        this.abi = /** @type {Record<string, (...parameters: number[]) => number>} */ (instance.exports);
        /** `growMemory` replaces these views, so do not hold one across a call into `abi`. */
        this.int32 = new Int32Array(this.#memory.buffer);
        this.float64 = new Float64Array(this.#memory.buffer);
        /** The addresses of the arguments and the results of the current call. */
        this.arguments = 0;
        this.results = 0;
    }

    initialize() {
        this.abi.__wasm_call_ctors();
        this.arguments = this.allocate(4096);
        this.#reserveResults(pageSize);
    }

    /**
     * Called by `malloc`. Each growth detaches the buffer, so it takes a quarter more than needed if it can.
     * @param {number} minSize
     */
    growMemory(minSize) {
        for (const size of [minSize * 1.25, minSize]) {
            try {
                this.#memory.grow(Math.ceil((size - this.#memory.buffer.byteLength) / pageSize));
            } catch {
                continue;
            }
            this.int32 = new Int32Array(this.#memory.buffer);
            this.float64 = new Float64Array(this.#memory.buffer);
            return true;
        }
        return false;
    }

    /** @param {number} size */
    allocate(size) {
        const address = size < 2 ** 31 ? this.abi.malloc(size) : 0;
        if (address === 0) {
            throw new EscarpError("out-of-memory", `cannot allocate ${size} bytes of WebAssembly memory`);
        }
        return address;
    }

    /**
     * Calls `use` with the address of a temporary copy of `bytes`.
     * @param {Uint8Array} bytes
     * @param {(address: number) => number} use
     */
    withBytes(bytes, use) {
        const address = this.allocate(bytes.length);
        try {
            new Uint8Array(this.#memory.buffer).set(bytes, address);
            return use(address);
        } finally {
            this.abi.free(address);
        }
    }

    /** @param {number} address Of a null-terminated UTF-8 string. */
    readString(address) {
        const bytes = new Uint8Array(this.#memory.buffer, address);
        return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
    }

    /** @param {number} status */
    checkStatus(status) {
        if (status !== 0) {
            throw new EscarpError(errorCodes[status] ?? "internal", this.readString(this.abi.escarp_get_error_message()));
        }
    }

    /**
     * Calls a function that writes an array to `results`, and again with a larger buffer if needed. Returns the count.
     * @param {number} itemSize In bytes.
     * @param {(items: number, capacity: number, count: number) => number} call Returns an `escarp_status`.
     * @param {number} countAddress Where `call` stores the count.
     */
    fillResults(itemSize, call, countAddress) {
        for (;;) {
            const status = call(this.results, (this.#resultsSize / itemSize) | 0, countAddress);
            const count = this.int32[countAddress >> 2];
            if (status !== bufferTooSmall) {
                this.checkStatus(status);
                return count;
            }
            this.#reserveResults(Math.ceil(count * itemSize * 1.25));
        }
    }

    /** @param {number} size */
    #reserveResults(size) {
        const address = this.allocate(size);
        this.abi.free(this.results);
        this.results = address;
        this.#resultsSize = size;
    }
}

/** @param {WasmSource} source */
async function compileModule(source) {
    if (source instanceof WebAssembly.Module) {
        return source;
    }
    if (typeof source !== "string" && !(source instanceof URL)) {
        return WebAssembly.compile(/** @type {BufferSource} */ (source));
    }
    if (String(source).startsWith("file:") && globalThis.process?.getBuiltinModule !== undefined) {
        // Not an import, which a bundler for browsers would try to resolve.
        return WebAssembly.compile(await process.getBuiltinModule("node:fs/promises").readFile(new URL(source)));
    }
    const response = await fetch(source);
    if (!response.ok) {
        throw new Error(`HTTP status ${response.status}`);
    }
    // compileStreaming would reject a server that sends another MIME type.
    return WebAssembly.compile(await response.arrayBuffer());
}

/** @param {WasmSource} source */
async function createRuntime(source) {
    const module = await compileModule(source).catch((cause) => {
        const location = typeof source === "string" || source instanceof URL ? ` from ${source}` : "";
        throw new Error(`cannot load escarp.wasm${location} (${cause.message}); set the option "wasm" of loadLevel to its URL`, { cause });
    });
    // The module's other imports serve libc's abort and assert, with their output.
    /** @type {Record<string, WebAssembly.ModuleImports>} */
    const imports = { env: {} };
    for (const { module: namespace, name } of WebAssembly.Module.imports(module)) {
        (imports[namespace] ??= {})[name] = () => {
            throw new WebAssembly.RuntimeError(`escarp.wasm aborted in ${name}`);
        };
    }
    imports.env.emscripten_resize_heap = (/** @type {number} */ size) => runtime.growMemory(size >>> 0);
    const instance = await WebAssembly.instantiate(module, imports);
    if (/** @type {Runtime["abi"]} */ (instance.exports).escarp_get_abi_version?.() !== abiVersion) {
        throw new Error(`escarp.wasm does not have ABI version ${abiVersion}; use the file of this package`);
    }
    const runtime = new Runtime(instance);
    runtime.initialize();
    return runtime;
}

/** @type {Promise<Runtime> | undefined} */
let sharedRuntime;

/**
 * Only the first successful call uses `source`.
 * @param {WasmSource} [source]
 */
export function loadRuntime(source) {
    // Bundlers recognize this form of `new URL`, and copy the file.
    sharedRuntime ??= createRuntime(source ?? new URL("./escarp.wasm", import.meta.url)).catch((error) => {
        sharedRuntime = undefined;
        throw error;
    });
    return sharedRuntime;
}
