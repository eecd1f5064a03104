//! The API as a table of functions: how the library finds one by name, and the header with which a plugin fills its own.

use std::fmt::{Result, Write};

use serde_json::Value;

use crate::sections::Section;

pub fn lookup(sections: &[Section], out: &mut String) -> Result {
    writeln!(out, "fn function(name: &[u8]) -> *const c_void {{\n    match name {{")?;
    for section in sections {
        for name in &section.functions {
            writeln!(out, "        b\"{name}\" => super::{}::{name} as *const c_void,", section.name)?;
        }
    }
    writeln!(out, "        _ => std::ptr::null(),\n    }}\n}}")
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub fn plugin_header(api: &Value, out: &mut String) -> Result {
    let (mut members, mut names, mut macros) = (String::new(), String::new(), String::new());
    for function in api["functions"].as_array().into_iter().flatten() {
        let (name, parameters) = (text(&function["name"]), function["parameters"].as_array().into_iter().flatten());
        let types: Vec<_> = parameters.map(|parameter| text(&parameter["type"])).collect();
        let types = if types.is_empty() { "void".into() } else { types.join(", ") };
        writeln!(members, "    {} (*{name})({types});", text(&function["returns"]))?;
        writeln!(names, "        \"{name}\",")?;
        writeln!(macros, "#define {name} hge_api.{name}")?;
    }
    let filled = [("@MEMBERS@\n", members), ("@NAMES@\n", names), ("@MACROS@\n", macros)];
    out.write_str(
        &filled
            .iter()
            .fold(include_str!("plugin.h.in").into(), |header: String, (mark, part)| header.replace(mark, part)),
    )
}
