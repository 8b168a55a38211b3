/* Plays DIRECTORY/script.txt through the C ABI. See README.md. */
#include "runtime/c/escarp.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static escarp_level* level;
static const char* directory;

/* Every result of the script fits. */
enum { CAPACITY = 8192 };
static union {
    escarp_entity entities[CAPACITY];
    escarp_property properties[CAPACITY];
    escarp_reachable_tile tiles[CAPACITY];
    escarp_step steps[CAPACITY];
    escarp_flow_entry entries[CAPACITY];
    escarp_position positions[CAPACITY];
    escarp_art_cell cells[CAPACITY];
    char text[CAPACITY];
} results;
static int32_t count;

static const char* read_token(void) {
    return strtok(NULL, " \n");
}

static int32_t read_integer(void) {
    return (int32_t)strtol(read_token(), NULL, 10);
}

static escarp_id read_id(void) {
    const char* token = read_token();
    return strcmp(token, "-") == 0 ? 0 : escarp_intern_string(level, token);
}

static escarp_position parse_position(const char* token) {
    char* end = NULL;
    escarp_position position;
    position.x = (int32_t)strtol(token, &end, 10);
    position.y = (int32_t)strtol(end + 1, &end, 10);
    position.layer = (int32_t)strtol(end + 1, NULL, 10);
    return position;
}

static escarp_query read_query(void) {
    escarp_query query;
    query.unit = read_id();
    query.unit_type = read_id();
    query.team = read_id();
    query.from = parse_position(read_token());
    query.flags = read_integer();
    query.turns = read_integer();
    query.move = read_integer() / 1e6;
    query.spent = read_integer() / 1e6;
    return query;
}

/* Starts the answer, and returns whether results follow. */
static int print_status(escarp_status status) {
    printf(status == ESCARP_OK ? "ok" : "error %d", status);
    return status == ESCARP_OK;
}

static void print_id(escarp_id id) {
    printf(" %s", id == 0 ? "-" : escarp_get_string(level, id));
}

static void print_position(escarp_position position) {
    printf(" %d,%d,%d", position.x, position.y, position.layer);
}

static void print_cost(double cost) {
    printf(" %lld", llround(cost * 1e6));
}

static void print_positions(escarp_status status) {
    print_status(status);
    for (int index = 0; index < count; ++index) {
        print_position(results.positions[index]);
    }
}

static FILE* open_file(const char* name) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", directory, name);
    FILE* file = fopen(path, "rb");
    if (file == NULL) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    return file;
}

static void run_load(void) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", directory, read_token());
    escarp_level* loaded = NULL;
    if (print_status(escarp_load_level_file(path, &loaded))) {
        escarp_destroy_level(level);
        level = loaded;
    }
}

static void run_reload(void) {
    static char json[1 << 20];
    FILE* file = open_file(read_token());
    const size_t size = fread(json, 1, sizeof json, file);
    fclose(file);
    print_status(escarp_reload_level(level, json, (int32_t)size, read_integer()));
}

static void run_info(void) {
    escarp_level_info info;
    if (print_status(escarp_get_level_info(level, &info))) {
        printf(" %d %d %d %d %d %d %d", info.grid, info.min_x, info.min_y, info.width, info.height, info.layer_count,
               info.tile_count);
    }
}

static void run_tile(void) {
    const escarp_position position = parse_position(read_token());
    escarp_tile tile;
    if (print_status(escarp_get_tile(level, &position, &tile)) && tile.terrain != 0) {
        print_id(tile.terrain);
        printf(" %d", tile.height);
        print_id(tile.prop);
        printf(" %d %d %d", tile.ramp_side, tile.ramp_rise, tile.wall_sides);
    }
}

static void run_set_tile(void) {
    escarp_tile tile = {.position = parse_position(read_token())};
    tile.terrain = read_id();
    tile.height = read_integer();
    tile.prop = read_id();
    tile.ramp_side = read_integer();
    tile.ramp_rise = read_integer();
    tile.wall_sides = read_integer();
    print_status(escarp_set_tile(level, &tile));
}

