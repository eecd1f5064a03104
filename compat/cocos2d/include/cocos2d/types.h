// Colours, vertices and other plain values.
#ifndef HEDGEROW_COCOS2D_TYPES_H
#define HEDGEROW_COCOS2D_TYPES_H

#include "geometry.h"

namespace cocos2d {

// clang-format off
struct ccColor3B { GLubyte r, g, b; };
struct ccColor4B { GLubyte r, g, b, a; };
struct ccColor4F { GLfloat r, g, b, a; };
struct ccVertex2F { GLfloat x, y; };
struct ccVertex3F { GLfloat x, y, z; };
struct ccTex2F { GLfloat u, v; };
struct ccQuad2 { ccVertex2F tl, tr, bl, br; };
struct ccQuad3 { ccVertex3F bl, br, tl, tr; };
struct ccV2F_C4B_T2F { ccVertex2F vertices; ccColor4B colors; ccTex2F texCoords; };
struct ccV2F_C4F_T2F { ccVertex2F vertices; ccColor4F colors; ccTex2F texCoords; };
struct ccV3F_C4B_T2F { ccVertex3F vertices; ccColor4B colors; ccTex2F texCoords; };
struct ccV2F_C4B_T2F_Triangle { ccV2F_C4B_T2F a, b, c; };
struct ccV2F_C4B_T2F_Quad { ccV2F_C4B_T2F bl, br, tl, tr; };
struct ccV2F_C4F_T2F_Quad { ccV2F_C4F_T2F bl, br, tl, tr; };
struct ccV3F_C4B_T2F_Quad { ccV3F_C4B_T2F tl, bl, tr, br; };
struct ccBlendFunc { GLenum src, dst; };
struct ccTexParams { GLuint minFilter, magFilter, wrapS, wrapT; };
struct cc_timeval { long tv_sec; int tv_usec; };

enum CCTextAlignment { kCCTextAlignmentLeft, kCCTextAlignmentCenter, kCCTextAlignmentRight };
enum CCVerticalTextAlignment { kCCVerticalTextAlignmentTop, kCCVerticalTextAlignmentCenter, kCCVerticalTextAlignmentBottom };
// clang-format on

constexpr ccColor3B ccWHITE = {255, 255, 255};
constexpr ccColor3B ccYELLOW = {255, 255, 0};
constexpr ccColor3B ccBLUE = {0, 0, 255};
constexpr ccColor3B ccGREEN = {0, 255, 0};
constexpr ccColor3B ccRED = {255, 0, 0};
constexpr ccColor3B ccMAGENTA = {255, 0, 255};
constexpr ccColor3B ccBLACK = {0, 0, 0};
constexpr ccColor3B ccORANGE = {255, 127, 0};
constexpr ccColor3B ccGRAY = {166, 166, 166};
constexpr ccBlendFunc kCCBlendFuncDisable = {GL_ONE, GL_ZERO};

inline ccColor3B ccc3(GLubyte r, GLubyte g, GLubyte b) { return {r, g, b}; }
inline ccColor4B ccc4(GLubyte r, GLubyte g, GLubyte b, GLubyte a) { return {r, g, b, a}; }
inline ccColor4F ccc4f(GLfloat r, GLfloat g, GLfloat b, GLfloat a) { return {r, g, b, a}; }
inline ccColor4F ccc4FFromccc4B(ccColor4B c) { return {c.r / 255.0f, c.g / 255.0f, c.b / 255.0f, c.a / 255.0f}; }
inline ccColor4F ccc4FFromccc3B(ccColor3B c) { return ccc4FFromccc4B({c.r, c.g, c.b, 255}); }

inline ccColor4B ccc4BFromccc4F(ccColor4F c) {
    return {GLubyte(int(c.r * 255)), GLubyte(int(c.g * 255)), GLubyte(int(c.b * 255)), GLubyte(int(c.a * 255))};
}

inline bool ccc3BEqual(const ccColor3B &a, const ccColor3B &b) { return a.r == b.r && a.g == b.g && a.b == b.b; }
inline bool ccc4FEqual(ccColor4F a, ccColor4F b) { return a.r == b.r && a.g == b.g && a.b == b.b && a.a == b.a; }
inline ccVertex2F vertex2(float x, float y) { return {x, y}; }
inline ccVertex3F vertex3(float x, float y, float z) { return {x, y, z}; }
inline ccTex2F tex2(float u, float v) { return {u, v}; }

struct ccFontShadow {
    bool m_shadowEnabled = false;
    CCSize m_shadowOffset;
    float m_shadowBlur = 0, m_shadowOpacity = 1;
};

struct ccFontStroke {
    bool m_strokeEnabled = false;
    ccColor3B m_strokeColor = ccBLACK;
    float m_strokeSize = 0;
};

struct ccFontDefinition {
    std::string m_fontName;
    int m_fontSize = 0;
    CCTextAlignment m_alignment = kCCTextAlignmentCenter;
    CCVerticalTextAlignment m_vertAlignment = kCCVerticalTextAlignmentTop;
    CCSize m_dimensions;
    ccColor3B m_fontFillColor = ccWHITE;
    ccFontShadow m_shadow;
    ccFontStroke m_stroke;
};

class CCTime {
public:
    static int gettimeofdayCocos2d(cc_timeval *now, void *zone);
    // In milliseconds.
    static double timersubCocos2d(cc_timeval *start, cc_timeval *end) {
        return double(end->tv_sec - start->tv_sec) * 1000 + (end->tv_usec - start->tv_usec) / 1000.0;
    }
};

unsigned long ccNextPOT(unsigned long value);
// The result is from new[].
int base64Decode(const unsigned char *text, unsigned int length, unsigned char **bytes);
unsigned short *cc_utf8_to_utf16(const char *text, int length = -1, int *written = nullptr);
char *cc_utf16_to_utf8(const unsigned short *text, long length, long *read, long *written);
long cc_utf8_strlen(const char *text, int most);
int cc_wcslen(const unsigned short *text);

} // namespace cocos2d

#endif
