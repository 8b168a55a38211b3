/* The Escarp runtime: the editor's own movement, attack and sight rules for a game export. C99 or C++. MIT licence.
 *
 * Status    A function that can fail returns an `escarp_status`, and `escarp_get_error_message` says why. A failed
 *           call leaves the level as it was, except that an edit may have been applied before memory ran out.
 *           No exception crosses this interface.
 * Pointers  A null pointer is an error unless its comment allows it. No argument is retained after the call.
 * Arrays    A result array is three parameters: `items, capacity, count`. The caller owns `items`, which may be null
 *           if `capacity` is 0. `*count` receives the number of results. If that exceeds `capacity`, the first
 *           `capacity` are written and the status is ESCARP_ERROR_BUFFER_TOO_SMALL. After other errors it is 0.
 * Ids       Every id and text is an `escarp_id`: a UTF-8 string interned by the level handle.
 * Costs     Movement points are exact millionths internally, so every platform gives the same `double`.
 * Threads   Use a level from one thread at a time, also for queries, which update its caches. Different levels
 *           share no state. The library starts no thread.
 * Layout    Structs have no pointers and no implicit padding, so they have the same layout on every platform.
 */
#ifndef ESCARP_H
#define ESCARP_H

/* NOLINTBEGIN: this is C, with the naming conventions of C. */
#include <stdint.h>

#if defined(_WIN32) && defined(ESCARP_BUILDING_RUNTIME)
#define ESCARP_API __declspec(dllexport)
#elif defined(ESCARP_BUILDING_RUNTIME)
#define ESCARP_API __attribute__((visibility("default"), used))
#else
#define ESCARP_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/** Increases whenever a struct, a constant or a signature in this header changes incompatibly. */
#define ESCARP_ABI_VERSION 1

typedef int32_t escarp_status;
enum {
    ESCARP_OK = 0,
    ESCARP_ERROR_INVALID_ARGUMENT = 1, /**< A null pointer, or a value that is out of range or has the wrong type. */
    ESCARP_ERROR_INVALID_EXPORT = 2,   /**< The data is damaged, too new, or not a game export. */
    ESCARP_ERROR_UNKNOWN_ID = 3,       /**< The level has nothing with this id, or no such property. */
    ESCARP_ERROR_NO_TILE = 4,          /**< The position needs a tile and has none. */
    ESCARP_ERROR_BUFFER_TOO_SMALL = 5,
    ESCARP_ERROR_OUT_OF_MEMORY = 6,
    ESCARP_ERROR_FILE = 7,    /**< The file cannot be read. */
    ESCARP_ERROR_INTERNAL = 8 /**< A bug in the library. */
};

typedef struct escarp_level escarp_level;

/** An interned string; 0 is the empty string, and means "none". Equal strings have equal ids. An id is specific to
 *  its level handle and stays valid across edits and reloads, so it can be cached. */
typedef int32_t escarp_id;

/** Column and row, each from -30000 to 30000, and layer, from 0 (the ground) to 7. 12 bytes. */
typedef struct escarp_position {
    int32_t x, y, layer;
} escarp_position;

/** What an id names. An id is unique only within its kind. */
typedef int32_t escarp_kind;
enum {
    ESCARP_KIND_UNIT = 0,
    ESCARP_KIND_LINK = 1,
    ESCARP_KIND_REGION = 2,
    ESCARP_KIND_LANE = 3,
    ESCARP_KIND_ENTITY = 4, /**< Of a type that the designer defines: a door, a key. */
    ESCARP_KIND_TERRAIN = 5,
    ESCARP_KIND_UNIT_TYPE = 6,
    ESCARP_KIND_TEAM = 7,
    ESCARP_KIND_PROP_TYPE = 8,
    ESCARP_KIND_TILE = 9, /**< This and the rest serve only as the owner of properties. */
    ESCARP_KIND_LEVEL = 10,
    ESCARP_KIND_ENTITY_TYPE = 11
};

/* ---- Library and level ---- */

