// The pixel checks count from the top left, and the nodes from the bottom left.
#include "staged.h"

#include <stdexcept>

static CCSprite *sprite(CCNode *parent, float x = 32, float y = 32) {
    return added(parent, CCSprite::create(quarters()), x, y);
}
#define QUARTERS(a, b, c, d) (PIXEL(27, 27, a), PIXEL(36, 27, b), PIXEL(27, 36, c), PIXEL(36, 36, d))

TEST(a_sprite_is_upright_turns_clockwise_and_flips) {
    CCSprite *four = sprite(stage());
    show();
    COVERS(24, 24, 16, 16);
    QUARTERS(RED, GREEN, BLUE, YELLOW);
    four->runAction(CCRotateBy::create(1, 90));
    tick(0);
    tick(1);
    show();
    QUARTERS(BLUE, RED, YELLOW, GREEN);
    four->setRotation(0);
    four->setFlipX(true);
    four->setOpacity(128);
    show();
    QUARTERS(0xFF008000, 0xFF800000, 0xFF808000, 0xFF000080);
    four->setContentSize(CCSize(32, 32));
    show();
    COVERS(16, 32, 16, 16);
}

TEST(a_turned_and_trimmed_frame_lands_inside_its_source_size) {
    CCScene *scene = stage();
    quarters();
    write_text("four.plist", "\xEF\xBB\xBF<plist><dict><key>frames</key><dict><key>f</key><dict><key>frame</"
                             "key><string>{{0,0},{16,8}}</string>\r\n"
                             "<key>offset</key><string>{4,2}</string><key>rotated</key><true/><key>sourceSize</"
                             "key><string>{32,16}</string></dict></dict>"
                             "<key>metadata</key><dict><key>format</key><integer>2</integer></dict></dict></plist>");
    CCSpriteFrameCache::sharedSpriteFrameCache()->addSpriteFramesWithFile("FOUR.plist");
    CCSprite *shown = added(scene, CCSprite::createWithSpriteFrameName("f"), 32, 32);
    show();
    COVERS(28, 26, 16, 8);
    PIXEL(30, 30, RED);
    PIXEL(41, 30, BLUE);
    shown->setFlipX(true);
    show();
    COVERS(20, 26, 16, 8);
    PIXEL(22, 30, BLUE);
}

TEST(children_are_drawn_by_z_and_then_arrival) {
    CCScene *scene = stage();
    CCLayerColor *red = added(scene, CCLayerColor::create(ccc4(255, 0, 0, 255)));
    CCLayerColor *blue = added(scene, CCLayerColor::create(ccc4(0, 0, 255, 255)));
    show();
    PIXEL(5, 5, BLUE);
    scene->reorderChild(red, 0);
    show();
    PIXEL(5, 5, RED);
    CHECK(scene->getChildren()->objectAtIndex(0) == blue);
    red->setZOrder(-1);
    show();
    PIXEL(5, 5, BLUE);
}

struct Drawing : CCSprite {
    std::function<void()> work;
    Drawing(std::function<void()> given) : work(given) { initWithFile(quarters()); }
    void draw() {
        work();
        CCSprite::draw();
    }
};

TEST(an_overridden_draw_is_called_except_in_a_batch) {
    CCScene *scene = stage();
    added(scene, new Drawing([] { note("plain"); }));
    added(added(scene, CCSpriteBatchNode::create(quarters())), new Drawing([] { note("batched"); }), 32, 32);
    frames(1);
    NOTES("plain");
    show();
    QUARTERS(RED, GREEN, BLUE, YELLOW);
}

TEST(a_subclass_that_overrides_nothing_drawn_is_replayed_with_the_rest) {
    struct Hero : CCSprite {
        void onEnter() { CCSprite::onEnter(); }
    };
    CCScene *scene = stage();
    quarters();
    for (int i = 0; i < 1000; i++) added(scene, new Hero, 32, 32)->initWithFile("Four.png");
    hge_stats stats = {};
    stats.size = sizeof stats;
    frames(5);
    hge_gfx_get_stats(hge, &stats);
    EQUAL(stats.retained_quads, 1000);
}

