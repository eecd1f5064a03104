// Scroll views and table views.
#ifndef HEDGEROW_COCOS2D_SCROLLING_H
#define HEDGEROW_COCOS2D_SCROLLING_H

#include "../cocos2d.h"

NS_CC_EXT_BEGIN

enum CCScrollViewDirection {
    kCCScrollViewDirectionNone = -1,
    kCCScrollViewDirectionHorizontal,
    kCCScrollViewDirectionVertical,
    kCCScrollViewDirectionBoth
};
enum CCTableViewVerticalFillOrder { kCCTableViewFillTopDown, kCCTableViewFillBottomUp };

class CCScrollView;
class CCTableView;

class CCScrollViewDelegate {
public:
    virtual ~CCScrollViewDelegate() {}
    virtual void scrollViewDidScroll(CCScrollView *) {}
    virtual void scrollViewDidZoom(CCScrollView *) {}
};

// What is added to it goes in its container, and its content size is the container's.
class CCScrollView : public CCLayer, public CCActionTweenDelegate {
public:
    CREATE_FUNC(CCScrollView)
    static CCScrollView *create(CCSize size, CCNode *container = nullptr) {
        HEDGEROW_CREATE(CCScrollView, initWithViewSize(size, container));
    }
    bool init() override { return initWithViewSize({200, 200}); }
    bool initWithViewSize(CCSize size, CCNode *container = nullptr);
    void registerWithTouchDispatcher() override;

    void setContentOffset(CCPoint offset, bool animates = false);
    void setContentOffsetInDuration(CCPoint offset, float seconds);
    CCPoint getContentOffset() { return m_pContainer->getPosition(); }
    void setZoomScale(float scale);
    void setZoomScale(float scale, bool animates) { setZoomScaleInDuration(scale, animates ? 0.15f : 0); }
    void setZoomScaleInDuration(float scale, float seconds);
    float getZoomScale() { return m_pContainer->getScale(); }
    CCPoint minContainerOffset() {
        return CCPoint(m_tViewSize) -
               ccpCompMult(m_pContainer->getContentSize(), {m_pContainer->getScaleX(), m_pContainer->getScaleY()});
    }
    CCPoint maxContainerOffset() { return CCPointZero; }
    bool isNodeVisible(CCNode *node);
    void pause(CCObject *sender);
    void resume(CCObject *sender);
    bool isDragging() { return m_bDragging; }
    bool isTouchMoved() { return m_bTouchMoved; }
    CCSize getViewSize() { return m_tViewSize; }
    void setViewSize(CCSize size) { CCLayer::setContentSize(m_tViewSize = size); }
    CCNode *getContainer() { return m_pContainer; }
    void setContainer(CCNode *container);
    void updateInset();

    bool ccTouchBegan(CCTouch *touch, CCEvent *event) override;
    void ccTouchMoved(CCTouch *touch, CCEvent *event) override;
    void ccTouchEnded(CCTouch *touch, CCEvent *event) override;
    void ccTouchCancelled(CCTouch *touch, CCEvent *event) override;
    void setTouchEnabled(bool enabled) override;
    void setContentSize(const CCSize &size) override {
        if (m_pContainer) {
            m_pContainer->setContentSize(size);
            updateInset();
        }
    }
    const CCSize &getContentSize() const override { return m_pContainer->getContentSize(); }
    void visit() override;
    void addChild(CCNode *child, int z, int tag) override;
    using CCNode::addChild;
    HEDGEROW_FLAG(m_bBounceable, Bounceable, true)
    HEDGEROW_FLAG(m_bClippingToBounds, ClippingToBounds, true)
    HEDGEROW_FIELD(CCScrollViewDirection, m_eDirection, Direction, kCCScrollViewDirectionBoth)
    CCScrollViewDelegate *getDelegate() { return m_pDelegate; }
    void setDelegate(CCScrollViewDelegate *delegate) { m_pDelegate = delegate; }
    HEDGEROW_FIELD(float, m_fMinScale, MinScale, 1)
    HEDGEROW_FIELD(float, m_fMaxScale, MaxScale, 1)

protected:
    // In the world.
    CCRect getViewRect();
    void relocateContainer(bool animates);
    void deaccelerateScrolling(float);
    void performedAnimatedScroll(float);
    void stoppedAnimatedScroll(CCNode *);

