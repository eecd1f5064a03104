//! Where the mix goes: to a device, to nowhere in real time, or frame by frame for a run that must be repeatable.

use std::fs::File;
use std::io::BufWriter;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use hound::{SampleFormat, WavSpec, WavWriter};
use rtrb::{Producer, RingBuffer};

use super::{Engine, Session};
use crate::base::{Handle, LogLevel, Result, error};
use crate::input::{Event, EventKind};
use crate::platform::{Fill, Speaker};

/// How long to wait before looking for a device again. The wait doubles each time, up to the second.
const RETRY: [Duration; 2] = [Duration::from_millis(250), Duration::from_secs(8)];
const SILENT_BLOCK: Duration = Duration::from_millis(10);
/// How much of a mix that is made frame by frame is gathered before a device gets it, and how much at most.
const STEPPED_SECONDS: [f64; 2] = [0.06, 0.4];

/// Stands in for a device, so that time passes for sounds whether or not frames are run.
struct Silence(Option<(Sender<()>, JoinHandle<()>)>);

impl Silence {
    fn start(rate: u32, mut fill: Fill) -> Result<Self> {
        let (alive, is_alive) = channel();
        let frames = (f64::from(rate) * SILENT_BLOCK.as_secs_f64()) as usize;
        let run = move || {
            let (mut out, mut due) = (vec![0.0; 2 * frames], Instant::now());
            while is_alive.recv_timeout(due.saturating_duration_since(Instant::now())) == Err(RecvTimeoutError::Timeout)
            {
                fill(&mut out);
                due = (due + Duration::from_secs_f64(frames as f64 / f64::from(rate)))
                    .max(Instant::now() - 10 * SILENT_BLOCK);
            }
        };
        Ok(Self(Some((alive, std::thread::Builder::new().name("hedgerow silence".into()).spawn(run)?))))
    }
}

impl Drop for Silence {
    fn drop(&mut self) {
        if let Some((alive, thread)) = self.0.take() {
            drop(alive);
            thread.join().ok();
        }
    }
}

#[derive(Default)]
pub struct Output {
    wants_device: bool,
    /// Sound has been used.
    is_on: bool,
    speaker: Option<Speaker>,
    silence: Option<Silence>,
    /// When to look for a device next, and how long the last wait was.
    retry: Option<(Instant, Duration)>,
    /// For a mix that is made frame by frame: the way to the device, the file, and the fraction of a frame left over.
    queue: Option<Producer<f32>>,
    file: Option<(PathBuf, WavWriter<BufWriter<File>>)>,
    owed: f64,
    mix: Vec<f32>,
}

fn file_error(path: &Path, cause: hound::Error) -> crate::base::Error {
    error!(Io, "HEDGEROW_AUDIO: \"{}\": {cause}", path.display())
}

impl Output {
    pub fn new(wants_device: bool, file: Option<&Path>, sample_rate: u32) -> Result<Self> {
        let format = WavSpec { channels: 2, sample_rate, bits_per_sample: 16, sample_format: SampleFormat::Int };
        let create = |path: &Path| {
            WavWriter::create(path, format).map(|file| (path.into(), file)).map_err(|cause| file_error(path, cause))
        };
        Ok(Self { wants_device, is_on: file.is_some(), file: file.map(create).transpose()?, ..Self::default() })
    }

    pub fn has_device(&self) -> bool {
        self.speaker.as_ref().is_some_and(|speaker| !speaker.is_lost())
    }
}

impl Engine {
    /// What a device calls for more.
    fn fill(&mut self) -> Fill {
        if !self.audio.is_stepped {
            let mixer = self.audio.mixer();
            return Box::new(move |out| mixer.try_lock().into_iter().for_each(|mut mixer| mixer.render(out, || {})));
        }
        let [enough, room] = STEPPED_SECONDS.map(|seconds| 2 * (seconds * f64::from(self.audio.rate)) as usize);
        let ((queue, mut queued), mut is_flowing) = (RingBuffer::new(room), false);
        self.output.queue = Some(queue);
        Box::new(move |out| {
            is_flowing = queued.slots() >= if is_flowing { out.len() } else { enough.max(out.len()) };
            out.iter_mut().filter(|_| is_flowing).for_each(|sample| *sample = queued.pop().unwrap_or(0.0));
        })
    }

