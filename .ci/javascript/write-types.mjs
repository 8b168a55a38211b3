// Writes resources/scripts/game-export.d.ts from the game export's schema. With --check, fails if that file is stale.
import { readFileSync, writeFileSync } from "node:fs";

const resources = new URL("../../resources/", import.meta.url);
const schema = JSON.parse(readFileSync(new URL("schemas/game-export.schema.json", resources), "utf8"));
const outputUrl = new URL("scripts/game-export.d.ts", resources);

// How app/storage/scripts/host/level_view.mjs changes the export.
const defaultedFields = ["entities", "entityTypes", "reinforcements", "baseTiles", "lanes", "nextSteps", "scenario"];
delete schema.properties.stepGraphs;
schema.required.push(...defaultedFields);

const declarations = new Map([
    [
        "Properties",
        `export type PropertyValue = string | number | boolean | null | Place | Reference | readonly PropertyValue[];

export type Reference = { readonly id: string; readonly store: "entity" | "unit" | "link" | "region" | "lane" };

export type Properties = { readonly [name: string]: PropertyValue | undefined };`,
    ],
]);

function declareInterface(name, node) {
    if (!declarations.has(name)) {
        declarations.set(name, "");
        const fields = Object.entries(node.properties).map(([key, field]) => {
            const comment = field.description ? `    /** ${field.description} */\n` : "";
            return `${comment}    readonly ${key}${node.required.includes(key) ? "" : "?"}: ${formatType(field, name)};\n`;
        });
        declarations.set(name, `export interface ${name} {\n${fields.join("")}}`);
    }
    return name;
}

function formatType(node, name) {
    if (node.$ref) {
        const key = node.$ref.split("/").at(-1);
        return key === "properties" ? "Properties" : formatType(schema.$defs[key], key[0].toUpperCase() + key.slice(1));
    }
    if (node.enum || "const" in node) {
        return (node.enum ?? [node.const]).map((value) => JSON.stringify(value)).join(" | ");
    }
    if (node.type === "array") {
        return `readonly ${formatType(node.items, name.replace(/s$/, ""))}[]`;
    }
    return node.type === "object" ? declareInterface(name, node) : node.type.replace("integer", "number");
}

declareInterface("GameExport", schema);
const header = "// Generated from game-export.schema.json. docs/game-export.md describes the fields.";
const text = [header, ...declarations.values()].join("\n\n") + "\n";
if (!process.argv.includes("--check")) {
    writeFileSync(outputUrl, text);
} else if (readFileSync(outputUrl, "utf8") !== text) {
    console.error("resources/scripts/game-export.d.ts is stale. Run: node .ci/javascript/write-types.mjs");
    process.exitCode = 1;
}
