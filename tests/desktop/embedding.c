/* The engine as a guest in a window and a GL context of SDL's that the test owns, and inside an X11 window. */
#include "pixels.h"

#define SDL_MAIN_HANDLED
#define GL_GLEXT_PROTOTYPES
#include <SDL.h>
#include <SDL_opengl.h>
#include <SDL_syswm.h>

static SDL_Window *window;
static SDL_GLContext context;

static void open_host(void) {
    SDL_Init(SDL_INIT_VIDEO);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                        variant ? SDL_GL_CONTEXT_PROFILE_COMPATIBILITY : SDL_GL_CONTEXT_PROFILE_CORE);
    window = SDL_CreateWindow("Host", 0, 0, SIDE, SIDE, SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE);
    CHECK(context = SDL_GL_CreateContext(window));
}

static void start_guest(void) {
    start((hge_config){.no_window = true, .width = SIDE, .height = SIDE, .no_sound = true});
}

static GLuint make_framebuffer(int side) {
    GLuint framebuffer, storage;
    glGenRenderbuffers(1, &storage);
    glBindRenderbuffer(GL_RENDERBUFFER, storage);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, side, side);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, storage);
    glClearColor(1, 1, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    return framebuffer;
}

/* `y` counts from the bottom. */
static uint32_t seen_by_host(GLuint framebuffer, int x, int y) {
    uint32_t pixel;
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    glPixelStorei(GL_PACK_SKIP_ROWS, 0);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    glReadPixels(x, y, 1, 1, GL_BGRA, GL_UNSIGNED_BYTE, &pixel);
    return pixel;
}

static const GLenum SWITCHES[] = {GL_BLEND,          GL_CULL_FACE,         GL_DEPTH_TEST,
                                  GL_SCISSOR_TEST,   GL_STENCIL_TEST,      GL_RASTERIZER_DISCARD,
                                  GL_COLOR_LOGIC_OP, GL_PRIMITIVE_RESTART, GL_FRAMEBUFFER_SRGB,
                                  GL_CLIP_DISTANCE0};
static const GLenum VALUES[] = {GL_VIEWPORT,
                                GL_SCISSOR_BOX,
                                GL_COLOR_WRITEMASK,
                                GL_COLOR_CLEAR_VALUE,
                                GL_POLYGON_MODE,
                                GL_BLEND_SRC_RGB,
                                GL_BLEND_DST_ALPHA,
                                GL_BLEND_EQUATION_RGB,
                                GL_DEPTH_FUNC,
                                GL_DEPTH_WRITEMASK,
                                GL_ACTIVE_TEXTURE,
                                GL_TEXTURE_BINDING_2D,
                                GL_SAMPLER_BINDING,
                                GL_VERTEX_ARRAY_BINDING,
                                GL_ARRAY_BUFFER_BINDING,
                                GL_ELEMENT_ARRAY_BUFFER_BINDING,
                                GL_PIXEL_PACK_BUFFER_BINDING,
                                GL_PIXEL_UNPACK_BUFFER_BINDING,
                                GL_DRAW_FRAMEBUFFER_BINDING,
                                GL_READ_FRAMEBUFFER_BINDING,
                                GL_RENDERBUFFER_BINDING,
                                GL_UNPACK_ROW_LENGTH,
                                GL_UNPACK_SKIP_PIXELS,
                                GL_PACK_SKIP_ROWS,
                                GL_CURRENT_PROGRAM};

static void spoil_state(void) {
    GLuint name;
    for (size_t i = 0; i < COUNT(SWITCHES); i++) glEnable(SWITCHES[i]);
    glViewport(1, 2, 3, 4);
    glScissor(5, 6, 1, 1);
    glColorMask(0, 1, 0, 0);
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    glBlendFunc(GL_ZERO, GL_DST_COLOR);
    glBlendEquation(GL_MAX);
    glDepthFunc(GL_NEVER);
    glStencilFunc(GL_NEVER, 0, 0);
    glCullFace(GL_FRONT_AND_BACK);
    glLogicOp(GL_INVERT);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glGenSamplers(1, &name);
    glSamplerParameteri(name, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glBindSampler(0, name);
    glActiveTexture(GL_TEXTURE3);
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glGenVertexArrays(1, &name);
    glBindVertexArray(name);
    glGenBuffers(1, &name);
    const GLenum targets[] = {GL_ARRAY_BUFFER, GL_ELEMENT_ARRAY_BUFFER, GL_PIXEL_PACK_BUFFER, GL_PIXEL_UNPACK_BUFFER};
    for (int i = 0; i < 4; i++) glBindBuffer(targets[i], name);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 99);
    glPixelStorei(GL_UNPACK_SKIP_PIXELS, 2);
    glPixelStorei(GL_PACK_SKIP_ROWS, 7);
}

/* The first call notes the state, and later ones compare it. */
static void check_state(void) {
    static GLint first[COUNT(VALUES)][4];
    static int calls;
    for (size_t i = 0; i < COUNT(VALUES); i++) {
        GLint now[4] = {0};
        glGetIntegerv(VALUES[i], calls ? now : first[i]);
        if (calls && memcmp(now, first[i], sizeof now))
            fail(__FILE__, __LINE__, "state %#x has changed by check %d", VALUES[i], calls);
    }
    for (size_t i = 0; i < COUNT(SWITCHES); i++) CHECK(glIsEnabled(SWITCHES[i]));
    EQUAL(glGetError(), 0);
    calls++;
}

