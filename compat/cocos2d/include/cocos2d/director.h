// The application, its view, and the director, which runs the frames.
#ifndef HEDGEROW_COCOS2D_DIRECTOR_H
#define HEDGEROW_COCOS2D_DIRECTOR_H

#include "layers.h"
#include "scheduling.h"

namespace cocos2d {

// clang-format off
enum ResolutionPolicy {
    kResolutionExactFit, kResolutionNoBorder, kResolutionShowAll, kResolutionFixedHeight, kResolutionFixedWidth,
    kResolutionUnKnown
};
enum ccDirectorProjection {
    kCCDirectorProjection2D, kCCDirectorProjection3D, kCCDirectorProjectionCustom, kCCDirectorProjectionDefault = 1
};
enum ccLanguageType {
    kLanguageEnglish, kLanguageChinese, kLanguageFrench, kLanguageItalian, kLanguageGerman, kLanguageSpanish,
    kLanguageDutch, kLanguageRussian, kLanguageKorean, kLanguageJapanese, kLanguageHungarian, kLanguagePortuguese,
    kLanguageArabic
};
enum TargetPlatform {
    kTargetWindows, kTargetLinux, kTargetMacOS, kTargetAndroid, kTargetIphone, kTargetIpad, kTargetBlackBerry,
    kTargetNaCl, kTargetEmscripten, kTargetTizen, kTargetWinRT, kTargetWP8
};
// clang-format on

class CCApplication {
public:
    CCApplication();
    virtual ~CCApplication();
    static CCApplication *sharedApplication();
    virtual bool applicationDidFinishLaunching() = 0;
    // When the window is minimised, and restored.
    virtual void applicationDidEnterBackground() = 0;
    virtual void applicationWillEnterForeground() = 0;
    virtual void setAnimationInterval(double seconds);
    virtual ccLanguageType getCurrentLanguage();
    virtual TargetPlatform getTargetPlatform();
    void setResourceRootPath(const std::string &folder);
    const std::string &getResourceRootPath();
    int run();
};

namespace detail {
extern struct Launch {
    void (*makeApplication)();
    int platform;
} launch;

// The pointer is kept, so that a leak check does not count the application.
template <typename Application> void makeApplication() {
    static Application *volatile made = new Application;
    (void)made;
}
} // namespace detail

// Names the application's class, for the layer's own `main`. `hedgerow port` adds this to its copy of a game.
#define HEDGEROW_APPLICATION(Class)                       \
    static const cocos2d::detail::Launch hedgerowLaunch = \
        (cocos2d::detail::launch = {cocos2d::detail::makeApplication<Class>, CC_TARGET_PLATFORM});

// Its frame is the picture that the window shows, scaled to fit.
class CCEGLView {
public:
    virtual ~CCEGLView() {}
    static CCEGLView *sharedOpenGLView();
    const CCSize &getFrameSize() const;
    void setFrameSize(float width, float height);
    void setFrameZoomFactor(float factor);
    void setViewName(const char *title);
    float getFrameZoomFactor() { return m_zoom; }
    const char *getViewName() { return m_title.c_str(); }
    void setDesignResolutionSize(float width, float height, ResolutionPolicy policy);
    const CCSize &getDesignResolutionSize() const {
        getFrameSize();
        return m_design;
    }
    CCSize getVisibleSize() const;
    CCPoint getVisibleOrigin() const { return (getDesignResolutionSize() - getVisibleSize()) / 2; }
    const CCRect &getViewPortRect() const { return m_viewport; }
    float getScaleX() const { return m_scale.x; }
    float getScaleY() const { return m_scale.y; }
    void setViewPortInPoints(float x, float y, float width, float height);
    void setScissorInPoints(float x, float y, float width, float height);
    bool isScissorEnabled() { return glIsEnabled(GL_SCISSOR_TEST); }
    CCRect getScissorRect();
    void setIMEKeyboardState(bool isOpen);
    void end();
    bool isOpenGLReady() { return true; }
    void handleTouchesBegin(int count, int ids[], float xs[], float ys[]) {
        handleTouches(CCTOUCHBEGAN, count, ids, xs, ys);
    }
    void handleTouchesMove(int count, int ids[], float xs[], float ys[]) {
        handleTouches(CCTOUCHMOVED, count, ids, xs, ys);
    }
    void handleTouchesEnd(int count, int ids[], float xs[], float ys[]) {
        handleTouches(CCTOUCHENDED, count, ids, xs, ys);
    }
    void handleTouchesCancel(int count, int ids[], float xs[], float ys[]) {
        handleTouches(CCTOUCHCANCELLED, count, ids, xs, ys);
    }
    void handleTouches(unsigned int phase, int count, const int ids[], const float xs[], const float ys[]);

private:
    CCRect inPixels(float x, float y, float width, float height) const;

