// Handing GL to the game and taking it back, and the state that lasts from one such time to the next.
#include "internal.h"

unsigned int g_uNumberOfDraws;

namespace cocos2d::detail {

GLState gl;

// Each name is a literal, so its address is a key.
static const void *addressOf(const char *name) {
    static auto *known = new std::unordered_map<const char *, const void *>;
    const void *&address = (*known)[name];
    return address ? address : address = hge_gfx_get_gl_function(engine(), name);
}

#define CALL(name) ((decltype(&::name))addressOf(#name))
#undef glBindTexture
#undef glBlendFunc
#undef glBlendFuncSeparate
#undef glClear
#undef glDisable
#undef glEnable
#undef glGetFloatv
#undef glGetIntegerv
#undef glIsEnabled
#undef glLineWidth
#undef glUseProgram

static void ignore() {}

const void *enterGL(const char *function) {
    // Once the window has closed, as it has for a static destructor, a call does nothing.
    if (!gl.isHandedOver && !(ensureFrame() && hge_gfx_begin_gl(engine())))
        return reinterpret_cast<const void *>(ignore);
    if (!std::exchange(gl.isHandedOver, true)) {
        readSpace();
        writeSpace();
        if (gl.blends) CALL(glEnable)(GL_BLEND);
        if (gl.testsDepth) {
            CALL(glEnable)(GL_DEPTH_TEST);
            CALL(glDepthFunc)(GL_LEQUAL);
            CALL(glDepthMask)(GL_TRUE);
        }
        CALL(glBlendFunc)
        (gl.blend.src, gl.blend.dst);
        CALL(glBlendEquation)(GL_FUNC_ADD);
        CALL(glLineWidth)(gl.lineWidth);
        CALL(glEnable)
        (GL_VERTEX_PROGRAM_POINT_SIZE);
        CALL(glUseProgram)(CALL(glIsProgram)(gl.program) ? gl.program : 0);
        for (int unit = int(std::size(gl.textures)); unit-- > 0;) {
            if (gl.textures[unit] || !unit) {
                CALL(glActiveTexture)
                (GL_TEXTURE0 + unit);
                CALL(glBindTexture)(GL_TEXTURE_2D, CALL(glIsTexture)(gl.textures[unit]) ? gl.textures[unit] : 0);
            }
        }
    }
    return addressOf(function);
}

void leaveGL() {
    if (std::exchange(gl.isHandedOver, false)) {
        hge_gfx_end_gl(engine());
        readSpace();
        writeSpace();
    }
}

void bindTexture(GLenum target, GLuint texture) {
    GLint unit = GL_TEXTURE0;
    HEDGEROW_GL(glBindTexture)(target, texture);
    HEDGEROW_GL(glGetIntegerv)(GL_ACTIVE_TEXTURE, &unit);
    if (target == GL_TEXTURE_2D) gl.textures[(unit - GL_TEXTURE0) % std::size(gl.textures)] = texture;
}

void blendFunc(GLenum source, GLenum destination) { blendFuncSeparate(source, destination, source, destination); }

void blendFuncSeparate(GLenum source, GLenum destination, GLenum sourceAlpha, GLenum destinationAlpha) {
    gl.blend = {source, destination};
    if (gl.isHandedOver) CALL(glBlendFuncSeparate)(source, destination, sourceAlpha, destinationAlpha);
}

void clearColor(GLclampf r, GLclampf g, GLclampf b, GLclampf a) {
    gl.clearColor = {clampf(r, 0, 1), clampf(g, 0, 1), clampf(b, 0, 1), clampf(a, 0, 1)};
}

void clear(GLbitfield what) {
    auto [r, g, b, a] = gl.clearColor;
    if (what & GL_COLOR_BUFFER_BIT) {
        // The engine multiplies the colour by its alpha, and GL does not.
        bool isStraight = a == 1 || space.height || !(r + g + b);
        if (isStraight && ensureFrame()) {
            leaveGL();
            hge_gfx_clear(engine(), packed(ccc4BFromccc4F({r, g, b, space.height ? 1 : a})));
            return;
        }
        ((void (*)(float, float, float, float))enterGL("glClearColor"))(r, g, b, a);
    }
    HEDGEROW_GL(glClear)(what);
}

static void toggle(GLenum what, bool isOn) {
    if (what == GL_SCISSOR_TEST) {
        space.isScissored = isOn;
        return writeClip();
    }
    if (what == GL_DEPTH_TEST) {
        if (isOn && space.height) gl.screenHasDepth = hge_window_add_depth_buffer(engine());
        leaveGL();
        gl.testsDepth = isOn;
        readSpace();
        return writeSpace();
    }
    if (what == GL_BLEND) gl.blends = isOn;
    if (what != GL_BLEND || gl.isHandedOver) (isOn ? HEDGEROW_GL(glEnable) : HEDGEROW_GL(glDisable))(what);
}

void enable(GLenum what) { toggle(what, true); }
void disable(GLenum what) { toggle(what, false); }

GLboolean isEnabled(GLenum what) {
    return what == GL_SCISSOR_TEST ? space.isScissored
           : what == GL_DEPTH_TEST ? gl.testsDepth
                                   : HEDGEROW_GL(glIsEnabled)(what);
}

void scissor(GLint x, GLint y, GLsizei width, GLsizei height) {
    space.scissor = CCRectMake(x, y, width, height);
    if (space.isScissored) writeClip();
}

void useProgram(GLuint program) { HEDGEROW_GL(glUseProgram)(gl.program = program); }

void lineWidth(GLfloat width) {
    gl.lineWidth = std::max(width, 1.0f);
    if (gl.isHandedOver) CALL(glLineWidth)(gl.lineWidth);
}

// Says whether the value is one of the layer's.
template <typename Number> static bool getOwn(GLenum name, Number *out) {
    const float *own = name == GL_SCISSOR_BOX         ? &space.scissor.origin.x
                       : name == GL_COLOR_CLEAR_VALUE ? &gl.clearColor.r
                                                      : nullptr;
    return own && std::copy_n(own, 4, out);
}

void getFloatv(GLenum name, GLfloat *out) {
    if (!getOwn(name, out)) HEDGEROW_GL(glGetFloatv)(name, out);
}

void getIntegerv(GLenum name, GLint *out) {
    if (!getOwn(name, out)) HEDGEROW_GL(glGetIntegerv)(name, out);
}

} // namespace cocos2d::detail

namespace cocos2d {

void ccGLBindTexture2DN(GLuint unit, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    bindTexture(GL_TEXTURE_2D, texture);
}

void ccGLBlendFunc(GLenum source, GLenum destination) {
    enable(GL_BLEND);
    blendFunc(source, destination);
}

void ccGLBlendResetToCache() {
    glBlendEquation(GL_FUNC_ADD);
    ccGLBlendFunc(gl.blend.src, gl.blend.dst);
}

void ccGLEnableVertexAttribs(unsigned int flags) {
    glBindVertexArray(0);
    for (GLuint slot = 0; slot < kCCVertexAttrib_MAX; slot++) {
        if (flags >> slot & 1) glEnableVertexAttribArray(slot);
        else glDisableVertexAttribArray(slot);
    }
}

} // namespace cocos2d
