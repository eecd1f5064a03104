// Hedgerow 0.1.0, a 2D game engine. MIT OR Apache-2.0.
// Generated from the library's source: change that, then run scripts/generate.
//
// The origin is at the top left and y points down. Angles are radians, clockwise; times are seconds; colours are
// 0xAARRGGBB; strings are UTF-8. A call that fails returns false, 0 or NULL, and hge_last_error() says why.
// A call that copies a string into a buffer always ends it with a 0, cuts it between characters, and returns the
// size that all of it needs, so a capacity of 0 asks for that size. Any callback may call any function.

#ifndef HEDGEROW_H
#define HEDGEROW_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The groups run from 1 to this. Group 0 stands for everything.
#define HGE_GROUP_COUNT 16

// The group of a sound that was decoded at once, unless another is asked for.
#define HGE_GROUP_EFFECTS 1

// The same for a stream.
#define HGE_GROUP_STREAMS 2

// The same for tracker music.
#define HGE_GROUP_MUSIC 3

// Frames follow each other as fast as they can.
#define HGE_FPS_UNLIMITED -1

// Frames follow the monitor.
#define HGE_FPS_VSYNC 0

// Key codes run below this. One that has no name is still reported, as a plain number.
#define HGE_KEY_COUNT 512

// Added to a lower-case character, names whichever key types it on the player's layout: `HGE_KEY_LAYOUT | 'z'`.
#define HGE_KEY_LAYOUT 16777216

// Either Shift key is held.
#define HGE_MOD_SHIFT 1

// Either Ctrl key is held.
#define HGE_MOD_CTRL 2

// Either Alt key is held.
#define HGE_MOD_ALT 4

// Either Windows or Command key is held.
#define HGE_MOD_SUPER 8

// Caps Lock is on.
#define HGE_MOD_CAPS_LOCK 16

// Num Lock is on.
#define HGE_MOD_NUM_LOCK 32

// Scroll Lock is on.
#define HGE_MOD_SCROLL_LOCK 64

// The version of the interface between the engine and plugins. A plugin that was built for another is not installed.
#define HGE_PLUGIN_ABI 1

// A tile's number, without its flips, is its id and this.
#define HGE_TILE_NUMBER 268435455

// The bits of a tile's id that mirror it. The diagonal comes first; on a hexagonal map it turns by 60 degrees.
#define HGE_TILE_FLIP_X 2147483648

#define HGE_TILE_FLIP_Y 1073741824

#define HGE_TILE_FLIP_DIAGONAL 536870912

// Turns a tile of a hexagonal map by 120 degrees.
#define HGE_TILE_TURN_120 268435456

// The `pointer` of the mouse. Fingers have their own numbers.
#define HGE_POINTER_MOUSE 4294967295

// The mask of every kind of UI event.
#define HGE_UI_ALL 8388607

// How many states there are.
#define HGE_STATE_COUNT 7

// Why a call failed.
typedef enum hge_error_code {
    // Nothing has failed.
    HGE_ERROR_NONE = 0,
    // An argument is null, out of range or not a finite number.
    HGE_ERROR_INVALID_ARGUMENT = 1,
    // A handle is 0, stale, of the wrong kind or from another engine.
    HGE_ERROR_INVALID_HANDLE = 2,
    // The call came from a thread other than the engine's.
    HGE_ERROR_WRONG_THREAD = 3,
    // The call is not possible now, such as drawing outside a frame.
    HGE_ERROR_INVALID_STATE = 4,
    // No file, pack or uniform has that name.
    HGE_ERROR_NOT_FOUND = 5,
    // A pack's password is wrong or missing.
    HGE_ERROR_WRONG_PASSWORD = 6,
    // A file is truncated, malformed or fails its checksum.
    HGE_ERROR_DAMAGED = 7,
    // A file or a request needs something that this build or this machine lacks.
    HGE_ERROR_UNSUPPORTED = 8,
    // A documented limit was passed.
    HGE_ERROR_LIMIT = 9,
    // The operating system refused to read or write.
    HGE_ERROR_IO = 10,
    // The window system or the graphics driver failed.
    HGE_ERROR_PLATFORM = 11,
    // A shader does not compile or link.
    HGE_ERROR_SHADER = 12,
    // A background job was cancelled.
    HGE_ERROR_CANCELLED = 13,
    // A fault in Hedgerow itself.
    HGE_ERROR_INTERNAL = 14,
} hge_error_code;

// How serious a log line is.
typedef enum hge_log_level {
    HGE_LOG_INFO = 1,
    HGE_LOG_WARNING = 2,
    HGE_LOG_ERROR = 3,
} hge_log_level;

// What a handle names.
typedef enum hge_kind {
    // No object.
    HGE_KIND_NONE = 0,
    HGE_KIND_TEXTURE = 1,
    HGE_KIND_NODE = 2,
    HGE_KIND_SHADER = 3,
    HGE_KIND_STREAM = 4,
    HGE_KIND_JOB = 5,
    HGE_KIND_SPRITE_FRAME = 6,
    HGE_KIND_ANIMATION = 7,
    HGE_KIND_ACTION = 8,
    HGE_KIND_TASK = 9,
    HGE_KIND_FONT = 10,
    HGE_KIND_SCHEME = 11,
    HGE_KIND_SOUND = 12,
    HGE_KIND_CHANNEL = 13,
    HGE_KIND_INI = 14,
    HGE_KIND_STORE = 15,
    HGE_KIND_OBJECT = 16,
} hge_kind;

// How far a background job has got.
typedef enum hge_job_state {
    HGE_JOB_LOADING = 1,
    HGE_JOB_DONE = 2,
    HGE_JOB_FAILED = 3,
    HGE_JOB_CANCELLED = 4,
} hge_job_state;

// How a design resolution is fitted to the window.
typedef enum hge_scale_policy {
    // The whole design is shown, undistorted, between black bars.
    HGE_SCALE_SHOW_ALL = 0,
    // The design is stretched to the window.
    HGE_SCALE_EXACT_FIT = 1,
    // The window is filled, undistorted, and the design's edges are cut off.
    HGE_SCALE_NO_BORDER = 2,
    // The height is kept and the width follows the window.
    HGE_SCALE_FIXED_HEIGHT = 3,
    // The width is kept and the height follows the window.
    HGE_SCALE_FIXED_WIDTH = 4,
    // As `HGE_SCALE_SHOW_ALL`, by a whole factor when the window is large enough. For pixel art.
    HGE_SCALE_INTEGER = 5,
    // No design resolution: one unit is one window unit, and the screen's size follows the window.
    HGE_SCALE_NONE = 6,
} hge_scale_policy;

// The mouse pointers that the system provides.
typedef enum hge_cursor_shape {
    HGE_CURSOR_ARROW = 0,
    HGE_CURSOR_TEXT = 1,
    HGE_CURSOR_WAIT = 2,
    HGE_CURSOR_CROSSHAIR = 3,
    HGE_CURSOR_HAND = 4,
    HGE_CURSOR_RESIZE_HORIZONTAL = 5,
    HGE_CURSOR_RESIZE_VERTICAL = 6,
    HGE_CURSOR_MOVE = 7,
    HGE_CURSOR_FORBIDDEN = 8,
} hge_cursor_shape;

// The icon of a message box.
typedef enum hge_box_kind {
    HGE_BOX_INFO = 0,
    HGE_BOX_WARNING = 1,
    HGE_BOX_ERROR = 2,
} hge_box_kind;

// Where the machine's power comes from.
typedef enum hge_power {
    HGE_POWER_UNKNOWN = 0,
    HGE_POWER_ON_BATTERY = 1,
    HGE_POWER_NO_BATTERY = 2,
    HGE_POWER_CHARGING = 3,
    HGE_POWER_CHARGED = 4,
} hge_power;

// Which of the renderer's paths draws may take. They all give the same picture.
typedef enum hge_draw_path {
    // The fastest for each draw on this renderer.
    HGE_PATH_AUTO = 0,
    // As on a real GPU, even when the renderer is a software one.
    HGE_PATH_GPU = 1,
    // The general path alone. For finding out whether a fault comes from batching.
    HGE_PATH_GENERAL = 2,
} hge_draw_path;

// How a texture is sampled between texels.
typedef enum hge_filter {
    // Smooth.
    HGE_FILTER_LINEAR = 0,
    // Blocky, for pixel art.
    HGE_FILTER_NEAREST = 1,
} hge_filter;

// What lies beyond a texture's edge.
typedef enum hge_wrap {
    // The edge goes on.
    HGE_WRAP_CLAMP = 0,
    // The texture starts again.
    HGE_WRAP_REPEAT = 1,
    // The texture comes back mirrored.
    HGE_WRAP_MIRROR = 2,
} hge_wrap;

// How a drawn pixel is combined with the one under it.
typedef enum hge_blend {
    // Covers it as far as the source is opaque.
    HGE_BLEND_ALPHA = 0,
    // Adds the source's colour times its alpha. Mixes with `HGE_BLEND_ALPHA` in one batch.
    HGE_BLEND_ADD = 1,
    // Darkens it by multiplying, as far as the source is opaque.
    HGE_BLEND_MULTIPLY = 2,
    // Lightens it: the inverse of multiplying the inverses.
    HGE_BLEND_SCREEN = 3,
    // Subtracts the source's colour times its alpha.
    HGE_BLEND_SUBTRACT = 4,
    // Replaces it, alpha included.
    HGE_BLEND_REPLACE = 5,
} hge_blend;

// A blend factor. The values are OpenGL's.
typedef enum hge_factor {
    HGE_FACTOR_ZERO = 0,
    HGE_FACTOR_ONE = 1,
    HGE_FACTOR_SRC_COLOR = 768,
    HGE_FACTOR_ONE_MINUS_SRC_COLOR = 769,
    HGE_FACTOR_SRC_ALPHA = 770,
    HGE_FACTOR_ONE_MINUS_SRC_ALPHA = 771,
    HGE_FACTOR_DST_ALPHA = 772,
    HGE_FACTOR_ONE_MINUS_DST_ALPHA = 773,
    HGE_FACTOR_DST_COLOR = 774,
    HGE_FACTOR_ONE_MINUS_DST_COLOR = 775,
    HGE_FACTOR_SRC_ALPHA_SATURATE = 776,
} hge_factor;

// How drawing uses the depth buffer. A pixel passes when its z is less than or equal to the stored one.
typedef enum hge_depth {
    // Later drawing covers earlier drawing.
    HGE_DEPTH_OFF = 0,
    // Pixels are tested and leave the buffer as it is.
    HGE_DEPTH_TEST = 1,
    // Pixels are tested, and those that are not fully transparent store their z.
    HGE_DEPTH_WRITE = 2,
} hge_depth;

// What an event reports, and which fields of `hge_event` it fills.
typedef enum hge_event_kind {
    // The player asked to close the window.
    HGE_EVENT_QUIT = 1,
    // `code` is the key and `symbol` what it types unshifted, or 0. `count` is 1 for an automatic repeat.
    HGE_EVENT_KEY_DOWN = 2,
    // `code` and `symbol`.
    HGE_EVENT_KEY_UP = 3,
    // `text` was typed.
    HGE_EVENT_TEXT = 4,
    // The input method is composing `text`, with `count` characters selected from character `code` on.
    HGE_EVENT_COMPOSITION = 5,
    // The mouse is at `x`, `y`, having moved by `dx`, `dy`.
    HGE_EVENT_MOUSE_MOVE = 6,
    // Button `code` at `x`, `y`. `count` is 2 for a double click.
    HGE_EVENT_MOUSE_DOWN = 7,
    // Button `code` at `x`, `y`.
    HGE_EVENT_MOUSE_UP = 8,
    // `dx` notches to the right and `dy` away from the player, at `x`, `y`.
    HGE_EVENT_WHEEL = 9,
    HGE_EVENT_MOUSE_ENTER = 10,
    HGE_EVENT_MOUSE_LEAVE = 11,
    // Finger `device` at `x`, `y`.
    HGE_EVENT_TOUCH_DOWN = 12,
    // Finger `device` at `x`, `y`, having moved by `dx`, `dy`.
    HGE_EVENT_TOUCH_MOVE = 13,
    // Finger `device` at `x`, `y`.
    HGE_EVENT_TOUCH_UP = 14,
    // Controller `device`, called `text`.
    HGE_EVENT_CONTROLLER_ADDED = 15,
    // Controller `device`.
    HGE_EVENT_CONTROLLER_REMOVED = 16,
    // Button `code` of controller `device`.
    HGE_EVENT_CONTROLLER_DOWN = 17,
    // Button `code` of controller `device`.
    HGE_EVENT_CONTROLLER_UP = 18,
    // Axis `code` of controller `device` is at `value`, before any dead zone.
    HGE_EVENT_CONTROLLER_AXIS = 19,
    HGE_EVENT_FOCUS_GAINED = 20,
    // Follows the events that release whatever was held.
    HGE_EVENT_FOCUS_LOST = 21,
    HGE_EVENT_MINIMIZED = 22,
    HGE_EVENT_RESTORED = 23,
    // The window is `x` by `y` window units, of `value` pixels each.
    HGE_EVENT_RESIZE = 24,
    // The file at path `text` was dropped on the window.
    HGE_EVENT_DROP_FILE = 25,
    // The background job `object` has finished or failed.
    HGE_EVENT_JOB_DONE = 26,
    // The channel `object` has ended, for the reason `code`, one of `HGE_END_*`.
    HGE_EVENT_CHANNEL_DONE = 27,
} hge_event_kind;

// A key by its place on the keyboard, named for what a US layout has there. The values are USB HID usages.
typedef enum hge_key {
    HGE_KEY_UNKNOWN = 0,
    HGE_KEY_A = 4,
    HGE_KEY_B = 5,
    HGE_KEY_C = 6,
    HGE_KEY_D = 7,
    HGE_KEY_E = 8,
    HGE_KEY_F = 9,
    HGE_KEY_G = 10,
    HGE_KEY_H = 11,
    HGE_KEY_I = 12,
    HGE_KEY_J = 13,
    HGE_KEY_K = 14,
    HGE_KEY_L = 15,
    HGE_KEY_M = 16,
    HGE_KEY_N = 17,
    HGE_KEY_O = 18,
    HGE_KEY_P = 19,
    HGE_KEY_Q = 20,
    HGE_KEY_R = 21,
    HGE_KEY_S = 22,
    HGE_KEY_T = 23,
    HGE_KEY_U = 24,
    HGE_KEY_V = 25,
    HGE_KEY_W = 26,
    HGE_KEY_X = 27,
    HGE_KEY_Y = 28,
    HGE_KEY_Z = 29,
    HGE_KEY_1 = 30,
    HGE_KEY_2 = 31,
    HGE_KEY_3 = 32,
    HGE_KEY_4 = 33,
    HGE_KEY_5 = 34,
    HGE_KEY_6 = 35,
    HGE_KEY_7 = 36,
    HGE_KEY_8 = 37,
    HGE_KEY_9 = 38,
    HGE_KEY_0 = 39,
    HGE_KEY_ENTER = 40,
    HGE_KEY_ESCAPE = 41,
    HGE_KEY_BACKSPACE = 42,
    HGE_KEY_TAB = 43,
    HGE_KEY_SPACE = 44,
    HGE_KEY_MINUS = 45,
    HGE_KEY_EQUALS = 46,
    HGE_KEY_LEFT_BRACKET = 47,
    HGE_KEY_RIGHT_BRACKET = 48,
    HGE_KEY_BACKSLASH = 49,
    HGE_KEY_SEMICOLON = 51,
    HGE_KEY_APOSTROPHE = 52,
    HGE_KEY_GRAVE = 53,
    HGE_KEY_COMMA = 54,
    HGE_KEY_PERIOD = 55,
    HGE_KEY_SLASH = 56,
    HGE_KEY_CAPS_LOCK = 57,
    HGE_KEY_F1 = 58,
    HGE_KEY_F2 = 59,
    HGE_KEY_F3 = 60,
    HGE_KEY_F4 = 61,
    HGE_KEY_F5 = 62,
    HGE_KEY_F6 = 63,
    HGE_KEY_F7 = 64,
    HGE_KEY_F8 = 65,
    HGE_KEY_F9 = 66,
    HGE_KEY_F10 = 67,
    HGE_KEY_F11 = 68,
    HGE_KEY_F12 = 69,
    HGE_KEY_PRINT_SCREEN = 70,
    HGE_KEY_SCROLL_LOCK = 71,
    HGE_KEY_PAUSE = 72,
    HGE_KEY_INSERT = 73,
    HGE_KEY_HOME = 74,
    HGE_KEY_PAGE_UP = 75,
    HGE_KEY_DELETE = 76,
    HGE_KEY_END = 77,
    HGE_KEY_PAGE_DOWN = 78,
    HGE_KEY_RIGHT = 79,
    HGE_KEY_LEFT = 80,
    HGE_KEY_DOWN = 81,
    HGE_KEY_UP = 82,
    HGE_KEY_NUM_LOCK = 83,
    HGE_KEY_KEYPAD_DIVIDE = 84,
    HGE_KEY_KEYPAD_MULTIPLY = 85,
    HGE_KEY_KEYPAD_MINUS = 86,
    HGE_KEY_KEYPAD_PLUS = 87,
    HGE_KEY_KEYPAD_ENTER = 88,
    HGE_KEY_KEYPAD_1 = 89,
    HGE_KEY_KEYPAD_2 = 90,
    HGE_KEY_KEYPAD_3 = 91,
    HGE_KEY_KEYPAD_4 = 92,
    HGE_KEY_KEYPAD_5 = 93,
    HGE_KEY_KEYPAD_6 = 94,
    HGE_KEY_KEYPAD_7 = 95,
    HGE_KEY_KEYPAD_8 = 96,
    HGE_KEY_KEYPAD_9 = 97,
    HGE_KEY_KEYPAD_0 = 98,
    HGE_KEY_KEYPAD_PERIOD = 99,
    HGE_KEY_NON_US_BACKSLASH = 100,
    HGE_KEY_MENU = 101,
    HGE_KEY_LEFT_CTRL = 224,
    HGE_KEY_LEFT_SHIFT = 225,
    HGE_KEY_LEFT_ALT = 226,
    HGE_KEY_LEFT_SUPER = 227,
    HGE_KEY_RIGHT_CTRL = 228,
    HGE_KEY_RIGHT_SHIFT = 229,
    HGE_KEY_RIGHT_ALT = 230,
    HGE_KEY_RIGHT_SUPER = 231,
} hge_key;

// A mouse button.
typedef enum hge_mouse_button {
    HGE_MOUSE_LEFT = 1,
    HGE_MOUSE_MIDDLE = 2,
    HGE_MOUSE_RIGHT = 3,
    HGE_MOUSE_BACK = 4,
    HGE_MOUSE_FORWARD = 5,
} hge_mouse_button;

// A controller's button, named for what an Xbox controller has in its place.
typedef enum hge_controller_button {
    HGE_BUTTON_A = 0,
    HGE_BUTTON_B = 1,
    HGE_BUTTON_X = 2,
    HGE_BUTTON_Y = 3,
    HGE_BUTTON_BACK = 4,
    HGE_BUTTON_GUIDE = 5,
    HGE_BUTTON_START = 6,
    HGE_BUTTON_LEFT_STICK = 7,
    HGE_BUTTON_RIGHT_STICK = 8,
    HGE_BUTTON_LEFT_SHOULDER = 9,
    HGE_BUTTON_RIGHT_SHOULDER = 10,
    HGE_BUTTON_UP = 11,
    HGE_BUTTON_DOWN = 12,
    HGE_BUTTON_LEFT = 13,
    HGE_BUTTON_RIGHT = 14,
} hge_controller_button;

// A controller's axis. Sticks run from -1 to 1, with y down; triggers from 0 to 1.
typedef enum hge_controller_axis {
    HGE_AXIS_LEFT_X = 0,
    HGE_AXIS_LEFT_Y = 1,
    HGE_AXIS_RIGHT_X = 2,
    HGE_AXIS_RIGHT_Y = 3,
    HGE_AXIS_LEFT_TRIGGER = 4,
    HGE_AXIS_RIGHT_TRIGGER = 5,
} hge_controller_axis;

// Where lines lie across their box.
typedef enum hge_align {
    // On the left, or for a right-to-left paragraph on the right.
    HGE_ALIGN_START = 0,
    HGE_ALIGN_LEFT = 1,
    HGE_ALIGN_CENTER = 2,
    HGE_ALIGN_RIGHT = 3,
} hge_align;

// Where a text lies down its box.
typedef enum hge_vertical_align {
    HGE_VALIGN_TOP = 0,
    HGE_VALIGN_MIDDLE = 1,
    HGE_VALIGN_BOTTOM = 2,
} hge_vertical_align;

// What a node's hook is called for. The values are bits, and add up to a mask.
typedef enum hge_hook_kind {
    // The node has become part of what is running.
    HGE_HOOK_ENTER = 1,
    // It has entered, and any transition is over.
    HGE_HOOK_ENTER_DONE = 2,
    // It is about to exit, or the transition away from it has begun.
    HGE_HOOK_EXIT_BEGIN = 4,
    // It has stopped running. It still has its parent.
    HGE_HOOK_EXIT = 8,
    // The window has been minimised.
    HGE_HOOK_BACKGROUND = 16,
    // The window has been restored.
    HGE_HOOK_FOREGROUND = 32,
    // `other` has become its child, by a call or otherwise.
    HGE_HOOK_CHILD_ADDED = 64,
    // `other`, which is still alive, is no longer its child.
    HGE_HOOK_CHILD_REMOVED = 128,
    // In place of its own drawing; see `hge_node_set_draw_hook`.
    HGE_HOOK_DRAW = 256,
    // In place of drawing it and its children; see `hge_node_set_visit_hook`.
    HGE_HOOK_VISIT = 512,
    // It is about to be drawn: the time to place it, or to call `hge_node_set_transform`.
    HGE_HOOK_TRANSFORM = 1024,
    // In place of an action's setting its position to `x`, `y`.
    HGE_HOOK_POSITION = 2048,
    // In place of an action's turning its axes to `x`, `y`.
    HGE_HOOK_ROTATION = 4096,
    // In place of an action's setting its scale to `x`, `y`.
    HGE_HOOK_SCALE = 8192,
    // In place of an action's setting its skew to `x`, `y`.
    HGE_HOOK_SKEW = 16384,
    // In place of an action's setting its colour to `value`.
    HGE_HOOK_COLOR = 32768,
    // In place of an action's setting its opacity to `x`.
    HGE_HOOK_OPACITY = 65536,
    // In place of an action's showing it, for a `value` of 1, or hiding it.
    HGE_HOOK_VISIBLE = 131072,
    // In place of an action's showing the sprite frame `other`, which is number `value` of its animation.
    HGE_HOOK_FRAME = 262144,
} hge_hook_kind;

// How an animation plays. The values are bits, and add up; 0 plays it forwards once.
typedef enum hge_play_mode {
    HGE_PLAY_REVERSE = 1,
    // There and back, without showing either end twice in a row.
    HGE_PLAY_PING_PONG = 2,
    HGE_PLAY_LOOP = 4,
    // When it is over, the sprite shows what it showed before.
    HGE_PLAY_RESTORE = 8,
} hge_play_mode;

// How a progress node uncovers its picture, from its midpoint.
typedef enum hge_progress_kind {
    // Around it, from twelve o'clock.
    HGE_PROGRESS_CLOCKWISE = 0,
    HGE_PROGRESS_ANTICLOCKWISE = 1,
    // To the left and the right of it.
    HGE_PROGRESS_HORIZONTAL = 2,
    // Above and below it.
    HGE_PROGRESS_VERTICAL = 3,
    // In all four directions.
    HGE_PROGRESS_BOX = 4,
} hge_progress_kind;

// Whose order of births, steps and random numbers a particle system follows.
typedef enum hge_rules {
    HGE_RULES_NATIVE = 0,
    HGE_RULES_HGE = 1,
    HGE_RULES_COCOS2D = 2,
} hge_rules;

// How particles move.
typedef enum hge_emitter_mode {
    // They fly off, and accelerate.
    HGE_EMITTER_GRAVITY = 0,
    // They circle the emitter.
    HGE_EMITTER_RADIUS = 1,
} hge_emitter_mode;

// What living particles stay still in while their emitter moves.
typedef enum hge_particle_space {
    // The nearest camera above the node, or else the screen.
    HGE_SPACE_WORLD = 0,
    HGE_SPACE_PARENT = 1,
    // Nothing: they move with it.
    HGE_SPACE_NODE = 2,
} hge_particle_space;

// How a map's cells are laid out.
typedef enum hge_map_orientation {
    HGE_MAP_ORTHOGONAL = 0,
    // Diamonds, in a diamond.
    HGE_MAP_ISOMETRIC = 1,
    // Diamonds, in a rectangle.
    HGE_MAP_STAGGERED = 2,
    HGE_MAP_HEXAGONAL = 3,
} hge_map_orientation;

