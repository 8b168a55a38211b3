// Plays the Phaser example in Chromium. ESCARP_SCREENSHOTS names a directory for screenshots.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";

const { ESCARP_CLI: cli = "", ESCARP_CHROMIUM: executablePath, ESCARP_SCREENSHOTS: screenshotDirectory } = process.env;

test("a player moves, opens a door, and sees a new export, on squares and hexes", async (context) => {
    using directory = mkdtempDisposableSync(join(tmpdir(), "escarp-"));
    cpSync(join(import.meta.dirname, "example/levels"), directory.path, { recursive: true });
    const [levelPath, ...exportPaths] = ["keep.escarp", "keep.json", "ford.json"].map((name) => join(directory.path, name));
    const server = spawn(process.execPath, [join(import.meta.dirname, "example/server.js"), "--port", "0", ...exportPaths], { stdio: ["ignore", "pipe", "inherit"] });
    context.after(() => server.kill());
    const url = String(await once(server.stdout, "data")).trim();
    assert.equal((await fetch(`${url}server.js`)).status, 404);
    assert.equal((await once(get(url, { headers: { host: "other.invalid" } }), "response"))[0].resume().statusCode, 403);

    // Without a GPU, Phaser's canvas renderer takes much less processor time than WebGL, which ESCARP_WEBGL=1 selects.
    await using browser = await chromium.launch({ executablePath, args: process.env.ESCARP_WEBGL ? [] : ["--disable-webgl", "--disable-gpu"] });
    const page = await browser.newPage({ viewport: { width: 1040, height: 750 } });
    page.setDefaultTimeout(60_000);
    /** @type {Error[]} */
    const pageErrors = [];
    page.on("pageerror", (error) => pageErrors.push(error));
    await page.goto(url);
    // Frames are drawn in software, and nothing here depends on their rate.
    await page.evaluate(`import("/game.js").then(({ game }) => void game.loop.setFPSLimit(5))`);

    /** @param {string | RegExp} text */
    const waitForText = (text) => page.locator("footer", { hasText: text }).waitFor().catch(async () =>
        assert.fail(`expected ${text}, but the page says "${await page.textContent("footer")}" ${pageErrors}`));
    /** @type {(x: number, y: number) => Promise<[number, number]>} */
    const locateTile = (x, y) => page.evaluate(`import("/game.js").then(({ game }) => {
        const pixel = game.scene.scenes[0].view.getPixel({ x: ${x}, y: ${y} });
        const { left, top, width } = game.canvas.getBoundingClientRect();
        return [left + pixel.x * width / game.canvas.width, top + pixel.y * width / game.canvas.width];
    })`);
    /** @type {(action: "move" | "click", x: number, y: number, expectedStatus: string | RegExp) => Promise<void>} */
    const useMouse = async (action, x, y, expectedStatus) => {
        await page.mouse[action](...(await locateTile(x, y)));
        await waitForText(expectedStatus);
    };
    /** Runs `trigger`, and waits until the page has tried to load an export. @type {(trigger: () => unknown, expected: string) => Promise<void>} */
    const waitForLoad = async (trigger, expected) => {
        await page.locator("#source").evaluate((element) => element.replaceChildren());
        await trigger();
        await waitForText(expected);
    };
    /** @param {string} name */
    const saveScreenshot = (name) => screenshotDirectory && page.waitForTimeout(1000).then(() => page.screenshot({ path: join(screenshotDirectory, name) }));

    await waitForText("Click a unit.");
    await useMouse("click", 6, 3, "Click a tile");
    await useMouse("move", 10, 4, /Out of reach: .*door "gate"/);
    await useMouse("move", 8, 4, "Cost 3");
    await useMouse("click", 8, 4, "Moved to 8,4 for 3.");
    await useMouse("click", 9, 4, "The door is open.");
    await useMouse("move", 10, 4, "Cost 2");
    await useMouse("move", 11, 4, "Out of reach");
    await page.getByRole("button", { name: "End turn" }).click();
    await useMouse("click", 8, 4, "Click a tile");
    await useMouse("move", 12, 5, "Cost 5");
    await saveScreenshot("phaser-example.png");

    // The designer makes the road dearer. The hero stays where the player put it.
    writeFileSync(levelPath, readFileSync(levelPath, "utf8").replace('"name": "Road",', '"name": "Road", "cost": 2.5,'));
    await waitForLoad(() => execFileSync(cli, ["export", levelPath]), "Loaded");
    await useMouse("move", 6, 4, "Cost 5");
    await waitForLoad(() => writeFileSync(exportPaths[0], "{"), "Not loaded: ");
    await useMouse("move", 7, 4, "Cost 2.5");

    await waitForLoad(() => page.getByLabel("Level").selectOption("ford.json"), "Loaded");
    await useMouse("click", 9, 5, "Click a tile");
    await useMouse("click", 10, 4, "Moved to 10,4 for 1.");
    await useMouse("click", 11, 4, "The door is open.");
    await useMouse("move", 12, 5, "Cost 3");
    await saveScreenshot("phaser-example-hexes.png");
    assert.deepEqual(pageErrors, []);
});
