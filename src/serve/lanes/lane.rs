//! A few threads of their own, and a queue for them that a client can leave.

use std::sync::Arc;

use rayon_core::{ThreadPool, ThreadPoolBuilder};
use tokio::sync::{Semaphore, oneshot};

/// The threads are fixed because an allocator keeps freed memory for the thread that took it.
/// Solves that moved from thread to thread would each leave a table's worth behind.
pub struct Lane {
    places: Arc<Semaphore>,
    threads: ThreadPool,
}

impl Lane {
    pub fn new(places: usize) -> std::io::Result<Self> {
        // A job that panics drops its reply, which is how its caller finds out.
        let threads = ThreadPoolBuilder::new().num_threads(places).panic_handler(drop).build();
        Ok(Self {
            places: Arc::new(Semaphore::new(places)),
            threads: threads.map_err(std::io::Error::other)?,
        })
    }

    /// Waits for a place and runs `job` there. Gives `None` if it panicked.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let place = Arc::clone(&self.places).acquire_owned().await.ok()?;
        let (reply, result) = oneshot::channel();
        self.threads.spawn(move || {
            // The job keeps its place until it really stops, even if its client has left.
            let _place = place;
            let _ = reply.send(job());
        });
        result.await.ok()
    }
}
