// The nine-slice sprite, the controls, and the edit box.
#ifndef HEDGEROW_COCOS2D_CONTROLS_H
#define HEDGEROW_COCOS2D_CONTROLS_H

#include "../cocos2d.h"

#define cccontrol_selector(method) (cocos2d::extension::SEL_CCControlHandler)(&method)

NS_CC_EXT_BEGIN

// Insets of 0 are thirds.
class CCScale9Sprite : public CCNodeRGBA {
public:
    ~CCScale9Sprite() { detail::drop(m_picture); }
    CREATE_FUNC(CCScale9Sprite)
    static CCScale9Sprite *create(const char *file, CCRect rect = CCRectZero, CCRect insets = CCRectZero) {
        HEDGEROW_CREATE(CCScale9Sprite, initWithFile(file, rect, insets));
    }
    static CCScale9Sprite *create(CCRect insets, const char *file) {
        HEDGEROW_CREATE(CCScale9Sprite, initWithFile(insets, file));
    }
    static CCScale9Sprite *createWithSpriteFrame(CCSpriteFrame *frame, CCRect insets = CCRectZero) {
        HEDGEROW_CREATE(CCScale9Sprite, initWithSpriteFrame(frame, insets));
    }
    static CCScale9Sprite *createWithSpriteFrameName(const char *name, CCRect insets = CCRectZero) {
        HEDGEROW_CREATE(CCScale9Sprite, initWithSpriteFrameName(name, insets));
    }
    bool init() override { return initWithBatchNode(nullptr, CCRectZero, CCRectZero); }
    virtual bool initWithBatchNode(CCSpriteBatchNode *batch, CCRect rect, bool rotated, CCRect insets) {
        setAnchorPoint({0.5f, 0.5f});
        return !batch || updateWithBatchNode(batch, rect, rotated, insets);
    }
    virtual bool initWithBatchNode(CCSpriteBatchNode *batch, CCRect rect, CCRect insets) {
        return initWithBatchNode(batch, rect, false, insets);
    }
    virtual bool initWithFile(const char *file, CCRect rect = CCRectZero, CCRect insets = CCRectZero) {
        return initWithBatchNode(CCSpriteBatchNode::create(file), rect, insets) && m_picture;
    }
    virtual bool initWithFile(CCRect insets, const char *file) { return initWithFile(file, CCRectZero, insets); }
    virtual bool initWithSpriteFrame(CCSpriteFrame *frame, CCRect insets = CCRectZero) {
        return frame && initWithBatchNode(CCSpriteBatchNode::createWithTexture(frame->getTexture()), frame->getRect(),
                                          frame->isRotated(), insets);
    }
    virtual bool initWithSpriteFrameName(const char *name, CCRect insets = CCRectZero) {
        return initWithSpriteFrame(CCSpriteFrameCache::sharedSpriteFrameCache()->spriteFrameByName(name), insets);
    }
    virtual bool updateWithBatchNode(CCSpriteBatchNode *batch, CCRect rect, bool rotated, CCRect insets);
    virtual void setSpriteFrame(CCSpriteFrame *frame) {
        updateWithBatchNode(CCSpriteBatchNode::createWithTexture(frame->getTexture()), frame->getRect(),
                            frame->isRotated(), CCRectZero);
    }
    CCScale9Sprite *resizableSpriteWithCapInsets(CCRect insets) {
        return createWithSpriteFrame(m_picture->displayFrame(), insets);
    }
    virtual void setPreferredSize(CCSize size) { setContentSize(m_preferredSize = size); }
    virtual void setInsetLeft(float inset) {
        m_insetLeft = inset;
        updateCapInset();
    }
    virtual void setInsetTop(float inset) {
        m_insetTop = inset;
        updateCapInset();
    }
    virtual void setInsetRight(float inset) {
        m_insetRight = inset;
        updateCapInset();
    }
    virtual void setInsetBottom(float inset) {
        m_insetBottom = inset;
        updateCapInset();
    }
    void draw() override;
    HEDGEROW_GETTER(CCSize, m_originalSize, OriginalSize, )
    HEDGEROW_GETTER(CCSize, m_preferredSize, PreferredSize, )
    HEDGEROW_FIELD(CCRect, m_capInsets, CapInsets, )
    HEDGEROW_GETTER(float, m_insetLeft, InsetLeft, 0)
    HEDGEROW_GETTER(float, m_insetTop, InsetTop, 0)
    HEDGEROW_GETTER(float, m_insetRight, InsetRight, 0)
    HEDGEROW_GETTER(float, m_insetBottom, InsetBottom, 0)

private:
    void updateCapInset() {
        setCapInsets(m_insetLeft || m_insetTop || m_insetRight || m_insetBottom
                         ? CCRect(m_insetLeft, m_insetTop, m_originalSize.width - m_insetLeft - m_insetRight,
                                  m_originalSize.height - m_insetTop - m_insetBottom)
                         : CCRectZero);
    }
    CCSprite *m_picture = nullptr;
};

