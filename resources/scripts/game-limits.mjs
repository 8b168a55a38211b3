// Checks of what one game needs from its levels.

const maxTeamSize = 12;

/** @type {import("./escarp.d.ts").Check[]} */
export const checks = [
    {
        id: "team-size",
        run(level, context) {
            for (const team of level.teams) {
                const units = level.units.filter((unit) => unit.team === team.id);
                if (units.length > maxTeamSize) {
                    context.report({
                        message: `${team.name} has ${units.length} units; the game allows ${maxTeamSize}`,
                        severity: "error",
                        at: units.map((unit) => unit.at),
                    });
                }
            }
        },
    },
    {
        id: "empty-chest",
        run(level, context) {
            for (const entity of level.entities) {
                if (entity.type === "chest" && !entity.properties.reward) {
                    context.report({ message: `the chest "${entity.id}" has no reward`, at: entity.at });
                }
            }
        },
    },
];
