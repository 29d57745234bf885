//! The `minimax-viz` command.

fn main() -> std::process::ExitCode {
    minimax_viz::__main()
}