struct RGBA {
    double r, g, b, a;
};
// The hue is in degrees.
struct HSV {
    double h, s, v;
};

class CCControlUtils {
public:
    static CCSprite *addSpriteToTargetWithPosAndAnchor(const char *frame, CCNode *parent, CCPoint position,
                                                       CCPoint anchor);
    static HSV HSVfromRGB(RGBA color);
    static RGBA RGBfromHSV(HSV color);
    static CCRect CCRectUnion(const CCRect &one, const CCRect &other);
};

typedef unsigned int CCControlEvent, CCControlState;
typedef void (CCObject::*SEL_CCControlHandler)(CCObject *, CCControlEvent);
// clang-format off
enum {
    CCControlEventTouchDown = 1, CCControlEventTouchDragInside = 2, CCControlEventTouchDragOutside = 4,
    CCControlEventTouchDragEnter = 8, CCControlEventTouchDragExit = 16, CCControlEventTouchUpInside = 32,
    CCControlEventTouchUpOutside = 64, CCControlEventTouchCancel = 128, CCControlEventValueChanged = 256
};
enum { CCControlStateNormal = 1, CCControlStateHighlighted = 2, CCControlStateDisabled = 4, CCControlStateSelected = 8 };
// clang-format on

#define HEDGEROW_TOUCHES                                        \
    bool ccTouchBegan(CCTouch *touch, CCEvent *event) override; \
    void ccTouchMoved(CCTouch *touch, CCEvent *event) override, ccTouchEnded(CCTouch *touch, CCEvent *event) override;

// It does not hold its targets.
class CCControl : public CCLayerRGBA {
public:
    CREATE_FUNC(CCControl)
    bool init() override;
    void registerWithTouchDispatcher() override;
    virtual void setEnabled(bool enabled) {
        m_bEnabled = enabled;
        m_eState = enabled ? CCControlStateNormal : CCControlStateDisabled;
        needsLayout();
    }
    virtual bool isEnabled() { return m_bEnabled; }
    virtual void setSelected(bool selected) {
        m_bSelected = selected;
        needsLayout();
    }
    virtual bool isSelected() { return m_bSelected; }
    virtual void setHighlighted(bool highlighted) {
        m_bHighlighted = highlighted;
        needsLayout();
    }
    virtual bool isHighlighted() { return m_bHighlighted; }
    bool hasVisibleParents();
    virtual void needsLayout() {}
    virtual void sendActionsForControlEvents(CCControlEvent events);
    virtual void addTargetWithActionForControlEvents(CCObject *target, SEL_CCControlHandler action,
                                                     CCControlEvent events) {
        m_listeners.push_back({target, action, events});
    }
    // NULL stands for any.
    virtual void removeTargetWithActionForControlEvents(CCObject *target, SEL_CCControlHandler action,
                                                        CCControlEvent events);
    virtual CCPoint getTouchLocation(CCTouch *touch) { return convertTouchToNodeSpace(touch); }
    virtual bool isTouchInside(CCTouch *touch) {
        return boundingBox().containsPoint(getParent()->convertTouchToNodeSpace(touch));
    }
    HEDGEROW_GETTER(CCControlState, m_eState, State, CCControlStateNormal)

protected:
    bool accepts(CCTouch *touch) { return isTouchInside(touch) && isEnabled() && isVisible() && hasVisibleParents(); }
    bool m_bEnabled = true, m_bSelected = false, m_bHighlighted = false;

private:
    struct Listener {
        CCObject *target;
        SEL_CCControlHandler action;
        CCControlEvent events;
    };
    std::vector<Listener> m_listeners;
};

