#ifndef __CCGEMETRY_H__
#define __CCGEMETRY_H__

namespace cocos2d {

class CCPoint {
public:
    float x, y;

    CCPoint() : x(0), y(0) {}
    CCPoint(float x, float y) : x(x), y(y) {}
    CCPoint operator+(const CCPoint &other) const { return CCPoint(x + other.x, y + other.y); }
    CCPoint operator-(const CCPoint &other) const { return CCPoint(x - other.x, y - other.y); }
    CCPoint operator*(float factor) const { return CCPoint(x * factor, y * factor); }
    CCPoint operator/(float divisor) const { return CCPoint(x / divisor, y / divisor); }
};

class CCSize {
public:
    float width, height;

    CCSize() : width(0), height(0) {}
    CCSize(float width, float height) : width(width), height(height) {}
};

const CCPoint CCPointZero;

} // namespace cocos2d

#define CCPointMake(x, y) cocos2d::CCPoint(float(x), float(y))
#define CCSizeMake(width, height) cocos2d::CCSize(float(width), float(height))
#define ccp(x, y) CCPointMake(x, y)

#endif