TEST(an_exception_from_draw_comes_out_of_the_frame) {
    CCScene *scene = stage();
    CCNode *thrower = added(scene, new Drawing([] { throw std::runtime_error("thrown"); }));
    thrower->release();
    try {
        frames(1);
    } catch (const std::runtime_error &error) {
        note("%s", error.what());
    }
    NOTES("thrown");
    thrower->removeFromParent();
    sprite(scene);
    show();
    COVERS(24, 24, 16, 16);
}

TEST(raw_gl_draws_from_the_games_own_arrays_in_the_nodes_space) {
    Drawing *node =
        added(stage(), new Drawing([] {
                  static const float corners[] = {-16, 0, -8, 0, -16, 8, -8, 8};
                  CCGLProgram *program = CCShaderCache::sharedShaderCache()->programForKey(kCCShader_Position_uColor);
                  program->use();
                  program->setUniformsForBuiltins();
                  program->setUniformLocationWith4f(program->getUniformLocationForName("u_color"), 1, 1, 1, 1);
                  ccGLEnableVertexAttribs(kCCVertexAttribFlag_Position);
                  glVertexAttribPointer(kCCVertexAttrib_Position, 2, GL_FLOAT, GL_FALSE, 0, corners);
                  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
              }),
              32, 32);
    show();
    COVERS(8, 24, 32, 16);
    PIXEL(12, 36, WHITE);
    PIXEL(12, 28, BLACK);
    QUARTERS(RED, GREEN, BLUE, YELLOW);

    auto *swapping = new CCGLProgram;
    swapping->initWithVertexShaderByteArray(ccPositionTextureColor_vert,
                                            "varying mediump vec2 v_texCoord; uniform sampler2D CC_Texture0; void "
                                            "main() { gl_FragColor = texture2D(CC_Texture0, v_texCoord).bgra; }");
    swapping->addAttribute(kCCAttributeNamePosition, kCCVertexAttrib_Position);
    swapping->addAttribute(kCCAttributeNameTexCoord, kCCVertexAttrib_TexCoords);
    swapping->link();
    swapping->updateUniforms();
    node->setShaderProgram(swapping);
    show();
    QUARTERS(BLUE, GREEN, RED, 0xFF00FFFF);
}

TEST(an_overridden_transform_and_a_scissor_in_visit_are_obeyed) {
    struct Placed : CCLayerColor {
        CCAffineTransform nodeToParentTransform() { return CCAffineTransformMake(1, 0, 0, 1, 10, 20); }
        void visit() {
            glEnable(GL_SCISSOR_TEST);
            CCEGLView::sharedOpenGLView()->setScissorInPoints(0, 0, 30, 25);
            CCLayerColor::visit();
            glDisable(GL_SCISSOR_TEST);
        }
    };
    added(stage(), new Placed)->initWithColor(ccc4(255, 0, 0, 255));
    show();
    COVERS(10, 39, 20, 5);
}

TEST(depth_puts_the_nearer_sprite_in_front) {
    CCScene *scene = stage();
    director()->setDepthTest(true);
    sprite(scene)->setVertexZ(5);
    sprite(scene)->setFlipY(true);
    frames(2);
    show();
    QUARTERS(RED, GREEN, BLUE, YELLOW);
}

TEST(a_render_texture_shows_and_saves_what_was_drawn_upright) {
    CCRenderTexture *target = added(stage(), CCRenderTexture::create(16, 16), 32, 32);
    target->beginWithClear(0, 0, 0, 1);
    sprite(CCNode::create(), 8, 8)->visit();
    target->end();
    show();
    QUARTERS(RED, GREEN, BLUE, YELLOW);
    CHECK(target->saveToFile("out.png"));
    shell("compare -metric AE out.png Four.png null: 2>/dev/null");
}

