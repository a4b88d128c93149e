//! The project's commands. Each installs the tools it lacks, and says what it is doing.

mod check;
mod content;
mod import;
mod pictures;
mod preloads;
mod process;
mod reader;
mod refresh;
mod season;
mod serve;
mod site;
mod split;
mod stats;
mod tables;
mod tools;
mod world;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::process::Run;
use crate::tools::Tools;

#[derive(Parser)]
#[command(
    bin_name = "cargo xtask",
    about = "Set up, build, serve and test Guess the Price"
)]
enum Task {
    /// Build the release and serve it on loopback
    Run {
        /// The port to listen on [default: 8080, or any free one if that is taken]
        #[arg(long)]
        port: Option<u16>,
    },
    /// Run lints, native tests, size budgets and browser tests
    Test {
        /// Run one stage alone
        stage: Option<check::Stage>,
        /// Passed on to Playwright, as in `cargo xtask test browser -- update`
        #[arg(last = true)]
        playwright: Vec<String>,
    },
    /// Play the main journey in Firefox and WebKitGTK
    Engines,
    /// Write the finished static site to dist/
    Build,
    /// Serve a debug build that reloads when a file changes
    Dev {
        /// The port to listen on
        #[arg(long, default_value_t = serve::USUAL_PORT)]
        port: u16,
    },
    /// Build the release and pack it into an archive
    Package,
    /// Build the release and measure it
    Bench {
        /// Passed on to the benchmark
        #[arg(last = true)]
        arguments: Vec<String>,
    },
    /// Refresh prices from publishers' files or a simple CSV
    Import(import::Args),
    /// Download the publishers' latest files, and import them
    Refresh(refresh::Args),
    /// Append a season to a schedule, extend those that are due, or list the coming days
    Season(season::Args),
    /// Add the latest prices of Around the World from publishers' files
    World(world::Args),
    /// Print the size of each market and the blind bot's mean guesses
    Stats(tables::Location),
    /// Draw a market's pictures with their names, to check them by eye
    ContactSheet(pictures::contact_sheet::Args),
    /// Print the catalogues and their pictures as JSON, for Trunk's hook
    #[command(hide = true)]
    Content,
    /// Print the packed files of a copy of `assets/catalogue` as JSON, for tests and the benchmark
    #[command(hide = true)]
    Pack { folder: PathBuf },
    /// Cut the compiled wasm into chunks, for Trunk's hook
    #[command(hide = true)]
    Split { out: PathBuf },
    /// Compile the scanner's wasm into a file, for Trunk's hook
    #[command(hide = true)]
    Reader { out: PathBuf },
}

/// `.cargo/config.toml` puts this first, which tells `cargo xtask` from a program run directly.
const FROM_ALIAS: &str = "--from-alias";

fn main() -> ExitCode {
    start().unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

fn start() -> Result<ExitCode> {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    let from_alias = arguments.get(1).is_some_and(|first| first == FROM_ALIAS);
    if from_alias {
        arguments.remove(1);
    }
    match Task::parse_from(&arguments) {
        Task::Import(_) if from_alias => import::optimised::run(&arguments[1..]),
        task => perform(task).map(|()| ExitCode::SUCCESS),
    }
}

fn perform(task: Task) -> Result<()> {
    // Paths on the command line are relative to the user's own folder.
    if !matches!(
        task,
        Task::Import(_)
            | Task::Refresh(_)
            | Task::Season(_)
            | Task::Stats(_)
            | Task::World(_)
            | Task::ContactSheet(_)
    ) {
        std::env::set_current_dir(process::root())?;
        // Nothing may be built or tested from half an import.
        tables::recover(&tables::own_catalogue())?;
    }
    match task {
        Task::Run { port } => {
            site::build(&Tools::install()?)?;
            serve::serve(site::DIST.as_ref(), port)
        }
        Task::Test { stage, playwright } => check::run(&Tools::install()?, stage, &playwright),
        Task::Engines => {
            let tools = Tools::install()?;
            site::build(&tools)?;
            tools
                .node_with_engines()?
                .args(["--test", "tests/engines/journey.test.js"])
                .run("Playing the journey")
        }
        Task::Build => site::build(&Tools::install()?),
        Task::Dev { port } => site::watch(&Tools::install()?, port),
        Task::Package => site::package(&Tools::install()?),
        Task::Bench { arguments } => {
            let tools = Tools::install()?;
            site::build(&tools)?;
            tools
                .node_with_browser()?
                .arg("bench/run.js")
                .args(arguments)
                .run("Measuring")
        }
        Task::Import(args) => import::run(&args),
        Task::Refresh(args) => refresh::run(&args),
        Task::Season(args) => season::run(&args),
        Task::World(args) => world::run(&args),
        Task::Stats(location) => stats::run(&location),
        Task::ContactSheet(args) => pictures::contact_sheet::run(&args),
        Task::Content => content::print(),
        Task::Pack { folder } => content::print_packed(&folder),
        Task::Split { out } => split::run(&out),
        Task::Reader { out } => reader::build(&out),
    }
}
