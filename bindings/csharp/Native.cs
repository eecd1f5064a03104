// Generated from hedgerow_api.json by scripts/generate.
using System;
using System.Runtime.InteropServices;

namespace Hedgerow {
/// <summary>A rectangle by its corner of least coordinates and its size.</summary>
public struct Rect {
    public float X;
    public float Y;
    public float Width;
    public float Height;
}

/// <summary>One thing that happened to a widget. `HGE_UI_*` says which fields each kind fills.</summary>
public struct UiEvent : ISized {
    /// <summary>Set this to `sizeof(hge_ui_event)`.</summary>
    public uint Size;
    /// <summary>One of `HGE_UI_*`.</summary>
    public uint Kind;
    public ulong Widget;
    public uint Code;
    public uint Symbol;
    public uint Count;
    /// <summary>`HGE_MOD_*`.</summary>
    public uint Modifiers;
    /// <summary>The pointer's place is from the widget's top left, with y down in any scene.</summary>
    public float X;
    public float Y;
    public float Dx;
    public float Dy;
    public double Value;
    /// <summary>Never NULL. It lasts until the listener returns, or until the next event is polled.</summary>
    [MarshalAs(UnmanagedType.LPUTF8Str)] public string Text;
    /// <summary>-1 where there is none.</summary>
    public int Index;
    uint ISized.Size { set { Size = value; } }
}

/// <summary>A kind of widget. Set `size`; any function may be NULL.</summary>
public struct WidgetKind : ISized {
    /// <summary>Set this to `sizeof(hge_widget_kind)`.</summary>
    public uint Size;
    /// <summary>The `HGE_WIDGET_*` that its widgets start with, besides their base's.</summary>
    public uint Flags;
    /// <summary>The built-in kind that it looks and behaves like; NULL is `box`.</summary>
    [MarshalAs(UnmanagedType.LPUTF8Str)] public string Base;
    /// <summary>For a widget that was loaded, this comes with the next update.</summary>
    public ObjectFn Created;
    public WidgetDrawFn Draw;
    public WidgetMeasureFn Measure;
    /// <summary>Gets every event of the widget's, after its listeners.</summary>
    public UiFn Event;
    public ObjectFn Resized;
    public ObjectFn Moved;
    public ObjectFn TextChanged;
    public ObjectFn Shown;
    public ObjectFn Hidden;
    public ObjectFn FocusChanged;
    uint ISized.Size { set { Size = value; } }
}

/// <summary>How a text looks. Set `size`; every other field has a default at 0.</summary>
public struct TextStyle : ISized {
    /// <summary>Set this to `sizeof(hge_text_style)`.</summary>
    public uint Size;
    /// <summary>Units to the em; 18 by default, or a bitmap font's own size.</summary>
    public float FontSize;
    public ulong Font;
    /// <summary>White by default.</summary>
    public uint Color;
    /// <summary>One of `HGE_ALIGN_*`.</summary>
    public uint Align;
    /// <summary>One of `HGE_VALIGN_*`.</summary>
    public uint VerticalAlign;
    /// <summary>The box. Lines wrap at its width. A side of 0 follows the text.</summary>
    public float Width;
    public float Height;
    /// <summary>Times the font's own line height.</summary>
    public float LineSpacing;
    /// <summary>Added after each character.</summary>
    public float LetterSpacing;
    /// <summary>How far the outline of an outline font reaches. It is black by default.</summary>
    public float Outline;
    public uint OutlineColor;
    /// <summary>Where the shadow falls, to the right and down on screen. It is half-clear black by default.</summary>
    public float ShadowX;
    public float ShadowY;
    public uint ShadowColor;
    /// <summary>For an outline font. One that has no such face is thickened or slanted.</summary>
    [MarshalAs(UnmanagedType.I1)] public bool Bold;
    [MarshalAs(UnmanagedType.I1)] public bool Italic;
    uint ISized.Size { set { Size = value; } }
}

/// <summary>How an effect looks. Set `size`; every other field has a default at 0.</summary>
public struct EffectOptions : ISized {
    /// <summary>Set this to `sizeof(hge_effect_options)`.</summary>
    public uint Size;
    /// <summary>The cells of the grid; by default as many as suit the effect.</summary>
    public uint Columns;
    public uint Rows;
    /// <summary>10 units by default.</summary>
    public float Amplitude;
    /// <summary>How many there are over the whole action; 3 by default.</summary>
    public float Waves;
    /// <summary>A point, from the middle, in widths to the right and heights down.</summary>
    public float X;
    public float Y;
    /// <summary>By default it reaches the corners.</summary>
    public float Radius;
    /// <summary>The picture stays as the action leaves it, until `hge_node_clear_effect`.</summary>
    [MarshalAs(UnmanagedType.I1)] public bool Stays;
    uint ISized.Size { set { Size = value; } }
}

/// <summary>How an engine starts. Set `size`; every other field has a default at 0.</summary>
public struct Config : ISized {
    /// <summary>Set this to `sizeof(hge_config)`.</summary>
    public uint Size;
    /// <summary>`HGE_FPS_VSYNC`, `HGE_FPS_UNLIMITED` or a cap in frames a second.</summary>
    public int Fps;
    /// <summary>The window's title; "Hedgerow" by default.</summary>
    [MarshalAs(UnmanagedType.LPUTF8Str)] public string Title;
    /// <summary>The window's size, and the design resolution; 800 by 600 by default.</summary>
    public uint Width;
    public uint Height;
    /// <summary>Where files are looked for after all packs; the executable's folder by default.</summary>
    [MarshalAs(UnmanagedType.LPUTF8Str)] public string BaseFolder;
    /// <summary>One of `HGE_SCALE_*`: how the design resolution follows a window of another size.</summary>
    public uint ScalePolicy;
    /// <summary>One of `HGE_PATH_*`.</summary>
    public uint DrawPath;
    /// <summary>Leaves the window for `hge_window_open`.</summary>
    [MarshalAs(UnmanagedType.I1)] public bool NoWindow;
    /// <summary>Draws off screen, as `HEDGEROW_HEADLESS=1` does.</summary>
    [MarshalAs(UnmanagedType.I1)] public bool Headless;
    [MarshalAs(UnmanagedType.I1)] public bool Resizable;
    [MarshalAs(UnmanagedType.I1)] public bool Fullscreen;
    /// <summary>Gives the screen a depth buffer, for `hge_gfx_set_depth`.</summary>
    [MarshalAs(UnmanagedType.I1)] public bool DepthBuffer;
    /// <summary>Asks for a compatibility context instead of 3.3 core, for a host with older GL code.</summary>
    [MarshalAs(UnmanagedType.I1)] public bool GlCompatibility;
    /// <summary>Closing the window only queues `HGE_EVENT_QUIT`; the host decides whether to call `hge_engine_quit`.</summary>
    [MarshalAs(UnmanagedType.I1)] public bool ManualQuit;
    /// <summary>Ignores the `HEDGEROW_*` environment variables.</summary>
    [MarshalAs(UnmanagedType.I1)] public bool IgnoreEnvironment;
    /// <summary>The rate of the mix, unless the device has its own; 44,100 by default.</summary>
    public uint SampleRate;
    /// <summary>Opens no sound device. Sounds still load, and play in silence.</summary>
    [MarshalAs(UnmanagedType.I1)] public bool NoSound;
    /// <summary>A frame starts with the last one's picture instead of black, which costs a copy of the screen.</summary>
    [MarshalAs(UnmanagedType.I1)] public bool KeepScreen;
    uint ISized.Size { set { Size = value; } }
}

/// <summary>One event. `HGE_EVENT_*` says which fields each kind fills; the rest are 0. Positions are in design units.</summary>
public struct Event : ISized {
    /// <summary>Set this to `sizeof(hge_event)`.</summary>
    public uint Size;
    /// <summary>One of `HGE_EVENT_*`.</summary>
    public uint Kind;
    public uint Code;
    public uint Symbol;
    public uint Device;
    public uint Count;
    /// <summary>`HGE_MOD_*`, as they were just after the event.</summary>
    public uint Modifiers;
    public float X;
    public float Y;
    public float Dx;
    public float Dy;
    public float Value;
    public ulong Object;
    /// <summary>Never NULL from `hge_event_poll`, and lasts until the next call of it.</summary>
    [MarshalAs(UnmanagedType.LPUTF8Str)] public string Text;
    /// <summary>The UI has used it.</summary>
    [MarshalAs(UnmanagedType.I1)] public bool Consumed;
    uint ISized.Size { set { Size = value; } }
}

/// <summary>Where a bitmap font has a character's picture, and how it is placed.</summary>
public struct Glyph {
    /// <summary>The font holds it.</summary>
    public ulong Texture;
    public Rect Source;
    /// <summary>From the pen, which is at the top of the line.</summary>
    public float OffsetX;
    public float OffsetY;
    public float Advance;
    public float LineHeight;
}

/// <summary>One sprite of an array of any textures, with the arguments of `hge_gfx_sprite_pivot`.</summary>
public struct PivotItem {
    public Rect Source;
    public ulong Texture;
    public float PivotX;
    public float PivotY;
    public float X;
    public float Y;
    public float ScaleX;
    public float ScaleY;
    public float Angle;
    public uint Color;
}

/// <summary>One sprite of an array, centred on (`x`, `y`).</summary>
public struct SpriteItem {
    public float X;
    public float Y;
    public float Angle;
    /// <summary>A negative scale mirrors.</summary>
    public float ScaleX;
    public float ScaleY;
    public uint Color;
    /// <summary>The texels to draw, cut to the texture. A width or height of 0 means the whole image.</summary>
    public ushort SourceX;
    public ushort SourceY;
    public ushort SourceWidth;
    public ushort SourceHeight;
}

/// <summary>A corner of a quad, a triangle or a line.</summary>
public struct Vertex {
    public float X;
    public float Y;
    /// <summary>From 0 (near) to 1. Used only while depth is on.</summary>
    public float Z;
    public uint Color;
    /// <summary>From 0 to 1 across the texture, padding included.</summary>
    public float U;
    public float V;
}

/// <summary>What one frame cost to draw.</summary>
public struct Stats : ISized {
    /// <summary>Set this to `sizeof(hge_stats)`.</summary>
    public uint Size;
    public uint DrawCalls;
    /// <summary>Quads that took the fast path. A triangle or a line counts as a quad.</summary>
    public uint FastQuads;
    /// <summary>Quads that took the general path.</summary>
    public uint GeneralQuads;
    /// <summary>Sprites of arrays and of long runs, which the GPU expanded.</summary>
    public uint InstancedSprites;
    /// <summary>Batches ended by a texture outside the current atlas page, or another filter.</summary>
    public uint BreaksByTexture;
    /// <summary>Batches ended by a change of blending or depth.</summary>
    public uint BreaksByBlend;
    /// <summary>Batches ended by a change of shader or of path.</summary>
    public uint BreaksByShader;
    /// <summary>Batches ended by a change of clip or target.</summary>
    public uint BreaksByClip;
    /// <summary>Batches ended by a full buffer, a uniform, a texture update or the host's own GL.</summary>
    public uint BreaksByFlush;
    public uint AtlasPages;
    /// <summary>Living objects of all kinds.</summary>
    public uint Objects;
    /// <summary>GPU memory in textures, without mipmaps.</summary>
    public ulong TextureBytes;
    /// <summary>Quads of still nodes that were drawn from an earlier frame's vertices.</summary>
    public uint RetainedQuads;
    uint ISized.Size { set { Size = value; } }
}

/// <summary>What a hook is called for. `HGE_HOOK_*` says which fields each kind fills; the rest are 0.</summary>
public struct HookCall {
    /// <summary>One of `HGE_HOOK_*`.</summary>
    public uint Kind;
    public uint Value;
    public float X;
    public float Y;
    public ulong Other;
}

/// <summary>How a texture starts. Set `size`; every other field has a default at 0.</summary>
public struct TextureOptions : ISized {
    /// <summary>Set this to `sizeof(hge_texture_options)`.</summary>
    public uint Size;
    /// <summary>One of `HGE_FILTER_*`.</summary>
    public uint Filter;
    /// <summary>One of `HGE_WRAP_*`.</summary>
    public uint WrapX;
    public uint WrapY;
    [MarshalAs(UnmanagedType.I1)] public bool Mipmaps;
    /// <summary>The colours are already multiplied by their alpha. Targets, and files that say so, always are.</summary>
    [MarshalAs(UnmanagedType.I1)] public bool Premultiplied;
    /// <summary>Grows each side to a power of two, with the image at the top left and the rest transparent.</summary>
    [MarshalAs(UnmanagedType.I1)] public bool PadToPowerOfTwo;
    /// <summary>Gives a target a depth buffer.</summary>
    [MarshalAs(UnmanagedType.I1)] public bool DepthBuffer;
    /// <summary>Multiplies the colours by their alpha as they are loaded, for blend factors and shaders that expect that.</summary>
    [MarshalAs(UnmanagedType.I1)] public bool Premultiply;
    uint ISized.Size { set { Size = value; } }
}

/// <summary>One stretch of a rich text. A field of 0 is as the style has it.</summary>
public struct TextSpan {
    [MarshalAs(UnmanagedType.LPUTF8Str)] public string Text;
    public uint Color;
    public float FontSize;
    [MarshalAs(UnmanagedType.I1)] public bool Bold;
    [MarshalAs(UnmanagedType.I1)] public bool Italic;
}

/// <summary>One element. Its children follow it, each one deeper.</summary>
public struct Element {
    [MarshalAs(UnmanagedType.LPUTF8Str)] public string Name;
    /// <summary>The text that is directly inside it.</summary>
    [MarshalAs(UnmanagedType.LPUTF8Str)] public string Text;
    /// <summary>Each name followed by its value, ending with NULL.</summary>
    public IntPtr Attributes;
    /// <summary>0 for the root.</summary>
    public uint Depth;
    public uint Line;
}

/// <summary>One frame of a sheet. Its `region`, `rotated` and `trim` are as for `hge_sprite_frame_create`.</summary>
public struct SheetEntry {
    [MarshalAs(UnmanagedType.LPUTF8Str)] public string Name;
    /// <summary>Its other names, ending with NULL.</summary>
    public IntPtr Aliases;
    /// <summary>The image that the sheet names.</summary>
    [MarshalAs(UnmanagedType.LPUTF8Str)] public string Image;
    public Rect Region;
    public Rect Trim;
    public uint Rotated;
}

/// <summary>One animation of a list.</summary>
public struct AnimationEntry {
    [MarshalAs(UnmanagedType.LPUTF8Str)] public string Name;
    /// <summary>The sheets that the list names, ending with NULL.</summary>
    public IntPtr Sheets;
    /// <summary>The names of its sprite frames, ending with NULL.</summary>
    public IntPtr Frames;
    /// <summary>For each of those, its notification as XML, and for how many units it is shown.</summary>
    public IntPtr Notifications;
    public IntPtr Units;
    /// <summary>In seconds.</summary>
    public float Unit;
    /// <summary>A negative number is for ever.</summary>
    public int Loops;
    public uint Restores;
}

/// <summary>A value, and how far each particle's may be from it.</summary>
public struct Varied {
    public float Value;
    public float Variance;
}

/// <summary>As `hge_particle_settings`, in cocos2d's terms: y is up, and angles are degrees, which run anticlockwise for all but the spin. Nothing has a default.</summary>
public struct CocosEmitter {
    public uint Mode;
    public uint Capacity;
    public uint Burst;
    public float Rate;
    /// <summary>A negative one is for ever.</summary>
    public float Duration;
    public uint Aligned;
    public Varied Life;
    public Varied X;
    public Varied Y;
    public Varied Angle;
    public Varied Speed;
    public float GravityX;
    public float GravityY;
    public Varied Radial;
    public Varied Tangential;
    public Varied StartRadius;
    /// <summary>A value of -1 keeps the start's, here and for the size.</summary>
    public Varied EndRadius;
    public Varied Orbit;
    public Varied StartSize;
    public Varied EndSize;
    public Varied StartSpin;
    public Varied EndSpin;
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 4)] public Varied[] StartColor;
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 4)] public Varied[] EndColor;
}

