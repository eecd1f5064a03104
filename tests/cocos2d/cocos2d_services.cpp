// Files, saved values, sound, the player's input, and the controls.
#include "staged.h"

struct Listener : CCLayer, CCEditBoxDelegate, CCTableViewDataSource, CCTableViewDelegate {
    void heard(CCObject *object) {
        note("%s", object ? "object" : "none");
        CCNotificationCenter::sharedNotificationCenter()->removeAllObservers(this);
    }
    void acted(CCObject *, CCControlEvent event) { note("%u", event); }
    void keyBackClicked() { note("back"); }
    void ccTouchesEnded(CCSet *touches, CCEvent *) {
        note("%g", static_cast<CCTouch *>(touches->anyObject())->getLocation().y);
    }
    void editBoxTextChanged(CCEditBox *, const std::string &text) { note("%s", text.c_str()); }
    void editBoxReturn(CCEditBox *) { note("return"); }
    CCSize cellSizeForTable(CCTableView *) { return CCSize(60, 25); }
    unsigned int numberOfCellsInTableView(CCTableView *) { return 1000; }
    void tableCellTouched(CCTableView *, CCTableViewCell *cell) { note("touched%u", cell->getIdx()); }

    CCTableViewCell *tableCellAtIndex(CCTableView *table, unsigned int index) {
        CCTableViewCell *cell = table->dequeueCell();
        note("%s%u", cell ? "old" : "new", index);
        return cell ? cell : CCTableViewCell::create();
    }
};

TEST(files_are_found_under_resources_by_path_and_resolution_in_any_case) {
    shell("mkdir -p Resources/Art/hd Resources/extra && echo low >Resources/Art/a.txt && echo high "
          ">Resources/Art/hd/a.txt && echo b >Resources/extra/b.txt");
    CCFileUtils *files = CCFileUtils::sharedFileUtils();
    SAME(CCString::createWithContentsOfFile("art\\A.txt")->getCString(), "low\n");
    SAME(files->fullPathForFilename("a.txt").c_str(), "a.txt");
    SAME(CCString::createWithContentsOfFile("B.txt")->getCString(), "b\n");
    files->setSearchResolutionsOrder({"hd"});
    files->addSearchPath("extra");
    SAME(CCString::createWithContentsOfFile("art/a.txt")->getCString(), "high\n");
    CHECK(files->isFileExist(files->fullPathForFilename("b.txt")));
    stage();
    errors_expected = 2;
    CHECK(!CCSprite::create("missing.png"));
    CHECK(strstr(hge_last_error(), "missing.png"));
    CHECK(!CCDictionary::createWithContentsOfFile("missing.plist"));
}

TEST(a_dictionary_is_written_and_read_back_as_strings) {
    CCDictionary *saved = CCDictionary::create();
    saved->setObject(ccs(" <a> & b "), "text&");
    saved->setObject(CCArray::create(CCBool::create(true), CCFloat::create(0.1f), CCDictionary::create(), NULL),
                     "list");
    CHECK(saved->writeToFile("saved.plist"));
    CCDictionary *read = CCDictionary::createWithContentsOfFile("saved.plist");
    auto *list = static_cast<CCArray *>(read->objectForKey("list"));
    SAME(read->valueForKey("text&")->getCString(), " <a> & b ");
    EQUAL(list->count(), 3);
    SAME(static_cast<CCString *>(list->objectAtIndex(0))->getCString(), "1");
    EQUAL(static_cast<CCString *>(list->objectAtIndex(1))->floatValue(), 0.1f);
    CHECK(!saved->writeToFile("no/such/folder.plist"));
}

TEST(user_defaults_keep_any_key_and_any_bytes) {
    shell("echo saves=kept >hedgerow.ini");
    CHECK(!CCUserDefault::isXMLFileExist());
    CCUserDefault *values = CCUserDefault::sharedUserDefault();
    values->setIntegerForKey("best score", 7);
    values->setStringForKey("name", "\xD6\xD0");
    values->flush();
    shell("grep -q 'best score' kept/*");
    EQUAL(values->getFloatForKey("best score"), 7);
    SAME(values->getStringForKey("name").c_str(), "\xD6\xD0");
    SAME(values->getStringForKey("other", "-").c_str(), "-");
}

TEST(an_observer_may_leave_while_it_is_told) {
    Listener listener;
    CCNotificationCenter *centre = CCNotificationCenter::sharedNotificationCenter();
    centre->addObserver(&listener, callfuncO_selector(Listener::heard), "n", NULL);
    centre->postNotification("other");
    centre->postNotification("n", &listener);
    centre->postNotification("n");
    NOTES("object");
}

TEST(a_texture_loads_in_the_background) {
    Listener *listener = added(stage(), new Listener);
    CCTextureCache::sharedTextureCache()->addImageAsync(quarters(), listener, callfuncO_selector(Listener::heard));
    NOTES("");
    hge_job_wait_all(hge);
    frames(2);
    NOTES("object");
    EQUAL(CCTextureCache::sharedTextureCache()->textureForKey(ON_WINDOWS ? quarters() : "four.png")->getPixelsWide(),
          16);
}

