//! Shortens start-up on GNU/Linux, which at contest sizes is nearly all of the run time.

fn main() {
    let target_is = |key: &str, value: &str| std::env::var(key).is_ok_and(|found| found == value);
    let is_static =
        std::env::var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|all| all.contains("crt-static"));
    if target_is("CARGO_CFG_TARGET_OS", "linux")
        && target_is("CARGO_CFG_TARGET_ENV", "gnu")
        && !is_static
    {
        // With the unwinder linked in there is no `libgcc_s` to load.
        println!("cargo::rustc-link-lib=static:-bundle,+whole-archive=gcc_eh");
        // At a fixed address there are no relocations to apply.
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
