// GL programs and state for a game's own drawing, and the ccDraw functions.
#ifndef HEDGEROW_COCOS2D_SHADERS_H
#define HEDGEROW_COCOS2D_SHADERS_H

#include "containers.h"
#include "matrices.h"

#define kCCShader_PositionTextureColor "ShaderPositionTextureColor"
#define kCCShader_PositionTextureColorAlphaTest "ShaderPositionTextureColorAlphaTest"
#define kCCShader_PositionColor "ShaderPositionColor"
#define kCCShader_PositionTexture "ShaderPositionTexture"
#define kCCShader_PositionTexture_uColor "ShaderPositionTexture_uColor"
#define kCCShader_PositionTextureA8Color "ShaderPositionTextureA8Color"
#define kCCShader_Position_uColor "ShaderPosition_uColor"
#define kCCShader_PositionLengthTexureColor "ShaderPositionLengthTextureColor"
#define kCCUniformPMatrix_s "CC_PMatrix"
#define kCCUniformMVMatrix_s "CC_MVMatrix"
#define kCCUniformMVPMatrix_s "CC_MVPMatrix"
#define kCCUniformTime_s "CC_Time"
#define kCCUniformSinTime_s "CC_SinTime"
#define kCCUniformCosTime_s "CC_CosTime"
#define kCCUniformRandom01_s "CC_Random01"
#define kCCUniformSampler_s "CC_Texture0"
#define kCCUniformAlphaTestValue "CC_alpha_value"
#define kCCAttributeNameColor "a_color"
#define kCCAttributeNamePosition "a_position"
#define kCCAttributeNameTexCoord "a_texCoord"

namespace cocos2d {

class CCPointArray;

// clang-format off
enum { kCCVertexAttrib_Position, kCCVertexAttrib_Color, kCCVertexAttrib_TexCoords, kCCVertexAttrib_MAX };
enum {
    kCCVertexAttribFlag_None, kCCVertexAttribFlag_Position, kCCVertexAttribFlag_Color, kCCVertexAttribFlag_TexCoords = 4,
    kCCVertexAttribFlag_PosColorTex = 7
};
enum {
    kCCUniformPMatrix, kCCUniformMVMatrix, kCCUniformMVPMatrix, kCCUniformTime, kCCUniformSinTime, kCCUniformCosTime,
    kCCUniformRandom01, kCCUniformSampler, kCCUniform_MAX
};
enum ccGLServerState { CC_GL_ALL };
// clang-format on

extern const GLchar *ccPosition_uColor_vert, *ccPosition_uColor_frag, *ccPositionColor_vert, *ccPositionColor_frag;
extern const GLchar *ccPositionTexture_vert;
extern const GLchar *ccPositionTexture_frag;
extern const GLchar *ccPositionTexture_uColor_vert;
extern const GLchar *ccPositionTexture_uColor_frag;
extern const GLchar *ccPositionTextureColor_vert, *ccPositionTextureColor_frag, *ccPositionTextureColorAlphaTest_frag;
extern const GLchar *ccPositionTextureA8Color_vert, *ccPositionTextureA8Color_frag;

class CCGLProgram : public CCObject {
public:
    ~CCGLProgram() { reset(); }
    bool initWithVertexShaderByteArray(const GLchar *vertex, const GLchar *fragment);
    bool initWithVertexShaderFilename(const char *vertex, const char *fragment);
    void addAttribute(const char *name, GLuint index) { glBindAttribLocation(getProgram(), index, name); }
    bool link();
    void use() { glUseProgram(getProgram()); }
    void updateUniforms();
    void setUniformsForBuiltins();
    void reset();
    GLuint getProgram();
    GLint getUniformLocationForName(const char *name) { return glGetUniformLocation(getProgram(), name); }
    const char *vertexShaderLog() { return m_log.c_str(); }
    const char *fragmentShaderLog() { return m_log.c_str(); }
    const char *programLog() { return m_log.c_str(); }

