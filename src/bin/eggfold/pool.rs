//! The threads that help the main one to optimize.

use std::thread::{self, JoinHandle};

use eggfold::{Effort, FoldLimit, Options, Source};

/// A smaller program takes milliseconds, unless the options ask for more work.
const LARGE_BYTES: usize = 1 << 20;

/// Starting a thread takes a twentieth of a short run, and many of those have no work for one. So threads start
/// late, and a short run gets only one helper.
pub fn start_when_needed(source: &Source, options: &Options) {
    let is_short = source.text.len() < LARGE_BYTES
        && options.effort != Effort::High
        && options.fold_limit == FoldLimit::default();
    eggfold::before_threads(if is_short { || start(2) } else { || start(0) });
}

/// Makes this thread a member of a pool of `threads`, or of one for each core if that is 0, unless it is in one.
fn start(threads: usize) {
    if rayon::current_thread_index().is_some() {
        return;
    }
    let threads = if std::env::var_os("RAYON_NUM_THREADS").is_some() { 0 } else { threads };
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(threads).use_current_thread().spawn_handler(|helper| {
            // Without threads of its own, as under a limit on memory, the main thread does all the work.
            if let Ok(helper) = thread::Builder::new().spawn(|| helper.run()) {
                keep_off_this_core(&helper);
            }
            Ok(())
        });
    // Unlike `build_global`, this does not wait for the threads. They end with the process.
    std::mem::forget(pool.build());
}

/// Some virtual machines put a thread on the core of the one that wakes it, and move it only 1.5 ms later.
/// On another core, it starts after 0.1 ms.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn keep_off_this_core(helper: &JoinHandle<()>) {
    use std::os::unix::thread::JoinHandleExt;
    const SIZE: usize = size_of::<libc::cpu_set_t>();
    // SAFETY: a set of cores is plain bits, `SIZE` is its size, and the handle keeps the thread's id valid.
    unsafe {
        let (mut cores, here) = (std::mem::zeroed(), libc::sched_getcpu());
        if libc::sched_getaffinity(0, SIZE, &mut cores) == 0 && (0..libc::CPU_SETSIZE).contains(&here) {
            libc::CPU_CLR(here as usize, &mut cores);
            libc::pthread_setaffinity_np(helper.as_pthread_t(), SIZE, &cores);
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn keep_off_this_core(_: &JoinHandle<()>) {}
