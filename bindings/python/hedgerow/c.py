# Generated from hedgerow_api.json by scripts/generate.
# ruff: noqa: E501, F401, I001, RUF012, RUF022
# fmt: off
"""The C API as it is, through ctypes."""
import ctypes as ct
from typing import Any
from ._library import Struct, bind, name_fields

HGE_GROUP_COUNT = 16
HGE_GROUP_EFFECTS = 1
HGE_GROUP_STREAMS = 2
HGE_GROUP_MUSIC = 3
HGE_FPS_UNLIMITED = -1
HGE_FPS_VSYNC = 0
HGE_KEY_COUNT = 512
HGE_KEY_LAYOUT = 16777216
HGE_MOD_SHIFT = 1
HGE_MOD_CTRL = 2
HGE_MOD_ALT = 4
HGE_MOD_SUPER = 8
HGE_MOD_CAPS_LOCK = 16
HGE_MOD_NUM_LOCK = 32
HGE_MOD_SCROLL_LOCK = 64
HGE_PLUGIN_ABI = 1
HGE_TILE_NUMBER = 268435455
HGE_TILE_FLIP_X = 2147483648
HGE_TILE_FLIP_Y = 1073741824
HGE_TILE_FLIP_DIAGONAL = 536870912
HGE_TILE_TURN_120 = 268435456
HGE_POINTER_MOUSE = 4294967295
HGE_UI_ALL = 8388607
HGE_STATE_COUNT = 7
HGE_ERROR_NONE = 0
HGE_ERROR_INVALID_ARGUMENT = 1
HGE_ERROR_INVALID_HANDLE = 2
HGE_ERROR_WRONG_THREAD = 3
HGE_ERROR_INVALID_STATE = 4
HGE_ERROR_NOT_FOUND = 5
HGE_ERROR_WRONG_PASSWORD = 6
HGE_ERROR_DAMAGED = 7
HGE_ERROR_UNSUPPORTED = 8
HGE_ERROR_LIMIT = 9
HGE_ERROR_IO = 10
HGE_ERROR_PLATFORM = 11
HGE_ERROR_SHADER = 12
HGE_ERROR_CANCELLED = 13
HGE_ERROR_INTERNAL = 14
HGE_LOG_INFO = 1
HGE_LOG_WARNING = 2
HGE_LOG_ERROR = 3
HGE_KIND_NONE = 0
HGE_KIND_TEXTURE = 1
HGE_KIND_NODE = 2
HGE_KIND_SHADER = 3
HGE_KIND_STREAM = 4
HGE_KIND_JOB = 5
HGE_KIND_SPRITE_FRAME = 6
HGE_KIND_ANIMATION = 7
HGE_KIND_ACTION = 8
HGE_KIND_TASK = 9
HGE_KIND_FONT = 10
HGE_KIND_SCHEME = 11
HGE_KIND_SOUND = 12
HGE_KIND_CHANNEL = 13
HGE_KIND_INI = 14
HGE_KIND_STORE = 15
HGE_KIND_OBJECT = 16
HGE_JOB_LOADING = 1
HGE_JOB_DONE = 2
HGE_JOB_FAILED = 3
HGE_JOB_CANCELLED = 4
HGE_SCALE_SHOW_ALL = 0
HGE_SCALE_EXACT_FIT = 1
HGE_SCALE_NO_BORDER = 2
HGE_SCALE_FIXED_HEIGHT = 3
HGE_SCALE_FIXED_WIDTH = 4
HGE_SCALE_INTEGER = 5
HGE_SCALE_NONE = 6
HGE_CURSOR_ARROW = 0
HGE_CURSOR_TEXT = 1
HGE_CURSOR_WAIT = 2
HGE_CURSOR_CROSSHAIR = 3
HGE_CURSOR_HAND = 4
HGE_CURSOR_RESIZE_HORIZONTAL = 5
HGE_CURSOR_RESIZE_VERTICAL = 6
HGE_CURSOR_MOVE = 7
HGE_CURSOR_FORBIDDEN = 8
HGE_BOX_INFO = 0
HGE_BOX_WARNING = 1
HGE_BOX_ERROR = 2
HGE_POWER_UNKNOWN = 0
HGE_POWER_ON_BATTERY = 1
HGE_POWER_NO_BATTERY = 2
HGE_POWER_CHARGING = 3
HGE_POWER_CHARGED = 4
HGE_PATH_AUTO = 0
HGE_PATH_GPU = 1
HGE_PATH_GENERAL = 2
HGE_FILTER_LINEAR = 0
HGE_FILTER_NEAREST = 1
HGE_WRAP_CLAMP = 0
HGE_WRAP_REPEAT = 1
HGE_WRAP_MIRROR = 2
HGE_BLEND_ALPHA = 0
HGE_BLEND_ADD = 1
HGE_BLEND_MULTIPLY = 2
HGE_BLEND_SCREEN = 3
HGE_BLEND_SUBTRACT = 4
HGE_BLEND_REPLACE = 5
HGE_FACTOR_ZERO = 0
HGE_FACTOR_ONE = 1
HGE_FACTOR_SRC_COLOR = 768
HGE_FACTOR_ONE_MINUS_SRC_COLOR = 769
HGE_FACTOR_SRC_ALPHA = 770
HGE_FACTOR_ONE_MINUS_SRC_ALPHA = 771
HGE_FACTOR_DST_ALPHA = 772
HGE_FACTOR_ONE_MINUS_DST_ALPHA = 773
HGE_FACTOR_DST_COLOR = 774
HGE_FACTOR_ONE_MINUS_DST_COLOR = 775
HGE_FACTOR_SRC_ALPHA_SATURATE = 776
HGE_DEPTH_OFF = 0
HGE_DEPTH_TEST = 1
HGE_DEPTH_WRITE = 2
HGE_EVENT_QUIT = 1
HGE_EVENT_KEY_DOWN = 2
HGE_EVENT_KEY_UP = 3
HGE_EVENT_TEXT = 4
HGE_EVENT_COMPOSITION = 5
HGE_EVENT_MOUSE_MOVE = 6
HGE_EVENT_MOUSE_DOWN = 7
HGE_EVENT_MOUSE_UP = 8
HGE_EVENT_WHEEL = 9
HGE_EVENT_MOUSE_ENTER = 10
HGE_EVENT_MOUSE_LEAVE = 11
HGE_EVENT_TOUCH_DOWN = 12
HGE_EVENT_TOUCH_MOVE = 13
HGE_EVENT_TOUCH_UP = 14
HGE_EVENT_CONTROLLER_ADDED = 15
HGE_EVENT_CONTROLLER_REMOVED = 16
HGE_EVENT_CONTROLLER_DOWN = 17
HGE_EVENT_CONTROLLER_UP = 18
HGE_EVENT_CONTROLLER_AXIS = 19
HGE_EVENT_FOCUS_GAINED = 20
HGE_EVENT_FOCUS_LOST = 21
HGE_EVENT_MINIMIZED = 22
HGE_EVENT_RESTORED = 23
HGE_EVENT_RESIZE = 24
HGE_EVENT_DROP_FILE = 25
HGE_EVENT_JOB_DONE = 26
HGE_EVENT_CHANNEL_DONE = 27
HGE_KEY_UNKNOWN = 0
HGE_KEY_A = 4
HGE_KEY_B = 5
HGE_KEY_C = 6
HGE_KEY_D = 7
HGE_KEY_E = 8
HGE_KEY_F = 9
HGE_KEY_G = 10
HGE_KEY_H = 11
HGE_KEY_I = 12
HGE_KEY_J = 13
HGE_KEY_K = 14
HGE_KEY_L = 15
HGE_KEY_M = 16
HGE_KEY_N = 17
HGE_KEY_O = 18
HGE_KEY_P = 19
HGE_KEY_Q = 20
HGE_KEY_R = 21
HGE_KEY_S = 22
HGE_KEY_T = 23
HGE_KEY_U = 24
HGE_KEY_V = 25
HGE_KEY_W = 26
HGE_KEY_X = 27
HGE_KEY_Y = 28
HGE_KEY_Z = 29
HGE_KEY_1 = 30
HGE_KEY_2 = 31
HGE_KEY_3 = 32
HGE_KEY_4 = 33
HGE_KEY_5 = 34
HGE_KEY_6 = 35
HGE_KEY_7 = 36
HGE_KEY_8 = 37
HGE_KEY_9 = 38
HGE_KEY_0 = 39
HGE_KEY_ENTER = 40
HGE_KEY_ESCAPE = 41
HGE_KEY_BACKSPACE = 42
HGE_KEY_TAB = 43
HGE_KEY_SPACE = 44
HGE_KEY_MINUS = 45
HGE_KEY_EQUALS = 46
HGE_KEY_LEFT_BRACKET = 47
HGE_KEY_RIGHT_BRACKET = 48
HGE_KEY_BACKSLASH = 49
HGE_KEY_SEMICOLON = 51
HGE_KEY_APOSTROPHE = 52
HGE_KEY_GRAVE = 53
HGE_KEY_COMMA = 54
HGE_KEY_PERIOD = 55
HGE_KEY_SLASH = 56
HGE_KEY_CAPS_LOCK = 57
HGE_KEY_F1 = 58
HGE_KEY_F2 = 59
HGE_KEY_F3 = 60
HGE_KEY_F4 = 61
HGE_KEY_F5 = 62
HGE_KEY_F6 = 63
HGE_KEY_F7 = 64
HGE_KEY_F8 = 65
HGE_KEY_F9 = 66
HGE_KEY_F10 = 67
HGE_KEY_F11 = 68
HGE_KEY_F12 = 69
HGE_KEY_PRINT_SCREEN = 70
HGE_KEY_SCROLL_LOCK = 71
HGE_KEY_PAUSE = 72
HGE_KEY_INSERT = 73
HGE_KEY_HOME = 74
HGE_KEY_PAGE_UP = 75
HGE_KEY_DELETE = 76
HGE_KEY_END = 77
HGE_KEY_PAGE_DOWN = 78
HGE_KEY_RIGHT = 79
HGE_KEY_LEFT = 80
HGE_KEY_DOWN = 81
HGE_KEY_UP = 82
HGE_KEY_NUM_LOCK = 83
HGE_KEY_KEYPAD_DIVIDE = 84
HGE_KEY_KEYPAD_MULTIPLY = 85
HGE_KEY_KEYPAD_MINUS = 86
HGE_KEY_KEYPAD_PLUS = 87
HGE_KEY_KEYPAD_ENTER = 88
HGE_KEY_KEYPAD_1 = 89
HGE_KEY_KEYPAD_2 = 90
HGE_KEY_KEYPAD_3 = 91
HGE_KEY_KEYPAD_4 = 92
HGE_KEY_KEYPAD_5 = 93
HGE_KEY_KEYPAD_6 = 94
HGE_KEY_KEYPAD_7 = 95
HGE_KEY_KEYPAD_8 = 96
HGE_KEY_KEYPAD_9 = 97
HGE_KEY_KEYPAD_0 = 98
HGE_KEY_KEYPAD_PERIOD = 99
HGE_KEY_NON_US_BACKSLASH = 100
HGE_KEY_MENU = 101
HGE_KEY_LEFT_CTRL = 224
HGE_KEY_LEFT_SHIFT = 225
HGE_KEY_LEFT_ALT = 226
HGE_KEY_LEFT_SUPER = 227
HGE_KEY_RIGHT_CTRL = 228
HGE_KEY_RIGHT_SHIFT = 229
HGE_KEY_RIGHT_ALT = 230
HGE_KEY_RIGHT_SUPER = 231
HGE_MOUSE_LEFT = 1
HGE_MOUSE_MIDDLE = 2
HGE_MOUSE_RIGHT = 3
HGE_MOUSE_BACK = 4
HGE_MOUSE_FORWARD = 5
HGE_BUTTON_A = 0
HGE_BUTTON_B = 1
HGE_BUTTON_X = 2
HGE_BUTTON_Y = 3
HGE_BUTTON_BACK = 4
HGE_BUTTON_GUIDE = 5
HGE_BUTTON_START = 6
HGE_BUTTON_LEFT_STICK = 7
HGE_BUTTON_RIGHT_STICK = 8
HGE_BUTTON_LEFT_SHOULDER = 9
HGE_BUTTON_RIGHT_SHOULDER = 10
HGE_BUTTON_UP = 11
HGE_BUTTON_DOWN = 12
HGE_BUTTON_LEFT = 13
HGE_BUTTON_RIGHT = 14
HGE_AXIS_LEFT_X = 0
HGE_AXIS_LEFT_Y = 1
HGE_AXIS_RIGHT_X = 2
HGE_AXIS_RIGHT_Y = 3
HGE_AXIS_LEFT_TRIGGER = 4
HGE_AXIS_RIGHT_TRIGGER = 5
HGE_ALIGN_START = 0
HGE_ALIGN_LEFT = 1
HGE_ALIGN_CENTER = 2
HGE_ALIGN_RIGHT = 3
HGE_VALIGN_TOP = 0
HGE_VALIGN_MIDDLE = 1
HGE_VALIGN_BOTTOM = 2
HGE_HOOK_ENTER = 1
HGE_HOOK_ENTER_DONE = 2
HGE_HOOK_EXIT_BEGIN = 4
HGE_HOOK_EXIT = 8
HGE_HOOK_BACKGROUND = 16
HGE_HOOK_FOREGROUND = 32
HGE_HOOK_CHILD_ADDED = 64
HGE_HOOK_CHILD_REMOVED = 128
HGE_HOOK_DRAW = 256
HGE_HOOK_VISIT = 512
HGE_HOOK_TRANSFORM = 1024
HGE_HOOK_POSITION = 2048
HGE_HOOK_ROTATION = 4096
HGE_HOOK_SCALE = 8192
HGE_HOOK_SKEW = 16384
HGE_HOOK_COLOR = 32768
HGE_HOOK_OPACITY = 65536
HGE_HOOK_VISIBLE = 131072
HGE_HOOK_FRAME = 262144
HGE_PLAY_REVERSE = 1
HGE_PLAY_PING_PONG = 2
HGE_PLAY_LOOP = 4
HGE_PLAY_RESTORE = 8
HGE_PROGRESS_CLOCKWISE = 0
HGE_PROGRESS_ANTICLOCKWISE = 1
HGE_PROGRESS_HORIZONTAL = 2
HGE_PROGRESS_VERTICAL = 3
HGE_PROGRESS_BOX = 4
HGE_RULES_NATIVE = 0
HGE_RULES_HGE = 1
HGE_RULES_COCOS2D = 2
HGE_EMITTER_GRAVITY = 0
HGE_EMITTER_RADIUS = 1
HGE_SPACE_WORLD = 0
HGE_SPACE_PARENT = 1
HGE_SPACE_NODE = 2
HGE_MAP_ORTHOGONAL = 0
HGE_MAP_ISOMETRIC = 1
HGE_MAP_STAGGERED = 2
HGE_MAP_HEXAGONAL = 3
HGE_LAYER_TILES = 1
HGE_LAYER_OBJECTS = 2
HGE_LAYER_IMAGE = 3
HGE_LAYER_GROUP = 4
HGE_OBJECT_RECTANGLE = 0
HGE_OBJECT_ELLIPSE = 1
HGE_OBJECT_POINT = 2
HGE_OBJECT_POLYGON = 3
HGE_OBJECT_POLYLINE = 4
HGE_OBJECT_TILE = 5
HGE_OBJECT_TEXT = 6
HGE_OF_NODE = 0
HGE_OF_TILE = 1
HGE_OF_OBJECT = 2
HGE_TRANSITION_NONE = 0
HGE_TRANSITION_FADE = 1
HGE_TRANSITION_CROSS_FADE = 2
HGE_TRANSITION_SLIDE_LEFT = 3
HGE_TRANSITION_SLIDE_RIGHT = 4
HGE_TRANSITION_SLIDE_UP = 5
HGE_TRANSITION_SLIDE_DOWN = 6
HGE_TRANSITION_MOVE_LEFT = 7
HGE_TRANSITION_MOVE_RIGHT = 8
HGE_TRANSITION_MOVE_UP = 9
HGE_TRANSITION_MOVE_DOWN = 10
HGE_TRANSITION_WIPE_LEFT = 11
HGE_TRANSITION_WIPE_RIGHT = 12
HGE_TRANSITION_WIPE_UP = 13
HGE_TRANSITION_WIPE_DOWN = 14
HGE_TRANSITION_ZOOM = 15
HGE_TRANSITION_SPIN = 16
HGE_TRANSITION_FLIP_X = 17
HGE_TRANSITION_FLIP_Y = 18
HGE_TRANSITION_TILES = 19
HGE_TRANSITION_TURN_OFF_TILES = 20
HGE_TRANSITION_SPLIT_ROWS = 21
HGE_TRANSITION_SPLIT_COLUMNS = 22
HGE_TRANSITION_PAGE_TURN = 23
HGE_TRANSITION_PAGE_TURN_BACK = 24
HGE_TOUCH_BEGAN = 1
HGE_TOUCH_MOVED = 2
HGE_TOUCH_ENDED = 3
HGE_TOUCH_CANCELLED = 4
HGE_TOUCH_HOVERED = 5
HGE_LISTEN_ANYWHERE = 1
HGE_LISTEN_SHARE = 2
HGE_LISTEN_OBSERVE = 4
HGE_LISTEN_HOVER = 8
HGE_EASE_LINEAR = 0
HGE_EASE_POWER_IN = 1
HGE_EASE_POWER_OUT = 2
HGE_EASE_POWER_IN_OUT = 3
HGE_EASE_SINE_IN = 4
HGE_EASE_SINE_OUT = 5
HGE_EASE_SINE_IN_OUT = 6
HGE_EASE_EXPONENTIAL_IN = 7
HGE_EASE_EXPONENTIAL_OUT = 8
HGE_EASE_EXPONENTIAL_IN_OUT = 9
HGE_EASE_CIRCLE_IN = 10
HGE_EASE_CIRCLE_OUT = 11
HGE_EASE_CIRCLE_IN_OUT = 12
HGE_EASE_ELASTIC_IN = 13
HGE_EASE_ELASTIC_OUT = 14
HGE_EASE_ELASTIC_IN_OUT = 15
HGE_EASE_BACK_IN = 16
HGE_EASE_BACK_OUT = 17
HGE_EASE_BACK_IN_OUT = 18
HGE_EASE_BOUNCE_IN = 19
HGE_EASE_BOUNCE_OUT = 20
HGE_EASE_BOUNCE_IN_OUT = 21
HGE_ACTION_START = 1
HGE_ACTION_UPDATE = 2
HGE_ACTION_FINISH = 3
HGE_EFFECT_WAVES = 0
HGE_EFFECT_SWELL = 1
HGE_EFFECT_LIQUID = 2
HGE_EFFECT_RIPPLE = 3
HGE_EFFECT_LENS = 4
HGE_EFFECT_TWIRL = 5
HGE_EFFECT_SHAKE = 6
HGE_EFFECT_FLIP_X = 7
HGE_EFFECT_FLIP_Y = 8
HGE_EFFECT_PAGE_TURN = 9
HGE_EFFECT_SHAKE_TILES = 10
HGE_EFFECT_SHATTER_TILES = 11
HGE_EFFECT_SHUFFLE_TILES = 12
HGE_EFFECT_TURN_OFF_TILES = 13
HGE_EFFECT_SHRINK_TILES = 14
HGE_EFFECT_WAVE_TILES = 15
HGE_EFFECT_JUMP_TILES = 16
HGE_EFFECT_SPLIT_ROWS = 17
HGE_EFFECT_SPLIT_COLUMNS = 18
HGE_WIDGET_ENABLED = 1
HGE_WIDGET_CHECKED = 2
HGE_WIDGET_FOCUSABLE = 4
HGE_WIDGET_MODAL = 8
HGE_WIDGET_CLOSABLE = 16
HGE_WIDGET_MOVABLE = 32
HGE_WIDGET_RESIZABLE = 64
HGE_WIDGET_REMOVE_ON_CLOSE = 128
HGE_WIDGET_CLOSES = 256
HGE_WIDGET_PASSWORD = 512
HGE_WIDGET_READ_ONLY = 1024
HGE_WIDGET_WRAP = 2048
HGE_WIDGET_VERTICAL = 4096
HGE_WIDGET_FREE = 8192
HGE_WIDGET_FILL = 16384
HGE_WIDGET_CENTERED = 32768
HGE_WIDGET_CHECKABLE = 65536
HGE_WIDGET_TAKES_TEXT = 131072
HGE_UI_MOUSE_MOVE = 1
HGE_UI_MOUSE_DOWN = 2
HGE_UI_MOUSE_UP = 4
HGE_UI_CLICK = 8
HGE_UI_MOUSE_ENTERED = 16
HGE_UI_MOUSE_EXITED = 32
HGE_UI_WHEEL = 64
HGE_UI_CHARACTER = 128
HGE_UI_KEY_PRESS = 256
HGE_UI_KEY_RELEASE = 512
HGE_UI_FOCUS_GAINED = 1024
HGE_UI_FOCUS_LOST = 2048
HGE_UI_SLIDER_MOVED = 4096
HGE_UI_EDITED = 8192
HGE_UI_SELECTED = 16384
HGE_UI_DESELECTED = 32768
HGE_UI_SUBMITTED = 65536
HGE_UI_CLOSED = 131072
HGE_UI_RESIZED = 262144
HGE_UI_MOVED = 524288
HGE_UI_TEXT_CHANGED = 1048576
HGE_UI_SHOWN = 2097152
HGE_UI_HIDDEN = 4194304
HGE_LAYOUT_NONE = 0
HGE_LAYOUT_VERTICAL = 1
HGE_LAYOUT_HORIZONTAL = 2
HGE_LAYOUT_FLOW = 3
HGE_LAYOUT_GRID = 4
HGE_LAYOUT_DOCK = 5
HGE_LAYOUT_CENTER = 6
HGE_DOCK_FILL = 0
HGE_DOCK_LEFT = 1
HGE_DOCK_TOP = 2
HGE_DOCK_RIGHT = 3
HGE_DOCK_BOTTOM = 4
HGE_PLACE_FILL = 0
HGE_PLACE_START = 1
HGE_PLACE_CENTER = 2
HGE_PLACE_END = 3
HGE_SCHEME_DARK = 0
HGE_SCHEME_LIGHT = 1
HGE_THEME_RECTANGLE = 0
HGE_THEME_SIMPLE = 1
HGE_THEME_BITMAP = 2
HGE_THEME_GRID = 3
HGE_STATE_NORMAL = 0
HGE_STATE_HOVERED = 1
HGE_STATE_PRESSED = 2
HGE_STATE_FOCUSED = 3
HGE_STATE_DISABLED = 4
HGE_STATE_CHECKED = 5
HGE_STATE_CHECKED_HOVERED = 6
HGE_SWATCH_BACKGROUND = 0
HGE_SWATCH_SURFACE = 1
HGE_SWATCH_OVERLAY = 2
HGE_SWATCH_RAISED = 3
HGE_SWATCH_HOVER = 4
HGE_SWATCH_PRESS = 5
HGE_SWATCH_FIELD = 6
HGE_SWATCH_LINE = 7
HGE_SWATCH_TEXT = 8
HGE_SWATCH_MUTED = 9
HGE_SWATCH_ACCENT = 10
HGE_SWATCH_ACCENT_HOVER = 11
HGE_SWATCH_ON_ACCENT = 12
HGE_SWATCH_SELECTION = 13
HGE_SWATCH_SHADOW = 14
HGE_SWATCH_SHADE = 15
HGE_BATCH_PREMULTIPLIED_TEXTURE = 1
HGE_BATCH_PREMULTIPLIED_COLORS = 2
HGE_BATCH_PREMULTIPLIED_OUTPUT = 4
HGE_BATCH_COLOR_ADD = 8
HGE_BATCH_SUBTRACT = 16
HGE_BATCH_CUSTOM_SHADER = 32
HGE_CONTROL_VOLUME = 0
HGE_CONTROL_PAN = 1
HGE_CONTROL_PITCH = 2
HGE_ENTRY_RESOURCE = 1
HGE_ENTRY_TEXTURE = 2
HGE_ENTRY_SOUND = 3
HGE_ENTRY_MUSIC = 4
HGE_ENTRY_STREAM = 5
HGE_ENTRY_TARGET = 6
HGE_ENTRY_SPRITE = 7
HGE_ENTRY_ANIMATION = 8
HGE_ENTRY_FONT = 9
HGE_ENTRY_PARTICLE = 10
HGE_ENTRY_DISTORTION = 11
HGE_ENTRY_STRING_TABLE = 12
HGE_END_FINISHED = 1
HGE_END_STOPPED = 2
HGE_END_STOLEN = 3
HGE_TRACKER_CHANNEL = 0
HGE_TRACKER_INSTRUMENT = 1
HGE_VALUE_NONE = 0
HGE_VALUE_BOOL = 1
HGE_VALUE_INT = 2
HGE_VALUE_FLOAT = 3
HGE_VALUE_STRING = 4
HGE_VALUE_BYTES = 5

