//! The Slurm script, against an `sbatch` that runs each job at once, with no variables but Slurm's.

use assert_cmd::assert::{Assert, OutputAssertExt};
use predicates::str::contains;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;

const SBATCH: &str = r#"#!/bin/sh
echo "$*" >> ../submitted
cat > ../script
last=$(echo "$*" | sed -n 's/.*--array=1-\([0-9]*\).*/\1/p')
for task in $(seq "${last:-1}"); do env -i PATH=/usr/bin:/bin SLURM_ARRAY_TASK_ID="$task" sh ../script >&2; done
echo 7
"#;

struct Cluster(TempDir);

impl Cluster {
    fn new() -> Cluster {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in
            [("sbatch", SBATCH), ("scontrol", "#!/bin/sh\necho 'MaxArraySize    = 11'")]
        {
            fs::write(folder.path().join(name), text).unwrap();
            fs::set_permissions(folder.path().join(name), PermissionsExt::from_mode(0o755))
                .unwrap();
        }
        std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_queens"), folder.path().join("queens"))
            .unwrap();
        Cluster(folder)
    }

    fn submit(&self, arguments: &str) -> Assert {
        let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../cluster/slurm-count.sh");
        let path = format!("{}:{}", self.0.path().display(), std::env::var("PATH").unwrap());
        Command::new("bash")
            .arg(script)
            .args(arguments.split(' '))
            .env("PATH", path)
            .current_dir(&self.0)
            .assert()
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap_or_default()
    }
}

#[test]
fn a_folder_of_another_job_is_refused_before_anything_is_submitted() {
    let cluster = Cluster::new();
    cluster.submit("11 2 job --export=NONE").success().stdout("7 7\n");
    let submitted = cluster.read("submitted");
    for _ in ["with the file that names the job", "without it, as in the first release"] {
        for other in ["12 2 job", "11 3 job"] {
            cluster.submit(other).code(2).stderr(contains("another job"));
        }
        let _ = fs::remove_file(cluster.0.path().join("job/job"));
    }
    assert_eq!(
        (cluster.read("submitted"), cluster.read("job/total")),
        (submitted, "2680\n".into())
    );
    cluster.submit("11 2 job").success();
    assert_eq!(cluster.read("job/total"), "2680\n");
}

#[test]
fn the_merge_job_gets_only_its_own_options() {
    let cluster = Cluster::new();
    cluster.submit("8 2 job --mem=9G -p long -c 8 --account=lab -- --time=5").success();
    let submitted = cluster.read("submitted");
    let (shards, merge) = submitted.trim_end().split_once('\n').unwrap();
    assert!(shards.ends_with("append --mem=9G -p long -c 8 --account=lab"), "{shards}");
    assert!(merge.ends_with("merge.log -p long --account=lab --time=5"), "{merge}");
}

#[test]
fn more_shards_than_an_array_holds_are_refused() {
    let cluster = Cluster::new();
    cluster
        .submit("8 11 job")
        .code(2)
        .stderr(contains("MaxArraySize is 11, which allows at most 10"));
    cluster.submit("8;id 2 job").code(2).stderr(contains("size"));
    assert_eq!(cluster.read("submitted"), "");
}

#[test]
fn with_a_gpu_each_shard_asks_for_a_card_and_the_merge_does_not() {
    let cluster = Cluster::new();
    // This `queens` notes how it is called, and counts on the CPU.
    let queens = cluster.0.path().join("queens");
    fs::remove_file(&queens).unwrap();
    let real = env!("CARGO_BIN_EXE_queens");
    let noting = format!(
        "#!/bin/sh\necho \"$*\" >>../called\nexec '{real}' $(echo \"$*\" | sed 's/--gpu=1//')\n"
    );
    fs::write(&queens, noting).unwrap();
    fs::set_permissions(&queens, PermissionsExt::from_mode(0o755)).unwrap();
    cluster.submit("11 2 job --gpu=1 --time=5").success();
    assert_eq!(cluster.read("job/total"), "2680\n");
    let mentions = |file: &str, word: &str| {
        Vec::from_iter(cluster.read(file).lines().map(|line| line.contains(word)))
    };
    assert_eq!(mentions("submitted", "--gres=gpu:1"), [true, false]);
    assert_eq!(mentions("called", "--gpu=1"), [true, true, false]);
    cluster.submit("11 2 job --gpu=$(id)").code(2).stderr(contains("WHICH"));
}
