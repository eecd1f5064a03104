/* Arithmetic, fonts, particles, the GUI and the resource manager. */
#include "opened.h"

#include <hgeguictrls.h>
#include <hgeresource.h>

TEST(vectors_rectangles_and_colours) {
    hgeVector vector(3, 4), zero;
    WITHIN(vector ^ hgeVector(-4, 3), PI / 2, 0.01);
    EQUAL(vector % (2 * vector), 50);
    NEAR(vector.Rotate(PI / 2)->x, -4);
    vector.Clamp(1);
    WITHIN(vector.Length(), 1, 0.003);
    CHECK(*zero.Normalize() == hgeVector());
    hgeRect box(0, 0, 2, 2), touching(2, 0, 4, 2);
    CHECK(box.TestPoint(0, 0) && !box.TestPoint(2, 1) && !box.Intersect(&touching));
    box.Encapsulate(3, -1);
    CHECK(box.Intersect(&touching));
    EQUAL((hgeColor(0xFF804020) * 0.5f).GetHWColor(), 0x7F402010);
    EQUAL(SETA(ARGB(1, 2, 3, 4), 9), 0x09020304);
    hgeColorHSV teal(0xFF008080);
    NEAR(teal.h, 0.5);
    NEAR(teal.s, 1);
    EQUAL(hgeColorHSV(5 / 6.0f, 1, 1, 1).GetHWColor() | 0x010001, 0xFFFF00FF);
}

/* A is red, the byte E0 green, and ? blue. Each is 6 wide, with 1 before and 2 after. */
static void write_font() {
    quarters(6);
    write_text("a.fnt", "[HGEFONT]\r\n\r\nBitmap=four.png\r\nChar=\"A\",0,0,6,6,1,2\r\nChar=E0,6,0,6,6\r\nChar=\"?\",0,"
                        "6,6,6\r\nChar=\" \",0,0,0,0,0,4\r\n");
}

TEST(a_font_measures_aligns_and_wraps) {
    begin();
    write_font();
    hgeFont font("A.fnt"), absent("absent.fnt");
    EQUAL(font.GetStringWidth("A\nA A"), 22);
    EQUAL(font.GetPreWidth('\xE0'), 1);
    EQUAL(absent.GetStringWidth("A"), 0);
    font.printf(40, 2, HGETEXT_RIGHT, "%c\xE0x", 'A');
    COVERS(14, 2, 24, 6);
    PIXEL(16, 4, RED);
    PIXEL(25, 4, GREEN);
    PIXEL(34, 4, BLUE);
    h->Gfx_Clear(0);
    font.printfb(0, 0, 24, 40, HGETEXT_BOTTOM, "A A A");
    COVERS(1, 28, 19, 12);
    font.SetScale(2);
    font.SetProportion(0.5f);
    font.SetTracking(1);
    EQUAL(font.GetStringWidth("AA"), 20);
}

static hgeParticleSystemInfo jet(hgeSprite *sprite) {
    hgeParticleSystemInfo info = {};
    info.sprite = sprite;
    info.nEmission = 10;
    info.fLifetime = 0.25f;
    info.fParticleLifeMin = info.fParticleLifeMax = 1;
    info.fDirection = M_PI_2;
    info.fSpeedMin = info.fSpeedMax = 50;
    info.fSizeStart = info.fSizeEnd = 2;
    info.colColorStart = info.colColorEnd = hgeColor(GREEN);
    return info;
}

TEST(particles_draw_hges_numbers_and_use_the_games_sprite) {
    begin();
    hgeSprite dot(0, 0, 0, 2, 2);
    hgeParticleSystemInfo info = jet(&dot);
    hgeParticleSystem system(&info);
    system.Update(1);
    CHECK(system.GetAge() == -2 && !system.GetParticlesAlive());
    h->Random_Seed(1);
    system.FireAt(10, 20);
    system.TrackBoundingBox(true);
    system.Update(0.1f);
    system.Stop();
    system.Update(0.4f);
    /* The third and the fourth numbers of seed 1 are 6334 and 59268, of 65535. */
    hgeRect box;
    system.GetBoundingBox(&box);
    NEAR(box.x1, 10 + 20 - 2 + 4 * 6334 / 65535.0);
    NEAR(box.y1, 20 - 2 + 4 * 59268 / 65535.0);
    hgeParticleSystem copy(system);
    copy.MoveTo(10, 30, true);
    copy.Transpose(5, 0);
    copy.Render();
    COVERS(33, 32, 4, 4);
    PIXEL(34, 33, GREEN);
    EQUAL(dot.GetColor(), WHITE);
    system.info.fLifetime = -1;
    system.info.nEmission = 0;
    system.Fire();
    system.Update(0.1f);
    system.info.nEmission = 99999;
    system.Update(0.1f);
    EQUAL(system.GetParticlesAlive(), MAX_PARTICLES);
    EQUAL(copy.GetParticlesAlive(), 1);
}

