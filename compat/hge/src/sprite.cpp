// Sprites and animations.
#include "core.h"

#include <hgeanim.h>

hgeSprite::hgeSprite() : hgeSprite(0, 0, 0, 0, 0) {}

hgeSprite::hgeSprite(HTEXTURE texture, float x, float y, float w, float h)
    : quad{{}, 0, BLEND_DEFAULT}, tex_width(1), tex_height(1), hotX(0), hotY(0), bXFlip(false), bYFlip(false),
      bHSFlip(false) {
    SetTexture(texture);
    SetTextureRect(x, y, w, h);
    SetColor(0xFFFFFFFF);
    SetZ(0.5f);
}

hgeSprite::~hgeSprite() = default;

void hgeSprite::placeCorners(hgeVertex *corners, float x, float y, float angle, float hscale, float vscale) const {
    float cosine = angle ? cosf(angle) : 1, sine = angle ? sinf(angle) : 0;
    for (int i = 0; i < 4; i++) {
        float across = ((i == 1 || i == 2 ? width : 0) - hotX) * hscale, down = ((i >= 2 ? height : 0) - hotY) * vscale;
        corners[i].x = x + across * cosine - down * sine;
        corners[i].y = y + across * sine + down * cosine;
    }
}

void hgeSprite::RenderEx(float x, float y, float angle, float hscale, float vscale) {
    if (!vscale) vscale = hscale;
    // The engine places a plain sprite's corners faster. A subclass may read them, or have changed the quad.
    const hgeVertex *v = quad.v;
    const std::type_info *type = &typeid(*this);
    bool is_plain = (type == &typeid(hgeSprite) || type == &typeid(hgeAnimation)) && showsWholeTexels &&
                    !((v[0].col ^ v[1].col) | (v[0].col ^ v[2].col) | (v[0].col ^ v[3].col));
    if (!is_plain || quad.tex != scene.ready || quad.blend != scene.blend ||
        scene.waiting_count == std::size(scene.waiting))
        return renderSlowly(is_plain, x, y, angle, hscale, vscale);
    scene.waiting[scene.waiting_count++] = {{shown[0], shown[1], shown[2], shown[3]},
                                            scene.ready_handle,
                                            hotX,
                                            hotY,
                                            x,
                                            y,
                                            hscale,
                                            vscale,
                                            angle,
                                            v[0].col};
}

[[gnu::noinline]] void hgeSprite::renderSlowly(bool isPlain, float x, float y, float angle, float hscale,
                                               float vscale) {
    hge_texture texture = isPlain && scene.is_open && !scene.has_depth ? prepare(quad.tex, quad.blend) : 0;
    if (!texture) {
        placeCorners(quad.v, x, y, angle, hscale, vscale);
        return hge->Gfx_RenderQuad(&quad);
    }
    if (scene.waiting_count == std::size(scene.waiting)) flush();
    scene.ready = quad.tex;
    scene.ready_handle = texture;
    RenderEx(x, y, angle, hscale, vscale);
}

void hgeSprite::Render4V(float ax, float ay, float bx, float by, float cx, float cy, float dx, float dy) {
    const float corners[4][2] = {{ax, ay}, {bx, by}, {cx, cy}, {dx, dy}};
    for (int i = 0; i < 4; i++) {
        quad.v[i].x = corners[i][0];
        quad.v[i].y = corners[i][1];
    }
    hge->Gfx_RenderQuad(&quad);
}

hgeRect *hgeSprite::GetBoundingBoxEx(float x, float y, float angle, float hscale, float vscale, hgeRect *box) const {
    hgeVertex corners[4];
    placeCorners(corners, x, y, angle, hscale, vscale);
    box->Clear();
    for (const hgeVertex &corner : corners) box->Encapsulate(corner.x, corner.y);
    return box;
}

