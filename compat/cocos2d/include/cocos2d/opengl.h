// OpenGL for a game's own drawing. Each call first has the engine draw what is waiting and hand GL over, so nothing
// links to the GL library. State that also bears on the engine's drawing, or must outlast it, goes through the layer.
#ifndef HEDGEROW_COCOS2D_OPENGL_H
#define HEDGEROW_COCOS2D_OPENGL_H

#define GL_GLEXT_PROTOTYPES
#include <GL/gl.h>
#include <GL/glext.h>

#define CC_GL_DEPTH24_STENCIL8 GL_DEPTH24_STENCIL8

namespace cocos2d {
namespace detail {
const void *enterGL(const char *function);
decltype(::glBindTexture) bindTexture;
decltype(::glBlendFunc) blendFunc;
decltype(::glBlendFuncSeparate) blendFuncSeparate;
decltype(::glClear) clear;
decltype(::glClearColor) clearColor;
decltype(::glDisable) disable;
decltype(::glEnable) enable;
decltype(::glGetFloatv) getFloatv;
decltype(::glGetIntegerv) getIntegerv;
decltype(::glIsEnabled) isEnabled;
decltype(::glLineWidth) lineWidth;
decltype(::glScissor) scissor;
decltype(::glUseProgram) useProgram;
} // namespace detail
} // namespace cocos2d

#define HEDGEROW_GL(name) ((decltype(&::name))::cocos2d::detail::enterGL(#name))
#define glBindTexture ::cocos2d::detail::bindTexture
#define glBlendFunc ::cocos2d::detail::blendFunc
#define glBlendFuncSeparate ::cocos2d::detail::blendFuncSeparate
#define glClear ::cocos2d::detail::clear
#define glClearColor ::cocos2d::detail::clearColor
#define glDisable ::cocos2d::detail::disable
#define glEnable ::cocos2d::detail::enable
#define glGetFloatv ::cocos2d::detail::getFloatv
#define glGetIntegerv ::cocos2d::detail::getIntegerv
#define glIsEnabled ::cocos2d::detail::isEnabled
#define glLineWidth ::cocos2d::detail::lineWidth
#define glScissor ::cocos2d::detail::scissor
#define glUseProgram ::cocos2d::detail::useProgram

