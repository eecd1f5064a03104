//! A truth value as C passes it.

/// A `bool` from C, which may hold any byte.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Flag(u8);

impl From<bool> for Flag {
    fn from(value: bool) -> Self {
        Self(value.into())
    }
}

impl Flag {
    #[inline]
    pub fn is_set(self) -> bool {
        self.0 != 0
    }
}