// A state that has no title, colour, label or background of its own takes the normal one's.
class CCControlButton : public CCControl {
public:
    CREATE_FUNC(CCControlButton)
    static CCControlButton *create(CCNode *label, CCScale9Sprite *background) {
        HEDGEROW_CREATE(CCControlButton, initWithLabelAndBackgroundSprite(label, background));
    }
    static CCControlButton *create(std::string title, const char *font, float size) {
        HEDGEROW_CREATE(CCControlButton, initWithTitleAndFontNameAndFontSize(title, font, size));
    }
    static CCControlButton *create(CCScale9Sprite *background) {
        HEDGEROW_CREATE(CCControlButton, initWithBackgroundSprite(background));
    }
    bool init() override { return initWithTitleAndFontNameAndFontSize("", "Helvetica", 12); }
    virtual bool initWithLabelAndBackgroundSprite(CCNode *label, CCScale9Sprite *background);
    virtual bool initWithTitleAndFontNameAndFontSize(std::string title, const char *font, float size) {
        return initWithLabelAndBackgroundSprite(CCLabelTTF::create(title.c_str(), font, size),
                                                CCScale9Sprite::create());
    }
    virtual bool initWithBackgroundSprite(CCScale9Sprite *background) {
        return initWithLabelAndBackgroundSprite(CCLabelTTF::create("", "Arial", 30), background);
    }
    void setHighlighted(bool highlighted) override;
    void needsLayout() override;
    void ccTouchCancelled(CCTouch *touch, CCEvent *event) override;
    void setOpacity(GLubyte opacity) override;
    void setColor(const ccColor3B &color) override;
    HEDGEROW_TOUCHES
    bool isPushed() { return m_isPushed; }
    bool doesAdjustBackgroundImage() { return m_doesAdjustBackgroundImage; }
    void setAdjustBackgroundImage(bool adjusts) {
        m_doesAdjustBackgroundImage = adjusts;
        needsLayout();
    }
    virtual void setPreferredSize(CCSize size);
    virtual void setMargins(int across, int up);
    virtual void setLabelAnchorPoint(CCPoint anchor) {
        m_labelAnchorPoint = anchor;
        needsLayout();
    }

    virtual CCString *getTitleForState(CCControlState state) {
        return static_cast<CCString *>(forState(m_titles, state));
    }
    virtual void setTitleForState(CCString *title, CCControlState state) {
        m_titles.setObject(title, state);
        needsLayout();
    }
    virtual ccColor3B getTitleColorForState(CCControlState state) {
        return m_colors.count(state) ? m_colors[state] : m_colors[CCControlStateNormal];
    }
    virtual void setTitleColorForState(ccColor3B color, CCControlState state) {
        m_colors[state] = color, needsLayout();
    }
    virtual CCNode *getTitleLabelForState(CCControlState state) {
        return static_cast<CCNode *>(forState(m_labels, state));
    }
    virtual void setTitleLabelForState(CCNode *label, CCControlState state) { setPart(m_labels, label, state, 1); }
    virtual void setTitleTTFForState(const char *font, CCControlState state) {
        setTitleLabelForState(CCLabelTTF::create("", font, 12), state);
    }
    virtual void setTitleTTFSizeForState(float size, CCControlState state);
    virtual const char *getTitleTTFForState(CCControlState state) {
        auto *label = dynamic_cast<CCLabelTTF *>(getTitleLabelForState(state));
        return label ? label->getFontName() : "";
    }
    virtual float getTitleTTFSizeForState(CCControlState state) {
        auto *label = dynamic_cast<CCLabelTTF *>(getTitleLabelForState(state));
        return label ? label->getFontSize() : 0;
    }
    virtual const char *getTitleBMFontForState(CCControlState state) {
        auto *label = dynamic_cast<CCLabelBMFont *>(getTitleLabelForState(state));
        return label ? label->getFntFile() : "";
    }
    virtual void setTitleBMFontForState(const char *font, CCControlState state) {
        setTitleLabelForState(CCLabelBMFont::create("", font), state);
    }
    virtual CCScale9Sprite *getBackgroundSpriteForState(CCControlState state) {
        return static_cast<CCScale9Sprite *>(forState(m_backgrounds, state));
    }
    virtual void setBackgroundSpriteForState(CCScale9Sprite *background, CCControlState state);
    virtual void setBackgroundSpriteFrameForState(CCSpriteFrame *frame, CCControlState state) {
        setBackgroundSpriteForState(CCScale9Sprite::createWithSpriteFrame(frame), state);
    }
    virtual CCString *getCurrentTitle() { return getTitleForState(m_eState); }
    virtual ccColor3B getCurrentTitleColor() { return getTitleColorForState(m_eState); }
    virtual CCNode *getTitleLabel() { return getTitleLabelForState(m_eState); }
    virtual CCScale9Sprite *getBackgroundSprite() { return getBackgroundSpriteForState(m_eState); }
    HEDGEROW_GETTER(CCSize, m_preferredSize, PreferredSize, )
    HEDGEROW_FIELD(bool, m_zoomOnTouchDown, ZoomOnTouchDown, true)
    HEDGEROW_GETTER(CCPoint, m_labelAnchorPoint, LabelAnchorPoint, 0.5f, 0.5f)
    HEDGEROW_GETTER(int, m_marginV, VerticalMargin, 2)
    HEDGEROW_GETTER(int, m_marginH, HorizontalOrigin, 8)

protected:
    bool m_isPushed = false, m_doesAdjustBackgroundImage = true;

private:
    static CCObject *forState(CCDictionary &parts, CCControlState state) {
        return parts.objectForKey(parts.objectForKey(state) ? state : unsigned(CCControlStateNormal));
    }
    void setPart(CCDictionary &parts, CCNode *part, CCControlState state, int z);
    CCDictionary m_titles, m_labels, m_backgrounds;
    std::map<CCControlState, ccColor3B> m_colors;
};