TEST(a_stencil_a_bar_a_sweep_and_a_grid_show_their_parts) {
    CCScene *scene = stage();
    CCDrawNode *stencil = CCDrawNode::create();
    CCPoint corners[] = {{32, 32}, {64, 32}, {64, 64}, {32, 64}};
    CCClippingNode *clip = added(scene, CCClippingNode::create(stencil));
    stencil->drawPolygon(corners, 4, ccc4f(1, 1, 1, 1), 0, {});
    sprite(clip);
    show();
    QUARTERS(BLACK, GREEN, BLACK, BLACK);
    clip->setInverted(true);
    show();
    QUARTERS(RED, BLACK, BLUE, YELLOW);
    clip->removeFromParent();

    CCProgressTimer *timer = added(scene, CCProgressTimer::create(CCSprite::create(quarters())), 32, 32);
    timer->setPercentage(75);
    show();
    QUARTERS(BLACK, GREEN, BLUE, YELLOW);
    timer->setType(kCCProgressTimerTypeBar);
    timer->setMidpoint(ccp(0, 0));
    timer->setBarChangeRate(ccp(1, 0));
    show();
    COVERS(24, 24, 12, 16);
    timer->setPercentage(100);
    timer->runAction(CCSplitRows::create(8, 2));
    tick(0);
    tick(1);
    timer->pauseSchedulerAndActions();
    show();
    PIXEL(35, 27, RED);
    PIXEL(19, 36, BLUE);
    PIXEL(27, 27, BLACK);
}

TEST(a_half_clear_shape_blends) {
    CCScene *scene = stage();
    added(scene, CCLayerColor::create(ccc4(0, 0, 255, 255)));
    added(scene, CCDrawNode::create())->drawDot(ccp(32, 32), 9, ccc4f(1, 0, 0, 0.5f));
    show();
    PIXEL(32, 32, 0xFF800080);
}

TEST(labels_take_the_size_of_their_text) {
    CCScene *scene = stage();
    CCLabelTTF *label = added(scene, CCLabelTTF::create("", "Marker Felt", 20), 32, 32);
    AT(CCPoint(label->getContentSize()), 0, 0);
    label->setString("HH");
    show();
    hge_rect ink = covered();
    WITHIN(ink.x + ink.width / 2, 32, 1.5);
    WITHIN(ink.height, 14.5, 2);
    WITHIN(label->getContentSize().width, ink.width + 3, 3);
    label->removeFromParent();

    quarters();
    write_text("f.fnt", "info size=8\ncommon lineHeight=10 base=8 pages=1\npage id=0 file=\"Four.png\"\nchar id=65 "
                        "x=0 y=0 width=8 height=8 xoffset=1 yoffset=2 xadvance=9\n"
                        "char id=66 x=8 y=0 width=8 height=8 xoffset=0 yoffset=0 xadvance=9\nkerning first=65 "
                        "second=66 amount=3\n");
    CCLabelBMFont *letters = added(scene, CCLabelBMFont::create("A?B\nA", "f.fnt"), 32, 32);
    AT(CCPoint(letters->getContentSize()), 21, 20);
    AT(letters->getChildByTag(0)->getPosition(), 5, 14);
    AT(letters->getChildByTag(2)->getPosition(), 16, 16);
    letters->setString("B");
    letters->setColor(ccc3(0, 128, 0));
    show();
    PIXEL(32, 31, 0xFF008000);
    PIXEL(32, 40, BLACK);
}

TEST(a_tile_map_draws_flags_and_gives_tiles_and_objects) {
    CCScene *scene = stage();
    quarters();
    write_text("m.tmx",
               "<map orientation='orthogonal' width='2' height='2' tilewidth='8' tileheight='8'><tileset firstgid='1' "
               "tilewidth='8' tileheight='8'><image source='Four.png' width='16' height='16'/>"
               "<tile id='1'><properties><property name='solid' value='yes'/></properties></tile></tileset><layer "
               "name='l' width='2' height='2'><data encoding='csv'>4,2147483650,0,1</data></layer>"
               "<objectgroup name='g'><object name='door' x='3.7' y='2' width='4' height='5'/></objectgroup></map>");
    CCTMXTiledMap *map = added(scene, CCTMXTiledMap::create("m.tmx"), 24, 24);
    CCTMXLayer *layer = map->layerNamed("l");
    show();
    QUARTERS(YELLOW, GREEN, BLACK, RED);
    EQUAL(layer->tileGIDAt(ccp(1, 0)), 2);
    EQUAL(layer->tileGIDAt(ccp(-1, 9)), 0);
    SAME(map->propertiesForGID(2)->valueForKey("solid")->getCString(), "yes");
    SAME(map->objectGroupNamed("g")->objectNamed("door")->valueForKey("y")->getCString(), "9");
    layer->tileAt(ccp(0, 0))->setPositionY(0);
    layer->removeTileAt(ccp(1, 1));
    show();
    QUARTERS(BLACK, GREEN, YELLOW, BLACK);
}

