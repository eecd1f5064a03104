//! A pool of threads that take tasks in order. It starts with the first task, and ends with the engine.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use crate::base::Result;

const MOST_THREADS: usize = 8;

type Task = Box<dyn FnOnce() + Send>;

#[derive(Default)]
pub struct Workers {
    tasks: Option<Sender<Task>>,
    threads: Vec<JoinHandle<()>>,
}

fn work(tasks: &Mutex<Receiver<Task>>) {
    let next = || tasks.lock().ok()?.recv().ok();
    std::iter::from_fn(next).for_each(|task| task());
}

impl Workers {
    pub fn run(&mut self, task: impl FnOnce() + Send + 'static) -> Result {
        if self.tasks.is_none() {
            let (sender, receiver) = channel();
            let receiver = Arc::new(Mutex::new(receiver));
            for _ in 0..thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS) {
                let receiver = receiver.clone();
                self.threads
                    .push(thread::Builder::new().name("hedgerow loader".into()).spawn(move || work(&receiver))?);
            }
            self.tasks = Some(sender);
        }
        self.tasks.as_ref().and_then(|tasks| tasks.send(Box::new(task)).ok()).expect("the threads outlive the sender");
        Ok(())
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        self.tasks = None;
        self.threads.drain(..).for_each(|thread| drop(thread.join()));
    }
}
