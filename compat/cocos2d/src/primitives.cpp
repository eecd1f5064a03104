// Points, lines and curves. Their sizes are in pixels, so they go through GL.
#include "internal.h"

namespace cocos2d {

static ccColor4F drawColor = {1, 1, 1, 1};
static float pointSize = 1;

static void drawPrimitive(GLenum kind, const CCPoint *points, size_t count, ccColor4F color = drawColor) {
    CCGLProgram *program = builtIn(kCCShader_Position_uColor);
    program->use();
    program->setUniformsForBuiltins();
    ccGLEnableVertexAttribs(kCCVertexAttribFlag_Position);
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    glUniform4fv(program->getUniformLocationForName("u_color"), 1, &color.r);
    glUniform1f(program->getUniformLocationForName("u_pointSize"), pointSize);
    glVertexAttribPointer(kCCVertexAttrib_Position, 2, GL_FLOAT, GL_FALSE, 0, points);
    glDrawArrays(kind, 0, GLsizei(count));
}

static void drawCurve(unsigned int segments, const std::function<CCPoint(float)> &at, const CCPoint *extra = nullptr) {
    std::vector<CCPoint> points;
    for (unsigned int i = 0; i <= segments && segments; i++) points.push_back(at(float(i) / float(segments)));
    if (extra) points.push_back(*extra);
    drawPrimitive(GL_LINE_STRIP, points.data(), points.size());
}

static std::array<CCPoint, 4> cornersOf(PointIn a, PointIn b) { return {a, {b.x, a.y}, b, {a.x, b.y}}; }

void ccDrawColor4F(GLfloat r, GLfloat g, GLfloat b, GLfloat a) { drawColor = {r, g, b, a}; }
void ccPointSize(GLfloat size) { pointSize = size * contentScale; }
void ccDrawPoints(const CCPoint *points, unsigned int count) { drawPrimitive(GL_POINTS, points, count); }
void ccDrawLine(PointIn from, PointIn to) { ccDrawPoly(std::array{from, to}.data(), 2, false); }
void ccDrawRect(CCPoint corner, CCPoint opposite) { ccDrawPoly(cornersOf(corner, opposite).data(), 4, true); }

void ccDrawSolidRect(CCPoint corner, CCPoint opposite, ccColor4F color) {
    ccDrawSolidPoly(cornersOf(corner, opposite).data(), 4, color);
}

void ccDrawPoly(const CCPoint *points, unsigned int count, bool closes) {
    drawPrimitive(closes ? GL_LINE_LOOP : GL_LINE_STRIP, points, count);
}

void ccDrawSolidPoly(const CCPoint *points, unsigned int count, ccColor4F color) {
    drawPrimitive(GL_TRIANGLE_FAN, points, count, color);
}

void ccDrawCardinalSpline(CCPointArray *points, float tension, unsigned int segments) {
    drawCurve(segments, [=](float t) { return points->splineAt(tension, t); });
}

void ccDrawQuadBezier(PointIn from, PointIn control, PointIn to, unsigned int segments) {
    ccDrawCubicBezier(from, from.lerp(control, 2 / 3.0f), to.lerp(control, 2 / 3.0f), to, segments);
}

void ccDrawCubicBezier(PointIn from, PointIn first, PointIn second, PointIn to, unsigned int segments) {
    drawCurve(segments, [&](float t) { return bezierAt({from, first, second, to}, t); });
}

void ccDrawCircle(PointIn centre, float radius, float angle, unsigned int segments, bool hasSpoke, float scaleX,
                  float scaleY) {
    drawCurve(
        segments,
        [&](float t) {
            return centre + ccpCompMult(ccpForAngle(angle + 2 * float(M_PI) * t) * radius, {scaleX, scaleY});
        },
        hasSpoke ? &centre : nullptr);
}

} // namespace cocos2d
