//! The commands and their flags. The comments here are the text of `--help`.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};
use clap_complete::Shell;
use club::answer::Wanted;
use club::language::Language;
use club::opponent::Level;

use crate::board::BoardArgs;
use crate::files::home;
use crate::resources::Allowance;

/// Play, teach and solve divisor nim.
///
/// Pick a number and list its divisors. Take turns to cross out a divisor and all its multiples.
/// Whoever must take 1 loses. With no command, the game opens in your browser.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
#[command(after_help = "Examples:\n  divisor-nim\n  divisor-nim play 12\n  divisor-nim solve 720")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub serve: Serve,
}

#[derive(Subcommand)]
pub enum Command {
    /// Open the game in a browser (the default)
    #[command(
        after_help = "Examples:\n  divisor-nim serve\n  divisor-nim serve --host 0.0.0.0    # for the whole class"
    )]
    Serve(Serve),
    /// Play in the terminal
    #[command(allow_negative_numbers = true)]
    #[command(
        after_help = "Examples:\n  divisor-nim play 12\n  divisor-nim play 36 --opponent hard --skip-listing"
    )]
    Play(Play),
    /// List the divisors of a number with the working, or check a list
    #[command(allow_negative_numbers = true)]
    #[command(
        after_help = "Examples:\n  divisor-nim divisors 36 --method primes\n  divisor-nim divisors 12 --check '1x12, 2x6, 3x4'"
    )]
    Divisors(Divisors),
    /// Find every winning move of a position
    #[command(allow_negative_numbers = true)]
    #[command(
        override_usage = "divisor-nim solve [OPTIONS] <N> [MOVE]...\n       divisor-nim solve [OPTIONS] <--shape <AxBxC>|--rows <LENGTHS>|--numbers <LIST>> [MOVE]...\n       divisor-nim solve [OPTIONS] --batch"
    )]
    #[command(
        after_help = "Examples:\n  divisor-nim solve 720\n  divisor-nim solve 12 4 --values\n  divisor-nim solve --shape 8x10 --json\n  divisor-nim solve --rows 9,6,2 '[0,7]'"
    )]
    Solve(Solve),
    /// Judge each move of a game
    #[command(allow_negative_numbers = true)]
    #[command(after_help = "Example:\n  divisor-nim review 12 4 3 2")]
    Review(Review),
    /// List every position that can arise, and who wins it
    ///
    /// Each position comes after all that it can move to, and a short listing is sorted.
    #[command(allow_negative_numbers = true)]
    #[command(
        after_help = "Examples:\n  divisor-nim positions 12\n  divisor-nim positions --shape 3x20 --losing --csv"
    )]
    Positions(Positions),
    /// Print the winning first moves of a range of numbers, or of shapes
    #[command(allow_negative_numbers = true)]
    #[command(
        after_help = "Examples:\n  divisor-nim table 2 100\n  divisor-nim table 2 1000 --csv\n  divisor-nim table --shape 3x1..200 --values"
    )]
    Table(Table),
    /// Find the lost positions for every length of two long rows
    ///
    /// The other rows are fixed. This proves that the lost positions end, or gives their period.
    #[command(
        after_help = "Examples:\n  divisor-nim pattern --rows n,n,2\n  divisor-nim pattern --shape 3x2xn --rows n,n,7,7,7,7"
    )]
    Pattern(Pattern),
    /// Draw a position as SVG, PNG, PDF or TikZ
    #[command(allow_negative_numbers = true)]
    #[command(after_help = "Example:\n  divisor-nim draw 60 4 --view grid -o 60.svg")]
    Draw(Draw),
    /// Make a PDF pack for a club, and its answer key
    #[command(allow_negative_numbers = true)]
    #[command(
        after_help = "Examples:\n  divisor-nim sheets -o pack.pdf --key key.pdf\n  divisor-nim sheets 12 24 36 --paper a4 -o pack.pdf"
    )]
    Sheets(Sheets),
    /// Print a script that completes commands in your shell
    #[command(after_help = "Example:\n  divisor-nim completions bash")]
    Completions {
        /// The shell to complete in
        shell: Shell,
    },
    /// Print the man page, for packaging
    #[command(hide = true)]
    Man,
}