static void run_entities(void) {
    print_status(escarp_get_entities(level, read_integer(), results.entities, CAPACITY, &count));
    for (const escarp_entity* entity = results.entities; entity < results.entities + count; ++entity) {
        print_id(entity->id);
        print_id(entity->type);
        print_id(entity->team);
        print_position(entity->position);
        printf(" %d %d", entity->side, entity->on_board);
    }
}

static void run_add_unit(void) {
    const escarp_id unit = read_id();
    const escarp_id unit_type = read_id();
    const escarp_id team = read_id();
    const escarp_position position = parse_position(read_token());
    print_status(escarp_add_unit(level, unit, unit_type, team, &position));
}

static void run_move_unit(void) {
    const escarp_id unit = read_id();
    const escarp_position position = parse_position(read_token());
    print_status(escarp_move_unit(level, unit, &position));
}

static void run_remove(void) {
    const escarp_kind kind = read_integer();
    print_status(escarp_remove_entity(level, kind, read_id()));
}

static void print_value(const escarp_property* value) {
    const int integer = (int)value->integer;
    switch (value->type) {
    case ESCARP_VALUE_NONE:
        printf(" none");
        break;
    case ESCARP_VALUE_BOOLEAN:
        printf(" b:%d", integer);
        break;
    case ESCARP_VALUE_TEXT:
        printf(" t:%s", escarp_get_string(level, value->text));
        break;
    case ESCARP_VALUE_COLOUR:
        printf(" c:%d", integer);
        break;
    case ESCARP_VALUE_POSITION:
        printf(" p:%d,%d,%d", value->position.x, value->position.y, value->position.layer);
        break;
    case ESCARP_VALUE_REFERENCE:
        printf(" r:%d:%s", integer, escarp_get_string(level, value->text));
        break;
    case ESCARP_VALUE_LIST:
        printf(" l:%d", integer);
        break;
    default:
        printf(" n:%lld", llround(value->number * 1e6));
    }
}

static void run_get(void) {
    escarp_owner owner = {.kind = read_integer()};
    owner.id = read_id();
    print_status(escarp_get_properties(level, &owner, read_id(), results.properties, CAPACITY, &count));
    for (int index = 0; index < count; ++index) {
        print_value(&results.properties[index]);
    }
}

static escarp_property parse_value(const char* token) {
    const char* text = token + 2;
    const int64_t integer = strtoll(text, NULL, 10);
    switch (token[1] == ':' ? token[0] : '\0') {
    case 'b':
        return (escarp_property){.type = ESCARP_VALUE_BOOLEAN, .integer = integer};
    case 'n':
        return (escarp_property){.type = ESCARP_VALUE_NUMBER, .number = (double)integer / 1e6};
    case 't':
        return (escarp_property){.type = ESCARP_VALUE_TEXT, .text = escarp_intern_string(level, text)};
    case 'c':
        return (escarp_property){.type = ESCARP_VALUE_COLOUR, .integer = integer};
    case 'p':
        return (escarp_property){.type = ESCARP_VALUE_POSITION, .position = parse_position(text)};
    case 'r':
        return (escarp_property){
            .type = ESCARP_VALUE_REFERENCE, .integer = integer, .text = escarp_intern_string(level, text + 2)};
    default:
        return (escarp_property){.type = ESCARP_VALUE_NONE};
    }
}

static void run_set(void) {
    const escarp_kind kind = read_integer();
    const escarp_id id = read_id();
    const escarp_id name = read_id();
    escarp_property property = parse_value(read_token());
    property.name = name;
    print_status(escarp_set_property(level, kind, id, &property, 1));
}

static void run_reach(void) {
    const escarp_query query = read_query();
    print_status(escarp_find_reachable_tiles(level, &query, results.tiles, CAPACITY, &count));
    for (const escarp_reachable_tile* tile = results.tiles; tile < results.tiles + count; ++tile) {
        print_position(tile->position);
        print_cost(tile->cost);
        printf(" %d %d %d", tile->turn, tile->band, tile->can_stop);
    }
}

