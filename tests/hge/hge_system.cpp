/* States, time, chance, input, files and sound. */
#include "opened.h"
#include "sounds.h"

TEST(states_have_their_defaults_and_some_are_fixed_once_open) {
    CHECK(!hgeCreate(0x200) && !h->System_GetState(HGE_WINDOWED) && h->System_GetState(HGE_HIDEMOUSE));
    EQUAL(h->System_GetState(HGE_SCREENWIDTH), 800);
    SAME(h->System_GetState(HGE_TITLE), "HGE");
    CHECK(!h->System_GetState(HGE_LOGFILE) && !h->System_Start() &&
          strstr(h->System_GetErrorMessage(), "System_Initiate"));
    h->System_SetState(HGE_ICON, MAKEINTRESOURCE(101));
    open_hge();
    h->System_SetState(HGE_SCREENWIDTH, 9);
    h->System_SetState(HGE_ZBUFFER, true);
    h->System_SetState(HGE_FXVOLUME, 40);
    CHECK(h->System_GetState(HGE_SCREENWIDTH) == SIDE && !h->System_GetState(HGE_ZBUFFER) &&
          (ON_WINDOWS || h->System_GetState(HGE_HWND)));
    NEAR(hge_group_get_volume(hge, HGE_GROUP_EFFECTS), 0.4);
    hgeCreate(HGE_VERSION)->Release();
    CHECK(hge_window_is_open(hge));
    h->Release();
    CHECK(!hge_window_is_open(hge));
    CHECK(hgeCreate(HGE_VERSION)->System_Initiate());
}

TEST(random_numbers_are_hges) {
    h->Random_Seed(1);
    for (int wanted : {79, 32, 87, 53}) EQUAL(h->Random_Int(0, 99), wanted);
    h->Random_Seed(1);
    NEAR(h->Random_Float(0, 65535), 41);
    EQUAL(h->Random_Int(5, 4), 5);
}

TEST(steps_are_whole_milliseconds_and_a_long_one_is_replaced) {
    shell("printf 'frames 3\\nframes 1 0.21\\nframes 1 0.0001\\nframes 70\\n' >steps");
    setenv("HEDGEROW_REPLAY", "steps", 1);
    open_hge();
    steps(5, [] { note("%.4f", h->Timer_GetDelta()); });
    NOTES("0.0170 0.0160 0.0170 0.0100 0.0010");
    NEAR(h->Timer_GetTime(), 0.061);
    EQUAL(h->Timer_GetFPS(), 0);
    steps(999);
    EQUAL(h->Timer_GetFPS(), 50);
}

TEST(losing_focus_suspends_and_the_exit_function_can_refuse) {
    open_hge();
    h->System_SetState(
        HGE_RENDERFUNC, +[] {
            note("render");
            return false;
        });
    h->System_SetState(
        HGE_FOCUSLOSTFUNC, +[] {
            note("lost");
            inject(HGE_EVENT_FOCUS_GAINED);
            return false;
        });
    h->System_SetState(
        HGE_FOCUSGAINFUNC, +[] {
            note("gained");
            return false;
        });
    static int asked;
    h->System_SetState(
        HGE_EXITFUNC, +[] {
            note("exit?");
            return ++asked == 2;
        });
    inject(HGE_EVENT_FOCUS_LOST);
    steps(9, [] {
        note("frame");
        inject(HGE_EVENT_QUIT);
    });
    NOTES("lost gained frame render exit? frame render exit?");
}

