// The engine reads the font. Each glyph is a sprite, which games can reach and change.
#include "core.h"

#include <hgefont.h>

hgeFont::hgeFont(const char *name, bool mipmap)
    : hTexture(0), letters(), pre(), post(), fHeight(0), fScale(1), fProportion(1), fRot(0), fTracking(0), fSpacing(1),
      fZ(0.5f), dwCol(0xFFFFFFFF), nBlend(BLEND_DEFAULT) {
    hge_font font = noting_failure(hge_font_load(engine(), file_name(name).c_str()));
    hge_glyph glyph;
    for (int byte = 0; font && byte < 256; byte++) {
        if (!hge_font_get_glyph(engine(), font, byte, &glyph)) continue;
        if (!hTexture) {
            hTexture = adopt_texture(hge_retain(engine(), glyph.texture), true);
            hge_texture_set_mipmaps(engine(), glyph.texture, mipmap);
        }
        letters[byte] =
            new hgeSprite(hTexture, glyph.source.x, glyph.source.y, glyph.source.width, glyph.source.height);
        pre[byte] = glyph.offset_x;
        post[byte] = glyph.advance - glyph.offset_x - glyph.source.width;
        fHeight = glyph.line_height;
    }
    hge_release(engine(), font);
}

hgeFont::~hgeFont() {
    for (hgeSprite *letter : letters) delete letter;
    hge->Texture_Free(hTexture);
}

void hgeFont::SetColor(DWORD color) {
    for (hgeSprite *letter : letters) {
        if (letter) letter->SetColor(color);
    }
    dwCol = color;
}

void hgeFont::SetZ(float z) {
    for (hgeSprite *letter : letters) {
        if (letter) letter->SetZ(z);
    }
    fZ = z;
}

void hgeFont::SetBlendMode(int blend) {
    for (hgeSprite *letter : letters) {
        if (letter) letter->SetBlendMode(blend);
    }
    nBlend = blend;
}

float hgeFont::GetStringWidth(const char *text, bool multiline) const {
    float widest = 0, line = 0;
    for (; text && *text && (multiline || *text != '\n'); text++) {
        BYTE byte = shown(*text);
        if (*text == '\n') widest = std::max(widest, std::exchange(line, 0));
        else if (letters[byte]) line += pre[byte] + letters[byte]->GetWidth() + post[byte] + fTracking;
    }
    return std::max(widest, line) * fScale * fProportion;
}

void hgeFont::Render(float x, float y, int align, const char *text) {
    float stretch = fScale * fProportion;
    for (align &= HGETEXT_HORZMASK; text && *text;
         text += *text == '\n', y += std::trunc(fHeight * fScale * fSpacing)) {
        float width = align ? GetStringWidth(text, false) : 0;
        for (float pen = x - (align == HGETEXT_RIGHT    ? width
                              : align == HGETEXT_CENTER ? std::trunc(width / 2)
                                                        : 0);
             *text && *text != '\n'; text++) {
            BYTE byte = shown(*text);
            if (!letters[byte]) continue;
            letters[byte]->RenderEx(pen += pre[byte] * stretch, y, fRot, stretch, fScale);
            pen += (letters[byte]->GetWidth() + post[byte] + fTracking) * stretch;
        }
    }
}

void hgeFont::printf(float x, float y, int align, const char *pattern, ...) {
    HEDGEROW_FORMAT(text, pattern);
    Render(x, y, align, text.c_str());
}

void hgeFont::printfb(float x, float y, float w, float h, int align, const char *pattern, ...) {
    HEDGEROW_FORMAT(text, pattern);
    int lines = 1;
    for (size_t start = 0, word = 0, end; word <= text.size(); word = end + 1) {
        end = std::min(text.find_first_of(" \n", word), text.size());
        if (word > start && GetStringWidth(text.substr(start, end - start).c_str()) > w) {
            text[word - 1] = '\n';
            start = word;
            lines++;
        }
        if (text[end] == '\n') {
            start = end + 1;
            lines++;
        }
    }
    float spare = h - fHeight * fSpacing * fScale * float(lines);
    int across = align & HGETEXT_HORZMASK, down = align & HGETEXT_VERTMASK;
    Render(x + (across == HGETEXT_RIGHT    ? w
                : across == HGETEXT_CENTER ? std::trunc(w / 2)
                                           : 0),
           y + (down == HGETEXT_BOTTOM   ? spare
                : down == HGETEXT_MIDDLE ? std::trunc(spare / 2)
                                         : 0),
           align, text.c_str());
}
