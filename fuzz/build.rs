fn main() {
    println!("cargo::rerun-if-changed=try.c\ncargo::rerun-if-changed=../tests/formats/load.h");
    cc::Build::new().file("try.c").include("../include").warnings_into_errors(true).compile("try");
}
