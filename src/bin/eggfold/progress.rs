//! A line on the terminal that says what a long run is doing.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::tell;

/// Shorter runs show nothing.
const SILENCE: Duration = Duration::from_secs(1);
const REDRAW: Duration = Duration::from_millis(100);
const CLEAR_LINE: &str = "\r\x1b[K";

enum Message {
    Phase(&'static str),
    Done,
}

/// Shows the current phase until it is dropped, which must be before anything else is printed.
/// Unless standard error is a terminal, it does nothing and has no thread.
pub struct Progress(Option<(Sender<Message>, JoinHandle<()>)>);

impl Progress {
    pub fn new() -> Self {
        if !io::stderr().is_terminal() || std::env::var_os("TERM").is_some_and(|name| name == "dumb") {
            return Self(None);
        }
        let (sender, receiver) = mpsc::channel();
        Self(thread::Builder::new().spawn(move || show(&receiver)).ok().map(|thread| (sender, thread)))
    }

    pub fn start(&self, phase: &'static str) {
        if let Some((sender, _)) = &self.0 {
            let _ = sender.send(Message::Phase(phase));
        }
    }

    /// For [`eggfold::Options::on_phase`].
    pub fn on_phase(&self) -> Option<Arc<dyn Fn(&'static str) + Send + Sync>> {
        let sender = self.0.as_ref()?.0.clone();
        Some(Arc::new(move |phase| {
            let _ = sender.send(Message::Phase(phase));
        }))
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            let _ = sender.send(Message::Done);
            let _ = thread.join();
        }
    }
}

fn show(messages: &Receiver<Message>) {
    // The clock starts with the first phase, so time spent waiting for input does not count.
    let Ok(Message::Phase(mut phase)) = messages.recv() else { return };
    let (start, mut is_shown) = (Instant::now(), false);
    loop {
        match messages.recv_timeout(REDRAW) {
            Ok(Message::Phase(next)) => phase = next,
            Err(RecvTimeoutError::Timeout) => {}
            Ok(Message::Done) | Err(RecvTimeoutError::Disconnected) => break,
        }
        if start.elapsed() >= SILENCE {
            tell(&format!("{CLEAR_LINE}eggfold: {phase}, {:.1} s", start.elapsed().as_secs_f64()));
            is_shown = true;
        }
    }
    if is_shown {
        tell(CLEAR_LINE);
    }
}
