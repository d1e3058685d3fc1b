//! `cargo bench --bench large`: the slower set.

mod harness;

fn main() -> std::process::ExitCode {
    harness::main(tilewright_bench::workloads::large, &[])
}