/** The ESCARP_ABI_VERSION that the library was built with. */
ESCARP_API int32_t escarp_get_abi_version(void);
/** In English, for the calling thread's last failed call. Never null; valid until its next failed call. */
ESCARP_API const char* escarp_get_error_message(void);

/** Parses `size` bytes (at most 512 MiB) of a game export. `*level` is null on failure. */
ESCARP_API escarp_status escarp_load_level(const char* json, int32_t size, escarp_level** level);
/** `level` may be null. */
ESCARP_API void escarp_destroy_level(escarp_level* level);

enum {
    /** Keeps the current units instead of loading the export's, except those whose type, team or tile is gone. */
    ESCARP_RELOAD_KEEP_UNITS = 1
};
/** Replaces the content of `level`, discarding the game's edits. `flags`: ESCARP_RELOAD_* or 0. */
ESCARP_API escarp_status escarp_reload_level(escarp_level* level, const char* json, int32_t size, int32_t flags);

/** As `escarp_load_level`, from the file at the UTF-8 `path`. Not in WebAssembly. */
ESCARP_API escarp_status escarp_load_level_file(const char* path, escarp_level** level);
/** Reloads a level from `escarp_load_level_file` if its file has changed, and sets `*reloaded` to 1 or 0. It only
 *  reads the metadata of an unchanged file, so it can run every frame. A damaged file is reported once for each change.
 *  Not in WebAssembly. */
ESCARP_API escarp_status escarp_reload_level_if_changed(escarp_level* level, int32_t flags, int32_t* reloaded);

/** Interns the null-terminated UTF-8 `text`, whether or not the level uses it. -1 on failure, which every function
 *  rejects as an unknown id. Strings are freed with the level. */
ESCARP_API escarp_id escarp_intern_string(escarp_level* level, const char* text);
/** Null-terminated, and valid until the level is destroyed. Null on failure. */
ESCARP_API const char* escarp_get_string(escarp_level* level, escarp_id id);
/** The ids of one kind, up to ESCARP_KIND_PROP_TYPE. Entities sort by id, and the rest are in the designer's order. */
ESCARP_API escarp_status escarp_get_ids(escarp_level* level, escarp_kind kind, escarp_id* ids, int32_t capacity,
                                        int32_t* count);

enum {
    ESCARP_GRID_SQUARE = 0,
    ESCARP_GRID_HEX_FLAT_ODD = 1,
    ESCARP_GRID_HEX_FLAT_EVEN = 2,
    ESCARP_GRID_HEX_POINTY_ODD = 3,
    ESCARP_GRID_HEX_POINTY_EVEN = 4
};
/** 64 bytes. */
typedef struct escarp_level_info {
    int32_t grid;                        /**< ESCARP_GRID_*. */
    int32_t rows_run_south;              /**< 1 if y rises towards the south, 0 if towards the north. */
    int32_t min_x, min_y, width, height; /**< The rectangle around all tiles. */
    int32_t layer_count, tile_count;
    double step_height;              /**< World units per height step; adjacent tiles are 1 apart. */
    escarp_id projection;            /**< Of the 2D art: "orthogonal", "isometric" or "staggered". 0 without art. */
    escarp_id render_order;          /**< As in the export's `art`, like the rest. */
    int32_t cell_width, cell_height; /**< In pixels, like the rest. */
    int32_t hex_side_length, step_pixels;
} escarp_level_info;
ESCARP_API escarp_status escarp_get_level_info(escarp_level* level, escarp_level_info* info);

/** A point of the board's plan, with x along the columns and y along the rows. Adjacent centres are 1 apart. */
typedef struct escarp_point {
    double x, y;
} escarp_point;
/** The centre of the cell at `position`, on squares and hexes. */
ESCARP_API escarp_status escarp_get_cell_centre(escarp_level* level, const escarp_position* position,
                                                escarp_point* centre);
/** The cell that contains `point`, on layer 0, whether or not it has a tile. */
ESCARP_API escarp_status escarp_find_cell(escarp_level* level, const escarp_point* point, escarp_position* position);

/* ---- Tiles ---- */

