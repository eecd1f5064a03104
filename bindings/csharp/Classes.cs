// Generated from hedgerow_api.json by scripts/generate.
using System;
using System.Runtime.InteropServices;

namespace Hedgerow {
public partial class Engine {
    /// <summary>Makes the next `hge_frame_begin` return false. The loop can be started again afterwards.</summary>
    public void Quit() {
        var result = Native.hge_engine_quit(Pointer);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Whether the engine draws off screen, by its config or by `HEDGEROW_HEADLESS`.</summary>
    public bool IsHeadless() {
        var result = Native.hge_engine_is_headless(Pointer);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Sends the log to `callback`, on the engine's thread, or with NULL back to standard error. A line that the engine repeats frame after frame is sent once.</summary>
    public void LogSetCallback(System.Action<uint, string> callback) {
        IntPtr user = Runtime.Keep(callback);
        var result = Native.hge_log_set_callback(Pointer, callback == null ? null : Callbacks.LogFn, user, Runtime.Release);
        if (!result) Runtime.Forget(user);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Writes `line` to the log as it is. `level` is one of `HGE_LOG_*`.</summary>
    public void LogWrite(uint level, string line) {
        var result = Native.hge_log_write(Pointer, level, line);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Attaches a zip pack, which may itself be inside a pack. `password` may be NULL; a wrong one fails here.</summary>
    public void ResourceAttachpack(string name, string password = null) {
        var result = Native.hge_resource_attachpack(Pointer, name, password);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Attaches a copy of the zip pack in the `size` bytes at `bytes`. `name` is for errors and for removing it.</summary>
    public void ResourceAttachmemory(string name, byte[] bytes, string password) {
        using (var scope = new Scope()) {
            long size = (bytes?.Length ?? 0) / Math.Max(1, 1);
            var result = Native.hge_resource_attachmemory(Pointer, name, scope.Pin(bytes), (UIntPtr)size, password);
            if (!result || Runtime.Thrown != null) Runtime.Check();
        }
    }

    /// <summary>Attaches a folder on disk as if it were a pack.</summary>
    public void ResourceAttachfolder(string name) {
        var result = Native.hge_resource_attachfolder(Pointer, name);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Removes the pack or folder that was attached as `name`. Open streams and loads in progress go on.</summary>
    public void ResourceRemovepack(string name) {
        var result = Native.hge_resource_removepack(Pointer, name);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Removes every pack and folder.</summary>
    public void ResourceRemoveallpacks() {
        var result = Native.hge_resource_removeallpacks(Pointer);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Sets the Windows code page, such as 936 or 866, of names that are not marked as UTF-8 in packs attached afterwards. 0 goes back to UTF-8.</summary>
    public void ResourceSetcodepage(uint code_page) {
        var result = Native.hge_resource_setcodepage(Pointer, code_page);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Makes names be tried under `folder`, in every mount, before they are tried as they are. The latest comes first.</summary>
    public void ResourceAddsearchpath(string folder) {
        var result = Native.hge_resource_addsearchpath(Pointer, folder);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Removes every search path.</summary>
    public void ResourceClearsearchpaths() {
        var result = Native.hge_resource_clearsearchpaths(Pointer);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Lets files name those in `folder` on disk, which is not searched.</summary>
    public void ResourceAllowfolder(string folder) {
        var result = Native.hge_resource_allowfolder(Pointer, folder);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>For a host's own formats: fails if `name`, which has been read from `file`, leads to a file on disk that is outside the game's folders. The library's loaders make this check themselves.</summary>
    public void ResourceCheckname(string file, string name) {
        var result = Native.hge_resource_checkname(Pointer, file, name);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Whether there is a file called `name`. One that is missing is no failure here.</summary>
    public bool ResourceExists(string name) {
        var result = Native.hge_resource_exists(Pointer, name);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Reads a whole file, followed by a 0 byte that `size` does not count. `size` may be NULL.</summary>
    public byte[] ResourceLoad(string name) {
        using (var scope = new Scope()) {
            IntPtr size = scope.Room<UIntPtr>(1);
            var result = Native.hge_resource_load(Pointer, name, size);
            var made = Runtime.Bytes(result, size, true);
            if (result == default(IntPtr) || Runtime.Thrown != null) Runtime.Check();
            return (made);
        }
    }

    /// <summary>Copies into `buffer` the path on disk that `name` has, or would have, under the base folder. NULL gives that folder, ending in a separator. Returns the size needed.</summary>
    public string ResourceMakepath(string name) {
        return Runtime.Copied((buffer, capacity) => Native.hge_resource_makepath(Pointer, name, buffer, capacity));
    }

    /// <summary>The files, in packs and on disk, whose names match `pattern`, in which `*` and `?` may stand in any part. The list is sorted, holds names that can be loaded as they are, and ends with NULL. `count` may be NULL.</summary>
    public string[] ResourceEnumfiles(string pattern) {
        using (var scope = new Scope()) {
            IntPtr count = scope.Room<UIntPtr>(1);
            var result = Native.hge_resource_enumfiles(Pointer, pattern, count);
            var made = Runtime.Texts(result);
            if (result == default(IntPtr) || Runtime.Thrown != null) Runtime.Check();
            return (made);
        }
    }

    /// <summary>As `hge_resource_enumfiles`, for folders.</summary>
    public string[] ResourceEnumfolders(string pattern) {
        using (var scope = new Scope()) {
            IntPtr count = scope.Room<UIntPtr>(1);
            var result = Native.hge_resource_enumfolders(Pointer, pattern, count);
            var made = Runtime.Texts(result);
            if (result == default(IntPtr) || Runtime.Thrown != null) Runtime.Check();
            return (made);
        }
    }

    /// <summary>Reads a string table, as a list of each name followed by its string, which ends with NULL.</summary>
    public string[] ResourceLoadstrings(string name) {
        var result = Native.hge_resource_loadstrings(Pointer, name);
        var made = Runtime.Texts(result);
        if (result == default(IntPtr) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Opens a file. One in a pack is checked against its checksum first.</summary>
    public Stream StreamOpen(string name) {
        var result = Native.hge_stream_open(Pointer, name);
        var made = Handle.Of<Stream>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Starts loading a texture. `options` and `done` may be NULL.</summary>
    public Job JobLoadTexture(string name, TextureOptions? options = null, System.Action<Handle> done = null) {
        IntPtr user = Runtime.Keep(done);
        var result = Native.hge_job_load_texture(Pointer, name, Runtime.One(options), done == null ? null : Callbacks.ObjectFn, user, Runtime.Release);
        if (result == default(ulong)) Runtime.Forget(user);
        var made = Handle.Of<Job>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Starts loading a file's bytes. `done` may be NULL.</summary>
    public Job JobLoadFile(string name, System.Action<Handle> done = null) {
        IntPtr user = Runtime.Keep(done);
        var result = Native.hge_job_load_file(Pointer, name, done == null ? null : Callbacks.ObjectFn, user, Runtime.Release);
        if (result == default(ulong)) Runtime.Forget(user);
        var made = Handle.Of<Job>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Blocks until every job is over.</summary>
    public void JobWaitAll() {
        var result = Native.hge_job_wait_all(Pointer);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>The share, from 0 to 1, of the jobs started since none was loading that are over. 1 when none is loading.</summary>
    public float JobGetProgress() {
        var result = Native.hge_job_get_progress(Pointer);
        var made = result;
        if (result == default(float) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Takes input, steps the clock, starts a black screen, finishes background jobs, and moves the scene on. Returns false when the game should quit, with the last error cleared; or on failure.</summary>
    public bool FrameBegin() {
        var result = Native.hge_frame_begin(Pointer);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Shows the frame, releases what was autoreleased, resets the transform and the clip, and waits for the frame rate.</summary>
    public void FrameEnd() {
        var result = Native.hge_frame_end(Pointer);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>The sum of all steps so far, in seconds.</summary>
    public double TimerGettime() {
        var result = Native.hge_timer_gettime(Pointer);
        var made = result;
        if (result == default(double) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>This frame's step, in seconds.</summary>
    public float TimerGetdelta() {
        var result = Native.hge_timer_getdelta(Pointer);
        var made = result;
        if (result == default(float) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Frames a second, averaged over half a second and rounded.</summary>
    public int TimerGetfps() {
        var result = Native.hge_timer_getfps(Pointer);
        var made = result;
        if (result == default(int) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>How many frames have begun.</summary>
    public ulong TimerGetframe() {
        var result = Native.hge_timer_getframe(Pointer);
        var made = result;
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Sets `HGE_FPS_VSYNC`, `HGE_FPS_UNLIMITED` or a cap in frames a second.</summary>
    public void TimerSetfps(int fps) {
        var result = Native.hge_timer_setfps(Pointer, fps);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Starts the sequence of `seed`. 0 picks one, as happens when the engine is made.</summary>
    public void RandomSeed(ulong seed) {
        var result = Native.hge_random_seed(Pointer, seed);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>A whole number from `min` to `max`, both included.</summary>
    public int RandomInt(int min, int max) {
        var result = Native.hge_random_int(Pointer, min, max);
        var made = result;
        if (result == default(int) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>A number from `min` up to, and not including, `max`.</summary>
    public float RandomFloat(float min, float max) {
        var result = Native.hge_random_float(Pointer, min, max);
        var made = result;
        if (result == default(float) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Opens the window, or for a headless engine its off-screen stand-in.</summary>
    public void WindowOpen() {
        var result = Native.hge_window_open(Pointer);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Closes the window, if one is open. Textures, targets and shaders keep their contents for the next.</summary>
    public void WindowClose() {
        var result = Native.hge_window_close(Pointer);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Whether a window is open.</summary>
    public bool WindowIsOpen() {
        var result = Native.hge_window_is_open(Pointer);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Whether the window has the keyboard. A headless one always has, unless a replay says otherwise.</summary>
    public bool WindowHasFocus() {
        var result = Native.hge_window_has_focus(Pointer);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Sets the title.</summary>
    public void WindowSetTitle(string title) {
        var result = Native.hge_window_set_title(Pointer, title);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Asks for a size. The design resolution stays as it is.</summary>
    public void WindowSetSize(uint width, uint height) {
        var result = Native.hge_window_set_size(Pointer, width, height);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>The size in window units. Either pointer may be NULL, here and in every getter.</summary>
    public (uint Width, uint Height) WindowGetSize() {
        using (var scope = new Scope()) {
            IntPtr width = scope.Room<uint>(1);
            IntPtr height = scope.Room<uint>(1);
            var result = Native.hge_window_get_size(Pointer, width, height);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return (Marshal.PtrToStructure<uint>(width), Marshal.PtrToStructure<uint>(height));
        }
    }

    /// <summary>The size in pixels.</summary>
    public (uint Width, uint Height) WindowGetPixelSize() {
        using (var scope = new Scope()) {
            IntPtr width = scope.Room<uint>(1);
            IntPtr height = scope.Room<uint>(1);
            var result = Native.hge_window_get_pixel_size(Pointer, width, height);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return (Marshal.PtrToStructure<uint>(width), Marshal.PtrToStructure<uint>(height));
        }
    }

    /// <summary>Sets how small the player can make the window.</summary>
    public void WindowSetMinimumSize(uint width, uint height) {
        var result = Native.hge_window_set_minimum_size(Pointer, width, height);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Moves the window on the desktop, where the window system allows that.</summary>
    public void WindowSetPosition(int x, int y) {
        var result = Native.hge_window_set_position(Pointer, x, y);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Where the open window is on the desktop.</summary>
    public (int X, int Y) WindowGetPosition() {
        using (var scope = new Scope()) {
            IntPtr x = scope.Room<int>(1);
            IntPtr y = scope.Room<int>(1);
            var result = Native.hge_window_get_position(Pointer, x, y);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return (Marshal.PtrToStructure<int>(x), Marshal.PtrToStructure<int>(y));
        }
    }

    /// <summary>The size of the monitor that the open window is on.</summary>
    public (uint Width, uint Height) WindowGetMonitorSize() {
        using (var scope = new Scope()) {
            IntPtr width = scope.Room<uint>(1);
            IntPtr height = scope.Room<uint>(1);
            var result = Native.hge_window_get_monitor_size(Pointer, width, height);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return (Marshal.PtrToStructure<uint>(width), Marshal.PtrToStructure<uint>(height));
        }
    }

    /// <summary>Sets whether the player can resize the window.</summary>
    public void WindowSetResizable(bool resizable) {
        var result = Native.hge_window_set_resizable(Pointer, resizable);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Makes the window cover its monitor, at the desktop's resolution, or go back.</summary>
    public void WindowSetFullscreen(bool fullscreen) {
        var result = Native.hge_window_set_fullscreen(Pointer, fullscreen);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Whether the window has been set to cover its monitor.</summary>
    public bool WindowIsFullscreen() {
        var result = Native.hge_window_is_fullscreen(Pointer);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Makes a copy of a texture's image the window's icon.</summary>
    public void WindowSetIcon(Texture texture) {
        var result = Native.hge_window_set_icon(Pointer, texture?.Id ?? 0);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Shows or hides the mouse pointer over the window.</summary>
    public void CursorSetVisible(bool visible) {
        var result = Native.hge_cursor_set_visible(Pointer, visible);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Makes the pointer one of `HGE_CURSOR_*`.</summary>
    public void CursorSetShape(uint shape) {
        var result = Native.hge_cursor_set_shape(Pointer, shape);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Makes the pointer a copy of a texture's image, pointing with its texel (`hot_x`, `hot_y`).</summary>
    public void CursorSetImage(Texture texture, uint hot_x, uint hot_y) {
        var result = Native.hge_cursor_set_image(Pointer, texture?.Id ?? 0, hot_x, hot_y);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Replaces the config's `depth_buffer`, `gl_compatibility` and `keep_screen`, before the window is opened.</summary>
    public void WindowSetContext(bool depth_buffer, bool gl_compatibility, bool keep_screen) {
        var result = Native.hge_window_set_context(Pointer, depth_buffer, gl_compatibility, keep_screen);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Gives the screen a depth buffer from the next frame on, if it has none. Frames are then drawn off screen and copied.</summary>
    public void WindowAddDepthBuffer() {
        var result = Native.hge_window_add_depth_buffer(Pointer);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Sets the design resolution, and how it is fitted to the window: one of `HGE_SCALE_*`.</summary>
    public void ScreenSetDesign(float width, float height, uint policy) {
        var result = Native.hge_screen_set_design(Pointer, width, height, policy);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>The screen's size in design units, which some policies make follow the window.</summary>
    public (float Width, float Height) ScreenGetSize() {
        using (var scope = new Scope()) {
            IntPtr width = scope.Room<float>(1);
            IntPtr height = scope.Room<float>(1);
            var result = Native.hge_screen_get_size(Pointer, width, height);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return (Marshal.PtrToStructure<float>(width), Marshal.PtrToStructure<float>(height));
        }
    }

    /// <summary>The part of the screen that the window shows: all of it, except under `HGE_SCALE_NO_BORDER`.</summary>
    public Rect ScreenGetVisible() {
        using (var scope = new Scope()) {
            IntPtr visible = scope.Room<Rect>(1);
            var result = Native.hge_screen_get_visible(Pointer, visible);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return (Marshal.PtrToStructure<Rect>(visible));
        }
    }

    /// <summary>The pixel of the window, from its top left, at a point of the screen.</summary>
    public (float PixelX, float PixelY) ScreenToPixels(float x, float y) {
        using (var scope = new Scope()) {
            IntPtr pixel_x = scope.Room<float>(1);
            IntPtr pixel_y = scope.Room<float>(1);
            var result = Native.hge_screen_to_pixels(Pointer, x, y, pixel_x, pixel_y);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return (Marshal.PtrToStructure<float>(pixel_x), Marshal.PtrToStructure<float>(pixel_y));
        }
    }

    /// <summary>Copies the clipboard's text into `buffer`, and returns the size needed.</summary>
    public string ClipboardGetText() {
        return Runtime.Copied((buffer, capacity) => Native.hge_clipboard_get_text(Pointer, buffer, capacity));
    }

    /// <summary>Puts text on the clipboard.</summary>
    public void ClipboardSetText(string text) {
        var result = Native.hge_clipboard_set_text(Pointer, text);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Shows a message, also without a window, and waits. `kind` is one of `HGE_BOX_*`. `buttons` is a list such as "Save|Discard|Cancel", or NULL for "OK". Returns the chosen button, counting from 1: Enter and a headless engine choose the first, and Escape the last.</summary>
    public uint SystemMessageBox(uint kind, string title, string message, string buttons) {
        var result = Native.hge_system_message_box(Pointer, kind, title, message, buttons);
        var made = result;
        if (result == default(uint) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Returns one of `HGE_POWER_*`, and gives the battery's charge and the time that it has left, or -1 if unknown.</summary>
    public (uint Value, int Percent, int Seconds) SystemGetBattery() {
        using (var scope = new Scope()) {
            IntPtr percent = scope.Room<int>(1);
            IntPtr seconds = scope.Room<int>(1);
            var result = Native.hge_system_get_battery(Pointer, percent, seconds);
            var made = result;
            if (result == default(uint) || Runtime.Thrown != null) Runtime.Check();
            return (made, Marshal.PtrToStructure<int>(percent), Marshal.PtrToStructure<int>(seconds));
        }
    }

    /// <summary>Opens an http, https or mailto address in the player's own program. No shell sees it.</summary>
    public void SystemOpenUrl(string url) {
        var result = Native.hge_system_open_url(Pointer, url);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Loads a PNG, JPEG, BMP, TGA, GIF, WebP, TIFF, DDS or PVR file, which may be wrapped in CCZ or gzip. The content decides the format, not the name.</summary>
    public Texture TextureLoad(string name) {
        var result = Native.hge_texture_load(Pointer, name);
        var made = Handle.Of<Texture>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>As `hge_texture_load`, with options.</summary>
    public Texture TextureLoadWith(string name, TextureOptions? options = null) {
        var result = Native.hge_texture_load_with(Pointer, name, Runtime.One(options));
        var made = Handle.Of<Texture>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Decodes the image file in the `size` bytes at `bytes`.</summary>
    public Texture TextureLoadMemory(byte[] bytes, TextureOptions? options = null) {
        using (var scope = new Scope()) {
            long size = (bytes?.Length ?? 0) / Math.Max(1, 1);
            var result = Native.hge_texture_load_memory(Pointer, scope.Pin(bytes), (UIntPtr)size, Runtime.One(options));
            var made = Handle.Of<Texture>(Pointer, result, true);
            if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
            return (made);
        }
    }

    /// <summary>Makes a texture from `width` times `height` pixels, or a transparent one from NULL.</summary>
    public Texture TextureCreate(uint width, uint height, uint[] pixels, TextureOptions? options = null) {
        var result = Native.hge_texture_create(Pointer, width, height, Runtime.AtLeast(pixels, 1L * width * height), Runtime.One(options));
        var made = Handle.Of<Texture>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>As `hge_texture_create`, from `size` bytes of pixels in another layout: little-endian words of `pixel_size` bytes, with a mask for each channel. A mask of 0 makes its channel full.</summary>
    public Texture TextureCreateMasked(uint width, uint height, byte[] bytes, uint pixel_size, uint red, uint green, uint blue, uint alpha, TextureOptions? options = null) {
        using (var scope = new Scope()) {
            long size = (bytes?.Length ?? 0) / Math.Max(1, 1);
            var result = Native.hge_texture_create_masked(Pointer, width, height, scope.Pin(bytes), (UIntPtr)size, pixel_size, red, green, blue, alpha, Runtime.One(options));
            var made = Handle.Of<Texture>(Pointer, result, true);
            if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
            return (made);
        }
    }

    /// <summary>Makes a transparent texture that `hge_gfx_begin_target` can draw on.</summary>
    public Texture TextureCreateTarget(uint width, uint height, TextureOptions? options = null) {
        var result = Native.hge_texture_create_target(Pointer, width, height, Runtime.One(options));
        var made = Handle.Of<Texture>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Sets one of `HGE_BLEND_*`.</summary>
    public void GfxSetBlend(uint blend) {
        var result = Native.hge_gfx_set_blend(Pointer, blend);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Blends by `HGE_FACTOR_*`, as `glBlendFuncSeparate` does, on the texture's own pixels times the colour.</summary>
    public void GfxSetBlendFactors(uint source, uint destination, uint source_alpha, uint destination_alpha) {
        var result = Native.hge_gfx_set_blend_factors(Pointer, source, destination, source_alpha, destination_alpha);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Makes a draw's red, green and blue be added to the texture's instead of multiplying them. Alpha still multiplies.</summary>
    public void GfxSetColorAdd(bool on) {
        var result = Native.hge_gfx_set_color_add(Pointer, on);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Sets one of `HGE_DEPTH_*`. The screen or target needs a depth buffer.</summary>
    public void GfxSetDepth(uint depth) {
        var result = Native.hge_gfx_set_depth(Pointer, depth);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Sets the z of sprites and shapes, from 0 (near) to 1. It starts at 0.5.</summary>
    public void GfxSetZ(float z) {
        var result = Native.hge_gfx_set_z(Pointer, z);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Draws with `shader`, which is held meanwhile, or with 0 with the built-in ones.</summary>
    public void GfxSetShader(Shader shader) {
        var result = Native.hge_gfx_set_shader(Pointer, shader?.Id ?? 0);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Saves the whole drawing state: transform, clip, blending, colour-add, depth, z, projection and shader.</summary>
    public void GfxPush() {
        var result = Native.hge_gfx_push(Pointer);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Goes back to the state of the matching `hge_gfx_push`.</summary>
    public void GfxPop() {
        var result = Native.hge_gfx_pop(Pointer);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Moves the origin of the current space to (`x`, `y`).</summary>
    public void GfxTranslate(float x, float y) {
        var result = Native.hge_gfx_translate(Pointer, x, y);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Turns the current space around its origin, clockwise on screen.</summary>
    public void GfxRotate(float angle) {
        var result = Native.hge_gfx_rotate(Pointer, angle);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Scales the current space around its origin.</summary>
    public void GfxScale(float x, float y) {
        var result = Native.hge_gfx_scale(Pointer, x, y);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Makes the 6 floats a, b, c, d, tx, ty apply before the current transform: x' = ax + cy + tx, y' = bx + dy + ty.</summary>
    public void GfxConcat(float[] matrix) {
        var result = Native.hge_gfx_concat(Pointer, Runtime.AtLeast(matrix, 1L * 6));
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Replaces the transform with 6 floats, as in `hge_gfx_concat`, or with NULL resets it.</summary>
    public void GfxSetTransform(float[] matrix) {
        var result = Native.hge_gfx_set_transform(Pointer, Runtime.AtLeast(matrix, 1L * 6));
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Copies the transform into 6 floats.</summary>
    public float[] GfxGetTransform() {
        using (var scope = new Scope()) {
            IntPtr matrix = scope.Room<float>(6);
            var result = Native.hge_gfx_get_transform(Pointer, matrix);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return (Runtime.Floats(matrix, 6));
        }
    }

    /// <summary>Limits drawing and clearing to a rectangle of the current space; if that is turned, to the box around it.</summary>
    public void GfxSetClip(float x, float y, float width, float height) {
        var result = Native.hge_gfx_set_clip(Pointer, x, y, width, height);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>As `hge_gfx_set_clip`, within the current clip.</summary>
    public void GfxIntersectClip(float x, float y, float width, float height) {
        var result = Native.hge_gfx_intersect_clip(Pointer, x, y, width, height);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Removes the clip.</summary>
    public void GfxResetClip() {
        var result = Native.hge_gfx_reset_clip(Pointer);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Draws on `target`, in its texels and from the default state, until `hge_gfx_end_target`. Targets nest, and work outside a frame too.</summary>
    public void GfxBeginTarget(Texture target) {
        var result = Native.hge_gfx_begin_target(Pointer, target?.Id ?? 0);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Goes back to what was being drawn on, and to its state.</summary>
    public void GfxEndTarget() {
        var result = Native.hge_gfx_end_target(Pointer);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Draws what is waiting, and hands GL over: the framebuffer, viewport and scissor are set, blending and depth are off, and no program, vertex array, buffer or texture is bound.</summary>
    public void GfxBeginGl() {
        var result = Native.hge_gfx_begin_gl(Pointer);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Takes GL back. The host need not restore any state.</summary>
    public void GfxEndGl() {
        var result = Native.hge_gfx_end_gl(Pointer);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Copies into 16 floats, column by column, the matrix from the current space to GL's clip space.</summary>
    public float[] GfxGetMatrix() {
        using (var scope = new Scope()) {
            IntPtr matrix = scope.Room<float>(16);
            var result = Native.hge_gfx_get_matrix(Pointer, matrix);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return (Runtime.Floats(matrix, 16));
        }
    }

    /// <summary>Copies the GL renderer's name into `buffer`, and returns the size needed.</summary>
    public string GfxGetRenderer() {
        return Runtime.Copied((buffer, capacity) => Native.hge_gfx_get_renderer(Pointer, buffer, capacity));
    }

    /// <summary>Fills in what the last finished frame cost, and what is in use now.</summary>
    public Stats GfxGetStats() {
        using (var scope = new Scope()) {
            IntPtr stats = scope.Room<Stats>(1);
            var result = Native.hge_gfx_get_stats(Pointer, stats);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return (Marshal.PtrToStructure<Stats>(stats));
        }
    }

    /// <summary>During a frame, copies a region of what is on the screen so far into `pixels`, which has room for `capacity`. The region is in the window's pixels; a width and height of 0 is all of them.</summary>
    public void GfxReadPixels(uint x, uint y, uint width, uint height, uint[] pixels) {
        using (var scope = new Scope()) {
            long capacity = (pixels?.Length ?? 0) / Math.Max(1, 1);
            var result = Native.hge_gfx_read_pixels(Pointer, x, y, width, height, scope.Pin(pixels), (UIntPtr)capacity);
            if (!result || Runtime.Thrown != null) Runtime.Check();
        }
    }

    /// <summary>During a frame, saves what is on the screen so far, as `hge_texture_save` does.</summary>
    public void GfxSaveScreenshot(string path) {
        var result = Native.hge_gfx_save_screenshot(Pointer, path);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Makes 16 floats, column by column, act after the transform, or with NULL makes none. They take (x, y, z, 1) to the same units and a depth of 0 to 1, each times w. z then starts at 0 and has no limits.</summary>
    public void GfxSetProjection(float[] matrix) {
        var result = Native.hge_gfx_set_projection(Pointer, Runtime.AtLeast(matrix, 1L * 16));
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Shows or hides the statistics that `HEDGEROW_STATS=1` draws over each frame.</summary>
    public void GfxShowStats(bool shown) {
        var result = Native.hge_gfx_show_stats(Pointer, shown);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Says that y points up in the current space, as it does in a y-up scene, so that pictures, text and nodes are drawn upright in it. The transform stays as it is.</summary>
    public void GfxSetYUp(bool y_up) {
        var result = Native.hge_gfx_set_y_up(Pointer, y_up);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Fills the screen or target, within the clip, with `color`, and resets its depth. The screen ignores the alpha.</summary>
    public void GfxClear(uint color) {
        var result = Native.hge_gfx_clear(Pointer, color);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Draws a whole texture centred on (`x`, `y`), turned clockwise by `angle`.</summary>
    public void GfxSprite(Texture texture, float x, float y, float angle = 0, float scale = 1, uint color = 0xFFFFFFFF) {
        var result = Native.hge_gfx_sprite(Pointer, texture?.Id ?? 0, x, y, angle, scale, color);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>As `hge_gfx_sprite`, for part of a texture.</summary>
    public void GfxSpriteRegion(Texture texture, Rect? source, float x, float y, float angle = 0, float scale = 1, uint color = 0xFFFFFFFF) {
        var result = Native.hge_gfx_sprite_region(Pointer, texture?.Id ?? 0, Runtime.One(source), x, y, angle, scale, color);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>As `hge_gfx_sprite_region`, scaled apart in x and y, with the texel (`pivot_x`, `pivot_y`) of the region, counted from its top left, at (`x`, `y`).</summary>
    public void GfxSpritePivot(Texture texture, Rect? source, float x, float y, float pivot_x, float pivot_y, float angle, float scale_x, float scale_y, uint color = 0xFFFFFFFF) {
        var result = Native.hge_gfx_sprite_pivot(Pointer, texture?.Id ?? 0, Runtime.One(source), x, y, pivot_x, pivot_y, angle, scale_x, scale_y, color);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Draws `count` sprites of any textures. Neighbours that differ only in place and colour cost least.</summary>
    public void GfxSpritesPivot(PivotItem[] items, int used = int.MaxValue) {
        long count = (items?.Length ?? 0) / Math.Max(1, 1);
        count = Math.Max(Math.Min(count, used), 0);
        var result = Native.hge_gfx_sprites_pivot(Pointer, items, (UIntPtr)count);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Draws `count` sprites of one texture. This is the fastest way to draw many.</summary>
    public void GfxSprites(Texture texture, SpriteItem[] items, int used = int.MaxValue) {
        long count = (items?.Length ?? 0) / Math.Max(1, 1);
        count = Math.Max(Math.Min(count, used), 0);
        var result = Native.hge_gfx_sprites(Pointer, texture?.Id ?? 0, items, (UIntPtr)count);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Stretches part of a texture over a rectangle. A source larger than a repeating texture tiles it.</summary>
    public void GfxImage(Texture texture, Rect? source, float x, float y, float width, float height, uint color) {
        var result = Native.hge_gfx_image(Pointer, texture?.Id ?? 0, Runtime.One(source), x, y, width, height, color);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Stretches part of a texture over `destination`, keeping the size of borders that are so many texels wide.</summary>
    public void GfxNineSlice(Texture texture, Rect? source, Rect? destination, float left, float top, float right, float bottom, uint color) {
        var result = Native.hge_gfx_nine_slice(Pointer, texture?.Id ?? 0, Runtime.One(source), Runtime.One(destination), left, top, right, bottom, color);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Draws `count` vertices, four to a quad, split 0-1-2 and 2-3-0. With a texture of 0, only their colours.</summary>
    public void GfxQuads(Texture texture, Vertex[] vertices) {
        long count = (vertices?.Length ?? 0) / Math.Max(1, 1);
        var result = Native.hge_gfx_quads(Pointer, texture?.Id ?? 0, vertices, (UIntPtr)count);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Draws `count` vertices, three to a triangle. With a texture of 0, only their colours.</summary>
    public void GfxTriangles(Texture texture, Vertex[] vertices) {
        long count = (vertices?.Length ?? 0) / Math.Max(1, 1);
        var result = Native.hge_gfx_triangles(Pointer, texture?.Id ?? 0, vertices, (UIntPtr)count);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Draws triangles from `index_count` indices, three to each, into `count` vertices.</summary>
    public void GfxMesh(Texture texture, Vertex[] vertices, uint[] indices) {
        long count = (vertices?.Length ?? 0) / Math.Max(1, 1);
        long index_count = (indices?.Length ?? 0) / Math.Max(1, 1);
        var result = Native.hge_gfx_mesh(Pointer, texture?.Id ?? 0, vertices, (UIntPtr)count, indices, (UIntPtr)index_count);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Draws `count` vertices, two to a line, in their colours.</summary>
    public void GfxLines(Vertex[] vertices, float thickness) {
        long count = (vertices?.Length ?? 0) / Math.Max(1, 1);
        var result = Native.hge_gfx_lines(Pointer, vertices, (UIntPtr)count, thickness);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Fills a rectangle.</summary>
    public void GfxRect(float x, float y, float width, float height, uint color) {
        var result = Native.hge_gfx_rect(Pointer, x, y, width, height, color);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Outlines a rectangle.</summary>
    public void GfxRectOutline(float x, float y, float width, float height, float thickness, uint color) {
        var result = Native.hge_gfx_rect_outline(Pointer, x, y, width, height, thickness, color);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Fills a rectangle with round corners.</summary>
    public void GfxRoundRect(float x, float y, float width, float height, float radius, uint color) {
        var result = Native.hge_gfx_round_rect(Pointer, x, y, width, height, radius, color);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Outlines a rectangle with round corners.</summary>
    public void GfxRoundRectOutline(float x, float y, float width, float height, float radius, float thickness, uint color) {
        var result = Native.hge_gfx_round_rect_outline(Pointer, x, y, width, height, radius, thickness, color);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Fills a circle.</summary>
    public void GfxCircle(float x, float y, float radius, uint color) {
        var result = Native.hge_gfx_circle(Pointer, x, y, radius, color);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Outlines a circle.</summary>
    public void GfxCircleOutline(float x, float y, float radius, float thickness, uint color) {
        var result = Native.hge_gfx_circle_outline(Pointer, x, y, radius, thickness, color);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Fills an ellipse.</summary>
    public void GfxEllipse(float x, float y, float radius_x, float radius_y, uint color) {
        var result = Native.hge_gfx_ellipse(Pointer, x, y, radius_x, radius_y, color);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Outlines an ellipse.</summary>
    public void GfxEllipseOutline(float x, float y, float radius_x, float radius_y, float thickness, uint color) {
        var result = Native.hge_gfx_ellipse_outline(Pointer, x, y, radius_x, radius_y, thickness, color);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Fills a slice of a circle, from the angle `start` on through `sweep`. 0 points right, and angles run clockwise.</summary>
    public void GfxPie(float x, float y, float radius, float start, float sweep, uint color) {
        var result = Native.hge_gfx_pie(Pointer, x, y, radius, start, sweep, color);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Draws the part of a circle's outline that `hge_gfx_pie` would reach.</summary>
    public void GfxArc(float x, float y, float radius, float start, float sweep, float thickness, uint color) {
        var result = Native.hge_gfx_arc(Pointer, x, y, radius, start, sweep, thickness, color);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Fills a polygon, concave or not, whose edges do not cross.</summary>
    public void GfxPolygon(float[] points, uint color) {
        long count = (points?.Length ?? 0) / Math.Max(2, 1);
        var result = Native.hge_gfx_polygon(Pointer, points, (UIntPtr)count, color);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Draws a straight line.</summary>
    public void GfxLine(float x1, float y1, float x2, float y2, float thickness, uint color) {
        var result = Native.hge_gfx_line(Pointer, x1, y1, x2, y2, thickness, color);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Draws a line through points, with mitred corners; if it is `closed`, back to the first.</summary>
    public void GfxPolyline(float[] points, bool closed, float thickness, uint color) {
        long count = (points?.Length ?? 0) / Math.Max(2, 1);
        var result = Native.hge_gfx_polyline(Pointer, points, (UIntPtr)count, closed, thickness, color);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Draws the cubic Bezier curve of 4 points.</summary>
    public void GfxBezier(float[] points, float thickness, uint color) {
        var result = Native.hge_gfx_bezier(Pointer, Runtime.AtLeast(points, 1L * 8), thickness, color);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Compiles a shader from source. Either stage may be NULL. Needs a window. An error quotes the lines at fault.</summary>
    public Shader ShaderCreate(string vertex, string fragment) {
        var result = Native.hge_shader_create(Pointer, vertex, fragment);
        var made = Handle.Of<Shader>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>As `hge_shader_create`, from files.</summary>
    public Shader ShaderLoad(string vertex_name, string fragment_name) {
        var result = Native.hge_shader_load(Pointer, vertex_name, fragment_name);
        var made = Handle.Of<Shader>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Fills in this frame's next event, or returns false when there is none.</summary>
    public Event? EventPoll() {
        using (var scope = new Scope()) {
            IntPtr @event = scope.Room<Event>(1);
            var result = Native.hge_event_poll(Pointer, @event);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            if (!result) return null;
            return (Marshal.PtrToStructure<Event>(@event));
        }
    }

    /// <summary>Adds an event to the next frame, where it changes the input state as a player's would. A key's `symbol` of 0 stands for what a US layout has there.</summary>
    public void EventInject(Event? @event) {
        var result = Native.hge_event_inject(Pointer, Runtime.One(@event));
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Whether the key is held.</summary>
    public bool KeyIsDown(uint key) {
        var result = Native.hge_key_is_down(Pointer, key);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Whether the key went down in this frame. Automatic repeats do not count.</summary>
    public bool KeyWasPressed(uint key) {
        var result = Native.hge_key_was_pressed(Pointer, key);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Whether the key came up in this frame.</summary>
    public bool KeyWasReleased(uint key) {
        var result = Native.hge_key_was_released(Pointer, key);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>The `HGE_MOD_*` that are on.</summary>
    public uint KeyGetModifiers() {
        var result = Native.hge_key_get_modifiers(Pointer);
        var made = result;
        if (result == default(uint) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>The character that one of `HGE_KEY_*` types, unshifted, on the player's layout, or 0. For showing controls.</summary>
    public uint KeyGetSymbol(uint key) {
        var result = Native.hge_key_get_symbol(Pointer, key);
        var made = result;
        if (result == default(uint) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Copies the name of one of `HGE_KEY_*`, such as "left_shift", into `buffer`, and returns the size needed.</summary>
    public string KeyGetName(uint key) {
        return Runtime.Copied((buffer, capacity) => Native.hge_key_get_name(Pointer, key, buffer, capacity));
    }

    /// <summary>Starts taking text, with the input method's list of candidates beside this rectangle of the screen. Call it again when the caret moves.</summary>
    public void ImeStart(float x, float y, float width, float height) {
        var result = Native.hge_ime_start(Pointer, x, y, width, height);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Stops taking text, so that an input method no longer swallows keys.</summary>
    public void ImeStop() {
        var result = Native.hge_ime_stop(Pointer);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Copies the text that was typed in this frame into `buffer`, and returns the size needed.</summary>
    public string ImeGetTyped() {
        return Runtime.Copied((buffer, capacity) => Native.hge_ime_get_typed(Pointer, buffer, capacity));
    }

    /// <summary>Copies the text that the input method is composing into `buffer`, and returns the size needed. The game draws it at the caret.</summary>
    public string ImeGetComposition() {
        return Runtime.Copied((buffer, capacity) => Native.hge_ime_get_composition(Pointer, buffer, capacity));
    }

    /// <summary>Where the mouse is. Over a bar, or dragged out of the window, that is outside the screen.</summary>
    public (float X, float Y) MouseGetPosition() {
        using (var scope = new Scope()) {
            IntPtr x = scope.Room<float>(1);
            IntPtr y = scope.Room<float>(1);
            var result = Native.hge_mouse_get_position(Pointer, x, y);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return (Marshal.PtrToStructure<float>(x), Marshal.PtrToStructure<float>(y));
        }
    }

    /// <summary>Moves the mouse.</summary>
    public void MouseSetPosition(float x, float y) {
        var result = Native.hge_mouse_set_position(Pointer, x, y);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>How far the mouse moved in this frame.</summary>
    public (float Dx, float Dy) MouseGetMotion() {
        using (var scope = new Scope()) {
            IntPtr dx = scope.Room<float>(1);
            IntPtr dy = scope.Room<float>(1);
            var result = Native.hge_mouse_get_motion(Pointer, dx, dy);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return (Marshal.PtrToStructure<float>(dx), Marshal.PtrToStructure<float>(dy));
        }
    }

    /// <summary>Hides the pointer and keeps it in the window, so that motion has no edge; or lets it go.</summary>
    public void MouseSetRelative(bool relative) {
        var result = Native.hge_mouse_set_relative(Pointer, relative);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>How many notches the wheel turned in this frame, to the right and away from the player.</summary>
    public (float Dx, float Dy) MouseGetWheel() {
        using (var scope = new Scope()) {
            IntPtr dx = scope.Room<float>(1);
            IntPtr dy = scope.Room<float>(1);
            var result = Native.hge_mouse_get_wheel(Pointer, dx, dy);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return (Marshal.PtrToStructure<float>(dx), Marshal.PtrToStructure<float>(dy));
        }
    }

    /// <summary>Whether the mouse is over the window.</summary>
    public bool MouseIsOver() {
        var result = Native.hge_mouse_is_over(Pointer);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Whether the button is held.</summary>
    public bool MouseIsDown(uint button) {
        var result = Native.hge_mouse_is_down(Pointer, button);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Whether the button went down in this frame.</summary>
    public bool MouseWasPressed(uint button) {
        var result = Native.hge_mouse_was_pressed(Pointer, button);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Whether the button came up in this frame.</summary>
    public bool MouseWasReleased(uint button) {
        var result = Native.hge_mouse_was_released(Pointer, button);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>How many fingers are down.</summary>
    public uint TouchGetCount() {
        var result = Native.hge_touch_get_count(Pointer);
        var made = result;
        if (result == default(uint) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>The finger at `index`, the oldest first: the number that its events carry, and where it is.</summary>
    public (uint Finger, float X, float Y) TouchGet(uint index) {
        using (var scope = new Scope()) {
            IntPtr finger = scope.Room<uint>(1);
            IntPtr x = scope.Room<float>(1);
            IntPtr y = scope.Room<float>(1);
            var result = Native.hge_touch_get(Pointer, index, finger, x, y);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return (Marshal.PtrToStructure<uint>(finger), Marshal.PtrToStructure<float>(x), Marshal.PtrToStructure<float>(y));
        }
    }

    /// <summary>Whether the controller is plugged in.</summary>
    public bool ControllerIsConnected(uint controller) {
        var result = Native.hge_controller_is_connected(Pointer, controller);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Copies the controller's name into `buffer`, and returns the size needed.</summary>
    public string ControllerGetName(uint controller) {
        return Runtime.Copied((buffer, capacity) => Native.hge_controller_get_name(Pointer, controller, buffer, capacity));
    }

    /// <summary>Whether the button is held.</summary>
    public bool ControllerIsDown(uint controller, uint button) {
        var result = Native.hge_controller_is_down(Pointer, controller, button);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Whether the button went down in this frame.</summary>
    public bool ControllerWasPressed(uint controller, uint button) {
        var result = Native.hge_controller_was_pressed(Pointer, controller, button);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Whether the button came up in this frame.</summary>
    public bool ControllerWasReleased(uint controller, uint button) {
        var result = Native.hge_controller_was_released(Pointer, controller, button);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>The value of one of `HGE_AXIS_*`, with the dead zone taken out.</summary>
    public float ControllerGetAxis(uint controller, uint axis) {
        var result = Native.hge_controller_get_axis(Pointer, controller, axis);
        var made = result;
        if (result == default(float) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Sets how far every stick and trigger can move and still read 0. It starts at 0.15.</summary>
    public void ControllerSetDeadZone(float dead_zone) {
        var result = Native.hge_controller_set_dead_zone(Pointer, dead_zone);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Runs the heavy and the light motor, each from 0 to 1. Returns false, with no error, if the controller has none.</summary>
    public bool ControllerRumble(uint controller, float heavy, float light, float seconds) {
        var result = Native.hge_controller_rumble(Pointer, controller, heavy, light, seconds);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Teaches the open window more controllers, from a file in SDL's gamecontrollerdb.txt format.</summary>
    public void ControllerAddMappings(string name) {
        var result = Native.hge_controller_add_mappings(Pointer, name);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Loads a TrueType or OpenType file, a BMFont (text, XML or binary), an HGE font or a cocos2d character map. The content decides the format. Pages are looked for beside the file.</summary>
    public Font FontLoad(string name) {
        var result = Native.hge_font_load(Pointer, name);
        var made = Handle.Of<Font>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>As `hge_font_load`, for the `size` bytes at `bytes`. Pages are looked for by their own names.</summary>
    public Font FontLoadMemory(byte[] bytes) {
        using (var scope = new Scope()) {
            long size = (bytes?.Length ?? 0) / Math.Max(1, 1);
            var result = Native.hge_font_load_memory(Pointer, scope.Pin(bytes), (UIntPtr)size);
            var made = Handle.Of<Font>(Pointer, result, true);
            if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
            return (made);
        }
    }

    /// <summary>Makes a font of the first installed family in a list such as "Arial, Helvetica-Bold, serif". If there is none, it is the built-in one.</summary>
    public Font FontCreateSystem(string families) {
        var result = Native.hge_font_create_system(Pointer, families);
        var made = Handle.Of<Font>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Makes a font of a texture's cells, row by row, which are the characters from `first` on.</summary>
    public Font FontCreateGrid(Texture texture, uint cell_width, uint cell_height, uint first) {
        var result = Native.hge_font_create_grid(Pointer, texture?.Id ?? 0, cell_width, cell_height, first);
        var made = Handle.Of<Font>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Draws a text. (`x`, `y`) is the top left of its box; along a side that follows the text, it is the point that the text is aligned on.</summary>
    public void TextDraw(string text, float x, float y, TextStyle? style = null) {
        var result = Native.hge_text_draw(Pointer, text, x, y, Runtime.One(style));
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>As `hge_text_draw`, for `count` spans that are laid out as one text.</summary>
    public void TextDrawSpans(TextSpan[] spans, float x, float y, TextStyle? style = null) {
        long count = (spans?.Length ?? 0) / Math.Max(1, 1);
        var result = Native.hge_text_draw_spans(Pointer, Runtime.Sized(spans), (UIntPtr)count, x, y, Runtime.One(style));
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Gives the size of a text, wrapped at the style's width, and returns how many lines it has. Needs no window.</summary>
    public (uint Value, float Width, float Height) TextMeasure(string text, TextStyle? style = null) {
        using (var scope = new Scope()) {
            IntPtr width = scope.Room<float>(1);
            IntPtr height = scope.Room<float>(1);
            var result = Native.hge_text_measure(Pointer, text, Runtime.One(style), width, height);
            var made = result;
            if (result == default(uint) || Runtime.Thrown != null) Runtime.Check();
            return (made, Marshal.PtrToStructure<float>(width), Marshal.PtrToStructure<float>(height));
        }
    }

    /// <summary>As `hge_text_measure`, for spans.</summary>
    public (uint Value, float Width, float Height) TextMeasureSpans(TextSpan[] spans, TextStyle? style = null) {
        using (var scope = new Scope()) {
            long count = (spans?.Length ?? 0) / Math.Max(1, 1);
            IntPtr width = scope.Room<float>(1);
            IntPtr height = scope.Room<float>(1);
            var result = Native.hge_text_measure_spans(Pointer, Runtime.Sized(spans), (UIntPtr)count, Runtime.One(style), width, height);
            var made = result;
            if (result == default(uint) || Runtime.Thrown != null) Runtime.Check();
            return (made, Marshal.PtrToStructure<float>(width), Marshal.PtrToStructure<float>(height));
        }
    }

    /// <summary>The box, from the top left of the text's, of the character that byte `index` belongs to. False, which is no failure, if that has none, as a line break has not.</summary>
    public Rect? TextGetCharacterBox(string text, TextStyle? style, int index) {
        using (var scope = new Scope()) {
            IntPtr found = scope.Room<Rect>(1);
            var result = Native.hge_text_get_character_box(Pointer, text, Runtime.One(style), (UIntPtr)index, found);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            if (!result) return null;
            return (Marshal.PtrToStructure<Rect>(found));
        }
    }

    /// <summary>The caret before byte `index`, as a box of no width, from the top left of the text's box.</summary>
    public Rect TextGetCaret(string text, TextStyle? style, int index) {
        using (var scope = new Scope()) {
            IntPtr caret = scope.Room<Rect>(1);
            var result = Native.hge_text_get_caret(Pointer, text, Runtime.One(style), (UIntPtr)index, caret);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return (Marshal.PtrToStructure<Rect>(caret));
        }
    }

    /// <summary>The byte whose caret is nearest to a point, which is given from the top left of the text's box.</summary>
    public int TextGetIndexAt(string text, TextStyle? style, float x, float y) {
        var result = Native.hge_text_get_index_at(Pointer, text, Runtime.One(style), x, y);
        var made = (int)result;
        if (result == default(UIntPtr) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Makes a node of no size that draws nothing: a group, or something for a hook to draw.</summary>
    public Node NodeCreate() {
        var result = Native.hge_node_create(Pointer);
        var made = Handle.Of<Node>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Makes a node that is as large as the screen until its size is set.</summary>
    public Node LayerCreate() {
        var result = Native.hge_layer_create(Pointer);
        var made = Handle.Of<Node>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Makes a sprite of a whole texture or a sprite frame, as large as it and anchored at its centre.</summary>
    public Sprite SpriteCreate(Picture picture) {
        var result = Native.hge_sprite_create(Pointer, picture?.Id ?? 0);
        var made = Handle.Of<Sprite>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>As `hge_sprite_create`, for part of a texture.</summary>
    public Sprite SpriteCreateRegion(Texture texture, Rect? region) {
        var result = Native.hge_sprite_create_region(Pointer, texture?.Id ?? 0, Runtime.One(region));
        var made = Handle.Of<Sprite>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>As `hge_sprite_create`, for the sprite frame that the cache has under `name`.</summary>
    public Sprite SpriteCreateNamed(string name) {
        var result = Native.hge_sprite_create_named(Pointer, name);
        var made = Handle.Of<Sprite>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Makes a sprite frame, which holds its texture. `trim` may be NULL.</summary>
    public SpriteFrame SpriteFrameCreate(Texture texture, Rect? region, bool rotated, Rect? trim = null) {
        var result = Native.hge_sprite_frame_create(Pointer, texture?.Id ?? 0, Runtime.One(region), rotated, Runtime.One(trim));
        var made = Handle.Of<SpriteFrame>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>As `hge_gfx_sprite`, for a sprite frame.</summary>
    public void GfxSpriteFrame(SpriteFrame frame, float x, float y, float angle = 0, float scale = 1, uint color = 0xFFFFFFFF) {
        var result = Native.hge_gfx_sprite_frame(Pointer, frame?.Id ?? 0, x, y, angle, scale, color);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Makes an animation of `count` pictures. `lengths` is NULL, or for each how many frame times it is shown.</summary>
    public Animation AnimationCreate(Picture[] pictures, float[] lengths, float fps, uint mode) {
        long count = (pictures?.Length ?? 0) / Math.Max(1, 1);
        var result = Native.hge_animation_create(Pointer, Runtime.Ids(pictures), Runtime.AtLeast(lengths, 1L * count), (UIntPtr)count, fps, mode);
        var made = Handle.Of<Animation>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Makes an animation of `count` cells of a texture. They run to the right from `first`, and go on at the left edge.</summary>
    public Animation AnimationCreateGrid(Texture texture, Rect? first, uint count, float fps, uint mode) {
        var result = Native.hge_animation_create_grid(Pointer, texture?.Id ?? 0, Runtime.One(first), count, fps, mode);
        var made = Handle.Of<Animation>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>The texture of a file, which is loaded only the first time.</summary>
    public Texture CacheAddTexture(string name) {
        var result = Native.hge_cache_add_texture(Pointer, name);
        var made = Handle.Of<Texture>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>The font of a file, which is loaded only the first time.</summary>
    public Font CacheAddFont(string name) {
        var result = Native.hge_cache_add_font(Pointer, name);
        var made = Handle.Of<Font>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Adds the frames of a sheet: a cocos2d property list of format 0 to 3, or TexturePacker's JSON. A name that the cache already has keeps its frame.</summary>
    public void CacheAddSheet(string name) {
        var result = Native.hge_cache_add_sheet(Pointer, name);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Adds the animations of a cocos2d property list, and any sheets that it names. Other frames must be there already: an animation that lacks one is left out with a warning, and a list that gives none fails.</summary>
    public void CacheAddAnimations(string name) {
        var result = Native.hge_cache_add_animations(Pointer, name);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Holds an object under a name, in place of any of its kind that has it.</summary>
    public void CachePut(string name, Handle @object) {
        var result = Native.hge_cache_put(Pointer, name, @object?.Id ?? 0);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>The object of this name. One that is missing is a failure.</summary>
    public Handle CacheGet(uint kind, string name) {
        var result = Native.hge_cache_get(Pointer, kind, name);
        var made = Handle.Of<Handle>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Whether there is an object of this name.</summary>
    public bool CacheHas(uint kind, string name) {
        var result = Native.hge_cache_has(Pointer, kind, name);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>The names of a kind, sorted and ending with NULL. `count` may be NULL.</summary>
    public string[] CacheList(uint kind) {
        using (var scope = new Scope()) {
            IntPtr count = scope.Room<UIntPtr>(1);
            var result = Native.hge_cache_list(Pointer, kind, count);
            var made = Runtime.Texts(result);
            if (result == default(IntPtr) || Runtime.Thrown != null) Runtime.Check();
            return (made);
        }
    }

    /// <summary>Lets go of the object of this name, if there is one, or with NULL of all of the kind.</summary>
    public void CacheRemove(uint kind, string name) {
        var result = Native.hge_cache_remove(Pointer, kind, name);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Lets go of the frames or animations that a file added.</summary>
    public void CacheRemoveFile(string name) {
        var result = Native.hge_cache_remove_file(Pointer, name);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Frees whatever only the cache holds.</summary>
    public void CacheRemoveUnused() {
        var result = Native.hge_cache_remove_unused(Pointer);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Lets go of everything.</summary>
    public void CacheClear() {
        var result = Native.hge_cache_clear(Pointer);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Makes a label, which holds its font. `style` may be NULL.</summary>
    public Label LabelCreate(string text, TextStyle? style = null) {
        var result = Native.hge_label_create(Pointer, text, Runtime.One(style));
        var made = Handle.Of<Label>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Makes a rectangle whose colour is the node's. It is as large as the screen until its size is set.</summary>
    public ColorLayer ColorLayerCreate(uint color) {
        var result = Native.hge_color_layer_create(Pointer, color);
        var made = Handle.Of<ColorLayer>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Makes a picture that stretches to the node's size and keeps borders that are so many texels wide. It is anchored at its centre.</summary>
    public Node NineSliceCreate(Picture picture, float left, float top, float right, float bottom) {
        var result = Native.hge_nine_slice_create(Pointer, picture?.Id ?? 0, left, top, right, bottom);
        var made = Handle.Of<Node>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Makes a picture of which a share, at first none, is shown. `kind` is one of `HGE_PROGRESS_*`. It is anchored at its centre.</summary>
    public Progress ProgressCreate(Picture picture, uint kind) {
        var result = Native.hge_progress_create(Pointer, picture?.Id ?? 0, kind);
        var made = Handle.Of<Progress>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Makes a node that draws its children on a texture of its own size in each frame, and shows that.</summary>
    public RenderTexture RenderTextureCreate(uint width, uint height) {
        var result = Native.hge_render_texture_create(Pointer, width, height);
        var made = Handle.Of<RenderTexture>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Makes a node that keeps shapes, and draws them in its own space in the order of their adding. A `stroke` is `thickness` wide and centred on the edge. A colour of 0 is not drawn.</summary>
    public Shapes ShapesCreate() {
        var result = Native.hge_shapes_create(Pointer);
        var made = Handle.Of<Shapes>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Makes a node that leaves a ribbon, which fades over `seconds`, wherever it or its parents move it. `picture` runs from the head, at its top, to the tail; 0 is plain.</summary>
    public Streak StreakCreate(Picture picture, float seconds, float width) {
        var result = Native.hge_streak_create(Pointer, picture?.Id ?? 0, seconds, width);
        var made = Handle.Of<Streak>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Makes a picture over a grid of `columns` by `rows` points, counted from its top left.</summary>
    public Mesh MeshCreate(Picture picture, uint columns, uint rows) {
        var result = Native.hge_mesh_create(Pointer, picture?.Id ?? 0, columns, rows);
        var made = Handle.Of<Mesh>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Makes a system that has started. A `picture` of 0 is a soft white dot.</summary>
    public Particles ParticlesCreate(ParticleSettings? settings, Picture picture) {
        var result = Native.hge_particles_create(Pointer, Runtime.One(settings), picture?.Id ?? 0);
        var made = Handle.Of<Particles>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Loads a cocos2d property list, with its picture, blending and position; or an HGE .psi file, which has none of those and starts as additive dots. The system follows the rules of the engine that the file is for.</summary>
    public Particles ParticlesLoad(string name) {
        var result = Native.hge_particles_load(Pointer, name);
        var made = Handle.Of<Particles>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Makes a system from a preset. Built in are explosion, fire, fireworks, flower, galaxy, meteor, rain, smoke, snow, spiral and sun.</summary>
    public Particles ParticlesCreatePreset(string name) {
        var result = Native.hge_particles_create_preset(Pointer, name);
        var made = Handle.Of<Particles>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Makes a system's settings, picture and blend mode, as they are now, the preset of this name.</summary>
    public void ParticlesAddPreset(string name, Node system) {
        var result = Native.hge_particles_add_preset(Pointer, name, system?.Id ?? 0);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>The presets' names, sorted and ending with NULL. `count` may be NULL.</summary>
    public string[] ParticlesListPresets() {
        using (var scope = new Scope()) {
            IntPtr count = scope.Room<UIntPtr>(1);
            var result = Native.hge_particles_list_presets(Pointer, count);
            var made = Runtime.Texts(result);
            if (result == default(IntPtr) || Runtime.Thrown != null) Runtime.Check();
            return (made);
        }
    }

    /// <summary>Loads a TMX file, with the tile sets, templates and images that it names.</summary>
    public Tilemap TilemapLoad(string name) {
        var result = Native.hge_tilemap_load(Pointer, name);
        var made = Handle.Of<Tilemap>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>As `hge_tilemap_load`, for the XML in `text`, as if that were the file called `name`.</summary>
    public Tilemap TilemapLoadText(string name, string text) {
        var result = Native.hge_tilemap_load_text(Pointer, name, text);
        var made = Handle.Of<Tilemap>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Makes a camera, which at first shows its children where a plain node would.</summary>
    public Camera CameraCreate() {
        var result = Native.hge_camera_create(Pointer);
        var made = Handle.Of<Camera>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Makes a scene: a node as large as the screen, with y pointing down.</summary>
    public Scene SceneCreate() {
        var result = Native.hge_scene_create(Pointer);
        var made = Handle.Of<Scene>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Makes `scene` the only one, or with 0 runs none.</summary>
    public void DirectorRun(Node scene) {
        var result = Native.hge_director_run(Pointer, scene?.Id ?? 0);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Puts `scene` in place of the running one.</summary>
    public void DirectorReplace(Node scene, uint transition, float seconds) {
        var result = Native.hge_director_replace(Pointer, scene?.Id ?? 0, transition, seconds);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Runs `scene`, and keeps the running one, which exits and stands still, to come back to.</summary>
    public void DirectorPush(Node scene, uint transition, float seconds) {
        var result = Native.hge_director_push(Pointer, scene?.Id ?? 0, transition, seconds);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Goes back to the scene below. Popping the last one ends the game.</summary>
    public void DirectorPop(uint transition, float seconds) {
        var result = Native.hge_director_pop(Pointer, transition, seconds);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Pops scenes until no more than `depth` are left; 1 goes back to the first.</summary>
    public void DirectorPopTo(uint depth, uint transition, float seconds) {
        var result = Native.hge_director_pop_to(Pointer, depth, transition, seconds);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Exits and lets go of every scene, and makes the next `hge_frame_begin` return false.</summary>
    public void DirectorEnd() {
        var result = Native.hge_director_end(Pointer);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>The scene on top of the stack, or 0.</summary>
    public Node DirectorGetScene() {
        var result = Native.hge_director_get_scene(Pointer);
        var made = Handle.Of<Node>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>How many scenes the stack has.</summary>
    public uint DirectorGetDepth() {
        var result = Native.hge_director_get_depth(Pointer);
        var made = result;
        if (result == default(uint) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Whether a transition is under way. Both scenes run meanwhile, and neither gets touches.</summary>
    public bool DirectorIsInTransition() {
        var result = Native.hge_director_is_in_transition(Pointer);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Sets the colour that `HGE_TRANSITION_FADE` goes through. It starts as black.</summary>
    public void DirectorSetFadeColor(uint color) {
        var result = Native.hge_director_set_fade_color(Pointer, color);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Stops or resumes actions, updates and timers. Drawing, touches and transitions go on.</summary>
    public void DirectorSetPaused(bool paused) {
        var result = Native.hge_director_set_paused(Pointer, paused);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Whether the director is paused.</summary>
    public bool DirectorIsPaused() {
        var result = Native.hge_director_is_paused(Pointer);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Makes actions, updates and timers run `scale` times as fast.</summary>
    public void DirectorSetTimeScale(float scale) {
        var result = Native.hge_director_set_time_scale(Pointer, scale);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Holds and runs a node beside the scenes, whichever of them is running. If it is `drawn`, that is over them, in the order of adding; otherwise it is for the host to visit.</summary>
    public void DirectorAddRoot(Node root, bool drawn) {
        var result = Native.hge_director_add_root(Pointer, root?.Id ?? 0, drawn);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Stops running and holding a node that `hge_director_add_root` added.</summary>
    public void DirectorRemoveRoot(Node root) {
        var result = Native.hge_director_remove_root(Pointer, root?.Id ?? 0);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Draws the running scene, if there is one, and the other roots.</summary>
    public void DirectorDraw() {
        var result = Native.hge_director_draw(Pointer);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Leaves stepping to `hge_scheduler_step`, as for a fixed time step, or gives it back to `hge_frame_begin`.</summary>
    public void SchedulerSetManual(bool manual) {
        var result = Native.hge_scheduler_set_manual(Pointer, manual);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Moves actions, updates and timers on by `seconds`, whatever the director's pause and time scale.</summary>
    public void SchedulerStep(float seconds) {
        var result = Native.hge_scheduler_step(Pointer, seconds);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Moves to a position. In 0 seconds, it places the node.</summary>
    public Action ActionMoveTo(float seconds, float x, float y) {
        var result = Native.hge_action_move_to(Pointer, seconds, x, y);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Moves by an offset.</summary>
    public Action ActionMoveBy(float seconds, float x, float y) {
        var result = Native.hge_action_move_by(Pointer, seconds, x, y);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Places the node at once.</summary>
    public Action ActionPlace(float x, float y) {
        var result = Native.hge_action_place(Pointer, x, y);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Turns until the rotation is `angle`, however many turns that is.</summary>
    public Action ActionRotateTo(float seconds, float angle) {
        var result = Native.hge_action_rotate_to(Pointer, seconds, angle);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Turns to face `angle`, by the shorter way round.</summary>
    public Action ActionTurnTo(float seconds, float angle) {
        var result = Native.hge_action_turn_to(Pointer, seconds, angle);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Turns by an angle.</summary>
    public Action ActionRotateBy(float seconds, float angle) {
        var result = Native.hge_action_rotate_by(Pointer, seconds, angle);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Turns the x axis and the y axis by different angles.</summary>
    public Action ActionRotateAxesBy(float seconds, float x, float y) {
        var result = Native.hge_action_rotate_axes_by(Pointer, seconds, x, y);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Scales to a scale.</summary>
    public Action ActionScaleTo(float seconds, float x, float y) {
        var result = Native.hge_action_scale_to(Pointer, seconds, x, y);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Multiplies the scale.</summary>
    public Action ActionScaleBy(float seconds, float x, float y) {
        var result = Native.hge_action_scale_by(Pointer, seconds, x, y);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Skews to two angles.</summary>
    public Action ActionSkewTo(float seconds, float x, float y) {
        var result = Native.hge_action_skew_to(Pointer, seconds, x, y);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Skews by two angles.</summary>
    public Action ActionSkewBy(float seconds, float x, float y) {
        var result = Native.hge_action_skew_by(Pointer, seconds, x, y);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Hops to a position, `jumps` times, rising `height` on screen.</summary>
    public Action ActionJumpTo(float seconds, float x, float y, float height, uint jumps) {
        var result = Native.hge_action_jump_to(Pointer, seconds, x, y, height, jumps);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Hops by an offset, `jumps` times, rising `height` on screen.</summary>
    public Action ActionJumpBy(float seconds, float x, float y, float height, uint jumps) {
        var result = Native.hge_action_jump_by(Pointer, seconds, x, y, height, jumps);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Moves to (`x`, `y`) along a cubic Bezier curve with two control points.</summary>
    public Action ActionBezierTo(float seconds, float x1, float y1, float x2, float y2, float x, float y) {
        var result = Native.hge_action_bezier_to(Pointer, seconds, x1, y1, x2, y2, x, y);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>As `hge_action_bezier_to`, with every point given from where the node starts.</summary>
    public Action ActionBezierBy(float seconds, float x1, float y1, float x2, float y2, float x, float y) {
        var result = Native.hge_action_bezier_by(Pointer, seconds, x1, y1, x2, y2, x, y);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Moves through `count` points, each an x and a y, from the first. A `tension` of 0 is a Catmull-Rom spline, and 1 goes straight.</summary>
    public Action ActionSplineTo(float seconds, float[] coordinates, float tension) {
        long count = (coordinates?.Length ?? 0) / Math.Max(2, 1);
        var result = Native.hge_action_spline_to(Pointer, seconds, coordinates, (UIntPtr)count, tension);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>As `hge_action_spline_to`, with every point given from where the node starts.</summary>
    public Action ActionSplineBy(float seconds, float[] coordinates, float tension) {
        long count = (coordinates?.Length ?? 0) / Math.Max(2, 1);
        var result = Native.hge_action_spline_by(Pointer, seconds, coordinates, (UIntPtr)count, tension);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Fades to an opacity. A fade to 0 and a fade to 1 are each other's reverse.</summary>
    public Action ActionFadeTo(float seconds, float opacity) {
        var result = Native.hge_action_fade_to(Pointer, seconds, opacity);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Blends to a colour.</summary>
    public Action ActionTintTo(float seconds, uint color) {
        var result = Native.hge_action_tint_to(Pointer, seconds, color);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Adds to the colour's channels, each of which runs from 0 to 255.</summary>
    public Action ActionTintBy(float seconds, float red, float green, float blue) {
        var result = Native.hge_action_tint_by(Pointer, seconds, red, green, blue);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Takes a progress node to a value.</summary>
    public Action ActionProgressTo(float seconds, float value) {
        var result = Native.hge_action_progress_to(Pointer, seconds, value);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Hides and shows the node `count` times, and leaves it as it was, even when it is stopped.</summary>
    public Action ActionBlink(float seconds, uint count) {
        var result = Native.hge_action_blink(Pointer, seconds, count);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Shows the node.</summary>
    public Action ActionShow() {
        var result = Native.hge_action_show(Pointer);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Hides the node.</summary>
    public Action ActionHide() {
        var result = Native.hge_action_hide(Pointer);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Hides a node that is shown, and shows one that is hidden.</summary>
    public Action ActionToggleVisible() {
        var result = Native.hge_action_toggle_visible(Pointer);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Sets a sprite's flips.</summary>
    public Action ActionFlip(bool x, bool y) {
        var result = Native.hge_action_flip(Pointer, x, y);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Takes the node from its parent.</summary>
    public Action ActionRemove() {
        var result = Native.hge_action_remove(Pointer);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Does nothing for a time.</summary>
    public Action ActionDelay(float seconds) {
        var result = Native.hge_action_delay(Pointer, seconds);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Plays an animation on a sprite.</summary>
    public Action ActionAnimate(Animation animation) {
        var result = Native.hge_action_animate(Pointer, animation?.Id ?? 0);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Moves a layer, for ever, so that `target` is in the middle of the screen, as far as `bounds` in the layer's space allow. `bounds` may be NULL. It does not hold the target.</summary>
    public Action ActionFollow(Node target, Rect? bounds = null) {
        var result = Native.hge_action_follow(Pointer, target?.Id ?? 0, Runtime.One(bounds));
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Calls `call` with the node.</summary>
    public Action ActionCall(System.Action<Handle> call) {
        IntPtr user = Runtime.Keep(call);
        var result = Native.hge_action_call(Pointer, call == null ? null : Callbacks.ObjectFn, user, Runtime.Release);
        if (result == default(ulong)) Runtime.Forget(user);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>An action of the host's own, which can be part of any other. `seconds` may be infinite.</summary>
    public Action ActionCustom(float seconds, System.Action<Node, uint, float> step) {
        IntPtr user = Runtime.Keep(step);
        var result = Native.hge_action_custom(Pointer, seconds, step == null ? null : Callbacks.ActionFn, user, Runtime.Release);
        if (result == default(ulong)) Runtime.Forget(user);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Runs `count` actions one after another.</summary>
    public Action ActionSequence(Action[] actions) {
        long count = (actions?.Length ?? 0) / Math.Max(1, 1);
        var result = Native.hge_action_sequence(Pointer, Runtime.Ids(actions), (UIntPtr)count);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Runs `count` actions at once, until the longest is over.</summary>
    public Action ActionSpawn(Action[] actions) {
        long count = (actions?.Length ?? 0) / Math.Max(1, 1);
        var result = Native.hge_action_spawn(Pointer, Runtime.Ids(actions), (UIntPtr)count);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Runs an action on another node, which it does not hold. Once that is gone, it only takes its time.</summary>
    public Action ActionTargeted(Node target, Action action) {
        var result = Native.hge_action_targeted(Pointer, target?.Id ?? 0, action?.Id ?? 0);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>The value of one of `HGE_EASE_*` at `t`, from 0 to 1.</summary>
    public float EaseApply(uint ease, float parameter, float t) {
        var result = Native.hge_ease_apply(Pointer, ease, parameter, t);
        var made = result;
        if (result == default(float) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Plays one of `HGE_EFFECT_*`. `options` may be NULL. A node shows one effect at a time.</summary>
    public Action ActionEffect(float seconds, uint kind, EffectOptions? options = null) {
        var result = Native.hge_action_effect(Pointer, seconds, kind, Runtime.One(options));
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Loads a saved tree, and the files that it names.</summary>
    public Node NodeLoad(string name) {
        var result = Native.hge_node_load(Pointer, name);
        var made = Handle.Of<Node>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>As `hge_node_load`, for only the first node called `part` and what is under it.</summary>
    public Node NodeLoadPart(string name, string part) {
        var result = Native.hge_node_load_part(Pointer, name, part);
        var made = Handle.Of<Node>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Makes a widget of a registered kind, or of a built-in one: `box`, `panel`, `window`, `text_label`, `image`, `separator`, `button`, `toggle`, `check_box`, `switch`, `radio_button`, `radio_group`, `slider`, `progress_bar`, `edit_box`, `text_area`, `list_box`, `combo_box`, `scroll_view`, `scroll_bar`, `tabs`, `menu_bar`, `menu` or `menu_item`. `text` may be NULL.</summary>
    public Widget WidgetCreate(string kind, string text = null) {
        var result = Native.hge_widget_create(Pointer, kind, text);
        var made = Handle.Of<Widget>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>The widget that covers the screen, has no layout, and runs beside any scene. The caller gets no reference.</summary>
    public Widget UiGetRoot() {
        var result = Native.hge_ui_get_root(Pointer);
        var made = Handle.Of<Widget>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Draws the root and any popups. `hge_director_draw` does that too, over the scene, so call only one of them.</summary>
    public void UiDraw() {
        var result = Native.hge_ui_draw(Pointer);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Lays out now whatever has changed, so that positions and sizes can be read.</summary>
    public void UiUpdate() {
        var result = Native.hge_ui_update(Pointer);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Fills in the oldest event that no listener consumed, or returns false when there is none. An event lasts through the frame after its own. Its widget may have been freed since.</summary>
    public UiEvent? UiPoll() {
        using (var scope = new Scope()) {
            IntPtr @event = scope.Room<UiEvent>(1);
            var result = Native.hge_ui_poll(Pointer, @event);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            if (!result) return null;
            return (Marshal.PtrToStructure<UiEvent>(@event));
        }
    }

    /// <summary>With `manual`, the UI gets only the input that `hge_ui_inject` hands it.</summary>
    public void UiSetManualInput(bool manual) {
        var result = Native.hge_ui_set_manual_input(Pointer, manual);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Hands the UI one event of the mouse, the wheel, a finger, a key, text or a controller, at once. Returns whether it was consumed. The wheel acts where the mouse last was. With a `count` of 0, the UI tells double clicks itself.</summary>
    public bool UiInject(Event? @event) {
        var result = Native.hge_ui_inject(Pointer, Runtime.One(@event));
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Whether the pointer is over the UI or held by it, or a modal window or a popup is showing.</summary>
    public bool UiWantsMouse() {
        var result = Native.hge_ui_wants_mouse(Pointer);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Whether a widget is taking text, or a modal window or a popup is showing.</summary>
    public bool UiWantsKeyboard() {
        var result = Native.hge_ui_wants_keyboard(Pointer);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Gives the focus to a widget that is shown and enabled, or with 0 takes it away.</summary>
    public void UiSetFocus(Node widget) {
        var result = Native.hge_ui_set_focus(Pointer, widget?.Id ?? 0);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>The widget that gets keys, or 0.</summary>
    public Widget UiGetFocus() {
        var result = Native.hge_ui_get_focus(Pointer);
        var made = Handle.Of<Widget>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>The widget that the pointer is over, or 0.</summary>
    public Widget UiGetHovered() {
        var result = Native.hge_ui_get_hovered(Pointer);
        var made = Handle.Of<Widget>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>The widget that a press has captured, or 0.</summary>
    public Widget UiGetActive() {
        var result = Native.hge_ui_get_active(Pointer);
        var made = Handle.Of<Widget>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>The running widget that is drawn last at a point of the screen, other than the root; or 0, which is no failure.</summary>
    public Widget UiGetWidgetAt(float x, float y) {
        var result = Native.hge_ui_get_widget_at(Pointer, x, y);
        var made = Handle.Of<Widget>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Shows a modal window with a message and `buttons`, which are separated by `|`; NULL is "OK". It is freed once it has sent `HGE_UI_CLOSED`, whose `index` is the button's place from 0, or -1. The caller gets no reference.</summary>
    public Widget UiShowDialog(string title, string message, string buttons) {
        var result = Native.hge_ui_show_dialog(Pointer, title, message, buttons);
        var made = Handle.Of<Widget>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Opens a menu at a point of the screen. One that has no parent is added to the root.</summary>
    public void UiOpenMenu(Node menu, float x, float y) {
        var result = Native.hge_ui_open_menu(Pointer, menu?.Id ?? 0, x, y);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Closes any open menus, and a combo box's list.</summary>
    public void UiClosePopups() {
        var result = Native.hge_ui_close_popups(Pointer);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Makes a copy of a built-in scheme: one of `HGE_SCHEME_*`.</summary>
    public Scheme SchemeCreate(uint built_in) {
        var result = Native.hge_scheme_create(Pointer, built_in);
        var made = Handle.Of<Scheme>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Loads a scheme file, and the files that it names.</summary>
    public Scheme SchemeLoad(string name) {
        var result = Native.hge_scheme_load(Pointer, name);
        var made = Handle.Of<Scheme>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Switches the widgets that have no scheme of their own to this one, which the UI keeps; 0 is the dark one.</summary>
    public void UiSetScheme(Scheme scheme) {
        var result = Native.hge_ui_set_scheme(Pointer, scheme?.Id ?? 0);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Removes a kind of the host's. Its widgets go on working, and the release notice comes after the last is freed.</summary>
    public void WidgetUnregisterKind(string name) {
        var result = Native.hge_widget_unregister_kind(Pointer, name);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Fills a rectangle, with smooth corners of `radius`.</summary>
    public void BrushRect(float x, float y, float width, float height, float radius, uint color) {
        var result = Native.hge_brush_rect(Pointer, x, y, width, height, radius, color);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Draws a line along the inside of that rectangle's edge.</summary>
    public void BrushOutline(float x, float y, float width, float height, float radius, float thickness, uint color) {
        var result = Native.hge_brush_outline(Pointer, x, y, width, height, radius, thickness, color);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Draws a smooth line with round ends.</summary>
    public void BrushLine(float x1, float y1, float x2, float y2, float thickness, uint color) {
        var result = Native.hge_brush_line(Pointer, x1, y1, x2, y2, thickness, color);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Stretches a picture over a rectangle. `slices` is NULL, or the left, top, right and bottom that do not stretch.</summary>
    public void BrushImage(Picture picture, float[] slices, float x, float y, float width, float height, uint color) {
        var result = Native.hge_brush_image(Pointer, picture?.Id ?? 0, Runtime.AtLeast(slices, 1L * 4), x, y, width, height, color);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Writes a text as `hge_text_draw` does. A font, a size or a colour of 0 is the widget's.</summary>
    public void BrushText(string text, float x, float y, TextStyle? style = null) {
        var result = Native.hge_brush_text(Pointer, text, x, y, Runtime.One(style));
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Loads a sound and decodes it once, which suits effects. Tracker music is always played as it goes.</summary>
    public Sound SoundLoad(string name) {
        var result = Native.hge_sound_load(Pointer, name);
        var made = Handle.Of<Sound>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Opens a sound that is decoded as it plays, in constant memory, which suits music. It keeps its file open.</summary>
    public Sound SoundLoadStream(string name) {
        var result = Native.hge_sound_load_stream(Pointer, name);
        var made = Handle.Of<Sound>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>As either of those, for a copy of the file in the `size` bytes at `bytes`.</summary>
    public Sound SoundLoadMemory(byte[] bytes, bool streams) {
        using (var scope = new Scope()) {
            long size = (bytes?.Length ?? 0) / Math.Max(1, 1);
            var result = Native.hge_sound_load_memory(Pointer, scope.Pin(bytes), (UIntPtr)size, streams);
            var made = Handle.Of<Sound>(Pointer, result, true);
            if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
            return (made);
        }
    }

    /// <summary>Makes a sound from a copy of `frames` frames of `channels` interleaved samples each, which run from -1 to 1.</summary>
    public Sound SoundCreate(float[] samples, uint channels, uint rate) {
        long frames = (samples?.Length ?? 0) / Math.Max(channels, 1);
        var result = Native.hge_sound_create(Pointer, samples, (UIntPtr)frames, channels, rate);
        var made = Handle.Of<Sound>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>How many orders tracker music has; 0, which is no failure, for another sound.</summary>
    public uint TrackerGetOrderCount(Sound music) {
        var result = Native.hge_tracker_get_order_count(Pointer, music?.Id ?? 0);
        var made = result;
        if (result == default(uint) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>The time at which a row of an order is first played, for starting, seeking or looping there.</summary>
    public double TrackerGetTime(Sound music, uint order, uint row) {
        var result = Native.hge_tracker_get_time(Pointer, music?.Id ?? 0, order, row);
        var made = result;
        if (result == default(double) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>How many channels or instruments the music has. `part` is one of `HGE_TRACKER_*`.</summary>
    public uint TrackerGetCount(Sound music, uint part) {
        var result = Native.hge_tracker_get_count(Pointer, music?.Id ?? 0, part);
        var made = result;
        if (result == default(uint) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Sets the volume of one of them, counted from 0, wherever the music plays. It is heard within 0.15 seconds.</summary>
    public void TrackerSetVolume(Sound music, uint part, uint index, float volume) {
        var result = Native.hge_tracker_set_volume(Pointer, music?.Id ?? 0, part, index, volume);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>That volume, which starts at 1.</summary>
    public float TrackerGetVolume(Sound music, uint part, uint index) {
        var result = Native.hge_tracker_get_volume(Pointer, music?.Id ?? 0, part, index);
        var made = result;
        if (result == default(float) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Moves the volume of a group, or with 0 the master volume, to `volume` over `seconds`, which may be 0.</summary>
    public void GroupSetVolume(uint group, float volume, float seconds) {
        var result = Native.hge_group_set_volume(Pointer, group, volume, seconds);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>That volume now.</summary>
    public float GroupGetVolume(uint group) {
        var result = Native.hge_group_get_volume(Pointer, group);
        var made = result;
        if (result == default(float) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Pauses or resumes the channels that a group has now, or with 0 all.</summary>
    public void GroupSetPaused(uint group, bool paused) {
        var result = Native.hge_group_set_paused(Pointer, group, paused);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Stops them, after fading them out over `fade` seconds.</summary>
    public void GroupStop(uint group, float fade) {
        var result = Native.hge_group_stop(Pointer, group, fade);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>How many of its channels, or with 0 of all, have not ended.</summary>
    public uint GroupGetChannelCount(uint group) {
        var result = Native.hge_group_get_channel_count(Pointer, group);
        var made = result;
        if (result == default(uint) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Sets how many channels play at once, from 1 to 1,024; it starts at 256. One more takes the voice of the least important: an effect before a stream or tracker music, then the lowest priority, then the quietest, then the oldest. If all are more important than the new one, that is not played.</summary>
    public void AudioSetVoiceLimit(uint limit) {
        var result = Native.hge_audio_set_voice_limit(Pointer, limit);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Whether a device is playing the mix. It is opened by this call, or when the first sound is loaded.</summary>
    public bool AudioHasDevice() {
        var result = Native.hge_audio_has_device(Pointer);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Opens the store in the user's data folder that is called `name`, or with NULL as the program is. A new one starts with the values of any `UserDefault.xml` that cocos2d-x has left for that name. Nothing is made until it is written.</summary>
    public Store StoreOpen(string name) {
        var result = Native.hge_store_open(Pointer, name);
        var made = Handle.Of<Store>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>As `hge_store_open`, in a folder that is absolute or relative to the base folder.</summary>
    public Store StoreOpenFolder(string folder) {
        var result = Native.hge_store_open_folder(Pointer, folder);
        var made = Handle.Of<Store>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Writes every change to this engine's stores, saves and INI files, with any that failed before, and waits for the disk. Destroying the engine and a normal exit wait too.</summary>
    public void StoreFlush() {
        var result = Native.hge_store_flush(Pointer);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Reads the INI file at `path`, which is absolute or relative to the base folder, and need not exist yet.</summary>
    public Ini IniOpen(string path) {
        var result = Native.hge_ini_open(Pointer, path);
        var made = Handle.Of<Ini>(Pointer, result, true);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Names the folder that `hge_plugin_install` searches: absolute, or relative to the base folder. NULL names none.</summary>
    public void PluginSetFolder(string path) {
        var result = Native.hge_plugin_set_folder(Pointer, path);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Copies that folder's path, which is empty until one is named, into `buffer`, and returns the size needed.</summary>
    public string PluginGetFolder() {
        return Runtime.Copied((buffer, capacity) => Native.hge_plugin_get_folder(Pointer, buffer, capacity));
    }

    /// <summary>Installs every plugin in the folder that is not installed yet, each after those that it needs. A library that is no plugin, has another ABI version, lacks what it needs or fails to start is skipped and logged, which is no failure.</summary>
    public void PluginInstall() {
        var result = Native.hge_plugin_install(Pointer);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Installs one plugin. `path` is absolute, or relative to the base folder.</summary>
    public void PluginInstallFile(string path) {
        var result = Native.hge_plugin_install_file(Pointer, path);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Copies the file and the reason of one that the last `hge_plugin_install` skipped into `buffer`, and returns the size needed; or 0, which is no failure, past the last.</summary>
    public string PluginGetSkipped(uint index) {
        return Runtime.Copied((buffer, capacity) => Native.hge_plugin_get_skipped(Pointer, index, buffer, capacity));
    }

    /// <summary>How many plugins are installed.</summary>
    public uint PluginCount() {
        var result = Native.hge_plugin_count(Pointer);
        var made = result;
        if (result == default(uint) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Fills in what a plugin says of itself, by the order of their installing.</summary>
    public PluginInfo PluginGetInfo(uint index) {
        using (var scope = new Scope()) {
            IntPtr info = scope.Room<PluginInfo>(1);
            var result = Native.hge_plugin_get_info(Pointer, index, info);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return (Marshal.PtrToStructure<PluginInfo>(info));
        }
    }

    /// <summary>The same by name. False, which is no failure, if there is none. `info` may be NULL.</summary>
    public PluginInfo? PluginFind(string name) {
        using (var scope = new Scope()) {
            IntPtr info = scope.Room<PluginInfo>(1);
            var result = Native.hge_plugin_find(Pointer, name, info);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            if (!result) return null;
            return (Marshal.PtrToStructure<PluginInfo>(info));
        }
    }

    /// <summary>The same for number `index`, from 0, of the plugins of a type.</summary>
    public PluginInfo? PluginFindByType(string plugin_type, uint index) {
        using (var scope = new Scope()) {
            IntPtr info = scope.Room<PluginInfo>(1);
            var result = Native.hge_plugin_find_by_type(Pointer, plugin_type, index, info);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            if (!result) return null;
            return (Marshal.PtrToStructure<PluginInfo>(info));
        }
    }

    /// <summary>Uninstalls every plugin, the latest first, as destroying the engine does. Whatever a plugin has registered is removed first, its objects are destroyed, and its functions are never called again. From inside a callback, this takes effect when the outermost call returns.</summary>
    public void PluginUninstall() {
        var result = Native.hge_plugin_uninstall(Pointer);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>The same for one plugin, after those that need it.</summary>
    public void PluginUninstallNamed(string name) {
        var result = Native.hge_plugin_uninstall_named(Pointer, name);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Removes a format or a renderer, once none of its functions is running, and closes what it has open. Its packs then hold nothing, and its streams end.</summary>
    public void Unregister(string name) {
        var result = Native.hge_unregister(Pointer, name);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Changes what an embedded engine draws on, from the next frame. `density` is the pixels in a unit of the window.</summary>
    public void WindowSetFramebuffer(uint framebuffer, uint width, uint height, float density) {
        var result = Native.hge_window_set_framebuffer(Pointer, framebuffer, width, height, density);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Opens the window inside a native one, which it covers and follows, and never hides or destroys. It takes the keyboard when it is clicked. `parent` is an X11 window; close this one before destroying that.</summary>
    public void WindowOpenInside(ulong parent) {
        var result = Native.hge_window_open_inside(Pointer, parent);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }
}

public partial class Handle {
    public bool Valid { get { return IsValid(); } }
    /// <summary>Whether `object` is alive in this engine. A handle that is not is no failure here.</summary>
    public bool IsValid() {
        var result = Native.hge_is_valid(Pointer, Id);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>One of `HGE_KIND_*`; `HGE_KIND_NONE` for an object that is not alive.</summary>
    public uint KindOf() {
        var result = Native.hge_kind_of(Pointer, Id);
        var made = result;
        if (result == default(uint) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }
}

public partial class Node : Handle {
    public (float X, float Y) Position { get { return GetPosition(); } set { SetPosition(value.Item1, value.Item2); } }
    public (float X, float Y) Anchor { get { return GetAnchor(); } set { SetAnchor(value.Item1, value.Item2); } }
    public (float Width, float Height) Size { get { return GetSize(); } set { SetSize(value.Item1, value.Item2); } }
    public (float X, float Y) Scale { get { return GetScale(); } set { SetScale(value.Item1, value.Item2); } }
    public float Rotation { get { return GetRotation(); } set { SetRotation(value); } }
    public (float XAxis, float YAxis) AxisRotation { get { return GetAxisRotation(); } set { SetAxisRotation(value.Item1, value.Item2); } }
    public (float X, float Y) Skew { get { return GetSkew(); } set { SetSkew(value.Item1, value.Item2); } }
    public bool Visible { get { return IsVisible(); } set { SetVisible(value); } }
    public uint Color { get { return GetColor(); } set { SetColor(value); } }
    public float Opacity { get { return GetOpacity(); } set { SetOpacity(value); } }
    public uint DisplayedColor { get { return GetDisplayedColor(); } }
    public int Tag { get { return GetTag(); } set { SetTag(value); } }
    public string Name { get { return GetName(); } set { SetName(value); } }
    public Handle UserObject { get { return GetUserObject(); } set { SetUserObject(value); } }
    public Node Parent { get { return GetParent(); } }
    public uint ChildCount { get { return GetChildCount(); } }
    public int Z { get { return GetZ(); } set { SetZ(value); } }
    public string Kind { get { return GetKind(); } }
    public bool Running { get { return IsRunning(); } }
    public bool Paused { get { return IsPaused(); } set { SetPaused(value); } }
    public uint ActionCount { get { return GetActionCount(); } }
    public bool Widget { get { return IsWidget(); } }
    /// <summary>Moves `node` to (`x`, `y`) in its parent's space.</summary>
    public void SetPosition(float x, float y) {
        var result = Native.hge_node_set_position(Pointer, Id, x, y);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>The position in the parent's space.</summary>
    public (float X, float Y) GetPosition() {
        using (var scope = new Scope()) {
            IntPtr x = scope.Room<float>(1);
            IntPtr y = scope.Room<float>(1);
            var result = Native.hge_node_get_position(Pointer, Id, x, y);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return (Marshal.PtrToStructure<float>(x), Marshal.PtrToStructure<float>(y));
        }
    }

    /// <summary>Sets the anchor, as a fraction of the size. A sprite's starts at (0.5, 0.5), and any other node's at (0, 0).</summary>
    public void SetAnchor(float x, float y) {
        var result = Native.hge_node_set_anchor(Pointer, Id, x, y);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>The anchor, as a fraction of the size.</summary>
    public (float X, float Y) GetAnchor() {
        using (var scope = new Scope()) {
            IntPtr x = scope.Room<float>(1);
            IntPtr y = scope.Room<float>(1);
            var result = Native.hge_node_get_anchor(Pointer, Id, x, y);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return (Marshal.PtrToStructure<float>(x), Marshal.PtrToStructure<float>(y));
        }
    }

    /// <summary>Makes the position place the node's origin instead of its anchor, which is then only what it turns and scales on.</summary>
    public void SetIgnoreAnchor(bool ignore) {
        var result = Native.hge_node_set_ignore_anchor(Pointer, Id, ignore);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Sets the size of the node's rectangle, before scaling. A sprite's picture is stretched over it.</summary>
    public void SetSize(float width, float height) {
        var result = Native.hge_node_set_size(Pointer, Id, width, height);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>The size before scaling.</summary>
    public (float Width, float Height) GetSize() {
        using (var scope = new Scope()) {
            IntPtr width = scope.Room<float>(1);
            IntPtr height = scope.Room<float>(1);
            var result = Native.hge_node_get_size(Pointer, Id, width, height);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return (Marshal.PtrToStructure<float>(width), Marshal.PtrToStructure<float>(height));
        }
    }

    /// <summary>Sets the scale of the node and its children. A negative one mirrors.</summary>
    public void SetScale(float x, float y) {
        var result = Native.hge_node_set_scale(Pointer, Id, x, y);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>The scale.</summary>
    public (float X, float Y) GetScale() {
        using (var scope = new Scope()) {
            IntPtr x = scope.Room<float>(1);
            IntPtr y = scope.Room<float>(1);
            var result = Native.hge_node_get_scale(Pointer, Id, x, y);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return (Marshal.PtrToStructure<float>(x), Marshal.PtrToStructure<float>(y));
        }
    }

    /// <summary>Sets the rotation in radians, clockwise on screen.</summary>
    public void SetRotation(float angle) {
        var result = Native.hge_node_set_rotation(Pointer, Id, angle);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>The rotation of the x axis.</summary>
    public float GetRotation() {
        var result = Native.hge_node_get_rotation(Pointer, Id);
        var made = result;
        if (result == default(float) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Turns the x axis and the y axis by different angles.</summary>
    public void SetAxisRotation(float x_axis, float y_axis) {
        var result = Native.hge_node_set_axis_rotation(Pointer, Id, x_axis, y_axis);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>The rotation of each axis.</summary>
    public (float XAxis, float YAxis) GetAxisRotation() {
        using (var scope = new Scope()) {
            IntPtr x_axis = scope.Room<float>(1);
            IntPtr y_axis = scope.Room<float>(1);
            var result = Native.hge_node_get_axis_rotation(Pointer, Id, x_axis, y_axis);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return (Marshal.PtrToStructure<float>(x_axis), Marshal.PtrToStructure<float>(y_axis));
        }
    }

    /// <summary>Sets the skew in radians: `x` pushes lower points to the right, and `y` pushes points on the right down the screen.</summary>
    public void SetSkew(float x, float y) {
        var result = Native.hge_node_set_skew(Pointer, Id, x, y);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>The skew.</summary>
    public (float X, float Y) GetSkew() {
        using (var scope = new Scope()) {
            IntPtr x = scope.Room<float>(1);
            IntPtr y = scope.Room<float>(1);
            var result = Native.hge_node_get_skew(Pointer, Id, x, y);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return (Marshal.PtrToStructure<float>(x), Marshal.PtrToStructure<float>(y));
        }
    }

    /// <summary>Shows or hides the node and everything under it.</summary>
    public void SetVisible(bool visible) {
        var result = Native.hge_node_set_visible(Pointer, Id, visible);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Whether the node itself is set to be visible.</summary>
    public bool IsVisible() {
        var result = Native.hge_node_is_visible(Pointer, Id);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Sets the colour that multiplies what the node draws, alpha included.</summary>
    public void SetColor(uint color) {
        var result = Native.hge_node_set_color(Pointer, Id, color);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>The node's own colour.</summary>
    public uint GetColor() {
        var result = Native.hge_node_get_color(Pointer, Id);
        var made = result;
        if (result == default(uint) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Sets the opacity, which multiplies the colour's alpha. A value outside 0 to 1 is brought into that range.</summary>
    public void SetOpacity(float opacity) {
        var result = Native.hge_node_set_opacity(Pointer, Id, opacity);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>The node's own opacity.</summary>
    public float GetOpacity() {
        var result = Native.hge_node_get_opacity(Pointer, Id);
        var made = result;
        if (result == default(float) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Sets whether the colour and the opacity that the node is drawn with also multiply its children's. Both start off.</summary>
    public void SetCascade(bool color, bool opacity) {
        var result = Native.hge_node_set_cascade(Pointer, Id, color, opacity);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>The colour that the node is drawn in: its own, with its opacity and whatever cascades down to it.</summary>
    public uint GetDisplayedColor() {
        var result = Native.hge_node_get_displayed_color(Pointer, Id);
        var made = result;
        if (result == default(uint) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Sets a number to find the node by. It starts at 0.</summary>
    public void SetTag(int tag) {
        var result = Native.hge_node_set_tag(Pointer, Id, tag);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>The tag.</summary>
    public int GetTag() {
        var result = Native.hge_node_get_tag(Pointer, Id);
        var made = result;
        if (result == default(int) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Sets a name to find the node by.</summary>
    public void SetName(string name) {
        var result = Native.hge_node_set_name(Pointer, Id, name);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Copies the name into `buffer`, and returns the size needed.</summary>
    public string GetName() {
        return Runtime.Copied((buffer, capacity) => Native.hge_node_get_name(Pointer, Id, buffer, capacity));
    }

    /// <summary>Makes the node hold an object of any kind, or with 0 none. One that holds the node is refused.</summary>
    public void SetUserObject(Handle @object) {
        var result = Native.hge_node_set_user_object(Pointer, Id, @object?.Id ?? 0);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>The object that the node holds, or 0.</summary>
    public Handle GetUserObject() {
        var result = Native.hge_node_get_user_object(Pointer, Id);
        var made = Handle.Of<Handle>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Converts a point from the space of the node `from` to that of `to`. 0 stands for the screen.</summary>
    public (float OutX, float OutY) ConvertPoint(Node to, float x, float y) {
        using (var scope = new Scope()) {
            IntPtr out_x = scope.Room<float>(1);
            IntPtr out_y = scope.Room<float>(1);
            var result = Native.hge_node_convert_point(Pointer, Id, to?.Id ?? 0, x, y, out_x, out_y);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return (Marshal.PtrToStructure<float>(out_x), Marshal.PtrToStructure<float>(out_y));
        }
    }

    /// <summary>Copies into 6 floats, as `hge_gfx_concat` takes them, the transform from one node's space to another's.</summary>
    public float[] GetTransform(Node to) {
        using (var scope = new Scope()) {
            IntPtr matrix = scope.Room<float>(6);
            var result = Native.hge_node_get_transform(Pointer, Id, to?.Id ?? 0, matrix);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return (Runtime.Floats(matrix, 6));
        }
    }

    /// <summary>The upright box around the node's own rectangle, in the space of the node `within`, or with 0 on the screen.</summary>
    public Rect GetBounds(Node within) {
        using (var scope = new Scope()) {
            IntPtr bounds = scope.Room<Rect>(1);
            var result = Native.hge_node_get_bounds(Pointer, Id, within?.Id ?? 0, bounds);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return (Marshal.PtrToStructure<Rect>(bounds));
        }
    }

    /// <summary>Whether a point of the screen lies in the node's own rectangle, however that is turned.</summary>
    public bool ContainsPoint(float x, float y) {
        var result = Native.hge_node_contains_point(Pointer, Id, x, y);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Adds `child` to `parent`, taking it from any other. A cycle is refused.</summary>
    public void AddChild(Node child) {
        var result = Native.hge_node_add_child(Pointer, Id, child?.Id ?? 0);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Takes the node from its parent, if it has one. It is freed unless something else holds it.</summary>
    public void RemoveFromParent() {
        var result = Native.hge_node_remove_from_parent(Pointer, Id);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Removes every child.</summary>
    public void RemoveChildren() {
        var result = Native.hge_node_remove_children(Pointer, Id);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>The parent, or 0.</summary>
    public Node GetParent() {
        var result = Native.hge_node_get_parent(Pointer, Id);
        var made = Handle.Of<Node>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>How many children there are.</summary>
    public uint GetChildCount() {
        var result = Native.hge_node_get_child_count(Pointer, Id);
        var made = result;
        if (result == default(uint) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>The child at `index`, in drawing order.</summary>
    public Node GetChild(uint index) {
        var result = Native.hge_node_get_child(Pointer, Id, index);
        var made = Handle.Of<Node>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>The first child with this tag, or 0, which is no failure.</summary>
    public Node FindByTag(int tag) {
        var result = Native.hge_node_find_by_tag(Pointer, Id, tag);
        var made = Handle.Of<Node>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>The first child with this name, or 0, which is no failure.</summary>
    public Node FindByName(string name) {
        var result = Native.hge_node_find_by_name(Pointer, Id, name);
        var made = Handle.Of<Node>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Sets the order among siblings. A negative z is drawn behind the parent. It starts at 0.</summary>
    public void SetZ(int z) {
        var result = Native.hge_node_set_z(Pointer, Id, z);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>The z-order.</summary>
    public int GetZ() {
        var result = Native.hge_node_get_z(Pointer, Id);
        var made = result;
        if (result == default(int) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>The node drawn last at a point of the screen, of `root` and those under it; or 0, which is no failure. It counts by rectangles, and leaves out what is hidden or clipped away, and plain nodes, layers and scenes.</summary>
    public Node Pick(float x, float y) {
        var result = Native.hge_node_pick(Pointer, Id, x, y);
        var made = Handle.Of<Node>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Copies the node's kind, as a saved tree names it, into `buffer`, and returns the size needed.</summary>
    public string GetKind() {
        return Runtime.Copied((buffer, capacity) => Native.hge_node_get_kind(Pointer, Id, buffer, capacity));
    }

    /// <summary>Sets one of `HGE_BLEND_*`. A node is drawn with its own, whatever `hge_gfx_set_blend` has set.</summary>
    public void SetBlend(uint blend) {
        var result = Native.hge_node_set_blend(Pointer, Id, blend);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Blends by two of `HGE_FACTOR_*`, as `glBlendFunc` does, until `hge_node_set_blend` is called.</summary>
    public void SetBlendFactors(uint source, uint destination) {
        var result = Native.hge_node_set_blend_factors(Pointer, Id, source, destination);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Draws with a shader, which the node holds, or with 0 with none of its own.</summary>
    public void SetShader(Shader shader) {
        var result = Native.hge_node_set_shader(Pointer, Id, shader?.Id ?? 0);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Draws under 16 floats, as `hge_gfx_set_projection` takes them, or with NULL under none of its own.</summary>
    public void SetProjection(float[] matrix) {
        var result = Native.hge_node_set_projection(Pointer, Id, Runtime.AtLeast(matrix, 1L * 16));
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Adds to the z of the node's vertices, for depth testing or a projection. It has no effect on the order of drawing.</summary>
    public void SetVertexZ(float z) {
        var result = Native.hge_node_set_vertex_z(Pointer, Id, z);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Places the node by 6 floats, as `hge_gfx_concat` takes them, instead of by its own properties. NULL goes back.</summary>
    public void SetTransform(float[] matrix) {
        var result = Native.hge_node_set_transform(Pointer, Id, Runtime.AtLeast(matrix, 1L * 6));
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Makes the node follow only a share of its parent's scrolling: 1 is all, 0.5 seems far, and 0 stays on screen.</summary>
    public void SetParallax(float x, float y) {
        var result = Native.hge_node_set_parallax(Pointer, Id, x, y);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Clips to the node's rectangle, or if that is turned to the box around it. This costs almost nothing.</summary>
    public void SetClip(bool clip) {
        var result = Native.hge_node_set_clip(Pointer, Id, clip);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Shows the node only where `stencil` draws, or with `inverted` where it does not. The stencil becomes a child that is not drawn; 0 removes it. With a `threshold` of 0 its alpha is a soft mask; otherwise what is above counts.</summary>
    public void SetStencil(Node stencil, bool inverted, float threshold) {
        var result = Native.hge_node_set_stencil(Pointer, Id, stencil?.Id ?? 0, inverted, threshold);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Makes `hook` the node's for each kind in `mask`, a sum of `HGE_HOOK_*`, or with NULL removes those. The `hge_node_set_*` calls never run a hook, so one that stands in for an action's setting can use them.</summary>
    public void SetHook(uint mask, System.Action<Node, HookCall> hook) {
        IntPtr user = Runtime.Keep(hook);
        var result = Native.hge_node_set_hook(Pointer, Id, mask, hook == null ? null : Callbacks.HookFn, user, Runtime.Release);
        if (!result) Runtime.Forget(user);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Makes `draw` run in place of the node's own drawing, in the node's space, after its children of negative z and before the rest. NULL removes the hook.</summary>
    public void SetDrawHook(System.Action<Handle> draw) {
        IntPtr user = Runtime.Keep(draw);
        var result = Native.hge_node_set_draw_hook(Pointer, Id, draw == null ? null : Callbacks.ObjectFn, user, Runtime.Release);
        if (!result) Runtime.Forget(user);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Makes `visit` run in place of drawing the node and everything under it, in the parent's space. NULL removes the hook.</summary>
    public void SetVisitHook(System.Action<Handle> visit) {
        IntPtr user = Runtime.Keep(visit);
        var result = Native.hge_node_set_visit_hook(Pointer, Id, visit == null ? null : Callbacks.ObjectFn, user, Runtime.Release);
        if (!result) Runtime.Forget(user);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Draws the node and everything under it, with the current space as its parent's.</summary>
    public void Visit() {
        var result = Native.hge_node_visit(Pointer, Id);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>As `hge_node_visit`, without the node's own visit hook. For calling from that hook.</summary>
    public void VisitDefault() {
        var result = Native.hge_node_visit_default(Pointer, Id);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Draws what the node itself shows, in the current space. For calling from its draw hook.</summary>
    public void DrawDefault() {
        var result = Native.hge_node_draw_default(Pointer, Id);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Whether the node is in the running scene or under another root. Only then do its actions and timers run.</summary>
    public bool IsRunning() {
        var result = Native.hge_node_is_running(Pointer, Id);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Calls `tick` in every step: lower priorities first, and equals in the order of their adding. Particles move at priority 1.</summary>
    public Task ScheduleUpdate(int priority, System.Action<Node, float> tick) {
        IntPtr user = Runtime.Keep(tick);
        var result = Native.hge_schedule_update(Pointer, Id, priority, tick == null ? null : Callbacks.TickFn, user, Runtime.Release);
        if (result == default(ulong)) Runtime.Forget(user);
        var made = Handle.Of<Task>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Calls `tick` after `delay` and then every `interval`, `count` times or with 0 for ever. It does not drift: a long step makes several calls. A delay of 0 is one interval, and an interval of 0 one step.</summary>
    public Task ScheduleTimer(float delay, float interval, uint count, System.Action<Node, float> tick) {
        IntPtr user = Runtime.Keep(tick);
        var result = Native.hge_schedule_timer(Pointer, Id, delay, interval, count, tick == null ? null : Callbacks.TickFn, user, Runtime.Release);
        if (result == default(ulong)) Runtime.Forget(user);
        var made = Handle.Of<Task>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Calls `tick` once, after `delay`.</summary>
    public Task ScheduleOnce(float delay, System.Action<Node, float> tick) {
        IntPtr user = Runtime.Keep(tick);
        var result = Native.hge_schedule_once(Pointer, Id, delay, tick == null ? null : Callbacks.TickFn, user, Runtime.Release);
        if (result == default(ulong)) Runtime.Forget(user);
        var made = Handle.Of<Task>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Ends the node's updates and timers.</summary>
    public void Unschedule() {
        var result = Native.hge_node_unschedule(Pointer, Id);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Makes the node's own actions, updates, timers and touch listeners wait, or go on. Its children's are not affected.</summary>
    public void SetPaused(bool paused) {
        var result = Native.hge_node_set_paused(Pointer, Id, paused);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Whether the node has been paused.</summary>
    public bool IsPaused() {
        var result = Native.hge_node_is_paused(Pointer, Id);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Offers `listener` the touches that begin in the rectangle of `node`, or with 0 anywhere. They are offered by priority, lowest first; then to the node drawn on top; then to the latest listener. One that claims a touch gets the rest of it, and hides it from the others. `flags` is a sum of `HGE_LISTEN_*`. `hge_task_cancel` ends it.</summary>
    public Task TouchListen(int priority, uint flags, Func<Node, Touch, bool> listener) {
        IntPtr user = Runtime.Keep(listener);
        var result = Native.hge_touch_listen(Pointer, Id, priority, flags, listener == null ? null : Callbacks.TouchFn, user, Runtime.Release);
        if (result == default(ulong)) Runtime.Forget(user);
        var made = Handle.Of<Task>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Starts an action on a node, which holds it until it is over. It takes its first step in the next frame.</summary>
    public void RunAction(Action action) {
        var result = Native.hge_node_run_action(Pointer, Id, action?.Id ?? 0);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Stops the node's runs of `action`, or with 0 all its actions. None takes a further step, even in this frame.</summary>
    public void StopAction(Action action) {
        var result = Native.hge_node_stop_action(Pointer, Id, action?.Id ?? 0);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Stops the node's actions that have this tag.</summary>
    public void StopActionsByTag(int tag) {
        var result = Native.hge_node_stop_actions_by_tag(Pointer, Id, tag);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>One of the node's actions that has this tag; or 0, which is no failure.</summary>
    public Action FindAction(int tag) {
        var result = Native.hge_node_find_action(Pointer, Id, tag);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>How many actions the node is running.</summary>
    public uint GetActionCount() {
        var result = Native.hge_node_get_action_count(Pointer, Id);
        var made = result;
        if (result == default(uint) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Removes an effect that has stayed.</summary>
    public void ClearEffect() {
        var result = Native.hge_node_clear_effect(Pointer, Id);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Saves a node and everything under it at `path`, which is relative to the working folder. A failure leaves the file that was there.</summary>
    public void Save(string path) {
        var result = Native.hge_node_save(Pointer, Id, path);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Whether a node is a widget.</summary>
    public bool IsWidget() {
        var result = Native.hge_node_is_widget(Pointer, Id);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Whether `node` is `ancestor`, or anywhere under it.</summary>
    public bool IsInside(Node ancestor) {
        var result = Native.hge_node_is_inside(Pointer, Id, ancestor?.Id ?? 0);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Adds a listener for the kinds in `mask`, a sum of `HGE_UI_*`, to any node, or with 0 a global one. An event goes to its widget's listeners in the order of their adding, then to those of each node above, then to the global ones. `hge_task_cancel` ends it.</summary>
    public Task UiListen(uint mask, Func<UiEvent, bool> listener) {
        IntPtr user = Runtime.Keep(listener);
        var result = Native.hge_ui_listen(Pointer, Id, mask, listener == null ? null : Callbacks.UiFn, user, Runtime.Release);
        if (result == default(ulong)) Runtime.Forget(user);
        var made = Handle.Of<Task>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }
}

public partial class Action : Handle {
    public int Tag { get { return GetTag(); } set { SetTag(value); } }
    public double Duration { get { return GetDuration(); } }
    /// <summary>A sequence of two.</summary>
    public Action Then(Action second) {
        var result = Native.hge_action_then(Pointer, Id, second?.Id ?? 0);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>A spawn of two.</summary>
    public Action With(Action second) {
        var result = Native.hge_action_with(Pointer, Id, second?.Id ?? 0);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Runs an action `count` times.</summary>
    public Action Repeat(uint count) {
        var result = Native.hge_action_repeat(Pointer, Id, count);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Runs an action again and again. One that takes no time runs once a step.</summary>
    public Action Forever() {
        var result = Native.hge_action_forever(Pointer, Id);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Bends an action's time by one of `HGE_EASE_*`.</summary>
    public Action Ease(uint ease, float parameter) {
        var result = Native.hge_action_ease(Pointer, Id, ease, parameter);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Runs an action `factor` times as fast.</summary>
    public Action Speed(float factor) {
        var result = Native.hge_action_speed(Pointer, Id, factor);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>The action that undoes this one. One that goes to a value has none.</summary>
    public Action Reverse() {
        var result = Native.hge_action_reverse(Pointer, Id);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>The same action, with a tag and a speed of its own.</summary>
    public Action Copy() {
        var result = Native.hge_action_copy(Pointer, Id);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Sets a number to find and stop the action by, and returns the action. It starts at 0.</summary>
    public Action SetTag(int tag) {
        var result = Native.hge_action_set_tag(Pointer, Id, tag);
        var made = Handle.Of<Action>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>The tag.</summary>
    public int GetTag() {
        var result = Native.hge_action_get_tag(Pointer, Id);
        var made = result;
        if (result == default(int) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Sets how fast an action goes on wherever a node runs it, as it runs. It does not count for a part of another.</summary>
    public void SetSpeed(float speed) {
        var result = Native.hge_action_set_speed(Pointer, Id, speed);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>How many seconds it takes: infinity if it never ends.</summary>
    public double GetDuration() {
        var result = Native.hge_action_get_duration(Pointer, Id);
        var made = result;
        if (result == default(double) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }
}

public partial class Animation : Handle {
    public double Duration { get { return GetDuration(); } }
    public uint FrameCount { get { return GetFrameCount(); } }
    /// <summary>How many seconds it plays for: infinity if it loops.</summary>
    public double GetDuration() {
        var result = Native.hge_animation_get_duration(Pointer, Id);
        var made = result;
        if (result == default(double) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>How many sprite frames it has.</summary>
    public uint GetFrameCount() {
        var result = Native.hge_animation_get_frame_count(Pointer, Id);
        var made = result;
        if (result == default(uint) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>The sprite frame of this number.</summary>
    public SpriteFrame GetFrame(uint number) {
        var result = Native.hge_animation_get_frame(Pointer, Id, number);
        var made = Handle.Of<SpriteFrame>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>The sprite frame that is shown `time` seconds from the start, and its number. After the end, the last stays.</summary>
    public (SpriteFrame Value, uint Number) GetFrameAt(double time) {
        using (var scope = new Scope()) {
            IntPtr number = scope.Room<uint>(1);
            var result = Native.hge_animation_get_frame_at(Pointer, Id, time, number);
            var made = Handle.Of<SpriteFrame>(Pointer, result, false);
            if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
            return (made, Marshal.PtrToStructure<uint>(number));
        }
    }
}

public partial class Picture : Handle {
}

public partial class Texture : Picture {
    public (uint Width, uint Height) Size { get { return GetSize(); } }
    public (uint Width, uint Height) PaddedSize { get { return GetPaddedSize(); } }
    public bool Premultiplied { get { return IsPremultiplied(); } }
    public uint GlName { get { return GetGlName(); } }
    /// <summary>The image's size in texels.</summary>
    public (uint Width, uint Height) GetSize() {
        using (var scope = new Scope()) {
            IntPtr width = scope.Room<uint>(1);
            IntPtr height = scope.Room<uint>(1);
            var result = Native.hge_texture_get_size(Pointer, Id, width, height);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return (Marshal.PtrToStructure<uint>(width), Marshal.PtrToStructure<uint>(height));
        }
    }

    /// <summary>The size with any padding, which is what a vertex's `u` and `v` run across.</summary>
    public (uint Width, uint Height) GetPaddedSize() {
        using (var scope = new Scope()) {
            IntPtr width = scope.Room<uint>(1);
            IntPtr height = scope.Room<uint>(1);
            var result = Native.hge_texture_get_padded_size(Pointer, Id, width, height);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return (Marshal.PtrToStructure<uint>(width), Marshal.PtrToStructure<uint>(height));
        }
    }

    /// <summary>Whether the pixels that are read, locked and updated have their colours multiplied by their alpha.</summary>
    public bool IsPremultiplied() {
        var result = Native.hge_texture_is_premultiplied(Pointer, Id);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Sets one of `HGE_FILTER_*`.</summary>
    public void SetFilter(uint filter) {
        var result = Native.hge_texture_set_filter(Pointer, Id, filter);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Sets one of `HGE_WRAP_*` for each direction.</summary>
    public void SetWrap(uint wrap_x, uint wrap_y) {
        var result = Native.hge_texture_set_wrap(Pointer, Id, wrap_x, wrap_y);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Sets whether the texture has mipmaps, which keep it smooth when it is drawn small. They follow every change.</summary>
    public void SetMipmaps(bool mipmaps) {
        var result = Native.hge_texture_set_mipmaps(Pointer, Id, mipmaps);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Replaces a region with `pixels`, which has no gap between its rows. Earlier draws keep the old pixels.</summary>
    public void Update(uint x, uint y, uint width, uint height, uint[] pixels) {
        var result = Native.hge_texture_update(Pointer, Id, x, y, width, height, Runtime.AtLeast(pixels, 1L * width * height));
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Copies a region into `pixels`, which has room for `capacity` of them.</summary>
    public void Read(uint x, uint y, uint width, uint height, uint[] pixels) {
        using (var scope = new Scope()) {
            long capacity = (pixels?.Length ?? 0) / Math.Max(1, 1);
            var result = Native.hge_texture_read(Pointer, Id, x, y, width, height, scope.Pin(pixels), (UIntPtr)capacity);
            if (!result || Runtime.Thrown != null) Runtime.Check();
        }
    }

    /// <summary>Saves the image as the .png, .bmp, .tga or .jpg file at `path`, which is relative to the working folder.</summary>
    public void Save(string path) {
        var result = Native.hge_texture_save(Pointer, Id, path);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>The name of a GL texture with the source pixels, top row first. It lasts until the texture is freed or the window closes, and follows updates; ask again after changing the filter, the wrap or a mipmapped image.</summary>
    public uint GetGlName() {
        var result = Native.hge_texture_get_gl_name(Pointer, Id);
        var made = result;
        if (result == default(uint) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }
}

public partial class SpriteFrame : Picture {
    /// <summary>Returns the texture, and gives the rest of what the frame was made from.</summary>
    public (Texture Value, Rect Region, bool Rotated, Rect Trim) Get() {
        using (var scope = new Scope()) {
            IntPtr region = scope.Room<Rect>(1);
            IntPtr rotated = scope.Room<bool>(1);
            IntPtr trim = scope.Room<Rect>(1);
            var result = Native.hge_sprite_frame_get(Pointer, Id, region, rotated, trim);
            var made = Handle.Of<Texture>(Pointer, result, false);
            if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
            return (made, Marshal.PtrToStructure<Rect>(region), Marshal.ReadByte(rotated) != 0, Marshal.PtrToStructure<Rect>(trim));
        }
    }
}

public partial class Font : Handle {
    /// <summary>Keeps an outline font for as long as the engine lives, for the characters that other fonts lack.</summary>
    public void AddFallback() {
        var result = Native.hge_font_add_fallback(Pointer, Id);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Fills in a glyph of a bitmap font, for setting text by hand. False, which is no failure, if the font lacks it.</summary>
    public Glyph? GetGlyph(uint character) {
        using (var scope = new Scope()) {
            IntPtr glyph = scope.Room<Glyph>(1);
            var result = Native.hge_font_get_glyph(Pointer, Id, character, glyph);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            if (!result) return null;
            return (Marshal.PtrToStructure<Glyph>(glyph));
        }
    }

    /// <summary>What a bitmap font adds to the advance between two characters.</summary>
    public float GetKerning(uint first, uint second) {
        var result = Native.hge_font_get_kerning(Pointer, Id, first, second);
        var made = result;
        if (result == default(float) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }
}

public partial class Channel : Handle {
    internal override bool IsWeak => true;
    public bool Sliding { get { return IsSliding(); } }
    public bool Paused { get { return IsPaused(); } set { SetPaused(value); } }
    public bool Playing { get { return IsPlaying(); } }
    public double Position { get { return GetPosition(); } }
    public double Length { get { return GetLength(); } }
    public Sound Sound { get { return GetSound(); } }
    /// <summary>The order and the row that a channel of tracker music has reached.</summary>
    public (uint Order, uint Row) TrackerGetRow() {
        using (var scope = new Scope()) {
            IntPtr order = scope.Room<uint>(1);
            IntPtr row = scope.Room<uint>(1);
            var result = Native.hge_tracker_get_row(Pointer, Id, order, row);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return (Marshal.PtrToStructure<uint>(order), Marshal.PtrToStructure<uint>(row));
        }
    }

    /// <summary>Sets the volume, a factor from 0 to 16.</summary>
    public void SetVolume(float volume) {
        var result = Native.hge_channel_set_volume(Pointer, Id, volume);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Sets the pan, from -1, left, to 1.</summary>
    public void SetPan(float pan) {
        var result = Native.hge_channel_set_pan(Pointer, Id, pan);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Sets the pitch, a factor on the speed from 1/128 to 16.</summary>
    public void SetPitch(float pitch) {
        var result = Native.hge_channel_set_pitch(Pointer, Id, pitch);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Moves one of `HGE_CONTROL_*` steadily to `value`. Setting it ends the slide.</summary>
    public void Slide(uint control, float value, float seconds) {
        var result = Native.hge_channel_slide(Pointer, Id, control, value, seconds);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>What one of `HGE_CONTROL_*` is now.</summary>
    public float Get(uint control) {
        var result = Native.hge_channel_get(Pointer, Id, control);
        var made = result;
        if (result == default(float) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Whether anything is sliding. A channel that has gone, or 0, is no failure here.</summary>
    public bool IsSliding() {
        var result = Native.hge_channel_is_sliding(Pointer, Id);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Pauses or resumes it.</summary>
    public void SetPaused(bool paused) {
        var result = Native.hge_channel_set_paused(Pointer, Id, paused);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Whether it is paused. A channel that has gone, or 0, is no failure here.</summary>
    public bool IsPaused() {
        var result = Native.hge_channel_is_paused(Pointer, Id);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Whether it has not ended and is not paused. A channel that has gone, or 0, is no failure here.</summary>
    public bool IsPlaying() {
        var result = Native.hge_channel_is_playing(Pointer, Id);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Ends it, after fading it out over `fade` seconds. A channel that has gone, or 0, is no failure here.</summary>
    public void Stop(float fade) {
        var result = Native.hge_channel_stop(Pointer, Id, fade);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Goes to the sample nearest to a time in the sound, and no further than its end.</summary>
    public void Seek(double seconds) {
        var result = Native.hge_channel_seek(Pointer, Id, seconds);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>How many seconds into its sound the mixer is.</summary>
    public double GetPosition() {
        var result = Native.hge_channel_get_position(Pointer, Id);
        var made = result;
        if (result == default(double) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>The length of its sound, in seconds.</summary>
    public double GetLength() {
        var result = Native.hge_channel_get_length(Pointer, Id);
        var made = result;
        if (result == default(double) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Its sound.</summary>
    public Sound GetSound() {
        var result = Native.hge_channel_get_sound(Pointer, Id);
        var made = Handle.Of<Sound>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Makes `hge_frame_begin` call `ended` when it queues the channel's `HGE_EVENT_CHANNEL_DONE`. NULL removes it.</summary>
    public void SetCallback(System.Action<Handle> ended) {
        IntPtr user = Runtime.Keep(ended);
        var result = Native.hge_channel_set_callback(Pointer, Id, ended == null ? null : Callbacks.ObjectFn, user, Runtime.Release);
        if (!result) Runtime.Forget(user);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }
}

public partial class Sound : Handle {
    public double Length { get { return GetLength(); } }
    public (uint Rate, uint Channels) Format { get { return GetFormat(); } }
    /// <summary>The length in seconds, without any encoder's padding.</summary>
    public double GetLength() {
        var result = Native.hge_sound_get_length(Pointer, Id);
        var made = result;
        if (result == default(double) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>The frames in a second, and 1 for mono or 2 for stereo.</summary>
    public (uint Rate, uint Channels) GetFormat() {
        using (var scope = new Scope()) {
            IntPtr rate = scope.Room<uint>(1);
            IntPtr channels = scope.Room<uint>(1);
            var result = Native.hge_sound_get_format(Pointer, Id, rate, channels);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return (Marshal.PtrToStructure<uint>(rate), Marshal.PtrToStructure<uint>(channels));
        }
    }

    /// <summary>Limits how many channels play this sound at once; one more takes the voice of the quietest. 0 is no limit.</summary>
    public void SetVoiceLimit(uint limit) {
        var result = Native.hge_sound_set_voice_limit(Pointer, Id, limit);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Plays a sound on a new channel, which holds it. `options` may be NULL. The caller gets no reference: the channel is valid through the frame that reports its end.</summary>
    public Channel Play(PlayOptions? options = null) {
        var result = Native.hge_sound_play(Pointer, Id, Runtime.One(options));
        var made = Handle.Of<Channel>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Stops every channel that is playing the sound.</summary>
    public void Stop() {
        var result = Native.hge_sound_stop(Pointer, Id);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }
}

public partial class Shader : Handle {
    /// <summary>Sets a `float` uniform.</summary>
    public void SetFloat(string name, float value) {
        var result = Native.hge_shader_set_float(Pointer, Id, name, value);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Sets an `int` or `bool` uniform.</summary>
    public void SetInt(string name, int value) {
        var result = Native.hge_shader_set_int(Pointer, Id, name, value);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Sets a `vec2` uniform.</summary>
    public void SetVec2(string name, float x, float y) {
        var result = Native.hge_shader_set_vec2(Pointer, Id, name, x, y);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Sets a `vec4` uniform to a colour's red, green, blue and alpha.</summary>
    public void SetColor(string name, uint color) {
        var result = Native.hge_shader_set_color(Pointer, Id, name, color);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Sets a vector, a square matrix (column by column) or an array from `count` numbers.</summary>
    public void SetFloats(string name, float[] values) {
        long count = (values?.Length ?? 0) / Math.Max(1, 1);
        var result = Native.hge_shader_set_floats(Pointer, Id, name, values, (UIntPtr)count);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Sets a `sampler2D` uniform to a texture, which the shader then holds.</summary>
    public void SetTexture(string name, Texture texture) {
        var result = Native.hge_shader_set_texture(Pointer, Id, name, texture?.Id ?? 0);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }
}

public partial class Ini : Handle {
    /// <summary>Whether the key is there.</summary>
    public bool Has(string section, string key) {
        var result = Native.hge_ini_has(Pointer, Id, section, key);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Copies a value, without spaces or quotes around it, or else `fallback`, into `buffer`. Returns the size needed.</summary>
    public string GetString(string section, string key, string fallback) {
        return Runtime.Copied((buffer, capacity) => Native.hge_ini_get_string(Pointer, Id, section, key, fallback, buffer, capacity));
    }

    /// <summary>The number that a value starts with, or 0 if it starts with none; or `fallback` if it is missing or empty.</summary>
    public long GetInt(string section, string key, long fallback) {
        var result = Native.hge_ini_get_int(Pointer, Id, section, key, fallback);
        var made = result;
        if (result == default(long) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>The same for a number with a fraction, which follows a point in every locale.</summary>
    public double GetFloat(string section, string key, double fallback) {
        var result = Native.hge_ini_get_float(Pointer, Id, section, key, fallback);
        var made = result;
        if (result == default(double) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Sets a value, which cannot hold a line break.</summary>
    public void SetString(string section, string key, string value) {
        var result = Native.hge_ini_set_string(Pointer, Id, section, key, value);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Sets a whole number.</summary>
    public void SetInt(string section, string key, long value) {
        var result = Native.hge_ini_set_int(Pointer, Id, section, key, value);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Sets a finite number, in the fewest digits that read back as it.</summary>
    public void SetFloat(string section, string key, double value) {
        var result = Native.hge_ini_set_float(Pointer, Id, section, key, value);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Removes a key, if it is there.</summary>
    public void Remove(string section, string key) {
        var result = Native.hge_ini_remove(Pointer, Id, section, key);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }
}

public partial class Job : Handle {
    public uint State { get { return GetState(); } }
    public Texture Texture { get { return GetTexture(); } }
    public byte[] Bytes { get { return GetBytes(); } }
    /// <summary>One of `HGE_JOB_*`.</summary>
    public uint GetState() {
        var result = Native.hge_job_get_state(Pointer, Id);
        var made = result;
        if (result == default(uint) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>The texture, which the job holds: retain it to keep it longer. For a failed job, fails with the job's error.</summary>
    public Texture GetTexture() {
        var result = Native.hge_job_get_texture(Pointer, Id);
        var made = Handle.Of<Texture>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>The bytes, followed by a 0 byte, which last as long as the job. For a failed job, fails with the job's error.</summary>
    public byte[] GetBytes() {
        using (var scope = new Scope()) {
            IntPtr size = scope.Room<UIntPtr>(1);
            var result = Native.hge_job_get_bytes(Pointer, Id, size);
            var made = Runtime.Bytes(result, size, false);
            if (result == default(IntPtr) || Runtime.Thrown != null) Runtime.Check();
            return (made);
        }
    }

    /// <summary>Blocks until the job is over. Fails with the job's error if it failed or was cancelled.</summary>
    public void Wait() {
        var result = Native.hge_job_wait(Pointer, Id);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Stops a job, without calling its callback. One that is already over is left as it is.</summary>
    public void Cancel() {
        var result = Native.hge_job_cancel(Pointer, Id);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }
}

public partial class Task : Handle {
    internal override bool IsWeak => true;
    /// <summary>Changes a timer's interval. The time that it has waited so far still counts.</summary>
    public void SetInterval(float interval) {
        var result = Native.hge_task_set_interval(Pointer, Id, interval);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Ends an update, a timer or a touch listener. It is not called again, even in this step.</summary>
    public void Cancel() {
        var result = Native.hge_task_cancel(Pointer, Id);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }
}

public partial class Scheme : Handle {
    /// <summary>Sets one of `HGE_SWATCH_*` in a scheme's palette. Here and below, a scheme of 0 is the UI's current one.</summary>
    public void SetColor(uint swatch, uint color) {
        var result = Native.hge_scheme_set_color(Pointer, Id, swatch, color);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>A colour of the palette.</summary>
    public uint GetColor(uint swatch) {
        var result = Native.hge_scheme_get_color(Pointer, Id, swatch);
        var made = result;
        if (result == default(uint) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Sets the font and its size.</summary>
    public void SetFont(Font font, float size) {
        var result = Native.hge_scheme_set_font(Pointer, Id, font?.Id ?? 0, size);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Sets the theme that goes under `name`.</summary>
    public void SetTheme(string name, Theme? theme) {
        var result = Native.hge_scheme_set_theme(Pointer, Id, name, Runtime.One(theme));
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Makes `painter` paint what goes under `name`, keeping that theme's padding and text colours. It is called only when a widget has changed.</summary>
    public void SetPainter(string name, System.Action<Node, Rect, uint, bool> painter) {
        IntPtr user = Runtime.Keep(painter);
        var result = Native.hge_scheme_set_painter(Pointer, Id, name, painter == null ? null : Callbacks.ThemeFn, user, Runtime.Release);
        if (!result) Runtime.Forget(user);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }
}

public partial class Store : Handle {
    public string Folder { get { return GetFolder(); } }
    public string[] Keys { get { return GetKeys(); } }
    /// <summary>Copies the path of the store's folder, ending in a separator, into `buffer`, and returns the size needed.</summary>
    public string GetFolder() {
        return Runtime.Copied((buffer, capacity) => Native.hge_store_get_folder(Pointer, Id, buffer, capacity));
    }

    /// <summary>Sets a value. A key is any text, and its case matters.</summary>
    public void SetBool(string key, bool value) {
        var result = Native.hge_store_set_bool(Pointer, Id, key, value);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Sets a whole number.</summary>
    public void SetInt(string key, long value) {
        var result = Native.hge_store_set_int(Pointer, Id, key, value);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Sets a number, which reads back exactly.</summary>
    public void SetFloat(string key, double value) {
        var result = Native.hge_store_set_float(Pointer, Id, key, value);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Sets a text.</summary>
    public void SetString(string key, string value) {
        var result = Native.hge_store_set_string(Pointer, Id, key, value);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Sets a copy of `size` bytes.</summary>
    public void SetBytes(string key, byte[] bytes) {
        using (var scope = new Scope()) {
            long size = (bytes?.Length ?? 0) / Math.Max(1, 1);
            var result = Native.hge_store_set_bytes(Pointer, Id, key, scope.Pin(bytes), (UIntPtr)size);
            if (!result || Runtime.Thrown != null) Runtime.Check();
        }
    }

    /// <summary>A value, or `fallback` if there is none that reads as this type. Booleans, numbers and their texts read as each other.</summary>
    public bool GetBool(string key, bool fallback) {
        var result = Native.hge_store_get_bool(Pointer, Id, key, fallback);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>The same for a whole number. A fraction is dropped.</summary>
    public long GetInt(string key, long fallback) {
        var result = Native.hge_store_get_int(Pointer, Id, key, fallback);
        var made = result;
        if (result == default(long) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>The same for any number.</summary>
    public double GetFloat(string key, double fallback) {
        var result = Native.hge_store_get_float(Pointer, Id, key, fallback);
        var made = result;
        if (result == default(double) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Copies a text, or else `fallback`, into `buffer`, and returns the size needed.</summary>
    public string GetString(string key, string fallback) {
        return Runtime.Copied((buffer, capacity) => Native.hge_store_get_string(Pointer, Id, key, fallback, buffer, capacity));
    }

    /// <summary>Copies as many of a key's bytes as fit into `buffer`, and returns how many it has; 0 if it has none.</summary>
    public int GetBytes(string key, byte[] buffer) {
        using (var scope = new Scope()) {
            long capacity = (buffer?.Length ?? 0) / Math.Max(1, 1);
            var result = Native.hge_store_get_bytes(Pointer, Id, key, scope.Pin(buffer), (UIntPtr)capacity);
            var made = (int)result;
            if (result == default(UIntPtr) || Runtime.Thrown != null) Runtime.Check();
            return (made);
        }
    }

    /// <summary>One of `HGE_VALUE_*`.</summary>
    public uint GetType(string key) {
        var result = Native.hge_store_get_type(Pointer, Id, key);
        var made = result;
        if (result == default(uint) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Removes a key, if it is there.</summary>
    public void Remove(string key) {
        var result = Native.hge_store_remove(Pointer, Id, key);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>The keys, as a list that ends with NULL.</summary>
    public string[] GetKeys() {
        using (var scope = new Scope()) {
            IntPtr count = scope.Room<UIntPtr>(1);
            var result = Native.hge_store_get_keys(Pointer, Id, count);
            var made = Runtime.Texts(result);
            if (result == default(IntPtr) || Runtime.Thrown != null) Runtime.Check();
            return (made);
        }
    }

    /// <summary>Starts writing a copy of `size` bytes as the save called `name`, which ignores case and is never a path.</summary>
    public void SaveWrite(string name, byte[] bytes) {
        using (var scope = new Scope()) {
            long size = (bytes?.Length ?? 0) / Math.Max(1, 1);
            var result = Native.hge_save_write(Pointer, Id, name, scope.Pin(bytes), (UIntPtr)size);
            if (!result || Runtime.Thrown != null) Runtime.Check();
        }
    }

    /// <summary>Reads a save, followed by a 0 byte. One that is damaged is set aside and logged, and the one before it is read.</summary>
    public byte[] SaveLoad(string name) {
        using (var scope = new Scope()) {
            IntPtr size = scope.Room<UIntPtr>(1);
            var result = Native.hge_save_load(Pointer, Id, name, size);
            var made = Runtime.Bytes(result, size, true);
            if (result == default(IntPtr) || Runtime.Thrown != null) Runtime.Check();
            return (made);
        }
    }

    /// <summary>Whether there is a save of that name.</summary>
    public bool SaveExists(string name) {
        var result = Native.hge_save_exists(Pointer, Id, name);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Starts removing a save and its backup, if they are there.</summary>
    public void SaveRemove(string name) {
        var result = Native.hge_save_remove(Pointer, Id, name);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>The names of the saves, in lower case and sorted, as a list that ends with NULL.</summary>
    public string[] SaveGetNames() {
        using (var scope = new Scope()) {
            IntPtr count = scope.Room<UIntPtr>(1);
            var result = Native.hge_save_get_names(Pointer, Id, count);
            var made = Runtime.Texts(result);
            if (result == default(IntPtr) || Runtime.Thrown != null) Runtime.Check();
            return (made);
        }
    }
}

public partial class Stream : Handle {
    public ulong Position { get { return GetPosition(); } }
    public ulong Size { get { return GetSize(); } }
    /// <summary>Reads up to `size` bytes into `buffer`, and returns how many: fewer only at the end, or 0 on failure.</summary>
    public int Read(byte[] buffer) {
        using (var scope = new Scope()) {
            long size = (buffer?.Length ?? 0) / Math.Max(1, 1);
            var result = Native.hge_stream_read(Pointer, Id, scope.Pin(buffer), (UIntPtr)size);
            var made = (int)result;
            if (result == default(UIntPtr) || Runtime.Thrown != null) Runtime.Check();
            return (made);
        }
    }

    /// <summary>Moves to `position` bytes from the start.</summary>
    public void Seek(ulong position) {
        var result = Native.hge_stream_seek(Pointer, Id, position);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>How many bytes from the start the next read begins.</summary>
    public ulong GetPosition() {
        var result = Native.hge_stream_get_position(Pointer, Id);
        var made = result;
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>The file's size in bytes.</summary>
    public ulong GetSize() {
        var result = Native.hge_stream_get_size(Pointer, Id);
        var made = result;
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }
}

public partial class Scene : Node {
    /// <summary>Puts the origin of the scene, and of every node in it, at the bottom left, with y pointing up. Pictures and text stay upright, and rotation stays clockwise.</summary>
    public void SetYUp(bool y_up) {
        var result = Native.hge_scene_set_y_up(Pointer, Id, y_up);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }
}

public partial class Sprite : Node {
    public Texture Texture { get { return GetTexture(); } }
    public Rect Region { get { return GetRegion(); } }
    /// <summary>Shows another texture or region, and makes the sprite that large.</summary>
    public void SetTexture(Texture texture, Rect? region) {
        var result = Native.hge_sprite_set_texture(Pointer, Id, texture?.Id ?? 0, Runtime.One(region));
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Shows another sprite frame or whole texture, and makes the sprite that large.</summary>
    public void SetPicture(Picture picture) {
        var result = Native.hge_sprite_set_picture(Pointer, Id, picture?.Id ?? 0);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>The texture.</summary>
    public Texture GetTexture() {
        var result = Native.hge_sprite_get_texture(Pointer, Id);
        var made = Handle.Of<Texture>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>The part of the texture that is shown, as it lies there.</summary>
    public Rect GetRegion() {
        using (var scope = new Scope()) {
            IntPtr region = scope.Room<Rect>(1);
            var result = Native.hge_sprite_get_region(Pointer, Id, region);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return (Marshal.PtrToStructure<Rect>(region));
        }
    }

    /// <summary>Mirrors the picture inside the sprite's rectangle. Children are not affected.</summary>
    public void SetFlip(bool x, bool y) {
        var result = Native.hge_sprite_set_flip(Pointer, Id, x, y);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }
}

public partial class Label : Node {
    public string Text { get { return GetText(); } set { SetText(value); } }
    /// <summary>Shows another text, without spans. Setting the one that it has costs almost nothing.</summary>
    public void SetText(string text) {
        var result = Native.hge_label_set_text(Pointer, Id, text);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Shows a rich text of `count` spans.</summary>
    public void SetSpans(TextSpan[] spans) {
        long count = (spans?.Length ?? 0) / Math.Max(1, 1);
        var result = Native.hge_label_set_spans(Pointer, Id, Runtime.Sized(spans), (UIntPtr)count);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Replaces the style.</summary>
    public void SetStyle(TextStyle? style = null) {
        var result = Native.hge_label_set_style(Pointer, Id, Runtime.One(style));
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Copies the text into `buffer`, and returns the size needed.</summary>
    public string GetText() {
        return Runtime.Copied((buffer, capacity) => Native.hge_label_get_text(Pointer, Id, buffer, capacity));
    }
}

public partial class Shapes : Node {
    /// <summary>Adds a circle.</summary>
    public void AddCircle(float x, float y, float radius, uint fill, float thickness, uint stroke) {
        var result = Native.hge_shapes_add_circle(Pointer, Id, x, y, radius, fill, thickness, stroke);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Adds a rectangle.</summary>
    public void AddRect(float x, float y, float width, float height, uint fill, float thickness, uint stroke) {
        var result = Native.hge_shapes_add_rect(Pointer, Id, x, y, width, height, fill, thickness, stroke);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Adds a polygon of `count` points, each an x and a y, whose edges do not cross.</summary>
    public void AddPolygon(float[] coordinates, uint fill, float thickness, uint stroke) {
        long count = (coordinates?.Length ?? 0) / Math.Max(2, 1);
        var result = Native.hge_shapes_add_polygon(Pointer, Id, coordinates, (UIntPtr)count, fill, thickness, stroke);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Adds a line through `count` points, each an x and a y.</summary>
    public void AddLine(float[] coordinates, float thickness, uint stroke) {
        long count = (coordinates?.Length ?? 0) / Math.Max(2, 1);
        var result = Native.hge_shapes_add_line(Pointer, Id, coordinates, (UIntPtr)count, thickness, stroke);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Removes every shape.</summary>
    public void Clear() {
        var result = Native.hge_shapes_clear(Pointer, Id);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }
}

public partial class Camera : Node {
    public (float X, float Y) Center { get { return GetCenter(); } }
    /// <summary>Puts a point of the world in the middle of the view, as far as the bounds allow.</summary>
    public void LookAt(float x, float y) {
        var result = Native.hge_camera_look_at(Pointer, Id, x, y);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>The point of the world that is in the middle of the view.</summary>
    public (float X, float Y) GetCenter() {
        using (var scope = new Scope()) {
            IntPtr x = scope.Room<float>(1);
            IntPtr y = scope.Room<float>(1);
            var result = Native.hge_camera_get_center(Pointer, Id, x, y);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return (Marshal.PtrToStructure<float>(x), Marshal.PtrToStructure<float>(y));
        }
    }

    /// <summary>Follows the position of `target`, without holding it, or with 0 nothing. In `lag` seconds the camera covers 63% of the way; with 0 it is always there.</summary>
    public void Follow(Node target, float lag) {
        var result = Native.hge_camera_follow(Pointer, Id, target?.Id ?? 0, lag);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Keeps the view inside a rectangle of the world, and centres one that is smaller than the view. NULL frees it.</summary>
    public void SetBounds(Rect? bounds) {
        var result = Native.hge_camera_set_bounds(Pointer, Id, Runtime.One(bounds));
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }
}

public partial class Particles : Node {
    public ParticleSettings Settings { get { return GetSettings(); } set { SetSettings(value); } }
    public bool Emitting { get { return IsEmitting(); } }
    public uint Count { get { return GetCount(); } }
    /// <summary>Fills in the settings.</summary>
    public ParticleSettings GetSettings() {
        using (var scope = new Scope()) {
            IntPtr settings = scope.Room<ParticleSettings>(1);
            var result = Native.hge_particles_get_settings(Pointer, Id, settings);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return (Marshal.PtrToStructure<ParticleSettings>(settings));
        }
    }

    /// <summary>Replaces the settings, for the particles that are born from now on.</summary>
    public void SetSettings(ParticleSettings? settings) {
        var result = Native.hge_particles_set_settings(Pointer, Id, Runtime.One(settings));
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Replaces the picture of every particle.</summary>
    public void SetPicture(Picture picture) {
        var result = Native.hge_particles_set_picture(Pointer, Id, picture?.Id ?? 0);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Makes the system take its random numbers from the host, or with NULL from the engine again.</summary>
    public void SetRandom(System.Action<IntPtr, int> random) {
        IntPtr user = Runtime.Keep(random);
        var result = Native.hge_particles_set_random(Pointer, Id, random == null ? null : Callbacks.RandomFn, user, Runtime.Release);
        if (!result) Runtime.Forget(user);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Starts emitting from the beginning, with the burst. Living particles go on.</summary>
    public void Start() {
        var result = Native.hge_particles_start(Pointer, Id);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Stops emitting, and with `clear` removes the living particles too.</summary>
    public void Stop(bool clear) {
        var result = Native.hge_particles_stop(Pointer, Id, clear);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Whether it has neither been stopped nor come to the end of its duration.</summary>
    public bool IsEmitting() {
        var result = Native.hge_particles_is_emitting(Pointer, Id);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>How many particles are alive.</summary>
    public uint GetCount() {
        var result = Native.hge_particles_get_count(Pointer, Id);
        var made = result;
        if (result == default(uint) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Moves a system on by one step, whether or not it is running: to drive it by hand, or to start it full.</summary>
    public void Step(float seconds) {
        var result = Native.hge_particles_step(Pointer, Id, seconds);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Replaces the settings with those of an HGE .psi file, which is the 128 bytes at `bytes`.</summary>
    public void SetPsi(byte[] bytes) {
        using (var scope = new Scope()) {
            var result = Native.hge_particles_set_psi(Pointer, Id, scope.Pin(Runtime.AtLeast(bytes, 1L * 128)));
            if (!result || Runtime.Thrown != null) Runtime.Check();
        }
    }

    /// <summary>Sets a system's settings from those in cocos2d's terms, and makes it follow cocos2d's rules.</summary>
    public void SetCocos(CocosEmitter? emitter) {
        var result = Native.hge_particles_set_cocos(Pointer, Id, Runtime.One(emitter));
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Makes `system` go on from where `model` is, with its settings, picture and living particles.</summary>
    public void Copy(Node model) {
        var result = Native.hge_particles_copy(Pointer, Id, model?.Id ?? 0);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Copies up to `capacity` living particles into `items`, placed in the system's world, for drawing them by hand. Returns how many it has copied.</summary>
    public int Read(SpriteItem[] items) {
        using (var scope = new Scope()) {
            long capacity = (items?.Length ?? 0) / Math.Max(1, 1);
            var result = Native.hge_particles_read(Pointer, Id, scope.Pin(items), (UIntPtr)capacity);
            var made = (int)result;
            if (result == default(UIntPtr) || Runtime.Thrown != null) Runtime.Check();
            return (made);
        }
    }
}

public partial class Tilemap : Node {
    public MapInfo Info { get { return GetInfo(); } }
    /// <summary>Fills in what a map, or the map of a layer, is like.</summary>
    public MapInfo GetInfo() {
        using (var scope = new Scope()) {
            IntPtr info = scope.Room<MapInfo>(1);
            var result = Native.hge_tilemap_get_info(Pointer, Id, info);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return (Marshal.PtrToStructure<MapInfo>(info));
        }
    }

    /// <summary>The first layer of this name, in any group; or 0, which is no failure.</summary>
    public Node FindLayer(string name) {
        var result = Native.hge_tilemap_find_layer(Pointer, Id, name);
        var made = Handle.Of<Node>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>The id of the tile in a cell of a layer. It is 0 outside the map.</summary>
    public uint GetTile(int column, int row) {
        var result = Native.hge_tilemap_get_tile(Pointer, Id, column, row);
        var made = result;
        if (result == default(uint) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Puts a tile in a cell of a layer, or with 0 empties it.</summary>
    public void SetTile(int column, int row, uint id) {
        var result = Native.hge_tilemap_set_tile(Pointer, Id, column, row, id);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Copies up to `capacity` of the tiles that may show in `area` of a layer's space, from back to front, for drawing them by hand. An `area` of NULL is the whole map. Returns how many there are.</summary>
    public int ReadTiles(Rect? area, TileItem[] items) {
        using (var scope = new Scope()) {
            long capacity = (items?.Length ?? 0) / Math.Max(1, 1);
            var result = Native.hge_tilemap_read_tiles(Pointer, Id, Runtime.One(area), scope.Pin(items), (UIntPtr)capacity);
            var made = (int)result;
            if (result == default(UIntPtr) || Runtime.Thrown != null) Runtime.Check();
            return (made);
        }
    }

    /// <summary>The upright box around a cell, in the space of a map or a layer.</summary>
    public Rect GetCellBounds(int column, int row) {
        using (var scope = new Scope()) {
            IntPtr bounds = scope.Room<Rect>(1);
            var result = Native.hge_tilemap_get_cell_bounds(Pointer, Id, column, row, bounds);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return (Marshal.PtrToStructure<Rect>(bounds));
        }
    }

    /// <summary>The cell at a point of the space of a map or a layer. It may be outside the map.</summary>
    public (int Column, int Row) GetCellAt(float x, float y) {
        using (var scope = new Scope()) {
            IntPtr column = scope.Room<int>(1);
            IntPtr row = scope.Room<int>(1);
            var result = Native.hge_tilemap_get_cell_at(Pointer, Id, x, y, column, row);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return (Marshal.PtrToStructure<int>(column), Marshal.PtrToStructure<int>(row));
        }
    }

    /// <summary>Returns the texture of a tile, and gives its region there, as for making a sprite of it.</summary>
    public (Texture Value, Rect Region) GetTilePicture(uint id) {
        using (var scope = new Scope()) {
            IntPtr region = scope.Room<Rect>(1);
            var result = Native.hge_tilemap_get_tile_picture(Pointer, Id, id, region);
            var made = Handle.Of<Texture>(Pointer, result, false);
            if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
            return (made, Marshal.PtrToStructure<Rect>(region));
        }
    }

    /// <summary>Fills in the object at `index` of a layer.</summary>
    public MapObject GetObject(uint index) {
        using (var scope = new Scope()) {
            IntPtr @object = scope.Room<MapObject>(1);
            var result = Native.hge_tilemap_get_object(Pointer, Id, index, @object);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return (Marshal.PtrToStructure<MapObject>(@object));
        }
    }

    /// <summary>Copies up to `capacity` points, each an x and a y in the layer's space, and returns how many there are: those of a polygon or a line, one for a point, and otherwise the four corners.</summary>
    public int GetObjectPoints(uint index, float[] coordinates) {
        using (var scope = new Scope()) {
            long capacity = (coordinates?.Length ?? 0) / Math.Max(2, 1);
            var result = Native.hge_tilemap_get_object_points(Pointer, Id, index, scope.Pin(coordinates), (UIntPtr)capacity);
            var made = (int)result;
            if (result == default(UIntPtr) || Runtime.Thrown != null) Runtime.Check();
            return (made);
        }
    }

    /// <summary>The value of a property; or NULL, which is no failure. `owner` is one of `HGE_OF_*`, and `which` its id or index.</summary>
    public string GetProperty(uint owner, uint which, string name) {
        var result = Native.hge_tilemap_get_property(Pointer, Id, owner, which, name);
        var made = Runtime.Text(result);
        if (result == default(IntPtr) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>The name of the property at `index`; or past the last NULL, which is no failure.</summary>
    public string GetPropertyName(uint owner, uint which, uint index) {
        var result = Native.hge_tilemap_get_property_name(Pointer, Id, owner, which, index);
        var made = Runtime.Text(result);
        if (result == default(IntPtr) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }
}

public partial class Progress : Node {
    public float Value { get { return GetValue(); } set { SetValue(value); } }
    /// <summary>Sets the share that is shown. A value outside 0 to 1 is brought into that range.</summary>
    public void SetValue(float value) {
        var result = Native.hge_progress_set_value(Pointer, Id, value);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>The share that is shown.</summary>
    public float GetValue() {
        var result = Native.hge_progress_get_value(Pointer, Id);
        var made = result;
        if (result == default(float) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Sets the point that it grows from or sweeps around, in fractions of the picture from its top left. It starts at the left of a horizontal bar, the bottom of a vertical one, and otherwise the middle.</summary>
    public void SetMidpoint(float x, float y) {
        var result = Native.hge_progress_set_midpoint(Pointer, Id, x, y);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }
}

public partial class Streak : Node {
    /// <summary>Removes the ribbon, as before a jump to another place.</summary>
    public void Clear() {
        var result = Native.hge_streak_clear(Pointer, Id);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }
}

public partial class Mesh : Node {
    /// <summary>Moves a point by (`dx`, `dy`) from its place in the grid, and tints it.</summary>
    public void SetPoint(uint column, uint row, float dx, float dy, uint color) {
        var result = Native.hge_mesh_set_point(Pointer, Id, column, row, dx, dy, color);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }
}

public partial class RenderTexture : Node {
    public Texture Texture { get { return GetTexture(); } }
    /// <summary>The texture: a target, which the host can also draw on, read and save.</summary>
    public Texture GetTexture() {
        var result = Native.hge_render_texture_get_texture(Pointer, Id);
        var made = Handle.Of<Texture>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Sets whether the texture is cleared before the children are drawn, and to what. At first it is, to transparent.</summary>
    public void SetClear(bool clears, uint color) {
        var result = Native.hge_render_texture_set_clear(Pointer, Id, clears, color);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Stops or resumes drawing the children. A frozen texture keeps what it has.</summary>
    public void SetFrozen(bool frozen) {
        var result = Native.hge_render_texture_set_frozen(Pointer, Id, frozen);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }
}

public partial class ColorLayer : Node {
    /// <summary>Makes a colour layer blend from one colour to another along `angle`, which is clockwise from pointing right. The node's colour multiplies both.</summary>
    public void SetGradient(uint from, uint to, float angle) {
        var result = Native.hge_color_layer_set_gradient(Pointer, Id, from, to, angle);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }
}

public partial class Widget : Node {
    public string Text { get { return GetText(); } set { SetText(value); } }
    public uint Flags { get { return GetFlags(); } }
    public bool Enabled { get { return IsEnabled(); } set { SetEnabled(value); } }
    public bool Checked { get { return IsChecked(); } set { SetChecked(value); } }
    public double Value { get { return GetValue(); } set { SetValue(value); } }
    public (float Width, float Height) RecommendedSize { get { return GetRecommendedSize(); } }
    public Node Top { get { return GetTop(); } }
    public uint ItemCount { get { return GetItemCount(); } }
    public int Selected { get { return GetSelected(); } set { SetSelected(value); } }
    public (double X, double Y) Scroll { get { return GetScroll(); } set { SetScroll(value.Item1, value.Item2); } }
    /// <summary>Makes a widget and adds it to `parent`, or with 0 to the UI root. Only the parent holds it.</summary>
    public Node Add(string kind, string text) {
        var result = Native.hge_widget_add(Pointer, Id, kind, text);
        var made = Handle.Of<Node>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Sets the text, which is never parsed as markup. An edit box forgets what it could undo.</summary>
    public void SetText(string text) {
        var result = Native.hge_widget_set_text(Pointer, Id, text);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Gives a label a rich text of `count` spans.</summary>
    public void SetSpans(TextSpan[] spans) {
        long count = (spans?.Length ?? 0) / Math.Max(1, 1);
        var result = Native.hge_widget_set_spans(Pointer, Id, Runtime.Sized(spans), (UIntPtr)count);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Copies the text into `buffer`, and returns the size needed.</summary>
    public string GetText() {
        return Runtime.Copied((buffer, capacity) => Native.hge_widget_get_text(Pointer, Id, buffer, capacity));
    }

    /// <summary>Sets how the widget's text looks. A font, a size or a colour of 0 is the scheme's, and the box is the widget's.</summary>
    public void SetStyle(TextStyle? style = null) {
        var result = Native.hge_widget_set_style(Pointer, Id, Runtime.One(style));
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Sets what shows when the pointer rests on the widget. NULL is nothing.</summary>
    public void SetTooltip(string text) {
        var result = Native.hge_widget_set_tooltip(Pointer, Id, text);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Sets what an empty edit box or combo box shows, or a menu item on its right. NULL is nothing.</summary>
    public void SetPlaceholder(string text) {
        var result = Native.hge_widget_set_placeholder(Pointer, Id, text);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Sets the picture of an image, a button or a menu item, which holds it. 0 is none.</summary>
    public void SetPicture(Picture picture) {
        var result = Native.hge_widget_set_picture(Pointer, Id, picture?.Id ?? 0);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Turns on or off each flag in `flags`, a sum of `HGE_WIDGET_*`.</summary>
    public void SetFlags(uint flags, bool on) {
        var result = Native.hge_widget_set_flags(Pointer, Id, flags, on);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>The sum of the `HGE_WIDGET_*` that are on.</summary>
    public uint GetFlags() {
        var result = Native.hge_widget_get_flags(Pointer, Id);
        var made = result;
        if (result == default(uint) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Turns `HGE_WIDGET_ENABLED` on or off.</summary>
    public void SetEnabled(bool enabled) {
        var result = Native.hge_widget_set_enabled(Pointer, Id, enabled);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Whether the widget and every widget above it are enabled.</summary>
    public bool IsEnabled() {
        var result = Native.hge_widget_is_enabled(Pointer, Id);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Turns `HGE_WIDGET_CHECKED` on or off. Checking a radio button unchecks the others of its parent.</summary>
    public void SetChecked(bool @checked) {
        var result = Native.hge_widget_set_checked(Pointer, Id, @checked);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Whether it is checked.</summary>
    public bool IsChecked() {
        var result = Native.hge_widget_is_checked(Pointer, Id);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Sets the range of a slider, a scroll bar or a progress bar, which starts as 0 to 1. A `step` of 0 is smooth. `page` is how far Page Up goes and how much a scroll bar's thumb stands for; it may be 0.</summary>
    public void SetRange(double min, double max, double step, double page) {
        var result = Native.hge_widget_set_range(Pointer, Id, min, max, step, page);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Sets the value, which is put on the nearest step within the range.</summary>
    public void SetValue(double value) {
        var result = Native.hge_widget_set_value(Pointer, Id, value);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>The value.</summary>
    public double GetValue() {
        var result = Native.hge_widget_get_value(Pointer, Id);
        var made = result;
        if (result == default(double) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Keeps a text of the host's under a name, or with NULL removes it. Unlike user data, it is saved and loaded.</summary>
    public void SetProperty(string name, string value) {
        var result = Native.hge_widget_set_property(Pointer, Id, name, value);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Copies a property into `buffer`, and returns the size needed; or 0, which is no failure, if there is none.</summary>
    public string GetProperty(string name) {
        return Runtime.Copied((buffer, capacity) => Native.hge_widget_get_property(Pointer, Id, name, buffer, capacity));
    }

    /// <summary>The size that the content needs, at the width that is set, if one is.</summary>
    public (float Width, float Height) GetRecommendedSize() {
        using (var scope = new Scope()) {
            IntPtr width = scope.Room<float>(1);
            IntPtr height = scope.Room<float>(1);
            var result = Native.hge_widget_get_recommended_size(Pointer, Id, width, height);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return (Marshal.PtrToStructure<float>(width), Marshal.PtrToStructure<float>(height));
        }
    }

    /// <summary>The nearest widget above this one, or 0.</summary>
    public Node WidgetGetParent() {
        var result = Native.hge_widget_get_parent(Pointer, Id);
        var made = Handle.Of<Node>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>The highest widget at or above this one, short of the UI root.</summary>
    public Node GetTop() {
        var result = Native.hge_widget_get_top(Pointer, Id);
        var made = Handle.Of<Node>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>The first node called `name` at or anywhere under `root`, or with 0 the UI root; or 0, which is no failure.</summary>
    public Node Find(string name) {
        var result = Native.hge_widget_find(Pointer, Id, name);
        var made = Handle.Of<Node>(Pointer, result, false);
        if (result == default(ulong) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Hides a widget that is shown and sends `HGE_UI_CLOSED` with `result`, as a window's close button does.</summary>
    public void Close(int answer) {
        var result = Native.hge_widget_close(Pointer, Id, answer);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Adds an item after the others.</summary>
    public void AddItem(string text) {
        var result = Native.hge_widget_add_item(Pointer, Id, text);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Adds an item before the one at `index`. The selection stays with its item.</summary>
    public void InsertItem(uint index, string text) {
        var result = Native.hge_widget_insert_item(Pointer, Id, index, text);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Removes an item. If it was selected, none is.</summary>
    public void RemoveItem(uint index) {
        var result = Native.hge_widget_remove_item(Pointer, Id, index);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Removes every item, or the source.</summary>
    public void ClearItems() {
        var result = Native.hge_widget_clear_items(Pointer, Id);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Replaces the items with `count` rows that `source` is asked for while they show. Call `hge_widget_repaint` when their texts change, and this again when their number does.</summary>
    public void SetItemSource(uint count, System.Action<Node, uint, IntPtr, int> source) {
        IntPtr user = Runtime.Keep(source);
        var result = Native.hge_widget_set_item_source(Pointer, Id, count, source == null ? null : Callbacks.ItemFn, user, Runtime.Release);
        if (!result) Runtime.Forget(user);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>How many items, pages or radio buttons there are.</summary>
    public uint GetItemCount() {
        var result = Native.hge_widget_get_item_count(Pointer, Id);
        var made = result;
        if (result == default(uint) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Copies an item's text into `buffer`, and returns the size needed.</summary>
    public string GetItem(uint index) {
        return Runtime.Copied((buffer, capacity) => Native.hge_widget_get_item(Pointer, Id, index, buffer, capacity));
    }

    /// <summary>Selects an item, a page or a radio button, or with -1 none. A list scrolls to it.</summary>
    public void SetSelected(int index) {
        var result = Native.hge_widget_set_selected(Pointer, Id, index);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>What is selected, or -1.</summary>
    public int GetSelected() {
        var result = Native.hge_widget_get_selected(Pointer, Id);
        var made = result;
        if (result == default(int) || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Scrolls a scroll view, a list or a text area so that this point of its content is at its top left, as far as it goes.</summary>
    public void SetScroll(double x, double y) {
        var result = Native.hge_widget_set_scroll(Pointer, Id, x, y);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>How far it is scrolled.</summary>
    public (double X, double Y) GetScroll() {
        using (var scope = new Scope()) {
            IntPtr x = scope.Room<double>(1);
            IntPtr y = scope.Room<double>(1);
            var result = Native.hge_widget_get_scroll(Pointer, Id, x, y);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return (Marshal.PtrToStructure<double>(x), Marshal.PtrToStructure<double>(y));
        }
    }

    /// <summary>Selects the bytes between `anchor` and `caret` in an edit box or a text area, and scrolls to the caret. Each is moved on to the next whole grapheme, and no further than the end.</summary>
    public void EditSetSelection(int anchor, int caret) {
        var result = Native.hge_edit_set_selection(Pointer, Id, (UIntPtr)anchor, (UIntPtr)caret);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>The selection, in bytes. Without one, both are the caret.</summary>
    public (int Anchor, int Caret) EditGetSelection() {
        using (var scope = new Scope()) {
            IntPtr anchor = scope.Room<UIntPtr>(1);
            IntPtr caret = scope.Room<UIntPtr>(1);
            var result = Native.hge_edit_get_selection(Pointer, Id, anchor, caret);
            if (!result || Runtime.Thrown != null) Runtime.Check();
            return ((int)Marshal.ReadIntPtr(anchor), (int)Marshal.ReadIntPtr(caret));
        }
    }

    /// <summary>Replaces the selection with as much of `text` as fits, as a step that can be undone. It works when read-only too.</summary>
    public void EditInsert(string text) {
        var result = Native.hge_edit_insert(Pointer, Id, text);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Takes back a step, or with `redo` makes one again. False, which is no failure, if there is none.</summary>
    public bool EditUndo(bool redo) {
        var result = Native.hge_edit_undo(Pointer, Id, redo);
        var made = result;
        if (!result || Runtime.Thrown != null) Runtime.Check();
        return (made);
    }

    /// <summary>Limits how many graphemes can be typed or pasted. 0 is no limit.</summary>
    public void EditSetMaxLength(uint graphemes) {
        var result = Native.hge_edit_set_max_length(Pointer, Id, graphemes);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Sets how a widget places the widgets in it: one of `HGE_LAYOUT_*`.</summary>
    public void LayoutSet(uint layout) {
        var result = Native.hge_layout_set(Pointer, Id, layout);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Makes `layout` place them, or with NULL the last built-in layout again.</summary>
    public void LayoutSetFunction(System.Action<Node, IntPtr, IntPtr, int, float, float> layout) {
        IntPtr user = Runtime.Keep(layout);
        var result = Native.hge_layout_set_function(Pointer, Id, layout == null ? null : Callbacks.LayoutFn, user, Runtime.Release);
        if (!result) Runtime.Forget(user);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Sets the columns of a grid. 0 makes it about square.</summary>
    public void LayoutSetColumns(uint columns) {
        var result = Native.hge_layout_set_columns(Pointer, Id, columns);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Sets the gap between children, in place of the scheme's.</summary>
    public void LayoutSetSpacing(float spacing) {
        var result = Native.hge_layout_set_spacing(Pointer, Id, spacing);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Sets the gap around the widget's content, in place of its theme's.</summary>
    public void LayoutSetPadding(float left, float top, float right, float bottom) {
        var result = Native.hge_layout_set_padding(Pointer, Id, left, top, right, bottom);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Sets a child's share of the room that its row or column has to spare, or lacks. It starts at 0.</summary>
    public void LayoutSetStretch(float stretch) {
        var result = Native.hge_layout_set_stretch(Pointer, Id, stretch);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Sets the side that a child takes in a dock layout: one of `HGE_DOCK_*`.</summary>
    public void LayoutSetDock(uint dock) {
        var result = Native.hge_layout_set_dock(Pointer, Id, dock);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Sets where a child lies in the room that it is given, across and down: each one of `HGE_PLACE_*`.</summary>
    public void LayoutSetPlace(uint x, uint y) {
        var result = Native.hge_layout_set_place(Pointer, Id, x, y);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Gives a widget and everything in it a scheme of its own, or with 0 that of what it is in.</summary>
    public void SetScheme(Scheme scheme) {
        var result = Native.hge_widget_set_scheme(Pointer, Id, scheme?.Id ?? 0);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Makes a widget look for its themes under `name` before its kind's, as a button does under "primary". NULL is none.</summary>
    public void SetTheme(string name) {
        var result = Native.hge_widget_set_theme(Pointer, Id, name);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Gives a widget a border in place of its theme's. `colors` are for the first `count` of `HGE_STATE_*`: one makes a plain line, and more a border that follows the state. A `count` of 0 goes back to the theme's.</summary>
    public void SetBorder(float width, uint[] colors) {
        long count = (colors?.Length ?? 0) / Math.Max(1, 1);
        var result = Native.hge_widget_set_border(Pointer, Id, width, colors, (UIntPtr)count);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>Has a widget painted again, after something has changed that only the host knows of.</summary>
    public void Repaint() {
        var result = Native.hge_widget_repaint(Pointer, Id);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }

    /// <summary>As `hge_widget_repaint`, and has it measured and laid out again too.</summary>
    public void Remeasure() {
        var result = Native.hge_widget_remeasure(Pointer, Id);
        if (!result || Runtime.Thrown != null) Runtime.Check();
    }
}

static class Callbacks {
    public static readonly LogFn LogFn = (hge, level, line, user) => Runtime.Call<System.Action<uint, string>>(user, host => { host(level, Runtime.Text(line)); return true; });
    public static readonly ObjectFn ObjectFn = (hge, @object, user) => Runtime.Call<System.Action<Handle>>(user, host => { host(Handle.Of<Handle>(hge, @object, false)); return true; });
    public static readonly HookFn HookFn = (hge, node, call, user) => Runtime.Call<System.Action<Node, HookCall>>(user, host => { host(Handle.Of<Node>(hge, node, false), Marshal.PtrToStructure<HookCall>(call)); return true; });
    public static readonly RandomFn RandomFn = (hge, values, count, user) => Runtime.Call<System.Action<IntPtr, int>>(user, host => { host(values, (int)count); return true; });
    public static readonly TickFn TickFn = (hge, node, seconds, user) => Runtime.Call<System.Action<Node, float>>(user, host => { host(Handle.Of<Node>(hge, node, false), seconds); return true; });
    public static readonly TouchFn TouchFn = (hge, node, touch, user) => Runtime.Call<Func<Node, Touch, bool>>(user, host => host(Handle.Of<Node>(hge, node, false), Marshal.PtrToStructure<Touch>(touch)));
    public static readonly ActionFn ActionFn = (hge, node, phase, t, user) => Runtime.Call<System.Action<Node, uint, float>>(user, host => { host(Handle.Of<Node>(hge, node, false), phase, t); return true; });
    public static readonly ItemFn ItemFn = (hge, widget, index, buffer, capacity, user) => Runtime.Call<System.Action<Node, uint, IntPtr, int>>(user, host => { host(Handle.Of<Node>(hge, widget, false), index, buffer, (int)capacity); return true; });
    public static readonly LayoutFn LayoutFn = (hge, widget, children, rects, count, width, height, user) => Runtime.Call<System.Action<Node, IntPtr, IntPtr, int, float, float>>(user, host => { host(Handle.Of<Node>(hge, widget, false), children, rects, (int)count, width, height); return true; });
    public static readonly UiFn UiFn = (hge, @event, user) => Runtime.Call<Func<UiEvent, bool>>(user, host => host(Marshal.PtrToStructure<UiEvent>(@event)));
    public static readonly ThemeFn ThemeFn = (hge, widget, rect, state, focused, user) => Runtime.Call<System.Action<Node, Rect, uint, bool>>(user, host => { host(Handle.Of<Node>(hge, widget, false), Marshal.PtrToStructure<Rect>(rect), state, focused); return true; });
}
}
