// Hedgerow for C++17: handles that own their reference, lambdas as callbacks, and failures as exceptions.
// Generated from hedgerow_api.json by scripts/generate.
#ifndef HEDGEROW_HPP
#define HEDGEROW_HPP

#include "hedgerow.h"

#include <algorithm>
#include <array>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

namespace hedgerow {

struct Error : std::runtime_error {
    Error(uint32_t kind, const std::string &message) : std::runtime_error(message), code(kind) {}
    // One of HGE_ERROR_*.
    uint32_t code;
};

// A string for one call. Only a string_view is copied.
class Text {
public:
    Text(const char *text = nullptr) : m_text(text) {}
    Text(const std::string &text) : m_text(text.c_str()) {}
    Text(std::string_view text) : m_copy(std::make_unique<std::string>(text)), m_text(m_copy->c_str()) {}
    const char *c_str() const { return m_text; }

private:
    std::unique_ptr<std::string> m_copy;
    const char *m_text;
};

// A struct for one call, or {} for none.
template <typename T> class Maybe {
public:
    Maybe(const T *value = nullptr) : m_value(value) {}
    Maybe(const T &value) : m_value(&value) {}
    const T *get() const { return m_value; }

private:
    const T *m_value;
};

// Elements for one call: a container, an array, a list in braces, a pointer and a count, or {} for none.
template <typename T> class Span {
public:
    Span() = default;
    template <typename U> Span(U *data, size_t size) : m_data(data), m_size(size) {}
    Span(const std::initializer_list<std::remove_const_t<T>> &list) : Span(list.begin(), list.size()) {}
    template <typename All, typename = decltype(std::declval<T *&>() = std::data(std::declval<All &>())),
              typename = std::enable_if_t<sizeof *std::data(std::declval<All &>()) == sizeof(T)>>
    Span(All &&all) : Span(std::data(all), std::size(all)) {}
    T *data() const { return m_data; }
    size_t size() const { return m_size; }
    T *at_least(size_t count) const {
        if (!m_size || m_size >= count) return m_size ? m_data : nullptr;
        throw Error(HGE_ERROR_INVALID_ARGUMENT, "an array has " + std::to_string(m_size) + " elements, and needs " + std::to_string(count));
    }

private:
    T *m_data = nullptr;
    size_t m_size = 0;
};

class Handle;
class Node;
class Action;
class Animation;
class Picture;
class Texture;
class SpriteFrame;
class Font;
class Channel;
class Sound;
class Shader;
class Ini;
class Job;
class Task;
class Scheme;
class Store;
class Stream;
class Scene;
class Sprite;
class Label;
class Shapes;
class Camera;
class Particles;
class Tilemap;
class Progress;
class Streak;
class Mesh;
class RenderTexture;
class ColorLayer;
class Widget;
using Rect = hge_rect;
struct UiEvent : hge_ui_event { UiEvent() : hge_ui_event() { size = sizeof(hge_ui_event); } };
struct WidgetKind : hge_widget_kind { WidgetKind() : hge_widget_kind() { size = sizeof(hge_widget_kind); } };
struct TextStyle : hge_text_style { TextStyle() : hge_text_style() { size = sizeof(hge_text_style); } };
struct EffectOptions : hge_effect_options { EffectOptions() : hge_effect_options() { size = sizeof(hge_effect_options); } };
struct Config : hge_config { Config() : hge_config() { size = sizeof(hge_config); } };
struct Event : hge_event { Event() : hge_event() { size = sizeof(hge_event); } };
using Glyph = hge_glyph;
using PivotItem = hge_pivot_item;
using SpriteItem = hge_sprite_item;
using Vertex = hge_vertex;
struct Stats : hge_stats { Stats() : hge_stats() { size = sizeof(hge_stats); } };
using HookCall = hge_hook_call;
struct TextureOptions : hge_texture_options { TextureOptions() : hge_texture_options() { size = sizeof(hge_texture_options); } };
using TextSpan = hge_text_span;
using Element = hge_element;
using SheetEntry = hge_sheet_entry;
using AnimationEntry = hge_animation_entry;
using Varied = hge_varied;
using CocosEmitter = hge_cocos_emitter;
using EmitterFile = hge_emitter_file;
using Range = hge_range;
struct ParticleSettings : hge_particle_settings { ParticleSettings() : hge_particle_settings() { size = sizeof(hge_particle_settings); } };
struct PluginInfo : hge_plugin_info { PluginInfo() : hge_plugin_info() { size = sizeof(hge_plugin_info); } };
struct ImageFormat : hge_image_format { ImageFormat() : hge_image_format() { size = sizeof(hge_image_format); } };
using FileReader = hge_file_reader;
struct SoundFormat : hge_sound_format { SoundFormat() : hge_sound_format() { size = sizeof(hge_sound_format); } };
struct PackFormat : hge_pack_format { PackFormat() : hge_pack_format() { size = sizeof(hge_pack_format); } };
using Batch = hge_batch;
struct Renderer : hge_renderer { Renderer() : hge_renderer() { size = sizeof(hge_renderer); } };
struct Theme : hge_theme { Theme() : hge_theme() { size = sizeof(hge_theme); } };
using EntryValues = hge_entry_values;
using ScriptEntry = hge_script_entry;
struct PlayOptions : hge_play_options { PlayOptions() : hge_play_options() { size = sizeof(hge_play_options); } };
struct MapInfo : hge_map_info { MapInfo() : hge_map_info() { size = sizeof(hge_map_info); } };
using TileItem = hge_tile_item;
struct MapObject : hge_map_object { MapObject() : hge_map_object() { size = sizeof(hge_map_object); } };
using Touch = hge_touch;
using LogFn = std::function<void(uint32_t, const char *)>;
using ObjectFn = std::function<void(Handle)>;
using HookFn = std::function<void(Node, const hge_hook_call &)>;
using RandomFn = std::function<void(float *, size_t)>;
using TickFn = std::function<void(Node, float)>;
using TouchFn = std::function<bool(Node, const hge_touch &)>;
using ActionFn = std::function<void(Node, uint32_t, float)>;
using ItemFn = std::function<void(Node, uint32_t, char *, size_t)>;
using LayoutFn = std::function<void(Node, const hge_node *, hge_rect *, size_t, float, float)>;
using UiFn = std::function<bool(const hge_ui_event &)>;
using ThemeFn = std::function<void(Node, const hge_rect &, uint32_t, bool)>;

// Holds one reference, or is empty. It may outlive its engine, and may be destroyed on any thread.
class Handle {
public:
    Handle() = default;
    // Takes over the caller's reference, or with `is_given` false takes a new one.
    Handle(hge_engine *hge, hge_handle id, bool is_given) : m_hge(hge), m_id(id), m_owns(id && (is_given || hge_retain(hge, id))) {}
    Handle(const Handle &other) : m_hge(other.m_hge), m_id(other.m_id), m_owns(other.m_owns && hge_is_valid(m_hge, m_id) && hge_retain(m_hge, m_id)) {}
    Handle(Handle &&other) noexcept : m_hge(other.m_hge), m_id(std::exchange(other.m_id, 0)), m_owns(std::exchange(other.m_owns, false)) {}
    Handle &operator=(Handle other) noexcept { return std::swap(m_hge, other.m_hge), std::swap(m_id, other.m_id), std::swap(m_owns, other.m_owns), *this; }
    ~Handle() {
        if (m_owns) hge_release(m_hge, m_id);
    }

    hge_handle id() const { return m_id; }
    explicit operator bool() const { return m_id; }
    bool operator==(const Handle &other) const { return m_id == other.m_id; }
    bool operator!=(const Handle &other) const { return m_id != other.m_id; }
    // The same object as another class, such as a node that is known to be a label.
    template <typename Class> Class as() const { return Class(m_hge, m_id, false); }

    // Whether `object` is alive in this engine. A handle that is not is no failure here.
    bool is_valid() const;
    // One of `HGE_KIND_*`; `HGE_KIND_NONE` for an object that is not alive.
    uint32_t kind_of() const;

protected:
    struct Weak {};
    Handle(hge_engine *hge, hge_handle id, Weak) : m_hge(hge), m_id(id) {}

