// Scenes in cocos2d-x's own API alone, so that it builds against the original too. Usage: sprites WORKLOAD COUNT
#include "../measure.h"

#include <cocos2d.h>

USING_NS_CC;

enum { WIDTH = 1280, HEIGHT = 720, SIDE = 32 };

struct Application : CCApplication {
    bool applicationDidFinishLaunching() { return true; }
    void applicationDidEnterBackground() {}
    void applicationWillEnterForeground() {}
};

static CCTexture2D *disc() {
    std::vector<uint32_t> pixels;
    for (int i = 0; i < SIDE * SIDE; i++)
        pixels.push_back(hypot(i % SIDE - 15.5, i / SIDE - 15.5) < 16 ? 0xFFFFFFFF : 0);
    CCTexture2D *texture = new CCTexture2D;
    texture->initWithData(pixels.data(), kCCTexture2DPixelFormat_RGBA8888, SIDE, SIDE, CCSize(SIDE, SIDE));
    return texture;
}

int main(int given, char **words) {
    require(given == 3, "a workload and a count");
    auto has = [=](const char *word) { return strstr(words[1], word); };
    int count = atoi(words[2]);
    Application application;
    CCDirector *director = CCDirector::sharedDirector();
    CCEGLView::sharedOpenGLView()->setFrameSize(WIDTH, HEIGHT);
    director->setOpenGLView(CCEGLView::sharedOpenGLView());
    director->setAnimationInterval(1e-6);
    CCTexture2D *texture = disc();
    CCScene *scene = CCScene::create();
    CCNode *parent = has("batch") ? CCSpriteBatchNode::createWithTexture(texture, count) : CCNode::create();
    std::vector<CCSprite *> sprites;
    auto fill = [&] {
        for (int i = 0; i < count; i++) {
            CCSprite *sprite = CCSprite::createWithTexture(texture);
            sprite->setPosition(ccp(WIDTH * next_random(), HEIGHT * next_random()));
            sprite->setRotation(360 * next_random());
            sprite->setColor(ccc3(255, GLubyte(255 * next_random()), 128));
            parent->addChild(sprite);
            sprites.push_back(sprite);
            if (!has("actions")) continue;
            CCActionInterval *move = CCMoveBy::create(1 + next_random(), ccp(20, 10));
            sprite->runAction(CCRepeatForever::create(CCSequence::create(move, move->reverse(), NULL)));
            sprite->runAction(CCRepeatForever::create(CCRotateBy::create(1, 90)));
        }
    };
    if (has("particles")) {
        CCParticleSystem *system = CCParticleGalaxy::createWithTotalParticles(count);
        system->setTexture(texture);
        parent->addChild(system);
        for (int i = 0; i < 300; i++) system->update(1 / 60.0f);
    } else {
        fill();
    }
    scene->addChild(parent);
    director->runWithScene(scene);
    float step = 1;
    measure([&] {
        if (has("create")) {
            parent->removeAllChildren();
            sprites.clear();
            fill();
        }
        if (has("moved"))
            for (CCSprite *sprite : sprites) sprite->setPosition(sprite->getPosition() + ccp(step, 0));
        step = -step;
        director->mainLoop();
    });
    fflush(stdout);
    _Exit(0);
}
