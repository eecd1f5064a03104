// Scroll views and tables.
#include "internal.h"

NS_CC_EXT_BEGIN

// How far a finger moves before it drags, in points; and the share of a view that can be flung past its end.
static const float DRAG_DISTANCE = 7, BOUNCE = 0.2f;

bool CCScrollView::initWithViewSize(CCSize size, CCNode *container) {
    CCLayer::init();
    setContainer(container ? container : CCLayer::create());
    setViewSize(size);
    setTouchEnabled(true);
    m_pContainer->setPosition(CCPointZero);
    return true;
}

void CCScrollView::registerWithTouchDispatcher() {
    director()->getTouchDispatcher()->addTargetedDelegate(this, getTouchPriority(), false);
}

void CCScrollView::addChild(CCNode *child, int z, int tag) {
    if (!child) return;
    child->ignoreAnchorPointForPosition(false);
    child->setAnchorPoint(CCPointZero);
    if (child == m_pContainer) CCLayer::addChild(child, z, tag);
    else m_pContainer->addChild(child, z, tag);
}

void CCScrollView::setContainer(CCNode *container) {
    Held held(container);
    if (container) {
        removeAllChildrenWithCleanup(true);
        addChild(m_pContainer = container);
    }
}

void CCScrollView::setContentOffset(CCPoint offset, bool animates) {
    if (animates) return setContentOffsetInDuration(offset, 0.15f);
    CCPoint least = minContainerOffset();
    if (!m_bBounceable)
        offset = {std::max(least.x, std::min(offset.x, 0.0f)), std::max(least.y, std::min(offset.y, 0.0f))};
    m_pContainer->setPosition(offset);
    tellScrolled();
}

void CCScrollView::setContentOffsetInDuration(CCPoint offset, float seconds) {
    m_pContainer->runAction(CCSequence::create(
        CCMoveTo::create(seconds, offset),
        CCCallFuncN::create(this, callfuncN_selector(CCScrollView::stoppedAnimatedScroll)), nullptr));
    schedule(schedule_selector(CCScrollView::performedAnimatedScroll));
}

void CCScrollView::performedAnimatedScroll(float) {
    if (m_bDragging) unschedule(schedule_selector(CCScrollView::performedAnimatedScroll));
    else tellScrolled();
}

void CCScrollView::stoppedAnimatedScroll(CCNode *) {
    unschedule(schedule_selector(CCScrollView::performedAnimatedScroll));
    tellScrolled();
}

// The middle of the view, or of the two fingers, stays where it is.
void CCScrollView::setZoomScale(float scale) {
    if (scale == getZoomScale()) return;
    CCPoint pivot = m_fTouchLength ? m_tTouchPoint : CCPoint(m_tViewSize / 2);
    CCPoint within = (pivot - getContentOffset()) / getZoomScale();
    m_pContainer->setScale(clampf(scale, m_fMinScale, m_fMaxScale));
    if (m_pDelegate) m_pDelegate->scrollViewDidZoom(this);
    setContentOffset(pivot - within * getZoomScale());
}

void CCScrollView::setZoomScaleInDuration(float scale, float seconds) {
    if (seconds > 0) runAction(CCActionTween::create(seconds, "zoomScale", getZoomScale(), scale));
    else setZoomScale(scale);
}

bool CCScrollView::isNodeVisible(CCNode *node) {
    return CCRect(-getContentOffset() / getZoomScale(), m_tViewSize / getZoomScale())
        .intersectsRect(node->boundingBox());
}

void CCScrollView::pause(CCObject *) {
    m_pContainer->pauseSchedulerAndActions();
    for (CCNode *child : Snapshot<CCNode>(m_pContainer->getChildren())) child->pauseSchedulerAndActions();
}

void CCScrollView::resume(CCObject *) {
    m_pContainer->resumeSchedulerAndActions();
    for (CCNode *child : Snapshot<CCNode>(m_pContainer->getChildren())) child->resumeSchedulerAndActions();
}