/// <summary>One of cocos2d's particle files.</summary>
public struct EmitterFile {
    public CocosEmitter Emitter;
    public float X;
    public float Y;
    /// <summary>The source's and the destination's, each one of `HGE_FACTOR_*`.</summary>
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 2)] public uint[] Blend;
    /// <summary>The image that it names, and the one that it holds in base64.</summary>
    [MarshalAs(UnmanagedType.LPUTF8Str)] public string Image;
    [MarshalAs(UnmanagedType.LPUTF8Str)] public string Embedded;
}

/// <summary>Each particle takes a value between the two, evenly at random.</summary>
public struct Range {
    public float Min;
    public float Max;
}

/// <summary>A particle system. Directions are as on screen, whichever way the scene's y points: y is down, and angles are clockwise from pointing right. Set `size`; every other field has a default at 0.</summary>
public struct ParticleSettings : ISized {
    /// <summary>Set this to `sizeof(hge_particle_settings)`.</summary>
    public uint Size;
    /// <summary>One of `HGE_RULES_*`.</summary>
    public uint Rules;
    /// <summary>One of `HGE_EMITTER_*`.</summary>
    public uint Mode;
    /// <summary>One of `HGE_SPACE_*`.</summary>
    public uint Space;
    /// <summary>The most that live at once; by default as many as the rate and the burst need.</summary>
    public uint Capacity;
    /// <summary>How many are born at the start.</summary>
    public uint Burst;
    /// <summary>Births a second.</summary>
    public float Rate;
    /// <summary>For how many seconds it emits; for ever by default.</summary>
    public float Duration;
    /// <summary>Not 0: the node leaves its parent once it has stopped and is empty.</summary>
    public uint AutoRemove;
    /// <summary>Not 0: an angle of -π/2 points back along the emitter's last move.</summary>
    public uint Relative;
    /// <summary>Not 0: a particle is also turned by the angle at which it leaves.</summary>
    public uint Aligned;
    /// <summary>In seconds; 1 by default.</summary>
    public Range Life;
    /// <summary>From the emitter, at birth.</summary>
    public Range X;
    public Range Y;
    public Range Angle;
    public Range Speed;
    public float GravityX;
    public Range GravityY;
    /// <summary>Acceleration away from the emitter, and clockwise around it.</summary>
    public Range Radial;
    public Range Tangential;
    /// <summary>In radius mode: the distance from the emitter, and the radians a second around it.</summary>
    public Range StartRadius;
    public Range EndRadius;
    public Range Orbit;
    /// <summary>The picture's longer side, or under HGE's rules its scale; 16 by default.</summary>
    public Range StartSize;
    /// <summary>A negative one keeps the size that the particle started with.</summary>
    public Range EndSize;
    public Range StartSpin;
    public Range EndSpin;
    /// <summary>Red, green, blue and alpha, from 0 to 1. The start is white by default, and the end clear.</summary>
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 4)] public Range[] StartColor;
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 4)] public Range[] EndColor;
    uint ISized.Size { set { Size = value; } }
}

/// <summary>What a plugin says of itself. Its strings last for as long as it is installed.</summary>
public struct PluginInfo : ISized {
    /// <summary>Set this to `sizeof(hge_plugin_info)`.</summary>
    public uint Size;
    /// <summary>`HGE_PLUGIN_ABI`.</summary>
    public uint Abi;
    /// <summary>One word, which no other plugin has.</summary>
    [MarshalAs(UnmanagedType.LPUTF8Str)] public string Name;
    [MarshalAs(UnmanagedType.LPUTF8Str)] public string Maker;
    [MarshalAs(UnmanagedType.LPUTF8Str)] public string Description;
    /// <summary>What it is for, such as "capture" or "decoder".</summary>
    [MarshalAs(UnmanagedType.LPUTF8Str)] public string PluginType;
    /// <summary>The plugins that it needs, separated by commas. Each is a name, and may be followed by the least version that will do, whose first part must match: "physics 2.1, script".</summary>
    [MarshalAs(UnmanagedType.LPUTF8Str)] public string Needs;
    public uint Major;
    public uint Minor;
    public uint Patch;
    uint ISized.Size { set { Size = value; } }
}

/// <summary>An image format. Its functions run on any thread, several at once, and must not call the engine.</summary>
public struct ImageFormat : ISized {
    /// <summary>Set this to `sizeof(hge_image_format)`.</summary>
    public uint Size;
    public ImageMeasureFn Measure;
    public ImageDecodeFn Decode;
    uint ISized.Size { set { Size = value; } }
}

/// <summary>A file that a decoder or a pack format reads. It lasts until what was opened on it is closed.</summary>
public struct FileReader {
    /// <summary>In bytes.</summary>
    public ulong Length;
    /// <summary>Pass this to `read`.</summary>
    public IntPtr Context;
    public ReadFn Read;
}

/// <summary>A sound format. Its functions run on any thread, one at a time for each state, and must not call the engine.</summary>
public struct SoundFormat : ISized {
    /// <summary>Set this to `sizeof(hge_sound_format)`.</summary>
    public uint Size;
    public SoundOpenFn Open;
    public SoundReadFn Read;
    /// <summary>May be NULL, as may `close`.</summary>
    public SoundSeekFn Seek;
    public CloseFn Close;
    uint ISized.Size { set { Size = value; } }
}

/// <summary>A pack format. Its functions run on any thread, one at a time for each state, and must not call the engine.</summary>
public struct PackFormat : ISized {
    /// <summary>Set this to `sizeof(hge_pack_format)`.</summary>
    public uint Size;
    public PackOpenFn Open;
    public PackEntryFn Entry;
    public PackReadFn Read;
    /// <summary>May be NULL.</summary>
    public CloseFn Close;
    uint ISized.Size { set { Size = value; } }
}

/// <summary>Quads that share their state, or with none a clear. Numbers of textures are the renderer's, not handles.</summary>
public struct Batch {
    /// <summary>The texture that is drawn on, or 0 for the screen; and its size in pixels.</summary>
    public uint Target;
    public uint TargetWidth;
    public uint TargetHeight;
    /// <summary>In pixels from the top left.</summary>
    public Rect Clip;
    /// <summary>For a clear: what the clip is filled with.</summary>
    public uint ClearColor;
    /// <summary>Four to a quad, split as 0-1-2 and 2-3-0. They last until the function returns.</summary>
    public IntPtr Vertices;
    public UIntPtr QuadCount;
    /// <summary>From a vertex's x, y and z to pixels and depth, by columns.</summary>
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 16)] public float[] Matrix;
    public uint Texture;
    /// <summary>One of `HGE_FILTER_*`, and one of `HGE_WRAP_*` for each axis.</summary>
    public uint Filter;
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 2)] public uint[] Wrap;
    /// <summary>`HGE_FACTOR_*`: the source's and the destination's for colour, and then for alpha.</summary>
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 4)] public uint[] Blend;
    /// <summary>One of `HGE_DEPTH_*`.</summary>
    public uint Depth;
    /// <summary>A sum of `HGE_BATCH_*`.</summary>
    public uint Flags;
}

/// <summary>A renderer. Any function may be NULL. They run in the middle of drawing, and must not call the engine.</summary>
public struct Renderer : ISized {
    /// <summary>Set this to `sizeof(hge_renderer)`.</summary>
    public uint Size;
    public RenderTextureFn Texture;
    public RenderUploadFn Upload;
    public RenderBatchFn Batch;
    public RenderEndFn EndFrame;
    /// <summary>Used where there is no window. Without it, what is read back is black.</summary>
    public RenderReadFn Read;
    uint ISized.Size { set { Size = value; } }
}

/// <summary>A theme. Set `size`. Each array has an entry for each `HGE_STATE_*`, and 0 there is not set.</summary>
public struct Theme : ISized {
    /// <summary>Set this to `sizeof(hge_theme)`.</summary>
    public uint Size;
    /// <summary>One of `HGE_THEME_*`.</summary>
    public uint Kind;
    /// <summary>For a rectangle: its corners, its border, and how far its shadow is blurred.</summary>
    public float Radius;
    public float Border;
    public float Shadow;
    public float PaddingX;
    public float PaddingY;
    /// <summary>For a grid: the left, top, right and bottom that do not stretch.</summary>
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 4)] public float[] Slices;
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 7)] public uint[] Fill;
    /// <summary>The colour of text and icons; the palette's by default.</summary>
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 7)] public uint[] Text;
    /// <summary>The colour of the border.</summary>
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 7)] public uint[] Line;
    /// <summary>For a bitmap or a grid. The scheme holds them.</summary>
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 7)] public ulong[] Pictures;
    uint ISized.Size { set { Size = value; } }
}

/// <summary>The numbers of an entry, each as the script's key of that name gives it, or its default. Switches are 0 or 1.</summary>
public struct EntryValues {
    public int Resgroup;
    public uint Mipmap;
    public int Amplify;
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 2)] public int[] Size;
    public uint Zbuffer;
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 4)] public float[] Rect;
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 2)] public float[] Hotspot;
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 2)] public uint[] Flip;
    public uint Color;
    public float Zorder;
    /// <summary>HGE's bits: 1 adds the colour, 2 blends by alpha instead of adding, and 4 writes depth.</summary>
    public uint Blendmode;
    public int Frames;
    public float Fps;
    /// <summary>HGE's bits: 1 is reversed, 2 goes there and back, and 4 loops.</summary>
    public uint Mode;
    public float Scale;
    public float Proportion;
    public float Tracking;
    public float Spacing;
    public float Rotation;
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 2)] public int[] Mesh;
}

/// <summary>One declaration of a resource script, with what it inherits. No string is NULL.</summary>
public struct ScriptEntry {
    /// <summary>One of `HGE_ENTRY_*`.</summary>
    public uint EntryType;
    [MarshalAs(UnmanagedType.LPUTF8Str)] public string Name;
    [MarshalAs(UnmanagedType.LPUTF8Str)] public string Filename;
    /// <summary>The name of a texture's entry, or of a file.</summary>
    [MarshalAs(UnmanagedType.LPUTF8Str)] public string Texture;
    [MarshalAs(UnmanagedType.LPUTF8Str)] public string Sprite;
    public EntryValues Values;
}

/// <summary>How to play a sound. Set `size`; every other field has a default at 0.</summary>
public struct PlayOptions : ISized {
    /// <summary>Set this to `sizeof(hge_play_options)`.</summary>
    public uint Size;
    /// <summary>1 by default; for a volume of 0, set `muted`.</summary>
    public float Volume;
    public float Pan;
    /// <summary>1 by default.</summary>
    public float Pitch;
    /// <summary>The seconds in which the volume rises from 0.</summary>
    public float FadeIn;
    /// <summary>From 1 to `HGE_GROUP_COUNT`. By default it follows from the kind of sound.</summary>
    public uint Group;
    /// <summary>Where in the sound to start.</summary>
    public double Start;
    /// <summary>A loop plays on to `loop_end`, which is the sound's end by default, and from then on starts at `loop_start`.</summary>
    public double LoopStart;
    public double LoopEnd;
    /// <summary>A sound never takes the voice of one with a higher priority.</summary>
    public int Priority;
    [MarshalAs(UnmanagedType.I1)] public bool Looping;
    [MarshalAs(UnmanagedType.I1)] public bool Paused;
    [MarshalAs(UnmanagedType.I1)] public bool Muted;
    uint ISized.Size { set { Size = value; } }
}

/// <summary>What a map is like.</summary>
public struct MapInfo : ISized {
    /// <summary>Set this to `sizeof(hge_map_info)`.</summary>
    public uint Size;
    /// <summary>One of `HGE_MAP_*`.</summary>
    public uint Orientation;
    public uint Columns;
    public uint Rows;
    public float CellWidth;
    public float CellHeight;
    /// <summary>For a layer, one of `HGE_LAYER_*`.</summary>
    public uint LayerKind;
    public uint ObjectCount;
    uint ISized.Size { set { Size = value; } }
}

/// <summary>A tile, ready to be drawn by hand.</summary>
public struct TileItem {
    public int Column;
    public int Row;
    public ulong Texture;
    /// <summary>In texels.</summary>
    public Rect Region;
    /// <summary>Where the region's corners go in the layer's space, clockwise from its top left. This has the tile's flips.</summary>
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 4)] public float[] Xs;
    [MarshalAs(UnmanagedType.ByValArray, SizeConst = 4)] public float[] Ys;
}