static void run_path(void) {
    const escarp_query query = read_query();
    escarp_position stops[8];
    int32_t stop_count = 0;
    for (const char* token = read_token(); token != NULL; token = read_token()) {
        stops[stop_count++] = parse_position(token);
    }
    escarp_path path;
    print_status(escarp_find_path(level, &query, stops, stop_count, results.steps, CAPACITY, &path));
    if (path.step_count > 0) {
        print_cost(path.cost);
        printf(" %d", path.turns);
    }
    for (const escarp_step* step = results.steps; step < results.steps + path.step_count; ++step) {
        print_position(step->position);
        print_cost(step->cost);
        printf(" %d %d", step->turn, step->kind);
    }
}

static void run_field(void) {
    const escarp_query query = read_query();
    const escarp_position target = parse_position(read_token());
    print_status(escarp_find_flow_field(level, &query, &target, results.entries, CAPACITY, &count));
    for (const escarp_flow_entry* entry = results.entries; entry < results.entries + count; ++entry) {
        print_position(entry->position);
        print_position(entry->next);
        print_cost(entry->cost);
    }
}

static void run_attackable(void) {
    const escarp_query query = read_query();
    print_positions(escarp_find_attackable_tiles(level, &query, results.positions, CAPACITY, &count));
}

static void run_visible(void) {
    const escarp_query query = read_query();
    print_positions(escarp_find_visible_tiles(level, &query, read_integer(), results.positions, CAPACITY, &count));
}

static void run_target(void) {
    const escarp_query query = read_query();
    const escarp_position target = parse_position(read_token());
    int32_t result = 0;
    if (print_status(escarp_test_target(level, &query, &target, &result))) {
        printf(" %d", result);
    }
}

static void run_why(void) {
    const escarp_query query = read_query();
    const escarp_position target = parse_position(read_token());
    escarp_obstacle obstacle;
    if (print_status(escarp_explain_unreachable(level, &query, &target, &obstacle, results.text, CAPACITY, &count)) &&
        obstacle.code != 0) {
        print_id(obstacle.code);
        print_position(obstacle.from);
        print_position(obstacle.to);
        printf(" %s", results.text);
    }
}

static void run_art(void) {
    escarp_art_tile tiles[64];
    escarp_art_layer layers[8];
    int32_t layer_count = 0;
    const escarp_status status = escarp_get_art_tiles(level, tiles, 64, &count);
    print_status(status != ESCARP_OK ? status : escarp_get_art_layers(level, layers, 8, &layer_count));
    for (int32_t index = 0; index < layer_count; ++index) {
        print_id(layers[index].kind);
        escarp_get_art_cells(level, index, results.cells, CAPACITY, &count);
        for (const escarp_art_cell* cell = results.cells; cell < results.cells + count; ++cell) {
            print_position(cell->position);
            print_id(tiles[cell->art_tile].asset);
            printf(" %d", tiles[cell->art_tile].tile);
        }
    }
}

static const struct {
    const char* name;
    void (*run)(void);
} commands[] = {{"load", run_load},
                {"reload", run_reload},
                {"info", run_info},
                {"tile", run_tile},
                {"set-tile", run_set_tile},
                {"entities", run_entities},
                {"add-unit", run_add_unit},
                {"move-unit", run_move_unit},
                {"remove", run_remove},
                {"get", run_get},
                {"set", run_set},
                {"reach", run_reach},
                {"path", run_path},
                {"field", run_field},
                {"attackable", run_attackable},
                {"visible", run_visible},
                {"target", run_target},
                {"why", run_why},
                {"art", run_art}};

int main(int argument_count, char** arguments) {
    if (argument_count != 2 || escarp_get_abi_version() != ESCARP_ABI_VERSION) {
        return EXIT_FAILURE;
    }
    directory = arguments[1];
    FILE* script = open_file("script.txt");
    for (char line[1024]; fgets(line, sizeof line, script) != NULL; putchar('\n')) {
        const char* name = strtok(line, " \n");
        for (size_t index = 0; index < sizeof commands / sizeof *commands; ++index) {
            if (strcmp(name, commands[index].name) == 0) {
                commands[index].run();
            }
        }
    }
    fclose(script);
    escarp_destroy_level(level);
    return EXIT_SUCCESS;
}
