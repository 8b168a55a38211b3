/** @import { Entity, Level, Point, Position, PropertyOwner, Tile } from "escarp" */
import Phaser from "phaser";

const margin = 24;
const stepMilliseconds = 110;
/**
 * For the ids of terrains and props: SVG paths by fill colour, in a cell of 100 by 100 around the origin.
 * @type {[RegExp, Record<string, string>][]}
 */
const decorations = [
    [/forest|tree/, { "#33693f": "M-16-34l17 38h-34zM18-22l17 38h-34z", "#27553a": "M-6-10l20 42h-40z" }],
    [/river|water|shallows/, { "#ffffff40": "M-28-12q7-8 14 0t14 0v4q-7 8-14 0t-14 0zM0 12q7-8 14 0t14 0v4q-7 8-14 0t-14 0z" }],
    [/village|fort/, { "#f1e6cf": "M-20-4h40v28h-40z", "#6d3a30": "M-28-2l28-26 28 26zM-6 8h12v16h-12z" }],
    [/mountain/, { "#6b5546": "M-36 26l30-56 16 28 8-12 18 40z", "#f0ebe4": "M-6-30l10 18-9-3-11 4z" }],
    [/hills/, { "#8f8c40": "M-32 18q18-44 38-8q14-20 26 8z" }],
    [/wall/, { "#ffffff14": "M-34-26h32v15h-32zM2-26h32v15h-32zM-17-7h34v15h-34zM-34 12h32v15h-32zM2 12h32v15h-32z" }],
    [/rock|crate/, { "#74727c": "M-28 22l6-30 20-16 22 12 8 34z", "#a3a1aa": "M-22-8l20-16 22 12-20 12z" }],
];

/** @param {number} colour */
const toCssColour = (colour) => `#${colour.toString(16).padStart(6, "0")}`;

/** Draws any level from above, in the designer's colours, and maps between cells and pixels. */
export class BoardView {
    #scene;
    #level;
    #sideCount;
    /** The direction of side 0 on the plan, in radians. */
    #firstSideAngle;
    /** Pixels per unit of the plan; `#scale.y` is negative where rows run north. */
    #scale;
    #offset;
    #rangeLayer;
    #pathLayer;
    #entityLayer;