// What a map's layer holds.
typedef enum hge_layer_kind {
    HGE_LAYER_TILES = 1,
    HGE_LAYER_OBJECTS = 2,
    HGE_LAYER_IMAGE = 3,
    // Its children are layers.
    HGE_LAYER_GROUP = 4,
} hge_layer_kind;

// What a map's object is.
typedef enum hge_object_shape {
    HGE_OBJECT_RECTANGLE = 0,
    HGE_OBJECT_ELLIPSE = 1,
    HGE_OBJECT_POINT = 2,
    HGE_OBJECT_POLYGON = 3,
    HGE_OBJECT_POLYLINE = 4,
    HGE_OBJECT_TILE = 5,
    // Its text is its property `text`. It is not drawn.
    HGE_OBJECT_TEXT = 6,
} hge_object_shape;

// Whose properties are asked for.
typedef enum hge_property_owner {
    // The map's or the layer's own.
    HGE_OF_NODE = 0,
    // Those of the tile with that id.
    HGE_OF_TILE = 1,
    // Those of the layer's object at that index.
    HGE_OF_OBJECT = 2,
} hge_property_owner;

// How one scene gives way to the next. A direction is the one in which things move on screen.
typedef enum hge_transition {
    // At once.
    HGE_TRANSITION_NONE = 0,
    // Through the colour of `hge_director_set_fade_color`.
    HGE_TRANSITION_FADE = 1,
    HGE_TRANSITION_CROSS_FADE = 2,
    // The new scene pushes the old one out.
    HGE_TRANSITION_SLIDE_LEFT = 3,
    HGE_TRANSITION_SLIDE_RIGHT = 4,
    HGE_TRANSITION_SLIDE_UP = 5,
    HGE_TRANSITION_SLIDE_DOWN = 6,
    // The new scene moves in over the old one.
    HGE_TRANSITION_MOVE_LEFT = 7,
    HGE_TRANSITION_MOVE_RIGHT = 8,
    HGE_TRANSITION_MOVE_UP = 9,
    HGE_TRANSITION_MOVE_DOWN = 10,
    // An edge crosses the screen, with the new scene behind it.
    HGE_TRANSITION_WIPE_LEFT = 11,
    HGE_TRANSITION_WIPE_RIGHT = 12,
    HGE_TRANSITION_WIPE_UP = 13,
    HGE_TRANSITION_WIPE_DOWN = 14,
    // The old scene shrinks away, and the new one grows.
    HGE_TRANSITION_ZOOM = 15,
    // The same, turning.
    HGE_TRANSITION_SPIN = 16,
    // The scenes are the two sides of a card.
    HGE_TRANSITION_FLIP_X = 17,
    HGE_TRANSITION_FLIP_Y = 18,
    // The old scene's tiles shrink away from the top left.
    HGE_TRANSITION_TILES = 19,
    // The old scene's tiles vanish in a random order.
    HGE_TRANSITION_TURN_OFF_TILES = 20,
    HGE_TRANSITION_SPLIT_ROWS = 21,
    HGE_TRANSITION_SPLIT_COLUMNS = 22,
    // The old scene is a page that turns away.
    HGE_TRANSITION_PAGE_TURN = 23,
    // The new scene is a page that turns back.
    HGE_TRANSITION_PAGE_TURN_BACK = 24,
} hge_transition;

// What a finger or the mouse's left button has done.
typedef enum hge_touch_phase {
    HGE_TOUCH_BEGAN = 1,
    HGE_TOUCH_MOVED = 2,
    HGE_TOUCH_ENDED = 3,
    // The window has lost focus, or a transition has begun.
    HGE_TOUCH_CANCELLED = 4,
    // The mouse has moved with its button up. Returning true hides that from other listeners.
    HGE_TOUCH_HOVERED = 5,
} hge_touch_phase;

// How a touch listener behaves. The values are bits, and add up.
typedef enum hge_listen_flag {
    // It is offered touches outside its node's rectangle too, and while the node is hidden.
    HGE_LISTEN_ANYWHERE = 1,
    // A touch that it claims is still offered to the others.
    HGE_LISTEN_SHARE = 2,
    // It claims nothing, and after all the others sees every touch that none of them has hidden.
    HGE_LISTEN_OBSERVE = 4,
    // It also gets `HGE_TOUCH_HOVERED`.
    HGE_LISTEN_HOVER = 8,
} hge_listen_flag;

// A curve of time. `IN` starts gently, and `OUT` is its mirror image. A parameter of 0 is the usual one.
typedef enum hge_ease {
    HGE_EASE_LINEAR = 0,
    // The parameter is the power, usually 2.
    HGE_EASE_POWER_IN = 1,
    HGE_EASE_POWER_OUT = 2,
    HGE_EASE_POWER_IN_OUT = 3,
    HGE_EASE_SINE_IN = 4,
    HGE_EASE_SINE_OUT = 5,
    HGE_EASE_SINE_IN_OUT = 6,
    HGE_EASE_EXPONENTIAL_IN = 7,
    HGE_EASE_EXPONENTIAL_OUT = 8,
    HGE_EASE_EXPONENTIAL_IN_OUT = 9,
    HGE_EASE_CIRCLE_IN = 10,
    HGE_EASE_CIRCLE_OUT = 11,
    HGE_EASE_CIRCLE_IN_OUT = 12,
    // The parameter is the period, usually 0.3.
    HGE_EASE_ELASTIC_IN = 13,
    HGE_EASE_ELASTIC_OUT = 14,
    HGE_EASE_ELASTIC_IN_OUT = 15,
    // The parameter is how far it overshoots; the usual 1.70158 is by a tenth.
    HGE_EASE_BACK_IN = 16,
    HGE_EASE_BACK_OUT = 17,
    HGE_EASE_BACK_IN_OUT = 18,
    HGE_EASE_BOUNCE_IN = 19,
    HGE_EASE_BOUNCE_OUT = 20,
    HGE_EASE_BOUNCE_IN_OUT = 21,
} hge_ease;

// What a host's own action is called for.
typedef enum hge_action_phase {
    // Before its first update, each time that it runs.
    HGE_ACTION_START = 1,
    HGE_ACTION_UPDATE = 2,
    // After the update that takes it to its end. An action that is stopped does not get this.
    HGE_ACTION_FINISH = 3,
} hge_action_phase;

// A grid effect. Each says which of the options `amplitude`, `waves`, `x`, `y` and `radius` it uses.
typedef enum hge_effect_kind {
    // Sways like cloth: `amplitude`, `waves`.
    HGE_EFFECT_WAVES = 0,
    // Swells towards the eye: `amplitude`, `waves`.
    HGE_EFFECT_SWELL = 1,
    // Wobbles inside its edges: `amplitude`, `waves`.
    HGE_EFFECT_LIQUID = 2,
    // Rings spread from a point: all options.
    HGE_EFFECT_RIPPLE = 3,
    // A lens grows around a point: `x`, `y`, `radius`.
    HGE_EFFECT_LENS = 4,
    // Twists to and fro around a point: `waves`, `x`, `y`, `radius`.
    HGE_EFFECT_TWIRL = 5,
    // Trembles: `amplitude`.
    HGE_EFFECT_SHAKE = 6,
    // Turns half around its upright middle.
    HGE_EFFECT_FLIP_X = 7,
    // Turns half around its level middle.
    HGE_EFFECT_FLIP_Y = 8,
    // Curls away from its lower right corner.
    HGE_EFFECT_PAGE_TURN = 9,
    // Each tile trembles: `amplitude`.
    HGE_EFFECT_SHAKE_TILES = 10,
    // The tiles fly apart and fall.
    HGE_EFFECT_SHATTER_TILES = 11,
    // The tiles change places.
    HGE_EFFECT_SHUFFLE_TILES = 12,
    // The tiles vanish in a random order.
    HGE_EFFECT_TURN_OFF_TILES = 13,
    // The tiles shrink away, from the one nearest to `x`, `y`.
    HGE_EFFECT_SHRINK_TILES = 14,
    // The tiles rise and sink in a wave: `amplitude`, `waves`.
    HGE_EFFECT_WAVE_TILES = 15,
    // Every other tile jumps while the rest sink: `amplitude`, `waves`.
    HGE_EFFECT_JUMP_TILES = 16,
    // The rows slide off to either side.
    HGE_EFFECT_SPLIT_ROWS = 17,
    // The columns slide off up and down.
    HGE_EFFECT_SPLIT_COLUMNS = 18,
} hge_effect_kind;

// What a widget is or does. The values are bits, and add up.
typedef enum hge_widget_flag {
    // Without this, it and everything in it is greyed and gets no input.
    HGE_WIDGET_ENABLED = 1,
    HGE_WIDGET_CHECKED = 2,
    // A click, Tab or an arrow can give it the focus.
    HGE_WIDGET_FOCUSABLE = 4,
    // While it is shown, no widget outside it gets input, and what is behind it is dimmed.
    HGE_WIDGET_MODAL = 8,
    // A window has a close button, and Escape closes it.
    HGE_WIDGET_CLOSABLE = 16,
    // A window can be dragged by its title.
    HGE_WIDGET_MOVABLE = 32,
    // A window can be resized by its lower right corner.
    HGE_WIDGET_RESIZABLE = 64,
    // Closing removes it from its parent, instead of only hiding it.
    HGE_WIDGET_REMOVE_ON_CLOSE = 128,
    // A click on this button closes the window that it is in, with the button's tag as the result.
    HGE_WIDGET_CLOSES = 256,
    // An edit box shows dots. Its text cannot be copied, and is not saved.
    HGE_WIDGET_PASSWORD = 512,
    HGE_WIDGET_READ_ONLY = 1024,
    // The text of a label or a text area wraps at its width.
    HGE_WIDGET_WRAP = 2048,
    // A slider, a scroll bar or a progress bar stands upright.
    HGE_WIDGET_VERTICAL = 4096,
    // It keeps its own position, whatever its parent's layout.
    HGE_WIDGET_FREE = 8192,
    // It covers its parent, or the screen if that has no size.
    HGE_WIDGET_FILL = 16384,
    // It stays in the middle of its parent, or of the screen if that has no size.
    HGE_WIDGET_CENTERED = 32768,
    // A click on this menu item checks or unchecks it.
    HGE_WIDGET_CHECKABLE = 65536,
    // While it has the focus, the input method is on and `HGE_UI_CHARACTER` comes.
    HGE_WIDGET_TAKES_TEXT = 131072,
} hge_widget_flag;

// What an `hge_ui_event` reports. The values are bits, and add up to a mask.
typedef enum hge_ui_event_kind {
    // The pointer is at `x`, `y`, having moved by `dx`, `dy`.
    HGE_UI_MOUSE_MOVE = 1,
    // Button `code` at `x`, `y`. `count` is 2 for the second of a double click.
    HGE_UI_MOUSE_DOWN = 2,
    HGE_UI_MOUSE_UP = 4,
    // The left button went down and up on it, and `count` is 2 for a double click; or, with a `code` of 0, it was
    // pressed by key or controller.
    HGE_UI_CLICK = 8,
    HGE_UI_MOUSE_ENTERED = 16,
    HGE_UI_MOUSE_EXITED = 32,
    // `dx` notches to the right and `dy` away from the player.
    HGE_UI_WHEEL = 64,
    // `text` was typed or pasted.
    HGE_UI_CHARACTER = 128,
    // Key `code`, which types `symbol`. `count` is 1 for a repeat. A controller's buttons come as keys.
    HGE_UI_KEY_PRESS = 256,
    HGE_UI_KEY_RELEASE = 512,
    HGE_UI_FOCUS_GAINED = 1024,
    HGE_UI_FOCUS_LOST = 2048,
    // The player has moved a slider or a scroll bar to `value`.
    HGE_UI_SLIDER_MOVED = 4096,
    // The player has changed the text of an edit box or a text area.
    HGE_UI_EDITED = 8192,
    // The player has checked it, or chosen its item or page `index`. A radio button's `index` is its place in its group.
    HGE_UI_SELECTED = 16384,
    HGE_UI_DESELECTED = 32768,
    // Enter in an edit box, or Enter or a double click on row `index` of a list.
    HGE_UI_SUBMITTED = 65536,
    // A window has been closed, with the result `index`; -1 stands for its close button and for Escape.
    HGE_UI_CLOSED = 131072,
    // Its size is now `x`, `y`. This and the kinds below go only to the widget's own listeners, whatever caused them.
    HGE_UI_RESIZED = 262144,
    // Its position is now `x`, `y`.
    HGE_UI_MOVED = 524288,
    HGE_UI_TEXT_CHANGED = 1048576,
    HGE_UI_SHOWN = 2097152,
    HGE_UI_HIDDEN = 4194304,
} hge_ui_event_kind;

// How a widget places the widgets in it. Other nodes, and hidden widgets, are left alone.
typedef enum hge_layout {
    // Each keeps its own position.
    HGE_LAYOUT_NONE = 0,
    // In a column, each as wide as it.
    HGE_LAYOUT_VERTICAL = 1,
    // In a row, each as tall as it.
    HGE_LAYOUT_HORIZONTAL = 2,
    // In rows that wrap, each at its own size.
    HGE_LAYOUT_FLOW = 3,
    // In equal cells, row by row.
    HGE_LAYOUT_GRID = 4,
    // Each in turn takes its side of the room that is left.
    HGE_LAYOUT_DOCK = 5,
    // Each in the middle, at its own size.
    HGE_LAYOUT_CENTER = 6,
} hge_layout;

// The side that a widget takes in a dock layout.
typedef enum hge_dock {
    // What the others leave.
    HGE_DOCK_FILL = 0,
    HGE_DOCK_LEFT = 1,
    HGE_DOCK_TOP = 2,
    HGE_DOCK_RIGHT = 3,
    HGE_DOCK_BOTTOM = 4,
} hge_dock;

// Where a widget lies, along one axis, in the room that a layout gives it.
typedef enum hge_place {
    // All of it. A widget whose size is set lies at the left, and halfway down.
    HGE_PLACE_FILL = 0,
    HGE_PLACE_START = 1,
    HGE_PLACE_CENTER = 2,
    HGE_PLACE_END = 3,
} hge_place;

// The schemes that need no files.
typedef enum hge_built_in_scheme {
    HGE_SCHEME_DARK = 0,
    HGE_SCHEME_LIGHT = 1,
} hge_built_in_scheme;

// How a theme paints.
typedef enum hge_theme_kind {
    // A filled rectangle, with any rounded corners, border and shadow.
    HGE_THEME_RECTANGLE = 0,
    // A flat fill, and nothing else.
    HGE_THEME_SIMPLE = 1,
    // A picture, stretched, and tinted by the fill.
    HGE_THEME_BITMAP = 2,
    // A picture in nine slices, tinted by the fill.
    HGE_THEME_GRID = 3,
} hge_theme_kind;

// What a part of a widget is doing. Where a theme has nothing for a state, pressed is as hovered, checked and hovered
// is as checked, and the rest are as normal.
typedef enum hge_widget_state {
    HGE_STATE_NORMAL = 0,
    HGE_STATE_HOVERED = 1,
    HGE_STATE_PRESSED = 2,
    HGE_STATE_FOCUSED = 3,
    HGE_STATE_DISABLED = 4,
    // Also a selected row or tab.
    HGE_STATE_CHECKED = 5,
    HGE_STATE_CHECKED_HOVERED = 6,
} hge_widget_state;

// The colours of a scheme's palette.
typedef enum hge_swatch {
    // What to clear the screen to.
    HGE_SWATCH_BACKGROUND = 0,
    // Panels and windows.
    HGE_SWATCH_SURFACE = 1,
    // Menus, titles and tooltips.
    HGE_SWATCH_OVERLAY = 2,
    // Buttons.
    HGE_SWATCH_RAISED = 3,
    HGE_SWATCH_HOVER = 4,
    HGE_SWATCH_PRESS = 5,
    // Edit boxes and lists.
    HGE_SWATCH_FIELD = 6,
    HGE_SWATCH_LINE = 7,
    HGE_SWATCH_TEXT = 8,
    // Placeholders, and whatever is disabled.
    HGE_SWATCH_MUTED = 9,
    HGE_SWATCH_ACCENT = 10,
    HGE_SWATCH_ACCENT_HOVER = 11,
    // Text on the accent.
    HGE_SWATCH_ON_ACCENT = 12,
    HGE_SWATCH_SELECTION = 13,
    HGE_SWATCH_SHADOW = 14,
    // What dims the screen behind a modal window.
    HGE_SWATCH_SHADE = 15,
} hge_swatch;

// How a batch makes a pixel's colour. The values are bits, and add up.
typedef enum hge_batch_flag {
    HGE_BATCH_PREMULTIPLIED_TEXTURE = 1,
    // The vertices' colours are premultiplied. One whose alpha is 0 then adds.
    HGE_BATCH_PREMULTIPLIED_COLORS = 2,
    // The blend factors expect a premultiplied result.
    HGE_BATCH_PREMULTIPLIED_OUTPUT = 4,
    // The vertex's colour is added to the texel's, instead of multiplying it.
    HGE_BATCH_COLOR_ADD = 8,
    // The source is taken from the destination.
    HGE_BATCH_SUBTRACT = 16,
    // A shader of the host's decides.
    HGE_BATCH_CUSTOM_SHADER = 32,
} hge_batch_flag;

// What can be set, or made to slide, on a channel.
typedef enum hge_control {
    // A factor on the samples, from 0 to 16. 1 leaves them as they are.
    HGE_CONTROL_VOLUME = 0,
    // From -1, left, to 1, right. It turns the other side down, and neither up.
    HGE_CONTROL_PAN = 1,
    // A factor on the speed, from 1/128 to 16.
    HGE_CONTROL_PITCH = 2,
} hge_control;

// What an entry of a resource script declares.
typedef enum hge_entry_type {
    HGE_ENTRY_RESOURCE = 1,
    HGE_ENTRY_TEXTURE = 2,
    HGE_ENTRY_SOUND = 3,
    HGE_ENTRY_MUSIC = 4,
    HGE_ENTRY_STREAM = 5,
    HGE_ENTRY_TARGET = 6,
    HGE_ENTRY_SPRITE = 7,
    HGE_ENTRY_ANIMATION = 8,
    HGE_ENTRY_FONT = 9,
    HGE_ENTRY_PARTICLE = 10,
    HGE_ENTRY_DISTORTION = 11,
    HGE_ENTRY_STRING_TABLE = 12,
} hge_entry_type;

// Why a channel has ended.
typedef enum hge_channel_end {
    // It has played to its end.
    HGE_END_FINISHED = 1,
    HGE_END_STOPPED = 2,
    // Its voice was taken for another sound.
    HGE_END_STOLEN = 3,
} hge_channel_end;

// What has a volume of its own in tracker music.
typedef enum hge_tracker_part {
    // A column of the patterns.
    HGE_TRACKER_CHANNEL = 0,
    HGE_TRACKER_INSTRUMENT = 1,
} hge_tracker_part;

// What a store has under a key.
typedef enum hge_value_type {
    HGE_VALUE_NONE = 0,
    HGE_VALUE_BOOL = 1,
    HGE_VALUE_INT = 2,
    HGE_VALUE_FLOAT = 3,
    HGE_VALUE_STRING = 4,
    HGE_VALUE_BYTES = 5,
} hge_value_type;

// An engine. Every call takes one first.
typedef struct hge_engine hge_engine;

// Names any object. 0 is none; every other value is below 2^53, so it survives a double.
typedef uint64_t hge_handle;

// A node of any kind.
typedef hge_handle hge_node;

// A description of change over time.
typedef hge_handle hge_action;

// A row of sprite frames, each shown for a time.
typedef hge_handle hge_animation;

// A rectangle by its corner of least coordinates and its size.
typedef struct hge_rect {
    float x;
    float y;
    float width;
    float height;
} hge_rect;

// Called with the object that it was set on.
typedef void (*hge_object_fn)(hge_engine *hge, hge_handle object, void *user);

// Tells the host that the engine has finished with `user`. It comes exactly once, on the engine's thread.
typedef void (*hge_release_fn)(void *user);

// A host's own action. `phase` is one of `HGE_ACTION_*`, and `t` runs from 0 to 1, or past them under an ease.
typedef void (*hge_action_fn)(hge_engine *hge, hge_node node, uint32_t phase, float t, void *user);

// A texture or a sprite frame.
typedef hge_handle hge_picture;

// An image that can be drawn, or a render target.
typedef hge_handle hge_texture;

// A picture in a texture, which may lie turned and trimmed there.
typedef hge_handle hge_sprite_frame;

// Paints a widget of this size with `hge_brush_*`, over what its base kind has painted.
typedef void (*hge_widget_draw_fn)(hge_engine *hge, hge_node widget, float width, float height, void *user);

// Changes the size that a widget asks for, which comes as its base kind's. `room` is the width that it will get, or 0.
typedef void (*hge_widget_measure_fn)(hge_engine *hge,
                                      hge_node widget,
                                      float room,
                                      float *width,
                                      float *height,
                                      void *user);

// One thing that happened to a widget. `HGE_UI_*` says which fields each kind fills.
typedef struct hge_ui_event {
    // Set this to `sizeof(hge_ui_event)`.
    uint32_t size;
    // One of `HGE_UI_*`.
    uint32_t kind;
    hge_node widget;
    uint32_t code;
    uint32_t symbol;
    uint32_t count;
    // `HGE_MOD_*`.
    uint32_t modifiers;
    // The pointer's place is from the widget's top left, with y down in any scene.
    float x;
    float y;
    float dx;
    float dy;
    double value;
    // Never NULL. It lasts until the listener returns, or until the next event is polled.
    const char *text;
    // -1 where there is none.
    int32_t index;
} hge_ui_event;

// Returns true to consume the event. It then goes no further, and the widget does not react to it.
typedef bool (*hge_ui_fn)(hge_engine *hge, const hge_ui_event *event, void *user);

// A kind of widget. Set `size`; any function may be NULL.
typedef struct hge_widget_kind {
    // Set this to `sizeof(hge_widget_kind)`.
    uint32_t size;
    // The `HGE_WIDGET_*` that its widgets start with, besides their base's.
    uint32_t flags;
    // The built-in kind that it looks and behaves like; NULL is `box`.
    const char *base;
    // For a widget that was loaded, this comes with the next update.
    hge_object_fn created;
    hge_widget_draw_fn draw;
    hge_widget_measure_fn measure;
    // Gets every event of the widget's, after its listeners.
    hge_ui_fn event;
    hge_object_fn resized;
    hge_object_fn moved;
    hge_object_fn text_changed;
    hge_object_fn shown;
    hge_object_fn hidden;
    hge_object_fn focus_changed;
} hge_widget_kind;

// An outline or bitmap font. 0 stands for the built-in one.
typedef hge_handle hge_font;

// How a text looks. Set `size`; every other field has a default at 0.
typedef struct hge_text_style {
    // Set this to `sizeof(hge_text_style)`.
    uint32_t size;
    // Units to the em; 18 by default, or a bitmap font's own size.
    float font_size;
    hge_font font;
    // White by default.
    uint32_t color;
    // One of `HGE_ALIGN_*`.
    uint32_t align;
    // One of `HGE_VALIGN_*`.
    uint32_t vertical_align;
    // The box. Lines wrap at its width. A side of 0 follows the text.
    float width;
    float height;
    // Times the font's own line height.
    float line_spacing;
    // Added after each character.
    float letter_spacing;
    // How far the outline of an outline font reaches. It is black by default.
    float outline;
    uint32_t outline_color;
    // Where the shadow falls, to the right and down on screen. It is half-clear black by default.
    float shadow_x;
    float shadow_y;
    uint32_t shadow_color;
    // For an outline font. One that has no such face is thickened or slanted.
    bool bold;
    bool italic;
} hge_text_style;

// One play of a sound.
typedef hge_handle hge_channel;

// An effect, a stream or tracker music.
typedef hge_handle hge_sound;

// How an effect looks. Set `size`; every other field has a default at 0.
typedef struct hge_effect_options {
    // Set this to `sizeof(hge_effect_options)`.
    uint32_t size;
    // The cells of the grid; by default as many as suit the effect.
    uint32_t columns;
    uint32_t rows;
    // 10 units by default.
    float amplitude;
    // How many there are over the whole action; 3 by default.
    float waves;
    // A point, from the middle, in widths to the right and heights down.
    float x;
    float y;
    // By default it reaches the corners.
    float radius;
    // The picture stays as the action leaves it, until `hge_node_clear_effect`.
    bool stays;
} hge_effect_options;

// Gives the address of an OpenGL function in the host's context, as `glfwGetProcAddress` does.
typedef void *(*hge_gl_loader_fn)(const char *name);