/** Without the effects of entities. Sides count from +x towards +y: 0 to 3 on squares, 0 to 5 on hexes. 40 bytes. */
typedef struct escarp_tile {
    escarp_position position;
    escarp_id terrain;  /**< 0: there is no tile. */
    int32_t height;     /**< In steps, from -9999 to 9999. Of a ramp, the low edge. */
    escarp_id prop;     /**< A prop type, or 0. */
    int32_t ramp_side;  /**< The high side, if `ramp_rise` is not 0. */
    int32_t ramp_rise;  /**< From 0 (flat) to 32 steps. */
    int32_t wall_sides; /**< Bit n: the tile has a wall on side n. */
    int32_t buildable;  /**< 1 if a tower may stand here. `escarp_set_tile` ignores it. */
} escarp_tile;

/** Every tile, by layer, row and column. */
ESCARP_API escarp_status escarp_get_tiles(escarp_level* level, escarp_tile* tiles, int32_t capacity, int32_t* count);
/** Succeeds with a `terrain` of 0 where there is no tile. */
ESCARP_API escarp_status escarp_get_tile(escarp_level* level, const escarp_position* position, escarp_tile* tile);
/** Adds or changes the tile at `tile->position`, or removes it if `terrain` is 0. An existing tile keeps its own
 *  costs and properties, and the rules of the walls that stay; a new wall is solid. A board spans at most 2048 cells.
 */
ESCARP_API escarp_status escarp_set_tile(escarp_level* level, const escarp_tile* tile);

enum { ESCARP_ACCESS_OPEN = 0, ESCARP_ACCESS_PASS_ONLY = 1, ESCARP_ACCESS_CLOSED = 2 };
/** The `cost` and `access` (ESCARP_ACCESS_*) of a tile for a unit type, with its prop and entities applied. */
ESCARP_API escarp_status escarp_get_tile_cost(escarp_level* level, const escarp_position* position, escarp_id unit_type,
                                              double* cost, int32_t* access);

/* ---- Units and other entities: the kinds up to ESCARP_KIND_ENTITY ---- */

enum {
    ESCARP_PLACEMENT_TILE = 0,
    ESCARP_PLACEMENT_EDGE = 1,
    ESCARP_PLACEMENT_AREA = 2,
    ESCARP_PLACEMENT_PATH = 3,
    ESCARP_PLACEMENT_CONNECTION = 4
};
/** 40 bytes. */
typedef struct escarp_entity {
    escarp_id id;
    escarp_id type;           /**< Its unit type or entity type. Of a link or region, its `kind` in the export. */
    escarp_id team;           /**< Or 0. */
    escarp_position position; /**< Its first position; 0,0,0 for an empty region. */
    int32_t side;             /**< The edge that it is on, or the side that it faces. */
    int32_t placement;        /**< ESCARP_PLACEMENT_*. */
    int32_t on_board;         /**< 0 for a reinforcement, and for an entity that has a holder. */
    int32_t art_tile;         /**< Its sprite: an index into `escarp_get_art_tiles`, or -1. */
} escarp_entity;

/** Sorted by id. */
ESCARP_API escarp_status escarp_get_entities(escarp_level* level, escarp_kind kind, escarp_entity* entities,
                                             int32_t capacity, int32_t* count);
ESCARP_API escarp_status escarp_get_entity(escarp_level* level, escarp_kind kind, escarp_id id, escarp_entity* entity);
/** The positions of its footprint or area, the stops of its path, or the ends of a link. */
ESCARP_API escarp_status escarp_get_entity_tiles(escarp_level* level, escarp_kind kind, escarp_id id,
                                                 escarp_position* positions, int32_t capacity, int32_t* count);
/** `*unit` is the unit on the board whose footprint covers `position`, or 0. */
ESCARP_API escarp_status escarp_find_unit(escarp_level* level, const escarp_position* position, escarp_id* unit);

/** `unit` is a new id, and `position` has a tile; units may overlap. A level holds at most 65536 units. */
ESCARP_API escarp_status escarp_add_unit(escarp_level* level, escarp_id unit, escarp_id unit_type, escarp_id team,
                                         const escarp_position* position);