#[derive(Args)]
pub struct Serve {
    /// The address to listen on; 0.0.0.0 lets the class join
    #[arg(long, value_name = "H", default_value = "127.0.0.1")]
    pub host: String,
    /// The port; 0 picks a free one [default: 8612, or another if that is busy]
    #[arg(long, value_name = "P")]
    pub port: Option<u16>,
    /// Do not open a browser
    #[arg(long)]
    pub no_open: bool,
}

#[derive(Args)]
pub struct Play {
    /// The number to play on; asked for if left out
    pub n: Option<String>,
    /// In place of N, play on exactly these numbers and 1: 1..20, or '4, 6, 9, 36'
    #[arg(long, value_name = "LIST", conflicts_with = "n", allow_hyphen_values = true)]
    pub numbers: Option<String>,
    /// Who to play against
    #[arg(long, value_enum, default_value_t = Rival::Human, ignore_case = true)]
    pub opponent: Rival,
    /// Let the computer make the first move
    #[arg(long)]
    pub computer_first: bool,
    /// Start with the divisors already listed
    #[arg(long)]
    pub skip_listing: bool,
    /// Make the computer's choices repeatable
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub speech: Speech,
    #[command(flatten)]
    pub rule: Rule,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Rival {
    Human,
    Easy,
    Medium,
    Hard,
    Perfect,
}

impl Rival {
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Human => None,
            Self::Easy => Some(Level::Easy),
            Self::Medium => Some(Level::Medium),
            Self::Hard => Some(Level::Hard),
            Self::Perfect => Some(Level::Perfect),
        }
    }
}

#[derive(Args)]
pub struct Divisors {
    /// The number: 360, 2^3*45, 6! and so on
    pub n: String,
    /// The working to show: pairs up to the square root, or products of prime powers [default: both]
    #[arg(long, value_enum, ignore_case = true)]
    pub method: Option<Method>,
    /// Check this list, and give a hint if it is wrong
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    pub check: Option<String>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Method {
    Pairs,
    Primes,
}

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    pub board: BoardArgs,
    /// Read one JSON request a line from standard input, and write one answer a line
    #[arg(long, conflicts_with = "BoardArgs")]
    pub batch: bool,
    /// Add the nim-value, and the moves left with best play
    #[arg(long)]
    pub values: bool,
    /// Compute the answer, with no stored result and no closed form
    #[arg(long)]
    pub fresh: bool,
    /// Stop at the first move that is proved to win
    #[arg(long)]
    pub any: bool,
    /// Solve nothing, and print the method, time and memory that solving would take
    #[arg(long, conflicts_with = "batch")]
    pub estimate: bool,
    /// Save finished work in this folder, and go on from what is there
    #[arg(long, value_name = "DIR", value_parser = home::path(), conflicts_with_all = ["batch", "numbers"])]
    pub checkpoint: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub rule: Rule,
    #[command(flatten)]
    pub allowance: Allowance,
}

impl Solve {
    pub fn wanted(&self) -> Wanted {
        Wanted { values: self.values, fresh: self.fresh, any: self.any }
    }
}

#[derive(Args)]
pub struct Review {
    #[command(flatten)]
    pub board: BoardArgs,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub rule: Rule,
    #[command(flatten)]
    pub allowance: Allowance,
}

#[derive(Args)]
pub struct Positions {
    #[command(flatten)]
    pub board: BoardArgs,
    /// Only those that are lost for the player to move
    #[arg(long)]
    pub losing: bool,
    /// Add the nim-value, and the moves left with best play
    #[arg(long)]
    pub values: bool,
    /// Print CSV, with a header row
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
    /// Print JSON, one object a line
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub rule: Rule,
    #[command(flatten)]
    pub allowance: Allowance,
}

#[derive(Args)]
pub struct Table {
    /// The first number
    #[arg(required_unless_present = "shape")]
    pub from: Option<String>,
    /// The last number
    #[arg(required_unless_present = "shape")]
    pub to: Option<String>,
    /// In place of the numbers, shapes. Any axis may be a range, as in 3x1..200
    #[arg(long, value_name = "AxBxC", conflicts_with = "from")]
    pub shape: Option<String>,
    /// Add the nim-value, and the moves left with best play
    #[arg(long)]
    pub values: bool,
    /// Print CSV, with a header row
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
    /// Print JSON, one object a line
    #[arg(long)]
    pub json: bool,
    /// Compute each shape, with no stored result and no closed form
    #[arg(long)]
    pub fresh: bool,
    /// Save finished work in this folder, and go on from what is there
    #[arg(long, value_name = "DIR", value_parser = home::path())]
    pub checkpoint: Option<PathBuf>,
    #[command(flatten)]
    pub allowance: Allowance,
}

