// Sprites, their frames and animations, and batch nodes.
#ifndef HEDGEROW_COCOS2D_SPRITES_H
#define HEDGEROW_COCOS2D_SPRITES_H

#include "node.h"
#include "textures.h"

#define CCSpriteIndexNotInitialized 0xFFFFFFFF
#define kDefaultSpriteBatchCapacity 29

namespace cocos2d {

class CCSpriteFrame : public CCObject {
public:
    ~CCSpriteFrame() { detail::drop(m_pobTexture); }
    static CCSpriteFrame *create(const char *file, const CCRect &rect) {
        HEDGEROW_CREATE(CCSpriteFrame, initWithTextureFilename(file, rect));
    }
    static CCSpriteFrame *create(const char *file, const CCRect &rect, bool rotated, PointIn offset,
                                 const CCSize &original) {
        HEDGEROW_CREATE(CCSpriteFrame, initWithTextureFilename(file, rect, rotated, offset, original));
    }
    static CCSpriteFrame *createWithTexture(CCTexture2D *texture, const CCRect &rect) {
        HEDGEROW_CREATE(CCSpriteFrame, initWithTexture(texture, rect));
    }
    static CCSpriteFrame *createWithTexture(CCTexture2D *texture, const CCRect &rect, bool rotated, PointIn offset,
                                            const CCSize &original) {
        HEDGEROW_CREATE(CCSpriteFrame, initWithTexture(texture, rect, rotated, offset, original));
    }
    // In points, and with five arguments in pixels.
    bool initWithTexture(CCTexture2D *texture, const CCRect &rect) {
        return initWithTexture(texture, CC_RECT_POINTS_TO_PIXELS(rect), false, CCPointZero,
                               CC_SIZE_POINTS_TO_PIXELS(rect.size));
    }
    bool initWithTexture(CCTexture2D *texture, const CCRect &rect, bool rotated, PointIn offset,
                         const CCSize &original);
    bool initWithTextureFilename(const char *file, const CCRect &rect) {
        m_file = file;
        return initWithTexture(nullptr, rect);
    }
    bool initWithTextureFilename(const char *file, const CCRect &rect, bool rotated, PointIn offset,
                                 const CCSize &original) {
        m_file = file;
        return initWithTexture(nullptr, rect, rotated, offset, original);
    }
    CCObject *copyWithZone(CCZone *) override;

    const CCRect &getRect() { return m_obRect; }
    const CCRect &getRectInPixels() { return m_obRectInPixels; }
    void setRect(const CCRect &rect) {
        m_obRect = rect;
        m_obRectInPixels = CC_RECT_POINTS_TO_PIXELS(rect);
    }
    void setRectInPixels(const CCRect &rect) {
        m_obRectInPixels = rect;
        m_obRect = CC_RECT_PIXELS_TO_POINTS(rect);
    }
    const CCPoint &getOffset() { return m_obOffset; }
    const CCPoint &getOffsetInPixels() { return m_obOffsetInPixels; }
    void setOffset(PointIn offset) {
        m_obOffset = offset;
        m_obOffsetInPixels = CC_POINT_POINTS_TO_PIXELS(offset);
    }
    void setOffsetInPixels(PointIn offset) {
        m_obOffsetInPixels = offset;
        m_obOffset = CC_POINT_PIXELS_TO_POINTS(offset);
    }
    CCTexture2D *getTexture() {
        return m_pobTexture || m_file.empty() ? m_pobTexture
                                              : CCTextureCache::sharedTextureCache()->addImage(m_file.c_str());
    }
    void setTexture(CCTexture2D *texture) { detail::hold(m_pobTexture, texture); }
    HEDGEROW_FLAG(m_bRotated, Rotated, false)
    HEDGEROW_VALUE(CCSize, m_obOriginalSize, OriginalSize, )
    HEDGEROW_VALUE(CCSize, m_obOriginalSizeInPixels, OriginalSizeInPixels, )

protected:
    CCRect m_obRect, m_obRectInPixels;
    CCPoint m_obOffset, m_obOffsetInPixels;
    CCTexture2D *m_pobTexture = nullptr;
    std::string m_file;
};

// Names are global, and the first frame to have one keeps it.
class CCSpriteFrameCache : public CCObject {
public:
    static CCSpriteFrameCache *sharedSpriteFrameCache();
    static void purgeSharedSpriteFrameCache() { sharedSpriteFrameCache()->removeSpriteFrames(); }
    void addSpriteFramesWithFile(const char *list);
    void addSpriteFramesWithFile(const char *list, const char *texture);
    void addSpriteFramesWithFile(const char *list, CCTexture2D *texture);
    void addSpriteFramesWithDictionary(CCDictionary *list, CCTexture2D *texture);
    void addSpriteFrame(CCSpriteFrame *frame, const char *name) { m_frames.setObject(frame, name); }
    void removeSpriteFrames() {
        m_frames.removeAllObjects();
        m_aliases.clear();
        m_loaded.clear();
    }
    void removeUnusedSpriteFrames();
    void removeSpriteFrameByName(const char *name);
    void removeSpriteFramesFromFile(const char *list);
    void removeSpriteFramesFromTexture(CCTexture2D *texture);
    CCSpriteFrame *spriteFrameByName(const char *name);

private:
    template <typename Sheet> void addSheet(const Sheet &sheet, CCTexture2D *texture);

