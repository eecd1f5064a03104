// Scenes and layers.
#ifndef HEDGEROW_COCOS2D_LAYERS_H
#define HEDGEROW_COCOS2D_LAYERS_H

#include "input.h"
#include "node.h"
#include "textures.h"

namespace cocos2d {

class CCScene : public CCNode {
public:
    CCScene() {
        ignoreAnchorPointForPosition(true);
        setAnchorPoint({0.5f, 0.5f});
    }
    CREATE_FUNC(CCScene)
    bool init() override;
};

class CCLayer : public CCNode, public CCTouchDelegate, public CCAccelerometerDelegate, public CCKeypadDelegate {
public:
    CCLayer() {
        ignoreAnchorPointForPosition(true);
        setAnchorPoint({0.5f, 0.5f});
    }
    CREATE_FUNC(CCLayer)
    bool init() override;
    void onEnter() override;
    void onExit() override;
    void onEnterTransitionDidFinish() override;
    bool ccTouchBegan(CCTouch *, CCEvent *) override { return true; }

    virtual void registerWithTouchDispatcher();
    virtual bool isTouchEnabled() { return m_bTouchEnabled; }
    virtual void setTouchEnabled(bool enabled);
    virtual void setTouchMode(ccTouchesMode mode) {
        if (m_eTouchMode != mode) {
            m_eTouchMode = mode;
            registerAgain();
        }
    }
    virtual int getTouchMode() { return m_eTouchMode; }
    virtual void setTouchPriority(int priority) {
        if (m_nTouchPriority != priority) {
            m_nTouchPriority = priority;
            registerAgain();
        }
    }
    virtual int getTouchPriority() { return m_nTouchPriority; }
    virtual bool isAccelerometerEnabled() { return m_bAccelerometerEnabled; }
    virtual void setAccelerometerEnabled(bool enabled);
    virtual void setAccelerometerInterval(double seconds);
    virtual bool isKeypadEnabled() { return m_bKeypadEnabled; }
    virtual void setKeypadEnabled(bool enabled);

protected:
    bool m_bTouchEnabled = false, m_bAccelerometerEnabled = false, m_bKeypadEnabled = false;
    int m_nTouchPriority = 0;
    ccTouchesMode m_eTouchMode = kCCTouchesAllAtOnce;

private:
    void registerAgain() {
        if (m_bTouchEnabled) {
            setTouchEnabled(false);
            setTouchEnabled(true);
        }
    }
};

class CCLayerRGBA : public detail::Tinted<CCLayer> {
public:
    CREATE_FUNC(CCLayerRGBA)
};

class CCLayerColor : public CCLayerRGBA, public CCBlendProtocol {
public:
    CCLayerColor() {
        CCNode::setShaderProgram(CCShaderCache::sharedShaderCache()->programForKey(kCCShader_PositionColor));
    }
    CREATE_FUNC(CCLayerColor)
    static CCLayerColor *create(const ccColor4B &color, GLfloat width, GLfloat height) {
        HEDGEROW_CREATE(CCLayerColor, initWithColor(color, width, height));
    }
    static CCLayerColor *create(const ccColor4B &color) { HEDGEROW_CREATE(CCLayerColor, initWithColor(color)); }
    bool init() override { return CCLayerColor::initWithColor(ccc4(0, 0, 0, 0)); }
    virtual bool initWithColor(const ccColor4B &color, GLfloat width, GLfloat height);
    virtual bool initWithColor(const ccColor4B &color);
    void changeWidth(GLfloat width) { setContentSize({width, m_obContentSize.height}); }
    void changeHeight(GLfloat height) { setContentSize({m_obContentSize.width, height}); }
    void changeWidthAndHeight(GLfloat width, GLfloat height) { setContentSize({width, height}); }
    void draw() override;
    HEDGEROW_FIELD(ccBlendFunc, m_tBlendFunc, BlendFunc, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA)

protected:
    void displayedTintChanged() override { updateColor(); }
    virtual void updateColor();
    // The bottom left and right, and the top left and right.
    ccColor4F m_pSquareColors[4] = {};
};

class CCLayerGradient : public CCLayerColor {
public:
    CREATE_FUNC(CCLayerGradient)
    static CCLayerGradient *create(const ccColor4B &start, const ccColor4B &end, PointIn along = {0, -1}) {
        HEDGEROW_CREATE(CCLayerGradient, initWithColor(start, end, along));
    }
    bool init() override { return initWithColor(ccc4(0, 0, 0, 255), ccc4(0, 0, 0, 255)); }
    virtual bool initWithColor(const ccColor4B &start, const ccColor4B &end) {
        return initWithColor(start, end, {0, -1});
    }
    virtual bool initWithColor(const ccColor4B &start, const ccColor4B &end, PointIn along);
    virtual const ccColor3B &getStartColor() { return _realColor; }
    virtual void setStartColor(const ccColor3B &color) { setColor(color); }
    virtual const ccColor3B &getEndColor() { return m_endColor; }
    virtual void setEndColor(const ccColor3B &color) {
        m_endColor = color;
        updateColor();
    }
    virtual void setStartOpacity(GLubyte opacity) {
        m_cStartOpacity = opacity;
        updateColor();
    }
    virtual void setEndOpacity(GLubyte opacity) {
        m_cEndOpacity = opacity;
        updateColor();
    }
    virtual const CCPoint &getVector() { return m_AlongVector; }
    virtual void setVector(PointIn along) {
        m_AlongVector = along;
        updateColor();
    }
    virtual bool isCompressedInterpolation() { return m_bCompressedInterpolation; }
    virtual void setCompressedInterpolation(bool compresses) {
        m_bCompressedInterpolation = compresses;
        updateColor();
    }
    HEDGEROW_GETTER(GLubyte, m_cStartOpacity, StartOpacity, 255)
    HEDGEROW_GETTER(GLubyte, m_cEndOpacity, EndOpacity, 255)

protected:
    void updateColor() override;
    ccColor3B m_endColor = ccBLACK;
    CCPoint m_AlongVector;
    bool m_bCompressedInterpolation = true;
};

// Shows one of its layers at a time.
class CCLayerMultiplex : public CCLayer {
public:
    CREATE_FUNC(CCLayerMultiplex)
    static CCLayerMultiplex *create(CCLayer *first, ...);
    static CCLayerMultiplex *createWithLayer(CCLayer *layer) { return create(layer, nullptr); }
    static CCLayerMultiplex *createWithArray(CCArray *layers) {
        HEDGEROW_CREATE(CCLayerMultiplex, initWithArray(layers));
    }
    bool initWithArray(CCArray *layers);
    void addLayer(CCLayer *layer) { m_layers.addObject(layer); }
    void switchTo(unsigned int index);
    void switchToAndReleaseMe(unsigned int index);

protected:
    unsigned int m_nEnabledLayer = 0;
    CCArray m_layers;
};

} // namespace cocos2d

#endif
