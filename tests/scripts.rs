//! What the scripts and Trunk ask of their tools. Most here are stand-ins that print their orders.
#![cfg(unix)]

use std::{
    collections::BTreeSet,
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
            ("wasm-opt", "echo wasm-opt version 121"),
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
fn a_wasm_opt_that_is_too_old_is_passed_over() {
    // Its fifth argument is the folder to install into.
    let conda = "mkdir -p \"$5/bin\"; cp \"$XDG_CACHE_HOME/from-conda\" \"$5/bin/wasm-opt\"";
    for (on_path, used) in [
        ("echo wasm-opt version 108", "wasm-opt version 121, as pinned"),
        ("exit 127", "wasm-opt version 121, as pinned"),
        ("echo wasm-opt version 123", "wasm-opt version 123, as version_123"),
    ] {
        let from_conda = ("from-conda", "echo wasm-opt version 121");
        let folder =
            stand_ins("wasm-opt", &[("wasm-opt", on_path), ("micromamba", conda), from_conda]);
        let line = "set -euo pipefail; unset TRUNK_TOOLS_WASM_OPT; source scripts/lib/tools.sh; \
            need_wasm_opt; echo \"$(wasm-opt --version), as ${TRUNK_TOOLS_WASM_OPT-pinned}\"";
        let printed = run(&folder, line);
        assert!(printed.ends_with(&format!("{used}\n")), "{printed}");
    }
}

#[test]
fn plain_trunk_wants_the_wasm_opt_that_the_scripts_install() {
    let version = run(&stand_ins("pin", &[]), "source scripts/lib/tools.sh; echo $WASM_OPT");
    let pin = format!("wasm_opt = \"version_{}\"", version.trim());
    assert!(include_str!("../Trunk.toml").contains(&pin));
}

#[test]
fn trunk_runs_no_hook_but_cargo() {
    let settings = include_str!("../Trunk.toml").lines();
    let commands: Vec<_> = settings.filter(|line| line.starts_with("command =")).collect();
    assert!(!commands.is_empty());
    assert!(commands.iter().all(|&line| line == r#"command = "cargo""#), "{commands:?}");
}

/// The crates that the root package compiles with one feature, as `name version features`.
fn compiled(feature: &str, selection: &[&str]) -> BTreeSet<String> {
    let output = Command::new(env!("CARGO"))
        .args(["tree", "--locked", "--edges=normal,build", "--prefix=none", "--format={p} {f}"])
        .args(["--no-default-features", "--features", feature])
        .args(selection)
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let trees = String::from_utf8(output.stdout).unwrap();
    let from_root = trees.lines().skip_while(|line| !line.starts_with("noughts v"));
    let root = from_root.take_while(|line| !line.is_empty());
    root.map(|line| line.trim_end_matches("(*)").trim_end().to_owned()).collect()
}

const WASM: &str = "--target=wasm32-unknown-unknown";

fn has(crates: &BTreeSet<String>, name: &str) -> bool {
    crates.iter().any(|line| line.starts_with(&format!("{name} v")))
}

/// Trunk cannot name a package, so cargo merges the features that all the default members ask for.
/// A member keeps a feature out of the site by asking for it under `[dev-dependencies]`, or under
/// `[target.'cfg(not(target_arch = "wasm32"))'.dependencies]`.
#[test]
fn no_other_member_changes_our_crates_in_trunks_builds() {
    for feature in ["web", "worker"] {
        let by_trunk = compiled(feature, &[WASM]);
        let alone = compiled(feature, &[WASM, "--package=noughts"]);
        let added = by_trunk.difference(&alone);
        let ours: Vec<_> = added.filter(|line| line.starts_with("noughts")).collect();
        assert!(ours.is_empty(), "`{feature}` gains {ours:?}");
        for native in ["noughts-lab", "noughts-terminal", "rayon", "clap"] {
            assert!(!has(&by_trunk, native), "`{feature}` compiles {native}");
        }
    }
}

#[test]
fn an_edit_to_the_state_rebuilds_only_the_page() {
    assert!(has(&compiled("web", &[WASM]), "noughts-state"));
    assert!(!has(&compiled("worker", &[WASM]), "noughts-state"));
    assert!(!has(&compiled("package", &["--package=noughts"]), "noughts-state"));
}
