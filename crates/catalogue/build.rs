fn main() {
    // The `built-in` feature takes in the whole folder, which Cargo cannot see for itself.
    println!("cargo::rerun-if-changed=data");
}
