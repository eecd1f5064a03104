#include "internal.h"

namespace cocos2d {

#define PLACED "attribute vec4 a_position;"
#define COLORED "varying vec4 v_fragmentColor;"
#define MAPPED "varying vec2 v_texCoord;"
#define SAMPLED MAPPED "uniform sampler2D CC_Texture0;"
#define TEXEL "texture2D(CC_Texture0, v_texCoord)"
#define VERTEX(declarations, work) PLACED declarations "void main() { gl_Position = CC_MVPMatrix * a_position;" work "}"
#define FRAGMENT(declarations, color) declarations "void main() { gl_FragColor = " color "; }"

const GLchar *ccPosition_uColor_vert = VERTEX(COLORED "uniform vec4 u_color; uniform float u_pointSize;",
                                              "gl_PointSize = u_pointSize; v_fragmentColor = u_color;");
const GLchar *ccPositionColor_vert = VERTEX(COLORED "attribute vec4 a_color;", "v_fragmentColor = a_color;");
const GLchar *ccPositionTexture_vert = VERTEX(MAPPED "attribute vec2 a_texCoord;", "v_texCoord = a_texCoord;");
const GLchar *ccPositionTextureColor_vert = VERTEX(MAPPED COLORED "attribute vec2 a_texCoord; attribute vec4 a_color;",
                                                   "v_texCoord = a_texCoord; v_fragmentColor = a_color;");
const GLchar *ccPositionTexture_uColor_vert = ccPositionTexture_vert;
const GLchar *ccPositionTextureA8Color_vert = ccPositionTextureColor_vert;
const GLchar *ccPositionColor_frag = FRAGMENT(COLORED, "v_fragmentColor");
const GLchar *ccPosition_uColor_frag = ccPositionColor_frag;
const GLchar *ccPositionTexture_frag = FRAGMENT(SAMPLED, TEXEL);
const GLchar *ccPositionTexture_uColor_frag = FRAGMENT(SAMPLED "uniform vec4 u_color;", TEXEL " * u_color");
const GLchar *ccPositionTextureColor_frag = FRAGMENT(SAMPLED COLORED, TEXEL " * v_fragmentColor");
const GLchar *ccPositionTextureA8Color_frag =
    FRAGMENT(SAMPLED COLORED, "v_fragmentColor * vec4(1.0, 1.0, 1.0, " TEXEL ".a)");
const GLchar *ccPositionTextureColorAlphaTest_frag =
    FRAGMENT(SAMPLED COLORED "uniform float CC_alpha_value;",
             TEXEL " * v_fragmentColor; if (" TEXEL ".a <= CC_alpha_value) discard");

static const char *const UNIFORMS[] = {kCCUniformPMatrix_s,  kCCUniformMVMatrix_s, kCCUniformMVPMatrix_s,
                                       kCCUniformTime_s,     kCCUniformSinTime_s,  kCCUniformCosTime_s,
                                       kCCUniformRandom01_s, kCCUniformSampler_s};

bool CCGLProgram::initWithVertexShaderByteArray(const GLchar *vertex, const GLchar *fragment) {
    // This version takes the precisions that shaders for phones state.
    const char *opening = "#version 130\nuniform mat4 CC_PMatrix, CC_MVMatrix, CC_MVPMatrix; uniform vec4 CC_Time, "
                          "CC_SinTime, CC_CosTime, CC_Random01;\n#line 0\n";
    reset();
    m_uProgram = glCreateProgram();
    m_log.clear();
    for (auto [kind, source] : {std::pair(GL_VERTEX_SHADER, vertex), std::pair(GL_FRAGMENT_SHADER, fragment)}) {
        if (!source) continue;
        GLuint shader = glCreateShader(kind);
        const char *parts[] = {opening, source + (strncmp(source, "\xEF\xBB\xBF", 3) ? 0 : 3)};
        char log[2048] = "";
        GLint isSound = GL_TRUE;
        glShaderSource(shader, 2, parts, nullptr);
        glCompileShader(shader);
        glGetShaderiv(shader, GL_COMPILE_STATUS, &isSound);
        if (!isSound) {
            glGetShaderInfoLog(shader, sizeof log, nullptr, log);
            m_log += log;
        }
        glAttachShader(m_uProgram, shader);
        glDeleteShader(shader);
    }
    if (!m_log.empty()) CCLog("a shader does not compile: %s", m_log.c_str());
    return m_log.empty();
}

bool CCGLProgram::initWithVertexShaderFilename(const char *vertex, const char *fragment) {
    return initWithVertexShaderByteArray(bytesOf(vertex).c_str(), bytesOf(fragment).c_str());
}

bool CCGLProgram::link() {
    char log[2048] = "";
    GLint isSound = GL_TRUE;
    glLinkProgram(getProgram());
    glGetProgramiv(m_uProgram, GL_LINK_STATUS, &isSound);
    if (!isSound) {
        glGetProgramInfoLog(m_uProgram, sizeof log, nullptr, log);
        m_log += log;
        CCLog("a program does not link: %s", log);
    }
    return isSound;
}

GLuint CCGLProgram::getProgram() {
    if (!m_uProgram && m_sources[0] && initWithVertexShaderByteArray(m_sources[0], m_sources[1])) {
        addAttribute(kCCAttributeNamePosition, kCCVertexAttrib_Position);
        addAttribute(kCCAttributeNameColor, kCCVertexAttrib_Color);
        addAttribute(kCCAttributeNameTexCoord, kCCVertexAttrib_TexCoords);
        link();
        updateUniforms();
    }
    return m_uProgram;
}

void CCGLProgram::reset() {
    if (m_uProgram) glDeleteProgram(std::exchange(m_uProgram, 0));
}

void CCGLProgram::updateUniforms() {
    for (int which = 0; which < kCCUniform_MAX; which++)
        m_uUniforms[which] = getUniformLocationForName(UNIFORMS[which]);
    use();
}

void CCGLProgram::setUniformLocationWith1f(GLint at, GLfloat a) {
    use();
    glUniform1f(at, a);
}

void CCGLProgram::setUniformsForBuiltins() {
    kmMat4 projection, modelView, whole;
    use();
    kmGLGetMatrix(KM_GL_PROJECTION, &projection);
    kmGLGetMatrix(KM_GL_MODELVIEW, &modelView);
    hge_gfx_get_matrix(engine(), whole.mat);
    int which = kCCUniformPMatrix;
    for (const kmMat4 *matrix : {&projection, &modelView, &whole})
        glUniformMatrix4fv(m_uUniforms[which++], 1, GL_FALSE, matrix->mat);
    float time = float(director()->getTotalFrames() * director()->getAnimationInterval());
    glUniform4f(m_uUniforms[kCCUniformTime], time / 10, time, time * 2, time * 4);
    glUniform4f(m_uUniforms[kCCUniformSinTime], time / 8, time / 4, time / 2, sinf(time));
    glUniform4f(m_uUniforms[kCCUniformCosTime], time / 8, time / 4, time / 2, cosf(time));
    if (m_uUniforms[kCCUniformRandom01] != -1)
        glUniform4f(m_uUniforms[kCCUniformRandom01], CCRANDOM_0_1(), CCRANDOM_0_1(), CCRANDOM_0_1(), CCRANDOM_0_1());
}

CCShaderCache *CCShaderCache::sharedShaderCache() {
    static CCShaderCache *cache;
    if (!cache) {
        cache = new CCShaderCache;
        cache->loadDefaultShaders();
    }
    return cache;
}

void CCShaderCache::loadDefaultShaders() {
    auto add = [this](const char *key, const char *vertex, const char *fragment, bool isUsual) {
        CCGLProgram *program = new CCGLProgram;
        program->m_sources[0] = vertex;
        program->m_sources[1] = fragment;
        program->m_isUsual = isUsual;
        addProgram(program, key);
        program->release();
    };
    add(kCCShader_PositionTextureColor, ccPositionTextureColor_vert, ccPositionTextureColor_frag, true);
    add(kCCShader_PositionTextureColorAlphaTest, ccPositionTextureColor_vert, ccPositionTextureColorAlphaTest_frag,
        false);
    add(kCCShader_PositionColor, ccPositionColor_vert, ccPositionColor_frag, false);
    add(kCCShader_PositionTexture, ccPositionTexture_vert, ccPositionTexture_frag, false);
    add(kCCShader_PositionTexture_uColor, ccPositionTexture_vert, ccPositionTexture_uColor_frag, false);
    add(kCCShader_PositionTextureA8Color, ccPositionTextureColor_vert, ccPositionTextureA8Color_frag, false);
    add(kCCShader_Position_uColor, ccPosition_uColor_vert, ccPositionColor_frag, false);
}

} // namespace cocos2d
