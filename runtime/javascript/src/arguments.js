// Checks of arguments. WebAssembly would silently convert NaN, "3" or undefined to an integer.

const encoder = new TextEncoder();

/** @param {unknown} value */
function describeValue(value) {
    if (typeof value === "string") {
        return JSON.stringify(value.slice(0, 40));
    }
    return Object(value) === value ? `an instance of ${Object(value).constructor?.name ?? "Object"}` : String(value);
}

/**
 * @param {unknown} value
 * @param {string} name
 * @param {string} expected
 * @param {new (message: string) => Error} type
 */
export function createArgumentError(value, name, expected, type = TypeError) {
    return new type(`${name} must be ${expected}, but is ${describeValue(value)}`);
}

/** @type {<T>(value: T | undefined, name: string) => T} */
export const checkObject = (value, name) => {
    if (typeof value !== "object" || value === null) {
        throw createArgumentError(value, name, "an object");
    }
    return value;
};

/**
 * Rejects a misspelt option, which would otherwise have no effect.
 * @type {<T extends object>(options: T, name: string, keys: Set<string>) => T}
 */
export const checkOptions = (options, name, keys) => {
    for (const key in checkObject(options, name)) {
        if (!keys.has(key)) {
            throw new TypeError(`${name} has the unknown field "${key}"; the fields are ${[...keys].join(", ")}`);
        }
    }
    return options;
};

/** @type {(value: unknown, name: string, field?: string) => number} */
export const checkInteger = (value, name, field = "") => {
    if (typeof value !== "number" || (value | 0) !== value) {
        throw createArgumentError(value, name + field, "a 32-bit integer", typeof value === "number" ? RangeError : TypeError);
    }
    return value;
};

/** @type {(value: unknown, name: string) => number} */
export const checkNumber = (value, name) => {
    if (typeof value !== "number" || !Number.isFinite(value)) {
        throw createArgumentError(value, name, "a finite number", typeof value === "number" ? RangeError : TypeError);
    }
    return value;
};

/** @type {(value: unknown, name: string, bit: number) => number} */
export const encodeFlag = (value, name, bit) => {
    if (value !== undefined && typeof value !== "boolean") {
        throw createArgumentError(value, name, "a boolean");
    }
    return value ? bit : 0;
};

/** @type {(value: unknown, name: string, options: readonly unknown[]) => number} */
export const encodeEnum = (value, name, options) => {
    const index = options.indexOf(value);
    if (index < 0) {
        throw createArgumentError(value, name, `one of ${options.map(describeValue).join(", ")}`);
    }
    return index;
};

/** @type {(value: unknown, name: string) => Uint8Array} */
export const encodeString = (value, name) => {
    if (typeof value !== "string" || value.includes("\0") || !value.isWellFormed()) {
        throw createArgumentError(value, name, "a well-formed string without null characters");
    }
    return encoder.encode(value + "\0");
};

/** @type {(value: unknown) => Uint8Array} */
export const encodeGameExport = (value) => {
    if (typeof value === "string") {
        return encoder.encode(value);
    }
    if (ArrayBuffer.isView(value)) {
        return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
    }
    // Unlike instanceof, the tag also matches an object of another realm, such as an iframe.
    switch (Object.prototype.toString.call(value)) {
        case "[object ArrayBuffer]":
            return new Uint8Array(/** @type {ArrayBuffer} */ (value));
        case "[object Object]":
            return encoder.encode(JSON.stringify(value));
        default:
            throw createArgumentError(value, "gameExport", "JSON text, its bytes or the parsed object");
    }
};
