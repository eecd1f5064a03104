// The controls that hold a value.
#include "internal.h"

NS_CC_EXT_BEGIN

static CCSprite *put(CCNode *parent, CCSprite *sprite, PointIn position, PointIn anchor = {0.5f, 0.5f}) {
    if (sprite) {
        sprite->setAnchorPoint(anchor);
        sprite->setPosition(position);
        parent->addChild(sprite);
    }
    return sprite;
}

bool CCControlSlider::initWithSprites(CCSprite *background, CCSprite *progress, CCSprite *thumb) {
    if (!background || !progress || !thumb) return false;
    CCSize back = background->boundingBox().size, knob = thumb->boundingBox().size;
    CCControl::init();
    ignoreAnchorPointForPosition(false);
    setTouchEnabled(true);
    setContentSize({std::max(back.width, knob.width), std::max(back.height, knob.height)});
    CCPoint left(0, m_obContentSize.height / 2);
    m_backgroundSprite = put(this, background, m_obContentSize / 2);
    m_progressSprite = put(this, progress, left, {0, 0.5f});
    m_thumbSprite = put(this, thumb, left);
    setValue(0);
    return true;
}

void CCControlSlider::setValue(float value) {
    m_value = clampf(value, m_minimumValue, m_maximumValue);
    needsLayout();
    sendActionsForControlEvents(CCControlEventValueChanged);
}

void CCControlSlider::setMinimumValue(float value) {
    m_minimumValue = m_minimumAllowedValue = value;
    m_maximumValue = value < m_maximumValue ? m_maximumValue : value + 1;
    setValue(m_value);
}

void CCControlSlider::setMaximumValue(float value) {
    m_maximumValue = m_maximumAllowedValue = value;
    m_minimumValue = value > m_minimumValue ? m_minimumValue : value - 1;
    setValue(m_value);
}

void CCControlSlider::setEnabled(bool enabled) {
    CCControl::setEnabled(enabled);
    m_thumbSprite->setOpacity(enabled ? 255 : 128);
}

void CCControlSlider::needsLayout() {
    if (!m_thumbSprite) return;
    CCRect filled = m_progressSprite->getTextureRect();
    filled.size.width =
        (m_value - m_minimumValue) / (m_maximumValue - m_minimumValue) * m_backgroundSprite->getContentSize().width;
    m_thumbSprite->setPositionX(filled.size.width);
    m_progressSprite->setTextureRect(filled, m_progressSprite->isTextureRectRotated(), filled.size);
}

bool CCControlSlider::isTouchInside(CCTouch *touch) {
    float knob = m_thumbSprite->getContentSize().width;
    return CCRect(-knob / 2, 0, m_obContentSize.width + knob, m_obContentSize.height)
        .containsPoint(getTouchLocation(touch));
}

bool CCControlSlider::ccTouchBegan(CCTouch *touch, CCEvent *event) {
    if (!accepts(touch)) return false;
    setSelected(true);
    m_thumbSprite->setColor(ccGRAY);
    ccTouchMoved(touch, event);
    return true;
}

void CCControlSlider::ccTouchEnded(CCTouch *, CCEvent *) {
    setValue(m_value);
    m_thumbSprite->setColor(ccWHITE);
    setSelected(false);
}

void CCControlSlider::ccTouchMoved(CCTouch *touch, CCEvent *) {
    setValue(clampf(m_minimumValue + getTouchLocation(touch).x / m_backgroundSprite->getContentSize().width *
                                         (m_maximumValue - m_minimumValue),
                    m_minimumAllowedValue, m_maximumAllowedValue));
}

