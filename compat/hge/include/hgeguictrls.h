#ifndef HGEGUICTRLS_H
#define HGEGUICTRLS_H

#include "hgefont.h"
#include "hgegui.h"

#define hgeButtonGetState(gui, id) ((hgeGUIButton *)(gui)->GetCtrl(id))->GetState()
#define hgeButtonSetState(gui, id, state) ((hgeGUIButton *)(gui)->GetCtrl(id))->SetState(state)
#define hgeSliderGetValue(gui, id) ((hgeGUISlider *)(gui)->GetCtrl(id))->GetValue()
#define hgeSliderSetValue(gui, id, value) ((hgeGUISlider *)(gui)->GetCtrl(id))->SetValue(value)
#define hgeGetTextCtrl(gui, id) ((hgeGUIText *)(gui)->GetCtrl(id))
#define hgeGetListboxCtrl(gui, id) ((hgeGUIListbox *)(gui)->GetCtrl(id))

const int HGESLIDER_BAR = 0, HGESLIDER_BARRELATIVE = 1, HGESLIDER_SLIDER = 2;

class hgeGUIText : public hgeGUIObject {
public:
    hgeGUIText(int number, float x, float y, float w, float h, hgeFont *face);

    void SetMode(int alignment) { align = alignment; }
    void SetText(const char *words) { text = words ? words : ""; }
    void printf(const char *format, ...);
    virtual void Render();

private:
    hgeFont *font;
    int align;
    std::string text;
};

class hgeGUIButton : public hgeGUIObject {
public:
    // The pressed picture is to the right of the other.
    hgeGUIButton(int number, float x, float y, float w, float h, HTEXTURE texture, float tx, float ty);

    void SetMode(bool trigger) { bTrigger = trigger; }
    void SetState(bool pressed) { bPressed = pressed; }
    bool GetState() const { return bPressed; }
    virtual void Render() { (bPressed ? down : up).Render(rect.x1, rect.y1); }
    virtual bool MouseLButton(bool isDown);

private:
    bool bTrigger, bPressed, bOldState;
    hgeSprite up, down;
};

class hgeGUISlider : public hgeGUIObject {
public:
    hgeGUISlider(int number, float x, float y, float w, float h, HTEXTURE texture, float tx, float ty, float sw,
                 float sh, bool vertical = false);

    void SetMode(float least, float most, int look) {
        fMin = least;
        fMax = most;
        mode = look;
    }
    void SetValue(float value) { fVal = value < fMin ? fMin : value > fMax ? fMax : value; }
    float GetValue() const { return fVal; }
    virtual void Render();
    virtual bool MouseMove(float x, float y);
    virtual bool MouseLButton(bool isDown) {
        bPressed = isDown;
        return false;
    }

private:
    bool bPressed, bVertical;
    int mode;
    float fMin, fMax, fVal;
    hgeSprite handle;
};

class hgeGUIListbox : public hgeGUIObject {
public:
    hgeGUIListbox(int number, float x, float y, float w, float h, hgeFont *face, DWORD text, DWORD selectedText,
                  DWORD barColor);

    int AddItem(const char *text) {
        items.push_back(std::string(text).substr(0, 63));
        return GetNumItems() - 1;
    }
    void DeleteItem(int item);
    int GetSelectedItem() const { return nSelectedItem; }
    void SetSelectedItem(int item) { nSelectedItem = has(item) ? item : nSelectedItem; }
    int GetTopItem() const { return nTopItem; }
    void SetTopItem(int item) { nTopItem = item >= 0 && item <= GetNumItems() - GetNumRows() ? item : nTopItem; }
    char *GetItemText(int item);
    int GetNumItems() const { return int(items.size()); }
    int GetNumRows() const { return font->GetHeight() > 0 ? int((rect.y2 - rect.y1) / font->GetHeight()) : 0; }
    void Clear() {
        items.clear();
        nTopItem = 0;
    }

    virtual void Render();
    virtual bool MouseMove(float, float y) {
        my = y;
        return false;
    }
    virtual bool MouseLButton(bool isDown);
    virtual bool MouseWheel(int notches);
    virtual bool KeyClick(int key, int letter);
    using hgeGUIObject::KeyClick;

private:
    bool has(int item) const { return item >= 0 && item < GetNumItems(); }

    hgeFont *font;
    hgeSprite bar;
    DWORD textColor, selectedColor;
    std::list<std::string> items;
    int nSelectedItem, nTopItem;
    float my;
};

#endif
