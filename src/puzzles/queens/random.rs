//! A random size for `queens`: large enough to have solutions, small enough to watch.

use super::write;
use crate::random::Random;
use crate::settings::Settings;

pub fn input(random: &mut Random, _settings: &Settings) -> String {
    write::text(random.range(4, 8))
}