/** Puts `unit` on the tile at `position`, without testing for a path. A reinforcement arrives. */
ESCARP_API escarp_status escarp_move_unit(escarp_level* level, escarp_id unit, const escarp_position* position);
/** Removes a unit or any other entity. Properties that refer to it keep its id. */
ESCARP_API escarp_status escarp_remove_entity(escarp_level* level, escarp_kind kind, escarp_id id);

/* ---- Properties ---- */

/** What has properties: a tile by `position`, the level, or any other kind by `id`. 20 bytes. */
typedef struct escarp_owner {
    escarp_kind kind;
    escarp_id id;
    escarp_position position;
} escarp_owner;

enum {
    ESCARP_VALUE_NONE = 0,      /**< An unset position or reference. */
    ESCARP_VALUE_BOOLEAN = 1,   /**< `integer` is 0 or 1. */
    ESCARP_VALUE_INTEGER = 2,   /**< `integer`. When read, also `number`. */
    ESCARP_VALUE_NUMBER = 3,    /**< `number`, which is finite. */
    ESCARP_VALUE_TEXT = 4,      /**< `text`; also an enum's option or a file's path. */
    ESCARP_VALUE_COLOUR = 5,    /**< `integer` is 0xRRGGBB. */
    ESCARP_VALUE_POSITION = 6,  /**< `position`. */
    ESCARP_VALUE_REFERENCE = 7, /**< `text` is the id of an entity, and `integer` its `escarp_kind`. */
    ESCARP_VALUE_LIST = 8       /**< The next `integer` elements of the array are its items, each with `name` 0. */
};
/** 40 bytes. */
typedef struct escarp_property {
    escarp_id name;
    int32_t type; /**< ESCARP_VALUE_*. */
    int64_t integer;
    double number;
    escarp_id text;
    escarp_position position;
} escarp_property;

/** The property `name` of `owner`, or all of them sorted by name if `name` is 0, with defaults resolved. Simple
 * built-in fields count too, such as a unit's `move` and a team's `colour`. A tile inherits those of its terrain. */
ESCARP_API escarp_status escarp_get_properties(escarp_level* level, const escarp_owner* owner, escarp_id name,
                                               escarp_property* properties, int32_t capacity, int32_t* count);
/** Sets the existing property `property->name` of an entity, as `escarp-cli --set` does: `open` opens a door.
 *  `count` is 1, plus the number of items of a list. A whole NUMBER is accepted for an integer, and the reverse. */
ESCARP_API escarp_status escarp_set_property(escarp_level* level, escarp_kind kind, escarp_id id,
                                             const escarp_property* property, int32_t count);

/* ---- Queries ---- */

enum {
    ESCARP_QUERY_FROM = 1,           /**< With `unit`: start at `from` instead of the unit's position. */
    ESCARP_QUERY_IGNORE_UNITS = 2,   /**< Other units neither block nor have zones of control. */
    ESCARP_QUERY_ODD_DIAGONAL = 4,   /**< Where diagonals alternate, the next one costs double. */
    ESCARP_QUERY_BANDS = 8,          /**< Reachable tiles: also those of further bands (a dash). */
    ESCARP_QUERY_PASS_THROUGH = 16,  /**< Reachable tiles: also those that the unit can pass but not stop on. */
    ESCARP_QUERY_UNSORTED = 32,      /**< Reachable tiles: in an unspecified order, which is faster. */
    ESCARP_QUERY_APPROACH = 64,      /**< Path: if the unit cannot stop on the target, end next to it. */
    ESCARP_QUERY_THIS_TURN = 128,    /**< Path: only one that fits in this turn, further bands included. */
    ESCARP_QUERY_AFTER_MOVING = 256, /**< Attackable tiles: from every tile where an ordinary move can end. */
    ESCARP_QUERY_HOLES = 512         /**< Flow field: also the holes that the unit can cross. */
};
/** Who moves, attacks or looks. Zero it, then set either `unit`, or `unit_type` and `from`. 48 bytes. */
typedef struct escarp_query {
    escarp_id unit;       /**< Gives the type, team, start and stats. 0: the unit at `from`, if any, is the mover. */
    escarp_id unit_type;  /**< Replaces the type of `unit`. Required if `unit` is 0. */
    escarp_id team;       /**< 0: that of the mover. Without either, every unit is an enemy. */
    escarp_position from; /**< Must have a tile. */
    int32_t flags;        /**< ESCARP_QUERY_*. A function ignores those of other functions. */
    int32_t turns;        /**< Reachable tiles: how many turns to search, up to 10000. 0 means 1. */
    double move;          /**< Points per turn, up to 10000. 0: those of the unit or its type. */
    double spent;         /**< Points already spent in this turn, from 0 to 10000. */
} escarp_query;

