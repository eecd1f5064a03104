// Nodes, each of which keeps one of the engine's in step.
#include "internal.h"
#include "overrides.h"

#include <unordered_set>

namespace cocos2d {

static void *const *nodeMethods;
static void *plainDraws[8];
static unsigned int arrivals;
static std::exception_ptr thrown;

static std::unordered_set<CCNode *> &unsorted() {
    static auto *nodes = new std::unordered_set<CCNode *>;
    return *nodes;
}

void detail::callFromEngine(const std::function<void()> &call) {
    if (thrown) return;
    Space outer = space;
    try {
        readSpace();
        call();
    } catch (...) {
        thrown = std::current_exception();
    }
    leaveGL();
    space = outer;
}

void detail::visitInEngine(hge_node node) {
    leaveGL();
    readSpace();
    hge_node_visit_default(engine(), node);
    if (thrown) std::rethrow_exception(std::exchange(thrown, nullptr));
}

struct detail::Hooks {
    static void run(hge_engine *, hge_node, const hge_hook_call *call, void *user) {
        auto *node = static_cast<CCNode *>(user);
        callFromEngine([=] {
            if (call->kind == HGE_HOOK_DRAW) draw(node);
            else visit(node);
        });
    }

    static void draw(CCNode *node) {
        if (node->m_isBatched) static_cast<CCSprite *>(node)->CCSprite::draw();
        else node->draw();
    }
    static void visit(CCNode *node) {
        if (node->m_isBatched) node->CCNode::visit();
        else node->visit();
    }

