#ifndef HGECOLOR_H
#define HGECOLOR_H

#include "hge.h"

#define hgeColor hgeColorRGB

inline void ColorClamp(float &value) { value = value < 0 ? 0 : value > 1 ? 1 : value; }

// A colour of three parts and an alpha, each from 0 to 1.
#define HGE_COLOR_MEMBERS(Color, p, q, s)                                                                              \
    float p, q, s, a;                                                                                                  \
    Color() : p(0), q(0), s(0), a(0) {}                                                                                \
    Color(float first, float second, float third, float alpha) : p(first), q(second), s(third), a(alpha) {}            \
    Color(DWORD color) { SetHWColor(color); }                                                                          \
    Color operator+(const Color &other) const { return Color(p + other.p, q + other.q, s + other.s, a + other.a); }    \
    Color operator-(const Color &other) const { return Color(p - other.p, q - other.q, s - other.s, a - other.a); }    \
    Color operator*(const Color &other) const { return Color(p * other.p, q * other.q, s * other.s, a * other.a); }    \
    Color operator*(float by) const { return *this * Color(by, by, by, by); }                                          \
    Color operator/(float by) const { return Color(p / by, q / by, s / by, a / by); }                                  \
    friend Color operator*(float by, const Color &color) { return color * by; }                                        \
    Color &operator+=(const Color &other) { return *this = *this + other; }                                            \
    Color &operator-=(const Color &other) { return *this = *this - other; }                                            \
    Color &operator*=(float by) { return *this = *this * by; }                                                         \
    bool operator==(const Color &other) const { return p == other.p && q == other.q && s == other.s && a == other.a; } \
    bool operator!=(const Color &other) const { return !(*this == other); }                                            \
    void Clamp() {                                                                                                     \
        ColorClamp(p);                                                                                                 \
        ColorClamp(q);                                                                                                 \
        ColorClamp(s);                                                                                                 \
        ColorClamp(a);                                                                                                 \
    }                                                                                                                  \
    void SetHWColor(DWORD color);                                                                                      \
    DWORD GetHWColor() const

class hgeColorRGB {
public:
    HGE_COLOR_MEMBERS(hgeColorRGB, r, g, b);
};

class hgeColorHSV {
public:
    HGE_COLOR_MEMBERS(hgeColorHSV, h, s, v);
};

#endif