class Rect(Struct):
    """A rectangle by its corner of least coordinates and its size."""
    _fields_ = name_fields(("x", ct.c_float), ("y", ct.c_float), ("width", ct.c_float), ("height", ct.c_float))
    x: float
    y: float
    width: float
    height: float

class UiEvent(Struct):
    """One thing that happened to a widget. `HGE_UI_*` says which fields each kind fills."""
    _fields_ = name_fields(("size", ct.c_uint32), ("kind", ct.c_uint32), ("widget", ct.c_uint64), ("code", ct.c_uint32), ("symbol", ct.c_uint32), ("count", ct.c_uint32), ("modifiers", ct.c_uint32), ("x", ct.c_float), ("y", ct.c_float), ("dx", ct.c_float), ("dy", ct.c_float), ("value", ct.c_double), ("text", ct.c_char_p), ("index", ct.c_int32))
    size: int
    kind: int
    widget: Any
    code: int
    symbol: int
    count: int
    modifiers: int
    x: float
    y: float
    dx: float
    dy: float
    value: float
    text: str
    index: int

ObjectFn = ct.CFUNCTYPE(None, ct.c_void_p, ct.c_uint64, ct.c_void_p)

WidgetDrawFn = ct.CFUNCTYPE(None, ct.c_void_p, ct.c_uint64, ct.c_float, ct.c_float, ct.c_void_p)

WidgetMeasureFn = ct.CFUNCTYPE(None, ct.c_void_p, ct.c_uint64, ct.c_float, ct.POINTER(ct.c_float), ct.POINTER(ct.c_float), ct.c_void_p)

UiFn = ct.CFUNCTYPE(ct.c_bool, ct.c_void_p, ct.POINTER(UiEvent), ct.c_void_p)

class WidgetKind(Struct):
    """A kind of widget. Set `size`; any function may be NULL."""
    _fields_ = name_fields(("size", ct.c_uint32), ("flags", ct.c_uint32), ("base", ct.c_char_p), ("created", ObjectFn), ("draw", WidgetDrawFn), ("measure", WidgetMeasureFn), ("event", UiFn), ("resized", ObjectFn), ("moved", ObjectFn), ("text_changed", ObjectFn), ("shown", ObjectFn), ("hidden", ObjectFn), ("focus_changed", ObjectFn))
    size: int
    flags: int
    base: str
    created: Any
    draw: Any
    measure: Any
    event: Any
    resized: Any
    moved: Any
    text_changed: Any
    shown: Any
    hidden: Any
    focus_changed: Any

class TextStyle(Struct):
    """How a text looks. Set `size`; every other field has a default at 0."""
    _fields_ = name_fields(("size", ct.c_uint32), ("font_size", ct.c_float), ("font", ct.c_uint64), ("color", ct.c_uint32), ("align", ct.c_uint32), ("vertical_align", ct.c_uint32), ("width", ct.c_float), ("height", ct.c_float), ("line_spacing", ct.c_float), ("letter_spacing", ct.c_float), ("outline", ct.c_float), ("outline_color", ct.c_uint32), ("shadow_x", ct.c_float), ("shadow_y", ct.c_float), ("shadow_color", ct.c_uint32), ("bold", ct.c_bool), ("italic", ct.c_bool))
    size: int
    font_size: float
    font: Any
    color: int
    align: int
    vertical_align: int
    width: float
    height: float
    line_spacing: float
    letter_spacing: float
    outline: float
    outline_color: int
    shadow_x: float
    shadow_y: float
    shadow_color: int
    bold: bool
    italic: bool

class EffectOptions(Struct):
    """How an effect looks. Set `size`; every other field has a default at 0."""
    _fields_ = name_fields(("size", ct.c_uint32), ("columns", ct.c_uint32), ("rows", ct.c_uint32), ("amplitude", ct.c_float), ("waves", ct.c_float), ("x", ct.c_float), ("y", ct.c_float), ("radius", ct.c_float), ("stays", ct.c_bool))
    size: int
    columns: int
    rows: int
    amplitude: float
    waves: float
    x: float
    y: float
    radius: float
    stays: bool

class Config(Struct):
    """How an engine starts. Set `size`; every other field has a default at 0."""
    _fields_ = name_fields(("size", ct.c_uint32), ("fps", ct.c_int32), ("title", ct.c_char_p), ("width", ct.c_uint32), ("height", ct.c_uint32), ("base_folder", ct.c_char_p), ("scale_policy", ct.c_uint32), ("draw_path", ct.c_uint32), ("no_window", ct.c_bool), ("headless", ct.c_bool), ("resizable", ct.c_bool), ("fullscreen", ct.c_bool), ("depth_buffer", ct.c_bool), ("gl_compatibility", ct.c_bool), ("manual_quit", ct.c_bool), ("ignore_environment", ct.c_bool), ("sample_rate", ct.c_uint32), ("no_sound", ct.c_bool), ("keep_screen", ct.c_bool))
    size: int
    fps: int
    title: str
    width: int
    height: int
    base_folder: str
    scale_policy: int
    draw_path: int
    no_window: bool
    headless: bool
    resizable: bool
    fullscreen: bool
    depth_buffer: bool
    gl_compatibility: bool
    manual_quit: bool
    ignore_environment: bool
    sample_rate: int
    no_sound: bool
    keep_screen: bool

class Event(Struct):
    """One event. `HGE_EVENT_*` says which fields each kind fills; the rest are 0. Positions are in design units."""
    _fields_ = name_fields(("size", ct.c_uint32), ("kind", ct.c_uint32), ("code", ct.c_uint32), ("symbol", ct.c_uint32), ("device", ct.c_uint32), ("count", ct.c_uint32), ("modifiers", ct.c_uint32), ("x", ct.c_float), ("y", ct.c_float), ("dx", ct.c_float), ("dy", ct.c_float), ("value", ct.c_float), ("object", ct.c_uint64), ("text", ct.c_char_p), ("consumed", ct.c_bool))
    size: int
    kind: int
    code: int
    symbol: int
    device: int
    count: int
    modifiers: int
    x: float
    y: float
    dx: float
    dy: float
    value: float
    object: Any
    text: str
    consumed: bool

class Glyph(Struct):
    """Where a bitmap font has a character's picture, and how it is placed."""
    _fields_ = name_fields(("texture", ct.c_uint64), ("source", Rect), ("offset_x", ct.c_float), ("offset_y", ct.c_float), ("advance", ct.c_float), ("line_height", ct.c_float))
    texture: Any
    source: Rect
    offset_x: float
    offset_y: float
    advance: float
    line_height: float

class PivotItem(Struct):
    """One sprite of an array of any textures, with the arguments of `hge_gfx_sprite_pivot`."""
    _fields_ = name_fields(("source", Rect), ("texture", ct.c_uint64), ("pivot_x", ct.c_float), ("pivot_y", ct.c_float), ("x", ct.c_float), ("y", ct.c_float), ("scale_x", ct.c_float), ("scale_y", ct.c_float), ("angle", ct.c_float), ("color", ct.c_uint32))
    source: Rect
    texture: Any
    pivot_x: float
    pivot_y: float
    x: float
    y: float
    scale_x: float
    scale_y: float
    angle: float
    color: int

class SpriteItem(Struct):
    """One sprite of an array, centred on (`x`, `y`)."""
    _fields_ = name_fields(("x", ct.c_float), ("y", ct.c_float), ("angle", ct.c_float), ("scale_x", ct.c_float), ("scale_y", ct.c_float), ("color", ct.c_uint32), ("source_x", ct.c_uint16), ("source_y", ct.c_uint16), ("source_width", ct.c_uint16), ("source_height", ct.c_uint16))
    x: float
    y: float
    angle: float
    scale_x: float
    scale_y: float
    color: int
    source_x: int
    source_y: int
    source_width: int
    source_height: int

class Vertex(Struct):
    """A corner of a quad, a triangle or a line."""
    _fields_ = name_fields(("x", ct.c_float), ("y", ct.c_float), ("z", ct.c_float), ("color", ct.c_uint32), ("u", ct.c_float), ("v", ct.c_float))
    x: float
    y: float
    z: float
    color: int
    u: float
    v: float

class Stats(Struct):
    """What one frame cost to draw."""
    _fields_ = name_fields(("size", ct.c_uint32), ("draw_calls", ct.c_uint32), ("fast_quads", ct.c_uint32), ("general_quads", ct.c_uint32), ("instanced_sprites", ct.c_uint32), ("breaks_by_texture", ct.c_uint32), ("breaks_by_blend", ct.c_uint32), ("breaks_by_shader", ct.c_uint32), ("breaks_by_clip", ct.c_uint32), ("breaks_by_flush", ct.c_uint32), ("atlas_pages", ct.c_uint32), ("objects", ct.c_uint32), ("texture_bytes", ct.c_uint64), ("retained_quads", ct.c_uint32))
    size: int
    draw_calls: int
    fast_quads: int
    general_quads: int
    instanced_sprites: int
    breaks_by_texture: int
    breaks_by_blend: int
    breaks_by_shader: int
    breaks_by_clip: int
    breaks_by_flush: int
    atlas_pages: int
    objects: int
    texture_bytes: int
    retained_quads: int