/// <summary>An object of a map.</summary>
public struct MapObject : ISized {
    /// <summary>Set this to `sizeof(hge_map_object)`.</summary>
    public uint Size;
    public uint Id;
    [MarshalAs(UnmanagedType.LPUTF8Str)] public string Name;
    /// <summary>Its class, or in an older file its type.</summary>
    [MarshalAs(UnmanagedType.LPUTF8Str)] public string ClassName;
    /// <summary>One of `HGE_OBJECT_*`.</summary>
    public uint Shape;
    /// <summary>The id of a tile object's tile.</summary>
    public uint Tile;
    /// <summary>The upright box around it, in its layer's space.</summary>
    public Rect Bounds;
    /// <summary>Its x, y, width and height as the file has them.</summary>
    public Rect InFile;
    /// <summary>In radians.</summary>
    public float Rotation;
    /// <summary>1 or 0.</summary>
    public uint Visible;
    uint ISized.Size { set { Size = value; } }
}

/// <summary>One step of a touch.</summary>
public struct Touch {
    /// <summary>One of `HGE_TOUCH_*`.</summary>
    public uint Phase;
    /// <summary>A finger, or `HGE_POINTER_MOUSE`.</summary>
    public uint Pointer;
    /// <summary>In the space of the listener's node, as are the next four.</summary>
    public float X;
    public float Y;
    /// <summary>Since the last step.</summary>
    public float Dx;
    public float Dy;
    public float StartX;
    public float StartY;
    public float ScreenX;
    public float ScreenY;
}

