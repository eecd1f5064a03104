// The least that shows a frame with SDL and OpenGL.
#include "../measure.h"

#include <GL/gl.h>
#include <SDL.h>

int main(int, char **) {
    SDL_Init(SDL_INIT_VIDEO);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    SDL_Window *window = SDL_CreateWindow("Bare", 0, 0, 1280, 720, SDL_WINDOW_OPENGL);
    require(window && SDL_GL_CreateContext(window), SDL_GetError());
    SDL_PumpEvents();
    glClear(GL_COLOR_BUFFER_BIT);
    glRectf(0, 0, 0.2f, 0.2f);
    SDL_GL_SwapWindow(window);
    std::_Exit(0);
}
