//! The command line: flags in, a job run with progress, results out.

mod args;
mod catalog;
mod checksums;
mod clean;
mod consent;
mod console;
mod core_values;
mod folders;
mod history;
mod protect;
mod scan;
mod similar;
mod vault;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::error::{At, Error, Result};
use crate::platform::Home;
use crate::{logging, messages};
use console::Console;

/// Find duplicate files and get the space back, with undo for everything.
#[derive(Parser)]
#[command(name = "twinfold", version)]
#[command(
    after_help = "Exit status: 0 done; 1 done, but some files were unreadable or skipped; 2 could not run."
)]
pub struct Cli {
    /// Open the window and scan these folders
    paths: Vec<PathBuf>,
    /// Say on standard error what is going on, and keep it in the log
    #[arg(long, global = true)]
    verbose: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// List the groups of identical files
    Scan(scan::Scan),
    /// Choose a copy to keep in each group, and act on the others
    Clean(clean::Clean),
    /// List past runs, or the files of one
    History(history::History),
    /// Put a run back
    Undo(history::Undo),
    /// List folders whose content exists elsewhere, the largest first
    Folders(folders::Folders),
    /// List the files of a folder that have no copy elsewhere
    Missing(folders::Missing),
    /// Save what exists only in a folder, then remove the folder
    Retire(folders::Retire),
    /// Keep folders from ever being changed
    #[command(subcommand)]
    Protect(protect::Protect),
    /// List the checksums of every file
    Hash(checksums::Hash),
    /// Record drives, to ask about them while they are unplugged
    #[command(subcommand)]
    Catalog(catalog::Catalog),
    /// List every known place of a content
    Find(catalog::Find),
    /// Write a content, verified, from any copy within reach
    Cat(catalog::Cat),
    /// Look after a vault
    #[command(subcommand)]
    Vault(vault::Vault),
    /// List look-alike photos
    Similar(similar::Similar),
    /// List archives that are already unpacked
    Archives(similar::Listing),
    /// Print the completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Write the manual pages to a folder
    #[command(hide = true)]
    Manual { folder: PathBuf },
}

impl Command {
    /// Whether its output is all that it does, so that nothing is left undone if that is cut short.
    fn only_lists(&self) -> bool {
        !matches!(
            self,
            Self::Clean(_)
                | Self::Undo(_)
                | Self::Retire(_)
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
    messages::follow_system();
    let cli = Cli::parse();
    let only_lists = cli.command.as_ref().is_some_and(Command::only_lists);
    match run(cli) {
        Ok(status) => ExitCode::from(status as u8),
        // Whoever was reading, such as `head`, has had enough and needs no message.
        Err(error) if error.is_closed_output() && only_lists => ExitCode::SUCCESS,
        Err(error) if error.is_closed_output() => ExitCode::from(2),
        Err(error) => {
            console::say(format_args!("twinfold: {error}"));
            if matches!(error, Error::LostFolder(_)) {
                console::say("  If it has moved:  twinfold protect moved OLD NEW");
                console::say("  If it is gone:    twinfold protect remove OLD");
            }
            ExitCode::from(2)
        }
    }
}

fn run(cli: Cli) -> Result<Status> {
    let home = Home::of_user()?;
    logging::start(&home, cli.verbose);
    let Some(command) = cli.command else {
        let paths = cli
            .paths
            .iter()
            .map(|path| crate::input::existing(path, &home.folder))
            .collect::<Result<Vec<_>>>()?;
        return open_window(home, paths);
    };
    let console = Console::new(home);
    match command {
        Command::Scan(command) => command.run(&console),
        Command::Clean(command) => command.run(&console),
        Command::History(command) => command.run(&console),
        Command::Undo(command) => command.run(&console),
        Command::Folders(command) => command.run(&console),
        Command::Missing(command) => command.run(&console),
        Command::Retire(command) => command.run(&console),
        Command::Protect(command) => command.run(&console),
        Command::Hash(command) => command.run(&console),
        Command::Catalog(command) => command.run(&console),
        Command::Find(command) => command.run(&console),
        Command::Cat(command) => command.run(&console),
        Command::Vault(command) => command.run(&console),
        Command::Similar(command) => command.run(&console),
        Command::Archives(listing) => listing.archives(&console),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "twinfold", &mut script);
            args::Sink::Standard
                .write(|out| out.write_all(&script))
                .map(|()| Status::Done)
        }
        Command::Manual { folder } => clap_mangen::generate_to(Cli::command(), &folder)
            .at(&folder)
            .map(|()| Status::Done),
    }
}

fn open_window(home: Home, paths: Vec<PathBuf>) -> Result<Status> {
    if !crate::platform::has_display() {
        let why = "there is no display to open the window on. To list duplicates here, run `twinfold scan FOLDER`";
        return Err(Error::Refused(why.into()));
    }
    crate::gui::open(home, paths)
        .map(|()| Status::Done)
        .map_err(|error| crate::Error::Refused(error.to_string()))
}
