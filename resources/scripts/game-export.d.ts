// Generated from game-export.schema.json. docs/game-export.md describes the fields.

export type PropertyValue = string | number | boolean | null | Place | Reference | readonly PropertyValue[];

export type Reference = { readonly id: string; readonly store: "entity" | "unit" | "link" | "region" | "lane" };

export type Properties = { readonly [name: string]: PropertyValue | undefined };

export interface GameExport {
    readonly format: "escarp-game";
    readonly version: 1;
    readonly minX: number;
    readonly minY: number;
    readonly width: number;
    readonly height: number;
    readonly grid: "square" | "hex-flat-odd" | "hex-flat-even" | "hex-pointy-odd" | "hex-pointy-even";
    readonly rows: "north" | "south";
    readonly stepHeight: number;
    readonly teams: readonly Team[];
    readonly properties: Properties;
    readonly rules: Rules;
    readonly units: readonly Unit[];
    readonly links: readonly Link[];
    readonly regions: readonly Region[];
    readonly surfaces: readonly Row[];
    readonly tileKinds: readonly TileKind[];
    readonly lanes: readonly Lane[];
    readonly nextSteps: readonly Field[];
    /** Units that are not on the board at the start. */
    readonly reinforcements: readonly Unit[];
    readonly entityTypes: readonly EntityType[];
    readonly entities: readonly Entity[];
    readonly baseTiles: readonly BaseTile[];
    readonly art?: Art;
    readonly scenario: Scenario;
}

export interface Team {
    readonly id: string;
    readonly name: string;
    readonly colour: string;
    readonly alliance?: string;
}

export interface Rules {
    readonly diagonals: "none" | "equal" | "1.5" | "euclidean" | "alternating";
    readonly difficultDiagonals?: "alternating" | "1.5";
    readonly corners: "both" | "one" | "neither" | "solid";
    readonly leftover: "kept" | "lost";
    readonly movementTypes: readonly MovementType[];
    readonly terrains: readonly Terrain[];
    readonly unitTypes: readonly UnitType[];
    readonly combat?: Combat;
    readonly towers?: Towers;
    readonly propTypes?: readonly PropType[];
    readonly towerTypes?: readonly TowerType[];
    readonly terrainProperties?: readonly Declaration[];
    readonly unitTypeProperties?: readonly Declaration[];
    readonly levelProperties?: readonly Declaration[];
}

export interface MovementType {
    readonly id: string;
    readonly name: string;
}

export interface Terrain {
    readonly id: string;
    readonly name: string;
    readonly colour: string;
    readonly look: "plain" | "water" | "woods" | "village";
    readonly passages: readonly Passage[];
    readonly properties: Properties;
    readonly defence?: number;
    readonly buildable?: boolean;
    readonly objective?: boolean;
    readonly blocksCorners?: boolean;
}

export interface Passage {
    readonly movementType: string;
    readonly cost: number;
    readonly access: "open" | "pass-only" | "closed";
}

export interface UnitType {
    readonly id: string;
    readonly name: string;
    readonly movementType: string;
    readonly style: "walk" | "fly" | "teleport";
    readonly reach: "path" | "distance";
    readonly move: number;
    readonly bands: readonly number[];
    readonly climb: number;
    readonly drop: number;
    readonly climbCost: number;
    readonly gapJump: number;
    readonly crossesHoles: boolean;
    readonly bodyHeight: number;
    readonly footprint: number;
    readonly passesAllies: boolean;
    readonly passesEnemies: boolean;
    readonly hasZone: boolean;
    readonly ignoresZones: boolean;
    readonly leapStyle?: "gap" | "horizontal";
    readonly ignoresTowers?: boolean;
    readonly analysisBaseline?: boolean;
    readonly combat?: Loadout;
    readonly creepHealth?: number;
    readonly creepSpeed?: number;
    readonly properties?: Properties;
}

export interface Loadout {
    readonly health: number;
    readonly items: readonly Item[];
}

export interface Item {
    readonly name: string;
    readonly use: "weapon" | "vial";
    readonly amount: number;
    readonly hitChance: number;
    readonly leastRange: number;
    readonly mostRange: number;
    readonly needsSight: boolean;
    readonly kind: string;
}

export interface Combat {
    readonly advantageDamage: number;
    readonly advantageHitChance: number;
    readonly pincer: boolean;
    readonly counterattacks?: boolean;
    readonly turnLimit: number;
    readonly weaponKinds: readonly WeaponKind[];
}

export interface WeaponKind {
    readonly id: string;
    readonly name: string;
    readonly beats: readonly string[];
}

export interface Towers {
    readonly range: number;
    readonly damage: number;
    readonly reload: number;
    readonly cap: number;
}

export interface PropType {
    readonly id: string;
    readonly name: string;
    readonly colour: string;
    readonly shape: string;
    readonly passages: readonly EffectPassage[];
    readonly blocksSight: boolean;
}

export interface EffectPassage {
    readonly movementType: string;
    readonly cost: number;
    readonly access: "open" | "pass-only" | "closed" | "inherit";
}

