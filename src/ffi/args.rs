//! Checking what C passes in, and copying out what it gets back.

use std::ffi::{CStr, CString, c_char, c_void};
use std::marker::PhantomData;
use std::mem::MaybeUninit;
use std::rc::Rc;

use glam::Vec2;

pub use crate::base::Flag;
use crate::base::geometry::finite;
use crate::base::outbox::ReleaseFn;
use crate::base::{Callback, Handle, Hook, Host, Rect, Result, UserData, ensure, error};
use crate::engine::{Engine, Shell};

/// A `const char *` from C: null, or a string that lasts for the call.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Text<'a>(*const c_char, PhantomData<&'a CStr>);

impl<'a> Text<'a> {
    pub const NULL: Self = Self(std::ptr::null(), PhantomData);

    pub fn lend(text: &'a CStr) -> Self {
        Self(text.as_ptr(), PhantomData)
    }

    pub fn raw(self) -> Option<&'a CStr> {
        // SAFETY: the type's invariant.
        (!self.0.is_null()).then(|| unsafe { CStr::from_ptr(self.0) })
    }

    pub fn optional(self, what: &str) -> Result<Option<&'a str>> {
        let not_utf8 = |text: &CStr| error!(InvalidArgument, "{what} is not UTF-8: {text:?}");
        self.raw().map(|text| text.to_str().map_err(|_| not_utf8(text))).transpose()
    }

    pub fn required(self, what: &str) -> Result<&'a str> {
        required(self.optional(what)?, what)
    }

    pub fn required_c(self, what: &str) -> Result<&'a CStr> {
        self.required(what).and(required(self.raw(), what))
    }
}

#[inline]
pub fn required<T>(pointer: Option<T>, what: &str) -> Result<T> {
    pointer.ok_or_else(|| error!(InvalidArgument, "{what} is NULL"))
}

/// Checks that `number` is one of the constants that start with `prefix`.
#[inline]
pub fn constant<T>(from_number: fn(u32) -> Option<T>, number: u32, prefix: &str) -> Result<T> {
    from_number(number).ok_or_else(|| error!(InvalidArgument, "{number} is not one of {prefix}_*"))
}

pub fn finite_rect(x: f32, y: f32, width: f32, height: f32) -> Result<Rect> {
    finite([x, y, width, height]).map(|_| Rect { x, y, width, height })
}

#[inline]
pub fn optional_rect(rect: Option<&Rect>) -> Result<Option<Rect>> {
    rect.map(|rect| finite_rect(rect.x, rect.y, rect.width, rect.height)).transpose()
}

pub fn not_negative(value: f32, what: &str) -> Result<f32> {
    ensure!(value >= 0.0 && value.is_finite(), InvalidArgument, "{what} is {value}; it must be 0 or more");
    Ok(value)
}

pub fn fraction(value: f32, what: &str) -> Result<f32> {
    ensure!((0.0..=1.0).contains(&value), InvalidArgument, "{what} is {value}; it runs from 0 to 1");
    Ok(value)
}

fn check_array<T>(start: *const T, count: usize, what: &str) -> Result {
    ensure!(!start.is_null(), InvalidArgument, "{what} is NULL");
    ensure!(start.is_aligned(), InvalidArgument, "{what} is not aligned for its type");
    ensure!(count <= isize::MAX as usize / size_of::<T>(), InvalidArgument, "{count} is not a possible size of {what}");
    Ok(())
}

/// # Safety
/// Unless it is null, `start` points to `count` values that last for the call.
pub unsafe fn array<'a, T>(start: *const T, count: usize, what: &str) -> Result<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    // SAFETY: the caller's promise, and the checks.
    check_array(start, count, what).map(|()| unsafe { std::slice::from_raw_parts(start, count) })
}

/// # Safety
/// Unless it is null, `start` points to room for `count` values, which nothing else uses during the call.
pub unsafe fn room<'a, T>(start: *mut T, count: usize, what: &str) -> Result<&'a mut [T]> {
    if count == 0 {
        return Ok(&mut []);
    }
    // SAFETY: the caller's promise, and the checks.
    check_array(start, count, what).map(|()| unsafe { std::slice::from_raw_parts_mut(start, count) })
}

/// Stores a result where the host has asked for it.
#[inline]
pub fn put<T>(out: Option<&mut T>, value: T) {
    if let Some(out) = out {
        *out = value;
    }
}

pub fn put_pair<T>(outs: [Option<&mut T>; 2], values: impl Into<[T; 2]>) {
    outs.into_iter().zip(values.into()).for_each(|(out, value)| put(out, value));
}

/// Copies as many whole characters as fit, and a 0, and returns the size that all of `text` needs.
///
/// # Safety
/// As `room`.
pub unsafe fn put_text(text: &str, buffer: *mut c_char, capacity: usize) -> Result<usize> {
    let fitting = text.floor_char_boundary(capacity.saturating_sub(1));
    // SAFETY: the caller's promise.
    unsafe { put_bytes_as_text(&text.as_bytes()[..fitting], buffer, capacity) }.map(|_| text.len() + 1)
}

/// As `put_text`, for text in any encoding, which is cut at any byte.
///
/// # Safety
/// As `room`.
pub unsafe fn put_bytes_as_text(text: &[u8], buffer: *mut c_char, capacity: usize) -> Result<usize> {
    // SAFETY: the caller's promise.
    let buffer = unsafe { room(buffer.cast::<u8>(), capacity, "buffer") }?;
    if let Some(length) = capacity.checked_sub(1).map(|longest| longest.min(text.len())) {
        buffer[..length].copy_from_slice(&text[..length]);
        buffer[length] = 0;
    }
    Ok(text.len() + 1)
}