    /// Opens the device when sound is first used, and another when that one is lost.
    pub fn tend_speaker(&mut self) -> Result {
        self.output.is_on = true;
        if self.output.speaker.take_if(|speaker| speaker.is_lost()).is_some() {
            self.outbox.log(LogLevel::Info, "the sound device has gone; looking for another".into());
            self.output.retry = Some((Instant::now() + RETRY[0], RETRY[0]));
        }
        let Output { wants_device, speaker, retry, .. } = &self.output;
        if *wants_device && speaker.is_none() && retry.is_none_or(|(due, _)| due <= Instant::now()) {
            match Speaker::open(self.audio.rate, !self.audio.is_stepped, self.fill()) {
                Ok(speaker) => {
                    self.output.silence = None;
                    self.audio.mixer().lock().unwrap().set_rate(speaker.rate);
                    self.output.speaker.insert(speaker).start();
                }
                Err(error) => {
                    let wait = self.output.retry.map_or(RETRY[0], |(_, wait)| (2 * wait).min(RETRY[1]));
                    if self.output.retry.replace((Instant::now() + wait, wait)).is_none() {
                        self.outbox
                            .log(LogLevel::Info, format!("there is no sound device, so the game is silent: {error}"));
                    }
                }
            }
        }
        if !self.audio.is_stepped && self.output.speaker.is_none() && self.output.silence.is_none() {
            self.audio.mixer().lock().unwrap().set_rate(self.audio.rate);
            self.output.silence = Some(Silence::start(self.audio.rate, self.fill())?);
        }
        Ok(())
    }

    /// Mixes the frame that is ending, if sound follows frames.
    pub(super) fn mix_frame(&mut self) -> Result {
        let output = &mut self.output;
        if !(output.is_on && self.audio.is_stepped) {
            return Ok(());
        }
        output.owed += f64::from(self.clock.delta) * f64::from(self.audio.rate);
        let frames = output.owed.round().max(0.0);
        output.owed -= frames;
        output.mix.resize(2 * frames as usize, 0.0);
        self.audio.render(&mut output.mix);
        if let Some(queue) = output.queue.as_mut().filter(|queue| queue.slots() >= output.mix.len()) {
            output.mix.iter().for_each(|sample| queue.push(*sample).unwrap_or(()));
        }
        let Some((path, mut file)) = output.file.take() else { return Ok(()) };
        let written = output.mix.iter().try_for_each(|sample| file.write_sample((sample * 32_768.0).round() as i16));
        written.and_then(|()| file.flush()).map_err(|cause| file_error(&path, cause))?;
        Ok(output.file = Some((path, file)))
    }
}

impl Session<'_> {
    /// Reports the channels that have ended. Their handles last until the frame ends.
    pub(super) fn report_channels(&mut self) -> Result {
        let engine = self.engine();
        if !engine.output.is_on {
            return Ok(());
        }
        engine.tend_speaker()?;
        let ended: Vec<Handle> = engine.audio.take_finished();
        engine.autoreleased.extend(&ended);
        for object in ended {
            let engine = self.engine();
            let Some(channel) = engine.audio.channels.find_mut(object) else { continue };
            let (code, hook) = (channel.end.map_or(0, |why| why as u32), channel.on_end.take());
            engine.input.apply(Event { object, code, ..Event::new(EventKind::ChannelDone) });
            hook.map(|hook| self.call_host(|host| hook(host, object))).transpose()?;
        }
        Ok(())
    }
}