TEST(the_manager_deletes_systems_that_have_ended) {
    open_hge();
    hgeParticleManager manager;
    hgeParticleSystemInfo info = jet(nullptr);
    hgeParticleSystem *first = manager.SpawnPS(&info, 0, 0);
    for (int i = 1; i < MAX_PSYSTEMS; i++) manager.SpawnPS(&info, 0, 0);
    CHECK(!manager.SpawnPS(&info, 0, 0));
    for (int i = 0; i < 14; i++) {
        CHECK(i > 10 || manager.IsPSAlive(first));
        manager.Update(0.1f);
    }
    CHECK(!manager.IsPSAlive(first));
}

TEST(a_particle_file_can_be_read_straight_into_its_struct) {
    hgeSprite dot(0, 0, 0, 2, 2);
    hgeParticleSystemInfo info = jet((hgeSprite *)(7 | 4 << 16)), read;
    write_file("a.psi", &info, 128);
    memcpy((void *)&read, h->Resource_Load("a.psi"), sizeof read);
    CHECK((DWORD)read.sprite >> 16 == 4 && read.fSpeedMax == 50);
    hgeParticleSystem system("a.psi", &dot);
    CHECK(system.info.sprite == &dot && system.info.sprite->GetWidth() == 2 && system.info.colColorEnd.g == 1);
}

struct Noting : hgeGUIObject {
    int waits = 0;
    Noting(int number, float x) {
        id = number;
        rect.Set(x, 0, x + 20, 20);
    }
    void Render() override {}
    void Leave() override { waits = 1; }
    bool IsDone() override { return waits-- <= 0; }
    void Focus(bool has) override { note("focus%d=%d", id, has); }
    void MouseOver(bool is) override { note("over%d=%d", id, is); }
    bool MouseLButton(bool down) override {
        note("left%d=%d", id, down);
        return !down;
    }
    bool KeyClick(int key, int) override { return key == HGEK_ENTER; }
};

static void update(hgeGUI &gui) {
    steps(1, [&] {
        if (int id = gui.Update(0)) note("->%d", id);
    });
}

TEST(the_gui_hits_the_last_control_locks_it_and_navigates) {
    open_hge();
    hgeGUI gui;
    for (int id = 1; id <= 3; id++) gui.AddCtrl(new Noting(id, float(10 * id)));
    gui.ShowCtrl(2, false);
    gui.SetNavMode(HGEGUI_UPDOWN | HGEGUI_CYCLED);
    inject(HGE_EVENT_MOUSE_DOWN, HGE_MOUSE_LEFT, 25, 5);
    update(gui);
    NOTES("over2=1 focus2=1 left2=1");
    inject(HGE_EVENT_MOUSE_UP, HGE_MOUSE_LEFT, 60, 60);
    update(gui);
    update(gui);
    NOTES("left2=0 ->2 over2=0");
    for (int i = 0; i < 2; i++) {
        inject(HGE_EVENT_KEY_DOWN, HGE_KEY_DOWN);
        update(gui);
    }
    inject(HGE_EVENT_KEY_DOWN, HGE_KEY_ENTER);
    update(gui);
    NOTES("focus2=0 focus3=1 focus3=0 focus1=1 ->1");
    gui.DelCtrl(1);
    gui.DelCtrl(2);
    EQUAL(gui.GetFocus(), 0);
    gui.Leave();
    update(gui);
    NOTES("");
    update(gui);
    NOTES("->-1");
}

