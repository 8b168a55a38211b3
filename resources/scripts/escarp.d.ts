// The interface of a project's scripts. docs/scripts.md describes it. Copy this file and game-export.d.ts beside them.
import type { GameExport, Place, TileKind } from "./game-export.d.ts";

export type * from "./game-export.d.ts";

export interface Tile extends Place {
    /** In height steps. */
    readonly height: number;
    /** The id of an entry of `rules.terrains`. */
    readonly terrain: string;
    /** Its final costs, and its ramp, walls, prop and properties. */
    readonly kind: TileKind;
}

/** The level as a game sees it, frozen. Notes are left out. */
export interface Level extends GameExport {
    /** Null for a hole. `layer` defaults to 0. */
    getTile(x: number, y: number, layer?: number): Tile | null;
    /** A new array, in the order of `surfaces`. */
    listTiles(): Tile[];
}

export interface WriteContext {
    /** Of the output file, without its directory and extension. */
    readonly name: string;
    /** Tells the designer what the format cannot hold. */
    warn(message: string): void;
}

/** An entry of the module's export `formats`. */
export interface Format {
    /** For export targets and `--format`: up to 64 of a-z, 0-9 and "-". */
    readonly id: string;
    /** For dialogs. The default is `id`. */
    readonly name?: string;
    /** With its dot, in lower case. */
    readonly extension: string;
    /** Returns the file. A string is written as UTF-8. To leave the old file as it is, throw. */
    write(level: Level, context: WriteContext): string | ArrayBuffer | ArrayBufferView;
}

export interface Position {
    readonly x: number;
    readonly y: number;
    readonly layer?: number;
}

export interface Problem {
    readonly message: string;
    /** The default is "warning". An error makes `escarp-cli check` fail. */
    readonly severity?: "error" | "warning";
    /** The default is the board's first corner. */
    readonly at?: Position | readonly Position[];
}

export interface CheckContext {
    report(problem: Problem): void;
}

/** An entry of the module's export `checks`. */
export interface Check {
    /** Its problems have the code `project.ID`. */
    readonly id: string;
    run(level: Level, context: CheckContext): void;
}

declare global {
    /** Writes to the standard error of the editor or escarp-cli. */
    const console: Record<"log" | "warn" | "error", (...values: unknown[]) => void>;
}
