// HGE 1.8 over Hedgerow. docs/porting-hge.md lists what differs.
#ifndef HGE_H
#define HGE_H

#include <hedgerow_standard.h>
#include <windows.h>

// MinGW leaves these out of C++.
#if defined(__MINGW32__) && !defined(HEDGEROW_LEGACY_H) && !defined(max)
#define max(a, b) ((a) > (b) ? (a) : (b))
#define min(a, b) ((a) < (b) ? (a) : (b))
#endif

#include "hgekeys.h"

#define HGE_VERSION 0x180
#define CALL
#define EXPORT
#define HGE_CALL
#define HGE_EXPORT

#undef M_PI
#undef M_PI_2
#undef M_PI_4
#undef M_1_PI
#undef M_2_PI
#define M_PI 3.14159265358979f
#define M_PI_2 1.57079632679490f
#define M_PI_4 0.785398163397448f
#define M_1_PI 0.318309886183791f
#define M_2_PI 0.636619772367581f

typedef DWORD HTEXTURE, HTARGET, HEFFECT, HMUSIC, HSTREAM, HCHANNEL, HSHADER;
typedef bool (*hgeCallback)();
typedef DWORD hgeU32;
typedef WORD hgeU16;
typedef BYTE hgeU8;

// A channel is added in, so one past 255 carries into the next.
#define HGE_JOIN_CHANNELS(a, r, g, b) ((DWORD(a) << 24) + (DWORD(r) << 16) + (DWORD(g) << 8) + DWORD(b))
#ifdef HEDGEROW_HGE_FORK
#define ARGB(a, r, g, b) hgeColor32(HGE_JOIN_CHANNELS(a, r, g, b))
#else
#define ARGB HGE_JOIN_CHANNELS
#endif
#define GETA(color) (DWORD(color) >> 24)
#define GETR(color) (DWORD(color) >> 16 & 0xFF)
#define GETG(color) (DWORD(color) >> 8 & 0xFF)
#define GETB(color) (DWORD(color) & 0xFF)
#define HGE_WITH_CHANNEL(color, value, shift) ((DWORD(color) & ~(0xFFu << shift)) + (DWORD(value) << shift))
#define SETA(color, a) HGE_WITH_CHANNEL(color, a, 24)
#define SETR(color, r) HGE_WITH_CHANNEL(color, r, 16)
#define SETG(color, g) HGE_WITH_CHANNEL(color, g, 8)
#define SETB(color, b) HGE_WITH_CHANNEL(color, b, 0)

// The 1.9 fork's name for a colour.
struct hgeColor32 {
    DWORD argb;

    hgeColor32(DWORD color = 0) : argb(color) {}
    hgeColor32(BYTE a, BYTE r, BYTE g, BYTE b) : argb(HGE_JOIN_CHANNELS(a, r, g, b)) {}
    operator DWORD() const { return argb; }
    static hgeColor32 WHITE() { return 0xFFFFFFFF; }
    static hgeColor32 BLACK() { return 0xFF000000; }
    static hgeColor32 TRANSPARENT_BLACK() { return 0; }
    BYTE get_a() const { return GETA(argb); }
    BYTE get_r() const { return GETR(argb); }
    BYTE get_g() const { return GETG(argb); }
    BYTE get_b() const { return GETB(argb); }
    void set_a(BYTE a) { argb = SETA(argb, a); }
    void set_r(BYTE r) { argb = SETR(argb, r); }
    void set_g(BYTE g) { argb = SETG(argb, g); }
    void set_b(BYTE b) { argb = SETB(argb, b); }
};

// clang-format off
enum hgeBlendMode {
    BLEND_COLORMUL = 0, BLEND_COLORADD = 1, BLEND_ALPHAADD = 0, BLEND_ALPHABLEND = 2, BLEND_NOZWRITE = 0,
    BLEND_ZWRITE = 4, BLEND_DARKEN = 8, BLEND_BLACKEN = 8, BLEND_DEFAULT = 2, BLEND_DEFAULT_Z = 6
};
enum hgeBoolState {
    HGE_WINDOWED = 1, HGE_ZBUFFER, HGE_TEXTUREFILTER, HGE_USESOUND, HGE_DONTSUSPEND, HGE_HIDEMOUSE, HGE_SHOWSPLASH,
    HGEBOOLSTATE_FORCE_DWORD = 0x7FFFFFFF
};
enum hgeFuncState {
    HGE_FRAMEFUNC = 8, HGE_RENDERFUNC, HGE_FOCUSLOSTFUNC, HGE_FOCUSGAINFUNC, HGE_GFXRESTOREFUNC, HGE_EXITFUNC,
    HGEFUNCSTATE_FORCE_DWORD = 0x7FFFFFFF
};
enum hgeHwndState { HGE_HWND = 15, HGE_HWNDPARENT, HGEHWNDSTATE_FORCE_DWORD = 0x7FFFFFFF };
enum hgeIntState {
    HGE_SCREENWIDTH = 17, HGE_SCREENHEIGHT, HGE_SCREENBPP, HGE_SAMPLERATE, HGE_FXVOLUME, HGE_MUSVOLUME,
    HGE_STREAMVOLUME, HGE_FPS, HGE_POWERSTATUS, HGEINTSTATE_FORCE_DWORD = 0x7FFFFFFF
};
enum hgeStringState { HGE_ICON = 26, HGE_TITLE, HGE_INIFILE, HGE_LOGFILE, HGESTRINGSTATE_FORCE_DWORD = 0x7FFFFFFF };
// clang-format on

