//! The numbers of keys, buttons and axes. Their names here are also their names in a replay.

use strum::{EnumString, FromRepr, IntoStaticStr};

/// Key codes run below this. One that has no name is still reported, as a plain number.
pub const KEY_COUNT: u32 = 512;
/// Added to a lower-case character, names whichever key types it on the player's layout: `HGE_KEY_LAYOUT | 'z'`.
pub const KEY_LAYOUT: u32 = 0x100_0000;

/// Either Shift key is held.
pub const MOD_SHIFT: u32 = 1;
/// Either Ctrl key is held.
pub const MOD_CTRL: u32 = 2;
/// Either Alt key is held.
pub const MOD_ALT: u32 = 4;
/// Either Windows or Command key is held.
pub const MOD_SUPER: u32 = 8;
/// Caps Lock is on.
pub const MOD_CAPS_LOCK: u32 = 16;
/// Num Lock is on.
pub const MOD_NUM_LOCK: u32 = 32;
/// Scroll Lock is on.
pub const MOD_SCROLL_LOCK: u32 = 64;
pub(crate) const LOCKS: u32 = MOD_CAPS_LOCK | MOD_NUM_LOCK | MOD_SCROLL_LOCK;

/// A key by its place on the keyboard, named for what a US layout has there. The values are USB HID usages.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Key {
    Unknown = 0,
    A = 4,
    B = 5,
    C = 6,
    D = 7,
    E = 8,
    F = 9,
    G = 10,
    H = 11,
    I = 12,
    J = 13,
    K = 14,
    L = 15,
    M = 16,
    N = 17,
    O = 18,
    P = 19,
    Q = 20,
    R = 21,
    S = 22,
    T = 23,
    U = 24,
    V = 25,
    W = 26,
    X = 27,
    Y = 28,
    Z = 29,
    #[strum(serialize = "1")]
    Digit1 = 30,
    #[strum(serialize = "2")]
    Digit2 = 31,
    #[strum(serialize = "3")]
    Digit3 = 32,
    #[strum(serialize = "4")]
    Digit4 = 33,
    #[strum(serialize = "5")]
    Digit5 = 34,
    #[strum(serialize = "6")]
    Digit6 = 35,
    #[strum(serialize = "7")]
    Digit7 = 36,
    #[strum(serialize = "8")]
    Digit8 = 37,
    #[strum(serialize = "9")]
    Digit9 = 38,
    #[strum(serialize = "0")]
    Digit0 = 39,
    Enter = 40,
    Escape = 41,
    Backspace = 42,
    Tab = 43,
    Space = 44,
    Minus = 45,
    Equals = 46,
    LeftBracket = 47,
    RightBracket = 48,
    Backslash = 49,
    Semicolon = 51,
    Apostrophe = 52,
    Grave = 53,
    Comma = 54,
    Period = 55,
    Slash = 56,
    CapsLock = 57,
    F1 = 58,
    F2 = 59,
    F3 = 60,
    F4 = 61,
    F5 = 62,
    F6 = 63,
    F7 = 64,
    F8 = 65,
    F9 = 66,
    F10 = 67,
    F11 = 68,
    F12 = 69,
    PrintScreen = 70,
    ScrollLock = 71,
    Pause = 72,
    Insert = 73,
    Home = 74,
    PageUp = 75,
    Delete = 76,
    End = 77,
    PageDown = 78,
    Right = 79,
    Left = 80,
    Down = 81,
    Up = 82,
    NumLock = 83,
    KeypadDivide = 84,
    KeypadMultiply = 85,
    KeypadMinus = 86,
    KeypadPlus = 87,
    KeypadEnter = 88,
    Keypad1 = 89,
    Keypad2 = 90,
    Keypad3 = 91,
    Keypad4 = 92,
    Keypad5 = 93,
    Keypad6 = 94,
    Keypad7 = 95,
    Keypad8 = 96,
    Keypad9 = 97,
    Keypad0 = 98,
    KeypadPeriod = 99,
    NonUsBackslash = 100,
    Menu = 101,
    LeftCtrl = 224,
    LeftShift = 225,
    LeftAlt = 226,
    LeftSuper = 227,
    RightCtrl = 228,
    RightShift = 229,
    RightAlt = 230,
    RightSuper = 231,
}

/// A mouse button.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum MouseButton {
    Left = 1,
    Middle = 2,
    Right = 3,
    Back = 4,
    Forward = 5,
}

/// A controller's button, named for what an Xbox controller has in its place.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum ControllerButton {
    A = 0,
    B = 1,
    X = 2,
    Y = 3,
    Back = 4,
    Guide = 5,
    Start = 6,
    LeftStick = 7,
    RightStick = 8,
    LeftShoulder = 9,
    RightShoulder = 10,
    Up = 11,
    Down = 12,
    Left = 13,
    Right = 14,
}

/// A controller's axis. Sticks run from -1 to 1, with y down; triggers from 0 to 1.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, FromRepr, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum ControllerAxis {
    LeftX = 0,
    LeftY = 1,
    RightX = 2,
    RightY = 3,
    LeftTrigger = 4,
    RightTrigger = 5,
}

/// What `key` types on a US layout, or 0.
pub fn us_symbol(key: u32) -> u32 {
    const FROM_A: &[u8] = b"abcdefghijklmnopqrstuvwxyz1234567890\0\0\0\0 -=[]\\\0;'`,./";
    FROM_A.get(key.wrapping_sub(Key::A as u32) as usize).copied().unwrap_or(0).into()
}