class CCControlSlider : public CCControl {
public:
    static CCControlSlider *create(const char *background, const char *progress, const char *thumb) {
        return create(CCSprite::create(background), CCSprite::create(progress), CCSprite::create(thumb));
    }
    static CCControlSlider *create(CCSprite *background, CCSprite *progress, CCSprite *thumb) {
        HEDGEROW_CREATE(CCControlSlider, initWithSprites(background, progress, thumb));
    }
    virtual bool initWithSprites(CCSprite *background, CCSprite *progress, CCSprite *thumb);
    virtual void setValue(float value);
    virtual void setMinimumValue(float value);
    virtual void setMaximumValue(float value);
    void needsLayout() override;
    void setEnabled(bool enabled) override;
    bool isTouchInside(CCTouch *touch) override;
    HEDGEROW_TOUCHES
    HEDGEROW_GETTER(float, m_value, Value, 0)
    HEDGEROW_GETTER(float, m_minimumValue, MinimumValue, 0)
    HEDGEROW_GETTER(float, m_maximumValue, MaximumValue, 1)
    HEDGEROW_FIELD(float, m_minimumAllowedValue, MinimumAllowedValue, 0)
    HEDGEROW_FIELD(float, m_maximumAllowedValue, MaximumAllowedValue, 1)
    HEDGEROW_GETTER(CCSprite *, m_thumbSprite, ThumbSprite, nullptr)
    HEDGEROW_GETTER(CCSprite *, m_progressSprite, ProgressSprite, nullptr)
    HEDGEROW_GETTER(CCSprite *, m_backgroundSprite, BackgroundSprite, nullptr)
};

class CCControlSwitch : public CCControl, public CCActionTweenDelegate {
public:
    static CCControlSwitch *create(CCSprite *mask, CCSprite *on, CCSprite *off, CCSprite *thumb,
                                   CCLabelTTF *onLabel = nullptr, CCLabelTTF *offLabel = nullptr) {
        HEDGEROW_CREATE(CCControlSwitch, initWithMaskSprite(mask, on, off, thumb, onLabel, offLabel));
    }
    bool initWithMaskSprite(CCSprite *mask, CCSprite *on, CCSprite *off, CCSprite *thumb, CCLabelTTF *onLabel = nullptr,
                            CCLabelTTF *offLabel = nullptr);
    void setOn(bool on, bool animates = false);
    bool isOn() { return m_bOn; }
    bool hasMoved() { return m_bMoved; }
    void setEnabled(bool enabled) override {
        m_bEnabled = enabled;
        m_thumb->setOpacity(enabled ? 255 : 128);
    }
    void updateTweenAction(float offset, const char *key) override;
    void ccTouchCancelled(CCTouch *touch, CCEvent *event) override { ccTouchEnded(touch, event); }
    HEDGEROW_TOUCHES

private:
    CCSprite *m_thumb = nullptr;
    CCNode *m_strip = nullptr;
    // How far the strip moves to be off, and where a touch has hold of it.
    float m_travel = 0, m_grip = 0;
    bool m_bOn = true, m_bMoved = false;
};

