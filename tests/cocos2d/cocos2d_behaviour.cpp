// The order of events, and the numbers, that games depend on.
#include "staged.h"

template <typename Base> struct Telling : Base {
    const char *name;
    Telling(const char *given) : name(given) {
        this->init();
        this->autorelease();
    }
    ~Telling() { note("~%s", name); }
    void onEnter() {
        note("%s.enter", name);
        Base::onEnter();
    }
    void onEnterTransitionDidFinish() {
        note("%s.entered", name);
        Base::onEnterTransitionDidFinish();
    }
    void onExitTransitionDidStart() {
        note("%s.leaving", name);
        Base::onExitTransitionDidStart();
    }
    void onExit() {
        note("%s.exit", name);
        Base::onExit();
    }
    void cleanup() {
        note("%s.cleanup", name);
        Base::cleanup();
    }
    void update(float) { note("%s", name); }
    void timer(float seconds) { note("%g", seconds); }
    void again(float) {
        note("again");
        this->scheduleOnce(schedule_selector(Telling::again), 0);
    }
    void call() { note("call"); }
    void chosen(CCObject *item) { note("%d", static_cast<CCNode *>(item)->getTag()); }
    void vanish() { this->removeFromParent(); }
    bool ccTouchBegan(CCTouch *, CCEvent *) {
        note("%s.began", name);
        return *name != 'n';
    }
    void ccTouchEnded(CCTouch *, CCEvent *) { note("%s.ended", name); }
    void ccTouchesBegan(CCSet *, CCEvent *) { note("%s.all", name); }
};
typedef Telling<CCLayer> Layer;
typedef Telling<CCScene> Scene;

static Layer *running(const char *name = "a") {
    Layer *layer = added(stage(), new Layer(name));
    take_notes();
    return layer;
}

static void ticks(int count, float seconds = 0.25f) {
    while (count--) {
        tick(seconds);
        note("|");
    }
}

static CCCallFunc *call(Layer *layer) { return CCCallFunc::create(layer, callfunc_selector(Layer::call)); }

TEST(a_child_enters_at_once_and_is_freed_with_the_pool) {
    CCScene *scene = stage();
    added(scene, new Layer("a"))->removeFromParent();
    NOTES("a.enter a.entered a.leaving a.exit a.cleanup");
    frames(1);
    NOTES("~a");
}

TEST(scenes_are_replaced_pushed_and_popped_in_order) {
    stage();
    director()->replaceScene(new Scene("a"));
    frames(1);
    take_notes();
    director()->pushScene(new Scene("b"));
    frames(1);
    NOTES("a.leaving a.exit b.enter b.entered");
    director()->popScene();
    frames(1);
    NOTES("b.leaving b.exit b.cleanup ~b a.enter a.entered");
    director()->replaceScene(CCTransitionFade::create(0.05f, new Scene("c")));
    frames(1);
    NOTES("a.leaving c.enter");
    frames(12);
    NOTES("a.exit c.entered a.cleanup ~a");
}

TEST(a_timer_arms_and_then_drops_its_remainder) {
    running()->schedule(schedule_selector(Layer::timer), 0.6f);
    ticks(7);
    NOTES("| | | 0.75 | | | 0.75 |");
}

TEST(a_timer_fires_once_more_than_it_repeats_and_carries_over_its_delay) {
    running()->schedule(schedule_selector(Layer::timer), 0.3f, 1, 0.4f);
    ticks(6);
    NOTES("| | 0.5 | 0.35 | | |");
}

TEST(scheduling_once_from_its_own_call_is_lost) {
    running()->scheduleOnce(schedule_selector(Layer::again), 0);
    ticks(4);
    NOTES("| again | | |");
}

TEST(updates_go_by_priority_and_before_timers) {
    Layer *a = running(), *b = added(a, new Layer("b")), *c = added(a, new Layer("c"));
    a->schedule(schedule_selector(Layer::timer));
    a->scheduleUpdateWithPriority(1);
    b->scheduleUpdate();
    c->scheduleUpdate();
    take_notes();
    ticks(2);
    NOTES("b c a | b c a 0.25 |");
    b->pauseSchedulerAndActions();
    c->unscheduleUpdate();
    ticks(1);
    NOTES("a 0.25 |");
}