    static void sortPending() {
        while (!unsorted().empty()) {
            CCNode *node = unsorted().extract(unsorted().begin()).value();
            node->m_awaitsSorting = false;
            if (!node->m_walksItself) node->CCNode::sortAllChildren();
        }
    }
};

void CCCamera::locate() {
    kmMat4 view;
    kmGLMultMatrix(kmMat4LookAt(&view, &m_eye, &m_centre, &m_up));
}

CCNode::CCNode() : CCNode(hge_node_create(engine())) { hge_node_set_size(engine(), m_handle, 1, 1); }

CCNode::CCNode(uint64_t handle)
    : m_handle(handle), m_pScheduler(director()->getScheduler()), m_pActionManager(director()->getActionManager()) {
    m_pScheduler->retain();
    m_pActionManager->retain();
    if (!nodeMethods) {
        nodeMethods = methodsOf(this);
        markDrawAsPlain();
    }
}

CCNode::~CCNode() {
    if (m_awaitsSorting) unsorted().erase(this);
    if (m_hooks) hge_node_set_hook(engine(), m_handle, m_hooks, nullptr, nullptr, nullptr);
    if (m_pParent) hge_node_remove_from_parent(engine(), m_handle);
    hge_release(engine(), m_handle);
    CCObject *child;
    CCARRAY_FOREACH(m_pChildren, child) static_cast<CCNode *>(child)->m_pParent = nullptr;
    drop(m_components, m_pChildren, m_pCamera, m_pGrid, m_pShaderProgram, m_pUserObject, m_pScheduler,
         m_pActionManager);
}

void CCNode::markDrawAsPlain() {
    void *draw = methodAt(methodsOf(this), &CCNode::draw);
    *std::find_if(plainDraws, std::end(plainDraws) - 1, [=](void *known) { return !known || known == draw; }) = draw;
}

bool CCNode::needsDrawCalled() {
    return !std::count(plainDraws, std::end(plainDraws), methodAt(methodsOf(this), &CCNode::draw));
}

void CCNode::refreshHooks() {
    auto has = [this](auto method) { return overrides(methodsOf(this), nodeMethods, method); };
    // A camera does not say when it moves, but a root is asked again at each visit.
    bool hasCamera = m_pCamera && (m_pParent || m_pCamera->isDirty());
    m_walksItself = m_fVertexZ || hasCamera || m_pGrid || m_hasAdditionalTransform ||
                    has(&CCNode::nodeToParentTransform) || has(&CCNode::sortAllChildren);
    uint32_t wanted = (m_walksItself || (!m_isBatched && has(&CCNode::visit)) ? HGE_HOOK_VISIT : 0) |
                      (needsDrawCalled() ? HGE_HOOK_DRAW : 0);
    if (m_hooks & ~wanted) hge_node_set_hook(engine(), m_handle, m_hooks & ~wanted, nullptr, nullptr, nullptr);
    if (wanted & ~m_hooks) hge_node_set_hook(engine(), m_handle, wanted & ~m_hooks, Hooks::run, this, nullptr);
    m_hooks = wanted;
}

void CCNode::setPosition(const CCPoint &position) {
    m_obPosition = position;
    m_bTransformDirty = m_bInverseDirty = true;
    hge_node_set_position(engine(), m_handle, position.x, position.y);
}

bool CCNode::waits(uint8_t what) {
    m_bTransformDirty = m_bInverseDirty = true;
    m_waiting = m_passesLater ? m_waiting | what : m_waiting & ~what;
    return m_passesLater;
}

void CCNode::passScale() {
    if (!waits(1)) hge_node_set_scale(engine(), m_handle, m_fScaleX, m_fScaleY);
}

void CCNode::passRotation() {
    if (!waits(2))
        hge_node_set_axis_rotation(engine(), m_handle, CC_DEGREES_TO_RADIANS(m_fRotationY),
                                   CC_DEGREES_TO_RADIANS(m_fRotationX));
}

void CCNode::passSkew() {
    if (!waits(4))
        hge_node_set_skew(engine(), m_handle, -CC_DEGREES_TO_RADIANS(m_fSkewX), -CC_DEGREES_TO_RADIANS(m_fSkewY));
}

void CCNode::passAnchor() {
    m_obAnchorPointInPoints = ccpCompMult(m_obContentSize, m_obAnchorPoint);
    m_bTransformDirty = m_bInverseDirty = true;
    auto share = [](float part, float whole) { return whole ? part / whole : 0; };
    hge_node_set_anchor(engine(), m_handle, share(m_obAnchorPointInPoints.x, m_drawnSize.width),
                        share(m_obAnchorPointInPoints.y, m_drawnSize.height));
}

void CCNode::ignoreAnchorPointForPosition(bool ignores) {
    m_bTransformDirty = m_bInverseDirty = true;
    hge_node_set_ignore_anchor(engine(), m_handle, m_bIgnoreAnchorPointForPosition = ignores);
}

void CCNode::setVisible(bool visible) { hge_node_set_visible(engine(), m_handle, m_bVisible = visible); }

void CCNode::_setZOrder(int z) {
    if (m_nZOrder != z) hge_node_set_z(engine(), m_handle, m_nZOrder = z);
}

void CCNode::setGrid(CCGridBase *grid) {
    hold(m_pGrid, grid);
    refreshHooks();
}

CCCamera *CCNode::getCamera() {
    if (!m_pCamera) {
        m_pCamera = new CCCamera;
        refreshHooks();
    }
    return m_pCamera;
}

void CCNode::setAdditionalTransform(TransformIn transform) {
    m_sAdditionalTransform = transform;
    m_hasAdditionalTransform = m_bTransformDirty = m_bAdditionalTransformDirty = true;
    refreshHooks();
}

void CCNode::noteDisorder() {
    if (!std::exchange(m_awaitsSorting, true)) unsorted().insert(this);
}

void CCNode::addChild(CCNode *child, int z, int tag) {
    CCAssert(child && !child->m_pParent, "addChild needs a node that has no parent");
    if (!child) return;
    Held held(child);
    if (child->m_pParent) child->removeFromParentAndCleanup(false);
    child->_setZOrder(z);
    if (!hge_node_add_child(engine(), m_handle, child->m_handle)) return;
    if (!m_pChildren) m_pChildren = new CCArray;
    if (m_pChildren->count() && static_cast<CCNode *>(m_pChildren->lastObject())->m_nZOrder > z) noteDisorder();
    m_pChildren->addObject(child);
    m_bReorderChildDirty = true;
    child->m_nTag = tag;
    child->setParent(this);
    child->setOrderOfArrival(++arrivals);
    child->refreshHooks();
    if (m_bRunning) {
        child->onEnter();
        child->onEnterTransitionDidFinish();
    }
}

CCNode *CCNode::getChildByTag(int tag) {
    CCObject *child;
    CCARRAY_FOREACH(m_pChildren, child)
        if (static_cast<CCNode *>(child)->m_nTag == tag) return static_cast<CCNode *>(child);
    return nullptr;
}

void CCNode::detach(CCNode *child, bool cleans) {
    if (m_bRunning) {
        child->onExitTransitionDidStart();
        child->onExit();
    }
    if (cleans) child->cleanup();
    child->setParent(nullptr);
    hge_node_remove_from_parent(engine(), child->m_handle);
}

// Games pass nodes that are gone, so only the array can say whether this is a child.
void CCNode::removeChild(CCNode *child, bool cleans) {
    if (!child || !m_pChildren || !m_pChildren->containsObject(child)) return;
    child->retain();
    detach(child, cleans);
    m_pChildren->removeObject(child);
    child->release();
}

void CCNode::removeChildByTag(int tag, bool cleans) {
    if (CCNode *child = getChildByTag(tag)) removeChild(child, cleans);
}

void CCNode::removeAllChildrenWithCleanup(bool cleans) {
    if (!m_pChildren) return;
    for (CCNode *child : Snapshot<CCNode>(m_pChildren)) {
        if (child->m_pParent == this) detach(child, cleans);
    }
    m_pChildren->removeAllObjects();
    hge_node_remove_children(engine(), m_handle);
}

void CCNode::reorderChild(CCNode *child, int z) {
    if (!child) return;
    if (child->m_nZOrder == z && child->m_pParent == this) {
        hge_node_remove_from_parent(engine(), child->m_handle);
        hge_node_add_child(engine(), m_handle, child->m_handle);
    }
    m_bReorderChildDirty = true;
    noteDisorder();
    child->setOrderOfArrival(++arrivals);
    child->_setZOrder(z);
}

void CCNode::sortAllChildren() {
    if (!std::exchange(m_bReorderChildDirty, false) || !m_pChildren) return;
    auto **first = reinterpret_cast<CCNode **>(m_pChildren->data->arr);
    std::stable_sort(first, first + m_pChildren->count(), [](CCNode *a, CCNode *b) {
        return std::tie(a->m_nZOrder, a->m_uOrderOfArrival) < std::tie(b->m_nZOrder, b->m_uOrderOfArrival);
    });
}

void CCNode::tellChildren(void (CCNode::*method)()) {
    if (!m_pChildren) return;
    for (CCNode *child : Snapshot<CCNode>(m_pChildren)) {
        if (child->m_pParent == this && !(method == &CCNode::onEnter && child->m_bRunning)) (child->*method)();
    }
}

void CCNode::onEnter() {
    m_bRunning = true;
    tellChildren(&CCNode::onEnter);
    resumeSchedulerAndActions();
}

void CCNode::onExit() {
    pauseSchedulerAndActions();
    m_bRunning = false;
    tellChildren(&CCNode::onExit);
}

void CCNode::cleanup() {
    stopAllActions();
    unscheduleAllSelectors();
    tellChildren(&CCNode::cleanup);
}

void CCNode::draw() {}

void CCNode::drawInOrder() {
    bool hasDrawn = false;
    auto drawOnce = [&] {
        if (std::exchange(hasDrawn, true)) return;
        if (m_hooks & HGE_HOOK_DRAW) {
            Hooks::draw(this);
        } else {
            leaveGL();
            hge_node_draw_default(engine(), m_handle);
        }
    };
    if (m_pChildren) sortAllChildren();
    for (CCNode *child : Snapshot<CCNode>(m_pChildren)) {
        if (child->m_nZOrder >= 0) drawOnce();
        if (child->m_pParent == this) Hooks::visit(child);
    }
    drawOnce();
}

void CCNode::visit() {
    if (!m_bVisible || !ensureFrame()) return;
    refreshHooks();
    Hooks::sortPending();
    if (!m_walksItself) return visitInEngine(m_handle);
    CCGridBase *grid = m_pGrid && m_pGrid->isActive() ? m_pGrid : nullptr;
    Held held(grid);
    kmGLPushMatrix();
    if (grid) grid->beforeDraw();
    transform();
    drawInOrder();
    if (grid) grid->afterDraw(this);
    kmGLPopMatrix();
}

void CCNode::transform() {
    CCAffineTransform own = nodeToParentTransform();
    kmMat4 matrix;
    CGAffineToGL(&own, matrix.mat);
    matrix.mat[14] = m_fVertexZ;
    kmGLMultMatrix(&matrix);
    if (m_pCamera && m_pCamera->isDirty() && !(m_pGrid && m_pGrid->isActive()))
        lookThrough(m_pCamera, m_obAnchorPointInPoints);
}

void detail::lookThrough(CCCamera *camera, PointIn pivot) {
    kmGLTranslatef(pivot.x, pivot.y, 0);
    camera->locate();
    kmGLTranslatef(-pivot.x, -pivot.y, 0);
}

CCAffineTransform CCNode::nodeToParentTransform() {
    if (!std::exchange(m_bTransformDirty, false)) return m_sTransform;
    CCPoint at = m_bIgnoreAnchorPointForPosition ? m_obPosition + m_obAnchorPointInPoints : m_obPosition;
    CCPoint across = ccpForAngle(-CC_DEGREES_TO_RADIANS(m_fRotationY)) * m_fScaleX;
    CCPoint up = ccpForAngle(-CC_DEGREES_TO_RADIANS(m_fRotationX)).getPerp() * m_fScaleY;
    m_sTransform = {across.x, across.y, up.x, up.y, at.x, at.y};
    if (m_fSkewX || m_fSkewY)
        m_sTransform = CCAffineTransformConcat(
            {1, tanf(CC_DEGREES_TO_RADIANS(m_fSkewY)), tanf(CC_DEGREES_TO_RADIANS(m_fSkewX)), 1, 0, 0}, m_sTransform);
    m_sTransform = CCAffineTransformTranslate(m_sTransform, -m_obAnchorPointInPoints.x, -m_obAnchorPointInPoints.y);
    if (std::exchange(m_bAdditionalTransformDirty, false))
        m_sTransform = CCAffineTransformConcat(m_sTransform, m_sAdditionalTransform);
    return m_sTransform;
}

CCAffineTransform CCNode::nodeToWorldTransform() {
    CCAffineTransform whole = nodeToParentTransform();
    for (CCNode *above = m_pParent; above; above = above->getParent())
        whole = CCAffineTransformConcat(whole, above->nodeToParentTransform());
    return whole;
}

CCPoint CCNode::convertToWindowSpace(PointIn point) { return director()->convertToUI(convertToWorldSpace(point)); }
CCPoint CCNode::convertTouchToNodeSpace(CCTouch *touch) { return convertToNodeSpace(touch->getLocation()); }

bool CCNode::addComponent(CCComponent *component) {
    if (!component || component->getOwner() || getComponent(component->getName())) return false;
    if (!m_components) {
        m_components = new CCDictionary;
        scheduleUpdate();
    }
    m_components->setObject(component, component->getName());
    component->setOwner(this);
    component->onEnter();
    return true;
}

bool CCNode::removeComponent(const char *name) {
    CCComponent *component = getComponent(name);
    if (!component) return false;
    component->onExit();
    component->setOwner(nullptr);
    m_components->removeObjectForKey(name);
    return true;
}

void CCNode::removeAllComponents() {
    while (m_components && m_components->count())
        removeComponent(std::string(m_components->m_pElements->getStrKey()).c_str());
}

void CCNode::update(float seconds) {
    if (!m_components) return;
    CCDictionary held(*m_components);
    for (CCDictElement *each = held.m_pElements; each; each = each->next) each->getObject()->update(seconds);
}

void CCNode::setActionManager(CCActionManager *manager) {
    if (manager != m_pActionManager) {
        stopAllActions();
        hold(m_pActionManager, manager);
    }
}

CCAction *CCNode::runAction(CCAction *action) {
    m_pActionManager->addAction(action, this, !m_bRunning);
    return action;
}

void CCNode::stopAllActions() { m_pActionManager->removeAllActionsFromTarget(this); }
void CCNode::stopAction(CCAction *action) { m_pActionManager->removeAction(action); }
void CCNode::stopActionByTag(int tag) { m_pActionManager->removeActionByTag(tag, this); }
CCAction *CCNode::getActionByTag(int tag) { return m_pActionManager->getActionByTag(tag, this); }
unsigned int CCNode::numberOfRunningActions() { return m_pActionManager->numberOfRunningActionsInTarget(this); }

void CCNode::setScheduler(CCScheduler *scheduler) {
    if (scheduler != m_pScheduler) {
        unscheduleAllSelectors();
        hold(m_pScheduler, scheduler);
    }
}

bool CCNode::isScheduled(SEL_SCHEDULE selector) { return m_pScheduler->isScheduled(selector, this); }

void CCNode::scheduleUpdateWithPriority(int priority) {
    m_pScheduler->scheduleUpdateForTarget(this, priority, !m_bRunning);
}

void CCNode::unscheduleUpdate() { m_pScheduler->unscheduleUpdateForTarget(this); }

void CCNode::schedule(SEL_SCHEDULE selector, float interval, unsigned int repeats, float delay) {
    m_pScheduler->scheduleSelector(selector, this, interval, repeats, delay, !m_bRunning);
}

void CCNode::unschedule(SEL_SCHEDULE selector) { m_pScheduler->unscheduleSelector(selector, this); }
void CCNode::unscheduleAllSelectors() { m_pScheduler->unscheduleAllForTarget(this); }

void CCNode::resumeSchedulerAndActions() {
    m_pScheduler->resumeTarget(this);
    m_pActionManager->resumeTarget(this);
}

void CCNode::pauseSchedulerAndActions() {
    m_pScheduler->pauseTarget(this);
    m_pActionManager->pauseTarget(this);
}

} // namespace cocos2d
