#ifndef HGERECT_H
#define HGERECT_H

class hgeRect {
public:
    float x1, y1, x2, y2;

    hgeRect() : x1(0), y1(0), x2(0), y2(0), bClean(true) {}
    hgeRect(float left, float top, float right, float bottom) { Set(left, top, right, bottom); }

    void Clear() { bClean = true; }
    bool IsClean() const { return bClean; }
    void Set(float left, float top, float right, float bottom) {
        x1 = left;
        y1 = top;
        x2 = right;
        y2 = bottom;
        bClean = false;
    }
    void SetRadius(float x, float y, float radius) { Set(x - radius, y - radius, x + radius, y + radius); }
    void Encapsulate(float x, float y) {
        if (bClean) Set(x, y, x, y);
        else Set(x < x1 ? x : x1, y < y1 ? y : y1, x > x2 ? x : x2, y > y2 ? y : y2);
    }
    bool TestPoint(float x, float y) const { return x1 <= x && x < x2 && y1 <= y && y < y2; }
    bool Intersect(const hgeRect *other) const {
        return overlap(x1, x2, other->x1, other->x2) && overlap(y1, y2, other->y1, other->y2);
    }

private:
    static bool overlap(float from, float to, float otherFrom, float otherTo) {
        return from < otherTo && otherFrom < to;
    }

    bool bClean;
};

#endif
