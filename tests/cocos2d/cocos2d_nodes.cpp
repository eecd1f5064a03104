// The cocos2d-x layer, used as a game uses it.
#include <cocos2d.h>

#include "pixels.h"

USING_NS_CC;

static CCScene *start_layer() {
    CCDirector::setEngine(start_headless(SIDE, SIDE));
    hge_texture_save(hge, hge_autorelease(hge, solid_texture(4, 4, RED)), "red.png");
    CCScene *scene = CCScene::create();
    CCDirector::sharedDirector()->runWithScene(scene);
    return scene;
}

static void frames(int count) {
    while (count--) CCDirector::sharedDirector()->mainLoop();
}

static void show() { hge_frame_begin(hge), hge_director_draw(hge); }

class Noisy : public CCSprite {
public:
    CREATE_FUNC(Noisy)
    bool init() override { return initWithFile("red.png"); }
    ~Noisy() override { note("deleted"); }
    void onEnter() override { note("enter"), CCSprite::onEnter(); }
    void onExit() override { note("exit:%d", getParent() != nullptr), CCSprite::onExit(); }
    void cleanup() override { note("cleanup"), CCSprite::cleanup(); }
    void called() { note("called:%g", getPositionX()); }
};

// It snaps to a grid, and draws itself twice.
class Twin : public Noisy {
public:
    CREATE_FUNC(Twin)
    using Noisy::setPosition;
    void setPosition(const CCPoint &to) override {
        note("%g", to.x), Noisy::setPosition(ccp(10 * int(to.x / 10), to.y));
    }
    void visit() override {
        Noisy::visit();
        hge_gfx_translate(hge, 0, 20);
        Noisy::visit();
    }
};

TEST(a_sequence_moves_calls_and_removes_and_the_destructor_runs_on_time) {
    CCScene *scene = start_layer();
    Noisy *sprite = Noisy::create();
    scene->addChild(sprite, 1, 42);
    sprite->runAction(CCSequence::create(CCMoveBy::create(3 / 60.0f, ccp(30, 0)),
                                         CCCallFunc::create(sprite, callfunc_selector(Noisy::called)),
                                         CCRemoveSelf::create(), NULL));
    CHECK(!CCDirector::sharedDirector()->getRunningScene());
    frames(1), NOTES("enter");
    for (int i = 0; i < 3; i++) frames(1), NEAR(sprite->getPosition().x, 10 * i);
    CHECK(scene->getChildByTag(42) == sprite);
    frames(1), NOTES("called:30 exit:1 cleanup deleted"), EQUAL(scene->getChildren()->count(), 0);
}

TEST(overrides_of_set_position_and_visit_are_called_by_the_engine) {
    CCScene *scene = start_layer();
    Twin *twin = Twin::create();
    scene->addChild(twin), twin->setPosition(0, 10), twin->runAction(CCMoveTo::create(2 / 60.0f, ccp(36, 10)));
    frames(4), NOTES("0 enter 0 18 36"), show();
    COVERS(28, 32, 4, 24), PIXEL(29, 53, RED), PIXEL(29, 44, BLACK);
}

TEST(a_subclass_that_overrides_neither_stays_on_the_engines_fast_path) {
    CCScene *scene = start_layer();
    for (int i = 0; i < 300; i++) scene->addChild(Noisy::create());
    frames(6), take_notes();
    hge_stats stats{};
    stats.size = sizeof stats, hge_gfx_get_stats(hge, &stats), EQUAL(stats.retained_quads, 300);
}

TEST(the_count_owns_the_object_and_the_pool_drains_after_a_frame) {
    CCScene *scene = start_layer();
    Noisy::create();
    Noisy *kept = Noisy::create();
    kept->retain(), scene->addChild(kept), EQUAL(kept->retainCount(), 3);
    frames(1), NOTES("enter deleted");
    CCDirector::sharedDirector()->end(), frames(1), NOTES("exit:1 cleanup");
    CHECK(!kept->getParent() && kept->retainCount() == 1);
    kept->release(), hge_cache_clear(hge), NOTES("deleted"), EQUAL(object_count(), 0);
    errors_expected++, CHECK(!CCSprite::create("missing.png"));
}

TEST(removing_a_child_inside_the_foreach_macro_visits_what_cocos2d_visits) {
    CCScene *scene = start_layer();
    for (int i = 0; i < 4; i++) scene->addChild(CCNode::create(), 0, i);
    CCObject *item;
    CCARRAY_FOREACH(scene->getChildren(), item) {
        CCNode *child = static_cast<CCNode *>(item);
        note("%d", child->getTag());
        if (child->getTag() == 1) child->removeFromParent();
    }
    NOTES("0 1 3 3");
}
