#ifndef HGEVECTOR_H
#define HGEVECTOR_H

#include "hge.h"

// An estimate, to about one part in 500.
float InvSqrt(float value);

class hgeVector {
public:
    float x, y;

    hgeVector() : x(0), y(0) {}
    hgeVector(float across, float down) : x(across), y(down) {}

    hgeVector operator-() const { return *this * -1; }
    hgeVector operator+(const hgeVector &other) const { return hgeVector(x + other.x, y + other.y); }
    hgeVector operator-(const hgeVector &other) const { return hgeVector(x - other.x, y - other.y); }
    hgeVector operator*(float factor) const { return hgeVector(x * factor, y * factor); }
    hgeVector operator/(float divisor) const { return hgeVector(x / divisor, y / divisor); }
    hgeVector &operator+=(const hgeVector &other) { return *this = *this + other; }
    hgeVector &operator-=(const hgeVector &other) { return *this = *this - other; }
    hgeVector &operator*=(float factor) { return *this = *this * factor; }
    bool operator==(const hgeVector &other) const { return x == other.x && y == other.y; }
    bool operator!=(const hgeVector &other) const { return !(*this == other); }

    float Dot(const hgeVector *other) const { return x * other->x + y * other->y; }
    float Length() const { return sqrtf(Dot(this)); }
    // From the x axis, or the smaller one to `other`.
    float Angle(const hgeVector *other = 0) const;
    void Clamp(float longest) {
        if (Length() > longest) *Normalize() *= longest;
    }
    hgeVector *Normalize() { return &(*this *= InvSqrt(Dot(this))); }
    hgeVector *Rotate(float angle);
};

inline hgeVector operator*(float factor, const hgeVector &vector) { return vector * factor; }
inline float operator^(const hgeVector &one, const hgeVector &other) { return one.Angle(&other); }
inline float operator%(const hgeVector &one, const hgeVector &other) { return one.Dot(&other); }

#endif
