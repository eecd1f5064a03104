// In cocos2d-x's own API alone, so that it builds against the original too.
#include "wide.h"

#include <cocos2d.h>
#include <fstream>

USING_NS_CC;

static CCScene *scene;

struct Application : CCApplication {
    bool applicationDidFinishLaunching() { return true; }
    void applicationDidEnterBackground() {}
    void applicationWillEnterForeground() {}
};

struct Actor : CCSprite {
    void update(float seconds) { setRotation(getRotation() + seconds); }
    void ring(float) {}
};

struct Painter : CCSprite {
    void draw() { CCSprite::draw(); }
};

template <typename Kind = CCSprite> static std::vector<Kind *> add(int count) {
    static CCTexture2D *texture = new CCTexture2D;
    if (!texture->getPixelsWide())
        texture->initWithData(std::vector<uint32_t>(32 * 32, ~0u).data(), kCCTexture2DPixelFormat_RGBA8888, 32, 32,
                              CCSize(32, 32));
    std::vector<Kind *> made;
    for (int tag = 0; tag < count; tag++) {
        Kind *sprite = new Kind;
        sprite->initWithTexture(texture);
        sprite->setPosition(ccp(any_x(), any_y()));
        scene->addChild(sprite, 0, tag);
        sprite->release();
        made.push_back(sprite);
    }
    return made;
}

template <typename Work> static void measure_frames(Work work) {
    CCDirector::sharedDirector()->mainLoop();
    measure(
        [&] {
            work();
            CCDirector::sharedDirector()->mainLoop();
        },
        0.3);
}

WORKLOAD(reordered, 1000, "cocos2d-x: a sprite whose z changes each frame") {
    std::vector<CCSprite *> sprites = add(count);
    measure_frames([&] {
        for (CCSprite *sprite : sprites) scene->reorderChild(sprite, below(HEIGHT));
    });
}

WORKLOAD(oldest, 1000, "cocos2d-x: a child, added and then removed from the front") {
    measure_frames([&] {
        for (CCSprite *sprite : add(count)) sprite->removeFromParent();
    });
}

WORKLOAD(tags, 1000, "cocos2d-x: a child, found by its tag") {
    add(count);
    measure_frames([&] {
        for (int tag = 0; tag < count; tag++) require(scene->getChildByTag(tag), "a child");
    });
}

WORKLOAD(actors, 1000, "cocos2d-x: a sprite with an update and a timer") {
    for (Actor *actor : add<Actor>(count)) {
        actor->scheduleUpdate();
        actor->schedule(schedule_selector(Actor::ring), 0.1f);
    }
    measure_frames([] {});
}

WORKLOAD(painters, 1000, "cocos2d-x: a sprite that overrides draw") {
    add<Painter>(count);
    measure_frames([] {});
}

WORKLOAD(restarted, 1000, "cocos2d-x: an action, stopped and replaced") {
    std::vector<CCSprite *> sprites = add(count);
    measure_frames([&] {
        for (CCSprite *sprite : sprites) {
            sprite->stopAllActions();
            sprite->runAction(CCMoveTo::create(1, ccp(any_x(), any_y())));
        }
    });
}

WORKLOAD(collisions, 1000, "cocos2d-x: a child's bounding box") {
    add(count);
    measure_frames([&] {
        CCObject *child;
        CCARRAY_FOREACH(scene->getChildren(), child)
            require(static_cast<CCNode *>(child)->boundingBox().size.width, "a box");
    });
}

WORKLOAD(labels, 100, "cocos2d-x: a CCLabelTTF whose number changes") {
    std::vector<CCLabelTTF *> made;
    while (count--) {
        made.push_back(CCLabelTTF::create("", "DejaVu Sans", 18));
        made.back()->setPosition(ccp(any_x(), any_y()));
        scene->addChild(made.back());
    }
    measure_frames([&] {
        for (CCLabelTTF *label : made) label->setString(("Score " + std::to_string(below(100000))).c_str());
    });
}

WORKLOAD(tiles, 10, "cocos2d-x: a scrolling map of 120x120 tiles, a quarter of them in view") {
    const int side = 120;
    std::string ones, size = " width='" + std::to_string(side) + "' height='" + std::to_string(side) + "'";
    // In base64, three tiles of the first picture.
    for (int made = 0; made < side * side; made += 3) ones += "AQAAAAEAAAABAAAA";
    std::string folder = CCFileUtils::sharedFileUtils()->getWritablePath(), cell = " tilewidth='16' tileheight='16'";
    std::vector<uint32_t> white(16 * 16, ~0u);
    CCImage image;
    image.initWithImageData(white.data(), 16 * 16 * 4, CCImage::kFmtRawData, 16, 16, 8);
    require(image.saveToFile((folder + "tile.png").c_str(), false), "a picture");
    std::ofstream(folder + "tiles.tmx") << "<map version='1.0' orientation='orthogonal'" << size << cell
                                        << "><tileset firstgid='1' name='t'" << cell
                                        << "><image source='tile.png'/></tileset><layer name='l'" << size
                                        << "><data encoding='base64'>" << ones << "</data></layer></map>";
    while (count--) scene->addChild(CCTMXTiledMap::create((folder + "tiles.tmx").c_str()));
    measure_frames([&] { scene->setPositionX(-below(16)); });
}

int main(int given, char **words) {
    const Workload &workload = chosen(given, words);
    Application application;
    CCDirector *director = CCDirector::sharedDirector();
    CCEGLView::sharedOpenGLView()->setFrameSize(WIDTH, HEIGHT);
    director->setOpenGLView(CCEGLView::sharedOpenGLView());
    director->setAnimationInterval(1e-6);
    director->runWithScene(scene = CCScene::create());
    workload.run(atoi(words[2]));
    fflush(stdout);
    _Exit(0);
}
