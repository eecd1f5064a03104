// Transitions: scenes that show two others, and run actions on them.
#ifndef HEDGEROW_COCOS2D_TRANSITIONS_H
#define HEDGEROW_COCOS2D_TRANSITIONS_H

#include "changes.h"
#include "layers.h"

namespace cocos2d {

enum tOrientation {
    kCCTransitionOrientationLeftOver,
    kCCTransitionOrientationRightOver,
    kCCTransitionOrientationUpOver = 0,
    kCCTransitionOrientationDownOver,
    kOrientationLeftOver = 0,
    kOrientationRightOver,
    kOrientationUpOver = 0,
    kOrientationDownOver
};

#define HEDGEROW_TRANSITION(Class) \
public:                            \
    static Class *create(float seconds, CCScene *scene) { HEDGEROW_CREATE(Class, initWithDuration(seconds, scene)); }

class CCTransitionScene : public CCScene {
    HEDGEROW_TRANSITION(CCTransitionScene)
    ~CCTransitionScene() { detail::drop(m_pInScene, m_pOutScene); }
    virtual bool initWithDuration(float seconds, CCScene *scene);
    void draw() override;
    void onEnter() override;
    void onExit() override;
    void cleanup() override;
    void finish();
    void hideOutShowIn() {
        m_pInScene->setVisible(true);
        m_pOutScene->setVisible(false);
    }

protected:
    virtual void sceneOrder() { m_bIsInSceneOnTop = true; }
    // Runs an action on a node, and then finishes.
    void finishAfter(CCNode *node, CCFiniteTimeAction *action, bool stopsGrid = false);

