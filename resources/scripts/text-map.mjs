// An export format: a header, a line of terrain numbers for each row, and a line for each unit.

/** @type {import("./escarp.d.ts").Format[]} */
export const formats = [
    {
        id: "text-map",
        name: "Text map",
        extension: ".txt",
        write(level, context) {
            if (level.surfaces.some((row) => row.layer > 0)) {
                context.warn("bridges and upper floors are left out");
            }
            const terrainIds = level.rules.terrains.map((terrain) => terrain.id);
            const lines = [`map ${context.name} ${level.width} ${level.height}`];
            for (let y = 0; y < level.height; ++y) {
                const numbers = [];
                for (let x = 0; x < level.width; ++x) {
                    const tile = level.getTile(level.minX + x, level.minY + y);
                    numbers.push(tile === null ? -1 : terrainIds.indexOf(tile.terrain));
                }
                lines.push(numbers.join(" "));
            }
            for (const { type, team, at } of level.units) {
                lines.push(`unit ${type} ${team} ${at.x - level.minX} ${at.y - level.minY}`);
            }
            return lines.join("\n") + "\n";
        },
    },
];
