//! Generates the types, the constants and the functions from `hedgerow_api.json`.

use std::error::Error;
use std::fmt::Write;

use serde_json::Value;

const API: &str = "../../include/hedgerow_api.json";

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn rust_type(c: &str) -> String {
    if let Some((item, length)) = c.strip_suffix(']').and_then(|array| array.split_once('[')) {
        return format!("[{}; {length} as usize]", rust_type(item));
    }
    if let Some(target) = c.strip_suffix('*').map(str::trim_end) {
        let (access, target) = target
            .strip_suffix("const")
            .or(target.strip_prefix("const "))
            .map_or(("mut", target), |target| ("const", target));
        return format!("*{access} {}", if target == "void" { "c_void".into() } else { rust_type(target) });
    }
    match c {
        "void" => "()".into(),
        "char" => "c_char".into(),
        "float" => "f32".into(),
        "double" => "f64".into(),
        "size_t" => "usize".into(),
        _ => c.strip_suffix("_t").map_or(c.into(), |integer| integer.replace("uint", "u").replace("int", "i")),
    }
}

fn members(of: &Value, access: &str) -> String {
    list(of).map(|each| format!("{access}r#{}: {},", text(&each["name"]), rust_type(text(&each["type"])))).collect()
}

fn signature(function: &Value) -> String {
    format!("({}) -> {}", members(&function["parameters"], ""), rust_type(text(&function["returns"])))
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={API}");
    let (api, mut out): (Value, _) = (serde_json::from_slice(&std::fs::read(API)?)?, String::new());
    for constant in list(&api["constants"]).chain(list(&api["types"]).flat_map(|each| list(&each["values"]))) {
        let (name, value) = (text(&constant["name"]), &constant["value"]);
        let of_type = if name.starts_with("HGE_FPS_") { "i32" } else { "u32" };
        writeln!(out, "#[doc = {:?}] pub const {name}: {of_type} = {value};", text(&constant["doc"]))?;
    }
    for each in list(&api["types"]) {
        let name = text(&each["name"]);
        let item = match text(&each["kind"]) {
            "opaque" => format!("#[repr(C)] pub struct {name}([u8; 0]);"),
            "handle" => format!("pub type {name} = u64;"),
            "enum" => format!("pub type {name} = u32;"),
            "callback" => format!("pub type {name} = Option<unsafe extern \"C\" fn{}>;", signature(each)),
            _ => format!(
                "#[repr(C)] #[derive(Clone, Copy, Default)] pub struct {name} {{ {} }}",
                members(&each["fields"], "pub ")
            ),
        };
        writeln!(out, "#[doc = {:?}] {item}", text(&each["doc"]))?;
    }
    for (index, function) in list(&api["functions"]).enumerate() {
        let arguments: String =
            list(&function["parameters"]).map(|each| format!("r#{},", text(&each["name"]))).collect();
        let (name, doc, signature) = (text(&function["name"]), text(&function["doc"]), signature(function));
        let call = format!("transmute::<usize, unsafe extern \"C\" fn{signature}>(address({index}))({arguments})");
        writeln!(out, "#[doc = {doc:?}] #[inline] pub unsafe fn {name}{signature} {{ unsafe {{ {call} }} }}")?;
    }
    let names: String = list(&api["functions"]).map(|function| format!("c{},", function["name"])).collect();
    writeln!(out, "pub(crate) const NAMES: &[&CStr] = &[{names}];")?;
    Ok(std::fs::write(format!("{}/api.rs", std::env::var("OUT_DIR")?), out)?)
}
