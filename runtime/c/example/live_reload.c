/* live-reload EXPORT.json: prints the ground of a level with its first unit's range, and again after each save. */
#include <escarp/escarp.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <windows.h>
#else
#include <unistd.h>
#endif

enum { MAX_SIDE = 64, POLL_INTERVAL_MS = 100 };

static char screen[MAX_SIDE][MAX_SIDE];

static void draw_cell(const escarp_level_info* info, escarp_position position, char symbol) {
    const int column = position.x - info->min_x;
    const int row = position.y - info->min_y;
    if (position.layer == 0 && column >= 0 && column < MAX_SIDE && row >= 0 && row < MAX_SIDE) {
        screen[row][column] = symbol;
    }
}

/* A tile shows the first letter of its terrain. */
static void draw_terrain(escarp_level* level, const escarp_level_info* info) {
    for (int index = 0; index < MAX_SIDE * MAX_SIDE; ++index) {
        const escarp_position position = {info->min_x + index % MAX_SIDE, info->min_y + index / MAX_SIDE, 0};
        escarp_tile tile;
        if (escarp_get_tile(level, &position, &tile) == ESCARP_OK && tile.terrain != 0) {
            draw_cell(info, position, escarp_get_string(level, tile.terrain)[0]);
        }
    }
}

static void draw_first_unit(escarp_level* level, const escarp_level_info* info) {
    /* A buffer that is too short still receives the first results. */
    escarp_entity unit;
    int32_t count = 0;
    escarp_get_entities(level, ESCARP_KIND_UNIT, &unit, 1, &count);
    if (count == 0) {
        return;
    }
    static escarp_reachable_tile tiles[MAX_SIDE * MAX_SIDE];
    escarp_find_reachable_tiles(level, &(escarp_query){.unit = unit.id}, tiles, MAX_SIDE * MAX_SIDE, &count);
    for (int index = 0; index < count && index < MAX_SIDE * MAX_SIDE; ++index) {
        draw_cell(info, tiles[index].position, '*');
    }
    draw_cell(info, unit.position, '@');
    printf("%s reaches %d tiles\n", escarp_get_string(level, unit.id), count);
}

static void print_level(escarp_level* level) {
    escarp_level_info info;
    escarp_get_level_info(level, &info);
    memset(screen, ' ', sizeof screen);
    draw_terrain(level, &info);
    draw_first_unit(level, &info);
    const int width = info.width < MAX_SIDE ? info.width : MAX_SIDE;
    const int height = info.height < MAX_SIDE ? info.height : MAX_SIDE;
    for (int row = 0; row < height; ++row) {
        printf("%.*s\n", width, screen[info.rows_run_south ? row : height - 1 - row]);
    }
}

int main(int argument_count, char** arguments) {
    escarp_level* level = NULL;
    if (argument_count != 2 || escarp_load_level_file(arguments[1], &level) != ESCARP_OK) {
        fprintf(stderr, "usage: live-reload EXPORT.json\n%s\n", escarp_get_error_message());
        return EXIT_FAILURE;
    }
    /* The game's loop. It ends when the output is closed, or with Ctrl+C. */
    for (int32_t has_changed = 1; fflush(stdout) == 0;) {
        if (has_changed) {
            print_level(level);
        }
#ifdef _WIN32
        Sleep(has_changed ? 0 : POLL_INTERVAL_MS);
#else
        usleep(has_changed ? 0 : POLL_INTERVAL_MS * 1000);
#endif
        if (escarp_reload_level_if_changed(level, 0, &has_changed) != ESCARP_OK) {
            printf("keeping the previous level: %s\n", escarp_get_error_message());
        }
    }
    escarp_destroy_level(level);
    return EXIT_SUCCESS;
}
