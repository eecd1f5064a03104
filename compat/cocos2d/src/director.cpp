#include "CCDirector.h"

namespace cocos2d {

static hge_engine *engine;

void CCDirector::setEngine(hge_engine *hge) {
    engine = hge;
    hge_scheduler_set_rules(engine, HGE_RULES_COCOS2D);
}

hge_engine *CCDirector::getEngine() {
    if (!engine) setEngine(hge_engine_create(nullptr));
    return engine;
}

CCDirector *CCDirector::sharedDirector() {
    static CCDirector *director = new CCDirector;
    return director;
}

CCSize CCDirector::getWinSize() {
    CCSize size;
    hge_screen_get_size(getEngine(), &size.width, &size.height);
    return size;
}

void CCDirector::replaceScene(CCScene *scene) {
    CC_SAFE_RETAIN(scene);
    CC_SAFE_RELEASE(m_pNextScene);
    m_pNextScene = scene;
}

// Takes over a reference to the scene. The old one is gone before the new one enters.
void CCDirector::switchTo(CCScene *scene) {
    if (m_pRunningScene)
        m_pRunningScene->onExitTransitionDidStart(), m_pRunningScene->onExit(), m_pRunningScene->cleanup();
    hge_director_run(getEngine(), scene ? scene->getHandle() : 0);
    CC_SAFE_RELEASE(m_pRunningScene);
    m_pRunningScene = scene;
    if (scene) scene->updateHooks(), scene->onEnter(), scene->onEnterTransitionDidFinish();
}

void CCDirector::mainLoop() {
    m_ended = m_ending || !hge_frame_begin(getEngine());
    if (m_ended) {
        replaceScene(nullptr), switchTo(nullptr);
    } else {
        if (CCScene *next = m_pNextScene) m_pNextScene = nullptr, switchTo(next);
        hge_director_draw(getEngine());
        hge_frame_end(getEngine());
    }
    drainPool();
}

} // namespace cocos2d
