//! What the scripts ask of the tools that they run. Each tool is a stand-in that prints its orders.
#![cfg(unix)]

use std::{
    env, fs,
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    process::Command,
};

/// An empty folder for one test, holding these stand-ins as `(name, shell code)`.
fn stand_ins(test: &str, tools: &[(&str, &str)]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("scripts").join(test);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    for (name, code) in tools {
        let path = folder.join(name);
        fs::write(&path, format!("#!/bin/sh\n{code}\n")).unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    }
    folder
}

/// Everything that `line` prints, with `folder` as its cache and first on its PATH.
fn run(folder: &Path, line: &str) -> String {
    let output = Command::new("bash")
        .args(["-c", &format!("exec 2>&1; {line}")])
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .env("PATH", format!("{}:{}", folder.display(), env::var("PATH").unwrap()))
        .env("XDG_CACHE_HOME", folder)
        .output()
        .unwrap();
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn trunk_gets_only_a_value_of_no_color_that_it_accepts() {
    let folder = stand_ins(
        "colour",
        &[
            ("rustc", "echo ."),
            ("cargo", "mkdir -p \"$XDG_CACHE_HOME/noughts/wasm-bindgen-cli-$6\""),
            ("wasm-opt", ""),
            ("trunk", "echo \"trunk $1 with ${NO_COLOR-nothing}\""),
        ],
    );
    for script in ["serve", "build"] {
        for (given, passed) in [("1", "true"), ("yes", "true"), ("true", "true"), ("", "nothing")] {
            let printed = run(&folder, &format!("NO_COLOR={given} scripts/{script}"));
            assert!(printed.ends_with(&format!("trunk {script} with {passed}\n")), "{printed}");
        }
    }
}

#[test]
fn every_conda_client_is_kept_to_conda_forge() {
    let managers = ["micromamba", "mamba", "conda"];
    let folder = stand_ins("conda", &managers.map(|name| (name, "echo \"$@\"; exit 1")));
    let printed = run(&folder, "source scripts/lib/tools.sh; conda_install tool tool=1");
    let orders = printed.matches("--override-channels -c conda-forge tool=1").count();
    assert_eq!(orders, managers.len(), "{printed}");
}

#[test]
fn trunk_runs_no_hook_but_cargo() {
    let settings = include_str!("../Trunk.toml").lines();
    let commands: Vec<_> = settings.filter(|line| line.starts_with("command =")).collect();
    assert!(!commands.is_empty());
    assert!(commands.iter().all(|&line| line == r#"command = "cargo""#), "{commands:?}");
}
