// What both contestants show: eight panels of buttons, check boxes, sliders, progress bars and labels, all on screen.
#ifndef SCREEN_H
#define SCREEN_H

#include "../measure.h"

enum { WIDTH = 1280, HEIGHT = 720, PANELS = 8, COLUMNS = 5, CELL_WIDTH = 30, CELL_HEIGHT = 14, FONT_SIZE = 9 };

inline std::string caption(int number) { return "w" + std::to_string(number % 100); }

#endif
