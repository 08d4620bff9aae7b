//! The `searchscope` program; built for wasm, the page's module.

fn main() -> impl std::process::Termination {
    searchscope::main()
}
