// Textures and targets. A target's handle is also that of its texture.
#include "core.h"

Table<Texture> hedgerow::hge::textures;

static hge_texture_options options(bool mipmaps, bool depth) {
    return {sizeof(hge_texture_options),
            HGE_FILTER_LINEAR,
            HGE_WRAP_REPEAT,
            HGE_WRAP_REPEAT,
            mipmaps,
            false,
            true,
            depth,
            false};
}

HTEXTURE hedgerow::hge::adopt_texture(hge_texture handle, bool is_from_file) {
    if (!noting_failure(handle)) return 0;
    Texture texture = {};
    texture.handle = handle;
    texture.is_filtered = true;
    hge_texture_get_padded_size(engine(), handle, &texture.width, &texture.height);
    if (is_from_file) hge_texture_get_size(engine(), handle, &texture.original_width, &texture.original_height);
    return textures.add(texture);
}

void hedgerow::hge::free_textures() {
    for (HTEXTURE texture : textures.handles()) api.Target_Free(texture);
}

// All of a padded target can be drawn on.
static uint32_t padded(int side) {
    uint32_t power = 1;
    while (int64_t(power) < side) power *= 2;
    return power;
}

HTARGET HGE::Target_Create(int width, int height, bool zbuffer) {
    hge_texture_options wanted = options(false, zbuffer);
    HTARGET target = adopt_texture(hge_texture_create_target(engine(), padded(width), padded(height), &wanted), false);
    if (Texture *made = textures.find(target)) {
        made->is_target = true;
        made->has_depth = zbuffer;
    }
    return target;
}

void HGE::Target_Free(HTARGET target) {
    if (Texture *found = textures.find(target)) {
        flush();
        take_back(*found);
        hge_release(engine(), found->handle);
        textures.remove(target);
    }
}

HTEXTURE HGE::Target_GetTexture(HTARGET target) { return textures.find(target) ? target : 0; }

HTEXTURE HGE::Texture_Create(int width, int height) {
    hge_texture_options wanted = options(false, false);
    return adopt_texture(hge_texture_create(engine(), padded(width), padded(height), nullptr, &wanted), false);
}

HTEXTURE HGE::Texture_Load(const char *name, DWORD size, bool mipmap) {
    hge_texture_options wanted = options(mipmap, false);
    return adopt_texture(size ? hge_texture_load_memory(engine(), name, size, &wanted)
                              : hge_texture_load_with(engine(), file_name(name).c_str(), &wanted),
                         true);
}

void HGE::Texture_Free(HTEXTURE texture) {
    if (Texture *found = textures.find(texture); found && !found->is_target) Target_Free(texture);
}

int HGE::Texture_GetWidth(HTEXTURE texture, bool original) {
    Texture *found = textures.find(texture);
    return !found ? 0 : original ? found->original_width : found->width;
}

int HGE::Texture_GetHeight(HTEXTURE texture, bool original) {
    Texture *found = textures.find(texture);
    return !found ? 0 : original ? found->original_height : found->height;
}

DWORD *HGE::Texture_Lock(HTEXTURE texture, bool, int left, int top, int width, int height) {
    Texture *found = textures.find(texture);
    if (!found || found->is_target) return nullptr;
    if (!width || !height) left = top = 0;
    if (uint32_t(left) >= found->width || uint32_t(top) >= found->height) return nullptr;
    // Games write outside their region, and under a read-only lock, and Direct3D lets them.
    if (!found->lent) {
        flush();
        found->lent = (DWORD *)noting_failure(
            hge_texture_lock(engine(), found->handle, 0, 0, found->width, found->height, false, nullptr));
    }
    return (found->is_locked = found->lent) ? found->lent + top * found->width + left : nullptr;
}

void HGE::Texture_Unlock(HTEXTURE texture) {
    if (Texture *found = textures.find(texture)) {
        flush();
        found->is_locked = false;
    }
}

void hedgerow::hge::take_back(Texture &texture) {
    if (std::exchange(texture.lent, nullptr)) {
        flush();
        hge_texture_unlock(engine(), texture.handle);
    }
}
