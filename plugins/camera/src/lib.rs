//! Camera capture: the plugin's three exports, and the service that `hedgerow_camera.h` declares.
//!
//! A camera is a factory's object, so the engine closes every one before the plugin is uninstalled.
#![cfg(target_os = "linux")]

mod camera;
mod device;
mod frame;

use std::cell::RefCell;
use std::collections::HashMap;
use std::ffi::{CStr, CString, c_char, c_void};
use std::ptr::{null, null_mut};
use std::rc::Rc;

use camera::{Camera, engine_call};
use hedgerow_plugin::*;

type Result<T = ()> = std::result::Result<T, String>;

thread_local! {
    static ERROR: RefCell<CString> = RefCell::default();
    static DEVICE: RefCell<[CString; 2]> = RefCell::default();
    /// Which objects are cameras, by their addresses.
    static OPEN: RefCell<HashMap<usize, Rc<RefCell<Camera>>>> = RefCell::default();
}

/// Logs a failure, and returns what C takes for one.
fn report<T: Default>(hge: *mut hge_engine, result: Result<T>) -> T {
    result.unwrap_or_else(|reason| {
        let line = CString::new(format!("camera: {reason}")).unwrap_or_default();
        // SAFETY: the engine checks its own pointer, and the line is a C string.
        unsafe { hge_log_write(hge, HGE_LOG_ERROR, line.as_ptr()) };
        ERROR.set(line);
        T::default()
    })
}

fn with_camera<T: Default>(hge: *mut hge_engine, object: hge_object, call: impl FnOnce(&mut Camera) -> Result<T>) -> T {
    // SAFETY: the engine checks its pointer and the handle.
    let address = unsafe { hge_factory_get_pointer(hge, object) }.addr();
    // The log's callback may do anything, so no list is borrowed while the engine is called.
    let camera = OPEN.with_borrow(|open| open.get(&address).cloned());
    let camera = camera.ok_or_else(|| format!("{object:#x} is not an open camera"));
    report(
        hge,
        camera.and_then(|camera| call(&mut *camera.try_borrow_mut().map_err(|_| "it is in the middle of a capture")?)),
    )
}

/// The arguments are a size, such as 640x480, and after a space the source.
unsafe extern "C" fn create(hge: *mut hge_engine, arguments: *const c_char, _: *mut c_void) -> *mut c_void {
    // SAFETY: the engine passes a C string.
    let arguments = unsafe { CStr::from_ptr(arguments) }.to_string_lossy();
    let (size, source) = arguments.split_once(' ').unwrap_or((&arguments, ""));
    let sized =
        size.split_once('x').and_then(|(width, height)| Some(([width.parse().ok()?, height.parse().ok()?], source)));
    let (size, source) = sized.unwrap_or(([0, 0], &arguments));
    let keep = |camera| {
        let camera = Rc::new(RefCell::new(camera));
        let address = Rc::as_ptr(&camera).cast_mut().cast::<c_void>();
        OPEN.with_borrow_mut(|open| open.insert(address.addr(), camera));
        address
    };
    report(hge, Camera::open(hge, source, size).map(keep))
}

unsafe extern "C" fn destroy(camera: *mut c_void) {
    drop(OPEN.try_with(|open| open.borrow_mut().remove(&camera.addr())));
}

extern "C" fn last_error() -> *const c_char {
    ERROR.with_borrow(|line| line.as_ptr())
}

extern "C" fn get_device(index: u32, path: Option<&mut *const c_char>, name: Option<&mut *const c_char>) -> bool {
    let Some(device) = device::list().into_iter().nth(index as usize) else { return false };
    DEVICE.with_borrow_mut(|texts| {
        *texts = device.map(|text| CString::new(text).unwrap_or_default());
        [path, name]
            .into_iter()
            .zip(texts)
            .for_each(|(out, text)| out.into_iter().for_each(|out| *out = text.as_ptr()));
    });
    true
}

unsafe extern "C" fn open(hge: *mut hge_engine, source: *const c_char, width: u32, height: u32) -> hge_object {
    // SAFETY: the caller passes null or a C string, and the engine checks its own pointer.
    unsafe {
        let source = if source.is_null() { c"" } else { CStr::from_ptr(source) };
        let arguments = CString::new(format!("{width}x{height} {}", source.to_string_lossy())).unwrap_or_default();
        hge_factory_create(hge, c"camera".as_ptr(), arguments.as_ptr())
    }
}

extern "C" fn get_size(
    hge: *mut hge_engine,
    camera: hge_object,
    width: Option<&mut u32>,
    height: Option<&mut u32>,
) -> bool {
    with_camera(hge, camera, |camera| {
        [width, height]
            .into_iter()
            .zip(camera.size)
            .for_each(|(out, side)| out.into_iter().for_each(|out| *out = side));
        Ok(true)
    })
}

extern "C" fn is_ready(hge: *mut hge_engine, camera: hge_object) -> bool {
    with_camera(hge, camera, |camera| camera.is_ready())
}

unsafe extern "C" fn capture_image(
    hge: *mut hge_engine,
    camera: hge_object,
    pixels: *mut u32,
    capacity: usize,
) -> bool {
    with_camera(hge, camera, |camera| {
        // SAFETY: the caller promises the room.

        engine_call(unsafe { hge_texture_read(hge, camera.capture()?, 0, 0, 0, 0, pixels, capacity) })
    })
}

extern "C" fn capture_texture(hge: *mut hge_engine, camera: hge_object) -> hge_texture {
    with_camera(hge, camera, Camera::capture)
}

unsafe extern "C" fn save(hge: *mut hge_engine, camera: hge_object, path: *const c_char) -> bool {
    let path = if path.is_null() { c"capture.bmp".as_ptr() } else { path };
    // SAFETY: the caller passes null or a C string.
    with_camera(hge, camera, |camera| engine_call(unsafe { hge_texture_save(hge, camera.capture()?, path) }))
}

/// `hge_camera_service`.
const SERVICE: &[*const ()] = &[
    last_error as _,
    get_device as _,
    open as _,
    get_size as _,
    is_ready as _,
    capture_image as _,
    capture_texture as _,
    save as _,
];

#[unsafe(no_mangle)]
extern "C" fn hedgerow_plugin_info() -> *const hge_plugin_info {
    const {
        &hge_plugin_info {
            size: size_of::<hge_plugin_info>() as u32,
            abi: HGE_PLUGIN_ABI,
            name: c"camera".as_ptr(),
            maker: c"Hedgerow".as_ptr(),
            description: c"Captures from a V4L2 camera, or from a recorded stream.".as_ptr(),
            plugin_type: c"capture".as_ptr(),
            needs: null(),
            major: 1,
            minor: 0,
            patch: 0,
        }
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn hedgerow_plugin_install(
    hge: *mut hge_engine,
    find: hge_find_fn,
    _state: *mut *mut c_void,
) -> *const c_char {
    // SAFETY: the engine passes itself and its finder, and the table is static.
    unsafe {
        if let Err(reason) = load(find) {
            return reason.as_ptr();
        }
        let name = c"camera".as_ptr();
        let is_registered = hge_factory_register(hge, name, Some(create), Some(destroy), null_mut(), None)
            && hge_service_register(hge, name, 1, 0, SERVICE.as_ptr().cast());
        if is_registered { null() } else { hge_last_error() }
    }
}

#[unsafe(no_mangle)]
extern "C" fn hedgerow_plugin_uninstall(_hge: *mut hge_engine, _state: *mut c_void) {}
