// Images, textures, their cache, and atlases of quads.
#include "internal.h"

namespace cocos2d {

static CCTexture2DPixelFormat usualFormat = kCCTexture2DPixelFormat_Default;
static bool pvrIsPremultiplied;

// Of PVR files only the game knows whether they are multiplied, and JPEG has no alpha.
static hge_texture_options optionsFor(const std::string &name) {
    hge_texture_options options = sized<hge_texture_options>();
    bool isPVR = mentions(name, ".pvr"), isJPEG = mentions(name, ".jp");
    options.premultiplied = isPVR && pvrIsPremultiplied;
    options.premultiply = !isPVR && !isJPEG;
    return options;
}

struct PixelFormat {
    const char *name;
    // As the original counts them, and as a game gives them.
    unsigned int bits, bytes;
    // One that lies past the pixel makes its channel 0.
    uint32_t red, green, blue, alpha;
};

static const PixelFormat FORMATS[] = {
    {"RGBA8888", 32, 4, 0xFF, 0xFF00, 0xFF0000, 0xFF000000},
    {"RGB888", 32, 3, 0xFF, 0xFF00, 0xFF0000, 0},
    {"RGB565", 16, 2, 0xF800, 0x7E0, 0x1F, 0},
    {"A8", 8, 1, 0x100, 0x100, 0x100, 0xFF},
    {"I8", 8, 1, 0xFF, 0xFF, 0xFF, 0},
    {"AI88", 16, 2, 0xFF, 0xFF, 0xFF, 0xFF00},
    {"RGBA4444", 16, 2, 0xF000, 0xF00, 0xF0, 0xF},
    {"RGB5A1", 16, 2, 0xF800, 0x7C0, 0x3E, 0x1},
    {"PVRTC4", 4, 0, 0, 0, 0, 0},
    {"PVRTC2", 2, 0, 0, 0, 0, 0},
};

static hge_texture textureOf(const void *pixels, CCTexture2DPixelFormat format, unsigned int width, unsigned int height,
                             bool isPremultiplied, bool dropsAlpha = false) {
    hge_texture_options options = sized<hge_texture_options>();
    options.premultiplied = isPremultiplied;
    if (!pixels) return hge_texture_create(engine(), width, height, nullptr, &options);
    const PixelFormat &layout = FORMATS[format];
    return hge_texture_create_masked(engine(), width, height, pixels, size_t(width) * height * layout.bytes,
                                     layout.bytes, layout.red, layout.green, layout.blue, dropsAlpha ? 0 : layout.alpha,
                                     &options);
}

bool CCImage::initWithEngineTexture(uint64_t texture) {
    uint32_t width, height;
    if (!texture || !hge_texture_get_size(engine(), texture, &width, &height)) return false;
    std::vector<uint32_t> pixels(size_t(width) * height);
    hge_texture_read(engine(), texture, 0, 0, width, height, pixels.data(), pixels.size());
    m_nWidth = width;
    m_nHeight = height;
    m_bPreMulti = hge_texture_is_premultiplied(engine(), texture);
    m_bytes.clear();
    for (uint32_t pixel : pixels)
        m_bytes.insert(m_bytes.end(),
                       {GLubyte(pixel >> 16), GLubyte(pixel >> 8), GLubyte(pixel), GLubyte(pixel >> 24)});
    return true;
}

bool CCImage::initWithImageFile(const char *file, EImageFormat) {
    CCTexture2D texture;
    return texture.initWithFile(file) && initWithEngineTexture(texture.getEngineTexture());
}

bool CCImage::initWithImageData(void *bytes, int size, EImageFormat format, int width, int height, int) {
    if (!bytes || size <= 0) return false;
    if (format == kFmtRawData) {
        auto *first = static_cast<unsigned char *>(bytes);
        m_bytes.assign(first, first + 4 * width * height);
        m_nWidth = width;
        m_nHeight = height;
        m_bPreMulti = false;
        return true;
    }
    hge_texture_options options = optionsFor("");
    CCTexture2D texture;
    return texture.adopt(hge_texture_load_memory(engine(), bytes, size, &options)) &&
           initWithEngineTexture(texture.getEngineTexture());
}

bool CCImage::initWithString(const char *text, int width, int height, ETextAlign align, const char *font, int size) {
    CCTexture2D texture;
    // Each half of `align` is 1 for the start, 2 for the end and 3 for the middle.
    auto place = [](int half) { return half == 3 ? 1 : half == 2 ? 2 : 0; };
    return texture.initWithString(text, font, float(size), CCSizeMake(width, height),
                                  CCTextAlignment(place(align & 15)), CCVerticalTextAlignment(place(align >> 4))) &&
           initWithEngineTexture(texture.getEngineTexture());
}

bool CCImage::saveToFile(const char *path, bool dropsAlpha) {
    CCTexture2D texture;
    return texture.adopt(
               textureOf(getData(), kCCTexture2DPixelFormat_RGBA8888, m_nWidth, m_nHeight, m_bPreMulti, dropsAlpha)) &&
           hge_texture_save(engine(), texture.getEngineTexture(), hedgerow::disk_path(path).c_str());
}

bool CCTexture2D::adopt(uint64_t texture) {
    if (m_handle) hge_release(engine(), m_handle);
    if (!(m_handle = texture)) return false;
    hge_texture_get_size(engine(), texture, &m_uPixelsWide, &m_uPixelsHigh);
    m_tContentSize = CCSizeMake(m_uPixelsWide, m_uPixelsHigh);
    m_bHasPremultipliedAlpha = hge_texture_is_premultiplied(engine(), texture);
    m_ePixelFormat = usualFormat;
    m_fMaxS = m_fMaxT = 1;
    return true;
}

CCTexture2D *detail::wrapperOf(hge_texture texture) {
    std::string key = "/engine/" + std::to_string(texture);
    CCTextureCache *cache = CCTextureCache::sharedTextureCache();
    if (!texture || cache->textureForKey(key.c_str())) return cache->textureForKey(key.c_str());
    hge_retain(engine(), texture);
    return cache->addEngineTexture(texture, key);
}

bool CCTexture2D::initWithData(const void *pixels, CCTexture2DPixelFormat format, unsigned int width,
                               unsigned int height, const CCSize &used) {
    if (!adopt(textureOf(pixels, format, width, height, false))) return false;
    m_ePixelFormat = format;
    m_tContentSize = used;
    m_fMaxS = used.width / float(width);
    m_fMaxT = used.height / float(height);
    return true;
}

bool CCTexture2D::initWithImage(CCImage *image) {
    return image && adopt(textureOf(image->getData(), kCCTexture2DPixelFormat_RGBA8888, image->getWidth(),
                                    image->getHeight(), image->isPremultipliedAlpha()));
}

bool CCTexture2D::initWithFile(const char *file) {
    hge_texture_options options = optionsFor(file);
    return adopt(hge_texture_load_with(engine(), pathOf(file).c_str(), &options));
}

void CCTexture2D::drawInRect(const CCRect &rect) {
    ccV3F_C4B_T2F_Quad quad = quadOf(rect, {0, 0, m_fMaxS, m_fMaxT}, {255, 255, 255, 255});
    drawQuads(this, &quad, 1, usualBlend(this), m_pShaderProgram);
}

void CCTexture2D::setTexParameters(const ccTexParams *parameters) {
    auto wrap = [](GLuint mode) {
        return mode == GL_REPEAT ? HGE_WRAP_REPEAT : mode == GL_MIRRORED_REPEAT ? HGE_WRAP_MIRROR : HGE_WRAP_CLAMP;
    };
    if (parameters->magFilter == GL_NEAREST) setAliasTexParameters();
    else setAntiAliasTexParameters();
    hge_texture_set_wrap(engine(), m_handle, wrap(parameters->wrapS), wrap(parameters->wrapT));
}

void CCTexture2D::setAntiAliasTexParameters() { hge_texture_set_filter(engine(), m_handle, HGE_FILTER_LINEAR); }
void CCTexture2D::setAliasTexParameters() { hge_texture_set_filter(engine(), m_handle, HGE_FILTER_NEAREST); }
void CCTexture2D::generateMipmap() { m_bHasMipmaps = hge_texture_set_mipmaps(engine(), m_handle, true); }

GLuint CCTexture2D::getName() {
    if (!(ensureFrame() && m_handle)) return 0;
    leaveGL();
    return hge_texture_get_gl_name(engine(), m_handle);
}

const char *CCTexture2D::stringForFormat() { return FORMATS[m_ePixelFormat].name; }
unsigned int CCTexture2D::bitsPerPixelForFormat(CCTexture2DPixelFormat format) { return FORMATS[format].bits; }
void CCTexture2D::setDefaultAlphaPixelFormat(CCTexture2DPixelFormat format) { usualFormat = format; }
CCTexture2DPixelFormat CCTexture2D::defaultAlphaPixelFormat() { return usualFormat; }
void CCTexture2D::PVRImagesHavePremultipliedAlpha(bool have) { pvrIsPremultiplied = have; }

static std::string keyOf(const char *file) { return CCFileUtils::sharedFileUtils()->fullPathForFilename(file); }

CCTextureCache *CCTextureCache::sharedTextureCache() {
    static auto *cache = new CCTextureCache;
    return cache;
}

CCTexture2D *CCTextureCache::addEngineTexture(uint64_t texture, const std::string &key) {
    if (!texture) return nullptr;
    auto *made = new CCTexture2D;
    made->adopt(texture);
    m_textures.setObject(made, key);
    made->release();
    return made;
}

CCTexture2D *CCTextureCache::addImage(const char *file) {
    if (CCTexture2D *known = textureForKey(file); known || !file || !*file) return known;
    hge_texture_options options = optionsFor(file);
    return addEngineTexture(hge_texture_load_with(engine(), pathOf(file).c_str(), &options), keyOf(file));
}

void CCTextureCache::addImageAsync(const char *file, CCObject *target, SEL_CallFuncO selector) {
    if (CCTexture2D *known = textureForKey(file)) {
        if (target && selector) (target->*selector)(known);
        return;
    }
    hge_texture_options options = optionsFor(file);
    CC_SAFE_RETAIN(target);
    m_requests.push_back({keyOf(file),
                          hge_job_load_texture(engine(), pathOf(file).c_str(), &options, nullptr, nullptr, nullptr),
                          target, selector});
    director()->getScheduler()->scheduleUpdateForTarget(this, 0, false);
}

void CCTextureCache::update(float) {
    if (m_requests.empty()) return director()->getScheduler()->unscheduleUpdateForTarget(this);
    Request first = m_requests.front();
    if (hge_job_get_state(engine(), first.job) == HGE_JOB_LOADING) return;
    CCTexture2D *texture = textureForKey(first.path.c_str());
    if (hge_texture loaded = texture ? 0 : hge_job_get_texture(engine(), first.job)) {
        hge_retain(engine(), loaded);
        texture = addEngineTexture(loaded, first.path);
    }
    m_requests.pop_front();
    hge_release(engine(), first.job);
    if (texture && first.target && first.selector) (first.target->*first.selector)(texture);
    CC_SAFE_RELEASE(first.target);
}

CCTexture2D *CCTextureCache::addUIImage(CCImage *image, const char *key) {
    if (CCTexture2D *known = textureForKey(key)) return known;
    auto *made = new CCTexture2D;
    made = pooledIf(made->initWithImage(image), made);
    if (key) m_textures.setObject(made, keyOf(key));
    return made;
}

CCTexture2D *CCTextureCache::textureForKey(const char *key) {
    return static_cast<CCTexture2D *>(m_textures.objectForKey(keyOf(key)));
}

void CCTextureCache::removeUnusedTextures() {
    removeWhere(m_textures, [](CCObject *texture) { return texture->isSingleReference(); });
}

void CCTextureCache::removeTexture(CCTexture2D *texture) {
    removeWhere(m_textures, [=](CCObject *each) { return each == texture; });
}

void CCTextureCache::removeTextureForKey(const char *key) { m_textures.removeObjectForKey(keyOf(key)); }

void CCTextureCache::dumpCachedTextureInfo() {
    for (CCDictElement *each = m_textures.m_pElements; each; each = each->next)
        CCLog("%s: %s", each->getStrKey(), static_cast<CCTexture2D *>(each->getObject())->description());
}

void CCTextureAtlas::updateQuad(const ccV3F_C4B_T2F_Quad *quad, unsigned int index) {
    if (index >= getCapacity()) resizeCapacity(index + 1);
    m_quads[index] = *quad;
    m_uTotalQuads = std::max(m_uTotalQuads, index + 1);
}

void CCTextureAtlas::insertQuads(const ccV3F_C4B_T2F_Quad *quads, unsigned int index, unsigned int count) {
    unsigned int capacity = getCapacity();
    m_quads.insert(m_quads.begin() + std::min(index, capacity), quads, quads + count);
    m_quads.resize(std::max(capacity, m_uTotalQuads += count));
}

void CCTextureAtlas::insertQuadFromIndex(unsigned int from, unsigned int to) {
    ccV3F_C4B_T2F_Quad quad = m_quads.at(from);
    removeQuadAtIndex(from);
    insertQuad(&quad, to);
}

void CCTextureAtlas::removeQuadsAtIndex(unsigned int index, unsigned int count) {
    if (index + count > m_uTotalQuads) return;
    std::copy(getQuads() + index + count, getQuads() + m_uTotalQuads, getQuads() + index);
    m_uTotalQuads -= count;
}

} // namespace cocos2d
