/** @import * as api from "./index.d.ts" */
import { checkObject } from "./arguments.js";
import { Level } from "./level.js";
import { loadRuntime } from "./runtime.js";

export { EscarpError } from "./runtime.js";

/** @type {typeof api.loadLevel} */
export const loadLevel = async (gameExport, options = {}) =>
    new Level(await loadRuntime(checkObject(options, "options").wasm), gameExport);
