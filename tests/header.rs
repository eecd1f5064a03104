//! The header and the JSON in `include/` are what the source generates.

#[test]
fn the_committed_header_and_json_are_current() {
    for name in ["hedgerow.h", "hedgerow_plugin.h", "hedgerow_api.json"] {
        let read = |folder: &str| std::fs::read_to_string(format!("{folder}/{name}")).unwrap().replace("\r\n", "\n");
        assert!(read(env!("OUT_DIR")) == read("include"), "include/{name} is out of date; run scripts/generate");
    }
}

#[test]
fn the_json_documents_every_function_and_says_who_owns_what() {
    let api: serde_json::Value = serde_json::from_str(include_str!("../include/hedgerow_api.json")).unwrap();
    let functions = api["functions"].as_array().unwrap();
    for function in functions {
        assert_ne!(function["doc"].as_str().unwrap(), "", "{} has no comment", function["name"]);
    }
    let ownership = |name: &str| &functions.iter().find(|function| function["name"] == name).unwrap()["ownership"];
    assert_eq!(ownership("hge_texture_load"), "hge_release");
    assert_eq!(ownership("hge_node_get_parent"), "borrowed");
}
