#include "internal.h"

namespace cocos2d {

bool CCScene::init() {
    setContentSize(director()->getWinSize());
    return true;
}

bool CCLayer::init() {
    setContentSize(director()->getWinSize());
    m_bTouchEnabled = m_bAccelerometerEnabled = false;
    return true;
}

void CCLayer::registerWithTouchDispatcher() {
    CCTouchDispatcher *dispatcher = director()->getTouchDispatcher();
    if (m_eTouchMode == kCCTouchesAllAtOnce) dispatcher->addStandardDelegate(this, 0);
    else dispatcher->addTargetedDelegate(this, m_nTouchPriority, true);
}

void CCLayer::setTouchEnabled(bool enabled) {
    if (std::exchange(m_bTouchEnabled, enabled) != enabled && m_bRunning) {
        if (enabled) registerWithTouchDispatcher();
        else director()->getTouchDispatcher()->removeDelegate(this);
    }
}

void CCLayer::setAccelerometerEnabled(bool enabled) {
    if (std::exchange(m_bAccelerometerEnabled, enabled) != enabled && m_bRunning)
        director()->getAccelerometer()->setDelegate(enabled ? this : nullptr);
}

void CCLayer::setAccelerometerInterval(double seconds) {
    director()->getAccelerometer()->setAccelerometerInterval(float(seconds));
}

void CCLayer::setKeypadEnabled(bool enabled) {
    CCKeypadDispatcher *dispatcher = director()->getKeypadDispatcher();
    if (std::exchange(m_bKeypadEnabled, enabled) != enabled && m_bRunning) {
        if (enabled) dispatcher->addDelegate(this);
        else dispatcher->removeDelegate(this);
    }
}

void CCLayer::onEnter() {
    if (m_bTouchEnabled) registerWithTouchDispatcher();
    CCNode::onEnter();
    if (m_bAccelerometerEnabled) director()->getAccelerometer()->setDelegate(this);
    if (m_bKeypadEnabled) director()->getKeypadDispatcher()->addDelegate(this);
}

void CCLayer::onEnterTransitionDidFinish() {
    if (m_bAccelerometerEnabled) director()->getAccelerometer()->setDelegate(this);
    CCNode::onEnterTransitionDidFinish();
}

void CCLayer::onExit() {
    if (m_bTouchEnabled) director()->getTouchDispatcher()->removeDelegate(this);
    if (m_bAccelerometerEnabled) director()->getAccelerometer()->setDelegate(nullptr);
    if (m_bKeypadEnabled) director()->getKeypadDispatcher()->removeDelegate(this);
    CCNode::onExit();
}

bool CCLayerColor::initWithColor(const ccColor4B &color) {
    return initWithColor(color, director()->getWinSize().width, director()->getWinSize().height);
}

bool CCLayerColor::initWithColor(const ccColor4B &color, GLfloat width, GLfloat height) {
    _displayedColor = _realColor = {color.r, color.g, color.b};
    _displayedOpacity = _realOpacity = color.a;
    CCLayer::init();
    updateColor();
    setContentSize({width, height});
    return true;
}

void CCLayerColor::updateColor() {
    std::fill_n(m_pSquareColors, 4, ccc4FFromccc4B(withAlpha(_displayedColor, _displayedOpacity)));
}

void CCLayerColor::draw() {
    ccV3F_C4B_T2F_Quad quad = quadOf({CCPointZero, m_obContentSize}, CCRectZero, {});
    const ccColor4F *color = m_pSquareColors;
    auto level = [](float share) { return GLubyte(lroundf(clampf(share, 0, 1) * 255)); };
    for (ccV3F_C4B_T2F *corner : {&quad.bl, &quad.br, &quad.tl, &quad.tr}) {
        corner->colors = {level(color->r), level(color->g), level(color->b), level(color->a)};
        color++;
    }
    static CCGLProgram *usual = builtIn(kCCShader_PositionColor);
    drawQuads(nullptr, &quad, 1, m_tBlendFunc, m_pShaderProgram == usual ? nullptr : m_pShaderProgram);
}

bool CCLayerGradient::initWithColor(const ccColor4B &start, const ccColor4B &end, PointIn along) {
    m_endColor = {end.r, end.g, end.b};
    m_cEndOpacity = end.a;
    m_cStartOpacity = start.a;
    m_AlongVector = along;
    return CCLayerColor::initWithColor(ccc4(start.r, start.g, start.b, 255));
}

void CCLayerGradient::updateColor() {
    CCLayerColor::updateColor();
    if (!m_AlongVector.getLength()) return;
    CCPoint along = m_AlongVector.normalize();
    along = along / (m_bCompressedInterpolation ? fabsf(along.x) + fabsf(along.y) : sqrtf(2));
    ccColor4F start = ccc4FFromccc4B(withAlpha(_displayedColor, m_cStartOpacity));
    ccColor4F end = ccc4FFromccc4B(withAlpha(m_endColor, m_cEndOpacity));
    for (int corner = 0; corner < 4; corner++) {
        float share = (1 + along.dot(ccp(corner % 2 * 2 - 1, corner / 2 * 2 - 1))) / 2;
        auto mixed = [&](float ccColor4F::*channel) {
            return start.*channel + (end.*channel - start.*channel) * share;
        };
        m_pSquareColors[corner] = {mixed(&ccColor4F::r), mixed(&ccColor4F::g), mixed(&ccColor4F::b),
                                   mixed(&ccColor4F::a) * _displayedOpacity / 255};
    }
}

CCLayerMultiplex *CCLayerMultiplex::create(CCLayer *first, ...) {
    HEDGEROW_LISTED(layers, first);
    return createWithArray(arrayOf(layers));
}

bool CCLayerMultiplex::initWithArray(CCArray *layers) {
    CCLayer::init();
    m_layers.initWithArray(layers);
    switchTo(0);
    return true;
}

void CCLayerMultiplex::switchTo(unsigned int index) {
    if (index >= m_layers.count()) return;
    removeChild(static_cast<CCNode *>(m_layers.objectAtIndex(m_nEnabledLayer)), true);
    addChild(static_cast<CCNode *>(m_layers.objectAtIndex(m_nEnabledLayer = index)));
}

void CCLayerMultiplex::switchToAndReleaseMe(unsigned int index) {
    unsigned int old = m_nEnabledLayer;
    if (switchTo(index); old != m_nEnabledLayer) m_layers.replaceObjectAtIndex(old, CCLayer::create());
}

} // namespace cocos2d