export interface TowerType {
    readonly id: string;
    readonly name: string;
    readonly range: number;
    readonly damage: number;
    readonly reload: number;
    readonly cap: number;
    readonly splash: number;
    readonly targets: "all" | "ground" | "air";
}

export interface Declaration {
    readonly name: string;
    readonly type: "boolean" | "integer" | "number" | "text" | "multiline" | "colour" | "enum" | "file" | "position" | "reference";
    readonly list: boolean;
    readonly options: readonly string[];
    readonly target: string;
    readonly hasMin: boolean;
    readonly min: number;
    readonly hasMax: boolean;
    readonly max: number;
    readonly defaultValue: Property;
}

export interface Property {
    readonly name: string;
    readonly type: "text" | "integer" | "number" | "flag" | "colour";
    readonly value: string;
    readonly kind?: "multiline" | "enum" | "file" | "position" | "reference" | "list" | "none" | "json";
    readonly store?: "entity" | "unit" | "link" | "region" | "lane";
    readonly at?: Place;
    readonly items?: readonly PropertyItem[];
}

export interface Place {
    readonly x: number;
    readonly y: number;
    readonly layer: number;
}

export interface PropertyItem {
    readonly type: "text" | "integer" | "number" | "flag" | "colour";
    readonly value: string;
    readonly kind?: "multiline" | "enum" | "file" | "position" | "reference" | "list" | "none" | "json";
    readonly store?: "entity" | "unit" | "link" | "region" | "lane";
    readonly at?: Place;
}

export interface Unit {
    readonly id: string;
    readonly type: string;
    readonly team: string;
    readonly at: Place;
    readonly facing: "+x" | "+y" | "-x" | "-y" | "+x+y" | "-x+y" | "-x-y" | "+x-y";
    readonly properties: Properties;
    readonly orders?: "attack" | "hold" | "objective";
    readonly goal?: string;
    readonly name?: string;
    readonly stats?: UnitStats;
    readonly arrivalTurn?: number;
    readonly group?: string;
}

export interface UnitStats {
    readonly health: number;
    readonly move: number;
    readonly attack: number;
    readonly defence: number;
    readonly items: readonly Item[];
}

export interface Link {
    readonly id: string;
    readonly kind: "ladder" | "drop" | "portal";
    readonly from: Place;
    readonly to: Place;
    readonly twoWay: boolean;
    readonly cost: number;
    readonly allowed: readonly string[];
}

export interface Region {
    readonly id: string;
    readonly name: string;
    readonly kind: "area" | "deployment" | "objective";
    /** Empty: everyone. */
    readonly team: string;
    readonly properties: Properties;
    readonly rows: readonly RegionRow[];
    readonly party?: number;
}

export interface RegionRow {
    readonly y: number;
    readonly layer: number;
    readonly columns: readonly number[];
}

export interface Row {
    readonly x: number;
    readonly y: number;
    readonly layer: number;
    /** Indices into tileKinds. -1: a hole. */
    readonly kinds: readonly number[];
    readonly heights: readonly number[];
}

export interface TileKind {
    readonly terrain: string;
    readonly passages: readonly Passage[];
    readonly ramp: "none" | "+x" | "+y" | "-x" | "-y" | "+x+y" | "-x+y" | "-x-y" | "+x-y";
    readonly rise: number;
    readonly prop: "none" | "tree" | "rock" | "crate";
    readonly propType?: string;
    readonly thickness: number;
    readonly walls: readonly Wall[];
    readonly properties: Properties;
    readonly buildable?: boolean;
}

export interface Wall {
    readonly side: "+x" | "+y" | "-x" | "-y" | "+x+y" | "-x+y" | "-x-y" | "+x-y";
    readonly direction: "both" | "leaving" | "entering";
    /** In height steps, where it is not the default. */
    readonly height?: number;
    readonly passages: readonly Passage[];
}

export interface Lane {
    readonly id: string;
    readonly name: string;
    readonly stops: readonly Place[];
    readonly count: number;
    readonly spacing: number;
    readonly speed: number;
    readonly health: number;
    readonly properties?: Properties;
    readonly routes: readonly Route[];
}

export interface Route {
    readonly creep: string;
    readonly complete: boolean;
    readonly length: number;
    readonly seconds: number;
    readonly steps: readonly RouteStep[];
}

export interface RouteStep {
    readonly x: number;
    readonly y: number;
    readonly layer: number;
    readonly cost: number;
    readonly nextStop: number;
}

export interface Field {
    readonly creep: string;
    readonly stop: Place;
    readonly rows: readonly FieldRow[];
    readonly steps: readonly FieldStep[];
}

export interface FieldRow {
    readonly x: number;
    readonly y: number;
    readonly layer: number;
    readonly next: readonly number[];
}

export interface FieldStep {
    readonly dx: number;
    readonly dy: number;
    readonly layer: number;
}

export interface EntityType {
    readonly id: string;
    readonly name: string;
    readonly icon: string;
    readonly colour: string;
    readonly shape: string;
    readonly placement: "tile" | "edge" | "area" | "path";
    readonly footprint: number;
    readonly properties: readonly Declaration[];
    /** The first whose condition holds applies. */
    readonly effects: readonly Effect[];
    readonly interaction: Interaction;
}