    hge_engine *m_hge = nullptr;
    hge_handle m_id = 0;
    bool m_owns = false;
};

class Node : public Handle {
public:
    using Handle::Handle;
    // Moves `node` to (`x`, `y`) in its parent's space.
    void set_position(float x, float y) const;
    // The position in the parent's space.
    std::tuple<float, float> get_position() const;
    // Sets the anchor, as a fraction of the size. A sprite's starts at (0.5, 0.5), and any other node's at (0, 0).
    void set_anchor(float x, float y) const;
    // The anchor, as a fraction of the size.
    std::tuple<float, float> get_anchor() const;
    // Makes the position place the node's origin instead of its anchor, which is then only what it turns and scales on.
    void set_ignore_anchor(bool ignore) const;
    // Sets the size of the node's rectangle, before scaling. A sprite's picture is stretched over it.
    void set_size(float width, float height) const;
    // The size before scaling.
    std::tuple<float, float> get_size() const;
    // Sets the scale of the node and its children. A negative one mirrors.
    void set_scale(float x, float y) const;
    // The scale.
    std::tuple<float, float> get_scale() const;
    // Sets the rotation in radians, clockwise on screen.
    void set_rotation(float angle) const;
    // The rotation of the x axis.
    float get_rotation() const;
    // Turns the x axis and the y axis by different angles.
    void set_axis_rotation(float x_axis, float y_axis) const;
    // The rotation of each axis.
    std::tuple<float, float> get_axis_rotation() const;
    // Sets the skew in radians: `x` pushes lower points to the right, and `y` pushes points on the right down the
    // screen.
    void set_skew(float x, float y) const;
    // The skew.
    std::tuple<float, float> get_skew() const;
    // Shows or hides the node and everything under it.
    void set_visible(bool visible) const;
    // Whether the node itself is set to be visible.
    bool is_visible() const;
    // Sets the colour that multiplies what the node draws, alpha included.
    void set_color(uint32_t color) const;
    // The node's own colour.
    uint32_t get_color() const;
    // Sets the opacity, which multiplies the colour's alpha. A value outside 0 to 1 is brought into that range.
    void set_opacity(float opacity) const;
    // The node's own opacity.
    float get_opacity() const;
    // Sets whether the colour and the opacity that the node is drawn with also multiply its children's. Both start off.
    void set_cascade(bool color, bool opacity) const;
    // The colour that the node is drawn in: its own, with its opacity and whatever cascades down to it.
    uint32_t get_displayed_color() const;
    // Sets a number to find the node by. It starts at 0.
    void set_tag(int32_t tag) const;
    // The tag.
    int32_t get_tag() const;
    // Sets a name to find the node by.
    void set_name(Text name) const;
    // Copies the name into `buffer`, and returns the size needed.
    std::string get_name() const;
    // Makes the node hold an object of any kind, or with 0 none. One that holds the node is refused.
    void set_user_object(const Handle & object) const;
    // The object that the node holds, or 0.
    Handle get_user_object() const;
    // Converts a point from the space of the node `from` to that of `to`. 0 stands for the screen.
    std::tuple<float, float> convert_point(const Node & to, float x, float y) const;
    // Copies into 6 floats, as `hge_gfx_concat` takes them, the transform from one node's space to another's.
    std::array<float, 6> get_transform(const Node & to) const;
    // The upright box around the node's own rectangle, in the space of the node `within`, or with 0 on the screen.
    Rect get_bounds(const Node & within) const;
    // Whether a point of the screen lies in the node's own rectangle, however that is turned.
    bool contains_point(float x, float y) const;
    // Adds `child` to `parent`, taking it from any other. A cycle is refused.
    void add_child(const Node & child) const;
    // Takes the node from its parent, if it has one. It is freed unless something else holds it.
    void remove_from_parent() const;
    // Removes every child.
    void remove_children() const;
    // The parent, or 0.
    Node get_parent() const;
    // How many children there are.
    uint32_t get_child_count() const;
    // The child at `index`, in drawing order.
    Node get_child(uint32_t index) const;
    // The first child with this tag, or 0, which is no failure.
    Node find_by_tag(int32_t tag) const;
    // The first child with this name, or 0, which is no failure.
    Node find_by_name(Text name) const;
    // Sets the order among siblings. A negative z is drawn behind the parent. It starts at 0.
    void set_z(int32_t z) const;
    // The z-order.
    int32_t get_z() const;
    // The node drawn last at a point of the screen, of `root` and those under it; or 0, which is no failure. It counts
    // by rectangles, and leaves out what is hidden or clipped away, and plain nodes, layers and scenes.
    Node pick(float x, float y) const;
    // Copies the node's kind, as a saved tree names it, into `buffer`, and returns the size needed.
    std::string get_kind() const;
    // Sets one of `HGE_BLEND_*`. A node is drawn with its own, whatever `hge_gfx_set_blend` has set.
    void set_blend(uint32_t blend) const;
    // Blends by two of `HGE_FACTOR_*`, as `glBlendFunc` does, until `hge_node_set_blend` is called.
    void set_blend_factors(uint32_t source, uint32_t destination) const;
    // Draws with a shader, which the node holds, or with 0 with none of its own.
    void set_shader(const Shader & shader) const;
    // Draws under 16 floats, as `hge_gfx_set_projection` takes them, or with NULL under none of its own.
    void set_projection(Span<const float> matrix) const;
    // Adds to the z of the node's vertices, for depth testing or a projection. It has no effect on the order of
    // drawing.
    void set_vertex_z(float z) const;
    // Places the node by 6 floats, as `hge_gfx_concat` takes them, instead of by its own properties. NULL goes back.
    void set_transform(Span<const float> matrix) const;
    // Makes the node follow only a share of its parent's scrolling: 1 is all, 0.5 seems far, and 0 stays on screen.
    void set_parallax(float x, float y) const;
    // Clips to the node's rectangle, or if that is turned to the box around it. This costs almost nothing.
    void set_clip(bool clip) const;
    // Shows the node only where `stencil` draws, or with `inverted` where it does not. The stencil becomes a child that
    // is not drawn; 0 removes it. With a `threshold` of 0 its alpha is a soft mask; otherwise what is above counts.
    void set_stencil(const Node & stencil, bool inverted, float threshold) const;
    // Makes `hook` the node's for each kind in `mask`, a sum of `HGE_HOOK_*`, or with NULL removes those. The
    // `hge_node_set_*` calls never run a hook, so one that stands in for an action's setting can use them.
    void set_hook(uint32_t mask, HookFn hook) const;
    // Makes `draw` run in place of the node's own drawing, in the node's space, after its children of negative z and
    // before the rest. NULL removes the hook.
    void set_draw_hook(ObjectFn draw) const;
    // Makes `visit` run in place of drawing the node and everything under it, in the parent's space. NULL removes the
    // hook.
    void set_visit_hook(ObjectFn visit) const;
    // Draws the node and everything under it, with the current space as its parent's.
    void visit() const;
    // As `hge_node_visit`, without the node's own visit hook. For calling from that hook.
    void visit_default() const;
    // Draws what the node itself shows, in the current space. For calling from its draw hook.
    void draw_default() const;
    // Whether the node is in the running scene or under another root. Only then do its actions and timers run.
    bool is_running() const;
    // Calls `tick` in every step: lower priorities first, and equals in the order of their adding. Particles move at
    // priority 1.
    Task schedule_update(int32_t priority, TickFn tick) const;
    // Calls `tick` after `delay` and then every `interval`, `count` times or with 0 for ever. It does not drift: a long
    // step makes several calls. A delay of 0 is one interval, and an interval of 0 one step.
    Task schedule_timer(float delay, float interval, uint32_t count, TickFn tick) const;
    // Calls `tick` once, after `delay`.
    Task schedule_once(float delay, TickFn tick) const;
    // Ends the node's updates and timers.
    void unschedule() const;
    // Makes the node's own actions, updates, timers and touch listeners wait, or go on. Its children's are not
    // affected.
    void set_paused(bool paused) const;
    // Whether the node has been paused.
    bool is_paused() const;
    // Offers `listener` the touches that begin in the rectangle of `node`, or with 0 anywhere. They are offered by
    // priority, lowest first; then to the node drawn on top; then to the latest listener. One that claims a touch gets
    // the rest of it, and hides it from the others. `flags` is a sum of `HGE_LISTEN_*`. `hge_task_cancel` ends it.
    Task touch_listen(int32_t priority, uint32_t flags, TouchFn listener) const;
    // Starts an action on a node, which holds it until it is over. It takes its first step in the next frame.
    void run_action(const Action & action) const;
    // Stops the node's runs of `action`, or with 0 all its actions. None takes a further step, even in this frame.
    void stop_action(const Action & action) const;
    // Stops the node's actions that have this tag.
    void stop_actions_by_tag(int32_t tag) const;
    // One of the node's actions that has this tag; or 0, which is no failure.
    Action find_action(int32_t tag) const;
    // How many actions the node is running.
    uint32_t get_action_count() const;
    // Removes an effect that has stayed.
    void clear_effect() const;
    // Saves a node and everything under it at `path`, which is relative to the working folder. A failure leaves the
    // file that was there.
    void save(Text path) const;
    // Whether a node is a widget.
    bool is_widget() const;
    // Whether `node` is `ancestor`, or anywhere under it.
    bool is_inside(const Node & ancestor) const;
    // Adds a listener for the kinds in `mask`, a sum of `HGE_UI_*`, to any node, or with 0 a global one. An event goes
    // to its widget's listeners in the order of their adding, then to those of each node above, then to the global
    // ones. `hge_task_cancel` ends it.
    Task ui_listen(uint32_t mask, UiFn listener) const;
};

class Action : public Handle {
public:
    using Handle::Handle;
    // A sequence of two.
    Action then(const Action & second) const;
    // A spawn of two.
    Action with(const Action & second) const;
    // Runs an action `count` times.
    Action repeat(uint32_t count) const;
    // Runs an action again and again. One that takes no time runs once a step.
    Action forever() const;
    // Bends an action's time by one of `HGE_EASE_*`.
    Action ease(uint32_t ease, float parameter) const;
    // Runs an action `factor` times as fast.
    Action speed(float factor) const;
    // The action that undoes this one. One that goes to a value has none.
    Action reverse() const;
    // The same action, with a tag and a speed of its own.
    Action copy() const;
    // Sets a number to find and stop the action by, and returns the action. It starts at 0.
    Action set_tag(int32_t tag) const;
    // The tag.
    int32_t get_tag() const;
    // Sets how fast an action goes on wherever a node runs it, as it runs. It does not count for a part of another.
    void set_speed(float speed) const;
    // How many seconds it takes: infinity if it never ends.
    double get_duration() const;
};

class Animation : public Handle {
public:
    using Handle::Handle;
    // How many seconds it plays for: infinity if it loops.
    double get_duration() const;
    // How many sprite frames it has.
    uint32_t get_frame_count() const;
    // The sprite frame of this number.
    SpriteFrame get_frame(uint32_t number) const;
    // The sprite frame that is shown `time` seconds from the start, and its number. After the end, the last stays.
    std::tuple<SpriteFrame, uint32_t> get_frame_at(double time) const;
};

class Picture : public Handle {
public:
    using Handle::Handle;
};

class Font : public Handle {
public:
    using Handle::Handle;
    // Keeps an outline font for as long as the engine lives, for the characters that other fonts lack.
    void add_fallback() const;
    // Fills in a glyph of a bitmap font, for setting text by hand. False, which is no failure, if the font lacks it.
    std::optional<Glyph> get_glyph(uint32_t character) const;
    // What a bitmap font adds to the advance between two characters.
    float get_kerning(uint32_t first, uint32_t second) const;
};

class Channel : public Handle {
public:
    using Handle::Handle;
    Channel(hge_engine *hge, hge_handle id, bool) : Handle(hge, id, Weak()) {}
    // The order and the row that a channel of tracker music has reached.
    std::tuple<uint32_t, uint32_t> tracker_get_row() const;
    // Sets the volume, a factor from 0 to 16.
    void set_volume(float volume) const;
    // Sets the pan, from -1, left, to 1.
    void set_pan(float pan) const;
    // Sets the pitch, a factor on the speed from 1/128 to 16.
    void set_pitch(float pitch) const;
    // Moves one of `HGE_CONTROL_*` steadily to `value`. Setting it ends the slide.
    void slide(uint32_t control, float value, float seconds) const;
    // What one of `HGE_CONTROL_*` is now.
    float get(uint32_t control) const;
    // Whether anything is sliding. A channel that has gone, or 0, is no failure here.
    bool is_sliding() const;
    // Pauses or resumes it.
    void set_paused(bool paused) const;
    // Whether it is paused. A channel that has gone, or 0, is no failure here.
    bool is_paused() const;
    // Whether it has not ended and is not paused. A channel that has gone, or 0, is no failure here.
    bool is_playing() const;
    // Ends it, after fading it out over `fade` seconds. A channel that has gone, or 0, is no failure here.
    void stop(float fade) const;
    // Goes to the sample nearest to a time in the sound, and no further than its end.
    void seek(double seconds) const;
    // How many seconds into its sound the mixer is.
    double get_position() const;
    // The length of its sound, in seconds.
    double get_length() const;
    // Its sound.
    Sound get_sound() const;
    // Makes `hge_frame_begin` call `ended` when it queues the channel's `HGE_EVENT_CHANNEL_DONE`. NULL removes it.
    void set_callback(ObjectFn ended) const;
};

class Sound : public Handle {
public:
    using Handle::Handle;
    // The length in seconds, without any encoder's padding.
    double get_length() const;
    // The frames in a second, and 1 for mono or 2 for stereo.
    std::tuple<uint32_t, uint32_t> get_format() const;
    // Limits how many channels play this sound at once; one more takes the voice of the quietest. 0 is no limit.
    void set_voice_limit(uint32_t limit) const;
    // Plays a sound on a new channel, which holds it. `options` may be NULL. The caller gets no reference: the channel
    // is valid through the frame that reports its end.
    Channel play(Maybe<hge_play_options> options = {}) const;
    // Stops every channel that is playing the sound.
    void stop() const;
};

class Shader : public Handle {
public:
    using Handle::Handle;
    // Sets a `float` uniform.
    void set_float(Text name, float value) const;
    // Sets an `int` or `bool` uniform.
    void set_int(Text name, int32_t value) const;
    // Sets a `vec2` uniform.
    void set_vec2(Text name, float x, float y) const;
    // Sets a `vec4` uniform to a colour's red, green, blue and alpha.
    void set_color(Text name, uint32_t color) const;
    // Sets a vector, a square matrix (column by column) or an array from `count` numbers.
    void set_floats(Text name, Span<const float> values) const;
    // Sets a `sampler2D` uniform to a texture, which the shader then holds.
    void set_texture(Text name, const Texture & texture) const;
};

class Ini : public Handle {
public:
    using Handle::Handle;
    // Whether the key is there.
    bool has(Text section, Text key) const;
    // Copies a value, without spaces or quotes around it, or else `fallback`, into `buffer`. Returns the size needed.
    std::string get_string(Text section, Text key, Text fallback) const;
    // The number that a value starts with, or 0 if it starts with none; or `fallback` if it is missing or empty.
    int64_t get_int(Text section, Text key, int64_t fallback) const;
    // The same for a number with a fraction, which follows a point in every locale.
    double get_float(Text section, Text key, double fallback) const;
    // Sets a value, which cannot hold a line break.
    void set_string(Text section, Text key, Text value) const;
    // Sets a whole number.
    void set_int(Text section, Text key, int64_t value) const;
    // Sets a finite number, in the fewest digits that read back as it.
    void set_float(Text section, Text key, double value) const;
    // Removes a key, if it is there.
    void remove(Text section, Text key) const;
};

class Job : public Handle {
public:
    using Handle::Handle;
    // One of `HGE_JOB_*`.
    uint32_t get_state() const;
    // The texture, which the job holds: retain it to keep it longer. For a failed job, fails with the job's error.
    Texture get_texture() const;
    // The bytes, followed by a 0 byte, which last as long as the job. For a failed job, fails with the job's error.
    std::vector<uint8_t> get_bytes() const;
    // Blocks until the job is over. Fails with the job's error if it failed or was cancelled.
    void wait() const;
    // Stops a job, without calling its callback. One that is already over is left as it is.
    void cancel() const;
};

class Task : public Handle {
public:
    using Handle::Handle;
    Task(hge_engine *hge, hge_handle id, bool) : Handle(hge, id, Weak()) {}
    // Changes a timer's interval. The time that it has waited so far still counts.
    void set_interval(float interval) const;
    // Ends an update, a timer or a touch listener. It is not called again, even in this step.
    void cancel() const;
};

class Scheme : public Handle {
public:
    using Handle::Handle;
    // Sets one of `HGE_SWATCH_*` in a scheme's palette. Here and below, a scheme of 0 is the UI's current one.
    void set_color(uint32_t swatch, uint32_t color) const;
    // A colour of the palette.
    uint32_t get_color(uint32_t swatch) const;
    // Sets the font and its size.
    void set_font(const Font & font, float size) const;
    // Sets the theme that goes under `name`.
    void set_theme(Text name, Maybe<hge_theme> theme) const;
    // Makes `painter` paint what goes under `name`, keeping that theme's padding and text colours. It is called only
    // when a widget has changed.
    void set_painter(Text name, ThemeFn painter) const;
};

class Store : public Handle {
public:
    using Handle::Handle;
    // Copies the path of the store's folder, ending in a separator, into `buffer`, and returns the size needed.
    std::string get_folder() const;
    // Sets a value. A key is any text, and its case matters.
    void set_bool(Text key, bool value) const;
    // Sets a whole number.
    void set_int(Text key, int64_t value) const;
    // Sets a number, which reads back exactly.
    void set_float(Text key, double value) const;
    // Sets a text.
    void set_string(Text key, Text value) const;
    // Sets a copy of `size` bytes.
    void set_bytes(Text key, Span<const uint8_t> bytes) const;
    // A value, or `fallback` if there is none that reads as this type. Booleans, numbers and their texts read as each
    // other.
    bool get_bool(Text key, bool fallback) const;
    // The same for a whole number. A fraction is dropped.
    int64_t get_int(Text key, int64_t fallback) const;
    // The same for any number.
    double get_float(Text key, double fallback) const;
    // Copies a text, or else `fallback`, into `buffer`, and returns the size needed.
    std::string get_string(Text key, Text fallback) const;
    // Copies as many of a key's bytes as fit into `buffer`, and returns how many it has; 0 if it has none.
    size_t get_bytes(Text key, Span<uint8_t> buffer) const;
    // One of `HGE_VALUE_*`.
    uint32_t get_type(Text key) const;
    // Removes a key, if it is there.
    void remove(Text key) const;
    // The keys, as a list that ends with NULL.
    std::vector<std::string> get_keys() const;
    // Starts writing a copy of `size` bytes as the save called `name`, which ignores case and is never a path.
    void save_write(Text name, Span<const uint8_t> bytes) const;
    // Reads a save, followed by a 0 byte. One that is damaged is set aside and logged, and the one before it is read.
    std::vector<uint8_t> save_load(Text name) const;
    // Whether there is a save of that name.
    bool save_exists(Text name) const;
    // Starts removing a save and its backup, if they are there.
    void save_remove(Text name) const;
    // The names of the saves, in lower case and sorted, as a list that ends with NULL.
    std::vector<std::string> save_get_names() const;
};

class Stream : public Handle {
public:
    using Handle::Handle;
    // Reads up to `size` bytes into `buffer`, and returns how many: fewer only at the end, or 0 on failure.
    size_t read(Span<uint8_t> buffer) const;
    // Moves to `position` bytes from the start.
    void seek(uint64_t position) const;
    // How many bytes from the start the next read begins.
    uint64_t get_position() const;
    // The file's size in bytes.
    uint64_t get_size() const;
};

class Texture : public Picture {
public:
    using Picture::Picture;
    // The image's size in texels.
    std::tuple<uint32_t, uint32_t> get_size() const;
    // The size with any padding, which is what a vertex's `u` and `v` run across.
    std::tuple<uint32_t, uint32_t> get_padded_size() const;
    // Whether the pixels that are read, locked and updated have their colours multiplied by their alpha.
    bool is_premultiplied() const;
    // Sets one of `HGE_FILTER_*`.
    void set_filter(uint32_t filter) const;
    // Sets one of `HGE_WRAP_*` for each direction.
    void set_wrap(uint32_t wrap_x, uint32_t wrap_y) const;
    // Sets whether the texture has mipmaps, which keep it smooth when it is drawn small. They follow every change.
    void set_mipmaps(bool mipmaps) const;
    // Replaces a region with `pixels`, which has no gap between its rows. Earlier draws keep the old pixels.
    void update(uint32_t x, uint32_t y, uint32_t width, uint32_t height, Span<const uint32_t> pixels) const;
    // Copies a region into `pixels`, which has room for `capacity` of them.
    void read(uint32_t x, uint32_t y, uint32_t width, uint32_t height, Span<uint32_t> pixels) const;
    // Saves the image as the .png, .bmp, .tga or .jpg file at `path`, which is relative to the working folder.
    void save(Text path) const;
    // The name of a GL texture with the source pixels, top row first. It lasts until the texture is freed or the window
    // closes, and follows updates; ask again after changing the filter, the wrap or a mipmapped image.
    uint32_t get_gl_name() const;
};

class SpriteFrame : public Picture {
public:
    using Picture::Picture;
    // Returns the texture, and gives the rest of what the frame was made from.
    std::tuple<Texture, Rect, bool, Rect> get() const;
};

class Scene : public Node {
public:
    using Node::Node;
    // Puts the origin of the scene, and of every node in it, at the bottom left, with y pointing up. Pictures and text
    // stay upright, and rotation stays clockwise.
    void set_y_up(bool y_up) const;
};

class Sprite : public Node {
public:
    using Node::Node;
    // Shows another texture or region, and makes the sprite that large.
    void set_texture(const Texture & texture, Maybe<hge_rect> region) const;
    // Shows another sprite frame or whole texture, and makes the sprite that large.
    void set_picture(const Picture & picture) const;
    // The texture.
    Texture get_texture() const;
    // The part of the texture that is shown, as it lies there.
    Rect get_region() const;
    // Mirrors the picture inside the sprite's rectangle. Children are not affected.
    void set_flip(bool x, bool y) const;
};

class Label : public Node {
public:
    using Node::Node;
    // Shows another text, without spans. Setting the one that it has costs almost nothing.
    void set_text(Text text) const;
    // Shows a rich text of `count` spans.
    void set_spans(Span<const hge_text_span> spans) const;
    // Replaces the style.
    void set_style(Maybe<hge_text_style> style = {}) const;
    // Copies the text into `buffer`, and returns the size needed.
    std::string get_text() const;
};

class Shapes : public Node {
public:
    using Node::Node;
    // Adds a circle.
    void add_circle(float x, float y, float radius, uint32_t fill, float thickness, uint32_t stroke) const;
    // Adds a rectangle.
    void add_rect(float x, float y, float width, float height, uint32_t fill, float thickness, uint32_t stroke) const;
    // Adds a polygon of `count` points, each an x and a y, whose edges do not cross.
    void add_polygon(Span<const float> coordinates, uint32_t fill, float thickness, uint32_t stroke) const;
    // Adds a line through `count` points, each an x and a y.
    void add_line(Span<const float> coordinates, float thickness, uint32_t stroke) const;
    // Removes every shape.
    void clear() const;
};

class Camera : public Node {
public:
    using Node::Node;
    // Puts a point of the world in the middle of the view, as far as the bounds allow.
    void look_at(float x, float y) const;
    // The point of the world that is in the middle of the view.
    std::tuple<float, float> get_center() const;
    // Follows the position of `target`, without holding it, or with 0 nothing. In `lag` seconds the camera covers 63%
    // of the way; with 0 it is always there.
    void follow(const Node & target, float lag) const;
    // Keeps the view inside a rectangle of the world, and centres one that is smaller than the view. NULL frees it.
    void set_bounds(Maybe<hge_rect> bounds) const;
};

class Particles : public Node {
public:
    using Node::Node;
    // Fills in the settings.
    ParticleSettings get_settings() const;
    // Replaces the settings, for the particles that are born from now on.
    void set_settings(Maybe<hge_particle_settings> settings) const;
    // Replaces the picture of every particle.
    void set_picture(const Picture & picture) const;
    // Makes the system take its random numbers from the host, or with NULL from the engine again.
    void set_random(RandomFn random) const;
    // Starts emitting from the beginning, with the burst. Living particles go on.
    void start() const;
    // Stops emitting, and with `clear` removes the living particles too.
    void stop(bool clear) const;
    // Whether it has neither been stopped nor come to the end of its duration.
    bool is_emitting() const;
    // How many particles are alive.
    uint32_t get_count() const;
    // Moves a system on by one step, whether or not it is running: to drive it by hand, or to start it full.
    void step(float seconds) const;
    // Replaces the settings with those of an HGE .psi file, which is the 128 bytes at `bytes`.
    void set_psi(Span<const uint8_t> bytes) const;
    // Sets a system's settings from those in cocos2d's terms, and makes it follow cocos2d's rules.
    void set_cocos(Maybe<hge_cocos_emitter> emitter) const;
    // Makes `system` go on from where `model` is, with its settings, picture and living particles.
    void copy(const Node & model) const;
    // Copies up to `capacity` living particles into `items`, placed in the system's world, for drawing them by hand.
    // Returns how many it has copied.
    size_t read(Span<hge_sprite_item> items) const;
};

class Tilemap : public Node {
public:
    using Node::Node;
    // Fills in what a map, or the map of a layer, is like.
    MapInfo get_info() const;
    // The first layer of this name, in any group; or 0, which is no failure.
    Node find_layer(Text name) const;
    // The id of the tile in a cell of a layer. It is 0 outside the map.
    uint32_t get_tile(int32_t column, int32_t row) const;
    // Puts a tile in a cell of a layer, or with 0 empties it.
    void set_tile(int32_t column, int32_t row, uint32_t id) const;
    // Copies up to `capacity` of the tiles that may show in `area` of a layer's space, from back to front, for drawing
    // them by hand. An `area` of NULL is the whole map. Returns how many there are.
    size_t read_tiles(Maybe<hge_rect> area, Span<hge_tile_item> items) const;
    // The upright box around a cell, in the space of a map or a layer.
    Rect get_cell_bounds(int32_t column, int32_t row) const;
    // The cell at a point of the space of a map or a layer. It may be outside the map.
    std::tuple<int32_t, int32_t> get_cell_at(float x, float y) const;
    // Returns the texture of a tile, and gives its region there, as for making a sprite of it.
    std::tuple<Texture, Rect> get_tile_picture(uint32_t id) const;
    // Fills in the object at `index` of a layer.
    MapObject get_object(uint32_t index) const;
    // Copies up to `capacity` points, each an x and a y in the layer's space, and returns how many there are: those of
    // a polygon or a line, one for a point, and otherwise the four corners.
    size_t get_object_points(uint32_t index, Span<float> coordinates) const;
    // The value of a property; or NULL, which is no failure. `owner` is one of `HGE_OF_*`, and `which` its id or index.
    const char * get_property(uint32_t owner, uint32_t which, Text name) const;
    // The name of the property at `index`; or past the last NULL, which is no failure.
    const char * get_property_name(uint32_t owner, uint32_t which, uint32_t index) const;
};

class Progress : public Node {
public:
    using Node::Node;
    // Sets the share that is shown. A value outside 0 to 1 is brought into that range.
    void set_value(float value) const;
    // The share that is shown.
    float get_value() const;
    // Sets the point that it grows from or sweeps around, in fractions of the picture from its top left. It starts at
    // the left of a horizontal bar, the bottom of a vertical one, and otherwise the middle.
    void set_midpoint(float x, float y) const;
};

class Streak : public Node {
public:
    using Node::Node;
    // Removes the ribbon, as before a jump to another place.
    void clear() const;
};

class Mesh : public Node {
public:
    using Node::Node;
    // Moves a point by (`dx`, `dy`) from its place in the grid, and tints it.
    void set_point(uint32_t column, uint32_t row, float dx, float dy, uint32_t color) const;
};

class RenderTexture : public Node {
public:
    using Node::Node;
    // The texture: a target, which the host can also draw on, read and save.
    Texture get_texture() const;
    // Sets whether the texture is cleared before the children are drawn, and to what. At first it is, to transparent.
    void set_clear(bool clears, uint32_t color) const;
    // Stops or resumes drawing the children. A frozen texture keeps what it has.
    void set_frozen(bool frozen) const;
};

class ColorLayer : public Node {
public:
    using Node::Node;
    // Makes a colour layer blend from one colour to another along `angle`, which is clockwise from pointing right. The
    // node's colour multiplies both.
    void set_gradient(uint32_t from, uint32_t to, float angle) const;
};

class Widget : public Node {
public:
    using Node::Node;
    // Makes a widget and adds it to `parent`, or with 0 to the UI root. Only the parent holds it.
    Node add(Text kind, Text text) const;
    // Sets the text, which is never parsed as markup. An edit box forgets what it could undo.
    void set_text(Text text) const;
    // Gives a label a rich text of `count` spans.
    void set_spans(Span<const hge_text_span> spans) const;
    // Copies the text into `buffer`, and returns the size needed.
    std::string get_text() const;
    // Sets how the widget's text looks. A font, a size or a colour of 0 is the scheme's, and the box is the widget's.
    void set_style(Maybe<hge_text_style> style = {}) const;
    // Sets what shows when the pointer rests on the widget. NULL is nothing.
    void set_tooltip(Text text) const;
    // Sets what an empty edit box or combo box shows, or a menu item on its right. NULL is nothing.
    void set_placeholder(Text text) const;
    // Sets the picture of an image, a button or a menu item, which holds it. 0 is none.
    void set_picture(const Picture & picture) const;
    // Turns on or off each flag in `flags`, a sum of `HGE_WIDGET_*`.
    void set_flags(uint32_t flags, bool on) const;
    // The sum of the `HGE_WIDGET_*` that are on.
    uint32_t get_flags() const;
    // Turns `HGE_WIDGET_ENABLED` on or off.
    void set_enabled(bool enabled) const;
    // Whether the widget and every widget above it are enabled.
    bool is_enabled() const;
    // Turns `HGE_WIDGET_CHECKED` on or off. Checking a radio button unchecks the others of its parent.
    void set_checked(bool checked) const;
    // Whether it is checked.
    bool is_checked() const;
    // Sets the range of a slider, a scroll bar or a progress bar, which starts as 0 to 1. A `step` of 0 is smooth.
    // `page` is how far Page Up goes and how much a scroll bar's thumb stands for; it may be 0.
    void set_range(double min, double max, double step, double page) const;
    // Sets the value, which is put on the nearest step within the range.
    void set_value(double value) const;
    // The value.
    double get_value() const;
    // Keeps a text of the host's under a name, or with NULL removes it. Unlike user data, it is saved and loaded.
    void set_property(Text name, Text value) const;
    // Copies a property into `buffer`, and returns the size needed; or 0, which is no failure, if there is none.
    std::string get_property(Text name) const;
    // The size that the content needs, at the width that is set, if one is.
    std::tuple<float, float> get_recommended_size() const;
    // The nearest widget above this one, or 0.
    Node widget_get_parent() const;
    // The highest widget at or above this one, short of the UI root.
    Node get_top() const;
    // The first node called `name` at or anywhere under `root`, or with 0 the UI root; or 0, which is no failure.
    Node find(Text name) const;
    // Hides a widget that is shown and sends `HGE_UI_CLOSED` with `result`, as a window's close button does.
    void close(int32_t answer) const;
    // Adds an item after the others.
    void add_item(Text text) const;
    // Adds an item before the one at `index`. The selection stays with its item.
    void insert_item(uint32_t index, Text text) const;
    // Removes an item. If it was selected, none is.
    void remove_item(uint32_t index) const;
    // Removes every item, or the source.
    void clear_items() const;
    // Replaces the items with `count` rows that `source` is asked for while they show. Call `hge_widget_repaint` when
    // their texts change, and this again when their number does.
    void set_item_source(uint32_t count, ItemFn source) const;
    // How many items, pages or radio buttons there are.
    uint32_t get_item_count() const;
    // Copies an item's text into `buffer`, and returns the size needed.
    std::string get_item(uint32_t index) const;
    // Selects an item, a page or a radio button, or with -1 none. A list scrolls to it.
    void set_selected(int32_t index) const;
    // What is selected, or -1.
    int32_t get_selected() const;
    // Scrolls a scroll view, a list or a text area so that this point of its content is at its top left, as far as it
    // goes.
    void set_scroll(double x, double y) const;
    // How far it is scrolled.
    std::tuple<double, double> get_scroll() const;
    // Selects the bytes between `anchor` and `caret` in an edit box or a text area, and scrolls to the caret. Each is
    // moved on to the next whole grapheme, and no further than the end.
    void edit_set_selection(size_t anchor, size_t caret) const;
    // The selection, in bytes. Without one, both are the caret.
    std::tuple<size_t, size_t> edit_get_selection() const;
    // Replaces the selection with as much of `text` as fits, as a step that can be undone. It works when read-only too.
    void edit_insert(Text text) const;
    // Takes back a step, or with `redo` makes one again. False, which is no failure, if there is none.
    bool edit_undo(bool redo) const;
    // Limits how many graphemes can be typed or pasted. 0 is no limit.
    void edit_set_max_length(uint32_t graphemes) const;
    // Sets how a widget places the widgets in it: one of `HGE_LAYOUT_*`.
    void layout_set(uint32_t layout) const;
    // Makes `layout` place them, or with NULL the last built-in layout again.
    void layout_set_function(LayoutFn layout) const;
    // Sets the columns of a grid. 0 makes it about square.
    void layout_set_columns(uint32_t columns) const;
    // Sets the gap between children, in place of the scheme's.
    void layout_set_spacing(float spacing) const;
    // Sets the gap around the widget's content, in place of its theme's.
    void layout_set_padding(float left, float top, float right, float bottom) const;
    // Sets a child's share of the room that its row or column has to spare, or lacks. It starts at 0.
    void layout_set_stretch(float stretch) const;
    // Sets the side that a child takes in a dock layout: one of `HGE_DOCK_*`.
    void layout_set_dock(uint32_t dock) const;
    // Sets where a child lies in the room that it is given, across and down: each one of `HGE_PLACE_*`.
    void layout_set_place(uint32_t x, uint32_t y) const;
    // Gives a widget and everything in it a scheme of its own, or with 0 that of what it is in.
    void set_scheme(const Scheme & scheme) const;
    // Makes a widget look for its themes under `name` before its kind's, as a button does under "primary". NULL is
    // none.
    void set_theme(Text name) const;
    // Gives a widget a border in place of its theme's. `colors` are for the first `count` of `HGE_STATE_*`: one makes a
    // plain line, and more a border that follows the state. A `count` of 0 goes back to the theme's.
    void set_border(float width, Span<const uint32_t> colors) const;
    // Has a widget painted again, after something has changed that only the host knows of.
    void repaint() const;
    // As `hge_widget_repaint`, and has it measured and laid out again too.
    void remeasure() const;
};

class Engine {
public:
    explicit Engine(const hge_config &config = Config());
    Engine(Engine &&other) noexcept : m_hge(std::exchange(other.m_hge, nullptr)) {}
    Engine &operator=(Engine other) noexcept { return std::swap(m_hge, other.m_hge), *this; }
    ~Engine() { hge_engine_destroy(m_hge); }
    // For the C API.
    hge_engine *get() const { return m_hge; }