class HookCall(Struct):
    """What a hook is called for. `HGE_HOOK_*` says which fields each kind fills; the rest are 0."""
    _fields_ = name_fields(("kind", ct.c_uint32), ("value", ct.c_uint32), ("x", ct.c_float), ("y", ct.c_float), ("other", ct.c_uint64))
    kind: int
    value: int
    x: float
    y: float
    other: Any

class TextureOptions(Struct):
    """How a texture starts. Set `size`; every other field has a default at 0."""
    _fields_ = name_fields(("size", ct.c_uint32), ("filter", ct.c_uint32), ("wrap_x", ct.c_uint32), ("wrap_y", ct.c_uint32), ("mipmaps", ct.c_bool), ("premultiplied", ct.c_bool), ("pad_to_power_of_two", ct.c_bool), ("depth_buffer", ct.c_bool), ("premultiply", ct.c_bool))
    size: int
    filter: int
    wrap_x: int
    wrap_y: int
    mipmaps: bool
    premultiplied: bool
    pad_to_power_of_two: bool
    depth_buffer: bool
    premultiply: bool

class TextSpan(Struct):
    """One stretch of a rich text. A field of 0 is as the style has it."""
    _fields_ = name_fields(("text", ct.c_char_p), ("color", ct.c_uint32), ("font_size", ct.c_float), ("bold", ct.c_bool), ("italic", ct.c_bool))
    text: str
    color: int
    font_size: float
    bold: bool
    italic: bool

class Element(Struct):
    """One element. Its children follow it, each one deeper."""
    _fields_ = name_fields(("name", ct.c_char_p), ("text", ct.c_char_p), ("attributes", ct.POINTER(ct.c_char_p)), ("depth", ct.c_uint32), ("line", ct.c_uint32))
    name: str
    text: str
    attributes: Any
    depth: int
    line: int

class SheetEntry(Struct):
    """One frame of a sheet. Its `region`, `rotated` and `trim` are as for `hge_sprite_frame_create`."""
    _fields_ = name_fields(("name", ct.c_char_p), ("aliases", ct.POINTER(ct.c_char_p)), ("image", ct.c_char_p), ("region", Rect), ("trim", Rect), ("rotated", ct.c_uint32))
    name: str
    aliases: Any
    image: str
    region: Rect
    trim: Rect
    rotated: int

class AnimationEntry(Struct):
    """One animation of a list."""
    _fields_ = name_fields(("name", ct.c_char_p), ("sheets", ct.POINTER(ct.c_char_p)), ("frames", ct.POINTER(ct.c_char_p)), ("notifications", ct.POINTER(ct.c_char_p)), ("units", ct.POINTER(ct.c_float)), ("unit", ct.c_float), ("loops", ct.c_int32), ("restores", ct.c_uint32))
    name: str
    sheets: Any
    frames: Any
    notifications: Any
    units: Any
    unit: float
    loops: int
    restores: int

class Varied(Struct):
    """A value, and how far each particle's may be from it."""
    _fields_ = name_fields(("value", ct.c_float), ("variance", ct.c_float))
    value: float
    variance: float

class CocosEmitter(Struct):
    """As `hge_particle_settings`, in cocos2d's terms: y is up, and angles are degrees, which run anticlockwise for
    all but the spin. Nothing has a default."""
    _fields_ = name_fields(("mode", ct.c_uint32), ("capacity", ct.c_uint32), ("burst", ct.c_uint32), ("rate", ct.c_float), ("duration", ct.c_float), ("aligned", ct.c_uint32), ("life", Varied), ("x", Varied), ("y", Varied), ("angle", Varied), ("speed", Varied), ("gravity_x", ct.c_float), ("gravity_y", ct.c_float), ("radial", Varied), ("tangential", Varied), ("start_radius", Varied), ("end_radius", Varied), ("orbit", Varied), ("start_size", Varied), ("end_size", Varied), ("start_spin", Varied), ("end_spin", Varied), ("start_color", Varied * 4), ("end_color", Varied * 4))
    mode: int
    capacity: int
    burst: int
    rate: float
    duration: float
    aligned: int
    life: Varied
    x: Varied
    y: Varied
    angle: Varied
    speed: Varied
    gravity_x: float
    gravity_y: float
    radial: Varied
    tangential: Varied
    start_radius: Varied
    end_radius: Varied
    orbit: Varied
    start_size: Varied
    end_size: Varied
    start_spin: Varied
    end_spin: Varied
    start_color: Any
    end_color: Any

class EmitterFile(Struct):
    """One of cocos2d's particle files."""
    _fields_ = name_fields(("emitter", CocosEmitter), ("x", ct.c_float), ("y", ct.c_float), ("blend", ct.c_uint32 * 2), ("image", ct.c_char_p), ("embedded", ct.c_char_p))
    emitter: CocosEmitter
    x: float
    y: float
    blend: Any
    image: str
    embedded: str

class Range(Struct):
    """Each particle takes a value between the two, evenly at random."""
    _fields_ = name_fields(("min", ct.c_float), ("max", ct.c_float))
    min: float
    max: float

class ParticleSettings(Struct):
    """A particle system. Directions are as on screen, whichever way the scene's y points: y is down, and angles are
    clockwise from pointing right. Set `size`; every other field has a default at 0."""
    _fields_ = name_fields(("size", ct.c_uint32), ("rules", ct.c_uint32), ("mode", ct.c_uint32), ("space", ct.c_uint32), ("capacity", ct.c_uint32), ("burst", ct.c_uint32), ("rate", ct.c_float), ("duration", ct.c_float), ("auto_remove", ct.c_uint32), ("relative", ct.c_uint32), ("aligned", ct.c_uint32), ("life", Range), ("x", Range), ("y", Range), ("angle", Range), ("speed", Range), ("gravity_x", ct.c_float), ("gravity_y", Range), ("radial", Range), ("tangential", Range), ("start_radius", Range), ("end_radius", Range), ("orbit", Range), ("start_size", Range), ("end_size", Range), ("start_spin", Range), ("end_spin", Range), ("start_color", Range * 4), ("end_color", Range * 4))
    size: int
    rules: int
    mode: int
    space: int
    capacity: int
    burst: int
    rate: float
    duration: float
    auto_remove: int
    relative: int
    aligned: int
    life: Range
    x: Range
    y: Range
    angle: Range
    speed: Range
    gravity_x: float
    gravity_y: Range
    radial: Range
    tangential: Range
    start_radius: Range
    end_radius: Range
    orbit: Range
    start_size: Range
    end_size: Range
    start_spin: Range
    end_spin: Range
    start_color: Any
    end_color: Any

class PluginInfo(Struct):
    """What a plugin says of itself. Its strings last for as long as it is installed."""
    _fields_ = name_fields(("size", ct.c_uint32), ("abi", ct.c_uint32), ("name", ct.c_char_p), ("maker", ct.c_char_p), ("description", ct.c_char_p), ("plugin_type", ct.c_char_p), ("needs", ct.c_char_p), ("major", ct.c_uint32), ("minor", ct.c_uint32), ("patch", ct.c_uint32))
    size: int
    abi: int
    name: str
    maker: str
    description: str
    plugin_type: str
    needs: str
    major: int
    minor: int
    patch: int

ImageMeasureFn = ct.CFUNCTYPE(ct.c_bool, ct.c_void_p, ct.c_size_t, ct.POINTER(ct.c_uint32), ct.POINTER(ct.c_uint32), ct.c_void_p)

ImageDecodeFn = ct.CFUNCTYPE(ct.c_bool, ct.c_void_p, ct.c_size_t, ct.POINTER(ct.c_uint32), ct.c_void_p)

class ImageFormat(Struct):
    """An image format. Its functions run on any thread, several at once, and must not call the engine."""
    _fields_ = name_fields(("size", ct.c_uint32), ("measure", ImageMeasureFn), ("decode", ImageDecodeFn))
    size: int
    measure: Any
    decode: Any

ReadFn = ct.CFUNCTYPE(ct.c_size_t, ct.c_void_p, ct.c_uint64, ct.c_void_p, ct.c_size_t)

class FileReader(Struct):
    """A file that a decoder or a pack format reads. It lasts until what was opened on it is closed."""
    _fields_ = name_fields(("length", ct.c_uint64), ("context", ct.c_void_p), ("read", ReadFn))
    length: int
    context: Any
    read: Any

SoundOpenFn = ct.CFUNCTYPE(ct.c_void_p, ct.POINTER(FileReader), ct.POINTER(ct.c_uint32), ct.POINTER(ct.c_uint32), ct.c_void_p)

SoundReadFn = ct.CFUNCTYPE(ct.c_size_t, ct.c_void_p, ct.POINTER(ct.c_float), ct.c_size_t, ct.c_void_p)

SoundSeekFn = ct.CFUNCTYPE(ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_void_p)

CloseFn = ct.CFUNCTYPE(None, ct.c_void_p, ct.c_void_p)

class SoundFormat(Struct):
    """A sound format. Its functions run on any thread, one at a time for each state, and must not call the
    engine."""
    _fields_ = name_fields(("size", ct.c_uint32), ("open", SoundOpenFn), ("read", SoundReadFn), ("seek", SoundSeekFn), ("close", CloseFn))
    size: int
    open: Any
    read: Any
    seek: Any
    close: Any

PackOpenFn = ct.CFUNCTYPE(ct.c_void_p, ct.POINTER(FileReader), ct.c_char_p, ct.c_void_p)

PackEntryFn = ct.CFUNCTYPE(ct.c_void_p, ct.c_void_p, ct.c_size_t, ct.POINTER(ct.c_uint64), ct.c_void_p)

PackReadFn = ct.CFUNCTYPE(ct.c_bool, ct.c_void_p, ct.c_size_t, ct.c_void_p, ct.c_void_p)

class PackFormat(Struct):
    """A pack format. Its functions run on any thread, one at a time for each state, and must not call the
    engine."""
    _fields_ = name_fields(("size", ct.c_uint32), ("open", PackOpenFn), ("entry", PackEntryFn), ("read", PackReadFn), ("close", CloseFn))
    size: int
    open: Any
    entry: Any
    read: Any
    close: Any

class Batch(Struct):
    """Quads that share their state, or with none a clear. Numbers of textures are the renderer's, not handles."""
    _fields_ = name_fields(("target", ct.c_uint32), ("target_width", ct.c_uint32), ("target_height", ct.c_uint32), ("clip", Rect), ("clear_color", ct.c_uint32), ("vertices", ct.POINTER(Vertex)), ("quad_count", ct.c_size_t), ("matrix", ct.c_float * 16), ("texture", ct.c_uint32), ("filter", ct.c_uint32), ("wrap", ct.c_uint32 * 2), ("blend", ct.c_uint32 * 4), ("depth", ct.c_uint32), ("flags", ct.c_uint32))
    target: int
    target_width: int
    target_height: int
    clip: Rect
    clear_color: int
    vertices: Any
    quad_count: int
    matrix: Any
    texture: int
    filter: int
    wrap: Any
    blend: Any
    depth: int
    flags: int

RenderTextureFn = ct.CFUNCTYPE(None, ct.c_uint32, ct.c_uint32, ct.c_uint32, ct.c_void_p)

RenderUploadFn = ct.CFUNCTYPE(None, ct.c_uint32, ct.POINTER(Rect), ct.POINTER(ct.c_uint32), ct.c_size_t, ct.c_void_p)

RenderBatchFn = ct.CFUNCTYPE(None, ct.POINTER(Batch), ct.c_void_p)

RenderEndFn = ct.CFUNCTYPE(None, ct.c_void_p)

RenderReadFn = ct.CFUNCTYPE(None, ct.c_uint32, ct.c_uint32, ct.c_uint32, ct.POINTER(ct.c_uint32), ct.c_void_p)

class Renderer(Struct):
    """A renderer. Any function may be NULL. They run in the middle of drawing, and must not call the engine."""
    _fields_ = name_fields(("size", ct.c_uint32), ("texture", RenderTextureFn), ("upload", RenderUploadFn), ("batch", RenderBatchFn), ("end_frame", RenderEndFn), ("read", RenderReadFn))
    size: int
    texture: Any
    upload: Any
    batch: Any
    end_frame: Any
    read: Any

class Theme(Struct):
    """A theme. Set `size`. Each array has an entry for each `HGE_STATE_*`, and 0 there is not set."""
    _fields_ = name_fields(("size", ct.c_uint32), ("kind", ct.c_uint32), ("radius", ct.c_float), ("border", ct.c_float), ("shadow", ct.c_float), ("padding_x", ct.c_float), ("padding_y", ct.c_float), ("slices", ct.c_float * 4), ("fill", ct.c_uint32 * 7), ("text", ct.c_uint32 * 7), ("line", ct.c_uint32 * 7), ("pictures", ct.c_uint64 * 7))
    size: int
    kind: int
    radius: float
    border: float
    shadow: float
    padding_x: float
    padding_y: float
    slices: Any
    fill: Any
    text: Any
    line: Any
    pictures: Any

class EntryValues(Struct):
    """The numbers of an entry, each as the script's key of that name gives it, or its default. Switches are 0 or
    1."""
    _fields_ = name_fields(("resgroup", ct.c_int32), ("mipmap", ct.c_uint32), ("amplify", ct.c_int32), ("size", ct.c_int32 * 2), ("zbuffer", ct.c_uint32), ("rect", ct.c_float * 4), ("hotspot", ct.c_float * 2), ("flip", ct.c_uint32 * 2), ("color", ct.c_uint32), ("zorder", ct.c_float), ("blendmode", ct.c_uint32), ("frames", ct.c_int32), ("fps", ct.c_float), ("mode", ct.c_uint32), ("scale", ct.c_float), ("proportion", ct.c_float), ("tracking", ct.c_float), ("spacing", ct.c_float), ("rotation", ct.c_float), ("mesh", ct.c_int32 * 2))
    resgroup: int
    mipmap: int
    amplify: int
    size: Any
    zbuffer: int
    rect: Any
    hotspot: Any
    flip: Any
    color: int
    zorder: float
    blendmode: int
    frames: int
    fps: float
    mode: int
    scale: float
    proportion: float
    tracking: float
    spacing: float
    rotation: float
    mesh: Any

class ScriptEntry(Struct):
    """One declaration of a resource script, with what it inherits. No string is NULL."""
    _fields_ = name_fields(("entry_type", ct.c_uint32), ("name", ct.c_char_p), ("filename", ct.c_char_p), ("texture", ct.c_char_p), ("sprite", ct.c_char_p), ("values", EntryValues))
    entry_type: int
    name: str
    filename: str
    texture: str
    sprite: str
    values: EntryValues

class PlayOptions(Struct):
    """How to play a sound. Set `size`; every other field has a default at 0."""
    _fields_ = name_fields(("size", ct.c_uint32), ("volume", ct.c_float), ("pan", ct.c_float), ("pitch", ct.c_float), ("fade_in", ct.c_float), ("group", ct.c_uint32), ("start", ct.c_double), ("loop_start", ct.c_double), ("loop_end", ct.c_double), ("priority", ct.c_int32), ("looping", ct.c_bool), ("paused", ct.c_bool), ("muted", ct.c_bool))
    size: int
    volume: float
    pan: float
    pitch: float
    fade_in: float
    group: int
    start: float
    loop_start: float
    loop_end: float
    priority: int
    looping: bool
    paused: bool
    muted: bool

class MapInfo(Struct):
    """What a map is like."""
    _fields_ = name_fields(("size", ct.c_uint32), ("orientation", ct.c_uint32), ("columns", ct.c_uint32), ("rows", ct.c_uint32), ("cell_width", ct.c_float), ("cell_height", ct.c_float), ("layer_kind", ct.c_uint32), ("object_count", ct.c_uint32))
    size: int
    orientation: int
    columns: int
    rows: int
    cell_width: float
    cell_height: float
    layer_kind: int
    object_count: int

class TileItem(Struct):
    """A tile, ready to be drawn by hand."""
    _fields_ = name_fields(("column", ct.c_int32), ("row", ct.c_int32), ("texture", ct.c_uint64), ("region", Rect), ("xs", ct.c_float * 4), ("ys", ct.c_float * 4))
    column: int
    row: int
    texture: Any
    region: Rect
    xs: Any
    ys: Any

class MapObject(Struct):
    """An object of a map."""
    _fields_ = name_fields(("size", ct.c_uint32), ("id", ct.c_uint32), ("name", ct.c_char_p), ("class_name", ct.c_char_p), ("shape", ct.c_uint32), ("tile", ct.c_uint32), ("bounds", Rect), ("in_file", Rect), ("rotation", ct.c_float), ("visible", ct.c_uint32))
    size: int
    id: int
    name: str
    class_name: str
    shape: int
    tile: int
    bounds: Rect
    in_file: Rect
    rotation: float
    visible: int

class Touch(Struct):
    """One step of a touch."""
    _fields_ = name_fields(("phase", ct.c_uint32), ("pointer", ct.c_uint32), ("x", ct.c_float), ("y", ct.c_float), ("dx", ct.c_float), ("dy", ct.c_float), ("start_x", ct.c_float), ("start_y", ct.c_float), ("screen_x", ct.c_float), ("screen_y", ct.c_float))
    phase: int
    pointer: int
    x: float
    y: float
    dx: float
    dy: float
    start_x: float
    start_y: float
    screen_x: float
    screen_y: float

