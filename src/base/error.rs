//! One error type for the whole engine: a code that programs test and a sentence that people read.

use std::{fmt, io};

/// Why a call failed.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorCode {
    /// Nothing has failed.
    None = 0,
    /// An argument is null, out of range or not a finite number.
    InvalidArgument = 1,
    /// A handle is 0, stale, of the wrong kind or from another engine.
    InvalidHandle = 2,
    /// The call came from a thread other than the engine's.
    WrongThread = 3,
    /// The call is not possible now, such as drawing outside a frame.
    InvalidState = 4,
    /// No file, pack or uniform has that name.
    NotFound = 5,
    /// A pack's password is wrong or missing.
    WrongPassword = 6,
    /// A file is truncated, malformed or fails its checksum.
    Damaged = 7,
    /// A file or a request needs something that this build or this machine lacks.
    Unsupported = 8,
    /// A documented limit was passed.
    Limit = 9,
    /// The operating system refused to read or write.
    Io = 10,
    /// The window system or the graphics driver failed.
    Platform = 11,
    /// A shader does not compile or link.
    Shader = 12,
    /// A background job was cancelled.
    Cancelled = 13,
    /// A fault in Hedgerow itself.
    Internal = 14,
}

/// One pointer wide, so that a `Result` costs nothing on the paths that draw.
#[derive(Clone, Debug)]
pub struct Error(Box<(ErrorCode, String)>);

pub type Result<T = ()> = std::result::Result<T, Error>;

impl Error {
    #[cold]
    #[inline(never)]
    pub fn new(code: ErrorCode, message: fmt::Arguments) -> Self {
        Self(Box::new((code, message.to_string())))
    }

    pub fn code(&self) -> ErrorCode {
        self.0.0
    }

    /// Puts the file or argument that the error concerns in front of its cause.
    #[cold]
    pub fn about(self, subject: impl fmt::Display) -> Self {
        Self::new(self.code(), format_args!("{subject}: {self}"))
    }

    /// Puts a file's name, quoted, in front of the cause.
    pub fn in_file(self, name: impl fmt::Display) -> Self {
        self.about(format_args!("\"{name}\""))
    }

    /// Runs `work`, turning a panic into an error.
    #[inline(always)]
    pub fn catching<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(work)).unwrap_or_else(|panic| Err(Self::panicked(panic)))
    }

    #[cold]
    fn panicked(panic: Box<dyn std::any::Any + Send>) -> Self {
        let cause = panic.downcast_ref::<String>().map(String::as_str).or_else(|| panic.downcast_ref().copied());
        Self::new(ErrorCode::Internal, format_args!("internal fault: {}", cause.unwrap_or("unknown")))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0.1)
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        let code = match cause.kind() {
            io::ErrorKind::NotFound => ErrorCode::NotFound,
            io::ErrorKind::OutOfMemory => ErrorCode::Limit,
            // Decoders report bad data as I/O errors that have no system error behind them.
            _ if cause.raw_os_error().is_none() => ErrorCode::Damaged,
            _ => ErrorCode::Io,
        };
        Self::new(code, format_args!("{cause}"))
    }
}

macro_rules! error {
    ($code:ident, $($message:tt)+) => {
        $crate::base::Error::new($crate::base::ErrorCode::$code, format_args!($($message)+))
    };
}

macro_rules! fail {
    ($($error:tt)+) => {
        return Err($crate::base::error!($($error)+))
    };
}

macro_rules! ensure {
    ($holds:expr, $($error:tt)+) => {
        match $holds {
            true => {}
            false => $crate::base::fail!($($error)+),
        }
    };
}

pub(crate) use {ensure, error, fail};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_an_internal_error_with_its_message() {
        let error = Error::catching::<()>(|| panic!("slot {} is broken", 7)).unwrap_err();
        assert_eq!(error.code(), ErrorCode::Internal);
        assert_eq!(error.to_string(), "internal fault: slot 7 is broken");
    }
}
