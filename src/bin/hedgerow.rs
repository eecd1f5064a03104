//! The command-line tool.

fn main() -> std::process::ExitCode {
    hedgerow::tool::main()
}