REGISTER(any_state_of_the_hosts_is_survived_and_restored_by_every_call, 2) {
    open_host();
    start_guest();
    GLuint framebuffer = make_framebuffer(SIDE);
    spoil_state();
    check_state();
    hge_window_embed(hge, SDL_GL_GetProcAddress, framebuffer, SIDE, SIDE);
    check_state();
    hge_texture texture = quartered_texture(4), target = hge_texture_create_target(hge, 8, 8, NULL);
    hge_frame_begin(hge);
    check_state();
    hge_gfx_begin_target(hge, target);
    hge_gfx_clear(hge, BLUE);
    hge_gfx_end_target(hge);
    check_state();
    hge_gfx_set_shader(hge, hge_shader_create(hge, NULL, NULL));
    check_state();
    hge_gfx_sprite(hge, target, 40, 60, 0, 1, WHITE);
    hge_gfx_set_shader(hge, 0);
    hge_gfx_image(hge, texture, NULL, 0, 0, 32, 32, WHITE);
    PIXEL(2, 2, RED);
    check_state();
    hge_frame_end(hge);
    check_state();
    hge_engine_destroy(hge);
    hge = NULL;
    check_state();
    EQUAL(seen_by_host(framebuffer, 2, 61), RED);
    EQUAL(seen_by_host(framebuffer, 30, 34), YELLOW);
    EQUAL(seen_by_host(framebuffer, 40, 2), BLUE);
    EQUAL(seen_by_host(framebuffer, 60, 60), WHITE);
}

TEST(the_host_changes_the_framebuffer_and_feeds_input) {
    open_host();
    start_guest();
    hge_window_embed(hge, SDL_GL_GetProcAddress, 0, SIDE, SIDE);
    run_frames(1);
    GLuint framebuffer = make_framebuffer(2 * SIDE);
    hge_window_set_framebuffer(hge, framebuffer, 2 * SIDE, 2 * SIDE, 2);
    hge_event_inject(hge, &(hge_event){.size = sizeof(hge_event), .kind = HGE_EVENT_KEY_DOWN, .code = HGE_KEY_A});
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    hge_frame_begin(hge);
    CHECK(hge_key_was_pressed(hge, HGE_KEY_A) && SDL_HasEvent(SDL_USEREVENT));
    hge_gfx_rect(hge, 0, 0, 10, 10, RED);
    hge_frame_end(hge);
    EQUAL(seen_by_host(framebuffer, 19, 108), RED);
    EQUAL(seen_by_host(framebuffer, 20, 108), WHITE);
}

TEST(without_a_current_context_there_is_an_error) {
    open_host();
    start_guest();
    SDL_GL_MakeCurrent(window, NULL);
    FAILS(hge_window_embed(hge, SDL_GL_GetProcAddress, 0, SIDE, SIDE), INVALID_STATE, "current");
    SDL_GL_MakeCurrent(window, context);
    hge_window_embed(hge, SDL_GL_GetProcAddress, 0, SIDE, SIDE);
    run_frames(1);
    SDL_GL_MakeCurrent(window, NULL);
    FAILS(hge_frame_begin(hge), INVALID_STATE, "current");
    SDL_GL_MakeCurrent(window, context);
    run_frames(1);
}

TEST(the_hosts_sdl_and_window_outlive_engines_of_either_kind) {
    open_host();
    for (int round = 0; round < 4; round++) {
        start_guest();
        SDL_GL_MakeCurrent(window, context);
        CHECK(round % 2 ? hge_window_open(hge) : hge_window_embed(hge, SDL_GL_GetProcAddress, 0, SIDE, SIDE));
        hge_frame_begin(hge);
        hge_gfx_clear(hge, GREEN);
        PIXEL(1, 1, GREEN);
        hge_engine_destroy(hge);
        hge = NULL;
        CHECK(SDL_WasInit(SDL_INIT_VIDEO) && SDL_GetWindowFlags(window) & SDL_WINDOW_SHOWN);
    }
}

TEST(a_window_inside_a_native_one_follows_it_takes_input_and_leaves_it) {
    Display *display = XOpenDisplay(NULL);
    Window parent = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 200, 100, 0, 0, 0);
    XStoreName(display, parent, "Parent");
    XMapWindow(display, parent);
    XSync(display, false);
    shell("xdotool search --sync --onlyvisible --name '^Parent' >/dev/null");
    start_guest();
    FAILS(hge_window_open_inside(hge, 0x7654321), INVALID_ARGUMENT, "not a window");
    hge_window_open_inside(hge, parent);
    hge_screen_set_design(hge, SIDE, SIDE, HGE_SCALE_EXACT_FIT);
    shell("xdotool windowsize --sync %lu 300 200", parent);
    uint32_t width = 0;
    hge_frame_begin(hge);
    for (int i = 0; i < 500 && width != 300; i++) {
        next_frame();
        hge_window_get_size(hge, &width, NULL);
    }
    for (int i = 0; i < 5; i++) {
        hge_gfx_clear(hge, RED);
        next_frame();
    }
    shell("import -window %lu -crop 1x1+299+199 -depth 8 txt:- | grep -q '#FF0000'", parent);
    shell("xdotool mousemove --window %lu 150 100 mousedown 1", parent);
    for (int i = 0; i < 500 && !(hge_mouse_is_down(hge, HGE_MOUSE_LEFT) && hge_window_has_focus(hge)); i++)
        next_frame();
    shell("xdotool mouseup 1 keydown a");
    for (int i = 0; i < 500 && !hge_key_is_down(hge, HGE_KEY_A); i++) next_frame();
    shell("xdotool keyup a");
    CHECK(hge_key_is_down(hge, HGE_KEY_A));
    hge_engine_destroy(hge);
    hge = NULL;
    XWindowAttributes attributes;
    CHECK(XGetWindowAttributes(display, parent, &attributes) && attributes.map_state == IsViewable);
}
