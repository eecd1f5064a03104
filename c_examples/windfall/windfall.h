/* The parts of the demo game. */
#ifndef WINDFALL_H
#define WINDFALL_H

#include <hedgerow.h>

enum { WIDTH = 800, HEIGHT = 600 };

/* Each scene is autoreleased. `news` says how the last game went, or is empty. */
hge_node title_scene(hge_engine *hge, const char *news);
hge_node level_scene(hge_engine *hge);

/* The settings and the best score. */
extern hge_store saved;
extern hge_sound jump_sound, apple_sound, hurt_sound;

/* Puts the saved settings into effect. */
void apply_settings(hge_engine *hge);

/* Adds a new node at a position, and gives up the caller's reference to it. */
hge_node add(hge_engine *hge, hge_node parent, hge_node node, float x, float y);
hge_node add_label(hge_engine *hge, hge_node parent, const char *text, float size, float x, float y);
/* Adds the sky and a camera on the map, and returns the map. */
hge_node add_landscape(hge_engine *hge, hge_node scene);

#endif
