// The nine-slice sprite, what all controls share, the button, and the edit box.
#include "internal.h"

NS_CC_EXT_BEGIN

enum { ZOOM_TAG = int(0xCCCB0001) };

bool CCScale9Sprite::updateWithBatchNode(CCSpriteBatchNode *batch, CCRect rect, bool rotated, CCRect insets) {
    if (!batch || !batch->getTexture()) return false;
    if (rect.equals(CCRectZero)) rect.size = batch->getTexture()->getContentSize();
    hold(m_picture, CCSprite::create());
    m_picture->initWithTexture(batch->getTexture(), rect, rotated);
    m_capInsets = insets;
    setContentSize(m_originalSize = m_preferredSize = rect.size);
    return true;
}

void CCScale9Sprite::draw() {
    if (!m_picture) return;
    CCSize own = m_originalSize;
    CCRect middle = m_capInsets.equals(CCRectZero) ? CCRect(own / 3, own / 3) : m_capInsets;
    CCPoint low(middle.origin.x, own.height - middle.getMaxY()), high = low + middle.size;
    CCPoint cuts[] = {CCPointZero, low, high, own};
    CCPoint places[] = {CCPointZero, low, high + (m_obContentSize - own), m_obContentSize};
    m_picture->setColor(_displayedColor);
    m_picture->setOpacity(_displayedOpacity);
    auto corner = [&, whole = m_picture->getQuad()](int column, int row) {
        ccV3F_C4B_T2F vertex = inside(whole, {cuts[column].x / own.width, cuts[row].y / own.height});
        vertex.vertices = {places[column].x, places[row].y, 0};
        return vertex;
    };
    ccV3F_C4B_T2F_Quad quads[9];
    for (int i = 0; i < 9; i++)
        quads[i] = {corner(i % 3, i / 3 + 1), corner(i % 3, i / 3), corner(i % 3 + 1, i / 3 + 1),
                    corner(i % 3 + 1, i / 3)};
    drawQuads(m_picture->getTexture(), quads, 9, m_picture->getBlendFunc(), m_pShaderProgram);
}

bool CCControl::init() {
    CCLayer::init();
    setTouchPriority(1);
    return true;
}

void CCControl::registerWithTouchDispatcher() {
    director()->getTouchDispatcher()->addTargetedDelegate(this, getTouchPriority(), true);
}

bool CCControl::hasVisibleParents() { return isShown(m_pParent); }

void CCControl::sendActionsForControlEvents(CCControlEvent events) {
    for (CCControlEvent event = 1; event <= CCControlEventValueChanged; event *= 2) {
        if (!(events & event)) continue;
        for (const Listener &listener : std::vector(m_listeners)) {
            if (listener.events & event && listener.target && listener.action)
                (listener.target->*listener.action)(this, events);
        }
    }
}

void CCControl::removeTargetWithActionForControlEvents(CCObject *target, SEL_CCControlHandler action,
                                                       CCControlEvent events) {
    for (Listener &listener : m_listeners)
        listener.events &=
            (!target || target == listener.target) && (!action || action == listener.action) ? ~events : ~0u;
    m_listeners.erase(std::remove_if(m_listeners.begin(), m_listeners.end(),
                                     [](const Listener &listener) { return !listener.events; }),
                      m_listeners.end());
}

bool CCControlButton::initWithLabelAndBackgroundSprite(CCNode *label, CCScale9Sprite *background) {
    auto *text = dynamic_cast<CCLabelProtocol *>(label);
    auto *tinted = dynamic_cast<CCRGBAProtocol *>(label);
    if (!text || !tinted || !background) return false;
    CCControl::init();
    setTouchEnabled(true);
    ignoreAnchorPointForPosition(false);
    m_colors[CCControlStateNormal] = tinted->getColor();
    setTitleForState(CCString::create(text->getString()), CCControlStateNormal);
    setTitleLabelForState(label, CCControlStateNormal);
    setBackgroundSpriteForState(background, CCControlStateNormal);
    return true;
}

void CCControlButton::setPart(CCDictionary &parts, CCNode *part, CCControlState state, int z) {
    Held old(parts.objectForKey(state));
    auto *previous = static_cast<CCNode *>(parts.objectForKey(state));
    parts.setObject(part, state);
    if (previous && !parts.allKeysForObject(previous)->count()) removeChild(previous, true);
    if (part && part->getParent() != this) addChild(part, z);
    needsLayout();
}

