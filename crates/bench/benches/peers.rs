//! Tilewright beside other programs. Run this through `scripts/peers.py`, which installs them.

mod harness;

fn main() -> std::process::ExitCode {
    harness::main(tilewright_bench::workloads::peers, &[])
}
