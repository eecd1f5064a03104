// Nodes. The engine keeps the tree and draws it; this keeps the C++ objects alive and calls their virtual methods.
#include "CCDirector.h"
#include "actions/CCAction.h"
#include "overrides.h"

namespace cocos2d {

static hge_engine *hge() { return CCDirector::getEngine(); }

static CCNode *nodeOf(hge_node handle) { return static_cast<CCNode *>(hge_node_get_user_data(hge(), handle)); }

CCNode::CCNode() : CCNode(hge_node_create(hge())) {}

CCNode::CCNode(hge_node handle)
    : m_nZOrder(0), m_nTag(kCCNodeTagInvalid), m_bRunning(false), m_pChildren(nullptr), m_pParent(nullptr),
      m_handle(handle), m_hooks(0) {
    hge_node_set_user_data(hge(), m_handle, this, nullptr);
    markAsLibraryClass();
}

CCNode::~CCNode() {
    // The engine's node can outlive this, and must not call back.
    if (hge_is_valid(hge(), m_handle)) {
        if (m_hooks) hge_node_set_hook(hge(), m_handle, m_hooks, nullptr, nullptr, nullptr);
        hge_node_set_user_data(hge(), m_handle, nullptr, nullptr);
        hge_node_remove_children(hge(), m_handle);
        hge_release(hge(), m_handle);
    }
    CCObject *child;
    CCARRAY_FOREACH(m_pChildren, child) static_cast<CCNode *>(child)->m_pParent = nullptr;
    CC_SAFE_RELEASE(m_pChildren);
}

void CCNode::markAsLibraryClass() { m_libraryMethods = methodsOf(this); }

void CCNode::updateHooks() {
    auto hookIf = [&](auto method, uint32_t kind) {
        return overrides(methodsOf(this), m_libraryMethods, method) ? kind : 0;
    };
    uint32_t hooks = hookIf(static_cast<void (CCNode::*)(const CCPoint &)>(&CCNode::setPosition), HGE_HOOK_POSITION) |
                     hookIf(&CCNode::setVisible, HGE_HOOK_VISIBLE) | hookIf(&CCNode::draw, HGE_HOOK_DRAW) |
                     hookIf(&CCNode::visit, HGE_HOOK_VISIT) | (m_pChildren ? HGE_HOOK_CHILD_REMOVED : 0);
    if (hooks != m_hooks) hge_node_set_hook(hge(), m_handle, m_hooks = hooks, onHook, this, nullptr);
}

void CCNode::onHook(hge_engine *, hge_node, const hge_hook_call *call, void *self) {
    CCNode *node = static_cast<CCNode *>(self);
    // An override may remove its own node.
    node->retain();
    node->CCNode::getPosition();
    switch (call->kind) {
    case HGE_HOOK_POSITION: node->setPosition(CCPoint(call->x, call->y)); break;
    case HGE_HOOK_VISIBLE: node->setVisible(call->value); break;
    case HGE_HOOK_DRAW: node->draw(); break;
    case HGE_HOOK_VISIT: node->visit(); break;
    case HGE_HOOK_CHILD_REMOVED: node->detach(nodeOf(call->other), true); break;
    }
    node->release();
}

void CCNode::setPosition(const CCPoint &position) {
    m_obPosition = position;
    hge_node_set_position(hge(), m_handle, position.x, position.y);
}

const CCPoint &CCNode::getPosition() {
    hge_node_get_position(hge(), m_handle, &m_obPosition.x, &m_obPosition.y);
    return m_obPosition;
}

void CCNode::setRotation(float degrees) { hge_node_set_rotation(hge(), m_handle, CC_DEGREES_TO_RADIANS(degrees)); }

float CCNode::getRotation() { return CC_RADIANS_TO_DEGREES(hge_node_get_rotation(hge(), m_handle)); }

void CCNode::setScale(float scale) { hge_node_set_scale(hge(), m_handle, scale, scale); }

float CCNode::getScale() {
    float scale = 1;
    hge_node_get_scale(hge(), m_handle, &scale, nullptr);
    return scale;
}

void CCNode::setAnchorPoint(const CCPoint &anchor) {
    m_obAnchorPoint = anchor;
    hge_node_set_anchor(hge(), m_handle, anchor.x, anchor.y);
}

const CCPoint &CCNode::getAnchorPoint() {
    hge_node_get_anchor(hge(), m_handle, &m_obAnchorPoint.x, &m_obAnchorPoint.y);
    return m_obAnchorPoint;
}

void CCNode::setContentSize(const CCSize &size) {
    m_obContentSize = size;
    hge_node_set_size(hge(), m_handle, size.width, size.height);
}

const CCSize &CCNode::getContentSize() const {
    hge_node_get_size(hge(), m_handle, &m_obContentSize.width, &m_obContentSize.height);
    return m_obContentSize;
}

void CCNode::setVisible(bool visible) { hge_node_set_visible(hge(), m_handle, visible); }

bool CCNode::isVisible() { return hge_node_is_visible(hge(), m_handle); }

void CCNode::addChild(CCNode *child, int z, int tag) {
    if (!child || child->m_pParent) return;
    hge_node_set_z(hge(), child->m_handle, z);
    if (!hge_node_add_child(hge(), m_handle, child->m_handle)) return;
    if (!m_pChildren) m_pChildren = new CCArray;
    m_pChildren->addObject(child);
    child->m_pParent = this, child->m_nZOrder = z, child->m_nTag = tag;
    updateHooks(), child->updateHooks();
    if (!m_bRunning) return;
    child->retain();
    child->onEnter(), child->onEnterTransitionDidFinish();
    child->release();
}

CCNode *CCNode::getChildByTag(int tag) {
    CCObject *child;
    CCARRAY_FOREACH(m_pChildren, child) {
        if (static_cast<CCNode *>(child)->m_nTag == tag) return static_cast<CCNode *>(child);
    }
    return nullptr;
}

// Runs for every removal, also one that the engine has made by itself.
void CCNode::detach(CCNode *child, bool cleanup) {
    if (!child || child->m_pParent != this) return;
    retain(), child->retain();
    if (child->m_bRunning) child->onExitTransitionDidStart(), child->onExit();
    if (cleanup) child->cleanup();
    if (child->m_pParent == this) {
        child->m_pParent = nullptr;
        hge_node_remove_from_parent(hge(), child->m_handle);
        m_pChildren->removeObject(child);
    }
    child->release(), release();
}

void CCNode::removeChild(CCNode *child, bool cleanup) { detach(child, cleanup); }

void CCNode::removeFromParentAndCleanup(bool cleanup) {
    if (m_pParent) m_pParent->removeChild(this, cleanup);
}

// A child's method may add and remove its siblings.
void CCNode::tellChildren(void (CCNode::*method)()) {
    CCArray children;
    CCObject *item;
    CCARRAY_FOREACH(m_pChildren, item) children.addObject(item);
    for (unsigned int at = 0; at < children.count(); at++) {
        CCNode *child = static_cast<CCNode *>(children.objectAtIndex(at));
        if (child->m_pParent == this && !(method == &CCNode::onEnter && child->m_bRunning)) (child->*method)();
    }
}

void CCNode::onEnter() { m_bRunning = true, tellChildren(&CCNode::onEnter); }

void CCNode::onEnterTransitionDidFinish() { tellChildren(&CCNode::onEnterTransitionDidFinish); }

void CCNode::onExitTransitionDidStart() { tellChildren(&CCNode::onExitTransitionDidStart); }

void CCNode::onExit() { m_bRunning = false, tellChildren(&CCNode::onExit); }

void CCNode::cleanup() {
    stopAllActions();
    hge_node_unschedule(hge(), m_handle);
    tellChildren(&CCNode::cleanup);
}

void CCNode::draw() { hge_node_draw_default(hge(), m_handle); }

void CCNode::visit() {
    updateHooks();
    hge_node_visit_default(hge(), m_handle);
}

CCAction *CCNode::runAction(CCAction *action) {
    updateHooks();
    if (action) hge_node_run_action(hge(), m_handle, action->getHandle());
    return action;
}

void CCNode::stopAllActions() { hge_node_stop_action(hge(), m_handle, 0); }

unsigned int CCNode::numberOfRunningActions() { return hge_node_get_action_count(hge(), m_handle); }

CCScene::CCScene() : CCNode(hge_scene_create(hge())) {
    hge_scene_set_y_up(hge(), getHandle(), true);
    hge_node_set_anchor(hge(), getHandle(), 0.5f, 0.5f);
    hge_node_set_ignore_anchor(hge(), getHandle(), true);
    markAsLibraryClass();
}

} // namespace cocos2d
