#ifndef HGESPRITE_H
#define HGESPRITE_H

#include "hge.h"
#include "hgerect.h"

class hgeSprite : public hgeReference {
public:
    hgeSprite(HTEXTURE texture, float x, float y, float w, float h);
    virtual ~hgeSprite();

    void Render(float x, float y) { RenderEx(x, y, 0); }
    // A `vscale` of 0 is the same as `hscale`.
    void RenderEx(float x, float y, float angle, float hscale = 1, float vscale = 0);
    void RenderStretch(float left, float top, float right, float bottom) {
        Render4V(left, top, right, top, right, bottom, left, bottom);
    }
    void Render4V(float ax, float ay, float bx, float by, float cx, float cy, float dx, float dy);

    void SetTexture(HTEXTURE texture);
    void SetTextureRect(float x, float y, float w, float h, bool adjustsSize = true);
    // A corner of -1 is all four.
    void SetColor(DWORD color, int corner = -1) {
        for (int i = 0; i < 4; i++) quad.v[i].col = corner < 0 || corner == i ? color : quad.v[i].col;
    }
    void SetZ(float z, int corner = -1) {
        for (int i = 0; i < 4; i++) quad.v[i].z = corner < 0 || corner == i ? z : quad.v[i].z;
    }
    void SetBlendMode(int blend) { quad.blend = blend; }
    void SetHotSpot(float x, float y) {
        hotX = x;
        hotY = y;
    }
    void SetFlip(bool x, bool y, bool hotSpot = false);

    HTEXTURE GetTexture() const { return quad.tex; }
    void GetTextureRect(float *x, float *y, float *w, float *h) const {
        *x = tx;
        *y = ty;
        *w = width;
        *h = height;
    }
    DWORD GetColor(int corner = 0) const { return quad.v[corner & 3].col; }
    float GetZ(int corner = 0) const { return quad.v[corner & 3].z; }
    int GetBlendMode() const { return quad.blend; }
    void GetHotSpot(float *x, float *y) const {
        *x = hotX;
        *y = hotY;
    }
    void GetFlip(bool *x, bool *y) const {
        *x = bXFlip;
        *y = bYFlip;
    }
    float GetWidth() const { return width; }
    float GetHeight() const { return height; }
    hgeRect *GetBoundingBox(float x, float y, hgeRect *box) const {
        box->Set(x - hotX, y - hotY, x - hotX + width, y - hotY + height);
        return box;
    }
    hgeRect *GetBoundingBoxEx(float x, float y, float angle, float hscale, float vscale, hgeRect *box) const;

protected:
    hgeSprite();

    // Each has a second name, from the 1.9 fork.
    // clang-format off
    union { hgeQuad quad, quad_; };
    union { float tx, tx_; };
    union { float ty, ty_; };
    union { float width, width_; };
    union { float height, height_; };
    union { float tex_width, tex_width_; };
    union { float tex_height, tex_height_; };
    union { float hotX, hot_x_; };
    union { float hotY, hot_y_; };
    union { bool bXFlip, x_flip_; };
    union { bool bYFlip, y_flip_; };
    union { bool bHSFlip, hs_flip_; };
    // clang-format on

private:
    void placeCorners(hgeVertex *corners, float x, float y, float angle, float hscale, float vscale) const;
    void renderSlowly(bool isPlain, float x, float y, float angle, float hscale, float vscale);
    void mirror(bool x, bool y);

    // The texels of the quad, running backwards where it is flipped, and whether the sprite has just their size.
    float shown[4];
    bool showsWholeTexels;
};

#endif
