// Transitions, each made of actions.
#include "internal.h"

namespace cocos2d {

template <typename... Actions> static CCSequence *inTurn(Actions *...actions) {
    return CCSequence::create(actions..., nullptr);
}

template <typename... Actions> static CCSpawn *atOnce(Actions *...actions) {
    return CCSpawn::create(actions..., nullptr);
}

static CCCallFunc *swapping(CCTransitionScene *transition) {
    return CCCallFunc::create(transition, callfunc_selector(CCTransitionScene::hideOutShowIn));
}

static CCSize window() { return director()->getWinSize(); }
static CCSize squareCells() { return CCSizeMake(int(12 * (window().width / window().height)), 12); }

static CCSprite *pictureOf(CCScene *scene) {
    CCRenderTexture *target = CCRenderTexture::create(int(window().width), int(window().height));
    target->beginWithClear(0, 0, 0, 1);
    scene->visit();
    target->end();
    CCSprite *sprite = CCSprite::createWithTexture(target->getSprite()->getTexture());
    sprite->setFlipY(true);
    sprite->setPosition(window() / 2);
    return sprite;
}

bool CCTransitionScene::initWithDuration(float seconds, CCScene *scene) {
    CCScene *running = director()->getRunningScene();
    if (!scene || !CCScene::init()) return false;
    m_fDuration = seconds;
    hold(m_pInScene, scene);
    hold(m_pOutScene, running ? running : CCScene::create());
    sceneOrder();
    return true;
}

void CCTransitionScene::draw() {
    (m_bIsInSceneOnTop ? m_pOutScene : m_pInScene)->visit();
    (m_bIsInSceneOnTop ? m_pInScene : m_pOutScene)->visit();
}

void CCTransitionScene::cleanup() {
    CCScene::cleanup();
    if (m_bIsSendCleanupToScene) m_pOutScene->cleanup();
}

void CCTransitionScene::onEnter() {
    CCScene::onEnter();
    director()->getTouchDispatcher()->setDispatchEvents(false);
    m_pOutScene->onExitTransitionDidStart();
    m_pInScene->onEnter();
}

void CCTransitionScene::onExit() {
    CCScene::onExit();
    director()->getTouchDispatcher()->setDispatchEvents(true);
    m_pOutScene->onExit();
    m_pInScene->onEnterTransitionDidFinish();
}

void CCTransitionScene::finish() {
    for (CCScene *scene : {m_pInScene, m_pOutScene}) {
        scene->setPosition(CCPointZero);
        scene->setScale(1);
        scene->setRotation(0);
        scene->getCamera()->restore();
    }
    hideOutShowIn();
    schedule(schedule_selector(CCTransitionScene::setNewScene));
}

void CCTransitionScene::setNewScene(float) {
    unschedule(schedule_selector(CCTransitionScene::setNewScene));
    m_bIsSendCleanupToScene = director()->isSendCleanupToScene();
    director()->replaceScene(m_pInScene);
    m_pOutScene->setVisible(true);
}

void CCTransitionScene::finishAfter(CCNode *node, CCFiniteTimeAction *action, bool stopsGrid) {
    node->runAction(inTurn(action, CCCallFunc::create(this, callfunc_selector(CCTransitionScene::finish)),
                           stopsGrid ? CCStopGrid::create() : nullptr));
}

void CCTransitionSceneOriented::flip(tOrientation forwards, float inTilt, float outTilt, bool zooms) {
    float half = m_fDuration / 2, turn = m_eOrientation == forwards ? 90 : -90;
    auto turning = [&](float from, float tilt, float scale) -> CCActionInterval * {
        CCOrbitCamera *orbit = CCOrbitCamera::create(half, 1, 0, from, turn, tilt, 0);
        return zooms ? atOnce(orbit, CCScaleTo::create(half, scale)) : static_cast<CCActionInterval *>(orbit);
    };
    m_pInScene->setVisible(false);
    if (zooms) m_pInScene->setScale(0.5f);
    finishAfter(m_pInScene, inTurn(CCDelayTime::create(half), CCShow::create(), turning(180 + turn, inTilt, 1)));
    m_pOutScene->runAction(inTurn(turning(0, outTilt, 0.5f), CCHide::create(), CCDelayTime::create(half)));
}

void CCTransitionRotoZoom::onEnter() {
    float half = m_fDuration / 2;
    CCSequence *away =
        inTurn(atOnce(CCScaleBy::create(half, 0.001f), CCRotateBy::create(half, 720)), CCDelayTime::create(half));
    CCTransitionScene::onEnter();
    m_pInScene->setScale(0.001f);
    m_pOutScene->setScale(1);
    for (CCScene *scene : {m_pInScene, m_pOutScene}) scene->setAnchorPoint({0.5f, 0.5f});
    m_pOutScene->runAction(away);
    finishAfter(m_pInScene, away->reverse());
}

void CCTransitionJumpZoom::onEnter() {
    float quarter = m_fDuration / 4, width = window().width;
    auto jump = [=] { return CCJumpBy::create(quarter, {-width, 0}, width / 4, 2); };
    CCTransitionScene::onEnter();
    m_pInScene->setScale(0.5f);
    m_pInScene->setPosition(width, 0);
    for (CCScene *scene : {m_pInScene, m_pOutScene}) scene->setAnchorPoint({0.5f, 0.5f});
    m_pOutScene->runAction(inTurn(CCScaleTo::create(quarter, 0.5f), jump()));
    finishAfter(m_pInScene, inTurn(CCDelayTime::create(2 * quarter), jump(), CCScaleTo::create(quarter, 1)));
}

void CCTransitionShrinkGrow::onEnter() {
    CCTransitionScene::onEnter();
    m_pInScene->setScale(0.001f);
    m_pOutScene->setScale(1);
    m_pInScene->setAnchorPoint({2 / 3.0f, 0.5f});
    m_pOutScene->setAnchorPoint({1 / 3.0f, 0.5f});
    m_pInScene->runAction(easeActionWithAction(CCScaleTo::create(m_fDuration, 1)));
    finishAfter(m_pOutScene, easeActionWithAction(CCScaleTo::create(m_fDuration, 0.01f)));
}

void CCTransitionMoveInL::initScenes() { m_pInScene->setPosition(ccpCompMult(m_side, window())); }

// The scenes overlap by half a point, so that no line shows between them.
CCPoint CCTransitionSlideInL::start() { return ccpCompMult(m_side, window() - CCSize(0.5f, 0.5f)); }

void CCTransitionSlideInL::onEnter() {
    CCTransitionScene::onEnter();
    initScenes();
    m_pInScene->runAction(easeActionWithAction(action()));
    finishAfter(m_pOutScene, easeActionWithAction(action()));
}

void CCTransitionFade::onEnter() {
    CCLayerColor *veil = CCLayerColor::create(m_tColor);
    CCTransitionScene::onEnter();
    m_pInScene->setVisible(false);
    addChild(veil, 2);
    finishAfter(veil, inTurn(CCFadeIn::create(m_fDuration / 2), swapping(this), CCFadeOut::create(m_fDuration / 2)));
}

void CCTransitionCrossFade::onEnter() {
    CCTransitionScene::onEnter();
    addChild(pictureOf(m_pInScene));
    CCSprite *old = pictureOf(m_pOutScene);
    addChild(old);
    finishAfter(old, CCFadeTo::create(m_fDuration, 0));
}

void CCTransitionTurnOffTiles::onEnter() {
    CCTransitionScene::onEnter();
    m_bIsInSceneOnTop = false;
    finishAfter(m_pOutScene, easeActionWithAction(CCTurnOffTiles::create(m_fDuration, squareCells())), true);
}

CCActionInterval *CCTransitionSplitCols::action() { return CCSplitCols::create(m_fDuration / 2, 3); }
CCActionInterval *CCTransitionSplitRows::action() { return CCSplitRows::create(m_fDuration / 2, 3); }

void CCTransitionSplitCols::onEnter() {
    CCTransitionScene::onEnter();
    m_pInScene->setVisible(false);
    finishAfter(this, easeActionWithAction(inTurn(action(), swapping(this), action()->reverse())), true);
}

CCActionInterval *CCTransitionFadeTR::actionWithSize(const CCSize &cells) {
    return CCFadeOutTRTiles::create(m_fDuration, cells);
}

CCActionInterval *CCTransitionFadeBL::actionWithSize(const CCSize &cells) {
    return CCFadeOutBLTiles::create(m_fDuration, cells);
}

CCActionInterval *CCTransitionFadeUp::actionWithSize(const CCSize &cells) {
    return CCFadeOutUpTiles::create(m_fDuration, cells);
}

CCActionInterval *CCTransitionFadeDown::actionWithSize(const CCSize &cells) {
    return CCFadeOutDownTiles::create(m_fDuration, cells);
}

void CCTransitionFadeTR::onEnter() {
    CCTransitionScene::onEnter();
    m_bIsInSceneOnTop = false;
    finishAfter(m_pOutScene, easeActionWithAction(actionWithSize(squareCells())), true);
}

void CCTransitionPageTurn::onEnter() {
    CCPageTurn3D *turn =
        CCPageTurn3D::create(m_fDuration, window().width > window().height ? CCSize(16, 12) : CCSize(12, 16));
    CCTransitionScene::onEnter();
    if (m_bBack) {
        m_pInScene->setVisible(false);
        finishAfter(m_pInScene, inTurn(CCShow::create(), turn->reverse()), true);
    } else {
        finishAfter(m_pOutScene, turn, true);
    }
}

void CCTransitionProgress::onEnter() {
    CCTransitionScene::onEnter();
    m_bIsInSceneOnTop = false;
    CCProgressTimer *timer = CCProgressTimer::create(pictureOf(m_showsNew ? m_pInScene : m_pOutScene));
    float from = m_showsNew ? 0 : 100;
    if (!m_showsNew) hideOutShowIn();
    timer->setType(m_rate.equals(CCPointZero) ? kCCProgressTimerTypeRadial : kCCProgressTimerTypeBar);
    timer->setReverseDirection(m_isReversed);
    timer->setMidpoint(m_midpoint);
    timer->setBarChangeRate(m_rate);
    timer->setPercentage(from);
    timer->setPosition(window() / 2);
    finishAfter(timer, CCProgressFromTo::create(m_fDuration, from, 100 - from));
    addChild(timer, 2);
}

} // namespace cocos2d