const int HGEPRIM_LINES = 2, HGEPRIM_TRIPLES = 3, HGEPRIM_QUADS = 4;
const int HGEFPS_UNLIMITED = 0, HGEFPS_VSYNC = -1, HGEPWR_AC = -1, HGEPWR_UNSUPPORTED = -2;
const int INPUT_KEYDOWN = 1;
const int INPUT_KEYUP = 2;
const int INPUT_MBUTTONDOWN = 3;
const int INPUT_MBUTTONUP = 4;
const int INPUT_MOUSEMOVE = 5;
const int INPUT_MOUSEWHEEL = 6;
const int HGEINP_SHIFT = 1;
const int HGEINP_CTRL = 2;
const int HGEINP_ALT = 4;
const int HGEINP_CAPSLOCK = 8;
const int HGEINP_SCROLLLOCK = 16;
const int HGEINP_NUMLOCK = 32;
const int HGEINP_REPEAT = 64;

struct hgeVertex {
    float x, y, z;
    DWORD col;
    float tx, ty;
};

struct hgeTriple {
    hgeVertex v[3];
    HTEXTURE tex;
    int blend;
};

struct hgeQuad {
    hgeVertex v[4];
    HTEXTURE tex;
    int blend;
};

struct hgeInputEvent {
    int type, key, flags, chr, wheel;
    float x, y;
};

// There is one, and it has no state of its own. In a call that loads, a `size` makes `name` the file's bytes.
class HGE {
public:
    void Release();

    bool System_Initiate();
    void System_Shutdown();
    bool System_Start();
    char *System_GetErrorMessage();
    void System_Log(const char *format, ...);
    bool System_Launch(const char *url);
    void System_Snapshot(const char *name = 0);
    void System_SetState(hgeBoolState state, bool value);
    void System_SetState(hgeFuncState state, hgeCallback value);
    void System_SetState(hgeHwndState state, HWND value);
    void System_SetState(hgeIntState state, int value);
    void System_SetState(hgeStringState state, const char *value);
    bool System_GetState(hgeBoolState state);
    hgeCallback System_GetState(hgeFuncState state);
    HWND System_GetState(hgeHwndState state);
    int System_GetState(hgeIntState state);
    const char *System_GetState(hgeStringState state);

    void *Resource_Load(const char *name, DWORD *size = 0);
    // For a game that keeps sizes in `unsigned long`, which is DWORD on Windows.
    template <typename Size> void *Resource_Load(const char *name, Size *size) {
        DWORD found = 0;
        void *bytes = Resource_Load(name, &found);
        *size = found;
        return bytes;
    }
    void Resource_Free(void *bytes);
    bool Resource_AttachPack(const char *name, const char *password = 0);
    void Resource_RemovePack(const char *name);
    void Resource_RemoveAllPacks();
    char *Resource_MakePath(const char *name = 0);
    char *Resource_EnumFiles(const char *wildcard = 0);
    char *Resource_EnumFolders(const char *wildcard = 0);

    void Ini_SetInt(const char *section, const char *name, int value);
    int Ini_GetInt(const char *section, const char *name, int fallback);
    void Ini_SetFloat(const char *section, const char *name, float value);
    float Ini_GetFloat(const char *section, const char *name, float fallback);
    void Ini_SetString(const char *section, const char *name, const char *value);
    char *Ini_GetString(const char *section, const char *name, const char *fallback);

    void Random_Seed(int seed = 0);
    int Random_Int(int least, int most);
    float Random_Float(float least, float most);

    float Timer_GetTime();
    float Timer_GetDelta();
    int Timer_GetFPS();

    HEFFECT Effect_Load(const char *name, DWORD size = 0);
    void Effect_Free(HEFFECT effect);
    HCHANNEL Effect_Play(HEFFECT effect);
    HCHANNEL Effect_PlayEx(HEFFECT effect, int volume = 100, int pan = 0, float pitch = 1, bool loop = false);

