//! The real binary, against a stand-in for Discord on loopback.

mod games;
#[cfg(unix)]
mod hosting;
mod kills;
mod outages;
mod places;
mod stand_in;
mod starting;
mod study;
mod upgrade;
