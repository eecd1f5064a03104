// Menus and their items.
#include "internal.h"

namespace cocos2d {

enum { ZOOM_TAG = int(0xC0C05002), SHOWN_TAG = int(0xC0C05001) };

static unsigned int usualSize = kCCItemSize;
static CCString *usualFont;

bool CCMenuItemLabel::initWithLabel(CCNode *label, CCObject *target, SEL_MenuHandler selector) {
    initWithTarget(target, selector);
    setLabel(label);
    return _cascadeColorEnabled = _cascadeOpacityEnabled = true;
}

void CCMenuItemLabel::setLabel(CCNode *label) {
    if (label == m_pLabel) return;
    if (label) {
        addChild(label);
        label->setAnchorPoint(CCPointZero);
        setContentSize(label->getContentSize());
    }
    removeChild(std::exchange(m_pLabel, label), true);
}

void CCMenuItemLabel::setString(const char *text) {
    dynamic_cast<CCLabelProtocol &>(*m_pLabel).setString(text);
    setContentSize(m_pLabel->getContentSize());
}

void CCMenuItemLabel::activate() {
    if (m_bEnabled) {
        stopAllActions();
        setScale(m_fOriginalScale);
        CCMenuItem::activate();
    }
}

static void zoom(CCNode *item, float scale) {
    item->stopActionByTag(ZOOM_TAG);
    item->runAction(CCScaleTo::create(0.1f, scale))->setTag(ZOOM_TAG);
}

void CCMenuItemLabel::selected() {
    if (!m_bEnabled) return;
    if (!getActionByTag(ZOOM_TAG)) m_fOriginalScale = getScale();
    CCMenuItem::selected();
    zoom(this, m_fOriginalScale * 1.2f);
}

void CCMenuItemLabel::unselected() {
    if (m_bEnabled) {
        CCMenuItem::unselected();
        zoom(this, m_fOriginalScale);
    }
}

void CCMenuItemLabel::setEnabled(bool enabled) {
    auto *label = dynamic_cast<CCRGBAProtocol *>(m_pLabel);
    if (std::exchange(m_bEnabled, enabled) == enabled || !label) return;
    if (!enabled) m_tColorBackup = label->getColor();
    label->setColor(enabled ? m_tColorBackup : m_tDisabledColor);
}

void CCMenuItemFont::setFontSize(unsigned int size) { usualSize = size; }
void CCMenuItemFont::setFontName(const char *font) { hold(usualFont, CCString::create(font)); }
unsigned int CCMenuItemFont::fontSize() { return usualSize; }
const char *CCMenuItemFont::fontName() { return usualFont ? usualFont->getCString() : "Marker Felt"; }

bool CCMenuItemSprite::initWithNormalSprite(CCNode *normal, CCNode *chosen, CCNode *disabled, CCObject *target,
                                            SEL_MenuHandler selector) {
    initWithTarget(target, selector);
    setNormalImage(normal);
    setSelectedImage(chosen);
    setDisabledImage(disabled);
    return _cascadeColorEnabled = _cascadeOpacityEnabled = true;
}

// Games give one node for two states.
void CCMenuItemSprite::replace(CCNode *&slot, CCNode *image, int tag) {
    CCNode *old = std::exchange(slot, image);
    if (image && image->getParent() != this) {
        addChild(image, 0, tag);
        image->setAnchorPoint(CCPointZero);
    }
    if (old != m_pNormalImage && old != m_pSelectedImage && old != m_pDisabledImage) removeChild(old, true);
    if (old != image) updateImagesVisibility();
}

void CCMenuItemSprite::show(CCNode *image) {
    for (CCNode *each : {m_pNormalImage, m_pSelectedImage, m_pDisabledImage}) {
        if (each) each->setVisible(each == (image ? image : m_pNormalImage));
    }
}

bool CCMenuItemImage::initWithNormalImage(const char *normal, const char *chosen, const char *disabled,
                                          CCObject *target, SEL_MenuHandler selector) {
    return initWithNormalSprite(CCSprite::create(normal), CCSprite::create(chosen), CCSprite::create(disabled), target,
                                selector);
}

CCMenuItemToggle *CCMenuItemToggle::createWithTarget(CCObject *target, SEL_MenuHandler selector, CCMenuItem *first,
                                                     ...) {
    HEDGEROW_LISTED(items, first);
    return createWithTarget(target, selector, arrayOf(items));
}

bool CCMenuItemToggle::initWithTarget(CCObject *target, SEL_MenuHandler selector, CCMenuItem *first, va_list rest) {
    return initWithItems(target, selector, arrayOf(listed(first, rest)));
}

bool CCMenuItemToggle::initWithItems(CCObject *target, SEL_MenuHandler selector, CCArray *items) {
    CCMenuItem::initWithTarget(target, selector);
    setSubItems(items);
    setSelectedIndex(0);
    return _cascadeColorEnabled = _cascadeOpacityEnabled = true;
}

void CCMenuItemToggle::setSelectedIndex(unsigned int index) {
    if (index == m_uSelectedIndex || index >= m_pSubItems->count()) return;
    m_uSelectedIndex = index;
    removeChildByTag(SHOWN_TAG, false);
    addChild(selectedItem(), 0, SHOWN_TAG);
    setContentSize(selectedItem()->getContentSize());
    selectedItem()->setPosition(m_obContentSize / 2);
}

void CCMenuItemToggle::activate() {
    if (m_bEnabled && m_pSubItems->count()) {
        setSelectedIndex((m_uSelectedIndex + 1) % m_pSubItems->count());
        CCMenuItem::activate();
    }
}

void CCMenuItemToggle::selected() {
    CCMenuItem::selected();
    if (selectedItem()) selectedItem()->selected();
}

void CCMenuItemToggle::unselected() {
    CCMenuItem::unselected();
    if (selectedItem()) selectedItem()->unselected();
}

void CCMenuItemToggle::setEnabled(bool enabled) {
    if (std::exchange(m_bEnabled, enabled) == enabled) return;
    for (CCMenuItem *item : Snapshot<CCMenuItem>(m_pSubItems)) item->setEnabled(enabled);
}

CCMenu *CCMenu::create(CCMenuItem *first, ...) {
    HEDGEROW_LISTED(items, first);
    return createWithArray(arrayOf(items));
}

CCMenu *CCMenu::createWithItems(CCMenuItem *first, va_list rest) {
    return createWithArray(arrayOf(listed(first, rest)));
}

bool CCMenu::initWithArray(CCArray *items) {
    int z = 0;
    CCLayer::init();
    setTouchPriority(kCCMenuHandlerPriority);
    setTouchMode(kCCTouchesOneByOne);
    setTouchEnabled(true);
    setPosition(m_obContentSize / 2);
    for (CCNode *item : Snapshot<CCNode>(items)) addChild(item, z++);
    return _cascadeColorEnabled = _cascadeOpacityEnabled = true;
}

// Centres the items along `way`, which is right or down.
static void lineUp(CCArray *items, PointIn way, float padding) {
    auto lengthOf = [&](CCNode *item) {
        return way.x ? item->getContentSize().width * item->getScaleX()
                     : item->getContentSize().height * item->getScaleY();
    };
    float start = padding / 2;
    for (CCNode *item : Snapshot<CCNode>(items)) start -= (lengthOf(item) + padding) / 2;
    for (CCNode *item : Snapshot<CCNode>(items)) {
        item->setPosition(way * (start + lengthOf(item) / 2));
        start += lengthOf(item) + padding;
    }
}

void CCMenu::alignItemsVerticallyWithPadding(float padding) { lineUp(m_pChildren, {0, -1}, padding); }
void CCMenu::alignItemsHorizontallyWithPadding(float padding) { lineUp(m_pChildren, {1, 0}, padding); }

#define COUNTED(method)                                                        \
    void CCMenu::method(unsigned int count, ...) {                             \
        CCArray *counts = CCArray::create();                                   \
        va_list rest;                                                          \
        for (va_start(rest, count); count; count = va_arg(rest, unsigned int)) \
            counts->addObject(CCInteger::create(int(count)));                  \
        va_end(rest);                                                          \
        method##WithArray(counts);                                             \
    }
COUNTED(alignItemsInColumns)
COUNTED(alignItemsInRows)

namespace {
struct Group {
    std::vector<CCNode *> items;
    // Of its largest item, in whole points.
    CCSize largest;
};
} // namespace

static std::vector<Group> grouped(CCArray *items, CCArray *counts) {
    std::vector<Group> groups;
    unsigned int next = 0;
    for (CCInteger *count : Snapshot<CCInteger>(items ? counts : nullptr)) {
        for (int i = 0; i < count->getValue() && next < items->count(); i++) {
            Group &group = i ? groups.back() : groups.emplace_back();
            CCSize size = ccpCompOp(
                group.items.emplace_back(static_cast<CCNode *>(items->objectAtIndex(next++)))->getContentSize(),
                truncf);
            group.largest = {std::max(group.largest.width, size.width), std::max(group.largest.height, size.height)};
        }
    }
    return groups;
}

void CCMenu::alignItemsInColumnsWithArray(CCArray *counts) {
    std::vector<Group> rows = grouped(m_pChildren, counts);
    float height = -5, width = director()->getWinSize().width;
    for (const Group &row : rows) height += row.largest.height + 5;
    float top = truncf(height / 2);
    for (const Group &row : rows) {
        float x = -width / 2;
        for (CCNode *item : row.items)
            item->setPosition(ccp(x += width / float(row.items.size() + 1), top - item->getContentSize().height / 2));
        top -= row.largest.height + 5;
    }
}

void CCMenu::alignItemsInRowsWithArray(CCArray *counts) {
    std::vector<Group> columns = grouped(m_pChildren, counts);
    float width = -10;
    for (const Group &column : columns) width += column.largest.width + 10;
    float left = -truncf(width / 2);
    for (const Group &column : columns) {
        float y = -5 - director()->getWinSize().height / 2;
        for (CCNode *item : column.items) y += truncf(item->getContentSize().height + 5);
        for (CCNode *item : column.items) {
            item->setPosition(ccp(left + truncf(column.largest.width / 2), y));
            y -= item->getContentSize().height + 10;
        }
        left += column.largest.width + 5;
    }
}

void CCMenu::setHandlerPriority(int priority) { director()->getTouchDispatcher()->setPriority(priority, this); }

void CCMenu::registerWithTouchDispatcher() {
    director()->getTouchDispatcher()->addTargetedDelegate(this, getTouchPriority(), true);
}

void CCMenu::onExit() {
    if (m_eState == kCCMenuStateTrackingTouch) {
        CCMenu::ccTouchCancelled(nullptr, nullptr);
        m_pSelectedItem = nullptr;
    }
    CCLayer::onExit();
}

void CCMenu::removeChild(CCNode *child, bool cleans) {
    m_pSelectedItem = child == m_pSelectedItem ? nullptr : m_pSelectedItem;
    CCNode::removeChild(child, cleans);
}

CCMenuItem *CCMenu::itemForTouch(CCTouch *touch) {
    for (CCNode *child : Snapshot<CCNode>(m_pChildren)) {
        auto *item = dynamic_cast<CCMenuItem *>(child);
        if (item && item->isVisible() && item->isEnabled() &&
            CCRect(CCPointZero, item->rect().size).containsPoint(item->convertTouchToNodeSpace(touch)))
            return item;
    }
    return nullptr;
}

bool CCMenu::ccTouchBegan(CCTouch *touch, CCEvent *) {
    if (m_eState != kCCMenuStateWaiting || !m_bEnabled || !isShown(this) || !(m_pSelectedItem = itemForTouch(touch)))
        return false;
    m_eState = kCCMenuStateTrackingTouch;
    m_pSelectedItem->selected();
    return true;
}

void CCMenu::ccTouchMoved(CCTouch *touch, CCEvent *) {
    CCMenuItem *item = itemForTouch(touch);
    if (item == m_pSelectedItem) return;
    if (m_pSelectedItem) m_pSelectedItem->unselected();
    if ((m_pSelectedItem = item)) item->selected();
}

void CCMenu::ccTouchEnded(CCTouch *touch, CCEvent *event) {
    Held held(m_pSelectedItem);
    if (CCMenu::ccTouchCancelled(touch, event); m_pSelectedItem) m_pSelectedItem->activate();
}

void CCMenu::ccTouchCancelled(CCTouch *, CCEvent *) {
    m_eState = kCCMenuStateWaiting;
    if (m_pSelectedItem) m_pSelectedItem->unselected();
}

} // namespace cocos2d
