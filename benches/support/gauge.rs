//! Reads what another process is using.

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

pub struct Gauge {
    system: System,
    pid: Pid,
    peak_bytes: u64,
}

impl Gauge {
    pub fn new(pid: u32) -> Self {
        Self { system: System::new().unwrap(), pid: Pid::from_u32(pid), peak_bytes: 0 }
    }

    /// Takes a reading, and returns the seconds of processor time used so far.
    pub fn read(&mut self) -> f64 {
        let wanted = ProcessRefreshKind::nothing().with_memory().with_cpu().without_tasks();
        self.system.refresh_processes_specifics(ProcessesToUpdate::Some(&[self.pid]), true, wanted);
        let process = self.system.process(self.pid);
        self.peak_bytes = self.peak_bytes.max(process.map_or(0, Process::memory));
        process.map_or(0, Process::accumulated_cpu_time) as f64 / 1000.0
    }

    /// The most resident memory at any reading, in megabytes.
    pub fn peak(&self) -> u64 {
        self.peak_bytes >> 20
    }
}
