// What the parts of the HGE layer share. All of it is ready before any constructor of the game's runs, and outlives
// them.
#ifndef HEDGEROW_HGE_CORE_H
#define HEDGEROW_HGE_CORE_H

#include "legacy.h"

#include <io.h>
#include <utility>
#define NOMINMAX
#include <hge.h>

namespace hedgerow::hge {

// Gives out 32-bit handles: a slot, and above it a count that makes a freed handle stale.
template <typename Entry> class Table {
public:
    DWORD add(const Entry &entry) {
        if (!slots) {
            slots = new std::vector<Slot>;
            vacant = new std::deque<DWORD>;
        }
        DWORD handle = GENERATION + DWORD(slots->size());
        if (vacant->empty()) {
            slots->emplace_back();
        } else {
            handle = vacant->front();
            vacant->pop_front();
        }
        return ((*slots)[handle % GENERATION] = {handle, entry}).handle;
    }

    Entry *find(DWORD handle) const {
        DWORD at = handle % GENERATION;
        return handle && slots && at < slots->size() && (*slots)[at].handle == handle ? &(*slots)[at].entry : nullptr;
    }

    void remove(DWORD handle) {
        if (find(handle)) {
            (*slots)[handle % GENERATION] = {};
            vacant->push_back(handle % LIMIT + GENERATION);
        }
    }

    std::vector<DWORD> handles() const {
        std::vector<DWORD> all;
        for (size_t at = 0; slots && at < slots->size(); at++) {
            if ((*slots)[at].handle) all.push_back((*slots)[at].handle);
        }
        return all;
    }

private:
    // Handles stay positive as an int.
    enum : DWORD { GENERATION = 1 << 18, LIMIT = 1 << 30 };
    struct Slot {
        DWORD handle;
        Entry entry;
    };
    std::vector<Slot> *slots = nullptr;
    std::deque<DWORD> *vacant = nullptr;
};

struct States {
    bool is_open = false, switches[HGE_SHOWSPLASH + 1] = {false, false, false, true, true, false, true, true};
    int numbers[HGE_FPS - HGE_SCREENWIDTH + 1] = {800, 600, 32, 44100, 100, 100, 100, HGEFPS_UNLIMITED};
    hgeCallback callbacks[HGE_EXITFUNC + 1] = {};

    int &operator[](hgeIntState state) { return numbers[state - HGE_SCREENWIDTH]; }
};
extern States states;
extern HGE api;

// Keeps the engine's last error for System_GetErrorMessage, and returns `result`.
template <typename Result> Result noting_failure(Result result) {
    if (!result) strcpy_s(api.System_GetErrorMessage(), 256, hge_last_error());
    return result;
}

// loop.cpp: false if the game is to quit.
bool ensure_frame();
void end_frame();
void apply_frame_rate();

// input.cpp
void take_event(const hge_event &event);
void forget_input();

// sound.cpp
void forget_channel(hge_channel channel);
void free_sounds();

// textures.cpp
struct Texture {
    hge_texture handle;
    uint32_t width, height, original_width, original_height;
    // Set from a lock until the texture is next drawn unlocked, as games lock one for each pixel that they test.
    DWORD *lent;
    bool is_target, has_depth, is_filtered, is_locked, has_been_drawn_on;
};
extern Table<Texture> textures;
HTEXTURE adopt_texture(hge_texture texture, bool is_from_file);
void free_textures();

// drawing.cpp
struct Scene {
    bool is_open, has_depth;
    int blend;
    // Sprites go to the engine in arrays. Whatever else draws, or changes how they would be drawn, flushes them first.
    size_t waiting_count;
    // The texture that more can be added for without any checks, until the next flush.
    int64_t ready = -1;
    hge_texture ready_handle;
    hge_pivot_item waiting[128];
};
extern Scene scene;
void flush();
void apply_blend(int blend);
void toggle_filter(Texture &texture);
void abandon_scene();

void take_back(Texture &texture);
void draw(int primitive, const hgeVertex *vertices, size_t count, HTEXTURE texture, int blend);

// Readies the engine for a draw in an open scene, and returns the texture's handle there.
[[gnu::always_inline]] inline hge_texture prepare(HTEXTURE texture, int blend) {
    if (blend != scene.blend) apply_blend(blend);
    Texture *found = textures.find(texture);
    if (!found) return 0;
    if (found->lent && !found->is_locked) take_back(*found);
    if (found->is_filtered != states.switches[HGE_TEXTUREFILTER]) toggle_filter(*found);
    return found->handle;
}

} // namespace hedgerow::hge

using namespace hedgerow;
using namespace hedgerow::hge;

#endif