// How an engine starts. Set `size`; every other field has a default at 0.
typedef struct hge_config {
    // Set this to `sizeof(hge_config)`.
    uint32_t size;
    // `HGE_FPS_VSYNC`, `HGE_FPS_UNLIMITED` or a cap in frames a second.
    int32_t fps;
    // The window's title; "Hedgerow" by default.
    const char *title;
    // The window's size, and the design resolution; 800 by 600 by default.
    uint32_t width;
    uint32_t height;
    // Where files are looked for after all packs; the executable's folder by default.
    const char *base_folder;
    // One of `HGE_SCALE_*`: how the design resolution follows a window of another size.
    uint32_t scale_policy;
    // One of `HGE_PATH_*`.
    uint32_t draw_path;
    // Leaves the window for `hge_window_open`.
    bool no_window;
    // Draws off screen, as `HEDGEROW_HEADLESS=1` does.
    bool headless;
    bool resizable;
    bool fullscreen;
    // Gives the screen a depth buffer, for `hge_gfx_set_depth`.
    bool depth_buffer;
    // Asks for a compatibility context instead of 3.3 core, for a host with older GL code.
    bool gl_compatibility;
    // Closing the window only queues `HGE_EVENT_QUIT`; the host decides whether to call `hge_engine_quit`.
    bool manual_quit;
    // Ignores the `HEDGEROW_*` environment variables.
    bool ignore_environment;
    // The rate of the mix, unless the device has its own; 44,100 by default.
    uint32_t sample_rate;
    // Opens no sound device. Sounds still load, and play in silence.
    bool no_sound;
    // A frame starts with the last one's picture instead of black, which costs a copy of the screen.
    bool keep_screen;
} hge_config;

// Called once in each frame of `hge_engine_run`.
typedef void (*hge_frame_fn)(hge_engine *hge, void *user);

// Gets one finished line, without a line break, which lasts for the call. `level` is one of `HGE_LOG_*`.
typedef void (*hge_log_fn)(hge_engine *hge, uint32_t level, const char *line, void *user);

// One event. `HGE_EVENT_*` says which fields each kind fills; the rest are 0. Positions are in design units.
typedef struct hge_event {
    // Set this to `sizeof(hge_event)`.
    uint32_t size;
    // One of `HGE_EVENT_*`.
    uint32_t kind;
    uint32_t code;
    uint32_t symbol;
    uint32_t device;
    uint32_t count;
    // `HGE_MOD_*`, as they were just after the event.
    uint32_t modifiers;
    float x;
    float y;
    float dx;
    float dy;
    float value;
    hge_handle object;
    // Never NULL from `hge_event_poll`, and lasts until the next call of it.
    const char *text;
    // The UI has used it.
    bool consumed;
} hge_event;

// Where a bitmap font has a character's picture, and how it is placed.
typedef struct hge_glyph {
    // The font holds it.
    hge_texture texture;
    hge_rect source;
    // From the pen, which is at the top of the line.
    float offset_x;
    float offset_y;
    float advance;
    float line_height;
} hge_glyph;

// One sprite of an array of any textures, with the arguments of `hge_gfx_sprite_pivot`.
typedef struct hge_pivot_item {
    hge_rect source;
    hge_handle texture;
    float pivot_x;
    float pivot_y;
    float x;
    float y;
    float scale_x;
    float scale_y;
    float angle;
    uint32_t color;
} hge_pivot_item;

// One sprite of an array, centred on (`x`, `y`).
typedef struct hge_sprite_item {
    float x;
    float y;
    float angle;
    // A negative scale mirrors.
    float scale_x;
    float scale_y;
    uint32_t color;
    // The texels to draw, cut to the texture. A width or height of 0 means the whole image.
    uint16_t source_x;
    uint16_t source_y;
    uint16_t source_width;
    uint16_t source_height;
} hge_sprite_item;

// A corner of a quad, a triangle or a line.
typedef struct hge_vertex {
    float x;
    float y;
    // From 0 (near) to 1. Used only while depth is on.
    float z;
    uint32_t color;
    // From 0 to 1 across the texture, padding included.
    float u;
    float v;
} hge_vertex;

// A GLSL program of the host's.
typedef hge_handle hge_shader;

// What one frame cost to draw.
typedef struct hge_stats {
    // Set this to `sizeof(hge_stats)`.
    uint32_t size;
    uint32_t draw_calls;
    // Quads that took the fast path. A triangle or a line counts as a quad.
    uint32_t fast_quads;
    // Quads that took the general path.
    uint32_t general_quads;
    // Sprites of arrays and of long runs, which the GPU expanded.
    uint32_t instanced_sprites;
    // Batches ended by a texture outside the current atlas page, or another filter.
    uint32_t breaks_by_texture;
    // Batches ended by a change of blending or depth.
    uint32_t breaks_by_blend;
    // Batches ended by a change of shader or of path.
    uint32_t breaks_by_shader;
    // Batches ended by a change of clip or target.
    uint32_t breaks_by_clip;
    // Batches ended by a full buffer, a uniform, a texture update or the host's own GL.
    uint32_t breaks_by_flush;
    uint32_t atlas_pages;
    // Living objects of all kinds.
    uint32_t objects;
    // GPU memory in textures, without mipmaps.
    uint64_t texture_bytes;
    // Quads of still nodes that were drawn from an earlier frame's vertices.
    uint32_t retained_quads;
} hge_stats;

// What a hook is called for. `HGE_HOOK_*` says which fields each kind fills; the rest are 0.
typedef struct hge_hook_call {
    // One of `HGE_HOOK_*`.
    uint32_t kind;
    uint32_t value;
    float x;
    float y;
    hge_handle other;
} hge_hook_call;

// A node's hook. `call` lasts until it returns.
typedef void (*hge_hook_fn)(hge_engine *hge, hge_node node, const hge_hook_call *call, void *user);

// An INI file.
typedef hge_handle hge_ini;

// A load that runs in the background.
typedef hge_handle hge_job;

// How a texture starts. Set `size`; every other field has a default at 0.
typedef struct hge_texture_options {
    // Set this to `sizeof(hge_texture_options)`.
    uint32_t size;
    // One of `HGE_FILTER_*`.
    uint32_t filter;
    // One of `HGE_WRAP_*`.
    uint32_t wrap_x;
    uint32_t wrap_y;
    bool mipmaps;
    // The colours are already multiplied by their alpha. Targets, and files that say so, always are.
    bool premultiplied;
    // Grows each side to a power of two, with the image at the top left and the rest transparent.
    bool pad_to_power_of_two;
    // Gives a target a depth buffer.
    bool depth_buffer;
    // Multiplies the colours by their alpha as they are loaded, for blend factors and shaders that expect that.
    bool premultiply;
} hge_texture_options;

// One stretch of a rich text. A field of 0 is as the style has it.
typedef struct hge_text_span {
    const char *text;
    uint32_t color;
    float font_size;
    bool bold;
    bool italic;
} hge_text_span;

// Places `count` children in a room of `width` by `height`, by changing their `rects`, which come with the sizes that
// they ask for. A side of 0 is as much as is needed. Rectangles run down from the top left, inside the padding.
typedef void (*hge_layout_fn)(hge_engine *hge,
                              hge_node widget,
                              const hge_node *children,
                              hge_rect *rects,
                              size_t count,
                              float width,
                              float height,
                              void *user);

// One element. Its children follow it, each one deeper.
typedef struct hge_element {
    const char *name;
    // The text that is directly inside it.
    const char *text;
    // Each name followed by its value, ending with NULL.
    const char *const *attributes;
    // 0 for the root.
    uint32_t depth;
    uint32_t line;
} hge_element;

// One frame of a sheet. Its `region`, `rotated` and `trim` are as for `hge_sprite_frame_create`.
typedef struct hge_sheet_entry {
    const char *name;
    // Its other names, ending with NULL.
    const char *const *aliases;
    // The image that the sheet names.
    const char *image;
    hge_rect region;
    hge_rect trim;
    uint32_t rotated;
} hge_sheet_entry;

// One animation of a list.
typedef struct hge_animation_entry {
    const char *name;
    // The sheets that the list names, ending with NULL.
    const char *const *sheets;
    // The names of its sprite frames, ending with NULL.
    const char *const *frames;
    // For each of those, its notification as XML, and for how many units it is shown.
    const char *const *notifications;
    const float *units;
    // In seconds.
    float unit;
    // A negative number is for ever.
    int32_t loops;
    uint32_t restores;
} hge_animation_entry;

// A value, and how far each particle's may be from it.
typedef struct hge_varied {
    float value;
    float variance;
} hge_varied;

// As `hge_particle_settings`, in cocos2d's terms: y is up, and angles are degrees, which run anticlockwise for all but
// the spin. Nothing has a default.
typedef struct hge_cocos_emitter {
    uint32_t mode;
    uint32_t capacity;
    uint32_t burst;
    float rate;
    // A negative one is for ever.
    float duration;
    uint32_t aligned;
    hge_varied life;
    hge_varied x;
    hge_varied y;
    hge_varied angle;
    hge_varied speed;
    float gravity_x;
    float gravity_y;
    hge_varied radial;
    hge_varied tangential;
    hge_varied start_radius;
    // A value of -1 keeps the start's, here and for the size.
    hge_varied end_radius;
    hge_varied orbit;
    hge_varied start_size;
    hge_varied end_size;
    hge_varied start_spin;
    hge_varied end_spin;
    hge_varied start_color[4];
    hge_varied end_color[4];
} hge_cocos_emitter;

// One of cocos2d's particle files.
typedef struct hge_emitter_file {
    hge_cocos_emitter emitter;
    float x;
    float y;
    // The source's and the destination's, each one of `HGE_FACTOR_*`.
    uint32_t blend[2];
    // The image that it names, and the one that it holds in base64.
    const char *image;
    const char *embedded;
} hge_emitter_file;

// Each particle takes a value between the two, evenly at random.
typedef struct hge_range {
    float min;
    float max;
} hge_range;

// A particle system. Directions are as on screen, whichever way the scene's y points: y is down, and angles are
// clockwise from pointing right. Set `size`; every other field has a default at 0.
typedef struct hge_particle_settings {
    // Set this to `sizeof(hge_particle_settings)`.
    uint32_t size;
    // One of `HGE_RULES_*`.
    uint32_t rules;
    // One of `HGE_EMITTER_*`.
    uint32_t mode;
    // One of `HGE_SPACE_*`.
    uint32_t space;
    // The most that live at once; by default as many as the rate and the burst need.
    uint32_t capacity;
    // How many are born at the start.
    uint32_t burst;
    // Births a second.
    float rate;
    // For how many seconds it emits; for ever by default.
    float duration;
    // Not 0: the node leaves its parent once it has stopped and is empty.
    uint32_t auto_remove;
    // Not 0: an angle of -π/2 points back along the emitter's last move.
    uint32_t relative;
    // Not 0: a particle is also turned by the angle at which it leaves.
    uint32_t aligned;
    // In seconds; 1 by default.
    hge_range life;
    // From the emitter, at birth.
    hge_range x;
    hge_range y;
    hge_range angle;
    hge_range speed;
    float gravity_x;
    hge_range gravity_y;
    // Acceleration away from the emitter, and clockwise around it.
    hge_range radial;
    hge_range tangential;
    // In radius mode: the distance from the emitter, and the radians a second around it.
    hge_range start_radius;
    hge_range end_radius;
    hge_range orbit;
    // The picture's longer side, or under HGE's rules its scale; 16 by default.
    hge_range start_size;
    // A negative one keeps the size that the particle started with.
    hge_range end_size;
    hge_range start_spin;
    hge_range end_spin;
    // Red, green, blue and alpha, from 0 to 1. The start is white by default, and the end clear.
    hge_range start_color[4];
    hge_range end_color[4];
} hge_particle_settings;

// Fills `values` with `count` numbers from 0 to 1.
typedef void (*hge_random_fn)(hge_engine *hge, float *values, size_t count, void *user);

// What a plugin says of itself. Its strings last for as long as it is installed.
typedef struct hge_plugin_info {
    // Set this to `sizeof(hge_plugin_info)`.
    uint32_t size;
    // `HGE_PLUGIN_ABI`.
    uint32_t abi;
    // One word, which no other plugin has.
    const char *name;
    const char *maker;
    const char *description;
    // What it is for, such as "capture" or "decoder".
    const char *plugin_type;
    // The plugins that it needs, separated by commas. Each is a name, and may be followed by the least version that
    // will do, whose first part must match: "physics 2.1, script".
    const char *needs;
    uint32_t major;
    uint32_t minor;
    uint32_t patch;
} hge_plugin_info;

// Gives an image's size, or returns false if the file is not of this format.
typedef bool (*hge_image_measure_fn)(const void *bytes, size_t size, uint32_t *width, uint32_t *height, void *user);

// Fills in that many 0xAARRGGBB pixels, top row first and not premultiplied, or returns false if the file is damaged.
typedef bool (*hge_image_decode_fn)(const void *bytes, size_t size, uint32_t *pixels, void *user);

// An image format. Its functions run on any thread, several at once, and must not call the engine.
typedef struct hge_image_format {
    // Set this to `sizeof(hge_image_format)`.
    uint32_t size;
    hge_image_measure_fn measure;
    hge_image_decode_fn decode;
} hge_image_format;

// Copies up to `count` bytes from `offset`, and returns how many: fewer only at the end, or on a failure.
typedef size_t (*hge_read_fn)(void *context, uint64_t offset, void *buffer, size_t count);

// A file that a decoder or a pack format reads. It lasts until what was opened on it is closed.
typedef struct hge_file_reader {
    // In bytes.
    uint64_t length;
    // Pass this to `read`.
    void *context;
    hge_read_fn read;
} hge_file_reader;

// Starts decoding a file and gives its rate and channels, or returns NULL if it is not of this format.
typedef void *(*hge_sound_open_fn)(const hge_file_reader *file, uint32_t *rate, uint32_t *channels, void *user);

// Writes up to `frames` interleaved frames of -1 to 1, and returns how many; 0 at the end.
typedef size_t (*hge_sound_read_fn)(void *state, float *samples, size_t frames, void *user);

// Goes to exactly this frame, or returns false, after which the file is opened afresh and read up to it.
typedef bool (*hge_sound_seek_fn)(void *state, uint64_t frame, void *user);

// Frees what an `open` function returned.
typedef void (*hge_close_fn)(void *state, void *user);

// A sound format. Its functions run on any thread, one at a time for each state, and must not call the engine.
typedef struct hge_sound_format {
    // Set this to `sizeof(hge_sound_format)`.
    uint32_t size;
    hge_sound_open_fn open;
    hge_sound_read_fn read;
    // May be NULL, as may `close`.
    hge_sound_seek_fn seek;
    hge_close_fn close;
} hge_sound_format;

// Opens a pack, or returns NULL if the file is not of this format. `password` may be NULL.
typedef void *(*hge_pack_open_fn)(const hge_file_reader *file, const char *password, void *user);

// The UTF-8 name and the size of entry `index`, or NULL past the last. The name lasts until the next call.
typedef const char *(*hge_pack_entry_fn)(void *state, size_t index, uint64_t *size, void *user);

// Writes the whole entry, or returns false if it is damaged.
typedef bool (*hge_pack_read_fn)(void *state, size_t index, void *buffer, void *user);

// A pack format. Its functions run on any thread, one at a time for each state, and must not call the engine.
typedef struct hge_pack_format {
    // Set this to `sizeof(hge_pack_format)`.
    uint32_t size;
    hge_pack_open_fn open;
    hge_pack_entry_fn entry;
    hge_pack_read_fn read;
    // May be NULL.
    hge_close_fn close;
} hge_pack_format;

// A texture has been made with this size, or with a size of 0 deleted. Its number may then be used again.
typedef void (*hge_render_texture_fn)(uint32_t texture, uint32_t width, uint32_t height, void *user);

// Part of a texture has changed. The rows of `pixels` are `pitch` pixels apart.
typedef void (*hge_render_upload_fn)(uint32_t texture,
                                     const hge_rect *area,
                                     const uint32_t *pixels,
                                     size_t pitch,
                                     void *user);

// Quads that share their state, or with none a clear. Numbers of textures are the renderer's, not handles.
typedef struct hge_batch {
    // The texture that is drawn on, or 0 for the screen; and its size in pixels.
    uint32_t target;
    uint32_t target_width;
    uint32_t target_height;
    // In pixels from the top left.
    hge_rect clip;
    // For a clear: what the clip is filled with.
    uint32_t clear_color;
    // Four to a quad, split as 0-1-2 and 2-3-0. They last until the function returns.
    const hge_vertex *vertices;
    size_t quad_count;
    // From a vertex's x, y and z to pixels and depth, by columns.
    float matrix[16];
    uint32_t texture;
    // One of `HGE_FILTER_*`, and one of `HGE_WRAP_*` for each axis.
    uint32_t filter;
    uint32_t wrap[2];
    // `HGE_FACTOR_*`: the source's and the destination's for colour, and then for alpha.
    uint32_t blend[4];
    // One of `HGE_DEPTH_*`.
    uint32_t depth;
    // A sum of `HGE_BATCH_*`.
    uint32_t flags;
} hge_batch;

// A batch, which lasts until it returns.
typedef void (*hge_render_batch_fn)(const hge_batch *batch, void *user);

// The frame is complete.
typedef void (*hge_render_end_fn)(void *user);

// Fills in the pixels of a target, or with 0 of the screen, top row first.
typedef void (*hge_render_read_fn)(uint32_t target, uint32_t width, uint32_t height, uint32_t *pixels, void *user);

// A renderer. Any function may be NULL. They run in the middle of drawing, and must not call the engine.
typedef struct hge_renderer {
    // Set this to `sizeof(hge_renderer)`.
    uint32_t size;
    hge_render_texture_fn texture;
    hge_render_upload_fn upload;
    hge_render_batch_fn batch;
    hge_render_end_fn end_frame;
    // Used where there is no window. Without it, what is read back is black.
    hge_render_read_fn read;
} hge_renderer;

// Makes an object, or returns NULL to refuse.
typedef void *(*hge_create_fn)(hge_engine *hge, const char *arguments, void *user);

// What a factory has made.
typedef hge_handle hge_object;

// An update, a timer or a listener. It is valid until it ends.
typedef hge_handle hge_task;

// Gets the seconds that have passed: the step for an update, and the wait for a timer.
typedef void (*hge_tick_fn)(hge_engine *hge, hge_node node, float seconds, void *user);

// The looks of every kind of widget.
typedef hge_handle hge_scheme;

// A theme. Set `size`. Each array has an entry for each `HGE_STATE_*`, and 0 there is not set.
typedef struct hge_theme {
    // Set this to `sizeof(hge_theme)`.
    uint32_t size;
    // One of `HGE_THEME_*`.
    uint32_t kind;
    // For a rectangle: its corners, its border, and how far its shadow is blurred.
    float radius;
    float border;
    float shadow;
    float padding_x;
    float padding_y;
    // For a grid: the left, top, right and bottom that do not stretch.
    float slices[4];
    uint32_t fill[HGE_STATE_COUNT];
    // The colour of text and icons; the palette's by default.
    uint32_t text[HGE_STATE_COUNT];
    // The colour of the border.
    uint32_t line[HGE_STATE_COUNT];
    // For a bitmap or a grid. The scheme holds them.
    hge_picture pictures[HGE_STATE_COUNT];
} hge_theme;

// Paints one part of a widget, over `rect`, with `hge_brush_*`. `state` is one of `HGE_STATE_*`.
typedef void (*hge_theme_fn)(hge_engine *hge,
                             hge_node widget,
                             const hge_rect *rect,
                             uint32_t state,
                             bool focused,
                             void *user);

// The numbers of an entry, each as the script's key of that name gives it, or its default. Switches are 0 or 1.
typedef struct hge_entry_values {
    int32_t resgroup;
    uint32_t mipmap;
    int32_t amplify;
    int32_t size[2];
    uint32_t zbuffer;
    float rect[4];
    float hotspot[2];
    uint32_t flip[2];
    uint32_t color;
    float zorder;
    // HGE's bits: 1 adds the colour, 2 blends by alpha instead of adding, and 4 writes depth.
    uint32_t blendmode;
    int32_t frames;
    float fps;
    // HGE's bits: 1 is reversed, 2 goes there and back, and 4 loops.
    uint32_t mode;
    float scale;
    float proportion;
    float tracking;
    float spacing;
    float rotation;
    int32_t mesh[2];
} hge_entry_values;

// One declaration of a resource script, with what it inherits. No string is NULL.
typedef struct hge_script_entry {
    // One of `HGE_ENTRY_*`.
    uint32_t entry_type;
    const char *name;
    const char *filename;
    // The name of a texture's entry, or of a file.
    const char *texture;
    const char *sprite;
    hge_entry_values values;
} hge_script_entry;

// How to play a sound. Set `size`; every other field has a default at 0.
typedef struct hge_play_options {
    // Set this to `sizeof(hge_play_options)`.
    uint32_t size;
    // 1 by default; for a volume of 0, set `muted`.
    float volume;
    float pan;
    // 1 by default.
    float pitch;
    // The seconds in which the volume rises from 0.
    float fade_in;
    // From 1 to `HGE_GROUP_COUNT`. By default it follows from the kind of sound.
    uint32_t group;
    // Where in the sound to start.
    double start;
    // A loop plays on to `loop_end`, which is the sound's end by default, and from then on starts at `loop_start`.
    double loop_start;
    double loop_end;
    // A sound never takes the voice of one with a higher priority.
    int32_t priority;
    bool looping;
    bool paused;
    bool muted;
} hge_play_options;

// A folder of saved data.
typedef hge_handle hge_store;

// A file that is read in pieces.
typedef hge_handle hge_stream;

// What a map is like.
typedef struct hge_map_info {
    // Set this to `sizeof(hge_map_info)`.
    uint32_t size;
    // One of `HGE_MAP_*`.
    uint32_t orientation;
    uint32_t columns;
    uint32_t rows;
    float cell_width;
    float cell_height;
    // For a layer, one of `HGE_LAYER_*`.
    uint32_t layer_kind;
    uint32_t object_count;
} hge_map_info;

// A tile, ready to be drawn by hand.
typedef struct hge_tile_item {
    int32_t column;
    int32_t row;
    hge_texture texture;
    // In texels.
    hge_rect region;
    // Where the region's corners go in the layer's space, clockwise from its top left. This has the tile's flips.
    float xs[4];
    float ys[4];
} hge_tile_item;

// An object of a map.
typedef struct hge_map_object {
    // Set this to `sizeof(hge_map_object)`.
    uint32_t size;
    uint32_t id;
    const char *name;
    // Its class, or in an older file its type.
    const char *class_name;
    // One of `HGE_OBJECT_*`.
    uint32_t shape;
    // The id of a tile object's tile.
    uint32_t tile;
    // The upright box around it, in its layer's space.
    hge_rect bounds;
    // Its x, y, width and height as the file has them.
    hge_rect in_file;
    // In radians.
    float rotation;
    // 1 or 0.
    uint32_t visible;
} hge_map_object;

// One step of a touch.
typedef struct hge_touch {
    // One of `HGE_TOUCH_*`.
    uint32_t phase;
    // A finger, or `HGE_POINTER_MOUSE`.
    uint32_t pointer;
    // In the space of the listener's node, as are the next four.
    float x;
    float y;
    // Since the last step.
    float dx;
    float dy;
    float start_x;
    float start_y;
    float screen_x;
    float screen_y;
} hge_touch;

// Returns true from `HGE_TOUCH_BEGAN` to claim the touch. `touch` lasts until it returns.
typedef bool (*hge_touch_fn)(hge_engine *hge, hge_node node, const hge_touch *touch, void *user);

// Writes row `index`, as a string, into `buffer`.
typedef void (*hge_item_fn)(hge_engine *hge,
                            hge_node widget,
                            uint32_t index,
                            char *buffer,
                            size_t capacity,
                            void *user);

// Gives the address of one of the API's functions, or NULL.
typedef const void *(*hge_find_fn)(const char *name);

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// ---------------------------------------------------------------------------------------------------------------------
// The engine. It belongs to the thread that made it. One engine at a time has a window; any number have none.
// ---------------------------------------------------------------------------------------------------------------------

// The library's version, such as "1.2.3". The string is static.
const char *hge_version(void);

// Makes an engine and, unless `config` says otherwise, opens its window. `config` may be NULL.
hge_engine *hge_engine_create(const hge_config *config);

// Closes the window and frees every object. Inside a callback, that happens when the outermost call returns.
// The pointer stays safe to pass: later calls fail. NULL is ignored.
bool hge_engine_destroy(hge_engine *hge);

// Runs frames until the game quits. Each calls `update`, then `draw`, or `hge_director_draw` if that is NULL.
// Either may be NULL.
bool hge_engine_run(hge_engine *hge, hge_frame_fn update, hge_frame_fn draw, void *user);

// Makes the next `hge_frame_begin` return false. The loop can be started again afterwards.
bool hge_engine_quit(hge_engine *hge);

// Whether the engine draws off screen, by its config or by `HEDGEROW_HEADLESS`.
bool hge_engine_is_headless(hge_engine *hge);

// ---------------------------------------------------------------------------------------------------------------------
// Errors and the log. A call that fails returns false, 0 or NULL, sets its thread's last error, and logs it.
// ---------------------------------------------------------------------------------------------------------------------