void CCControlButton::setBackgroundSpriteForState(CCScale9Sprite *background, CCControlState state) {
    if (background && !m_preferredSize.equals(CCSizeZero)) background->setPreferredSize(m_preferredSize);
    setPart(m_backgrounds, background, state, 0);
}

void CCControlButton::setTitleTTFSizeForState(float size, CCControlState state) {
    if (auto *label = dynamic_cast<CCLabelTTF *>(getTitleLabelForState(state))) {
        label->setFontSize(size);
        needsLayout();
    }
}

void CCControlButton::setPreferredSize(CCSize size) {
    m_preferredSize = size;
    m_doesAdjustBackgroundImage = size.equals(CCSizeZero);
    for (CCDictElement *each = m_backgrounds.m_pElements; each && !m_doesAdjustBackgroundImage; each = each->next)
        static_cast<CCScale9Sprite *>(each->getObject())->setPreferredSize(size);
    needsLayout();
}

void CCControlButton::setMargins(int across, int up) {
    m_marginH = across;
    m_marginV = up;
    needsLayout();
}

void CCControlButton::needsLayout() {
    CCNode *label = getTitleLabel();
    CCScale9Sprite *background = getBackgroundSprite();
    if (!label || !background) return;
    for (CCDictionary *parts : {&m_labels, &m_backgrounds}) {
        for (CCDictElement *each = parts->m_pElements; each; each = each->next)
            static_cast<CCNode *>(each->getObject())
                ->setVisible(each->getObject() == label || each->getObject() == background);
    }
    if (auto *text = dynamic_cast<CCLabelProtocol *>(label); text && getCurrentTitle())
        text->setString(getCurrentTitle()->getCString());
    if (auto *tinted = dynamic_cast<CCRGBAProtocol *>(label)) tinted->setColor(getCurrentTitleColor());
    CCSize title = label->boundingBox().size, wanted = background->getPreferredSize();
    background->setContentSize(m_doesAdjustBackgroundImage ? title + CCSizeMake(2 * m_marginH, 2 * m_marginV)
                                                           : CCSize(wanted.width > 0 ? wanted.width : title.width,
                                                                    wanted.height > 0 ? wanted.height : title.height));
    CCSize back = background->boundingBox().size;
    setContentSize({std::max(title.width, back.width), std::max(title.height, back.height)});
    label->setAnchorPoint(m_labelAnchorPoint);
    background->setAnchorPoint({0.5f, 0.5f});
    label->setPosition(m_obContentSize / 2);
    background->setPosition(m_obContentSize / 2);
}

void CCControlButton::setHighlighted(bool highlighted) {
    m_eState = !m_bEnabled ? CCControlStateDisabled : highlighted ? CCControlStateHighlighted : CCControlStateNormal;
    CCControl::setHighlighted(highlighted);
    stopActionByTag(ZOOM_TAG);
    if (m_zoomOnTouchDown)
        runAction(CCScaleTo::create(0.05f, highlighted && m_bEnabled && !m_bSelected ? 1.1f : 1))->setTag(ZOOM_TAG);
}

void CCControlButton::setOpacity(GLubyte opacity) {
    _displayedOpacity = _realOpacity = opacity;
    eachTinted([=](CCRGBAProtocol *child) { child->setOpacity(opacity); });
}

void CCControlButton::setColor(const ccColor3B &color) {
    CCControl::setColor(color);
    for (CCDictElement *each = m_backgrounds.m_pElements; each; each = each->next)
        static_cast<CCScale9Sprite *>(each->getObject())->setColor(color);
}

bool CCControlButton::ccTouchBegan(CCTouch *touch, CCEvent *) {
    if (!accepts(touch)) return false;
    m_isPushed = true;
    setHighlighted(true);
    sendActionsForControlEvents(CCControlEventTouchDown);
    return true;
}

void CCControlButton::ccTouchMoved(CCTouch *touch, CCEvent *) {
    bool isActive = m_bEnabled && m_isPushed && !m_bSelected;
    bool isInside = isActive && isTouchInside(touch);
    bool crosses = isInside != m_bHighlighted;
    if (crosses) setHighlighted(isInside);
    if (isActive)
        sendActionsForControlEvents(crosses    ? (isInside ? CCControlEventTouchDragEnter : CCControlEventTouchDragExit)
                                    : isInside ? CCControlEventTouchDragInside
                                               : CCControlEventTouchDragOutside);
}

