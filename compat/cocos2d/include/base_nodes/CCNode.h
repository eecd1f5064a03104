#ifndef __CCNODE_H__
#define __CCNODE_H__

#include <hedgerow.h>

#include "../cocoa/CCArray.h"
#include "../cocoa/CCGeometry.h"

namespace cocos2d {

class CCAction;

enum { kCCNodeTagInvalid = -1 };

// It owns one reference to a node of the engine's, which points back at it without owning it. The engine calls it
// only for the methods that its class overrides; the protected members mirror the engine's, as the getters last saw.
class CCNode : public CCObject {
public:
    CCNode();
    virtual ~CCNode();
    CREATE_FUNC(CCNode)
    virtual bool init() { return true; }

    virtual void setPosition(const CCPoint &position);
    virtual void setPosition(float x, float y) { setPosition(CCPoint(x, y)); }
    virtual const CCPoint &getPosition();
    virtual void setPositionX(float x) { setPosition(CCPoint(x, getPositionY())); }
    virtual void setPositionY(float y) { setPosition(CCPoint(getPositionX(), y)); }
    virtual float getPositionX() { return CCNode::getPosition().x; }
    virtual float getPositionY() { return CCNode::getPosition().y; }
    virtual void setRotation(float degrees);
    virtual float getRotation();
    virtual void setScale(float scale);
    virtual float getScale();
    virtual void setAnchorPoint(const CCPoint &anchor);
    virtual const CCPoint &getAnchorPoint();
    virtual void setContentSize(const CCSize &size);
    virtual const CCSize &getContentSize() const;
    virtual void setVisible(bool visible);
    virtual bool isVisible();
    virtual void setTag(int tag) { m_nTag = tag; }
    virtual int getTag() const { return m_nTag; }
    virtual int getZOrder() { return m_nZOrder; }

    virtual void addChild(CCNode *child) { addChild(child, child->m_nZOrder, child->m_nTag); }
    virtual void addChild(CCNode *child, int z) { addChild(child, z, child->m_nTag); }
    virtual void addChild(CCNode *child, int z, int tag);
    virtual CCNode *getChildByTag(int tag);
    virtual CCArray *getChildren() { return m_pChildren; }
    virtual unsigned int getChildrenCount() const { return m_pChildren ? m_pChildren->count() : 0; }
    virtual CCNode *getParent() { return m_pParent; }
    virtual void removeChild(CCNode *child) { removeChild(child, true); }
    virtual void removeChild(CCNode *child, bool cleanup);
    virtual void removeFromParent() { removeFromParentAndCleanup(true); }
    virtual void removeFromParentAndCleanup(bool cleanup);

    virtual bool isRunning() { return m_bRunning; }
    virtual void onEnter();
    virtual void onEnterTransitionDidFinish();
    virtual void onExitTransitionDidStart();
    virtual void onExit();
    virtual void cleanup();

    virtual void draw();
    virtual void visit();

    CCAction *runAction(CCAction *action);
    void stopAllActions();
    unsigned int numberOfRunningActions();

    // Not in cocos2d-x: the engine's node, for mixing in the C API.
    hge_node getHandle() const { return m_handle; }
    // Not in cocos2d-x: tells the engine which methods are overridden, which a constructor cannot see yet.
    void updateHooks();

protected:
    explicit CCNode(hge_node handle);
    // Each of the layer's own classes ends its constructors with this, so that its methods do not count as overrides.
    void markAsLibraryClass();

    CCPoint m_obPosition;
    CCPoint m_obAnchorPoint;
    mutable CCSize m_obContentSize;
    int m_nZOrder;
    int m_nTag;
    bool m_bRunning;
    CCArray *m_pChildren;
    CCNode *m_pParent;

private:
    CCNode(const CCNode &);
    CCNode &operator=(const CCNode &);

    static void onHook(hge_engine *, hge_node, const hge_hook_call *call, void *self);
    void detach(CCNode *child, bool cleanup);
    void tellChildren(void (CCNode::*method)());

    hge_node m_handle;
    uint32_t m_hooks;
    void *const *m_libraryMethods;
};

class CCScene : public CCNode {
public:
    CCScene();
    CREATE_FUNC(CCScene)
};

} // namespace cocos2d

#endif