    void setUniformLocationWith1i(GLint at, GLint a) {
        use();
        glUniform1i(at, a);
    }
    void setUniformLocationWith2i(GLint at, GLint a, GLint b) {
        use();
        glUniform2i(at, a, b);
    }
    void setUniformLocationWith3i(GLint at, GLint a, GLint b, GLint c) {
        use();
        glUniform3i(at, a, b, c);
    }
    void setUniformLocationWith4i(GLint at, GLint a, GLint b, GLint c, GLint d) {
        use();
        glUniform4i(at, a, b, c, d);
    }
    void setUniformLocationWith2iv(GLint at, const GLint *values, unsigned int count) {
        use();
        glUniform2iv(at, count, values);
    }
    void setUniformLocationWith3iv(GLint at, const GLint *values, unsigned int count) {
        use();
        glUniform3iv(at, count, values);
    }
    void setUniformLocationWith4iv(GLint at, const GLint *values, unsigned int count) {
        use();
        glUniform4iv(at, count, values);
    }
    void setUniformLocationWith1f(GLint at, GLfloat a);
    void setUniformLocationWith2f(GLint at, GLfloat a, GLfloat b) {
        use();
        glUniform2f(at, a, b);
    }
    void setUniformLocationWith3f(GLint at, GLfloat a, GLfloat b, GLfloat c) {
        use();
        glUniform3f(at, a, b, c);
    }
    void setUniformLocationWith4f(GLint at, GLfloat a, GLfloat b, GLfloat c, GLfloat d) {
        use();
        glUniform4f(at, a, b, c, d);
    }
    void setUniformLocationWith2fv(GLint at, const GLfloat *values, unsigned int count) {
        use();
        glUniform2fv(at, count, values);
    }
    void setUniformLocationWith3fv(GLint at, const GLfloat *values, unsigned int count) {
        use();
        glUniform3fv(at, count, values);
    }
    void setUniformLocationWith4fv(GLint at, const GLfloat *values, unsigned int count) {
        use();
        glUniform4fv(at, count, values);
    }
    void setUniformLocationWithMatrix4fv(GLint at, const GLfloat *values, unsigned int count) {
        use();
        glUniformMatrix4fv(at, count, GL_FALSE, values);
    }

    // Whether the engine's own drawing gives what this program would.
    bool isUsual() const { return m_isUsual; }

private:
    GLuint m_uProgram = 0;
    GLint m_uUniforms[kCCUniform_MAX] = {-1, -1, -1, -1, -1, -1, -1, -1};
    std::string m_log;
    // A built-in one is compiled when it is first used.
    const char *m_sources[2] = {};
    bool m_isUsual = false;
    friend class CCShaderCache;
};

class CCShaderCache : public CCObject {
public:
    static CCShaderCache *sharedShaderCache();
    static void purgeSharedShaderCache() {
        sharedShaderCache()->m_programs.removeAllObjects();
        sharedShaderCache()->loadDefaultShaders();
    }
    void loadDefaultShaders();
    // The context is never lost.
    void reloadDefaultShaders() {}
    CCGLProgram *programForKey(const char *key) { return static_cast<CCGLProgram *>(m_programs.objectForKey(key)); }
    void addProgram(CCGLProgram *program, const char *key) { m_programs.setObject(program, key); }

private:
    CCDictionary m_programs;
};

inline void ccGLUseProgram(GLuint program) { glUseProgram(program); }
inline void ccGLDeleteProgram(GLuint program) { glDeleteProgram(program); }
inline void ccGLDeleteTexture(GLuint texture) { glDeleteTextures(1, &texture); }
inline void ccGLBindVAO(GLuint array) { glBindVertexArray(array); }
void ccGLBindTexture2DN(GLuint unit, GLuint texture);
inline void ccGLBindTexture2D(GLuint texture) { ccGLBindTexture2DN(0, texture); }
void ccGLBlendFunc(GLenum source, GLenum destination);
void ccGLBlendResetToCache();
void ccGLEnableVertexAttribs(unsigned int flags);
// There is no cache to go stale, and no state to enable.
inline void ccGLInvalidateStateCache() {}
inline void ccSetProjectionMatrixDirty() {}
inline void ccGLEnable(ccGLServerState) {}
inline void ccDrawInit() {}
inline void ccDrawFree() {}

void ccDrawColor4F(GLfloat r, GLfloat g, GLfloat b, GLfloat a);
void ccPointSize(GLfloat size);
inline void ccDrawColor4B(GLubyte r, GLubyte g, GLubyte b, GLubyte a) {
    ccDrawColor4F(r / 255.0f, g / 255.0f, b / 255.0f, a / 255.0f);
}

void ccDrawPoints(const CCPoint *points, unsigned int count);
inline void ccDrawPoint(PointIn point) { ccDrawPoints(&point, 1); }
void ccDrawLine(PointIn from, PointIn to);
void ccDrawRect(CCPoint corner, CCPoint opposite);
void ccDrawSolidRect(CCPoint corner, CCPoint opposite, ccColor4F color);
void ccDrawPoly(const CCPoint *points, unsigned int count, bool closes);
void ccDrawSolidPoly(const CCPoint *points, unsigned int count, ccColor4F color);
void ccDrawCircle(PointIn centre, float radius, float angle, unsigned int segments, bool hasSpoke, float scaleX = 1,
                  float scaleY = 1);
void ccDrawQuadBezier(PointIn from, PointIn control, PointIn to, unsigned int segments);
void ccDrawCubicBezier(PointIn from, PointIn first, PointIn second, PointIn to, unsigned int segments);
void ccDrawCardinalSpline(CCPointArray *points, float tension, unsigned int segments);
inline void ccDrawCatmullRom(CCPointArray *points, unsigned int segments) {
    ccDrawCardinalSpline(points, 0.5f, segments);
}

} // namespace cocos2d

#endif
