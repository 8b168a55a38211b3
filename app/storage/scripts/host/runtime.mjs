// The commands of escarp-script-host. Each gets the script's module, the level and the request. It returns `response`,
// a line of JSON, and for an export the `content`.
import { createLevelView } from "./level_view.mjs";

/** @typedef {import("../../../../resources/scripts/escarp.d.ts").Level} Level */
/** @typedef {import("../../../../resources/scripts/escarp.d.ts").Place} Place */
/** @typedef {import("../../../../resources/scripts/escarp.d.ts").Problem} Problem */
/** @typedef {import("../../../../resources/scripts/escarp.d.ts").Format} Format */
/** @typedef {import("../../../../resources/scripts/escarp.d.ts").Check} Check */
/** @typedef {{ formats?: Format[], checks?: Check[] }} ScriptModule */

const maxMessageCount = 10000;
const maxMessageLength = 1000;

/**
 * @param {boolean} condition
 * @param {string} message
 */
function assertType(condition, message) {
    if (!condition) {
        throw new TypeError(message);
    }
}

/**
 * @param {unknown} message
 * @param {number} messageCount The number of messages so far.
 */
function validateMessage(message, messageCount) {
    assertType(typeof message === "string" && message !== "", "message must be a string that is not empty");
    assertType(messageCount < maxMessageCount, `the script reported more than ${maxMessageCount} messages`);
    return String(message).slice(0, maxMessageLength);
}

/**
 * @template {{ id: string }} Entry
 * @param {Entry[] | undefined} entries
 * @param {string} listName
 * @param {keyof Entry & string} functionName
 */
function validateEntries(entries, listName, functionName) {
    const list = entries === undefined ? [] : entries;
    assertType(Array.isArray(list), `${listName} must be an array`);
    list.forEach((entry, index) => {
        const field = `${listName}[${index}]`;
        const hasId = Boolean(entry) && typeof entry.id === "string" && /^[a-z][a-z0-9-]{0,63}$/.test(entry.id);
        assertType(hasId, `${field}.id must be up to 64 of a-z, 0-9 and "-", and start with a letter`);
        assertType(list.findIndex((other) => other.id === entry.id) === index, `${field}.id "${entry.id}" is repeated`);
        assertType(typeof entry[functionName] === "function", `${field}.${functionName} must be a function`);
    });
    return list;
}

/** @param {Place} place */
function encodePlace(place) {
    const numbers = place ? [place.x, place.y, place.layer === undefined ? 0 : place.layer] : [NaN];
    assertType(numbers.every(Number.isInteger), "at must be an object with integer x and y, or an array of those");
    return numbers;
}

/** @param {string} gameExport Empty for a command that has no level. */
export function parseLevel(gameExport) {
    return gameExport === "" ? null : createLevelView(gameExport);
}

/** @param {ScriptModule} module */
export function describe(module) {
    const formats = validateEntries(module.formats, "formats", "write").map(({ id, name, extension }) => {
        assertType(typeof extension === "string", `the extension of format "${id}" must be a string, such as ".map"`);
        return { id, name: name === undefined ? id : String(name), extension };
    });
    const checkCount = validateEntries(module.checks, "checks", "run").length;
    assertType(formats.length + checkCount > 0, 'the module exports no entry in "formats" or "checks"');
    return { response: JSON.stringify({ formats, checkCount }) };
}

/**
 * @param {ScriptModule} module
 * @param {Level} level
 * @param {{ id: string, name: string }} request
 */
export function write(module, level, request) {
    /** @type {string[]} */
    const warnings = [];
    const format = validateEntries(module.formats, "formats", "write").filter(({ id }) => id === request.id)[0];
    let content = format.write(level, {
        name: request.name,
        warn(message) {
            warnings.push(validateMessage(message, warnings.length));
        },
    });
    if (ArrayBuffer.isView(content)) {
        content = /** @type {ArrayBuffer} */ (
            content.buffer.slice(content.byteOffset, content.byteOffset + content.byteLength)
        );
    }
    assertType(
        typeof content === "string" || content instanceof ArrayBuffer,
        `write of format "${format.id}" returned ${typeof content}; expected a string, an ArrayBuffer or a typed array`
    );
    return { response: JSON.stringify({ warnings }), content };
}

/**
 * @param {ScriptModule} module
 * @param {Level} level
 */
export function check(module, level) {
    /** @type {object[]} */
    const problems = [];
    for (const entry of validateEntries(module.checks, "checks", "run")) {
        entry.run(level, {
            report(problem) {
                assertType(typeof problem === "object" && problem !== null, "report takes an object with a message");
                const { message, severity = "warning", at = [] } = problem;
                assertType(severity === "error" || severity === "warning", 'severity must be "error" or "warning"');
                problems.push({
                    id: entry.id,
                    message: validateMessage(message, problems.length),
                    isError: severity === "error",
                    places: (Array.isArray(at) ? at : [at]).map(encodePlace),
                });
            },
        });
    }
    return { response: JSON.stringify({ problems }) };
}
