// The frame, and the stack of scenes.
#include "internal.h"

namespace cocos2d {

static enum { CLOSED, BETWEEN_FRAMES, IN_FRAME, OVER } stage;

bool detail::ensureFrame() {
    if (stage >= IN_FRAME) return stage == IN_FRAME;
    bool opens = std::exchange(stage, OVER) == CLOSED;
    float height = CCEGLView::sharedOpenGLView()->getFrameSize().height;
    if (opens && !(hge_window_set_context(engine(), false, true, false) && hge_window_open(engine()))) return false;
    if (!hge_frame_begin(engine())) return false;
    stage = IN_FRAME;
    space.given = CCAffineTransformIdentity;
    space.height = height;
    space.hasDepth = gl.screenHasDepth;
    if (opens) director()->setGLDefaultValues();
    else writeClip();
    return true;
}

// How much larger than the window the usual perspective shows its plane.
static float overscan() {
    return director()->getProjection() == kCCDirectorProjection3D ? 1.1566f / 2 / tanf(float(M_PI) / 6) : 1;
}

void detail::loadProjection(ccDirectorProjection projection) {
    CCSize size = director()->getWinSize();
    if (projection == kCCDirectorProjectionCustom) {
        if (director()->getDelegate()) director()->getDelegate()->updateProjection();
        return;
    }
    kmMat4 lens, view;
    kmVec3 eye = {size.width / 2, size.height / 2, director()->getZEye()}, centre = {eye.x, eye.y, 0}, up = {0, 1, 0};
    if (projection == kCCDirectorProjection2D) {
        kmMat4OrthographicProjection(&lens, 0, size.width, 0, size.height, -1024, 1024);
        kmMat4Identity(&view);
    } else {
        kmMat4PerspectiveProjection(&lens, 60, size.width / size.height, 0.1f, 2 * eye.z);
        kmMat4LookAt(&view, &eye, &centre, &up);
    }
    readSpace();
    space.projection = lens;
    kmGLMatrixMode(KM_GL_MODELVIEW);
    kmGLLoadMatrix(&view);
}

CCDirector *CCDirector::sharedDirector() {
    static auto *shared = new CCDirector;
    return shared;
}

CCDirector::CCDirector()
    : m_pScheduler(new CCScheduler), m_pActionManager(new CCActionManager), m_pTouchDispatcher(new CCTouchDispatcher),
      m_pKeypadDispatcher(new CCKeypadDispatcher), m_pAccelerometer(new CCAccelerometer) {
    m_pScheduler->scheduleUpdateForTarget(m_pActionManager, kCCPrioritySystem, false);
    setAnimationInterval(m_dAnimationInterval);
}

void CCDirector::setAnimationInterval(double seconds) {
    m_dAnimationInterval = seconds;
    if (CCApplication *application = CCApplication::sharedApplication()) application->setAnimationInterval(seconds);
}

void CCDirector::setOpenGLView(CCEGLView *) { ensureFrame(); }
void CCDirector::setViewport() { getOpenGLView()->setViewPortInPoints(0, 0, getWinSize().width, getWinSize().height); }

void CCDirector::setProjection(ccDirectorProjection projection) {
    m_eProjection = projection;
    if (ensureFrame()) {
        setViewport();
        loadProjection(projection);
    }
}

void CCDirector::setGLDefaultValues() {
    setAlphaBlending(true);
    setProjection(m_eProjection);
    setDepthTest(false);
    glClearColor(0, 0, 0, 1);
}

void CCDirector::setAlphaBlending(bool isOn) {
    if (isOn) ccGLBlendFunc(CC_BLEND_SRC, CC_BLEND_DST);
    else ccGLBlendFunc(GL_ONE, GL_ZERO);
}

void CCDirector::setDepthTest(bool isOn) {
    if (ensureFrame()) {
        if (isOn) glEnable(GL_DEPTH_TEST);
        else glDisable(GL_DEPTH_TEST);
    }
}

void CCDirector::setDefaultValues() {
    CCConfiguration *given = CCConfiguration::sharedConfiguration();
    setAnimationInterval(1 / given->getNumber("cocos2d.x.fps", 60));
    setDisplayStats(given->getBool("cocos2d.x.display_fps"));
    CCTexture2D::PVRImagesHavePremultipliedAlpha(given->getBool("cocos2d.x.texture.pvrv2_has_alpha_premultiplied"));
    if (!strcmp(given->getCString("cocos2d.x.gl.projection", "3d"), "2d")) setProjection(kCCDirectorProjection2D);
}

CCPoint CCDirector::convertToGL(PointIn inView) {
    return CCPoint(getWinSize() / 2) + ccpCompMult(inView - getWinSize() / 2, {1, -1}) / overscan();
}

CCPoint CCDirector::convertToUI(PointIn point) {
    return CCPoint(getWinSize() / 2) + ccpCompMult(point - getWinSize() / 2, {1, -1}) * overscan();
}

void CCDirector::purgeCachedData() {
    CCTextureCache::sharedTextureCache()->removeUnusedTextures();
    CCFileUtils::sharedFileUtils()->purgeCachedEntries();
}

void CCDirector::pushScene(CCScene *scene) {
    if (scene) {
        m_bSendCleanupToScene = false;
        m_scenes.addObject(m_pNextScene = scene);
    }
}

void CCDirector::replaceScene(CCScene *scene) {
    if (scene) {
        pushScene(scene);
        m_scenes.removeObjectAtIndex(m_scenes.count() - 2);
        m_bSendCleanupToScene = true;
    }
}

void CCDirector::popScene() {
    m_scenes.removeLastObject();
    m_bSendCleanupToScene = true;
    if (!(m_pNextScene = static_cast<CCScene *>(m_scenes.lastObject()))) end();
}

void CCDirector::popToSceneStackLevel(int level) {
    if (level < 1) return end();
    for (; int(m_scenes.count()) > level; popScene()) {
        if (m_scenes.lastObject() != m_pRunningScene) static_cast<CCScene *>(m_scenes.lastObject())->cleanup();
    }
}

void CCDirector::setNextScene() {
    bool leavesTransition = dynamic_cast<CCTransitionScene *>(m_pRunningScene);
    if (m_pRunningScene && !dynamic_cast<CCTransitionScene *>(m_pNextScene)) {
        m_pRunningScene->onExitTransitionDidStart();
        m_pRunningScene->onExit();
        if (m_bSendCleanupToScene) m_pRunningScene->cleanup();
    } else if (leavesTransition) {
        // One transition has cut another short, so the scenes of the first still have to be told.
        m_pRunningScene->onExit();
        m_pRunningScene->cleanup();
        leavesTransition = false;
    }
    hold(m_pRunningScene, std::exchange(m_pNextScene, nullptr));
    if (m_pRunningScene && !leavesTransition) {
        m_pRunningScene->onEnter();
        m_pRunningScene->onEnterTransitionDidFinish();
    }
}

void CCDirector::takeEvents() {
    CCIMEDispatcher *typing = CCIMEDispatcher::sharedDispatcher();
    CCApplication *application = CCApplication::sharedApplication();
    for (hge_event event = sized<hge_event>(); hge_event_poll(engine(), &event);) {
        auto touch = [&](unsigned int phase, int id) {
            getOpenGLView()->handleTouches(phase, 1, &id, &event.x, &event.y);
        };
        switch (event.kind) {
        case HGE_EVENT_QUIT: end(); break;
        case HGE_EVENT_MOUSE_MOVE: touch(CCTOUCHMOVED, -1); break;
        case HGE_EVENT_MOUSE_DOWN:
            if (event.code == HGE_MOUSE_LEFT) touch(CCTOUCHBEGAN, -1);
            break;
        case HGE_EVENT_MOUSE_UP:
            if (event.code == HGE_MOUSE_LEFT) touch(CCTOUCHENDED, -1);
            break;
        case HGE_EVENT_TOUCH_DOWN: touch(CCTOUCHBEGAN, int(event.device)); break;
        case HGE_EVENT_TOUCH_MOVE: touch(CCTOUCHMOVED, int(event.device)); break;
        case HGE_EVENT_TOUCH_UP: touch(CCTOUCHENDED, int(event.device)); break;
        case HGE_EVENT_TEXT: typing->dispatchInsertText(event.text, int(strlen(event.text))); break;
        case HGE_EVENT_MINIMIZED:
            if (application) application->applicationDidEnterBackground();
            break;
        case HGE_EVENT_RESTORED:
            if (application) application->applicationWillEnterForeground();
            break;
        case HGE_EVENT_KEY_DOWN:
            if (event.code == HGE_KEY_BACKSPACE) typing->dispatchDeleteBackward();
            if (event.code == HGE_KEY_ENTER) typing->dispatchInsertText("\n", 1);
            if (!event.count && (event.code == HGE_KEY_ESCAPE || event.code == HGE_KEY_F1))
                m_pKeypadDispatcher->dispatchKeypadMSG(event.code == HGE_KEY_F1 ? kTypeMenuClicked : kTypeBackClicked);
        }
    }
    m_pAccelerometer->update(hge_timer_gettime(engine()));
}

void CCDirector::showStats() {
    hge_text_style style = sized<hge_text_style>();
    style.font_size = 14;
    style.outline = 1;
    style.vertical_align = HGE_VALIGN_BOTTOM;
    leaveGL();
    hge_text_draw(engine(), (std::to_string(hge_timer_getfps(engine())) + " fps").c_str(), getVisibleOrigin().x + 2,
                  getVisibleOrigin().y + 1, &style);
}

void CCDirector::drawScene() {
    m_fDeltaTime = std::exchange(m_bNextDeltaTimeZero, false) ? 0 : hge_timer_getdelta(engine());
    if (!m_bPaused && !m_isStopped) m_pScheduler->update(m_fDeltaTime);
    // The engine has started the frame black.
    if (gl.clearColor.r + gl.clearColor.g + gl.clearColor.b) glClear(GL_COLOR_BUFFER_BIT);
    if (m_pNextScene && !m_isStopped) setNextScene();
    kmGLPushMatrix();
    for (CCNode *root : {static_cast<CCNode *>(m_pRunningScene), m_pNotificationNode}) {
        if (root) root->visit();
    }
    if (m_bDisplayStats) showStats();
    kmGLPopMatrix();
    m_uTotalFrames++;
}

void CCDirector::mainLoop() {
    if (m_hasEnded) return;
    if (m_isEnding || !ensureFrame()) return purgeDirector();
    takeEvents();
    drawScene();
    CCPoolManager::sharedPoolManager()->pop();
    leaveGL();
    readSpace();
    hge_frame_end(engine());
    stage = BETWEEN_FRAMES;
}

void CCDirector::purgeDirector() {
    m_hasEnded = true;
    m_pScheduler->unscheduleAll();
    m_pTouchDispatcher->removeAllDelegates();
    if (m_pRunningScene) {
        m_pRunningScene->onExitTransitionDidStart();
        m_pRunningScene->onExit();
        m_pRunningScene->cleanup();
    }
    drop(m_pRunningScene);
    m_pNextScene = nullptr;
    m_scenes.removeAllObjects();
    CCPoolManager::sharedPoolManager()->pop();
    leaveGL();
    stage = OVER;
    hge_window_close(engine());
}

} // namespace cocos2d
