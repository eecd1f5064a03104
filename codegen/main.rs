//! The build script. It generates the C headers and their JSON twin into `OUT_DIR`, where a test compares them with
//! the copies in `include/`, and names the shared library.

mod header;
mod json;
mod sections;
mod table;

use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=src");
    println!("cargo::rerun-if-changed=codegen");
    // Before 1.0, each minor version may break the ABI.
    let abi = match env!("CARGO_PKG_VERSION_MAJOR") {
        "0" => concat!("0.", env!("CARGO_PKG_VERSION_MINOR")),
        major => major,
    };
    match &*env::var("CARGO_CFG_TARGET_OS")? {
        "windows" => {}
        "macos" => println!("cargo::rustc-cdylib-link-arg=-Wl,-install_name,@rpath/libhedgerow.{abi}.dylib"),
        // It has threads and an exit handler, so a host's unloading it must leave it in place.
        _ => println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,libhedgerow.so.{abi},-z,nodelete"),
    }

    let out = PathBuf::from(env::var("OUT_DIR")?);
    let sections = sections::read()?;
    let (mut lookup, mut plugin_header) = (String::new(), String::new());
    table::lookup(&sections, &mut lookup)?;
    fs::write(out.join("functions.rs"), lookup)?;
    let mut bindings = match header::parse(&sections) {
        Ok(bindings) => bindings,
        // The compiler is about to say what is wrong, and says it better.
        Err(cbindgen::Error::ParseSyntaxError { .. }) => return Ok(()),
        Err(other) => return Err(other.into()),
    };
    let api = json::describe(&bindings, &sections)?;
    table::plugin_header(&serde_json::from_str(&api)?, &mut plugin_header)?;
    fs::write(out.join("hedgerow_api.json"), api)?;
    fs::write(out.join("hedgerow_plugin.h"), plugin_header)?;
    fs::write(out.join("hedgerow.h"), header::write(&mut bindings, &sections)?)?;
    Ok(())
}