    // Makes the next `hge_frame_begin` return false. The loop can be started again afterwards.
    void quit() const;
    // Whether the engine draws off screen, by its config or by `HEDGEROW_HEADLESS`.
    bool is_headless() const;
    // Sends the log to `callback`, on the engine's thread, or with NULL back to standard error. A line that the engine
    // repeats frame after frame is sent once.
    void log_set_callback(LogFn callback) const;
    // Writes `line` to the log as it is. `level` is one of `HGE_LOG_*`.
    void log_write(uint32_t level, Text line) const;
    // Attaches a zip pack, which may itself be inside a pack. `password` may be NULL; a wrong one fails here.
    void resource_attachpack(Text name, Text password = {}) const;
    // Attaches a copy of the zip pack in the `size` bytes at `bytes`. `name` is for errors and for removing it.
    void resource_attachmemory(Text name, Span<const uint8_t> bytes, Text password) const;
    // Attaches a folder on disk as if it were a pack.
    void resource_attachfolder(Text name) const;
    // Removes the pack or folder that was attached as `name`. Open streams and loads in progress go on.
    void resource_removepack(Text name) const;
    // Removes every pack and folder.
    void resource_removeallpacks() const;
    // Sets the Windows code page, such as 936 or 866, of names that are not marked as UTF-8 in packs attached
    // afterwards. 0 goes back to UTF-8.
    void resource_setcodepage(uint32_t code_page) const;
    // Makes names be tried under `folder`, in every mount, before they are tried as they are. The latest comes first.
    void resource_addsearchpath(Text folder) const;
    // Removes every search path.
    void resource_clearsearchpaths() const;
    // Lets files name those in `folder` on disk, which is not searched.
    void resource_allowfolder(Text folder) const;
    // For a host's own formats: fails if `name`, which has been read from `file`, leads to a file on disk that is
    // outside the game's folders. The library's loaders make this check themselves.
    void resource_checkname(Text file, Text name) const;
    // Whether there is a file called `name`. One that is missing is no failure here.
    bool resource_exists(Text name) const;
    // Reads a whole file, followed by a 0 byte that `size` does not count. `size` may be NULL.
    std::vector<uint8_t> resource_load(Text name) const;
    // Copies into `buffer` the path on disk that `name` has, or would have, under the base folder. NULL gives that
    // folder, ending in a separator. Returns the size needed.
    std::string resource_makepath(Text name) const;
    // The files, in packs and on disk, whose names match `pattern`, in which `*` and `?` may stand in any part. The
    // list is sorted, holds names that can be loaded as they are, and ends with NULL. `count` may be NULL.
    std::vector<std::string> resource_enumfiles(Text pattern) const;
    // As `hge_resource_enumfiles`, for folders.
    std::vector<std::string> resource_enumfolders(Text pattern) const;
    // Reads a string table, as a list of each name followed by its string, which ends with NULL.
    std::vector<std::string> resource_loadstrings(Text name) const;
    // Opens a file. One in a pack is checked against its checksum first.
    Stream stream_open(Text name) const;
    // Starts loading a texture. `options` and `done` may be NULL.
    Job job_load_texture(Text name, Maybe<hge_texture_options> options = {}, ObjectFn done = {}) const;
    // Starts loading a file's bytes. `done` may be NULL.
    Job job_load_file(Text name, ObjectFn done = {}) const;
    // Blocks until every job is over.
    void job_wait_all() const;
    // The share, from 0 to 1, of the jobs started since none was loading that are over. 1 when none is loading.
    float job_get_progress() const;
    // Takes input, steps the clock, starts a black screen, finishes background jobs, and moves the scene on. Returns
    // false when the game should quit, with the last error cleared; or on failure.
    bool frame_begin() const;
    // Shows the frame, releases what was autoreleased, resets the transform and the clip, and waits for the frame rate.
    void frame_end() const;
    // The sum of all steps so far, in seconds.
    double timer_gettime() const;
    // This frame's step, in seconds.
    float timer_getdelta() const;
    // Frames a second, averaged over half a second and rounded.
    int32_t timer_getfps() const;
    // How many frames have begun.
    uint64_t timer_getframe() const;
    // Sets `HGE_FPS_VSYNC`, `HGE_FPS_UNLIMITED` or a cap in frames a second.
    void timer_setfps(int32_t fps) const;
    // Starts the sequence of `seed`. 0 picks one, as happens when the engine is made.
    void random_seed(uint64_t seed) const;
    // A whole number from `min` to `max`, both included.
    int32_t random_int(int32_t min, int32_t max) const;
    // A number from `min` up to, and not including, `max`.
    float random_float(float min, float max) const;
    // Opens the window, or for a headless engine its off-screen stand-in.
    void window_open() const;
    // Closes the window, if one is open. Textures, targets and shaders keep their contents for the next.
    void window_close() const;
    // Whether a window is open.
    bool window_is_open() const;
    // Whether the window has the keyboard. A headless one always has, unless a replay says otherwise.
    bool window_has_focus() const;
    // Sets the title.
    void window_set_title(Text title) const;
    // Asks for a size. The design resolution stays as it is.
    void window_set_size(uint32_t width, uint32_t height) const;
    // The size in window units. Either pointer may be NULL, here and in every getter.
    std::tuple<uint32_t, uint32_t> window_get_size() const;
    // The size in pixels.
    std::tuple<uint32_t, uint32_t> window_get_pixel_size() const;
    // Sets how small the player can make the window.
    void window_set_minimum_size(uint32_t width, uint32_t height) const;
    // Moves the window on the desktop, where the window system allows that.
    void window_set_position(int32_t x, int32_t y) const;
    // Where the open window is on the desktop.
    std::tuple<int32_t, int32_t> window_get_position() const;
    // The size of the monitor that the open window is on.
    std::tuple<uint32_t, uint32_t> window_get_monitor_size() const;
    // Sets whether the player can resize the window.
    void window_set_resizable(bool resizable) const;
    // Makes the window cover its monitor, at the desktop's resolution, or go back.
    void window_set_fullscreen(bool fullscreen) const;
    // Whether the window has been set to cover its monitor.
    bool window_is_fullscreen() const;
    // Makes a copy of a texture's image the window's icon.
    void window_set_icon(const Texture & texture) const;
    // Shows or hides the mouse pointer over the window.
    void cursor_set_visible(bool visible) const;
    // Makes the pointer one of `HGE_CURSOR_*`.
    void cursor_set_shape(uint32_t shape) const;
    // Makes the pointer a copy of a texture's image, pointing with its texel (`hot_x`, `hot_y`).
    void cursor_set_image(const Texture & texture, uint32_t hot_x, uint32_t hot_y) const;
    // Replaces the config's `depth_buffer`, `gl_compatibility` and `keep_screen`, before the window is opened.
    void window_set_context(bool depth_buffer, bool gl_compatibility, bool keep_screen) const;
    // Gives the screen a depth buffer from the next frame on, if it has none. Frames are then drawn off screen and
    // copied.
    void window_add_depth_buffer() const;
    // Sets the design resolution, and how it is fitted to the window: one of `HGE_SCALE_*`.
    void screen_set_design(float width, float height, uint32_t policy) const;
    // The screen's size in design units, which some policies make follow the window.
    std::tuple<float, float> screen_get_size() const;
    // The part of the screen that the window shows: all of it, except under `HGE_SCALE_NO_BORDER`.
    Rect screen_get_visible() const;
    // The pixel of the window, from its top left, at a point of the screen.
    std::tuple<float, float> screen_to_pixels(float x, float y) const;
    // Copies the clipboard's text into `buffer`, and returns the size needed.
    std::string clipboard_get_text() const;
    // Puts text on the clipboard.
    void clipboard_set_text(Text text) const;
    // Shows a message, also without a window, and waits. `kind` is one of `HGE_BOX_*`. `buttons` is a list such as
    // "Save|Discard|Cancel", or NULL for "OK". Returns the chosen button, counting from 1: Enter and a headless engine
    // choose the first, and Escape the last.
    uint32_t system_message_box(uint32_t kind, Text title, Text message, Text buttons) const;
    // Returns one of `HGE_POWER_*`, and gives the battery's charge and the time that it has left, or -1 if unknown.
    std::tuple<uint32_t, int32_t, int32_t> system_get_battery() const;
    // Opens an http, https or mailto address in the player's own program. No shell sees it.
    void system_open_url(Text url) const;
    // Loads a PNG, JPEG, BMP, TGA, GIF, WebP, TIFF, DDS or PVR file, which may be wrapped in CCZ or gzip. The content
    // decides the format, not the name.
    Texture texture_load(Text name) const;
    // As `hge_texture_load`, with options.
    Texture texture_load_with(Text name, Maybe<hge_texture_options> options = {}) const;
    // Decodes the image file in the `size` bytes at `bytes`.
    Texture texture_load_memory(Span<const uint8_t> bytes, Maybe<hge_texture_options> options = {}) const;
    // Makes a texture from `width` times `height` pixels, or a transparent one from NULL.
    Texture texture_create(uint32_t width, uint32_t height, Span<const uint32_t> pixels, Maybe<hge_texture_options> options = {}) const;
    // As `hge_texture_create`, from `size` bytes of pixels in another layout: little-endian words of `pixel_size`
    // bytes, with a mask for each channel. A mask of 0 makes its channel full.
    Texture texture_create_masked(uint32_t width, uint32_t height, Span<const uint8_t> bytes, uint32_t pixel_size, uint32_t red, uint32_t green, uint32_t blue, uint32_t alpha, Maybe<hge_texture_options> options = {}) const;
    // Makes a transparent texture that `hge_gfx_begin_target` can draw on.
    Texture texture_create_target(uint32_t width, uint32_t height, Maybe<hge_texture_options> options = {}) const;
    // Sets one of `HGE_BLEND_*`.
    void gfx_set_blend(uint32_t blend) const;
    // Blends by `HGE_FACTOR_*`, as `glBlendFuncSeparate` does, on the texture's own pixels times the colour.
    void gfx_set_blend_factors(uint32_t source, uint32_t destination, uint32_t source_alpha, uint32_t destination_alpha) const;
    // Makes a draw's red, green and blue be added to the texture's instead of multiplying them. Alpha still multiplies.
    void gfx_set_color_add(bool on) const;
    // Sets one of `HGE_DEPTH_*`. The screen or target needs a depth buffer.
    void gfx_set_depth(uint32_t depth) const;
    // Sets the z of sprites and shapes, from 0 (near) to 1. It starts at 0.5.
    void gfx_set_z(float z) const;
    // Draws with `shader`, which is held meanwhile, or with 0 with the built-in ones.
    void gfx_set_shader(const Shader & shader) const;
    // Saves the whole drawing state: transform, clip, blending, colour-add, depth, z, projection and shader.
    void gfx_push() const;
    // Goes back to the state of the matching `hge_gfx_push`.
    void gfx_pop() const;
    // Moves the origin of the current space to (`x`, `y`).
    void gfx_translate(float x, float y) const;
    // Turns the current space around its origin, clockwise on screen.
    void gfx_rotate(float angle) const;
    // Scales the current space around its origin.
    void gfx_scale(float x, float y) const;
    // Makes the 6 floats a, b, c, d, tx, ty apply before the current transform: x' = ax + cy + tx, y' = bx + dy + ty.
    void gfx_concat(Span<const float> matrix) const;
    // Replaces the transform with 6 floats, as in `hge_gfx_concat`, or with NULL resets it.
    void gfx_set_transform(Span<const float> matrix) const;
    // Copies the transform into 6 floats.
    std::array<float, 6> gfx_get_transform() const;
    // Limits drawing and clearing to a rectangle of the current space; if that is turned, to the box around it.
    void gfx_set_clip(float x, float y, float width, float height) const;
    // As `hge_gfx_set_clip`, within the current clip.
    void gfx_intersect_clip(float x, float y, float width, float height) const;
    // Removes the clip.
    void gfx_reset_clip() const;
    // Draws on `target`, in its texels and from the default state, until `hge_gfx_end_target`. Targets nest, and work
    // outside a frame too.
    void gfx_begin_target(const Texture & target) const;
    // Goes back to what was being drawn on, and to its state.
    void gfx_end_target() const;
    // Draws what is waiting, and hands GL over: the framebuffer, viewport and scissor are set, blending and depth are
    // off, and no program, vertex array, buffer or texture is bound.
    void gfx_begin_gl() const;
    // Takes GL back. The host need not restore any state.
    void gfx_end_gl() const;
    // Copies into 16 floats, column by column, the matrix from the current space to GL's clip space.
    std::array<float, 16> gfx_get_matrix() const;
    // Copies the GL renderer's name into `buffer`, and returns the size needed.
    std::string gfx_get_renderer() const;
    // Fills in what the last finished frame cost, and what is in use now.
    Stats gfx_get_stats() const;
    // During a frame, copies a region of what is on the screen so far into `pixels`, which has room for `capacity`. The
    // region is in the window's pixels; a width and height of 0 is all of them.
    void gfx_read_pixels(uint32_t x, uint32_t y, uint32_t width, uint32_t height, Span<uint32_t> pixels) const;
    // During a frame, saves what is on the screen so far, as `hge_texture_save` does.
    void gfx_save_screenshot(Text path) const;
    // Makes 16 floats, column by column, act after the transform, or with NULL makes none. They take (x, y, z, 1) to
    // the same units and a depth of 0 to 1, each times w. z then starts at 0 and has no limits.
    void gfx_set_projection(Span<const float> matrix) const;
    // Shows or hides the statistics that `HEDGEROW_STATS=1` draws over each frame.
    void gfx_show_stats(bool shown) const;
    // Says that y points up in the current space, as it does in a y-up scene, so that pictures, text and nodes are
    // drawn upright in it. The transform stays as it is.
    void gfx_set_y_up(bool y_up) const;
    // Fills the screen or target, within the clip, with `color`, and resets its depth. The screen ignores the alpha.
    void gfx_clear(uint32_t color) const;
    // Draws a whole texture centred on (`x`, `y`), turned clockwise by `angle`.
    void gfx_sprite(const Texture & texture, float x, float y, float angle = 0, float scale = 1, uint32_t color = 0xFFFFFFFF) const;
    // As `hge_gfx_sprite`, for part of a texture.
    void gfx_sprite_region(const Texture & texture, Maybe<hge_rect> source, float x, float y, float angle = 0, float scale = 1, uint32_t color = 0xFFFFFFFF) const;
    // As `hge_gfx_sprite_region`, scaled apart in x and y, with the texel (`pivot_x`, `pivot_y`) of the region, counted
    // from its top left, at (`x`, `y`).
    void gfx_sprite_pivot(const Texture & texture, Maybe<hge_rect> source, float x, float y, float pivot_x, float pivot_y, float angle, float scale_x, float scale_y, uint32_t color = 0xFFFFFFFF) const;
    // Draws `count` sprites of any textures. Neighbours that differ only in place and colour cost least.
    void gfx_sprites_pivot(Span<const hge_pivot_item> items) const;
    // Draws `count` sprites of one texture. This is the fastest way to draw many.
    void gfx_sprites(const Texture & texture, Span<const hge_sprite_item> items) const;
    // Stretches part of a texture over a rectangle. A source larger than a repeating texture tiles it.
    void gfx_image(const Texture & texture, Maybe<hge_rect> source, float x, float y, float width, float height, uint32_t color) const;
    // Stretches part of a texture over `destination`, keeping the size of borders that are so many texels wide.
    void gfx_nine_slice(const Texture & texture, Maybe<hge_rect> source, Maybe<hge_rect> destination, float left, float top, float right, float bottom, uint32_t color) const;
    // Draws `count` vertices, four to a quad, split 0-1-2 and 2-3-0. With a texture of 0, only their colours.
    void gfx_quads(const Texture & texture, Span<const hge_vertex> vertices) const;
    // Draws `count` vertices, three to a triangle. With a texture of 0, only their colours.
    void gfx_triangles(const Texture & texture, Span<const hge_vertex> vertices) const;
    // Draws triangles from `index_count` indices, three to each, into `count` vertices.
    void gfx_mesh(const Texture & texture, Span<const hge_vertex> vertices, Span<const uint32_t> indices) const;
    // Draws `count` vertices, two to a line, in their colours.
    void gfx_lines(Span<const hge_vertex> vertices, float thickness) const;
    // Fills a rectangle.
    void gfx_rect(float x, float y, float width, float height, uint32_t color) const;
    // Outlines a rectangle.
    void gfx_rect_outline(float x, float y, float width, float height, float thickness, uint32_t color) const;
    // Fills a rectangle with round corners.
    void gfx_round_rect(float x, float y, float width, float height, float radius, uint32_t color) const;
    // Outlines a rectangle with round corners.
    void gfx_round_rect_outline(float x, float y, float width, float height, float radius, float thickness, uint32_t color) const;
    // Fills a circle.
    void gfx_circle(float x, float y, float radius, uint32_t color) const;
    // Outlines a circle.
    void gfx_circle_outline(float x, float y, float radius, float thickness, uint32_t color) const;
    // Fills an ellipse.
    void gfx_ellipse(float x, float y, float radius_x, float radius_y, uint32_t color) const;
    // Outlines an ellipse.
    void gfx_ellipse_outline(float x, float y, float radius_x, float radius_y, float thickness, uint32_t color) const;
    // Fills a slice of a circle, from the angle `start` on through `sweep`. 0 points right, and angles run clockwise.
    void gfx_pie(float x, float y, float radius, float start, float sweep, uint32_t color) const;
    // Draws the part of a circle's outline that `hge_gfx_pie` would reach.
    void gfx_arc(float x, float y, float radius, float start, float sweep, float thickness, uint32_t color) const;
    // Fills a polygon, concave or not, whose edges do not cross.
    void gfx_polygon(Span<const float> points, uint32_t color) const;
    // Draws a straight line.
    void gfx_line(float x1, float y1, float x2, float y2, float thickness, uint32_t color) const;
    // Draws a line through points, with mitred corners; if it is `closed`, back to the first.
    void gfx_polyline(Span<const float> points, bool closed, float thickness, uint32_t color) const;
    // Draws the cubic Bezier curve of 4 points.
    void gfx_bezier(Span<const float> points, float thickness, uint32_t color) const;
    // Compiles a shader from source. Either stage may be NULL. Needs a window. An error quotes the lines at fault.
    Shader shader_create(Text vertex, Text fragment) const;
    // As `hge_shader_create`, from files.
    Shader shader_load(Text vertex_name, Text fragment_name) const;
    // Fills in this frame's next event, or returns false when there is none.
    std::optional<Event> event_poll() const;
    // Adds an event to the next frame, where it changes the input state as a player's would. A key's `symbol` of 0
    // stands for what a US layout has there.
    void event_inject(Maybe<hge_event> event) const;
    // Whether the key is held.
    bool key_is_down(uint32_t key) const;
    // Whether the key went down in this frame. Automatic repeats do not count.
    bool key_was_pressed(uint32_t key) const;
    // Whether the key came up in this frame.
    bool key_was_released(uint32_t key) const;
    // The `HGE_MOD_*` that are on.
    uint32_t key_get_modifiers() const;
    // The character that one of `HGE_KEY_*` types, unshifted, on the player's layout, or 0. For showing controls.
    uint32_t key_get_symbol(uint32_t key) const;
    // Copies the name of one of `HGE_KEY_*`, such as "left_shift", into `buffer`, and returns the size needed.
    std::string key_get_name(uint32_t key) const;
    // Starts taking text, with the input method's list of candidates beside this rectangle of the screen. Call it again
    // when the caret moves.
    void ime_start(float x, float y, float width, float height) const;
    // Stops taking text, so that an input method no longer swallows keys.
    void ime_stop() const;
    // Copies the text that was typed in this frame into `buffer`, and returns the size needed.
    std::string ime_get_typed() const;
    // Copies the text that the input method is composing into `buffer`, and returns the size needed. The game draws it
    // at the caret.
    std::string ime_get_composition() const;
    // Where the mouse is. Over a bar, or dragged out of the window, that is outside the screen.
    std::tuple<float, float> mouse_get_position() const;
    // Moves the mouse.
    void mouse_set_position(float x, float y) const;
    // How far the mouse moved in this frame.
    std::tuple<float, float> mouse_get_motion() const;
    // Hides the pointer and keeps it in the window, so that motion has no edge; or lets it go.
    void mouse_set_relative(bool relative) const;
    // How many notches the wheel turned in this frame, to the right and away from the player.
    std::tuple<float, float> mouse_get_wheel() const;
    // Whether the mouse is over the window.
    bool mouse_is_over() const;
    // Whether the button is held.
    bool mouse_is_down(uint32_t button) const;
    // Whether the button went down in this frame.
    bool mouse_was_pressed(uint32_t button) const;
    // Whether the button came up in this frame.
    bool mouse_was_released(uint32_t button) const;
    // How many fingers are down.
    uint32_t touch_get_count() const;
    // The finger at `index`, the oldest first: the number that its events carry, and where it is.
    std::tuple<uint32_t, float, float> touch_get(uint32_t index) const;
    // Whether the controller is plugged in.
    bool controller_is_connected(uint32_t controller) const;
    // Copies the controller's name into `buffer`, and returns the size needed.
    std::string controller_get_name(uint32_t controller) const;
    // Whether the button is held.
    bool controller_is_down(uint32_t controller, uint32_t button) const;
    // Whether the button went down in this frame.
    bool controller_was_pressed(uint32_t controller, uint32_t button) const;
    // Whether the button came up in this frame.
    bool controller_was_released(uint32_t controller, uint32_t button) const;
    // The value of one of `HGE_AXIS_*`, with the dead zone taken out.
    float controller_get_axis(uint32_t controller, uint32_t axis) const;
    // Sets how far every stick and trigger can move and still read 0. It starts at 0.15.
    void controller_set_dead_zone(float dead_zone) const;
    // Runs the heavy and the light motor, each from 0 to 1. Returns false, with no error, if the controller has none.
    bool controller_rumble(uint32_t controller, float heavy, float light, float seconds) const;
    // Teaches the open window more controllers, from a file in SDL's gamecontrollerdb.txt format.
    void controller_add_mappings(Text name) const;
    // Loads a TrueType or OpenType file, a BMFont (text, XML or binary), an HGE font or a cocos2d character map. The
    // content decides the format. Pages are looked for beside the file.
    Font font_load(Text name) const;
    // As `hge_font_load`, for the `size` bytes at `bytes`. Pages are looked for by their own names.
    Font font_load_memory(Span<const uint8_t> bytes) const;
    // Makes a font of the first installed family in a list such as "Arial, Helvetica-Bold, serif". If there is none, it
    // is the built-in one.
    Font font_create_system(Text families) const;
    // Makes a font of a texture's cells, row by row, which are the characters from `first` on.
    Font font_create_grid(const Texture & texture, uint32_t cell_width, uint32_t cell_height, uint32_t first) const;
    // Draws a text. (`x`, `y`) is the top left of its box; along a side that follows the text, it is the point that the
    // text is aligned on.
    void text_draw(Text text, float x, float y, Maybe<hge_text_style> style = {}) const;
    // As `hge_text_draw`, for `count` spans that are laid out as one text.
    void text_draw_spans(Span<const hge_text_span> spans, float x, float y, Maybe<hge_text_style> style = {}) const;
    // Gives the size of a text, wrapped at the style's width, and returns how many lines it has. Needs no window.
    std::tuple<uint32_t, float, float> text_measure(Text text, Maybe<hge_text_style> style = {}) const;
    // As `hge_text_measure`, for spans.
    std::tuple<uint32_t, float, float> text_measure_spans(Span<const hge_text_span> spans, Maybe<hge_text_style> style = {}) const;
    // The box, from the top left of the text's, of the character that byte `index` belongs to. False, which is no
    // failure, if that has none, as a line break has not.
    std::optional<Rect> text_get_character_box(Text text, Maybe<hge_text_style> style, size_t index) const;
    // The caret before byte `index`, as a box of no width, from the top left of the text's box.
    Rect text_get_caret(Text text, Maybe<hge_text_style> style, size_t index) const;
    // The byte whose caret is nearest to a point, which is given from the top left of the text's box.
    size_t text_get_index_at(Text text, Maybe<hge_text_style> style, float x, float y) const;
    // Makes a node of no size that draws nothing: a group, or something for a hook to draw.
    Node node_create() const;
    // Makes a node that is as large as the screen until its size is set.
    Node layer_create() const;
    // Makes a sprite of a whole texture or a sprite frame, as large as it and anchored at its centre.
    Sprite sprite_create(const Picture & picture) const;
    // As `hge_sprite_create`, for part of a texture.
    Sprite sprite_create_region(const Texture & texture, Maybe<hge_rect> region) const;
    // As `hge_sprite_create`, for the sprite frame that the cache has under `name`.
    Sprite sprite_create_named(Text name) const;
    // Makes a sprite frame, which holds its texture. `trim` may be NULL.
    SpriteFrame sprite_frame_create(const Texture & texture, Maybe<hge_rect> region, bool rotated, Maybe<hge_rect> trim = {}) const;
    // As `hge_gfx_sprite`, for a sprite frame.
    void gfx_sprite_frame(const SpriteFrame & frame, float x, float y, float angle = 0, float scale = 1, uint32_t color = 0xFFFFFFFF) const;
    // Makes an animation of `count` pictures. `lengths` is NULL, or for each how many frame times it is shown.
    Animation animation_create(Span<const Picture> pictures, Span<const float> lengths, float fps, uint32_t mode) const;
    // Makes an animation of `count` cells of a texture. They run to the right from `first`, and go on at the left edge.
    Animation animation_create_grid(const Texture & texture, Maybe<hge_rect> first, uint32_t count, float fps, uint32_t mode) const;
    // The texture of a file, which is loaded only the first time.
    Texture cache_add_texture(Text name) const;
    // The font of a file, which is loaded only the first time.
    Font cache_add_font(Text name) const;
    // Adds the frames of a sheet: a cocos2d property list of format 0 to 3, or TexturePacker's JSON. A name that the
    // cache already has keeps its frame.
    void cache_add_sheet(Text name) const;
    // Adds the animations of a cocos2d property list, and any sheets that it names. Other frames must be there already:
    // an animation that lacks one is left out with a warning, and a list that gives none fails.
    void cache_add_animations(Text name) const;
    // Holds an object under a name, in place of any of its kind that has it.
    void cache_put(Text name, const Handle & object) const;
    // The object of this name. One that is missing is a failure.
    Handle cache_get(uint32_t kind, Text name) const;
    // Whether there is an object of this name.
    bool cache_has(uint32_t kind, Text name) const;
    // The names of a kind, sorted and ending with NULL. `count` may be NULL.
    std::vector<std::string> cache_list(uint32_t kind) const;
    // Lets go of the object of this name, if there is one, or with NULL of all of the kind.
    void cache_remove(uint32_t kind, Text name) const;
    // Lets go of the frames or animations that a file added.
    void cache_remove_file(Text name) const;
    // Frees whatever only the cache holds.
    void cache_remove_unused() const;
    // Lets go of everything.
    void cache_clear() const;
    // Makes a label, which holds its font. `style` may be NULL.
    Label label_create(Text text, Maybe<hge_text_style> style = {}) const;
    // Makes a rectangle whose colour is the node's. It is as large as the screen until its size is set.
    ColorLayer color_layer_create(uint32_t color) const;
    // Makes a picture that stretches to the node's size and keeps borders that are so many texels wide. It is anchored
    // at its centre.
    Node nine_slice_create(const Picture & picture, float left, float top, float right, float bottom) const;
    // Makes a picture of which a share, at first none, is shown. `kind` is one of `HGE_PROGRESS_*`. It is anchored at
    // its centre.
    Progress progress_create(const Picture & picture, uint32_t kind) const;
    // Makes a node that draws its children on a texture of its own size in each frame, and shows that.
    RenderTexture render_texture_create(uint32_t width, uint32_t height) const;
    // Makes a node that keeps shapes, and draws them in its own space in the order of their adding. A `stroke` is
    // `thickness` wide and centred on the edge. A colour of 0 is not drawn.
    Shapes shapes_create() const;
    // Makes a node that leaves a ribbon, which fades over `seconds`, wherever it or its parents move it. `picture` runs
    // from the head, at its top, to the tail; 0 is plain.
    Streak streak_create(const Picture & picture, float seconds, float width) const;
    // Makes a picture over a grid of `columns` by `rows` points, counted from its top left.
    Mesh mesh_create(const Picture & picture, uint32_t columns, uint32_t rows) const;
    // Makes a system that has started. A `picture` of 0 is a soft white dot.
    Particles particles_create(Maybe<hge_particle_settings> settings, const Picture & picture) const;
    // Loads a cocos2d property list, with its picture, blending and position; or an HGE .psi file, which has none of
    // those and starts as additive dots. The system follows the rules of the engine that the file is for.
    Particles particles_load(Text name) const;
    // Makes a system from a preset. Built in are explosion, fire, fireworks, flower, galaxy, meteor, rain, smoke, snow,
    // spiral and sun.
    Particles particles_create_preset(Text name) const;
    // Makes a system's settings, picture and blend mode, as they are now, the preset of this name.
    void particles_add_preset(Text name, const Node & system) const;
    // The presets' names, sorted and ending with NULL. `count` may be NULL.
    std::vector<std::string> particles_list_presets() const;
    // Loads a TMX file, with the tile sets, templates and images that it names.
    Tilemap tilemap_load(Text name) const;
    // As `hge_tilemap_load`, for the XML in `text`, as if that were the file called `name`.
    Tilemap tilemap_load_text(Text name, Text text) const;
    // Makes a camera, which at first shows its children where a plain node would.
    Camera camera_create() const;
    // Makes a scene: a node as large as the screen, with y pointing down.
    Scene scene_create() const;
    // Makes `scene` the only one, or with 0 runs none.
    void director_run(const Node & scene) const;
    // Puts `scene` in place of the running one.
    void director_replace(const Node & scene, uint32_t transition, float seconds) const;
    // Runs `scene`, and keeps the running one, which exits and stands still, to come back to.
    void director_push(const Node & scene, uint32_t transition, float seconds) const;
    // Goes back to the scene below. Popping the last one ends the game.
    void director_pop(uint32_t transition, float seconds) const;
    // Pops scenes until no more than `depth` are left; 1 goes back to the first.
    void director_pop_to(uint32_t depth, uint32_t transition, float seconds) const;
    // Exits and lets go of every scene, and makes the next `hge_frame_begin` return false.
    void director_end() const;
    // The scene on top of the stack, or 0.
    Node director_get_scene() const;
    // How many scenes the stack has.
    uint32_t director_get_depth() const;
    // Whether a transition is under way. Both scenes run meanwhile, and neither gets touches.
    bool director_is_in_transition() const;
    // Sets the colour that `HGE_TRANSITION_FADE` goes through. It starts as black.
    void director_set_fade_color(uint32_t color) const;
    // Stops or resumes actions, updates and timers. Drawing, touches and transitions go on.
    void director_set_paused(bool paused) const;
    // Whether the director is paused.
    bool director_is_paused() const;
    // Makes actions, updates and timers run `scale` times as fast.
    void director_set_time_scale(float scale) const;
    // Holds and runs a node beside the scenes, whichever of them is running. If it is `drawn`, that is over them, in
    // the order of adding; otherwise it is for the host to visit.
    void director_add_root(const Node & root, bool drawn) const;
    // Stops running and holding a node that `hge_director_add_root` added.
    void director_remove_root(const Node & root) const;
    // Draws the running scene, if there is one, and the other roots.
    void director_draw() const;
    // Leaves stepping to `hge_scheduler_step`, as for a fixed time step, or gives it back to `hge_frame_begin`.
    void scheduler_set_manual(bool manual) const;
    // Moves actions, updates and timers on by `seconds`, whatever the director's pause and time scale.
    void scheduler_step(float seconds) const;
    // Moves to a position. In 0 seconds, it places the node.
    Action action_move_to(float seconds, float x, float y) const;
    // Moves by an offset.
    Action action_move_by(float seconds, float x, float y) const;
    // Places the node at once.
    Action action_place(float x, float y) const;
    // Turns until the rotation is `angle`, however many turns that is.
    Action action_rotate_to(float seconds, float angle) const;
    // Turns to face `angle`, by the shorter way round.
    Action action_turn_to(float seconds, float angle) const;
    // Turns by an angle.
    Action action_rotate_by(float seconds, float angle) const;
    // Turns the x axis and the y axis by different angles.
    Action action_rotate_axes_by(float seconds, float x, float y) const;
    // Scales to a scale.
    Action action_scale_to(float seconds, float x, float y) const;
    // Multiplies the scale.
    Action action_scale_by(float seconds, float x, float y) const;
    // Skews to two angles.
    Action action_skew_to(float seconds, float x, float y) const;
    // Skews by two angles.
    Action action_skew_by(float seconds, float x, float y) const;
    // Hops to a position, `jumps` times, rising `height` on screen.
    Action action_jump_to(float seconds, float x, float y, float height, uint32_t jumps) const;
    // Hops by an offset, `jumps` times, rising `height` on screen.
    Action action_jump_by(float seconds, float x, float y, float height, uint32_t jumps) const;
    // Moves to (`x`, `y`) along a cubic Bezier curve with two control points.
    Action action_bezier_to(float seconds, float x1, float y1, float x2, float y2, float x, float y) const;
    // As `hge_action_bezier_to`, with every point given from where the node starts.
    Action action_bezier_by(float seconds, float x1, float y1, float x2, float y2, float x, float y) const;
    // Moves through `count` points, each an x and a y, from the first. A `tension` of 0 is a Catmull-Rom spline, and 1
    // goes straight.
    Action action_spline_to(float seconds, Span<const float> coordinates, float tension) const;
    // As `hge_action_spline_to`, with every point given from where the node starts.
    Action action_spline_by(float seconds, Span<const float> coordinates, float tension) const;
    // Fades to an opacity. A fade to 0 and a fade to 1 are each other's reverse.
    Action action_fade_to(float seconds, float opacity) const;
    // Blends to a colour.
    Action action_tint_to(float seconds, uint32_t color) const;
    // Adds to the colour's channels, each of which runs from 0 to 255.
    Action action_tint_by(float seconds, float red, float green, float blue) const;
    // Takes a progress node to a value.
    Action action_progress_to(float seconds, float value) const;
    // Hides and shows the node `count` times, and leaves it as it was, even when it is stopped.
    Action action_blink(float seconds, uint32_t count) const;
    // Shows the node.
    Action action_show() const;
    // Hides the node.
    Action action_hide() const;
    // Hides a node that is shown, and shows one that is hidden.
    Action action_toggle_visible() const;
    // Sets a sprite's flips.
    Action action_flip(bool x, bool y) const;
    // Takes the node from its parent.
    Action action_remove() const;
    // Does nothing for a time.
    Action action_delay(float seconds) const;
    // Plays an animation on a sprite.
    Action action_animate(const Animation & animation) const;
    // Moves a layer, for ever, so that `target` is in the middle of the screen, as far as `bounds` in the layer's space
    // allow. `bounds` may be NULL. It does not hold the target.
    Action action_follow(const Node & target, Maybe<hge_rect> bounds = {}) const;
    // Calls `call` with the node.
    Action action_call(ObjectFn call) const;
    // An action of the host's own, which can be part of any other. `seconds` may be infinite.
    Action action_custom(float seconds, ActionFn step) const;
    // Runs `count` actions one after another.
    Action action_sequence(Span<const Action> actions) const;
    // Runs `count` actions at once, until the longest is over.
    Action action_spawn(Span<const Action> actions) const;
    // Runs an action on another node, which it does not hold. Once that is gone, it only takes its time.
    Action action_targeted(const Node & target, const Action & action) const;
    // The value of one of `HGE_EASE_*` at `t`, from 0 to 1.
    float ease_apply(uint32_t ease, float parameter, float t) const;
    // Plays one of `HGE_EFFECT_*`. `options` may be NULL. A node shows one effect at a time.
    Action action_effect(float seconds, uint32_t kind, Maybe<hge_effect_options> options = {}) const;
    // Loads a saved tree, and the files that it names.
    Node node_load(Text name) const;
    // As `hge_node_load`, for only the first node called `part` and what is under it.
    Node node_load_part(Text name, Text part) const;
    // Makes a widget of a registered kind, or of a built-in one: `box`, `panel`, `window`, `text_label`, `image`,
    // `separator`, `button`, `toggle`, `check_box`, `switch`, `radio_button`, `radio_group`, `slider`, `progress_bar`,
    // `edit_box`, `text_area`, `list_box`, `combo_box`, `scroll_view`, `scroll_bar`, `tabs`, `menu_bar`, `menu` or
    // `menu_item`. `text` may be NULL.
    Widget widget_create(Text kind, Text text = {}) const;
    // The widget that covers the screen, has no layout, and runs beside any scene. The caller gets no reference.
    Widget ui_get_root() const;
    // Draws the root and any popups. `hge_director_draw` does that too, over the scene, so call only one of them.
    void ui_draw() const;
    // Lays out now whatever has changed, so that positions and sizes can be read.
    void ui_update() const;
    // Fills in the oldest event that no listener consumed, or returns false when there is none. An event lasts through
    // the frame after its own. Its widget may have been freed since.
    std::optional<UiEvent> ui_poll() const;
    // With `manual`, the UI gets only the input that `hge_ui_inject` hands it.
    void ui_set_manual_input(bool manual) const;
    // Hands the UI one event of the mouse, the wheel, a finger, a key, text or a controller, at once. Returns whether
    // it was consumed. The wheel acts where the mouse last was. With a `count` of 0, the UI tells double clicks itself.
    bool ui_inject(Maybe<hge_event> event) const;
    // Whether the pointer is over the UI or held by it, or a modal window or a popup is showing.
    bool ui_wants_mouse() const;
    // Whether a widget is taking text, or a modal window or a popup is showing.
    bool ui_wants_keyboard() const;
    // Gives the focus to a widget that is shown and enabled, or with 0 takes it away.
    void ui_set_focus(const Node & widget) const;
    // The widget that gets keys, or 0.
    Widget ui_get_focus() const;
    // The widget that the pointer is over, or 0.
    Widget ui_get_hovered() const;
    // The widget that a press has captured, or 0.
    Widget ui_get_active() const;
    // The running widget that is drawn last at a point of the screen, other than the root; or 0, which is no failure.
    Widget ui_get_widget_at(float x, float y) const;
    // Shows a modal window with a message and `buttons`, which are separated by `|`; NULL is "OK". It is freed once it
    // has sent `HGE_UI_CLOSED`, whose `index` is the button's place from 0, or -1. The caller gets no reference.
    Widget ui_show_dialog(Text title, Text message, Text buttons) const;
    // Opens a menu at a point of the screen. One that has no parent is added to the root.
    void ui_open_menu(const Node & menu, float x, float y) const;
    // Closes any open menus, and a combo box's list.
    void ui_close_popups() const;
    // Makes a copy of a built-in scheme: one of `HGE_SCHEME_*`.
    Scheme scheme_create(uint32_t built_in) const;
    // Loads a scheme file, and the files that it names.
    Scheme scheme_load(Text name) const;
    // Switches the widgets that have no scheme of their own to this one, which the UI keeps; 0 is the dark one.
    void ui_set_scheme(const Scheme & scheme) const;
    // Removes a kind of the host's. Its widgets go on working, and the release notice comes after the last is freed.
    void widget_unregister_kind(Text name) const;
    // Fills a rectangle, with smooth corners of `radius`.
    void brush_rect(float x, float y, float width, float height, float radius, uint32_t color) const;
    // Draws a line along the inside of that rectangle's edge.
    void brush_outline(float x, float y, float width, float height, float radius, float thickness, uint32_t color) const;
    // Draws a smooth line with round ends.
    void brush_line(float x1, float y1, float x2, float y2, float thickness, uint32_t color) const;
    // Stretches a picture over a rectangle. `slices` is NULL, or the left, top, right and bottom that do not stretch.
    void brush_image(const Picture & picture, Span<const float> slices, float x, float y, float width, float height, uint32_t color) const;
    // Writes a text as `hge_text_draw` does. A font, a size or a colour of 0 is the widget's.
    void brush_text(Text text, float x, float y, Maybe<hge_text_style> style = {}) const;
    // Loads a sound and decodes it once, which suits effects. Tracker music is always played as it goes.
    Sound sound_load(Text name) const;
    // Opens a sound that is decoded as it plays, in constant memory, which suits music. It keeps its file open.
    Sound sound_load_stream(Text name) const;
    // As either of those, for a copy of the file in the `size` bytes at `bytes`.
    Sound sound_load_memory(Span<const uint8_t> bytes, bool streams) const;
    // Makes a sound from a copy of `frames` frames of `channels` interleaved samples each, which run from -1 to 1.
    Sound sound_create(Span<const float> samples, uint32_t channels, uint32_t rate) const;
    // How many orders tracker music has; 0, which is no failure, for another sound.
    uint32_t tracker_get_order_count(const Sound & music) const;
    // The time at which a row of an order is first played, for starting, seeking or looping there.
    double tracker_get_time(const Sound & music, uint32_t order, uint32_t row) const;
    // How many channels or instruments the music has. `part` is one of `HGE_TRACKER_*`.
    uint32_t tracker_get_count(const Sound & music, uint32_t part) const;
    // Sets the volume of one of them, counted from 0, wherever the music plays. It is heard within 0.15 seconds.
    void tracker_set_volume(const Sound & music, uint32_t part, uint32_t index, float volume) const;
    // That volume, which starts at 1.
    float tracker_get_volume(const Sound & music, uint32_t part, uint32_t index) const;
    // Moves the volume of a group, or with 0 the master volume, to `volume` over `seconds`, which may be 0.
    void group_set_volume(uint32_t group, float volume, float seconds) const;
    // That volume now.
    float group_get_volume(uint32_t group) const;
    // Pauses or resumes the channels that a group has now, or with 0 all.
    void group_set_paused(uint32_t group, bool paused) const;
    // Stops them, after fading them out over `fade` seconds.
    void group_stop(uint32_t group, float fade) const;
    // How many of its channels, or with 0 of all, have not ended.
    uint32_t group_get_channel_count(uint32_t group) const;
    // Sets how many channels play at once, from 1 to 1,024; it starts at 256. One more takes the voice of the least
    // important: an effect before a stream or tracker music, then the lowest priority, then the quietest, then the
    // oldest. If all are more important than the new one, that is not played.
    void audio_set_voice_limit(uint32_t limit) const;
    // Whether a device is playing the mix. It is opened by this call, or when the first sound is loaded.
    bool audio_has_device() const;
    // Opens the store in the user's data folder that is called `name`, or with NULL as the program is. A new one starts
    // with the values of any `UserDefault.xml` that cocos2d-x has left for that name. Nothing is made until it is
    // written.
    Store store_open(Text name) const;
    // As `hge_store_open`, in a folder that is absolute or relative to the base folder.
    Store store_open_folder(Text folder) const;
    // Writes every change to this engine's stores, saves and INI files, with any that failed before, and waits for the
    // disk. Destroying the engine and a normal exit wait too.
    void store_flush() const;
    // Reads the INI file at `path`, which is absolute or relative to the base folder, and need not exist yet.
    Ini ini_open(Text path) const;
    // Names the folder that `hge_plugin_install` searches: absolute, or relative to the base folder. NULL names none.
    void plugin_set_folder(Text path) const;
    // Copies that folder's path, which is empty until one is named, into `buffer`, and returns the size needed.
    std::string plugin_get_folder() const;
    // Installs every plugin in the folder that is not installed yet, each after those that it needs. A library that is
    // no plugin, has another ABI version, lacks what it needs or fails to start is skipped and logged, which is no
    // failure.
    void plugin_install() const;
    // Installs one plugin. `path` is absolute, or relative to the base folder.
    void plugin_install_file(Text path) const;
    // Copies the file and the reason of one that the last `hge_plugin_install` skipped into `buffer`, and returns the
    // size needed; or 0, which is no failure, past the last.
    std::string plugin_get_skipped(uint32_t index) const;
    // How many plugins are installed.
    uint32_t plugin_count() const;
    // Fills in what a plugin says of itself, by the order of their installing.
    PluginInfo plugin_get_info(uint32_t index) const;
    // The same by name. False, which is no failure, if there is none. `info` may be NULL.
    std::optional<PluginInfo> plugin_find(Text name) const;
    // The same for number `index`, from 0, of the plugins of a type.
    std::optional<PluginInfo> plugin_find_by_type(Text plugin_type, uint32_t index) const;
    // Uninstalls every plugin, the latest first, as destroying the engine does. Whatever a plugin has registered is
    // removed first, its objects are destroyed, and its functions are never called again. From inside a callback, this
    // takes effect when the outermost call returns.
    void plugin_uninstall() const;
    // The same for one plugin, after those that need it.
    void plugin_uninstall_named(Text name) const;
    // Removes a format or a renderer, once none of its functions is running, and closes what it has open. Its packs
    // then hold nothing, and its streams end.
    void unregister(Text name) const;
    // Changes what an embedded engine draws on, from the next frame. `density` is the pixels in a unit of the window.
    void window_set_framebuffer(uint32_t framebuffer, uint32_t width, uint32_t height, float density) const;
    // Opens the window inside a native one, which it covers and follows, and never hides or destroys. It takes the
    // keyboard when it is clicked. `parent` is an X11 window; close this one before destroying that.
    void window_open_inside(uint64_t parent) const;

private:
    hge_engine *m_hge;
};

namespace detail {

// What a callback has thrown, on its way round the engine to the caller.
inline thread_local std::exception_ptr thrown;

// After a result of 0, which is a failure only if the engine has left an error.
inline void check() {
    if (thrown) hge_clear_error(), std::rethrow_exception(std::exchange(thrown, nullptr));
    if (!hge_last_error_code()) return;
    Error error(hge_last_error_code(), hge_last_error());
    hge_clear_error();
    throw error;
}

template <typename Call> auto guarded(Call call) noexcept -> decltype(call()) {
    struct Aside {
        std::exception_ptr earlier = std::exchange(thrown, nullptr);
        ~Aside() { thrown = earlier ? earlier : thrown; }
    } aside;
    try {
        return call();
    } catch (...) {
        return thrown = std::current_exception(), decltype(call())();
    }
}

template <typename Function> Function *keep(Function function) { return function ? new Function(std::move(function)) : nullptr; }
template <typename Function> void forget(void *user) { delete static_cast<Function *>(user); }

template <typename Call> std::string copied(Call call) {
    std::string text(call(nullptr, 0), 0);
    if (text.empty() || !call(text.data(), text.size())) check();
    return text.c_str();
}

inline std::vector<uint8_t> bytes(const void *first, size_t size, bool frees) {
    std::vector<uint8_t> all(static_cast<const uint8_t *>(first), static_cast<const uint8_t *>(first) + size);
    return hge_resource_free(frees ? first : nullptr), all;
}

inline std::vector<std::string> texts(char **list) {
    std::vector<std::string> all;
    for (char **each = list; each && *each; each++) all.push_back(*each);
    return hge_resource_free(list), all;
}

template <typename Class> std::vector<hge_handle> ids(Span<const Class> handles) {
    std::vector<hge_handle> all;
    for (size_t i = 0; i < handles.size(); i++) all.push_back(handles.data()[i].id());
    return all;
}

inline void call_log_fn([[maybe_unused]] hge_engine * hge, uint32_t level, const char * line, void * user) {
    return guarded([&] { return (*static_cast<LogFn *>(user))(level, line); });
}
inline void call_object_fn([[maybe_unused]] hge_engine * hge, hge_handle object, void * user) {
    return guarded([&] { return (*static_cast<ObjectFn *>(user))(Handle(hge, object, false)); });
}
inline void call_hook_fn([[maybe_unused]] hge_engine * hge, hge_node node, const hge_hook_call * call, void * user) {
    return guarded([&] { return (*static_cast<HookFn *>(user))(Node(hge, node, false), *call); });
}
inline void call_random_fn([[maybe_unused]] hge_engine * hge, float * values, size_t count, void * user) {
    return guarded([&] { return (*static_cast<RandomFn *>(user))(values, count); });
}
inline void call_tick_fn([[maybe_unused]] hge_engine * hge, hge_node node, float seconds, void * user) {
    return guarded([&] { return (*static_cast<TickFn *>(user))(Node(hge, node, false), seconds); });
}
inline bool call_touch_fn([[maybe_unused]] hge_engine * hge, hge_node node, const hge_touch * touch, void * user) {
    return guarded([&] { return (*static_cast<TouchFn *>(user))(Node(hge, node, false), *touch); });
}
inline void call_action_fn([[maybe_unused]] hge_engine * hge, hge_node node, uint32_t phase, float t, void * user) {
    return guarded([&] { return (*static_cast<ActionFn *>(user))(Node(hge, node, false), phase, t); });
}
inline void call_item_fn([[maybe_unused]] hge_engine * hge, hge_node widget, uint32_t index, char * buffer, size_t capacity, void * user) {
    return guarded([&] { return (*static_cast<ItemFn *>(user))(Node(hge, widget, false), index, buffer, capacity); });
}
inline void call_layout_fn([[maybe_unused]] hge_engine * hge, hge_node widget, const hge_node * children, hge_rect * rects, size_t count, float width, float height, void * user) {
    return guarded([&] { return (*static_cast<LayoutFn *>(user))(Node(hge, widget, false), children, rects, count, width, height); });
}
inline bool call_ui_fn([[maybe_unused]] hge_engine * hge, const hge_ui_event * event, void * user) {
    return guarded([&] { return (*static_cast<UiFn *>(user))(*event); });
}
inline void call_theme_fn([[maybe_unused]] hge_engine * hge, hge_node widget, const hge_rect * rect, uint32_t state, bool focused, void * user) {
    return guarded([&] { return (*static_cast<ThemeFn *>(user))(Node(hge, widget, false), *rect, state, focused); });
}

} // namespace detail

inline Engine::Engine(const hge_config &config) : m_hge(hge_engine_create(&config)) {
    if (!m_hge) detail::check();
}

inline void Engine::quit() const {
    auto result = hge_engine_quit(m_hge);
    if (!result || detail::thrown) detail::check();
}

inline bool Engine::is_headless() const {
    auto result = hge_engine_is_headless(m_hge);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Engine::log_set_callback(LogFn callback) const {
    auto *user = detail::keep(std::move(callback));
    auto result = hge_log_set_callback(m_hge, user ? detail::call_log_fn : nullptr, user, user ? detail::forget<std::remove_pointer_t<decltype(user)>> : nullptr);
    if (!result) delete user;
    if (!result || detail::thrown) detail::check();
}

inline void Engine::log_write(uint32_t level, Text line) const {
    auto result = hge_log_write(m_hge, level, line.c_str());
    if (!result || detail::thrown) detail::check();
}

inline bool Handle::is_valid() const {
    auto result = hge_is_valid(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline uint32_t Handle::kind_of() const {
    auto result = hge_kind_of(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Engine::resource_attachpack(Text name, Text password) const {
    auto result = hge_resource_attachpack(m_hge, name.c_str(), password.c_str());
    if (!result || detail::thrown) detail::check();
}

inline void Engine::resource_attachmemory(Text name, Span<const uint8_t> bytes, Text password) const {
    size_t size = bytes.size() / std::max<size_t>(1, 1);
    auto result = hge_resource_attachmemory(m_hge, name.c_str(), bytes.data(), size, password.c_str());
    if (!result || detail::thrown) detail::check();
}

inline void Engine::resource_attachfolder(Text name) const {
    auto result = hge_resource_attachfolder(m_hge, name.c_str());
    if (!result || detail::thrown) detail::check();
}

inline void Engine::resource_removepack(Text name) const {
    auto result = hge_resource_removepack(m_hge, name.c_str());
    if (!result || detail::thrown) detail::check();
}

inline void Engine::resource_removeallpacks() const {
    auto result = hge_resource_removeallpacks(m_hge);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::resource_setcodepage(uint32_t code_page) const {
    auto result = hge_resource_setcodepage(m_hge, code_page);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::resource_addsearchpath(Text folder) const {
    auto result = hge_resource_addsearchpath(m_hge, folder.c_str());
    if (!result || detail::thrown) detail::check();
}

inline void Engine::resource_clearsearchpaths() const {
    auto result = hge_resource_clearsearchpaths(m_hge);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::resource_allowfolder(Text folder) const {
    auto result = hge_resource_allowfolder(m_hge, folder.c_str());
    if (!result || detail::thrown) detail::check();
}

inline void Engine::resource_checkname(Text file, Text name) const {
    auto result = hge_resource_checkname(m_hge, file.c_str(), name.c_str());
    if (!result || detail::thrown) detail::check();
}

inline bool Engine::resource_exists(Text name) const {
    auto result = hge_resource_exists(m_hge, name.c_str());
    if (!result || detail::thrown) detail::check();
    return result;
}

inline std::vector<uint8_t> Engine::resource_load(Text name) const {
    size_t size{};
    auto result = hge_resource_load(m_hge, name.c_str(), &size);
    auto made = detail::bytes(result, size, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline std::string Engine::resource_makepath(Text name) const {
    return detail::copied([&](char *buffer, size_t capacity) { return hge_resource_makepath(m_hge, name.c_str(), buffer, capacity); });
}

inline std::vector<std::string> Engine::resource_enumfiles(Text pattern) const {
    size_t count{};
    auto result = hge_resource_enumfiles(m_hge, pattern.c_str(), &count);
    auto made = detail::texts(result);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline std::vector<std::string> Engine::resource_enumfolders(Text pattern) const {
    size_t count{};
    auto result = hge_resource_enumfolders(m_hge, pattern.c_str(), &count);
    auto made = detail::texts(result);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline std::vector<std::string> Engine::resource_loadstrings(Text name) const {
    auto result = hge_resource_loadstrings(m_hge, name.c_str());
    auto made = detail::texts(result);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Stream Engine::stream_open(Text name) const {
    auto result = hge_stream_open(m_hge, name.c_str());
    auto made = Stream(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline size_t Stream::read(Span<uint8_t> buffer) const {
    size_t size = buffer.size() / std::max<size_t>(1, 1);
    auto result = hge_stream_read(m_hge, m_id, buffer.data(), size);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Stream::seek(uint64_t position) const {
    auto result = hge_stream_seek(m_hge, m_id, position);
    if (!result || detail::thrown) detail::check();
}

inline uint64_t Stream::get_position() const {
    auto result = hge_stream_get_position(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline uint64_t Stream::get_size() const {
    auto result = hge_stream_get_size(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline Job Engine::job_load_texture(Text name, Maybe<hge_texture_options> options, ObjectFn done) const {
    auto *user = detail::keep(std::move(done));
    auto result = hge_job_load_texture(m_hge, name.c_str(), options.get(), user ? detail::call_object_fn : nullptr, user, user ? detail::forget<std::remove_pointer_t<decltype(user)>> : nullptr);
    if (!result) delete user;
    auto made = Job(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Job Engine::job_load_file(Text name, ObjectFn done) const {
    auto *user = detail::keep(std::move(done));
    auto result = hge_job_load_file(m_hge, name.c_str(), user ? detail::call_object_fn : nullptr, user, user ? detail::forget<std::remove_pointer_t<decltype(user)>> : nullptr);
    if (!result) delete user;
    auto made = Job(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline uint32_t Job::get_state() const {
    auto result = hge_job_get_state(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline Texture Job::get_texture() const {
    auto result = hge_job_get_texture(m_hge, m_id);
    auto made = Texture(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline std::vector<uint8_t> Job::get_bytes() const {
    size_t size{};
    auto result = hge_job_get_bytes(m_hge, m_id, &size);
    auto made = detail::bytes(result, size, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline void Job::wait() const {
    auto result = hge_job_wait(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::job_wait_all() const {
    auto result = hge_job_wait_all(m_hge);
    if (!result || detail::thrown) detail::check();
}

inline void Job::cancel() const {
    auto result = hge_job_cancel(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
}

inline float Engine::job_get_progress() const {
    auto result = hge_job_get_progress(m_hge);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline bool Engine::frame_begin() const {
    auto result = hge_frame_begin(m_hge);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Engine::frame_end() const {
    auto result = hge_frame_end(m_hge);
    if (!result || detail::thrown) detail::check();
}

inline double Engine::timer_gettime() const {
    auto result = hge_timer_gettime(m_hge);
    if (!result) detail::check();
    return result;
}

inline float Engine::timer_getdelta() const {
    auto result = hge_timer_getdelta(m_hge);
    if (!result) detail::check();
    return result;
}

inline int32_t Engine::timer_getfps() const {
    auto result = hge_timer_getfps(m_hge);
    if (!result) detail::check();
    return result;
}

inline uint64_t Engine::timer_getframe() const {
    auto result = hge_timer_getframe(m_hge);
    if (!result) detail::check();
    return result;
}

inline void Engine::timer_setfps(int32_t fps) const {
    auto result = hge_timer_setfps(m_hge, fps);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::random_seed(uint64_t seed) const {
    auto result = hge_random_seed(m_hge, seed);
    if (!result || detail::thrown) detail::check();
}

inline int32_t Engine::random_int(int32_t min, int32_t max) const {
    auto result = hge_random_int(m_hge, min, max);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline float Engine::random_float(float min, float max) const {
    auto result = hge_random_float(m_hge, min, max);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Engine::window_open() const {
    auto result = hge_window_open(m_hge);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::window_close() const {
    auto result = hge_window_close(m_hge);
    if (!result || detail::thrown) detail::check();
}

inline bool Engine::window_is_open() const {
    auto result = hge_window_is_open(m_hge);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline bool Engine::window_has_focus() const {
    auto result = hge_window_has_focus(m_hge);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Engine::window_set_title(Text title) const {
    auto result = hge_window_set_title(m_hge, title.c_str());
    if (!result || detail::thrown) detail::check();
}

inline void Engine::window_set_size(uint32_t width, uint32_t height) const {
    auto result = hge_window_set_size(m_hge, width, height);
    if (!result || detail::thrown) detail::check();
}

inline std::tuple<uint32_t, uint32_t> Engine::window_get_size() const {
    uint32_t width{};
    uint32_t height{};
    auto result = hge_window_get_size(m_hge, &width, &height);
    if (!result || detail::thrown) detail::check();
    return std::tuple(width, height);
}

inline std::tuple<uint32_t, uint32_t> Engine::window_get_pixel_size() const {
    uint32_t width{};
    uint32_t height{};
    auto result = hge_window_get_pixel_size(m_hge, &width, &height);
    if (!result || detail::thrown) detail::check();
    return std::tuple(width, height);
}

inline void Engine::window_set_minimum_size(uint32_t width, uint32_t height) const {
    auto result = hge_window_set_minimum_size(m_hge, width, height);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::window_set_position(int32_t x, int32_t y) const {
    auto result = hge_window_set_position(m_hge, x, y);
    if (!result || detail::thrown) detail::check();
}

inline std::tuple<int32_t, int32_t> Engine::window_get_position() const {
    int32_t x{};
    int32_t y{};
    auto result = hge_window_get_position(m_hge, &x, &y);
    if (!result || detail::thrown) detail::check();
    return std::tuple(x, y);
}

inline std::tuple<uint32_t, uint32_t> Engine::window_get_monitor_size() const {
    uint32_t width{};
    uint32_t height{};
    auto result = hge_window_get_monitor_size(m_hge, &width, &height);
    if (!result || detail::thrown) detail::check();
    return std::tuple(width, height);
}

inline void Engine::window_set_resizable(bool resizable) const {
    auto result = hge_window_set_resizable(m_hge, resizable);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::window_set_fullscreen(bool fullscreen) const {
    auto result = hge_window_set_fullscreen(m_hge, fullscreen);
    if (!result || detail::thrown) detail::check();
}

inline bool Engine::window_is_fullscreen() const {
    auto result = hge_window_is_fullscreen(m_hge);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Engine::window_set_icon(const Texture & texture) const {
    auto result = hge_window_set_icon(m_hge, texture.id());
    if (!result || detail::thrown) detail::check();
}

inline void Engine::cursor_set_visible(bool visible) const {
    auto result = hge_cursor_set_visible(m_hge, visible);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::cursor_set_shape(uint32_t shape) const {
    auto result = hge_cursor_set_shape(m_hge, shape);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::cursor_set_image(const Texture & texture, uint32_t hot_x, uint32_t hot_y) const {
    auto result = hge_cursor_set_image(m_hge, texture.id(), hot_x, hot_y);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::window_set_context(bool depth_buffer, bool gl_compatibility, bool keep_screen) const {
    auto result = hge_window_set_context(m_hge, depth_buffer, gl_compatibility, keep_screen);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::window_add_depth_buffer() const {
    auto result = hge_window_add_depth_buffer(m_hge);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::screen_set_design(float width, float height, uint32_t policy) const {
    auto result = hge_screen_set_design(m_hge, width, height, policy);
    if (!result || detail::thrown) detail::check();
}

inline std::tuple<float, float> Engine::screen_get_size() const {
    float width{};
    float height{};
    auto result = hge_screen_get_size(m_hge, &width, &height);
    if (!result || detail::thrown) detail::check();
    return std::tuple(width, height);
}

inline Rect Engine::screen_get_visible() const {
    Rect visible{};
    auto result = hge_screen_get_visible(m_hge, &visible);
    if (!result || detail::thrown) detail::check();
    return visible;
}

inline std::tuple<float, float> Engine::screen_to_pixels(float x, float y) const {
    float pixel_x{};
    float pixel_y{};
    auto result = hge_screen_to_pixels(m_hge, x, y, &pixel_x, &pixel_y);
    if (!result || detail::thrown) detail::check();
    return std::tuple(pixel_x, pixel_y);
}

inline std::string Engine::clipboard_get_text() const {
    return detail::copied([&](char *buffer, size_t capacity) { return hge_clipboard_get_text(m_hge, buffer, capacity); });
}

inline void Engine::clipboard_set_text(Text text) const {
    auto result = hge_clipboard_set_text(m_hge, text.c_str());
    if (!result || detail::thrown) detail::check();
}

inline uint32_t Engine::system_message_box(uint32_t kind, Text title, Text message, Text buttons) const {
    auto result = hge_system_message_box(m_hge, kind, title.c_str(), message.c_str(), buttons.c_str());
    if (!result || detail::thrown) detail::check();
    return result;
}

inline std::tuple<uint32_t, int32_t, int32_t> Engine::system_get_battery() const {
    int32_t percent{};
    int32_t seconds{};
    auto result = hge_system_get_battery(m_hge, &percent, &seconds);
    if (!result || detail::thrown) detail::check();
    return std::tuple(result, percent, seconds);
}

inline void Engine::system_open_url(Text url) const {
    auto result = hge_system_open_url(m_hge, url.c_str());
    if (!result || detail::thrown) detail::check();
}

inline Texture Engine::texture_load(Text name) const {
    auto result = hge_texture_load(m_hge, name.c_str());
    auto made = Texture(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Texture Engine::texture_load_with(Text name, Maybe<hge_texture_options> options) const {
    auto result = hge_texture_load_with(m_hge, name.c_str(), options.get());
    auto made = Texture(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Texture Engine::texture_load_memory(Span<const uint8_t> bytes, Maybe<hge_texture_options> options) const {
    size_t size = bytes.size() / std::max<size_t>(1, 1);
    auto result = hge_texture_load_memory(m_hge, bytes.data(), size, options.get());
    auto made = Texture(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Texture Engine::texture_create(uint32_t width, uint32_t height, Span<const uint32_t> pixels, Maybe<hge_texture_options> options) const {
    auto result = hge_texture_create(m_hge, width, height, pixels.at_least(size_t(1) * width * height), options.get());
    auto made = Texture(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Texture Engine::texture_create_masked(uint32_t width, uint32_t height, Span<const uint8_t> bytes, uint32_t pixel_size, uint32_t red, uint32_t green, uint32_t blue, uint32_t alpha, Maybe<hge_texture_options> options) const {
    size_t size = bytes.size() / std::max<size_t>(1, 1);
    auto result = hge_texture_create_masked(m_hge, width, height, bytes.data(), size, pixel_size, red, green, blue, alpha, options.get());
    auto made = Texture(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Texture Engine::texture_create_target(uint32_t width, uint32_t height, Maybe<hge_texture_options> options) const {
    auto result = hge_texture_create_target(m_hge, width, height, options.get());
    auto made = Texture(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline std::tuple<uint32_t, uint32_t> Texture::get_size() const {
    uint32_t width{};
    uint32_t height{};
    auto result = hge_texture_get_size(m_hge, m_id, &width, &height);
    if (!result || detail::thrown) detail::check();
    return std::tuple(width, height);
}

inline std::tuple<uint32_t, uint32_t> Texture::get_padded_size() const {
    uint32_t width{};
    uint32_t height{};
    auto result = hge_texture_get_padded_size(m_hge, m_id, &width, &height);
    if (!result || detail::thrown) detail::check();
    return std::tuple(width, height);
}

inline bool Texture::is_premultiplied() const {
    auto result = hge_texture_is_premultiplied(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Texture::set_filter(uint32_t filter) const {
    auto result = hge_texture_set_filter(m_hge, m_id, filter);
    if (!result || detail::thrown) detail::check();
}

inline void Texture::set_wrap(uint32_t wrap_x, uint32_t wrap_y) const {
    auto result = hge_texture_set_wrap(m_hge, m_id, wrap_x, wrap_y);
    if (!result || detail::thrown) detail::check();
}

inline void Texture::set_mipmaps(bool mipmaps) const {
    auto result = hge_texture_set_mipmaps(m_hge, m_id, mipmaps);
    if (!result || detail::thrown) detail::check();
}

inline void Texture::update(uint32_t x, uint32_t y, uint32_t width, uint32_t height, Span<const uint32_t> pixels) const {
    auto result = hge_texture_update(m_hge, m_id, x, y, width, height, pixels.at_least(size_t(1) * width * height));
    if (!result || detail::thrown) detail::check();
}

inline void Texture::read(uint32_t x, uint32_t y, uint32_t width, uint32_t height, Span<uint32_t> pixels) const {
    size_t capacity = pixels.size() / std::max<size_t>(1, 1);
    auto result = hge_texture_read(m_hge, m_id, x, y, width, height, pixels.data(), capacity);
    if (!result || detail::thrown) detail::check();
}

inline void Texture::save(Text path) const {
    auto result = hge_texture_save(m_hge, m_id, path.c_str());
    if (!result || detail::thrown) detail::check();
}

inline uint32_t Texture::get_gl_name() const {
    auto result = hge_texture_get_gl_name(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Engine::gfx_set_blend(uint32_t blend) const {
    auto result = hge_gfx_set_blend(m_hge, blend);
    if (!result) detail::check();
}

inline void Engine::gfx_set_blend_factors(uint32_t source, uint32_t destination, uint32_t source_alpha, uint32_t destination_alpha) const {
    auto result = hge_gfx_set_blend_factors(m_hge, source, destination, source_alpha, destination_alpha);
    if (!result) detail::check();
}

inline void Engine::gfx_set_color_add(bool on) const {
    auto result = hge_gfx_set_color_add(m_hge, on);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::gfx_set_depth(uint32_t depth) const {
    auto result = hge_gfx_set_depth(m_hge, depth);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::gfx_set_z(float z) const {
    auto result = hge_gfx_set_z(m_hge, z);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::gfx_set_shader(const Shader & shader) const {
    auto result = hge_gfx_set_shader(m_hge, shader.id());
    if (!result || detail::thrown) detail::check();
}

inline void Engine::gfx_push() const {
    auto result = hge_gfx_push(m_hge);
    if (!result) detail::check();
}

inline void Engine::gfx_pop() const {
    auto result = hge_gfx_pop(m_hge);
    if (!result) detail::check();
}

inline void Engine::gfx_translate(float x, float y) const {
    auto result = hge_gfx_translate(m_hge, x, y);
    if (!result) detail::check();
}

inline void Engine::gfx_rotate(float angle) const {
    auto result = hge_gfx_rotate(m_hge, angle);
    if (!result) detail::check();
}

inline void Engine::gfx_scale(float x, float y) const {
    auto result = hge_gfx_scale(m_hge, x, y);
    if (!result) detail::check();
}

inline void Engine::gfx_concat(Span<const float> matrix) const {
    auto result = hge_gfx_concat(m_hge, matrix.at_least(size_t(1) * 6));
    if (!result || detail::thrown) detail::check();
}

inline void Engine::gfx_set_transform(Span<const float> matrix) const {
    auto result = hge_gfx_set_transform(m_hge, matrix.at_least(size_t(1) * 6));
    if (!result || detail::thrown) detail::check();
}

inline std::array<float, 6> Engine::gfx_get_transform() const {
    std::array<float, 6> matrix{};
    auto result = hge_gfx_get_transform(m_hge, matrix.data());
    if (!result || detail::thrown) detail::check();
    return matrix;
}

inline void Engine::gfx_set_clip(float x, float y, float width, float height) const {
    auto result = hge_gfx_set_clip(m_hge, x, y, width, height);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::gfx_intersect_clip(float x, float y, float width, float height) const {
    auto result = hge_gfx_intersect_clip(m_hge, x, y, width, height);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::gfx_reset_clip() const {
    auto result = hge_gfx_reset_clip(m_hge);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::gfx_begin_target(const Texture & target) const {
    auto result = hge_gfx_begin_target(m_hge, target.id());
    if (!result || detail::thrown) detail::check();
}

inline void Engine::gfx_end_target() const {
    auto result = hge_gfx_end_target(m_hge);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::gfx_begin_gl() const {
    auto result = hge_gfx_begin_gl(m_hge);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::gfx_end_gl() const {
    auto result = hge_gfx_end_gl(m_hge);
    if (!result || detail::thrown) detail::check();
}

inline std::array<float, 16> Engine::gfx_get_matrix() const {
    std::array<float, 16> matrix{};
    auto result = hge_gfx_get_matrix(m_hge, matrix.data());
    if (!result || detail::thrown) detail::check();
    return matrix;
}

inline std::string Engine::gfx_get_renderer() const {
    return detail::copied([&](char *buffer, size_t capacity) { return hge_gfx_get_renderer(m_hge, buffer, capacity); });
}

inline Stats Engine::gfx_get_stats() const {
    Stats stats{};
    auto result = hge_gfx_get_stats(m_hge, &stats);
    if (!result || detail::thrown) detail::check();
    return stats;
}

inline void Engine::gfx_read_pixels(uint32_t x, uint32_t y, uint32_t width, uint32_t height, Span<uint32_t> pixels) const {
    size_t capacity = pixels.size() / std::max<size_t>(1, 1);
    auto result = hge_gfx_read_pixels(m_hge, x, y, width, height, pixels.data(), capacity);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::gfx_save_screenshot(Text path) const {
    auto result = hge_gfx_save_screenshot(m_hge, path.c_str());
    if (!result || detail::thrown) detail::check();
}

inline void Engine::gfx_set_projection(Span<const float> matrix) const {
    auto result = hge_gfx_set_projection(m_hge, matrix.at_least(size_t(1) * 16));
    if (!result || detail::thrown) detail::check();
}

inline void Engine::gfx_show_stats(bool shown) const {
    auto result = hge_gfx_show_stats(m_hge, shown);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::gfx_set_y_up(bool y_up) const {
    auto result = hge_gfx_set_y_up(m_hge, y_up);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::gfx_clear(uint32_t color) const {
    auto result = hge_gfx_clear(m_hge, color);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::gfx_sprite(const Texture & texture, float x, float y, float angle, float scale, uint32_t color) const {
    auto result = hge_gfx_sprite(m_hge, texture.id(), x, y, angle, scale, color);
    if (!result) detail::check();
}

inline void Engine::gfx_sprite_region(const Texture & texture, Maybe<hge_rect> source, float x, float y, float angle, float scale, uint32_t color) const {
    auto result = hge_gfx_sprite_region(m_hge, texture.id(), source.get(), x, y, angle, scale, color);
    if (!result) detail::check();
}

inline void Engine::gfx_sprite_pivot(const Texture & texture, Maybe<hge_rect> source, float x, float y, float pivot_x, float pivot_y, float angle, float scale_x, float scale_y, uint32_t color) const {
    auto result = hge_gfx_sprite_pivot(m_hge, texture.id(), source.get(), x, y, pivot_x, pivot_y, angle, scale_x, scale_y, color);
    if (!result) detail::check();
}

inline void Engine::gfx_sprites_pivot(Span<const hge_pivot_item> items) const {
    size_t count = items.size() / std::max<size_t>(1, 1);
    auto result = hge_gfx_sprites_pivot(m_hge, items.data(), count);
    if (!result) detail::check();
}

inline void Engine::gfx_sprites(const Texture & texture, Span<const hge_sprite_item> items) const {
    size_t count = items.size() / std::max<size_t>(1, 1);
    auto result = hge_gfx_sprites(m_hge, texture.id(), items.data(), count);
    if (!result) detail::check();
}

inline void Engine::gfx_image(const Texture & texture, Maybe<hge_rect> source, float x, float y, float width, float height, uint32_t color) const {
    auto result = hge_gfx_image(m_hge, texture.id(), source.get(), x, y, width, height, color);
    if (!result) detail::check();
}

inline void Engine::gfx_nine_slice(const Texture & texture, Maybe<hge_rect> source, Maybe<hge_rect> destination, float left, float top, float right, float bottom, uint32_t color) const {
    auto result = hge_gfx_nine_slice(m_hge, texture.id(), source.get(), destination.get(), left, top, right, bottom, color);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::gfx_quads(const Texture & texture, Span<const hge_vertex> vertices) const {
    size_t count = vertices.size() / std::max<size_t>(1, 1);
    auto result = hge_gfx_quads(m_hge, texture.id(), vertices.data(), count);
    if (!result) detail::check();
}

inline void Engine::gfx_triangles(const Texture & texture, Span<const hge_vertex> vertices) const {
    size_t count = vertices.size() / std::max<size_t>(1, 1);
    auto result = hge_gfx_triangles(m_hge, texture.id(), vertices.data(), count);
    if (!result) detail::check();
}

inline void Engine::gfx_mesh(const Texture & texture, Span<const hge_vertex> vertices, Span<const uint32_t> indices) const {
    size_t count = vertices.size() / std::max<size_t>(1, 1);
    size_t index_count = indices.size() / std::max<size_t>(1, 1);
    auto result = hge_gfx_mesh(m_hge, texture.id(), vertices.data(), count, indices.data(), index_count);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::gfx_lines(Span<const hge_vertex> vertices, float thickness) const {
    size_t count = vertices.size() / std::max<size_t>(1, 1);
    auto result = hge_gfx_lines(m_hge, vertices.data(), count, thickness);
    if (!result) detail::check();
}

inline void Engine::gfx_rect(float x, float y, float width, float height, uint32_t color) const {
    auto result = hge_gfx_rect(m_hge, x, y, width, height, color);
    if (!result) detail::check();
}

inline void Engine::gfx_rect_outline(float x, float y, float width, float height, float thickness, uint32_t color) const {
    auto result = hge_gfx_rect_outline(m_hge, x, y, width, height, thickness, color);
    if (!result) detail::check();
}

inline void Engine::gfx_round_rect(float x, float y, float width, float height, float radius, uint32_t color) const {
    auto result = hge_gfx_round_rect(m_hge, x, y, width, height, radius, color);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::gfx_round_rect_outline(float x, float y, float width, float height, float radius, float thickness, uint32_t color) const {
    auto result = hge_gfx_round_rect_outline(m_hge, x, y, width, height, radius, thickness, color);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::gfx_circle(float x, float y, float radius, uint32_t color) const {
    auto result = hge_gfx_circle(m_hge, x, y, radius, color);
    if (!result) detail::check();
}

inline void Engine::gfx_circle_outline(float x, float y, float radius, float thickness, uint32_t color) const {
    auto result = hge_gfx_circle_outline(m_hge, x, y, radius, thickness, color);
    if (!result) detail::check();
}

inline void Engine::gfx_ellipse(float x, float y, float radius_x, float radius_y, uint32_t color) const {
    auto result = hge_gfx_ellipse(m_hge, x, y, radius_x, radius_y, color);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::gfx_ellipse_outline(float x, float y, float radius_x, float radius_y, float thickness, uint32_t color) const {
    auto result = hge_gfx_ellipse_outline(m_hge, x, y, radius_x, radius_y, thickness, color);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::gfx_pie(float x, float y, float radius, float start, float sweep, uint32_t color) const {
    auto result = hge_gfx_pie(m_hge, x, y, radius, start, sweep, color);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::gfx_arc(float x, float y, float radius, float start, float sweep, float thickness, uint32_t color) const {
    auto result = hge_gfx_arc(m_hge, x, y, radius, start, sweep, thickness, color);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::gfx_polygon(Span<const float> points, uint32_t color) const {
    size_t count = points.size() / std::max<size_t>(2, 1);
    auto result = hge_gfx_polygon(m_hge, points.data(), count, color);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::gfx_line(float x1, float y1, float x2, float y2, float thickness, uint32_t color) const {
    auto result = hge_gfx_line(m_hge, x1, y1, x2, y2, thickness, color);
    if (!result) detail::check();
}

inline void Engine::gfx_polyline(Span<const float> points, bool closed, float thickness, uint32_t color) const {
    size_t count = points.size() / std::max<size_t>(2, 1);
    auto result = hge_gfx_polyline(m_hge, points.data(), count, closed, thickness, color);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::gfx_bezier(Span<const float> points, float thickness, uint32_t color) const {
    auto result = hge_gfx_bezier(m_hge, points.at_least(size_t(1) * 8), thickness, color);
    if (!result || detail::thrown) detail::check();
}

inline Shader Engine::shader_create(Text vertex, Text fragment) const {
    auto result = hge_shader_create(m_hge, vertex.c_str(), fragment.c_str());
    auto made = Shader(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Shader Engine::shader_load(Text vertex_name, Text fragment_name) const {
    auto result = hge_shader_load(m_hge, vertex_name.c_str(), fragment_name.c_str());
    auto made = Shader(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline void Shader::set_float(Text name, float value) const {
    auto result = hge_shader_set_float(m_hge, m_id, name.c_str(), value);
    if (!result || detail::thrown) detail::check();
}

inline void Shader::set_int(Text name, int32_t value) const {
    auto result = hge_shader_set_int(m_hge, m_id, name.c_str(), value);
    if (!result || detail::thrown) detail::check();
}

inline void Shader::set_vec2(Text name, float x, float y) const {
    auto result = hge_shader_set_vec2(m_hge, m_id, name.c_str(), x, y);
    if (!result || detail::thrown) detail::check();
}

inline void Shader::set_color(Text name, uint32_t color) const {
    auto result = hge_shader_set_color(m_hge, m_id, name.c_str(), color);
    if (!result || detail::thrown) detail::check();
}

inline void Shader::set_floats(Text name, Span<const float> values) const {
    size_t count = values.size() / std::max<size_t>(1, 1);
    auto result = hge_shader_set_floats(m_hge, m_id, name.c_str(), values.data(), count);
    if (!result || detail::thrown) detail::check();
}

inline void Shader::set_texture(Text name, const Texture & texture) const {
    auto result = hge_shader_set_texture(m_hge, m_id, name.c_str(), texture.id());
    if (!result || detail::thrown) detail::check();
}

inline std::optional<Event> Engine::event_poll() const {
    Event event{};
    auto result = hge_event_poll(m_hge, &event);
    if (!result || detail::thrown) detail::check();
    if (!result) return std::nullopt;
    return event;
}

inline void Engine::event_inject(Maybe<hge_event> event) const {
    auto result = hge_event_inject(m_hge, event.get());
    if (!result || detail::thrown) detail::check();
}

inline bool Engine::key_is_down(uint32_t key) const {
    auto result = hge_key_is_down(m_hge, key);
    if (!result) detail::check();
    return result;
}

inline bool Engine::key_was_pressed(uint32_t key) const {
    auto result = hge_key_was_pressed(m_hge, key);
    if (!result) detail::check();
    return result;
}

inline bool Engine::key_was_released(uint32_t key) const {
    auto result = hge_key_was_released(m_hge, key);
    if (!result) detail::check();
    return result;
}

inline uint32_t Engine::key_get_modifiers() const {
    auto result = hge_key_get_modifiers(m_hge);
    if (!result) detail::check();
    return result;
}

inline uint32_t Engine::key_get_symbol(uint32_t key) const {
    auto result = hge_key_get_symbol(m_hge, key);
    if (!result) detail::check();
    return result;
}

inline std::string Engine::key_get_name(uint32_t key) const {
    return detail::copied([&](char *buffer, size_t capacity) { return hge_key_get_name(m_hge, key, buffer, capacity); });
}

inline void Engine::ime_start(float x, float y, float width, float height) const {
    auto result = hge_ime_start(m_hge, x, y, width, height);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::ime_stop() const {
    auto result = hge_ime_stop(m_hge);
    if (!result || detail::thrown) detail::check();
}

inline std::string Engine::ime_get_typed() const {
    return detail::copied([&](char *buffer, size_t capacity) { return hge_ime_get_typed(m_hge, buffer, capacity); });
}

inline std::string Engine::ime_get_composition() const {
    return detail::copied([&](char *buffer, size_t capacity) { return hge_ime_get_composition(m_hge, buffer, capacity); });
}

inline std::tuple<float, float> Engine::mouse_get_position() const {
    float x{};
    float y{};
    auto result = hge_mouse_get_position(m_hge, &x, &y);
    if (!result || detail::thrown) detail::check();
    return std::tuple(x, y);
}

inline void Engine::mouse_set_position(float x, float y) const {
    auto result = hge_mouse_set_position(m_hge, x, y);
    if (!result || detail::thrown) detail::check();
}

inline std::tuple<float, float> Engine::mouse_get_motion() const {
    float dx{};
    float dy{};
    auto result = hge_mouse_get_motion(m_hge, &dx, &dy);
    if (!result || detail::thrown) detail::check();
    return std::tuple(dx, dy);
}

inline void Engine::mouse_set_relative(bool relative) const {
    auto result = hge_mouse_set_relative(m_hge, relative);
    if (!result || detail::thrown) detail::check();
}

inline std::tuple<float, float> Engine::mouse_get_wheel() const {
    float dx{};
    float dy{};
    auto result = hge_mouse_get_wheel(m_hge, &dx, &dy);
    if (!result || detail::thrown) detail::check();
    return std::tuple(dx, dy);
}

inline bool Engine::mouse_is_over() const {
    auto result = hge_mouse_is_over(m_hge);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline bool Engine::mouse_is_down(uint32_t button) const {
    auto result = hge_mouse_is_down(m_hge, button);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline bool Engine::mouse_was_pressed(uint32_t button) const {
    auto result = hge_mouse_was_pressed(m_hge, button);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline bool Engine::mouse_was_released(uint32_t button) const {
    auto result = hge_mouse_was_released(m_hge, button);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline uint32_t Engine::touch_get_count() const {
    auto result = hge_touch_get_count(m_hge);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline std::tuple<uint32_t, float, float> Engine::touch_get(uint32_t index) const {
    uint32_t finger{};
    float x{};
    float y{};
    auto result = hge_touch_get(m_hge, index, &finger, &x, &y);
    if (!result || detail::thrown) detail::check();
    return std::tuple(finger, x, y);
}

inline bool Engine::controller_is_connected(uint32_t controller) const {
    auto result = hge_controller_is_connected(m_hge, controller);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline std::string Engine::controller_get_name(uint32_t controller) const {
    return detail::copied([&](char *buffer, size_t capacity) { return hge_controller_get_name(m_hge, controller, buffer, capacity); });
}

inline bool Engine::controller_is_down(uint32_t controller, uint32_t button) const {
    auto result = hge_controller_is_down(m_hge, controller, button);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline bool Engine::controller_was_pressed(uint32_t controller, uint32_t button) const {
    auto result = hge_controller_was_pressed(m_hge, controller, button);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline bool Engine::controller_was_released(uint32_t controller, uint32_t button) const {
    auto result = hge_controller_was_released(m_hge, controller, button);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline float Engine::controller_get_axis(uint32_t controller, uint32_t axis) const {
    auto result = hge_controller_get_axis(m_hge, controller, axis);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Engine::controller_set_dead_zone(float dead_zone) const {
    auto result = hge_controller_set_dead_zone(m_hge, dead_zone);
    if (!result || detail::thrown) detail::check();
}

inline bool Engine::controller_rumble(uint32_t controller, float heavy, float light, float seconds) const {
    auto result = hge_controller_rumble(m_hge, controller, heavy, light, seconds);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Engine::controller_add_mappings(Text name) const {
    auto result = hge_controller_add_mappings(m_hge, name.c_str());
    if (!result || detail::thrown) detail::check();
}

inline Font Engine::font_load(Text name) const {
    auto result = hge_font_load(m_hge, name.c_str());
    auto made = Font(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Font Engine::font_load_memory(Span<const uint8_t> bytes) const {
    size_t size = bytes.size() / std::max<size_t>(1, 1);
    auto result = hge_font_load_memory(m_hge, bytes.data(), size);
    auto made = Font(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Font Engine::font_create_system(Text families) const {
    auto result = hge_font_create_system(m_hge, families.c_str());
    auto made = Font(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Font Engine::font_create_grid(const Texture & texture, uint32_t cell_width, uint32_t cell_height, uint32_t first) const {
    auto result = hge_font_create_grid(m_hge, texture.id(), cell_width, cell_height, first);
    auto made = Font(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline void Font::add_fallback() const {
    auto result = hge_font_add_fallback(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
}

inline std::optional<Glyph> Font::get_glyph(uint32_t character) const {
    Glyph glyph{};
    auto result = hge_font_get_glyph(m_hge, m_id, character, &glyph);
    if (!result || detail::thrown) detail::check();
    if (!result) return std::nullopt;
    return glyph;
}

inline float Font::get_kerning(uint32_t first, uint32_t second) const {
    auto result = hge_font_get_kerning(m_hge, m_id, first, second);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Engine::text_draw(Text text, float x, float y, Maybe<hge_text_style> style) const {
    auto result = hge_text_draw(m_hge, text.c_str(), x, y, style.get());
    if (!result || detail::thrown) detail::check();
}

inline void Engine::text_draw_spans(Span<const hge_text_span> spans, float x, float y, Maybe<hge_text_style> style) const {
    size_t count = spans.size() / std::max<size_t>(1, 1);
    auto result = hge_text_draw_spans(m_hge, spans.data(), count, x, y, style.get());
    if (!result || detail::thrown) detail::check();
}

inline std::tuple<uint32_t, float, float> Engine::text_measure(Text text, Maybe<hge_text_style> style) const {
    float width{};
    float height{};
    auto result = hge_text_measure(m_hge, text.c_str(), style.get(), &width, &height);
    if (!result || detail::thrown) detail::check();
    return std::tuple(result, width, height);
}

inline std::tuple<uint32_t, float, float> Engine::text_measure_spans(Span<const hge_text_span> spans, Maybe<hge_text_style> style) const {
    size_t count = spans.size() / std::max<size_t>(1, 1);
    float width{};
    float height{};
    auto result = hge_text_measure_spans(m_hge, spans.data(), count, style.get(), &width, &height);
    if (!result || detail::thrown) detail::check();
    return std::tuple(result, width, height);
}

inline std::optional<Rect> Engine::text_get_character_box(Text text, Maybe<hge_text_style> style, size_t index) const {
    Rect found{};
    auto result = hge_text_get_character_box(m_hge, text.c_str(), style.get(), index, &found);
    if (!result || detail::thrown) detail::check();
    if (!result) return std::nullopt;
    return found;
}

inline Rect Engine::text_get_caret(Text text, Maybe<hge_text_style> style, size_t index) const {
    Rect caret{};
    auto result = hge_text_get_caret(m_hge, text.c_str(), style.get(), index, &caret);
    if (!result || detail::thrown) detail::check();
    return caret;
}

inline size_t Engine::text_get_index_at(Text text, Maybe<hge_text_style> style, float x, float y) const {
    auto result = hge_text_get_index_at(m_hge, text.c_str(), style.get(), x, y);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline Node Engine::node_create() const {
    auto result = hge_node_create(m_hge);
    auto made = Node(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Node Engine::layer_create() const {
    auto result = hge_layer_create(m_hge);
    auto made = Node(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline void Node::set_position(float x, float y) const {
    auto result = hge_node_set_position(m_hge, m_id, x, y);
    if (!result) detail::check();
}

inline std::tuple<float, float> Node::get_position() const {
    float x{};
    float y{};
    auto result = hge_node_get_position(m_hge, m_id, &x, &y);
    if (!result) detail::check();
    return std::tuple(x, y);
}

inline void Node::set_anchor(float x, float y) const {
    auto result = hge_node_set_anchor(m_hge, m_id, x, y);
    if (!result || detail::thrown) detail::check();
}

inline std::tuple<float, float> Node::get_anchor() const {
    float x{};
    float y{};
    auto result = hge_node_get_anchor(m_hge, m_id, &x, &y);
    if (!result || detail::thrown) detail::check();
    return std::tuple(x, y);
}

inline void Node::set_ignore_anchor(bool ignore) const {
    auto result = hge_node_set_ignore_anchor(m_hge, m_id, ignore);
    if (!result || detail::thrown) detail::check();
}

inline void Node::set_size(float width, float height) const {
    auto result = hge_node_set_size(m_hge, m_id, width, height);
    if (!result || detail::thrown) detail::check();
}

inline std::tuple<float, float> Node::get_size() const {
    float width{};
    float height{};
    auto result = hge_node_get_size(m_hge, m_id, &width, &height);
    if (!result || detail::thrown) detail::check();
    return std::tuple(width, height);
}

inline void Node::set_scale(float x, float y) const {
    auto result = hge_node_set_scale(m_hge, m_id, x, y);
    if (!result) detail::check();
}

inline std::tuple<float, float> Node::get_scale() const {
    float x{};
    float y{};
    auto result = hge_node_get_scale(m_hge, m_id, &x, &y);
    if (!result) detail::check();
    return std::tuple(x, y);
}

inline void Node::set_rotation(float angle) const {
    auto result = hge_node_set_rotation(m_hge, m_id, angle);
    if (!result) detail::check();
}

inline float Node::get_rotation() const {
    auto result = hge_node_get_rotation(m_hge, m_id);
    if (!result) detail::check();
    return result;
}

inline void Node::set_axis_rotation(float x_axis, float y_axis) const {
    auto result = hge_node_set_axis_rotation(m_hge, m_id, x_axis, y_axis);
    if (!result || detail::thrown) detail::check();
}

inline std::tuple<float, float> Node::get_axis_rotation() const {
    float x_axis{};
    float y_axis{};
    auto result = hge_node_get_axis_rotation(m_hge, m_id, &x_axis, &y_axis);
    if (!result || detail::thrown) detail::check();
    return std::tuple(x_axis, y_axis);
}

inline void Node::set_skew(float x, float y) const {
    auto result = hge_node_set_skew(m_hge, m_id, x, y);
    if (!result || detail::thrown) detail::check();
}

inline std::tuple<float, float> Node::get_skew() const {
    float x{};
    float y{};
    auto result = hge_node_get_skew(m_hge, m_id, &x, &y);
    if (!result || detail::thrown) detail::check();
    return std::tuple(x, y);
}

inline void Node::set_visible(bool visible) const {
    auto result = hge_node_set_visible(m_hge, m_id, visible);
    if (!result || detail::thrown) detail::check();
}

inline bool Node::is_visible() const {
    auto result = hge_node_is_visible(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Node::set_color(uint32_t color) const {
    auto result = hge_node_set_color(m_hge, m_id, color);
    if (!result) detail::check();
}

inline uint32_t Node::get_color() const {
    auto result = hge_node_get_color(m_hge, m_id);
    if (!result) detail::check();
    return result;
}

inline void Node::set_opacity(float opacity) const {
    auto result = hge_node_set_opacity(m_hge, m_id, opacity);
    if (!result) detail::check();
}

inline float Node::get_opacity() const {
    auto result = hge_node_get_opacity(m_hge, m_id);
    if (!result) detail::check();
    return result;
}

inline void Node::set_cascade(bool color, bool opacity) const {
    auto result = hge_node_set_cascade(m_hge, m_id, color, opacity);
    if (!result || detail::thrown) detail::check();
}

inline uint32_t Node::get_displayed_color() const {
    auto result = hge_node_get_displayed_color(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Node::set_tag(int32_t tag) const {
    auto result = hge_node_set_tag(m_hge, m_id, tag);
    if (!result || detail::thrown) detail::check();
}

inline int32_t Node::get_tag() const {
    auto result = hge_node_get_tag(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Node::set_name(Text name) const {
    auto result = hge_node_set_name(m_hge, m_id, name.c_str());
    if (!result || detail::thrown) detail::check();
}

inline std::string Node::get_name() const {
    return detail::copied([&](char *buffer, size_t capacity) { return hge_node_get_name(m_hge, m_id, buffer, capacity); });
}

inline void Node::set_user_object(const Handle & object) const {
    auto result = hge_node_set_user_object(m_hge, m_id, object.id());
    if (!result || detail::thrown) detail::check();
}

inline Handle Node::get_user_object() const {
    auto result = hge_node_get_user_object(m_hge, m_id);
    auto made = Handle(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline std::tuple<float, float> Node::convert_point(const Node & to, float x, float y) const {
    float out_x{};
    float out_y{};
    auto result = hge_node_convert_point(m_hge, m_id, to.id(), x, y, &out_x, &out_y);
    if (!result || detail::thrown) detail::check();
    return std::tuple(out_x, out_y);
}

inline std::array<float, 6> Node::get_transform(const Node & to) const {
    std::array<float, 6> matrix{};
    auto result = hge_node_get_transform(m_hge, m_id, to.id(), matrix.data());
    if (!result || detail::thrown) detail::check();
    return matrix;
}

inline Rect Node::get_bounds(const Node & within) const {
    Rect bounds{};
    auto result = hge_node_get_bounds(m_hge, m_id, within.id(), &bounds);
    if (!result || detail::thrown) detail::check();
    return bounds;
}

inline bool Node::contains_point(float x, float y) const {
    auto result = hge_node_contains_point(m_hge, m_id, x, y);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Node::add_child(const Node & child) const {
    auto result = hge_node_add_child(m_hge, m_id, child.id());
    if (!result || detail::thrown) detail::check();
}

inline void Node::remove_from_parent() const {
    auto result = hge_node_remove_from_parent(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
}

inline void Node::remove_children() const {
    auto result = hge_node_remove_children(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
}

inline Node Node::get_parent() const {
    auto result = hge_node_get_parent(m_hge, m_id);
    auto made = Node(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline uint32_t Node::get_child_count() const {
    auto result = hge_node_get_child_count(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline Node Node::get_child(uint32_t index) const {
    auto result = hge_node_get_child(m_hge, m_id, index);
    auto made = Node(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Node Node::find_by_tag(int32_t tag) const {
    auto result = hge_node_find_by_tag(m_hge, m_id, tag);
    auto made = Node(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Node Node::find_by_name(Text name) const {
    auto result = hge_node_find_by_name(m_hge, m_id, name.c_str());
    auto made = Node(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline void Node::set_z(int32_t z) const {
    auto result = hge_node_set_z(m_hge, m_id, z);
    if (!result || detail::thrown) detail::check();
}

inline int32_t Node::get_z() const {
    auto result = hge_node_get_z(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline Node Node::pick(float x, float y) const {
    auto result = hge_node_pick(m_hge, m_id, x, y);
    auto made = Node(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline std::string Node::get_kind() const {
    return detail::copied([&](char *buffer, size_t capacity) { return hge_node_get_kind(m_hge, m_id, buffer, capacity); });
}

inline void Node::set_blend(uint32_t blend) const {
    auto result = hge_node_set_blend(m_hge, m_id, blend);
    if (!result || detail::thrown) detail::check();
}

inline void Node::set_blend_factors(uint32_t source, uint32_t destination) const {
    auto result = hge_node_set_blend_factors(m_hge, m_id, source, destination);
    if (!result || detail::thrown) detail::check();
}

inline void Node::set_shader(const Shader & shader) const {
    auto result = hge_node_set_shader(m_hge, m_id, shader.id());
    if (!result || detail::thrown) detail::check();
}

inline void Node::set_projection(Span<const float> matrix) const {
    auto result = hge_node_set_projection(m_hge, m_id, matrix.at_least(size_t(1) * 16));
    if (!result || detail::thrown) detail::check();
}

inline void Node::set_vertex_z(float z) const {
    auto result = hge_node_set_vertex_z(m_hge, m_id, z);
    if (!result || detail::thrown) detail::check();
}

inline void Node::set_transform(Span<const float> matrix) const {
    auto result = hge_node_set_transform(m_hge, m_id, matrix.at_least(size_t(1) * 6));
    if (!result || detail::thrown) detail::check();
}

inline void Node::set_parallax(float x, float y) const {
    auto result = hge_node_set_parallax(m_hge, m_id, x, y);
    if (!result || detail::thrown) detail::check();
}

inline void Node::set_clip(bool clip) const {
    auto result = hge_node_set_clip(m_hge, m_id, clip);
    if (!result || detail::thrown) detail::check();
}

inline void Node::set_stencil(const Node & stencil, bool inverted, float threshold) const {
    auto result = hge_node_set_stencil(m_hge, m_id, stencil.id(), inverted, threshold);
    if (!result || detail::thrown) detail::check();
}

inline void Node::set_hook(uint32_t mask, HookFn hook) const {
    auto *user = detail::keep(std::move(hook));
    auto result = hge_node_set_hook(m_hge, m_id, mask, user ? detail::call_hook_fn : nullptr, user, user ? detail::forget<std::remove_pointer_t<decltype(user)>> : nullptr);
    if (!result) delete user;
    if (!result || detail::thrown) detail::check();
}

inline void Node::set_draw_hook(ObjectFn draw) const {
    auto *user = detail::keep(std::move(draw));
    auto result = hge_node_set_draw_hook(m_hge, m_id, user ? detail::call_object_fn : nullptr, user, user ? detail::forget<std::remove_pointer_t<decltype(user)>> : nullptr);
    if (!result) delete user;
    if (!result || detail::thrown) detail::check();
}

inline void Node::set_visit_hook(ObjectFn visit) const {
    auto *user = detail::keep(std::move(visit));
    auto result = hge_node_set_visit_hook(m_hge, m_id, user ? detail::call_object_fn : nullptr, user, user ? detail::forget<std::remove_pointer_t<decltype(user)>> : nullptr);
    if (!result) delete user;
    if (!result || detail::thrown) detail::check();
}

inline void Node::visit() const {
    auto result = hge_node_visit(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
}

inline void Node::visit_default() const {
    auto result = hge_node_visit_default(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
}

inline void Node::draw_default() const {
    auto result = hge_node_draw_default(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
}

inline Sprite Engine::sprite_create(const Picture & picture) const {
    auto result = hge_sprite_create(m_hge, picture.id());
    auto made = Sprite(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Sprite Engine::sprite_create_region(const Texture & texture, Maybe<hge_rect> region) const {
    auto result = hge_sprite_create_region(m_hge, texture.id(), region.get());
    auto made = Sprite(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Sprite Engine::sprite_create_named(Text name) const {
    auto result = hge_sprite_create_named(m_hge, name.c_str());
    auto made = Sprite(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline void Sprite::set_texture(const Texture & texture, Maybe<hge_rect> region) const {
    auto result = hge_sprite_set_texture(m_hge, m_id, texture.id(), region.get());
    if (!result || detail::thrown) detail::check();
}

inline void Sprite::set_picture(const Picture & picture) const {
    auto result = hge_sprite_set_picture(m_hge, m_id, picture.id());
    if (!result || detail::thrown) detail::check();
}

inline Texture Sprite::get_texture() const {
    auto result = hge_sprite_get_texture(m_hge, m_id);
    auto made = Texture(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Rect Sprite::get_region() const {
    Rect region{};
    auto result = hge_sprite_get_region(m_hge, m_id, &region);
    if (!result || detail::thrown) detail::check();
    return region;
}

inline void Sprite::set_flip(bool x, bool y) const {
    auto result = hge_sprite_set_flip(m_hge, m_id, x, y);
    if (!result || detail::thrown) detail::check();
}

inline SpriteFrame Engine::sprite_frame_create(const Texture & texture, Maybe<hge_rect> region, bool rotated, Maybe<hge_rect> trim) const {
    auto result = hge_sprite_frame_create(m_hge, texture.id(), region.get(), rotated, trim.get());
    auto made = SpriteFrame(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline std::tuple<Texture, Rect, bool, Rect> SpriteFrame::get() const {
    Rect region{};
    bool rotated{};
    Rect trim{};
    auto result = hge_sprite_frame_get(m_hge, m_id, &region, &rotated, &trim);
    auto made = Texture(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return std::tuple(made, region, rotated, trim);
}

inline void Engine::gfx_sprite_frame(const SpriteFrame & frame, float x, float y, float angle, float scale, uint32_t color) const {
    auto result = hge_gfx_sprite_frame(m_hge, frame.id(), x, y, angle, scale, color);
    if (!result) detail::check();
}

inline Animation Engine::animation_create(Span<const Picture> pictures, Span<const float> lengths, float fps, uint32_t mode) const {
    size_t count = pictures.size() / std::max<size_t>(1, 1);
    auto result = hge_animation_create(m_hge, detail::ids(pictures).data(), lengths.at_least(size_t(1) * count), count, fps, mode);
    auto made = Animation(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Animation Engine::animation_create_grid(const Texture & texture, Maybe<hge_rect> first, uint32_t count, float fps, uint32_t mode) const {
    auto result = hge_animation_create_grid(m_hge, texture.id(), first.get(), count, fps, mode);
    auto made = Animation(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline double Animation::get_duration() const {
    auto result = hge_animation_get_duration(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline uint32_t Animation::get_frame_count() const {
    auto result = hge_animation_get_frame_count(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline SpriteFrame Animation::get_frame(uint32_t number) const {
    auto result = hge_animation_get_frame(m_hge, m_id, number);
    auto made = SpriteFrame(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline std::tuple<SpriteFrame, uint32_t> Animation::get_frame_at(double time) const {
    uint32_t number{};
    auto result = hge_animation_get_frame_at(m_hge, m_id, time, &number);
    auto made = SpriteFrame(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return std::tuple(made, number);
}

inline Texture Engine::cache_add_texture(Text name) const {
    auto result = hge_cache_add_texture(m_hge, name.c_str());
    auto made = Texture(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Font Engine::cache_add_font(Text name) const {
    auto result = hge_cache_add_font(m_hge, name.c_str());
    auto made = Font(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline void Engine::cache_add_sheet(Text name) const {
    auto result = hge_cache_add_sheet(m_hge, name.c_str());
    if (!result || detail::thrown) detail::check();
}

inline void Engine::cache_add_animations(Text name) const {
    auto result = hge_cache_add_animations(m_hge, name.c_str());
    if (!result || detail::thrown) detail::check();
}

inline void Engine::cache_put(Text name, const Handle & object) const {
    auto result = hge_cache_put(m_hge, name.c_str(), object.id());
    if (!result || detail::thrown) detail::check();
}

inline Handle Engine::cache_get(uint32_t kind, Text name) const {
    auto result = hge_cache_get(m_hge, kind, name.c_str());
    auto made = Handle(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline bool Engine::cache_has(uint32_t kind, Text name) const {
    auto result = hge_cache_has(m_hge, kind, name.c_str());
    if (!result || detail::thrown) detail::check();
    return result;
}

inline std::vector<std::string> Engine::cache_list(uint32_t kind) const {
    size_t count{};
    auto result = hge_cache_list(m_hge, kind, &count);
    auto made = detail::texts(result);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline void Engine::cache_remove(uint32_t kind, Text name) const {
    auto result = hge_cache_remove(m_hge, kind, name.c_str());
    if (!result || detail::thrown) detail::check();
}

inline void Engine::cache_remove_file(Text name) const {
    auto result = hge_cache_remove_file(m_hge, name.c_str());
    if (!result || detail::thrown) detail::check();
}

inline void Engine::cache_remove_unused() const {
    auto result = hge_cache_remove_unused(m_hge);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::cache_clear() const {
    auto result = hge_cache_clear(m_hge);
    if (!result || detail::thrown) detail::check();
}

inline Label Engine::label_create(Text text, Maybe<hge_text_style> style) const {
    auto result = hge_label_create(m_hge, text.c_str(), style.get());
    auto made = Label(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline void Label::set_text(Text text) const {
    auto result = hge_label_set_text(m_hge, m_id, text.c_str());
    if (!result || detail::thrown) detail::check();
}

inline void Label::set_spans(Span<const hge_text_span> spans) const {
    size_t count = spans.size() / std::max<size_t>(1, 1);
    auto result = hge_label_set_spans(m_hge, m_id, spans.data(), count);
    if (!result || detail::thrown) detail::check();
}

inline void Label::set_style(Maybe<hge_text_style> style) const {
    auto result = hge_label_set_style(m_hge, m_id, style.get());
    if (!result || detail::thrown) detail::check();
}

inline std::string Label::get_text() const {
    return detail::copied([&](char *buffer, size_t capacity) { return hge_label_get_text(m_hge, m_id, buffer, capacity); });
}

inline ColorLayer Engine::color_layer_create(uint32_t color) const {
    auto result = hge_color_layer_create(m_hge, color);
    auto made = ColorLayer(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline void ColorLayer::set_gradient(uint32_t from, uint32_t to, float angle) const {
    auto result = hge_color_layer_set_gradient(m_hge, m_id, from, to, angle);
    if (!result || detail::thrown) detail::check();
}

inline Node Engine::nine_slice_create(const Picture & picture, float left, float top, float right, float bottom) const {
    auto result = hge_nine_slice_create(m_hge, picture.id(), left, top, right, bottom);
    auto made = Node(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Progress Engine::progress_create(const Picture & picture, uint32_t kind) const {
    auto result = hge_progress_create(m_hge, picture.id(), kind);
    auto made = Progress(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline void Progress::set_value(float value) const {
    auto result = hge_progress_set_value(m_hge, m_id, value);
    if (!result || detail::thrown) detail::check();
}

inline float Progress::get_value() const {
    auto result = hge_progress_get_value(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Progress::set_midpoint(float x, float y) const {
    auto result = hge_progress_set_midpoint(m_hge, m_id, x, y);
    if (!result || detail::thrown) detail::check();
}

inline RenderTexture Engine::render_texture_create(uint32_t width, uint32_t height) const {
    auto result = hge_render_texture_create(m_hge, width, height);
    auto made = RenderTexture(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Texture RenderTexture::get_texture() const {
    auto result = hge_render_texture_get_texture(m_hge, m_id);
    auto made = Texture(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline void RenderTexture::set_clear(bool clears, uint32_t color) const {
    auto result = hge_render_texture_set_clear(m_hge, m_id, clears, color);
    if (!result || detail::thrown) detail::check();
}

inline void RenderTexture::set_frozen(bool frozen) const {
    auto result = hge_render_texture_set_frozen(m_hge, m_id, frozen);
    if (!result || detail::thrown) detail::check();
}

inline Shapes Engine::shapes_create() const {
    auto result = hge_shapes_create(m_hge);
    auto made = Shapes(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline void Shapes::add_circle(float x, float y, float radius, uint32_t fill, float thickness, uint32_t stroke) const {
    auto result = hge_shapes_add_circle(m_hge, m_id, x, y, radius, fill, thickness, stroke);
    if (!result || detail::thrown) detail::check();
}

inline void Shapes::add_rect(float x, float y, float width, float height, uint32_t fill, float thickness, uint32_t stroke) const {
    auto result = hge_shapes_add_rect(m_hge, m_id, x, y, width, height, fill, thickness, stroke);
    if (!result || detail::thrown) detail::check();
}

inline void Shapes::add_polygon(Span<const float> coordinates, uint32_t fill, float thickness, uint32_t stroke) const {
    size_t count = coordinates.size() / std::max<size_t>(2, 1);
    auto result = hge_shapes_add_polygon(m_hge, m_id, coordinates.data(), count, fill, thickness, stroke);
    if (!result || detail::thrown) detail::check();
}

inline void Shapes::add_line(Span<const float> coordinates, float thickness, uint32_t stroke) const {
    size_t count = coordinates.size() / std::max<size_t>(2, 1);
    auto result = hge_shapes_add_line(m_hge, m_id, coordinates.data(), count, thickness, stroke);
    if (!result || detail::thrown) detail::check();
}

inline void Shapes::clear() const {
    auto result = hge_shapes_clear(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
}

inline Streak Engine::streak_create(const Picture & picture, float seconds, float width) const {
    auto result = hge_streak_create(m_hge, picture.id(), seconds, width);
    auto made = Streak(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline void Streak::clear() const {
    auto result = hge_streak_clear(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
}

inline Mesh Engine::mesh_create(const Picture & picture, uint32_t columns, uint32_t rows) const {
    auto result = hge_mesh_create(m_hge, picture.id(), columns, rows);
    auto made = Mesh(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline void Mesh::set_point(uint32_t column, uint32_t row, float dx, float dy, uint32_t color) const {
    auto result = hge_mesh_set_point(m_hge, m_id, column, row, dx, dy, color);
    if (!result || detail::thrown) detail::check();
}

inline Particles Engine::particles_create(Maybe<hge_particle_settings> settings, const Picture & picture) const {
    auto result = hge_particles_create(m_hge, settings.get(), picture.id());
    auto made = Particles(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Particles Engine::particles_load(Text name) const {
    auto result = hge_particles_load(m_hge, name.c_str());
    auto made = Particles(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Particles Engine::particles_create_preset(Text name) const {
    auto result = hge_particles_create_preset(m_hge, name.c_str());
    auto made = Particles(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline void Engine::particles_add_preset(Text name, const Node & system) const {
    auto result = hge_particles_add_preset(m_hge, name.c_str(), system.id());
    if (!result || detail::thrown) detail::check();
}

inline std::vector<std::string> Engine::particles_list_presets() const {
    size_t count{};
    auto result = hge_particles_list_presets(m_hge, &count);
    auto made = detail::texts(result);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline ParticleSettings Particles::get_settings() const {
    ParticleSettings settings{};
    auto result = hge_particles_get_settings(m_hge, m_id, &settings);
    if (!result || detail::thrown) detail::check();
    return settings;
}

inline void Particles::set_settings(Maybe<hge_particle_settings> settings) const {
    auto result = hge_particles_set_settings(m_hge, m_id, settings.get());
    if (!result || detail::thrown) detail::check();
}

inline void Particles::set_picture(const Picture & picture) const {
    auto result = hge_particles_set_picture(m_hge, m_id, picture.id());
    if (!result || detail::thrown) detail::check();
}

inline void Particles::set_random(RandomFn random) const {
    auto *user = detail::keep(std::move(random));
    auto result = hge_particles_set_random(m_hge, m_id, user ? detail::call_random_fn : nullptr, user, user ? detail::forget<std::remove_pointer_t<decltype(user)>> : nullptr);
    if (!result) delete user;
    if (!result || detail::thrown) detail::check();
}

inline void Particles::start() const {
    auto result = hge_particles_start(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
}

inline void Particles::stop(bool clear) const {
    auto result = hge_particles_stop(m_hge, m_id, clear);
    if (!result || detail::thrown) detail::check();
}

inline bool Particles::is_emitting() const {
    auto result = hge_particles_is_emitting(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline uint32_t Particles::get_count() const {
    auto result = hge_particles_get_count(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Particles::step(float seconds) const {
    auto result = hge_particles_step(m_hge, m_id, seconds);
    if (!result || detail::thrown) detail::check();
}

inline void Particles::set_psi(Span<const uint8_t> bytes) const {
    auto result = hge_particles_set_psi(m_hge, m_id, bytes.at_least(size_t(1) * 128));
    if (!result || detail::thrown) detail::check();
}

inline void Particles::set_cocos(Maybe<hge_cocos_emitter> emitter) const {
    auto result = hge_particles_set_cocos(m_hge, m_id, emitter.get());
    if (!result || detail::thrown) detail::check();
}

inline void Particles::copy(const Node & model) const {
    auto result = hge_particles_copy(m_hge, m_id, model.id());
    if (!result || detail::thrown) detail::check();
}

inline size_t Particles::read(Span<hge_sprite_item> items) const {
    size_t capacity = items.size() / std::max<size_t>(1, 1);
    auto result = hge_particles_read(m_hge, m_id, items.data(), capacity);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline Tilemap Engine::tilemap_load(Text name) const {
    auto result = hge_tilemap_load(m_hge, name.c_str());
    auto made = Tilemap(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Tilemap Engine::tilemap_load_text(Text name, Text text) const {
    auto result = hge_tilemap_load_text(m_hge, name.c_str(), text.c_str());
    auto made = Tilemap(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline MapInfo Tilemap::get_info() const {
    MapInfo info{};
    auto result = hge_tilemap_get_info(m_hge, m_id, &info);
    if (!result || detail::thrown) detail::check();
    return info;
}

inline Node Tilemap::find_layer(Text name) const {
    auto result = hge_tilemap_find_layer(m_hge, m_id, name.c_str());
    auto made = Node(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline uint32_t Tilemap::get_tile(int32_t column, int32_t row) const {
    auto result = hge_tilemap_get_tile(m_hge, m_id, column, row);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Tilemap::set_tile(int32_t column, int32_t row, uint32_t id) const {
    auto result = hge_tilemap_set_tile(m_hge, m_id, column, row, id);
    if (!result || detail::thrown) detail::check();
}

inline size_t Tilemap::read_tiles(Maybe<hge_rect> area, Span<hge_tile_item> items) const {
    size_t capacity = items.size() / std::max<size_t>(1, 1);
    auto result = hge_tilemap_read_tiles(m_hge, m_id, area.get(), items.data(), capacity);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline Rect Tilemap::get_cell_bounds(int32_t column, int32_t row) const {
    Rect bounds{};
    auto result = hge_tilemap_get_cell_bounds(m_hge, m_id, column, row, &bounds);
    if (!result || detail::thrown) detail::check();
    return bounds;
}

inline std::tuple<int32_t, int32_t> Tilemap::get_cell_at(float x, float y) const {
    int32_t column{};
    int32_t row{};
    auto result = hge_tilemap_get_cell_at(m_hge, m_id, x, y, &column, &row);
    if (!result || detail::thrown) detail::check();
    return std::tuple(column, row);
}

inline std::tuple<Texture, Rect> Tilemap::get_tile_picture(uint32_t id) const {
    Rect region{};
    auto result = hge_tilemap_get_tile_picture(m_hge, m_id, id, &region);
    auto made = Texture(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return std::tuple(made, region);
}

inline MapObject Tilemap::get_object(uint32_t index) const {
    MapObject object{};
    auto result = hge_tilemap_get_object(m_hge, m_id, index, &object);
    if (!result || detail::thrown) detail::check();
    return object;
}

inline size_t Tilemap::get_object_points(uint32_t index, Span<float> coordinates) const {
    size_t capacity = coordinates.size() / std::max<size_t>(2, 1);
    auto result = hge_tilemap_get_object_points(m_hge, m_id, index, coordinates.data(), capacity);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline const char * Tilemap::get_property(uint32_t owner, uint32_t which, Text name) const {
    auto result = hge_tilemap_get_property(m_hge, m_id, owner, which, name.c_str());
    if (!result || detail::thrown) detail::check();
    return result;
}

inline const char * Tilemap::get_property_name(uint32_t owner, uint32_t which, uint32_t index) const {
    auto result = hge_tilemap_get_property_name(m_hge, m_id, owner, which, index);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline Camera Engine::camera_create() const {
    auto result = hge_camera_create(m_hge);
    auto made = Camera(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline void Camera::look_at(float x, float y) const {
    auto result = hge_camera_look_at(m_hge, m_id, x, y);
    if (!result || detail::thrown) detail::check();
}

inline std::tuple<float, float> Camera::get_center() const {
    float x{};
    float y{};
    auto result = hge_camera_get_center(m_hge, m_id, &x, &y);
    if (!result || detail::thrown) detail::check();
    return std::tuple(x, y);
}

inline void Camera::follow(const Node & target, float lag) const {
    auto result = hge_camera_follow(m_hge, m_id, target.id(), lag);
    if (!result || detail::thrown) detail::check();
}

inline void Camera::set_bounds(Maybe<hge_rect> bounds) const {
    auto result = hge_camera_set_bounds(m_hge, m_id, bounds.get());
    if (!result || detail::thrown) detail::check();
}

inline Scene Engine::scene_create() const {
    auto result = hge_scene_create(m_hge);
    auto made = Scene(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline void Scene::set_y_up(bool y_up) const {
    auto result = hge_scene_set_y_up(m_hge, m_id, y_up);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::director_run(const Node & scene) const {
    auto result = hge_director_run(m_hge, scene.id());
    if (!result || detail::thrown) detail::check();
}

inline void Engine::director_replace(const Node & scene, uint32_t transition, float seconds) const {
    auto result = hge_director_replace(m_hge, scene.id(), transition, seconds);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::director_push(const Node & scene, uint32_t transition, float seconds) const {
    auto result = hge_director_push(m_hge, scene.id(), transition, seconds);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::director_pop(uint32_t transition, float seconds) const {
    auto result = hge_director_pop(m_hge, transition, seconds);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::director_pop_to(uint32_t depth, uint32_t transition, float seconds) const {
    auto result = hge_director_pop_to(m_hge, depth, transition, seconds);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::director_end() const {
    auto result = hge_director_end(m_hge);
    if (!result || detail::thrown) detail::check();
}

inline Node Engine::director_get_scene() const {
    auto result = hge_director_get_scene(m_hge);
    auto made = Node(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline uint32_t Engine::director_get_depth() const {
    auto result = hge_director_get_depth(m_hge);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline bool Engine::director_is_in_transition() const {
    auto result = hge_director_is_in_transition(m_hge);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Engine::director_set_fade_color(uint32_t color) const {
    auto result = hge_director_set_fade_color(m_hge, color);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::director_set_paused(bool paused) const {
    auto result = hge_director_set_paused(m_hge, paused);
    if (!result || detail::thrown) detail::check();
}

inline bool Engine::director_is_paused() const {
    auto result = hge_director_is_paused(m_hge);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Engine::director_set_time_scale(float scale) const {
    auto result = hge_director_set_time_scale(m_hge, scale);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::director_add_root(const Node & root, bool drawn) const {
    auto result = hge_director_add_root(m_hge, root.id(), drawn);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::director_remove_root(const Node & root) const {
    auto result = hge_director_remove_root(m_hge, root.id());
    if (!result || detail::thrown) detail::check();
}

inline void Engine::director_draw() const {
    auto result = hge_director_draw(m_hge);
    if (!result || detail::thrown) detail::check();
}

inline bool Node::is_running() const {
    auto result = hge_node_is_running(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline Task Node::schedule_update(int32_t priority, TickFn tick) const {
    auto *user = detail::keep(std::move(tick));
    auto result = hge_schedule_update(m_hge, m_id, priority, user ? detail::call_tick_fn : nullptr, user, user ? detail::forget<std::remove_pointer_t<decltype(user)>> : nullptr);
    if (!result) delete user;
    auto made = Task(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Task Node::schedule_timer(float delay, float interval, uint32_t count, TickFn tick) const {
    auto *user = detail::keep(std::move(tick));
    auto result = hge_schedule_timer(m_hge, m_id, delay, interval, count, user ? detail::call_tick_fn : nullptr, user, user ? detail::forget<std::remove_pointer_t<decltype(user)>> : nullptr);
    if (!result) delete user;
    auto made = Task(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Task Node::schedule_once(float delay, TickFn tick) const {
    auto *user = detail::keep(std::move(tick));
    auto result = hge_schedule_once(m_hge, m_id, delay, user ? detail::call_tick_fn : nullptr, user, user ? detail::forget<std::remove_pointer_t<decltype(user)>> : nullptr);
    if (!result) delete user;
    auto made = Task(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline void Task::set_interval(float interval) const {
    auto result = hge_task_set_interval(m_hge, m_id, interval);
    if (!result || detail::thrown) detail::check();
}

inline void Task::cancel() const {
    auto result = hge_task_cancel(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
}

inline void Node::unschedule() const {
    auto result = hge_node_unschedule(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
}

inline void Node::set_paused(bool paused) const {
    auto result = hge_node_set_paused(m_hge, m_id, paused);
    if (!result || detail::thrown) detail::check();
}

inline bool Node::is_paused() const {
    auto result = hge_node_is_paused(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Engine::scheduler_set_manual(bool manual) const {
    auto result = hge_scheduler_set_manual(m_hge, manual);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::scheduler_step(float seconds) const {
    auto result = hge_scheduler_step(m_hge, seconds);
    if (!result || detail::thrown) detail::check();
}

inline Task Node::touch_listen(int32_t priority, uint32_t flags, TouchFn listener) const {
    auto *user = detail::keep(std::move(listener));
    auto result = hge_touch_listen(m_hge, m_id, priority, flags, user ? detail::call_touch_fn : nullptr, user, user ? detail::forget<std::remove_pointer_t<decltype(user)>> : nullptr);
    if (!result) delete user;
    auto made = Task(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline void Node::run_action(const Action & action) const {
    auto result = hge_node_run_action(m_hge, m_id, action.id());
    if (!result || detail::thrown) detail::check();
}

inline void Node::stop_action(const Action & action) const {
    auto result = hge_node_stop_action(m_hge, m_id, action.id());
    if (!result || detail::thrown) detail::check();
}

inline void Node::stop_actions_by_tag(int32_t tag) const {
    auto result = hge_node_stop_actions_by_tag(m_hge, m_id, tag);
    if (!result || detail::thrown) detail::check();
}

inline Action Node::find_action(int32_t tag) const {
    auto result = hge_node_find_action(m_hge, m_id, tag);
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline uint32_t Node::get_action_count() const {
    auto result = hge_node_get_action_count(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline Action Engine::action_move_to(float seconds, float x, float y) const {
    auto result = hge_action_move_to(m_hge, seconds, x, y);
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Engine::action_move_by(float seconds, float x, float y) const {
    auto result = hge_action_move_by(m_hge, seconds, x, y);
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Engine::action_place(float x, float y) const {
    auto result = hge_action_place(m_hge, x, y);
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Engine::action_rotate_to(float seconds, float angle) const {
    auto result = hge_action_rotate_to(m_hge, seconds, angle);
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Engine::action_turn_to(float seconds, float angle) const {
    auto result = hge_action_turn_to(m_hge, seconds, angle);
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Engine::action_rotate_by(float seconds, float angle) const {
    auto result = hge_action_rotate_by(m_hge, seconds, angle);
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Engine::action_rotate_axes_by(float seconds, float x, float y) const {
    auto result = hge_action_rotate_axes_by(m_hge, seconds, x, y);
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Engine::action_scale_to(float seconds, float x, float y) const {
    auto result = hge_action_scale_to(m_hge, seconds, x, y);
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Engine::action_scale_by(float seconds, float x, float y) const {
    auto result = hge_action_scale_by(m_hge, seconds, x, y);
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Engine::action_skew_to(float seconds, float x, float y) const {
    auto result = hge_action_skew_to(m_hge, seconds, x, y);
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Engine::action_skew_by(float seconds, float x, float y) const {
    auto result = hge_action_skew_by(m_hge, seconds, x, y);
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Engine::action_jump_to(float seconds, float x, float y, float height, uint32_t jumps) const {
    auto result = hge_action_jump_to(m_hge, seconds, x, y, height, jumps);
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Engine::action_jump_by(float seconds, float x, float y, float height, uint32_t jumps) const {
    auto result = hge_action_jump_by(m_hge, seconds, x, y, height, jumps);
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Engine::action_bezier_to(float seconds, float x1, float y1, float x2, float y2, float x, float y) const {
    auto result = hge_action_bezier_to(m_hge, seconds, x1, y1, x2, y2, x, y);
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Engine::action_bezier_by(float seconds, float x1, float y1, float x2, float y2, float x, float y) const {
    auto result = hge_action_bezier_by(m_hge, seconds, x1, y1, x2, y2, x, y);
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Engine::action_spline_to(float seconds, Span<const float> coordinates, float tension) const {
    size_t count = coordinates.size() / std::max<size_t>(2, 1);
    auto result = hge_action_spline_to(m_hge, seconds, coordinates.data(), count, tension);
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Engine::action_spline_by(float seconds, Span<const float> coordinates, float tension) const {
    size_t count = coordinates.size() / std::max<size_t>(2, 1);
    auto result = hge_action_spline_by(m_hge, seconds, coordinates.data(), count, tension);
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Engine::action_fade_to(float seconds, float opacity) const {
    auto result = hge_action_fade_to(m_hge, seconds, opacity);
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Engine::action_tint_to(float seconds, uint32_t color) const {
    auto result = hge_action_tint_to(m_hge, seconds, color);
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Engine::action_tint_by(float seconds, float red, float green, float blue) const {
    auto result = hge_action_tint_by(m_hge, seconds, red, green, blue);
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Engine::action_progress_to(float seconds, float value) const {
    auto result = hge_action_progress_to(m_hge, seconds, value);
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Engine::action_blink(float seconds, uint32_t count) const {
    auto result = hge_action_blink(m_hge, seconds, count);
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Engine::action_show() const {
    auto result = hge_action_show(m_hge);
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Engine::action_hide() const {
    auto result = hge_action_hide(m_hge);
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Engine::action_toggle_visible() const {
    auto result = hge_action_toggle_visible(m_hge);
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Engine::action_flip(bool x, bool y) const {
    auto result = hge_action_flip(m_hge, x, y);
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Engine::action_remove() const {
    auto result = hge_action_remove(m_hge);
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Engine::action_delay(float seconds) const {
    auto result = hge_action_delay(m_hge, seconds);
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Engine::action_animate(const Animation & animation) const {
    auto result = hge_action_animate(m_hge, animation.id());
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Engine::action_follow(const Node & target, Maybe<hge_rect> bounds) const {
    auto result = hge_action_follow(m_hge, target.id(), bounds.get());
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Engine::action_call(ObjectFn call) const {
    auto *user = detail::keep(std::move(call));
    auto result = hge_action_call(m_hge, user ? detail::call_object_fn : nullptr, user, user ? detail::forget<std::remove_pointer_t<decltype(user)>> : nullptr);
    if (!result) delete user;
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Engine::action_custom(float seconds, ActionFn step) const {
    auto *user = detail::keep(std::move(step));
    auto result = hge_action_custom(m_hge, seconds, user ? detail::call_action_fn : nullptr, user, user ? detail::forget<std::remove_pointer_t<decltype(user)>> : nullptr);
    if (!result) delete user;
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Engine::action_sequence(Span<const Action> actions) const {
    size_t count = actions.size() / std::max<size_t>(1, 1);
    auto result = hge_action_sequence(m_hge, detail::ids(actions).data(), count);
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Action::then(const Action & second) const {
    auto result = hge_action_then(m_hge, m_id, second.id());
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Engine::action_spawn(Span<const Action> actions) const {
    size_t count = actions.size() / std::max<size_t>(1, 1);
    auto result = hge_action_spawn(m_hge, detail::ids(actions).data(), count);
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Action::with(const Action & second) const {
    auto result = hge_action_with(m_hge, m_id, second.id());
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Action::repeat(uint32_t count) const {
    auto result = hge_action_repeat(m_hge, m_id, count);
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Action::forever() const {
    auto result = hge_action_forever(m_hge, m_id);
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Action::ease(uint32_t ease, float parameter) const {
    auto result = hge_action_ease(m_hge, m_id, ease, parameter);
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Action::speed(float factor) const {
    auto result = hge_action_speed(m_hge, m_id, factor);
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Engine::action_targeted(const Node & target, const Action & action) const {
    auto result = hge_action_targeted(m_hge, target.id(), action.id());
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Action::reverse() const {
    auto result = hge_action_reverse(m_hge, m_id);
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Action::copy() const {
    auto result = hge_action_copy(m_hge, m_id);
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Action Action::set_tag(int32_t tag) const {
    auto result = hge_action_set_tag(m_hge, m_id, tag);
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline int32_t Action::get_tag() const {
    auto result = hge_action_get_tag(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Action::set_speed(float speed) const {
    auto result = hge_action_set_speed(m_hge, m_id, speed);
    if (!result || detail::thrown) detail::check();
}

inline double Action::get_duration() const {
    auto result = hge_action_get_duration(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline float Engine::ease_apply(uint32_t ease, float parameter, float t) const {
    auto result = hge_ease_apply(m_hge, ease, parameter, t);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline Action Engine::action_effect(float seconds, uint32_t kind, Maybe<hge_effect_options> options) const {
    auto result = hge_action_effect(m_hge, seconds, kind, options.get());
    auto made = Action(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline void Node::clear_effect() const {
    auto result = hge_node_clear_effect(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
}

inline void Node::save(Text path) const {
    auto result = hge_node_save(m_hge, m_id, path.c_str());
    if (!result || detail::thrown) detail::check();
}

inline Node Engine::node_load(Text name) const {
    auto result = hge_node_load(m_hge, name.c_str());
    auto made = Node(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Node Engine::node_load_part(Text name, Text part) const {
    auto result = hge_node_load_part(m_hge, name.c_str(), part.c_str());
    auto made = Node(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Widget Engine::widget_create(Text kind, Text text) const {
    auto result = hge_widget_create(m_hge, kind.c_str(), text.c_str());
    auto made = Widget(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Node Widget::add(Text kind, Text text) const {
    auto result = hge_widget_add(m_hge, m_id, kind.c_str(), text.c_str());
    auto made = Node(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline bool Node::is_widget() const {
    auto result = hge_node_is_widget(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Widget::set_text(Text text) const {
    auto result = hge_widget_set_text(m_hge, m_id, text.c_str());
    if (!result || detail::thrown) detail::check();
}

inline void Widget::set_spans(Span<const hge_text_span> spans) const {
    size_t count = spans.size() / std::max<size_t>(1, 1);
    auto result = hge_widget_set_spans(m_hge, m_id, spans.data(), count);
    if (!result || detail::thrown) detail::check();
}

inline std::string Widget::get_text() const {
    return detail::copied([&](char *buffer, size_t capacity) { return hge_widget_get_text(m_hge, m_id, buffer, capacity); });
}

inline void Widget::set_style(Maybe<hge_text_style> style) const {
    auto result = hge_widget_set_style(m_hge, m_id, style.get());
    if (!result || detail::thrown) detail::check();
}

inline void Widget::set_tooltip(Text text) const {
    auto result = hge_widget_set_tooltip(m_hge, m_id, text.c_str());
    if (!result || detail::thrown) detail::check();
}

inline void Widget::set_placeholder(Text text) const {
    auto result = hge_widget_set_placeholder(m_hge, m_id, text.c_str());
    if (!result || detail::thrown) detail::check();
}

inline void Widget::set_picture(const Picture & picture) const {
    auto result = hge_widget_set_picture(m_hge, m_id, picture.id());
    if (!result || detail::thrown) detail::check();
}

inline void Widget::set_flags(uint32_t flags, bool on) const {
    auto result = hge_widget_set_flags(m_hge, m_id, flags, on);
    if (!result || detail::thrown) detail::check();
}

inline uint32_t Widget::get_flags() const {
    auto result = hge_widget_get_flags(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Widget::set_enabled(bool enabled) const {
    auto result = hge_widget_set_enabled(m_hge, m_id, enabled);
    if (!result || detail::thrown) detail::check();
}

inline bool Widget::is_enabled() const {
    auto result = hge_widget_is_enabled(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Widget::set_checked(bool checked) const {
    auto result = hge_widget_set_checked(m_hge, m_id, checked);
    if (!result || detail::thrown) detail::check();
}

inline bool Widget::is_checked() const {
    auto result = hge_widget_is_checked(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Widget::set_range(double min, double max, double step, double page) const {
    auto result = hge_widget_set_range(m_hge, m_id, min, max, step, page);
    if (!result || detail::thrown) detail::check();
}

inline void Widget::set_value(double value) const {
    auto result = hge_widget_set_value(m_hge, m_id, value);
    if (!result || detail::thrown) detail::check();
}

inline double Widget::get_value() const {
    auto result = hge_widget_get_value(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Widget::set_property(Text name, Text value) const {
    auto result = hge_widget_set_property(m_hge, m_id, name.c_str(), value.c_str());
    if (!result || detail::thrown) detail::check();
}

inline std::string Widget::get_property(Text name) const {
    return detail::copied([&](char *buffer, size_t capacity) { return hge_widget_get_property(m_hge, m_id, name.c_str(), buffer, capacity); });
}

inline std::tuple<float, float> Widget::get_recommended_size() const {
    float width{};
    float height{};
    auto result = hge_widget_get_recommended_size(m_hge, m_id, &width, &height);
    if (!result || detail::thrown) detail::check();
    return std::tuple(width, height);
}

inline Node Widget::widget_get_parent() const {
    auto result = hge_widget_get_parent(m_hge, m_id);
    auto made = Node(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Node Widget::get_top() const {
    auto result = hge_widget_get_top(m_hge, m_id);
    auto made = Node(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline bool Node::is_inside(const Node & ancestor) const {
    auto result = hge_node_is_inside(m_hge, m_id, ancestor.id());
    if (!result || detail::thrown) detail::check();
    return result;
}

inline Node Widget::find(Text name) const {
    auto result = hge_widget_find(m_hge, m_id, name.c_str());
    auto made = Node(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline void Widget::close(int32_t answer) const {
    auto result = hge_widget_close(m_hge, m_id, answer);
    if (!result || detail::thrown) detail::check();
}

inline void Widget::add_item(Text text) const {
    auto result = hge_widget_add_item(m_hge, m_id, text.c_str());
    if (!result || detail::thrown) detail::check();
}

inline void Widget::insert_item(uint32_t index, Text text) const {
    auto result = hge_widget_insert_item(m_hge, m_id, index, text.c_str());
    if (!result || detail::thrown) detail::check();
}

inline void Widget::remove_item(uint32_t index) const {
    auto result = hge_widget_remove_item(m_hge, m_id, index);
    if (!result || detail::thrown) detail::check();
}

inline void Widget::clear_items() const {
    auto result = hge_widget_clear_items(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
}

inline void Widget::set_item_source(uint32_t count, ItemFn source) const {
    auto *user = detail::keep(std::move(source));
    auto result = hge_widget_set_item_source(m_hge, m_id, count, user ? detail::call_item_fn : nullptr, user, user ? detail::forget<std::remove_pointer_t<decltype(user)>> : nullptr);
    if (!result) delete user;
    if (!result || detail::thrown) detail::check();
}

inline uint32_t Widget::get_item_count() const {
    auto result = hge_widget_get_item_count(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline std::string Widget::get_item(uint32_t index) const {
    return detail::copied([&](char *buffer, size_t capacity) { return hge_widget_get_item(m_hge, m_id, index, buffer, capacity); });
}

inline void Widget::set_selected(int32_t index) const {
    auto result = hge_widget_set_selected(m_hge, m_id, index);
    if (!result || detail::thrown) detail::check();
}

inline int32_t Widget::get_selected() const {
    auto result = hge_widget_get_selected(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Widget::set_scroll(double x, double y) const {
    auto result = hge_widget_set_scroll(m_hge, m_id, x, y);
    if (!result || detail::thrown) detail::check();
}

inline std::tuple<double, double> Widget::get_scroll() const {
    double x{};
    double y{};
    auto result = hge_widget_get_scroll(m_hge, m_id, &x, &y);
    if (!result || detail::thrown) detail::check();
    return std::tuple(x, y);
}

inline void Widget::edit_set_selection(size_t anchor, size_t caret) const {
    auto result = hge_edit_set_selection(m_hge, m_id, anchor, caret);
    if (!result || detail::thrown) detail::check();
}

inline std::tuple<size_t, size_t> Widget::edit_get_selection() const {
    size_t anchor{};
    size_t caret{};
    auto result = hge_edit_get_selection(m_hge, m_id, &anchor, &caret);
    if (!result || detail::thrown) detail::check();
    return std::tuple(anchor, caret);
}

inline void Widget::edit_insert(Text text) const {
    auto result = hge_edit_insert(m_hge, m_id, text.c_str());
    if (!result || detail::thrown) detail::check();
}

inline bool Widget::edit_undo(bool redo) const {
    auto result = hge_edit_undo(m_hge, m_id, redo);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Widget::edit_set_max_length(uint32_t graphemes) const {
    auto result = hge_edit_set_max_length(m_hge, m_id, graphemes);
    if (!result || detail::thrown) detail::check();
}

inline void Widget::layout_set(uint32_t layout) const {
    auto result = hge_layout_set(m_hge, m_id, layout);
    if (!result || detail::thrown) detail::check();
}

inline void Widget::layout_set_function(LayoutFn layout) const {
    auto *user = detail::keep(std::move(layout));
    auto result = hge_layout_set_function(m_hge, m_id, user ? detail::call_layout_fn : nullptr, user, user ? detail::forget<std::remove_pointer_t<decltype(user)>> : nullptr);
    if (!result) delete user;
    if (!result || detail::thrown) detail::check();
}

inline void Widget::layout_set_columns(uint32_t columns) const {
    auto result = hge_layout_set_columns(m_hge, m_id, columns);
    if (!result || detail::thrown) detail::check();
}

inline void Widget::layout_set_spacing(float spacing) const {
    auto result = hge_layout_set_spacing(m_hge, m_id, spacing);
    if (!result || detail::thrown) detail::check();
}

inline void Widget::layout_set_padding(float left, float top, float right, float bottom) const {
    auto result = hge_layout_set_padding(m_hge, m_id, left, top, right, bottom);
    if (!result || detail::thrown) detail::check();
}

inline void Widget::layout_set_stretch(float stretch) const {
    auto result = hge_layout_set_stretch(m_hge, m_id, stretch);
    if (!result || detail::thrown) detail::check();
}

inline void Widget::layout_set_dock(uint32_t dock) const {
    auto result = hge_layout_set_dock(m_hge, m_id, dock);
    if (!result || detail::thrown) detail::check();
}

inline void Widget::layout_set_place(uint32_t x, uint32_t y) const {
    auto result = hge_layout_set_place(m_hge, m_id, x, y);
    if (!result || detail::thrown) detail::check();
}

inline Widget Engine::ui_get_root() const {
    auto result = hge_ui_get_root(m_hge);
    auto made = Widget(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline void Engine::ui_draw() const {
    auto result = hge_ui_draw(m_hge);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::ui_update() const {
    auto result = hge_ui_update(m_hge);
    if (!result || detail::thrown) detail::check();
}

inline Task Node::ui_listen(uint32_t mask, UiFn listener) const {
    auto *user = detail::keep(std::move(listener));
    auto result = hge_ui_listen(m_hge, m_id, mask, user ? detail::call_ui_fn : nullptr, user, user ? detail::forget<std::remove_pointer_t<decltype(user)>> : nullptr);
    if (!result) delete user;
    auto made = Task(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline std::optional<UiEvent> Engine::ui_poll() const {
    UiEvent event{};
    auto result = hge_ui_poll(m_hge, &event);
    if (!result || detail::thrown) detail::check();
    if (!result) return std::nullopt;
    return event;
}

inline void Engine::ui_set_manual_input(bool manual) const {
    auto result = hge_ui_set_manual_input(m_hge, manual);
    if (!result || detail::thrown) detail::check();
}

inline bool Engine::ui_inject(Maybe<hge_event> event) const {
    auto result = hge_ui_inject(m_hge, event.get());
    if (!result || detail::thrown) detail::check();
    return result;
}

inline bool Engine::ui_wants_mouse() const {
    auto result = hge_ui_wants_mouse(m_hge);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline bool Engine::ui_wants_keyboard() const {
    auto result = hge_ui_wants_keyboard(m_hge);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Engine::ui_set_focus(const Node & widget) const {
    auto result = hge_ui_set_focus(m_hge, widget.id());
    if (!result || detail::thrown) detail::check();
}

inline Widget Engine::ui_get_focus() const {
    auto result = hge_ui_get_focus(m_hge);
    auto made = Widget(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Widget Engine::ui_get_hovered() const {
    auto result = hge_ui_get_hovered(m_hge);
    auto made = Widget(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Widget Engine::ui_get_active() const {
    auto result = hge_ui_get_active(m_hge);
    auto made = Widget(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Widget Engine::ui_get_widget_at(float x, float y) const {
    auto result = hge_ui_get_widget_at(m_hge, x, y);
    auto made = Widget(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Widget Engine::ui_show_dialog(Text title, Text message, Text buttons) const {
    auto result = hge_ui_show_dialog(m_hge, title.c_str(), message.c_str(), buttons.c_str());
    auto made = Widget(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline void Engine::ui_open_menu(const Node & menu, float x, float y) const {
    auto result = hge_ui_open_menu(m_hge, menu.id(), x, y);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::ui_close_popups() const {
    auto result = hge_ui_close_popups(m_hge);
    if (!result || detail::thrown) detail::check();
}

inline Scheme Engine::scheme_create(uint32_t built_in) const {
    auto result = hge_scheme_create(m_hge, built_in);
    auto made = Scheme(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Scheme Engine::scheme_load(Text name) const {
    auto result = hge_scheme_load(m_hge, name.c_str());
    auto made = Scheme(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline void Engine::ui_set_scheme(const Scheme & scheme) const {
    auto result = hge_ui_set_scheme(m_hge, scheme.id());
    if (!result || detail::thrown) detail::check();
}

inline void Widget::set_scheme(const Scheme & scheme) const {
    auto result = hge_widget_set_scheme(m_hge, m_id, scheme.id());
    if (!result || detail::thrown) detail::check();
}

inline void Widget::set_theme(Text name) const {
    auto result = hge_widget_set_theme(m_hge, m_id, name.c_str());
    if (!result || detail::thrown) detail::check();
}

inline void Widget::set_border(float width, Span<const uint32_t> colors) const {
    size_t count = colors.size() / std::max<size_t>(1, 1);
    auto result = hge_widget_set_border(m_hge, m_id, width, colors.data(), count);
    if (!result || detail::thrown) detail::check();
}

inline void Scheme::set_color(uint32_t swatch, uint32_t color) const {
    auto result = hge_scheme_set_color(m_hge, m_id, swatch, color);
    if (!result || detail::thrown) detail::check();
}

inline uint32_t Scheme::get_color(uint32_t swatch) const {
    auto result = hge_scheme_get_color(m_hge, m_id, swatch);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Scheme::set_font(const Font & font, float size) const {
    auto result = hge_scheme_set_font(m_hge, m_id, font.id(), size);
    if (!result || detail::thrown) detail::check();
}

inline void Scheme::set_theme(Text name, Maybe<hge_theme> theme) const {
    auto result = hge_scheme_set_theme(m_hge, m_id, name.c_str(), theme.get());
    if (!result || detail::thrown) detail::check();
}

inline void Scheme::set_painter(Text name, ThemeFn painter) const {
    auto *user = detail::keep(std::move(painter));
    auto result = hge_scheme_set_painter(m_hge, m_id, name.c_str(), user ? detail::call_theme_fn : nullptr, user, user ? detail::forget<std::remove_pointer_t<decltype(user)>> : nullptr);
    if (!result) delete user;
    if (!result || detail::thrown) detail::check();
}

inline void Engine::widget_unregister_kind(Text name) const {
    auto result = hge_widget_unregister_kind(m_hge, name.c_str());
    if (!result || detail::thrown) detail::check();
}

inline void Widget::repaint() const {
    auto result = hge_widget_repaint(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
}

inline void Widget::remeasure() const {
    auto result = hge_widget_remeasure(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::brush_rect(float x, float y, float width, float height, float radius, uint32_t color) const {
    auto result = hge_brush_rect(m_hge, x, y, width, height, radius, color);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::brush_outline(float x, float y, float width, float height, float radius, float thickness, uint32_t color) const {
    auto result = hge_brush_outline(m_hge, x, y, width, height, radius, thickness, color);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::brush_line(float x1, float y1, float x2, float y2, float thickness, uint32_t color) const {
    auto result = hge_brush_line(m_hge, x1, y1, x2, y2, thickness, color);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::brush_image(const Picture & picture, Span<const float> slices, float x, float y, float width, float height, uint32_t color) const {
    auto result = hge_brush_image(m_hge, picture.id(), slices.at_least(size_t(1) * 4), x, y, width, height, color);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::brush_text(Text text, float x, float y, Maybe<hge_text_style> style) const {
    auto result = hge_brush_text(m_hge, text.c_str(), x, y, style.get());
    if (!result || detail::thrown) detail::check();
}

inline Sound Engine::sound_load(Text name) const {
    auto result = hge_sound_load(m_hge, name.c_str());
    auto made = Sound(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Sound Engine::sound_load_stream(Text name) const {
    auto result = hge_sound_load_stream(m_hge, name.c_str());
    auto made = Sound(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Sound Engine::sound_load_memory(Span<const uint8_t> bytes, bool streams) const {
    size_t size = bytes.size() / std::max<size_t>(1, 1);
    auto result = hge_sound_load_memory(m_hge, bytes.data(), size, streams);
    auto made = Sound(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Sound Engine::sound_create(Span<const float> samples, uint32_t channels, uint32_t rate) const {
    size_t frames = samples.size() / std::max<size_t>(channels, 1);
    auto result = hge_sound_create(m_hge, samples.data(), frames, channels, rate);
    auto made = Sound(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline double Sound::get_length() const {
    auto result = hge_sound_get_length(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline std::tuple<uint32_t, uint32_t> Sound::get_format() const {
    uint32_t rate{};
    uint32_t channels{};
    auto result = hge_sound_get_format(m_hge, m_id, &rate, &channels);
    if (!result || detail::thrown) detail::check();
    return std::tuple(rate, channels);
}

inline void Sound::set_voice_limit(uint32_t limit) const {
    auto result = hge_sound_set_voice_limit(m_hge, m_id, limit);
    if (!result || detail::thrown) detail::check();
}

inline Channel Sound::play(Maybe<hge_play_options> options) const {
    auto result = hge_sound_play(m_hge, m_id, options.get());
    auto made = Channel(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline void Sound::stop() const {
    auto result = hge_sound_stop(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
}

inline uint32_t Engine::tracker_get_order_count(const Sound & music) const {
    auto result = hge_tracker_get_order_count(m_hge, music.id());
    if (!result || detail::thrown) detail::check();
    return result;
}

inline double Engine::tracker_get_time(const Sound & music, uint32_t order, uint32_t row) const {
    auto result = hge_tracker_get_time(m_hge, music.id(), order, row);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline std::tuple<uint32_t, uint32_t> Channel::tracker_get_row() const {
    uint32_t order{};
    uint32_t row{};
    auto result = hge_tracker_get_row(m_hge, m_id, &order, &row);
    if (!result || detail::thrown) detail::check();
    return std::tuple(order, row);
}

inline uint32_t Engine::tracker_get_count(const Sound & music, uint32_t part) const {
    auto result = hge_tracker_get_count(m_hge, music.id(), part);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Engine::tracker_set_volume(const Sound & music, uint32_t part, uint32_t index, float volume) const {
    auto result = hge_tracker_set_volume(m_hge, music.id(), part, index, volume);
    if (!result || detail::thrown) detail::check();
}

inline float Engine::tracker_get_volume(const Sound & music, uint32_t part, uint32_t index) const {
    auto result = hge_tracker_get_volume(m_hge, music.id(), part, index);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Channel::set_volume(float volume) const {
    auto result = hge_channel_set_volume(m_hge, m_id, volume);
    if (!result || detail::thrown) detail::check();
}

inline void Channel::set_pan(float pan) const {
    auto result = hge_channel_set_pan(m_hge, m_id, pan);
    if (!result || detail::thrown) detail::check();
}

inline void Channel::set_pitch(float pitch) const {
    auto result = hge_channel_set_pitch(m_hge, m_id, pitch);
    if (!result || detail::thrown) detail::check();
}

inline void Channel::slide(uint32_t control, float value, float seconds) const {
    auto result = hge_channel_slide(m_hge, m_id, control, value, seconds);
    if (!result || detail::thrown) detail::check();
}

inline float Channel::get(uint32_t control) const {
    auto result = hge_channel_get(m_hge, m_id, control);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline bool Channel::is_sliding() const {
    auto result = hge_channel_is_sliding(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Channel::set_paused(bool paused) const {
    auto result = hge_channel_set_paused(m_hge, m_id, paused);
    if (!result || detail::thrown) detail::check();
}

inline bool Channel::is_paused() const {
    auto result = hge_channel_is_paused(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline bool Channel::is_playing() const {
    auto result = hge_channel_is_playing(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Channel::stop(float fade) const {
    auto result = hge_channel_stop(m_hge, m_id, fade);
    if (!result || detail::thrown) detail::check();
}

inline void Channel::seek(double seconds) const {
    auto result = hge_channel_seek(m_hge, m_id, seconds);
    if (!result || detail::thrown) detail::check();
}

inline double Channel::get_position() const {
    auto result = hge_channel_get_position(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline double Channel::get_length() const {
    auto result = hge_channel_get_length(m_hge, m_id);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline Sound Channel::get_sound() const {
    auto result = hge_channel_get_sound(m_hge, m_id);
    auto made = Sound(m_hge, result, false);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline void Channel::set_callback(ObjectFn ended) const {
    auto *user = detail::keep(std::move(ended));
    auto result = hge_channel_set_callback(m_hge, m_id, user ? detail::call_object_fn : nullptr, user, user ? detail::forget<std::remove_pointer_t<decltype(user)>> : nullptr);
    if (!result) delete user;
    if (!result || detail::thrown) detail::check();
}

inline void Engine::group_set_volume(uint32_t group, float volume, float seconds) const {
    auto result = hge_group_set_volume(m_hge, group, volume, seconds);
    if (!result || detail::thrown) detail::check();
}

inline float Engine::group_get_volume(uint32_t group) const {
    auto result = hge_group_get_volume(m_hge, group);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Engine::group_set_paused(uint32_t group, bool paused) const {
    auto result = hge_group_set_paused(m_hge, group, paused);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::group_stop(uint32_t group, float fade) const {
    auto result = hge_group_stop(m_hge, group, fade);
    if (!result || detail::thrown) detail::check();
}

inline uint32_t Engine::group_get_channel_count(uint32_t group) const {
    auto result = hge_group_get_channel_count(m_hge, group);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Engine::audio_set_voice_limit(uint32_t limit) const {
    auto result = hge_audio_set_voice_limit(m_hge, limit);
    if (!result || detail::thrown) detail::check();
}

inline bool Engine::audio_has_device() const {
    auto result = hge_audio_has_device(m_hge);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline Store Engine::store_open(Text name) const {
    auto result = hge_store_open(m_hge, name.c_str());
    auto made = Store(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Store Engine::store_open_folder(Text folder) const {
    auto result = hge_store_open_folder(m_hge, folder.c_str());
    auto made = Store(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline std::string Store::get_folder() const {
    return detail::copied([&](char *buffer, size_t capacity) { return hge_store_get_folder(m_hge, m_id, buffer, capacity); });
}

inline void Engine::store_flush() const {
    auto result = hge_store_flush(m_hge);
    if (!result || detail::thrown) detail::check();
}

inline void Store::set_bool(Text key, bool value) const {
    auto result = hge_store_set_bool(m_hge, m_id, key.c_str(), value);
    if (!result || detail::thrown) detail::check();
}

inline void Store::set_int(Text key, int64_t value) const {
    auto result = hge_store_set_int(m_hge, m_id, key.c_str(), value);
    if (!result || detail::thrown) detail::check();
}

inline void Store::set_float(Text key, double value) const {
    auto result = hge_store_set_float(m_hge, m_id, key.c_str(), value);
    if (!result || detail::thrown) detail::check();
}

inline void Store::set_string(Text key, Text value) const {
    auto result = hge_store_set_string(m_hge, m_id, key.c_str(), value.c_str());
    if (!result || detail::thrown) detail::check();
}

inline void Store::set_bytes(Text key, Span<const uint8_t> bytes) const {
    size_t size = bytes.size() / std::max<size_t>(1, 1);
    auto result = hge_store_set_bytes(m_hge, m_id, key.c_str(), bytes.data(), size);
    if (!result || detail::thrown) detail::check();
}

inline bool Store::get_bool(Text key, bool fallback) const {
    auto result = hge_store_get_bool(m_hge, m_id, key.c_str(), fallback);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline int64_t Store::get_int(Text key, int64_t fallback) const {
    auto result = hge_store_get_int(m_hge, m_id, key.c_str(), fallback);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline double Store::get_float(Text key, double fallback) const {
    auto result = hge_store_get_float(m_hge, m_id, key.c_str(), fallback);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline std::string Store::get_string(Text key, Text fallback) const {
    return detail::copied([&](char *buffer, size_t capacity) { return hge_store_get_string(m_hge, m_id, key.c_str(), fallback.c_str(), buffer, capacity); });
}

inline size_t Store::get_bytes(Text key, Span<uint8_t> buffer) const {
    size_t capacity = buffer.size() / std::max<size_t>(1, 1);
    auto result = hge_store_get_bytes(m_hge, m_id, key.c_str(), buffer.data(), capacity);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline uint32_t Store::get_type(Text key) const {
    auto result = hge_store_get_type(m_hge, m_id, key.c_str());
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Store::remove(Text key) const {
    auto result = hge_store_remove(m_hge, m_id, key.c_str());
    if (!result || detail::thrown) detail::check();
}

inline std::vector<std::string> Store::get_keys() const {
    size_t count{};
    auto result = hge_store_get_keys(m_hge, m_id, &count);
    auto made = detail::texts(result);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline void Store::save_write(Text name, Span<const uint8_t> bytes) const {
    size_t size = bytes.size() / std::max<size_t>(1, 1);
    auto result = hge_save_write(m_hge, m_id, name.c_str(), bytes.data(), size);
    if (!result || detail::thrown) detail::check();
}

inline std::vector<uint8_t> Store::save_load(Text name) const {
    size_t size{};
    auto result = hge_save_load(m_hge, m_id, name.c_str(), &size);
    auto made = detail::bytes(result, size, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline bool Store::save_exists(Text name) const {
    auto result = hge_save_exists(m_hge, m_id, name.c_str());
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Store::save_remove(Text name) const {
    auto result = hge_save_remove(m_hge, m_id, name.c_str());
    if (!result || detail::thrown) detail::check();
}

inline std::vector<std::string> Store::save_get_names() const {
    size_t count{};
    auto result = hge_save_get_names(m_hge, m_id, &count);
    auto made = detail::texts(result);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline Ini Engine::ini_open(Text path) const {
    auto result = hge_ini_open(m_hge, path.c_str());
    auto made = Ini(m_hge, result, true);
    if (!result || detail::thrown) detail::check();
    return made;
}

inline bool Ini::has(Text section, Text key) const {
    auto result = hge_ini_has(m_hge, m_id, section.c_str(), key.c_str());
    if (!result || detail::thrown) detail::check();
    return result;
}

inline std::string Ini::get_string(Text section, Text key, Text fallback) const {
    return detail::copied([&](char *buffer, size_t capacity) { return hge_ini_get_string(m_hge, m_id, section.c_str(), key.c_str(), fallback.c_str(), buffer, capacity); });
}

inline int64_t Ini::get_int(Text section, Text key, int64_t fallback) const {
    auto result = hge_ini_get_int(m_hge, m_id, section.c_str(), key.c_str(), fallback);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline double Ini::get_float(Text section, Text key, double fallback) const {
    auto result = hge_ini_get_float(m_hge, m_id, section.c_str(), key.c_str(), fallback);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline void Ini::set_string(Text section, Text key, Text value) const {
    auto result = hge_ini_set_string(m_hge, m_id, section.c_str(), key.c_str(), value.c_str());
    if (!result || detail::thrown) detail::check();
}

inline void Ini::set_int(Text section, Text key, int64_t value) const {
    auto result = hge_ini_set_int(m_hge, m_id, section.c_str(), key.c_str(), value);
    if (!result || detail::thrown) detail::check();
}

inline void Ini::set_float(Text section, Text key, double value) const {
    auto result = hge_ini_set_float(m_hge, m_id, section.c_str(), key.c_str(), value);
    if (!result || detail::thrown) detail::check();
}

inline void Ini::remove(Text section, Text key) const {
    auto result = hge_ini_remove(m_hge, m_id, section.c_str(), key.c_str());
    if (!result || detail::thrown) detail::check();
}

inline void Engine::plugin_set_folder(Text path) const {
    auto result = hge_plugin_set_folder(m_hge, path.c_str());
    if (!result || detail::thrown) detail::check();
}

inline std::string Engine::plugin_get_folder() const {
    return detail::copied([&](char *buffer, size_t capacity) { return hge_plugin_get_folder(m_hge, buffer, capacity); });
}

inline void Engine::plugin_install() const {
    auto result = hge_plugin_install(m_hge);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::plugin_install_file(Text path) const {
    auto result = hge_plugin_install_file(m_hge, path.c_str());
    if (!result || detail::thrown) detail::check();
}

inline std::string Engine::plugin_get_skipped(uint32_t index) const {
    return detail::copied([&](char *buffer, size_t capacity) { return hge_plugin_get_skipped(m_hge, index, buffer, capacity); });
}

inline uint32_t Engine::plugin_count() const {
    auto result = hge_plugin_count(m_hge);
    if (!result || detail::thrown) detail::check();
    return result;
}

inline PluginInfo Engine::plugin_get_info(uint32_t index) const {
    PluginInfo info{};
    auto result = hge_plugin_get_info(m_hge, index, &info);
    if (!result || detail::thrown) detail::check();
    return info;
}

inline std::optional<PluginInfo> Engine::plugin_find(Text name) const {
    PluginInfo info{};
    auto result = hge_plugin_find(m_hge, name.c_str(), &info);
    if (!result || detail::thrown) detail::check();
    if (!result) return std::nullopt;
    return info;
}

inline std::optional<PluginInfo> Engine::plugin_find_by_type(Text plugin_type, uint32_t index) const {
    PluginInfo info{};
    auto result = hge_plugin_find_by_type(m_hge, plugin_type.c_str(), index, &info);
    if (!result || detail::thrown) detail::check();
    if (!result) return std::nullopt;
    return info;
}

inline void Engine::plugin_uninstall() const {
    auto result = hge_plugin_uninstall(m_hge);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::plugin_uninstall_named(Text name) const {
    auto result = hge_plugin_uninstall_named(m_hge, name.c_str());
    if (!result || detail::thrown) detail::check();
}

inline void Engine::unregister(Text name) const {
    auto result = hge_unregister(m_hge, name.c_str());
    if (!result || detail::thrown) detail::check();
}

inline void Engine::window_set_framebuffer(uint32_t framebuffer, uint32_t width, uint32_t height, float density) const {
    auto result = hge_window_set_framebuffer(m_hge, framebuffer, width, height, density);
    if (!result || detail::thrown) detail::check();
}

inline void Engine::window_open_inside(uint64_t parent) const {
    auto result = hge_window_open_inside(m_hge, parent);
    if (!result || detail::thrown) detail::check();
}

} // namespace hedgerow

#endif
