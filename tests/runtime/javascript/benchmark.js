// Paths and ranges from JavaScript, beside three other libraries, on the same weighted boards. See docs/javascript.md.
/** @import { Level, Point } from "escarp" */
import assert from "node:assert/strict";
import EasyStar from "easystarjs";
import { loadLevel } from "escarp";
import createGraph from "ngraph.graph";
import { aStar, nba } from "ngraph.path";
import { Path } from "rot-js";
import { createBoardExport } from "./board_export.js";

/**
 * @typedef {number[][]} Costs Of entering each cell, by row and column; 0 is a wall.
 * @typedef {(from: Point, to: Point) => Point[]} FindPath Gives the cells in either order, both ends included.
 * @typedef {(from: Point, move: number) => { cost: number }[]} FindRange
 * @typedef {{ name: string, findPath: FindPath, findRange?: FindRange, ignoresCosts?: boolean }} Library
 */

const warmUpCount = 300;
const getTime = () => Object.values(process.threadCpuUsage()).reduce((user, system) => user + system);
let seed = Number(process.env.ESCARP_SEED ?? 1);
/** @param {number} limit */
const getRandomInteger = (limit) => Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * limit);
/** @type {(costs: Costs, cells: Point[], from: Point) => number} */
const getPathCost = (costs, cells, from) => cells.reduce((sum, { x, y }) => sum + costs[y][x], -costs[from.y][from.x]);
/** @type {(a: Point, b: Point) => number} */
const getDistance = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** @type {(level: Level) => Library} */
const adaptEscarp = (level) => ({
    name: "escarp",
    findPath: (from, to) => level.findPath({ unitType: "soldier", from, to })?.steps ?? [],
    findRange: (from, move) => level.findReachableTiles({ unitType: "soldier", from, move }),
});

/** @type {(costs: Costs) => Library[]} */
const adaptNgraph = (costs) => {
    /** @typedef {Point & { entryCost: number, cost: number, search: number }} Cell */
    /** @type {import("ngraph.graph").Graph<Cell, number>} */
    const graph = createGraph();
    /** @param {Point} cell */
    const getId = ({ x, y }) => y * costs.length + x;
    costs.forEach((row, y) => row.forEach((entryCost, x) => {
        graph.addNode(getId({ x, y }), { x, y, entryCost, cost: 0, search: 0 });
        // One undirected link with the mean of both costs gives the same paths as two directed ones.
        for (const other of [{ x: x - 1, y }, { x, y: y - 1 }].filter((cell) => entryCost && costs[cell.y]?.[cell.x])) {
            graph.addLink(getId(other), getId({ x, y }), (entryCost + costs[other.y][other.x]) / 2);
        }
    }));
    /** @type {(search: typeof aStar) => FindPath} */
    const createPathFinder = (search) => {
        const finder = search(graph, { distance: (a, b, link) => link.data, heuristic: (a, b) => getDistance(a.data, b.data) });
        return (from, to) => finder.find(getId(from), getId(to)).map((node) => node.data);
    };

    // It has no range query. One search for an isolated node, on a view of the graph that ends at the limit, is the same.
    graph.addNode(-1, { x: -1, y: -1, entryCost: 0, cost: 0, search: 0 });
    let [search, limit, reached] = [0, 0, /** @type {Cell[]} */ ([])];
    /** @type {typeof graph} */
    const view = {
        ...graph,
        forEachLinkedNode: (id, visit) => {
            const cost = graph.getNode(id)?.data.cost ?? 0;
            graph.forEachLinkedNode(id, (next, link) => {
                if (next.data.search !== search && cost + next.data.entryCost <= limit) {
                    next.data.cost = cost + next.data.entryCost;
                    next.data.search = search;
                    reached.push(next.data);
                    visit(next, link);
                }
            }, false);
        },
    };
    const flood = aStar(view, { distance: (next) => next.data.entryCost });
    /** @type {FindRange} */
    const findRange = (from, move) => {
        const start = /** @type {Cell} */ (graph.getNode(getId(from))?.data);
        start.cost = 0;
        start.search = ++search;
        limit = move;
        reached = [start];
        flood.find(getId(from), -1);
        return reached.map(({ x, y, cost }) => ({ x, y, cost }));
    };
    return [
        { name: "ngraph.path aStar", findPath: createPathFinder(aStar), findRange },
        { name: "ngraph.path nba", findPath: createPathFinder(nba) },
    ];
};

/**
 * For a library that has only paths: one to each open cell within `move` cells.
 * @type {(costs: Costs, createFinder: (from: Point) => (to: Point) => Point[]) => FindRange}
 */
const createRangeFinder = (costs, createFinder) => (from, move) => {
    const findCells = createFinder(from);
    const range = [{ ...from, cost: 0 }];
    for (let y = from.y - move; y <= from.y + move; ++y) {
        for (let x = from.x - move; x <= from.x + move; ++x) {
            const distance = getDistance(from, { x, y });
            const cells = distance > 0 && distance <= move && costs[y]?.[x] ? findCells({ x, y }) : [];
            const cost = getPathCost(costs, cells, from);
            if (cells.length > 0 && cost <= move) {
                range.push({ x, y, cost });
            }
        }
    }
    return range;
};

