// The property lists of frames, animations, particles and labels.
#include "staged.h"

// Starts in a folder of seeds, which has another beside it.
static void start_in_game() {
    shell("mkdir game other && cd game && bash '%s'", project_file("tests/formats/seeds.sh"));
    setenv("HEDGEROW_FOLDER", "game", 1);
    stage();
}

static CCSpriteFrameCache *sheets() { return CCSpriteFrameCache::sharedSpriteFrameCache(); }

TEST(frames_come_from_a_file_of_any_kind_or_from_a_dictionary) {
    start_in_game();
    for (const char *file : {"sheet.plist", "sheet_in_binary.plist", ""}) {
        CCTexture2D *art = CCTextureCache::sharedTextureCache()->addImage("art.png");
        if (*file) sheets()->addSpriteFramesWithFile(file);
        else sheets()->addSpriteFramesWithDictionary(CCDictionary::createWithContentsOfFile("sheet.plist"), art);
        CCSpriteFrame *frame = sheets()->spriteFrameByName("é");
        CHECK(frame->getTexture() == art && frame->isRotated() && frame->getRect().equals(CCRect(0, 0, 16, 8)));
        AT(frame->getOffset(), -4, -4);
        AT(CCPoint(frame->getOriginalSize()), 32, 20);
        sheets()->removeSpriteFramesFromFile(*file ? file : "sheet.plist");
        CHECK(!sheets()->spriteFrameByName("é"));
    }
}

TEST(an_animation_loads_its_sheet_and_keeps_its_notifications) {
    start_in_game();
    shell("sed -i 's|<key>delayUnits|<key>notification</key><dict><key>say</key><string>a \\&amp; b</string></dict>&|' "
          "animations.plist");
    CCAnimationCache::sharedAnimationCache()->addAnimationsWithFile("animations.plist");
    CCAnimation *go = CCAnimationCache::sharedAnimationCache()->animationByName("go");
    auto *step = static_cast<CCAnimationFrame *>(go->getFrames()->lastObject());
    EQUAL(go->getDuration(), 0.5);
    CHECK(step->getSpriteFrame()->getRect().equals(CCRect(0, 0, 16, 8)));
    SAME(step->getUserInfo()->valueForKey("say")->getCString(), "a & b");
}

TEST(particles_take_a_dictionary_that_the_game_has_changed) {
    start_in_game();
    CCDictionary *list = CCDictionary::createWithContentsOfFile("particles.plist");
    list->setObject(CCFloat::create(33.3f), "angle");
    list->setObject(CCString::create("0.25"), "finishColorVarianceBlue");
    CCParticleSystemQuad *system = CCParticleSystemQuad::create();
    CHECK(system->initWithDictionary(list));
    CHECK(system->getAngle() == 33.3f && system->getEndColorVar().b == 0.25f && system->getSpeed() == 30);
    CHECK(system->getTotalParticles() == 20 && system->getEmissionRate() == 20 && system->getTexture());
}

static bool shows_art(int kind) {
    CCFileUtils *files = CCFileUtils::sharedFileUtils();
    switch (kind) {
    case 0: sheets()->addSpriteFramesWithFile("sheet.plist"); break;
    case 1: CCAnimationCache::sharedAnimationCache()->addAnimationsWithFile("animations.plist"); break;
    case 2: return CCParticleSystemQuad::create("particles.plist")->getTexture();
    case 3: return CCLabelAtlas::create("0", "label.plist");
    default:
        files->loadFilenameLookupDictionaryFromFile("names.plist");
        return files->isFileExist(files->fullPathForFilename("hero.png"));
    }
    return sheets()->spriteFrameByName("é");
}

REGISTER(a_list_names_a_file_elsewhere_only_where_the_game_searches, 5) {
    start_in_game();
    write_text("label.plist", "<plist><dict><key>textureFilename</key><string>art.png</string><key>itemWidth</key>"
                              "<real>8</real><key>itemHeight</key><real>8</real></dict></plist>");
    write_text("names.plist", "<plist><dict><key>filenames</key><dict><key>hero.png</key><string>art.png</string>"
                              "</dict></dict></plist>");
    shell("cp sheet.plist ../other && mv art.png ../other && "
          "sed -i 's,>\\(art.png\\|sheet.plist\\),>../other/\\1,' [alnp]*.plist sheet.plist");
    errors_expected = 1;
    CHECK(!shows_art(variant));
    EQUAL(errors_expected, 0);
    CCFileUtils::sharedFileUtils()->addSearchPath("../other");
    CHECK(shows_art(variant));
}