// The last failure on this thread: the call, the file or argument, and the cause. Empty if there was none.
// The string lasts until this thread's next failure or `hge_clear_error`; success does not change it.
const char *hge_last_error(void);

// The kind of the last failure on this thread: one of `HGE_ERROR_*`.
uint32_t hge_last_error_code(void);

// Forgets this thread's last failure, so that a 0 from a getter can be told from a failure.
void hge_clear_error(void);

// Sends the log to `callback`, on the engine's thread, or with NULL back to standard error.
// A line that the engine repeats frame after frame is sent once.
bool hge_log_set_callback(hge_engine *hge, hge_log_fn callback, void *user, hge_release_fn release);

// Writes `line` to the log as it is. `level` is one of `HGE_LOG_*`.
bool hge_log_write(hge_engine *hge, uint32_t level, const char *line);

// ---------------------------------------------------------------------------------------------------------------------
// References. `create`, `load` and `open` calls give the caller one reference; getters give none.
// An object lives while the host or another object holds it, and no longer than its engine.
// ---------------------------------------------------------------------------------------------------------------------

// Adds a reference, and returns `object`.
hge_handle hge_retain(hge_engine *hge, hge_handle object);

// Gives up a reference. From another thread, that happens when the next frame begins.
// Releasing 0, or anything after the engine is destroyed, does nothing and succeeds.
bool hge_release(hge_engine *hge, hge_handle object);

// Gives up a reference at the next `hge_frame_end`, and returns `object`.
hge_handle hge_autorelease(hge_engine *hge, hge_handle object);

// Whether `object` is alive in this engine. A handle that is not is no failure here.
bool hge_is_valid(hge_engine *hge, hge_handle object);

// One of `HGE_KIND_*`; `HGE_KIND_NONE` for an object that is not alive.
uint32_t hge_kind_of(hge_engine *hge, hge_handle object);

// ---------------------------------------------------------------------------------------------------------------------
// Files by name, from packs and folders. These calls work from any thread and need no window.
// Names ignore case and the kind of slash. The latest mount is searched first, and the base folder last.
// ---------------------------------------------------------------------------------------------------------------------

// Attaches a zip pack, which may itself be inside a pack. `password` may be NULL; a wrong one fails here.
bool hge_resource_attachpack(hge_engine *hge, const char *name, const char *password);

// Attaches a copy of the zip pack in the `size` bytes at `bytes`. `name` is for errors and for removing it.
bool hge_resource_attachmemory(hge_engine *hge,
                               const char *name,
                               const void *bytes,
                               size_t size,
                               const char *password);

// Attaches a folder on disk as if it were a pack.
bool hge_resource_attachfolder(hge_engine *hge, const char *name);

// Removes the pack or folder that was attached as `name`. Open streams and loads in progress go on.
bool hge_resource_removepack(hge_engine *hge, const char *name);

// Removes every pack and folder.
bool hge_resource_removeallpacks(hge_engine *hge);

// Sets the Windows code page, such as 936 or 866, of names that are not marked as UTF-8 in packs attached
// afterwards. 0 goes back to UTF-8.
bool hge_resource_setcodepage(hge_engine *hge, uint32_t code_page);

// Makes names be tried under `folder`, in every mount, before they are tried as they are. The latest comes first.
bool hge_resource_addsearchpath(hge_engine *hge, const char *folder);

// Removes every search path.
bool hge_resource_clearsearchpaths(hge_engine *hge);

// Lets files name those in `folder` on disk, which is not searched.
bool hge_resource_allowfolder(hge_engine *hge, const char *folder);

// For a host's own formats: fails if `name`, which has been read from `file`, leads to a file on disk that is outside
// the game's folders. The library's loaders make this check themselves.
bool hge_resource_checkname(hge_engine *hge, const char *file, const char *name);

// Whether there is a file called `name`. One that is missing is no failure here.
bool hge_resource_exists(hge_engine *hge, const char *name);

// Reads a whole file, followed by a 0 byte that `size` does not count. `size` may be NULL.
// Free the result with `hge_resource_free`.
void *hge_resource_load(hge_engine *hge, const char *name, size_t *size);

// Frees what a load or an enumeration returned, also after the engine is destroyed. NULL is ignored.
bool hge_resource_free(const void *memory);

// Copies into `buffer` the path on disk that `name` has, or would have, under the base folder.
// NULL gives that folder, ending in a separator. Returns the size needed.
size_t hge_resource_makepath(hge_engine *hge, const char *name, char *buffer, size_t capacity);

// The files, in packs and on disk, whose names match `pattern`, in which `*` and `?` may stand in any part.
// The list is sorted, holds names that can be loaded as they are, and ends with NULL. `count` may be NULL.
// Free the result with `hge_resource_free`.
char **hge_resource_enumfiles(hge_engine *hge, const char *pattern, size_t *count);

// As `hge_resource_enumfiles`, for folders. Free the result with `hge_resource_free`.
char **hge_resource_enumfolders(hge_engine *hge, const char *pattern, size_t *count);

// ---------------------------------------------------------------------------------------------------------------------
// HGE's resource scripts and string tables, and text in a Windows code page. Names and strings from those files are
// their own bytes. A fault inside one is logged with its line, and the rest is still read.
// ---------------------------------------------------------------------------------------------------------------------

// Reads a resource script and those that it includes, as `count` entries. Free the result with `hge_resource_free`.
hge_script_entry *hge_resource_loadscript(hge_engine *hge, const char *name, size_t *count);

// Reads a string table, as a list of each name followed by its string, which ends with NULL.
// Free the result with `hge_resource_free`.
char **hge_resource_loadstrings(hge_engine *hge, const char *name);

// Copies `text`, which is in a code page such as 1251, into `buffer` as UTF-8, and returns the size needed.
size_t hge_codepage_decode(uint32_t page, const char *text, char *buffer, size_t capacity);

// The other way. A character that the page lacks becomes a question mark.
size_t hge_codepage_encode(uint32_t page, const char *text, char *buffer, size_t capacity);

// ---------------------------------------------------------------------------------------------------------------------
// XML files and property lists as a list of their elements, for a host's own data.
// ---------------------------------------------------------------------------------------------------------------------

// Reads the XML or the binary property list in the `size` bytes at `bytes`, as `count` elements in their order.
// Free the result with `hge_resource_free`.
hge_element *hge_markup_parse(const void *bytes, size_t size, size_t *count);

// The other way: `count` elements as the text of an XML file. `attributes` and `text` may be NULL.
// Free the result with `hge_resource_free`.
char *hge_markup_write(const hge_element *elements, size_t count);

// Writes that text to a file on disk. A failure leaves the file that was there.
bool hge_markup_save(const hge_element *elements, size_t count, const char *path);

// Decodes base64 text, in which white space is ignored, as `size` bytes and a 0. Free the result with
// `hge_resource_free`.
void *hge_markup_decode_base64(const char *text, size_t *size);

// ---------------------------------------------------------------------------------------------------------------------
// What a sheet, a list of animations or a particle file says, for a host that makes its own objects of it. Each call
// reads the `size` bytes at `bytes`, and loads nothing that they name. No string in a result is NULL.
// ---------------------------------------------------------------------------------------------------------------------

// Reads a sheet that `hge_cache_add_sheet` could add, as `count` frames. Free the result with `hge_resource_free`.
hge_sheet_entry *hge_markup_read_sheet(const void *bytes, size_t size, size_t *count);

// Reads a list that `hge_cache_add_animations` could add, as `count` animations. Free the result with
// `hge_resource_free`.
hge_animation_entry *hge_markup_read_animations(const void *bytes, size_t size, size_t *count);

// Reads one of cocos2d's particle files. Free the result with `hge_resource_free`.
hge_emitter_file *hge_markup_read_emitter(const void *bytes, size_t size);

// ---------------------------------------------------------------------------------------------------------------------
// Files that are read in pieces, with seeking, wherever they are stored.
// ---------------------------------------------------------------------------------------------------------------------

// Opens a file. One in a pack is checked against its checksum first.
hge_stream hge_stream_open(hge_engine *hge, const char *name);

// Reads up to `size` bytes into `buffer`, and returns how many: fewer only at the end, or 0 on failure.
size_t hge_stream_read(hge_engine *hge, hge_stream stream, void *buffer, size_t size);

// Moves to `position` bytes from the start.
bool hge_stream_seek(hge_engine *hge, hge_stream stream, uint64_t position);

// How many bytes from the start the next read begins.
uint64_t hge_stream_get_position(hge_engine *hge, hge_stream stream);

// The file's size in bytes.
uint64_t hge_stream_get_size(hge_engine *hge, hge_stream stream);

// ---------------------------------------------------------------------------------------------------------------------
// Loading in the background. Jobs finish in order, inside `hge_frame_begin` or a wait: each then queues
// `HGE_EVENT_JOB_DONE` and calls its callback. A job that is released early still runs, and still calls back.
// ---------------------------------------------------------------------------------------------------------------------

// Starts loading a texture. `options` and `done` may be NULL.
hge_job hge_job_load_texture(hge_engine *hge,
                             const char *name,
                             const hge_texture_options *options,
                             hge_object_fn done,
                             void *user,
                             hge_release_fn release);

// Starts loading a file's bytes. `done` may be NULL.
hge_job hge_job_load_file(hge_engine *hge,
                          const char *name,
                          hge_object_fn done,
                          void *user,
                          hge_release_fn release);

// One of `HGE_JOB_*`.
uint32_t hge_job_get_state(hge_engine *hge, hge_job job);

// The texture, which the job holds: retain it to keep it longer. For a failed job, fails with the job's error.
hge_texture hge_job_get_texture(hge_engine *hge, hge_job job);

// The bytes, followed by a 0 byte, which last as long as the job. For a failed job, fails with the job's error.
const void *hge_job_get_bytes(hge_engine *hge, hge_job job, size_t *size);

// Blocks until the job is over. Fails with the job's error if it failed or was cancelled.
bool hge_job_wait(hge_engine *hge, hge_job job);

// Blocks until every job is over.
bool hge_job_wait_all(hge_engine *hge);

// Stops a job, without calling its callback. One that is already over is left as it is.
bool hge_job_cancel(hge_engine *hge, hge_job job);

// The share, from 0 to 1, of the jobs started since none was loading that are over. 1 when none is loading.
float hge_job_get_progress(hge_engine *hge);

// ---------------------------------------------------------------------------------------------------------------------
// The loop, which the host owns.
// ---------------------------------------------------------------------------------------------------------------------

// Takes input, steps the clock, starts a black screen, finishes background jobs, and moves the scene on.
// Returns false when the game should quit, with the last error cleared; or on failure.
bool hge_frame_begin(hge_engine *hge);

// Shows the frame, releases what was autoreleased, resets the transform and the clip, and waits for the frame rate.
bool hge_frame_end(hge_engine *hge);

// ---------------------------------------------------------------------------------------------------------------------
// Game time. It stands still during a frame, and moves on by at most a quarter of a second between two.
// ---------------------------------------------------------------------------------------------------------------------

// The sum of all steps so far, in seconds.
double hge_timer_gettime(hge_engine *hge);

// This frame's step, in seconds.
float hge_timer_getdelta(hge_engine *hge);

// Frames a second, averaged over half a second and rounded.
int32_t hge_timer_getfps(hge_engine *hge);

// How many frames have begun.
uint64_t hge_timer_getframe(hge_engine *hge);

// Sets `HGE_FPS_VSYNC`, `HGE_FPS_UNLIMITED` or a cap in frames a second.
bool hge_timer_setfps(hge_engine *hge, int32_t fps);

// ---------------------------------------------------------------------------------------------------------------------
// Random numbers that a replay repeats. A seed gives the same sequence on every machine.
// ---------------------------------------------------------------------------------------------------------------------

// Starts the sequence of `seed`. 0 picks one, as happens when the engine is made.
bool hge_random_seed(hge_engine *hge, uint64_t seed);

// A whole number from `min` to `max`, both included.
int32_t hge_random_int(hge_engine *hge, int32_t min, int32_t max);

// A number from `min` up to, and not including, `max`.
float hge_random_float(hge_engine *hge, float min, float max);

// ---------------------------------------------------------------------------------------------------------------------
// The window. Settings made while none is open take effect when one opens. Sizes are in window units,
// which on a HiDPI screen are larger than pixels, and change only when a frame begins.
// ---------------------------------------------------------------------------------------------------------------------

// Opens the window, or for a headless engine its off-screen stand-in.
bool hge_window_open(hge_engine *hge);

// Closes the window, if one is open. Textures, targets and shaders keep their contents for the next.
bool hge_window_close(hge_engine *hge);

// Whether a window is open.
bool hge_window_is_open(hge_engine *hge);

// Whether the window has the keyboard. A headless one always has, unless a replay says otherwise.
bool hge_window_has_focus(hge_engine *hge);

// Sets the title.
bool hge_window_set_title(hge_engine *hge, const char *title);

// Asks for a size. The design resolution stays as it is.
bool hge_window_set_size(hge_engine *hge, uint32_t width, uint32_t height);

// The size in window units. Either pointer may be NULL, here and in every getter.
bool hge_window_get_size(hge_engine *hge, uint32_t *width, uint32_t *height);

// The size in pixels.
bool hge_window_get_pixel_size(hge_engine *hge, uint32_t *width, uint32_t *height);

// Sets how small the player can make the window.
bool hge_window_set_minimum_size(hge_engine *hge, uint32_t width, uint32_t height);

// Moves the window on the desktop, where the window system allows that.
bool hge_window_set_position(hge_engine *hge, int32_t x, int32_t y);

// Where the open window is on the desktop.
bool hge_window_get_position(hge_engine *hge, int32_t *x, int32_t *y);

// The size of the monitor that the open window is on.
bool hge_window_get_monitor_size(hge_engine *hge, uint32_t *width, uint32_t *height);

// Sets whether the player can resize the window.
bool hge_window_set_resizable(hge_engine *hge, bool resizable);

// Makes the window cover its monitor, at the desktop's resolution, or go back.
bool hge_window_set_fullscreen(hge_engine *hge, bool fullscreen);

// Whether the window has been set to cover its monitor.
bool hge_window_is_fullscreen(hge_engine *hge);

// Makes a copy of a texture's image the window's icon.
bool hge_window_set_icon(hge_engine *hge, hge_texture texture);

// Shows or hides the mouse pointer over the window.
bool hge_cursor_set_visible(hge_engine *hge, bool visible);

// Makes the pointer one of `HGE_CURSOR_*`.
bool hge_cursor_set_shape(hge_engine *hge, uint32_t shape);

// Makes the pointer a copy of a texture's image, pointing with its texel (`hot_x`, `hot_y`).
bool hge_cursor_set_image(hge_engine *hge, hge_texture texture, uint32_t hot_x, uint32_t hot_y);

// Replaces the config's `depth_buffer`, `gl_compatibility` and `keep_screen`, before the window is opened.
bool hge_window_set_context(hge_engine *hge, bool depth_buffer, bool gl_compatibility, bool keep_screen);

// Gives the screen a depth buffer from the next frame on, if it has none. Frames are then drawn off screen and copied.
bool hge_window_add_depth_buffer(hge_engine *hge);

// ---------------------------------------------------------------------------------------------------------------------
// The screen as the game sees it. Drawing, the mouse and touches are all in design units.
// ---------------------------------------------------------------------------------------------------------------------

// Sets the design resolution, and how it is fitted to the window: one of `HGE_SCALE_*`.
bool hge_screen_set_design(hge_engine *hge, float width, float height, uint32_t policy);

// The screen's size in design units, which some policies make follow the window.
bool hge_screen_get_size(hge_engine *hge, float *width, float *height);

// The part of the screen that the window shows: all of it, except under `HGE_SCALE_NO_BORDER`.
bool hge_screen_get_visible(hge_engine *hge, hge_rect *visible);

// The pixel of the window, from its top left, at a point of the screen.
bool hge_screen_to_pixels(hge_engine *hge, float x, float y, float *pixel_x, float *pixel_y);

// ---------------------------------------------------------------------------------------------------------------------
// The rest of the desktop. A headless engine has a clipboard of its own, and logs boxes and addresses instead.
// ---------------------------------------------------------------------------------------------------------------------

// Copies the clipboard's text into `buffer`, and returns the size needed.
size_t hge_clipboard_get_text(hge_engine *hge, char *buffer, size_t capacity);

// Puts text on the clipboard.
bool hge_clipboard_set_text(hge_engine *hge, const char *text);

// Shows a message, also without a window, and waits. `kind` is one of `HGE_BOX_*`. `buttons` is a list such as
// "Save|Discard|Cancel", or NULL for "OK". Returns the chosen button, counting from 1: Enter and a headless
// engine choose the first, and Escape the last.
uint32_t hge_system_message_box(hge_engine *hge,
                                uint32_t kind,
                                const char *title,
                                const char *message,
                                const char *buttons);

// Returns one of `HGE_POWER_*`, and gives the battery's charge and the time that it has left, or -1 if unknown.
uint32_t hge_system_get_battery(hge_engine *hge, int32_t *percent, int32_t *seconds);

// Opens an http, https or mailto address in the player's own program. No shell sees it.
bool hge_system_open_url(hge_engine *hge, const char *url);

// ---------------------------------------------------------------------------------------------------------------------
// Textures. They need no window, and keep their exact pixels. Pixels are `0xAARRGGBB`, top row first.
// A region of width and height 0 is the whole image. `options` may always be NULL.
// ---------------------------------------------------------------------------------------------------------------------

// Loads a PNG, JPEG, BMP, TGA, GIF, WebP, TIFF, DDS or PVR file, which may be wrapped in CCZ or gzip.
// The content decides the format, not the name.
hge_texture hge_texture_load(hge_engine *hge, const char *name);

// As `hge_texture_load`, with options.
hge_texture hge_texture_load_with(hge_engine *hge, const char *name, const hge_texture_options *options);

// Decodes the image file in the `size` bytes at `bytes`.
hge_texture hge_texture_load_memory(hge_engine *hge,
                                    const void *bytes,
                                    size_t size,
                                    const hge_texture_options *options);

// Makes a texture from `width` times `height` pixels, or a transparent one from NULL.
hge_texture hge_texture_create(hge_engine *hge,
                               uint32_t width,
                               uint32_t height,
                               const uint32_t *pixels,
                               const hge_texture_options *options);

// As `hge_texture_create`, from `size` bytes of pixels in another layout: little-endian words of `pixel_size` bytes,
// with a mask for each channel. A mask of 0 makes its channel full.
hge_texture hge_texture_create_masked(hge_engine *hge,
                                      uint32_t width,
                                      uint32_t height,
                                      const void *bytes,
                                      size_t size,
                                      uint32_t pixel_size,
                                      uint32_t red,
                                      uint32_t green,
                                      uint32_t blue,
                                      uint32_t alpha,
                                      const hge_texture_options *options);

// Makes a transparent texture that `hge_gfx_begin_target` can draw on.
hge_texture hge_texture_create_target(hge_engine *hge,
                                      uint32_t width,
                                      uint32_t height,
                                      const hge_texture_options *options);

// The image's size in texels.
bool hge_texture_get_size(hge_engine *hge, hge_texture texture, uint32_t *width, uint32_t *height);

// The size with any padding, which is what a vertex's `u` and `v` run across.
bool hge_texture_get_padded_size(hge_engine *hge, hge_texture texture, uint32_t *width, uint32_t *height);

// Whether the pixels that are read, locked and updated have their colours multiplied by their alpha.
bool hge_texture_is_premultiplied(hge_engine *hge, hge_texture texture);

// Sets one of `HGE_FILTER_*`.
bool hge_texture_set_filter(hge_engine *hge, hge_texture texture, uint32_t filter);

// Sets one of `HGE_WRAP_*` for each direction.
bool hge_texture_set_wrap(hge_engine *hge, hge_texture texture, uint32_t wrap_x, uint32_t wrap_y);

// Sets whether the texture has mipmaps, which keep it smooth when it is drawn small. They follow every change.
bool hge_texture_set_mipmaps(hge_engine *hge, hge_texture texture, bool mipmaps);

// Replaces a region with `pixels`, which has no gap between its rows. Earlier draws keep the old pixels.
bool hge_texture_update(hge_engine *hge,
                        hge_texture texture,
                        uint32_t x,
                        uint32_t y,
                        uint32_t width,
                        uint32_t height,
                        const uint32_t *pixels);

// Copies a region into `pixels`, which has room for `capacity` of them.
bool hge_texture_read(hge_engine *hge,
                      hge_texture texture,
                      uint32_t x,
                      uint32_t y,
                      uint32_t width,
                      uint32_t height,
                      uint32_t *pixels,
                      size_t capacity);

// Lends the pixels of a region until `hge_texture_unlock`. Rows are `pitch` pixels apart.
uint32_t *hge_texture_lock(hge_engine *hge,
                           hge_texture texture,
                           uint32_t x,
                           uint32_t y,
                           uint32_t width,
                           uint32_t height,
                           bool read_only,
                           uint32_t *pitch);

// Takes the pixels back, and shows what was written to the locked region.
bool hge_texture_unlock(hge_engine *hge, hge_texture texture);

// Saves the image as the .png, .bmp, .tga or .jpg file at `path`, which is relative to the working folder.
bool hge_texture_save(hge_engine *hge, hge_texture texture, const char *path);

// The name of a GL texture with the source pixels, top row first. It lasts until the texture is freed or the
// window closes, and follows updates; ask again after changing the filter, the wrap or a mipmapped image.
uint32_t hge_texture_get_gl_name(hge_engine *hge, hge_texture texture);

// ---------------------------------------------------------------------------------------------------------------------
// Drawing state. The transform and the clip are reset when a frame ends; the rest stays until it is changed.
// ---------------------------------------------------------------------------------------------------------------------

// Sets one of `HGE_BLEND_*`.
bool hge_gfx_set_blend(hge_engine *hge, uint32_t blend);

// Blends by `HGE_FACTOR_*`, as `glBlendFuncSeparate` does, on the texture's own pixels times the colour.
bool hge_gfx_set_blend_factors(hge_engine *hge,
                               uint32_t source,
                               uint32_t destination,
                               uint32_t source_alpha,
                               uint32_t destination_alpha);

// Makes a draw's red, green and blue be added to the texture's instead of multiplying them. Alpha still multiplies.
bool hge_gfx_set_color_add(hge_engine *hge, bool on);

// Sets one of `HGE_DEPTH_*`. The screen or target needs a depth buffer.
bool hge_gfx_set_depth(hge_engine *hge, uint32_t depth);

// Sets the z of sprites and shapes, from 0 (near) to 1. It starts at 0.5.
bool hge_gfx_set_z(hge_engine *hge, float z);

// Draws with `shader`, which is held meanwhile, or with 0 with the built-in ones.
bool hge_gfx_set_shader(hge_engine *hge, hge_shader shader);

// Saves the whole drawing state: transform, clip, blending, colour-add, depth, z, projection and shader.
bool hge_gfx_push(hge_engine *hge);

// Goes back to the state of the matching `hge_gfx_push`.
bool hge_gfx_pop(hge_engine *hge);

// Moves the origin of the current space to (`x`, `y`).
bool hge_gfx_translate(hge_engine *hge, float x, float y);

// Turns the current space around its origin, clockwise on screen.
bool hge_gfx_rotate(hge_engine *hge, float angle);

// Scales the current space around its origin.
bool hge_gfx_scale(hge_engine *hge, float x, float y);

// Makes the 6 floats a, b, c, d, tx, ty apply before the current transform: x' = ax + cy + tx, y' = bx + dy + ty.
bool hge_gfx_concat(hge_engine *hge, const float *matrix);

// Replaces the transform with 6 floats, as in `hge_gfx_concat`, or with NULL resets it.
bool hge_gfx_set_transform(hge_engine *hge, const float *matrix);

// Copies the transform into 6 floats.
bool hge_gfx_get_transform(hge_engine *hge, float *matrix);

// Limits drawing and clearing to a rectangle of the current space; if that is turned, to the box around it.
bool hge_gfx_set_clip(hge_engine *hge, float x, float y, float width, float height);

// As `hge_gfx_set_clip`, within the current clip.
bool hge_gfx_intersect_clip(hge_engine *hge, float x, float y, float width, float height);

// Removes the clip.
bool hge_gfx_reset_clip(hge_engine *hge);

// Draws on `target`, in its texels and from the default state, until `hge_gfx_end_target`.
// Targets nest, and work outside a frame too.
bool hge_gfx_begin_target(hge_engine *hge, hge_texture target);

// Goes back to what was being drawn on, and to its state.
bool hge_gfx_end_target(hge_engine *hge);

// Draws what is waiting, and hands GL over: the framebuffer, viewport and scissor are set, blending and depth are
// off, and no program, vertex array, buffer or texture is bound.
bool hge_gfx_begin_gl(hge_engine *hge);

// Takes GL back. The host need not restore any state.
bool hge_gfx_end_gl(hge_engine *hge);

// Copies into 16 floats, column by column, the matrix from the current space to GL's clip space.
bool hge_gfx_get_matrix(hge_engine *hge, float *matrix);