ReleaseFn = ct.CFUNCTYPE(None, ct.c_void_p)

ActionFn = ct.CFUNCTYPE(None, ct.c_void_p, ct.c_uint64, ct.c_uint32, ct.c_float, ct.c_void_p)

GlLoaderFn = ct.CFUNCTYPE(ct.c_void_p, ct.c_char_p)

FrameFn = ct.CFUNCTYPE(None, ct.c_void_p, ct.c_void_p)

LogFn = ct.CFUNCTYPE(None, ct.c_void_p, ct.c_uint32, ct.c_char_p, ct.c_void_p)

HookFn = ct.CFUNCTYPE(None, ct.c_void_p, ct.c_uint64, ct.POINTER(HookCall), ct.c_void_p)

LayoutFn = ct.CFUNCTYPE(None, ct.c_void_p, ct.c_uint64, ct.POINTER(ct.c_uint64), ct.POINTER(Rect), ct.c_size_t, ct.c_float, ct.c_float, ct.c_void_p)

RandomFn = ct.CFUNCTYPE(None, ct.c_void_p, ct.POINTER(ct.c_float), ct.c_size_t, ct.c_void_p)

CreateFn = ct.CFUNCTYPE(ct.c_void_p, ct.c_void_p, ct.c_char_p, ct.c_void_p)

TickFn = ct.CFUNCTYPE(None, ct.c_void_p, ct.c_uint64, ct.c_float, ct.c_void_p)

ThemeFn = ct.CFUNCTYPE(None, ct.c_void_p, ct.c_uint64, ct.POINTER(Rect), ct.c_uint32, ct.c_bool, ct.c_void_p)

TouchFn = ct.CFUNCTYPE(ct.c_bool, ct.c_void_p, ct.c_uint64, ct.POINTER(Touch), ct.c_void_p)

ItemFn = ct.CFUNCTYPE(None, ct.c_void_p, ct.c_uint64, ct.c_uint32, ct.POINTER(ct.c_char), ct.c_size_t, ct.c_void_p)

FindFn = ct.CFUNCTYPE(ct.c_void_p, ct.c_char_p)

