// Usage: imgui idle|one|all|list COUNT
#include <SDL.h>
#include <SDL_opengl.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include "screen.h"

static void screen(const std::vector<std::string> &captions, const std::string &changed, int changing) {
    static bool checked;
    static float value = 0.5f;
    for (int panel = 0; panel < PANELS; panel++) {
        ImGui::SetNextWindowPos(ImVec2(panel * WIDTH / PANELS, 0));
        ImGui::SetNextWindowSize(ImVec2(WIDTH / PANELS, HEIGHT));
        ImGui::Begin(std::to_string(panel).c_str(), nullptr, ImGuiWindowFlags_NoDecoration);
        ImGui::PushItemWidth(CELL_WIDTH);
        for (size_t i = 0; i < captions.size(); i++) {
            const char *text = captions[i].c_str();
            if (i % COLUMNS) ImGui::SameLine(4 + i % COLUMNS * CELL_WIDTH);
            ImGui::PushID(i);
            switch (i % COLUMNS) {
            case 0: ImGui::Button(text, ImVec2(CELL_WIDTH, CELL_HEIGHT)); break;
            case 1: ImGui::Checkbox(text, &checked); break;
            case 2: ImGui::SliderFloat("##slider", &value, 0, 1, ""); break;
            case 3: ImGui::ProgressBar(value, ImVec2(CELL_WIDTH, CELL_HEIGHT), text); break;
            default: ImGui::TextUnformatted(changing-- > 0 ? changed.c_str() : text);
            }
            ImGui::PopID();
        }
        ImGui::PopItemWidth();
        ImGui::End();
    }
}

static void list(int rows, int frame) {
    ImGui::SetNextWindowPos(ImVec2(0, 0));
    ImGui::SetNextWindowSize(ImVec2(400, HEIGHT));
    ImGui::Begin("list", nullptr, ImGuiWindowFlags_NoTitleBar);
    ImGui::SetScrollY(frame * 5 % 10000);
    ImGuiListClipper clipper;
    for (clipper.Begin(rows); clipper.Step();) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; row++)
            ImGui::Selectable(("Row " + std::to_string(row)).c_str(), false, 0, ImVec2(0, 27));
    }
    ImGui::End();
}

int main(int argc, char **argv) {
    require(argc == 3 && SDL_Init(SDL_INIT_VIDEO) == 0, "a workload, a count and a display");
    SDL_Window *window = SDL_CreateWindow("Dear ImGui", 0, 0, WIDTH, HEIGHT, SDL_WINDOW_OPENGL);
    require(SDL_GL_CreateContext(window), SDL_GetError());
    SDL_GL_SetSwapInterval(0);
    ImGui::CreateContext();
    ImGui_ImplOpenGL3_Init();
    ImGui::GetIO().DisplaySize = ImVec2(WIDTH, HEIGHT);
    ImGui::GetIO().IniFilename = nullptr;
    ImGuiStyle &style = ImGui::GetStyle();
    style.ItemSpacing = style.FramePadding = ImVec2(0, 0);
    style.WindowPadding = ImVec2(4, 4);

    std::string workload = argv[1];
    int count = std::atoi(argv[2]), frame = 0;
    std::vector<std::string> captions;
    for (int i = 0; workload != "list" && i < count / PANELS; i++) captions.push_back(caption(i));
    measure([&] {
        SDL_PumpEvents();
        ImGui_ImplOpenGL3_NewFrame();
        ImGui::NewFrame();
        frame++;
        if (workload == "list") list(count, frame);
        else screen(captions, caption(frame), workload == "idle" ? 0 : workload == "one" ? 1 : count);
        ImGui::Render();
        glClear(GL_COLOR_BUFFER_BIT);
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
        SDL_GL_SwapWindow(window);
    });
}
