fn main() {
    // They are built into the program, which Cargo cannot see for itself.
    println!("cargo::rerun-if-changed=../../static/catalogue");
    println!("cargo::rerun-if-changed=../../static/models");
}