hge_version = bind("hge_version", ct.c_char_p)
hge_engine_create = bind("hge_engine_create", ct.c_void_p, ct.POINTER(Config))
hge_engine_destroy = bind("hge_engine_destroy", ct.c_bool, ct.c_void_p)
hge_engine_run = bind("hge_engine_run", ct.c_bool, ct.c_void_p, FrameFn, FrameFn, ct.c_void_p)
hge_engine_quit = bind("hge_engine_quit", ct.c_bool, ct.c_void_p)
hge_engine_is_headless = bind("hge_engine_is_headless", ct.c_bool, ct.c_void_p)
hge_last_error = bind("hge_last_error", ct.c_char_p)
hge_last_error_code = bind("hge_last_error_code", ct.c_uint32)
hge_clear_error = bind("hge_clear_error", None)
hge_log_set_callback = bind("hge_log_set_callback", ct.c_bool, ct.c_void_p, LogFn, ct.c_void_p, ReleaseFn)
hge_log_write = bind("hge_log_write", ct.c_bool, ct.c_void_p, ct.c_uint32, ct.c_char_p)
hge_retain = bind("hge_retain", ct.c_uint64, ct.c_void_p, ct.c_uint64)
hge_release = bind("hge_release", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_autorelease = bind("hge_autorelease", ct.c_uint64, ct.c_void_p, ct.c_uint64)
hge_is_valid = bind("hge_is_valid", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_kind_of = bind("hge_kind_of", ct.c_uint32, ct.c_void_p, ct.c_uint64)
hge_resource_attachpack = bind("hge_resource_attachpack", ct.c_bool, ct.c_void_p, ct.c_char_p, ct.c_char_p)
hge_resource_attachmemory = bind("hge_resource_attachmemory", ct.c_bool, ct.c_void_p, ct.c_char_p, ct.c_void_p, ct.c_size_t, ct.c_char_p)
hge_resource_attachfolder = bind("hge_resource_attachfolder", ct.c_bool, ct.c_void_p, ct.c_char_p)
hge_resource_removepack = bind("hge_resource_removepack", ct.c_bool, ct.c_void_p, ct.c_char_p)
hge_resource_removeallpacks = bind("hge_resource_removeallpacks", ct.c_bool, ct.c_void_p)
hge_resource_setcodepage = bind("hge_resource_setcodepage", ct.c_bool, ct.c_void_p, ct.c_uint32)
hge_resource_addsearchpath = bind("hge_resource_addsearchpath", ct.c_bool, ct.c_void_p, ct.c_char_p)
hge_resource_clearsearchpaths = bind("hge_resource_clearsearchpaths", ct.c_bool, ct.c_void_p)
hge_resource_allowfolder = bind("hge_resource_allowfolder", ct.c_bool, ct.c_void_p, ct.c_char_p)
hge_resource_checkname = bind("hge_resource_checkname", ct.c_bool, ct.c_void_p, ct.c_char_p, ct.c_char_p)
hge_resource_exists = bind("hge_resource_exists", ct.c_bool, ct.c_void_p, ct.c_char_p)
hge_resource_load = bind("hge_resource_load", ct.c_void_p, ct.c_void_p, ct.c_char_p, ct.POINTER(ct.c_size_t))
hge_resource_free = bind("hge_resource_free", ct.c_bool, ct.c_void_p)
hge_resource_makepath = bind("hge_resource_makepath", ct.c_size_t, ct.c_void_p, ct.c_char_p, ct.POINTER(ct.c_char), ct.c_size_t)
hge_resource_enumfiles = bind("hge_resource_enumfiles", ct.POINTER(ct.c_char_p), ct.c_void_p, ct.c_char_p, ct.POINTER(ct.c_size_t))
hge_resource_enumfolders = bind("hge_resource_enumfolders", ct.POINTER(ct.c_char_p), ct.c_void_p, ct.c_char_p, ct.POINTER(ct.c_size_t))
hge_resource_loadscript = bind("hge_resource_loadscript", ct.POINTER(ScriptEntry), ct.c_void_p, ct.c_char_p, ct.POINTER(ct.c_size_t))
hge_resource_loadstrings = bind("hge_resource_loadstrings", ct.POINTER(ct.c_char_p), ct.c_void_p, ct.c_char_p)
hge_codepage_decode = bind("hge_codepage_decode", ct.c_size_t, ct.c_uint32, ct.c_char_p, ct.POINTER(ct.c_char), ct.c_size_t)
hge_codepage_encode = bind("hge_codepage_encode", ct.c_size_t, ct.c_uint32, ct.c_char_p, ct.POINTER(ct.c_char), ct.c_size_t)
hge_markup_parse = bind("hge_markup_parse", ct.POINTER(Element), ct.c_void_p, ct.c_size_t, ct.POINTER(ct.c_size_t))
hge_markup_write = bind("hge_markup_write", ct.POINTER(ct.c_char), ct.POINTER(Element), ct.c_size_t)
hge_markup_save = bind("hge_markup_save", ct.c_bool, ct.POINTER(Element), ct.c_size_t, ct.c_char_p)
hge_markup_decode_base64 = bind("hge_markup_decode_base64", ct.c_void_p, ct.c_char_p, ct.POINTER(ct.c_size_t))
hge_markup_read_sheet = bind("hge_markup_read_sheet", ct.POINTER(SheetEntry), ct.c_void_p, ct.c_size_t, ct.POINTER(ct.c_size_t))
hge_markup_read_animations = bind("hge_markup_read_animations", ct.POINTER(AnimationEntry), ct.c_void_p, ct.c_size_t, ct.POINTER(ct.c_size_t))
hge_markup_read_emitter = bind("hge_markup_read_emitter", ct.POINTER(EmitterFile), ct.c_void_p, ct.c_size_t)
hge_stream_open = bind("hge_stream_open", ct.c_uint64, ct.c_void_p, ct.c_char_p)
hge_stream_read = bind("hge_stream_read", ct.c_size_t, ct.c_void_p, ct.c_uint64, ct.c_void_p, ct.c_size_t)
hge_stream_seek = bind("hge_stream_seek", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint64)
hge_stream_get_position = bind("hge_stream_get_position", ct.c_uint64, ct.c_void_p, ct.c_uint64)
hge_stream_get_size = bind("hge_stream_get_size", ct.c_uint64, ct.c_void_p, ct.c_uint64)
hge_job_load_texture = bind("hge_job_load_texture", ct.c_uint64, ct.c_void_p, ct.c_char_p, ct.POINTER(TextureOptions), ObjectFn, ct.c_void_p, ReleaseFn)
hge_job_load_file = bind("hge_job_load_file", ct.c_uint64, ct.c_void_p, ct.c_char_p, ObjectFn, ct.c_void_p, ReleaseFn)
hge_job_get_state = bind("hge_job_get_state", ct.c_uint32, ct.c_void_p, ct.c_uint64)
hge_job_get_texture = bind("hge_job_get_texture", ct.c_uint64, ct.c_void_p, ct.c_uint64)
hge_job_get_bytes = bind("hge_job_get_bytes", ct.c_void_p, ct.c_void_p, ct.c_uint64, ct.POINTER(ct.c_size_t))
hge_job_wait = bind("hge_job_wait", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_job_wait_all = bind("hge_job_wait_all", ct.c_bool, ct.c_void_p)
hge_job_cancel = bind("hge_job_cancel", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_job_get_progress = bind("hge_job_get_progress", ct.c_float, ct.c_void_p)
hge_frame_begin = bind("hge_frame_begin", ct.c_bool, ct.c_void_p)
hge_frame_end = bind("hge_frame_end", ct.c_bool, ct.c_void_p)
hge_timer_gettime = bind("hge_timer_gettime", ct.c_double, ct.c_void_p)
hge_timer_getdelta = bind("hge_timer_getdelta", ct.c_float, ct.c_void_p)
hge_timer_getfps = bind("hge_timer_getfps", ct.c_int32, ct.c_void_p)
hge_timer_getframe = bind("hge_timer_getframe", ct.c_uint64, ct.c_void_p)
hge_timer_setfps = bind("hge_timer_setfps", ct.c_bool, ct.c_void_p, ct.c_int32)
hge_random_seed = bind("hge_random_seed", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_random_int = bind("hge_random_int", ct.c_int32, ct.c_void_p, ct.c_int32, ct.c_int32)
hge_random_float = bind("hge_random_float", ct.c_float, ct.c_void_p, ct.c_float, ct.c_float)
hge_window_open = bind("hge_window_open", ct.c_bool, ct.c_void_p)
hge_window_close = bind("hge_window_close", ct.c_bool, ct.c_void_p)
hge_window_is_open = bind("hge_window_is_open", ct.c_bool, ct.c_void_p)
hge_window_has_focus = bind("hge_window_has_focus", ct.c_bool, ct.c_void_p)
hge_window_set_title = bind("hge_window_set_title", ct.c_bool, ct.c_void_p, ct.c_char_p)
hge_window_set_size = bind("hge_window_set_size", ct.c_bool, ct.c_void_p, ct.c_uint32, ct.c_uint32)
hge_window_get_size = bind("hge_window_get_size", ct.c_bool, ct.c_void_p, ct.POINTER(ct.c_uint32), ct.POINTER(ct.c_uint32))
hge_window_get_pixel_size = bind("hge_window_get_pixel_size", ct.c_bool, ct.c_void_p, ct.POINTER(ct.c_uint32), ct.POINTER(ct.c_uint32))
hge_window_set_minimum_size = bind("hge_window_set_minimum_size", ct.c_bool, ct.c_void_p, ct.c_uint32, ct.c_uint32)
hge_window_set_position = bind("hge_window_set_position", ct.c_bool, ct.c_void_p, ct.c_int32, ct.c_int32)
hge_window_get_position = bind("hge_window_get_position", ct.c_bool, ct.c_void_p, ct.POINTER(ct.c_int32), ct.POINTER(ct.c_int32))
hge_window_get_monitor_size = bind("hge_window_get_monitor_size", ct.c_bool, ct.c_void_p, ct.POINTER(ct.c_uint32), ct.POINTER(ct.c_uint32))
hge_window_set_resizable = bind("hge_window_set_resizable", ct.c_bool, ct.c_void_p, ct.c_bool)
hge_window_set_fullscreen = bind("hge_window_set_fullscreen", ct.c_bool, ct.c_void_p, ct.c_bool)
hge_window_is_fullscreen = bind("hge_window_is_fullscreen", ct.c_bool, ct.c_void_p)
hge_window_set_icon = bind("hge_window_set_icon", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_cursor_set_visible = bind("hge_cursor_set_visible", ct.c_bool, ct.c_void_p, ct.c_bool)
hge_cursor_set_shape = bind("hge_cursor_set_shape", ct.c_bool, ct.c_void_p, ct.c_uint32)
hge_cursor_set_image = bind("hge_cursor_set_image", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint32, ct.c_uint32)
hge_window_set_context = bind("hge_window_set_context", ct.c_bool, ct.c_void_p, ct.c_bool, ct.c_bool, ct.c_bool)
hge_window_add_depth_buffer = bind("hge_window_add_depth_buffer", ct.c_bool, ct.c_void_p)
hge_screen_set_design = bind("hge_screen_set_design", ct.c_bool, ct.c_void_p, ct.c_float, ct.c_float, ct.c_uint32)
hge_screen_get_size = bind("hge_screen_get_size", ct.c_bool, ct.c_void_p, ct.POINTER(ct.c_float), ct.POINTER(ct.c_float))
hge_screen_get_visible = bind("hge_screen_get_visible", ct.c_bool, ct.c_void_p, ct.POINTER(Rect))
hge_screen_to_pixels = bind("hge_screen_to_pixels", ct.c_bool, ct.c_void_p, ct.c_float, ct.c_float, ct.POINTER(ct.c_float), ct.POINTER(ct.c_float))
hge_clipboard_get_text = bind("hge_clipboard_get_text", ct.c_size_t, ct.c_void_p, ct.POINTER(ct.c_char), ct.c_size_t)
hge_clipboard_set_text = bind("hge_clipboard_set_text", ct.c_bool, ct.c_void_p, ct.c_char_p)
hge_system_message_box = bind("hge_system_message_box", ct.c_uint32, ct.c_void_p, ct.c_uint32, ct.c_char_p, ct.c_char_p, ct.c_char_p)
hge_system_get_battery = bind("hge_system_get_battery", ct.c_uint32, ct.c_void_p, ct.POINTER(ct.c_int32), ct.POINTER(ct.c_int32))
hge_system_open_url = bind("hge_system_open_url", ct.c_bool, ct.c_void_p, ct.c_char_p)
hge_texture_load = bind("hge_texture_load", ct.c_uint64, ct.c_void_p, ct.c_char_p)
hge_texture_load_with = bind("hge_texture_load_with", ct.c_uint64, ct.c_void_p, ct.c_char_p, ct.POINTER(TextureOptions))
hge_texture_load_memory = bind("hge_texture_load_memory", ct.c_uint64, ct.c_void_p, ct.c_void_p, ct.c_size_t, ct.POINTER(TextureOptions))
hge_texture_create = bind("hge_texture_create", ct.c_uint64, ct.c_void_p, ct.c_uint32, ct.c_uint32, ct.POINTER(ct.c_uint32), ct.POINTER(TextureOptions))
hge_texture_create_masked = bind("hge_texture_create_masked", ct.c_uint64, ct.c_void_p, ct.c_uint32, ct.c_uint32, ct.c_void_p, ct.c_size_t, ct.c_uint32, ct.c_uint32, ct.c_uint32, ct.c_uint32, ct.c_uint32, ct.POINTER(TextureOptions))
hge_texture_create_target = bind("hge_texture_create_target", ct.c_uint64, ct.c_void_p, ct.c_uint32, ct.c_uint32, ct.POINTER(TextureOptions))
hge_texture_get_size = bind("hge_texture_get_size", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.POINTER(ct.c_uint32), ct.POINTER(ct.c_uint32))
hge_texture_get_padded_size = bind("hge_texture_get_padded_size", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.POINTER(ct.c_uint32), ct.POINTER(ct.c_uint32))
hge_texture_is_premultiplied = bind("hge_texture_is_premultiplied", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_texture_set_filter = bind("hge_texture_set_filter", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint32)
hge_texture_set_wrap = bind("hge_texture_set_wrap", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint32, ct.c_uint32)
hge_texture_set_mipmaps = bind("hge_texture_set_mipmaps", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_bool)
hge_texture_update = bind("hge_texture_update", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint32, ct.c_uint32, ct.c_uint32, ct.c_uint32, ct.POINTER(ct.c_uint32))
hge_texture_read = bind("hge_texture_read", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint32, ct.c_uint32, ct.c_uint32, ct.c_uint32, ct.POINTER(ct.c_uint32), ct.c_size_t)
hge_texture_lock = bind("hge_texture_lock", ct.POINTER(ct.c_uint32), ct.c_void_p, ct.c_uint64, ct.c_uint32, ct.c_uint32, ct.c_uint32, ct.c_uint32, ct.c_bool, ct.POINTER(ct.c_uint32))
hge_texture_unlock = bind("hge_texture_unlock", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_texture_save = bind("hge_texture_save", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_char_p)
hge_texture_get_gl_name = bind("hge_texture_get_gl_name", ct.c_uint32, ct.c_void_p, ct.c_uint64)
hge_gfx_set_blend = bind("hge_gfx_set_blend", ct.c_bool, ct.c_void_p, ct.c_uint32)
hge_gfx_set_blend_factors = bind("hge_gfx_set_blend_factors", ct.c_bool, ct.c_void_p, ct.c_uint32, ct.c_uint32, ct.c_uint32, ct.c_uint32)
hge_gfx_set_color_add = bind("hge_gfx_set_color_add", ct.c_bool, ct.c_void_p, ct.c_bool)
hge_gfx_set_depth = bind("hge_gfx_set_depth", ct.c_bool, ct.c_void_p, ct.c_uint32)
hge_gfx_set_z = bind("hge_gfx_set_z", ct.c_bool, ct.c_void_p, ct.c_float)
hge_gfx_set_shader = bind("hge_gfx_set_shader", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_gfx_push = bind("hge_gfx_push", ct.c_bool, ct.c_void_p)
hge_gfx_pop = bind("hge_gfx_pop", ct.c_bool, ct.c_void_p)
hge_gfx_translate = bind("hge_gfx_translate", ct.c_bool, ct.c_void_p, ct.c_float, ct.c_float)
hge_gfx_rotate = bind("hge_gfx_rotate", ct.c_bool, ct.c_void_p, ct.c_float)
hge_gfx_scale = bind("hge_gfx_scale", ct.c_bool, ct.c_void_p, ct.c_float, ct.c_float)
hge_gfx_concat = bind("hge_gfx_concat", ct.c_bool, ct.c_void_p, ct.POINTER(ct.c_float))
hge_gfx_set_transform = bind("hge_gfx_set_transform", ct.c_bool, ct.c_void_p, ct.POINTER(ct.c_float))
hge_gfx_get_transform = bind("hge_gfx_get_transform", ct.c_bool, ct.c_void_p, ct.POINTER(ct.c_float))
hge_gfx_set_clip = bind("hge_gfx_set_clip", ct.c_bool, ct.c_void_p, ct.c_float, ct.c_float, ct.c_float, ct.c_float)
hge_gfx_intersect_clip = bind("hge_gfx_intersect_clip", ct.c_bool, ct.c_void_p, ct.c_float, ct.c_float, ct.c_float, ct.c_float)
hge_gfx_reset_clip = bind("hge_gfx_reset_clip", ct.c_bool, ct.c_void_p)
hge_gfx_begin_target = bind("hge_gfx_begin_target", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_gfx_end_target = bind("hge_gfx_end_target", ct.c_bool, ct.c_void_p)
hge_gfx_begin_gl = bind("hge_gfx_begin_gl", ct.c_bool, ct.c_void_p)
hge_gfx_end_gl = bind("hge_gfx_end_gl", ct.c_bool, ct.c_void_p)
hge_gfx_get_matrix = bind("hge_gfx_get_matrix", ct.c_bool, ct.c_void_p, ct.POINTER(ct.c_float))
hge_gfx_get_gl_function = bind("hge_gfx_get_gl_function", ct.c_void_p, ct.c_void_p, ct.c_char_p)
hge_gfx_get_renderer = bind("hge_gfx_get_renderer", ct.c_size_t, ct.c_void_p, ct.POINTER(ct.c_char), ct.c_size_t)
hge_gfx_get_stats = bind("hge_gfx_get_stats", ct.c_bool, ct.c_void_p, ct.POINTER(Stats))
hge_gfx_read_pixels = bind("hge_gfx_read_pixels", ct.c_bool, ct.c_void_p, ct.c_uint32, ct.c_uint32, ct.c_uint32, ct.c_uint32, ct.POINTER(ct.c_uint32), ct.c_size_t)
hge_gfx_save_screenshot = bind("hge_gfx_save_screenshot", ct.c_bool, ct.c_void_p, ct.c_char_p)
hge_gfx_set_projection = bind("hge_gfx_set_projection", ct.c_bool, ct.c_void_p, ct.POINTER(ct.c_float))
hge_gfx_show_stats = bind("hge_gfx_show_stats", ct.c_bool, ct.c_void_p, ct.c_bool)
hge_gfx_set_y_up = bind("hge_gfx_set_y_up", ct.c_bool, ct.c_void_p, ct.c_bool)
hge_gfx_clear = bind("hge_gfx_clear", ct.c_bool, ct.c_void_p, ct.c_uint32)
hge_gfx_sprite = bind("hge_gfx_sprite", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_uint32)
hge_gfx_sprite_region = bind("hge_gfx_sprite_region", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.POINTER(Rect), ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_uint32)
hge_gfx_sprite_pivot = bind("hge_gfx_sprite_pivot", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.POINTER(Rect), ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_uint32)
hge_gfx_sprites_pivot = bind("hge_gfx_sprites_pivot", ct.c_bool, ct.c_void_p, ct.POINTER(PivotItem), ct.c_size_t)
hge_gfx_sprites = bind("hge_gfx_sprites", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.POINTER(SpriteItem), ct.c_size_t)
hge_gfx_image = bind("hge_gfx_image", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.POINTER(Rect), ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_uint32)
hge_gfx_nine_slice = bind("hge_gfx_nine_slice", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.POINTER(Rect), ct.POINTER(Rect), ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_uint32)
hge_gfx_quads = bind("hge_gfx_quads", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.POINTER(Vertex), ct.c_size_t)
hge_gfx_triangles = bind("hge_gfx_triangles", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.POINTER(Vertex), ct.c_size_t)
hge_gfx_mesh = bind("hge_gfx_mesh", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.POINTER(Vertex), ct.c_size_t, ct.POINTER(ct.c_uint32), ct.c_size_t)
hge_gfx_lines = bind("hge_gfx_lines", ct.c_bool, ct.c_void_p, ct.POINTER(Vertex), ct.c_size_t, ct.c_float)
hge_gfx_rect = bind("hge_gfx_rect", ct.c_bool, ct.c_void_p, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_uint32)
hge_gfx_rect_outline = bind("hge_gfx_rect_outline", ct.c_bool, ct.c_void_p, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_uint32)
hge_gfx_round_rect = bind("hge_gfx_round_rect", ct.c_bool, ct.c_void_p, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_uint32)
hge_gfx_round_rect_outline = bind("hge_gfx_round_rect_outline", ct.c_bool, ct.c_void_p, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_uint32)
hge_gfx_circle = bind("hge_gfx_circle", ct.c_bool, ct.c_void_p, ct.c_float, ct.c_float, ct.c_float, ct.c_uint32)
hge_gfx_circle_outline = bind("hge_gfx_circle_outline", ct.c_bool, ct.c_void_p, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_uint32)
hge_gfx_ellipse = bind("hge_gfx_ellipse", ct.c_bool, ct.c_void_p, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_uint32)
hge_gfx_ellipse_outline = bind("hge_gfx_ellipse_outline", ct.c_bool, ct.c_void_p, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_uint32)
hge_gfx_pie = bind("hge_gfx_pie", ct.c_bool, ct.c_void_p, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_uint32)
hge_gfx_arc = bind("hge_gfx_arc", ct.c_bool, ct.c_void_p, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_uint32)
hge_gfx_polygon = bind("hge_gfx_polygon", ct.c_bool, ct.c_void_p, ct.POINTER(ct.c_float), ct.c_size_t, ct.c_uint32)
hge_gfx_line = bind("hge_gfx_line", ct.c_bool, ct.c_void_p, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_uint32)
hge_gfx_polyline = bind("hge_gfx_polyline", ct.c_bool, ct.c_void_p, ct.POINTER(ct.c_float), ct.c_size_t, ct.c_bool, ct.c_float, ct.c_uint32)
hge_gfx_bezier = bind("hge_gfx_bezier", ct.c_bool, ct.c_void_p, ct.POINTER(ct.c_float), ct.c_float, ct.c_uint32)
hge_shader_create = bind("hge_shader_create", ct.c_uint64, ct.c_void_p, ct.c_char_p, ct.c_char_p)
hge_shader_load = bind("hge_shader_load", ct.c_uint64, ct.c_void_p, ct.c_char_p, ct.c_char_p)
hge_shader_set_float = bind("hge_shader_set_float", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_char_p, ct.c_float)
hge_shader_set_int = bind("hge_shader_set_int", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_char_p, ct.c_int32)
hge_shader_set_vec2 = bind("hge_shader_set_vec2", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_char_p, ct.c_float, ct.c_float)
hge_shader_set_color = bind("hge_shader_set_color", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_char_p, ct.c_uint32)
hge_shader_set_floats = bind("hge_shader_set_floats", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_char_p, ct.POINTER(ct.c_float), ct.c_size_t)
hge_shader_set_texture = bind("hge_shader_set_texture", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_char_p, ct.c_uint64)
hge_event_poll = bind("hge_event_poll", ct.c_bool, ct.c_void_p, ct.POINTER(Event))
hge_event_inject = bind("hge_event_inject", ct.c_bool, ct.c_void_p, ct.POINTER(Event))
hge_key_is_down = bind("hge_key_is_down", ct.c_bool, ct.c_void_p, ct.c_uint32)
hge_key_was_pressed = bind("hge_key_was_pressed", ct.c_bool, ct.c_void_p, ct.c_uint32)
hge_key_was_released = bind("hge_key_was_released", ct.c_bool, ct.c_void_p, ct.c_uint32)
hge_key_get_modifiers = bind("hge_key_get_modifiers", ct.c_uint32, ct.c_void_p)
hge_key_get_symbol = bind("hge_key_get_symbol", ct.c_uint32, ct.c_void_p, ct.c_uint32)
hge_key_get_name = bind("hge_key_get_name", ct.c_size_t, ct.c_void_p, ct.c_uint32, ct.POINTER(ct.c_char), ct.c_size_t)
hge_ime_start = bind("hge_ime_start", ct.c_bool, ct.c_void_p, ct.c_float, ct.c_float, ct.c_float, ct.c_float)
hge_ime_stop = bind("hge_ime_stop", ct.c_bool, ct.c_void_p)
hge_ime_get_typed = bind("hge_ime_get_typed", ct.c_size_t, ct.c_void_p, ct.POINTER(ct.c_char), ct.c_size_t)
hge_ime_get_composition = bind("hge_ime_get_composition", ct.c_size_t, ct.c_void_p, ct.POINTER(ct.c_char), ct.c_size_t)
hge_mouse_get_position = bind("hge_mouse_get_position", ct.c_bool, ct.c_void_p, ct.POINTER(ct.c_float), ct.POINTER(ct.c_float))
hge_mouse_set_position = bind("hge_mouse_set_position", ct.c_bool, ct.c_void_p, ct.c_float, ct.c_float)
hge_mouse_get_motion = bind("hge_mouse_get_motion", ct.c_bool, ct.c_void_p, ct.POINTER(ct.c_float), ct.POINTER(ct.c_float))
hge_mouse_set_relative = bind("hge_mouse_set_relative", ct.c_bool, ct.c_void_p, ct.c_bool)
hge_mouse_get_wheel = bind("hge_mouse_get_wheel", ct.c_bool, ct.c_void_p, ct.POINTER(ct.c_float), ct.POINTER(ct.c_float))
hge_mouse_is_over = bind("hge_mouse_is_over", ct.c_bool, ct.c_void_p)
hge_mouse_is_down = bind("hge_mouse_is_down", ct.c_bool, ct.c_void_p, ct.c_uint32)
hge_mouse_was_pressed = bind("hge_mouse_was_pressed", ct.c_bool, ct.c_void_p, ct.c_uint32)
hge_mouse_was_released = bind("hge_mouse_was_released", ct.c_bool, ct.c_void_p, ct.c_uint32)
hge_touch_get_count = bind("hge_touch_get_count", ct.c_uint32, ct.c_void_p)
hge_touch_get = bind("hge_touch_get", ct.c_bool, ct.c_void_p, ct.c_uint32, ct.POINTER(ct.c_uint32), ct.POINTER(ct.c_float), ct.POINTER(ct.c_float))
hge_controller_is_connected = bind("hge_controller_is_connected", ct.c_bool, ct.c_void_p, ct.c_uint32)
hge_controller_get_name = bind("hge_controller_get_name", ct.c_size_t, ct.c_void_p, ct.c_uint32, ct.POINTER(ct.c_char), ct.c_size_t)
hge_controller_is_down = bind("hge_controller_is_down", ct.c_bool, ct.c_void_p, ct.c_uint32, ct.c_uint32)
hge_controller_was_pressed = bind("hge_controller_was_pressed", ct.c_bool, ct.c_void_p, ct.c_uint32, ct.c_uint32)
hge_controller_was_released = bind("hge_controller_was_released", ct.c_bool, ct.c_void_p, ct.c_uint32, ct.c_uint32)
hge_controller_get_axis = bind("hge_controller_get_axis", ct.c_float, ct.c_void_p, ct.c_uint32, ct.c_uint32)
hge_controller_set_dead_zone = bind("hge_controller_set_dead_zone", ct.c_bool, ct.c_void_p, ct.c_float)
hge_controller_rumble = bind("hge_controller_rumble", ct.c_bool, ct.c_void_p, ct.c_uint32, ct.c_float, ct.c_float, ct.c_float)
hge_controller_add_mappings = bind("hge_controller_add_mappings", ct.c_bool, ct.c_void_p, ct.c_char_p)
hge_font_load = bind("hge_font_load", ct.c_uint64, ct.c_void_p, ct.c_char_p)
hge_font_load_memory = bind("hge_font_load_memory", ct.c_uint64, ct.c_void_p, ct.c_void_p, ct.c_size_t)
hge_font_create_system = bind("hge_font_create_system", ct.c_uint64, ct.c_void_p, ct.c_char_p)
hge_font_create_grid = bind("hge_font_create_grid", ct.c_uint64, ct.c_void_p, ct.c_uint64, ct.c_uint32, ct.c_uint32, ct.c_uint32)
hge_font_add_fallback = bind("hge_font_add_fallback", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_font_get_glyph = bind("hge_font_get_glyph", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint32, ct.POINTER(Glyph))
hge_font_get_kerning = bind("hge_font_get_kerning", ct.c_float, ct.c_void_p, ct.c_uint64, ct.c_uint32, ct.c_uint32)
hge_text_draw = bind("hge_text_draw", ct.c_bool, ct.c_void_p, ct.c_char_p, ct.c_float, ct.c_float, ct.POINTER(TextStyle))
hge_text_draw_spans = bind("hge_text_draw_spans", ct.c_bool, ct.c_void_p, ct.POINTER(TextSpan), ct.c_size_t, ct.c_float, ct.c_float, ct.POINTER(TextStyle))
hge_text_measure = bind("hge_text_measure", ct.c_uint32, ct.c_void_p, ct.c_char_p, ct.POINTER(TextStyle), ct.POINTER(ct.c_float), ct.POINTER(ct.c_float))
hge_text_measure_spans = bind("hge_text_measure_spans", ct.c_uint32, ct.c_void_p, ct.POINTER(TextSpan), ct.c_size_t, ct.POINTER(TextStyle), ct.POINTER(ct.c_float), ct.POINTER(ct.c_float))
hge_text_get_character_box = bind("hge_text_get_character_box", ct.c_bool, ct.c_void_p, ct.c_char_p, ct.POINTER(TextStyle), ct.c_size_t, ct.POINTER(Rect))
hge_text_get_caret = bind("hge_text_get_caret", ct.c_bool, ct.c_void_p, ct.c_char_p, ct.POINTER(TextStyle), ct.c_size_t, ct.POINTER(Rect))
hge_text_get_index_at = bind("hge_text_get_index_at", ct.c_size_t, ct.c_void_p, ct.c_char_p, ct.POINTER(TextStyle), ct.c_float, ct.c_float)
hge_node_create = bind("hge_node_create", ct.c_uint64, ct.c_void_p)
hge_layer_create = bind("hge_layer_create", ct.c_uint64, ct.c_void_p)
hge_node_set_position = bind("hge_node_set_position", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_float, ct.c_float)
hge_node_get_position = bind("hge_node_get_position", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.POINTER(ct.c_float), ct.POINTER(ct.c_float))
hge_node_set_anchor = bind("hge_node_set_anchor", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_float, ct.c_float)
hge_node_get_anchor = bind("hge_node_get_anchor", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.POINTER(ct.c_float), ct.POINTER(ct.c_float))
hge_node_set_ignore_anchor = bind("hge_node_set_ignore_anchor", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_bool)
hge_node_set_size = bind("hge_node_set_size", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_float, ct.c_float)
hge_node_get_size = bind("hge_node_get_size", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.POINTER(ct.c_float), ct.POINTER(ct.c_float))
hge_node_set_scale = bind("hge_node_set_scale", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_float, ct.c_float)
hge_node_get_scale = bind("hge_node_get_scale", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.POINTER(ct.c_float), ct.POINTER(ct.c_float))
hge_node_set_rotation = bind("hge_node_set_rotation", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_float)
hge_node_get_rotation = bind("hge_node_get_rotation", ct.c_float, ct.c_void_p, ct.c_uint64)
hge_node_set_axis_rotation = bind("hge_node_set_axis_rotation", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_float, ct.c_float)
hge_node_get_axis_rotation = bind("hge_node_get_axis_rotation", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.POINTER(ct.c_float), ct.POINTER(ct.c_float))
hge_node_set_skew = bind("hge_node_set_skew", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_float, ct.c_float)
hge_node_get_skew = bind("hge_node_get_skew", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.POINTER(ct.c_float), ct.POINTER(ct.c_float))
hge_node_set_visible = bind("hge_node_set_visible", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_bool)
hge_node_is_visible = bind("hge_node_is_visible", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_node_set_color = bind("hge_node_set_color", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint32)
hge_node_get_color = bind("hge_node_get_color", ct.c_uint32, ct.c_void_p, ct.c_uint64)
hge_node_set_opacity = bind("hge_node_set_opacity", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_float)
hge_node_get_opacity = bind("hge_node_get_opacity", ct.c_float, ct.c_void_p, ct.c_uint64)
hge_node_set_cascade = bind("hge_node_set_cascade", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_bool, ct.c_bool)
hge_node_get_displayed_color = bind("hge_node_get_displayed_color", ct.c_uint32, ct.c_void_p, ct.c_uint64)
hge_node_set_tag = bind("hge_node_set_tag", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_int32)
hge_node_get_tag = bind("hge_node_get_tag", ct.c_int32, ct.c_void_p, ct.c_uint64)
hge_node_set_name = bind("hge_node_set_name", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_char_p)
hge_node_get_name = bind("hge_node_get_name", ct.c_size_t, ct.c_void_p, ct.c_uint64, ct.POINTER(ct.c_char), ct.c_size_t)
hge_node_set_user_data = bind("hge_node_set_user_data", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_void_p, ReleaseFn)
hge_node_get_user_data = bind("hge_node_get_user_data", ct.c_void_p, ct.c_void_p, ct.c_uint64)
hge_node_set_user_object = bind("hge_node_set_user_object", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint64)
hge_node_get_user_object = bind("hge_node_get_user_object", ct.c_uint64, ct.c_void_p, ct.c_uint64)
hge_node_convert_point = bind("hge_node_convert_point", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint64, ct.c_float, ct.c_float, ct.POINTER(ct.c_float), ct.POINTER(ct.c_float))
hge_node_get_transform = bind("hge_node_get_transform", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint64, ct.POINTER(ct.c_float))
hge_node_get_bounds = bind("hge_node_get_bounds", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint64, ct.POINTER(Rect))
hge_node_contains_point = bind("hge_node_contains_point", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_float, ct.c_float)
hge_node_add_child = bind("hge_node_add_child", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint64)
hge_node_remove_from_parent = bind("hge_node_remove_from_parent", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_node_remove_children = bind("hge_node_remove_children", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_node_get_parent = bind("hge_node_get_parent", ct.c_uint64, ct.c_void_p, ct.c_uint64)
hge_node_get_child_count = bind("hge_node_get_child_count", ct.c_uint32, ct.c_void_p, ct.c_uint64)
hge_node_get_child = bind("hge_node_get_child", ct.c_uint64, ct.c_void_p, ct.c_uint64, ct.c_uint32)
hge_node_find_by_tag = bind("hge_node_find_by_tag", ct.c_uint64, ct.c_void_p, ct.c_uint64, ct.c_int32)
hge_node_find_by_name = bind("hge_node_find_by_name", ct.c_uint64, ct.c_void_p, ct.c_uint64, ct.c_char_p)
hge_node_set_z = bind("hge_node_set_z", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_int32)
hge_node_get_z = bind("hge_node_get_z", ct.c_int32, ct.c_void_p, ct.c_uint64)
hge_node_pick = bind("hge_node_pick", ct.c_uint64, ct.c_void_p, ct.c_uint64, ct.c_float, ct.c_float)
hge_node_get_kind = bind("hge_node_get_kind", ct.c_size_t, ct.c_void_p, ct.c_uint64, ct.POINTER(ct.c_char), ct.c_size_t)
hge_node_set_blend = bind("hge_node_set_blend", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint32)
hge_node_set_blend_factors = bind("hge_node_set_blend_factors", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint32, ct.c_uint32)
hge_node_set_shader = bind("hge_node_set_shader", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint64)
hge_node_set_projection = bind("hge_node_set_projection", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.POINTER(ct.c_float))
hge_node_set_vertex_z = bind("hge_node_set_vertex_z", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_float)
hge_node_set_transform = bind("hge_node_set_transform", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.POINTER(ct.c_float))
hge_node_set_parallax = bind("hge_node_set_parallax", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_float, ct.c_float)
hge_node_set_clip = bind("hge_node_set_clip", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_bool)
hge_node_set_stencil = bind("hge_node_set_stencil", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint64, ct.c_bool, ct.c_float)
hge_node_set_hook = bind("hge_node_set_hook", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint32, HookFn, ct.c_void_p, ReleaseFn)
hge_node_set_draw_hook = bind("hge_node_set_draw_hook", ct.c_bool, ct.c_void_p, ct.c_uint64, ObjectFn, ct.c_void_p, ReleaseFn)
hge_node_set_visit_hook = bind("hge_node_set_visit_hook", ct.c_bool, ct.c_void_p, ct.c_uint64, ObjectFn, ct.c_void_p, ReleaseFn)
hge_node_visit = bind("hge_node_visit", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_node_visit_default = bind("hge_node_visit_default", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_node_draw_default = bind("hge_node_draw_default", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_sprite_create = bind("hge_sprite_create", ct.c_uint64, ct.c_void_p, ct.c_uint64)
hge_sprite_create_region = bind("hge_sprite_create_region", ct.c_uint64, ct.c_void_p, ct.c_uint64, ct.POINTER(Rect))
hge_sprite_create_named = bind("hge_sprite_create_named", ct.c_uint64, ct.c_void_p, ct.c_char_p)
hge_sprite_set_texture = bind("hge_sprite_set_texture", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint64, ct.POINTER(Rect))
hge_sprite_set_picture = bind("hge_sprite_set_picture", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint64)
hge_sprite_get_texture = bind("hge_sprite_get_texture", ct.c_uint64, ct.c_void_p, ct.c_uint64)
hge_sprite_get_region = bind("hge_sprite_get_region", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.POINTER(Rect))
hge_sprite_set_flip = bind("hge_sprite_set_flip", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_bool, ct.c_bool)
hge_sprite_frame_create = bind("hge_sprite_frame_create", ct.c_uint64, ct.c_void_p, ct.c_uint64, ct.POINTER(Rect), ct.c_bool, ct.POINTER(Rect))
hge_sprite_frame_get = bind("hge_sprite_frame_get", ct.c_uint64, ct.c_void_p, ct.c_uint64, ct.POINTER(Rect), ct.POINTER(ct.c_bool), ct.POINTER(Rect))
hge_gfx_sprite_frame = bind("hge_gfx_sprite_frame", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_uint32)
hge_animation_create = bind("hge_animation_create", ct.c_uint64, ct.c_void_p, ct.POINTER(ct.c_uint64), ct.POINTER(ct.c_float), ct.c_size_t, ct.c_float, ct.c_uint32)
hge_animation_create_grid = bind("hge_animation_create_grid", ct.c_uint64, ct.c_void_p, ct.c_uint64, ct.POINTER(Rect), ct.c_uint32, ct.c_float, ct.c_uint32)
hge_animation_get_duration = bind("hge_animation_get_duration", ct.c_double, ct.c_void_p, ct.c_uint64)
hge_animation_get_frame_count = bind("hge_animation_get_frame_count", ct.c_uint32, ct.c_void_p, ct.c_uint64)
hge_animation_get_frame = bind("hge_animation_get_frame", ct.c_uint64, ct.c_void_p, ct.c_uint64, ct.c_uint32)
hge_animation_get_frame_at = bind("hge_animation_get_frame_at", ct.c_uint64, ct.c_void_p, ct.c_uint64, ct.c_double, ct.POINTER(ct.c_uint32))
hge_cache_add_texture = bind("hge_cache_add_texture", ct.c_uint64, ct.c_void_p, ct.c_char_p)
hge_cache_add_font = bind("hge_cache_add_font", ct.c_uint64, ct.c_void_p, ct.c_char_p)
hge_cache_add_sheet = bind("hge_cache_add_sheet", ct.c_bool, ct.c_void_p, ct.c_char_p)
hge_cache_add_animations = bind("hge_cache_add_animations", ct.c_bool, ct.c_void_p, ct.c_char_p)
hge_cache_put = bind("hge_cache_put", ct.c_bool, ct.c_void_p, ct.c_char_p, ct.c_uint64)
hge_cache_get = bind("hge_cache_get", ct.c_uint64, ct.c_void_p, ct.c_uint32, ct.c_char_p)
hge_cache_has = bind("hge_cache_has", ct.c_bool, ct.c_void_p, ct.c_uint32, ct.c_char_p)
hge_cache_list = bind("hge_cache_list", ct.POINTER(ct.c_char_p), ct.c_void_p, ct.c_uint32, ct.POINTER(ct.c_size_t))
hge_cache_remove = bind("hge_cache_remove", ct.c_bool, ct.c_void_p, ct.c_uint32, ct.c_char_p)
hge_cache_remove_file = bind("hge_cache_remove_file", ct.c_bool, ct.c_void_p, ct.c_char_p)
hge_cache_remove_unused = bind("hge_cache_remove_unused", ct.c_bool, ct.c_void_p)
hge_cache_clear = bind("hge_cache_clear", ct.c_bool, ct.c_void_p)
hge_label_create = bind("hge_label_create", ct.c_uint64, ct.c_void_p, ct.c_char_p, ct.POINTER(TextStyle))
hge_label_set_text = bind("hge_label_set_text", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_char_p)
hge_label_set_spans = bind("hge_label_set_spans", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.POINTER(TextSpan), ct.c_size_t)
hge_label_set_style = bind("hge_label_set_style", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.POINTER(TextStyle))
hge_label_get_text = bind("hge_label_get_text", ct.c_size_t, ct.c_void_p, ct.c_uint64, ct.POINTER(ct.c_char), ct.c_size_t)
hge_color_layer_create = bind("hge_color_layer_create", ct.c_uint64, ct.c_void_p, ct.c_uint32)
hge_color_layer_set_gradient = bind("hge_color_layer_set_gradient", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint32, ct.c_uint32, ct.c_float)
hge_nine_slice_create = bind("hge_nine_slice_create", ct.c_uint64, ct.c_void_p, ct.c_uint64, ct.c_float, ct.c_float, ct.c_float, ct.c_float)
hge_progress_create = bind("hge_progress_create", ct.c_uint64, ct.c_void_p, ct.c_uint64, ct.c_uint32)
hge_progress_set_value = bind("hge_progress_set_value", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_float)
hge_progress_get_value = bind("hge_progress_get_value", ct.c_float, ct.c_void_p, ct.c_uint64)
hge_progress_set_midpoint = bind("hge_progress_set_midpoint", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_float, ct.c_float)
hge_render_texture_create = bind("hge_render_texture_create", ct.c_uint64, ct.c_void_p, ct.c_uint32, ct.c_uint32)
hge_render_texture_get_texture = bind("hge_render_texture_get_texture", ct.c_uint64, ct.c_void_p, ct.c_uint64)
hge_render_texture_set_clear = bind("hge_render_texture_set_clear", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_bool, ct.c_uint32)
hge_render_texture_set_frozen = bind("hge_render_texture_set_frozen", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_bool)
hge_shapes_create = bind("hge_shapes_create", ct.c_uint64, ct.c_void_p)
hge_shapes_add_circle = bind("hge_shapes_add_circle", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_float, ct.c_float, ct.c_float, ct.c_uint32, ct.c_float, ct.c_uint32)
hge_shapes_add_rect = bind("hge_shapes_add_rect", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_uint32, ct.c_float, ct.c_uint32)
hge_shapes_add_polygon = bind("hge_shapes_add_polygon", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.POINTER(ct.c_float), ct.c_size_t, ct.c_uint32, ct.c_float, ct.c_uint32)
hge_shapes_add_line = bind("hge_shapes_add_line", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.POINTER(ct.c_float), ct.c_size_t, ct.c_float, ct.c_uint32)
hge_shapes_clear = bind("hge_shapes_clear", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_streak_create = bind("hge_streak_create", ct.c_uint64, ct.c_void_p, ct.c_uint64, ct.c_float, ct.c_float)
hge_streak_clear = bind("hge_streak_clear", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_mesh_create = bind("hge_mesh_create", ct.c_uint64, ct.c_void_p, ct.c_uint64, ct.c_uint32, ct.c_uint32)
hge_mesh_set_point = bind("hge_mesh_set_point", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint32, ct.c_uint32, ct.c_float, ct.c_float, ct.c_uint32)
hge_particles_create = bind("hge_particles_create", ct.c_uint64, ct.c_void_p, ct.POINTER(ParticleSettings), ct.c_uint64)
hge_particles_load = bind("hge_particles_load", ct.c_uint64, ct.c_void_p, ct.c_char_p)
hge_particles_create_preset = bind("hge_particles_create_preset", ct.c_uint64, ct.c_void_p, ct.c_char_p)
hge_particles_add_preset = bind("hge_particles_add_preset", ct.c_bool, ct.c_void_p, ct.c_char_p, ct.c_uint64)
hge_particles_list_presets = bind("hge_particles_list_presets", ct.POINTER(ct.c_char_p), ct.c_void_p, ct.POINTER(ct.c_size_t))
hge_particles_get_settings = bind("hge_particles_get_settings", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.POINTER(ParticleSettings))
hge_particles_set_settings = bind("hge_particles_set_settings", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.POINTER(ParticleSettings))
hge_particles_set_picture = bind("hge_particles_set_picture", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint64)
hge_particles_set_random = bind("hge_particles_set_random", ct.c_bool, ct.c_void_p, ct.c_uint64, RandomFn, ct.c_void_p, ReleaseFn)
hge_particles_start = bind("hge_particles_start", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_particles_stop = bind("hge_particles_stop", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_bool)
hge_particles_is_emitting = bind("hge_particles_is_emitting", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_particles_get_count = bind("hge_particles_get_count", ct.c_uint32, ct.c_void_p, ct.c_uint64)
hge_particles_step = bind("hge_particles_step", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_float)
hge_particles_set_psi = bind("hge_particles_set_psi", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_void_p)
hge_particles_set_cocos = bind("hge_particles_set_cocos", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.POINTER(CocosEmitter))
hge_particles_copy = bind("hge_particles_copy", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint64)
hge_particles_read = bind("hge_particles_read", ct.c_size_t, ct.c_void_p, ct.c_uint64, ct.POINTER(SpriteItem), ct.c_size_t)
hge_tilemap_load = bind("hge_tilemap_load", ct.c_uint64, ct.c_void_p, ct.c_char_p)
hge_tilemap_load_text = bind("hge_tilemap_load_text", ct.c_uint64, ct.c_void_p, ct.c_char_p, ct.c_char_p)
hge_tilemap_get_info = bind("hge_tilemap_get_info", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.POINTER(MapInfo))
hge_tilemap_find_layer = bind("hge_tilemap_find_layer", ct.c_uint64, ct.c_void_p, ct.c_uint64, ct.c_char_p)
hge_tilemap_get_tile = bind("hge_tilemap_get_tile", ct.c_uint32, ct.c_void_p, ct.c_uint64, ct.c_int32, ct.c_int32)
hge_tilemap_set_tile = bind("hge_tilemap_set_tile", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_int32, ct.c_int32, ct.c_uint32)
hge_tilemap_read_tiles = bind("hge_tilemap_read_tiles", ct.c_size_t, ct.c_void_p, ct.c_uint64, ct.POINTER(Rect), ct.POINTER(TileItem), ct.c_size_t)
hge_tilemap_get_cell_bounds = bind("hge_tilemap_get_cell_bounds", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_int32, ct.c_int32, ct.POINTER(Rect))
hge_tilemap_get_cell_at = bind("hge_tilemap_get_cell_at", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_float, ct.c_float, ct.POINTER(ct.c_int32), ct.POINTER(ct.c_int32))
hge_tilemap_get_tile_picture = bind("hge_tilemap_get_tile_picture", ct.c_uint64, ct.c_void_p, ct.c_uint64, ct.c_uint32, ct.POINTER(Rect))
hge_tilemap_get_object = bind("hge_tilemap_get_object", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint32, ct.POINTER(MapObject))
hge_tilemap_get_object_points = bind("hge_tilemap_get_object_points", ct.c_size_t, ct.c_void_p, ct.c_uint64, ct.c_uint32, ct.POINTER(ct.c_float), ct.c_size_t)
hge_tilemap_get_property = bind("hge_tilemap_get_property", ct.c_char_p, ct.c_void_p, ct.c_uint64, ct.c_uint32, ct.c_uint32, ct.c_char_p)
hge_tilemap_get_property_name = bind("hge_tilemap_get_property_name", ct.c_char_p, ct.c_void_p, ct.c_uint64, ct.c_uint32, ct.c_uint32, ct.c_uint32)
hge_camera_create = bind("hge_camera_create", ct.c_uint64, ct.c_void_p)
hge_camera_look_at = bind("hge_camera_look_at", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_float, ct.c_float)
hge_camera_get_center = bind("hge_camera_get_center", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.POINTER(ct.c_float), ct.POINTER(ct.c_float))
hge_camera_follow = bind("hge_camera_follow", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint64, ct.c_float)
hge_camera_set_bounds = bind("hge_camera_set_bounds", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.POINTER(Rect))
hge_scene_create = bind("hge_scene_create", ct.c_uint64, ct.c_void_p)
hge_scene_set_y_up = bind("hge_scene_set_y_up", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_bool)
hge_director_run = bind("hge_director_run", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_director_replace = bind("hge_director_replace", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint32, ct.c_float)
hge_director_push = bind("hge_director_push", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint32, ct.c_float)
hge_director_pop = bind("hge_director_pop", ct.c_bool, ct.c_void_p, ct.c_uint32, ct.c_float)
hge_director_pop_to = bind("hge_director_pop_to", ct.c_bool, ct.c_void_p, ct.c_uint32, ct.c_uint32, ct.c_float)
hge_director_end = bind("hge_director_end", ct.c_bool, ct.c_void_p)
hge_director_get_scene = bind("hge_director_get_scene", ct.c_uint64, ct.c_void_p)
hge_director_get_depth = bind("hge_director_get_depth", ct.c_uint32, ct.c_void_p)
hge_director_is_in_transition = bind("hge_director_is_in_transition", ct.c_bool, ct.c_void_p)
hge_director_set_fade_color = bind("hge_director_set_fade_color", ct.c_bool, ct.c_void_p, ct.c_uint32)
hge_director_set_paused = bind("hge_director_set_paused", ct.c_bool, ct.c_void_p, ct.c_bool)
hge_director_is_paused = bind("hge_director_is_paused", ct.c_bool, ct.c_void_p)
hge_director_set_time_scale = bind("hge_director_set_time_scale", ct.c_bool, ct.c_void_p, ct.c_float)
hge_director_add_root = bind("hge_director_add_root", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_bool)
hge_director_remove_root = bind("hge_director_remove_root", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_director_draw = bind("hge_director_draw", ct.c_bool, ct.c_void_p)
hge_node_is_running = bind("hge_node_is_running", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_schedule_update = bind("hge_schedule_update", ct.c_uint64, ct.c_void_p, ct.c_uint64, ct.c_int32, TickFn, ct.c_void_p, ReleaseFn)
hge_schedule_timer = bind("hge_schedule_timer", ct.c_uint64, ct.c_void_p, ct.c_uint64, ct.c_float, ct.c_float, ct.c_uint32, TickFn, ct.c_void_p, ReleaseFn)
hge_schedule_once = bind("hge_schedule_once", ct.c_uint64, ct.c_void_p, ct.c_uint64, ct.c_float, TickFn, ct.c_void_p, ReleaseFn)
hge_task_set_interval = bind("hge_task_set_interval", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_float)
hge_task_cancel = bind("hge_task_cancel", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_node_unschedule = bind("hge_node_unschedule", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_node_set_paused = bind("hge_node_set_paused", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_bool)
hge_node_is_paused = bind("hge_node_is_paused", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_scheduler_set_manual = bind("hge_scheduler_set_manual", ct.c_bool, ct.c_void_p, ct.c_bool)
hge_scheduler_step = bind("hge_scheduler_step", ct.c_bool, ct.c_void_p, ct.c_float)
hge_touch_listen = bind("hge_touch_listen", ct.c_uint64, ct.c_void_p, ct.c_uint64, ct.c_int32, ct.c_uint32, TouchFn, ct.c_void_p, ReleaseFn)
hge_node_run_action = bind("hge_node_run_action", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint64)
hge_node_stop_action = bind("hge_node_stop_action", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint64)
hge_node_stop_actions_by_tag = bind("hge_node_stop_actions_by_tag", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_int32)
hge_node_find_action = bind("hge_node_find_action", ct.c_uint64, ct.c_void_p, ct.c_uint64, ct.c_int32)
hge_node_get_action_count = bind("hge_node_get_action_count", ct.c_uint32, ct.c_void_p, ct.c_uint64)
hge_action_move_to = bind("hge_action_move_to", ct.c_uint64, ct.c_void_p, ct.c_float, ct.c_float, ct.c_float)
hge_action_move_by = bind("hge_action_move_by", ct.c_uint64, ct.c_void_p, ct.c_float, ct.c_float, ct.c_float)
hge_action_place = bind("hge_action_place", ct.c_uint64, ct.c_void_p, ct.c_float, ct.c_float)
hge_action_rotate_to = bind("hge_action_rotate_to", ct.c_uint64, ct.c_void_p, ct.c_float, ct.c_float)
hge_action_turn_to = bind("hge_action_turn_to", ct.c_uint64, ct.c_void_p, ct.c_float, ct.c_float)
hge_action_rotate_by = bind("hge_action_rotate_by", ct.c_uint64, ct.c_void_p, ct.c_float, ct.c_float)
hge_action_rotate_axes_by = bind("hge_action_rotate_axes_by", ct.c_uint64, ct.c_void_p, ct.c_float, ct.c_float, ct.c_float)
hge_action_scale_to = bind("hge_action_scale_to", ct.c_uint64, ct.c_void_p, ct.c_float, ct.c_float, ct.c_float)
hge_action_scale_by = bind("hge_action_scale_by", ct.c_uint64, ct.c_void_p, ct.c_float, ct.c_float, ct.c_float)
hge_action_skew_to = bind("hge_action_skew_to", ct.c_uint64, ct.c_void_p, ct.c_float, ct.c_float, ct.c_float)
hge_action_skew_by = bind("hge_action_skew_by", ct.c_uint64, ct.c_void_p, ct.c_float, ct.c_float, ct.c_float)
hge_action_jump_to = bind("hge_action_jump_to", ct.c_uint64, ct.c_void_p, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_uint32)
hge_action_jump_by = bind("hge_action_jump_by", ct.c_uint64, ct.c_void_p, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_uint32)
hge_action_bezier_to = bind("hge_action_bezier_to", ct.c_uint64, ct.c_void_p, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_float)
hge_action_bezier_by = bind("hge_action_bezier_by", ct.c_uint64, ct.c_void_p, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_float)
hge_action_spline_to = bind("hge_action_spline_to", ct.c_uint64, ct.c_void_p, ct.c_float, ct.POINTER(ct.c_float), ct.c_size_t, ct.c_float)
hge_action_spline_by = bind("hge_action_spline_by", ct.c_uint64, ct.c_void_p, ct.c_float, ct.POINTER(ct.c_float), ct.c_size_t, ct.c_float)
hge_action_fade_to = bind("hge_action_fade_to", ct.c_uint64, ct.c_void_p, ct.c_float, ct.c_float)
hge_action_tint_to = bind("hge_action_tint_to", ct.c_uint64, ct.c_void_p, ct.c_float, ct.c_uint32)
hge_action_tint_by = bind("hge_action_tint_by", ct.c_uint64, ct.c_void_p, ct.c_float, ct.c_float, ct.c_float, ct.c_float)
hge_action_progress_to = bind("hge_action_progress_to", ct.c_uint64, ct.c_void_p, ct.c_float, ct.c_float)
hge_action_blink = bind("hge_action_blink", ct.c_uint64, ct.c_void_p, ct.c_float, ct.c_uint32)
hge_action_show = bind("hge_action_show", ct.c_uint64, ct.c_void_p)
hge_action_hide = bind("hge_action_hide", ct.c_uint64, ct.c_void_p)
hge_action_toggle_visible = bind("hge_action_toggle_visible", ct.c_uint64, ct.c_void_p)
hge_action_flip = bind("hge_action_flip", ct.c_uint64, ct.c_void_p, ct.c_bool, ct.c_bool)
hge_action_remove = bind("hge_action_remove", ct.c_uint64, ct.c_void_p)
hge_action_delay = bind("hge_action_delay", ct.c_uint64, ct.c_void_p, ct.c_float)
hge_action_animate = bind("hge_action_animate", ct.c_uint64, ct.c_void_p, ct.c_uint64)
hge_action_follow = bind("hge_action_follow", ct.c_uint64, ct.c_void_p, ct.c_uint64, ct.POINTER(Rect))
hge_action_call = bind("hge_action_call", ct.c_uint64, ct.c_void_p, ObjectFn, ct.c_void_p, ReleaseFn)
hge_action_custom = bind("hge_action_custom", ct.c_uint64, ct.c_void_p, ct.c_float, ActionFn, ct.c_void_p, ReleaseFn)
hge_action_sequence = bind("hge_action_sequence", ct.c_uint64, ct.c_void_p, ct.POINTER(ct.c_uint64), ct.c_size_t)
hge_action_then = bind("hge_action_then", ct.c_uint64, ct.c_void_p, ct.c_uint64, ct.c_uint64)
hge_action_spawn = bind("hge_action_spawn", ct.c_uint64, ct.c_void_p, ct.POINTER(ct.c_uint64), ct.c_size_t)
hge_action_with = bind("hge_action_with", ct.c_uint64, ct.c_void_p, ct.c_uint64, ct.c_uint64)
hge_action_repeat = bind("hge_action_repeat", ct.c_uint64, ct.c_void_p, ct.c_uint64, ct.c_uint32)
hge_action_forever = bind("hge_action_forever", ct.c_uint64, ct.c_void_p, ct.c_uint64)
hge_action_ease = bind("hge_action_ease", ct.c_uint64, ct.c_void_p, ct.c_uint64, ct.c_uint32, ct.c_float)
hge_action_speed = bind("hge_action_speed", ct.c_uint64, ct.c_void_p, ct.c_uint64, ct.c_float)
hge_action_targeted = bind("hge_action_targeted", ct.c_uint64, ct.c_void_p, ct.c_uint64, ct.c_uint64)
hge_action_reverse = bind("hge_action_reverse", ct.c_uint64, ct.c_void_p, ct.c_uint64)
hge_action_copy = bind("hge_action_copy", ct.c_uint64, ct.c_void_p, ct.c_uint64)
hge_action_set_tag = bind("hge_action_set_tag", ct.c_uint64, ct.c_void_p, ct.c_uint64, ct.c_int32)
hge_action_get_tag = bind("hge_action_get_tag", ct.c_int32, ct.c_void_p, ct.c_uint64)
hge_action_set_speed = bind("hge_action_set_speed", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_float)
hge_action_get_duration = bind("hge_action_get_duration", ct.c_double, ct.c_void_p, ct.c_uint64)
hge_ease_apply = bind("hge_ease_apply", ct.c_float, ct.c_void_p, ct.c_uint32, ct.c_float, ct.c_float)
hge_curve_bezier = bind("hge_curve_bezier", ct.c_bool, ct.POINTER(ct.c_float), ct.c_float, ct.POINTER(ct.c_float), ct.POINTER(ct.c_float))
hge_curve_cardinal = bind("hge_curve_cardinal", ct.c_bool, ct.POINTER(ct.c_float), ct.c_float, ct.c_float, ct.POINTER(ct.c_float), ct.POINTER(ct.c_float))
hge_curve_hops = bind("hge_curve_hops", ct.c_float, ct.c_uint32, ct.c_float)
hge_curve_sweep = bind("hge_curve_sweep", ct.c_size_t, ct.c_float, ct.c_float, ct.c_float, ct.POINTER(ct.c_float), ct.c_size_t)
hge_action_effect = bind("hge_action_effect", ct.c_uint64, ct.c_void_p, ct.c_float, ct.c_uint32, ct.POINTER(EffectOptions))
hge_node_clear_effect = bind("hge_node_clear_effect", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_node_save = bind("hge_node_save", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_char_p)
hge_node_load = bind("hge_node_load", ct.c_uint64, ct.c_void_p, ct.c_char_p)
hge_node_load_part = bind("hge_node_load_part", ct.c_uint64, ct.c_void_p, ct.c_char_p, ct.c_char_p)
hge_widget_create = bind("hge_widget_create", ct.c_uint64, ct.c_void_p, ct.c_char_p, ct.c_char_p)
hge_widget_add = bind("hge_widget_add", ct.c_uint64, ct.c_void_p, ct.c_uint64, ct.c_char_p, ct.c_char_p)
hge_node_is_widget = bind("hge_node_is_widget", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_widget_set_text = bind("hge_widget_set_text", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_char_p)
hge_widget_set_spans = bind("hge_widget_set_spans", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.POINTER(TextSpan), ct.c_size_t)
hge_widget_get_text = bind("hge_widget_get_text", ct.c_size_t, ct.c_void_p, ct.c_uint64, ct.POINTER(ct.c_char), ct.c_size_t)
hge_widget_set_style = bind("hge_widget_set_style", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.POINTER(TextStyle))
hge_widget_set_tooltip = bind("hge_widget_set_tooltip", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_char_p)
hge_widget_set_placeholder = bind("hge_widget_set_placeholder", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_char_p)
hge_widget_set_picture = bind("hge_widget_set_picture", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint64)
hge_widget_set_flags = bind("hge_widget_set_flags", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint32, ct.c_bool)
hge_widget_get_flags = bind("hge_widget_get_flags", ct.c_uint32, ct.c_void_p, ct.c_uint64)
hge_widget_set_enabled = bind("hge_widget_set_enabled", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_bool)
hge_widget_is_enabled = bind("hge_widget_is_enabled", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_widget_set_checked = bind("hge_widget_set_checked", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_bool)
hge_widget_is_checked = bind("hge_widget_is_checked", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_widget_set_range = bind("hge_widget_set_range", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_double, ct.c_double, ct.c_double, ct.c_double)
hge_widget_set_value = bind("hge_widget_set_value", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_double)
hge_widget_get_value = bind("hge_widget_get_value", ct.c_double, ct.c_void_p, ct.c_uint64)
hge_widget_set_property = bind("hge_widget_set_property", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_char_p, ct.c_char_p)
hge_widget_get_property = bind("hge_widget_get_property", ct.c_size_t, ct.c_void_p, ct.c_uint64, ct.c_char_p, ct.POINTER(ct.c_char), ct.c_size_t)
hge_widget_get_recommended_size = bind("hge_widget_get_recommended_size", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.POINTER(ct.c_float), ct.POINTER(ct.c_float))
hge_widget_get_parent = bind("hge_widget_get_parent", ct.c_uint64, ct.c_void_p, ct.c_uint64)
hge_widget_get_top = bind("hge_widget_get_top", ct.c_uint64, ct.c_void_p, ct.c_uint64)
hge_node_is_inside = bind("hge_node_is_inside", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint64)
hge_widget_find = bind("hge_widget_find", ct.c_uint64, ct.c_void_p, ct.c_uint64, ct.c_char_p)
hge_widget_close = bind("hge_widget_close", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_int32)
hge_widget_add_item = bind("hge_widget_add_item", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_char_p)
hge_widget_insert_item = bind("hge_widget_insert_item", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint32, ct.c_char_p)
hge_widget_remove_item = bind("hge_widget_remove_item", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint32)
hge_widget_clear_items = bind("hge_widget_clear_items", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_widget_set_item_source = bind("hge_widget_set_item_source", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint32, ItemFn, ct.c_void_p, ReleaseFn)
hge_widget_get_item_count = bind("hge_widget_get_item_count", ct.c_uint32, ct.c_void_p, ct.c_uint64)
hge_widget_get_item = bind("hge_widget_get_item", ct.c_size_t, ct.c_void_p, ct.c_uint64, ct.c_uint32, ct.POINTER(ct.c_char), ct.c_size_t)
hge_widget_set_selected = bind("hge_widget_set_selected", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_int32)
hge_widget_get_selected = bind("hge_widget_get_selected", ct.c_int32, ct.c_void_p, ct.c_uint64)
hge_widget_set_scroll = bind("hge_widget_set_scroll", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_double, ct.c_double)
hge_widget_get_scroll = bind("hge_widget_get_scroll", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.POINTER(ct.c_double), ct.POINTER(ct.c_double))
hge_edit_set_selection = bind("hge_edit_set_selection", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_size_t, ct.c_size_t)
hge_edit_get_selection = bind("hge_edit_get_selection", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.POINTER(ct.c_size_t), ct.POINTER(ct.c_size_t))
hge_edit_insert = bind("hge_edit_insert", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_char_p)
hge_edit_undo = bind("hge_edit_undo", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_bool)
hge_edit_set_max_length = bind("hge_edit_set_max_length", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint32)
hge_layout_set = bind("hge_layout_set", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint32)
hge_layout_set_function = bind("hge_layout_set_function", ct.c_bool, ct.c_void_p, ct.c_uint64, LayoutFn, ct.c_void_p, ReleaseFn)
hge_layout_set_columns = bind("hge_layout_set_columns", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint32)
hge_layout_set_spacing = bind("hge_layout_set_spacing", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_float)
hge_layout_set_padding = bind("hge_layout_set_padding", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_float, ct.c_float, ct.c_float, ct.c_float)
hge_layout_set_stretch = bind("hge_layout_set_stretch", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_float)
hge_layout_set_dock = bind("hge_layout_set_dock", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint32)
hge_layout_set_place = bind("hge_layout_set_place", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint32, ct.c_uint32)
hge_ui_get_root = bind("hge_ui_get_root", ct.c_uint64, ct.c_void_p)
hge_ui_draw = bind("hge_ui_draw", ct.c_bool, ct.c_void_p)
hge_ui_update = bind("hge_ui_update", ct.c_bool, ct.c_void_p)
hge_ui_listen = bind("hge_ui_listen", ct.c_uint64, ct.c_void_p, ct.c_uint64, ct.c_uint32, UiFn, ct.c_void_p, ReleaseFn)
hge_ui_poll = bind("hge_ui_poll", ct.c_bool, ct.c_void_p, ct.POINTER(UiEvent))
hge_ui_set_manual_input = bind("hge_ui_set_manual_input", ct.c_bool, ct.c_void_p, ct.c_bool)
hge_ui_inject = bind("hge_ui_inject", ct.c_bool, ct.c_void_p, ct.POINTER(Event))
hge_ui_wants_mouse = bind("hge_ui_wants_mouse", ct.c_bool, ct.c_void_p)
hge_ui_wants_keyboard = bind("hge_ui_wants_keyboard", ct.c_bool, ct.c_void_p)
hge_ui_set_focus = bind("hge_ui_set_focus", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_ui_get_focus = bind("hge_ui_get_focus", ct.c_uint64, ct.c_void_p)
hge_ui_get_hovered = bind("hge_ui_get_hovered", ct.c_uint64, ct.c_void_p)
hge_ui_get_active = bind("hge_ui_get_active", ct.c_uint64, ct.c_void_p)
hge_ui_get_widget_at = bind("hge_ui_get_widget_at", ct.c_uint64, ct.c_void_p, ct.c_float, ct.c_float)
hge_ui_show_dialog = bind("hge_ui_show_dialog", ct.c_uint64, ct.c_void_p, ct.c_char_p, ct.c_char_p, ct.c_char_p)
hge_ui_open_menu = bind("hge_ui_open_menu", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_float, ct.c_float)
hge_ui_close_popups = bind("hge_ui_close_popups", ct.c_bool, ct.c_void_p)
hge_scheme_create = bind("hge_scheme_create", ct.c_uint64, ct.c_void_p, ct.c_uint32)
hge_scheme_load = bind("hge_scheme_load", ct.c_uint64, ct.c_void_p, ct.c_char_p)
hge_ui_set_scheme = bind("hge_ui_set_scheme", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_widget_set_scheme = bind("hge_widget_set_scheme", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint64)
hge_widget_set_theme = bind("hge_widget_set_theme", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_char_p)
hge_widget_set_border = bind("hge_widget_set_border", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_float, ct.POINTER(ct.c_uint32), ct.c_size_t)
hge_scheme_set_color = bind("hge_scheme_set_color", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint32, ct.c_uint32)
hge_scheme_get_color = bind("hge_scheme_get_color", ct.c_uint32, ct.c_void_p, ct.c_uint64, ct.c_uint32)
hge_scheme_set_font = bind("hge_scheme_set_font", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint64, ct.c_float)
hge_scheme_set_theme = bind("hge_scheme_set_theme", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_char_p, ct.POINTER(Theme))
hge_scheme_set_painter = bind("hge_scheme_set_painter", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_char_p, ThemeFn, ct.c_void_p, ReleaseFn)
hge_widget_register_kind = bind("hge_widget_register_kind", ct.c_bool, ct.c_void_p, ct.c_char_p, ct.POINTER(WidgetKind), ct.c_void_p, ReleaseFn)
hge_widget_unregister_kind = bind("hge_widget_unregister_kind", ct.c_bool, ct.c_void_p, ct.c_char_p)
hge_widget_repaint = bind("hge_widget_repaint", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_widget_remeasure = bind("hge_widget_remeasure", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_brush_rect = bind("hge_brush_rect", ct.c_bool, ct.c_void_p, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_uint32)
hge_brush_outline = bind("hge_brush_outline", ct.c_bool, ct.c_void_p, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_uint32)
hge_brush_line = bind("hge_brush_line", ct.c_bool, ct.c_void_p, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_uint32)
hge_brush_image = bind("hge_brush_image", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.POINTER(ct.c_float), ct.c_float, ct.c_float, ct.c_float, ct.c_float, ct.c_uint32)
hge_brush_text = bind("hge_brush_text", ct.c_bool, ct.c_void_p, ct.c_char_p, ct.c_float, ct.c_float, ct.POINTER(TextStyle))
hge_sound_load = bind("hge_sound_load", ct.c_uint64, ct.c_void_p, ct.c_char_p)
hge_sound_load_stream = bind("hge_sound_load_stream", ct.c_uint64, ct.c_void_p, ct.c_char_p)
hge_sound_load_memory = bind("hge_sound_load_memory", ct.c_uint64, ct.c_void_p, ct.c_void_p, ct.c_size_t, ct.c_bool)
hge_sound_create = bind("hge_sound_create", ct.c_uint64, ct.c_void_p, ct.POINTER(ct.c_float), ct.c_size_t, ct.c_uint32, ct.c_uint32)
hge_sound_get_length = bind("hge_sound_get_length", ct.c_double, ct.c_void_p, ct.c_uint64)
hge_sound_get_format = bind("hge_sound_get_format", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.POINTER(ct.c_uint32), ct.POINTER(ct.c_uint32))
hge_sound_set_voice_limit = bind("hge_sound_set_voice_limit", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint32)
hge_sound_play = bind("hge_sound_play", ct.c_uint64, ct.c_void_p, ct.c_uint64, ct.POINTER(PlayOptions))
hge_sound_stop = bind("hge_sound_stop", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_tracker_get_order_count = bind("hge_tracker_get_order_count", ct.c_uint32, ct.c_void_p, ct.c_uint64)
hge_tracker_get_time = bind("hge_tracker_get_time", ct.c_double, ct.c_void_p, ct.c_uint64, ct.c_uint32, ct.c_uint32)
hge_tracker_get_row = bind("hge_tracker_get_row", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.POINTER(ct.c_uint32), ct.POINTER(ct.c_uint32))
hge_tracker_get_count = bind("hge_tracker_get_count", ct.c_uint32, ct.c_void_p, ct.c_uint64, ct.c_uint32)
hge_tracker_set_volume = bind("hge_tracker_set_volume", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint32, ct.c_uint32, ct.c_float)
hge_tracker_get_volume = bind("hge_tracker_get_volume", ct.c_float, ct.c_void_p, ct.c_uint64, ct.c_uint32, ct.c_uint32)
hge_channel_set_volume = bind("hge_channel_set_volume", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_float)
hge_channel_set_pan = bind("hge_channel_set_pan", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_float)
hge_channel_set_pitch = bind("hge_channel_set_pitch", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_float)
hge_channel_slide = bind("hge_channel_slide", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_uint32, ct.c_float, ct.c_float)
hge_channel_get = bind("hge_channel_get", ct.c_float, ct.c_void_p, ct.c_uint64, ct.c_uint32)
hge_channel_is_sliding = bind("hge_channel_is_sliding", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_channel_set_paused = bind("hge_channel_set_paused", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_bool)
hge_channel_is_paused = bind("hge_channel_is_paused", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_channel_is_playing = bind("hge_channel_is_playing", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_channel_stop = bind("hge_channel_stop", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_float)
hge_channel_seek = bind("hge_channel_seek", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_double)
hge_channel_get_position = bind("hge_channel_get_position", ct.c_double, ct.c_void_p, ct.c_uint64)
hge_channel_get_length = bind("hge_channel_get_length", ct.c_double, ct.c_void_p, ct.c_uint64)
hge_channel_get_sound = bind("hge_channel_get_sound", ct.c_uint64, ct.c_void_p, ct.c_uint64)
hge_channel_set_callback = bind("hge_channel_set_callback", ct.c_bool, ct.c_void_p, ct.c_uint64, ObjectFn, ct.c_void_p, ReleaseFn)
hge_group_set_volume = bind("hge_group_set_volume", ct.c_bool, ct.c_void_p, ct.c_uint32, ct.c_float, ct.c_float)
hge_group_get_volume = bind("hge_group_get_volume", ct.c_float, ct.c_void_p, ct.c_uint32)
hge_group_set_paused = bind("hge_group_set_paused", ct.c_bool, ct.c_void_p, ct.c_uint32, ct.c_bool)
hge_group_stop = bind("hge_group_stop", ct.c_bool, ct.c_void_p, ct.c_uint32, ct.c_float)
hge_group_get_channel_count = bind("hge_group_get_channel_count", ct.c_uint32, ct.c_void_p, ct.c_uint32)
hge_audio_set_voice_limit = bind("hge_audio_set_voice_limit", ct.c_bool, ct.c_void_p, ct.c_uint32)
hge_audio_has_device = bind("hge_audio_has_device", ct.c_bool, ct.c_void_p)
hge_store_open = bind("hge_store_open", ct.c_uint64, ct.c_void_p, ct.c_char_p)
hge_store_open_folder = bind("hge_store_open_folder", ct.c_uint64, ct.c_void_p, ct.c_char_p)
hge_store_get_folder = bind("hge_store_get_folder", ct.c_size_t, ct.c_void_p, ct.c_uint64, ct.POINTER(ct.c_char), ct.c_size_t)
hge_store_flush = bind("hge_store_flush", ct.c_bool, ct.c_void_p)
hge_store_set_bool = bind("hge_store_set_bool", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_char_p, ct.c_bool)
hge_store_set_int = bind("hge_store_set_int", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_char_p, ct.c_int64)
hge_store_set_float = bind("hge_store_set_float", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_char_p, ct.c_double)
hge_store_set_string = bind("hge_store_set_string", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_char_p, ct.c_char_p)
hge_store_set_bytes = bind("hge_store_set_bytes", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_char_p, ct.c_void_p, ct.c_size_t)
hge_store_get_bool = bind("hge_store_get_bool", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_char_p, ct.c_bool)
hge_store_get_int = bind("hge_store_get_int", ct.c_int64, ct.c_void_p, ct.c_uint64, ct.c_char_p, ct.c_int64)
hge_store_get_float = bind("hge_store_get_float", ct.c_double, ct.c_void_p, ct.c_uint64, ct.c_char_p, ct.c_double)
hge_store_get_string = bind("hge_store_get_string", ct.c_size_t, ct.c_void_p, ct.c_uint64, ct.c_char_p, ct.c_char_p, ct.POINTER(ct.c_char), ct.c_size_t)
hge_store_get_bytes = bind("hge_store_get_bytes", ct.c_size_t, ct.c_void_p, ct.c_uint64, ct.c_char_p, ct.c_void_p, ct.c_size_t)
hge_store_get_type = bind("hge_store_get_type", ct.c_uint32, ct.c_void_p, ct.c_uint64, ct.c_char_p)
hge_store_remove = bind("hge_store_remove", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_char_p)
hge_store_get_keys = bind("hge_store_get_keys", ct.POINTER(ct.c_char_p), ct.c_void_p, ct.c_uint64, ct.POINTER(ct.c_size_t))
hge_save_write = bind("hge_save_write", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_char_p, ct.c_void_p, ct.c_size_t)
hge_save_load = bind("hge_save_load", ct.c_void_p, ct.c_void_p, ct.c_uint64, ct.c_char_p, ct.POINTER(ct.c_size_t))
hge_save_exists = bind("hge_save_exists", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_char_p)
hge_save_remove = bind("hge_save_remove", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_char_p)
hge_save_get_names = bind("hge_save_get_names", ct.POINTER(ct.c_char_p), ct.c_void_p, ct.c_uint64, ct.POINTER(ct.c_size_t))
hge_ini_open = bind("hge_ini_open", ct.c_uint64, ct.c_void_p, ct.c_char_p)
hge_ini_has = bind("hge_ini_has", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_char_p, ct.c_char_p)
hge_ini_get_string = bind("hge_ini_get_string", ct.c_size_t, ct.c_void_p, ct.c_uint64, ct.c_char_p, ct.c_char_p, ct.c_char_p, ct.POINTER(ct.c_char), ct.c_size_t)
hge_ini_get_int = bind("hge_ini_get_int", ct.c_int64, ct.c_void_p, ct.c_uint64, ct.c_char_p, ct.c_char_p, ct.c_int64)
hge_ini_get_float = bind("hge_ini_get_float", ct.c_double, ct.c_void_p, ct.c_uint64, ct.c_char_p, ct.c_char_p, ct.c_double)
hge_ini_set_string = bind("hge_ini_set_string", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_char_p, ct.c_char_p, ct.c_char_p)
hge_ini_set_int = bind("hge_ini_set_int", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_char_p, ct.c_char_p, ct.c_int64)
hge_ini_set_float = bind("hge_ini_set_float", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_char_p, ct.c_char_p, ct.c_double)
hge_ini_remove = bind("hge_ini_remove", ct.c_bool, ct.c_void_p, ct.c_uint64, ct.c_char_p, ct.c_char_p)
hge_get_function = bind("hge_get_function", ct.c_void_p, ct.c_char_p)
hge_plugin_set_folder = bind("hge_plugin_set_folder", ct.c_bool, ct.c_void_p, ct.c_char_p)
hge_plugin_get_folder = bind("hge_plugin_get_folder", ct.c_size_t, ct.c_void_p, ct.POINTER(ct.c_char), ct.c_size_t)
hge_plugin_install = bind("hge_plugin_install", ct.c_bool, ct.c_void_p)
hge_plugin_install_file = bind("hge_plugin_install_file", ct.c_bool, ct.c_void_p, ct.c_char_p)
hge_plugin_get_skipped = bind("hge_plugin_get_skipped", ct.c_size_t, ct.c_void_p, ct.c_uint32, ct.POINTER(ct.c_char), ct.c_size_t)
hge_plugin_count = bind("hge_plugin_count", ct.c_uint32, ct.c_void_p)
hge_plugin_get_info = bind("hge_plugin_get_info", ct.c_bool, ct.c_void_p, ct.c_uint32, ct.POINTER(PluginInfo))
hge_plugin_find = bind("hge_plugin_find", ct.c_bool, ct.c_void_p, ct.c_char_p, ct.POINTER(PluginInfo))
hge_plugin_find_by_type = bind("hge_plugin_find_by_type", ct.c_bool, ct.c_void_p, ct.c_char_p, ct.c_uint32, ct.POINTER(PluginInfo))
hge_plugin_uninstall = bind("hge_plugin_uninstall", ct.c_bool, ct.c_void_p)
hge_plugin_uninstall_named = bind("hge_plugin_uninstall_named", ct.c_bool, ct.c_void_p, ct.c_char_p)
hge_register_image_format = bind("hge_register_image_format", ct.c_bool, ct.c_void_p, ct.c_char_p, ct.POINTER(ImageFormat), ct.c_void_p, ReleaseFn)
hge_register_sound_format = bind("hge_register_sound_format", ct.c_bool, ct.c_void_p, ct.c_char_p, ct.POINTER(SoundFormat), ct.c_void_p, ReleaseFn)
hge_register_pack_format = bind("hge_register_pack_format", ct.c_bool, ct.c_void_p, ct.c_char_p, ct.POINTER(PackFormat), ct.c_void_p, ReleaseFn)
hge_register_renderer = bind("hge_register_renderer", ct.c_bool, ct.c_void_p, ct.c_char_p, ct.POINTER(Renderer), ct.c_void_p, ReleaseFn)
hge_unregister = bind("hge_unregister", ct.c_bool, ct.c_void_p, ct.c_char_p)
hge_factory_register = bind("hge_factory_register", ct.c_bool, ct.c_void_p, ct.c_char_p, CreateFn, ReleaseFn, ct.c_void_p, ReleaseFn)
hge_factory_unregister = bind("hge_factory_unregister", ct.c_bool, ct.c_void_p, ct.c_char_p)
hge_factory_get_types = bind("hge_factory_get_types", ct.POINTER(ct.c_char_p), ct.c_void_p)
hge_factory_create = bind("hge_factory_create", ct.c_uint64, ct.c_void_p, ct.c_char_p, ct.c_char_p)
hge_factory_destroy = bind("hge_factory_destroy", ct.c_bool, ct.c_void_p, ct.c_uint64)
hge_factory_get_pointer = bind("hge_factory_get_pointer", ct.c_void_p, ct.c_void_p, ct.c_uint64)
hge_service_register = bind("hge_service_register", ct.c_bool, ct.c_void_p, ct.c_char_p, ct.c_uint32, ct.c_uint32, ct.c_void_p)
hge_service_unregister = bind("hge_service_unregister", ct.c_bool, ct.c_void_p, ct.c_char_p)
hge_service_find = bind("hge_service_find", ct.c_void_p, ct.c_void_p, ct.c_char_p, ct.c_uint32, ct.c_uint32)
hge_window_embed = bind("hge_window_embed", ct.c_bool, ct.c_void_p, GlLoaderFn, ct.c_uint32, ct.c_uint32, ct.c_uint32)
hge_window_set_framebuffer = bind("hge_window_set_framebuffer", ct.c_bool, ct.c_void_p, ct.c_uint32, ct.c_uint32, ct.c_uint32, ct.c_float)
hge_window_open_inside = bind("hge_window_open_inside", ct.c_bool, ct.c_void_p, ct.c_uint64)
