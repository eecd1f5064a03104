// Nodes. A node's members are the truth, and its setters pass them on to a node of the engine's, which draws the tree.
// The engine calls back only for a node whose class overrides something that drawing calls.
#ifndef HEDGEROW_COCOS2D_NODE_H
#define HEDGEROW_COCOS2D_NODE_H

#include "shaders.h"

namespace cocos2d {

class CCAction;
class CCActionManager;
class CCScheduler;
class CCGridBase;
class CCTouch;
namespace detail {
struct Hooks;
}

enum { kCCNodeTagInvalid = -1 };

class CCCamera : public CCObject {
public:
    CCCamera() { restore(); }
    void init() { restore(); }
    void restore() {
        m_eye = {0, 0, getZEye()};
        m_centre = {0, 0, 0};
        m_up = {0, 1, 0};
        m_bDirty = false;
    }
    void locate();
    void setEyeXYZ(float x, float y, float z) {
        m_eye = {x, y, z};
        m_bDirty = true;
    }
    void setCenterXYZ(float x, float y, float z) {
        m_centre = {x, y, z};
        m_bDirty = true;
    }
    void setUpXYZ(float x, float y, float z) {
        m_up = {x, y, z};
        m_bDirty = true;
    }
    void getEyeXYZ(float *x, float *y, float *z) {
        *x = m_eye.x;
        *y = m_eye.y;
        *z = m_eye.z;
    }
    void getCenterXYZ(float *x, float *y, float *z) {
        *x = m_centre.x;
        *y = m_centre.y;
        *z = m_centre.z;
    }
    void getUpXYZ(float *x, float *y, float *z) {
        *x = m_up.x;
        *y = m_up.y;
        *z = m_up.z;
    }
    static float getZEye() { return FLT_EPSILON; }
    HEDGEROW_FLAG(m_bDirty, Dirty, false)

private:
    kmVec3 m_eye, m_centre, m_up;
};

// A part of a node's behaviour, which is updated for as long as that has it.
class CCComponent : public CCObject {
public:
    CREATE_FUNC(CCComponent)
    virtual bool init() { return true; }
    virtual void onEnter() {}
    virtual void onExit() {}
    const char *getName() const { return m_strName.c_str(); }
    void setName(const char *name) { m_strName = name; }
    HEDGEROW_FIELD(CCNode *, m_pOwner, Owner, nullptr)
    HEDGEROW_FLAG(m_bEnabled, Enabled, true)

protected:
    std::string m_strName;
};

class CCNode : public CCObject {
public:
    CCNode();
    CCNode(const CCNode &) : CCNode() {}
    ~CCNode();
    CREATE_FUNC(CCNode)
    virtual bool init() { return true; }
    const char *description() { return CCString::createWithFormat("<CCNode | Tag = %d>", m_nTag)->getCString(); }

