import { readFileSync } from "node:fs";

/**
 * A game export with the example's rules, flat square tiles and no entities. Leftover points are kept, so the best
 * path is the cheapest.
 * @param {string[][]} terrains By row and column.
 */
export function createBoardExport(terrains) {
    const source = JSON.parse(readFileSync(new URL("example/levels/keep.json", import.meta.url), "utf8"));
    /** @type {string[]} */
    const terrainsByKind = source.tileKinds.map((/** @type {{ terrain: string }} */ kind) => kind.terrain);
    const surfaces = terrains.map((row, y) => ({
        x: 0, y, layer: 0, kinds: row.map((terrain) => terrainsByKind.indexOf(terrain)), heights: row.map(() => 0),
    }));
    const rules = { ...source.rules, leftover: "kept" };
    return JSON.stringify({ ...source, rules, surfaces, units: [], entities: [], baseTiles: [] });
}
