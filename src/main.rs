//! The `gridstep` command.

fn main() -> std::process::ExitCode {
    gridstep::__cli_main()
}