    virtual void setZOrder(int z) {
        if (m_pParent) m_pParent->reorderChild(this, z);
        else _setZOrder(z);
    }
    virtual void _setZOrder(int z);
    virtual int getZOrder() { return m_nZOrder; }
    virtual void setVertexZ(float z) {
        m_fVertexZ = z;
        refreshHooks();
    }
    virtual float getVertexZ() { return m_fVertexZ; }
    virtual void setScaleX(float scale) {
        m_fScaleX = scale;
        passScale();
    }
    virtual float getScaleX() { return m_fScaleX; }
    virtual void setScaleY(float scale) {
        m_fScaleY = scale;
        passScale();
    }
    virtual float getScaleY() { return m_fScaleY; }
    virtual void setScale(float scale) {
        m_fScaleX = m_fScaleY = scale;
        passScale();
    }
    virtual void setScale(float x, float y) {
        m_fScaleX = x;
        m_fScaleY = y;
        passScale();
    }
    virtual float getScale() { return m_fScaleX; }
    virtual void setPosition(const CCPoint &position);
    virtual const CCPoint &getPosition() { return m_obPosition; }
    virtual void setPosition(float x, float y) { setPosition(CCPoint(x, y)); }
    virtual void getPosition(float *x, float *y) {
        *x = m_obPosition.x;
        *y = m_obPosition.y;
    }
    virtual void setPositionX(float x) { setPosition(CCPoint(x, m_obPosition.y)); }
    virtual float getPositionX() { return m_obPosition.x; }
    virtual void setPositionY(float y) { setPosition(CCPoint(m_obPosition.x, y)); }
    virtual float getPositionY() { return m_obPosition.y; }
    virtual void setSkewX(float degrees) {
        m_fSkewX = degrees;
        passSkew();
    }
    virtual float getSkewX() { return m_fSkewX; }
    virtual void setSkewY(float degrees) {
        m_fSkewY = degrees;
        passSkew();
    }
    virtual float getSkewY() { return m_fSkewY; }
    virtual void setAnchorPoint(const CCPoint &anchor) {
        m_obAnchorPoint = anchor;
        passAnchor();
    }
    virtual const CCPoint &getAnchorPoint() { return m_obAnchorPoint; }
    virtual const CCPoint &getAnchorPointInPoints() { return m_obAnchorPointInPoints; }
    virtual void setContentSize(const CCSize &size) {
        m_obContentSize = size;
        passAnchor();
    }
    virtual const CCSize &getContentSize() const { return m_obContentSize; }
    virtual void setVisible(bool visible);
    virtual bool isVisible() { return m_bVisible; }
    virtual void setRotation(float degrees) {
        m_fRotationX = m_fRotationY = degrees;
        passRotation();
    }
    virtual float getRotation() { return m_fRotationX; }
    virtual void setRotationX(float degrees) {
        m_fRotationX = degrees;
        passRotation();
    }
    virtual float getRotationX() { return m_fRotationX; }
    virtual void setRotationY(float degrees) {
        m_fRotationY = degrees;
        passRotation();
    }
    virtual float getRotationY() { return m_fRotationY; }
    virtual void setOrderOfArrival(unsigned int order) { m_uOrderOfArrival = order; }
    virtual unsigned int getOrderOfArrival() { return m_uOrderOfArrival; }
    virtual void setGLServerState(ccGLServerState state) { m_eGLServerState = state; }
    virtual ccGLServerState getGLServerState() { return m_eGLServerState; }
    virtual void ignoreAnchorPointForPosition(bool ignores);
    virtual bool isIgnoreAnchorPointForPosition() { return m_bIgnoreAnchorPointForPosition; }

    virtual void addChild(CCNode *child) {
        if (child) addChild(child, child->m_nZOrder, child->m_nTag);
    }
    virtual void addChild(CCNode *child, int z) {
        if (child) addChild(child, z, child->m_nTag);
    }
    virtual void addChild(CCNode *child, int z, int tag);
    virtual CCNode *getChildByTag(int tag);
    // NULL until a first child is added.
    virtual CCArray *getChildren() { return m_pChildren; }
    virtual unsigned int getChildrenCount() const { return m_pChildren ? m_pChildren->count() : 0; }
    virtual void setParent(CCNode *parent) { m_pParent = parent; }
    virtual CCNode *getParent() { return m_pParent; }
    virtual void removeFromParent() { removeFromParentAndCleanup(true); }
    virtual void removeFromParentAndCleanup(bool cleans) {
        if (m_pParent) m_pParent->removeChild(this, cleans);
    }
    virtual void removeChild(CCNode *child) { removeChild(child, true); }
    virtual void removeChild(CCNode *child, bool cleans);
    virtual void removeChildByTag(int tag) { removeChildByTag(tag, true); }
    virtual void removeChildByTag(int tag, bool cleans);
    virtual void removeAllChildren() { removeAllChildrenWithCleanup(true); }
    virtual void removeAllChildrenWithCleanup(bool cleans);
    virtual void reorderChild(CCNode *child, int z);
    virtual void sortAllChildren();