class CCControlPotentiometer : public CCControl {
public:
    static CCControlPotentiometer *create(const char *track, const char *progress, const char *thumb) {
        HEDGEROW_CREATE(
            CCControlPotentiometer,
            initWithTrackSprite_ProgressTimer_ThumbSprite(
                CCSprite::create(track), CCProgressTimer::create(CCSprite::create(progress)), CCSprite::create(thumb)));
    }
    bool initWithTrackSprite_ProgressTimer_ThumbSprite(CCSprite *track, CCProgressTimer *progress, CCSprite *thumb);
    void setValue(float value);
    void setMinimumValue(float value) {
        m_fMinimumValue = value;
        m_fMaximumValue += (value >= m_fMaximumValue) * (value + 1 - m_fMaximumValue);
        setValue(m_fValue);
    }
    void setMaximumValue(float value) {
        m_fMaximumValue = value;
        m_fMinimumValue += (value <= m_fMinimumValue) * (value - 1 - m_fMinimumValue);
        setValue(m_fValue);
    }
    void setEnabled(bool enabled) override {
        CCControl::setEnabled(enabled);
        m_pThumbSprite->setOpacity(enabled ? 255 : 128);
    }
    bool isTouchInside(CCTouch *touch) override {
        return getTouchLocation(touch).getDistance(m_pProgressTimer->getPosition()) <
               std::min(m_obContentSize.width, m_obContentSize.height) / 2;
    }
    HEDGEROW_TOUCHES
    HEDGEROW_GETTER(float, m_fValue, Value, 0)
    HEDGEROW_GETTER(float, m_fMinimumValue, MinimumValue, 0)
    HEDGEROW_GETTER(float, m_fMaximumValue, MaximumValue, 1)
    HEDGEROW_GETTER(CCSprite *, m_pThumbSprite, ThumbSprite, nullptr)
    HEDGEROW_GETTER(CCProgressTimer *, m_pProgressTimer, ProgressTimer, nullptr)
    HEDGEROW_FIELD(CCPoint, m_tPreviousLocation, PreviousLocation, )
};

// A side that is held repeats.
class CCControlStepper : public CCControl {
public:
    static CCControlStepper *create(CCSprite *minus, CCSprite *plus) {
        HEDGEROW_CREATE(CCControlStepper, initWithMinusSpriteAndPlusSprite(minus, plus));
    }
    bool initWithMinusSpriteAndPlusSprite(CCSprite *minus, CCSprite *plus);
    virtual void setWraps(bool wraps) {
        m_bWraps = wraps;
        setValue(m_dValue);
    }
    virtual void setMinimumValue(double value) {
        m_dMinimumValue = value;
        setValue(m_dValue);
    }
    virtual void setMaximumValue(double value) {
        m_dMaximumValue = value;
        setValue(m_dValue);
    }
    virtual void setStepValue(double step) { m_dStepValue = step; }
    virtual void setValue(double value) { setValueWithSendingEvent(value, true); }
    virtual void setValueWithSendingEvent(double value, bool sends);
    virtual bool isContinuous() { return true; }
    void update(float seconds) override;
    HEDGEROW_TOUCHES
    HEDGEROW_GETTER(double, m_dValue, Value, 0)
    HEDGEROW_GETTER(CCSprite *, m_pMinusSprite, MinusSprite, nullptr)
    HEDGEROW_GETTER(CCSprite *, m_pPlusSprite, PlusSprite, nullptr)
    HEDGEROW_GETTER(CCLabelTTF *, m_pMinusLabel, MinusLabel, nullptr)
    HEDGEROW_GETTER(CCLabelTTF *, m_pPlusLabel, PlusLabel, nullptr)

protected:
    double m_dMinimumValue = 0, m_dMaximumValue = 100, m_dStepValue = 1;
    bool m_bWraps = false;

private:
    void hold(int way);
    // -1, 0 or 1.
    int m_way = 0, m_repeats = 0;
};

// It takes its pictures from the game's extensions/CCControlColourPickerSpriteSheet.plist.
class CCControlColourPicker : public CCControl {
public:
    CREATE_FUNC(CCControlColourPicker)
    bool init() override;
    void setColor(const ccColor3B &color) override;
    void ccTouchMoved(CCTouch *touch, CCEvent *event) override;
    bool ccTouchBegan(CCTouch *touch, CCEvent *event) override;
    HEDGEROW_GETTER(CCSprite *, m_background, Background, nullptr)

private:
    void showChoice();
    CCSprite *m_ring = nullptr, *m_swatch = nullptr, *m_hueThumb = nullptr, *m_shadeThumb = nullptr;
    // Each from 0 to 1.
    float m_hue = 0, m_saturation = 0, m_value = 0;
    bool m_turnsHue = false;
};

