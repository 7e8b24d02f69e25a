fn main() -> std::process::ExitCode {
    fanorona::main()
}