    virtual CCGridBase *getGrid() { return m_pGrid; }
    virtual void setGrid(CCGridBase *grid);
    virtual int getTag() const { return m_nTag; }
    virtual void setTag(int tag) { m_nTag = tag; }
    virtual void *getUserData() { return m_pUserData; }
    virtual void setUserData(void *data) { m_pUserData = data; }
    virtual CCObject *getUserObject() { return m_pUserObject; }
    virtual void setUserObject(CCObject *object) { detail::hold(m_pUserObject, object); }
    virtual CCGLProgram *getShaderProgram() { return m_pShaderProgram; }
    virtual void setShaderProgram(CCGLProgram *program) {
        detail::hold(m_pShaderProgram, program);
        refreshHooks();
    }
    virtual CCCamera *getCamera();
    virtual bool isRunning() { return m_bRunning; }

    virtual void onEnter();
    virtual void onEnterTransitionDidFinish() { tellChildren(&CCNode::onEnterTransitionDidFinish); }
    virtual void onExit();
    virtual void onExitTransitionDidStart() { tellChildren(&CCNode::onExitTransitionDidStart); }
    virtual void cleanup();
    virtual void draw();
    virtual void visit();
    CCRect boundingBox() {
        return CCRectApplyAffineTransform(CCRect(CCPointZero, m_obContentSize), nodeToParentTransform());
    }

    virtual void setActionManager(CCActionManager *manager);
    virtual CCActionManager *getActionManager() { return m_pActionManager; }
    CCAction *runAction(CCAction *action);
    void stopAllActions();
    void stopAction(CCAction *action);
    void stopActionByTag(int tag);
    CCAction *getActionByTag(int tag);
    unsigned int numberOfRunningActions();

    virtual void setScheduler(CCScheduler *scheduler);
    virtual CCScheduler *getScheduler() { return m_pScheduler; }
    bool isScheduled(SEL_SCHEDULE selector);
    void scheduleUpdate() { scheduleUpdateWithPriority(0); }
    void scheduleUpdateWithPriority(int priority);
    void unscheduleUpdate();
    void schedule(SEL_SCHEDULE selector, float interval = 0, unsigned int repeats = kCCRepeatForever, float delay = 0);
    void scheduleOnce(SEL_SCHEDULE selector, float delay) { schedule(selector, 0, 0, delay); }
    void unschedule(SEL_SCHEDULE selector);
    void unscheduleAllSelectors();
    void resumeSchedulerAndActions();
    void pauseSchedulerAndActions();

    CCComponent *getComponent(const char *name) const {
        return m_components ? static_cast<CCComponent *>(m_components->objectForKey(name)) : nullptr;
    }
    virtual bool addComponent(CCComponent *component);
    virtual bool removeComponent(const char *name);
    virtual void removeAllComponents();
    void update(float seconds) override;

    void transform();
    void transformAncestors() {
        if (m_pParent) {
            m_pParent->transformAncestors();
            m_pParent->transform();
        }
    }
    virtual void updateTransform() { tellChildren(&CCNode::updateTransform); }
    virtual CCAffineTransform nodeToParentTransform();
    virtual CCAffineTransform parentToNodeTransform() { return CCAffineTransformInvert(nodeToParentTransform()); }
    virtual CCAffineTransform nodeToWorldTransform();
    virtual CCAffineTransform worldToNodeTransform() { return CCAffineTransformInvert(nodeToWorldTransform()); }
    CCPoint convertToNodeSpace(PointIn point) { return CCPointApplyAffineTransform(point, worldToNodeTransform()); }
    CCPoint convertToWorldSpace(PointIn point) { return CCPointApplyAffineTransform(point, nodeToWorldTransform()); }
    CCPoint convertToNodeSpaceAR(PointIn point) { return convertToNodeSpace(point) - m_obAnchorPointInPoints; }
    CCPoint convertToWorldSpaceAR(PointIn point) { return convertToWorldSpace(point + m_obAnchorPointInPoints); }
    CCPoint convertToWindowSpace(PointIn point);
    CCPoint convertTouchToNodeSpace(CCTouch *touch);
    CCPoint convertTouchToNodeSpaceAR(CCTouch *touch) {
        return convertTouchToNodeSpace(touch) - m_obAnchorPointInPoints;
    }
    void setAdditionalTransform(TransformIn transform);