    CCDictionary m_frames;
    std::map<std::string, std::string> m_aliases;
    std::set<std::string> m_loaded;
};

class CCAnimationFrame : public CCObject {
public:
    ~CCAnimationFrame() { detail::drop(m_pSpriteFrame, m_pUserInfo); }
    bool initWithSpriteFrame(CCSpriteFrame *frame, float units, CCDictionary *info) {
        setSpriteFrame(frame);
        setDelayUnits(units);
        setUserInfo(info);
        return true;
    }
    CCObject *copyWithZone(CCZone *) override;
    HEDGEROW_HELD(CCSpriteFrame *, m_pSpriteFrame, SpriteFrame)
    HEDGEROW_FIELD(float, m_fDelayUnits, DelayUnits, 0)
    HEDGEROW_HELD(CCDictionary *, m_pUserInfo, UserInfo)
};

class CCAnimation : public CCObject {
public:
    ~CCAnimation() { detail::drop(m_pFrames); }
    CREATE_FUNC(CCAnimation)
    static CCAnimation *createWithSpriteFrames(CCArray *frames, float delay = 0) {
        HEDGEROW_CREATE(CCAnimation, initWithSpriteFrames(frames, delay));
    }
    static CCAnimation *create(CCArray *frames, float delay, unsigned int loops = 1) {
        HEDGEROW_CREATE(CCAnimation, initWithAnimationFrames(frames, delay, loops));
    }
    bool init() { return initWithSpriteFrames(nullptr); }
    bool initWithSpriteFrames(CCArray *frames, float delay = 0);
    bool initWithAnimationFrames(CCArray *frames, float delay, unsigned int loops);
    void addSpriteFrame(CCSpriteFrame *frame);
    void addSpriteFrameWithFileName(const char *file);
    void addSpriteFrameWithTexture(CCTexture2D *texture, const CCRect &rect) {
        addSpriteFrame(CCSpriteFrame::createWithTexture(texture, rect));
    }
    virtual float getDuration() { return m_fTotalDelayUnits * m_fDelayPerUnit; }
    CCObject *copyWithZone(CCZone *) override;
    HEDGEROW_GETTER(float, m_fTotalDelayUnits, TotalDelayUnits, 0)
    HEDGEROW_FIELD(float, m_fDelayPerUnit, DelayPerUnit, 0)
    HEDGEROW_HELD(CCArray *, m_pFrames, Frames)
    HEDGEROW_FIELD(bool, m_bRestoreOriginalFrame, RestoreOriginalFrame, false)
    HEDGEROW_FIELD(unsigned int, m_uLoops, Loops, 1)
};

class CCAnimationCache : public CCObject {
public:
    static CCAnimationCache *sharedAnimationCache();
    static void purgeSharedAnimationCache() { sharedAnimationCache()->m_animations.removeAllObjects(); }
    void addAnimation(CCAnimation *animation, const char *name) { m_animations.setObject(animation, name); }
    void removeAnimationByName(const char *name) { m_animations.removeObjectForKey(name ? name : ""); }
    CCAnimation *animationByName(const char *name) {
        return static_cast<CCAnimation *>(m_animations.objectForKey(name));
    }
    void addAnimationsWithDictionary(CCDictionary *list, const char *file = nullptr);
    void addAnimationsWithFile(const char *file);

private:
    void addList(const std::string &bytes, const char *file);