#define glActiveTexture(...) HEDGEROW_GL(glActiveTexture)(__VA_ARGS__)
#define glAlphaFunc(...) HEDGEROW_GL(glAlphaFunc)(__VA_ARGS__)
#define glAttachShader(...) HEDGEROW_GL(glAttachShader)(__VA_ARGS__)
#define glBindAttribLocation(...) HEDGEROW_GL(glBindAttribLocation)(__VA_ARGS__)
#define glBindBuffer(...) HEDGEROW_GL(glBindBuffer)(__VA_ARGS__)
#define glBindFramebuffer(...) HEDGEROW_GL(glBindFramebuffer)(__VA_ARGS__)
#define glBindRenderbuffer(...) HEDGEROW_GL(glBindRenderbuffer)(__VA_ARGS__)
#define glBindVertexArray(...) HEDGEROW_GL(glBindVertexArray)(__VA_ARGS__)
#define glBlendColor(...) HEDGEROW_GL(glBlendColor)(__VA_ARGS__)
#define glBlendEquation(...) HEDGEROW_GL(glBlendEquation)(__VA_ARGS__)
#define glBlendEquationSeparate(...) HEDGEROW_GL(glBlendEquationSeparate)(__VA_ARGS__)
#define glBufferData(...) HEDGEROW_GL(glBufferData)(__VA_ARGS__)
#define glBufferSubData(...) HEDGEROW_GL(glBufferSubData)(__VA_ARGS__)
#define glCheckFramebufferStatus(...) HEDGEROW_GL(glCheckFramebufferStatus)(__VA_ARGS__)
#define glClearDepth(...) HEDGEROW_GL(glClearDepth)(__VA_ARGS__)
#define glClearStencil(...) HEDGEROW_GL(glClearStencil)(__VA_ARGS__)
#define glColorMask(...) HEDGEROW_GL(glColorMask)(__VA_ARGS__)
#define glCompileShader(...) HEDGEROW_GL(glCompileShader)(__VA_ARGS__)
#define glCopyTexImage2D(...) HEDGEROW_GL(glCopyTexImage2D)(__VA_ARGS__)
#define glCopyTexSubImage2D(...) HEDGEROW_GL(glCopyTexSubImage2D)(__VA_ARGS__)
#define glCreateProgram(...) HEDGEROW_GL(glCreateProgram)(__VA_ARGS__)
#define glCreateShader(...) HEDGEROW_GL(glCreateShader)(__VA_ARGS__)
#define glCullFace(...) HEDGEROW_GL(glCullFace)(__VA_ARGS__)
#define glDeleteBuffers(...) HEDGEROW_GL(glDeleteBuffers)(__VA_ARGS__)
#define glDeleteFramebuffers(...) HEDGEROW_GL(glDeleteFramebuffers)(__VA_ARGS__)
#define glDeleteProgram(...) HEDGEROW_GL(glDeleteProgram)(__VA_ARGS__)
#define glDeleteRenderbuffers(...) HEDGEROW_GL(glDeleteRenderbuffers)(__VA_ARGS__)
#define glDeleteShader(...) HEDGEROW_GL(glDeleteShader)(__VA_ARGS__)
#define glDeleteTextures(...) HEDGEROW_GL(glDeleteTextures)(__VA_ARGS__)
#define glDeleteVertexArrays(...) HEDGEROW_GL(glDeleteVertexArrays)(__VA_ARGS__)
#define glDepthFunc(...) HEDGEROW_GL(glDepthFunc)(__VA_ARGS__)
#define glDepthMask(...) HEDGEROW_GL(glDepthMask)(__VA_ARGS__)
#define glDetachShader(...) HEDGEROW_GL(glDetachShader)(__VA_ARGS__)
#define glDisableVertexAttribArray(...) HEDGEROW_GL(glDisableVertexAttribArray)(__VA_ARGS__)
#define glDrawArrays(...) HEDGEROW_GL(glDrawArrays)(__VA_ARGS__)
#define glDrawElements(...) HEDGEROW_GL(glDrawElements)(__VA_ARGS__)
#define glEnableVertexAttribArray(...) HEDGEROW_GL(glEnableVertexAttribArray)(__VA_ARGS__)
#define glFinish(...) HEDGEROW_GL(glFinish)(__VA_ARGS__)
#define glFlush(...) HEDGEROW_GL(glFlush)(__VA_ARGS__)
#define glFramebufferRenderbuffer(...) HEDGEROW_GL(glFramebufferRenderbuffer)(__VA_ARGS__)
#define glFramebufferTexture2D(...) HEDGEROW_GL(glFramebufferTexture2D)(__VA_ARGS__)
#define glFrontFace(...) HEDGEROW_GL(glFrontFace)(__VA_ARGS__)
#define glGenBuffers(...) HEDGEROW_GL(glGenBuffers)(__VA_ARGS__)
#define glGenFramebuffers(...) HEDGEROW_GL(glGenFramebuffers)(__VA_ARGS__)
#define glGenRenderbuffers(...) HEDGEROW_GL(glGenRenderbuffers)(__VA_ARGS__)
#define glGenTextures(...) HEDGEROW_GL(glGenTextures)(__VA_ARGS__)
#define glGenVertexArrays(...) HEDGEROW_GL(glGenVertexArrays)(__VA_ARGS__)
#define glGenerateMipmap(...) HEDGEROW_GL(glGenerateMipmap)(__VA_ARGS__)
#define glGetActiveAttrib(...) HEDGEROW_GL(glGetActiveAttrib)(__VA_ARGS__)
#define glGetActiveUniform(...) HEDGEROW_GL(glGetActiveUniform)(__VA_ARGS__)
#define glGetAttribLocation(...) HEDGEROW_GL(glGetAttribLocation)(__VA_ARGS__)
#define glGetBooleanv(...) HEDGEROW_GL(glGetBooleanv)(__VA_ARGS__)
#define glGetError(...) HEDGEROW_GL(glGetError)(__VA_ARGS__)
#define glGetProgramInfoLog(...) HEDGEROW_GL(glGetProgramInfoLog)(__VA_ARGS__)
#define glGetProgramiv(...) HEDGEROW_GL(glGetProgramiv)(__VA_ARGS__)
#define glGetShaderInfoLog(...) HEDGEROW_GL(glGetShaderInfoLog)(__VA_ARGS__)
#define glGetShaderiv(...) HEDGEROW_GL(glGetShaderiv)(__VA_ARGS__)
#define glGetString(...) HEDGEROW_GL(glGetString)(__VA_ARGS__)
#define glGetUniformLocation(...) HEDGEROW_GL(glGetUniformLocation)(__VA_ARGS__)
#define glHint(...) HEDGEROW_GL(glHint)(__VA_ARGS__)
#define glLinkProgram(...) HEDGEROW_GL(glLinkProgram)(__VA_ARGS__)
#define glMapBuffer(...) HEDGEROW_GL(glMapBuffer)(__VA_ARGS__)
#define glPixelStorei(...) HEDGEROW_GL(glPixelStorei)(__VA_ARGS__)
#define glPointSize(...) HEDGEROW_GL(glPointSize)(__VA_ARGS__)
#define glReadPixels(...) HEDGEROW_GL(glReadPixels)(__VA_ARGS__)
#define glRenderbufferStorage(...) HEDGEROW_GL(glRenderbufferStorage)(__VA_ARGS__)
#define glShaderSource(...) HEDGEROW_GL(glShaderSource)(__VA_ARGS__)
#define glStencilFunc(...) HEDGEROW_GL(glStencilFunc)(__VA_ARGS__)
#define glStencilMask(...) HEDGEROW_GL(glStencilMask)(__VA_ARGS__)
#define glStencilOp(...) HEDGEROW_GL(glStencilOp)(__VA_ARGS__)
#define glTexImage2D(...) HEDGEROW_GL(glTexImage2D)(__VA_ARGS__)
#define glTexParameterf(...) HEDGEROW_GL(glTexParameterf)(__VA_ARGS__)
#define glTexParameteri(...) HEDGEROW_GL(glTexParameteri)(__VA_ARGS__)
#define glTexSubImage2D(...) HEDGEROW_GL(glTexSubImage2D)(__VA_ARGS__)
#define glUniform1f(...) HEDGEROW_GL(glUniform1f)(__VA_ARGS__)
#define glUniform1fv(...) HEDGEROW_GL(glUniform1fv)(__VA_ARGS__)
#define glUniform1i(...) HEDGEROW_GL(glUniform1i)(__VA_ARGS__)
#define glUniform1iv(...) HEDGEROW_GL(glUniform1iv)(__VA_ARGS__)
#define glUniform2f(...) HEDGEROW_GL(glUniform2f)(__VA_ARGS__)
#define glUniform2fv(...) HEDGEROW_GL(glUniform2fv)(__VA_ARGS__)
#define glUniform2i(...) HEDGEROW_GL(glUniform2i)(__VA_ARGS__)
#define glUniform2iv(...) HEDGEROW_GL(glUniform2iv)(__VA_ARGS__)
#define glUniform3f(...) HEDGEROW_GL(glUniform3f)(__VA_ARGS__)
#define glUniform3fv(...) HEDGEROW_GL(glUniform3fv)(__VA_ARGS__)
#define glUniform3i(...) HEDGEROW_GL(glUniform3i)(__VA_ARGS__)
#define glUniform3iv(...) HEDGEROW_GL(glUniform3iv)(__VA_ARGS__)
#define glUniform4f(...) HEDGEROW_GL(glUniform4f)(__VA_ARGS__)
#define glUniform4fv(...) HEDGEROW_GL(glUniform4fv)(__VA_ARGS__)
#define glUniform4i(...) HEDGEROW_GL(glUniform4i)(__VA_ARGS__)
#define glUniform4iv(...) HEDGEROW_GL(glUniform4iv)(__VA_ARGS__)
#define glUniformMatrix2fv(...) HEDGEROW_GL(glUniformMatrix2fv)(__VA_ARGS__)
#define glUniformMatrix3fv(...) HEDGEROW_GL(glUniformMatrix3fv)(__VA_ARGS__)
#define glUniformMatrix4fv(...) HEDGEROW_GL(glUniformMatrix4fv)(__VA_ARGS__)
#define glUnmapBuffer(...) HEDGEROW_GL(glUnmapBuffer)(__VA_ARGS__)
#define glVertexAttrib2f(...) HEDGEROW_GL(glVertexAttrib2f)(__VA_ARGS__)
#define glVertexAttrib3f(...) HEDGEROW_GL(glVertexAttrib3f)(__VA_ARGS__)
#define glVertexAttrib4f(...) HEDGEROW_GL(glVertexAttrib4f)(__VA_ARGS__)
#define glVertexAttribPointer(...) HEDGEROW_GL(glVertexAttribPointer)(__VA_ARGS__)
#define glViewport(...) HEDGEROW_GL(glViewport)(__VA_ARGS__)

#endif