    // For actions, which set an x and then a y: the engine's node is told once.
    void passWhatWaits() {
        if (m_waiting) {
            passScale();
            passRotation();
            passSkew();
        }
    }
    bool m_passesLater = false;

protected:
    explicit CCNode(uint64_t handle);
    // Works out again which of its methods drawing must call.
    void refreshHooks();
    // For a constructor, whose class has a `draw` that shows only what the engine's node does.
    void markDrawAsPlain();
    void passAnchor();
    void tellChildren(void (CCNode::*method)());
    // Its children of negative z, itself, and the rest, in its own space.
    void drawInOrder();
    // Whether `draw` shows anything that the engine's node does not.
    virtual bool needsDrawCalled();

    CCPoint m_obPosition;
    uint64_t m_handle;
    bool m_bTransformDirty = true;
    bool m_bInverseDirty = true;
    bool m_bAdditionalTransformDirty = false;
    bool m_bReorderChildDirty = false;
    bool m_bRunning = false, m_bVisible = true, m_bIgnoreAnchorPointForPosition = false;
    // Its parent's drawing rules, as a batch node's does.
    bool m_isBatched = false;
    float m_fRotationX = 0, m_fRotationY = 0, m_fScaleX = 1, m_fScaleY = 1, m_fVertexZ = 0, m_fSkewX = 0, m_fSkewY = 0;
    CCPoint m_obAnchorPoint, m_obAnchorPointInPoints;
    // The second is that of the engine's node, over which a picture is stretched.
    CCSize m_obContentSize, m_drawnSize = {1, 1};
    CCAffineTransform m_sTransform = CCAffineTransformIdentity;
    CCAffineTransform m_sInverse = m_sTransform;
    CCAffineTransform m_sAdditionalTransform = m_sTransform;
    int m_nZOrder = 0, m_nTag = kCCNodeTagInvalid;
    unsigned int m_uOrderOfArrival = 0;
    ccGLServerState m_eGLServerState = CC_GL_ALL;
    CCCamera *m_pCamera = nullptr;
    CCGridBase *m_pGrid = nullptr;
    CCArray *m_pChildren = nullptr;
    CCNode *m_pParent = nullptr;
    void *m_pUserData = nullptr;
    CCObject *m_pUserObject = nullptr;
    CCGLProgram *m_pShaderProgram = nullptr;
    CCScheduler *m_pScheduler;
    CCActionManager *m_pActionManager;

private:
    void passScale();
    void passRotation();
    void passSkew();
    void detach(CCNode *child, bool cleans);
    void noteDisorder();

    bool waits(uint8_t what);

