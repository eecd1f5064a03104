//! Telling threads apart without a call: in a shared library, a thread-local costs a fifth of drawing a sprite.

/// A number that no other living thread has, or `None` where there is no quick way to one.
/// A thread that starts later can have the number of one that has ended.
#[inline(always)]
pub fn quick_id() -> Option<usize> {
    #[cfg(all(target_os = "linux", target_arch = "x86_64"))]
    {
        let pointer;
        // SAFETY: the ABI keeps the address of each thread's control block at offset 0 of its `fs` segment.
        unsafe { std::arch::asm!("mov {}, fs:0", out(reg) pointer, options(nostack, pure, readonly, preserves_flags)) };
        Some(pointer)
    }
    #[cfg(not(all(target_os = "linux", target_arch = "x86_64")))]
    None
}
