//! The command line: arguments, files and the terminal. Native only.

mod arguments;
mod check;
mod code;
mod failure;
mod list;
mod parting;
mod progress;
mod solve;
mod source;
mod trace;

use std::process::ExitCode;

use crate::words::Lang;

/// Runs the `searchscope` program.
pub fn main() -> ExitCode {
    let matches = arguments::command().get_matches();
    let locale = matches.get_one::<String>("lang").cloned().or_else(sys_locale::get_locale);
    let lang = Lang::for_locale(&locale.unwrap_or_default());
    let outcome = match matches.subcommand() {
        Some(("solve", matches)) => solve::run(matches, lang),
        Some(("trace", matches)) => trace::run(matches, lang),
        Some(("code", matches)) => code::run(matches, lang),
        Some(("check", matches)) => {
            return check::run(matches, lang).unwrap_or_else(|failure| failure.report(lang));
        }
        _ => list::run(lang),
    };
    outcome.map_or_else(|failure| failure.report(lang), |()| ExitCode::SUCCESS)
}
