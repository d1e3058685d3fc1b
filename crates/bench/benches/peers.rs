//! Tilewright beside other programs. Run this through `scripts/peers.py`, which installs them.

mod harness;

fn main() {
    harness::run(&tilewright_bench::workloads::peers(), &[]);
}
