#ifndef HGEGUI_H
#define HGEGUI_H

#include "hgesprite.h"

const int HGEGUI_NONAVKEYS = 0, HGEGUI_LEFTRIGHT = 1, HGEGUI_UPDOWN = 2, HGEGUI_CYCLED = 4;

class hgeGUI;

// A handler returns true to have hgeGUI::Update report the control.
class hgeGUIObject : public hgeReference {
public:
    hgeGUIObject()
        : id(0), bStatic(false), bVisible(true), bEnabled(true), color(0xFFFFFFFF), gui(0), next(0), prev(0) {}
    virtual ~hgeGUIObject() {}

    virtual void Render() = 0;
    virtual void Update(float) {}
    virtual void Enter() {}
    virtual void Leave() {}
    virtual void Reset() {}
    virtual bool IsDone() { return true; }
    virtual void Focus(bool) {}
    virtual void MouseOver(bool) {}
    virtual bool MouseMove(float, float) { return false; }
    virtual bool MouseLButton(bool) { return false; }
    virtual bool MouseRButton(bool) { return false; }
    virtual bool MouseWheel(int) { return false; }
    virtual bool KeyClick(int key, int letter) { return KeyClick(hgeKeyCode_t(key), letter); }
    // As the 1.9 fork declares it.
    virtual bool KeyClick(hgeKeyCode_t, int) { return false; }
    virtual void SetColor(DWORD tint) { color = tint; }

    int id;
    bool bStatic, bVisible, bEnabled;
    hgeRect rect;
    DWORD color;
    hgeGUI *gui;
    hgeGUIObject *next, *prev;
};

class hgeGUI : public hgeReference {
public:
    hgeGUI();
    ~hgeGUI();

    // It owns the control from then on.
    void AddCtrl(hgeGUIObject *control);
    void DelCtrl(int id);
    hgeGUIObject *GetCtrl(int id) const;
    void MoveCtrl(int id, float x, float y);
    void ShowCtrl(int id, bool shows);
    void EnableCtrl(int id, bool enables);

    void SetNavMode(int mode) { navmode = mode; }
    void SetCursor(hgeSprite *sprite) { sprCursor = sprite; }
    void SetColor(DWORD color);
    void SetFocus(int id);
    int GetFocus() const { return ctrlFocus ? ctrlFocus->id : 0; }

    void Enter();
    void Leave();
    void Reset();
    void Move(float dx, float dy);
    // The id of a control that has something to report, -1 when leaving has finished, or 0.
    int Update(float seconds);
    void Render();

private:
    hgeGUI(const hgeGUI &);
    hgeGUI &operator=(const hgeGUI &);
    void focus(hgeGUIObject *control);
    void hover(hgeGUIObject *control);
    void navigate(bool forwards);
    int takeMouse(hgeGUIObject *control);

    hgeGUIObject *ctrls, *ctrlLock, *ctrlFocus, *ctrlOver;
    hgeSprite *sprCursor;
    int navmode;
    enum { STEADY, ENTERING, LEAVING } phase;
    float mx, my;
};

#endif
