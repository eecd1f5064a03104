// Progress timers, render textures, shapes, stencils, streaks and parallax.
#ifndef HEDGEROW_COCOS2D_VISUALS_H
#define HEDGEROW_COCOS2D_VISUALS_H

#include "sprites.h"

namespace cocos2d {

enum CCProgressTimerType { kCCProgressTimerTypeRadial, kCCProgressTimerTypeBar };
enum tCCImageFormat { kCCImageFormatJPEG, kCCImageFormatPNG };

class CCProgressTimer : public CCNodeRGBA {
public:
    ~CCProgressTimer() { detail::drop(m_pSprite); }
    static CCProgressTimer *create(CCSprite *sprite) { HEDGEROW_CREATE(CCProgressTimer, initWithSprite(sprite)); }
    bool initWithSprite(CCSprite *sprite) {
        setAnchorPoint({0.5f, 0.5f});
        setSprite(sprite);
        return true;
    }
    void setPercentage(float percentage) { m_fPercentage = clampf(percentage, 0, 100); }
    void setSprite(CCSprite *sprite) {
        detail::hold(m_pSprite, sprite);
        if (sprite) setContentSize(sprite->getContentSize());
    }
    void setReverseProgress(bool reverses) { m_bReverseDirection = reverses; }
    virtual void setMidpoint(CCPoint midpoint) { m_tMidpoint = ccpClamp(midpoint, CCPointZero, {1, 1}); }
    void setColor(const ccColor3B &color) override { m_pSprite->setColor(color); }
    const ccColor3B &getColor() override { return m_pSprite->getColor(); }
    void setOpacity(GLubyte opacity) override { m_pSprite->setOpacity(opacity); }
    GLubyte getOpacity() override { return m_pSprite->getOpacity(); }
    void draw() override;
    HEDGEROW_FIELD(CCProgressTimerType, m_eType, Type, kCCProgressTimerTypeRadial)
    HEDGEROW_GETTER(float, m_fPercentage, Percentage, 0)
    HEDGEROW_GETTER(CCSprite *, m_pSprite, Sprite, nullptr)
    HEDGEROW_GETTER(CCPoint, m_tMidpoint, Midpoint, 0.5f, 0.5f)
    HEDGEROW_FIELD(CCPoint, m_tBarChangeRate, BarChangeRate, 1, 1)
    HEDGEROW_FLAG(m_bReverseDirection, ReverseDirection, false)
};

// Its texture's first row is the bottom one, so its sprite is upside down.
class CCRenderTexture : public CCNode {
public:
    ~CCRenderTexture() { detail::drop(m_pSprite, m_pTexture); }
    static CCRenderTexture *create(int width, int height,
                                   CCTexture2DPixelFormat format = kCCTexture2DPixelFormat_RGBA8888, GLuint depth = 0) {
        HEDGEROW_CREATE(CCRenderTexture, initWithWidthAndHeight(width, height, format, depth));
    }
    bool initWithWidthAndHeight(int width, int height, CCTexture2DPixelFormat format, GLuint depth = 0);
    void begin();
    void end();
    void visit() override;
    void draw() override;
    void beginWithClear(float r, float g, float b, float a, float depth = 1, int stencil = 0);
    void clear(float r, float g, float b, float a) {
        beginWithClear(r, g, b, a);
        end();
    }
    void clearDepth(float depth);
    // The caller deletes it.
    CCImage *newCCImage(bool flips = true);
    bool saveToFile(const char *path);
    // In the writable folder. The name's ending decides the format.
    bool saveToFile(const char *name, tCCImageFormat format);
    HEDGEROW_HELD(CCSprite *, m_pSprite, Sprite)
    HEDGEROW_FIELD(unsigned int, m_uClearFlags, ClearFlags, 0)
    HEDGEROW_VALUE(ccColor4F, m_sClearColor, ClearColor, )
    HEDGEROW_FIELD(float, m_fDlearDepth, ClearDepth, 1)
    HEDGEROW_FIELD(int, m_nClearStencil, ClearStencil, 0)
    HEDGEROW_FLAG(m_bAutoDraw, AutoDraw, false)

protected:
    CCTexture2D *m_pTexture = nullptr;

private:
    bool m_hasDepth = false;
};

class CCDrawNode : public CCNode {
public:
    CCDrawNode();
    CREATE_FUNC(CCDrawNode)
    void drawDot(PointIn centre, float radius, const ccColor4F &color);
    void drawSegment(PointIn from, PointIn to, float radius, const ccColor4F &color);
    void drawPolygon(const CCPoint *points, unsigned int count, const ccColor4F &fill, float border,
                     const ccColor4F &borderColor);
    void clear();
    void draw() override;
    void setBlendFunc(const ccBlendFunc &blend);
    ccBlendFunc getBlendFunc() const { return m_sBlendFunc; }

protected:
    ccBlendFunc m_sBlendFunc = {CC_BLEND_SRC, CC_BLEND_DST};
};

// Shows its children only where its stencil draws.
class CCClippingNode : public CCNode {
public:
    ~CCClippingNode() { detail::drop(m_pStencil); }
    static CCClippingNode *create(CCNode *stencil = nullptr) { HEDGEROW_CREATE(CCClippingNode, init(stencil)); }
    bool init() override { return init(nullptr); }
    virtual bool init(CCNode *stencil) {
        setStencil(stencil);
        return true;
    }
    void onEnter() override {
        CCNode::onEnter();
        tell(&CCNode::onEnter);
    }
    void onEnterTransitionDidFinish() override {
        CCNode::onEnterTransitionDidFinish();
        tell(&CCNode::onEnterTransitionDidFinish);
    }
    void onExitTransitionDidStart() override {
        tell(&CCNode::onExitTransitionDidStart);
        CCNode::onExitTransitionDidStart();
    }
    void onExit() override {
        tell(&CCNode::onExit);
        CCNode::onExit();
    }
    void visit() override;
    HEDGEROW_HELD(CCNode *, m_pStencil, Stencil)
    // At 1, all that the stencil draws counts, however transparent.
    HEDGEROW_FIELD(GLfloat, m_fAlphaThreshold, AlphaThreshold, 1)
    HEDGEROW_FLAG(m_bInverted, Inverted, false)

private:
    void tell(void (CCNode::*method)()) {
        if (m_pStencil) (m_pStencil->*method)();
    }
};

// A ribbon behind its position, which is in its parent's space.
class CCMotionStreak : public CCNodeRGBA, public CCTextureProtocol {
public:
    ~CCMotionStreak() { detail::drop(m_pTexture); }
    static CCMotionStreak *create(float fade, float segment, float stroke, const ccColor3B &color, const char *file) {
        HEDGEROW_CREATE(CCMotionStreak, initWithFade(fade, segment, stroke, color, file));
    }
    static CCMotionStreak *create(float fade, float segment, float stroke, const ccColor3B &color,
                                  CCTexture2D *texture) {
        HEDGEROW_CREATE(CCMotionStreak, initWithFade(fade, segment, stroke, color, texture));
    }
    bool initWithFade(float fade, float segment, float stroke, const ccColor3B &color, const char *file) {
        return initWithFade(fade, segment, stroke, color, CCTextureCache::sharedTextureCache()->addImage(file));
    }
    bool initWithFade(float fade, float segment, float stroke, const ccColor3B &color, CCTexture2D *texture);
    void tintWithColor(ccColor3B color);
    void reset() { m_points.clear(); }
    void setPosition(const CCPoint &position) override {
        m_bStartingPositionInitialized = true;
        m_tPositionR = position;
    }
    using CCNode::setPosition;
    void draw() override;
    void update(float seconds) override;
    HEDGEROW_HELD(CCTexture2D *, m_pTexture, Texture)
    HEDGEROW_FIELD(ccBlendFunc, m_tBlendFunc, BlendFunc, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA)
    HEDGEROW_FLAG(m_bFastMode, FastMode, true)
    HEDGEROW_FLAG(m_bStartingPositionInitialized, StartingPositionInitialized, false)

private:
    struct Point {
        CCPoint at;
        float life;
        ccColor3B color;
    };
    std::vector<Point> m_points;
    CCPoint m_tPositionR;
    float m_fade = 1, m_segment = 0, m_stroke = 0;
};

class CCPointObject : public CCObject {
    HEDGEROW_FIELD(CCPoint, m_tRatio, Ratio, )
    HEDGEROW_FIELD(CCPoint, m_tOffset, Offset, )
    HEDGEROW_FIELD(CCNode *, m_pChild, Child, nullptr)
};

// Each child follows a share of how far this and its parents have moved.
class CCParallaxNode : public CCNode {
public:
    CREATE_FUNC(CCParallaxNode)
    virtual void addChild(CCNode *child, unsigned int z, PointIn ratio, PointIn offset);
    using CCNode::addChild;
    using CCNode::removeChild;
    void removeChild(CCNode *child, bool cleans) override;
    void visit() override;
    void removeAllChildrenWithCleanup(bool cleans) override {
        m_entries.removeAllObjects();
        CCNode::removeAllChildrenWithCleanup(cleans);
    }
    ccArray *getParallaxArray() { return m_pParallaxArray; }

private:
    CCArray m_entries;

protected:
    ccArray *m_pParallaxArray = m_entries.data;
    CCPoint m_tLastPosition = {-100, -100};
};

} // namespace cocos2d

#endif