/** 32 bytes. */
typedef struct escarp_reachable_tile {
    escarp_position position;
    int32_t turn; /**< From 1. */
    double cost;
    int32_t band;     /**< 0 for the ordinary move, 1 for the first further band, and so on. */
    int32_t can_stop; /**< 0 only with ESCARP_QUERY_PASS_THROUGH. */
} escarp_reachable_tile;
/** As `escarp-cli reach`: sorted by turn, cost, layer, row and column. None if the unit cannot stand at its start. */
ESCARP_API escarp_status escarp_find_reachable_tiles(escarp_level* level, const escarp_query* query,
                                                     escarp_reachable_tile* tiles, int32_t capacity, int32_t* count);

enum {
    ESCARP_STEP_START = 0,
    ESCARP_STEP_WALK = 1,
    ESCARP_STEP_OVER_HOLE = 2,
    ESCARP_STEP_LEAP = 3,
    ESCARP_STEP_LINK = 4,
    ESCARP_STEP_TELEPORT = 5
};
/** 32 bytes. */
typedef struct escarp_step {
    escarp_position position;
    int32_t turn;         /**< In which the unit arrives, from 1. */
    double cost;          /**< Since the start. */
    int32_t kind;         /**< ESCARP_STEP_*. */
    int32_t odd_diagonal; /**< 1 if a query that continues from here needs ESCARP_QUERY_ODD_DIAGONAL. */
} escarp_step;
/** 16 bytes. */
typedef struct escarp_path {
    double cost;
    int32_t turns;      /**< 0 for a path that stays at its start. */
    int32_t step_count; /**< The `count` of `steps`, of which the first is the start. 0: there is no path. */
} escarp_path;
/** As `escarp-cli path`: the best path through `stop_count` (1 to 256) `stops` in order; the last is the target. */
ESCARP_API escarp_status escarp_find_path(escarp_level* level, const escarp_query* query, const escarp_position* stops,
                                          int32_t stop_count, escarp_step* steps, int32_t capacity, escarp_path* path);

/** 32 bytes. */
typedef struct escarp_flow_entry {
    escarp_position position;
    escarp_position next; /**< Equals `position` at the target. */
    double cost;          /**< From `position` to the target. */
} escarp_flow_entry;
/** The next step towards `target` from every tile that has a path to it, nearest first. `from` needs no tile. */
ESCARP_API escarp_status escarp_find_flow_field(escarp_level* level, const escarp_query* query,
                                                const escarp_position* target, escarp_flow_entry* entries,
                                                int32_t capacity, int32_t* count);

/** The tiles that any of the mover's weapons can hit, by layer, row and column. As in the editor, it omits tiles that
 *  are closed to every enemy; `escarp_test_target` does not. */
ESCARP_API escarp_status escarp_find_attackable_tiles(escarp_level* level, const escarp_query* query,
                                                      escarp_position* tiles, int32_t capacity, int32_t* count);
/** The tiles within `radius` (0 to 64) cells that the mover sees, by layer, row and column. Units hide nothing. */
ESCARP_API escarp_status escarp_find_visible_tiles(escarp_level* level, const escarp_query* query, int32_t radius,
                                                   escarp_position* tiles, int32_t capacity, int32_t* count);
