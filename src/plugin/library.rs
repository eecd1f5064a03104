//! Loading a file as a plugin, and reading what it says of itself.

use std::ffi::{CStr, CString, c_char, c_void};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::SystemTime;

use crate::base::loan::Library;
use crate::base::{Result, ensure, error};

/// The version of the interface between the engine and plugins. A plugin that was built for another is not installed.
pub const PLUGIN_ABI: u32 = 1;

/// Gives the address of one of the API's functions, or NULL.
pub type FindFn = Option<unsafe extern "C" fn(name: *const c_char) -> *const c_void>;

/// What a plugin says of itself. Its strings last for as long as it is installed.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct PluginInfo {
    /// Set this to `sizeof(hge_plugin_info)`.
    pub size: u32,
    /// `HGE_PLUGIN_ABI`.
    pub abi: u32,
    /// One word, which no other plugin has.
    pub name: *const c_char,
    pub maker: *const c_char,
    pub description: *const c_char,
    /// What it is for, such as "capture" or "decoder".
    pub plugin_type: *const c_char,
    /// The plugins that it needs, separated by commas. Each is a name, and may be followed by the least version that
    /// will do, whose first part must match: "physics 2.1, script".
    pub needs: *const c_char,
    pub major: u32,
    pub minor: u32,
    pub patch: u32,
}

type Install = unsafe extern "C" fn(*const c_void, FindFn, *mut *mut c_void) -> *const c_char;
type Uninstall = unsafe extern "C" fn(*const c_void, *mut c_void);

pub struct Plugin {
    pub path: PathBuf,
    pub library: Library,
    pub version: [u32; 3],
    /// Its name, maker, description, type and needs.
    texts: [CString; 5],
    pub needs: Vec<(String, Vec<u32>)>,
    install: Install,
    uninstall: Uninstall,
    state: *mut c_void,
}

type Stamp = (u64, SystemTime);

/// Every library that has been loaded as a plugin, and what its file was like then.
static LOADED: Mutex<Vec<(PathBuf, Stamp, &'static libloading::Library)>> = Mutex::new(Vec::new());

#[cfg(unix)]
pub fn library_at(address: usize) -> Library {
    let mut found = std::mem::MaybeUninit::<libc::Dl_info>::zeroed();
    // SAFETY: any address may be asked about, and the answer is written or left as zeroes.
    unsafe {
        libc::dladdr(std::ptr::without_provenance(address), found.as_mut_ptr());
        found.assume_init().dli_fbase.addr()
    }
}

#[cfg(windows)]
pub fn library_at(address: usize) -> Library {
    unsafe extern "system" {
        fn GetModuleHandleExW(flags: u32, address: usize, module: *mut usize) -> i32;
    }
    const FROM_ADDRESS_WITHOUT_A_REFERENCE: u32 = 6;
    let mut module = 0;
    // SAFETY: any address may be asked about, and one handle is written.
    unsafe { GetModuleHandleExW(FROM_ADDRESS_WITHOUT_A_REFERENCE, address, &mut module) };
    module
}

/// The system's loader crashes on an ELF file that is cut short, as one that is being copied is.
fn check_whole(path: &Path, size: u64) -> Result {
    let mut header = [0; 64];
    if std::fs::File::open(path)?.read_exact(&mut header).is_ok() && header.starts_with(b"\x7FELF\x02\x01") {
        let number = |at: usize, bytes: usize| {
            header[at..at + bytes].iter().rev().fold(0u64, |sum, byte| sum << 8 | u64::from(*byte))
        };
        ensure!(number(40, 8).saturating_add(number(58, 2) * number(60, 2)) <= size, Damaged, "it is cut short");
    }
    Ok(())
}

fn symbol<T: Copy>(library: &libloading::Library, name: &str) -> Result<T> {
    // SAFETY: a library that exports one of these names promises its type.
    unsafe { library.get::<T>(name) }
        .map(|found| *found)
        .map_err(|_| error!(Unsupported, "it is no plugin: it does not export {name}"))
}

type Info = unsafe extern "C" fn() -> *const PluginInfo;

fn load(path: &Path) -> Result<&'static libloading::Library> {
    let (about, mut loaded) = (path.metadata()?, LOADED.lock().unwrap());
    let stamp = (about.len(), about.modified()?);
    if let Some((.., library)) = loaded.iter().find(|(known, then, _)| (&**known, *then) == (path, stamp)) {
        return Ok(library);
    }
    check_whole(path, about.len())?;
    // The loader would answer a name that it knows with the old library, so a changed file is loaded from a copy.
    let fresh = loaded.iter().any(|(known, ..)| known == path).then(tempfile::tempdir).transpose()?;
    let copy = fresh.as_ref().map(|folder| folder.path().join(path.file_name().unwrap_or_default()));
    copy.as_ref().map(|copy| std::fs::copy(path, copy)).transpose()?;
    // SAFETY: the host has named the file or its folder, and so trusts its code.
    let library = unsafe { libloading::Library::new(copy.as_deref().unwrap_or(path)) };
    let cause = |failure: libloading::Error| {
        std::error::Error::source(&failure).map_or(failure.to_string(), ToString::to_string)
    };
    let library = library.map_err(|failure| error!(Unsupported, "it cannot be loaded: {}", cause(failure)))?;
    symbol::<Info>(&library, "hedgerow_plugin_info")?;
    let library = &*Box::leak(Box::new(library));
    loaded.push((path.into(), stamp, library));
    Ok(library)
}

