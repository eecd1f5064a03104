#define NOMINMAX
#include <hge.h>

#include "legacy.h"

static HGE *const h = hgeCreate(HGE_VERSION);

static inline void open_hge() {
    h->System_SetState(HGE_SCREENWIDTH, SIDE);
    h->System_SetState(HGE_SCREENHEIGHT, SIDE);
    CHECK(h->System_Initiate());
    hge = hedgerow::engine();
}

/* Opens it, and begins a black scene. */
static inline void begin() {
    open_hge();
    h->Gfx_BeginScene();
    h->Gfx_Clear(0);
}

/* Runs System_Start for some steps. */
static inline void steps(
    int count, std::function<void()> step = [] {}) {
    static std::function<bool()> frame;
    frame = [&] {
        step();
        return --count == 0;
    };
    h->System_SetState(
        HGE_FRAMEFUNC, +[] { return frame(); });
    CHECK(h->System_Start());
}

/* Red, green, and below them blue, yellow, each `half` texels square. */
static inline HTEXTURE quarters(int half) {
    shell("convert -size %dx%d \\( xc:red xc:lime +append \\) \\( xc:blue xc:yellow +append \\) -append PNG24:Four.png",
          half, half);
    return h->Texture_Load("four.PNG");
}

/* The layer keeps sprites back until something else is drawn, as a line of no length is. */
#define check_pixel(...) (h->Gfx_RenderLine(0, 0, 0, 0), check_pixel(__VA_ARGS__))
#define check_cover(...) (h->Gfx_RenderLine(0, 0, 0, 0), check_cover(__VA_ARGS__))
