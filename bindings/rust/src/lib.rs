//! All of `hedgerow.h` for a plugin in Rust, under the same names, with no link to the library.
//!
//! A plugin's install function calls [`load`] first. Every function then asks what its C declaration asks.

use std::ffi::CStr;
use std::sync::OnceLock;

#[allow(non_camel_case_types, clippy::all, clippy::undocumented_unsafe_blocks, reason = "it mirrors the C header")]
mod api {
    use std::ffi::{CStr, c_char, c_void};
    use std::mem::transmute;

    use super::address;

    include!(concat!(env!("OUT_DIR"), "/api.rs"));
}

pub use api::*;

static ADDRESSES: OnceLock<Vec<usize>> = OnceLock::new();

fn address(index: usize) -> usize {
    ADDRESSES.get().expect("install calls hedgerow_plugin::load first")[index]
}

/// Finds the engine's functions, or gives a reason for install to return.
///
/// # Safety
/// `find` is what the engine has passed to install.
pub unsafe fn load(find: hge_find_fn) -> Result<(), &'static CStr> {
    // SAFETY: the caller's promise, and each name is a C string.
    let found =
        |name: &&CStr| Some(unsafe { find?(name.as_ptr()) }.expose_provenance()).filter(|address| *address != 0);
    let addresses: Option<_> = api::NAMES.iter().map(found).collect();
    ADDRESSES.set(addresses.ok_or(c"it was built for a later version of Hedgerow")?).ok();
    Ok(())
}