// clang-format off
enum KeyboardReturnType {
    kKeyboardReturnTypeDefault, kKeyboardReturnTypeDone, kKeyboardReturnTypeSend, kKeyboardReturnTypeSearch,
    kKeyboardReturnTypeGo
};
enum EditBoxInputMode {
    kEditBoxInputModeAny, kEditBoxInputModeEmailAddr, kEditBoxInputModeNumeric, kEditBoxInputModePhoneNumber,
    kEditBoxInputModeUrl, kEditBoxInputModeDecimal, kEditBoxInputModeSingleLine
};
enum EditBoxInputFlag {
    kEditBoxInputFlagPassword, kEditBoxInputFlagSensitive, kEditBoxInputFlagInitialCapsWord,
    kEditBoxInputFlagInitialCapsSentence, kEditBoxInputFlagInitialCapsAllCharacters
};
// clang-format on

class CCEditBox;

class CCEditBoxDelegate {
public:
    virtual ~CCEditBoxDelegate() {}
    virtual void editBoxEditingDidBegin(CCEditBox *) {}
    virtual void editBoxEditingDidEnd(CCEditBox *) {}
    virtual void editBoxTextChanged(CCEditBox *, const std::string &) {}
    virtual void editBoxReturn(CCEditBox *box) = 0;
};

// A click starts typing in it, and Enter or a click elsewhere ends that.
class CCEditBox : public CCControlButton, private CCTextFieldDelegate {
public:
    static CCEditBox *create(const CCSize &size, CCScale9Sprite *normal, CCScale9Sprite *pressed = nullptr,
                             CCScale9Sprite *disabled = nullptr);
    bool initWithSizeAndBackgroundSprite(const CCSize &size, CCScale9Sprite *background);
    void setText(const char *text) { m_field->setString(text); }
    const char *getText() { return m_field->getString(); }
    void setFont(const char *font, int size) {
        setFontName(font);
        setFontSize(size);
    }
    void setFontName(const char *font) { m_field->setFontName(font); }
    void setFontSize(int size) { m_field->setFontSize(float(size)); }
    void setFontColor(const ccColor3B &color) { m_field->setColor(color); }
    // The hint is in the text's own font, once that has none.
    void setPlaceholderFont(const char *font, int size) {
        if (!(*getText())) setFont(font, size);
    }
    void setPlaceholderFontName(const char *font) {
        if (!(*getText())) setFontName(font);
    }
    void setPlaceholderFontSize(int size) {
        if (!(*getText())) setFontSize(size);
    }
    void setPlaceholderFontColor(const ccColor3B &color) { m_field->setColorSpaceHolder(color); }
    void setPlaceHolder(const char *hint) { m_field->setPlaceHolder(hint); }
    const char *getPlaceHolder() { return m_field->getPlaceHolder(); }
    void setInputMode(EditBoxInputMode mode) { m_mode = mode; }
    void setInputFlag(EditBoxInputFlag flag) { m_field->setSecureTextEntry(flag == kEditBoxInputFlagPassword); }
    // It is the label of a key on a phone's keyboard.
    void setReturnType(KeyboardReturnType) {}
    void touchDownAction(CCObject *, CCControlEvent) { m_field->attachWithIME(); }
    bool ccTouchBegan(CCTouch *touch, CCEvent *event) override {
        if (CCControlButton::ccTouchBegan(touch, event)) return true;
        m_field->detachWithIME();
        return false;
    }
    void visit() override;
    void onExit() override {
        m_isEditing = false;
        m_field->detachWithIME();
        CCControlButton::onExit();
    }
    HEDGEROW_FIELD(CCEditBoxDelegate *, m_pDelegate, Delegate, nullptr)
    HEDGEROW_FIELD(int, m_nMaxLength, MaxLength, 0)

private:
    bool onTextFieldAttachWithIME(CCTextFieldTTF *) override;
    bool onTextFieldDetachWithIME(CCTextFieldTTF *) override;
    bool onTextFieldInsertText(CCTextFieldTTF *, const char *text, int length) override;
    bool onTextFieldDeleteBackward(CCTextFieldTTF *, const char *, int length) override;
    bool onDraw(CCTextFieldTTF *) override;
    bool change(const std::string &text);

    CCTextFieldTTF *m_field = nullptr;
    EditBoxInputMode m_mode = kEditBoxInputModeSingleLine;
    bool m_isEditing = false;
};

NS_CC_EXT_END

#endif
