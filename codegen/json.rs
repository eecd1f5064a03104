//! The API as data, for generating bindings. `docs/conventions.md` describes the format.

use cbindgen::Bindings;
use cbindgen::ir::{Documentation, Function, ItemContainer, Literal, Type};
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
        Type::Ptr { ty, is_const, .. } => {
            format!("{}{} *", if *is_const { "const " } else { "" }, c_type(bindings, ty)).replace("* *", "**")
        }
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

fn describe_type(bindings: &Bindings, item: &ItemContainer) -> Value {
    match item {
        ItemContainer::OpaqueItem(of) => {
            json!({"name": of.export_name, "kind": "opaque", "doc": doc(&of.documentation)})
        }
        ItemContainer::Struct(of) if of.is_transparent => {
            json!({"name": of.export_name, "kind": "handle", "doc": doc(&of.documentation)})
        }
        ItemContainer::Struct(of) => {
            let field = |field: &cbindgen::ir::Field| json!({"name": field.name, "type": c_type(bindings, &field.ty), "doc": doc(&field.documentation)});
            let fields: Vec<_> = of.fields.iter().map(field).collect();
            json!({"name": of.export_name, "kind": "struct", "doc": doc(&of.documentation), "fields": fields})
        }
        ItemContainer::Enum(of) => {
            let value = |variant: &cbindgen::ir::EnumVariant| json!({"name": variant.export_name, "value": variant.discriminant.as_ref().map(number), "doc": doc(&variant.documentation)});
            let values: Vec<_> = of.variants.iter().map(value).collect();
            json!({"name": of.export_name, "kind": "enum", "doc": doc(&of.documentation), "values": values})
        }
        ItemContainer::Typedef(of) => match &of.aliased {
            Type::FuncPtr { ret, args, .. } => {
                let parameters: Vec<_> = args
                    .iter()
                    .map(|(name, of_type)| json!({"name": name, "type": c_type(bindings, of_type)}))
                    .collect();
                json!({"name": of.export_name, "kind": "callback", "doc": doc(&of.documentation), "returns": c_type(bindings, ret), "parameters": parameters})
            }
            _ => json!({"name": of.export_name, "kind": "handle", "doc": doc(&of.documentation)}),
        },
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
        let parameters: Vec<_> = function
            .args
            .iter()
            .map(|argument| json!({"name": argument.name, "type": c_type(bindings, &argument.ty)}))
            .collect();
        json!({
            "name": name,
            "section": section.map(|section| section.name),
            "doc": doc(&function.documentation),
            "returns": returns,
            "ownership": ownership(function, &returns, &handles),
            "parameters": parameters,
        })
    };
    let constant = |constant: &cbindgen::ir::Constant| json!({"name": constant.export_name, "value": number(&constant.value), "doc": doc(&constant.documentation)});
    let api = json!({
        "version": env!("CARGO_PKG_VERSION"),
        "sections": sections.iter().map(|section| json!({"name": section.name, "doc": join(&section.doc)})).collect::<Vec<_>>(),
        "constants": bindings.constants.iter().map(constant).collect::<Vec<_>>(),
        "types": types,
        "functions": bindings.functions.iter().map(function).collect::<Vec<_>>(),
    });
    serde_json::to_string_pretty(&api).map(|text| text + "\n")
}
