//! The API as data, for generating bindings. `docs/conventions.md` describes the format.

use cbindgen::Bindings;
use cbindgen::ir::{Constant, Documentation, EnumVariant, Field, Function, ItemContainer, Literal, Type};
use serde_json::{Value, json};

use crate::sections::Section;

fn join(lines: &[String]) -> String {
    lines.iter().map(|line| line.trim()).collect::<Vec<_>>().join(" ")
}

fn doc(documentation: &Documentation) -> String {
    join(&documentation.doc_comment)
}

fn c_type(bindings: &Bindings, of_type: &Type) -> String {
    match of_type {
        Type::Primitive(primitive) => primitive.to_repr_c(&bindings.config).into(),
        Type::Path(path) => path.export_name().into(),
        Type::Ptr { ty, is_const, .. } => match (c_type(bindings, ty), is_const) {
            (inner, true) if inner.ends_with('*') => format!("{inner}const *"),
            (inner, true) => format!("const {inner} *"),
            (inner, false) => format!("{inner} *").replace("* *", "**"),
        },
        Type::Array(of_type, length) => format!("{}[{}]", c_type(bindings, of_type), length.as_str()),
        other => panic!("{other:?} needs a name before it can be in the API"),
    }
}

fn number(literal: &Literal) -> i64 {
    match literal {
        Literal::Expr(digits) => digits.parse().unwrap_or_else(|_| panic!("{digits} is not a whole number")),
        Literal::PostfixUnaryOp { op: "-", value } => -number(value),
        other => panic!("{other:?} is not a plain number"),
    }
}

/// What the caller owes for a result, which the API's naming rule settles.
fn ownership(function: &Function, returns: &str, handles: &[String]) -> &'static str {
    let name = function.path.name();
    let gives_reference = name.split('_').any(|word| matches!(word, "create" | "load" | "open" | "retain"));
    match returns {
        _ if handles.iter().any(|handle| handle == returns) => {
            if gives_reference {
                "hge_release"
            } else {
                "borrowed"
            }
        }
        "hge_engine *" => "hge_engine_destroy",
        _ if doc(&function.documentation).contains("with `hge_resource_free`") => "hge_resource_free",
        _ if returns.ends_with('*') => "borrowed",
        _ => "value",
    }
}

fn field(bindings: &Bindings, field: &Field) -> Value {
    json!({"name": field.name, "type": c_type(bindings, &field.ty), "doc": doc(&field.documentation)})
}

fn constant(name: &str, value: Option<&Literal>, documentation: &Documentation) -> Value {
    json!({"name": name, "value": value.map(number), "doc": doc(documentation)})
}

fn parameter(bindings: &Bindings, name: &Option<String>, of_type: &Type) -> Value {
    json!({"name": name, "type": c_type(bindings, of_type)})
}

fn describe_type(bindings: &Bindings, item: &ItemContainer) -> Value {
    let named = |name: &str, kind: &str, documentation| json!({"name": name, "kind": kind, "doc": doc(documentation)});
    match item {
        ItemContainer::OpaqueItem(of) => named(&of.export_name, "opaque", &of.documentation),
        ItemContainer::Struct(of) if of.is_transparent => named(&of.export_name, "handle", &of.documentation),
        ItemContainer::Struct(of) => {
            let mut described = named(&of.export_name, "struct", &of.documentation);
            described["fields"] = of.fields.iter().map(|each| field(bindings, each)).collect();
            described
        }
        ItemContainer::Enum(of) => {
            let mut described = named(&of.export_name, "enum", &of.documentation);
            let value = |of: &EnumVariant| constant(&of.export_name, of.discriminant.as_ref(), &of.documentation);
            described["values"] = of.variants.iter().map(value).collect();
            described
        }
        ItemContainer::Typedef(of) => {
            let Type::FuncPtr { ret, args, .. } = &of.aliased else {
                return named(&of.export_name, "handle", &of.documentation);
            };
            let mut described = named(&of.export_name, "callback", &of.documentation);
            described["returns"] = c_type(bindings, ret).into();
            described["parameters"] = args.iter().map(|(name, of_type)| parameter(bindings, name, of_type)).collect();
            described
        }
        other => panic!("{other:?} cannot be in the API"),
    }
}

pub fn describe(bindings: &Bindings, sections: &[Section]) -> serde_json::Result<String> {
    let types: Vec<_> = bindings.items.iter().map(|item| describe_type(bindings, item)).collect();
    let handles: Vec<_> = types
        .iter()
        .filter(|of| of["kind"] == "handle")
        .filter_map(|of| of["name"].as_str().map(String::from))
        .collect();
    let function = |function: &Function| {
        let (name, returns) = (function.path.name(), c_type(bindings, &function.ret));
        let section = sections.iter().find(|section| section.functions.iter().any(|listed| listed == name));
        let parameters: Vec<_> =
            function.args.iter().map(|argument| parameter(bindings, &argument.name, &argument.ty)).collect();
        json!({
            "name": name,
            "section": section.map(|section| section.name),
            "doc": doc(&function.documentation),
            "returns": returns,
            "ownership": ownership(function, &returns, &handles),
            "parameters": parameters,
        })
    };
    let constant = |of: &Constant| constant(&of.export_name, Some(&of.value), &of.documentation);
    let section = |section: &Section| json!({"name": section.name, "doc": join(&section.doc)});
    let api = json!({
        "version": env!("CARGO_PKG_VERSION"),
        "sections": sections.iter().map(section).collect::<Vec<_>>(),
        "constants": bindings.constants.iter().map(constant).collect::<Vec<_>>(),
        "types": types,
        "functions": bindings.functions.iter().map(function).collect::<Vec<_>>(),
    });
    serde_json::to_string_pretty(&api).map(|text| text + "\n")
}