    CCDictionary m_animations;
};

class CCSpriteBatchNode;

class CCSprite : public CCNodeRGBA, public CCTextureProtocol {
public:
    CCSprite();
    ~CCSprite() { detail::drop(m_pobTexture); }
    CREATE_FUNC(CCSprite)
    static CCSprite *create(const char *file) { HEDGEROW_CREATE(CCSprite, initWithFile(file)); }
    static CCSprite *create(const char *file, const CCRect &rect) {
        HEDGEROW_CREATE(CCSprite, initWithFile(file, rect));
    }
    static CCSprite *createWithTexture(CCTexture2D *texture) { HEDGEROW_CREATE(CCSprite, initWithTexture(texture)); }
    static CCSprite *createWithTexture(CCTexture2D *texture, const CCRect &rect) {
        HEDGEROW_CREATE(CCSprite, initWithTexture(texture, rect));
    }
    static CCSprite *createWithSpriteFrame(CCSpriteFrame *frame) {
        HEDGEROW_CREATE(CCSprite, initWithSpriteFrame(frame));
    }
    static CCSprite *createWithSpriteFrameName(const char *name) {
        HEDGEROW_CREATE(CCSprite, initWithSpriteFrameName(name));
    }
    bool init() override { return initWithTexture(nullptr, CCRectZero); }
    virtual bool initWithTexture(CCTexture2D *texture) {
        return texture && initWithTexture(texture, CCRect(CCPointZero, texture->getContentSize()));
    }
    virtual bool initWithTexture(CCTexture2D *texture, const CCRect &rect) {
        return initWithTexture(texture, rect, false);
    }
    virtual bool initWithTexture(CCTexture2D *texture, const CCRect &rect, bool rotated);
    virtual bool initWithSpriteFrame(CCSpriteFrame *frame);
    virtual bool initWithSpriteFrameName(const char *name);
    virtual bool initWithFile(const char *file);
    virtual bool initWithFile(const char *file, const CCRect &rect);

    void setTexture(CCTexture2D *texture) override;
    CCTexture2D *getTexture() override { return m_pobTexture; }
    void setBlendFunc(ccBlendFunc blend) override {
        m_sBlendFunc = blend;
        updateColor();
    }
    ccBlendFunc getBlendFunc() override { return m_sBlendFunc; }
    void setOpacityModifyRGB(bool modifies) override {
        m_bOpacityModifyRGB = modifies;
        updateColor();
    }
    bool isOpacityModifyRGB() override { return m_bOpacityModifyRGB; }
    void draw() override;
    void addChild(CCNode *child, int z, int tag) override;
    using CCNode::addChild;

    virtual CCSpriteBatchNode *getBatchNode() { return m_pobBatchNode; }
    virtual void setBatchNode(CCSpriteBatchNode *batch);
    void setParent(CCNode *parent) override {
        m_pParent = parent;
        if (!parent && m_pobBatchNode) setBatchNode(nullptr);
    }
    virtual void setTextureRect(const CCRect &rect) { setTextureRect(rect, false, rect.size); }
    virtual void setTextureRect(const CCRect &rect, bool rotated, const CCSize &untrimmed);
    virtual void setVertexRect(const CCRect &rect) { m_obRect = rect; }
    virtual void setDisplayFrame(CCSpriteFrame *frame);
    virtual void setDisplayFrameWithAnimationName(const char *animation, int index);
    virtual bool isFrameDisplayed(CCSpriteFrame *frame) {
        return frame->getRect().equals(m_obRect) && frame->getTexture() == m_pobTexture &&
               frame->getOffset().equals(m_obUnflippedOffsetPositionFromCenter);
    }
    virtual CCSpriteFrame *displayFrame();
    ccV3F_C4B_T2F_Quad getQuad() { return m_sQuad; }
    bool isTextureRectRotated() { return m_bRectRotated; }
    // Its place in its batch node's order of drawing.
    unsigned int getAtlasIndex();
    const CCRect &getTextureRect() { return m_obRect; }
    CCTextureAtlas *getTextureAtlas();
    const CCPoint &getOffsetPosition() { return m_obOffsetPosition; }
    bool isFlipX() { return m_bFlipX; }
    bool isFlipY() { return m_bFlipY; }
    void setFlipX(bool flips) {
        if (m_bFlipX != flips) {
            m_bFlipX = flips;
            setTextureRect(m_obRect, m_bRectRotated, m_obContentSize);
        }
    }
    void setFlipY(bool flips) {
        if (m_bFlipY != flips) {
            m_bFlipY = flips;
            setTextureRect(m_obRect, m_bRectRotated, m_obContentSize);
        }
    }
    HEDGEROW_FLAG(m_bDirty, Dirty, false)

protected:
    // For one whose node in the engine shows something else.
    explicit CCSprite(uint64_t handle);
    void displayedTintChanged() override { updateColor(); }
    void updateColor();
    bool needsDrawCalled() override;
    virtual void setTextureCoords(CCRect rect);
    virtual void updateBlendFunc();

