// Images, textures, their cache, and lists of quads.
#ifndef HEDGEROW_COCOS2D_TEXTURES_H
#define HEDGEROW_COCOS2D_TEXTURES_H

#include "shaders.h"

namespace cocos2d {

// clang-format off
enum CCTexture2DPixelFormat {
    kCCTexture2DPixelFormat_RGBA8888, kCCTexture2DPixelFormat_RGB888, kCCTexture2DPixelFormat_RGB565,
    kCCTexture2DPixelFormat_A8, kCCTexture2DPixelFormat_I8, kCCTexture2DPixelFormat_AI88,
    kCCTexture2DPixelFormat_RGBA4444, kCCTexture2DPixelFormat_RGB5A1, kCCTexture2DPixelFormat_PVRTC4,
    kCCTexture2DPixelFormat_PVRTC2, kCCTexture2DPixelFormat_Default = 0,
    kTexture2DPixelFormat_RGBA8888 = 0, kTexture2DPixelFormat_RGB888, kTexture2DPixelFormat_RGB565,
    kTexture2DPixelFormat_A8, kTexture2DPixelFormat_RGBA4444 = 6, kTexture2DPixelFormat_RGB5A1,
    kTexture2DPixelFormat_Default = 0
};
// clang-format on

// Its pixels are always four bytes: red, green, blue and alpha. The content of a file decides its format.
class CCImage : public CCObject {
public:
    enum EImageFormat { kFmtJpg, kFmtPng, kFmtTiff, kFmtWebp, kFmtRawData, kFmtUnKnown };
    enum ETextAlign {
        kAlignCenter = 0x33,
        kAlignTop = 0x13,
        kAlignTopRight = 0x12,
        kAlignRight = 0x32,
        kAlignBottomRight = 0x22,
        kAlignBottom = 0x23,
        kAlignBottomLeft = 0x21,
        kAlignLeft = 0x31,
        kAlignTopLeft = 0x11
    };

    bool initWithImageFile(const char *file, EImageFormat format = kFmtPng);
    bool initWithImageFileThreadSafe(const char *file, EImageFormat format = kFmtPng) {
        return initWithImageFile(file, format);
    }
    bool initWithImageData(void *bytes, int size, EImageFormat format = kFmtUnKnown, int width = 0, int height = 0,
                           int bits = 8);
    bool initWithString(const char *text, int width = 0, int height = 0, ETextAlign align = kAlignCenter,
                        const char *font = nullptr, int size = 0);
    bool initWithEngineTexture(uint64_t texture);
    bool saveToFile(const char *path, bool dropsAlpha = true);
    unsigned char *getData() { return m_bytes.data(); }
    int getDataLen() { return m_nWidth * m_nHeight; }
    bool hasAlpha() { return true; }
    bool isPremultipliedAlpha() { return m_bPreMulti; }
    int getBitsPerComponent() const { return 8; }
    unsigned short getWidth() const { return m_nWidth; }
    unsigned short getHeight() const { return m_nHeight; }

private:
    std::vector<unsigned char> m_bytes;
    unsigned short m_nWidth = 0, m_nHeight = 0;
    bool m_bPreMulti = false;
    friend class CCRenderTexture;
};

class CCTexture2D : public CCObject {
public:
    ~CCTexture2D() { adopt(0); }
    bool initWithData(const void *pixels, CCTexture2DPixelFormat format, unsigned int width, unsigned int height,
                      const CCSize &used);
    bool initWithImage(CCImage *image);
    bool initWithString(const char *text, const char *font, float size, const CCSize &box = CCSizeZero,
                        CCTextAlignment across = kCCTextAlignmentCenter,
                        CCVerticalTextAlignment down = kCCVerticalTextAlignmentTop);
    bool initWithString(const char *text, ccFontDefinition *definition);
    bool initWithPVRFile(const char *file) { return initWithFile(file); }
    bool initWithFile(const char *file);
    // Takes over a reference to a texture of the engine's.
    bool adopt(uint64_t texture);
    uint64_t getEngineTexture() const { return m_handle; }

    const char *description() {
        return CCString::createWithFormat("<CCTexture2D | %u x %u>", m_uPixelsWide, m_uPixelsHigh)->getCString();
    }
    void drawAtPoint(PointIn point) { drawInRect(CCRect(point, m_tContentSize)); }
    void drawInRect(const CCRect &rect);
    void setTexParameters(const ccTexParams *parameters);
    void setAntiAliasTexParameters();
    void setAliasTexParameters();
    void generateMipmap();
    const char *stringForFormat();
    unsigned int bitsPerPixelForFormat() { return bitsPerPixelForFormat(m_ePixelFormat); }
    unsigned int bitsPerPixelForFormat(CCTexture2DPixelFormat format);
    static void setDefaultAlphaPixelFormat(CCTexture2DPixelFormat format);
    static CCTexture2DPixelFormat defaultAlphaPixelFormat();
    static void PVRImagesHavePremultipliedAlpha(bool have);