enum { ESCARP_TARGET_VISIBLE = 1, ESCARP_TARGET_ATTACKABLE = 2 };
/** Whether the mover sees the tile at `target`, at any distance, and can hit it: ESCARP_TARGET_* bits in `*result`. */
ESCARP_API escarp_status escarp_test_target(escarp_level* level, const escarp_query* query,
                                            const escarp_position* target, int32_t* result);

/** 28 bytes. */
typedef struct escarp_obstacle {
    escarp_id code;           /**< For programs, such as "climb"; docs/runtime.md lists them. 0: no obstacle. */
    escarp_position from, to; /**< The step that fails. They are equal if the tile itself is the obstacle. */
} escarp_obstacle;
/** Why the mover cannot end this turn on `target`, further bands included. `text` is an array of the English
 *  explanation's bytes, such as "climb 4, limit 3"; `*count` includes its terminating null, which is
 *  written even if the text is cut short. */
ESCARP_API escarp_status escarp_explain_unreachable(escarp_level* level, const escarp_query* query,
                                                    const escarp_position* target, escarp_obstacle* obstacle,
                                                    char* text, int32_t capacity, int32_t* count);

/* ---- Art, as exported: edits do not change it. docs/game-export.md describes each field ---- */

/** An image, or a part of one. 52 bytes. */
typedef struct escarp_art_tile {
    escarp_id asset; /**< A path from the export's directory. 0 if the image is missing. */
    escarp_id tileset;
    int32_t tile;
    int32_t x, y, width, height; /**< In pixels from the top left. A `width` of 0 is the whole image. */
    int32_t flip_x, rotation;    /**< Flip first, then rotate clockwise by `rotation` degrees. */
    int32_t offset_x, offset_y;
    escarp_id scaling;          /**< "none", "stretch" or "fit". */
    int32_t transparent_colour; /**< 0xRRGGBB, or -1. */
} escarp_art_tile;
ESCARP_API escarp_status escarp_get_art_tiles(escarp_level* level, escarp_art_tile* tiles, int32_t capacity,
                                              int32_t* count);

/** The sprite of the prop type `prop`: an index into `escarp_get_art_tiles`, or -1. */
ESCARP_API escarp_status escarp_get_prop_sprite(escarp_level* level, escarp_id prop, int32_t* art_tile);

/** 48 bytes. */
typedef struct escarp_art_layer {
    escarp_id kind; /**< "side", "top", "autotile" or "painted". */
    escarp_id id, name;
    int32_t visible;
    int32_t tint; /**< 0xRRGGBB. */
    int32_t cell_count;
    double opacity, offset_x, offset_y;
} escarp_art_layer;
/** From the bottom up. */
ESCARP_API escarp_status escarp_get_art_layers(escarp_level* level, escarp_art_layer* layers, int32_t capacity,
                                               int32_t* count);

/** 16 bytes. */
typedef struct escarp_art_cell {
    escarp_position position;
    int32_t art_tile; /**< An index into `escarp_get_art_tiles`. */
} escarp_art_cell;
/** The non-empty cells of the layer at `layer_index` in `escarp_get_art_layers`, after autotiling. */
ESCARP_API escarp_status escarp_get_art_cells(escarp_level* level, int32_t layer_index, escarp_art_cell* cells,
                                              int32_t capacity, int32_t* count);

/** An instance of a 3D model. 72 bytes. */
typedef struct escarp_model {
    escarp_position position;
    escarp_id asset;     /**< A path from the export's directory. */
    escarp_id use;       /**< "surface", "column", "scenery", "prop", "wall", "entity" or "unit". */
    escarp_id entity;    /**< For "entity" and "unit": its id. */
    float transform[12]; /**< Three rows of four: from the file's space to an offset from the tile's centre. */
} escarp_model;
/** The models of the terrain, props and walls, then those of the units and entities in their current state. */
ESCARP_API escarp_status escarp_get_models(escarp_level* level, escarp_model* models, int32_t capacity, int32_t* count);

#ifdef __cplusplus
}
#endif
/* NOLINTEND */

#endif