fn parse_needs(text: &str) -> Result<Vec<(String, Vec<u32>)>> {
    let need = |need: &str| {
        let (name, version) = need.split_once(' ').unwrap_or((need, ""));
        let version = version.trim().split_terminator('.').map(str::parse).collect::<std::result::Result<_, _>>();
        Ok((name.into(), version.map_err(|_| error!(Damaged, "\"{need}\" is not a name and a version"))?))
    };
    text.split(',').map(str::trim).filter(|need| !need.is_empty()).map(need).collect()
}

impl Plugin {
    /// Runs none of its code but its constructors and its info function.
    pub fn open(path: &Path) -> Result<Self> {
        let path = path.canonicalize()?;
        let library = load(&path)?;
        let describe: Info = symbol(library, "hedgerow_plugin_info")?;
        // SAFETY: in every version, the function returns null or a struct that starts with its size and its ABI.
        let (info, [size, abi]) = unsafe { describe().cast::<[u32; 2]>().as_ref().map(|start| (describe(), *start)) }
            .ok_or_else(|| error!(Damaged, "its info is NULL"))?;
        ensure!(
            abi == PLUGIN_ABI,
            Unsupported,
            "it was built for ABI version {abi}, and this Hedgerow has {PLUGIN_ABI}"
        );
        ensure!(size as usize >= size_of::<PluginInfo>(), Damaged, "the size of its info is {size}");
        // SAFETY: the struct is whole.
        let info = unsafe { *info };
        // SAFETY: its strings are null or C strings.
        let text = |text: *const c_char| unsafe { text.as_ref().map(|text| CStr::from_ptr(text)) };
        let texts = [info.name, info.maker, info.description, info.plugin_type, info.needs];
        let texts = texts.map(|each| CString::from(text(each).unwrap_or_default()));
        ensure!(
            texts[0].to_str().is_ok_and(|name| !name.is_empty() && !name.contains([' ', ','])),
            Damaged,
            "its name, {:?}, is not one word",
            texts[0]
        );
        Ok(Self {
            path,
            library: library_at(describe as usize),
            version: [info.major, info.minor, info.patch],
            needs: parse_needs(&texts[4].to_string_lossy())?,
            texts,
            install: symbol(library, "hedgerow_plugin_install")?,
            uninstall: symbol(library, "hedgerow_plugin_uninstall")?,
            state: std::ptr::null_mut(),
        })
    }

    pub fn name(&self) -> &str {
        self.texts[0].to_str().unwrap_or_default()
    }

    /// Its name, maker, description, type and needs.
    pub fn texts(&self) -> [std::borrow::Cow<'_, str>; 5] {
        self.texts.each_ref().map(|text| text.to_string_lossy())
    }

    pub fn info(&self) -> PluginInfo {
        let ([name, maker, description, plugin_type, needs], [major, minor, patch]) =
            (self.texts.each_ref().map(|text| text.as_ptr()), self.version);
        PluginInfo { size: 0, abi: PLUGIN_ABI, name, maker, description, plugin_type, needs, major, minor, patch }
    }

    pub fn satisfies(&self, (name, version): &(String, Vec<u32>)) -> bool {
        self.name() == name
            && version.first().is_none_or(|major| *major == self.version[0] && self.version[..] >= version[..])
    }

    /// The engine must not be borrowed, here and in `stop`.
    pub fn start(&mut self, engine: *const c_void, find: FindFn) -> Result {
        // SAFETY: the function has this type, and returns null or a C string.
        let reason = unsafe {
            (self.install)(engine, find, &mut self.state)
                .as_ref()
                .map(|reason| CStr::from_ptr(reason).to_string_lossy())
        };
        reason.map_or(Ok(()), |reason| Err(error!(InvalidState, "it failed to start: {reason}")))
    }

    pub fn stop(&self, engine: *const c_void) {
        // SAFETY: the function has this type, and gets the state that `start` was given.
        unsafe { (self.uninstall)(engine, self.state) };
    }
}
