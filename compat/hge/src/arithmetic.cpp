// Vectors and colours.
#include "core.h"

#include <hgecolor.h>
#include <hgevector.h>

float InvSqrt(float value) {
    uint32_t bits;
    float guess;
    memcpy(&bits, &value, sizeof bits);
    bits = 0x5F3759DF - (bits >> 1);
    memcpy(&guess, &bits, sizeof bits);
    return guess * (1.5f - 0.4999f * value * guess * guess);
}

float hgeVector::Angle(const hgeVector *other) const {
    if (!other) return atan2f(y, x);
    hgeVector one = *this, two = *other;
    return acosf(std::clamp(one.Normalize()->Dot(two.Normalize()), -1.0f, 1.0f));
}

hgeVector *hgeVector::Rotate(float angle) { return &(*this = *this * cosf(angle) + hgeVector(-y, x) * sinf(angle)); }

void hgeColorRGB::SetHWColor(DWORD color) {
    *this = hgeColorRGB(float(GETR(color)), float(GETG(color)), float(GETB(color)), float(GETA(color))) / 255;
}

DWORD hgeColorRGB::GetHWColor() const {
    return ARGB(int64_t(a * 255), int64_t(r * 255), int64_t(g * 255), int64_t(b * 255));
}

void hgeColorHSV::SetHWColor(DWORD color) {
    hgeColorRGB plain(color);
    v = std::max({plain.r, plain.g, plain.b});
    a = plain.a;
    float spread = v - std::min({plain.r, plain.g, plain.b});
    float sixths = !spread        ? 0
                   : v == plain.r ? (plain.g - plain.b) / spread
                   : v == plain.g ? 2 + (plain.b - plain.r) / spread
                                  : 4 + (plain.r - plain.g) / spread;
    h = sixths / 6 + (sixths < 0);
    s = spread ? spread / v : 0;
}

DWORD hgeColorHSV::GetHWColor() const {
    auto channel = [&](float offset) {
        float around = std::fmod(offset + 6 * (h - std::floor(h)), 6.0f);
        return v - v * s * std::clamp(std::min(around, 4 - around), 0.0f, 1.0f);
    };
    return hgeColorRGB(channel(5), channel(3), channel(1), a).GetHWColor();
}