// The address of a GL function in the engine's context.
const void *hge_gfx_get_gl_function(hge_engine *hge, const char *name);

// Copies the GL renderer's name into `buffer`, and returns the size needed.
size_t hge_gfx_get_renderer(hge_engine *hge, char *buffer, size_t capacity);

// Fills in what the last finished frame cost, and what is in use now.
bool hge_gfx_get_stats(hge_engine *hge, hge_stats *stats);

// During a frame, copies a region of what is on the screen so far into `pixels`, which has room for `capacity`.
// The region is in the window's pixels; a width and height of 0 is all of them.
bool hge_gfx_read_pixels(hge_engine *hge,
                         uint32_t x,
                         uint32_t y,
                         uint32_t width,
                         uint32_t height,
                         uint32_t *pixels,
                         size_t capacity);

// During a frame, saves what is on the screen so far, as `hge_texture_save` does.
bool hge_gfx_save_screenshot(hge_engine *hge, const char *path);

// Makes 16 floats, column by column, act after the transform, or with NULL makes none. They take (x, y, z, 1) to
// the same units and a depth of 0 to 1, each times w. z then starts at 0 and has no limits.
bool hge_gfx_set_projection(hge_engine *hge, const float *matrix);

// Shows or hides the statistics that `HEDGEROW_STATS=1` draws over each frame.
bool hge_gfx_show_stats(hge_engine *hge, bool shown);

// Says that y points up in the current space, as it does in a y-up scene, so that pictures, text and nodes are drawn
// upright in it. The transform stays as it is.
bool hge_gfx_set_y_up(hge_engine *hge, bool y_up);

// ---------------------------------------------------------------------------------------------------------------------
// Drawing pictures and vertices, in the order of the calls, inside a frame or a target.
// A colour multiplies the texture's. A `source` is in texels; NULL is the whole image, and a negative width or
// height mirrors. Coordinates are not checked here: a quad with a NaN in it draws nothing.
// ---------------------------------------------------------------------------------------------------------------------

// Fills the screen or target, within the clip, with `color`, and resets its depth. The screen ignores the alpha.
bool hge_gfx_clear(hge_engine *hge, uint32_t color);

// Draws a whole texture centred on (`x`, `y`), turned clockwise by `angle`.
bool hge_gfx_sprite(hge_engine *hge,
                    hge_texture texture,
                    float x,
                    float y,
                    float angle,
                    float scale,
                    uint32_t color);

// As `hge_gfx_sprite`, for part of a texture.
bool hge_gfx_sprite_region(hge_engine *hge,
                           hge_texture texture,
                           const hge_rect *source,
                           float x,
                           float y,
                           float angle,
                           float scale,
                           uint32_t color);

// As `hge_gfx_sprite_region`, scaled apart in x and y, with the texel (`pivot_x`, `pivot_y`) of the region,
// counted from its top left, at (`x`, `y`).
bool hge_gfx_sprite_pivot(hge_engine *hge,
                          hge_texture texture,
                          const hge_rect *source,
                          float x,
                          float y,
                          float pivot_x,
                          float pivot_y,
                          float angle,
                          float scale_x,
                          float scale_y,
                          uint32_t color);

// Draws `count` sprites of any textures. Neighbours that differ only in place and colour cost least.
bool hge_gfx_sprites_pivot(hge_engine *hge, const hge_pivot_item *items, size_t count);

// Draws `count` sprites of one texture. This is the fastest way to draw many.
bool hge_gfx_sprites(hge_engine *hge, hge_texture texture, const hge_sprite_item *items, size_t count);

// Stretches part of a texture over a rectangle. A source larger than a repeating texture tiles it.
bool hge_gfx_image(hge_engine *hge,
                   hge_texture texture,
                   const hge_rect *source,
                   float x,
                   float y,
                   float width,
                   float height,
                   uint32_t color);

// Stretches part of a texture over `destination`, keeping the size of borders that are so many texels wide.
bool hge_gfx_nine_slice(hge_engine *hge,
                        hge_texture texture,
                        const hge_rect *source,
                        const hge_rect *destination,
                        float left,
                        float top,
                        float right,
                        float bottom,
                        uint32_t color);

// Draws `count` vertices, four to a quad, split 0-1-2 and 2-3-0. With a texture of 0, only their colours.
bool hge_gfx_quads(hge_engine *hge, hge_texture texture, const hge_vertex *vertices, size_t count);

// Draws `count` vertices, three to a triangle. With a texture of 0, only their colours.
bool hge_gfx_triangles(hge_engine *hge, hge_texture texture, const hge_vertex *vertices, size_t count);

// Draws triangles from `index_count` indices, three to each, into `count` vertices.
bool hge_gfx_mesh(hge_engine *hge,
                  hge_texture texture,
                  const hge_vertex *vertices,
                  size_t count,
                  const uint32_t *indices,
                  size_t index_count);

// Draws `count` vertices, two to a line, in their colours.
bool hge_gfx_lines(hge_engine *hge, const hge_vertex *vertices, size_t count, float thickness);

// ---------------------------------------------------------------------------------------------------------------------
// Shapes of one colour. They share batches with sprites. An outline lies inside its shape; a line is centred
// on its points. `points` holds `count` pairs of x and y.
// ---------------------------------------------------------------------------------------------------------------------

// Fills a rectangle.
bool hge_gfx_rect(hge_engine *hge, float x, float y, float width, float height, uint32_t color);

// Outlines a rectangle.
bool hge_gfx_rect_outline(hge_engine *hge,
                          float x,
                          float y,
                          float width,
                          float height,
                          float thickness,
                          uint32_t color);

// Fills a rectangle with round corners.
bool hge_gfx_round_rect(hge_engine *hge,
                        float x,
                        float y,
                        float width,
                        float height,
                        float radius,
                        uint32_t color);

// Outlines a rectangle with round corners.
bool hge_gfx_round_rect_outline(hge_engine *hge,
                                float x,
                                float y,
                                float width,
                                float height,
                                float radius,
                                float thickness,
                                uint32_t color);

// Fills a circle.
bool hge_gfx_circle(hge_engine *hge, float x, float y, float radius, uint32_t color);

// Outlines a circle.
bool hge_gfx_circle_outline(hge_engine *hge, float x, float y, float radius, float thickness, uint32_t color);

// Fills an ellipse.
bool hge_gfx_ellipse(hge_engine *hge, float x, float y, float radius_x, float radius_y, uint32_t color);

// Outlines an ellipse.
bool hge_gfx_ellipse_outline(hge_engine *hge,
                             float x,
                             float y,
                             float radius_x,
                             float radius_y,
                             float thickness,
                             uint32_t color);

// Fills a slice of a circle, from the angle `start` on through `sweep`. 0 points right, and angles run clockwise.
bool hge_gfx_pie(hge_engine *hge, float x, float y, float radius, float start, float sweep, uint32_t color);

// Draws the part of a circle's outline that `hge_gfx_pie` would reach.
bool hge_gfx_arc(hge_engine *hge,
                 float x,
                 float y,
                 float radius,
                 float start,
                 float sweep,
                 float thickness,
                 uint32_t color);

// Fills a polygon, concave or not, whose edges do not cross.
bool hge_gfx_polygon(hge_engine *hge, const float *points, size_t count, uint32_t color);

// Draws a straight line.
bool hge_gfx_line(hge_engine *hge, float x1, float y1, float x2, float y2, float thickness, uint32_t color);

// Draws a line through points, with mitred corners; if it is `closed`, back to the first.
bool hge_gfx_polyline(hge_engine *hge,
                      const float *points,
                      size_t count,
                      bool closed,
                      float thickness,
                      uint32_t color);

// Draws the cubic Bezier curve of 4 points.
bool hge_gfx_bezier(hge_engine *hge, const float *points, float thickness, uint32_t color);

// ---------------------------------------------------------------------------------------------------------------------
// Custom GLSL 3.30. A fragment shader's `main` finds `hge_out` set to the texture's colour times `hge_color`,
// and changes it; it also has `hge_uv`, `hge_texture` and `hge_sample(uv)`. Colours are not premultiplied.
// A vertex shader's `main` finds `gl_Position`, `hge_uv` and `hge_color` set from `hge_matrix`,
// `hge_vertex_position`, `hge_vertex_uv` and `hge_vertex_color`. Setting a uniform leaves earlier draws as they were.
// ---------------------------------------------------------------------------------------------------------------------

// Compiles a shader from source. Either stage may be NULL. Needs a window. An error quotes the lines at fault.
hge_shader hge_shader_create(hge_engine *hge, const char *vertex, const char *fragment);

// As `hge_shader_create`, from files.
hge_shader hge_shader_load(hge_engine *hge, const char *vertex_name, const char *fragment_name);

// Sets a `float` uniform.
bool hge_shader_set_float(hge_engine *hge, hge_shader shader, const char *name, float value);

// Sets an `int` or `bool` uniform.
bool hge_shader_set_int(hge_engine *hge, hge_shader shader, const char *name, int32_t value);

// Sets a `vec2` uniform.
bool hge_shader_set_vec2(hge_engine *hge, hge_shader shader, const char *name, float x, float y);

// Sets a `vec4` uniform to a colour's red, green, blue and alpha.
bool hge_shader_set_color(hge_engine *hge, hge_shader shader, const char *name, uint32_t color);

// Sets a vector, a square matrix (column by column) or an array from `count` numbers.
bool hge_shader_set_floats(hge_engine *hge,
                           hge_shader shader,
                           const char *name,
                           const float *values,
                           size_t count);

// Sets a `sampler2D` uniform to a texture, which the shader then holds.
bool hge_shader_set_texture(hge_engine *hge, hge_shader shader, const char *name, hge_texture texture);

// ---------------------------------------------------------------------------------------------------------------------
// Input as a queue of events. Each frame has its own: what is not polled is gone when the next begins.
// ---------------------------------------------------------------------------------------------------------------------

// Fills in this frame's next event, or returns false when there is none.
bool hge_event_poll(hge_engine *hge, hge_event *event);

// Adds an event to the next frame, where it changes the input state as a player's would.
// A key's `symbol` of 0 stands for what a US layout has there.
bool hge_event_inject(hge_engine *hge, const hge_event *event);

// ---------------------------------------------------------------------------------------------------------------------
// The keyboard. A `key` is one of `HGE_KEY_*`, for a place such as WASD, or `HGE_KEY_LAYOUT | 'z'`, for a
// shortcut. Typed text is a third thing, and arrives only between `hge_ime_start` and `hge_ime_stop`.
// ---------------------------------------------------------------------------------------------------------------------

// Whether the key is held.
bool hge_key_is_down(hge_engine *hge, uint32_t key);

// Whether the key went down in this frame. Automatic repeats do not count.
bool hge_key_was_pressed(hge_engine *hge, uint32_t key);

// Whether the key came up in this frame.
bool hge_key_was_released(hge_engine *hge, uint32_t key);

// The `HGE_MOD_*` that are on.
uint32_t hge_key_get_modifiers(hge_engine *hge);

// The character that one of `HGE_KEY_*` types, unshifted, on the player's layout, or 0. For showing controls.
uint32_t hge_key_get_symbol(hge_engine *hge, uint32_t key);

// Copies the name of one of `HGE_KEY_*`, such as "left_shift", into `buffer`, and returns the size needed.
size_t hge_key_get_name(hge_engine *hge, uint32_t key, char *buffer, size_t capacity);

// Starts taking text, with the input method's list of candidates beside this rectangle of the screen.
// Call it again when the caret moves.
bool hge_ime_start(hge_engine *hge, float x, float y, float width, float height);

// Stops taking text, so that an input method no longer swallows keys.
bool hge_ime_stop(hge_engine *hge);

// Copies the text that was typed in this frame into `buffer`, and returns the size needed.
size_t hge_ime_get_typed(hge_engine *hge, char *buffer, size_t capacity);

// Copies the text that the input method is composing into `buffer`, and returns the size needed.
// The game draws it at the caret.
size_t hge_ime_get_composition(hge_engine *hge, char *buffer, size_t capacity);

// ---------------------------------------------------------------------------------------------------------------------
// The mouse and fingers, in design units. A `button` is one of `HGE_MOUSE_*`. The first finger moves the mouse too.
// ---------------------------------------------------------------------------------------------------------------------

// Where the mouse is. Over a bar, or dragged out of the window, that is outside the screen.
bool hge_mouse_get_position(hge_engine *hge, float *x, float *y);

// Moves the mouse.
bool hge_mouse_set_position(hge_engine *hge, float x, float y);

// How far the mouse moved in this frame.
bool hge_mouse_get_motion(hge_engine *hge, float *dx, float *dy);

// Hides the pointer and keeps it in the window, so that motion has no edge; or lets it go.
bool hge_mouse_set_relative(hge_engine *hge, bool relative);

// How many notches the wheel turned in this frame, to the right and away from the player.
bool hge_mouse_get_wheel(hge_engine *hge, float *dx, float *dy);

// Whether the mouse is over the window.
bool hge_mouse_is_over(hge_engine *hge);

// Whether the button is held.
bool hge_mouse_is_down(hge_engine *hge, uint32_t button);

// Whether the button went down in this frame.
bool hge_mouse_was_pressed(hge_engine *hge, uint32_t button);

// Whether the button came up in this frame.
bool hge_mouse_was_released(hge_engine *hge, uint32_t button);

// How many fingers are down.
uint32_t hge_touch_get_count(hge_engine *hge);

// The finger at `index`, the oldest first: the number that its events carry, and where it is.
bool hge_touch_get(hge_engine *hge, uint32_t index, uint32_t *finger, float *x, float *y);

// ---------------------------------------------------------------------------------------------------------------------
// Game controllers, numbered from 0 to 7 as they are plugged in. One that is not there has nothing held.
// A `button` is one of `HGE_BUTTON_*`.
// ---------------------------------------------------------------------------------------------------------------------

// Whether the controller is plugged in.
bool hge_controller_is_connected(hge_engine *hge, uint32_t controller);

// Copies the controller's name into `buffer`, and returns the size needed.
size_t hge_controller_get_name(hge_engine *hge, uint32_t controller, char *buffer, size_t capacity);

// Whether the button is held.
bool hge_controller_is_down(hge_engine *hge, uint32_t controller, uint32_t button);

// Whether the button went down in this frame.
bool hge_controller_was_pressed(hge_engine *hge, uint32_t controller, uint32_t button);

// Whether the button came up in this frame.
bool hge_controller_was_released(hge_engine *hge, uint32_t controller, uint32_t button);

// The value of one of `HGE_AXIS_*`, with the dead zone taken out.
float hge_controller_get_axis(hge_engine *hge, uint32_t controller, uint32_t axis);

// Sets how far every stick and trigger can move and still read 0. It starts at 0.15.
bool hge_controller_set_dead_zone(hge_engine *hge, float dead_zone);

// Runs the heavy and the light motor, each from 0 to 1. Returns false, with no error, if the controller has none.
bool hge_controller_rumble(hge_engine *hge, uint32_t controller, float heavy, float light, float seconds);

// Teaches the open window more controllers, from a file in SDL's gamecontrollerdb.txt format.
bool hge_controller_add_mappings(hge_engine *hge, const char *name);

// ---------------------------------------------------------------------------------------------------------------------
// Fonts. An outline font serves every size. A character that it lacks comes from another font, or from the system's.
// ---------------------------------------------------------------------------------------------------------------------

// Loads a TrueType or OpenType file, a BMFont (text, XML or binary), an HGE font or a cocos2d character map.
// The content decides the format. Pages are looked for beside the file.
hge_font hge_font_load(hge_engine *hge, const char *name);

// As `hge_font_load`, for the `size` bytes at `bytes`. Pages are looked for by their own names.
hge_font hge_font_load_memory(hge_engine *hge, const void *bytes, size_t size);

// Makes a font of the first installed family in a list such as "Arial, Helvetica-Bold, serif".
// If there is none, it is the built-in one.
hge_font hge_font_create_system(hge_engine *hge, const char *families);

// Makes a font of a texture's cells, row by row, which are the characters from `first` on.
hge_font hge_font_create_grid(hge_engine *hge,
                              hge_texture texture,
                              uint32_t cell_width,
                              uint32_t cell_height,
                              uint32_t first);

// Keeps an outline font for as long as the engine lives, for the characters that other fonts lack.
bool hge_font_add_fallback(hge_engine *hge, hge_font font);

// Fills in a glyph of a bitmap font, for setting text by hand. False, which is no failure, if the font lacks it.
bool hge_font_get_glyph(hge_engine *hge, hge_font font, uint32_t character, hge_glyph *glyph);

// What a bitmap font adds to the advance between two characters.
float hge_font_get_kerning(hge_engine *hge, hge_font font, uint32_t first, uint32_t second);

// ---------------------------------------------------------------------------------------------------------------------
// Drawing text directly. It is never parsed as markup. A `style` may always be NULL. A text that is drawn again in
// the next frame is not laid out again.
// ---------------------------------------------------------------------------------------------------------------------

// Draws a text. (`x`, `y`) is the top left of its box; along a side that follows the text, it is the point that
// the text is aligned on.
bool hge_text_draw(hge_engine *hge, const char *text, float x, float y, const hge_text_style *style);

// As `hge_text_draw`, for `count` spans that are laid out as one text.
bool hge_text_draw_spans(hge_engine *hge,
                         const hge_text_span *spans,
                         size_t count,
                         float x,
                         float y,
                         const hge_text_style *style);

// Gives the size of a text, wrapped at the style's width, and returns how many lines it has. Needs no window.
uint32_t hge_text_measure(hge_engine *hge,
                          const char *text,
                          const hge_text_style *style,
                          float *width,
                          float *height);

// As `hge_text_measure`, for spans.
uint32_t hge_text_measure_spans(hge_engine *hge,
                                const hge_text_span *spans,
                                size_t count,
                                const hge_text_style *style,
                                float *width,
                                float *height);

// The box, from the top left of the text's, of the character that byte `index` belongs to. False, which is no
// failure, if that has none, as a line break has not.
bool hge_text_get_character_box(hge_engine *hge,
                                const char *text,
                                const hge_text_style *style,
                                size_t index,
                                hge_rect *found);

// The caret before byte `index`, as a box of no width, from the top left of the text's box.
bool hge_text_get_caret(hge_engine *hge,
                        const char *text,
                        const hge_text_style *style,
                        size_t index,
                        hge_rect *caret);

// The byte whose caret is nearest to a point, which is given from the top left of the text's box.
size_t hge_text_get_index_at(hge_engine *hge,
                             const char *text,
                             const hge_text_style *style,
                             float x,
                             float y);

// ---------------------------------------------------------------------------------------------------------------------
// Nodes: where they are and how they look. A node's own space has its origin at the top left of its rectangle,
// or in a y-up scene at the bottom left. It is skewed, scaled and turned around its anchor, which lies at its position.
// ---------------------------------------------------------------------------------------------------------------------

// Makes a node of no size that draws nothing: a group, or something for a hook to draw.
hge_node hge_node_create(hge_engine *hge);

// Makes a node that is as large as the screen until its size is set.
hge_node hge_layer_create(hge_engine *hge);

// Moves `node` to (`x`, `y`) in its parent's space.
bool hge_node_set_position(hge_engine *hge, hge_node node, float x, float y);

// The position in the parent's space.
bool hge_node_get_position(hge_engine *hge, hge_node node, float *x, float *y);

// Sets the anchor, as a fraction of the size. A sprite's starts at (0.5, 0.5), and any other node's at (0, 0).
bool hge_node_set_anchor(hge_engine *hge, hge_node node, float x, float y);

// The anchor, as a fraction of the size.
bool hge_node_get_anchor(hge_engine *hge, hge_node node, float *x, float *y);

// Makes the position place the node's origin instead of its anchor, which is then only what it turns and scales on.
bool hge_node_set_ignore_anchor(hge_engine *hge, hge_node node, bool ignore);

// Sets the size of the node's rectangle, before scaling. A sprite's picture is stretched over it.
bool hge_node_set_size(hge_engine *hge, hge_node node, float width, float height);

// The size before scaling.
bool hge_node_get_size(hge_engine *hge, hge_node node, float *width, float *height);

// Sets the scale of the node and its children. A negative one mirrors.
bool hge_node_set_scale(hge_engine *hge, hge_node node, float x, float y);

// The scale.
bool hge_node_get_scale(hge_engine *hge, hge_node node, float *x, float *y);

// Sets the rotation in radians, clockwise on screen.
bool hge_node_set_rotation(hge_engine *hge, hge_node node, float angle);

// The rotation of the x axis.
float hge_node_get_rotation(hge_engine *hge, hge_node node);

// Turns the x axis and the y axis by different angles.
bool hge_node_set_axis_rotation(hge_engine *hge, hge_node node, float x_axis, float y_axis);

// The rotation of each axis.
bool hge_node_get_axis_rotation(hge_engine *hge, hge_node node, float *x_axis, float *y_axis);

// Sets the skew in radians: `x` pushes lower points to the right, and `y` pushes points on the right down the screen.
bool hge_node_set_skew(hge_engine *hge, hge_node node, float x, float y);

// The skew.
bool hge_node_get_skew(hge_engine *hge, hge_node node, float *x, float *y);

// Shows or hides the node and everything under it.
bool hge_node_set_visible(hge_engine *hge, hge_node node, bool visible);

// Whether the node itself is set to be visible.
bool hge_node_is_visible(hge_engine *hge, hge_node node);

// Sets the colour that multiplies what the node draws, alpha included.
bool hge_node_set_color(hge_engine *hge, hge_node node, uint32_t color);

// The node's own colour.
uint32_t hge_node_get_color(hge_engine *hge, hge_node node);

// Sets the opacity, which multiplies the colour's alpha. A value outside 0 to 1 is brought into that range.
bool hge_node_set_opacity(hge_engine *hge, hge_node node, float opacity);

// The node's own opacity.
float hge_node_get_opacity(hge_engine *hge, hge_node node);

// Sets whether the colour and the opacity that the node is drawn with also multiply its children's. Both start off.
bool hge_node_set_cascade(hge_engine *hge, hge_node node, bool color, bool opacity);

// The colour that the node is drawn in: its own, with its opacity and whatever cascades down to it.
uint32_t hge_node_get_displayed_color(hge_engine *hge, hge_node node);

// Sets a number to find the node by. It starts at 0.
bool hge_node_set_tag(hge_engine *hge, hge_node node, int32_t tag);

// The tag.
int32_t hge_node_get_tag(hge_engine *hge, hge_node node);

// Sets a name to find the node by.
bool hge_node_set_name(hge_engine *hge, hge_node node, const char *name);

// Copies the name into `buffer`, and returns the size needed.
size_t hge_node_get_name(hge_engine *hge, hge_node node, char *buffer, size_t capacity);

// Attaches a pointer of the host's. `release`, which may be NULL, gets it when it is replaced or the node is freed.
bool hge_node_set_user_data(hge_engine *hge, hge_node node, void *user, hge_release_fn release);

// The host's pointer, or NULL.
void *hge_node_get_user_data(hge_engine *hge, hge_node node);

// Makes the node hold an object of any kind, or with 0 none. One that holds the node is refused.
bool hge_node_set_user_object(hge_engine *hge, hge_node node, hge_handle object);

// The object that the node holds, or 0.
hge_handle hge_node_get_user_object(hge_engine *hge, hge_node node);

// Converts a point from the space of the node `from` to that of `to`. 0 stands for the screen.
bool hge_node_convert_point(hge_engine *hge,
                            hge_node from,
                            hge_node to,
                            float x,
                            float y,
                            float *out_x,
                            float *out_y);

// Copies into 6 floats, as `hge_gfx_concat` takes them, the transform from one node's space to another's.
bool hge_node_get_transform(hge_engine *hge, hge_node from, hge_node to, float *matrix);

// The upright box around the node's own rectangle, in the space of the node `within`, or with 0 on the screen.
bool hge_node_get_bounds(hge_engine *hge, hge_node node, hge_node within, hge_rect *bounds);

// Whether a point of the screen lies in the node's own rectangle, however that is turned.
bool hge_node_contains_point(hge_engine *hge, hge_node node, float x, float y);

// ---------------------------------------------------------------------------------------------------------------------
// Parents and children. A parent holds its children. They are drawn by z, and equals in the order of their adding.
// ---------------------------------------------------------------------------------------------------------------------

// Adds `child` to `parent`, taking it from any other. A cycle is refused.
bool hge_node_add_child(hge_engine *hge, hge_node parent, hge_node child);

// Takes the node from its parent, if it has one. It is freed unless something else holds it.
bool hge_node_remove_from_parent(hge_engine *hge, hge_node node);

// Removes every child.
bool hge_node_remove_children(hge_engine *hge, hge_node parent);

// The parent, or 0.
hge_node hge_node_get_parent(hge_engine *hge, hge_node node);

// How many children there are.
uint32_t hge_node_get_child_count(hge_engine *hge, hge_node parent);