void CCScrollView::updateInset() {
    m_fMaxInset = m_tViewSize * BOUNCE;
    m_fMinInset = minContainerOffset() - m_fMaxInset;
}

CCRect CCScrollView::getViewRect() {
    return CCRectApplyAffineTransform({CCPointZero, m_tViewSize}, nodeToWorldTransform());
}

void CCScrollView::relocateContainer(bool animates) {
    CCPoint now = getContentOffset(), goal = now, least = minContainerOffset();
    if (m_eDirection != kCCScrollViewDirectionVertical) goal.x = std::min(std::max(now.x, least.x), 0.0f);
    if (m_eDirection != kCCScrollViewDirectionHorizontal) goal.y = std::max(std::min(now.y, 0.0f), least.y);
    if (!goal.equals(now)) setContentOffset(goal, animates);
}

void CCScrollView::deaccelerateScrolling(float) {
    if (m_bDragging) return unschedule(schedule_selector(CCScrollView::deaccelerateScrolling));
    CCPoint free = getContentOffset() + m_tScrollDistance;
    CCPoint most = m_bBounceable ? m_fMaxInset : CCPointZero;
    CCPoint least = m_bBounceable ? m_fMinInset : minContainerOffset();
    CCPoint held(m_tScrollDistance.x ? clampf(free.x, least.x, most.x) : free.x,
                 m_tScrollDistance.y ? clampf(free.y, least.y, most.y) : free.y);
    m_tScrollDistance = m_tScrollDistance * 0.95f;
    setContentOffset(held);
    if (m_tScrollDistance.fuzzyEquals(CCPointZero, 1) || !held.equals(free)) {
        unschedule(schedule_selector(CCScrollView::deaccelerateScrolling));
        relocateContainer(true);
    }
}

bool CCScrollView::ccTouchBegan(CCTouch *touch, CCEvent *) {
    if (!isShown(this) || m_touches.count() > 1 || m_bTouchMoved || !getViewRect().containsPoint(touch->getLocation()))
        return false;
    m_touches.addObject(touch);
    m_bDragging = m_touches.count() == 1;
    m_tScrollDistance = CCPointZero;
    m_tTouchPoint = m_bDragging ? touchAt(0) : ccpMidpoint(touchAt(0), touchAt(1));
    m_fTouchLength = m_bDragging ? 0 : touchAt(0).getDistance(touchAt(1)) / getZoomScale();
    return true;
}

void CCScrollView::ccTouchMoved(CCTouch *touch, CCEvent *) {
    if (!isVisible() || !m_touches.containsObject(touch)) return;
    if (m_touches.count() == 2 && m_fTouchLength)
        return setZoomScale(touchAt(0).getDistance(touchAt(1)) / m_fTouchLength);
    CCPoint by = ccpCompMult(touchAt(0) - m_tTouchPoint, ccp(m_eDirection != kCCScrollViewDirectionVertical,
                                                             m_eDirection != kCCScrollViewDirectionHorizontal));
    if (!m_bDragging || (!m_bTouchMoved && by.getLength() < DRAG_DISTANCE)) return;
    m_tScrollDistance = std::exchange(m_bTouchMoved, true) ? by : CCPointZero;
    m_tTouchPoint = touchAt(0);
    if (getViewRect().containsPoint(touch->getLocation())) setContentOffset(getContentOffset() + m_tScrollDistance);
}

void CCScrollView::ccTouchEnded(CCTouch *touch, CCEvent *event) {
    if (m_touches.count() == 1 && m_bTouchMoved) schedule(schedule_selector(CCScrollView::deaccelerateScrolling));
    CCScrollView::ccTouchCancelled(touch, event);
}

void CCScrollView::ccTouchCancelled(CCTouch *touch, CCEvent *) {
    if (m_touches.removeObject(touch); !m_touches.count()) {
        m_bDragging = m_bTouchMoved = false;
        m_fTouchLength = 0;
    }
}

