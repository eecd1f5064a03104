/* For tests of the layers, whose engine is headless and has the test's own folder. */
#ifndef TEST_LEGACY_H
#define TEST_LEGACY_H

#include "pixels.h"

#include "../../compat/win32/src/legacy.h"

__attribute__((constructor)) static void choose_engine() {
    setenv("HEDGEROW_HEADLESS", "1", 1);
    setenv("HEDGEROW_FOLDER", ".", 1);
}

static inline void inject(uint32_t kind, uint32_t code = 0, float x = 0, float y = 0, const char *text = nullptr) {
    hge_event event = {};
    event.size = sizeof event;
    event.kind = kind;
    event.code = code;
    event.x = x;
    event.y = y;
    event.text = text;
    if (kind == HGE_EVENT_WHEEL) event.dy = y;
    CHECK(hge_event_inject(hedgerow::engine(), &event));
}

/* Before the engine is made. */
static inline void name_code_page(int page) { shell("echo code_page=%d >hedgerow.ini", page); }

#endif
