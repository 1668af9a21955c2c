//! How each language writes a probe and a switch.

use itertools::Itertools;

use super::probe::Probe;
use crate::source::outline::kinds::{self, CLASS_BODIES};
use crate::source::outline::{Outline, Variable, has_modifier};
use crate::source::{Language, Node, Syntax};

#[derive(Clone, Copy)]
pub(super) struct Dialect<'o, 'a>(pub &'o Outline<'a>);

impl<'a> Dialect<'_, 'a> {
    fn language(self) -> Language {
        self.0.source.language
    }

    pub fn program(self, body: &str, sites: usize, probes: usize) -> String {
        let start = format!("_gs_start({sites}, {probes})");
        match self.language() {
            Language::Python => {
                format!(
                    "{}\n_gs, _gs_tick, _gs_record = {start}\n{body}\n",
                    include_str!("preludes/prelude.py")
                )
            }
            Language::JavaScript => format!(
                "{}\nconst [_gs, _gs_tick, _gs_is_wanted, _gs_record] = {start};\n{body}\n",
                include_str!("preludes/prelude.js")
            ),
            Language::Java => format!("{body}\n{}", include_str!("preludes/Probes_.java")),
            _ => {
                // A precompiled header is used only if it comes first.
                let first = if body.contains("<bits/stdc++.h>") {
                    "#include <bits/stdc++.h>\n"
                } else {
                    ""
                };
                format!("{first}{}\n{body}\n", include_str!("preludes/prelude.h"))
            }
        }
    }

    pub fn tick(self) -> &'static str {
        match self.language() {
            Language::Python => "_gs_tick()",
            Language::Java => "Probes_.tick();",
            _ => "_gs_tick();",
        }
    }

    /// The test that a site is set to a variant.
    pub fn is_set(self, site: usize, variant: usize) -> String {
        let switches = if self.language() == Language::Java { "Probes_.ON" } else { "_gs" };
        format!("{switches}[{site}] == {variant}")
    }

    pub fn probe(self, number: usize, probe: &Probe) -> String {
        let record = self.record(number, probe);
        match (&probe.condition, self.language()) {
            (None, _) => record,
            (Some(condition), Language::Python) => format!("if {condition}: {record}"),
            (Some(condition), _) => format!("if ({condition}) {{ {record} }}"),
        }
    }

    fn record(self, number: usize, probe: &Probe) -> String {
        let place = format!("{number}, {}", u8::from(probe.is_head() && probe.condition.is_none()));
        let names = probe.variables.iter().map(|(_, name)| name);
        let shown: String = match self.language() {
            Language::Python => return format!("_gs_record({place}, '{}')", names.format(" ")),
            Language::Java => {
                let values = names.format(", ");
                return format!(
                    "if (Probes_.isWanted({place})) Probes_.record({number}, new Object[] {{{values}}});"
                );
            }
            Language::JavaScript => {
                let getters = names.map(|name| format!(", () => {name}")).join("");
                return format!("if (_gs_is_wanted({place})) _gs_record({number}{getters});");
            }
            _ => {
                probe.variables.iter().map(|&(at, _)| self.show(at, "") + " _gs_next(); ").collect()
            }
        };
        format!("if (_gs_is_wanted({place})) {{ {shown}_gs_record(); }}")
    }

    /// A statement that writes a variable of C or C++, or a member after `owner`.
    fn show(self, variable: usize, owner: &str) -> String {
        let Some(variable) = self.0.variables.get(variable) else {
            return "_gs_show(*this);".into();
        };
        let name = format!("{owner}{}", variable.name);
        let shown = match self.language() {
            Language::Cpp if !self.has_variable_length(variable) => {
                Some(format!("_gs_show({name});"))
            }
            Language::Cpp => None,
            _ => self.show_in_c(variable, &name),
        };
        shown.unwrap_or_else(|| "_gs_put(\"?\");".into())
    }

    /// No template takes such an array.
    fn has_variable_length(self, variable: &Variable) -> bool {
        let arrays = variable.declared.ancestors().take(variable.dimensions);
        let names = arrays.filter_map(|array| array.field("size")).flat_map(Syntax::descendants);
        names.filter_map(|name| self.0.variable(name)).any(|size| {
            let mut around = self.0.variables[size].declared.ancestors().take(2);
            let is_constant = |node| {
                has_modifier(self.0.source, node, "const")
                    || has_modifier(self.0.source, node, "constexpr")
            };
            !around.any(is_constant)
        })
    }

    /// C has no overloading, so the declared type picks the function.
    fn show_in_c(self, variable: &Variable, name: &str) -> Option<String> {
        let words = variable.base_type.split_whitespace().collect_vec();
        let is_number = |word: &&str| {
            ["int", "long", "short", "unsigned", "bool", "_Bool", "size_t", "enum"].contains(word)
        };
        let record = self.record_named(variable.base_type);
        let (function, dimensions) = match record {
            Some(body) => (format!("_gs_fields{}", body.start_byte()), variable.dimensions),
            None if words.contains(&"char") => {
                ("_gs_char".into(), variable.dimensions.saturating_sub(1))
            }
            None => {
                words.iter().any(is_number).then(|| ("_gs_number".into(), variable.dimensions))?
            }
        };
        match (variable.pointers, variable.dimensions) {
            // Any other pointer may be wild, and an array that is passed has lost its length.
            (1, 0) if variable.is_parameter && record.is_some() => {
                Some(format!("if ({name}) {function}({name}, 0); else _gs_put(\"?\");"))
            }
            (0, rank) if rank == 0 || !variable.is_parameter => {
                let sizes =
                    (0..=dimensions).map(|rank| format!("sizeof {name}{}, ", "[0]".repeat(rank)));
                Some(format!(
                    "_gs_array(&{name}, {function}, (size_t[]){{{}0}});",
                    sizes.format("")
                ))
            }
            _ => None,
        }
    }

    /// The list of fields of the struct, declared outside any function, that a type names.
    fn record_named(self, written: &str) -> Option<Node<'a>> {
        let tag = written.strip_prefix("struct").unwrap_or(written).split('{').next()?.trim();
        let is_it = |body: &Node| {
            self.type_of(*body).is_some_and(|name| {
                let own_tag = body.parent().and_then(|record| record.field("name"));
                name == tag || own_tag.is_some_and(|own| self.0.text(own) == tag)
            })
        };
        self.0.nodes.iter().copied().filter(|node| node.is(CLASS_BODIES)).find(is_it)
    }

    /// How C code at the top level names the struct with these fields.
    fn type_of(self, body: Node) -> Option<String> {
        let record = body.parent().filter(|record| record.kind() == "struct_specifier")?;
        let holder = record.parent().filter(|_| kinds::function_of(record).is_none())?;
        match holder.field("declarator").filter(|name| name.kind() == "type_identifier") {
            Some(alias) => Some(self.0.text(alias).into()),
            None => Some(format!("struct {}", self.0.text(record.field("name")?))),
        }
    }

    fn fields(self, body: Node, owner: &str) -> String {
        let members =
            self.0.variables.iter().positions(|each| each.scope == body && each.is_member);
        let shown = members.enumerate().map(|(place, at)| {
            let comma = if place > 0 { ", " } else { "" };
            format!("_gs_put(\"{comma}{}: \"); {} ", self.0.name(at), self.show(at, owner))
        });
        format!("_gs_put(\"{{\"); {}_gs_put(\"}}\");", shown.format(""))
    }

    /// A node's text, with what its language needs there for probes and switches to build.
    pub fn adapt(self, node: Node, text: String) -> String {
        let has_valueless_local = || {
            let declaration = node.parent().filter(|p| p.kind() == "local_variable_declaration")?;
            let is_open = !has_modifier(self.0.source, declaration, "final");
            let variable =
                self.0.variables.iter().find(|each| each.declared.parent() == Some(node));
            variable.filter(|_| is_open && node.field("value").is_none())
        };
        match (self.language(), node.kind()) {
            (Language::Python, "future_import_statement") => "pass".into(),
            (Language::JavaScript, "hash_bang_line") => String::new(),
            // Java lets no one look at a variable that may have no value.
            (Language::Java, "variable_declarator") => match has_valueless_local() {
                Some(variable) => format!("{text} = {}", java_default(variable)),
                None => text,
            },
            (Language::Cpp, "field_declaration_list") => {
                let (open, fields) =
                    (text.strip_suffix('}').unwrap_or(&text), self.fields(node, ""));
                format!("{open}\npublic: void _gs_fields() const {{ {fields} }}\n}}")
            }
            _ => text,
        }
    }

    /// The functions that write the structs which an item at the top of a C file defines.
    pub fn showers(self, item: Node) -> String {
        let bodies = item.descendants().filter(|node| node.is(CLASS_BODIES));
        let shower = |body: Node| {
            let (name, fields) = (self.type_of(body)?, self.fields(body, "_gs_own->"));
            Some(format!(
                "\nstatic void _gs_fields{}(const void *_gs_at, size_t _gs_size) {{ const {name} *_gs_own = _gs_at; {fields} }}\n",
                body.start_byte()
            ))
        };
        bodies.filter_map(shower).collect()
    }
}

fn java_default(variable: &Variable) -> &'static str {
    match (variable.base_type, variable.dimensions) {
        ("boolean", 0) => "false",
        ("int" | "long" | "short" | "byte" | "char" | "double" | "float", 0) => "0",
        _ => "null",
    }
}