[UnmanagedFunctionPointer(CallingConvention.Cdecl)] public delegate void ObjectFn(IntPtr hge, ulong @object, IntPtr user);
[UnmanagedFunctionPointer(CallingConvention.Cdecl)] public delegate void ReleaseFn(IntPtr user);
[UnmanagedFunctionPointer(CallingConvention.Cdecl)] public delegate void ActionFn(IntPtr hge, ulong node, uint phase, float t, IntPtr user);
[UnmanagedFunctionPointer(CallingConvention.Cdecl)] public delegate void WidgetDrawFn(IntPtr hge, ulong widget, float width, float height, IntPtr user);
[UnmanagedFunctionPointer(CallingConvention.Cdecl)] public delegate void WidgetMeasureFn(IntPtr hge, ulong widget, float room, IntPtr width, IntPtr height, IntPtr user);
[UnmanagedFunctionPointer(CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public delegate bool UiFn(IntPtr hge, IntPtr @event, IntPtr user);
[UnmanagedFunctionPointer(CallingConvention.Cdecl)] public delegate IntPtr GlLoaderFn(IntPtr name);
[UnmanagedFunctionPointer(CallingConvention.Cdecl)] public delegate void FrameFn(IntPtr hge, IntPtr user);
[UnmanagedFunctionPointer(CallingConvention.Cdecl)] public delegate void LogFn(IntPtr hge, uint level, IntPtr line, IntPtr user);
[UnmanagedFunctionPointer(CallingConvention.Cdecl)] public delegate void HookFn(IntPtr hge, ulong node, IntPtr call, IntPtr user);
[UnmanagedFunctionPointer(CallingConvention.Cdecl)] public delegate void LayoutFn(IntPtr hge, ulong widget, IntPtr children, IntPtr rects, UIntPtr count, float width, float height, IntPtr user);
[UnmanagedFunctionPointer(CallingConvention.Cdecl)] public delegate void RandomFn(IntPtr hge, IntPtr values, UIntPtr count, IntPtr user);
[UnmanagedFunctionPointer(CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public delegate bool ImageMeasureFn(IntPtr bytes, UIntPtr size, IntPtr width, IntPtr height, IntPtr user);
[UnmanagedFunctionPointer(CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public delegate bool ImageDecodeFn(IntPtr bytes, UIntPtr size, IntPtr pixels, IntPtr user);
[UnmanagedFunctionPointer(CallingConvention.Cdecl)] public delegate UIntPtr ReadFn(IntPtr context, ulong offset, IntPtr buffer, UIntPtr count);
[UnmanagedFunctionPointer(CallingConvention.Cdecl)] public delegate IntPtr SoundOpenFn(IntPtr file, IntPtr rate, IntPtr channels, IntPtr user);
[UnmanagedFunctionPointer(CallingConvention.Cdecl)] public delegate UIntPtr SoundReadFn(IntPtr state, IntPtr samples, UIntPtr frames, IntPtr user);
[UnmanagedFunctionPointer(CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public delegate bool SoundSeekFn(IntPtr state, ulong frame, IntPtr user);
[UnmanagedFunctionPointer(CallingConvention.Cdecl)] public delegate void CloseFn(IntPtr state, IntPtr user);
[UnmanagedFunctionPointer(CallingConvention.Cdecl)] public delegate IntPtr PackOpenFn(IntPtr file, IntPtr password, IntPtr user);
[UnmanagedFunctionPointer(CallingConvention.Cdecl)] public delegate IntPtr PackEntryFn(IntPtr state, UIntPtr index, IntPtr size, IntPtr user);
[UnmanagedFunctionPointer(CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public delegate bool PackReadFn(IntPtr state, UIntPtr index, IntPtr buffer, IntPtr user);
[UnmanagedFunctionPointer(CallingConvention.Cdecl)] public delegate void RenderTextureFn(uint texture, uint width, uint height, IntPtr user);
[UnmanagedFunctionPointer(CallingConvention.Cdecl)] public delegate void RenderUploadFn(uint texture, IntPtr area, IntPtr pixels, UIntPtr pitch, IntPtr user);
[UnmanagedFunctionPointer(CallingConvention.Cdecl)] public delegate void RenderBatchFn(IntPtr batch, IntPtr user);
[UnmanagedFunctionPointer(CallingConvention.Cdecl)] public delegate void RenderEndFn(IntPtr user);
[UnmanagedFunctionPointer(CallingConvention.Cdecl)] public delegate void RenderReadFn(uint target, uint width, uint height, IntPtr pixels, IntPtr user);
[UnmanagedFunctionPointer(CallingConvention.Cdecl)] public delegate IntPtr CreateFn(IntPtr hge, IntPtr arguments, IntPtr user);
[UnmanagedFunctionPointer(CallingConvention.Cdecl)] public delegate void TickFn(IntPtr hge, ulong node, float seconds, IntPtr user);
[UnmanagedFunctionPointer(CallingConvention.Cdecl)] public delegate void ThemeFn(IntPtr hge, ulong widget, IntPtr rect, uint state, bool focused, IntPtr user);
[UnmanagedFunctionPointer(CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public delegate bool TouchFn(IntPtr hge, ulong node, IntPtr touch, IntPtr user);
[UnmanagedFunctionPointer(CallingConvention.Cdecl)] public delegate void ItemFn(IntPtr hge, ulong widget, uint index, IntPtr buffer, UIntPtr capacity, IntPtr user);
[UnmanagedFunctionPointer(CallingConvention.Cdecl)] public delegate IntPtr FindFn(IntPtr name);

public static class Hge {
    public const uint GROUP_COUNT = 16;
    public const uint GROUP_EFFECTS = 1;
    public const uint GROUP_STREAMS = 2;
    public const uint GROUP_MUSIC = 3;
    public const int FPS_UNLIMITED = -1;
    public const int FPS_VSYNC = 0;
    public const uint KEY_COUNT = 512;
    public const uint KEY_LAYOUT = 16777216;
    public const uint MOD_SHIFT = 1;
    public const uint MOD_CTRL = 2;
    public const uint MOD_ALT = 4;
    public const uint MOD_SUPER = 8;
    public const uint MOD_CAPS_LOCK = 16;
    public const uint MOD_NUM_LOCK = 32;
    public const uint MOD_SCROLL_LOCK = 64;
    public const uint PLUGIN_ABI = 1;
    public const uint TILE_NUMBER = 268435455;
    public const uint TILE_FLIP_X = 2147483648;
    public const uint TILE_FLIP_Y = 1073741824;
    public const uint TILE_FLIP_DIAGONAL = 536870912;
    public const uint TILE_TURN_120 = 268435456;
    public const uint POINTER_MOUSE = 4294967295;
    public const uint UI_ALL = 8388607;
    public const uint STATE_COUNT = 7;
    public const uint ERROR_NONE = 0;
    public const uint ERROR_INVALID_ARGUMENT = 1;
    public const uint ERROR_INVALID_HANDLE = 2;
    public const uint ERROR_WRONG_THREAD = 3;
    public const uint ERROR_INVALID_STATE = 4;
    public const uint ERROR_NOT_FOUND = 5;
    public const uint ERROR_WRONG_PASSWORD = 6;
    public const uint ERROR_DAMAGED = 7;
    public const uint ERROR_UNSUPPORTED = 8;
    public const uint ERROR_LIMIT = 9;
    public const uint ERROR_IO = 10;
    public const uint ERROR_PLATFORM = 11;
    public const uint ERROR_SHADER = 12;
    public const uint ERROR_CANCELLED = 13;
    public const uint ERROR_INTERNAL = 14;
    public const uint LOG_INFO = 1;
    public const uint LOG_WARNING = 2;
    public const uint LOG_ERROR = 3;
    public const uint KIND_NONE = 0;
    public const uint KIND_TEXTURE = 1;
    public const uint KIND_NODE = 2;
    public const uint KIND_SHADER = 3;
    public const uint KIND_STREAM = 4;
    public const uint KIND_JOB = 5;
    public const uint KIND_SPRITE_FRAME = 6;
    public const uint KIND_ANIMATION = 7;
    public const uint KIND_ACTION = 8;
    public const uint KIND_TASK = 9;
    public const uint KIND_FONT = 10;
    public const uint KIND_SCHEME = 11;
    public const uint KIND_SOUND = 12;
    public const uint KIND_CHANNEL = 13;
    public const uint KIND_INI = 14;
    public const uint KIND_STORE = 15;
    public const uint KIND_OBJECT = 16;
    public const uint JOB_LOADING = 1;
    public const uint JOB_DONE = 2;
    public const uint JOB_FAILED = 3;
    public const uint JOB_CANCELLED = 4;
    public const uint SCALE_SHOW_ALL = 0;
    public const uint SCALE_EXACT_FIT = 1;
    public const uint SCALE_NO_BORDER = 2;
    public const uint SCALE_FIXED_HEIGHT = 3;
    public const uint SCALE_FIXED_WIDTH = 4;
    public const uint SCALE_INTEGER = 5;
    public const uint SCALE_NONE = 6;
    public const uint CURSOR_ARROW = 0;
    public const uint CURSOR_TEXT = 1;
    public const uint CURSOR_WAIT = 2;
    public const uint CURSOR_CROSSHAIR = 3;
    public const uint CURSOR_HAND = 4;
    public const uint CURSOR_RESIZE_HORIZONTAL = 5;
    public const uint CURSOR_RESIZE_VERTICAL = 6;
    public const uint CURSOR_MOVE = 7;
    public const uint CURSOR_FORBIDDEN = 8;
    public const uint BOX_INFO = 0;
    public const uint BOX_WARNING = 1;
    public const uint BOX_ERROR = 2;
    public const uint POWER_UNKNOWN = 0;
    public const uint POWER_ON_BATTERY = 1;
    public const uint POWER_NO_BATTERY = 2;
    public const uint POWER_CHARGING = 3;
    public const uint POWER_CHARGED = 4;
    public const uint PATH_AUTO = 0;
    public const uint PATH_GPU = 1;
    public const uint PATH_GENERAL = 2;
    public const uint FILTER_LINEAR = 0;
    public const uint FILTER_NEAREST = 1;
    public const uint WRAP_CLAMP = 0;
    public const uint WRAP_REPEAT = 1;
    public const uint WRAP_MIRROR = 2;
    public const uint BLEND_ALPHA = 0;
    public const uint BLEND_ADD = 1;
    public const uint BLEND_MULTIPLY = 2;
    public const uint BLEND_SCREEN = 3;
    public const uint BLEND_SUBTRACT = 4;
    public const uint BLEND_REPLACE = 5;
    public const uint FACTOR_ZERO = 0;
    public const uint FACTOR_ONE = 1;
    public const uint FACTOR_SRC_COLOR = 768;
    public const uint FACTOR_ONE_MINUS_SRC_COLOR = 769;
    public const uint FACTOR_SRC_ALPHA = 770;
    public const uint FACTOR_ONE_MINUS_SRC_ALPHA = 771;
    public const uint FACTOR_DST_ALPHA = 772;
    public const uint FACTOR_ONE_MINUS_DST_ALPHA = 773;
    public const uint FACTOR_DST_COLOR = 774;
    public const uint FACTOR_ONE_MINUS_DST_COLOR = 775;
    public const uint FACTOR_SRC_ALPHA_SATURATE = 776;
    public const uint DEPTH_OFF = 0;
    public const uint DEPTH_TEST = 1;
    public const uint DEPTH_WRITE = 2;
    public const uint EVENT_QUIT = 1;
    public const uint EVENT_KEY_DOWN = 2;
    public const uint EVENT_KEY_UP = 3;
    public const uint EVENT_TEXT = 4;
    public const uint EVENT_COMPOSITION = 5;
    public const uint EVENT_MOUSE_MOVE = 6;
    public const uint EVENT_MOUSE_DOWN = 7;
    public const uint EVENT_MOUSE_UP = 8;
    public const uint EVENT_WHEEL = 9;
    public const uint EVENT_MOUSE_ENTER = 10;
    public const uint EVENT_MOUSE_LEAVE = 11;
    public const uint EVENT_TOUCH_DOWN = 12;
    public const uint EVENT_TOUCH_MOVE = 13;
    public const uint EVENT_TOUCH_UP = 14;
    public const uint EVENT_CONTROLLER_ADDED = 15;
    public const uint EVENT_CONTROLLER_REMOVED = 16;
    public const uint EVENT_CONTROLLER_DOWN = 17;
    public const uint EVENT_CONTROLLER_UP = 18;
    public const uint EVENT_CONTROLLER_AXIS = 19;
    public const uint EVENT_FOCUS_GAINED = 20;
    public const uint EVENT_FOCUS_LOST = 21;
    public const uint EVENT_MINIMIZED = 22;
    public const uint EVENT_RESTORED = 23;
    public const uint EVENT_RESIZE = 24;
    public const uint EVENT_DROP_FILE = 25;
    public const uint EVENT_JOB_DONE = 26;
    public const uint EVENT_CHANNEL_DONE = 27;
    public const uint KEY_UNKNOWN = 0;
    public const uint KEY_A = 4;
    public const uint KEY_B = 5;
    public const uint KEY_C = 6;
    public const uint KEY_D = 7;
    public const uint KEY_E = 8;
    public const uint KEY_F = 9;
    public const uint KEY_G = 10;
    public const uint KEY_H = 11;
    public const uint KEY_I = 12;
    public const uint KEY_J = 13;
    public const uint KEY_K = 14;
    public const uint KEY_L = 15;
    public const uint KEY_M = 16;
    public const uint KEY_N = 17;
    public const uint KEY_O = 18;
    public const uint KEY_P = 19;
    public const uint KEY_Q = 20;
    public const uint KEY_R = 21;
    public const uint KEY_S = 22;
    public const uint KEY_T = 23;
    public const uint KEY_U = 24;
    public const uint KEY_V = 25;
    public const uint KEY_W = 26;
    public const uint KEY_X = 27;
    public const uint KEY_Y = 28;
    public const uint KEY_Z = 29;
    public const uint KEY_1 = 30;
    public const uint KEY_2 = 31;
    public const uint KEY_3 = 32;
    public const uint KEY_4 = 33;
    public const uint KEY_5 = 34;
    public const uint KEY_6 = 35;
    public const uint KEY_7 = 36;
    public const uint KEY_8 = 37;
    public const uint KEY_9 = 38;
    public const uint KEY_0 = 39;
    public const uint KEY_ENTER = 40;
    public const uint KEY_ESCAPE = 41;
    public const uint KEY_BACKSPACE = 42;
    public const uint KEY_TAB = 43;
    public const uint KEY_SPACE = 44;
    public const uint KEY_MINUS = 45;
    public const uint KEY_EQUALS = 46;
    public const uint KEY_LEFT_BRACKET = 47;
    public const uint KEY_RIGHT_BRACKET = 48;
    public const uint KEY_BACKSLASH = 49;
    public const uint KEY_SEMICOLON = 51;
    public const uint KEY_APOSTROPHE = 52;
    public const uint KEY_GRAVE = 53;
    public const uint KEY_COMMA = 54;
    public const uint KEY_PERIOD = 55;
    public const uint KEY_SLASH = 56;
    public const uint KEY_CAPS_LOCK = 57;
    public const uint KEY_F1 = 58;
    public const uint KEY_F2 = 59;
    public const uint KEY_F3 = 60;
    public const uint KEY_F4 = 61;
    public const uint KEY_F5 = 62;
    public const uint KEY_F6 = 63;
    public const uint KEY_F7 = 64;
    public const uint KEY_F8 = 65;
    public const uint KEY_F9 = 66;
    public const uint KEY_F10 = 67;
    public const uint KEY_F11 = 68;
    public const uint KEY_F12 = 69;
    public const uint KEY_PRINT_SCREEN = 70;
    public const uint KEY_SCROLL_LOCK = 71;
    public const uint KEY_PAUSE = 72;
    public const uint KEY_INSERT = 73;
    public const uint KEY_HOME = 74;
    public const uint KEY_PAGE_UP = 75;
    public const uint KEY_DELETE = 76;
    public const uint KEY_END = 77;
    public const uint KEY_PAGE_DOWN = 78;
    public const uint KEY_RIGHT = 79;
    public const uint KEY_LEFT = 80;
    public const uint KEY_DOWN = 81;
    public const uint KEY_UP = 82;
    public const uint KEY_NUM_LOCK = 83;
    public const uint KEY_KEYPAD_DIVIDE = 84;
    public const uint KEY_KEYPAD_MULTIPLY = 85;
    public const uint KEY_KEYPAD_MINUS = 86;
    public const uint KEY_KEYPAD_PLUS = 87;
    public const uint KEY_KEYPAD_ENTER = 88;
    public const uint KEY_KEYPAD_1 = 89;
    public const uint KEY_KEYPAD_2 = 90;
    public const uint KEY_KEYPAD_3 = 91;
    public const uint KEY_KEYPAD_4 = 92;
    public const uint KEY_KEYPAD_5 = 93;
    public const uint KEY_KEYPAD_6 = 94;
    public const uint KEY_KEYPAD_7 = 95;
    public const uint KEY_KEYPAD_8 = 96;
    public const uint KEY_KEYPAD_9 = 97;
    public const uint KEY_KEYPAD_0 = 98;
    public const uint KEY_KEYPAD_PERIOD = 99;
    public const uint KEY_NON_US_BACKSLASH = 100;
    public const uint KEY_MENU = 101;
    public const uint KEY_LEFT_CTRL = 224;
    public const uint KEY_LEFT_SHIFT = 225;
    public const uint KEY_LEFT_ALT = 226;
    public const uint KEY_LEFT_SUPER = 227;
    public const uint KEY_RIGHT_CTRL = 228;
    public const uint KEY_RIGHT_SHIFT = 229;
    public const uint KEY_RIGHT_ALT = 230;
    public const uint KEY_RIGHT_SUPER = 231;
    public const uint MOUSE_LEFT = 1;
    public const uint MOUSE_MIDDLE = 2;
    public const uint MOUSE_RIGHT = 3;
    public const uint MOUSE_BACK = 4;
    public const uint MOUSE_FORWARD = 5;
    public const uint BUTTON_A = 0;
    public const uint BUTTON_B = 1;
    public const uint BUTTON_X = 2;
    public const uint BUTTON_Y = 3;
    public const uint BUTTON_BACK = 4;
    public const uint BUTTON_GUIDE = 5;
    public const uint BUTTON_START = 6;
    public const uint BUTTON_LEFT_STICK = 7;
    public const uint BUTTON_RIGHT_STICK = 8;
    public const uint BUTTON_LEFT_SHOULDER = 9;
    public const uint BUTTON_RIGHT_SHOULDER = 10;
    public const uint BUTTON_UP = 11;
    public const uint BUTTON_DOWN = 12;
    public const uint BUTTON_LEFT = 13;
    public const uint BUTTON_RIGHT = 14;
    public const uint AXIS_LEFT_X = 0;
    public const uint AXIS_LEFT_Y = 1;
    public const uint AXIS_RIGHT_X = 2;
    public const uint AXIS_RIGHT_Y = 3;
    public const uint AXIS_LEFT_TRIGGER = 4;
    public const uint AXIS_RIGHT_TRIGGER = 5;
    public const uint ALIGN_START = 0;
    public const uint ALIGN_LEFT = 1;
    public const uint ALIGN_CENTER = 2;
    public const uint ALIGN_RIGHT = 3;
    public const uint VALIGN_TOP = 0;
    public const uint VALIGN_MIDDLE = 1;
    public const uint VALIGN_BOTTOM = 2;
    public const uint HOOK_ENTER = 1;
    public const uint HOOK_ENTER_DONE = 2;
    public const uint HOOK_EXIT_BEGIN = 4;
    public const uint HOOK_EXIT = 8;
    public const uint HOOK_BACKGROUND = 16;
    public const uint HOOK_FOREGROUND = 32;
    public const uint HOOK_CHILD_ADDED = 64;
    public const uint HOOK_CHILD_REMOVED = 128;
    public const uint HOOK_DRAW = 256;
    public const uint HOOK_VISIT = 512;
    public const uint HOOK_TRANSFORM = 1024;
    public const uint HOOK_POSITION = 2048;
    public const uint HOOK_ROTATION = 4096;
    public const uint HOOK_SCALE = 8192;
    public const uint HOOK_SKEW = 16384;
    public const uint HOOK_COLOR = 32768;
    public const uint HOOK_OPACITY = 65536;
    public const uint HOOK_VISIBLE = 131072;
    public const uint HOOK_FRAME = 262144;
    public const uint PLAY_REVERSE = 1;
    public const uint PLAY_PING_PONG = 2;
    public const uint PLAY_LOOP = 4;
    public const uint PLAY_RESTORE = 8;
    public const uint PROGRESS_CLOCKWISE = 0;
    public const uint PROGRESS_ANTICLOCKWISE = 1;
    public const uint PROGRESS_HORIZONTAL = 2;
    public const uint PROGRESS_VERTICAL = 3;
    public const uint PROGRESS_BOX = 4;
    public const uint RULES_NATIVE = 0;
    public const uint RULES_HGE = 1;
    public const uint RULES_COCOS2D = 2;
    public const uint EMITTER_GRAVITY = 0;
    public const uint EMITTER_RADIUS = 1;
    public const uint SPACE_WORLD = 0;
    public const uint SPACE_PARENT = 1;
    public const uint SPACE_NODE = 2;
    public const uint MAP_ORTHOGONAL = 0;
    public const uint MAP_ISOMETRIC = 1;
    public const uint MAP_STAGGERED = 2;
    public const uint MAP_HEXAGONAL = 3;
    public const uint LAYER_TILES = 1;
    public const uint LAYER_OBJECTS = 2;
    public const uint LAYER_IMAGE = 3;
    public const uint LAYER_GROUP = 4;
    public const uint OBJECT_RECTANGLE = 0;
    public const uint OBJECT_ELLIPSE = 1;
    public const uint OBJECT_POINT = 2;
    public const uint OBJECT_POLYGON = 3;
    public const uint OBJECT_POLYLINE = 4;
    public const uint OBJECT_TILE = 5;
    public const uint OBJECT_TEXT = 6;
    public const uint OF_NODE = 0;
    public const uint OF_TILE = 1;
    public const uint OF_OBJECT = 2;
    public const uint TRANSITION_NONE = 0;
    public const uint TRANSITION_FADE = 1;
    public const uint TRANSITION_CROSS_FADE = 2;
    public const uint TRANSITION_SLIDE_LEFT = 3;
    public const uint TRANSITION_SLIDE_RIGHT = 4;
    public const uint TRANSITION_SLIDE_UP = 5;
    public const uint TRANSITION_SLIDE_DOWN = 6;
    public const uint TRANSITION_MOVE_LEFT = 7;
    public const uint TRANSITION_MOVE_RIGHT = 8;
    public const uint TRANSITION_MOVE_UP = 9;
    public const uint TRANSITION_MOVE_DOWN = 10;
    public const uint TRANSITION_WIPE_LEFT = 11;
    public const uint TRANSITION_WIPE_RIGHT = 12;
    public const uint TRANSITION_WIPE_UP = 13;
    public const uint TRANSITION_WIPE_DOWN = 14;
    public const uint TRANSITION_ZOOM = 15;
    public const uint TRANSITION_SPIN = 16;
    public const uint TRANSITION_FLIP_X = 17;
    public const uint TRANSITION_FLIP_Y = 18;
    public const uint TRANSITION_TILES = 19;
    public const uint TRANSITION_TURN_OFF_TILES = 20;
    public const uint TRANSITION_SPLIT_ROWS = 21;
    public const uint TRANSITION_SPLIT_COLUMNS = 22;
    public const uint TRANSITION_PAGE_TURN = 23;
    public const uint TRANSITION_PAGE_TURN_BACK = 24;
    public const uint TOUCH_BEGAN = 1;
    public const uint TOUCH_MOVED = 2;
    public const uint TOUCH_ENDED = 3;
    public const uint TOUCH_CANCELLED = 4;
    public const uint TOUCH_HOVERED = 5;
    public const uint LISTEN_ANYWHERE = 1;
    public const uint LISTEN_SHARE = 2;
    public const uint LISTEN_OBSERVE = 4;
    public const uint LISTEN_HOVER = 8;
    public const uint EASE_LINEAR = 0;
    public const uint EASE_POWER_IN = 1;
    public const uint EASE_POWER_OUT = 2;
    public const uint EASE_POWER_IN_OUT = 3;
    public const uint EASE_SINE_IN = 4;
    public const uint EASE_SINE_OUT = 5;
    public const uint EASE_SINE_IN_OUT = 6;
    public const uint EASE_EXPONENTIAL_IN = 7;
    public const uint EASE_EXPONENTIAL_OUT = 8;
    public const uint EASE_EXPONENTIAL_IN_OUT = 9;
    public const uint EASE_CIRCLE_IN = 10;
    public const uint EASE_CIRCLE_OUT = 11;
    public const uint EASE_CIRCLE_IN_OUT = 12;
    public const uint EASE_ELASTIC_IN = 13;
    public const uint EASE_ELASTIC_OUT = 14;
    public const uint EASE_ELASTIC_IN_OUT = 15;
    public const uint EASE_BACK_IN = 16;
    public const uint EASE_BACK_OUT = 17;
    public const uint EASE_BACK_IN_OUT = 18;
    public const uint EASE_BOUNCE_IN = 19;
    public const uint EASE_BOUNCE_OUT = 20;
    public const uint EASE_BOUNCE_IN_OUT = 21;
    public const uint ACTION_START = 1;
    public const uint ACTION_UPDATE = 2;
    public const uint ACTION_FINISH = 3;
    public const uint EFFECT_WAVES = 0;
    public const uint EFFECT_SWELL = 1;
    public const uint EFFECT_LIQUID = 2;
    public const uint EFFECT_RIPPLE = 3;
    public const uint EFFECT_LENS = 4;
    public const uint EFFECT_TWIRL = 5;
    public const uint EFFECT_SHAKE = 6;
    public const uint EFFECT_FLIP_X = 7;
    public const uint EFFECT_FLIP_Y = 8;
    public const uint EFFECT_PAGE_TURN = 9;
    public const uint EFFECT_SHAKE_TILES = 10;
    public const uint EFFECT_SHATTER_TILES = 11;
    public const uint EFFECT_SHUFFLE_TILES = 12;
    public const uint EFFECT_TURN_OFF_TILES = 13;
    public const uint EFFECT_SHRINK_TILES = 14;
    public const uint EFFECT_WAVE_TILES = 15;
    public const uint EFFECT_JUMP_TILES = 16;
    public const uint EFFECT_SPLIT_ROWS = 17;
    public const uint EFFECT_SPLIT_COLUMNS = 18;
    public const uint WIDGET_ENABLED = 1;
    public const uint WIDGET_CHECKED = 2;
    public const uint WIDGET_FOCUSABLE = 4;
    public const uint WIDGET_MODAL = 8;
    public const uint WIDGET_CLOSABLE = 16;
    public const uint WIDGET_MOVABLE = 32;
    public const uint WIDGET_RESIZABLE = 64;
    public const uint WIDGET_REMOVE_ON_CLOSE = 128;
    public const uint WIDGET_CLOSES = 256;
    public const uint WIDGET_PASSWORD = 512;
    public const uint WIDGET_READ_ONLY = 1024;
    public const uint WIDGET_WRAP = 2048;
    public const uint WIDGET_VERTICAL = 4096;
    public const uint WIDGET_FREE = 8192;
    public const uint WIDGET_FILL = 16384;
    public const uint WIDGET_CENTERED = 32768;
    public const uint WIDGET_CHECKABLE = 65536;
    public const uint WIDGET_TAKES_TEXT = 131072;
    public const uint UI_MOUSE_MOVE = 1;
    public const uint UI_MOUSE_DOWN = 2;
    public const uint UI_MOUSE_UP = 4;
    public const uint UI_CLICK = 8;
    public const uint UI_MOUSE_ENTERED = 16;
    public const uint UI_MOUSE_EXITED = 32;
    public const uint UI_WHEEL = 64;
    public const uint UI_CHARACTER = 128;
    public const uint UI_KEY_PRESS = 256;
    public const uint UI_KEY_RELEASE = 512;
    public const uint UI_FOCUS_GAINED = 1024;
    public const uint UI_FOCUS_LOST = 2048;
    public const uint UI_SLIDER_MOVED = 4096;
    public const uint UI_EDITED = 8192;
    public const uint UI_SELECTED = 16384;
    public const uint UI_DESELECTED = 32768;
    public const uint UI_SUBMITTED = 65536;
    public const uint UI_CLOSED = 131072;
    public const uint UI_RESIZED = 262144;
    public const uint UI_MOVED = 524288;
    public const uint UI_TEXT_CHANGED = 1048576;
    public const uint UI_SHOWN = 2097152;
    public const uint UI_HIDDEN = 4194304;
    public const uint LAYOUT_NONE = 0;
    public const uint LAYOUT_VERTICAL = 1;
    public const uint LAYOUT_HORIZONTAL = 2;
    public const uint LAYOUT_FLOW = 3;
    public const uint LAYOUT_GRID = 4;
    public const uint LAYOUT_DOCK = 5;
    public const uint LAYOUT_CENTER = 6;
    public const uint DOCK_FILL = 0;
    public const uint DOCK_LEFT = 1;
    public const uint DOCK_TOP = 2;
    public const uint DOCK_RIGHT = 3;
    public const uint DOCK_BOTTOM = 4;
    public const uint PLACE_FILL = 0;
    public const uint PLACE_START = 1;
    public const uint PLACE_CENTER = 2;
    public const uint PLACE_END = 3;
    public const uint SCHEME_DARK = 0;
    public const uint SCHEME_LIGHT = 1;
    public const uint THEME_RECTANGLE = 0;
    public const uint THEME_SIMPLE = 1;
    public const uint THEME_BITMAP = 2;
    public const uint THEME_GRID = 3;
    public const uint STATE_NORMAL = 0;
    public const uint STATE_HOVERED = 1;
    public const uint STATE_PRESSED = 2;
    public const uint STATE_FOCUSED = 3;
    public const uint STATE_DISABLED = 4;
    public const uint STATE_CHECKED = 5;
    public const uint STATE_CHECKED_HOVERED = 6;
    public const uint SWATCH_BACKGROUND = 0;
    public const uint SWATCH_SURFACE = 1;
    public const uint SWATCH_OVERLAY = 2;
    public const uint SWATCH_RAISED = 3;
    public const uint SWATCH_HOVER = 4;
    public const uint SWATCH_PRESS = 5;
    public const uint SWATCH_FIELD = 6;
    public const uint SWATCH_LINE = 7;
    public const uint SWATCH_TEXT = 8;
    public const uint SWATCH_MUTED = 9;
    public const uint SWATCH_ACCENT = 10;
    public const uint SWATCH_ACCENT_HOVER = 11;
    public const uint SWATCH_ON_ACCENT = 12;
    public const uint SWATCH_SELECTION = 13;
    public const uint SWATCH_SHADOW = 14;
    public const uint SWATCH_SHADE = 15;
    public const uint BATCH_PREMULTIPLIED_TEXTURE = 1;
    public const uint BATCH_PREMULTIPLIED_COLORS = 2;
    public const uint BATCH_PREMULTIPLIED_OUTPUT = 4;
    public const uint BATCH_COLOR_ADD = 8;
    public const uint BATCH_SUBTRACT = 16;
    public const uint BATCH_CUSTOM_SHADER = 32;
    public const uint CONTROL_VOLUME = 0;
    public const uint CONTROL_PAN = 1;
    public const uint CONTROL_PITCH = 2;
    public const uint ENTRY_RESOURCE = 1;
    public const uint ENTRY_TEXTURE = 2;
    public const uint ENTRY_SOUND = 3;
    public const uint ENTRY_MUSIC = 4;
    public const uint ENTRY_STREAM = 5;
    public const uint ENTRY_TARGET = 6;
    public const uint ENTRY_SPRITE = 7;
    public const uint ENTRY_ANIMATION = 8;
    public const uint ENTRY_FONT = 9;
    public const uint ENTRY_PARTICLE = 10;
    public const uint ENTRY_DISTORTION = 11;
    public const uint ENTRY_STRING_TABLE = 12;
    public const uint END_FINISHED = 1;
    public const uint END_STOPPED = 2;
    public const uint END_STOLEN = 3;
    public const uint TRACKER_CHANNEL = 0;
    public const uint TRACKER_INSTRUMENT = 1;
    public const uint VALUE_NONE = 0;
    public const uint VALUE_BOOL = 1;
    public const uint VALUE_INT = 2;
    public const uint VALUE_FLOAT = 3;
    public const uint VALUE_STRING = 4;
    public const uint VALUE_BYTES = 5;
}

public static class Native {
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern IntPtr hge_version();
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern IntPtr hge_engine_create([In] Config[] config);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_engine_destroy(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_engine_run(IntPtr hge, FrameFn update, FrameFn draw, IntPtr user);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_engine_quit(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_engine_is_headless(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern IntPtr hge_last_error();
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern uint hge_last_error_code();
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern void hge_clear_error();
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_log_set_callback(IntPtr hge, LogFn callback, IntPtr user, ReleaseFn release);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_log_write(IntPtr hge, uint level, [MarshalAs(UnmanagedType.LPUTF8Str)] string line);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_retain(IntPtr hge, ulong @object);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_release(IntPtr hge, ulong @object);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_autorelease(IntPtr hge, ulong @object);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_is_valid(IntPtr hge, ulong @object);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern uint hge_kind_of(IntPtr hge, ulong @object);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_resource_attachpack(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, [MarshalAs(UnmanagedType.LPUTF8Str)] string password);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_resource_attachmemory(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, IntPtr bytes, UIntPtr size, [MarshalAs(UnmanagedType.LPUTF8Str)] string password);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_resource_attachfolder(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_resource_removepack(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_resource_removeallpacks(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_resource_setcodepage(IntPtr hge, uint code_page);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_resource_addsearchpath(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string folder);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_resource_clearsearchpaths(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_resource_allowfolder(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string folder);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_resource_checkname(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string file, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_resource_exists(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern IntPtr hge_resource_load(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, IntPtr size);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_resource_free(IntPtr memory);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern UIntPtr hge_resource_makepath(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, IntPtr buffer, UIntPtr capacity);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern IntPtr hge_resource_enumfiles(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string pattern, IntPtr count);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern IntPtr hge_resource_enumfolders(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string pattern, IntPtr count);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern IntPtr hge_resource_loadscript(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, IntPtr count);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern IntPtr hge_resource_loadstrings(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern UIntPtr hge_codepage_decode(uint page, [MarshalAs(UnmanagedType.LPUTF8Str)] string text, IntPtr buffer, UIntPtr capacity);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern UIntPtr hge_codepage_encode(uint page, [MarshalAs(UnmanagedType.LPUTF8Str)] string text, IntPtr buffer, UIntPtr capacity);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern IntPtr hge_markup_parse(IntPtr bytes, UIntPtr size, IntPtr count);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern IntPtr hge_markup_write([In] Element[] elements, UIntPtr count);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_markup_save([In] Element[] elements, UIntPtr count, [MarshalAs(UnmanagedType.LPUTF8Str)] string path);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern IntPtr hge_markup_decode_base64([MarshalAs(UnmanagedType.LPUTF8Str)] string text, IntPtr size);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern IntPtr hge_markup_read_sheet(IntPtr bytes, UIntPtr size, IntPtr count);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern IntPtr hge_markup_read_animations(IntPtr bytes, UIntPtr size, IntPtr count);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern IntPtr hge_markup_read_emitter(IntPtr bytes, UIntPtr size);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_stream_open(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern UIntPtr hge_stream_read(IntPtr hge, ulong stream, IntPtr buffer, UIntPtr size);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_stream_seek(IntPtr hge, ulong stream, ulong position);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_stream_get_position(IntPtr hge, ulong stream);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_stream_get_size(IntPtr hge, ulong stream);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_job_load_texture(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, [In] TextureOptions[] options, ObjectFn done, IntPtr user, ReleaseFn release);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_job_load_file(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, ObjectFn done, IntPtr user, ReleaseFn release);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern uint hge_job_get_state(IntPtr hge, ulong job);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_job_get_texture(IntPtr hge, ulong job);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern IntPtr hge_job_get_bytes(IntPtr hge, ulong job, IntPtr size);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_job_wait(IntPtr hge, ulong job);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_job_wait_all(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_job_cancel(IntPtr hge, ulong job);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern float hge_job_get_progress(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_frame_begin(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_frame_end(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern double hge_timer_gettime(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern float hge_timer_getdelta(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern int hge_timer_getfps(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_timer_getframe(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_timer_setfps(IntPtr hge, int fps);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_random_seed(IntPtr hge, ulong seed);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern int hge_random_int(IntPtr hge, int min, int max);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern float hge_random_float(IntPtr hge, float min, float max);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_window_open(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_window_close(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_window_is_open(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_window_has_focus(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_window_set_title(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string title);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_window_set_size(IntPtr hge, uint width, uint height);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_window_get_size(IntPtr hge, IntPtr width, IntPtr height);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_window_get_pixel_size(IntPtr hge, IntPtr width, IntPtr height);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_window_set_minimum_size(IntPtr hge, uint width, uint height);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_window_set_position(IntPtr hge, int x, int y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_window_get_position(IntPtr hge, IntPtr x, IntPtr y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_window_get_monitor_size(IntPtr hge, IntPtr width, IntPtr height);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_window_set_resizable(IntPtr hge, [MarshalAs(UnmanagedType.I1)] bool resizable);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_window_set_fullscreen(IntPtr hge, [MarshalAs(UnmanagedType.I1)] bool fullscreen);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_window_is_fullscreen(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_window_set_icon(IntPtr hge, ulong texture);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_cursor_set_visible(IntPtr hge, [MarshalAs(UnmanagedType.I1)] bool visible);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_cursor_set_shape(IntPtr hge, uint shape);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_cursor_set_image(IntPtr hge, ulong texture, uint hot_x, uint hot_y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_window_set_context(IntPtr hge, [MarshalAs(UnmanagedType.I1)] bool depth_buffer, [MarshalAs(UnmanagedType.I1)] bool gl_compatibility, [MarshalAs(UnmanagedType.I1)] bool keep_screen);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_window_add_depth_buffer(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_screen_set_design(IntPtr hge, float width, float height, uint policy);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_screen_get_size(IntPtr hge, IntPtr width, IntPtr height);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_screen_get_visible(IntPtr hge, IntPtr visible);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_screen_to_pixels(IntPtr hge, float x, float y, IntPtr pixel_x, IntPtr pixel_y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern UIntPtr hge_clipboard_get_text(IntPtr hge, IntPtr buffer, UIntPtr capacity);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_clipboard_set_text(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string text);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern uint hge_system_message_box(IntPtr hge, uint kind, [MarshalAs(UnmanagedType.LPUTF8Str)] string title, [MarshalAs(UnmanagedType.LPUTF8Str)] string message, [MarshalAs(UnmanagedType.LPUTF8Str)] string buttons);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern uint hge_system_get_battery(IntPtr hge, IntPtr percent, IntPtr seconds);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_system_open_url(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string url);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_texture_load(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_texture_load_with(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, [In] TextureOptions[] options);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_texture_load_memory(IntPtr hge, IntPtr bytes, UIntPtr size, [In] TextureOptions[] options);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_texture_create(IntPtr hge, uint width, uint height, [In] uint[] pixels, [In] TextureOptions[] options);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_texture_create_masked(IntPtr hge, uint width, uint height, IntPtr bytes, UIntPtr size, uint pixel_size, uint red, uint green, uint blue, uint alpha, [In] TextureOptions[] options);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_texture_create_target(IntPtr hge, uint width, uint height, [In] TextureOptions[] options);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_texture_get_size(IntPtr hge, ulong texture, IntPtr width, IntPtr height);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_texture_get_padded_size(IntPtr hge, ulong texture, IntPtr width, IntPtr height);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_texture_is_premultiplied(IntPtr hge, ulong texture);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_texture_set_filter(IntPtr hge, ulong texture, uint filter);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_texture_set_wrap(IntPtr hge, ulong texture, uint wrap_x, uint wrap_y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_texture_set_mipmaps(IntPtr hge, ulong texture, [MarshalAs(UnmanagedType.I1)] bool mipmaps);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_texture_update(IntPtr hge, ulong texture, uint x, uint y, uint width, uint height, [In] uint[] pixels);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_texture_read(IntPtr hge, ulong texture, uint x, uint y, uint width, uint height, IntPtr pixels, UIntPtr capacity);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern IntPtr hge_texture_lock(IntPtr hge, ulong texture, uint x, uint y, uint width, uint height, [MarshalAs(UnmanagedType.I1)] bool read_only, IntPtr pitch);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_texture_unlock(IntPtr hge, ulong texture);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_texture_save(IntPtr hge, ulong texture, [MarshalAs(UnmanagedType.LPUTF8Str)] string path);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern uint hge_texture_get_gl_name(IntPtr hge, ulong texture);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_set_blend(IntPtr hge, uint blend);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_set_blend_factors(IntPtr hge, uint source, uint destination, uint source_alpha, uint destination_alpha);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_set_color_add(IntPtr hge, [MarshalAs(UnmanagedType.I1)] bool on);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_set_depth(IntPtr hge, uint depth);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_set_z(IntPtr hge, float z);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_set_shader(IntPtr hge, ulong shader);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_push(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_pop(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_translate(IntPtr hge, float x, float y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_rotate(IntPtr hge, float angle);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_scale(IntPtr hge, float x, float y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_concat(IntPtr hge, [In] float[] matrix);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_set_transform(IntPtr hge, [In] float[] matrix);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_get_transform(IntPtr hge, IntPtr matrix);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_set_clip(IntPtr hge, float x, float y, float width, float height);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_intersect_clip(IntPtr hge, float x, float y, float width, float height);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_reset_clip(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_begin_target(IntPtr hge, ulong target);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_end_target(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_begin_gl(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_end_gl(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_get_matrix(IntPtr hge, IntPtr matrix);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern IntPtr hge_gfx_get_gl_function(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern UIntPtr hge_gfx_get_renderer(IntPtr hge, IntPtr buffer, UIntPtr capacity);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_get_stats(IntPtr hge, IntPtr stats);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_read_pixels(IntPtr hge, uint x, uint y, uint width, uint height, IntPtr pixels, UIntPtr capacity);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_save_screenshot(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string path);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_set_projection(IntPtr hge, [In] float[] matrix);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_show_stats(IntPtr hge, [MarshalAs(UnmanagedType.I1)] bool shown);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_set_y_up(IntPtr hge, [MarshalAs(UnmanagedType.I1)] bool y_up);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_clear(IntPtr hge, uint color);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_sprite(IntPtr hge, ulong texture, float x, float y, float angle, float scale, uint color);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_sprite_region(IntPtr hge, ulong texture, [In] Rect[] source, float x, float y, float angle, float scale, uint color);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_sprite_pivot(IntPtr hge, ulong texture, [In] Rect[] source, float x, float y, float pivot_x, float pivot_y, float angle, float scale_x, float scale_y, uint color);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_sprites_pivot(IntPtr hge, [In] PivotItem[] items, UIntPtr count);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_sprites(IntPtr hge, ulong texture, [In] SpriteItem[] items, UIntPtr count);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_image(IntPtr hge, ulong texture, [In] Rect[] source, float x, float y, float width, float height, uint color);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_nine_slice(IntPtr hge, ulong texture, [In] Rect[] source, [In] Rect[] destination, float left, float top, float right, float bottom, uint color);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_quads(IntPtr hge, ulong texture, [In] Vertex[] vertices, UIntPtr count);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_triangles(IntPtr hge, ulong texture, [In] Vertex[] vertices, UIntPtr count);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_mesh(IntPtr hge, ulong texture, [In] Vertex[] vertices, UIntPtr count, [In] uint[] indices, UIntPtr index_count);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_lines(IntPtr hge, [In] Vertex[] vertices, UIntPtr count, float thickness);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_rect(IntPtr hge, float x, float y, float width, float height, uint color);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_rect_outline(IntPtr hge, float x, float y, float width, float height, float thickness, uint color);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_round_rect(IntPtr hge, float x, float y, float width, float height, float radius, uint color);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_round_rect_outline(IntPtr hge, float x, float y, float width, float height, float radius, float thickness, uint color);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_circle(IntPtr hge, float x, float y, float radius, uint color);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_circle_outline(IntPtr hge, float x, float y, float radius, float thickness, uint color);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_ellipse(IntPtr hge, float x, float y, float radius_x, float radius_y, uint color);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_ellipse_outline(IntPtr hge, float x, float y, float radius_x, float radius_y, float thickness, uint color);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_pie(IntPtr hge, float x, float y, float radius, float start, float sweep, uint color);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_arc(IntPtr hge, float x, float y, float radius, float start, float sweep, float thickness, uint color);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_polygon(IntPtr hge, [In] float[] points, UIntPtr count, uint color);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_line(IntPtr hge, float x1, float y1, float x2, float y2, float thickness, uint color);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_polyline(IntPtr hge, [In] float[] points, UIntPtr count, [MarshalAs(UnmanagedType.I1)] bool closed, float thickness, uint color);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_bezier(IntPtr hge, [In] float[] points, float thickness, uint color);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_shader_create(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string vertex, [MarshalAs(UnmanagedType.LPUTF8Str)] string fragment);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_shader_load(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string vertex_name, [MarshalAs(UnmanagedType.LPUTF8Str)] string fragment_name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_shader_set_float(IntPtr hge, ulong shader, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, float value);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_shader_set_int(IntPtr hge, ulong shader, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, int value);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_shader_set_vec2(IntPtr hge, ulong shader, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, float x, float y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_shader_set_color(IntPtr hge, ulong shader, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, uint color);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_shader_set_floats(IntPtr hge, ulong shader, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, [In] float[] values, UIntPtr count);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_shader_set_texture(IntPtr hge, ulong shader, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, ulong texture);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_event_poll(IntPtr hge, IntPtr @event);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_event_inject(IntPtr hge, [In] Event[] @event);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_key_is_down(IntPtr hge, uint key);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_key_was_pressed(IntPtr hge, uint key);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_key_was_released(IntPtr hge, uint key);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern uint hge_key_get_modifiers(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern uint hge_key_get_symbol(IntPtr hge, uint key);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern UIntPtr hge_key_get_name(IntPtr hge, uint key, IntPtr buffer, UIntPtr capacity);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_ime_start(IntPtr hge, float x, float y, float width, float height);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_ime_stop(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern UIntPtr hge_ime_get_typed(IntPtr hge, IntPtr buffer, UIntPtr capacity);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern UIntPtr hge_ime_get_composition(IntPtr hge, IntPtr buffer, UIntPtr capacity);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_mouse_get_position(IntPtr hge, IntPtr x, IntPtr y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_mouse_set_position(IntPtr hge, float x, float y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_mouse_get_motion(IntPtr hge, IntPtr dx, IntPtr dy);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_mouse_set_relative(IntPtr hge, [MarshalAs(UnmanagedType.I1)] bool relative);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_mouse_get_wheel(IntPtr hge, IntPtr dx, IntPtr dy);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_mouse_is_over(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_mouse_is_down(IntPtr hge, uint button);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_mouse_was_pressed(IntPtr hge, uint button);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_mouse_was_released(IntPtr hge, uint button);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern uint hge_touch_get_count(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_touch_get(IntPtr hge, uint index, IntPtr finger, IntPtr x, IntPtr y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_controller_is_connected(IntPtr hge, uint controller);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern UIntPtr hge_controller_get_name(IntPtr hge, uint controller, IntPtr buffer, UIntPtr capacity);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_controller_is_down(IntPtr hge, uint controller, uint button);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_controller_was_pressed(IntPtr hge, uint controller, uint button);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_controller_was_released(IntPtr hge, uint controller, uint button);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern float hge_controller_get_axis(IntPtr hge, uint controller, uint axis);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_controller_set_dead_zone(IntPtr hge, float dead_zone);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_controller_rumble(IntPtr hge, uint controller, float heavy, float light, float seconds);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_controller_add_mappings(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_font_load(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_font_load_memory(IntPtr hge, IntPtr bytes, UIntPtr size);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_font_create_system(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string families);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_font_create_grid(IntPtr hge, ulong texture, uint cell_width, uint cell_height, uint first);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_font_add_fallback(IntPtr hge, ulong font);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_font_get_glyph(IntPtr hge, ulong font, uint character, IntPtr glyph);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern float hge_font_get_kerning(IntPtr hge, ulong font, uint first, uint second);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_text_draw(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string text, float x, float y, [In] TextStyle[] style);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_text_draw_spans(IntPtr hge, [In] TextSpan[] spans, UIntPtr count, float x, float y, [In] TextStyle[] style);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern uint hge_text_measure(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string text, [In] TextStyle[] style, IntPtr width, IntPtr height);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern uint hge_text_measure_spans(IntPtr hge, [In] TextSpan[] spans, UIntPtr count, [In] TextStyle[] style, IntPtr width, IntPtr height);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_text_get_character_box(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string text, [In] TextStyle[] style, UIntPtr index, IntPtr found);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_text_get_caret(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string text, [In] TextStyle[] style, UIntPtr index, IntPtr caret);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern UIntPtr hge_text_get_index_at(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string text, [In] TextStyle[] style, float x, float y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_node_create(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_layer_create(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_set_position(IntPtr hge, ulong node, float x, float y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_get_position(IntPtr hge, ulong node, IntPtr x, IntPtr y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_set_anchor(IntPtr hge, ulong node, float x, float y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_get_anchor(IntPtr hge, ulong node, IntPtr x, IntPtr y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_set_ignore_anchor(IntPtr hge, ulong node, [MarshalAs(UnmanagedType.I1)] bool ignore);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_set_size(IntPtr hge, ulong node, float width, float height);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_get_size(IntPtr hge, ulong node, IntPtr width, IntPtr height);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_set_scale(IntPtr hge, ulong node, float x, float y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_get_scale(IntPtr hge, ulong node, IntPtr x, IntPtr y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_set_rotation(IntPtr hge, ulong node, float angle);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern float hge_node_get_rotation(IntPtr hge, ulong node);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_set_axis_rotation(IntPtr hge, ulong node, float x_axis, float y_axis);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_get_axis_rotation(IntPtr hge, ulong node, IntPtr x_axis, IntPtr y_axis);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_set_skew(IntPtr hge, ulong node, float x, float y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_get_skew(IntPtr hge, ulong node, IntPtr x, IntPtr y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_set_visible(IntPtr hge, ulong node, [MarshalAs(UnmanagedType.I1)] bool visible);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_is_visible(IntPtr hge, ulong node);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_set_color(IntPtr hge, ulong node, uint color);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern uint hge_node_get_color(IntPtr hge, ulong node);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_set_opacity(IntPtr hge, ulong node, float opacity);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern float hge_node_get_opacity(IntPtr hge, ulong node);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_set_cascade(IntPtr hge, ulong node, [MarshalAs(UnmanagedType.I1)] bool color, [MarshalAs(UnmanagedType.I1)] bool opacity);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern uint hge_node_get_displayed_color(IntPtr hge, ulong node);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_set_tag(IntPtr hge, ulong node, int tag);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern int hge_node_get_tag(IntPtr hge, ulong node);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_set_name(IntPtr hge, ulong node, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern UIntPtr hge_node_get_name(IntPtr hge, ulong node, IntPtr buffer, UIntPtr capacity);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_set_user_data(IntPtr hge, ulong node, IntPtr user, ReleaseFn release);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern IntPtr hge_node_get_user_data(IntPtr hge, ulong node);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_set_user_object(IntPtr hge, ulong node, ulong @object);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_node_get_user_object(IntPtr hge, ulong node);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_convert_point(IntPtr hge, ulong from, ulong to, float x, float y, IntPtr out_x, IntPtr out_y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_get_transform(IntPtr hge, ulong from, ulong to, IntPtr matrix);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_get_bounds(IntPtr hge, ulong node, ulong within, IntPtr bounds);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_contains_point(IntPtr hge, ulong node, float x, float y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_add_child(IntPtr hge, ulong parent, ulong child);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_remove_from_parent(IntPtr hge, ulong node);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_remove_children(IntPtr hge, ulong parent);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_node_get_parent(IntPtr hge, ulong node);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern uint hge_node_get_child_count(IntPtr hge, ulong parent);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_node_get_child(IntPtr hge, ulong parent, uint index);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_node_find_by_tag(IntPtr hge, ulong parent, int tag);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_node_find_by_name(IntPtr hge, ulong parent, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_set_z(IntPtr hge, ulong node, int z);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern int hge_node_get_z(IntPtr hge, ulong node);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_node_pick(IntPtr hge, ulong root, float x, float y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern UIntPtr hge_node_get_kind(IntPtr hge, ulong node, IntPtr buffer, UIntPtr capacity);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_set_blend(IntPtr hge, ulong node, uint blend);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_set_blend_factors(IntPtr hge, ulong node, uint source, uint destination);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_set_shader(IntPtr hge, ulong node, ulong shader);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_set_projection(IntPtr hge, ulong node, [In] float[] matrix);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_set_vertex_z(IntPtr hge, ulong node, float z);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_set_transform(IntPtr hge, ulong node, [In] float[] matrix);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_set_parallax(IntPtr hge, ulong node, float x, float y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_set_clip(IntPtr hge, ulong node, [MarshalAs(UnmanagedType.I1)] bool clip);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_set_stencil(IntPtr hge, ulong node, ulong stencil, [MarshalAs(UnmanagedType.I1)] bool inverted, float threshold);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_set_hook(IntPtr hge, ulong node, uint mask, HookFn hook, IntPtr user, ReleaseFn release);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_set_draw_hook(IntPtr hge, ulong node, ObjectFn draw, IntPtr user, ReleaseFn release);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_set_visit_hook(IntPtr hge, ulong node, ObjectFn visit, IntPtr user, ReleaseFn release);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_visit(IntPtr hge, ulong node);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_visit_default(IntPtr hge, ulong node);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_draw_default(IntPtr hge, ulong node);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_sprite_create(IntPtr hge, ulong picture);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_sprite_create_region(IntPtr hge, ulong texture, [In] Rect[] region);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_sprite_create_named(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_sprite_set_texture(IntPtr hge, ulong sprite, ulong texture, [In] Rect[] region);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_sprite_set_picture(IntPtr hge, ulong sprite, ulong picture);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_sprite_get_texture(IntPtr hge, ulong sprite);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_sprite_get_region(IntPtr hge, ulong sprite, IntPtr region);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_sprite_set_flip(IntPtr hge, ulong sprite, [MarshalAs(UnmanagedType.I1)] bool x, [MarshalAs(UnmanagedType.I1)] bool y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_sprite_frame_create(IntPtr hge, ulong texture, [In] Rect[] region, [MarshalAs(UnmanagedType.I1)] bool rotated, [In] Rect[] trim);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_sprite_frame_get(IntPtr hge, ulong frame, IntPtr region, IntPtr rotated, IntPtr trim);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_gfx_sprite_frame(IntPtr hge, ulong frame, float x, float y, float angle, float scale, uint color);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_animation_create(IntPtr hge, [In] ulong[] pictures, [In] float[] lengths, UIntPtr count, float fps, uint mode);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_animation_create_grid(IntPtr hge, ulong texture, [In] Rect[] first, uint count, float fps, uint mode);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern double hge_animation_get_duration(IntPtr hge, ulong animation);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern uint hge_animation_get_frame_count(IntPtr hge, ulong animation);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_animation_get_frame(IntPtr hge, ulong animation, uint number);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_animation_get_frame_at(IntPtr hge, ulong animation, double time, IntPtr number);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_cache_add_texture(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_cache_add_font(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_cache_add_sheet(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_cache_add_animations(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_cache_put(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, ulong @object);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_cache_get(IntPtr hge, uint kind, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_cache_has(IntPtr hge, uint kind, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern IntPtr hge_cache_list(IntPtr hge, uint kind, IntPtr count);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_cache_remove(IntPtr hge, uint kind, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_cache_remove_file(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_cache_remove_unused(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_cache_clear(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_label_create(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string text, [In] TextStyle[] style);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_label_set_text(IntPtr hge, ulong label, [MarshalAs(UnmanagedType.LPUTF8Str)] string text);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_label_set_spans(IntPtr hge, ulong label, [In] TextSpan[] spans, UIntPtr count);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_label_set_style(IntPtr hge, ulong label, [In] TextStyle[] style);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern UIntPtr hge_label_get_text(IntPtr hge, ulong label, IntPtr buffer, UIntPtr capacity);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_color_layer_create(IntPtr hge, uint color);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_color_layer_set_gradient(IntPtr hge, ulong layer, uint from, uint to, float angle);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_nine_slice_create(IntPtr hge, ulong picture, float left, float top, float right, float bottom);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_progress_create(IntPtr hge, ulong picture, uint kind);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_progress_set_value(IntPtr hge, ulong progress, float value);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern float hge_progress_get_value(IntPtr hge, ulong progress);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_progress_set_midpoint(IntPtr hge, ulong progress, float x, float y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_render_texture_create(IntPtr hge, uint width, uint height);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_render_texture_get_texture(IntPtr hge, ulong node);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_render_texture_set_clear(IntPtr hge, ulong node, [MarshalAs(UnmanagedType.I1)] bool clears, uint color);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_render_texture_set_frozen(IntPtr hge, ulong node, [MarshalAs(UnmanagedType.I1)] bool frozen);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_shapes_create(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_shapes_add_circle(IntPtr hge, ulong shapes, float x, float y, float radius, uint fill, float thickness, uint stroke);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_shapes_add_rect(IntPtr hge, ulong shapes, float x, float y, float width, float height, uint fill, float thickness, uint stroke);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_shapes_add_polygon(IntPtr hge, ulong shapes, [In] float[] coordinates, UIntPtr count, uint fill, float thickness, uint stroke);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_shapes_add_line(IntPtr hge, ulong shapes, [In] float[] coordinates, UIntPtr count, float thickness, uint stroke);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_shapes_clear(IntPtr hge, ulong shapes);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_streak_create(IntPtr hge, ulong picture, float seconds, float width);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_streak_clear(IntPtr hge, ulong streak);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_mesh_create(IntPtr hge, ulong picture, uint columns, uint rows);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_mesh_set_point(IntPtr hge, ulong mesh, uint column, uint row, float dx, float dy, uint color);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_particles_create(IntPtr hge, [In] ParticleSettings[] settings, ulong picture);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_particles_load(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_particles_create_preset(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_particles_add_preset(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, ulong system);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern IntPtr hge_particles_list_presets(IntPtr hge, IntPtr count);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_particles_get_settings(IntPtr hge, ulong system, IntPtr settings);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_particles_set_settings(IntPtr hge, ulong system, [In] ParticleSettings[] settings);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_particles_set_picture(IntPtr hge, ulong system, ulong picture);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_particles_set_random(IntPtr hge, ulong system, RandomFn random, IntPtr user, ReleaseFn release);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_particles_start(IntPtr hge, ulong system);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_particles_stop(IntPtr hge, ulong system, [MarshalAs(UnmanagedType.I1)] bool clear);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_particles_is_emitting(IntPtr hge, ulong system);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern uint hge_particles_get_count(IntPtr hge, ulong system);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_particles_step(IntPtr hge, ulong system, float seconds);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_particles_set_psi(IntPtr hge, ulong system, IntPtr bytes);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_particles_set_cocos(IntPtr hge, ulong system, [In] CocosEmitter[] emitter);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_particles_copy(IntPtr hge, ulong system, ulong model);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern UIntPtr hge_particles_read(IntPtr hge, ulong system, IntPtr items, UIntPtr capacity);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_tilemap_load(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_tilemap_load_text(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, [MarshalAs(UnmanagedType.LPUTF8Str)] string text);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_tilemap_get_info(IntPtr hge, ulong node, IntPtr info);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_tilemap_find_layer(IntPtr hge, ulong map, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern uint hge_tilemap_get_tile(IntPtr hge, ulong layer, int column, int row);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_tilemap_set_tile(IntPtr hge, ulong layer, int column, int row, uint id);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern UIntPtr hge_tilemap_read_tiles(IntPtr hge, ulong layer, [In] Rect[] area, IntPtr items, UIntPtr capacity);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_tilemap_get_cell_bounds(IntPtr hge, ulong node, int column, int row, IntPtr bounds);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_tilemap_get_cell_at(IntPtr hge, ulong node, float x, float y, IntPtr column, IntPtr row);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_tilemap_get_tile_picture(IntPtr hge, ulong node, uint id, IntPtr region);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_tilemap_get_object(IntPtr hge, ulong layer, uint index, IntPtr @object);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern UIntPtr hge_tilemap_get_object_points(IntPtr hge, ulong layer, uint index, IntPtr coordinates, UIntPtr capacity);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern IntPtr hge_tilemap_get_property(IntPtr hge, ulong node, uint owner, uint which, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern IntPtr hge_tilemap_get_property_name(IntPtr hge, ulong node, uint owner, uint which, uint index);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_camera_create(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_camera_look_at(IntPtr hge, ulong camera, float x, float y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_camera_get_center(IntPtr hge, ulong camera, IntPtr x, IntPtr y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_camera_follow(IntPtr hge, ulong camera, ulong target, float lag);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_camera_set_bounds(IntPtr hge, ulong camera, [In] Rect[] bounds);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_scene_create(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_scene_set_y_up(IntPtr hge, ulong scene, [MarshalAs(UnmanagedType.I1)] bool y_up);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_director_run(IntPtr hge, ulong scene);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_director_replace(IntPtr hge, ulong scene, uint transition, float seconds);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_director_push(IntPtr hge, ulong scene, uint transition, float seconds);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_director_pop(IntPtr hge, uint transition, float seconds);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_director_pop_to(IntPtr hge, uint depth, uint transition, float seconds);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_director_end(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_director_get_scene(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern uint hge_director_get_depth(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_director_is_in_transition(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_director_set_fade_color(IntPtr hge, uint color);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_director_set_paused(IntPtr hge, [MarshalAs(UnmanagedType.I1)] bool paused);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_director_is_paused(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_director_set_time_scale(IntPtr hge, float scale);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_director_add_root(IntPtr hge, ulong root, [MarshalAs(UnmanagedType.I1)] bool drawn);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_director_remove_root(IntPtr hge, ulong root);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_director_draw(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_is_running(IntPtr hge, ulong node);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_schedule_update(IntPtr hge, ulong node, int priority, TickFn tick, IntPtr user, ReleaseFn release);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_schedule_timer(IntPtr hge, ulong node, float delay, float interval, uint count, TickFn tick, IntPtr user, ReleaseFn release);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_schedule_once(IntPtr hge, ulong node, float delay, TickFn tick, IntPtr user, ReleaseFn release);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_task_set_interval(IntPtr hge, ulong timer, float interval);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_task_cancel(IntPtr hge, ulong task);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_unschedule(IntPtr hge, ulong node);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_set_paused(IntPtr hge, ulong node, [MarshalAs(UnmanagedType.I1)] bool paused);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_is_paused(IntPtr hge, ulong node);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_scheduler_set_manual(IntPtr hge, [MarshalAs(UnmanagedType.I1)] bool manual);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_scheduler_step(IntPtr hge, float seconds);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_touch_listen(IntPtr hge, ulong node, int priority, uint flags, TouchFn listener, IntPtr user, ReleaseFn release);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_run_action(IntPtr hge, ulong node, ulong action);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_stop_action(IntPtr hge, ulong node, ulong action);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_stop_actions_by_tag(IntPtr hge, ulong node, int tag);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_node_find_action(IntPtr hge, ulong node, int tag);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern uint hge_node_get_action_count(IntPtr hge, ulong node);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_move_to(IntPtr hge, float seconds, float x, float y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_move_by(IntPtr hge, float seconds, float x, float y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_place(IntPtr hge, float x, float y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_rotate_to(IntPtr hge, float seconds, float angle);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_turn_to(IntPtr hge, float seconds, float angle);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_rotate_by(IntPtr hge, float seconds, float angle);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_rotate_axes_by(IntPtr hge, float seconds, float x, float y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_scale_to(IntPtr hge, float seconds, float x, float y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_scale_by(IntPtr hge, float seconds, float x, float y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_skew_to(IntPtr hge, float seconds, float x, float y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_skew_by(IntPtr hge, float seconds, float x, float y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_jump_to(IntPtr hge, float seconds, float x, float y, float height, uint jumps);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_jump_by(IntPtr hge, float seconds, float x, float y, float height, uint jumps);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_bezier_to(IntPtr hge, float seconds, float x1, float y1, float x2, float y2, float x, float y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_bezier_by(IntPtr hge, float seconds, float x1, float y1, float x2, float y2, float x, float y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_spline_to(IntPtr hge, float seconds, [In] float[] coordinates, UIntPtr count, float tension);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_spline_by(IntPtr hge, float seconds, [In] float[] coordinates, UIntPtr count, float tension);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_fade_to(IntPtr hge, float seconds, float opacity);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_tint_to(IntPtr hge, float seconds, uint color);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_tint_by(IntPtr hge, float seconds, float red, float green, float blue);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_progress_to(IntPtr hge, float seconds, float value);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_blink(IntPtr hge, float seconds, uint count);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_show(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_hide(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_toggle_visible(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_flip(IntPtr hge, [MarshalAs(UnmanagedType.I1)] bool x, [MarshalAs(UnmanagedType.I1)] bool y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_remove(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_delay(IntPtr hge, float seconds);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_animate(IntPtr hge, ulong animation);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_follow(IntPtr hge, ulong target, [In] Rect[] bounds);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_call(IntPtr hge, ObjectFn call, IntPtr user, ReleaseFn release);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_custom(IntPtr hge, float seconds, ActionFn step, IntPtr user, ReleaseFn release);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_sequence(IntPtr hge, [In] ulong[] actions, UIntPtr count);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_then(IntPtr hge, ulong first, ulong second);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_spawn(IntPtr hge, [In] ulong[] actions, UIntPtr count);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_with(IntPtr hge, ulong first, ulong second);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_repeat(IntPtr hge, ulong action, uint count);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_forever(IntPtr hge, ulong action);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_ease(IntPtr hge, ulong action, uint ease, float parameter);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_speed(IntPtr hge, ulong action, float factor);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_targeted(IntPtr hge, ulong target, ulong action);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_reverse(IntPtr hge, ulong action);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_copy(IntPtr hge, ulong action);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_set_tag(IntPtr hge, ulong action, int tag);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern int hge_action_get_tag(IntPtr hge, ulong action);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_action_set_speed(IntPtr hge, ulong action, float speed);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern double hge_action_get_duration(IntPtr hge, ulong action);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern float hge_ease_apply(IntPtr hge, uint ease, float parameter, float t);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_curve_bezier([In] float[] points, float t, IntPtr x, IntPtr y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_curve_cardinal([In] float[] points, float tension, float t, IntPtr x, IntPtr y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern float hge_curve_hops(uint jumps, float t);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern UIntPtr hge_curve_sweep(float x, float y, float turns, IntPtr coordinates, UIntPtr capacity);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_action_effect(IntPtr hge, float seconds, uint kind, [In] EffectOptions[] options);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_clear_effect(IntPtr hge, ulong node);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_save(IntPtr hge, ulong node, [MarshalAs(UnmanagedType.LPUTF8Str)] string path);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_node_load(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_node_load_part(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, [MarshalAs(UnmanagedType.LPUTF8Str)] string part);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_widget_create(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string kind, [MarshalAs(UnmanagedType.LPUTF8Str)] string text);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_widget_add(IntPtr hge, ulong parent, [MarshalAs(UnmanagedType.LPUTF8Str)] string kind, [MarshalAs(UnmanagedType.LPUTF8Str)] string text);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_is_widget(IntPtr hge, ulong node);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_widget_set_text(IntPtr hge, ulong widget, [MarshalAs(UnmanagedType.LPUTF8Str)] string text);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_widget_set_spans(IntPtr hge, ulong widget, [In] TextSpan[] spans, UIntPtr count);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern UIntPtr hge_widget_get_text(IntPtr hge, ulong widget, IntPtr buffer, UIntPtr capacity);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_widget_set_style(IntPtr hge, ulong widget, [In] TextStyle[] style);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_widget_set_tooltip(IntPtr hge, ulong widget, [MarshalAs(UnmanagedType.LPUTF8Str)] string text);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_widget_set_placeholder(IntPtr hge, ulong widget, [MarshalAs(UnmanagedType.LPUTF8Str)] string text);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_widget_set_picture(IntPtr hge, ulong widget, ulong picture);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_widget_set_flags(IntPtr hge, ulong widget, uint flags, [MarshalAs(UnmanagedType.I1)] bool on);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern uint hge_widget_get_flags(IntPtr hge, ulong widget);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_widget_set_enabled(IntPtr hge, ulong widget, [MarshalAs(UnmanagedType.I1)] bool enabled);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_widget_is_enabled(IntPtr hge, ulong widget);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_widget_set_checked(IntPtr hge, ulong widget, [MarshalAs(UnmanagedType.I1)] bool @checked);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_widget_is_checked(IntPtr hge, ulong widget);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_widget_set_range(IntPtr hge, ulong widget, double min, double max, double step, double page);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_widget_set_value(IntPtr hge, ulong widget, double value);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern double hge_widget_get_value(IntPtr hge, ulong widget);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_widget_set_property(IntPtr hge, ulong widget, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, [MarshalAs(UnmanagedType.LPUTF8Str)] string value);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern UIntPtr hge_widget_get_property(IntPtr hge, ulong widget, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, IntPtr buffer, UIntPtr capacity);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_widget_get_recommended_size(IntPtr hge, ulong widget, IntPtr width, IntPtr height);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_widget_get_parent(IntPtr hge, ulong widget);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_widget_get_top(IntPtr hge, ulong widget);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_node_is_inside(IntPtr hge, ulong node, ulong ancestor);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_widget_find(IntPtr hge, ulong root, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_widget_close(IntPtr hge, ulong widget, int result);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_widget_add_item(IntPtr hge, ulong widget, [MarshalAs(UnmanagedType.LPUTF8Str)] string text);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_widget_insert_item(IntPtr hge, ulong widget, uint index, [MarshalAs(UnmanagedType.LPUTF8Str)] string text);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_widget_remove_item(IntPtr hge, ulong widget, uint index);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_widget_clear_items(IntPtr hge, ulong widget);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_widget_set_item_source(IntPtr hge, ulong widget, uint count, ItemFn source, IntPtr user, ReleaseFn release);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern uint hge_widget_get_item_count(IntPtr hge, ulong widget);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern UIntPtr hge_widget_get_item(IntPtr hge, ulong widget, uint index, IntPtr buffer, UIntPtr capacity);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_widget_set_selected(IntPtr hge, ulong widget, int index);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern int hge_widget_get_selected(IntPtr hge, ulong widget);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_widget_set_scroll(IntPtr hge, ulong widget, double x, double y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_widget_get_scroll(IntPtr hge, ulong widget, IntPtr x, IntPtr y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_edit_set_selection(IntPtr hge, ulong edit, UIntPtr anchor, UIntPtr caret);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_edit_get_selection(IntPtr hge, ulong edit, IntPtr anchor, IntPtr caret);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_edit_insert(IntPtr hge, ulong edit, [MarshalAs(UnmanagedType.LPUTF8Str)] string text);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_edit_undo(IntPtr hge, ulong edit, [MarshalAs(UnmanagedType.I1)] bool redo);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_edit_set_max_length(IntPtr hge, ulong edit, uint graphemes);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_layout_set(IntPtr hge, ulong widget, uint layout);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_layout_set_function(IntPtr hge, ulong widget, LayoutFn layout, IntPtr user, ReleaseFn release);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_layout_set_columns(IntPtr hge, ulong widget, uint columns);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_layout_set_spacing(IntPtr hge, ulong widget, float spacing);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_layout_set_padding(IntPtr hge, ulong widget, float left, float top, float right, float bottom);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_layout_set_stretch(IntPtr hge, ulong child, float stretch);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_layout_set_dock(IntPtr hge, ulong child, uint dock);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_layout_set_place(IntPtr hge, ulong child, uint x, uint y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_ui_get_root(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_ui_draw(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_ui_update(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_ui_listen(IntPtr hge, ulong node, uint mask, UiFn listener, IntPtr user, ReleaseFn release);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_ui_poll(IntPtr hge, IntPtr @event);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_ui_set_manual_input(IntPtr hge, [MarshalAs(UnmanagedType.I1)] bool manual);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_ui_inject(IntPtr hge, [In] Event[] @event);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_ui_wants_mouse(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_ui_wants_keyboard(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_ui_set_focus(IntPtr hge, ulong widget);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_ui_get_focus(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_ui_get_hovered(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_ui_get_active(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_ui_get_widget_at(IntPtr hge, float x, float y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_ui_show_dialog(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string title, [MarshalAs(UnmanagedType.LPUTF8Str)] string message, [MarshalAs(UnmanagedType.LPUTF8Str)] string buttons);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_ui_open_menu(IntPtr hge, ulong menu, float x, float y);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_ui_close_popups(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_scheme_create(IntPtr hge, uint built_in);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_scheme_load(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_ui_set_scheme(IntPtr hge, ulong scheme);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_widget_set_scheme(IntPtr hge, ulong widget, ulong scheme);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_widget_set_theme(IntPtr hge, ulong widget, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_widget_set_border(IntPtr hge, ulong widget, float width, [In] uint[] colors, UIntPtr count);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_scheme_set_color(IntPtr hge, ulong scheme, uint swatch, uint color);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern uint hge_scheme_get_color(IntPtr hge, ulong scheme, uint swatch);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_scheme_set_font(IntPtr hge, ulong scheme, ulong font, float size);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_scheme_set_theme(IntPtr hge, ulong scheme, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, [In] Theme[] theme);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_scheme_set_painter(IntPtr hge, ulong scheme, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, ThemeFn painter, IntPtr user, ReleaseFn release);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_widget_register_kind(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, [In] WidgetKind[] kind, IntPtr user, ReleaseFn release);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_widget_unregister_kind(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_widget_repaint(IntPtr hge, ulong widget);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_widget_remeasure(IntPtr hge, ulong widget);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_brush_rect(IntPtr hge, float x, float y, float width, float height, float radius, uint color);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_brush_outline(IntPtr hge, float x, float y, float width, float height, float radius, float thickness, uint color);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_brush_line(IntPtr hge, float x1, float y1, float x2, float y2, float thickness, uint color);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_brush_image(IntPtr hge, ulong picture, [In] float[] slices, float x, float y, float width, float height, uint color);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_brush_text(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string text, float x, float y, [In] TextStyle[] style);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_sound_load(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_sound_load_stream(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_sound_load_memory(IntPtr hge, IntPtr bytes, UIntPtr size, [MarshalAs(UnmanagedType.I1)] bool streams);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_sound_create(IntPtr hge, [In] float[] samples, UIntPtr frames, uint channels, uint rate);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern double hge_sound_get_length(IntPtr hge, ulong sound);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_sound_get_format(IntPtr hge, ulong sound, IntPtr rate, IntPtr channels);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_sound_set_voice_limit(IntPtr hge, ulong sound, uint limit);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_sound_play(IntPtr hge, ulong sound, [In] PlayOptions[] options);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_sound_stop(IntPtr hge, ulong sound);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern uint hge_tracker_get_order_count(IntPtr hge, ulong music);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern double hge_tracker_get_time(IntPtr hge, ulong music, uint order, uint row);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_tracker_get_row(IntPtr hge, ulong channel, IntPtr order, IntPtr row);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern uint hge_tracker_get_count(IntPtr hge, ulong music, uint part);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_tracker_set_volume(IntPtr hge, ulong music, uint part, uint index, float volume);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern float hge_tracker_get_volume(IntPtr hge, ulong music, uint part, uint index);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_channel_set_volume(IntPtr hge, ulong channel, float volume);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_channel_set_pan(IntPtr hge, ulong channel, float pan);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_channel_set_pitch(IntPtr hge, ulong channel, float pitch);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_channel_slide(IntPtr hge, ulong channel, uint control, float value, float seconds);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern float hge_channel_get(IntPtr hge, ulong channel, uint control);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_channel_is_sliding(IntPtr hge, ulong channel);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_channel_set_paused(IntPtr hge, ulong channel, [MarshalAs(UnmanagedType.I1)] bool paused);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_channel_is_paused(IntPtr hge, ulong channel);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_channel_is_playing(IntPtr hge, ulong channel);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_channel_stop(IntPtr hge, ulong channel, float fade);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_channel_seek(IntPtr hge, ulong channel, double seconds);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern double hge_channel_get_position(IntPtr hge, ulong channel);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern double hge_channel_get_length(IntPtr hge, ulong channel);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_channel_get_sound(IntPtr hge, ulong channel);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_channel_set_callback(IntPtr hge, ulong channel, ObjectFn ended, IntPtr user, ReleaseFn release);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_group_set_volume(IntPtr hge, uint group, float volume, float seconds);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern float hge_group_get_volume(IntPtr hge, uint group);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_group_set_paused(IntPtr hge, uint group, [MarshalAs(UnmanagedType.I1)] bool paused);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_group_stop(IntPtr hge, uint group, float fade);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern uint hge_group_get_channel_count(IntPtr hge, uint group);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_audio_set_voice_limit(IntPtr hge, uint limit);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_audio_has_device(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_store_open(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_store_open_folder(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string folder);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern UIntPtr hge_store_get_folder(IntPtr hge, ulong store, IntPtr buffer, UIntPtr capacity);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_store_flush(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_store_set_bool(IntPtr hge, ulong store, [MarshalAs(UnmanagedType.LPUTF8Str)] string key, [MarshalAs(UnmanagedType.I1)] bool value);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_store_set_int(IntPtr hge, ulong store, [MarshalAs(UnmanagedType.LPUTF8Str)] string key, long value);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_store_set_float(IntPtr hge, ulong store, [MarshalAs(UnmanagedType.LPUTF8Str)] string key, double value);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_store_set_string(IntPtr hge, ulong store, [MarshalAs(UnmanagedType.LPUTF8Str)] string key, [MarshalAs(UnmanagedType.LPUTF8Str)] string value);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_store_set_bytes(IntPtr hge, ulong store, [MarshalAs(UnmanagedType.LPUTF8Str)] string key, IntPtr bytes, UIntPtr size);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_store_get_bool(IntPtr hge, ulong store, [MarshalAs(UnmanagedType.LPUTF8Str)] string key, [MarshalAs(UnmanagedType.I1)] bool fallback);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern long hge_store_get_int(IntPtr hge, ulong store, [MarshalAs(UnmanagedType.LPUTF8Str)] string key, long fallback);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern double hge_store_get_float(IntPtr hge, ulong store, [MarshalAs(UnmanagedType.LPUTF8Str)] string key, double fallback);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern UIntPtr hge_store_get_string(IntPtr hge, ulong store, [MarshalAs(UnmanagedType.LPUTF8Str)] string key, [MarshalAs(UnmanagedType.LPUTF8Str)] string fallback, IntPtr buffer, UIntPtr capacity);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern UIntPtr hge_store_get_bytes(IntPtr hge, ulong store, [MarshalAs(UnmanagedType.LPUTF8Str)] string key, IntPtr buffer, UIntPtr capacity);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern uint hge_store_get_type(IntPtr hge, ulong store, [MarshalAs(UnmanagedType.LPUTF8Str)] string key);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_store_remove(IntPtr hge, ulong store, [MarshalAs(UnmanagedType.LPUTF8Str)] string key);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern IntPtr hge_store_get_keys(IntPtr hge, ulong store, IntPtr count);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_save_write(IntPtr hge, ulong store, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, IntPtr bytes, UIntPtr size);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern IntPtr hge_save_load(IntPtr hge, ulong store, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, IntPtr size);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_save_exists(IntPtr hge, ulong store, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_save_remove(IntPtr hge, ulong store, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern IntPtr hge_save_get_names(IntPtr hge, ulong store, IntPtr count);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_ini_open(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string path);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_ini_has(IntPtr hge, ulong ini, [MarshalAs(UnmanagedType.LPUTF8Str)] string section, [MarshalAs(UnmanagedType.LPUTF8Str)] string key);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern UIntPtr hge_ini_get_string(IntPtr hge, ulong ini, [MarshalAs(UnmanagedType.LPUTF8Str)] string section, [MarshalAs(UnmanagedType.LPUTF8Str)] string key, [MarshalAs(UnmanagedType.LPUTF8Str)] string fallback, IntPtr buffer, UIntPtr capacity);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern long hge_ini_get_int(IntPtr hge, ulong ini, [MarshalAs(UnmanagedType.LPUTF8Str)] string section, [MarshalAs(UnmanagedType.LPUTF8Str)] string key, long fallback);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern double hge_ini_get_float(IntPtr hge, ulong ini, [MarshalAs(UnmanagedType.LPUTF8Str)] string section, [MarshalAs(UnmanagedType.LPUTF8Str)] string key, double fallback);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_ini_set_string(IntPtr hge, ulong ini, [MarshalAs(UnmanagedType.LPUTF8Str)] string section, [MarshalAs(UnmanagedType.LPUTF8Str)] string key, [MarshalAs(UnmanagedType.LPUTF8Str)] string value);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_ini_set_int(IntPtr hge, ulong ini, [MarshalAs(UnmanagedType.LPUTF8Str)] string section, [MarshalAs(UnmanagedType.LPUTF8Str)] string key, long value);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_ini_set_float(IntPtr hge, ulong ini, [MarshalAs(UnmanagedType.LPUTF8Str)] string section, [MarshalAs(UnmanagedType.LPUTF8Str)] string key, double value);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_ini_remove(IntPtr hge, ulong ini, [MarshalAs(UnmanagedType.LPUTF8Str)] string section, [MarshalAs(UnmanagedType.LPUTF8Str)] string key);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern IntPtr hge_get_function([MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_plugin_set_folder(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string path);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern UIntPtr hge_plugin_get_folder(IntPtr hge, IntPtr buffer, UIntPtr capacity);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_plugin_install(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_plugin_install_file(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string path);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern UIntPtr hge_plugin_get_skipped(IntPtr hge, uint index, IntPtr buffer, UIntPtr capacity);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern uint hge_plugin_count(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_plugin_get_info(IntPtr hge, uint index, IntPtr info);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_plugin_find(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, IntPtr info);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_plugin_find_by_type(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string plugin_type, uint index, IntPtr info);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_plugin_uninstall(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_plugin_uninstall_named(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_register_image_format(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, [In] ImageFormat[] functions, IntPtr user, ReleaseFn release);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_register_sound_format(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, [In] SoundFormat[] functions, IntPtr user, ReleaseFn release);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_register_pack_format(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, [In] PackFormat[] functions, IntPtr user, ReleaseFn release);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_register_renderer(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, [In] Renderer[] functions, IntPtr user, ReleaseFn release);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_unregister(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_factory_register(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string object_type, CreateFn create, ReleaseFn destroy, IntPtr user, ReleaseFn release);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_factory_unregister(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string object_type);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern IntPtr hge_factory_get_types(IntPtr hge);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern ulong hge_factory_create(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string object_type, [MarshalAs(UnmanagedType.LPUTF8Str)] string arguments);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_factory_destroy(IntPtr hge, ulong @object);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern IntPtr hge_factory_get_pointer(IntPtr hge, ulong @object);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_service_register(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, uint major, uint minor, IntPtr table);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_service_unregister(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] public static extern IntPtr hge_service_find(IntPtr hge, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, uint major, uint minor);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_window_embed(IntPtr hge, GlLoaderFn loader, uint framebuffer, uint width, uint height);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_window_set_framebuffer(IntPtr hge, uint framebuffer, uint width, uint height, float density);
    [DllImport("hedgerow", CallingConvention = CallingConvention.Cdecl)] [return: MarshalAs(UnmanagedType.I1)] public static extern bool hge_window_open_inside(IntPtr hge, ulong parent);
}
}