// The child at `index`, in drawing order.
hge_node hge_node_get_child(hge_engine *hge, hge_node parent, uint32_t index);

// The first child with this tag, or 0, which is no failure.
hge_node hge_node_find_by_tag(hge_engine *hge, hge_node parent, int32_t tag);

// The first child with this name, or 0, which is no failure.
hge_node hge_node_find_by_name(hge_engine *hge, hge_node parent, const char *name);

// Sets the order among siblings. A negative z is drawn behind the parent. It starts at 0.
bool hge_node_set_z(hge_engine *hge, hge_node node, int32_t z);

// The z-order.
int32_t hge_node_get_z(hge_engine *hge, hge_node node);

// The node drawn last at a point of the screen, of `root` and those under it; or 0, which is no failure.
// It counts by rectangles, and leaves out what is hidden or clipped away, and plain nodes, layers and scenes.
hge_node hge_node_pick(hge_engine *hge, hge_node root, float x, float y);

// Copies the node's kind, as a saved tree names it, into `buffer`, and returns the size needed.
size_t hge_node_get_kind(hge_engine *hge, hge_node node, char *buffer, size_t capacity);

// ---------------------------------------------------------------------------------------------------------------------
// How a node is drawn. Except for blending, each of these holds for everything under the node too.
// ---------------------------------------------------------------------------------------------------------------------

// Sets one of `HGE_BLEND_*`. A node is drawn with its own, whatever `hge_gfx_set_blend` has set.
bool hge_node_set_blend(hge_engine *hge, hge_node node, uint32_t blend);

// Blends by two of `HGE_FACTOR_*`, as `glBlendFunc` does, until `hge_node_set_blend` is called.
bool hge_node_set_blend_factors(hge_engine *hge, hge_node node, uint32_t source, uint32_t destination);

// Draws with a shader, which the node holds, or with 0 with none of its own.
bool hge_node_set_shader(hge_engine *hge, hge_node node, hge_shader shader);

// Draws under 16 floats, as `hge_gfx_set_projection` takes them, or with NULL under none of its own.
bool hge_node_set_projection(hge_engine *hge, hge_node node, const float *matrix);

// Adds to the z of the node's vertices, for depth testing or a projection. It has no effect on the order of drawing.
bool hge_node_set_vertex_z(hge_engine *hge, hge_node node, float z);

// Places the node by 6 floats, as `hge_gfx_concat` takes them, instead of by its own properties. NULL goes back.
bool hge_node_set_transform(hge_engine *hge, hge_node node, const float *matrix);

// Makes the node follow only a share of its parent's scrolling: 1 is all, 0.5 seems far, and 0 stays on screen.
bool hge_node_set_parallax(hge_engine *hge, hge_node node, float x, float y);

// Clips to the node's rectangle, or if that is turned to the box around it. This costs almost nothing.
bool hge_node_set_clip(hge_engine *hge, hge_node node, bool clip);

// Shows the node only where `stencil` draws, or with `inverted` where it does not. The stencil becomes a child
// that is not drawn; 0 removes it. With a `threshold` of 0 its alpha is a soft mask; otherwise what is above counts.
bool hge_node_set_stencil(hge_engine *hge, hge_node node, hge_node stencil, bool inverted, float threshold);

// ---------------------------------------------------------------------------------------------------------------------
// Hooks: the host's functions on a node. A hook may change or free anything. The drawing state is restored after one.
// ---------------------------------------------------------------------------------------------------------------------

// Makes `hook` the node's for each kind in `mask`, a sum of `HGE_HOOK_*`, or with NULL removes those.
// The `hge_node_set_*` calls never run a hook, so one that stands in for an action's setting can use them.
bool hge_node_set_hook(hge_engine *hge,
                       hge_node node,
                       uint32_t mask,
                       hge_hook_fn hook,
                       void *user,
                       hge_release_fn release);

// Makes `draw` run in place of the node's own drawing, in the node's space, after its children of negative z and
// before the rest. NULL removes the hook.
bool hge_node_set_draw_hook(hge_engine *hge,
                            hge_node node,
                            hge_object_fn draw,
                            void *user,
                            hge_release_fn release);

// Makes `visit` run in place of drawing the node and everything under it, in the parent's space.
// NULL removes the hook.
bool hge_node_set_visit_hook(hge_engine *hge,
                             hge_node node,
                             hge_object_fn visit,
                             void *user,
                             hge_release_fn release);

// Draws the node and everything under it, with the current space as its parent's.
bool hge_node_visit(hge_engine *hge, hge_node node);

// As `hge_node_visit`, without the node's own visit hook. For calling from that hook.
bool hge_node_visit_default(hge_engine *hge, hge_node node);

// Draws what the node itself shows, in the current space. For calling from its draw hook.
bool hge_node_draw_default(hge_engine *hge, hge_node node);

// ---------------------------------------------------------------------------------------------------------------------
// Sprites: nodes that show a texture or a sprite frame, which they hold. A `region` is in texels; NULL is the whole.
// ---------------------------------------------------------------------------------------------------------------------

// Makes a sprite of a whole texture or a sprite frame, as large as it and anchored at its centre.
hge_node hge_sprite_create(hge_engine *hge, hge_picture picture);

// As `hge_sprite_create`, for part of a texture.
hge_node hge_sprite_create_region(hge_engine *hge, hge_texture texture, const hge_rect *region);

// As `hge_sprite_create`, for the sprite frame that the cache has under `name`.
hge_node hge_sprite_create_named(hge_engine *hge, const char *name);

// Shows another texture or region, and makes the sprite that large.
bool hge_sprite_set_texture(hge_engine *hge,
                            hge_node sprite,
                            hge_texture texture,
                            const hge_rect *region);

// Shows another sprite frame or whole texture, and makes the sprite that large.
bool hge_sprite_set_picture(hge_engine *hge, hge_node sprite, hge_picture picture);

// The texture.
hge_texture hge_sprite_get_texture(hge_engine *hge, hge_node sprite);

// The part of the texture that is shown, as it lies there.
bool hge_sprite_get_region(hge_engine *hge, hge_node sprite, hge_rect *region);

// Mirrors the picture inside the sprite's rectangle. Children are not affected.
bool hge_sprite_set_flip(hge_engine *hge, hge_node sprite, bool x, bool y);

// ---------------------------------------------------------------------------------------------------------------------
// Sprite frames. A `region` is in texels, as it lies in the texture. A rotated one lies turned a quarter clockwise.
// A `trim` gives where the region's part starts in the untrimmed picture, from its top left, and that picture's size.
// ---------------------------------------------------------------------------------------------------------------------

// Makes a sprite frame, which holds its texture. `trim` may be NULL.
hge_sprite_frame hge_sprite_frame_create(hge_engine *hge,
                                         hge_texture texture,
                                         const hge_rect *region,
                                         bool rotated,
                                         const hge_rect *trim);

// Returns the texture, and gives the rest of what the frame was made from.
hge_texture hge_sprite_frame_get(hge_engine *hge,
                                 hge_sprite_frame frame,
                                 hge_rect *region,
                                 bool *rotated,
                                 hge_rect *trim);

// As `hge_gfx_sprite`, for a sprite frame.
bool hge_gfx_sprite_frame(hge_engine *hge,
                          hge_sprite_frame frame,
                          float x,
                          float y,
                          float angle,
                          float scale,
                          uint32_t color);

// ---------------------------------------------------------------------------------------------------------------------
// Animations, for `hge_action_animate` or for drawing by hand. A `mode` is a sum of `HGE_PLAY_*`.
// ---------------------------------------------------------------------------------------------------------------------

// Makes an animation of `count` pictures. `lengths` is NULL, or for each how many frame times it is shown.
hge_animation hge_animation_create(hge_engine *hge,
                                   const hge_picture *pictures,
                                   const float *lengths,
                                   size_t count,
                                   float fps,
                                   uint32_t mode);

// Makes an animation of `count` cells of a texture. They run to the right from `first`, and go on at the left edge.
hge_animation hge_animation_create_grid(hge_engine *hge,
                                        hge_texture texture,
                                        const hge_rect *first,
                                        uint32_t count,
                                        float fps,
                                        uint32_t mode);

// How many seconds it plays for: infinity if it loops.
double hge_animation_get_duration(hge_engine *hge, hge_animation animation);

// How many sprite frames it has.
uint32_t hge_animation_get_frame_count(hge_engine *hge, hge_animation animation);

// The sprite frame of this number.
hge_sprite_frame hge_animation_get_frame(hge_engine *hge, hge_animation animation, uint32_t number);

// The sprite frame that is shown `time` seconds from the start, and its number. After the end, the last stays.
hge_sprite_frame hge_animation_get_frame_at(hge_engine *hge,
                                            hge_animation animation,
                                            double time,
                                            uint32_t *number);

// ---------------------------------------------------------------------------------------------------------------------
// The cache, which holds textures, fonts, sprite frames and animations by name. Its handles carry no reference.
// A `kind` is one of those four of `HGE_KIND_*`.
// ---------------------------------------------------------------------------------------------------------------------

// The texture of a file, which is loaded only the first time.
hge_texture hge_cache_add_texture(hge_engine *hge, const char *name);

// The font of a file, which is loaded only the first time.
hge_font hge_cache_add_font(hge_engine *hge, const char *name);

// Adds the frames of a sheet: a cocos2d property list of format 0 to 3, or TexturePacker's JSON.
// A name that the cache already has keeps its frame.
bool hge_cache_add_sheet(hge_engine *hge, const char *name);

// Adds the animations of a cocos2d property list, and any sheets that it names. Other frames must be there already:
// an animation that lacks one is left out with a warning, and a list that gives none fails.
bool hge_cache_add_animations(hge_engine *hge, const char *name);

// Holds an object under a name, in place of any of its kind that has it.
bool hge_cache_put(hge_engine *hge, const char *name, hge_handle object);

// The object of this name. One that is missing is a failure.
hge_handle hge_cache_get(hge_engine *hge, uint32_t kind, const char *name);

// Whether there is an object of this name.
bool hge_cache_has(hge_engine *hge, uint32_t kind, const char *name);

// The names of a kind, sorted and ending with NULL. `count` may be NULL. Free the result with `hge_resource_free`.
char **hge_cache_list(hge_engine *hge, uint32_t kind, size_t *count);

// Lets go of the object of this name, if there is one, or with NULL of all of the kind.
bool hge_cache_remove(hge_engine *hge, uint32_t kind, const char *name);

// Lets go of the frames or animations that a file added.
bool hge_cache_remove_file(hge_engine *hge, const char *name);

// Frees whatever only the cache holds.
bool hge_cache_remove_unused(hge_engine *hge);

// Lets go of everything.
bool hge_cache_clear(hge_engine *hge);

// ---------------------------------------------------------------------------------------------------------------------
// Labels: nodes that show a text, are as large as its box, and are anchored at their centre.
// ---------------------------------------------------------------------------------------------------------------------

// Makes a label, which holds its font. `style` may be NULL.
hge_node hge_label_create(hge_engine *hge, const char *text, const hge_text_style *style);

// Shows another text, without spans. Setting the one that it has costs almost nothing.
bool hge_label_set_text(hge_engine *hge, hge_node label, const char *text);

// Shows a rich text of `count` spans.
bool hge_label_set_spans(hge_engine *hge, hge_node label, const hge_text_span *spans, size_t count);

// Replaces the style.
bool hge_label_set_style(hge_engine *hge, hge_node label, const hge_text_style *style);

// Copies the text into `buffer`, and returns the size needed.
size_t hge_label_get_text(hge_engine *hge, hge_node label, char *buffer, size_t capacity);

// ---------------------------------------------------------------------------------------------------------------------
// More kinds of node. The node's colour and opacity apply to each, and each holds its picture.
// ---------------------------------------------------------------------------------------------------------------------

// Makes a rectangle whose colour is the node's. It is as large as the screen until its size is set.
hge_node hge_color_layer_create(hge_engine *hge, uint32_t color);

// Makes a colour layer blend from one colour to another along `angle`, which is clockwise from pointing right.
// The node's colour multiplies both.
bool hge_color_layer_set_gradient(hge_engine *hge, hge_node layer, uint32_t from, uint32_t to, float angle);

// Makes a picture that stretches to the node's size and keeps borders that are so many texels wide.
// It is anchored at its centre.
hge_node hge_nine_slice_create(hge_engine *hge,
                               hge_picture picture,
                               float left,
                               float top,
                               float right,
                               float bottom);

// Makes a picture of which a share, at first none, is shown. `kind` is one of `HGE_PROGRESS_*`.
// It is anchored at its centre.
hge_node hge_progress_create(hge_engine *hge, hge_picture picture, uint32_t kind);

// Sets the share that is shown. A value outside 0 to 1 is brought into that range.
bool hge_progress_set_value(hge_engine *hge, hge_node progress, float value);

// The share that is shown.
float hge_progress_get_value(hge_engine *hge, hge_node progress);

// Sets the point that it grows from or sweeps around, in fractions of the picture from its top left.
// It starts at the left of a horizontal bar, the bottom of a vertical one, and otherwise the middle.
bool hge_progress_set_midpoint(hge_engine *hge, hge_node progress, float x, float y);

// Makes a node that draws its children on a texture of its own size in each frame, and shows that.
hge_node hge_render_texture_create(hge_engine *hge, uint32_t width, uint32_t height);

// The texture: a target, which the host can also draw on, read and save.
hge_texture hge_render_texture_get_texture(hge_engine *hge, hge_node node);

// Sets whether the texture is cleared before the children are drawn, and to what. At first it is, to transparent.
bool hge_render_texture_set_clear(hge_engine *hge, hge_node node, bool clears, uint32_t color);

// Stops or resumes drawing the children. A frozen texture keeps what it has.
bool hge_render_texture_set_frozen(hge_engine *hge, hge_node node, bool frozen);

// Makes a node that keeps shapes, and draws them in its own space in the order of their adding. A `stroke` is
// `thickness` wide and centred on the edge. A colour of 0 is not drawn.
hge_node hge_shapes_create(hge_engine *hge);

// Adds a circle.
bool hge_shapes_add_circle(hge_engine *hge,
                           hge_node shapes,
                           float x,
                           float y,
                           float radius,
                           uint32_t fill,
                           float thickness,
                           uint32_t stroke);

// Adds a rectangle.
bool hge_shapes_add_rect(hge_engine *hge,
                         hge_node shapes,
                         float x,
                         float y,
                         float width,
                         float height,
                         uint32_t fill,
                         float thickness,
                         uint32_t stroke);

// Adds a polygon of `count` points, each an x and a y, whose edges do not cross.
bool hge_shapes_add_polygon(hge_engine *hge,
                            hge_node shapes,
                            const float *coordinates,
                            size_t count,
                            uint32_t fill,
                            float thickness,
                            uint32_t stroke);

// Adds a line through `count` points, each an x and a y.
bool hge_shapes_add_line(hge_engine *hge,
                         hge_node shapes,
                         const float *coordinates,
                         size_t count,
                         float thickness,
                         uint32_t stroke);

// Removes every shape.
bool hge_shapes_clear(hge_engine *hge, hge_node shapes);

// Makes a node that leaves a ribbon, which fades over `seconds`, wherever it or its parents move it.
// `picture` runs from the head, at its top, to the tail; 0 is plain.
hge_node hge_streak_create(hge_engine *hge, hge_picture picture, float seconds, float width);

// Removes the ribbon, as before a jump to another place.
bool hge_streak_clear(hge_engine *hge, hge_node streak);

// Makes a picture over a grid of `columns` by `rows` points, counted from its top left.
hge_node hge_mesh_create(hge_engine *hge, hge_picture picture, uint32_t columns, uint32_t rows);

// Moves a point by (`dx`, `dy`) from its place in the grid, and tints it.
bool hge_mesh_set_point(hge_engine *hge,
                        hge_node mesh,
                        uint32_t column,
                        uint32_t row,
                        float dx,
                        float dy,
                        uint32_t color);

// ---------------------------------------------------------------------------------------------------------------------
// Particle systems: nodes that emit from their origin, and move on while they are running.
// ---------------------------------------------------------------------------------------------------------------------

// Makes a system that has started. A `picture` of 0 is a soft white dot.
hge_node hge_particles_create(hge_engine *hge,
                              const hge_particle_settings *settings,
                              hge_picture picture);

// Loads a cocos2d property list, with its picture, blending and position; or an HGE .psi file, which has none of
// those and starts as additive dots. The system follows the rules of the engine that the file is for.
hge_node hge_particles_load(hge_engine *hge, const char *name);

// Makes a system from a preset. Built in are explosion, fire, fireworks, flower, galaxy, meteor, rain, smoke, snow,
// spiral and sun.
hge_node hge_particles_create_preset(hge_engine *hge, const char *name);

// Makes a system's settings, picture and blend mode, as they are now, the preset of this name.
bool hge_particles_add_preset(hge_engine *hge, const char *name, hge_node system);

// The presets' names, sorted and ending with NULL. `count` may be NULL. Free the result with `hge_resource_free`.
char **hge_particles_list_presets(hge_engine *hge, size_t *count);

// Fills in the settings.
bool hge_particles_get_settings(hge_engine *hge, hge_node system, hge_particle_settings *settings);

// Replaces the settings, for the particles that are born from now on.
bool hge_particles_set_settings(hge_engine *hge, hge_node system, const hge_particle_settings *settings);

// Replaces the picture of every particle.
bool hge_particles_set_picture(hge_engine *hge, hge_node system, hge_picture picture);

// Makes the system take its random numbers from the host, or with NULL from the engine again.
bool hge_particles_set_random(hge_engine *hge,
                              hge_node system,
                              hge_random_fn random,
                              void *user,
                              hge_release_fn release);

// Starts emitting from the beginning, with the burst. Living particles go on.
bool hge_particles_start(hge_engine *hge, hge_node system);

// Stops emitting, and with `clear` removes the living particles too.
bool hge_particles_stop(hge_engine *hge, hge_node system, bool clear);

// Whether it has neither been stopped nor come to the end of its duration.
bool hge_particles_is_emitting(hge_engine *hge, hge_node system);

// How many particles are alive.
uint32_t hge_particles_get_count(hge_engine *hge, hge_node system);

// Moves a system on by one step, whether or not it is running: to drive it by hand, or to start it full.
bool hge_particles_step(hge_engine *hge, hge_node system, float seconds);

// Replaces the settings with those of an HGE .psi file, which is the 128 bytes at `bytes`.
bool hge_particles_set_psi(hge_engine *hge, hge_node system, const void *bytes);

// Sets a system's settings from those in cocos2d's terms, and makes it follow cocos2d's rules.
bool hge_particles_set_cocos(hge_engine *hge, hge_node system, const hge_cocos_emitter *emitter);

// Makes `system` go on from where `model` is, with its settings, picture and living particles.
bool hge_particles_copy(hge_engine *hge, hge_node system, hge_node model);

// Copies up to `capacity` living particles into `items`, placed in the system's world, for drawing them by hand.
// Returns how many it has copied.
size_t hge_particles_read(hge_engine *hge, hge_node system, hge_sprite_item *items, size_t capacity);

// ---------------------------------------------------------------------------------------------------------------------
// Tile maps. A map is a node, and its layers are nodes under it. Cells count from the file's top left in any scene.
// A tile's id is its number, which is 0 for none, plus any of `HGE_TILE_FLIP_*`. Strings last as long as the node.
// ---------------------------------------------------------------------------------------------------------------------

// Loads a TMX file, with the tile sets, templates and images that it names.
hge_node hge_tilemap_load(hge_engine *hge, const char *name);

// As `hge_tilemap_load`, for the XML in `text`, as if that were the file called `name`.
hge_node hge_tilemap_load_text(hge_engine *hge, const char *name, const char *text);

// Fills in what a map, or the map of a layer, is like.
bool hge_tilemap_get_info(hge_engine *hge, hge_node node, hge_map_info *info);

// The first layer of this name, in any group; or 0, which is no failure.
hge_node hge_tilemap_find_layer(hge_engine *hge, hge_node map, const char *name);

// The id of the tile in a cell of a layer. It is 0 outside the map.
uint32_t hge_tilemap_get_tile(hge_engine *hge, hge_node layer, int32_t column, int32_t row);

// Puts a tile in a cell of a layer, or with 0 empties it.
bool hge_tilemap_set_tile(hge_engine *hge, hge_node layer, int32_t column, int32_t row, uint32_t id);

// Copies up to `capacity` of the tiles that may show in `area` of a layer's space, from back to front, for drawing them
// by hand. An `area` of NULL is the whole map. Returns how many there are.
size_t hge_tilemap_read_tiles(hge_engine *hge,
                              hge_node layer,
                              const hge_rect *area,
                              hge_tile_item *items,
                              size_t capacity);

// The upright box around a cell, in the space of a map or a layer.
bool hge_tilemap_get_cell_bounds(hge_engine *hge,
                                 hge_node node,
                                 int32_t column,
                                 int32_t row,
                                 hge_rect *bounds);

// The cell at a point of the space of a map or a layer. It may be outside the map.
bool hge_tilemap_get_cell_at(hge_engine *hge, hge_node node, float x, float y, int32_t *column, int32_t *row);

// Returns the texture of a tile, and gives its region there, as for making a sprite of it.
hge_texture hge_tilemap_get_tile_picture(hge_engine *hge, hge_node node, uint32_t id, hge_rect *region);

// Fills in the object at `index` of a layer.
bool hge_tilemap_get_object(hge_engine *hge, hge_node layer, uint32_t index, hge_map_object *object);

// Copies up to `capacity` points, each an x and a y in the layer's space, and returns how many there are: those
// of a polygon or a line, one for a point, and otherwise the four corners.
size_t hge_tilemap_get_object_points(hge_engine *hge,
                                     hge_node layer,
                                     uint32_t index,
                                     float *coordinates,
                                     size_t capacity);

// The value of a property; or NULL, which is no failure. `owner` is one of `HGE_OF_*`, and `which` its id or index.
const char *hge_tilemap_get_property(hge_engine *hge,
                                     hge_node node,
                                     uint32_t owner,
                                     uint32_t which,
                                     const char *name);

// The name of the property at `index`; or past the last NULL, which is no failure.
const char *hge_tilemap_get_property_name(hge_engine *hge,
                                          hge_node node,
                                          uint32_t owner,
                                          uint32_t which,
                                          uint32_t index);

// ---------------------------------------------------------------------------------------------------------------------
// Cameras: nodes whose children are a world, of which they show a screenful. A camera's scale is its zoom, its
// rotation turns the view, and moving it shakes the view.
// ---------------------------------------------------------------------------------------------------------------------

// Makes a camera, which at first shows its children where a plain node would.
hge_node hge_camera_create(hge_engine *hge);

// Puts a point of the world in the middle of the view, as far as the bounds allow.
bool hge_camera_look_at(hge_engine *hge, hge_node camera, float x, float y);

// The point of the world that is in the middle of the view.
bool hge_camera_get_center(hge_engine *hge, hge_node camera, float *x, float *y);

// Follows the position of `target`, without holding it, or with 0 nothing. In `lag` seconds the camera covers 63%
// of the way; with 0 it is always there.
bool hge_camera_follow(hge_engine *hge, hge_node camera, hge_node target, float lag);

// Keeps the view inside a rectangle of the world, and centres one that is smaller than the view. NULL frees it.
bool hge_camera_set_bounds(hge_engine *hge, hge_node camera, const hge_rect *bounds);

// ---------------------------------------------------------------------------------------------------------------------
// Scenes, and the director, which holds a stack of them and runs the top one. Any node without a parent can be a
// scene. A `transition` is one of `HGE_TRANSITION_*`, and takes `seconds`.
// ---------------------------------------------------------------------------------------------------------------------

// Makes a scene: a node as large as the screen, with y pointing down.
hge_node hge_scene_create(hge_engine *hge);

// Puts the origin of the scene, and of every node in it, at the bottom left, with y pointing up.
// Pictures and text stay upright, and rotation stays clockwise.
bool hge_scene_set_y_up(hge_engine *hge, hge_node scene, bool y_up);

// Makes `scene` the only one, or with 0 runs none.
bool hge_director_run(hge_engine *hge, hge_node scene);

// Puts `scene` in place of the running one.
bool hge_director_replace(hge_engine *hge, hge_node scene, uint32_t transition, float seconds);

// Runs `scene`, and keeps the running one, which exits and stands still, to come back to.
bool hge_director_push(hge_engine *hge, hge_node scene, uint32_t transition, float seconds);

// Goes back to the scene below. Popping the last one ends the game.
bool hge_director_pop(hge_engine *hge, uint32_t transition, float seconds);

// Pops scenes until no more than `depth` are left; 1 goes back to the first.
bool hge_director_pop_to(hge_engine *hge, uint32_t depth, uint32_t transition, float seconds);

// Exits and lets go of every scene, and makes the next `hge_frame_begin` return false.
bool hge_director_end(hge_engine *hge);

// The scene on top of the stack, or 0.
hge_node hge_director_get_scene(hge_engine *hge);