// It goes on showing the same texels.
void hgeSprite::SetTexture(HTEXTURE texture) {
    float across = float(std::max(hge->Texture_GetWidth(texture), 1));
    float down = float(std::max(hge->Texture_GetHeight(texture), 1));
    for (hgeVertex &corner : quad.v) {
        corner.tx = corner.tx * tex_width / across;
        corner.ty = corner.ty * tex_height / down;
    }
    quad.tex = texture;
    tex_width = across;
    tex_height = down;
}

void hgeSprite::SetTextureRect(float x, float y, float w, float h, bool adjustsSize) {
    tx = x;
    ty = y;
    if (adjustsSize) {
        width = w;
        height = h;
    }
    for (int i = 0; i < 4; i++) {
        quad.v[i].tx = (i == 1 || i == 2 ? x + w : x) / tex_width;
        quad.v[i].ty = (i >= 2 ? y + h : y) / tex_height;
    }
    shown[0] = x;
    shown[1] = y;
    shown[2] = w;
    shown[3] = h;
    showsWholeTexels = w == width && h == height && w > 0 && h > 0;
    mirror(bXFlip, bYFlip);
}

void hgeSprite::mirror(bool x, bool y) {
    auto exchange = [&](int one, int other) {
        std::swap(quad.v[one].tx, quad.v[other].tx);
        std::swap(quad.v[one].ty, quad.v[other].ty);
    };
    if (x) {
        exchange(0, 1);
        exchange(2, 3);
        shown[0] += shown[2];
        shown[2] *= -1;
    }
    if (y) {
        exchange(0, 3);
        exchange(1, 2);
        shown[1] += shown[3];
        shown[3] *= -1;
    }
}

void hgeSprite::SetFlip(bool x, bool y, bool hotSpot) {
    if (std::exchange(bHSFlip, hotSpot) != hotSpot)
        SetHotSpot(bXFlip ? width - hotX : hotX, bYFlip ? height - hotY : hotY);
    mirror(x != bXFlip, y != bYFlip);
    bXFlip = x;
    bYFlip = y;
}

hgeAnimation::hgeAnimation(HTEXTURE texture, int frames, float fps, float x, float y, float w, float h)
    : hgeSprite(texture, x, y, w, h), orig_width(hge->Texture_GetWidth(texture, true)), nFrames(frames),
      bPlaying(false), fSpeed(1 / fps), fSinceLastFrame(-1) {
    SetMode(HGEANIM_LOOP);
}

hgeAnimation::~hgeAnimation() = default;

void hgeAnimation::Update(float seconds) {
    if (!bPlaying) return;
    fSinceLastFrame = fSinceLastFrame == -1 ? 0 : fSinceLastFrame + seconds;
    while (bPlaying && fSpeed > 0 && fSinceLastFrame >= fSpeed) {
        fSinceLastFrame -= fSpeed;
        if (nCurFrame + nDelta < 0 || nCurFrame + nDelta >= nFrames) {
            bool is_on_way_back = nDelta != (Mode & HGEANIM_REV ? -1 : 1);
            bPlaying = Mode & HGEANIM_LOOP || (Mode & HGEANIM_PINGPONG && !is_on_way_back);
            if (Mode & HGEANIM_PINGPONG) nDelta = -nDelta;
        }
        if (bPlaying) SetFrame(nCurFrame + nDelta);
    }
}

// Frames run to the right, and go on from the left edge of the next row.
void hgeAnimation::SetFrame(int frame) {
    nCurFrame = nFrames > 0 ? (frame % nFrames + nFrames) % nFrames : 0;
    float left = tx, top = ty, x = left + float(nCurFrame) * width, y = top;
    if (int columns = width >= 1 ? orig_width / int(width) : 0; columns && x + width > float(orig_width)) {
        int past_first_row = nCurFrame - int((float(orig_width) - left) / width);
        x = width * float(past_first_row % columns);
        y += height * float(1 + past_first_row / columns);
    }
    hgeSprite::SetTextureRect(x, y, width, height);
    tx = left;
    ty = top;
}