    CCSize m_frame, m_design;
    CCRect m_viewport;
    CCPoint m_scale = {1, 1};
    float m_zoom = 1;
    ResolutionPolicy m_policy = kResolutionUnKnown;
    std::string m_title;
    std::pair<int, CCTouch *> m_fingers[CC_MAX_TOUCHES] = {};
};

typedef CCEGLView CCEGLViewProtocol;
typedef CCApplication CCApplicationProtocol;

class CCDevice {
public:
    static int getDPI() { return 96; }
};

class CCDirectorDelegate {
public:
    virtual void updateProjection() = 0;
};

class CCDirector : public CCObject {
public:
    static CCDirector *sharedDirector();
    CCScene *getRunningScene() { return m_pRunningScene; }
    double getAnimationInterval() { return m_dAnimationInterval; }
    void setAnimationInterval(double seconds);
    float getSecondsPerFrame() { return m_fDeltaTime; }
    float getDeltaTime() { return m_fDeltaTime; }
    CCEGLView *getOpenGLView() { return CCEGLView::sharedOpenGLView(); }
    void setOpenGLView(CCEGLView *view);
    bool isPaused() { return m_bPaused; }
    unsigned int getTotalFrames() { return m_uTotalFrames; }
    ccDirectorProjection getProjection() { return m_eProjection; }
    void setProjection(ccDirectorProjection projection);
    void setViewport();
    bool isSendCleanupToScene() { return m_bSendCleanupToScene; }

    CCSize getWinSize() { return getOpenGLView()->getDesignResolutionSize(); }
    CCSize getWinSizeInPixels() { return CC_SIZE_POINTS_TO_PIXELS(getWinSize()); }
    CCSize getVisibleSize() { return getOpenGLView()->getVisibleSize(); }
    CCPoint getVisibleOrigin() { return getOpenGLView()->getVisibleOrigin(); }
    CCPoint convertToGL(PointIn inView);
    CCPoint convertToUI(PointIn point);
    float getZEye() { return getWinSize().height / 1.1566f; }
    void setContentScaleFactor(float factor) { detail::contentScale = factor; }
    float getContentScaleFactor() { return detail::contentScale; }

    void runWithScene(CCScene *scene) {
        pushScene(scene);
        startAnimation();
    }
    void pushScene(CCScene *scene);
    void popScene();
    void popToSceneStackLevel(int level);
    void replaceScene(CCScene *scene);
    void popToRootScene() { popToSceneStackLevel(1); }
    void end() { m_isEnding = true; }
    void pause() { m_bPaused = true; }
    void resume() {
        m_bNextDeltaTimeZero |= m_bPaused;
        m_bPaused = false;
    }
    void stopAnimation() { m_isStopped = true; }
    void startAnimation() {
        m_bNextDeltaTimeZero |= m_isStopped;
        m_isStopped = false;
    }
    // One frame: input, the scheduler, a change of scene, drawing, and the autorelease pool.
    void mainLoop();
    void drawScene();
    bool hasEnded() const { return m_hasEnded; }
    void purgeCachedData();
    void setGLDefaultValues();
    void setDefaultValues();
    void setAlphaBlending(bool isOn);
    void setDepthTest(bool isOn);

    HEDGEROW_FLAG(m_bDisplayStats, DisplayStats, false)
    HEDGEROW_FLAG(m_bNextDeltaTimeZero, NextDeltaTimeZero, true)
    HEDGEROW_HELD(CCNode *, m_pNotificationNode, NotificationNode)
    HEDGEROW_FIELD(CCDirectorDelegate *, m_pProjectionDelegate, Delegate, nullptr)
    HEDGEROW_HELD(CCScheduler *, m_pScheduler, Scheduler)
    HEDGEROW_HELD(CCActionManager *, m_pActionManager, ActionManager)
    HEDGEROW_HELD(CCTouchDispatcher *, m_pTouchDispatcher, TouchDispatcher)
    HEDGEROW_HELD(CCKeypadDispatcher *, m_pKeypadDispatcher, KeypadDispatcher)
    HEDGEROW_FIELD(CCAccelerometer *, m_pAccelerometer, Accelerometer, nullptr)

private:
    CCDirector();
    void takeEvents();
    void setNextScene();
    void showStats();
    void purgeDirector();

    CCScene *m_pRunningScene = nullptr, *m_pNextScene = nullptr;
    CCArray m_scenes;
    double m_dAnimationInterval = 1 / 60.0;
    float m_fDeltaTime = 0;
    unsigned int m_uTotalFrames = 0;
    ccDirectorProjection m_eProjection = kCCDirectorProjectionDefault;
    bool m_bPaused = false, m_bSendCleanupToScene = false, m_isStopped = false, m_isEnding = false, m_hasEnded = false;
};

} // namespace cocos2d

#endif
