#ifndef HGEFONT_H
#define HGEFONT_H

#include "hgesprite.h"

const int HGETEXT_LEFT = 0, HGETEXT_RIGHT = 1, HGETEXT_CENTER = 2, HGETEXT_HORZMASK = 3;
const int HGETEXT_TOP = 0, HGETEXT_BOTTOM = 4, HGETEXT_MIDDLE = 8, HGETEXT_VERTMASK = 12;

// A glyph for each byte.
class hgeFont : public hgeReference {
public:
    hgeFont(const char *name, bool mipmap = false);
    ~hgeFont();

    void Render(float x, float y, int align, const char *text);
    void printf(float x, float y, int align, const char *format, ...);
    // Wraps at spaces, in a box.
    void printfb(float x, float y, float w, float h, int align, const char *format, ...);

    void SetColor(DWORD color);
    void SetZ(float z);
    void SetBlendMode(int blend);
    void SetScale(float scale) { fScale = scale; }
    void SetProportion(float proportion) { fProportion = proportion; }
    void SetRotation(float angle) { fRot = angle; }
    void SetTracking(float tracking) { fTracking = tracking; }
    void SetSpacing(float spacing) { fSpacing = spacing; }

    DWORD GetColor() const { return dwCol; }
    float GetZ() const { return fZ; }
    int GetBlendMode() const { return nBlend; }
    float GetScale() const { return fScale; }
    float GetProportion() const { return fProportion; }
    float GetRotation() const { return fRot; }
    float GetTracking() const { return fTracking; }
    float GetSpacing() const { return fSpacing; }

    hgeSprite *GetSprite(char letter) const { return letters[BYTE(letter)]; }
    float GetPreWidth(char letter) const { return pre[BYTE(letter)]; }
    float GetPostWidth(char letter) const { return post[BYTE(letter)]; }
    float GetHeight() const { return fHeight; }
    float GetStringWidth(const char *text, bool multiline = true) const;

private:
    hgeFont(const hgeFont &);
    hgeFont &operator=(const hgeFont &);
    BYTE shown(char letter) const { return GetSprite(letter) ? letter : '?'; }

    HTEXTURE hTexture;
    hgeSprite *letters[256];
    float pre[256], post[256], fHeight, fScale, fProportion, fRot, fTracking, fSpacing, fZ;
    DWORD dwCol;
    int nBlend;
};

#endif
