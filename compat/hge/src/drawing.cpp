// Scenes and primitives. The transform and the clip last from scene to scene until the target changes.
#include "core.h"

Scene hedgerow::hge::scene = {};

namespace {

enum { BATCH_VERTICES = 4000, NO_BLEND = -1 };

HTARGET last_target;
hge_rect clip;
float transform[6] = {1, 0, 0, 1, 0, 0};
Table<hge_shader> shaders;
HSHADER shader;

struct {
    hgeVertex vertices[BATCH_VERTICES];
    int primitive, blend;
    HTEXTURE texture;
} batch;

// The engine clips in the current space, and HGE before any transform.
void apply_view() {
    if (!scene.is_open) return;
    flush();
    hge_gfx_set_transform(engine(), nullptr);
    if (clip.width) hge_gfx_set_clip(engine(), clip.x, clip.y, std::max(clip.width, 0.0f), std::max(clip.height, 0.0f));
    else hge_gfx_reset_clip(engine());
    hge_gfx_set_transform(engine(), transform);
}

} // namespace

void hedgerow::hge::draw(int primitive, const hgeVertex *vertices, size_t count, HTEXTURE texture, int blend) {
    if (!scene.is_open) return;
    static_assert(sizeof(hgeVertex) == sizeof(hge_vertex));
    auto *same = reinterpret_cast<const hge_vertex *>(vertices);
    flush();
    hge_texture handle = prepare(texture, blend);
    if (primitive == HGEPRIM_QUADS) {
        hge_gfx_quads(made_engine, handle, same, count);
    } else if (primitive == HGEPRIM_TRIPLES) {
        hge_gfx_triangles(made_engine, handle, same, count);
    } else {
        // A line is one pixel thick whatever the scale, and one between whole numbers fills the pixels after them.
        float area = transform[0] * transform[3] - transform[1] * transform[2];
        if (!area) return;
        static hge_vertex ends[BATCH_VERTICES];
        float x = (transform[3] - transform[2]) / area / 4, y = (transform[0] - transform[1]) / area / 4;
        for (size_t at = 0; at < count; at++) {
            ends[at] = same[at];
            ends[at].x += x;
            ends[at].y += y;
        }
        hge_gfx_lines(made_engine, ends, count, 1 / std::sqrt(std::abs(area)));
    }
}

void hedgerow::hge::flush() {
    scene.ready = -1;
    if (scene.waiting_count) hge_gfx_sprites_pivot(made_engine, scene.waiting, std::exchange(scene.waiting_count, 0));
}

void hedgerow::hge::toggle_filter(Texture &texture) {
    flush();
    hge_texture_set_filter(made_engine, texture.handle,
                           (texture.is_filtered ^= true) ? HGE_FILTER_LINEAR : HGE_FILTER_NEAREST);
}

void hedgerow::hge::apply_blend(int blend) {
    int changed = scene.blend == NO_BLEND ? ~0 : blend ^ scene.blend;
    flush();
    scene.blend = blend;
    hge_gfx_set_blend(made_engine, blend & BLEND_DARKEN       ? HGE_BLEND_MULTIPLY
                                   : blend & BLEND_ALPHABLEND ? HGE_BLEND_ALPHA
                                                              : HGE_BLEND_ADD);
    if (changed & BLEND_COLORADD) hge_gfx_set_color_add(made_engine, blend & BLEND_COLORADD);
    if (changed & BLEND_ZWRITE)
        hge_gfx_set_depth(made_engine, !scene.has_depth       ? HGE_DEPTH_OFF
                                       : blend & BLEND_ZWRITE ? HGE_DEPTH_WRITE
                                                              : HGE_DEPTH_TEST);
}

void hedgerow::hge::abandon_scene() {
    api.Gfx_EndScene();
    end_frame();
}

