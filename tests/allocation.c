/* A warm frame allocates nothing. The library's calls to the allocator are told from the driver's by their address. */
#include "scenes.h"

#include <link.h>

extern void *__libc_malloc(size_t);
extern void *__libc_calloc(size_t, size_t);
extern void *__libc_realloc(void *, size_t);
static uintptr_t code_from, code_to;
static int allocations;

static void count(void *caller) { allocations += (uintptr_t)caller >= code_from && (uintptr_t)caller < code_to; }

void *malloc(size_t size) {
    count(__builtin_return_address(0));
    return __libc_malloc(size);
}

void *calloc(size_t items, size_t size) {
    count(__builtin_return_address(0));
    return __libc_calloc(items, size);
}

void *realloc(void *old, size_t size) {
    count(__builtin_return_address(0));
    return __libc_realloc(old, size);
}

static int find_library(struct dl_phdr_info *library, size_t size, void *unused) {
    (void)size, (void)unused;
    for (int i = 0; strstr(library->dlpi_name, "libhedgerow") && i < library->dlpi_phnum; i++) {
        const ElfW(Phdr) *part = library->dlpi_phdr + i;
        if (part->p_flags & PF_X) {
            code_from = library->dlpi_addr + part->p_vaddr;
            code_to = code_from + part->p_memsz;
        }
    }
    return 0;
}

static void draw_circle(hge_engine *engine, hge_node node, void *user) {
    (void)user;
    hge_gfx_circle(engine, 0, 0, 5, hge_node_get_color(engine, node));
}

PIXEL_TEST(a_warm_frame_allocates_nothing) {
    dl_iterate_phdr(find_library, NULL);
    hge_texture texture = quartered_texture(2), target = hge_texture_create_target(hge, 8, 8, NULL);
    hge_node sprite = 0;
    scene = hge_scene_create(hge);
    for (int i = 0; i < 100; i++) hge_node_add_child(hge, scene, sprite = hge_sprite_create(hge, texture));
    hge_node_set_draw_hook(hge, sprite, draw_circle, NULL, NULL);
    hge_director_run(hge, scene);
    hge_action there = hge_action_ease(hge, hge_action_move_by(hge, 0.2f, 9, 0), HGE_EASE_SINE_IN, 0);
    hge_node_run_action(hge, add(scene, hge_label_create(hge, "label", NULL), 9, 9),
                        hge_action_forever(hge, hge_action_then(hge, there, hge_action_move_by(hge, 0.2f, -9, 0))));
    add(scene, hge_particles_create(hge, &(hge_particle_settings){sizeof(hge_particle_settings), .rate = 30}, 0), 9, 9);
    static hge_sprite_item items[500];
    CHECK(allocations > 0);
    for (int frame = 0; frame < 400; frame++, next_frame()) {
        if (frame == 300) allocations = 0;
        hge_event_inject(hge, &(hge_event){.size = sizeof(hge_event), .kind = HGE_EVENT_MOUSE_MOVE, .x = frame});
        hge_node_set_position(hge, sprite, frame, 0);
        hge_node_set_z(hge, sprite, frame % 2 - 1);
        hge_director_draw(hge);
        hge_text_draw(hge, "text", 0, 0, NULL);
        hge_gfx_begin_target(hge, target);
        hge_gfx_sprites(hge, texture, items, COUNT(items));
        hge_gfx_end_target(hge);
        hge_gfx_push(hge);
        hge_gfx_set_clip(hge, 0, 0, 9, 9);
        hge_gfx_sprite(hge, target, 4, 4, 1, 1, RED);
        hge_gfx_pop(hge);
    }
    EQUAL(allocations, 0);
}
