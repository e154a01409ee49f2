//! Stands in for `gpu.rs` in a build without that feature. No value of its type can exist.

use super::which::Which;
use anyhow::{Result, bail};
use queens_core::Job;
use queens_core::internal::necklaces::Plan;

pub(super) enum Gpu {}

impl Gpu {
    pub(super) fn open(_: Which, _size: usize) -> Result<Gpu> {
        bail!(t!("gpu-not-built"))
    }

    pub(super) fn prepare(&self, _: &Job, _: &Plan, _units: &[usize]) -> Result<()> {
        match *self {}
    }

    pub(super) fn count(
        &self,
        _: &Plan,
        _units: &[usize],
        _: impl Fn(usize, u128) -> Result<()>,
    ) -> Result<u128> {
        match *self {}
    }

    pub(super) fn worth_in_threads(&self) -> f64 {
        match *self {}
    }
}
