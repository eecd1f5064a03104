#include "core.h"

#include <hgegui.h>

// In the order of their adding.
#define EACH(control) for (hgeGUIObject *control = ctrls; control; control = control->next)

hgeGUI::hgeGUI()
    : ctrls(), ctrlLock(), ctrlFocus(), ctrlOver(), sprCursor(), navmode(HGEGUI_NONAVKEYS), phase(STEADY), mx(0),
      my(0) {}

hgeGUI::~hgeGUI() {
    while (ctrls) delete std::exchange(ctrls, ctrls->next);
}

void hgeGUI::AddCtrl(hgeGUIObject *added) {
    added->gui = this;
    added->prev = added->next = nullptr;
    EACH(control) added->prev = control;
    (added->prev ? added->prev->next : ctrls) = added;
}

void hgeGUI::DelCtrl(int id) {
    hgeGUIObject *control = GetCtrl(id);
    if (!control) return;
    (control->prev ? control->prev->next : ctrls) = control->next;
    if (control->next) control->next->prev = control->prev;
    for (hgeGUIObject **role : {&ctrlLock, &ctrlFocus, &ctrlOver}) *role = *role == control ? nullptr : *role;
    delete control;
}

hgeGUIObject *hgeGUI::GetCtrl(int id) const {
    EACH(control)
        if (control->id == id) return control;
    return nullptr;
}

static void place(hgeRect &box, float x, float y) { box.Set(x, y, x + box.x2 - box.x1, y + box.y2 - box.y1); }

void hgeGUI::MoveCtrl(int id, float x, float y) {
    if (hgeGUIObject *control = GetCtrl(id)) place(control->rect, x, y);
}

void hgeGUI::Move(float dx, float dy) {
    EACH(control) place(control->rect, control->rect.x1 + dx, control->rect.y1 + dy);
}

void hgeGUI::ShowCtrl(int id, bool shows) {
    if (hgeGUIObject *control = GetCtrl(id)) control->bVisible = shows;
}

void hgeGUI::EnableCtrl(int id, bool enables) {
    if (hgeGUIObject *control = GetCtrl(id)) control->bEnabled = enables;
}

void hgeGUI::SetColor(DWORD color) {
    EACH(control) control->SetColor(color);
}

void hgeGUI::SetFocus(int id) { focus(GetCtrl(id)); }

// Gives a role to a control, telling the one that had it and then that one.
static void hand_over(hgeGUIObject *&role, hgeGUIObject *control, void (hgeGUIObject::*tell)(bool)) {
    if (role == control) return;
    if (role) (role->*tell)(false);
    if (control) (control->*tell)(true);
    role = control;
}

void hgeGUI::focus(hgeGUIObject *control) { hand_over(ctrlFocus, control, &hgeGUIObject::Focus); }
void hgeGUI::hover(hgeGUIObject *control) { hand_over(ctrlOver, control, &hgeGUIObject::MouseOver); }

void hgeGUI::Enter() {
    EACH(control) control->Enter();
    phase = ENTERING;
}

void hgeGUI::Leave() {
    EACH(control) control->Leave();
    ctrlLock = ctrlFocus = ctrlOver = nullptr;
    phase = LEAVING;
}

void hgeGUI::Reset() {
    EACH(control) control->Reset();
    ctrlLock = ctrlFocus = ctrlOver = nullptr;
}

void hgeGUI::Render() {
    EACH(control)
        if (control->bVisible) control->Render();
    if (sprCursor && hge->Input_IsMouseOver()) sprCursor->Render(mx, my);
}

void hgeGUI::navigate(bool forwards) {
    std::vector<hgeGUIObject *> stops;
    EACH(control)
        if (control == ctrlFocus || (!control->bStatic && control->bVisible && control->bEnabled))
            stops.push_back(control);
    if (!forwards) std::reverse(stops.begin(), stops.end());
    size_t next = std::find(stops.begin(), stops.end(), ctrlFocus) - stops.begin() + 1;
    if (next < stops.size()) focus(stops[next]);
    else if (!stops.empty() && (!ctrlFocus || navmode & HGEGUI_CYCLED)) focus(stops[0]);
}

int hgeGUI::takeMouse(hgeGUIObject *control) {
    int id = control->id, wheel = hge->Input_GetMouseWheel();
    bool reports = false;
    // A handler may delete its control.
    auto is_there = [&] {
        EACH(other)
            if (other == control) return true;
        return false;
    };
    for (auto [button, handler] :
         {std::pair(HGEK_LBUTTON, &hgeGUIObject::MouseLButton), std::pair(HGEK_RBUTTON, &hgeGUIObject::MouseRButton)}) {
        if (hge->Input_KeyDown(button) && is_there()) {
            ctrlLock = control;
            focus(control);
            reports |= (control->*handler)(true);
        }
        if (hge->Input_KeyUp(button) && is_there()) reports |= (control->*handler)(false);
    }
    if (wheel && !reports && is_there()) reports = control->MouseWheel(wheel);
    if (!reports && is_there()) reports = control->MouseMove(mx - control->rect.x1, my - control->rect.y1);
    return reports ? id : 0;
}

int hgeGUI::Update(float seconds) {
    hge->Input_GetMousePos(&mx, &my);
    EACH(control) control->Update(seconds);
    if (phase != STEADY) {
        EACH(control)
            if (!control->IsDone()) return 0;
        if (phase == LEAVING) return -1;
        phase = STEADY;
    }
    int key = hge->Input_GetKey();
    bool across = navmode & HGEGUI_LEFTRIGHT, down = navmode & HGEGUI_UPDOWN;
    if ((across && (key == HGEK_LEFT || key == HGEK_RIGHT)) || (down && (key == HGEK_UP || key == HGEK_DOWN))) {
        navigate(key == HGEK_RIGHT || key == HGEK_DOWN);
    } else if (int id = GetFocus(); ctrlFocus && key && key != HGEK_LBUTTON && key != HGEK_RBUTTON) {
        if (ctrlFocus->KeyClick(key, hge->Input_GetChar())) return id;
    }
    hgeGUIObject *target = ctrlLock;
    if (!target) {
        EACH(control)
            if (control->bEnabled && control->rect.TestPoint(mx, my)) target = control;
        hover(target);
    }
    int reported = target ? takeMouse(target) : 0;
    if (!hge->Input_GetKeyState(HGEK_LBUTTON) && !hge->Input_GetKeyState(HGEK_RBUTTON)) ctrlLock = nullptr;
    return reported;
}
