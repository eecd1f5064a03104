// Menus and their items. An item does not hold its target.
#ifndef HEDGEROW_COCOS2D_MENUS_H
#define HEDGEROW_COCOS2D_MENUS_H

#include "labels.h"
#include "layers.h"

#define kCCItemSize 32

namespace cocos2d {

enum tCCMenuState { kCCMenuStateWaiting, kCCMenuStateTrackingTouch };
enum { kCCMenuHandlerPriority = -128 };

class CCMenuItem : public CCNodeRGBA {
public:
    static CCMenuItem *create(CCObject *target = nullptr, SEL_MenuHandler selector = nullptr) {
        HEDGEROW_CREATE(CCMenuItem, initWithTarget(target, selector));
    }
    bool initWithTarget(CCObject *target, SEL_MenuHandler selector) {
        setAnchorPoint({0.5f, 0.5f});
        setTarget(target, selector);
        return m_bEnabled = true;
    }
    void setTarget(CCObject *target, SEL_MenuHandler selector) {
        m_pListener = target;
        m_pfnSelector = selector;
    }
    CCRect rect() { return CCRect(m_obPosition - ccpCompMult(m_obContentSize, m_obAnchorPoint), m_obContentSize); }
    virtual void activate() {
        if (m_bEnabled && m_pListener && m_pfnSelector) (m_pListener->*m_pfnSelector)(this);
    }
    virtual void selected() { m_bSelected = true; }
    virtual void unselected() { m_bSelected = false; }
    virtual bool isSelected() { return m_bSelected; }
    HEDGEROW_FLAG(m_bEnabled, Enabled, false)

protected:
    bool m_bSelected = false;
    CCObject *m_pListener = nullptr;
    SEL_MenuHandler m_pfnSelector = nullptr;
};

class CCMenuItemLabel : public CCMenuItem {
public:
    static CCMenuItemLabel *create(CCNode *label, CCObject *target = nullptr, SEL_MenuHandler selector = nullptr) {
        HEDGEROW_CREATE(CCMenuItemLabel, initWithLabel(label, target, selector));
    }
    bool initWithLabel(CCNode *label, CCObject *target, SEL_MenuHandler selector);
    virtual void setLabel(CCNode *label);
    void setString(const char *text);
    void activate() override;
    void selected() override;
    void unselected() override;
    void setEnabled(bool enabled) override;
    HEDGEROW_VALUE(ccColor3B, m_tDisabledColor, DisabledColor, 126, 126, 126)
    HEDGEROW_GETTER(CCNode *, m_pLabel, Label, nullptr)

protected:
    ccColor3B m_tColorBackup = ccWHITE;
    float m_fOriginalScale = 1;
};

class CCMenuItemAtlasFont : public CCMenuItemLabel {
public:
    static CCMenuItemAtlasFont *create(const char *text, const char *file, int width, int height, char first,
                                       CCObject *target = nullptr, SEL_MenuHandler selector = nullptr) {
        HEDGEROW_CREATE(CCMenuItemAtlasFont, initWithString(text, file, width, height, first, target, selector));
    }
    bool initWithString(const char *text, const char *file, int width, int height, char first, CCObject *target,
                        SEL_MenuHandler selector) {
        return initWithLabel(CCLabelAtlas::create(text, file, width, height, first), target, selector);
    }
};

class CCMenuItemFont : public CCMenuItemLabel {
public:
    static void setFontSize(unsigned int size);
    static void setFontName(const char *font);
    static unsigned int fontSize();
    static const char *fontName();
    static CCMenuItemFont *create(const char *text, CCObject *target = nullptr, SEL_MenuHandler selector = nullptr) {
        HEDGEROW_CREATE(CCMenuItemFont, initWithString(text, target, selector));
    }
    bool initWithString(const char *text, CCObject *target, SEL_MenuHandler selector) {
        return initWithLabel(CCLabelTTF::create(text, fontNameObj(), float(m_uFontSize)), target, selector);
    }
    void setFontSizeObj(unsigned int size) {
        m_uFontSize = size;
        recreateLabel();
    }
    unsigned int fontSizeObj() { return m_uFontSize; }
    void setFontNameObj(const char *font) {
        m_strFontName = font;
        recreateLabel();
    }
    const char *fontNameObj() { return m_strFontName.c_str(); }

protected:
    void recreateLabel() {
        setLabel(CCLabelTTF::create(dynamic_cast<CCLabelProtocol *>(m_pLabel)->getString(), fontNameObj(),
                                    float(m_uFontSize)));
    }
    unsigned int m_uFontSize = fontSize();
    std::string m_strFontName = fontName();
};

class CCMenuItemSprite : public CCMenuItem {
public:
    static CCMenuItemSprite *create(CCNode *normal, CCNode *chosen, CCNode *disabled = nullptr) {
        return create(normal, chosen, disabled, nullptr, nullptr);
    }
    static CCMenuItemSprite *create(CCNode *normal, CCNode *chosen, CCObject *target, SEL_MenuHandler selector) {
        return create(normal, chosen, nullptr, target, selector);
    }
    static CCMenuItemSprite *create(CCNode *normal, CCNode *chosen, CCNode *disabled, CCObject *target,
                                    SEL_MenuHandler selector) {
        HEDGEROW_CREATE(CCMenuItemSprite, initWithNormalSprite(normal, chosen, disabled, target, selector));
    }
    bool initWithNormalSprite(CCNode *normal, CCNode *chosen, CCNode *disabled, CCObject *target,
                              SEL_MenuHandler selector);
    virtual void setNormalImage(CCNode *image) {
        replace(m_pNormalImage, image, 1);
        if (image) setContentSize(image->getContentSize());
    }
    virtual void setSelectedImage(CCNode *image) { replace(m_pSelectedImage, image, 2); }
    virtual void setDisabledImage(CCNode *image) { replace(m_pDisabledImage, image, 3); }
    void selected() override {
        CCMenuItem::selected();
        show(m_pSelectedImage);
    }
    void unselected() override {
        CCMenuItem::unselected();
        show(m_pNormalImage);
    }
    void setEnabled(bool enabled) override {
        if (m_bEnabled != enabled) {
            m_bEnabled = enabled;
            updateImagesVisibility();
        }
    }
    HEDGEROW_GETTER(CCNode *, m_pNormalImage, NormalImage, nullptr)
    HEDGEROW_GETTER(CCNode *, m_pSelectedImage, SelectedImage, nullptr)
    HEDGEROW_GETTER(CCNode *, m_pDisabledImage, DisabledImage, nullptr)

protected:
    virtual void updateImagesVisibility() { show(m_bEnabled ? m_pNormalImage : m_pDisabledImage); }

private:
    void replace(CCNode *&slot, CCNode *image, int tag);
    void show(CCNode *image);
};

class CCMenuItemImage : public CCMenuItemSprite {
public:
    CREATE_FUNC(CCMenuItemImage)
    static CCMenuItemImage *create(const char *normal, const char *chosen, const char *disabled = nullptr) {
        return create(normal, chosen, disabled, nullptr, nullptr);
    }
    static CCMenuItemImage *create(const char *normal, const char *chosen, CCObject *target, SEL_MenuHandler selector) {
        return create(normal, chosen, nullptr, target, selector);
    }
    static CCMenuItemImage *create(const char *normal, const char *chosen, const char *disabled, CCObject *target,
                                   SEL_MenuHandler selector) {
        HEDGEROW_CREATE(CCMenuItemImage, initWithNormalImage(normal, chosen, disabled, target, selector));
    }
    bool init() override { return initWithNormalImage(nullptr, nullptr, nullptr, nullptr, nullptr); }
    bool initWithNormalImage(const char *normal, const char *chosen, const char *disabled, CCObject *target,
                             SEL_MenuHandler selector);
    void setNormalSpriteFrame(CCSpriteFrame *frame) { setNormalImage(CCSprite::createWithSpriteFrame(frame)); }
    void setSelectedSpriteFrame(CCSpriteFrame *frame) { setSelectedImage(CCSprite::createWithSpriteFrame(frame)); }
    void setDisabledSpriteFrame(CCSpriteFrame *frame) { setDisabledImage(CCSprite::createWithSpriteFrame(frame)); }
};

class CCMenuItemToggle : public CCMenuItem {
public:
    ~CCMenuItemToggle() { detail::drop(m_pSubItems); }
    static CCMenuItemToggle *createWithTarget(CCObject *target, SEL_MenuHandler selector, CCArray *items) {
        HEDGEROW_CREATE(CCMenuItemToggle, initWithItems(target, selector, items));
    }
    static CCMenuItemToggle *createWithTarget(CCObject *target, SEL_MenuHandler selector, CCMenuItem *first, ...);
    static CCMenuItemToggle *create(CCMenuItem *item = nullptr) {
        HEDGEROW_CREATE(CCMenuItemToggle, initWithItem(item));
    }
    bool initWithTarget(CCObject *target, SEL_MenuHandler selector, CCMenuItem *first, va_list rest);
    bool initWithItem(CCMenuItem *item) { return initWithItems(nullptr, nullptr, CCArray::createWithObject(item)); }
    void addSubItem(CCMenuItem *item) { m_pSubItems->addObject(item); }
    CCMenuItem *selectedItem() { return static_cast<CCMenuItem *>(m_pSubItems->objectAtIndex(m_uSelectedIndex)); }
    virtual void setSelectedIndex(unsigned int index);
    void activate() override;
    void selected() override;
    void unselected() override;
    void setEnabled(bool enabled) override;
    HEDGEROW_GETTER(unsigned int, m_uSelectedIndex, SelectedIndex, UINT_MAX)
    HEDGEROW_HELD(CCArray *, m_pSubItems, SubItems)

private:
    bool initWithItems(CCObject *target, SEL_MenuHandler selector, CCArray *items);
};

class CCMenu : public CCLayerRGBA {
public:
    CREATE_FUNC(CCMenu)
    static CCMenu *create(CCMenuItem *first, ...);
    static CCMenu *createWithArray(CCArray *items) { HEDGEROW_CREATE(CCMenu, initWithArray(items)); }
    static CCMenu *createWithItem(CCMenuItem *item) { return create(item, nullptr); }
    static CCMenu *createWithItems(CCMenuItem *first, va_list rest);
    bool init() override { return initWithArray(nullptr); }
    bool initWithArray(CCArray *items);
    void alignItemsVertically() { alignItemsVerticallyWithPadding(5); }
    void alignItemsHorizontally() { alignItemsHorizontallyWithPadding(5); }
    void alignItemsVerticallyWithPadding(float padding);
    void alignItemsHorizontallyWithPadding(float padding);
    // How many items each row or column has, up to a 0.
    void alignItemsInColumns(unsigned int first, ...);
    void alignItemsInRows(unsigned int first, ...);
    void alignItemsInColumnsWithArray(CCArray *counts);
    void alignItemsInRowsWithArray(CCArray *counts);
    void setHandlerPriority(int priority);

    void registerWithTouchDispatcher() override;
    void onExit() override;
    void removeChild(CCNode *child, bool cleans) override;
    using CCNode::removeChild;
    bool ccTouchBegan(CCTouch *touch, CCEvent *event) override;
    void ccTouchMoved(CCTouch *touch, CCEvent *event) override;
    void ccTouchEnded(CCTouch *touch, CCEvent *event) override;
    void ccTouchCancelled(CCTouch *touch, CCEvent *event) override;
    HEDGEROW_FLAG(m_bEnabled, Enabled, true)

protected:
    CCMenuItem *itemForTouch(CCTouch *touch);
    tCCMenuState m_eState = kCCMenuStateWaiting;
    CCMenuItem *m_pSelectedItem = nullptr;
};

} // namespace cocos2d

#endif
