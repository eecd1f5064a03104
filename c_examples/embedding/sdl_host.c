/* The program has SDL, its window and its events to itself, and lends the engine its context. A click ends it. */
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <hedgerow.h>
#include <stdio.h>

int main(void) {
    SDL_Init(SDL_INIT_VIDEO);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_Window *window =
        SDL_CreateWindow("Host", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 640, 480, SDL_WINDOW_OPENGL);
    if (!window || !SDL_GL_CreateContext(window)) {
        puts(SDL_GetError());
        return 1;
    }

    hge_engine *hge =
        hge_engine_create(&(hge_config){.size = sizeof(hge_config), .no_window = true, .width = 640, .height = 480});
    if (!hge || !hge_window_embed(hge, SDL_GL_GetProcAddress, 0, 640, 480)) return puts(hge_last_error()), 1;
    while (hge_frame_begin(hge)) {
        hge_gfx_clear(hge, 0xFF000033);
        hge_gfx_circle(hge, 320, 240, 180, 0xFFFF9900);
        hge_gfx_circle(hge, 320, 240, hge_mouse_is_down(hge, HGE_MOUSE_LEFT) ? 30 : 60, 0xFFFFFFFF);
        if (hge_mouse_was_released(hge, HGE_MOUSE_LEFT)) hge_engine_quit(hge);
        hge_frame_end(hge);
        SDL_GL_SwapWindow(window);

        for (SDL_Event in; SDL_PollEvent(&in);) {
            if (in.type == SDL_QUIT) hge_engine_quit(hge);
            if (in.type != SDL_MOUSEBUTTONDOWN && in.type != SDL_MOUSEBUTTONUP) continue;
            hge_event out = {.size = sizeof out, .code = HGE_MOUSE_LEFT, .x = in.button.x, .y = in.button.y};
            out.kind = in.button.state ? HGE_EVENT_MOUSE_DOWN : HGE_EVENT_MOUSE_UP;
            hge_event_inject(hge, &out);
        }
    }
    hge_engine_destroy(hge);
    SDL_Quit();
}
