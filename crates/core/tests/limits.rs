//! The meter and the memory guards keep their promises.

use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tilewright_core::*;

type Reports = Arc<Mutex<Vec<(u64, u64)>>>;

fn recorded() -> (Limits, Reports) {
    let reports = Reports::default();
    let log = reports.clone();
    (
        Limits::none().with_progress(move |done, total| log.lock().unwrap().push((done, total))),
        reports,
    )
}

#[test]
fn the_meter_looks_by_work_and_not_by_steps() {
    let looks = |steps: usize, work: usize| {
        let (limits, reports) = recorded();
        let mut meter = limits.meter();
        (0..steps).for_each(|_| meter.spend(work).unwrap());
        reports.lock().unwrap().len()
    };
    assert_eq!(looks(100, 1), 1);
    assert_eq!(looks(100, 1 << 20), 100);
    assert_eq!(looks(1 << 20, 1), looks(1 << 10, 1 << 10));
}

#[test]
fn reports_add_up_the_work_of_all_forks_or_give_the_fraction() {
    let (limits, reports) = recorded();
    let mut meter = limits.meter();
    meter.spend(5).unwrap();
    meter.fork().spend(7).unwrap();
    meter.set_fraction(1, 3);
    meter.fork().look().unwrap();
    let unknown = Limits::UNKNOWN_TOTAL;
    assert_eq!(*reports.lock().unwrap(), [(5, unknown), (12, unknown), (1, 3)]);
}

#[test]
fn a_stopped_meter_stays_stopped() {
    let mut meter = Limits::none().with_time(Duration::ZERO).meter();
    assert_eq!([meter.spend(1), meter.spend(0)], [Err(Stop::TimeLimit); 2]);
    assert_eq!(meter.remaining().meter().spend(0), Err(Stop::TimeLimit));
}

#[test]
fn a_default_time_gives_way_to_the_callers() {
    let look = |limits: Limits| limits.or_time(Duration::ZERO).meter().look();
    let never = Limits::none().with_time(Duration::MAX);
    assert_eq!(look(Limits::none()), Err(Stop::TimeLimit));
    assert_eq!(look(never.start().remaining()), Ok(()));
    assert_eq!(look(never), Ok(()));
}

#[test]
fn the_time_may_come_from_the_callers_clock() {
    static HOURS: AtomicU64 = AtomicU64::new(100);
    let hours = |hours: u64| Duration::from_secs(hours * 3600);
    let now = || Duration::from_secs(HOURS.load(SeqCst) * 3600);
    let limits = Limits::none().with_clock(now).with_time(hours(2));
    let clock = limits.start();
    HOURS.store(101, SeqCst);
    let mut later = clock.remaining().meter();
    assert_eq!(later.look(), Ok(()));
    HOURS.store(102, SeqCst);
    assert_eq!(later.look(), Err(Stop::TimeLimit));
}

#[test]
fn memory_that_is_not_there_is_an_error() {
    let mut list = vec![7u64];
    assert!(matches!(ensure_room(&mut list, usize::MAX / 16), Err(Error::OutOfMemory { .. })));
    assert_eq!(ensure_room(&mut list, 100), Ok(()));
    assert!(list == [7] && list.capacity() > 100);
    assert_eq!(ensure_memory(1 << 62), Err(Error::OutOfMemory { bytes: 1 << 62 }));
}