    CCDictionary *m_components = nullptr;
    uint8_t m_waiting = 0;
    uint32_t m_hooks = 0;
    // Its tree is walked here and not by the engine.
    bool m_walksItself = false, m_hasAdditionalTransform = false, m_awaitsSorting = false;
    friend struct detail::Hooks;
};

class CCRGBAProtocol {
public:
    virtual void setColor(const ccColor3B &color) = 0;
    virtual const ccColor3B &getColor() = 0;
    virtual const ccColor3B &getDisplayedColor() = 0;
    virtual GLubyte getDisplayedOpacity() = 0;
    virtual GLubyte getOpacity() = 0;
    virtual void setOpacity(GLubyte opacity) = 0;
    virtual void setOpacityModifyRGB(bool modifies) = 0;
    virtual bool isOpacityModifyRGB() = 0;
    virtual bool isCascadeColorEnabled() = 0;
    virtual void setCascadeColorEnabled(bool cascades) = 0;
    virtual void updateDisplayedColor(const ccColor3B &parents) = 0;
    virtual bool isCascadeOpacityEnabled() = 0;
    virtual void setCascadeOpacityEnabled(bool cascades) = 0;
    virtual void updateDisplayedOpacity(GLubyte parents) = 0;
};

namespace detail {

// A colour and an opacity. They reach a node's children only at the moment that they are set.
template <typename Base> class Tinted : public Base, public CCRGBAProtocol {
public:
    using Base::Base;
    const ccColor3B &getColor() override { return _realColor; }
    const ccColor3B &getDisplayedColor() override { return _displayedColor; }
    GLubyte getOpacity() override { return _realOpacity; }
    GLubyte getDisplayedOpacity() override { return _displayedOpacity; }
    bool isCascadeColorEnabled() override { return _cascadeColorEnabled; }
    bool isCascadeOpacityEnabled() override { return _cascadeOpacityEnabled; }
    void setCascadeColorEnabled(bool cascades) override { _cascadeColorEnabled = cascades; }
    void setCascadeOpacityEnabled(bool cascades) override { _cascadeOpacityEnabled = cascades; }
    void setOpacityModifyRGB(bool) override {}
    bool isOpacityModifyRGB() override { return false; }

    void setColor(const ccColor3B &color) override {
        _displayedColor = _realColor = color;
        if (!_cascadeColorEnabled) return displayedTintChanged();
        CCRGBAProtocol *above = dynamic_cast<CCRGBAProtocol *>(this->m_pParent);
        updateDisplayedColor(above && above->isCascadeColorEnabled() ? above->getDisplayedColor() : ccWHITE);
    }

    void setOpacity(GLubyte opacity) override {
        _displayedOpacity = _realOpacity = opacity;
        if (!_cascadeOpacityEnabled) return displayedTintChanged();
        CCRGBAProtocol *above = dynamic_cast<CCRGBAProtocol *>(this->m_pParent);
        updateDisplayedOpacity(above && above->isCascadeOpacityEnabled() ? above->getDisplayedOpacity() : 255);
    }

    void updateDisplayedColor(const ccColor3B &above) override {
        _displayedColor =
            ccc3(_realColor.r * above.r / 255, _realColor.g * above.g / 255, _realColor.b * above.b / 255);
        if (_cascadeColorEnabled)
            eachTinted([this](CCRGBAProtocol *child) { child->updateDisplayedColor(_displayedColor); });
        displayedTintChanged();
    }

    void updateDisplayedOpacity(GLubyte above) override {
        _displayedOpacity = GLubyte(_realOpacity * above / 255);
        if (_cascadeOpacityEnabled)
            eachTinted([this](CCRGBAProtocol *child) { child->updateDisplayedOpacity(_displayedOpacity); });
        displayedTintChanged();
    }

protected:
    virtual void displayedTintChanged() {}

    template <typename Call> void eachTinted(Call call) {
        CCObject *child;
        CCARRAY_FOREACH(this->m_pChildren, child) {
            if (CCRGBAProtocol *tinted = dynamic_cast<CCRGBAProtocol *>(child)) call(tinted);
        }
    }

    GLubyte _displayedOpacity = 255, _realOpacity = 255;
    ccColor3B _displayedColor = ccWHITE, _realColor = ccWHITE;
    bool _cascadeColorEnabled = false, _cascadeOpacityEnabled = false;
};

} // namespace detail

class CCNodeRGBA : public detail::Tinted<CCNode> {
public:
    using Tinted::Tinted;
    CCNodeRGBA() {}
    CREATE_FUNC(CCNodeRGBA)
};

} // namespace cocos2d

#endif
