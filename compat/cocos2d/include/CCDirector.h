#ifndef __CCDIRECTOR_H__
#define __CCDIRECTOR_H__

#include "base_nodes/CCNode.h"

namespace cocos2d {

class CCDirector : public CCObject {
public:
    static CCDirector *sharedDirector();

    CCSize getWinSize();
    CCScene *getRunningScene() { return m_pRunningScene; }
    // The scene starts in the next frame, as one that replaces another does.
    void runWithScene(CCScene *scene) { replaceScene(scene); }
    void replaceScene(CCScene *scene);
    // Steps, changes the scene if that was asked for, draws, and drains the autorelease pool.
    void mainLoop();
    // The next frame lets go of the scene instead of drawing.
    void end() { m_ending = true; }

    // Not in cocos2d-x. The layer runs on this engine, or if none is given on one that it makes at first need.
    static void setEngine(hge_engine *engine);
    static hge_engine *getEngine();
    // Not in cocos2d-x: whether `end` has taken effect, or the player has closed the window.
    bool hasEnded() const { return m_ended; }

private:
    CCDirector() : m_pRunningScene(NULL), m_pNextScene(NULL), m_ending(false), m_ended(false) {}
    void switchTo(CCScene *scene);

    CCScene *m_pRunningScene;
    CCScene *m_pNextScene;
    bool m_ending, m_ended;
};

} // namespace cocos2d

#endif
