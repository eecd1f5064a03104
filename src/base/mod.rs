//! What every other module stands on: errors, handles, limits, colour and geometry.

pub mod color;
pub mod error;
pub mod file;
mod flag;
pub mod geometry;
pub mod handle;
pub(crate) mod limits;
pub mod loan;
pub mod outbox;
pub mod pool;
pub mod view;

pub use error::{Error, ErrorCode, Result};
pub(crate) use error::{ensure, error, fail};
pub use flag::Flag;
pub use geometry::{PixelRect, Rect};
pub use handle::{Handle, Kind};
pub use loan::UserData;
pub use outbox::{Callback, Held, Hook, Host, LogLevel, Outbox};
pub use pool::Pool;
pub use view::{ScalePolicy, View};