TEST(music_and_effects_pause_apart_and_a_bad_file_is_told_once) {
    stage();
    shell("sox -n -r 8000 tone.wav synth 5 sine 300 && echo no >bad.wma");
    CocosDenshion::SimpleAudioEngine *audio = CocosDenshion::SimpleAudioEngine::sharedEngine();
    unsigned int effect = audio->playEffect("tone.wav");
    audio->playBackgroundMusic("Tone.wav");
    audio->playBackgroundMusic("tone.wav", true);
    audio->pauseAllEffects();
    frames(2);
    CHECK(audio->isBackgroundMusicPlaying());
    EQUAL(hge_group_get_channel_count(hge, 0), 2);
    audio->stopEffect(effect);
    audio->pauseBackgroundMusic();
    frames(2);
    CHECK(!audio->isBackgroundMusicPlaying());
    EQUAL(hge_group_get_channel_count(hge, 0), 1);
    errors_expected = 1;
    EQUAL(audio->playEffect("bad.wma"), 0);
    EQUAL(audio->playEffect("bad.wma"), 0);
    EQUAL(errors_expected, 0);
}

TEST(the_mouse_is_a_finger_and_escape_the_back_key) {
    Listener *listener = added(stage(), new Listener);
    listener->setTouchEnabled(true);
    listener->setKeypadEnabled(true);
    inject(HGE_EVENT_MOUSE_DOWN, HGE_MOUSE_LEFT, 5, 4);
    inject(HGE_EVENT_MOUSE_UP, HGE_MOUSE_LEFT, 5, 4);
    inject(HGE_EVENT_KEY_DOWN, HGE_KEY_ESCAPE);
    frames(1);
    NOTES("60 back");
    inject(HGE_EVENT_QUIT);
    frames(2);
    CHECK(director()->hasEnded());
}

TEST(an_edit_box_takes_typing_up_to_its_length) {
    Listener *listener = added(stage(), new Listener);
    CCEditBox *box = added(listener, CCEditBox::create(CCSize(60, 20), CCScale9Sprite::create(quarters())), 2, 2);
    box->setDelegate(listener);
    box->setMaxLength(3);
    tap(10, 10);
    inject(HGE_EVENT_TEXT, 0, 0, 0, "aé中é");
    inject(HGE_EVENT_KEY_DOWN, HGE_KEY_BACKSPACE);
    inject(HGE_EVENT_KEY_DOWN, HGE_KEY_ENTER);
    inject(HGE_EVENT_TEXT, 0, 0, 0, "z");
    frames(1);
    NOTES("aé中 aé return");
    SAME(box->getText(), "aé");
}

TEST(a_table_makes_only_the_cells_in_view_and_uses_them_again) {
    Listener *listener = added(stage(), new Listener);
    CCTableView *table = added(listener, CCTableView::create(listener, CCSize(60, 60)));
    table->setDelegate(listener);
    take_notes();
    table->setVerticalFillOrder(kCCTableViewFillTopDown);
    NOTES("old0 old1 old2");
    table->setContentOffset(table->getContentOffset() + ccp(0, 30));
    tap(5, 5);
    NOTES("old3 touched3");
}

TEST(controls_send_their_events_and_values) {
    Listener *listener = added(stage(), new Listener);
    auto picture = [] { return CCSprite::create(quarters()); };
    auto alone = [&](auto *control) {
        listener->removeAllChildren();
        control->addTargetWithActionForControlEvents(listener, cccontrol_selector(Listener::acted), 511);
        return added(listener, control, 32, 32);
    };
    CCControlButton *button = alone(CCControlButton::create(CCScale9Sprite::create(quarters())));
    button->setPreferredSize(CCSize(20, 20));
    touch(CCTOUCHBEGAN, 32, 32);
    touch(CCTOUCHMOVED, 2, 2);
    touch(CCTOUCHENDED, 2, 2);
    tap(32, 32);
    NOTES("1 16 64 1 32");
    CCControlSlider *slider = alone(CCControlSlider::create(picture(), picture(), picture()));
    tap(36, 32);
    NEAR(slider->getValue(), 0.75);
    CCControlSwitch *toggle = alone(CCControlSwitch::create(picture(), picture(), picture(), picture()));
    take_notes();
    tap(32, 32);
    CHECK(!toggle->isOn());
    NOTES("256");
    CCControlStepper *stepper = alone(CCControlStepper::create(picture(), picture()));
    tap(40, 32);
    tap(40, 32);
    tap(24, 32);
    EQUAL(stepper->getValue(), 1);
    CCControlPotentiometer *knob = alone(CCControlPotentiometer::create("Four.png", "Four.png", "Four.png"));
    touch(CCTOUCHBEGAN, 32, 37);
    touch(CCTOUCHMOVED, 37, 32);
    NEAR(knob->getValue(), 0.25);
}