// How many scenes the stack has.
uint32_t hge_director_get_depth(hge_engine *hge);

// Whether a transition is under way. Both scenes run meanwhile, and neither gets touches.
bool hge_director_is_in_transition(hge_engine *hge);

// Sets the colour that `HGE_TRANSITION_FADE` goes through. It starts as black.
bool hge_director_set_fade_color(hge_engine *hge, uint32_t color);

// Stops or resumes actions, updates and timers. Drawing, touches and transitions go on.
bool hge_director_set_paused(hge_engine *hge, bool paused);

// Whether the director is paused.
bool hge_director_is_paused(hge_engine *hge);

// Makes actions, updates and timers run `scale` times as fast.
bool hge_director_set_time_scale(hge_engine *hge, float scale);

// Holds and runs a node beside the scenes, whichever of them is running. If it is `drawn`, that is over them, in
// the order of adding; otherwise it is for the host to visit.
bool hge_director_add_root(hge_engine *hge, hge_node root, bool drawn);

// Stops running and holding a node that `hge_director_add_root` added.
bool hge_director_remove_root(hge_engine *hge, hge_node root);

// Draws the running scene, if there is one, and the other roots.
bool hge_director_draw(hge_engine *hge);

// Whether the node is in the running scene or under another root. Only then do its actions and timers run.
bool hge_node_is_running(hge_engine *hge, hge_node node);

// ---------------------------------------------------------------------------------------------------------------------
// Updates and timers. Each belongs to a node, runs while that does, and ends with it; with a node of 0 it always
// runs. `hge_frame_begin` steps actions, then updates, then timers. The returned handle carries no reference.
// ---------------------------------------------------------------------------------------------------------------------

// Calls `tick` in every step: lower priorities first, and equals in the order of their adding.
// Particles move at priority 1.
hge_task hge_schedule_update(hge_engine *hge,
                             hge_node node,
                             int32_t priority,
                             hge_tick_fn tick,
                             void *user,
                             hge_release_fn release);

// Calls `tick` after `delay` and then every `interval`, `count` times or with 0 for ever. It does not drift: a long
// step makes several calls. A delay of 0 is one interval, and an interval of 0 one step.
hge_task hge_schedule_timer(hge_engine *hge,
                            hge_node node,
                            float delay,
                            float interval,
                            uint32_t count,
                            hge_tick_fn tick,
                            void *user,
                            hge_release_fn release);

// Calls `tick` once, after `delay`.
hge_task hge_schedule_once(hge_engine *hge,
                           hge_node node,
                           float delay,
                           hge_tick_fn tick,
                           void *user,
                           hge_release_fn release);

// Changes a timer's interval. The time that it has waited so far still counts.
bool hge_task_set_interval(hge_engine *hge, hge_task timer, float interval);

// Ends an update, a timer or a touch listener. It is not called again, even in this step.
bool hge_task_cancel(hge_engine *hge, hge_task task);

// Ends the node's updates and timers.
bool hge_node_unschedule(hge_engine *hge, hge_node node);

// Makes the node's own actions, updates, timers and touch listeners wait, or go on. Its children's are not affected.
bool hge_node_set_paused(hge_engine *hge, hge_node node, bool paused);

// Whether the node has been paused.
bool hge_node_is_paused(hge_engine *hge, hge_node node);

// Leaves stepping to `hge_scheduler_step`, as for a fixed time step, or gives it back to `hge_frame_begin`.
bool hge_scheduler_set_manual(hge_engine *hge, bool manual);

// Moves actions, updates and timers on by `seconds`, whatever the director's pause and time scale.
bool hge_scheduler_step(hge_engine *hge, float seconds);

// ---------------------------------------------------------------------------------------------------------------------
// Touch listeners, for fingers and the mouse's left button. `hge_frame_begin` calls them before it steps the scene.
// ---------------------------------------------------------------------------------------------------------------------

// Offers `listener` the touches that begin in the rectangle of `node`, or with 0 anywhere. They are offered by
// priority, lowest first; then to the node drawn on top; then to the latest listener. One that claims a touch gets
// the rest of it, and hides it from the others. `flags` is a sum of `HGE_LISTEN_*`. `hge_task_cancel` ends it.
hge_task hge_touch_listen(hge_engine *hge,
                          hge_node node,
                          int32_t priority,
                          uint32_t flags,
                          hge_touch_fn listener,
                          void *user,
                          hge_release_fn release);

// ---------------------------------------------------------------------------------------------------------------------
// Actions. The calls that make one return it autoreleased, so that they can be nested; retain one to keep it past
// the frame. An action never changes as it runs, so any number of nodes can run it at once. A `_by` action adds to
// whatever else moves the node, and can be reversed.
// ---------------------------------------------------------------------------------------------------------------------

// Starts an action on a node, which holds it until it is over. It takes its first step in the next frame.
bool hge_node_run_action(hge_engine *hge, hge_node node, hge_action action);

// Stops the node's runs of `action`, or with 0 all its actions. None takes a further step, even in this frame.
bool hge_node_stop_action(hge_engine *hge, hge_node node, hge_action action);

// Stops the node's actions that have this tag.
bool hge_node_stop_actions_by_tag(hge_engine *hge, hge_node node, int32_t tag);

// One of the node's actions that has this tag; or 0, which is no failure.
hge_action hge_node_find_action(hge_engine *hge, hge_node node, int32_t tag);

// How many actions the node is running.
uint32_t hge_node_get_action_count(hge_engine *hge, hge_node node);

// Moves to a position. In 0 seconds, it places the node.
hge_action hge_action_move_to(hge_engine *hge, float seconds, float x, float y);

// Moves by an offset.
hge_action hge_action_move_by(hge_engine *hge, float seconds, float x, float y);

// Places the node at once.
hge_action hge_action_place(hge_engine *hge, float x, float y);

// Turns until the rotation is `angle`, however many turns that is.
hge_action hge_action_rotate_to(hge_engine *hge, float seconds, float angle);

// Turns to face `angle`, by the shorter way round.
hge_action hge_action_turn_to(hge_engine *hge, float seconds, float angle);

// Turns by an angle.
hge_action hge_action_rotate_by(hge_engine *hge, float seconds, float angle);

// Turns the x axis and the y axis by different angles.
hge_action hge_action_rotate_axes_by(hge_engine *hge, float seconds, float x, float y);

// Scales to a scale.
hge_action hge_action_scale_to(hge_engine *hge, float seconds, float x, float y);

// Multiplies the scale.
hge_action hge_action_scale_by(hge_engine *hge, float seconds, float x, float y);

// Skews to two angles.
hge_action hge_action_skew_to(hge_engine *hge, float seconds, float x, float y);

// Skews by two angles.
hge_action hge_action_skew_by(hge_engine *hge, float seconds, float x, float y);

// Hops to a position, `jumps` times, rising `height` on screen.
hge_action hge_action_jump_to(hge_engine *hge, float seconds, float x, float y, float height, uint32_t jumps);

// Hops by an offset, `jumps` times, rising `height` on screen.
hge_action hge_action_jump_by(hge_engine *hge, float seconds, float x, float y, float height, uint32_t jumps);

// Moves to (`x`, `y`) along a cubic Bezier curve with two control points.
hge_action hge_action_bezier_to(hge_engine *hge,
                                float seconds,
                                float x1,
                                float y1,
                                float x2,
                                float y2,
                                float x,
                                float y);

// As `hge_action_bezier_to`, with every point given from where the node starts.
hge_action hge_action_bezier_by(hge_engine *hge,
                                float seconds,
                                float x1,
                                float y1,
                                float x2,
                                float y2,
                                float x,
                                float y);

// Moves through `count` points, each an x and a y, from the first. A `tension` of 0 is a Catmull-Rom spline, and 1
// goes straight.
hge_action hge_action_spline_to(hge_engine *hge,
                                float seconds,
                                const float *coordinates,
                                size_t count,
                                float tension);

// As `hge_action_spline_to`, with every point given from where the node starts.
hge_action hge_action_spline_by(hge_engine *hge,
                                float seconds,
                                const float *coordinates,
                                size_t count,
                                float tension);

// Fades to an opacity. A fade to 0 and a fade to 1 are each other's reverse.
hge_action hge_action_fade_to(hge_engine *hge, float seconds, float opacity);

// Blends to a colour.
hge_action hge_action_tint_to(hge_engine *hge, float seconds, uint32_t color);

// Adds to the colour's channels, each of which runs from 0 to 255.
hge_action hge_action_tint_by(hge_engine *hge, float seconds, float red, float green, float blue);

// Takes a progress node to a value.
hge_action hge_action_progress_to(hge_engine *hge, float seconds, float value);

// Hides and shows the node `count` times, and leaves it as it was, even when it is stopped.
hge_action hge_action_blink(hge_engine *hge, float seconds, uint32_t count);

// Shows the node.
hge_action hge_action_show(hge_engine *hge);

// Hides the node.
hge_action hge_action_hide(hge_engine *hge);

// Hides a node that is shown, and shows one that is hidden.
hge_action hge_action_toggle_visible(hge_engine *hge);

// Sets a sprite's flips.
hge_action hge_action_flip(hge_engine *hge, bool x, bool y);

// Takes the node from its parent.
hge_action hge_action_remove(hge_engine *hge);

// Does nothing for a time.
hge_action hge_action_delay(hge_engine *hge, float seconds);

// Plays an animation on a sprite.
hge_action hge_action_animate(hge_engine *hge, hge_animation animation);

// Moves a layer, for ever, so that `target` is in the middle of the screen, as far as `bounds` in the layer's space
// allow. `bounds` may be NULL. It does not hold the target.
hge_action hge_action_follow(hge_engine *hge, hge_node target, const hge_rect *bounds);

// Calls `call` with the node.
hge_action hge_action_call(hge_engine *hge, hge_object_fn call, void *user, hge_release_fn release);

// An action of the host's own, which can be part of any other. `seconds` may be infinite.
hge_action hge_action_custom(hge_engine *hge,
                             float seconds,
                             hge_action_fn step,
                             void *user,
                             hge_release_fn release);

// ---------------------------------------------------------------------------------------------------------------------
// Actions that are made of others, which they hold. No time is lost between parts, and none is skipped.
// ---------------------------------------------------------------------------------------------------------------------

// Runs `count` actions one after another.
hge_action hge_action_sequence(hge_engine *hge, const hge_action *actions, size_t count);

// A sequence of two.
hge_action hge_action_then(hge_engine *hge, hge_action first, hge_action second);

// Runs `count` actions at once, until the longest is over.
hge_action hge_action_spawn(hge_engine *hge, const hge_action *actions, size_t count);

// A spawn of two.
hge_action hge_action_with(hge_engine *hge, hge_action first, hge_action second);

// Runs an action `count` times.
hge_action hge_action_repeat(hge_engine *hge, hge_action action, uint32_t count);

// Runs an action again and again. One that takes no time runs once a step.
hge_action hge_action_forever(hge_engine *hge, hge_action action);

// Bends an action's time by one of `HGE_EASE_*`.
hge_action hge_action_ease(hge_engine *hge, hge_action action, uint32_t ease, float parameter);

// Runs an action `factor` times as fast.
hge_action hge_action_speed(hge_engine *hge, hge_action action, float factor);

// Runs an action on another node, which it does not hold. Once that is gone, it only takes its time.
hge_action hge_action_targeted(hge_engine *hge, hge_node target, hge_action action);

// The action that undoes this one. One that goes to a value has none.
hge_action hge_action_reverse(hge_engine *hge, hge_action action);

// The same action, with a tag and a speed of its own.
hge_action hge_action_copy(hge_engine *hge, hge_action action);

// Sets a number to find and stop the action by, and returns the action. It starts at 0.
hge_action hge_action_set_tag(hge_engine *hge, hge_action action, int32_t tag);

// The tag.
int32_t hge_action_get_tag(hge_engine *hge, hge_action action);

// Sets how fast an action goes on wherever a node runs it, as it runs. It does not count for a part of another.
bool hge_action_set_speed(hge_engine *hge, hge_action action, float speed);

// How many seconds it takes: infinity if it never ends.
double hge_action_get_duration(hge_engine *hge, hge_action action);

// The value of one of `HGE_EASE_*` at `t`, from 0 to 1.
float hge_ease_apply(hge_engine *hge, uint32_t ease, float parameter, float t);

// ---------------------------------------------------------------------------------------------------------------------
// The curves that actions and progress nodes follow, for a host's own. They need no engine. A point is an x and a y.
// ---------------------------------------------------------------------------------------------------------------------

// The place at `t`, from 0 to 1, on the cubic Bezier curve of four points.
bool hge_curve_bezier(const float *points, float t, float *x, float *y);

// The place at `t` on a cardinal spline through four points, from the second at 0 to the third at 1.
bool hge_curve_cardinal(const float *points, float tension, float t, float *x, float *y);

// The height at `t` of so many hops, each of which rises to 1.
float hge_curve_hops(uint32_t jumps, float t);

// The part of the square from 0 to 1 that a clock's hand around (`x`, `y`) passes in `turns` from twelve o'clock, as
// triangles. Negative turns are anticlockwise. Copies up to `capacity` of their points, and returns how many there are.
size_t hge_curve_sweep(float x, float y, float turns, float *coordinates, size_t capacity);

// ---------------------------------------------------------------------------------------------------------------------
// Grid effects, which bend or break up the picture of a node and everything under it. They cover the box around
// the node on screen, or for a node that has no size or the screen's, the whole screen.
// ---------------------------------------------------------------------------------------------------------------------

// Plays one of `HGE_EFFECT_*`. `options` may be NULL. A node shows one effect at a time.
hge_action hge_action_effect(hge_engine *hge,
                             float seconds,
                             uint32_t kind,
                             const hge_effect_options *options);

// Removes an effect that has stayed.
bool hge_node_clear_effect(hge_engine *hge, hge_node node);

// ---------------------------------------------------------------------------------------------------------------------
// Trees of nodes as XML. What nodes are and look like is kept; actions, timers, hooks, shaders and user data are not.
// ---------------------------------------------------------------------------------------------------------------------

// Saves a node and everything under it at `path`, which is relative to the working folder.
// A failure leaves the file that was there.
bool hge_node_save(hge_engine *hge, hge_node node, const char *path);

// Loads a saved tree, and the files that it names.
hge_node hge_node_load(hge_engine *hge, const char *name);

// As `hge_node_load`, for only the first node called `part` and what is under it.
hge_node hge_node_load_part(hge_engine *hge, const char *name, const char *part);

// ---------------------------------------------------------------------------------------------------------------------
// Widgets. Each is a node, anchored at its origin, so `hge_node_*` place, show, name, save and animate it. A side
// that `hge_node_set_size` leaves at 0 follows the content. Setting a property sends no event but `HGE_UI_TEXT_CHANGED`.
// ---------------------------------------------------------------------------------------------------------------------

// Makes a widget of a registered kind, or of a built-in one: `box`, `panel`, `window`, `text_label`, `image`,
// `separator`, `button`, `toggle`, `check_box`, `switch`, `radio_button`, `radio_group`, `slider`, `progress_bar`,
// `edit_box`, `text_area`, `list_box`, `combo_box`, `scroll_view`, `scroll_bar`, `tabs`, `menu_bar`, `menu` or
// `menu_item`. `text` may be NULL.
hge_node hge_widget_create(hge_engine *hge,
                           const char *kind,
                           const char *text);

// Makes a widget and adds it to `parent`, or with 0 to the UI root. Only the parent holds it.
hge_node hge_widget_add(hge_engine *hge, hge_node parent, const char *kind, const char *text);

// Whether a node is a widget.
bool hge_node_is_widget(hge_engine *hge, hge_node node);

// Sets the text, which is never parsed as markup. An edit box forgets what it could undo.
bool hge_widget_set_text(hge_engine *hge, hge_node widget, const char *text);

// Gives a label a rich text of `count` spans.
bool hge_widget_set_spans(hge_engine *hge, hge_node widget, const hge_text_span *spans, size_t count);

// Copies the text into `buffer`, and returns the size needed.
size_t hge_widget_get_text(hge_engine *hge, hge_node widget, char *buffer, size_t capacity);

// Sets how the widget's text looks. A font, a size or a colour of 0 is the scheme's, and the box is the widget's.
bool hge_widget_set_style(hge_engine *hge, hge_node widget, const hge_text_style *style);

// Sets what shows when the pointer rests on the widget. NULL is nothing.
bool hge_widget_set_tooltip(hge_engine *hge, hge_node widget, const char *text);

// Sets what an empty edit box or combo box shows, or a menu item on its right. NULL is nothing.
bool hge_widget_set_placeholder(hge_engine *hge, hge_node widget, const char *text);

// Sets the picture of an image, a button or a menu item, which holds it. 0 is none.
bool hge_widget_set_picture(hge_engine *hge, hge_node widget, hge_picture picture);

// Turns on or off each flag in `flags`, a sum of `HGE_WIDGET_*`.
bool hge_widget_set_flags(hge_engine *hge, hge_node widget, uint32_t flags, bool on);

// The sum of the `HGE_WIDGET_*` that are on.
uint32_t hge_widget_get_flags(hge_engine *hge, hge_node widget);

// Turns `HGE_WIDGET_ENABLED` on or off.
bool hge_widget_set_enabled(hge_engine *hge, hge_node widget, bool enabled);

// Whether the widget and every widget above it are enabled.
bool hge_widget_is_enabled(hge_engine *hge, hge_node widget);

// Turns `HGE_WIDGET_CHECKED` on or off. Checking a radio button unchecks the others of its parent.
bool hge_widget_set_checked(hge_engine *hge, hge_node widget, bool checked);

// Whether it is checked.
bool hge_widget_is_checked(hge_engine *hge, hge_node widget);

// Sets the range of a slider, a scroll bar or a progress bar, which starts as 0 to 1. A `step` of 0 is smooth.
// `page` is how far Page Up goes and how much a scroll bar's thumb stands for; it may be 0.
bool hge_widget_set_range(hge_engine *hge, hge_node widget, double min, double max, double step, double page);

// Sets the value, which is put on the nearest step within the range.
bool hge_widget_set_value(hge_engine *hge, hge_node widget, double value);

// The value.
double hge_widget_get_value(hge_engine *hge, hge_node widget);

// Keeps a text of the host's under a name, or with NULL removes it. Unlike user data, it is saved and loaded.
bool hge_widget_set_property(hge_engine *hge, hge_node widget, const char *name, const char *value);

// Copies a property into `buffer`, and returns the size needed; or 0, which is no failure, if there is none.
size_t hge_widget_get_property(hge_engine *hge,
                               hge_node widget,
                               const char *name,
                               char *buffer,
                               size_t capacity);

// The size that the content needs, at the width that is set, if one is.
bool hge_widget_get_recommended_size(hge_engine *hge, hge_node widget, float *width, float *height);

// The nearest widget above this one, or 0.
hge_node hge_widget_get_parent(hge_engine *hge, hge_node widget);

// The highest widget at or above this one, short of the UI root.
hge_node hge_widget_get_top(hge_engine *hge, hge_node widget);

// Whether `node` is `ancestor`, or anywhere under it.
bool hge_node_is_inside(hge_engine *hge, hge_node node, hge_node ancestor);

// The first node called `name` at or anywhere under `root`, or with 0 the UI root; or 0, which is no failure.
hge_node hge_widget_find(hge_engine *hge, hge_node root, const char *name);

// Hides a widget that is shown and sends `HGE_UI_CLOSED` with `result`, as a window's close button does.
bool hge_widget_close(hge_engine *hge, hge_node widget, int32_t result);

// ---------------------------------------------------------------------------------------------------------------------
// The items of list boxes and combo boxes, the pages of tabs and the buttons of a radio group; scrolling; and editing.
// ---------------------------------------------------------------------------------------------------------------------

// Adds an item after the others.
bool hge_widget_add_item(hge_engine *hge, hge_node widget, const char *text);

// Adds an item before the one at `index`. The selection stays with its item.
bool hge_widget_insert_item(hge_engine *hge, hge_node widget, uint32_t index, const char *text);

// Removes an item. If it was selected, none is.
bool hge_widget_remove_item(hge_engine *hge, hge_node widget, uint32_t index);

// Removes every item, or the source.
bool hge_widget_clear_items(hge_engine *hge, hge_node widget);

// Replaces the items with `count` rows that `source` is asked for while they show. Call `hge_widget_repaint` when
// their texts change, and this again when their number does.
bool hge_widget_set_item_source(hge_engine *hge,
                                hge_node widget,
                                uint32_t count,
                                hge_item_fn source,
                                void *user,
                                hge_release_fn release);

// How many items, pages or radio buttons there are.
uint32_t hge_widget_get_item_count(hge_engine *hge, hge_node widget);

// Copies an item's text into `buffer`, and returns the size needed.
size_t hge_widget_get_item(hge_engine *hge, hge_node widget, uint32_t index, char *buffer, size_t capacity);

// Selects an item, a page or a radio button, or with -1 none. A list scrolls to it.
bool hge_widget_set_selected(hge_engine *hge, hge_node widget, int32_t index);

// What is selected, or -1.
int32_t hge_widget_get_selected(hge_engine *hge, hge_node widget);

// Scrolls a scroll view, a list or a text area so that this point of its content is at its top left, as far as it goes.
bool hge_widget_set_scroll(hge_engine *hge, hge_node widget, double x, double y);

// How far it is scrolled.
bool hge_widget_get_scroll(hge_engine *hge, hge_node widget, double *x, double *y);

// Selects the bytes between `anchor` and `caret` in an edit box or a text area, and scrolls to the caret.
// Each is moved on to the next whole grapheme, and no further than the end.
bool hge_edit_set_selection(hge_engine *hge, hge_node edit, size_t anchor, size_t caret);

// The selection, in bytes. Without one, both are the caret.
bool hge_edit_get_selection(hge_engine *hge, hge_node edit, size_t *anchor, size_t *caret);

// Replaces the selection with as much of `text` as fits, as a step that can be undone. It works when read-only too.
bool hge_edit_insert(hge_engine *hge, hge_node edit, const char *text);

// Takes back a step, or with `redo` makes one again. False, which is no failure, if there is none.
bool hge_edit_undo(hge_engine *hge, hge_node edit, bool redo);

// Limits how many graphemes can be typed or pasted. 0 is no limit.
bool hge_edit_set_max_length(hge_engine *hge, hge_node edit, uint32_t graphemes);

// ---------------------------------------------------------------------------------------------------------------------
// Layouts. They are redone when something has changed, before the next input or drawing, or at `hge_ui_update`.
// ---------------------------------------------------------------------------------------------------------------------

// Sets how a widget places the widgets in it: one of `HGE_LAYOUT_*`.
bool hge_layout_set(hge_engine *hge, hge_node widget, uint32_t layout);

// Makes `layout` place them, or with NULL the last built-in layout again.
bool hge_layout_set_function(hge_engine *hge,
                             hge_node widget,
                             hge_layout_fn layout,
                             void *user,
                             hge_release_fn release);

// Sets the columns of a grid. 0 makes it about square.
bool hge_layout_set_columns(hge_engine *hge, hge_node widget, uint32_t columns);

// Sets the gap between children, in place of the scheme's.
bool hge_layout_set_spacing(hge_engine *hge, hge_node widget, float spacing);

// Sets the gap around the widget's content, in place of its theme's.
bool hge_layout_set_padding(hge_engine *hge, hge_node widget, float left, float top, float right, float bottom);

// Sets a child's share of the room that its row or column has to spare, or lacks. It starts at 0.
bool hge_layout_set_stretch(hge_engine *hge, hge_node child, float stretch);

// Sets the side that a child takes in a dock layout: one of `HGE_DOCK_*`.
bool hge_layout_set_dock(hge_engine *hge, hge_node child, uint32_t dock);

// Sets where a child lies in the room that it is given, across and down: each one of `HGE_PLACE_*`.
bool hge_layout_set_place(hge_engine *hge, hge_node child, uint32_t x, uint32_t y);

// ---------------------------------------------------------------------------------------------------------------------
// The UI's root, its input and its events. `hge_frame_begin` hands the UI the player's input before the scene's touch
// listeners, and marks the events that it uses as `consumed`.
// ---------------------------------------------------------------------------------------------------------------------

// The widget that covers the screen, has no layout, and runs beside any scene. The caller gets no reference.
hge_node hge_ui_get_root(hge_engine *hge);

// Draws the root and any popups. `hge_director_draw` does that too, over the scene, so call only one of them.
bool hge_ui_draw(hge_engine *hge);

// Lays out now whatever has changed, so that positions and sizes can be read.
bool hge_ui_update(hge_engine *hge);

// Adds a listener for the kinds in `mask`, a sum of `HGE_UI_*`, to any node, or with 0 a global one. An event goes to
// its widget's listeners in the order of their adding, then to those of each node above, then to the global ones.
// `hge_task_cancel` ends it.
hge_task hge_ui_listen(hge_engine *hge,
                       hge_node node,
                       uint32_t mask,
                       hge_ui_fn listener,
                       void *user,
                       hge_release_fn release);

