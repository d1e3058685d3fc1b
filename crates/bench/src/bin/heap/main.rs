//! `heap ID` prints the most heap memory that a case uses on one thread, beyond its input.
//!
//! This is a program of its own because counting slows every allocation. Nothing is timed here.

mod counting;

#[global_allocator]
static HEAP: counting::Counting = counting::Counting::new();

fn main() {
    let id = std::env::args().nth(1).expect("usage: heap ID");
    let case = tilewright_bench::workloads::find(&id).expect("no case has this id");
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global().unwrap();
    let mut job = (case.prepare)();
    println!("{}", HEAP.peak_during(|| job.time(1)));
}
