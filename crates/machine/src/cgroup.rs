//! The memory that Linux's control groups leave this process.
//!
//! A limit can be on any group above the process's own, and is shared with all else in that group.
//! SLURM, for one, limits a job and runs each of its steps in a group below.

use std::path::Path;

/// Where one version of cgroups keeps its figures.
struct Version {
    controller: &'static str,
    root: &'static str,
    limits: &'static [&'static str],
    /// The lines of `memory.stat` for memory in use. Cached files are left out: they make way.
    used: [&'static str; 2],
}

const VERSIONS: [Version; 2] = [
    Version {
        controller: "memory",
        root: "/sys/fs/cgroup/memory",
        limits: &["memory.limit_in_bytes"],
        used: ["total_rss", "total_shmem"],
    },
    // Past `memory.high` a process is not ended, but slowed almost to a stop.
    Version {
        controller: "",
        root: "/sys/fs/cgroup",
        limits: &["memory.max", "memory.high"],
        used: ["anon", "shmem"],
    },
];

/// The least room under the limit of any group that holds this process. `read` gives a file's text.
pub fn room(read: impl Fn(&Path) -> Option<String>) -> Option<u64> {
    let groups = read(Path::new("/proc/self/cgroup"))?;
    let room_under = |line: &str| {
        let (controllers, group) = line.split_once(':')?.1.split_once(":/")?;
        let version =
            VERSIONS.iter().find(|v| controllers.split(',').any(|c| c == v.controller))?;
        let folders = Path::new(group).ancestors().map(|group| Path::new(version.root).join(group));
        folders.filter_map(|folder| version.room_in(|name| read(&folder.join(name)))).min()
    };
    groups.lines().filter_map(room_under).min()
}

impl Version {
    fn room_in(&self, read: impl Fn(&str) -> Option<String>) -> Option<u64> {
        let limits = self.limits.iter().filter_map(|name| read(name)?.trim().parse::<u64>().ok());
        let limit = limits.min()?;
        let stat = read("memory.stat").unwrap_or_default();
        let lines = stat.lines().filter_map(|line| line.split_once(' '));
        let used = lines.filter(|line| self.used.contains(&line.0));
        Some(limit.saturating_sub(used.filter_map(|line| line.1.parse::<u64>().ok()).sum()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn room_with(own: &str, files: &[(&str, &str)]) -> Option<u64> {
        room(|path| match path.strip_prefix("/sys/fs/cgroup") {
            Ok(path) => files.iter().find(|file| path == Path::new(file.0)).map(|f| f.1.into()),
            Err(_) => Some(own.into()),
        })
    }

    #[test]
    fn a_parents_limit_is_shared_with_all_that_it_holds() {
        for limit in ["job/memory.max", "job/memory.high"] {
            let files = [
                (limit, "1000\n"),
                ("job/memory.stat", "anon 600\nfile 300\nshmem 50\n"),
                ("job/step/memory.max", "max\n"),
                ("job/step/memory.stat", "anon 10\n"),
            ];
            assert_eq!(room_with("0::/job/step\n", &files), Some(350));
            assert_eq!(room_with("0::/other\n", &files), None);
        }
    }

    #[test]
    fn version_1_is_read_even_where_a_container_hides_the_path() {
        let files = [
            ("memory/memory.limit_in_bytes", "900\n"),
            ("memory/memory.stat", "rss 1\ntotal_rss 200\n"),
        ];
        assert_eq!(room_with("5:cpu:/\n4:memory:/docker/1f\n0::/\n", &files), Some(700));
    }
}