bool CCControlSwitch::initWithMaskSprite(CCSprite *mask, CCSprite *on, CCSprite *off, CCSprite *thumb,
                                         CCLabelTTF *onLabel, CCLabelTTF *offLabel) {
    if (!mask || !on || !off || !thumb) return false;
    CCControl::init();
    ignoreAnchorPointForPosition(false);
    setTouchEnabled(true);
    setContentSize(mask->getContentSize());
    float width = on->getContentSize().width;
    float knob = thumb->getContentSize().width;
    float y = m_obContentSize.height / 2;
    float offAt = width + off->getContentSize().width / 2;
    CCClippingNode *window = CCClippingNode::create(mask);
    mask->setPosition(m_obContentSize / 2);
    window->setAlphaThreshold(0.5f);
    window->addChild(m_strip = CCNode::create());
    addChild(window);
    put(m_strip, on, {width / 2, y});
    put(m_strip, off, {offAt, y});
    put(m_strip, onLabel, {width / 2 - knob / 6, y});
    put(m_strip, offLabel, {offAt + knob / 6, y});
    m_thumb = put(this, thumb, {width, y});
    m_travel = knob / 2 - width;
    return true;
}

void CCControlSwitch::updateTweenAction(float offset, const char *) {
    offset = clampf(offset, m_travel, 0);
    m_thumb->setPositionX(m_thumb->getPositionX() + offset - m_strip->getPositionX());
    m_strip->setPositionX(offset);
}

void CCControlSwitch::setOn(bool on, bool animates) {
    float goal = (m_bOn = on) ? 0 : m_travel;
    if (animates) runAction(CCActionTween::create(0.2f, "offset", m_strip->getPositionX(), goal));
    else updateTweenAction(goal, nullptr);
    sendActionsForControlEvents(CCControlEventValueChanged);
}

bool CCControlSwitch::ccTouchBegan(CCTouch *touch, CCEvent *) {
    if (!accepts(touch)) return false;
    m_bMoved = false;
    m_grip = getTouchLocation(touch).x - m_strip->getPositionX();
    m_thumb->setColor(ccGRAY);
    return true;
}

void CCControlSwitch::ccTouchMoved(CCTouch *touch, CCEvent *) {
    m_bMoved = true;
    updateTweenAction(getTouchLocation(touch).x - m_grip, nullptr);
}

void CCControlSwitch::ccTouchEnded(CCTouch *touch, CCEvent *) {
    m_thumb->setColor(ccWHITE);
    setOn(m_bMoved ? getTouchLocation(touch).x >= m_obContentSize.width / 2 : !m_bOn, true);
}

bool CCControlPotentiometer::initWithTrackSprite_ProgressTimer_ThumbSprite(CCSprite *track, CCProgressTimer *progress,
                                                                           CCSprite *thumb) {
    if (!track || !progress || !thumb) return false;
    CCControl::init();
    setTouchEnabled(true);
    setContentSize(track->getContentSize());
    addChild(track);
    addChild(m_pProgressTimer = progress);
    m_pThumbSprite = put(this, thumb, progress->getPosition());
    setValue(0);
    return true;
}

void CCControlPotentiometer::setValue(float value) {
    float share = ((m_fValue = clampf(value, m_fMinimumValue, m_fMaximumValue)) - m_fMinimumValue) /
                  (m_fMaximumValue - m_fMinimumValue);
    m_pProgressTimer->setPercentage(100 * share);
    m_pThumbSprite->setRotation(360 * share);
    sendActionsForControlEvents(CCControlEventValueChanged);
}

bool CCControlPotentiometer::ccTouchBegan(CCTouch *touch, CCEvent *) {
    if (!accepts(touch)) return false;
    m_tPreviousLocation = getTouchLocation(touch);
    setSelected(true);
    m_pThumbSprite->setColor(ccGRAY);
    return true;
}

void CCControlPotentiometer::ccTouchEnded(CCTouch *, CCEvent *) {
    m_pThumbSprite->setColor(ccWHITE);
    setSelected(false);
}

void CCControlPotentiometer::ccTouchMoved(CCTouch *touch, CCEvent *) {
    CCPoint centre = m_pProgressTimer->getPosition();
    CCPoint before = std::exchange(m_tPreviousLocation, getTouchLocation(touch));
    setValue(m_fValue + (m_tPreviousLocation - centre).getAngle(before - centre) / (2 * float(M_PI)) *
                            (m_fMaximumValue - m_fMinimumValue));
}