/** @type {(costs: Costs) => Library} */
const adaptEasyStar = (costs) => {
    const finder = new EasyStar.js();
    finder.setGrid(costs);
    finder.setAcceptableTiles([1, 2, 4]);
    [2, 4].forEach((cost) => finder.setTileCost(cost, cost));
    finder.enableSync();
    /** @type {FindPath} */
    const findPath = (from, to) => {
        /** @type {Point[]} */
        let cells = [];
        finder.findPath(from.x, from.y, to.x, to.y, (path) => (cells = path ?? []));
        finder.calculate();
        return cells;
    };
    return { name: "easystarjs", findPath, findRange: createRangeFinder(costs, (from) => (to) => findPath(from, to)) };
};

/** @type {(costs: Costs) => Library} */
const adaptRot = (costs) => {
    /** @type {(Search: typeof Path.AStar | typeof Path.Dijkstra, from: Point) => (to: Point) => Point[]} */
    const createFinder = (Search, from) => {
        const search = new Search(from.x, from.y, (x, y) => costs[y]?.[x] > 0, { topology: 4 });
        return (to) => {
            /** @type {Point[]} */
            const cells = [];
            search.compute(to.x, to.y, (x, y) => cells.push({ x, y }));
            return cells;
        };
    };
    return {
        name: "rot-js", ignoresCosts: true,
        findPath: (from, to) => createFinder(Path.AStar, from)(to),
        findRange: createRangeFinder(costs, (from) => createFinder(Path.AStar, from)),
    };
};

/**
 * Prints the processor time of a query for each library, the best of three rounds after one that checks its answers.
 * @template Result
 * @param {string} title
 * @param {{ library: Library, run: (index: number) => Result }[]} contenders The first is Escarp.
 * @param {number} queryCount
 * @param {(result: Result, index: number) => string} describe Equal for equally good results.
 */
function compareLibraries(title, contenders, queryCount, describe) {
    const answers = contenders.map(({ run }) => Array.from({ length: queryCount }, (_, index) => describe(run(index), index)));
    const times = contenders.map(() => Infinity);
    for (let round = 0; round < 3; ++round) {
        contenders.forEach(({ run }, contender) => {
            let count = 0;
            const start = getTime();
            for (; getTime() - start < 100_000; count += queryCount) {
                for (let index = 0; index < queryCount; ++index) {
                    run(index);
                }
            }
            times[contender] = Math.min(times[contender], (getTime() - start) / count);
        });
    }
    console.log(`\n${title}`);
    contenders.forEach(({ library }, contender) => {
        const equalCount = answers[contender].filter((answer, index) => answer === answers[0][index]).length;
        assert.ok(library.ignoresCosts || equalCount === queryCount, `${library.name} disagrees with escarp`);
        const ratio = (times[contender] / times[0]).toFixed(1).padStart(7);
        console.log(`  ${library.name.padEnd(18)}${times[contender].toFixed(1).padStart(10)} µs ${ratio}x   equal costs: ${equalCount} of ${queryCount}`);
    });
}

for (const [size, pathCount] of [[32, 200], [512, 12]].filter(([side]) => side === Number(process.argv[2] ?? side))) {
    const costs = Array.from({ length: size }, () => Array.from({ length: size }, () => [0, 1, 1, 1, 1, 1, 1, 2, 2, 4][getRandomInteger(10)]));
    const terrains = ["wall", "grass", "forest", "", "mountain"];
    using level = await loadLevel(createBoardExport(costs.map((row) => row.map((cost) => terrains[cost]))));
    // Enclosed cells become walls: a search for one would cover the whole board in the other libraries.
    const [field] = [0, 1, 2, 3].map((offset) => level.findFlowField({ unitType: "soldier", to: { x: size / 2 + offset, y: size / 2 } }))
        .sort((a, b) => b.length - a.length);
    const connected = new Set(field.map(({ x, y }) => y * size + x));
    costs.forEach((row, y) => row.forEach((cost, x) => (row[x] = connected.has(y * size + x) ? cost : 0)));
    const openCells = field.filter(({ x, y }) => costs[y][x] > 0).map(({ x, y }) => ({ x, y }));
    const queries = Array.from({ length: 200 }, () => {
        const index = getRandomInteger(openCells.length);
        return { from: openCells[index], to: openCells[(index + 1 + getRandomInteger(openCells.length - 1)) % openCells.length] };
    });
    const libraries = [adaptEscarp(level), ...adaptNgraph(costs), adaptEasyStar(costs), adaptRot(costs)];

    // Escarp builds its tables and landmarks during a level's first searches.
    const start = getTime();
    for (let index = 0; index < warmUpCount; ++index) {
        libraries[0].findPath(openCells[getRandomInteger(openCells.length)], openCells[getRandomInteger(openCells.length)]);
    }
    console.log(`\nThe first ${warmUpCount} paths of escarp, ${size}x${size}: ${((getTime() - start) / warmUpCount).toFixed(1)} µs each`);
    compareLibraries(`Paths, ${size}x${size}`,
        libraries.map((library) => ({ library, run: (index) => library.findPath(queries[index].from, queries[index].to) })),
        pathCount, (cells, index) => String(getPathCost(costs, cells, queries[index].from)));
    for (const move of [5, 10]) {
        compareLibraries(`Ranges of ${move} points, ${size}x${size}`,
            libraries.flatMap((library) => {
                const { findRange } = library;
                return findRange ? [{ library, run: (/** @type {number} */ index) => findRange(queries[index].from, move) }] : [];
            }),
            50, (range) => range.map(({ cost }) => cost).sort().join());
    }
}