    CCScene *m_pInScene = nullptr, *m_pOutScene = nullptr;
    float m_fDuration = 0;
    bool m_bIsInSceneOnTop = true, m_bIsSendCleanupToScene = false;

private:
    void setNewScene(float);
};

class CCTransitionSceneOriented : public CCTransitionScene {
public:
    virtual bool initWithDuration(float seconds, CCScene *scene, tOrientation orientation) {
        m_eOrientation = orientation;
        return CCTransitionScene::initWithDuration(seconds, scene);
    }

protected:
    // `forwards` is the orientation that turns the positive way, and the tilts are the axes of the two halves.
    void flip(tOrientation forwards, float inTilt, float outTilt, bool zooms);
    tOrientation m_eOrientation = kCCTransitionOrientationLeftOver;
};

#define HEDGEROW_FLIPPING(Class, forwards, ...)                                                    \
    class Class : public CCTransitionSceneOriented {                                               \
    public:                                                                                        \
        static Class *create(float seconds, CCScene *scene, tOrientation orientation = forwards) { \
            HEDGEROW_CREATE(Class, initWithDuration(seconds, scene, orientation));                 \
        }                                                                                          \
        void onEnter() override {                                                                  \
            CCTransitionScene::onEnter();                                                          \
            flip(forwards, __VA_ARGS__);                                                           \
        }                                                                                          \
    }
HEDGEROW_FLIPPING(CCTransitionFlipX, kCCTransitionOrientationRightOver, 0, 0, false);
HEDGEROW_FLIPPING(CCTransitionFlipY, kCCTransitionOrientationUpOver, 90, 90, false);
HEDGEROW_FLIPPING(CCTransitionFlipAngular, kCCTransitionOrientationRightOver, -45, 45, false);
HEDGEROW_FLIPPING(CCTransitionZoomFlipX, kCCTransitionOrientationRightOver, 0, 0, true);
HEDGEROW_FLIPPING(CCTransitionZoomFlipY, kCCTransitionOrientationUpOver, 90, 90, true);
HEDGEROW_FLIPPING(CCTransitionZoomFlipAngular, kCCTransitionOrientationRightOver, -45, 45, true);

// One that is all in its onEnter.
#define HEDGEROW_ENTERING(Class, ...)        \
    class Class : public CCTransitionScene { \
        HEDGEROW_TRANSITION(Class)           \
        void onEnter() override;             \
        __VA_ARGS__                          \
    }
#define HEDGEROW_EASED_BY(eased) \
    virtual CCActionInterval *easeActionWithAction(CCActionInterval *inner) { return eased; }
// A variant of `Base`, which `start` sets up.
#define HEDGEROW_VARIANT(Class, Base, ...) \
    class Class : public Base {            \
        HEDGEROW_TRANSITION(Class)         \
        __VA_ARGS__                        \
    }

HEDGEROW_ENTERING(CCTransitionRotoZoom, );
HEDGEROW_ENTERING(CCTransitionJumpZoom, );
HEDGEROW_ENTERING(CCTransitionShrinkGrow, HEDGEROW_EASED_BY(CCEaseOut::create(inner, 2)));
HEDGEROW_ENTERING(CCTransitionCrossFade, void draw() override{});
HEDGEROW_ENTERING(CCTransitionTurnOffTiles, HEDGEROW_EASED_BY(inner));

class CCTransitionMoveInL : public CCTransitionScene {
    HEDGEROW_TRANSITION(CCTransitionMoveInL)
    HEDGEROW_EASED_BY(CCEaseOut::create(inner, 2))
    virtual void initScenes();
    virtual CCActionInterval *action() { return CCMoveTo::create(m_fDuration, CCPointZero); }
    void onEnter() override {
        CCTransitionScene::onEnter();
        initScenes();
        finishAfter(m_pInScene, easeActionWithAction(action()));
    }

protected:
    // Where the new scene comes from, in windows.
    CCPoint m_side = {-1, 0};
};

class CCTransitionSlideInL : public CCTransitionScene {
    HEDGEROW_TRANSITION(CCTransitionSlideInL)
    HEDGEROW_EASED_BY(CCEaseOut::create(inner, 2))
    virtual void initScenes() { m_pInScene->setPosition(start()); }
    virtual CCActionInterval *action() { return CCMoveBy::create(m_fDuration, -start()); }
    void onEnter() override;

protected:
    void sceneOrder() override { m_bIsInSceneOnTop = m_side.x > m_side.y; }
    CCPoint start();
    CCPoint m_side = {-1, 0};
};

#define HEDGEROW_FROM_SIDE(Class, Base, x, y) \
    HEDGEROW_VARIANT(                         \
        Class, Base, Class() { m_side = CCPoint(x, y); })
HEDGEROW_FROM_SIDE(CCTransitionMoveInR, CCTransitionMoveInL, 1, 0);
HEDGEROW_FROM_SIDE(CCTransitionMoveInT, CCTransitionMoveInL, 0, 1);
HEDGEROW_FROM_SIDE(CCTransitionMoveInB, CCTransitionMoveInL, 0, -1);
HEDGEROW_FROM_SIDE(CCTransitionSlideInR, CCTransitionSlideInL, 1, 0);
HEDGEROW_FROM_SIDE(CCTransitionSlideInT, CCTransitionSlideInL, 0, 1);
HEDGEROW_FROM_SIDE(CCTransitionSlideInB, CCTransitionSlideInL, 0, -1);

class CCTransitionFade : public CCTransitionScene {
public:
    static CCTransitionFade *create(float seconds, CCScene *scene, const ccColor3B &color = ccBLACK) {
        HEDGEROW_CREATE(CCTransitionFade, initWithDuration(seconds, scene, color));
    }
    virtual bool initWithDuration(float seconds, CCScene *scene, const ccColor3B &color) {
        m_tColor = ccc4(color.r, color.g, color.b, 0);
        return initWithDuration(seconds, scene);
    }
    using CCTransitionScene::initWithDuration;
    void onEnter() override;

protected:
    ccColor4B m_tColor = {0, 0, 0, 0};
};

HEDGEROW_ENTERING(CCTransitionSplitCols, virtual CCActionInterval *action();
                  HEDGEROW_EASED_BY(CCEaseInOut::create(inner, 3)));
HEDGEROW_VARIANT(CCTransitionSplitRows, CCTransitionSplitCols, CCActionInterval *action() override;);
HEDGEROW_ENTERING(CCTransitionFadeTR, virtual CCActionInterval *actionWithSize(const CCSize &cells);
                  HEDGEROW_EASED_BY(inner));
HEDGEROW_VARIANT(CCTransitionFadeBL, CCTransitionFadeTR,
                 CCActionInterval *actionWithSize(const CCSize &cells) override;);
HEDGEROW_VARIANT(CCTransitionFadeUp, CCTransitionFadeTR,
                 CCActionInterval *actionWithSize(const CCSize &cells) override;);
HEDGEROW_VARIANT(CCTransitionFadeDown, CCTransitionFadeTR,
                 CCActionInterval *actionWithSize(const CCSize &cells) override;);

class CCTransitionPageTurn : public CCTransitionScene {
public:
    static CCTransitionPageTurn *create(float seconds, CCScene *scene, bool backwards) {
        HEDGEROW_CREATE(CCTransitionPageTurn, initWithDuration(seconds, scene, backwards));
    }
    virtual bool initWithDuration(float seconds, CCScene *scene, bool backwards) {
        m_bBack = backwards;
        return CCTransitionScene::initWithDuration(seconds, scene);
    }
    void onEnter() override;

protected:
    void sceneOrder() override { m_bIsInSceneOnTop = m_bBack; }
    bool m_bBack = false;
};

// A picture of one scene is uncovered, or covered, by a progress timer.
class CCTransitionProgress : public CCTransitionScene {
    HEDGEROW_TRANSITION(CCTransitionProgress)
    void onEnter() override;

protected:
    // A rate of 0 is radial.
    CCPoint m_midpoint = {0.5f, 0.5f}, m_rate;
    bool m_isReversed = false, m_showsNew = false;
};

#define HEDGEROW_PROGRESSING(Class, ...) \
    HEDGEROW_VARIANT(                    \
        Class, CCTransitionProgress, Class() { __VA_ARGS__; })
HEDGEROW_PROGRESSING(CCTransitionProgressRadialCCW, m_isReversed = false);
HEDGEROW_PROGRESSING(CCTransitionProgressRadialCW, m_isReversed = true);
HEDGEROW_PROGRESSING(CCTransitionProgressHorizontal, m_midpoint = m_rate = CCPoint(1, 0));
HEDGEROW_PROGRESSING(CCTransitionProgressVertical, m_midpoint = CCPointZero, m_rate = CCPoint(0, 1));
HEDGEROW_PROGRESSING(CCTransitionProgressInOut, m_rate = CCPoint(1, 1), m_showsNew = true);
HEDGEROW_PROGRESSING(CCTransitionProgressOutIn, m_rate = CCPoint(1, 1));

} // namespace cocos2d

#endif
