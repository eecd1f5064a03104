/* GLFW owns the window, the context and the loop. The program draws a triangle, and the engine a UI over it. */
#include <GLFW/glfw3.h>
#include <hedgerow.h>
#include <stdio.h>

static hge_engine *hge;

static void *find_gl(const char *name) { return (void *)glfwGetProcAddress(name); }

static void inject(GLFWwindow *window, uint32_t kind) {
    double x, y;
    int width, height;
    glfwGetCursorPos(window, &x, &y);
    glfwGetWindowSize(window, &width, &height);
    hge_event event = {
        .size = sizeof event, .kind = kind, .code = HGE_MOUSE_LEFT, .x = x * 640 / width, .y = y * 480 / height};
    hge_event_inject(hge, &event);
}

static void moved(GLFWwindow *window, double x, double y) {
    (void)x;
    (void)y;
    inject(window, HGE_EVENT_MOUSE_MOVE);
}

static void clicked(GLFWwindow *window, int button, int action, int modifiers) {
    (void)modifiers;
    if (button == GLFW_MOUSE_BUTTON_LEFT)
        inject(window, action == GLFW_PRESS ? HGE_EVENT_MOUSE_DOWN : HGE_EVENT_MOUSE_UP);
}

int main(void) {
    glfwInit();
    glfwWindowHint(GLFW_RESIZABLE, GLFW_FALSE);
    GLFWwindow *window = glfwCreateWindow(640, 480, "Host", NULL, NULL);
    if (!window) {
        puts("GLFW cannot open a window");
        return 1;
    }
    int width, height;
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    glfwGetFramebufferSize(window, &width, &height);
    glfwSetCursorPosCallback(window, moved);
    glfwSetMouseButtonCallback(window, clicked);

    hge = hge_engine_create(&(hge_config){.size = sizeof(hge_config), .no_window = true, .width = 640, .height = 480});
    if (!hge || !hge_window_embed(hge, find_gl, 0, width, height)) return puts(hge_last_error()), 1;
    hge_node done = hge_widget_add(hge, 0, "button", "Done"), turn = hge_widget_add(hge, 0, "slider", NULL);
    hge_node_set_position(hge, done, 280, 230);
    hge_node_set_position(hge, turn, 20, 20);

    for (glfwPollEvents(); !glfwWindowShouldClose(window) && hge_frame_begin(hge); glfwPollEvents()) {
        glClearColor(0, 0, 0.2f, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        glLoadIdentity();
        glRotated(360 * hge_widget_get_value(hge, turn), 0, 0, 1);
        glColor3f(1, 0.6f, 0);
        glBegin(GL_TRIANGLES);
        glVertex2f(0, 0.9f);
        glVertex2f(-0.8f, -0.6f);
        glVertex2f(0.8f, -0.6f);
        glEnd();
        hge_ui_draw(hge);
        for (hge_ui_event event = {.size = sizeof event}; hge_ui_poll(hge, &event);) {
            if (event.kind == HGE_UI_CLICK && event.widget == done) hge_engine_quit(hge);
        }
        hge_frame_end(hge);
        glfwSwapBuffers(window);
    }
    hge_engine_destroy(hge);
    glfwTerminate();
}
