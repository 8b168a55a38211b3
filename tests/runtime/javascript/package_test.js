// The packed tarball, as a user installs it. ESCARP_TARBALL names it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempDisposableSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

const { ESCARP_TARBALL: tarball = "", ESCARP_SOURCE_DIR: sourceDirectory = "" } = process.env;

test("the tarball is under 250 kB", () => {
    assert.ok(statSync(tarball).size < 250_000, `it has ${statSync(tarball).size} bytes`);
});

test("the quick start runs outside the checkout, and the manual has the same one", () => {
    using directory = mkdtempDisposableSync(join(tmpdir(), "escarp-"));
    const options = /** @type {const} */ ({ cwd: directory.path, encoding: "utf8" });
    writeFileSync(join(directory.path, "package.json"), "{}");
    execFileSync("npm", ["install", "--offline", "--no-audit", "--no-fund", tarball], options);
    const readme = readFileSync(join(directory.path, "node_modules/escarp/README.md"), "utf8");
    const quickStart = readme.split("```js\n")[1].split("```")[0];
    writeFileSync(join(directory.path, "main.mjs"), quickStart);
    copyFileSync(join(import.meta.dirname, "example/levels/keep.json"), join(directory.path, "keep.json"));
    assert.match(
        execFileSync(process.execPath, ["main.mjs"], options),
        /^24 tiles in range\nblocked by the door "gate".*\n6,3 \S+ \S+ 8,4 9,4 10,4\n$/,
    );
    assert.ok(readFileSync(join(sourceDirectory, "docs/javascript.md"), "utf8").includes(quickStart));
});
