fn main() -> std::process::ExitCode {
    twinfold::cli::main()
}
