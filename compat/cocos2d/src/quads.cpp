// Drawing cocos2d-x's quads, and its primitives.
#include "internal.h"

namespace cocos2d::detail {

uint32_t modeFor(ccBlendFunc blend, bool isPremultiplied) {
    if (blend.src != (isPremultiplied ? GL_ONE : GL_SRC_ALPHA)) return NO_MODE;
    return blend.dst == GL_ONE_MINUS_SRC_ALPHA ? uint32_t(HGE_BLEND_ALPHA)
           : blend.dst == GL_ONE               ? uint32_t(HGE_BLEND_ADD)
                                               : NO_MODE;
}

ccBlendFunc usualBlend(CCTexture2D *texture) {
    return {GLenum(texture && texture->hasPremultipliedAlpha() ? GL_ONE : GL_SRC_ALPHA), GL_ONE_MINUS_SRC_ALPHA};
}

ccColor4B vertexColor(ccColor3B color, GLubyte opacity, bool premultiplies) {
    int by = premultiplies ? opacity : 255;
    return ccc4(color.r * by / 255, color.g * by / 255, color.b * by / 255, opacity);
}

// The top of `uv` is at the top of `place`.
ccV3F_C4B_T2F_Quad quadOf(const CCRect &place, const CCRect &uv, ccColor4B color) {
    auto corner = [&](float across, float up) {
        return ccV3F_C4B_T2F{{place.origin.x + across * place.size.width, place.origin.y + up * place.size.height, 0},
                             color,
                             {uv.origin.x + across * uv.size.width, uv.getMaxY() - up * uv.size.height}};
    };
    return {corner(0, 1), corner(0, 0), corner(1, 1), corner(1, 0)};
}

ccV3F_C4B_T2F inside(const ccV3F_C4B_T2F_Quad &quad, PointIn at) {
    auto mixed = [&](float origin, float right, float top) {
        return origin + (right - origin) * at.x + (top - origin) * at.y;
    };
#define MIXED(part) mixed(quad.bl.part, quad.br.part, quad.tl.part)
    return {{MIXED(vertices.x), MIXED(vertices.y), 0}, quad.tl.colors, {MIXED(texCoords.u), MIXED(texCoords.v)}};
}

static void drawThroughGL(CCTexture2D *texture, const ccV3F_C4B_T2F_Quad *quads, size_t count, ccBlendFunc blend,
                          CCGLProgram *program) {
    GLuint name = texture ? texture->getName() : 0;
    if (program) program->use(), program->setUniformsForBuiltins();
    ccGLBlendFunc(blend.src, blend.dst), ccGLBindTexture2D(name),
        ccGLEnableVertexAttribs(kCCVertexAttribFlag_PosColorTex), glBindBuffer(GL_ARRAY_BUFFER, 0);
    glVertexAttribPointer(kCCVertexAttrib_Position, 3, GL_FLOAT, GL_FALSE, sizeof quads->tl, &quads->tl.vertices);
    glVertexAttribPointer(kCCVertexAttrib_Color, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof quads->tl, &quads->tl.colors);
    glVertexAttribPointer(kCCVertexAttrib_TexCoords, 2, GL_FLOAT, GL_FALSE, sizeof quads->tl, &quads->tl.texCoords);
    for (size_t quad = 0; quad < count; quad++) glDrawArrays(GL_TRIANGLE_STRIP, GLint(4 * quad), 4);
}

static void drawVertices(CCTexture2D *texture, std::vector<hge_vertex> &vertices, ccBlendFunc blend) {
    if (!ensureFrame()) return;
    auto channels = [](const hge_vertex &vertex) { return reinterpret_cast<const uint8_t *>(&vertex.color); };
    bool isPremultiplied = texture && texture->hasPremultipliedAlpha();
    uint32_t mode = modeFor(blend, isPremultiplied);
    // The engine's modes take colours that are not multiplied, and multiply them again.
    auto isWithinAlpha = [&](const hge_vertex &vertex) {
        return vertex.color >> 24 == 255 ||
               *std::max_element(channels(vertex), channels(vertex) + 3) <= vertex.color >> 24;
    };
    if (isPremultiplied && !std::all_of(vertices.begin(), vertices.end(), isWithinAlpha)) mode = NO_MODE;
    for (hge_vertex &vertex : vertices) {
        uint32_t alpha = vertex.color >> 24;
        auto straight = [&](int at) { return GLubyte(channels(vertex)[at] * 255 / alpha); };
        if (isPremultiplied && mode != NO_MODE && alpha % 255)
            vertex.color = packed({straight(2), straight(1), straight(0), GLubyte(alpha)});
    }
    leaveGL(), gl.blend = blend;
    if (mode == NO_MODE) hge_gfx_set_blend_factors(engine(), blend.src, blend.dst, blend.src, blend.dst);
    else hge_gfx_set_blend(engine(), mode);
    std::optional<InDepth> inDepth;
    if (std::any_of(vertices.begin(), vertices.end(), [](const hge_vertex &vertex) { return vertex.z; }))
        inDepth.emplace();
    hge_gfx_quads(engine(), texture ? texture->getEngineTexture() : 0, vertices.data(), vertices.size());
}

void drawQuads(CCTexture2D *texture, const ccV3F_C4B_T2F_Quad *quads, size_t count, ccBlendFunc blend,
               CCGLProgram *program) {
    if (!count) return;
    if (program && !program->isUsual()) return drawThroughGL(texture, quads, count, blend, program);
    static auto *vertices = new std::vector<hge_vertex>;
    vertices->clear();
    for (const ccV3F_C4B_T2F_Quad *quad = quads; quad < quads + count; quad++) {
        for (const ccV3F_C4B_T2F *at : {&quad->bl, &quad->br, &quad->tr, &quad->tl})
            vertices->push_back(
                {at->vertices.x, at->vertices.y, at->vertices.z, packed(at->colors), at->texCoords.u, at->texCoords.v});
    }
    drawVertices(texture, *vertices, blend);
}

} // namespace cocos2d::detail

namespace cocos2d {

void CCTextureAtlas::drawNumberOfQuads(unsigned int count, unsigned int start) {
    count = start < getCapacity() ? std::min(count, getCapacity() - start) : 0;
    if (gl.isHandedOver && gl.program && count) drawThroughGL(m_pTexture, getQuads() + start, count, gl.blend, nullptr);
    else detail::drawQuads(m_pTexture, getQuads() + start, count, gl.blend);
}

// Lines and points have their sizes in pixels, so they go through GL.
static ccColor4F drawColor = {1, 1, 1, 1};
static float pointSize = 1;

static void drawPrimitive(GLenum kind, const CCPoint *points, size_t count, ccColor4F color = drawColor) {
    CCGLProgram *program = builtIn(kCCShader_Position_uColor);
    program->use(), program->setUniformsForBuiltins(), ccGLEnableVertexAttribs(kCCVertexAttribFlag_Position),
        glBindBuffer(GL_ARRAY_BUFFER, 0);
    glUniform4fv(program->getUniformLocationForName("u_color"), 1, &color.r),
        glUniform1f(program->getUniformLocationForName("u_pointSize"), pointSize);
    glVertexAttribPointer(kCCVertexAttrib_Position, 2, GL_FLOAT, GL_FALSE, 0, points),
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