void CCScrollView::setTouchEnabled(bool enabled) {
    if (CCLayer::setTouchEnabled(enabled); !enabled) {
        m_touches.removeAllObjects();
        m_bDragging = m_bTouchMoved = false;
    }
}

void CCScrollView::visit() {
    if (!m_bVisible || !m_bClippingToBounds || !ensureFrame()) return CCLayer::visit();
    kmGLPushMatrix();
    transform();
    leaveGL();
    CCAffineTransform toCanvas;
    CCRect outer = space.scissor;
    CCRect own =
        flatTransform(&toCanvas) ? CCRectApplyAffineTransform({CCPointZero, m_tViewSize}, toCanvas) : space.viewport;
    if (space.height) own.origin.y = space.height - own.getMaxY();
    bool wasScissored = std::exchange(space.isScissored, true);
    if (wasScissored) {
        CCPoint high = outer.origin + outer.size, low = ccpClamp(own.origin, outer.origin, high);
        own = {low, ccpClamp(own.origin + own.size, outer.origin, high) - low};
    }
    kmGLPopMatrix();
    space.scissor = own;
    writeClip();
    CCLayer::visit();
    space.scissor = outer;
    space.isScissored = wasScissored;
    writeClip();
}

CCTableView *CCTableView::create(CCTableViewDataSource *source, CCSize size, CCNode *container) {
    CCTableView *made = pooled(new CCTableView);
    made->initWithViewSize(size, container);
    made->setDataSource(source);
    made->_updateCellPositions();
    made->_updateContentSize();
    return made;
}

bool CCTableView::initWithViewSize(CCSize size, CCNode *container) {
    CCScrollView::initWithViewSize(size, container);
    setDirection(kCCScrollViewDirectionVertical);
    CCScrollView::setDelegate(this);
    return true;
}

void CCTableView::_updateCellPositions() {
    m_vCellsPositions = {0};
    for (unsigned int i = 0, count = m_pDataSource ? m_pDataSource->numberOfCellsInTableView(this) : 0; i < count;
         i++) {
        CCSize size = m_pDataSource->tableCellSizeForIndex(this, i);
        m_vCellsPositions.push_back(m_vCellsPositions.back() +
                                    (m_eDirection == kCCScrollViewDirectionHorizontal ? size.width : size.height));
    }
}

void CCTableView::_updateContentSize() {
    bool isAcross = m_eDirection == kCCScrollViewDirectionHorizontal;
    setContentSize(isAcross ? CCSize(m_vCellsPositions.back(), m_tViewSize.height)
                            : CCSize(m_tViewSize.width, m_vCellsPositions.back()));
    if (std::exchange(m_eOldDirection, m_eDirection) != m_eDirection)
        setContentOffset({0, isAcross ? 0 : minContainerOffset().y});
}

// How far along the cells a point of the container is.
float CCTableView::along(PointIn offset) {
    return m_eDirection == kCCScrollViewDirectionHorizontal ? offset.x
           : m_eVordering == kCCTableViewFillTopDown        ? m_vCellsPositions.back() - offset.y
                                                            : offset.y;
}

int CCTableView::_indexFromOffset(CCPoint offset) {
    auto after = std::upper_bound(m_vCellsPositions.begin(), m_vCellsPositions.end(), along(offset));
    return after == m_vCellsPositions.end() ? -1 : int(after - m_vCellsPositions.begin()) - 1;
}

CCPoint CCTableView::_offsetFromIndex(unsigned int index) {
    if (m_eDirection == kCCScrollViewDirectionHorizontal) return {m_vCellsPositions[index], 0};
    return {0, along({0, m_vCellsPositions[index + (m_eVordering == kCCTableViewFillTopDown)]})};
}

void CCTableView::_moveCellOutOfSight(CCTableViewCell *cell) {
    if (m_pTableViewDelegate) m_pTableViewDelegate->tableCellWillRecycle(this, cell);
    m_spareCells.addObject(cell);
    m_cells.removeObject(cell);
    cell->reset();
    m_pContainer->removeChild(cell, true);
}

