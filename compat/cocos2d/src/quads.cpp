// Drawing cocos2d-x's quads.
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
    if (program) {
        program->use();
        program->setUniformsForBuiltins();
    }
    ccGLBlendFunc(blend.src, blend.dst);
    ccGLBindTexture2D(name);
    ccGLEnableVertexAttribs(kCCVertexAttribFlag_PosColorTex);
    glBindBuffer(GL_ARRAY_BUFFER, 0);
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
    leaveGL();
    gl.blend = blend;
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

} // namespace cocos2d
