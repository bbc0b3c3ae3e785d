//! Tests of the descriptions file and of the docs that it adds.

use super::{file, markdown};
use crate::{operation, resource};
use proc_macro2::TokenStream;
use quote::quote;
use std::sync::LazyLock;

/// As the first release wrote it. Never change it: a new format gets a new sample.
const VERSION_1: &str = include_str!("../../testdata/descriptions-1.txt");

pub static TABLE: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    let entries = file::parse(VERSION_1.as_bytes()).unwrap().into_iter();
    entries
        .map(|(key, text)| (&*key.leak(), &*markdown::escape(&text).leak()))
        .collect()
});

#[test]
fn version_1_stays_readable() {
    let entries = file::parse(VERSION_1.as_bytes()).unwrap();
    assert_eq!(entries.len(), 8);
    assert_eq!(
        entries["field apps/v1.Deployment#spec"],
        "What the herd should be: [Pod], <b>bold</b>, C:\\new, größer.\n\n\tpanic!();\n\n```\npanic!();\n```"
    );
    let from_windows = format!("\u{feff}{}\r\n", VERSION_1.replace('\n', " \r\n"));
    for text in [&from_windows, VERSION_1.trim_end()] {
        assert_eq!(file::parse(text.as_bytes()).as_ref(), Ok(&entries));
    }
}