// Fills in the oldest event that no listener consumed, or returns false when there is none. An event lasts through
// the frame after its own. Its widget may have been freed since.
bool hge_ui_poll(hge_engine *hge, hge_ui_event *event);

// With `manual`, the UI gets only the input that `hge_ui_inject` hands it.
bool hge_ui_set_manual_input(hge_engine *hge, bool manual);

// Hands the UI one event of the mouse, the wheel, a finger, a key, text or a controller, at once. Returns whether it
// was consumed. The wheel acts where the mouse last was. With a `count` of 0, the UI tells double clicks itself.
bool hge_ui_inject(hge_engine *hge, const hge_event *event);

// Whether the pointer is over the UI or held by it, or a modal window or a popup is showing.
bool hge_ui_wants_mouse(hge_engine *hge);

// Whether a widget is taking text, or a modal window or a popup is showing.
bool hge_ui_wants_keyboard(hge_engine *hge);

// Gives the focus to a widget that is shown and enabled, or with 0 takes it away.
bool hge_ui_set_focus(hge_engine *hge, hge_node widget);

// The widget that gets keys, or 0.
hge_node hge_ui_get_focus(hge_engine *hge);

// The widget that the pointer is over, or 0.
hge_node hge_ui_get_hovered(hge_engine *hge);

// The widget that a press has captured, or 0.
hge_node hge_ui_get_active(hge_engine *hge);

// The running widget that is drawn last at a point of the screen, other than the root; or 0, which is no failure.
hge_node hge_ui_get_widget_at(hge_engine *hge, float x, float y);

// Shows a modal window with a message and `buttons`, which are separated by `|`; NULL is "OK". It is freed once it has
// sent `HGE_UI_CLOSED`, whose `index` is the button's place from 0, or -1. The caller gets no reference.
hge_node hge_ui_show_dialog(hge_engine *hge, const char *title, const char *message, const char *buttons);

// Opens a menu at a point of the screen. One that has no parent is added to the root.
bool hge_ui_open_menu(hge_engine *hge, hge_node menu, float x, float y);

// Closes any open menus, and a combo box's list.
bool hge_ui_close_popups(hge_engine *hge);

// ---------------------------------------------------------------------------------------------------------------------
// Looks. A scheme has a palette, a font, and a theme under each name: a kind of widget such as `slider`, one of its
// parts such as `slider.thumb`, or a name of the host's that widgets ask for.
// ---------------------------------------------------------------------------------------------------------------------

// Makes a copy of a built-in scheme: one of `HGE_SCHEME_*`.
hge_scheme hge_scheme_create(hge_engine *hge, uint32_t built_in);

// Loads a scheme file, and the files that it names.
hge_scheme hge_scheme_load(hge_engine *hge, const char *name);

// Switches the widgets that have no scheme of their own to this one, which the UI keeps; 0 is the dark one.
bool hge_ui_set_scheme(hge_engine *hge, hge_scheme scheme);

// Gives a widget and everything in it a scheme of its own, or with 0 that of what it is in.
bool hge_widget_set_scheme(hge_engine *hge, hge_node widget, hge_scheme scheme);

// Makes a widget look for its themes under `name` before its kind's, as a button does under "primary". NULL is none.
bool hge_widget_set_theme(hge_engine *hge, hge_node widget, const char *name);

// Gives a widget a border in place of its theme's. `colors` are for the first `count` of `HGE_STATE_*`: one makes a
// plain line, and more a border that follows the state. A `count` of 0 goes back to the theme's.
bool hge_widget_set_border(hge_engine *hge, hge_node widget, float width, const uint32_t *colors, size_t count);

// Sets one of `HGE_SWATCH_*` in a scheme's palette. Here and below, a scheme of 0 is the UI's current one.
bool hge_scheme_set_color(hge_engine *hge, hge_scheme scheme, uint32_t swatch, uint32_t color);

// A colour of the palette.
uint32_t hge_scheme_get_color(hge_engine *hge, hge_scheme scheme, uint32_t swatch);

// Sets the font and its size.
bool hge_scheme_set_font(hge_engine *hge, hge_scheme scheme, hge_font font, float size);

// Sets the theme that goes under `name`.
bool hge_scheme_set_theme(hge_engine *hge, hge_scheme scheme, const char *name, const hge_theme *theme);

// Makes `painter` paint what goes under `name`, keeping that theme's padding and text colours. It is called only
// when a widget has changed.
bool hge_scheme_set_painter(hge_engine *hge,
                            hge_scheme scheme,
                            const char *name,
                            hge_theme_fn painter,
                            void *user,
                            hge_release_fn release);

// ---------------------------------------------------------------------------------------------------------------------
// The host's own kinds of widget, and the brush with which they and the host's themes paint. The brush works from the
// widget's top left with y down, and what it paints is kept until the widget changes.
// ---------------------------------------------------------------------------------------------------------------------

// Adds a kind, which `hge_widget_create` then makes and files can name. Its themes go under its name.
bool hge_widget_register_kind(hge_engine *hge,
                              const char *name,
                              const hge_widget_kind *kind,
                              void *user,
                              hge_release_fn release);

// Removes a kind of the host's. Its widgets go on working, and the release notice comes after the last is freed.
bool hge_widget_unregister_kind(hge_engine *hge, const char *name);

// Has a widget painted again, after something has changed that only the host knows of.
bool hge_widget_repaint(hge_engine *hge, hge_node widget);

// As `hge_widget_repaint`, and has it measured and laid out again too.
bool hge_widget_remeasure(hge_engine *hge, hge_node widget);

// Fills a rectangle, with smooth corners of `radius`.
bool hge_brush_rect(hge_engine *hge, float x, float y, float width, float height, float radius, uint32_t color);

// Draws a line along the inside of that rectangle's edge.
bool hge_brush_outline(hge_engine *hge,
                       float x,
                       float y,
                       float width,
                       float height,
                       float radius,
                       float thickness,
                       uint32_t color);

// Draws a smooth line with round ends.
bool hge_brush_line(hge_engine *hge, float x1, float y1, float x2, float y2, float thickness, uint32_t color);

// Stretches a picture over a rectangle. `slices` is NULL, or the left, top, right and bottom that do not stretch.
bool hge_brush_image(hge_engine *hge,
                     hge_picture picture,
                     const float *slices,
                     float x,
                     float y,
                     float width,
                     float height,
                     uint32_t color);

// Writes a text as `hge_text_draw` does. A font, a size or a colour of 0 is the widget's.
bool hge_brush_text(hge_engine *hge, const char *text, float x, float y, const hge_text_style *style);

// ---------------------------------------------------------------------------------------------------------------------
// Sounds. WAV, MP3 (layers 1 and 2 too), Ogg Vorbis, FLAC, AIFF, AU, MOD, XM, S3M and IT are told by their content.
// Without a device, everything here works in silence.
// ---------------------------------------------------------------------------------------------------------------------

// Loads a sound and decodes it once, which suits effects. Tracker music is always played as it goes.
hge_sound hge_sound_load(hge_engine *hge, const char *name);

// Opens a sound that is decoded as it plays, in constant memory, which suits music. It keeps its file open.
hge_sound hge_sound_load_stream(hge_engine *hge, const char *name);

// As either of those, for a copy of the file in the `size` bytes at `bytes`.
hge_sound hge_sound_load_memory(hge_engine *hge, const void *bytes, size_t size, bool streams);

// Makes a sound from a copy of `frames` frames of `channels` interleaved samples each, which run from -1 to 1.
hge_sound hge_sound_create(hge_engine *hge,
                           const float *samples,
                           size_t frames,
                           uint32_t channels,
                           uint32_t rate);

// The length in seconds, without any encoder's padding.
double hge_sound_get_length(hge_engine *hge, hge_sound sound);

// The frames in a second, and 1 for mono or 2 for stereo.
bool hge_sound_get_format(hge_engine *hge, hge_sound sound, uint32_t *rate, uint32_t *channels);

// Limits how many channels play this sound at once; one more takes the voice of the quietest. 0 is no limit.
bool hge_sound_set_voice_limit(hge_engine *hge, hge_sound sound, uint32_t limit);

// Plays a sound on a new channel, which holds it. `options` may be NULL. The caller gets no reference: the channel
// is valid through the frame that reports its end.
hge_channel hge_sound_play(hge_engine *hge, hge_sound sound, const hge_play_options *options);

// Stops every channel that is playing the sound.
bool hge_sound_stop(hge_engine *hge, hge_sound sound);

// How many orders tracker music has; 0, which is no failure, for another sound.
uint32_t hge_tracker_get_order_count(hge_engine *hge, hge_sound music);

// The time at which a row of an order is first played, for starting, seeking or looping there.
double hge_tracker_get_time(hge_engine *hge, hge_sound music, uint32_t order, uint32_t row);

// The order and the row that a channel of tracker music has reached.
bool hge_tracker_get_row(hge_engine *hge, hge_channel channel, uint32_t *order, uint32_t *row);

// How many channels or instruments the music has. `part` is one of `HGE_TRACKER_*`.
uint32_t hge_tracker_get_count(hge_engine *hge, hge_sound music, uint32_t part);

// Sets the volume of one of them, counted from 0, wherever the music plays. It is heard within 0.15 seconds.
bool hge_tracker_set_volume(hge_engine *hge, hge_sound music, uint32_t part, uint32_t index, float volume);

// That volume, which starts at 1.
float hge_tracker_get_volume(hge_engine *hge, hge_sound music, uint32_t part, uint32_t index);

// ---------------------------------------------------------------------------------------------------------------------
// Channels, each of which is one play of a sound, and their groups. No change clicks: each goes by a ramp of 5 ms.
// A channel that has ended takes any call, without effect, until its handle goes stale.
// ---------------------------------------------------------------------------------------------------------------------

// Sets the volume, a factor from 0 to 16.
bool hge_channel_set_volume(hge_engine *hge, hge_channel channel, float volume);

// Sets the pan, from -1, left, to 1.
bool hge_channel_set_pan(hge_engine *hge, hge_channel channel, float pan);

// Sets the pitch, a factor on the speed from 1/128 to 16.
bool hge_channel_set_pitch(hge_engine *hge, hge_channel channel, float pitch);

// Moves one of `HGE_CONTROL_*` steadily to `value`. Setting it ends the slide.
bool hge_channel_slide(hge_engine *hge, hge_channel channel, uint32_t control, float value, float seconds);

// What one of `HGE_CONTROL_*` is now.
float hge_channel_get(hge_engine *hge, hge_channel channel, uint32_t control);

// Whether anything is sliding. A channel that has gone, or 0, is no failure here.
bool hge_channel_is_sliding(hge_engine *hge, hge_channel channel);

// Pauses or resumes it.
bool hge_channel_set_paused(hge_engine *hge, hge_channel channel, bool paused);

// Whether it is paused. A channel that has gone, or 0, is no failure here.
bool hge_channel_is_paused(hge_engine *hge, hge_channel channel);

// Whether it has not ended and is not paused. A channel that has gone, or 0, is no failure here.
bool hge_channel_is_playing(hge_engine *hge, hge_channel channel);

// Ends it, after fading it out over `fade` seconds. A channel that has gone, or 0, is no failure here.
bool hge_channel_stop(hge_engine *hge, hge_channel channel, float fade);

// Goes to the sample nearest to a time in the sound, and no further than its end.
bool hge_channel_seek(hge_engine *hge, hge_channel channel, double seconds);

// How many seconds into its sound the mixer is.
double hge_channel_get_position(hge_engine *hge, hge_channel channel);

// The length of its sound, in seconds.
double hge_channel_get_length(hge_engine *hge, hge_channel channel);

// Its sound.
hge_sound hge_channel_get_sound(hge_engine *hge, hge_channel channel);

// Makes `hge_frame_begin` call `ended` when it queues the channel's `HGE_EVENT_CHANNEL_DONE`. NULL removes it.
bool hge_channel_set_callback(hge_engine *hge,
                              hge_channel channel,
                              hge_object_fn ended,
                              void *user,
                              hge_release_fn release);

// Moves the volume of a group, or with 0 the master volume, to `volume` over `seconds`, which may be 0.
bool hge_group_set_volume(hge_engine *hge, uint32_t group, float volume, float seconds);

// That volume now.
float hge_group_get_volume(hge_engine *hge, uint32_t group);

// Pauses or resumes the channels that a group has now, or with 0 all.
bool hge_group_set_paused(hge_engine *hge, uint32_t group, bool paused);

// Stops them, after fading them out over `fade` seconds.
bool hge_group_stop(hge_engine *hge, uint32_t group, float fade);

// How many of its channels, or with 0 of all, have not ended.
uint32_t hge_group_get_channel_count(hge_engine *hge, uint32_t group);

// Sets how many channels play at once, from 1 to 1,024; it starts at 256. One more takes the voice of the least
// important: an effect before a stream or tracker music, then the lowest priority, then the quietest, then the oldest.
// If all are more important than the new one, that is not played.
bool hge_audio_set_voice_limit(hge_engine *hge, uint32_t limit);

// Whether a device is playing the mix. It is opened by this call, or when the first sound is loaded.
bool hge_audio_has_device(hge_engine *hge);

// ---------------------------------------------------------------------------------------------------------------------
// Saved data: typed values by key, and whole files by name. What a frame changes is written once, atomically, on
// another thread, starting when the frame ends. A write that fails is logged, and leaves the old data.
// ---------------------------------------------------------------------------------------------------------------------

// Opens the store in the user's data folder that is called `name`, or with NULL as the program is. A new one starts
// with the values of any `UserDefault.xml` that cocos2d-x has left for that name. Nothing is made until it is written.
hge_store hge_store_open(hge_engine *hge, const char *name);

// As `hge_store_open`, in a folder that is absolute or relative to the base folder.
hge_store hge_store_open_folder(hge_engine *hge, const char *folder);

// Copies the path of the store's folder, ending in a separator, into `buffer`, and returns the size needed.
size_t hge_store_get_folder(hge_engine *hge, hge_store store, char *buffer, size_t capacity);

// Writes every change to this engine's stores, saves and INI files, with any that failed before, and waits for the
// disk. Destroying the engine and a normal exit wait too.
bool hge_store_flush(hge_engine *hge);

// Sets a value. A key is any text, and its case matters.
bool hge_store_set_bool(hge_engine *hge, hge_store store, const char *key, bool value);

// Sets a whole number.
bool hge_store_set_int(hge_engine *hge, hge_store store, const char *key, int64_t value);

// Sets a number, which reads back exactly.
bool hge_store_set_float(hge_engine *hge, hge_store store, const char *key, double value);

// Sets a text.
bool hge_store_set_string(hge_engine *hge, hge_store store, const char *key, const char *value);

// Sets a copy of `size` bytes.
bool hge_store_set_bytes(hge_engine *hge, hge_store store, const char *key, const void *bytes, size_t size);

// A value, or `fallback` if there is none that reads as this type. Booleans, numbers and their texts read as each other.
bool hge_store_get_bool(hge_engine *hge,
                        hge_store store,
                        const char *key,
                        bool fallback);

// The same for a whole number. A fraction is dropped.
int64_t hge_store_get_int(hge_engine *hge, hge_store store, const char *key, int64_t fallback);

// The same for any number.
double hge_store_get_float(hge_engine *hge, hge_store store, const char *key, double fallback);

// Copies a text, or else `fallback`, into `buffer`, and returns the size needed.
size_t hge_store_get_string(hge_engine *hge,
                            hge_store store,
                            const char *key,
                            const char *fallback,
                            char *buffer,
                            size_t capacity);

// Copies as many of a key's bytes as fit into `buffer`, and returns how many it has; 0 if it has none.
size_t hge_store_get_bytes(hge_engine *hge, hge_store store, const char *key, void *buffer, size_t capacity);

// One of `HGE_VALUE_*`.
uint32_t hge_store_get_type(hge_engine *hge, hge_store store, const char *key);

// Removes a key, if it is there.
bool hge_store_remove(hge_engine *hge, hge_store store, const char *key);

// The keys, as a list that ends with NULL. Free the result with `hge_resource_free`.
char **hge_store_get_keys(hge_engine *hge, hge_store store, size_t *count);

// Starts writing a copy of `size` bytes as the save called `name`, which ignores case and is never a path.
bool hge_save_write(hge_engine *hge, hge_store store, const char *name, const void *bytes, size_t size);

// Reads a save, followed by a 0 byte. One that is damaged is set aside and logged, and the one before it is read.
// Free the result with `hge_resource_free`.
void *hge_save_load(hge_engine *hge, hge_store store, const char *name, size_t *size);

// Whether there is a save of that name.
bool hge_save_exists(hge_engine *hge, hge_store store, const char *name);

// Starts removing a save and its backup, if they are there.
bool hge_save_remove(hge_engine *hge, hge_store store, const char *name);

// The names of the saves, in lower case and sorted, as a list that ends with NULL. Free the result with `hge_resource_free`.
char **hge_save_get_names(hge_engine *hge,
                          hge_store store,
                          size_t *count);

// ---------------------------------------------------------------------------------------------------------------------
// INI files. Names ignore case, and a section of NULL is the part before any. Names and values are bytes, in any
// encoding that keeps ASCII. A change is written as those of a store are.
// ---------------------------------------------------------------------------------------------------------------------

// Reads the INI file at `path`, which is absolute or relative to the base folder, and need not exist yet.
hge_ini hge_ini_open(hge_engine *hge, const char *path);

// Whether the key is there.
bool hge_ini_has(hge_engine *hge, hge_ini ini, const char *section, const char *key);

// Copies a value, without spaces or quotes around it, or else `fallback`, into `buffer`. Returns the size needed.
size_t hge_ini_get_string(hge_engine *hge,
                          hge_ini ini,
                          const char *section,
                          const char *key,
                          const char *fallback,
                          char *buffer,
                          size_t capacity);

// The number that a value starts with, or 0 if it starts with none; or `fallback` if it is missing or empty.
int64_t hge_ini_get_int(hge_engine *hge, hge_ini ini, const char *section, const char *key, int64_t fallback);

// The same for a number with a fraction, which follows a point in every locale.
double hge_ini_get_float(hge_engine *hge, hge_ini ini, const char *section, const char *key, double fallback);

// Sets a value, which cannot hold a line break.
bool hge_ini_set_string(hge_engine *hge, hge_ini ini, const char *section, const char *key, const char *value);

// Sets a whole number.
bool hge_ini_set_int(hge_engine *hge, hge_ini ini, const char *section, const char *key, int64_t value);

// Sets a finite number, in the fewest digits that read back as it.
bool hge_ini_set_float(hge_engine *hge, hge_ini ini, const char *section, const char *key, double value);

// Removes a key, if it is there.
bool hge_ini_remove(hge_engine *hge, hge_ini ini, const char *section, const char *key);

// ---------------------------------------------------------------------------------------------------------------------
// Plugins. A plugin is native code with all the rights of the host. None is loaded from a place that the host has not
// named. `hedgerow_plugin.h` is for writing one.
// ---------------------------------------------------------------------------------------------------------------------

// The address of one of the API's functions, or NULL. A plugin gets this, and so needs no link to the library.
const void *hge_get_function(const char *name);

// Names the folder that `hge_plugin_install` searches: absolute, or relative to the base folder. NULL names none.
bool hge_plugin_set_folder(hge_engine *hge, const char *path);

// Copies that folder's path, which is empty until one is named, into `buffer`, and returns the size needed.
size_t hge_plugin_get_folder(hge_engine *hge, char *buffer, size_t capacity);

// Installs every plugin in the folder that is not installed yet, each after those that it needs. A library that is no
// plugin, has another ABI version, lacks what it needs or fails to start is skipped and logged, which is no failure.
bool hge_plugin_install(hge_engine *hge);

// Installs one plugin. `path` is absolute, or relative to the base folder.
bool hge_plugin_install_file(hge_engine *hge, const char *path);

// Copies the file and the reason of one that the last `hge_plugin_install` skipped into `buffer`, and returns the size
// needed; or 0, which is no failure, past the last.
size_t hge_plugin_get_skipped(hge_engine *hge, uint32_t index, char *buffer, size_t capacity);

// How many plugins are installed.
uint32_t hge_plugin_count(hge_engine *hge);

// Fills in what a plugin says of itself, by the order of their installing.
bool hge_plugin_get_info(hge_engine *hge, uint32_t index, hge_plugin_info *info);

// The same by name. False, which is no failure, if there is none. `info` may be NULL.
bool hge_plugin_find(hge_engine *hge, const char *name, hge_plugin_info *info);

// The same for number `index`, from 0, of the plugins of a type.
bool hge_plugin_find_by_type(hge_engine *hge,
                             const char *plugin_type,
                             uint32_t index,
                             hge_plugin_info *info);

// Uninstalls every plugin, the latest first, as destroying the engine does. Whatever a plugin has registered is
// removed first, its objects are destroyed, and its functions are never called again. From inside a callback, this
// takes effect when the outermost call returns.
bool hge_plugin_uninstall(hge_engine *hge);

// The same for one plugin, after those that need it.
bool hge_plugin_uninstall_named(hge_engine *hge, const char *name);

// ---------------------------------------------------------------------------------------------------------------------
// What plugins, or the host, add to the engine and offer each other: formats, renderers, factories and services.
// Each is registered under a name, and goes when its plugin is uninstalled.
// ---------------------------------------------------------------------------------------------------------------------

// Adds an image format, which every loader tries before the built-in ones.
bool hge_register_image_format(hge_engine *hge,
                               const char *name,
                               const hge_image_format *functions,
                               void *user,
                               hge_release_fn release);

// The same for a sound format.
bool hge_register_sound_format(hge_engine *hge,
                               const char *name,
                               const hge_sound_format *functions,
                               void *user,
                               hge_release_fn release);

// The same for a pack format.
bool hge_register_pack_format(hge_engine *hge,
                              const char *name,
                              const hge_pack_format *functions,
                              void *user,
                              hge_release_fn release);

// Adds a renderer, which from the next frame on gets every texture and batch that OpenGL does. While no window is
// open, frames are drawn by the renderers alone.
bool hge_register_renderer(hge_engine *hge,
                           const char *name,
                           const hge_renderer *functions,
                           void *user,
                           hge_release_fn release);

// Removes a format or a renderer, once none of its functions is running, and closes what it has open. Its packs then
// hold nothing, and its streams end.
bool hge_unregister(hge_engine *hge, const char *name);

// Adds a factory for a type of object. `destroy`, which may be NULL, gets each object once.
bool hge_factory_register(hge_engine *hge,
                          const char *object_type,
                          hge_create_fn create,
                          hge_release_fn destroy,
                          void *user,
                          hge_release_fn release);

// Removes a factory, and destroys the objects that it has made.
bool hge_factory_unregister(hge_engine *hge, const char *object_type);

// The types that have a factory, as a list that ends with NULL. Free the result with `hge_resource_free`.
char **hge_factory_get_types(hge_engine *hge);

// Has a factory make an object, which is destroyed with its last reference. `arguments` may be NULL.
hge_object hge_factory_create(hge_engine *hge, const char *object_type, const char *arguments);

// Destroys an object now, whoever else holds it, and gives up the caller's reference.
bool hge_factory_destroy(hge_engine *hge, hge_object object);

// What the factory returned for an object. It fails once that has been destroyed.
void *hge_factory_get_pointer(hge_engine *hge, hge_object object);

// Offers a table of functions, which must last until it is unregistered. A new `minor` only adds to its end.
bool hge_service_register(hge_engine *hge, const char *name, uint32_t major, uint32_t minor, const void *table);

// Removes a service.
bool hge_service_unregister(hge_engine *hge, const char *name);

// The table of a service that has this `major` and at least this `minor`. It is good until its plugin is uninstalled,
// and a plugin that finds it while being installed is uninstalled before that.
const void *hge_service_find(hge_engine *hge, const char *name, uint32_t major, uint32_t minor);

// ---------------------------------------------------------------------------------------------------------------------
// Drawing in a window of the host's. Make the engine with `no_window`; `hge_window_close` ends either way.
// ---------------------------------------------------------------------------------------------------------------------

// Makes frames draw in the OpenGL 3.3 context that is current, on `framebuffer`, of this size in pixels. It must be
// current for every later call. Frames then neither clear, present nor wait, and input is what the host injects.
// Each call leaves OpenGL's state as it found it. `loader` must not call the engine.
bool hge_window_embed(hge_engine *hge,
                      hge_gl_loader_fn loader,
                      uint32_t framebuffer,
                      uint32_t width,
                      uint32_t height);

// Changes what an embedded engine draws on, from the next frame. `density` is the pixels in a unit of the window.
bool hge_window_set_framebuffer(hge_engine *hge,
                                uint32_t framebuffer,
                                uint32_t width,
                                uint32_t height,
                                float density);

// Opens the window inside a native one, which it covers and follows, and never hides or destroys. It takes the
// keyboard when it is clicked. `parent` is an X11 window; close this one before destroying that.
bool hge_window_open_inside(hge_engine *hge, uint64_t parent);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* HEDGEROW_H */