TEST(keys_have_edges_letters_and_names) {
    name_code_page(1251);
    open_hge();
    inject(HGE_EVENT_KEY_DOWN, HGE_KEY_RIGHT_SHIFT);
    inject(HGE_EVENT_KEY_DOWN, HGE_KEY_A);
    inject(HGE_EVENT_TEXT, 0, 0, 0, "Ф");
    inject(HGE_EVENT_KEY_UP, HGE_KEY_A);
    steps(1, [] {
        CHECK(h->Input_KeyDown(HGEK_A) && h->Input_KeyUp(HGEK_A) && !h->Input_GetKeyState(HGEK_A) &&
              h->Input_GetKeyState(HGEK_SHIFT));
        EQUAL(h->Input_GetKey(), 'A');
        EQUAL(h->Input_GetChar(), 0xD4);
        if (!ON_WINDOWS)
            CHECK(GetAsyncKeyState(VK_RSHIFT) < 0 && GetKeyState(VK_LSHIFT) >= 0 && GetAsyncKeyState('A') == 1);
        for (hgeInputEvent event; h->Input_GetEvent(&event);)
            note("%d:%X:%X:%d", event.type, event.key, event.chr, event.flags);
    });
    NOTES("1:10:0:1 1:41:D4:1 2:41:D4:1");
    inject(HGE_EVENT_KEY_DOWN, HGE_KEY_BACKSPACE);
    steps(2, [] { note("%d", h->Input_GetChar()); });
    NOTES("8 0");
    inject(HGE_EVENT_KEY_DOWN, HGE_KEY_BACKSPACE);
    steps(1, [] { CHECK(!h->Input_KeyDown(HGEK_BACKSPACE) && h->Input_GetKey() == HGEK_BACKSPACE); });
    for (int key : {HGEK_LEFT, HGEK_NUMPAD0, HGEK_F12, HGEK_Z, HGEK_GRAVE, HGEK_NO_KEY})
        note("%s,", h->Input_GetKeyName(key));
    NOTES("Left Arrow, NumPad 0, F12, Z, Grave, ?,");
}

TEST(the_mouse_is_clamped_and_its_buttons_are_keys) {
    open_hge();
    inject(HGE_EVENT_MOUSE_MOVE, 0, 5, 5);
    inject(HGE_EVENT_MOUSE_DOWN, HGE_MOUSE_RIGHT, 90, 7.6f);
    inject(HGE_EVENT_WHEEL, 0, 0, -2);
    steps(1, [] {
        float x, y;
        h->Input_GetMousePos(&x, &y);
        CHECK(x == SIDE - 1 && y == 7 && h->Input_GetKey() == HGEK_RBUTTON && h->Input_IsMouseOver());
        EQUAL(h->Input_GetMouseWheel(), -2);
    });
}

TEST(names_ignore_case_slashes_drives_and_are_in_the_code_page) {
    name_code_page(1251);
    shell("mkdir -p Data/Sub && echo one >Data/Мир.txt && echo two >b && zip -qP key a.paq b && rm b");
    unsigned long size;
    SAME((char *)h->Resource_Load("data\\\\\xEC\xE8\xF0.TXT", &size), "one\n");
    EQUAL(size, 4);
    if (!ON_WINDOWS) SAME((char *)h->Resource_Load("D:\\Work\\Game\\Data\\\xCC\xE8\xF0.txt"), "one\n");
    CHECK(h->Resource_AttachPack("A.PAQ", "key") && !h->Resource_AttachPack("a.paq", "key") && h->Resource_Load("B"));
    h->Resource_RemovePack("a.paq");
    CHECK(!h->Resource_Load("b") && strstr(h->System_GetErrorMessage(), "\"b\""));
    /* On Windows, names are listed in the system's code page. */
    SAME(h->Resource_EnumFiles("data\\*.*"), ON_WINDOWS ? "???.txt" : "\xCC\xE8\xF0.txt");
    CHECK(!h->Resource_EnumFiles());
    SAME(h->Resource_EnumFolders("data/*"), "Sub");
    CHECK(!h->Resource_EnumFolders());
    if (!ON_WINDOWS)
        CHECK(std::ifstream(std::string(h->Resource_MakePath()) + "DATA/Мир.txt") &&
              strstr(h->Resource_MakePath("data\\"), "/Data/"));
}