bool HGE::Gfx_BeginScene(HTARGET target) {
    Texture *found = textures.find(target);
    if (scene.is_open) {
        strcpy_s(System_GetErrorMessage(), 256, "Gfx_BeginScene: a scene has begun already");
        return false;
    }
    if (!states.is_open ||
        !(target ? found && noting_failure(hge_gfx_begin_target(engine(), found->handle)) : ensure_frame()))
        return false;
    if (std::exchange(last_target, target) != target) {
        Gfx_SetClipping();
        Gfx_SetTransform();
    }
    scene.is_open = true;
    scene.has_depth = found ? found->has_depth : states.switches[HGE_ZBUFFER];
    scene.blend = NO_BLEND;
    if (found && !std::exchange(found->has_been_drawn_on, true)) Gfx_Clear(0);
    apply_view();
    Gfx_SetShader(shader);
    return true;
}

void HGE::Gfx_EndScene() {
    if (!std::exchange(scene.is_open, false)) return;
    flush();
    if (last_target) hge_gfx_end_target(engine());
    else end_frame();
}

// Like the screen, a target has no alpha.
void HGE::Gfx_Clear(DWORD color) {
    if (scene.is_open) {
        flush();
        hge_gfx_clear(engine(), color | 0xFF000000);
    } else if (!last_target && ensure_frame()) {
        hge_gfx_clear(engine(), color);
    }
}

void HGE::Gfx_RenderLine(float x1, float y1, float x2, float y2, DWORD color, float z) {
    hgeVertex ends[] = {{x1, y1, z, color, 0, 0}, {x2, y2, z, color, 0, 0}};
    draw(HGEPRIM_LINES, ends, 2, 0, BLEND_DEFAULT);
}

void HGE::Gfx_RenderTriple(const hgeTriple *triple) { draw(HGEPRIM_TRIPLES, triple->v, 3, triple->tex, triple->blend); }
void HGE::Gfx_RenderQuad(const hgeQuad *quad) { draw(HGEPRIM_QUADS, quad->v, 4, quad->tex, quad->blend); }

hgeVertex *HGE::Gfx_StartBatch(int primitive, HTEXTURE texture, int blend, int *most) {
    if (!scene.is_open || primitive < HGEPRIM_LINES || primitive > HGEPRIM_QUADS) return nullptr;
    batch.primitive = primitive;
    batch.texture = texture;
    batch.blend = blend;
    if (most) *most = BATCH_VERTICES / primitive;
    return batch.vertices;
}

void HGE::Gfx_FinishBatch(int count) {
    if (int primitive = std::exchange(batch.primitive, 0))
        draw(primitive, batch.vertices, std::clamp(count, 0, BATCH_VERTICES / primitive) * primitive, batch.texture,
             batch.blend);
}

void HGE::Gfx_SetClipping(int x, int y, int width, int height) {
    clip = {float(x), float(y), float(width), float(height)};
    apply_view();
}

void HGE::Gfx_SetTransform(float x, float y, float dx, float dy, float angle, float hscale, float vscale) {
    if (!vscale) {
        x = y = dx = dy = angle = 0;
        hscale = vscale = 1;
    }
    float a = cosf(angle) * hscale, b = -sinf(angle) * hscale, c = sinf(angle) * vscale, d = cosf(angle) * vscale;
    const float made[] = {a, b, c, d, x + dx - a * x - c * y, y + dy - b * x - d * y};
    std::copy_n(made, 6, transform);
    if (scene.is_open) {
        flush();
        hge_gfx_set_transform(engine(), transform);
    }
}

HSHADER HGE::Shader_Create(const char *name) {
    hge_shader made = noting_failure(hge_shader_load(engine(), nullptr, file_name(name).c_str()));
    return made ? shaders.add(made) : 0;
}

void HGE::Shader_Free(HSHADER freed) {
    if (hge_shader *found = shaders.find(freed)) {
        hge_release(engine(), *found);
        shaders.remove(freed);
    }
}

void HGE::Gfx_SetShader(HSHADER wanted) {
    hge_shader *found = shaders.find(shader = wanted);
    if (scene.is_open) {
        flush();
        hge_gfx_set_shader(engine(), found ? *found : 0);
    }
}