CCTableViewCell *CCTableView::dequeueCell() {
    CCObject *cell = m_spareCells.objectAtIndex(0);
    if (!cell) return nullptr;
    m_spareCells.removeObjectAtIndex(0, false);
    return pooled(static_cast<CCTableViewCell *>(cell));
}

CCTableViewCell *CCTableView::cellAtIndex(unsigned int index) {
    for (CCTableViewCell *cell : Snapshot<CCTableViewCell>(&m_cells))
        if (cell->getIdx() == index) return cell;
    return nullptr;
}

void CCTableView::updateCellAtIndex(unsigned int index) {
    if (size_t(index) + 1 >= m_vCellsPositions.size() || index >= m_pDataSource->numberOfCellsInTableView(this)) return;
    if (CCTableViewCell *old = cellAtIndex(index)) _moveCellOutOfSight(old);
    CCTableViewCell *cell = m_pDataSource->tableCellAtIndex(this, index);
    if (!cell) return;
    cell->setAnchorPoint(CCPointZero);
    cell->setPosition(_offsetFromIndex(index));
    cell->setIdx(index);
    m_cells.addObject(cell);
    if (cell->getParent() != m_pContainer) m_pContainer->addChild(cell);
}

void CCTableView::reloadData() {
    for (CCTableViewCell *cell : Snapshot<CCTableViewCell>(&m_cells)) _moveCellOutOfSight(cell);
    m_eOldDirection = kCCScrollViewDirectionNone;
    _updateCellPositions();
    _updateContentSize();
}

void CCTableView::scrollViewDidScroll(CCScrollView *) {
    if (m_vCellsPositions.size() < 2) return;
    if (m_pTableViewDelegate) m_pTableViewDelegate->scrollViewDidScroll(this);
    auto cellAt = [this](PointIn inView) {
        auto after = std::upper_bound(m_vCellsPositions.begin() + 1, m_vCellsPositions.end() - 1,
                                      along((inView - getContentOffset()) / getZoomScale()));
        return unsigned(after - m_vCellsPositions.begin()) - 1;
    };
    auto [first, last] = std::minmax({cellAt(CCPointZero), cellAt(m_tViewSize)});
    for (CCTableViewCell *cell : Snapshot<CCTableViewCell>(&m_cells)) {
        if (cell->getIdx() < first || cell->getIdx() > last) _moveCellOutOfSight(cell);
    }
    for (unsigned int index = first; index <= last; index++) {
        if (!cellAtIndex(index)) updateCellAtIndex(index);
    }
}

void CCTableView::unhighlight() {
    if (CCTableViewCell *cell = std::exchange(m_pTouchedCell, nullptr); cell && m_pTableViewDelegate)
        m_pTableViewDelegate->tableCellUnhighlight(this, cell);
}

bool CCTableView::ccTouchBegan(CCTouch *touch, CCEvent *event) {
    if (!CCScrollView::ccTouchBegan(touch, event)) return false;
    unhighlight();
    m_pTouchedCell =
        m_bDragging ? cellAtIndex(_indexFromOffset(m_pContainer->convertTouchToNodeSpace(touch))) : nullptr;
    if (m_pTouchedCell && m_pTableViewDelegate) m_pTableViewDelegate->tableCellHighlight(this, m_pTouchedCell);
    return true;
}

void CCTableView::ccTouchMoved(CCTouch *touch, CCEvent *event) {
    CCScrollView::ccTouchMoved(touch, event);
    if (m_bTouchMoved) unhighlight();
}

void CCTableView::ccTouchEnded(CCTouch *touch, CCEvent *event) {
    CCTableViewCell *cell = m_pTouchedCell;
    if (unhighlight(); cell && m_pTableViewDelegate && getViewRect().containsPoint(touch->getLocation()))
        m_pTableViewDelegate->tableCellTouched(this, cell);
    CCScrollView::ccTouchEnded(touch, event);
}

NS_CC_EXT_END