    /**
     * @param {Phaser.Scene} scene
     * @param {Level} level
     */
    constructor(scene, level) {
        this.#scene = scene;
        this.#level = level;
        const { grid, rows, minX, minY, width, height } = level.getInfo();
        this.#sideCount = grid === "square" ? 4 : 6;
        this.#firstSideAngle = grid.startsWith("hex-flat") ? Math.PI / 6 : 0;
        const first = level.getCellCentre({ x: minX, y: minY });
        const last = level.getCellCentre({ x: minX + width - 1, y: minY + height - 1 });
        const padding = grid === "square" ? 1 : 2;
        this.cellSize = Math.min(
            (scene.scale.width - 2 * margin) / (Math.abs(last.x - first.x) + padding),
            (scene.scale.height - 2 * margin) / (Math.abs(last.y - first.y) + padding),
        );
        this.#scale = { x: this.cellSize, y: rows === "north" ? -this.cellSize : this.cellSize };
        this.#offset = {
            x: (scene.scale.width - (first.x + last.x) * this.#scale.x) / 2,
            y: (scene.scale.height - (first.y + last.y) * this.#scale.y) / 2,
        };
        this.#drawTerrain();
        this.#rangeLayer = scene.add.graphics();
        this.#pathLayer = scene.add.graphics().setDepth(1);
        this.#entityLayer = scene.add.container().setDepth(2);
    }

    destroy() {
        this.#scene.tweens.killAll();
        this.#scene.children.getChildren().slice().forEach((child) => child.destroy());
        this.#scene.textures.remove("terrain");
    }

    /** @param {Position} position */
    getPixel(position) {
        const { x, y } = this.#level.getCellCentre(position);
        return new Phaser.Math.Vector2(this.#offset.x + x * this.#scale.x, this.#offset.y + y * this.#scale.y);
    }

    /**
     * The topmost tile under a pixel.
     * @param {Point} pixel
     */
    findTile({ x, y }) {
        const cell = this.#level.findCell({ x: (x - this.#offset.x) / this.#scale.x, y: (y - this.#offset.y) / this.#scale.y });
        const tiles = Array.from({ length: this.#level.getInfo().layerCount }, (_, layer) => this.#level.getTile({ ...cell, layer }));
        return tiles.findLast((tile) => tile !== null) ?? null;
    }

    /**
     * Side n runs from corner n to corner n + 1.
     * @param {Position} position
     * @param {number} size 1 is the whole cell.
     */
    #getCorners(position, size) {
        const centre = this.getPixel(position);
        const radius = size / 2 / Math.cos(Math.PI / this.#sideCount);
        return Array.from({ length: this.#sideCount + 1 }, (_, corner) => {
            const angle = this.#firstSideAngle + ((2 * corner - 1) * Math.PI) / this.#sideCount;
            return new Phaser.Math.Vector2(Math.cos(angle) * this.#scale.x, Math.sin(angle) * this.#scale.y).scale(radius).add(centre);
        });
    }

    /** @param {PropertyOwner} owner */
    #getColour(owner) {
        return /** @type {{ colour: number }} */ (this.#level.getProperty(owner, "colour")).colour;
    }

    /** The terrain is painted once, into a texture. */
    #drawTerrain() {
        const { width, height } = this.#scene.scale;
        const texture = /** @type {Phaser.Textures.CanvasTexture} */ (this.#scene.textures.createCanvas("terrain", width, height));
        const context = texture.context;
        /** @type {(points: Point[], style: string) => void} */
        const fillPolygon = (points, style) => {
            context.beginPath();
            points.forEach(({ x, y }) => context.lineTo(x, y));
            context.fillStyle = style;
            context.fill();
        };
        const colours = Object.fromEntries(this.#level.getIds("terrain").map((id) => [id, toCssColour(this.#getColour({ kind: "terrain", id }))]));
        // Higher tiles come later, and cast a shadow on their neighbours.
        const tiles = this.#level.getTiles().sort((a, b) => a.layer - b.layer || a.height - b.height);
        for (const [, group] of Map.groupBy(tiles, (tile) => `${tile.layer} ${tile.height}`)) {
            for (const tile of group) {
                fillPolygon(this.#getCorners(tile, 1).map((corner) => corner.add({ x: 0, y: this.cellSize * 0.09 })), "#10141c66");
            }
            for (const tile of group) {
                const size = tile.layer > 0 ? 0.85 : 1.01;
                fillPolygon(this.#getCorners(tile, size), colours[tile.terrain]);
                fillPolygon(this.#getCorners(tile, size), "#00000022");
                fillPolygon(this.#getCorners(tile, size - 0.04), colours[tile.terrain]);
                fillPolygon(this.#getCorners(tile, size - 0.04), `rgb(255 255 255 / ${((tile.x * 7 + tile.y * 11) & 3) * 0.018})`);
                this.#drawDecoration(context, tile);
            }
        }
        for (const tile of tiles.filter(({ wallSides }) => wallSides !== 0)) {
            const [outer, inner] = [this.#getCorners(tile, 1), this.#getCorners(tile, 0.8)];
            for (let side = 0; side < this.#sideCount; ++side) {
                if (tile.wallSides & (1 << side)) {
                    fillPolygon([outer[side], outer[side + 1], inner[side + 1], inner[side]], "#3f3e4a");
                }
            }
        }
        texture.refresh();
        this.#scene.add.image(0, 0, texture).setOrigin(0);
    }

    /** @type {(context: CanvasRenderingContext2D, tile: Tile) => void} */
    #drawDecoration(context, tile) {
        const { x, y } = this.getPixel(tile);
        context.setTransform(this.cellSize / 100, 0, 0, this.cellSize / 100, x, y);
        const [, paths = {}] = decorations.find(([pattern]) => pattern.test(tile.prop ?? tile.terrain)) ?? [];
        for (const [fill, path] of Object.entries(paths)) {
            context.fillStyle = fill;
            context.fill(new Path2D(path));
        }
        context.resetTransform();
    }

    /** @param {Position[]} tiles */
    drawRange(tiles) {
        this.#rangeLayer.clear().fillStyle(0xf2f8ff, 0.36).lineStyle(this.cellSize * 0.03, 0xffffff, 0.95);
        for (const tile of tiles) {
            const corners = this.#getCorners(tile, 0.9);
            this.#rangeLayer.fillPoints(corners, true).strokePoints(corners.slice(1), true, true);
        }
    }

    /** @param {Position[]} steps */
    drawPath(steps) {
        const points = steps.map((step) => this.getPixel(step));
        this.#pathLayer.clear();
        for (const [colour, width] of points.length > 1 ? [[0x1d3f73, 0.17], [0xffffff, 0.11]] : []) {
            const radius = (this.cellSize * width) / 2;
            this.#pathLayer.fillStyle(colour).lineStyle(2 * radius, colour).strokePoints(points);
            points.forEach(({ x, y }, index) =>
                this.#pathLayer.fillCircle(x, y, radius + (index === points.length - 1 ? this.cellSize * 0.09 : 0)));
        }
    }

    /** @param {string | null} selectedUnit */
    drawEntities(selectedUnit) {
        this.#entityLayer.removeAll(true);
        for (const entity of [...this.#level.getEntities(), ...this.#level.getUnits()].filter(({ onBoard }) => onBoard)) {
            const pixels = this.#level.getEntityTiles(entity).map((tile) => this.getPixel(tile));
            const { x, y } = pixels.reduce((sum, pixel) => sum.add(pixel), new Phaser.Math.Vector2()).scale(1 / pixels.length);
            const isUnit = entity.kind === "unit";
            const shapes = isUnit ? this.#createUnitShapes(entity, entity.id === selectedUnit) : this.#createEntityShapes(entity);
            const scale = (this.cellSize / 100) * (isUnit ? Math.sqrt(pixels.length) : 1);
            this.#entityLayer.add(this.#scene.add.container(x, y, shapes).setScale(scale).setName(`${entity.kind} ${entity.id}`));
        }
    }

    /** @type {(unit: Entity, isSelected: boolean) => Phaser.GameObjects.GameObject[]} */
    #createUnitShapes({ type, team }, isSelected) {
        const { add } = this.#scene;
        const font = { fontFamily: "Inter, system-ui, sans-serif", fontSize: 36, fontStyle: "bold" };
        return [
            add.circle(0, 7, 36, 0x000000, 0.3),
            add.circle(0, 0, 33, this.#getColour({ kind: "team", id: team ?? "" })).setStrokeStyle(isSelected ? 8 : 5, isSelected ? 0xffe27a : 0xffffff),
            add.text(0, 0, (type ?? "").charAt(0).toUpperCase(), font).setOrigin(0.5),
        ];
    }

    /** @type {(entity: Entity) => Phaser.GameObjects.GameObject[]} */
    #createEntityShapes(entity) {
        const { add } = this.#scene;
        if (entity.type !== "door") {
            return [add.star(0, 0, 5, 13, 28, 0xf2c94c).setStrokeStyle(3, 0x7a5a14)];
        }
        // Two leaves across the direction that the door faces, which swing back when it is open.
        const isOpen = this.#level.getProperty(entity, "open");
        const x = entity.placement === "edge" ? 50 : 0;
        const leaves = [-1, 1].map((end) => add.rectangle(x, end * 44, 20, 44, 0xa86a32).setStrokeStyle(3, 0x4d2f14)
            .setOrigin(0.5, end > 0 ? 1 : 0).setAngle(isOpen ? end * 85 : 0));
        const angle = this.#firstSideAngle + (2 * Math.PI * entity.side) / this.#sideCount;
        return [add.container(0, 0, leaves).setRotation(angle * Math.sign(this.#scale.y))];
    }

    /**
     * @param {string} unit
     * @param {Position[]} steps
     * @param {() => void} onComplete
     */
    animateMove(unit, steps, onComplete) {
        const token = /** @type {Phaser.GameObjects.Container} */ (this.#entityLayer.getByName(`unit ${unit}`));
        const points = steps.map((step) => this.getPixel(step));
        const offset = new Phaser.Math.Vector2(token.x, token.y).subtract(points[0]);
        this.#scene.tweens.add({
            targets: token,
            x: points.map(({ x }) => x + offset.x),
            y: points.map(({ y }) => y + offset.y),
            duration: stepMilliseconds * steps.length,
            ease: "Sine.easeInOut",
            onComplete,
        });
    }
}