/// # Safety
/// As `array`, for twice `count` floats.
pub unsafe fn points<'a>(coordinates: *const f32, count: usize) -> Result<&'a [Vec2]> {
    // SAFETY: the caller's promise; a `Vec2` is two floats.
    let points = unsafe { array(coordinates.cast::<Vec2>(), count, "points") }?;
    points.iter().try_for_each(|point| finite(point.to_array()).map(drop)).map(|()| points)
}

pub fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "\u{FFFD}")).unwrap_or_default()
}

/// A struct that starts with its size as a `u32`, so that it can grow.
///
/// # Safety
/// Every pattern of bits, and so all zeroes, must be a value of the type.
pub unsafe trait Growable: Copy {}

/// # Safety
/// `start` points to at least a `u32`.
unsafe fn stated_size<T>(start: *const T, what: &str) -> Result<usize> {
    check_array(start, 1, what)?;
    // SAFETY: the caller's promise.
    let size = unsafe { start.cast::<u32>().read() } as usize;
    ensure!(
        (size_of::<u32>()..=4096).contains(&size) && size.is_multiple_of(align_of::<T>()),
        InvalidArgument,
        "{what}->size is {size}; set it to sizeof *{what}"
    );
    Ok(size)
}

/// Reads a struct of any release's size. Null, and fields that the host's header lacks, read as 0.
///
/// # Safety
/// Unless it is null, `start` points to as many bytes as its first field says.
pub unsafe fn read_growable<T: Growable>(start: *const T, what: &str) -> Result<T> {
    let mut value = MaybeUninit::<T>::zeroed();
    // SAFETY: the caller's promise covers the reads, no more than a `T` is written, and any bits are a `T`.
    unsafe {
        if !start.is_null() {
            let size = stated_size(start, what)?;
            let unknown = (size_of::<T>()..size).any(|at| start.cast::<u8>().add(at).read() != 0);
            ensure!(!unknown, Unsupported, "{what} sets fields that this version of Hedgerow does not have");
            value.as_mut_ptr().cast::<u8>().copy_from_nonoverlapping(start.cast(), size.min(size_of::<T>()));
        }
        Ok(value.assume_init())
    }
}

/// A struct of the host's to fill in, of any release's size.
pub struct GrowableOut<T>(*mut T, usize);

impl<T: Growable> GrowableOut<T> {
    /// # Safety
    /// Unless it is null, `start` points to as many bytes as its first field says, for as long as this exists.
    pub unsafe fn new(start: *mut T, what: &str) -> Result<Self> {
        // SAFETY: the caller's promise.
        Ok(Self(start, unsafe { stated_size(start, what) }?.min(size_of::<T>())))
    }

    /// Fills every field but the size.
    pub fn put(self, value: T) {
        let skip = size_of::<u32>();
        // SAFETY: `new` was promised these bytes.
        unsafe {
            self.0
                .cast::<u8>()
                .add(skip)
                .copy_from_nonoverlapping((&raw const value).cast::<u8>().add(skip), self.1 - skip)
        };
    }
}

/// Called with the object that it was set on.
pub type ObjectFn = Option<extern "C" fn(hge: *const Shell, object: Handle, user: *mut c_void)>;

/// Wraps a function of the host's, which `call` calls with the engine and the user data.
/// It takes over `user`, so a call must have checked everything else first. Without a function, the notice comes at once.
pub fn callback<F: Copy + 'static, Arguments, Answer: Default>(
    hge: Option<&Shell>,
    engine: &Engine,
    (function, user, release): (Option<F>, *mut c_void, ReleaseFn),
    call: impl Fn(F, *const Shell, Arguments, *mut c_void) -> Answer + 'static,
) -> Option<Callback<Arguments, Answer>> {
    const { assert!(size_of::<Option<F>>() == size_of::<usize>()) };
    // SAFETY: `F` is a pointer to a function, so this is its address or 0.
    let user = UserData::new(user, release, unsafe { std::mem::transmute_copy(&function) }, &engine.outbox);
    let (shell, function) = (std::ptr::from_ref(hge?), function?);
    Some(lent(user, move |arguments, user| call(function, shell, arguments, user)))
}

/// A function that does nothing once its plugin has been uninstalled.
pub fn lent<Arguments, Answer: Default>(
    user: UserData,
    call: impl Fn(Arguments, *mut c_void) -> Answer + 'static,
) -> Callback<Arguments, Answer> {
    Rc::new(move |_: &mut Host, arguments| user.pointer().map(|user| call(arguments, user)).unwrap_or_default())
}

pub fn hook(
    hge: Option<&Shell>,
    engine: &Engine,
    function: ObjectFn,
    user: *mut c_void,
    release: ReleaseFn,
) -> Option<Hook> {
    callback(hge, engine, (function, user, release), |function, shell, object, user| function(shell, object, user))
}

/// Reads `N` finite floats, or nothing from null.
///
/// # Safety
/// As `array`.
pub unsafe fn floats<const N: usize>(start: *const f32, what: &str) -> Result<Option<[f32; N]>> {
    // SAFETY: the caller's promise.
    (!start.is_null()).then(|| finite(unsafe { array(start.cast(), 1, what) }?[0])).transpose()
}