TEST(the_log_the_ini_file_and_snapshots_are_written) {
    write_text("game.log", "old");
    write_text("Game.ini", "; kept\r\n[Video]\r\nWidth = 640px\r\nname=\"a b\"\r\n");
    h->System_SetState(HGE_LOGFILE, "game.log");
    h->System_Log("%d%%", 5);
    SAME((char *)h->Resource_Load("game.log"), "5%" LINE_END);
    EQUAL(h->Ini_GetInt("video", "width", 7), 7);
    h->System_SetState(HGE_INIFILE, "game.ini");
    EQUAL(h->Ini_GetInt("video", "width", 7), 640);
    SAME(h->Ini_GetString("VIDEO", "name", ""), "a b");
    h->Ini_SetFloat("video", "gamma", 1.5f);
    SAME(h->Ini_GetString("video", "gamma", ""), "1.500000");
    begin();
    h->Gfx_Clear(RED);
    h->Gfx_EndScene();
    h->System_Snapshot();
    h->System_Snapshot();
    hge_engine_destroy(hge);
    hge = nullptr;
    shell("grep -q '; kept' Game.ini && grep -q gamma Game.ini && convert shot001.bmp -crop 1x1+0+0 txt:- | grep -q "
          "'#FF0000'");
}

static void write_tone() { shell("sox -n -r 8000 tone.wav synth 1 sine 400"); }

TEST(an_effect_has_four_voices_and_its_channels_end) {
    write_tone();
    open_hge();
    HEFFECT effect = h->Effect_Load("TONE.wav");
    HCHANNEL channels[5];
    for (int i = 0; i < 5; i++) channels[i] = h->Effect_PlayEx(effect, i == 1 ? 10 : 100, 0, i ? 1 : 2);
    steps(15);
    CHECK(!h->Channel_IsPlaying(channels[1]) && h->Channel_IsPlaying(channels[4]));
    WITHIN(h->Channel_GetPos(channels[0]), 0.5, 0.04);
    NEAR(h->Channel_GetLength(channels[0]), 1);
    h->Channel_Pause(channels[2]);
    h->Channel_PauseAll();
    CHECK(!h->Channel_IsPlaying(channels[3]));
    h->Channel_ResumeAll();
    h->Channel_SlideTo(channels[3], 0.1f, -2);
    h->Channel_SlideTo(channels[4], 0.5f, -1, 100);
    steps(20);
    CHECK(!h->Channel_IsPlaying(channels[2]) && !h->Channel_IsPlaying(channels[3]) &&
          h->Channel_IsSliding(channels[4]));
    EQUAL(h->Channel_GetPos(channels[0]), -1);
    h->Effect_Free(effect);
    CHECK(!h->Effect_Play(effect));
    h->System_SetState(HGE_USESOUND, false);
    CHECK(!h->Effect_Load("tone.wav"));
}

TEST(a_stream_rewinds_and_music_keeps_its_place) {
    write_tone();
    write_tracker("a.xm");
    open_hge();
    HSTREAM stream = h->Stream_Load("tone.wav");
    HMUSIC music = h->Music_Load("a.xm");
    CHECK(h->Stream_Play(stream, true) == stream && h->Music_Play(music, true, 100, 1, 0) == music);
    steps(31);
    h->Channel_StopAll();
    h->Stream_Play(stream, false);
    NEAR(h->Channel_GetPos(stream), 0);
    int order, row;
    h->Music_GetPos(music, &order, &row);
    CHECK(order == 1 && row == 4);
    EQUAL(h->Music_GetLength(music), 2);
    h->Music_Play(music, true);
    steps(30);
    h->Music_GetPos(music, &order, &row);
    CHECK(order == 1 && row == 8);
    h->Music_SetChannelVolume(music, 1, 30);
    EQUAL(h->Music_GetChannelVolume(music, 1), 30);
    EQUAL(h->Music_GetInstrVolume(music, 99), -1);
    EQUAL(h->Music_GetAmplification(music), 50);
}

TEST(music_of_a_format_that_is_lacking_plays_as_silence) {
    write_text("a.mo3", "MO3\5 and so on, for long enough to be looked at");
    h->System_SetState(HGE_LOGFILE, "log");
    open_hge();
    HMUSIC music = h->Music_Load("a.mo3");
    h->Music_Play(music, true, 100, 0, 0);
    steps(3);
    CHECK(h->Channel_IsPlaying(music) && !h->Music_Load("absent.mo3"));
    shell("grep -q 'a.mo3\" plays as silence' log");
}