TEST(moves_start_from_zero_and_stack) {
    Layer *layer = running();
    layer->runAction(CCMoveTo::create(1, ccp(100, 0)));
    layer->runAction(CCMoveTo::create(1, ccp(100, 0)));
    for (int x : {0, 50, 100, 150, 200, 200}) {
        tick(0.25f);
        NEAR(layer->getPositionX(), x);
    }
    EQUAL(layer->numberOfRunningActions(), 0);
}

TEST(sequences_and_repeats_keep_their_quirks) {
    Layer *a = running();
    a->runAction(CCSequence::create(call(a), call(a), call(a), NULL));
    ticks(3);
    NOTES("call call | call | |");
    a->runAction(CCRepeat::create(call(a), 3));
    tick(1);
    tick(1);
    tick(1);
    NOTES("call call");
    a->runAction(CCRepeat::create(CCSequence::create(call(a), CCDelayTime::create(0.5f), NULL), 3));
    for (int i = 0; i < 10; i++) tick(0.25f);
    NOTES("call call call");
}

TEST(an_action_that_removes_its_node_takes_the_others_with_it) {
    Layer *a = running();
    frames(1);
    a->runAction(CCCallFunc::create(a, callfunc_selector(Layer::vanish)));
    a->runAction(call(a));
    frames(2);
    NOTES("a.leaving a.exit a.cleanup ~a");
}

TEST(turns_and_eases_end_where_the_original_does) {
    Layer *a = running();
    a->runAction(CCRotateTo::create(1, 270));
    a->runAction(CCEaseExponentialIn::create(CCMoveBy::create(1, ccp(1000, 0))));
    tick(0);
    tick(1);
    NEAR(a->getRotation(), -90);
    NEAR(a->getPositionX(), 999);
    a->runAction(CCEaseOut::create(CCScaleBy::create(1, 3), 2));
    tick(0);
    tick(0.25f);
    NEAR(a->getScaleY(), 2);
}

TEST(a_spline_starts_bent_by_its_last_point) {
    CCPointArray *points = CCPointArray::create(3);
    for (int x : {0, 16, 64}) points->addControlPoint(ccp(x, 0));
    Layer *a = running();
    a->runAction(CCCatmullRomTo::create(1, points));
    tick(0);
    tick(0.25f);
    NEAR(a->getPositionX(), 0.5 * 16 + 0.125 * (16 - 64) / 4 - 0.125 * 64 / 4);
}

TEST(actions_call_the_setters_for_each_axis) { struct Watched : CCNode{void setRotation(float){note("both"); }
void setRotationX(float) { note("x"); }
void setRotationY(float) { note("y"); }
void setPosition(const CCPoint &) { note("at"); }
}
*node = new Watched;
stage()->addChild(node);
node->runAction(CCSpawn::create(CCRotateBy::create(1, 9), CCMoveBy::create(1, ccp(1, 1)), NULL));
tick(0);
NOTES("x y at");
}

TEST(touches_go_to_the_latest_targeted_handler_until_one_swallows) {
    Layer *all = running("s");
    all->setTouchEnabled(true);
    for (const char *name : {"a", "b", "no"}) {
        Layer *layer = added(all, new Layer(name));
        layer->setTouchMode(kCCTouchesOneByOne);
        layer->setTouchEnabled(true);
        layer->setTag(*name);
    }
    take_notes();
    tap(5, 5);
    NOTES("no.began b.began b.ended");
    all->getChildByTag('a')->removeFromParent();
    all->getChildByTag('b')->removeFromParent();
    take_notes();
    tap(5, 5);
    NOTES("no.began s.all");
}

