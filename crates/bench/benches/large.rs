//! `cargo bench --bench large`: the slower set.

mod harness;

fn main() {
    harness::run(&tilewright_bench::workloads::large(), &[]);
}
