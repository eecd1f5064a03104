/* The text that every contestant draws. */
#ifndef TEXT_H
#define TEXT_H

#include "../measure.h"

static const char *const FONT_FILE = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";

inline std::string line_of_text(int number, int frame) {
    return "Player " + std::to_string(number) + " has gathered " + std::to_string(frame * 7 + number) + " apples";
}

#endif
