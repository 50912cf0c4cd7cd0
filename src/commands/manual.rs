//! `completions` and the man page, both made from the definitions of the commands.

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::with_output;
use crate::args::Cli;
use crate::exit::Result;

pub fn completions(shell: Shell) -> Result {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "divisor-nim", &mut script);
    with_output(|out| Ok(out.write_all(&script)?))
}

/// One page for everything: the generator's own list of commands would point to pages of their own.
pub fn man_page() -> Result {
    let mut cli = Cli::command().disable_help_subcommand(true);
    cli.build();
    with_output(|out| {
        let page = Man::new(cli.clone());
        page.render_title(out)?;
        page.render_name_section(out)?;
        page.render_synopsis_section(out)?;
        page.render_description_section(out)?;
        writeln!(out, ".SH COMMANDS")?;
        for command in cli.get_subcommands_mut().filter(|command| !command.is_hide_set()) {
            let help = command.render_help().to_string().replace('\\', "\\e").replace('-', "\\-");
            writeln!(out, ".SS {}\n.nf\n{help}.fi", command.get_name())?;
        }
        Ok(page.render_version_section(out)?)
    })
}