    CCScrollViewDelegate *m_pDelegate = nullptr;
    CCNode *m_pContainer = nullptr;
    CCSize m_tViewSize;
    CCPoint m_tTouchPoint, m_tScrollDistance, m_fMinInset, m_fMaxInset;
    float m_fTouchLength = 0;
    bool m_bDragging = false, m_bTouchMoved = false;
    CCArray m_touches, *m_pTouches = &m_touches;

private:
    void updateTweenAction(float scale, const char *) override { setZoomScale(scale); }
    void tellScrolled() {
        if (m_pDelegate) m_pDelegate->scrollViewDidScroll(this);
    }
    CCPoint touchAt(unsigned int index) {
        return convertTouchToNodeSpace(static_cast<CCTouch *>(m_touches.objectAtIndex(index)));
    }
};

class CCTableViewCell : public CCNode {
public:
    CREATE_FUNC(CCTableViewCell)
    void reset() { m_uIdx = CC_INVALID_INDEX; }
    unsigned int getIdx() { return m_uIdx; }
    void setIdx(unsigned int index) { m_uIdx = index; }

private:
    unsigned int m_uIdx = CC_INVALID_INDEX;
};

class CCTableViewDelegate : public CCScrollViewDelegate {
public:
    virtual void tableCellTouched(CCTableView *table, CCTableViewCell *cell) = 0;
    virtual void tableCellHighlight(CCTableView *, CCTableViewCell *) {}
    virtual void tableCellUnhighlight(CCTableView *, CCTableViewCell *) {}
    virtual void tableCellWillRecycle(CCTableView *, CCTableViewCell *) {}
};

class CCTableViewDataSource {
public:
    virtual ~CCTableViewDataSource() {}
    virtual CCSize tableCellSizeForIndex(CCTableView *table, unsigned int) { return cellSizeForTable(table); }
    virtual CCSize cellSizeForTable(CCTableView *) { return CCSizeZero; }
    virtual CCTableViewCell *tableCellAtIndex(CCTableView *table, unsigned int index) = 0;
    virtual unsigned int numberOfCellsInTableView(CCTableView *table) = 0;
};

// It has cells only for what can be seen, and keeps the others to be used again.
class CCTableView : public CCScrollView, public CCScrollViewDelegate {
public:
    static CCTableView *create(CCTableViewDataSource *source, CCSize size, CCNode *container = nullptr);
    bool initWithViewSize(CCSize size, CCNode *container = nullptr);
    CCTableViewDelegate *getDelegate() { return m_pTableViewDelegate; }
    void setDelegate(CCTableViewDelegate *delegate) { m_pTableViewDelegate = delegate; }
    void setVerticalFillOrder(CCTableViewVerticalFillOrder order) {
        if (m_eVordering != order) {
            m_eVordering = order;
            if (m_cells.count()) reloadData();
        }
    }
    void updateCellAtIndex(unsigned int index);
    void reloadData();
    void insertCellAtIndex(unsigned int) { reloadData(); }
    void removeCellAtIndex(unsigned int) { reloadData(); }
    CCTableViewCell *dequeueCell();
    CCTableViewCell *cellAtIndex(unsigned int index);
    void scrollViewDidScroll(CCScrollView *view) override;
    bool ccTouchBegan(CCTouch *touch, CCEvent *event) override;
    void ccTouchMoved(CCTouch *touch, CCEvent *event) override;
    void ccTouchEnded(CCTouch *touch, CCEvent *event) override;
    void ccTouchCancelled(CCTouch *touch, CCEvent *event) override {
        CCScrollView::ccTouchCancelled(touch, event);
        unhighlight();
    }
    void _updateContentSize();
    void _updateCellPositions();
    HEDGEROW_FIELD(CCTableViewDataSource *, m_pDataSource, DataSource, nullptr)
    HEDGEROW_GETTER(CCTableViewVerticalFillOrder, m_eVordering, VerticalFillOrder, kCCTableViewFillBottomUp)

protected:
    // -1 outside the cells.
    int _indexFromOffset(CCPoint offset);
    CCPoint _offsetFromIndex(unsigned int index);
    void _moveCellOutOfSight(CCTableViewCell *cell);
    void unhighlight();

    CCTableViewDelegate *m_pTableViewDelegate = nullptr;
    CCTableViewCell *m_pTouchedCell = nullptr;
    // Where each cell starts, and where the last ends.
    std::vector<float> m_vCellsPositions = {0};
    CCScrollViewDirection m_eOldDirection = kCCScrollViewDirectionNone;
    CCArray m_cells, m_spareCells;

private:
    float along(PointIn offset);
};

NS_CC_EXT_END

#endif