    CCTexture2D *m_pobTexture = nullptr;
    CCSpriteBatchNode *m_pobBatchNode = nullptr;
    ccBlendFunc m_sBlendFunc = {CC_BLEND_SRC, CC_BLEND_DST};
    CCRect m_obRect;
    CCPoint m_obOffsetPosition, m_obUnflippedOffsetPositionFromCenter;
    ccV3F_C4B_T2F_Quad m_sQuad = {};
    bool m_bRectRotated = false, m_bOpacityModifyRGB = true, m_bFlipX = false, m_bFlipY = false;
    // Its picture is not one that the engine's node can show.
    bool m_isOdd = false;

private:
    void passPicture();
    // The texels that it shows, as they lie in the texture; and its untrimmed size.
    CCRect m_region;
    CCSize m_pictureSize;
    // What the engine's node has been given.
    uint32_t m_passedBlend = 0, m_passedColor = ~0u;
    int m_passedFlips = 0;
    // While it is starting on a picture, which is passed on once it is whole.
    bool m_isEngineSprite = false, m_isStarting = false;
    friend class CCSpriteBatchNode;
};

// The engine batches by itself, so this only lends its blend function and its program to the sprites under it.
class CCSpriteBatchNode : public CCNode, public CCTextureProtocol {
public:
    ~CCSpriteBatchNode();
    static CCSpriteBatchNode *createWithTexture(CCTexture2D *texture,
                                                unsigned int capacity = kDefaultSpriteBatchCapacity) {
        HEDGEROW_CREATE(CCSpriteBatchNode, initWithTexture(texture, capacity));
    }
    static CCSpriteBatchNode *create(const char *file, unsigned int capacity = kDefaultSpriteBatchCapacity) {
        HEDGEROW_CREATE(CCSpriteBatchNode, initWithFile(file, capacity));
    }
    bool init() override { return initWithTexture(nullptr, 0); }
    bool initWithTexture(CCTexture2D *texture, unsigned int capacity);
    bool initWithFile(const char *file, unsigned int capacity) {
        return initWithTexture(CCTextureCache::sharedTextureCache()->addImage(file), capacity);
    }
    CCTextureAtlas *getTextureAtlas() { return m_pobTextureAtlas; }
    // Every sprite under it, in the order of drawing.
    CCArray *getDescendants();
    void removeChildAtIndex(unsigned int index, bool cleans) {
        removeChild(static_cast<CCNode *>(m_pChildren->objectAtIndex(index)), cleans);
    }
    void addChild(CCNode *child, int z, int tag) override;
    using CCNode::addChild;
    CCTexture2D *getTexture() override { return m_pobTextureAtlas ? m_pobTextureAtlas->getTexture() : nullptr; }
    void setTexture(CCTexture2D *texture) override;
    void setBlendFunc(ccBlendFunc blend) override {
        m_blendFunc = blend;
        refreshSprites();
    }
    ccBlendFunc getBlendFunc() override { return m_blendFunc; }
    void setShaderProgram(CCGLProgram *program) override {
        CCNode::setShaderProgram(program);
        refreshSprites();
    }

protected:
    CCTextureAtlas *m_pobTextureAtlas = nullptr;
    ccBlendFunc m_blendFunc = {CC_BLEND_SRC, CC_BLEND_DST};

private:
    void refreshSprites();
};

} // namespace cocos2d

#endif