bool CCControlStepper::initWithMinusSpriteAndPlusSprite(CCSprite *minus, CCSprite *plus) {
    if (!minus || !plus) return false;
    CCSize left = minus->getContentSize(), right = plus->getContentSize();
    CCControl::init();
    ignoreAnchorPointForPosition(false);
    setTouchEnabled(true);
    setContentSize({left.width + right.width, std::max(left.height, right.height)});
    m_pMinusSprite = put(this, minus, left / 2);
    put(minus, m_pMinusLabel = CCLabelTTF::create("-", "Courier New", 40), left / 2);
    m_pPlusSprite = put(this, plus, {left.width + right.width / 2, left.height / 2});
    put(plus, m_pPlusLabel = CCLabelTTF::create("+", "Courier New", 40), right / 2);
    setValueWithSendingEvent(0, false);
    return true;
}

void CCControlStepper::setValueWithSendingEvent(double value, bool sends) {
    m_dValue = value < m_dMinimumValue   ? (m_bWraps ? m_dMaximumValue : m_dMinimumValue)
               : value > m_dMaximumValue ? (m_bWraps ? m_dMinimumValue : m_dMaximumValue)
                                         : value;
    auto shade = [this](double limit) {
        return !m_bWraps && m_dValue == limit ? ccc3(147, 147, 147) : ccc3(55, 55, 55);
    };
    m_pMinusLabel->setColor(shade(m_dMinimumValue));
    m_pPlusLabel->setColor(shade(m_dMaximumValue));
    if (sends) sendActionsForControlEvents(CCControlEventValueChanged);
}

void CCControlStepper::hold(int way) {
    if (way && !m_way) {
        m_repeats = -1;
        schedule(schedule_selector(CCControlStepper::update), 0.15f, kCCRepeatForever, 0.45f);
    }
    if (!(m_way = way)) unschedule(schedule_selector(CCControlStepper::update));
    m_pMinusSprite->setColor(way < 0 && (m_bWraps || m_dValue > m_dMinimumValue) ? ccGRAY : ccWHITE);
    m_pPlusSprite->setColor(way > 0 && (m_bWraps || m_dValue < m_dMaximumValue) ? ccGRAY : ccWHITE);
}

// At first only every third tick counts.
void CCControlStepper::update(float) {
    if (++m_repeats >= 12 || m_repeats % 3 == 0) setValue(m_dValue + m_way * m_dStepValue);
}

bool CCControlStepper::ccTouchBegan(CCTouch *touch, CCEvent *event) {
    if (!accepts(touch)) return false;
    ccTouchMoved(touch, event);
    return true;
}

void CCControlStepper::ccTouchMoved(CCTouch *touch, CCEvent *) {
    hold(!isTouchInside(touch) ? 0 : getTouchLocation(touch).x < m_pMinusSprite->getContentSize().width ? -1 : 1);
}

void CCControlStepper::ccTouchEnded(CCTouch *, CCEvent *) {
    int way = m_way;
    if (hold(0); way) setValue(m_dValue + way * m_dStepValue);
}

CCSprite *CCControlUtils::addSpriteToTargetWithPosAndAnchor(const char *frame, CCNode *parent, CCPoint position,
                                                            CCPoint anchor) {
    return put(parent, CCSprite::createWithSpriteFrameName(frame), position, anchor);
}

CCRect CCControlUtils::CCRectUnion(const CCRect &one, const CCRect &other) {
    CCPoint low(std::min(one.getMinX(), other.getMinX()), std::min(one.getMinY(), other.getMinY()));
    return {low, CCPoint(std::max(one.getMaxX(), other.getMaxX()), std::max(one.getMaxY(), other.getMaxY())) - low};
}

HSV CCControlUtils::HSVfromRGB(RGBA color) {
    auto [least, most] = std::minmax({color.r, color.g, color.b});
    double span = most - least;
    double sixths = most == color.r   ? (color.g - color.b) / span
                    : most == color.g ? 2 + (color.b - color.r) / span
                                      : 4 + (color.r - color.g) / span;
    return {span ? 60 * fmod(sixths + 6, 6) : 0, most ? span / most : 0, most};
}

