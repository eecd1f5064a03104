#include "core.h"

#include <hgeguictrls.h>

static void set_up(hgeGUIObject *control, int id, float x, float y, float w, float h) {
    control->id = id;
    control->rect.Set(x, y, x + w, y + h);
}

hgeGUIText::hgeGUIText(int number, float x, float y, float w, float h, hgeFont *face)
    : font(face), align(HGETEXT_LEFT) {
    set_up(this, number, x, y, w, h);
    bStatic = true;
}

void hgeGUIText::printf(const char *pattern, ...) {
    HEDGEROW_FORMAT(made, pattern);
    text = made;
}

void hgeGUIText::Render() {
    float x = align == HGETEXT_RIGHT ? rect.x2 : align == HGETEXT_CENTER ? (rect.x1 + rect.x2) / 2 : rect.x1;
    font->SetColor(color);
    font->Render(x, rect.y1 + (rect.y2 - rect.y1 - font->GetHeight()) / 2, align, text.c_str());
}

hgeGUIButton::hgeGUIButton(int number, float x, float y, float w, float h, HTEXTURE texture, float tx, float ty)
    : bTrigger(false), bPressed(false), bOldState(false), up(texture, tx, ty, w, h), down(texture, tx + w, ty, w, h) {
    set_up(this, number, x, y, w, h);
}

bool hgeGUIButton::MouseLButton(bool isDown) {
    if (isDown) bOldState = bPressed;
    bPressed = isDown || (bTrigger && !bOldState);
    return !isDown;
}

hgeGUISlider::hgeGUISlider(int number, float x, float y, float w, float h, HTEXTURE texture, float tx, float ty,
                           float sw, float sh, bool vertical)
    : bPressed(false), bVertical(vertical), mode(HGESLIDER_BAR), fMin(0), fMax(100), fVal(50),
      handle(texture, tx, ty, sw, sh) {
    set_up(this, number, x, y, w, h);
}

void hgeGUISlider::Render() {
    float start = bVertical ? rect.y1 : rect.x1, end = bVertical ? rect.y2 : rect.x2;
    float at = fMax == fMin ? start : start + (end - start) * (fVal - fMin) / (fMax - fMin);
    if (mode == HGESLIDER_SLIDER) {
        float x = (bVertical ? (rect.x1 + rect.x2) / 2 : at) - handle.GetWidth() / 2;
        return handle.Render(x, (bVertical ? at : (rect.y1 + rect.y2) / 2) - handle.GetHeight() / 2);
    }
    float from = mode == HGESLIDER_BARRELATIVE ? (start + end) / 2 : start;
    if (bVertical) handle.RenderStretch(rect.x1, from, rect.x2, at);
    else handle.RenderStretch(from, rect.y1, at, rect.y2);
}

bool hgeGUISlider::MouseMove(float x, float y) {
    float along = bVertical ? y / (rect.y2 - rect.y1) : x / (rect.x2 - rect.x1);
    if (bPressed) fVal = fMin + (fMax - fMin) * std::clamp(along, 0.0f, 1.0f);
    return bPressed;
}

hgeGUIListbox::hgeGUIListbox(int number, float x, float y, float w, float h, hgeFont *face, DWORD text,
                             DWORD selectedText, DWORD barColor)
    : font(face), bar(0, 0, 0, w, face->GetHeight()), textColor(text), selectedColor(selectedText), nSelectedItem(0),
      nTopItem(0), my(0) {
    set_up(this, number, x, y, w, h);
    bar.SetColor(barColor);
}

void hgeGUIListbox::DeleteItem(int item) {
    if (has(item)) items.erase(std::next(items.begin(), item));
}

char *hgeGUIListbox::GetItemText(int item) { return has(item) ? std::next(items.begin(), item)->data() : nullptr; }

void hgeGUIListbox::Render() {
    for (int row = 0; row < GetNumRows() && has(nTopItem + row); row++) {
        float y = rect.y1 + float(row) * font->GetHeight();
        if (nTopItem + row == nSelectedItem) bar.Render(rect.x1, y);
        font->SetColor(nTopItem + row == nSelectedItem ? selectedColor : textColor);
        font->Render(rect.x1 + 3, y, HGETEXT_LEFT, GetItemText(nTopItem + row));
    }
}

bool hgeGUIListbox::MouseLButton(bool isDown) {
    int item = GetNumRows() ? nTopItem + int(my / font->GetHeight()) : -1;
    return isDown && has(item) && (nSelectedItem = item, true);
}

bool hgeGUIListbox::MouseWheel(int notches) {
    nTopItem = std::clamp(nTopItem - notches, 0, std::max(GetNumItems() - GetNumRows(), 0));
    return true;
}

bool hgeGUIListbox::KeyClick(int key, int) {
    int item = nSelectedItem + (key == HGEK_DOWN) - (key == HGEK_UP);
    if (item == nSelectedItem || !has(item)) return false;
    nSelectedItem = item;
    nTopItem = std::min(std::max(nTopItem, item - GetNumRows() + 1), item);
    return true;
}
