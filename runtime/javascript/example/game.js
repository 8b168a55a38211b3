// A small tactics game. Escarp answers every question about movement; this file only has input and turns.
/** @import { Entity, Level, Position } from "escarp" */
import { loadLevel } from "escarp";
import Phaser from "phaser";
import { BoardView } from "./board_view.js";

/** @param {string} id */
const getElement = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} text */
const showStatus = (text) => void (getElement("status").textContent = text);
/** @param {number} points */
const formatPoints = (points) => String(Number(points.toFixed(2)));
const levelSelect = /** @type {HTMLSelectElement} */ (getElement("level"));

export class BattleScene extends Phaser.Scene {
    // `loadExport` sets both before input is enabled.
    level = /** @type {Level} */ (/** @type {unknown} */ (undefined));
    view = /** @type {BoardView} */ (/** @type {unknown} */ (undefined));
    /** @type {string | null} */
    selectedUnit = null;
    /** What each unit has used of this turn. @type {Map<string, { spent: number, oddDiagonal: boolean }>} */
    turnStates = new Map();
    hasUnitChanges = false;
    /** Loads run in order, so that an older export cannot replace a newer one. */
    pendingLoad = Promise.resolve();

    async create() {
        this.input.enabled = false;
        this.input.on("pointermove", (/** @type {Phaser.Input.Pointer} */ pointer) => this.previewTile(this.view.findTile(pointer)));
        this.input.on("pointerdown", (/** @type {Phaser.Input.Pointer} */ pointer) => this.activateTile(this.view.findTile(pointer)));
        getElement("end-turn").onclick = () => {
            this.turnStates.clear();
            if (this.input.enabled) {
                this.selectUnit(null);
            }
        };
        getElement("restart").onclick = levelSelect.onchange = () => {
            this.turnStates.clear();
            this.selectedUnit = null;
            this.hasUnitChanges = false;
            this.requestLoad();
        };
        for (const { name, url } of await (await fetch("/levels")).json()) {
            levelSelect.add(new Option(name, url));
        }
        // It opens again when the server restarts, as it does for each Run in Game.
        const changes = new EventSource("/changes");
        changes.onopen = () => this.requestLoad();
        changes.onmessage = ({ data }) => data === levelSelect.value && this.requestLoad();
    }

    requestLoad() {
        this.pendingLoad = this.pendingLoad.then(() => this.loadExport()).then(
            () => void (getElement("source").textContent = `Loaded at ${new Date().toLocaleTimeString()}`),
            (error) => void (getElement("source").textContent = `Not loaded: ${error.message}`),
        );
    }

    async loadExport() {
        const response = await fetch(levelSelect.value);
        if (!response.ok) {
            throw new Error(`HTTP status ${response.status}`);
        }
        const gameExport = await response.text();
        if (this.level === undefined) {
            this.level = await loadLevel(gameExport);
        } else {
            this.level.reload(gameExport, { keepUnits: this.hasUnitChanges });
        }
        this.view?.destroy();
        this.view = new BoardView(this, this.level);
        this.selectUnit(this.level.getIds("unit").find((id) => id === this.selectedUnit) ?? null);
    }

    /** @param {string} unit */
    getMover(unit) {
        return { unit, ...this.turnStates.get(unit) };
    }

    /** @param {string | null} unit */
    selectUnit(unit) {
        this.selectedUnit = unit;
        this.input.enabled = true;
        this.view.drawEntities(unit);
        this.view.drawPath([]);
        this.view.drawRange(unit === null ? [] : this.level.findReachableTiles(this.getMover(unit)));
        showStatus(unit === null ? "Click a unit." : "Click a tile to move there, or a door next to the unit to open it.");
    }

    /** @param {Position} tile */
    findDoor(tile) {
        return this.level.getEntities().find(({ type, x, y, layer }) =>
            type === "door" && x === tile.x && y === tile.y && layer === tile.layer);
    }

    /**
     * @param {string} unit
     * @param {Entity} door
     */
    isNextToDoor(unit, door) {
        const { x, y } = this.level.getCellCentre(door);
        return this.level.getEntityTiles({ kind: "unit", id: unit })
            .map((tile) => this.level.getCellCentre(tile))
            .some((centre) => Math.hypot(centre.x - x, centre.y - y) < 1.01);
    }

    /** @param {Position | null} to */
    previewTile(to) {
        if (this.selectedUnit === null) {
            return;
        }
        const mover = this.getMover(this.selectedUnit);
        const path = to && this.level.findPath({ ...mover, to, thisTurn: true });
        this.view.drawPath(path?.steps ?? []);
        if (path) {
            showStatus(`Cost ${formatPoints(path.cost)}`);
        } else if (to) {
            showStatus(`Out of reach: ${this.level.explainUnreachable({ ...mover, to })?.message}`);
        }
    }

    /** @param {Position | null} to */
    activateTile(to) {
        const unit = this.selectedUnit;
        const occupant = to && this.level.findUnit(to);
        if (to === null || unit === null || occupant !== null) {
            return this.selectUnit(occupant?.id ?? null);
        }
        const door = this.findDoor(to);
        if (door && !this.level.getProperty(door, "open") && this.isNextToDoor(unit, door)) {
            this.level.setProperty(door, "open", true);
            this.selectUnit(unit);
            return showStatus("The door is open.");
        }
        const mover = this.getMover(unit);
        const path = this.level.findPath({ ...mover, to, thisTurn: true });
        if (path === null) {
            return this.previewTile(to);
        }
        const { oddDiagonal } = path.steps[path.steps.length - 1];
        this.turnStates.set(unit, { spent: (mover.spent ?? 0) + path.cost, oddDiagonal });
        this.level.moveUnit(unit, to);
        this.hasUnitChanges = true;
        this.input.enabled = false;
        this.view.drawRange([]);
        this.view.animateMove(unit, path.steps, () => {
            this.selectUnit(unit);
            showStatus(`Moved to ${to.x},${to.y} for ${formatPoints(path.cost)}.`);
        });
    }
}

export const game = new Phaser.Game({
    parent: "board",
    backgroundColor: "#1b1f27",
    banner: false,
    audio: { noAudio: true },
    scale: { width: 1600, height: 1000, mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
    scene: BattleScene,
});