    HMUSIC Music_Load(const char *name, DWORD size = 0);
    void Music_Free(HMUSIC music);
    HCHANNEL Music_Play(HMUSIC music, bool loop, int volume = 100, int order = -1, int row = -1);
    void Music_SetAmplification(HMUSIC music, int amplification);
    int Music_GetAmplification(HMUSIC music);
    int Music_GetLength(HMUSIC music);
    void Music_SetPos(HMUSIC music, int order, int row);
    bool Music_GetPos(HMUSIC music, int *order, int *row);
    void Music_SetInstrVolume(HMUSIC music, int instrument, int volume);
    int Music_GetInstrVolume(HMUSIC music, int instrument);
    void Music_SetChannelVolume(HMUSIC music, int channel, int volume);
    int Music_GetChannelVolume(HMUSIC music, int channel);

    HSTREAM Stream_Load(const char *name, DWORD size = 0);
    void Stream_Free(HSTREAM stream);
    HCHANNEL Stream_Play(HSTREAM stream, bool loop, int volume = 100);

    void Channel_SetPanning(HCHANNEL channel, int pan);
    void Channel_SetVolume(HCHANNEL channel, int volume);
    void Channel_SetPitch(HCHANNEL channel, float pitch);
    void Channel_Pause(HCHANNEL channel);
    void Channel_Resume(HCHANNEL channel);
    void Channel_Stop(HCHANNEL channel);
    void Channel_PauseAll();
    void Channel_ResumeAll();
    void Channel_StopAll();
    bool Channel_IsPlaying(HCHANNEL channel);
    float Channel_GetLength(HCHANNEL channel);
    float Channel_GetPos(HCHANNEL channel);
    void Channel_SetPos(HCHANNEL channel, float seconds);
    void Channel_SlideTo(HCHANNEL channel, float seconds, int volume, int pan = -101, float pitch = -1);
    bool Channel_IsSliding(HCHANNEL channel);

    void Input_GetMousePos(float *x, float *y);
    void Input_SetMousePos(float x, float y);
    int Input_GetMouseWheel();
    bool Input_IsMouseOver();
    bool Input_KeyDown(int key);
    bool Input_KeyUp(int key);
    bool Input_GetKeyState(int key);
    char *Input_GetKeyName(int key);
    int Input_GetKey();
    int Input_GetChar();
    bool Input_GetEvent(hgeInputEvent *event);

    bool Gfx_BeginScene(HTARGET target = 0);
    void Gfx_EndScene();
    void Gfx_Clear(DWORD color);
    void Gfx_RenderLine(float x1, float y1, float x2, float y2, DWORD color = 0xFFFFFFFF, float z = 0.5f);
    void Gfx_RenderTriple(const hgeTriple *triple);
    void Gfx_RenderQuad(const hgeQuad *quad);
    hgeVertex *Gfx_StartBatch(int primitive, HTEXTURE texture, int blend, int *most);
    void Gfx_FinishBatch(int count);
    void Gfx_SetClipping(int x = 0, int y = 0, int width = 0, int height = 0);
    void Gfx_SetTransform(float x = 0, float y = 0, float dx = 0, float dy = 0, float angle = 0, float hscale = 0,
                          float vscale = 0);

    // The file is a fragment shader in GLSL, as docs/drawing.md describes.
    HSHADER Shader_Create(const char *name);
    void Shader_Free(HSHADER shader);
    void Gfx_SetShader(HSHADER shader);

    HTARGET Target_Create(int width, int height, bool zbuffer);
    void Target_Free(HTARGET target);
    HTEXTURE Target_GetTexture(HTARGET target);

    HTEXTURE Texture_Create(int width, int height);
    HTEXTURE Texture_Load(const char *name, DWORD size = 0, bool mipmap = false);
    void Texture_Free(HTEXTURE texture);
    int Texture_GetWidth(HTEXTURE texture, bool original = false);
    int Texture_GetHeight(HTEXTURE texture, bool original = false);
    DWORD *Texture_Lock(HTEXTURE texture, bool readOnly = true, int left = 0, int top = 0, int width = 0,
                        int height = 0);
    void Texture_Unlock(HTEXTURE texture);
};

extern "C" HGE *hgeCreate(int version);

// A reference to the engine, which each of the helper classes holds.
class hgeReference {
public:
    hgeReference() { hgeCreate(HGE_VERSION); }
    hgeReference(const hgeReference &) { hgeCreate(HGE_VERSION); }
    hgeReference &operator=(const hgeReference &) { return *this; }
    ~hgeReference() { hge->Release(); }

protected:
    static HGE *hge, *hge_;
};

#endif
