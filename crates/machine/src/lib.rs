//! What the machine can spare, folders for checkpoints, and sizes as people write them.
//!
//! This crate is internal to `divisor-nim` and its Python package, and may change in any release.

mod cgroup;
mod folder;

use std::num::NonZeroUsize;

use sysinfo::{MemoryRefreshKind, ProcessRefreshKind, ProcessesToUpdate, RefreshKind, System};

pub use folder::{Folder, Folders};

const KILOBYTE: u64 = 1 << 10;
const UNITS: [&str; 6] = ["", "K", "M", "G", "T", "P"];
/// What is taken to be free where the system will not say.
const ASSUMED: u64 = 1 << 30;
/// The addresses that a thread can take: glibc maps this much to find 64 MB for the thread's heap.
const THREAD_ADDRESSES: u64 = 128 << 20;

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

/// The memory that this process can have, in bytes.
#[derive(Clone, Copy, Debug)]
pub struct Memory {
    /// What it can have now without pushing other programs out.
    pub free: u64,
    /// What the machine has in all.
    pub installed: u64,
    /// What a solve may use before a limit on the process or its cgroup would end it.
    pub ceiling: u64,
    /// The most threads that a solve may use before a limit on addresses would end the process.
    pub most_threads: usize,
}

impl Memory {
    pub fn read() -> Self {
        let wanted = RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram());
        let mut system = System::new_with_specifics(wanted).ok();
        let (free, installed) = system.as_ref().map_or((ASSUMED, u64::MAX), |system| {
            // On macOS "available" includes the pages that other programs are using.
            let unused = system.total_memory().saturating_sub(system.used_memory());
            (system.available_memory().min(unused), system.total_memory())
        });
        let cgroup = cgroup::room(|path| std::fs::read_to_string(path).ok());
        let [address_limit, data_limit] = mapping_limits();
        let mapped = system.as_mut().filter(|_| address_limit.is_some()).and_then(mapped_bytes);
        let addresses = address_limit.map(|limit| limit.saturating_sub(mapped.unwrap_or(0)));
        let mappable = addresses.into_iter().chain(data_limit).min();
        // A solve gets half. The rest is for its threads, and for room that lists never touch.
        let ceilings = [cgroup.map(|room| room / 8 * 7), mappable.map(|room| room / 2)];
        Self {
            free: cgroup.into_iter().chain(mappable).fold(free, u64::min),
            installed,
            ceiling: ceilings.into_iter().flatten().fold(u64::MAX, u64::min),
            most_threads: addresses
                .map_or(usize::MAX, |room| 1 + (room / 2 / THREAD_ADDRESSES) as usize),
        }
    }

    /// What a solve may use: `asked`, or else three quarters of what is free.
    pub fn allowed(&self, asked: Option<u64>) -> u64 {
        asked.unwrap_or(self.free / 4 * 3).min(self.ceiling)
    }
}

/// The addresses that this process has already taken. In Python that can be most of a limit.
fn mapped_bytes(system: &mut System) -> Option<u64> {
    let own = sysinfo::get_current_pid().ok()?;
    let memory = ProcessRefreshKind::nothing().with_memory().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[own]), false, memory);
    Some(system.process(own)?.virtual_memory())
}

/// The limits of `ulimit -v` and `ulimit -d`.
#[cfg(target_os = "linux")]
fn mapping_limits() -> [Option<u64>; 2] {
    [rlimit::Resource::AS, rlimit::Resource::DATA]
        .map(|limit| limit.get_soft().ok().filter(|&limit| limit != rlimit::INFINITY))
}

#[cfg(not(target_os = "linux"))]
fn mapping_limits() -> [Option<u64>; 2] {
    [None; 2]
}

/// A size as [`parse_size`] reads it, to two figures or more. `round` is `f64::ceil` for what is
/// needed and `f64::floor` for what there is, so that a shortfall never reads as a tie.
pub fn size(bytes: u64, round: fn(f64) -> f64) -> String {
    let power = bytes.max(1).ilog(KILOBYTE).min(UNITS.len() as u32 - 1);
    let amount = bytes as f64 / KILOBYTE.pow(power) as f64;
    let amount = if amount < 10.0 { round(amount * 10.0) / 10.0 } else { round(amount) };
    format!("{amount}{}", if power == 0 { "B" } else { UNITS[power as usize] })
}

/// Reads `512M`, `1.5 GB` or `8GiB`. Each unit is 1024 of the one before; no unit means bytes.
pub fn parse_size(text: &str) -> Result<u64, String> {
    let text = text.trim().to_ascii_uppercase();
    let digits = text.trim_end_matches(char::is_alphabetic);
    let unit = &text[digits.len()..];
    let unit = unit.strip_suffix("IB").or(unit.strip_suffix('B')).unwrap_or(unit);
    let power = UNITS.iter().position(|&known| known == unit);
    match (digits.trim().parse::<f64>(), power) {
        (Ok(amount), Some(power)) if amount > 0.0 => {
            Ok((amount * KILOBYTE.pow(power as u32) as f64) as u64)
        }
        _ => Err("give a size above 0, such as 512M or 8G".into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_read_in_their_usual_spellings() {
        for text in ["512M", "512m", "512 MB", "512MiB", "0.5G", "524288K", "536870912"] {
            assert_eq!(parse_size(text), Ok(512 << 20), "{text}");
        }
        for text in ["", "G", "0", "-1G", "8X", "lots", "NaN", "inf"] {
            assert!(parse_size(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_need_is_never_written_too_low_nor_an_allowance_too_high() {
        for bytes in [1, 512, 1023, 1025, (1 << 20) + 1, (1 << 30) + 1, (37 << 30) / 3, 1 << 62] {
            assert!(parse_size(&size(bytes, f64::ceil)).unwrap() >= bytes);
            assert!(parse_size(&size(bytes, f64::floor)).unwrap() <= bytes);
        }
    }
}