TEST(the_controls_follow_the_mouse) {
    open_hge();
    write_font();
    hgeFont font("a.fnt");
    hgeGUI gui;
    auto *button = new hgeGUIButton(1, 0, 0, 6, 6, quarters(6), 0, 0);
    auto *list = new hgeGUIListbox(3, 0, 30, 20, 12, &font, WHITE, WHITE, BLUE);
    gui.AddCtrl(button);
    gui.AddCtrl(new hgeGUISlider(2, 10, 10, 40, 6, 0, 0, 0, 2, 2));
    gui.AddCtrl(list);
    gui.AddCtrl(new hgeGUIText(4, 40, 50, 20, 10, &font));
    hgeGetTextCtrl(&gui, 4)->printf("%s", "A");
    button->SetMode(true);
    for (int i = 0; i < 4; i++) list->AddItem("A");
    for (auto [x, y] : {std::pair(2, 2), {20, 12}, {5, 38}}) {
        for (int kind : {HGE_EVENT_MOUSE_MOVE, HGE_EVENT_MOUSE_DOWN, HGE_EVENT_MOUSE_UP}) {
            inject(kind, HGE_MOUSE_LEFT, float(x), float(y));
            update(gui);
        }
    }
    NOTES("->1 ->2 ->3");
    CHECK(hgeButtonGetState(&gui, 1) && hgeSliderGetValue(&gui, 2) == 25 && list->GetSelectedItem() == 1);
    inject(HGE_EVENT_KEY_DOWN, HGE_KEY_DOWN);
    update(gui);
    EQUAL(list->GetTopItem(), 1);
    h->Gfx_BeginScene();
    gui.Render();
    PIXEL(2, 2, GREEN);
    PIXEL(19, 12, WHITE);
    PIXEL(21, 12, BLACK);
    PIXEL(15, 38, BLUE);
    PIXEL(43, 54, RED);
}

TEST(a_script_inherits_includes_and_goes_on_after_a_fault) {
    begin();
    write_font();
    h->System_SetState(HGE_LOGFILE, "log");
    write_text("more.res", "Include main.res\nTexture pictures { filename=\"four.png\", resgroup=2 }");
    write_text("main.res",
               "\xEF\xBB\xBF; a comment\r\nInclude more.res\r\n"
               "Sprite spriteX\r\n{\r\n texture=pictures\r\n rect=6, 0, 6,6 hotspot = 1,2\r\n color=80FF00FF "
               "blendmode=ALPHAADD,ZWRITE\r\n}\r\n"
               "Sprite child : spriteX { flip=true,false, size=big, resgroup=1 }\r\nSpirit lost { a=b }\r\n"
               "Animation walk { texture=four.png, rect=0,0,6,6, frames=4, fps=2.5, mode=REVERSE,NOLOOP }\r\n"
               "Font font { filename=a.fnt, scale=2 } Target target { size=20,8 } Distortion mesh { mesh=4,5 }");
    hgeResourceManager manager("main.res");
    hgeSprite *child = manager.GetSprite("child");
    CHECK(child->GetColor() == 0x80FF00FF && child->GetBlendMode() == 4 &&
          child->GetTexture() == manager.GetTexture("pictures"));
    CHECK(manager.GetSprite("child") == child && !manager.GetSprite("Child") && !manager.GetTexture("absent.png"));
    CHECK(manager.GetAnimation("walk")->GetFrame() == 3 && manager.GetFont("font")->GetScale() == 2 &&
          manager.GetDistortionMesh("mesh")->GetRows() == 5);
    EQUAL(h->Texture_GetWidth(h->Target_GetTexture(manager.GetTarget("target"))), 32);
    HTEXTURE texture = child->GetTexture();
    manager.Purge(1);
    CHECK(h->Texture_GetWidth(texture));
    manager.Purge();
    CHECK(!h->Texture_GetWidth(texture) && manager.Precache());
    shell("grep -q 'main.res\": line 9: size' log && grep -q 'line 10: \"Spirit\" is not a type' log");
}

TEST(a_string_table_joins_lines_and_reads_escapes) {
    write_text("a.txt",
               "[HGESTRINGTABLE]\r\n; note\r\nhi = \"old\"\r\nhi=\"a  \r\n   b\\n\\\"c\\\" ; \xE0\"\r\nbroken\r\n");
    hgeResourceManager manager;
    SAME(manager.GetStringTable("a.txt")->GetString("hi"), "a b\n\"c\" ; \xE0");
    CHECK(!manager.GetStringTable("a.txt")->GetString("Hi"));
}

TEST(a_script_names_only_files_of_the_game) {
    shell("mkdir -p port/bin port/art && convert -size 4x4 xc:red secret.png && cp secret.png port/art/own.png");
    shell("echo folder=bin >port/hedgerow.ini");
    setenv("HEDGEROW_FOLDER", "port", 1);
    open_hge();
    write_text("a.res", "Texture own { filename=../art/own.png } Texture theirs { filename=../../secret.png }\n"
                        "Sprite direct { texture=../../secret.png }");
    h->System_SetState(HGE_LOGFILE, "log");
    hgeResourceManager manager("a.res");
    CHECK(manager.GetTexture("own") && !manager.GetTexture("theirs") && !manager.GetSprite("direct"));
    CHECK(manager.GetTexture("../../secret.png"));
    shell("grep -q '\"a.res\" names \"../../secret.png\", which is outside' log");
}
