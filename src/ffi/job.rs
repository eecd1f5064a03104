//! Loading in the background. Jobs finish in order, inside `hge_frame_begin` or a wait: each then queues
//! `HGE_EVENT_JOB_DONE` and calls its callback. A job that is released early still runs, and still calls back.

use std::ffi::c_void;

use super::args::{ObjectFn, Text, hook, put};
use super::entry::{enter, enter_session};
use super::object::{JobHandle, TextureHandle};
use super::texture::{TextureOptions, read_settings};
use crate::base::fail;
use crate::base::outbox::ReleaseFn;
use crate::engine::Shell;
use crate::engine::loader::Product;

/// Starts loading a texture. `options` and `done` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_job_load_texture(
    hge: Option<&Shell>,
    name: Text,
    options: *const TextureOptions,
    done: ObjectFn,
    user: *mut c_void,
    release: ReleaseFn,
) -> JobHandle {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let job = engine.start_job(name.required("name")?, Some(unsafe { read_settings(options) }?))?;
        engine.set_job_callback(job, hook(hge, engine, done, user, release));
        Ok(job)
    })
}

/// Starts loading a file's bytes. `done` may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn hge_job_load_file(
    hge: Option<&Shell>,
    name: Text,
    done: ObjectFn,
    user: *mut c_void,
    release: ReleaseFn,
) -> JobHandle {
    enter(hge, |engine| {
        let job = engine.start_job(name.required("name")?, None)?;
        engine.set_job_callback(job, hook(hge, engine, done, user, release));
        Ok(job)
    })
}

/// One of `HGE_JOB_*`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_job_get_state(hge: Option<&Shell>, job: JobHandle) -> u32 {
    enter(hge, |engine| Ok(engine.loader.jobs.get(job)?.state() as u32))
}

/// The texture, which the job holds: retain it to keep it longer. For a failed job, fails with the job's error.
#[unsafe(no_mangle)]
pub extern "C" fn hge_job_get_texture(hge: Option<&Shell>, job: JobHandle) -> TextureHandle {
    enter(hge, |engine| match engine.loader.jobs.get(job)?.product()? {
        Product::Texture(texture) => Ok(*texture),
        Product::Bytes(_) => fail!(InvalidArgument, "the job loaded a file, not a texture"),
    })
}

/// The bytes, followed by a 0 byte, which last as long as the job. For a failed job, fails with the job's error.
#[unsafe(no_mangle)]
pub extern "C" fn hge_job_get_bytes(hge: Option<&Shell>, job: JobHandle, size: Option<&mut usize>) -> *const c_void {
    enter(hge, |engine| match engine.loader.jobs.get(job)?.product()? {
        Product::Bytes(bytes) => {
            put(size, bytes.len() - 1);
            Ok(bytes.as_ptr().cast::<c_void>())
        }
        Product::Texture(_) => fail!(InvalidArgument, "the job loaded a texture, not a file"),
    })
}

/// Blocks until the job is over. Fails with the job's error if it failed or was cancelled.
#[unsafe(no_mangle)]
pub extern "C" fn hge_job_wait(hge: Option<&Shell>, job: JobHandle) -> bool {
    enter_session(hge, |session| session.wait_for_job(job))
}

/// Blocks until every job is over.
#[unsafe(no_mangle)]
pub extern "C" fn hge_job_wait_all(hge: Option<&Shell>) -> bool {
    enter_session(hge, |session| session.wait_for_jobs(0))
}

/// Stops a job, without calling its callback. One that is already over is left as it is.
#[unsafe(no_mangle)]
pub extern "C" fn hge_job_cancel(hge: Option<&Shell>, job: JobHandle) -> bool {
    enter(hge, |engine| engine.cancel_job(job))
}

/// The share, from 0 to 1, of the jobs started since none was loading that are over. 1 when none is loading.
#[unsafe(no_mangle)]
pub extern "C" fn hge_job_get_progress(hge: Option<&Shell>) -> f32 {
    enter(hge, |engine| Ok(engine.loader.progress()))
}
