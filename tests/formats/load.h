/* Loads a file as what the start of its name says that it is. The tests and the fuzzer share this. */
#ifndef LOAD_H
#define LOAD_H

#include <hedgerow.h>
#include <stdio.h>
#include <string.h>

static bool is_a(const char *name, const char *kind) { return !strncmp(name, kind, strlen(kind)); }

static hge_node particles_of(hge_engine *hge, const char *name) {
    hge_node node = hge_particles_load(hge, name);
    if (node) hge_particles_step(hge, node, 0.25f);
    return node;
}

static hge_node button_in(hge_engine *hge, hge_scheme scheme) {
    hge_node node = hge_widget_create(hge, "button", "Go");
    hge_widget_set_scheme(hge, node, scheme);
    hge_node_set_size(hge, node, 40, 24);
    return node;
}

static hge_node label_of(hge_engine *hge, const char *text, hge_font font) {
    return hge_label_create(
        hge, text,
        &(hge_text_style){.size = sizeof(hge_text_style), .font = font, .font_size = font ? 0 : 9, .width = 64});
}

/* The engine moves a damaged file aside, so it gets a copy. */
static void read_saved(hge_engine *hge, const char *name, char *text) {
    char path[64];
    size_t size = 0;
    void *bytes = hge_resource_load(hge, name, &size);
    snprintf(path, sizeof path, "saved/%s", name);
    FILE *copy = bytes ? fopen(path, "wb") : NULL;
    if (!copy) return;
    fwrite(bytes, 1, size, copy);
    fclose(copy);
    hge_resource_free(bytes);

    hge_store store = hge_store_open_folder(hge, "saved");
    if (is_a(name, "slot")) {
        char *save = hge_save_load(hge, store, "slot", NULL);
        if (save) strncat(text, save, 99);
        hge_resource_free(save);
    } else if (hge_store_get_string(hge, store, "name", "", text, 99) > 1) {
        snprintf(text + strlen(text), 99, "%g", hge_store_get_float(hge, store, "volume", 0));
    }
    hge_release(hge, store);
    hge_store_flush(hge);
    remove(path);
    remove(strcat(path, ".damaged-1"));
    remove("saved/store.json");
}

static void play_music(hge_engine *hge, const char *name, char *text) {
    hge_sound music = hge_sound_load(hge, name);
    if (!music) return;
    hge_play_options options = {.size = sizeof options, .looping = true};
    for (int quarter = 0; quarter < 4; quarter++) {
        options.start = hge_sound_get_length(hge, music) * quarter / 4;
        hge_sound_play(hge, music, &options);
    }
    for (int frame = 0; frame < 3; frame++) {
        if (frame == 1) hge_sound_stop(hge, music);
        hge_frame_begin(hge);
        hge_frame_end(hge);
    }
    snprintf(text, 99, "%g", hge_sound_get_length(hge, music));
    hge_release(hge, music);
}

static hge_node words_of(hge_engine *hge, const char *name) {
    char text[256] = "";
    size_t count = 0;
    if (is_a(name, "script")) {
        hge_script_entry *entries = hge_resource_loadscript(hge, name, &count);
        if (count)
            snprintf(text, sizeof text, "%zu %.20s %g %x", count, entries[count - 1].name,
                     entries[count - 1].values.rect[2], entries[count - 1].values.color);
        hge_resource_free(entries);
    } else if (is_a(name, "strings")) {
        char **strings = hge_resource_loadstrings(hge, name);
        while (strings && strings[count] && count < 8) strncat(text, strings[count++], 24);
        hge_resource_free(strings);
    } else if (is_a(name, "settings")) {
        hge_ini ini = hge_ini_open(hge, name);
        hge_ini_get_string(hge, ini, "video", "name", "", text, 99);
        snprintf(text + strlen(text), 99, "%g", hge_ini_get_float(hge, ini, "video", "width", 0));
        hge_release(hge, ini);
    } else if (is_a(name, "sound")) {
        hge_sound sound = hge_sound_load(hge, name);
        if (sound) {
            snprintf(text, sizeof text, "%g", hge_sound_get_length(hge, sound));
            hge_release(hge, sound);
        }
    } else if (is_a(name, "music")) {
        play_music(hge, name, text);
    } else if (is_a(name, "store") || is_a(name, "UserDefault") || is_a(name, "slot")) {
        read_saved(hge, name, text);
    } else if (hge_resource_attachpack(hge, name, "secret")) {
        hge_resource_free(hge_resource_load(hge, "font.fnt", &count));
        hge_resource_removepack(hge, name);
        snprintf(text, sizeof text, "%zu", count);
    }
    return *text ? label_of(hge, text, 0) : 0;
}

/* Returns a node that shows what the file holds, or 0. */
static hge_node load_as_named(hge_engine *hge, const char *name) {
    hge_handle used = 0;
    hge_node node = 0;
    if (is_a(name, "map")) node = hge_tilemap_load(hge, name);
    else if (is_a(name, "set.")) node = hge_tilemap_load(hge, "map.tmx");
    else if (is_a(name, "scene")) node = hge_node_load(hge, name);
    else if (is_a(name, "sheet")) node = hge_cache_add_sheet(hge, name) ? hge_sprite_create_named(hge, "é") : 0;
    else if (is_a(name, "animations"))
        node = hge_cache_add_animations(hge, name) ? hge_sprite_create_named(hge, "é") : 0;
    else if (is_a(name, "particles")) node = particles_of(hge, name);
    else if (is_a(name, "font")) node = (used = hge_font_load(hge, name)) ? label_of(hge, "AB", used) : 0;
    else if (is_a(name, "image")) node = (used = hge_texture_load(hge, name)) ? hge_sprite_create(hge, used) : 0;
    else if (is_a(name, "scheme")) node = (used = hge_scheme_load(hge, name)) ? button_in(hge, used) : 0;
    else node = words_of(hge, name);
    if (used) hge_release(hge, used);
    hge_cache_clear(hge);
    return node;
}

#endif