export interface Effect {
    readonly condition: Property;
    readonly passages: readonly EffectPassage[];
    readonly blocksSight: boolean;
}

export interface Interaction {
    readonly kind: "none" | "collect" | "use" | "visit" | "attack";
    readonly stateProperty: string;
    readonly lockProperty: string;
    readonly sealedProperty: string;
    readonly targetsProperty: string;
    readonly healthProperty: string;
    readonly holderProperty: string;
}

export interface Entity {
    readonly id: string;
    readonly type: string;
    readonly name?: string;
    readonly sprite?: string;
    readonly placement: "tile" | "edge" | "area" | "path";
    readonly at: Place;
    readonly side: "+x" | "+y" | "-x" | "-y" | "+x+y" | "-x+y" | "-x-y" | "+x-y";
    readonly team: string;
    readonly tiles: readonly Place[];
    readonly properties: Properties;
}

export interface BaseTile {
    readonly x: number;
    readonly y: number;
    readonly layer: number;
    readonly kind: number;
}

export interface Art {
    readonly projection: "orthogonal" | "isometric" | "staggered";
    readonly cellWidth: number;
    readonly cellHeight: number;
    readonly hexSideLength: number;
    readonly stepPixels: number;
    readonly renderOrder: "right-down" | "right-up" | "left-down" | "left-up";
    /** From the bottom up. */
    readonly layers: readonly ArtLayer[];
    readonly sprites: readonly Sprite[];
    readonly tiles: readonly ArtTile[];
    readonly modelRows: readonly ModelRow[];
    readonly modelBindings: readonly ModelBinding[];
    readonly modelPoses: readonly ModelPose[];
    /** Paths from the export's directory. */
    readonly assets: readonly string[];
}

export interface ArtLayer {
    readonly kind: "side" | "top" | "autotile" | "painted";
    readonly id: string;
    readonly name: string;
    readonly visible: boolean;
    readonly opacity: number;
    readonly tint: string;
    readonly offsetX: number;
    readonly offsetY: number;
    readonly rows: readonly ArtRow[];
}

export interface ArtRow {
    readonly x: number;
    readonly y: number;
    readonly layer: number;
    /** Indices into art.tiles. -1: no tile. */
    readonly tiles: readonly number[];
}

export interface Sprite {
    readonly kind: "unitType" | "entityType" | "prop" | "named";
    readonly id: string;
    readonly tile: number;
}

export interface ArtTile {
    /** An index into art.assets. -1: the rules lack the tile. */
    readonly asset: number;
    readonly tileset: string;
    readonly tile: number;
    readonly flipX: boolean;
    readonly rotation: number;
    readonly x: number;
    readonly y: number;
    readonly width: number;
    readonly height: number;
    readonly offsetX: number;
    readonly offsetY: number;
    readonly scaling: "none" | "stretch" | "fit";
    readonly transparentColour: string;
}

export interface ModelRow {
    readonly y: number;
    readonly layer: number;
    readonly columns: readonly number[];
    /** An index into art.modelPoses for each column. */
    readonly poses: readonly number[];
}

export interface ModelBinding {
    readonly kind: "unitType" | "entityType";
    readonly id: string;
    readonly team: string;
    readonly property: string;
    readonly value: string;
    readonly pose: number;
}

export interface ModelPose {
    /** An index into art.assets. */
    readonly asset: number;
    readonly model: string;
    readonly use: "surface" | "column" | "scenery" | "prop" | "wall" | "entity" | "unit";
    readonly transform: readonly number[];
}

export interface Scenario {
    readonly conditions: readonly Condition[];
    readonly events: readonly Event[];
    readonly waves: readonly Wave[];
}

export interface Condition {
    readonly kind: "rout" | "defeat" | "seize" | "escape" | "survive" | "protect";
    readonly team: string;
    readonly unit: string;
    readonly target: string;
    readonly targetStore: "" | "entity" | "unit" | "link" | "region" | "lane";
    readonly turn: number;
    readonly count: number;
}

export interface Event {
    readonly id: string;
    readonly repeats: boolean;
    readonly trigger: Trigger;
    readonly actions: readonly Action[];
}

export interface Trigger {
    readonly kind: "turn" | "enter" | "use" | "defeat" | "change";
    readonly turn: number;
    readonly team: string;
    readonly unit: string;
    readonly target: string;
    readonly targetStore: "" | "entity" | "unit" | "link" | "region" | "lane";
    readonly property: Property;
}

export interface Action {
    readonly kind: "set" | "tiles" | "spawn" | "end";
    readonly target: string;
    readonly targetStore: "" | "entity" | "unit" | "link" | "region" | "lane";
    readonly terrain: string;
    readonly group: string;
    readonly team: string;
    readonly property: Property;
    readonly hasHeight: boolean;
    readonly height: number;
}

export interface Wave {
    readonly start: number;
    readonly creep: string;
    readonly count: number;
    readonly spacing: number;
    readonly lane: string;
}