#[test]
fn a_file_cut_anywhere_is_refused() {
    let whole = VERSION_1.trim_end().as_bytes();
    for length in 0..whole.len() {
        let error = file::parse(&whole[..length]).unwrap_err();
        let has_version = length >= "k8s-descriptions 1".len();
        assert_eq!(error.contains("truncated"), has_version, "{error}");
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let refusal = |bytes: &[u8]| file::parse(bytes).unwrap_err();
    assert!(refusal(b"\n").starts_with("it is empty"));
    assert!(refusal(b"\xff\xfek\0").starts_with("it is not UTF-8"));
    assert!(refusal(b"{\"swagger\": \"2.0\"}").contains("no descriptions file"));
    assert!(refusal(b"k8s-descriptions 2\n{}").starts_with("it has format version 2,"));
    assert!(refusal(b"k8s-descriptions 1\rend\r").starts_with("its first line"));
    for (body, cause) in [
        ("kind a b", "line 2 does not start with `type`"),
        ("\ntype a", "line 3 needs a name and a description"),
        ("type a b\\", "line 2 has an escape"),
        ("type a \\t", "line 2 has an escape"),
        ("type a b\ntype a c", "line 3 repeats"),
        ("end\ntype a b", "line 3 comes after `end`"),
    ] {
        let error = refusal(format!("k8s-descriptions 1\n{body}\nend\n").as_bytes());
        assert!(error.starts_with(cause), "{error}");
    }
}

#[test]
fn text_stays_text() {
    for (text, expected) in [
        ("Plain, well-made (1.5).", "Plain, well-made (1.5)."),
        ("[Pod] <b> &lt; `c`", r"\[Pod\] \<b> \&lt; \`c\`"),
        (r"*a* _b_ ~c~ a|b \d", r"\*a\* \_b\_ \~c\~ a\|b \\d"),
        ("a --b \"c\"...", r#"a -\-b \"c\".\.\."#),
        ("a\n\n\n  b", "a\n\n\u{a0}\u{a0}b"),
        ("\tb", "\u{a0}\u{a0}\u{a0}\u{a0}b"),
        ("```\nb", "\\`\\`\\`  \nb"),
        ("# a\n> b\n- c\n=", "\\# a  \n\\> b  \n\\- c  \n\\="),
        ("12. a\n3) b", "12\\. a  \n3\\) b"),
        ("a\r    b\0\u{202e}", "a     b"),
        ("(https://a.example/b_c).", r"\(<https://a.example/b_c>)."),
        ("See http://a.example.", "See <http://a.example>."),
        ("Use https://, größer", "Use https://, größer"),
    ] {
        assert_eq!(markdown::escape(text), expected);
    }
}

fn deployment(marker: TokenStream) -> String {
    let arguments =
        quote!(api = "apps/v1", plural = "deployments", namespaced, handle = AppsV1, #marker);
    let item = quote! {
        /// Facts.
        pub struct Deployment {
            pub metadata: ObjectMeta,
            pub spec: Option<DeploymentSpec>,
        }
    };
    resource::expand(arguments, item, &[]).to_string()
}

fn version(marker: TokenStream) -> String {
    let arguments = quote!(GET, "/version/", id = "getCodeVersion", #marker);
    let item = quote! { pub fn version(&self) -> Info; };
    operation::expand(arguments, item).to_string()
}

/// The attributes that a line of the sample becomes, as an expansion prints it.
fn doc(key: &str) -> String {
    let text = super::find(key).unwrap();
    format!("{} ", quote!(#[doc = ""] #[doc = #text] #[doc = ""]))
}

#[test]
fn an_upstream_kind_gains_docs_and_nothing_else() {
    let described = deployment(quote!(upstream = "apps/v1.Deployment"));
    let kind = doc("type apps/v1.Deployment");
    let field = doc("field apps/v1.Deployment#spec");
    let read = doc("operation readAppsV1NamespacedDeployment");
    for expected in [
        format!(r#"{kind}# [doc = r" Facts."] pub struct Deployment"#),
        format!(r#"{field}# [doc = "`\"spec\"` on the wire."] pub spec"#),
        format!("{field}# [inline] # [must_use] pub fn with_spec"),
        format!("{field}# [inline] pub fn spec "),
        format!("{field}# [inline] pub fn spec_mut"),
        format!(
            r#"{read}# [doc = "Reads one Deployment.\n\n`GET /apis/apps/v1/namespaces/{{namespace}}/deployments/{{name}}`"]"#
        ),
    ] {
        assert!(described.contains(&expected), "{expected}\n{described}");
    }
    // The rest holds the schema, and is what a user's type of the same name gets.
    let rest = [kind, field, read]
        .iter()
        .fold(described, |rest, doc| rest.replace(doc, ""));
    assert_eq!(rest, deployment(quote!()));
    assert!(!rest.contains("herd"));
    let undescribed = deployment(quote!(upstream = "apps/v1beta1.Deployment"));
    assert!(!undescribed.contains("A herd") && !undescribed.contains("the herd"));
}

#[test]
fn a_built_in_union_gains_docs_and_nothing_else() {
    let item = quote! { pub enum JSONSchemaPropsOrBool { Bool(bool) } };
    let expand =
        |marker| resource::expand(quote!(untagged, #marker), item.clone(), &[]).to_string();
    let described = expand(quote!(upstream = "apiextensions/v1.JSONSchemaPropsOrBool"));
    let doc = doc("type apiextensions/v1.JSONSchemaPropsOrBool");
    assert!(described.contains(&format!("{doc}pub enum")), "{described}");
    assert_eq!(described.replace(&doc, ""), expand(quote!()));
}

#[test]
fn only_an_upstream_operation_gains_docs() {
    let own = version(quote!());
    assert!(!own.contains("its age"));
    let (described, doc) = (version(quote!(upstream)), doc("operation getCodeVersion"));
    assert!(described.contains(&doc), "{described}");
    assert_eq!(described.replace(&doc, ""), own);
}

#[test]
fn facts_are_a_paragraph_after_a_users_docs() {
    let expanded = crate::resource::expand(
        quote!(),
        quote!(
            pub struct Jar {
                #[doc = "Mine."]
                pub lid: bool,
            }
        ),
        &[],
    );
    let expected = r#"# [doc = "Mine."] # [doc = ""] # [doc = "`\"lid\"` on the wire."] pub lid"#;
    assert!(expanded.to_string().contains(expected), "{expanded}");
}