void CCControlButton::ccTouchEnded(CCTouch *touch, CCEvent *) {
    m_isPushed = false;
    setHighlighted(false);
    sendActionsForControlEvents(isTouchInside(touch) ? CCControlEventTouchUpInside : CCControlEventTouchUpOutside);
}

void CCControlButton::ccTouchCancelled(CCTouch *, CCEvent *) {
    m_isPushed = false;
    setHighlighted(false);
    sendActionsForControlEvents(CCControlEventTouchCancel);
}

CCEditBox *CCEditBox::create(const CCSize &size, CCScale9Sprite *normal, CCScale9Sprite *pressed,
                             CCScale9Sprite *disabled) {
    auto *made = new CCEditBox;
    if (!pooledIf(made->initWithSizeAndBackgroundSprite(size, normal), made)) return nullptr;
    made->setBackgroundSpriteForState(pressed, CCControlStateHighlighted);
    made->setBackgroundSpriteForState(disabled, CCControlStateDisabled);
    return made;
}

bool CCEditBox::initWithSizeAndBackgroundSprite(const CCSize &size, CCScale9Sprite *background) {
    if (!initWithBackgroundSprite(background)) return false;
    CCScrollView *window = CCScrollView::create(size - CCSize(10, 0));
    m_field = CCTextFieldTTF::textFieldWithPlaceHolder("", "Arial", size.height * 2 / 3);
    m_field->setDelegate(this);
    m_field->setColorSpaceHolder(ccGRAY);
    window->setTouchEnabled(false);
    window->setPosition(5, 0);
    window->addChild(m_field);
    addChild(window, 2);
    setZoomOnTouchDown(false);
    setPreferredSize(size);
    addTargetWithActionForControlEvents(this, cccontrol_selector(CCEditBox::touchDownAction),
                                        CCControlEventTouchUpInside);
    return true;
}

// The end of the text, where the caret is, stays in view.
void CCEditBox::visit() {
    m_field->setPosition(std::min(0.0f, m_obContentSize.width - 12 - m_field->getContentSize().width) * m_isEditing,
                         (m_obContentSize.height - m_field->getContentSize().height) / 2);
    CCControlButton::visit();
}

bool CCEditBox::onDraw(CCTextFieldTTF *) {
    CCPoint foot(*getText() ? m_field->getContentSize().width : 0,
                 (m_field->getContentSize().height - m_field->getFontSize()) / 2);
    ccV3F_C4B_T2F_Quad caret =
        quadOf({foot, CCSize(1, m_field->getFontSize())}, CCRectZero, withAlpha(m_field->getColor(), 255));
    drawQuads(nullptr, &caret, m_isEditing, usualBlend(nullptr));
    return false;
}

bool CCEditBox::onTextFieldAttachWithIME(CCTextFieldTTF *) {
    m_isEditing = true;
    if (m_pDelegate) m_pDelegate->editBoxEditingDidBegin(this);
    return false;
}

bool CCEditBox::onTextFieldDetachWithIME(CCTextFieldTTF *) {
    if (std::exchange(m_isEditing, false) && m_pDelegate) {
        retain();
        autorelease();
        m_pDelegate->editBoxEditingDidEnd(this);
        m_pDelegate->editBoxReturn(this);
    }
    return false;
}

bool CCEditBox::change(const std::string &text) {
    setText(text.c_str());
    if (m_pDelegate) m_pDelegate->editBoxTextChanged(this, text);
    return true;
}

bool CCEditBox::onTextFieldDeleteBackward(CCTextFieldTTF *, const char *, int length) {
    return change(std::string(getText(), strlen(getText()) - length));
}

bool CCEditBox::onTextFieldInsertText(CCTextFieldTTF *, const char *text, int length) {
    const char *allowed = m_mode == kEditBoxInputModeNumeric       ? "-0123456789"
                          : m_mode == kEditBoxInputModeDecimal     ? "-.0123456789"
                          : m_mode == kEditBoxInputModePhoneNumber ? "+-*#() 0123456789"
                                                                   : text;
    std::string whole = getText() + std::string(text, strspn(text, allowed));
    while (m_nMaxLength > 0 && cc_utf8_strlen(whole.c_str(), -1) > m_nMaxLength) whole.pop_back();
    return !(length == 1 && *text == '\n') && (whole == getText() || change(whole));
}

NS_CC_EXT_END
