//! Reading the values of flags.

use queens_core::{Backend, Split};
use std::time::Duration;

/// A whole number from `LEAST` to `MOST`.
pub fn whole<T: TryFrom<u64>, const LEAST: u64, const MOST: u64>(text: &str) -> Result<T, String> {
    let number = text.parse().ok().filter(|number| (LEAST..=MOST).contains(number));
    number
        .and_then(|number| T::try_from(number).ok())
        .ok_or_else(|| t!("value-whole", least = LEAST, most = MOST))
}

pub fn any_whole(text: &str) -> Result<u64, String> {
    whole::<u64, 0, { u64::MAX }>(text)
}

/// The number of threads or jobs that was asked for, or else one for each core.
pub fn or_every_core(asked: Option<usize>) -> usize {
    asked.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from))
}

pub fn size(text: &str) -> Result<usize, String> {
    text.parse().map_err(|_| t!("value-size"))
}

/// A length of time, from a number of seconds.
pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0 && seconds <= 1e6);
    seconds.map(Duration::from_secs_f64).ok_or_else(|| t!("value-seconds"))
}

pub fn backend(name: &str) -> Result<Backend, String> {
    let available = Backend::available();
    available.iter().copied().find(|backend| backend.name() == name).ok_or_else(|| {
        let names: Vec<&str> = available.iter().map(|backend| backend.name()).collect();
        t!("value-backend", names = names.join(", "))
    })
}

pub fn split(name: &str) -> Result<Split, String> {
    Split::named(name)
        .ok_or_else(|| t!("value-split", names = Split::ALL.map(Split::name).join(", ")))
}