    GLuint getName();
    CCSize getContentSize() { return CC_SIZE_PIXELS_TO_POINTS(m_tContentSize); }
    const CCSize &getContentSizeInPixels() { return m_tContentSize; }
    bool hasPremultipliedAlpha() { return m_bHasPremultipliedAlpha; }
    bool hasMipmaps() { return m_bHasMipmaps; }
    CCGLProgram *getShaderProgram() {
        return m_pShaderProgram ? m_pShaderProgram
                                : CCShaderCache::sharedShaderCache()->programForKey(kCCShader_PositionTexture);
    }
    void setShaderProgram(CCGLProgram *program) { m_pShaderProgram = program; }
    HEDGEROW_GETTER(CCTexture2DPixelFormat, m_ePixelFormat, PixelFormat, kCCTexture2DPixelFormat_Default)
    HEDGEROW_GETTER(unsigned int, m_uPixelsWide, PixelsWide, 0)
    HEDGEROW_GETTER(unsigned int, m_uPixelsHigh, PixelsHigh, 0)
    HEDGEROW_FIELD(GLfloat, m_fMaxS, MaxS, 1)
    HEDGEROW_FIELD(GLfloat, m_fMaxT, MaxT, 1)

protected:
    CCSize m_tContentSize;
    bool m_bHasPremultipliedAlpha = false, m_bHasMipmaps = false;
    CCGLProgram *m_pShaderProgram = nullptr;

private:
    uint64_t m_handle = 0;
};

class CCTextureCache : public CCObject {
public:
    static CCTextureCache *sharedTextureCache();
    static void purgeSharedTextureCache() { sharedTextureCache()->removeAllTextures(); }
    // The context is never lost.
    static void reloadAllTextures() {}
    CCTexture2D *addImage(const char *file);
    CCTexture2D *addPVRImage(const char *file) { return addImage(file); }
    // The calls come in the order of asking, one in a frame.
    void addImageAsync(const char *file, CCObject *target, SEL_CallFuncO selector);
    CCTexture2D *addUIImage(CCImage *image, const char *key);
    // Takes over a reference to a texture of the engine's.
    CCTexture2D *addEngineTexture(uint64_t texture, const std::string &key);
    CCTexture2D *textureForKey(const char *key);
    CCDictionary *snapshotTextures() { return detail::pooled(new CCDictionary(m_textures)); }
    void removeAllTextures() { m_textures.removeAllObjects(); }
    void removeUnusedTextures();
    void removeTexture(CCTexture2D *texture);
    void removeTextureForKey(const char *key);
    void dumpCachedTextureInfo();
    void update(float) override;

private:
    struct Request {
        std::string path;
        uint64_t job;
        CCObject *target;
        SEL_CallFuncO selector;
    };
    CCDictionary m_textures;
    std::list<Request> m_requests;
};

class CCTextureAtlas : public CCObject {
public:
    ~CCTextureAtlas() { detail::drop(m_pTexture); }
    static CCTextureAtlas *create(const char *file, unsigned int capacity) {
        HEDGEROW_CREATE(CCTextureAtlas, initWithFile(file, capacity));
    }
    static CCTextureAtlas *createWithTexture(CCTexture2D *texture, unsigned int capacity) {
        HEDGEROW_CREATE(CCTextureAtlas, initWithTexture(texture, capacity));
    }
    bool initWithFile(const char *file, unsigned int capacity) {
        return initWithTexture(CCTextureCache::sharedTextureCache()->addImage(file), capacity) && m_pTexture;
    }
    bool initWithTexture(CCTexture2D *texture, unsigned int capacity) {
        setTexture(texture);
        return resizeCapacity(capacity);
    }

    void updateQuad(const ccV3F_C4B_T2F_Quad *quad, unsigned int index);
    void insertQuad(const ccV3F_C4B_T2F_Quad *quad, unsigned int index) { insertQuads(quad, index, 1); }
    void insertQuads(const ccV3F_C4B_T2F_Quad *quads, unsigned int index, unsigned int count);
    void insertQuadFromIndex(unsigned int from, unsigned int to);
    void removeQuadAtIndex(unsigned int index) { removeQuadsAtIndex(index, 1); }
    void removeQuadsAtIndex(unsigned int index, unsigned int count);
    void removeAllQuads() { m_uTotalQuads = 0; }
    bool resizeCapacity(unsigned int capacity) {
        m_quads.resize(capacity);
        m_uTotalQuads = std::min(m_uTotalQuads, capacity);
        return true;
    }
    void increaseTotalQuadsWith(unsigned int count) { m_uTotalQuads = std::min(m_uTotalQuads + count, getCapacity()); }
    // With the current program and blend function.
    void drawNumberOfQuads(unsigned int count, unsigned int start = 0);
    void drawQuads() { drawNumberOfQuads(m_uTotalQuads); }
    unsigned int getCapacity() { return unsigned(m_quads.size()); }
    ccV3F_C4B_T2F_Quad *getQuads() { return m_quads.data(); }
    HEDGEROW_GETTER(unsigned int, m_uTotalQuads, TotalQuads, 0)
    HEDGEROW_HELD(CCTexture2D *, m_pTexture, Texture)
    HEDGEROW_FLAG(m_bDirty, Dirty, false)

private:
    std::vector<ccV3F_C4B_T2F_Quad> m_quads;
};

class CCBlendProtocol {
public:
    virtual void setBlendFunc(ccBlendFunc blend) = 0;
    virtual ccBlendFunc getBlendFunc() = 0;
};

class CCTextureProtocol : public CCBlendProtocol {
public:
    virtual CCTexture2D *getTexture() = 0;
    virtual void setTexture(CCTexture2D *texture) = 0;
};

} // namespace cocos2d

#endif