TEST(particles_rise_stay_behind_and_remove_their_system) {
    CCScene *scene = stage();
    CCParticleSystem *system = added(scene, CCParticleSystemQuad::createWithTotalParticles(1), 16, 16);
    system->setTexture(CCTextureCache::sharedTextureCache()->addImage(quarters()));
    system->setLife(2);
    system->setAngle(90);
    system->setSpeed(16);
    system->setEmissionRate(100);
    system->setStartSize(16);
    system->setEndSize(-1);
    system->setStartColor(ccc4f(1, 1, 1, 1));
    system->setEndColor(ccc4f(1, 1, 1, 1));
    system->setAutoRemoveOnFinish(true);
    system->setRotationIsDir(true);
    tick(0.5f);
    system->setPosition(ccp(50, 16));
    tick(0.5f);
    director()->pause();
    show();
    COVERS(8, 24, 16, 16);
    PIXEL(11, 27, GREEN);
    system->stopSystem();
    tick(2);
    EQUAL(scene->getChildrenCount(), 0);
}

TEST(nine_slices_keep_their_corners_and_a_scroll_view_clips) {
    CCScrollView *view = added(stage(), CCScrollView::create(CCSize(40, 30)), 4, 4);
    CCScale9Sprite *panel = added(view, CCScale9Sprite::create(CCRect(9, 1, 2, 2), quarters()));
    panel->setPreferredSize(CCSize(60, 60));
    view->setContentSize(CCSize(60, 60));
    show();
    COVERS(4, 30, 40, 30);
    PIXEL(10, 57, BLUE);
    PIXEL(16, 57, YELLOW);
    PIXEL(16, 44, GREEN);
    for (float x : {40, 30, 20}) touch(x == 40 ? CCTOUCHBEGAN : CCTOUCHMOVED, x, 10);
    AT(view->getContentOffset(), -10, 0);
    touch(CCTOUCHENDED, 20, 10);
    frames(60);
    AT(view->getContentOffset(), -20, 0);
}

TEST(an_isometric_layer_looks_the_same_once_a_tile_is_a_sprite) {
    CCScene *scene = stage();
    quarters();
    write_text("m.tmx", "<map orientation='isometric' width='3' height='1' tilewidth='16' tileheight='16'>"
                        "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='Four.png'/></tileset>"
                        "<layer name='l' width='3' height='1'><data encoding='csv'>1,2,3</data></layer></map>");
    CCTMXLayer *layer = added(scene, CCTMXTiledMap::create("m.tmx"), 0, 32)->layerNamed("l");
    layer->setTileGID(4, ccp(2, 0));
    for (int pass = 0; pass < 2; pass++) {
        show();
        PIXEL(20, 28, RED);
        PIXEL(28, 36, GREEN);
        PIXEL(36, 44, YELLOW);
        COVERS(16, 24, 24, 24);
        AT(layer->tileAt(ccp(1, 0))->getPosition(), 24, -8);
    }
}

TEST(a_texture_takes_each_of_gls_layouts) {
    stage();
    const std::pair<CCTexture2DPixelFormat, uint32_t> given[] = {
        {kCCTexture2DPixelFormat_RGB565, 0x07E0}, {kCCTexture2DPixelFormat_RGBA4444, 0x0F0F},
        {kCCTexture2DPixelFormat_RGB5A1, 0x07C1}, {kCCTexture2DPixelFormat_RGB888, 0x00FF00},
        {kCCTexture2DPixelFormat_A8, 0x80},       {kCCTexture2DPixelFormat_AI88, 0x8040}};
    const uint32_t wanted[] = {GREEN, GREEN, GREEN, GREEN, 0x80000000, 0x80404040};
    for (size_t at = 0; at < COUNT(given); at++) {
        CCTexture2D texture;
        uint32_t pixel = 0;
        CHECK(texture.initWithData(&given[at].second, given[at].first, 1, 1, CCSize(1, 1)));
        hge_texture_read(hge, texture.getEngineTexture(), 0, 0, 1, 1, &pixel, 1);
        EQUAL(pixel, wanted[at]);
    }
}
