// node server.js [--port PORT] [EXPORT...]
// Serves the example on the loopback interface, and tells each open page when a game export changes.
import { readdirSync, watchFile } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, dirname, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const { values, positionals } = parseArgs({ options: { port: { type: "string", default: "8080" } }, allowPositionals: true });
const exampleDirectory = import.meta.dirname;
const exportPaths = positionals.length > 0 ? positionals : ["keep", "ford"].map((name) => join(exampleDirectory, "levels", `${name}.json`));
const packageDirectory = dirname(fileURLToPath(import.meta.resolve("escarp")));

/** @type {Record<string, string>} */
const contentTypes = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".wasm": "application/wasm" };
/** The only files that are served, by URL. */
const routes = new Map([
    ["/", join(exampleDirectory, "index.html")],
    ["/phaser.js", fileURLToPath(new URL("phaser.esm.min.js", import.meta.resolve("phaser")))],
]);
for (const name of ["game.js", "board_view.js"]) {
    routes.set(`/${name}`, join(exampleDirectory, name));
}
for (const name of readdirSync(packageDirectory)) {
    routes.set(`/escarp/${name}`, join(packageDirectory, name));
}

/** @type {Set<import("node:http").ServerResponse>} */
const subscribers = new Set();
const levels = exportPaths.map((path, index) => {
    const url = `/levels/${index}`;
    routes.set(url, path);
    // Escarp replaces the file by a rename, which fs.watch would not follow.
    watchFile(path, { interval: 100 }, () => subscribers.forEach((response) => response.write(`data: ${url}\n\n`)));
    return { name: basename(path), url };
});

const server = createServer(async (request, response) => {
    const url = (request.url ?? "").split("?")[0];
    const path = routes.get(url);
    response.setHeader("Cache-Control", "no-store");
    // Another Host header means a site that has pointed its own name at this address.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? "")) {
        response.writeHead(403).end("The Host header must be 127.0.0.1 or localhost.");
    } else if (url === "/changes") {
        response.writeHead(200, { "Content-Type": "text/event-stream" }).write("retry: 250\n\n");
        subscribers.add(response.on("close", () => subscribers.delete(response)));
    } else if (url === "/levels") {
        response.writeHead(200, { "Content-Type": "application/json" }).end(JSON.stringify(levels));
    } else {
        const content = path === undefined ? null : await readFile(path).catch(() => null);
        response.writeHead(content === null ? 404 : 200, { "Content-Type": contentTypes[extname(path ?? "")] ?? "text/plain" });
        response.end(content);
    }
});
server.on("error", (error) => {
    console.error(`${error.message}. Choose another port with --port.`);
    process.exit(1);
});
server.listen(Number(values.port), "127.0.0.1", () => {
    console.log(`http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`);
});
