#include <SimpleAudioEngine.h>
#include <cocos-ext.h>

#undef PI
#include "legacy.h"

USING_NS_CC;
USING_NS_CC_EXT;

#define AT(point, across, up) (NEAR((point).x, across), NEAR((point).y, up))

static inline CCDirector *director() { return CCDirector::sharedDirector(); }

/* Returns a running scene on a screen that is SIDE square, with no perspective. */
static inline CCScene *stage() {
    CCEGLView::sharedOpenGLView()->setFrameSize(SIDE, SIDE);
    director()->setProjection(kCCDirectorProjection2D);
    hge = hedgerow::engine();
    hge_log_set_callback(
        hge,
        [](hge_engine *, uint32_t, const char *line, void *) {
            if (!(errors_expected-- > 0)) fail(__FILE__, __LINE__, "%s", line);
        },
        nullptr, nullptr);
    // What a caller has made for its other arguments stays in the pool.
    CCPoolManager::sharedPoolManager()->push();
    director()->runWithScene(CCScene::create());
    director()->mainLoop();
    return director()->getRunningScene();
}

/* Starts a frame afresh and draws the scene, for the pixel checks. */
static inline void show() {
    director()->mainLoop();
    director()->setOpenGLView(nullptr);
    director()->getRunningScene()->visit();
}

static inline void tick(float seconds) { director()->getScheduler()->update(seconds); }

static inline void frames(int count) {
    while (count--) director()->mainLoop();
}

template <typename Node> Node *added(CCNode *parent, Node *node, float x = 0, float y = 0) {
    node->setPosition(ccp(x, y));
    parent->addChild(node);
    return node;
}

/* From the bottom left. */
static inline void touch(unsigned int phase, float x, float y) {
    int id = 0;
    float down = SIDE - y;
    CCEGLView *view = CCEGLView::sharedOpenGLView();
    (view->*(phase == CCTOUCHBEGAN   ? &CCEGLView::handleTouchesBegin
             : phase == CCTOUCHMOVED ? &CCEGLView::handleTouchesMove
                                     : &CCEGLView::handleTouchesEnd))(1, &id, &x, &down);
}

static inline void tap(float x, float y) {
    touch(CCTOUCHBEGAN, x, y);
    touch(CCTOUCHENDED, x, y);
}

/* Red, green, and below them blue, yellow, each 8 texels square. */
static inline const char *quarters() {
    shell("convert -size 8x8 \\( xc:red xc:lime +append \\) \\( xc:blue xc:yellow +append \\) -append PNG32:Four.png");
    return "Four.png";
}
