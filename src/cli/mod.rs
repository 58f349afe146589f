//! The command line: flags in, a job run with progress, results out.

mod args;
mod catalog;
mod checksums;
mod clean;
mod consent;
mod console;
mod core_values;
mod folders;
mod frame;
mod free;
mod history;
mod import;
mod language;
mod output;
mod protect;
mod runner;
mod scan;
mod serve;
mod similar;
mod vault;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::error::{At, Error, Result, Usage};
use crate::messages::{Language, t};
use crate::platform::Home;
use crate::{logging, messages};
use console::{Console, complain, say};

#[derive(Parser)]
#[command(name = "twinfold", version, about = t!("help-about"))]
#[command(
    after_help = t!("help-exit-status")
)]
pub(crate) struct Cli {
    #[arg(help = t!("help-paths"))]
    paths: Vec<PathBuf>,
    #[arg(long, global = true, help = t!("help-verbose"))]
    verbose: bool,
    #[arg(long, global = true, value_name = "CODE", value_parser = language::parse, help = t!("language-help"))]
    language: Option<Language>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = t!("help-scan"))]
    Scan(scan::Scan),
    #[command(about = t!("help-clean"))]
    Clean(clean::Clean),
    #[command(about = t!("help-history"))]
    History(history::History),
    #[command(about = t!("help-undo"))]
    Undo(history::Undo),
    #[command(about = t!("help-free"))]
    Free(free::Free),
    #[command(about = t!("help-folders"))]
    Folders(folders::Folders),
    #[command(about = t!("help-missing"))]
    Missing(folders::Missing),
    #[command(about = t!("help-retire"))]
    Retire(folders::Retire),
    #[command(about = t!("help-merge"))]
    Merge(folders::Merge),
    #[command(about = t!("help-import"))]
    Import(import::Import),
    #[command(subcommand, about = t!("help-protect"))]
    Protect(protect::Protect),
    #[command(about = t!("help-hash"))]
    Hash(checksums::Hash),
    #[command(subcommand, about = t!("help-catalog"))]
    Catalog(catalog::Catalog),
    #[command(about = t!("help-find"))]
    Find(catalog::Find),
    #[command(about = t!("help-cat"))]
    Cat(catalog::Cat),
    #[command(subcommand, about = t!("help-vault"))]
    Vault(vault::Vault),
    #[command(about = t!("help-similar"))]
    Similar(similar::Similar),
    #[command(about = t!("help-archives"))]
    Archives(similar::Archives),
    #[command(about = t!("help-completions"))]
    Completions { shell: clap_complete::Shell },
    #[command(hide = true, about = t!("help-manual"))]
    Manual { folder: PathBuf },
}

impl Command {
    /// Whether its output is all that it does, so that nothing is left undone if that is cut short.
    fn only_lists(&self) -> bool {
        if let Self::Similar(similar) = self {
            return similar.only_lists();
        }
        !matches!(
            self,
            Self::Clean(_)
                | Self::Undo(_)
                | Self::Free(_)
                | Self::Retire(_)
                | Self::Merge(_)
                | Self::Import(_)
                | Self::Vault(vault::Vault::Prune { .. } | vault::Vault::Verify(_))
        )
    }
}

/// How a command that could run has ended.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Done = 0,
    Partly = 1,
}

impl Status {
    fn partly_if(is_partial: bool) -> Self {
        if is_partial { Self::Partly } else { Self::Done }
    }
}

pub fn main() -> ExitCode {
    crate::platform::prepare_process();
    if let Some(status) = crate::content::picture::serve(std::env::args_os().skip(1)) {
        return status;
    }
    let home = Home::of_user();
    language::settle(home.as_ref().ok());
    let cli: Cli = frame::parse();
    let only_lists = cli.command.as_ref().is_some_and(Command::only_lists);
    match home.and_then(|home| run(cli, home)) {
        Ok(status) => ExitCode::from(status as u8),
        // Whoever was reading, such as `head`, has had enough and needs no message.
        Err(error) if error.is_closed_output() && only_lists => ExitCode::SUCCESS,
        Err(error) if error.is_closed_output() => ExitCode::from(2),
        Err(error) => {
            log::debug!("the command failed: {error:?}");
            complain(&error);
            if matches!(error, Error::LostFolder(_)) {
                say(format_args!("  {}", t!("cli-if-it-moved")));
                say(format_args!("  {}", t!("cli-if-it-is-gone")));
            }
            ExitCode::from(2)
        }
    }
}

fn run(cli: Cli, home: Home) -> Result<Status> {
    logging::start(&home, cli.verbose);
    log::debug!(
        "Twinfold {} on {}",
        env!("CARGO_PKG_VERSION"),
        std::env::consts::OS
    );
    let Some(command) = cli.command else {
        let paths = args::existing(&cli.paths, &home)?;
        // No script reads the window, so there the choice holds under any locale.
        if let Some(language) = cli.language.or_else(|| language::remembered(&home)) {
            language.speak();
        }
        return open_window(home, paths);
    };
    let console = Console::new(home);
    match command {
        Command::Scan(command) => command.run(&console),
        Command::Clean(command) => command.run(&console),
        Command::History(command) => command.run(&console),
        Command::Undo(command) => command.run(&console),
        Command::Free(command) => command.run(&console),
        Command::Folders(command) => command.run(&console),
        Command::Missing(command) => command.run(&console),
        Command::Retire(command) => command.run(&console),
        Command::Merge(command) => command.run(&console),
        Command::Import(command) => command.run(&console),
        Command::Protect(command) => command.run(&console),
        Command::Hash(command) => command.run(&console),
        Command::Catalog(command) => command.run(&console),
        Command::Find(command) => command.run(&console),
        Command::Cat(command) => command.run(&console),
        Command::Vault(command) => command.run(&console),
        Command::Similar(command) => command.run(&console),
        Command::Archives(command) => command.run(&console),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            // This and the manual go into packages, which are the same whoever builds them.
            messages::for_programs(|| {
                clap_complete::generate(shell, &mut Cli::command(), "twinfold", &mut script);
            });
            output::Sink::Standard.write(|out| out.write_all(&script))?;
            Ok(Status::Done)
        }
        Command::Manual { folder } => {
            messages::for_programs(|| clap_mangen::generate_to(Cli::command(), &folder))
                .at(&folder)?;
            Ok(Status::Done)
        }
    }
}

fn open_window(home: Home, paths: Vec<PathBuf>) -> Result<Status> {
    if !crate::platform::has_display() {
        return Err(Usage::NoDisplay.into());
    }
    crate::gui::open(home, paths).map_err(|error| Usage::NoWindow(error.to_string()))?;
    Ok(Status::Done)
}