RGBA CCControlUtils::RGBfromHSV(HSV color) {
    auto channel = [=](double turn) {
        return color.v * (1 - color.s * std::clamp(2 - fabs(fmod(turn + color.h / 60, 6) - 2), 0.0, 1.0));
    };
    return {channel(5), channel(3), channel(1), 1};
}

static ccColor3B colorOf(float hue, float saturation, float value) {
    RGBA color = CCControlUtils::RGBfromHSV({360 * hue, saturation, value});
    return ccc3(GLubyte(255 * color.r), GLubyte(255 * color.g), GLubyte(255 * color.b));
}

// Of the square of shades, from the corner of the swatch.
static const CCPoint SHADES = {35, 35};

bool CCControlColourPicker::init() {
    auto part = [this](const char *name, PointIn position, PointIn anchor) {
        return CCControlUtils::addSpriteToTargetWithPosAndAnchor(name, this, position, anchor);
    };
    CCSpriteFrameCache::sharedSpriteFrameCache()->addSpriteFramesWithFile(
        "extensions/CCControlColourPickerSpriteSheet.plist");
    if (!CCControl::init() || !(m_background = part("menuColourPanelBackground.png", CCPointZero, {0.5f, 0.5f})))
        return false;
    CCPoint corner = m_background->getContentSize() / -2, inner = corner + ccp(28, 28);
    m_ring = part("huePickerBackground.png", corner + ccp(8, 8), CCPointZero);
    m_hueThumb = part("colourPicker.png", corner, {0.5f, 0.5f});
    m_swatch = part("colourPickerBackground.png", inner, CCPointZero);
    part("colourPickerOverlay.png", inner, CCPointZero);
    part("colourPickerShadow.png", inner, CCPointZero);
    m_shadeThumb = part("colourPicker.png", inner, {0.5f, 0.5f});
    if (!(m_ring && m_swatch && m_hueThumb)) return false;
    setTouchEnabled(true);
    setContentSize(m_background->getContentSize());
    showChoice();
    return true;
}

void CCControlColourPicker::setColor(const ccColor3B &color) {
    auto [hue, saturation, value] = CCControlUtils::HSVfromRGB({color.r / 255.0, color.g / 255.0, color.b / 255.0, 1});
    CCControl::setColor(color);
    m_hue = float(hue / 360);
    m_saturation = float(saturation);
    m_value = float(value);
    showChoice();
}

void CCControlColourPicker::showChoice() {
    CCSize ring = m_ring->getContentSize();
    m_swatch->setColor(colorOf(m_hue, 1, 1));
    m_hueThumb->setPosition(m_ring->getPosition() + ring / 2 -
                            ccpForAngle(2 * float(M_PI) * m_hue) * (ring.width / 2 - 15));
    m_shadeThumb->setPosition(m_swatch->getPosition() + SHADES +
                              CCPoint(1 - m_saturation, m_value) * (m_swatch->getContentSize().width / 2));
}

bool CCControlColourPicker::ccTouchBegan(CCTouch *touch, CCEvent *event) {
    float reach = m_ring->convertTouchToNodeSpace(touch).getDistance(m_ring->getContentSize() / 2);
    m_turnsHue = reach > m_swatch->getContentSize().width / 2;
    if (!(m_bEnabled && isShown(this) && reach < m_ring->getContentSize().width / 2)) return false;
    ccTouchMoved(touch, event);
    return true;
}

void CCControlColourPicker::ccTouchMoved(CCTouch *touch, CCEvent *) {
    CCPoint shade =
        ccpClamp((m_swatch->convertTouchToNodeSpace(touch) - SHADES) / (m_swatch->getContentSize().width / 2),
                 CCPointZero, {1, 1});
    if (m_turnsHue) {
        m_hue = 0.5f +
                (m_ring->convertTouchToNodeSpace(touch) - m_ring->getContentSize() / 2).getAngle() / (2 * float(M_PI));
    } else {
        m_saturation = 1 - shade.x;
        m_value = shade.y;
    }
    CCControl::setColor(colorOf(m_hue, m_saturation, m_value));
    showChoice();
    sendActionsForControlEvents(CCControlEventValueChanged);
}

NS_CC_EXT_END