TEST(a_menu_lines_up_its_items_and_a_toggle_advances_first) {
    Layer *a = running();
    auto item = [&](int tag) {
        CCMenuItem *made = CCMenuItem::create(a, menu_selector(Layer::chosen));
        made->setContentSize(CCSize(20, 10));
        made->setTag(tag);
        return made;
    };
    CCMenuItemToggle *toggle =
        CCMenuItemToggle::createWithTarget(a, menu_selector(Layer::chosen), item(8), item(9), NULL);
    CCMenu *menu = CCMenu::create(item(1), toggle, NULL);
    a->addChild(menu);
    toggle->setTag(2);
    menu->alignItemsVertically();
    AT(toggle->getPosition(), 0, -7.5);
    tap(32, 40);
    tap(32, 24);
    tap(2, 2);
    NOTES("1 2");
    EQUAL(toggle->getSelectedIndex(), 1);
    touch(CCTOUCHBEGAN, 32, 40);
    touch(CCTOUCHMOVED, 2, 2);
    touch(CCTOUCHENDED, 2, 2);
    a->setVisible(false);
    tap(32, 40);
    NOTES("");
}

TEST(a_transform_skews_scales_and_turns_around_the_anchor) {
    CCNode *node = added(stage(), CCNode::create(), 10, 20);
    node->setContentSize(CCSize(4, 2));
    node->setAnchorPoint(ccp(0.5, 0.5));
    node->setScaleX(2);
    node->setRotation(90);
    AT(node->convertToWorldSpace(ccp(4, 1)), 10, 16);
    AT(node->boundingBox().origin, 9, 16);
    node->setSkewX(45);
    AT(node->convertToWorldSpace(ccp(2, 2)), 11, 18);
    AT(node->convertToNodeSpaceAR(ccp(11, 18)), 0, 1);
}

TEST(opacity_reaches_only_the_children_that_are_there) {
    stage();
    CCMenu *menu = CCMenu::create();
    CCMenuItem *early = CCMenuItem::create(), *late = CCMenuItem::create();
    early->setOpacity(100);
    menu->addChild(early);
    menu->setOpacity(128);
    menu->addChild(late);
    EQUAL(early->getDisplayedOpacity(), 50);
    EQUAL(late->getDisplayedOpacity(), 255);
}

TEST(containers_iterate_as_games_have_seen_them) {
    CCArray *array = CCArray::create();
    CCDictionary *table = CCDictionary::create();
    CCObject *each;
    CCDictElement *element;
    for (int i = 0; i < 4; i++) array->addObject(CCInteger::create(i));
    CCARRAY_FOREACH(array, each) {
        note("%d", static_cast<CCInteger *>(each)->getValue());
        if (each == array->objectAtIndex(1) && array->count() == 4) array->removeObject(each);
    }
    NOTES("0 1 3 3");
    for (const char *key : {"b", "a", "b"}) table->setObject(ccs(key), key);
    CCDICT_FOREACH(table, element) note("%s", element->getStrKey());
    NOTES("a b");
    SAME(table->valueForKey("c")->getCString(), "");
}

TEST(each_policy_fits_the_design_to_the_frame) {
    stage();
    CCEGLView *view = CCEGLView::sharedOpenGLView();
    view->setFrameSize(800, 480);
    view->setDesignResolutionSize(480, 320, kResolutionNoBorder);
    AT(director()->getVisibleOrigin(), 0, 16);
    view->setDesignResolutionSize(480, 320, kResolutionShowAll);
    AT(view->getViewPortRect().origin, 40, 0);
    view->setDesignResolutionSize(480, 320, kResolutionFixedHeight);
    AT(CCPoint(director()->getWinSize()), 534, 320);
}

TEST(a_component_is_updated_while_its_node_has_it) {
    struct Part : CCComponent {
        Part() { m_strName = "part"; }
        void onExit() { note("exit"); }
        void update(float) { note("part"); }
    };
    CCNode *node = added(stage(), CCNode::create());
    node->addComponent(static_cast<Part *>((new Part)->autorelease()));
    ticks(1);
    node->removeComponent("part");
    ticks(1);
    NOTES("part | exit |");
}