impl Table {
    pub fn wanted(&self) -> Wanted {
        Wanted { values: self.values, fresh: self.fresh, any: false }
    }
}

#[derive(Args)]
pub struct Pattern {
    /// The rows, with n for the first two, such as n,n,7,7
    #[arg(long, value_name = "n,n,LENGTHS")]
    pub rows: String,
    /// For more than two primes, the lengths of the chains with n for the last, such as 3x2xn
    #[arg(long, value_name = "AxBxn")]
    pub shape: Option<String>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub allowance: Allowance,
}

#[derive(Args)]
pub struct Draw {
    #[command(flatten)]
    pub board: BoardArgs,
    /// How to lay it out; backwards shows every position that can follow
    #[arg(long, value_enum, default_value_t = View::List, ignore_case = true)]
    pub view: View,
    /// The file to write: .svg, .png, .pdf or .tex (TikZ); - is standard output
    #[arg(short, long, value_name = "FILE", value_parser = home::path())]
    pub output: PathBuf,
    /// The kind of file, where its name does not say [default: svg]
    #[arg(long, value_enum, ignore_case = true)]
    pub format: Option<Format>,
    #[command(flatten)]
    pub rule: Rule,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Svg,
    Png,
    Pdf,
    #[value(alias = "tikz")]
    Tex,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum View {
    List,
    Grid,
    Lattice,
    Backwards,
}

#[derive(Args)]
pub struct Sheets {
    /// The numbers for the game sheets [default: a suggested sequence]
    #[arg(value_name = "N")]
    pub numbers: Vec<String>,
    /// A board of exactly these numbers for the game sheets, such as 1..20; may be repeated
    #[arg(long = "numbers", value_name = "LIST")]
    pub lists: Vec<String>,
    /// Which of the club's four hours
    #[arg(long, value_name = "1|2|3|4", default_value_t = 1)]
    pub week: usize,
    /// How hard the boards and puzzles are
    #[arg(long, value_enum, default_value_t = SheetLevel::Standard, ignore_case = true)]
    pub level: SheetLevel,
    /// The foot of a printed page, to make its pack and key again
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["week", "level", "seed", "mirrored"])]
    pub footer: Option<String>,
    /// Only these sheets and their answers, by letter or name: G, B-E, puzzles, core
    #[arg(long, value_name = "SHEETS")]
    pub only: Vec<String>,
    /// The size of the paper
    #[arg(long, value_enum, default_value_t = Paper::Letter, ignore_case = true)]
    pub paper: Paper,
    /// Chooses the puzzles; the same seed gives the same pack
    #[arg(long, value_name = "S", default_value_t = 1)]
    pub seed: u64,
    /// The file for the students' pack; - is standard output
    #[arg(short, long, value_name = "PACK.pdf", value_parser = home::path())]
    pub output: PathBuf,
    /// The file for the answers and the plan of the hour
    #[arg(long, value_name = "KEY.pdf", value_parser = home::path())]
    pub key: Option<PathBuf>,
    #[command(flatten)]
    pub speech: Speech,
    #[command(flatten)]
    pub rule: Rule,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum SheetLevel {
    /// For ages 9 to 11
    Gentle,
    /// For ages 11 to 14
    Standard,
    /// For ages 14 to 17, with things to prove
    Stretch,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Paper {
    Letter,
    A4,
}

#[derive(Args)]
pub struct Speech {
    #[arg(help = format!("The language that the players read: {}", languages()))]
    #[arg(long, value_name = "CODE", default_value = "en", value_parser = language)]
    pub lang: Language,
}

/// Takes any tag of a language that is offered, such as `es-MX`.
fn language(tag: &str) -> Result<Language, String> {
    let found = Language::find(tag).filter(|&found| Language::offered().any(|each| each == found));
    found.ok_or_else(|| format!("possible values: {}", languages()))
}

fn languages() -> String {
    Language::offered().map(Language::code).collect::<Vec<_>>().join(", ")
}

#[derive(Args)]
pub struct Rule {
    /// A move crosses out a number's divisors, and whoever must take N loses
    #[arg(long)]
    pub mirrored: bool,
}
